// The descriptors of cuSPARSE's generic interface. They stay hipSPARSE's, and what those cannot hold is
// noted beside them.

//: calls cusparseCreateDnVec target=hip arguments=4 call="$name($0, $1, hipify_sparse_array($2, 1), $3)"
//: calls cusparseCreateConstDnVec target=hip arguments=4 call="$name($0, $1, hipify_sparse_array($2, 1), $3)"
//: calls cusparseCreateDnVec cusparseCreateConstDnVec target=hip call=-
//: calls cusparseCreateDnMat target=hip arguments=7 call="$name($0..3, hipify_sparse_array($4, 1), $5..)"
//: calls cusparseCreateConstDnMat target=hip arguments=7 call="$name($0..3, hipify_sparse_array($4, 1), $5..)"
//: calls cusparseCreateDnMat cusparseCreateConstDnMat target=hip call=-
#ifndef HIPIFY_HAS_hipify_sparse_array
#define HIPIFY_HAS_hipify_sparse_array
#include <hipsparse/hipsparse.h>
// cuSPARSE lets a descriptor get its arrays later, and hipSPARSE takes no null. Nothing is at this address.
static inline void *hipify_sparse_array(const void *array_, long long size_) {
    return array_ || size_ <= 0 ? (void *)array_ : (void *)256;
}
#endif

//: helpers cusparseCreateCsr cusparseCreateCsc cusparseCreateCoo replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_sparse_creators
#define HIPIFY_HAS_hipify_sparse_creators
#define HIPIFY_ROUTINE(name_, function_)                                                           \
    static inline hipsparseStatus_t name_(hipsparseSpMatDescr_t *made_, long long m_, long long n_, long long nnz_, void *first_, void *second_, \
                                          void *third_, hipsparseIndexType_t first_type_, hipsparseIndexType_t second_type_, \
                                          hipsparseIndexBase_t from_, hipDataType type_) {         \
        return function_(made_, m_, n_, nnz_, hipify_sparse_array(first_, nnz_), hipify_sparse_array(second_, nnz_), \
                         hipify_sparse_array(third_, nnz_), first_type_, second_type_, from_, type_); \
    }
HIPIFY_ROUTINE(hipify_cusparseCreateCsr, hipsparseCreateCsr)
HIPIFY_ROUTINE(hipify_cusparseCreateCsc, hipsparseCreateCsc)
#undef HIPIFY_ROUTINE
static inline hipsparseStatus_t hipify_cusparseCreateCoo(hipsparseSpMatDescr_t *made_, long long m_, long long n_, long long nnz_, void *first_,
                                                         void *second_, void *third_, hipsparseIndexType_t index_type_, hipsparseIndexBase_t from_,
                                                         hipDataType type_) {
    return hipsparseCreateCoo(made_, m_, n_, nnz_, hipify_sparse_array(first_, nnz_), hipify_sparse_array(second_, nnz_),
                              hipify_sparse_array(third_, nnz_), index_type_, from_, type_);
}
#endif

//: helpers cusparseDestroyDnVec cusparseDestroyDnMat cusparseDestroySpVec replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_sparse_destroyers
#define HIPIFY_HAS_hipify_sparse_destroyers
#include <hipsparse/hipsparse.h>
// cuSPARSE takes null.
#define HIPIFY_ROUTINE(name_, function_, Descriptor_)                                              \
    static inline hipsparseStatus_t name_(const void *it_) {                                       \
        return it_ ? function_((Descriptor_)it_) : HIPSPARSE_STATUS_SUCCESS;                       \
    }
