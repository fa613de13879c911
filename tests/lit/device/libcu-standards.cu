// What libcu++ offered to C++11 works there, with no warning of the compiler's, and in C++20.
// RUN: %translate
// REQUIRES: hip
// RUN: for standard in 11 20; do \
// RUN:   %hip-warning -std=c++$standard -Wall -Wextra -pedantic -Werror -fsyntax-only --cuda-device-only %t.hip || exit; done
#include <cuda/atomic>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/utility>

// CHECK: hipify_cuda::std::popcount(7u)
static_assert(cuda::std::popcount(7u) == 3, "");

__global__ void k(cuda::std::span<int> out, volatile cuda::atomic<bool> *flag, const float *in) {
    cuda::std::array<int, 2> two = {{1, 2}};
    cuda::std::pair<int, float> pair(two.at(1), cuda::atomic_ref<const float>(*in).load());
    cuda::std::tuple<int, float> tuple;
    tuple = cuda::std::make_tuple(1, 2);
    cuda::std::tie(out[0], cuda::std::get<1>(tuple)) = pair;
    cuda::std::swap(two[0], cuda::std::get<1>(two));
    flag->store(tuple == cuda::std::tuple<int, float>(pair) && two != two);
}
