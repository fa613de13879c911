// cuBLAS's routines on vectors that hipBLAS lacks or computes otherwise, and its copies with wide sizes.

//: helpers cublasSnrm2 cublasDnrm2 cublasScnrm2 cublasDznrm2 replacement=hipify_@_v2
//: helpers cublasSnrm2_v2 cublasDnrm2_v2 cublasScnrm2_v2 cublasDznrm2_v2 cublasNrm2Ex cublasNrm2Ex_64 replacement=hipify_@
//: helpers cublasSnrm2_v2_64 cublasDnrm2_v2_64 cublasScnrm2_v2_64 cublasDznrm2_v2_64 replacement=hipify_@
//: helpers cublasSnrm2_64 replacement=hipify_cublasSnrm2_v2_64
//: helpers cublasDnrm2_64 replacement=hipify_cublasDnrm2_v2_64
//: helpers cublasScnrm2_64 replacement=hipify_cublasScnrm2_v2_64
//: helpers cublasDznrm2_64 replacement=hipify_cublasDznrm2_v2_64
#ifndef HIPIFY_HAS_hipify_blas_norm
#define HIPIFY_HAS_hipify_blas_norm
#include <hipblas/hipblas.h>
// rocBLAS adds the squares unscaled, so they may overflow or vanish. A norm that shows this is worked
// out again: by one block if it lies on the device, where only a kernel can look at it.
HIPIFY_SHARED_CODE(hipify_blas_norm_text,
typedef struct hipify_blas_norm {
    const void *x_;
    void *result_;
    double *shares_; // for the host: the scaled norm of each block's elements
    double scale_;
    long long n_, step_;
    int parts_, is_wide_;
} hipify_blas_norm;
// The factor that brings the squares into range, or 0 if they were.
__host__ __device__ static inline double hipify_blas_norm_scale(const hipify_blas_norm *job_) {
    const double norm_ = job_->is_wide_ ? *(const double *)job_->result_ : (double)*(const float *)job_->result_;
    return job_->is_wide_ ? norm_ > 1e155 ? 1e-170 : norm_ < 1e-145 ? 1e170 : 0 : norm_ > 1e20 || norm_ < 1e-14;
}
)
HIPIFY_DEVICE_CODE(hipify_blas_norm_thread_text,
__device__ static inline void hipify_blas_norm_thread(const hipify_blas_norm *job_, unsigned thread_, unsigned) {
    __shared__ double sums_[256];
    const double scale_ = job_->shares_ ? job_->scale_ : hipify_blas_norm_scale(job_);
    double sum_ = 0;
    if (scale_ == 0)
        return;
    for (long long i_ = thread_; i_ < job_->n_; i_ += gridDim.x * 256)
        for (long long at_ = i_ * job_->step_ * job_->parts_, end_ = at_ + job_->parts_; at_ < end_; at_++) {
            const double value_ = scale_ * (job_->is_wide_ ? ((const double *)job_->x_)[at_] : (double)((const float *)job_->x_)[at_]);
            sum_ += value_ * value_;
        }
    sums_[thread_ % 256] = sum_, __syncthreads();
    if (thread_ % 256)
        return;
    for (int i_ = 1; i_ < 256; i_++)
        sum_ += sums_[i_];
    if (job_->shares_)
        job_->shares_[thread_ / 256] = __builtin_sqrt(sum_);
    else if (job_->is_wide_)
        *(double *)job_->result_ = __builtin_sqrt(sum_) / scale_;
    else
        *(float *)job_->result_ = (float)__builtin_sqrt(sum_);
}
)
HIPIFY_KERNEL(hipify_blas_launch_norm, hipify_blas_norm, hipify_blas_norm_thread, hipify_blas_norm_text(), hipify_blas_norm_thread_text())
static inline hipblasStatus_t hipify_blas_check_norm(hipblasStatus_t status_, hipblasHandle_t handle_, long long n_, const void *x_, hipDataType type_,
                                                     long long step_, void *result_) {
    const int is_wide_ = type_ == HIP_R_64F || type_ == HIP_C_64F, parts_ = 1 + (type_ == HIP_C_32F || type_ == HIP_C_64F), blocks_ = n_ >> 18 ? 1024 : (int)(n_ >> 8) + 1;
    hipify_blas_norm job_ = {x_, result_, 0, 0, n_, step_, parts_, is_wide_};
    hipblasPointerMode_t mode_;
    hipStream_t stream_;
    double norm_ = 0;
    if (status_ || n_ <= 0 || step_ <= 0 || (type_ != HIP_R_32F && !is_wide_ && parts_ == 1) || (status_ = hipblasGetPointerMode(handle_, &mode_)) ||
        (status_ = hipblasGetStream(handle_, &stream_)))
        return status_;
    if (mode_ == HIPBLAS_POINTER_MODE_DEVICE)
        return hipify_blas_launch_norm(&job_, 1, 1, stream_) ? HIPBLAS_STATUS_EXECUTION_FAILED : status_;
    if ((job_.scale_ = hipify_blas_norm_scale(&job_)) == 0)
        return status_;
    if (hipMallocAsync((void **)&job_.shares_, (size_t)blocks_ * sizeof norm_, stream_))
        return HIPBLAS_STATUS_ALLOC_FAILED;
    status_ = hipify_blas_launch_norm(&job_, (unsigned)blocks_, 1, stream_) ? HIPBLAS_STATUS_EXECUTION_FAILED : hipblasDnrm2(handle_, blocks_, job_.shares_, 1, &norm_);
    is_wide_ ? (void)(*(double *)result_ = norm_ / job_.scale_) : (void)(*(float *)result_ = (float)norm_);
    return (void)hipFreeAsync(job_.shares_, stream_), status_;
}
#define HIPIFY_SIZED(name_, function_, Size_, Type_, Real_, type_)                                 \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, Size_ n_, const Type_ *x_, Size_ step_, Real_ *result_) { \
        return hipify_blas_check_norm(function_(handle_, n_, x_, step_, result_), handle_, n_, x_, type_, step_, result_); \
    }
