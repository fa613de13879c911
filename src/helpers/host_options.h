// Calls that ROCm refuses whole for an option that only tunes them. These leave the option out.
#include "host_launch.h"
#include "host_rtc.h"

//: helpers cudaLaunchAttributeProgrammaticStreamSerialization replacement=HIPIFY_LAUNCH_OVERLAP
//: helpers CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION replacement=HIPIFY_LAUNCH_OVERLAP
//: helpers cudaLaunchAttributePreferredSharedMemoryCarveout replacement=HIPIFY_LAUNCH_CARVEOUT
//: helpers CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT replacement=HIPIFY_LAUNCH_CARVEOUT
//: helpers cudaLaunchAttributeNvlinkUtilCentricScheduling replacement=HIPIFY_LAUNCH_LINK_USE
//: helpers CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING replacement=HIPIFY_LAUNCH_LINK_USE
#ifndef HIPIFY_HAS_hipify_launch_hints
#define HIPIFY_HAS_hipify_launch_hints
// The hints that HIP has no name for. Its enum cannot hold CUDA's 16, and neither vendor uses 15.
#define HIPIFY_LAUNCH_OVERLAP ((hipLaunchAttributeID)6)
#define HIPIFY_LAUNCH_CARVEOUT ((hipLaunchAttributeID)14)
#ifdef __HIP_PLATFORM_NVIDIA__
#define HIPIFY_LAUNCH_LINK_USE ((hipLaunchAttributeID)16)
#else
#define HIPIFY_LAUNCH_LINK_USE ((hipLaunchAttributeID)15)
#endif
#endif

//: helpers cudaLaunchAttributeIgnore CU_LAUNCH_ATTRIBUTE_IGNORE replacement=HIPIFY_LAUNCH_NOTHING
//: helpers cudaLaunchAttributeClusterSchedulingPolicyPreference replacement=HIPIFY_LAUNCH_PLACEMENT
//: helpers CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE replacement=HIPIFY_LAUNCH_PLACEMENT
//: helpers cudaClusterSchedulingPolicy CUclusterSchedulingPolicy
//: helpers cudaClusterSchedulingPolicyDefault CU_CLUSTER_SCHEDULING_POLICY_DEFAULT replacement=HIPIFY_PLACE_FREELY
//: helpers cudaClusterSchedulingPolicySpread CU_CLUSTER_SCHEDULING_POLICY_SPREAD replacement=HIPIFY_PLACE_APART
//: helpers cudaClusterSchedulingPolicyLoadBalancing replacement=HIPIFY_PLACE_EVENLY
//: helpers CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING replacement=HIPIFY_PLACE_EVENLY
#ifndef HIPIFY_HAS_hipify_placement
#define HIPIFY_HAS_hipify_placement
// An attribute that is passed over, and where blocks would best be placed.
#define HIPIFY_LAUNCH_NOTHING ((hipLaunchAttributeID)0)
#define HIPIFY_LAUNCH_PLACEMENT ((hipLaunchAttributeID)5)
typedef int hipify_placement;
enum { HIPIFY_PLACE_FREELY, HIPIFY_PLACE_APART, HIPIFY_PLACE_EVENLY };
#endif

#ifndef HIPIFY_HAS_hipify_is_hint
#define HIPIFY_HAS_hipify_is_hint
// Whether a launch attribute changes no result: none, the access window, the policies of waiting,
// placing and overlap, the priority, the domains of fences, the preferred cluster, the share of the cache,
// and the use of links.
static inline int hipify_is_hint(int id_) {
    return id_ == 0 || id_ == 1 || id_ == 3 || id_ == 5 || id_ == 6 || (id_ >= 8 && id_ <= 11) || id_ == 14 || id_ == 15;
}
#endif

