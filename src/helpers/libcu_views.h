// libcu++'s span and mdspan, which the C++ library has only from C++20 and C++23.
#include "libcu_tuples.h"

//: helpers cuda::std::span cuda::std::dynamic_extent cuda::std::as_bytes cuda::std::as_writable_bytes replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_span
#define HIPIFY_HAS_hipify_libcu_span
#ifdef __cplusplus
#include <array>
#include <iterator>
// needs: hipify_libcu_array
namespace hipify_cuda { namespace std {
constexpr size_t dynamic_extent = ~size_t();
template <size_t Extent_> struct span_size_ {
    __host__ __device__ constexpr span_size_(size_t) {}
    __host__ __device__ constexpr size_t size() const noexcept { return Extent_; }
};
template <> struct span_size_<dynamic_extent> {
    size_t size_;
    __host__ __device__ constexpr span_size_(size_t given_) : size_(given_) {}
    __host__ __device__ constexpr size_t size() const noexcept { return size_; }
};
template <class Type_, size_t Extent_ = dynamic_extent> class span : span_size_<Extent_> {
    template <class From_> using views_ = if_<::std::is_convertible<From_ (*)[], Type_ (*)[]>::value>;
    template <class Pointer_> using points_ = views_<typename ::std::remove_pointer<Pointer_>::type>;
    Type_ *data_;

  public:
    typedef Type_ element_type, &reference, *pointer, *iterator;
    typedef const Type_ &const_reference, *const_pointer;
    typedef typename ::std::remove_cv<Type_>::type value_type;
    typedef ::std::reverse_iterator<iterator> reverse_iterator;
    typedef size_t size_type;
    typedef ptrdiff_t difference_type;
    static constexpr size_t extent = Extent_;
    __host__ __device__ constexpr span() noexcept : span_size_<Extent_>(0), data_() {}
    __host__ __device__ constexpr span(Type_ *first_, size_t count_) : span_size_<Extent_>(count_), data_(first_) {}
    template <class End_, views_<End_> = 0> __host__ __device__ constexpr span(Type_ *first_, End_ *end_) : span(first_, end_ - first_) {}
    template <class At_, if_<::std::is_class<At_>::value> = 0>
    __host__ __device__ constexpr span(At_ first_, size_t count_) : span(first_.operator->(), count_) {}
    template <class At_, if_<::std::is_class<At_>::value> = 0>
    __host__ __device__ constexpr span(At_ first_, At_ end_) : span(first_, end_ - first_) {}
    template <size_t Size_, if_<Extent_ == dynamic_extent || Extent_ == Size_> = 0>
    __host__ __device__ constexpr span(Type_ (&items_)[Size_]) noexcept : span(items_, Size_) {}
    template <class Range_, points_<decltype(::std::declval<Range_ &>().data())> = 0, class = decltype(::std::declval<Range_ &>().size())>
    __host__ __device__ constexpr span(Range_ &&range_) : span(range_.data(), size_t(range_.size())) {}
    template <class Same_ = Type_, if_<::std::is_const<Same_>::value> = 0>
    __host__ __device__ constexpr span(::std::initializer_list<value_type> items_) : span(items_.begin(), items_.size()) {}
    using span_size_<Extent_>::size;
    __host__ __device__ constexpr size_t size_bytes() const noexcept { return size() * sizeof(Type_); }
    __host__ __device__ constexpr bool empty() const noexcept { return !size(); }
    __host__ __device__ constexpr Type_ *data() const noexcept { return data_; }
    __host__ __device__ constexpr Type_ *begin() const noexcept { return data_; }
    __host__ __device__ constexpr Type_ *end() const noexcept { return data_ + size(); }
    __host__ __device__ constexpr reverse_iterator rbegin() const noexcept { return reverse_iterator(end()); }
    __host__ __device__ constexpr reverse_iterator rend() const noexcept { return reverse_iterator(begin()); }
    __host__ __device__ constexpr Type_ &operator[](size_t at_) const noexcept { return data_[at_]; }
    __host__ __device__ constexpr Type_ &front() const noexcept { return data_[0]; }
    __host__ __device__ constexpr Type_ &back() const noexcept { return data_[size() - 1]; }
    HIPIFY_CONSTEXPR Type_ &at(size_t at_) const {
        if (at_ >= size())
            hipify_throw<::std::out_of_range>("span::at");
        return data_[at_];
    }
    __host__ __device__ constexpr span<Type_> subspan(size_t start_, size_t count_ = dynamic_extent) const {
        return span<Type_>(data_ + start_, count_ == dynamic_extent ? size() - start_ : count_);
    }
    __host__ __device__ constexpr span<Type_> first(size_t count_) const { return subspan(0, count_); }
    __host__ __device__ constexpr span<Type_> last(size_t count_) const { return subspan(size() - count_); }
    template <size_t Start_, size_t Count_ = dynamic_extent>
    __host__ __device__ constexpr span<Type_, Count_ != dynamic_extent || Extent_ == dynamic_extent ? Count_ : Extent_ - Start_> subspan() const {
        return subspan(Start_, Count_);
    }
    template <size_t Count_> __host__ __device__ constexpr span<Type_, Count_> first() const { return first(Count_); }
    template <size_t Count_> __host__ __device__ constexpr span<Type_, Count_> last() const { return last(Count_); }
};
#if __cplusplus >= 201703L
template <class At_, class End_> HIPIFY_GUIDE(span)(At_ at_, End_) -> span<::std::remove_reference_t<decltype(*at_)>>;
template <class Type_, size_t Size_> HIPIFY_GUIDE(span)(Type_ (&)[Size_]) -> span<Type_, Size_>;
template <class Type_, size_t Size_> HIPIFY_GUIDE(span)(array<Type_, Size_> &) -> span<Type_, Size_>;
template <class Type_, size_t Size_> HIPIFY_GUIDE(span)(const array<Type_, Size_> &) -> span<const Type_, Size_>;
template <class Type_, size_t Size_> HIPIFY_GUIDE(span)(span<Type_, Size_>) -> span<Type_, Size_>;
template <class Range_> HIPIFY_GUIDE(span)(Range_ &&range_) -> span<::std::remove_pointer_t<decltype(range_.data())>>;
template <class Byte_, class Type_, size_t Extent_> using bytes_of_ = span<Byte_, Extent_ == dynamic_extent ? Extent_ : Extent_ * sizeof(Type_)>;
template <class Type_, size_t Extent_> __host__ __device__ auto as_bytes(span<Type_, Extent_> of_) {
    return bytes_of_<const ::std::byte, Type_, Extent_>(reinterpret_cast<const ::std::byte *>(of_.data()), of_.size_bytes());
}
template <class Type_, size_t Extent_> __host__ __device__ auto as_writable_bytes(span<Type_, Extent_> of_) {
    return bytes_of_<::std::byte, Type_, Extent_>(reinterpret_cast<::std::byte *>(of_.data()), of_.size_bytes());
}
#endif
}}
#endif
#endif