#define HIPIFY_ROUTINES(name_, ...) HIPIFY_SIZED(hipify_cublas##name_##_v2, hipblas##name_, int, __VA_ARGS__) HIPIFY_SIZED(hipify_cublas##name_##_v2_64, hipblas##name_##_64, int64_t, __VA_ARGS__)
HIPIFY_ROUTINES(Snrm2, float, float, HIP_R_32F)
HIPIFY_ROUTINES(Dnrm2, double, double, HIP_R_64F)
HIPIFY_ROUTINES(Scnrm2, hipComplex, float, HIP_C_32F)
HIPIFY_ROUTINES(Dznrm2, hipDoubleComplex, double, HIP_C_64F)
#undef HIPIFY_ROUTINES
#undef HIPIFY_SIZED
#define HIPIFY_SIZED(name_, function_, Size_)                                                      \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, Size_ n_, const void *x_, hipDataType type_, Size_ step_, void *result_, hipDataType real_, \
                                        hipDataType compute_) {                                    \
        return hipify_blas_check_norm(function_(handle_, n_, x_, type_, step_, result_, real_, compute_), handle_, n_, x_, type_, step_, result_); \
    }
HIPIFY_SIZED(hipify_cublasNrm2Ex, hipblasNrm2Ex, int)
HIPIFY_SIZED(hipify_cublasNrm2Ex_64, hipblasNrm2Ex_64, int64_t)
#undef HIPIFY_SIZED
#endif

