// The algorithms that libcu++ gives to device code. The C++ library's are constexpr only from C++20,
// and its functions of strings never.
#include "libcu_functional.h"
#include "libcu_tuples.h"

#ifndef HIPIFY_HAS_hipify_libcu_operators
#define HIPIFY_HAS_hipify_libcu_operators
#ifdef __cplusplus
#include <iterator>
namespace hipify_cuda {
#define HIPIFY_OPERATOR(name_, sign_)                                                              \
    struct name_ {                                                                                 \
        template <class Left_, class Right_>                                                       \
        __host__ __device__ constexpr auto operator()(const Left_ &a_, const Right_ &b_) const -> decltype(a_ sign_ b_) { \
            return a_ sign_ b_;                                                                    \
        }                                                                                          \
    };
HIPIFY_OPERATOR(less_, <) HIPIFY_OPERATOR(equal_, ==)
HIPIFY_OPERATOR(plus_, +) HIPIFY_OPERATOR(minus_, -) HIPIFY_OPERATOR(times_, *)
#undef HIPIFY_OPERATOR
template <class At_> using item_ = typename ::std::iterator_traits<At_>::value_type;
template <class At_> using distance_ = typename ::std::iterator_traits<At_>::difference_type;
}
#endif
#endif

//: helpers cuda::std::lower_bound cuda::std::upper_bound cuda::std::equal_range replacement=hipify_@
//: helpers cuda::std::binary_search cuda::std::partition_point replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_bisection
#define HIPIFY_HAS_hipify_libcu_bisection
#ifdef __cplusplus
// needs: hipify_libcu_operators hipify_libcu_pair
namespace hipify_cuda { namespace std { namespace apart_ {
template <class At_, class Test_> HIPIFY_CONSTEXPR At_ partition_point(At_ at_, At_ end_, Test_ test_) {
    for (distance_<At_> left_ = ::std::distance(at_, end_); left_ > 0;) {
        At_ middle_ = ::std::next(at_, left_ / 2);
        if (test_(*middle_))
            at_ = ++middle_, left_--;
        left_ /= 2;
    }
    return at_;
}
template <bool Upper_, class Type_, class Less_> struct precedes_ {
    const Type_ &value_;
    Less_ &before_;
    template <class Item_, bool Is_ = Upper_> HIPIFY_CONSTEXPR if_<Is_, bool> operator()(Item_ &&x_) const { return !before_(value_, x_); }
    template <class Item_, bool Is_ = Upper_> HIPIFY_CONSTEXPR if_<!Is_, bool> operator()(Item_ &&x_) const { return before_(x_, value_); }
};
template <class At_, class Type_, class Less_ = less_>
HIPIFY_CONSTEXPR At_ lower_bound(At_ at_, At_ end_, const Type_ &value_, Less_ before_ = {}) {
    return apart_::partition_point(at_, end_, precedes_<false, Type_, Less_>{value_, before_});
}
template <class At_, class Type_, class Less_ = less_>
HIPIFY_CONSTEXPR At_ upper_bound(At_ at_, At_ end_, const Type_ &value_, Less_ before_ = {}) {
    return apart_::partition_point(at_, end_, precedes_<true, Type_, Less_>{value_, before_});
}
template <class At_, class Type_, class Less_ = less_>
HIPIFY_CONSTEXPR pair<At_, At_> equal_range(At_ at_, At_ end_, const Type_ &value_, Less_ before_ = {}) {
    return {apart_::lower_bound(at_, end_, value_, before_), apart_::upper_bound(at_, end_, value_, before_)};
}
template <class At_, class Type_, class Less_ = less_>
HIPIFY_CONSTEXPR bool binary_search(At_ at_, At_ end_, const Type_ &value_, Less_ before_ = {}) {
    at_ = apart_::lower_bound(at_, end_, value_, before_);
    return at_ != end_ && !before_(value_, *at_);
}
}}}
#endif
#endif

