// cuBLAS: the routines that take types as values, narrow types, groups, packed triangles and cublasXt.
#include "blas.h"
#include "probe.h"
#include "typed.h"
#include <cublasXt.h>

static void product(cudaDataType in, cudaDataType out, cudaDataType scale, cublasComputeType_t compute) {
    Typed a(in, 32, 1), b(in, 16, 2), c(out, 16, 3), alpha(scale, 1, all(2)), beta(scale, 1, all(-1));
    CALL(cublasGemmEx(blas(), T, N, 4, 2, 4, alpha.host, a.data, in, 4, b.data, in, 4, beta.host, c.data, out, 4, compute, CUBLAS_GEMM_DEFAULT));
    CALL(cublasGemmEx_64(blas(), T, N, 4, 2, 4, alpha.host, a.data, in, 4, b.data, in, 4, beta.host, c.data, out, 4, compute, CUBLAS_GEMM_ALGO0_TENSOR_OP));
    c.show("plain");
    CALL(cublasGemmStridedBatchedEx(blas(), T, N, 4, 2, 4, alpha.host, a.data, in, 4, 16, b.data, in, 4, 0, beta.host, c.data, out, 4, 8, 2, compute, CUBLAS_GEMM_DEFAULT));
    c.show("strided");
    CALL(cublasGemmStridedBatchedEx_64(blas(), T, N, 4, 2, 4, alpha.host, a.data, in, 4, 0, b.data, in, 4, 8, beta.host, c.data, out, 4, 8, 2, compute, CUBLAS_GEMM_DEFAULT));
    Pointers as = a.split(2), bs = b.split(2), cs = c.split(2);
    CALL(cublasGemmBatchedEx(blas(), T, N, 4, 2, 4, alpha.host, as.as<const void *const>(), in, 4, bs.as<const void *const>(), in, 4, beta.host, cs.as<void *const>(), out, 4, 2, compute, CUBLAS_GEMM_DEFAULT));
    c.show("batched");
    CALL(cublasGemmBatchedEx_64(blas(), T, N, 4, 1, 4, alpha.host, as.as<const void *const>(), in, 4, bs.as<const void *const>(), in, 4, beta.host, cs.as<void *const>(), out, 4, 2, compute, CUBLAS_GEMM_DEFAULT));
    c.show("last");
}
CASE(gemm_half) { product(CUDA_R_16F, CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F); }
CASE(gemm_half_summed_as_float) { product(CUDA_R_16F, CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F); }
CASE(gemm_half_to_float) { product(CUDA_R_16F, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_PEDANTIC); }
CASE(gemm_bfloat) { product(CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F); }
CASE(gemm_bfloat_to_float) { product(CUDA_R_16BF, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F); }
CASE(gemm_float_fast) { product(CUDA_R_32F, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32); }
CASE(gemm_double) { product(CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F); }
CASE(gemm_complex) { product(CUDA_C_32F, CUDA_C_32F, CUDA_C_32F, CUBLAS_COMPUTE_32F); }
CASE(gemm_double_complex) { product(CUDA_C_64F, CUDA_C_64F, CUDA_C_64F, CUBLAS_COMPUTE_64F_PEDANTIC); }
CASE(gemm_bytes_to_integers) { product(CUDA_R_8I, CUDA_R_32I, CUDA_R_32I, CUBLAS_COMPUTE_32I); }
CASE(gemm_bytes_to_float) { product(CUDA_R_8I, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F); }
CASE(gemm_complex_bytes) { product(CUDA_C_8I, CUDA_C_32F, CUDA_C_32F, CUBLAS_COMPUTE_32F); }

CASE(gemm_as_in_cuda_10) {
    Typed a(CUDA_R_16F, 16, 1), c(CUDA_R_32F, 8, 3);
    const cudaDataType type = CUDA_R_16F;
    for (int algorithm : {-1, 99}) {
        CALL(cublasGemmEx(blas(), T, N, 4, 2, 4, S::alpha(), a.data, type, 4, a.data, type, 4, S::beta(), c.data, CUDA_R_32F, 4, CUDA_R_32F, (cublasGemmAlgo_t)algorithm));
        c.show("c");
    }
}

