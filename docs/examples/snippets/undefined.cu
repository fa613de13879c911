__device__ unsigned low_bits(int n) { return (1u << n) - 1; }
__device__ void shade(unsigned char *pixel, float light) { *pixel = light; }
__device__ int sign(int x) { if (x < 0) return -1; if (x > 0) return 1; }
