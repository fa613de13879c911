// cuSPARSE's routines for one precision: blocks, preconditioners and banded systems.
#include "probe.h"
#include "matrices.h"
#include "sparse.h"
#include "sparse-legacy.h"

constexpr auto POLICY = CUSPARSE_SOLVE_POLICY_USE_LEVEL;

CASE(descriptor) {
    cusparseMatDescr_t made;
    CALL(cusparseCreateMatDescr(&made));
    for (int round : {0, 1}) {
        SHOW(cusparseGetMatType(made)), SHOW(cusparseGetMatFillMode(made)), SHOW(cusparseGetMatDiagType(made)), SHOW(cusparseGetMatIndexBase(made));
        CALL(cusparseSetMatType(made, CUSPARSE_MATRIX_TYPE_TRIANGULAR));
        CALL(cusparseSetMatFillMode(made, CUSPARSE_FILL_MODE_UPPER));
        CALL(cusparseSetMatDiagType(made, CUSPARSE_DIAG_TYPE_UNIT));
        CALL(cusparseSetMatIndexBase(made, CUSPARSE_INDEX_BASE_ONE));
    }
    CALL(cusparseDestroyMatDescr(made));
}

static auto gemvi_with = [](cusparseOperation_t op, auto type, auto measure, auto multiply) {
    using T = decltype(type);
    Matrix<T> a(whole<T>(5, 4));
    Vector<T> x(whole<T>(2, 1, 2)), y(whole<T>(5, 1, 3));
    Integers places{1, 3};
    const T alpha = scalar<T>({2, 1}), beta = scalar<T>({-1, 2});
    int size = 0;
    measure(handle(), op, 5, 4, 2, &size);
    multiply(handle(), op, 5, 4, &alpha, a.p, a.ld, 2, x.p, places.p, &beta, y.p, (cusparseIndexBase_t)BASE<T>, Room(size));
    y.show("y");
};
static auto gemvi = [](auto... rest) { gemvi_with(PLAIN, rest...); };
static auto gemvi_transposed = [](auto... rest) { gemvi_with(TRANSPOSED, rest...); };
CASE(gemvi_s) { gemvi(float(), F(cusparseSgemvi_bufferSize), F(cusparseSgemvi)); }
CASE(gemvi_d) { gemvi(double(), F(cusparseDgemvi_bufferSize), F(cusparseDgemvi)); }
CASE(gemvi_c) { gemvi(cuComplex(), F(cusparseCgemvi_bufferSize), F(cusparseCgemvi)); }
CASE(gemvi_z) { gemvi(cuDoubleComplex(), F(cusparseZgemvi_bufferSize), F(cusparseZgemvi)); }
CASE(gemvi_transposed_s) { gemvi_transposed(float(), F(cusparseSgemvi_bufferSize), F(cusparseSgemvi)); }
CASE(gemvi_transposed_d) { gemvi_transposed(double(), F(cusparseDgemvi_bufferSize), F(cusparseDgemvi)); }
CASE(gemvi_transposed_c) { gemvi_transposed(cuComplex(), F(cusparseCgemvi_bufferSize), F(cusparseCgemvi)); }
CASE(gemvi_transposed_z) { gemvi_transposed(cuDoubleComplex(), F(cusparseZgemvi_bufferSize), F(cusparseZgemvi)); }

