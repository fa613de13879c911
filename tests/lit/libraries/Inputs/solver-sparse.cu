// cuSOLVER's sparse solvers, in one call and in steps.
#include "probe.h"
#include "matrices.h"
#include <cusolverSp.h>
#include <cusolverSp_LOWLEVEL_PREVIEW.h>
#include <cusparse.h>

static cusolverSpHandle_t sp() {
    static cusolverSpHandle_t handle;
    if (!handle && cusolverSpCreate(&handle))
        abort();
    return handle;
}
static cusparseMatDescr_t based(int base) {
    static cusparseMatDescr_t kinds[2];
    if (!kinds[base] && (cusparseCreateMatDescr(&kinds[base]) || cusparseSetMatIndexBase(kinds[base], (cusparseIndexBase_t)base)))
        abort();
    return kinds[base];
}
// A matrix's arguments, from the host or from the device.
#define MATRIX(a, is_device) a.nnz, based(a.starts.host[0]), a.values.on(is_device), PATTERN(a, is_device)

template <class T> static Table definite() { return thinned(hermitian<T>(6, 6)); }
template <class T> static Table unsymmetric(int height = 6) { return thinned(shifted(general<T>(height, 6), 0.25)); }
// The fourth row and column hold only a diagonal entry, which is tiny.
static Table nearly_singular(const Table &a) {
    return {a.height, a.width, a.parts, [&](int i, int j) { return i != 3 && j != 3 ? a(i, j) : (i == j) * 1e-20; }};
}

CASE(handle) {
    cusolverSpHandle_t handle;
    cudaStream_t stream;
    CALL(cusolverSpCreate(&handle));
    CALL(cudaStreamCreate(&stream));
    CALL(cusolverSpSetStream(handle, stream));
    CALL(cusolverSpDestroy(handle));
}
CASE(stream) {
    cudaStream_t stream, got = nullptr;
    CALL(cudaStreamCreate(&stream));
    CALL(cusolverSpSetStream(sp(), stream));
    CALL(cusolverSpGetStream(sp(), &got));
    SHOW(got == stream);
    CALL(cusolverSpSetStream(sp(), nullptr));
}

template <class T, class Solve> static void at_once(const Table &table, int base, int ordering, bool is_device, Solve solve) {
    Csr<T> a(table, base);
    Vector<T> b(general<T>(6, 1, 2)), x(6);
    int singularity = 77;
    solve(sp(), 6, MATRIX(a, is_device), b.on(is_device), 1e-6, ordering, x.on(is_device), &singularity);
    SHOW(singularity >= 0);
    if (singularity < 0)
        x.show("solution", is_device), b.show("side", is_device);
}
static auto cholesky = [](auto type, auto on_device, auto on_host) {
    using T = decltype(type);
    at_once<T>(definite<T>(), 0, 0, true, on_device), at_once<T>(definite<T>(), 1, 2, false, on_host);
};
CASE(cholesky_s) { cholesky(float(), F(cusolverSpScsrlsvchol), F(cusolverSpScsrlsvcholHost)); }
CASE(cholesky_d) { cholesky(double(), F(cusolverSpDcsrlsvchol), F(cusolverSpDcsrlsvcholHost)); }
CASE(cholesky_c) { cholesky(cuComplex(), F(cusolverSpCcsrlsvchol), F(cusolverSpCcsrlsvcholHost)); }
CASE(cholesky_z) { cholesky(cuDoubleComplex(), F(cusolverSpZcsrlsvchol), F(cusolverSpZcsrlsvcholHost)); }
static auto qr = [](auto type, auto solve) { at_once<decltype(type)>(unsymmetric<decltype(type)>(), 1, 1, true, solve); };
CASE(qr_s) { qr(float(), F(cusolverSpScsrlsvqr)); }
CASE(qr_d) { qr(double(), F(cusolverSpDcsrlsvqr)); }
CASE(qr_c) { qr(cuComplex(), F(cusolverSpCcsrlsvqr)); }
CASE(qr_z) { qr(cuDoubleComplex(), F(cusolverSpZcsrlsvqr)); }
static auto on_host = [](auto type, auto by_qr, auto by_lu) {
    using T = decltype(type);
    at_once<T>(unsymmetric<T>(), 0, 3, false, by_qr), at_once<T>(unsymmetric<T>(), 1, 2, false, by_lu);
};
CASE(on_host_s) { on_host(float(), F(cusolverSpScsrlsvqrHost), F(cusolverSpScsrlsvluHost)); }
CASE(on_host_d) { on_host(double(), F(cusolverSpDcsrlsvqrHost), F(cusolverSpDcsrlsvluHost)); }
CASE(on_host_c) { on_host(cuComplex(), F(cusolverSpCcsrlsvqrHost), F(cusolverSpCcsrlsvluHost)); }
CASE(on_host_z) { on_host(cuDoubleComplex(), F(cusolverSpZcsrlsvqrHost), F(cusolverSpZcsrlsvluHost)); }

