// Waits are seen at each of libcu++'s ways to wait.
// RUN: %translate
#include <cuda/latch>
#include <cuda/std/atomic>
#include <cuda/std/barrier>
namespace cs = cuda::std;

// WARN: :[[@LINE+1]]:{{.*}}get to 'wait'
__global__ void gate(cuda::latch<cuda::thread_scope_device> *b) { if (threadIdx.x % 2) b->wait(); else b->count_down(); }
// WARN: :[[@LINE+1]]:{{.*}}get to 'arrive_and_wait'
__global__ void phase(cs::barrier<> *b) { if (threadIdx.x % 2) b->arrive_and_wait(); }

// CHECK: void member({{.*}}HIPIFY_WAIT_WHILE
__global__ void member(cs::atomic_int *lock, int *n) { while (lock->exchange(1)) {} ++*n; lock->store(0); }
// CHECK: void function({{.*}}HIPIFY_WAIT_WHILE
__global__ void function(cs::atomic_int *lock, int *n) { while (cs::atomic_exchange(lock, 1)) {} ++*n; cs::atomic_store(lock, 0); }
// CHECK: void flag({{.*}}HIPIFY_WAIT_WHILE
__global__ void flag(cs::atomic_flag *lock, int *n) { while (cs::atomic_flag_test_and_set(lock)) {} ++*n; cs::atomic_flag_clear(lock); }