//: helpers cuda::std::find cuda::std::find_if cuda::std::find_if_not cuda::std::all_of replacement=hipify_@
//: helpers cuda::std::any_of cuda::std::none_of cuda::std::count cuda::std::count_if replacement=hipify_@
//: helpers cuda::std::equal cuda::std::lexicographical_compare cuda::std::is_sorted replacement=hipify_@
//: helpers cuda::std::for_each cuda::std::for_each_n replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_search
#define HIPIFY_HAS_hipify_libcu_search
#ifdef __cplusplus
// needs: hipify_libcu_operators
namespace hipify_cuda { namespace std { namespace apart_ {
template <class Type_> struct equals_ {
    const Type_ &value_;
    template <class Item_> HIPIFY_CONSTEXPR bool operator()(Item_ &&x_) const { return x_ == value_; }
};
template <class At_, class Test_> HIPIFY_CONSTEXPR At_ find_if(At_ at_, At_ end_, Test_ test_) {
    while (at_ != end_ && !test_(*at_))
        ++at_;
    return at_;
}
template <class At_, class Test_> HIPIFY_CONSTEXPR At_ find_if_not(At_ at_, At_ end_, Test_ test_) {
    while (at_ != end_ && test_(*at_))
        ++at_;
    return at_;
}
template <class At_, class Test_> HIPIFY_CONSTEXPR distance_<At_> count_if(At_ at_, At_ end_, Test_ test_) {
    distance_<At_> found_ = 0;
    for (; at_ != end_; ++at_)
        found_ += bool(test_(*at_));
    return found_;
}
#define HIPIFY_SEARCH(Result_, name_, ...)                                                         \
    template <class At_, class Given_> HIPIFY_CONSTEXPR Result_ name_(At_ at_, At_ end_, const Given_ &given_) { return __VA_ARGS__; }
HIPIFY_SEARCH(At_, find, apart_::find_if(at_, end_, equals_<Given_>{given_}))
HIPIFY_SEARCH(distance_<At_>, count, apart_::count_if(at_, end_, equals_<Given_>{given_}))
HIPIFY_SEARCH(bool, all_of, apart_::find_if_not(at_, end_, given_) == end_)
HIPIFY_SEARCH(bool, any_of, apart_::find_if(at_, end_, given_) != end_)
HIPIFY_SEARCH(bool, none_of, apart_::find_if(at_, end_, given_) == end_)
#undef HIPIFY_SEARCH
template <class At_, class Other_, class Same_ = equal_>
HIPIFY_CONSTEXPR bool equal(At_ at_, At_ end_, Other_ other_, Same_ same_ = {}) {
    while (at_ != end_ && same_(*at_, *other_))
        ++at_, (void)++other_;
    return at_ == end_;
}
template <class At_, class Other_, class Same_>
HIPIFY_CONSTEXPR bool equal(At_ at_, At_ end_, Other_ other_, Other_ last_, Same_ same_) {
    return ::std::distance(at_, end_) == ::std::distance(other_, last_) && apart_::equal(at_, end_, other_, same_);
}
template <class At_, class Other_> HIPIFY_CONSTEXPR bool equal(At_ at_, At_ end_, Other_ other_, Other_ last_) {
    return apart_::equal(at_, end_, other_, last_, equal_());
}
template <class At_, class Other_, class Less_ = less_>
HIPIFY_CONSTEXPR bool lexicographical_compare(At_ at_, At_ end_, Other_ other_, Other_ last_, Less_ before_ = {}) {
    for (; other_ != last_; ++at_, (void)++other_) {
        if (at_ == end_ || before_(*at_, *other_))
            return true;
        if (before_(*other_, *at_))
            break;
    }
    return false;
}
template <class At_, class Less_ = less_> HIPIFY_CONSTEXPR bool is_sorted(At_ at_, At_ end_, Less_ before_ = {}) {
    for (At_ next_ = at_; at_ != end_ && ++next_ != end_; ++at_)
        if (before_(*next_, *at_))
            return false;
    return true;
}
template <class At_, class Body_> HIPIFY_CONSTEXPR Body_ for_each(At_ at_, At_ end_, Body_ body_) {
    for (; at_ != end_; ++at_)
        body_(*at_);
    return body_;
}
template <class At_, class Size_, class Body_> HIPIFY_CONSTEXPR At_ for_each_n(At_ at_, Size_ size_, Body_ body_) {
    for (; size_ > 0; ++at_, (void)size_--)
        body_(*at_);
    return at_;
}
}}}
#endif
#endif

