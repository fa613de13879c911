// The one kernel behind cuDNN's helpers. It evaluates a formula of up to five strided tensors of any
// type, folds the values along the axes that the output lacks, and blends the result into the output.
// Changes of layout and type, broadcasts, reductions, and all that MIOpen lacks are made of it.

#ifndef HIPIFY_HAS_hipify_dnn_job
#define HIPIFY_HAS_hipify_dnn_job
#include <miopen/miopen.h> // after hipify_miopen_in_c
HIPIFY_SHARED_CODE(hipify_dnn_job_text,
enum { hipify_dnn_axes = 10, hipify_dnn_operands = 6 };
// MIOpen's data types, after two that take no memory: a constant, and an element's own offset.
enum { hipify_dnn_constant = -2, hipify_dnn_offset, hipify_dnn_half, hipify_dnn_float, hipify_dnn_int, hipify_dnn_byte,
       hipify_dnn_bfloat = 5, hipify_dnn_double, hipify_dnn_long = 9 };
enum { hipify_dnn_no_fold, hipify_dnn_sum, hipify_dnn_product, hipify_dnn_least, hipify_dnn_greatest, hipify_dnn_least_or_nan,
       hipify_dnn_greatest_or_nan };
// The formulas, of the inputs a to e. One that is left out is 0.
enum {
    hipify_dnn_copy,        // a
    hipify_dnn_affine,      // a b + c d + e
    hipify_dnn_combined,    // a b and c d, under the fold e
    hipify_dnn_centred,     // (a - b) c d + e
    hipify_dnn_squared,     // (a - b) (a - b)
    hipify_dnn_power,       // a b c^d
    hipify_dnn_root,        // the square root of a b
    hipify_dnn_quotient,    // a / b
    hipify_dnn_magnitude,   // |a|
    hipify_dnn_exponential, // exp(a - b) / c
    hipify_dnn_logarithm,   // a - b + d log(c)
    hipify_dnn_choice,      // c if a is b, and otherwise d
    hipify_dnn_dropped,     // a, or 0 with the chance d, as its number b and the key c decide
    hipify_dnn_activated,   // cuDNN's activation e of a, with the coefficient b and the fold c for a maximum
    hipify_dnn_slope        // c times the slope of the activation e with the coefficient d, where a gives b
};
typedef struct hipify_dnn_operand {
    char *data_;
    double value_;
    long long strides_[hipify_dnn_axes];
    int type_;
} hipify_dnn_operand;
typedef struct hipify_dnn_job {
    hipify_dnn_operand operands_[hipify_dnn_operands]; // the output, and then the inputs
    // The first `kept` axes number the outputs, and the others the terms of each. The terms are dealt
    // out to `parts` threads, whose results lie `part_stride` apart.
    unsigned long long sizes_[hipify_dnn_axes], outputs_, terms_, parts_, threads_;
    long long part_stride_;
    double alpha_, beta_;
    int count_, kept_, rank_, formula_, fold_, is_wide_, has_adjacent_terms_;
} hipify_dnn_job;
)
#endif

