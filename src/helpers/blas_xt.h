// cublasXt, on the first of the selected devices. Matrices that lie elsewhere are copied to it whole.

//: helpers cublasXtCreate cublasXtDestroy cublasXtDeviceSelect cublasXtGetNumBoards cublasXtMaxBoards replacement=hipify_@
//: helpers cublasXtSetBlockDim cublasXtGetBlockDim cublasXtSetPinningMemMode cublasXtGetPinningMemMode replacement=hipify_@
//: helpers cublasXtSetCpuRoutine cublasXtSetCpuRatio cublasXtHandle_t cublasXtContext replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_xt_handle
#define HIPIFY_HAS_hipify_xt_handle
#include <hipblas/hipblas.h>
#include <stdlib.h>
// shares: blas_ device_
// The size of a tile, pinning and the host's share of the work only tune.
typedef struct hipify_cublasXtContext {
    hipblasHandle_t blas_;
    int device_, tile_, pinning_;
} hipify_cublasXtContext, *hipify_cublasXtHandle_t;
static inline hipblasStatus_t hipify_xt_handle(hipify_cublasXtHandle_t handle_, int is_valid_) {
    return !handle_ ? HIPBLAS_STATUS_NOT_INITIALIZED : is_valid_ ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}
static inline hipblasStatus_t hipify_cublasXtCreate(hipify_cublasXtHandle_t *handle_) {
    *handle_ = (hipify_cublasXtHandle_t)calloc(1, sizeof **handle_);
    return *handle_ ? ((*handle_)->tile_ = 1024, HIPBLAS_STATUS_SUCCESS) : HIPBLAS_STATUS_ALLOC_FAILED;
}
static inline hipblasStatus_t hipify_cublasXtDestroy(hipify_cublasXtHandle_t handle_) {
    const hipblasStatus_t status_ = handle_ && handle_->blas_ ? hipblasDestroy(handle_->blas_) : hipify_xt_handle(handle_, 1);
    return free(handle_), status_;
}
static inline hipblasStatus_t hipify_cublasXtDeviceSelect(hipify_cublasXtHandle_t handle_, int count_, int *devices_) {
    int before_ = 0;
    if (!handle_ || count_ <= 0 || hipGetDevice(&before_) || hipSetDevice(*devices_))
        return hipify_xt_handle(handle_, 0);
    if (handle_->blas_)
        hipblasDestroy(handle_->blas_), handle_->blas_ = 0;
    handle_->device_ = *devices_;
    const hipblasStatus_t status_ = hipblasCreate(&handle_->blas_);
    return (void)hipSetDevice(before_), status_;
}
static inline hipblasStatus_t hipify_cublasXtGetNumBoards(int count_, int *devices_, int *boards_) { return (void)devices_, *boards_ = count_, HIPBLAS_STATUS_SUCCESS; }
static inline hipblasStatus_t hipify_cublasXtMaxBoards(int *boards_) { return hipGetDeviceCount(boards_) ? HIPBLAS_STATUS_NOT_INITIALIZED : HIPBLAS_STATUS_SUCCESS; }
static inline hipblasStatus_t hipify_cublasXtSetBlockDim(hipify_cublasXtHandle_t handle_, int size_) { return hipify_xt_handle(handle_, handle_ && size_ > 0 && (handle_->tile_ = size_)); }
static inline hipblasStatus_t hipify_cublasXtGetBlockDim(hipify_cublasXtHandle_t handle_, int *size_) { return hipify_xt_handle(handle_, handle_ && (*size_ = handle_->tile_)); }
static inline hipblasStatus_t hipify_cublasXtSetPinningMemMode(hipify_cublasXtHandle_t handle_, int mode_) { return hipify_xt_handle(handle_, handle_ && (handle_->pinning_ = mode_, 1)); }
static inline hipblasStatus_t hipify_cublasXtGetPinningMemMode(hipify_cublasXtHandle_t handle_, int *mode_) { return hipify_xt_handle(handle_, handle_ && (*mode_ = handle_->pinning_, 1)); }
static inline hipblasStatus_t hipify_cublasXtSetCpuRoutine(hipify_cublasXtHandle_t handle_, int routine_, int precision_, void *function_) {
    return (void)function_, hipify_xt_handle(handle_, (routine_ | precision_) >= 0);
}
static inline hipblasStatus_t hipify_cublasXtSetCpuRatio(hipify_cublasXtHandle_t handle_, int routine_, int precision_, float share_) {
    return (void)share_, hipify_xt_handle(handle_, (routine_ | precision_) >= 0);
}
#endif

