// cuSOLVER's Jacobi and approximate methods, which report otherwise than hipSOLVER's.

//: helpers cusolverDnXsyevjSetMaxSweeps cusolverDnXsyevjSetTolerance cusolverDnDestroySyevjInfo replacement=hipify_@
//: helpers cusolverDnXgesvdjSetMaxSweeps cusolverDnXgesvdjSetTolerance cusolverDnDestroyGesvdjInfo replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_jacobi_limits
#define HIPIFY_HAS_hipify_jacobi_limits
#include <hipsolver/hipsolver.h>
// needs: hipify_note
// hipSOLVER has no getters for these.
// shares: sweeps_ tolerance_
typedef struct hipify_jacobi_limits {
    hipify_note note_;
    int sweeps_;
    double tolerance_;
} hipify_jacobi_limits;
HIPIFY_NOTES(hipify_jacobi_notes);
#define HIPIFY_SETTER(name_, function_, Value_, member_)                                           \
    static inline hipsolverStatus_t name_(void *options_, Value_ value_) {                         \
        const hipsolverStatus_t status_ = function_(options_, value_);                             \
        hipify_jacobi_limits *own_ = (hipify_jacobi_limits *)hipify_note_of(hipify_jacobi_notes, options_, 0, 0); \
        if (!status_ && !own_ && (own_ = (hipify_jacobi_limits *)__builtin_calloc(1, sizeof *own_))) \
            hipify_note_of(hipify_jacobi_notes, options_, 0, &own_->note_);                        \
        return status_ ? status_ : own_ ? (own_->member_ = value_, status_) : HIPSOLVER_STATUS_ALLOC_FAILED; \
    }
HIPIFY_SETTER(hipify_cusolverDnXsyevjSetMaxSweeps, hipsolverDnXsyevjSetMaxSweeps, int, sweeps_)
HIPIFY_SETTER(hipify_cusolverDnXsyevjSetTolerance, hipsolverDnXsyevjSetTolerance, double, tolerance_)
HIPIFY_SETTER(hipify_cusolverDnXgesvdjSetMaxSweeps, hipsolverDnXgesvdjSetMaxSweeps, int, sweeps_)
HIPIFY_SETTER(hipify_cusolverDnXgesvdjSetTolerance, hipsolverDnXgesvdjSetTolerance, double, tolerance_)
#undef HIPIFY_SETTER
static inline hipsolverStatus_t hipify_cusolverDnDestroySyevjInfo(hipsolverSyevjInfo_t options_) {
    return __builtin_free(hipify_note_of(hipify_jacobi_notes, options_, 1, 0)), hipsolverDnDestroySyevjInfo(options_);
}
static inline hipsolverStatus_t hipify_cusolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t options_) {
    return __builtin_free(hipify_note_of(hipify_jacobi_notes, options_, 1, 0)), hipsolverDnDestroyGesvdjInfo(options_);
}
#endif

