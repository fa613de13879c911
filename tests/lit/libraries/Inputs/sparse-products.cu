// cuSPARSE's generic interface: descriptors, vectors, and products with dense vectors and matrices.
#include "probe.h"
#include "matrices.h"
#include "sparse.h"

template <class T> static Table table() { return thinned(whole<T>(5, 4)); }

CASE(handle) {
    cusparseHandle_t own;
    cudaStream_t stream, got = nullptr;
    cusparsePointerMode_t mode;
    int version = 0;
    CALL(cusparseCreate(&own));
    CALL(cudaStreamCreate(&stream));
    CALL(cusparseSetStream(own, stream));
    CALL(cusparseGetStream(own, &got)), SHOW(got == stream);
    CALL(cusparseGetPointerMode(own, &mode)), SHOW(mode);
    CALL(cusparseGetVersion(own, &version)), SHOW(version == CUSPARSE_VERSION);
    CALL(cusparseGetProperty(MAJOR_VERSION, &version)), SHOW(version == CUSPARSE_VER_MAJOR);
    SHOW(strlen(cusparseGetErrorName(CUSPARSE_STATUS_ZERO_PIVOT)) > 0), SHOW(strlen(cusparseGetErrorString(CUSPARSE_STATUS_ZERO_PIVOT)) > 0);
    CALL(cusparseDestroy(own));
}

CASE(sparse_descriptors) {
    Sparse<float, int64_t> csr(table<float>(), CSR, 1), csc(table<float>(), CSC), coo(table<float>(), COO);
    int64_t sizes[3];
    void *starts, *columns, *values;
    cusparseIndexType_t wide, narrow;
    cusparseIndexBase_t base;
    cusparseFormat_t format;
    cusparseFillMode_t fill;
    cudaDataType type;
    int batch = 77;
    auto report = [&](void *first) {
        show("sizes", sizes, 3, 0), SHOW(starts == first), SHOW(wide), SHOW(base), SHOW(type == CUDA_R_32F);
    };
    CALL(cusparseCsrGet(csr.it, sizes, sizes + 1, sizes + 2, &starts, &columns, &values, &wide, &narrow, &base, &type)), report(csr.starts.p);
    CALL(cusparseCscSetPointers(csc.it, csr.starts.p, csr.columns.p, csr.values.p));
    CALL(cusparseCscGet(csc.it, sizes, sizes + 1, sizes + 2, &starts, &columns, &values, &wide, &narrow, &base, &type)), report(csr.starts.p);
    CALL(cusparseCooSetPointers(coo.it, csr.rows.p, csr.columns.p, csr.values.p));
    CALL(cusparseCooGet(coo.it, sizes, sizes + 1, sizes + 2, &starts, &columns, &values, &wide, &base, &type)), report(csr.rows.p);
    for (auto it : {csr.it, csc.it, coo.it}) {
        CALL(cusparseSpMatGetFormat(it, &format)), SHOW(format);
        CALL(cusparseSpMatGetSize(it, sizes, sizes + 1, sizes + 2)), show("sizes", sizes, 3, 0);
    }
    CALL(cusparseSpMatGetIndexBase(csr.it, &base)), SHOW(base);
    CALL(cusparseSpMatGetStridedBatch(csr.it, &batch)), SHOW(batch);
    CALL(cusparseSpMatSetValues(csr.it, coo.values.p));
    CALL(cusparseSpMatGetValues(csr.it, &values)), SHOW(values == coo.values.p);
    csr.as_triangle(false);
    CALL(cusparseSpMatGetAttribute(csr.it, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill)), SHOW(fill);
}