CASE(gemm_refuses_other_types) {
    Typed a(CUDA_R_32F, 16, 1), c(CUDA_R_16F, 16, 3);
    SHOW(cublasGemmEx(blas(), N, N, 4, 4, 4, S::alpha(), a.data, a.type, 4, a.data, a.type, 4, S::beta(), c.data, c.type, 4, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT) == CUBLAS_STATUS_NOT_SUPPORTED);
}

static void sgemm(cudaDataType in, cudaDataType out) {
    Typed a(in, 32, 1), b(in, 16, 2), c(out, 8, 3);
    CALL(cublasSgemmEx(blas(), T, N, 4, 2, 4, S::alpha(), a.data, in, 8, b.data, in, 8, S::beta(), c.data, out, 4));
    CALL(cublasSgemmEx_64(blas(), N, T, 4, 2, 4, S::alpha(), a.data, in, 8, b.data, in, 4, S::beta(), c.data, out, 4));
    c.show("c");
}
CASE(sgemm_half) { sgemm(CUDA_R_16F, CUDA_R_16F); }
CASE(sgemm_bytes) { sgemm(CUDA_R_8I, CUDA_R_32F); }

FOR(cgemm, ONE(C, cublasCgemmEx), ONE(C, cublasCgemmEx_64), ONE(C, cublasCgemm3mEx), ONE(C, cublasCgemm3mEx_64)) {
    for (cudaDataType in : {CUDA_C_32F, CUDA_C_8I}) {
        Typed a(in, 8, 1), b(in, 8, 2), c(CUDA_C_32F, 4, 3);
        f(H, N, 2, 2, 4, f.alpha(), a.data, in, 4, b.data, in, 4, f.beta(), c.data, c.type, 2);
        c.show("c");
    }
}

FOR(rank_updates, ONE(C, cublasCsyrkEx), ONE(C, cublasCsyrkEx_64), ONE(C, cublasCsyrk3mEx), ONE(C, cublasCsyrk3mEx_64),
    ONE(C, cublasCherkEx), ONE(C, cublasCherkEx_64), ONE(C, cublasCherk3mEx), ONE(C, cublasCherk3mEx_64)) {
    Typed a(CUDA_C_32F, 16, 1), c(CUDA_C_32F, 4, 3);
    f(LOWER, N, 2, 4, f.alpha(), a.data, a.type, 4, f.beta(), c.data, c.type, 2);
    c.show("c");
}

CASE(hgemm) {
    Typed a(CUDA_R_16F, 32, 1), b(CUDA_R_16F, 16, 2), c(CUDA_R_16F, 16, 3);
    const __half alpha = 0.5f, beta = -1.0f, *x = a.as<__half>(), *y = b.as<__half>();
    __half *z = c.as<__half>();
    Pointers as = a.split(2), bs = b.split(2), cs = c.split(2);
    CALL(cublasHgemm(blas(), T, N, 4, 2, 4, &alpha, x, 4, y, 4, &beta, z, 4));
    CALL(cublasHgemm_64(blas(), T, N, 4, 1, 4, &alpha, x, 4, y, 4, &beta, z, 4));
    CALL(cublasHgemmStridedBatched(blas(), T, N, 4, 2, 4, &alpha, x, 4, 16, y, 4, 8, &beta, z, 4, 8, 2));
    CALL(cublasHgemmStridedBatched_64(blas(), T, N, 4, 1, 4, &alpha, x, 4, 16, y, 4, 8, &beta, z, 4, 8, 2));
    CALL(cublasHgemmBatched(blas(), T, N, 4, 2, 4, &alpha, as.as<__half *>(), 4, bs.as<__half *>(), 4, &beta, cs.as<__half *>(), 4, 2));
    CALL(cublasHgemmBatched_64(blas(), T, N, 4, 1, 4, &alpha, as.as<__half *>(), 4, bs.as<__half *>(), 4, &beta, cs.as<__half *>(), 4, 2));
    c.show("c");
}

