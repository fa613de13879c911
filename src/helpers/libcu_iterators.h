// libcu++'s iterators, which are rocThrust's under other names and with other parameters.
#include "libcu_tuples.h"

//: helpers cuda::counting_iterator cuda::make_counting_iterator cuda::constant_iterator replacement=hipify_@
//: helpers cuda::make_constant_iterator cuda::discard_iterator cuda::make_discard_iterator replacement=hipify_@
//: helpers cuda::transform_iterator cuda::make_transform_iterator cuda::permutation_iterator replacement=hipify_@
//: helpers cuda::make_permutation_iterator cuda::transform_output_iterator replacement=hipify_@
//: helpers cuda::make_transform_output_iterator cuda::transform_input_output_iterator replacement=hipify_@
//: helpers cuda::make_transform_input_output_iterator cuda::tabulate_output_iterator replacement=hipify_@
//: helpers cuda::make_tabulate_output_iterator cuda::strided_iterator cuda::make_strided_iterator replacement=hipify_@
//: helpers cuda::zip_iterator cuda::make_zip_iterator cuda::zip_function replacement=hipify_@
//: helpers cuda::make_zip_transform_iterator replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_iterators
#define HIPIFY_HAS_hipify_libcu_iterators
#if defined(__HIP__) || defined(__CUDACC__)
#if __cplusplus >= 201703L && __has_include(<thrust/iterator/tabulate_output_iterator.h>)
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/zip_function.h>
// needs: hipify_libcu_tuple
namespace hipify_cuda {
using thrust::counting_iterator, thrust::make_counting_iterator;
using thrust::transform_iterator, thrust::make_transform_iterator, thrust::permutation_iterator, thrust::make_permutation_iterator;
using thrust::transform_output_iterator, thrust::make_transform_output_iterator;
using thrust::transform_input_output_iterator, thrust::make_transform_input_output_iterator;
using thrust::make_discard_iterator, thrust::zip_function;
typedef thrust::discard_iterator<> discard_iterator;

// The others wrap one of rocThrust's, whose arguments cannot be deduced or are others.
template <class Type_, class Index_ = ptrdiff_t>
struct constant_iterator : thrust::iterator_adaptor<constant_iterator<Type_, Index_>, thrust::constant_iterator<Type_, ptrdiff_t>> {
    constant_iterator() = default;
    __host__ __device__ constant_iterator(Type_ value_, Index_ index_ = 0)
        : constant_iterator::iterator_adaptor(thrust::constant_iterator<Type_, ptrdiff_t>(value_, ptrdiff_t(index_))) {}
    __host__ __device__ ptrdiff_t index() const { return *this - constant_iterator(**this); }
};
template <class Type_> __host__ __device__ auto make_constant_iterator(Type_ value_, ptrdiff_t index_ = 0) {
    return constant_iterator<Type_>(value_, index_);
}
template <class Write_, class Index_ = ptrdiff_t>
struct tabulate_output_iterator : thrust::iterator_adaptor<tabulate_output_iterator<Write_, Index_>, thrust::tabulate_output_iterator<Write_>> {
    tabulate_output_iterator() = default;
    __host__ __device__ tabulate_output_iterator(Write_ write_, Index_ index_ = 0)
        : tabulate_output_iterator::iterator_adaptor(thrust::tabulate_output_iterator<Write_>(write_) + index_) {}
};
template <class Write_, class Index_ = ptrdiff_t> __host__ __device__ auto make_tabulate_output_iterator(Write_ write_, Index_ index_ = 0) {
    return tabulate_output_iterator<Write_>(write_, index_);
}
template <class... Parts_>
struct zip_iterator : thrust::iterator_adaptor<zip_iterator<Parts_...>, thrust::zip_iterator<thrust::tuple<Parts_...>>> {
    zip_iterator() = default;
    __host__ __device__ zip_iterator(Parts_... parts_) : zip_iterator::iterator_adaptor(thrust::make_zip_iterator(parts_...)) {}
    __host__ __device__ zip_iterator(const std::tuple<Parts_...> &parts_)
        : zip_iterator(std::apply([](Parts_... each_) { return zip_iterator(each_...); }, parts_)) {}
};
template <class... Parts_> HIPIFY_GUIDE(zip_iterator)(std::tuple<Parts_...>) -> zip_iterator<Parts_...>;
template <class... Parts_> __host__ __device__ auto make_zip_iterator(Parts_... parts_) { return zip_iterator(parts_...); }
template <class Function_, class... Parts_> __host__ __device__ auto make_zip_transform_iterator(Function_ function_, Parts_... parts_) {
    return thrust::make_transform_iterator(hipify_cuda::make_zip_iterator(parts_...), thrust::make_zip_function(function_));
}

// rocThrust has none.
template <class At_, class Stride_ = ptrdiff_t>
class strided_iterator : public thrust::iterator_adaptor<strided_iterator<At_, Stride_>, At_> {
    typedef thrust::iterator_adaptor<strided_iterator, At_> Base_;
    friend class thrust::iterator_core_access;
    Stride_ stride_ = {};
    __host__ __device__ void advance(ptrdiff_t by_) { this->base_reference() += by_ * stride(); }
    __host__ __device__ void increment() { advance(1); }
    __host__ __device__ void decrement() { advance(-1); }
    __host__ __device__ ptrdiff_t distance_to(const strided_iterator &other_) const { return (other_.base() - this->base()) / stride(); }

  public:
    strided_iterator() = default;
    __host__ __device__ explicit strided_iterator(At_ at_, Stride_ given_ = {}) : Base_(at_), stride_(given_) {}
    __host__ __device__ ptrdiff_t stride() const { return stride_; }
};
template <class Stride_, class At_> __host__ __device__ auto make_strided_iterator(At_ at_) { return strided_iterator<At_, Stride_>(at_); }
template <class At_, class Stride_> __host__ __device__ auto make_strided_iterator(At_ at_, Stride_ stride_) {
    return strided_iterator<At_, Stride_>(at_, stride_);
}
}
#endif
#endif
#endif