CASE(cholesky_reads_the_lower_triangle) {
    at_once<double>(triangle(definite<double>(), true), 0, 0, true, F(cusolverSpDcsrlsvchol));
    at_once<double>(triangle(definite<double>(), true, 0), 0, 0, false, F(cusolverSpDcsrlsvcholHost));
}
// The tolerance is for pivots, and no entry is dropped for it.
CASE(cholesky_of_small_entries) {
    const Table whole = definite<double>();
    Csr<double> a(Table(6, 6, 1, [&](int i, int j) { return i == j ? whole(i, j) : whole(i, j) / 64.0; }));
    Vector<double> b(general<double>(6, 1, 2)), x(6);
    int singularity = 77;
    CALL(cusolverSpDcsrlsvcholHost(sp(), 6, MATRIX(a, false), b.on(false), 0.5, 0, x.on(false), &singularity));
    SHOW(singularity), x.show("solution", false);
}
CASE(cholesky_not_definite) {
    at_once<double>(shifted(definite<double>(), -9), 0, 0, true, F(cusolverSpDcsrlsvchol));
    at_once<double>(shifted(definite<double>(), -9), 0, 0, false, F(cusolverSpDcsrlsvcholHost));
    at_once<double>(nearly_singular(definite<double>()), 0, 0, true, F(cusolverSpDcsrlsvchol));
}
CASE(qr_singular) { at_once<double>(nearly_singular(unsymmetric<double>()), 0, 0, true, F(cusolverSpDcsrlsvqr)); }
CASE(singular_on_host) {
    at_once<double>(nearly_singular(unsymmetric<double>()), 0, 0, false, F(cusolverSpDcsrlsvqrHost));
    at_once<double>(nearly_singular(unsymmetric<double>()), 0, 0, false, F(cusolverSpDcsrlsvluHost));
}

// A grid of 12 by 12 points, whose factors fill in.
CASE(grid) {
    Csr<double> a(Table(144, 144, 1, [](int i, int j) { return i == j ? 4 + i % 3 / 8.0 : -(abs(i % 12 - j % 12) + abs(i / 12 - j / 12) == 1); }));
    Vector<double> b(general<double>(144, 1)), x(144);
    int singularity = 77;
    for (int ordering : {0, 2})
        for (auto solve : {F(cusolverSpDcsrlsvcholHost), F(cusolverSpDcsrlsvqrHost), F(cusolverSpDcsrlsvluHost)}) {
            solve(sp(), 144, MATRIX(a, false), b.on(false), 1e-9, ordering, x.on(false), &singularity);
            SHOW(singularity), x.table(1, 6, 25).show("solution", 1e-9);
        }
}

