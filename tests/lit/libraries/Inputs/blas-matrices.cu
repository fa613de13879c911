// cuBLAS: level 3, its batched forms, and the batched routines like LAPACK's.
#include "blas.h"
#include "probe.h"

FOR(gemm, FOUR(gemm)) {
    auto c = f.data(6, 3);
    f(H, N, 2, 2, 3, f.alpha(), f.data(8, 1), 4, f.data(6, 2), 3, f.beta(), c, 3);
    c.show();
}

FOR(gemm3m, ONE(C, cublasCgemm3m), ONE(Z, cublasZgemm3m), ONE(C, cublasCgemm3m_64), ONE(Z, cublasZgemm3m_64)) {
    gemm_of(f);
}

FOR(gemm_batched, FOUR(gemmBatched), ONE(C, cublasCgemm3mBatched), ONE(C, cublasCgemm3mBatched_64)) {
    auto c = f.batch(2, 3);
    f(H, N, 2, 1, 3, f.alpha(), f.batch(6, 1).each(), 3, f.batch(3, 2).each(), 3, f.beta(), c.each(), 2, 2);
    c.show();
}

FOR(gemm_strided, FOUR(gemmStridedBatched), ONE(C, cublasCgemm3mStridedBatched), ONE(C, cublasCgemm3mStridedBatched_64)) {
    auto c = f.data(8, 3);
    f(H, N, 2, 2, 3, f.alpha(), f.data(6, 1), 3, 0, f.data(12, 2), 3, 6, f.beta(), c, 4, 2, 2);
    c.show();
}

CASE(gemm_reads_nothing_that_is_scaled_by_zero) {
    auto c = S::data(4, nans()), a = S::data(4, nans());
    CALL(cublasSgemm(blas(), N, N, 2, 2, 2, S::alpha(), S::data(4, 1), 2, S::data(4, 2), 2, S::scalar(0), c, 2));
    c.show();
    CALL(cublasSgemm(blas(), N, N, 2, 2, 2, S::scalar(0), a, 2, a, 2, S::beta(), c, 2));
    c.show();
}

CASE(gemm_of_nothing) {
    auto c = S::data(4, 1);
    CALL(cublasSgemm(blas(), N, N, 2, 2, 0, S::alpha(), nullptr, 2, nullptr, 1, S::beta(), c, 2));
    c.show();
    CALL(cublasSgemm(blas(), N, N, 0, 2, 2, S::alpha(), nullptr, 1, c, 2, S::beta(), nullptr, 1));
    CALL(cublasSgemmBatched(blas(), N, N, 2, 2, 2, S::alpha(), nullptr, 2, nullptr, 2, S::beta(), nullptr, 2, 0));
    CALL(cublasSgemm(blas(), N, N, 2, 2, 2, S::alpha(), c, 1, c, 2, S::beta(), c, 2));
}

CASE(scalars_on_the_device) {
    ScalarsOnDevice mode;
    auto c = S::data(4, 3), a = S::data(4, solid(1)), alpha = S::data(1, all(2)), beta = S::data(1, all(-1));
    CALL(cublasSgemm(blas(), N, N, 2, 2, 2, alpha, a, 2, a, 2, beta, c, 2));
    CALL(cublasSsyrk(blas(), LOWER, N, 2, 2, alpha, a, 2, beta, c, 2));
    CALL(cublasStrsm(blas(), LEFT, UPPER, N, NON_UNIT, 2, 2, alpha, a, 2, c, 2));
    CALL(cublasSgeam(blas(), T, N, 2, 2, alpha, a, 2, beta, c, 2, c, 2));
    c.show();
}

FOR(symm, FOUR(symm), COMPLEX(hemm)) {
    auto c = f.data(4, 3);
    f(RIGHT, LOWER, 2, 2, f.alpha(), f.data(4, 1), 2, f.data(6, 2), 3, f.beta(), c, 2);
    c.show();
}

