// What the helpers of cuSOLVER share. They take a precision as a value, so each is written once.

#ifndef HIPIFY_HAS_hipify_loaded_symbol
#define HIPIFY_HAS_hipify_loaded_symbol
#include <dlfcn.h>
#if defined(__GLIBC__) && __GLIBC_MINOR__ < 34
#pragma weak dlsym
#endif
// A hip library has loaded the roc libraries that it wraps, though the build does not link them.
static inline void *hipify_loaded_symbol(const char *name_) {
    return dlsym((void *)0 /* wherever the caller's own symbols are found */, name_);
}
#endif

#ifndef HIPIFY_HAS_hipify_number
#define HIPIFY_HAS_hipify_number
#include <hipsolver/hipsolver.h>
__extension__ typedef double _Complex hipify_number;
static inline hipify_number hipify_number_of(double real_, double imaginary_) {
    hipify_number number_ = real_;
    return __imag__ number_ = imaginary_, number_;
}
static inline hipify_number hipify_conjugate(hipify_number number_) {
    return hipify_number_of(__real__ number_, -__imag__ number_);
}
static inline double hipify_magnitude(hipify_number number_) {
    return __builtin_hypot(__real__ number_, __imag__ number_);
}
static inline size_t hipify_number_parts(hipDataType type_) {
    return type_ == HIP_C_32F || type_ == HIP_C_64F ? 2 : 1;
}
static inline hipDataType hipify_real_type(hipDataType type_) {
    return type_ == HIP_R_32F || type_ == HIP_C_32F ? HIP_R_32F : HIP_R_64F;
}
static inline size_t hipify_number_size(hipDataType type_) {
    return hipify_number_parts(type_) * (hipify_real_type(type_) == HIP_R_32F ? sizeof(float) : sizeof(double));
}
static inline hipify_number hipify_number_at(const void *values_, hipDataType type_, size_t at_) {
    const size_t size_ = hipify_number_size(type_);
    float narrow_[2] = {0, 0};
    double wide_[2] = {0, 0};
    __builtin_memcpy(hipify_real_type(type_) == HIP_R_32F ? (void *)narrow_ : (void *)wide_, (const char *)values_ + at_ * size_, size_);
    return hipify_real_type(type_) == HIP_R_32F ? hipify_number_of(narrow_[0], narrow_[1]) : hipify_number_of(wide_[0], wide_[1]);
}
static inline void hipify_number_put(void *values_, hipDataType type_, size_t at_, hipify_number number_) {
    const size_t size_ = hipify_number_size(type_);
    const float narrow_[2] = {(float)__real__ number_, (float)__imag__ number_};
    __builtin_memcpy((char *)values_ + at_ * size_, hipify_real_type(type_) == HIP_R_32F ? (const void *)narrow_ : (const void *)&number_, size_);
}
#endif

#ifndef HIPIFY_HAS_hipify_host_copy
#define HIPIFY_HAS_hipify_host_copy
#include <hip/hip_runtime_api.h>
// A copy on the host, made once the device has done its work on every stream.
static inline void *hipify_host_copy(const void *from_, size_t bytes_, int on_device_) {
    void *copy_ = __builtin_malloc(bytes_ + 1);
    if (!bytes_)
        return copy_;
    if (copy_ && !on_device_)
        return __builtin_memcpy(copy_, from_, bytes_);
    if (copy_ && hipDeviceSynchronize() == hipSuccess && hipMemcpy(copy_, from_, bytes_, hipMemcpyDeviceToHost) == hipSuccess)
        return copy_;
    __builtin_free(copy_);
    return 0;
}
#endif

