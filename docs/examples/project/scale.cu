// Doubles a vector of ones with cuBLAS.
#include "fill.cuh"
#include <cublas_v2.h>

int main() {
    float *values, factor = 2;
    cublasHandle_t handle;
    cudaMalloc(&values, 64 * sizeof *values);
    fill<<<1, 64>>>(values);
    cublasCreate(&handle);
    return cublasSscal(handle, 64, &factor, values, 1) != CUBLAS_STATUS_SUCCESS;
}
