// cuSPARSE's generic routines that work in steps, and its formats with blocks and slices.
#include "probe.h"
#include "matrices.h"
#include "sparse.h"

template <class T> static Table square(int seed = 1) { return thinned(shifted(general<T>(5, 5, seed), 4)); }

// The matrix has both triangles, and only one is read.
template <class T, class Index = int> static void substitute(Format format, bool is_lower, bool is_unit, cusparseOperation_t op, int base = 0) {
    Sparse<T, Index> a(square<T>(), format, base);
    a.as_triangle(is_lower, is_unit);
    Substitution<T>(a.it, op).solve();
}
static void each_triangle(Format format) {
    substitute<float>(format, true, false, PLAIN), substitute<double, int64_t>(format, false, true, PLAIN, 1);
    substitute<double>(format, true, true, TRANSPOSED), substitute<cuComplex>(format, false, false, ADJOINT, 1);
}
CASE(spsv_csr) { each_triangle(CSR); }
CASE(spsv_coo) { each_triangle(COO); }
CASE(spsv_csc) { each_triangle(CSC); }
CASE(spsv_in_place) {
    Sparse<double> a(square<double>());
    a.as_triangle(true);
    Substitution<double>(a.it).solve(true);
}
CASE(spsv_unit_diagonal_not_stored) {
    const Table whole = square<double>();
    Sparse<double> a({5, 5, 1, [&](int i, int j) { return i > j ? whole(i, j) : 0; }});
    a.as_triangle(true, true);
    Substitution<double>(a.it).solve();
}
// As after an incomplete Cholesky factorisation.
CASE(spsv_both_operations_in_turn) {
    Sparse<double> a(square<double>());
    a.as_triangle(true);
    Substitution<double> forward(a.it), back(a.it, TRANSPOSED);
    forward.solve(), back.solve(), forward.solve();
}
CASE(spsv_both_triangles_in_turn) {
    Sparse<double> a(square<double>());
    a.as_triangle(true, true);
    Substitution<double> forward(a.it);
    a.as_triangle(false);
    Substitution<double> back(a.it);
    back.solve(), a.as_triangle(true, true), forward.solve();
}
CASE(spsv_values_change) {
    for (auto op : {PLAIN, TRANSPOSED}) {
        Sparse<double> a(square<double>());
        a.as_triangle(true);
        Substitution<double> s(a.it, op);
        a.values.host = Csr<double>(square<double>(2)).values.host, a.values.store();
        s.solve(), s.analyse(), s.solve();
    }
}
CASE(spsv_pattern_changes) {
    const Table whole = shifted(general<double>(5, 5), 4);
    Sparse<double> a({5, 5, 1, [&](int i, int j) { return i == j || j == 0 ? whole(i, j) : 0; }});
    Csr<double> other(Table(5, 5, 1, [&](int i, int j) { return i == j || i == 4 ? whole(i, j) : 0; }));
    a.as_triangle(true);
    Substitution<double> s(a.it);
    s.solve();
    CALL(cusparseCsrSetPointers(a.it, other.starts.p, other.columns.p, other.values.p));
    s.analyse(), s.solve();
}
CASE(spsv_unsorted_rows) {
    Sparse<double> a(triangle(square<double>(), true, 0));
    for (int i = 0; i < 5; i++) {
        std::reverse(a.columns.host.begin() + a.starts.host[i], a.columns.host.begin() + a.starts.host[i + 1]);
        std::reverse(a.values.host.begin() + a.starts.host[i], a.values.host.begin() + a.starts.host[i + 1]);
    }
    a.columns.store(), a.values.store(), a.as_triangle(true);
    Substitution<double>(a.it).solve();
}
template <class T, class Index = int> static void update(Format format, cusparseOperation_t op) {
    Sparse<T, Index> a(square<T>(), format, 1);
    Csr<T> next(square<T>(2));
    Vector<T> diagonal(shifted(general<T>(5, 1), 0.0625));
    a.as_triangle(true);
    Substitution<T> s(a.it, op);
    CALL(cusparseSpSV_updateMatrix(handle(), s.plan, next.values.p, CUSPARSE_SPSV_UPDATE_GENERAL)), s.solve();
    CALL(cusparseSpSV_updateMatrix(handle(), s.plan, diagonal.p, CUSPARSE_SPSV_UPDATE_DIAGONAL)), s.solve();
    a.values.fetch().table(3).show("untouched", 1e-4);
}
CASE(spsv_update) { update<double>(CSR, PLAIN), update<cuComplex, int64_t>(CSR, ADJOINT), update<float>(COO, TRANSPOSED); }

