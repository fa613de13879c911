// The interface of cublas.h, with a routine of each form of arguments.
#include "probe.h"
#include <cublas.h>

static void status() { SHOW(cublasGetError() == CUBLAS_STATUS_SUCCESS); }

CASE(memory) {
    const float given[] = {1, -5, 3};
    float *x, back[3];
    CALL(cublasInit());
    CALL(cublasAlloc(3, sizeof *x, (void **)&x));
    CALL(cublasSetVector(3, sizeof *x, given, 1, x, 1));
    CALL(cublasSetKernelStream(0));
    cublasSscal(3, 2, x, 1);
    SHOW(cublasIsamax(3, x, 1)), SHOW(cublasSasum(3, x, 1)), SHOW(cublasSdot(3, x, 1, x, -1));
    CALL(cublasGetVector(3, sizeof *x, x, 1, back, 1));
    show("x", back, 3, 0), status();
    CALL(cublasFree(x));
    CALL(cublasShutdown());
}

CASE(matrices) {
    Array<float> a(9, [](size_t i) { return 3 + sample(1, i); }), b(9, 2), c(9, 3);
    CALL(cublasInit());
    cublasSgemv('t', 3, 3, 2, a, 3, b, 1, -1, c, 1);
    cublasSgemm('N', 'T', 3, 3, 3, 2, a, 3, b, 3, -1, c, 3);
    cublasSsyrk('u', 'n', 3, 3, 2, b, 3, -1, c, 3);
    cublasStrmm('l', 'l', 'n', 'u', 3, 3, 2, a, 3, c, 3);
    cublasStrsm('R', 'U', 'T', 'N', 3, 3, 2, a, 3, c, 3);
    c.show("c"), status();
    cublasSgemm('?', 'T', 3, 3, 3, 2, a, 3, b, 3, -1, c, 3);
    status(), status();
}

CASE(complex) {
    Array<double> x(6, 1), y(6, 2);
    CALL(cublasInit());
    cublasZaxpy(3, make_cuDoubleComplex(2, -1), x.as<cuDoubleComplex>(), 1, y.as<cuDoubleComplex>(), 1);
    const cuDoubleComplex sum = cublasZdotc(3, x.as<cuDoubleComplex>(), 1, y.as<cuDoubleComplex>(), 1);
    SHOW(sum.x), SHOW(sum.y), status();
}

CASE(norm_of_huge_values) {
    const float values[] = {3e30f, 4e30f};
    Array<float> x(values);
    const float norm = cublasSnrm2(2, x, 1);
    show("norm", &norm, 1, 1e-5);
}
