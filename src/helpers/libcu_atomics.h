// libcu++'s atomics, with their scopes.
#include "atomics.h"
#include "libcu.h"

#ifndef HIPIFY_HAS_hipify_atomic_operations
#define HIPIFY_HAS_hipify_atomic_operations 1
#ifdef __cplusplus
#include <atomic>
#include <type_traits>
// The operations of an atomic, on the object that Self_::at_() points to. The hardware computes with
// numbers, so a pointer, a half or a struct goes as the integer of its size.
// shares: at_
template <class Self_, class Held_, hipify_thread_scope Scope_> class hipify_atomic_operations {
    template <bool Holds_, class Yes_, class No_> using Either_ = typename std::conditional<Holds_, Yes_, No_>::type;
    typedef typename std::remove_cv<Held_>::type Type_;
    typedef std::memory_order Order_;
    typedef std::is_arithmetic<Type_> Number_;
    typedef Either_<sizeof(Type_) <= 2, Either_<sizeof(Type_) == 1, unsigned char, unsigned short>,
                    Either_<sizeof(Type_) == 4, unsigned, unsigned long long>> Bits_;
    typedef Either_<Number_::value, Type_, Bits_> Word_;
    typedef Either_<std::is_pointer<Type_>::value, ptrdiff_t, Type_> Step_;
    static_assert(sizeof(Bits_) == sizeof(Type_), "AMD GPUs have atomics of 1, 2, 4 and 8 bytes");
    static constexpr Order_ strongest_ = std::memory_order_seq_cst;
    __host__ __device__ Word_ *object_() const volatile { return (Word_ *)((const Self_ *)this)->at_(); }
    __host__ __device__ static Word_ word_(Type_ value_) { return __builtin_bit_cast(Word_, value_); }
    __host__ __device__ static Type_ typed_(Word_ value_) { return __builtin_bit_cast(Type_, value_); }
    template <class Change_> __host__ __device__ Type_ update_(Order_ order_, Change_ change_) const volatile {
        Type_ old_ = load(std::memory_order_relaxed);
        while (!compare_exchange_strong(old_, change_(old_), order_)) {
        }
        return old_;
    }
#define HIPIFY_FETCH(name_, operation_, Given_, next_)                                             \
    template <class = void> __host__ __device__ Type_ name_(std::true_type, Given_ by_, Order_ order_) const volatile { \
        return operation_(object_(), by_, int(order_), Scope_);                                    \
    }                                                                                              \
    template <class = void> __host__ __device__ Type_ name_(std::false_type, Given_ by_, Order_ order_) const volatile { \
        return update_(order_, [=](Type_ old_) { return Type_(next_); });                          \
    }                                                                                              \
    __host__ __device__ Type_ name_(Given_ by_, Order_ order_ = strongest_) const volatile {       \
        return name_(Number_(), by_, order_);                                                      \
    }

  public:
    typedef Type_ value_type;
    typedef Step_ difference_type;
    static constexpr bool is_always_lock_free = true;
    static constexpr size_t required_alignment = sizeof(Type_);
    __host__ __device__ bool is_lock_free() const volatile { return true; }
    __host__ __device__ Type_ load(Order_ order_ = strongest_) const volatile {
        return typed_(hipify_atomic_load(object_(), int(order_), Scope_));
    }
    __host__ __device__ void store(Type_ value_, Order_ order_ = strongest_) const volatile {
        hipify_atomic_store(object_(), word_(value_), int(order_), Scope_);
    }
    __host__ __device__ Type_ exchange(Type_ value_, Order_ order_ = strongest_) const volatile {
        return typed_(hipify_atomic_exchange(object_(), word_(value_), int(order_), Scope_));
    }
    HIPIFY_FETCH(fetch_min, hipify_atomic_fetch_min, Type_, by_ < old_ ? by_ : old_)
    HIPIFY_FETCH(fetch_max, hipify_atomic_fetch_max, Type_, old_ < by_ ? by_ : old_)
    __host__ __device__ Type_ fetch_add(Step_ by_, Order_ order_ = strongest_) const volatile {
        return add_(std::is_pointer<Type_>(), by_, order_);
    }
    __host__ __device__ Type_ fetch_sub(Step_ by_, Order_ order_ = strongest_) const volatile {
        return subtract_(std::is_pointer<Type_>(), by_, order_);
    }
    __host__ __device__ Type_ fetch_and(Type_ value_, Order_ order_ = strongest_) const volatile {
        return hipify_atomic_fetch_and(object_(), value_, int(order_), Scope_);
    }
    __host__ __device__ Type_ fetch_or(Type_ value_, Order_ order_ = strongest_) const volatile {
        return hipify_atomic_fetch_or(object_(), value_, int(order_), Scope_);
    }
    __host__ __device__ Type_ fetch_xor(Type_ value_, Order_ order_ = strongest_) const volatile {
        return hipify_atomic_fetch_xor(object_(), value_, int(order_), Scope_);
    }
    __host__ __device__ bool compare_exchange_strong(Type_ &old_, Type_ value_, Order_ success_,
                                                     Order_ failure_) const volatile {
        Bits_ seen_ = __builtin_bit_cast(Bits_, old_);
        if (hipify_atomic_compare_exchange((Bits_ *)object_(), &seen_, __builtin_bit_cast(Bits_, value_), false,
                                           int(success_), int(failure_), Scope_))
            return true;
        return __builtin_memcpy(static_cast<void *>(&old_), &seen_, sizeof seen_), false;
    }
    __host__ __device__ bool compare_exchange_strong(Type_ &old_, Type_ value_,
                                                     Order_ order_ = strongest_) const volatile {
        const Order_ failure_ = order_ == std::memory_order_acq_rel   ? std::memory_order_acquire
                                : order_ == std::memory_order_release ? std::memory_order_relaxed
                                                                      : order_;
        return compare_exchange_strong(old_, value_, order_, failure_);
    }
    template <class... Orders_>
    __host__ __device__ bool compare_exchange_weak(Type_ &old_, Type_ new_, Orders_... by_) const volatile {
        return compare_exchange_strong(old_, new_, by_...);
    }
    __host__ __device__ void wait(Type_ old_, Order_ order_ = strongest_) const volatile {
        while (__builtin_bit_cast(Bits_, load(order_)) == __builtin_bit_cast(Bits_, old_)) {
        }
    }
    __host__ __device__ void notify_one() const volatile {} // wait() polls
    __host__ __device__ void notify_all() const volatile {}
    __host__ __device__ operator Type_() const volatile { return load(); }
    __host__ __device__ Type_ operator=(Type_ value_) const { return store(value_), value_; }
    __host__ __device__ Type_ operator++(int) const volatile { return fetch_add(1); }
    __host__ __device__ Type_ operator++() const volatile { return *this += 1; }
    __host__ __device__ Type_ operator--(int) const volatile { return fetch_sub(1); }
    __host__ __device__ Type_ operator--() const volatile { return *this -= 1; }
    __host__ __device__ Type_ operator+=(Step_ by_) const volatile { return fetch_add(by_) + by_; }
    __host__ __device__ Type_ operator-=(Step_ by_) const volatile { return fetch_sub(by_) - by_; }
    __host__ __device__ Type_ operator&=(Type_ by_) const volatile { return fetch_and(by_) & by_; }
    __host__ __device__ Type_ operator|=(Type_ by_) const volatile { return fetch_or(by_) | by_; }
    __host__ __device__ Type_ operator^=(Type_ by_) const volatile { return fetch_xor(by_) ^ by_; }

  private:
    HIPIFY_FETCH(plus_, hipify_atomic_fetch_add, Step_, old_ + by_)
    HIPIFY_FETCH(minus_, hipify_atomic_fetch_sub, Step_, old_ - by_)
#undef HIPIFY_FETCH
    __host__ __device__ Type_ add_(std::false_type, Step_ by_, Order_ order_) const volatile { return plus_(by_, order_); }
    __host__ __device__ Type_ subtract_(std::false_type, Step_ by_, Order_ order_) const volatile { return minus_(by_, order_); }
    __host__ __device__ Type_ add_(std::true_type, Step_ by_, Order_ order_) const volatile {
        return typed_(hipify_atomic_fetch_add(object_(), by_ * sizeof *Type_(), int(order_), Scope_));
    }
    __host__ __device__ Type_ subtract_(std::true_type, Step_ by_, Order_ order_) const volatile { return fetch_add(-by_, order_); }
};
#endif
#endif

