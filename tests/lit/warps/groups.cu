// Members of cooperative groups are rewritten only where HIP's would not do.
// RUN: hipify-c %s > %t.hip 2> %t.log
// RUN: grep -v '//' %t.hip | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning: < %t.log
// RUN: %hip %t.hip
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
using namespace cooperative_groups;

#define WIDE 256

struct Election {
    __device__ int ballot(int vote) const { return vote; }
    __device__ int any(int vote) const { return vote; }
};

__device__ int through_pointer(const thread_block_tile<8> *tile, const thread_block &block) {
    // CHECK: return hipify_group_ballot(*tile, 1) + hipify_group_group_dim(block).x;
    return tile->ballot(1) + block.group_dim().x;
}

__global__ void members(float2 *v, unsigned long long *out, Election election) {
    thread_block block = this_thread_block();
    auto tile = tiled_partition<32>(block);
    float x = v->x;
    // CHECK: x += tile.shfl_down(x, 1) + block.group_dim().x;
    x += tile.shfl_down(x, 1) + block.group_dim().x;
    // CHECK: *v = hipify_group_shfl(tile, hipify_group_shfl_xor(tile, *v, 1), 0);
    *v = tile.shfl(tile.shfl_xor(*v, 1), 0);
    // CHECK: *out = election.ballot(1) + election.any(1) + reduce(tile, x, plus<float>());
    *out = election.ballot(1) + election.any(1) + reduce(tile, x, plus<float>());
    grid_group grid = this_grid();
    // CHECK: *out += hipify_group_block_rank(grid) * hipify_group_num_blocks(this_grid());
    *out += grid.block_rank() * this_grid().num_blocks();
    *out += grid.dim_blocks().y + grid.block_index().z + block.dim_threads().x;
    // CHECK: auto token = hipify_group_barrier_arrive(block);
    auto token = block.barrier_arrive();
    block.barrier_wait(static_cast<decltype(token) &&>(token));
    // CHECK: hipify_wide_tile<WIDE> wide = tiled_partition<WIDE>(block);
    // WARN: :[[@LINE+1]]:{{.*}}more than 32 threads is emulated
    thread_block_tile<WIDE> wide = tiled_partition<WIDE>(block);
    wide.sync();
}

#ifdef NEVER
__global__ void lacking(int *sum) {
    // WARN: :[[@LINE+1]]:{{.*}}no thread block clusters
    this_cluster().sync();
    // WARN: :[[@LINE+1]]:{{.*}}HIP has no 'reduce_store_async'
    reduce_store_async(this_thread(), sum, 1, plus<int>());
}
#endif
