// cuFFT's plans. rocFFT may use the input of a real transform as working space, where cuFFT keeps it,
// so a plan has a note of how much input there is to copy. It also never returns from a length of 0.

#ifndef HIPIFY_HAS_hipify_fft_plan
#define HIPIFY_HAS_hipify_fft_plan
#include <hipfft/hipfft.h>
#include <stdlib.h>
// shares: stream_ input_bytes_
typedef struct hipify_fft_plan {
    hipify_note note_;
    hipStream_t stream_;
    size_t input_bytes_; // 0 if the input is safe
} hipify_fft_plan;
HIPIFY_NOTES(hipify_fft_plans);
// Makes the note if there is none. It is null if memory has run out.
static inline hipify_fft_plan *hipify_fft_plan_of(hipfftHandle plan_) {
    hipify_note *note_ = hipify_note_of(hipify_fft_plans, plan_, 0, 0);
    if (!note_ && (note_ = (hipify_note *)calloc(1, sizeof(hipify_fft_plan))))
        hipify_note_of(hipify_fft_plans, plan_, 0, note_);
    return (hipify_fft_plan *)note_;
}
#endif

#ifndef HIPIFY_HAS_hipify_fft_measure
#define HIPIFY_HAS_hipify_fft_measure
// `real` is the size of an element of a real input, and 0 for a complex one.
static inline hipfftResult hipify_fft_measure(hipfftHandle plan_, int rank_, const long long *n_, const long long *layout_,
                                              long long stride_, long long distance_, long long batch_, size_t real_) {
    long long last_ = 0;
    hipify_fft_plan *own_;
    for (int i_ = 0; i_ < rank_; i_++) {
        if (!n_ || n_[i_] < 1)
            return HIPFFT_INVALID_SIZE;
        last_ = last_ * (layout_ ? layout_ : n_)[i_] + n_[i_] - 1;
    }
    if (rank_ < 1 || rank_ > 3 || batch_ < 1)
        return HIPFFT_INVALID_SIZE;
    if (!(own_ = hipify_fft_plan_of(plan_)))
        return HIPFFT_ALLOC_FAILED;
    last_ = layout_ ? last_ * stride_ + (batch_ - 1) * distance_ : (last_ + 1) * batch_ - 1;
    // One kernel does a short power of two, and needs no working space.
    own_->input_bytes_ = rank_ == 1 && !layout_ && *n_ <= 4096 && !(*n_ & (*n_ - 1)) ? 0 : (size_t)(last_ + 1) * real_;
    return HIPFFT_SUCCESS;
}
#endif

//: calls cufftMakePlanMany64
#ifndef HIPIFY_HAS_hipify_cufftMakePlanMany64
#define HIPIFY_HAS_hipify_cufftMakePlanMany64
static inline hipfftResult hipify_cufftMakePlanMany64(hipfftHandle plan_, int rank_, long long *n_, long long *in_, long long in_stride_,
                                                      long long in_distance_, long long *out_, long long out_stride_,
                                                      long long out_distance_, hipfftType type_, long long batch_, size_t *work_) {
    if (!in_ || !out_)
        in_ = out_ = 0;
    const hipfftResult status_ = hipify_fft_measure(plan_, rank_, n_, in_, in_stride_, in_distance_, batch_,
                                                    type_ == HIPFFT_R2C ? 4 : type_ == HIPFFT_D2Z ? 8 : 0);
    return status_ ? status_
                   : hipfftMakePlanMany64(plan_, rank_, n_, in_, in_stride_, in_distance_, out_, out_stride_, out_distance_, type_, batch_, work_);
}
#endif

