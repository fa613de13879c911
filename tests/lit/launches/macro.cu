// RUN: %translate --hip-kernel-execution-syntax && %hip %t.hip
template <class A, class B> struct Duo { static const int size = 4; };
namespace n { template <int N, class T> __global__ void k(T) {} }
__global__ void none() {}
// CHECK: #define RUN(f, ...) hipLaunchKernelGGL(f, dim3(1), dim3(2), 0, 0, ##__VA_ARGS__)
#define RUN(f, ...) f<<<1, 2>>>(__VA_ARGS__)
#define SHAPE 1, 2
void f(void (*pointers[])(), cudaStream_t s, int count) {
    // CHECK: hipLaunchKernelGGL(HIP_KERNEL_NAME(n::k<1, Duo<int, char>>), dim3((count + 1) / 2), dim3(4, 4), 0, 0, {});
    n::k<1, Duo<int, char>><<<(count + 1) / 2, dim3(4, 4)>>>({});
    // CHECK: hipLaunchKernelGGL(none, dim3(count >> 1), dim3(2, 2), (Duo<int, int>::size), s);
    none<<<count >> 1, {2, 2}, Duo<int, int>::size, s>>>();
    // CHECK: if (count) hipLaunchKernelGGL(pointers[0], dim3(1), dim3(1), 8, 0); else RUN(none);
    if (count) pointers[0]<<<1, 1, 8>>>(); else RUN(none);
    // CHECK: hipLaunchKernelGGL((*pointers[1]) , dim3(1), dim3(1), 0, 0);
    (*pointers[1]) << <1, 1>> >();
    // CHECK: none<<<SHAPE>>>();
    // WARN: :[[@LINE+1]]:{{.*}}hides the number of launch parameters
    none<<<SHAPE>>>();
    // CHECK: count ? none<<<1, 1>>>() : void();
    // WARN: :[[@LINE+1]]:{{.*}}part of an expression
    count ? none<<<1, 1>>>() : void();
    // CHECK: "k<<<1, 1>>>()"; /* k<<<2, 2>>>() */
    "k<<<1, 1>>>()"; /* k<<<2, 2>>>() */
}
