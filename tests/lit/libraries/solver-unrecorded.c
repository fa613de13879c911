// Calls of cuSOLVER and cuSPARSE that have no record, held to their own equations: CUDA 13.0 lacks some, crashes in the
// analysis of a batch for refactorisation, and reads blocked ELL's padding. It is C, so the kernel comes from hipRTC.
// REQUIRES: hip
// RUN: hipify-c -Werror %s > %t.c
// RUN: %toolchain/bin/clang++ -x c -std=gnu11 -D__HIP_PLATFORM_AMD__ %t.c -o %t -lhipsolver -lhipsparse -lamdhip64
// RUN: %launch %t
#include <cuda_runtime.h>
#include <cusolverDn.h>
#include <cusolverRf.h>
#include <cusparse.h>
#include <math.h>
#include <stdio.h>

static int faults;
#define EXPECT(condition) (void)((condition) || (printf("line %d fails\n", __LINE__), faults++))
#define OK(call) EXPECT((call) == 0)
#define DEVICE(Type, ...) ((Type *)stored((Type[]){__VA_ARGS__}, sizeof((Type[]){__VA_ARGS__})))
#define HOLDS(array, ...) EXPECT(holds(array, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__})))
#define REAL CUDA_R_64F

static void *stored(const void *values, size_t bytes) {
    void *copy = NULL;
    OK(cudaMalloc(&copy, bytes));
    OK(cudaMemcpy(copy, values, bytes, cudaMemcpyHostToDevice));
    return copy;
}
static int holds(const double *array, const double *wanted, size_t bytes) {
    double got[8], error = 0;
    OK(cudaMemcpy(got, array, bytes, cudaMemcpyDeviceToHost));
    for (size_t i = 0; i < bytes / sizeof *got; i++)
        error += fabs(got[i] - wanted[i]);
    return error < 1e-9;
}

static size_t size;
static void *work(void) {
    void *room = NULL;
    OK(cudaMalloc(&room, size));
    return room;
}

static void dense(void) {
    const cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER;
    const cusolverEigMode_t values = CUSOLVER_EIG_MODE_NOVECTOR;
    cusolverDnHandle_t h;
    double *a = DEVICE(double, 4, 2, 2, 10), *b = DEVICE(double, 8, 22), *w = DEVICE(double, 0, 0), low = 2, high = 9;
    int *info = DEVICE(int, 0);
    int64_t *pivots = DEVICE(int64_t, 0, 0), found = 0;
    size_t on_host;
    OK(cusolverDnCreate(&h));
    OK(cusolverDnPotrf_bufferSize(h, NULL, lower, 2, REAL, a, 2, REAL, &size));
    OK(cusolverDnPotrf(h, NULL, lower, 2, REAL, a, 2, REAL, work(), size, info));
    OK(cusolverDnPotrs(h, NULL, lower, 2, 1, REAL, a, 2, REAL, b, 2, info));
    HOLDS(a, 2, 1, 2, 3), HOLDS(b, 1, 2);

    a = DEVICE(double, 1, 4, 2, 3), b = DEVICE(double, 5, 10);
    OK(cusolverDnGetrf_bufferSize(h, NULL, 2, 2, REAL, a, 2, REAL, &size));
    OK(cusolverDnGetrf(h, NULL, 2, 2, REAL, a, 2, pivots, REAL, work(), size, info));
    OK(cusolverDnGetrs(h, NULL, CUBLAS_OP_N, 2, 1, REAL, a, 2, pivots, REAL, b, 2, info));
    HOLDS(b, 1, 2);

    a = DEVICE(double, 3, 4);
    OK(cusolverDnGeqrf_bufferSize(h, NULL, 2, 1, REAL, a, 2, REAL, w, REAL, &size));
    OK(cusolverDnGeqrf(h, NULL, 2, 1, REAL, a, 2, REAL, w, REAL, work(), size, info));
    HOLDS(a, -5, 0.5), HOLDS(w, 1.6);

    a = DEVICE(double, 3, 4);
    OK(cusolverDnGesvd_bufferSize(h, NULL, 'N', 'N', 2, 1, REAL, a, 2, REAL, w, REAL, NULL, 2, REAL, NULL, 1, REAL, &size));
    OK(cusolverDnGesvd(h, NULL, 'N', 'N', 2, 1, REAL, a, 2, REAL, w, REAL, NULL, 2, REAL, NULL, 1, REAL, work(), size, info));
    HOLDS(w, 5);

#define MATRIX lower, 2, REAL, DEVICE(double, 2, 1, 1, 2), 2
#define RANGE &low, &high, 0, 0, &found
    OK(cusolverDnSyevd_bufferSize(h, NULL, values, MATRIX, REAL, w, REAL, &size));
    OK(cusolverDnSyevd(h, NULL, values, MATRIX, REAL, w, REAL, work(), size, info));
    HOLDS(w, 1, 3);
    OK(cusolverDnSyevdx_bufferSize(h, NULL, values, CUSOLVER_EIG_RANGE_V, MATRIX, RANGE, REAL, w, REAL, &size));
    OK(cusolverDnSyevdx(h, NULL, values, CUSOLVER_EIG_RANGE_V, MATRIX, RANGE, REAL, w, REAL, work(), size, info));
    EXPECT(found == 1), HOLDS(w, 3);

#define PENCIL MATRIX, REAL, DEVICE(double, 0.5, 0, 0, 0.5), 2
    OK(cusolverDnXsygvd_bufferSize(h, NULL, CUSOLVER_EIG_TYPE_1, values, PENCIL, REAL, w, REAL, &size, &on_host));
    OK(cusolverDnXsygvd(h, NULL, CUSOLVER_EIG_TYPE_1, values, PENCIL, REAL, w, REAL, work(), size, NULL, on_host, info));
    HOLDS(w, 2, 6), low = 3, found = 0;
    OK(cusolverDnXsygvdx_bufferSize(h, NULL, CUSOLVER_EIG_TYPE_1, values, CUSOLVER_EIG_RANGE_V, PENCIL, RANGE, REAL, w, REAL, &size, &on_host));
    OK(cusolverDnXsygvdx(h, NULL, CUSOLVER_EIG_TYPE_1, values, CUSOLVER_EIG_RANGE_V, PENCIL, RANGE, REAL, w, REAL, work(), size, NULL, on_host,
                         info));
    EXPECT(found == 1), HOLDS(w, 6);
}

