// What cuDNN's calls are written with: views of tensors, the steps that the kernel takes on them, and
// the staging of a tensor in a form that MIOpen takes. A handle and a tensor's descriptor are MIOpen's.

#ifndef HIPIFY_HAS_hipify_dnn_view
#define HIPIFY_HAS_hipify_dnn_view
// needs: hipify_dnn_job HIPIFY_DNN_DESCRIPTOR
// The sizes beyond the rank are 1. Along an axis of size 1, an input is repeated and an output is folded.
typedef struct hipify_dnn_view {
    hipify_dnn_operand of_;
    long long sizes_[hipify_dnn_axes];
    int rank_;
} hipify_dnn_view;
static inline hipify_dnn_view hipify_dnn_number(double value_) {
    hipify_dnn_view view_;
    __builtin_memset(&view_, 0, sizeof view_);
    for (int i_ = 0; i_ < hipify_dnn_axes; i_++)
        view_.sizes_[i_] = 1;
    return view_.of_.type_ = hipify_dnn_constant, view_.of_.value_ = value_, view_;
}
static inline long long hipify_dnn_width(int type_) {
    return type_ == hipify_dnn_double || type_ == hipify_dnn_long ? 8 : type_ == hipify_dnn_float || type_ == hipify_dnn_int ? 4
           : type_ == hipify_dnn_half || type_ == hipify_dnn_bfloat ? 2 : 1;
}
// The type that sums of a view's elements are kept in, which is also that of its scaling factors.
static inline int hipify_dnn_real(hipify_dnn_view view_) {
    return view_.of_.type_ == hipify_dnn_double ? hipify_dnn_double : hipify_dnn_float;
}
static inline long long hipify_dnn_count(hipify_dnn_view view_) {
    long long count_ = 1;
    for (int i_ = 0; i_ < hipify_dnn_axes; i_++)
        count_ *= view_.sizes_[i_];
    return count_;
}
static inline int hipify_dnn_same_sizes(hipify_dnn_view a_, hipify_dnn_view b_) {
    return !__builtin_memcmp(a_.sizes_, b_.sizes_, sizeof a_.sizes_);
}
// The same sizes with no gaps, and with the channels second or last.
static inline hipify_dnn_view hipify_dnn_pack(hipify_dnn_view view_, int is_last_) {
    long long stride_ = 1;
    for (int k_ = hipify_dnn_axes; k_-- > 0;) {
        const int axis_ = !is_last_ || k_ == 0 ? k_ : k_ + 1 == hipify_dnn_axes ? 1 : k_ + 1;
        view_.of_.strides_[axis_] = stride_, stride_ *= view_.sizes_[axis_];
    }
    return view_;
}
static inline int hipify_dnn_is_packed(hipify_dnn_view view_, int is_last_) {
    const hipify_dnn_view packed_ = hipify_dnn_pack(view_, is_last_);
    for (int i_ = 0; i_ < hipify_dnn_axes; i_++)
        if (view_.sizes_[i_] > 1 && view_.of_.strides_[i_] != packed_.of_.strides_[i_])
            return 0;
    return 1;
}
static inline int hipify_dnn_is_last(hipify_dnn_view view_) { return hipify_dnn_is_packed(view_, 1) && !hipify_dnn_is_packed(view_, 0); }
static inline hipify_dnn_view hipify_dnn_at(hipify_dnn_view view_, const void *data_) { return view_.of_.data_ = (char *)(size_t)data_, view_; }
static inline hipify_dnn_view hipify_dnn_matrix(int type_, const void *data_, long long rows_, long long columns_) {
    hipify_dnn_view view_ = hipify_dnn_at(hipify_dnn_number(0), data_);
    view_.of_.type_ = type_, view_.rank_ = 2, view_.sizes_[0] = rows_, view_.sizes_[1] = columns_;
    return hipify_dnn_pack(view_, 0);
}
// Each digit of the order picks an axis, and a dot gives one of size 1.
static inline hipify_dnn_view hipify_dnn_arrange(hipify_dnn_view view_, const char *order_) {
    hipify_dnn_view result_ = view_;
    result_.rank_ = (int)__builtin_strlen(order_);
    for (int i_ = 0; i_ < hipify_dnn_axes; i_++) {
        const int from_ = i_ < result_.rank_ && order_[i_] != '.' ? order_[i_] - '0' : -1;
        result_.sizes_[i_] = from_ < 0 ? 1 : view_.sizes_[from_], result_.of_.strides_[i_] = from_ < 0 ? 0 : view_.of_.strides_[from_];
    }
    return result_;
}
// Along one axis, `count` elements from `first` on, at a step that may be negative.
static inline hipify_dnn_view hipify_dnn_slice(hipify_dnn_view view_, int axis_, long long first_, long long count_, long long step_) {
    if (view_.of_.data_)
        view_.of_.data_ += first_ * view_.of_.strides_[axis_] * hipify_dnn_width(view_.of_.type_);
    return view_.sizes_[axis_] = count_, view_.of_.strides_[axis_] *= step_, view_;
}
// Each element is its own number among those of that shape.
static inline hipify_dnn_view hipify_dnn_numbered(hipify_dnn_view shape_) {
    return shape_.of_.type_ = hipify_dnn_offset, hipify_dnn_pack(hipify_dnn_at(shape_, 0), 0);
}
// Reads a descriptor. The rank is 0 if that fails, or if the kernel lacks the type.
static inline hipify_dnn_view hipify_dnn_read(miopenTensorDescriptor_t shape_) {
    hipify_dnn_view view_ = hipify_dnn_number(0);
    int rank_, sizes_[hipify_dnn_axes], strides_[hipify_dnn_axes];
    miopenDataType_t type_;
    if (!shape_ || miopenGetTensorDescriptorSize(shape_, &rank_) || rank_ > hipify_dnn_axes || miopenGetTensorDescriptor(shape_, &type_, sizes_, strides_))
        return view_;
    for (int i_ = 0; i_ < rank_; i_++)
        view_.sizes_[i_] = sizes_[i_], view_.of_.strides_[i_] = strides_[i_];
    return view_.of_.type_ = (int)type_, view_.rank_ = type_ == miopenInt8 || hipify_dnn_width((int)type_) > 1 ? rank_ : 0, view_;
}
static inline miopenStatus_t hipify_dnn_set(miopenTensorDescriptor_t shape_, hipify_dnn_view view_) {
    int sizes_[hipify_dnn_axes], strides_[hipify_dnn_axes];
    for (int i_ = 0; i_ < view_.rank_; i_++) {
        if (view_.sizes_[i_] < 1 || view_.of_.strides_[i_] > 0x7fffffff)
            return view_.sizes_[i_] < 1 ? miopenStatusBadParm : miopenStatusUnsupportedOp;
        sizes_[i_] = (int)view_.sizes_[i_], strides_[i_] = (int)view_.of_.strides_[i_];
    }
    return miopenSetTensorDescriptor(shape_, (miopenDataType_t)view_.of_.type_, view_.rank_, sizes_, strides_);
}
static inline miopenStatus_t hipify_dnn_give_sizes(hipify_dnn_view view_, int most_, int *sizes_) {
    for (int i_ = 0; sizes_ && i_ < most_ && i_ < view_.rank_; i_++)
        sizes_[i_] = (int)view_.sizes_[i_];
    return view_.rank_ && sizes_ ? miopenStatusSuccess : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_dnn_give_4d(hipify_dnn_view view_, int *n_, int *c_, int *h_, int *w_) {
    int *const to_[] = {n_, c_, h_, w_};
    for (int i_ = 0; i_ < 4; i_++)
        HIPIFY_DNN_GIVE(to_[i_], (int)view_.sizes_[i_]);
    return view_.rank_ == 4 ? miopenStatusSuccess : miopenStatusBadParm;
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_call
#define HIPIFY_HAS_hipify_dnn_call
// Where cuDNN always wants a workspace, a program may rely on having one, and is asked for this much.
enum { hipify_dnn_token_room = 16 };
// One call of cuDNN. After a failure its further steps do nothing, and its end reports the first.
// What it makes lasts until that end. Scratch memory comes from the device's pool, in stream order.
typedef struct hipify_dnn_held {
    struct hipify_dnn_held *next_;
    void *memory_;
    miopenTensorDescriptor_t shape_;
} hipify_dnn_held;
typedef struct hipify_dnn_call {
    miopenHandle_t handle_;
    hipStream_t stream_;
    miopenStatus_t status_;
    hipify_dnn_held *held_;
} hipify_dnn_call;
// These two tell whether all is well so far.
static inline int hipify_dnn_note(hipify_dnn_call *call_, miopenStatus_t status_) {
    return call_->status_ = call_->status_ ? call_->status_ : status_, !call_->status_;
}
static inline int hipify_dnn_require(hipify_dnn_call *call_, int holds_) {
    return hipify_dnn_note(call_, holds_ ? miopenStatusSuccess : miopenStatusBadParm);
}
static inline hipify_dnn_call hipify_dnn_begin(miopenHandle_t handle_) {
    hipify_dnn_call call_ = {handle_, 0, miopenStatusSuccess, 0};
    return call_.status_ = handle_ ? miopenGetStream(handle_, &call_.stream_) : miopenStatusBadParm, call_;
}
static inline miopenStatus_t hipify_dnn_end(hipify_dnn_call *call_) {
    for (hipify_dnn_held *held_; (held_ = call_->held_); __builtin_free(held_)) {
        if (held_->memory_ && hipFreeAsync(held_->memory_, call_->stream_) != hipSuccess)
            hipify_dnn_note(call_, miopenStatusInternalError);
        if (held_->shape_)
            (void)miopenDestroyTensorDescriptor(held_->shape_);
        call_->held_ = held_->next_;
    }
    return call_->status_;
}
static inline int hipify_dnn_hold(hipify_dnn_call *call_) {
    hipify_dnn_held *held_ = call_->status_ ? 0 : (hipify_dnn_held *)__builtin_calloc(1, sizeof *held_);
    if (held_)
        held_->next_ = call_->held_, call_->held_ = held_;
    return hipify_dnn_note(call_, held_ ? miopenStatusSuccess : miopenStatusAllocFailed);
}
static inline void *hipify_dnn_borrow(hipify_dnn_call *call_, size_t bytes_) {
    if (!bytes_ || !hipify_dnn_hold(call_))
        return 0;
    if (hipMallocAsync(&call_->held_->memory_, bytes_, call_->stream_) != hipSuccess)
        (void)hipGetLastError(), call_->held_->memory_ = 0, call_->status_ = miopenStatusAllocFailed;
    return call_->held_->memory_;
}
// Scratch memory of a view's sizes.
static inline hipify_dnn_view hipify_dnn_fresh(hipify_dnn_call *call_, hipify_dnn_view like_, int type_, int is_last_) {
    like_.of_.type_ = type_;
    return hipify_dnn_pack(hipify_dnn_at(like_, hipify_dnn_borrow(call_, (size_t)(hipify_dnn_count(like_) * hipify_dnn_width(type_)))), is_last_);
}
static inline miopenTensorDescriptor_t hipify_dnn_new_shape(hipify_dnn_call *call_) {
    return hipify_dnn_hold(call_) && hipify_dnn_note(call_, miopenCreateTensorDescriptor(&call_->held_->shape_)) ? call_->held_->shape_ : 0;
}
static inline miopenTensorDescriptor_t hipify_dnn_shape_of(hipify_dnn_call *call_, hipify_dnn_view view_) {
    miopenTensorDescriptor_t shape_ = hipify_dnn_new_shape(call_);
    return shape_ && hipify_dnn_note(call_, hipify_dnn_set(shape_, view_)) ? shape_ : 0;
}
// The caller's arguments.
static inline hipify_dnn_view hipify_dnn_tensor(hipify_dnn_call *call_, miopenTensorDescriptor_t shape_, const void *data_) {
    const hipify_dnn_view view_ = hipify_dnn_at(hipify_dnn_read(shape_), data_);
    return hipify_dnn_require(call_, view_.rank_ && data_), view_;
}
static inline hipify_dnn_view hipify_dnn_alike(hipify_dnn_call *call_, hipify_dnn_view like_, miopenTensorDescriptor_t shape_, const void *data_) {
    const hipify_dnn_view view_ = hipify_dnn_tensor(call_, shape_, data_);
    return hipify_dnn_require(call_, hipify_dnn_same_sizes(view_, like_)), view_;
}
static inline double hipify_dnn_factor(hipify_dnn_call *call_, const void *factor_, hipify_dnn_view for_) {
    if (!hipify_dnn_require(call_, factor_ != 0))
        return 0;
    return for_.of_.type_ == hipify_dnn_double ? *(const double *)factor_ : (double)*(const float *)factor_;
}
// Where a result goes: to = alpha * result + beta * to. With a beta of 0, `to` is not read.
typedef struct hipify_dnn_target {
    hipify_dnn_view to_;
    double alpha_, beta_;
} hipify_dnn_target;
static inline hipify_dnn_target hipify_dnn_onto(hipify_dnn_view to_, double alpha_, double beta_) {
    const hipify_dnn_target target_ = {to_, alpha_, beta_};
    return target_;
}
static inline hipify_dnn_target hipify_dnn_into(hipify_dnn_view to_) { return hipify_dnn_onto(to_, 1, 0); }
static inline hipify_dnn_target hipify_dnn_output(hipify_dnn_call *call_, const void *alpha_, const void *beta_, hipify_dnn_view to_) {
    return hipify_dnn_onto(to_, hipify_dnn_factor(call_, alpha_, to_), hipify_dnn_factor(call_, beta_, to_));
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_fold
#define HIPIFY_HAS_hipify_dnn_fold
typedef struct hipify_dnn_term {
    hipify_dnn_view views_[hipify_dnn_operands]; // the first is left for the output
    int count_, formula_;
} hipify_dnn_term;
// A formula and its inputs. Of their kinds, `t` is a view, `d` a double and `i` an int.
static inline hipify_dnn_term hipify_dnn_of(int formula_, const char *kinds_, ...) {
    hipify_dnn_term term_;
    __builtin_va_list inputs_;
    __builtin_va_start(inputs_, kinds_);
    for (term_.formula_ = formula_, term_.count_ = 1; *kinds_; kinds_++)
        term_.views_[term_.count_++] = *kinds_ == 't' ? __builtin_va_arg(inputs_, hipify_dnn_view)
            : hipify_dnn_number(*kinds_ == 'd' ? __builtin_va_arg(inputs_, double) : __builtin_va_arg(inputs_, int));
    __builtin_va_end(inputs_);
    return term_;
}
// Gives the job the axes that its output has, or those that it lacks. They go in the order of one
// operand's memory, and each is merged with the one before where every operand allows it.
static inline void hipify_dnn_add_axes(hipify_dnn_job *job_, const hipify_dnn_term *term_, long long *sizes_, int is_kept_) {
    const long long *const order_ = term_->views_[!is_kept_].of_.strides_;
    for (const int first_ = job_->rank_;;) {
        int axis_ = -1, merges_ = job_->rank_ > first_;
        for (int i_ = 0; i_ < hipify_dnn_axes; i_++)
            if (sizes_[i_] > 1 && (term_->views_[0].sizes_[i_] > 1) == is_kept_ && (axis_ < 0 || order_[i_] > order_[axis_]))
                axis_ = i_;
        if (axis_ < 0)
            return;
        long long strides_[hipify_dnn_operands] = {0};
        for (int k_ = 0; k_ < term_->count_; k_++) {
            strides_[k_] = term_->views_[k_].sizes_[axis_] > 1 ? term_->views_[k_].of_.strides_[axis_] : 0;
            merges_ = merges_ && job_->operands_[k_].strides_[job_->rank_ - 1] == strides_[k_] * sizes_[axis_];
        }
        if (!merges_)
            job_->sizes_[job_->rank_++] = 1;
        for (int k_ = 0; k_ < term_->count_; k_++)
            job_->operands_[k_].strides_[job_->rank_ - 1] = strides_[k_];
        job_->sizes_[job_->rank_ - 1] *= (unsigned long long)sizes_[axis_], sizes_[axis_] = 1;
    }
}
static inline void hipify_dnn_fold(hipify_dnn_call *call_, hipify_dnn_target target_, int fold_, hipify_dnn_term term_) {
    hipify_dnn_view whole_ = term_.views_[0] = target_.to_;
    hipify_dnn_job job_;
    int folded_ = -1;
    __builtin_memset(&job_, 0, sizeof job_);
    for (int k_ = 0; k_ < term_.count_; k_++) {
        const hipify_dnn_view *view_ = &term_.views_[k_];
        const int type_ = view_->of_.type_;
        for (int i_ = 0; i_ < hipify_dnn_axes; i_++)
            if (view_->sizes_[i_] != 1 && view_->sizes_[i_] != whole_.sizes_[i_])
                hipify_dnn_require(call_, fold_ && whole_.sizes_[i_] == 1), whole_.sizes_[folded_ = i_] = view_->sizes_[i_];
        job_.is_wide_ |= type_ == hipify_dnn_offset || type_ == hipify_dnn_int || hipify_dnn_width(type_) == 8;
    }
    if (call_->status_ || !hipify_dnn_count(whole_))
        return;
    job_.outputs_ = (unsigned long long)hipify_dnn_count(target_.to_), job_.terms_ = (unsigned long long)hipify_dnn_count(whole_) / job_.outputs_;
    // Few outputs with many terms would leave the GPU idle. Their parts are folded by a further job.
    const unsigned long long most_ = 0x40000 / job_.outputs_;
    job_.parts_ = most_ < 2 || job_.terms_ < 64 ? 1 : job_.terms_ / 32 < most_ ? job_.terms_ / 32 : most_;
    hipify_dnn_view parts_ = target_.to_;
    if (job_.parts_ > 1) {
        parts_.sizes_[folded_] = (long long)job_.parts_;
        term_.views_[0] = parts_ = hipify_dnn_fresh(call_, parts_, job_.is_wide_ ? hipify_dnn_double : hipify_dnn_float, 0);
        term_.views_[0].sizes_[folded_] = 1, job_.part_stride_ = parts_.of_.strides_[folded_];
    }
    job_.alpha_ = job_.parts_ > 1 ? 1 : target_.alpha_, job_.beta_ = job_.parts_ > 1 ? 0 : target_.beta_;
    job_.count_ = term_.count_, job_.formula_ = term_.formula_, job_.fold_ = fold_;
    for (int k_ = 0; k_ < term_.count_; k_++)
        job_.operands_[k_] = term_.views_[k_].of_;
    hipify_dnn_add_axes(&job_, &term_, whole_.sizes_, 1), job_.kept_ = job_.rank_;
    hipify_dnn_add_axes(&job_, &term_, whole_.sizes_, 0);
    job_.has_adjacent_terms_ = job_.parts_ > 1 && job_.operands_[1].strides_[job_.rank_ - 1] == 1;
    const unsigned long long blocks_ = (job_.outputs_ * job_.parts_ + 255) / 256;
    job_.threads_ = 256 * (blocks_ < 0x10000 ? blocks_ : 0x10000);
    if (!call_->status_ && hipify_dnn_launch(&job_, (unsigned)(job_.threads_ / 256), 1, call_->stream_) != hipSuccess)
        call_->status_ = miopenStatusInternalError;
    if (job_.parts_ > 1)
        hipify_dnn_fold(call_, target_, fold_, hipify_dnn_of(hipify_dnn_copy, "t", parts_));
}
static inline void hipify_dnn_store(hipify_dnn_call *call_, hipify_dnn_target target_, hipify_dnn_term term_) {
    hipify_dnn_fold(call_, target_, hipify_dnn_no_fold, term_);
}
static inline void hipify_dnn_put(hipify_dnn_call *call_, hipify_dnn_target target_, hipify_dnn_view value_) {
    hipify_dnn_store(call_, target_, hipify_dnn_of(hipify_dnn_copy, "t", value_));
}
// The same, unless the value lies there already. It is true.
static inline int hipify_dnn_deliver(hipify_dnn_call *call_, hipify_dnn_target target_, hipify_dnn_view result_) {
    if (result_.of_.data_ != target_.to_.of_.data_)
        hipify_dnn_put(call_, target_, result_);
    return 1;
}
static inline int hipify_dnn_fold_for(int fold_, miopenNanPropagation_t nan_) {
    return nan_ && fold_ >= hipify_dnn_least ? fold_ + (hipify_dnn_least_or_nan - hipify_dnn_least) : fold_;
}
// A term's values in scratch memory of a view's sizes, folded along the axes that it lacks.
static inline hipify_dnn_view hipify_dnn_let(hipify_dnn_call *call_, hipify_dnn_view like_, int fold_, double alpha_, hipify_dnn_term term_) {
    const hipify_dnn_view result_ = hipify_dnn_fresh(call_, like_, hipify_dnn_real(like_), 0);
    return hipify_dnn_fold(call_, hipify_dnn_onto(result_, alpha_, 0), fold_, term_), result_;
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_stage
#define HIPIFY_HAS_hipify_dnn_stage
// needs: hipify_dnn_fold
// MIOpen is given tensors of one type and layout with no gaps, an alpha of 1 and a beta of 0, as it
// refuses much else and gets some of it wrong. A tensor that is so already is used where it lies.
typedef struct hipify_dnn_stage {
    hipify_dnn_call *call_;
    int type_, rank_, is_last_;
} hipify_dnn_stage;
static inline hipify_dnn_stage hipify_dnn_stage_for(hipify_dnn_call *call_, hipify_dnn_view view_, int rank_, int is_last_) {
    const hipify_dnn_stage stage_ = {call_, view_.of_.type_ == hipify_dnn_half ? hipify_dnn_half : hipify_dnn_float, rank_ < 5 ? 4 : 5, is_last_};
    return stage_;
}
static inline int hipify_dnn_suits(hipify_dnn_stage stage_, hipify_dnn_view view_) {
    return view_.of_.data_ && view_.of_.type_ == stage_.type_ && hipify_dnn_is_packed(view_, stage_.is_last_);
}
// The descriptor of a view once it is staged. Axes beyond the stage's rank join the last.
static inline miopenTensorDescriptor_t hipify_dnn_describe(hipify_dnn_stage stage_, hipify_dnn_view view_) {
    miopenTensorDescriptor_t shape_ = hipify_dnn_new_shape(stage_.call_);
    int sizes_[5] = {1, 1, 1, 1, 1};
    for (int i_ = 0; i_ < hipify_dnn_axes; i_++)
        sizes_[i_ < stage_.rank_ ? i_ : stage_.rank_ - 1] *= (int)view_.sizes_[i_];
    const miopenTensorLayout_t layouts_[] = {miopenTensorNCHW, miopenTensorNHWC, miopenTensorNCDHW, miopenTensorNDHWC};
    if (shape_)
        hipify_dnn_note(stage_.call_, miopenSetNdTensorDescriptorWithLayout(shape_, (miopenDataType_t)stage_.type_,
                                                                           layouts_[2 * (stage_.rank_ - 4) + stage_.is_last_], sizes_, stage_.rank_));
    return shape_;
}
// An input's memory.
static inline void *hipify_dnn_in(hipify_dnn_stage stage_, hipify_dnn_view view_) {
    if (hipify_dnn_suits(stage_, view_))
        return view_.of_.data_;
    const hipify_dnn_view copy_ = hipify_dnn_fresh(stage_.call_, view_, stage_.type_, stage_.is_last_);
    if (view_.of_.data_)
        hipify_dnn_put(stage_.call_, hipify_dnn_into(copy_), view_);
    return copy_.of_.data_;
}
// Where MIOpen is to write. The result then has to be delivered.
static inline hipify_dnn_view hipify_dnn_out(hipify_dnn_stage stage_, hipify_dnn_target target_) {
    const int is_direct_ = target_.alpha_ == 1 && target_.beta_ == 0 && hipify_dnn_suits(stage_, target_.to_);
    return is_direct_ ? target_.to_ : hipify_dnn_fresh(stage_.call_, target_.to_, stage_.type_, stage_.is_last_);
}
// Whether MIOpen is to be tried. It has no doubles. What it does not take, or refuses, is left to the kernel.
static inline int hipify_dnn_is_for_miopen(const hipify_dnn_call *call_, hipify_dnn_view view_) {
    return !call_->status_ && view_.of_.type_ != hipify_dnn_double;
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_window
#define HIPIFY_HAS_hipify_dnn_window
// needs: hipify_dnn_view HIPIFY_DNN_DESCRIPTOR
// What slides over up to three axes, from the third on. Beyond its rank it covers one element.
typedef struct hipify_dnn_window {
    int rank_, sizes_[3], pads_[3], strides_[3], dilations_[3];
} hipify_dnn_window;
// The sizes and the dilations may be null, for ones.
static inline miopenStatus_t hipify_dnn_set_window(hipify_dnn_window *window_, int rank_, const int *sizes_, const int *pads_,
                                                   const int *strides_, const int *dilations_) {
    hipify_dnn_window made_ = {rank_, {1, 1, 1}, {0, 0, 0}, {1, 1, 1}, {1, 1, 1}};
    if (rank_ < 1 || rank_ > 3 || !pads_ || !strides_)
        return rank_ > 3 ? miopenStatusUnsupportedOp : miopenStatusBadParm;
    for (int i_ = 0; i_ < rank_; i_++)
        if ((made_.sizes_[i_] = sizes_ ? sizes_[i_] : 1) < 1 || (made_.pads_[i_] = pads_[i_]) < 0 || (made_.strides_[i_] = strides_[i_]) < 1 ||
            (made_.dilations_[i_] = dilations_ ? dilations_[i_] : 1) < 1)
            return miopenStatusBadParm;
    return *window_ = made_, miopenStatusSuccess;
}
// The sizes of the output.
static inline hipify_dnn_view hipify_dnn_slide(const hipify_dnn_window *window_, hipify_dnn_view input_) {
    for (int i_ = 0; i_ < 3; i_++)
        input_.sizes_[2 + i_] =
            1 + (input_.sizes_[2 + i_] + 2 * window_->pads_[i_] - (window_->sizes_[i_] - 1) * window_->dilations_[i_] - 1) / window_->strides_[i_];
    return input_;
}
static inline void hipify_dnn_get_window(const hipify_dnn_window *window_, int most_, int *sizes_, int *pads_, int *strides_, int *dilations_) {
    int *const to_[] = {sizes_, pads_, strides_, dilations_};
    const int *const from_[] = {window_->sizes_, window_->pads_, window_->strides_, window_->dilations_};
    for (int k_ = 0; k_ < 4; k_++)
        for (int i_ = 0; to_[k_] && i_ < most_ && i_ < window_->rank_; i_++)
            to_[k_][i_] = from_[k_][i_];
}
static inline void hipify_dnn_give_pair(const int *pair_, int *h_, int *w_) { HIPIFY_DNN_GIVE(h_, pair_[0]), HIPIFY_DNN_GIVE(w_, pair_[1]); }
#endif

#ifndef HIPIFY_HAS_hipify_dnn_unfold
#define HIPIFY_HAS_hipify_dnn_unfold
// needs: hipify_dnn_fold
// A view of eight axes: the first two of `from`, the three places of `to`, and the three of the window.
// Forward, it has what each output's window covers. Backward, `from` is the output, and it has the
// outputs whose windows cover each input. All else is the filler.
static inline hipify_dnn_view hipify_dnn_unfold(hipify_dnn_call *call_, const hipify_dnn_window *window_, hipify_dnn_view from_,
                                                hipify_dnn_view to_, int is_backward_, double filler_) {
    hipify_dnn_view padded_ = from_;
    long long spans_[3];
    for (int i_ = 0; i_ < 3; i_++) {
        spans_[i_] = (window_->sizes_[i_] - 1) * window_->dilations_[i_];
        const long long inputs_ = (is_backward_ ? to_ : from_).sizes_[2 + i_] + window_->pads_[i_] + (is_backward_ ? spans_[i_] : 0);
        const long long outputs_ = ((is_backward_ ? from_ : to_).sizes_[2 + i_] - 1) * window_->strides_[i_] + spans_[i_] + 1;
        padded_.sizes_[2 + i_] = inputs_ > outputs_ ? inputs_ : outputs_;
    }
    padded_ = hipify_dnn_fresh(call_, padded_, from_.of_.type_ == hipify_dnn_offset ? hipify_dnn_double : hipify_dnn_real(from_), 0);
    hipify_dnn_view inside_ = padded_, result_ = hipify_dnn_arrange(padded_, "01234234");
    for (int i_ = 0; i_ < 3; i_++) {
        const int pad_ = window_->pads_[i_], stride_ = window_->strides_[i_], dilation_ = window_->dilations_[i_];
        inside_ = hipify_dnn_slice(inside_, 2 + i_, is_backward_ ? spans_[i_] : pad_, from_.sizes_[2 + i_], is_backward_ ? stride_ : 1);
        result_ = hipify_dnn_slice(result_, 2 + i_, is_backward_ ? spans_[i_] + pad_ : 0, to_.sizes_[2 + i_], is_backward_ ? 1 : stride_);
        result_ = hipify_dnn_slice(result_, 5 + i_, 0, window_->sizes_[i_], is_backward_ ? -dilation_ : dilation_);
    }
    hipify_dnn_put(call_, hipify_dnn_into(padded_), hipify_dnn_number(filler_));
    hipify_dnn_put(call_, hipify_dnn_into(inside_), from_);
    return result_;
}
static inline hipify_dnn_term hipify_dnn_windows(hipify_dnn_call *call_, const hipify_dnn_window *window_, hipify_dnn_view from_,
                                                 hipify_dnn_view to_, int is_backward_, double filler_) {
    return hipify_dnn_of(hipify_dnn_copy, "t", hipify_dnn_unfold(call_, window_, from_, to_, is_backward_, filler_));
}
#endif

#ifndef HIPIFY_HAS_HIPIFY_DNN_DESCRIPTOR
#define HIPIFY_HAS_HIPIFY_DNN_DESCRIPTOR
#include <miopen/miopen.h> // after hipify_miopen_in_c
// The types of a descriptor whose struct is defined, and the calls that create and destroy one. It
// starts as zeros, and then `start` is evaluated.
#define HIPIFY_DNN_DESCRIPTOR(Kind_, start_)                                                       \
    typedef struct hipify_cudnn##Kind_##Struct hipify_cudnn##Kind_##Struct, *hipify_cudnn##Kind_##Descriptor_t; \
    static inline miopenStatus_t hipify_cudnnCreate##Kind_##Descriptor(hipify_cudnn##Kind_##Descriptor_t *made_) { \
        if (!made_ || !(*made_ = (hipify_cudnn##Kind_##Descriptor_t)__builtin_calloc(1, sizeof **made_))) \
            return made_ ? miopenStatusAllocFailed : miopenStatusBadParm;                          \
        return (void)(start_), miopenStatusSuccess;                                                \
    }                                                                                              \
    static inline miopenStatus_t hipify_cudnnDestroy##Kind_##Descriptor(hipify_cudnn##Kind_##Descriptor_t made_) { \
        return __builtin_free(made_), miopenStatusSuccess;                                         \
    }
// A getter's pointers may be null.
#define HIPIFY_DNN_GIVE(to_, value_) ((to_) ? (void)(*(to_) = (value_)) : (void)0)
#endif
