// What the host can say of Hopper's clusters and tensor maps. Libraries compile it for every GPU, and
// call it only for those that have them. A cluster has one block here, and no tensor map can be made.
#include "host_options.h"

//: helpers cudaLaunchAttributeClusterDimension CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION replacement=HIPIFY_LAUNCH_CLUSTER warning=launch-cluster
//: helpers cudaLaunchAttributePreferredClusterDimension CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION replacement=HIPIFY_LAUNCH_BETTER_CLUSTER
//: helpers clusterDim preferredClusterDim scope=cudaLaunchAttributeValue replacement=HIPIFY_CLUSTER_OF
//: helpers clusterDim preferredClusterDim scope=CUlaunchAttributeValue_union replacement=HIPIFY_CLUSTER_OF
#ifndef HIPIFY_HAS_hipify_cluster
#define HIPIFY_HAS_hipify_cluster
#define HIPIFY_LAUNCH_CLUSTER ((hipLaunchAttributeID)4)
#define HIPIFY_LAUNCH_BETTER_CLUSTER ((hipLaunchAttributeID)11)
// The member that HIP's union of values lacks.
typedef struct __attribute__((__may_alias__)) hipify_cluster {
    unsigned x, y, z;
} hipify_cluster;
#define HIPIFY_CLUSTER_OF(value_) (*(hipify_cluster *)&(value_))
#endif

#ifndef HIPIFY_HAS_hipify_count_clusters
#define HIPIFY_HAS_hipify_count_clusters
#ifndef __HIP_PLATFORM_NVIDIA__
// Turns the blocks that one multiprocessor holds into the clusters that the device does.
static inline hipError_t hipify_count_clusters(int *count_, hipError_t status_) {
    int device_ = 0, processors_ = 0;
    if (status_ == hipSuccess)
        status_ = hipGetDevice(&device_);
    if (status_ == hipSuccess)
        status_ = hipDeviceGetAttribute(&processors_, hipDeviceAttributeMultiprocessorCount, device_);
    if (status_ == hipSuccess)
        *count_ *= processors_;
    return status_;
}
#endif
#endif

//: helpers cudaOccupancyMaxActiveClusters
#ifndef HIPIFY_HAS_hipify_active_clusters
#define HIPIFY_HAS_hipify_active_clusters
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_active_clusters(...) hipCUDAErrorTohipError(cudaOccupancyMaxActiveClusters(__VA_ARGS__))
#else
static inline hipError_t hipify_active_clusters(int *count_, const void *kernel_, const hipLaunchConfig_t *how_) {
    if (!count_ || !how_)
        return hipErrorInvalidValue;
    if (!hipify_has_no_clusters(how_->attrs, how_->numAttrs))
        return hipErrorInvalidConfiguration;
    return hipify_count_clusters(
        count_, hipOccupancyMaxActiveBlocksPerMultiprocessor(
                    count_, kernel_, (int)(how_->blockDim.x * how_->blockDim.y * how_->blockDim.z), how_->dynamicSmemBytes));
}
#ifdef __cplusplus
template <class Kernel_>
inline hipError_t hipify_active_clusters(int *count_, Kernel_ *kernel_, const hipLaunchConfig_t *how_) {
    return hipify_active_clusters(count_, reinterpret_cast<const void *>(kernel_), how_);
}
#endif
#endif
#endif

//: helpers cuOccupancyMaxActiveClusters
#ifndef HIPIFY_HAS_hipify_module_active_clusters
#define HIPIFY_HAS_hipify_module_active_clusters
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_module_active_clusters(...) hipCUResultTohipError(cuOccupancyMaxActiveClusters(__VA_ARGS__))
#else
static inline hipError_t hipify_module_active_clusters(int *count_, hipFunction_t kernel_, const HIP_LAUNCH_CONFIG *how_) {
    if (!count_ || !how_)
        return hipErrorInvalidValue;
    if (!hipify_has_no_clusters(how_->attrs, how_->numAttrs))
        return hipErrorInvalidConfiguration;
    return hipify_count_clusters(
        count_, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
                    count_, kernel_, (int)(how_->blockDimX * how_->blockDimY * how_->blockDimZ), how_->sharedMemBytes));
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_one_block
#define HIPIFY_HAS_hipify_one_block
static inline hipError_t hipify_one_block(int *size_, const void *kernel_, const void *how_) {
    if (!size_ || !kernel_ || !how_)
        return hipErrorInvalidValue;
    *size_ = 1;
    return hipSuccess;
}
#endif

//: helpers cudaOccupancyMaxPotentialClusterSize cuOccupancyMaxPotentialClusterSize
#ifndef HIPIFY_HAS_hipify_largest_cluster
#define HIPIFY_HAS_hipify_largest_cluster
#ifdef __cplusplus
template <class Kernel_> inline hipError_t hipify_largest_cluster(int *size_, Kernel_ *kernel_, const void *how_) {
    return hipify_one_block(size_, reinterpret_cast<const void *>(kernel_), how_);
}
#else
#define hipify_largest_cluster hipify_one_block
#endif
#endif

//: header_pieces cudaTypedefs.h
//: helpers PFN_cuTensorMapEncodeTiled PFN_cuTensorMapEncodeTiled_v12000 replacement=-
//: helpers PFN_cuTensorMapEncodeIm2col PFN_cuTensorMapEncodeIm2col_v12000 replacement=-
#ifndef HIPIFY_HAS_hipify_tensor_map_encoders
#define HIPIFY_HAS_hipify_tensor_map_encoders
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cudaTypedefs.h>
#else
#include <stdint.h>
// Programs look these functions up by name, which fails as with a driver that lacks them. Macros
// paste the types' names, so they come with their header and keep their spelling.
typedef hipError_t (*PFN_cuTensorMapEncodeTiled_v12000)(void *, int, uint32_t, void *, const uint64_t *, const uint64_t *,
                                                        const uint32_t *, const uint32_t *, int, int, int, int);
typedef hipError_t (*PFN_cuTensorMapEncodeIm2col_v12000)(void *, int, uint32_t, void *, const uint64_t *, const uint64_t *,
                                                         const int *, const int *, uint32_t, uint32_t, const uint32_t *,
                                                         int, int, int, int);
typedef PFN_cuTensorMapEncodeTiled_v12000 PFN_cuTensorMapEncodeTiled;
typedef PFN_cuTensorMapEncodeIm2col_v12000 PFN_cuTensorMapEncodeIm2col;
#endif
#endif