#ifndef HIPIFY_HAS_hipify_jacobi_info
#define HIPIFY_HAS_hipify_jacobi_info
// rocSOLVER does not tell that a small matrix ran out of sweeps. Its residual is to be a share of the norm of the
// eigenvalues, which for an SVD are the squares of the values.
static inline int hipify_jacobi_ran_out(hipsolverHandle_t handle_, void *options_, int is_svd_, int n_, const void *w_, size_t size_) {
    const hipify_jacobi_limits *limits_ = (hipify_jacobi_limits *)hipify_note_of(hipify_jacobi_notes, options_, 0, 0);
    double residual_ = 0, norm_ = 0;
    int done_ = 0;
    if (!limits_ || !limits_->sweeps_ || (is_svd_ ? hipsolverDnXgesvdjGetSweeps : hipsolverDnXsyevjGetSweeps)(handle_, options_, &done_) ||
        done_ < limits_->sweeps_ || (is_svd_ ? hipsolverDnXgesvdjGetResidual : hipsolverDnXsyevjGetResidual)(handle_, options_, &residual_))
        return 0;
    hipify_number *values_ = hipify_numbers_fetch(w_, size_ == sizeof(float) ? HIP_R_32F : HIP_R_64F, (size_t)n_, 1);
    for (int i_ = 0; values_ && i_ < n_; i_++)
        norm_ = __builtin_hypot(norm_, __real__ values_[i_] * (is_svd_ ? __real__ values_[i_] : 1));
    __builtin_free(values_);
    return residual_ > norm_ * __builtin_fmax(limits_->tolerance_, size_ == sizeof(float) ? (double)__FLT_EPSILON__ : __DBL_EPSILON__);
}
// rocSOLVER gives 1 for too few sweeps, and n + i for B's bad minor i. cuSOLVER gives n + 1 and i.
static inline hipsolverStatus_t hipify_jacobi_info(hipsolverHandle_t handle_, hipsolverStatus_t outcome_, int n_, int *info_, void *options_,
                                                   int is_svd_, const void *w_, size_t size_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, HIP_R_32F, 0);
    int value_ = 0;
    if (outcome_)
        return outcome_;
    HIPIFY_SOLVER_HIP(&job_, hipMemcpyWithStream(&value_, info_, sizeof value_, hipMemcpyDeviceToHost, job_.stream_));
    value_ = value_ ? value_ : hipify_jacobi_ran_out(handle_, options_, is_svd_, n_, w_, size_);
    if (value_ > 0 && (value_ = value_ > n_ ? value_ - n_ : n_ + 1))
        HIPIFY_SOLVER_HIP(&job_, hipMemcpyWithStream(info_, &value_, sizeof value_, hipMemcpyHostToDevice, job_.stream_));
    return job_.status_;
}
#endif

//: helpers cusolverDnSsyevj cusolverDnDsyevj cusolverDnCheevj cusolverDnZheevj cusolverDnSsygvj replacement=hipify_@
//: helpers cusolverDnDsygvj cusolverDnChegvj cusolverDnZhegvj replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_jacobi_eigen
#define HIPIFY_HAS_hipify_jacobi_eigen
#define HIPIFY_ROUTINE(plain_, hip_plain_, pencil_, hip_pencil_, Type_, Real_)                     \
    static inline hipsolverStatus_t plain_(hipsolverHandle_t handle_, hipsolverEigMode_t mode_, hipblasFillMode_t fill_, int n_, Type_ *a_, \
                                           int lda_, Real_ *w_, Type_ *work_, int size_, int *info_, hipsolverSyevjInfo_t options_) { \
        return hipify_jacobi_info(handle_, hip_plain_(handle_, mode_, fill_, n_, a_, lda_, w_, work_, size_, info_, options_), n_, info_, \
            options_, 0, w_, sizeof *w_);                                                          \
    }                                                                                              \
    static inline hipsolverStatus_t pencil_(hipsolverHandle_t handle_, hipsolverEigType_t kind_, hipsolverEigMode_t mode_, \
                                            hipblasFillMode_t fill_, int n_, Type_ *a_, int lda_, Type_ *b_, int ldb_, Real_ *w_, \
                                            Type_ *work_, int size_, int *info_, hipsolverSyevjInfo_t options_) { \
        return hipify_jacobi_info(                                                                 \
            handle_, hip_pencil_(handle_, kind_, mode_, fill_, n_, a_, lda_, b_, ldb_, w_, work_, size_, info_, options_), n_, info_, \
            options_, 0, w_, sizeof *w_);                                                          \
    }