// Solves op(A) * C = alpha * op(B).
template <class T> struct Substitutions {
    cusparseSpMatDescr_t a;
    Product how;
    cusparseSpSMDescr_t plan;
    Dense<T> b{how.right == PLAIN ? general<T>(5, 2, 2) : general<T>(2, 5, 2), how.b_order}, c{general<T>(5, 2, 3), how.c_order};
    const T alpha = scalar<T>({2, 1});
    Room *work = nullptr;
#define SUBSTITUTIONS(into) handle(), how.left, how.right, &alpha, a, b.it, into.it, Kind<T>::type, CUSPARSE_SPSM_ALG_DEFAULT, plan

    Substitutions(cusparseSpMatDescr_t a, Product how = {}) : a(a), how(how) {
        size_t size = 0;
        CALL(cusparseSpSM_createDescr(&plan));
        if (!CALL(cusparseSpSM_bufferSize(SUBSTITUTIONS(c), &size)))
            work = new Room(size), CALL(cusparseSpSM_analysis(SUBSTITUTIONS(c), *work));
    }
    ~Substitutions() { CALL(cusparseSpSM_destroyDescr(plan)), delete work; }
    void solve(bool is_in_place = false) {
        Dense<T> &into = is_in_place ? b : c;
        if (work && !CALL(cusparseSpSM_solve(handle(), how.left, how.right, &alpha, a, b.it, into.it, Kind<T>::type, CUSPARSE_SPSM_ALG_DEFAULT, plan)))
            into.show("c");
    }
};
template <class T> static void substitute_many(Format format, bool is_lower, Product how, bool is_in_place = false) {
    Sparse<T> a(square<T>(), format, is_lower);
    a.as_triangle(is_lower, how.c_order == BY_ROWS);
    Substitutions<T>(a.it, how).solve(is_in_place);
}
CASE(spsm_csr) {
    substitute_many<float>(CSR, true, {}), substitute_many<double>(CSR, false, {TRANSPOSED, TRANSPOSED, BY_ROWS, BY_COLUMNS});
    substitute_many<cuComplex>(CSR, true, {ADJOINT, PLAIN, BY_COLUMNS, BY_ROWS});
}
CASE(spsm_coo) { substitute_many<double>(COO, false, {PLAIN, TRANSPOSED, BY_ROWS, BY_ROWS}); }
CASE(spsm_csc) { substitute_many<double>(CSC, true, {}); }
CASE(spsm_in_place) { substitute_many<double>(CSR, true, {}, true); }
CASE(spsm_both_operations_in_turn) {
    Sparse<double> a(square<double>());
    a.as_triangle(true);
    Substitutions<double> forward(a.it), back(a.it, {TRANSPOSED});
    Substitution<double> single(a.it);
    forward.solve(), back.solve(), single.solve();
}
CASE(spsm_update) {
    Sparse<double> a(square<double>());
    Csr<double> next(square<double>(2));
    Vector<double> diagonal{1, 2, 3, 4, 5};
    a.as_triangle(false);
    Substitutions<double> s(a.it);
    CALL(cusparseSpSM_updateMatrix(handle(), s.plan, next.values.p, CUSPARSE_SPSM_UPDATE_GENERAL)), s.solve();
    CALL(cusparseSpSM_updateMatrix(handle(), s.plan, diagonal.p, CUSPARSE_SPSM_UPDATE_DIAGONAL)), s.solve();
}