CASE(dense_descriptors) {
    Dense<double> a(whole<double>(3, 4), BY_COLUMNS, 2), b(whole<double>(3, 2), BY_ROWS);
    DenseVector<double> x(whole<double>(3, 1));
    int64_t sizes[3];
    void *values;
    cudaDataType type;
    cusparseOrder_t order;
    int batch;
    CALL(cusparseDnMatGet(b.it, sizes, sizes + 1, sizes + 2, &values, &type, &order)), show("sizes", sizes, 3, 0), SHOW(order);
    for (auto it : {a.it, b.it})
        CALL(cusparseDnMatGetStridedBatch(it, &batch, sizes)), SHOW(batch), SHOW(sizes[0]);
    CALL(cusparseDnMatSetValues(a.it, b.p));
    CALL(cusparseDnMatGetValues(a.it, &values)), SHOW(values == b.p);
    CALL(cusparseDnVecSetValues(x.it, b.p));
    CALL(cusparseDnVecGetValues(x.it, &values)), SHOW(values == b.p);
    CALL(cusparseDnVecGet(x.it, sizes, &values, &type)), SHOW(sizes[0]), SHOW(type == CUDA_R_64F);
}

// Programs make descriptors first, and give them their arrays later.
CASE(dense_descriptors_without_values) {
    cusparseDnVecDescr_t x;
    cusparseDnMatDescr_t a;
    if (!CALL(cusparseCreateDnVec(&x, 4, nullptr, CUDA_R_32F)))
        CALL(cusparseDestroyDnVec(x));
    if (!CALL(cusparseCreateDnMat(&a, 4, 4, 4, nullptr, CUDA_R_32F, BY_ROWS)))
        CALL(cusparseDestroyDnMat(a));
}
CASE(sparse_descriptors_without_values) {
    cusparseSpMatDescr_t a;
    if (!CALL(cusparseCreateCsr(&a, 4, 4, 5, nullptr, nullptr, nullptr, WIDTH<int>, WIDTH<int>, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F)))
        CALL(cusparseDestroySpMat(a));
}
CASE(destroying_nothing) {
    CALL(cusparseDestroySpMat(nullptr));
    CALL(cusparseDestroyDnVec(nullptr));
    CALL(cusparseDestroyDnMat(nullptr));
}

CASE(constant_descriptors) {
    Csr<float> s(table<float>());
    Vector<float> dense(whole<float>(8, 1));
    DenseVector<float> y(whole<float>(5, 1));
    cusparseConstSpMatDescr_t csr, csc, coo;
    cusparseConstDnVecDescr_t x;
    cusparseConstDnMatDescr_t b;
    cusparseConstSpVecDescr_t v;
    auto width = WIDTH<int>;
    auto base = CUSPARSE_INDEX_BASE_ZERO;
    auto type = CUDA_R_32F;
    cusparseOrder_t order;
    const void *starts, *columns, *values;
    int64_t sizes[3];
    const float one = 1;
    CALL(cusparseCreateConstCsr(&csr, 5, 4, s.nnz, s.starts.p, s.columns.p, s.values.p, width, width, base, type));
    CALL(cusparseCreateConstCsc(&csc, 4, 5, s.nnz, s.starts.p, s.columns.p, s.values.p, width, width, base, type));
    CALL(cusparseCreateConstCoo(&coo, 5, 4, s.nnz, s.rows.p, s.columns.p, s.values.p, width, base, type));
    CALL(cusparseCreateConstDnVec(&x, 4, dense.p, type));
    CALL(cusparseCreateConstDnMat(&b, 4, 2, 4, dense.p, type, BY_COLUMNS));
    CALL(cusparseCreateConstSpVec(&v, 4, 1, s.columns.p, s.values.p, width, base, type));
    CALL(cusparseConstCsrGet(csr, sizes, sizes + 1, sizes + 2, &starts, &columns, &values, &width, &width, &base, &type)), SHOW(sizes[0]);
    CALL(cusparseConstCscGet(csc, sizes, sizes + 1, sizes + 2, &starts, &columns, &values, &width, &width, &base, &type)), SHOW(sizes[0]);
    CALL(cusparseConstCooGet(coo, sizes, sizes + 1, sizes + 2, &starts, &columns, &values, &width, &base, &type)), SHOW(starts == s.rows.p);
    CALL(cusparseConstSpMatGetValues(csr, &values)), SHOW(values == s.values.p);
    CALL(cusparseConstDnVecGet(x, sizes, &values, &type)), SHOW(sizes[0]);
    CALL(cusparseConstDnVecGetValues(x, &values)), SHOW(values == dense.p);
    CALL(cusparseConstDnMatGet(b, sizes, sizes + 1, sizes + 2, &values, &type, &order)), SHOW(sizes[1]);
    CALL(cusparseConstDnMatGetValues(b, &values)), SHOW(values == dense.p);
    CALL(cusparseConstSpVecGet(v, sizes, sizes + 1, &columns, &values, &width, &base, &type)), SHOW(sizes[1]);
    CALL(cusparseConstSpVecGetValues(v, &values)), SHOW(values == s.values.p);
    for (auto a : {csr, csc, coo}) {
        size_t size = 0;
        const auto op = a == csc ? TRANSPOSED : PLAIN;
        CALL(cusparseSpMV_bufferSize(handle(), op, &one, a, x, &one, y.it, type, CUSPARSE_SPMV_ALG_DEFAULT, &size));
        CALL(cusparseSpMV(handle(), op, &one, a, x, &one, y.it, type, CUSPARSE_SPMV_ALG_DEFAULT, Room(size)));
        y.show("y");
        CALL(cusparseDestroySpMat(a));
    }
    CALL(cusparseDestroyDnVec(x)), CALL(cusparseDestroyDnMat(b)), CALL(cusparseDestroySpVec(v));
}

