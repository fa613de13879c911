// cuSOLVER's dense eigenvalues and singular values, with the Jacobi and batched routines.
#include "probe.h"
#include "matrices.h"
#include "solver.h"

static auto eigen = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    for (auto job : {VECTORS, VALUES}) {
        const auto fill = job == VECTORS ? LOWER : UPPER;
        Matrix<T> a(triangle(hermitian<T>(3, 0), fill == LOWER));
        Vector<Real<T>> w(4);
        Info info;
        int size = 0;
        measure(dn(), job, fill, 3, a.p, a.ld, w.p, &size);
        solve(dn(), job, fill, 3, a.p, a.ld, w.p, Room(size * sizeof(T)), size, info.p);
        info.check(), w.show("values");
        if (job == VECTORS)
            show_eigenvectors<T>(a.part(3, 2));
    }
};
CASE(eigen_s) { eigen(float(), F(cusolverDnSsyevd_bufferSize), F(cusolverDnSsyevd)); }
CASE(eigen_d) { eigen(double(), F(cusolverDnDsyevd_bufferSize), F(cusolverDnDsyevd)); }
CASE(eigen_c) { eigen(cuComplex(), F(cusolverDnCheevd_bufferSize), F(cusolverDnCheevd)); }
CASE(eigen_z) { eigen(cuDoubleComplex(), F(cusolverDnZheevd_bufferSize), F(cusolverDnZheevd)); }

static auto eigen_range = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    for (auto range : {CUSOLVER_EIG_RANGE_I, CUSOLVER_EIG_RANGE_V}) {
        Matrix<T> a(triangle(hermitian<T>(4, 0), false));
        Vector<Real<T>> w(4);
        Info info;
        int size = 0, found = 77;
        measure(dn(), VECTORS, range, UPPER, 4, a.p, a.ld, -9, 1.5, 2, 3, &found, w.p, &size);
        solve(dn(), VECTORS, range, UPPER, 4, a.p, a.ld, -9, 1.5, 2, 3, &found, w.p, Room(size * sizeof(T)), size, info.p);
        SHOW(found);
        info.check(), w.fetch().table(found).show("values", Kind<T>::tolerance);
        a.part(4, found).magnitudes().show("vectors", 10 * Kind<T>::tolerance);
    }
};
CASE(eigen_range_s) { eigen_range(float(), F(cusolverDnSsyevdx_bufferSize), F(cusolverDnSsyevdx)); }
CASE(eigen_range_d) { eigen_range(double(), F(cusolverDnDsyevdx_bufferSize), F(cusolverDnDsyevdx)); }
CASE(eigen_range_c) { eigen_range(cuComplex(), F(cusolverDnCheevdx_bufferSize), F(cusolverDnCheevdx)); }
CASE(eigen_range_z) { eigen_range(cuDoubleComplex(), F(cusolverDnZheevdx_bufferSize), F(cusolverDnZheevdx)); }

// The arguments of the other ranges are not read.
CASE(eigen_whole_range) {
    Matrix<double> a(hermitian<double>(3, 0));
    Vector<double> w(3);
    Info info;
    int size = 0, found = 77;
    CALL(cusolverDnDsyevdx_bufferSize(dn(), VALUES, CUSOLVER_EIG_RANGE_ALL, LOWER, 3, a.p, a.ld, 0, 0, 0, 0, &found, w.p, &size));
    CALL(cusolverDnDsyevdx(dn(), VALUES, CUSOLVER_EIG_RANGE_ALL, LOWER, 3, a.p, a.ld, 0, 0, 0, 0, &found, w.p, Room(size * 8), size, info.p));
    SHOW(found);
    info.check(), w.show("values");
}

