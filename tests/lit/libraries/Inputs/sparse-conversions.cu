// cuSPARSE's conversions, sorts and sums.
#include "probe.h"
#include "matrices.h"
#include "sparse.h"
#include "sparse-legacy.h"

template <class T> static Table table(int seed = 1) { return thinned(whole<T>(5, 4, seed)); }

// Room for a result. `report` shows as much of it as the starts say.
template <class T> struct Result {
    Integers starts, columns = Integers(40);
    Vector<T> values = Vector<T>(60);
    int nnz = 77;
    explicit Result(int rows) : starts(rows + 1) {}
    void report(int each = 1) {
        starts.show("starts");
        const int count = std::clamp(starts.host.back() - starts.host[0], 0, 40);
        columns.fetch().table(count).show("columns", 0), values.fetch().table(std::min(count * each, 60)).show("values", Kind<T>::tolerance);
    }
};

CASE(rows_and_starts) {
    for (auto base : {CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE}) {
        Csr<float> a(table<float>(), base);
        Integers starts(7), rows(a.nnz);
        CALL(cusparseXcoo2csr(handle(), a.rows.p, a.nnz, 6, starts.p, base)), starts.show("starts");
        CALL(cusparseXcsr2coo(handle(), a.starts.p, a.nnz, 5, rows.p, base)), rows.show("rows");
    }
}

CASE(sort_coordinates) {
    for (auto sort : {F(cusparseXcoosortByRow), F(cusparseXcoosortByColumn)}) {
        Integers rows{2, 0, 1, 0, 2, 1}, columns{1, 2, 0, 1, 0, 2}, order(6);
        size_t size = 0;
        CALL(cusparseXcoosort_bufferSizeExt(handle(), 3, 3, 6, rows.p, columns.p, &size));
        CALL(cusparseCreateIdentityPermutation(handle(), 6, order.p));
        sort(handle(), 3, 3, 6, rows.p, columns.p, order.p, Room(size));
        rows.show("rows"), columns.show("columns"), order.show("order");
    }
}
// Counted from 1, the last index is a power of two.
CASE(sort_coordinates_from_one) {
    Integers rows{4, 1, 3, 2}, columns{1, 4, 2, 3}, order{10, 11, 12, 13};
    size_t size = 0;
    CALL(cusparseXcoosort_bufferSizeExt(handle(), 4, 4, 4, rows.p, columns.p, &size));
    CALL(cusparseXcoosortByRow(handle(), 4, 4, 4, rows.p, columns.p, order.p, Room(size)));
    rows.show("rows"), columns.show("columns"), order.show("order");
}
template <class Measure, class Sort> static void sort_lines(int base, Measure measure, Sort sort) {
    Integers starts{base, 3 + base, 3 + base, 5 + base}, columns{2 + base, base, 1 + base, 2 + base, 1 + base}, order{10, 11, 12, 13, 14};
    size_t size = 0;
    measure(handle(), 3, 3, 5, starts.p, columns.p, &size);
    sort(handle(), 3, 3, 5, kind(base), starts.p, columns.p, order.p, Room(size));
    columns.show("columns"), order.show("order");
}
CASE(sort_rows) { sort_lines(1, F(cusparseXcsrsort_bufferSizeExt), F(cusparseXcsrsort)); }
CASE(sort_columns) { sort_lines(0, F(cusparseXcscsort_bufferSizeExt), F(cusparseXcscsort)); }