#ifndef HIPIFY_HAS_hipify_dnn_launch
#define HIPIFY_HAS_hipify_dnn_launch
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
HIPIFY_DEVICE_CODE(hipify_dnn_thread_text,
template <class Real_> __device__ static inline Real_ hipify_dnn_load(const hipify_dnn_operand &from_, long long at_) {
    switch (from_.type_) {
    case hipify_dnn_float: return (Real_)((const float *)from_.data_)[at_];
    case hipify_dnn_half: return (Real_)((const _Float16 *)from_.data_)[at_];
    case hipify_dnn_bfloat: return (Real_)__uint_as_float((unsigned)((const unsigned short *)from_.data_)[at_] << 16);
    case hipify_dnn_byte: return (Real_)((const signed char *)from_.data_)[at_];
    }
    // These make a job wide.
    if (sizeof(Real_) == sizeof(double) && from_.type_ != hipify_dnn_constant)
        return from_.type_ == hipify_dnn_double ? (Real_)((const double *)from_.data_)[at_]
               : (Real_)(from_.type_ == hipify_dnn_int ? ((const int *)from_.data_)[at_]
                         : from_.type_ == hipify_dnn_long ? ((const long long *)from_.data_)[at_] : at_);
    return (Real_)from_.value_;
}
// Integers are rounded to even, and saturate.
template <class Real_> __device__ static inline void hipify_dnn_write(const hipify_dnn_operand &to_, long long at_, Real_ value_) {
    const unsigned bits_ = __float_as_uint((float)value_);
    switch (to_.type_) {
    case hipify_dnn_float: ((float *)to_.data_)[at_] = (float)value_; break;
    case hipify_dnn_half: ((_Float16 *)to_.data_)[at_] = (_Float16)(float)value_; break;
    case hipify_dnn_bfloat:
        ((unsigned short *)to_.data_)[at_] = (unsigned short)(value_ != value_ ? 0x7fff : (bits_ + 0x7fff + (bits_ >> 16 & 1)) >> 16);
        break;
    case hipify_dnn_byte: ((signed char *)to_.data_)[at_] = (signed char)rintf(fminf(fmaxf((float)value_, -128), 127)); break;
    case hipify_dnn_int: ((int *)to_.data_)[at_] = (int)rint(fmin(fmax((double)value_, -2147483648.), 2147483647.)); break;
    case hipify_dnn_long: ((long long *)to_.data_)[at_] = (long long)rint((double)value_); break;
    default: ((double *)to_.data_)[at_] = (double)value_;
    }
}

template <class Real_> __device__ static inline Real_ hipify_dnn_combine(int fold_, Real_ a_, Real_ b_) {
    if (fold_ <= hipify_dnn_product)
        return fold_ == hipify_dnn_sum ? a_ + b_ : a_ * b_;
    if (fold_ >= hipify_dnn_least_or_nan && (a_ != a_ || b_ != b_))
        return a_ + b_;
    return fold_ == hipify_dnn_least || fold_ == hipify_dnn_least_or_nan ? fmin(a_, b_) : fmax(a_, b_);
}
// cuDNN numbers them sigmoid, ReLU, tanh, clipped ReLU, ELU, identity and swish.
template <class Real_> __device__ static inline Real_ hipify_dnn_activate(int mode_, Real_ x_, Real_ coefficient_, int greatest_) {
    const Real_ positive_ = hipify_dnn_combine(greatest_, x_, (Real_)0);
    switch (mode_) {
    case 0: return 1 / (1 + exp(-x_));
    case 1: return positive_;
    case 2: return tanh(x_);
    case 3: return positive_ > coefficient_ ? coefficient_ : positive_;
    case 4: return x_ > 0 ? x_ : coefficient_ * expm1(x_);
    case 5: return x_;
    default: return x_ / (1 + exp(-coefficient_ * x_));
    }
}
template <class Real_> __device__ static inline Real_ hipify_dnn_derive(int mode_, Real_ x_, Real_ y_, Real_ dy_, Real_ coefficient_) {
    switch (mode_) {
    case 0: return dy_ * y_ * (1 - y_);
    case 1: return x_ > 0 ? dy_ : 0;
    case 2: return dy_ * (1 - y_ * y_);
    case 3: return x_ > 0 && x_ <= coefficient_ ? dy_ : 0;
    case 4: return y_ >= 0 ? dy_ : dy_ * (y_ + coefficient_);
    case 5: return dy_;
    }
    const Real_ gate_ = 1 / (1 + exp(-coefficient_ * x_));
    return dy_ * gate_ * (1 + coefficient_ * x_ * (1 - gate_));
}
// SplitMix64's mixing, of a key of three whole numbers and of the element's. The result is below 1.
__device__ static inline float hipify_dnn_draw(const double *key_, long long number_) {
    unsigned long long bits_ = 0;
    for (int k_ = 0; k_ < 4; k_++) {
        bits_ += 0x9e3779b97f4a7c15ull * (1 + (k_ < 3 ? (unsigned long long)key_[k_] : (unsigned long long)number_));
        bits_ = (bits_ ^ bits_ >> 30) * 0xbf58476d1ce4e5b9ull, bits_ = (bits_ ^ bits_ >> 27) * 0x94d049bb133111ebull, bits_ ^= bits_ >> 31;
    }
    return (float)(unsigned)(bits_ >> 40) / 16777216;
}

template <class Real_> __device__ static inline Real_ hipify_dnn_evaluate(const hipify_dnn_job *job_, const long long *at_) {
    Real_ in_[hipify_dnn_operands] = {};
    _Pragma("unroll") for (int k_ = 1; k_ < hipify_dnn_operands; k_++)
        if (k_ < job_->count_)
            in_[k_] = hipify_dnn_load<Real_>(job_->operands_[k_], at_[k_]);
    const Real_ a_ = in_[1], b_ = in_[2], c_ = in_[3], d_ = in_[4], e_ = in_[5];
    const int mode_ = (int)job_->operands_[5].value_;
    switch (job_->formula_) {
    case hipify_dnn_copy: return a_;
    case hipify_dnn_affine: return a_ * b_ + c_ * d_ + e_;
    case hipify_dnn_combined: return hipify_dnn_combine(mode_, a_ * b_, c_ * d_);
    case hipify_dnn_centred: return (a_ - b_) * c_ * d_ + e_;
    case hipify_dnn_squared: return (a_ - b_) * (a_ - b_);
    case hipify_dnn_power: return a_ * b_ * pow(c_, d_);
    case hipify_dnn_root: return sqrt(a_ * b_);
    case hipify_dnn_quotient: return a_ / b_;
    case hipify_dnn_magnitude: return fabs(a_);
    case hipify_dnn_exponential: return exp(a_ - b_) / c_;
    case hipify_dnn_logarithm: return a_ - b_ + d_ * log(c_);
    case hipify_dnn_choice: return a_ == b_ || (a_ != a_ && b_ != b_) ? c_ : d_;
    case hipify_dnn_dropped: return hipify_dnn_draw((const double *)job_->operands_[3].data_, at_[2]) < d_ ? 0 : a_ / (1 - d_);
    case hipify_dnn_activated: return hipify_dnn_activate(mode_, a_, b_, (int)c_);
    default: return hipify_dnn_derive(mode_, a_, b_, c_, d_);
    }
}
// Moves each operand's offset to the element of that number among some axes.
__device__ static inline void hipify_dnn_locate(const hipify_dnn_job *job_, int first_, int end_, unsigned long long number_, long long *at_) {
    for (int axis_ = end_ - 1; axis_ >= first_; axis_--) {
        const unsigned long long size_ = job_->sizes_[axis_];
        const unsigned long long rest_ = axis_ == first_ ? 0 : (number_ | size_) >> 32 ? number_ / size_ : (unsigned)number_ / (unsigned)size_;
        _Pragma("unroll") for (int k_ = 0; k_ < hipify_dnn_operands; k_++)
            at_[k_] += (long long)(number_ - rest_ * size_) * job_->operands_[k_].strides_[axis_];
        number_ = rest_;
    }
}
template <class Real_> __device__ static inline void hipify_dnn_work(const hipify_dnn_job *job_, unsigned long long item_) {
    unsigned long long output_ = item_, part_ = 0;
    if (job_->parts_ > 1 && job_->has_adjacent_terms_)
        output_ = item_ / job_->parts_, part_ = item_ % job_->parts_;
    else if (job_->parts_ > 1)
        output_ = item_ % job_->outputs_, part_ = item_ / job_->outputs_;
    long long start_[hipify_dnn_operands] = {(long long)part_ * job_->part_stride_}, at_[hipify_dnn_operands];
    hipify_dnn_locate(job_, 0, job_->kept_, output_, start_);
    Real_ result_ = 0;
    for (unsigned long long term_ = part_; term_ < job_->terms_; term_ += job_->parts_) {
        __builtin_memcpy(at_, start_, sizeof at_);
        hipify_dnn_locate(job_, job_->kept_, job_->rank_, term_, at_);
        const Real_ value_ = hipify_dnn_evaluate<Real_>(job_, at_);
        result_ = term_ == part_ ? value_ : hipify_dnn_combine(job_->fold_, result_, value_);
    }
    result_ *= (Real_)job_->alpha_;
    if (job_->beta_ != 0)
        result_ += (Real_)job_->beta_ * hipify_dnn_load<Real_>(job_->operands_[0], start_[0]);
    hipify_dnn_write(job_->operands_[0], start_[0], result_);
}
__device__ static inline void hipify_dnn_thread(const hipify_dnn_job *job_, unsigned thread_, unsigned) {
    for (unsigned long long item_ = thread_; item_ < job_->outputs_ * job_->parts_; item_ += job_->threads_)
        if (job_->is_wide_)
            hipify_dnn_work<double>(job_, item_);
        else
            hipify_dnn_work<float>(job_, item_);
}
)
HIPIFY_KERNEL(hipify_dnn_launch, hipify_dnn_job, hipify_dnn_thread, hipify_dnn_job_text(), hipify_dnn_thread_text())
#endif