static auto block_products = [](auto type, auto by_vector, auto masked, auto by_matrix) {
    using T = decltype(type);
    Blocks<T> a(3, 2, 2, 2, BASE<T>);
    Vector<T> x(whole<T>(4, 2, 2)), y(whole<T>(6, 1, 3)), c(whole<T>(6, 2, 4));
    Integers mask{1 + BASE<T>};
    const T alpha = scalar<T>({2, 1}), beta = scalar<T>({-1, 2});
    by_vector(handle(), DIRECTION<T>, PLAIN, 3, 2, a.nnz, &alpha, kind(BASE<T>), BLOCKS(a), 2, x.p, &beta, y.p);
    y.show("y");
    masked(handle(), DIRECTION<T>, PLAIN, 1, 3, 2, a.nnz, &alpha, kind(BASE<T>), a.entries.p, mask.p, a.starts.p, a.starts.p + 1, a.columns.p,
           2, x.p, &beta, y.p);
    y.show("masked");
    by_matrix(handle(), DIRECTION<T>, PLAIN, BASE<T> ? TRANSPOSED : PLAIN, 3, 2, 2, a.nnz, &alpha, kind(BASE<T>), BLOCKS(a), 2, x.p,
              BASE<T> ? 2 : 4, &beta, c.p, 6);
    c.show("c");
};
CASE(block_products_s) { block_products(float(), F(cusparseSbsrmv), F(cusparseSbsrxmv), F(cusparseSbsrmm)); }
CASE(block_products_d) { block_products(double(), F(cusparseDbsrmv), F(cusparseDbsrxmv), F(cusparseDbsrmm)); }
CASE(block_products_c) { block_products(cuComplex(), F(cusparseCbsrmv), F(cusparseCbsrxmv), F(cusparseCbsrmm)); }
CASE(block_products_z) { block_products(cuDoubleComplex(), F(cusparseZbsrmv), F(cusparseZbsrxmv), F(cusparseZbsrmm)); }

// A definite matrix of three blocks by three, each of two rows. `spoilt` is a row that holds only zeros.
template <class T> struct DefiniteBlocks : Csr<T> {
    Vector<T> entries;
    DefiniteBlocks(int spoilt = -1)
        : Csr<T>(thinned({3, 3, 1, [](int, int) { return 1; }}), BASE<T>), entries(Table(4, this->nnz, Kind<T>::parts, [&](int k, int block) {
              const int i = 2 * (this->rows.host[block] - BASE<T>) + (DIRECTION<T> == ACROSS ? k / 2 : k % 2);
              const int j = 2 * (this->columns.host[block] - BASE<T>) + (DIRECTION<T> == ACROSS ? k % 2 : k / 2);
              return i == spoilt ? 0 : hermitian<T>(6, 6)(i, j);
          })) {}
};
template <class Ask, class Info> static void show_pivot(Ask ask, Info info) {
    int position = 77;
    SHOW(ask(handle(), info, &position) == CUSPARSE_STATUS_ZERO_PIVOT), SHOW(position);
}

static auto block_solve_with = [](int spoilt, auto type, auto measure, auto analyse, auto solve) {
    using T = decltype(type);
    DefiniteBlocks<T> a(spoilt);
    Vector<T> x(general<T>(6, 1, 2)), y(6);
    const auto op = Kind<T>::parts == 1 ? PLAIN : TRANSPOSED;
    const auto shape = kind(BASE<T>, BASE<T> ? CUSPARSE_FILL_MODE_UPPER : CUSPARSE_FILL_MODE_LOWER);
    const T alpha = scalar<T>({2, 1});
    bsrsv2Info_t info;
    int size = 0;
    CALL(cusparseCreateBsrsv2Info(&info));
    measure(handle(), DIRECTION<T>, op, 3, a.nnz, shape, BLOCKS(a), 2, info, &size);
    Room work(size);
    analyse(handle(), DIRECTION<T>, op, 3, a.nnz, shape, BLOCKS(a), 2, info, POLICY, work);
    solve(handle(), DIRECTION<T>, op, 3, a.nnz, &alpha, shape, BLOCKS(a), 2, info, x.p, y.p, POLICY, work);
    show_pivot(F(cusparseXbsrsv2_zeroPivot), info);
    if (spoilt < 0)
        y.show("y");
    CALL(cusparseDestroyBsrsv2Info(info));
};
static auto block_solve = [](auto... rest) { block_solve_with(-1, rest...); };
static auto block_solve_singular = [](auto... rest) { block_solve_with(3, rest...); };
CASE(block_solve_s) {
    block_solve(float(), F(cusparseSbsrsv2_bufferSize), F(cusparseSbsrsv2_analysis), F(cusparseSbsrsv2_solve));
}
CASE(block_solve_d) {
    block_solve(double(), F(cusparseDbsrsv2_bufferSize), F(cusparseDbsrsv2_analysis), F(cusparseDbsrsv2_solve));
}
CASE(block_solve_c) {
    block_solve(cuComplex(), F(cusparseCbsrsv2_bufferSize), F(cusparseCbsrsv2_analysis), F(cusparseCbsrsv2_solve));
}
CASE(block_solve_z) {
    block_solve(cuDoubleComplex(), F(cusparseZbsrsv2_bufferSize), F(cusparseZbsrsv2_analysis),
        F(cusparseZbsrsv2_solve));
}
CASE(block_solve_singular_s) {
    block_solve_singular(float(), F(cusparseSbsrsv2_bufferSize), F(cusparseSbsrsv2_analysis), F(cusparseSbsrsv2_solve));
}
CASE(block_solve_singular_d) {
    block_solve_singular(double(), F(cusparseDbsrsv2_bufferSize), F(cusparseDbsrsv2_analysis),
        F(cusparseDbsrsv2_solve));
}