//: helpers cuda::atomic_ref cuda::std::atomic_ref
#ifndef HIPIFY_HAS_hipify_atomic_ref
#define HIPIFY_HAS_hipify_atomic_ref 1
#ifdef __cplusplus
template <class Type_, hipify_thread_scope Scope_ = hipify_scope_system>
struct hipify_atomic_ref
    : hipify_atomic_operations<hipify_atomic_ref<Type_, Scope_>, Type_, Scope_> {
    using hipify_atomic_operations<hipify_atomic_ref, Type_, Scope_>::operator=;
    __host__ __device__ explicit hipify_atomic_ref(Type_ &object_) : pointer_(&object_) {}
    __host__ __device__ Type_ *at_() const { return pointer_; }
    Type_ *const pointer_;
};
#endif
#endif

//: helpers cuda::atomic cuda::std::atomic
#ifndef HIPIFY_HAS_hipify_atomic
#define HIPIFY_HAS_hipify_atomic 1
#ifdef __cplusplus
template <class Type_, hipify_thread_scope Scope_ = hipify_scope_system>
struct hipify_atomic : hipify_atomic_operations<hipify_atomic<Type_, Scope_>, Type_, Scope_> {
    __host__ __device__ Type_ operator=(Type_ next_) { return this->store(next_), next_; }
    __host__ __device__ Type_ operator=(Type_ next_) volatile { return this->store(next_), next_; }
    hipify_atomic() = default;
    hipify_atomic(const hipify_atomic &) = delete;
    hipify_atomic &operator=(const hipify_atomic &) = delete;
    __host__ __device__ constexpr hipify_atomic(Type_ first_) : value_(first_) {}
    __host__ __device__ Type_ *at_() const { return &value_; }
    alignas(sizeof(Type_)) mutable Type_ value_;
};
#endif
#endif

