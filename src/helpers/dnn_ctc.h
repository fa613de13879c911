// cuDNN's loss for connectionist temporal classification, over MIOpen's.

//: helpers cudnnCTCLossAlgo_t cudnnLossNormalizationMode_t cudnnCTCGradMode_t cudnnCTCLossStruct cudnnCTCLossDescriptor_t replacement=hipify_@
//: helpers cudnnCreateCTCLossDescriptor cudnnDestroyCTCLossDescriptor cudnnSetCTCLossDescriptor cudnnSetCTCLossDescriptorEx replacement=hipify_@
//: helpers cudnnSetCTCLossDescriptor_v8 cudnnSetCTCLossDescriptor_v9 cudnnGetCTCLossDescriptor cudnnGetCTCLossDescriptorEx replacement=hipify_@
//: helpers cudnnGetCTCLossDescriptor_v8 cudnnGetCTCLossDescriptor_v9 replacement=hipify_@
//: helpers CUDNN_CTC_LOSS_ALGO_DETERMINISTIC CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC CUDNN_LOSS_NORMALIZATION_NONE replacement=HIPIFY_@
//: helpers CUDNN_LOSS_NORMALIZATION_SOFTMAX CUDNN_CTC_ZERO_OOB_GRADIENTS CUDNN_CTC_SKIP_OOB_GRADIENTS replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_ctc_descriptor
#define HIPIFY_HAS_hipify_dnn_ctc_descriptor
typedef enum { HIPIFY_CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, HIPIFY_CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC } hipify_cudnnCTCLossAlgo_t;
typedef enum { HIPIFY_CUDNN_LOSS_NORMALIZATION_NONE, HIPIFY_CUDNN_LOSS_NORMALIZATION_SOFTMAX } hipify_cudnnLossNormalizationMode_t;
typedef enum { HIPIFY_CUDNN_CTC_ZERO_OOB_GRADIENTS, HIPIFY_CUDNN_CTC_SKIP_OOB_GRADIENTS } hipify_cudnnCTCGradMode_t;
struct hipify_cudnnCTCLossStruct {
    miopenDataType_t type_;
    hipify_cudnnLossNormalizationMode_t mode_;
    int skips_, longest_; // before cuDNN 9, skipping was called propagating NaN
};
HIPIFY_DNN_DESCRIPTOR(CTCLoss, 0)
static inline miopenStatus_t hipify_cudnnSetCTCLossDescriptor_v8(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t type_,
                                                                 hipify_cudnnLossNormalizationMode_t mode_, miopenNanPropagation_t nan_, int longest_) {
    return how_ ? (how_->type_ = type_, how_->mode_ = mode_, how_->skips_ = (int)nan_, how_->longest_ = longest_, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnSetCTCLossDescriptor_v9(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t type_,
                                                                 hipify_cudnnLossNormalizationMode_t mode_, hipify_cudnnCTCGradMode_t skips_, int longest_) {
    return hipify_cudnnSetCTCLossDescriptor_v8(how_, type_, mode_, (miopenNanPropagation_t)skips_, longest_);
}
static inline miopenStatus_t hipify_cudnnSetCTCLossDescriptorEx(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t type_,
                                                                hipify_cudnnLossNormalizationMode_t mode_, miopenNanPropagation_t nan_) {
    return hipify_cudnnSetCTCLossDescriptor_v8(how_, type_, mode_, nan_, 256);
}
static inline miopenStatus_t hipify_cudnnSetCTCLossDescriptor(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t type_) {
    return hipify_cudnnSetCTCLossDescriptorEx(how_, type_, HIPIFY_CUDNN_LOSS_NORMALIZATION_NONE, MIOPEN_NOT_PROPAGATE_NAN);
}
static inline miopenStatus_t hipify_cudnnGetCTCLossDescriptor_v8(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t *type_,
                                                                 hipify_cudnnLossNormalizationMode_t *mode_, miopenNanPropagation_t *nan_, int *longest_) {
    if (!how_)
        return miopenStatusBadParm;
    HIPIFY_DNN_GIVE(type_, how_->type_), HIPIFY_DNN_GIVE(mode_, how_->mode_), HIPIFY_DNN_GIVE(nan_, (miopenNanPropagation_t)how_->skips_);
    return HIPIFY_DNN_GIVE(longest_, how_->longest_), miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetCTCLossDescriptor_v9(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t *type_,
                                                                 hipify_cudnnLossNormalizationMode_t *mode_, hipify_cudnnCTCGradMode_t *skips_, int *longest_) {
    if (how_)
        HIPIFY_DNN_GIVE(skips_, (hipify_cudnnCTCGradMode_t)how_->skips_);
    return hipify_cudnnGetCTCLossDescriptor_v8(how_, type_, mode_, 0, longest_);
}
static inline miopenStatus_t hipify_cudnnGetCTCLossDescriptorEx(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t *type_,
                                                                hipify_cudnnLossNormalizationMode_t *mode_, miopenNanPropagation_t *nan_) {
    return hipify_cudnnGetCTCLossDescriptor_v8(how_, type_, mode_, nan_, 0);
}
static inline miopenStatus_t hipify_cudnnGetCTCLossDescriptor(hipify_cudnnCTCLossDescriptor_t how_, miopenDataType_t *type_) {
    return hipify_cudnnGetCTCLossDescriptor_v8(how_, type_, 0, 0, 0);
}
#endif

//: helpers cudnnCTCLoss cudnnCTCLoss_v8 cudnnGetCTCLossWorkspaceSize cudnnGetCTCLossWorkspaceSize_v8 replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_ctc
#define HIPIFY_HAS_hipify_dnn_ctc
// needs: hipify_dnn_ctc_descriptor hipify_dnn_fold
// It waits for the stream.
static inline int hipify_dnn_send(hipify_dnn_call *call_, void *to_, const void *from_, size_t bytes_) {
    const int fails_ = !call_->status_ && (hipMemcpyAsync(to_, from_, bytes_, hipMemcpyDefault, call_->stream_) != hipSuccess ||
                                           hipStreamSynchronize(call_->stream_) != hipSuccess);
    return hipify_dnn_note(call_, fails_ ? miopenStatusInternalError : miopenStatusSuccess);
}
// The sequences as MIOpen is given them. It refuses labels that do not fit into their steps, which
// cuDNN gives no cost, and errs on none at all. Such a sequence becomes one label in one step.
typedef struct hipify_dnn_labels {
    int *labels_, *counts_, *steps_;
    // For each step and sequence, 1 if it has a gradient, 2 if that is 0, and 0 if it is not written. 3 is
    // for one with no labels, which cuDNN gives no cost, and about its probabilities for a gradient.
    // Then for each sequence and symbol, 1 if it is the blank or a label.
    signed char *marks_;
} hipify_dnn_labels;
static inline int hipify_dnn_sort_labels(const hipify_dnn_labels *to_, const long long *sizes_, int skips_, const int *labels_, const int *counts_,
                                         const int *steps_) {
    int *next_ = to_->labels_;
    for (long long b_ = 0; b_ < sizes_[1]; labels_ += counts_[b_++]) {
        signed char *const used_ = to_->marks_ + sizes_[0] * sizes_[1] + b_ * sizes_[2];
        int needed_ = counts_[b_];
        for (int i_ = 0; i_ < counts_[b_]; i_++) {
            if (labels_[i_] < 0 || labels_[i_] >= sizes_[2])
                return 0;
            needed_ += i_ && labels_[i_] == labels_[i_ - 1], next_[i_] = labels_[i_], used_[labels_[i_]] = 1;
        }
        const int fits_ = needed_ <= steps_[b_] && steps_[b_] > 0;
        if (steps_[b_] > sizes_[0] || counts_[b_] < 0)
            return 0;
        for (long long t_ = 0; t_ < sizes_[0]; t_++)
            to_->marks_[t_ * sizes_[1] + b_] = (signed char)(fits_ ? (t_ < steps_[b_]) * (counts_[b_] ? 1 : 3) : skips_ ? 0 : 2);
        const int is_kept_ = fits_ && counts_[b_] > 0;
        used_[0] = (signed char)is_kept_, *next_ = is_kept_ ? *next_ : 1, to_->steps_[b_] = is_kept_ ? steps_[b_] : 1;
        next_ += to_->counts_[b_] = is_kept_ ? counts_[b_] : 1;
    }
    return 1;
}
static inline void hipify_dnn_ctc(hipify_dnn_call *call_, hipify_cudnnCTCLossDescriptor_t how_, const hipify_dnn_labels *given_, hipify_dnn_view x_,
                                  void *costs_, const hipify_dnn_view *dx_) {
    const long long steps_ = x_.sizes_[0], batch_ = x_.sizes_[1], marks_ = batch_ * (steps_ + x_.sizes_[2]);
    const hipify_dnn_view in_ = hipify_dnn_fresh(call_, x_, hipify_dnn_float, 0), out_ = hipify_dnn_fresh(call_, x_, hipify_dnn_float, 0);
    const hipify_dnn_view found_ = hipify_dnn_fresh(call_, hipify_dnn_arrange(x_, ".1"), hipify_dnn_float, 0);
    const hipify_dnn_view state_ = hipify_dnn_matrix(hipify_dnn_byte, hipify_dnn_borrow(call_, (size_t)marks_), steps_, batch_);
    miopenTensorDescriptor_t shape_ = hipify_dnn_shape_of(call_, in_);
    miopenCTCLossDescriptor_t loss_;
    size_t bytes_ = 0;
    // Without its softmax, MIOpen takes the logarithms of the probabilities.
    hipify_dnn_store(call_, hipify_dnn_into(in_), how_->mode_ ? hipify_dnn_of(hipify_dnn_copy, "t", x_)
                                                              : hipify_dnn_of(hipify_dnn_combined, "tidii", x_, 1, 1e-37, 1, hipify_dnn_greatest_or_nan));
    if (!how_->mode_)
        hipify_dnn_store(call_, hipify_dnn_into(in_), hipify_dnn_of(hipify_dnn_logarithm, "iiti", 0, 0, in_, 1));
    if (!hipify_dnn_send(call_, state_.of_.data_, given_->marks_, (size_t)marks_) || !hipify_dnn_note(call_, miopenCreateCTCLossDescriptor(&loss_)))
        return;
    hipify_dnn_note(call_, miopenSetCTCLossDescriptor(loss_, miopenFloat, 0, how_->mode_ != HIPIFY_CUDNN_LOSS_NORMALIZATION_NONE));
    hipify_dnn_note(call_, miopenGetCTCLossWorkspaceSize(call_->handle_, shape_, shape_, given_->labels_, given_->counts_, given_->steps_,
                                                         MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, loss_, &bytes_));
    void *const room_ = hipify_dnn_borrow(call_, bytes_);
    if (!call_->status_)
        hipify_dnn_note(call_, miopenCTCLoss(call_->handle_, shape_, in_.of_.data_, given_->labels_, given_->counts_, given_->steps_, found_.of_.data_, shape_,
                                             out_.of_.data_, MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, loss_, room_, bytes_));
    (void)miopenDestroyCTCLossDescriptor(loss_);
    hipify_dnn_store(call_, hipify_dnn_into(hipify_dnn_matrix(x_.of_.type_, costs_, 1, batch_)),
                     hipify_dnn_of(hipify_dnn_choice, "tit", hipify_dnn_arrange(state_, ".1"), 1, found_));
    if (!dx_ || call_->status_)
        return;
    // A symbol that is in no label has its probability for a gradient, in cuDNN even with no softmax.
    const hipify_dnn_view used_ = hipify_dnn_matrix(hipify_dnn_byte, state_.of_.data_ + steps_ * batch_, batch_, x_.sizes_[2]);
    const hipify_dnn_view rows_ = hipify_dnn_matrix(hipify_dnn_float, in_.of_.data_, steps_ * batch_, x_.sizes_[2]);
    if (how_->mode_)
        hipify_dnn_softmax(call_, MIOPEN_SOFTMAX_ACCURATE, MIOPEN_SOFTMAX_MODE_CHANNEL, hipify_dnn_into(rows_), rows_, 0);
    hipify_dnn_store(call_, hipify_dnn_into(out_), hipify_dnn_of(hipify_dnn_choice, "titt", hipify_dnn_arrange(used_, ".01"), 1, out_, how_->mode_ ? in_ : x_));
    hipify_dnn_store(call_, hipify_dnn_into(out_), hipify_dnn_of(hipify_dnn_choice, "tiit", state_, 2, 0, out_));
    hipify_dnn_store(call_, hipify_dnn_into(*dx_), hipify_dnn_of(hipify_dnn_choice, "titt", state_, 0, *dx_, out_));
}
static inline size_t hipify_dnn_total(const int *counts_, long long batch_) {
    size_t total_ = 0;
    while (batch_-- > 0)
        total_ += (size_t)(counts_[batch_] > 0 ? counts_[batch_] : 0);
    return total_;
}
static inline miopenStatus_t hipify_cudnnCTCLoss(miopenHandle_t handle_, miopenTensorDescriptor_t x_shape_, const void *x_data_, const int *labels_,
                                                 const int *counts_, const int *steps_, void *costs_, miopenTensorDescriptor_t dx_shape_, const void *dx_data_,
                                                 hipify_cudnnCTCLossAlgo_t algorithm_, hipify_cudnnCTCLossDescriptor_t how_, void *room_, size_t room_bytes_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view x_ = hipify_dnn_tensor(&call_, x_shape_, x_data_), dx_ = dx_data_ ? hipify_dnn_alike(&call_, x_, dx_shape_, dx_data_) : x_;
    if (!hipify_dnn_require(&call_, how_ && labels_ && counts_ && steps_ && costs_ && x_.rank_ == 3))
        return call_.status_;
    const size_t batch_ = (size_t)x_.sizes_[1], numbers_ = 3 * batch_ + hipify_dnn_total(counts_, x_.sizes_[1]);
    int *const all_ = (int *)__builtin_calloc(1, numbers_ * sizeof(int) + batch_ * (size_t)(x_.sizes_[0] + x_.sizes_[2]));
    if (!all_)
        return miopenStatusAllocFailed;
    const hipify_dnn_labels given_ = {all_ + 2 * batch_, all_, all_ + batch_, (signed char *)(all_ + numbers_)};
    if (hipify_dnn_require(&call_, hipify_dnn_sort_labels(&given_, x_.sizes_, how_->skips_, labels_, counts_, steps_)))
        hipify_dnn_ctc(&call_, how_, &given_, x_, costs_, dx_data_ ? &dx_ : 0);
    return (void)algorithm_, (void)room_, (void)room_bytes_, __builtin_free(all_), hipify_dnn_end(&call_);
}
// The labels and the lengths are on the device, and MIOpen wants them on the host.
static inline miopenStatus_t hipify_cudnnCTCLoss_v8(miopenHandle_t handle_, hipify_cudnnCTCLossAlgo_t algorithm_, hipify_cudnnCTCLossDescriptor_t how_,
                                                    miopenTensorDescriptor_t x_shape_, const void *x_, const int *labels_, const int *counts_, const int *steps_,
                                                    void *costs_, miopenTensorDescriptor_t dx_shape_, void *dx_, size_t room_bytes_, void *room_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const long long batch_ = hipify_dnn_tensor(&call_, x_shape_, x_).sizes_[1];
    int *const lengths_ = (int *)__builtin_calloc(2 * (size_t)batch_, sizeof(int)), *copy_ = 0;
    if (lengths_ && hipify_dnn_send(&call_, lengths_, counts_, (size_t)batch_ * sizeof(int)) &&
        hipify_dnn_send(&call_, lengths_ + batch_, steps_, (size_t)batch_ * sizeof(int)) &&
        (copy_ = (int *)__builtin_calloc(hipify_dnn_total(lengths_, batch_) + 1, sizeof(int))) &&
        hipify_dnn_send(&call_, copy_, labels_, hipify_dnn_total(lengths_, batch_) * sizeof(int)))
        call_.status_ = hipify_cudnnCTCLoss(handle_, x_shape_, x_, copy_, lengths_, lengths_ + batch_, costs_, dx_shape_, dx_, algorithm_, how_, room_, room_bytes_);
    else
        hipify_dnn_note(&call_, miopenStatusAllocFailed);
    return __builtin_free(lengths_), __builtin_free(copy_), call_.status_;
}
static inline miopenStatus_t hipify_cudnnGetCTCLossWorkspaceSize_v8(miopenHandle_t handle_, hipify_cudnnCTCLossAlgo_t algorithm_, hipify_cudnnCTCLossDescriptor_t how_,
                                                                    miopenTensorDescriptor_t x_, miopenTensorDescriptor_t dx_, size_t *bytes_) {
    return (void)algorithm_, (void)dx_, handle_ && how_ && x_ && bytes_ ? (*bytes_ = hipify_dnn_token_room, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetCTCLossWorkspaceSize(miopenHandle_t handle_, miopenTensorDescriptor_t x_, miopenTensorDescriptor_t dx_,
                                                                 const int *labels_, const int *counts_, const int *steps_, hipify_cudnnCTCLossAlgo_t algorithm_,
                                                                 hipify_cudnnCTCLossDescriptor_t how_, size_t *bytes_) {
    return (void)labels_, (void)counts_, (void)steps_, hipify_cudnnGetCTCLossWorkspaceSize_v8(handle_, algorithm_, how_, x_, dx_, bytes_);
}
#endif
