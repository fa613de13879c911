// What a product of 16x16x16 costs in a GEMM's inner loop on gfx942, while both warps are in it. This
// is a count from the assembly, with loads, waits and the loop's own instructions, and no speed.
// REQUIRES: hip
// RUN: hipify-c --quiet-warnings %s > %t.hip
// RUN: %hip-cc -O3 --offload-arch=gfx942 --cuda-device-only -S %t.hip -o - | awk -f %S/Inputs/inner-loop.awk > %t.counts
// RUN: awk '$1 == "by_wmma" && $2 <= 4 * 40 || $1 == "by_ptx" && $2 <= 4 * 90' %t.counts | count 2
#include <cuda_fp16.h>
#include <mma.h>
using namespace nvcuda;

// Each warp has four tiles of 16 by 16.
extern "C" __global__ void by_wmma(const half *a, const half *b, float *c, int depth) {
    wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left[2];
    wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> right[2];
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums[4] = {};
    a += threadIdx.x / 32 * 32 * depth;
#pragma unroll 1
    for (int k = 0; k < depth; k += 16) {
        for (int i = 0; i < 2; i++) {
            wmma::load_matrix_sync(left[i], a + 16 * i * depth + k, depth);
            wmma::load_matrix_sync(right[i], b + 16 * i * depth + k, depth);
        }
#pragma unroll
        for (int i = 0; i < 4; i++)
            wmma::mma_sync(sums[i], left[i / 2], right[i % 2], sums[i]);
    }
#pragma unroll
    for (int i = 0; i < 4; i++)
        wmma::store_matrix_sync(c + (threadIdx.x / 32 * 4 + i) * 256, sums[i], 16, wmma::mem_row_major);
}

extern "C" __global__ void by_ptx(const uint4 *a, const uint2 *b, float4 *c, int depth) {
    float4 sums[8] = {};
#pragma unroll 1
    for (int k = 0; k < depth; k++) {
        const uint4 left[2] = {a[k * 256 + threadIdx.x], a[k * 256 + 128 + threadIdx.x]};
#pragma unroll
        for (int i = 0; i < 8; i++) {
            const uint2 right = b[(k * 4 + i / 2) * 128 + threadIdx.x];
            asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                : "+f"(sums[i].x), "+f"(sums[i].y), "+f"(sums[i].z), "+f"(sums[i].w)
                : "r"(left[i % 2].x), "r"(left[i % 2].y), "r"(left[i % 2].z), "r"(left[i % 2].w), "r"(right.x), "r"(right.y));
        }
    }
    for (int i = 0; i < 8; i++)
        c[threadIdx.x * 8 + i] = sums[i];
}