template <class T, class Measure, class Solve, class... Options>
static void solve_pencil(cusolverEigType_t kind, double shift, Measure measure, Solve solve, Options... options) {
    Matrix<T> a(hermitian<T>(3, 0)), b(hermitian<T>(3, shift, 2));
    Vector<Real<T>> w(3);
    Info info;
    int size = 0;
    measure(dn(), kind, VECTORS, LOWER, 3, a.p, a.ld, b.p, b.ld, w.p, &size, options...);
    solve(dn(), kind, VECTORS, LOWER, 3, a.p, a.ld, b.p, b.ld, w.p, Room(size * sizeof(T)), size, info.p, options...);
    info.check();
    if (shift > 0) {
        w.show("values"), a.whole().magnitudes().show("vectors", 10 * Kind<T>::tolerance);
        triangle(b.whole(), true, 0).show("factor", Kind<T>::tolerance);
    }
}
static auto pencil = [](auto type, auto... calls) { solve_pencil<decltype(type)>(CUSOLVER_EIG_TYPE_1, 5, calls...); };
CASE(pencil_s) { pencil(float(), F(cusolverDnSsygvd_bufferSize), F(cusolverDnSsygvd)); }
CASE(pencil_d) { pencil(double(), F(cusolverDnDsygvd_bufferSize), F(cusolverDnDsygvd)); }
CASE(pencil_c) { pencil(cuComplex(), F(cusolverDnChegvd_bufferSize), F(cusolverDnChegvd)); }
CASE(pencil_z) { pencil(cuDoubleComplex(), F(cusolverDnZhegvd_bufferSize), F(cusolverDnZhegvd)); }
CASE(pencil_of_other_types) {
    for (auto kind : {CUSOLVER_EIG_TYPE_2, CUSOLVER_EIG_TYPE_3})
        solve_pencil<double>(kind, 5, F(cusolverDnDsygvd_bufferSize), F(cusolverDnDsygvd));
}
CASE(pencil_not_definite) { solve_pencil<double>(CUSOLVER_EIG_TYPE_1, -9, F(cusolverDnDsygvd_bufferSize), F(cusolverDnDsygvd)); }

static auto pencil_range = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> a(hermitian<T>(3, 0)), b(hermitian<T>(3, 5, 2));
    Vector<Real<T>> w(3);
    Info info;
    int size = 0, found = 77;
    const auto kind = CUSOLVER_EIG_TYPE_1;
    measure(dn(), kind, VECTORS, CUSOLVER_EIG_RANGE_I, UPPER, 3, a.p, a.ld, b.p, b.ld, 0, 0, 2, 3, &found, w.p, &size);
    solve(dn(), kind, VECTORS, CUSOLVER_EIG_RANGE_I, UPPER, 3, a.p, a.ld, b.p, b.ld, 0, 0, 2, 3, &found, w.p,
          Room(size * sizeof(T)), size, info.p);
    SHOW(found);
    info.check(), w.fetch().table(2).show("values", Kind<T>::tolerance);
    a.part(3, 2).magnitudes().show("vectors", 10 * Kind<T>::tolerance);
};
CASE(pencil_range_s) { pencil_range(float(), F(cusolverDnSsygvdx_bufferSize), F(cusolverDnSsygvdx)); }
CASE(pencil_range_d) { pencil_range(double(), F(cusolverDnDsygvdx_bufferSize), F(cusolverDnDsygvdx)); }
CASE(pencil_range_c) { pencil_range(cuComplex(), F(cusolverDnChegvdx_bufferSize), F(cusolverDnChegvdx)); }
CASE(pencil_range_z) { pencil_range(cuDoubleComplex(), F(cusolverDnZhegvdx_bufferSize), F(cusolverDnZhegvdx)); }

struct Jacobi {
    syevjInfo_t p;
    Jacobi() { CALL(cusolverDnCreateSyevjInfo(&p)); }
    ~Jacobi() { CALL(cusolverDnDestroySyevjInfo(p)); }
};
struct JacobiSvd {
    gesvdjInfo_t p;
    JacobiSvd() { CALL(cusolverDnCreateGesvdjInfo(&p)); }
    ~JacobiSvd() { CALL(cusolverDnDestroyGesvdjInfo(p)); }
};

static auto jacobi = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> a(triangle(hermitian<T>(3, 0), false));
    Vector<Real<T>> w(4);
    Info info;
    Jacobi options;
    int size = 0, sweeps = 0;
    double residual = 77;
    measure(dn(), VECTORS, UPPER, 3, a.p, a.ld, w.p, &size, options.p);
    solve(dn(), VECTORS, UPPER, 3, a.p, a.ld, w.p, Room(size * sizeof(T)), size, info.p, options.p);
    info.check(), w.show("values"), show_eigenvectors<T>(a.part(3, 2));
    CALL(cusolverDnXsyevjGetSweeps(dn(), options.p, &sweeps));
    CALL(cusolverDnXsyevjGetResidual(dn(), options.p, &residual));
    SHOW(sweeps > 0 && sweeps < 20), SHOW(residual < Kind<T>::tolerance);
};
CASE(jacobi_s) { jacobi(float(), F(cusolverDnSsyevj_bufferSize), F(cusolverDnSsyevj)); }
CASE(jacobi_d) { jacobi(double(), F(cusolverDnDsyevj_bufferSize), F(cusolverDnDsyevj)); }
CASE(jacobi_c) { jacobi(cuComplex(), F(cusolverDnCheevj_bufferSize), F(cusolverDnCheevj)); }
CASE(jacobi_z) { jacobi(cuDoubleComplex(), F(cusolverDnZheevj_bufferSize), F(cusolverDnZheevj)); }

