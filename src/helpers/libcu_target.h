// The macros of <nv/target>, which choose code for the host or for an architecture. The device counts
// as the architecture of --cuda-arch.
#include "host_capability.h"

//: helpers NV_IF_TARGET NV_IF_ELSE_TARGET replacement=HIPIFY_IF_TARGET
//: helpers NV_DISPATCH_TARGET replacement=HIPIFY_DISPATCH_TARGET
//: helpers NV_IS_HOST NV_IS_DEVICE NV_ANY_TARGET NV_NO_TARGET replacement=HIPIFY_@
//: helpers NV_HAS_FEATURE_SM_90a NV_HAS_FEATURE_SM_100a replacement=HIPIFY_NV_NO_TARGET
//: helpers NV_PROVIDES_SM_35 NV_PROVIDES_SM_37 NV_PROVIDES_SM_50 NV_PROVIDES_SM_52 NV_PROVIDES_SM_53 replacement=HIPIFY_@
//: helpers NV_PROVIDES_SM_60 NV_PROVIDES_SM_61 NV_PROVIDES_SM_62 NV_PROVIDES_SM_70 NV_PROVIDES_SM_72 replacement=HIPIFY_@
//: helpers NV_PROVIDES_SM_75 NV_PROVIDES_SM_80 NV_PROVIDES_SM_86 NV_PROVIDES_SM_87 NV_PROVIDES_SM_89 replacement=HIPIFY_@
//: helpers NV_PROVIDES_SM_90 NV_PROVIDES_SM_100 NV_PROVIDES_SM_103 NV_PROVIDES_SM_110 NV_PROVIDES_SM_120 replacement=HIPIFY_@
#ifndef HIPIFY_HAS_HIPIFY_IF_TARGET
#define HIPIFY_HAS_HIPIFY_IF_TARGET
// A condition that holds is 1, and any other is no macro. HIPIFY_DEVICE_ARCH has the architecture.
#define HIPIFY_NV_ANY_TARGET 1
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
#define HIPIFY_NV_IS_DEVICE 1
#else
#define HIPIFY_NV_IS_HOST 1
#endif
#if HIPIFY_PASS_ARCH >= 350
#define HIPIFY_NV_PROVIDES_SM_35 1
#endif
#if HIPIFY_PASS_ARCH >= 370
#define HIPIFY_NV_PROVIDES_SM_37 1
#endif
#if HIPIFY_PASS_ARCH >= 500
#define HIPIFY_NV_PROVIDES_SM_50 1
#endif
#if HIPIFY_PASS_ARCH >= 520
#define HIPIFY_NV_PROVIDES_SM_52 1
#endif
#if HIPIFY_PASS_ARCH >= 530
#define HIPIFY_NV_PROVIDES_SM_53 1
#endif
#if HIPIFY_PASS_ARCH >= 600
#define HIPIFY_NV_PROVIDES_SM_60 1
#endif
#if HIPIFY_PASS_ARCH >= 610
#define HIPIFY_NV_PROVIDES_SM_61 1
#endif
#if HIPIFY_PASS_ARCH >= 620
#define HIPIFY_NV_PROVIDES_SM_62 1
#endif
#if HIPIFY_PASS_ARCH >= 700
#define HIPIFY_NV_PROVIDES_SM_70 1
#endif
#if HIPIFY_PASS_ARCH >= 720
#define HIPIFY_NV_PROVIDES_SM_72 1
#endif
#if HIPIFY_PASS_ARCH >= 750
#define HIPIFY_NV_PROVIDES_SM_75 1
#endif
#if HIPIFY_PASS_ARCH >= 800
#define HIPIFY_NV_PROVIDES_SM_80 1
#endif
#if HIPIFY_PASS_ARCH >= 860
#define HIPIFY_NV_PROVIDES_SM_86 1
#endif
#if HIPIFY_PASS_ARCH >= 870
#define HIPIFY_NV_PROVIDES_SM_87 1
#endif
#if HIPIFY_PASS_ARCH >= 890
#define HIPIFY_NV_PROVIDES_SM_89 1
#endif
#if HIPIFY_PASS_ARCH >= 900
#define HIPIFY_NV_PROVIDES_SM_90 1
#endif
#if HIPIFY_PASS_ARCH >= 1000
#define HIPIFY_NV_PROVIDES_SM_100 1
#endif
#if HIPIFY_PASS_ARCH >= 1030
#define HIPIFY_NV_PROVIDES_SM_103 1
#endif
#if HIPIFY_PASS_ARCH >= 1100
#define HIPIFY_NV_PROVIDES_SM_110 1
#endif
#if HIPIFY_PASS_ARCH >= 1200
#define HIPIFY_NV_PROVIDES_SM_120 1
#endif
// The comma that 1 leads to makes the first branch the second argument.
#define HIPIFY_HOLDS_1 ~,
#define HIPIFY_SECOND(first_, second_, ...) second_
#define HIPIFY_PICK(...) HIPIFY_SECOND(__VA_ARGS__)
#define HIPIFY_WHICH(holds_, yes_, no_, ...) HIPIFY_PICK(HIPIFY_HOLDS_##holds_ yes_, no_, ~)
#define HIPIFY_EITHER(...) HIPIFY_WHICH(__VA_ARGS__, (), ~)
// A branch may stand in brackets, which are taken off.
#define HIPIFY_OPEN(...) HIPIFY_OPEN __VA_ARGS__
#define HIPIFY_GONE_HIPIFY_OPEN
#define HIPIFY_DROP_NOW(...) HIPIFY_GONE_##__VA_ARGS__
#define HIPIFY_DROP(...) HIPIFY_DROP_NOW(__VA_ARGS__)
#define HIPIFY_BRANCH(code_) { HIPIFY_DROP(HIPIFY_OPEN code_) }
#define HIPIFY_IF_TARGET(...) HIPIFY_BRANCH(HIPIFY_EITHER(__VA_ARGS__))
#define HIPIFY_FIRST_OF(a_, A_, b_, B_, c_, C_, d_, D_, e_, E_, f_, F_, g_, G_, h_, H_, ...)       \
    HIPIFY_EITHER(a_, A_, HIPIFY_EITHER(b_, B_, HIPIFY_EITHER(c_, C_, HIPIFY_EITHER(d_, D_,        \
    HIPIFY_EITHER(e_, E_, HIPIFY_EITHER(f_, F_, HIPIFY_EITHER(g_, G_, HIPIFY_EITHER(h_, H_,        \
    (static_assert(false, "hipify-c supports NV_DISPATCH_TARGET only for up to 8 cases");)))))))))
#define HIPIFY_DISPATCH_TARGET(...)                                                                \
    HIPIFY_BRANCH(HIPIFY_FIRST_OF(__VA_ARGS__, 1, (), 1, (), 1, (), 1, (), 1, (), 1, (), 1, (), ~))
#endif
