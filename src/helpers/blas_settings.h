// cuBLAS's versions, modes and compute types, and the settings that only tune it.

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

#ifndef HIPIFY_HAS_hipify_blas_math_mode
#define HIPIFY_HAS_hipify_blas_math_mode
#include <hipblas/hipblas.h>
// cuBLAS's modes allow or forbid a loss of precision. rocBLAS's default loses none.
static inline hipblasStatus_t hipify_blas_math_mode(hipblasHandle_t handle_, hipblasMath_t mode_) {
#ifndef __HIP_PLATFORM_NVIDIA__
    if (mode_ != HIPBLAS_XF32_XDL_MATH)
        mode_ = HIPBLAS_DEFAULT_MATH;
#endif
    return hipblasSetMathMode(handle_, mode_);
}
#endif

#ifndef HIPIFY_HAS_hipify_blas_precision
#define HIPIFY_HAS_hipify_blas_precision
#include <hipblas/hipblas.h>
// The plain compute type of the same precision, which keeps the promise of a fast or pedantic one.
__attribute__((__unused__)) static inline hipblasComputeType_t hipify_blas_precision(hipblasComputeType_t type_) {
#ifndef __HIP_PLATFORM_NVIDIA__
    if (type_ == HIPBLAS_COMPUTE_32F_PEDANTIC || type_ == HIPBLAS_COMPUTE_32F_FAST_16F ||
        type_ == HIPBLAS_COMPUTE_32F_FAST_16BF || type_ == HIPBLAS_COMPUTE_32F_FAST_TF32)
        return HIPBLAS_COMPUTE_32F;
    if (type_ == HIPBLAS_COMPUTE_16F_PEDANTIC)
        return HIPBLAS_COMPUTE_16F;
    if (type_ == HIPBLAS_COMPUTE_64F_PEDANTIC)
        return HIPBLAS_COMPUTE_64F;
    if (type_ == HIPBLAS_COMPUTE_32I_PEDANTIC)
        return HIPBLAS_COMPUTE_32I;
#endif
    return type_;
}
#endif

