// libcu++'s function objects and utilities, which device code cannot take from the C++ library.
#include "libcu.h"

//: helpers cuda::std::identity
#ifndef HIPIFY_HAS_hipify_identity
#define HIPIFY_HAS_hipify_identity
#if defined(__cplusplus)
// A temporary comes back by value: rocThrust would keep a reference to it.
struct hipify_identity {
    template <class Type_> __host__ __device__ constexpr Type_ operator()(Type_ &&a_) const {
        return static_cast<Type_ &&>(a_);
    }
};
#endif
#endif

//: helpers cuda::minimum
#ifndef HIPIFY_HAS_hipify_minimum
#define HIPIFY_HAS_hipify_minimum
#if defined(__cplusplus)
#include <type_traits>
template <class Type_ = void> struct hipify_minimum {
    __host__ __device__ constexpr Type_ operator()(const Type_ &a_, const Type_ &b_) const {
        return a_ < b_ ? a_ : b_;
    }
};
template <> struct hipify_minimum<void> {
    template <class Left_, class Right_>
    __host__ __device__ constexpr typename std::common_type<Left_, Right_>::type
    operator()(const Left_ &a_, const Right_ &b_) const {
        return a_ < b_ ? a_ : b_;
    }
};
#endif
#endif

//: helpers cuda::maximum
#ifndef HIPIFY_HAS_hipify_maximum
#define HIPIFY_HAS_hipify_maximum
#if defined(__cplusplus)
#include <type_traits>
template <class Type_ = void> struct hipify_maximum {
    __host__ __device__ constexpr Type_ operator()(const Type_ &a_, const Type_ &b_) const {
        return a_ < b_ ? b_ : a_;
    }
};
template <> struct hipify_maximum<void> {
    template <class Left_, class Right_>
    __host__ __device__ constexpr typename std::common_type<Left_, Right_>::type
    operator()(const Left_ &a_, const Right_ &b_) const {
        return a_ < b_ ? b_ : a_;
    }
};
#endif
#endif

//: helpers cuda::proclaim_return_type
#ifndef HIPIFY_HAS_hipify_proclaim_return_type
#define HIPIFY_HAS_hipify_proclaim_return_type
#ifdef __cplusplus
#include <type_traits>
template <class Result_, class Function_> struct hipify_proclaimed {
    mutable Function_ function_;
    template <class... Arguments_> __host__ __device__ Result_ operator()(Arguments_ &&...arguments_) const {
        return function_(static_cast<Arguments_ &&>(arguments_)...);
    }
};
template <class Result_, class Function_>
__host__ __device__ hipify_proclaimed<Result_, typename std::decay<Function_>::type>
hipify_proclaim_return_type(Function_ &&function_) {
    return {static_cast<Function_ &&>(function_)};
}
#endif
#endif

//: helpers cuda::proclaim_copyable_arguments cuda::proclaims_copyable_arguments replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_copyable
#define HIPIFY_HAS_hipify_libcu_copyable
#ifdef __cplusplus
// It only permits a faster way.
namespace hipify_cuda {
template <class Function_, class = void> struct proclaims_copyable_arguments : ::std::false_type {};
template <class Function_> __host__ __device__ constexpr decay_<Function_> proclaim_copyable_arguments(Function_ &&function_) {
    return static_cast<Function_ &&>(function_);
}
}
#endif
#endif

//: helpers cuda::std::swap cuda::std::exchange replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_swap
#define HIPIFY_HAS_hipify_libcu_swap
#ifdef __cplusplus
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wgcc-compat"
namespace hipify_cuda { namespace std { namespace apart_ {
template <class Type_, class Next_ = Type_> HIPIFY_CONSTEXPR Type_ exchange(Type_ &object_, Next_ &&next_) {
    Type_ old_ = static_cast<Type_ &&>(object_);
    object_ = static_cast<Next_ &&>(next_);
    return old_;
}
// An argument that is now the C++ library's leads to its swap too.
template <class Type_> HIPIFY_CONSTEXPR void swap(Type_ &a_, Type_ &b_) HIPIFY_PREFERRED {
    b_ = apart_::exchange(a_, static_cast<Type_ &&>(b_));
}
template <class Type_, size_t Size_> HIPIFY_CONSTEXPR void swap(Type_ (&a_)[Size_], Type_ (&b_)[Size_]) HIPIFY_PREFERRED {
    for (size_t at_ = 0; at_ < Size_; at_++)
        apart_::swap(a_[at_], b_[at_]);
}
}}}
#pragma GCC diagnostic pop
#endif
#endif