// Converts to whatever pointer the routine takes.
struct Any {
    void *address;
    template <class Wanted> operator Wanted *() const { return (Wanted *)address; }
};
template <cudaDataType In, cudaDataType Out> struct Narrow : S {
    static constexpr cudaDataType in = In, out = Out;
};
using HSH = Narrow<CUDA_R_16F, CUDA_R_16F>;
using HSS = Narrow<CUDA_R_16F, CUDA_R_32F>;
using TST = Narrow<CUDA_R_16BF, CUDA_R_16BF>;
using TSS = Narrow<CUDA_R_16BF, CUDA_R_32F>;

FOR(narrow_gemv_batched, ONE(HSH, cublasHSHgemvBatched), ONE(HSH, cublasHSHgemvBatched_64), ONE(HSS, cublasHSSgemvBatched),
    ONE(HSS, cublasHSSgemvBatched_64), ONE(TST, cublasTSTgemvBatched), ONE(TST, cublasTSTgemvBatched_64),
    ONE(TSS, cublasTSSgemvBatched), ONE(TSS, cublasTSSgemvBatched_64)) {
    Typed a(f.in, 16, 1), x(f.in, 16, 2), y(f.out, 16, 3);
    Pointers as = a.split(2), xs = x.split(2), ys = y.split(2);
    f(N, 3, 2, f.alpha(), Any{as.data}, 4, Any{xs.data}, 1, f.beta(), Any{ys.data}, 1, 2);
    f(T, 3, 2, f.alpha(), Any{as.data}, 4, Any{xs.data}, -2, f.beta(), Any{ys.data}, 3, 2);
    y.show("y");
}

FOR(narrow_gemv_strided, ONE(HSH, cublasHSHgemvStridedBatched), ONE(HSH, cublasHSHgemvStridedBatched_64),
    ONE(HSS, cublasHSSgemvStridedBatched), ONE(HSS, cublasHSSgemvStridedBatched_64), ONE(TST, cublasTSTgemvStridedBatched),
    ONE(TST, cublasTSTgemvStridedBatched_64), ONE(TSS, cublasTSSgemvStridedBatched), ONE(TSS, cublasTSSgemvStridedBatched_64)) {
    Typed a(f.in, 16, 1), x(f.in, 16, 2), y(f.out, 16, 3);
    f(N, 3, 2, f.alpha(), Any{a.data}, 4, 8, Any{x.data}, 2, 8, f.beta(), Any{y.data}, 2, 8, 2);
    f(T, 3, 2, f.alpha(), Any{a.data}, 4, 0, Any{x.data}, 1, 8, f.beta(), Any{y.data}, -1, 8, 2);
    y.show("y");
}

