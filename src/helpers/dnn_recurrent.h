// cuDNN's recurrent networks. The weights keep cuDNN's layout, and each call copies them into MIOpen's,
// whose gates come in another order. MIOpen runs one layer at a time, so that dropout can be the helpers'.

//: helpers cudnnRNNAlgo_t cudnnRNNBiasMode_t cudnnForwardMode_t cudnnWgradMode_t cudnnRNNStruct cudnnRNNDescriptor_t replacement=hipify_@
//: helpers cudnnCreateRNNDescriptor cudnnDestroyRNNDescriptor cudnnGetRNNDescriptor_v8 cudnnBuildRNNDynamic replacement=hipify_@
//: helpers CUDNN_RNN_ALGO_STANDARD CUDNN_RNN_ALGO_PERSIST_STATIC CUDNN_RNN_ALGO_PERSIST_DYNAMIC replacement=HIPIFY_@
//: helpers CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H CUDNN_RNN_ALGO_COUNT CUDNN_RNN_NO_BIAS CUDNN_RNN_SINGLE_INP_BIAS replacement=HIPIFY_@
//: helpers CUDNN_RNN_DOUBLE_BIAS CUDNN_RNN_SINGLE_REC_BIAS CUDNN_FWD_MODE_INFERENCE CUDNN_FWD_MODE_TRAINING replacement=HIPIFY_@
//: helpers CUDNN_WGRAD_MODE_ADD CUDNN_WGRAD_MODE_SET replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_network
#define HIPIFY_HAS_hipify_dnn_network
// needs: hipify_dnn_dropout
typedef enum {
    HIPIFY_CUDNN_RNN_ALGO_STANDARD, HIPIFY_CUDNN_RNN_ALGO_PERSIST_STATIC, HIPIFY_CUDNN_RNN_ALGO_PERSIST_DYNAMIC,
    HIPIFY_CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H, HIPIFY_CUDNN_RNN_ALGO_COUNT
} hipify_cudnnRNNAlgo_t;
typedef enum {
    HIPIFY_CUDNN_RNN_NO_BIAS, HIPIFY_CUDNN_RNN_SINGLE_INP_BIAS, HIPIFY_CUDNN_RNN_DOUBLE_BIAS, HIPIFY_CUDNN_RNN_SINGLE_REC_BIAS
} hipify_cudnnRNNBiasMode_t;
typedef enum { HIPIFY_CUDNN_FWD_MODE_INFERENCE, HIPIFY_CUDNN_FWD_MODE_TRAINING } hipify_cudnnForwardMode_t;
typedef enum { HIPIFY_CUDNN_WGRAD_MODE_ADD, HIPIFY_CUDNN_WGRAD_MODE_SET } hipify_cudnnWgradMode_t;
struct hipify_cudnnRNNStruct {
    hipify_cudnnRNNAlgo_t algorithm_;
    miopenRNNMode_t cell_;
    hipify_cudnnRNNBiasMode_t bias_;
    miopenRNNDirectionMode_t direction_;
    miopenRNNInputMode_t input_;
    miopenDataType_t type_, precision_; // the type is that of the weights, which the older calls do not say
    hipify_dnn_math math_;
    int inputs_, hidden_, layers_;
    hipify_cudnnDropoutDescriptor_t dropout_;
    unsigned flags_;
};
HIPIFY_DNN_DESCRIPTOR(RNN, (*made_)->bias_ = HIPIFY_CUDNN_RNN_DOUBLE_BIAS)
static inline miopenStatus_t hipify_cudnnGetRNNDescriptor_v8(hipify_cudnnRNNDescriptor_t how_, hipify_cudnnRNNAlgo_t *algorithm_, miopenRNNMode_t *cell_,
                                                             hipify_cudnnRNNBiasMode_t *bias_, miopenRNNDirectionMode_t *direction_, miopenRNNInputMode_t *input_,
                                                             miopenDataType_t *type_, miopenDataType_t *precision_, hipify_dnn_math *math_, int *inputs_,
                                                             int *hidden_, int *projected_, int *layers_, hipify_cudnnDropoutDescriptor_t *dropout_,
                                                             unsigned *flags_) {
    if (!how_)
        return miopenStatusBadParm;
    HIPIFY_DNN_GIVE(algorithm_, how_->algorithm_), HIPIFY_DNN_GIVE(cell_, how_->cell_), HIPIFY_DNN_GIVE(bias_, how_->bias_);
    HIPIFY_DNN_GIVE(direction_, how_->direction_), HIPIFY_DNN_GIVE(input_, how_->input_), HIPIFY_DNN_GIVE(type_, how_->type_);
    HIPIFY_DNN_GIVE(precision_, how_->precision_), HIPIFY_DNN_GIVE(math_, how_->math_), HIPIFY_DNN_GIVE(inputs_, how_->inputs_);
    HIPIFY_DNN_GIVE(hidden_, how_->hidden_), HIPIFY_DNN_GIVE(projected_, how_->hidden_), HIPIFY_DNN_GIVE(layers_, how_->layers_);
    return HIPIFY_DNN_GIVE(dropout_, how_->dropout_), HIPIFY_DNN_GIVE(flags_, how_->flags_), miopenStatusSuccess;
}
// It only prepares for one of cuDNN's algorithms.
static inline miopenStatus_t hipify_cudnnBuildRNNDynamic(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int batch_) {
    return handle_ && how_ && batch_ > 0 ? miopenStatusSuccess : miopenStatusBadParm;
}
#endif

