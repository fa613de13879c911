// Ways to form cooperative groups that HIP lacks, or where HIP would take a whole wavefront for a
// warp.

#include "warp_shuffle.h"

#ifndef HIPIFY_HAS_hipify_lane_group
#define HIPIFY_HAS_hipify_lane_group
#ifdef __HIP__
#include <hip/hip_cooperative_groups.h>

// Makes a coalesced group of given wavefront lanes, and tells the lanes of a group.
struct hipify_lane_group : cooperative_groups::coalesced_group {
    __device__ explicit hipify_lane_group(unsigned long long lanes_, unsigned rank_ = 0,
                                          unsigned count_ = 1)
        : coalesced_group(lanes_) {
        coalesced_info.tiled_info.meta_group_rank = rank_;
        coalesced_info.tiled_info.meta_group_size = count_;
    }
    __device__ static unsigned long long lanes_of(const coalesced_group &group_) {
        return (group_.*&hipify_lane_group::coalesced_info).member_mask;
    }
    template <unsigned Size_, class Parent_>
    __device__ static unsigned long long
    lanes_of(const cooperative_groups::thread_block_tile<Size_, Parent_> &) {
        return ~0ull >> (64 - Size_) << (__lane_id() & ~(Size_ - 1));
    }
};
#endif
#endif

//: helpers coalesced_threads scope=cooperative_groups when=warp32
#ifndef HIPIFY_HAS_hipify_coalesced_threads
#define HIPIFY_HAS_hipify_coalesced_threads
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_coalesced_threads coalesced_threads
#elif defined(__HIP__)
#include <hip/hip_cooperative_groups.h>
namespace cooperative_groups {
// The active threads of the caller's 32-lane warp.
__device__ inline coalesced_group hipify_coalesced_threads() {
    return hipify_lane_group(__ballot(1) & 0xffffffffull << (__lane_id() & 32));
}
} // namespace cooperative_groups
#endif
#endif

//: helpers binary_partition scope=cooperative_groups
#ifndef HIPIFY_HAS_hipify_binary_partition
#define HIPIFY_HAS_hipify_binary_partition
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_binary_partition binary_partition
#elif defined(__HIP__)
#include <hip/hip_cooperative_groups.h>
namespace cooperative_groups {
template <class Group_>
__device__ inline coalesced_group hipify_binary_partition(const Group_ &group_, bool side_) {
    const unsigned long long lanes_ = hipify_lane_group::lanes_of(group_) & __ballot(1);
    const unsigned long long yes_ = __ballot(side_), peers_ = lanes_ & (side_ ? yes_ : ~yes_);
    return peers_ == lanes_ ? hipify_lane_group(peers_) : hipify_lane_group(peers_, side_, 2);
}
} // namespace cooperative_groups
#endif
#endif

//: helpers labeled_partition replacement=- scope=cooperative_groups
#ifndef HIPIFY_HAS_hipify_cg_labeled_partition
#define HIPIFY_HAS_hipify_cg_labeled_partition
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cooperative_groups.h>
#elif defined(__HIP__)
#include <hip/hip_cooperative_groups.h>
namespace cooperative_groups {
// Subgroups are numbered in the order of their first threads.
template <class Group_, class Label_>
__device__ inline coalesced_group labeled_partition(const Group_ &group_, Label_ label_) {
    const unsigned long long lanes_ = hipify_lane_group::lanes_of(group_) & __ballot(1);
    const unsigned long long mine_ = (unsigned long long)label_;
    unsigned long long peers_ = 0;
    unsigned rank_ = 0, count_ = 0;
    for (unsigned long long left_ = lanes_; left_ != 0; ++count_) {
        const bool same_ = mine_ == __shfl(mine_, __builtin_ctzll(left_));
        const unsigned long long found_ = __ballot(same_) & lanes_;
        peers_ = same_ ? found_ : peers_;
        rank_ = same_ ? count_ : rank_;
        left_ &= ~found_;
    }
    return hipify_lane_group(peers_, rank_, count_);
}
template <class Group_>
__device__ inline coalesced_group labeled_partition(const Group_ &group_, bool label_) {
    return hipify_binary_partition(group_, label_);
}
} // namespace cooperative_groups
#endif
#endif