// Two products of one shape, none of a second and one of a third.
template <class Size, class Call> static void groups(cudaDataType in, cudaDataType scale, Call call) {
    Typed a(in, 48, 1), b(in, 48, 2), c(in, 24, 3), alphas(scale, 3, 4), betas(scale, 3, 5);
    const cublasOperation_t left[] = {T, N, N}, right[] = {N, N, T};
    const Size m[] = {4, 1, 2}, n[] = {2, 1, 2}, k[] = {4, 1, 3}, ld[] = {4, 1, 4}, sizes[] = {2, 0, 1};
    Pointers as = a.split(3), bs = b.split(3), cs = c.split(3);
    call(left, right, m, n, k, Any{alphas.host}, Any{as.data}, ld, Any{bs.data}, Any{betas.host}, Any{cs.data}, sizes);
    c.show("c");
}
#define GROUPS(...) [=](auto left, auto right, auto m, auto n, auto k, Any alphas, Any a, auto ld, Any b, Any betas, Any c, auto sizes) { CALL(__VA_ARGS__); }
CASE(gemm_grouped) {
    groups<int>(CUDA_R_32F, CUDA_R_32F, GROUPS(cublasSgemmGroupedBatched(blas(), left, right, m, n, k, alphas, a, ld, b, ld, betas, c, ld, 3, sizes)));
    groups<int>(CUDA_R_64F, CUDA_R_64F, GROUPS(cublasDgemmGroupedBatched(blas(), left, right, m, n, k, alphas, a, ld, b, ld, betas, c, ld, 3, sizes)));
    groups<int64_t>(CUDA_R_32F, CUDA_R_32F, GROUPS(cublasSgemmGroupedBatched_64(blas(), left, right, m, n, k, alphas, a, ld, b, ld, betas, c, ld, 3, sizes)));
    groups<int64_t>(CUDA_R_64F, CUDA_R_64F, GROUPS(cublasDgemmGroupedBatched_64(blas(), left, right, m, n, k, alphas, a, ld, b, ld, betas, c, ld, 3, sizes)));
}
CASE(gemm_grouped_by_type) {
    for (cudaDataType t : {CUDA_R_16BF, CUDA_R_32F})
        groups<int>(t, CUDA_R_32F, GROUPS(cublasGemmGroupedBatchedEx(blas(), left, right, m, n, k, alphas, a, t, ld, b, t, ld, betas, c, t, ld, 3, sizes, CUBLAS_COMPUTE_32F)));
    const cudaDataType t = CUDA_R_64F;
    groups<int64_t>(t, t, GROUPS(cublasGemmGroupedBatchedEx_64(blas(), left, right, m, n, k, alphas, a, t, ld, b, t, ld, betas, c, t, ld, 3, sizes, CUBLAS_COMPUTE_64F)));
}

FOR(unpack, ONE(S, cublasStpttr), ONE(D, cublasDtpttr), ONE(C, cublasCtpttr), ONE(Z, cublasZtpttr)) {
    for (cublasFillMode_t fill : {LOWER, UPPER}) {
        auto a = f.data(12, all(9));
        f(fill, 3, f.data(6, 1), a, 4);
        a.show();
    }
}

FOR(pack, ONE(S, cublasStrttp), ONE(D, cublasDtrttp), ONE(C, cublasCtrttp), ONE(Z, cublasZtrttp)) {
    for (cublasFillMode_t fill : {LOWER, UPPER}) {
        auto packed = f.data(7, all(9));
        f(fill, 3, f.data(12, 1), 4, packed);
        packed.show();
    }
}

// Each type with the one that it is computed in, and with the real forms of both.
struct Kind {
    cudaDataType type, wide, real, wide_real;
};
static const Kind kinds[] = {{CUDA_R_16F, CUDA_R_32F, CUDA_R_16F, CUDA_R_32F}, {CUDA_R_16BF, CUDA_R_32F, CUDA_R_16BF, CUDA_R_32F},
                             {CUDA_R_32F, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F}, {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F},
                             {CUDA_C_32F, CUDA_C_32F, CUDA_R_32F, CUDA_R_32F}, {CUDA_C_64F, CUDA_C_64F, CUDA_R_64F, CUDA_R_64F}};

FOR(axpy, ONE(S, cublasAxpyEx), ONE(S, cublasAxpyEx_64)) {
    for (Kind k : kinds) {
        Typed x(k.type, 3, 1), y(k.type, 3, 2), alpha(k.wide, 1, 3);
        f(3, alpha.host, k.wide, x.data, k.type, -1, y.data, k.type, 1, k.wide);
        y.show("y");
    }
}

FOR(scal, ONE(S, cublasScalEx), ONE(S, cublasScalEx_64)) {
    for (Kind k : kinds) {
        Typed x(k.type, 3, 1), alpha(k.wide, 1, 3);
        f(2, alpha.host, k.wide, x.data, k.type, 2, k.wide);
        x.show("x");
    }
}