FOR(syrk, FOUR(syrk), COMPLEX(herk)) {
    auto c = f.data(4, 3);
    f(UPPER, N, 2, 3, f.alpha(), f.data(6, 1), 2, f.beta(), c, 2);
    c.show();
}

FOR(syr2k, FOUR(syr2k), COMPLEX(her2k)) {
    auto c = f.data(4, 3);
    f(LOWER, N, 2, 3, f.alpha(), f.data(6, 1), 2, f.data(6, 2), 2, f.beta(), c, 2);
    c.show();
}

// The product must be symmetric or Hermitian, so both factors hold the same numbers.
FOR(syrkx, FOUR(syrkx), COMPLEX(herkx)) {
    auto c = f.data(4, 3);
    f(LOWER, N, 2, 3, f.scalar(1.5), f.data(6, 1), 2, f.data(6, 1), 2, f.beta(), c, 2);
    c.show();
}

CASE(real_updates_take_the_conjugate) {
    auto a = S::data(6, 1), c = S::data(4, 3);
    CALL(cublasSsyrk(blas(), UPPER, H, 2, 3, S::alpha(), a, 3, S::beta(), c, 2));
    CALL(cublasSsyr2k(blas(), UPPER, H, 2, 3, S::alpha(), a, 3, a, 3, S::beta(), c, 2));
    CALL(cublasSsyrkx(blas(), LOWER, H, 2, 3, S::alpha(), a, 3, a, 3, S::beta(), c, 2));
    c.show();
}

FOR(trmm, FOUR(trmm)) {
    auto b = f.data(4, 2), c = f.data(4, nans());
    f(LEFT, UPPER, H, NON_UNIT, 2, 2, f.alpha(), f.data(4, 1), 2, b, 2, c, 2);
    f(RIGHT, LOWER, N, UNIT, 2, 2, f.alpha(), b, 2, c, 2, c, 2);
    c.show();
}

FOR(trsm, FOUR(trsm)) {
    auto b = f.data(4, 2);
    f(RIGHT, UPPER, H, NON_UNIT, 2, 2, f.alpha(), f.data(4, solid(1)), 2, b, 2);
    b.show();
}

FOR(trsm_batched, FOUR(trsmBatched)) {
    auto b = f.batch(2, 2);
    f(LEFT, LOWER, N, NON_UNIT, 2, 1, f.alpha(), f.batch(4, solid(1)).each(), 2, b.each(), 2, 2);
    b.show();
}

FOR(geam, FOUR(geam)) {
    auto c = f.data(6, 3);
    f(H, N, 3, 2, f.alpha(), f.data(6, 1), 2, f.beta(), c, 3, c, 3);
    c.show();
}

CASE(geam_with_no_second_matrix) {
    auto c = S::data(6, nans());
    CALL(cublasSgeam(blas(), T, N, 3, 2, S::scalar(1), S::data(6, 1), 2, S::scalar(0), nullptr, 3, c, 3));
    c.show();
    CALL(cublasSgeam(blas(), N, N, 3, 2, S::scalar(0), nullptr, 3, S::scalar(0), nullptr, 3, c, 3));
    c.show();
}

// A common way to transpose.
CASE(geam_with_the_first_matrix_twice) {
    auto a = S::data(6, 1), c = S::data(6, nans());
    CALL(cublasSgeam(blas(), T, T, 3, 2, S::scalar(1), a, 2, S::scalar(0), a, 2, c, 3));
    c.show();
    CALL(cublasSgeam(blas(), T, N, 3, 2, S::scalar(2), a, 2, S::scalar(0), c, 3, c, 3));
    c.show();
}

FOR(dgmm, FOUR(dgmm)) {
    auto c = f.data(4, 3);
    f(RIGHT, 2, 2, c, 2, f.data(3, 1), -2, c, 2);
    c.show();
}

