// cuFFT: every kind of plan and transform, layouts, work areas, streams and halves.
#include "probe.h"
#include <cuda_fp16.h>
#include <cufft.h>
#include <cufftXt.h>

using Floats = Array<float>;
using Doubles = Array<double>;
static double zero(size_t) { return 0; }

static void complex_there_and_back(cufftHandle plan, int count) {
    Floats in(2 * count, 1), out(2 * count, zero);
    CALL(cufftExecC2C(plan, in.as<cufftComplex>(), out.as<cufftComplex>(), CUFFT_FORWARD));
    out.show("forward");
    in.show("input", 0);
    CALL(cufftExecC2C(plan, out.as<cufftComplex>(), out.as<cufftComplex>(), CUFFT_INVERSE));
    out.show("inverse");
    CALL(cufftDestroy(plan));
}

CASE(one_dimension) {
    cufftHandle plan;
    CALL(cufftPlan1d(&plan, 8, CUFFT_C2C, 2));
    complex_there_and_back(plan, 16);
}

CASE(prime_length) {
    cufftHandle plan;
    CALL(cufftPlan1d(&plan, 19, CUFFT_C2C, 1));
    complex_there_and_back(plan, 19);
}

CASE(two_dimensions) {
    cufftHandle plan;
    CALL(cufftPlan2d(&plan, 4, 8, CUFFT_C2C));
    complex_there_and_back(plan, 32);
}

CASE(three_dimensions) {
    cufftHandle plan;
    CALL(cufftPlan3d(&plan, 2, 4, 8, CUFFT_C2C));
    complex_there_and_back(plan, 64);
}

CASE(real) {
    cufftHandle there, back;
    Floats in(32, 2), spectrum(36, zero), out(32, zero);
    CALL(cufftPlan1d(&there, 16, CUFFT_R2C, 2));
    CALL(cufftPlan1d(&back, 16, CUFFT_C2R, 2));
    CALL(cufftExecR2C(there, in, spectrum.as<cufftComplex>()));
    spectrum.show("spectrum");
    in.show("input", 0);
    CALL(cufftExecC2R(back, spectrum.as<cufftComplex>(), out));
    out.show("signal");
}

// rocFFT takes the input of a real transform for working space.
static void keeps_input(cufftHandle plan, int count) {
    Floats in(count, 8), spectrum(2 * count, zero);
    CALL(cufftExecR2C(plan, in, spectrum.as<cufftComplex>()));
    spectrum.count = 24;
    spectrum.show("spectrum");
    float *kept = new float[count];
    cudaMemcpy(kept, in, count * sizeof *kept, cudaMemcpyDeviceToHost);
    int changed = 0;
    for (int i = 0; i < count; i++)
        changed += kept[i] != sample(8, i);
    SHOW(changed);
    delete[] kept;
    CALL(cufftDestroy(plan));
}

CASE(real_input_is_kept_in_one_dimension) {
    cufftHandle plan;
    CALL(cufftPlan1d(&plan, 38, CUFFT_R2C, 2));
    keeps_input(plan, 76);
}

CASE(input_of_the_longest_single_kernel_is_kept) {
    cufftHandle plan;
    CALL(cufftPlan1d(&plan, 4096, CUFFT_R2C, 1));
    keeps_input(plan, 4096);
}

CASE(long_real_input_is_kept) {
    cufftHandle plan;
    CALL(cufftPlan1d(&plan, 16384, CUFFT_R2C, 1));
    keeps_input(plan, 16384);
}

CASE(real_input_is_kept_in_two_dimensions) {
    cufftHandle plan;
    CALL(cufftPlan2d(&plan, 6, 256, CUFFT_R2C));
    keeps_input(plan, 6 * 256);
}

CASE(real_input_is_kept_in_three_dimensions) {
    cufftHandle plan;
    CALL(cufftPlan3d(&plan, 4, 6, 8, CUFFT_R2C));
    keeps_input(plan, 4 * 6 * 8);
}

CASE(real_input_with_gaps_is_kept) {
    cufftHandle plan;
    int lengths[] = {4, 38}, rows[] = {4, 40}, halves[] = {4, 20};
    CALL(cufftPlanMany(&plan, 2, lengths, rows, 1, 170, halves, 1, 80, CUFFT_R2C, 2));
    keeps_input(plan, 170 + 3 * 40 + 38);
}

CASE(real_in_place_is_padded) {
    cufftHandle plan;
    Floats data(4 * 10, 3);
    CALL(cufftPlan2d(&plan, 4, 8, CUFFT_R2C));
    CALL(cufftExecR2C(plan, data, data.as<cufftComplex>()));
    data.show("spectrum");
}

// cuFFT ignores the imaginary parts that a real signal cannot have.
CASE(spectrum_that_is_not_hermitian) {
    cufftHandle plan;
    Floats spectrum(18, 4), out(16, zero);
    CALL(cufftPlan1d(&plan, 16, CUFFT_C2R, 1));
    CALL(cufftExecC2R(plan, spectrum.as<cufftComplex>(), out));
    out.show("signal");
}

CASE(doubles) {
    cufftHandle whole, there, back;
    Doubles in(16, 5), out(16, zero), spectrum(18, zero);
    CALL(cufftPlan1d(&whole, 8, CUFFT_Z2Z, 1));
    CALL(cufftExecZ2Z(whole, in.as<cufftDoubleComplex>(), out.as<cufftDoubleComplex>(), CUFFT_INVERSE));
    out.show("complex", 1e-10);
    CALL(cufftPlan1d(&there, 16, CUFFT_D2Z, 1));
    CALL(cufftExecD2Z(there, in, spectrum.as<cufftDoubleComplex>()));
    spectrum.show("spectrum", 1e-10);
    CALL(cufftPlan1d(&back, 16, CUFFT_Z2D, 1));
    CALL(cufftExecZ2D(back, spectrum.as<cufftDoubleComplex>(), out));
    out.show("signal", 1e-10);
}

