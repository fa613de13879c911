// The interface of cublas.h: no handle, letters for options, scalars by value, and a status that is
// asked for afterwards. Routines with the same parameters share a piece.
#include "blas_vectors.h"

#ifndef HIPIFY_HAS_HIPIFY_LEGACY_BLAS
#define HIPIFY_HAS_HIPIFY_LEGACY_BLAS
#include <hipblas/hipblas.h>
// shares: streams_ status_
// As in cuBLAS, the status belongs to the whole program. A handle of hipBLAS serves one thread on one
// device, so there is one for each, and it takes up the device's stream at every call.
typedef struct {
    hipStream_t streams_[64];
    hipblasStatus_t status_;
} hipify_legacy_state;
extern hipify_legacy_state hipify_legacy;
extern __thread hipblasHandle_t hipify_legacy_handles[64];
__attribute__((__weak__, __visibility__("default"))) hipify_legacy_state hipify_legacy;
__attribute__((__weak__, __visibility__("default"))) __thread hipblasHandle_t hipify_legacy_handles[64];
static inline int hipify_legacy_device(void) {
    int device_ = 0;
    return hipGetDevice(&device_) == hipSuccess ? device_ % 64 : 0;
}
// Programs may leave cublasInit out. hipBLAS reports a null handle as not initialised.
static inline hipblasHandle_t hipify_legacy_handle(void) {
    int device_ = hipify_legacy_device();
    hipblasHandle_t *handle_ = hipify_legacy_handles + device_;
    if (!*handle_ && hipblasCreate(handle_) != HIPBLAS_STATUS_SUCCESS)
        return *handle_ = 0;
    return hipblasSetStream(*handle_, hipify_legacy.streams_[device_]), *handle_;
}
static inline void hipify_legacy_keep(hipblasStatus_t status_) {
    hipify_legacy.status_ = status_ == HIPBLAS_STATUS_INVALID_ENUM ? HIPBLAS_STATUS_INVALID_VALUE : status_;
}
#define HIPIFY_LEGACY_BLAS(function_, ...) hipify_legacy_keep(function_(hipify_legacy_handle(), __VA_ARGS__))
// Any other letter gives a value that is refused.
static inline hipblasOperation_t hipify_legacy_operation(char letter_) {
    int small_ = letter_ | 32;
    return small_ == 'n' ? HIPBLAS_OP_N : small_ == 't' ? HIPBLAS_OP_T : small_ == 'c' ? HIPBLAS_OP_C : (hipblasOperation_t)0;
}
static inline hipblasFillMode_t hipify_legacy_uplo(char letter_) {
    return (letter_ | 32) == 'u' ? HIPBLAS_FILL_MODE_UPPER : (letter_ | 32) == 'l' ? HIPBLAS_FILL_MODE_LOWER : (hipblasFillMode_t)0;
}
static inline hipblasSideMode_t hipify_legacy_side(char letter_) {
    return (letter_ | 32) == 'l' ? HIPBLAS_SIDE_LEFT : (letter_ | 32) == 'r' ? HIPBLAS_SIDE_RIGHT : (hipblasSideMode_t)0;
}
static inline hipblasDiagType_t hipify_legacy_diag(char letter_) {
    return (letter_ | 32) == 'u' ? HIPBLAS_DIAG_UNIT : (letter_ | 32) == 'n' ? HIPBLAS_DIAG_NON_UNIT : (hipblasDiagType_t)0;
}
#endif

//: helpers cublasInit cublasShutdown cublasGetError cublasSetKernelStream cublasAlloc replacement=hipify_@
//: helpers cublasFree replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_legacy_setup
#define HIPIFY_HAS_hipify_legacy_setup
// The state is that of HIPIFY_LEGACY_BLAS.
static inline hipblasStatus_t hipify_cublasInit(void) {
    return hipify_legacy_handle() ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}
