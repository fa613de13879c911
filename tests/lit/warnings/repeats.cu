// One decision is asked for once, in each configuration that needs it.
// RUN: %translate
// CHECK: hipify_fmul<hipify_ru>
#include <cuda.h>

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
