// RUN: %translate && %hip %t.hip
#include <cublas_v2.h>
// CHECK: #define GPU(name) hip##name
// CHECK: GPU(DeviceProp_t) properties;
// CHECK: bool drop(void *p) { return GPU(Free)(p) == GPU(Success); }
#define GPU(name) cuda##name
GPU(DeviceProp) properties;
bool drop(void *p) { return GPU(Free)(p) == GPU(Success); }
// CHECK: #define SCALE(T) hipblas##T##scal
#define SCALE(T) cublas##T##scal
void scale(cublasHandle_t h, float *v) { SCALE(S)(h, 1, v, v, 1); }
// CHECK:      #define hipblasSnrm2 hipify_cublasSnrm2_v2
// CHECK-NEXT: #define NORM(T) hipblas##T##nrm2
#define NORM(T) cublas##T##nrm2
void norm(cublasHandle_t h, float *v) { NORM(S)(h, 1, v, 1, v), NORM(S)(h, 2, v, 1, v); }
// CHECK:      #define hipblasStrttp hipify_cublasStrttp
// CHECK-NEXT: #define PACK(T) hipblas##T##trttp
#define PACK(T) cublas##T##trttp
void pack(cublasHandle_t h, float *v) { PACK(S)(h, CUBLAS_FILL_MODE_UPPER, 1, v, 1, v); }
// CHECK: #define OWN(name) cuda##name
// CHECK: #define COUNTER(kind) kind##cudaFree
#define OWN(name) cuda##name
#define COUNTER(kind) kind##cudaFree
int OWN(Check), COUNTER(my);
// WARN: :[[@LINE+1]]:{{.*}}'cudaMemcpyHostTo' became 'hipMemcpyHostTo'{{.*}}[pasted-prefix]
#define TOWARDS(where) cudaMemcpyHostTo##where
#ifdef NEVER
// WARN: :[[@LINE+1]]:{{.*}}pasting gives 'cudaGraphSetConditional', which HIP lacks
auto f = GPU(GraphSetConditional);
// WARN: :[[@LINE+1]]:{{.*}}'cudaMallocHost' becomes 'hipHostMalloc'{{.*}}[call-hidden]
auto g = GPU(MallocHost)(0, 1);
#endif