CASE(dgmm_with_a_step_of_zero) {
    auto c = S::data(4, 3);
    CALL(cublasSdgmm(blas(), LEFT, 2, 2, S::data(4, 1), 2, S::data(1, 2), 0, c, 2));
    c.show();
}

template <class Of, class Factorise, class Solve, class Invert>
static void lu(bool is_pivoted, Factorise factorise, Solve solve, Invert invert) {
    auto a = Of::batch(9, solid(5));
    Array<int> places(6, all(0)), infos(2, all(7));
    int *pivots = is_pivoted ? places.data : nullptr, info = 7;
    factorise(a.each(), pivots, infos.data);
    a.show(), places.show("pivots", 0), infos.show("infos", 0);
    for (cublasOperation_t operation : {N, H}) {
        auto b = Of::batch(3, 2);
        solve(operation, a.each(), pivots, b.each(), &info);
        b.show(), SHOW(info);
    }
    auto inverse = Of::batch(9, nans());
    invert(a.each(), pivots, inverse.each(), infos.data);
    inverse.show(), infos.show("infos", 0);
}
#define FACTORISE(...) [](auto a, int *pivots, int *infos) { CALL(__VA_ARGS__); }
#define SOLVE(...) [](cublasOperation_t operation, auto a, int *pivots, auto b, int *info) { CALL(__VA_ARGS__); }
#define INVERT(...) [](auto a, int *pivots, auto inverse, int *infos) { CALL(__VA_ARGS__); }
static void every_lu(bool is_pivoted) {
    lu<S>(is_pivoted, FACTORISE(cublasSgetrfBatched(blas(), 3, a, 3, pivots, infos, 2)),
          SOLVE(cublasSgetrsBatched(blas(), operation, 3, 1, a, 3, pivots, b, 3, info, 2)),
          INVERT(cublasSgetriBatched(blas(), 3, a, 3, pivots, inverse, 3, infos, 2)));
    lu<D>(is_pivoted, FACTORISE(cublasDgetrfBatched(blas(), 3, a, 3, pivots, infos, 2)),
          SOLVE(cublasDgetrsBatched(blas(), operation, 3, 1, a, 3, pivots, b, 3, info, 2)),
          INVERT(cublasDgetriBatched(blas(), 3, a, 3, pivots, inverse, 3, infos, 2)));
    lu<C>(is_pivoted, FACTORISE(cublasCgetrfBatched(blas(), 3, a, 3, pivots, infos, 2)),
          SOLVE(cublasCgetrsBatched(blas(), operation, 3, 1, a, 3, pivots, b, 3, info, 2)),
          INVERT(cublasCgetriBatched(blas(), 3, a, 3, pivots, inverse, 3, infos, 2)));
    lu<Z>(is_pivoted, FACTORISE(cublasZgetrfBatched(blas(), 3, a, 3, pivots, infos, 2)),
          SOLVE(cublasZgetrsBatched(blas(), operation, 3, 1, a, 3, pivots, b, 3, info, 2)),
          INVERT(cublasZgetriBatched(blas(), 3, a, 3, pivots, inverse, 3, infos, 2)));
}
CASE(lu_with_pivots) { every_lu(true); }
CASE(lu_without_pivots) { every_lu(false); }

CASE(lu_of_a_singular_matrix) {
    auto a = S::batch(4, all(2)), inverse = S::batch(4, all(0));
    Array<int> pivots(4, all(0)), infos(2, all(7));
    CALL(cublasSmatinvBatched(blas(), 2, a.each(), 2, inverse.each(), 2, infos, 2));
    infos.show("matinv", 0);
    CALL(cublasSgetrfBatched(blas(), 2, a.each(), 2, pivots, infos, 2));
    infos.show("getrf", 0), a.show();
    CALL(cublasSgetriBatched(blas(), 2, a.each(), 2, pivots, inverse.each(), 2, infos, 2));
    infos.show("getri", 0), a.show();
}

