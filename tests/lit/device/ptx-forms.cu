// The ways in which an asm statement can be written, and the idioms that have no value to record.
// RUN: hipify-c %s -o %t.hip 2> %t.err
// RUN: grep -v '// [A-Z]*:' %t.hip | FileCheck %s
// RUN: FileCheck --check-prefix=WARN --implicit-check-not=warning: %s < %t.err
// RUN: %hip %t.hip
// RUN: hipify-c --warp=native %s -o %t.native 2>&1 | FileCheck --check-prefix=NATIVE %s
#include <cuda_runtime.h>

// CHECK: #define FIELD(to, from) (to) = hipify_bfe<uint32_t>((from), 4, 8) /* asm("bfe.u32
#define FIELD(to, from) asm("bfe.u32 %0, %1, 4, 8;" : "=r"(to) : "r"(from))

__global__ void forms(unsigned *v, float *f, int n) {
    unsigned r;
    FIELD(v[1], v[0] + 1);
    // CHECK: r = hipify_lane_id();
    // NATIVE: :[[@LINE+1]]:{{.*}}'%laneid' keeps its 32-lane meaning
    asm("mov.u32 %0, %laneid;" : "=r"(r));
    // CHECK: // even bytes
    // CHECK: v[r] = hipify_prmt(v[0], v[1], 0x6420);
    __asm__ __volatile__("prmt.b32 %0, "
                         "%1, %2, 0x6420;\n\t" // even bytes
                         : "=r"(v[r])
                         : "r"(v[0]), "r"(v[1]));
    // CHECK: r = __umulhi(hipify_popc(r), n);
    asm(R"ptx({ mul.hi.u32 %0, %1, %2; // high word
        })ptx" : "=r"(r) : "r"(__popc(r)), "r"(n));
    // CHECK: v[2] = uint32_t(r) ^ uint32_t(n);
    asm("xor.b32 %0, %0, %2;" : "=r"(v[2]) : "0"(r), "r"(n));
    // CHECK: f[0] = 1.0f / (f[1] + 2);
    asm("rcp.approx.f32 %0, %1;" : "=f"(f[0]) : "f"(f[1] + 2));
    // CHECK: bool ptx_p = uint32_t(int(n > 0)) != 0;
    // CHECK: v[3] = hipify_ballot_sync(0xffffffff, ptx_p);
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; }"
                 : "=r"(v[3]) : "r"(int(n > 0)));
    // CHECK: hipify_put(f, uint64_t(hipify_ld(hipify_at<uint64_t>(v, -8))));
    asm("ld.global.u64 %0, [%1+-8];" : "=l"(f) : "l"(v));
    // CHECK: hipify_st_ordered(hipify_at<uint8_t>(f), r, __ATOMIC_RELEASE, hipify_scope_system);
    asm volatile("st.release.sys.global.u8 [%1], %0;" ::"r"(r) "l"(f) : "memory");
    // CHECK: hipify_opaque(f[0]);
    // CHECK-NEXT: hipify_observe(v);
    asm volatile("" : "+f"(f[0]) : "l"(v));
}

__global__ void control(unsigned *v, unsigned long long *t) {
    // CHECK: __syncthreads();
    asm volatile("bar.sync 0;" ::: "memory");
    // CHECK: hipify_syncwarp(0xffffffff);
    asm volatile("bar.warp.sync 0xffffffff;");
    // CHECK: __threadfence();
    asm volatile("membar.gl;");
    // CHECK: hipify_atomic_thread_fence(__ATOMIC_SEQ_CST, hipify_scope_block);
    asm volatile("fence.acq_rel.cta;");
    // CHECK: hipify_nanosleep(100);
    asm volatile("nanosleep.u32 100;");
    // CHECK: (void)(hipify_at<void>(v))
    asm volatile("prefetch.global.L2 [%0];" ::"l"(v));
    // CHECK: v[0] = blockIdx.y;
    asm("mov.u32 %0, %%ctaid.y;" : "=r"(v[0]));
    // CHECK: v[1] = uint32_t(clock64());
    asm volatile("mov.u32 %0, %%clock;" : "=r"(v[1]));
    // CHECK: v[2] = hipify_smid();
    // WARN: :[[@LINE+1]]:{{.*}}warning: '%smid' has different values
    asm volatile("mov.u32 %0, %%smid;" : "=r"(v[2]));
    // WARN: :[[@LINE+1]]:{{.*}}warning: '%warpid' has different values
    asm volatile("mov.u32 %0, %%warpid;" : "=r"(v[3]));
    // WARN: :[[@LINE+1]]:{{.*}}warning: '%globaltimer' now assumes
    asm volatile("mov.u64 %0, %globaltimer;" : "=l"(*t));
    // CHECK: if (v[4]) hipify_trap(); /* asm("trap;"); */ else hipify_brkpt();
    if (v[4]) asm("trap;"); else asm("brkpt;");
}