//: helpers cuda::std::copy cuda::std::copy_n cuda::std::copy_if cuda::std::copy_backward replacement=hipify_@
//: helpers cuda::std::fill cuda::std::fill_n cuda::std::generate cuda::std::transform replacement=hipify_@
//: helpers cuda::std::iter_swap cuda::std::swap_ranges cuda::std::reverse replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_copy
#define HIPIFY_HAS_hipify_libcu_copy
#ifdef __cplusplus
// needs: hipify_libcu_swap
namespace hipify_cuda { namespace std { namespace apart_ {
template <class At_, class To_> HIPIFY_CONSTEXPR To_ copy(At_ at_, At_ end_, To_ to_) {
    for (; at_ != end_; ++at_, (void)++to_)
        *to_ = *at_;
    return to_;
}
template <class At_, class Size_, class To_> HIPIFY_CONSTEXPR To_ copy_n(At_ at_, Size_ size_, To_ to_) {
    for (; size_ > 0; size_--, ++at_, (void)++to_)
        *to_ = *at_;
    return to_;
}
template <class At_, class To_, class Test_> HIPIFY_CONSTEXPR To_ copy_if(At_ at_, At_ end_, To_ to_, Test_ test_) {
    for (; at_ != end_; ++at_)
        if (test_(*at_))
            *to_ = *at_, (void)++to_;
    return to_;
}
template <class At_, class To_> HIPIFY_CONSTEXPR To_ copy_backward(At_ at_, At_ end_, To_ to_) {
    while (at_ != end_)
        *--to_ = *--end_;
    return to_;
}
template <class To_, class Type_> HIPIFY_CONSTEXPR void fill(To_ to_, To_ end_, const Type_ &value_) {
    for (; to_ != end_; ++to_)
        *to_ = value_;
}
template <class To_, class Size_, class Type_> HIPIFY_CONSTEXPR To_ fill_n(To_ to_, Size_ size_, const Type_ &value_) {
    for (; size_ > 0; size_--, ++to_)
        *to_ = value_;
    return to_;
}
template <class To_, class Make_> HIPIFY_CONSTEXPR void generate(To_ to_, To_ end_, Make_ make_) {
    for (; to_ != end_; ++to_)
        *to_ = make_();
}
template <class At_, class To_, class Make_> HIPIFY_CONSTEXPR To_ transform(At_ at_, At_ end_, To_ to_, Make_ make_) {
    for (; at_ != end_; ++at_, (void)++to_)
        *to_ = make_(*at_);
    return to_;
}
template <class At_, class Other_, class To_, class Make_>
HIPIFY_CONSTEXPR To_ transform(At_ at_, At_ end_, Other_ other_, To_ to_, Make_ make_) {
    for (; at_ != end_; ++at_, (void)++other_, ++to_)
        *to_ = make_(*at_, *other_);
    return to_;
}
template <class At_, class Other_> HIPIFY_CONSTEXPR void iter_swap(At_ at_, Other_ other_) { swap(*at_, *other_); }
template <class At_, class Other_> HIPIFY_CONSTEXPR Other_ swap_ranges(At_ at_, At_ end_, Other_ other_) {
    for (; at_ != end_; ++at_, (void)++other_)
        swap(*at_, *other_);
    return other_;
}
template <class At_> HIPIFY_CONSTEXPR void reverse(At_ at_, At_ end_) {
    for (; at_ != end_ && at_ != --end_; ++at_)
        swap(*at_, *end_);
}
}}}
#endif
#endif