//: helpers cublasAsumEx cublasIamaxEx cublasIaminEx cublasCopyEx cublasSwapEx cublasRotmEx replacement=hipify_@
//: helpers cublasAsumEx_64 cublasIamaxEx_64 cublasIaminEx_64 cublasCopyEx_64 cublasSwapEx_64 replacement=hipify_@
//: helpers cublasRotmEx_64 cublasRotgEx cublasRotmgEx replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_blas_by_type
#define HIPIFY_HAS_hipify_blas_by_type
// The routine of the type's precision does the work. For floats of 16 bits, it gets copies as floats.
typedef struct hipify_blas_widened {
    hipify_blas_view given_;
    void *at_;
    long long n_, step_;
    float on_host_[5];
} hipify_blas_widened;
typedef struct hipify_blas_by_type {
    hipify_blas_stage stage_;
    hipify_blas_widened operands_[5];
    hipblasPointerMode_t mode_;
    int count_, kind_; // the type that all operands have become, or -1
} hipify_blas_by_type;
static inline void hipify_blas_open(hipify_blas_by_type *call_, hipblasHandle_t handle_, hipDataType kind_) {
    call_->stage_ = hipify_blas_stage_of(handle_), call_->count_ = 0, call_->mode_ = HIPBLAS_POINTER_MODE_HOST;
    call_->kind_ = kind_ == HIP_R_16F || kind_ == HIP_R_16BF ? HIP_R_32F : kind_;
    hipblasGetPointerMode(handle_, &call_->mode_);
}
// Scalars lie where the handle's pointer mode says.
static inline hipify_blas_widened *hipify_blas_take(hipify_blas_by_type *call_, const void *at_, hipDataType kind_, long long n_, long long step_, int are_scalars_) {
    hipify_blas_widened *operand_ = call_->operands_ + call_->count_++;
    const hipify_blas_view given_ = hipify_blas_vector(at_, kind_, n_, step_), wanted_ = hipify_blas_matrix(0, call_->kind_, 0, 0, 0);
    const int is_narrow_ = kind_ == HIP_R_16F || kind_ == HIP_R_16BF;
    operand_->given_ = given_, operand_->at_ = (void *)at_, operand_->n_ = n_, operand_->step_ = step_;
    if ((is_narrow_ ? 4 : given_.bytes_) != wanted_.bytes_ || (!are_scalars_ && given_.parts_ != wanted_.parts_))
        call_->kind_ = -1;
    if (!is_narrow_ || n_ <= 0 || !at_)
        return operand_;
    if (!are_scalars_ || call_->mode_ == HIPBLAS_POINTER_MODE_DEVICE)
        operand_->at_ = hipify_blas_copy(&call_->stage_, HIP_R_32F, given_, hipify_blas_shape(n_, 1, 1)).data_;
    else
        for (operand_->at_ = operand_->on_host_; n_--;)
            operand_->on_host_[n_] = (float)hipify_blas_load(&given_, n_, 0, 0).real_;
    return operand_->step_ = 1, operand_;
}
// `written` has a bit for each operand that goes back.
static inline hipblasStatus_t hipify_blas_close(hipify_blas_by_type *call_, int written_, hipblasStatus_t status_) {
    for (int i_ = 0; i_ < call_->count_ && !status_; i_++) {
        const hipify_blas_widened *operand_ = call_->operands_ + i_;
        if (!(written_ >> i_ & 1) || operand_->at_ == operand_->given_.data_)
            continue;
        if (operand_->at_ != operand_->on_host_)
            hipify_blas_add(&call_->stage_, hipify_blas_copying(operand_->given_, hipify_blas_matrix(operand_->at_, HIP_R_32F, 1, 0, 0), hipify_blas_shape(operand_->n_, 1, 1)));
        else
            for (long long k_ = 0; k_ < operand_->n_; k_++)
                hipify_blas_write(&operand_->given_, hipify_blas_address(&operand_->given_, k_, 0, 0), operand_->on_host_[k_]);
    }
    return hipify_blas_outcome(&call_->stage_, status_);
}
// HIPIFY_CALL takes a routine, its element and the real form of that. The stage is that of hipify_blas_stage_of.
#define HIPIFY_REAL(written_, s_, d_, other_)                                                      \
    hipify_blas_close(&call_, written_, HIPIFY_BLAS_IF_STAGED(call_.stage_, call_.kind_ == HIP_R_32F ? HIPIFY_CALL(s_, float, float) : call_.kind_ == HIP_R_64F ? HIPIFY_CALL(d_, double, double) : other_))
