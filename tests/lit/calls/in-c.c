// C has no overloads, default arguments or C++ casts.
// RUN: hipify-c -Werror %s -o %t.c && FileCheck %s < %t.c
// RUN: clang-22 -std=c11 -Wall -Werror -fsyntax-only -D__HIP_PLATFORM_AMD__ -isystem %rocm/include %t.c
#include <cublas_v2.h>
#include <cuda_runtime_api.h>

struct settings {
    int device;
    struct cudaMemLocation location;
};

// CHECK-LABEL: {{^}}void calls
void calls(void *p, const void *symbol, struct settings *s, cublasHandle_t h, cudaDataType type,
           const float *const *a, float **c, int *pivots) {
    // CHECK: {{^ *}}hipHostMalloc(&p, 4, hipHostMallocDefault);
    cudaMallocHost(&p, 4);
    // CHECK: {{^ *}}hipMemcpyToSymbol(symbol, p, 4, 0, hipMemcpyDefault);
    cudaMemcpyToSymbol(symbol, p, 4, 0, cudaMemcpyDefault);
    // CHECK: {{^ *}}hipFuncSetCacheConfig(symbol, hipFuncCachePreferL1);
    cudaFuncSetCacheConfig(symbol, cudaFuncCachePreferL1);
    // CHECK: {{^ *}}hipMemAdvise(p, 4, hipMemAdviseSetAccessedBy, s->device);
    cudaMemAdvise(p, 4, cudaMemAdviseSetAccessedBy, s->device);
    // CHECK: {{^ *}}hipMemAdvise(p, 4, hipMemAdviseSetAccessedBy, hipify_device_of(s->location));
    cudaMemAdvise(p, 4, cudaMemAdviseSetAccessedBy, s->location);
    // CHECK: {{^ *}}hipblasSgetriBatched(h, 2, (float *const *)a, 2, (int *)pivots, c, 2, pivots, 1);
    cublasSgetriBatched(h, 2, a, 2, pivots, c, 2, pivots, 1);
    // CHECK: {{^ *}}hipify_blas_compute_type(type), HIPBLAS_GEMM_DEFAULT);
    cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, p, p, type, 1, p, type, 1, p, p, type, 1,
                 type, CUBLAS_GEMM_DEFAULT);
}
