// libcu++'s optional. Device code can never call the C++ library's value(), and cannot change one
// before C++20.
#include "libcu_functional.h"

//: helpers cuda::std::optional cuda::std::make_optional replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_optional
#define HIPIFY_HAS_hipify_libcu_optional
#if defined(__cplusplus) && __cplusplus >= 201703L
#include <new>
#include <optional>
// needs: hipify_libcu_swap
namespace hipify_cuda { namespace std {
template <class Type_> class optional;
template <class> constexpr bool is_optional_ = false;
template <class Type_> constexpr bool is_optional_<optional<Type_>> = true;
template <class Type_> constexpr bool is_value_ = !is_optional_<Type_> && !::std::is_same_v<Type_, ::std::nullopt_t>;
// It is trivially copyable if its value is, and so can be a kernel's argument.
template <class Type_, bool = ::std::is_trivially_copyable_v<Type_>> struct maybe_ {
    union { char none_; Type_ value_; };
    bool has_ = false;
    HIPIFY_CONSTEXPR maybe_() : none_() {}
    template <class... Given_>
    HIPIFY_CONSTEXPR maybe_(::std::in_place_t, Given_ &&...given_) : value_(static_cast<Given_ &&>(given_)...), has_(true) {}
};
template <class Type_> struct maybe_<Type_, false> {
    union { char none_; Type_ value_; };
    bool has_ = false;
    HIPIFY_CONSTEXPR maybe_() : none_() {}
    template <class... Given_>
    HIPIFY_CONSTEXPR maybe_(::std::in_place_t, Given_ &&...given_) : value_(static_cast<Given_ &&>(given_)...), has_(true) {}
    __host__ __device__ maybe_(const maybe_ &other_) { take_(other_); }
    __host__ __device__ maybe_(maybe_ &&other_) noexcept(::std::is_nothrow_move_constructible_v<Type_>) { take_(::std::move(other_)); }
    __host__ __device__ maybe_ &operator=(const maybe_ &other_) { return assign_(other_); }
    __host__ __device__ maybe_ &operator=(maybe_ &&other_) { return assign_(::std::move(other_)); }
    __host__ __device__ ~maybe_() {
        if (has_)
            value_.~Type_();
    }
    template <class Other_> __host__ __device__ void take_(Other_ &&other_) {
        if (other_.has_)
            ::new (static_cast<void *>(__builtin_addressof(value_))) Type_(static_cast<Other_ &&>(other_).value_);
        has_ = other_.has_;
    }
    template <class Other_> __host__ __device__ maybe_ &assign_(Other_ &&other_) {
        if (has_ && other_.has_)
            value_ = static_cast<Other_ &&>(other_).value_;
        else if (has_)
            value_.~Type_(), has_ = false;
        else
            take_(static_cast<Other_ &&>(other_));
        return *this;
    }
};
template <class Type_> class optional {
    typedef ::std::remove_const_t<Type_> Plain_;
    maybe_<Plain_> held_;
    HIPIFY_CONSTEXPR void check_() const {
        if (!held_.has_)
            hipify_throw<::std::bad_optional_access>();
    }

  public:
    typedef Type_ value_type;
    HIPIFY_CONSTEXPR optional() noexcept {}
    HIPIFY_CONSTEXPR optional(::std::nullopt_t) noexcept {}
    template <class... Given_>
    HIPIFY_CONSTEXPR explicit optional(::std::in_place_t mark_, Given_ &&...given_) : held_(mark_, static_cast<Given_ &&>(given_)...) {}
    template <class From_> using takes_ = if_<::std::conjunction_v<
        ::std::bool_constant<is_value_<decay_<From_>> || ::std::is_same_v<decay_<From_>, Plain_>>, ::std::is_constructible<Plain_, From_>>>;
    template <class From_ = Plain_, takes_<From_> = 0, if_<::std::is_convertible_v<From_, Plain_>> = 0>
    HIPIFY_CONSTEXPR optional(From_ &&value_) : held_(::std::in_place, static_cast<From_ &&>(value_)) {}
    template <class From_ = Plain_, takes_<From_> = 0, if_<!::std::is_convertible_v<From_, Plain_>> = 0>
    HIPIFY_CONSTEXPR explicit optional(From_ &&value_) : held_(::std::in_place, static_cast<From_ &&>(value_)) {}
    template <class From_, if_<::std::is_constructible_v<Plain_, const From_ &> && !is_optional_<Plain_>> = 0>
    HIPIFY_CONSTEXPR optional(const optional<From_> &other_) : optional(other_ ? optional(::std::in_place, *other_) : optional()) {}
    __host__ __device__ void reset() noexcept {
        if (held_.has_)
            held_.value_.~Plain_();
        held_.has_ = false;
    }
    template <class... Given_> __host__ __device__ Type_ &emplace(Given_ &&...given_) {
        reset();
        ::new (static_cast<void *>(__builtin_addressof(held_.value_))) Plain_(static_cast<Given_ &&>(given_)...);
        return held_.has_ = true, held_.value_;
    }
    HIPIFY_CONSTEXPR void swap(optional &other_) { apart_::swap(held_, other_.held_); }
    friend HIPIFY_CONSTEXPR void swap(optional &a_, optional &b_) { a_.swap(b_); }
    HIPIFY_CONSTEXPR bool has_value() const noexcept { return held_.has_; }
    HIPIFY_CONSTEXPR explicit operator bool() const noexcept { return held_.has_; }
    HIPIFY_CONSTEXPR Type_ *operator->() noexcept { return __builtin_addressof(held_.value_); }
    HIPIFY_CONSTEXPR const Type_ *operator->() const noexcept { return __builtin_addressof(held_.value_); }
#define HIPIFY_ACCESS(before_, after_)                                                             \
    HIPIFY_CONSTEXPR before_ Type_ after_ operator*() before_ after_ { return static_cast<before_ Type_ after_>(held_.value_); } \
    HIPIFY_CONSTEXPR before_ Type_ after_ value() before_ after_ { return check_(), static_cast<before_ Type_ after_>(held_.value_); } \
    template <class Other_ = Plain_> HIPIFY_CONSTEXPR Plain_ value_or(Other_ &&other_) before_ after_ { \
        return held_.has_ ? static_cast<before_ Plain_ after_>(held_.value_) : static_cast<Plain_>(static_cast<Other_ &&>(other_)); \
    }                                                                                              \
    template <class Function_> HIPIFY_CONSTEXPR auto and_then(Function_ &&function_) before_ after_ { \
        typedef decay_<decltype(function_(static_cast<before_ Type_ after_>(**this)))> Result_;    \
        return held_.has_ ? function_(static_cast<before_ Type_ after_>(**this)) : Result_();      \
    }                                                                                              \
    template <class Function_> HIPIFY_CONSTEXPR auto transform(Function_ &&function_) before_ after_ { \
        typedef optional<decay_<decltype(function_(static_cast<before_ Type_ after_>(**this)))>> Result_; \
        return held_.has_ ? Result_(::std::in_place, function_(static_cast<before_ Type_ after_>(**this))) : Result_(); \
    }                                                                                              \
    template <class Function_> HIPIFY_CONSTEXPR optional or_else(Function_ &&function_) before_ after_ { \
        return held_.has_ ? static_cast<before_ optional after_>(*this) : function_();             \
    }
    HIPIFY_ACCESS(, &) HIPIFY_ACCESS(const, &) HIPIFY_ACCESS(, &&)
#undef HIPIFY_ACCESS
};
template <class Type_> HIPIFY_GUIDE(optional)(Type_) -> optional<Type_>;
// An empty one is less than any value.
#define HIPIFY_COMPARISON(sign_)                                                                   \
    template <class Left_, class Right_> HIPIFY_CONSTEXPR bool operator sign_(const optional<Left_> &a_, const optional<Right_> &b_) { \
        return a_ && b_ ? *a_ sign_ *b_ : int(bool(a_)) sign_ int(bool(b_));                       \
    }                                                                                              \
    template <class Left_, class Right_, if_<!is_optional_<Right_>> = 0>                           \
    HIPIFY_CONSTEXPR bool operator sign_(const optional<Left_> &a_, const Right_ &b_) {            \
        if constexpr (is_value_<Right_>)                                                           \
            return a_ ? *a_ sign_ b_ : 0 sign_ 1;                                                  \
        return int(bool(a_)) sign_ 0;                                                              \
    }                                                                                              \
    template <class Left_, class Right_, if_<!is_optional_<Left_>> = 0>                            \
    HIPIFY_CONSTEXPR bool operator sign_(const Left_ &a_, const optional<Right_> &b_) {            \
        if constexpr (is_value_<Left_>)                                                            \
            return b_ ? a_ sign_ *b_ : 1 sign_ 0;                                                  \
        return 0 sign_ int(bool(b_));                                                              \
    }
HIPIFY_COMPARISON(==) HIPIFY_COMPARISON(!=) HIPIFY_COMPARISON(<) HIPIFY_COMPARISON(>) HIPIFY_COMPARISON(<=) HIPIFY_COMPARISON(>=)
#undef HIPIFY_COMPARISON
namespace apart_ {
template <int = 0, class Type_> HIPIFY_CONSTEXPR optional<decay_<Type_>> make_optional(Type_ &&value_) {
    return optional<decay_<Type_>>(::std::in_place, static_cast<Type_ &&>(value_));
}
template <class Type_, class... Given_> HIPIFY_CONSTEXPR optional<Type_> make_optional(Given_ &&...given_) {
    return optional<Type_>(::std::in_place, static_cast<Given_ &&>(given_)...);
}
}
}}
#endif
#endif