static auto jacobi_pencil = [](auto type, auto... calls) { solve_pencil<decltype(type)>(CUSOLVER_EIG_TYPE_1, 5, calls..., Jacobi().p); };
CASE(jacobi_pencil_s) { jacobi_pencil(float(), F(cusolverDnSsygvj_bufferSize), F(cusolverDnSsygvj)); }
CASE(jacobi_pencil_d) { jacobi_pencil(double(), F(cusolverDnDsygvj_bufferSize), F(cusolverDnDsygvj)); }
CASE(jacobi_pencil_c) { jacobi_pencil(cuComplex(), F(cusolverDnChegvj_bufferSize), F(cusolverDnChegvj)); }
CASE(jacobi_pencil_z) { jacobi_pencil(cuDoubleComplex(), F(cusolverDnZhegvj_bufferSize), F(cusolverDnZhegvj)); }
CASE(jacobi_pencil_not_definite) {
    solve_pencil<double>(CUSOLVER_EIG_TYPE_1, -9, F(cusolverDnDsygvj_bufferSize), F(cusolverDnDsygvj), Jacobi().p);
}

static Table side_by_side(const Table &a, const Table &b) {
    return {a.height, 2 * a.width, a.parts, [&](int i, int j) { return j < a.width ? a(i, j) : b(i, j - a.width); }};
}

static auto jacobi_batched = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> a(side_by_side(hermitian<T>(3, 0), hermitian<T>(3, 1, 2)));
    Vector<Real<T>> w(6);
    Info info(2);
    Jacobi options;
    int size = 0;
    CALL(cusolverDnXsyevjSetSortEig(options.p, 1));
    measure(dn(), VECTORS, LOWER, 3, a.p, a.ld, w.p, &size, options.p, 2);
    solve(dn(), VECTORS, LOWER, 3, a.p, a.ld, w.p, Room(size * sizeof(T)), size, info.p, options.p, 2);
    info.check(), w.show("values"), show_eigenvectors<T>(a.part(3, 2, 3));
};
CASE(jacobi_batched_s) { jacobi_batched(float(), F(cusolverDnSsyevjBatched_bufferSize), F(cusolverDnSsyevjBatched)); }
CASE(jacobi_batched_d) { jacobi_batched(double(), F(cusolverDnDsyevjBatched_bufferSize), F(cusolverDnDsyevjBatched)); }
CASE(jacobi_batched_c) {
    jacobi_batched(cuComplex(), F(cusolverDnCheevjBatched_bufferSize), F(cusolverDnCheevjBatched));
}
CASE(jacobi_batched_z) {
    jacobi_batched(cuDoubleComplex(), F(cusolverDnZheevjBatched_bufferSize), F(cusolverDnZheevjBatched));
}

// A diagonal matrix's eigenvalues stay where they are.
CASE(jacobi_unsorted) {
    Matrix<float> a(Table(3, 3, 1, [](int i, int j) { return (i == j) * (2 * i % 3 + 1); }));
    Vector<float> w(3);
    Info info;
    Jacobi options;
    int size = 0;
    CALL(cusolverDnXsyevjSetSortEig(options.p, 0));
    CALL(cusolverDnSsyevjBatched_bufferSize(dn(), VALUES, LOWER, 3, a.p, a.ld, w.p, &size, options.p, 1));
    CALL(cusolverDnSsyevjBatched(dn(), VALUES, LOWER, 3, a.p, a.ld, w.p, Room(size * 4), size, info.p, options.p, 1));
    info.check(), w.show("values");
}

CASE(jacobi_runs_out_of_sweeps) {
    Matrix<double> a(hermitian<double>(34, 0));
    Vector<double> w(34);
    Info info;
    Jacobi options;
    int size = 0;
    CALL(cusolverDnXsyevjSetMaxSweeps(options.p, 1));
    CALL(cusolverDnXsyevjSetTolerance(options.p, 1e-14));
    CALL(cusolverDnDsyevj_bufferSize(dn(), VALUES, LOWER, 34, a.p, a.ld, w.p, &size, options.p));
    CALL(cusolverDnDsyevj(dn(), VALUES, LOWER, 34, a.p, a.ld, w.p, Room(size * 8), size, info.p, options.p));
    info.check();
}