template <class T, class Index = int> struct SparseVector {
    Vector<Index> places{1, 4, 2};
    Vector<T> values{whole<T>(3, 1, 4)};
    DenseVector<T> y{whole<T>(5, 1, 2)};
    cusparseSpVecDescr_t it;
    SparseVector(int base = 0) { CALL(cusparseCreateSpVec(&it, 5, 3, places.p, values.p, WIDTH<Index>, (cusparseIndexBase_t)base, Kind<T>::type)); }
    ~SparseVector() { CALL(cusparseDestroySpVec(it)); }
};
template <class T, class Index = int> static void move_entries(int base) {
    SparseVector<T, Index> x(base), other(base);
    CALL(cusparseScatter(handle(), x.it, x.y.it)), x.y.show("scattered");
    CALL(cusparseGather(handle(), other.y.it, other.it)), other.values.show("gathered");
}
template <class T, class Scalar = T> static void combine() {
    SparseVector<T> x;
    const Scalar alpha = scalar<Scalar>({2, 1}), beta = scalar<Scalar>({-1, 2});
    CALL(cusparseAxpby(handle(), &alpha, x.it, &beta, x.y.it)), x.y.show("y");
}
template <class T, class Scalar = T> static void dot(cusparseOperation_t op, bool is_device = false) {
    SparseVector<T> x;
    Vector<Scalar> result(1);
    size_t size = 0;
    CALL(cusparseSpVV_bufferSize(handle(), op, x.it, x.y.it, result.on(is_device), Kind<Scalar>::type, &size));
    CALL(cusparseSpVV(handle(), op, x.it, x.y.it, result.on(is_device), Kind<Scalar>::type, Room(size)));
    result.show("dot", is_device);
}
CASE(gather_and_scatter) { move_entries<float>(0), move_entries<cuDoubleComplex, int64_t>(1); }
CASE(gather_and_scatter_narrow) { move_entries<__half>(0), move_entries<__nv_bfloat16>(1); }
CASE(axpby) { combine<double>(), combine<cuComplex>(); }
CASE(axpby_narrow) { combine<__half, float>(), combine<__nv_bfloat16, float>(); }
CASE(dot) { dot<float>(PLAIN), dot<cuComplex>(PLAIN), dot<cuDoubleComplex>(ADJOINT); }
CASE(dot_on_device) {
    DeviceScalars mode;
    dot<double>(PLAIN, true);
}
CASE(dot_narrow) { dot<int8_t, int>(PLAIN), dot<int8_t, float>(PLAIN), dot<__half, float>(PLAIN), dot<__nv_bfloat16, float>(PLAIN); }
CASE(rotation) {
    SparseVector<double> x(1);
    const double c = 0.6, s = 0.8;
    int64_t sizes[2];
    void *places, *values;
    cusparseIndexType_t width;
    cusparseIndexBase_t base;
    cudaDataType type;
    CALL(cusparseRot(handle(), &c, &s, x.it, x.y.it)), x.values.show("x"), x.y.show("y");
    CALL(cusparseSpVecGet(x.it, sizes, sizes + 1, &places, &values, &width, &base, &type)), show("sizes", sizes, 2, 0);
    CALL(cusparseSpVecGetIndexBase(x.it, &base)), SHOW(base);
    CALL(cusparseSpVecSetValues(x.it, x.y.p));
    CALL(cusparseSpVecGetValues(x.it, &values)), SHOW(values == x.y.p);
}

