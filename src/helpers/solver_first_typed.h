// The first form of cuSOLVER's 64-bit interface, which had no workspace on the host. CUDA 13 has removed it.

//: helpers cusolverDnPotrf_bufferSize cusolverDnPotrf cusolverDnGetrf_bufferSize replacement=hipify_@
//: helpers cusolverDnGetrf cusolverDnGeqrf_bufferSize cusolverDnGeqrf replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_first_systems
#define HIPIFY_HAS_hipify_solver_first_systems
static inline hipsolverStatus_t hipify_cusolverDnPotrf_bufferSize(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipblasFillMode_t fill_, long long n_, hipDataType type_,
    const void *a_, long long lda_, hipDataType compute_, size_t *bytes_) {
    return hipsolverDnXpotrf_bufferSize(handle_, hipify_solver_options(options_), fill_, n_, type_, a_, lda_, compute_, bytes_,
                                        hipify_unread_size());
}
static inline hipsolverStatus_t hipify_cusolverDnPotrf(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipblasFillMode_t fill_, long long n_, hipDataType type_, void *a_,
    long long lda_, hipDataType compute_, void *work_, size_t bytes_, int *info_) {
    return hipsolverDnXpotrf(handle_, hipify_solver_options(options_), fill_, n_, type_, a_, lda_, compute_, work_, bytes_, 0, 0,
                             info_);
}
static inline hipsolverStatus_t hipify_cusolverDnGetrf_bufferSize(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, long long m_, long long n_, hipDataType type_, const void *a_,
    long long lda_, hipDataType compute_, size_t *bytes_) {
    return hipsolverDnXgetrf_bufferSize(handle_, hipify_solver_options(options_), m_, n_, type_, a_, lda_, compute_, bytes_,
                                        hipify_unread_size());
}
static inline hipsolverStatus_t hipify_cusolverDnGetrf(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, long long m_, long long n_, hipDataType type_, void *a_,
    long long lda_, int64_t *pivots_, hipDataType compute_, void *work_, size_t bytes_, int *info_) {
    return hipsolverDnXgetrf(handle_, hipify_solver_options(options_), m_, n_, type_, a_, lda_, pivots_, compute_, work_, bytes_,
                             0, 0, info_);
}
static inline hipsolverStatus_t hipify_cusolverDnGeqrf_bufferSize(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, long long m_, long long n_, hipDataType type_, const void *a_,
    long long lda_, hipDataType tau_type_, const void *tau_, hipDataType compute_, size_t *bytes_) {
    return hipsolverDnXgeqrf_bufferSize(handle_, hipify_solver_options(options_), m_, n_, type_, a_, lda_, tau_type_, tau_,
                                        compute_, bytes_, hipify_unread_size());
}
static inline hipsolverStatus_t hipify_cusolverDnGeqrf(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, long long m_, long long n_, hipDataType type_, void *a_,
    long long lda_, hipDataType tau_type_, void *tau_, hipDataType compute_, void *work_, size_t bytes_, int *info_) {
    return hipsolverDnXgeqrf(handle_, hipify_solver_options(options_), m_, n_, type_, a_, lda_, tau_type_, tau_, compute_, work_,
                             bytes_, 0, 0, info_);
}
#endif

//: helpers cusolverDnSyevd_bufferSize cusolverDnSyevd cusolverDnSyevdx_bufferSize cusolverDnSyevdx replacement=hipify_@
//: helpers cusolverDnGesvd_bufferSize cusolverDnGesvd replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_first_spectra
#define HIPIFY_HAS_hipify_solver_first_spectra
// needs: hipify_solver_by_type hipify_solver_ranges
static inline hipsolverStatus_t hipify_cusolverDnSyevd_bufferSize(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipsolverEigMode_t mode_, hipblasFillMode_t fill_, long long n_,
    hipDataType type_, const void *a_, long long lda_, hipDataType w_type_, const void *w_, hipDataType compute_, size_t *bytes_)
    {
    return hipify_cusolverDnXsyevd_bufferSize(handle_, options_, mode_, fill_, n_, type_, a_, lda_, w_type_, w_, compute_, bytes_,
                                              hipify_unread_size());
}
static inline hipsolverStatus_t hipify_cusolverDnSyevd(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipsolverEigMode_t mode_, hipblasFillMode_t fill_, long long n_,
    hipDataType type_, void *a_, long long lda_, hipDataType w_type_, void *w_, hipDataType compute_, void *work_, size_t bytes_,
    int *info_) {
    return hipify_cusolverDnXsyevd(handle_, options_, mode_, fill_, n_, type_, a_, lda_, w_type_, w_, compute_, work_, bytes_, 0,
                                   0, info_);
}
static inline hipsolverStatus_t hipify_cusolverDnSyevdx_bufferSize(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipsolverEigMode_t mode_, hipsolverEigRange_t range_,
    hipblasFillMode_t fill_, long long n_, hipDataType type_, const void *a_, long long lda_, void *low_, void *high_,
    long long first_, long long last_, int64_t *found_, hipDataType w_type_, const void *w_, hipDataType compute_, size_t *bytes_)
    {
    return hipify_cusolverDnXsyevdx_bufferSize(handle_, options_, mode_, range_, fill_, n_, type_, a_, lda_, low_, high_, first_,
                                               last_, found_, w_type_, w_, compute_, bytes_, hipify_unread_size());
}
static inline hipsolverStatus_t hipify_cusolverDnSyevdx(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, hipsolverEigMode_t mode_, hipsolverEigRange_t range_,
    hipblasFillMode_t fill_, long long n_, hipDataType type_, void *a_, long long lda_, void *low_, void *high_, long long first_,
    long long last_, int64_t *found_, hipDataType w_type_, void *w_, hipDataType compute_, void *work_, size_t bytes_, int *info_)
    {
    return hipify_cusolverDnXsyevdx(handle_, options_, mode_, range_, fill_, n_, type_, a_, lda_, low_, high_, first_, last_,
                                    found_, w_type_, w_, compute_, work_, bytes_, 0, 0, info_);
}
static inline hipsolverStatus_t hipify_cusolverDnGesvd_bufferSize(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, signed char left_, signed char right_, long long m_, long long n_,
    hipDataType type_, const void *a_, long long lda_, hipDataType s_type_, const void *s_, hipDataType u_type_, const void *u_,
    long long ldu_, hipDataType v_type_, const void *v_, long long ldv_, hipDataType compute_, size_t *bytes_) {
    return hipify_cusolverDnXgesvd_bufferSize(handle_, options_, left_, right_, m_, n_, type_, a_, lda_, s_type_, s_, u_type_, u_,
                                              ldu_, v_type_, v_, ldv_, compute_, bytes_, hipify_unread_size());
}
static inline hipsolverStatus_t hipify_cusolverDnGesvd(
    hipsolverHandle_t handle_, hipsolverDnParams_t options_, signed char left_, signed char right_, long long m_, long long n_,
    hipDataType type_, void *a_, long long lda_, hipDataType s_type_, void *s_, hipDataType u_type_, void *u_, long long ldu_,
    hipDataType v_type_, void *v_, long long ldv_, hipDataType compute_, void *work_, size_t bytes_, int *info_) {
    return hipify_cusolverDnXgesvd(handle_, options_, left_, right_, m_, n_, type_, a_, lda_, s_type_, s_, u_type_, u_, ldu_,
                                   v_type_, v_, ldv_, compute_, work_, bytes_, 0, 0, info_);
}
#endif