static inline hipblasStatus_t hipify_cublasShutdown(void) {
    int device_ = hipify_legacy_device();
    hipblasHandle_t handle_ = hipify_legacy_handles[device_];
    hipify_legacy_handles[device_] = 0, hipify_legacy.streams_[device_] = 0;
    return handle_ ? hipblasDestroy(handle_) : HIPBLAS_STATUS_SUCCESS;
}
static inline hipblasStatus_t hipify_cublasGetError(void) {
    hipblasStatus_t status_ = hipify_legacy.status_;
    return hipify_legacy.status_ = HIPBLAS_STATUS_SUCCESS, status_;
}
static inline hipblasStatus_t hipify_cublasSetKernelStream(hipStream_t stream_) {
    return hipify_legacy.streams_[hipify_legacy_device()] = stream_, HIPBLAS_STATUS_SUCCESS;
}
static inline hipblasStatus_t hipify_cublasAlloc(int count_, int size_, void **memory_) {
    if (count_ <= 0 || size_ <= 0)
        return HIPBLAS_STATUS_INVALID_VALUE;
    return hipMalloc(memory_, (size_t)count_ * (size_t)size_) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_ALLOC_FAILED;
}
static inline hipblasStatus_t hipify_cublasFree(const void *memory_) {
    return hipFree((void *)memory_) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}
#endif

//: helpers cublasSnrm2 cublasDnrm2 cublasScnrm2 cublasDznrm2 replacement=hipify_@ scope=cublas.h argument=3
//: helpers cublasSasum cublasDasum cublasScasum cublasDzasum replacement=hipify_@ scope=cublas.h argument=3
//: helpers cublasIsamax cublasIdamax cublasIcamax cublasIzamax replacement=hipify_@ scope=cublas.h argument=3
//: helpers cublasIsamin cublasIdamin cublasIcamin cublasIzamin replacement=hipify_@ scope=cublas.h argument=3
#ifndef HIPIFY_HAS_hipify_legacy_norm
#define HIPIFY_HAS_hipify_legacy_norm
// needs: hipify_blas_norm
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline Other_ name_(int n_, const Type_ *x_, int incx_) { \
        Other_ result_; \
        __builtin_memset((void *)&result_, 0, sizeof result_); \
        HIPIFY_LEGACY_BLAS(function_, n_, x_, incx_, &result_); \
        return result_; \
    }
HIPIFY_ROUTINE(hipify_cublasSnrm2, hipify_cublasSnrm2_v2, float, float)
HIPIFY_ROUTINE(hipify_cublasDnrm2, hipify_cublasDnrm2_v2, double, double)
HIPIFY_ROUTINE(hipify_cublasScnrm2, hipify_cublasScnrm2_v2, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasDznrm2, hipify_cublasDznrm2_v2, hipDoubleComplex, double)
HIPIFY_ROUTINE(hipify_cublasSasum, hipblasSasum, float, float)
HIPIFY_ROUTINE(hipify_cublasDasum, hipblasDasum, double, double)
HIPIFY_ROUTINE(hipify_cublasScasum, hipblasScasum, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasDzasum, hipblasDzasum, hipDoubleComplex, double)
HIPIFY_ROUTINE(hipify_cublasIsamax, hipblasIsamax, float, int)
HIPIFY_ROUTINE(hipify_cublasIdamax, hipblasIdamax, double, int)
HIPIFY_ROUTINE(hipify_cublasIcamax, hipblasIcamax, hipComplex, int)
HIPIFY_ROUTINE(hipify_cublasIzamax, hipblasIzamax, hipDoubleComplex, int)
HIPIFY_ROUTINE(hipify_cublasIsamin, hipblasIsamin, float, int)
HIPIFY_ROUTINE(hipify_cublasIdamin, hipblasIdamin, double, int)
HIPIFY_ROUTINE(hipify_cublasIcamin, hipblasIcamin, hipComplex, int)
HIPIFY_ROUTINE(hipify_cublasIzamin, hipblasIzamin, hipDoubleComplex, int)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSdot cublasDdot cublasCdotu cublasZdotu replacement=hipify_@ scope=cublas.h argument=5
//: helpers cublasCdotc cublasZdotc replacement=hipify_@ scope=cublas.h argument=5
#ifndef HIPIFY_HAS_hipify_legacy_dot
#define HIPIFY_HAS_hipify_legacy_dot
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline Type_ name_(int n_, const Type_ *x_, int incx_, const Type_ *y_, int incy_) { \
        Type_ result_; \
        __builtin_memset((void *)&result_, 0, sizeof result_); \
        HIPIFY_LEGACY_BLAS(function_, n_, x_, incx_, y_, incy_, &result_); \
        return result_; \
    }
