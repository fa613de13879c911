// What the user defines wins over what HIP has, as the optimised code shows.
// RUN: %translate
// RUN: %if hip %{ %hip-cc --cuda-device-only -O1 -S -emit-llvm %t.hip -o - | FileCheck %s --check-prefix=IR %}
typedef float2 Complex;
// CHECK: __device__ Complex operator*(Complex a, Complex b) HIPIFY_PREFERRED {
__device__ Complex operator*(Complex a, Complex b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
// CHECK: __device__ float atomicMax(float *, float) HIPIFY_PREFERRED { return 7; }
__device__ float atomicMax(float *, float) { return 7; }
// CHECK: __device__ float4 max(float4 a, float4) { return a; }
__device__ float4 max(float4 a, float4) { return a; }
// These are the bits of -1.
// IR: store i32 -1082130432
// IR: store float 7.0
__global__ void k(float *out, float *other) {
    // CHECK: {{^}}    Complex i = {0, 1};
    register Complex i = {0, 1};
    *out = (i * i).x;
    __threadfence();
    *other = atomicMax(out, 1.f);
}
