#include <curand_kernel.h>
__global__ void draw(unsigned *first) {
    curandState state;
    curand_init(1234, 0, 0, &state);
    *first = curand(&state);  // 624778773
}
