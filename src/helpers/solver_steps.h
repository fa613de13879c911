// cuSOLVER's sparse QR and LU in steps, on hipify_factors. The pattern is found along with the values.

#ifndef HIPIFY_HAS_hipify_factors_steps
#define HIPIFY_HAS_hipify_factors_steps
// needs: hipify_factors
static inline hipsolverStatus_t hipify_factors_destroy(void *info_) {
    if (info_)
        hipify_factors_clear((hipify_factors *)info_);
    return __builtin_free(info_), HIPSOLVER_STATUS_SUCCESS;
}
static inline hipsolverStatus_t hipify_factors_steps(const void *info_, int m_, int n_, int nnz_) {
    return info_ && m_ >= n_ && n_ > 0 && nnz_ > 0 ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}
// Nothing is kept on the device, but programs take a size of 0 for a failure.
static inline hipsolverStatus_t hipify_factors_measure(const void *info_, int m_, int n_, int nnz_, size_t *inner_, size_t *buffer_) {
    return *inner_ = *buffer_ = 256, hipify_factors_steps(info_, m_, n_, nnz_);
}
#define HIPIFY_FACTORS_INFO(Tag_, Info_, create_)                                                  \
    typedef struct Tag_ *Info_;                                                                    \
    static inline hipsolverStatus_t create_(Info_ *info_) {                                        \
        return (*info_ = (Info_)__builtin_calloc(1, sizeof(hipify_factors))) ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED; \
    }
#endif

