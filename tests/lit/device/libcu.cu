// libcu++: cuda::std becomes std, and what device code cannot take from there becomes a helper.
// RUN: %translate && %hip %t.hip
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/pipeline>
// CHECK: #include <array>
#include <cuda/std/array>
// CHECK: #define STANDARD(header) <header>
#define STANDARD(header) <cuda/std/header>
#include STANDARD(type_traits)

namespace at { namespace cuda { int barrier; } }
// CHECK: int own() { return at::cuda::barrier; }
int own() { return at::cuda::barrier; }

// CHECK: __global__ void count(hipify_atomic<int, hipify_scope_device> *total) {
__global__ void count(cuda::atomic<int, cuda::thread_scope_device> *total) {
    // CHECK: ::hipify_cuda::std::array<std::conditional_t<true, int, float>, 2> pair{1, 2};
    ::cuda::std::array<cuda::std::conditional_t<true, int, float>, 2> pair{1, 2};
    // CHECK: total->fetch_add(hipify_identity()(pair[1]), std::memory_order_relaxed);
    total->fetch_add(cuda::std::identity()(pair[1]), cuda::memory_order_relaxed);
    cuda::atomic_thread_fence(cuda::memory_order_release, cuda::thread_scope_block);
    *total = cuda::maximum<>()(1, pair[0]);
}

__global__ void staged(const float *in, float *out) {
    __shared__ float tile[64];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    auto block = cooperative_groups::this_thread_block();
    auto pipe = cuda::make_pipeline(block, &state);
    pipe.producer_acquire();
    cuda::memcpy_async(block, tile, in, sizeof tile, pipe);
    pipe.producer_commit();
    pipe.consumer_wait();
    out[threadIdx.x] = tile[63 - threadIdx.x];
    pipe.consumer_release();
}

// A using-declaration hands the name on, and it is no rival to the C++ library's.
namespace mine {
// CHECK: using ::hipify_cuda::std::swap;
using ::cuda::std::swap;
struct Triple {};
}
__device__ void turn(std::integral_constant<int, 1> &a, std::integral_constant<int, 1> &b, int *p) {
    using mine::swap;
    swap(a, b), mine::swap(p[0], p[1]);
}

// CHECK: extern "C++" { namespace std {
namespace cuda { namespace std {
template <> struct tuple_size<mine::Triple> : integral_constant<size_t, 3> {};
} }
static_assert(cuda::std::tuple_size<mine::Triple>::value == 3);

#ifdef NEWER
// CHECK: std::bitset<8> bits;
// WARN: :[[@LINE+1]]:{{.*}}warning: 'bitset' becomes std::bitset, which needs C++23 in device code
cuda::std::bitset<8> bits;
// CHECK: cuda::std::__tuple_leaf leaf;
// WARN: :[[@LINE+1]]:{{.*}}warning: HIP has no device version of '__tuple_leaf'
cuda::std::__tuple_leaf leaf;
// WARN: :[[@LINE+1]]:{{.*}}warning: HIP has no device version of 'fast_mod_div'
cuda::fast_mod_div<int> divisor(3);
#endif