//: helpers cuda::std::extents cuda::std::dextents cuda::std::dims cuda::std::layout_left replacement=hipify_@
//: helpers cuda::std::layout_right cuda::std::layout_stride replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_layouts
#define HIPIFY_HAS_hipify_libcu_layouts
#if defined(__cplusplus) && __cplusplus >= 201703L
// needs: hipify_libcu_span
namespace hipify_cuda { namespace std {
// An array or a span of indices.
template <class List_, class Index_> using list_of_ = if_<::std::is_class_v<List_> && ::std::is_convertible_v<typename List_::value_type, Index_>>;
template <class Index_, class... Given_> using all_index_ = if_<(::std::is_convertible_v<Given_, Index_> && ...)>;
template <class Index_, size_t... Sizes_> class extents {
    static constexpr size_t rank_ = sizeof...(Sizes_), open_ = (0 + ... + (Sizes_ == dynamic_extent));
    Index_ sizes_[open_ ? open_ : 1] = {}; // the dynamic ones
    static HIPIFY_CONSTEXPR size_t place_(size_t of_) {
        size_t before_ = 0;
        for (size_t at_ = 0; at_ != rank_; at_++)
            before_ += at_ < of_ && static_extent(at_) == dynamic_extent;
        return before_;
    }

  public:
    typedef Index_ index_type;
    typedef ::std::make_unsigned_t<Index_> size_type;
    typedef size_t rank_type;
    static HIPIFY_CONSTEXPR size_t rank() noexcept { return rank_; }
    static HIPIFY_CONSTEXPR size_t rank_dynamic() noexcept { return open_; }
    static HIPIFY_CONSTEXPR size_t static_extent(size_t of_) noexcept {
        const size_t all_[] = {Sizes_..., 0};
        return all_[of_];
    }
    HIPIFY_CONSTEXPR Index_ extent(size_t of_) const noexcept {
        return static_extent(of_) == dynamic_extent ? sizes_[place_(of_)] : Index_(static_extent(of_));
    }
    extents() = default;
    // All the extents are given, or the dynamic ones.
    template <class List_, list_of_<List_, Index_> = 0> HIPIFY_CONSTEXPR extents(const List_ &given_) noexcept {
        for (size_t at_ = 0; at_ != rank_; at_++)
            if (static_extent(at_) == dynamic_extent)
                sizes_[place_(at_)] = Index_(given_[given_.size() == rank_ ? at_ : place_(at_)]);
    }
    template <class... Given_, all_index_<Index_, Given_...> = 0, if_<sizeof...(Given_) == rank_ || sizeof...(Given_) == open_> = 0>
    HIPIFY_CONSTEXPR explicit extents(Given_... given_) noexcept : extents(array<Index_, sizeof...(Given_)>{{Index_(given_)...}}) {}
    template <class Other_, size_t... Others_, if_<sizeof...(Others_) == rank_> = 0,
              if_<((Sizes_ == Others_ || Sizes_ == dynamic_extent || Others_ == dynamic_extent) && ...)> = 0>
    HIPIFY_CONSTEXPR extents(const extents<Other_, Others_...> &other_) noexcept {
        for (size_t at_ = 0; at_ != rank_; at_++)
            if (static_extent(at_) == dynamic_extent)
                sizes_[place_(at_)] = Index_(other_.extent(at_));
    }
    template <class Other_, size_t... Others_> HIPIFY_CONSTEXPR bool operator==(const extents<Other_, Others_...> &other_) const {
        bool same_ = sizeof...(Others_) == rank_;
        for (size_t at_ = 0; same_ && at_ != rank_; at_++)
            same_ = size_t(extent(at_)) == size_t(other_.extent(at_));
        return same_;
    }
    template <class Other_, size_t... Others_> HIPIFY_CONSTEXPR bool operator!=(const extents<Other_, Others_...> &other_) const {
        return !operator==(other_);
    }
    HIPIFY_CONSTEXPR Index_ product_(size_t first_, size_t end_) const {
        Index_ items_ = 1;
        for (size_t at_ = 0; at_ != rank_; at_++)
            items_ *= first_ <= at_ && at_ < end_ ? extent(at_) : 1;
        return items_;
    }
};
template <class Index_, size_t... At_> __host__ __device__ extents<Index_, (At_ | dynamic_extent)...> all_dynamic_(indices_<At_...>);
template <class Index_, size_t Rank_> using dextents = decltype(all_dynamic_<Index_>(count_up_<Rank_>()));
template <size_t Rank_, class Index_ = size_t> using dims = dextents<Index_, Rank_>;
template <class... Given_, all_index_<size_t, Given_...> = 0>
HIPIFY_GUIDE(extents)(Given_...) -> extents<size_t, (sizeof(Given_) | dynamic_extent)...>;

// What every layout works out from the strides of Self_.
template <class Self_, class Layout_, class Extents_> struct mapping_ {
    typedef Extents_ extents_type;
    typedef typename Extents_::index_type index_type;
    typedef typename Extents_::size_type size_type;
    typedef size_t rank_type;
    typedef Layout_ layout_type;
    Extents_ extents_;
    HIPIFY_CONSTEXPR const Extents_ &extents() const noexcept { return extents_; }
    HIPIFY_CONSTEXPR index_type step_(size_t of_) const { return static_cast<const Self_ *>(this)->stride(of_); }
    template <class... Given_> HIPIFY_CONSTEXPR index_type operator()(Given_... given_) const noexcept {
        static_assert(sizeof...(Given_) == Extents_::rank(), "one index is needed for each dimension");
        index_type offset_ = 0;
        size_t at_ = 0;
        return ((offset_ += index_type(given_) * step_(at_++)), ...), (void)at_, offset_;
    }
    HIPIFY_CONSTEXPR index_type required_span_size() const noexcept {
        index_type size_ = 1;
        for (size_t at_ = 0; at_ != Extents_::rank(); at_++)
            size_ += (extents_.extent(at_) - 1) * step_(at_);
        return extents_.product_(0, Extents_::rank()) ? size_ : 0;
    }
    static HIPIFY_CONSTEXPR bool is_always_unique() noexcept { return true; }
    static HIPIFY_CONSTEXPR bool is_always_strided() noexcept { return true; }
    static HIPIFY_CONSTEXPR bool is_always_exhaustive() noexcept { return Self_::is_packed_; }
    static HIPIFY_CONSTEXPR bool is_unique() noexcept { return true; }
    static HIPIFY_CONSTEXPR bool is_strided() noexcept { return true; }
    HIPIFY_CONSTEXPR bool is_exhaustive() const noexcept { return required_span_size() == extents_.product_(0, Extents_::rank()); }
    template <class Other_, class = typename Other_::layout_type> HIPIFY_CONSTEXPR bool operator==(const Other_ &other_) const {
        bool same_ = extents_ == other_.extents();
        for (size_t at_ = 0; same_ && at_ != Extents_::rank(); at_++)
            same_ = size_t(step_(at_)) == size_t(other_.stride(at_));
        return same_;
    }
    template <class Other_, class = typename Other_::layout_type> HIPIFY_CONSTEXPR bool operator!=(const Other_ &other_) const {
        return !operator==(other_);
    }
};
struct layout_stride {
    template <class Extents_> struct mapping : mapping_<mapping<Extents_>, layout_stride, Extents_> {
        static constexpr bool is_packed_ = false;
        array<typename Extents_::index_type, Extents_::rank()> strides_ = {};
        HIPIFY_CONSTEXPR mapping() noexcept {
            for (size_t at_ = 0; at_ != Extents_::rank(); at_++)
                strides_[at_] = this->extents_.product_(at_ + 1, Extents_::rank());
        }
        template <class List_> HIPIFY_CONSTEXPR mapping(const Extents_ &sizes_, const List_ &given_) noexcept {
            this->extents_ = sizes_;
            for (size_t at_ = 0; at_ != Extents_::rank(); at_++)
                strides_[at_] = given_[at_];
        }
        template <class Other_, if_<::std::is_constructible_v<Extents_, typename Other_::extents_type>> = 0>
        HIPIFY_CONSTEXPR mapping(const Other_ &other_) noexcept {
            this->extents_ = other_.extents();
            for (size_t at_ = 0; at_ != Extents_::rank(); at_++)
                strides_[at_] = other_.stride(at_);
        }
        HIPIFY_CONSTEXPR auto stride(size_t of_) const noexcept { return strides_[of_]; }
        HIPIFY_CONSTEXPR auto strides() const noexcept { return strides_; }
    };
    template <class Extents_, class List_> HIPIFY_GUIDE(mapping)(Extents_, List_) -> mapping<Extents_>;
};
#define HIPIFY_LAYOUT(name_, first_, end_)                                                         \
    struct name_ {                                                                                 \
        template <class Extents_> struct mapping : mapping_<mapping<Extents_>, name_, Extents_> {  \
            static constexpr bool is_packed_ = true;                                               \
            mapping() = default;                                                                   \
            HIPIFY_CONSTEXPR mapping(const Extents_ &sizes_) noexcept { this->extents_ = sizes_; } \
            template <class Other_, class From_ = typename Other_::layout_type,                    \
                      if_<::std::is_constructible_v<Extents_, typename Other_::extents_type> &&    \
                          (::std::is_same_v<From_, name_> || ::std::is_same_v<From_, layout_stride> || Extents_::rank() < 2)> = 0> \
            HIPIFY_CONSTEXPR mapping(const Other_ &other_) noexcept { this->extents_ = other_.extents(); } \
            HIPIFY_CONSTEXPR auto stride(size_t of_) const noexcept { return this->extents_.product_(first_, end_); } \
        };                                                                                         \
    };
HIPIFY_LAYOUT(layout_left, 0, of_)
HIPIFY_LAYOUT(layout_right, of_ + 1, Extents_::rank())
#undef HIPIFY_LAYOUT
}}
#endif
#endif

