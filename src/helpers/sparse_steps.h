// cuSPARSE's generic routines that keep a plan from step to step.

#ifndef HIPIFY_HAS_hipify_triangle
#define HIPIFY_HAS_hipify_triangle
// needs: hipify_sparse_expand hipify_sparse_view hipify_sparse_launch
// cuSPARSE's analysis copies the values into the plan, and a matrix may have many plans. hipSPARSE keeps one analysis
// in the matrix, so each plan gets a twin of it.
// shares: copy_ work_
typedef struct hipify_triangle {
    hipify_note note_;
    hipify_sparse_twin copy_;
    void *work_;
    int is_sliced_;
} hipify_triangle;
HIPIFY_NOTES(hipify_triangles);
static inline hipify_triangle *hipify_triangle_of(const void *plan_) {
    return (hipify_triangle *)hipify_note_of(hipify_triangles, plan_, 0, 0);
}
static inline void hipify_triangle_forget(const void *plan_) {
    hipify_triangle *t_ = (hipify_triangle *)hipify_note_of(hipify_triangles, plan_, 1, 0);
    if (t_)
        hipify_sparse_twin_clear(&t_->copy_), (void)hipFree(t_->work_), __builtin_free(t_);
}
static inline hipsparseStatus_t hipify_triangle_check(const void *sparse_, hipify_sparse_view *a_) {
    HIPIFY_SPARSE_TRY(hipify_sparse_view_of(sparse_, a_));
    const int layout_ = a_->shape_.format_;
    if (layout_ != hipify_format_csr && layout_ != hipify_format_coo && layout_ != hipify_format_sell)
        return HIPSPARSE_STATUS_NOT_SUPPORTED;
    return a_->rows_ == a_->columns_ ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_INVALID_VALUE;
}
// The plan finds its own memory, but programs take a size of 0 for a failure.
static inline hipsparseStatus_t hipify_triangle_measure(const void *sparse_, size_t *needed_) {
    hipify_sparse_view a_;
    return needed_ ? (*needed_ = 256, hipify_triangle_check(sparse_, &a_)) : HIPSPARSE_STATUS_INVALID_VALUE;
}
// Takes all values anew as part 0, or those of the diagonal as part 1.
static inline hipsparseStatus_t hipify_triangle_update(hipsparseHandle_t library_, const void *plan_, const void *from_, int part_) {
    const hipify_triangle *t_ = hipify_triangle_of(plan_);
    hipStream_t stream_;
    HIPIFY_SPARSE_TRY(t_ && (from_ || !t_->copy_.view_.nnz_) ? hipsparseGetStream(library_, &stream_) : HIPSPARSE_STATUS_INVALID_VALUE);
    const hipify_sparse_view *a_ = &t_->copy_.view_;
    if (part_) {
        hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_diagonal, a_->shape_.format_ == hipify_format_coo ? a_->nnz_ : a_->rows_, 1, 1);
        job_.pattern_ = a_->shape_, job_.left_ = hipify_sparse_numbers_of(from_, a_->type_), job_.out_ = hipify_sparse_numbers_of(a_->numbers_, a_->type_);
        return hipify_sparse_launch(library_, &job_);
    }
    if (t_->is_sliced_)
        return hipify_sparse_refill(library_, a_, from_);
    return hipMemcpyAsync((void *)a_->numbers_, from_, (size_t)a_->nnz_ * hipify_sparse_size(a_->type_), hipMemcpyDeviceToDevice, stream_) == hipSuccess
               ? HIPSPARSE_STATUS_SUCCESS
               : HIPSPARSE_STATUS_EXECUTION_FAILED;
}
static inline hipsparseStatus_t hipify_triangle_begin(hipsparseHandle_t library_, const void *sparse_, const void *plan_, hipify_triangle **made_) {
    hipify_sparse_view a_;
    HIPIFY_SPARSE_TRY(plan_ ? hipify_triangle_check(sparse_, &a_) : HIPSPARSE_STATUS_INVALID_VALUE);
    hipify_triangle *t_ = *made_ = (hipify_triangle_forget(plan_), (hipify_triangle *)__builtin_calloc(1, sizeof *t_));
    if (!t_)
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    hipify_note_of(hipify_triangles, plan_, 0, &t_->note_);
    if ((t_->is_sliced_ = a_.shape_.format_ == hipify_format_sell))
        HIPIFY_SPARSE_TRY(hipify_sparse_expand(&a_, &t_->copy_));
    else if (hipMalloc(&t_->copy_.room_, (size_t)a_.nnz_ * hipify_sparse_size(a_.type_) + 1) == hipSuccess)
        t_->copy_.view_ = a_, t_->copy_.view_.numbers_ = t_->copy_.room_;
    else
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    HIPIFY_SPARSE_TRY(hipify_sparse_describe(&t_->copy_.view_, &t_->copy_.it_));
    for (int which_ = HIPSPARSE_SPMAT_FILL_MODE, setting_; which_ <= HIPSPARSE_SPMAT_DIAG_TYPE; which_++) {
        HIPIFY_SPARSE_TRY(hipsparseSpMatGetAttribute((hipsparseSpMatDescr_t)sparse_, (hipsparseSpMatAttribute_t)which_, &setting_, sizeof setting_));
        HIPIFY_SPARSE_TRY(hipsparseSpMatSetAttribute(t_->copy_.it_, (hipsparseSpMatAttribute_t)which_, &setting_, sizeof setting_));
    }
    return hipify_triangle_update(library_, plan_, a_.numbers_, 0);
}
#endif

