// Cases for the warp intrinsics. Each keeps to what CUDA defines: no lane reads from a lane that
// takes no part.
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include "case.h"

#define FULL 0xffffffff

CASE(warp_size, 64) { return t.id / warpSize * 100 + t.id % warpSize; }

CASE(shfl_broadcast, 64) { return __shfl_sync(FULL, t.value, t.pick % 32); }
CASE(shfl_any_lane, 64) { return __shfl_sync(FULL, t.value, (int)t.value); }
CASE(shfl_width, 64) { return __shfl_sync(FULL, t.value, t.value % 50, 1 << t.pick % 5); }
CASE(shfl_up, 64) { return __shfl_up_sync(FULL, t.value, t.value % 32); }
CASE(shfl_up_width, 64) { return __shfl_up_sync(FULL, t.value, t.value % 9, 2 << t.pick % 4); }
CASE(shfl_down, 64) { return __shfl_down_sync(FULL, t.value, t.value % 32); }
CASE(shfl_down_width, 64) { return __shfl_down_sync(FULL, t.value, t.value % 9, 2 << t.pick % 4); }
CASE(shfl_xor, 64) { return __shfl_xor_sync(FULL, t.value, t.value % 32); }
CASE(shfl_xor_width, 64) { return __shfl_xor_sync(FULL, t.value, t.value % 32, 2 << t.pick % 4); }

CASE(shfl_beyond_31, 64) {
    const unsigned far = 32 + t.value % 64;
    return __shfl_up_sync(FULL, t.value, far) + 3 * __shfl_down_sync(FULL, t.value, far) +
           5 * __shfl_xor_sync(FULL, t.value, far);
}

CASE(shfl_partial_mask, 64) {
    return t.member ? __shfl_sync(t.mask, t.value, 31 - __clz(t.mask)) : 0;
}

CASE(shfl_two_masks, 64) {
    const unsigned mine = t.member ? t.mask : ~t.mask;
    return __shfl_sync(mine, t.value, __ffs(mine) - 1);
}

CASE(shfl_types, 64) {
    const auto narrow = __shfl_xor_sync(FULL, (signed char)t.value, 3);
    return sizeof narrow + narrow + digest(__shfl_down_sync(FULL, t.value / 7.0, 2)) +
           digest(__shfl_up_sync(FULL, t.value * 0x10001001ull, 5)) +
           digest(__shfl_sync(FULL, __float2half(t.value % 2000), 9));
}

CASE(sum_by_shuffles, 96) {
    float sum = t.value / 3e6f;
    for (int offset = warpSize / 2; offset > 0; offset /= 2)
        sum += __shfl_down_sync(FULL, sum, offset);
    return digest(sum);
}

CASE(ballot, 64) { return __ballot_sync(FULL, t.value & 4); }
CASE(ballot_partial_mask, 64) { return t.member ? __ballot_sync(t.mask, t.value & 1) : 0; }
CASE(ballot_two_masks, 64) { return __ballot_sync(t.member ? t.mask : ~t.mask, t.value & 1); }
CASE(ballot_short_block, 45) { return __ballot_sync(FULL, t.value & 1); }

CASE(ballot_as_mask, 64) {
    const unsigned mask = __ballot_sync(FULL, t.value % 3 != 0);
    return t.value % 3 != 0 ? __shfl_sync(mask, t.value, __ffs(mask) - 1) + __popc(mask) : 0;
}

// Bit n of the result is the vote on question n, of which some hold for all of one warp only.
__device__ static bool answer(const Thread &t, unsigned question) {
    const bool answers[] = {false, true, t.id < 32, t.id >= 32, t.id == 40, t.id != 7, t.member};
    return answers[question];
}

#define VOTES(vote, mask)                                                                          \
    unsigned bits = 0;                                                                             \
    for (unsigned question = 0; question < 7; question++)                                          \
        bits |= (vote(mask, answer(t, question)) != 0) << question;                                \
    return bits

