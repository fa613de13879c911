// The passes of cuDNN's recurrent networks, as cuDNN 8 has them and in their older forms. None uses the
// caller's workspace. States are taken to have no gaps, as cuDNN requires.

//: helpers cudnnGetRNNTempSpaceSizes cudnnRNNForward cudnnRNNBackwardData_v8 cudnnRNNBackwardWeights_v8 replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_passes
#define HIPIFY_HAS_hipify_dnn_passes
static inline miopenStatus_t hipify_cudnnGetRNNTempSpaceSizes(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_cudnnForwardMode_t mode_,
                                                              hipify_cudnnRNNDataDescriptor_t x_shape_, size_t *room_bytes_, size_t *reserve_bytes_) {
    hipify_dnn_run run_ = {hipify_dnn_only_measure, x_shape_, 0, 0, 0, 0, 0, {{0}}, 0, 0};
    const miopenStatus_t status_ = hipify_dnn_recur(handle_, how_, &run_);
    return HIPIFY_DNN_GIVE(room_bytes_, hipify_dnn_token_room), HIPIFY_DNN_GIVE(reserve_bytes_, mode_ ? run_.reserve_bytes_ : 0), status_;
}
static inline miopenStatus_t hipify_cudnnRNNForward(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_cudnnForwardMode_t mode_, const int *lengths_,
                                                    hipify_cudnnRNNDataDescriptor_t x_shape_, const void *x_, hipify_cudnnRNNDataDescriptor_t y_shape_, void *y_,
                                                    miopenTensorDescriptor_t h_shape_, const void *hx_, void *hy_, miopenTensorDescriptor_t c_shape_,
                                                    const void *cx_, void *cy_, size_t weight_bytes_, const void *weights_, size_t room_bytes_, void *room_,
                                                    size_t reserve_bytes_, void *reserve_) {
    hipify_dnn_run run_ = {mode_ ? hipify_dnn_train : hipify_dnn_infer, x_shape_, y_shape_, x_, y_, 0, weights_, {{hx_, cx_}, {hy_, cy_}}, reserve_, reserve_bytes_};
    return (void)lengths_, (void)h_shape_, (void)c_shape_, (void)weight_bytes_, (void)room_bytes_, (void)room_, hipify_dnn_recur(handle_, how_, &run_);
}
static inline miopenStatus_t hipify_cudnnRNNBackwardData_v8(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, const int *lengths_,
                                                            hipify_cudnnRNNDataDescriptor_t y_shape_, const void *y_, const void *dy_,
                                                            hipify_cudnnRNNDataDescriptor_t x_shape_, void *dx_, miopenTensorDescriptor_t h_shape_, const void *hx_,
                                                            const void *dhy_, void *dhx_, miopenTensorDescriptor_t c_shape_, const void *cx_, const void *dcy_,
                                                            void *dcx_, size_t weight_bytes_, const void *weights_, size_t room_bytes_, void *room_,
                                                            size_t reserve_bytes_, void *reserve_) {
    hipify_dnn_run run_ = {hipify_dnn_find_dx, x_shape_, y_shape_, dx_, y_, dy_, weights_, {{hx_, cx_}, {dhy_, dcy_}, {dhx_, dcx_}}, reserve_, reserve_bytes_};
    return (void)lengths_, (void)h_shape_, (void)c_shape_, (void)weight_bytes_, (void)room_bytes_, (void)room_, hipify_dnn_recur(handle_, how_, &run_);
}
static inline miopenStatus_t hipify_cudnnRNNBackwardWeights_v8(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_cudnnWgradMode_t mode_,
                                                               const int *lengths_, hipify_cudnnRNNDataDescriptor_t x_shape_, const void *x_,
                                                               miopenTensorDescriptor_t h_shape_, const void *hx_, hipify_cudnnRNNDataDescriptor_t y_shape_,
                                                               const void *y_, size_t weight_bytes_, void *dw_, size_t room_bytes_, const void *room_,
                                                               size_t reserve_bytes_, const void *reserve_) {
    hipify_dnn_run run_ = {mode_ ? hipify_dnn_set_dw : hipify_dnn_add_dw, x_shape_, y_shape_, x_, y_, 0, dw_, {{hx_, 0}}, reserve_, reserve_bytes_};
    return (void)lengths_, (void)h_shape_, (void)weight_bytes_, (void)room_bytes_, (void)room_, hipify_dnn_recur(handle_, how_, &run_);
}
#endif

