// Two of CUDA's types or constants can be one in HIP.
// RUN: %translate && %hip %t.hip
#include <cuda.h>
#include <cuda_runtime.h>
// CHECK: template <class...> bool fine(hipError_t status);
// CHECK: template <class...> bool fine(hipError_t r) { return r == hipSuccess; }
// CHECK: {{^}}bool fine(const hipError_t r) { return r == hipSuccess; }
bool fine(CUresult status);
bool fine(CUresult r) { return r == CUDA_SUCCESS; }
bool fine(const cudaError_t r) { return r == cudaSuccess; }
struct Report {
    // WARN: :[[@LINE+1]]:{{.*}}this overload of 'Report' has the same parameter types
    Report(CUresult r) { cuInit(0); }
    Report(cudaError_t r) {}
};
template <class T> struct Good;
// CHECK: {{^}}template <> struct Good<hipError_t> { static const int value = hipSuccess; };
// CHECK: #if 0
// CHECK-NEXT: template <> struct Good<hipError_t>
template <> struct Good<cudaError_t> { static const int value = cudaSuccess; };
template <> struct Good<CUresult> { static const int value = CUDA_SUCCESS; };
#ifdef DIFFERENT
template <> int code<cudaError_t>() { return 1; }
// WARN: :[[@LINE+1]]:{{.*}}[merged-definition]
template <> int code<CUresult>() { return 2; }
#endif

int classify(int status) {
    switch (status) {
    // CHECK: case hipErrorOutOfMemory:
    // CHECK-NEXT: /* case CUDA_ERROR_OUT_OF_MEMORY: is hipErrorOutOfMemory in HIP */ return 1;
    case cudaErrorMemoryAllocation:
    case CUDA_ERROR_OUT_OF_MEMORY: return 1;
    case cudaErrorNotReady: return 2;
    // WARN: :[[@LINE+1]]:{{.*}}'CUDA_ERROR_NOT_READY' is the same value in HIP as 'cudaErrorNotReady'
    case CUDA_ERROR_NOT_READY: return 3;
    }
    return fine(cuInit(0)) && fine(cudaSetDevice(0));
}
