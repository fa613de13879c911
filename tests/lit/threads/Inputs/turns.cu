// Every kernel leaves its result in `total`. All pass on an NVIDIA GPU as they stand.
#include "mutex.cuh"
#include <cooperative_groups.h>
#include <cstdio>
#include <cub/util_ptx.cuh>
#include <cuda/atomic>
namespace cg = cooperative_groups;

__device__ volatile int total, serving;
__device__ int latch, latches[4], count;
__device__ Mutex mutexes[2];

__global__ void plain_lock() {
    while (atomicCAS(&latch, 0, 1)) __nanosleep(8);
    __threadfence();
    const int before = total;
    total = before + 1;
    __threadfence();
    atomicExch(&latch, 0);
    if (before < 0) total = -1000;
}
__global__ void lock_of_a_bucket() {
    __shared__ volatile int sums[4];
    if (threadIdx.x < 4) sums[threadIdx.x] = 0;
    __syncthreads();
    int bucket = threadIdx.x % 4, old;
    do {
        old = atomicExch(&latches[bucket], 1);
    } while (old == 1);
    sums[bucket] += 1;
    __threadfence();
    *(volatile int *)&latches[bucket] = 0;
    __syncthreads();
    if (threadIdx.x == 0) total = sums[0] + sums[1] + sums[2] + sums[3];
}
__global__ void two_locks_of_a_header() {
    mutexes[0].lock();
    mutexes[1].lock();
    total += 1;
    mutexes[1].unlock();
    mutexes[0].unlock();
}
#define TAKE(at) while (atomicOr(at, 1) & 1)
#define GIVE(at) atomicAnd(at, ~1)
__global__ void lock_in_macros() {
    TAKE(&latch);
    __threadfence();
    total += 1;
    __threadfence();
    GIVE(&latch);
}
__global__ void lock_of_libcu() {
    cuda::atomic_ref<int, cuda::thread_scope_device> flag(latch);
    while (flag.exchange(1, cuda::memory_order_acquire) == 1) {}
    total += 1;
    flag.store(0, cuda::memory_order_release);
}
__global__ void attempts() {
    bool done = false;
    while (!done) {
        if (atomicCAS(&latch, 0, 1) == 0) {
            __threadfence();
            total += 1;
            __threadfence();
            atomicExch(&latch, 0);
            done = true;
        }
    }
}
__global__ void lock_for_the_warp() {
    const int lane = threadIdx.x & 31;
    if (lane == 0) mutexes[0].lock();
    __syncwarp();
    const int seen = __shfl_sync(0xffffffff, total, 7);
    if (lane == 31) total = seen + 32;
    __syncwarp();
    if (lane == 0) mutexes[0].unlock();
}
__device__ void lock_together(int *lock) {
    bool taken = true;
    for (;;) {
        if (threadIdx.x % 32 == 1) taken = atomicOr(lock, 4) & 4;
        if (!__shfl_sync(0xffffffff, taken, 1)) break;
    }
    __threadfence();
}
__global__ void lock_that_the_warp_awaits() {
    lock_together(&latch);
    if (threadIdx.x % 32 == 5) total += 32;
    __syncwarp();
    __threadfence();
    if (threadIdx.x % 32 == 1) atomicAnd(&latch, ~4);
}
// The last thread goes first.
__global__ void chain() {
    const int place = blockDim.x - 1 - threadIdx.x;
    while (serving != place) {}
    total += total == place;
    __threadfence();
    serving = place + 1;
}
__global__ void barriers_in_arms() {
    __shared__ int box[32];
    cg::thread_block block = cg::this_thread_block();
    const int lane = threadIdx.x % 32;
    if (threadIdx.x / 32 == 1) {
        block.sync();
        box[lane] += 1;
        block.sync();
    } else {
        if (threadIdx.x < 32) box[lane] = 0;
        block.sync();
        block.sync();
        atomicAdd((int *)&total, box[31 - lane] + (threadIdx.x < 32));
    }
}
template <int Way> __global__ void leader() {
    auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    int first, second, third;
    if (warp.thread_rank() == 0 && Way == 0) first = atomicAdd((int *)&total, 32);
    if (warp.thread_rank() == 0 && Way == 1) second = atomicAdd((int *)&total, 32);
    if (warp.thread_rank() == 0 && Way == 2) third = atomicAdd((int *)&total, 32);
    if (Way == 0) count = warp.shfl(first, 0);
    if (Way == 1) count = cub::ShuffleIndex<32>(second, 0, 0xffffffff);
    if (Way == 2) count = from_leader(third);
}

static int fails(const char *name, void (*kernel)()) {
    const int threads = 96;
    int result = 0;
    cudaMemcpyToSymbol(total, &result, sizeof result);
    kernel<<<1, threads>>>();
    cudaMemcpyFromSymbol(&result, total, sizeof result);
    printf("%s: %d of %d\n", name, result, threads);
    fflush(stdout);
    return result != threads;
}
#define FAILS(kernel) fails(#kernel, kernel)

int main() {
    return FAILS(plain_lock) + FAILS(lock_of_a_bucket) + FAILS(two_locks_of_a_header) +
           FAILS(lock_in_macros) + FAILS(lock_of_libcu) + FAILS(attempts) + FAILS(lock_for_the_warp) +
           FAILS(lock_that_the_warp_awaits) +
           FAILS(chain) + FAILS(barriers_in_arms) + FAILS(leader<0>) + FAILS(leader<1>) +
           FAILS(leader<2>);
}
