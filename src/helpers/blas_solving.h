// cuBLAS's batched solvers, where hipBLAS lacks one or demands an array that cuBLAS does not.

//: helpers cublasSgetrsBatched cublasDgetrsBatched cublasCgetrsBatched cublasZgetrsBatched replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_getrs_batched
#define HIPIFY_HAS_hipify_getrs_batched
#include <hipblas/hipblas.h>
// hipBLAS does not write to the factors, but takes no pointers to const. With no pivots, two
// triangles are solved, after an empty batch has had the other arguments checked.
#define HIPIFY_ROUTINE(name_, Type_, Real_, function_, triangle_)                                  \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, hipblasOperation_t trans_, int n_, \
                                        int count_, const Type_ *const a_[], int lda_,             \
                                        const int *pivots_, Type_ *const b_[], int ldb_,           \
                                        int *info_, int batch_) {                                  \
        hipblasStatus_t status_ = function_(handle_, trans_, n_, count_, (Type_ *const *)a_, lda_, pivots_ ? pivots_ : &n_, \
                                            b_, ldb_, info_, pivots_ || batch_ < 0 ? batch_ : 0);  \
        if (pivots_ || status_)                                                                    \
            return status_;                                                                        \
        const Real_ one_[2] __attribute__((__aligned__(16))) = {1, 0};                             \
        hipblasPointerMode_t mode_ = HIPBLAS_POINTER_MODE_HOST;                                    \
        hipblasGetPointerMode(handle_, &mode_), hipblasSetPointerMode(handle_, HIPBLAS_POINTER_MODE_HOST); \
        for (int step_ = 0; step_ < 2 && !status_; step_++) {                                      \
            const int is_lower_ = step_ == (trans_ != HIPBLAS_OP_N);                               \
            status_ = triangle_(handle_, HIPBLAS_SIDE_LEFT, is_lower_ ? HIPBLAS_FILL_MODE_LOWER : HIPBLAS_FILL_MODE_UPPER, trans_, \
                                is_lower_ ? HIPBLAS_DIAG_UNIT : HIPBLAS_DIAG_NON_UNIT, n_, count_, \
                                (const Type_ *)(const void *)one_, a_, lda_, b_, ldb_, batch_);    \
        }                                                                                          \
        return hipblasSetPointerMode(handle_, mode_), status_;                                     \
    }
HIPIFY_ROUTINE(hipify_cublasSgetrsBatched, float, float, hipblasSgetrsBatched, hipblasStrsmBatched)
HIPIFY_ROUTINE(hipify_cublasDgetrsBatched, double, double, hipblasDgetrsBatched, hipblasDtrsmBatched)
HIPIFY_ROUTINE(hipify_cublasCgetrsBatched, hipComplex, float, hipblasCgetrsBatched, hipblasCtrsmBatched)
HIPIFY_ROUTINE(hipify_cublasZgetrsBatched, hipDoubleComplex, double, hipblasZgetrsBatched, hipblasZtrsmBatched)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSgelsBatched cublasDgelsBatched cublasCgelsBatched cublasZgelsBatched replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_gels_batched
#define HIPIFY_HAS_hipify_gels_batched
#include <hipblas/hipblas.h>
// hipBLAS needs room for each system's status.
#define HIPIFY_ROUTINE(name_, Type_, function_)                                                    \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, hipblasOperation_t trans_, int m_, int n_, int count_, \
                                        Type_ *const a_[], int lda_, Type_ *const b_[], int ldb_, int *info_, int *each_, int batch_) { \
        hipStream_t stream_ = 0;                                                                   \
        void *room_ = 0;                                                                           \
        if (!each_ && batch_ > 0 && !hipblasGetStream(handle_, &stream_) &&                        \
            hipMallocAsync(&room_, (size_t)batch_ * sizeof *each_, stream_) != hipSuccess)         \
            return HIPBLAS_STATUS_ALLOC_FAILED;                                                    \
        const hipblasStatus_t status_ = function_(handle_, trans_, m_, n_, count_, a_, lda_, b_, ldb_, info_, each_ ? each_ : (int *)room_, batch_); \
        return room_ ? (void)hipFreeAsync(room_, stream_) : (void)0, status_;                      \
    }