HIPIFY_ROUTINE(hipify_cublasSdot, hipblasSdot, float)
HIPIFY_ROUTINE(hipify_cublasDdot, hipblasDdot, double)
HIPIFY_ROUTINE(hipify_cublasCdotu, hipblasCdotu, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZdotu, hipblasZdotu, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasCdotc, hipblasCdotc, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZdotc, hipblasZdotc, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSscal cublasDscal cublasCscal cublasZscal replacement=hipify_@ scope=cublas.h argument=4
//: helpers cublasCsscal cublasZdscal replacement=hipify_@ scope=cublas.h argument=4
#ifndef HIPIFY_HAS_hipify_legacy_scal
#define HIPIFY_HAS_hipify_legacy_scal
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline void name_(int n_, Other_ alpha_, Type_ *x_, int incx_) { \
        HIPIFY_LEGACY_BLAS(function_, n_, &alpha_, x_, incx_); \
    }
HIPIFY_ROUTINE(hipify_cublasSscal, hipblasSscal, float, float)
HIPIFY_ROUTINE(hipify_cublasDscal, hipblasDscal, double, double)
HIPIFY_ROUTINE(hipify_cublasCscal, hipblasCscal, hipComplex, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZscal, hipblasZscal, hipDoubleComplex, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasCsscal, hipblasCsscal, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasZdscal, hipblasZdscal, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSaxpy cublasDaxpy cublasCaxpy cublasZaxpy replacement=hipify_@ scope=cublas.h argument=6
#ifndef HIPIFY_HAS_hipify_legacy_axpy
#define HIPIFY_HAS_hipify_legacy_axpy
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(int n_, Type_ alpha_, const Type_ *x_, int incx_, Type_ *y_, \
        int incy_) { \
        HIPIFY_LEGACY_BLAS(function_, n_, &alpha_, x_, incx_, y_, incy_); \
    }
HIPIFY_ROUTINE(hipify_cublasSaxpy, hipblasSaxpy, float)
HIPIFY_ROUTINE(hipify_cublasDaxpy, hipblasDaxpy, double)
HIPIFY_ROUTINE(hipify_cublasCaxpy, hipblasCaxpy, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZaxpy, hipblasZaxpy, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasScopy cublasDcopy cublasCcopy cublasZcopy replacement=hipify_@ scope=cublas.h argument=5
//: helpers cublasSswap cublasDswap cublasCswap cublasZswap replacement=hipify_@ scope=cublas.h argument=5
#ifndef HIPIFY_HAS_hipify_legacy_copy
#define HIPIFY_HAS_hipify_legacy_copy
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline void name_(int n_, Other_ *x_, int incx_, Type_ *y_, int incy_) { \
        HIPIFY_LEGACY_BLAS(function_, n_, x_, incx_, y_, incy_); \
    }
HIPIFY_ROUTINE(hipify_cublasScopy, hipblasScopy, float, const float)
HIPIFY_ROUTINE(hipify_cublasDcopy, hipblasDcopy, double, const double)
HIPIFY_ROUTINE(hipify_cublasCcopy, hipblasCcopy, hipComplex, const hipComplex)
HIPIFY_ROUTINE(hipify_cublasZcopy, hipblasZcopy, hipDoubleComplex, const hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasSswap, hipblasSswap, float, float)
HIPIFY_ROUTINE(hipify_cublasDswap, hipblasDswap, double, double)
HIPIFY_ROUTINE(hipify_cublasCswap, hipblasCswap, hipComplex, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZswap, hipblasZswap, hipDoubleComplex, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSrot cublasDrot cublasCrot cublasZrot replacement=hipify_@ scope=cublas.h argument=7
//: helpers cublasCsrot cublasZdrot replacement=hipify_@ scope=cublas.h argument=7
#ifndef HIPIFY_HAS_hipify_legacy_rot
#define HIPIFY_HAS_hipify_legacy_rot
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_, Third_) \
    static inline void name_(int n_, Type_ *x_, int incx_, Type_ *y_, int incy_, Other_ c_, \
        Third_ s_) { \
        HIPIFY_LEGACY_BLAS(function_, n_, x_, incx_, y_, incy_, &c_, &s_); \
    }
HIPIFY_ROUTINE(hipify_cublasSrot, hipblasSrot, float, float, float)
HIPIFY_ROUTINE(hipify_cublasDrot, hipblasDrot, double, double, double)
HIPIFY_ROUTINE(hipify_cublasCrot, hipblasCrot, hipComplex, float, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZrot, hipblasZrot, hipDoubleComplex, double, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasCsrot, hipblasCsrot, hipComplex, float, float)
HIPIFY_ROUTINE(hipify_cublasZdrot, hipblasZdrot, hipDoubleComplex, double, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSrotg cublasDrotg replacement=hipify_@ scope=cublas.h argument=4
#ifndef HIPIFY_HAS_hipify_legacy_rotg
#define HIPIFY_HAS_hipify_legacy_rotg
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(Type_ *a_, Type_ *b_, Type_ *c_, Type_ *s_) { \
        HIPIFY_LEGACY_BLAS(function_, a_, b_, c_, s_); \
    }
HIPIFY_ROUTINE(hipify_cublasSrotg, hipblasSrotg, float)
HIPIFY_ROUTINE(hipify_cublasDrotg, hipblasDrotg, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasCrotg cublasZrotg replacement=hipify_@ scope=cublas.h argument=4
#ifndef HIPIFY_HAS_hipify_legacy_complex_rotg
#define HIPIFY_HAS_hipify_legacy_complex_rotg
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline void name_(Type_ *a_, Type_ b_, Other_ *c_, Type_ *s_) { \
        HIPIFY_LEGACY_BLAS(function_, a_, &b_, c_, s_); \
    }
HIPIFY_ROUTINE(hipify_cublasCrotg, hipblasCrotg, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasZrotg, hipblasZrotg, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSrotm cublasDrotm replacement=hipify_@ scope=cublas.h argument=6
#ifndef HIPIFY_HAS_hipify_legacy_rotm
#define HIPIFY_HAS_hipify_legacy_rotm
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(int n_, Type_ *x_, int incx_, Type_ *y_, int incy_, \
        const Type_ *h_) { \
        HIPIFY_LEGACY_BLAS(function_, n_, x_, incx_, y_, incy_, h_); \
    }
HIPIFY_ROUTINE(hipify_cublasSrotm, hipblasSrotm, float)
HIPIFY_ROUTINE(hipify_cublasDrotm, hipblasDrotm, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSrotmg cublasDrotmg replacement=hipify_@ scope=cublas.h argument=5
#ifndef HIPIFY_HAS_hipify_legacy_rotmg
#define HIPIFY_HAS_hipify_legacy_rotmg
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(Type_ *d1_, Type_ *d2_, Type_ *x1_, const Type_ *y1_, Type_ *h_) { \
        HIPIFY_LEGACY_BLAS(function_, d1_, d2_, x1_, y1_, h_); \
    }
HIPIFY_ROUTINE(hipify_cublasSrotmg, hipblasSrotmg, float)
HIPIFY_ROUTINE(hipify_cublasDrotmg, hipblasDrotmg, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSgemv cublasDgemv cublasCgemv cublasZgemv replacement=hipify_@ scope=cublas.h argument=11
#ifndef HIPIFY_HAS_hipify_legacy_gemv
#define HIPIFY_HAS_hipify_legacy_gemv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char trans_, int m_, int n_, Type_ alpha_, const Type_ *a_, \
        int lda_, const Type_ *x_, int incx_, Type_ beta_, Type_ *y_, int incy_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_operation(trans_), m_, n_, &alpha_, a_, \
            lda_, x_, incx_, &beta_, y_, incy_); \
    }
HIPIFY_ROUTINE(hipify_cublasSgemv, hipblasSgemv, float)
HIPIFY_ROUTINE(hipify_cublasDgemv, hipblasDgemv, double)
HIPIFY_ROUTINE(hipify_cublasCgemv, hipblasCgemv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZgemv, hipblasZgemv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSgbmv cublasDgbmv cublasCgbmv cublasZgbmv replacement=hipify_@ scope=cublas.h argument=13
#ifndef HIPIFY_HAS_hipify_legacy_gbmv
#define HIPIFY_HAS_hipify_legacy_gbmv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char trans_, int m_, int n_, int kl_, int ku_, Type_ alpha_, \
        const Type_ *a_, int lda_, const Type_ *x_, int incx_, Type_ beta_, Type_ *y_, \
        int incy_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_operation(trans_), m_, n_, kl_, ku_, \
            &alpha_, a_, lda_, x_, incx_, &beta_, y_, incy_); \
    }
HIPIFY_ROUTINE(hipify_cublasSgbmv, hipblasSgbmv, float)
HIPIFY_ROUTINE(hipify_cublasDgbmv, hipblasDgbmv, double)
HIPIFY_ROUTINE(hipify_cublasCgbmv, hipblasCgbmv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZgbmv, hipblasZgbmv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasStrmv cublasDtrmv cublasCtrmv cublasZtrmv replacement=hipify_@ scope=cublas.h argument=8
//: helpers cublasStrsv cublasDtrsv cublasCtrsv cublasZtrsv replacement=hipify_@ scope=cublas.h argument=8
#ifndef HIPIFY_HAS_hipify_legacy_trmv
#define HIPIFY_HAS_hipify_legacy_trmv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, char trans_, char diag_, int n_, const Type_ *a_, \
        int lda_, Type_ *x_, int incx_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), \
            hipify_legacy_operation(trans_), hipify_legacy_diag(diag_), n_, a_, lda_, x_, \
            incx_); \
    }
HIPIFY_ROUTINE(hipify_cublasStrmv, hipblasStrmv, float)
HIPIFY_ROUTINE(hipify_cublasDtrmv, hipblasDtrmv, double)
HIPIFY_ROUTINE(hipify_cublasCtrmv, hipblasCtrmv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtrmv, hipblasZtrmv, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasStrsv, hipblasStrsv, float)
HIPIFY_ROUTINE(hipify_cublasDtrsv, hipblasDtrsv, double)
HIPIFY_ROUTINE(hipify_cublasCtrsv, hipblasCtrsv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtrsv, hipblasZtrsv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasStbmv cublasDtbmv cublasCtbmv cublasZtbmv replacement=hipify_@ scope=cublas.h argument=9
//: helpers cublasStbsv cublasDtbsv cublasCtbsv cublasZtbsv replacement=hipify_@ scope=cublas.h argument=9
#ifndef HIPIFY_HAS_hipify_legacy_tbmv
#define HIPIFY_HAS_hipify_legacy_tbmv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, char trans_, char diag_, int n_, int k_, \
        const Type_ *a_, int lda_, Type_ *x_, int incx_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), \
            hipify_legacy_operation(trans_), hipify_legacy_diag(diag_), n_, k_, a_, lda_, x_, \
            incx_); \
    }
HIPIFY_ROUTINE(hipify_cublasStbmv, hipblasStbmv, float)
HIPIFY_ROUTINE(hipify_cublasDtbmv, hipblasDtbmv, double)
HIPIFY_ROUTINE(hipify_cublasCtbmv, hipblasCtbmv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtbmv, hipblasZtbmv, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasStbsv, hipblasStbsv, float)
HIPIFY_ROUTINE(hipify_cublasDtbsv, hipblasDtbsv, double)
HIPIFY_ROUTINE(hipify_cublasCtbsv, hipblasCtbsv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtbsv, hipblasZtbsv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasStpmv cublasDtpmv cublasCtpmv cublasZtpmv replacement=hipify_@ scope=cublas.h argument=7
//: helpers cublasStpsv cublasDtpsv cublasCtpsv cublasZtpsv replacement=hipify_@ scope=cublas.h argument=7
#ifndef HIPIFY_HAS_hipify_legacy_tpmv
#define HIPIFY_HAS_hipify_legacy_tpmv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, char trans_, char diag_, int n_, const Type_ *a_, \
        Type_ *x_, int incx_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), \
            hipify_legacy_operation(trans_), hipify_legacy_diag(diag_), n_, a_, x_, incx_); \
    }
