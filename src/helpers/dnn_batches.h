// cuDNN's batch normalisation, under its older names and under those of cuDNN 8.

//: helpers cudnnBatchNormMode_t cudnnBatchNormOps_t cudnnNormMode_t cudnnNormOps_t cudnnNormAlgo_t replacement=hipify_@
//: helpers cudnnDeriveBNTensorDescriptor cudnnDeriveNormTensorDescriptor replacement=hipify_@
//: helpers CUDNN_BATCHNORM_PER_ACTIVATION CUDNN_BATCHNORM_SPATIAL CUDNN_BATCHNORM_SPATIAL_PERSISTENT CUDNN_BATCHNORM_OPS_BN replacement=HIPIFY_@
//: helpers CUDNN_BATCHNORM_OPS_BN_ACTIVATION CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION CUDNN_NORM_PER_ACTIVATION replacement=HIPIFY_@
//: helpers CUDNN_NORM_PER_CHANNEL CUDNN_NORM_OPS_NORM CUDNN_NORM_OPS_NORM_ACTIVATION CUDNN_NORM_OPS_NORM_ADD_ACTIVATION replacement=HIPIFY_@
//: helpers CUDNN_NORM_ALGO_STANDARD CUDNN_NORM_ALGO_PERSIST replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_batch_names
#define HIPIFY_HAS_hipify_dnn_batch_names
typedef enum { HIPIFY_CUDNN_BATCHNORM_PER_ACTIVATION, HIPIFY_CUDNN_BATCHNORM_SPATIAL, HIPIFY_CUDNN_BATCHNORM_SPATIAL_PERSISTENT } hipify_cudnnBatchNormMode_t;
typedef enum { HIPIFY_CUDNN_BATCHNORM_OPS_BN, HIPIFY_CUDNN_BATCHNORM_OPS_BN_ACTIVATION, HIPIFY_CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION } hipify_cudnnBatchNormOps_t;
typedef enum { HIPIFY_CUDNN_NORM_PER_ACTIVATION, HIPIFY_CUDNN_NORM_PER_CHANNEL } hipify_cudnnNormMode_t;
typedef enum { HIPIFY_CUDNN_NORM_OPS_NORM, HIPIFY_CUDNN_NORM_OPS_NORM_ACTIVATION, HIPIFY_CUDNN_NORM_OPS_NORM_ADD_ACTIVATION } hipify_cudnnNormOps_t;
typedef enum { HIPIFY_CUDNN_NORM_ALGO_STANDARD, HIPIFY_CUDNN_NORM_ALGO_PERSIST } hipify_cudnnNormAlgo_t;
static inline hipify_dnn_view hipify_dnn_per(hipify_dnn_view x_, hipify_cudnnBatchNormMode_t mode_) {
    hipify_dnn_view each_ = hipify_dnn_arrange(x_, mode_ == HIPIFY_CUDNN_BATCHNORM_PER_ACTIVATION ? ".1234" : ".1");
    return each_.rank_ = x_.rank_, each_.of_.type_ = hipify_dnn_real(x_), hipify_dnn_pack(each_, 0);
}
static inline miopenStatus_t hipify_cudnnDeriveBNTensorDescriptor(miopenTensorDescriptor_t derived_, miopenTensorDescriptor_t x_shape_,
                                                                  hipify_cudnnBatchNormMode_t mode_) {
    const hipify_dnn_view x_ = hipify_dnn_read(x_shape_);
    return x_.rank_ ? hipify_dnn_set(derived_, hipify_dnn_per(x_, mode_)) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnDeriveNormTensorDescriptor(miopenTensorDescriptor_t scale_, miopenTensorDescriptor_t mean_, miopenTensorDescriptor_t x_,
                                                                    hipify_cudnnNormMode_t mode_, int groups_) {
    const miopenStatus_t status_ = groups_ != 1 ? miopenStatusUnsupportedOp : hipify_cudnnDeriveBNTensorDescriptor(scale_, x_, (hipify_cudnnBatchNormMode_t)mode_);
    return status_ ? status_ : hipify_cudnnDeriveBNTensorDescriptor(mean_, x_, (hipify_cudnnBatchNormMode_t)mode_);
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_batch
#define HIPIFY_HAS_hipify_dnn_batch
// needs: hipify_dnn_batch_names hipify_dnn_activations
// What the passes share. `each` is the form of every parameter and statistic.
typedef struct hipify_dnn_batch {
    hipify_dnn_stage stage_;
    hipify_dnn_view x_, each_;
    miopenBatchNormMode_t mode_;
    double epsilon_, count_;
    int is_for_miopen_;
} hipify_dnn_batch;
static inline hipify_dnn_batch hipify_dnn_batch_of(hipify_dnn_call *call_, hipify_cudnnBatchNormMode_t mode_, hipify_dnn_view x_, miopenTensorDescriptor_t each_shape_,
                                                   const void *scale_, double epsilon_) {
    // Before ROCm 7, MIOpen takes the channels last only if it is built with Composable Kernel.
    const hipify_dnn_view each_ = hipify_dnn_alike(call_, hipify_dnn_per(x_, mode_), each_shape_, scale_);
    const hipify_dnn_batch batch_ = {
        hipify_dnn_stage_for(call_, x_, 4, HIP_VERSION_MAJOR >= 7 && mode_ && hipify_dnn_is_last(x_)), x_, each_, mode_ ? miopenBNSpatial : miopenBNPerActivation,
        epsilon_, (double)hipify_dnn_count(x_) / (double)hipify_dnn_count(each_),
        hipify_dnn_require(call_, epsilon_ >= 0) && hipify_dnn_is_for_miopen(call_, x_) && each_.of_.type_ == hipify_dnn_float && hipify_dnn_is_packed(each_, 0)};
    return batch_;
}
static inline hipify_dnn_stage hipify_dnn_stage_of_each(const hipify_dnn_batch *batch_) {
    hipify_dnn_stage stage_ = batch_->stage_;
    return stage_.type_ = hipify_dnn_float, stage_;
}
static inline hipify_dnn_view hipify_dnn_invert(const hipify_dnn_batch *batch_, hipify_dnn_view variance_) {
    hipify_dnn_call *const call_ = batch_->stage_.call_;
    const hipify_dnn_view inverse_ = hipify_dnn_let(call_, batch_->each_, hipify_dnn_no_fold, 1, hipify_dnn_of(hipify_dnn_affine, "tidi", variance_, 1, batch_->epsilon_, 1));
    return hipify_dnn_store(call_, hipify_dnn_into(inverse_), hipify_dnn_of(hipify_dnn_power, "iitd", 1, 1, inverse_, -0.5)), inverse_;
}
// The batch's mean, its variance, and the inverse of its deviation.
static inline void hipify_dnn_measure(const hipify_dnn_batch *batch_, hipify_dnn_view *found_) {
    hipify_dnn_call *const call_ = batch_->stage_.call_;
    found_[0] = hipify_dnn_let(call_, batch_->each_, hipify_dnn_sum, 1 / batch_->count_, hipify_dnn_of(hipify_dnn_copy, "t", batch_->x_));
    found_[1] = hipify_dnn_let(call_, batch_->each_, hipify_dnn_sum, 1 / batch_->count_, hipify_dnn_of(hipify_dnn_squared, "tt", batch_->x_, found_[0]));
    found_[2] = hipify_dnn_invert(batch_, found_[1]);
}
// MIOpen takes a variance as the difference of two sums, which loses it if the mean is far larger than the
// deviation. So floats are first moved by one of their own. The result is that shift, or else a number.
static inline hipify_dnn_view hipify_dnn_centre(const hipify_dnn_batch *batch_, int is_measured_, hipify_dnn_view *x_) {
    hipify_dnn_call *const call_ = batch_->stage_.call_;
    hipify_dnn_view one_ = *x_ = batch_->x_;
    if (!is_measured_ || one_.of_.type_ != hipify_dnn_float)
        return hipify_dnn_number(0);
    __builtin_memcpy(one_.sizes_, batch_->each_.sizes_, sizeof one_.sizes_);
    one_ = hipify_dnn_let(call_, one_, hipify_dnn_no_fold, 1, hipify_dnn_of(hipify_dnn_copy, "t", one_));
    *x_ = hipify_dnn_fresh(call_, *x_, hipify_dnn_float, batch_->stage_.is_last_);
    return hipify_dnn_store(call_, hipify_dnn_into(*x_), hipify_dnn_of(hipify_dnn_affine, "titi", batch_->x_, 1, one_, -1)), one_;
}

// The statistics of a forward pass. In training each pair may be null.
typedef struct hipify_dnn_statistics {
    int is_training_;
    double factor_;
    void *mean_, *variance_, *saved_mean_, *saved_inverse_;
} hipify_dnn_statistics;
static inline int hipify_dnn_normalise_by_miopen(const hipify_dnn_batch *batch_, hipify_dnn_target y_, void *bias_, hipify_dnn_statistics kept_) {
    float one_ = 1, zero_ = 0;
    hipify_dnn_call *const call_ = batch_->stage_.call_;
    const hipify_dnn_view out_ = hipify_dnn_out(batch_->stage_, y_);
    miopenTensorDescriptor_t shape_ = hipify_dnn_describe(batch_->stage_, batch_->x_), each_ = hipify_dnn_describe(hipify_dnn_stage_of_each(batch_), batch_->each_);
    hipify_dnn_view x_;
    const hipify_dnn_view shift_ = hipify_dnn_centre(batch_, kept_.is_training_, &x_);
    void *const in_ = hipify_dnn_in(batch_->stage_, x_), *const scale_ = batch_->each_.of_.data_;
    if (call_->status_ ||
        (kept_.is_training_
             ? miopenBatchNormalizationForwardTraining(call_->handle_, batch_->mode_, &one_, &zero_, shape_, in_, shape_, out_.of_.data_, each_, scale_, bias_,
                                                       kept_.factor_, kept_.mean_, kept_.variance_, batch_->epsilon_, kept_.saved_mean_, kept_.saved_inverse_)
             : miopenBatchNormalizationForwardInference(call_->handle_, batch_->mode_, &one_, &zero_, shape_, in_, shape_, out_.of_.data_, each_, scale_, bias_,
                                                        kept_.mean_, kept_.variance_, batch_->epsilon_)))
        return 0;
    if (shift_.of_.data_ && kept_.mean_)
        hipify_dnn_put(call_, hipify_dnn_onto(hipify_dnn_at(batch_->each_, kept_.mean_), kept_.factor_, 1), shift_);
    if (shift_.of_.data_ && kept_.saved_mean_)
        hipify_dnn_put(call_, hipify_dnn_onto(hipify_dnn_at(batch_->each_, kept_.saved_mean_), 1, 1), shift_);
    return hipify_dnn_deliver(call_, y_, out_);
}
static inline void hipify_dnn_normalise(const hipify_dnn_batch *batch_, hipify_dnn_target y_, const void *bias_, hipify_dnn_statistics kept_) {
    hipify_dnn_call *const call_ = batch_->stage_.call_;
    const hipify_dnn_view each_ = batch_->each_;
    hipify_dnn_view found_[] = {hipify_dnn_at(each_, kept_.mean_), hipify_dnn_at(each_, kept_.variance_), each_};
    if (!hipify_dnn_require(call_, bias_ && !kept_.mean_ == !kept_.variance_ && !kept_.saved_mean_ == !kept_.saved_inverse_ && (kept_.is_training_ || kept_.mean_)) ||
        (batch_->is_for_miopen_ && hipify_dnn_normalise_by_miopen(batch_, y_, (void *)(size_t)bias_, kept_)))
        return;
    if (kept_.is_training_)
        hipify_dnn_measure(batch_, found_);
    else
        found_[2] = hipify_dnn_invert(batch_, found_[1]);
    hipify_dnn_store(call_, y_, hipify_dnn_of(hipify_dnn_centred, "ttttt", batch_->x_, found_[0], found_[2], each_, hipify_dnn_at(each_, bias_)));
    if (kept_.is_training_ && kept_.mean_) {
        const double unbiased_ = batch_->count_ > 1 ? batch_->count_ / (batch_->count_ - 1) : 1;
        hipify_dnn_put(call_, hipify_dnn_onto(hipify_dnn_at(each_, kept_.mean_), kept_.factor_, 1 - kept_.factor_), found_[0]);
        hipify_dnn_put(call_, hipify_dnn_onto(hipify_dnn_at(each_, kept_.variance_), kept_.factor_ * unbiased_, 1 - kept_.factor_), found_[1]);
    }
    if (kept_.saved_mean_) {
        hipify_dnn_put(call_, hipify_dnn_into(hipify_dnn_at(each_, kept_.saved_mean_)), found_[0]);
        hipify_dnn_put(call_, hipify_dnn_into(hipify_dnn_at(each_, kept_.saved_inverse_)), found_[2]);
    }
}
// With `ops`, y = activation(normalised + z), where z is there only for the last of them.
static inline miopenStatus_t hipify_dnn_batch_forward(miopenHandle_t handle_, int mode_, int ops_, const void *alpha_, const void *beta_,
                                                      miopenTensorDescriptor_t x_shape_, const void *x_data_, miopenTensorDescriptor_t z_shape_, const void *z_,
                                                      miopenTensorDescriptor_t y_shape_, void *y_data_, miopenTensorDescriptor_t each_, const void *scale_,
                                                      const void *bias_, hipify_dnn_statistics kept_, double epsilon_,
                                                      hipify_cudnnActivationDescriptor_t activation_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_);
    const hipify_dnn_target y_ = hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, x_, y_shape_, y_data_));
    const hipify_dnn_batch batch_ = hipify_dnn_batch_of(&call_, (hipify_cudnnBatchNormMode_t)mode_, x_, each_, scale_, epsilon_);
    const hipify_dnn_target first_ = ops_ ? hipify_dnn_into(hipify_dnn_fresh(&call_, x_, x_.of_.type_, batch_.stage_.is_last_)) : y_;
    hipify_dnn_normalise(&batch_, first_, bias_, kept_);
    if (ops_ == HIPIFY_CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION)
        hipify_dnn_put(&call_, hipify_dnn_onto(first_.to_, 1, 1), hipify_dnn_alike(&call_, x_, z_shape_, z_));
    if (ops_)
        hipify_dnn_apply(&call_, activation_, y_, first_.to_);
    return hipify_dnn_end(&call_);
}