//: calls cufftMakePlanMany
#ifndef HIPIFY_HAS_hipify_cufftMakePlanMany
#define HIPIFY_HAS_hipify_cufftMakePlanMany
static inline long long *hipify_fft_widen(long long *to_, const int *from_, int rank_) {
    for (int i_ = 0; from_ && i_ < rank_ && i_ < 3; i_++)
        to_[i_] = from_[i_];
    return from_ && rank_ <= 3 ? to_ : 0;
}
static inline hipfftResult hipify_cufftMakePlanMany(hipfftHandle plan_, int rank_, int *n_, int *in_, int in_stride_, int in_distance_,
                                                    int *out_, int out_stride_, int out_distance_, hipfftType type_, int batch_, size_t *work_) {
    long long wide_[9];
    return hipify_cufftMakePlanMany64(plan_, rank_, hipify_fft_widen(wide_, n_, rank_), hipify_fft_widen(wide_ + 3, in_, rank_), in_stride_,
                                      in_distance_, hipify_fft_widen(wide_ + 6, out_, rank_), out_stride_, out_distance_, type_, batch_, work_);
}
#endif

//: calls cufftMakePlan1d
#ifndef HIPIFY_HAS_hipify_cufftMakePlan1d
#define HIPIFY_HAS_hipify_cufftMakePlan1d
static inline hipfftResult hipify_cufftMakePlan1d(hipfftHandle plan_, int x_, hipfftType type_, int batch_, size_t *work_) {
    return hipify_cufftMakePlanMany(plan_, 1, &x_, 0, 1, 0, 0, 1, 0, type_, batch_, work_);
}
#endif

//: calls cufftMakePlan2d
#ifndef HIPIFY_HAS_hipify_cufftMakePlan2d
#define HIPIFY_HAS_hipify_cufftMakePlan2d
static inline hipfftResult hipify_cufftMakePlan2d(hipfftHandle plan_, int x_, int y_, hipfftType type_, size_t *work_) {
    int n_[] = {x_, y_};
    return hipify_cufftMakePlanMany(plan_, 2, n_, 0, 1, 0, 0, 1, 0, type_, 1, work_);
}
#endif

//: calls cufftMakePlan3d
#ifndef HIPIFY_HAS_hipify_cufftMakePlan3d
#define HIPIFY_HAS_hipify_cufftMakePlan3d
static inline hipfftResult hipify_cufftMakePlan3d(hipfftHandle plan_, int x_, int y_, int z_, hipfftType type_, size_t *work_) {
    int n_[] = {x_, y_, z_};
    return hipify_cufftMakePlanMany(plan_, 3, n_, 0, 1, 0, 0, 1, 0, type_, 1, work_);
}
#endif

//: calls cufftPlanMany
#ifndef HIPIFY_HAS_hipify_cufftPlanMany
#define HIPIFY_HAS_hipify_cufftPlanMany
static inline hipfftResult hipify_cufftPlanMany(hipfftHandle *plan_, int rank_, int *n_, int *in_, int in_stride_, int in_distance_,
                                                int *out_, int out_stride_, int out_distance_, hipfftType type_, int batch_) {
    size_t work_;
    hipfftResult status_ = hipfftCreate(plan_);
    if (status_)
        return status_;
    status_ = hipify_cufftMakePlanMany(*plan_, rank_, n_, in_, in_stride_, in_distance_, out_, out_stride_, out_distance_, type_, batch_, &work_);
    if (status_)
        (void)hipify_fft_destroy(*plan_), *plan_ = 0;
    return status_;
}
#endif

//: calls cufftPlan1d
#ifndef HIPIFY_HAS_hipify_cufftPlan1d
#define HIPIFY_HAS_hipify_cufftPlan1d
static inline hipfftResult hipify_cufftPlan1d(hipfftHandle *plan_, int x_, hipfftType type_, int batch_) {
    return hipify_cufftPlanMany(plan_, 1, &x_, 0, 1, 0, 0, 1, 0, type_, batch_);
}
#endif

//: calls cufftPlan2d
#ifndef HIPIFY_HAS_hipify_cufftPlan2d
#define HIPIFY_HAS_hipify_cufftPlan2d
static inline hipfftResult hipify_cufftPlan2d(hipfftHandle *plan_, int x_, int y_, hipfftType type_) {
    int n_[] = {x_, y_};
    return hipify_cufftPlanMany(plan_, 2, n_, 0, 1, 0, 0, 1, 0, type_, 1);
}
#endif