//: calls cudnnSetRNNDescriptor_v6 cudnnSetRNNDescriptor warning=call-meaning note="MIOpen does not support RNNs in double precision, and returns an error for them"
//: calls cudnnSetRNNDescriptor_v5 arguments=8 warning=call-meaning note="MIOpen does not support RNNs in double precision, and returns an error for them" call="hipify_dnn_set_older_network(0, $0..6, HIPIFY_CUDNN_RNN_ALGO_STANDARD, $7)"
#ifndef HIPIFY_HAS_hipify_dnn_set_older_network
#define HIPIFY_HAS_hipify_dnn_set_older_network
// The size of the input comes with each call.
static inline miopenStatus_t hipify_dnn_set_older_network(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int hidden_, int layers_,
                                                          hipify_cudnnDropoutDescriptor_t dropout_, miopenRNNInputMode_t input_, miopenRNNDirectionMode_t direction_,
                                                          miopenRNNMode_t cell_, hipify_cudnnRNNAlgo_t algorithm_, miopenDataType_t type_) {
    return (void)handle_, hipify_dnn_set_network(how_, algorithm_, cell_, HIPIFY_CUDNN_RNN_DOUBLE_BIAS, direction_, input_, type_, type_, HIPIFY_CUDNN_DEFAULT_MATH, 1,
                                                 hidden_, hidden_, layers_, dropout_, 0);
}
#endif

//: helpers cudnnGetRNNDescriptor_v6 cudnnSetRNNMatrixMathType cudnnGetRNNMatrixMathType cudnnSetRNNBiasMode cudnnGetRNNBiasMode replacement=hipify_@
//: helpers cudnnSetRNNPaddingMode cudnnGetRNNPaddingMode cudnnGetRNNParamsSize cudnnGetRNNLinLayerMatrixParams replacement=hipify_@
//: helpers cudnnGetRNNLinLayerBiasParams replacement=hipify_@
//: helpers cudnnGetRNNDescriptor replacement=hipify_cudnnGetRNNDescriptor_v6
//: helpers cudnnRNNPaddingMode_t replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_older_settings
#define HIPIFY_HAS_hipify_dnn_older_settings
// needs: hipify_dnn_weights
typedef unsigned hipify_cudnnRNNPaddingMode_t;
static inline miopenStatus_t hipify_cudnnGetRNNDescriptor_v6(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int *hidden_, int *layers_,
                                                             hipify_cudnnDropoutDescriptor_t *dropout_, miopenRNNInputMode_t *input_,
                                                             miopenRNNDirectionMode_t *direction_, miopenRNNMode_t *cell_, hipify_cudnnRNNAlgo_t *algorithm_,
                                                             miopenDataType_t *type_) {
    return (void)handle_, hipify_cudnnGetRNNDescriptor_v8(how_, algorithm_, cell_, 0, direction_, input_, 0, type_, 0, 0, hidden_, 0, layers_, dropout_, 0);
}
#define HIPIFY_DNN_SETTING(Name_, Type_, member_)                                                                     \
    static inline miopenStatus_t hipify_cudnnSetRNN##Name_(hipify_cudnnRNNDescriptor_t how_, Type_ value_) {          \
        return how_ ? (how_->member_ = value_, miopenStatusSuccess) : miopenStatusBadParm;                            \
    }                                                                                                                 \
    static inline miopenStatus_t hipify_cudnnGetRNN##Name_(hipify_cudnnRNNDescriptor_t how_, Type_ *value_) {         \
        return how_ && value_ ? (*value_ = how_->member_, miopenStatusSuccess) : miopenStatusBadParm;                 \
    }