HIPIFY_ROUTINE(hipify_cublasStpmv, hipblasStpmv, float)
HIPIFY_ROUTINE(hipify_cublasDtpmv, hipblasDtpmv, double)
HIPIFY_ROUTINE(hipify_cublasCtpmv, hipblasCtpmv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtpmv, hipblasZtpmv, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasStpsv, hipblasStpsv, float)
HIPIFY_ROUTINE(hipify_cublasDtpsv, hipblasDtpsv, double)
HIPIFY_ROUTINE(hipify_cublasCtpsv, hipblasCtpsv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtpsv, hipblasZtpsv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSsymv cublasDsymv cublasChemv cublasZhemv replacement=hipify_@ scope=cublas.h argument=10
#ifndef HIPIFY_HAS_hipify_legacy_symv
#define HIPIFY_HAS_hipify_legacy_symv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, int n_, Type_ alpha_, const Type_ *a_, int lda_, \
        const Type_ *x_, int incx_, Type_ beta_, Type_ *y_, int incy_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), n_, &alpha_, a_, lda_, x_, \
            incx_, &beta_, y_, incy_); \
    }
HIPIFY_ROUTINE(hipify_cublasSsymv, hipblasSsymv, float)
HIPIFY_ROUTINE(hipify_cublasDsymv, hipblasDsymv, double)
HIPIFY_ROUTINE(hipify_cublasChemv, hipblasChemv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZhemv, hipblasZhemv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSsbmv cublasDsbmv cublasChbmv cublasZhbmv replacement=hipify_@ scope=cublas.h argument=11
#ifndef HIPIFY_HAS_hipify_legacy_sbmv
#define HIPIFY_HAS_hipify_legacy_sbmv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, int n_, int k_, Type_ alpha_, const Type_ *a_, \
        int lda_, const Type_ *x_, int incx_, Type_ beta_, Type_ *y_, int incy_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), n_, k_, &alpha_, a_, lda_, x_, \
            incx_, &beta_, y_, incy_); \
    }
