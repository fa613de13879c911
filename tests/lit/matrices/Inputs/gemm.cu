// GEMMs in wmma and in mma.sync, against the same sums on the host. Warp n multiplies matrices of its
// own, in `steps[n]` steps. The elements are small whole numbers, so every sum is exact. The program
// passes on an NVIDIA GPU as it stands.
#include "expect.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>
#include <stdint.h>
#include <vector>
using namespace nvcuda;

enum { WARPS = 5, SIDE = 32, DEPTH = 96 };
// The first two run together throughout, the next two part, and the last is alone in its wavefront.
#define STEPS(warp) ((warp) == 2 ? 1 : 3)

template <int M, int N, int K, class In, class Stored, class Out, class Along, class Across>
__global__ void by_wmma(const Stored *a, const Stored *b, const Stored *turned_a, const Stored *turned_b, Out *c) {
    const int warp = threadIdx.x / 32, start = warp * SIDE * DEPTH;
    const bool turned = std::is_same<Along, wmma::col_major>::value;
    wmma::fragment<wmma::matrix_a, M, N, K, In, Along> left;
    wmma::fragment<wmma::matrix_b, M, N, K, In, Across> right;
    wmma::fragment<wmma::accumulator, M, N, K, Out> sums;
    wmma::fill_fragment(sums, Out(1));
    for (int k = 0; k < STEPS(warp) * K; k += K) {
        wmma::load_matrix_sync(left, turned ? turned_a + start + k * SIDE : a + start + k, turned ? SIDE : DEPTH);
        wmma::load_matrix_sync(right, turned ? turned_b + start + k * SIDE : b + start + k, turned ? SIDE : DEPTH);
        wmma::mma_sync(sums, left, right, sums);
    }
    wmma::store_matrix_sync(c + warp * SIDE * SIDE, sums, SIDE, wmma::mem_row_major);
}

#define BY_PTX(name, form, Stored, Out)                                                                  \
    __global__ void name(const Stored *a, const Stored *b, const Stored *, const Stored *, Out *c) {     \
        const int warp = threadIdx.x / 32, line = threadIdx.x % 32 / 4, quad = threadIdx.x % 4;          \
        const int words = DEPTH * sizeof(Stored) / 4, start = (warp * SIDE + line) * words + quad;       \
        const uint32_t *rows = (const uint32_t *)a + start, *columns = (const uint32_t *)b + start;      \
        Out d[4] = {1, 1, 1, 1};                                                                         \
        for (int k = 0; k < STEPS(warp) * 8; k += 8)                                                     \
            form(d, rows[k], rows[k + 8 * words], rows[k + 4], rows[k + 4 + 8 * words], columns[k], columns[k + 4]); \
        for (int i = 0; i < 4; i++)                                                                      \
            c[(warp * SIDE + line + i / 2 * 8) * SIDE + quad * 2 + i % 2] = d[i];                        \
    }
#define WORDS uint32_t a0, uint32_t a1, uint32_t a2, uint32_t a3, uint32_t b0, uint32_t b1
__device__ void f16(float *d, WORDS) {
    asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(b0), "r"(b1));
}
__device__ void bf16(float *d, WORDS) {
    asm("mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%0,%1,%2,%3}, {%4,%5}, {%8}, {%0,%1,%2,%3};"
        "mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%0,%1,%2,%3}, {%6,%7}, {%9}, {%0,%1,%2,%3};"
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(b0), "r"(b1));
}
__device__ void tf32(float *d, WORDS) {
    asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(b0), "r"(b1));
}
__device__ void s8(int *d, WORDS) {
    asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3]) : "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(b0), "r"(b1));
}
__device__ void u8(int *d, WORDS) {
    asm("mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {%0,%1,%2,%3}, {%4,%5}, {%8}, {%0,%1,%2,%3};"
        "mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {%0,%1,%2,%3}, {%6,%7}, {%9}, {%0,%1,%2,%3};"
        : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3]) : "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(b0), "r"(b1));
}
BY_PTX(ptx_f16, f16, __half, float)
BY_PTX(ptx_bf16, bf16, __nv_bfloat16, float)
BY_PTX(ptx_tf32, tf32, float, float)
BY_PTX(ptx_s8, s8, signed char, int)
BY_PTX(ptx_u8, u8, unsigned char, int)

