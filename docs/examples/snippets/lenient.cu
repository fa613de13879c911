__host__ __device__ int twice(int x);
__device__ int twice(int x) { return 2 * x; }
void plan(int width) { dim3 grid{width / 16, 1}; }
float4 corner{1, 2};
