// cuSOLVER's dense factorisations and linear systems.
#include "probe.h"
#include "matrices.h"
#include "solver.h"

static auto cholesky = [](auto type, auto measure, auto factor, auto solve, auto measure_inverse, auto invert) {
    using T = decltype(type);
    for (auto fill : {LOWER, UPPER}) {
        Matrix<T> a(triangle(hermitian<T>(3, 5), fill == LOWER)), b(general<T>(3, 2, 2));
        Info info;
        int size = 0;
        measure(dn(), fill, 3, a.p, a.ld, &size);
        factor(dn(), fill, 3, a.p, a.ld, Room(size * sizeof(T)), size, info.p);
        info.check(), a.show("factor");
        solve(dn(), fill, 3, 2, a.p, a.ld, b.p, b.ld, info.p);
        info.check(), b.show("solution");
        measure_inverse(dn(), fill, 3, a.p, a.ld, &size);
        invert(dn(), fill, 3, a.p, a.ld, Room(size * sizeof(T)), size, info.p);
        info.check(), triangle(a.whole(), fill == LOWER, 0).show("inverse", Kind<T>::tolerance);
    }
};
CASE(cholesky_s) {
    cholesky(float(), F(cusolverDnSpotrf_bufferSize), F(cusolverDnSpotrf), F(cusolverDnSpotrs),
        F(cusolverDnSpotri_bufferSize), F(cusolverDnSpotri));
}
CASE(cholesky_d) {
    cholesky(double(), F(cusolverDnDpotrf_bufferSize), F(cusolverDnDpotrf), F(cusolverDnDpotrs),
        F(cusolverDnDpotri_bufferSize), F(cusolverDnDpotri));
}
CASE(cholesky_c) {
    cholesky(cuComplex(), F(cusolverDnCpotrf_bufferSize), F(cusolverDnCpotrf), F(cusolverDnCpotrs),
        F(cusolverDnCpotri_bufferSize), F(cusolverDnCpotri));
}
CASE(cholesky_z) {
    cholesky(cuDoubleComplex(), F(cusolverDnZpotrf_bufferSize), F(cusolverDnZpotrf), F(cusolverDnZpotrs),
        F(cusolverDnZpotri_bufferSize), F(cusolverDnZpotri));
}

CASE(cholesky_not_definite) {
    Matrix<double> a(Table(4, 4, 1, [](int i, int j) { return i != j ? 0.5 : i == 2 ? -1 : 4; }));
    Info info;
    int size = 0;
    CALL(cusolverDnDpotrf_bufferSize(dn(), LOWER, 4, a.p, a.ld, &size));
    CALL(cusolverDnDpotrf(dn(), LOWER, 4, a.p, a.ld, Room(size * 8), size, info.p));
    info.check(), a.part(2, 2).show("leading", 1e-9);
}

// The factorisation has an info for each matrix, and the solution one for all.
static auto cholesky_batched = [](auto type, auto factor, auto solve) {
    using T = decltype(type);
    Matrix<T> a(hermitian<T>(3, 5)), b(hermitian<T>(3, 6, 2)), c(hermitian<T>(3, -9)), x(general<T>(3, 1)), y(general<T>(3, 1, 4));
    Vector<T *> matrices{a.p, b.p, c.p}, sides{x.p, y.p};
    Info info(3);
    factor(dn(), LOWER, 3, matrices.p, a.ld, info.p, 3);
    info.check(), triangle(b.whole(), true, 0).show("factor", Kind<T>::tolerance);
    solve(dn(), LOWER, 3, 1, matrices.p, a.ld, sides.p, x.ld, info.p, 2);
    info.check(), x.show("first"), y.show("second");
};
CASE(cholesky_batched_s) { cholesky_batched(float(), F(cusolverDnSpotrfBatched), F(cusolverDnSpotrsBatched)); }
CASE(cholesky_batched_d) { cholesky_batched(double(), F(cusolverDnDpotrfBatched), F(cusolverDnDpotrsBatched)); }
CASE(cholesky_batched_c) { cholesky_batched(cuComplex(), F(cusolverDnCpotrfBatched), F(cusolverDnCpotrsBatched)); }
CASE(cholesky_batched_z) {
    cholesky_batched(cuDoubleComplex(), F(cusolverDnZpotrfBatched), F(cusolverDnZpotrsBatched));
}