// `to` is for the gradients of x, of the scale and of the bias.
static inline int hipify_dnn_denormalise_by_miopen(const hipify_dnn_batch *batch_, const hipify_dnn_target *to_, hipify_dnn_view dy_, const void *mean_,
                                                   const void *inverse_) {
    const float one_ = 1, zero_ = 0;
    hipify_dnn_call *const call_ = batch_->stage_.call_;
    const hipify_dnn_stage wide_ = hipify_dnn_stage_of_each(batch_);
    const hipify_dnn_view out_[] = {hipify_dnn_out(batch_->stage_, to_[0]), hipify_dnn_out(wide_, to_[1]), hipify_dnn_out(wide_, to_[2])};
    miopenTensorDescriptor_t shape_ = hipify_dnn_describe(batch_->stage_, batch_->x_), each_ = hipify_dnn_describe(wide_, batch_->each_);
    hipify_dnn_view x_;
    hipify_dnn_centre(batch_, !mean_, &x_);
    void *const in_ = hipify_dnn_in(batch_->stage_, x_), *const gradient_ = hipify_dnn_in(batch_->stage_, dy_);
    return !call_->status_ &&
           !miopenBatchNormalizationBackward(call_->handle_, batch_->mode_, &one_, &zero_, &one_, &zero_, shape_, in_, shape_, gradient_, shape_, out_[0].of_.data_,
                                             each_, batch_->each_.of_.data_, out_[1].of_.data_, out_[2].of_.data_, batch_->epsilon_, mean_, inverse_) &&
           hipify_dnn_deliver(call_, to_[0], out_[0]) && hipify_dnn_deliver(call_, to_[1], out_[1]) && hipify_dnn_deliver(call_, to_[2], out_[2]);
}
static inline void hipify_dnn_denormalise(const hipify_dnn_batch *batch_, const hipify_dnn_target *to_, hipify_dnn_view dy_, const void *mean_, const void *inverse_) {
    hipify_dnn_call *const call_ = batch_->stage_.call_;
    const hipify_dnn_view x_ = batch_->x_, each_ = batch_->each_;
    hipify_dnn_view found_[] = {hipify_dnn_at(each_, mean_), each_, hipify_dnn_at(each_, inverse_)};
    if (!hipify_dnn_require(call_, !mean_ == !inverse_ && to_[1].to_.of_.data_ && to_[2].to_.of_.data_) ||
        (batch_->is_for_miopen_ && hipify_dnn_denormalise_by_miopen(batch_, to_, dy_, mean_, inverse_)))
        return;
    if (!mean_)
        hipify_dnn_measure(batch_, found_);
    const hipify_dnn_view d_scale_ = hipify_dnn_let(call_, each_, hipify_dnn_sum, 1, hipify_dnn_of(hipify_dnn_centred, "tttt", x_, found_[0], found_[2], dy_));
    const hipify_dnn_view d_bias_ = hipify_dnn_let(call_, each_, hipify_dnn_sum, 1, hipify_dnn_of(hipify_dnn_copy, "t", dy_));
    // The part of dy that the mean and the variance take up.
    const hipify_dnn_view taken_ = hipify_dnn_let(call_, x_, hipify_dnn_no_fold, 1 / batch_->count_,
                                                  hipify_dnn_of(hipify_dnn_centred, "ttttt", x_, found_[0], found_[2], d_scale_, d_bias_));
    hipify_dnn_store(call_, to_[0], hipify_dnn_of(hipify_dnn_centred, "tttt", dy_, taken_, found_[2], each_));
    hipify_dnn_put(call_, to_[1], d_scale_), hipify_dnn_put(call_, to_[2], d_bias_);
}
#endif

