// cuSPARSE's generic products, with the formats, types and orders of calls that hipSPARSE lacks.

#ifndef HIPIFY_HAS_hipify_dense_view
#define HIPIFY_HAS_hipify_dense_view
// needs: hipify_sparse_view hipify_sparse_launch
// shares: elements_ m_ n_ count_ code_
typedef struct hipify_dense_view {
    hipify_sparse_numbers elements_;
    int64_t m_, n_;
    int count_;
    hipDataType code_;
} hipify_dense_view;
static inline hipsparseStatus_t hipify_dense_vector(const void *vector_, hipify_dense_view *x_) {
    hipify_sparse_address at_;
    HIPIFY_SPARSE_TRY(vector_ ? HIPIFY_SPARSE_GET(DnVec)((hipsparseDnVecDescr_t)vector_, &x_->m_, &at_, &x_->code_) : HIPSPARSE_STATUS_INVALID_VALUE);
    x_->elements_ = hipify_sparse_numbers_of(at_, x_->code_), x_->elements_.across_ = x_->m_;
    return x_->n_ = x_->count_ = 1, HIPSPARSE_STATUS_SUCCESS;
}
// The matrix as the operation leaves it.
static inline hipsparseStatus_t hipify_dense_matrix(const void *matrix_, hipsparseOperation_t operation_, hipify_dense_view *x_) {
    const int is_turned_ = operation_ != HIPSPARSE_OPERATION_NON_TRANSPOSE;
    hipify_sparse_address at_;
    hipsparseOrder_t order_;
    int64_t sizes_[2], ld_, stride_;
    HIPIFY_SPARSE_TRY(matrix_ ? HIPIFY_SPARSE_GET(DnMat)((hipsparseDnMatDescr_t)matrix_, sizes_, sizes_ + 1, &ld_, &at_, &x_->code_, &order_)
                              : HIPSPARSE_STATUS_INVALID_VALUE);
    HIPIFY_SPARSE_TRY(hipsparseDnMatGetStridedBatch((hipsparseDnMatDescr_t)matrix_, &x_->count_, &stride_));
    x_->elements_ = hipify_sparse_numbers_of(at_, x_->code_), x_->m_ = sizes_[is_turned_], x_->n_ = sizes_[!is_turned_];
    x_->elements_.down_ = (order_ == HIPSPARSE_ORDER_ROW) != is_turned_ ? ld_ : 1;
    x_->elements_.across_ = (order_ == HIPSPARSE_ORDER_ROW) != is_turned_ ? 1 : ld_;
    x_->elements_.apart_ = x_->count_ > 1 ? stride_ : 0, x_->elements_.is_conjugate_ = operation_ == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    return HIPSPARSE_STATUS_SUCCESS;
}
#endif