#ifndef HIPIFY_HAS_hipify_blas_compute_type
#define HIPIFY_HAS_hipify_blas_compute_type
#include <hipblas/hipblas.h>
// The compute type that cuBLAS takes a data type to mean. Any other gives a value that is refused.
static inline hipblasComputeType_t hipify_blas_compute_type(hipDataType type_) {
    if (type_ == HIP_R_16F)
        return HIPBLAS_COMPUTE_16F;
    if (type_ == HIP_R_32F || type_ == HIP_C_32F)
        return HIPBLAS_COMPUTE_32F;
    if (type_ == HIP_R_64F || type_ == HIP_C_64F)
        return HIPBLAS_COMPUTE_64F;
    return type_ == HIP_R_32I ? HIPBLAS_COMPUTE_32I : (hipblasComputeType_t)15;
}
#ifdef __cplusplus
inline hipblasComputeType_t hipify_blas_compute_type(hipblasComputeType_t type_) {
    return hipify_blas_precision(type_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_rocblas_compute_type
#define HIPIFY_HAS_hipify_rocblas_compute_type
#include <hipblas/hipblas.h>
#include <rocblas/rocblas.h>
// rocBLAS takes a data type as the compute type, and a complex one if the result is complex.
static inline rocblas_datatype hipify_rocblas_compute_type(hipblasComputeType_t type_,
                                                           rocblas_datatype result_) {
    if (result_ == rocblas_datatype_f32_c || result_ == rocblas_datatype_f64_c)
        return result_;
    if (type_ == HIPBLAS_COMPUTE_16F || type_ == HIPBLAS_COMPUTE_16F_PEDANTIC)
        return rocblas_datatype_f16_r;
    if (type_ == HIPBLAS_COMPUTE_64F || type_ == HIPBLAS_COMPUTE_64F_PEDANTIC)
        return rocblas_datatype_f64_r;
    if (type_ == HIPBLAS_COMPUTE_32I || type_ == HIPBLAS_COMPUTE_32I_PEDANTIC)
        return rocblas_datatype_i32_r;
    return rocblas_datatype_f32_r;
}
#ifdef __cplusplus
inline rocblas_datatype hipify_rocblas_compute_type(rocblas_datatype type_, rocblas_datatype) {
    return type_;
}
#endif
#endif

//: helpers cublasSetEmulationStrategy cublasSetEmulationSpecialValuesSupport
//: helpers cublasSetFixedPointEmulationMantissaControl cublasSetFixedPointEmulationMaxMantissaBitCount
//: helpers cublasSetFixedPointEmulationMantissaBitOffset cublasSetSmCountTarget
//: helpers cublasGetEmulationStrategy cublasGetSmCountTarget replacement=hipify_blas_default
//: helpers cublasGetFixedPointEmulationMantissaControl replacement=hipify_blas_default
//: helpers cublasGetFixedPointEmulationMaxMantissaBitCount replacement=hipify_blas_default
//: helpers cublasGetFixedPointEmulationMantissaBitOffset replacement=hipify_blas_default
//: helpers cublasLoggerConfigure replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_blas_hint
#define HIPIFY_HAS_hipify_blas_hint
#include <hipblas/hipblas.h>
static inline hipblasStatus_t hipify_blas_hint(hipblasHandle_t handle_, int choice_) {
    return (void)choice_, handle_ ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}
static inline hipblasStatus_t hipify_blas_default(hipblasHandle_t handle_, int *choice_) {
    return choice_ ? hipify_blas_hint(handle_, *choice_ = 0) : HIPBLAS_STATUS_INVALID_VALUE;
}
static inline hipblasStatus_t hipify_cublasLoggerConfigure(int on_, int out_, int errors_, const char *file_) {
    return (void)on_, (void)out_, (void)errors_, (void)file_, HIPBLAS_STATUS_SUCCESS;
}
#endif

//: helpers cublasGetEmulationSpecialValuesSupport cublasGetCudartVersion cublasLogCallback replacement=hipify_@
//: helpers cublasSetLoggerCallback cublasGetLoggerCallback cublasMigrateComputeType cublasXerbla replacement=hipify_@
//: helpers cublasSetFixedPointEmulationMantissaBitCountPointer replacement=hipify_@
//: helpers cublasGetFixedPointEmulationMantissaBitCountPointer replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_blas_asides
#define HIPIFY_HAS_hipify_blas_asides
#include <hipblas/hipblas.h>
#include <stdio.h>
// rocBLAS's log is set up by its environment alone, so the callback is only remembered.
typedef void (*hipify_cublasLogCallback)(const char *);
extern hipify_cublasLogCallback hipify_blas_logger;
__attribute__((__weak__, __visibility__("default"))) hipify_cublasLogCallback hipify_blas_logger;
static inline hipblasStatus_t hipify_cublasSetLoggerCallback(hipify_cublasLogCallback callback_) {
    return hipify_blas_logger = callback_, HIPBLAS_STATUS_SUCCESS;
}
static inline hipblasStatus_t hipify_cublasGetLoggerCallback(hipify_cublasLogCallback *callback_) {
    return callback_ ? (*callback_ = hipify_blas_logger, HIPBLAS_STATUS_SUCCESS) : HIPBLAS_STATUS_INVALID_VALUE;
}
static inline void hipify_cublasXerbla(const char *routine_, int parameter_) {
    printf(" ** On entry to %s parameter number %d had an illegal value\n", routine_, parameter_);
}
static inline size_t hipify_cublasGetCudartVersion(void) { return 12040; }
static inline hipblasStatus_t hipify_cublasMigrateComputeType(hipblasHandle_t handle_, hipDataType type_, hipblasComputeType_t *compute_) {
    *compute_ = hipify_blas_compute_type(type_);
    return (int)*compute_ == 15 ? HIPBLAS_STATUS_NOT_SUPPORTED : hipify_blas_hint(handle_, 0);
}
// Nothing is emulated.
static inline hipblasStatus_t hipify_cublasGetEmulationSpecialValuesSupport(hipblasHandle_t handle_, int *mask_) {
    return mask_ ? hipify_blas_hint(handle_, *mask_ = 65535) : HIPBLAS_STATUS_INVALID_VALUE;
}
static inline hipblasStatus_t hipify_cublasSetFixedPointEmulationMantissaBitCountPointer(hipblasHandle_t handle_, int *count_) {
    return hipify_blas_hint(handle_, !count_);
}
static inline hipblasStatus_t hipify_cublasGetFixedPointEmulationMantissaBitCountPointer(hipblasHandle_t handle_, int **count_) {
    return count_ ? (*count_ = 0, hipify_blas_hint(handle_, 0)) : HIPBLAS_STATUS_INVALID_VALUE;
}
#endif

#ifndef HIPIFY_HAS_hipify_renumber
#define HIPIFY_HAS_hipify_renumber
// HIP's value for CUDA's number. Any other number is one of HIP's already.
#ifdef __cplusplus
constexpr
#endif
__attribute__((__unused__)) static inline int hipify_renumber(long long number_, int zero_, int one_, int two_) {
    return number_ == 0 ? zero_ : number_ == 1 ? one_ : number_ == 2 ? two_ : (int)number_;
}
#endif