//: helpers cudnnBatchNormalizationForwardInference cudnnBatchNormalizationForwardTraining cudnnBatchNormalizationForwardTrainingEx replacement=hipify_@
//: helpers cudnnBatchNormalizationBackward cudnnBatchNormalizationBackwardEx cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize replacement=hipify_@
//: helpers cudnnGetBatchNormalizationBackwardExWorkspaceSize cudnnGetBatchNormalizationTrainingExReserveSpaceSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_batch_calls
#define HIPIFY_HAS_hipify_dnn_batch_calls
// needs: hipify_dnn_batch
static inline miopenStatus_t hipify_cudnnBatchNormalizationForwardInference(
    miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_, const void *alpha_, const void *beta_, miopenTensorDescriptor_t x_shape_, const void *x_,
    miopenTensorDescriptor_t y_shape_, void *y_, miopenTensorDescriptor_t each_, const void *scale_, const void *bias_, const void *mean_, const void *variance_,
    double epsilon_) {
    const hipify_dnn_statistics kept_ = {0, 0, (void *)(size_t)mean_, (void *)(size_t)variance_, 0, 0};
    return hipify_dnn_batch_forward(handle_, (int)mode_, 0, alpha_, beta_, x_shape_, x_, 0, 0, y_shape_, y_, each_, scale_, bias_, kept_, epsilon_, 0);
}
static inline miopenStatus_t hipify_cudnnBatchNormalizationForwardTrainingEx(
    miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_, hipify_cudnnBatchNormOps_t ops_, const void *alpha_, const void *beta_,
    miopenTensorDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t z_shape_, const void *z_, miopenTensorDescriptor_t y_shape_, void *y_,
    miopenTensorDescriptor_t each_, const void *scale_, const void *bias_, double factor_, void *mean_, void *variance_, double epsilon_, void *saved_mean_,
    void *saved_inverse_, hipify_cudnnActivationDescriptor_t activation_, void *room_, size_t room_bytes_, void *reserve_, size_t reserve_bytes_) {
    const hipify_dnn_statistics kept_ = {1, factor_, mean_, variance_, saved_mean_, saved_inverse_};
    (void)room_, (void)room_bytes_, (void)reserve_, (void)reserve_bytes_;
    return hipify_dnn_batch_forward(handle_, (int)mode_, (int)ops_, alpha_, beta_, x_shape_, x_, z_shape_, z_, y_shape_, y_, each_, scale_, bias_, kept_, epsilon_,
                                    activation_);
}
static inline miopenStatus_t hipify_cudnnBatchNormalizationForwardTraining(
    miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_, const void *alpha_, const void *beta_, miopenTensorDescriptor_t x_shape_, const void *x_,
    miopenTensorDescriptor_t y_shape_, void *y_, miopenTensorDescriptor_t each_, const void *scale_, const void *bias_, double factor_, void *mean_,
    void *variance_, double epsilon_, void *saved_mean_, void *saved_inverse_) {
    return hipify_cudnnBatchNormalizationForwardTrainingEx(handle_, mode_, HIPIFY_CUDNN_BATCHNORM_OPS_BN, alpha_, beta_, x_shape_, x_, 0, 0, y_shape_, y_, each_,
                                                           scale_, bias_, factor_, mean_, variance_, epsilon_, saved_mean_, saved_inverse_, 0, 0, 0, 0, 0);
}
// cuDNN's activation here is ReLU, whose slope shows in its output.
static inline miopenStatus_t hipify_cudnnBatchNormalizationBackwardEx(
    miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_, hipify_cudnnBatchNormOps_t ops_, const void *alpha_, const void *beta_, const void *each_alpha_,
    const void *each_beta_, miopenTensorDescriptor_t x_shape_, const void *x_data_, miopenTensorDescriptor_t y_shape_, const void *y_data_,
    miopenTensorDescriptor_t dy_shape_, const void *dy_data_, miopenTensorDescriptor_t dz_shape_, void *dz_, miopenTensorDescriptor_t dx_shape_, void *dx_,
    miopenTensorDescriptor_t each_, const void *scale_, const void *bias_, void *d_scale_, void *d_bias_, double epsilon_, const void *mean_,
    const void *inverse_, hipify_cudnnActivationDescriptor_t activation_, void *room_, size_t room_bytes_, void *reserve_, size_t reserve_bytes_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_);
    const hipify_dnn_batch batch_ = hipify_dnn_batch_of(&call_, mode_, x_, each_, scale_, epsilon_);
    const hipify_dnn_target to_[] = {hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_alike(&call_, x_, dx_shape_, dx_)),
                                     hipify_dnn_output(&call_, each_alpha_, each_beta_, hipify_dnn_at(batch_.each_, d_scale_)),
                                     hipify_dnn_output(&call_, each_alpha_, each_beta_, hipify_dnn_at(batch_.each_, d_bias_))};
    hipify_dnn_view dy_ = hipify_dnn_alike(&call_, x_, dy_shape_, dy_data_);
    if (ops_) {
        const hipify_dnn_view y_ = hipify_dnn_alike(&call_, x_, y_shape_, y_data_);
        const hipify_dnn_view before_ = ops_ == HIPIFY_CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION ? hipify_dnn_alike(&call_, x_, dz_shape_, dz_)
                                                                                             : hipify_dnn_fresh(&call_, x_, x_.of_.type_, batch_.stage_.is_last_);
        hipify_dnn_apply_slope(&call_, activation_, hipify_dnn_into(before_), y_, y_, dy_), dy_ = before_;
    }
    hipify_dnn_denormalise(&batch_, to_, dy_, mean_, inverse_);
    return (void)bias_, (void)room_, (void)room_bytes_, (void)reserve_, (void)reserve_bytes_, hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnBatchNormalizationBackward(
    miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_, const void *alpha_, const void *beta_, const void *each_alpha_, const void *each_beta_,
    miopenTensorDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t dy_shape_, const void *dy_, miopenTensorDescriptor_t dx_shape_, void *dx_,
    miopenTensorDescriptor_t each_, const void *scale_, void *d_scale_, void *d_bias_, double epsilon_, const void *mean_, const void *inverse_) {
    return hipify_cudnnBatchNormalizationBackwardEx(handle_, mode_, HIPIFY_CUDNN_BATCHNORM_OPS_BN, alpha_, beta_, each_alpha_, each_beta_, x_shape_, x_, 0, 0,
                                                    dy_shape_, dy_, 0, 0, dx_shape_, dx_, each_, scale_, 0, d_scale_, d_bias_, epsilon_, mean_, inverse_, 0, 0, 0, 0, 0);
}
// No pass needs memory from the caller.
static inline miopenStatus_t hipify_cudnnGetBatchNormalizationTrainingExReserveSpaceSize(miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_,
                                                                                         hipify_cudnnBatchNormOps_t ops_, hipify_cudnnActivationDescriptor_t activation_,
                                                                                         miopenTensorDescriptor_t x_, size_t *bytes_) {
    return (void)mode_, handle_ && (activation_ || !ops_) && x_ && bytes_ ? (*bytes_ = 0, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_, hipify_cudnnBatchNormOps_t ops_, miopenTensorDescriptor_t x_, miopenTensorDescriptor_t z_,
    miopenTensorDescriptor_t y_, miopenTensorDescriptor_t each_, hipify_cudnnActivationDescriptor_t activation_, size_t *bytes_) {
    return (void)z_, (void)y_, (void)each_, hipify_cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle_, mode_, ops_, activation_, x_, bytes_);
}
static inline miopenStatus_t hipify_cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    miopenHandle_t handle_, hipify_cudnnBatchNormMode_t mode_, hipify_cudnnBatchNormOps_t ops_, miopenTensorDescriptor_t x_, miopenTensorDescriptor_t y_,
    miopenTensorDescriptor_t dy_, miopenTensorDescriptor_t dz_, miopenTensorDescriptor_t dx_, miopenTensorDescriptor_t each_,
    hipify_cudnnActivationDescriptor_t activation_, size_t *bytes_) {
    return (void)dy_, (void)dx_, hipify_cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(handle_, mode_, ops_, x_, dz_, y_, each_, activation_, bytes_);
}
#endif

