// cuSOLVER's dense factorisations and linear systems, where hipSOLVER lacks a routine or a case of one.

#ifndef HIPIFY_HAS_hipify_solver_substitute
#define HIPIFY_HAS_hipify_solver_substitute
// needs: hipify_solver_job
static inline void hipify_solver_substitute(hipify_solver_job *job_, hipblasFillMode_t fill_, hipblasOperation_t operation_, int is_unit_,
                                            int n_, int count_, const void *a_, int lda_, void *b_, int ldb_) {
    const hipify_solver_scalar one_ = hipify_solver_scalar_of(job_, 1);
    HIPIFY_SOLVER_ROC(job_, "rocblas_?trsm", (void *, int, int, int, int, int, int, const void *, const void *, int, void *, int),
                      HIPBLAS_SIDE_LEFT, fill_, operation_, is_unit_ ? 132 : 131, n_, count_, &one_, a_, lda_, b_, ldb_);
}
static inline hipsolverStatus_t hipify_solve_without_pivots(hipsolverHandle_t handle_, hipblasOperation_t operation_, long long n_,
                                                            long long count_, hipDataType type_, const void *a_, long long lda_, void *b_,
                                                            long long ldb_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, n_ | count_ | lda_ | ldb_);
    hipify_solver_succeed(&job_, info_);
    for (int step_ = 0; step_ < 2; step_++) {
        const int is_lower_ = step_ == (operation_ != HIPBLAS_OP_N);
        hipify_solver_substitute(&job_, is_lower_ ? HIPBLAS_FILL_MODE_LOWER : HIPBLAS_FILL_MODE_UPPER, operation_, is_lower_, (int)n_,
                                 (int)count_, a_, (int)lda_, b_, (int)ldb_);
    }
    return job_.status_;
}
#endif

//: helpers cusolverDnSgetrs cusolverDnDgetrs cusolverDnCgetrs cusolverDnZgetrs replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_getrs
#define HIPIFY_HAS_hipify_solver_getrs
// needs: hipify_solver_substitute
#define HIPIFY_ROUTINE(name_, function_, Type_, code_)                                             \
    static inline hipsolverStatus_t name_(hipsolverHandle_t handle_, hipblasOperation_t operation_, int n_, int count_, const Type_ *a_, \
                                          int lda_, const int *pivots_, Type_ *b_, int ldb_, int *info_) { \
        return pivots_ ? function_(handle_, operation_, n_, count_, a_, lda_, pivots_, b_, ldb_, info_) \
                       : hipify_solve_without_pivots(handle_, operation_, n_, count_, code_, a_, lda_, b_, ldb_, info_); \
    }
HIPIFY_ROUTINE(hipify_cusolverDnSgetrs, hipsolverDnSgetrs, float, HIP_R_32F)
HIPIFY_ROUTINE(hipify_cusolverDnDgetrs, hipsolverDnDgetrs, double, HIP_R_64F)
HIPIFY_ROUTINE(hipify_cusolverDnCgetrs, hipsolverDnCgetrs, hipFloatComplex, HIP_C_32F)
HIPIFY_ROUTINE(hipify_cusolverDnZgetrs, hipsolverDnZgetrs, hipDoubleComplex, HIP_C_64F)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusolverDnSpotrsBatched cusolverDnDpotrsBatched cusolverDnCpotrsBatched replacement=hipify_@
//: helpers cusolverDnZpotrsBatched replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_potrs_batched
#define HIPIFY_HAS_hipify_solver_potrs_batched
// hipSOLVER writes an info for each matrix, where cuSOLVER has one for all.
#define HIPIFY_ROUTINE(name_, function_, Type_, code_)                                             \
    static inline hipsolverStatus_t name_(hipsolverHandle_t handle_, hipblasFillMode_t fill_, int n_, int count_, Type_ *a_[], int lda_, \
                                          Type_ *b_[], int ldb_, int *info_, int batch_) {         \
        hipify_solver_job job_ = hipify_solver_begin(handle_, code_, batch_);                      \
        int *each_ = (int *)hipify_solver_room(&job_, (size_t)batch_ * sizeof(int));               \
        if (hipify_solver_succeed(&job_, info_), !job_.status_)                                    \
            job_.status_ = function_(handle_, fill_, n_, count_, a_, lda_, b_, ldb_, each_, batch_); \
        return hipify_solver_end(&job_);                                                           \
    }
