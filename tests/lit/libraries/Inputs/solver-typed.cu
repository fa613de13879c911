// cuSOLVER's 64-bit interface, which takes precisions as values, and its solvers in mixed precision.
#include "probe.h"
#include "matrices.h"
#include "solver.h"

// Declares a case for each precision.
#define CASES(name)                               \
    CASE(name##_s) { name<float>(); }             \
    CASE(name##_d) { name<double>(); }            \
    CASE(name##_c) { name<cuComplex>(); }         \
    CASE(name##_z) { name<cuDoubleComplex>(); }

// Each call's workspaces, as WORK passes them.
static size_t on_device, on_host;
#define SIZES &on_device, &on_host
#define WORK Room(on_device), on_device, std::vector<char>(on_host + 1).data(), on_host

static cusolverDnParams_t options() {
    static cusolverDnParams_t made;
    if (!made && cusolverDnCreateParams(&made))
        abort();
    return made;
}

template <class T> static void cholesky() {
    const auto type = Kind<T>::type;
    Matrix<T> a(triangle(hermitian<T>(3, 5), false)), b(general<T>(3, 2, 2));
    Info info;
    CALL(cusolverDnXpotrf_bufferSize(dn(), options(), UPPER, 3, type, a.p, a.ld, type, SIZES));
    CALL(cusolverDnXpotrf(dn(), options(), UPPER, 3, type, a.p, a.ld, type, WORK, info.p));
    info.check(), a.show("factor");
    CALL(cusolverDnXpotrs(dn(), options(), UPPER, 3, 2, type, a.p, a.ld, type, b.p, b.ld, info.p));
    info.check(), b.show("solution");
}
CASES(cholesky)

template <class T> static void solve_lu(bool has_pivots, cusolverDnParams_t params) {
    const auto type = Kind<T>::type;
    Matrix<T> a(shifted(general<T>(3, 3), has_pivots ? 0 : 4)), b(general<T>(3, 2, 2));
    Vector<int64_t> pivots(3);
    int64_t *used = has_pivots ? pivots.p : nullptr;
    Info info;
    CALL(cusolverDnXgetrf_bufferSize(dn(), params, 3, 3, type, a.p, a.ld, type, SIZES));
    CALL(cusolverDnXgetrf(dn(), params, 3, 3, type, a.p, a.ld, used, type, WORK, info.p));
    info.check(), a.show("factors"), pivots.show("pivots");
    CALL(cusolverDnXgetrs(dn(), params, ADJOINT<T>, 3, 2, type, a.p, a.ld, used, type, b.p, b.ld, info.p));
    info.check(), b.show("solution");
}
template <class T> static void lu() { solve_lu<T>(true, options()); }
template <class T> static void lu_without_pivots() { solve_lu<T>(false, options()); }
CASES(lu)
CASES(lu_without_pivots)

CASE(chosen_algorithm) {
    cusolverDnParams_t params;
    CALL(cusolverDnCreateParams(&params));
    CALL(cusolverDnSetAdvOptions(params, CUSOLVERDN_GETRF, CUSOLVER_ALG_1));
    solve_lu<double>(true, params);
    CALL(cusolverDnDestroyParams(params));
}

CASE(null_options) {
    Matrix<double> a(hermitian<double>(3, 5)), b(general<double>(3, 1));
    Vector<double> tau(3);
    Info info;
    CALL(cusolverDnXpotrf_bufferSize(dn(), nullptr, LOWER, 3, CUDA_R_64F, a.p, a.ld, CUDA_R_64F, SIZES));
    CALL(cusolverDnXpotrf(dn(), nullptr, LOWER, 3, CUDA_R_64F, a.p, a.ld, CUDA_R_64F, WORK, info.p));
    CALL(cusolverDnXpotrs(dn(), nullptr, LOWER, 3, 1, CUDA_R_64F, a.p, a.ld, CUDA_R_64F, b.p, b.ld, info.p));
    b.show("solution");
    CALL(cusolverDnXgeqrf_bufferSize(dn(), nullptr, 3, 3, CUDA_R_64F, a.p, a.ld, CUDA_R_64F, tau.p, CUDA_R_64F, SIZES));
    CALL(cusolverDnXgeqrf(dn(), nullptr, 3, 3, CUDA_R_64F, a.p, a.ld, CUDA_R_64F, tau.p, CUDA_R_64F, WORK, info.p));
    tau.show("tau");
    solve_lu<double>(true, nullptr);
}

template <class T> static void qr() {
    const auto type = Kind<T>::type;
    Matrix<T> a(general<T>(4, 3));
    Vector<T> tau(3);
    Info info;
    CALL(cusolverDnXgeqrf_bufferSize(dn(), options(), 4, 3, type, a.p, a.ld, type, tau.p, type, SIZES));
    CALL(cusolverDnXgeqrf(dn(), options(), 4, 3, type, a.p, a.ld, type, tau.p, type, WORK, info.p));
    info.check(), a.show("factors"), tau.show("tau");
}
CASES(qr)

template <class T> static void block_reflector() {
    const auto type = Kind<T>::type;
    for (auto direction : {CUBLAS_DIRECT_FORWARD, CUBLAS_DIRECT_BACKWARD}) {
        Matrix<T> v(general<T>(4, 3)), t(3, 3);
        Vector<T> tau(general<T>(3, 1, 2));
        const auto stored = CUBLAS_STOREV_COLUMNWISE;
        CALL(cusolverDnXlarft_bufferSize(dn(), options(), direction, stored, 4, 3, type, v.p, v.ld, type, tau.p, type, t.p, t.ld, type, SIZES));
        CALL(cusolverDnXlarft(dn(), options(), direction, stored, 4, 3, type, v.p, v.ld, type, tau.p, type, t.p, t.ld, type, WORK));
        t.show("factor");
    }
}
CASES(block_reflector)

template <class T> static void invert(const Table &table, cublasFillMode_t fill, cublasDiagType_t diagonal, bool is_shown) {
    Matrix<T> a(triangle(table, fill == LOWER));
    Info info;
    CALL(cusolverDnXtrtri_bufferSize(dn(), fill, diagonal, 3, Kind<T>::type, a.p, a.ld, SIZES));
    CALL(cusolverDnXtrtri(dn(), fill, diagonal, 3, Kind<T>::type, a.p, a.ld, WORK, info.p));
    info.check();
    if (is_shown)
        a.show("inverse");
}
template <class T> static void triangular_inverse() {
    invert<T>(shifted(general<T>(3, 3), 3), LOWER, CUBLAS_DIAG_NON_UNIT, true);
    invert<T>(general<T>(3, 3), UPPER, CUBLAS_DIAG_UNIT, true);
}
CASES(triangular_inverse)
CASE(triangular_singular) { invert<double>({3, 3, 1, [](int i, int j) { return i + j != 2; }}, LOWER, CUBLAS_DIAG_NON_UNIT, false); }

static auto symmetric_with = [](bool has_pivots, auto type, auto measure, auto factor) {
    using T = decltype(type);
    const auto code = Kind<T>::type;
    for (auto fill : {LOWER, UPPER}) {
        Matrix<T> a(triangle(shifted(indefinite<T>(), has_pivots ? 0 : 9), fill == LOWER)), b(general<T>(5, 2, 2));
        Integers pivots(5);
        Info info;
        int size = 0;
        measure(dn(), 5, a.p, a.ld, &size);
        factor(dn(), fill, 5, a.p, a.ld, has_pivots ? pivots.p : nullptr, Room(size * sizeof(T)), size, info.p);
        pivots.fetch(), info.check();
        Vector<int64_t> wide(std::vector<int64_t>(pivots.host.begin(), pivots.host.end()));
        const int64_t *used = has_pivots ? wide.p : nullptr;
        CALL(cusolverDnXsytrs_bufferSize(dn(), fill, 5, 2, code, a.p, a.ld, used, code, b.p, b.ld, SIZES));
        CALL(cusolverDnXsytrs(dn(), fill, 5, 2, code, a.p, a.ld, used, code, b.p, b.ld, WORK, info.p));
        info.check(), b.show("solution");
    }
};
static auto symmetric = [](auto... rest) { symmetric_with(true, rest...); };
static auto symmetric_without_pivots = [](auto... rest) { symmetric_with(false, rest...); };
CASE(symmetric_s) { symmetric(float(), F(cusolverDnSsytrf_bufferSize), F(cusolverDnSsytrf)); }
CASE(symmetric_d) { symmetric(double(), F(cusolverDnDsytrf_bufferSize), F(cusolverDnDsytrf)); }
CASE(symmetric_c) { symmetric(cuComplex(), F(cusolverDnCsytrf_bufferSize), F(cusolverDnCsytrf)); }
CASE(symmetric_z) { symmetric(cuDoubleComplex(), F(cusolverDnZsytrf_bufferSize), F(cusolverDnZsytrf)); }
CASE(symmetric_without_pivots_d) {
    symmetric_without_pivots(double(), F(cusolverDnDsytrf_bufferSize), F(cusolverDnDsytrf));
}
CASE(symmetric_without_pivots_c) {
    symmetric_without_pivots(cuComplex(), F(cusolverDnCsytrf_bufferSize), F(cusolverDnCsytrf));
}

template <class T> static void eigen() {
    const auto type = Kind<T>::type, real = Kind<T>::real;
    Matrix<T> a(triangle(hermitian<T>(3, 0), true));
    Vector<Real<T>> w(4);
    Info info;
    CALL(cusolverDnXsyevd_bufferSize(dn(), options(), VECTORS, LOWER, 3, type, a.p, a.ld, real, w.p, type, SIZES));
    CALL(cusolverDnXsyevd(dn(), options(), VECTORS, LOWER, 3, type, a.p, a.ld, real, w.p, type, WORK, info.p));
    info.check(), w.show("values"), show_eigenvectors<T>(a.part(3, 2));
}
CASES(eigen)

template <class T> static void eigen_range() {
    const auto type = Kind<T>::type, real = Kind<T>::real;
    const auto range = sizeof(T) < 16 ? CUSOLVER_EIG_RANGE_V : CUSOLVER_EIG_RANGE_I;
    Matrix<T> a(hermitian<T>(4, 0));
    Vector<Real<T>> w(4);
    Info info;
    Real<T> low = -9, high = 1.5;
    int64_t found = -1;
    CALL(cusolverDnXsyevdx_bufferSize(dn(), options(), VECTORS, range, LOWER, 4, type, a.p, a.ld, &low, &high, 2, 3, &found, real, w.p,
                                      type, SIZES));
    CALL(cusolverDnXsyevdx(dn(), options(), VECTORS, range, LOWER, 4, type, a.p, a.ld, &low, &high, 2, 3, &found, real, w.p, type, WORK,
                           info.p));
    SHOW(found);
    info.check(), w.fetch().table(found).show("values", Kind<T>::tolerance);
    a.part(4, found).magnitudes().show("vectors", 10 * Kind<T>::tolerance);
}
CASES(eigen_range)

template <class T> static void eigen_batched() {
    const auto type = Kind<T>::type, real = Kind<T>::real;
    Matrix<T> a(Table(3, 6, Kind<T>::parts, [](int i, int j) { return hermitian<T>(3, 0, 1 + j / 3)(i, j % 3); }));
    Vector<Real<T>> w(6);
    Info info(2);
    CALL(cusolverDnXsyevBatched_bufferSize(dn(), options(), VECTORS, UPPER, 3, type, a.p, a.ld, real, w.p, type, SIZES, 2));
    CALL(cusolverDnXsyevBatched(dn(), options(), VECTORS, UPPER, 3, type, a.p, a.ld, real, w.p, type, WORK, info.p, 2));
    info.check(), w.show("values"), show_eigenvectors<T>(a.part(3, 2, 3));
}
CASES(eigen_batched)

// The order of the eigenvalues is not unique, so they are sorted. A real matrix's vectors come as
// real and imaginary parts in two columns, and so may its values in two halves.
template <class T, class Value> static void solve_unsymmetric(const Table &table, cusolverEigMode_t job) {
    const auto type = Kind<T>::type;
    const int n = table.height;
    Matrix<T> a(table), right(n, n);
    Vector<Value> w(Kind<Value>::parts == 2 ? n : 2 * n);
    Info info;
    CALL(cusolverDnXgeev_bufferSize(dn(), options(), VALUES, job, n, type, a.p, a.ld, Kind<Value>::type, w.p, type, nullptr, 1, type,
                                    right.p, right.ld, type, SIZES));
    CALL(cusolverDnXgeev(dn(), options(), VALUES, job, n, type, a.p, a.ld, Kind<Value>::type, w.p, type, nullptr, 1, type, right.p,
                         right.ld, type, WORK, info.p));
    info.check();
    const Table got = w.fetch().table(w.host.size()), packed = right.whole();
    const Table values(n, 1, 2, [&](int i, int) { return got(i, 0) + (got.parts == 2 ? 0 : got(n + i, 0) * Number(0, 1)); });
    const Table vectors(n, n, 2, [&](int i, int j) {
        const double side = packed.parts == 2 ? 0 : values(j, 0).imag();
        return side == 0 ? packed(i, j) : side > 0 ? packed(i, j) + packed(i, j + 1) * Number(0, 1) : packed(i, j - 1) - packed(i, j) * Number(0, 1);
    });
    std::vector<int> order(n);
    for (int i = 0; i < n; i++)
        order[i] = i;
    auto key = [&](int i) { return values(i, 0).real() + values(i, 0).imag() / 16; };
    std::sort(order.begin(), order.end(), [&](int i, int j) { return key(i) < key(j); });
    Table(n, 1, 2, [&](int i, int) { return values(order[i], 0); }).show("values", Kind<T>::tolerance);
    if (job == VALUES)
        return;
    Table(n, 2, 1, [&](int i, int j) { return abs(vectors(i, order[j])); }).show("vectors", 10 * Kind<T>::tolerance);
    (table * vectors).compare("residual", vectors * values.diagonal(), n * Kind<T>::tolerance);
}
CASE(unsymmetric_s) { solve_unsymmetric<float, float>(general<float>(5, 5), VECTORS); }
CASE(unsymmetric_d) { solve_unsymmetric<double, cuDoubleComplex>(general<double>(14, 14), VECTORS); }
CASE(unsymmetric_c) { solve_unsymmetric<cuComplex, cuComplex>(general<cuComplex>(5, 5), VECTORS); }
CASE(unsymmetric_z) { solve_unsymmetric<cuDoubleComplex, cuDoubleComplex>(general<cuDoubleComplex>(12, 12), VECTORS); }
// A cyclic shift stalls the usual choice of shifts.
CASE(unsymmetric_cycle) { solve_unsymmetric<double, double>({6, 6, 1, [](int i, int j) { return i == (j + 1) % 6; }}, VECTORS); }
CASE(unsymmetric_badly_scaled) {
    const Table a = general<double>(5, 5);
    solve_unsymmetric<double, double>({5, 5, 1, [&](int i, int j) { return a(i, j) * pow(1e4, i - j); }}, VALUES);
}

template <class T> static void svd() {
    const auto type = Kind<T>::type, real = Kind<T>::real;
    Matrix<T> a(general<T>(4, 3)), u(4, 3), v(3, 3);
    Vector<Real<T>> s(4);
    Info info;
    CALL(cusolverDnXgesvd_bufferSize(dn(), options(), 'S', 'A', 4, 3, type, a.p, a.ld, real, s.p, type, u.p, u.ld, type, v.p, v.ld, type, SIZES));
    CALL(cusolverDnXgesvd(dn(), options(), 'S', 'A', 4, 3, type, a.p, a.ld, real, s.p, type, u.p, u.ld, type, v.p, v.ld, type, WORK, info.p));
    info.check(), s.show("values"), show_product<T>(u.whole(), s.table(3), v.whole());
}
CASES(svd)

template <class T> static void solve_polar(int m, int n, int is_thin, cusolverEigMode_t job) {
    const auto type = Kind<T>::type, real = Kind<T>::real;
    Matrix<T> a(general<T>(m, n)), u(m, m), v(n, n);
    Vector<Real<T>> s(4);
    Info info;
    double error = 77;
    CALL(cusolverDnXgesvdp_bufferSize(dn(), options(), job, is_thin, m, n, type, a.p, a.ld, real, s.p, type, u.p, u.ld, type, v.p, v.ld,
                                      type, SIZES));
    CALL(cusolverDnXgesvdp(dn(), options(), job, is_thin, m, n, type, a.p, a.ld, real, s.p, type, u.p, u.ld, type, v.p, v.ld, type, WORK,
                           info.p, &error));
    info.check(), s.show("values"), SHOW(error);
    if (job == VALUES)
        return;
    show_product<T>(u.part(m, 3), s.table(3), v.part(n, 3).adjoint());
    (m > n ? u : v).part(4, 1, 3).magnitudes().show("last", 10 * Kind<T>::tolerance);
}
template <class T> static void polar_svd() { solve_polar<T>(4, 3, Kind<T>::parts == 2, VECTORS); }
CASES(polar_svd)
CASE(polar_svd_wide) { solve_polar<double>(3, 4, 0, VECTORS), solve_polar<double>(3, 4, 1, VALUES); }

// The matrix has rank 3, so that chance plays no part.
template <class T> static void solve_randomised(int m, int n, char job) {
    const auto type = Kind<T>::type, real = Kind<T>::real;
    Matrix<T> a(general<T>(m, 3) * general<T>(3, n, 2)), u(m, m), v(n, n);
    Vector<Real<T>> s(6);
    Info info;
    CALL(cusolverDnXgesvdr_bufferSize(dn(), options(), job, job, m, n, 2, 2, 2, type, a.p, a.ld, real, s.p, type, u.p, u.ld, type, v.p,
                                      v.ld, type, SIZES));
    CALL(cusolverDnXgesvdr(dn(), options(), job, job, m, n, 2, 2, 2, type, a.p, a.ld, real, s.p, type, u.p, u.ld, type, v.p, v.ld, type,
                           WORK, info.p));
    info.check(), s.fetch().table(2).show("values", Kind<T>::tolerance);
    if (job == 'S')
        show_product<T>(u.part(m, 2), s.table(2), v.part(n, 2).adjoint());
}
template <class T> static void randomised_svd() { solve_randomised<T>(6, 5, 'S'); }
CASES(randomised_svd)
CASE(randomised_svd_wide) { solve_randomised<double>(5, 6, 'S'), solve_randomised<double>(5, 6, 'N'); }

CASE(types_that_do_not_go_together) {
    Matrix<double> a(3, 3);
    CALL(cusolverDnXsyevd_bufferSize(dn(), options(), VALUES, LOWER, 3, CUDA_R_64F, a.p, a.ld, CUDA_R_32F, a.p, CUDA_R_64F, SIZES));
    CALL(cusolverDnXtrtri_bufferSize(dn(), LOWER, CUBLAS_DIAG_UNIT, 3, CUDA_R_16F, a.p, a.ld, SIZES));
    CALL(cusolverDnXtrtri_bufferSize(dn(), LOWER, CUBLAS_DIAG_UNIT, -3, CUDA_R_64F, a.p, a.ld, SIZES));
}

// Where the refinement converges, the matrix stays as it was. cuSOLVER's does not for so small a fit.
template <class T> static void show_refined(Matrix<T> &a, Matrix<T> &b, Matrix<T> &x, Info &info, int steps) {
    info.check(), x.whole().show("solution", Kind<T>::tolerance);
    if (a.height == a.width)
        SHOW(steps >= 0 && steps < 77), a.whole().compare("matrix", shifted(general<T>(3, 3), 3), Kind<T>::tolerance);
    b.whole().compare("sides", general<T>(a.height, b.width, 2), Kind<T>::tolerance);
}
static auto refined = [](auto type, auto measure, auto solve, auto measure_fit, auto fit) {
    using T = decltype(type);
    Matrix<T> a(shifted(general<T>(3, 3), 3)), b(general<T>(3, 2, 2)), x(3, 2);
    Matrix<T> tall(shifted(general<T>(4, 3), 3)), data(general<T>(4, 1, 2)), y(3, 1);
    Integers pivots(3);
    Info info;
    size_t size = 0;
    int steps = 77;
    measure(dn(), 3, 2, a.p, a.ld, pivots.p, b.p, b.ld, x.p, x.ld, nullptr, &size);
    solve(dn(), 3, 2, a.p, a.ld, pivots.p, b.p, b.ld, x.p, x.ld, Room(size), size, &steps, info.p);
    show_refined(a, b, x, info, steps), pivots.show("pivots");
    steps = 77;
    measure_fit(dn(), 4, 3, 1, tall.p, tall.ld, data.p, data.ld, y.p, y.ld, nullptr, &size);
    fit(dn(), 4, 3, 1, tall.p, tall.ld, data.p, data.ld, y.p, y.ld, Room(size), size, &steps, info.p);
    show_refined(tall, data, y, info, steps);
};
CASE(refined_zz) {
    refined(cuDoubleComplex(), F(cusolverDnZZgesv_bufferSize), F(cusolverDnZZgesv), F(cusolverDnZZgels_bufferSize),
        F(cusolverDnZZgels));
}
CASE(refined_zc) {
    refined(cuDoubleComplex(), F(cusolverDnZCgesv_bufferSize), F(cusolverDnZCgesv), F(cusolverDnZCgels_bufferSize),
        F(cusolverDnZCgels));
}
CASE(refined_zk) {
    refined(cuDoubleComplex(), F(cusolverDnZKgesv_bufferSize), F(cusolverDnZKgesv), F(cusolverDnZKgels_bufferSize),
        F(cusolverDnZKgels));
}
CASE(refined_ze) {
    refined(cuDoubleComplex(), F(cusolverDnZEgesv_bufferSize), F(cusolverDnZEgesv), F(cusolverDnZEgels_bufferSize),
        F(cusolverDnZEgels));
}
CASE(refined_zy) {
    refined(cuDoubleComplex(), F(cusolverDnZYgesv_bufferSize), F(cusolverDnZYgesv), F(cusolverDnZYgels_bufferSize),
        F(cusolverDnZYgels));
}
CASE(refined_cc) {
    refined(cuComplex(), F(cusolverDnCCgesv_bufferSize), F(cusolverDnCCgesv), F(cusolverDnCCgels_bufferSize),
        F(cusolverDnCCgels));
}
CASE(refined_ck) {
    refined(cuComplex(), F(cusolverDnCKgesv_bufferSize), F(cusolverDnCKgesv), F(cusolverDnCKgels_bufferSize),
        F(cusolverDnCKgels));
}
CASE(refined_ce) {
    refined(cuComplex(), F(cusolverDnCEgesv_bufferSize), F(cusolverDnCEgesv), F(cusolverDnCEgels_bufferSize),
        F(cusolverDnCEgels));
}
CASE(refined_cy) {
    refined(cuComplex(), F(cusolverDnCYgesv_bufferSize), F(cusolverDnCYgesv), F(cusolverDnCYgels_bufferSize),
        F(cusolverDnCYgels));
}
CASE(refined_dd) {
    refined(double(), F(cusolverDnDDgesv_bufferSize), F(cusolverDnDDgesv), F(cusolverDnDDgels_bufferSize),
        F(cusolverDnDDgels));
}
CASE(refined_ds) {
    refined(double(), F(cusolverDnDSgesv_bufferSize), F(cusolverDnDSgesv), F(cusolverDnDSgels_bufferSize),
        F(cusolverDnDSgels));
}
CASE(refined_dh) {
    refined(double(), F(cusolverDnDHgesv_bufferSize), F(cusolverDnDHgesv), F(cusolverDnDHgels_bufferSize),
        F(cusolverDnDHgels));
}
CASE(refined_db) {
    refined(double(), F(cusolverDnDBgesv_bufferSize), F(cusolverDnDBgesv), F(cusolverDnDBgels_bufferSize),
        F(cusolverDnDBgels));
}
CASE(refined_dx) {
    refined(double(), F(cusolverDnDXgesv_bufferSize), F(cusolverDnDXgesv), F(cusolverDnDXgels_bufferSize),
        F(cusolverDnDXgels));
}
CASE(refined_ss) {
    refined(float(), F(cusolverDnSSgesv_bufferSize), F(cusolverDnSSgesv), F(cusolverDnSSgels_bufferSize),
        F(cusolverDnSSgels));
}
CASE(refined_sh) {
    refined(float(), F(cusolverDnSHgesv_bufferSize), F(cusolverDnSHgesv), F(cusolverDnSHgels_bufferSize),
        F(cusolverDnSHgels));
}
CASE(refined_sb) {
    refined(float(), F(cusolverDnSBgesv_bufferSize), F(cusolverDnSBgesv), F(cusolverDnSBgels_bufferSize),
        F(cusolverDnSBgels));
}
CASE(refined_sx) {
    refined(float(), F(cusolverDnSXgesv_bufferSize), F(cusolverDnSXgesv), F(cusolverDnSXgels_bufferSize),
        F(cusolverDnSXgels));
}

CASE(refined_by_options) {
    cusolverDnIRSParams_t params;
    cusolverDnIRSInfos_t report;
    Matrix<double> a(shifted(general<double>(3, 3), 3)), b(general<double>(3, 1, 2)), x(3, 1);
    Matrix<double> tall(shifted(general<double>(4, 3), 3)), data(general<double>(4, 1, 2));
    Info info;
    size_t size = 0;
    int steps = 77, count = 77;
    CALL(cusolverDnIRSParamsCreate(&params));
    CALL(cusolverDnIRSInfosCreate(&report));
    CALL(cusolverDnIRSXgesv_bufferSize(dn(), params, 3, 1, &size));
    CALL(cusolverDnIRSParamsGetMaxIters(params, &count)), SHOW(count);
    CALL(cusolverDnIRSParamsSetSolverPrecisions(params, CUSOLVER_R_32F, CUSOLVER_R_16F));
    CALL(cusolverDnIRSParamsSetSolverMainPrecision(params, CUSOLVER_R_64F));
    CALL(cusolverDnIRSParamsSetSolverLowestPrecision(params, CUSOLVER_R_32F));
    CALL(cusolverDnIRSParamsSetRefinementSolver(params, CUSOLVER_IRS_REFINE_CLASSICAL));
    CALL(cusolverDnIRSParamsSetTol(params, 1e-14));
    CALL(cusolverDnIRSParamsSetTolInner(params, 1e-6));
    CALL(cusolverDnIRSParamsSetMaxIters(params, 30));
    CALL(cusolverDnIRSParamsSetMaxItersInner(params, 10));
    CALL(cusolverDnIRSParamsDisableFallback(params));
    CALL(cusolverDnIRSParamsEnableFallback(params));
    CALL(cusolverDnIRSXgesv_bufferSize(dn(), params, 3, 1, &size));
    CALL(cusolverDnIRSXgesv(dn(), params, report, 3, 1, a.p, a.ld, b.p, b.ld, x.p, x.ld, Room(size), size, &steps, info.p));
    show_refined(a, b, x, info, steps);
    CALL(cusolverDnIRSInfosGetMaxIters(report, &count)), SHOW(count);
    CALL(cusolverDnIRSInfosGetNiters(report, &count)), SHOW(count == steps);
    CALL(cusolverDnIRSInfosGetOuterNiters(report, &count)), SHOW(count == steps);
    CALL(cusolverDnIRSXgels_bufferSize(dn(), params, 4, 3, 1, &size));
    CALL(cusolverDnIRSXgels(dn(), params, report, 4, 3, 1, tall.p, tall.ld, data.p, data.ld, x.p, x.ld, Room(size), size, &steps, info.p));
    show_refined(tall, data, x, info, steps);
    CALL(cusolverDnIRSInfosDestroy(report));
    CALL(cusolverDnIRSParamsDestroy(params));
}