//: helpers cublasXtSgemm cublasXtDgemm cublasXtCgemm cublasXtZgemm cublasXtChemm cublasXtZhemm replacement=hipify_@
//: helpers cublasXtSsymm cublasXtDsymm cublasXtCsymm cublasXtZsymm cublasXtCherk cublasXtZherk replacement=hipify_@
//: helpers cublasXtSsyrk cublasXtDsyrk cublasXtCsyrk cublasXtZsyrk cublasXtCher2k cublasXtZher2k replacement=hipify_@
//: helpers cublasXtSsyr2k cublasXtDsyr2k cublasXtCsyr2k cublasXtZsyr2k cublasXtCherkx cublasXtZherkx replacement=hipify_@
//: helpers cublasXtSsyrkx cublasXtDsyrkx cublasXtCsyrkx cublasXtZsyrkx replacement=hipify_@
//: helpers cublasXtSspmm cublasXtDspmm cublasXtCspmm cublasXtZspmm replacement=hipify_@
//: helpers cublasXtStrsm cublasXtDtrsm cublasXtCtrsm cublasXtZtrsm replacement=hipify_@
//: helpers cublasXtStrmm cublasXtDtrmm cublasXtCtrmm cublasXtZtrmm replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_xt_call
#define HIPIFY_HAS_hipify_xt_call
typedef struct hipify_xt_call {
    hipify_blas_stage stage_;
    hipblasStatus_t status_;
    int before_, chosen_, kind_;
    // The matrix that was taken last, which is the result.
    void *given_, *copy_;
    size_t pitch_, line_, lines_;
} hipify_xt_call;
static inline hipify_xt_call hipify_xt_open(hipify_cublasXtHandle_t handle_, int kind_) {
    hipify_xt_call call_ = {hipify_blas_begin(0), hipify_xt_handle(handle_ && handle_->blas_ ? handle_ : 0, 1), 0, handle_ ? handle_->device_ : 0, kind_, 0, 0, 0, 0, 0};
    if (!(call_.stage_.error_ = hipGetDevice(&call_.before_)))
        call_.stage_.error_ = hipSetDevice(call_.chosen_);
    return call_;
}
// Gives the matrix on the device, and its leading dimension there.
static inline void *hipify_xt_take(hipify_xt_call *call_, const void *given_, size_t *ld_, size_t height_, size_t width_) {
    hipPointerAttribute_t place_;
    call_->given_ = call_->copy_ = (void *)given_;
    call_->status_ = !call_->status_ && *ld_ < height_ ? HIPBLAS_STATUS_INVALID_VALUE : call_->status_;
    if (call_->status_ || !given_ || !height_ || !width_ ||
        (!hipPointerGetAttributes(&place_, given_) && place_.type == hipMemoryTypeDevice && place_.device == call_->chosen_))
        return call_->copy_;
    const hipify_blas_view view_ = hipify_blas_spare(&call_->stage_, call_->kind_, hipify_blas_shape((long long)height_, (long long)width_, 1));
    const size_t size_ = (size_t)(view_.bytes_ * view_.parts_);
    call_->pitch_ = *ld_ * size_, call_->line_ = height_ * size_, call_->lines_ = width_, *ld_ = height_;
    if (!call_->stage_.error_)
        call_->stage_.error_ = hipMemcpy2D(view_.data_, call_->line_, given_, call_->pitch_, call_->line_, width_, hipMemcpyDefault);
    return call_->copy_ = view_.data_;
}
static inline void *hipify_xt_unpack(hipify_xt_call *call_, hipify_cublasXtHandle_t handle_, hipblasFillMode_t uplo_, const void *packed_, size_t n_) {
    size_t count_ = n_ * (n_ + 1) / 2;
    void *const full_ = hipify_blas_spare(&call_->stage_, call_->kind_, hipify_blas_shape((long long)n_, (long long)n_, 1)).data_;
    packed_ = hipify_xt_take(call_, packed_, &count_, count_, 1);
    if (!call_->status_ && !call_->stage_.error_)
        call_->status_ = hipify_blas_repack(handle_->blas_, uplo_, (long long)n_, packed_, full_, (long long)n_, call_->kind_, 0);
    return full_;
}
// The stage ends as one of hipify_blas_stage_of does.
static inline hipblasStatus_t hipify_xt_close(hipify_xt_call *call_, hipblasStatus_t status_) {
    if (!status_)
        call_->stage_.error_ = call_->copy_ == call_->given_ ? hipStreamSynchronize(0)
                                                             : hipMemcpy2D(call_->given_, call_->pitch_, call_->copy_, call_->line_, call_->line_, call_->lines_, hipMemcpyDefault);
    status_ = hipify_blas_outcome(&call_->stage_, status_);
    return (void)hipSetDevice(call_->before_), status_;
}
#define HIPIFY_LIST(...) __VA_ARGS__
#define HIPIFY_ROUTINE(name_, function_, kind_, parameters_, taking_, ...)                         \
    static inline hipblasStatus_t hipify_cublasXt##name_(hipify_cublasXtHandle_t handle_, HIPIFY_LIST parameters_) { \
        hipify_xt_call call_ = hipify_xt_open(handle_, kind_);                                     \
        taking_;                                                                                   \
        return hipify_xt_close(&call_, call_.status_ ? call_.status_ : HIPIFY_BLAS_IF_STAGED(call_.stage_, hipblas##function_##_64(handle_->blas_, __VA_ARGS__))); \
    }
#define HIPIFY_TAKE(matrix_, ld_, trans_, height_, width_)                                         \
    matrix_ = (__typeof__(matrix_))hipify_xt_take(&call_, matrix_, &ld_, trans_ == HIPBLAS_OP_N ? height_ : width_, trans_ == HIPBLAS_OP_N ? width_ : height_)
#define HIPIFY_SIDE (hand_ == HIPBLAS_SIDE_LEFT ? m_ : n_)
#define HIPIFY_SQUARE x_ = (__typeof__(x_))hipify_xt_take(&call_, x_, &ldx_, HIPIFY_SIDE, HIPIFY_SIDE)
#define HIPIFY_BLOCK(matrix_, ld_) matrix_ = (__typeof__(matrix_))hipify_xt_take(&call_, matrix_, &ld_, m_, n_)
#define HIPIFY_RESULT z_ = (__typeof__(z_))hipify_xt_take(&call_, z_, &ldz_, n_, n_)
#define HIPIFY_SYMM(name_, kind_, Type_)                                                           \
    HIPIFY_ROUTINE(name_, name_, kind_, (hipblasSideMode_t hand_, hipblasFillMode_t uplo_, size_t m_, size_t n_, const Type_ *scale_, const Type_ *x_, size_t ldx_, \
                                         const Type_ *y_, size_t ldy_, const Type_ *kept_, Type_ *z_, size_t ldz_), \
                   (HIPIFY_SQUARE, HIPIFY_BLOCK(y_, ldy_), HIPIFY_BLOCK(z_, ldz_)), hand_, uplo_, m_, n_, scale_, x_, ldx_, y_, ldy_, kept_, z_, ldz_)
#define HIPIFY_SYRK(name_, kind_, Type_, Scalar_)                                                  \
    HIPIFY_ROUTINE(name_, name_, kind_, (hipblasFillMode_t uplo_, hipblasOperation_t left_, size_t n_, size_t k_, const Scalar_ *scale_, const Type_ *x_, size_t ldx_, \
                                         const Scalar_ *kept_, Type_ *z_, size_t ldz_),            \
                   (HIPIFY_TAKE(x_, ldx_, left_, n_, k_), HIPIFY_RESULT), uplo_, left_, n_, k_, scale_, x_, ldx_, kept_, z_, ldz_)
#define HIPIFY_SYR2K(name_, kind_, Type_, Scalar_)                                                 \
    HIPIFY_ROUTINE(name_, name_, kind_, (hipblasFillMode_t uplo_, hipblasOperation_t left_, size_t n_, size_t k_, const Type_ *scale_, const Type_ *x_, size_t ldx_, \
                                         const Type_ *y_, size_t ldy_, const Scalar_ *kept_, Type_ *z_, size_t ldz_), \
                   (HIPIFY_TAKE(x_, ldx_, left_, n_, k_), HIPIFY_TAKE(y_, ldy_, left_, n_, k_), HIPIFY_RESULT), uplo_, left_, n_, k_, scale_, x_, ldx_, y_, ldy_, kept_, z_, ldz_)
#define HIPIFY_TRIANGLE(Type_)                                                                     \
    hipblasSideMode_t hand_, hipblasFillMode_t uplo_, hipblasOperation_t left_, hipblasDiagType_t diagonal_, size_t m_, size_t n_, const Type_ *scale_, const Type_ *x_, size_t ldx_
#define HIPIFY_PRECISION(letter_, kind_, Type_)                                                    \
    HIPIFY_SYMM(letter_##symm, kind_, Type_) HIPIFY_SYRK(letter_##syrk, kind_, Type_, Type_)       \
    HIPIFY_SYR2K(letter_##syr2k, kind_, Type_, Type_) HIPIFY_SYR2K(letter_##syrkx, kind_, Type_, Type_) \
    HIPIFY_ROUTINE(letter_##gemm, letter_##gemm, kind_, (hipblasOperation_t left_, hipblasOperation_t right_, size_t m_, size_t n_, size_t k_, const Type_ *scale_, \
                                                         const Type_ *x_, size_t ldx_, const Type_ *y_, size_t ldy_, const Type_ *kept_, Type_ *z_, size_t ldz_), \
                   (HIPIFY_TAKE(x_, ldx_, left_, m_, k_), HIPIFY_TAKE(y_, ldy_, right_, k_, n_), HIPIFY_BLOCK(z_, ldz_)), \
                   left_, right_, m_, n_, k_, scale_, x_, ldx_, y_, ldy_, kept_, z_, ldz_)         \
    HIPIFY_ROUTINE(letter_##spmm, letter_##symm, kind_, (hipblasSideMode_t hand_, hipblasFillMode_t uplo_, size_t m_, size_t n_, const Type_ *scale_, const Type_ *x_, \
                                                         const Type_ *y_, size_t ldy_, const Type_ *kept_, Type_ *z_, size_t ldz_), \
                   (x_ = (const Type_ *)hipify_xt_unpack(&call_, handle_, uplo_, x_, HIPIFY_SIDE), HIPIFY_BLOCK(y_, ldy_), HIPIFY_BLOCK(z_, ldz_)), \
                   hand_, uplo_, m_, n_, scale_, x_, HIPIFY_SIDE, y_, ldy_, kept_, z_, ldz_)       \
    HIPIFY_ROUTINE(letter_##trsm, letter_##trsm, kind_, (HIPIFY_TRIANGLE(Type_), Type_ *z_, size_t ldz_), (HIPIFY_SQUARE, HIPIFY_BLOCK(z_, ldz_)), \
                   hand_, uplo_, left_, diagonal_, m_, n_, scale_, x_, ldx_, z_, ldz_)             \
    HIPIFY_ROUTINE(letter_##trmm, letter_##trmm, kind_, (HIPIFY_TRIANGLE(Type_), const Type_ *y_, size_t ldy_, Type_ *z_, size_t ldz_), \
                   (HIPIFY_SQUARE, HIPIFY_BLOCK(y_, ldy_), HIPIFY_BLOCK(z_, ldz_)), hand_, uplo_, left_, diagonal_, m_, n_, scale_, x_, ldx_, y_, ldy_, z_, ldz_)
#define HIPIFY_HERMITIAN(letter_, kind_, Type_, Real_)                                             \
    HIPIFY_SYMM(letter_##hemm, kind_, Type_) HIPIFY_SYRK(letter_##herk, kind_, Type_, Real_)       \
    HIPIFY_SYR2K(letter_##her2k, kind_, Type_, Real_) HIPIFY_SYR2K(letter_##herkx, kind_, Type_, Real_)
HIPIFY_PRECISION(S, HIP_R_32F, float)
HIPIFY_PRECISION(D, HIP_R_64F, double)
HIPIFY_PRECISION(C, HIP_C_32F, hipComplex)
HIPIFY_PRECISION(Z, HIP_C_64F, hipDoubleComplex)
HIPIFY_HERMITIAN(C, HIP_C_32F, hipComplex, float)
HIPIFY_HERMITIAN(Z, HIP_C_64F, hipDoubleComplex, double)
#undef HIPIFY_HERMITIAN
#undef HIPIFY_PRECISION
#undef HIPIFY_TRIANGLE
#undef HIPIFY_SYR2K
#undef HIPIFY_SYRK
#undef HIPIFY_SYMM
#undef HIPIFY_RESULT
#undef HIPIFY_BLOCK
#undef HIPIFY_SQUARE
#undef HIPIFY_SIDE
#undef HIPIFY_TAKE
#undef HIPIFY_ROUTINE
#undef HIPIFY_LIST
#endif
