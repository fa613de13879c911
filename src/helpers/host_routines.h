// Routines of cuBLAS, cuSOLVER and cuSPARSE that ROCm lacks and can express through others.

//: helpers cublasSgemmEx cublasCgemmEx replacement=hipify_@
//: helpers cublasCgemm3mEx replacement=hipify_cublasCgemmEx
#ifndef HIPIFY_HAS_hipify_gemm_ex
#define HIPIFY_HAS_hipify_gemm_ex
#include <hipblas/hipblas.h>
// Whatever the matrices hold, these compute in single precision.
#define HIPIFY_ROUTINE(name_, Scalar_)                                                             \
    static inline hipblasStatus_t name_(                                                           \
        hipblasHandle_t handle_, hipblasOperation_t transa_, hipblasOperation_t transb_, int m_,   \
        int n_, int k_, const Scalar_ *alpha_, const void *a_, hipDataType a_type_, int lda_,      \
        const void *b_, hipDataType b_type_, int ldb_, const Scalar_ *beta_, void *c_,             \
        hipDataType c_type_, int ldc_) {                                                           \
        return hipblasGemmEx(handle_, transa_, transb_, m_, n_, k_, alpha_, a_, a_type_, lda_, b_, \
                             b_type_, ldb_, beta_, c_, c_type_, ldc_, HIPBLAS_COMPUTE_32F,         \
                             HIPBLAS_GEMM_DEFAULT);                                                \
    }
HIPIFY_ROUTINE(hipify_cublasSgemmEx, float)
HIPIFY_ROUTINE(hipify_cublasCgemmEx, hipComplex)
#undef HIPIFY_ROUTINE
#endif

#ifndef HIPIFY_HAS_hipify_getrs_batched
#define HIPIFY_HAS_hipify_getrs_batched
#include <hipblas/hipblas.h>
// hipBLAS does not write to the factors, but takes no pointers to const.
#define HIPIFY_ROUTINE(name_, function_, Type_)                                                    \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, hipblasOperation_t trans_, int n_, \
                                        int count_, const Type_ *const a_[], int lda_,             \
                                        const int *pivots_, Type_ *const b_[], int ldb_,           \
                                        int *info_, int batch_) {                                  \
        return function_(handle_, trans_, n_, count_, (Type_ *const *)a_, lda_, pivots_, b_, ldb_, \
                         info_, batch_);                                                           \
    }
HIPIFY_ROUTINE(hipify_cublasSgetrsBatched, hipblasSgetrsBatched, float)
HIPIFY_ROUTINE(hipify_cublasDgetrsBatched, hipblasDgetrsBatched, double)
HIPIFY_ROUTINE(hipify_cublasCgetrsBatched, hipblasCgetrsBatched, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZgetrsBatched, hipblasZgetrsBatched, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

#ifndef HIPIFY_HAS_hipify_version_part
#define HIPIFY_HAS_hipify_version_part
#include <hip/library_types.h>
// Programs test a library's version to learn what it can do, so a query gives what its macro gives.
static inline int hipify_version_part(hipLibraryPropertyType part_, int major_, int minor_, int patch_) {
    return part_ == HIP_LIBRARY_MAJOR_VERSION ? major_ : part_ == HIP_LIBRARY_MINOR_VERSION ? minor_ : patch_;
}
#endif

//: helpers cublasGetVersion cublasGetProperty replacement=hipify_@
//: helpers cublasGetVersion_v2 replacement=hipify_cublasGetVersion
#ifndef HIPIFY_HAS_hipify_blas_version
#define HIPIFY_HAS_hipify_blas_version
#include <hipblas/hipblas.h>
static inline hipblasStatus_t hipify_cublasGetVersion(hipblasHandle_t handle_, int *version_) {
    return (void)handle_, *version_ = 120405, HIPBLAS_STATUS_SUCCESS;
}
static inline hipblasStatus_t hipify_cublasGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 12, 4, 5), HIPBLAS_STATUS_SUCCESS;
}
#endif

//: helpers cusolverGetVersion cusolverGetProperty replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_version
#define HIPIFY_HAS_hipify_solver_version
#include <hipsolver/hipsolver.h>
static inline hipsolverStatus_t hipify_cusolverGetVersion(int *version_) {
    return *version_ = 11601, HIPSOLVER_STATUS_SUCCESS;
}
static inline hipsolverStatus_t hipify_cusolverGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 11, 6, 1), HIPSOLVER_STATUS_SUCCESS;
}
#endif

//: helpers cusparseGetProperty
#ifndef HIPIFY_HAS_hipify_cusparseGetProperty
#define HIPIFY_HAS_hipify_cusparseGetProperty
#include <hipsparse/hipsparse.h>
static inline hipsparseStatus_t hipify_cusparseGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 12, 3, 1), HIPSPARSE_STATUS_SUCCESS;
}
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
