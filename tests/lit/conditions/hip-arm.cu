// Code that has an arm for HIP keeps it, and what only NVIDIA's compiler sees stays as it is.
// RUN: %translate && %hip %t.hip
// CHECK: #if defined(__CUDACC__)
// CHECK-NEXT: #error "nvcc alone: cudaFree"
// CHECK-NEXT: typedef cudaStream_t Lane;
#if defined(__CUDACC__)
#error "nvcc alone: cudaFree"
typedef cudaStream_t Lane;
#elif defined(__HIPCC__)
typedef hipStream_t Lane;
#endif
// CHECK: #if defined(__CUDACC__) || defined(__HIPCC__)
// CHECK-NEXT: __device__ int both() { return hipify_warp_size; }
#if defined(__CUDACC__) || defined(__HIPCC__)
__device__ int both() { return warpSize; }
#endif
// CHECK: __device__ int vote() { return __ballot(1); }
// CHECK: __device__ int vote() { return __ballot_sync(~0u, 1); }
#ifdef __HIP_PLATFORM_AMD__
// WARN: :[[@LINE+1]]:{{.*}}'__ballot' is in an #if branch for HIP
__device__ int vote() { return __ballot(1); }
#else
__device__ int vote() { return __ballot_sync(~0u, 1); }
#endif
// A macro that the build chooses may be off, so both arms are translated.
// CHECK: #ifdef USE_ROCM
// CHECK-NEXT: hipEvent_t a;
// CHECK: hipEvent_t b;
#ifdef USE_ROCM
cudaEvent_t a;
#else
cudaEvent_t b;
#endif
// Without that macro, CUDA's version decides as it did. Where it would decide with it too, it stays.
// CHECK: #if HIPIFY_CUDA_VERSION >= 10000 || defined(USE_ROCM)
// CHECK: #elif HIPIFY_CUDA_VERSION >= 11000
// CHECK: #if CUDA_VERSION >= 11000
#if CUDA_VERSION >= 10000 || defined(USE_ROCM)
#else
#error "too old"
#endif
#ifdef USE_ROCM
#elif CUDA_VERSION >= 11000
#endif
#if CUDA_VERSION >= 11000
#elif defined(USE_ROCM)
#endif
// ROCm 6 and later do not define this one, so the other arm is built.
// CHECK: int older() { return hipFree(0); }
#ifndef __HIP_PLATFORM_HCC__
int older() { return cudaFree(0); }
#endif