//: helpers cuda::std::atomic_bool cuda::std::atomic_char cuda::std::atomic_schar replacement=hipify_@
//: helpers cuda::std::atomic_uchar cuda::std::atomic_short cuda::std::atomic_ushort replacement=hipify_@
//: helpers cuda::std::atomic_int cuda::std::atomic_uint cuda::std::atomic_long replacement=hipify_@
//: helpers cuda::std::atomic_ulong cuda::std::atomic_llong cuda::std::atomic_ullong replacement=hipify_@
//: helpers cuda::std::atomic_int8_t cuda::std::atomic_uint8_t cuda::std::atomic_int16_t replacement=hipify_@
//: helpers cuda::std::atomic_uint16_t cuda::std::atomic_int32_t cuda::std::atomic_uint32_t replacement=hipify_@
//: helpers cuda::std::atomic_int64_t cuda::std::atomic_uint64_t cuda::std::atomic_intptr_t replacement=hipify_@
//: helpers cuda::std::atomic_uintptr_t cuda::std::atomic_size_t cuda::std::atomic_ptrdiff_t replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_atomic_types
#define HIPIFY_HAS_hipify_libcu_atomic_types 1
#ifdef __cplusplus
#include <stdint.h>
namespace hipify_cuda { namespace std {
typedef hipify_atomic<bool> atomic_bool;
typedef hipify_atomic<char> atomic_char;
typedef hipify_atomic<signed char> atomic_schar;
typedef hipify_atomic<unsigned char> atomic_uchar;
typedef hipify_atomic<short> atomic_short;
typedef hipify_atomic<unsigned short> atomic_ushort;
typedef hipify_atomic<int> atomic_int;
typedef hipify_atomic<unsigned> atomic_uint;
typedef hipify_atomic<long> atomic_long;
typedef hipify_atomic<unsigned long> atomic_ulong;
typedef hipify_atomic<long long> atomic_llong;
typedef hipify_atomic<unsigned long long> atomic_ullong;
typedef hipify_atomic<int8_t> atomic_int8_t;
typedef hipify_atomic<uint8_t> atomic_uint8_t;
typedef hipify_atomic<int16_t> atomic_int16_t;
typedef hipify_atomic<uint16_t> atomic_uint16_t;
typedef hipify_atomic<int32_t> atomic_int32_t;
typedef hipify_atomic<uint32_t> atomic_uint32_t;
typedef hipify_atomic<int64_t> atomic_int64_t;
typedef hipify_atomic<uint64_t> atomic_uint64_t;
typedef hipify_atomic<intptr_t> atomic_intptr_t;
typedef hipify_atomic<uintptr_t> atomic_uintptr_t;
typedef hipify_atomic<size_t> atomic_size_t;
typedef hipify_atomic<ptrdiff_t> atomic_ptrdiff_t;
}}
#endif
#endif

