#ifdef __CUDACC__
#if __CUDA_ARCH__ >= 800
#define TILE_SIZE 128
#else
#define TILE_SIZE 64
#endif
#endif