CASE(block_solve_adjoint) {
    DefiniteBlocks<cuComplex> a;
    bsrsv2Info_t info;
    CALL(cusparseCreateBsrsv2Info(&info));
    CALL(cusparseCbsrsv2_analysis(handle(), DOWN, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, 3, a.nnz, kind(0), a.entries.p, a.starts.p,
                                  a.columns.p, 2, info, POLICY, Room(1 << 20)));
}

static auto block_solve_many = [](auto type, auto measure, auto analyse, auto solve) {
    using T = decltype(type);
    DefiniteBlocks<T> a;
    Vector<T> b(general<T>(6, 2, 2)), x(12);
    const auto op = Kind<T>::parts == 1 ? PLAIN : TRANSPOSED, sides = BASE<T> ? TRANSPOSED : PLAIN;
    const auto shape = kind(BASE<T>, CUSPARSE_FILL_MODE_LOWER, BASE<T> ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT);
    const T alpha = scalar<T>({2, 1});
    bsrsm2Info_t info;
    int size = 0, ld = sides == PLAIN ? 6 : 2;
    CALL(cusparseCreateBsrsm2Info(&info));
    measure(handle(), DIRECTION<T>, op, sides, 3, 2, a.nnz, shape, BLOCKS(a), 2, info, &size);
    Room work(size);
    analyse(handle(), DIRECTION<T>, op, sides, 3, 2, a.nnz, shape, BLOCKS(a), 2, info, POLICY, work);
    solve(handle(), DIRECTION<T>, op, sides, 3, 2, a.nnz, &alpha, shape, BLOCKS(a), 2, info, b.p, ld, x.p, ld, POLICY, work);
    show_pivot(F(cusparseXbsrsm2_zeroPivot), info), x.show("x");
    CALL(cusparseDestroyBsrsm2Info(info));
};
CASE(block_solve_many_s) {
    block_solve_many(float(), F(cusparseSbsrsm2_bufferSize), F(cusparseSbsrsm2_analysis), F(cusparseSbsrsm2_solve));
}
CASE(block_solve_many_d) {
    block_solve_many(double(), F(cusparseDbsrsm2_bufferSize), F(cusparseDbsrsm2_analysis), F(cusparseDbsrsm2_solve));
}
CASE(block_solve_many_c) {
    block_solve_many(cuComplex(), F(cusparseCbsrsm2_bufferSize), F(cusparseCbsrsm2_analysis), F(cusparseCbsrsm2_solve));
}
CASE(block_solve_many_z) {
    block_solve_many(cuDoubleComplex(), F(cusparseZbsrsm2_bufferSize), F(cusparseZbsrsm2_analysis),
        F(cusparseZbsrsm2_solve));
}

