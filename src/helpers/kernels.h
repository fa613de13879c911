// How a helper of a host API gets a kernel. HIP's compiler builds it with the file. A file that only
// the host's compiler reads keeps its text, which hipRTC compiles at the first launch on each device.

#ifndef HIPIFY_HAS_hipify_find_symbol
#define HIPIFY_HAS_hipify_find_symbol
#if !defined(__HIP__) && !defined(__CUDACC__) && !defined(__HIPCC_RTC__)
#include <dlfcn.h>
#if defined(__GLIBC__) && __GLIBC_MINOR__ < 34
// These are in a library of their own, which the build need not link and HIP's runtime loads.
#pragma weak dlopen
#pragma weak dlsym
#endif
static inline void *hipify_find_symbol(const char *library_, const char *name_) {
    void *loaded_ = dlopen(library_, 1 /* lazily */);
    return loaded_ ? dlsym(loaded_, name_) : 0;
}
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_SHARED_CODE
#define HIPIFY_HAS_HIPIFY_SHARED_CODE
// Shared code is C, which the host reads too. Device code is C++. `name()` gives the text of either.
#if defined(__HIP__) || defined(__CUDACC__)
#define HIPIFY_SHARED_CODE(name_, ...) __VA_ARGS__
#define HIPIFY_DEVICE_CODE(name_, ...) __VA_ARGS__
#else
#define HIPIFY_SHARED_CODE(name_, ...)                                                             \
    __VA_ARGS__ static inline const char *name_(void) { return __extension__ #__VA_ARGS__; }
#define HIPIFY_DEVICE_CODE(name_, ...)                                                             \
    static inline const char *name_(void) { return __extension__ #__VA_ARGS__; }
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_KERNEL
#define HIPIFY_HAS_HIPIFY_KERNEL
// Defines `hipError_t name(job, blocks, rows, stream)`. Each thread of `blocks` by `rows` blocks of
// 256 calls `thread(job, its number in the row, the row)`. The last arguments are the texts of that
// function and of all that it needs, such as those of HIPIFY_SHARED_CODE.
#if defined(__HIP__) || defined(__CUDACC__)
#define HIPIFY_KERNEL(name_, Job_, thread_, ...)                                                   \
    template <int> static __global__ __launch_bounds__(256) void name_##_kernel(const Job_ job_) { \
        thread_(&job_, blockIdx.x * 256 + threadIdx.x, blockIdx.y);                                \
    }                                                                                              \
    static inline hipError_t name_(void *job_, unsigned blocks_, unsigned rows_, hipStream_t stream_) { \
        return hipLaunchKernel((const void *)name_##_kernel<0>, dim3(blocks_, rows_), dim3(256), &job_, 0, stream_); \
    }
#else
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define HIPIFY_KERNEL(name_, Job_, thread_, ...)                                                   \
    static inline hipError_t name_(void *job_, unsigned blocks_, unsigned rows_, hipStream_t stream_) { \
        static hipFunction_t kept_[256];                                                           \
        const char *const parts_[] = {__VA_ARGS__,                                                 \
            "extern \"C\" __global__ __launch_bounds__(256) void hipify_kernel(const " #Job_ " job) {" \
            #thread_ "(&job, blockIdx.x * 256 + threadIdx.x, blockIdx.y); }", 0};                  \
        return hipify_kernel_launch(kept_, parts_, job_, blocks_, rows_, stream_);                 \
    }
// The code for the current device, or null. hipRTC is looked up, as the build does not link it.
static inline char *hipify_kernel_compile(const char *const *parts_) {
    const char *const names_[] = {"hiprtcCreateProgram", "hiprtcCompileProgram", "hiprtcGetCodeSize", "hiprtcGetCode", "hiprtcDestroyProgram"};
    const char *option_ = "-O3";
    union {
        void *address_;
        int (*create_)(void **, const char *, const char *, int, const char **, const char **);
        int (*compile_)(void *, int, const char **);
        int (*read_)(void *, void *);
        int (*destroy_)(void **);
    } calls_[5];
    char name_[32], *source_, *code_ = 0;
    void *program_ = 0;
    size_t size_ = 1;
    snprintf(name_, sizeof name_, "libhiprtc.so.%d", HIP_VERSION_MAJOR);
    for (int i_ = 0; i_ < 5; i_++)
        if (!(calls_[i_].address_ = hipify_find_symbol(name_, names_[i_])))
            return 0;
    for (int i_ = 0; parts_[i_]; i_++)
        size_ += strlen(parts_[i_]);
    if (!(source_ = (char *)calloc(size_, 1)))
        return 0;
    for (int i_ = 0; parts_[i_]; i_++)
        strcat(source_, parts_[i_]);
    if (!calls_[0].create_(&program_, source_, "helper.hip", 0, 0, 0) && !calls_[1].compile_(program_, 1, &option_) &&
        !calls_[2].read_(program_, &size_) && (code_ = (char *)malloc(size_)))
        calls_[3].read_(program_, code_);
    if (program_)
        calls_[4].destroy_(&program_);
    free(source_);
    return code_;
}
// `kept` has a place for each of 256 devices. A module and its code stay until the program ends.
static inline hipError_t hipify_kernel_launch(hipFunction_t *kept_, const char *const *parts_, void *job_, unsigned blocks_,
                                              unsigned rows_, hipStream_t stream_) {
    int device_ = 0;
    hipError_t status_ = hipGetDevice(&device_);
    if (status_ != hipSuccess || device_ >= 256)
        return status_ != hipSuccess ? status_ : hipErrorInvalidDevice;
    hipFunction_t kernel_ = __atomic_load_n(&kept_[device_], __ATOMIC_ACQUIRE);
    if (!kernel_) {
        hipModule_t module_;
        const char *code_ = hipify_kernel_compile(parts_);
        if (!code_)
            return fputs("hipify-c: hipRTC could not be loaded, or could not compile a helper kernel that this call needs\n", stderr),
                   hipErrorSharedObjectInitFailed;
        if ((status_ = hipModuleLoadData(&module_, code_)) != hipSuccess ||
            (status_ = hipModuleGetFunction(&kernel_, module_, "hipify_kernel")) != hipSuccess)
            return status_;
        __atomic_store_n(&kept_[device_], kernel_, __ATOMIC_RELEASE);
    }
    return hipModuleLaunchKernel(kernel_, blocks_, rows_, 1, 256, 1, 1, 0, stream_, &job_, 0);
}
#endif
#endif