//: helpers csrqrInfo_t csrqrInfoHost_t cusolverSpCreateCsrqrInfo cusolverSpCreateCsrqrInfoHost replacement=hipify_@
//: helpers cusolverSpScsrqrBufferInfo cusolverSpDcsrqrBufferInfo cusolverSpCcsrqrBufferInfo replacement=hipify_@
//: helpers cusolverSpZcsrqrBufferInfo cusolverSpScsrqrBufferInfoHost cusolverSpDcsrqrBufferInfoHost replacement=hipify_@
//: helpers cusolverSpCcsrqrBufferInfoHost cusolverSpZcsrqrBufferInfoHost replacement=hipify_@
//: helpers cusolverSpScsrqrBufferInfoBatched cusolverSpDcsrqrBufferInfoBatched replacement=hipify_@
//: helpers cusolverSpCcsrqrBufferInfoBatched cusolverSpZcsrqrBufferInfoBatched replacement=hipify_@
//: helpers cusolverSpScsrqrSetup cusolverSpDcsrqrSetup cusolverSpCcsrqrSetup cusolverSpZcsrqrSetup replacement=hipify_@
//: helpers cusolverSpScsrqrSetupHost cusolverSpDcsrqrSetupHost cusolverSpCcsrqrSetupHost replacement=hipify_@
//: helpers cusolverSpZcsrqrSetupHost cusolverSpScsrqrFactorHost cusolverSpDcsrqrFactorHost replacement=hipify_@
//: helpers cusolverSpCcsrqrFactorHost cusolverSpZcsrqrFactorHost cusolverSpScsrqrZeroPivot replacement=hipify_@
//: helpers cusolverSpDcsrqrZeroPivot cusolverSpCcsrqrZeroPivot cusolverSpZcsrqrZeroPivot replacement=hipify_@
//: helpers cusolverSpScsrqrZeroPivotHost cusolverSpDcsrqrZeroPivotHost replacement=hipify_@
//: helpers cusolverSpCcsrqrZeroPivotHost cusolverSpZcsrqrZeroPivotHost cusolverSpScsrqrSolve replacement=hipify_@
//: helpers cusolverSpDcsrqrSolve cusolverSpCcsrqrSolve cusolverSpZcsrqrSolve replacement=hipify_@
//: helpers cusolverSpScsrqrSolveHost cusolverSpDcsrqrSolveHost cusolverSpCcsrqrSolveHost replacement=hipify_@
//: helpers cusolverSpZcsrqrSolveHost replacement=hipify_@
//: helpers cusolverSpScsrqrFactor cusolverSpDcsrqrFactor replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpCcsrqrFactor cusolverSpZcsrqrFactor replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpScsrqrsvBatched cusolverSpDcsrqrsvBatched replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpCcsrqrsvBatched cusolverSpZcsrqrsvBatched replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpXcsrqrAnalysis cusolverSpXcsrqrAnalysisHost replacement=hipify_qr_analyse
//: helpers cusolverSpXcsrqrAnalysisBatched replacement=hipify_qr_analyse
//: helpers cusolverSpDestroyCsrqrInfo cusolverSpDestroyCsrqrInfoHost replacement=hipify_factors_destroy
#ifndef HIPIFY_HAS_hipify_sparse_qr
#define HIPIFY_HAS_hipify_sparse_qr
// needs: hipify_factors_steps
HIPIFY_FACTORS_INFO(hipify_csrqrInfo, hipify_csrqrInfo_t, hipify_cusolverSpCreateCsrqrInfo)
HIPIFY_FACTORS_INFO(hipify_csrqrInfoHost, hipify_csrqrInfoHost_t, hipify_cusolverSpCreateCsrqrInfoHost)
static inline hipsolverStatus_t hipify_qr_analyse(const void *handle_, int m_, int n_, int nnz_, const void *kind_, const int *offsets_,
                                                  const int *indices_, const void *info_) {
    return (void)handle_, (void)kind_, hipify_factors_steps(offsets_ && indices_ ? info_ : 0, m_, n_, nnz_);
}
// All that the batch has comes to the host at once.
static inline hipsolverStatus_t hipify_qr_batch(hipify_factors *f_, hipify_csr_input a_, const void *b_, void *x_, int batch_) {
    const size_t size_ = hipify_number_size(a_.type_), all_ = (size_t)batch_ * size_, m_ = (size_t)a_.height_, n_ = (size_t)a_.width_;
    const size_t nnz_ = (size_t)a_.nonzeros_;
    if (hipify_factors_steps(f_, a_.height_, a_.width_, a_.nonzeros_) || batch_ < 1 || !a_.values_ || !a_.rows_ || !a_.columns_ || !b_ || !x_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    char *numbers_ = (char *)hipify_host_copy(a_.values_, nnz_ * all_, 1), *sides_ = (char *)hipify_host_copy(b_, m_ * all_, 1);
    int *offsets_ = (int *)hipify_host_copy(a_.rows_, (m_ + 1) * sizeof(int), 1), *indices_ = (int *)hipify_host_copy(a_.columns_, nnz_ * sizeof(int), 1);
    hipsolverStatus_t status_ = numbers_ && sides_ && offsets_ && indices_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
    a_.on_device_ = 0, a_.rows_ = offsets_, a_.columns_ = indices_;
    for (size_t at_ = 0; !status_ && at_ < all_; at_ += size_) {
        a_.values_ = numbers_ + at_ * nnz_;
        if (!(status_ = hipify_factors_load(f_, &a_, 0)) && !(status_ = hipify_factors_compute(f_, 1, 0)))
            status_ = hipify_factors_solve(f_, a_.type_, 0, sides_ + at_ * m_, sides_ + at_ * n_, 0);
    }
    if (!status_ && hipMemcpy(x_, sides_, n_ * all_, hipMemcpyHostToDevice) != hipSuccess)
        status_ = HIPSOLVER_STATUS_EXECUTION_FAILED;
    return __builtin_free(numbers_), __builtin_free(sides_), __builtin_free(offsets_), __builtin_free(indices_), status_;
}
#define HIPIFY_STEPS(P_, Where_, Info_, is_on_device_, Type_, Real_, code_)                        \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrqrBufferInfo##Where_(                \
        const void *handle_, int m_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        Info_ info_, size_t *inner_, size_t *buffer_) {                                            \
        (void)handle_, (void)kind_, (void)numbers_, (void)offsets_, (void)indices_;                \
        return hipify_factors_measure(info_, m_, n_, nnz_, inner_, buffer_);                       \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrqrSetup##Where_(                     \
        const void *handle_, int m_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        Type_ shift_, Info_ info_) {                                                               \
        const hipify_csr_input a_ = {m_, n_, nnz_, code_, is_on_device_, numbers_, offsets_, indices_}; \
        return (void)handle_, (void)kind_, hipify_factors_load(numbers_ ? (hipify_factors *)info_ : 0, &a_, hipify_number_at(&shift_, code_, 0)); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrqrSolve##Where_(const void *handle_, int m_, int n_, Type_ *b_, Type_ *x_, \
                                                                              Info_ info_, void *buffer_) { \
        (void)handle_, (void)m_, (void)n_, (void)buffer_;                                          \
        return hipify_factors_solve((hipify_factors *)info_, code_, is_on_device_, b_, x_, 0);     \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrqrFactor##Where_(const void *handle_, int m_, int n_, int nnz_, Type_ *b_, \
                                                                               Type_ *x_, Info_ info_, void *buffer_) { \
        const hipsolverStatus_t status_ = ((void)nnz_, hipify_factors_compute((hipify_factors *)info_, 1, 0)); \
        return status_ || !b_ || !x_ ? status_ : hipify_cusolverSp##P_##csrqrSolve##Where_(handle_, m_, n_, b_, x_, info_, buffer_); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrqrZeroPivot##Where_(const void *handle_, Info_ info_, Real_ tolerance_, \
                                                                                  int *position_) { \
        return (void)handle_, hipify_factors_pivot((hipify_factors *)info_, (double)tolerance_, position_); \
    }
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    HIPIFY_STEPS(P_, , hipify_csrqrInfo_t, 1, Type_, Real_, code_)                                 \
    HIPIFY_STEPS(P_, Host, hipify_csrqrInfoHost_t, 0, Type_, Real_, code_)                         \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrqrBufferInfoBatched(                 \
        const void *handle_, int m_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        int batch_, hipify_csrqrInfo_t info_, size_t *inner_, size_t *buffer_) {                   \
        (void)handle_, (void)kind_, (void)numbers_, (void)offsets_, (void)indices_;                \
        return hipify_factors_measure(batch_ > 0 ? info_ : 0, m_, n_, nnz_, inner_, buffer_);      \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrqrsvBatched(                         \
        const void *handle_, int m_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        const Type_ *b_, Type_ *x_, int batch_, hipify_csrqrInfo_t info_, void *buffer_) {         \
        const hipify_csr_input a_ = {m_, n_, nnz_, code_, 1, numbers_, offsets_, indices_};        \
        return (void)handle_, (void)kind_, (void)buffer_, hipify_qr_batch((hipify_factors *)info_, a_, b_, x_, batch_); \
    }
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#undef HIPIFY_STEPS
#endif

//: helpers csrluInfoHost_t cusolverSpCreateCsrluInfoHost cusolverSpXcsrluAnalysisHost replacement=hipify_@
//: helpers cusolverSpXcsrluNnzHost cusolverSpScsrluBufferInfoHost cusolverSpDcsrluBufferInfoHost replacement=hipify_@
//: helpers cusolverSpCcsrluBufferInfoHost cusolverSpZcsrluBufferInfoHost cusolverSpScsrluFactorHost replacement=hipify_@
//: helpers cusolverSpDcsrluFactorHost cusolverSpCcsrluFactorHost cusolverSpZcsrluFactorHost replacement=hipify_@
//: helpers cusolverSpScsrluZeroPivotHost cusolverSpDcsrluZeroPivotHost replacement=hipify_@
//: helpers cusolverSpCcsrluZeroPivotHost cusolverSpZcsrluZeroPivotHost cusolverSpScsrluSolveHost replacement=hipify_@
//: helpers cusolverSpDcsrluSolveHost cusolverSpCcsrluSolveHost cusolverSpZcsrluSolveHost replacement=hipify_@
//: helpers cusolverSpScsrluExtractHost cusolverSpDcsrluExtractHost cusolverSpCcsrluExtractHost replacement=hipify_@
//: helpers cusolverSpZcsrluExtractHost replacement=hipify_@
//: helpers cusolverSpDestroyCsrluInfoHost replacement=hipify_factors_destroy
#ifndef HIPIFY_HAS_hipify_sparse_lu
#define HIPIFY_HAS_hipify_sparse_lu
#include <hipsparse/hipsparse.h>
// needs: hipify_factors_steps
HIPIFY_FACTORS_INFO(hipify_csrluInfoHost, hipify_csrluInfoHost_t, hipify_cusolverSpCreateCsrluInfoHost)
static inline hipsolverStatus_t hipify_cusolverSpXcsrluAnalysisHost(const void *handle_, int n_, int nnz_, const void *kind_, const int *offsets_,
                                                                    const int *indices_, hipify_csrluInfoHost_t info_) {
    return (void)handle_, (void)kind_, hipify_factors_steps(offsets_ && indices_ ? info_ : 0, n_, n_, nnz_);
}
// L's diagonal is left out.
static inline hipsolverStatus_t hipify_cusolverSpXcsrluNnzHost(const void *handle_, int *in_l_, int *in_u_, hipify_csrluInfoHost_t info_) {
    const hipify_factors *f_ = (const hipify_factors *)info_;
    if ((void)handle_, !f_ || !f_->is_factored_ || (f_->lower_.count_ | (f_->upper_.count_ + (size_t)f_->width_)) >> 31)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    return *in_l_ = (int)f_->lower_.count_, *in_u_ = (int)f_->upper_.count_ + f_->width_, HIPSOLVER_STATUS_SUCCESS;
}
// Gives the order of the rows, and one factor. A step without a pivot takes a row that none has.
static inline hipsolverStatus_t hipify_lu_extract(hipify_factors *f_, int is_upper_, int *p_, hipsparseMatDescr_t kind_, hipDataType code_,
                                                  void *numbers_, int *offsets_, int *indices_) {
    hipify_lines factor_ = {0, 0, 0, 0, 0, 0};
    if (!f_ || !f_->is_factored_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    for (int k_ = 0, spare_ = 0; k_ < f_->width_; k_++) {
        for (; f_->pivots_[k_] < 0; spare_++)
            if (f_->steps_[spare_] < 0)
                f_->steps_[f_->pivots_[k_] = spare_] = k_;
        p_[k_] = f_->pivots_[k_];
    }
    const hipify_lines *from_ = is_upper_ ? &f_->upper_ : &f_->lower_;
    hipify_lines_open(&factor_, f_->width_, from_->count_ + (size_t)f_->width_);
    for (int k_ = 0; !factor_.is_spoilt_ && k_ < f_->width_; hipify_lines_end(&factor_, k_++)) {
        HIPIFY_EACH_ENTRY(entry_, *from_, k_)
            hipify_lines_add(&factor_, is_upper_ ? entry_->index_ : f_->steps_[entry_->index_], entry_->value_);
        if (is_upper_)
            hipify_lines_add(&factor_, k_, f_->diagonal_[k_]);
    }
    const int is_whole_ = hipify_lines_turn(&factor_, f_->width_);
    if (is_whole_)
        hipify_lines_pack(&factor_, hipsparseGetMatIndexBase(kind_) == HIPSPARSE_INDEX_BASE_ONE, offsets_, indices_, numbers_, code_);
    return hipify_lines_free(&factor_), is_whole_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrluBufferInfoHost(                    \
        const void *handle_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        hipify_csrluInfoHost_t info_, size_t *inner_, size_t *buffer_) {                           \
        (void)handle_, (void)kind_, (void)numbers_, (void)offsets_, (void)indices_;                \
        return hipify_factors_measure(info_, n_, n_, nnz_, inner_, buffer_);                       \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrluFactorHost(                        \
        const void *handle_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        hipify_csrluInfoHost_t info_, Real_ share_, void *buffer_) {                               \
        const hipify_csr_input a_ = {n_, n_, nnz_, code_, 0, numbers_, offsets_, indices_};        \
        const hipsolverStatus_t status_ = hipify_factors_load(numbers_ ? (hipify_factors *)info_ : 0, &a_, 0); \
        (void)handle_, (void)kind_, (void)buffer_;                                                 \
        return status_ ? status_ : hipify_factors_compute((hipify_factors *)info_, 0, (double)share_); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrluZeroPivotHost(const void *handle_, hipify_csrluInfoHost_t info_, \
                                                                              Real_ tolerance_, int *position_) { \
        return (void)handle_, hipify_factors_pivot((hipify_factors *)info_, (double)tolerance_, position_); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrluSolveHost(const void *handle_, int n_, const Type_ *b_, Type_ *x_, \
                                                                          hipify_csrluInfoHost_t info_, void *buffer_) { \
        return (void)handle_, (void)n_, (void)buffer_, hipify_factors_solve((hipify_factors *)info_, code_, 0, b_, x_, 0); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrluExtractHost(                       \
        const void *handle_, int *p_, int *q_, hipsparseMatDescr_t l_kind_, Type_ *l_, int *l_offsets_, int *l_indices_, \
        hipsparseMatDescr_t u_kind_, Type_ *u_, int *u_offsets_, int *u_indices_, hipify_csrluInfoHost_t info_, void *buffer_) { \
        hipify_factors *f_ = (hipify_factors *)info_;                                              \
        const hipsolverStatus_t status_ = hipify_lu_extract(f_, 0, p_, l_kind_, code_, l_, l_offsets_, l_indices_); \
        if ((void)handle_, (void)buffer_, status_)                                                 \
            return status_;                                                                        \
        __builtin_memcpy(q_, f_->order_, (size_t)f_->width_ * sizeof *q_);                         \
        return hipify_lu_extract(f_, 1, p_, u_kind_, code_, u_, u_offsets_, u_indices_);           \
    }
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#endif
