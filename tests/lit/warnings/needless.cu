// Places that need no action get no warning, and their near twins do.
// RUN: hipify-c %s 2> %t.log > %t.hip
// RUN: grep -n '// wa[r]ns ' %s | sed -E 's/:.* / /' > %t.wanted
// RUN: sed -nE 's/^[^ ]*:([0-9]+):[0-9]+: warning: .*\[(.*)\]$/\1 \2/p' %t.log | diff %t.wanted -
// RUN: FileCheck %s < %t.hip
#include <cuda.h>

// CHECK: {{^}}using Mode = CUmoduleLoadingMode;
using Mode = CUmoduleLoadingMode;
Mode mode = CU_MODULE_LAZY_LOADING; // warns stand-in
CUDA_MEMCPY3D_PEER copy; // warns stand-in

int attribute = cudaDevAttrWarpSize; // warns warp-size-query
#ifdef OWN_PORT
#define cudaDevAttrWarpSize hipDeviceAttributeWarpSize
#endif

// A search that ends by its own work is no spin loop. One that only publishes a value is.
// CHECK-LABEL: {{^}}__global__ void search
// CHECK-NEXT: {{^}}    while (true) {
__global__ void search(const volatile float *bound, float *x) {
    while (true) {
        x[threadIdx.x] = x[threadIdx.x] * 2;
        float cost = x[threadIdx.x] + 1;
        if (cost > bound[threadIdx.x])
            break;
    }
}
__global__ void follow(volatile float *bound, float *x, float step) {
    while (true) { // warns polling
        x[threadIdx.x] = step;
        if (x[threadIdx.x] < bound[threadIdx.x])
            break;
    }
    bound[threadIdx.x + 1] = step;
}
