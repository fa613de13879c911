// A helper brings functions that the file does not call. A strict build must not mind them.
// REQUIRES: hip
// RUN: %translate
// RUN: %hip-warning -Wall -Werror --cuda-host-only -fsyntax-only %t.hip
#include <cublas_v2.h>
#include <cufft.h>
// CHECK: return hipify_cufftGetVersion(
int version(cublasHandle_t handle, int *number) { return cufftGetVersion(number) + cublasGetVersion(handle, number); }
