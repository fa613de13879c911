// libcu++'s array, pair and tuple. Device code cannot assign the C++ library's before C++20, and can
// never call its at(). std::get takes all of these.
#include "libcu_functional.h"

#ifndef HIPIFY_HAS_HIPIFY_ORDERED
#define HIPIFY_HAS_HIPIFY_ORDERED
// The other comparisons of a class, from its == and <.
#define HIPIFY_ORDERED(Self_)                                                                      \
    friend __host__ __device__ constexpr bool operator!=(const Self_ &a_, const Self_ &b_) { return !(a_ == b_); } \
    friend __host__ __device__ constexpr bool operator>(const Self_ &a_, const Self_ &b_) { return b_ < a_; } \
    friend __host__ __device__ constexpr bool operator<=(const Self_ &a_, const Self_ &b_) { return !(b_ < a_); } \
    friend __host__ __device__ constexpr bool operator>=(const Self_ &a_, const Self_ &b_) { return !(a_ < b_); }
#endif

//: helpers cuda::std::array cuda::std::to_array replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_array
#define HIPIFY_HAS_hipify_libcu_array
#ifdef __cplusplus
#include <iterator>
// needs: hipify_libcu_get hipify_libcu_swap
namespace hipify_cuda { namespace std {
template <class Type_, size_t Size_> struct array {
    typedef Type_ value_type, &reference, *pointer, *iterator;
    typedef const Type_ &const_reference, *const_pointer, *const_iterator;
    typedef ::std::reverse_iterator<iterator> reverse_iterator;
    typedef ::std::reverse_iterator<const_iterator> const_reverse_iterator;
    typedef size_t size_type;
    typedef ptrdiff_t difference_type;
    Type_ items_[Size_ ? Size_ : 1];
#define HIPIFY_ACCESS(name_, Mutable_, Constant_, ...)                                             \
    HIPIFY_CONSTEXPR Mutable_ name_ { return Mutable_(__VA_ARGS__); }                              \
    HIPIFY_CONSTEXPR Constant_ name_ const { return Constant_(__VA_ARGS__); }
    HIPIFY_ACCESS(operator[](size_t at_), reference, const_reference, items_[at_])
    HIPIFY_ACCESS(at(size_t at_), reference, const_reference, items_[checked_(at_)])
    HIPIFY_ACCESS(front(), reference, const_reference, items_[0])
    HIPIFY_ACCESS(back(), reference, const_reference, items_[Size_ - 1])
    HIPIFY_ACCESS(data(), pointer, const_pointer, items_)
    HIPIFY_ACCESS(begin(), iterator, const_iterator, items_)
    HIPIFY_ACCESS(end(), iterator, const_iterator, items_ + Size_)
    HIPIFY_ACCESS(cbegin(), const_iterator, const_iterator, begin())
    HIPIFY_ACCESS(cend(), const_iterator, const_iterator, end())
    HIPIFY_ACCESS(rbegin(), reverse_iterator, const_reverse_iterator, end())
    HIPIFY_ACCESS(rend(), reverse_iterator, const_reverse_iterator, begin())
    HIPIFY_ACCESS(crbegin(), const_reverse_iterator, const_reverse_iterator, cend())
    HIPIFY_ACCESS(crend(), const_reverse_iterator, const_reverse_iterator, cbegin())
#undef HIPIFY_ACCESS
    __host__ __device__ constexpr size_t size() const noexcept { return Size_; }
    __host__ __device__ constexpr size_t max_size() const noexcept { return Size_; }
    __host__ __device__ constexpr bool empty() const noexcept { return !Size_; }
    HIPIFY_CONSTEXPR void fill(const Type_ &value_) {
        for (Type_ &item_ : *this)
            item_ = value_;
    }
    HIPIFY_CONSTEXPR void swap(array &other_) { apart_::swap(items_, other_.items_); }
    friend HIPIFY_CONSTEXPR void swap(array &a_, array &b_) { a_.swap(b_); }
    friend HIPIFY_CONSTEXPR bool operator==(const array &a_, const array &b_) {
        for (size_t at_ = 0; at_ != Size_; at_++)
            if (!(a_[at_] == b_[at_]))
                return false;
        return true;
    }
    friend HIPIFY_CONSTEXPR bool operator<(const array &a_, const array &b_) {
        for (size_t at_ = 0; at_ != Size_; at_++)
            if (a_[at_] < b_[at_] || b_[at_] < a_[at_])
                return a_[at_] < b_[at_];
        return false;
    }
    HIPIFY_ORDERED(array)
    static HIPIFY_CONSTEXPR size_t checked_(size_t at_) {
        if (at_ + 1 > Size_ || !(at_ + 1))
            hipify_throw<::std::out_of_range>("array::at");
        return at_;
    }
};
#if __cplusplus >= 201703L
template <class Type_, class... More_> HIPIFY_GUIDE(array)(Type_, More_...) -> array<Type_, 1 + sizeof...(More_)>;
#endif
template <class Type_, size_t... At_> HIPIFY_CONSTEXPR array<Type_, sizeof...(At_)> array_of_(const Type_ *from_, indices_<At_...>) {
    return {{from_[At_]...}};
}
template <class Type_, size_t Size_> HIPIFY_CONSTEXPR array<Type_, Size_> to_array(const Type_ (&from_)[Size_]) {
    return array_of_(from_, count_up_<Size_>());
}
}}
namespace std {
template <class Type_, size_t Size_> struct tuple_size<hipify_cuda::std::array<Type_, Size_>> : integral_constant<size_t, Size_> {};
template <size_t At_, class Type_, size_t Size_> struct tuple_element<At_, hipify_cuda::std::array<Type_, Size_>> { typedef Type_ type; };
}
#endif
#endif