HIPIFY_ROUTINE(hipify_cublasSsbmv, hipblasSsbmv, float)
HIPIFY_ROUTINE(hipify_cublasDsbmv, hipblasDsbmv, double)
HIPIFY_ROUTINE(hipify_cublasChbmv, hipblasChbmv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZhbmv, hipblasZhbmv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSspmv cublasDspmv cublasChpmv cublasZhpmv replacement=hipify_@ scope=cublas.h argument=9
#ifndef HIPIFY_HAS_hipify_legacy_spmv
#define HIPIFY_HAS_hipify_legacy_spmv
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, int n_, Type_ alpha_, const Type_ *a_, const Type_ *x_, \
        int incx_, Type_ beta_, Type_ *y_, int incy_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), n_, &alpha_, a_, x_, incx_, \
            &beta_, y_, incy_); \
    }
HIPIFY_ROUTINE(hipify_cublasSspmv, hipblasSspmv, float)
HIPIFY_ROUTINE(hipify_cublasDspmv, hipblasDspmv, double)
HIPIFY_ROUTINE(hipify_cublasChpmv, hipblasChpmv, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZhpmv, hipblasZhpmv, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSger cublasDger cublasCgeru cublasZgeru replacement=hipify_@ scope=cublas.h argument=9
//: helpers cublasCgerc cublasZgerc replacement=hipify_@ scope=cublas.h argument=9
#ifndef HIPIFY_HAS_hipify_legacy_ger
#define HIPIFY_HAS_hipify_legacy_ger
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(int m_, int n_, Type_ alpha_, const Type_ *x_, int incx_, \
        const Type_ *y_, int incy_, Type_ *a_, int lda_) { \
        HIPIFY_LEGACY_BLAS(function_, m_, n_, &alpha_, x_, incx_, y_, incy_, a_, lda_); \
    }
HIPIFY_ROUTINE(hipify_cublasSger, hipblasSger, float)
HIPIFY_ROUTINE(hipify_cublasDger, hipblasDger, double)
HIPIFY_ROUTINE(hipify_cublasCgeru, hipblasCgeru, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZgeru, hipblasZgeru, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasCgerc, hipblasCgerc, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZgerc, hipblasZgerc, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSsyr cublasDsyr cublasCher cublasZher replacement=hipify_@ scope=cublas.h argument=7
#ifndef HIPIFY_HAS_hipify_legacy_syr
#define HIPIFY_HAS_hipify_legacy_syr
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline void name_(char uplo_, int n_, Other_ alpha_, const Type_ *x_, int incx_, \
        Type_ *a_, int lda_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), n_, &alpha_, x_, incx_, a_, \
            lda_); \
    }