#ifndef HIPIFY_HAS_hipify_has_no_clusters
#define HIPIFY_HAS_hipify_has_no_clusters
#ifndef __HIP_PLATFORM_NVIDIA__
// Whether each cluster is one block, as it is with no attribute for its size.
static inline int hipify_has_no_clusters(const hipLaunchAttribute *all_, unsigned count_) {
    const unsigned ones_[3] = {1, 1, 1};
    for (; count_; --count_, ++all_)
        if ((int)all_->id == 4 && __builtin_memcmp(&all_->val, ones_, sizeof ones_) != 0)
            return 0;
    return 1;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_are_hints
#define HIPIFY_HAS_hipify_are_hints
#ifndef __HIP_PLATFORM_NVIDIA__
static inline int hipify_are_hints(const hipLaunchAttribute *all_, unsigned count_) {
    for (; count_; --count_, ++all_)
        if (all_->id == hipLaunchAttributeCooperative ? all_->val.cooperative
            : (int)all_->id == 4                      ? !hipify_has_no_clusters(all_, 1)
                                                      : !hipify_is_hint((int)all_->id))
            return 0;
    return 1;
}
#endif
#endif

//: calls cudaLaunchKernelExC
#ifndef HIPIFY_HAS_hipify_launch_ex_c
#define HIPIFY_HAS_hipify_launch_ex_c
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_launch_ex_c hipLaunchKernelExC
#else
static inline hipError_t hipify_launch_ex_c(const hipLaunchConfig_t *how_, const void *kernel_, void **arguments_) {
    if (!how_ || !hipify_are_hints(how_->attrs, how_->numAttrs))
        return hipLaunchKernelExC(how_, kernel_, arguments_);
    return hipify_launch_kernel(kernel_, how_->gridDim, how_->blockDim, arguments_, how_->dynamicSmemBytes, how_->stream);
}
#endif
#endif

//: calls cuLaunchKernelEx
#ifndef HIPIFY_HAS_hipify_module_launch_ex
#define HIPIFY_HAS_hipify_module_launch_ex
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_module_launch_ex hipDrvLaunchKernelEx
#else
static inline hipError_t hipify_module_launch_ex(const HIP_LAUNCH_CONFIG *how_, hipFunction_t kernel_,
                                                 void **arguments_, void **extra_) {
    if (!how_ || !hipify_are_hints(how_->attrs, how_->numAttrs))
        return hipDrvLaunchKernelEx(how_, kernel_, arguments_, extra_);
    return hipify_module_launch(kernel_, how_->gridDimX, how_->gridDimY, how_->gridDimZ, how_->blockDimX,
                                how_->blockDimY, how_->blockDimZ, how_->sharedMemBytes, how_->hStream,
                                arguments_, extra_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_launch_ex
#define HIPIFY_HAS_hipify_launch_ex
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_launch_ex hipLaunchKernelEx
#else
#ifdef __cplusplus
template <class... Parameters_, class... Arguments_>
inline hipError_t hipify_launch_ex(const hipLaunchConfig_t *how_, void (*kernel_)(Parameters_...),
                                   Arguments_ &&...arguments_) {
    return [&](Parameters_... values_) {
        void *addresses_[] = {(void *)&values_..., nullptr};
        return hipify_launch_ex_c(how_, reinterpret_cast<const void *>(kernel_), addresses_);
    }(static_cast<Arguments_ &&>(arguments_)...);
}
#endif
#endif
#endif

#ifndef HIPIFY_HAS_hipify_stream_lacks
#define HIPIFY_HAS_hipify_stream_lacks
static inline int hipify_stream_lacks(hipStreamAttrID which_) {
    return hipify_is_hint((int)which_) && which_ != hipStreamAttributeSynchronizationPolicy &&
           which_ != hipStreamAttributePriority;
}
#endif

//: calls cudaStreamSetAttribute cuStreamSetAttribute
#ifndef HIPIFY_HAS_hipify_stream_set
#define HIPIFY_HAS_hipify_stream_set
static inline hipError_t hipify_stream_set(hipStream_t stream_, hipStreamAttrID which_, const hipStreamAttrValue *value_) {
    return value_ && hipify_stream_lacks(which_) ? hipSuccess : hipStreamSetAttribute(stream_, which_, value_);
}
#endif

//: calls cudaStreamGetAttribute cuStreamGetAttribute
#ifndef HIPIFY_HAS_hipify_stream_get
#define HIPIFY_HAS_hipify_stream_get
static inline hipError_t hipify_stream_get(hipStream_t stream_, hipStreamAttrID which_, hipStreamAttrValue *value_) {
    if (!value_ || !hipify_stream_lacks(which_))
        return hipStreamGetAttribute(stream_, which_, value_);
    return __builtin_memset(value_, 0, sizeof *value_), hipSuccess;
}
#endif

//: calls cudaGraphKernelNodeSetAttribute cuGraphKernelNodeSetAttribute
#ifndef HIPIFY_HAS_hipify_node_set
#define HIPIFY_HAS_hipify_node_set
// A node of ROCm's holds one attribute, so it is kept for the one that is no hint.
static inline hipError_t hipify_node_set(hipGraphNode_t node_, hipKernelNodeAttrID which_,
                                         const hipKernelNodeAttrValue *value_) {
    return node_ && value_ && hipify_is_hint((int)which_) ? hipSuccess
                                                          : hipGraphKernelNodeSetAttribute(node_, which_, value_);
}
#endif

//: calls cudaGraphKernelNodeGetAttribute cuGraphKernelNodeGetAttribute
#ifndef HIPIFY_HAS_hipify_node_get
#define HIPIFY_HAS_hipify_node_get
static inline hipError_t hipify_node_get(hipGraphNode_t node_, hipKernelNodeAttrID which_, hipKernelNodeAttrValue *value_) {
    if (!node_ || !value_ || !hipify_is_hint((int)which_))
        return hipGraphKernelNodeGetAttribute(node_, which_, value_);
    return __builtin_memset(value_, 0, sizeof *value_), hipSuccess;
}
#endif

//: calls cudaGraphKernelNodeCopyAttributes cuGraphKernelNodeCopyAttributes
#ifndef HIPIFY_HAS_hipify_node_copy
#define HIPIFY_HAS_hipify_node_copy
static inline hipError_t hipify_node_copy(hipGraphNode_t to_, hipGraphNode_t from_) {
    hipKernelNodeAttrValue value_;
    const hipError_t status_ = hipGraphKernelNodeGetAttribute(from_, hipKernelNodeAttributeCooperative, &value_);
    return status_ == hipSuccess ? hipGraphKernelNodeSetAttribute(to_, hipKernelNodeAttributeCooperative, &value_)
                                 : status_;
}
#endif

#ifndef HIPIFY_HAS_hipify_instantiate
#define HIPIFY_HAS_hipify_instantiate
static inline hipError_t hipify_instantiate(hipGraphExec_t *made_, hipGraph_t graph_, unsigned long long flags_) {
    return hipGraphInstantiateWithFlags(made_, graph_, flags_ & ~(unsigned long long)hipGraphInstantiateFlagUseNodePriority);
}
#endif

//: calls cudaGraphInstantiateWithParams cuGraphInstantiateWithParams
#ifndef HIPIFY_HAS_hipify_instantiate_with
#define HIPIFY_HAS_hipify_instantiate_with
// ROCm takes one flag at most. A graph that was not uploaded is uploaded at its first launch.
static inline hipError_t hipify_instantiate_with(hipGraphExec_t *made_, hipGraph_t graph_, hipGraphInstantiateParams *how_) {
    const unsigned long long hints_ = hipGraphInstantiateFlagUpload | hipGraphInstantiateFlagUseNodePriority;
    unsigned long long flags_;
    hipError_t status_;
    if (!how_)
        return hipErrorInvalidValue;
    flags_ = how_->flags;
    how_->flags &= ~hints_;
    status_ = hipGraphInstantiateWithParams(made_, graph_, how_);
    how_->flags = flags_;
    return status_;
}
#endif

#ifndef HIPIFY_HAS_hipify_copy_batch
#define HIPIFY_HAS_hipify_copy_batch
// Only one attribute promises anything: that a source has been read when the call returns.
static inline hipError_t hipify_copy_batch(void **to_, void **from_, size_t *sizes_, size_t count_,
                                           hipMemcpyAttributes *attributes_, size_t *firsts_, size_t kinds_,
                                           size_t *failed_, hipStream_t stream_) {
    hipError_t status_ = hipSuccess;
    size_t i_;
    (void)firsts_;
    if (!to_ || !from_ || !sizes_ || (kinds_ && !attributes_))
        return hipErrorInvalidValue;
    for (i_ = 0; i_ < count_ && status_ == hipSuccess; ++i_)
        status_ = hipMemcpyAsync(to_[i_], from_[i_], sizes_[i_], hipMemcpyDefault, stream_);
    if (failed_)
        *failed_ = status_ == hipSuccess ? (size_t)-1 : i_ - 1;
    for (i_ = 0; i_ < kinds_ && status_ == hipSuccess; ++i_)
        if (attributes_[i_].srcAccessOrder == hipMemcpySrcAccessOrderDuringApiCall)
            return hipStreamSynchronize(stream_);
    return status_;
}
#endif

//: calls cuStreamBatchMemOp cuStreamBatchMemOp_v2
#ifndef HIPIFY_HAS_hipify_value_batch
#define HIPIFY_HAS_hipify_value_batch
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_value_batch hipStreamBatchMemOp
#else
// One operation after another, which leaves nothing for a barrier to do.
static inline hipError_t hipify_value_batch(hipStream_t stream_, unsigned count_, hipStreamBatchMemOpParams *each_,
                                            unsigned flags_) {
    hipError_t status_ = flags_ || !each_ ? hipErrorInvalidValue : hipSuccess;
    for (; count_ && status_ == hipSuccess; --count_, ++each_) {
        if (each_->operation == hipStreamMemOpWriteValue32)
            status_ = hipStreamWriteValue32(stream_, each_->writeValue.address, each_->writeValue.value, 0);
        else if (each_->operation == hipStreamMemOpWriteValue64)
            status_ = hipStreamWriteValue64(stream_, each_->writeValue.address, each_->writeValue.value64, 0);
        else if (each_->operation == hipStreamMemOpWaitValue32)
            status_ = hipStreamWaitValue32(stream_, each_->waitValue.address, each_->waitValue.value,
                                           each_->waitValue.flags, ~0u);
        else if (each_->operation == hipStreamMemOpWaitValue64)
            status_ = hipStreamWaitValue64(stream_, each_->waitValue.address, each_->waitValue.value64,
                                           each_->waitValue.flags, ~0ull);
        else if (each_->operation != hipStreamMemOpBarrier)
            status_ = hipErrorNotSupported;
    }
    return status_;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_empty_logs
#define HIPIFY_HAS_hipify_empty_logs
#ifndef __HIP_PLATFORM_NVIDIA__
// AMD's code is compiled already, so the options have nothing to do and the logs are empty.
static inline void hipify_empty_logs(unsigned count_, const hipJitOption *options_, void **values_) {
    unsigned i_, j_;
    for (i_ = 0; i_ < count_; ++i_) {
        const int is_info_ = options_[i_] == hipJitOptionInfoLogBufferSizeBytes;
        if (options_[i_] == hipJitOptionWallTime)
            values_[i_] = 0;
        if (!values_[i_] || !(is_info_ || options_[i_] == hipJitOptionErrorLogBufferSizeBytes))
            continue;
        for (j_ = 0; j_ < count_; ++j_)
            if (values_[j_] && options_[j_] == (is_info_ ? hipJitOptionInfoLogBuffer : hipJitOptionErrorLogBuffer))
                *(char *)values_[j_] = 0;
        values_[i_] = 0;
    }
}
#endif
#endif

//: calls cuModuleLoadDataEx
#ifndef HIPIFY_HAS_hipify_module_load
#define HIPIFY_HAS_hipify_module_load
static inline hipError_t hipify_module_load(hipModule_t *module_, const void *code_, unsigned count_,
                                            hipJitOption *options_, void **values_) {
#ifndef __HIP_PLATFORM_NVIDIA__
    hipify_empty_logs(options_ && values_ ? count_ : 0, options_, values_);
#endif
    size_t size_;
    char *object_ = hipify_code_part(code_, 0, &size_);
    const hipError_t status_ = hipModuleLoadDataEx(module_, object_ ? object_ : code_, count_, options_, values_);
    free(object_);
    return status_;
}
#endif

//: calls cudaLibraryLoadData cuLibraryLoadData
#ifndef HIPIFY_HAS_hipify_library_load
#define HIPIFY_HAS_hipify_library_load
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_library_load hipLibraryLoadData
#else
static inline hipError_t hipify_library_load(hipLibrary_t *library_, const void *code_, hipJitOption *options_,
                                             void **values_, unsigned count_, hipLibraryOption *others_,
                                             void **other_values_, unsigned other_count_) {
    hipify_empty_logs(options_ && values_ ? count_ : 0, options_, values_);
    size_t size_;
    const char *object_ = hipify_code_part(code_, 0, &size_); // it stays, as a library is read at its first use
    return hipLibraryLoadData(library_, object_ ? object_ : code_, options_, values_, 0, others_, other_values_, other_count_);
}
#endif
#endif

//: calls cudaLibraryLoadFromFile cuLibraryLoadFromFile
#ifndef HIPIFY_HAS_hipify_library_load_file
#define HIPIFY_HAS_hipify_library_load_file
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_library_load_file hipLibraryLoadFromFile
#else
static inline hipError_t hipify_library_load_file(hipLibrary_t *library_, const char *path_, hipJitOption *options_,
                                                  void **values_, unsigned count_, hipLibraryOption *others_,
                                                  void **other_values_, unsigned other_count_) {
    hipify_empty_logs(options_ && values_ ? count_ : 0, options_, values_);
    size_t size_;
    char *text_ = hipify_read_file(path_, &size_), *object_ = hipify_code_part(text_, 0, &size_);
    free(text_);
    if (object_)
        return hipLibraryLoadData(library_, object_, options_, values_, 0, others_, other_values_, other_count_);
    return hipLibraryLoadFromFile(library_, path_, options_, values_, 0, others_, other_values_, other_count_);
}
#endif
#endif
