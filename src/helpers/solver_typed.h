// cuSOLVER's 64-bit interface, which takes precisions as values.

//: calls cusolverDnXpotrf target=hip arguments=3+ call="$name($0, hipify_solver_options($1), $2..)"
//: calls cusolverDnXpotrf_bufferSize target=hip arguments=3+ call="$name($0, hipify_solver_options($1), $2..)"
//: calls cusolverDnXgetrf target=hip arguments=3+ call="$name($0, hipify_solver_options($1), $2..)"
//: calls cusolverDnXgetrf_bufferSize target=hip arguments=3+ call="$name($0, hipify_solver_options($1), $2..)"
//: calls cusolverDnXgeqrf target=hip arguments=3+ call="$name($0, hipify_solver_options($1), $2..)"
//: calls cusolverDnXgeqrf_bufferSize target=hip arguments=3+ call="$name($0, hipify_solver_options($1), $2..)"
//: calls cusolverDnXpotrf cusolverDnXpotrf_bufferSize cusolverDnXgetrf target=hip call=-
//: calls cusolverDnXgetrf_bufferSize cusolverDnXgeqrf cusolverDnXgeqrf_bufferSize target=hip call=-
#ifndef HIPIFY_HAS_hipify_solver_options
#define HIPIFY_HAS_hipify_solver_options
#include <hipsolver/hipsolver.h>
// cuSOLVER takes null for the defaults, and hipSOLVER does not.
static inline hipsolverDnParams_t hipify_solver_options(hipsolverDnParams_t options_) {
    static __thread hipsolverDnParams_t defaults_;
    if (!options_ && !defaults_)
        (void)hipsolverDnCreateParams(&defaults_);
    return options_ ? options_ : defaults_;
}
#endif

//: helpers cusolverDnSetAdvOptions
//: helpers CUSOLVERDN_POTRF CUSOLVERDN_SYEVBATCHED CUSOLVER_ALG_2 replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_solver_algorithm
#define HIPIFY_HAS_hipify_solver_algorithm
#include <hipsolver/hipsolver.h>
#define HIPIFY_CUSOLVERDN_POTRF ((hipsolverDnFunction_t)1)
#define HIPIFY_CUSOLVERDN_SYEVBATCHED ((hipsolverDnFunction_t)2)
#define HIPIFY_CUSOLVER_ALG_2 ((hipsolverAlgMode_t)(HIPSOLVER_ALG_1 + 1))
// The choice is a hint.
static inline hipsolverStatus_t hipify_solver_algorithm(const void *options_, int routine_, int algorithm_) {
    return (void)routine_, (void)algorithm_, options_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}
#endif

//: helpers cusolverDnXpotrs cusolverDnPotrs
#ifndef HIPIFY_HAS_hipify_cusolverDnXpotrs
#define HIPIFY_HAS_hipify_cusolverDnXpotrs
// hipSOLVER does not write the info.
static inline hipsolverStatus_t hipify_cusolverDnXpotrs(hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipblasFillMode_t fill_, long long n_,
                                                        long long count_, hipDataType type_, const void *a_, long long lda_, hipDataType b_type_,
                                                        void *b_, long long ldb_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, 0);
    hipify_solver_succeed(&job_, info_);
    return job_.status_ ? job_.status_
                        : hipsolverDnXpotrs(handle_, hipify_solver_options(options_), fill_, n_, count_, type_, a_, lda_, b_type_, b_, ldb_, info_);
}
#endif

//: helpers cusolverDnXgetrs cusolverDnGetrs
#ifndef HIPIFY_HAS_hipify_cusolverDnXgetrs
#define HIPIFY_HAS_hipify_cusolverDnXgetrs
// needs: hipify_solver_substitute
static inline hipsolverStatus_t hipify_cusolverDnXgetrs(hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipblasOperation_t operation_,
                                                        long long n_, long long count_, hipDataType type_, const void *a_, long long lda_,
                                                        const int64_t *pivots_, hipDataType b_type_, void *b_, long long ldb_, int *info_) {
    if (!pivots_ && b_type_ == type_)
        return hipify_solve_without_pivots(handle_, operation_, n_, count_, type_, a_, lda_, b_, ldb_, info_);
    return hipsolverDnXgetrs(handle_, hipify_solver_options(options_), operation_, n_, count_, type_, a_, lda_, pivots_, b_type_, b_, ldb_, info_);
}
#endif