static auto sort_and_unsort = [](auto type, auto measure, auto sort, auto unsort) {
    using T = decltype(type);
    Integers starts{0, 3, 3, 5}, columns{2, 0, 1, 2, 1};
    Vector<T> values(general<T>(5, 1));
    csru2csrInfo_t info;
    size_t size = 0;
    CALL(cusparseCreateCsru2csrInfo(&info));
    measure(handle(), 3, 3, 5, values.p, starts.p, columns.p, info, &size);
    Room work(size);
    sort(handle(), 3, 3, 5, kind(0), values.p, starts.p, columns.p, info, work), columns.show("columns"), values.show("values");
    unsort(handle(), 3, 3, 5, kind(0), values.p, starts.p, columns.p, info, work), columns.show("columns"), values.show("values");
    CALL(cusparseDestroyCsru2csrInfo(info));
};
CASE(sort_and_unsort_s) {
    sort_and_unsort(float(), F(cusparseScsru2csr_bufferSizeExt), F(cusparseScsru2csr), F(cusparseScsr2csru));
}
CASE(sort_and_unsort_d) {
    sort_and_unsort(double(), F(cusparseDcsru2csr_bufferSizeExt), F(cusparseDcsru2csr), F(cusparseDcsr2csru));
}
CASE(sort_and_unsort_c) {
    sort_and_unsort(cuComplex(), F(cusparseCcsru2csr_bufferSizeExt), F(cusparseCcsru2csr), F(cusparseCcsr2csru));
}
CASE(sort_and_unsort_z) {
    sort_and_unsort(cuDoubleComplex(), F(cusparseZcsru2csr_bufferSizeExt), F(cusparseZcsru2csr), F(cusparseZcsr2csru));
}

template <class T> static void transpose(cusparseAction_t action, int from, const Table &from_table = table<T>()) {
    Csr<T> a(from_table, from);
    Result<T> b(4);
    const auto base = (cusparseIndexBase_t)from;
    size_t size = 0;
    CALL(cusparseCsr2cscEx2_bufferSize(handle(), 5, 4, a.nnz, ARRAYS(a), ARRAYS(b), Kind<T>::type, action, base, CUSPARSE_CSR2CSC_ALG1, &size));
    CALL(cusparseCsr2cscEx2(handle(), 5, 4, a.nnz, ARRAYS(a), ARRAYS(b), Kind<T>::type, action, base, CUSPARSE_CSR2CSC_ALG_DEFAULT, Room(size)));
    b.report();
}
CASE(transpose) { transpose<float>(CUSPARSE_ACTION_NUMERIC, 0), transpose<cuDoubleComplex>(CUSPARSE_ACTION_NUMERIC, 1); }
CASE(transpose_pattern) { transpose<double>(CUSPARSE_ACTION_SYMBOLIC, 1); }
CASE(transpose_bytes) { transpose<int8_t>(CUSPARSE_ACTION_NUMERIC, 0); }
CASE(transpose_halves) { transpose<__half>(CUSPARSE_ACTION_NUMERIC, 0), transpose<__nv_bfloat16>(CUSPARSE_ACTION_NUMERIC, 1); }
CASE(transpose_nothing) { transpose<float>(CUSPARSE_ACTION_NUMERIC, 1, {5, 4, 1, [](int, int) { return 0; }}); }

static auto count_entries = [](auto type, auto count) {
    using T = decltype(type);
    Matrix<T> a(table<T>());
    Integers each(5);
    int total = 77;
    count(handle(), DIRECTION<T>, 5, 4, kind(0), a.p, a.ld, each.p, &total);
    SHOW(total), each.show("each");
};
CASE(count_entries_s) { count_entries(float(), F(cusparseSnnz)); }
CASE(count_entries_d) { count_entries(double(), F(cusparseDnnz)); }
CASE(count_entries_c) { count_entries(cuComplex(), F(cusparseCnnz)); }
CASE(count_entries_z) { count_entries(cuDoubleComplex(), F(cusparseZnnz)); }

static auto compress = [](auto type, auto count, auto keep) {
    using T = decltype(type);
    Csr<T> a(table<T>(), BASE<T>);
    Result<T> c(5);
    Integers each(5);
    count(handle(), 5, kind(BASE<T>), a.values.p, a.starts.p, each.p, &c.nnz, scalar<T>(2));
    SHOW(c.nnz), each.show("each");
    keep(handle(), 5, 4, kind(BASE<T>), a.values.p, a.columns.p, a.starts.p, a.nnz, each.p, c.values.p, c.columns.p, c.starts.p, scalar<T>(2));
    c.report();
};
CASE(compress_s) { compress(float(), F(cusparseSnnz_compress), F(cusparseScsr2csr_compress)); }
CASE(compress_d) { compress(double(), F(cusparseDnnz_compress), F(cusparseDcsr2csr_compress)); }
CASE(compress_c) { compress(cuComplex(), F(cusparseCnnz_compress), F(cusparseCcsr2csr_compress)); }
CASE(compress_z) { compress(cuDoubleComplex(), F(cusparseZnnz_compress), F(cusparseZcsr2csr_compress)); }