HIPIFY_ROUTINE(hipify_cublasSgelsBatched, float, hipblasSgelsBatched)
HIPIFY_ROUTINE(hipify_cublasDgelsBatched, double, hipblasDgelsBatched)
HIPIFY_ROUTINE(hipify_cublasCgelsBatched, hipComplex, hipblasCgelsBatched)
HIPIFY_ROUTINE(hipify_cublasZgelsBatched, hipDoubleComplex, hipblasZgelsBatched)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSmatinvBatched cublasDmatinvBatched cublasCmatinvBatched replacement=hipify_@
//: helpers cublasZmatinvBatched replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_matinv_batched
#define HIPIFY_HAS_hipify_matinv_batched
#include <hipblas/hipblas.h>
// The input stays as it is, so a copy is factorised. One allocation holds the copies, the pointers to
// them and the pivots. Freeing it waits for the device.
static inline char *hipify_matinv_room(size_t each_, int n_, int batch_) {
    size_t count_ = (size_t)batch_;
    char *room_ = 0, **pointers_ = (char **)__builtin_malloc(count_ * sizeof *pointers_);
    if (pointers_ && hipMalloc((void **)&room_, count_ * (each_ + sizeof *pointers_ + (size_t)n_ * sizeof(int))) == hipSuccess) {
        for (size_t i_ = 0; i_ < count_; i_++)
            pointers_[i_] = room_ + i_ * each_;
        if (hipMemcpy(room_ + count_ * each_, pointers_, count_ * sizeof *pointers_, hipMemcpyHostToDevice) != hipSuccess)
            (void)hipFree(room_), room_ = 0;
    }
    return __builtin_free(pointers_), room_;
}
#define HIPIFY_ROUTINE(name_, Type_, Real_, add_, factorise_, invert_)                             \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, int n_, const Type_ *const a_[], int lda_, \
                                        Type_ *const inverse_[], int ld_, int *info_, int batch_) { \
        if (n_ <= 0 || batch_ <= 0)                                                                \
            return n_ < 0 || batch_ < 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;   \
        size_t each_ = ((size_t)n_ * (size_t)n_ * sizeof(Type_) + 15) / 16 * 16;                   \
        char *room_ = hipify_matinv_room(each_, n_, batch_);                                       \
        if (!room_)                                                                                \
            return HIPBLAS_STATUS_ALLOC_FAILED;                                                    \
        Type_ **copies_ = (Type_ **)(void *)(room_ + (size_t)batch_ * each_);                      \
        int *pivots_ = (int *)(copies_ + batch_);                                                  \
        const Real_ scalars_[4] __attribute__((__aligned__(16))) = {1, 0, 0, 0};                   \
        const Type_ *one_ = (const Type_ *)(const void *)scalars_;                                 \
        hipblasPointerMode_t mode_ = HIPBLAS_POINTER_MODE_HOST;                                    \
        hipblasGetPointerMode(handle_, &mode_), hipblasSetPointerMode(handle_, HIPBLAS_POINTER_MODE_HOST); \
        hipblasStatus_t status_ = add_(handle_, HIPBLAS_OP_N, HIPBLAS_OP_N, n_, n_, one_, a_, lda_, one_ + 1, \
                                       a_, lda_, copies_, n_, batch_);                             \
        hipblasSetPointerMode(handle_, mode_);                                                     \
        if (!status_ && !(status_ = factorise_(handle_, n_, copies_, n_, pivots_, info_, batch_))) \
            status_ = invert_(handle_, n_, copies_, n_, pivots_, inverse_, ld_, info_, batch_);    \
        return (void)hipFree(room_), status_;                                                      \
    }
HIPIFY_ROUTINE(hipify_cublasSmatinvBatched, float, float, hipblasSgeamBatched, hipblasSgetrfBatched, hipblasSgetriBatched)
HIPIFY_ROUTINE(hipify_cublasDmatinvBatched, double, double, hipblasDgeamBatched, hipblasDgetrfBatched, hipblasDgetriBatched)
HIPIFY_ROUTINE(hipify_cublasCmatinvBatched, hipComplex, float, hipblasCgeamBatched, hipblasCgetrfBatched, hipblasCgetriBatched)
HIPIFY_ROUTINE(hipify_cublasZmatinvBatched, hipDoubleComplex, double, hipblasZgeamBatched, hipblasZgetrfBatched, hipblasZgetriBatched)
#undef HIPIFY_ROUTINE
#endif
