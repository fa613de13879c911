// Cases for nvcuda::wmma. The two warps of a block multiply different matrices. Elements are small
// integers, so no result depends on how the hardware rounds a sum.
#include <cuda_fp16.h>
#include <mma.h>

#include "case.h"

using namespace nvcuda;

enum { STRIDE = 32, ROOM = 32 * STRIDE };

template <class Item> __device__ Item *matrix(const Thread &t, unsigned which, int low) {
    __shared__ struct alignas(32) { char bytes[sizeof(Item) * ROOM]; } store[2][2];
    Item *items = reinterpret_cast<Item *>(store[t.id / 32][which].bytes);
    __syncwarp();
    for (unsigned i = t.lane; i < ROOM; i += 32)
        items[i] = (Item)(float)(low + (int)(mix(t.pick + which * ROOM + i) % 9));
    __syncwarp();
    return items;
}

template <int M, int N, int K, class In, class Stored, class Out, class LayoutA, class LayoutB>
__device__ unsigned product(const Thread &t, wmma::layout_t layout, int low) {
    wmma::fragment<wmma::matrix_a, M, N, K, In, LayoutA> a;
    wmma::fragment<wmma::matrix_b, M, N, K, In, LayoutB> b;
    wmma::fragment<wmma::accumulator, M, N, K, Out> c;
    wmma::load_matrix_sync(a, matrix<Stored>(t, 0, low), STRIDE);
    wmma::load_matrix_sync(b, matrix<Stored>(t, 1, low), STRIDE);
    Out *out = matrix<Out>(t, 0, 1);
    wmma::load_matrix_sync(c, out, STRIDE, layout);
    for (int i = 0; i < c.num_elements; i++)
        c.x[i] = c.x[i] + c.x[i];
    wmma::mma_sync(c, a, b, c);
    wmma::store_matrix_sync(out, c, STRIDE, layout);
    __syncwarp();
    unsigned sum = 0;
    for (unsigned i = t.lane; i < ROOM; i += 32)
        sum = mix(sum) + (int)(float)out[i];
    return sum;
}

using wmma::col_major;
using wmma::row_major;

CASE(wmma_half_16x16, 64) {
    return product<16, 16, 16, half, half, float, row_major, col_major>(t, wmma::mem_row_major, -4);
}

CASE(wmma_half_32x8, 64) {
    return product<32, 8, 16, half, half, half, col_major, col_major>(t, wmma::mem_col_major, -4);
}

CASE(wmma_bytes_8x32, 64) {
    using Byte = unsigned char;
    return product<8, 32, 16, Byte, Byte, int, row_major, row_major>(t, wmma::mem_row_major, 200);
}

CASE(wmma_double, 64) {
    return product<8, 8, 4, double, double, double, col_major, row_major>(t, wmma::mem_col_major, -4);
}

// The fraction of tf32 cannot hold all of these.
CASE(wmma_tf32, 64) {
    wmma::fragment<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 8, wmma::precision::tf32, col_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 8, float> c;
    wmma::load_matrix_sync(a, matrix<float>(t, 0, 4100), STRIDE);
    wmma::load_matrix_sync(b, matrix<float>(t, 1, -4), STRIDE);
    wmma::fill_fragment(c, 1.0f);
    wmma::mma_sync(c, a, b, c);
    return digest(c);
}

CASE(wmma_float_to_tf32, 64) {
    const unsigned bits = t.lane % 2 ? t.value : (t.value & ~0xfffu) | 0x1000;
    return digest(wmma::__float_to_tf32(__uint_as_float(bits & ~0x800000u)));
}

CASE(wmma_saturation, 64) {
    wmma::fragment<wmma::matrix_a, 16, 16, 16, signed char, row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, signed char, col_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 16, int> c, saturated, wrapped;
    wmma::load_matrix_sync(a, matrix<signed char>(t, 0, 1), STRIDE);
    wmma::load_matrix_sync(b, matrix<signed char>(t, 1, t.id < 32 ? 1 : -9), STRIDE);
    wmma::fill_fragment(c, t.id < 32 ? 0x7fffffff - 400 : -0x7fffffff + 400);
    wmma::mma_sync(saturated, a, b, c, true);
    wmma::mma_sync(wrapped, a, b, c, false);
    return digest(saturated) + 3 * digest(wrapped);
}
