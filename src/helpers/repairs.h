// For the repairs of code that nvcc takes and clang does not.
#include <hip/hip_runtime.h>

#ifndef HIPIFY_HAS_hipify_unconstructed
#define HIPIFY_HAS_hipify_unconstructed
#ifdef __cplusplus
// nvcc never runs the constructor of a __shared__ variable. Nor does a union run its member's.
template <class Value_> union hipify_unconstructed {
    Value_ hipify_value;
    __device__ hipify_unconstructed() {}
    __device__ ~hipify_unconstructed() {}
};
#endif
#endif

#ifndef HIPIFY_HAS_hipify_late
#define HIPIFY_HAS_hipify_late
// In a template, the type of __func__ is not known before it is instantiated. Nor then is this one's.
#define hipify_late(...) (decltype(__func__, void())(), __VA_ARGS__)
#endif

#ifndef HIPIFY_HAS_hipify_undeclared
#define HIPIFY_HAS_hipify_undeclared
#ifdef __cplusplus
// In a template, a scope that is not searched before it is instantiated, as the type of __func__ is not known.
template <class> struct hipify_empty_scope {};
#define hipify_undeclared hipify_empty_scope<decltype(__func__)>
#endif
#endif

#ifndef HIPIFY_HAS_hipify_free_names
#define HIPIFY_HAS_hipify_free_names
// HIP's headers leave these macros behind. In CUDA the names are the program's.
#ifdef __HIP__
#undef MASK1
#undef MASK2
#undef HW_ID
#undef XCC_ID
#undef ADDRESS_SPACE_CONSTANT
#undef GENERIC_GRID_LAUNCH
#endif
#endif

#ifndef HIPIFY_HAS_hipify_name_early
#define HIPIFY_HAS_hipify_name_early
// With -fgpu-rdc, clang must see the host name a static GPU variable before device code does.
#if defined(__HIP__) && defined(__CLANG_RDC__)
#define hipify_name_early(variable_) \
    __attribute__((__unused__)) static inline const volatile void *hipify_named_##variable_() { \
        return __builtin_addressof(variable_); \
    }
#else
#define hipify_name_early(variable_)
#endif
#endif

#ifndef HIPIFY_HAS_hipify_align_on_host
#define HIPIFY_HAS_hipify_align_on_host
// CUDA's headers define this for the host's compiler too.
#ifndef __align__
#define __align__(bytes_) __attribute__((__aligned__(bytes_)))
#endif
#endif

#ifndef HIPIFY_HAS_hipify_vectors_in_c
#define HIPIFY_HAS_hipify_vectors_in_c
#if !defined(__cplusplus) && !defined(__HIP_PLATFORM_NVIDIA__)
// HIP aligns its vectors in C++ alone, so a struct that holds one would have two layouts. A
// typedef of a name as itself crashes GCC under -g, so each goes by way of another.
#define HIPIFY_ALIGN_VECTORS(two_, four_, bytes_) \
    typedef two_ hipify_bare_##two_; typedef four_ hipify_bare_##four_; \
    __extension__ typedef hipify_bare_##two_ two_ __attribute__((__aligned__(2 * bytes_))); \
    __extension__ typedef hipify_bare_##four_ four_ __attribute__((__aligned__(4 * bytes_)));
HIPIFY_ALIGN_VECTORS(char2, char4, 1)
HIPIFY_ALIGN_VECTORS(uchar2, uchar4, 1)
HIPIFY_ALIGN_VECTORS(short2, short4, 2)
HIPIFY_ALIGN_VECTORS(ushort2, ushort4, 2)
HIPIFY_ALIGN_VECTORS(int2, int4, 4)
HIPIFY_ALIGN_VECTORS(uint2, uint4, 4)
HIPIFY_ALIGN_VECTORS(float2, float4, 4)
HIPIFY_ALIGN_VECTORS(long2, long4, 8)
HIPIFY_ALIGN_VECTORS(ulong2, ulong4, 8)
HIPIFY_ALIGN_VECTORS(longlong2, longlong4, 8)
HIPIFY_ALIGN_VECTORS(ulonglong2, ulonglong4, 8)
HIPIFY_ALIGN_VECTORS(double2, double4, 8)
#undef HIPIFY_ALIGN_VECTORS
#endif
#endif