HIPIFY_ROUTINE(hipify_cusparseDestroyDnVec, hipsparseDestroyDnVec, hipsparseDnVecDescr_t)
HIPIFY_ROUTINE(hipify_cusparseDestroyDnMat, hipsparseDestroyDnMat, hipsparseDnMatDescr_t)
HIPIFY_ROUTINE(hipify_cusparseDestroySpVec, hipsparseDestroySpVec, hipsparseSpVecDescr_t)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusparseDestroySpMat cusparseSpMatGetFormat cusparseCsrSetStridedBatch replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_sparse_view
#define HIPIFY_HAS_hipify_sparse_view
#include <hipsparse/hipsparse.h>
// needs: hipify_sparse_job hipify_note
#define HIPIFY_SPARSE_TRY(call_)                                                                   \
    do {                                                                                           \
        const hipsparseStatus_t hipify_status = (call_);                                           \
        if (hipify_status)                                                                         \
            return hipify_status;                                                                  \
    } while (0)
// Only the getters for constant descriptors read every descriptor. Before ROCm 6 there were none of either.
#if hipsparseVersionMajor < 3
#define HIPIFY_SPARSE_GET(name_) hipsparse##name_##Get
typedef void *hipify_sparse_address;
#else
#define HIPIFY_SPARSE_GET(name_) hipsparseConst##name_##Get
typedef const void *hipify_sparse_address;
#endif
// All that a sparse matrix's descriptor says. `stored` counts the values, with any padding.
// shares: shape_ rows_ columns_ nnz_ stored_ numbers_ numbers_apart_ matrices_ type_ view_ twins_ kind_ expansion_ key_ it_ room_ is_ready_
typedef struct hipify_sparse_view {
    hipify_sparse_pattern shape_;
    int64_t rows_, columns_, nnz_, stored_, numbers_apart_;
    hipify_sparse_address numbers_;
    int matrices_;
    hipDataType type_;
} hipify_sparse_view;
// A second descriptor of a matrix, for one use of it.
typedef struct hipify_sparse_twin {
    hipsparseSpMatDescr_t it_;
    hipify_sparse_view view_;
    int key_[5], is_ready_;
    void *room_;
} hipify_sparse_twin;
typedef struct hipify_sparse_note {
    hipify_note note_;
    hipify_sparse_view view_;
    hipify_sparse_twin twins_[2], expansion_;
    hipsparseMatDescr_t kind_;
} hipify_sparse_note;
HIPIFY_NOTES(hipify_sparse_matrices);
static inline hipify_sparse_note *hipify_sparse_note_of(const void *matrix_) {
    hipify_sparse_note *found_ = (hipify_sparse_note *)hipify_note_of(hipify_sparse_matrices, matrix_, 0, 0);
    if (!found_ && (found_ = (hipify_sparse_note *)__builtin_calloc(1, sizeof *found_)))
        hipify_note_of(hipify_sparse_matrices, matrix_, 0, &found_->note_);
    return found_;
}
static inline void hipify_sparse_twin_clear(hipify_sparse_twin *twin_) {
    if (twin_->it_)
        (void)hipsparseDestroySpMat(twin_->it_);
    if (twin_->room_)
        (void)hipFree(twin_->room_);
    __builtin_memset(twin_, 0, sizeof *twin_);
}
static inline hipsparseIndexType_t hipify_sparse_index_type(int width_in_bytes_) {
    return width_in_bytes_ == 4 ? HIPSPARSE_INDEX_32I : HIPSPARSE_INDEX_64I;
}
// Makes a descriptor of CSR, CSC or COO.
static inline hipsparseStatus_t hipify_sparse_describe(const hipify_sparse_view *a_, hipsparseSpMatDescr_t *made_) {
    const hipify_sparse_pattern *p_ = &a_->shape_;
    if (p_->format_ == hipify_format_coo)
        return hipsparseCreateCoo(made_, a_->rows_, a_->columns_, a_->nnz_, (void *)p_->starts_, (void *)p_->indices_, (void *)a_->numbers_,
                                  hipify_sparse_index_type(p_->index_bytes_), (hipsparseIndexBase_t)p_->base_, a_->type_);
    return (p_->format_ == hipify_format_csr ? hipsparseCreateCsr : hipsparseCreateCsc)(
        made_, a_->rows_, a_->columns_, a_->nnz_, (void *)p_->starts_, (void *)p_->indices_, (void *)a_->numbers_,
        hipify_sparse_index_type(p_->start_bytes_), hipify_sparse_index_type(p_->index_bytes_), (hipsparseIndexBase_t)p_->base_, a_->type_);
}
// BSR and sliced ELL pass as CSR with narrow starts and wide columns, which every routine of hipSPARSE refuses.
static inline hipsparseStatus_t hipify_sparse_view_of(const void *matrix_, hipify_sparse_view *a_) {
    const hipsparseSpMatDescr_t own_ = (hipsparseSpMatDescr_t)matrix_;
    const hipify_sparse_note *noted_ = (hipify_sparse_note *)hipify_note_of(hipify_sparse_matrices, matrix_, 0, 0);
    hipify_sparse_pattern *p_ = &a_->shape_;
    hipify_sparse_address first_ = 0, second_ = 0;
    hipsparseIndexType_t widths_[2] = {HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I};
    hipsparseIndexBase_t from_ = HIPSPARSE_INDEX_BASE_ZERO;
    hipsparseFormat_t layout_;
    int64_t block_ = 1, line_ = 0;
    __builtin_memset(a_, 0, sizeof *a_);
    HIPIFY_SPARSE_TRY(matrix_ ? hipsparseSpMatGetFormat(own_, &layout_) : HIPSPARSE_STATUS_INVALID_VALUE);
    HIPIFY_SPARSE_TRY(hipsparseSpMatGetStridedBatch(own_, &a_->matrices_));
    if (layout_ == HIPSPARSE_FORMAT_CSR || layout_ == HIPSPARSE_FORMAT_CSC)
        HIPIFY_SPARSE_TRY((layout_ == HIPSPARSE_FORMAT_CSR ? HIPIFY_SPARSE_GET(Csr) : HIPIFY_SPARSE_GET(Csc))(
            own_, &a_->rows_, &a_->columns_, &a_->nnz_, &first_, &second_, &a_->numbers_, widths_, widths_ + 1, &from_, &a_->type_));
    else if (layout_ == HIPSPARSE_FORMAT_COO)
        HIPIFY_SPARSE_TRY(HIPIFY_SPARSE_GET(Coo)(own_, &a_->rows_, &a_->columns_, &a_->nnz_, &first_, &second_, &a_->numbers_, widths_ + 1, &from_, &a_->type_));
    else if (layout_ == HIPSPARSE_FORMAT_BLOCKED_ELL)
        HIPIFY_SPARSE_TRY(HIPIFY_SPARSE_GET(BlockedEll)(own_, &a_->rows_, &a_->columns_, &block_, &line_, &second_, &a_->numbers_, widths_ + 1, &from_, &a_->type_));
    p_->format_ = (int)layout_, p_->base_ = (int)from_, p_->starts_ = first_, p_->indices_ = second_, p_->side_ = block_;
    p_->start_bytes_ = widths_[layout_ == HIPSPARSE_FORMAT_COO] == HIPSPARSE_INDEX_32I ? 4 : 8, p_->index_bytes_ = widths_[1] == HIPSPARSE_INDEX_32I ? 4 : 8;
    p_->starts_apart_ = block_ ? line_ / block_ : 0, a_->stored_ = a_->nnz_;
    if (noted_ && noted_->kind_ && layout_ == HIPSPARSE_FORMAT_CSR && widths_[0] < widths_[1])
        *p_ = noted_->view_.shape_, a_->stored_ = noted_->view_.stored_;
    if (noted_ && a_->matrices_ > 1 && layout_ == HIPSPARSE_FORMAT_CSR) {
        p_->starts_apart_ = noted_->view_.shape_.starts_apart_, p_->indices_apart_ = noted_->view_.shape_.indices_apart_;
        a_->numbers_apart_ = noted_->view_.numbers_apart_;
    }
    return HIPSPARSE_STATUS_SUCCESS;
}
static inline hipsparseStatus_t hipify_cusparseDestroySpMat(const void *matrix_) {
    hipify_sparse_note *noted_ = (hipify_sparse_note *)hipify_note_of(hipify_sparse_matrices, matrix_, 1, 0);
    if (noted_) {
        hipify_sparse_twin_clear(noted_->twins_), hipify_sparse_twin_clear(noted_->twins_ + 1), hipify_sparse_twin_clear(&noted_->expansion_);
        if (noted_->kind_)
            (void)hipsparseDestroyMatDescr(noted_->kind_);
    }
    return __builtin_free(noted_), matrix_ ? hipsparseDestroySpMat((hipsparseSpMatDescr_t)matrix_) : HIPSPARSE_STATUS_SUCCESS;
}
static inline hipsparseStatus_t hipify_cusparseSpMatGetFormat(const void *matrix_, hipsparseFormat_t *layout_) {
    hipify_sparse_view a_;
    HIPIFY_SPARSE_TRY(layout_ ? hipify_sparse_view_of(matrix_, &a_) : HIPSPARSE_STATUS_INVALID_VALUE);
    return *layout_ = (hipsparseFormat_t)a_.shape_.format_, HIPSPARSE_STATUS_SUCCESS;
}
static inline hipsparseStatus_t hipify_sparse_batch(hipsparseSpMatDescr_t matrix_, int how_many_, long long first_, long long second_, long long third_) {
    HIPIFY_SPARSE_TRY(hipsparseCsrSetStridedBatch(matrix_, how_many_, first_, second_));
    hipify_sparse_note *noted_ = hipify_sparse_note_of(matrix_);
    if (!noted_)
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    noted_->view_.shape_.starts_apart_ = first_, noted_->view_.shape_.indices_apart_ = second_, noted_->view_.numbers_apart_ = third_;
    return HIPSPARSE_STATUS_SUCCESS;
}
static inline hipsparseStatus_t hipify_cusparseCsrSetStridedBatch(hipsparseSpMatDescr_t matrix_, int how_many_, long long first_, long long second_) {
    return hipify_sparse_batch(matrix_, how_many_, first_, second_, second_);
}
#endif

