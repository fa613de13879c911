// A template in a header may be given a group by a file that alone includes cooperative_groups.h.
// RUN: %translate
// RUN: printf '#include "%t.hip"\n#include <hip/hip_cooperative_groups.h>\n' > %t-user.hip
// RUN: echo '__global__ void k(Wide *w) { *w = first(cooperative_groups::tiled_partition<16>(cooperative_groups::this_thread_block()), *w); }' >> %t-user.hip
// RUN: %hip --cuda-device-only %t-user.hip
struct Wide { char bytes[20]; };
struct Own { __device__ Wide shfl(Wide value, int) const { return value; } };
// CHECK: return hipify_group_shfl(tile, value, 0);
template <class Tile, class T> __device__ T first(const Tile &tile, T value) { return tile.shfl(value, 0); }
// CHECK: return own.shfl(first(own, value), 1);
__device__ Wide second(Own own, Wide value) { return own.shfl(first(own, value), 1); }
