// Atomic operations with a memory order and a scope. They stand for CUDA's __nv_atomic_* built-ins,
// and are what PTX's atom and red and the cuda::atomic classes are made from.
#include "bits.h"
#include "language.h"
#include "memory.h"

//: helpers __NV_THREAD_SCOPE_THREAD cuda::thread_scope_thread cuda::std::thread_scope_thread replacement=hipify_scope_thread
//: helpers __NV_THREAD_SCOPE_BLOCK cuda::thread_scope_block cuda::std::thread_scope_block replacement=hipify_scope_block
//: helpers __NV_THREAD_SCOPE_CLUSTER __NV_THREAD_SCOPE_DEVICE replacement=hipify_scope_device
//: helpers cuda::thread_scope_device cuda::std::thread_scope_device replacement=hipify_scope_device
//: helpers __NV_THREAD_SCOPE_SYSTEM cuda::thread_scope_system cuda::std::thread_scope_system replacement=hipify_scope_system
//: helpers cuda::thread_scope cuda::std::thread_scope
#ifndef HIPIFY_HAS_hipify_thread_scope
#define HIPIFY_HAS_hipify_thread_scope 1
#ifdef __cplusplus
// Which threads an operation is atomic for. A cluster counts as the device.
namespace hipify_scopes {
enum hipify_thread_scope {
    hipify_scope_thread = 1, // the values of __HIP_MEMORY_SCOPE_*
    hipify_scope_block = 3,
    hipify_scope_device = 4,
    hipify_scope_system = 5,
    thread_scope_thread = hipify_scope_thread, // for a name that the type qualifies
    thread_scope_block = hipify_scope_block,
    thread_scope_device = hipify_scope_device,
    thread_scope_system = hipify_scope_system
};
// In libcu++, a wider scope is less.
#define HIPIFY_REVERSED(sign_)                                                                     \
    __host__ __device__ constexpr bool operator sign_(hipify_thread_scope a_, hipify_thread_scope b_) { return int(b_) sign_ int(a_); }
HIPIFY_REVERSED(<) HIPIFY_REVERSED(>) HIPIFY_REVERSED(<=) HIPIFY_REVERSED(>=)
#undef HIPIFY_REVERSED
}
using hipify_scopes::hipify_thread_scope;
using hipify_scopes::hipify_scope_thread;
using hipify_scopes::hipify_scope_block;
using hipify_scopes::hipify_scope_device;
using hipify_scopes::hipify_scope_system;
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_IN_ANY_MEMORY
#define HIPIFY_HAS_HIPIFY_IN_ANY_MEMORY
// Unless it is told so, clang takes an atomic's object to be in plain memory of this device.
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
#if __has_extension(clang_atomic_attributes)
#define HIPIFY_IN_ANY_MEMORY [[_Clang::__atomic__(fine_grained_memory, remote_memory)]]
#endif
#endif
#ifndef HIPIFY_IN_ANY_MEMORY
#define HIPIFY_IN_ANY_MEMORY
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_ATOMIC
#define HIPIFY_HAS_HIPIFY_ATOMIC 1
#ifdef __cplusplus
// shares: Type_
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda/atomic>
#define HIPIFY_ATOMIC(name_, at_, value_, order_, scope_)                                          \
    cuda::atomic_ref<Type_>(*(Type_ *)at_).name_(value_, cuda::memory_order(order_))
#elif defined(__HIP__)
#define HIPIFY_ATOMIC(name_, at_, value_, order_, scope_)                                          \
    __hip_atomic_##name_((Type_ *)at_, value_, order_, scope_)
