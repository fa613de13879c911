// CUDA's lane ids, lane masks, votes, matches and reductions with their 32-lane meaning. A 64-lane
// wavefront counts as two warps, so every result is taken from the caller's half of it. HIP's own
// *_sync functions are not used: they want a mask that names exactly the active lanes of the
// wavefront, while a CUDA mask belongs to one warp and may name lanes that have exited.

//: helpers warpSize CUB_PTX_WARP_THREADS when=warp32
#ifndef HIPIFY_HAS_hipify_warp_size
#define HIPIFY_HAS_hipify_warp_size
// A warp keeps its 32 lanes: a 64-lane wavefront runs two of them.
#ifdef __cplusplus
constexpr int hipify_warp_size = 32;
#else
enum { hipify_warp_size = 32 };
#endif
#endif

#ifndef HIPIFY_HAS_hipify_warp_lanes
#define HIPIFY_HAS_hipify_warp_lanes
// The lanes of a warp, given those of the device's wavefront.
__host__ __device__ static inline int hipify_warp_lanes(int lanes_) { return lanes_ < 32 ? lanes_ : 32; }
#endif

#ifndef HIPIFY_HAS_hipify_get_warp_lanes
#define HIPIFY_HAS_hipify_get_warp_lanes
static inline hipError_t hipify_get_warp_lanes(int *lanes_, hipDeviceAttribute_t which_, int device_) {
    const hipError_t status_ = hipDeviceGetAttribute(lanes_, which_, device_);
    if (status_ == hipSuccess)
        *lanes_ = hipify_warp_lanes(*lanes_);
    return status_;
}
#endif

