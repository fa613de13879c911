#include <cuda_fp16.h>
__device__ int quantize(__half x, int a, int b) {
    int rounded = __half2int_rn(x);
    return __dp4a(a, b, rounded);
}
