// cuDNN's layers that have no window and no parameters: activations, softmax and dropout.

//: helpers cudnnActivationMode_t cudnnActivationStruct cudnnActivationDescriptor_t cudnnCreateActivationDescriptor replacement=hipify_@
//: helpers cudnnSetActivationDescriptor cudnnGetActivationDescriptor cudnnDestroyActivationDescriptor replacement=hipify_@
//: helpers cudnnSetActivationDescriptorSwishBeta cudnnGetActivationDescriptorSwishBeta replacement=hipify_@
//: helpers CUDNN_ACTIVATION_SIGMOID CUDNN_ACTIVATION_RELU CUDNN_ACTIVATION_TANH CUDNN_ACTIVATION_CLIPPED_RELU replacement=HIPIFY_@
//: helpers CUDNN_ACTIVATION_ELU CUDNN_ACTIVATION_IDENTITY CUDNN_ACTIVATION_SWISH replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_activation
#define HIPIFY_HAS_hipify_dnn_activation
typedef enum {
    HIPIFY_CUDNN_ACTIVATION_SIGMOID, HIPIFY_CUDNN_ACTIVATION_RELU, HIPIFY_CUDNN_ACTIVATION_TANH, HIPIFY_CUDNN_ACTIVATION_CLIPPED_RELU,
    HIPIFY_CUDNN_ACTIVATION_ELU, HIPIFY_CUDNN_ACTIVATION_IDENTITY, HIPIFY_CUDNN_ACTIVATION_SWISH
} hipify_cudnnActivationMode_t;
struct hipify_cudnnActivationStruct {
    hipify_cudnnActivationMode_t mode_;
    miopenNanPropagation_t nan_;
    double coefficient_, swish_;
};
HIPIFY_DNN_DESCRIPTOR(Activation, (*made_)->swish_ = 1)
static inline miopenStatus_t hipify_cudnnSetActivationDescriptor(hipify_cudnnActivationDescriptor_t how_, hipify_cudnnActivationMode_t mode_,
                                                                 miopenNanPropagation_t nan_, double coefficient_) {
    if (!how_ || (unsigned)mode_ > HIPIFY_CUDNN_ACTIVATION_SWISH)
        return miopenStatusBadParm;
    return how_->mode_ = mode_, how_->nan_ = nan_, how_->coefficient_ = coefficient_, miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetActivationDescriptor(hipify_cudnnActivationDescriptor_t how_, hipify_cudnnActivationMode_t *mode_,
                                                                 miopenNanPropagation_t *nan_, double *coefficient_) {
    if (!how_)
        return miopenStatusBadParm;
    return HIPIFY_DNN_GIVE(mode_, how_->mode_), HIPIFY_DNN_GIVE(nan_, how_->nan_), HIPIFY_DNN_GIVE(coefficient_, how_->coefficient_), miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnSetActivationDescriptorSwishBeta(hipify_cudnnActivationDescriptor_t how_, double beta_) {
    return how_ ? (how_->swish_ = beta_, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetActivationDescriptorSwishBeta(hipify_cudnnActivationDescriptor_t how_, double *beta_) {
    return how_ ? (HIPIFY_DNN_GIVE(beta_, how_->swish_), miopenStatusSuccess) : miopenStatusBadParm;
}
#endif

//: helpers cudnnActivationForward cudnnActivationBackward replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_activations
#define HIPIFY_HAS_hipify_dnn_activations
// needs: hipify_dnn_activation hipify_dnn_fold
// The kernel does these in one pass, for any factors and layouts.
static inline double hipify_dnn_coefficient(hipify_cudnnActivationDescriptor_t how_) {
    return how_->mode_ == HIPIFY_CUDNN_ACTIVATION_SWISH ? how_->swish_ : how_->coefficient_;
}
static inline void hipify_dnn_apply(hipify_dnn_call *call_, hipify_cudnnActivationDescriptor_t how_, hipify_dnn_target y_, hipify_dnn_view x_) {
    if (hipify_dnn_require(call_, how_ != 0))
        hipify_dnn_store(call_, y_, hipify_dnn_of(hipify_dnn_activated, "tdiii", x_, hipify_dnn_coefficient(how_),
                                                  hipify_dnn_fold_for(hipify_dnn_greatest, how_->nan_), 0, (int)how_->mode_));
}
static inline void hipify_dnn_apply_slope(hipify_dnn_call *call_, hipify_cudnnActivationDescriptor_t how_, hipify_dnn_target dx_, hipify_dnn_view x_,
                                          hipify_dnn_view y_, hipify_dnn_view dy_) {
    if (hipify_dnn_require(call_, how_ != 0))
        hipify_dnn_store(call_, dx_, hipify_dnn_of(hipify_dnn_slope, "tttdi", x_, y_, dy_, hipify_dnn_coefficient(how_), (int)how_->mode_));
}
static inline miopenStatus_t hipify_cudnnActivationForward(miopenHandle_t handle_, hipify_cudnnActivationDescriptor_t how_, const void *alpha_,
                                                           miopenTensorDescriptor_t x_shape_, const void *x_data_, const void *beta_,
                                                           miopenTensorDescriptor_t y_shape_, void *y_data_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_);
    hipify_dnn_apply(&call_, how_, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, x_, y_shape_, y_data_)), x_);
    return hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnActivationBackward(miopenHandle_t handle_, hipify_cudnnActivationDescriptor_t how_, const void *alpha_,
                                                            miopenTensorDescriptor_t y_shape_, const void *y_data_, miopenTensorDescriptor_t dy_shape_,
                                                            const void *dy_data_, miopenTensorDescriptor_t x_shape_, const void *x_data_,
                                                            const void *beta_, miopenTensorDescriptor_t dx_shape_, void *dx_data_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view dy_ = hipify_dnn_tensor(&call_, dy_shape_, dy_data_);
    hipify_dnn_apply_slope(&call_, how_, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, dy_, dx_shape_, dx_data_)),
                           hipify_dnn_alike(&call_, dy_, x_shape_, x_data_), hipify_dnn_alike(&call_, dy_, y_shape_, y_data_), dy_);
    return hipify_dnn_end(&call_);
}
#endif