#ifndef HIPIFY_HAS_hipify_lane_id
#define HIPIFY_HAS_hipify_lane_id
#ifdef __HIP_PLATFORM_NVIDIA__
__device__ inline unsigned hipify_lane_id() {
    unsigned lane_;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane_));
    return lane_;
}
#elif defined(__HIP__)
__device__ inline unsigned hipify_lane_id() {
    return __lane_id() & 31;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_lanemask_eq
#define HIPIFY_HAS_hipify_lanemask_eq
#if defined(__HIP__) || defined(__CUDACC__)
__device__ inline unsigned hipify_lanemask_eq() {
    return 1u << hipify_lane_id();
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_lanemask_lt
#define HIPIFY_HAS_hipify_lanemask_lt
#if defined(__HIP__) || defined(__CUDACC__)
__device__ inline unsigned hipify_lanemask_lt() {
    return (1u << hipify_lane_id()) - 1;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_lanemask_le
#define HIPIFY_HAS_hipify_lanemask_le
#if defined(__HIP__) || defined(__CUDACC__)
__device__ inline unsigned hipify_lanemask_le() {
    return (2u << hipify_lane_id()) - 1;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_lanemask_gt
#define HIPIFY_HAS_hipify_lanemask_gt
#if defined(__HIP__) || defined(__CUDACC__)
__device__ inline unsigned hipify_lanemask_gt() {
    return ~1u << hipify_lane_id();
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_lanemask_ge
#define HIPIFY_HAS_hipify_lanemask_ge
#if defined(__HIP__) || defined(__CUDACC__)
__device__ inline unsigned hipify_lanemask_ge() {
    return ~0u << hipify_lane_id();
}
#endif
#endif

//: helpers __ballot_sync when=warp32
#ifndef HIPIFY_HAS_hipify_ballot_sync
#define HIPIFY_HAS_hipify_ballot_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_ballot_sync __ballot_sync
#elif defined(__HIP__)
__device__ inline unsigned hipify_ballot_sync(unsigned mask_, int vote_) {
    return static_cast<unsigned>(__ballot(vote_) >> (__lane_id() & 32)) & mask_;
}
#endif
#endif

//: helpers __activemask when=warp32
#ifndef HIPIFY_HAS_hipify_activemask
#define HIPIFY_HAS_hipify_activemask
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_activemask __activemask
#elif defined(__HIP__)
__device__ inline unsigned hipify_activemask() {
    return hipify_ballot_sync(~0u, 1);
}
#endif
#endif

//: helpers __any_sync when=warp32
#ifndef HIPIFY_HAS_hipify_any_sync
#define HIPIFY_HAS_hipify_any_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_any_sync __any_sync
#elif defined(__HIP__)
__device__ inline int hipify_any_sync(unsigned mask_, int vote_) {
    return hipify_ballot_sync(mask_, vote_) != 0;
}
#endif
#endif

//: helpers __all_sync when=warp32
#ifndef HIPIFY_HAS_hipify_all_sync
#define HIPIFY_HAS_hipify_all_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_all_sync __all_sync
#elif defined(__HIP__)
__device__ inline int hipify_all_sync(unsigned mask_, int vote_) {
    return hipify_ballot_sync(mask_, !vote_) == 0;
}
#endif
#endif

//: helpers __uni_sync when=warp32
#ifndef HIPIFY_HAS_hipify_uni_sync
#define HIPIFY_HAS_hipify_uni_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_uni_sync __uni_sync
#elif defined(__HIP__)
__device__ inline int hipify_uni_sync(unsigned mask_, int vote_) {
    const unsigned yes_ = hipify_ballot_sync(mask_, vote_);
    const unsigned no_ = hipify_ballot_sync(mask_, !vote_);
    return yes_ == 0 || no_ == 0;
}
#endif
#endif

//: helpers __ballot when=warp32
#ifndef HIPIFY_HAS_hipify_ballot
#define HIPIFY_HAS_hipify_ballot
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_ballot(vote_) __ballot_sync(__activemask(), vote_)
#elif defined(__HIP__)
__device__ inline unsigned hipify_ballot(int vote_) {
    return hipify_ballot_sync(~0u, vote_);
}
#endif
#endif

//: helpers __any when=warp32
#ifndef HIPIFY_HAS_hipify_any
#define HIPIFY_HAS_hipify_any
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_any(vote_) __any_sync(__activemask(), vote_)
#elif defined(__HIP__)
__device__ inline int hipify_any(int vote_) {
    return hipify_any_sync(~0u, vote_);
}
#endif
#endif

//: helpers __all when=warp32
#ifndef HIPIFY_HAS_hipify_all
#define HIPIFY_HAS_hipify_all
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_all(vote_) __all_sync(__activemask(), vote_)
#elif defined(__HIP__)
__device__ inline int hipify_all(int vote_) {
    return hipify_all_sync(~0u, vote_);
}
#endif
#endif

//: helpers __syncwarp when=warp32
#ifndef HIPIFY_HAS_hipify_syncwarp
#define HIPIFY_HAS_hipify_syncwarp
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_syncwarp __syncwarp
#elif defined(__HIP__)
// The lanes of a wavefront run in step, so only memory accesses need ordering.
__device__ inline void hipify_syncwarp(unsigned = ~0u) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
#endif
#endif

//: helpers __match_any_sync when=warp32
#ifndef HIPIFY_HAS_hipify_match_any_sync
#define HIPIFY_HAS_hipify_match_any_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_match_any_sync __match_any_sync
#elif defined(__HIP__)
// Values match by their bits, as in CUDA: a NaN matches itself, and 0.0 does not match -0.0.
template <class Value_>
__device__ inline unsigned hipify_match_any_sync(unsigned mask_, Value_ value_) {
    static_assert(sizeof(Value_) <= 8, "a warp match needs a value of at most 64 bits");
    unsigned long long bits_ = 0;
    __builtin_memcpy(&bits_, &value_, sizeof value_);
    unsigned peers_ = 0;
    for (unsigned left_ = hipify_ballot_sync(mask_, 1); left_ != 0;) {
        const bool same_ = bits_ == __shfl(bits_, __builtin_ctz(left_), 32);
        const unsigned found_ = hipify_ballot_sync(mask_, same_);
        peers_ = same_ ? found_ : peers_;
        left_ &= ~found_;
    }
    return peers_;
}
#endif
#endif

//: helpers __match_all_sync when=warp32
#ifndef HIPIFY_HAS_hipify_match_all_sync
#define HIPIFY_HAS_hipify_match_all_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_match_all_sync __match_all_sync
#elif defined(__HIP__)
template <class Value_>
__device__ inline unsigned hipify_match_all_sync(unsigned mask_, Value_ value_, int *same_) {
    const unsigned members_ = hipify_ballot_sync(mask_, 1);
    *same_ = hipify_match_any_sync(mask_, value_) == members_;
    return *same_ ? members_ : 0;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_warp_fold
#define HIPIFY_HAS_hipify_warp_fold
#ifdef __HIP__
// Combines the values of the running lanes in a mask. The order of operands must not matter.
template <class Value_, class Combine_>
__device__ inline Value_ hipify_warp_fold(unsigned mask_, Value_ value_, Combine_ combine_) {
    unsigned left_ = hipify_ballot_sync(mask_, 1);
    if (left_ == ~0u) {
        for (int step_ = 16; step_ != 0; step_ /= 2)
            value_ = combine_(value_, __shfl_xor(value_, step_, 32));
        return value_;
    }
    Value_ total_ = __shfl(value_, __builtin_ctz(left_), 32);
    while ((left_ &= left_ - 1) != 0)
        total_ = combine_(total_, __shfl(value_, __builtin_ctz(left_), 32));
    return total_;
}
#endif
#endif

//: helpers __reduce_add_sync when=warp32
#ifndef HIPIFY_HAS_hipify_reduce_add_sync
#define HIPIFY_HAS_hipify_reduce_add_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_reduce_add_sync __reduce_add_sync
#elif defined(__HIP__)
__device__ inline unsigned hipify_reduce_add_sync(unsigned mask_, unsigned value_) {
    return hipify_warp_fold(mask_, value_, [](unsigned a_, unsigned b_) { return a_ + b_; });
}
__device__ inline int hipify_reduce_add_sync(unsigned mask_, int value_) {
    return static_cast<int>(hipify_reduce_add_sync(mask_, static_cast<unsigned>(value_)));
}
#endif
#endif

//: helpers __reduce_min_sync when=warp32
#ifndef HIPIFY_HAS_hipify_reduce_min_sync
#define HIPIFY_HAS_hipify_reduce_min_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_reduce_min_sync __reduce_min_sync
#elif defined(__HIP__)
__device__ inline unsigned hipify_reduce_min_sync(unsigned mask_, unsigned value_) {
    return hipify_warp_fold(mask_, value_,
                            [](unsigned a_, unsigned b_) { return b_ < a_ ? b_ : a_; });
}
__device__ inline int hipify_reduce_min_sync(unsigned mask_, int value_) {
    return hipify_warp_fold(mask_, value_, [](int a_, int b_) { return b_ < a_ ? b_ : a_; });
}
#endif
#endif

//: helpers __reduce_max_sync when=warp32
#ifndef HIPIFY_HAS_hipify_reduce_max_sync
#define HIPIFY_HAS_hipify_reduce_max_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_reduce_max_sync __reduce_max_sync
#elif defined(__HIP__)
__device__ inline unsigned hipify_reduce_max_sync(unsigned mask_, unsigned value_) {
    return hipify_warp_fold(mask_, value_,
                            [](unsigned a_, unsigned b_) { return a_ < b_ ? b_ : a_; });
}
__device__ inline int hipify_reduce_max_sync(unsigned mask_, int value_) {
    return hipify_warp_fold(mask_, value_, [](int a_, int b_) { return a_ < b_ ? b_ : a_; });
}
#endif
#endif

//: helpers __reduce_and_sync when=warp32
#ifndef HIPIFY_HAS_hipify_reduce_and_sync
#define HIPIFY_HAS_hipify_reduce_and_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_reduce_and_sync __reduce_and_sync
#elif defined(__HIP__)
__device__ inline unsigned hipify_reduce_and_sync(unsigned mask_, unsigned value_) {
    return hipify_warp_fold(mask_, value_, [](unsigned a_, unsigned b_) { return a_ & b_; });
}
#endif
#endif

//: helpers __reduce_or_sync when=warp32
#ifndef HIPIFY_HAS_hipify_reduce_or_sync
#define HIPIFY_HAS_hipify_reduce_or_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_reduce_or_sync __reduce_or_sync
#elif defined(__HIP__)
__device__ inline unsigned hipify_reduce_or_sync(unsigned mask_, unsigned value_) {
    return hipify_warp_fold(mask_, value_, [](unsigned a_, unsigned b_) { return a_ | b_; });
}
#endif
#endif

//: helpers __reduce_xor_sync when=warp32
#ifndef HIPIFY_HAS_hipify_reduce_xor_sync
#define HIPIFY_HAS_hipify_reduce_xor_sync
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_reduce_xor_sync __reduce_xor_sync
#elif defined(__HIP__)
__device__ inline unsigned hipify_reduce_xor_sync(unsigned mask_, unsigned value_) {
    return hipify_warp_fold(mask_, value_, [](unsigned a_, unsigned b_) { return a_ ^ b_; });
}
#endif
#endif