// The rows change places. The second matrix is singular at first.
static void batch(void) {
    int starts[] = {0, 2, 4}, columns[] = {0, 1, 0, 1}, l_starts[] = {0, 1, 3}, l_columns[] = {0, 0, 1};
    int u_starts[] = {0, 2, 3}, u_columns[] = {0, 1, 1}, p[] = {1, 0}, q[] = {0, 1}, zeros[2];
    double first[] = {1, 3, 2, 1}, second[] = {2, 4, 1, 2}, *both[] = {first, second}, l[] = {1, 0.5, 1}, u[] = {2, 1, 2.5};
    double *x = DEVICE(double, 3, 8), *y = DEVICE(double, 23, 10);
    int *rows_first = DEVICE(int, 1, 0), *columns_first = DEVICE(int, 0, 1);
    cusolverRfHandle_t rf;
    OK(cusolverRfCreate(&rf));
    OK(cusolverRfBatchSetupHost(2, 2, 4, starts, columns, both, 3, l_starts, l_columns, l, 3, u_starts, u_columns, u, p, q, rf));
    OK(cusolverRfBatchAnalyze(rf));
    OK(cusolverRfBatchRefactor(rf));
    EXPECT(cusolverRfBatchZeroPivot(rf, zeros) == CUSOLVER_STATUS_ZERO_PIVOT && zeros[0] == -1 && zeros[1] == 1);
    double *next = DEVICE(double, 1, 1, 4, 2, 1, 5, 2, 1);
    OK(cusolverRfBatchResetValues(2, 2, 4, DEVICE(int, 0, 2, 4), DEVICE(int, 0, 1, 0, 1), DEVICE(double *, next, next + 4), rows_first,
                                  columns_first, rf));
    OK(cusolverRfBatchRefactor(rf));
    OK(cusolverRfBatchZeroPivot(rf, zeros));
    size = 8 * sizeof(double);
    OK(cusolverRfBatchSolve(rf, rows_first, columns_first, 1, work(), 2, DEVICE(double *, x, y), 2));
    HOLDS(x, 1, 2), HOLDS(y, 3, 4);
    OK(cusolverRfDestroy(rf));
}

// One row of two blocks, of which the second is padding.
static void padded_blocks(void) {
    const double one = 1, zero = 0;
    double *y = DEVICE(double, NAN, NAN);
    cusparseHandle_t h;
    cusparseSpMatDescr_t a;
    cusparseDnMatDescr_t b, c;
    OK(cusparseCreate(&h));
    OK(cusparseCreateBlockedEll(&a, 2, 4, 2, 4, DEVICE(int, 1, -1), DEVICE(double, 1, 2, 9, 9, 3, 4, 9, 9), CUSPARSE_INDEX_32I,
                                CUSPARSE_INDEX_BASE_ZERO, REAL));
    OK(cusparseCreateDnMat(&b, 4, 1, 4, DEVICE(double, 7, 7, 1, 10), REAL, CUSPARSE_ORDER_COL));
    OK(cusparseCreateDnMat(&c, 2, 1, 2, y, REAL, CUSPARSE_ORDER_COL));
    OK(cusparseSpMM(h, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE, &one, a, b, &zero, c, REAL, CUSPARSE_SPMM_ALG_DEFAULT,
                    NULL));
    HOLDS(y, 21, 43);
}

int main(void) {
    dense(), batch(), padded_blocks();
    return faults != 0;
}
