// Waits are seen at each of libcu++'s ways to wait.
// RUN: %translate
#include <cuda/latch>
#include <cuda/std/atomic>
#include <cuda/std/barrier>
namespace cs = cuda::std;

// WARN: :[[@LINE+1]]:{{.*}}reach 'wait'
__global__ void gate(cuda::latch<cuda::thread_scope_device> *b) { if (threadIdx.x % 2) b->wait(); else b->count_down(); }
// WARN: :[[@LINE+1]]:{{.*}}reach 'arrive_and_wait'
__global__ void phase(cs::barrier<> *b) { if (threadIdx.x % 2) b->arrive_and_wait(); }

// CHECK: void member({{.*}}HIPIFY_WAIT_WHILE
__global__ void member(cs::atomic_int *lock, int *n) { while (lock->exchange(1)) {} ++*n; lock->store(0); }
// CHECK: void function({{.*}}HIPIFY_WAIT_WHILE
__global__ void function(cs::atomic_int *lock, int *n) { while (cs::atomic_exchange(lock, 1)) {} ++*n; cs::atomic_store(lock, 0); }
// CHECK: void flag({{.*}}HIPIFY_WAIT_WHILE
__global__ void flag(cs::atomic_flag *lock, int *n) { while (cs::atomic_flag_test_and_set(lock)) {} ++*n; cs::atomic_flag_clear(lock); }
// CHECK: void compare({{.*}}HIPIFY_WAIT_WHILE
__global__ void compare(cs::atomic_int *lock, int *n) { int e = 0; while (!cs::atomic_compare_exchange_strong(lock, &e, 1)) e = 0; ++*n; cs::atomic_store(lock, 0); }
// CHECK: void builtin({{.*}}HIPIFY_WAIT_WHILE
__global__ void builtin(int *lock, int *n) { int e = 0; while (!__nv_atomic_compare_exchange_n(lock, &e, 1, false, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE)) e = 0; ++*n; atomicExch(lock, 0); }
// CHECK: void retry({{.*}}; while (old < 5
__global__ void retry(cs::atomic_int *most) { int old = 0; while (old < 5 && !cs::atomic_compare_exchange_weak(most, &old, 5)) {} }
// CHECK: void swap({{.*}}HIPIFY_WAIT_WHILE
__global__ void swap(int *lock, int *n) { while (__nv_atomic_exchange_n(lock, 1, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE)) {} ++*n; __nv_atomic_store_n(lock, 0, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE); }