//: calls cufftPlan3d
#ifndef HIPIFY_HAS_hipify_cufftPlan3d
#define HIPIFY_HAS_hipify_cufftPlan3d
static inline hipfftResult hipify_cufftPlan3d(hipfftHandle *plan_, int x_, int y_, int z_, hipfftType type_) {
    int n_[] = {x_, y_, z_};
    return hipify_cufftPlanMany(plan_, 3, n_, 0, 1, 0, 0, 1, 0, type_, 1);
}
#endif

//: calls cufftXtMakePlanMany
#ifndef HIPIFY_HAS_hipify_fft_make_typed
#define HIPIFY_HAS_hipify_fft_make_typed
#ifdef __cplusplus
#include <hipfft/hipfftXt.h>
static inline hipfftResult hipify_fft_make_typed(hipfftHandle plan_, int rank_, long long *n_, long long *in_, long long in_stride_,
                                                 long long in_distance_, hipDataType in_type_, long long *out_, long long out_stride_,
                                                 long long out_distance_, hipDataType out_type_, long long batch_, size_t *work_, hipDataType type_) {
    if (!in_ || !out_)
        in_ = out_ = 0;
    const hipfftResult status_ = hipify_fft_measure(plan_, rank_, n_, in_, in_stride_, in_distance_, batch_,
                                                    in_type_ == HIP_R_16F ? 2 : in_type_ == HIP_R_32F ? 4 : in_type_ == HIP_R_64F ? 8 : 0);
    return status_ ? status_
                   : hipfftXtMakePlanMany(plan_, rank_, n_, in_, in_stride_, in_distance_, in_type_, out_, out_stride_, out_distance_,
                                          out_type_, batch_, work_, type_);
}
#endif
#endif

//: helpers CUFFT_PLAN_NULL
#ifndef HIPIFY_HAS_HIPIFY_FFT_NO_PLAN
#define HIPIFY_HAS_HIPIFY_FFT_NO_PLAN
#define HIPIFY_FFT_NO_PLAN ((hipfftHandle)-1)
#endif

//: calls cufftDestroy
#ifndef HIPIFY_HAS_hipify_fft_destroy
#define HIPIFY_HAS_hipify_fft_destroy
// needs: hipify_fft_plan
static inline hipfftResult hipify_fft_destroy(hipfftHandle plan_) {
    if (!plan_ || plan_ == HIPIFY_FFT_NO_PLAN)
        return plan_ ? HIPFFT_SUCCESS : HIPFFT_INVALID_PLAN;
    free(hipify_note_of(hipify_fft_plans, plan_, 1, 0));
    return hipfftDestroy(plan_);
}
#endif

//: calls cufftSetStream
#ifndef HIPIFY_HAS_hipify_fft_set_stream
#define HIPIFY_HAS_hipify_fft_set_stream
static inline hipfftResult hipify_fft_set_stream(hipfftHandle plan_, hipStream_t to_) {
    hipify_fft_plan *own_ = hipify_fft_plan_of(plan_);
    return own_ ? (own_->stream_ = to_, hipfftSetStream(plan_, to_)) : HIPFFT_ALLOC_FAILED;
}
#endif