HIPIFY_ROUTINE(hipify_cublasSsyr, hipblasSsyr, float, float)
HIPIFY_ROUTINE(hipify_cublasDsyr, hipblasDsyr, double, double)
HIPIFY_ROUTINE(hipify_cublasCher, hipblasCher, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasZher, hipblasZher, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSspr cublasDspr cublasChpr cublasZhpr replacement=hipify_@ scope=cublas.h argument=6
#ifndef HIPIFY_HAS_hipify_legacy_spr
#define HIPIFY_HAS_hipify_legacy_spr
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline void name_(char uplo_, int n_, Other_ alpha_, const Type_ *x_, int incx_, \
        Type_ *a_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), n_, &alpha_, x_, incx_, a_); \
    }
HIPIFY_ROUTINE(hipify_cublasSspr, hipblasSspr, float, float)
HIPIFY_ROUTINE(hipify_cublasDspr, hipblasDspr, double, double)
HIPIFY_ROUTINE(hipify_cublasChpr, hipblasChpr, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasZhpr, hipblasZhpr, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSsyr2 cublasDsyr2 cublasCher2 cublasZher2 replacement=hipify_@ scope=cublas.h argument=9
#ifndef HIPIFY_HAS_hipify_legacy_syr2
#define HIPIFY_HAS_hipify_legacy_syr2
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, int n_, Type_ alpha_, const Type_ *x_, int incx_, \
        const Type_ *y_, int incy_, Type_ *a_, int lda_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), n_, &alpha_, x_, incx_, y_, \
            incy_, a_, lda_); \
    }
