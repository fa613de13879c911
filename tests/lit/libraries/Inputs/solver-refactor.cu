// cuSOLVER's refactorisation: formats, boosts, zero pivots and factors.
#include "probe.h"
#include "matrices.h"
#include <cusolverRf.h>

// A matrix whose rows P and columns Q are a product of two sparse triangles, as a first solver leaves it.
struct Refactoring {
    static constexpr int P[] = {2, 0, 3, 1}, Q[] = {1, 3, 0, 2};
    cusolverRfHandle_t handle;
    cusolverRfMatrixFormat_t format;
    cusolverRfUnitDiagonal_t unit;
    Integers p{2, 0, 3, 1}, q{1, 3, 0, 2};
    Csr<double> a, l, u;

    bool is_unit(bool is_lower) const {
        return is_lower == (unit == CUSOLVERRF_UNIT_DIAGONAL_STORED_L || unit == CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L);
    }
    Table factor(bool is_lower, int seed, double second_pivot = 3) const {
        return {4, 4, 1, [&](int i, int j) {
                    if (i == j)
                        return is_unit(is_lower) ? 1 : i == 1 ? second_pivot : i + 2;
                    return (i > j) == is_lower && (std::max(i, j) == 3 || i + j == 1) ? (i + 2 * j + seed) / 4.0 : 0;
                }};
    }
    Table stored(const Table &table) const { return format == CUSOLVERRF_MATRIX_FORMAT_CSR ? table : table.adjoint(); }
    Table given(bool is_lower) const {
        return stored(shifted(factor(is_lower, 1), is_unit(is_lower) && unit >= CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L ? -1 : 0));
    }
    Table matrix(int seed, double second_pivot = 3) const {
        const Table product = factor(true, seed, second_pivot) * factor(false, seed, second_pivot);
        return stored({4, 4, 1, [&](int i, int j) { return product(std::find(P, P + 4, i) - P, std::find(Q, Q + 4, j) - Q); }});
    }

    Refactoring(cusolverRfMatrixFormat_t format = CUSOLVERRF_MATRIX_FORMAT_CSR, cusolverRfUnitDiagonal_t unit = CUSOLVERRF_UNIT_DIAGONAL_STORED_L)
        : format(format), unit(unit), a(matrix(1)), l(given(true)), u(given(false)) {
        CALL(cusolverRfCreate(&handle));
        if (format != CUSOLVERRF_MATRIX_FORMAT_CSR || unit != CUSOLVERRF_UNIT_DIAGONAL_STORED_L)
            CALL(cusolverRfSetMatrixFormat(handle, format, unit));
    }
    ~Refactoring() { CALL(cusolverRfDestroy(handle)); }
#define PART(x, is_device) x.nnz, PATTERN(x, is_device), x.values.on(is_device)
#define PARTS(is_device) PART(l, is_device), PART(u, is_device), p.on(is_device), q.on(is_device), handle
    void set_up(bool is_device) {
        if (is_device)
            CALL(cusolverRfSetupDevice(4, PART(a, true), PARTS(true)));
        else
            CALL(cusolverRfSetupHost(4, PART(a, false), PARTS(false)));
        CALL(cusolverRfAnalyze(handle));
    }
    void refactor(const Table &table) {
        Csr<double> next(table);
        CALL(cusolverRfResetValues(4, PART(next, true), p.p, q.p, handle));
        SHOW(CALL(cusolverRfRefactor(handle)) == CUSOLVER_STATUS_ZERO_PIVOT);
    }
    void solve() {
        Vector<double> x(general<double>(4, 1, 2));
        CALL(cusolverRfSolve(handle, p.p, q.p, 1, Room(32), 4, x.p, 4));
        x.show("solution");
    }
    static void show_factor(const char *label, int count, const int *starts, const int *columns, const double *values) {
        SHOW(count);
        unpacked(4, starts, columns, {count, 1, 1, [&](int i, int) { return values[i]; }}).show(label, 1e-9);
    }
    void show_bundle() {
        int count, *starts, *columns;
        double *values;
        if (!CALL(cusolverRfExtractBundledFactorsHost(handle, &count, &starts, &columns, &values)))
            show_factor("bundle", count, starts, columns, values);
    }
    void show_factors() {
        int count[2], *starts[2], *columns[2];
        double *values[2];
        if (!CALL(cusolverRfExtractSplitFactorsHost(handle, count, starts, columns, values, count + 1, starts + 1, columns + 1, values + 1)))
            for (int i : {0, 1})
                show_factor("factor", count[i], starts[i], columns[i], values[i]);
    }
};

