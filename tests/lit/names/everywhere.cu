// Names change in macros, templates and every arm; comments and longer names stay.
// RUN: %translate && %hip %t.hip
#include <cuda.h>
#include <cuda_runtime.h>
// CHECK: #define OK(e) ((e) == hipSuccess)
#define OK(e) ((e) == cudaSuccess)
// CHECK: #define PASS(cudaFree) (cudaFree)
#define PASS(cudaFree) (cudaFree)
// CHECK: template <class T> bool get(T **p) { return OK(hipMalloc(p, 8)); /* not cudaMalloc */ }
template <class T> bool get(T **p) { return OK(cudaMalloc(p, 8)); /* not cudaMalloc */ }
// CHECK: int my_cudaFree_calls, cudaCheck;
int my_cudaFree_calls, cudaCheck;
#if 0
// CHECK: it's off: hipDeviceReset();
it's off: cudaDeviceReset();
#endif
// CHECK: auto last() -> hipError_t { return ::hipGetLastError(); }
auto last() -> cudaError_t { return ::cudaGetLastError(); }
// CHECK: auto kind = hipMemcpyKind::hipMemcpyDefault;
auto kind = cudaMemcpyKind::cudaMemcpyDefault;
// CHECK: struct hipDeviceProp_t properties;
struct cudaDeviceProp properties;
// CHECK: {{^}}float4 tagged;
struct float4 tagged;
// CHECK: hipDeviceptr_t address; hipStream_t lane;
CUdeviceptr address; CUstream lane;
// CHECK: namespace mine { using ::hipFree; }
// CHECK: void drop() { mine::hipFree(0); }
namespace mine { using ::cudaFree; }
void drop() { mine::cudaFree(0); }
// CHECK: void after_macro() { STEP hipFree(0); }
#define STEP
void after_macro() { STEP cudaFree(0); }
// hipify-c: off
// CHECK: const char *kept = "cudaMalloc";
const char *kept = "cudaMalloc";
// hipify-c: on