HIPIFY_ROUTINE(hipify_cublasSsyr2, hipblasSsyr2, float)
HIPIFY_ROUTINE(hipify_cublasDsyr2, hipblasDsyr2, double)
HIPIFY_ROUTINE(hipify_cublasCher2, hipblasCher2, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZher2, hipblasZher2, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSspr2 cublasDspr2 cublasChpr2 cublasZhpr2 replacement=hipify_@ scope=cublas.h argument=8
#ifndef HIPIFY_HAS_hipify_legacy_spr2
#define HIPIFY_HAS_hipify_legacy_spr2
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char uplo_, int n_, Type_ alpha_, const Type_ *x_, int incx_, \
        const Type_ *y_, int incy_, Type_ *a_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), n_, &alpha_, x_, incx_, y_, \
            incy_, a_); \
    }
HIPIFY_ROUTINE(hipify_cublasSspr2, hipblasSspr2, float)
HIPIFY_ROUTINE(hipify_cublasDspr2, hipblasDspr2, double)
HIPIFY_ROUTINE(hipify_cublasChpr2, hipblasChpr2, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZhpr2, hipblasZhpr2, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSgemm cublasDgemm cublasCgemm cublasZgemm replacement=hipify_@ scope=cublas.h argument=13
#ifndef HIPIFY_HAS_hipify_legacy_gemm
#define HIPIFY_HAS_hipify_legacy_gemm
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char transa_, char transb_, int m_, int n_, int k_, Type_ alpha_, \
        const Type_ *a_, int lda_, const Type_ *b_, int ldb_, Type_ beta_, Type_ *c_, \
        int ldc_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_operation(transa_), \
            hipify_legacy_operation(transb_), m_, n_, k_, &alpha_, a_, lda_, b_, ldb_, &beta_, \
            c_, ldc_); \
    }
HIPIFY_ROUTINE(hipify_cublasSgemm, hipblasSgemm, float)
HIPIFY_ROUTINE(hipify_cublasDgemm, hipblasDgemm, double)
HIPIFY_ROUTINE(hipify_cublasCgemm, hipblasCgemm, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZgemm, hipblasZgemm, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSsyrk cublasDsyrk cublasCsyrk cublasZsyrk replacement=hipify_@ scope=cublas.h argument=10
//: helpers cublasCherk cublasZherk replacement=hipify_@ scope=cublas.h argument=10
#ifndef HIPIFY_HAS_hipify_legacy_syrk
#define HIPIFY_HAS_hipify_legacy_syrk
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline void name_(char uplo_, char trans_, int n_, int k_, Other_ alpha_, \
        const Type_ *a_, int lda_, Other_ beta_, Type_ *c_, int ldc_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), \
            hipify_legacy_operation(trans_), n_, k_, &alpha_, a_, lda_, &beta_, c_, ldc_); \
    }
HIPIFY_ROUTINE(hipify_cublasSsyrk, hipblasSsyrk, float, float)
HIPIFY_ROUTINE(hipify_cublasDsyrk, hipblasDsyrk, double, double)
HIPIFY_ROUTINE(hipify_cublasCsyrk, hipblasCsyrk, hipComplex, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZsyrk, hipblasZsyrk, hipDoubleComplex, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasCherk, hipblasCherk, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasZherk, hipblasZherk, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSsyr2k cublasDsyr2k cublasCsyr2k replacement=hipify_@ scope=cublas.h argument=12
//: helpers cublasZsyr2k cublasCher2k cublasZher2k replacement=hipify_@ scope=cublas.h argument=12
#ifndef HIPIFY_HAS_hipify_legacy_syr2k
#define HIPIFY_HAS_hipify_legacy_syr2k
#define HIPIFY_ROUTINE(name_, function_, Type_, Other_) \
    static inline void name_(char uplo_, char trans_, int n_, int k_, Type_ alpha_, \
        const Type_ *a_, int lda_, const Type_ *b_, int ldb_, Other_ beta_, Type_ *c_, \
        int ldc_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_uplo(uplo_), \
            hipify_legacy_operation(trans_), n_, k_, &alpha_, a_, lda_, b_, ldb_, &beta_, c_, \
            ldc_); \
    }