static auto least_squares = [](auto type, auto solve) {
    using T = decltype(type);
    Csr<T> a(unsymmetric<T>(8));
    Vector<T> b(general<T>(8, 1, 2)), x(6);
    int rank = 77, order[6];
    Real<T> norm = 77;
    solve(sp(), 8, 6, MATRIX(a, false), b.on(false), 1e-6, &rank, x.on(false), order, &norm);
    SHOW(rank), x.show("solution", false), show("norm", &norm, 1, Kind<T>::tolerance);
};
CASE(least_squares_s) { least_squares(float(), F(cusolverSpScsrlsqvqrHost)); }
CASE(least_squares_d) { least_squares(double(), F(cusolverSpDcsrlsqvqrHost)); }
CASE(least_squares_c) { least_squares(cuComplex(), F(cusolverSpCcsrlsqvqrHost)); }
CASE(least_squares_z) { least_squares(cuDoubleComplex(), F(cusolverSpZcsrlsqvqrHost)); }
CASE(least_squares_of_lower_rank) {
    const Table whole = unsymmetric<double>(8), table(8, 6, 1, [&](int i, int j) { return whole(i, j == 3 ? 1 : j); });
    Csr<double> a(table);
    Vector<double> b(general<double>(8, 1, 2)), x(6);
    int rank = 77, order[6];
    double norm = 77;
    CALL(cusolverSpDcsrlsqvqrHost(sp(), 8, 6, MATRIX(a, false), b.on(false), 1e-9, &rank, x.on(false), order, &norm));
    SHOW(rank), (table * x.table(6)).show("fit", 1e-9), show("norm", &norm, 1, 1e-9);
    SHOW(order[5] == 1 || order[5] == 3);
}

static auto nearest_eigenvalue = [](auto type, auto on_device, auto on_host) {
    using T = decltype(type);
    Csr<T> a(definite<T>());
    Vector<T> start(general<T>(6, 1, 2)), x(6), value(1);
    for (bool is_device : {true, false}) {
        (is_device ? on_device : on_host)(sp(), 6, MATRIX(a, is_device), scalar<T>(3), start.on(is_device), 200, Kind<T>::tolerance / 20,
                                          value.on(is_device), x.on(is_device));
        value.show("value", is_device), (is_device ? x.fetch() : x).table(6).magnitudes().show("vector", 1e-3);
    }
};
CASE(nearest_eigenvalue_s) { nearest_eigenvalue(float(), F(cusolverSpScsreigvsi), F(cusolverSpScsreigvsiHost)); }
CASE(nearest_eigenvalue_d) { nearest_eigenvalue(double(), F(cusolverSpDcsreigvsi), F(cusolverSpDcsreigvsiHost)); }
CASE(nearest_eigenvalue_c) { nearest_eigenvalue(cuComplex(), F(cusolverSpCcsreigvsi), F(cusolverSpCcsreigvsiHost)); }
CASE(nearest_eigenvalue_z) {
    nearest_eigenvalue(cuDoubleComplex(), F(cusolverSpZcsreigvsi), F(cusolverSpZcsreigvsiHost));
}

static auto eigenvalues_in_a_box = [](auto type, auto count) {
    using T = decltype(type);
    using Corner = std::conditional_t<sizeof(Real<T>) == 4, cuComplex, cuDoubleComplex>;
    Csr<T> a(definite<T>());
    int found = 77;
    count(sp(), 6, MATRIX(a, false), scalar<Corner>({0, -1}), scalar<Corner>({8.4, 1}), &found);
    SHOW(found);
};
CASE(eigenvalues_in_a_box_s) { eigenvalues_in_a_box(float(), F(cusolverSpScsreigsHost)); }
CASE(eigenvalues_in_a_box_d) { eigenvalues_in_a_box(double(), F(cusolverSpDcsreigsHost)); }
CASE(eigenvalues_in_a_box_c) { eigenvalues_in_a_box(cuComplex(), F(cusolverSpCcsreigsHost)); }
CASE(eigenvalues_in_a_box_z) { eigenvalues_in_a_box(cuDoubleComplex(), F(cusolverSpZcsreigsHost)); }

static auto zero_free_diagonal = [](auto type, auto match) {
    using T = decltype(type);
    const Table table(5, 5, 1, [](int i, int j) { return j == (i + 2) % 5 || (j == 0 && i < 3); });
    Csr<T> a(table, sizeof(T) == 8);
    int order[5], count = 77;
    match(sp(), 5, MATRIX(a, false), order, &count);
    SHOW(count), show("order", order, 5, 0);
};
CASE(zero_free_diagonal_s) { zero_free_diagonal(float(), F(cusolverSpScsrzfdHost)); }
CASE(zero_free_diagonal_d) { zero_free_diagonal(double(), F(cusolverSpDcsrzfdHost)); }
CASE(zero_free_diagonal_c) { zero_free_diagonal(cuComplex(), F(cusolverSpCcsrzfdHost)); }
CASE(zero_free_diagonal_z) { zero_free_diagonal(cuDoubleComplex(), F(cusolverSpZcsrzfdHost)); }

