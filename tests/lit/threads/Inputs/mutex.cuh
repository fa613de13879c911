#pragma once
struct Mutex {
    int word;
    __device__ void lock() {
        while (atomicCAS(&word, 0, 1) != 0)
            ;
        __threadfence();
    }
    __device__ void unlock() {
        __threadfence();
        atomicExch(&word, 0);
    }
};
template <class T> __device__ T from_leader(T value) { return __shfl_sync(0xffffffff, value, 0); }
__device__ inline void meet() { __syncthreads(); }
__device__ inline void await(volatile int *flag, int value) {
    while (*flag != value) {}
}
