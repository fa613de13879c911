// A status that HIP lacks can be the value of the program's own enumerator.
// RUN: %translate
// RUN: %hip --cuda-host-only %t.hip
#include <cuda_runtime.h>
// CHECK: enum Status { fine = hipSuccess, unsynchronised = cudaErrorSynchronizationError };
enum Status { fine = cudaSuccess, unsynchronised = cudaErrorSynchronizationError };
// CHECK: return (hipError_t)cudaErrorSynchronizationError;
cudaError_t fail() { return cudaErrorSynchronizationError; }