// C = alpha * A * B + beta * C.
template <class T, class Index = int> struct SparseProduct : Described {
    Sparse<T, Index> a, b;
    Vector<Index> starts = Vector<Index>(5), columns = Vector<Index>(16);
    Vector<T> values = Vector<T>(16);
    cusparseSpGEMMDescr_t plan;
    cusparseSpGEMMAlg_t algorithm = CUSPARSE_SPGEMM_DEFAULT;
    T scalars[2] = {scalar<T>({2, 1}), scalar<T>(0)}, *factors = scalars;
    size_t sizes[5] = {};
    std::vector<Room *> rooms;
#define OPERANDS handle(), PLAIN, PLAIN, factors, a.it, b.it, factors + 1, it, Kind<T>::type, algorithm, plan
#define PATTERNS handle(), PLAIN, PLAIN, a.it, b.it, it, algorithm, plan

    SparseProduct(int base = 0, bool has_starts = true, const Table &right = thinned(whole<T>(3, 4, 2)))
        : a(thinned(whole<T>(4, 3)), CSR, base), b(right, CSR, base) {
        CALL(cusparseCreateCsr(&it, 4, 4, 0, has_starts ? starts.p : nullptr, nullptr, nullptr, WIDTH<Index>, WIDTH<Index>,
                               (cusparseIndexBase_t)base, Kind<T>::type));
        CALL(cusparseSpGEMM_createDescr(&plan));
    }
    ~SparseProduct() {
        CALL(cusparseSpGEMM_destroyDescr(plan));
        for (Room *each : rooms)
            delete each;
    }
    void *room(int number) { return rooms.push_back(new Room(sizes[number])), rooms.back()->p; }
    bool estimate() {
        return !CALL(cusparseSpGEMM_workEstimation(OPERANDS, sizes, nullptr)) && !CALL(cusparseSpGEMM_workEstimation(OPERANDS, sizes, room(0)));
    }
    void give_arrays(bool asks_for_starts = false) {
        int64_t shape[3];
        void *arrays[] = {starts.p, nullptr, nullptr};
        cusparseIndexType_t width;
        cusparseIndexBase_t base;
        cudaDataType type;
        CALL(cusparseSpMatGetSize(it, shape, shape + 1, shape + 2)), SHOW(shape[2]);
        if (asks_for_starts)
            CALL(cusparseCsrGet(it, shape, shape + 1, shape + 2, arrays, arrays + 1, arrays + 2, &width, &width, &base, &type));
        CALL(cusparseCsrSetPointers(it, arrays[0], columns.p, values.p));
    }
    void report() { starts.show("starts"), columns.show("columns"), values.show("values"); }
    void finish(bool asks_for_starts = false) {
        CALL(cusparseSpGEMM_compute(OPERANDS, sizes + 1, room(1)));
        give_arrays(asks_for_starts);
        CALL(cusparseSpGEMM_copy(OPERANDS)), report();
    }
    void run(bool asks_for_starts = false) {
        if (estimate())
            CALL(cusparseSpGEMM_compute(OPERANDS, sizes + 1, nullptr)), finish(asks_for_starts);
    }
    void reuse() {
        CALL(cusparseSpGEMMreuse_workEstimation(PATTERNS, sizes, nullptr));
        CALL(cusparseSpGEMMreuse_workEstimation(PATTERNS, sizes, room(0)));
        CALL(cusparseSpGEMMreuse_nnz(PATTERNS, sizes + 1, nullptr, sizes + 2, nullptr, sizes + 3, nullptr));
        CALL(cusparseSpGEMMreuse_nnz(PATTERNS, sizes + 1, room(1), sizes + 2, room(2), sizes + 3, room(3)));
        give_arrays();
        CALL(cusparseSpGEMMreuse_copy(PATTERNS, sizes + 4, nullptr));
        CALL(cusparseSpGEMMreuse_copy(PATTERNS, sizes + 4, room(4)));
        CALL(cusparseSpGEMMreuse_compute(OPERANDS)), report();
    }
};
template <class T> static void reuse(Number beta) {
    SparseProduct<T> p;
    p.reuse();
    p.scalars[1] = scalar<T>(beta), p.a.values.host[0] = scalar<T>(9), p.a.values.store();
    CALL(cusparseSpGEMMreuse_compute(handle(), PLAIN, PLAIN, p.scalars, p.a.it, p.b.it, p.scalars + 1, p.it, Kind<T>::type, p.algorithm, p.plan));
    p.values.show("again");
}
CASE(spgemm) { SparseProduct<float>().run(), SparseProduct<cuDoubleComplex>(0, false).run(); }
CASE(spgemm_from_one) { SparseProduct<double>(1).run(); }
CASE(spgemm_wide_indices) { SparseProduct<double, int64_t>().run(); }
CASE(spgemm_keeps_the_starts) { SparseProduct<double>().run(true); }
CASE(spgemm_of_nothing) { SparseProduct<double>(0, true, {3, 4, 1, [](int, int) { return 0; }}).run(); }
CASE(spgemm_overwrites_nan) {
    SparseProduct<double> p;
    p.values.host.assign(16, NAN), p.values.store(), p.run();
}
CASE(spgemm_adds) {
    SparseProduct<double> p;
    p.scalars[1] = 3, p.run();
}
CASE(spgemm_device_scalars) {
    SparseProduct<double> p;
    Vector<double> scalars{2, 0};
    DeviceScalars mode;
    p.factors = scalars.p, p.run();
}
CASE(spgemm_of_halves) {
    Sparse<__half> a(thinned(whole<__half>(4, 4)));
    Described c;
    cusparseSpGEMMDescr_t plan;
    const __half one = 1.f, zero = 0.f;
    size_t size = 0;
    CALL(cusparseSpGEMM_createDescr(&plan));
    CALL(cusparseCreateCsr(&c.it, 4, 4, 0, nullptr, nullptr, nullptr, WIDTH<int>, WIDTH<int>, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_16F));
    CALL(cusparseSpGEMM_workEstimation(handle(), PLAIN, PLAIN, &one, a.it, a.it, &zero, c.it, CUDA_R_16F, CUSPARSE_SPGEMM_DEFAULT, plan, &size,
                                       nullptr));
    CALL(cusparseSpGEMM_workEstimation(handle(), PLAIN, PLAIN, &one, a.it, a.it, &zero, c.it, CUDA_R_16F, CUSPARSE_SPGEMM_DEFAULT, plan, &size,
                                       Room(size)));
}
CASE(spgemm_in_chunks) {
    struct : SparseProduct<float> {
        using T = float;
        void run_as(cusparseSpGEMMAlg_t chosen) {
            int64_t products = 77;
            algorithm = chosen, estimate();
            CALL(cusparseSpGEMM_getNumProducts(plan, &products)), SHOW(products);
            CALL(cusparseSpGEMM_estimateMemory(OPERANDS, 0.5f, sizes + 2, nullptr, nullptr));
            CALL(cusparseSpGEMM_estimateMemory(OPERANDS, 0.5f, sizes + 2, Room(sizes[2]), sizes + 1));
            finish();
        }
    } second, third;
    second.run_as(CUSPARSE_SPGEMM_ALG2), third.run_as(CUSPARSE_SPGEMM_ALG3);
}
CASE(spgemm_reused) { reuse<float>(0); }
CASE(spgemm_reused_adds) { reuse<cuComplex>({3, 1}); }

