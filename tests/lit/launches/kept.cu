// RUN: %translate && %hip %t.hip
template <class T> struct Box {};
template <class T> __global__ void k(T) {}
template <class T> int operator<<(Box<T>, int) { return 0; }
// CHECK: template int operator<<<int>(Box<int>, int);
#ifdef HOST_COMPILER
template int operator<<<int>(Box<int>, int);
#endif
// CHECK: void f() { k<<<1, 64>>> (1); k<int><<<1, 1, 0, hipStreamPerThread>>>(1); }
void f() { k<< <1, 64>> > (1); k<int><<<1, 1, 0, cudaStreamPerThread>>>(1); }
#ifdef DYNAMIC
// WARN: :[[@LINE+1]]:{{.*}}HIP cannot launch a kernel from device code
__global__ void parent() { k<<<1, 1>>>(1); }
#endif
