// Conversions to and from half and bfloat16. HIP lacks most of those for bfloat16, and most that
// it has for half ignore the rounding in their names: its __half2int_rn truncates.
#include "conversions.h"

#ifndef HIPIFY_HAS_hipify_widen
#define HIPIFY_HAS_hipify_widen
#if defined(__HIP__) || defined(__CUDACC__)
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
__host__ __device__ inline float hipify_widen(float a_) { return a_; }
__host__ __device__ inline float hipify_widen(__half a_) { return __half2float(a_); }
__host__ __device__ inline float hipify_widen(__hip_bfloat16 a_) { return __bfloat162float(a_); }
#endif
#endif

#ifndef HIPIFY_HAS_hipify_half_bits
#define HIPIFY_HAS_hipify_half_bits
// A value in the braces of a __half_raw. HIP's compiler would read an integer as the half's value.
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
#include <type_traits>
template <class Bits_, typename std::enable_if<!std::is_class<Bits_>::value, int>::type = 0>
__host__ __device__ constexpr _Float16 hipify_half_bits(Bits_ bits_) {
    return __builtin_bit_cast(_Float16, static_cast<unsigned short>(bits_));
}
template <class Whole_, typename std::enable_if<std::is_class<Whole_>::value, int>::type = 0>
__host__ __device__ constexpr Whole_ hipify_half_bits(Whole_ whole_) { return whole_; }
#else
#define hipify_half_bits(...) (__VA_ARGS__)
#endif
#endif