//: helpers cusparseSpSV_bufferSize cusparseSpSV_analysis cusparseSpSV_solve replacement=hipify_@
//: helpers cusparseSpSV_destroyDescr cusparseSpSVUpdate_t replacement=hipify_@
//: helpers cusparseSpSV_updateMatrix replacement=hipify_triangle_update
//: helpers CUSPARSE_SPSV_UPDATE_GENERAL CUSPARSE_SPSV_UPDATE_DIAGONAL replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_spsv
#define HIPIFY_HAS_hipify_spsv
typedef enum { HIPIFY_CUSPARSE_SPSV_UPDATE_GENERAL, HIPIFY_CUSPARSE_SPSV_UPDATE_DIAGONAL } hipify_cusparseSpSVUpdate_t;
#define HIPIFY_PARAMETERS                                                                          \
    hipsparseHandle_t library_, hipsparseOperation_t turn_, const void *scale_, const void *sparse_, const void *x_, hipsparseDnVecDescr_t y_, \
        hipDataType precision_, hipsparseSpSVAlg_t algorithm_, hipsparseSpSVDescr_t plan_
#define HIPIFY_OPERANDS library_, turn_, scale_, t_->copy_.it_, (hipsparseDnVecDescr_t)x_, y_, precision_, algorithm_, plan_
static inline hipsparseStatus_t hipify_cusparseSpSV_bufferSize(HIPIFY_PARAMETERS, size_t *needed_) {
    (void)library_, (void)turn_, (void)scale_, (void)x_, (void)y_, (void)precision_, (void)algorithm_, (void)plan_;
    return hipify_triangle_measure(sparse_, needed_);
}
// cuSPARSE's analysis takes null for the vectors.
static inline hipsparseStatus_t hipify_cusparseSpSV_analysis(HIPIFY_PARAMETERS, void *unused_) {
    hipify_triangle *t_;
    size_t needed_ = ((void)unused_, 0);
    HIPIFY_SPARSE_TRY(hipify_triangle_begin(library_, sparse_, plan_, &t_));
    HIPIFY_SPARSE_TRY(hipsparseCreateDnVec(&y_, t_->copy_.view_.rows_, hipify_sparse_array(0, 1), precision_));
    hipsparseStatus_t status_ = (x_ = y_, hipsparseSpSV_bufferSize(HIPIFY_OPERANDS, &needed_));
    if (!status_)
        status_ = hipMalloc(&t_->work_, needed_ + 1) == hipSuccess ? hipsparseSpSV_analysis(HIPIFY_OPERANDS, t_->work_) : HIPSPARSE_STATUS_ALLOC_FAILED;
    return (void)hipsparseDestroyDnVec(y_), status_;
}
static inline hipsparseStatus_t hipify_cusparseSpSV_solve(HIPIFY_PARAMETERS) {
    const hipify_triangle *t_ = hipify_triangle_of(plan_);
    return (void)sparse_, t_ && t_->work_ ? hipsparseSpSV_solve(HIPIFY_OPERANDS) : HIPSPARSE_STATUS_INVALID_VALUE;
}
static inline hipsparseStatus_t hipify_cusparseSpSV_destroyDescr(hipsparseSpSVDescr_t plan_) {
    return hipify_triangle_forget(plan_), hipsparseSpSV_destroyDescr(plan_);
}
#undef HIPIFY_PARAMETERS
#undef HIPIFY_OPERANDS
#endif

