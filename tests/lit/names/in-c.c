// A .c file is parsed as C, and needs no more than the API's header.
// RUN: %translate
// RUN: clang-22 -xc -D__HIP_PLATFORM_AMD__ -isystem %rocm/include -fsyntax-only -w %t.hip
// CHECK-NOT: hip_runtime.h
// CHECK: #include <hip/hip_runtime_api.h>
#include <cuda_runtime_api.h>
struct class { int cudaFree; };
// CHECK: int new(struct class *this) { register int n = this->cudaFree; return hipFree(this) + n; }
int new(struct class *this) { register int n = this->cudaFree; return cudaFree(this) + n; }