#ifndef HIPIFY_HAS_hipify_wide_tile
#define HIPIFY_HAS_hipify_wide_tile
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cooperative_groups.h>
#define hipify_wide_tile thread_block_tile
#elif defined(__HIP__)
#include <hip/hip_cooperative_groups.h>
namespace cooperative_groups {
// A tile of several warps. AMD GPUs have no barrier for part of a block, so its warps meet at a
// counter in shared memory, which only grows. Forming the tiles synchronises the block.
template <unsigned Size_, class = void> class hipify_wide_tile {
    struct shared_ {
        unsigned arrived_[1024 / Size_];
        int words_[1024];
    };
    __device__ static shared_ &memory_() {
        __shared__ shared_ state_;
        return state_;
    }
    __device__ static unsigned block_rank_() {
        return thread_block::thread_rank();
    }

  public:
    __device__ explicit hipify_wide_tile(const thread_block &) {
        __syncthreads();
        if (thread_rank() == 0)
            memory_().arrived_[meta_group_rank()] = 0;
        __syncthreads();
    }
    __device__ operator thread_block() const { return this_thread_block(); }
    __device__ static constexpr unsigned size() {
        return Size_;
    }
    __device__ static constexpr unsigned num_threads() {
        return Size_;
    }
    __device__ static unsigned thread_rank() {
        return block_rank_() % Size_;
    }
    __device__ static unsigned meta_group_rank() {
        return block_rank_() / Size_;
    }
    __device__ static unsigned meta_group_size() {
        return thread_block::size() / Size_;
    }
    __device__ static void sync() {
        unsigned *count_ = &memory_().arrived_[meta_group_rank()];
        const unsigned round_ =
            __hip_atomic_fetch_add(count_, 1u, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_WORKGROUP) /
            Size_;
        while (__any(__hip_atomic_load(count_, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP) /
                         Size_ ==
                     round_))
            __builtin_amdgcn_s_sleep(1);
    }
    template <class Value_>
    __device__ static Value_ shfl(__attribute__((__maybe_undef__)) Value_ value_, unsigned rank_) {
        return hipify_shuffle_words(value_, [=](int word_) {
            memory_().words_[block_rank_()] = word_;
            sync();
            word_ = memory_().words_[meta_group_rank() * Size_ + rank_ % Size_];
            sync();
            return word_;
        });
    }
    __device__ static int any(int vote_) {
        for (unsigned step_ = 1; step_ < Size_; step_ *= 2)
            vote_ |= shfl(vote_, thread_rank() ^ step_);
        return vote_ != 0;
    }
    __device__ static int all(int vote_) {
        return !any(!vote_);
    }
};
template <unsigned Size_, class = char[Size_ > 32 ? 1 : -1]>
__device__ inline hipify_wide_tile<Size_> tiled_partition(const thread_block &block_) {
    return hipify_wide_tile<Size_>(block_);
}
template <unsigned Size_, unsigned Wide_>
__device__ inline thread_block_tile<Size_, hipify_wide_tile<Wide_>>
tiled_partition(const hipify_wide_tile<Wide_> &parent_) {
    using Tile_ = thread_block_tile<Size_, hipify_wide_tile<Wide_>>;
    struct Maker_ : Tile_ {
        __device__ Maker_(const hipify_wide_tile<Wide_> &wide_) : Tile_(wide_) {}
    };
    static_assert(Size_ <= 32, "a tile of over 32 threads must be made from the block, not from another tile");
    return static_cast<Tile_>(Maker_(parent_));
}
} // namespace cooperative_groups
#endif
#endif

//: helpers block_tile_memory replacement=- scope=cooperative_groups warning=group-wide-tile
#ifndef HIPIFY_HAS_hipify_cg_block_tile_memory
#define HIPIFY_HAS_hipify_cg_block_tile_memory
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cooperative_groups.h>
#elif defined(__HIP__)
#include <hip/hip_cooperative_groups.h>
namespace cooperative_groups {
// needs: hipify_wide_tile, which has shared memory of its own
template <unsigned = 1024> struct block_tile_memory {};
template <unsigned Most_>
__device__ inline thread_block this_thread_block(block_tile_memory<Most_> &) {
    return this_thread_block();
}
} // namespace cooperative_groups
#endif
#endif
