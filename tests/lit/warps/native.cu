// --warp=native keeps HIP's intrinsics, and warns at each place that assumes 32 lanes.
// RUN: hipify-c --warp=native %s > %t.hip 2> %t.log
// RUN: grep -v '//' %t.hip | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning: < %t.log
// RUN: %hip %t.hip
#include <cooperative_groups.h>
#include <cuda_runtime.h>
namespace cg = cooperative_groups;

#define FULL (0xFFFFFFFFu)
// WARN: :[[@LINE+1]]:{{.*}}'32' assumes a warp of 32 lanes
#define WARP_SIZE 32
// WARN: :[[@LINE+1]]:{{.*}}'5' assumes
constexpr int kLogWarp = 5;
constexpr unsigned kEveryLane = ~0u;
constexpr int kBitsInWord = 32;

__global__ void portable(float *v, int *flags) {
    float x = v[threadIdx.x];
    // CHECK: for (int d = warpSize / 2; d > 0; d /= 2)
    // CHECK-NEXT: x += __shfl_down_sync(hipify_wave_mask(FULL), x, d);
    for (int d = warpSize / 2; d > 0; d /= 2)
        x += __shfl_down_sync(FULL, x, d);
    // CHECK: __syncwarp();
    // CHECK-NEXT: __syncwarp(hipify_wave_mask(-1));
    __syncwarp();
    __syncwarp(-1);
    // CHECK: *flags = __any_sync(hipify_wave_mask(kEveryLane), x > 32) + __all(x < 5);
    *flags = __any_sync(kEveryLane, x > 32) + __all(x < 5);
    // CHECK: *flags |= hipify_wave_reduce_or(hipify_wave_mask(FULL), *flags);
    *flags |= __reduce_or_sync(FULL, *flags);
    auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    // CHECK: *flags += hipify_group_ballot(warp, x > 0);
    *flags += warp.ballot(x > 0);
}

__global__ void assuming(int *v) {
    // WARN: :[[@LINE+1]]:{{.*}}'0x1f' assumes
    int a = threadIdx.x & 0x1f;
    // WARN: :[[@LINE+1]]:{{.*}}'5' assumes
    int b = threadIdx.x >> 5;
    __shared__ int per_warp[32];
    per_warp[threadIdx.x >> kLogWarp] = threadIdx.x % WARP_SIZE + *v / kBitsInWord;
    // WARN: :[[@LINE+1]]:{{.*}}'16' assumes
    for (int d = 16; d > 0; d /= 2)
        a += __shfl_xor_sync(FULL, a, d);
    // WARN: :[[@LINE+1]]:{{.*}}'31' assumes
    b = __shfl_sync(FULL, a, 31);
    // WARN: :[[@LINE+1]]:{{.*}}'__ballot_sync' gives one bit for each lane
    unsigned votes = __ballot_sync(FULL, a);
    // WARN: :[[@LINE+1]]:{{.*}}the mask of '__all_sync'
    a = __all_sync(votes, b);
    // WARN: :[[@LINE+1]]:{{.*}}the mask of '__any_sync'
    a += __any_sync(0xffffffffUL, b);
    // WARN: :[[@LINE+1]]:{{.*}}'coalesced_threads' works on the whole wavefront
    cg::coalesced_group active = cg::coalesced_threads();
    // WARN: :[[@LINE+1]]:{{.*}}'match_any' gives one bit for each lane
    *v = active.match_any(a) + per_warp[0];
}

// CHECK: return device.warpSize;
int lanes(const cudaDeviceProp &device) {
    return device.warpSize;
}