enum Flaw { SOUND, ZERO, MISSING, NEGATIVE };
template <class T, class Info, class Pivot, class Measure, class Analyse, class Factor>
static void incomplete(Flaw flaw, bool is_shown, Info info, Pivot pivot, Measure measure, Analyse analyse, Factor factor) {
    const Table table = thinned(hermitian<T>(5, 6));
    Csr<T> a(Table(5, 5, table.parts, [&](int i, int j) { return flaw == MISSING && i == 2 && j == 2 ? 0 : table(i, j); }), BASE<T>);
    if (flaw == ZERO || flaw == NEGATIVE)
        a.values.host[0] = scalar<T>(flaw == ZERO ? 0 : -4), a.values.store();
    int size = 0;
    measure(handle(), 5, a.nnz, kind(BASE<T>), ARRAYS(a), info, &size);
    Room work(size);
    analyse(handle(), 5, a.nnz, kind(BASE<T>), ARRAYS(a), info, POLICY, work);
    show_pivot(pivot, info);
    if (flaw == MISSING)
        return;
    factor(handle(), 5, a.nnz, kind(BASE<T>), ARRAYS(a), info, POLICY, work);
    show_pivot(pivot, info);
    if (is_shown)
        a.values.show("factors");
}
static auto ilu_with = [](Flaw flaw, bool is_boosted, auto type, auto boost, auto... calls) {
    using T = decltype(type);
    csrilu02Info_t info;
    double tolerance = 1e-3;
    T value = scalar<T>(0.5);
    CALL(cusparseCreateCsrilu02Info(&info));
    boost(handle(), info, is_boosted, is_boosted ? &tolerance : nullptr, is_boosted ? &value : nullptr);
    incomplete<T>(flaw, flaw == SOUND || is_boosted, info, F(cusparseXcsrilu02_zeroPivot), calls...);
    CALL(cusparseDestroyCsrilu02Info(info));
};
static auto ilu = [](auto... rest) { ilu_with(SOUND, false, rest...); };
static auto ilu_boosted = [](auto... rest) { ilu_with(ZERO, true, rest...); };
static auto ilu_singular = [](auto... rest) { ilu_with(ZERO, false, rest...), ilu_with(MISSING, false, rest...); };
CASE(ilu_s) {
    ilu(float(), F(cusparseScsrilu02_numericBoost), F(cusparseScsrilu02_bufferSize), F(cusparseScsrilu02_analysis),
        F(cusparseScsrilu02));
}
CASE(ilu_d) {
    ilu(double(), F(cusparseDcsrilu02_numericBoost), F(cusparseDcsrilu02_bufferSize), F(cusparseDcsrilu02_analysis),
        F(cusparseDcsrilu02));
}
CASE(ilu_c) {
    ilu(cuComplex(), F(cusparseCcsrilu02_numericBoost), F(cusparseCcsrilu02_bufferSize), F(cusparseCcsrilu02_analysis),
        F(cusparseCcsrilu02));
}
CASE(ilu_z) {
    ilu(cuDoubleComplex(), F(cusparseZcsrilu02_numericBoost), F(cusparseZcsrilu02_bufferSize),
        F(cusparseZcsrilu02_analysis), F(cusparseZcsrilu02));
}
CASE(ilu_boosted_s) {
    ilu_boosted(float(), F(cusparseScsrilu02_numericBoost), F(cusparseScsrilu02_bufferSize),
        F(cusparseScsrilu02_analysis), F(cusparseScsrilu02));
}
CASE(ilu_boosted_z) {
    ilu_boosted(cuDoubleComplex(), F(cusparseZcsrilu02_numericBoost), F(cusparseZcsrilu02_bufferSize),
        F(cusparseZcsrilu02_analysis), F(cusparseZcsrilu02));
}
CASE(ilu_singular_s) {
    ilu_singular(float(), F(cusparseScsrilu02_numericBoost), F(cusparseScsrilu02_bufferSize),
        F(cusparseScsrilu02_analysis), F(cusparseScsrilu02));
}
CASE(ilu_singular_d) {
    ilu_singular(double(), F(cusparseDcsrilu02_numericBoost), F(cusparseDcsrilu02_bufferSize),
        F(cusparseDcsrilu02_analysis), F(cusparseDcsrilu02));
}

static auto ic_with = [](Flaw flaw, auto type, auto... calls) {
    csric02Info_t info;
    CALL(cusparseCreateCsric02Info(&info));
    incomplete<decltype(type)>(flaw, flaw == SOUND, info, F(cusparseXcsric02_zeroPivot), calls...);
    CALL(cusparseDestroyCsric02Info(info));
};
static auto ic = [](auto... rest) { ic_with(SOUND, rest...); };
static auto ic_singular = [](auto... rest) { ic_with(ZERO, rest...), ic_with(MISSING, rest...); };
static auto ic_not_definite = [](auto... rest) { ic_with(NEGATIVE, rest...); };
CASE(ic_s) { ic(float(), F(cusparseScsric02_bufferSize), F(cusparseScsric02_analysis), F(cusparseScsric02)); }
CASE(ic_d) { ic(double(), F(cusparseDcsric02_bufferSize), F(cusparseDcsric02_analysis), F(cusparseDcsric02)); }
CASE(ic_c) { ic(cuComplex(), F(cusparseCcsric02_bufferSize), F(cusparseCcsric02_analysis), F(cusparseCcsric02)); }
CASE(ic_z) { ic(cuDoubleComplex(), F(cusparseZcsric02_bufferSize), F(cusparseZcsric02_analysis), F(cusparseZcsric02)); }
CASE(ic_singular_d) {
    ic_singular(double(), F(cusparseDcsric02_bufferSize), F(cusparseDcsric02_analysis), F(cusparseDcsric02));
}
CASE(ic_not_definite_d) {
    ic_not_definite(double(), F(cusparseDcsric02_bufferSize), F(cusparseDcsric02_analysis), F(cusparseDcsric02));
}

