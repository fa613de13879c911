// Private functions of CUDA's headers, which come along with code that is copied from them.
#include <hip/hip_runtime.h>

//: helpers __internal_halfraw2_to_float2 use=call
#ifndef HIPIFY_HAS_hipify_raw_half2_to_float2
#define HIPIFY_HAS_hipify_raw_half2_to_float2
#ifdef __cplusplus
#include <hip/hip_fp16.h>
__host__ __device__ inline float2 hipify_raw_half2_to_float2(__half2_raw pair_) { return __half22float2(__half2(pair_)); }
#endif
#endif

//: helpers get_grid_workspace replacement=- scope=cooperative_groups::details
#ifndef HIPIFY_HAS_hipify_grid_workspace
#define HIPIFY_HAS_hipify_grid_workspace
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
// The word on which CUDA builds a grid's barrier; each use leaves its low 31 bits at 0. One will do
// for a GPU, as ROCm runs its cooperative launches one at a time.
namespace cooperative_groups {
namespace details {
struct grid_workspace { unsigned wsSize, barrier; };
__device__ inline grid_workspace *get_grid_workspace() {
    static grid_workspace workspace_;
    return &workspace_;
}
}
}
#endif
#endif