//: helpers cuda::std::invoke cuda::std::not_fn cuda::std::reference_wrapper cuda::std::ref replacement=hipify_@
//: helpers cuda::std::cref replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_invoke
#define HIPIFY_HAS_hipify_libcu_invoke
#ifdef __cplusplus
#include <tuple>
namespace hipify_cuda { namespace std {
template <class Type_> class reference_wrapper {
    Type_ *at_;

  public:
    typedef Type_ type;
    __host__ __device__ constexpr reference_wrapper(Type_ &object_) noexcept : at_(__builtin_addressof(object_)) {}
    __host__ __device__ constexpr operator Type_ &() const noexcept { return *at_; }
    __host__ __device__ constexpr Type_ &get() const noexcept { return *at_; }
    template <class... Given_, class Same_ = Type_>
    __host__ __device__ constexpr auto operator()(Given_ &&...given_) const
        -> decltype(::std::declval<Same_ &>()(static_cast<Given_ &&>(given_)...)) {
        return get()(static_cast<Given_ &&>(given_)...);
    }
};
template <class Type_> struct unwrapped_ { typedef Type_ type; };
template <class Type_> struct unwrapped_<reference_wrapper<Type_>> { typedef Type_ &type; };
template <class Function_> struct negated_ {
    Function_ function_;
    template <class... Given_> HIPIFY_CONSTEXPR bool operator()(Given_ &&...given_) {
        return !function_(static_cast<Given_ &&>(given_)...);
    }
    template <class... Given_> HIPIFY_CONSTEXPR bool operator()(Given_ &&...given_) const {
        return !function_(static_cast<Given_ &&>(given_)...);
    }
};
namespace apart_ {
template <class Type_> __host__ __device__ constexpr reference_wrapper<Type_> ref(Type_ &object_) { return object_; }
template <class Type_> __host__ __device__ constexpr reference_wrapper<const Type_> cref(const Type_ &object_) { return object_; }
template <class Function_> __host__ __device__ constexpr negated_<decay_<Function_>> not_fn(Function_ &&function_) {
    return {static_cast<Function_ &&>(function_)};
}
#if __cplusplus >= 201703L
template <class Function_, class... Given_>
HIPIFY_CONSTEXPR decltype(auto) invoke(Function_ &&function_, Given_ &&...given_) {
    return ::std::apply(static_cast<Function_ &&>(function_), ::std::forward_as_tuple(static_cast<Given_ &&>(given_)...));
}
#endif
}
}}
#endif
#endif

//: helpers cuda::static_for replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_static_for
#define HIPIFY_HAS_hipify_libcu_static_for
#if defined(__cplusplus) && __cplusplus >= 201703L
namespace hipify_cuda {
template <class Index_, Index_ Start_, Index_ Step_, size_t... Turns_, class Body_, class... Given_>
HIPIFY_CONSTEXPR void unrolled_(::std::index_sequence<Turns_...>, Body_ &body_, Given_ &...given_) {
    (body_(::std::integral_constant<Index_, static_cast<Index_>(Turns_) * Step_ + Start_>(), given_...), ...);
}
template <class Index_, Index_ Start_, Index_ End_, Index_ Step_ = 1, class Body_, class... Given_>
HIPIFY_CONSTEXPR void static_for(Body_ body_, Given_ &&...given_) {
    unrolled_<Index_, Start_, Step_>(::std::make_index_sequence<(End_ - Start_) / Step_>(), body_, given_...);
}
template <class Index_, Index_ End_, class Body_, class... Given_>
HIPIFY_CONSTEXPR void static_for(Body_ body_, Given_ &&...given_) {
    static_for<Index_, 0, End_>(body_, given_...);
}
template <auto Start_, decltype(Start_) End_, decltype(Start_) Step_ = 1, class Body_, class... Given_>
HIPIFY_CONSTEXPR void static_for(Body_ body_, Given_ &&...given_) {
    static_for<decltype(Start_), Start_, End_, Step_>(body_, given_...);
}
template <auto End_, class Body_, class... Given_> HIPIFY_CONSTEXPR void static_for(Body_ body_, Given_ &&...given_) {
    static_for<decltype(End_), 0, End_>(body_, given_...);
}
}
#endif
#endif