static auto lu_with = [](bool has_pivots, auto type, auto measure, auto factor, auto solve) {
    using T = decltype(type);
    Matrix<T> a(shifted(general<T>(4, 4), has_pivots ? 0 : 4));
    Integers pivots(4);
    Info info;
    int size = 0, *used = has_pivots ? pivots.p : nullptr;
    measure(dn(), 4, 4, a.p, a.ld, &size);
    factor(dn(), 4, 4, a.p, a.ld, Room(size * sizeof(T)), used, info.p);
    info.check(), a.show("factors"), pivots.show("pivots");
    for (auto operation : {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C}) {
        Matrix<T> b(general<T>(4, 2, 2));
        solve(dn(), operation, 4, 2, a.p, a.ld, used, b.p, b.ld, info.p);
        info.check(), b.show("solution");
    }
};
static auto lu = [](auto... rest) { lu_with(true, rest...); };
static auto lu_without_pivots = [](auto... rest) { lu_with(false, rest...); };
CASE(lu_s) { lu(float(), F(cusolverDnSgetrf_bufferSize), F(cusolverDnSgetrf), F(cusolverDnSgetrs)); }
CASE(lu_d) { lu(double(), F(cusolverDnDgetrf_bufferSize), F(cusolverDnDgetrf), F(cusolverDnDgetrs)); }
CASE(lu_c) { lu(cuComplex(), F(cusolverDnCgetrf_bufferSize), F(cusolverDnCgetrf), F(cusolverDnCgetrs)); }
CASE(lu_z) { lu(cuDoubleComplex(), F(cusolverDnZgetrf_bufferSize), F(cusolverDnZgetrf), F(cusolverDnZgetrs)); }
CASE(lu_without_pivots_s) {
    lu_without_pivots(float(), F(cusolverDnSgetrf_bufferSize), F(cusolverDnSgetrf), F(cusolverDnSgetrs));
}
CASE(lu_without_pivots_d) {
    lu_without_pivots(double(), F(cusolverDnDgetrf_bufferSize), F(cusolverDnDgetrf), F(cusolverDnDgetrs));
}
CASE(lu_without_pivots_c) {
    lu_without_pivots(cuComplex(), F(cusolverDnCgetrf_bufferSize), F(cusolverDnCgetrf), F(cusolverDnCgetrs));
}
CASE(lu_without_pivots_z) {
    lu_without_pivots(cuDoubleComplex(), F(cusolverDnZgetrf_bufferSize), F(cusolverDnZgetrf), F(cusolverDnZgetrs));
}

static void show_lu(const Table &table, bool has_pivots, bool shows_factors) {
    Matrix<double> a(table);
    Integers pivots(4);
    Info info;
    int size = 0;
    CALL(cusolverDnDgetrf_bufferSize(dn(), a.height, a.width, a.p, a.ld, &size));
    CALL(cusolverDnDgetrf(dn(), a.height, a.width, a.p, a.ld, Room(size * 8), has_pivots ? pivots.p : nullptr, info.p));
    info.check();
    if (shows_factors)
        a.show("factors"), pivots.show("pivots");
}
CASE(lu_rectangular) { show_lu(general<double>(5, 3), true, true), show_lu(general<double>(3, 5), true, true); }
CASE(lu_singular) {
    const Table a = general<double>(4, 4);
    show_lu({4, 4, 1, [&](int i, int j) { return j == 1 ? 0 : a(i, j); }}, true, true);
    show_lu({4, 4, 1, [&](int i, int j) { return i + j ? a(i, j) : 0; }}, false, false);
}

static auto interchanges = [](auto type, auto swap) {
    using T = decltype(type);
    Integers pivots{3, 4, 4, 1};
    for (int step : {1, -1}) {
        Matrix<T> a(general<T>(4, 2));
        swap(dn(), 2, a.p, a.ld, 1, 3, pivots.p, step);
        a.show("swapped");
    }
};
CASE(interchanges_s) { interchanges(float(), F(cusolverDnSlaswp)); }
CASE(interchanges_d) { interchanges(double(), F(cusolverDnDlaswp)); }
CASE(interchanges_c) { interchanges(cuComplex(), F(cusolverDnClaswp)); }
CASE(interchanges_z) { interchanges(cuDoubleComplex(), F(cusolverDnZlaswp)); }