//: helpers cusolverDnXsyevd cusolverDnXsyevd_bufferSize cusolverDnXgesvd replacement=hipify_@
//: helpers cusolverDnXgesvd_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_by_type
#define HIPIFY_HAS_hipify_solver_by_type
#include <hipsolver/hipsolver.h>
// needs: hipify_number
// The 64-bit interface takes the precision as a value. hipSOLVER's routines take 32-bit sizes, and
// count their workspace in elements.
#define HIPIFY_BY_TYPE(type_, sizes_, CALL_, s_, d_, c_, z_)                                       \
    ((unsigned long long)(sizes_) >> 31 ? HIPSOLVER_STATUS_INVALID_VALUE                           \
     : type_ == HIP_R_32F               ? CALL_(s_, float, float)                                  \
     : type_ == HIP_R_64F               ? CALL_(d_, double, double)                                \
     : type_ == HIP_C_32F               ? CALL_(c_, hipFloatComplex, float)                        \
     : type_ == HIP_C_64F               ? CALL_(z_, hipDoubleComplex, double)                      \
                                        : HIPSOLVER_STATUS_INVALID_VALUE)
static inline int hipify_element_count(hipDataType type_, size_t bytes_) {
    size_t count_ = bytes_ / hipify_number_size(type_);
    return count_ >> 31 ? __INT_MAX__ : (int)count_;
}
static inline hipsolverStatus_t hipify_cusolverDnXsyevd_bufferSize(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t job_, hipblasFillMode_t uplo_,
    long long n_, hipDataType type_, const void *a_, long long lda_, hipDataType w_type_,
    const void *w_, hipDataType compute_, size_t *on_device_, size_t *on_host_) {
    int count_ = 0;
    (void)options_, (void)compute_;
    if (w_type_ != hipify_real_type(type_))
        return HIPSOLVER_STATUS_INVALID_VALUE;
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, job_, uplo_, (int)n_, (const Type_ *)a_, (int)lda_, (const Real_ *)w_, &count_)
    hipsolverStatus_t status_ = HIPIFY_BY_TYPE(
        type_, n_ | lda_, HIPIFY_CALL, hipsolverDnSsyevd_bufferSize, hipsolverDnDsyevd_bufferSize,
        hipsolverDnCheevd_bufferSize, hipsolverDnZheevd_bufferSize);
#undef HIPIFY_CALL
    return *on_device_ = (size_t)count_ * hipify_number_size(type_), *on_host_ = 0, status_;
}
static inline hipsolverStatus_t hipify_cusolverDnXsyevd(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t job_, hipblasFillMode_t uplo_,
    long long n_, hipDataType type_, void *a_, long long lda_, hipDataType w_type_, void *w_,
    hipDataType compute_, void *work_, size_t bytes_, void *host_, size_t host_bytes_, int *info_) {
    (void)options_, (void)w_type_, (void)compute_, (void)host_, (void)host_bytes_;
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, job_, uplo_, (int)n_, (Type_ *)a_, (int)lda_, (Real_ *)w_, (Type_ *)work_,  \
              hipify_element_count(type_, bytes_), info_)
    return HIPIFY_BY_TYPE(type_, n_ | lda_, HIPIFY_CALL, hipsolverDnSsyevd, hipsolverDnDsyevd,
                          hipsolverDnCheevd, hipsolverDnZheevd);