//: helpers cuda::std::get replacement=std::get
#ifndef HIPIFY_HAS_hipify_libcu_get
#define HIPIFY_HAS_hipify_libcu_get
#ifdef __cplusplus
#include <tuple>
namespace hipify_cuda { namespace std {
template <class Type_, size_t Size_> struct array;
#define HIPIFY_GET(before_, after_)                                                                \
    template <size_t At_, class Type_, size_t Size_> HIPIFY_CONSTEXPR before_ Type_ after_ get(before_ array<Type_, Size_> after_ of_) { \
        static_assert(At_ < Size_, "the index is out of range");                               \
        return static_cast<before_ Type_ after_>(of_.items_[At_]);                                 \
    }
HIPIFY_GET(, &) HIPIFY_GET(const, &) HIPIFY_GET(, &&)
#undef HIPIFY_GET
// In CUDA, Thrust's tuples and pairs are libcu++'s. rocThrust has its own, unless it finds libhipcxx.
template <size_t At_, class Tuple_, class = typename decay_<Tuple_>::head_type>
__host__ __device__ constexpr auto get(Tuple_ &&of_) -> decltype(of_.template get<At_>()) { return of_.template get<At_>(); }
template <class Pair_> using other_pair_ =
    if_<!::std::is_base_of<::std::pair<typename Pair_::first_type, typename Pair_::second_type>, Pair_>::value>;
template <size_t At_, class Pair_, other_pair_<decay_<Pair_>> = 0, if_<At_ == 0> = 0>
__host__ __device__ constexpr auto get(Pair_ &&of_) -> decltype((static_cast<Pair_ &&>(of_).first)) { return static_cast<Pair_ &&>(of_).first; }
template <size_t At_, class Pair_, other_pair_<decay_<Pair_>> = 0, if_<At_ == 1> = 0>
__host__ __device__ constexpr auto get(Pair_ &&of_) -> decltype((static_cast<Pair_ &&>(of_).second)) { return static_cast<Pair_ &&>(of_).second; }
}}
namespace std { using hipify_cuda::std::get; }
#endif
#endif

