// What the helpers become on gfx942, where that is the point of them.
// REQUIRES: hip
// RUN: hipify-c %s -o %t.hip
// RUN: %hip-cc --cuda-device-only -O3 -S %t.hip -o - | FileCheck %s
#include <cuda_runtime.h>
extern "C" {

// CHECK-LABEL: unfused:
// CHECK-NOT: v_fma
// CHECK: v_mul_f32
// CHECK-NEXT: v_add_f32
__global__ void unfused(float *v) { v[0] = __fadd_rn(__fmul_rn(v[1], v[2]), v[3]); }

// CHECK-LABEL: dot:
// CHECK: v_dot4{{c?}}_i32_i8
__global__ void dot(int *v) { v[0] = __dp4a(v[threadIdx.x], v[threadIdx.y], v[3]); }

// CHECK-LABEL: streaming:
// CHECK: global_load_dwordx4 {{.*}} nt
// CHECK: global_store_dwordx4 {{.*}} nt
__global__ void streaming(const float4 *in, float4 *out) {
    __stcs(out + threadIdx.x, __ldcs(in + threadIdx.x));
}

// CHECK-LABEL: coherent:
// CHECK: global_load_dword {{.*}} sc1
// CHECK: s_sleep
// CHECK: global_store_dword {{.*}} sc0 sc1
__global__ void coherent(int *flag) {
    while (!__ldcg(flag))
        __nanosleep(200);
    __stwt(flag + 1, 1);
}

// CHECK-LABEL: in_place:
// CHECK-NOT: scratch_
// CHECK: s_endpgm
struct Table { int values[64]; };
__global__ void in_place(const __grid_constant__ Table table, int *out) {
    *out = table.values[threadIdx.x];
}

// CHECK-LABEL: spaces:
// CHECK: src_shared_base
// CHECK: s_trap
__global__ void __maxnreg__(64) spaces(void **at) {
    if (__isShared(*at) || !__isLocal(at[1]))
        __trap();
}
}
