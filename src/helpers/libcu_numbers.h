// libcu++'s functions of bits and integers, its limits and its constants.
#include "libcu.h"

//: helpers cuda::std::popcount cuda::std::countl_zero cuda::std::countl_one cuda::std::countr_zero replacement=hipify_@
//: helpers cuda::std::countr_one cuda::std::rotl cuda::std::rotr cuda::std::bit_width replacement=hipify_@
//: helpers cuda::std::bit_floor cuda::std::bit_ceil cuda::std::has_single_bit cuda::std::byteswap replacement=hipify_@
//: helpers cuda::std::bit_cast cuda::std::endian replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_bit
#define HIPIFY_HAS_hipify_libcu_bit
#ifdef __cplusplus
namespace hipify_cuda {
template <class Word_> __host__ __device__ constexpr int digits_() { return 8 * int(sizeof(Word_)); }
// The upper half of 128 bits, or 0.
template <class Word_> __host__ __device__ constexpr unsigned long long upper_(Word_ x_) {
    return sizeof x_ > 8 ? (unsigned long long)(x_ >> digits_<Word_>() / 2) : 0;
}
namespace std {
enum class endian { little = __ORDER_LITTLE_ENDIAN__, big = __ORDER_BIG_ENDIAN__, native = __BYTE_ORDER__ };
namespace apart_ {
template <class To_, class From_> __host__ __device__ constexpr To_ bit_cast(const From_ &from_) noexcept {
    return __builtin_bit_cast(To_, from_);
}
}
#ifdef __NVCC__
template <class Word_> __host__ __device__ constexpr int popcount(Word_ x_) { return x_ ? 1 + popcount(Word_(x_ & (x_ - 1))) : 0; }
template <class Word_> __host__ __device__ constexpr int bit_width(Word_ x_) { return x_ ? 1 + bit_width(Word_(x_ >> 1)) : 0; }
#else
template <class Word_> __host__ __device__ constexpr int popcount(Word_ x_) noexcept {
    return sizeof x_ <= 4 ? __builtin_popcount(unsigned(x_))
                          : __builtin_popcountll((unsigned long long)x_) + __builtin_popcountll(upper_(x_));
}
template <class Word_> __host__ __device__ constexpr int bit_width(Word_ x_) noexcept {
    return !x_ ? 0 : sizeof x_ <= 4 ? 32 - __builtin_clz(unsigned(x_))
               : upper_(x_) ? 128 - __builtin_clzll(upper_(x_)) : 64 - __builtin_clzll((unsigned long long)x_);
}
#endif
#define HIPIFY_OF_BITS(Result_, name_, ...)                                                        \
    template <class Word_> __host__ __device__ constexpr Result_ name_(Word_ x_) noexcept { return Result_(__VA_ARGS__); }
HIPIFY_OF_BITS(int, countl_zero, digits_<Word_>() - bit_width(x_))
HIPIFY_OF_BITS(int, countl_one, countl_zero(Word_(~x_)))
HIPIFY_OF_BITS(int, countr_zero, popcount(Word_(~x_ & (x_ - 1))))
HIPIFY_OF_BITS(int, countr_one, countr_zero(Word_(~x_)))
HIPIFY_OF_BITS(bool, has_single_bit, popcount(x_) == 1)
HIPIFY_OF_BITS(Word_, bit_floor, x_ ? Word_(1) << (bit_width(x_) - 1) : 0)
HIPIFY_OF_BITS(Word_, bit_ceil, x_ > 1 ? Word_(2) << (bit_width(Word_(x_ - 1)) - 1) : 1)
#undef HIPIFY_OF_BITS
template <class Word_> __host__ __device__ constexpr Word_ rotl(Word_ x_, int by_) noexcept {
    return Word_(x_ << (by_ & (digits_<Word_>() - 1)) | x_ >> ((0u - by_) & (digits_<Word_>() - 1)));
}
template <class Word_> __host__ __device__ constexpr Word_ rotr(Word_ x_, int by_) noexcept { return rotl(x_, int(0u - by_)); }
template <class Word_> HIPIFY_CONSTEXPR Word_ byteswap(Word_ x_) noexcept {
    typename ::std::make_unsigned<Word_>::type swapped_ = 0;
    for (int at_ = 0; at_ < digits_<Word_>(); at_ += 8)
        swapped_ = decltype(swapped_)(swapped_ << 8 | (x_ >> at_ & 0xff));
    return Word_(swapped_);
}
}
}
#endif
#endif

