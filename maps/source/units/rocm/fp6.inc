// ROCm 7.2's 6-bit and 4-bit float headers cannot share a file.
#define __AMDGCN_WAVEFRONT_SIZE 64
#include <hip/hip_runtime.h>
#if __has_include(<hip/hip_fp6.h>)
#include <hip/hip_fp6.h>
#endif
