// cuDNN's layers that work on the neighbours of an element: pooling, and local response normalisation.

//: helpers cudnnPoolingMode_t cudnnPoolingStruct cudnnPoolingDescriptor_t cudnnCreatePoolingDescriptor cudnnDestroyPoolingDescriptor replacement=hipify_@
//: helpers cudnnSetPooling2dDescriptor cudnnGetPooling2dDescriptor cudnnSetPoolingNdDescriptor cudnnGetPoolingNdDescriptor replacement=hipify_@
//: helpers cudnnGetPooling2dForwardOutputDim cudnnGetPoolingNdForwardOutputDim replacement=hipify_@
//: helpers CUDNN_POOLING_MAX CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING replacement=HIPIFY_@
//: helpers CUDNN_POOLING_MAX_DETERMINISTIC replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_pooling
#define HIPIFY_HAS_hipify_dnn_pooling
typedef enum {
    HIPIFY_CUDNN_POOLING_MAX, HIPIFY_CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, HIPIFY_CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING,
    HIPIFY_CUDNN_POOLING_MAX_DETERMINISTIC
} hipify_cudnnPoolingMode_t;
struct hipify_cudnnPoolingStruct {
    hipify_dnn_window window_;
    hipify_cudnnPoolingMode_t mode_;
    miopenNanPropagation_t nan_;
};
HIPIFY_DNN_DESCRIPTOR(Pooling, 0)
static inline miopenStatus_t hipify_cudnnSetPoolingNdDescriptor(hipify_cudnnPoolingDescriptor_t how_, hipify_cudnnPoolingMode_t mode_,
                                                                miopenNanPropagation_t nan_, int rank_, const int *sizes_, const int *pads_,
                                                                const int *strides_) {
    if (!how_ || !sizes_ || (unsigned)mode_ > HIPIFY_CUDNN_POOLING_MAX_DETERMINISTIC)
        return miopenStatusBadParm;
    return how_->mode_ = mode_, how_->nan_ = nan_, hipify_dnn_set_window(&how_->window_, rank_, sizes_, pads_, strides_, 0);
}
static inline miopenStatus_t hipify_cudnnSetPooling2dDescriptor(hipify_cudnnPoolingDescriptor_t how_, hipify_cudnnPoolingMode_t mode_,
                                                                miopenNanPropagation_t nan_, int h_, int w_, int pad_h_, int pad_w_, int stride_h_,
                                                                int stride_w_) {
    const int all_[] = {h_, w_, pad_h_, pad_w_, stride_h_, stride_w_};
    return hipify_cudnnSetPoolingNdDescriptor(how_, mode_, nan_, 2, all_, all_ + 2, all_ + 4);
}
static inline miopenStatus_t hipify_cudnnGetPoolingNdDescriptor(hipify_cudnnPoolingDescriptor_t how_, int most_, hipify_cudnnPoolingMode_t *mode_,
                                                                miopenNanPropagation_t *nan_, int *rank_, int *sizes_, int *pads_, int *strides_) {
    if (!how_)
        return miopenStatusBadParm;
    hipify_dnn_get_window(&how_->window_, most_, sizes_, pads_, strides_, 0);
    return HIPIFY_DNN_GIVE(mode_, how_->mode_), HIPIFY_DNN_GIVE(nan_, how_->nan_), HIPIFY_DNN_GIVE(rank_, how_->window_.rank_), miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetPooling2dDescriptor(hipify_cudnnPoolingDescriptor_t how_, hipify_cudnnPoolingMode_t *mode_,
                                                                miopenNanPropagation_t *nan_, int *h_, int *w_, int *pad_h_, int *pad_w_, int *stride_h_,
                                                                int *stride_w_) {
    if (how_)
        hipify_dnn_give_pair(how_->window_.sizes_, h_, w_), hipify_dnn_give_pair(how_->window_.pads_, pad_h_, pad_w_),
            hipify_dnn_give_pair(how_->window_.strides_, stride_h_, stride_w_);
    return hipify_cudnnGetPoolingNdDescriptor(how_, 0, mode_, nan_, 0, 0, 0, 0);
}
// The sizes of the output. Its rank is 0 if the two do not fit together.
static inline hipify_dnn_view hipify_dnn_pooled(hipify_cudnnPoolingDescriptor_t how_, hipify_dnn_view x_) {
    return how_ && how_->window_.rank_ && x_.rank_ == 2 + how_->window_.rank_ ? hipify_dnn_slide(&how_->window_, x_) : hipify_dnn_number(0);
}
static inline miopenStatus_t hipify_cudnnGetPoolingNdForwardOutputDim(hipify_cudnnPoolingDescriptor_t how_, miopenTensorDescriptor_t x_, int rank_, int *sizes_) {
    return hipify_dnn_give_sizes(hipify_dnn_pooled(how_, hipify_dnn_read(x_)), rank_, sizes_);
}
static inline miopenStatus_t hipify_cudnnGetPooling2dForwardOutputDim(hipify_cudnnPoolingDescriptor_t how_, miopenTensorDescriptor_t x_, int *n_, int *c_,
                                                                      int *h_, int *w_) {
    return hipify_dnn_give_4d(hipify_dnn_pooled(how_, hipify_dnn_read(x_)), n_, c_, h_, w_);
}
#endif

//: helpers cudnnPoolingForward cudnnPoolingBackward replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_pool
#define HIPIFY_HAS_hipify_dnn_pool
// needs: hipify_dnn_pooling
// In these, the pass is forward if there is no `dy`.
static inline int hipify_dnn_takes_most(hipify_cudnnPoolingDescriptor_t how_) {
    return how_->mode_ == HIPIFY_CUDNN_POOLING_MAX || how_->mode_ == HIPIFY_CUDNN_POOLING_MAX_DETERMINISTIC;
}
// MIOpen's gradient of a maximum needs the places that its forward pass found, so that is run again.
static inline int hipify_dnn_pool_by_miopen(hipify_dnn_call *call_, hipify_cudnnPoolingDescriptor_t how_, hipify_dnn_target target_, hipify_dnn_view x_,
                                            const hipify_dnn_view *dy_) {
    const float one_ = 1, zero_ = 0;
    const int needs_places_ = dy_ && hipify_dnn_takes_most(how_);
    const hipify_dnn_stage stage_ = hipify_dnn_stage_for(call_, x_, x_.rank_, 0);
    const hipify_dnn_view y_ = dy_ ? *dy_ : target_.to_, out_ = hipify_dnn_out(stage_, target_);
    const size_t bytes_ = needs_places_ ? 4 * (size_t)hipify_dnn_count(y_) : 0;
    miopenTensorDescriptor_t x_shape_ = hipify_dnn_describe(stage_, x_), y_shape_ = hipify_dnn_describe(stage_, y_);
    void *const places_ = hipify_dnn_borrow(call_, bytes_), *const gradient_ = dy_ ? hipify_dnn_in(stage_, *dy_) : 0;
    const hipify_dnn_view finite_ = needs_places_ ? hipify_dnn_fresh(call_, x_, stage_.type_, 0) : x_;
    // It finds no place in a window that has only the lowest number, or less.
    if (needs_places_)
        hipify_dnn_store(call_, hipify_dnn_into(finite_),
                         hipify_dnn_of(hipify_dnn_combined, "tidii", x_, 1, stage_.type_ == hipify_dnn_half ? -65472 : -3.4028233e38, 1, hipify_dnn_greatest));
    void *const in_ = dy_ ? finite_.of_.data_ : hipify_dnn_in(stage_, x_);
    void *const pooled_ = needs_places_ ? hipify_dnn_in(stage_, hipify_dnn_at(y_, 0)) : dy_ ? gradient_ : out_.of_.data_;
    miopenPoolingDescriptor_t pooling_;
    if (call_->status_ || miopenCreatePoolingDescriptor(&pooling_))
        return 0;
    const miopenPoolingMode_t mode_ = hipify_dnn_takes_most(how_) ? miopenPoolingMax
        : how_->mode_ == HIPIFY_CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING ? miopenPoolingAverageInclusive : miopenPoolingAverage;
    const int fails_ =
        miopenSetNdPoolingDescriptor(pooling_, mode_, stage_.rank_ - 2, how_->window_.sizes_, how_->window_.pads_, how_->window_.strides_) ||
        miopenSetPoolingIndexType(pooling_, miopenIndexUint32) || miopenSetPoolingWorkSpaceIndexMode(pooling_, miopenPoolingWorkspaceIndexImage) ||
        ((!dy_ || needs_places_) &&
         miopenPoolingForward(call_->handle_, pooling_, &one_, x_shape_, in_, &zero_, y_shape_, pooled_, needs_places_, places_, bytes_)) ||
        (dy_ && miopenPoolingBackward(call_->handle_, pooling_, &one_, y_shape_, pooled_, y_shape_, gradient_, x_shape_, in_, &zero_, x_shape_,
                                      out_.of_.data_, places_));
    return (void)miopenDestroyPoolingDescriptor(pooling_), !fails_ && hipify_dnn_deliver(call_, target_, out_);
}
// The first of equal maxima gets the gradient.
static inline void hipify_dnn_pool_most(hipify_dnn_call *call_, hipify_cudnnPoolingDescriptor_t how_, hipify_dnn_target target_, hipify_dnn_view x_,
                                        const hipify_dnn_view *dy_) {
    const hipify_dnn_window *const window_ = &how_->window_;
    const int fold_ = hipify_dnn_fold_for(hipify_dnn_greatest, how_->nan_);
    const hipify_dnn_view covered_ = hipify_dnn_unfold(call_, window_, x_, dy_ ? *dy_ : target_.to_, 0, -__builtin_inf());
    if (!dy_) {
        hipify_dnn_fold(call_, target_, fold_, hipify_dnn_of(hipify_dnn_copy, "t", covered_));
        return;
    }
    const hipify_dnn_view most_ = hipify_dnn_let(call_, *dy_, fold_, 1, hipify_dnn_of(hipify_dnn_copy, "t", covered_));
    const hipify_dnn_view places_ = hipify_dnn_numbered(hipify_dnn_arrange(x_, "..234")), found_ = hipify_dnn_fresh(call_, *dy_, hipify_dnn_double, 0);
    hipify_dnn_fold(call_, hipify_dnn_into(found_), hipify_dnn_least,
                    hipify_dnn_of(hipify_dnn_choice, "tttd", covered_, most_, hipify_dnn_unfold(call_, window_, places_, *dy_, 0, __builtin_inf()), __builtin_inf()));
    hipify_dnn_fold(call_, target_, hipify_dnn_sum, hipify_dnn_of(hipify_dnn_choice, "ttt", hipify_dnn_unfold(call_, window_, found_, x_, 1, -1), places_,
                                                                  hipify_dnn_unfold(call_, window_, *dy_, x_, 1, 0)));
}
// A window may hang over the padding too, and that part is never counted.
static inline void hipify_dnn_pool_mean(hipify_dnn_call *call_, hipify_cudnnPoolingDescriptor_t how_, hipify_dnn_target target_, hipify_dnn_view x_,
                                        const hipify_dnn_view *dy_) {
    const hipify_dnn_view y_ = dy_ ? *dy_ : target_.to_;
    hipify_dnn_window counting_ = how_->window_;
    hipify_dnn_view ones_ = hipify_dnn_number(1);
    for (int i_ = 0; i_ < 3; i_++) {
        const int counted_ = how_->mode_ == HIPIFY_CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING ? counting_.pads_[i_] : 0;
        ones_.sizes_[2 + i_] = x_.sizes_[2 + i_] + 2 * counted_, counting_.pads_[i_] -= counted_;
    }
    const hipify_dnn_view counts_ = hipify_dnn_let(call_, hipify_dnn_arrange(y_, "..234"), hipify_dnn_sum, 1, hipify_dnn_windows(call_, &counting_, ones_, y_, 0, 0));
    if (dy_)
        hipify_dnn_fold(call_, target_, hipify_dnn_sum, hipify_dnn_windows(call_, &how_->window_,
                        hipify_dnn_let(call_, y_, hipify_dnn_no_fold, 1, hipify_dnn_of(hipify_dnn_quotient, "tt", y_, counts_)), x_, 1, 0));
    else
        hipify_dnn_fold(call_, target_, hipify_dnn_sum, hipify_dnn_of(hipify_dnn_quotient, "tt", hipify_dnn_unfold(call_, &how_->window_, x_, y_, 0, 0), counts_));
}
// cuDNN lets the output have another size than the formula's. MIOpen always drops a NaN.
static inline void hipify_dnn_pool(hipify_dnn_call *call_, hipify_cudnnPoolingDescriptor_t how_, hipify_dnn_target target_, hipify_dnn_view x_,
                                   const hipify_dnn_view *dy_) {
    const hipify_dnn_view y_ = dy_ ? *dy_ : target_.to_, usual_ = hipify_dnn_pooled(how_, x_);
    if (!hipify_dnn_require(call_, usual_.rank_ && y_.rank_ == x_.rank_ && y_.sizes_[0] == x_.sizes_[0] && y_.sizes_[1] == x_.sizes_[1]) ||
        (hipify_dnn_is_for_miopen(call_, x_) && hipify_dnn_same_sizes(y_, usual_) && !(how_->nan_ && hipify_dnn_takes_most(how_)) &&
         hipify_dnn_pool_by_miopen(call_, how_, target_, x_, dy_)))
        return;
    (hipify_dnn_takes_most(how_) ? hipify_dnn_pool_most : hipify_dnn_pool_mean)(call_, how_, target_, x_, dy_);
}
static inline miopenStatus_t hipify_cudnnPoolingForward(miopenHandle_t handle_, hipify_cudnnPoolingDescriptor_t how_, const void *alpha_,
                                                        miopenTensorDescriptor_t x_shape_, const void *x_, const void *beta_,
                                                        miopenTensorDescriptor_t y_shape_, void *y_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    hipify_dnn_pool(&call_, how_, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_tensor(&call_, y_shape_, y_)), hipify_dnn_tensor(&call_, x_shape_, x_), 0);
    return hipify_dnn_end(&call_);
}
// An average needs neither `x` nor `y`, and they may be null.
static inline miopenStatus_t hipify_cudnnPoolingBackward(miopenHandle_t handle_, hipify_cudnnPoolingDescriptor_t how_, const void *alpha_,
                                                         miopenTensorDescriptor_t y_shape_, const void *y_, miopenTensorDescriptor_t dy_shape_,
                                                         const void *dy_data_, miopenTensorDescriptor_t x_shape_, const void *x_, const void *beta_,
                                                         miopenTensorDescriptor_t dx_shape_, void *dx_data_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view dy_ = hipify_dnn_tensor(&call_, dy_shape_, dy_data_), dx_ = hipify_dnn_tensor(&call_, dx_shape_, dx_data_);
    hipify_dnn_pool(&call_, how_, hipify_dnn_output(&call_, alpha_, beta_, dx_),
                    how_ && hipify_dnn_takes_most(how_) ? hipify_dnn_alike(&call_, dx_, x_shape_, x_) : dx_, &dy_);
    return (void)y_shape_, (void)y_, hipify_dnn_end(&call_);
}
#endif