template <class T, class Index = int> static void each_operation(Format format, int base) {
    for (auto op : {PLAIN, TRANSPOSED, ADJOINT})
        if (op != ADJOINT || Kind<T>::parts == 2)
            multiply<T>(Sparse<T, Index>(table<T>(), format, base).it, 5, 4, op);
}
CASE(spmv_csr) { each_operation<float>(CSR, 0), each_operation<cuDoubleComplex, int64_t>(CSR, 1); }
CASE(spmv_csc) { each_operation<double>(CSC, 1), each_operation<cuComplex>(CSC, 0); }
CASE(spmv_coo) { each_operation<double, int64_t>(COO, 1), each_operation<cuComplex>(COO, 0); }
static void each_way(Format format, cusparseSpMVAlg_t algorithm) {
    for (int way = 0; way < 4; way++)
        multiply<float>(Sparse<float>(table<float>(), format).it, 5, 4, way & 1 ? TRANSPOSED : PLAIN, algorithm, way & 2);
}
CASE(spmv_csr_algorithms) { each_way(CSR, CUSPARSE_SPMV_CSR_ALG1), each_way(CSR, CUSPARSE_SPMV_CSR_ALG2); }
CASE(spmv_csc_algorithms) { each_way(CSC, CUSPARSE_SPMV_CSR_ALG1), each_way(CSC, CUSPARSE_SPMV_CSR_ALG2); }
CASE(spmv_coo_algorithms) { each_way(COO, CUSPARSE_SPMV_COO_ALG1), each_way(COO, CUSPARSE_SPMV_COO_ALG2); }

template <class A, class X, class Y, class Scalar> static void mixed() {
    for (auto format : {CSR, COO})
        multiply<X, Y, Scalar>(Sparse<A>(table<A>(), format).it, 5, 4, format == CSR ? PLAIN : TRANSPOSED);
}
CASE(spmv_bytes) { mixed<int8_t, int8_t, int, int>(), mixed<int8_t, int8_t, float, float>(); }
CASE(spmv_halves_to_float) { mixed<__half, __half, float, float>(), mixed<__nv_bfloat16, __nv_bfloat16, float, float>(); }
CASE(spmv_halves) { mixed<__half, __half, __half, float>(), mixed<__nv_bfloat16, __nv_bfloat16, __nv_bfloat16, float>(); }
CASE(spmv_real_by_complex) { mixed<float, cuComplex, cuComplex, cuComplex>(); }
CASE(spmv_float_by_double) { mixed<float, double, double, double>(); }

