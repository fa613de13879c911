// libcu++'s copy pipelines. A copy is complete when it returns, which is one of the timings that CUDA
// allows.
#include "libcu_barriers.h"

//: helpers cuda::aligned_size_t
#ifndef HIPIFY_HAS_hipify_aligned_size_t
#define HIPIFY_HAS_hipify_aligned_size_t 1
#ifdef __cplusplus
template <size_t Alignment_> struct hipify_aligned_size_t {
    static constexpr size_t align = Alignment_;
    size_t value;
    __host__ __device__ explicit constexpr hipify_aligned_size_t(size_t size_) : value(size_) {}
    __host__ __device__ constexpr operator size_t() const { return value; }
};
#endif
#endif

//: helpers cuda::memcpy_async
#ifndef HIPIFY_HAS_hipify_copy_async
#define HIPIFY_HAS_hipify_copy_async 1
#ifdef __cplusplus
// cuda::memcpy_async, by one thread or by a group. The barrier or pipeline has nothing to wait for.
template <class To_, class From_, class Sync_>
__host__ __device__ inline void hipify_copy_async(To_ *to_, const From_ *from_, size_t size_, Sync_ &) {
    __builtin_memcpy(to_, from_, size_);
}
template <size_t Alignment_, class To_, class From_, class Sync_>
__host__ __device__ inline void hipify_copy_async(To_ *to_, const From_ *from_,
                                         hipify_aligned_size_t<Alignment_> size_, Sync_ &) {
    __builtin_memcpy(__builtin_assume_aligned(to_, Alignment_),
                     __builtin_assume_aligned(from_, Alignment_), size_);
}
template <class Group_, class Sync_>
__host__ __device__ inline void hipify_copy_async(const Group_ &group_, void *to_, const void *from_,
                                         size_t size_, Sync_ &) {
    const size_t step_ = (size_t(to_) | size_t(from_) | size_) % 4 ? 1 : 4;
    for (size_t at_ = group_.thread_rank() * step_; at_ < size_; at_ += group_.size() * step_) {
        if (step_ == 4)
            __builtin_memcpy((int *)to_ + at_ / 4, (const int *)from_ + at_ / 4, 4);
        else
            static_cast<char *>(to_)[at_] = static_cast<const char *>(from_)[at_];
    }
}
#endif
#endif

//: helpers cuda::pipeline_role
#ifndef HIPIFY_HAS_hipify_pipeline_role
#define HIPIFY_HAS_hipify_pipeline_role 1
#ifdef __cplusplus
enum class hipify_pipeline_role { producer, consumer };
#endif
#endif

//: helpers cuda::pipeline
#ifndef HIPIFY_HAS_hipify_pipeline
#define HIPIFY_HAS_hipify_pipeline 1
#ifdef __cplusplus
// shares: Stage_ produced_ consumed_
template <hipify_thread_scope Scope_> struct hipify_pipeline {
    struct Stage_ { hipify_barrier<Scope_> produced_, consumed_; };
    Stage_ *stages_;
    unsigned depth_, head_, tail_;
    __host__ __device__ void producer_acquire() {
        stages_[head_ % depth_].consumed_.wait(head_ / depth_ - 1);
    }
    __host__ __device__ void producer_commit() { stages_[head_++ % depth_].produced_.arrive(); }
    __host__ __device__ void consumer_wait() { stages_[tail_ % depth_].produced_.wait(tail_ / depth_); }
    __host__ __device__ void consumer_release() { stages_[tail_++ % depth_].consumed_.arrive(); }
};
// A thread never waits for its own copies.
template <> struct hipify_pipeline<hipify_scope_thread> {
    __host__ __device__ void producer_acquire() {}
    __host__ __device__ void producer_commit() {}
    __host__ __device__ void consumer_wait() {}
    __host__ __device__ void consumer_release() {}
    __host__ __device__ bool quit() { return true; }
};
#endif
#endif

//: helpers cuda::pipeline_consumer_wait_prior
#ifndef HIPIFY_HAS_hipify_pipeline_consumer_wait_prior
#define HIPIFY_HAS_hipify_pipeline_consumer_wait_prior 1
#ifdef __cplusplus
template <unsigned>
__host__ __device__ inline void hipify_pipeline_consumer_wait_prior(hipify_pipeline<hipify_scope_thread> &) {
}
#endif
#endif

//: helpers cuda::pipeline_shared_state
#ifndef HIPIFY_HAS_hipify_pipeline_shared_state
#define HIPIFY_HAS_hipify_pipeline_shared_state 1
#ifdef __cplusplus
// shares: stages_ producers_
template <hipify_thread_scope Scope_, unsigned char Depth_> struct hipify_pipeline_shared_state {
    typename hipify_pipeline<Scope_>::Stage_ stages_[Depth_];
    unsigned producers_;
};
#endif
#endif

//: helpers cuda::make_pipeline
#ifndef HIPIFY_HAS_hipify_make_pipeline
#define HIPIFY_HAS_hipify_make_pipeline 1
#ifdef __cplusplus
__host__ __device__ inline hipify_pipeline<hipify_scope_thread> hipify_make_pipeline() { return {}; }
// With no count of producers, every thread both produces and consumes.
template <class Group_, hipify_thread_scope Scope_, unsigned char Depth_>
__host__ __device__ inline hipify_pipeline<Scope_>
hipify_make_pipeline(const Group_ &group_, hipify_pipeline_shared_state<Scope_, Depth_> *state_,
                     size_t producers_ = 0) {
    for (unsigned at_ = group_.thread_rank(); at_ < Depth_; at_ += group_.size()) {
        init(&state_->stages_[at_].produced_, producers_ ? producers_ : group_.size());
        init(&state_->stages_[at_].consumed_, group_.size() - producers_);
    }
    group_.sync();
    return {state_->stages_, Depth_, 0, 0};
}
template <class Group_, hipify_thread_scope Scope_, unsigned char Depth_>
__host__ __device__ inline hipify_pipeline<Scope_>
hipify_make_pipeline(const Group_ &group_, hipify_pipeline_shared_state<Scope_, Depth_> *state_,
                     hipify_pipeline_role role_) {
    if (group_.thread_rank() == 0)
        state_->producers_ = 0;
    group_.sync();
    hipify_atomic_fetch_add(&state_->producers_, role_ == hipify_pipeline_role::producer, __ATOMIC_RELAXED, Scope_);
    group_.sync();
    return hipify_make_pipeline(group_, state_, size_t(state_->producers_));
}
#endif
#endif

//: helpers cuda::pipeline_producer_commit replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_producer_commit
#define HIPIFY_HAS_hipify_libcu_producer_commit 1
#ifdef __cplusplus
// It makes the barrier wait for the thread's copies, and is no arrival.
namespace hipify_cuda {
template <class Barrier_> __host__ __device__ void pipeline_producer_commit(hipify_pipeline<hipify_scope_thread> &, Barrier_ &) {}
}
#endif
#endif