//: helpers cudnnLRNStruct cudnnLRNDescriptor_t cudnnCreateLRNDescriptor cudnnDestroyLRNDescriptor cudnnSetLRNDescriptor replacement=hipify_@
//: helpers cudnnGetLRNDescriptor cudnnDivNormMode_t replacement=hipify_@
//: helpers CUDNN_DIVNORM_PRECOMPUTED_MEANS CUDNN_LRN_MIN_N CUDNN_LRN_MAX_N CUDNN_LRN_MIN_K CUDNN_LRN_MIN_BETA replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_response
#define HIPIFY_HAS_hipify_dnn_response
#define HIPIFY_CUDNN_LRN_MIN_N 1
#define HIPIFY_CUDNN_LRN_MAX_N 16
#define HIPIFY_CUDNN_LRN_MIN_K 1e-5
#define HIPIFY_CUDNN_LRN_MIN_BETA 0.01
typedef enum { HIPIFY_CUDNN_DIVNORM_PRECOMPUTED_MEANS } hipify_cudnnDivNormMode_t;
struct hipify_cudnnLRNStruct {
    unsigned size_;
    double alpha_, beta_, k_;
};
static inline miopenStatus_t hipify_cudnnSetLRNDescriptor(struct hipify_cudnnLRNStruct *how_, unsigned size_, double alpha_, double beta_, double k_) {
    if (!how_ || size_ < HIPIFY_CUDNN_LRN_MIN_N || size_ > HIPIFY_CUDNN_LRN_MAX_N || beta_ < HIPIFY_CUDNN_LRN_MIN_BETA || k_ < HIPIFY_CUDNN_LRN_MIN_K)
        return miopenStatusBadParm;
    return how_->size_ = size_, how_->alpha_ = alpha_, how_->beta_ = beta_, how_->k_ = k_, miopenStatusSuccess;
}
HIPIFY_DNN_DESCRIPTOR(LRN, hipify_cudnnSetLRNDescriptor(*made_, 5, 1e-4, 0.75, 2))
static inline miopenStatus_t hipify_cudnnGetLRNDescriptor(hipify_cudnnLRNDescriptor_t how_, unsigned *size_, double *alpha_, double *beta_, double *k_) {
    if (!how_)
        return miopenStatusBadParm;
    HIPIFY_DNN_GIVE(size_, how_->size_), HIPIFY_DNN_GIVE(alpha_, how_->alpha_), HIPIFY_DNN_GIVE(beta_, how_->beta_), HIPIFY_DNN_GIVE(k_, how_->k_);
    return miopenStatusSuccess;
}
#endif