#ifndef HIPIFY_HAS_hipify_product
#define HIPIFY_HAS_hipify_product
// C = alpha op(A) B + beta C, where B and C may be vectors.
// shares: handle_ operation_ alpha_ beta_ compute_ matrix_ a_ b_ c_ wide_
typedef struct hipify_product {
    hipsparseHandle_t handle_;
    hipsparseOperation_t operation_;
    const void *alpha_, *beta_, *matrix_;
    hipDataType compute_;
    hipify_sparse_view a_;
    hipify_dense_view b_, c_, wide_;
} hipify_product;
// B and C have been read. hipSPARSE does not compare the sizes.
static inline hipsparseStatus_t hipify_product_begin(hipify_product *p_, hipsparseHandle_t library_, hipsparseOperation_t turn_, const void *first_,
                                                     const void *sparse_, const void *second_, hipDataType precision_) {
    const int is_turned_ = turn_ != HIPSPARSE_OPERATION_NON_TRANSPOSE;
    p_->handle_ = library_, p_->operation_ = turn_, p_->alpha_ = first_, p_->matrix_ = sparse_, p_->beta_ = second_, p_->compute_ = precision_;
    HIPIFY_SPARSE_TRY(library_ && first_ && second_ ? hipify_sparse_view_of(sparse_, &p_->a_) : HIPSPARSE_STATUS_INVALID_VALUE);
    if (is_turned_ && (p_->a_.shape_.format_ == hipify_format_bsr || p_->a_.shape_.format_ == hipify_format_blocked_ell))
        return HIPSPARSE_STATUS_NOT_SUPPORTED;
    const int fits_ = p_->c_.m_ == (is_turned_ ? p_->a_.columns_ : p_->a_.rows_) && p_->b_.m_ == (is_turned_ ? p_->a_.rows_ : p_->a_.columns_);
    // COO with its indices in pairs has no view.
    return p_->b_.n_ == p_->c_.n_ && (fits_ || p_->a_.shape_.format_ == hipify_format_coo_pairs) ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_INVALID_VALUE;
}
// hipSPARSE has a routine for BSR if the indices are narrow and everything has one of the four precisions.
static inline int hipify_product_is_plain_bsr(const hipify_product *p_) {
    const hipify_sparse_numbers *in_ = &p_->b_.elements_, *to_ = &p_->c_.elements_;
    return p_->a_.shape_.format_ == hipify_format_bsr && p_->a_.shape_.start_bytes_ + p_->a_.shape_.index_bytes_ == 8 && to_->digits_ > 10 &&
           p_->a_.type_ == p_->compute_ && p_->b_.code_ == p_->compute_ && p_->c_.code_ == p_->compute_ && p_->c_.count_ == 1 &&
           to_->down_ == 1 && to_->across_ >= p_->c_.m_ && (in_->down_ > 1 || in_->across_ >= p_->b_.m_) && !in_->is_conjugate_ &&
           !((p_->a_.nnz_ | p_->c_.n_ | in_->down_ | in_->across_ | to_->across_ | p_->b_.m_) >> 31);
}
static inline hipsparseStatus_t hipify_product_of_bsr(const hipify_product *p_) {
    const hipify_sparse_pattern *s_ = &p_->a_.shape_;
    const hipify_sparse_numbers *in_ = &p_->b_.elements_, *to_ = &p_->c_.elements_;
    const hipsparseMatDescr_t kind_of_a_ = hipify_sparse_note_of(p_->matrix_)->kind_;
    const hipsparseDirection_t direction_ = s_->by_rows_ ? HIPSPARSE_DIRECTION_ROW : HIPSPARSE_DIRECTION_COLUMN;
    const int edge_ = (int)s_->side_, down_blocks_ = (int)p_->a_.rows_ / edge_, across_blocks_ = (int)p_->a_.columns_ / edge_;
    const int blocks_ = (int)p_->a_.nnz_ / edge_ / edge_;
#define HIPIFY_MATRIX(Type_)                                                                       \
    (const Type_ *)p_->alpha_, kind_of_a_, (const Type_ *)p_->a_.numbers_, (const int *)s_->starts_, (const int *)s_->indices_, edge_, (const Type_ *)in_->values_
#define HIPIFY_CALL(by_vector_, by_matrix_, Type_)                                                 \
    (p_->c_.n_ == 1 && in_->down_ == 1                                                             \
         ? by_vector_(p_->handle_, direction_, p_->operation_, down_blocks_, across_blocks_, blocks_, HIPIFY_MATRIX(Type_), (const Type_ *)p_->beta_, \
                      (Type_ *)to_->values_)                                                       \
         : by_matrix_(p_->handle_, direction_, p_->operation_, in_->down_ == 1 ? HIPSPARSE_OPERATION_NON_TRANSPOSE : HIPSPARSE_OPERATION_TRANSPOSE, \
                      down_blocks_, (int)p_->c_.n_, across_blocks_, blocks_, HIPIFY_MATRIX(Type_), (int)(in_->down_ * in_->across_), \
                      (const Type_ *)p_->beta_, (Type_ *)to_->values_, (int)to_->across_))
    return p_->compute_ == HIP_R_32F   ? HIPIFY_CALL(hipsparseSbsrmv, hipsparseSbsrmm, float)
           : p_->compute_ == HIP_R_64F ? HIPIFY_CALL(hipsparseDbsrmv, hipsparseDbsrmm, double)
           : p_->compute_ == HIP_C_32F ? HIPIFY_CALL(hipsparseCbsrmv, hipsparseCbsrmm, hipComplex)
                                       : HIPIFY_CALL(hipsparseZbsrmv, hipsparseZbsrmm, hipDoubleComplex);
#undef HIPIFY_CALL
#undef HIPIFY_MATRIX
}
// For the formats with blocks or slices. rocSPARSE has blocked ELL, but with the values in another order.
static inline hipsparseStatus_t hipify_product_of_blocks(const hipify_product *p_) {
    if (hipify_product_is_plain_bsr(p_))
        return hipify_product_of_bsr(p_);
    hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_multiply, p_->c_.m_, p_->c_.n_, p_->c_.count_);
    job_.pattern_ = p_->a_.shape_, job_.right_ = p_->b_.elements_, job_.out_ = p_->c_.elements_;
    job_.entries_ = hipify_sparse_numbers_of(p_->a_.numbers_, p_->a_.type_), job_.entries_.apart_ = p_->a_.numbers_apart_;
    hipify_sparse_scalar(p_->handle_, &job_, 0, p_->alpha_, p_->compute_), hipify_sparse_scalar(p_->handle_, &job_, 1, p_->beta_, p_->compute_);
    return hipify_sparse_launch(p_->handle_, &job_);
}
// hipSPARSE gives the product of halves only as floats, so it gets a copy of C by columns.
static inline int hipify_product_is_narrow(const hipify_product *p_) {
    return p_->c_.code_ == HIP_R_16F || p_->c_.code_ == HIP_R_16BF;
}
static inline hipsparseStatus_t hipify_product_copy(hipsparseHandle_t library_, const hipify_dense_view *from_, const hipify_dense_view *to_) {
    hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_copy, to_->m_, to_->n_, to_->count_);
    return job_.left_ = from_->elements_, job_.out_ = to_->elements_, hipify_sparse_launch(library_, &job_);
}
static inline hipsparseStatus_t hipify_product_widen(hipify_product *p_) {
    hipStream_t stream_;
    void *floats_ = 0;
    const size_t each_ = (size_t)p_->c_.m_ * (size_t)p_->c_.n_;
    const int has_room_ = !hipsparseGetStream(p_->handle_, &stream_) &&
                          hipMallocAsync(&floats_, each_ * (size_t)p_->c_.count_ * sizeof(float) + 1, stream_) == hipSuccess;
    p_->wide_ = p_->c_, p_->wide_.elements_ = hipify_sparse_numbers_of(floats_, HIP_R_32F);
    p_->wide_.elements_.across_ = p_->c_.m_, p_->wide_.elements_.apart_ = (long long)each_;
    return has_room_ ? hipify_product_copy(p_->handle_, &p_->c_, &p_->wide_) : HIPSPARSE_STATUS_ALLOC_FAILED;
}
static inline hipsparseStatus_t hipify_product_narrow(hipify_product *p_, hipsparseStatus_t status_) {
    hipStream_t stream_;
    status_ = status_ ? status_ : hipify_product_copy(p_->handle_, &p_->wide_, &p_->c_);
    if (p_->wide_.elements_.values_ && !hipsparseGetStream(p_->handle_, &stream_))
        (void)hipFreeAsync(p_->wide_.elements_.values_, stream_);
    return status_;
}
// needs: hipify_dense_view
#endif