//: calls cufftXtSetCallback
#ifndef HIPIFY_HAS_hipify_fft_set_callback
#define HIPIFY_HAS_hipify_fft_set_callback
#ifdef __cplusplus
#include <hipfft/hipfftXt.h>
// What a callback loads from can have any size, so it cannot be copied.
static inline hipfftResult hipify_fft_set_callback(hipfftHandle plan_, void **callbacks_, hipfftXtCallbackType type_, void **data_) {
    hipify_fft_plan *own_ = hipify_fft_plan_of(plan_);
    if (own_ && (type_ == HIPFFT_CB_LD_REAL || type_ == HIPFFT_CB_LD_REAL_DOUBLE))
        own_->input_bytes_ = 0;
    return hipfftXtSetCallback(plan_, callbacks_, type_, data_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_fft_input
#define HIPIFY_HAS_hipify_fft_input
// The input that rocFFT is given: a copy, in the order of the plan's stream. Null if there is no room.
static inline void *hipify_fft_input(hipfftHandle plan_, void *in_, void *out_) {
    const hipify_fft_plan *own_ = (hipify_fft_plan *)hipify_note_of(hipify_fft_plans, plan_, 0, 0);
    void *copy_;
    if (!own_ || !own_->input_bytes_ || !in_ || in_ == out_)
        return in_;
    if (hipMallocAsync(&copy_, own_->input_bytes_, own_->stream_) != hipSuccess)
        return 0;
    if (hipMemcpyAsync(copy_, in_, own_->input_bytes_, hipMemcpyDefault, own_->stream_) == hipSuccess)
        return copy_;
    return (void)hipFreeAsync(copy_, own_->stream_), (void *)0;
}
static inline hipfftResult hipify_fft_done(hipfftHandle plan_, void *in_, void *given_, hipfftResult status_) {
    if (given_ && given_ != in_)
        (void)hipFreeAsync(given_, hipify_fft_plan_of(plan_)->stream_);
    return in_ && !given_ ? HIPFFT_ALLOC_FAILED : status_;
}
#endif

//: calls cufftExecR2C
#ifndef HIPIFY_HAS_hipify_cufftExecR2C
#define HIPIFY_HAS_hipify_cufftExecR2C
static inline hipfftResult hipify_cufftExecR2C(hipfftHandle plan_, hipfftReal *in_, hipfftComplex *out_) {
    hipfftReal *given_ = (hipfftReal *)hipify_fft_input(plan_, in_, out_);
    return hipify_fft_done(plan_, in_, given_, given_ ? hipfftExecR2C(plan_, given_, out_) : HIPFFT_INVALID_VALUE);
}
#endif

//: calls cufftExecD2Z
#ifndef HIPIFY_HAS_hipify_cufftExecD2Z
#define HIPIFY_HAS_hipify_cufftExecD2Z
static inline hipfftResult hipify_cufftExecD2Z(hipfftHandle plan_, hipfftDoubleReal *in_, hipfftDoubleComplex *out_) {
    hipfftDoubleReal *given_ = (hipfftDoubleReal *)hipify_fft_input(plan_, in_, out_);
    return hipify_fft_done(plan_, in_, given_, given_ ? hipfftExecD2Z(plan_, given_, out_) : HIPFFT_INVALID_VALUE);
}
#endif

//: calls cufftXtExec
#ifndef HIPIFY_HAS_hipify_fft_run
#define HIPIFY_HAS_hipify_fft_run
#ifdef __cplusplus
#include <hipfft/hipfftXt.h>
static inline hipfftResult hipify_fft_run(hipfftHandle plan_, void *in_, void *out_, int direction_) {
    void *given_ = hipify_fft_input(plan_, in_, out_);
    return hipify_fft_done(plan_, in_, given_, given_ ? hipfftXtExec(plan_, given_, out_, direction_) : HIPFFT_INVALID_VALUE);
}
#endif
#endif

//: helpers cufftXtSetWorkAreaPolicy
//: helpers cufftXtWorkAreaPolicy cufftXtWorkAreaPolicy_t replacement=hipify_fft_policy
//: helpers CUFFT_WORKAREA_MINIMAL CUFFT_WORKAREA_USER CUFFT_WORKAREA_PERFORMANCE replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_fft_set_policy
#define HIPIFY_HAS_hipify_fft_set_policy
#include <hipfft/hipfft.h>
typedef enum hipify_fft_policy { HIPIFY_CUFFT_WORKAREA_MINIMAL, HIPIFY_CUFFT_WORKAREA_USER, HIPIFY_CUFFT_WORKAREA_PERFORMANCE } hipify_fft_policy;
// A hint. As in cuFFT, the size tells the caller what the plan needs after it.
static inline hipfftResult hipify_fft_set_policy(hipfftHandle plan_, hipify_fft_policy policy_, size_t *work_) {
    return (void)policy_, work_ ? hipfftGetSize(plan_, work_) : HIPFFT_SUCCESS;
}
#endif

//: helpers cufftGetVersion cufftGetProperty replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_fft_version
#define HIPIFY_HAS_hipify_fft_version
#include <hipfft/hipfft.h>
static inline hipfftResult hipify_cufftGetVersion(int *version_) { return *version_ = 11201, HIPFFT_SUCCESS; }
static inline hipfftResult hipify_cufftGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 11, 2, 1), HIPFFT_SUCCESS;
}
#endif
