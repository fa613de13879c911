// What a warp case is: a CUDA function that each thread of one block runs on seeded inputs, giving
// one word. record.cu runs the cases on an NVIDIA GPU; the simulator runs their translation.
#pragma once

#include "list.h"

struct Thread {
    unsigned id, lane;
    unsigned value; // differs from thread to thread
    unsigned mask;  // differs from warp to warp; a half, a quarter or three quarters of the lanes
    unsigned pick;  // differs from warp to warp
    bool member;    // whether the mask has this lane
};

__device__ inline unsigned mix(unsigned x) {
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

__device__ inline Thread thread_of(unsigned seed) {
    const unsigned id = threadIdx.x, warp = seed * 1000 + 500 + id / 32 * 3;
    const unsigned a = mix(warp), b = mix(warp + 1), masks[SEEDS] = {a, a & b, a | b};
    const unsigned mask = masks[seed];
    return {id, id % 32, mix(seed * 1000 + id + 1), mask, mix(warp + 2), (mask >> id % 32 & 1) != 0};
}

// A word that depends on every byte of a value.
template <class Value> __device__ unsigned digest(Value value) {
    unsigned words[(sizeof value + 3) / 4] = {}, sum = 0;
    __builtin_memcpy(words, &value, sizeof value);
    for (unsigned word : words)
        sum = sum * 0x01000193u + word;
    return sum;
}

#define CASE(name, threads)                                                                        \
    static __device__ unsigned name##_body(const Thread &t);                                       \
    static __global__ void name##_kernel(unsigned seed, unsigned *results) {                       \
        results[threadIdx.x] = name##_body(thread_of(seed));                                       \
    }                                                                                              \
    static const bool name##_listed = (cases.push_back({#name, threads, name##_kernel}), true);    \
    static __device__ unsigned name##_body(const Thread &t)
