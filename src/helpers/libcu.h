// What the helpers for libcu++ share. `cuda::X` becomes `hipify_cuda::X`, so that a using-declaration
// brings in the name that it did. The C++ library is `::std` there, as `std` stands for `cuda::std`.
#include "language.h"

#ifndef HIPIFY_HAS_hipify_cuda
#define HIPIFY_HAS_hipify_cuda
#ifdef __cplusplus
#include <cstddef>
#include <type_traits>
#include <utility>
#if __cplusplus >= 201402L
#define HIPIFY_CONSTEXPR __host__ __device__ constexpr
#else
#define HIPIFY_CONSTEXPR __host__ __device__ inline
#endif
// Device code can use a deduction guide only if it is marked, until clang 22 deprecates that.
#if defined(__clang__) && !defined(__NVCC__) && __clang_major__ < 23
#define HIPIFY_GUIDE(name_)                                                                        \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wdeprecated-attributes\"") \
    __host__ __device__ name_ _Pragma("clang diagnostic pop")
#else
#define HIPIFY_GUIDE(name_) name_
#endif
namespace hipify_cuda {
template <bool Holds_, class Type_ = int> using if_ = typename ::std::enable_if<Holds_, Type_>::type;
template <class Type_> using decay_ = typename ::std::decay<Type_>::type;
template <size_t...> struct indices_ {};
template <size_t Left_, size_t... Made_> struct count_up_ : count_up_<Left_ - 1, Left_ - 1, Made_...> {};
template <size_t... Made_> struct count_up_<0, Made_...> : indices_<Made_...> {};
namespace std {
// Functions that take any type lie here, where no argument leads the C++ library's own calls.
namespace apart_ {}
using namespace apart_;
}
}
#endif
#endif

// What `using namespace cuda` names. Each name that it brought in is written out.
#ifndef HIPIFY_HAS_hipify_libcu
#define HIPIFY_HAS_hipify_libcu
#ifdef __cplusplus
namespace hipify_libcu {}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_throw
#define HIPIFY_HAS_hipify_throw
#ifdef __cplusplus
#include <stdexcept>
// libcu++ throws on the host, and ends the kernel on the device.
template <class Error_, class... Words_> __host__ __device__ void hipify_throw(Words_...words_) {
#if defined(__CUDA_ARCH__) && defined(__HIP_PLATFORM_NVIDIA__)
    __trap();
#elif defined(__HIP_DEVICE_COMPILE__) || !defined(__cpp_exceptions)
    (void)sizeof...(words_), __builtin_trap();
#else
    throw Error_(words_...);
#endif
}
#endif
#endif

//: helpers cuda::std::terminate replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_terminate
#define HIPIFY_HAS_hipify_libcu_terminate
#ifdef __cplusplus
#include <cstdlib>
namespace hipify_cuda { namespace std {
__attribute__((__noreturn__)) __host__ __device__ inline void terminate() noexcept {
#if defined(__CUDA_ARCH__) && defined(__HIP_PLATFORM_NVIDIA__)
    __trap(), __builtin_unreachable();
#elif defined(__HIP_DEVICE_COMPILE__)
    __builtin_trap();
#else
    ::std::exit(-1);
#endif
}
}}
#endif
#endif

//: helpers cuda::std::remove_cvref cuda::std::remove_cvref_t cuda::std::type_identity replacement=hipify_@
//: helpers cuda::std::type_identity_t cuda::std::is_constant_evaluated cuda::std::to_underlying replacement=hipify_@
//: helpers cuda::std::unreachable cuda::std::iter_value_t cuda::std::iter_reference_t replacement=hipify_@
//: helpers cuda::std::iter_difference_t cuda::std::ssize cuda::std::assume_aligned replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_traits
#define HIPIFY_HAS_hipify_libcu_traits
#ifdef __cplusplus
#include <iterator>
// What libcu++ takes from C++20 and C++23.
namespace hipify_cuda { namespace std {
template <class Type_> struct remove_cvref : ::std::remove_cv<typename ::std::remove_reference<Type_>::type> {};
template <class Type_> using remove_cvref_t = typename remove_cvref<Type_>::type;
template <class Type_> struct type_identity { typedef Type_ type; };
template <class Type_> using type_identity_t = typename type_identity<Type_>::type;
template <class At_> using iter_value_t = typename ::std::iterator_traits<decay_<At_>>::value_type;
template <class At_> using iter_difference_t = typename ::std::iterator_traits<decay_<At_>>::difference_type;
template <class At_> using iter_reference_t = decltype(*::std::declval<At_ &>());
__host__ __device__ constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); }
__attribute__((__noreturn__)) __host__ __device__ inline void unreachable() { __builtin_unreachable(); }
namespace apart_ {
template <class Enum_, class Number_ = typename ::std::underlying_type<Enum_>::type>
__host__ __device__ constexpr Number_ to_underlying(Enum_ value_) noexcept { return Number_(value_); }
template <class Range_> __host__ __device__ constexpr ptrdiff_t ssize(const Range_ &range_) { return range_.size(); }
template <class Type_, ptrdiff_t Size_> __host__ __device__ constexpr ptrdiff_t ssize(const Type_ (&)[Size_]) { return Size_; }
template <size_t Alignment_, class Type_> __host__ __device__ Type_ *assume_aligned(Type_ *at_) {
    return static_cast<Type_ *>(__builtin_assume_aligned(at_, Alignment_));
}
}
}}
#endif
#endif

//: helpers cuda::std::expected cuda::std::unexpected cuda::std::unexpect replacement=hipify_@ warning=needs-libhipcxx
//: helpers cuda::std::unexpect_t replacement=hipify_@ warning=needs-libhipcxx
#ifndef HIPIFY_HAS_hipify_libcu_expected
#define HIPIFY_HAS_hipify_libcu_expected
#if defined(__cplusplus) && __cplusplus >= 201703L
#if __has_include(<hip/std/expected>) && defined(__HIP__)
#include <hip/std/expected>
#define HIPIFY_FROM ::cuda::std
#elif __has_include(<expected>) && __cplusplus > 202002L
#include <expected>
#define HIPIFY_FROM ::std
#endif
#if defined(HIPIFY_FROM)
namespace hipify_cuda { namespace std {
using HIPIFY_FROM::expected, HIPIFY_FROM::unexpected, HIPIFY_FROM::unexpect, HIPIFY_FROM::unexpect_t;
}}
#undef HIPIFY_FROM
#endif
#endif
#endif