//: helpers cudnnLRNCrossChannelForward cudnnLRNCrossChannelBackward cudnnDivisiveNormalizationForward replacement=hipify_@
//: helpers cudnnDivisiveNormalizationBackward replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_respond
#define HIPIFY_HAS_hipify_dnn_respond
// needs: hipify_dnn_response hipify_dnn_unfold
// MIOpen's gradient needs the scales that its forward pass found, so that is run again.
static inline int hipify_dnn_respond_by_miopen(hipify_dnn_call *call_, hipify_cudnnLRNDescriptor_t how_, hipify_dnn_target target_, hipify_dnn_view x_,
                                               const hipify_dnn_view *dy_) {
    const float one_ = 1, zero_ = 0;
    const hipify_dnn_stage stage_ = hipify_dnn_stage_for(call_, x_, 4, 0);
    const hipify_dnn_view out_ = hipify_dnn_out(stage_, target_);
    miopenTensorDescriptor_t shape_ = hipify_dnn_describe(stage_, x_);
    void *const in_ = hipify_dnn_in(stage_, x_), *const gradient_ = dy_ ? hipify_dnn_in(stage_, *dy_) : 0;
    void *const y_ = dy_ ? hipify_dnn_in(stage_, hipify_dnn_at(x_, 0)) : out_.of_.data_, *const scales_ = dy_ ? hipify_dnn_in(stage_, hipify_dnn_at(x_, 0)) : 0;
    miopenLRNDescriptor_t response_;
    if (call_->status_ || miopenCreateLRNDescriptor(&response_))
        return 0;
    const int fails_ = miopenSetLRNDescriptor(response_, miopenLRNCrossChannel, how_->size_, how_->alpha_, how_->beta_, how_->k_) ||
                       miopenLRNForward(call_->handle_, response_, &one_, shape_, in_, &zero_, shape_, y_, dy_ != 0, scales_) ||
                       (dy_ && miopenLRNBackward(call_->handle_, response_, &one_, shape_, y_, shape_, gradient_, shape_, in_, &zero_, shape_, out_.of_.data_, scales_));
    return (void)miopenDestroyLRNDescriptor(response_), !fails_ && hipify_dnn_deliver(call_, target_, out_);
}
// The sums of a term over each element's neighbours, or backward over the elements that it is a neighbour of.
// The window is across the channels if its rank is 1. Otherwise cuDNN takes the same one backward, even if its size is even.
static inline hipify_dnn_view hipify_dnn_around(hipify_dnn_call *call_, const hipify_dnn_window *window_, hipify_dnn_view like_, int is_backward_,
                                                double alpha_, hipify_dnn_term term_) {
    hipify_dnn_view values_ = hipify_dnn_let(call_, like_, hipify_dnn_no_fold, 1, term_);
    const hipify_dnn_view whole_ = values_;
    if (window_->rank_ == 1)
        values_ = hipify_dnn_arrange(whole_, "0.1."), values_.sizes_[3] = whole_.of_.strides_[1], values_.of_.strides_[3] = 1;
    return hipify_dnn_at(whole_, hipify_dnn_let(call_, values_, hipify_dnn_sum, alpha_, hipify_dnn_windows(call_, window_, values_, values_, is_backward_ && window_->rank_ == 1, 0)).of_.data_);
}
// y = x / scale^beta, where scale = k + alpha * the mean of (neighbour - m)^2, and m is 0 if it is a number.
// With `dy` the target is for the gradient of x, and `dm` for that of m.
static inline void hipify_dnn_respond(hipify_dnn_call *call_, hipify_cudnnLRNDescriptor_t how_, int rank_, hipify_dnn_target target_, hipify_dnn_view x_,
                                      hipify_dnn_view m_, const hipify_dnn_view *dy_, const hipify_dnn_view *dm_) {
    if (!hipify_dnn_require(call_, how_ && x_.rank_ >= 3 && x_.rank_ <= 5) ||
        (rank_ == 1 && hipify_dnn_is_for_miopen(call_, x_) && how_->size_ % 2 && x_.sizes_[1] >= how_->size_ && x_.of_.data_ != target_.to_.of_.data_ &&
         hipify_dnn_respond_by_miopen(call_, how_, target_, x_, dy_)))
        return;
    hipify_dnn_window window_ = {rank_, {1, 1, 1}, {0, 0, 0}, {1, 1, 1}, {1, 1, 1}};
    double each_ = how_->alpha_;
    for (int i_ = 0; i_ < rank_; i_++)
        window_.sizes_[i_] = (int)how_->size_, window_.pads_[i_] = ((int)how_->size_ - 1) / 2, each_ /= how_->size_;
    const hipify_dnn_view scale_ = hipify_dnn_around(call_, &window_, x_, 0, each_, hipify_dnn_of(hipify_dnn_squared, "t", x_));
    hipify_dnn_view spread_ = hipify_dnn_number(0); // the sum of neighbour - m
    hipify_dnn_put(call_, hipify_dnn_onto(scale_, 1, 1), hipify_dnn_number(how_->k_));
    if (m_.of_.data_) {
        const hipify_dnn_view total_ = hipify_dnn_around(call_, &window_, x_, 0, 1, hipify_dnn_of(hipify_dnn_copy, "t", x_));
        spread_ = hipify_dnn_around(call_, &window_, x_, 0, -1, hipify_dnn_of(hipify_dnn_copy, "i", 1));
        hipify_dnn_store(call_, hipify_dnn_into(spread_), hipify_dnn_of(hipify_dnn_affine, "ttti", spread_, m_, total_, 1));
        hipify_dnn_store(call_, hipify_dnn_onto(scale_, -each_, 1), hipify_dnn_of(hipify_dnn_affine, "tttt", m_, total_, m_, spread_));
    }
    if (!dy_) {
        hipify_dnn_store(call_, target_, hipify_dnn_of(hipify_dnn_power, "titd", x_, 1, scale_, -how_->beta_));
        return;
    }
    const hipify_dnn_view pull_ = hipify_dnn_let(call_, x_, hipify_dnn_no_fold, 2 * each_ * how_->beta_,
                                                 hipify_dnn_of(hipify_dnn_power, "tttd", *dy_, x_, scale_, -how_->beta_ - 1));
    const hipify_dnn_view own_ = hipify_dnn_let(call_, x_, hipify_dnn_no_fold, 1, hipify_dnn_of(hipify_dnn_power, "titd", *dy_, 1, scale_, -how_->beta_));
    const hipify_dnn_view by_means_ = m_.of_.data_ ? hipify_dnn_around(call_, &window_, x_, 1, 1, hipify_dnn_of(hipify_dnn_affine, "tt", pull_, m_)) : m_;
    hipify_dnn_store(call_, target_, hipify_dnn_of(hipify_dnn_affine, "tttit", x_, hipify_dnn_around(call_, &window_, x_, 1, -1, hipify_dnn_of(hipify_dnn_copy, "t", pull_)),
                                                   by_means_, 1, own_));
    if (dm_)
        hipify_dnn_store(call_, hipify_dnn_onto(*dm_, target_.alpha_, target_.beta_), hipify_dnn_of(hipify_dnn_affine, "tt", pull_, spread_));
}
static inline miopenStatus_t hipify_cudnnLRNCrossChannelForward(miopenHandle_t handle_, hipify_cudnnLRNDescriptor_t how_, miopenLRNMode_t mode_,
                                                                const void *alpha_, miopenTensorDescriptor_t x_shape_, const void *x_data_, const void *beta_,
                                                                miopenTensorDescriptor_t y_shape_, void *y_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_);
    hipify_dnn_respond(&call_, how_, 1, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, x_, y_shape_, y_)), x_, hipify_dnn_number(0), 0, 0);
    return (void)mode_, hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnLRNCrossChannelBackward(miopenHandle_t handle_, hipify_cudnnLRNDescriptor_t how_, miopenLRNMode_t mode_,
                                                                 const void *alpha_, miopenTensorDescriptor_t y_shape_, const void *y_,
                                                                 miopenTensorDescriptor_t dy_shape_, const void *dy_data_, miopenTensorDescriptor_t x_shape_,
                                                                 const void *x_data_, const void *beta_, miopenTensorDescriptor_t dx_shape_, void *dx_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_), dy_ = hipify_dnn_alike(&call_, x_, dy_shape_, dy_data_);
    hipify_dnn_respond(&call_, how_, 1, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, x_, dx_shape_, dx_)), x_, hipify_dnn_number(0), &dy_, 0);
    return (void)mode_, (void)y_shape_, (void)y_, hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnDivisiveNormalizationBackward(miopenHandle_t handle_, hipify_cudnnLRNDescriptor_t how_, hipify_cudnnDivNormMode_t mode_,
                                                                       const void *alpha_, miopenTensorDescriptor_t x_shape_, const void *x_data_,
                                                                       const void *means_, const void *dy_data_, void *room_, void *more_room_,
                                                                       const void *beta_, miopenTensorDescriptor_t dx_shape_, void *dx_data_, void *d_means_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_), dx_ = hipify_dnn_alike(&call_, x_, dx_shape_, dx_data_);
    const hipify_dnn_view dy_ = hipify_dnn_at(x_, dy_data_), dm_ = hipify_dnn_at(dx_, d_means_);
    hipify_dnn_respond(&call_, how_, x_.rank_ < 5 ? 2 : 3, hipify_dnn_output(&call_, alpha_, beta_, dx_), x_, means_ ? hipify_dnn_at(x_, means_) : hipify_dnn_number(0),
                       dy_data_ ? &dy_ : 0, means_ && d_means_ ? &dm_ : 0);
    return (void)mode_, (void)room_, (void)more_room_, hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnDivisiveNormalizationForward(miopenHandle_t handle_, hipify_cudnnLRNDescriptor_t how_, hipify_cudnnDivNormMode_t mode_,
                                                                      const void *alpha_, miopenTensorDescriptor_t x_shape_, const void *x_, const void *means_,
                                                                      void *room_, void *more_room_, const void *beta_, miopenTensorDescriptor_t y_shape_,
                                                                      void *y_) {
    return hipify_cudnnDivisiveNormalizationBackward(handle_, how_, mode_, alpha_, x_shape_, x_, means_, 0, room_, more_room_, beta_, y_shape_, y_, 0);
}
#endif