static auto triangle_squared = [](auto type, auto measure, auto multiply) {
    using T = decltype(type);
    for (auto fill : {LOWER, UPPER}) {
        Matrix<T> a(triangle(hermitian<T>(3, 2), fill == LOWER));
        Info info;
        int size = 0;
        measure(dn(), fill, 3, a.p, a.ld, &size);
        multiply(dn(), fill, 3, a.p, a.ld, Room(size * sizeof(T)), size, info.p);
        info.check(), a.show("product");
    }
};
CASE(triangle_squared_s) { triangle_squared(float(), F(cusolverDnSlauum_bufferSize), F(cusolverDnSlauum)); }
CASE(triangle_squared_d) { triangle_squared(double(), F(cusolverDnDlauum_bufferSize), F(cusolverDnDlauum)); }
CASE(triangle_squared_c) { triangle_squared(cuComplex(), F(cusolverDnClauum_bufferSize), F(cusolverDnClauum)); }
CASE(triangle_squared_z) { triangle_squared(cuDoubleComplex(), F(cusolverDnZlauum_bufferSize), F(cusolverDnZlauum)); }

static auto qr = [](auto type, auto measure, auto factor, auto measure_product, auto multiply, auto measure_q, auto form) {
    using T = decltype(type);
    Matrix<T> a(general<T>(4, 3)), left(general<T>(4, 2, 2)), right(general<T>(2, 4, 3));
    Vector<T> tau(3);
    Info info;
    int size = 0;
    measure(dn(), 4, 3, a.p, a.ld, &size);
    factor(dn(), 4, 3, a.p, a.ld, tau.p, Room(size * sizeof(T)), size, info.p);
    info.check(), a.show("factors"), tau.show("tau");
    for (Matrix<T> *c : {&left, &right}) {
        const auto side = c == &left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
        const auto operation = c == &left ? ADJOINT<T> : CUBLAS_OP_N;
        measure_product(dn(), side, operation, c->height, c->width, 3, a.p, a.ld, tau.p, c->p, c->ld, &size);
        multiply(dn(), side, operation, c->height, c->width, 3, a.p, a.ld, tau.p, c->p, c->ld, Room(size * sizeof(T)), size, info.p);
        info.check(), c->show("product");
    }
    measure_q(dn(), 4, 3, 3, a.p, a.ld, tau.p, &size);
    form(dn(), 4, 3, 3, a.p, a.ld, tau.p, Room(size * sizeof(T)), size, info.p);
    info.check(), a.show("q");
};
CASE(qr_s) {
    qr(float(), F(cusolverDnSgeqrf_bufferSize), F(cusolverDnSgeqrf), F(cusolverDnSormqr_bufferSize),
        F(cusolverDnSormqr), F(cusolverDnSorgqr_bufferSize), F(cusolverDnSorgqr));
}
CASE(qr_d) {
    qr(double(), F(cusolverDnDgeqrf_bufferSize), F(cusolverDnDgeqrf), F(cusolverDnDormqr_bufferSize),
        F(cusolverDnDormqr), F(cusolverDnDorgqr_bufferSize), F(cusolverDnDorgqr));
}
CASE(qr_c) {
    qr(cuComplex(), F(cusolverDnCgeqrf_bufferSize), F(cusolverDnCgeqrf), F(cusolverDnCunmqr_bufferSize),
        F(cusolverDnCunmqr), F(cusolverDnCungqr_bufferSize), F(cusolverDnCungqr));
}
CASE(qr_z) {
    qr(cuDoubleComplex(), F(cusolverDnZgeqrf_bufferSize), F(cusolverDnZgeqrf), F(cusolverDnZunmqr_bufferSize),
        F(cusolverDnZunmqr), F(cusolverDnZungqr_bufferSize), F(cusolverDnZungqr));
}

static auto symmetric = [](auto type, auto measure, auto factor) {
    using T = decltype(type);
    for (auto fill : {LOWER, UPPER}) {
        Matrix<T> a(triangle(indefinite<T>(), fill == LOWER));
        Integers pivots(5);
        Info info;
        int size = 0;
        measure(dn(), 5, a.p, a.ld, &size);
        factor(dn(), fill, 5, a.p, a.ld, pivots.p, Room(size * sizeof(T)), size, info.p);
        info.check(), pivots.show("pivots"), a.show("factors");
    }
};
CASE(symmetric_s) { symmetric(float(), F(cusolverDnSsytrf_bufferSize), F(cusolverDnSsytrf)); }
CASE(symmetric_d) { symmetric(double(), F(cusolverDnDsytrf_bufferSize), F(cusolverDnDsytrf)); }
CASE(symmetric_c) { symmetric(cuComplex(), F(cusolverDnCsytrf_bufferSize), F(cusolverDnCsytrf)); }
CASE(symmetric_z) { symmetric(cuDoubleComplex(), F(cusolverDnZsytrf_bufferSize), F(cusolverDnZsytrf)); }

