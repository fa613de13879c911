// wmma's elements of four bits and of one, against sums made on the host.
// RUN: %translate
// RUN: %hip-program %t.hip -o %t
// RUN: %launch %t
#include "../runs/Inputs/expect.h"
#include <mma.h>
using namespace nvcuda::wmma;
namespace bits = nvcuda::wmma::experimental;

// Each line has eight words, of which a product reads four.
template <class Type, int K> __device__ void load(const unsigned *words, fragment<matrix_a, 8, 8, K, Type, row_major> &a,
                                                  fragment<matrix_b, 8, 8, K, Type, col_major> &b) {
    load_matrix_sync(a, words, 2 * K);
    load_matrix_sync(b, words + 64, 2 * K);
}
template <class Type> __device__ void nibbles(const unsigned *words, int *out, bool fills) {
    fragment<matrix_a, 8, 8, 32, Type, row_major> a;
    fragment<matrix_b, 8, 8, 32, Type, col_major> b;
    fragment<accumulator, 8, 8, 32, int> c;
    load(words, a, b);
    if (fills) fill_fragment(b, 1);
    fill_fragment(c, 5);
    mma_sync(c, a, b, c);
    store_matrix_sync(out, c, 8, mem_row_major);
}
__device__ void single(const unsigned *words, int *out, bits::bmmaBitOp how) {
    // CHECK: bits::precision::b1
    fragment<matrix_a, 8, 8, 128, bits::precision::b1, row_major> a;
    fragment<matrix_b, 8, 8, 128, bits::precision::b1, col_major> b;
    fragment<accumulator, 8, 8, 128, int> c;
    load(words, a, b);
    fill_fragment(c, 5);
    bmma_sync(c, a, b, c, how, bits::bmmaAccumulateOpPOPC);
    store_matrix_sync(out, c, 8, mem_row_major);
}
// Two warps, with other data each.
__global__ void multiply(const unsigned *words, int *out) {
    words += threadIdx.x / 32 * 128, out += threadIdx.x / 32 * 320;
    nibbles<bits::precision::u4>(words, out, false);
    nibbles<bits::precision::s4>(words, out + 64, false);
    nibbles<bits::precision::s4>(words, out + 128, true);
    single(words, out + 192, bits::bmmaBitOpXOR);
    single(words, out + 256, bits::bmmaBitOpAND);
}

int product(int kind, unsigned a, unsigned b) {
    if (kind > 2) return __builtin_popcount(kind == 3 ? a ^ b : a & b);
    int sum = 0;
    for (int i = 0; i < 32; i += 4) {
        int x = a >> i & 15, y = kind == 2 ? 1 : b >> i & 15;
        sum += kind ? ((x ^ 8) - 8) * ((y ^ 8) - 8) : x * y;
    }
    return sum;
}
int main() {
    unsigned *words;
    int *out, wrong = 0;
    cudaMallocManaged(&words, 256 * sizeof *words);
    cudaMallocManaged(&out, 640 * sizeof *out);
    for (unsigned i = 0; i < 256; i++) words[i] = (i + 1) * (i + 7) * 2654435761u;
    multiply<<<1, 64>>>(words, out);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    for (int i = 0; i < 640; i++) {
        const unsigned *own = words + i / 320 * 128;
        int sum = 5;
        for (int k = 0; k < 4; k++) sum += product(i % 320 / 64, own[i % 64 / 8 * 8 + k], own[64 + i % 8 * 8 + k]);
        wrong += out[i] != sum;
    }
    EXPECT(wrong == 0);
    return verdict();
}
