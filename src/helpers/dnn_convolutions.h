// cuDNN's convolutions, over MIOpen's immediate mode, which needs no search first.

//: helpers cudnnMathType_t
//: helpers CUDNN_DEFAULT_MATH CUDNN_TENSOR_OP_MATH CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION CUDNN_FMA_MATH replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_math
#define HIPIFY_HAS_hipify_dnn_math
#include <miopen/miopen.h> // after hipify_miopen_in_c
// MIOpen decides for itself when to use the matrix cores.
typedef enum {
    HIPIFY_CUDNN_DEFAULT_MATH,
    HIPIFY_CUDNN_TENSOR_OP_MATH,
    HIPIFY_CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION,
    HIPIFY_CUDNN_FMA_MATH
} hipify_dnn_math;
// Files that an earlier release translated call this.
static inline miopenStatus_t hipify_dnn_set_math(const void *descriptor_, hipify_dnn_math math_) {
    return (void)math_, descriptor_ ? miopenStatusSuccess : miopenStatusBadParm;
}
#endif

//: helpers cudnnConvolutionStruct cudnnConvolutionDescriptor_t cudnnCreateConvolutionDescriptor cudnnDestroyConvolutionDescriptor replacement=hipify_@
//: helpers cudnnGetConvolution2dDescriptor cudnnGetConvolutionNdDescriptor cudnnSetConvolutionGroupCount replacement=hipify_@
//: helpers cudnnGetConvolutionGroupCount cudnnSetConvolutionMathType cudnnGetConvolutionMathType replacement=hipify_@
//: helpers cudnnGetConvolution2dForwardOutputDim cudnnGetConvolutionNdForwardOutputDim replacement=hipify_@
//: helpers cudnnSetConvolution2dDescriptor replacement=hipify_dnn_set_convolution_2d
//: helpers cudnnSetConvolutionNdDescriptor replacement=hipify_dnn_set_convolution
//: helpers CUDNN_CONVOLUTION replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_convolution
#define HIPIFY_HAS_hipify_dnn_convolution
// MIOpen only correlates. A true convolution, which flips the filter, takes a mode that it has retired.
#define HIPIFY_CUDNN_CONVOLUTION ((miopenConvolutionMode_t)2)
struct hipify_cudnnConvolutionStruct {
    hipify_dnn_window window_; // its sizes are the filter's
    miopenConvolutionMode_t mode_;
    miopenDataType_t type_;
    hipify_dnn_math math_;
    int groups_;
};
HIPIFY_DNN_DESCRIPTOR(Convolution, (*made_)->groups_ = 1)
static inline miopenStatus_t hipify_dnn_set_convolution(hipify_cudnnConvolutionDescriptor_t how_, int rank_, const int *pads_, const int *strides_,
                                                        const int *dilations_, miopenConvolutionMode_t mode_, miopenDataType_t type_) {
    if (!how_ || (mode_ != miopenConvolution && mode_ != HIPIFY_CUDNN_CONVOLUTION))
        return miopenStatusBadParm;
    return how_->mode_ = mode_, how_->type_ = type_, hipify_dnn_set_window(&how_->window_, rank_, 0, pads_, strides_, dilations_);
}
static inline miopenStatus_t hipify_dnn_set_convolution_2d(hipify_cudnnConvolutionDescriptor_t how_, int pad_h_, int pad_w_, int stride_h_, int stride_w_,
                                                           int dilation_h_, int dilation_w_, miopenConvolutionMode_t mode_, miopenDataType_t type_) {
    const int all_[] = {pad_h_, pad_w_, stride_h_, stride_w_, dilation_h_, dilation_w_};
    return hipify_dnn_set_convolution(how_, 2, all_, all_ + 2, all_ + 4, mode_, type_);
}
static inline miopenStatus_t hipify_cudnnGetConvolutionNdDescriptor(hipify_cudnnConvolutionDescriptor_t how_, int most_, int *rank_, int *pads_, int *strides_,
                                                                    int *dilations_, miopenConvolutionMode_t *mode_, miopenDataType_t *type_) {
    if (!how_)
        return miopenStatusBadParm;
    hipify_dnn_get_window(&how_->window_, most_, 0, pads_, strides_, dilations_);
    return HIPIFY_DNN_GIVE(rank_, how_->window_.rank_), HIPIFY_DNN_GIVE(mode_, how_->mode_), HIPIFY_DNN_GIVE(type_, how_->type_), miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetConvolution2dDescriptor(hipify_cudnnConvolutionDescriptor_t how_, int *pad_h_, int *pad_w_, int *stride_h_,
                                                                    int *stride_w_, int *dilation_h_, int *dilation_w_, miopenConvolutionMode_t *mode_,
                                                                    miopenDataType_t *type_) {
    if (how_)
        hipify_dnn_give_pair(how_->window_.pads_, pad_h_, pad_w_), hipify_dnn_give_pair(how_->window_.strides_, stride_h_, stride_w_),
            hipify_dnn_give_pair(how_->window_.dilations_, dilation_h_, dilation_w_);
    return hipify_cudnnGetConvolutionNdDescriptor(how_, 0, 0, 0, 0, 0, mode_, type_);
}
static inline miopenStatus_t hipify_cudnnSetConvolutionGroupCount(hipify_cudnnConvolutionDescriptor_t how_, int groups_) {
    return how_ && groups_ > 0 ? (how_->groups_ = groups_, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetConvolutionGroupCount(hipify_cudnnConvolutionDescriptor_t how_, int *groups_) {
    return how_ && groups_ ? (*groups_ = how_->groups_, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnSetConvolutionMathType(hipify_cudnnConvolutionDescriptor_t how_, hipify_dnn_math math_) {
    return how_ ? (how_->math_ = math_, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetConvolutionMathType(hipify_cudnnConvolutionDescriptor_t how_, hipify_dnn_math *math_) {
    return how_ && math_ ? (*math_ = how_->math_, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline hipify_dnn_window hipify_dnn_filter_window(hipify_cudnnConvolutionDescriptor_t how_, hipify_dnn_view w_) {
    hipify_dnn_window window_ = how_->window_;
    for (int i_ = 0; i_ < 3; i_++)
        window_.sizes_[i_] = (int)w_.sizes_[2 + i_];
    return window_;
}
// The sizes of the output. Its rank is 0 if the three do not fit together.
static inline hipify_dnn_view hipify_dnn_convolved(hipify_cudnnConvolutionDescriptor_t how_, hipify_dnn_view x_, hipify_dnn_view w_) {
    if (!how_ || !how_->window_.rank_ || x_.rank_ != 2 + how_->window_.rank_ || w_.rank_ != x_.rank_ || x_.sizes_[1] != how_->groups_ * w_.sizes_[1] ||
        w_.sizes_[0] % how_->groups_)
        return hipify_dnn_number(0);
    const hipify_dnn_window window_ = hipify_dnn_filter_window(how_, w_);
    return x_.sizes_[1] = w_.sizes_[0], hipify_dnn_slide(&window_, x_);
}
static inline miopenStatus_t hipify_cudnnGetConvolutionNdForwardOutputDim(hipify_cudnnConvolutionDescriptor_t how_, miopenTensorDescriptor_t x_,
                                                                          miopenTensorDescriptor_t w_, int rank_, int *sizes_) {
    return hipify_dnn_give_sizes(hipify_dnn_convolved(how_, hipify_dnn_read(x_), hipify_dnn_read(w_)), rank_, sizes_);
}
static inline miopenStatus_t hipify_cudnnGetConvolution2dForwardOutputDim(hipify_cudnnConvolutionDescriptor_t how_, miopenTensorDescriptor_t x_,
                                                                          miopenTensorDescriptor_t filter_, int *n_, int *c_, int *h_, int *w_) {
    return hipify_dnn_give_4d(hipify_dnn_convolved(how_, hipify_dnn_read(x_), hipify_dnn_read(filter_)), n_, c_, h_, w_);
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_plan
#define HIPIFY_HAS_hipify_dnn_plan
// needs: hipify_dnn_convolution
// A pass is named by which of the input, the filter and the output it computes.
enum { hipify_dnn_for_data, hipify_dnn_for_filter, hipify_dnn_forward };
typedef struct hipify_dnn_plan {
    hipify_dnn_stage stage_;
    hipify_dnn_window window_;
    hipify_dnn_view views_[3];
    int pass_, groups_, is_deterministic_;
    // For MIOpen: the places of its two inputs among the views, and its solution, which is 0 if it has none.
    int first_, second_;
    miopenTensorDescriptor_t shapes_[3];
    miopenConvolutionDescriptor_t how_;
    miopenConvSolution_t solution_;
} hipify_dnn_plan;

// Asking MIOpen for a solution takes far longer than a launch, so its answers are kept. The newest counts.
typedef struct hipify_dnn_answer {
    struct hipify_dnn_answer *next_;
    hipify_dnn_window window_;
    int problem_[13];
    miopenConvSolution_t solution_;
} hipify_dnn_answer;
__attribute__((__weak__, __visibility__("default"))) hipify_dnn_answer *hipify_dnn_answers[256];
static inline void hipify_dnn_solve(hipify_dnn_plan *plan_, int asks_again_) {
    hipify_dnn_answer asked_ = {0, plan_->window_, {0, 0, 0, 0, 0, (int)plan_->views_[1].sizes_[0], plan_->pass_, plan_->groups_, plan_->is_deterministic_,
                                                   plan_->stage_.type_, plan_->stage_.is_last_, plan_->stage_.rank_, 0}, plan_->solution_};
    unsigned hash_ = 0;
    size_t count_ = 0;
    hipify_dnn_give_sizes(plan_->views_[0], 5, asked_.problem_), (void)hipGetDevice(&asked_.problem_[12]);
    for (int i_ = 0; i_ < 13; i_++)
        hash_ = (hash_ + (unsigned)asked_.problem_[i_]) * 2654435761u;
    hipify_dnn_answer **const list_ = &hipify_dnn_answers[hash_ >> 24], *kept_;
    for (kept_ = __atomic_load_n(list_, __ATOMIC_ACQUIRE); kept_ && !asks_again_; kept_ = kept_->next_)
        if (!__builtin_memcmp(kept_->problem_, asked_.problem_, sizeof asked_.problem_) && !__builtin_memcmp(&kept_->window_, &asked_.window_, sizeof asked_.window_)) {
            plan_->solution_ = kept_->solution_;
            return;
        }
    __typeof__(&miopenConvolutionForwardGetSolution) const ask_[] = {miopenConvolutionBackwardDataGetSolution, miopenConvolutionBackwardWeightsGetSolution,
                                                                     miopenConvolutionForwardGetSolution};
    if (ask_[plan_->pass_](plan_->stage_.call_->handle_, plan_->shapes_[plan_->first_], plan_->shapes_[plan_->second_], plan_->how_,
                           plan_->shapes_[plan_->pass_], 1, &count_, &asked_.solution_) || !count_)
        __builtin_memset(&asked_.solution_, 0, sizeof asked_.solution_);
    plan_->solution_ = asked_.solution_;
    if ((kept_ = (hipify_dnn_answer *)__builtin_malloc(sizeof *kept_)))
        for (*kept_ = asked_; !__atomic_compare_exchange_n(list_, &kept_->next_, kept_, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED);) {}
}

// An algorithm only says whether results have to be the same in every run, which can cost MIOpen much.
// cuDNN's algorithms 0 and 3 for gradients do not promise that. Forward, the first two are let off too.
static inline int hipify_dnn_is_deterministic(int pass_, int algorithm_) {
    return algorithm_ != 0 && algorithm_ != (pass_ == hipify_dnn_forward ? 1 : pass_ == hipify_dnn_for_filter ? 3 : 0);
}
// The views' data may be null, to ask about a problem. A plan has to be dropped.
static inline hipify_dnn_plan hipify_dnn_make_plan(hipify_dnn_call *call_, hipify_cudnnConvolutionDescriptor_t how_, int pass_, int algorithm_,
                                                   hipify_dnn_view x_, hipify_dnn_view w_, hipify_dnn_view y_) {
    const hipify_dnn_view output_ = hipify_dnn_convolved(how_, x_, w_);
    hipify_dnn_plan plan_;
    __builtin_memset(&plan_, 0, sizeof plan_);
    plan_.stage_ = hipify_dnn_stage_for(call_, x_, x_.rank_, hipify_dnn_is_last(x_) || hipify_dnn_is_last(y_));
    if (!hipify_dnn_require(call_, output_.rank_ && y_.rank_ == x_.rank_ && hipify_dnn_same_sizes(output_, y_)))
        return plan_;
    plan_.window_ = hipify_dnn_filter_window(how_, w_);
    for (int i_ = 2; how_->mode_ == HIPIFY_CUDNN_CONVOLUTION && i_ < 5; i_++)
        w_ = hipify_dnn_slice(w_, i_, w_.sizes_[i_] - 1, w_.sizes_[i_], -1);
    plan_.views_[0] = x_, plan_.views_[1] = w_, plan_.views_[2] = y_;
    plan_.pass_ = pass_, plan_.groups_ = how_->groups_, plan_.is_deterministic_ = hipify_dnn_is_deterministic(pass_, algorithm_);
    plan_.first_ = pass_ == hipify_dnn_forward ? 1 : 2, plan_.second_ = pass_ == hipify_dnn_for_data;
    if (!hipify_dnn_is_for_miopen(call_, x_) || !hipify_dnn_note(call_, miopenCreateConvolutionDescriptor(&plan_.how_)))
        return plan_;
    if (x_.of_.type_ == hipify_dnn_bfloat)
        plan_.stage_.type_ = hipify_dnn_bfloat;
    for (int i_ = 0; i_ < 3; i_++)
        plan_.shapes_[i_] = hipify_dnn_describe(plan_.stage_, plan_.views_[i_]);
    hipify_dnn_note(call_, miopenInitConvolutionNdDescriptor(plan_.how_, plan_.stage_.rank_ - 2, plan_.window_.pads_, plan_.window_.strides_,
                                                             plan_.window_.dilations_, miopenConvolution));
    hipify_dnn_note(call_, miopenSetConvolutionGroupCount(plan_.how_, plan_.groups_));
    if (hipify_dnn_note(call_, miopenSetConvolutionAttribute(plan_.how_, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, plan_.is_deterministic_)))
        hipify_dnn_solve(&plan_, 0);
    return plan_;
}
static inline void hipify_dnn_drop_plan(const hipify_dnn_plan *plan_) {
    if (plan_->how_)
        (void)miopenDestroyConvolutionDescriptor(plan_->how_);
}
#endif

//: helpers cudnnConvolutionForward cudnnConvolutionBackwardData cudnnConvolutionBackwardFilter replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_convolve
#define HIPIFY_HAS_hipify_dnn_convolve
// needs: hipify_dnn_algorithm_names
// One axis becomes two: the group, and the place in it.
static inline hipify_dnn_view hipify_dnn_by_group(hipify_dnn_view view_, int axis_, int groups_) {
    const long long each_ = view_.sizes_[axis_] / groups_;
    view_ = hipify_dnn_arrange(view_, axis_ ? "011234567" : "001234");
    return view_.sizes_[axis_ + 1] = each_, hipify_dnn_slice(view_, axis_, 0, groups_, each_);
}
// A sum of products over ten axes: the image, the group, the output's channel and the input's, three
// of place, and three of the filter.
static inline void hipify_dnn_convolve_directly(const hipify_dnn_plan *plan_, double alpha_, double beta_) {
    hipify_dnn_call *const call_ = plan_->stage_.call_;
    hipify_dnn_view x_ = plan_->views_[0], y_ = plan_->views_[2];
    if (plan_->pass_ == hipify_dnn_for_data)
        y_ = hipify_dnn_unfold(call_, &plan_->window_, y_, x_, 1, 0);
    else
        x_ = hipify_dnn_unfold(call_, &plan_->window_, x_, y_, 0, 0);
    const hipify_dnn_view all_[] = {hipify_dnn_arrange(hipify_dnn_by_group(x_, 1, plan_->groups_), "01.2345678"),
                                    hipify_dnn_arrange(hipify_dnn_by_group(plan_->views_[1], 0, plan_->groups_), ".012...345"),
                                    hipify_dnn_arrange(hipify_dnn_by_group(y_, 1, plan_->groups_), "012.345678")};
    hipify_dnn_fold(call_, hipify_dnn_onto(all_[plan_->pass_], alpha_, beta_), hipify_dnn_sum,
                    hipify_dnn_of(hipify_dnn_affine, "tt", all_[plan_->first_], all_[plan_->second_]));
}
// It drops the plan. A workspace that is too small for MIOpen is replaced by scratch memory.
static inline void hipify_dnn_convolve(hipify_dnn_plan plan_, double alpha_, double beta_, void *room_, size_t room_bytes_) {
    __typeof__(&miopenConvolutionForwardImmediate) const run_[] = {miopenConvolutionBackwardDataImmediate, miopenConvolutionBackwardWeightsImmediate,
                                                                   miopenConvolutionForwardImmediate};
    hipify_dnn_call *const call_ = plan_.stage_.call_;
    int is_done_ = 0;
    if (plan_.solution_.solution_id) {
        const hipify_dnn_target target_ = hipify_dnn_onto(plan_.views_[plan_.pass_], alpha_, beta_);
        const hipify_dnn_view out_ = hipify_dnn_out(plan_.stage_, target_);
        const size_t bytes_ = plan_.solution_.workspace_size;
        void *first_ = hipify_dnn_in(plan_.stage_, plan_.views_[plan_.first_]), *second_ = hipify_dnn_in(plan_.stage_, plan_.views_[plan_.second_]);
        room_ = bytes_ && room_ && room_bytes_ >= bytes_ ? room_ : hipify_dnn_borrow(call_, bytes_);
        is_done_ = !call_->status_ &&
                   !run_[plan_.pass_](call_->handle_, plan_.shapes_[plan_.first_], first_, plan_.shapes_[plan_.second_], second_, plan_.how_,
                                      plan_.shapes_[plan_.pass_], out_.of_.data_, room_, bytes_, plan_.solution_.solution_id) &&
                   hipify_dnn_deliver(call_, target_, out_);
    }
    if (!is_done_ && !call_->status_)
        hipify_dnn_convolve_directly(&plan_, alpha_, beta_);
    hipify_dnn_drop_plan(&plan_);
}
static inline miopenStatus_t hipify_dnn_pass(miopenHandle_t handle_, hipify_cudnnConvolutionDescriptor_t how_, int pass_, int algorithm_, const void *alpha_,
                                             const void *beta_, void *room_, size_t room_bytes_, miopenTensorDescriptor_t x_shape_, const void *x_data_,
                                             miopenTensorDescriptor_t w_shape_, const void *w_, miopenTensorDescriptor_t y_shape_, const void *y_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_);
    const hipify_dnn_target factors_ = hipify_dnn_output(&call_, alpha_, beta_, x_);
    hipify_dnn_convolve(hipify_dnn_make_plan(&call_, how_, pass_, algorithm_, x_, hipify_dnn_tensor(&call_, w_shape_, w_), hipify_dnn_tensor(&call_, y_shape_, y_)),
                        factors_.alpha_, factors_.beta_, room_, room_bytes_);
    return hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnConvolutionForward(miopenHandle_t handle_, const void *alpha_, miopenTensorDescriptor_t x_shape_, const void *x_,
                                                            miopenTensorDescriptor_t w_shape_, const void *w_, hipify_cudnnConvolutionDescriptor_t how_,
                                                            hipify_cudnnConvolutionFwdAlgo_t algorithm_, void *room_, size_t room_bytes_,
                                                            const void *beta_, miopenTensorDescriptor_t y_shape_, void *y_) {
    return hipify_dnn_pass(handle_, how_, hipify_dnn_forward, (int)algorithm_, alpha_, beta_, room_, room_bytes_, x_shape_, x_, w_shape_, w_, y_shape_, y_);
}
static inline miopenStatus_t hipify_cudnnConvolutionBackwardData(miopenHandle_t handle_, const void *alpha_, miopenTensorDescriptor_t w_shape_,
                                                                 const void *w_, miopenTensorDescriptor_t y_shape_, const void *dy_,
                                                                 hipify_cudnnConvolutionDescriptor_t how_, hipify_cudnnConvolutionBwdDataAlgo_t algorithm_,
                                                                 void *room_, size_t room_bytes_, const void *beta_, miopenTensorDescriptor_t x_shape_,
                                                                 void *dx_) {
    return hipify_dnn_pass(handle_, how_, hipify_dnn_for_data, (int)algorithm_, alpha_, beta_, room_, room_bytes_, x_shape_, dx_, w_shape_, w_, y_shape_, dy_);
}
static inline miopenStatus_t hipify_cudnnConvolutionBackwardFilter(miopenHandle_t handle_, const void *alpha_, miopenTensorDescriptor_t x_shape_,
                                                                   const void *x_, miopenTensorDescriptor_t y_shape_, const void *dy_,
                                                                   hipify_cudnnConvolutionDescriptor_t how_,
                                                                   hipify_cudnnConvolutionBwdFilterAlgo_t algorithm_, void *room_, size_t room_bytes_,
                                                                   const void *beta_, miopenTensorDescriptor_t w_shape_, void *dw_) {
    return hipify_dnn_pass(handle_, how_, hipify_dnn_for_filter, (int)algorithm_, alpha_, beta_, room_, room_bytes_, x_shape_, x_, w_shape_, dw_, y_shape_, dy_);
}
#endif

//: helpers cudnnConvolutionBiasActivationForward
#ifndef HIPIFY_HAS_hipify_cudnnConvolutionBiasActivationForward
#define HIPIFY_HAS_hipify_cudnnConvolutionBiasActivationForward
// needs: hipify_dnn_activations
// y = activation(alpha * convolution + z_factor * z + bias), where z may be y.
static inline miopenStatus_t hipify_cudnnConvolutionBiasActivationForward(
    miopenHandle_t handle_, const void *alpha_, miopenTensorDescriptor_t x_shape_, const void *x_data_, miopenTensorDescriptor_t w_shape_, const void *w_,
    hipify_cudnnConvolutionDescriptor_t how_, hipify_cudnnConvolutionFwdAlgo_t algorithm_, void *room_, size_t room_bytes_, const void *z_factor_,
    miopenTensorDescriptor_t z_shape_, const void *z_, miopenTensorDescriptor_t bias_shape_, const void *bias_,
    hipify_cudnnActivationDescriptor_t activation_, miopenTensorDescriptor_t y_shape_, void *y_data_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_), y_ = hipify_dnn_tensor(&call_, y_shape_, y_data_);
    const hipify_dnn_view sum_ = hipify_dnn_fresh(&call_, y_, y_.of_.type_ == hipify_dnn_byte ? (int)hipify_dnn_float : y_.of_.type_, hipify_dnn_is_last(y_));
    const hipify_dnn_target factors_ = hipify_dnn_output(&call_, alpha_, z_factor_, y_);
    hipify_dnn_convolve(hipify_dnn_make_plan(&call_, how_, hipify_dnn_forward, (int)algorithm_, x_, hipify_dnn_tensor(&call_, w_shape_, w_), sum_), 1, 0,
                        room_, room_bytes_);
    hipify_dnn_store(&call_, hipify_dnn_into(sum_),
                     hipify_dnn_of(hipify_dnn_affine, "tdtdt", sum_, factors_.alpha_,
                                   factors_.beta_ != 0 ? hipify_dnn_alike(&call_, y_, z_shape_, z_) : hipify_dnn_number(0), factors_.beta_,
                                   hipify_dnn_tensor(&call_, bias_shape_, bias_)));
    hipify_dnn_apply(&call_, activation_, hipify_dnn_into(y_), sum_);
    return hipify_dnn_end(&call_);
}
#endif

//: helpers cudnnIm2Col
#ifndef HIPIFY_HAS_hipify_cudnnIm2Col
#define HIPIFY_HAS_hipify_cudnnIm2Col
// needs: hipify_dnn_convolution
// A row for each channel and place in the filter, and a column for each image and place in the output.
static inline miopenStatus_t hipify_cudnnIm2Col(miopenHandle_t handle_, miopenTensorDescriptor_t x_shape_, const void *x_data_, miopenTensorDescriptor_t w_shape_,
                                                hipify_cudnnConvolutionDescriptor_t how_, void *columns_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_), w_ = hipify_dnn_read(w_shape_), y_ = hipify_dnn_convolved(how_, x_, w_);
    if (hipify_dnn_require(&call_, y_.rank_ && columns_)) {
        const hipify_dnn_window window_ = hipify_dnn_filter_window(how_, w_);
        hipify_dnn_view from_ = hipify_dnn_arrange(hipify_dnn_unfold(&call_, &window_, x_, y_, 0, 0), "15670234");
        hipify_dnn_view to_ = hipify_dnn_pack(hipify_dnn_at(from_, columns_), 0);
        for (int i_ = 1; how_->mode_ == HIPIFY_CUDNN_CONVOLUTION && i_ < 4; i_++)
            from_ = hipify_dnn_slice(from_, i_, from_.sizes_[i_] - 1, from_.sizes_[i_], -1);
        to_.of_.type_ = x_.of_.type_, hipify_dnn_put(&call_, hipify_dnn_into(to_), from_);
    }
    return hipify_dnn_end(&call_);
}
#endif
