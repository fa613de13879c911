// Adds up 1 to 1024 on the GPU, with a warp reduction.
#include <cstdio>
#include <cuda_runtime.h>

__global__ void sum(int *total) {
    int value = blockIdx.x * blockDim.x + threadIdx.x + 1;
    for (int offset = 16; offset > 0; offset /= 2)
        value += __shfl_down_sync(0xffffffff, value, offset);
    if (threadIdx.x % warpSize == 0)
        atomicAdd(total, value);
}

int main() {
    int *total, result = 0;
    cudaMalloc(&total, sizeof *total);
    cudaMemset(total, 0, sizeof *total);
    sum<<<4, 256>>>(total);
    cudaError_t status = cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
    if (status != cudaSuccess)
        std::printf("cudaMemcpy failed: %s\n", cudaGetErrorString(status));
    std::printf("%d\n", result);
    cudaFree(total);
    return result != 524800;
}
