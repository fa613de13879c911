// What the helpers of cuBLAS and cuBLASLt stand on. A view is a batch of matrices of any type and
// layout. One kernel adds views, and so converts, packs and transposes. A stage holds the copies by
// which ROCm's routines take what they otherwise refuse.

#ifndef HIPIFY_HAS_hipify_blas_view
#define HIPIFY_HAS_hipify_blas_view
#include <hip/library_types.h>
// shares: origin_ data_ down_ across_ next_ plane_ real_ imaginary_ type_ order_ bytes_ parts_ is_listed_ is_conjugate_ constant_
HIPIFY_SHARED_CODE(hipify_blas_view_text,
enum { hipify_order_steps, hipify_order_runs = 2, hipify_order_tiles_8, hipify_order_tiles_32, hipify_order_upper,
       hipify_order_lower, hipify_order_scaled_runs, hipify_order_scaled_squares };
typedef struct hipify_blas_number {
    double real_, imaginary_;
} hipify_blas_number;
typedef struct hipify_blas_view {
    void *data_; // with none, every element is the constant
    hipify_blas_number constant_;
    // The steps to the next row, column and matrix. Tiles and packed triangles have one of the first
    // two. `plane` is the number of bytes from the real parts to the imaginary ones, if they lie apart.
    long long down_, across_, next_, plane_, origin_;
    // `bytes` is the size of a part, or 0 for an unknown type. An integer has no fraction.
    int type_, order_, bytes_, parts_, fraction_, is_unsigned_, is_listed_, is_conjugate_;
} hipify_blas_view;

__host__ __device__ static inline long long hipify_blas_index(const hipify_blas_view *view_, long long i_, long long j_) {
    const long long ld_ = view_->down_ + view_->across_, r_ = view_->down_ ? j_ : i_, c_ = view_->down_ ? i_ : j_;
    switch (view_->order_) {
    case hipify_order_runs: return (c_ >> 5) * ld_ + r_ * 32 + (c_ & 31);
    case hipify_order_tiles_8: return (c_ >> 5) * ld_ + (r_ >> 3) * 256 + (r_ & 1) * 128 + (c_ & 28) * 4 + (r_ & 6) * 2 + (c_ & 3);
    case hipify_order_tiles_32: return (c_ >> 5) * ld_ + (r_ >> 5) * 1024 + ((r_ & 6) * 4 + (r_ & 24) / 4 + (r_ & 1)) * 32 + (c_ & 31);
    case hipify_order_upper: return r_ + c_ * (c_ + 1) / 2;
    case hipify_order_lower: return r_ + c_ * (2 * ld_ - c_ - 1) / 2;
    case hipify_order_scaled_runs: return i_ * view_->down_ + (j_ >> 7) * view_->across_;
    case hipify_order_scaled_squares: return (i_ >> 7) * view_->down_ + (j_ >> 7) * view_->across_;
    default: return view_->origin_ + i_ * view_->down_ + j_ * view_->across_;
    }
}
__host__ __device__ static inline char *hipify_blas_address(const hipify_blas_view *view_, long long i_, long long j_, long long matrix_) {
    const long long size_ = view_->bytes_ * (view_->plane_ ? 1 : view_->parts_);
    char *const start_ = view_->is_listed_ ? ((char *const *)view_->data_)[matrix_] : (char *)view_->data_ + matrix_ * view_->next_ * size_;
    return start_ + hipify_blas_index(view_, i_, j_) * size_;
}
__host__ __device__ static inline double hipify_blas_double(long long bits_) {
    double value_;
    return __builtin_memcpy(&value_, &bits_, 8), value_;
}
__host__ __device__ static inline long long hipify_blas_bits(double value_) {
    long long bits_;
    return __builtin_memcpy(&bits_, &value_, 8), bits_;
}

// Floats of 8 and 16 bits differ only in their widths, but that E4M3 has one NaN and no infinity.
__host__ __device__ static inline double hipify_blas_read(const hipify_blas_view *view_, const void *at_) {
    const int fraction_ = view_->fraction_, top_ = 8 * view_->bytes_ - 1;
    if (view_->bytes_ >= 4)
        return view_->bytes_ == 8 ? *(const double *)at_ : fraction_ ? (double)*(const float *)at_ : (double)*(const int *)at_;
    short wide_ = 0;
    if (view_->bytes_ == 2)
        __builtin_memcpy(&wide_, (const short *)at_, 2);
    const long long bits_ = view_->bytes_ == 2 ? wide_ : *(const signed char *)at_;
    if (!fraction_)
        return (double)(view_->is_unsigned_ ? bits_ & 255 : bits_);
    const long long all_ = (1 << top_) - 1, size_ = bits_ & all_, bias_ = all_ >> fraction_ >> 1;
    const long long special_ = fraction_ == 3 ? all_ : all_ >> fraction_ << fraction_;
    const double value_ = size_ >= special_  ? hipify_blas_double(2047ll << 52 | (long long)(size_ > special_ || size_ == all_) << 51)
                          : size_ >> fraction_ ? hipify_blas_double((size_ + ((1023 - bias_) << fraction_)) << (52 - fraction_))
                                               : (double)size_ * hipify_blas_double((1024 - bias_ - fraction_) << 52);
    return bits_ < 0 ? -value_ : value_;
}
__host__ __device__ static inline long long hipify_blas_nearest(double value_) {
    return hipify_blas_bits(value_ + 6755399441055744.0) - 0x4338000000000000ll;
}
// Integers and floats of 8 bits saturate.
__host__ __device__ static inline void hipify_blas_write(const hipify_blas_view *view_, void *at_, double value_) {
    const int fraction_ = view_->fraction_, top_ = 8 * view_->bytes_ - 1;
    long long bits_;
    if (view_->bytes_ == 8) {
        *(double *)at_ = value_;
        return;
    }
    if (view_->bytes_ == 4 && fraction_) {
        *(float *)at_ = (float)value_;
        return;
    }
    if (!fraction_) {
        const double most_ = (double)((1ll << (top_ + view_->is_unsigned_)) - 1), least_ = view_->is_unsigned_ ? 0 : -most_ - 1;
        bits_ = hipify_blas_nearest(value_ > most_ ? most_ : value_ < least_ ? least_ : value_);
    } else {
        const long long given_ = hipify_blas_bits((float)value_), size_ = given_ & 0x7fffffffffffffffll;
        const long long all_ = (1 << top_) - 1, bias_ = all_ >> fraction_ >> 1, lost_ = 52 - fraction_;
        const long long most_ = fraction_ == 3 ? all_ - 1 : (all_ >> fraction_ << fraction_) - (top_ == 7);
        bits_ = size_ > 2047ll << 52           ? all_
                : size_ < (1024 - bias_) << 52 ? hipify_blas_nearest(hipify_blas_double(size_) * hipify_blas_double((1022 + bias_ + fraction_) << 52))
                                               : ((size_ + (1ll << (lost_ - 1)) - 1 + (size_ >> lost_ & 1)) >> lost_) - ((1023 - bias_) << fraction_);
        bits_ = (size_ <= 2047ll << 52 && bits_ > most_ ? most_ : bits_) | (long long)(given_ < 0) << top_;
    }
    if (view_->bytes_ == 4)
        *(int *)at_ = (int)bits_;
    else if (view_->bytes_ == 2)
        __builtin_memcpy((short *)at_, &bits_, 2);
    else
        *(char *)at_ = (char)bits_;
}

__attribute__((__unused__)) __host__ __device__ static inline hipify_blas_number hipify_blas_load(const hipify_blas_view *view_, long long i_, long long j_, long long matrix_) {
    hipify_blas_number number_ = view_->constant_;
    if (!view_->data_)
        return number_;
    const char *const at_ = hipify_blas_address(view_, i_, j_, matrix_);
    number_.real_ = hipify_blas_read(view_, at_);
    number_.imaginary_ = view_->parts_ == 2 ? hipify_blas_read(view_, at_ + (view_->plane_ ? view_->plane_ : view_->bytes_)) : 0;
    number_.imaginary_ = view_->is_conjugate_ ? -number_.imaginary_ : number_.imaginary_;
    return number_;
}
__attribute__((__unused__)) __host__ __device__ static inline void hipify_blas_store(const hipify_blas_view *view_, long long i_, long long j_, long long matrix_, hipify_blas_number number_) {
    char *const at_ = hipify_blas_address(view_, i_, j_, matrix_);
    for (int part_ = 0; part_ < view_->parts_; part_++)
        hipify_blas_write(view_, at_ + part_ * (view_->plane_ ? view_->plane_ : view_->bytes_), part_ ? number_.imaginary_ : number_.real_);
}
)
// With a step of 1 down and the leading dimension across, this is a matrix as BLAS has it.
static inline hipify_blas_view hipify_blas_matrix(const void *data_, int type_, long long down_, long long across_, long long next_) {
    // A real type and its complex form, the bytes of a part, and the bits of its fraction.
    static const int types_[][4] = {{HIP_R_32F, HIP_C_32F, 4, 23}, {HIP_R_64F, HIP_C_64F, 8, 52}, {HIP_R_16F, HIP_C_16F, 2, 10},
                                    {HIP_R_16BF, HIP_C_16BF, 2, 7}, {HIP_R_8I, HIP_C_8I, 1, 0}, {HIP_R_8U, HIP_C_8U, 1, 0},
                                    {HIP_R_32I, HIP_C_32I, 4, 0}, {28 /* E4M3 */, 28, 1, 3}, {29 /* E5M2 */, 29, 1, 2}};
    hipify_blas_view view_;
    __builtin_memset(&view_, 0, sizeof view_);
    view_.data_ = (void *)data_, view_.type_ = type_, view_.down_ = down_, view_.across_ = across_, view_.next_ = next_;
    view_.is_unsigned_ = type_ == HIP_R_8U || type_ == HIP_C_8U;
    for (unsigned i_ = 0; i_ < sizeof types_ / sizeof *types_; i_++)
        if (type_ == types_[i_][0] || type_ == types_[i_][1])
            view_.parts_ = 1 + (type_ != types_[i_][0]), view_.bytes_ = types_[i_][2], view_.fraction_ = types_[i_][3];
    return view_;
}
static inline hipify_blas_view hipify_blas_constant(double real_, double imaginary_) {
    hipify_blas_view view_ = hipify_blas_matrix(0, HIP_R_64F, 0, 0, 0);
    return view_.constant_.real_ = real_, view_.constant_.imaginary_ = imaginary_, view_;
}
static inline hipify_blas_view hipify_blas_turned(hipify_blas_view view_) {
    const long long down_ = view_.down_;
    return view_.down_ = view_.across_, view_.across_ = down_, view_;
}
// 112 and 113 are HIPBLAS_OP_T and HIPBLAS_OP_C.
static inline hipify_blas_view hipify_blas_operand(hipify_blas_view view_, int operation_) {
    view_.is_conjugate_ = operation_ == 113;
    return operation_ == 112 || operation_ == 113 ? hipify_blas_turned(view_) : view_;
}
#endif