//: helpers cuda::bit_reverse cuda::bitmask cuda::bitfield_insert cuda::bitfield_extract replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_bitfield
#define HIPIFY_HAS_hipify_libcu_bitfield
#ifdef __cplusplus
// needs: hipify_libcu_bit
namespace hipify_cuda {
template <class Word_> HIPIFY_CONSTEXPR Word_ bit_reverse(Word_ x_) noexcept {
#if defined(__clang__) && !defined(__NVCC__)
    if (sizeof x_ <= 8)
        return Word_(__builtin_bitreverse64((unsigned long long)x_) >> (-digits_<Word_>() & 63));
#endif
    Word_ reversed_ = 0;
    for (int at_ = 0; at_ < digits_<Word_>(); at_++)
        reversed_ = Word_(reversed_ << 1 | (x_ >> at_ & 1));
    return reversed_;
}
template <class Word_ = unsigned> __host__ __device__ constexpr Word_ bitmask(int start_, int width_) noexcept {
    return width_ ? Word_(Word_(Word_(~Word_()) >> (digits_<Word_>() - width_)) << start_) : Word_();
}
template <class Word_> __host__ __device__ constexpr Word_ bitfield_extract(Word_ x_, int start_, int width_) noexcept {
    return width_ ? Word_(x_ >> start_ & bitmask<Word_>(0, width_)) : Word_();
}
template <class Word_>
__host__ __device__ constexpr Word_ bitfield_insert(Word_ into_, Word_ x_, int start_, int width_) noexcept {
    return width_ ? Word_(into_ ^ ((into_ ^ x_ << start_) & bitmask<Word_>(start_, width_))) : into_;
}
}
#endif
#endif

//: helpers cuda::ceil_div
#ifndef HIPIFY_HAS_hipify_ceil_div
#define HIPIFY_HAS_hipify_ceil_div
#if defined(__cplusplus)
#include <type_traits>
// An enumeration counts as its underlying type.
template <class Type_, bool = std::is_enum<Type_>::value> struct hipify_integer { typedef Type_ type; };
template <class Type_> struct hipify_integer<Type_, true> : std::underlying_type<Type_> {};
template <class Left_, class Right_, class Common_ = typename std::common_type<
              typename hipify_integer<Left_>::type, typename hipify_integer<Right_>::type>::type>
__host__ __device__ constexpr Common_ hipify_ceil_div(Left_ a_, Right_ b_) {
    return Common_(Common_(a_) / Common_(b_) + (Common_(a_) % Common_(b_) != 0));
}
#endif
#endif

