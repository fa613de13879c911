// What nvcc tolerates, and clang does only with flags.
#include "expect.h"

struct Status { int code; };
__device__ Status put(int *at, int value) {
    if (value < 0)
        return {-1};
    *at = value;
}
__device__ __noinline__ int pick(bool is_set, int value) { return is_set ? value : 7; }

__global__ void habits(int *to, int words) {
    alignas(4) unsigned short items[8];
    for (int i = 0; i < 8; i++)
        items[i] = 0;
    for (int i = 0; i < words; i++)
        ((unsigned *)items)[i] = 0x10002 + i;
    int sum = 0;
    for (int i = 0; i < 8; i++)
        sum += items[i];
    to[threadIdx.x] = sum;
    put(to + 2 + threadIdx.x, threadIdx.x ? 5 : -5);
    int value;
    if (threadIdx.x)
        value = to[6]++;
    to[4 + threadIdx.x] = pick(threadIdx.x, value);
}

int main() {
    int *got;
    WORKS(cudaMallocHost(&got, 7 * sizeof *got));
    got[2] = 0, got[6] = 40;
    habits<<<1, 2>>>(got, 4);
    WORKS(cudaDeviceSynchronize());
    EXPECT(got[0] == 18 && got[1] == 18);
    EXPECT(got[2] == 0 && got[3] == 5);
    EXPECT(got[4] == 7 && got[5] == 40 && got[6] == 41);

#ifdef __HIP_PLATFORM_AMD__
    habits<<<(1 << 22) + 1, 2 * got[0] + 988>>>(got, 4);
    EXPECT(hipGetLastError() == hipErrorInvalidConfiguration);
#endif
#ifdef HUGE_GRIDS
    int words = 4;
    void *arguments[] = {&got, &words};
    const unsigned blocks = (1 << 22) + got[0];
    EXPECT(cudaLaunchKernel(habits, blocks, 1024, arguments) != cudaSuccess);
    cudaLaunchConfig_t settings = {};
    settings.gridDim = blocks + 1, settings.blockDim = 1024;
    EXPECT(cudaLaunchKernelEx(&settings, habits, got, 4) != cudaSuccess);
    cudaFunction_t function;
    WORKS(cudaGetFuncBySymbol(&function, (void *)habits));
    EXPECT(cuLaunchKernel(function, blocks + 2, 1, 1, 1024, 1, 1, 0, 0, arguments, 0) != CUDA_SUCCESS);
#endif
    return verdict();
}
