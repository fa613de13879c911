// PTX that is not an idiom stays, with a warning. Other assembly stays without one.
// RUN: hipify-c %s -o %t.hip 2> %t.err
// RUN: FileCheck --implicit-check-not=warning: %s < %t.err
// RUN: diff <(sed -n '/^__device__/,$p' %s) <(sed -n '/^__device__/,$p' %t.hip)
__device__ void ptx(unsigned *v, float f, int i) {
    // CHECK: :[[@LINE+1]]:5: warning: this asm statement is PTX (wgmma.fence.sync.aligned)
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
    // CHECK: :[[@LINE+1]]:5: warning: this asm statement is PTX (add.cc.u32)
    asm("add.cc.u32 %0, %0, 1; addc.u32 %1, %1, 0;" : "+r"(v[0]), "+r"(v[1]));
    // A qualifier that changes the meaning. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(add.sat.s32)
    asm("add.sat.s32 %0, %0, 1;" : "+r"(i));
    // A barrier for part of a block. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(bar.sync)
    asm volatile("bar.sync 1, 64;");
    // The operand would be evaluated twice. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(add.u32)
    asm("add.u32 %0, %0, 1;" : "+r"(v[i++]));
    // Or not at all. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("mov.u32 %0, 1;" : "=r"(i) : "r"(next()));
    // A register of another statement. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("mov.u32 %0, saved;" : "=r"(i));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(.reg)
    asm(".reg .u32 saved;");
    // A guard that is not declared here. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("@q mov.u32 %0, 1;" : "+r"(i));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(by its constraints)
    asm(INSTRUCTION " %0, %0;" : "+f"(f));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(by its constraints)
    asm volatile("" : "+f"(f));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm(
#ifdef LOW
        "mov.u32 %0, 1;"
#endif
        : "=r"(i));
    // Malformed. CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.u32)
    asm("mov.u32 %0, %7;" : "=r"(i));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(ld.u32)
    asm("ld.u32 %0, [%1" : "=r"(i) : "l"(v));
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}}(mov.b64)
    asm("mov.b64 %0, {};" : "=l"(v));
}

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
