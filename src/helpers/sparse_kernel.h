// The one kernel of cuSPARSE's helpers, for the formats and types that hipSPARSE has no routine for.

#ifndef HIPIFY_HAS_hipify_sparse_job
#define HIPIFY_HAS_hipify_sparse_job
// shares: values_ down_ across_ apart_ bytes_ digits_ parts_ format_ base_ by_rows_ start_bytes_ index_bytes_ starts_ indices_ side_
// shares: starts_apart_ indices_apart_ task_ height_ width_ depth_ batch_ pattern_ entries_ left_ right_ out_ scalars_ held_ is_conjugate_
HIPIFY_SHARED_CODE(hipify_sparse_job_text,
enum { hipify_task_copy, hipify_task_gather, hipify_task_scatter_add, hipify_task_multiply, hipify_task_sample, hipify_task_pick,
       hipify_task_diagonal };
// The formats have cuSPARSE's numbers.
enum { hipify_format_csr = 1, hipify_format_csc, hipify_format_coo, hipify_format_coo_pairs, hipify_format_blocked_ell,
       hipify_format_bsr, hipify_format_sell };
// Dense matrices of numbers, which have one part or two. A part has so many bytes and digits after the point, or none if it is whole.
typedef struct hipify_sparse_numbers {
    void *values_;
    long long down_, across_, apart_;
    int bytes_, digits_, parts_, is_conjugate_;
} hipify_sparse_numbers;
// `side` is that of a block, or the height of a slice. Blocked ELL has no starts, and so many blocks in a row as `starts_apart` says.
typedef struct hipify_sparse_pattern {
    const void *starts_, *indices_;
    long long side_, starts_apart_, indices_apart_;
    int format_, base_, by_rows_, start_bytes_, index_bytes_;
} hipify_sparse_pattern;
// There is a thread for each element of `batch` matrices. A scalar that has no address is held in the job.
typedef struct hipify_sparse_job {
    int task_;
    long long height_, width_, depth_, batch_;
    hipify_sparse_pattern pattern_;
    hipify_sparse_numbers entries_, left_, right_, out_, scalars_[2];
    double held_[2][2];
} hipify_sparse_job;
)
#endif