//: helpers cuda::std::pair cuda::std::make_pair replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_pair
#define HIPIFY_HAS_hipify_libcu_pair
#ifdef __cplusplus
// needs: hipify_libcu_get hipify_libcu_invoke hipify_libcu_swap
namespace hipify_cuda { namespace std {
// It converts from and to the pairs of the C++ library and of rocThrust.
template <class First_, class Second_> struct pair {
    typedef First_ first_type;
    typedef Second_ second_type;
    template <class Left_, class Right_> using from_ =
        if_<::std::is_constructible<First_, Left_>::value && ::std::is_constructible<Second_, Right_>::value>;
    First_ first;
    Second_ second;
    __host__ __device__ constexpr pair() : first(), second() {}
    __host__ __device__ constexpr pair(const First_ &a_, const Second_ &b_) : first(a_), second(b_) {}
    template <class Left_, class Right_, from_<Left_, Right_> = 0>
    __host__ __device__ constexpr pair(Left_ &&a_, Right_ &&b_) : first(static_cast<Left_ &&>(a_)), second(static_cast<Right_ &&>(b_)) {}
    template <class Pair_, from_<typename Pair_::first_type, typename Pair_::second_type> = 0>
    __host__ __device__ constexpr pair(const Pair_ &other_) : first(other_.first), second(other_.second) {}
    template <class Pair_, if_<!::std::is_convertible<const Pair_ *, const pair<typename Pair_::first_type, typename Pair_::second_type> *>::value> = 0>
    __host__ __device__ constexpr operator Pair_() const { return Pair_(first, second); }
    HIPIFY_CONSTEXPR void swap(pair &other_) { apart_::swap(first, other_.first), apart_::swap(second, other_.second); }
    friend HIPIFY_CONSTEXPR void swap(pair &a_, pair &b_) { a_.swap(b_); }
    friend __host__ __device__ constexpr bool operator==(const pair &a_, const pair &b_) { return a_.first == b_.first && a_.second == b_.second; }
    friend __host__ __device__ constexpr bool operator<(const pair &a_, const pair &b_) {
        return a_.first < b_.first || (!(b_.first < a_.first) && a_.second < b_.second);
    }
    HIPIFY_ORDERED(pair)
};
#if __cplusplus >= 201703L
template <class First_, class Second_> HIPIFY_GUIDE(pair)(First_, Second_) -> pair<First_, Second_>;
#endif
template <class Type_> using stored_ = typename unwrapped_<decay_<Type_>>::type;
namespace apart_ {
template <class First_, class Second_> __host__ __device__ constexpr pair<stored_<First_>, stored_<Second_>> make_pair(First_ &&a_, Second_ &&b_) {
    return {static_cast<First_ &&>(a_), static_cast<Second_ &&>(b_)};
}
}
}}
namespace std {
template <class First_, class Second_> struct tuple_size<hipify_cuda::std::pair<First_, Second_>> : integral_constant<size_t, 2> {};
template <size_t At_, class First_, class Second_>
struct tuple_element<At_, hipify_cuda::std::pair<First_, Second_>> : tuple_element<At_, pair<First_, Second_>> {};
}
#endif
#endif