CASE(symmetric_singular) {
    Matrix<double> a(Table(3, 3, 1, [](int i, int j) { return i == j && i != 1; }));
    Integers pivots(3);
    Info info;
    int size = 0;
    CALL(cusolverDnDsytrf_bufferSize(dn(), 3, a.p, a.ld, &size));
    CALL(cusolverDnDsytrf(dn(), LOWER, 3, a.p, a.ld, pivots.p, Room(size * 8), size, info.p));
    info.check();
}

static auto symmetric_without_pivots = [](auto type, auto measure, auto factor) {
    using T = decltype(type);
    for (auto fill : {LOWER, UPPER}) {
        Matrix<T> a(triangle(shifted(general<T>(3, 3), 4), fill == LOWER));
        Info info;
        int size = 0;
        measure(dn(), 3, a.p, a.ld, &size);
        factor(dn(), fill, 3, a.p, a.ld, nullptr, Room(size * sizeof(T)), size, info.p);
        info.check(), triangle(a.whole(), fill == LOWER, 0).show("factors", Kind<T>::tolerance);
    }
};
CASE(symmetric_without_pivots_s) {
    symmetric_without_pivots(float(), F(cusolverDnSsytrf_bufferSize), F(cusolverDnSsytrf));
}
CASE(symmetric_without_pivots_d) {
    symmetric_without_pivots(double(), F(cusolverDnDsytrf_bufferSize), F(cusolverDnDsytrf));
}
CASE(symmetric_without_pivots_c) {
    symmetric_without_pivots(cuComplex(), F(cusolverDnCsytrf_bufferSize), F(cusolverDnCsytrf));
}
CASE(symmetric_without_pivots_z) {
    symmetric_without_pivots(cuDoubleComplex(), F(cusolverDnZsytrf_bufferSize), F(cusolverDnZsytrf));
}

static auto bidiagonal = [](auto type, auto measure, auto reduce, auto measure_q, auto form) {
    using T = decltype(type);
    for (auto side : {CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT}) {
        Matrix<T> a(general<T>(4, 3));
        Vector<Real<T>> d(3), e(2);
        Vector<T> q(3), p(3);
        Info info;
        int size = 0, rows = side == CUBLAS_SIDE_LEFT ? 4 : 3;
        T *tau = side == CUBLAS_SIDE_LEFT ? q.p : p.p;
        measure(dn(), 4, 3, &size);
        reduce(dn(), 4, 3, a.p, a.ld, d.p, e.p, q.p, p.p, Room(size * sizeof(T)), size, info.p);
        info.check(), d.show("diagonal"), e.show("beside");
        measure_q(dn(), side, rows, 3, 7 - rows, a.p, a.ld, tau, &size);
        form(dn(), side, rows, 3, 7 - rows, a.p, a.ld, tau, Room(size * sizeof(T)), size, info.p);
        info.check(), a.part(rows, 3).show("q", Kind<T>::tolerance);
    }
};
CASE(bidiagonal_s) {
    bidiagonal(float(), F(cusolverDnSgebrd_bufferSize), F(cusolverDnSgebrd), F(cusolverDnSorgbr_bufferSize),
        F(cusolverDnSorgbr));
}
CASE(bidiagonal_d) {
    bidiagonal(double(), F(cusolverDnDgebrd_bufferSize), F(cusolverDnDgebrd), F(cusolverDnDorgbr_bufferSize),
        F(cusolverDnDorgbr));
}
CASE(bidiagonal_c) {
    bidiagonal(cuComplex(), F(cusolverDnCgebrd_bufferSize), F(cusolverDnCgebrd), F(cusolverDnCungbr_bufferSize),
        F(cusolverDnCungbr));
}
CASE(bidiagonal_z) {
    bidiagonal(cuDoubleComplex(), F(cusolverDnZgebrd_bufferSize), F(cusolverDnZgebrd), F(cusolverDnZungbr_bufferSize),
        F(cusolverDnZungbr));
}

