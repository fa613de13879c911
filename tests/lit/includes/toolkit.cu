// RUN: %translate && %hip %t.hip
// CHECK: #include <stdio.h>
// CHECK-NEXT: #include "hip/hip_runtime.h"
// CHECK-NEXT: #include <hip/hip_fp16.h>
// CHECK-NEXT: #include <string.h>
// CHECK-NOT: hip_runtime.h
// CHECK: /* stays */
// CHECK-NEXT: #include <hipblas/hipblas.h>
// CHECK-NOT: hipblas.h
#include <stdio.h>
#include "cuda_runtime.h"
#include <cuda.h>
#include <device_launch_parameters.h> /* stays */
#include <cublas_v2.h>
#include <cublas_api.h>
// CHECK: #if __has_include(<hipfft/hipfft.h>) && 0
// CHECK-NEXT: #include "fluid-cuda.h"
// CHECK-NEXT: #include <helper_cuda.h>
#if __has_include(<cufft.h>) && 0
#include "fluid-cuda.h"
#include <helper_cuda.h>
// WARN: :[[@LINE+1]]:{{.*}}ROCm has no counterpart of 'cupti.h'
#include <cupti.h>
#endif
// An absolute path into a toolkit is no header of the project's, whether or not it exists.
// CHECK: #include "hipsparse/hipsparse.h"
// CHECK-NEXT: #include <thrust/version.h>
// CHECK-NEXT: #include "/usr/include/stdio.h"
#include "/usr/local/cuda-10.1/targets/x86_64-linux/include/cusparse.h"
#include </usr/local/cuda/include/thrust/version.h>
#include "/usr/include/stdio.h"
// CUDA's headers bring these two along, and ROCm's do not.
void copy(__half *to, const char *from) { memcpy(to, from, strlen(from)); }
