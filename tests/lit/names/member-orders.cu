// HIP declares the members of these structs in another order.
// RUN: %translate && %hip %t.hip
// RUN: %if hip %{ g++ -std=c++11 -fsyntax-only -D__HIP_PLATFORM_AMD__ -isystem $ROCM_PATH/include -x c++ %t.hip %}
#include <cuda_runtime.h>
#define TWO 0, 1
void add(void *kernel, void **arguments, void *memory) {
    // CHECK: {{^ *}}hipKernelNodeParams launch = {.blockDim = {64, 1, 1}, .extra = nullptr, .func = kernel, .gridDim = {2, 1, 1}, .kernelParams = arguments, .sharedMemBytes = 16};
    cudaKernelNodeParams launch = {kernel, {2, 1, 1}, {64, 1, 1}, 16, arguments, nullptr};
    // CHECK: {{^ *}}auto window = hipAccessPolicyWindow{.base_ptr = memory, .hitProp = hipAccessPropertyNormal, .hitRatio = 0.5f, .num_bytes = 8,};
    auto window = cudaAccessPolicyWindow{memory, 8, 0.5f, cudaAccessPropertyNormal,};
    // CHECK: {{^ *}}hipMemsetParams named = {.dst = memory, .elementSize = 4, .value = 7};
    cudaMemsetParams named = {.dst = memory, .value = 7, .elementSize = 4};
    // CHECK: {{^ *}}hipMemsetParams none = {0};
    cudaMemsetParams none = {0};
    // WARN: :[[@LINE+1]]:{{.*}}[field-order]
    cudaMemsetParams hidden = {memory, TWO};
}
