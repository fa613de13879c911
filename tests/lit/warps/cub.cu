// CUB's warp primitives keep 32 lanes, where hipCUB's would take the wavefront.
// RUN: hipify-c %s > %t.hip 2> %t.log
// RUN: grep -v '//' %t.hip | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning: < %t.log
// RUN: %hip --cuda-device-only %t.hip
// RUN: hipify-c --warp=native %s 2>&1 > /dev/null | FileCheck %s --check-prefix=NATIVE
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_load.cuh>
#include <cub/util_ptx.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>
#include <utility>

// CHECK: using Reduce = hipcub::WarpReduce<int, 32>;
// NATIVE: :[[@LINE+1]]:{{.*}}'WarpReduce' works on the whole wavefront
using Reduce = cub::WarpReduce<int>;
// CHECK: using Narrow = hipcub::WarpReduce<int, 8>;
// NATIVE-NOT: :[[@LINE+1]]:
using Narrow = cub::WarpReduce<int, 8>;
// CHECK: using Scan = hipcub::WarpScan<std::pair<int, int>, 32>;
// NATIVE: :[[@LINE+1]]:{{.*}}'WarpScan' works on the whole wavefront
using Scan = cub::WarpScan<std::pair<int, int>>;
// CHECK: using Exchange = hipcub::WarpExchange<int, 4, 32>;
using Exchange = cub::WarpExchange<int, 4>;
// CHECK: using Load = hipcub::WarpLoad<int, 4, hipcub::WARP_LOAD_DIRECT, 32>;
using Load = cub::WarpLoad<int, 4>;
// CHECK: using Store = hipcub::WarpStore<int, 4, hipcub::WARP_STORE_STRIPED, 32>;
using Store = cub::WarpStore<int, 4, cub::WARP_STORE_STRIPED>;
// CHECK: using OneWarp = hipcub::BlockLoad<int, 32, 4, hipcub::BLOCK_LOAD_TRANSPOSE>;
using OneWarp = cub::BlockLoad<int, 32, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
// WARN: :[[@LINE+1]]:{{.*}}'WarpScan' defaults to the wavefront's width
#define SCAN(...) cub::WarpScan<__VA_ARGS__>

__global__ void kernel(int *v) {
    // CHECK: __shared__ Reduce::TempStorage room[128 / hipify_warp_size];
    __shared__ Reduce::TempStorage room[128 / CUB_PTX_WARP_THREADS];
    __shared__ OneWarp::TempStorage load_room;
    int items[4];
    OneWarp(load_room).Load(v, items);
    // CHECK: v[hipify_lane_id()] = Reduce(room[hipify_cub_warp_id()]).Sum(*items);
    v[cub::LaneId()] = Reduce(room[cub::WarpId()]).Sum(*items);
    // CHECK: *v = hipify_cub_ballot(*v, hipify_cub_warp_mask<8>(1)) & hipify_lanemask_lt();
    *v = cub::WARP_BALLOT(*v, cub::WarpMask<8>(1)) & cub::LaneMaskLt();
    *v = cub::ShuffleUp<32>(*v, 1, 0, ~0u) + cub::ShuffleDown<32>(*v, 1, 31, ~0u);
    // WARN: :[[@LINE+1]]:{{.*}}'ShuffleDown' ignores its first-lane or last-lane argument
    *v = cub::ShuffleDown<32>(*v, 1, v[1], ~0u);
    // WARN: :[[@LINE+1]]:{{.*}}'BlockedToWarpStriped' stripes items across a wavefront
    cub::BlockExchange<int, 128, 4>().BlockedToWarpStriped(items, items);
}