FOR(dot, ONE(S, cublasDotEx), ONE(S, cublasDotEx_64), ONE(S, cublasDotcEx), ONE(S, cublasDotcEx_64)) {
    for (Kind k : kinds) {
        Typed x(k.type, 5, 1), y(k.type, 5, 2), sum(k.type, 1, 3);
        f(5, x.data, k.type, 1, y.data, k.type, -1, sum.host, k.type, k.wide);
        sum.show_host("sum");
    }
}

FOR(norm, ONE(S, cublasNrm2Ex), ONE(S, cublasNrm2Ex_64)) {
    for (Kind k : kinds) {
        Typed x(k.type, 10, 1), sum(k.real, 1, 3);
        f(5, x.data, k.type, 2, sum.host, k.real, k.wide_real);
        sum.show_host("sum");
    }
}

FOR(asum, ONE(S, cublasAsumEx), ONE(S, cublasAsumEx_64)) {
    for (Kind k : {kinds[2], kinds[3], kinds[4], kinds[5]}) {
        Typed x(k.type, 10, 1), sum(k.real, 1, 3);
        f(5, x.data, k.type, 2, sum.host, k.real, k.wide);
        sum.show_host("sum");
    }
}

CASE(asum_of_halves) {
    Typed x(CUDA_R_16F, 10, 1), sum(CUDA_R_32F, 1, 3);
    CALL(cublasAsumEx(blas(), 5, x.data, x.type, 2, sum.host, sum.type, CUDA_R_32F));
    sum.show_host("sum");
}

FOR(extremes, ONE(S, cublasIamaxEx), ONE(S, cublasIamaxEx_64), ONE(S, cublasIaminEx), ONE(S, cublasIaminEx_64)) {
    for (Kind k : kinds) {
        Place place;
        f(20, Typed(k.type, 40, 1).data, k.type, 2, place);
        SHOW(place.value);
    }
}

FOR(copy_and_swap, ONE(S, cublasCopyEx), ONE(S, cublasCopyEx_64), ONE(S, cublasSwapEx), ONE(S, cublasSwapEx_64)) {
    for (Kind k : kinds) {
        Typed x(k.type, 3, 1), y(k.type, 2, 2);
        f(2, x.data, k.type, 2, y.data, k.type, -1);
        x.show("x"), y.show("y");
    }
}

FOR(rot, ONE(S, cublasRotEx), ONE(S, cublasRotEx_64)) {
    for (Kind k : kinds) {
        Typed x(k.type, 2, 1), y(k.type, 2, 2), c(k.real, 1, 3), s(k.real, 1, 4);
        f(2, x.data, k.type, 1, y.data, k.type, -1, c.host, s.host, k.real, k.wide);
        x.show("x"), y.show("y");
    }
}

static void rotations(Kind k) {
    Typed a(k.type, 1, all(3)), b(k.type, 1, all(-4)), c(k.type, 1, 1), s(k.type, 1, 1);
    CALL(cublasRotgEx(blas(), a.host, b.host, k.type, c.host, s.host, k.type, k.wide));
    a.show_host("a"), b.show_host("b"), c.show_host("c"), s.show_host("s");
    Typed d1(k.type, 1, all(2)), d2(k.type, 1, all(3)), x1(k.type, 1, all(4)), y1(k.type, 1, all(1)), matrix(k.type, 5, all(0));
    CALL(cublasRotmgEx(blas(), d1.host, k.type, d2.host, k.type, x1.host, k.type, y1.host, k.type, matrix.host, k.type, k.wide));
    d1.show_host("d1"), d2.show_host("d2"), x1.show_host("x1"), matrix.show_host("matrix");
    Typed x(k.type, 2, 1), y(k.type, 2, 2);
    CALL(cublasRotmEx(blas(), 2, x.data, k.type, 1, y.data, k.type, -1, matrix.host, k.type, k.wide));
    CALL(cublasRotmEx_64(blas(), 2, x.data, k.type, 1, y.data, k.type, 1, matrix.host, k.type, k.wide));
    x.show("x"), y.show("y");
}
CASE(rotations_of_halves) { rotations(kinds[0]); }
CASE(rotations_of_bfloats) { rotations(kinds[1]); }
CASE(rotations_of_floats) { rotations(kinds[2]), rotations(kinds[3]); }