//: helpers cusparseSpMV cusparseSpMV_bufferSize cusparseSpMV_preprocess replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_spmv
#define HIPIFY_HAS_hipify_spmv
// hipSPARSE ties one operation and one analysis to a descriptor, so each direction of a matrix gets a twin. Its default
// algorithm cannot go by columns, and depends on the pattern, which may change until the program has had it preprocessed.
static inline hipsparseStatus_t hipify_spmv_twin(const hipify_product *p_, int prepares_, const void *x_, hipsparseDnVecDescr_t y_,
                                                 hipsparseSpMVAlg_t algorithm_) {
    hipify_sparse_note *noted_ = hipify_sparse_note_of(p_->matrix_);
    if (!noted_)
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    const int is_turned_ = p_->operation_ != HIPSPARSE_OPERATION_NON_TRANSPOSE, layout_ = p_->a_.shape_.format_;
    const int use_[] = {(int)p_->operation_, (int)p_->compute_, (int)p_->b_.code_, (int)algorithm_};
    hipify_sparse_twin *twin_ = noted_->twins_ + is_turned_;
    hipify_sparse_view pattern_of_a_;
    __builtin_memcpy(&pattern_of_a_, &p_->a_, sizeof pattern_of_a_), pattern_of_a_.numbers_ = 0;
#define HIPIFY_OPERANDS                                                                            \
    p_->handle_, p_->operation_, p_->alpha_, twin_->it_, (hipsparseDnVecDescr_t)x_, p_->beta_, y_, p_->compute_, (hipsparseSpMVAlg_t)twin_->key_[4]
    if (prepares_ || !twin_->is_ready_ || __builtin_memcmp(twin_->key_, use_, sizeof use_) || __builtin_memcmp(&twin_->view_, &pattern_of_a_, sizeof pattern_of_a_)) {
        size_t needed_ = 0;
        hipify_sparse_twin_clear(twin_);
        __builtin_memcpy(twin_->key_, use_, sizeof use_), __builtin_memcpy(&twin_->view_, &pattern_of_a_, sizeof pattern_of_a_);
        twin_->key_[4] = layout_ == hipify_format_coo || (prepares_ && is_turned_ == (layout_ == hipify_format_csc) && algorithm_ <= HIPSPARSE_SPMV_CSR_ALG2)
                             ? algorithm_
                             : HIPSPARSE_SPMV_CSR_ALG2;
        HIPIFY_SPARSE_TRY(hipify_sparse_describe(&p_->a_, &twin_->it_));
        HIPIFY_SPARSE_TRY(hipsparseSpMV_bufferSize(HIPIFY_OPERANDS, &needed_));
        // It refuses a workspace that it did not ask for.
        if (needed_ && hipMalloc(&twin_->room_, needed_) != hipSuccess)
            return HIPSPARSE_STATUS_ALLOC_FAILED;
        HIPIFY_SPARSE_TRY(hipsparseSpMV_preprocess(HIPIFY_OPERANDS, twin_->room_));
        twin_->is_ready_ = 1;
    }
    if (p_->a_.numbers_)
        HIPIFY_SPARSE_TRY(hipsparseSpMatSetValues(twin_->it_, (void *)p_->a_.numbers_));
    return prepares_ ? HIPSPARSE_STATUS_SUCCESS : hipsparseSpMV(HIPIFY_OPERANDS, twin_->room_);
#undef HIPIFY_OPERANDS
}
// The stages are those of the three calls.
static inline hipsparseStatus_t hipify_spmv(int stage_, hipsparseHandle_t library_, hipsparseOperation_t turn_, const void *first_, const void *sparse_,
                                            const void *x_, const void *second_, hipsparseDnVecDescr_t y_, hipDataType precision_,
                                            hipsparseSpMVAlg_t algorithm_, size_t *needed_, void *work_) {
    hipify_product p_;
    HIPIFY_SPARSE_TRY(hipify_dense_vector(x_, &p_.b_));
    HIPIFY_SPARSE_TRY(hipify_dense_vector(y_, &p_.c_));
    HIPIFY_SPARSE_TRY(hipify_product_begin(&p_, library_, turn_, first_, sparse_, second_, precision_));
#define HIPIFY_OPERANDS library_, turn_, first_, (hipsparseSpMatDescr_t)sparse_, (hipsparseDnVecDescr_t)x_, second_, y_, precision_, algorithm_
    if (p_.a_.shape_.format_ == hipify_format_coo_pairs)
        return stage_ == 0 ? hipsparseSpMV_bufferSize(HIPIFY_OPERANDS, needed_) : (stage_ == 1 ? hipsparseSpMV_preprocess : hipsparseSpMV)(HIPIFY_OPERANDS, work_);
#undef HIPIFY_OPERANDS
    if (stage_ == 0)
        return needed_ ? (*needed_ = 256, HIPSPARSE_STATUS_SUCCESS) : HIPSPARSE_STATUS_INVALID_VALUE;
    if (p_.a_.shape_.format_ > hipify_format_coo && turn_ == HIPSPARSE_OPERATION_NON_TRANSPOSE)
        return stage_ == 1 ? HIPSPARSE_STATUS_SUCCESS : hipify_product_of_blocks(&p_);
    if (p_.a_.shape_.format_ == hipify_format_sell) {
        hipify_sparse_twin *csr_ = &hipify_sparse_note_of(sparse_)->expansion_;
        if (!csr_->room_)
            HIPIFY_SPARSE_TRY(hipify_sparse_expand(&p_.a_, csr_));
        HIPIFY_SPARSE_TRY(hipify_sparse_refill(library_, &csr_->view_, p_.a_.numbers_));
        __builtin_memcpy(&p_.a_, &csr_->view_, sizeof p_.a_);
    }
    if (!hipify_product_is_narrow(&p_))
        return hipify_spmv_twin(&p_, stage_ == 1, x_, y_, algorithm_);
    hipsparseStatus_t status_ = hipify_product_widen(&p_);
    if (!status_ && !(status_ = hipsparseCreateDnVec(&y_, p_.c_.m_, p_.wide_.elements_.values_, HIP_R_32F)))
        status_ = hipify_spmv_twin(&p_, stage_ == 1, x_, y_, algorithm_), (void)hipsparseDestroyDnVec(y_);
    return hipify_product_narrow(&p_, status_);
}
#define HIPIFY_ROUTINE(name_, stage_, Last_, needed_, work_)                                       \
    static inline hipsparseStatus_t name_(hipsparseHandle_t library_, hipsparseOperation_t turn_, const void *first_, const void *sparse_, const void *x_, \
                                          const void *second_, hipsparseDnVecDescr_t y_, hipDataType precision_, hipsparseSpMVAlg_t algorithm_, \
                                          Last_ last_) {                                           \
        return hipify_spmv(stage_, library_, turn_, first_, sparse_, x_, second_, y_, precision_, algorithm_, needed_, work_); \
    }