CASE(orderings) {
    Csr<double> a(definite<double>());
    int order[6], identity[] = {0, 1, 2, 3, 4, 5}, p[] = {2, 0, 1, 5, 4, 3}, answer = 77;
    auto check = [&](int) { SHOW(std::is_permutation(order, order + 6, identity)), order[0] = 77; };
    check(CALL(cusolverSpXcsrsymrcmHost(sp(), 6, a.nnz, based(0), PATTERN(a, false), order)));
    check(CALL(cusolverSpXcsrsymamdHost(sp(), 6, a.nnz, based(0), PATTERN(a, false), order)));
    check(CALL(cusolverSpXcsrsymmdqHost(sp(), 6, a.nnz, based(0), PATTERN(a, false), order)));
    check(CALL(cusolverSpXcsrmetisndHost(sp(), 6, a.nnz, based(0), PATTERN(a, false), nullptr, order)));
    CALL(cusolverSpXcsrissymHost(sp(), 6, a.nnz, based(0), a.starts.on(false), a.starts.on(false) + 1, a.columns.on(false), &answer));
    SHOW(answer);
    size_t size = 0;
    std::vector<int> map;
    for (int i = 0; i < a.nnz; i++)
        map.push_back(i);
    CALL(cusolverSpXcsrperm_bufferSizeHost(sp(), 6, 6, a.nnz, based(0), PATTERN(a, false), p, identity, &size));
    CALL(cusolverSpXcsrpermHost(sp(), 6, 6, a.nnz, based(0), PATTERN(a, false), p, identity, map.data(), std::vector<char>(size).data()));
    a.starts.show("starts", false), a.columns.show("columns", false), show("map", map.data(), a.nnz, 0);
}

// The steps of a factorisation, with the workspace on the side where they run.
struct Steps {
    bool is_device;
    size_t inner = 0, size = 0;
    Vector<int> *room = nullptr;
    void *work() { return (room = room ? room : new Vector<int>(size / 4 + 1))->on(is_device); }
    ~Steps() { delete room; }
};