struct Square {
    Sparse<double> a;
    DenseVector<double> x{whole<double>(5, 1, 2)}, y{whole<double>(5, 1, 3)};
    const double one = 1, zero = 0;
    Square(const Table &table = thinned(whole<double>(5, 5)), Format format = CSR) : a(table, format) {}
    size_t size(cusparseOperation_t op, cusparseSpMVAlg_t algorithm = CUSPARSE_SPMV_ALG_DEFAULT) {
        size_t bytes = 0;
        CALL(cusparseSpMV_bufferSize(handle(), op, &one, a.it, x.it, &zero, y.it, CUDA_R_64F, algorithm, &bytes));
        return bytes;
    }
    void run(cusparseOperation_t op, void *work, cusparseSpMVAlg_t algorithm = CUSPARSE_SPMV_ALG_DEFAULT) {
        CALL(cusparseSpMV(handle(), op, &one, a.it, x.it, &zero, y.it, CUDA_R_64F, algorithm, work));
        y.show("y");
    }
};
// As solvers for least squares and linear programs do.
CASE(spmv_both_operations_in_turn) {
    for (auto format : {CSR, CSC, COO}) {
        Square s(thinned(whole<double>(5, 5)), format);
        Room plain(s.size(PLAIN)), transposed(s.size(TRANSPOSED));
        s.run(PLAIN, plain), s.run(TRANSPOSED, transposed), s.run(PLAIN, plain);
    }
}
CASE(spmv_two_types_in_turn) {
    Sparse<float> a(table<float>());
    DenseVector<float> x(whole<float>(4, 1, 2)), y(whole<float>(5, 1, 3));
    const float one = 1;
    multiply<double>(a.it, 5, 4, PLAIN);
    CALL(cusparseSpMV(handle(), PLAIN, &one, a.it, x.it, &one, y.it, CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, Room(1 << 12)));
    y.show("y");
}
CASE(spmv_without_asking_for_room) { Square().run(PLAIN, Room(1 << 12)); }
CASE(spmv_overwrites_nan) {
    Square s;
    for (auto op : {PLAIN, TRANSPOSED}) {
        s.y.host.assign(5, NAN), s.y.store();
        s.run(op, Room(s.size(op)));
    }
}
CASE(spmv_empty_matrix) {
    Square s({5, 5, 1, [](int, int) { return 0; }});
    s.run(PLAIN, Room(s.size(PLAIN)));
}
CASE(spmv_new_arrays) {
    for (auto algorithm : {CUSPARSE_SPMV_ALG_DEFAULT, CUSPARSE_SPMV_CSR_ALG1}) {
        Square s(triangle(shifted(general<double>(5, 5), 3), true, 0));
        Csr<double> other(triangle(shifted(general<double>(5, 5), 3), false, 0));
        Room work(s.size(PLAIN, algorithm));
        s.run(PLAIN, work, algorithm);
        CALL(cusparseCsrSetPointers(s.a.it, other.starts.p, other.columns.p, other.values.p));
        s.run(PLAIN, work, algorithm);
    }
}
CASE(spmv_pattern_changes_in_place) {
    Square s(triangle(shifted(general<double>(5, 5), 3), true, 0));
    const Csr<double> other(triangle(shifted(general<double>(5, 5), 3), false, 0));
    Room work(s.size(PLAIN));
    s.run(PLAIN, work);
    s.a.starts.host = other.starts.host, s.a.columns.host = other.columns.host, s.a.starts.store(), s.a.columns.store();
    s.run(PLAIN, work);
}
CASE(spmv_prepared_with_new_values) {
    Square s;
    Vector<double> other(whole<double>(s.a.nnz, 1, 7));
    Room work(s.size(PLAIN)), transposed(s.size(TRANSPOSED));
    CALL(cusparseSpMV_preprocess(handle(), PLAIN, &s.one, s.a.it, s.x.it, &s.zero, s.y.it, CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, work));
    s.run(PLAIN, work);
    CALL(cusparseSpMatSetValues(s.a.it, other.p));
    s.run(PLAIN, work), s.run(TRANSPOSED, transposed), s.run(PLAIN, work);
}
CASE(spmv_device_scalars) {
    Square s;
    Vector<double> scalars{2, -1};
    Room work(s.size(PLAIN));
    DeviceScalars mode;
    CALL(cusparseSpMV(handle(), PLAIN, scalars.p, s.a.it, s.x.it, scalars.p + 1, s.y.it, CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, work));
    s.y.show("y");
}
CASE(spmv_wrong_sizes) { multiply<float>(Sparse<float>(table<float>()).it, 4, 4, PLAIN); }