//: helpers cuda::std::atomic_flag cuda::std::atomic_load cuda::std::atomic_load_explicit replacement=hipify_@
//: helpers cuda::std::atomic_store cuda::std::atomic_store_explicit replacement=hipify_@
//: helpers cuda::std::atomic_exchange cuda::std::atomic_exchange_explicit replacement=hipify_@
//: helpers cuda::std::atomic_compare_exchange_weak replacement=hipify_@
//: helpers cuda::std::atomic_compare_exchange_weak_explicit replacement=hipify_@
//: helpers cuda::std::atomic_compare_exchange_strong replacement=hipify_@
//: helpers cuda::std::atomic_compare_exchange_strong_explicit cuda::std::atomic_fetch_add replacement=hipify_@
//: helpers cuda::std::atomic_fetch_add_explicit cuda::std::atomic_fetch_sub replacement=hipify_@
//: helpers cuda::std::atomic_fetch_sub_explicit cuda::std::atomic_fetch_and replacement=hipify_@
//: helpers cuda::std::atomic_fetch_and_explicit cuda::std::atomic_fetch_or replacement=hipify_@
//: helpers cuda::std::atomic_fetch_or_explicit cuda::std::atomic_fetch_xor replacement=hipify_@
//: helpers cuda::std::atomic_fetch_xor_explicit cuda::std::atomic_wait replacement=hipify_@
//: helpers cuda::std::atomic_wait_explicit cuda::std::atomic_flag_test replacement=hipify_@
//: helpers cuda::std::atomic_flag_test_explicit cuda::std::atomic_flag_test_and_set replacement=hipify_@
//: helpers cuda::std::atomic_flag_test_and_set_explicit cuda::std::atomic_flag_clear replacement=hipify_@
//: helpers cuda::std::atomic_flag_clear_explicit cuda::std::atomic_flag_wait replacement=hipify_@
//: helpers cuda::std::atomic_flag_wait_explicit cuda::std::atomic_init replacement=hipify_@
//: helpers cuda::std::atomic_is_lock_free cuda::std::atomic_notify_one replacement=hipify_@
//: helpers cuda::std::atomic_notify_all cuda::std::atomic_flag_notify_one replacement=hipify_@
//: helpers cuda::std::atomic_flag_notify_all cuda::std::atomic_signal_fence replacement=hipify_@
//: helpers cuda::atomic_signal_fence replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_atomic_functions
#define HIPIFY_HAS_hipify_libcu_atomic_functions 1
#ifdef __cplusplus
namespace hipify_cuda {
__host__ __device__ inline void atomic_signal_fence(::std::memory_order) { asm volatile("" ::: "memory"); }
namespace std {
using hipify_cuda::atomic_signal_fence;
class atomic_flag {
    typedef ::std::memory_order Order_;
    static constexpr Order_ strongest_ = ::std::memory_order_seq_cst;
    hipify_atomic<unsigned> set_;

