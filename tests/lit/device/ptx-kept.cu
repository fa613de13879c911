// PTX that has no translation stays, with a warning. Other assembly stays without one.
// RUN: hipify-c %s -o %t.hip 2> %t.err
// RUN: FileCheck --implicit-check-not=warning: %s < %t.err
// RUN: diff <(sed -n '/^__device__/,$p' %s) <(sed -n '/^__device__/,$p' %t.hip)
__device__ void ptx(unsigned *v, float f, int i) {
    // CHECK: :[[@LINE+1]]:5: warning: this asm statement is PTX (wgmma.fence.sync.aligned)
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
    // The warning names what stands in the way. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mbarrier.inval.b64)
    asm("add.u64 %0, %0, 8; mbarrier.inval.b64 [%0];" : "+l"(v));
    // A qualifier that changes the meaning. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(min.xorsign.abs.f32)
    asm("min.xorsign.abs.f32 %0, %0, %0;" : "+f"(f));
    // Only a kernel ends its thread by returning. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(exit)
    asm("exit;");
    // A register that is not declared. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("mov.u32 %0, saved;" : "=r"(i));
    // One for another function. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(.reg)
    asm(".reg .u32 elsewhere;");
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(a brace)
    asm("}");
    // A guard that is not declared. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("@q mov.u32 %0, 1;" : "+r"(i));
    // A register out of its scope. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("{ .reg .u32 t; } mov.u32 %0, t;" : "=r"(i));
    // Or beyond the number declared. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("{ .reg .u32 t<2>; mov.u32 %0, t2; }" : "=r"(i));
    // A label of another statement. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(bra)
    asm("add.u32 %0, %0, 1; bra THERE;" : "+r"(i));
    // A number is no predicate. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(selp.u32)
    asm("selp.u32 %0, 1, 2, %0;" : "+r"(i));
    // A macro of another file. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(judging by its constraints)
    asm(INSTRUCTION " %0, %0;" : "+f"(f));
    // One arm is enough. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(pmevent)
    asm("mov.u32 %0, 1;"
#ifdef COUNT
        "pmevent 1;"
#endif
        : "=r"(i));
    // Malformed. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("mov.u32 %0, %7;" : "=r"(i));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(ld.u32)
    asm("ld.u32 %0, [%1" : "=r"(i) : "l"(v));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.b64)
    asm("mov.b64 %0, {};" : "=l"(v));
}

// It may be for the host. CHECK: :[[@LINE+1]]:17: warning: {{.*}}(judging by its constraints)
#define HIDE(f) asm volatile("" : "+f"(f))

int renamed() asm("bar");

void others(unsigned a, unsigned d, float f) {
    asm volatile("" ::: "memory");
    asm volatile("rdtsc" : "=a"(a), "=d"(d));
    asm("mov %%eax, %0; add $1, %0;" : "=r"(a));
    asm("vadd.f32 q0, q1, q2;");
    asm("vcvt.f32.s32 %0, %0" : "+t"(f));
    asm("frsp %0, %1" : "=f"(f) : "f"(f));
    asm("v_add_f32 %0, %1, %1" : "=v"(f) : "v"(f));
    asm volatile("s_waitcnt vmcnt(0)");
    asm("fence.i");
}