#ifndef HIPIFY_HAS_hipify_blas_stage
#define HIPIFY_HAS_hipify_blas_stage
#include <stdlib.h>
// It works on each hipify_blas_view.
// shares: rows_ columns_ batch_ threads_ side_ stream_ error_ out_ alpha_ a_ beta_ b_ extent_
HIPIFY_SHARED_CODE(hipify_blas_stage_text,
// With a side of 1 or -1, only the upper or the lower triangle counts.
typedef struct hipify_blas_extent {
    long long rows_, columns_, batch_, threads_;
    int side_;
} hipify_blas_extent;
typedef struct hipify_blas_sum {
    hipify_blas_extent extent_;
    hipify_blas_view out_, alpha_, a_, beta_, b_;
} hipify_blas_sum;
)
// A job starts with its extent, and has an overload of hipify_blas_element.
HIPIFY_DEVICE_CODE(hipify_blas_thread_text,
// What is scaled by 0 is not read.
__device__ static inline hipify_blas_number hipify_blas_term(hipify_blas_number sum_, hipify_blas_number scale_, const hipify_blas_view *view_,
                                                             long long i_, long long j_, long long matrix_) {
    if (scale_.real_ == 0 && scale_.imaginary_ == 0)
        return sum_;
    const hipify_blas_number value_ = hipify_blas_load(view_, i_, j_, matrix_);
    sum_.real_ += scale_.real_ * value_.real_, sum_.imaginary_ += scale_.real_ * value_.imaginary_;
    if (scale_.imaginary_ != 0)
        sum_.real_ -= scale_.imaginary_ * value_.imaginary_, sum_.imaginary_ += scale_.imaginary_ * value_.real_;
    return sum_;
}
__device__ static inline void hipify_blas_element(const hipify_blas_sum *job_, long long i_, long long j_, long long matrix_) {
    hipify_blas_number sum_ = {-0.0, -0.0};
    sum_ = hipify_blas_term(sum_, hipify_blas_load(&job_->alpha_, i_, j_, matrix_), &job_->a_, i_, j_, matrix_);
    sum_ = hipify_blas_term(sum_, hipify_blas_load(&job_->beta_, i_, j_, matrix_), &job_->b_, i_, j_, matrix_);
    hipify_blas_store(&job_->out_, i_, j_, matrix_, sum_);
}
template <class Job_> __device__ static inline void hipify_blas_thread(const Job_ *job_, unsigned thread_, unsigned) {
    const hipify_blas_extent all_ = job_->extent_;
    for (long long at_ = thread_; at_ < all_.rows_ * all_.columns_ * all_.batch_; at_ += all_.threads_) {
        const long long line_ = at_ / all_.rows_, i_ = at_ - line_ * all_.rows_;
        const long long matrix_ = all_.batch_ == 1 ? 0 : line_ / all_.columns_, j_ = line_ - matrix_ * all_.columns_;
        if ((j_ - i_) * all_.side_ >= 0)
            hipify_blas_element(job_, i_, j_, matrix_);
    }
}
)
HIPIFY_KERNEL(hipify_blas_launch_sum, hipify_blas_sum, hipify_blas_thread, hipify_blas_view_text(), hipify_blas_stage_text(), hipify_blas_thread_text())