HIPIFY_ROUTINE(hipify_cusolverDnSsyevj, hipsolverDnSsyevj, hipify_cusolverDnSsygvj, hipsolverDnSsygvj, float, float)
HIPIFY_ROUTINE(hipify_cusolverDnDsyevj, hipsolverDnDsyevj, hipify_cusolverDnDsygvj, hipsolverDnDsygvj, double, double)
HIPIFY_ROUTINE(hipify_cusolverDnCheevj, hipsolverDnCheevj, hipify_cusolverDnChegvj, hipsolverDnChegvj, hipFloatComplex, float)
HIPIFY_ROUTINE(hipify_cusolverDnZheevj, hipsolverDnZheevj, hipify_cusolverDnZhegvj, hipsolverDnZhegvj, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusolverDnSgesvdj cusolverDnDgesvdj cusolverDnCgesvdj cusolverDnZgesvdj replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_jacobi_svd
#define HIPIFY_HAS_hipify_jacobi_svd
#define HIPIFY_ROUTINE(name_, function_, Type_, Real_)                                             \
    static inline hipsolverStatus_t name_(hipsolverHandle_t handle_, hipsolverEigMode_t mode_, int is_thin_, int m_, int n_, Type_ *a_, \
                                          int lda_, Real_ *s_, Type_ *u_, int ldu_, Type_ *v_, int ldv_, Type_ *work_, int size_, \
                                          int *info_, hipsolverGesvdjInfo_t options_) {            \
        const hipsolverStatus_t status_ =                                                          \
            function_(handle_, mode_, is_thin_, m_, n_, a_, lda_, s_, u_, ldu_, v_, ldv_, work_, size_, info_, options_); \
        return hipify_jacobi_info(handle_, status_, m_ < n_ ? m_ : n_, info_, options_, 1, s_, sizeof *s_); \
    }
HIPIFY_ROUTINE(hipify_cusolverDnSgesvdj, hipsolverDnSgesvdj, float, float)
HIPIFY_ROUTINE(hipify_cusolverDnDgesvdj, hipsolverDnDgesvdj, double, double)
HIPIFY_ROUTINE(hipify_cusolverDnCgesvdj, hipsolverDnCgesvdj, hipFloatComplex, float)
HIPIFY_ROUTINE(hipify_cusolverDnZgesvdj, hipsolverDnZgesvdj, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusolverDnSgesvdaStridedBatched cusolverDnDgesvdaStridedBatched replacement=hipify_@
//: helpers cusolverDnCgesvdaStridedBatched cusolverDnZgesvdaStridedBatched replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_approximate_svd
#define HIPIFY_HAS_hipify_approximate_svd
// hipSOLVER destroys the matrices, which are constant, and does not give the norms of S - U' A V.
typedef struct hipify_strided {
    const void *values_;
    int ld_;
    long long apart_;
} hipify_strided;
static inline void hipify_strided_product(hipify_solver_job *job_, hipblasOperation_t operation_, int m_, int n_, int k_, hipify_strided a_,
                                          hipify_strided b_, hipify_strided c_, int batch_) {
    const hipify_solver_scalar one_ = hipify_solver_scalar_of(job_, 1), zero_ = hipify_solver_scalar_of(job_, 0);
    HIPIFY_SOLVER_ROC(job_, "rocblas_?gemm_strided_batched",
                      (void *, int, int, int, int, int, const void *, const void *, int, int64_t, const void *, int, int64_t, const void *,
                       const void *, int, int64_t, int),
                      operation_, HIPBLAS_OP_N, m_, n_, k_, &one_, a_.values_, a_.ld_, a_.apart_, b_.values_, b_.ld_, b_.apart_, &zero_,
                      c_.values_, c_.ld_, c_.apart_, batch_);
}
// `parts` are A, S, U and V.
static inline void hipify_svd_residuals(hipify_solver_job *job_, int rank_, int m_, int n_, const hipify_strided *parts_, double *norms_, int batch_) {
    const size_t each_ = (size_t)rank_ * (size_t)rank_, count_ = (size_t)batch_, apart_ = (size_t)parts_[1].apart_;
    const hipify_strided image_ = {hipify_solver_room(job_, (size_t)m_ * (size_t)rank_ * count_ * job_->element_), m_, (long long)m_ * rank_};
    const hipify_strided core_ = {hipify_solver_room(job_, each_ * count_ * job_->element_), rank_, (long long)each_};
    hipify_strided_product(job_, HIPBLAS_OP_N, m_, rank_, n_, parts_[0], parts_[3], image_, batch_);
    hipify_strided_product(job_, HIPBLAS_OP_C, rank_, rank_, m_, parts_[2], image_, core_, batch_);
    if (job_->status_)
        return;
    hipify_number *got_ = hipify_numbers_fetch(core_.values_, job_->type_, each_ * count_, 1);
    hipify_number *values_ = hipify_numbers_fetch(parts_[1].values_, hipify_real_type(job_->type_), (count_ - 1) * apart_ + (size_t)rank_, 1);
    for (size_t k_ = 0; got_ && values_ && k_ < count_; k_++) {
        norms_[k_] = 0;
        for (size_t i_ = 0; i_ < (size_t)rank_; i_++)
            got_[k_ * each_ + i_ * (size_t)(rank_ + 1)] -= values_[k_ * apart_ + i_];
        for (size_t i_ = 0; i_ < each_; i_++)
            norms_[k_] = __builtin_hypot(norms_[k_], hipify_magnitude(got_[k_ * each_ + i_]));
    }
    job_->status_ = got_ && values_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
    __builtin_free(got_), __builtin_free(values_);
}
#define HIPIFY_ROUTINE(name_, function_, Type_, Real_, code_)                                      \
    static inline hipsolverStatus_t name_(hipsolverHandle_t handle_, hipsolverEigMode_t mode_, int rank_, int m_, int n_, const Type_ *a_, \
                                          int lda_, long long a_apart_, Real_ *s_, long long s_apart_, Type_ *u_, int ldu_, \
                                          long long u_apart_, Type_ *v_, int ldv_, long long v_apart_, Type_ *work_, int size_, \
                                          int *info_, double *norms_, int batch_) {                \
        const hipify_strided parts_[] = {{a_, lda_, a_apart_}, {s_, 0, s_apart_}, {u_, ldu_, u_apart_}, {v_, ldv_, v_apart_}}; \
        hipify_solver_job job_ = hipify_solver_begin(handle_, code_, m_ | n_ | (batch_ - 1));      \
        const Type_ *copy_ = (const Type_ *)hipify_solver_copy(&job_, a_, m_, n_, lda_, (batch_ - 1) * a_apart_); \
        if (!job_.status_)                                                                         \
            job_.status_ = function_(handle_, mode_, rank_, m_, n_, copy_, lda_, a_apart_, s_, s_apart_, u_, ldu_, u_apart_, v_, ldv_, \
                                     v_apart_, work_, size_, info_, norms_, batch_);               \
        if (norms_ && mode_ == HIPSOLVER_EIG_MODE_VECTOR)                                          \
            hipify_svd_residuals(&job_, rank_, m_, n_, parts_, norms_, batch_);                    \
        return hipify_solver_end(&job_);                                                           \
    }
HIPIFY_ROUTINE(hipify_cusolverDnSgesvdaStridedBatched, hipsolverDnSgesvdaStridedBatched, float, float, HIP_R_32F)
HIPIFY_ROUTINE(hipify_cusolverDnDgesvdaStridedBatched, hipsolverDnDgesvdaStridedBatched, double, double, HIP_R_64F)
HIPIFY_ROUTINE(hipify_cusolverDnCgesvdaStridedBatched, hipsolverDnCgesvdaStridedBatched, hipFloatComplex, float, HIP_C_32F)
HIPIFY_ROUTINE(hipify_cusolverDnZgesvdaStridedBatched, hipsolverDnZgesvdaStridedBatched, hipDoubleComplex, double, HIP_C_64F)
#undef HIPIFY_ROUTINE
#endif
