// A shift that an earlier run has guarded is not guarded again in a file that still reads as CUDA.
// RUN: hipify-c %s | FileCheck %s
// CHECK: {{^}}__device__ unsigned done(int bits) { return (1u << hipify_shift(bits)) - 1; }
__device__ unsigned done(int bits) { return (1u << hipify_shift(bits)) - 1; }
// CHECK: {{^}}__device__ unsigned fresh(int bits) { return (1u << hipify_shift(bits)) - 1; }
__device__ unsigned fresh(int bits) { return (1u << bits) - 1; }
