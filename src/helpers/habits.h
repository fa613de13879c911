// What NVIDIA's compiler and GPUs make of code that has no defined result in C++.
#include "conversions.h"
#include "language.h"

#ifndef HIPIFY_HAS_hipify_shift
#define HIPIFY_HAS_hipify_shift
#ifdef __cplusplus
#include <type_traits>
#include <utility>
// A count that may be the whole width, or more. On the GPU every bit of an integer is then shifted out.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wgcc-compat"
template <class Count_> struct hipify_count {
    Count_ count_;
    __host__ __device__ constexpr operator Count_() const { return count_; }
    template <class Bits_> using Whole_ = decltype(+typename std::enable_if<std::is_integral<Bits_>::value, Bits_>::type());
    template <class Bits_> friend __host__ __device__ constexpr Whole_<Bits_> operator<<(Bits_ bits_, hipify_count by_) {
        return unsigned(by_.count_) < 8 * sizeof +bits_ ? bits_ << by_.count_ : 0;
    }
    template <class Bits_> friend __host__ __device__ constexpr Whole_<Bits_> operator>>(Bits_ bits_, hipify_count by_) {
        return unsigned(by_.count_) < 8 * sizeof +bits_ ? bits_ >> by_.count_ : bits_ >> (8 * sizeof +bits_ - 1) >> 1;
    }
    // A class gets the plain count.
    template <class Other_, typename std::enable_if<std::is_class<Other_>::value, int>::type = 0>
    friend __host__ __device__ constexpr decltype(std::declval<const Other_ &>() << Count_())
    operator<<(const Other_ &other_, hipify_count by_) HIPIFY_PREFERRED { return other_ << by_.count_; }
    template <class Other_, typename std::enable_if<std::is_class<Other_>::value, int>::type = 0>
    friend __host__ __device__ constexpr decltype(std::declval<const Other_ &>() >> Count_())
    operator>>(const Other_ &other_, hipify_count by_) HIPIFY_PREFERRED { return other_ >> by_.count_; }
};
#pragma GCC diagnostic pop
template <class Count_> using hipify_shifted = typename std::conditional<std::is_integral<Count_>::value, hipify_count<Count_>, Count_>::type;
#else
template <class Count_> using hipify_shifted = Count_;
#endif
template <class Count_> __host__ __device__ constexpr hipify_shifted<Count_> hipify_shift(Count_ count_) { return {count_}; }
#endif
#endif

#ifndef HIPIFY_HAS_hipify_from_float
#define HIPIFY_HAS_hipify_from_float
#ifdef __cplusplus
// On the GPU a float is clamped to the integer's range. Any other value passes through.
template <class, class Other_> __host__ __device__ constexpr Other_ hipify_from_float(Other_ other_) {
    return other_;
}
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
// The instruction for 32 bits does that by itself.
template <class Whole_> __host__ __device__ constexpr Whole_ hipify_from_float(float real_) {
    return sizeof(Whole_) > 4 || __builtin_constant_p(real_) ? hipify_clamped<Whole_>(real_) : Whole_(real_);
}
template <class Whole_> __host__ __device__ constexpr Whole_ hipify_from_float(double real_) {
    return sizeof(Whole_) > 4 || __builtin_constant_p(real_) ? hipify_clamped<Whole_>(real_) : Whole_(real_);
}
#endif
#endif
#endif

#ifndef HIPIFY_HAS_hipify_clamping
#define HIPIFY_HAS_hipify_clamping
#ifdef __cplusplus
#include <type_traits>
// The same for the result of += and its like.
template <class Whole_> struct hipify_clamping_target {
    Whole_ &at_;
    template <class Value_> __host__ __device__ Whole_ hipify_set(Value_ value_) const {
        typedef typename std::conditional<(sizeof at_ > 4), long long, int>::type Signed_;
        typedef typename std::conditional<std::is_signed<Whole_>::value, Signed_, typename std::make_unsigned<Signed_>::type>::type Wide_;
        const auto whole_ = hipify_from_float<Wide_>(value_);
        return at_ = Whole_(whole_), Whole_(whole_);
    }
    template <class By_> __host__ __device__ Whole_ operator+=(By_ by_) const { return hipify_set(at_ + by_); }
    template <class By_> __host__ __device__ Whole_ operator-=(By_ by_) const { return hipify_set(at_ - by_); }
    template <class By_> __host__ __device__ Whole_ operator*=(By_ by_) const { return hipify_set(at_ * by_); }
    template <class By_> __host__ __device__ Whole_ operator/=(By_ by_) const { return hipify_set(at_ / by_); }
};
template <class Whole_> __host__ __device__ inline hipify_clamping_target<Whole_> hipify_clamping(Whole_ &at_) {
    return {at_};
}
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_DYNAMIC_SHARED
#define HIPIFY_HAS_HIPIFY_DYNAMIC_SHARED
// All such arrays are one piece of memory, which is aligned to 16 bytes.
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define HIPIFY_DYNAMIC_SHARED __asm__("hipify_dynamic_shared") __attribute__((__aligned__(16)))
#else
#define HIPIFY_DYNAMIC_SHARED
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_HOST_SYMBOL
#define HIPIFY_HAS_HIPIFY_HOST_SYMBOL
// A device function's name on the host, where a call of it ends the program, as it does with nvcc.
#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__) && defined(__ELF__)
#define HIPIFY_HOST_SYMBOL(name_)                                                                  \
    __attribute__((__weak__)) void hipify_host_##name_() __asm__(#name_);                          \
    void hipify_host_##name_() { __builtin_trap(); }
#else
#define HIPIFY_HOST_SYMBOL(name_)
#endif
#endif

#ifndef HIPIFY_HAS_hipify_register_early
#define HIPIFY_HAS_hipify_register_early
#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__) && defined(__x86_64__) && defined(__ELF__)
// A global object's constructor may use this file's kernels and variables, which clang registers only
// afterwards. C++ cannot name clang's function for that, and a file with none of them has no such function.
static bool hipify_is_registered;
__attribute__((__constructor__(101))) static void hipify_register_first() {
    void (*register_)();
    __asm__(".weakref hipify_module, __hip_module_ctor\n\tmovq hipify_module@GOTPCREL(%%rip), %0" : "=r"(register_));
    if (register_)
        register_();
    hipify_is_registered = true;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_register_managed_once
#define HIPIFY_HAS_hipify_register_managed_once
#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__) && defined(__x86_64__) && defined(__ELF__)
#include <dlfcn.h>
// needs: hipify_register_early
// clang's own call comes after that of hipify_register_first, and would move each managed variable.
static void hipify_register_managed_once(void *, void **, void *, const char *, size_t, unsigned)
    __asm__("__hipRegisterManagedVar");
__attribute__((__used__)) static void hipify_register_managed_once(void *module_, void **at_, void *value_,
                                                                   const char *name_, size_t size_, unsigned align_) {
    if (!hipify_is_registered)
        ((decltype(&hipify_register_managed_once))dlsym(0, "__hipRegisterManagedVar"))(module_, at_, value_, name_, size_, align_);
}
#endif
#endif