CASE(any, 64) { VOTES(__any_sync, FULL); }
CASE(all, 64) { VOTES(__all_sync, FULL); }
CASE(uni, 64) { VOTES(__uni_sync, FULL); }
CASE(any_two_masks, 64) { VOTES(__any_sync, t.member ? t.mask : ~t.mask); }
CASE(all_two_masks, 64) { VOTES(__all_sync, t.member ? t.mask : ~t.mask); }
CASE(all_short_block, 45) { VOTES(__all_sync, FULL); }

CASE(loop_until_all_done, 64) {
    unsigned rounds = 0;
    while (__any_sync(FULL, rounds < t.value % (3 + t.pick % 9)))
        rounds++;
    return rounds;
}

CASE(activemask_short_block, 45) { return __activemask() + 0 * t.id; }

CASE(syncwarp, 64) {
    __shared__ unsigned slots[64];
    slots[t.id] = t.value;
    __syncwarp();
    const unsigned other = slots[t.id ^ 21];
    if (t.member)
        __syncwarp(t.mask);
    return other;
}

CASE(match_any, 64) { return __match_any_sync(FULL, t.value % 5); }
CASE(match_any_partial_mask, 64) { return t.member ? __match_any_sync(t.mask, t.value % 3) : 0; }
CASE(match_any_64_bits, 64) { return __match_any_sync(FULL, (t.value % 4ull) << 40); }

CASE(match_any_float_bits, 64) {
    const unsigned bits[] = {0, 0x80000000, 0x7fc00000, 0x3f800000};
    return __match_any_sync(FULL, __uint_as_float(bits[t.value % 4]));
}

CASE(match_all, 64) {
    int same;
    const unsigned mask = __match_all_sync(FULL, t.id == 50 ? 0 : t.pick, &same);
    return mask - same;
}

CASE(match_all_two_masks, 64) {
    int same;
    const unsigned mine = t.member ? t.mask : ~t.mask;
    const unsigned mask = __match_all_sync(mine, t.member ? t.pick : t.value, &same);
    return mask * 3 + same;
}

CASE(match_all_short_block, 45) {
    int same;
    const unsigned mask = __match_all_sync(FULL, t.pick, &same);
    return mask - same;
}

__device__ static unsigned arithmetic(unsigned mask, unsigned value) {
    return __reduce_add_sync(mask, value) + 3 * __reduce_add_sync(mask, (int)value >> 8) +
           5 * __reduce_min_sync(mask, value) + 7u * __reduce_min_sync(mask, (int)value) +
           9 * __reduce_max_sync(mask, value) + 11u * __reduce_max_sync(mask, (int)value);
}

__device__ static unsigned bitwise(unsigned mask, const Thread &t) {
    return __reduce_and_sync(mask, t.value | t.pick) + 3 * __reduce_or_sync(mask, t.value & t.pick) +
           5 * __reduce_xor_sync(mask, t.value);
}

CASE(reduce_arithmetic, 64) { return arithmetic(FULL, t.value); }
CASE(reduce_arithmetic_two_masks, 64) { return arithmetic(t.member ? t.mask : ~t.mask, t.value); }
CASE(reduce_arithmetic_short_block, 45) { return arithmetic(FULL, t.value); }
CASE(reduce_bitwise, 64) { return bitwise(FULL, t); }
CASE(reduce_bitwise_two_masks, 64) { return bitwise(t.member ? t.mask : ~t.mask, t); }

#define SPECIAL(name, text)                                                                        \
    CASE(name, 64) {                                                                               \
        unsigned word = t.id;                                                                      \
        text;                                                                                      \
        return word;                                                                               \
    }

SPECIAL(laneid, asm("mov.u32 %0, %%laneid;" : "=r"(word)))
SPECIAL(lanemask_eq, asm("mov.u32 %0, %%lanemask_eq;" : "=r"(word)))
SPECIAL(lanemask_lt, asm("mov.u32 %0, %%lanemask_lt;" : "=r"(word)))
SPECIAL(lanemask_le, asm("mov.u32 %0, %%lanemask_le;" : "=r"(word)))
SPECIAL(lanemask_gt, asm("mov.u32 %0, %%lanemask_gt;" : "=r"(word)))
SPECIAL(lanemask_ge, asm("mov.u32 %0, %%lanemask_ge;" : "=r"(word)))