template <class T, class Index = int> struct Bsr : Blocks<T, Index>, Described {
    Bsr(int side, cusparseOrder_t order, int base = 0, int batch = 1) : Blocks<T, Index>(3, 2, side, side, base, batch) {
        Blocks<T, Index> &s = *this;
        CALL(cusparseCreateBsr(&it, 3, 2, s.nnz, side, side, s.starts.p, s.columns.p, s.entries.p, WIDTH<Index>, WIDTH<Index>,
                               (cusparseIndexBase_t)base, Kind<T>::type, order));
    }
};
CASE(bsr_descriptor) {
    Blocks<float> s(3, 2, 2, 2);
    cusparseConstSpMatDescr_t a;
    cusparseFormat_t format;
    int64_t sizes[3];
    const void *values;
    CALL(cusparseCreateConstBsr(&a, 3, 2, s.nnz, 2, 2, s.starts.p, s.columns.p, s.entries.p, WIDTH<int>, WIDTH<int>, CUSPARSE_INDEX_BASE_ZERO,
                                CUDA_R_32F, BY_ROWS));
    CALL(cusparseSpMatGetFormat(a, &format)), SHOW(format == CUSPARSE_FORMAT_BSR);
    CALL(cusparseSpMatGetSize(a, sizes, sizes + 1, sizes + 2)), show("sizes", sizes, 3, 0);
    CALL(cusparseConstSpMatGetValues(a, &values)), SHOW(values == s.entries.p);
    CALL(cusparseDestroySpMat(a));
}
CASE(bsr_spmv) {
    multiply<float>(Bsr<float>(2, BY_ROWS).it, 6, 4, PLAIN);
    multiply<cuComplex>(Bsr<cuComplex>(3, BY_COLUMNS, 1).it, 9, 6, PLAIN, CUSPARSE_SPMV_BSR_ALG1, true);
}
CASE(bsr_spmv_transposed) { multiply<double>(Bsr<double>(2, BY_ROWS).it, 6, 4, TRANSPOSED); }
CASE(bsr_new_values) {
    Bsr<double, int64_t> a(2, BY_COLUMNS);
    Vector<double> other(whole<double>(a.nnz * 4, 1, 6));
    multiply<double>(a.it, 6, 4, PLAIN);
    CALL(cusparseSpMatSetValues(a.it, other.p));
    multiply<double>(a.it, 6, 4, PLAIN);
}
CASE(bsr_spmm) {
    multiply<float>(Bsr<float>(2, BY_ROWS).it, 6, 4, Product{});
    multiply<double>(Bsr<double>(3, BY_ROWS, 1).it, 9, 6, Product{PLAIN, TRANSPOSED, BY_COLUMNS, BY_COLUMNS, CUSPARSE_SPMM_BSR_ALG1, true});
}
CASE(bsr_spmm_by_rows) { multiply<float>(Bsr<float>(2, BY_ROWS).it, 6, 4, Product{PLAIN, PLAIN, BY_ROWS, BY_ROWS}); }
CASE(bsr_spmm_halves) { multiply<__half, __half, float>(Bsr<__half>(2, BY_ROWS).it, 6, 4, Product{}); }
CASE(bsr_oblong_blocks) {
    cusparseSpMatDescr_t a;
    Blocks<float> s(3, 2, 2, 3);
    CALL(cusparseCreateBsr(&a, 3, 2, s.nnz, 2, 3, s.starts.p, s.columns.p, s.entries.p, WIDTH<int>, WIDTH<int>, CUSPARSE_INDEX_BASE_ZERO,
                           CUDA_R_32F, BY_ROWS));
}
CASE(bsr_sddmm) {
    for (auto order : {BY_ROWS, BY_COLUMNS}) {
        Bsr<float> c(2, order);
        sample_product<float>(c.it, 6, 4, PLAIN, BY_ROWS), c.entries.show("c");
    }
}
CASE(bsr_batch) {
    Bsr<float> c(2, BY_ROWS, 0, 2);
    CALL(cusparseBsrSetStridedBatch(c.it, 2, 0, 0, c.nnz * 4));
    sample_product<float>(c.it, 6, 4, PLAIN, BY_COLUMNS, 2), c.entries.show("c");
}