#ifndef HIPIFY_HAS_hipify_numbers_fetch
#define HIPIFY_HAS_hipify_numbers_fetch
// The caller frees the result.
static inline hipify_number *hipify_numbers_fetch(const void *from_, hipDataType type_, size_t count_, int on_device_) {
    void *copy_ = hipify_host_copy(from_, count_ * hipify_number_size(type_), on_device_);
    hipify_number *numbers_ = copy_ ? (hipify_number *)__builtin_calloc(count_ + 1, sizeof *numbers_) : 0;
    for (size_t i_ = 0; numbers_ && i_ < count_; i_++)
        numbers_[i_] = hipify_number_at(copy_, type_, i_);
    return __builtin_free(copy_), numbers_;
}
// Narrows the numbers where they are, and copies them out.
static inline hipsolverStatus_t hipify_numbers_give(void *to_, hipDataType type_, hipify_number *numbers_, size_t count_, int on_device_) {
    for (size_t i_ = 0; i_ < count_; i_++)
        hipify_number_put(numbers_, type_, i_, numbers_[i_]);
    if (!on_device_)
        __builtin_memcpy(to_, numbers_, count_ * hipify_number_size(type_));
    else if (hipMemcpy(to_, numbers_, count_ * hipify_number_size(type_), hipMemcpyHostToDevice) != hipSuccess)
        return HIPSOLVER_STATUS_EXECUTION_FAILED;
    return HIPSOLVER_STATUS_SUCCESS;
}
#endif