//: helpers cuda::std::tuple cuda::std::make_tuple cuda::std::tie cuda::std::forward_as_tuple replacement=hipify_@
//: helpers cuda::std::tuple_cat cuda::std::apply replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_tuple
#define HIPIFY_HAS_hipify_libcu_tuple
#ifdef __cplusplus
#include <tuple>
// needs: hipify_libcu_pair
namespace hipify_cuda { namespace std {
template <class Tuple_> using places_ = count_up_<::std::tuple_size<decay_<Tuple_>>::value>;
// An item of anything like a tuple. The call is unqualified, so that it finds later overloads.
namespace finding_ {
using ::std::get;
template <size_t At_, class Tuple_> __host__ __device__ constexpr auto item_at_(Tuple_ &&of_) -> decltype(get<At_>(static_cast<Tuple_ &&>(of_))) {
    return get<At_>(static_cast<Tuple_ &&>(of_));
}
}
using finding_::item_at_;
// The C++ library's tuple, with assignments for the device.
template <class... Types_> class tuple : public ::std::tuple<Types_...> {
    typedef ::std::tuple<Types_...> Base_;
    template <class Other_> using alike_ = if_<::std::tuple_size<decay_<Other_>>::value == sizeof...(Types_)>;
    template <class Other_, size_t... At_> __host__ __device__ static constexpr Base_ copied_(const Other_ &other_, indices_<At_...>) {
        return Base_(item_at_<At_>(other_)...);
    }
    template <class Other_, size_t... At_> HIPIFY_CONSTEXPR tuple &assign_(Other_ &&other_, indices_<At_...>) {
        const bool done_[] = {true, (void(item_at_<At_>(*this) = item_at_<At_>(static_cast<Other_ &&>(other_))), true)...};
        return (void)done_, (void)other_, *this;
    }

  public:
    tuple() = default;
    template <size_t Size_ = sizeof...(Types_), if_<Size_ != 0> = 0>
    __host__ __device__ constexpr tuple(const Types_ &...items_) : Base_(items_...) {}
    template <class... Given_, if_<sizeof...(Given_) == sizeof...(Types_) && !::std::is_same<void(decay_<Given_> *...), void(tuple *)>::value> = 0,
              if_<::std::is_constructible<Base_, Given_...>::value> = 0>
    __host__ __device__ constexpr tuple(Given_ &&...items_) : Base_(static_cast<Given_ &&>(items_)...) {}
    tuple(const tuple &) = default;
    tuple(tuple &&) = default;
    __host__ __device__ constexpr tuple(Base_ &&other_) : Base_(static_cast<Base_ &&>(other_)) {}
    template <class Other_, alike_<Other_> = 0, size_t Size_ = sizeof...(Types_), if_<Size_ != 1> = 0>
    __host__ __device__ constexpr tuple(const Other_ &other_) : Base_(copied_(other_, places_<Base_>())) {}
    HIPIFY_CONSTEXPR tuple &operator=(const tuple &other_) { return assign_(other_, places_<Base_>()); }
    HIPIFY_CONSTEXPR tuple &operator=(tuple &&other_) { return assign_(static_cast<tuple &&>(other_), places_<Base_>()); }
    template <class Other_, alike_<Other_> = 0> HIPIFY_CONSTEXPR tuple &operator=(Other_ &&other_) {
        return assign_(static_cast<Other_ &&>(other_), places_<Base_>());
    }
    HIPIFY_CONSTEXPR void swap(tuple &other_) { swap_(other_, places_<Base_>()); }
    friend HIPIFY_CONSTEXPR void swap(tuple &a_, tuple &b_) { a_.swap(b_); }
    template <size_t... At_> HIPIFY_CONSTEXPR void swap_(tuple &other_, indices_<At_...>) {
        const bool done_[] = {true, (apart_::swap(item_at_<At_>(*this), item_at_<At_>(other_)), true)...};
        (void)done_, (void)other_;
    }
};
namespace apart_ {
template <class... Types_> __host__ __device__ constexpr tuple<stored_<Types_>...> make_tuple(Types_ &&...items_) {
    return tuple<stored_<Types_>...>(static_cast<Types_ &&>(items_)...);
}
template <class... Types_> __host__ __device__ constexpr tuple<Types_ &...> tie(Types_ &...items_) { return tuple<Types_ &...>(items_...); }
template <class... Types_> __host__ __device__ constexpr tuple<Types_ &&...> forward_as_tuple(Types_ &&...items_) {
    return tuple<Types_ &&...>(static_cast<Types_ &&>(items_)...);
}
#if __cplusplus >= 201402L
template <class Tuple_, size_t... At_> HIPIFY_CONSTEXPR auto standard_(Tuple_ &&of_, indices_<At_...>) {
    return ::std::tuple<::std::tuple_element_t<At_, decay_<Tuple_>>...>(item_at_<At_>(static_cast<Tuple_ &&>(of_))...);
}
template <class... Types_> HIPIFY_CONSTEXPR tuple<Types_...> adopted_(::std::tuple<Types_...> &&of_) { return ::std::move(of_); }
template <class... Tuples_> HIPIFY_CONSTEXPR auto tuple_cat(Tuples_ &&...parts_) {
    return adopted_(::std::tuple_cat(standard_(static_cast<Tuples_ &&>(parts_), places_<Tuples_>())...));
}
template <class Function_, class Tuple_, size_t... At_>
HIPIFY_CONSTEXPR decltype(auto) spread_(Function_ &&function_, Tuple_ &&of_, indices_<At_...>) {
    return static_cast<Function_ &&>(function_)(item_at_<At_>(static_cast<Tuple_ &&>(of_))...);
}
template <class Function_, class Tuple_> HIPIFY_CONSTEXPR decltype(auto) apply(Function_ &&function_, Tuple_ &&of_) {
    return spread_(static_cast<Function_ &&>(function_), static_cast<Tuple_ &&>(of_), places_<Tuple_>());
}
#endif
}
#if __cplusplus >= 201703L
template <class... Types_> HIPIFY_GUIDE(tuple)(Types_...) -> tuple<Types_...>;
template <class First_, class Second_> HIPIFY_GUIDE(tuple)(pair<First_, Second_>) -> tuple<First_, Second_>;
#endif
}}
namespace std {
template <class... Types_> struct tuple_size<hipify_cuda::std::tuple<Types_...>> : integral_constant<size_t, sizeof...(Types_)> {};
template <size_t At_, class... Types_> struct tuple_element<At_, hipify_cuda::std::tuple<Types_...>> : tuple_element<At_, tuple<Types_...>> {};
}
#endif
#endif
