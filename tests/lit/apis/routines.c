// Routines that ROCm expresses through others.
// RUN: %S/Inputs/run.sh %s %t
#include <cublas_v2.h>
#include <cusolverDn.h>
#include <stdio.h>

#if CUBLAS_VERSION != 120405 || CUSOLVER_VERSION != 11601 || CUBLAS_VER_PATCH != 5
#error the queries below must give what the macros give
#endif

int main(void) {
    cublasHandle_t blas = (cublasHandle_t)1;
    double given[] = {2, 8}, found[2], *inverses[] = {found, found + 1};
    const double *matrices[] = {given, given + 1};
    int info[2];
    // CHECK: pointer mode 0
    // CHECK-NEXT: pointer mode 1
    // CHECK-NEXT: 2 8 give 0.5 0.125
    cublasDmatinvBatched(blas, 1, matrices, 1, inverses, 1, info, 2);
    printf("%g %g give %g %g\n", given[0], given[1], found[0], found[1]);

    int whole, minor, solver;
    cublasGetVersion(blas, &whole);
    cublasGetProperty(MINOR_VERSION, &minor);
    cusolverGetVersion(&solver);
    // CHECK-NEXT: 120405 4 11601
    printf("%d %d %d\n", whole, minor, solver);

    size_t bytes, on_host;
    // CHECK-NEXT: hipsolverDnDsyevd 3, lda 4, work 9
    // CHECK-NEXT: bytes 72 0
    cusolverDnXsyevd_bufferSize(0, 0, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, 3, CUDA_R_64F,
                                0, 4, CUDA_R_64F, 0, CUDA_R_64F, &bytes, &on_host);
    cusolverDnXsyevd(0, 0, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, 3, CUDA_R_64F, 0, 4,
                     CUDA_R_64F, 0, CUDA_R_64F, 0, bytes, 0, on_host, 0);
    printf("bytes %zu %zu\n", bytes, on_host);
    // CHECK-NEXT: hipsolverDnZgesvd AS 3x2, ld 4 5 6, work 6
    cusolverDnXgesvd_bufferSize(0, 0, 'A', 'S', 3, 2, CUDA_C_64F, 0, 4, CUDA_R_64F, 0, CUDA_C_64F, 0, 5,
                                CUDA_C_64F, 0, 6, CUDA_C_64F, &bytes, &on_host);
    cusolverDnXgesvd(0, 0, 'A', 'S', 3, 2, CUDA_C_64F, 0, 4, CUDA_R_64F, 0, CUDA_C_64F, 0, 5, CUDA_C_64F,
                     0, 6, CUDA_C_64F, 0, bytes, 0, on_host, 0);
    // CHECK-NEXT: too large 1
    printf("too large %d\n",
           cusolverDnXsyevd(0, 0, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, 3, CUDA_R_64F, 0,
                            1ll << 32, CUDA_R_64F, 0, CUDA_R_64F, 0, bytes, 0, 0,
                            0) == CUSOLVER_STATUS_INVALID_VALUE);
}
