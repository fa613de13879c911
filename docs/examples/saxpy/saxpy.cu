// Computes 2 * 3 + 4 with cuBLAS.
#include <cublas_v2.h>

int main() {
    float host[] = {3, 4}, *device, factor = 2;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cudaMalloc(&device, sizeof host);
    cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
    cublasSaxpy(handle, 1, &factor, device, 1, device + 1, 1);
    cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
    return host[1] != 10;
}