HIPIFY_ROUTINE(hipify_cusparseSpMV_bufferSize, 0, size_t *, last_, 0)
HIPIFY_ROUTINE(hipify_cusparseSpMV_preprocess, 1, void *, 0, last_)
HIPIFY_ROUTINE(hipify_cusparseSpMV, 2, void *, 0, last_)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusparseSpMM cusparseSpMM_bufferSize cusparseSpMM_preprocess replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_spmm
#define HIPIFY_HAS_hipify_spmm
// The stages are those of the three calls.
static inline hipsparseStatus_t hipify_spmm(int stage_, hipsparseHandle_t library_, hipsparseOperation_t turn_, hipsparseOperation_t other_turn_,
                                            const void *first_, const void *sparse_, const void *x_, const void *second_, hipsparseDnMatDescr_t y_,
                                            hipDataType precision_, hipsparseSpMMAlg_t algorithm_, size_t *needed_, void *work_) {
    hipify_product p_;
    hipsparseDnMatDescr_t floats_ = 0;
    hipsparseStatus_t status_ = HIPSPARSE_STATUS_SUCCESS;
    HIPIFY_SPARSE_TRY(hipify_dense_matrix(x_, other_turn_, &p_.b_));
    HIPIFY_SPARSE_TRY(hipify_dense_matrix(y_, HIPSPARSE_OPERATION_NON_TRANSPOSE, &p_.c_));
    HIPIFY_SPARSE_TRY(hipify_product_begin(&p_, library_, turn_, first_, sparse_, second_, precision_));
    if (p_.a_.shape_.format_ == hipify_format_sell)
        return HIPSPARSE_STATUS_NOT_SUPPORTED;
    if (p_.a_.shape_.format_ >= hipify_format_blocked_ell)
        return stage_ == 2 ? hipify_product_of_blocks(&p_) : (needed_ ? *needed_ = 256 : 0, HIPSPARSE_STATUS_SUCCESS);
    const int is_narrow_ = hipify_product_is_narrow(&p_), is_copied_ = is_narrow_ && stage_ == 2;
    status_ = is_copied_ ? hipify_product_widen(&p_) : status_;
    if (is_narrow_ && !status_ &&
        !(status_ = hipsparseCreateDnMat(&floats_, p_.c_.m_, p_.c_.n_, p_.c_.m_, hipify_sparse_array(is_copied_ ? p_.wide_.elements_.values_ : 0, 1),
                                         HIP_R_32F, HIPSPARSE_ORDER_COL)))
        status_ = hipsparseDnMatSetStridedBatch(y_ = floats_, p_.c_.count_, p_.c_.count_ > 1 ? p_.c_.m_ * p_.c_.n_ : 0);
#define HIPIFY_OPERANDS library_, turn_, other_turn_, first_, (hipsparseSpMatDescr_t)sparse_, (hipsparseDnMatDescr_t)x_, second_, y_, precision_, algorithm_
    if (!status_)
        status_ = stage_ == 0 ? hipsparseSpMM_bufferSize(HIPIFY_OPERANDS, needed_) : (stage_ == 1 ? hipsparseSpMM_preprocess : hipsparseSpMM)(HIPIFY_OPERANDS, work_);
#undef HIPIFY_OPERANDS
    if (floats_)
        (void)hipsparseDestroyDnMat(floats_);
    return is_copied_ ? hipify_product_narrow(&p_, status_) : status_;
}
#define HIPIFY_ROUTINE(name_, stage_, Last_, needed_, work_)                                       \
    static inline hipsparseStatus_t name_(hipsparseHandle_t library_, hipsparseOperation_t turn_, hipsparseOperation_t other_turn_, const void *first_, \
                                          const void *sparse_, const void *x_, const void *second_, hipsparseDnMatDescr_t y_, hipDataType precision_, \
                                          hipsparseSpMMAlg_t algorithm_, Last_ last_) {            \
        return hipify_spmm(stage_, library_, turn_, other_turn_, first_, sparse_, x_, second_, y_, precision_, algorithm_, needed_, work_); \
    }
