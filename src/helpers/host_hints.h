// Calls that change how fast a program runs on NVIDIA's GPUs, or what a profiler records, and never
// what it computes. They succeed and do nothing. Their arguments are still evaluated.

//: helpers cudaCtxResetPersistingL2Cache cuCtxResetPersistingL2Cache
//: calls cudaProfilerStart cuProfilerStop cuProfilerStart cudaProfilerStop
#ifndef HIPIFY_HAS_hipify_hint
#define HIPIFY_HAS_hipify_hint
static inline hipError_t hipify_hint(void) { return hipSuccess; }
#endif

//: calls cuCtxSetCacheConfig cuCtxSetSharedMemConfig
#ifndef HIPIFY_HAS_hipify_hint_of
#define HIPIFY_HAS_hipify_hint_of
static inline hipError_t hipify_hint_of(unsigned choice_) { return (void)choice_, hipSuccess; }
#endif

//: helpers cuFuncSetCacheConfig cuFuncSetSharedMemConfig cuGraphicsResourceSetMapFlags
//: helpers cuGraphicsResourceSetMapFlags_v2 cudaGraphicsResourceSetMapFlags
#ifndef HIPIFY_HAS_hipify_hint_for
#define HIPIFY_HAS_hipify_hint_for
static inline hipError_t hipify_hint_for(const void *handle_, unsigned choice_) {
    return (void)choice_, handle_ ? hipSuccess : hipErrorInvalidHandle;
}
#endif

//: helpers cudaGridDependencySynchronize cudaTriggerProgrammaticLaunchCompletion
#ifndef HIPIFY_HAS_hipify_kernels_in_order
#define HIPIFY_HAS_hipify_kernels_in_order
#if defined(__HIP__) || defined(__CUDACC__)
// HIP starts no kernel before the last one of its stream has ended, so there is nothing to wait for.
__device__ inline void hipify_kernels_in_order() {}
#endif
#endif

//: helpers cudaLimitDevRuntimeSyncDepth CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH replacement=HIPIFY_LIMIT_SYNC_DEPTH
//: helpers cudaLimitDevRuntimePendingLaunchCount replacement=HIPIFY_LIMIT_PENDING_LAUNCHES
//: helpers CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT replacement=HIPIFY_LIMIT_PENDING_LAUNCHES
//: helpers cudaLimitMaxL2FetchGranularity CU_LIMIT_MAX_L2_FETCH_GRANULARITY replacement=HIPIFY_LIMIT_L2_FETCH
//: helpers cudaLimitPersistingL2CacheSize replacement=HIPIFY_LIMIT_PERSISTING_L2
//: helpers CU_LIMIT_PERSISTING_L2_CACHE_SIZE replacement=HIPIFY_LIMIT_PERSISTING_L2
#ifndef HIPIFY_HAS_hipify_limits
#define HIPIFY_HAS_hipify_limits
// HIP refuses every limit but those of the stack and the heap. Its printf has no buffer that fills
// up, and the rest tune NVIDIA's hardware. They are only remembered.
#define HIPIFY_LIMIT_SYNC_DEPTH ((enum hipLimit_t)3)
#define HIPIFY_LIMIT_PENDING_LAUNCHES ((enum hipLimit_t)4)
#define HIPIFY_LIMIT_L2_FETCH ((enum hipLimit_t)5)
#define HIPIFY_LIMIT_PERSISTING_L2 ((enum hipLimit_t)6)
extern size_t hipify_limits[7];
__attribute__((__weak__, __visibility__("default"))) size_t hipify_limits[7] = {0, 8650752, 0, 2, 2048, 64, 0};
static inline size_t *hipify_limit_slot(enum hipLimit_t limit_) {
    int number_ = (int)limit_;
    return number_ == 1 || (number_ >= 3 && number_ <= 6) ? hipify_limits + number_ : 0;
}
#endif

#ifndef HIPIFY_HAS_hipify_set_limit
#define HIPIFY_HAS_hipify_set_limit
// It writes to hipify_limits.
static inline hipError_t hipify_set_limit(enum hipLimit_t limit_, size_t value_) {
    size_t *slot_ = hipify_limit_slot(limit_);
    return slot_ ? (*slot_ = value_, hipSuccess) : hipDeviceSetLimit(limit_, value_);
}
#endif

#ifndef HIPIFY_HAS_hipify_get_limit
#define HIPIFY_HAS_hipify_get_limit
// It reads from hipify_limits.
static inline hipError_t hipify_get_limit(size_t *value_, enum hipLimit_t limit_) {
    size_t *slot_ = value_ ? hipify_limit_slot(limit_) : 0;
    return slot_ ? (*value_ = *slot_, hipSuccess) : hipDeviceGetLimit(value_, limit_);
}
#endif

