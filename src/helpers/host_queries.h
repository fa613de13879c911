// Questions that ROCm's runtime refuses, or answers otherwise than CUDA's.

#ifndef HIPIFY_HAS_hipify_device_attribute
#define HIPIFY_HAS_hipify_device_attribute
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_device_attribute hipDeviceGetAttribute
#else
static inline hipError_t hipify_device_attribute(int *value_, hipDeviceAttribute_t which_, int device_) {
    const int limit_ = hipify_texture_limit((int)which_);
    if (limit_) { // HIP checks the arguments
        const hipError_t status_ = hipDeviceGetAttribute(value_, hipDeviceAttributeWarpSize, device_);
        return status_ == hipSuccess ? (*value_ = limit_, hipSuccess) : status_;
    }
    switch ((int)which_) {
    case hipDeviceAttributeComputeCapabilityMajor: case hipDeviceAttributeComputeCapabilityMinor: {
        const hipError_t status_ = hipDeviceGetAttribute(value_, which_, device_);
        if (status_ == hipSuccess)
            *value_ = which_ == hipDeviceAttributeComputeCapabilityMajor ? HIPIFY_DEVICE_ARCH / 100 : HIPIFY_DEVICE_ARCH / 10 % 10;
        return status_;
    }
    case hipDeviceAttributeTccDriver:
        return value_ ? (*value_ = 0, hipSuccess) : hipErrorInvalidValue;
    default:
        return hipDeviceGetAttribute(value_, which_, device_);
    }
}
#endif
#endif

//: helpers cudaStreamLegacy CU_STREAM_LEGACY
#ifndef HIPIFY_HAS_HIPIFY_STREAM_LEGACY
#define HIPIFY_HAS_HIPIFY_STREAM_LEGACY
// Several of ROCm's functions take the legacy stream's handle for an address, and crash. The null
// stream is the same one, unless each thread has its own.
#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) || defined(__HIP_PLATFORM_NVIDIA__)
#define HIPIFY_STREAM_LEGACY ((hipStream_t)1)
#else
#define HIPIFY_STREAM_LEGACY ((hipStream_t)0)
#endif
#endif

#ifndef HIPIFY_HAS_hipify_overloads_per_thread
#define HIPIFY_HAS_hipify_overloads_per_thread
#if defined(__cplusplus) && defined(__HIP_STREAM_PER_THREAD)
// These names are macros now, for functions that take only addresses.
template <class Symbol_>
hipError_t hipMemcpyToSymbol(const Symbol_ &symbol_, const void *from_, size_t size_, size_t offset_ = 0,
                             hipMemcpyKind kind_ = hipMemcpyHostToDevice) {
    return hipMemcpyToSymbol((const void *)&symbol_, from_, size_, offset_, kind_);
}
template <class Symbol_>
hipError_t hipMemcpyFromSymbol(void *to_, const Symbol_ &symbol_, size_t size_, size_t offset_ = 0,
                               hipMemcpyKind kind_ = hipMemcpyDeviceToHost) {
    return hipMemcpyFromSymbol(to_, (const void *)&symbol_, size_, offset_, kind_);
}
template <class Symbol_>
hipError_t hipMemcpyToSymbolAsync(const Symbol_ &symbol_, const void *from_, size_t size_, size_t offset_,
                                  hipMemcpyKind kind_, hipStream_t stream_ = hipStreamPerThread) {
    return hipMemcpyToSymbolAsync((const void *)&symbol_, from_, size_, offset_, kind_, stream_);
}
template <class Symbol_>
hipError_t hipMemcpyFromSymbolAsync(void *to_, const Symbol_ &symbol_, size_t size_, size_t offset_,
                                    hipMemcpyKind kind_, hipStream_t stream_ = hipStreamPerThread) {
    return hipMemcpyFromSymbolAsync(to_, (const void *)&symbol_, size_, offset_, kind_, stream_);
}
template <class Kernel_>
hipError_t hipLaunchCooperativeKernel(Kernel_ *kernel_, dim3 grid_, dim3 block_, void **arguments_, unsigned shared_,
                                      hipStream_t stream_) {
    return hipLaunchCooperativeKernel((const void *)kernel_, grid_, block_, arguments_, shared_, stream_);
}
#endif
#endif

//: calls cudaStreamGetFlags cuStreamGetFlags
#ifndef HIPIFY_HAS_hipify_stream_flags
#define HIPIFY_HAS_hipify_stream_flags
static inline hipError_t hipify_stream_flags(hipStream_t stream_, unsigned *flags_) {
    if ((!stream_ || stream_ == (hipStream_t)1) && flags_)
        return *flags_ = hipStreamDefault, hipSuccess;
    return hipStreamGetFlags(stream_, flags_);
}
#endif

//: calls cudaDeviceGetStreamPriorityRange cuCtxGetStreamPriorityRange
#ifndef HIPIFY_HAS_hipify_priority_range
#define HIPIFY_HAS_hipify_priority_range
// No stream of CUDA's is less urgent than an ordinary one. ROCm has a priority below that.
static inline hipError_t hipify_priority_range(int *least_, int *greatest_) {
    const hipError_t status_ = hipDeviceGetStreamPriorityRange(least_, greatest_);
    if (status_ == hipSuccess && least_)
        *least_ = 0;
    return status_;
}
#endif

