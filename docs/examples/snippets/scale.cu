#include <cuda_runtime.h>
#include <stdio.h>
__global__ void scale(float *x, float by) { x[threadIdx.x] *= by; }
void run(float *x, int n) {
    scale<<<1, n>>>(x, 2.0f);  // cudaDeviceSynchronize reports any error
    if (cudaDeviceSynchronize() != cudaSuccess)
        puts("cudaDeviceSynchronize failed");
}