CASE(strides) {
    cufftHandle plan;
    int length = 8;
    Floats in(2 * 24, 6), out(2 * 30, zero);
    CALL(cufftPlanMany(&plan, 1, &length, &length, 3, 1, &length, 1, 10, CUFFT_C2C, 3));
    CALL(cufftExecC2C(plan, in.as<cufftComplex>(), out.as<cufftComplex>(), CUFFT_FORWARD));
    out.show("forward");
}

CASE(strides_are_ignored_without_a_layout) {
    cufftHandle plan;
    int length = 8;
    CALL(cufftPlanMany(&plan, 1, &length, nullptr, 0, 0, nullptr, 5, 3, CUFFT_C2C, 2));
    complex_there_and_back(plan, 16);
}

CASE(own_work_area_and_stream) {
    cufftHandle plan;
    cudaStream_t stream;
    size_t made = 1 << 30, needed = 0;
    long long length = 19;
    cudaStreamCreate(&stream);
    CALL(cufftCreate(&plan));
    CALL(cufftSetAutoAllocation(plan, 0));
    CALL(cufftMakePlanMany64(plan, 1, &length, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 1, &made));
    CALL(cufftGetSize(plan, &needed));
    SHOW(made == needed);
    Array<char> work(needed + 1, zero);
    CALL(cufftSetWorkArea(plan, work.data));
    CALL(cufftSetStream(plan, stream));
    complex_there_and_back(plan, 19);
}

CASE(plans_in_two_steps) {
    cufftHandle plans[4];
    size_t size;
    int length = 8;
    for (cufftHandle &plan : plans)
        CALL(cufftCreate(&plan));
    CALL(cufftMakePlan1d(plans[0], 8, CUFFT_C2C, 1, &size));
    complex_there_and_back(plans[0], 8);
    CALL(cufftMakePlan2d(plans[1], 4, 8, CUFFT_C2C, &size));
    complex_there_and_back(plans[1], 32);
    CALL(cufftMakePlan3d(plans[2], 2, 4, 8, CUFFT_C2C, &size));
    complex_there_and_back(plans[2], 64);
    CALL(cufftMakePlanMany(plans[3], 1, &length, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 2, &size));
    complex_there_and_back(plans[3], 16);
}

CASE(sizes) {
    cufftHandle plan;
    size_t size;
    int length = 8;
    long long wide = 8;
    CALL(cufftEstimate1d(8, CUFFT_C2C, 1, &size));
    CALL(cufftEstimate2d(4, 8, CUFFT_C2C, &size));
    CALL(cufftEstimate3d(2, 4, 8, CUFFT_C2C, &size));
    CALL(cufftEstimateMany(1, &length, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 2, &size));
    CALL(cufftCreate(&plan));
    CALL(cufftGetSize1d(plan, 8, CUFFT_C2C, 1, &size));
    CALL(cufftGetSize2d(plan, 4, 8, CUFFT_C2C, &size));
    CALL(cufftGetSize3d(plan, 2, 4, 8, CUFFT_C2C, &size));
    CALL(cufftGetSizeMany(plan, 1, &length, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 2, &size));
    CALL(cufftGetSizeMany64(plan, 1, &wide, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 2, &size));
    CALL(cufftXtGetSizeMany(plan, 1, &wide, nullptr, 1, 0, CUDA_C_32F, nullptr, 1, 0, CUDA_C_32F, 2, &size, CUDA_C_32F));
}

CASE(halves) {
    cufftHandle plan;
    size_t size;
    long long length = 8;
    Array<__half> in(16, 7), out(16, zero);
    CALL(cufftCreate(&plan));
    CALL(cufftXtMakePlanMany(plan, 1, &length, nullptr, 1, 0, CUDA_C_16F, nullptr, 1, 0, CUDA_C_16F, 1, &size, CUDA_C_16F));
    CALL(cufftXtExec(plan, in.data, out.data, CUFFT_FORWARD));
    out.show("forward", 5e-3);
}

CASE(work_area_policy) {
    cufftHandle plan;
    size_t size;
    CALL(cufftCreate(&plan));
    CALL(cufftMakePlan1d(plan, 8, CUFFT_C2C, 1, &size));
    CALL(cufftXtSetWorkAreaPolicy(plan, CUFFT_WORKAREA_MINIMAL, &size));
    complex_there_and_back(plan, 8);
}

CASE(bad_plans) {
    cufftHandle plan;
    SHOW(cufftPlan1d(&plan, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);
    SHOW(cufftPlan1d(&plan, -8, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);
    CALL(cufftPlan1d(&plan, 8, CUFFT_C2C, 0));
}

// Programs keep a plan as 0 or -1 until it is made.
CASE(plan_that_was_never_made) {
    cufftHandle plan = -1;
    SHOW(plan == -1 && CUFFT_PLAN_NULL == plan);
    CALL(cufftDestroy(plan));
    plan = 0;
    SHOW(cufftDestroy(plan) == CUFFT_INVALID_PLAN);
}

CASE(version) {
    int version = 0, major = 0;
    CALL(cufftGetVersion(&version));
    CALL(cufftGetProperty(MAJOR_VERSION, &major));
    SHOW(version == CUFFT_VERSION && major == CUFFT_VER_MAJOR);
}