// Slices of two rows, each stored by columns and padded with the index -1.
template <class T, class Index = int> struct Slices {
    std::vector<Index> starts, columns;
    std::vector<T> values;
    int nnz = 0;
    Slices(const Table &a, int base) : starts{base} {
        const Pattern p(a, 0);
        auto length = [&](int row) { return row < a.height ? p.starts[row + 1] - p.starts[row] : 0; };
        for (int first = 0; first < a.height; first += 2) {
            for (int k = 0; k < std::max(length(first), length(first + 1)); k++)
                for (int row : {first, first + 1}) {
                    columns.push_back(k < length(row) ? p.columns[p.starts[row] + k] + base : -1);
                    values.push_back(scalar<T>(k < length(row) ? p.values[p.starts[row] + k] : 0));
                }
            starts.push_back(columns.size() + base);
        }
        nnz = p.values.size();
    }
};
template <class T, class Index = int> struct Sell : Described {
    Slices<T, Index> s;
    Vector<Index> starts{s.starts}, columns{s.columns};
    Vector<T> values{s.values};
    Sell(int base = 0) : s(square<T>(), base) {
        CALL(cusparseCreateSlicedEll(&it, 5, 5, s.nnz, s.values.size(), 2, starts.p, columns.p, values.p, WIDTH<Index>, WIDTH<Index>,
                                     (cusparseIndexBase_t)base, Kind<T>::type));
    }
};
CASE(sell_descriptor) {
    Sell<float> s;
    cusparseConstSpMatDescr_t a;
    cusparseFormat_t format;
    int64_t sizes[3];
    CALL(cusparseCreateConstSlicedEll(&a, 5, 5, s.s.nnz, s.s.values.size(), 2, s.starts.p, s.columns.p, s.values.p, WIDTH<int>, WIDTH<int>,
                                      CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
    CALL(cusparseSpMatGetFormat(a, &format)), SHOW(format == CUSPARSE_FORMAT_SLICED_ELLPACK);
    CALL(cusparseSpMatGetSize(a, sizes, sizes + 1, sizes + 2)), show("sizes", sizes, 3, 0);
    CALL(cusparseDestroySpMat(a));
}
CASE(sell_spmv) { multiply<float>(Sell<float>().it, 5, 5, PLAIN), multiply<double>(Sell<double, int64_t>().it, 5, 5, PLAIN, CUSPARSE_SPMV_SELL_ALG1, true); }
CASE(sell_spmv_halves) { multiply<__half, __half, float>(Sell<__half>().it, 5, 5, PLAIN); }
CASE(sell_spmv_from_one) { multiply<float>(Sell<float>(1).it, 5, 5, PLAIN); }
CASE(sell_spmv_transposed) { multiply<cuComplex>(Sell<cuComplex>().it, 5, 5, ADJOINT); }
CASE(sell_spsv) {
    Sell<double> a;
    Vector<double> diagonal{1, 2, 3, 4, 5};
    a.as_triangle(true);
    Substitution<double> s(a.it);
    s.solve();
    CALL(cusparseSpSV_updateMatrix(handle(), s.plan, diagonal.p, CUSPARSE_SPSV_UPDATE_DIAGONAL)), s.solve();
}

// Two rows of two blocks each.
template <class T> struct BlockedEll : Described {
    Integers columns;
    Vector<T> values{whole<T>(16, 1, 5)};
    BlockedEll() : columns{0, 2, 1, 2} {
        CALL(cusparseCreateBlockedEll(&it, 4, 6, 2, 4, columns.p, values.p, WIDTH<int>, CUSPARSE_INDEX_BASE_ZERO, Kind<T>::type));
    }
};
CASE(blocked_ell_descriptor) {
    BlockedEll<float> a;
    cusparseConstSpMatDescr_t constant;
    int64_t sizes[4];
    void *columns, *values;
    const void *arrays[2];
    cusparseIndexType_t width;
    cusparseIndexBase_t base;
    cusparseFormat_t format;
    cudaDataType type;
    CALL(cusparseBlockedEllGet(a.it, sizes, sizes + 1, sizes + 2, sizes + 3, &columns, &values, &width, &base, &type));
    show("sizes", sizes, 4, 0), SHOW(columns == a.columns.p), SHOW(width);
    CALL(cusparseCreateConstBlockedEll(&constant, 4, 6, 2, 4, columns, values, width, base, type));
    CALL(cusparseConstBlockedEllGet(constant, sizes, sizes + 1, sizes + 2, sizes + 3, arrays, arrays + 1, &width, &base, &type));
    SHOW(arrays[1] == a.values.p);
    CALL(cusparseSpMatGetFormat(constant, &format)), SHOW(format == CUSPARSE_FORMAT_BLOCKED_ELL);
    CALL(cusparseDestroySpMat(constant));
}
CASE(blocked_ell_spmm_halves) { multiply<__half, __half, float>(BlockedEll<__half>().it, 4, 6, Product{}); }
CASE(blocked_ell_from_dense) {
    BlockedEll<float> b;
    Dense<float> a(whole<float>(4, 6), BY_ROWS);
    size_t size = 0;
    CALL(cusparseDenseToSparse_bufferSize(handle(), a.it, b.it, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, &size));
    Room work(size);
    CALL(cusparseDenseToSparse_analysis(handle(), a.it, b.it, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, work));
    CALL(cusparseDenseToSparse_convert(handle(), a.it, b.it, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, work));
    b.columns.show("columns"), b.values.show("values");
}