static auto sum = [](auto type, auto measure, auto add) {
    using T = decltype(type);
    Csr<T> a(table<T>(), BASE<T>), b(triangle(whole<T>(5, 4, 2), true, 0), BASE<T>);
    Result<T> c(5);
    const T alpha = scalar<T>({2, 1}), beta = scalar<T>(BASE<T> ? 0 : -1);
    const auto shape = kind(BASE<T>);
    size_t size = 0;
    measure(handle(), 5, 4, &alpha, shape, a.nnz, ARRAYS(a), &beta, shape, b.nnz, ARRAYS(b), shape, nullptr, c.starts.p, nullptr, &size);
    Room work(size);
    CALL(cusparseXcsrgeam2Nnz(handle(), 5, 4, shape, a.nnz, PATTERN(a, true), shape, b.nnz, PATTERN(b, true), shape, c.starts.p, &c.nnz, work));
    add(handle(), 5, 4, &alpha, shape, a.nnz, ARRAYS(a), &beta, shape, b.nnz, ARRAYS(b), shape, ARRAYS(c), work);
    SHOW(c.nnz), c.report();
};
CASE(sum_s) { sum(float(), F(cusparseScsrgeam2_bufferSizeExt), F(cusparseScsrgeam2)); }
CASE(sum_d) { sum(double(), F(cusparseDcsrgeam2_bufferSizeExt), F(cusparseDcsrgeam2)); }
CASE(sum_c) { sum(cuComplex(), F(cusparseCcsrgeam2_bufferSizeExt), F(cusparseCcsrgeam2)); }
CASE(sum_z) { sum(cuDoubleComplex(), F(cusparseZcsrgeam2_bufferSizeExt), F(cusparseZcsrgeam2)); }

// The last row of blocks is half empty, and the two sides count from different numbers.
static auto square_blocks = [](auto type, auto pack, auto unpack) {
    using T = decltype(type);
    Csr<T> a(table<T>(), BASE<T>);
    Result<T> b(3), c(6);
    CALL(cusparseXcsr2bsrNnz(handle(), DIRECTION<T>, 5, 4, kind(BASE<T>), PATTERN(a, true), 2, kind(1), b.starts.p, &b.nnz));
    pack(handle(), DIRECTION<T>, 5, 4, kind(BASE<T>), ARRAYS(a), 2, kind(1), ARRAYS(b));
    SHOW(b.nnz), b.report(4);
    unpack(handle(), DIRECTION<T>, 3, 2, kind(1), ARRAYS(b), 2, kind(0), ARRAYS(c));
    c.report();
};
CASE(square_blocks_s) { square_blocks(float(), F(cusparseScsr2bsr), F(cusparseSbsr2csr)); }
CASE(square_blocks_d) { square_blocks(double(), F(cusparseDcsr2bsr), F(cusparseDbsr2csr)); }
CASE(square_blocks_c) { square_blocks(cuComplex(), F(cusparseCcsr2bsr), F(cusparseCbsr2csr)); }
CASE(square_blocks_z) { square_blocks(cuDoubleComplex(), F(cusparseZcsr2bsr), F(cusparseZbsr2csr)); }