#undef HIPIFY_CALL
}
static inline hipsolverStatus_t hipify_cusolverDnXgesvd_bufferSize(
    hipsolverHandle_t handle_, const void *options_, signed char job_u_, signed char job_v_,
    long long m_, long long n_, hipDataType type_, const void *a_, long long lda_, hipDataType s_type_,
    const void *s_, hipDataType u_type_, const void *u_, long long ldu_, hipDataType v_type_,
    const void *v_, long long ldv_, hipDataType compute_, size_t *on_device_, size_t *on_host_) {
    int count_ = 0;
    (void)options_, (void)job_u_, (void)job_v_, (void)a_, (void)s_type_, (void)s_, (void)u_type_;
    (void)u_, (void)v_type_, (void)v_, (void)compute_;
#define HIPIFY_CALL(function_, Type_, Real_) function_(handle_, (int)m_, (int)n_, &count_)
    hipsolverStatus_t status_ = HIPIFY_BY_TYPE(
        type_, m_ | n_ | lda_ | ldu_ | ldv_, HIPIFY_CALL, hipsolverDnSgesvd_bufferSize,
        hipsolverDnDgesvd_bufferSize, hipsolverDnCgesvd_bufferSize, hipsolverDnZgesvd_bufferSize);
#undef HIPIFY_CALL
    return *on_device_ = (size_t)count_ * hipify_number_size(type_), *on_host_ = 0, status_;
}
static inline hipsolverStatus_t hipify_cusolverDnXgesvd(
    hipsolverHandle_t handle_, const void *options_, signed char job_u_, signed char job_v_,
    long long m_, long long n_, hipDataType type_, void *a_, long long lda_, hipDataType s_type_,
    void *s_, hipDataType u_type_, void *u_, long long ldu_, hipDataType v_type_, void *v_,
    long long ldv_, hipDataType compute_, void *work_, size_t bytes_, void *host_, size_t host_bytes_,
    int *info_) {
    (void)options_, (void)s_type_, (void)u_type_, (void)v_type_, (void)compute_, (void)host_, (void)host_bytes_;
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, job_u_, job_v_, (int)m_, (int)n_, (Type_ *)a_, (int)lda_, (Real_ *)s_,      \
              (Type_ *)u_, (int)ldu_, (Type_ *)v_, (int)ldv_, (Type_ *)work_,                      \
              hipify_element_count(type_, bytes_), 0, info_)
    return HIPIFY_BY_TYPE(type_, m_ | n_ | lda_ | ldu_ | ldv_, HIPIFY_CALL, hipsolverDnSgesvd,
                          hipsolverDnDgesvd, hipsolverDnCgesvd, hipsolverDnZgesvd);
#undef HIPIFY_CALL
}
#undef HIPIFY_BY_TYPE
#endif