template <class T, class Info, class Measure, class Factor, class Pivot, class Solve>
static void cholesky_steps(Csr<T> &a, Info info, bool is_device, Measure measure, Factor factor, Pivot pivot, Solve solve) {
    Vector<T> b(general<T>(6, 1, 2)), x(6);
    Steps steps{is_device};
    int position = 77;
    measure(sp(), 6, MATRIX(a, is_device), info, &steps.inner, &steps.size);
    factor(sp(), 6, MATRIX(a, is_device), info, steps.work());
    pivot(sp(), info, 1e-6, &position), SHOW(position);
    solve(sp(), 6, b.on(is_device), x.on(is_device), info, steps.work());
    x.show("solution", is_device);
}
static auto cholesky_in_steps = [](auto type, auto diagonal, auto... calls) {
    using T = decltype(type);
    Csr<T> a(definite<T>());
    Vector<Real<T>> d(6);
    csrcholInfo_t info;
    CALL(cusolverSpCreateCsrcholInfo(&info));
    CALL(cusolverSpXcsrcholAnalysis(sp(), 6, a.nnz, based(0), PATTERN(a, true), info));
    cholesky_steps(a, info, true, calls...);
    diagonal(sp(), info, d.p);
    double determinant = 1;
    for (double value : d.fetch().host)
        determinant *= value;
    show("determinant", &determinant, 1, Kind<T>::tolerance);
    CALL(cusolverSpDestroyCsrcholInfo(info));
};
CASE(cholesky_in_steps_s) {
    cholesky_in_steps(float(), F(cusolverSpScsrcholDiag), F(cusolverSpScsrcholBufferInfo), F(cusolverSpScsrcholFactor),
        F(cusolverSpScsrcholZeroPivot), F(cusolverSpScsrcholSolve));
}
CASE(cholesky_in_steps_d) {
    cholesky_in_steps(double(), F(cusolverSpDcsrcholDiag), F(cusolverSpDcsrcholBufferInfo), F(cusolverSpDcsrcholFactor),
        F(cusolverSpDcsrcholZeroPivot), F(cusolverSpDcsrcholSolve));
}
CASE(cholesky_in_steps_c) {
    cholesky_in_steps(cuComplex(), F(cusolverSpCcsrcholDiag), F(cusolverSpCcsrcholBufferInfo),
        F(cusolverSpCcsrcholFactor), F(cusolverSpCcsrcholZeroPivot), F(cusolverSpCcsrcholSolve));
}
CASE(cholesky_in_steps_z) {
    cholesky_in_steps(cuDoubleComplex(), F(cusolverSpZcsrcholDiag), F(cusolverSpZcsrcholBufferInfo),
        F(cusolverSpZcsrcholFactor), F(cusolverSpZcsrcholZeroPivot), F(cusolverSpZcsrcholSolve));
}
static auto cholesky_in_steps_on_host = [](auto type, auto... calls) {
    using T = decltype(type);
    Csr<T> a(definite<T>(), 1);
    csrcholInfoHost_t info;
    CALL(cusolverSpCreateCsrcholInfoHost(&info));
    CALL(cusolverSpXcsrcholAnalysisHost(sp(), 6, a.nnz, based(1), PATTERN(a, false), info));
    cholesky_steps(a, info, false, calls...);
    CALL(cusolverSpDestroyCsrcholInfoHost(info));
};
CASE(cholesky_in_steps_on_host_s) {
    cholesky_in_steps_on_host(float(), F(cusolverSpScsrcholBufferInfoHost), F(cusolverSpScsrcholFactorHost),
        F(cusolverSpScsrcholZeroPivotHost), F(cusolverSpScsrcholSolveHost));
}
CASE(cholesky_in_steps_on_host_d) {
    cholesky_in_steps_on_host(double(), F(cusolverSpDcsrcholBufferInfoHost), F(cusolverSpDcsrcholFactorHost),
        F(cusolverSpDcsrcholZeroPivotHost), F(cusolverSpDcsrcholSolveHost));
}
CASE(cholesky_in_steps_on_host_c) {
    cholesky_in_steps_on_host(cuComplex(), F(cusolverSpCcsrcholBufferInfoHost), F(cusolverSpCcsrcholFactorHost),
        F(cusolverSpCcsrcholZeroPivotHost), F(cusolverSpCcsrcholSolveHost));
}
CASE(cholesky_in_steps_on_host_z) {
    cholesky_in_steps_on_host(cuDoubleComplex(), F(cusolverSpZcsrcholBufferInfoHost), F(cusolverSpZcsrcholFactorHost),
        F(cusolverSpZcsrcholZeroPivotHost), F(cusolverSpZcsrcholSolveHost));
}

