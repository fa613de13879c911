// Code that is copied from CUDA's headers keeps their private names.
// RUN: %translate
// RUN: %hip-program %t.hip -o %t
// RUN: %launch %t
#include "Inputs/expect.h"
#include <cooperative_groups.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#if __CUDACC_VER_MAJOR__ < 13
// CHECK: struct alignas(32) Padded
struct _ALIGNAS(32) Padded { char byte; };
static_assert(sizeof(Padded) == 32, "");
#endif

__device__ void meet() {
    unsigned *word = &cooperative_groups::details::get_grid_workspace()->barrier, before, now;
    __syncthreads();
    if (threadIdx.x == 0) {
        unsigned step = blockIdx.x ? 1 : 0x80000000 - (gridDim.x - 1);
        // CHECK: before = hipify_atomic_fetch_add(
        asm volatile("atom.add.release.gpu.u32 %0,[%1],%2;" : "=r"(before) : _CG_ASM_PTR_CONSTRAINT(word), "r"(step) : "memory");
        do
            asm volatile("ld.acquire.gpu.u32 %0,[%1];" : "=r"(now) : _CG_ASM_PTR_CONSTRAINT(word) : "memory");
        while (!((before ^ now) >> 31));
    }
    __syncthreads();
}

// CHECK: void swap_halves
__global__ void swap_halves(float *values) {
    const __half2_raw raw = {0x3c00, 0xc100};
    const float2 pair = __internal_halfraw2_to_float2(raw);
    values[blockIdx.x] += blockIdx.x ? pair.y : pair.x;
    meet();
    const float other = values[!blockIdx.x];
    meet();
    values[blockIdx.x] = other;
}

// The braces of a raw half hold its bits.
struct Scaled { int count; __half_raw by; };
__half_raw two() { return {0x4000}; }
float value_of(__half_raw raw) { return __half2float(__half(raw)); }

void check_raw_halves(unsigned short one) {
    __half_raw table[] = {{0xbc00}, {one}, {0}}, copy{table[0]};
    const Scaled scaled = {3, {0x3800}};
    EXPECT(value_of(table[0]) == -1 && value_of(table[1]) == 1 && value_of(table[2]) == 0 && copy.x == 0xbc00);
    EXPECT(value_of(two()) == 2);
    EXPECT(value_of(scaled.by) == 0.5f && scaled.count == 3);
    const float four = value_of({0x4400});
    EXPECT(four == 4 && __half_raw{0x7c01}.x == 0x7c01);
}

int main() {
    check_raw_halves(0x3c00);
    float *values, seen[2];
    cudaMalloc(&values, sizeof seen);
    cudaMemset(values, 0, sizeof seen);
    void *arguments[] = {&values};
    for (int i = 0; i < 3; i++)
        EXPECT(cudaLaunchCooperativeKernel((void *)swap_halves, 2, 1, arguments) == cudaSuccess);
    cudaMemcpy(seen, values, sizeof seen, cudaMemcpyDeviceToHost);
    EXPECT(seen[0] == -4 && seen[1] == -0.5f);
    return verdict();
}
