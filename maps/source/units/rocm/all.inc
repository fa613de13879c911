// HIP and the libraries. A name's hip_header is the first header here that declares it.
#define __AMDGCN_WAVEFRONT_SIZE 64 // ROCm before 7 expects it from the compiler
#define MIOPEN_BETA_API 1 // declares the counterpart of cuDNN's graph interface
#include <hip/hip_runtime_api.h>
#include <hip/hip_runtime.h>
#if __has_include(<hip/hip_fp16.h>)
#include <hip/hip_fp16.h>
#endif
#if __has_include(<hip/hip_bf16.h>)
#include <hip/hip_bf16.h>
#endif
#if __has_include(<hip/hip_bfloat16.h>)
#include <hip/hip_bfloat16.h>
#endif
#if __has_include(<hip/hip_fp8.h>)
#include <hip/hip_fp8.h>
#endif
#if __has_include(<hip/hip_fp4.h>)
#include <hip/hip_fp4.h>
#endif
#if __has_include(<hip/hip_complex.h>)
#include <hip/hip_complex.h>
#endif
#if __has_include(<hip/hip_math_constants.h>)
#include <hip/hip_math_constants.h>
#endif
#if __has_include(<hip/hip_cooperative_groups.h>)
#include <hip/hip_cooperative_groups.h>
#endif
#if __has_include(<hip/hip_gl_interop.h>)
#include <hip/hip_gl_interop.h>
#endif
#if __has_include(<hip/hiprtc.h>)
#include <hip/hiprtc.h>
#endif
#if __has_include(<hipblas/hipblas.h>)
#include <hipblas/hipblas.h>
#endif
#if __has_include(<hipblaslt/hipblaslt.h>)
#include <hipblaslt/hipblaslt.h>
#endif
#if __has_include(<hipfft/hipfft.h>)
#include <hipfft/hipfft.h>
#endif
#if __has_include(<hipfft/hipfftXt.h>)
#include <hipfft/hipfftXt.h>
#endif
#if __has_include(<hiprand/hiprand.h>)
#include <hiprand/hiprand.h>
#endif
#if __has_include(<hiprand/hiprand_kernel.h>)
#include <hiprand/hiprand_kernel.h>
#endif
#if __has_include(<hiprand/hiprand_mtgp32_host.h>)
#include <hiprand/hiprand_mtgp32_host.h>
#endif
#if __has_include(<hipsparse/hipsparse.h>)
#include <hipsparse/hipsparse.h>
#endif
#if __has_include(<hipsparselt/hipsparselt.h>)
#include <hipsparselt/hipsparselt.h>
#endif
#if __has_include(<hipsolver/hipsolver.h>)
#include <hipsolver/hipsolver.h>
#endif
#if __has_include(<miopen/miopen.h>)
#include <miopen/miopen.h>
#endif
#if __has_include(<rccl/rccl.h>)
#include <rccl/rccl.h>
#endif
#if __has_include(<roctracer/roctx.h>)
#include <roctracer/roctx.h>
#endif
#if __has_include(<rocblas/rocblas.h>)
#include <rocblas/rocblas.h>
#endif
#if __has_include(<rocsparse/rocsparse.h>)
#include <rocsparse/rocsparse.h>
#endif
#if __has_include(<rocsolver/rocsolver.h>)
#include <rocsolver/rocsolver.h>
#endif
#if __has_include(<hipcub/hipcub.hpp>)
#include <hipcub/hipcub.hpp>
#endif
#if __has_include(<thrust/system/hip/execution_policy.h>)
#include <thrust/system/hip/execution_policy.h>
#endif
#if __has_include(<thrust/system/hip/error.h>)
#include <thrust/system/hip/error.h>
#endif
#if __has_include(<thrust/system/hip/memory.h>)
#include <thrust/system/hip/memory.h>
#endif
