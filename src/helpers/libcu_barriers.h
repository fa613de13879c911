// libcu++'s barriers, latches and semaphores, which all spin, and the clock that they wait by.
#include "libcu_atomics.h"
#include "ptx.h"

#ifndef HIPIFY_HAS_hipify_await_phase
#define HIPIFY_HAS_hipify_await_phase
#ifdef __cplusplus
// Whether those bits of a barrier's phase have moved on.
template <class Phase_>
__host__ __device__ bool hipify_await_phase(const Phase_ *phase_, unsigned old_, unsigned bits_, hipify_thread_scope scope_) {
    if ((hipify_atomic_load(phase_, __ATOMIC_ACQUIRE, scope_) ^ old_) & bits_)
        return true;
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
    __builtin_amdgcn_s_sleep(1);
#endif
    return false;
}
#endif
#endif

//: helpers cuda::barrier
#ifndef HIPIFY_HAS_hipify_barrier
#define HIPIFY_HAS_hipify_barrier 1
#ifdef __cplusplus
struct hipify_no_completion {
    __host__ __device__ void operator()() const {}
};
template <hipify_thread_scope Scope_, class Completion_ = hipify_no_completion> class hipify_barrier {
    unsigned expected_, pending_, phase_;
    Completion_ complete_;

  public:
    typedef unsigned arrival_token;
    hipify_barrier() = default;
    __host__ __device__ hipify_barrier(ptrdiff_t count_, Completion_ last_)
        : expected_(count_), pending_(count_), phase_(0), complete_(last_) {}
    __host__ __device__ hipify_barrier(ptrdiff_t count_) { init(this, count_); }
    __host__ __device__ friend void init(hipify_barrier *self_, ptrdiff_t count_, Completion_ last_) {
        const hipify_barrier fresh_(count_, last_);
        __builtin_memcpy(static_cast<void *>(self_), &fresh_, sizeof fresh_);
    }
    __host__ __device__ friend void init(hipify_barrier *self_, ptrdiff_t count_) {
        init(self_, count_, Completion_());
    }
    __host__ __device__ static constexpr ptrdiff_t max() { return __INT_MAX__; }
    __host__ __device__ arrival_token arrive(unsigned count_ = 1) {
        const unsigned current_ = hipify_atomic_load(&phase_, __ATOMIC_RELAXED, Scope_);
        if (hipify_atomic_fetch_sub(&pending_, count_, __ATOMIC_ACQ_REL, Scope_) == count_) {
            complete_();
            hipify_atomic_store(&pending_, expected_, __ATOMIC_RELAXED, Scope_);
            hipify_atomic_store(&phase_, current_ + 1, __ATOMIC_RELEASE, Scope_);
        }
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
        __builtin_amdgcn_wave_barrier(); // the last lane must finish before its neighbours spin
#endif
        return current_;
    }
    __host__ __device__ bool try_wait(arrival_token token_) const {
        return hipify_await_phase(&phase_, token_, ~0u, Scope_);
    }
    __host__ __device__ bool try_wait_parity(bool odd_) const {
        return hipify_await_phase(&phase_, odd_, 1, Scope_);
    }
    __host__ __device__ void wait(arrival_token token_) const {
        while (!try_wait(token_)) {
        }
    }
    __host__ __device__ void wait_parity(bool odd_) const {
        while (!try_wait_parity(odd_)) {
        }
    }
    __host__ __device__ void arrive_and_wait() { wait(arrive()); }
    __host__ __device__ void arrive_and_drop() {
        hipify_atomic_fetch_sub(&expected_, 1, __ATOMIC_RELAXED, Scope_);
        arrive();
    }
};
#endif
#endif

//: helpers cuda::std::barrier replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_barrier
#define HIPIFY_HAS_hipify_libcu_barrier 1
#ifdef __cplusplus
namespace hipify_cuda { namespace std {
template <class Completion_ = hipify_no_completion> struct barrier : hipify_barrier<hipify_scope_system, Completion_> {
    barrier() = default;
    __host__ __device__ barrier(ptrdiff_t count_, Completion_ last_ = Completion_())
        : hipify_barrier<hipify_scope_system, Completion_>(count_, last_) {}
};
}}
#endif
#endif