//: helpers cusparseCreateBsr cusparseCreateConstBsr cusparseCreateSlicedEll replacement=hipify_@
//: helpers cusparseCreateConstSlicedEll replacement=hipify_@
//: helpers cusparseBsrSetStridedBatch replacement=hipify_sparse_batch
//: helpers CUSPARSE_FORMAT_BSR CUSPARSE_FORMAT_SLICED_ELLPACK CUSPARSE_SPMV_BSR_ALG1 replacement=HIPIFY_@
//: helpers CUSPARSE_SPMV_SELL_ALG1 CUSPARSE_SPMM_BSR_ALG1 replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_sparse_formats
#define HIPIFY_HAS_hipify_sparse_formats
#define HIPIFY_CUSPARSE_FORMAT_BSR ((hipsparseFormat_t)6)
#define HIPIFY_CUSPARSE_FORMAT_SLICED_ELLPACK ((hipsparseFormat_t)7)
#define HIPIFY_CUSPARSE_SPMV_SELL_ALG1 ((hipsparseSpMVAlg_t)5)
#define HIPIFY_CUSPARSE_SPMV_BSR_ALG1 ((hipsparseSpMVAlg_t)6)
#define HIPIFY_CUSPARSE_SPMM_BSR_ALG1 ((hipsparseSpMMAlg_t)14)
static inline hipsparseStatus_t hipify_sparse_formats(hipsparseSpMatDescr_t *made_, const hipify_sparse_view *a_, hipsparseIndexType_t first_type_,
                                                      hipsparseIndexType_t second_type_) {
    const hipify_sparse_pattern *p_ = &a_->shape_;
    if (p_->side_ < 1 || first_type_ == HIPSPARSE_INDEX_16U || second_type_ == HIPSPARSE_INDEX_16U)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    HIPIFY_SPARSE_TRY(hipsparseCreateCsr(made_, a_->rows_, a_->columns_, a_->nnz_, hipify_sparse_array(p_->starts_, 1), hipify_sparse_array(p_->indices_, 1),
                                         hipify_sparse_array(a_->numbers_, 1), HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_64I,
                                         (hipsparseIndexBase_t)p_->base_, a_->type_));
    hipify_sparse_note *noted_ = hipify_sparse_note_of(*made_);
    if (!noted_ || hipsparseCreateMatDescr(&noted_->kind_) || hipsparseSetMatIndexBase(noted_->kind_, (hipsparseIndexBase_t)p_->base_))
        return (void)hipify_cusparseDestroySpMat(*made_), HIPSPARSE_STATUS_ALLOC_FAILED;
    noted_->view_ = *a_;
    noted_->view_.shape_.start_bytes_ = first_type_ == HIPSPARSE_INDEX_32I ? 4 : 8, noted_->view_.shape_.index_bytes_ = second_type_ == HIPSPARSE_INDEX_32I ? 4 : 8;
    return HIPSPARSE_STATUS_SUCCESS;
}
// cuSPARSE takes only square blocks.
#define HIPIFY_ROUTINE(bsr_, sell_, Descriptor_, Array_)                                           \
    static inline hipsparseStatus_t bsr_(Descriptor_ *made_, long long m_, long long n_, long long blocks_, long long tall_, long long wide_, \
                                         Array_ first_, Array_ second_, Array_ third_, hipsparseIndexType_t first_type_, \
                                         hipsparseIndexType_t second_type_, hipsparseIndexBase_t from_, hipDataType code_, hipsparseOrder_t order_) { \
        const hipify_sparse_view a_ = {{first_, second_, tall_, 0, 0, hipify_format_bsr, (int)from_, order_ == HIPSPARSE_ORDER_ROW, 0, 0}, \
                                       m_ * tall_, n_ * tall_, blocks_ * tall_ * tall_, blocks_ * tall_ * tall_, 0, third_, 1, code_}; \
        return tall_ == wide_ ? hipify_sparse_formats((hipsparseSpMatDescr_t *)made_, &a_, first_type_, second_type_) : HIPSPARSE_STATUS_NOT_SUPPORTED; \
    }                                                                                              \
    static inline hipsparseStatus_t sell_(Descriptor_ *made_, long long m_, long long n_, long long count_, long long padded_, long long slice_, \
                                          Array_ first_, Array_ second_, Array_ third_, hipsparseIndexType_t first_type_, \
                                          hipsparseIndexType_t second_type_, hipsparseIndexBase_t from_, hipDataType code_) { \
        const hipify_sparse_view a_ = {{first_, second_, slice_, 0, 0, hipify_format_sell, (int)from_, 0, 0, 0}, m_, n_, count_, padded_, 0, third_, 1, code_}; \
        return hipify_sparse_formats((hipsparseSpMatDescr_t *)made_, &a_, first_type_, second_type_); \
    }