#ifndef HIPIFY_HAS_hipify_sparse_thread
#define HIPIFY_HAS_hipify_sparse_thread
#include <hip/hip_runtime.h>
// needs: hipify_sparse_job
HIPIFY_DEVICE_CODE(hipify_sparse_thread_text,
struct hipify_pair {
    double real_, imaginary_;
};
__device__ static inline void hipify_pair_add(hipify_pair &sum_, hipify_pair a_, hipify_pair b_) {
    sum_.real_ += a_.real_ * b_.real_ - a_.imaginary_ * b_.imaginary_;
    sum_.imaginary_ += a_.real_ * b_.imaginary_ + a_.imaginary_ * b_.real_;
}
__device__ static inline double hipify_part_load(const hipify_sparse_numbers &in_, const void *from_, long long at_) {
    if (!in_.digits_)
        return in_.bytes_ == 1 ? ((const signed char *)from_)[at_] : ((const int *)from_)[at_];
    if (in_.bytes_ > 2)
        return in_.bytes_ == 4 ? (double)((const float *)from_)[at_] : ((const double *)from_)[at_];
    const unsigned bits_ = ((const unsigned short *)from_)[at_];
    if (in_.digits_ == 7)
        return (double)__uint_as_float(bits_ << 16);
    const float size_ = __uint_as_float((bits_ & 0x7fff) << 13 | ((bits_ & 0x7c00) == 0x7c00 ? 0x7f800000 : 0)) * 5.192296858534828e33f;
    return (double)(bits_ >> 15 ? -size_ : size_);
}
// Rounds to the nearest half or bfloat16.
__device__ static inline unsigned short hipify_part_narrow(double value_, int places_) {
    const int least_ = 2 - (1 << (14 - places_)), infinite_ = 0x7fff >> places_ << places_;
    const double size_ = fabs(value_);
    const int power_ = !(size_ < 1e39) ? 128 : size_ < ldexp(1.0, least_) ? least_ : ilogb(size_);
    const int bits_ = size_ < 1e39 ? ((power_ - least_) << places_) + (int)rint(ldexp(size_, places_ - power_)) : infinite_;
    return (unsigned short)(value_ != value_ ? 0x7fff : (bits_ < infinite_ ? bits_ : infinite_) | (__double2hiint(value_) < 0 ? 0x8000 : 0));
}
__device__ static inline hipify_pair hipify_pair_load(const hipify_sparse_numbers &in_, const void *from_, long long at_) {
    const double second_ = in_.parts_ == 2 ? hipify_part_load(in_, from_, 2 * at_ + 1) : 0;
    return hipify_pair{hipify_part_load(in_, from_, in_.parts_ * at_), in_.is_conjugate_ ? -second_ : second_};
}
__device__ static inline hipify_pair hipify_pair_at(const hipify_sparse_numbers &in_, long long i_, long long j_, long long k_) {
    return hipify_pair_load(in_, in_.values_, i_ * in_.down_ + j_ * in_.across_ + k_ * in_.apart_);
}
// out = alpha * value + beta * out, which is not read if beta is 0.
__device__ static inline void hipify_pair_blend(const hipify_sparse_job *job_, hipify_pair value_, long long i_, long long j_, long long k_) {
    const hipify_sparse_numbers &to_ = job_->out_;
    hipify_pair factors_[2], sum_ = {0, 0};
    for (int which_ = 0; which_ < 2; which_++)
        factors_[which_] = job_->scalars_[which_].values_ ? hipify_pair_at(job_->scalars_[which_], 0, 0, 0)
                                                          : hipify_pair{job_->held_[which_][0], job_->held_[which_][1]};
    const auto add_ = [&](hipify_pair factor_, hipify_pair term_) {
        to_.parts_ == 2 ? hipify_pair_add(sum_, factor_, term_) : (void)(sum_.real_ += factor_.real_ * term_.real_);
    };
    if (factors_[0].real_ != 0 || factors_[0].imaginary_ != 0)
        add_(factors_[0], value_);
    if (factors_[1].real_ != 0 || factors_[1].imaginary_ != 0)
        add_(factors_[1], hipify_pair_at(to_, i_, j_, k_));
    for (int part_ = 0; part_ < to_.parts_; part_++) {
        const long long at_ = (i_ * to_.down_ + j_ * to_.across_ + k_ * to_.apart_) * to_.parts_ + part_;
        const double result_ = part_ ? sum_.imaginary_ : sum_.real_;
        if (to_.bytes_ == 1)
            ((signed char *)to_.values_)[at_] = (signed char)result_;
        else if (to_.bytes_ == 2)
            ((unsigned short *)to_.values_)[at_] = hipify_part_narrow(result_, to_.digits_);
        else if (to_.bytes_ == 8)
            ((double *)to_.values_)[at_] = result_;
        else if (to_.digits_)
            ((float *)to_.values_)[at_] = (float)result_;
        else
            ((int *)to_.values_)[at_] = (int)(long long)result_;
    }
}
// Counted from 0, so that padding is negative.
__device__ static inline long long hipify_index_at(const hipify_sparse_pattern &p_, int is_start_, long long at_) {
    const void *from_ = is_start_ ? p_.starts_ : p_.indices_;
    return ((is_start_ ? p_.start_bytes_ : p_.index_bytes_) == 4 ? ((const int *)from_)[at_] : ((const long long *)from_)[at_]) - p_.base_;
}
// Calls `visit(row, column, place)` for entry `first` of a line and each `step` after it. A line is a row, or in COO one entry.
template <class Visit_>
__device__ static inline void hipify_each_entry(const hipify_sparse_pattern &p_, long long line_, long long k_, long long first_, long long step_,
                                                Visit_ visit_) {
    if (p_.format_ == hipify_format_coo) {
        visit_(hipify_index_at(p_, 1, line_), hipify_index_at(p_, 0, line_), line_);
        return;
    }
    const long long group_ = line_ / p_.side_, within_ = line_ % p_.side_, is_ell_ = p_.format_ == hipify_format_blocked_ell;
    const long long from_ = is_ell_ ? group_ * p_.starts_apart_ : hipify_index_at(p_, 1, k_ * p_.starts_apart_ + group_);
    const long long count_ = is_ell_ ? p_.starts_apart_ : hipify_index_at(p_, 1, k_ * p_.starts_apart_ + group_ + 1) - from_;
    if (p_.format_ == hipify_format_sell) {
        for (long long at_ = within_ + first_ * p_.side_, column_; at_ < count_; at_ += step_ * p_.side_)
            if ((column_ = hipify_index_at(p_, 0, from_ + at_)) >= 0)
                visit_(line_, column_, from_ + at_);
        return;
    }
    for (long long block_ = first_; block_ < count_; block_ += step_) {
        const long long column_ = hipify_index_at(p_, 0, k_ * p_.indices_apart_ + from_ + block_) * p_.side_;
        const long long start_ = is_ell_ ? (line_ * count_ + block_) * p_.side_
                                         : (from_ + block_) * p_.side_ * p_.side_ + within_ * (p_.by_rows_ ? p_.side_ : 1);
        for (long long j_ = 0; column_ >= 0 && j_ < p_.side_; j_++)
            visit_(line_, column_ + j_, start_ + j_ * (is_ell_ || p_.by_rows_ ? 1 : p_.side_));
    }
}
__device__ static inline void hipify_sparse_thread(const hipify_sparse_job *job_, unsigned thread_, unsigned row_) {
    // Neighbouring threads write neighbouring elements.
    const long long number_ = (long long)row_ << 30 | thread_, each_ = job_->height_ * job_->width_, k_ = number_ / each_, own_ = number_ % each_;
    const int is_across_ = job_->out_.across_ == 1 && job_->out_.down_ != 1;
    const long long i_ = is_across_ ? own_ / job_->width_ : own_ % job_->height_, j_ = is_across_ ? own_ % job_->width_ : own_ / job_->height_;
    const int what_ = job_->task_;
    hipify_pair sum_ = {0, 0};
    if (k_ >= job_->batch_)
        return;
    if (what_ >= hipify_task_sample) {
        hipify_each_entry(job_->pattern_, i_, k_, j_, job_->width_, [&](long long r_, long long c_, long long place_) {
            hipify_pair value_ = {0, 0};
            if (what_ == hipify_task_diagonal && r_ != c_)
                return;
            if (what_ != hipify_task_sample)
                value_ = hipify_pair_at(job_->left_, r_, c_, k_);
            for (long long l_ = 0; l_ < job_->depth_; l_++)
                hipify_pair_add(value_, hipify_pair_at(job_->left_, r_, l_, k_), hipify_pair_at(job_->right_, l_, c_, k_));
            hipify_pair_blend(job_, value_, place_, 0, k_);
        });
        return;
    }
    if (what_ == hipify_task_multiply)
        hipify_each_entry(job_->pattern_, i_, k_, 0, 1, [&](long long, long long c_, long long place_) {
            hipify_pair_add(sum_, hipify_pair_at(job_->entries_, place_, 0, k_), hipify_pair_at(job_->right_, c_, j_, k_));
        });
    else
        sum_ = hipify_pair_at(job_->left_, what_ == hipify_task_gather ? hipify_index_at(job_->pattern_, 0, i_) : i_, j_, k_);
    hipify_pair_blend(job_, sum_, what_ == hipify_task_scatter_add ? hipify_index_at(job_->pattern_, 0, i_) : i_, j_, k_);
}
)
HIPIFY_KERNEL(hipify_sparse_kernel, hipify_sparse_job, hipify_sparse_thread, hipify_sparse_job_text(), hipify_sparse_thread_text())
#endif