//: helpers cuda::std::mdspan cuda::std::default_accessor cuda::std::aligned_accessor replacement=hipify_@
//: helpers cuda::host_mdspan cuda::device_mdspan cuda::managed_mdspan cuda::restrict_mdspan replacement=hipify_cuda::std::mdspan
#ifndef HIPIFY_HAS_hipify_libcu_mdspan
#define HIPIFY_HAS_hipify_libcu_mdspan
#if defined(__cplusplus) && __cplusplus >= 201703L
// needs: hipify_libcu_layouts
namespace hipify_cuda { namespace std {
template <class Type_> struct default_accessor {
    typedef default_accessor offset_policy;
    typedef Type_ element_type, &reference, *data_handle_type;
    default_accessor() = default;
    template <class From_, if_<::std::is_convertible_v<From_ (*)[], Type_ (*)[]>> = 0>
    HIPIFY_CONSTEXPR default_accessor(default_accessor<From_>) noexcept {}
    HIPIFY_CONSTEXPR Type_ &access(Type_ *data_, size_t at_) const noexcept { return data_[at_]; }
    HIPIFY_CONSTEXPR Type_ *offset(Type_ *data_, size_t at_) const noexcept { return data_ + at_; }
};
template <class Type_, size_t Alignment_> struct aligned_accessor : default_accessor<Type_> {
    static constexpr size_t byte_alignment = Alignment_;
    using default_accessor<Type_>::default_accessor;
    __host__ __device__ Type_ &access(Type_ *data_, size_t at_) const noexcept {
        return static_cast<Type_ *>(__builtin_assume_aligned(data_, Alignment_))[at_];
    }
};
template <class Type_, class Extents_, class Layout_ = layout_right, class Accessor_ = default_accessor<Type_>> class mdspan {
  public:
    typedef Extents_ extents_type;
    typedef Layout_ layout_type;
    typedef Accessor_ accessor_type;
    typedef typename Layout_::template mapping<Extents_> mapping_type;
    typedef Type_ element_type;
    typedef ::std::remove_cv_t<Type_> value_type;
    typedef typename Extents_::index_type index_type;
    typedef typename Extents_::size_type size_type;
    typedef size_t rank_type;
    typedef typename Accessor_::data_handle_type data_handle_type;
    typedef typename Accessor_::reference reference;

    mdspan() = default;
    HIPIFY_CONSTEXPR mdspan(data_handle_type at_, const mapping_type &layout_, const Accessor_ &by_ = Accessor_())
        : data_(at_), map_(layout_), accessor_(by_) {}
    HIPIFY_CONSTEXPR mdspan(data_handle_type at_, const Extents_ &sizes_) : mdspan(at_, mapping_type(sizes_)) {}
    template <class List_, list_of_<List_, index_type> = 0>
    HIPIFY_CONSTEXPR mdspan(data_handle_type at_, const List_ &sizes_) : mdspan(at_, Extents_(sizes_)) {}
    template <class... Given_, all_index_<index_type, Given_...> = 0>
    HIPIFY_CONSTEXPR explicit mdspan(data_handle_type at_, Given_... sizes_) : mdspan(at_, Extents_(sizes_...)) {}
    template <class... Other_, class From_ = mdspan<Other_...>,
              if_<::std::is_constructible_v<mapping_type, typename From_::mapping_type> &&
                  ::std::is_constructible_v<Accessor_, typename From_::accessor_type>> = 0>
    HIPIFY_CONSTEXPR mdspan(const mdspan<Other_...> &other_)
        : data_(other_.data_handle()), map_(other_.mapping()), accessor_(other_.accessor()) {}

    template <class... Given_, all_index_<index_type, Given_...> = 0> HIPIFY_CONSTEXPR reference operator()(Given_... at_) const {
        return accessor_.access(data_, map_(index_type(at_)...));
    }
    template <class List_, list_of_<List_, index_type> = 0> HIPIFY_CONSTEXPR reference operator()(const List_ &at_) const {
        return listed_(at_, count_up_<Extents_::rank()>());
    }
#if defined(__cpp_multidimensional_subscript)
    template <class... Given_> HIPIFY_CONSTEXPR reference operator[](Given_... at_) const { return (*this)(at_...); }
#else
    template <class Given_> HIPIFY_CONSTEXPR reference operator[](Given_ at_) const { return (*this)(at_); }
#endif
    static HIPIFY_CONSTEXPR size_t rank() noexcept { return Extents_::rank(); }
    static HIPIFY_CONSTEXPR size_t rank_dynamic() noexcept { return Extents_::rank_dynamic(); }
    static HIPIFY_CONSTEXPR size_t static_extent(size_t of_) noexcept { return Extents_::static_extent(of_); }
    HIPIFY_CONSTEXPR index_type extent(size_t of_) const noexcept { return extents().extent(of_); }
    HIPIFY_CONSTEXPR index_type stride(size_t of_) const { return map_.stride(of_); }
    HIPIFY_CONSTEXPR size_type size() const noexcept { return extents().product_(0, rank()); }
    HIPIFY_CONSTEXPR bool empty() const noexcept { return !size(); }
    HIPIFY_CONSTEXPR const Extents_ &extents() const noexcept { return map_.extents(); }
    HIPIFY_CONSTEXPR const data_handle_type &data_handle() const noexcept { return data_; }
    HIPIFY_CONSTEXPR const mapping_type &mapping() const noexcept { return map_; }
    HIPIFY_CONSTEXPR const Accessor_ &accessor() const noexcept { return accessor_; }
    static HIPIFY_CONSTEXPR bool is_always_unique() { return mapping_type::is_always_unique(); }
    static HIPIFY_CONSTEXPR bool is_always_exhaustive() { return mapping_type::is_always_exhaustive(); }
    static HIPIFY_CONSTEXPR bool is_always_strided() { return mapping_type::is_always_strided(); }
    HIPIFY_CONSTEXPR bool is_unique() const { return map_.is_unique(); }
    HIPIFY_CONSTEXPR bool is_exhaustive() const { return map_.is_exhaustive(); }
    HIPIFY_CONSTEXPR bool is_strided() const { return map_.is_strided(); }

  private:
    data_handle_type data_ = {};
    mapping_type map_;
    Accessor_ accessor_;
    template <class List_, size_t... At_> HIPIFY_CONSTEXPR reference listed_(const List_ &at_, indices_<At_...>) const {
        return (*this)(at_[At_]...);
    }
};
template <class Type_, class... Given_, all_index_<size_t, Given_...> = 0>
HIPIFY_GUIDE(mdspan)(Type_ *, Given_...) -> mdspan<Type_, dims<sizeof...(Given_)>>;
template <class Type_, class Index_, size_t Rank_> HIPIFY_GUIDE(mdspan)(Type_ *, array<Index_, Rank_>) -> mdspan<Type_, dims<Rank_>>;
template <class Type_, class Index_, size_t... Sizes_>
HIPIFY_GUIDE(mdspan)(Type_ *, extents<Index_, Sizes_...>) -> mdspan<Type_, extents<Index_, Sizes_...>>;
template <class Type_, class Map_> HIPIFY_GUIDE(mdspan)(Type_ *, Map_) -> mdspan<Type_, typename Map_::extents_type, typename Map_::layout_type>;
template <class Map_, class Accessor_> HIPIFY_GUIDE(mdspan)(typename Accessor_::data_handle_type, Map_, Accessor_)
    -> mdspan<typename Accessor_::element_type, typename Map_::extents_type, typename Map_::layout_type, Accessor_>;
}}
#endif
#endif

