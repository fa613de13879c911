// cuBLAS: levels 1 and 2 in every precision and both widths of index, and the handle's settings.
#include "blas.h"
#include "probe.h"

FOR(extremes, WITH_64(S, cublasIsamax), WITH_64(D, cublasIdamax), WITH_64(C, cublasIcamax), WITH_64(Z, cublasIzamax),
    WITH_64(S, cublasIsamin), WITH_64(D, cublasIdamin), WITH_64(C, cublasIcamin), WITH_64(Z, cublasIzamin)) {
    Place place;
    f(40, f.data(80, 1), 2, place);
    SHOW(place.value);
}

FOR(sums, WITH_64(S, cublasSasum), WITH_64(D, cublasDasum), WITH_64(C, cublasScasum), WITH_64(Z, cublasDzasum),
    WITH_64(S, cublasSnrm2), WITH_64(D, cublasDnrm2), WITH_64(C, cublasScnrm2), WITH_64(Z, cublasDznrm2)) {
    auto sum = f.scalar(0);
    f(40, f.data(80, 1), 2, sum);
    sum.show();
}

FOR(axpy, FOUR(axpy)) {
    auto y = f.data(3, 2);
    f(3, f.alpha(), f.data(5, 1), -2, y, 1);
    y.show();
}

FOR(copy_and_swap, FOUR(copy), FOUR(swap)) {
    auto x = f.data(3, 1), y = f.data(2, 2);
    f(2, x, 2, y, -1);
    x.show(), y.show();
}

FOR(dot, REAL(dot), COMPLEX(dotu), COMPLEX(dotc)) {
    auto sum = f.scalar(0);
    f(9, f.data(9, 1), -1, f.data(18, 2), 2, sum);
    sum.show();
}

FOR(rot, FOUR(rot), WITH_64(C, cublasCsrot), WITH_64(Z, cublasZdrot)) {
    auto x = f.data(2, 1), y = f.data(2, 2);
    f(2, x, 1, y, -1, f.scalar(0.5), f.alpha());
    x.show(), y.show();
}

FOR(rotg, ONE(S, cublasSrotg), ONE(D, cublasDrotg), ONE(C, cublasCrotg), ONE(Z, cublasZrotg)) {
    const double pairs[][2] = {{3, -4}, {-4, 3}, {0, 2}, {2, 0}, {0, 0}};
    for (auto &pair : pairs) {
        auto a = f.scalar(pair[0], pair[0] * (f.parts - 1)), b = f.scalar(pair[1]), c = f.scalar(9), s = f.scalar(9);
        f(a, b, c, s);
        a.show(), b.show(), c.show(), s.show();
    }
}

FOR(rotm, REAL(rotm)) {
    for (int flag = -2; flag <= 1; flag++) {
        auto x = f.data(2, 1), y = f.data(2, 2);
        const typename F::Real matrix[] = {(typename F::Real)flag, 2, 3, 4, 5};
        f(2, x, 1, y, 1, matrix);
        x.show(), y.show();
    }
}

FOR(rotmg, ONE(S, cublasSrotmg), ONE(D, cublasDrotmg)) {
    const typename F::Real inputs[][4] = {{2, 3, 4, 1}, {2, 3, 1, 4}, {2, 3, 4, 0}, {-1, 3, 4, 1}};
    for (auto &in : inputs) {
        typename F::Real out[8] = {in[0], in[1], in[2]};
        f(out, out + 1, out + 2, in + 3, out + 3);
        show("-", out, 8, f.tolerance);
    }
}

FOR(scal, FOUR(scal), WITH_64(C, cublasCsscal), WITH_64(Z, cublasZdscal)) {
    auto x = f.data(3, 1);
    f(2, f.alpha(), x, 2);
    x.show();
}