HIPIFY_ROUTINE(hipify_cusparseSpMM_bufferSize, 0, size_t *, last_, 0)
HIPIFY_ROUTINE(hipify_cusparseSpMM_preprocess, 1, void *, 0, last_)
HIPIFY_ROUTINE(hipify_cusparseSpMM, 2, void *, 0, last_)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusparseSDDMM cusparseSDDMM_bufferSize cusparseSDDMM_preprocess replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_sddmm
#define HIPIFY_HAS_hipify_sddmm
// hipSPARSE has no BSR, and does only the first matrix of a batch.
static inline hipsparseStatus_t hipify_sddmm(int stage_, hipsparseHandle_t library_, hipsparseOperation_t turn_, hipsparseOperation_t other_turn_,
                                             const void *first_, const void *x_, const void *y_, const void *second_, hipsparseSpMatDescr_t sparse_,
                                             hipDataType precision_, hipsparseSDDMMAlg_t algorithm_, size_t *needed_, void *work_) {
    hipify_sparse_view c_;
    hipify_dense_view a_, b_;
    HIPIFY_SPARSE_TRY(hipify_sparse_view_of(sparse_, &c_));
#define HIPIFY_OPERANDS library_, turn_, other_turn_, first_, (hipsparseDnMatDescr_t)x_, (hipsparseDnMatDescr_t)y_, second_, sparse_, precision_, algorithm_
    if (c_.shape_.format_ != hipify_format_bsr && c_.matrices_ <= 1)
        return stage_ == 0 ? hipsparseSDDMM_bufferSize(HIPIFY_OPERANDS, needed_) : (stage_ == 1 ? hipsparseSDDMM_preprocess : hipsparseSDDMM)(HIPIFY_OPERANDS, work_);
#undef HIPIFY_OPERANDS
    HIPIFY_SPARSE_TRY(hipify_dense_matrix(x_, turn_, &a_));
    HIPIFY_SPARSE_TRY(hipify_dense_matrix(y_, other_turn_, &b_));
    if (c_.shape_.format_ != hipify_format_bsr && c_.shape_.format_ != hipify_format_csr)
        return HIPSPARSE_STATUS_NOT_SUPPORTED;
    if (!first_ || !second_ || a_.m_ != c_.rows_ || b_.n_ != c_.columns_ || a_.n_ != b_.m_)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    if (stage_ < 2)
        return needed_ ? *needed_ = 256 : 0, HIPSPARSE_STATUS_SUCCESS;
    // A row has as many threads as an average one has blocks.
    hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_sample, c_.rows_, c_.nnz_ / (c_.rows_ * c_.shape_.side_ + 1) + 1, c_.matrices_);
    job_.pattern_ = c_.shape_, job_.left_ = a_.elements_, job_.right_ = b_.elements_, job_.depth_ = a_.n_;
    job_.out_ = hipify_sparse_numbers_of(c_.numbers_, c_.type_), job_.out_.apart_ = c_.numbers_apart_;
    hipify_sparse_scalar(library_, &job_, 0, first_, precision_), hipify_sparse_scalar(library_, &job_, 1, second_, precision_);
    return hipify_sparse_launch(library_, &job_);
}
#define HIPIFY_ROUTINE(name_, stage_, Last_, needed_, work_)                                       \
    static inline hipsparseStatus_t name_(hipsparseHandle_t library_, hipsparseOperation_t turn_, hipsparseOperation_t other_turn_, const void *first_, \
                                          const void *x_, const void *y_, const void *second_, hipsparseSpMatDescr_t sparse_, hipDataType precision_, \
                                          hipsparseSDDMMAlg_t algorithm_, Last_ last_) {           \
        return hipify_sddmm(stage_, library_, turn_, other_turn_, first_, x_, y_, second_, sparse_, precision_, algorithm_, needed_, work_); \
    }