#define HIPIFY_ANY(written_, s_, d_, c_, z_)                                                       \
    HIPIFY_REAL(written_, s_, d_, call_.kind_ == HIP_C_32F ? HIPIFY_CALL(c_, hipComplex, float) : call_.kind_ == HIP_C_64F ? HIPIFY_CALL(z_, hipDoubleComplex, double) : HIPBLAS_STATUS_NOT_SUPPORTED)
#define HIPIFY_OPEN(kind_) hipify_blas_by_type call_; hipify_blas_open(&call_, handle_, kind_)
#define HIPIFY_FIRST const hipify_blas_widened *x_wide_ = hipify_blas_take(&call_, x_, x_type_, n_, x_step_, 0)
#define HIPIFY_SECOND const hipify_blas_widened *y_wide_ = hipify_blas_take(&call_, y_, y_type_, n_, y_step_, 0)
#define HIPIFY_SCALARS(name_, kind_, count_) name_ = hipify_blas_take(&call_, name_, kind_, count_, 1, 1)->at_

#define HIPIFY_CALL(function_, Type_, Real_) function_(handle_, n_, (const Type_ *)x_wide_->at_, x_step_ > 0 ? x_wide_->step_ : 0, (Real_ *)result_)
static inline hipblasStatus_t hipify_cublasAsumEx_64(hipblasHandle_t handle_, int64_t n_, const void *x_, hipDataType x_type_, int64_t x_step_, void *result_,
                                                     hipDataType result_type_, hipDataType compute_) {
    HIPIFY_OPEN(x_type_);
    HIPIFY_FIRST;
    HIPIFY_SCALARS(result_, result_type_, 1);
    return (void)compute_, HIPIFY_ANY(2, hipblasSasum_64, hipblasDasum_64, hipblasScasum_64, hipblasDzasum_64);
}
#undef HIPIFY_CALL

#define HIPIFY_CALL(function_, Type_, Real_) function_(handle_, n_, (const Type_ *)x_wide_->at_, (__typeof__(n_))(x_step_ > 0 ? x_wide_->step_ : 0), result_)
#define HIPIFY_ROUTINE(name_, Size_, ...)                                                          \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, Size_ n_, const void *x_, hipDataType x_type_, Size_ x_step_, Size_ *result_) { \
        HIPIFY_OPEN(x_type_);                                                                      \
        HIPIFY_FIRST;                                                                              \
        return HIPIFY_ANY(0, __VA_ARGS__);                                                         \
    }
HIPIFY_ROUTINE(hipify_cublasIamaxEx, int, hipblasIsamax, hipblasIdamax, hipblasIcamax, hipblasIzamax)
HIPIFY_ROUTINE(hipify_cublasIaminEx, int, hipblasIsamin, hipblasIdamin, hipblasIcamin, hipblasIzamin)
HIPIFY_ROUTINE(hipify_cublasIamaxEx_64, int64_t, hipblasIsamax_64, hipblasIdamax_64, hipblasIcamax_64, hipblasIzamax_64)
HIPIFY_ROUTINE(hipify_cublasIaminEx_64, int64_t, hipblasIsamin_64, hipblasIdamin_64, hipblasIcamin_64, hipblasIzamin_64)
#undef HIPIFY_ROUTINE
#undef HIPIFY_CALL

#define HIPIFY_PAIR(Size_, First_) hipblasHandle_t handle_, Size_ n_, First_ *x_, hipDataType x_type_, Size_ x_step_, void *y_, hipDataType y_type_, Size_ y_step_
#define HIPIFY_CALL(function_, Type_, Real_) function_(handle_, n_, (Type_ *)x_wide_->at_, x_wide_->step_, (Type_ *)y_wide_->at_, y_wide_->step_)
static inline hipblasStatus_t hipify_cublasCopyEx_64(HIPIFY_PAIR(int64_t, const void)) {
    HIPIFY_OPEN(x_type_);
    HIPIFY_FIRST;
    HIPIFY_SECOND;
    return HIPIFY_ANY(2, hipblasScopy_64, hipblasDcopy_64, hipblasCcopy_64, hipblasZcopy_64);
}
static inline hipblasStatus_t hipify_cublasSwapEx_64(HIPIFY_PAIR(int64_t, void)) {
    HIPIFY_OPEN(x_type_);
    HIPIFY_FIRST;
    HIPIFY_SECOND;
    return HIPIFY_ANY(3, hipblasSswap_64, hipblasDswap_64, hipblasCswap_64, hipblasZswap_64);
}
#undef HIPIFY_CALL