CASE(bad_arguments_are_numbered) {
    auto a = S::batch(4, solid(1)), b = S::batch(2, 2);
    Array<int> pivots({1, 2, 1, 2});
    int info = 7;
    CALL(cublasSgetrsBatched(blas(), N, 2, 1, a.each(), 1, pivots, b.each(), 2, &info, 2));
    SHOW(info);
    CALL(cublasSgetrsBatched(blas(), N, 2, 1, a.each(), 2, nullptr, b.each(), 1, &info, 2));
    SHOW(info);
    CALL(cublasSgeqrfBatched(blas(), 2, 2, a.each(), 1, b.each(), &info, 2));
    SHOW(info);
    CALL(cublasSgelsBatched(blas(), N, 2, 2, 1, a.each(), 1, b.each(), 2, &info, pivots, 2));
    SHOW(info < 0);
}

FOR(matinv, ONE(S, cublasSmatinvBatched), ONE(D, cublasDmatinvBatched), ONE(C, cublasCmatinvBatched), ONE(Z, cublasZmatinvBatched)) {
    auto a = f.batch(4, 1), inverse = f.batch(4, nans());
    Array<int> infos(2, all(7));
    f(2, a.each(), 2, inverse.each(), 2, infos, 2);
    a.show(), inverse.show(), infos.show("infos", 0);
}

FOR(geqrf, ONE(S, cublasSgeqrfBatched), ONE(D, cublasDgeqrfBatched), ONE(C, cublasCgeqrfBatched), ONE(Z, cublasZgeqrfBatched)) {
    auto a = f.batch(6, 1), tau = f.batch(2, nans());
    int info = 7;
    f(3, 2, a.each(), 3, tau.each(), &info, 2);
    a.show(), tau.show(), SHOW(info);
}

// Only the first two of each three numbers are the solution.
template <class F> static void least_squares(F f, int *infos) {
    auto a = f.batch(6, 1), b = f.batch(3, 2);
    int info = 7;
    f(N, 3, 2, 1, a.each(), 3, b.each(), 3, &info, infos, 2);
    for (int i : {2, 5})
        (void)cudaMemset(b.reals.data + i * f.parts, 0, f.parts * sizeof *b.reals.data);
    b.show(), SHOW(info);
}
#define GELS ONE(S, cublasSgelsBatched), ONE(D, cublasDgelsBatched), ONE(C, cublasCgelsBatched), ONE(Z, cublasZgelsBatched)
FOR(gels, GELS) {
    Array<int> infos(2, all(7));
    least_squares(f, infos);
    infos.show("infos", 0);
}
FOR(gels_with_no_statuses, GELS) { least_squares(f, nullptr); }

struct Options {
    cublasOperation_t operation{};
    cublasFillMode_t fill = {};
    cublasSideMode_t side;
    cublasDiagType_t diagonal = cublasDiagType_t();
};
static cublasOperation_t unset;

CASE(options_that_start_as_zero) {
    Options options{};
    auto b = S::data(4, 2);
    CALL(cublasStrsm(blas(), options.side, options.fill, options.operation, options.diagonal, 2, 2, S::alpha(), S::data(4, solid(1)), 2, b, 2));
    b.show();
    SHOW(unset == CUBLAS_OP_N);
}

CASE(options_as_numbers) {
    for (int number = 0; number < 2; number++) {
        auto b = S::data(4, 2);
        cublasOperation_t operation = (cublasOperation_t)number;
        CALL(cublasStrsm(blas(), static_cast<cublasSideMode_t>(number), cublasFillMode_t(number), operation, (cublasDiagType_t)(1 - number),
                         2, 2, S::alpha(), S::data(4, solid(1)), 2, b, 2));
        b.show();
        SHOW(operation ? 1 : 0), SHOW(!operation), SHOW((cublasOperation_t)(int)operation == operation);
    }
}