static inline hipify_blas_extent hipify_blas_shape(long long rows_, long long columns_, long long batch_) {
    const long long count_ = rows_ > 0 && columns_ > 0 && batch_ > 0 ? rows_ * columns_ * batch_ : 0;
    const hipify_blas_extent extent_ = {rows_, columns_, batch_, count_ >> 22 ? 1 << 22 : (count_ + 255) / 256 * 256, 0};
    return extent_;
}

// Work on one stream. After the first error, nothing more is done.
typedef struct hipify_blas_room {
    struct hipify_blas_room *earlier_;
    void *device_;
} hipify_blas_room;
typedef struct hipify_blas_stage {
    hipStream_t stream_;
    hipError_t error_;
    hipify_blas_room *rooms_;
} hipify_blas_stage;
static inline hipify_blas_stage hipify_blas_begin(hipStream_t stream_) {
    const hipify_blas_stage stage_ = {stream_, hipSuccess, 0};
    return stage_;
}
static inline hipError_t hipify_blas_end(hipify_blas_stage *stage_) {
    for (hipify_blas_room *room_; (room_ = stage_->rooms_); free(room_))
        stage_->rooms_ = room_->earlier_, (void)hipFreeAsync(room_->device_, stage_->stream_);
    return stage_->error_;
}
// Dense matrices that last until the stage ends.
static inline hipify_blas_view hipify_blas_spare(hipify_blas_stage *stage_, int type_, hipify_blas_extent extent_) {
    hipify_blas_view view_ = hipify_blas_matrix(0, type_, 1, extent_.rows_ > 1 ? extent_.rows_ : 1, extent_.rows_ * extent_.columns_);
    if (stage_->error_ != hipSuccess || !extent_.threads_)
        return view_;
    hipify_blas_room *room_ = (hipify_blas_room *)malloc(sizeof *room_);
    const size_t size_ = (size_t)(view_.next_ * extent_.batch_ * view_.bytes_ * view_.parts_);
    if ((stage_->error_ = room_ ? hipMallocAsync(&view_.data_, size_, stage_->stream_) : hipErrorOutOfMemory) != hipSuccess)
        return free(room_), view_;
    room_->earlier_ = stage_->rooms_, room_->device_ = view_.data_, stage_->rooms_ = room_;
    return view_;
}
static inline void hipify_blas_add(hipify_blas_stage *stage_, hipify_blas_sum job_) {
    if (stage_->error_ == hipSuccess && job_.extent_.threads_)
        stage_->error_ = hipify_blas_launch_sum(&job_, (unsigned)(job_.extent_.threads_ / 256), 1, stage_->stream_);
}
static inline hipify_blas_sum hipify_blas_copying(hipify_blas_view to_, hipify_blas_view from_, hipify_blas_extent extent_) {
    const hipify_blas_sum job_ = {extent_, to_, hipify_blas_constant(1, 0), from_, hipify_blas_constant(0, 0), hipify_blas_constant(0, 0)};
    return job_;
}
static inline hipify_blas_view hipify_blas_copy(hipify_blas_stage *stage_, int type_, hipify_blas_view from_, hipify_blas_extent extent_) {
    const hipify_blas_view to_ = hipify_blas_spare(stage_, type_, extent_);
    return hipify_blas_add(stage_, hipify_blas_copying(to_, from_, extent_)), to_;
}
#endif