CASE(narrow_scalars_on_the_device) {
    ScalarsOnDevice mode;
    Typed x(CUDA_R_16F, 9, 1), matrix(CUDA_R_16F, 5, all(-1)), a(CUDA_R_8I, 16, 3), c(CUDA_R_32F, 8, 4), alpha(CUDA_R_32F, 1, all(2));
    Array<int> place({0});
    CALL(cublasRotmEx(blas(), 4, x.data, x.type, 1, x.as<__half>() + 4, x.type, 1, matrix.data, matrix.type, CUDA_R_32F));
    CALL(cublasIamaxEx(blas(), 9, x.data, x.type, 1, place));
    CALL(cublasSgemmEx(blas(), T, N, 4, 2, 4, alpha.as<float>(), a.data, a.type, 4, a.data, a.type, 4, alpha.as<float>(), c.data, c.type, 4));
    x.show("x"), place.show("place", 0), c.show("c");
}

CASE(copies_with_wide_sizes) {
    const float given[] = {1, 2, 3, 4, 5, 6};
    float back[6] = {};
    auto x = S::data(6, all(0));
    CALL(cublasSetVector_64(3, 4, given, 2, x, 1));
    CALL(cublasGetVector_64(3, 4, x, 1, back + 1, 2));
    show("vector", back, 6, 0);
    CALL(cublasSetMatrix_64(2, 2, 4, given, 3, x, 2));
    CALL(cublasGetMatrix_64(2, 2, 4, x, 2, back, 4));
    show("matrix", back, 6, 0);
    CALL(cublasSetVectorAsync_64(2, 4, given + 4, 1, x, 3, 0));
    CALL(cublasSetMatrixAsync_64(1, 2, 4, given, 2, (float *)x + 1, 3, 0));
    CALL(cublasGetVectorAsync_64(2, 4, x, 3, back, 1, 0));
    CALL(cublasGetMatrixAsync_64(2, 2, 4, x, 3, back + 2, 2, 0));
    x.show(), show("later", back, 6, 0);
    CALL(cublasSetVector_64(0, 4, given, 1, x, 1));
    CALL(cublasSetVector_64(2, 4, given, 0, x, 1));
    CALL(cublasSetMatrix_64(2, 2, 0, given, 2, x, 2));
}

static cublasXtHandle_t xt() {
    static cublasXtHandle_t handle;
    int device = 0;
    if (!handle && (cublasXtCreate(&handle) || cublasXtDeviceSelect(handle, 1, &device)))
        abort();
    return handle;
}

CASE(xt_settings) {
    cublasXtHandle_t handle;
    cublasXtPinnedMemMode_t pinning;
    int device = 0, size = 0, boards = 0;
    CALL(cublasXtCreate(&handle));
    CALL(cublasXtDeviceSelect(handle, 1, &device));
    CALL(cublasXtGetBlockDim(handle, &size));
    SHOW(size);
    CALL(cublasXtSetBlockDim(handle, 64));
    CALL(cublasXtGetBlockDim(handle, &size));
    CALL(cublasXtSetPinningMemMode(handle, CUBLASXT_PINNING_ENABLED));
    CALL(cublasXtGetPinningMemMode(handle, &pinning));
    CALL(cublasXtSetCpuRatio(handle, CUBLASXT_GEMM, CUBLASXT_FLOAT, 0));
    CALL(cublasXtGetNumBoards(1, &device, &boards));
    SHOW(size), SHOW(pinning == CUBLASXT_PINNING_ENABLED), SHOW(boards);
    CALL(cublasXtDestroy(handle));
}