static auto svd_with = [](char left, char right, auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> a(general<T>(4, 3)), u(4, 4), v(3, 3);
    Vector<Real<T>> s(4);
    Info info;
    int size = 0;
    measure(dn(), 4, 3, &size);
    solve(dn(), left, right, 4, 3, a.p, a.ld, s.p, left == 'N' ? nullptr : u.p, u.ld, right == 'N' ? nullptr : v.p, v.ld,
          Room(size * sizeof(T)), size, nullptr, info.p);
    info.check(), s.show("values");
    if (left != 'N')
        (left == 'O' ? a : u).whole().magnitudes().show("left", 10 * Kind<T>::tolerance);
    if (left != 'N' && right != 'N')
        show_product<T>((left == 'O' ? a : u).part(4, 3), s.table(3), v.whole());
};
static auto svd = [](auto... rest) { svd_with('A', 'A', rest...); };
CASE(svd_s) { svd(float(), F(cusolverDnSgesvd_bufferSize), F(cusolverDnSgesvd)); }
CASE(svd_d) { svd(double(), F(cusolverDnDgesvd_bufferSize), F(cusolverDnDgesvd)); }
CASE(svd_c) { svd(cuComplex(), F(cusolverDnCgesvd_bufferSize), F(cusolverDnCgesvd)); }
CASE(svd_z) { svd(cuDoubleComplex(), F(cusolverDnZgesvd_bufferSize), F(cusolverDnZgesvd)); }
CASE(svd_of_other_jobs) {
    for (const char *jobs : {"SS", "OS", "SN", "NN"})
        svd_with(jobs[0], jobs[1], double(), F(cusolverDnDgesvd_bufferSize), F(cusolverDnDgesvd));
}

static auto jacobi_svd_with = [](int m, int n, int is_thin, auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> a(general<T>(m, n)), u(m, m), v(n, n);
    Vector<Real<T>> s(4);
    Info info;
    JacobiSvd options;
    int size = 0, sweeps = 0;
    double residual = 77;
    CALL(cusolverDnXgesvdjSetSortEig(options.p, 1));
    measure(dn(), VECTORS, is_thin, m, n, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, &size, options.p);
    solve(dn(), VECTORS, is_thin, m, n, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, Room(size * sizeof(T)), size, info.p, options.p);
    info.check(), s.show("values"), show_product<T>(u.part(m, 3), s.table(3), v.part(n, 3).adjoint());
    (m > n ? u : v).part(4, 1, 3).magnitudes().show("last", 10 * Kind<T>::tolerance);
    CALL(cusolverDnXgesvdjGetSweeps(dn(), options.p, &sweeps));
    CALL(cusolverDnXgesvdjGetResidual(dn(), options.p, &residual));
    SHOW(sweeps > 0 && sweeps < 20), SHOW(residual < 100 * Kind<T>::tolerance);
};
static auto jacobi_svd = [](auto... rest) { jacobi_svd_with(4, 3, 0, rest...); };
CASE(jacobi_svd_s) { jacobi_svd(float(), F(cusolverDnSgesvdj_bufferSize), F(cusolverDnSgesvdj)); }
CASE(jacobi_svd_d) { jacobi_svd(double(), F(cusolverDnDgesvdj_bufferSize), F(cusolverDnDgesvdj)); }
CASE(jacobi_svd_c) { jacobi_svd(cuComplex(), F(cusolverDnCgesvdj_bufferSize), F(cusolverDnCgesvdj)); }
CASE(jacobi_svd_z) { jacobi_svd(cuDoubleComplex(), F(cusolverDnZgesvdj_bufferSize), F(cusolverDnZgesvdj)); }
CASE(jacobi_svd_wide_and_thin) { jacobi_svd_with(3, 4, 1, double(), F(cusolverDnDgesvdj_bufferSize), F(cusolverDnDgesvdj)); }

// The singular values span ten orders of magnitude.
CASE(jacobi_svd_small_values) {
    const Table basis = general<double>(3, 3);
    Matrix<double> a(basis * Table(3, 1, 1, [](int i, int) { return pow(1e-5, i); }).diagonal() * basis.adjoint()), u(3, 3), v(3, 3);
    Vector<double> s(3);
    Info info;
    JacobiSvd options;
    int size = 0;
    CALL(cusolverDnDgesvdj_bufferSize(dn(), VALUES, 0, 3, 3, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, &size, options.p));
    CALL(cusolverDnDgesvdj(dn(), VALUES, 0, 3, 3, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, Room(size * 8), size, info.p, options.p));
    info.check(), s.fetch().table(1, 1, 0, 2).show("least", 1e-3);
}

