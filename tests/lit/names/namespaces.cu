// A name in one of CUDA's namespaces is found through aliases and using-directives.
// RUN: %translate && %hip -fsyntax-only --cuda-host-only %t.hip
// CHECK: #include <hipcub/warp/warp_reduce.hpp>
// CHECK: #include <thrust/system/hip/execution_policy.h>
#include <cub/warp/warp_reduce.cuh>
#include <thrust/system/cuda/execution_policy.h>
// CHECK: namespace c = hipcub;
// CHECK: using A = c::WarpReduce<int, 32>;
namespace c = cub;
using A = c::WarpReduce<int>;
// CHECK: int volume(int cub) { return cub * cub; }
int volume(int cub) { return cub * cub; }
// CHECK: namespace app::cuda { int par; }
// CHECK: void f() { (void)thrust::hip::par; (void)app::cuda::par; }
namespace app::cuda { int par; }
void f() { (void)thrust::cuda::par; (void)app::cuda::par; }
// CHECK: void g() { using namespace hipcub; using B = WarpReduce<float, 32>; }
void g() { using namespace cub; using B = WarpReduce<float>; }
#include <cuda/std/functional>
#include <thrust/copy.h>
#include <thrust/device_ptr.h>
// CHECK: thrust::copy_if(v, v + 1, v, v, hipify_identity());
void h(thrust::device_ptr<unsigned> v) { thrust::copy_if(v, v + 1, v, v, cuda::std::identity()); }