#define HIPIFY_CALL(function_, Type_, Real_) function_(handle_, n_, (Type_ *)x_wide_->at_, x_wide_->step_, (Type_ *)y_wide_->at_, y_wide_->step_, (const Type_ *)matrix_)
static inline hipblasStatus_t hipify_cublasRotmEx_64(HIPIFY_PAIR(int64_t, void), const void *matrix_, hipDataType matrix_type_, hipDataType compute_) {
    HIPIFY_OPEN(x_type_);
    HIPIFY_FIRST;
    HIPIFY_SECOND;
    HIPIFY_SCALARS(matrix_, matrix_type_, 5);
    return (void)compute_, HIPIFY_REAL(3, hipblasSrotm_64, hipblasDrotm_64, HIPBLAS_STATUS_NOT_SUPPORTED);
}
#undef HIPIFY_CALL

#define HIPIFY_CALL(function_, Type_, Real_) function_(handle_, (Type_ *)x_, (Type_ *)y_, (Real_ *)cosine_, (Type_ *)sine_)
static inline hipblasStatus_t hipify_cublasRotgEx(hipblasHandle_t handle_, void *x_, void *y_, hipDataType x_type_, void *cosine_, void *sine_, hipDataType angle_type_,
                                                  hipDataType compute_) {
    HIPIFY_OPEN(x_type_);
    HIPIFY_SCALARS(x_, x_type_, 1), HIPIFY_SCALARS(y_, x_type_, 1), HIPIFY_SCALARS(cosine_, angle_type_, 1), HIPIFY_SCALARS(sine_, angle_type_, 1);
    return (void)compute_, HIPIFY_ANY(15, hipblasSrotg, hipblasDrotg, hipblasCrotg, hipblasZrotg);
}
#undef HIPIFY_CALL

#define HIPIFY_CALL(function_, Type_, Real_) function_(handle_, (Type_ *)first_, (Type_ *)second_, (Type_ *)x_, (const Type_ *)y_, (Type_ *)matrix_)
static inline hipblasStatus_t hipify_cublasRotmgEx(hipblasHandle_t handle_, void *first_, hipDataType first_type_, void *second_, hipDataType second_type_, void *x_,
                                                   hipDataType x_type_, const void *y_, hipDataType y_type_, void *matrix_, hipDataType matrix_type_, hipDataType compute_) {
    HIPIFY_OPEN(x_type_);
    HIPIFY_SCALARS(first_, first_type_, 1), HIPIFY_SCALARS(second_, second_type_, 1), HIPIFY_SCALARS(x_, x_type_, 1), HIPIFY_SCALARS(y_, y_type_, 1);
    HIPIFY_SCALARS(matrix_, matrix_type_, 5);
    return (void)compute_, HIPIFY_REAL(23, hipblasSrotmg, hipblasDrotmg, HIPBLAS_STATUS_NOT_SUPPORTED);
}
#undef HIPIFY_CALL

static inline hipblasStatus_t hipify_cublasAsumEx(hipblasHandle_t handle_, int n_, const void *x_, hipDataType x_type_, int x_step_, void *result_, hipDataType result_type_,
                                                  hipDataType compute_) {
    return hipify_cublasAsumEx_64(handle_, n_, x_, x_type_, x_step_, result_, result_type_, compute_);
}
static inline hipblasStatus_t hipify_cublasCopyEx(HIPIFY_PAIR(int, const void)) { return hipify_cublasCopyEx_64(handle_, n_, x_, x_type_, x_step_, y_, y_type_, y_step_); }
static inline hipblasStatus_t hipify_cublasSwapEx(HIPIFY_PAIR(int, void)) { return hipify_cublasSwapEx_64(handle_, n_, x_, x_type_, x_step_, y_, y_type_, y_step_); }
static inline hipblasStatus_t hipify_cublasRotmEx(HIPIFY_PAIR(int, void), const void *matrix_, hipDataType matrix_type_, hipDataType compute_) {
    return hipify_cublasRotmEx_64(handle_, n_, x_, x_type_, x_step_, y_, y_type_, y_step_, matrix_, matrix_type_, compute_);
}
#undef HIPIFY_PAIR
#undef HIPIFY_SCALARS
#undef HIPIFY_SECOND
#undef HIPIFY_FIRST
#undef HIPIFY_OPEN
#undef HIPIFY_ANY
#undef HIPIFY_REAL
#endif