//: helpers cuda::std::submdspan cuda::std::full_extent cuda::std::full_extent_t cuda::std::strided_slice replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_submdspan
#define HIPIFY_HAS_hipify_libcu_submdspan
#if defined(__cplusplus) && __cplusplus >= 201703L
// needs: hipify_libcu_mdspan hipify_libcu_tuple
namespace hipify_cuda { namespace std {
struct full_extent_t {};
constexpr full_extent_t full_extent = {};
template <class Start_, class Length_, class Step_> struct strided_slice { Start_ offset; Length_ extent; Step_ stride; };
template <class... Parts_> HIPIFY_GUIDE(strided_slice)(Parts_...) -> strided_slice<Parts_...>;
enum Cut_ { one_, whole_, range_, stepped_ };
template <class Slice_> constexpr Cut_ cut_ = ::std::is_convertible_v<Slice_, size_t> ? one_ : range_;
template <> constexpr inline Cut_ cut_<full_extent_t> = whole_;
template <class... Parts_> constexpr Cut_ cut_<strided_slice<Parts_...>> = stepped_;
template <class Extents_, class Layout_, Cut_... Cuts_> struct slicing_ {
    static constexpr size_t rank_ = (0 + ... + (Cuts_ != one_));
    static HIPIFY_CONSTEXPR size_t static_extent_(size_t of_) {
        const Cut_ cuts_[] = {Cuts_..., one_};
        size_t at_ = 0;
        while (cuts_[at_] == one_ || of_--)
            at_++;
        return cuts_[at_] == whole_ ? Extents_::static_extent(at_) : dynamic_extent;
    }
    // The layout stays if the fastest dimensions are whole, and at most the next is a range.
    static HIPIFY_CONSTEXPR bool keeps_layout_() {
        const Cut_ cuts_[] = {Cuts_..., one_};
        bool keeps_ = !::std::is_same_v<Layout_, layout_stride>;
        for (size_t at_ = 0; at_ != rank_; at_++) {
            const Cut_ next_ = cuts_[::std::is_same_v<Layout_, layout_left> ? at_ : sizeof...(Cuts_) - 1 - at_];
            keeps_ &= next_ == whole_ || (next_ == range_ && at_ + 1 == rank_);
        }
        return keeps_;
    }
    template <size_t... At_> __host__ __device__ static extents<typename Extents_::index_type, static_extent_(At_)...> sizes_of_(indices_<At_...>);
};
template <class Type_, class Extents_, class Layout_, class Accessor_, class... Slices_>
HIPIFY_CONSTEXPR auto submdspan(const mdspan<Type_, Extents_, Layout_, Accessor_> &of_, Slices_... slices_) {
    static_assert(sizeof...(Slices_) == Extents_::rank(), "one slice is needed for each dimension");
    typedef slicing_<Extents_, Layout_, cut_<Slices_>...> Slicing_;
    typedef decltype(Slicing_::sizes_of_(count_up_<Slicing_::rank_>())) Sizes_;
    array<typename Extents_::index_type, Slicing_::rank_> sizes_ = {}, strides_ = {};
    size_t from_ = 0, to_ = 0, start_ = 0;
    const auto take_ = [&](auto slice_) {
        constexpr Cut_ kind_ = cut_<decltype(slice_)>;
        const size_t stride_ = of_.stride(from_);
        if constexpr (kind_ != one_)
            strides_[to_] = stride_;
        if constexpr (kind_ == one_) {
            start_ += size_t(slice_) * stride_;
        } else if constexpr (kind_ == whole_) {
            sizes_[to_++] = of_.extent(from_);
        } else if constexpr (kind_ == range_) {
            start_ += item_at_<0>(slice_) * stride_;
            sizes_[to_++] = item_at_<1>(slice_) - item_at_<0>(slice_);
        } else {
            start_ += slice_.offset * stride_;
            strides_[to_] *= size_t(slice_.stride) < size_t(slice_.extent) ? size_t(slice_.stride) : 1;
            sizes_[to_++] = slice_.extent ? 1 + (slice_.extent - 1) / slice_.stride : 0;
        }
        from_++;
    };
    (take_(slices_), ...);
    typedef mdspan<Type_, Sizes_, ::std::conditional_t<Slicing_::keeps_layout_(), Layout_, layout_stride>, typename Accessor_::offset_policy> Part_;
    return Part_(of_.accessor().offset(of_.data_handle(), start_),
                 typename Part_::mapping_type(layout_stride::mapping<Sizes_>(sizes_, strides_)), of_.accessor());
}
}}
#endif
#endif
