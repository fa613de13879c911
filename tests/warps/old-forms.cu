// Cases for the intrinsics without _sync. They need nvcc 12 or older and a virtual architecture
// below 7.0, whose PTX the driver compiles for the GPU at hand.
#include <cuda_runtime.h>

#include "case.h"

CASE(old_shuffles, 64) {
    return __shfl(t.value, t.value % 32) + 3 * __shfl_up(t.value, 3) +
           5 * __shfl_down(t.value, 5, 16) + 7 * __shfl_xor(t.value, 17);
}

CASE(old_ballot, 45) { return __ballot(t.value & 1); }

CASE(old_votes, 45) { return __any(t.id == 40) + 2 * __all(t.id >= 32) + 4 * __all(t.id != 7); }