HIPIFY_DNN_SETTING(MatrixMathType, hipify_dnn_math, math_)
HIPIFY_DNN_SETTING(BiasMode, hipify_cudnnRNNBiasMode_t, bias_)
HIPIFY_DNN_SETTING(PaddingMode, unsigned, flags_)
// The network for the input of one step. It has no layers if an argument is wrong.
static inline hipify_cudnnRNNStruct hipify_dnn_for_step(hipify_cudnnRNNDescriptor_t how_, miopenTensorDescriptor_t step_) {
    const hipify_dnn_view x_ = hipify_dnn_read(step_);
    hipify_cudnnRNNStruct net_;
    __builtin_memset(&net_, 0, sizeof net_);
    if (how_ && x_.rank_)
        net_ = *how_, net_.inputs_ = (int)x_.sizes_[1], net_.type_ = (miopenDataType_t)x_.of_.type_;
    return net_;
}
static inline miopenStatus_t hipify_cudnnGetRNNParamsSize(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, miopenTensorDescriptor_t step_, size_t *bytes_,
                                                          miopenDataType_t type_) {
    hipify_cudnnRNNStruct net_ = hipify_dnn_for_step(how_, step_);
    return net_.type_ = type_, hipify_cudnnGetRNNWeightSpaceSize(handle_, &net_, bytes_);
}
static inline miopenStatus_t hipify_cudnnGetRNNLinLayerMatrixParams(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int part_, miopenTensorDescriptor_t step_,
                                                                    miopenTensorDescriptor_t all_, const void *weights_, int id_, miopenTensorDescriptor_t shape_,
                                                                    void **matrix_) {
    hipify_cudnnRNNStruct net_ = hipify_dnn_for_step(how_, step_);
    return (void)all_, hipify_cudnnGetRNNWeightParams(handle_, &net_, part_, 0, weights_, id_, shape_, matrix_, 0, 0);
}
static inline miopenStatus_t hipify_cudnnGetRNNLinLayerBiasParams(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int part_, miopenTensorDescriptor_t step_,
                                                                  miopenTensorDescriptor_t all_, const void *weights_, int id_, miopenTensorDescriptor_t shape_,
                                                                  void **bias_) {
    hipify_cudnnRNNStruct net_ = hipify_dnn_for_step(how_, step_);
    return (void)all_, hipify_cudnnGetRNNWeightParams(handle_, &net_, part_, 0, weights_, id_, 0, 0, shape_, bias_);
}
#endif

