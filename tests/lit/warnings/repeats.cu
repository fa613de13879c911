// One decision is asked for once, in each configuration that needs it.
// RUN: %translate
// CHECK: hipify_fmul<hipify_ru>
#include <cuda.h>
// WARN: :[[@LINE+1]]:{{.*}}[unsupported-header]
#include <cutlass/cutlass.h>
#include <cutlass/array.h>
// WARN: :[[@LINE+1]]:{{.*}}[unsupported-header]
#include <cupti.h>

void allow(const void *a, const void *b, int bytes, int more) {
    // WARN: :[[@LINE+1]]:{{.*}}[shared-size]
    cudaFuncSetAttribute(a, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
    cudaFuncSetAttribute(b, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
    // WARN: :[[@LINE+1]]:{{.*}}[shared-size]
    cudaFuncSetAttribute(b, cudaFuncAttributeMaxDynamicSharedMemorySize, more);
}

template <class T> __device__ void Unseen<T>::first(T value) {
    // WARN: :[[@LINE+1]]:{{.*}}here or on line [[@LINE+4]] {{.*}}[type-unknown]
    while (atomicCAS(lock, 0, 1));
}
template <class T> __device__ void Unseen<T>::second(T value) {
    while (atomicExch(lock, 1));
}

__device__ float rounded(float a) {
#ifdef FAST
    // WARN: :[[@LINE+1]]:{{.*}}[directed-rounding]
    a = __fmul_ru(a, a);
    a = __fadd_rd(a, a);
#endif
#ifdef FAST
    a = __fmul_rz(a, a);
#endif
    // WARN: :[[@LINE+1]]:{{.*}}[directed-rounding]
    a = __fmul_ru(a, a);
    return __fdiv_rd(a, a);
}

int kind(int size) {
    // WARN: :[[@LINE+1]]:{{.*}}[stand-in]
    CUtensorMapDataType type = CU_TENSOR_MAP_DATA_TYPE_UINT8;
    type = CU_TENSOR_MAP_DATA_TYPE_UINT16;
    // WARN: :[[@LINE+1]]:{{.*}}[stand-in]
    return type + CU_TENSOR_MAP_SWIZZLE_NONE;
}

// Each of these calls fails.
void ask(int *value) {
    // WARN: :[[@LINE+1]]:{{.*}}[stand-in]
    cuDeviceGetAttribute(value, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED, 0);
    // WARN: :[[@LINE+1]]:{{.*}}[stand-in]
    cuDeviceGetAttribute(value, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED, 1);
}
