// A full-mask warp reduction needs no more gfx942 instructions than one written for HIP by hand.
// REQUIRES: hip
// RUN: hipify-c %s > %t.hip
// RUN: for level in 1 3; do %hip-cc -O$level --cuda-device-only -S %t.hip -o - || exit; done \
// RUN:   | awk -f %S/Inputs/compare-instructions.awk | FileCheck %s
// RUN: FileCheck %s --check-prefix=TEXT < %t.hip
// CHECK-COUNT-6: no more
// CHECK-NOT: more

#include <cuda_runtime.h>

// TEXT: {{^}}    for (int d = hipify_warp_size / 2; d > 0; d /= 2)
// TEXT-NEXT: v += hipify_shfl_down_sync(0xffffffff, v, d);
template <class T> __global__ void translated(T *values) {
    T v = values[threadIdx.x];
    for (int d = warpSize / 2; d > 0; d /= 2)
        v += __shfl_down_sync(0xffffffff, v, d);
    values[threadIdx.x] = v;
}

// hipify-c: off
template <class T> __global__ void by_hand(T *values) {
    T v = values[threadIdx.x];
    for (int d = 16; d > 0; d /= 2)
        v += __shfl_down(v, d, 32); // TEXT: {{^}}        v += __shfl_down(v, d, 32);
    values[threadIdx.x] = v;
}
// hipify-c: on

template __global__ void translated(int *);
template __global__ void by_hand(int *);
template __global__ void translated(float *);
template __global__ void by_hand(float *);
template __global__ void translated(double *);
template __global__ void by_hand(double *);
