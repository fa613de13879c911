// The driver's contexts. On AMD a context is a device's one primary context, and HIP's functions for
// them do not select that device, so these keep a stack of devices.

#ifndef HIPIFY_HAS_hipify_contexts
#define HIPIFY_HAS_hipify_contexts
#ifndef __HIP_PLATFORM_NVIDIA__
// The devices to go back to, for the whole program. It is a ring, as programs push and never pop.
// shares: depth_ devices_
typedef struct hipify_context_stack {
    size_t depth_;
    int devices_[64];
} hipify_context_stack;
extern __thread hipify_context_stack hipify_contexts;
__attribute__((__weak__, __visibility__("default"))) __thread hipify_context_stack hipify_contexts;
#endif
#endif

#ifndef HIPIFY_HAS_hipify_context_device
#define HIPIFY_HAS_hipify_context_device
#ifndef __HIP_PLATFORM_NVIDIA__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static inline int hipify_context_device(hipCtx_t context_) {
    int device_ = 0;
    hipCtx_t primary_;
    if (hipGetDeviceCount(&device_) != hipSuccess)
        return -1;
    while (device_-- > 0)
        if (hipDevicePrimaryCtxRetain(&primary_, device_) == hipSuccess && primary_ == context_)
            break;
    return device_;
}
#pragma GCC diagnostic pop
#endif
#endif

//: calls cuCtxPushCurrent cuCtxPushCurrent_v2
#ifndef HIPIFY_HAS_hipify_context_push
#define HIPIFY_HAS_hipify_context_push
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_context_push hipCtxPushCurrent
#else
static inline hipError_t hipify_context_push(hipCtx_t context_) {
    int before_ = 0, device_ = hipify_context_device(context_);
    if (device_ < 0 || hipGetDevice(&before_) != hipSuccess)
        return hipErrorInvalidContext;
    hipify_contexts.devices_[hipify_contexts.depth_++ % 64] = before_;
    return hipSetDevice(device_);
}
#endif
#endif

//: calls cuCtxPopCurrent cuCtxPopCurrent_v2
#ifndef HIPIFY_HAS_hipify_context_pop
#define HIPIFY_HAS_hipify_context_pop
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_context_pop hipCtxPopCurrent
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static inline hipError_t hipify_context_pop(hipCtx_t *popped_) {
    const hipError_t status_ = popped_ ? hipCtxGetCurrent(popped_) : hipSuccess;
    if (status_ != hipSuccess || !hipify_contexts.depth_)
        return status_;
    return hipSetDevice(hipify_contexts.devices_[--hipify_contexts.depth_ % 64]);
}
#pragma GCC diagnostic pop
#endif
#endif

//: calls cuCtxSetCurrent
#ifndef HIPIFY_HAS_hipify_context_set
#define HIPIFY_HAS_hipify_context_set
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_context_set hipCtxSetCurrent
#else
static inline hipError_t hipify_context_set(hipCtx_t context_) {
    const int device_ = hipify_context_device(context_);
    if (!context_)
        return hipify_context_pop(0);
    return device_ < 0 ? hipErrorInvalidContext : hipSetDevice(device_);
}
#endif
#endif

//: calls cuCtxCreate arguments=3
//: calls cuCtxCreate cuCtxCreate_v4 arguments=4 call="hipify_context_create($0, $2, $3)"
//: calls cuCtxCreate_v2
#ifndef HIPIFY_HAS_hipify_context_create
#define HIPIFY_HAS_hipify_context_create
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_context_create hipCtxCreate
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static inline hipError_t hipify_context_create(hipCtx_t *context_, unsigned flags_, hipDevice_t device_) {
    hipError_t status_ = hipDevicePrimaryCtxRetain(context_, device_);
    if (status_ == hipSuccess)
        status_ = hipify_context_push(*context_);
    return status_ == hipSuccess ? hipSetDeviceFlags(flags_ & hipDeviceScheduleMask) : status_;
}
#pragma GCC diagnostic pop
#endif
#endif

//: calls cuCtxDestroy cuCtxDestroy_v2
#ifndef HIPIFY_HAS_hipify_context_destroy
#define HIPIFY_HAS_hipify_context_destroy
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_context_destroy hipCtxDestroy
#else
static inline hipError_t hipify_context_destroy(hipCtx_t context_) {
    int current_ = 0, device_ = hipify_context_device(context_);
    if (device_ < 0 || hipGetDevice(&current_) != hipSuccess)
        return hipErrorInvalidValue;
    return device_ == current_ ? hipify_context_pop(0) : hipSuccess;
}
#endif
#endif

//: calls cuCtxEnablePeerAccess
#ifndef HIPIFY_HAS_hipify_context_enable_peer
#define HIPIFY_HAS_hipify_context_enable_peer
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_context_enable_peer hipCtxEnablePeerAccess
#else
static inline hipError_t hipify_context_enable_peer(hipCtx_t peer_, unsigned flags_) {
    return hipDeviceEnablePeerAccess(hipify_context_device(peer_), flags_);
}
#endif
#endif