#ifndef HIPIFY_HAS_hipify_blas_stage_of
#define HIPIFY_HAS_hipify_blas_stage_of
#include <hipblas/hipblas.h>
static inline hipify_blas_stage hipify_blas_stage_of(hipblasHandle_t handle_) {
    hipify_blas_stage stage_ = hipify_blas_begin(0);
    stage_.error_ = hipblasGetStream(handle_, &stage_.stream_) ? hipErrorInvalidHandle : hipSuccess;
    return stage_;
}
// Ends the stage. Its error comes before that of the routine.
static inline hipblasStatus_t hipify_blas_outcome(hipify_blas_stage *stage_, hipblasStatus_t status_) {
    const hipError_t failure_ = hipify_blas_end(stage_);
    return failure_ == hipSuccess              ? status_
           : failure_ == hipErrorInvalidHandle ? HIPBLAS_STATUS_NOT_INITIALIZED
           : failure_ == hipErrorOutOfMemory   ? HIPBLAS_STATUS_ALLOC_FAILED
                                               : HIPBLAS_STATUS_EXECUTION_FAILED;
}
// A routine is called only if its copies were made.
#define HIPIFY_BLAS_IF_STAGED(stage_, call_) ((stage_).error_ == hipSuccess ? (call_) : HIPBLAS_STATUS_EXECUTION_FAILED)
#endif

#ifndef HIPIFY_HAS_hipify_blas_vector
#define HIPIFY_HAS_hipify_blas_vector
// A vector with a negative step starts at its far end.
static inline hipify_blas_view hipify_blas_vector(const void *memory_, int kind_, long long n_, long long step_) {
    hipify_blas_view view_ = hipify_blas_matrix(memory_, kind_, step_, 0, 0);
    return view_.origin_ = step_ < 0 ? (1 - n_) * step_ : 0, view_;
}
#endif
