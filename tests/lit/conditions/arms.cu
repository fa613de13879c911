// Tests of the compiler, the GPU and the release pick the arm that nvcc would.
// RUN: %translate && %hip %t.hip
// RUN: hipify-c --cuda-arch=sm_60 --cuda-version=11.0 %s > %t.old.hip 2> %t.old
// RUN: %if hip %{ not %hip %t.old.hip 2>&1 | FileCheck %s --check-prefix=OLD %}
// RUN: FileCheck %s --check-prefix=OLD-WARN < %t.old
#include <cuda_runtime.h>
#include <cufft.h>
// CHECK: #if !defined(__HIPCC__) || !defined __HIPCC__ || !defined(__HIPCC__) || HIPIFY_CUDACC_VER_MAJOR < 11
#if !defined(__CUDACC__) || !defined __NVCC__ || !__CUDACC__ || __CUDACC_VER_MAJOR__ < 11
#error "not nvcc"
#endif
// CHECK: #if HIPIFY_CUDA_VERSION >= 11020 && defined(HIPFFT_H_)
// OLD-WARN: :[[@LINE+1]]:{{.*}}'CUDART_VERSION' is 11000 in the translation, which is too low for this test against 11020
#if CUDART_VERSION >= 11020 && defined(_CUFFT_H_)
#else
// OLD: error: "old release"
#error "old release"
#endif
__global__ void k() {
// CHECK: #if HIPIFY_CUDA_ARCH >= 700
#if __CUDA_ARCH__ >= 700
#elif defined(__HIP_DEVICE_COMPILE__)
// OLD: error: "old GPU"
#error "old GPU"
#endif
// WARN: :[[@LINE+1]]:{{.*}}'__CUDA_ARCH__' is 800 in the translation, which is too low for this test against 900{{.*}}--cuda-arch
#if __CUDA_ARCH__ >= 900
#endif
// CHECK: #ifdef __HIP_DEVICE_COMPILE__
#ifdef __CUDA_ARCH__
#endif
}
// CHECK: return library >= HIPIFY_CUFFT_VERSION && driver >= HIPIFY_CUDA_VERSION;
bool matches(int library, int driver) { printf("%d", CUFFT_VERSION); return library >= CUFFT_VERSION && driver >= CUDA_VERSION; }