// Matrices of the host, but for the second, which is the device's.
template <class F> struct Xt {
    F f;
    static constexpr cudaDataType type = sizeof(typename F::Real) == 4 ? F::parts == 1 ? CUDA_R_32F : CUDA_C_32F : F::parts == 1 ? CUDA_R_64F : CUDA_C_64F;
    Typed first{type, 9, solid(1)}, second{type, 9, solid(1)}, result{type, 6, 3};
    Any a{first.host}, b{second.data}, c{result.host};
    template <class... Arguments> void operator()(Arguments &&...arguments) {
        called(f.name, f.function(xt(), arguments...));
        result.show_host("c");
    }
};
FOR(xt_gemm, ONE(S, cublasXtSgemm), ONE(D, cublasXtDgemm), ONE(C, cublasXtCgemm), ONE(Z, cublasXtZgemm)) {
    Xt<F> x{f};
    x(H, N, 2, 2, 3, f.alpha(), x.a, 3, x.b, 4, f.beta(), x.c, 3);
}
FOR(xt_symm, ONE(S, cublasXtSsymm), ONE(D, cublasXtDsymm), ONE(C, cublasXtCsymm), ONE(Z, cublasXtZsymm), ONE(C, cublasXtChemm), ONE(Z, cublasXtZhemm)) {
    Xt<F> x{f};
    x(LEFT, LOWER, 3, 2, f.alpha(), x.a, 3, x.b, 3, f.beta(), x.c, 3);
}
FOR(xt_spmm, ONE(S, cublasXtSspmm), ONE(D, cublasXtDspmm), ONE(C, cublasXtCspmm), ONE(Z, cublasXtZspmm)) {
    Xt<F> x{f};
    x(LEFT, UPPER, 3, 2, f.alpha(), x.a, Any{x.second.host}, 3, f.beta(), x.c, 3);
}
FOR(xt_syrk, ONE(S, cublasXtSsyrk), ONE(D, cublasXtDsyrk), ONE(C, cublasXtCsyrk), ONE(Z, cublasXtZsyrk), ONE(C, cublasXtCherk), ONE(Z, cublasXtZherk)) {
    Xt<F> x{f};
    x(UPPER, N, 2, 3, f.alpha(), x.a, 3, f.beta(), x.c, 3);
}
FOR(xt_syr2k, ONE(S, cublasXtSsyr2k), ONE(D, cublasXtDsyr2k), ONE(C, cublasXtCsyr2k), ONE(Z, cublasXtZsyr2k), ONE(C, cublasXtCher2k),
    ONE(Z, cublasXtZher2k), ONE(S, cublasXtSsyrkx), ONE(D, cublasXtDsyrkx), ONE(C, cublasXtCsyrkx), ONE(Z, cublasXtZsyrkx),
    ONE(C, cublasXtCherkx), ONE(Z, cublasXtZherkx)) {
    Xt<F> x{f};
    x(LOWER, N, 2, 3, f.scalar(1.5), x.a, 3, x.b, 3, f.beta(), x.c, 3);
}
FOR(xt_trsm, ONE(S, cublasXtStrsm), ONE(D, cublasXtDtrsm), ONE(C, cublasXtCtrsm), ONE(Z, cublasXtZtrsm)) {
    Xt<F> x{f};
    x(RIGHT, UPPER, N, NON_UNIT, 3, 2, f.alpha(), x.a, 3, x.c, 3);
}
FOR(xt_trmm, ONE(S, cublasXtStrmm), ONE(D, cublasXtDtrmm), ONE(C, cublasXtCtrmm), ONE(Z, cublasXtZtrmm)) {
    Xt<F> x{f};
    x(LEFT, LOWER, T, UNIT, 3, 2, f.alpha(), x.a, 3, x.b, 3, x.c, 3);
}