template <class T> static T *on_device(const std::vector<T> &values) {
    T *copy;
    WORKS(cudaMalloc(&copy, values.size() * sizeof(T)));
    WORKS(cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
    return copy;
}

template <class Stored, class Out>
static bool agrees(void (*kernel)(const Stored *, const Stored *, const Stored *, const Stored *, Out *), int m, int n, int k) {
    const int low = std::is_same<Stored, unsigned char>::value ? 124 : -4, count = WARPS * SIDE * DEPTH;
    std::vector<int> numbers[2];
    std::vector<Stored> plain[2], turned[2];
    for (int side = 0; side < 2; side++) {
        turned[side].resize(count);
        for (int i = 0; i < count; i++) {
            numbers[side].push_back(low + (int)((i + side * count) * 2654435761u >> 13) % 9);
            plain[side].push_back(Stored(float(numbers[side][i])));
            turned[side][i / (SIDE * DEPTH) * SIDE * DEPTH + i % DEPTH * SIDE + i / DEPTH % SIDE] = plain[side][i];
        }
    }
    std::vector<Out> got(WARPS * SIDE * SIDE);
    Out *c = on_device(got);
    kernel<<<1, 32 * WARPS>>>(on_device(plain[0]), on_device(plain[1]), on_device(turned[0]), on_device(turned[1]), c);
    WORKS(cudaMemcpy(got.data(), c, got.size() * sizeof(Out), cudaMemcpyDeviceToHost));
    for (int at = 0; at < WARPS * m * n; at++) {
        const int warp = at / (m * n), row = warp * SIDE + at / n % m, column = warp * SIDE + at % n;
        int sum = 1;
        for (int i = 0; i < STEPS(warp) * k; i++)
            sum += numbers[0][row * DEPTH + i] * numbers[1][column * DEPTH + i];
        if (double(got[row * SIDE + at % n]) != sum)
            return printf("warp %d, row %d, column %d\n", warp, row % SIDE, at % n), false;
    }
    return true;
}

#define ROWS wmma::row_major, wmma::col_major
#define COLUMNS wmma::col_major, wmma::row_major
#define WMMA(m, n, k, ...) EXPECT(agrees(by_wmma<m, n, k, __VA_ARGS__>, m, n, k))

int main() {
    WMMA(16, 16, 16, __half, __half, float, ROWS);
    WMMA(16, 16, 16, __half, __half, __half, COLUMNS);
    WMMA(32, 8, 16, __half, __half, float, ROWS);
    WMMA(16, 16, 16, __nv_bfloat16, __nv_bfloat16, float, ROWS);
    WMMA(8, 32, 16, __nv_bfloat16, __nv_bfloat16, float, COLUMNS);
    WMMA(16, 16, 8, wmma::precision::tf32, float, float, ROWS);
    WMMA(16, 16, 16, signed char, signed char, int, ROWS);
    WMMA(16, 16, 16, unsigned char, unsigned char, int, COLUMNS);
    WMMA(8, 32, 16, unsigned char, unsigned char, int, ROWS);
    WMMA(8, 8, 4, double, double, double, ROWS);
    EXPECT(agrees(ptx_f16, 16, 8, 16));
    EXPECT(agrees(ptx_bf16, 16, 8, 16));
    EXPECT(agrees(ptx_tf32, 16, 8, 8));
    EXPECT(agrees(ptx_s8, 16, 8, 32));
    EXPECT(agrees(ptx_u8, 16, 8, 32));
    return verdict();
}
