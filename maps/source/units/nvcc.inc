// Makes a plain C++ parse see NVIDIA's headers as nvcc's device pass does. Clang's own CUDA mode
// would hide the device functions behind declarations of its own.
#define __CUDACC__ 1
#define __NVCC__ 1
#define __NV_NO_HOST_COMPILER_CHECK 1
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__ 1
#include <memory> // before CUDA 11 makes a macro of __noinline__
#include <cuda.h>
#define __CUDACC_VER_MAJOR__ (CUDA_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDA_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#if CUDA_VERSION >= 12080
#define __CUDA_ARCH__ 1000
#else
#define __CUDA_ARCH__ 900
#endif
#define __CUDA_ARCH_LIST__ __CUDA_ARCH__
#include <crt/host_defines.h>
// mapgen reads the execution space from these annotations.
#undef __location__
#define __location__(space) __attribute__((annotate(#space)))
#undef __cudart_builtin__
#define __cudart_builtin__ __attribute__((annotate("host-api")))
#include <cuda_runtime.h>
