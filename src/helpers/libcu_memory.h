// libcu++'s functions of addresses, its hints to the cache, and its view of a stream.
#include "libcu.h"

//: helpers cuda::align_up cuda::align_down cuda::is_aligned cuda::ptr_in_range cuda::ptr_rebind replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_addresses
#define HIPIFY_HAS_hipify_libcu_addresses
#ifdef __cplusplus
namespace hipify_cuda {
// The pointer is moved and not rebuilt, so that the compiler still knows its memory.
template <class Type_> __host__ __device__ Type_ *align_up(Type_ *at_, size_t alignment_) noexcept {
    return (Type_ *)((char *)at_ + ((0 - size_t(at_)) & (alignment_ - 1)));
}
template <class Type_> __host__ __device__ Type_ *align_down(Type_ *at_, size_t alignment_) noexcept {
    return (Type_ *)((char *)at_ - (size_t(at_) & (alignment_ - 1)));
}
__host__ __device__ inline bool is_aligned(const volatile void *at_, size_t alignment_) noexcept { return !(size_t(at_) & (alignment_ - 1)); }
template <class Type_> __host__ __device__ bool ptr_in_range(Type_ *at_, Type_ *first_, Type_ *end_) noexcept {
    return size_t(first_) <= size_t(at_) && size_t(at_) < size_t(end_);
}
template <class To_, class From_> __host__ __device__ To_ *ptr_rebind(From_ *at_) noexcept { return reinterpret_cast<To_ *>(at_); }
template <class To_, class From_> __host__ __device__ const To_ *ptr_rebind(const From_ *at_) noexcept { return reinterpret_cast<const To_ *>(at_); }
}
#endif
#endif

//: helpers cuda::access_property cuda::annotated_ptr cuda::associate_access_property replacement=hipify_@
//: helpers cuda::apply_access_property cuda::discard_memory replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_hints
#define HIPIFY_HAS_hipify_libcu_hints
#ifdef __cplusplus
// AMD's L2 cache takes no such hints, and no result depends on them.
namespace hipify_cuda {
struct access_property {
    struct shared {};
    struct global {};
#define HIPIFY_PROPERTY(name_, value_) struct name_ { __host__ __device__ constexpr operator hipAccessProperty() const { return value_; } };
    HIPIFY_PROPERTY(normal, hipAccessPropertyNormal)
    HIPIFY_PROPERTY(streaming, hipAccessPropertyStreaming)
    HIPIFY_PROPERTY(persisting, hipAccessPropertyPersisting)
#undef HIPIFY_PROPERTY
    template <class... Given_> __host__ __device__ constexpr access_property(Given_...) noexcept {}
};
template <class Type_, class Property_> __host__ __device__ Type_ *associate_access_property(Type_ *at_, Property_) { return at_; }
template <class Size_, class Property_> __host__ __device__ void apply_access_property(const volatile void *, Size_, Property_) {}
__host__ __device__ inline void discard_memory(volatile void *, size_t) noexcept {}
template <class Type_, class Property_> class annotated_ptr {
    Type_ *at_ = nullptr;

  public:
    typedef Type_ value_type, &reference, *pointer;
    typedef size_t size_type;
    typedef ptrdiff_t difference_type;
    annotated_ptr() = default;
    __host__ __device__ explicit constexpr annotated_ptr(Type_ *given_, access_property = {}) : at_(given_) {}
    template <class From_, class Other_> __host__ __device__ constexpr annotated_ptr(annotated_ptr<From_, Other_> other_) : at_(other_.get()) {}
    __host__ __device__ constexpr Type_ *get() const noexcept { return at_; }
    __host__ __device__ constexpr Type_ *operator->() const noexcept { return at_; }
    __host__ __device__ constexpr Type_ &operator*() const { return *at_; }
    __host__ __device__ constexpr Type_ &operator[](ptrdiff_t index_) const { return at_[index_]; }
    __host__ __device__ constexpr ptrdiff_t operator-(annotated_ptr other_) const { return at_ - other_.at_; }
    __host__ __device__ explicit constexpr operator bool() const noexcept { return at_; }
};
}
#endif
#endif

//: helpers cuda::stream_ref cuda::cuda_error cuda::get_device_address replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_libcu_stream
#define HIPIFY_HAS_hipify_libcu_stream
#ifdef __cplusplus
#include <stdexcept>
#include <string>
namespace hipify_cuda {
class cuda_error : public ::std::runtime_error {
    hipError_t status_;

  public:
    cuda_error(hipError_t given_, const char *text_)
        : ::std::runtime_error(::std::string(hipGetErrorString(given_)) + ": " + text_), status_(given_) {}
    hipError_t status() const noexcept { return status_; }
};
inline void require_(hipError_t status_, const char *call_) {
    if (status_ != hipSuccess)
        (void)hipGetLastError(), hipify_throw<cuda_error>(status_, call_);
}
class stream_ref {
    hipStream_t stream_ = nullptr;

  public:
    typedef hipStream_t value_type;
    stream_ref() = default;
    __host__ __device__ constexpr stream_ref(hipStream_t given_) noexcept : stream_(given_) {}
    __host__ __device__ constexpr hipStream_t get() const noexcept { return stream_; }
    friend __host__ __device__ constexpr bool operator==(stream_ref a_, stream_ref b_) noexcept { return a_.stream_ == b_.stream_; }
    friend __host__ __device__ constexpr bool operator!=(stream_ref a_, stream_ref b_) noexcept { return a_.stream_ != b_.stream_; }
    void sync() const { require_(hipStreamSynchronize(stream_), "hipStreamSynchronize"); }
    void wait() const { sync(); }
    void wait(stream_ref other_) const {
        hipEvent_t event_;
        require_(hipEventCreateWithFlags(&event_, hipEventDisableTiming), "hipEventCreateWithFlags");
        hipError_t status_ = hipEventRecord(event_, other_.stream_);
        status_ = status_ == hipSuccess ? hipStreamWaitEvent(stream_, event_, 0) : status_;
        (void)hipEventDestroy(event_);
        require_(status_, "hipStreamWaitEvent");
    }
    bool is_done() const {
        const hipError_t status_ = hipStreamQuery(stream_);
        return status_ != hipErrorNotReady && (require_(status_, "hipStreamQuery"), true);
    }
    bool ready() const { return is_done(); }
    int priority() const {
        int level_ = 0;
        return require_(hipStreamGetPriority(stream_, &level_), "hipStreamGetPriority"), level_;
    }
};
template <class Type_> __host__ __device__ Type_ *get_device_address(Type_ &object_) {
    void *at_ = (void *)__builtin_addressof(object_);
#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
    require_(hipGetSymbolAddress(&at_, (const void *)at_), "hipGetSymbolAddress");
#endif
    return static_cast<Type_ *>(at_);
}
}
#endif
#endif
