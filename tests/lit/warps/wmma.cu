// wmma keeps its spelling. Helpers supply it with --warp=32, and rocWMMA with --warp=native.
// RUN: hipify-c %s > %t.hip 2> %t.log
// RUN: FileCheck %s --check-prefixes=CHECK,EMULATED < %t.hip
// RUN: diff /dev/null %t.log
// RUN: %hip --cuda-device-only %t.hip
// RUN: hipify-c --warp=native %s 2> %t.log | FileCheck %s --check-prefixes=CHECK,NATIVE
// RUN: FileCheck %s --check-prefix=NATIVE-WARN < %t.log
// EMULATED: {{^}}#define HIPIFY_HAS_hipify_wmma
// NATIVE: {{^}}#include <rocwmma/rocwmma.hpp>
#include <cuda_bf16.h>
#include <mma.h>

// CHECK: {{^}}using namespace nvcuda::wmma;
// NATIVE-WARN: :[[@LINE+1]]:{{.*}}belongs to a whole wavefront
using namespace nvcuda::wmma;

__global__ void multiply(const __nv_bfloat16 *in, float *out) {
    fragment<matrix_a, 16, 16, 16, __nv_bfloat16, row_major> a;
    fragment<matrix_b, 16, 16, 16, __nv_bfloat16, col_major> b;
    fragment<accumulator, 16, 16, 16, float> c;
    fill_fragment(c, 0);
    load_matrix_sync(a, in, 16);
    load_matrix_sync(b, in, 16);
    mma_sync(c, a, b, c);
    store_matrix_sync(out, c, 16, mem_row_major);
}

#ifdef NEVER
// NATIVE-WARN: :[[@LINE+1]]:{{.*}}rocWMMA has no counterpart of 'u4'
fragment<matrix_a, 8, 8, 32, experimental::precision::u4, row_major> narrow;
// NATIVE-WARN: :[[@LINE+1]]:{{.*}}rocWMMA has no counterpart of 'tf32'
fragment<matrix_a, 16, 16, 8, precision::tf32, row_major> rounded;
#endif