CASE(jacobi_svd_runs_out_of_sweeps) {
    Matrix<double> a(general<double>(34, 34)), u(34, 34), v(34, 34);
    Vector<double> s(34);
    Info info;
    JacobiSvd options;
    int size = 0;
    CALL(cusolverDnXgesvdjSetMaxSweeps(options.p, 1));
    CALL(cusolverDnXgesvdjSetTolerance(options.p, 1e-14));
    CALL(cusolverDnDgesvdj_bufferSize(dn(), VALUES, 0, 34, 34, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, &size, options.p));
    CALL(cusolverDnDgesvdj(dn(), VALUES, 0, 34, 34, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, Room(size * 8), size, info.p, options.p));
    info.check();
}

static auto jacobi_svd_batched = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> a(general<T>(3, 4)), u(3, 6), v(2, 4);
    Vector<Real<T>> s(4);
    Info info(2);
    JacobiSvd options;
    int size = 0;
    measure(dn(), VECTORS, 3, 2, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, &size, options.p, 2);
    solve(dn(), VECTORS, 3, 2, a.p, a.ld, s.p, u.p, u.ld, v.p, v.ld, Room(size * sizeof(T)), size, info.p, options.p, 2);
    info.check(), s.show("values"), show_product<T>(u.part(3, 2, 3), s.table(2, 1, 0, 2), v.part(2, 2, 2).adjoint());
};
CASE(jacobi_svd_batched_s) {
    jacobi_svd_batched(float(), F(cusolverDnSgesvdjBatched_bufferSize), F(cusolverDnSgesvdjBatched));
}
CASE(jacobi_svd_batched_d) {
    jacobi_svd_batched(double(), F(cusolverDnDgesvdjBatched_bufferSize), F(cusolverDnDgesvdjBatched));
}
CASE(jacobi_svd_batched_c) {
    jacobi_svd_batched(cuComplex(), F(cusolverDnCgesvdjBatched_bufferSize), F(cusolverDnCgesvdjBatched));
}
CASE(jacobi_svd_batched_z) {
    jacobi_svd_batched(cuDoubleComplex(), F(cusolverDnZgesvdjBatched_bufferSize), F(cusolverDnZgesvdjBatched));
}

// The two largest singular values of two matrices, and the norms of the residuals.
static auto approximate_svd = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> a(general<T>(4, 6)), u(4, 6), v(3, 6);
    Vector<Real<T>> s(6);
    Info info(2);
    int size = 0;
    double norms[] = {77, 77};
    measure(dn(), VECTORS, 2, 4, 3, a.p, a.ld, 3 * a.ld, s.p, 3, u.p, u.ld, 3 * u.ld, v.p, v.ld, 3 * v.ld, &size, 2);
    solve(dn(), VECTORS, 2, 4, 3, a.p, a.ld, 3 * a.ld, s.p, 3, u.p, u.ld, 3 * u.ld, v.p, v.ld, 3 * v.ld, Room(size * sizeof(T)), size,
          info.p, norms, 2);
    info.check(), s.fetch().table(2, 2, 3).show("values", Kind<T>::tolerance);
    show_product<T>(u.part(4, 2, 3), s.table(2, 1, 0, 3), v.part(3, 2, 3).adjoint());
    a.whole().compare("input", general<T>(4, 6), Kind<T>::tolerance), SHOW(norms[0] + norms[1] < Kind<T>::tolerance);
};
CASE(approximate_svd_s) {
    approximate_svd(float(), F(cusolverDnSgesvdaStridedBatched_bufferSize), F(cusolverDnSgesvdaStridedBatched));
}
CASE(approximate_svd_d) {
    approximate_svd(double(), F(cusolverDnDgesvdaStridedBatched_bufferSize), F(cusolverDnDgesvdaStridedBatched));
}
CASE(approximate_svd_c) {
    approximate_svd(cuComplex(), F(cusolverDnCgesvdaStridedBatched_bufferSize), F(cusolverDnCgesvdaStridedBatched));
}
CASE(approximate_svd_z) {
    approximate_svd(cuDoubleComplex(), F(cusolverDnZgesvdaStridedBatched_bufferSize),
        F(cusolverDnZgesvdaStridedBatched));
}
