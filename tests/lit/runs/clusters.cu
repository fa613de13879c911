// RUN: %translate -Wno-launch-cluster -Wno-stand-in -Wno-unsupported -Wno-newer-arm -Wno-dynamic-symbol
// RUN: %hip-program %t.hip -o %t
// RUN: %launch %t
// Host code for Hopper builds for every GPU, and gets errors where the GPU cannot do what it asks.
#include "Inputs/expect.h"
#include <cuda.h>
#include <cudaTypedefs.h>

#define POINTER_TO(function) PFN_##function##_v12000

__global__ void count(int *blocks) { atomicAdd(blocks, 1); }

int main() {
    cudaDeviceProp device;
    EXPECT(cudaGetDeviceProperties(&device, 0) == cudaSuccess);
    const bool has_clusters = device.major >= 9;
    int *blocks, seen = 0, size = 0, active = 0, each = 0;
    EXPECT(cudaMalloc(&blocks, sizeof *blocks) == cudaSuccess);
    EXPECT(cudaMemset(blocks, 0, sizeof *blocks) == cudaSuccess);

    cudaLaunchAttribute attributes[1] = {};
    cudaLaunchAttributeValue *value = &attributes[0].val;
    cudaLaunchConfig_t config = {4, 1, 0, 0, attributes, 1};
    attributes[0].id = cudaLaunchAttributeClusterDimension;
    // CHECK: HIPIFY_CLUSTER_OF(attributes[0].val) = {1, 1, 1};
    attributes[0].val.clusterDim = {1, 1, 1};
    EXPECT(cudaLaunchKernelEx(&config, count, blocks) == cudaSuccess);
    EXPECT(cudaOccupancyMaxPotentialClusterSize(&size, count, &config) == cudaSuccess);
    EXPECT(has_clusters ? size >= 1 : size == 1);
    EXPECT(cudaOccupancyMaxActiveClusters(&active, count, &config) == cudaSuccess);
    EXPECT(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&each, count, 1, 0) == cudaSuccess);
    EXPECT(active >= device.multiProcessorCount && active <= each * device.multiProcessorCount);

    // CHECK: HIPIFY_CLUSTER_OF(*value).x = 2;
    value->clusterDim.x = 2;
    EXPECT((cudaOccupancyMaxActiveClusters(&active, (const void *)count, &config) == cudaSuccess) == has_clusters);
    EXPECT((cudaLaunchKernelEx(&config, count, blocks) == cudaSuccess) == has_clusters);
    (void)cudaGetLastError();
    EXPECT(cudaMemcpy(&seen, blocks, sizeof seen, cudaMemcpyDeviceToHost) == cudaSuccess);
    EXPECT(seen == (has_clusters ? 8 : 4));

    POINTER_TO(cuTensorMapEncodeTiled) encode = nullptr;
    cudaDriverEntryPointQueryResult found = cudaDriverEntryPointSymbolNotFound;
#if CUDART_VERSION >= 13000
    (void)cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", (void **)&encode, 12000, cudaEnableDefault, &found);
#else
    (void)cudaGetDriverEntryPoint("cuTensorMapEncodeTiled", (void **)&encode, cudaEnableDefault, &found);
#endif
    EXPECT((found == cudaDriverEntryPointSuccess) == has_clusters);
    if (found == cudaDriverEntryPointSuccess) {
        CUtensorMap map;
        const cuuint64_t sizes[] = {4};
        const cuuint32_t box[] = {4}, steps[] = {1};
        EXPECT(encode(&map, CU_TENSOR_MAP_DATA_TYPE_INT32, 1, blocks, sizes, sizes, box, steps,
                      CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_NONE,
                      CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS);
    }
    return verdict();
}
