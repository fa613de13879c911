// PTX's barriers for part of a block. AMD's GPUs have none, so warps count at a word of shared memory.
#include "wavefronts.h"

#ifndef HIPIFY_HAS_hipify_bar_state
#define HIPIFY_HAS_hipify_bar_state
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
// A word has the warps that have arrived in bits 0 to 7, their votes from bit 8, and the round from bit 20.
// shares: words_ votes_ ready_
struct hipify_bar_state {
    unsigned words_[16], votes_[16], ready_;
};
__device__ inline hipify_bar_state &hipify_bar_memory() {
    __shared__ hipify_bar_state state_;
    return state_;
}
enum { hipify_bar_ready = 0x6b1d52c7 };
#endif
#endif

#ifndef HIPIFY_HAS_hipify_start_barriers
#define HIPIFY_HAS_hipify_start_barriers
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
// A kernel that uses them begins with this.
__device__ inline void hipify_start_barriers() {
    hipify_bar_state &state_ = hipify_bar_memory();
    for (unsigned &word_ : state_.words_)
        word_ = 0;
    state_.ready_ = hipify_bar_ready;
    __syncthreads();
}
#elif defined(__CUDACC__)
__device__ inline void hipify_start_barriers() {}
#else
#define hipify_start_barriers() (void)0
#endif
#endif

#ifndef HIPIFY_HAS_hipify_bar_arrive
#define HIPIFY_HAS_hipify_bar_arrive
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
// Returns the round. A warp counts for 32 threads, however many of them run.
__device__ inline unsigned hipify_bar_arrive(unsigned which_, unsigned threads_, bool vote_ = false) {
    hipify_bar_state &state_ = hipify_bar_memory();
    if (state_.ready_ != hipify_bar_ready) {
        hipify_complain("bar.sync", "a kernel reached a numbered barrier through a call that hipify-c did not see. "
                                    "Call hipify_start_barriers() at the start of the kernel.");
        __builtin_trap();
    }
    unsigned *word_ = &state_.words_[which_ % 16], before_ = 0;
    const unsigned first_ = __builtin_ctz(hipify_activemask()), warps_ = threads_ / 32;
    const unsigned own_ = 1 + 256 * __builtin_popcount(hipify_ballot(vote_));
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    if (hipify_lane_id() == first_) {
        before_ = __hip_atomic_fetch_add(word_, own_, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_WORKGROUP);
        if ((before_ % 256 + 1) % warps_ == 0) {
            const unsigned votes_ = state_.votes_[which_ % 16] = (before_ + own_) / 256 % 4096;
            __hip_atomic_fetch_add(word_, (1u << 20) - 256 * votes_ - warps_, __ATOMIC_RELEASE,
                                   __HIP_MEMORY_SCOPE_WORKGROUP);
        }
    }
    return __shfl((before_ >> 20) + before_ % 256 / warps_, first_, 32);
}
#elif defined(__CUDACC__)
__device__ inline void hipify_bar_arrive(unsigned which_, unsigned threads_) {
    asm volatile("bar.arrive %0, %1;" : : "r"(which_), "r"(threads_) : "memory");
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_bar_sync
#define HIPIFY_HAS_hipify_bar_sync
// Returns how many threads have voted.
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
__device__ inline unsigned hipify_bar_sync(unsigned which_, unsigned threads_, bool vote_ = false) {
    const unsigned round_ = hipify_bar_arrive(which_, threads_, vote_);
    hipify_bar_state &state_ = hipify_bar_memory();
    while (__any(int(__hip_atomic_load(&state_.words_[which_ % 16], __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP) -
                     ((round_ + 1) << 20)) < 0))
        __builtin_amdgcn_s_sleep(1);
    return state_.votes_[which_ % 16];
}
#elif defined(__CUDACC__)
__device__ inline unsigned hipify_bar_sync(unsigned which_, unsigned threads_) {
    asm volatile("bar.sync %0, %1;" : : "r"(which_), "r"(threads_) : "memory");
    return 0;
}
__device__ inline unsigned hipify_bar_sync(unsigned which_, unsigned threads_, bool vote_) {
    unsigned votes_;
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %3, 0; bar.red.popc.u32 %0, %1, %2, p; }"
                 : "=r"(votes_) : "r"(which_), "r"(threads_), "r"(unsigned(vote_)) : "memory");
    return votes_;
}
#endif
#endif