#ifndef HIPIFY_HAS_hipify_narrow
#define HIPIFY_HAS_hipify_narrow
#if defined(__HIP__) || defined(__CUDACC__)
#include <type_traits>
// A float as a half or a bfloat16.
template <class Half_, hipify_rounding Mode_ = hipify_rn>
__host__ __device__ inline Half_ hipify_narrow(float a_) {
    unsigned short bits_ = std::is_same<Half_, __half>::value
                               ? hipify_bits<unsigned short>(__float2half(a_))
                               : hipify_bits<unsigned short>(__float2bfloat16(a_));
    const float nearest_ = fabsf(hipify_widen(hipify_bits<Half_>(bits_)));
    if (Mode_ == (a_ < 0 ? hipify_rd : hipify_ru)) // away from zero
        bits_ += nearest_ < fabsf(a_);
    else if (Mode_ != hipify_rn)
        bits_ -= nearest_ > fabsf(a_);
    return hipify_bits<Half_>(bits_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_host_narrow
#define HIPIFY_HAS_hipify_host_narrow 1
#if defined(__cplusplus) && !defined(__HIP__) && !defined(__CUDACC__)
// For the host's compiler, which may have a half of the user's own, and so must not be given ROCm's
// header. An argument of this type has the conversions looked up where they are used.
template <hipify_rounding> struct hipify_late_float {
    float value_;
    operator float() const { return value_; }
};
template <hipify_rounding Mode_> using hipify_host_half = decltype(__float2half(hipify_late_float<Mode_>()));
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_host_narrow(float a_) {
    const hipify_late_float<Mode_> late_ = {a_};
    return Mode_ == hipify_rn   ? __float2half(late_)
           : Mode_ == hipify_rz ? __float2half_rz(late_)
           : Mode_ == hipify_rd ? __float2half_rd(late_)
                                : __float2half_ru(late_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_odd_float
#define HIPIFY_HAS_hipify_odd_float 1
#ifdef __cplusplus
// Rounds towards zero and sets the last bit if any was lost, so that rounding again is harmless.
__host__ __device__ inline float hipify_odd_float(double a_) {
    const float nearest_ = float(a_);
    const unsigned chopped_ = hipify_bits<unsigned>(nearest_) - (a_ < 0 ? nearest_ < a_ : nearest_ > a_);
    return hipify_bits<float>(chopped_ | (nearest_ != a_));
}
__host__ __device__ inline float hipify_odd_float(unsigned long long a_) {
    return hipify_odd_float(double(a_ >> 53 ? (a_ | ((a_ & 2047) + 2047)) & ~2047ull : a_));
}
__host__ __device__ inline float hipify_odd_float(long long a_) {
    return a_ < 0 ? -hipify_odd_float(0ull - a_) : hipify_odd_float(0ull + a_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_from_wide
#define HIPIFY_HAS_hipify_from_wide
#ifdef __cplusplus
#include <type_traits>
// HIP makes no bfloat16 from an integer of 64 bits. This float rounds to the same one.
template <class Integer_> __host__ __device__ inline float hipify_from_wide(Integer_ a_) {
    return hipify_odd_float(typename std::conditional<std::is_signed<Integer_>::value, long long, unsigned long long>::type(a_));
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_wide_for
#define HIPIFY_HAS_hipify_wide_for
#ifdef __cplusplus
struct __hip_bfloat16;
// An integer that is cast to a template's parameter. It stays as it is, unless that is bfloat16.
template <class To_, class Integer_, bool = std::is_same<const volatile To_, const volatile __hip_bfloat16>::value>
struct hipify_wide_cast {
    __host__ __device__ static constexpr Integer_ of_(Integer_ a_) { return a_; }
};
template <class To_, class Integer_> struct hipify_wide_cast<To_, Integer_, true> {
    __host__ __device__ static float of_(Integer_ a_) { return hipify_from_wide(a_); }
};
template <class To_, class Integer_>
__host__ __device__ constexpr auto hipify_wide_for(Integer_ a_) -> decltype(hipify_wide_cast<To_, Integer_>::of_(a_)) {
    return hipify_wide_cast<To_, Integer_>::of_(a_);
}
#endif
#endif

//: helpers __half2char_rz replacement=hipify_half2char<hipify_rz>
#ifndef HIPIFY_HAS_hipify_half2char
#define HIPIFY_HAS_hipify_half2char 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline signed char hipify_half2char(__half a_) {
    return hipify_to_integer<signed char, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> signed char hipify_half2char(Half_ a_) {
    return hipify_to_integer<signed char, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __half2uchar_rz replacement=hipify_half2uchar<hipify_rz>
#ifndef HIPIFY_HAS_hipify_half2uchar
#define HIPIFY_HAS_hipify_half2uchar 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned char hipify_half2uchar(__half a_) {
    return hipify_to_integer<unsigned char, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> unsigned char hipify_half2uchar(Half_ a_) {
    return hipify_to_integer<unsigned char, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __half2short_rn replacement=hipify_half2short<hipify_rn>
//: helpers __half2short_rz replacement=hipify_half2short<hipify_rz>
//: helpers __half2short_rd replacement=hipify_half2short<hipify_rd>
//: helpers __half2short_ru replacement=hipify_half2short<hipify_ru>
#ifndef HIPIFY_HAS_hipify_half2short
#define HIPIFY_HAS_hipify_half2short 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline short hipify_half2short(__half a_) {
    return hipify_to_integer<short, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> short hipify_half2short(Half_ a_) {
    return hipify_to_integer<short, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __half2ushort_rn replacement=hipify_half2ushort<hipify_rn>
//: helpers __half2ushort_rz replacement=hipify_half2ushort<hipify_rz>
//: helpers __half2ushort_rd replacement=hipify_half2ushort<hipify_rd>
//: helpers __half2ushort_ru replacement=hipify_half2ushort<hipify_ru>
#ifndef HIPIFY_HAS_hipify_half2ushort
#define HIPIFY_HAS_hipify_half2ushort 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned short hipify_half2ushort(__half a_) {
    return hipify_to_integer<unsigned short, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> unsigned short hipify_half2ushort(Half_ a_) {
    return hipify_to_integer<unsigned short, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __half2int_rn replacement=hipify_half2int<hipify_rn>
//: helpers __half2int_rz replacement=hipify_half2int<hipify_rz>
//: helpers __half2int_rd replacement=hipify_half2int<hipify_rd>
//: helpers __half2int_ru replacement=hipify_half2int<hipify_ru>
#ifndef HIPIFY_HAS_hipify_half2int
#define HIPIFY_HAS_hipify_half2int 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline int hipify_half2int(__half a_) {
    return hipify_to_integer<int, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> int hipify_half2int(Half_ a_) {
    return hipify_to_integer<int, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __half2uint_rn replacement=hipify_half2uint<hipify_rn>
//: helpers __half2uint_rz replacement=hipify_half2uint<hipify_rz>
//: helpers __half2uint_rd replacement=hipify_half2uint<hipify_rd>
//: helpers __half2uint_ru replacement=hipify_half2uint<hipify_ru>
#ifndef HIPIFY_HAS_hipify_half2uint
#define HIPIFY_HAS_hipify_half2uint 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned hipify_half2uint(__half a_) {
    return hipify_to_integer<unsigned, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> unsigned hipify_half2uint(Half_ a_) {
    return hipify_to_integer<unsigned, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __half2ll_rn replacement=hipify_half2ll<hipify_rn>
//: helpers __half2ll_rz replacement=hipify_half2ll<hipify_rz>
//: helpers __half2ll_rd replacement=hipify_half2ll<hipify_rd>
//: helpers __half2ll_ru replacement=hipify_half2ll<hipify_ru>
#ifndef HIPIFY_HAS_hipify_half2ll
#define HIPIFY_HAS_hipify_half2ll 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline long long hipify_half2ll(__half a_) {
    return hipify_to_integer<long long, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> long long hipify_half2ll(Half_ a_) {
    return hipify_to_integer<long long, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __half2ull_rn replacement=hipify_half2ull<hipify_rn>
//: helpers __half2ull_rz replacement=hipify_half2ull<hipify_rz>
//: helpers __half2ull_rd replacement=hipify_half2ull<hipify_rd>
//: helpers __half2ull_ru replacement=hipify_half2ull<hipify_ru>
#ifndef HIPIFY_HAS_hipify_half2ull
#define HIPIFY_HAS_hipify_half2ull 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned long long hipify_half2ull(__half a_) {
    return hipify_to_integer<unsigned long long, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_, class Half_> unsigned long long hipify_half2ull(Half_ a_) {
    return hipify_to_integer<unsigned long long, Mode_>(__half2float(a_));
}
#endif
#endif

//: helpers __short2half_rn replacement=hipify_nearest_half<short>
//: helpers __ushort2half_rn replacement="hipify_nearest_half<unsigned short>"
//: helpers __uint2half_rn replacement=hipify_nearest_half<unsigned>
//: helpers __ll2half_rn replacement="hipify_nearest_half<long long>"
//: helpers __ull2half_rn replacement="hipify_nearest_half<unsigned long long>"
#ifndef HIPIFY_HAS_hipify_nearest_half
#define HIPIFY_HAS_hipify_nearest_half 1
#if defined(__HIP__) || defined(__CUDACC__)
#include <hip/hip_fp16.h>
// HIP has these for the device only. An integer that a float must round is beyond every half.
template <class Integer_> __host__ __device__ inline __half hipify_nearest_half(Integer_ a_) {
    return __float2half(float(a_));
}
#elif defined(__cplusplus)
template <class Integer_, hipify_rounding Mode_ = hipify_rn>
hipify_host_half<Mode_> hipify_nearest_half(Integer_ a_) {
    return hipify_host_narrow<Mode_>(float(a_));
}
#endif
#endif

//: helpers __short2half_rz replacement=hipify_short2half<hipify_rz>
//: helpers __short2half_rd replacement=hipify_short2half<hipify_rd>
//: helpers __short2half_ru replacement=hipify_short2half<hipify_ru>
#ifndef HIPIFY_HAS_hipify_short2half
#define HIPIFY_HAS_hipify_short2half 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __half hipify_short2half(short a_) {
    return hipify_narrow<__half, Mode_>(a_);
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_short2half(short a_) {
    return hipify_host_narrow<Mode_>(a_);
}
#endif
#endif

//: helpers __ushort2half_rz replacement=hipify_ushort2half<hipify_rz>
//: helpers __ushort2half_rd replacement=hipify_ushort2half<hipify_rd>
//: helpers __ushort2half_ru replacement=hipify_ushort2half<hipify_ru>
#ifndef HIPIFY_HAS_hipify_ushort2half
#define HIPIFY_HAS_hipify_ushort2half 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __half hipify_ushort2half(unsigned short a_) {
    return hipify_narrow<__half, Mode_>(a_);
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_ushort2half(unsigned short a_) {
    return hipify_host_narrow<Mode_>(a_);
}
#endif
#endif

//: helpers __int2half_rz replacement=hipify_int2half<hipify_rz>
//: helpers __int2half_rd replacement=hipify_int2half<hipify_rd>
//: helpers __int2half_ru replacement=hipify_int2half<hipify_ru>
#ifndef HIPIFY_HAS_hipify_int2half
#define HIPIFY_HAS_hipify_int2half 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __half hipify_int2half(int a_) {
    return hipify_narrow<__half, Mode_>(hipify_odd_float(double(a_)));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_int2half(int a_) {
    return hipify_host_narrow<Mode_>(hipify_odd_float(double(a_)));
}
#endif
#endif

//: helpers __uint2half_rz replacement=hipify_uint2half<hipify_rz>
//: helpers __uint2half_rd replacement=hipify_uint2half<hipify_rd>
//: helpers __uint2half_ru replacement=hipify_uint2half<hipify_ru>
#ifndef HIPIFY_HAS_hipify_uint2half
#define HIPIFY_HAS_hipify_uint2half 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __half hipify_uint2half(unsigned a_) {
    return hipify_narrow<__half, Mode_>(hipify_odd_float(double(a_)));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_uint2half(unsigned a_) {
    return hipify_host_narrow<Mode_>(hipify_odd_float(double(a_)));
}
#endif
#endif

//: helpers __ll2half_rz replacement=hipify_ll2half<hipify_rz>
//: helpers __ll2half_rd replacement=hipify_ll2half<hipify_rd>
//: helpers __ll2half_ru replacement=hipify_ll2half<hipify_ru>
#ifndef HIPIFY_HAS_hipify_ll2half
#define HIPIFY_HAS_hipify_ll2half 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __half hipify_ll2half(long long a_) {
    return hipify_narrow<__half, Mode_>(hipify_odd_float(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_ll2half(long long a_) {
    return hipify_host_narrow<Mode_>(hipify_odd_float(a_));
}
#endif
#endif

//: helpers __ull2half_rz replacement=hipify_ull2half<hipify_rz>
//: helpers __ull2half_rd replacement=hipify_ull2half<hipify_rd>
//: helpers __ull2half_ru replacement=hipify_ull2half<hipify_ru>
#ifndef HIPIFY_HAS_hipify_ull2half
#define HIPIFY_HAS_hipify_ull2half 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __half hipify_ull2half(unsigned long long a_) {
    return hipify_narrow<__half, Mode_>(hipify_odd_float(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_ull2half(unsigned long long a_) {
    return hipify_host_narrow<Mode_>(hipify_odd_float(a_));
}
#endif
#endif

//: helpers __float2half_rz replacement=hipify_float2half<hipify_rz>
//: helpers __float2half_rd replacement=hipify_float2half<hipify_rd>
//: helpers __float2half_ru replacement=hipify_float2half<hipify_ru>
#ifndef HIPIFY_HAS_hipify_float2half
#define HIPIFY_HAS_hipify_float2half 1
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __half hipify_float2half(float a_) {
    return hipify_narrow<__half, Mode_>(a_);
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_> hipify_host_half<Mode_> hipify_float2half(float a_) {
    return hipify_host_narrow<Mode_>(a_);
}
#endif
#endif

//: helpers __double2half
#ifndef HIPIFY_HAS_hipify_double2half
#define HIPIFY_HAS_hipify_double2half 1
#if defined(__HIP__) || defined(__CUDACC__)
__host__ __device__ inline __half hipify_double2half(double a_) {
    return hipify_narrow<__half>(hipify_odd_float(a_));
}
#elif defined(__cplusplus)
template <hipify_rounding Mode_ = hipify_rn> hipify_host_half<Mode_> hipify_double2half(double a_) {
    return hipify_host_narrow<Mode_>(hipify_odd_float(a_));
}
#endif
#endif

//: helpers __bfloat162char_rz replacement=hipify_bfloat162char<hipify_rz>
#ifndef HIPIFY_HAS_hipify_bfloat162char
#define HIPIFY_HAS_hipify_bfloat162char
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline signed char hipify_bfloat162char(__hip_bfloat16 a_) {
    return hipify_to_integer<signed char, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162char();
#endif
#endif

//: helpers __bfloat162uchar_rz replacement=hipify_bfloat162uchar<hipify_rz>
#ifndef HIPIFY_HAS_hipify_bfloat162uchar
#define HIPIFY_HAS_hipify_bfloat162uchar
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned char hipify_bfloat162uchar(__hip_bfloat16 a_) {
    return hipify_to_integer<unsigned char, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162uchar();
#endif
#endif

//: helpers __bfloat162short_rn replacement=hipify_bfloat162short<hipify_rn>
//: helpers __bfloat162short_rz replacement=hipify_bfloat162short<hipify_rz>
//: helpers __bfloat162short_rd replacement=hipify_bfloat162short<hipify_rd>
//: helpers __bfloat162short_ru replacement=hipify_bfloat162short<hipify_ru>
#ifndef HIPIFY_HAS_hipify_bfloat162short
#define HIPIFY_HAS_hipify_bfloat162short
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline short hipify_bfloat162short(__hip_bfloat16 a_) {
    return hipify_to_integer<short, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162short();
#endif
#endif

//: helpers __bfloat162ushort_rn replacement=hipify_bfloat162ushort<hipify_rn>
//: helpers __bfloat162ushort_rz replacement=hipify_bfloat162ushort<hipify_rz>
//: helpers __bfloat162ushort_rd replacement=hipify_bfloat162ushort<hipify_rd>
//: helpers __bfloat162ushort_ru replacement=hipify_bfloat162ushort<hipify_ru>
#ifndef HIPIFY_HAS_hipify_bfloat162ushort
#define HIPIFY_HAS_hipify_bfloat162ushort
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned short hipify_bfloat162ushort(__hip_bfloat16 a_) {
    return hipify_to_integer<unsigned short, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162ushort();
#endif
#endif

//: helpers __bfloat162int_rn replacement=hipify_bfloat162int<hipify_rn>
//: helpers __bfloat162int_rz replacement=hipify_bfloat162int<hipify_rz>
//: helpers __bfloat162int_rd replacement=hipify_bfloat162int<hipify_rd>
//: helpers __bfloat162int_ru replacement=hipify_bfloat162int<hipify_ru>
#ifndef HIPIFY_HAS_hipify_bfloat162int
#define HIPIFY_HAS_hipify_bfloat162int
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline int hipify_bfloat162int(__hip_bfloat16 a_) {
    return hipify_to_integer<int, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162int();
#endif
#endif

//: helpers __bfloat162uint_rn replacement=hipify_bfloat162uint<hipify_rn>
//: helpers __bfloat162uint_rz replacement=hipify_bfloat162uint<hipify_rz>
//: helpers __bfloat162uint_rd replacement=hipify_bfloat162uint<hipify_rd>
//: helpers __bfloat162uint_ru replacement=hipify_bfloat162uint<hipify_ru>
#ifndef HIPIFY_HAS_hipify_bfloat162uint
#define HIPIFY_HAS_hipify_bfloat162uint
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned hipify_bfloat162uint(__hip_bfloat16 a_) {
    return hipify_to_integer<unsigned, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162uint();
#endif
#endif

//: helpers __bfloat162ll_rn replacement=hipify_bfloat162ll<hipify_rn>
//: helpers __bfloat162ll_rz replacement=hipify_bfloat162ll<hipify_rz>
//: helpers __bfloat162ll_rd replacement=hipify_bfloat162ll<hipify_rd>
//: helpers __bfloat162ll_ru replacement=hipify_bfloat162ll<hipify_ru>
#ifndef HIPIFY_HAS_hipify_bfloat162ll
#define HIPIFY_HAS_hipify_bfloat162ll
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline long long hipify_bfloat162ll(__hip_bfloat16 a_) {
    return hipify_to_integer<long long, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162ll();
#endif
#endif

//: helpers __bfloat162ull_rn replacement=hipify_bfloat162ull<hipify_rn>
//: helpers __bfloat162ull_rz replacement=hipify_bfloat162ull<hipify_rz>
//: helpers __bfloat162ull_rd replacement=hipify_bfloat162ull<hipify_rd>
//: helpers __bfloat162ull_ru replacement=hipify_bfloat162ull<hipify_ru>
#ifndef HIPIFY_HAS_hipify_bfloat162ull
#define HIPIFY_HAS_hipify_bfloat162ull
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned long long hipify_bfloat162ull(__hip_bfloat16 a_) {
    return hipify_to_integer<unsigned long long, Mode_>(hipify_widen(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_bfloat162ull();
#endif
#endif

//: helpers __short2bfloat16_rn replacement=hipify_short2bfloat16<hipify_rn>
//: helpers __short2bfloat16_rz replacement=hipify_short2bfloat16<hipify_rz>
//: helpers __short2bfloat16_rd replacement=hipify_short2bfloat16<hipify_rd>
//: helpers __short2bfloat16_ru replacement=hipify_short2bfloat16<hipify_ru>
#ifndef HIPIFY_HAS_hipify_short2bfloat16
#define HIPIFY_HAS_hipify_short2bfloat16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __hip_bfloat16 hipify_short2bfloat16(short a_) {
    return hipify_narrow<__hip_bfloat16, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_short2bfloat16();
#endif
#endif

//: helpers __ushort2bfloat16_rn replacement=hipify_ushort2bfloat16<hipify_rn>
//: helpers __ushort2bfloat16_rz replacement=hipify_ushort2bfloat16<hipify_rz>
//: helpers __ushort2bfloat16_rd replacement=hipify_ushort2bfloat16<hipify_rd>
//: helpers __ushort2bfloat16_ru replacement=hipify_ushort2bfloat16<hipify_ru>
#ifndef HIPIFY_HAS_hipify_ushort2bfloat16
#define HIPIFY_HAS_hipify_ushort2bfloat16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __hip_bfloat16 hipify_ushort2bfloat16(unsigned short a_) {
    return hipify_narrow<__hip_bfloat16, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_ushort2bfloat16();
#endif
#endif

//: helpers __int2bfloat16_rn replacement=hipify_int2bfloat16<hipify_rn>
//: helpers __int2bfloat16_rz replacement=hipify_int2bfloat16<hipify_rz>
//: helpers __int2bfloat16_rd replacement=hipify_int2bfloat16<hipify_rd>
//: helpers __int2bfloat16_ru replacement=hipify_int2bfloat16<hipify_ru>
#ifndef HIPIFY_HAS_hipify_int2bfloat16
#define HIPIFY_HAS_hipify_int2bfloat16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __hip_bfloat16 hipify_int2bfloat16(int a_) {
    return hipify_narrow<__hip_bfloat16, Mode_>(hipify_odd_float(double(a_)));
}
#elif defined(__cplusplus)
template <class> void hipify_int2bfloat16();
#endif
#endif

//: helpers __uint2bfloat16_rn replacement=hipify_uint2bfloat16<hipify_rn>
//: helpers __uint2bfloat16_rz replacement=hipify_uint2bfloat16<hipify_rz>
//: helpers __uint2bfloat16_rd replacement=hipify_uint2bfloat16<hipify_rd>
//: helpers __uint2bfloat16_ru replacement=hipify_uint2bfloat16<hipify_ru>
#ifndef HIPIFY_HAS_hipify_uint2bfloat16
#define HIPIFY_HAS_hipify_uint2bfloat16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __hip_bfloat16 hipify_uint2bfloat16(unsigned a_) {
    return hipify_narrow<__hip_bfloat16, Mode_>(hipify_odd_float(double(a_)));
}
#elif defined(__cplusplus)
template <class> void hipify_uint2bfloat16();
#endif
#endif

//: helpers __ll2bfloat16_rn replacement=hipify_ll2bfloat16<hipify_rn>
//: helpers __ll2bfloat16_rz replacement=hipify_ll2bfloat16<hipify_rz>
//: helpers __ll2bfloat16_rd replacement=hipify_ll2bfloat16<hipify_rd>
//: helpers __ll2bfloat16_ru replacement=hipify_ll2bfloat16<hipify_ru>
#ifndef HIPIFY_HAS_hipify_ll2bfloat16
#define HIPIFY_HAS_hipify_ll2bfloat16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __hip_bfloat16 hipify_ll2bfloat16(long long a_) {
    return hipify_narrow<__hip_bfloat16, Mode_>(hipify_odd_float(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_ll2bfloat16();
#endif
#endif

//: helpers __ull2bfloat16_rn replacement=hipify_ull2bfloat16<hipify_rn>
//: helpers __ull2bfloat16_rz replacement=hipify_ull2bfloat16<hipify_rz>
//: helpers __ull2bfloat16_rd replacement=hipify_ull2bfloat16<hipify_rd>
//: helpers __ull2bfloat16_ru replacement=hipify_ull2bfloat16<hipify_ru>
#ifndef HIPIFY_HAS_hipify_ull2bfloat16
#define HIPIFY_HAS_hipify_ull2bfloat16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __hip_bfloat16 hipify_ull2bfloat16(unsigned long long a_) {
    return hipify_narrow<__hip_bfloat16, Mode_>(hipify_odd_float(a_));
}
#elif defined(__cplusplus)
template <class> void hipify_ull2bfloat16();
#endif
#endif

//: helpers __float2bfloat16_rz replacement=hipify_float2bfloat16<hipify_rz>
//: helpers __float2bfloat16_rd replacement=hipify_float2bfloat16<hipify_rd>
//: helpers __float2bfloat16_ru replacement=hipify_float2bfloat16<hipify_ru>
#ifndef HIPIFY_HAS_hipify_float2bfloat16
#define HIPIFY_HAS_hipify_float2bfloat16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline __hip_bfloat16 hipify_float2bfloat16(float a_) {
    return hipify_narrow<__hip_bfloat16, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_float2bfloat16();
#endif
#endif

//: helpers __double2bfloat16
#ifndef HIPIFY_HAS_hipify_double2bfloat16
#define HIPIFY_HAS_hipify_double2bfloat16 1
#if defined(__HIP__) || defined(__CUDACC__)
__host__ __device__ inline __hip_bfloat16 hipify_double2bfloat16(double a_) {
    return hipify_narrow<__hip_bfloat16>(hipify_odd_float(a_));
}
#elif defined(__cplusplus)
struct __hip_bfloat16;
template <class Small_ = __hip_bfloat16> Small_ hipify_double2bfloat16(double a_) { return Small_(a_); }
#endif
#endif

//: helpers __floats2bfloat162_rn
#ifndef HIPIFY_HAS_hipify_floats2bfloat162_rn
#define HIPIFY_HAS_hipify_floats2bfloat162_rn 1
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_floats2bfloat162_rn __floats2bfloat162_rn
#elif defined(__HIP__)
#include <hip/hip_bf16.h>
__host__ __device__ inline __hip_bfloat162 hipify_floats2bfloat162_rn(float low_, float high_) {
    return __halves2bfloat162(__float2bfloat16(low_), __float2bfloat16(high_));
}
#elif defined(__cplusplus)
struct __hip_bfloat162;
template <class Pair_ = __hip_bfloat162> Pair_ hipify_floats2bfloat162_rn(float low_, float high_) { return Pair_(low_, high_); }
#endif
#endif

//: helpers __float2bfloat162_rn
#ifndef HIPIFY_HAS_hipify_float2bfloat162_rn
#define HIPIFY_HAS_hipify_float2bfloat162_rn 1
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_float2bfloat162_rn __float2bfloat162_rn
#elif defined(__HIP__)
__host__ __device__ inline __hip_bfloat162 hipify_float2bfloat162_rn(float both_) {
    return hipify_floats2bfloat162_rn(both_, both_);
}
#elif defined(__cplusplus)
template <class Pair_ = __hip_bfloat162> Pair_ hipify_float2bfloat162_rn(float both_) { return Pair_(both_, both_); }
#endif
#endif