static auto tridiagonal = [](auto type, auto measure, auto reduce, auto measure_product, auto multiply, auto measure_q, auto form) {
    using T = decltype(type);
    for (auto fill : {LOWER, UPPER}) {
        Matrix<T> a(triangle(hermitian<T>(4, 0), fill == LOWER)), c(general<T>(4, 1, 2));
        Vector<Real<T>> d(4), e(3);
        Vector<T> tau(4);
        Info info;
        int size = 0;
        measure(dn(), fill, 4, a.p, a.ld, d.p, e.p, tau.p, &size);
        reduce(dn(), fill, 4, a.p, a.ld, d.p, e.p, tau.p, Room(size * sizeof(T)), size, info.p);
        info.check(), d.show("diagonal"), e.show("beside");
        measure_product(dn(), CUBLAS_SIDE_LEFT, fill, CUBLAS_OP_N, 4, 1, a.p, a.ld, tau.p, c.p, c.ld, &size);
        multiply(dn(), CUBLAS_SIDE_LEFT, fill, CUBLAS_OP_N, 4, 1, a.p, a.ld, tau.p, c.p, c.ld, Room(size * sizeof(T)), size, info.p);
        info.check(), c.show("product");
        measure_q(dn(), fill, 4, a.p, a.ld, tau.p, &size);
        form(dn(), fill, 4, a.p, a.ld, tau.p, Room(size * sizeof(T)), size, info.p);
        info.check(), a.whole().show("q", Kind<T>::tolerance);
    }
};
CASE(tridiagonal_s) {
    tridiagonal(float(), F(cusolverDnSsytrd_bufferSize), F(cusolverDnSsytrd), F(cusolverDnSormtr_bufferSize),
        F(cusolverDnSormtr), F(cusolverDnSorgtr_bufferSize), F(cusolverDnSorgtr));
}
CASE(tridiagonal_d) {
    tridiagonal(double(), F(cusolverDnDsytrd_bufferSize), F(cusolverDnDsytrd), F(cusolverDnDormtr_bufferSize),
        F(cusolverDnDormtr), F(cusolverDnDorgtr_bufferSize), F(cusolverDnDorgtr));
}
CASE(tridiagonal_c) {
    tridiagonal(cuComplex(), F(cusolverDnChetrd_bufferSize), F(cusolverDnChetrd), F(cusolverDnCunmtr_bufferSize),
        F(cusolverDnCunmtr), F(cusolverDnCungtr_bufferSize), F(cusolverDnCungtr));
}
CASE(tridiagonal_z) {
    tridiagonal(cuDoubleComplex(), F(cusolverDnZhetrd_bufferSize), F(cusolverDnZhetrd), F(cusolverDnZunmtr_bufferSize),
        F(cusolverDnZunmtr), F(cusolverDnZungtr_bufferSize), F(cusolverDnZungtr));
}

CASE(empty) {
    Matrix<float> a(1, 1);
    Integers pivots(1);
    Info info;
    int size = 0;
    CALL(cusolverDnSpotrf_bufferSize(dn(), LOWER, 0, a.p, 1, &size));
    CALL(cusolverDnSpotrf(dn(), LOWER, 0, a.p, 1, Room(size * 4 + 4), size, info.p));
    CALL(cusolverDnSgetrs(dn(), CUBLAS_OP_N, 1, 0, a.p, 1, pivots.p, a.p, 1, info.p));
    a.show("untouched");
}

CASE(bad_arguments) {
    Matrix<float> a(3, 3);
    Integers pivots(3);
    Info info;
    CALL(cusolverDnSpotrf(dn(), LOWER, 3, a.p, 2, Room(4096), 1024, info.p));
    CALL(cusolverDnSgetrs(dn(), CUBLAS_OP_N, -1, 1, a.p, 4, pivots.p, a.p, 4, info.p));
    CALL(cusolverDnSgetrs(dn(), CUBLAS_OP_N, 3, 1, a.p, 4, nullptr, a.p, 2, info.p));
}

CASE(handle) {
    cusolverDnHandle_t handle;
    cudaStream_t stream, got = nullptr;
    cusolverDeterministicMode_t mode;
    CALL(cusolverDnCreate(&handle));
    CALL(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    CALL(cusolverDnSetStream(handle, stream));
    CALL(cusolverDnGetStream(handle, &got));
    SHOW(got == stream);
    CALL(cusolverDnGetDeterministicMode(handle, &mode));
    SHOW(mode == CUSOLVER_DETERMINISTIC_RESULTS);
    CALL(cusolverDnSetDeterministicMode(handle, CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS));
    CALL(cusolverDnGetDeterministicMode(handle, &mode));
    SHOW(mode == CUSOLVER_DETERMINISTIC_RESULTS);
    CALL(cusolverDnDestroy(handle));
}