template <class T> static void product(Format format, Product how, int base = 0) { multiply<T>(Sparse<T>(table<T>(), format, base).it, 5, 4, how); }
static void each_layout(Format format) {
    product<float>(format, {});
    product<double>(format, {PLAIN, TRANSPOSED, BY_ROWS, BY_ROWS}, 1);
    product<float>(format, {TRANSPOSED, PLAIN, BY_ROWS, BY_COLUMNS});
    product<float>(format, {TRANSPOSED, TRANSPOSED, BY_COLUMNS, BY_ROWS});
}
CASE(spmm_csr) { each_layout(CSR); }
CASE(spmm_csc) { each_layout(CSC); }
CASE(spmm_coo) { each_layout(COO); }
CASE(spmm_csr_adjoints) { product<cuComplex>(CSR, {ADJOINT}), product<cuDoubleComplex>(CSR, {PLAIN, ADJOINT}); }
CASE(spmm_csc_adjoint) { product<cuComplex>(CSC, {ADJOINT}); }
CASE(spmm_coo_adjoints) { product<cuComplex>(COO, {ADJOINT, ADJOINT}); }
static void by_algorithm(Format format, cusparseSpMMAlg_t algorithm) {
    for (bool is_prepared : {true, false})
        product<float>(format, {PLAIN, PLAIN, BY_COLUMNS, BY_COLUMNS, algorithm, is_prepared});
}
CASE(spmm_csr_algorithms) { by_algorithm(CSR, CUSPARSE_SPMM_CSR_ALG1), by_algorithm(CSR, CUSPARSE_SPMM_CSR_ALG2); }
CASE(spmm_csr_third_algorithm) { by_algorithm(CSR, CUSPARSE_SPMM_CSR_ALG3); }
CASE(spmm_coo_algorithms) {
    for (auto algorithm : {CUSPARSE_SPMM_COO_ALG1, CUSPARSE_SPMM_COO_ALG2, CUSPARSE_SPMM_COO_ALG3, CUSPARSE_SPMM_COO_ALG4})
        product<float>(COO, {PLAIN, PLAIN, BY_COLUMNS, BY_COLUMNS, algorithm});
}
template <class A, class C, class Scalar> static void mixed_product() { multiply<A, C, Scalar>(Sparse<A>(table<A>()).it, 5, 4, Product{}); }
CASE(spmm_bytes) { mixed_product<int8_t, int, int>(), mixed_product<int8_t, float, float>(); }
CASE(spmm_halves_to_float) { mixed_product<__half, float, float>(), mixed_product<__nv_bfloat16, float, float>(); }
CASE(spmm_halves) { mixed_product<__half, __half, float>(), mixed_product<__nv_bfloat16, __nv_bfloat16, float>(); }

// Two matrices with one pattern, whose arrays follow each other.
template <class T> static std::vector<T> twice(const std::vector<T> &values, T added = 0) {
    std::vector<T> both = values;
    for (T value : values)
        both.push_back(value + added);
    return both;
}
struct Pair : Csr<float>, Described {
    Integers both_starts{twice(starts.host)}, both_rows{twice(rows.host)}, both_columns{twice(columns.host)};
    Vector<float> both{twice(values.host, 1.f)};
    Pair(Format format, bool shares_starts = false) : Csr<float>(table<float>()) {
        const auto base = CUSPARSE_INDEX_BASE_ZERO;
        if (format == COO) {
            CALL(cusparseCreateCoo(&it, 5, 4, nnz, both_rows.p, both_columns.p, both.p, WIDTH<int>, base, CUDA_R_32F));
            CALL(cusparseCooSetStridedBatch(it, 2, nnz));
        } else {
            CALL(cusparseCreateCsr(&it, 5, 4, nnz, both_starts.p, both_columns.p, both.p, WIDTH<int>, WIDTH<int>, base, CUDA_R_32F));
            CALL(cusparseCsrSetStridedBatch(it, 2, shares_starts ? 0 : 6, nnz));
        }
    }
};
constexpr Product BATCH{PLAIN, PLAIN, BY_COLUMNS, BY_COLUMNS, CUSPARSE_SPMM_ALG_DEFAULT, false, 2};
CASE(spmm_batches) { multiply<float>(Pair(CSR).it, 5, 4, BATCH), multiply<float>(Pair(CSR, true).it, 5, 4, BATCH); }
CASE(spmm_halves_in_other_layouts) {
    multiply<__half, __half, float>(Sparse<__half>(table<__half>(), COO).it, 5, 4, Product{TRANSPOSED, PLAIN, BY_ROWS, BY_ROWS});
    Sparse<__half> a(table<__half>());
    CALL(cusparseCsrSetStridedBatch(a.it, 2, 0, 0));
    multiply<__half, __half, float>(a.it, 5, 4, BATCH);
}
CASE(spmm_coo_batch) {
    multiply<float>(Pair(COO).it, 5, 4, Product{PLAIN, PLAIN, BY_COLUMNS, BY_COLUMNS, CUSPARSE_SPMM_COO_ALG4, false, 2});
}