#else
#define HIPIFY_ATOMIC(name_, at_, value_, order_, scope_)                                          \
    ((void)scope_, hipify_host_atomic<Type_>::hipify_##name_((Type_ *)at_, value_, order_))
// For the host's compiler, whose built-in arithmetic takes neither floats nor a minimum.
template <class Value_> struct hipify_host_atomic {
    static void hipify_store(Value_ *at_, Value_ next_, int order_) { __atomic_store(at_, &next_, order_); }
    template <class Change_> static Value_ update_(Value_ *at_, int order_, Change_ change_) {
        Value_ old_, next_;
        __atomic_load(at_, &old_, __ATOMIC_RELAXED);
        do
            next_ = Value_(change_(old_));
        while (!__atomic_compare_exchange(at_, &old_, &next_, true, order_, __ATOMIC_RELAXED));
        return old_;
    }
#define HIPIFY_UPDATE(name_, next_)                                                                \
    static Value_ name_(Value_ *at_, Value_ by_, int order_) {                                     \
        return update_(at_, order_, [=](Value_ old_) { return (void)old_, next_; });               \
    }
    HIPIFY_UPDATE(hipify_exchange, by_)
    HIPIFY_UPDATE(hipify_fetch_add, old_ + by_)
    HIPIFY_UPDATE(hipify_fetch_sub, old_ - by_)
    HIPIFY_UPDATE(hipify_fetch_and, old_ & by_)
    HIPIFY_UPDATE(hipify_fetch_or, old_ | by_)
    HIPIFY_UPDATE(hipify_fetch_xor, old_ ^ by_)
    HIPIFY_UPDATE(hipify_fetch_min, by_ < old_ ? by_ : old_)
    HIPIFY_UPDATE(hipify_fetch_max, old_ < by_ ? by_ : old_)
#undef HIPIFY_UPDATE
};
#endif
#endif
#endif

//: helpers __nv_atomic_load_n
#ifndef HIPIFY_HAS_hipify_atomic_load
#define HIPIFY_HAS_hipify_atomic_load 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_load(const volatile Type_ *at_, int order_,
                   hipify_thread_scope scope_ = hipify_scope_system) {
#ifdef __HIP_PLATFORM_NVIDIA__
    // needs: HIPIFY_ATOMIC
    return cuda::atomic_ref<Type_>(*(Type_ *)at_).load(cuda::memory_order(order_));
#elif defined(__HIP__)
    return __hip_atomic_load((const Type_ *)at_, order_, scope_);
#else
    Type_ value_;
    return (void)scope_, __atomic_load((Type_ *)at_, &value_, order_), value_;
#endif
}
#endif
#endif

//: helpers __nv_atomic_store_n
#ifndef HIPIFY_HAS_hipify_atomic_store
#define HIPIFY_HAS_hipify_atomic_store 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline void
hipify_atomic_store(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                    hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_ATOMIC(store, at_, value_, order_, scope_);
}
#endif
#endif

//: helpers __nv_atomic_exchange_n
#ifndef HIPIFY_HAS_hipify_atomic_exchange
#define HIPIFY_HAS_hipify_atomic_exchange 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_exchange(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                       hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(exchange, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_fetch_add __nv_atomic_add
#ifndef HIPIFY_HAS_hipify_atomic_fetch_add
#define HIPIFY_HAS_hipify_atomic_fetch_add 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_fetch_add(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                        hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(fetch_add, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_fetch_sub __nv_atomic_sub
#ifndef HIPIFY_HAS_hipify_atomic_fetch_sub
#define HIPIFY_HAS_hipify_atomic_fetch_sub 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_fetch_sub(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                        hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(fetch_sub, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_fetch_and __nv_atomic_and
#ifndef HIPIFY_HAS_hipify_atomic_fetch_and
#define HIPIFY_HAS_hipify_atomic_fetch_and 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_fetch_and(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                        hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(fetch_and, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_fetch_or __nv_atomic_or
#ifndef HIPIFY_HAS_hipify_atomic_fetch_or
#define HIPIFY_HAS_hipify_atomic_fetch_or 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_fetch_or(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                       hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(fetch_or, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_fetch_xor __nv_atomic_xor
#ifndef HIPIFY_HAS_hipify_atomic_fetch_xor
#define HIPIFY_HAS_hipify_atomic_fetch_xor 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_fetch_xor(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                        hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(fetch_xor, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_fetch_min __nv_atomic_min
#ifndef HIPIFY_HAS_hipify_atomic_fetch_min
#define HIPIFY_HAS_hipify_atomic_fetch_min 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_fetch_min(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                        hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(fetch_min, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_fetch_max __nv_atomic_max
#ifndef HIPIFY_HAS_hipify_atomic_fetch_max
#define HIPIFY_HAS_hipify_atomic_fetch_max 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline Type_
hipify_atomic_fetch_max(volatile Type_ *at_, hipify_same<Type_> value_, int order_,
                        hipify_thread_scope scope_ = hipify_scope_system) {
    HIPIFY_IN_ANY_MEMORY { return HIPIFY_ATOMIC(fetch_max, at_, value_, order_, scope_); }
}
#endif
#endif

//: helpers __nv_atomic_compare_exchange_n
#ifndef HIPIFY_HAS_hipify_atomic_compare_exchange
#define HIPIFY_HAS_hipify_atomic_compare_exchange 1
#ifdef __cplusplus
template <class Type_>
__host__ __device__ inline bool
hipify_atomic_compare_exchange(volatile Type_ *at_, Type_ *expected_, hipify_same<Type_> value_,
                               bool /* may fail spuriously */, int success_, int failure_,
                               hipify_thread_scope scope_ = hipify_scope_system) {
#ifdef __HIP_PLATFORM_NVIDIA__
    // needs: HIPIFY_ATOMIC
    return cuda::atomic_ref<Type_>(*(Type_ *)at_).compare_exchange_strong(
        *expected_, value_, cuda::memory_order(success_), cuda::memory_order(failure_));
#elif defined(__HIP__)
    HIPIFY_IN_ANY_MEMORY {
        return __hip_atomic_compare_exchange_strong((Type_ *)at_, expected_, value_, success_, failure_, scope_);
    }
#else
    return (void)scope_, __atomic_compare_exchange((Type_ *)at_, expected_, &value_, false, success_, failure_);
#endif
}
#endif
#endif