//: helpers cuda::std::accumulate cuda::std::reduce cuda::std::inner_product cuda::std::iota replacement=hipify_@
//: helpers cuda::std::transform_reduce cuda::std::partial_sum cuda::std::inclusive_scan replacement=hipify_@
//: helpers cuda::std::exclusive_scan cuda::std::adjacent_difference replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_sums
#define HIPIFY_HAS_hipify_libcu_sums
#ifdef __cplusplus
// needs: hipify_libcu_operators
namespace hipify_cuda { namespace std { namespace apart_ {
template <class At_, class Sum_, class Add_ = plus_> HIPIFY_CONSTEXPR Sum_ accumulate(At_ at_, At_ end_, Sum_ sum_, Add_ add_ = {}) {
    for (; at_ != end_; ++at_)
        sum_ = add_(::std::move(sum_), *at_);
    return sum_;
}
template <class At_, class Sum_ = item_<At_>, class Add_ = plus_>
HIPIFY_CONSTEXPR Sum_ reduce(At_ at_, At_ end_, Sum_ sum_ = Sum_(), Add_ add_ = {}) {
    return apart_::accumulate(at_, end_, sum_, add_);
}
template <class At_, class Other_, class Sum_, class Add_ = plus_, class Make_ = times_>
HIPIFY_CONSTEXPR Sum_ inner_product(At_ at_, At_ end_, Other_ other_, Sum_ sum_, Add_ add_ = {}, Make_ make_ = {}) {
    for (; at_ != end_; ++at_, (void)++other_)
        sum_ = add_(::std::move(sum_), make_(*at_, *other_));
    return sum_;
}
template <class At_, class Other_, class Sum_, class... Operations_, if_<sizeof...(Operations_) != 1> = 0>
HIPIFY_CONSTEXPR Sum_ transform_reduce(At_ at_, At_ end_, Other_ other_, Sum_ sum_, Operations_... operations_) {
    return apart_::inner_product(at_, end_, other_, sum_, operations_...);
}
template <class At_, class Sum_, class Add_, class Make_>
HIPIFY_CONSTEXPR Sum_ transform_reduce(At_ at_, At_ end_, Sum_ sum_, Add_ add_, Make_ make_) {
    for (; at_ != end_; ++at_)
        sum_ = add_(::std::move(sum_), make_(*at_));
    return sum_;
}
template <class To_, class Type_> HIPIFY_CONSTEXPR void iota(To_ to_, To_ end_, Type_ value_) {
    for (; to_ != end_; ++to_, (void)++value_)
        *to_ = value_;
}
template <class At_, class To_, class Add_, class Sum_> HIPIFY_CONSTEXPR To_ inclusive_scan(At_ at_, At_ end_, To_ to_, Add_ add_, Sum_ sum_) {
    for (; at_ != end_; ++at_, (void)++to_)
        *to_ = sum_ = add_(sum_, *at_);
    return to_;
}
template <class At_, class To_, class Add_ = plus_> HIPIFY_CONSTEXPR To_ inclusive_scan(At_ at_, At_ end_, To_ to_, Add_ add_ = {}) {
    if (at_ == end_)
        return to_;
    const item_<At_> first_ = *at_;
    *to_ = first_;
    return apart_::inclusive_scan(++at_, end_, ++to_, add_, first_);
}
template <class At_, class To_, class Add_ = plus_> HIPIFY_CONSTEXPR To_ partial_sum(At_ at_, At_ end_, To_ to_, Add_ add_ = {}) {
    return apart_::inclusive_scan(at_, end_, to_, add_);
}
template <class At_, class To_, class Sum_, class Add_ = plus_>
HIPIFY_CONSTEXPR To_ exclusive_scan(At_ at_, At_ end_, To_ to_, Sum_ sum_, Add_ add_ = {}) {
    for (; at_ != end_; ++at_, (void)++to_) {
        const Sum_ next_ = add_(sum_, *at_);
        *to_ = sum_;
        sum_ = next_;
    }
    return to_;
}
template <class At_, class To_, class Take_ = minus_> HIPIFY_CONSTEXPR To_ adjacent_difference(At_ at_, At_ end_, To_ to_, Take_ take_ = {}) {
    if (at_ == end_)
        return to_;
    item_<At_> last_ = *at_;
    for (*to_ = last_; ++to_, ++at_ != end_;) {
        const item_<At_> next_ = *at_;
        *to_ = take_(next_, last_);
        last_ = next_;
    }
    return to_;
}
}}}
#endif
#endif

//: helpers cuda::std::memcpy cuda::std::memset cuda::std::memmove cuda::std::memcmp replacement=hipify_@
//: helpers cuda::std::strlen cuda::std::strcmp cuda::std::strncmp replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_bytes
#define HIPIFY_HAS_hipify_libcu_bytes
#ifdef __cplusplus
namespace hipify_cuda { namespace std {
__host__ __device__ inline void *memcpy(void *to_, const void *from_, size_t size_) { return __builtin_memcpy(to_, from_, size_); }
__host__ __device__ inline void *memmove(void *to_, const void *from_, size_t size_) { return __builtin_memmove(to_, from_, size_); }
__host__ __device__ inline void *memset(void *to_, int byte_, size_t size_) { return __builtin_memset(to_, byte_, size_); }
__host__ __device__ inline int memcmp(const void *a_, const void *b_, size_t size_) {
    for (size_t at_ = 0; at_ < size_; at_++)
        if (const int order_ = static_cast<const unsigned char *>(a_)[at_] - static_cast<const unsigned char *>(b_)[at_])
            return order_;
    return 0;
}
HIPIFY_CONSTEXPR size_t strlen(const char *text_) {
    size_t size_ = 0;
    while (text_[size_])
        size_++;
    return size_;
}
HIPIFY_CONSTEXPR int strncmp(const char *a_, const char *b_, size_t size_) {
    for (; size_ && *a_ && *a_ == *b_; size_--)
        a_++, b_++;
    return size_ ? (unsigned char)*a_ - (unsigned char)*b_ : 0;
}
HIPIFY_CONSTEXPR int strcmp(const char *a_, const char *b_) { return strncmp(a_, b_, ~size_t()); }
}}
#endif
#endif