HIPIFY_ROUTINE(hipify_cublasSsyr2k, hipblasSsyr2k, float, float)
HIPIFY_ROUTINE(hipify_cublasDsyr2k, hipblasDsyr2k, double, double)
HIPIFY_ROUTINE(hipify_cublasCsyr2k, hipblasCsyr2k, hipComplex, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZsyr2k, hipblasZsyr2k, hipDoubleComplex, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasCher2k, hipblasCher2k, hipComplex, float)
HIPIFY_ROUTINE(hipify_cublasZher2k, hipblasZher2k, hipDoubleComplex, double)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasSsymm cublasDsymm cublasCsymm cublasZsymm replacement=hipify_@ scope=cublas.h argument=12
//: helpers cublasChemm cublasZhemm replacement=hipify_@ scope=cublas.h argument=12
#ifndef HIPIFY_HAS_hipify_legacy_symm
#define HIPIFY_HAS_hipify_legacy_symm
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char side_, char uplo_, int m_, int n_, Type_ alpha_, \
        const Type_ *a_, int lda_, const Type_ *b_, int ldb_, Type_ beta_, Type_ *c_, \
        int ldc_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_side(side_), hipify_legacy_uplo(uplo_), m_, \
            n_, &alpha_, a_, lda_, b_, ldb_, &beta_, c_, ldc_); \
    }
HIPIFY_ROUTINE(hipify_cublasSsymm, hipblasSsymm, float)
HIPIFY_ROUTINE(hipify_cublasDsymm, hipblasDsymm, double)
HIPIFY_ROUTINE(hipify_cublasCsymm, hipblasCsymm, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZsymm, hipblasZsymm, hipDoubleComplex)
HIPIFY_ROUTINE(hipify_cublasChemm, hipblasChemm, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZhemm, hipblasZhemm, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasStrsm cublasDtrsm cublasCtrsm cublasZtrsm replacement=hipify_@ scope=cublas.h argument=11
#ifndef HIPIFY_HAS_hipify_legacy_trsm
#define HIPIFY_HAS_hipify_legacy_trsm
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char side_, char uplo_, char trans_, char diag_, int m_, int n_, \
        Type_ alpha_, const Type_ *a_, int lda_, Type_ *b_, int ldb_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_side(side_), hipify_legacy_uplo(uplo_), \
            hipify_legacy_operation(trans_), hipify_legacy_diag(diag_), m_, n_, &alpha_, a_, \
            lda_, b_, ldb_); \
    }
HIPIFY_ROUTINE(hipify_cublasStrsm, hipblasStrsm, float)
HIPIFY_ROUTINE(hipify_cublasDtrsm, hipblasDtrsm, double)
HIPIFY_ROUTINE(hipify_cublasCtrsm, hipblasCtrsm, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtrsm, hipblasZtrsm, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasStrmm cublasDtrmm cublasCtrmm cublasZtrmm replacement=hipify_@ scope=cublas.h argument=11
#ifndef HIPIFY_HAS_hipify_legacy_trmm
#define HIPIFY_HAS_hipify_legacy_trmm
#define HIPIFY_ROUTINE(name_, function_, Type_) \
    static inline void name_(char side_, char uplo_, char trans_, char diag_, int m_, int n_, \
        Type_ alpha_, const Type_ *a_, int lda_, Type_ *b_, int ldb_) { \
        HIPIFY_LEGACY_BLAS(function_, hipify_legacy_side(side_), hipify_legacy_uplo(uplo_), \
            hipify_legacy_operation(trans_), hipify_legacy_diag(diag_), m_, n_, &alpha_, a_, \
            lda_, b_, ldb_, b_, ldb_); \
    }
HIPIFY_ROUTINE(hipify_cublasStrmm, hipblasStrmm, float)
HIPIFY_ROUTINE(hipify_cublasDtrmm, hipblasDtrmm, double)
HIPIFY_ROUTINE(hipify_cublasCtrmm, hipblasCtrmm, hipComplex)
HIPIFY_ROUTINE(hipify_cublasZtrmm, hipblasZtrmm, hipDoubleComplex)
#undef HIPIFY_ROUTINE
#endif