//: helpers cuda::round_up cuda::round_down cuda::ilog2 cuda::ceil_ilog2 cuda::ilog10 cuda::isqrt replacement=hipify_@
//: helpers cuda::ipow cuda::is_power_of_two cuda::next_power_of_two cuda::prev_power_of_two replacement=hipify_@
//: helpers cuda::neg cuda::uabs cuda::mul_hi cuda::in_range replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_integers
#define HIPIFY_HAS_hipify_libcu_integers
#ifdef __cplusplus
// needs: hipify_libcu_bit
namespace hipify_cuda {
template <class Type_> using unsigned_ = typename ::std::make_unsigned<Type_>::type;
template <class Left_, class Right_, class Common_ = decltype(hipify_ceil_div(Left_(), Right_()))>
__host__ __device__ constexpr Common_ round_up(Left_ a_, Right_ b_) noexcept { return Common_(hipify_ceil_div(a_, b_) * Common_(b_)); }
template <class Left_, class Right_, class Common_ = decltype(hipify_ceil_div(Left_(), Right_()))>
__host__ __device__ constexpr Common_ round_down(Left_ a_, Right_ b_) noexcept { return Common_(Common_(a_) / Common_(b_) * Common_(b_)); }
#define HIPIFY_OF_INTEGER(Result_, name_, ...)                                                     \
    template <class Type_> __host__ __device__ constexpr Result_ name_(Type_ x_) noexcept { return Result_(__VA_ARGS__); }
HIPIFY_OF_INTEGER(bool, is_power_of_two, std::has_single_bit(unsigned_<Type_>(x_)))
HIPIFY_OF_INTEGER(Type_, next_power_of_two, std::bit_ceil(unsigned_<Type_>(x_)))
HIPIFY_OF_INTEGER(Type_, prev_power_of_two, std::bit_floor(unsigned_<Type_>(x_)))
HIPIFY_OF_INTEGER(int, ilog2, std::bit_width(unsigned_<Type_>(x_)) - 1)
HIPIFY_OF_INTEGER(int, ceil_ilog2, ilog2(x_) + !is_power_of_two(x_))
HIPIFY_OF_INTEGER(Type_, neg, 0 - unsigned_<Type_>(x_))
HIPIFY_OF_INTEGER(unsigned_<Type_>, uabs, x_ > 0 ? x_ : neg(x_))
#undef HIPIFY_OF_INTEGER
template <class Type_> HIPIFY_CONSTEXPR int ilog10(Type_ x_) noexcept {
    int tens_ = 0;
    for (; x_ >= 10; x_ /= 10)
        tens_++;
    return tens_;
}
template <class Type_> HIPIFY_CONSTEXPR Type_ isqrt(Type_ x_) noexcept {
    unsigned_<Type_> root_ = 0;
    for (int bit_ = x_ ? ilog2(x_) / 2 : -1; bit_ >= 0; bit_--) {
        const unsigned_<Type_> tried_ = root_ | unsigned_<Type_>(1) << bit_;
        if (unsigned_<Type_>(tried_ * tried_) <= unsigned_<Type_>(x_))
            root_ = tried_;
    }
    return Type_(root_);
}
template <class Type_, class Power_> HIPIFY_CONSTEXPR Type_ ipow(Type_ x_, Power_ power_) noexcept {
    decltype(unsigned_<Type_>() + 0u) product_ = power_ > 0 || !power_ || x_ == 1, square_ = x_;
    for (; power_ > 0; power_ /= 2, square_ *= square_)
        product_ *= power_ % 2 ? square_ : 1;
    return Type_(product_);
}
template <class Type_> __host__ __device__ constexpr Type_ mul_hi(Type_ a_, Type_ b_) noexcept {
    static_assert(sizeof a_ <= 8, "hipify-c supports mul_hi only for up to 64 bits");
    return sizeof a_ < 8 ? Type_((unsigned long long)a_ * (unsigned long long)b_ >> digits_<Type_>() % 64)
                         : Type_(__uint128_t(a_) * __uint128_t(b_) >> 64);
}
template <class Type_> __host__ __device__ constexpr bool in_range(Type_ x_, Type_ first_, Type_ last_) noexcept {
    return first_ <= x_ && x_ <= last_;
}
}
#endif
#endif

//: helpers cuda::std::cmp_equal cuda::std::cmp_not_equal cuda::std::cmp_less cuda::std::cmp_greater replacement=hipify_@
//: helpers cuda::std::cmp_less_equal cuda::std::cmp_greater_equal cuda::std::in_range replacement=hipify_@
//: helpers cuda::overflow_result cuda::overflow_cast cuda::add_overflow cuda::sub_overflow replacement=hipify_@
//: helpers cuda::narrow cuda::narrow_cast cuda::narrowing_error replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_overflow
#define HIPIFY_HAS_hipify_libcu_overflow
#ifdef __cplusplus
namespace hipify_cuda {
template <class Type_> __host__ __device__ constexpr bool negative_(Type_ x_) { return !(x_ > Type_()) && x_ != Type_(); }
namespace std {
template <class Left_, class Right_> __host__ __device__ constexpr bool cmp_less(Left_ a_, Right_ b_) noexcept {
    return negative_(a_) != negative_(b_) ? negative_(a_) : decltype(a_ + b_)(a_) < decltype(a_ + b_)(b_);
}
#define HIPIFY_COMPARISON(name_, holds_)                                                           \
    template <class Left_, class Right_> __host__ __device__ constexpr bool name_(Left_ a_, Right_ b_) noexcept { return holds_; }
HIPIFY_COMPARISON(cmp_greater, cmp_less(b_, a_))
HIPIFY_COMPARISON(cmp_less_equal, !cmp_less(b_, a_))
HIPIFY_COMPARISON(cmp_greater_equal, !cmp_less(a_, b_))
HIPIFY_COMPARISON(cmp_not_equal, cmp_less(a_, b_) || cmp_less(b_, a_))
HIPIFY_COMPARISON(cmp_equal, !cmp_not_equal(a_, b_))
#undef HIPIFY_COMPARISON
template <class To_, class From_> __host__ __device__ constexpr bool in_range(From_ x_) noexcept { return cmp_equal(To_(x_), x_); }
}
template <class Type_> struct overflow_result {
    Type_ value;
    bool overflow;
    __host__ __device__ constexpr explicit operator bool() const noexcept { return overflow; }
};
template <class To_, class From_> __host__ __device__ constexpr overflow_result<To_> overflow_cast(From_ x_) noexcept {
    return {To_(x_), !std::in_range<To_>(x_)};
}
#define HIPIFY_CHECKED(name_, builtin_)                                                            \
    template <class Result_, class Left_, class Right_>                                            \
    HIPIFY_CONSTEXPR bool name_(Result_ &result_, Left_ a_, Right_ b_) noexcept { return builtin_(a_, b_, &result_); } \
    template <class Asked_ = void, class Left_, class Right_, class Result_ = typename ::std::conditional< \
        ::std::is_void<Asked_>::value, typename ::std::common_type<Left_, Right_>::type, Asked_>::type> \
    HIPIFY_CONSTEXPR overflow_result<Result_> name_(Left_ a_, Right_ b_) noexcept {                \
        overflow_result<Result_> result_ = {};                                                     \
        return result_.overflow = name_(result_.value, a_, b_), result_;                           \
    }
HIPIFY_CHECKED(add_overflow, __builtin_add_overflow)
HIPIFY_CHECKED(sub_overflow, __builtin_sub_overflow)
#undef HIPIFY_CHECKED
struct narrowing_error : ::std::runtime_error {
    narrowing_error() : ::std::runtime_error("Narrowing error") {}
};
template <class To_, class From_> __host__ __device__ constexpr To_ narrow_cast(From_ &&x_) { return static_cast<To_>(static_cast<From_ &&>(x_)); }
template <class To_, class From_> HIPIFY_CONSTEXPR To_ narrow(From_ x_) {
    if (From_(To_(x_)) != x_ || negative_(To_(x_)) != negative_(x_))
        hipify_throw<narrowing_error>();
    return To_(x_);
}
}
#endif
#endif