template <class T, class Info, class Pivot, class Measure, class Analyse, class Factor>
static void incomplete_blocks(Info info, Pivot pivot, Measure measure, Analyse analyse, Factor factor) {
    DefiniteBlocks<T> a;
    int size = 0;
    measure(handle(), DIRECTION<T>, 3, a.nnz, kind(BASE<T>), BLOCKS(a), 2, info, &size);
    Room work(size);
    analyse(handle(), DIRECTION<T>, 3, a.nnz, kind(BASE<T>), BLOCKS(a), 2, info, POLICY, work);
    factor(handle(), DIRECTION<T>, 3, a.nnz, kind(BASE<T>), BLOCKS(a), 2, info, POLICY, work);
    show_pivot(pivot, info), a.entries.show("factors");
}
static auto block_ilu = [](auto type, auto boost, auto... calls) {
    bsrilu02Info_t info;
    double tolerance = 1e-3;
    auto value = scalar<decltype(type)>(0.5);
    CALL(cusparseCreateBsrilu02Info(&info));
    boost(handle(), info, 1, &tolerance, &value);
    incomplete_blocks<decltype(type)>(info, F(cusparseXbsrilu02_zeroPivot), calls...);
    CALL(cusparseDestroyBsrilu02Info(info));
};
CASE(block_ilu_s) {
    block_ilu(float(), F(cusparseSbsrilu02_numericBoost), F(cusparseSbsrilu02_bufferSize),
        F(cusparseSbsrilu02_analysis), F(cusparseSbsrilu02));
}
CASE(block_ilu_d) {
    block_ilu(double(), F(cusparseDbsrilu02_numericBoost), F(cusparseDbsrilu02_bufferSize),
        F(cusparseDbsrilu02_analysis), F(cusparseDbsrilu02));
}
CASE(block_ilu_c) {
    block_ilu(cuComplex(), F(cusparseCbsrilu02_numericBoost), F(cusparseCbsrilu02_bufferSize),
        F(cusparseCbsrilu02_analysis), F(cusparseCbsrilu02));
}
CASE(block_ilu_z) {
    block_ilu(cuDoubleComplex(), F(cusparseZbsrilu02_numericBoost), F(cusparseZbsrilu02_bufferSize),
        F(cusparseZbsrilu02_analysis), F(cusparseZbsrilu02));
}
static auto block_ic = [](auto type, auto... calls) {
    bsric02Info_t info;
    CALL(cusparseCreateBsric02Info(&info));
    incomplete_blocks<decltype(type)>(info, F(cusparseXbsric02_zeroPivot), calls...);
    CALL(cusparseDestroyBsric02Info(info));
};
CASE(block_ic_s) {
    block_ic(float(), F(cusparseSbsric02_bufferSize), F(cusparseSbsric02_analysis), F(cusparseSbsric02));
}
CASE(block_ic_d) {
    block_ic(double(), F(cusparseDbsric02_bufferSize), F(cusparseDbsric02_analysis), F(cusparseDbsric02));
}
CASE(block_ic_c) {
    block_ic(cuComplex(), F(cusparseCbsric02_bufferSize), F(cusparseCbsric02_analysis), F(cusparseCbsric02));
}
CASE(block_ic_z) {
    block_ic(cuDoubleComplex(), F(cusparseZbsric02_bufferSize), F(cusparseZbsric02_analysis), F(cusparseZbsric02));
}