HIPIFY_ROUTINE(hipify_cusolverDnSpotrsBatched, hipsolverDnSpotrsBatched, float, HIP_R_32F)
HIPIFY_ROUTINE(hipify_cusolverDnDpotrsBatched, hipsolverDnDpotrsBatched, double, HIP_R_64F)
HIPIFY_ROUTINE(hipify_cusolverDnCpotrsBatched, hipsolverDnCpotrsBatched, hipFloatComplex, HIP_C_32F)
HIPIFY_ROUTINE(hipify_cusolverDnZpotrsBatched, hipsolverDnZpotrsBatched, hipDoubleComplex, HIP_C_64F)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusolverDnSlaswp cusolverDnDlaswp cusolverDnClaswp cusolverDnZlaswp cusolverDnSlauum replacement=hipify_@
//: helpers cusolverDnDlauum cusolverDnClauum cusolverDnZlauum cusolverDnSlauum_bufferSize replacement=hipify_@
//: helpers cusolverDnDlauum_bufferSize cusolverDnClauum_bufferSize cusolverDnZlauum_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_auxiliaries
#define HIPIFY_HAS_hipify_solver_auxiliaries
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    static inline hipsolverStatus_t hipify_cusolverDn##P_##laswp(hipsolverHandle_t handle_, int n_, Type_ *a_, int lda_, int first_, \
                                                                 int last_, const int *pivots_, int step_) { \
        hipify_solver_job job_ = hipify_solver_begin(handle_, code_, n_);                          \
        if (step_ && first_ <= last_)                                                              \
            HIPIFY_SOLVER_ROC(&job_, "rocsolver_?laswp", (void *, int, void *, int, int, int, const int *, int), n_, a_, lda_, first_, \
                              last_, pivots_, step_);                                              \
        return job_.status_;                                                                       \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverDn##P_##lauum_bufferSize(hipsolverHandle_t handle_, hipblasFillMode_t fill_, int n_, \
                                                                            Type_ *a_, int lda_, int *size_) { \
        return (void)fill_, (void)a_, *size_ = 1, hipify_solver_begin(handle_, code_, n_ | lda_).status_; \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverDn##P_##lauum(hipsolverHandle_t handle_, hipblasFillMode_t fill_, int n_, Type_ *a_, \
                                                                 int lda_, Type_ *work_, int size_, int *info_) { \
        hipify_solver_job job_ = hipify_solver_begin(handle_, code_, n_);                          \
        (void)work_, (void)size_, hipify_solver_succeed(&job_, info_);                             \
        HIPIFY_SOLVER_ROC(&job_, "rocsolver_?lauum", (void *, int, int, void *, int), fill_, n_, a_, lda_); \
        return job_.status_;                                                                       \
    }
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusolverDnSsytrf cusolverDnDsytrf cusolverDnCsytrf cusolverDnZsytrf replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_sytrf
#define HIPIFY_HAS_hipify_solver_sytrf
static inline void hipify_solver_mirror(hipify_solver_job *job_, int from_lower_, int n_, char *a_, int lda_) {
    for (int k_ = 0; k_ + 1 < n_; k_++) {
        char *below_ = a_ + ((size_t)k_ * (size_t)(lda_ + 1) + 1) * job_->element_, *beside_ = below_ + (size_t)(lda_ - 1) * job_->element_;
        HIPIFY_SOLVER_ROC(job_, "rocblas_?copy", (void *, int, const void *, int, void *, int), n_ - k_ - 1, from_lower_ ? below_ : beside_,
                          from_lower_ ? 1 : lda_, from_lower_ ? beside_ : below_, from_lower_ ? lda_ : 1);
    }
}
// Without pivots cuSOLVER gives L D L' or U' D U, and overwrites the other triangle too.
static inline hipsolverStatus_t hipify_symmetric_without_pivots(hipsolverHandle_t handle_, hipblasFillMode_t fill_, int n_, hipDataType type_,
                                                                void *a_, int lda_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, n_);
    hipify_solver_require(&job_, lda_ >= n_);
    hipify_solver_mirror(&job_, fill_ == HIPBLAS_FILL_MODE_LOWER, n_, (char *)a_, lda_);
    HIPIFY_SOLVER_ROC(&job_, "rocsolver_?getrf_npvt", (void *, int, int, void *, int, int *), n_, n_, a_, lda_, info_);
    if (fill_ == HIPBLAS_FILL_MODE_UPPER)
        hipify_solver_mirror(&job_, 1, n_, (char *)a_, lda_);
    return job_.status_;
}
#define HIPIFY_ROUTINE(name_, function_, Type_, code_)                                             \
    static inline hipsolverStatus_t name_(hipsolverHandle_t handle_, hipblasFillMode_t fill_, int n_, Type_ *a_, int lda_, int *pivots_, \
                                          Type_ *work_, int size_, int *info_) {                   \
        return pivots_ ? function_(handle_, fill_, n_, a_, lda_, pivots_, work_, size_, info_)     \
                       : hipify_symmetric_without_pivots(handle_, fill_, n_, code_, a_, lda_, info_); \
    }