CASE(steps_of_zero) {
    auto x = S::data(4, 1), y = S::data(4, 2);
    auto sum = S::scalar(7);
    CALL(cublasSaxpy(blas(), 4, S::alpha(), x, 0, y, 1));
    y.show();
    CALL(cublasSdot(blas(), 4, x, 0, y, 1, sum));
    sum.show();
    CALL(cublasScopy(blas(), 4, x, 0, y, 1));
    y.show();
}

CASE(nothing_to_reduce) {
    auto x = S::data(4, 1);
    const int shapes[][2] = {{0, 1}, {-1, 1}, {4, 0}, {4, -1}};
    for (auto &shape : shapes) {
        auto sum = S::scalar(7);
        int place = 7;
        CALL(cublasSasum(blas(), shape[0], x, shape[1], sum));
        CALL(cublasIsamax(blas(), shape[0], x, shape[1], &place));
        CALL(cublasSscal(blas(), shape[0], S::alpha(), x, shape[1]));
        sum.show(), SHOW(place), x.show();
    }
}

CASE(norm_with_odd_steps) {
    auto x = S::data(4, 1);
    const int shapes[][2] = {{0, 1}, {-1, 1}, {4, 0}, {4, -1}};
    for (auto &shape : shapes) {
        auto sum = S::scalar(7);
        CALL(cublasSnrm2(blas(), shape[0], x, shape[1], sum));
        sum.show();
    }
}

CASE(norm_whose_square_is_out_of_range) {
    for (float scale : {1e30f, 1e-30f}) {
        Array<float> x({3 * scale, 4 * scale});
        float norm = 0;
        CALL(cublasSnrm2(blas(), 2, x, 1, &norm));
        show("real", &norm, 1, 1e-4);
        CALL(cublasScnrm2(blas(), 1, x.as<cuComplex>(), 1, &norm));
        show("complex", &norm, 1, 1e-4);
    }
    for (double scale : {1e200, 1e-200}) {
        Array<double> x({3 * scale, 4 * scale});
        double norm = 0;
        CALL(cublasDnrm2(blas(), 2, x, 1, &norm));
        show("double", &norm, 1, 1e-10);
    }
}

CASE(norm_on_the_device_whose_square_is_out_of_range) {
    ScalarsOnDevice mode;
    Array<float> x({3e30f, 4e30f}), norm({0.f});
    CALL(cublasSnrm2(blas(), 2, x, 1, norm));
    norm.show("norm");
}

CASE(scaling_nan_by_zero) {
    auto x = S::data(2, nans()), y = S::data(2, 1);
    CALL(cublasSaxpy(blas(), 2, S::scalar(0), x, 1, y, 1));
    y.show();
    CALL(cublasSscal(blas(), 2, S::scalar(0), x, 1));
    x.show();
}

CASE(scalars_on_the_device) {
    ScalarsOnDevice mode;
    cublasPointerMode_t now;
    CALL(cublasGetPointerMode(blas(), &now));
    SHOW(now == CUBLAS_POINTER_MODE_DEVICE);
    auto x = S::data(4, 1), y = S::data(4, 2), out = S::data(6, 3), a = S::data(16, 4);
    float *scalars = out;
    Array<int> place({0});
    CALL(cublasSdot(blas(), 4, x, 1, y, 1, scalars));
    CALL(cublasSnrm2(blas(), 4, x, 1, scalars + 1));
    CALL(cublasSaxpy(blas(), 4, scalars, x, 1, y, 1));
    CALL(cublasSgemv(blas(), N, 4, 4, scalars, a, 4, x, 1, scalars + 1, y, 1));
    CALL(cublasIsamax(blas(), 4, y, 1, place));
    CALL(cublasSrotg(blas(), scalars + 2, scalars + 3, scalars + 4, scalars + 5));
    y.show(), out.show(), place.show("place", 0);
}

FOR(gemv, FOUR(gemv)) {
    auto y = f.data(2, 3);
    f(H, 3, 2, f.alpha(), f.data(8, 1), 4, f.data(3, 2), -1, f.beta(), y, 1);
    y.show();
}