template <class T, class Scalar = T> static void sampled(cusparseOperation_t op, cusparseOrder_t order, int base = 0) {
    Sparse<T> c(table<T>(), CSR, base);
    sample_product<T, Scalar>(c.it, 5, 4, op, order), c.values.show("c");
}
CASE(sddmm) { sampled<float>(PLAIN, BY_COLUMNS), sampled<double>(TRANSPOSED, BY_ROWS, 1), sampled<cuComplex>(PLAIN, BY_ROWS); }
CASE(sddmm_halves) { sampled<__half, float>(PLAIN, BY_ROWS); }
CASE(sddmm_batch) {
    Pair c(CSR);
    sample_product<float>(c.it, 5, 4, PLAIN, BY_COLUMNS, 2), c.both.show("c");
}

template <class T, class Index = int> static void to_dense(Format format, cusparseOrder_t order, int base) {
    Sparse<T, Index> a(table<T>(), format, base);
    Dense<T> b(whole<T>(5, 4, 2), order);
    size_t size = 0;
    CALL(cusparseSparseToDense_bufferSize(handle(), a.it, b.it, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, &size));
    CALL(cusparseSparseToDense(handle(), a.it, b.it, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, Room(size)));
    b.show("dense");
}
CASE(to_dense) { to_dense<float>(CSR, BY_ROWS, 1), to_dense<double, int64_t>(CSC, BY_COLUMNS, 0), to_dense<cuComplex>(COO, BY_ROWS, 1); }
CASE(to_dense_narrow) { to_dense<__half>(CSR, BY_COLUMNS, 0), to_dense<__nv_bfloat16>(COO, BY_COLUMNS, 0); }

template <class T> static void to_sparse(Format format, cusparseOrder_t order, int from) {
    Dense<T> a(table<T>(), order);
    Integers starts(format == COO ? 14 : 6), columns(14);
    Vector<T> values(14);
    Described b;
    const auto base = (cusparseIndexBase_t)from;
    const auto algorithm = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
    int64_t sizes[3];
    size_t size = 0;
    if (format == COO)
        CALL(cusparseCreateCoo(&b.it, 5, 4, 0, nullptr, nullptr, nullptr, WIDTH<int>, base, Kind<T>::type));
    else if (format == CSR)
        CALL(cusparseCreateCsr(&b.it, 5, 4, 0, starts.p, nullptr, nullptr, WIDTH<int>, WIDTH<int>, base, Kind<T>::type));
    else
        CALL(cusparseCreateCsc(&b.it, 5, 4, 0, starts.p, nullptr, nullptr, WIDTH<int>, WIDTH<int>, base, Kind<T>::type));
    CALL(cusparseDenseToSparse_bufferSize(handle(), a.it, b.it, algorithm, &size));
    Room work(size);
    CALL(cusparseDenseToSparse_analysis(handle(), a.it, b.it, algorithm, work));
    CALL(cusparseSpMatGetSize(b.it, sizes, sizes + 1, sizes + 2)), SHOW(sizes[2]);
    (format == COO ? F(cusparseCooSetPointers) : format == CSR ? F(cusparseCsrSetPointers) : F(cusparseCscSetPointers))(b.it, starts.p, columns.p, values.p);
    CALL(cusparseDenseToSparse_convert(handle(), a.it, b.it, algorithm, work));
    starts.show("starts"), columns.show("columns"), values.show("values");
}
CASE(to_sparse) { to_sparse<float>(CSR, BY_ROWS, 1), to_sparse<double>(CSC, BY_COLUMNS, 0), to_sparse<cuComplex>(COO, BY_COLUMNS, 1); }
CASE(to_sparse_narrow) { to_sparse<__half>(CSR, BY_COLUMNS, 0); }