//: helpers cusolverDnXtrtri cusolverDnXtrtri_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_trtri
#define HIPIFY_HAS_hipify_solver_trtri
static inline hipsolverStatus_t hipify_cusolverDnXtrtri_bufferSize(hipsolverHandle_t handle_, hipblasFillMode_t fill_, int diagonal_, long long n_,
                                                                   hipDataType type_, void *a_, long long lda_, size_t *on_device_,
                                                                   size_t *on_host_) {
    return (void)fill_, (void)diagonal_, (void)n_, (void)a_, (void)lda_, hipify_solver_measure(handle_, type_, 0, on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXtrtri(hipsolverHandle_t handle_, hipblasFillMode_t fill_, int diagonal_, long long n_,
                                                        hipDataType type_, void *a_, long long lda_, void *work_, size_t bytes_, void *host_,
                                                        size_t host_bytes_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, n_ | lda_);
    (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
    HIPIFY_SOLVER_ROC(&job_, "rocsolver_?trtri", (void *, int, int, int, void *, int, int *), fill_, diagonal_, (int)n_, a_, (int)lda_, info_);
    if (diagonal_ != 132 /* a unit diagonal, which cuSOLVER writes */)
        return job_.status_;
    const int is_wide_ = hipify_real_type(type_) == HIP_R_64F;
    int *one_ = (int *)hipify_solver_room(&job_, job_.element_);
    HIPIFY_SOLVER_HIP(&job_, hipMemsetAsync(one_, 0, job_.element_, job_.stream_));
    HIPIFY_SOLVER_HIP(&job_, hipMemsetD32Async((hipDeviceptr_t)(one_ + is_wide_), is_wide_ ? 0x3ff00000 : 0x3f800000, 1, job_.stream_));
    HIPIFY_SOLVER_ROC(&job_, "rocblas_?copy", (void *, int, const void *, int, void *, int), (int)n_, one_, 0, a_, (int)lda_ + 1);
    return hipify_solver_end(&job_);
}
#endif

//: helpers cusolverDnXlarft cusolverDnXlarft_bufferSize cusolverDirectMode_t cusolverStorevMode_t replacement=hipify_@
//: helpers CUBLAS_DIRECT_FORWARD CUBLAS_DIRECT_BACKWARD CUBLAS_STOREV_COLUMNWISE replacement=HIPIFY_@
//: helpers CUBLAS_STOREV_ROWWISE replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_solver_larft
#define HIPIFY_HAS_hipify_solver_larft
typedef enum { HIPIFY_CUBLAS_DIRECT_FORWARD, HIPIFY_CUBLAS_DIRECT_BACKWARD } hipify_cusolverDirectMode_t;
typedef enum { HIPIFY_CUBLAS_STOREV_COLUMNWISE, HIPIFY_CUBLAS_STOREV_ROWWISE } hipify_cusolverStorevMode_t;
static inline hipsolverStatus_t hipify_cusolverDnXlarft_bufferSize(
    hipsolverHandle_t handle_, const void *options_, int direction_, int storage_, long long n_, long long k_, hipDataType type_, const void *v_,
    long long ldv_, hipDataType tau_type_, const void *tau_, hipDataType t_type_, void *t_, long long ldt_, hipDataType compute_,
    size_t *on_device_, size_t *on_host_) {
    (void)options_, (void)direction_, (void)storage_, (void)v_, (void)tau_, (void)t_, (void)compute_;
    return hipify_solver_measure(handle_, type_, tau_type_ != type_ || t_type_ != type_ ? -1 : n_ | k_ | ldv_ | ldt_, on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXlarft(
    hipsolverHandle_t handle_, const void *options_, int direction_, int storage_, long long n_, long long k_, hipDataType type_, const void *v_,
    long long ldv_, hipDataType tau_type_, const void *tau_, hipDataType t_type_, void *t_, long long ldt_, hipDataType compute_, void *work_,
    size_t bytes_, void *host_, size_t host_bytes_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, n_ | k_ | ldv_ | ldt_);
    (void)options_, (void)compute_, (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
    hipify_solver_require(&job_, tau_type_ == type_ && t_type_ == type_);
    // rocBLAS counts the directions from 171, and the ways of storing from 181.
    HIPIFY_SOLVER_ROC(&job_, "rocsolver_?larft", (void *, int, int, int, int, const void *, int, const void *, void *, int), 171 + direction_,
                      181 + storage_, (int)n_, (int)k_, v_, (int)ldv_, tau_, t_, (int)ldt_);
    return job_.status_;
}
#endif

//: helpers cusolverDnXsyevBatched cusolverDnXsyevBatched_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_syev_batched
#define HIPIFY_HAS_hipify_solver_syev_batched
static inline hipsolverStatus_t hipify_cusolverDnXsyevBatched_bufferSize(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t mode_, hipblasFillMode_t fill_, long long n_, hipDataType type_,
    const void *a_, long long lda_, hipDataType w_type_, const void *w_, hipDataType compute_, size_t *on_device_, size_t *on_host_,
    long long batch_) {
    (void)options_, (void)mode_, (void)fill_, (void)a_, (void)w_, (void)compute_;
    return hipify_solver_measure(handle_, type_, w_type_ != hipify_real_type(type_) ? -1 : n_ | lda_ | batch_, on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXsyevBatched(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t mode_, hipblasFillMode_t fill_, long long n_, hipDataType type_, void *a_,
    long long lda_, hipDataType w_type_, void *w_, hipDataType compute_, void *work_, size_t bytes_, void *host_, size_t host_bytes_, int *info_,
    long long batch_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, w_type_ != hipify_real_type(type_) ? -1 : n_ | lda_ | batch_);
    void *beside_ = hipify_solver_room(&job_, (size_t)n_ * (size_t)batch_ * sizeof(double));
    (void)options_, (void)compute_, (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
    HIPIFY_SOLVER_ROC(&job_, type_ == w_type_ ? "rocsolver_?syevd_strided_batched" : "rocsolver_?heevd_strided_batched",
                      (void *, int, int, int, void *, int, int64_t, void *, int64_t, void *, int64_t, int *, int),
                      mode_ == HIPSOLVER_EIG_MODE_VECTOR ? 211 /* the original's vectors */ : 213 /* none */, fill_, (int)n_, a_, (int)lda_,
                      lda_ * n_, w_, n_, beside_, n_, info_, (int)batch_);
    return hipify_solver_end(&job_);
}
#endif

//: helpers cusolverDnXsyevdx cusolverDnXsyevdx_bufferSize cusolverDnXsygvd replacement=hipify_@
//: helpers cusolverDnXsygvd_bufferSize cusolverDnXsygvdx cusolverDnXsygvdx_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_ranges
#define HIPIFY_HAS_hipify_solver_ranges
// A bound is read only if the range goes by values.
static inline double hipify_solver_bound(hipsolverEigRange_t range_, const void *bound_, hipDataType type_) {
    return range_ == HIPSOLVER_EIG_RANGE_V && bound_ ? __real__ hipify_number_at(bound_, hipify_real_type(type_), 0) : 0;
}
static inline hipsolverStatus_t hipify_cusolverDnXsyevdx_bufferSize(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t mode_, hipsolverEigRange_t range_, hipblasFillMode_t fill_, long long n_,
    hipDataType type_, const void *a_, long long lda_, void *low_, void *high_, long long first_, long long last_, int64_t *found_,
    hipDataType w_type_, const void *w_, hipDataType compute_, size_t *on_device_, size_t *on_host_) {
    (void)options_, (void)mode_, (void)range_, (void)fill_, (void)a_, (void)low_, (void)high_, (void)first_, (void)last_, (void)found_;
    (void)w_, (void)compute_;
    return hipify_solver_measure(handle_, type_, w_type_ != hipify_real_type(type_) ? -1 : n_ | lda_, on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXsyevdx(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t mode_, hipsolverEigRange_t range_, hipblasFillMode_t fill_, long long n_,
    hipDataType type_, void *a_, long long lda_, void *low_, void *high_, long long first_, long long last_, int64_t *found_, hipDataType w_type_,
    void *w_, hipDataType compute_, void *work_, size_t bytes_, void *host_, size_t host_bytes_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, !found_ || w_type_ != hipify_real_type(type_) ? -1 : n_ | lda_);
    const double from_ = hipify_solver_bound(range_, low_, type_), to_ = hipify_solver_bound(range_, high_, type_);
    int count_ = 0;
    (void)options_, (void)compute_, (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, mode_, range_, fill_, (int)n_, (Type_ *)a_, (int)lda_, (Real_)from_, (Real_)to_, (int)first_, (int)last_, &count_, \
              (Real_ *)w_, 0, 0, info_)
    HIPIFY_SOLVER_TYPED(&job_, HIPIFY_CALL, hipsolverDnSsyevdx, hipsolverDnDsyevdx, hipsolverDnCheevdx, hipsolverDnZheevdx);
#undef HIPIFY_CALL
    HIPIFY_SOLVER_HIP(&job_, hipStreamSynchronize(job_.stream_));
    return job_.status_ ? job_.status_ : (*found_ = count_, HIPSOLVER_STATUS_SUCCESS);
}
static inline hipsolverStatus_t hipify_cusolverDnXsygvd_bufferSize(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigType_t kind_, hipsolverEigMode_t mode_, hipblasFillMode_t fill_, long long n_,
    hipDataType type_, const void *a_, long long lda_, hipDataType b_type_, const void *b_, long long ldb_, hipDataType w_type_, const void *w_,
    hipDataType compute_, size_t *on_device_, size_t *on_host_) {
    (void)options_, (void)kind_, (void)mode_, (void)fill_, (void)a_, (void)b_, (void)w_, (void)compute_;
    return hipify_solver_measure(handle_, type_, b_type_ != type_ || w_type_ != hipify_real_type(type_) ? -1 : n_ | lda_ | ldb_, on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXsygvd(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigType_t kind_, hipsolverEigMode_t mode_, hipblasFillMode_t fill_, long long n_,
    hipDataType type_, void *a_, long long lda_, hipDataType b_type_, void *b_, long long ldb_, hipDataType w_type_, void *w_,
    hipDataType compute_, void *work_, size_t bytes_, void *host_, size_t host_bytes_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, b_type_ != type_ || w_type_ != hipify_real_type(type_) ? -1 : n_ | lda_ | ldb_);
    (void)options_, (void)compute_, (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, kind_, mode_, fill_, (int)n_, (Type_ *)a_, (int)lda_, (Type_ *)b_, (int)ldb_, (Real_ *)w_, 0, 0, info_)
    return HIPIFY_SOLVER_TYPED(&job_, HIPIFY_CALL, hipsolverDnSsygvd, hipsolverDnDsygvd, hipsolverDnChegvd, hipsolverDnZhegvd);
#undef HIPIFY_CALL
}
static inline hipsolverStatus_t hipify_cusolverDnXsygvdx_bufferSize(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigType_t kind_, hipsolverEigMode_t mode_, hipsolverEigRange_t range_,
    hipblasFillMode_t fill_, long long n_, hipDataType type_, const void *a_, long long lda_, hipDataType b_type_, const void *b_, long long ldb_,
    void *low_, void *high_, long long first_, long long last_, int64_t *found_, hipDataType w_type_, const void *w_, hipDataType compute_,
    size_t *on_device_, size_t *on_host_) {
    (void)range_, (void)low_, (void)high_, (void)first_, (void)last_, (void)found_;
    return hipify_cusolverDnXsygvd_bufferSize(handle_, options_, kind_, mode_, fill_, n_, type_, a_, lda_, b_type_, b_, ldb_, w_type_, w_, compute_,
                                              on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXsygvdx(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigType_t kind_, hipsolverEigMode_t mode_, hipsolverEigRange_t range_,
    hipblasFillMode_t fill_, long long n_, hipDataType type_, void *a_, long long lda_, hipDataType b_type_, void *b_, long long ldb_, void *low_,
    void *high_, long long first_, long long last_, int64_t *found_, hipDataType w_type_, void *w_, hipDataType compute_, void *work_,
    size_t bytes_, void *host_, size_t host_bytes_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, n_ | lda_ | ldb_);
    const double from_ = hipify_solver_bound(range_, low_, type_), to_ = hipify_solver_bound(range_, high_, type_);
    int count_ = 0;
    (void)options_, (void)compute_, (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
    hipify_solver_require(&job_, found_ && b_type_ == type_ && w_type_ == hipify_real_type(type_));
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, kind_, mode_, range_, fill_, (int)n_, (Type_ *)a_, (int)lda_, (Type_ *)b_, (int)ldb_, (Real_)from_, (Real_)to_, \
              (int)first_, (int)last_, &count_, (Real_ *)w_, 0, 0, info_)
    HIPIFY_SOLVER_TYPED(&job_, HIPIFY_CALL, hipsolverDnSsygvdx, hipsolverDnDsygvdx, hipsolverDnChegvdx, hipsolverDnZhegvdx);
#undef HIPIFY_CALL
    HIPIFY_SOLVER_HIP(&job_, hipStreamSynchronize(job_.stream_));
    return job_.status_ ? job_.status_ : (*found_ = count_, HIPSOLVER_STATUS_SUCCESS);
}
#endif

//: helpers cusolverDnXgesvdp cusolverDnXgesvdp_bufferSize cusolverDnXgesvdr replacement=hipify_@
//: helpers cusolverDnXgesvdr_bufferSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_other_svds
#define HIPIFY_HAS_hipify_solver_other_svds
static inline hipsolverStatus_t hipify_cusolverDnXgesvdp_bufferSize(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t mode_, int is_thin_, long long m_, long long n_, hipDataType type_,
    const void *a_, long long lda_, hipDataType s_type_, const void *s_, hipDataType u_type_, const void *u_, long long ldu_, hipDataType v_type_,
    const void *v_, long long ldv_, hipDataType compute_, size_t *on_device_, size_t *on_host_) {
    (void)options_, (void)mode_, (void)is_thin_, (void)a_, (void)s_, (void)u_type_, (void)u_, (void)v_type_, (void)v_, (void)compute_;
    return hipify_solver_measure(handle_, type_, s_type_ != hipify_real_type(type_) ? -1 : m_ | n_ | lda_ | ldu_ | ldv_, on_device_, on_host_);
}
// Jacobi's method stands in for the polar decomposition, so the matrix is never perturbed.
static inline hipsolverStatus_t hipify_cusolverDnXgesvdp(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t mode_, int is_thin_, long long m_, long long n_, hipDataType type_,
    void *a_, long long lda_, hipDataType s_type_, void *s_, hipDataType u_type_, void *u_, long long ldu_, hipDataType v_type_, void *v_,
    long long ldv_, hipDataType compute_, void *work_, size_t bytes_, void *host_, size_t host_bytes_, int *info_, double *perturbation_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, s_type_ != hipify_real_type(type_) ? -1 : m_ | n_ | lda_ | ldu_ | ldv_);
    hipsolverGesvdjInfo_t jacobi_ = 0;
    (void)options_, (void)u_type_, (void)v_type_, (void)compute_, (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
    if (job_.status_ || (job_.status_ = hipsolverDnCreateGesvdjInfo(&jacobi_)))
        return job_.status_;
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, mode_, is_thin_, (int)m_, (int)n_, (Type_ *)a_, (int)lda_, (Real_ *)s_, (Type_ *)u_, (int)ldu_, (Type_ *)v_, (int)ldv_, \
              0, 0, info_, jacobi_)
    HIPIFY_SOLVER_TYPED(&job_, HIPIFY_CALL, hipsolverDnSgesvdj, hipsolverDnDgesvdj, hipsolverDnCgesvdj, hipsolverDnZgesvdj);
#undef HIPIFY_CALL
    if (perturbation_)
        *perturbation_ = 0;
    return (void)hipsolverDnDestroyGesvdjInfo(jacobi_), job_.status_;
}
static inline hipsolverStatus_t hipify_cusolverDnXgesvdr_bufferSize(
    hipsolverHandle_t handle_, const void *options_, signed char left_, signed char right_, long long m_, long long n_, long long rank_,
    long long extra_, long long rounds_, hipDataType type_, const void *a_, long long lda_, hipDataType s_type_, const void *s_,
    hipDataType u_type_, const void *u_, long long ldu_, hipDataType v_type_, const void *v_, long long ldv_, hipDataType compute_,
    size_t *on_device_, size_t *on_host_) {
    (void)left_, (void)right_, (void)rank_, (void)extra_, (void)rounds_;
    return hipify_cusolverDnXgesvdp_bufferSize(handle_, options_, HIPSOLVER_EIG_MODE_VECTOR, 1, m_, n_, type_, a_, lda_, s_type_, s_, u_type_, u_,
                                               ldu_, v_type_, v_, ldv_, compute_, on_device_, on_host_);
}
// Gives the largest singular values exactly, where cuSOLVER comes near them by random projections.
static inline hipsolverStatus_t hipify_cusolverDnXgesvdr(
    hipsolverHandle_t handle_, const void *options_, signed char left_, signed char right_, long long m_, long long n_, long long rank_,
    long long extra_, long long rounds_, hipDataType type_, void *a_, long long lda_, hipDataType s_type_, void *s_, hipDataType u_type_, void *u_,
    long long ldu_, hipDataType v_type_, void *v_, long long ldv_, hipDataType compute_, void *work_, size_t bytes_, void *host_,
    size_t host_bytes_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, s_type_ != hipify_real_type(type_) ? -1 : m_ | n_ | rank_ | lda_ | ldu_ | ldv_);
    void *values_ = hipify_solver_room(&job_, (size_t)n_ * sizeof(double));
    (void)options_, (void)extra_, (void)rounds_, (void)u_type_, (void)v_type_, (void)compute_, (void)work_, (void)bytes_, (void)host_, (void)host_bytes_;
    if (left_ != 'S')
        u_ = hipify_solver_room(&job_, (size_t)(ldu_ = m_) * (size_t)rank_ * job_.element_);
    if (right_ != 'S')
        v_ = hipify_solver_room(&job_, (size_t)(ldv_ = n_) * (size_t)rank_ * job_.element_);
#define HIPIFY_CALL(function_, Type_, Real_)                                                       \
    function_(handle_, left_ == 'S' || right_ == 'S' ? HIPSOLVER_EIG_MODE_VECTOR : HIPSOLVER_EIG_MODE_NOVECTOR, (int)rank_, (int)m_, (int)n_, \
              (Type_ *)a_, (int)lda_, lda_ * n_, (Real_ *)values_, n_, (Type_ *)u_, (int)ldu_, ldu_ * rank_, (Type_ *)v_, (int)ldv_, \
              ldv_ * rank_, 0, 0, info_, 0, 1)
    HIPIFY_SOLVER_TYPED(&job_, HIPIFY_CALL, hipsolverDnSgesvdaStridedBatched, hipsolverDnDgesvdaStridedBatched,
                        hipsolverDnCgesvdaStridedBatched, hipsolverDnZgesvdaStridedBatched);
#undef HIPIFY_CALL
    HIPIFY_SOLVER_HIP(&job_, hipMemcpyAsync(s_, values_, (size_t)rank_ * hipify_number_size(s_type_), hipMemcpyDeviceToDevice, job_.stream_));
    return hipify_solver_end(&job_);
}
#endif
