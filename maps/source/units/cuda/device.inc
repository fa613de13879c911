// The runtime, the driver and what device code calls.
#include "../nvcc.inc"
#if __has_include(<cuda_profiler_api.h>)
#include <cuda_profiler_api.h>
#include <cudaProfiler.h>
#endif
#include <cuda_gl_interop.h>
#include <cudaGL.h>
#include <cuda_egl_interop.h>
#include <cudaEGL.h>
#include <vdpau/vdpau.h>
#include <cuda_vdpau_interop.h>
#include <cudaVDPAU.h>
#include <math_constants.h>
#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cuda_fp8.h>
#if __has_include(<cuda_fp4.h>)
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#endif
#include <cuda_pipeline_primitives.h>
#include <cuda_awbarrier_primitives.h>
#include <cuComplex.h>
#include <mma.h>
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#if __has_include(<curand.h>)
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>
#endif
