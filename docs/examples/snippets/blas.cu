#include <cublas_v2.h>
void measure(cublasHandle_t handle, int n, const float *x, float *sum, float *norm) {
    cublasSasum(handle, n, x, 1, sum);
    cublasSnrm2(handle, n, x, 1, norm);
}
