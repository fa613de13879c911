// A declaration of CUDA's own name, a wrapper and a stand-in for old releases are renamed with it.
// RUN: %translate && %hip %t.hip
// CHECK: typedef struct ihipStream_t *hipStream_t;
typedef struct CUstream_st *cudaStream_t;
// CHECK: #define hipFree(p) (hipFree(p), 0)
#define cudaFree(p) (cudaFree(p), 0)
// CHECK: #ifndef hipStreamNonBlocking
// CHECK-NEXT: #define hipStreamNonBlocking 1
#ifndef cudaStreamNonBlocking
#define cudaStreamNonBlocking 1
#endif
// A program's own table of HIP names is not made circular.
// CHECK: #define cudaDeviceProp hipDeviceProp_t
// CHECK: hipDeviceProp_t properties;
#ifdef WITH_AMD
#define cudaDeviceProp hipDeviceProp_t
#endif
cudaDeviceProp properties;