//: helpers cuda::std::numeric_limits cuda::is_floating_point cuda::is_floating_point_v replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_limits
#define HIPIFY_HAS_hipify_libcu_limits
#ifdef __cplusplus
#include <limits>
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda/std/limits>
namespace hipify_cuda { namespace std { using ::cuda::std::numeric_limits; } }
#else
// ROCm gives its 16-bit floats no limits, so the C++ library's would all be 0.
struct __half;
struct __half_raw;
struct __hip_bfloat16;
namespace hipify_cuda { namespace std {
template <class Type_, int Digits_, int Tens_> struct narrow_limits_ : ::std::numeric_limits<float> {
    static constexpr int digits = Digits_, digits10 = (Digits_ - 1) * 3 / 10, max_digits10 = digits10 + 2;
    static constexpr int max_exponent = 1 << (15 - Digits_), min_exponent = 3 - max_exponent;
    static constexpr int max_exponent10 = Tens_, min_exponent10 = Digits_ == 8 ? -37 : -4;
    static constexpr unsigned unit_ = 1 << (Digits_ - 1), infinite_ = 0x8000 - unit_;
    // ROCm's constant constructors are those from __half_raw and __hip_bfloat16_raw.
    struct Bits_ {
        unsigned short bits_;
        template <class Raw_, if_<::std::is_same<Raw_, __half_raw>::value> = 0> __host__ __device__ constexpr operator Raw_() const {
            return Raw_{{__builtin_bit_cast(decltype(Raw_::data), bits_)}};
        }
        template <class Raw_, if_<Digits_ == 8 && sizeof(Raw_::x) == sizeof(Raw_), long> = 0>
        __host__ __device__ constexpr operator Raw_() const { return Raw_{bits_}; }
    };
#define HIPIFY_LIMIT(name_, pattern_) __host__ __device__ static constexpr Type_ name_() noexcept { return Type_(Bits_{pattern_}); }
    HIPIFY_LIMIT(min, unit_) HIPIFY_LIMIT(max, infinite_ - 1) HIPIFY_LIMIT(lowest, 0x8000 + infinite_ - 1)
    HIPIFY_LIMIT(epsilon, (max_exponent - Digits_) * unit_) HIPIFY_LIMIT(round_error, (max_exponent - 2) * unit_)
    HIPIFY_LIMIT(infinity, infinite_) HIPIFY_LIMIT(denorm_min, 1)
    HIPIFY_LIMIT(quiet_NaN, infinite_ + unit_ / 2) HIPIFY_LIMIT(signaling_NaN, infinite_ + unit_ / 4)
#undef HIPIFY_LIMIT
};
template <class Type_, class Plain_> struct limits_of_ : ::std::numeric_limits<Type_> {};
template <class Type_> struct limits_of_<Type_, __half> : narrow_limits_<decay_<Type_>, 11, 4> {};
template <class Type_> struct limits_of_<Type_, __hip_bfloat16> : narrow_limits_<decay_<Type_>, 8, 38> {};
template <class Type_> class numeric_limits : public limits_of_<Type_, typename ::std::remove_cv<Type_>::type> {};
}}
#endif
namespace hipify_cuda {
template <class Type_> struct is_floating_point : ::std::integral_constant<bool, std::numeric_limits<Type_>::has_infinity> {};
#if __cplusplus >= 201402L
template <class Type_> constexpr bool is_floating_point_v = is_floating_point<Type_>::value;
#endif
}
#endif
#endif