FOR(gemv_batched, FOUR(gemvBatched)) {
    auto y = f.batch(2, 3);
    f(N, 2, 3, f.alpha(), f.batch(6, 1).each(), 2, f.batch(3, 2).each(), 1, f.beta(), y.each(), -1, 2);
    y.show();
}

FOR(gemv_strided, FOUR(gemvStridedBatched)) {
    auto y = f.data(4, 3);
    f(T, 3, 2, f.alpha(), f.data(6, 1), 3, 0, f.data(6, 2), 1, 3, f.beta(), y, 1, 2, 2);
    y.show();
}

CASE(gemv_reads_nothing_that_is_scaled_by_zero) {
    auto y = S::data(2, nans()), a = S::data(4, nans());
    CALL(cublasSgemv(blas(), N, 2, 2, S::alpha(), S::data(4, 1), 2, S::data(2, 2), 1, S::scalar(0), y, 1));
    y.show();
    CALL(cublasSgemv(blas(), N, 2, 2, S::scalar(0), a, 2, a, 1, S::beta(), y, 1));
    y.show();
    CALL(cublasSgemv(blas(), N, 2, 0, S::alpha(), a, 2, a, 1, S::beta(), y, 1));
    y.show();
}

FOR(gbmv, FOUR(gbmv)) {
    auto y = f.data(3, 3);
    f(N, 3, 4, 1, 2, f.alpha(), f.data(16, 1), 4, f.data(4, 2), 1, f.beta(), y, 1);
    y.show();
}

FOR(ger, REAL(ger), COMPLEX(geru), COMPLEX(gerc)) {
    auto a = f.data(4, 3);
    f(2, 2, f.alpha(), f.data(2, 1), -1, f.data(3, 2), 2, a, 2);
    a.show();
}

FOR(symv, FOUR(symv), COMPLEX(hemv)) {
    auto y = f.data(3, 3);
    f(LOWER, 3, f.alpha(), f.data(12, 1), 4, f.data(3, 2), 1, f.beta(), y, -1);
    y.show();
}

FOR(banded_symv, REAL(sbmv), COMPLEX(hbmv)) {
    auto y = f.data(3, 3);
    f(UPPER, 3, 1, f.alpha(), f.data(6, 1), 2, f.data(3, 2), 1, f.beta(), y, 1);
    y.show();
}

FOR(packed_symv, REAL(spmv), COMPLEX(hpmv)) {
    auto y = f.data(3, 3);
    f(LOWER, 3, f.alpha(), f.data(6, 1), f.data(3, 2), 1, f.beta(), y, 1);
    y.show();
}

FOR(syr, FOUR(syr), COMPLEX(her)) {
    auto a = f.data(4, 3);
    f(UPPER, 2, f.alpha(), f.data(2, 1), -1, a, 2);
    a.show();
}

FOR(syr2, FOUR(syr2), COMPLEX(her2)) {
    auto a = f.data(4, 3);
    f(LOWER, 2, f.alpha(), f.data(2, 1), 1, f.data(2, 2), -1, a, 2);
    a.show();
}

FOR(packed_syr, REAL(spr), COMPLEX(hpr)) {
    auto a = f.data(3, 3);
    f(LOWER, 2, f.alpha(), f.data(2, 1), 1, a);
    a.show();
}

FOR(packed_syr2, REAL(spr2), COMPLEX(hpr2)) {
    auto a = f.data(3, 3);
    f(UPPER, 2, f.alpha(), f.data(2, 1), 1, f.data(2, 2), 1, a);
    a.show();
}

FOR(triangle, FOUR(trmv), FOUR(trsv)) {
    auto x = f.data(3, 2);
    f(UPPER, H, NON_UNIT, 3, f.data(12, solid(1)), 4, x, -1);
    x.show();
}