CASE(refactor) {
    for (bool is_device : {false, true}) {
        Refactoring rf;
        rf.set_up(is_device), rf.refactor(rf.matrix(2)), rf.solve(), rf.refactor(rf.matrix(3)), rf.solve();
    }
}
CASE(refactor_without_new_values) {
    Refactoring rf;
    rf.set_up(false), CALL(cusolverRfRefactor(rf.handle)), rf.solve();
}
CASE(refactor_factors) {
    Refactoring rf;
    int count, *starts, *columns;
    double *values;
    rf.set_up(false), rf.refactor(rf.matrix(2)), rf.show_bundle(), rf.show_factors();
    CALL(cusolverRfAccessBundledFactorsDevice(rf.handle, &count, &starts, &columns, &values));
    Vector<double> copy(count);
    CALL(cudaMemcpy(copy.p, values, count * sizeof *values, cudaMemcpyDeviceToDevice));
    copy.show("values");
}
static void refactor_as(cusolverRfMatrixFormat_t format, cusolverRfUnitDiagonal_t unit) {
    Refactoring rf(format, unit);
    rf.set_up(unit == CUSOLVERRF_UNIT_DIAGONAL_STORED_U), rf.refactor(rf.matrix(2)), rf.solve(), rf.show_bundle(), rf.show_factors();
}
CASE(refactor_assumed_l) { refactor_as(CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L); }
CASE(refactor_stored_u) { refactor_as(CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_UNIT_DIAGONAL_STORED_U); }
CASE(refactor_assumed_u) { refactor_as(CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U); }
CASE(refactor_columns_stored_l) { refactor_as(CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_UNIT_DIAGONAL_STORED_L); }
CASE(refactor_columns_assumed_l) { refactor_as(CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L); }
CASE(refactor_columns_stored_u) { refactor_as(CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_UNIT_DIAGONAL_STORED_U); }
CASE(refactor_columns_assumed_u) { refactor_as(CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U); }

CASE(refactor_zero_pivot) {
    Refactoring rf;
    rf.set_up(false), rf.refactor(rf.matrix(2, 0)), rf.refactor(rf.matrix(2)), rf.solve();
}
CASE(refactor_small_pivot) {
    Refactoring rf;
    CALL(cusolverRfSetNumericProperties(rf.handle, 0.25, 0));
    rf.set_up(false), rf.refactor(rf.matrix(2, -0.125));
}
CASE(refactor_boosts) {
    Refactoring rf;
    cusolverRfNumericBoostReport_t report;
    CALL(cusolverRfSetNumericProperties(rf.handle, 0.25, 0.5));
    rf.set_up(false);
    for (double pivot : {3.0, 0.0, -0.125, 3.0}) {
        rf.refactor(rf.matrix(2, pivot)), rf.show_bundle(), rf.solve();
        CALL(cusolverRfGetNumericBoostReport(rf.handle, &report)), SHOW(report);
    }
}
CASE(refactor_settings) {
    Refactoring rf;
    cusolverRfMatrixFormat_t format;
    cusolverRfUnitDiagonal_t unit;
    cusolverRfResetValuesFastMode_t mode;
    double zero, boost;
    for (int round : {0, 1}) {
        CALL(cusolverRfGetMatrixFormat(rf.handle, &format, &unit)), SHOW(format), SHOW(unit);
        CALL(cusolverRfGetResetValuesFastMode(rf.handle, &mode)), SHOW(mode);
        CALL(cusolverRfGetNumericProperties(rf.handle, &zero, &boost)), SHOW(zero), SHOW(boost);
        CALL(cusolverRfSetAlgs(rf.handle, CUSOLVERRF_FACTORIZATION_ALG1, CUSOLVERRF_TRIANGULAR_SOLVE_ALG2));
        CALL(cusolverRfSetResetValuesFastMode(rf.handle, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON));
        CALL(cusolverRfSetNumericProperties(rf.handle, 1e-9, 1e-6));
    }
    rf.set_up(false), rf.refactor(rf.matrix(2)), rf.solve();
}
CASE(refactor_algorithms) {
    Refactoring rf;
    cusolverRfFactorization_t factoring;
    cusolverRfTriangularSolve_t solving;
    CALL(cusolverRfGetAlgs(rf.handle, &factoring, &solving)), SHOW(factoring), SHOW(solving);
    CALL(cusolverRfSetAlgs(rf.handle, CUSOLVERRF_FACTORIZATION_ALG1, CUSOLVERRF_TRIANGULAR_SOLVE_ALG2));
    CALL(cusolverRfGetAlgs(rf.handle, &factoring, &solving)), SHOW(factoring), SHOW(solving);
}
