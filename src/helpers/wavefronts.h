// A wavefront for each warp, in kernels whose warps wait for each other. Such a kernel is started
// with twice the threads, of which the upper 32 in each wavefront leave at once.
//
// A block of X by Y by Z threads is started as 1 by Z by 2XY. No block of CUDA's is more than 64
// deep, so any function can tell by that which numbering holds. If Y or Z is not 1, the depth is one
// less, and X - 1 is the low nine bits of the size of dynamic shared memory.

#ifndef HIPIFY_HAS_hipify_complain
#define HIPIFY_HAS_hipify_complain
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
// Writes "hipify-c: NAME: TEXT" to standard error.
template <unsigned Name_, unsigned Text_>
__device__ inline void hipify_complain(const char (&name_)[Name_], const char (&text_)[Text_]) {
    auto message_ = __ockl_fprintf_stderr_begin();
    message_ = __ockl_fprintf_append_string_n(message_, "hipify-c: %s: %s\n", 18, 0);
    message_ = __ockl_fprintf_append_string_n(message_, name_, Name_, 0);
    __ockl_fprintf_append_string_n(message_, text_, Text_, 1);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_is_spread
#define HIPIFY_HAS_hipify_is_spread
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
__device__ inline bool hipify_is_spread() { return __builtin_amdgcn_workgroup_size_z() > 64; }
// Exact for numbers of up to ten bits.
__device__ inline unsigned hipify_small_quotient(unsigned above_, unsigned below_) {
    return unsigned((float(above_) + 0.5f) * __builtin_amdgcn_rcpf(float(below_)));
}
// HIP reads threadIdx and blockDim through these two, so every function of the unit follows. They have
// no branches, so that a kernel works them out once.
extern "C" __device__ inline __attribute__((__always_inline__)) size_t __ockl_get_local_size(unsigned axis_) {
    const unsigned x_ = __builtin_amdgcn_workgroup_size_x(), y_ = __builtin_amdgcn_workgroup_size_y(),
                   z_ = __builtin_amdgcn_workgroup_size_z();
    // The size of dynamic shared memory is the kernel's hidden argument at byte 120.
    const unsigned told_ = ((const unsigned *)__builtin_amdgcn_implicitarg_ptr())[30] % 512 + 1;
    const unsigned width_ = z_ / 2 + z_ % 2 * (told_ - z_ / 2);
    const unsigned height_ = hipify_small_quotient((z_ + 1) / 2, width_);
    return (hipify_is_spread() ? axis_ == 0 ? width_ : axis_ == 1 ? height_ : y_
                               : axis_ == 0 ? x_ : axis_ == 1 ? y_ : z_) % 2048;
}
extern "C" __device__ inline __attribute__((__always_inline__)) size_t __ockl_get_local_id(unsigned axis_) {
    const unsigned x_ = __builtin_amdgcn_workitem_id_x(), y_ = __builtin_amdgcn_workitem_id_y(),
                   z_ = __builtin_amdgcn_workitem_id_z();
    const unsigned place_ = y_ + __builtin_amdgcn_workgroup_size_y() * z_, rank_ = place_ / 64 * 32 + place_ % 32;
    const unsigned width_ = unsigned(__ockl_get_local_size(0)), height_ = unsigned(__ockl_get_local_size(1));
    const unsigned row_ = hipify_small_quotient(rank_, width_), layer_ = hipify_small_quotient(row_, height_);
    const unsigned spread_ = axis_ == 0 ? rank_ - row_ * width_ : axis_ == 1 ? row_ - layer_ * height_ : layer_;
    return (hipify_is_spread() ? spread_ : axis_ == 0 ? x_ : axis_ == 1 ? y_ : z_) % 1024;
}
// ROCm's own, behind __syncthreads_count and its like, miscount in a block that is spread.
extern "C" __device__ inline __attribute__((__always_inline__)) int __ockl_wgred_add_i32(int value_) {
    __shared__ int sum_;
    sum_ = 0;
    __syncthreads();
    __hip_atomic_fetch_add(&sum_, value_, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    __syncthreads();
    value_ = sum_;
    __syncthreads();
    return value_;
}
extern "C" __device__ inline __attribute__((__always_inline__)) int __ockl_wgred_or_i32(int truth_) {
    return __ockl_wgred_add_i32(truth_) != 0;
}
extern "C" __device__ inline __attribute__((__always_inline__)) int __ockl_wgred_and_i32(int truth_) {
    return __ockl_wgred_add_i32(!truth_) == 0;
}
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_OWN_WAVEFRONT
#define HIPIFY_HAS_HIPIFY_OWN_WAVEFRONT
// The first statement of such a kernel. Its argument says whether sharing wavefronts would give wrong
// results, and not only hang. -DHIPIFY_SHARE_WAVEFRONTS turns all of this off.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__) && !defined(HIPIFY_SHARE_WAVEFRONTS)
template <unsigned Name_>
__device__ inline bool hipify_is_spare_lane(bool is_needed_, bool &has_told_, const char (&name_)[Name_]) {
    extern __shared__ char hipify_spread_bytes[];
    __asm__ volatile("" : : "v"(hipify_spread_bytes)); // so that the kernel is told its size
    if (hipify_is_spread() && blockDim.z <= 64)
        return __lane_id() >= 32;
    if (__builtin_amdgcn_wavefrontsize() == 32 || blockDim.x * blockDim.y * blockDim.z <= 32)
        return false;
    is_needed_ |= hipify_is_spread();
    if (!(threadIdx.x | threadIdx.y | threadIdx.z) && !__atomic_exchange_n(&has_told_, true, __ATOMIC_RELAXED)) {
        hipify_complain(name_, "its warps wait for each other, but this launch cannot give each warp its own wavefront, "
                               "so it may hang or abort. Use a block of at most 512 threads, with more than 32 of "
                               "them in x and y, and launch it through the runtime API from the kernel's own program "
                               "or library.");
        if (is_needed_)
            __builtin_trap();
    }
    return is_needed_;
}
#define HIPIFY_OWN_WAVEFRONT(is_needed_)                                                           \
    static __device__ bool hipify_has_told;                                                        \
    if (hipify_is_spare_lane(is_needed_, hipify_has_told, __func__))                               \
    return
#else
#define HIPIFY_OWN_WAVEFRONT(is_needed_) (void)0
#endif
#endif

#ifndef HIPIFY_HAS_HIPIFY_WARPS_APART
#define HIPIFY_HAS_HIPIFY_WARPS_APART
// Marks such a kernel, whose blocks have at most that many threads. The host knows it by the section
// of its stub. Functions of HIP's that take a kernel are replaced, for this program or library alone.
#if !defined(__HIP__) || defined(__HIP_PLATFORM_NVIDIA__) || defined(HIPIFY_SHARE_WAVEFRONTS)
#define HIPIFY_WARPS_APART(...)
#elif defined(__HIP_DEVICE_COMPILE__)
#define HIPIFY_WARPS_APART(...)                                                                    \
    __attribute__((__amdgpu_flat_work_group_size__(1, (__VA_ARGS__) > 512 ? 1024 : 2 * (__VA_ARGS__))))
#else
#define HIPIFY_WARPS_APART(...) __attribute__((__section__("hipify_apart")))
extern "C" __attribute__((__weak__, __visibility__("hidden"))) char __start_hipify_apart[], __stop_hipify_apart[];
inline __attribute__((__visibility__("hidden"))) bool hipify_is_apart(const void *kernel_) {
    const char *stub_ = kernel_ ? *static_cast<const char *const *>(kernel_) : nullptr;
    int device_ = 0, lanes_ = 0;
    return stub_ >= __start_hipify_apart && stub_ < __stop_hipify_apart && hipGetDevice(&device_) == hipSuccess &&
           hipDeviceGetAttribute(&lanes_, hipDeviceAttributeWarpSize, device_) == hipSuccess && lanes_ == 64;
}
// What cannot be spread is left to the kernel to report.
template <class Bytes_>
__attribute__((__visibility__("hidden"))) void hipify_spread(const void *kernel_, dim3 &block_, Bytes_ &shared_) {
    const unsigned long long layer_ = 1ull * block_.x * block_.y, all_ = layer_ * block_.z;
    const bool is_row_ = block_.y == 1 && block_.z == 1;
    if (layer_ <= 32 || layer_ > 512 || all_ > 512 || block_.z > (all_ - 1) % 32 + 1 || !hipify_is_apart(kernel_))
        return;
    if (!is_row_)
        shared_ = Bytes_((shared_ + 511) / 512 * 512 + block_.x - 1);
    block_ = dim3(1, block_.z, unsigned(2 * layer_ - !is_row_));
}
inline __attribute__((__visibility__("hidden"))) void *hipify_hips_own(const char *name_) {
    void *function_ = nullptr;
    hipDriverProcAddressQueryResult found_;
    return hipGetProcAddress(name_, &function_, HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR, 0, &found_) == hipSuccess
               ? function_ : nullptr;
}
#define HIPIFY_REPLACE(name_, parameters_, ...)                                                    \
    hipError_t hipify_apart_##name_ parameters_ __asm__(#name_);                                   \
    __attribute__((__weak__, __visibility__("hidden"))) hipError_t hipify_apart_##name_ parameters_ { \
        static const auto hips_ = reinterpret_cast<hipError_t(*) parameters_>(hipify_hips_own(#name_)); \
        if (!hips_)                                                                                \
            return hipErrorNotSupported;                                                           \
        __VA_ARGS__;                                                                               \
    }
#define HIPIFY_REPLACE_LAUNCH(name_, Bytes_)                                                       \
    HIPIFY_REPLACE(name_, (const void *kernel_, dim3 grid_, dim3 block_, void **arguments_, Bytes_ shared_, \
                           hipStream_t stream_),                                                   \
                   hipify_spread(kernel_, block_, shared_);                                        \
                   return hips_(kernel_, grid_, block_, arguments_, shared_, stream_))
#define HIPIFY_SPREAD_NODE                                                                         \
    hipKernelNodeParams copy_ = node_ ? *node_ : hipKernelNodeParams();                            \
    hipify_spread(copy_.func, copy_.blockDim, copy_.sharedMemBytes);                               \
    node_ = node_ ? &copy_ : node_
// With a default stream for each thread, these two are macros for their twins.
#pragma push_macro("hipLaunchKernel")
#pragma push_macro("hipLaunchCooperativeKernel")
#undef hipLaunchKernel
#undef hipLaunchCooperativeKernel
HIPIFY_REPLACE_LAUNCH(hipLaunchKernel, size_t)
HIPIFY_REPLACE_LAUNCH(hipLaunchKernel_spt, size_t)
HIPIFY_REPLACE_LAUNCH(hipLaunchCooperativeKernel, unsigned)
HIPIFY_REPLACE_LAUNCH(hipLaunchCooperativeKernel_spt, unsigned)
#pragma pop_macro("hipLaunchKernel")
#pragma pop_macro("hipLaunchCooperativeKernel")
#if HIP_VERSION_MAJOR >= 7
HIPIFY_REPLACE(hipLaunchKernelExC, (const hipLaunchConfig_t *how_, const void *kernel_, void **arguments_),
               hipLaunchConfig_t copy_ = how_ ? *how_ : hipLaunchConfig_t();
               hipify_spread(kernel_, copy_.blockDim, copy_.dynamicSmemBytes);
               return hips_(how_ ? &copy_ : how_, kernel_, arguments_))
#endif
HIPIFY_REPLACE(hipGraphAddKernelNode, (hipGraphNode_t *made_, hipGraph_t graph_, const hipGraphNode_t *after_,
                                       size_t count_, const hipKernelNodeParams *node_),
               HIPIFY_SPREAD_NODE; return hips_(made_, graph_, after_, count_, node_))
HIPIFY_REPLACE(hipGraphKernelNodeSetParams, (hipGraphNode_t which_, const hipKernelNodeParams *node_),
               HIPIFY_SPREAD_NODE; return hips_(which_, node_))
HIPIFY_REPLACE(hipGraphExecKernelNodeSetParams,
               (hipGraphExec_t graph_, hipGraphNode_t which_, const hipKernelNodeParams *node_),
               HIPIFY_SPREAD_NODE; return hips_(graph_, which_, node_))
HIPIFY_REPLACE(hipGraphKernelNodeGetParams, (hipGraphNode_t which_, hipKernelNodeParams *node_),
               const hipError_t status_ = hips_(which_, node_);
               if (status_ == hipSuccess && node_->blockDim.z > 64 && hipify_is_apart(node_->func)) {
                   const unsigned depth_ = node_->blockDim.z, more_ = depth_ % 2 * (node_->sharedMemBytes % 512);
                   const unsigned width_ = depth_ % 2 ? more_ + 1 : depth_ / 2;
                   node_->blockDim = dim3(width_, (depth_ + 1) / 2 / width_, node_->blockDim.y);
                   node_->sharedMemBytes -= more_;
               }
               return status_)
HIPIFY_REPLACE(hipFuncGetAttributes, (hipFuncAttributes *found_, const void *kernel_),
               const hipError_t status_ = hips_(found_, kernel_);
               if (status_ == hipSuccess && hipify_is_apart(kernel_)) found_->maxThreadsPerBlock /= 2;
               return status_)
HIPIFY_REPLACE(hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
               (int *blocks_, const void *kernel_, int threads_, size_t shared_, unsigned flags_),
               return hips_(blocks_, kernel_, threads_ <= 512 && hipify_is_apart(kernel_) ? 2 * threads_ : threads_,
                            shared_, flags_))
HIPIFY_REPLACE(hipOccupancyMaxActiveBlocksPerMultiprocessor,
               (int *blocks_, const void *kernel_, int threads_, size_t shared_),
               return hips_(blocks_, kernel_, threads_ <= 512 && hipify_is_apart(kernel_) ? 2 * threads_ : threads_,
                            shared_))
HIPIFY_REPLACE(hipOccupancyMaxPotentialBlockSize,
               (int *blocks_, int *threads_, const void *kernel_, size_t shared_, int most_),
               const int times_ = hipify_is_apart(kernel_) ? 2 : 1;
               const hipError_t status_ = hips_(blocks_, threads_, kernel_, shared_, most_ * times_);
               if (status_ == hipSuccess) *threads_ /= times_;
               return status_)
#endif
#endif