//: helpers cuda::std::numbers replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_constants
#define HIPIFY_HAS_hipify_libcu_constants
#if defined(__cplusplus) && __cplusplus >= 201402L
namespace hipify_cuda { namespace std { namespace numbers {
#define HIPIFY_NUMBER(name_, typed_, value_) template <class Type_> constexpr Type_ typed_ = Type_(value_); constexpr double name_ = value_;
HIPIFY_NUMBER(e, e_v, 2.718281828459045235)
HIPIFY_NUMBER(log2e, log2e_v, 1.442695040888963407)
HIPIFY_NUMBER(log10e, log10e_v, 0.434294481903251828)
HIPIFY_NUMBER(pi, pi_v, 3.141592653589793238)
HIPIFY_NUMBER(inv_pi, inv_pi_v, 0.318309886183790672)
HIPIFY_NUMBER(inv_sqrtpi, inv_sqrtpi_v, 0.564189583547756287)
HIPIFY_NUMBER(ln2, ln2_v, 0.693147180559945309)
HIPIFY_NUMBER(ln10, ln10_v, 2.302585092994045684)
HIPIFY_NUMBER(sqrt2, sqrt2_v, 1.414213562373095049)
HIPIFY_NUMBER(sqrt3, sqrt3_v, 1.732050807568877294)
HIPIFY_NUMBER(inv_sqrt3, inv_sqrt3_v, 0.577350269189625765)
HIPIFY_NUMBER(egamma, egamma_v, 0.577215664901532861)
HIPIFY_NUMBER(phi, phi_v, 1.618033988749894848)
#undef HIPIFY_NUMBER
}}}
#endif
#endif

//: helpers cuda::std::midpoint cuda::std::lerp replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_between
#define HIPIFY_HAS_hipify_libcu_between
#ifdef __cplusplus
#include <limits>
namespace hipify_cuda { namespace std { namespace apart_ {
template <class Type_, if_<::std::is_integral<Type_>::value> = 0> HIPIFY_CONSTEXPR Type_ midpoint(Type_ a_, Type_ b_) noexcept {
    typedef typename ::std::make_unsigned<Type_>::type Word_;
    return a_ > b_ ? Type_(a_ - Type_(Word_(Word_(a_) - Word_(b_)) / 2)) : Type_(a_ + Type_(Word_(Word_(b_) - Word_(a_)) / 2));
}
template <class Type_, if_<::std::is_floating_point<Type_>::value> = 0> HIPIFY_CONSTEXPR Type_ midpoint(Type_ a_, Type_ b_) noexcept {
    constexpr Type_ safe_ = ::std::numeric_limits<Type_>::max() / 2;
    return -safe_ <= a_ && a_ <= safe_ && -safe_ <= b_ && b_ <= safe_ ? (a_ + b_) / 2 : a_ / 2 + b_ / 2;
}
template <class Type_> HIPIFY_CONSTEXPR Type_ *midpoint(Type_ *a_, Type_ *b_) noexcept { return a_ + (b_ - a_) / 2; }
// It is exact at both ends, and monotonic.
template <class Type_> using real_ = typename ::std::conditional<::std::is_integral<Type_>::value, double, Type_>::type;
template <class From_, class To_, class Part_, class Real_ = decltype(real_<From_>() + real_<To_>() + real_<Part_>())>
HIPIFY_CONSTEXPR Real_ lerp(From_ from_, To_ to_, Part_ part_) noexcept {
    const Real_ a_ = from_, b_ = to_, t_ = part_, x_ = a_ + t_ * (b_ - a_);
    if ((a_ <= 0 && b_ >= 0) || (a_ >= 0 && b_ <= 0))
        return t_ * b_ + (1 - t_) * a_;
    return t_ != 1 && ((t_ > 1) == (b_ > a_) ? b_ < x_ : x_ < b_) ? x_ : b_;
}
}}}
#endif
#endif