//: calls cudnnSetRNNDescriptor_v8 warning=call-meaning note="MIOpen does not support RNNs of double or bfloat16, or with a projection, and returns an error for them"
#ifndef HIPIFY_HAS_hipify_dnn_set_network
#define HIPIFY_HAS_hipify_dnn_set_network
// needs: hipify_dnn_network
#include <stdio.h>
static inline miopenStatus_t hipify_dnn_set_network(hipify_cudnnRNNDescriptor_t how_, hipify_cudnnRNNAlgo_t algorithm_, miopenRNNMode_t cell_,
                                                    hipify_cudnnRNNBiasMode_t bias_, miopenRNNDirectionMode_t direction_, miopenRNNInputMode_t input_,
                                                    miopenDataType_t type_, miopenDataType_t precision_, hipify_dnn_math math_, int inputs_, int hidden_,
                                                    int projected_, int layers_, hipify_cudnnDropoutDescriptor_t dropout_, unsigned flags_) {
    const hipify_cudnnRNNStruct made_ = {algorithm_, cell_, bias_, direction_, input_, type_, precision_, math_, inputs_, hidden_, layers_, dropout_, flags_};
    if (!how_ || inputs_ < 1 || hidden_ < 1 || layers_ < 1 || (unsigned)cell_ > miopenGRU)
        return miopenStatusBadParm;
    if (projected_ != hidden_ || (type_ != miopenFloat && type_ != miopenHalf))
        return fputs("hipify-c: MIOpen supports only RNNs of float or half, with no projection\n", stderr), miopenStatusUnsupportedOp;
    return *how_ = made_, miopenStatusSuccess;
}
#endif