  public:
    atomic_flag() = default;
    __host__ __device__ constexpr atomic_flag(bool first_) : set_(first_) {}
    __host__ __device__ bool test(Order_ order_ = strongest_) const volatile { return set_.load(order_); }
    __host__ __device__ bool test_and_set(Order_ order_ = strongest_) volatile { return set_.exchange(1, order_); }
    __host__ __device__ void clear(Order_ order_ = strongest_) volatile { set_.store(0, order_); }
    __host__ __device__ void wait(bool old_, Order_ order_ = strongest_) const volatile { set_.wait(old_, order_); }
    __host__ __device__ void notify_one() volatile {}
    __host__ __device__ void notify_all() volatile {}
};
// The functions of C's style, which take the atomic and the expected value by their addresses.
#define HIPIFY_CALL(name_, member_)                                                                \
    template <class Atomic_, class... Given_>                                                      \
    __host__ __device__ auto name_(Atomic_ *of_, Given_... given_) -> decltype(of_->member_(given_...)) { \
        return of_->member_(given_...);                                                            \
    }
#define HIPIFY_COMPARES(name_)                                                                     \
    template <class Atomic_, class Type_, class... Given_>                                         \
    __host__ __device__ bool name_(Atomic_ *of_, Type_ *old_, Given_... given_) {                  \
        return of_->compare_exchange_strong(*old_, given_...);                                     \
    }
HIPIFY_CALL(atomic_load, load) HIPIFY_CALL(atomic_load_explicit, load)
HIPIFY_CALL(atomic_store, store) HIPIFY_CALL(atomic_store_explicit, store)
HIPIFY_CALL(atomic_exchange, exchange) HIPIFY_CALL(atomic_exchange_explicit, exchange)
HIPIFY_CALL(atomic_fetch_add, fetch_add) HIPIFY_CALL(atomic_fetch_add_explicit, fetch_add)
HIPIFY_CALL(atomic_fetch_sub, fetch_sub) HIPIFY_CALL(atomic_fetch_sub_explicit, fetch_sub)
HIPIFY_CALL(atomic_fetch_and, fetch_and) HIPIFY_CALL(atomic_fetch_and_explicit, fetch_and)
HIPIFY_CALL(atomic_fetch_or, fetch_or) HIPIFY_CALL(atomic_fetch_or_explicit, fetch_or)
HIPIFY_CALL(atomic_fetch_xor, fetch_xor) HIPIFY_CALL(atomic_fetch_xor_explicit, fetch_xor)
HIPIFY_CALL(atomic_wait, wait) HIPIFY_CALL(atomic_wait_explicit, wait)
HIPIFY_CALL(atomic_flag_test, test) HIPIFY_CALL(atomic_flag_test_explicit, test)
HIPIFY_CALL(atomic_flag_test_and_set, test_and_set) HIPIFY_CALL(atomic_flag_test_and_set_explicit, test_and_set)
HIPIFY_CALL(atomic_flag_clear, clear) HIPIFY_CALL(atomic_flag_clear_explicit, clear)
HIPIFY_CALL(atomic_flag_wait, wait) HIPIFY_CALL(atomic_flag_wait_explicit, wait)
HIPIFY_CALL(atomic_init, store)
HIPIFY_CALL(atomic_is_lock_free, is_lock_free) HIPIFY_CALL(atomic_notify_one, notify_one)
HIPIFY_CALL(atomic_notify_all, notify_all) HIPIFY_CALL(atomic_flag_notify_one, notify_one)
HIPIFY_CALL(atomic_flag_notify_all, notify_all) HIPIFY_COMPARES(atomic_compare_exchange_weak)
HIPIFY_COMPARES(atomic_compare_exchange_weak_explicit) HIPIFY_COMPARES(atomic_compare_exchange_strong)
HIPIFY_COMPARES(atomic_compare_exchange_strong_explicit)
#undef HIPIFY_COMPARES
#undef HIPIFY_CALL
}
}
#endif
#endif