//: helpers cudnnGetRNNWorkspaceSize cudnnGetRNNTrainingReserveSize cudnnRNNForwardInference cudnnRNNForwardTraining replacement=hipify_@
//: helpers cudnnRNNBackwardData cudnnRNNBackwardWeights replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_older_passes
#define HIPIFY_HAS_hipify_dnn_older_passes
// These describe each step by a tensor, whose batch shrinks as the sequences end.
static inline miopenStatus_t hipify_dnn_recur_by_steps(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int steps_, const miopenTensorDescriptor_t *x_shapes_,
                                                       hipify_dnn_run *run_) {
    const hipify_dnn_view first_ = hipify_dnn_read(x_shapes_ && steps_ > 0 ? x_shapes_[0] : 0);
    hipify_cudnnRNNDataStruct data_ = {miopenFloat, HIPIFY_CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, steps_, (int)first_.sizes_[0], (int)first_.sizes_[1], 0, 0, 0};
    if (!first_.rank_ || !(data_.lengths_ = (int *)__builtin_calloc((size_t)data_.batch_, sizeof(int))))
        return first_.rank_ ? miopenStatusAllocFailed : miopenStatusBadParm;
    for (int t_ = 0; t_ < steps_; t_++)
        for (long long b_ = hipify_dnn_read(x_shapes_[t_]).sizes_[0]; b_-- > 0 && b_ < data_.batch_;)
            data_.lengths_[b_]++;
    data_.type_ = (miopenDataType_t)first_.of_.type_, run_->x_shape_ = &data_;
    // The same size has to do for padded sequences, for which MIOpen needs more.
    if (run_->pass_ == hipify_dnn_only_measure && how_ && how_->flags_)
        data_.layout_ = HIPIFY_CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
    const miopenStatus_t status_ = hipify_dnn_recur(handle_, how_, run_);
    return run_->x_shape_ = 0, __builtin_free(data_.lengths_), status_;
}
static inline miopenStatus_t hipify_cudnnGetRNNWorkspaceSize(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int steps_, const miopenTensorDescriptor_t *x_shapes_,
                                                             size_t *bytes_) {
    return handle_ && how_ && steps_ > 0 && x_shapes_ && bytes_ ? (*bytes_ = hipify_dnn_token_room, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetRNNTrainingReserveSize(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int steps_,
                                                                   const miopenTensorDescriptor_t *x_shapes_, size_t *bytes_) {
    hipify_dnn_run run_ = {hipify_dnn_only_measure, 0, 0, 0, 0, 0, 0, {{0}}, 0, 0};
    const miopenStatus_t status_ = hipify_dnn_recur_by_steps(handle_, how_, steps_, x_shapes_, &run_);
    return HIPIFY_DNN_GIVE(bytes_, run_.reserve_bytes_), status_;
}
static inline miopenStatus_t hipify_cudnnRNNForwardTraining(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int steps_, const miopenTensorDescriptor_t *x_shapes_, const void *x_, miopenTensorDescriptor_t hx_shape_,
    const void *hx_, miopenTensorDescriptor_t cx_shape_, const void *cx_, miopenTensorDescriptor_t w_shape_, const void *w_, const miopenTensorDescriptor_t *y_shapes_,
    void *y_, miopenTensorDescriptor_t hy_shape_, void *hy_, miopenTensorDescriptor_t cy_shape_, void *cy_, void *room_, size_t room_bytes_, void *reserve_,
    size_t reserve_bytes_) {
    hipify_dnn_run run_ = {reserve_ ? hipify_dnn_train : hipify_dnn_infer, 0, 0, x_, y_, 0, w_, {{hx_, cx_}, {hy_, cy_}}, reserve_, reserve_bytes_};
    (void)hx_shape_, (void)cx_shape_, (void)w_shape_, (void)y_shapes_, (void)hy_shape_, (void)cy_shape_, (void)room_, (void)room_bytes_;
    return hipify_dnn_recur_by_steps(handle_, how_, steps_, x_shapes_, &run_);
}
static inline miopenStatus_t hipify_cudnnRNNForwardInference(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int steps_, const miopenTensorDescriptor_t *x_shapes_, const void *x_, miopenTensorDescriptor_t hx_shape_,
    const void *hx_, miopenTensorDescriptor_t cx_shape_, const void *cx_, miopenTensorDescriptor_t w_shape_, const void *w_, const miopenTensorDescriptor_t *y_shapes_,
    void *y_, miopenTensorDescriptor_t hy_shape_, void *hy_, miopenTensorDescriptor_t cy_shape_, void *cy_, void *room_, size_t room_bytes_) {
    return hipify_cudnnRNNForwardTraining(handle_, how_, steps_, x_shapes_, x_, hx_shape_, hx_, cx_shape_, cx_, w_shape_, w_, y_shapes_, y_, hy_shape_, hy_, cy_shape_, cy_,
                                          room_, room_bytes_, 0, 0);
}
static inline miopenStatus_t hipify_cudnnRNNBackwardData(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int steps_, const miopenTensorDescriptor_t *y_shapes_, const void *y_,
    const miopenTensorDescriptor_t *dy_shapes_, const void *dy_, miopenTensorDescriptor_t dhy_shape_, const void *dhy_, miopenTensorDescriptor_t dcy_shape_,
    const void *dcy_, miopenTensorDescriptor_t w_shape_, const void *w_, miopenTensorDescriptor_t hx_shape_, const void *hx_, miopenTensorDescriptor_t cx_shape_,
    const void *cx_, const miopenTensorDescriptor_t *dx_shapes_, void *dx_, miopenTensorDescriptor_t dhx_shape_, void *dhx_, miopenTensorDescriptor_t dcx_shape_,
    void *dcx_, void *room_, size_t room_bytes_, void *reserve_, size_t reserve_bytes_) {
    hipify_dnn_run run_ = {hipify_dnn_find_dx, 0, 0, dx_, y_, dy_, w_, {{hx_, cx_}, {dhy_, dcy_}, {dhx_, dcx_}}, reserve_, reserve_bytes_};
    (void)y_shapes_, (void)dy_shapes_, (void)dhy_shape_, (void)dcy_shape_, (void)w_shape_, (void)hx_shape_, (void)cx_shape_, (void)dhx_shape_, (void)dcx_shape_;
    return (void)room_, (void)room_bytes_, hipify_dnn_recur_by_steps(handle_, how_, steps_, dx_shapes_, &run_);
}
static inline miopenStatus_t hipify_cudnnRNNBackwardWeights(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int steps_, const miopenTensorDescriptor_t *x_shapes_, const void *x_, miopenTensorDescriptor_t hx_shape_,
    const void *hx_, const miopenTensorDescriptor_t *y_shapes_, const void *y_, const void *room_, size_t room_bytes_, miopenTensorDescriptor_t dw_shape_, void *dw_,
    const void *reserve_, size_t reserve_bytes_) {
    hipify_dnn_run run_ = {hipify_dnn_add_dw, 0, 0, x_, y_, 0, dw_, {{hx_, 0}}, reserve_, reserve_bytes_};
    return (void)hx_shape_, (void)y_shapes_, (void)room_, (void)room_bytes_, (void)dw_shape_, hipify_dnn_recur_by_steps(handle_, how_, steps_, x_shapes_, &run_);
}
#endif

//: helpers cudnnRNNForwardInferenceEx cudnnRNNForwardTrainingEx cudnnRNNBackwardDataEx cudnnRNNBackwardWeightsEx replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_extended_passes
#define HIPIFY_HAS_hipify_dnn_extended_passes
// needs: hipify_dnn_passes
// cuDNN 7's forms for padded sequences. They have arguments for attention, which it reserves and never reads.
static inline miopenStatus_t hipify_cudnnRNNForwardTrainingEx(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_cudnnRNNDataDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t hx_shape_,
    const void *hx_, miopenTensorDescriptor_t cx_shape_, const void *cx_, miopenTensorDescriptor_t w_shape_, const void *w_,
    hipify_cudnnRNNDataDescriptor_t y_shape_, void *y_, miopenTensorDescriptor_t hy_shape_, void *hy_, miopenTensorDescriptor_t cy_shape_, void *cy_,
    hipify_cudnnRNNDataDescriptor_t k_shape_, const void *k_, hipify_cudnnRNNDataDescriptor_t c_shape_, void *c_, hipify_cudnnRNNDataDescriptor_t i_shape_, void *i_,
    hipify_cudnnRNNDataDescriptor_t q_shape_, void *q_, void *room_, size_t room_bytes_, void *reserve_, size_t reserve_bytes_) {
    (void)w_shape_, (void)hy_shape_, (void)cy_shape_, (void)k_shape_, (void)k_, (void)c_shape_, (void)c_, (void)i_shape_, (void)i_, (void)q_shape_, (void)q_;
    return hipify_cudnnRNNForward(handle_, how_, reserve_ ? HIPIFY_CUDNN_FWD_MODE_TRAINING : HIPIFY_CUDNN_FWD_MODE_INFERENCE, 0, x_shape_, x_, y_shape_, y_, hx_shape_,
                                  hx_, hy_, cx_shape_, cx_, cy_, 0, w_, room_bytes_, room_, reserve_bytes_, reserve_);
}
static inline miopenStatus_t hipify_cudnnRNNForwardInferenceEx(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_cudnnRNNDataDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t hx_shape_,
    const void *hx_, miopenTensorDescriptor_t cx_shape_, const void *cx_, miopenTensorDescriptor_t w_shape_, const void *w_,
    hipify_cudnnRNNDataDescriptor_t y_shape_, void *y_, miopenTensorDescriptor_t hy_shape_, void *hy_, miopenTensorDescriptor_t cy_shape_, void *cy_,
    hipify_cudnnRNNDataDescriptor_t k_shape_, const void *k_, hipify_cudnnRNNDataDescriptor_t c_shape_, void *c_, hipify_cudnnRNNDataDescriptor_t i_shape_, void *i_,
    hipify_cudnnRNNDataDescriptor_t q_shape_, void *q_, void *room_, size_t room_bytes_) {
    return hipify_cudnnRNNForwardTrainingEx(handle_, how_, x_shape_, x_, hx_shape_, hx_, cx_shape_, cx_, w_shape_, w_, y_shape_, y_, hy_shape_, hy_, cy_shape_, cy_,
                                            k_shape_, k_, c_shape_, c_, i_shape_, i_, q_shape_, q_, room_, room_bytes_, 0, 0);
}
static inline miopenStatus_t hipify_cudnnRNNBackwardDataEx(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_cudnnRNNDataDescriptor_t y_shape_, const void *y_, hipify_cudnnRNNDataDescriptor_t dy_shape_,
    const void *dy_, hipify_cudnnRNNDataDescriptor_t dc_shape_, const void *dc_, miopenTensorDescriptor_t dhy_shape_, const void *dhy_,
    miopenTensorDescriptor_t dcy_shape_, const void *dcy_, miopenTensorDescriptor_t w_shape_, const void *w_, miopenTensorDescriptor_t hx_shape_, const void *hx_,
    miopenTensorDescriptor_t cx_shape_, const void *cx_, hipify_cudnnRNNDataDescriptor_t dx_shape_, void *dx_, miopenTensorDescriptor_t dhx_shape_, void *dhx_,
    miopenTensorDescriptor_t dcx_shape_, void *dcx_, hipify_cudnnRNNDataDescriptor_t dk_shape_, void *dk_, void *room_, size_t room_bytes_, void *reserve_,
    size_t reserve_bytes_) {
    (void)dy_shape_, (void)dc_shape_, (void)dc_, (void)dhy_shape_, (void)dcy_shape_, (void)w_shape_, (void)dhx_shape_, (void)dcx_shape_, (void)dk_shape_, (void)dk_;
    return hipify_cudnnRNNBackwardData_v8(handle_, how_, 0, y_shape_, y_, dy_, dx_shape_, dx_, hx_shape_, hx_, dhy_, dhx_, cx_shape_, cx_, dcy_, dcx_, 0, w_, room_bytes_,
                                          room_, reserve_bytes_, reserve_);
}
static inline miopenStatus_t hipify_cudnnRNNBackwardWeightsEx(
    miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_cudnnRNNDataDescriptor_t x_shape_, const void *x_, miopenTensorDescriptor_t hx_shape_,
    const void *hx_, hipify_cudnnRNNDataDescriptor_t y_shape_, const void *y_, void *room_, size_t room_bytes_, miopenTensorDescriptor_t dw_shape_, void *dw_,
    void *reserve_, size_t reserve_bytes_) {
    return (void)dw_shape_, hipify_cudnnRNNBackwardWeights_v8(handle_, how_, HIPIFY_CUDNN_WGRAD_MODE_ADD, 0, x_shape_, x_, hx_shape_, hx_, y_shape_, y_, 0, dw_,
                                                              room_bytes_, room_, reserve_bytes_, reserve_);
}
#endif
