// The toolkit's host libraries. conda-forge has none for CUDA 12.0.
#if __has_include(<cublas_v2.h>)
#include <cublas_v2.h>
#include <cublasLt.h>
#include <cublasXt.h>
#include <cufft.h>
#include <cufftXt.h>
#include <curand.h>
#include <cusparse.h>
#include <cusolverDn.h>
#include <cusolverMg.h>
#include <cusolverRf.h>
#include <cusolverSp.h>
#include <cusolverSp_LOWLEVEL_PREVIEW.h>
#include <nvrtc.h>
#endif
#if __has_include(<cufile.h>)
#include <cufile.h>
#endif
#if __has_include(<nvtx3/nvToolsExt.h>)
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCuda.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvToolsExtSync.h>
#endif
