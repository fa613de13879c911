// cuSPARSE's routines for one precision, where hipSPARSE's answer otherwise.

//: helpers cusparseSgtsvInterleavedBatch cusparseDgtsvInterleavedBatch replacement=hipify_@
//: helpers cusparseCgtsvInterleavedBatch cusparseZgtsvInterleavedBatch replacement=hipify_@
//: helpers cusparseSgtsvInterleavedBatch_bufferSizeExt cusparseDgtsvInterleavedBatch_bufferSizeExt replacement=hipify_@
//: helpers cusparseCgtsvInterleavedBatch_bufferSizeExt cusparseZgtsvInterleavedBatch_bufferSizeExt replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_interleaved
#define HIPIFY_HAS_hipify_interleaved
#include <hipsparse/hipsparse.h>
// hipSPARSE hands the algorithm's number to rocSPARSE, which counts from 1. LU would become Thomas's, without pivots.
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    static inline hipsparseStatus_t hipify_cusparse##P_##gtsvInterleavedBatch_bufferSizeExt(       \
        hipsparseHandle_t handle_, int algorithm_, int m_, const Type_ *below_, const Type_ *diagonal_, const Type_ *above_, const Type_ *x_, \
        int batch_, size_t *needed_) {                                                             \
        return hipsparse##P_##gtsvInterleavedBatch_bufferSizeExt(handle_, algorithm_ + 1, m_, below_, diagonal_, above_, x_, batch_, needed_); \
    }                                                                                              \
    static inline hipsparseStatus_t hipify_cusparse##P_##gtsvInterleavedBatch(hipsparseHandle_t handle_, int algorithm_, int m_, Type_ *below_, \
                                                                              Type_ *diagonal_, Type_ *above_, Type_ *x_, int batch_, void *work_) { \
        return hipsparse##P_##gtsvInterleavedBatch(handle_, algorithm_ + 1, m_, below_, diagonal_, above_, x_, batch_, work_); \
    }
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusparseXcsric02_zeroPivot
#ifndef HIPIFY_HAS_hipify_cusparseXcsric02_zeroPivot
#define HIPIFY_HAS_hipify_cusparseXcsric02_zeroPivot
#include <hipsparse/hipsparse.h>
// rocSPARSE goes on past a negative pivot, and tells of it only through a routine that hipSPARSE does not wrap.
static inline hipsparseStatus_t hipify_cusparseXcsric02_zeroPivot(hipsparseHandle_t handle_, csric02Info_t info_, int *position_) {
    const hipsparseStatus_t status_ = hipsparseXcsric02_zeroPivot(handle_, info_, position_);
    void *ask_ = hipify_loaded_symbol("rocsparse_csric0_singular_pivot");
    hipsparsePointerMode_t mode_;
    int row_ = -1;
    if (status_ || !ask_ || hipsparseGetPointerMode(handle_, &mode_))
        return status_;
    (void)hipsparseSetPointerMode(handle_, HIPSPARSE_POINTER_MODE_HOST);
    (__extension__(int (*)(void *, void *, int *)) ask_)(handle_, info_, &row_);
    (void)hipsparseSetPointerMode(handle_, mode_);
    if (row_ < 0)
        return status_;
    return hipMemcpy(position_, &row_, sizeof row_, hipMemcpyDefault) == hipSuccess ? HIPSPARSE_STATUS_ZERO_PIVOT : HIPSPARSE_STATUS_EXECUTION_FAILED;
}
#endif