//: helpers cuda::latch cuda::std::latch replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_latch
#define HIPIFY_HAS_hipify_libcu_latch 1
#ifdef __cplusplus
namespace hipify_cuda {
// A barrier with one phase.
template <hipify_thread_scope Scope_> class latch {
    hipify_barrier<Scope_> gate_;
    bool is_open_;

  public:
    __host__ __device__ latch(ptrdiff_t count_) : gate_(count_), is_open_(!count_) {}
    latch(const latch &) = delete;
    __host__ __device__ static constexpr ptrdiff_t max() { return hipify_barrier<Scope_>::max(); }
    __host__ __device__ void count_down(ptrdiff_t count_ = 1) {
        if (count_)
            gate_.arrive(count_);
    }
    __host__ __device__ bool try_wait() const { return is_open_ || gate_.try_wait(0); }
    __host__ __device__ void wait() const {
        while (!try_wait()) {
        }
    }
    __host__ __device__ void arrive_and_wait(ptrdiff_t count_ = 1) { count_down(count_), wait(); }
};
namespace std { typedef hipify_cuda::latch<hipify_scope_system> latch; }
}
#endif
#endif

//: helpers cuda::std::chrono replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_chrono
#define HIPIFY_HAS_hipify_libcu_chrono
#ifdef __cplusplus
#include <chrono>
namespace hipify_cuda { namespace std { namespace chrono {
// The C++ library's durations work in device code, and its clocks do not.
using ::std::chrono::duration; using ::std::chrono::duration_cast; using ::std::chrono::duration_values;
using ::std::chrono::time_point; using ::std::chrono::time_point_cast; using ::std::chrono::treat_as_floating_point;
using ::std::chrono::nanoseconds; using ::std::chrono::microseconds; using ::std::chrono::milliseconds;
using ::std::chrono::seconds; using ::std::chrono::minutes; using ::std::chrono::hours;
#if __cplusplus >= 201703L
using ::std::chrono::floor, ::std::chrono::ceil, ::std::chrono::round, ::std::chrono::abs;
#endif
typedef duration<int, ::std::ratio<86400>> days;
typedef duration<int, ::std::ratio<604800>> weeks;
typedef duration<int, ::std::ratio<2629746>> months;
typedef duration<int, ::std::ratio<31556952>> years;
struct system_clock {
    typedef nanoseconds duration;
    typedef duration::rep rep;
    typedef duration::period period;
    typedef ::std::chrono::time_point<system_clock, duration> time_point;
    static constexpr bool is_steady = false;
    __host__ __device__ static time_point now() noexcept {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
        return time_point(duration(hipify_globaltimer()));
#else
        return time_point(::std::chrono::system_clock::now().time_since_epoch());
#endif
    }
    __host__ __device__ static time_t to_time_t(time_point when_) { return duration_cast<seconds>(when_.time_since_epoch()).count(); }
    __host__ __device__ static time_point from_time_t(time_t when_) { return time_point(seconds(when_)); }
};
typedef system_clock high_resolution_clock;
template <class Duration_> using sys_time = time_point<system_clock, Duration_>;
typedef sys_time<seconds> sys_seconds;
typedef sys_time<days> sys_days;
}}}
#endif
#endif

//: helpers cuda::counting_semaphore cuda::binary_semaphore replacement=hipify_@ warning=spinning-semaphore
//: helpers cuda::std::counting_semaphore cuda::std::binary_semaphore replacement=hipify_@ warning=spinning-semaphore
#ifndef HIPIFY_HAS_hipify_libcu_semaphore
#define HIPIFY_HAS_hipify_libcu_semaphore 1
#ifdef __cplusplus
// needs: hipify_libcu_chrono
namespace hipify_cuda {
template <hipify_thread_scope Scope_, ptrdiff_t Most_ = __INT_MAX__> class counting_semaphore {
    hipify_atomic<int, Scope_> free_;

  public:
    __host__ __device__ constexpr counting_semaphore(ptrdiff_t count_ = 0) : free_(int(count_)) {}
    __host__ __device__ static constexpr ptrdiff_t max() { return Most_; }
    __host__ __device__ void release(ptrdiff_t count_ = 1) { free_.fetch_add(int(count_), ::std::memory_order_release); }
    __host__ __device__ bool try_acquire() {
        for (int seen_ = free_.load(::std::memory_order_relaxed); seen_ > 0;)
            if (free_.compare_exchange_strong(seen_, seen_ - 1, ::std::memory_order_acquire))
                return true;
        return false;
    }
    __host__ __device__ void acquire() {
        while (!try_acquire()) {
        }
    }
    template <class Time_> __host__ __device__ bool try_acquire_until(const Time_ &end_) {
        while (!try_acquire())
            if (Time_::clock::now() >= end_)
                return false;
        return true;
    }
    template <class Duration_> __host__ __device__ bool try_acquire_for(const Duration_ &time_) {
        return try_acquire_until(std::chrono::system_clock::now() + time_);
    }
};
template <hipify_thread_scope Scope_> using binary_semaphore = counting_semaphore<Scope_, 1>;
namespace std {
template <ptrdiff_t Most_ = __INT_MAX__> using counting_semaphore = hipify_cuda::counting_semaphore<hipify_scope_system, Most_>;
typedef counting_semaphore<1> binary_semaphore;
}
}
#endif
#endif