HIPIFY_ROUTINE(hipify_cusolverDnSsytrf, hipsolverDnSsytrf, float, HIP_R_32F)
HIPIFY_ROUTINE(hipify_cusolverDnDsytrf, hipsolverDnDsytrf, double, HIP_R_64F)
HIPIFY_ROUTINE(hipify_cusolverDnCsytrf, hipsolverDnCsytrf, hipFloatComplex, HIP_C_32F)
HIPIFY_ROUTINE(hipify_cusolverDnZsytrf, hipsolverDnZsytrf, hipDoubleComplex, HIP_C_64F)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusolverDnXsytrs cusolverDnXsytrs_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_sytrs
#define HIPIFY_HAS_hipify_solver_sytrs
// rocSOLVER has no such routine. This one goes through the pivots on the host, and rocBLAS works on B's rows.
typedef struct hipify_symmetric {
    hipify_solver_job job_;
    const char *a_;
    char *b_, *bands_; // the host's copy of A's diagonal, and of the one beside it
    const int64_t *pivots_;
    int n_, count_, lda_, ldb_, step_; // the elimination goes down for the lower triangle, and up for the upper
} hipify_symmetric;
static inline char *hipify_symmetric_row(hipify_symmetric *s_, long long row_) {
    return s_->b_ + (size_t)row_ * s_->job_.element_;
}
static inline void hipify_symmetric_swap(hipify_symmetric *s_, int row_, long long other_) {
    hipify_solver_require(&s_->job_, other_ >= 0 && other_ < s_->n_);
    if (row_ != other_)
        HIPIFY_SOLVER_ROC(&s_->job_, "rocblas_?swap", (void *, int, void *, int, void *, int), s_->count_, hipify_symmetric_row(s_, row_),
                          s_->ldb_, hipify_symmetric_row(s_, other_), s_->ldb_);
}
static inline void hipify_symmetric_divide(hipify_symmetric *s_, int row_, hipify_number by_) {
    const hipify_solver_scalar scale_ = hipify_solver_scalar_of(&s_->job_, 1.0 / by_);
    HIPIFY_SOLVER_ROC(&s_->job_, "rocblas_?scal", (void *, int, const void *, void *, int), s_->count_, &scale_,
                      hipify_symmetric_row(s_, row_), s_->ldb_);
}
static inline void hipify_symmetric_subtract(hipify_symmetric *s_, int row_, int other_, hipify_number times_) {
    const hipify_solver_scalar scale_ = hipify_solver_scalar_of(&s_->job_, -times_);
    HIPIFY_SOLVER_ROC(&s_->job_, "rocblas_?axpy", (void *, int, const void *, const void *, int, void *, int), s_->count_, &scale_,
                      hipify_symmetric_row(s_, other_), s_->ldb_, hipify_symmetric_row(s_, row_), s_->ldb_);
}
// Takes a row from those beyond `last` by the factor's column, or on the way back takes them from it.
static inline void hipify_symmetric_eliminate(hipify_symmetric *s_, int row_, int last_, int is_back_) {
    const int first_ = s_->step_ > 0 ? last_ + 1 : 0, rest_ = s_->step_ > 0 ? s_->n_ - first_ : last_;
    const char *column_ = s_->a_ + ((size_t)row_ * (size_t)s_->lda_ + (size_t)first_) * s_->job_.element_;
    const hipify_solver_scalar one_ = hipify_solver_scalar_of(&s_->job_, 1), minus_ = hipify_solver_scalar_of(&s_->job_, -1);
    if (rest_ && is_back_)
        HIPIFY_SOLVER_ROC(&s_->job_, "rocblas_?gemv", (void *, int, int, int, const void *, const void *, int, const void *, int, const void *, void *, int),
                          HIPBLAS_OP_T, rest_, s_->count_, &minus_, hipify_symmetric_row(s_, first_), s_->ldb_, column_, 1, &one_,
                          hipify_symmetric_row(s_, row_), s_->ldb_);
    else if (rest_)
        HIPIFY_SOLVER_ROC(&s_->job_, hipify_number_parts(s_->job_.type_) == 2 ? "rocblas_?geru" : "rocblas_?ger",
                          (void *, int, int, const void *, const void *, int, const void *, int, void *, int), rest_, s_->count_, &minus_,
                          column_, 1, hipify_symmetric_row(s_, row_), s_->ldb_, hipify_symmetric_row(s_, first_), s_->ldb_);
}
// The largest entry of a block of two rows is the one off its diagonal.
static inline void hipify_symmetric_block(hipify_symmetric *s_, int row_, int last_) {
    const hipify_number a_ = hipify_number_at(s_->bands_, s_->job_.type_, (size_t)row_);
    if (row_ == last_) {
        hipify_symmetric_divide(s_, row_, a_);
        return;
    }
    const hipify_number b_ = hipify_number_at(s_->bands_, s_->job_.type_, (size_t)s_->n_ + (size_t)(row_ < last_ ? row_ : last_));
    const hipify_number c_ = hipify_number_at(s_->bands_, s_->job_.type_, (size_t)last_);
    hipify_symmetric_swap(s_, row_, last_);
    hipify_symmetric_subtract(s_, last_, row_, a_ / b_), hipify_symmetric_divide(s_, last_, b_ - a_ / b_ * c_);
    hipify_symmetric_subtract(s_, row_, last_, c_), hipify_symmetric_divide(s_, row_, b_);
}
static inline void hipify_symmetric_pass(hipify_symmetric *s_, int is_back_) {
    const int step_ = is_back_ ? -s_->step_ : s_->step_;
    for (int at_ = step_ > 0 ? 0 : s_->n_ - 1, end_; at_ >= 0 && at_ < s_->n_ && !s_->job_.status_; at_ = end_ + step_) {
        const long long pivot_ = s_->pivots_[at_], other_ = (pivot_ < 0 ? -pivot_ : pivot_) - 1;
        end_ = pivot_ < 0 ? at_ + step_ : at_;
        const int last_ = is_back_ ? at_ : end_;
        if (hipify_solver_require(&s_->job_, end_ >= 0 && end_ < s_->n_), s_->job_.status_)
            return;
        if (!is_back_)
            hipify_symmetric_swap(s_, last_, other_);
        for (int row_ = at_; row_ != end_ + step_; row_ += step_)
            hipify_symmetric_eliminate(s_, row_, last_, is_back_);
        is_back_ ? hipify_symmetric_swap(s_, last_, other_) : hipify_symmetric_block(s_, at_, last_);
    }
}
static inline hipsolverStatus_t hipify_cusolverDnXsytrs_bufferSize(
    hipsolverHandle_t handle_, hipblasFillMode_t fill_, long long n_, long long count_, hipDataType type_, const void *a_, long long lda_,
    const int64_t *pivots_, hipDataType b_type_, void *b_, long long ldb_, size_t *on_device_, size_t *on_host_) {
    (void)fill_, (void)a_, (void)pivots_, (void)b_;
    return hipify_solver_measure(handle_, type_, b_type_ != type_ ? -1 : n_ | count_ | lda_ | ldb_, on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXsytrs(
    hipsolverHandle_t handle_, hipblasFillMode_t fill_, long long n_, long long count_, hipDataType type_, const void *a_, long long lda_,
    const int64_t *pivots_, hipDataType b_type_, void *b_, long long ldb_, void *work_, size_t bytes_, void *host_, size_t host_bytes_,
    int *info_) {
    const int is_lower_ = fill_ == HIPBLAS_FILL_MODE_LOWER;
    hipify_symmetric s_ = {hipify_solver_begin(handle_, type_, n_ | count_ | lda_ | ldb_), (const char *)a_, (char *)b_, 0, 0,
                           (int)n_, (int)count_, (int)lda_, (int)ldb_, is_lower_ ? 1 : -1};
    const size_t size_ = (size_t)n_, element_ = s_.job_.element_;
    (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
    hipify_solver_require(&s_.job_, b_type_ == type_ && lda_ >= n_ && ldb_ >= n_), hipify_solver_succeed(&s_.job_, info_);
    if (s_.job_.status_ || !n_)
        return s_.job_.status_;
    int64_t *copy_ = (int64_t *)__builtin_malloc(size_ * (sizeof *pivots_ + 2 * element_));
    if (!copy_)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    s_.pivots_ = copy_, s_.bands_ = (char *)(copy_ + size_);
    HIPIFY_SOLVER_HIP(&s_.job_, hipStreamSynchronize(s_.job_.stream_));
    for (size_t band_ = 0; band_ < 2 && band_ < size_; band_++)
        HIPIFY_SOLVER_HIP(&s_.job_, hipMemcpy2D(s_.bands_ + band_ * size_ * element_, element_, s_.a_ + band_ * (size_t)(is_lower_ ? 1 : lda_) * element_,
                                                (size_t)(lda_ + 1) * element_, element_, size_ - band_, hipMemcpyDeviceToHost));
    if (pivots_) {
        HIPIFY_SOLVER_HIP(&s_.job_, hipMemcpy(copy_, pivots_, size_ * sizeof *pivots_, hipMemcpyDeviceToHost));
        hipify_symmetric_pass(&s_, 0), hipify_symmetric_pass(&s_, 1);
    } else {
        hipify_solver_substitute(&s_.job_, fill_, is_lower_ ? HIPBLAS_OP_N : HIPBLAS_OP_T, 1, s_.n_, s_.count_, a_, s_.lda_, b_, s_.ldb_);
        for (int row_ = 0; row_ < s_.n_ && !s_.job_.status_; row_++)
            hipify_symmetric_block(&s_, row_, row_);
        hipify_solver_substitute(&s_.job_, fill_, is_lower_ ? HIPBLAS_OP_T : HIPBLAS_OP_N, 1, s_.n_, s_.count_, a_, s_.lda_, b_, s_.ldb_);
    }
    return __builtin_free(copy_), s_.job_.status_;
}
#endif