//: helpers __nv_atomic_thread_fence cuda::atomic_thread_fence cuda::std::atomic_thread_fence
#ifndef HIPIFY_HAS_hipify_atomic_thread_fence
#define HIPIFY_HAS_hipify_atomic_thread_fence 1
#ifdef __cplusplus
template <class Order_>
__host__ __device__ inline void
hipify_atomic_thread_fence(Order_ order_, hipify_thread_scope scope_ = hipify_scope_system) {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
    if (int(order_) == __ATOMIC_RELAXED)
        return;
    if (scope_ == hipify_scope_system)
        __threadfence_system();
    else if (scope_ == hipify_scope_device)
        __threadfence();
    else
        __threadfence_block();
#else
    (void)scope_, __atomic_thread_fence(int(order_));
#endif
}
#endif
#endif

//: helpers atomicInc_system
#ifndef HIPIFY_HAS_hipify_atomicInc_system
#define HIPIFY_HAS_hipify_atomicInc_system
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_atomicInc_system atomicInc_system
#elif defined(__HIP__)
__device__ inline unsigned hipify_atomicInc_system(unsigned *at_, unsigned limit_) {
    return __builtin_amdgcn_atomic_inc32(at_, limit_, __ATOMIC_RELAXED, "");
}
#endif
#endif

//: helpers atomicDec_system
#ifndef HIPIFY_HAS_hipify_atomicDec_system
#define HIPIFY_HAS_hipify_atomicDec_system
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_atomicDec_system atomicDec_system
#elif defined(__HIP__)
__device__ inline unsigned hipify_atomicDec_system(unsigned *at_, unsigned limit_) {
    return __builtin_amdgcn_atomic_dec32(at_, limit_, __ATOMIC_RELAXED, "");
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_atomics_on_host_memory
#define HIPIFY_HAS_hipify_atomics_on_host_memory
// Managed and pinned memory may stay on the host, and PCIe carries only addition, exchange and
// compare-and-swap. From gfx942 and gfx12 on the GPU sees to that. Before those, these are loops.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__) && !defined(__gfx942__) && \
    !defined(__gfx950__) && !defined(__gfx9_4_generic__) && !defined(__GFX12__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wgcc-compat"
#define HIPIFY_LOOP(name_, Type_, plain_, next_)                                                   \
    __device__ inline Type_ name_(Type_ *at_, Type_ by_) HIPIFY_PREFERRED {                        \
        if (hipify_isShared(at_))                                                                  \
            return plain_(at_, by_, __ATOMIC_RELAXED, HIPIFY_BLOCK);                               \
        Type_ old_ = __hip_atomic_load(at_, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);           \
        while ((Type_)(next_) != old_ &&                                                             \
               !__hip_atomic_compare_exchange_weak(at_, &old_, (Type_)(next_), __ATOMIC_RELAXED,     \
                                                   __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {  \
        }                                                                                          \
        return old_;                                                                               \
    }
#define HIPIFY_LOOPS(Type_)                                                                        \
    HIPIFY_LOOP(atomicMin, Type_, __hip_atomic_fetch_min, by_ < old_ ? by_ : old_)                 \
    HIPIFY_LOOP(atomicMax, Type_, __hip_atomic_fetch_max, old_ < by_ ? by_ : old_)                 \
    HIPIFY_LOOP(atomicAnd, Type_, __hip_atomic_fetch_and, old_ & by_)                              \
    HIPIFY_LOOP(atomicOr, Type_, __hip_atomic_fetch_or, old_ | by_)                                \
    HIPIFY_LOOP(atomicXor, Type_, __hip_atomic_fetch_xor, old_ ^ by_)
#define HIPIFY_BLOCK __HIP_MEMORY_SCOPE_WORKGROUP
HIPIFY_LOOPS(int) HIPIFY_LOOPS(unsigned) HIPIFY_LOOPS(long long) HIPIFY_LOOPS(unsigned long long)
#undef HIPIFY_BLOCK
#define HIPIFY_BLOCK "workgroup"
HIPIFY_LOOP(atomicInc, unsigned, __builtin_amdgcn_atomic_inc32, old_ >= by_ ? 0 : old_ + 1)
HIPIFY_LOOP(atomicDec, unsigned, __builtin_amdgcn_atomic_dec32, !old_ || old_ > by_ ? by_ : old_ - 1)
#pragma GCC diagnostic pop
#undef HIPIFY_BLOCK
#undef HIPIFY_LOOPS
#undef HIPIFY_LOOP
#endif
#endif