HIPIFY_ROUTINE(hipify_cusparseSDDMM_bufferSize, 0, size_t *, last_, 0)
HIPIFY_ROUTINE(hipify_cusparseSDDMM_preprocess, 1, void *, 0, last_)
HIPIFY_ROUTINE(hipify_cusparseSDDMM, 2, void *, 0, last_)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusparseAxpby
#ifndef HIPIFY_HAS_hipify_cusparseAxpby
#define HIPIFY_HAS_hipify_cusparseAxpby
// For halves hipSPARSE succeeds and does nothing. Their scalars are floats.
static inline hipsparseStatus_t hipify_cusparseAxpby(hipsparseHandle_t library_, const void *first_, const void *x_, const void *second_,
                                                     hipsparseDnVecDescr_t y_) {
    hipify_dense_view to_;
    hipify_sparse_address places_, given_;
    hipsparseIndexType_t index_type_;
    hipsparseIndexBase_t from_;
    hipDataType given_type_;
    int64_t length_, used_;
    HIPIFY_SPARSE_TRY(hipify_dense_vector(y_, &to_));
    if (to_.elements_.bytes_ != 2 || !first_ || !second_ || !x_)
        return hipsparseAxpby(library_, first_, (hipsparseSpVecDescr_t)x_, second_, y_);
    HIPIFY_SPARSE_TRY(HIPIFY_SPARSE_GET(SpVec)((hipsparseSpVecDescr_t)x_, &length_, &used_, &places_, &given_, &index_type_, &from_, &given_type_));
    hipify_sparse_job scale_ = hipify_sparse_job_of(hipify_task_copy, to_.m_, 1, 1), add_ = hipify_sparse_job_of(hipify_task_scatter_add, used_, 1, 1);
    const hipDataType precision_ = to_.elements_.parts_ == 2 ? HIP_C_32F : HIP_R_32F;
    scale_.left_ = scale_.out_ = add_.out_ = to_.elements_, add_.left_ = hipify_sparse_numbers_of(given_, given_type_), add_.held_[1][0] = 1;
    add_.pattern_.indices_ = places_, add_.pattern_.base_ = (int)from_, add_.pattern_.index_bytes_ = index_type_ == HIPSPARSE_INDEX_32I ? 4 : 8;
    hipify_sparse_scalar(library_, &scale_, 0, second_, precision_), hipify_sparse_scalar(library_, &add_, 0, first_, precision_);
    HIPIFY_SPARSE_TRY(length_ == to_.m_ ? hipify_sparse_launch(library_, &scale_) : HIPSPARSE_STATUS_INVALID_VALUE);
    return hipify_sparse_launch(library_, &add_);
}
// needs: hipify_dense_view
#endif