//: helpers cublasEmulationStrategy_t cudaEmulationStrategy_t cudaEmulationStrategy
//: helpers cudaEmulationMantissaControl_t cudaEmulationMantissaControl cudaEmulationSpecialValuesSupport_t
//: helpers cudaEmulationSpecialValuesSupport cusolverMathMode_t
//: helpers CUBLAS_EMULATION_STRATEGY_DEFAULT replacement=HIPIFY_EMULATION_DEFAULT
//: helpers CUDA_EMULATION_STRATEGY_DEFAULT replacement=HIPIFY_EMULATION_DEFAULT
//: helpers CUBLAS_EMULATION_STRATEGY_PERFORMANT replacement=HIPIFY_EMULATION_PERFORMANT
//: helpers CUDA_EMULATION_STRATEGY_PERFORMANT replacement=HIPIFY_EMULATION_PERFORMANT
//: helpers CUBLAS_EMULATION_STRATEGY_EAGER CUDA_EMULATION_STRATEGY_EAGER replacement=HIPIFY_EMULATION_EAGER
//: helpers CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC replacement=HIPIFY_MANTISSA_DYNAMIC
//: helpers CUDA_EMULATION_MANTISSA_CONTROL_FIXED replacement=HIPIFY_MANTISSA_FIXED
//: helpers CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT replacement=HIPIFY_SPECIAL_DEFAULT
//: helpers CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE replacement=HIPIFY_SPECIAL_NONE
//: helpers CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY replacement=HIPIFY_SPECIAL_INFINITY
//: helpers CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN replacement=HIPIFY_SPECIAL_NAN
//: helpers CUSOLVER_DEFAULT_MATH CUSOLVER_FP32_EMULATED_BF16X9_MATH replacement=HIPIFY_@
//: helpers CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH CUSOLVER_FP32_FP64_EMULATED_MATH replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_emulation
#define HIPIFY_HAS_hipify_emulation
typedef int hipify_emulation;
enum { HIPIFY_EMULATION_DEFAULT, HIPIFY_EMULATION_PERFORMANT, HIPIFY_EMULATION_EAGER };
enum { HIPIFY_MANTISSA_DYNAMIC, HIPIFY_MANTISSA_FIXED };
enum { HIPIFY_SPECIAL_NONE, HIPIFY_SPECIAL_INFINITY, HIPIFY_SPECIAL_NAN, HIPIFY_SPECIAL_DEFAULT = 65535 };
enum {
    HIPIFY_CUSOLVER_DEFAULT_MATH = 1,
    HIPIFY_CUSOLVER_FP32_EMULATED_BF16X9_MATH = 2,
    HIPIFY_CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH = 4,
    HIPIFY_CUSOLVER_FP32_FP64_EMULATED_MATH = 6
};
#endif

//: helpers cusolverDnSetEmulationStrategy cusolverDnSetEmulationSpecialValuesSupport
//: helpers cusolverDnSetFixedPointEmulationMantissaControl
//: helpers cusolverDnSetFixedPointEmulationMaxMantissaBitCount
//: helpers cusolverDnSetFixedPointEmulationMantissaBitOffset cusolverDnSetMathMode
//: helpers cusolverDnGetEmulationStrategy replacement=hipify_solver_default
//: helpers cusolverDnGetMathMode replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_hint
#define HIPIFY_HAS_hipify_solver_hint
#include <hipsolver/hipsolver.h>
static inline hipsolverStatus_t hipify_solver_hint(hipsolverHandle_t handle_, int choice_) {
    return (void)choice_, handle_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_INITIALIZED;
}
static inline hipsolverStatus_t hipify_solver_default(hipsolverHandle_t handle_, int *choice_) {
    return choice_ ? hipify_solver_hint(handle_, *choice_ = 0) : HIPSOLVER_STATUS_INVALID_VALUE;
}
static inline hipsolverStatus_t hipify_cusolverDnGetMathMode(hipsolverHandle_t handle_, int *mode_) {
    return mode_ ? hipify_solver_hint(handle_, *mode_ = 1) : HIPSOLVER_STATUS_INVALID_VALUE;
}
#endif

//: helpers cudaSharedCarveout CUshared_carveout CUshared_carveout_enum
//: helpers cudaSharedmemCarveoutDefault CU_SHAREDMEM_CARVEOUT_DEFAULT replacement=HIPIFY_CARVEOUT_DEFAULT
//: helpers cudaSharedmemCarveoutMaxL1 CU_SHAREDMEM_CARVEOUT_MAX_L1 replacement=HIPIFY_CARVEOUT_L1
//: helpers cudaSharedmemCarveoutMaxShared CU_SHAREDMEM_CARVEOUT_MAX_SHARED replacement=HIPIFY_CARVEOUT_SHARED
#ifndef HIPIFY_HAS_hipify_carveouts
#define HIPIFY_HAS_hipify_carveouts
// HIP takes the same percentages, but has no names for them.
typedef enum { HIPIFY_CARVEOUT_DEFAULT = -1, HIPIFY_CARVEOUT_L1 = 0, HIPIFY_CARVEOUT_SHARED = 100 } hipify_carveouts;
#endif
