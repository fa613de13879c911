// cuBLAS's first interface, which cannot share a file with cublas_v2.h.
#if __has_include(<cublas.h>)
#include <cublas.h>
#endif
