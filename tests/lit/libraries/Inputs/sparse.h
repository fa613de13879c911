// What the probes of cuSPARSE share: a handle, and the generic interface's descriptors.
#pragma once

#include "matrices.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cusparse.h>

KIND(__half, __half, CUDA_R_16F, CUDA_R_16F, 4e-3);
KIND(__nv_bfloat16, __nv_bfloat16, CUDA_R_16BF, CUDA_R_16BF, 2e-2);
KIND(int8_t, int8_t, CUDA_R_8I, CUDA_R_8I, 0);

// The probes' values need no rounding, for which an older libgcc has no routine.
template <> inline __nv_bfloat16 scalar(Number value) {
    const float wide = value.real();
    __nv_bfloat16_raw raw;
    memcpy(&raw.x, (const char *)&wide + 2, 2);
    return raw;
}

inline cusparseHandle_t handle() {
    static cusparseHandle_t made;
    if (!made && cusparseCreate(&made))
        abort();
    return made;
}

constexpr cusparseOperation_t PLAIN = CUSPARSE_OPERATION_NON_TRANSPOSE, TRANSPOSED = CUSPARSE_OPERATION_TRANSPOSE,
                              ADJOINT = CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
constexpr cusparseOrder_t BY_COLUMNS = CUSPARSE_ORDER_COL, BY_ROWS = CUSPARSE_ORDER_ROW;
template <class Index> constexpr cusparseIndexType_t WIDTH = sizeof(Index) == 4 ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;

// Scalars come from the device for as long as this lives.
struct DeviceScalars {
    DeviceScalars() { CALL(cusparseSetPointerMode(handle(), CUSPARSE_POINTER_MODE_DEVICE)); }
    ~DeviceScalars() { CALL(cusparseSetPointerMode(handle(), CUSPARSE_POINTER_MODE_HOST)); }
};

inline Table transposed(const Table &a) {
    return {a.width, a.height, a.parts, [&](int i, int j) { return a(j, i); }};
}
// Small whole numbers, which every type holds.
template <class T> Table whole(int height, int width, int seed = 1) {
    const Table a = general<T>(height, width, seed);
    return {height, width, a.parts, [&](int i, int j) { return Number(round(a(i, j).real() * 2), round(a(i, j).imag() * 2)); }};
}

template <class T> struct DenseVector : Vector<T> {
    cusparseDnVecDescr_t it;
    DenseVector(const Table &a) : Vector<T>(a) { CALL(cusparseCreateDnVec(&it, a.height, this->p, Kind<T>::type)); }
    ~DenseVector() { (void)cusparseDestroyDnVec(it); }
};

// A batch is so many tables side by side.
template <class T> struct Dense : Vector<T> {
    cusparseDnMatDescr_t it;
    Dense(const Table &a, cusparseOrder_t order = BY_COLUMNS, int batch = 1) : Vector<T>(order == BY_ROWS ? transposed(a) : a, 1) {
        const int ld = (order == BY_ROWS ? a.width : a.height) + 1;
        CALL(cusparseCreateDnMat(&it, a.height, a.width / batch, ld, this->p, Kind<T>::type, order));
        if (batch > 1)
            CALL(cusparseDnMatSetStridedBatch(it, batch, ld * a.width / batch));
    }
    ~Dense() { (void)cusparseDestroyDnMat(it); }
};

