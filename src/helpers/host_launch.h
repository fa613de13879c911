// The driver's stepwise launch, in which separate calls give a function its block and parameters.

//: helpers cuFuncSetBlockShape cuFuncSetSharedSize cuParamSetSize cuParamSetv replacement=hipify_@
//: helpers cuParamSeti cuParamSetf cuLaunch cuLaunchGrid cuLaunchGridAsync replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_stepwise_launch
#define HIPIFY_HAS_hipify_stepwise_launch
typedef struct hipify_launch_steps {
    struct hipify_launch_steps *next_;
    hipFunction_t function_;
    unsigned block_[3], shared_;
    size_t size_;
    char parameters_[32764];
} hipify_launch_steps;
// One list for the whole program, as one file may prepare what another launches.
extern hipify_launch_steps *hipify_all_launch_steps;
__attribute__((__weak__, __visibility__("default"))) hipify_launch_steps *hipify_all_launch_steps;
static inline hipify_launch_steps *hipify_steps_of(hipFunction_t function_) {
    hipify_launch_steps *steps_ = __atomic_load_n(&hipify_all_launch_steps, __ATOMIC_ACQUIRE);
    for (; steps_; steps_ = steps_->next_)
        if (steps_->function_ == function_)
            return steps_;
    if (!function_ || !(steps_ = (hipify_launch_steps *)__builtin_calloc(1, sizeof *steps_)))
        return 0;
    steps_->function_ = function_;
    steps_->block_[0] = steps_->block_[1] = steps_->block_[2] = 1;
    while (!__atomic_compare_exchange_n(&hipify_all_launch_steps, &steps_->next_, steps_, 0,
                                        __ATOMIC_RELEASE, __ATOMIC_RELAXED)) {
    }
    return steps_;
}
static inline hipError_t hipify_cuFuncSetBlockShape(hipFunction_t function_, int x_, int y_, int z_) {
    hipify_launch_steps *steps_ = hipify_steps_of(function_);
    if (!steps_ || x_ < 1 || y_ < 1 || z_ < 1)
        return steps_ ? hipErrorInvalidValue : hipErrorInvalidHandle;
    steps_->block_[0] = (unsigned)x_, steps_->block_[1] = (unsigned)y_, steps_->block_[2] = (unsigned)z_;
    return hipSuccess;
}
static inline hipError_t hipify_cuFuncSetSharedSize(hipFunction_t function_, unsigned bytes_) {
    hipify_launch_steps *steps_ = hipify_steps_of(function_);
    if (!steps_)
        return hipErrorInvalidHandle;
    steps_->shared_ = bytes_;
    return hipSuccess;
}
static inline hipError_t hipify_cuParamSetSize(hipFunction_t function_, unsigned bytes_) {
    hipify_launch_steps *steps_ = hipify_steps_of(function_);
    if (!steps_ || bytes_ > sizeof steps_->parameters_)
        return steps_ ? hipErrorInvalidValue : hipErrorInvalidHandle;
    steps_->size_ = bytes_;
    return hipSuccess;
}
static inline hipError_t hipify_cuParamSetv(hipFunction_t function_, int offset_, const void *value_,
                                            unsigned bytes_) {
    hipify_launch_steps *steps_ = hipify_steps_of(function_);
    if (!steps_ || !value_ || offset_ < 0 || (size_t)offset_ + bytes_ > sizeof steps_->parameters_)
        return steps_ ? hipErrorInvalidValue : hipErrorInvalidHandle;
    __builtin_memcpy(steps_->parameters_ + offset_, value_, bytes_);
    return hipSuccess;
}
static inline hipError_t hipify_cuParamSeti(hipFunction_t function_, int offset_, unsigned value_) {
    return hipify_cuParamSetv(function_, offset_, &value_, sizeof value_);
}
static inline hipError_t hipify_cuParamSetf(hipFunction_t function_, int offset_, float value_) {
    return hipify_cuParamSetv(function_, offset_, &value_, sizeof value_);
}
static inline hipError_t hipify_cuLaunchGridAsync(hipFunction_t function_, int width_, int height_,
                                                  hipStream_t stream_) {
    hipify_launch_steps *steps_ = hipify_steps_of(function_);
    if (!steps_ || width_ < 1 || height_ < 1)
        return steps_ ? hipErrorInvalidValue : hipErrorInvalidHandle;
    void *extra_[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, steps_->parameters_,
                      HIP_LAUNCH_PARAM_BUFFER_SIZE, &steps_->size_, HIP_LAUNCH_PARAM_END};
    return hipModuleLaunchKernel(function_, (unsigned)width_, (unsigned)height_, 1,
                                 steps_->block_[0], steps_->block_[1], steps_->block_[2],
                                 steps_->shared_, stream_, 0, steps_->size_ ? extra_ : 0);
}
static inline hipError_t hipify_cuLaunchGrid(hipFunction_t function_, int width_, int height_) {
    return hipify_cuLaunchGridAsync(function_, width_, height_, 0);
}
static inline hipError_t hipify_cuLaunch(hipFunction_t function_) {
    return hipify_cuLaunchGridAsync(function_, 1, 1, 0);
}
#endif

#ifndef HIPIFY_HAS_hipify_checked_grid
#define HIPIFY_HAS_hipify_checked_grid
#ifndef __HIPCC_RTC__
#include <stdio.h>
// AMD's GPUs count a grid's threads in 32 bits, and ROCm 7.2 runs what is left of a larger count. It
// refuses an empty grid.
static inline unsigned hipify_checked_grid(unsigned blocks_, unsigned threads_) {
#ifndef __HIP_PLATFORM_NVIDIA__
    if (1ull * blocks_ * threads_ >> 32) {
        fprintf(stderr, "hipify-c: a launch of %u blocks of %u threads is refused, because AMD GPUs allow fewer than 2^32 "
                        "threads in one dimension\n", blocks_, threads_);
        return 0;
    }
#endif
    return (void)threads_, blocks_;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_checked_launches
#define HIPIFY_HAS_hipify_checked_launches
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__) && !defined(__HIPCC_RTC__)
// clang gives the settings in <<<>>> to the last function of this name.
static hipError_t (*const hipify_push_settings)(dim3, dim3, size_t, hipStream_t) = __hipPushCallConfiguration;
__attribute__((__unused__)) static inline hipError_t
__hipPushCallConfiguration(dim3 grid_, dim3 block_, size_t shared_ = 0, hipStream_t stream_ = 0, int = 0) {
    grid_.x = hipify_checked_grid(grid_.x, block_.x);
    return hipify_push_settings(grid_, block_, shared_, stream_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_launch_kernel
#define HIPIFY_HAS_hipify_launch_kernel
static inline hipError_t hipify_launch_kernel(const void *kernel_, dim3 grid_, dim3 block_, void **arguments_, size_t shared_,
                                              hipStream_t stream_) {
    grid_.x = hipify_checked_grid(grid_.x, block_.x);
    return hipLaunchKernel(kernel_, grid_, block_, arguments_, shared_, stream_);
}
#endif

#ifndef HIPIFY_HAS_hipify_module_launch
#define HIPIFY_HAS_hipify_module_launch
static inline hipError_t hipify_module_launch(hipFunction_t kernel_, unsigned width_, unsigned height_, unsigned depth_, unsigned x_,
                                              unsigned y_, unsigned z_, unsigned shared_, hipStream_t stream_, void **arguments_,
                                              void **extra_) {
    return hipModuleLaunchKernel(kernel_, hipify_checked_grid(width_, x_), height_, depth_, x_, y_, z_, shared_, stream_, arguments_,
                                 extra_);
}
#endif
