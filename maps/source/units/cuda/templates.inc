// CUB and Thrust's CUDA system.
#include "../nvcc.inc"
#include <cub/cub.cuh>
#include <cub/util_allocator.cuh>
#if __has_include(<thrust/version.h>)
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system/cuda/memory.h>
#endif