//: helpers cublasSetVector_64 cublasGetVector_64 replacement=hipify_blas_copy_vector
//: helpers cublasSetMatrix_64 cublasGetMatrix_64 replacement=hipify_blas_copy_matrix
//: helpers cublasSetVectorAsync_64 cublasGetVectorAsync_64 replacement=hipify_blas_queue_vector
//: helpers cublasSetMatrixAsync_64 cublasGetMatrixAsync_64 replacement=hipify_blas_queue_matrix
#ifndef HIPIFY_HAS_hipify_blas_transfer
#define HIPIFY_HAS_hipify_blas_transfer
#include <hipblas/hipblas.h>
// With no stream, the copy is waited for.
static inline hipblasStatus_t hipify_blas_transfer(int64_t height_, int64_t width_, int64_t size_, const void *from_, int64_t from_ld_, void *to_, int64_t to_ld_,
                                                   const hipStream_t *stream_) {
    if ((height_ | width_) < 0 || size_ <= 0 || from_ld_ <= 0 || to_ld_ <= 0 || from_ld_ < height_ || to_ld_ < height_)
        return HIPBLAS_STATUS_INVALID_VALUE;
    const size_t bytes_ = (size_t)(height_ * size_), lines_ = (size_t)width_, from_pitch_ = (size_t)(from_ld_ * size_), to_pitch_ = (size_t)(to_ld_ * size_);
    hipError_t failure_ = hipSuccess;
    if (from_ld_ == height_ && to_ld_ == height_)
        failure_ = stream_ ? hipMemcpyAsync(to_, from_, bytes_ * lines_, hipMemcpyDefault, *stream_) : hipMemcpy(to_, from_, bytes_ * lines_, hipMemcpyDefault);
    else if (height_ && width_)
        failure_ = stream_ ? hipify_copy_2d_async(to_, to_pitch_, from_, from_pitch_, bytes_, lines_, hipMemcpyDefault, *stream_)
                           : hipMemcpy2D(to_, to_pitch_, from_, from_pitch_, bytes_, lines_, hipMemcpyDefault);
    return failure_ ? HIPBLAS_STATUS_MAPPING_ERROR : HIPBLAS_STATUS_SUCCESS;
}
#define HIPIFY_ENDS int64_t width_, int64_t size_, const void *from_, int64_t from_ld_, void *to_, int64_t to_ld_
static inline hipblasStatus_t hipify_blas_copy_vector(HIPIFY_ENDS) { return hipify_blas_transfer(1, width_, size_, from_, from_ld_, to_, to_ld_, 0); }
static inline hipblasStatus_t hipify_blas_copy_matrix(int64_t height_, HIPIFY_ENDS) { return hipify_blas_transfer(height_, width_, size_, from_, from_ld_, to_, to_ld_, 0); }
static inline hipblasStatus_t hipify_blas_queue_vector(HIPIFY_ENDS, hipStream_t stream_) { return hipify_blas_transfer(1, width_, size_, from_, from_ld_, to_, to_ld_, &stream_); }
static inline hipblasStatus_t hipify_blas_queue_matrix(int64_t height_, HIPIFY_ENDS, hipStream_t stream_) {
    return hipify_blas_transfer(height_, width_, size_, from_, from_ld_, to_, to_ld_, &stream_);
}
#undef HIPIFY_ENDS
#endif