//: calls cuCtxDisablePeerAccess
#ifndef HIPIFY_HAS_hipify_context_disable_peer
#define HIPIFY_HAS_hipify_context_disable_peer
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_context_disable_peer hipCtxDisablePeerAccess
#else
static inline hipError_t hipify_context_disable_peer(hipCtx_t peer_) {
    return hipDeviceDisablePeerAccess(hipify_context_device(peer_));
}
#endif
#endif

//: helpers cuStreamGetCtx
#ifndef HIPIFY_HAS_hipify_stream_context
#define HIPIFY_HAS_hipify_stream_context
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_stream_context(stream_, context_) hipCUResultTohipError(cuStreamGetCtx(stream_, context_))
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static inline hipError_t hipify_stream_context(hipStream_t stream_, hipCtx_t *context_) {
    hipDevice_t device_ = 0;
    const hipError_t status_ = hipStreamGetDevice(stream_, &device_);
    return status_ == hipSuccess ? hipDevicePrimaryCtxRetain(context_, device_) : status_;
}
#pragma GCC diagnostic pop
#endif
#endif

//: calls cuCtxGetApiVersion
#ifndef HIPIFY_HAS_hipify_context_version
#define HIPIFY_HAS_hipify_context_version
// Every context since CUDA 3.2 has this version.
static inline hipError_t hipify_context_version(hipCtx_t context_, unsigned *version_) {
    return (void)context_, version_ ? (*version_ = 3020, hipSuccess) : hipErrorInvalidValue;
}
#endif

//: calls cudaGetDeviceFlags
#ifndef HIPIFY_HAS_hipify_device_flags
#define HIPIFY_HAS_hipify_device_flags
// Host memory can always be mapped, and CUDA's flags say so.
static inline hipError_t hipify_device_flags(unsigned *flags_) {
    const hipError_t status_ = hipGetDeviceFlags(flags_);
    if (status_ == hipSuccess)
        *flags_ |= hipDeviceMapHost;
    return status_;
}
#endif

#ifndef HIPIFY_HAS_hipify_visit_device
#define HIPIFY_HAS_hipify_visit_device
// The runtime has these functions for the current device only.
static inline hipError_t hipify_visit_device(int device_, int *before_) {
    const hipError_t status_ = hipGetDevice(before_);
    return status_ == hipSuccess ? hipSetDevice(device_) : status_;
}
#endif

#ifndef HIPIFY_HAS_hipify_leave_device
#define HIPIFY_HAS_hipify_leave_device
static inline hipError_t hipify_leave_device(hipError_t status_, int before_) {
    const hipError_t back_ = hipSetDevice(before_);
    return status_ == hipSuccess ? back_ : status_;
}
#endif

//: calls cuDevicePrimaryCtxReset cuDevicePrimaryCtxReset_v2
#ifndef HIPIFY_HAS_hipify_primary_reset
#define HIPIFY_HAS_hipify_primary_reset
static inline hipError_t hipify_primary_reset(hipDevice_t device_) {
    int before_ = 0;
    const hipError_t status_ = hipify_visit_device(device_, &before_);
    return status_ == hipSuccess ? hipify_leave_device(hipDeviceReset(), before_) : status_;
}
#endif

//: calls cuDevicePrimaryCtxSetFlags cuDevicePrimaryCtxSetFlags_v2
#ifndef HIPIFY_HAS_hipify_primary_set_flags
#define HIPIFY_HAS_hipify_primary_set_flags
static inline hipError_t hipify_primary_set_flags(hipDevice_t device_, unsigned flags_) {
    int before_ = 0;
    const hipError_t status_ = hipify_visit_device(device_, &before_);
    return status_ == hipSuccess ? hipify_leave_device(hipSetDeviceFlags(flags_), before_) : status_;
}
#endif

//: calls cuDevicePrimaryCtxGetState
#ifndef HIPIFY_HAS_hipify_primary_state
#define HIPIFY_HAS_hipify_primary_state
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static inline hipError_t hipify_primary_state(hipDevice_t device_, unsigned *flags_, int *active_) {
    int before_ = 0;
    hipError_t status_ = hipDevicePrimaryCtxGetState(device_, flags_, active_);
    if (status_ != hipSuccess || !flags_ || !active_ || !*active_)
        return status_;
    status_ = hipify_visit_device(device_, &before_);
    return status_ == hipSuccess ? hipify_leave_device(hipGetDeviceFlags(flags_), before_) : status_;
}
#pragma GCC diagnostic pop
#endif

#ifndef HIPIFY_HAS_hipify_driver_call
#define HIPIFY_HAS_hipify_driver_call
// A call of the driver leaves the runtime's last error alone, where HIP has one for both.
static inline hipError_t *hipify_earlier_error(void) {
    static __thread hipError_t error_;
    return &error_;
}
static inline hipError_t hipify_forget_error(hipError_t status_) {
    if (status_ != hipSuccess && *hipify_earlier_error() == hipSuccess)
        *hipify_earlier_error() = hipGetLastError();
    return status_;
}
#define hipify_driver_call(...)                                                                    \
    (*hipify_earlier_error() = hipPeekAtLastError(), hipify_forget_error(__VA_ARGS__))
#endif