//: helpers cusparseScsrcolor cusparseDcsrcolor cusparseCcsrcolor cusparseZcsrcolor replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_colours
#define HIPIFY_HAS_hipify_colours
#include <hipsparse/hipsparse.h>
// hipSPARSE counts the order from 0, whatever the matrix does.
static inline hipsparseStatus_t hipify_colours(hipsparseStatus_t status_, hipsparseMatDescr_t kind_, int m_, int *order_) {
    if (status_ || !order_ || hipsparseGetMatIndexBase(kind_) == HIPSPARSE_INDEX_BASE_ZERO)
        return status_;
    int *copy_ = (int *)hipify_host_copy(order_, (size_t)m_ * sizeof *order_, 1);
    for (int i_ = 0; copy_ && i_ < m_; i_++)
        copy_[i_]++;
    if (!copy_ || hipMemcpy(order_, copy_, (size_t)m_ * sizeof *order_, hipMemcpyHostToDevice) != hipSuccess)
        status_ = HIPSPARSE_STATUS_EXECUTION_FAILED;
    return __builtin_free(copy_), status_;
}
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    static inline hipsparseStatus_t hipify_cusparse##P_##csrcolor(hipsparseHandle_t handle_, int m_, int nnz_, hipsparseMatDescr_t kind_, \
                                                                  const Type_ *values_, const int *starts_, const int *columns_, const Real_ *share_, \
                                                                  int *count_, int *colours_, int *order_, hipsparseColorInfo_t info_) { \
        return hipify_colours(hipsparse##P_##csrcolor(handle_, m_, nnz_, kind_, values_, starts_, columns_, share_, count_, colours_, order_, info_), \
                              kind_, m_, order_);                                                  \
    }
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusparseSgemvi cusparseDgemvi cusparseCgemvi cusparseZgemvi replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_gemvi
#define HIPIFY_HAS_hipify_gemvi
// needs: hipify_sparse_launch
// hipSPARSE cannot transpose. The sparse vector is then one row of blocked ELL, and y is its product with A.
static inline hipsparseStatus_t hipify_gemvi(hipsparseHandle_t library_, hipsparseOperation_t turn_, int m_, int n_, const void *first_, const void *a_,
                                             int lda_, int nnz_, const void *x_, const int *places_, const void *second_, void *y_,
                                             hipsparseIndexBase_t from_, hipDataType precision_) {
    const hipify_sparse_pattern row_ = {0, places_, 1, nnz_, 0, hipify_format_blocked_ell, (int)from_, 0, 4, 4};
    hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_multiply, 1, n_, 1);
    if (!library_ || (m_ | n_ | nnz_) < 0 || lda_ < m_ || !first_ || !second_)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    job_.pattern_ = row_, job_.entries_ = hipify_sparse_numbers_of(x_, precision_), job_.out_ = hipify_sparse_numbers_of(y_, precision_);
    job_.right_ = hipify_sparse_numbers_of(a_, precision_), job_.right_.is_conjugate_ = turn_ == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    job_.right_.across_ = lda_, job_.out_.across_ = 1;
    hipify_sparse_scalar(library_, &job_, 0, first_, precision_), hipify_sparse_scalar(library_, &job_, 1, second_, precision_);
    return hipify_sparse_launch(library_, &job_);
}
#define HIPIFY_ROUTINE(P_, Type_, Real_, precision_)                                               \
    static inline hipsparseStatus_t hipify_cusparse##P_##gemvi(hipsparseHandle_t library_, hipsparseOperation_t turn_, int m_, int n_, const Type_ *first_, \
                                                               const Type_ *a_, int lda_, int nnz_, const Type_ *x_, const int *places_, \
                                                               const Type_ *second_, Type_ *y_, hipsparseIndexBase_t from_, void *work_) { \
        if (turn_ == HIPSPARSE_OPERATION_NON_TRANSPOSE)                                            \
            return hipsparse##P_##gemvi(library_, turn_, m_, n_, first_, a_, lda_, nnz_, x_, places_, second_, y_, from_, work_); \
        return hipify_gemvi(library_, turn_, m_, n_, first_, a_, lda_, nnz_, x_, places_, second_, y_, from_, precision_); \
    }
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusparseGetVersion
#ifndef HIPIFY_HAS_hipify_cusparseGetVersion
#define HIPIFY_HAS_hipify_cusparseGetVersion
#include <hipsparse/hipsparse.h>
static inline hipsparseStatus_t hipify_cusparseGetVersion(hipsparseHandle_t handle_, int *version_) {
    return handle_ && version_ ? (*version_ = 12301, HIPSPARSE_STATUS_SUCCESS) : HIPSPARSE_STATUS_INVALID_VALUE;
}
#endif

//: helpers cusparseCsr2cscEx2 cusparseCsr2cscEx2_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_csr_to_csc
#define HIPIFY_HAS_hipify_csr_to_csc
// needs: hipify_sparse_launch
// hipSPARSE moves no halves. A complex one passes for a float, and real ones become floats for the time.
#define HIPIFY_PARAMETERS                                                                          \
    hipsparseHandle_t library_, int m_, int n_, int nnz_, const void *from_, const int *rows_, const int *columns_, void *to_, int *to_columns_, \
        int *to_rows_, hipDataType type_, hipsparseAction_t action_, hipsparseIndexBase_t first_, hipsparseCsr2CscAlg_t algorithm_
#define HIPIFY_OPERANDS(source_, target_)                                                          \
    library_, m_, n_, nnz_, source_, rows_, columns_, target_, to_columns_, to_rows_,              \
        hipify_sparse_numbers_of(0, type_).bytes_ == 2 ? HIP_R_32F : type_, action_, first_, algorithm_
static inline hipsparseStatus_t hipify_cusparseCsr2cscEx2_bufferSize(HIPIFY_PARAMETERS, size_t *needed_) {
    return hipsparseCsr2cscEx2_bufferSize(HIPIFY_OPERANDS(from_, to_), needed_);
}
static inline hipsparseStatus_t hipify_cusparseCsr2cscEx2(HIPIFY_PARAMETERS, void *work_) {
    hipify_sparse_job job_ = hipify_sparse_job_of(hipify_task_copy, nnz_, 1, 1);
    hipStream_t stream_;
    float *floats_;
    if ((type_ != HIP_R_16F && type_ != HIP_R_16BF) || action_ == HIPSPARSE_ACTION_SYMBOLIC || nnz_ <= 0 || hipsparseGetStream(library_, &stream_))
        return hipsparseCsr2cscEx2(HIPIFY_OPERANDS(from_, to_), work_);
    if (hipMallocAsync((void **)&floats_, 2 * (size_t)nnz_ * sizeof *floats_, stream_) != hipSuccess)
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    job_.left_ = hipify_sparse_numbers_of(from_, type_), job_.out_ = hipify_sparse_numbers_of(floats_, HIP_R_32F);
    hipsparseStatus_t status_ = hipify_sparse_launch(library_, &job_);
    status_ = status_ ? status_ : hipsparseCsr2cscEx2(HIPIFY_OPERANDS(floats_, floats_ + nnz_), work_);
    job_.left_ = hipify_sparse_numbers_of(floats_ + nnz_, HIP_R_32F), job_.out_ = hipify_sparse_numbers_of(to_, type_);
    status_ = status_ ? status_ : hipify_sparse_launch(library_, &job_);
    return (void)hipFreeAsync(floats_, stream_), status_;
}
#undef HIPIFY_PARAMETERS
#undef HIPIFY_OPERANDS
#endif