//: helpers cusparseSpSM_bufferSize cusparseSpSM_analysis cusparseSpSM_solve replacement=hipify_@
//: helpers cusparseSpSM_destroyDescr cusparseSpSMUpdate_t replacement=hipify_@
//: helpers cusparseSpSM_updateMatrix replacement=hipify_triangle_update
//: helpers CUSPARSE_SPSM_UPDATE_GENERAL CUSPARSE_SPSM_UPDATE_DIAGONAL replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_spsm
#define HIPIFY_HAS_hipify_spsm
typedef enum { HIPIFY_CUSPARSE_SPSM_UPDATE_GENERAL, HIPIFY_CUSPARSE_SPSM_UPDATE_DIAGONAL } hipify_cusparseSpSMUpdate_t;
#define HIPIFY_PARAMETERS                                                                          \
    hipsparseHandle_t library_, hipsparseOperation_t turn_, hipsparseOperation_t other_turn_, const void *scale_, const void *sparse_, \
        const void *x_, hipsparseDnMatDescr_t y_, hipDataType precision_, hipsparseSpSMAlg_t algorithm_, hipsparseSpSMDescr_t plan_
#define HIPIFY_OPERANDS library_, turn_, other_turn_, scale_, t_->copy_.it_, (hipsparseDnMatDescr_t)x_, y_, precision_, algorithm_, plan_
static inline hipsparseStatus_t hipify_cusparseSpSM_bufferSize(HIPIFY_PARAMETERS, size_t *needed_) {
    (void)library_, (void)turn_, (void)other_turn_, (void)scale_, (void)x_, (void)y_, (void)precision_, (void)algorithm_, (void)plan_;
    return hipify_triangle_measure(sparse_, needed_);
}
static inline hipsparseStatus_t hipify_cusparseSpSM_analysis(HIPIFY_PARAMETERS, void *unused_) {
    hipify_triangle *t_;
    size_t needed_ = ((void)unused_, 0);
    HIPIFY_SPARSE_TRY(hipify_triangle_begin(library_, sparse_, plan_, &t_));
    HIPIFY_SPARSE_TRY(hipsparseSpSM_bufferSize(HIPIFY_OPERANDS, &needed_));
    return hipMalloc(&t_->work_, needed_ + 1) == hipSuccess ? hipsparseSpSM_analysis(HIPIFY_OPERANDS, t_->work_) : HIPSPARSE_STATUS_ALLOC_FAILED;
}
static inline hipsparseStatus_t hipify_cusparseSpSM_solve(HIPIFY_PARAMETERS) {
    const hipify_triangle *t_ = hipify_triangle_of(plan_);
    return (void)sparse_, t_ && t_->work_ ? hipsparseSpSM_solve(HIPIFY_OPERANDS, t_->work_) : HIPSPARSE_STATUS_INVALID_VALUE;
}
static inline hipsparseStatus_t hipify_cusparseSpSM_destroyDescr(hipsparseSpSMDescr_t plan_) {
    return hipify_triangle_forget(plan_), hipsparseSpSM_destroyDescr(plan_);
}
#undef HIPIFY_PARAMETERS
#undef HIPIFY_OPERANDS
#endif

//: calls cusparseSpGEMM_workEstimation target=hip arguments=13 when=8:CUDA_[RC]_16* warning=call-meaning note="ROCm 7.2 rejects half precision here; convert the values to float"
//: calls cusparseSpGEMM_workEstimation target=hip
//: helpers cusparseSpGEMM_estimateMemory cusparseSpGEMM_compute replacement=hipify_@
//: helpers cusparseSpGEMM_getNumProducts cusparseSpGEMM_destroyDescr replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_cusparseSpGEMM_workEstimation
#define HIPIFY_HAS_hipify_cusparseSpGEMM_workEstimation
// needs: hipify_sparse_view hipify_note
// The three matrices as the program gave them.
typedef struct hipify_spgemm {
    hipify_note note_;
    hipify_sparse_view given_[3];
} hipify_spgemm;
HIPIFY_NOTES(hipify_spgemms);
#define HIPIFY_PARAMETERS                                                                          \
    hipsparseHandle_t library_, hipsparseOperation_t turn_, hipsparseOperation_t other_turn_, const void *first_, const void *a_, const void *b_, \
        const void *second_, hipsparseSpMatDescr_t c_, hipDataType precision_, hipsparseSpGEMMAlg_t algorithm_, hipsparseSpGEMMDescr_t plan_