//: helpers cudnnRNNDataLayout_t cudnnRNNDataStruct cudnnRNNDataDescriptor_t cudnnCreateRNNDataDescriptor replacement=hipify_@
//: helpers cudnnSetRNNDataDescriptor cudnnGetRNNDataDescriptor replacement=hipify_@
//: helpers cudnnDestroyRNNDataDescriptor replacement=hipify_dnn_destroy_sequences
//: helpers CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED replacement=HIPIFY_@
//: helpers CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_sequences
#define HIPIFY_HAS_hipify_dnn_sequences
// needs: hipify_dnn_view
typedef enum {
    HIPIFY_CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, HIPIFY_CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, HIPIFY_CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED
} hipify_cudnnRNNDataLayout_t;
struct hipify_cudnnRNNDataStruct {
    miopenDataType_t type_;
    hipify_cudnnRNNDataLayout_t layout_;
    int steps_, batch_, width_, *lengths_, has_filler_;
    double filler_; // the bytes of an element
};
HIPIFY_DNN_DESCRIPTOR(RNNData, 0)
static inline miopenStatus_t hipify_dnn_destroy_sequences(hipify_cudnnRNNDataDescriptor_t data_) {
    return __builtin_free(data_ ? data_->lengths_ : 0), hipify_cudnnDestroyRNNDataDescriptor(data_);
}
static inline miopenStatus_t hipify_cudnnSetRNNDataDescriptor(hipify_cudnnRNNDataDescriptor_t data_, miopenDataType_t type_, hipify_cudnnRNNDataLayout_t layout_,
                                                              int steps_, int batch_, int width_, const int *lengths_, void *filler_) {
    if (!data_ || steps_ < 1 || batch_ < 1 || width_ < 1 || !lengths_ || (unsigned)layout_ > HIPIFY_CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED)
        return miopenStatusBadParm;
    for (int i_ = 0; i_ < batch_; i_++)
        if (lengths_[i_] < 0 || lengths_[i_] > steps_)
            return miopenStatusBadParm;
    hipify_cudnnRNNDataStruct made_ = {type_, layout_, steps_, batch_, width_, (int *)__builtin_malloc((size_t)batch_ * sizeof(int)), filler_ != 0, 0};
    if (!made_.lengths_)
        return miopenStatusAllocFailed;
    __builtin_memcpy(made_.lengths_, lengths_, (size_t)batch_ * sizeof(int));
    if (filler_)
        __builtin_memcpy(&made_.filler_, filler_, (size_t)hipify_dnn_width((int)type_));
    return __builtin_free(data_->lengths_), *data_ = made_, miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetRNNDataDescriptor(hipify_cudnnRNNDataDescriptor_t data_, miopenDataType_t *type_, hipify_cudnnRNNDataLayout_t *layout_,
                                                              int *steps_, int *batch_, int *width_, int most_, int *lengths_, void *filler_) {
    if (!data_)
        return miopenStatusBadParm;
    for (int i_ = 0; lengths_ && i_ < most_ && i_ < data_->batch_; i_++)
        lengths_[i_] = data_->lengths_[i_];
    if (filler_)
        __builtin_memcpy(filler_, &data_->filler_, (size_t)hipify_dnn_width((int)data_->type_));
    HIPIFY_DNN_GIVE(type_, data_->type_), HIPIFY_DNN_GIVE(layout_, data_->layout_), HIPIFY_DNN_GIVE(steps_, data_->steps_);
    return HIPIFY_DNN_GIVE(batch_, data_->batch_), HIPIFY_DNN_GIVE(width_, data_->width_), miopenStatusSuccess;
}
#endif

//: helpers cudnnGetRNNWeightSpaceSize cudnnGetRNNWeightParams replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_weights
#define HIPIFY_HAS_hipify_dnn_weights
// needs: hipify_dnn_network
static inline int hipify_dnn_gates(const hipify_cudnnRNNStruct *net_) { return net_->cell_ == miopenLSTM ? 4 : net_->cell_ == miopenGRU ? 3 : 1; }
static inline int hipify_dnn_directions(const hipify_cudnnRNNStruct *net_) { return net_->direction_ == miopenRNNbidirection ? 2 : 1; }
// Each direction of a layer is a part, with a matrix and a bias for the input of each gate, and then for
// its state. These are their columns, which are 0 where there is none.
static inline long long hipify_dnn_columns(const hipify_cudnnRNNStruct *net_, int is_bias_, int part_, int id_) {
    const int is_for_state_ = id_ >= hipify_dnn_gates(net_);
    if (is_bias_)
        return net_->bias_ == HIPIFY_CUDNN_RNN_DOUBLE_BIAS || net_->bias_ == (is_for_state_ ? HIPIFY_CUDNN_RNN_SINGLE_REC_BIAS : HIPIFY_CUDNN_RNN_SINGLE_INP_BIAS);
    return is_for_state_ ? net_->hidden_ : part_ >= hipify_dnn_directions(net_) ? hipify_dnn_directions(net_) * net_->hidden_
           : net_->input_ == miopenRNNskip ? 0 : net_->inputs_;
}
// The bytes before one of them. All the matrices come first, and an `is_bias` of 2 gives the whole size.
static inline size_t hipify_dnn_weight_offset(const hipify_cudnnRNNStruct *net_, int is_bias_, int part_, int id_) {
    long long columns_ = 0;
    for (int kind_ = 0; kind_ < 2; kind_++)
        for (int p_ = 0; p_ < net_->layers_ * hipify_dnn_directions(net_); p_++)
            for (int i_ = 0; i_ < 2 * hipify_dnn_gates(net_); i_++)
                if (kind_ != is_bias_ ? kind_ < is_bias_ : p_ != part_ ? p_ < part_ : i_ < id_)
                    columns_ += hipify_dnn_columns(net_, kind_, p_, i_);
    return (size_t)(columns_ * net_->hidden_ * hipify_dnn_width((int)net_->type_));
}
static inline hipify_dnn_view hipify_dnn_weight(const hipify_cudnnRNNStruct *net_, const void *weights_, int is_bias_, int part_, int id_) {
    return hipify_dnn_matrix((int)net_->type_, (const void *)((size_t)weights_ + hipify_dnn_weight_offset(net_, is_bias_, part_, id_)), net_->hidden_,
                             hipify_dnn_columns(net_, is_bias_, part_, id_));
}
static inline miopenStatus_t hipify_cudnnGetRNNWeightSpaceSize(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, size_t *bytes_) {
    return handle_ && how_ && how_->layers_ && bytes_ ? (*bytes_ = hipify_dnn_weight_offset(how_, 2, 0, 0), miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetRNNWeightParams(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, int part_, size_t bytes_, const void *weights_,
                                                            int id_, miopenTensorDescriptor_t matrix_shape_, void **matrix_, miopenTensorDescriptor_t bias_shape_,
                                                            void **bias_) {
    if ((void)bytes_, !handle_ || !how_ || part_ < 0 || part_ >= how_->layers_ * hipify_dnn_directions(how_) || id_ < 0 || id_ >= 2 * hipify_dnn_gates(how_))
        return miopenStatusBadParm;
    for (int is_bias_ = 0; is_bias_ < 2; is_bias_++) {
        const hipify_dnn_view found_ = hipify_dnn_pack(hipify_dnn_arrange(hipify_dnn_weight(how_, weights_, is_bias_, part_, id_), ".01"), 0);
        miopenTensorDescriptor_t shape_ = is_bias_ ? bias_shape_ : matrix_shape_;
        HIPIFY_DNN_GIVE(is_bias_ ? bias_ : matrix_, found_.sizes_[2] ? found_.of_.data_ : 0);
        if (shape_ && found_.sizes_[2] && hipify_dnn_set(shape_, found_))
            return miopenStatusBadParm;
    }
    return miopenStatusSuccess;
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_recur
#define HIPIFY_HAS_hipify_dnn_recur
// needs: hipify_dnn_weights hipify_dnn_sequences hipify_dnn_drop
// MIOpen's descriptors for the first layer, or for each of the others, and what it needs of the reserve:
// a key for dropout, MIOpen's workspace, which lasts from one backward pass to the next, its reserve, and the output.
typedef struct hipify_dnn_layer {
    miopenRNNDescriptor_t how_;
    miopenSeqTensorDescriptor_t x_, y_;
    miopenTensorDescriptor_t step_, state_;
    hipify_dnn_view in_, out_;
    size_t weight_bytes_, starts_[5];
} hipify_dnn_layer;
enum { hipify_dnn_only_measure, hipify_dnn_infer, hipify_dnn_train, hipify_dnn_find_dx, hipify_dnn_add_dw, hipify_dnn_set_dw };
// The arguments of a pass. The states are the hidden one and the cell's: first those before the
// sequence, then those after it, which are gradients backward, and then the gradients of the first.
typedef struct hipify_dnn_run {
    int pass_;
    hipify_cudnnRNNDataDescriptor_t x_shape_, y_shape_;
    const void *x_, *y_, *dy_, *weights_, *states_[3][2], *reserve_;
    size_t reserve_bytes_;
} hipify_dnn_run;

static inline hipify_dnn_view hipify_dnn_describe_sequences(hipify_dnn_call *call_, miopenSeqTensorDescriptor_t *shape_, const hipify_cudnnRNNDataStruct *data_,
                                                            int width_) {
    const miopenRNNBaseLayout_t layouts_[] = {miopenRNNDataSeqMajorPadded, miopenRNNDataSeqMajorNotPadded, miopenRNNDataBatchMajorPadded};
    double filler_ = data_->filler_;
    long long rows_ = 0;
    for (int i_ = 0; i_ < data_->batch_; i_++)
        rows_ += data_->layout_ == HIPIFY_CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED ? data_->lengths_[i_] : data_->steps_;
    if (hipify_dnn_note(call_, miopenCreateSeqTensorDescriptor(shape_)))
        hipify_dnn_note(call_, miopenSetRNNDataSeqTensorDescriptor(*shape_, data_->type_, layouts_[data_->layout_], data_->steps_, data_->batch_, width_,
                                                                   data_->lengths_, data_->has_filler_ ? &filler_ : 0));
    return hipify_dnn_matrix((int)data_->type_, 0, rows_, width_);
}
static inline void hipify_dnn_open_layer(hipify_dnn_call *call_, hipify_dnn_layer *layer_, const hipify_cudnnRNNStruct *net_, const hipify_dnn_run *run_,
                                         int is_first_) {
    const int directions_ = hipify_dnn_directions(net_), outputs_ = directions_ * net_->hidden_, inputs_ = is_first_ ? net_->inputs_ : outputs_;
    hipify_dnn_view state_ = hipify_dnn_arrange(hipify_dnn_matrix((int)net_->type_, 0, run_->x_shape_->batch_, net_->hidden_), ".01");
    size_t sizes_[4] = {hipify_dnn_key_bytes, 0, 0, 0};
    layer_->in_ = hipify_dnn_describe_sequences(call_, &layer_->x_, run_->x_shape_, inputs_);
    layer_->out_ = hipify_dnn_describe_sequences(call_, &layer_->y_, run_->y_shape_ ? run_->y_shape_ : run_->x_shape_, outputs_);
    layer_->step_ = hipify_dnn_shape_of(call_, hipify_dnn_matrix((int)net_->type_, 0, run_->x_shape_->batch_, inputs_));
    state_.sizes_[0] = directions_, layer_->state_ = hipify_dnn_shape_of(call_, hipify_dnn_pack(state_, 0));
    if (hipify_dnn_note(call_, miopenCreateRNNDescriptor(&layer_->how_)) &&
        hipify_dnn_note(call_, miopenSetRNNDescriptor(layer_->how_, net_->hidden_, 1, is_first_ ? net_->input_ : miopenRNNlinear, net_->direction_, net_->cell_,
                                                      net_->bias_ ? miopenRNNwithBias : miopenRNNNoBias, miopenRNNdefault, net_->type_)) &&
        hipify_dnn_note(call_, miopenGetRNNParamsSize(call_->handle_, layer_->how_, layer_->step_, &layer_->weight_bytes_, net_->type_)))
        hipify_dnn_note(call_, miopenGetRNNTempSpaceSizes(call_->handle_, layer_->how_, layer_->x_, miopenRNNTraining, sizes_ + 1, sizes_ + 2));
    sizes_[3] = (size_t)(hipify_dnn_count(layer_->out_) * hipify_dnn_width((int)net_->type_));
    for (int i_ = 0; i_ < 4; i_++)
        layer_->starts_[i_ + 1] = layer_->starts_[i_] + (sizes_[i_] + 255) / 256 * 256;
}
static inline void hipify_dnn_close_layer(const hipify_dnn_layer *layer_) {
    if (layer_->how_)
        (void)miopenDestroyRNNDescriptor(layer_->how_);
    if (layer_->x_)
        (void)miopenDestroySeqTensorDescriptor(layer_->x_);
    if (layer_->y_)
        (void)miopenDestroySeqTensorDescriptor(layer_->y_);
}
// Copies a layer's weights to MIOpen's layout, or its gradients back. A bias that cuDNN lacks is 0.
static inline void hipify_dnn_move_weights(hipify_dnn_call *call_, const hipify_dnn_layer *layer_, const hipify_cudnnRNNStruct *net_, const hipify_dnn_run *run_,
                                           int number_, char *theirs_) {
    const int gates_ = hipify_dnn_gates(net_), directions_ = hipify_dnn_directions(net_), orders_[4][4] = {{0}, {0}, {0, 1, 3, 2}, {1, 0, 2}};
    miopenTensorDescriptor_t unused_ = hipify_dnn_new_shape(call_);
    for (int is_bias_ = 0; is_bias_ < (net_->bias_ ? 2 : 1); is_bias_++)
        for (int i_ = 0; i_ < directions_ * 2 * gates_ && !call_->status_; i_++) {
            const int direction_ = i_ / (2 * gates_), id_ = i_ % (2 * gates_);
            const hipify_dnn_view ours_ = hipify_dnn_weight(net_, run_->weights_, is_bias_, number_ * directions_ + direction_, id_);
            size_t offset_ = 0;
            if (!ours_.sizes_[1] && !is_bias_)
                continue;
            hipify_dnn_note(call_, (is_bias_ ? miopenGetRNNLayerBiasOffset : miopenGetRNNLayerParamOffset)(
                                       layer_->how_, direction_, layer_->step_, id_ - id_ % gates_ + orders_[net_->cell_][id_ % gates_], unused_, &offset_));
            const hipify_dnn_view there_ = hipify_dnn_matrix((int)net_->type_, theirs_ + (long long)offset_ * hipify_dnn_width((int)net_->type_), net_->hidden_,
                                                             is_bias_ ? 1 : ours_.sizes_[1]);
            if (run_->pass_ < hipify_dnn_add_dw)
                hipify_dnn_put(call_, hipify_dnn_into(there_), ours_.sizes_[1] ? ours_ : hipify_dnn_number(0));
            else if (ours_.sizes_[1])
                hipify_dnn_put(call_, hipify_dnn_onto(ours_, 1, run_->pass_ == hipify_dnn_add_dw), there_);
        }
}
// A sequence of no steps has the filler for its states, where MIOpen leaves zeros.
static inline void hipify_dnn_fill_states(hipify_dnn_call *call_, hipify_dnn_view states_, const hipify_cudnnRNNDataStruct *data_) {
    for (int b_ = 0; states_.of_.data_ && data_ && data_->has_filler_ && b_ < data_->batch_; b_++)
        for (int d_ = 0; !data_->lengths_[b_] && d_ < states_.sizes_[0] && !call_->status_; d_++) {
            const hipify_dnn_view row_ = hipify_dnn_slice(hipify_dnn_slice(states_, 0, d_, 1, 1), 1, b_, 1, 1);
            unsigned bits_;
            __builtin_memcpy(&bits_, &data_->filler_, sizeof bits_);
            if ((data_->type_ == miopenHalf ? hipMemsetD16Async(row_.of_.data_, (unsigned short)bits_, (size_t)row_.sizes_[2], call_->stream_)
                                            : hipMemsetD32Async(row_.of_.data_, (int)bits_, (size_t)row_.sizes_[2], call_->stream_)) != hipSuccess)
                call_->status_ = miopenStatusInternalError;
        }
}
// One layer, whose part of the reserve is at `own`. The layer below has left its output at `below`. Backward,
// the result is the gradient of that output.
static inline const void *hipify_dnn_run_layer(hipify_dnn_call *call_, const hipify_dnn_layer *layer_, const hipify_cudnnRNNStruct *net_, const hipify_dnn_run *run_,
                                               int number_, char *own_, const void *below_, const void *dy_) {
    const size_t *const starts_ = layer_->starts_, work_bytes_ = starts_[2] - starts_[1], reserve_bytes_ = starts_[3] - starts_[2];
    const long long state_bytes_ = hipify_dnn_count(hipify_dnn_read(layer_->state_)) * hipify_dnn_width((int)net_->type_);
    const int is_last_ = number_ + 1 == net_->layers_;
    const int drops_ = !is_last_ && run_->pass_ != hipify_dnn_infer && net_->dropout_ && net_->dropout_->share_ > 0;
    char *const weights_ = (char *)hipify_dnn_borrow(call_, layer_->weight_bytes_), *const work_ = own_ + starts_[1], *const reserve_ = own_ + starts_[2];
    void *const y_ = is_last_ ? (void *)(size_t)run_->y_ : own_ + starts_[3], *states_[3][2];
    void *const x_ = (void *)(size_t)(!number_ ? run_->x_ : run_->pass_ != hipify_dnn_find_dx ? below_
                                      : hipify_dnn_fresh(call_, layer_->in_, (int)net_->type_, 0).of_.data_);
    const hipify_dnn_view dropped_ = hipify_dnn_at(layer_->out_, run_->pass_ == hipify_dnn_find_dx ? dy_ : y_);
    miopenTensorDescriptor_t state_ = layer_->state_;
    for (int i_ = 0; i_ < 6; i_++) {
        const void *const all_ = i_ % 2 && net_->cell_ != miopenLSTM ? 0 : run_->states_[i_ / 2][i_ % 2];
        states_[i_ / 2][i_ % 2] = all_ ? (char *)(size_t)all_ + number_ * state_bytes_ : 0;
    }
    if (run_->pass_ >= hipify_dnn_add_dw) {
        if (!call_->status_)
            hipify_dnn_note(call_, miopenRNNBackwardWeightsSeqTensor(call_->handle_, layer_->how_, layer_->x_, x_, state_, states_[0][0], layer_->y_, y_, weights_,
                                                                     layer_->weight_bytes_, work_, work_bytes_, reserve_, reserve_bytes_));
        return hipify_dnn_move_weights(call_, layer_, net_, run_, number_, weights_), x_;
    }
    hipify_dnn_move_weights(call_, layer_, net_, run_, number_, weights_);
    if (drops_ && run_->pass_ == hipify_dnn_find_dx)
        hipify_dnn_drop(call_, net_->dropout_, own_, dropped_, dropped_);
    if (!call_->status_)
        hipify_dnn_note(call_, run_->pass_ == hipify_dnn_find_dx
            ? miopenRNNBackwardSeqData(call_->handle_, layer_->how_, layer_->y_, y_, dy_, state_, states_[0][0], states_[1][0], states_[2][0], state_, states_[0][1],
                                       states_[1][1], states_[2][1], layer_->x_, x_, weights_, layer_->weight_bytes_, work_, work_bytes_, reserve_, reserve_bytes_)
            : miopenRNNForward(call_->handle_, layer_->how_, run_->pass_ == hipify_dnn_train ? miopenRNNTraining : miopenRNNInference, layer_->x_, x_, state_,
                               states_[0][0], states_[1][0], state_, states_[0][1], states_[1][1], layer_->y_, y_, weights_, layer_->weight_bytes_, work_, work_bytes_,
                               reserve_, reserve_bytes_));
    for (int i_ = 0, is_back_ = run_->pass_ == hipify_dnn_find_dx; i_ < 2; i_++)
        hipify_dnn_fill_states(call_, hipify_dnn_at(hipify_dnn_read(state_), states_[1 + is_back_][i_]), is_back_ ? run_->x_shape_ : run_->y_shape_);
    if (drops_ && run_->pass_ == hipify_dnn_train)
        hipify_dnn_take_key(call_, net_->dropout_, own_), hipify_dnn_drop(call_, net_->dropout_, own_, dropped_, dropped_);
    return x_;
}
// It leaves the size that the reserve needs in the run. Inference has none, and borrows as much.
static inline miopenStatus_t hipify_dnn_recur(miopenHandle_t handle_, hipify_cudnnRNNDescriptor_t how_, hipify_dnn_run *run_) {
    if (!how_ || !how_->layers_ || !run_->x_shape_ || !run_->x_shape_->lengths_)
        return miopenStatusBadParm;
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    hipify_cudnnRNNStruct net_ = *how_;
    hipify_dnn_layer layers_[2];
    __builtin_memset(layers_, 0, sizeof layers_);
    net_.inputs_ = run_->x_shape_->width_, net_.type_ = run_->x_shape_->type_;
    for (int i_ = 0; i_ < 2 && i_ < net_.layers_; i_++)
        hipify_dnn_open_layer(&call_, layers_ + i_, &net_, run_, !i_);
    const size_t first_ = layers_[0].starts_[4], each_ = layers_[1].starts_[4], bytes_ = first_ + (size_t)(net_.layers_ - 1) * each_;
    char *const reserve_ = (char *)(run_->pass_ == hipify_dnn_infer ? hipify_dnn_borrow(&call_, bytes_) : (void *)(size_t)run_->reserve_);
    const void *dy_ = run_->dy_;
    if (run_->pass_ != hipify_dnn_only_measure &&
        hipify_dnn_require(&call_, run_->x_ && run_->y_ && run_->weights_ && reserve_ && (run_->pass_ == hipify_dnn_infer || run_->reserve_bytes_ >= bytes_)))
        for (int k_ = 0; k_ < net_.layers_; k_++) {
            const int number_ = run_->pass_ == hipify_dnn_find_dx ? net_.layers_ - 1 - k_ : k_;
            char *const own_ = number_ ? reserve_ + first_ + (size_t)(number_ - 1) * each_ : reserve_;
            const size_t *const below_ = layers_[number_ > 1].starts_;
            dy_ = hipify_dnn_run_layer(&call_, layers_ + (number_ > 0), &net_, run_, number_, own_, number_ ? own_ - (below_[4] - below_[3]) : 0, dy_);
        }
    hipify_dnn_close_layer(layers_), hipify_dnn_close_layer(layers_ + 1);
    return run_->reserve_bytes_ = bytes_, hipify_dnn_end(&call_);
}
#endif