#ifndef HIPIFY_HAS_hipify_solver_job
#define HIPIFY_HAS_hipify_solver_job
// One call of cuSOLVER's, done in steps. After a step has failed, the others do nothing.
// shares: handle_ type_ stream_ status_ routine_ element_
typedef struct hipify_solver_job {
    hipsolverHandle_t handle_;
    hipDataType type_;
    hipStream_t stream_;
    hipsolverStatus_t status_;
    size_t element_;
    void *routine_, *rooms_[4];
    int room_count_;
} hipify_solver_job;
// `sizes` is the union of the bits of all sizes, as ROCm's routines take none beyond 31 bits.
static inline hipify_solver_job hipify_solver_begin(hipsolverHandle_t handle_, hipDataType type_, long long sizes_) {
    hipify_solver_job job_ = {handle_, type_, 0, HIPSOLVER_STATUS_SUCCESS, hipify_number_size(type_), 0, {0, 0, 0, 0}, 0};
    if ((unsigned long long)sizes_ >> 31 || (type_ != hipify_real_type(type_) && hipify_number_parts(type_) == 1))
        job_.status_ = HIPSOLVER_STATUS_INVALID_VALUE;
    else
        job_.status_ = hipsolverGetStream(handle_, &job_.stream_);
    return job_;
}
static inline hipsolverStatus_t hipify_solver_end(hipify_solver_job *job_) {
    while (job_->room_count_)
        (void)hipFreeAsync(job_->rooms_[--job_->room_count_], job_->stream_);
    return job_->status_;
}
static inline void hipify_solver_require(hipify_solver_job *job_, int holds_) {
    job_->status_ = job_->status_ || holds_ ? job_->status_ : HIPSOLVER_STATUS_INVALID_VALUE;
}
// Memory of the device, until the job ends.
static inline void *hipify_solver_room(hipify_solver_job *job_, size_t bytes_) {
    if (job_->status_)
        return 0;
    if (hipMallocAsync(job_->rooms_ + job_->room_count_, bytes_ + 1, job_->stream_) == hipSuccess)
        return job_->rooms_[job_->room_count_++];
    return job_->status_ = HIPSOLVER_STATUS_ALLOC_FAILED, (void *)0;
}
// The helpers find their own memory, but programs take a size of 0 for a failure.
static inline hipsolverStatus_t hipify_solver_measure(hipsolverHandle_t handle_, hipDataType type_, long long sizes_, size_t *on_device_,
                                                      size_t *on_host_) {
    if (!on_device_ || !on_host_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    return *on_device_ = 256, *on_host_ = 0, hipify_solver_begin(handle_, type_, sizes_).status_;
}
// Looks up a routine of rocBLAS or rocSOLVER, whose handle is hipSOLVER's. `?` stands for the precision.
static inline int hipify_solver_find(hipify_solver_job *job_, const char *pattern_) {
    char name_[48];
    void *owns_ = hipify_loaded_symbol("rocblas_is_managing_device_memory"), *set_ = hipify_loaded_symbol("rocblas_set_workspace");
    *__builtin_strchr(__builtin_strcpy(name_, pattern_), '?') =
        "sdcz"[2 * (hipify_number_parts(job_->type_) - 1) + (hipify_real_type(job_->type_) == HIP_R_64F)];
    if (!job_->status_ && (!owns_ || !set_ || !(job_->routine_ = hipify_loaded_symbol(name_))))
        job_->status_ = HIPSOLVER_STATUS_NOT_SUPPORTED;
    // The handle keeps an earlier call's workspace, which the program may have freed.
    if (!job_->status_ && !(__extension__(unsigned char (*)(void *)) owns_)(job_->handle_))
        (__extension__(int (*)(void *, void *, size_t)) set_)(job_->handle_, 0, 0);
    return !job_->status_;
}
static inline hipsolverStatus_t hipify_solver_status(int roc_) {
    if (roc_ == 3 /* pointer */ || roc_ == 4 /* size */ || roc_ == 11 /* value */)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    return !roc_ ? HIPSOLVER_STATUS_SUCCESS : roc_ == 5 ? HIPSOLVER_STATUS_ALLOC_FAILED : HIPSOLVER_STATUS_INTERNAL_ERROR;
}
#define HIPIFY_SOLVER_ROC(job_, pattern_, Parameters_, ...)                                        \
    (void)(hipify_solver_find(job_, pattern_) &&                                                   \
           ((job_)->status_ = hipify_solver_status((__extension__(int(*) Parameters_)(job_)->routine_)((job_)->handle_, __VA_ARGS__))))
#define HIPIFY_SOLVER_HIP(job_, call_)                                                             \
    (void)(!(job_)->status_ && (call_) != hipSuccess && ((job_)->status_ = HIPSOLVER_STATUS_EXECUTION_FAILED))
// CALL gets hipSOLVER's routine for the precision, its type and its real type.
#define HIPIFY_SOLVER_TYPED(job_, CALL_, s_, d_, c_, z_)                                           \
    ((job_)->status_ = (job_)->status_               ? (job_)->status_                             \
                       : (job_)->type_ == HIP_R_32F ? CALL_(s_, float, float)                      \
                       : (job_)->type_ == HIP_R_64F ? CALL_(d_, double, double)                    \
                       : (job_)->type_ == HIP_C_32F ? CALL_(c_, hipFloatComplex, float)            \
                                                    : CALL_(z_, hipDoubleComplex, double))
static inline void hipify_solver_succeed(hipify_solver_job *job_, int *info_) {
    hipify_solver_require(job_, info_ != 0);
    HIPIFY_SOLVER_HIP(job_, hipMemsetAsync(info_, 0, sizeof *info_, job_->stream_));
}
// A copy of a matrix with the same distance between its columns, for a routine that would destroy it.
static inline void *hipify_solver_copy(hipify_solver_job *job_, const void *a_, long long m_, long long n_, long long lda_, long long more_) {
    const size_t bytes_ = m_ > 0 && n_ > 0 ? (size_t)((n_ - 1) * lda_ + m_ + more_) * job_->element_ : 0;
    void *copy_ = (hipify_solver_require(job_, lda_ >= m_ && (a_ || !bytes_)), hipify_solver_room(job_, bytes_));
    HIPIFY_SOLVER_HIP(job_, hipMemcpyAsync(copy_, a_, bytes_, hipMemcpyDeviceToDevice, job_->stream_));
    return copy_;
}
// A scalar in the job's precision.
typedef struct hipify_solver_scalar {
    double parts_[2];
} __attribute__((__aligned__(16))) hipify_solver_scalar;
static inline hipify_solver_scalar hipify_solver_scalar_of(const hipify_solver_job *job_, hipify_number number_) {
    hipify_solver_scalar scalar_ = {{0, 0}};
    return hipify_number_put(&scalar_, job_->type_, 0, number_), scalar_;
}
#endif

#ifndef HIPIFY_HAS_HIPIFY_EACH_PRECISION
#define HIPIFY_HAS_HIPIFY_EACH_PRECISION
// ROUTINE gets the letter, the type, its real type and its code.
#define HIPIFY_EACH_PRECISION(ROUTINE_)                                                            \
    ROUTINE_(S, float, float, HIP_R_32F)                                                           \
    ROUTINE_(D, double, double, HIP_R_64F)                                                         \
    ROUTINE_(C, hipFloatComplex, float, HIP_C_32F)                                                 \
    ROUTINE_(Z, hipDoubleComplex, double, HIP_C_64F)
#endif