// One diagonal of `count` banded matrices of five rows, which is 0 outside them.
template <class T> static Table band(int offset, int count, double shift = 6) {
    const Table a = general<T>(5, count, 4 + offset);
    return {5, count, a.parts, [&](int i, int j) { return i + offset < 0 || i + offset > 4 ? 0 : a(i, j) + (offset ? 0 : shift); }};
}
static auto tridiagonal_with = [](double shift, auto type, auto measure, auto solve) {
    using T = decltype(type);
    Vector<T> below(band<T>(-1, 1)), diagonal(band<T>(0, 1, shift)), above(band<T>(1, 1));
    Matrix<T> b(general<T>(5, 2, 2));
    size_t size = 0;
    if (shift == 0)
        diagonal.host[0] = scalar<T>(0), diagonal.store();
    measure(handle(), 5, 2, below.p, diagonal.p, above.p, b.p, b.ld, &size);
    solve(handle(), 5, 2, below.p, diagonal.p, above.p, b.p, b.ld, Room(size));
    b.show("solution");
};
static auto tridiagonal = [](auto... rest) { tridiagonal_with(0, rest...); };
static auto tridiagonal_without_pivots = [](auto... rest) { tridiagonal_with(6, rest...); };
CASE(tridiagonal_s) { tridiagonal(float(), F(cusparseSgtsv2_bufferSizeExt), F(cusparseSgtsv2)); }
CASE(tridiagonal_d) { tridiagonal(double(), F(cusparseDgtsv2_bufferSizeExt), F(cusparseDgtsv2)); }
CASE(tridiagonal_c) { tridiagonal(cuComplex(), F(cusparseCgtsv2_bufferSizeExt), F(cusparseCgtsv2)); }
CASE(tridiagonal_z) { tridiagonal(cuDoubleComplex(), F(cusparseZgtsv2_bufferSizeExt), F(cusparseZgtsv2)); }
CASE(tridiagonal_without_pivots_s) {
    tridiagonal_without_pivots(float(), F(cusparseSgtsv2_nopivot_bufferSizeExt), F(cusparseSgtsv2_nopivot));
}
CASE(tridiagonal_without_pivots_d) {
    tridiagonal_without_pivots(double(), F(cusparseDgtsv2_nopivot_bufferSizeExt), F(cusparseDgtsv2_nopivot));
}
CASE(tridiagonal_without_pivots_c) {
    tridiagonal_without_pivots(cuComplex(), F(cusparseCgtsv2_nopivot_bufferSizeExt), F(cusparseCgtsv2_nopivot));
}
CASE(tridiagonal_without_pivots_z) {
    tridiagonal_without_pivots(cuDoubleComplex(), F(cusparseZgtsv2_nopivot_bufferSizeExt), F(cusparseZgtsv2_nopivot));
}

static auto tridiagonal_strided = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Matrix<T> below(band<T>(-1, 2)), diagonal(band<T>(0, 2)), above(band<T>(1, 2)), x(general<T>(5, 2, 2));
    size_t size = 0;
    measure(handle(), 5, below.p, diagonal.p, above.p, x.p, 2, x.ld, &size);
    solve(handle(), 5, below.p, diagonal.p, above.p, x.p, 2, x.ld, Room(size));
    x.show("solutions");
};
CASE(tridiagonal_strided_s) {
    tridiagonal_strided(float(), F(cusparseSgtsv2StridedBatch_bufferSizeExt), F(cusparseSgtsv2StridedBatch));
}
CASE(tridiagonal_strided_d) {
    tridiagonal_strided(double(), F(cusparseDgtsv2StridedBatch_bufferSizeExt), F(cusparseDgtsv2StridedBatch));
}
CASE(tridiagonal_strided_c) {
    tridiagonal_strided(cuComplex(), F(cusparseCgtsv2StridedBatch_bufferSizeExt), F(cusparseCgtsv2StridedBatch));
}
CASE(tridiagonal_strided_z) {
    tridiagonal_strided(cuDoubleComplex(), F(cusparseZgtsv2StridedBatch_bufferSizeExt), F(cusparseZgtsv2StridedBatch));
}