// The matrix is shifted. The factorisation may solve at once.
template <class T, class Info, class Measure, class Set, class Factor, class Pivot, class Solve>
static void qr_steps(Csr<T> &a, Info info, bool is_device, Measure measure, Set set, Factor factor, Pivot pivot, Solve solve) {
    Vector<T> b(general<T>(a.m, 1, 2)), c(general<T>(a.m, 1, 3)), x(6);
    Steps steps{is_device};
    int position = 77;
    measure(sp(), a.m, 6, MATRIX(a, is_device), info, &steps.inner, &steps.size);
    set(sp(), a.m, 6, MATRIX(a, is_device), scalar<T>({0.5, 0.25}), info);
    factor(sp(), a.m, 6, a.nnz, nullptr, nullptr, info, steps.work());
    pivot(sp(), info, 1e-6, &position), SHOW(position);
    solve(sp(), a.m, 6, b.on(is_device), x.on(is_device), info, steps.work());
    x.show("solution", is_device);
    set(sp(), a.m, 6, MATRIX(a, is_device), scalar<T>(0), info);
    factor(sp(), a.m, 6, a.nnz, c.on(is_device), x.on(is_device), info, steps.work());
    x.show("at_once", is_device);
}
static auto qr_in_steps = [](auto type, auto... calls) {
    using T = decltype(type);
    Csr<T> a(unsymmetric<T>(sizeof(T) == 8 ? 8 : 6));
    csrqrInfo_t info;
    CALL(cusolverSpCreateCsrqrInfo(&info));
    CALL(cusolverSpXcsrqrAnalysis(sp(), a.m, 6, a.nnz, based(0), PATTERN(a, true), info));
    qr_steps(a, info, true, calls...);
    CALL(cusolverSpDestroyCsrqrInfo(info));
};
CASE(qr_in_steps_s) {
    qr_in_steps(float(), F(cusolverSpScsrqrBufferInfo), F(cusolverSpScsrqrSetup), F(cusolverSpScsrqrFactor),
        F(cusolverSpScsrqrZeroPivot), F(cusolverSpScsrqrSolve));
}
CASE(qr_in_steps_d) {
    qr_in_steps(double(), F(cusolverSpDcsrqrBufferInfo), F(cusolverSpDcsrqrSetup), F(cusolverSpDcsrqrFactor),
        F(cusolverSpDcsrqrZeroPivot), F(cusolverSpDcsrqrSolve));
}
CASE(qr_in_steps_c) {
    qr_in_steps(cuComplex(), F(cusolverSpCcsrqrBufferInfo), F(cusolverSpCcsrqrSetup), F(cusolverSpCcsrqrFactor),
        F(cusolverSpCcsrqrZeroPivot), F(cusolverSpCcsrqrSolve));
}
CASE(qr_in_steps_z) {
    qr_in_steps(cuDoubleComplex(), F(cusolverSpZcsrqrBufferInfo), F(cusolverSpZcsrqrSetup), F(cusolverSpZcsrqrFactor),
        F(cusolverSpZcsrqrZeroPivot), F(cusolverSpZcsrqrSolve));
}
static auto qr_in_steps_on_host = [](auto type, auto... calls) {
    using T = decltype(type);
    Csr<T> a(unsymmetric<T>(sizeof(T) == 8 ? 6 : 8), 1);
    csrqrInfoHost_t info;
    CALL(cusolverSpCreateCsrqrInfoHost(&info));
    CALL(cusolverSpXcsrqrAnalysisHost(sp(), a.m, 6, a.nnz, based(1), PATTERN(a, false), info));
    qr_steps(a, info, false, calls...);
    CALL(cusolverSpDestroyCsrqrInfoHost(info));
};
CASE(qr_in_steps_on_host_s) {
    qr_in_steps_on_host(float(), F(cusolverSpScsrqrBufferInfoHost), F(cusolverSpScsrqrSetupHost),
        F(cusolverSpScsrqrFactorHost), F(cusolverSpScsrqrZeroPivotHost), F(cusolverSpScsrqrSolveHost));
}
CASE(qr_in_steps_on_host_d) {
    qr_in_steps_on_host(double(), F(cusolverSpDcsrqrBufferInfoHost), F(cusolverSpDcsrqrSetupHost),
        F(cusolverSpDcsrqrFactorHost), F(cusolverSpDcsrqrZeroPivotHost), F(cusolverSpDcsrqrSolveHost));
}
CASE(qr_in_steps_on_host_c) {
    qr_in_steps_on_host(cuComplex(), F(cusolverSpCcsrqrBufferInfoHost), F(cusolverSpCcsrqrSetupHost),
        F(cusolverSpCcsrqrFactorHost), F(cusolverSpCcsrqrZeroPivotHost), F(cusolverSpCcsrqrSolveHost));
}
CASE(qr_in_steps_on_host_z) {
    qr_in_steps_on_host(cuDoubleComplex(), F(cusolverSpZcsrqrBufferInfoHost), F(cusolverSpZcsrqrSetupHost),
        F(cusolverSpZcsrqrFactorHost), F(cusolverSpZcsrqrZeroPivotHost), F(cusolverSpZcsrqrSolveHost));
}