//: helpers cudnnNormalizationForwardInference cudnnNormalizationForwardTraining cudnnNormalizationBackward replacement=hipify_@
//: helpers cudnnGetNormalizationForwardTrainingWorkspaceSize cudnnGetNormalizationBackwardWorkspaceSize replacement=hipify_@
//: helpers cudnnGetNormalizationTrainingReserveSpaceSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_norm_calls
#define HIPIFY_HAS_hipify_dnn_norm_calls
// needs: hipify_dnn_batch_calls
// cuDNN takes only one group, and the statistics have the form of the parameters.
static inline miopenStatus_t hipify_cudnnNormalizationForwardInference(
    miopenHandle_t handle_, hipify_cudnnNormMode_t mode_, hipify_cudnnNormOps_t ops_, hipify_cudnnNormAlgo_t algorithm_, const void *alpha_, const void *beta_,
    miopenTensorDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t each_, const void *scale_, const void *bias_, miopenTensorDescriptor_t mean_shape_,
    const void *mean_, const void *variance_, miopenTensorDescriptor_t z_shape_, const void *z_, hipify_cudnnActivationDescriptor_t activation_,
    miopenTensorDescriptor_t y_shape_, void *y_, double epsilon_, int groups_) {
    const hipify_dnn_statistics kept_ = {0, 0, (void *)(size_t)mean_, (void *)(size_t)variance_, 0, 0};
    if ((void)algorithm_, (void)mean_shape_, groups_ != 1)
        return miopenStatusUnsupportedOp;
    return hipify_dnn_batch_forward(handle_, (int)mode_, (int)ops_, alpha_, beta_, x_shape_, x_, z_shape_, z_, y_shape_, y_, each_, scale_, bias_, kept_, epsilon_,
                                    activation_);
}
static inline miopenStatus_t hipify_cudnnNormalizationForwardTraining(
    miopenHandle_t handle_, hipify_cudnnNormMode_t mode_, hipify_cudnnNormOps_t ops_, hipify_cudnnNormAlgo_t algorithm_, const void *alpha_, const void *beta_,
    miopenTensorDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t each_, const void *scale_, const void *bias_, double factor_,
    miopenTensorDescriptor_t mean_shape_, void *mean_, void *variance_, double epsilon_, void *saved_mean_, void *saved_inverse_,
    hipify_cudnnActivationDescriptor_t activation_, miopenTensorDescriptor_t z_shape_, const void *z_, miopenTensorDescriptor_t y_shape_, void *y_, void *room_,
    size_t room_bytes_, void *reserve_, size_t reserve_bytes_, int groups_) {
    if ((void)algorithm_, (void)mean_shape_, groups_ != 1)
        return miopenStatusUnsupportedOp;
    return hipify_cudnnBatchNormalizationForwardTrainingEx(handle_, (hipify_cudnnBatchNormMode_t)mode_, (hipify_cudnnBatchNormOps_t)ops_, alpha_, beta_, x_shape_, x_,
                                                           z_shape_, z_, y_shape_, y_, each_, scale_, bias_, factor_, mean_, variance_, epsilon_, saved_mean_,
                                                           saved_inverse_, activation_, room_, room_bytes_, reserve_, reserve_bytes_);
}
static inline miopenStatus_t hipify_cudnnNormalizationBackward(
    miopenHandle_t handle_, hipify_cudnnNormMode_t mode_, hipify_cudnnNormOps_t ops_, hipify_cudnnNormAlgo_t algorithm_, const void *alpha_, const void *beta_,
    const void *each_alpha_, const void *each_beta_, miopenTensorDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t y_shape_, const void *y_,
    miopenTensorDescriptor_t dy_shape_, const void *dy_, miopenTensorDescriptor_t dz_shape_, void *dz_, miopenTensorDescriptor_t dx_shape_, void *dx_,
    miopenTensorDescriptor_t each_, const void *scale_, const void *bias_, void *d_scale_, void *d_bias_, double epsilon_, miopenTensorDescriptor_t mean_shape_,
    const void *mean_, const void *inverse_, hipify_cudnnActivationDescriptor_t activation_, void *room_, size_t room_bytes_, void *reserve_,
    size_t reserve_bytes_, int groups_) {
    if ((void)algorithm_, (void)mean_shape_, groups_ != 1)
        return miopenStatusUnsupportedOp;
    return hipify_cudnnBatchNormalizationBackwardEx(handle_, (hipify_cudnnBatchNormMode_t)mode_, (hipify_cudnnBatchNormOps_t)ops_, alpha_, beta_, each_alpha_,
                                                    each_beta_, x_shape_, x_, y_shape_, y_, dy_shape_, dy_, dz_shape_, dz_, dx_shape_, dx_, each_, scale_, bias_,
                                                    d_scale_, d_bias_, epsilon_, mean_, inverse_, activation_, room_, room_bytes_, reserve_, reserve_bytes_);
}
static inline miopenStatus_t hipify_cudnnGetNormalizationTrainingReserveSpaceSize(
    miopenHandle_t handle_, hipify_cudnnNormMode_t mode_, hipify_cudnnNormOps_t ops_, hipify_cudnnNormAlgo_t algorithm_, hipify_cudnnActivationDescriptor_t activation_,
    miopenTensorDescriptor_t x_, size_t *bytes_, int groups_) {
    if ((void)algorithm_, groups_ != 1)
        return miopenStatusUnsupportedOp;
    return hipify_cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle_, (hipify_cudnnBatchNormMode_t)mode_, (hipify_cudnnBatchNormOps_t)ops_, activation_, x_, bytes_);
}
static inline miopenStatus_t hipify_cudnnGetNormalizationForwardTrainingWorkspaceSize(
    miopenHandle_t handle_, hipify_cudnnNormMode_t mode_, hipify_cudnnNormOps_t ops_, hipify_cudnnNormAlgo_t algorithm_, miopenTensorDescriptor_t x_,
    miopenTensorDescriptor_t z_, miopenTensorDescriptor_t y_, miopenTensorDescriptor_t each_, hipify_cudnnActivationDescriptor_t activation_,
    miopenTensorDescriptor_t mean_, size_t *bytes_, int groups_) {
    (void)z_, (void)y_, (void)each_, (void)mean_;
    return hipify_cudnnGetNormalizationTrainingReserveSpaceSize(handle_, mode_, ops_, algorithm_, activation_, x_, bytes_, groups_);
}
static inline miopenStatus_t hipify_cudnnGetNormalizationBackwardWorkspaceSize(
    miopenHandle_t handle_, hipify_cudnnNormMode_t mode_, hipify_cudnnNormOps_t ops_, hipify_cudnnNormAlgo_t algorithm_, miopenTensorDescriptor_t x_,
    miopenTensorDescriptor_t y_, miopenTensorDescriptor_t dy_, miopenTensorDescriptor_t dz_, miopenTensorDescriptor_t dx_, miopenTensorDescriptor_t each_,
    hipify_cudnnActivationDescriptor_t activation_, miopenTensorDescriptor_t mean_, size_t *bytes_, int groups_) {
    (void)dy_, (void)dx_;
    return hipify_cudnnGetNormalizationForwardTrainingWorkspaceSize(handle_, mode_, ops_, algorithm_, x_, dz_, y_, each_, activation_, mean_, bytes_, groups_);
}
#endif