//: calls cudaHostRegister cuMemHostRegister cuMemHostRegister_v2
#ifndef HIPIFY_HAS_hipify_host_register
#define HIPIFY_HAS_hipify_host_register
// ROCm 7.2 takes memory that is registered already. Programs learn from the refusal not to unregister it.
static inline hipError_t hipify_host_register(void *memory_, size_t size_, unsigned flags_) {
#ifndef __HIP_PLATFORM_NVIDIA__
    hipPointerAttribute_t first_, last_;
    if (memory_ && size_ && hipPointerGetAttributes(&first_, memory_) == hipSuccess &&
        hipPointerGetAttributes(&last_, (char *)memory_ + size_ - 1) == hipSuccess &&
        (first_.type == hipMemoryTypeHost || last_.type == hipMemoryTypeHost))
        return hipErrorHostMemoryAlreadyRegistered;
#endif
    return hipHostRegister(memory_, size_, flags_);
}
#endif

//: calls cuMemGetAddressRange cuMemGetAddressRange_v2
#ifndef HIPIFY_HAS_hipify_address_range
#define HIPIFY_HAS_hipify_address_range
static inline hipError_t hipify_address_range(hipDeviceptr_t *base_, size_t *size_, hipDeviceptr_t address_) {
    hipDeviceptr_t unread_base_;
    size_t unread_size_;
    return hipMemGetAddressRange(base_ ? base_ : &unread_base_, size_ ? size_ : &unread_size_, address_);
}
#endif

#ifndef HIPIFY_HAS_hipify_pointer_attribute_size
#define HIPIFY_HAS_hipify_pointer_attribute_size
#ifndef __HIP_PLATFORM_NVIDIA__
// How many bytes CUDA stores. ROCm stores one for a truth value, and four for a size or a number.
static inline size_t hipify_pointer_attribute_size(hipPointer_attribute which_) {
    switch ((int)which_) {
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS:
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED: case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
    case HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE: case HIP_POINTER_ATTRIBUTE_MAPPED:
    case HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS:
        return 4;
    default:
        return 8;
    }
}
#endif
#endif

//: calls cuPointerGetAttribute arguments=3 when=1:*P2P_TOKENS|*ALLOWED_HANDLE_TYPES|*RDMA_CAPABLE|*MEMPOOL_HANDLE warning=call-meaning note="ROCm returns an error for this attribute"
//: calls cuPointerGetAttribute
#ifndef HIPIFY_HAS_hipify_pointer_attribute
#define HIPIFY_HAS_hipify_pointer_attribute
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_pointer_attribute hipPointerGetAttribute
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static inline hipError_t hipify_pointer_attribute(void *into_, hipPointer_attribute which_, hipDeviceptr_t address_) {
    union { unsigned long long number_; size_t size_; hipDeviceptr_t base_; hipCtx_t context_; } value_ = {0};
    hipPointerAttribute_t all_;
    hipError_t status_ = into_ && address_ ? hipPointerGetAttributes(&all_, address_) : hipErrorInvalidValue;
    hipDeviceptr_t base_;
    if (status_ != hipSuccess)
        return status_;
    if (!all_.devicePointer && !all_.hostPointer)
        return hipErrorInvalidValue;
    if (which_ == HIP_POINTER_ATTRIBUTE_RANGE_SIZE)
        status_ = hipMemGetAddressRange(&base_, &value_.size_, address_);
    else if (which_ == HIP_POINTER_ATTRIBUTE_CONTEXT)
        status_ = hipDevicePrimaryCtxRetain(&value_.context_, all_.device);
    else if (which_ == HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS)
        value_.number_ = 3; // to read and to write
    else if (which_ == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE && all_.isManaged)
        value_.number_ = hipMemoryTypeDevice;
    else
        status_ = hipPointerGetAttribute(&value_, which_, address_);
    if (status_ == hipSuccess)
        __builtin_memcpy(into_, &value_, hipify_pointer_attribute_size(which_));
    return status_;
}
#pragma GCC diagnostic pop
#endif
#endif

//: calls cuPointerGetAttributes
#ifndef HIPIFY_HAS_hipify_pointer_attributes
#define HIPIFY_HAS_hipify_pointer_attributes
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_pointer_attributes hipDrvPointerGetAttributes
#else
// What an address has not, or is not known to have, reads as zero.
static inline hipError_t hipify_pointer_attributes(unsigned count_, hipPointer_attribute *which_, void **into_,
                                                   hipDeviceptr_t address_) {
    unsigned i_;
    if (!count_ || !which_ || !into_)
        return hipErrorInvalidValue;
    for (i_ = 0; i_ < count_; ++i_) {
        __builtin_memset(into_[i_], 0, hipify_pointer_attribute_size(which_[i_]));
        if (hipify_driver_call(hipify_pointer_attribute(into_[i_], which_[i_], address_)) != hipSuccess &&
            which_[i_] == HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL)
            *(int *)into_[i_] = hipInvalidDeviceId;
    }
    return hipSuccess;
}
#endif
#endif