//: helpers cudnnSoftmaxForward cudnnSoftmaxBackward replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_softmax
#define HIPIFY_HAS_hipify_dnn_softmax
// With no `dy`, this is the forward pass of `from`. Otherwise `from` is that pass's output.
static inline int hipify_dnn_softmax_by_miopen(hipify_dnn_call *call_, miopenSoftmaxAlgorithm_t algorithm_, miopenSoftmaxMode_t mode_,
                                               hipify_dnn_target target_, hipify_dnn_view from_, const hipify_dnn_view *dy_) {
    const float one_ = 1, zero_ = 0;
    const hipify_dnn_stage stage_ = hipify_dnn_stage_for(call_, from_, 4, 0);
    const hipify_dnn_view out_ = hipify_dnn_out(stage_, target_);
    miopenTensorDescriptor_t shape_ = hipify_dnn_describe(stage_, from_);
    void *in_ = hipify_dnn_in(stage_, from_), *gradient_ = dy_ ? hipify_dnn_in(stage_, *dy_) : 0;
    return !call_->status_ &&
           !(dy_ ? miopenSoftmaxBackward_V2(call_->handle_, &one_, shape_, in_, shape_, gradient_, &zero_, shape_, out_.of_.data_, algorithm_, mode_)
                 : miopenSoftmaxForward_V2(call_->handle_, &one_, shape_, in_, &zero_, shape_, out_.of_.data_, algorithm_, mode_)) &&
           hipify_dnn_deliver(call_, target_, out_);
}
static inline void hipify_dnn_softmax(hipify_dnn_call *call_, miopenSoftmaxAlgorithm_t algorithm_, miopenSoftmaxMode_t mode_,
                                      hipify_dnn_target target_, hipify_dnn_view from_, const hipify_dnn_view *dy_) {
    if (hipify_dnn_is_for_miopen(call_, from_) && hipify_dnn_softmax_by_miopen(call_, algorithm_, mode_, target_, from_, dy_))
        return;
    const hipify_dnn_view each_ = hipify_dnn_arrange(from_, mode_ == MIOPEN_SOFTMAX_MODE_CHANNEL ? "0.234567" : "0");
    if (!dy_) {
        const hipify_dnn_view most_ = hipify_dnn_let(call_, each_, hipify_dnn_greatest, 1, hipify_dnn_of(hipify_dnn_copy, "t", from_));
        const hipify_dnn_view total_ = hipify_dnn_let(call_, each_, hipify_dnn_sum, 1, hipify_dnn_of(hipify_dnn_exponential, "tti", from_, most_, 1));
        hipify_dnn_store(call_, target_, hipify_dnn_of(algorithm_ == MIOPEN_SOFTMAX_LOG ? hipify_dnn_logarithm : hipify_dnn_exponential, "ttti", from_,
                                                       most_, total_, -1));
    } else if (algorithm_ == MIOPEN_SOFTMAX_LOG) {
        const hipify_dnn_view total_ = hipify_dnn_let(call_, each_, hipify_dnn_sum, -1, hipify_dnn_of(hipify_dnn_copy, "t", *dy_));
        const hipify_dnn_view chance_ = hipify_dnn_let(call_, from_, hipify_dnn_no_fold, 1, hipify_dnn_of(hipify_dnn_exponential, "tii", from_, 0, 1));
        hipify_dnn_store(call_, target_, hipify_dnn_of(hipify_dnn_affine, "ttti", chance_, total_, *dy_, 1));
    } else {
        const hipify_dnn_view total_ = hipify_dnn_let(call_, each_, hipify_dnn_sum, 1, hipify_dnn_of(hipify_dnn_affine, "tt", from_, *dy_));
        hipify_dnn_store(call_, target_, hipify_dnn_of(hipify_dnn_centred, "ttti", *dy_, total_, from_, 1));
    }
}
static inline miopenStatus_t hipify_cudnnSoftmaxForward(miopenHandle_t handle_, miopenSoftmaxAlgorithm_t algorithm_, miopenSoftmaxMode_t mode_,
                                                        const void *alpha_, miopenTensorDescriptor_t x_shape_, const void *x_data_, const void *beta_,
                                                        miopenTensorDescriptor_t y_shape_, void *y_data_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_);
    hipify_dnn_softmax(&call_, algorithm_, mode_, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, x_, y_shape_, y_data_)), x_, 0);
    return hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnSoftmaxBackward(miopenHandle_t handle_, miopenSoftmaxAlgorithm_t algorithm_, miopenSoftmaxMode_t mode_,
                                                         const void *alpha_, miopenTensorDescriptor_t y_shape_, const void *y_data_,
                                                         miopenTensorDescriptor_t dy_shape_, const void *dy_data_, const void *beta_,
                                                         miopenTensorDescriptor_t dx_shape_, void *dx_data_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view y_ = hipify_dnn_tensor(&call_, y_shape_, y_data_), dy_ = hipify_dnn_alike(&call_, y_, dy_shape_, dy_data_);
    hipify_dnn_softmax(&call_, algorithm_, mode_, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, y_, dx_shape_, dx_data_)), y_, &dy_);
    return hipify_dnn_end(&call_);
}
#endif