HIPIFY_ROUTINE(hipify_cusparseCreateBsr, hipify_cusparseCreateSlicedEll, hipsparseSpMatDescr_t, void *)
#if hipsparseVersionMajor >= 3
HIPIFY_ROUTINE(hipify_cusparseCreateConstBsr, hipify_cusparseCreateConstSlicedEll, hipsparseConstSpMatDescr_t, const void *)
#endif
#undef HIPIFY_ROUTINE
#endif

#ifndef HIPIFY_HAS_hipify_sparse_indices
#define HIPIFY_HAS_hipify_sparse_indices
// The host's copy of a pattern's starts or indices, counted from 0. The caller frees it.
static inline int64_t *hipify_sparse_indices(const hipify_sparse_pattern *p_, int are_starts_, int64_t count_) {
    const size_t each_ = (size_t)(are_starts_ ? p_->start_bytes_ : p_->index_bytes_);
    void *copy_ = hipify_host_copy(are_starts_ ? p_->starts_ : p_->indices_, (size_t)count_ * each_, 1);
    int64_t *wide_ = copy_ ? (int64_t *)__builtin_malloc(((size_t)count_ + 1) * sizeof *wide_) : 0;
    for (int64_t i_ = 0; wide_ && i_ < count_; i_++)
        wide_[i_] = (each_ == 4 ? ((int *)copy_)[i_] : ((int64_t *)copy_)[i_]) - p_->base_;
    return __builtin_free(copy_), wide_;
}
// needs: hipify_sparse_view
#endif