#define HIPIFY_OPERANDS library_, turn_, other_turn_, first_, (hipsparseSpMatDescr_t)a_, (hipsparseSpMatDescr_t)b_, second_, c_, precision_, algorithm_, plan_
static inline hipsparseStatus_t hipify_cusparseSpGEMM_workEstimation(HIPIFY_PARAMETERS, size_t *needed_, void *work_) {
    hipify_spgemm *noted_ = (hipify_spgemm *)__builtin_calloc(1, sizeof *noted_);
    const void *const operands_[] = {a_, b_, c_};
    if (!noted_)
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    __builtin_free(hipify_note_of(hipify_spgemms, plan_, 1, &noted_->note_));
    for (int k_ = 0; k_ < 3; k_++)
        HIPIFY_SPARSE_TRY(hipify_sparse_view_of(operands_[k_], noted_->given_ + k_));
    return hipsparseSpGEMM_workEstimation(HIPIFY_OPERANDS, needed_, work_);
}
// hipSPARSE leaves C's starts pointing into a workspace, and programs read that pointer back.
static inline hipsparseStatus_t hipify_cusparseSpGEMM_compute(HIPIFY_PARAMETERS, size_t *needed_, void *work_) {
    const hipify_spgemm *noted_ = (hipify_spgemm *)hipify_note_of(hipify_spgemms, plan_, 0, 0);
    hipify_sparse_view now_;
    HIPIFY_SPARSE_TRY(hipsparseSpGEMM_compute(HIPIFY_OPERANDS, needed_, work_));
    if (!work_ || !noted_ || !noted_->given_[2].shape_.starts_)
        return HIPSPARSE_STATUS_SUCCESS;
    HIPIFY_SPARSE_TRY(hipify_sparse_view_of(c_, &now_));
    return hipsparseCsrSetPointers(c_, (void *)noted_->given_[2].shape_.starts_, (void *)now_.shape_.indices_, (void *)now_.numbers_);
}
// rocSPARSE needs memory only for the result, so it has no use for chunks.
static inline hipsparseStatus_t hipify_cusparseSpGEMM_estimateMemory(HIPIFY_PARAMETERS, float share_, size_t *own_, void *work_, size_t *needed_) {
    if ((void)share_, !work_)
        return own_ ? (*own_ = 256, HIPSPARSE_STATUS_SUCCESS) : HIPSPARSE_STATUS_INVALID_VALUE;
    return hipsparseSpGEMM_compute(HIPIFY_OPERANDS, needed_, 0);
}
static inline hipsparseStatus_t hipify_cusparseSpGEMM_getNumProducts(hipsparseSpGEMMDescr_t plan_, int64_t *products_) {
    const hipify_spgemm *noted_ = (hipify_spgemm *)hipify_note_of(hipify_spgemms, plan_, 0, 0);
    if (!noted_ || !products_ || noted_->given_[0].columns_ != noted_->given_[1].rows_)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    const hipify_sparse_view *a_ = noted_->given_, *b_ = a_ + 1;
    int64_t *places_ = hipify_sparse_indices(&a_->shape_, 0, a_->nnz_), *offsets_ = hipify_sparse_indices(&b_->shape_, 1, b_->rows_ + 1);
    const hipsparseStatus_t status_ = places_ && offsets_ ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_ALLOC_FAILED;
    *products_ = 0;
    for (int64_t at_ = 0; !status_ && at_ < a_->nnz_; at_++)
        *products_ += places_[at_] >= 0 && places_[at_] < b_->rows_ ? offsets_[places_[at_] + 1] - offsets_[places_[at_]] : 0;
    return __builtin_free(places_), __builtin_free(offsets_), status_;
}
static inline hipsparseStatus_t hipify_cusparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t plan_) {
    return __builtin_free(hipify_note_of(hipify_spgemms, plan_, 1, 0)), hipsparseSpGEMM_destroyDescr(plan_);
}
#undef HIPIFY_PARAMETERS
#undef HIPIFY_OPERANDS
#endif