static auto qr_batched = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Csr<T> a(unsymmetric<T>(8), 1);
    const Table first = a.values.table(a.nnz);
    Vector<T> values(Table(a.nnz, 2, first.parts, [&](int i, int j) { return first(i, 0) + j * (i % 3) / 4.0; })), b(general<T>(8, 2, 2)), x(12);
    csrqrInfo_t info;
    Steps steps{true};
    CALL(cusolverSpCreateCsrqrInfo(&info));
    CALL(cusolverSpXcsrqrAnalysisBatched(sp(), 8, 6, a.nnz, based(1), PATTERN(a, true), info));
    measure(sp(), 8, 6, a.nnz, based(1), values.p, PATTERN(a, true), 2, info, &steps.inner, &steps.size);
    solve(sp(), 8, 6, a.nnz, based(1), values.p, PATTERN(a, true), b.p, x.p, 2, info, steps.work());
    x.show("solutions");
    CALL(cusolverSpDestroyCsrqrInfo(info));
};
CASE(qr_batched_s) { qr_batched(float(), F(cusolverSpScsrqrBufferInfoBatched), F(cusolverSpScsrqrsvBatched)); }
CASE(qr_batched_d) { qr_batched(double(), F(cusolverSpDcsrqrBufferInfoBatched), F(cusolverSpDcsrqrsvBatched)); }
CASE(qr_batched_c) { qr_batched(cuComplex(), F(cusolverSpCcsrqrBufferInfoBatched), F(cusolverSpCcsrqrsvBatched)); }
CASE(qr_batched_z) {
    qr_batched(cuDoubleComplex(), F(cusolverSpZcsrqrBufferInfoBatched), F(cusolverSpZcsrqrsvBatched));
}

static auto lu_in_steps = [](auto type, auto measure, auto factor, auto pivot, auto solve, auto extract) {
    using T = decltype(type);
    const Table table = unsymmetric<T>();
    const int base = Kind<T>::parts - 1;
    Csr<T> a(table);
    Vector<T> b(general<T>(6, 1, 2)), x(6), l(36), u(36);
    csrluInfoHost_t info;
    Steps steps{false};
    int position = 77, counts[2], p[6], q[6], starts[2][7], columns[2][36];
    CALL(cusolverSpCreateCsrluInfoHost(&info));
    CALL(cusolverSpXcsrluAnalysisHost(sp(), 6, a.nnz, based(0), PATTERN(a, false), info));
    measure(sp(), 6, MATRIX(a, false), info, &steps.inner, &steps.size);
    factor(sp(), 6, MATRIX(a, false), info, 1, steps.work());
    pivot(sp(), info, 1e-6, &position), SHOW(position);
    solve(sp(), 6, b.on(false), x.on(false), info, steps.work());
    x.show("solution", false);
    CALL(cusolverSpXcsrluNnzHost(sp(), counts, counts + 1, info));
    extract(sp(), p, q, based(base), l.on(false), starts[0], columns[0], based(base), u.on(false), starts[1], columns[1], info, steps.work());
    SHOW(starts[0][0]), SHOW(starts[0][6] - starts[0][0] == counts[0] && starts[1][6] - starts[1][0] == counts[1]);
    const Table lower = unpacked(6, starts[0], columns[0], l.table(36)), upper = unpacked(6, starts[1], columns[1], u.table(36));
    SHOW(lower(2, 2).real());
    (shifted(lower, 1 - lower(2, 2).real()) * upper).compare("product", {6, 6, table.parts, [&](int i, int j) { return table(p[i], q[j]); }}, Kind<T>::tolerance);
    CALL(cusolverSpDestroyCsrluInfoHost(info));
};
CASE(lu_in_steps_s) {
    lu_in_steps(float(), F(cusolverSpScsrluBufferInfoHost), F(cusolverSpScsrluFactorHost),
        F(cusolverSpScsrluZeroPivotHost), F(cusolverSpScsrluSolveHost), F(cusolverSpScsrluExtractHost));
}
CASE(lu_in_steps_d) {
    lu_in_steps(double(), F(cusolverSpDcsrluBufferInfoHost), F(cusolverSpDcsrluFactorHost),
        F(cusolverSpDcsrluZeroPivotHost), F(cusolverSpDcsrluSolveHost), F(cusolverSpDcsrluExtractHost));
}
CASE(lu_in_steps_c) {
    lu_in_steps(cuComplex(), F(cusolverSpCcsrluBufferInfoHost), F(cusolverSpCcsrluFactorHost),
        F(cusolverSpCcsrluZeroPivotHost), F(cusolverSpCcsrluSolveHost), F(cusolverSpCcsrluExtractHost));
}
CASE(lu_in_steps_z) {
    lu_in_steps(cuDoubleComplex(), F(cusolverSpZcsrluBufferInfoHost), F(cusolverSpZcsrluFactorHost),
        F(cusolverSpZcsrluZeroPivotHost), F(cusolverSpZcsrluSolveHost), F(cusolverSpZcsrluExtractHost));
}
