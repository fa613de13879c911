// The 20 helpers for device code that the corpora use most, each in a kernel beside the same thing
// in hand-written HIP for 32 lanes. docs/device.md gives the cost of those that need over 1.2 times
// as many gfx942 instructions.
// REQUIRES: hip
// RUN: hipify-c --quiet-warnings %s > %t.hip
// RUN: %hip-cc -O3 --cuda-device-only -S %t.hip -o - | awk -f %S/Inputs/compare-instructions.awk > %t.counts
// RUN: grep -oP '^PAIR\(\K\w+' %s | paste - %t.counts | tee %t.table | count 20
// RUN: awk '$2 > 1.2 * $3 { print $1 }' %t.table | FileCheck %s --implicit-check-not='{{[a-z]}}'
// CHECK: rounding
#include <cuda/atomic>
#include <cuda_runtime.h>

#define KERNEL(name, ...)                                                                          \
    __global__ void name(int *values, float *reals) {                                              \
        const int v = values[threadIdx.x], w = values[threadIdx.x + 64];                           \
        const float x = reals[threadIdx.x];                                                        \
        values[threadIdx.x] = (__VA_ARGS__);                                                       \
    }
#define PAIR(name, ...) KERNEL(translated_##name, __VA_ARGS__) KERNEL(by_hand_##name, HAND_##name)

// hipify-c: off
#define HALF(vote) unsigned(__ballot(vote) >> (__lane_id() & 32))
#define HAND_shfl_sync __shfl(v, w, 32)
#define HAND_shfl_down_sync __shfl_down(v, 4, 32)
#define HAND_shfl_up_sync __shfl_up(v, 4, 32)
#define HAND_shfl_xor_sync __shfl_xor(v, 4, 32)
#define HAND_shfl __shfl(v, 0, 32)
#define HAND_shfl_down __shfl_down(v, 1, 32)
#define HAND_shfl_xor __shfl_xor(v, 1, 32)
#define HAND_warp_size v / 32
#define HAND_ballot_sync HALF(v)
#define HAND_ballot HALF(v)
#define HAND_any_sync HALF(v) != 0
#define HAND_all_sync HALF(!v) == 0
#define HAND_activemask HALF(1)
#define HAND_syncwarp __syncwarp(), v
#define HAND_saturatef __float_as_int(__saturatef(x))
#define HAND_umul24 __umul24(v, w)
#define HAND_popc __popc(v)
#define HAND_dp4a __builtin_amdgcn_sdot4(v, w, 1, false)
#define HAND_atomic_load __hip_atomic_load(values + v, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT)
#define HAND_rounding __float_as_int(x * 3.0f)
// hipify-c: on

PAIR(shfl_sync, __shfl_sync(0xffffffff, v, w))
PAIR(shfl_down_sync, __shfl_down_sync(0xffffffff, v, 4))
PAIR(shfl_up_sync, __shfl_up_sync(0xffffffff, v, 4))
PAIR(shfl_xor_sync, __shfl_xor_sync(0xffffffff, v, 4))
PAIR(shfl, __shfl(v, 0))
PAIR(shfl_down, __shfl_down(v, 1))
PAIR(shfl_xor, __shfl_xor(v, 1))
PAIR(warp_size, v / warpSize)
PAIR(ballot_sync, __ballot_sync(0xffffffff, v))
PAIR(ballot, __ballot(v))
PAIR(any_sync, __any_sync(0xffffffff, v))
PAIR(all_sync, __all_sync(0xffffffff, v))
PAIR(activemask, __activemask())
PAIR(syncwarp, __syncwarp(), v)
PAIR(saturatef, __float_as_int(__saturatef(x)))
PAIR(umul24, __umul24(v, w))
PAIR(popc, __popc(v) - 1 + 1)
PAIR(dp4a, __dp4a(v, w, 1))
PAIR(atomic_load, cuda::atomic_ref<int, cuda::thread_scope_device>(values[v]).load(cuda::memory_order_acquire))
PAIR(rounding, __float_as_int(__fmul_rz(x, 3.0f)))