#ifndef HIPIFY_HAS_hipify_sparse_launch
#define HIPIFY_HAS_hipify_sparse_launch
#include <hipsparse/hipsparse.h>
// needs: hipify_sparse_thread
// A vector, to start with. A type that cuSPARSE has not gets no bytes.
static inline hipify_sparse_numbers hipify_sparse_numbers_of(const void *at_, hipDataType type_) {
    static const struct {
        hipDataType real_, complex_;
        int size_, places_;
    } kinds_[] = {{HIP_R_32F, HIP_C_32F, 4, 23},  {HIP_R_64F, HIP_C_64F, 8, 52}, {HIP_R_16F, HIP_C_16F, 2, 10},
                  {HIP_R_16BF, HIP_C_16BF, 2, 7}, {HIP_R_8I, HIP_C_8I, 1, 0},    {HIP_R_32I, HIP_C_32I, 4, 0}};
    hipify_sparse_numbers numbers_ = {(void *)at_, 1, 0, 0, 0, 0, 1, 0};
    for (size_t i_ = 0; i_ < sizeof kinds_ / sizeof *kinds_; i_++)
        if (type_ == kinds_[i_].real_ || type_ == kinds_[i_].complex_)
            numbers_.bytes_ = kinds_[i_].size_, numbers_.digits_ = kinds_[i_].places_, numbers_.parts_ = 1 + (type_ == kinds_[i_].complex_);
    return numbers_;
}
static inline size_t hipify_sparse_size(hipDataType type_) {
    const hipify_sparse_numbers numbers_ = hipify_sparse_numbers_of(0, type_);
    return (size_t)(numbers_.bytes_ * numbers_.parts_);
}
// Its scalars are 1 and 0.
static inline hipify_sparse_job hipify_sparse_job_of(int what_, long long rows_, long long columns_, long long how_many_) {
    hipify_sparse_job job_;
    __builtin_memset(&job_, 0, sizeof job_);
    return job_.task_ = what_, job_.height_ = rows_, job_.width_ = columns_, job_.batch_ = how_many_, job_.held_[0][0] = 1, job_;
}
static inline double hipify_sparse_part(const hipify_sparse_numbers *from_, int part_) {
    union {
        double wide_;
        float narrow_;
        int whole_;
        unsigned short bits_;
    } read_ = {0};
    __builtin_memcpy(&read_, (const char *)from_->values_ + part_ * from_->bytes_, (size_t)from_->bytes_);
    if (from_->bytes_ != 2)
        return from_->bytes_ == 8 ? read_.wide_ : from_->digits_ ? (double)read_.narrow_ : read_.whole_;
    // A half's bits are those of a float that is 2 to the 112 times smaller.
    const unsigned bits_ = read_.bits_, is_half_ = from_->digits_ == 10;
    read_.whole_ = (int)((bits_ & 0x8000) << 16 | (bits_ & 0x7fff) << (is_half_ ? 13 : 16));
    return (double)read_.narrow_ * (is_half_ ? 5.192296858534828e33 : 1);
}
// Gives the job alpha or beta, from where the handle takes its scalars.
static inline void hipify_sparse_scalar(hipsparseHandle_t handle_, hipify_sparse_job *job_, int which_, const void *at_, hipDataType type_) {
    const hipify_sparse_numbers from_ = hipify_sparse_numbers_of(at_, type_);
    hipsparsePointerMode_t mode_ = HIPSPARSE_POINTER_MODE_HOST;
    (void)hipsparseGetPointerMode(handle_, &mode_);
    if (mode_ == HIPSPARSE_POINTER_MODE_DEVICE)
        job_->scalars_[which_] = from_;
    for (int part_ = 0; mode_ == HIPSPARSE_POINTER_MODE_HOST && part_ < from_.parts_; part_++)
        job_->held_[which_][part_] = hipify_sparse_part(&from_, part_);
}
static inline hipsparseStatus_t hipify_sparse_launch(hipsparseHandle_t handle_, hipify_sparse_job *job_) {
    const long long threads_ = job_->height_ * job_->width_ * job_->batch_, rows_ = ((threads_ - 1) >> 30) + 1;
    hipStream_t stream_;
    const hipsparseStatus_t status_ = job_->out_.bytes_ ? hipsparseGetStream(handle_, &stream_) : HIPSPARSE_STATUS_NOT_SUPPORTED;
    if (status_ || threads_ <= 0)
        return status_;
    return hipify_sparse_kernel(job_, (unsigned)(rows_ > 1 ? 1 << 22 : (threads_ + 255) / 256), (unsigned)rows_, stream_) == hipSuccess
               ? HIPSPARSE_STATUS_SUCCESS
               : HIPSPARSE_STATUS_EXECUTION_FAILED;
}
#endif