//: helpers cudnnDropoutStruct cudnnDropoutDescriptor_t cudnnCreateDropoutDescriptor cudnnDestroyDropoutDescriptor replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_dropout
#define HIPIFY_HAS_hipify_dnn_dropout
struct hipify_cudnnDropoutStruct {
    float share_;
    void *states_;
    unsigned long long seed_;
};
HIPIFY_DNN_DESCRIPTOR(Dropout, 0)
#endif

//: helpers cudnnDropoutGetStatesSize cudnnDropoutGetReserveSpaceSize cudnnSetDropoutDescriptor cudnnRestoreDropoutDescriptor replacement=hipify_@
//: helpers cudnnGetDropoutDescriptor cudnnDropoutForward cudnnDropoutBackward replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_drop
#define HIPIFY_HAS_hipify_dnn_drop
// needs: hipify_dnn_dropout hipify_dnn_fold
// MIOpen's generators never advance, so it drops the same elements at every step. Here a mask is a
// function of a key: the two halves of the seed, and the number of masks so far. The states hold the
// next key, so that a graph's launches differ, and the reserve holds the one that was used.
enum { hipify_dnn_key_bytes = 3 * sizeof(double) };
static inline hipify_dnn_view hipify_dnn_key(const void *key_, int first_, int count_) {
    return hipify_dnn_slice(hipify_dnn_matrix(hipify_dnn_double, key_, 1, 3), 1, first_, count_, 1);
}
static inline void hipify_dnn_take_key(hipify_dnn_call *call_, hipify_cudnnDropoutDescriptor_t how_, void *key_) {
    if (how_->share_ > 0 && hipify_dnn_require(call_, how_->states_ != 0)) {
        hipify_dnn_put(call_, hipify_dnn_into(hipify_dnn_key(key_, 0, 3)), hipify_dnn_key(how_->states_, 0, 3));
        hipify_dnn_put(call_, hipify_dnn_onto(hipify_dnn_key(how_->states_, 2, 1), 1, 1), hipify_dnn_number(1));
    }
}
static inline void hipify_dnn_drop(hipify_dnn_call *call_, hipify_cudnnDropoutDescriptor_t how_, const void *key_, hipify_dnn_view to_,
                                   hipify_dnn_view from_) {
    if (how_->share_ > 0)
        hipify_dnn_store(call_, hipify_dnn_into(to_), hipify_dnn_of(hipify_dnn_dropped, "tttd", from_, hipify_dnn_numbered(from_),
                                                                    hipify_dnn_key(key_, 0, 1), (double)how_->share_));
    else
        hipify_dnn_deliver(call_, hipify_dnn_into(to_), from_);
}
static inline miopenStatus_t hipify_cudnnDropoutGetStatesSize(miopenHandle_t handle_, size_t *bytes_) {
    return handle_ && bytes_ ? (*bytes_ = hipify_dnn_key_bytes, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnDropoutGetReserveSpaceSize(miopenTensorDescriptor_t shape_, size_t *bytes_) {
    return shape_ && bytes_ ? (*bytes_ = hipify_dnn_key_bytes, miopenStatusSuccess) : miopenStatusBadParm;
}
// With no states, only the share changes.
static inline miopenStatus_t hipify_cudnnRestoreDropoutDescriptor(hipify_cudnnDropoutDescriptor_t how_, miopenHandle_t handle_, float share_,
                                                                  void *states_, size_t bytes_, unsigned long long seed_) {
    if (!how_ || !handle_ || !(share_ >= 0 && share_ <= 1) || (states_ && bytes_ < hipify_dnn_key_bytes))
        return miopenStatusBadParm;
    if (states_)
        how_->states_ = states_, how_->seed_ = seed_;
    return how_->share_ = share_, miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnSetDropoutDescriptor(hipify_cudnnDropoutDescriptor_t how_, miopenHandle_t handle_, float share_, void *states_,
                                                              size_t bytes_, unsigned long long seed_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const double key_[] = {(double)(unsigned)seed_, (double)(seed_ >> 32), 0};
    hipify_dnn_note(&call_, hipify_cudnnRestoreDropoutDescriptor(how_, handle_, share_, states_, bytes_, seed_));
    for (int i_ = 0; states_ && i_ < 3; i_++)
        hipify_dnn_put(&call_, hipify_dnn_into(hipify_dnn_key(states_, i_, 1)), hipify_dnn_number(key_[i_]));
    return hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnGetDropoutDescriptor(hipify_cudnnDropoutDescriptor_t how_, miopenHandle_t handle_, float *share_, void **states_,
                                                              unsigned long long *seed_) {
    if (!how_ || !handle_)
        return miopenStatusBadParm;
    return HIPIFY_DNN_GIVE(share_, how_->share_), HIPIFY_DNN_GIVE(states_, how_->states_), HIPIFY_DNN_GIVE(seed_, how_->seed_), miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnDropoutBackward(miopenHandle_t handle_, hipify_cudnnDropoutDescriptor_t how_, miopenTensorDescriptor_t from_shape_,
                                                         const void *from_data_, miopenTensorDescriptor_t to_shape_, void *to_data_, void *reserve_,
                                                         size_t bytes_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view from_ = hipify_dnn_tensor(&call_, from_shape_, from_data_), to_ = hipify_dnn_alike(&call_, from_, to_shape_, to_data_);
    if (hipify_dnn_require(&call_, how_ && reserve_ && bytes_ >= hipify_dnn_key_bytes))
        hipify_dnn_drop(&call_, how_, reserve_, to_, from_);
    return hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnDropoutForward(miopenHandle_t handle_, hipify_cudnnDropoutDescriptor_t how_, miopenTensorDescriptor_t x_shape_,
                                                        const void *x_, miopenTensorDescriptor_t y_shape_, void *y_, void *reserve_, size_t bytes_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    if (hipify_dnn_require(&call_, how_ && reserve_ && bytes_ >= hipify_dnn_key_bytes))
        hipify_dnn_take_key(&call_, how_, reserve_);
    return hipify_dnn_end(&call_) ? call_.status_ : hipify_cudnnDropoutBackward(handle_, how_, x_shape_, x_, y_shape_, y_, reserve_, bytes_);
}
#endif