FOR(banded_triangle, FOUR(tbmv), FOUR(tbsv)) {
    auto x = f.data(3, 2);
    f(LOWER, N, UNIT, 3, 1, f.data(6, solid(1)), 2, x, 1);
    x.show();
}

FOR(packed_triangle, FOUR(tpmv), FOUR(tpsv)) {
    auto x = f.data(3, 2);
    f(LOWER, T, NON_UNIT, 3, f.data(6, solid(1)), x, 1);
    x.show();
}

CASE(bad_arguments) {
    auto x = S::data(4, 1);
    SHOW(cublasSgemv(blas(), N, 2, 2, S::alpha(), x, 1, x, 1, S::beta(), x, 1) == CUBLAS_STATUS_INVALID_VALUE);
    SHOW(cublasSscal(nullptr, 2, S::alpha(), x, 1) == CUBLAS_STATUS_NOT_INITIALIZED);
}

CASE(settings) {
    cublasHandle_t handle;
    cudaStream_t stream, found;
    cublasAtomicsMode_t atomics;
    cublasMath_t math;
    int version = 0, major = 0;
    CALL(cublasCreate(&handle));
    CALL(cublasGetStream(handle, &found));
    CALL(cublasGetAtomicsMode(handle, &atomics));
    CALL(cublasGetMathMode(handle, &math));
    SHOW(!found), SHOW(atomics == CUBLAS_ATOMICS_NOT_ALLOWED), SHOW(math == CUBLAS_DEFAULT_MATH);
    (void)cudaStreamCreate(&stream);
    CALL(cublasSetStream(handle, stream));
    CALL(cublasSetAtomicsMode(handle, CUBLAS_ATOMICS_ALLOWED));
    CALL(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
    CALL(cublasSetSmCountTarget(handle, 0));
    CALL(cublasGetStream(handle, &found));
    CALL(cublasGetAtomicsMode(handle, &atomics));
    CALL(cublasGetVersion(handle, &version));
    CALL(cublasGetProperty(MAJOR_VERSION, &major));
    SHOW(found == stream), SHOW(atomics == CUBLAS_ATOMICS_ALLOWED), SHOW(version / 10000 == major);
    CALL(cublasDestroy(handle));
}

// Where cuBLAS needs no workspace, rocBLAS may.
CASE(small_workspace) {
    for (size_t size : {0, 256}) {
        cublasHandle_t handle;
        Array<char> room(256, all(0));
        auto x = S::data(3, 1);
        CALL(cublasCreate(&handle));
        CALL(cublasSetWorkspace(handle, room.data, size));
        CALL(cublasStrmv(handle, LOWER, N, NON_UNIT, 3, S::data(9, 2), 3, x, 1));
        x.show();
        CALL(cublasDestroy(handle));
    }
}

CASE(copies) {
    const float given[] = {1, 2, 3, 4, 5, 6};
    float back[6] = {};
    auto x = S::data(6, all(0));
    CALL(cublasSetVector(3, 4, given, 2, x, 1));
    CALL(cublasGetVector(3, 4, x, 1, back + 1, 2));
    show("vector", back, 6, 0);
    CALL(cublasSetMatrix(2, 2, 4, given, 3, x, 2));
    CALL(cublasGetMatrix(2, 2, 4, x, 2, back, 4));
    show("matrix", back, 6, 0);
    CALL(cublasSetVectorAsync(2, 4, given + 4, 1, x, 3, 0));
    CALL(cublasSetMatrixAsync(1, 2, 4, given, 2, (float *)x + 1, 3, 0));
    CALL(cublasGetVectorAsync(2, 4, x, 3, back, 1, 0));
    CALL(cublasGetMatrixAsync(2, 2, 4, x, 3, back + 2, 2, 0));
    x.show(), show("later", back, 6, 0);
    CALL(cublasSetVector(0, 4, given, 1, x, 1));
    CALL(cublasSetVector(2, 4, given, 0, x, 1));
    CALL(cublasSetMatrix(2, 2, 0, given, 2, x, 2));
}