static auto reshape = [](auto type, auto measure, auto convert, auto unpack) {
    using T = decltype(type);
    Blocks<T> a(3, 2, 1, 2, BASE<T>);
    Result<T> b(2), c(3);
    int size = 0;
    measure(handle(), DIRECTION<T>, 3, 2, a.nnz, kind(BASE<T>), BLOCKS(a), 1, 2, 2, 3, &size);
    Room work(size);
    CALL(cusparseXgebsr2gebsrNnz(handle(), DIRECTION<T>, 3, 2, a.nnz, kind(BASE<T>), PATTERN(a, true), 1, 2, kind(0), b.starts.p, 2, 3, &b.nnz, work));
    convert(handle(), DIRECTION<T>, 3, 2, a.nnz, kind(BASE<T>), BLOCKS(a), 1, 2, kind(0), ARRAYS(b), 2, 3, work);
    SHOW(b.nnz), b.report(6);
    unpack(handle(), DIRECTION<T>, 3, 2, kind(BASE<T>), BLOCKS(a), 1, 2, kind(1), ARRAYS(c));
    c.report();
};
CASE(reshape_s) {
    reshape(float(), F(cusparseSgebsr2gebsr_bufferSize), F(cusparseSgebsr2gebsr), F(cusparseSgebsr2csr));
}
CASE(reshape_d) {
    reshape(double(), F(cusparseDgebsr2gebsr_bufferSize), F(cusparseDgebsr2gebsr), F(cusparseDgebsr2csr));
}
CASE(reshape_c) {
    reshape(cuComplex(), F(cusparseCgebsr2gebsr_bufferSize), F(cusparseCgebsr2gebsr), F(cusparseCgebsr2csr));
}
CASE(reshape_z) {
    reshape(cuDoubleComplex(), F(cusparseZgebsr2gebsr_bufferSize), F(cusparseZgebsr2gebsr), F(cusparseZgebsr2csr));
}

// The sizes are those of the two workspaces.
template <class T, class Pack, class Turn> static void oblong_blocks(int size, int turn_size, Pack pack, Turn turn) {
    Csr<T> a(table<T>(), BASE<T>);
    Result<T> b(2), c(2);
    Room work(std::max(size, turn_size));
    CALL(cusparseXcsr2gebsrNnz(handle(), DIRECTION<T>, 5, 4, kind(BASE<T>), PATTERN(a, true), kind(1), b.starts.p, 3, 2, &b.nnz, work));
    pack(handle(), DIRECTION<T>, 5, 4, kind(BASE<T>), ARRAYS(a), kind(1), ARRAYS(b), 3, 2, work);
    SHOW(b.nnz), b.report(6);
    turn(handle(), 2, 2, b.nnz, ARRAYS(b), 3, 2, c.values.p, c.columns.p, c.starts.p, CUSPARSE_ACTION_NUMERIC, CUSPARSE_INDEX_BASE_ONE, work);
    c.report(6);
}
CASE(oblong_blocks_s) {
    Csr<float> a(table<float>());
    int sizes[2];
    CALL(cusparseScsr2gebsr_bufferSize(handle(), ACROSS, 5, 4, kind(0), a.values.p, a.starts.p, a.columns.p, 3, 2, sizes));
    CALL(cusparseSgebsr2gebsc_bufferSize(handle(), 2, 2, 4, a.values.p, a.starts.p, a.columns.p, 3, 2, sizes + 1));
    oblong_blocks<float>(sizes[0], sizes[1], F(cusparseScsr2gebsr), F(cusparseSgebsr2gebsc));
}
CASE(oblong_blocks_d) {
    Csr<double> a(table<double>());
    int sizes[2];
    CALL(cusparseDcsr2gebsr_bufferSize(handle(), ACROSS, 5, 4, kind(0), a.values.p, a.starts.p, a.columns.p, 3, 2, sizes));
    CALL(cusparseDgebsr2gebsc_bufferSize(handle(), 2, 2, 4, a.values.p, a.starts.p, a.columns.p, 3, 2, sizes + 1));
    oblong_blocks<double>(sizes[0], sizes[1], F(cusparseDcsr2gebsr), F(cusparseDgebsr2gebsc));
}
CASE(oblong_blocks_c) {
    Csr<cuComplex> a(table<cuComplex>());
    int sizes[2];
    CALL(cusparseCcsr2gebsr_bufferSize(handle(), ACROSS, 5, 4, kind(0), a.values.p, a.starts.p, a.columns.p, 3, 2, sizes));
    CALL(cusparseCgebsr2gebsc_bufferSize(handle(), 2, 2, 4, a.values.p, a.starts.p, a.columns.p, 3, 2, sizes + 1));
    oblong_blocks<cuComplex>(sizes[0], sizes[1], F(cusparseCcsr2gebsr), F(cusparseCgebsr2gebsc));
}
CASE(oblong_blocks_z) {
    Csr<cuDoubleComplex> a(table<cuDoubleComplex>());
    int sizes[2];
    CALL(cusparseZcsr2gebsr_bufferSize(handle(), ACROSS, 5, 4, kind(0), a.values.p, a.starts.p, a.columns.p, 3, 2, sizes));
    CALL(cusparseZgebsr2gebsc_bufferSize(handle(), 2, 2, 4, a.values.p, a.starts.p, a.columns.p, 3, 2, sizes + 1));
    oblong_blocks<cuDoubleComplex>(sizes[0], sizes[1], F(cusparseZcsr2gebsr), F(cusparseZgebsr2gebsc));
}