//: helpers cusparseDenseToSparse_bufferSize cusparseDenseToSparse_analysis replacement=hipify_@
//: helpers cusparseDenseToSparse_convert replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dense_to_sparse
#define HIPIFY_HAS_hipify_dense_to_sparse
// hipSPARSE does not fill blocked ELL, whose pattern the program gives.
static inline hipsparseStatus_t hipify_dense_to_sparse(hipsparseHandle_t library_, const void *dense_, const hipify_sparse_view *b_) {
    hipify_dense_view a_;
    HIPIFY_SPARSE_TRY(hipify_dense_matrix(dense_, HIPSPARSE_OPERATION_NON_TRANSPOSE, &a_));
    hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_pick, b_->rows_, b_->shape_.starts_apart_, 1);
    job_.pattern_ = b_->shape_, job_.left_ = a_.elements_, job_.out_ = hipify_sparse_numbers_of(b_->numbers_, b_->type_);
    return a_.m_ == b_->rows_ && a_.n_ == b_->columns_ ? hipify_sparse_launch(library_, &job_) : HIPSPARSE_STATUS_INVALID_VALUE;
}
#define HIPIFY_ROUTINE(name_, function_, Last_, instead_)                                          \
    static inline hipsparseStatus_t name_(hipsparseHandle_t library_, const void *dense_, hipsparseSpMatDescr_t sparse_, \
                                          hipsparseDenseToSparseAlg_t algorithm_, Last_ last_) {   \
        hipify_sparse_view b_;                                                                     \
        HIPIFY_SPARSE_TRY(hipify_sparse_view_of(sparse_, &b_));                                    \
        return b_.shape_.format_ == hipify_format_blocked_ell ? (instead_) : function_(library_, (hipsparseDnMatDescr_t)dense_, sparse_, algorithm_, last_); \
    }
HIPIFY_ROUTINE(hipify_cusparseDenseToSparse_bufferSize, hipsparseDenseToSparse_bufferSize, size_t *, (*last_ = 256, HIPSPARSE_STATUS_SUCCESS))
HIPIFY_ROUTINE(hipify_cusparseDenseToSparse_analysis, hipsparseDenseToSparse_analysis, void *, HIPSPARSE_STATUS_SUCCESS)
HIPIFY_ROUTINE(hipify_cusparseDenseToSparse_convert, hipsparseDenseToSparse_convert, void *, hipify_dense_to_sparse(library_, dense_, &b_))
#undef HIPIFY_ROUTINE
#endif
