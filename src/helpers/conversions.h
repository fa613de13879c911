// Conversions from float and double to integers. CUDA's clamp to the range of the result and have
// a fixed value for NaN. HIP's are plain casts, which the hardware clamps only for 32 bits.
#include "rounding.h"

#ifndef HIPIFY_HAS_hipify_clamped
#define HIPIFY_HAS_hipify_clamped
#ifdef __cplusplus
// A float as an integer, rounded towards zero.
template <class Integer_, class Real_, bool signed_ = (Integer_(-1) < Integer_(1)), unsigned long long top_ = 1ull << (8 * sizeof(Integer_) - 1)>
__host__ __device__ constexpr Integer_ hipify_clamped(Real_ a_) {
    return a_ != a_                                ? Integer_(sizeof(Integer_) == 8 || sizeof(Real_) == 8 ? top_ : 0)
           : a_ >= Real_(top_) * (signed_ ? 1 : 2) ? Integer_(signed_ ? top_ - 1 : ~0ull)
           : a_ <= (signed_ ? -Real_(top_) : 0)    ? Integer_(signed_ ? top_ : 0)
                                                   : Integer_(a_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_to_integer
#define HIPIFY_HAS_hipify_to_integer 1
#ifdef __cplusplus
#include <cmath>
template <class Integer_, hipify_rounding Mode_, class Real_>
__host__ __device__ inline Integer_ hipify_to_integer(Real_ a_) {
    return hipify_clamped<Integer_>(Real_(Mode_ == hipify_rn   ? rint(a_)
                                          : Mode_ == hipify_rd ? floor(a_)
                                          : Mode_ == hipify_ru ? ceil(a_)
                                                               : a_));
}
#endif
#endif

//: helpers __float2ll_rn replacement=hipify_float2ll<hipify_rn>
//: helpers __float2ll_rz replacement=hipify_float2ll<hipify_rz>
//: helpers __float2ll_rd replacement=hipify_float2ll<hipify_rd>
//: helpers __float2ll_ru replacement=hipify_float2ll<hipify_ru>
#ifndef HIPIFY_HAS_hipify_float2ll
#define HIPIFY_HAS_hipify_float2ll
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline long long hipify_float2ll(float a_) {
    return hipify_to_integer<long long, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_float2ll();
#endif
#endif

//: helpers __float2ull_rn replacement=hipify_float2ull<hipify_rn>
//: helpers __float2ull_rz replacement=hipify_float2ull<hipify_rz>
//: helpers __float2ull_rd replacement=hipify_float2ull<hipify_rd>
//: helpers __float2ull_ru replacement=hipify_float2ull<hipify_ru>
#ifndef HIPIFY_HAS_hipify_float2ull
#define HIPIFY_HAS_hipify_float2ull
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned long long hipify_float2ull(float a_) {
    return hipify_to_integer<unsigned long long, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_float2ull();
#endif
#endif

//: helpers __double2int_rn replacement=hipify_double2int<hipify_rn>
//: helpers __double2int_rz replacement=hipify_double2int<hipify_rz>
//: helpers __double2int_rd replacement=hipify_double2int<hipify_rd>
//: helpers __double2int_ru replacement=hipify_double2int<hipify_ru>
#ifndef HIPIFY_HAS_hipify_double2int
#define HIPIFY_HAS_hipify_double2int
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline int hipify_double2int(double a_) {
    return hipify_to_integer<int, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_double2int();
#endif
#endif

//: helpers __double2uint_rn replacement=hipify_double2uint<hipify_rn>
//: helpers __double2uint_rz replacement=hipify_double2uint<hipify_rz>
//: helpers __double2uint_rd replacement=hipify_double2uint<hipify_rd>
//: helpers __double2uint_ru replacement=hipify_double2uint<hipify_ru>
#ifndef HIPIFY_HAS_hipify_double2uint
#define HIPIFY_HAS_hipify_double2uint
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned hipify_double2uint(double a_) {
    return hipify_to_integer<unsigned, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_double2uint();
#endif
#endif

//: helpers __double2ll_rn replacement=hipify_double2ll<hipify_rn>
//: helpers __double2ll_rz replacement=hipify_double2ll<hipify_rz>
//: helpers __double2ll_rd replacement=hipify_double2ll<hipify_rd>
//: helpers __double2ll_ru replacement=hipify_double2ll<hipify_ru>
#ifndef HIPIFY_HAS_hipify_double2ll
#define HIPIFY_HAS_hipify_double2ll
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline long long hipify_double2ll(double a_) {
    return hipify_to_integer<long long, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_double2ll();
#endif
#endif

//: helpers __double2ull_rn replacement=hipify_double2ull<hipify_rn>
//: helpers __double2ull_rz replacement=hipify_double2ull<hipify_rz>
//: helpers __double2ull_rd replacement=hipify_double2ull<hipify_rd>
//: helpers __double2ull_ru replacement=hipify_double2ull<hipify_ru>
#ifndef HIPIFY_HAS_hipify_double2ull
#define HIPIFY_HAS_hipify_double2ull
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_rounding Mode_>
__host__ __device__ inline unsigned long long hipify_double2ull(double a_) {
    return hipify_to_integer<unsigned long long, Mode_>(a_);
}
#elif defined(__cplusplus)
template <class> void hipify_double2ull();
#endif
#endif