static auto prune_dense = [](auto type, auto measure, auto count, auto prune) {
    using T = decltype(type);
    Matrix<T> a(whole<T>(5, 4));
    Result<T> c(5);
    const T threshold = 2;
    size_t size = 0;
    measure(handle(), 5, 4, a.p, a.ld, &threshold, kind(BASE<T>), nullptr, c.starts.p, nullptr, &size);
    Room work(size);
    count(handle(), 5, 4, a.p, a.ld, &threshold, kind(BASE<T>), c.starts.p, &c.nnz, work);
    prune(handle(), 5, 4, a.p, a.ld, &threshold, kind(BASE<T>), ARRAYS(c), work);
    SHOW(c.nnz), c.report();
};
CASE(prune_dense_s) {
    prune_dense(float(), F(cusparseSpruneDense2csr_bufferSizeExt), F(cusparseSpruneDense2csrNnz),
        F(cusparseSpruneDense2csr));
}
CASE(prune_dense_d) {
    prune_dense(double(), F(cusparseDpruneDense2csr_bufferSizeExt), F(cusparseDpruneDense2csrNnz),
        F(cusparseDpruneDense2csr));
}

static auto prune_sparse = [](auto type, auto measure, auto count, auto prune) {
    using T = decltype(type);
    Csr<T> a(table<T>(), BASE<T>);
    Result<T> c(5);
    const T threshold = 2;
    size_t size = 0;
    measure(handle(), 5, 4, a.nnz, kind(BASE<T>), ARRAYS(a), &threshold, kind(1), nullptr, c.starts.p, nullptr, &size);
    Room work(size);
    count(handle(), 5, 4, a.nnz, kind(BASE<T>), ARRAYS(a), &threshold, kind(1), c.starts.p, &c.nnz, work);
    prune(handle(), 5, 4, a.nnz, kind(BASE<T>), ARRAYS(a), &threshold, kind(1), ARRAYS(c), work);
    SHOW(c.nnz), c.report();
};
CASE(prune_sparse_s) {
    prune_sparse(float(), F(cusparseSpruneCsr2csr_bufferSizeExt), F(cusparseSpruneCsr2csrNnz),
        F(cusparseSpruneCsr2csr));
}
CASE(prune_sparse_d) {
    prune_sparse(double(), F(cusparseDpruneCsr2csr_bufferSizeExt), F(cusparseDpruneCsr2csrNnz),
        F(cusparseDpruneCsr2csr));
}

static auto prune_dense_share = [](auto type, auto measure, auto count, auto prune) {
    using T = decltype(type);
    Matrix<T> a(general<T>(5, 4));
    Result<T> c(5);
    pruneInfo_t info;
    size_t size = 0;
    CALL(cusparseCreatePruneInfo(&info));
    measure(handle(), 5, 4, a.p, a.ld, 62, kind(0), nullptr, c.starts.p, nullptr, info, &size);
    Room work(size);
    count(handle(), 5, 4, a.p, a.ld, 62, kind(0), c.starts.p, &c.nnz, info, work);
    prune(handle(), 5, 4, a.p, a.ld, 62, kind(0), ARRAYS(c), info, work);
    SHOW(c.nnz), c.report();
    CALL(cusparseDestroyPruneInfo(info));
};
CASE(prune_dense_share_s) {
    prune_dense_share(float(), F(cusparseSpruneDense2csrByPercentage_bufferSizeExt),
        F(cusparseSpruneDense2csrNnzByPercentage), F(cusparseSpruneDense2csrByPercentage));
}
CASE(prune_dense_share_d) {
    prune_dense_share(double(), F(cusparseDpruneDense2csrByPercentage_bufferSizeExt),
        F(cusparseDpruneDense2csrNnzByPercentage), F(cusparseDpruneDense2csrByPercentage));
}