struct Described {
    cusparseSpMatDescr_t it = nullptr;
    ~Described() { CALL(cusparseDestroySpMat(it)); }
    void as_triangle(bool is_lower, bool is_unit = false) {
        cusparseFillMode_t fill = is_lower ? CUSPARSE_FILL_MODE_LOWER : CUSPARSE_FILL_MODE_UPPER;
        cusparseDiagType_t diagonal = is_unit ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
        CALL(cusparseSpMatSetAttribute(it, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
        CALL(cusparseSpMatSetAttribute(it, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
    }
};

enum Format { CSR, CSC, COO };
template <class T, class Index = int> struct Sparse : Csr<T, Index>, Described {
    Sparse(const Table &a, Format format = CSR, int from = 0) : Csr<T, Index>(format == CSC ? transposed(a) : a, from) {
        Csr<T, Index> &s = *this;
        const auto width = WIDTH<Index>;
        const auto base = (cusparseIndexBase_t)from;
        if (format == CSR)
            CALL(cusparseCreateCsr(&it, a.height, a.width, s.nnz, s.starts.p, s.columns.p, s.values.p, width, width, base, Kind<T>::type));
        else if (format == CSC)
            CALL(cusparseCreateCsc(&it, a.height, a.width, s.nnz, s.starts.p, s.columns.p, s.values.p, width, width, base, Kind<T>::type));
        else
            CALL(cusparseCreateCoo(&it, a.height, a.width, s.nnz, s.rows.p, s.columns.p, s.values.p, width, base, Kind<T>::type));
    }
};

// A pattern of blocks, and values enough for them in any order.
template <class T, class Index = int> struct Blocks : Csr<T, Index> {
    Vector<T> entries;
    Blocks(int rows, int columns, int height, int width, int base = 0, int batch = 1)
        : Csr<T, Index>(thinned({rows, columns, 1, [](int, int) { return 1; }}), base), entries(whole<T>(this->nnz * height * width * batch, 1, 5)) {}
};

// y = alpha * op(A) * x + beta * y, for a matrix of `m` rows and `n` columns.
template <class X, class Y = X, class Scalar = Y>
void multiply(cusparseSpMatDescr_t a, int m, int n, cusparseOperation_t op, cusparseSpMVAlg_t algorithm = CUSPARSE_SPMV_ALG_DEFAULT,
              bool is_prepared = false) {
    DenseVector<X> x(whole<X>(op == PLAIN ? n : m, 1, 2));
    DenseVector<Y> y(whole<Y>(op == PLAIN ? m : n, 1, 3));
    const Scalar alpha = scalar<Scalar>({2, 1}), beta = scalar<Scalar>({-1, 2});
    const auto type = Kind<Scalar>::type;
    size_t size = 0;
    if (CALL(cusparseSpMV_bufferSize(handle(), op, &alpha, a, x.it, &beta, y.it, type, algorithm, &size)))
        return;
    Room work(size);
    if (is_prepared)
        CALL(cusparseSpMV_preprocess(handle(), op, &alpha, a, x.it, &beta, y.it, type, algorithm, work));
    CALL(cusparseSpMV(handle(), op, &alpha, a, x.it, &beta, y.it, type, algorithm, work));
    y.show("y");
}

struct Product {
    cusparseOperation_t left = PLAIN, right = PLAIN;
    cusparseOrder_t b_order = BY_COLUMNS, c_order = BY_COLUMNS;
    cusparseSpMMAlg_t algorithm = CUSPARSE_SPMM_ALG_DEFAULT;
    bool is_prepared = false;
    int batch = 1;
};
// C = alpha * op(A) * op(B) + beta * C, with two columns.
template <class B, class C = B, class Scalar = C> void multiply(cusparseSpMatDescr_t a, int m, int n, Product how) {
    const Table right = whole<B>(how.left == PLAIN ? n : m, 2 * how.batch, 2);
    Dense<B> b(how.right == PLAIN ? right : transposed(right), how.b_order, how.batch);
    Dense<C> c(whole<C>(how.left == PLAIN ? m : n, 2 * how.batch, 3), how.c_order, how.batch);
    const Scalar alpha = scalar<Scalar>({2, 1}), beta = scalar<Scalar>({-1, 2});
    const auto type = Kind<Scalar>::type;
    size_t size = 0;
    if (CALL(cusparseSpMM_bufferSize(handle(), how.left, how.right, &alpha, a, b.it, &beta, c.it, type, how.algorithm, &size)))
        return;
    Room work(size);
    if (how.is_prepared)
        CALL(cusparseSpMM_preprocess(handle(), how.left, how.right, &alpha, a, b.it, &beta, c.it, type, how.algorithm, work));
    CALL(cusparseSpMM(handle(), how.left, how.right, &alpha, a, b.it, &beta, c.it, type, how.algorithm, work));
    c.show("c");
}

// C = alpha * op(A) * op(B) + beta * C, where C has entries.
template <class T, class Scalar = T>
void sample_product(cusparseSpMatDescr_t c, int m, int n, cusparseOperation_t op, cusparseOrder_t order, int batch = 1) {
    Dense<T> a(op == PLAIN ? whole<T>(m, 4 * batch, 2) : whole<T>(4, m, 2), order, batch);
    Dense<T> b(op == PLAIN ? whole<T>(4, n * batch, 3) : whole<T>(n, 4, 3), BY_COLUMNS, batch);
    const Scalar alpha = scalar<Scalar>({2, 1}), beta = scalar<Scalar>({-1, 2});
    const auto type = Kind<Scalar>::type;
    size_t size = 0;
    if (CALL(cusparseSDDMM_bufferSize(handle(), op, op, &alpha, a.it, b.it, &beta, c, type, CUSPARSE_SDDMM_ALG_DEFAULT, &size)))
        return;
    Room work(size);
    if (order == BY_ROWS)
        CALL(cusparseSDDMM_preprocess(handle(), op, op, &alpha, a.it, b.it, &beta, c, type, CUSPARSE_SDDMM_ALG_DEFAULT, work));
    CALL(cusparseSDDMM(handle(), op, op, &alpha, a.it, b.it, &beta, c, type, CUSPARSE_SDDMM_ALG_DEFAULT, work));
}

// Solves op(A) * y = alpha * x, for a matrix of five rows.
template <class T> struct Substitution {
    cusparseSpMatDescr_t a;
    cusparseOperation_t op;
    cusparseSpSVDescr_t plan;
    DenseVector<T> x{general<T>(5, 1, 2)}, y{general<T>(5, 1, 3)};
    const T alpha = scalar<T>({2, 1});
    Room *work = nullptr;
#define SUBSTITUTION(into) handle(), op, &alpha, a, x.it, into.it, Kind<T>::type, CUSPARSE_SPSV_ALG_DEFAULT, plan

    Substitution(cusparseSpMatDescr_t a, cusparseOperation_t op = PLAIN) : a(a), op(op) {
        size_t size = 0;
        CALL(cusparseSpSV_createDescr(&plan));
        if (!CALL(cusparseSpSV_bufferSize(SUBSTITUTION(y), &size)))
            work = new Room(size), analyse();
    }
    ~Substitution() { CALL(cusparseSpSV_destroyDescr(plan)), delete work; }
    void analyse() { CALL(cusparseSpSV_analysis(SUBSTITUTION(y), *work)); }
    void solve(bool is_in_place = false) {
        DenseVector<T> &into = is_in_place ? x : y;
        if (work && !CALL(cusparseSpSV_solve(SUBSTITUTION(into))))
            into.show("y");
    }
};