#ifndef HIPIFY_HAS_hipify_sparse_expand
#define HIPIFY_HAS_hipify_sparse_expand
// Sliced ELL as CSR, for the routines that only hipSPARSE has. The room holds its starts, its columns, the place of each
// entry among the slices, and its values.
static inline hipsparseStatus_t hipify_sparse_expand(const hipify_sparse_view *a_, hipify_sparse_twin *to_) {
    const int64_t slice_ = a_->shape_.side_, m_ = a_->rows_, all_ = a_->stored_;
    const size_t indices_size_ = ((size_t)(m_ + 1 + 2 * all_) * sizeof(int64_t) + 15) / 16 * 16;
    int64_t *offsets_ = hipify_sparse_indices(&a_->shape_, 1, (m_ + slice_ - 1) / slice_ + 1), *places_ = hipify_sparse_indices(&a_->shape_, 0, all_);
    int64_t *made_ = (int64_t *)__builtin_calloc(1, indices_size_), count_ = 0;
    int is_whole_ = offsets_ && places_ && made_;
    for (int64_t row_ = 0; is_whole_ && row_ < m_; made_[++row_] = count_)
        for (int64_t at_ = offsets_[row_ / slice_] + row_ % slice_; at_ >= 0 && at_ < offsets_[row_ / slice_ + 1] && at_ < all_; at_ += slice_)
            if (places_[at_] >= 0 && count_ < all_)
                made_[m_ + 1 + count_] = places_[at_], made_[m_ + 1 + all_ + count_++] = at_;
    hipify_sparse_twin_clear(to_);
    is_whole_ = is_whole_ && hipMalloc(&to_->room_, indices_size_ + (size_t)count_ * hipify_sparse_size(a_->type_)) == hipSuccess &&
                hipMemcpy(to_->room_, made_, indices_size_, hipMemcpyHostToDevice) == hipSuccess;
    __builtin_free(offsets_), __builtin_free(places_), __builtin_free(made_);
    if (!is_whole_)
        return hipify_sparse_twin_clear(to_), HIPSPARSE_STATUS_ALLOC_FAILED;
    const hipify_sparse_view csr_ = {{to_->room_, (int64_t *)to_->room_ + m_ + 1, 1, 0, 0, hipify_format_csr, 0, 0, 8, 8},
                                     m_, a_->columns_, count_, all_, 0, (char *)to_->room_ + indices_size_, 1, a_->type_};
    return to_->view_ = csr_, HIPSPARSE_STATUS_SUCCESS;
}
static inline hipsparseStatus_t hipify_sparse_refill(hipsparseHandle_t handle_, const hipify_sparse_view *csr_, const void *from_) {
    hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_gather, csr_->nnz_, 1, 1);
    job_.pattern_ = csr_->shape_, job_.pattern_.indices_ = (const int64_t *)csr_->shape_.indices_ + csr_->stored_;
    job_.left_ = hipify_sparse_numbers_of(from_, csr_->type_), job_.out_ = hipify_sparse_numbers_of(csr_->numbers_, csr_->type_);
    return hipify_sparse_launch(handle_, &job_);
}
#endif