// Thomas's algorithm is number 0, and the other two cope with a zero on the diagonal.
static auto tridiagonal_interleaved = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    for (int algorithm : {0, 1, 2}) {
        Vector<T> below(transposed(band<T>(-1, 2))), diagonal(transposed(band<T>(0, 2))), above(transposed(band<T>(1, 2)));
        Vector<T> x(general<T>(2, 5, 2));
        size_t size = 0;
        if (algorithm)
            diagonal.host[0] = scalar<T>(0), diagonal.store();
        measure(handle(), algorithm, 5, below.p, diagonal.p, above.p, x.p, 2, &size);
        solve(handle(), algorithm, 5, below.p, diagonal.p, above.p, x.p, 2, Room(size));
        x.show("solutions");
    }
};
CASE(tridiagonal_interleaved_s) {
    tridiagonal_interleaved(float(), F(cusparseSgtsvInterleavedBatch_bufferSizeExt), F(cusparseSgtsvInterleavedBatch));
}
CASE(tridiagonal_interleaved_d) {
    tridiagonal_interleaved(double(), F(cusparseDgtsvInterleavedBatch_bufferSizeExt), F(cusparseDgtsvInterleavedBatch));
}
CASE(tridiagonal_interleaved_c) {
    tridiagonal_interleaved(cuComplex(), F(cusparseCgtsvInterleavedBatch_bufferSizeExt),
        F(cusparseCgtsvInterleavedBatch));
}
CASE(tridiagonal_interleaved_z) {
    tridiagonal_interleaved(cuDoubleComplex(), F(cusparseZgtsvInterleavedBatch_bufferSizeExt),
        F(cusparseZgtsvInterleavedBatch));
}

static auto pentadiagonal = [](auto type, auto measure, auto solve) {
    using T = decltype(type);
    Vector<T> a(transposed(band<T>(-2, 2))), b(transposed(band<T>(-1, 2))), c(transposed(band<T>(0, 2))), d(transposed(band<T>(1, 2)));
    Vector<T> e(transposed(band<T>(2, 2))), x(general<T>(2, 5, 2));
    size_t size = 0;
    measure(handle(), 0, 5, a.p, b.p, c.p, d.p, e.p, x.p, 2, &size);
    solve(handle(), 0, 5, a.p, b.p, c.p, d.p, e.p, x.p, 2, Room(size));
    x.show("solutions");
};
CASE(pentadiagonal_s) {
    pentadiagonal(float(), F(cusparseSgpsvInterleavedBatch_bufferSizeExt), F(cusparseSgpsvInterleavedBatch));
}
CASE(pentadiagonal_d) {
    pentadiagonal(double(), F(cusparseDgpsvInterleavedBatch_bufferSizeExt), F(cusparseDgpsvInterleavedBatch));
}
CASE(pentadiagonal_c) {
    pentadiagonal(cuComplex(), F(cusparseCgpsvInterleavedBatch_bufferSizeExt), F(cusparseCgpsvInterleavedBatch));
}
CASE(pentadiagonal_z) {
    pentadiagonal(cuDoubleComplex(), F(cusparseZgpsvInterleavedBatch_bufferSizeExt), F(cusparseZgpsvInterleavedBatch));
}

// A colouring is not unique, so this shows whether it is one.
static auto colours = [](auto type, auto paint) {
    using T = decltype(type);
    Csr<T> a(thinned(hermitian<T>(6, 6)), BASE<T>);
    Integers colour(6), order(6);
    cusparseColorInfo_t info;
    const Real<T> fraction = 1;
    int count = 0, faults = 0;
    CALL(cusparseCreateColorInfo(&info));
    paint(handle(), 6, a.nnz, kind(BASE<T>), ARRAYS(a), &fraction, &count, colour.p, order.p, info);
    colour.fetch(), order.fetch();
    for (int k = 0; k < a.nnz; k++)
        faults += a.rows.host[k] != a.columns.host[k] && colour.host[a.rows.host[k] - BASE<T>] == colour.host[a.columns.host[k] - BASE<T>];
    std::sort(order.host.begin(), order.host.end());
    SHOW(faults), SHOW(count > 1), order.show("order", false);
    CALL(cusparseDestroyColorInfo(info));
};
CASE(colours_s) { colours(float(), F(cusparseScsrcolor)); }
CASE(colours_d) { colours(double(), F(cusparseDcsrcolor)); }
CASE(colours_c) { colours(cuComplex(), F(cusparseCcsrcolor)); }
CASE(colours_z) { colours(cuDoubleComplex(), F(cusparseZcsrcolor)); }
