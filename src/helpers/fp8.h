// NVIDIA's 8-bit floats on gfx942, whose instructions convert another encoding.

//: header_pieces hip/hip_fp8.h hip/hip_fp6.h hip/hip_fp4.h hipblaslt/hipblaslt.h hipsparselt/hipsparselt.h
#ifndef HIPIFY_HAS_hipify_fp8_encoding
#define HIPIFY_HAS_hipify_fp8_encoding
#if defined(__gfx942__) && defined(__HIP_DEVICE_COMPILE__) && HIP_VERSION >= 60300000
// For any other GPU, ROCm's header converts both encodings in software.
#pragma push_macro("__gfx942__")
#undef __gfx942__
#include <hip/hip_fp8.h>
#pragma pop_macro("__gfx942__")
#if !HIP_FP8_TYPE_OCP
#pragma message("hipify-c: hip_fp8.h was included before this file, so kernels cannot convert NVIDIA's 8-bit floats")
#endif
#endif
#endif
