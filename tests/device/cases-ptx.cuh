// Cases for the PTX idioms; cases.cu explains the notation.
// clang-format off

// Integers and bits
AFTER(asm("bfe.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(n0), "r"(n1)), r)
AFTER(asm("bfind.u32 %0, %1;" : "=r"(r) : "r"(u0)), r)
AFTER(asm("bfind.shiftamt.u32 %0, %1;" : "=r"(r) : "r"(u0)), r)
AFTER(asm("mul.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("mad.hi.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("shr.u32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(n0)), r)
AFTER(asm("min.u32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(r) : "r"(u0), "r"(u1), "r"(n0), "r"(n1)), r)
AFTER(asm("shl.b32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(n0)), r)
AFTER(asm("popc.b32 %0, %1;" : "=r"(r) : "r"(u0)), r)
AFTER(asm("clz.b32 %0, %1;" : "=r"(r) : "r"(u0)), r)
AFTER(asm("brev.b32 %0, %1;" : "=r"(r) : "r"(u0)), r)
AFTER(asm("mul.wide.u32 %0, %1, %2;" : "=l"(rl) : "r"(u0), "r"(u1)), rl)
AFTER(asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(rl) : "r"(u0), "r"(u1), "l"(ul2)), rl)
AFTER(asm("mul24.lo.u32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("sad.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("bfe.s32 %0, %1, %2, %3;" : "=r"(ri) : "r"(i0), "r"(n0), "r"(n1)), ri)
AFTER(asm("bfind.s32 %0, %1;" : "=r"(r) : "r"(i0)), r)
AFTER(asm("bfind.shiftamt.s32 %0, %1;" : "=r"(r) : "r"(i0)), r)
AFTER(asm("mul.hi.s32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(i1)), ri)
AFTER(asm("mad.hi.s32 %0, %1, %2, %3;" : "=r"(ri) : "r"(i0), "r"(i1), "r"(i2)), ri)
AFTER(asm("shr.s32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(n0)), ri)
AFTER(asm("min.s32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(i1)), ri)
AFTER(asm("add.s32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(i1)), ri)
AFTER(asm("sub.s32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(i1)), ri)
AFTER(asm("mul.lo.s32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(i1)), ri)
AFTER(asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(ri) : "r"(i0), "r"(i1), "r"(i2)), ri)
AFTER(asm("mul.wide.s32 %0, %1, %2;" : "=l"(rl) : "r"(i0), "r"(i1)), rl)
AFTER(asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(rl) : "r"(i0), "r"(i1), "l"(ul2)), rl)
AFTER(asm("mul24.lo.s32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(i1)), ri)
AFTER(asm("sad.s32 %0, %1, %2, %3;" : "=r"(ri) : "r"(i0), "r"(i1), "r"(i2)), ri)
AFTER(asm("bfe.u64 %0, %1, %2, %3;" : "=l"(rl) : "l"(ul0), "r"(n0), "r"(n1)), rl)
AFTER(asm("bfind.u64 %0, %1;" : "=r"(r) : "l"(ul0)), r)
AFTER(asm("bfind.shiftamt.u64 %0, %1;" : "=r"(r) : "l"(ul0)), r)
AFTER(asm("mul.hi.u64 %0, %1, %2;" : "=l"(rl) : "l"(ul0), "l"(ul1)), rl)
AFTER(asm("mad.hi.u64 %0, %1, %2, %3;" : "=l"(rl) : "l"(ul0), "l"(ul1), "l"(ul2)), rl)
AFTER(asm("shr.u64 %0, %1, %2;" : "=l"(rl) : "l"(ul0), "r"(n0)), rl)
AFTER(asm("min.u64 %0, %1, %2;" : "=l"(rl) : "l"(ul0), "l"(ul1)), rl)
AFTER(asm("bfi.b64 %0, %1, %2, %3, %4;" : "=l"(rl) : "l"(ul0), "l"(ul1), "r"(n0), "r"(n1)), rl)
AFTER(asm("shl.b64 %0, %1, %2;" : "=l"(rl) : "l"(ul0), "r"(n0)), rl)
AFTER(asm("popc.b64 %0, %1;" : "=r"(r) : "l"(ul0)), r)
AFTER(asm("clz.b64 %0, %1;" : "=r"(r) : "l"(ul0)), r)
AFTER(asm("brev.b64 %0, %1;" : "=l"(rl) : "l"(ul0)), rl)
AFTER(asm("bfe.s64 %0, %1, %2, %3;" : "=l"(rl) : "l"(l0), "r"(n0), "r"(n1)), rl)
AFTER(asm("bfind.s64 %0, %1;" : "=r"(r) : "l"(l0)), r)
AFTER(asm("bfind.shiftamt.s64 %0, %1;" : "=r"(r) : "l"(l0)), r)
AFTER(asm("mul.hi.s64 %0, %1, %2;" : "=l"(rl) : "l"(l0), "l"(l1)), rl)
AFTER(asm("mad.hi.s64 %0, %1, %2, %3;" : "=l"(rl) : "l"(l0), "l"(l1), "l"(l2)), rl)
AFTER(asm("shr.s64 %0, %1, %2;" : "=l"(rl) : "l"(l0), "r"(n0)), rl)
AFTER(asm("min.s64 %0, %1, %2;" : "=l"(rl) : "l"(l0), "l"(l1)), rl)
AFTER(asm("add.s64 %0, %1, %2;" : "=l"(rl) : "l"(l0), "l"(l1)), rl)
AFTER(asm("sub.s64 %0, %1, %2;" : "=l"(rl) : "l"(l0), "l"(l1)), rl)
AFTER(asm("mul.lo.s64 %0, %1, %2;" : "=l"(rl) : "l"(l0), "l"(l1)), rl)
AFTER(asm("mad.lo.s64 %0, %1, %2, %3;" : "=l"(rl) : "l"(l0), "l"(l1), "l"(l2)), rl)
AFTER(asm("bfe.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(n0), "r"(n1)), r)
AFTER(asm("max.s32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("max.u32 %0, %1, %2;" : "=r"(ri) : "r"(i0), "r"(i1)), ri)
AFTER(asm("prmt.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("prmt.b32 %0, %1, %2, 0x6420;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("lop3.b32 %0, %1, %2, %3, 0x96;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("lop3.b32 %0, %1, %2, %3, 0xb8;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("lop3.b32 %0, %1, %2, %3, 0xe8;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("lop3.b32 %0, %1, %2, %3, 1;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("lop3.b32 %0, %1, %2, %3, 0x7e;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(n0)), r)
AFTER(asm("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(n0)), r)
AFTER(asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(n0)), r)
AFTER(asm("shf.r.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(n0)), r)
AFTER(asm("and.b32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("or.b32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("xor.b32 %0, %1, %2;" : "=r"(r) : "r"(u0), "r"(u1)), r)
AFTER(asm("not.b32 %0, %1;" : "=r"(r) : "r"(u0)), r)
AFTER(asm("bmsk.wrap.b32 %0, %1, %2;" : "=r"(r) : "r"(n0), "r"(n1)), r)
AFTER(asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(r) : "r"(n0), "r"(n1)), r)
AFTER(asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("dp4a.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("dp4a.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("dp4a.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("dp2a.lo.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("dp2a.hi.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("vabsdiff2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("vabsdiff4.u32.s32.s32.add %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("vadd.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("vmin.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("vmax.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(u1), "r"(u2)), r)
AFTER(asm("vshl.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(n0), "r"(u2)), r)
AFTER(asm("vshr.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(u0), "r"(n0), "r"(u2)), r)

// Moves and forms of operand
AFTER(asm("mov.b32 %0, %1;" : "=r"(r) : "f"(f0)), r)
AFTER(asm("mov.b32 %0, %1;" : "=f"(rf) : "r"(u0)), rf)
AFTER(asm("mov.b64 %0, %1;" : "=d"(rd) : "l"(ul0)), rd)
AFTER(asm("mov.u32 %0, 0xfffffff0;" : "=r"(r)), r)
AFTER(asm("add.s32 %0, %1, -7;" : "=r"(r) : "r"(u0)), r)
AFTER(asm("mov.f32 %0, 0f3FB8AA3B;" : "=f"(rf)), rf)
AFTER(asm("mov.b64 %0, {%1, %2};" : "=l"(rl) : "r"(i0), "r"(i1)), rl)
AFTER(asm("mov.b64 %0, {%1, %2};" : "=d"(rd) : "r"(u0), "r"(u1)), rd)
AFTER(asm("mov.b64 {%0, %1}, %2;" : "=r"(r), "=r"(ri) : "d"(d0)), r, ri)
AFTER(asm("mov.b32 %0, {%1, %2};" : "=r"(r) : "h"(s0), "h"(us1)), r)
AFTER(asm("mov.b32 {%0, %1}, %2;" : "=h"(rs), "=h"(ss) : "r"(u0)), rs, ss)
AFTER(asm("mad.lo.u32 %0, %0, %1, %0;" : "+r"(u0) : "r"(u1 + 1)), u0)
AFTER(asm("{ .reg .pred p; setp.ne.b32 p, %1, 0; @p add.u32 %0, %0, %2; }"
          : "+r"(u0) : "r"(n0 & 1), "r"(u1)), u0)

// Lanes. Each lane offers its own number to a shuffle, so the result is the lane that was read.
AFTER(asm("mov.u32 %0, %%laneid;" : "=r"(r)), r)
AFTER(asm("mov.u32 %0, %%lanemask_lt;" : "=r"(r)), r)
AFTER(asm("mov.u32 %0, %%lanemask_le;" : "=r"(r)), r)
AFTER(asm("mov.u32 %0, %%lanemask_gt;" : "=r"(r)), r)
AFTER(asm("mov.u32 %0, %%lanemask_ge;" : "=r"(r)), r)
AFTER(asm("mov.u32 %0, %%lanemask_eq;" : "=r"(r)), r)
AFTER(asm volatile("mov.u32 %0, %%laneid;" : "=r"(s));
      asm volatile("shfl.sync.up.b32 %0, %1, %2, %3, -1;" : "=r"(r) : "r"(s), "r"(n0), "r"(u0)), r)
AFTER(asm volatile("mov.u32 %0, %%laneid;" : "=r"(s));
      asm volatile("shfl.sync.down.b32 %0, %1, %2, %3, -1;" : "=r"(r) : "r"(s), "r"(n0), "r"(u0)), r)
AFTER(asm volatile("mov.u32 %0, %%laneid;" : "=r"(s));
      asm volatile("shfl.sync.bfly.b32 %0, %1, %2, %3, -1;" : "=r"(r) : "r"(s), "r"(n0), "r"(u0)), r)
AFTER(asm volatile("mov.u32 %0, %%laneid;" : "=r"(s));
      asm volatile("shfl.sync.idx.b32 %0, %1, %2, %3, -1;" : "=r"(r) : "r"(s), "r"(n0), "r"(u0)), r)

// Floating point
NEAR_AFTER(1e-5f, asm("ex2.approx.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("lg2.approx.f32 %0, %1;" : "=f"(rf) : "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(rf) : "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("rcp.approx.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("rsqrt.approx.f32 %0, %1;" : "=f"(rf) : "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(rf) : "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("sqrt.approx.f32 %0, %1;" : "=f"(rf) : "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(rf) : "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("sin.approx.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("sin.approx.ftz.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("cos.approx.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("cos.approx.ftz.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("div.approx.f32 %0, %1, %2;" : "=f"(rf) : "f"(y), "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("div.approx.ftz.f32 %0, %1, %2;" : "=f"(rf) : "f"(y), "f"(x)), rf)
NEAR_AFTER(1e-5f, asm("div.full.f32 %0, %1, %2;" : "=f"(rf) : "f"(y), "f"(x)), rf)
NEAR_AFTER(1e-3f, asm("tanh.approx.f32 %0, %1;" : "=f"(rf) : "f"(y)), rf)
NEAR_AFTER(1e-5f, asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(rd) : "d"(d0 = x)), rd)
NEAR_AFTER(1e-5f, asm("rsqrt.approx.f64 %0, %1;" : "=d"(rd) : "d"(d0 = x)), rd)
NEAR_AFTER(1e-2f, asm("ex2.approx.f16 %0, %1;" : "=h"(rs)
           : "h"(__half_as_ushort(y))), __ushort_as_half(rs))
NEAR_AFTER(1e-2f, asm("ex2.approx.f16x2 %0, %1;" : "=r"(r)
           : "r"(as<unsigned>(__floats2half2_rn(x, y)))), __high2float(as<__half2>(r)))
NEAR_AFTER(1e-2f, asm("tanh.approx.f16 %0, %1;" : "=h"(rs)
           : "h"(__half_as_ushort(y))), __ushort_as_half(rs))
NEAR_AFTER(1e-2f, asm("tanh.approx.f16x2 %0, %1;" : "=r"(r)
           : "r"(as<unsigned>(__floats2half2_rn(x, y)))), __high2float(as<__half2>(r)))
AFTER(asm("add.rn.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("add.rm.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("sub.rz.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("mul.rp.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("mul.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("div.rn.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("div.rm.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(rf) : "f"(f0), "f"(f1), "f"(f2)), rf)
AFTER(asm("fma.rz.f32 %0, %1, %2, %3;" : "=f"(rf) : "f"(f0), "f"(f1), "f"(f2)), rf)
AFTER(asm("sqrt.rn.f32 %0, %1;" : "=f"(rf) : "f"(f0)), rf)
AFTER(asm("sqrt.rp.f32 %0, %1;" : "=f"(rf) : "f"(f0)), rf)
AFTER(asm("rcp.rn.f32 %0, %1;" : "=f"(rf) : "f"(f0)), rf)
AFTER(asm("rcp.rz.f32 %0, %1;" : "=f"(rf) : "f"(f0)), rf)
AFTER(asm("add.rn.f64 %0, %1, %2;" : "=d"(rd) : "d"(d0), "d"(d1)), rd)
AFTER(asm("add.rm.f64 %0, %1, %2;" : "=d"(rd) : "d"(d0), "d"(d1)), rd)
AFTER(asm("sub.rz.f64 %0, %1, %2;" : "=d"(rd) : "d"(d0), "d"(d1)), rd)
AFTER(asm("mul.rp.f64 %0, %1, %2;" : "=d"(rd) : "d"(d0), "d"(d1)), rd)
AFTER(asm("mul.f64 %0, %1, %2;" : "=d"(rd) : "d"(d0), "d"(d1)), rd)
AFTER(asm("div.rn.f64 %0, %1, %2;" : "=d"(rd) : "d"(d0), "d"(d1)), rd)
AFTER(asm("div.rm.f64 %0, %1, %2;" : "=d"(rd) : "d"(d0), "d"(d1)), rd)
AFTER(asm("fma.rn.f64 %0, %1, %2, %3;" : "=d"(rd) : "d"(d0), "d"(d1), "d"(d2)), rd)
AFTER(asm("fma.rz.f64 %0, %1, %2, %3;" : "=d"(rd) : "d"(d0), "d"(d1), "d"(d2)), rd)
AFTER(asm("sqrt.rn.f64 %0, %1;" : "=d"(rd) : "d"(d0)), rd)
AFTER(asm("sqrt.rp.f64 %0, %1;" : "=d"(rd) : "d"(d0)), rd)
AFTER(asm("rcp.rn.f64 %0, %1;" : "=d"(rd) : "d"(d0)), rd)
AFTER(asm("rcp.rz.f64 %0, %1;" : "=d"(rd) : "d"(d0)), rd)
AFTER(asm("add.rn.ftz.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("mul.ftz.f32 %0, %1, %2;" : "=f"(rf) : "f"(f0), "f"(f1)), rf)
AFTER(asm("fma.rn.ftz.f32 %0, %1, %2, %3;" : "=f"(rf) : "f"(f0), "f"(f1), "f"(f2)), rf)
AFTER(asm("add.f16x2 %0, %1, %2;" : "=r"(r)
          : "r"(in.halves[0]), "r"(in.halves[1])), as<__half2>(r))
AFTER(asm("sub.f16x2 %0, %1, %2;" : "=r"(r)
          : "r"(in.halves[0]), "r"(in.halves[1])), as<__half2>(r))
AFTER(asm("mul.f16x2 %0, %1, %2;" : "=r"(r)
          : "r"(in.halves[0]), "r"(in.halves[1])), as<__half2>(r))
AFTER(asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(r)
          : "r"(in.halves[0]), "r"(in.halves[1]), "r"(in.halves[2])), as<__half2>(r))

// Conversions
AFTER(asm("cvt.rni.s32.f32 %0, %1;" : "=r"(ri) : "f"(f0)), ri)
AFTER(asm("cvt.rzi.u32.f32 %0, %1;" : "=r"(r) : "f"(f0)), r)
AFTER(asm("cvt.rmi.s64.f32 %0, %1;" : "=l"(rl) : "f"(f0)), rl)
AFTER(asm("cvt.rpi.u64.f32 %0, %1;" : "=l"(rl) : "f"(f0)), rl)
AFTER(asm("cvt.rni.sat.s8.f32 %0, %1;" : "=r"(ri) : "f"(f0)), ri)
AFTER(asm("cvt.rni.sat.u8.f32 %0, %1;" : "=r"(r) : "f"(f0)), r)
AFTER(asm("cvt.rzi.s16.f32 %0, %1;" : "=h"(rs) : "f"(f0)), rs)
AFTER(asm("cvt.rni.f32.f32 %0, %1;" : "=f"(rf) : "f"(f0)), rf)
AFTER(asm("cvt.rmi.f32.f32 %0, %1;" : "=f"(rf) : "f"(f0)), rf)
AFTER(asm("cvt.sat.f32.f32 %0, %1;" : "=f"(rf) : "f"(f0)), rf)
AFTER(asm("cvt.rni.s32.f64 %0, %1;" : "=r"(ri) : "d"(d0)), ri)
AFTER(asm("cvt.rn.f32.s32 %0, %1;" : "=f"(rf) : "r"(u0)), rf)
AFTER(asm("cvt.rn.f32.u32 %0, %1;" : "=f"(rf) : "r"(i0)), rf)
AFTER(asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(r) : "f"(f0)), __uint_as_float(r))
AFTER(asm("cvt.rn.f16.f32 %0, %1;" : "=h"(rs) : "f"(f0)), __ushort_as_half(rs))
AFTER(asm("cvt.rz.bf16.f32 %0, %1;" : "=h"(rs) : "f"(f0)), __ushort_as_bfloat16(rs))
AFTER(asm("cvt.f32.f16 %0, %1;" : "=f"(rf) : "h"(us0)), rf)
AFTER(asm("cvt.f32.bf16 %0, %1;" : "=f"(rf) : "h"(us0)), rf)
AFTER(asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f0), "f"(f1)), as<__half2>(r))
AFTER(asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(f0), "f"(f1)), as<__nv_bfloat162>(r))

// Memory
AFTER(asm volatile("ld.global.u32 %0, [%1+8];"
          : "=r"(r) : "l"(filled<char>()) : "memory"), r)
AFTER(asm volatile("ld.global.cg.s8 %0, [%1+8];"
          : "=r"(ri) : "l"(filled<char>()) : "memory"), ri)
AFTER(asm volatile("ld.acquire.sys.global.u8 %0, [%1+8];"
          : "=r"(r) : "l"(filled<char>()) : "memory"), r)
AFTER(asm volatile("ld.global.nc.L1::no_allocate.L2::128B.f32 %0, [%1+8];"
          : "=f"(rf) : "l"(filled<char>()) : "memory"), rf)
AFTER(asm volatile("ld.volatile.global.b32 %0, [%1+8];"
          : "=f"(rf) : "l"(filled<char>()) : "memory"), rf)
AFTER(asm volatile("ld.relaxed.gpu.u64 %0, [%1+8];"
          : "=l"(rl) : "l"(filled<char>()) : "memory"), rl)
AFTER(asm volatile("ld.global.cs.f64 %0, [%1+8];"
          : "=d"(rd) : "l"(filled<char>()) : "memory"), rd)
AFTER(asm volatile("ld.global.lu.s16 %0, [%1+8];"
          : "=l"(rl) : "l"(filled<char>()) : "memory"), rl)
AFTER(asm volatile("ld.cv.u16 %0, [%1+8];"
          : "=h"(rs) : "l"(filled<char>()) : "memory"), rs)
AFTER(asm volatile("ld.global.ca.v4.b32 {%0, %1, %2, %3}, [%4+16];"
          : "=r"(r), "=r"(s), "=r"(t), "=r"(v) : "l"(filled<char>()) : "memory"), r, s, t, v)
AFTER(asm volatile("ld.global.nc.v2.f32 {%0, %1}, [%2];"
          : "=f"(rf), "=f"(sf) : "l"(filled<char>()) : "memory"), rf, sf)
AFTER(asm volatile("ld.volatile.global.v2.u64 {%0, %1}, [%2];"
          : "=l"(rl), "=l"(sl) : "l"(filled<char>()) : "memory"), rl, sl)
AFTER(asm volatile("st.global.u32 [%0+8], %1;"
          :: "l"(filled<char>()), "r"(u0) : "memory"), contents())
AFTER(asm volatile("st.release.sys.global.u8 [%0+8], %1;"
          :: "l"(filled<char>()), "r"(u0) : "memory"), contents())
AFTER(asm volatile("st.global.cs.f32 [%0+8], %1;"
          :: "l"(filled<char>()), "f"(x) : "memory"), contents())
AFTER(asm volatile("st.global.wt.b32 [%0+8], %1;"
          :: "l"(filled<char>()), "f"(y) : "memory"), contents())
AFTER(asm volatile("st.relaxed.cta.u64 [%0+8], %1;"
          :: "l"(filled<char>()), "l"(ul1) : "memory"), contents())
AFTER(asm volatile("st.volatile.u16 [%0+8], %1;"
          :: "l"(filled<char>()), "h"(us0) : "memory"), contents())
AFTER(asm volatile("st.global.cg.v4.b32 [%0], {%1, %2, %3, 7};"
          :: "l"(filled<char>()), "r"(u0), "r"(i1), "r"(u2) : "memory"), contents())
AFTER(s = __cvta_generic_to_shared(shared);
      asm volatile("st.shared.v2.u32 [%0+8], {%1, %2};" :: "r"(s), "r"(u0), "r"(u1) : "memory");
      asm volatile("ld.shared.u64 %0, [%1+8];" : "=l"(rl) : "r"(s) : "memory"), rl, shared[1])
AFTER(s = __cvta_generic_to_shared(shared);
      asm volatile("cp.async.ca.shared.global [%0], [%1], 16;"
          :: "r"(s), "l"(filled<char>()), "r"(n0 % 17) : "memory");
      asm volatile("cp.async.wait_all;" ::: "memory"), shared[0], shared[1])
AFTER(s = __cvta_generic_to_shared(shared);
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;"
          :: "r"(s), "l"(filled<char>()), "r"(n0 % 17) : "memory");
      asm volatile("cp.async.wait_all;" ::: "memory"), shared[0], shared[1])
AFTER(asm volatile("atom.global.add.u32 %0, [%1], %2;"
          : "=r"(r) : "l"(filled<char>()), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("atom.add.release.gpu.u64 %0, [%1], %2;"
          : "=l"(rl) : "l"(filled<char>()), "l"(ul1) : "memory"), rl, contents())
AFTER(asm volatile("atom.acq_rel.sys.global.max.s32 %0, [%1], %2;"
          : "=r"(r) : "l"(filled<char>()), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("atom.global.min.u32 %0, [%1], %2;"
          : "=r"(ri) : "l"(filled<char>()), "r"(i0) : "memory"), ri, contents())
AFTER(asm volatile("atom.global.exch.b32 %0, [%1], %2;"
          : "=r"(r) : "l"(filled<char>()), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("atom.or.b32 %0, [%1], %2;"
          : "=r"(r) : "l"(filled<char>()), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("atom.and.b64 %0, [%1], %2;"
          : "=l"(rl) : "l"(filled<char>()), "l"(ul1) : "memory"), rl, contents())
AFTER(asm volatile("atom.xor.b32 %0, [%1], %2;"
          : "=r"(r) : "l"(filled<char>()), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("atom.global.inc.u32 %0, [%1], %2;"
          : "=r"(r) : "l"(filled<char>()), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("atom.global.dec.u32 %0, [%1], %2;"
          : "=r"(r) : "l"(filled<char>()), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("atom.global.cas.b32 %0, [%1], %2, %3;"
          : "=r"(r) : "l"(holding(n0 & 1)), "r"(n1 & 1), "r"(u0) : "memory"), r, contents())
AFTER(asm volatile("red.release.gpu.global.add.s32 [%0], %1;"
          :: "l"(filled<char>()), "r"(i0) : "memory"), contents())
AFTER(asm volatile("red.global.add.f32 [%0], %1;"
          :: "l"(holding(x)), "f"(y) : "memory"), contents())
