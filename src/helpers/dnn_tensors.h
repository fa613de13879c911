// cuDNN's version and descriptors of tensors, and its calls on whole tensors. Those are all the kernel's,
// as MIOpen's lack doubles, and give wrong numbers for other layouts than NCHW.

//: helpers cudnnGetVersion cudnnGetCudartVersion cudnnGetProperty cudnnQueryRuntimeError cudnnErrQueryMode_t replacement=hipify_@
//: helpers CUDNN_ERRQUERY_RAWCODE CUDNN_ERRQUERY_NONBLOCKING CUDNN_ERRQUERY_BLOCKING replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_queries
#define HIPIFY_HAS_hipify_dnn_queries
#include <miopen/miopen.h> // after hipify_miopen_in_c
static inline size_t hipify_cudnnGetVersion(void) { return 8907; }
static inline size_t hipify_cudnnGetCudartVersion(void) { return 12040; }
static inline miopenStatus_t hipify_cudnnGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 8, 9, 7), miopenStatusSuccess;
}
// It reports an overflow in cuDNN's persistent batch normalisation, which MIOpen's has no way to tell.
typedef enum { HIPIFY_CUDNN_ERRQUERY_RAWCODE, HIPIFY_CUDNN_ERRQUERY_NONBLOCKING, HIPIFY_CUDNN_ERRQUERY_BLOCKING } hipify_cudnnErrQueryMode_t;
static inline miopenStatus_t hipify_cudnnQueryRuntimeError(miopenHandle_t handle_, miopenStatus_t *found_, hipify_cudnnErrQueryMode_t mode_, void *tag_) {
    hipStream_t stream_;
    if ((void)tag_, !found_ || miopenGetStream(handle_, &stream_))
        return miopenStatusBadParm;
    *found_ = miopenStatusSuccess;
    return mode_ == HIPIFY_CUDNN_ERRQUERY_BLOCKING && hipStreamSynchronize(stream_) != hipSuccess ? miopenStatusInternalError : miopenStatusSuccess;
}
#endif

//: helpers cudnnSetTensor4dDescriptor
#ifndef HIPIFY_HAS_hipify_dnn_set_4d
#define HIPIFY_HAS_hipify_dnn_set_4d
#include <miopen/miopen.h> // after hipify_miopen_in_c
static inline miopenStatus_t hipify_dnn_set_4d(miopenTensorDescriptor_t descriptor_, miopenTensorLayout_t layout_, miopenDataType_t type_,
                                               int n_, int c_, int h_, int w_) {
    if (layout_ == miopenTensorNHWC)
        return miopenSet4dTensorDescriptorEx(descriptor_, type_, n_, c_, h_, w_, h_ * w_ * c_, 1, w_ * c_, c_);
    return layout_ == miopenTensorNCHW ? miopenSet4dTensorDescriptor(descriptor_, type_, n_, c_, h_, w_) : miopenStatusUnsupportedOp;
}
#endif

//: helpers cudnnSetTensorNdDescriptorEx cudnnGetTensorNdDescriptor cudnnGetTensorSizeInBytes replacement=hipify_@
//: helpers cudnnGetFilter4dDescriptor cudnnGetFilterNdDescriptor replacement=hipify_@
//: helpers cudnnGetFilterSizeInBytes replacement=hipify_cudnnGetTensorSizeInBytes
//: helpers cudnnSetFilter4dDescriptor replacement=hipify_dnn_set_filter_4d
//: helpers cudnnSetFilterNdDescriptor replacement=hipify_dnn_set_filter
#ifndef HIPIFY_HAS_hipify_dnn_shapes
#define HIPIFY_HAS_hipify_dnn_shapes
// needs: HIPIFY_DNN_DESCRIPTOR
// The sizes come in the same order for both layouts.
static inline miopenStatus_t hipify_cudnnSetTensorNdDescriptorEx(miopenTensorDescriptor_t shape_, miopenTensorLayout_t layout_, miopenDataType_t type_,
                                                                 int rank_, const int *sizes_) {
    hipify_dnn_view view_ = hipify_dnn_number(0);
    if (rank_ < 1 || rank_ > 8 || !sizes_ || (layout_ != miopenTensorNCHW && layout_ != miopenTensorNHWC))
        return miopenStatusBadParm;
    for (view_.of_.type_ = (int)type_; view_.rank_ < rank_; view_.rank_++)
        view_.sizes_[view_.rank_] = sizes_[view_.rank_];
    return hipify_dnn_set(shape_, hipify_dnn_pack(view_, layout_ == miopenTensorNHWC));
}
static inline miopenStatus_t hipify_cudnnGetTensorNdDescriptor(miopenTensorDescriptor_t shape_, int most_, miopenDataType_t *type_, int *rank_,
                                                               int *sizes_, int *strides_) {
    const hipify_dnn_view view_ = hipify_dnn_read(shape_);
    if (!view_.rank_)
        return miopenStatusBadParm;
    for (int i_ = 0; strides_ && i_ < most_ && i_ < view_.rank_; i_++)
        strides_[i_] = (int)view_.of_.strides_[i_];
    hipify_dnn_give_sizes(view_, most_, sizes_);
    return HIPIFY_DNN_GIVE(type_, (miopenDataType_t)view_.of_.type_), HIPIFY_DNN_GIVE(rank_, view_.rank_), miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetTensorSizeInBytes(miopenTensorDescriptor_t shape_, size_t *bytes_) {
    return miopenGetTensorNumBytes(shape_, bytes_);
}
// A filter is a tensor to MIOpen, so its layout is told from its strides.
static inline miopenStatus_t hipify_dnn_set_filter(miopenTensorDescriptor_t filter_, miopenDataType_t type_, miopenTensorLayout_t layout_, int rank_,
                                                   const int *sizes_) {
    return hipify_cudnnSetTensorNdDescriptorEx(filter_, layout_, type_, rank_, sizes_);
}
static inline miopenStatus_t hipify_dnn_set_filter_4d(miopenTensorDescriptor_t filter_, miopenDataType_t type_, miopenTensorLayout_t layout_, int k_,
                                                      int c_, int h_, int w_) {
    return hipify_dnn_set_4d(filter_, layout_, type_, k_, c_, h_, w_);
}
static inline miopenStatus_t hipify_cudnnGetFilterNdDescriptor(miopenTensorDescriptor_t filter_, int most_, miopenDataType_t *type_,
                                                               miopenTensorLayout_t *layout_, int *rank_, int *sizes_) {
    const hipify_dnn_view view_ = hipify_dnn_read(filter_), first_ = hipify_dnn_pack(view_, 0);
    HIPIFY_DNN_GIVE(layout_, __builtin_memcmp(view_.of_.strides_, first_.of_.strides_, (size_t)view_.rank_ * sizeof(long long)) ? miopenTensorNHWC
                                                                                                                              : miopenTensorNCHW);
    return hipify_cudnnGetTensorNdDescriptor(filter_, most_, type_, rank_, sizes_, 0);
}
static inline miopenStatus_t hipify_cudnnGetFilter4dDescriptor(miopenTensorDescriptor_t filter_, miopenDataType_t *type_, miopenTensorLayout_t *layout_,
                                                               int *k_, int *c_, int *h_, int *w_) {
    hipify_dnn_give_4d(hipify_dnn_read(filter_), k_, c_, h_, w_);
    return hipify_cudnnGetFilterNdDescriptor(filter_, 0, type_, layout_, 0, 0);
}
#endif

//: helpers cudnnAddTensor cudnnTransformTensor
//: helpers cudnnSetTensor cudnnScaleTensor replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_add_tensor
#define HIPIFY_HAS_hipify_dnn_add_tensor
// needs: hipify_dnn_fold
static inline miopenStatus_t hipify_dnn_add_tensor(miopenHandle_t handle_, const void *alpha_, miopenTensorDescriptor_t a_shape_, const void *a_,
                                                   const void *beta_, miopenTensorDescriptor_t c_shape_, void *c_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    hipify_dnn_put(&call_, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_tensor(&call_, c_shape_, c_)), hipify_dnn_tensor(&call_, a_shape_, a_));
    return hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnScaleTensor(miopenHandle_t handle_, miopenTensorDescriptor_t shape_, void *y_, const void *alpha_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view to_ = hipify_dnn_tensor(&call_, shape_, y_);
    hipify_dnn_put(&call_, hipify_dnn_onto(to_, 1, hipify_dnn_factor(&call_, alpha_, to_)), hipify_dnn_number(0));
    return hipify_dnn_end(&call_);
}
// The value has the type of a factor, though cuDNN's manual says that of the tensor.
static inline miopenStatus_t hipify_cudnnSetTensor(miopenHandle_t handle_, miopenTensorDescriptor_t shape_, void *y_, const void *value_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view to_ = hipify_dnn_tensor(&call_, shape_, y_);
    hipify_dnn_put(&call_, hipify_dnn_into(to_), hipify_dnn_number(hipify_dnn_factor(&call_, value_, to_)));
    return hipify_dnn_end(&call_);
}
#endif

//: helpers cudnnOpTensorOp_t cudnnOpTensorStruct cudnnOpTensorDescriptor_t cudnnCreateOpTensorDescriptor replacement=hipify_@
//: helpers cudnnSetOpTensorDescriptor cudnnGetOpTensorDescriptor cudnnDestroyOpTensorDescriptor replacement=hipify_@
//: helpers CUDNN_OP_TENSOR_ADD CUDNN_OP_TENSOR_MUL CUDNN_OP_TENSOR_MIN CUDNN_OP_TENSOR_MAX replacement=HIPIFY_@
//: helpers CUDNN_OP_TENSOR_SQRT CUDNN_OP_TENSOR_NOT replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_operation
#define HIPIFY_HAS_hipify_dnn_operation
typedef enum {
    HIPIFY_CUDNN_OP_TENSOR_ADD, HIPIFY_CUDNN_OP_TENSOR_MUL, HIPIFY_CUDNN_OP_TENSOR_MIN, HIPIFY_CUDNN_OP_TENSOR_MAX,
    HIPIFY_CUDNN_OP_TENSOR_SQRT, HIPIFY_CUDNN_OP_TENSOR_NOT
} hipify_cudnnOpTensorOp_t;
struct hipify_cudnnOpTensorStruct {
    hipify_cudnnOpTensorOp_t op_;
    miopenDataType_t type_;
    miopenNanPropagation_t nan_;
};
HIPIFY_DNN_DESCRIPTOR(OpTensor, 0)
static inline miopenStatus_t hipify_cudnnSetOpTensorDescriptor(hipify_cudnnOpTensorDescriptor_t how_, hipify_cudnnOpTensorOp_t op_,
                                                               miopenDataType_t type_, miopenNanPropagation_t nan_) {
    return how_ ? (how_->op_ = op_, how_->type_ = type_, how_->nan_ = nan_, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnGetOpTensorDescriptor(hipify_cudnnOpTensorDescriptor_t how_, hipify_cudnnOpTensorOp_t *op_,
                                                               miopenDataType_t *type_, miopenNanPropagation_t *nan_) {
    if (!how_)
        return miopenStatusBadParm;
    return HIPIFY_DNN_GIVE(op_, how_->op_), HIPIFY_DNN_GIVE(type_, how_->type_), HIPIFY_DNN_GIVE(nan_, how_->nan_), miopenStatusSuccess;
}
#endif

//: helpers cudnnOpTensor
#ifndef HIPIFY_HAS_hipify_cudnnOpTensor
#define HIPIFY_HAS_hipify_cudnnOpTensor
// needs: hipify_dnn_operation hipify_dnn_fold
static inline miopenStatus_t hipify_cudnnOpTensor(miopenHandle_t handle_, hipify_cudnnOpTensorDescriptor_t how_, const void *a_factor_,
                                                  miopenTensorDescriptor_t a_shape_, const void *a_data_, const void *b_factor_,
                                                  miopenTensorDescriptor_t b_shape_, const void *b_data_, const void *beta_,
                                                  miopenTensorDescriptor_t c_shape_, void *c_data_) {
    if (!how_)
        return miopenStatusBadParm;
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    const hipify_dnn_view a_ = hipify_dnn_tensor(&call_, a_shape_, a_data_), c_ = hipify_dnn_tensor(&call_, c_shape_, c_data_);
    const hipify_dnn_target target_ = hipify_dnn_onto(c_, 1, hipify_dnn_factor(&call_, beta_, c_));
    const double alpha_ = hipify_dnn_factor(&call_, a_factor_, c_);
    if (how_->op_ == HIPIFY_CUDNN_OP_TENSOR_SQRT)
        hipify_dnn_store(&call_, target_, hipify_dnn_of(hipify_dnn_root, "td", a_, alpha_));
    else if (how_->op_ == HIPIFY_CUDNN_OP_TENSOR_NOT)
        hipify_dnn_store(&call_, target_, hipify_dnn_of(hipify_dnn_affine, "tdii", a_, -alpha_, 1, 1));
    else
        hipify_dnn_store(&call_, target_, hipify_dnn_of(hipify_dnn_combined, "tdtdi", a_, alpha_, hipify_dnn_tensor(&call_, b_shape_, b_data_),
                                                        hipify_dnn_factor(&call_, b_factor_, c_),
                                                        hipify_dnn_fold_for(hipify_dnn_sum + (int)how_->op_, how_->nan_)));
    return hipify_dnn_end(&call_);
}
#endif

//: helpers cudnnReduceTensorOp_t cudnnReduceTensorStruct cudnnReduceTensorDescriptor_t cudnnCreateReduceTensorDescriptor replacement=hipify_@
//: helpers cudnnSetReduceTensorDescriptor cudnnGetReduceTensorDescriptor cudnnDestroyReduceTensorDescriptor replacement=hipify_@
//: helpers CUDNN_REDUCE_TENSOR_ADD CUDNN_REDUCE_TENSOR_MUL CUDNN_REDUCE_TENSOR_MIN CUDNN_REDUCE_TENSOR_MAX replacement=HIPIFY_@
//: helpers CUDNN_REDUCE_TENSOR_AMAX CUDNN_REDUCE_TENSOR_AVG CUDNN_REDUCE_TENSOR_NORM1 CUDNN_REDUCE_TENSOR_NORM2 replacement=HIPIFY_@
//: helpers CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_reduction
#define HIPIFY_HAS_hipify_dnn_reduction
typedef enum {
    HIPIFY_CUDNN_REDUCE_TENSOR_ADD, HIPIFY_CUDNN_REDUCE_TENSOR_MUL, HIPIFY_CUDNN_REDUCE_TENSOR_MIN, HIPIFY_CUDNN_REDUCE_TENSOR_MAX,
    HIPIFY_CUDNN_REDUCE_TENSOR_AMAX, HIPIFY_CUDNN_REDUCE_TENSOR_AVG, HIPIFY_CUDNN_REDUCE_TENSOR_NORM1, HIPIFY_CUDNN_REDUCE_TENSOR_NORM2,
    HIPIFY_CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS
} hipify_cudnnReduceTensorOp_t;
struct hipify_cudnnReduceTensorStruct {
    hipify_cudnnReduceTensorOp_t op_;
    miopenDataType_t type_;
    miopenNanPropagation_t nan_;
    miopenReduceTensorIndices_t indices_;
};
HIPIFY_DNN_DESCRIPTOR(ReduceTensor, 0)
static inline miopenStatus_t hipify_cudnnSetReduceTensorDescriptor(hipify_cudnnReduceTensorDescriptor_t how_, hipify_cudnnReduceTensorOp_t op_,
                                                                   miopenDataType_t type_, miopenNanPropagation_t nan_,
                                                                   miopenReduceTensorIndices_t indices_, miopenIndicesType_t index_type_) {
    if (!how_ || (indices_ && index_type_ != MIOPEN_32BIT_INDICES))
        return how_ ? miopenStatusUnsupportedOp : miopenStatusBadParm;
    return how_->op_ = op_, how_->type_ = type_, how_->nan_ = nan_, how_->indices_ = indices_, miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetReduceTensorDescriptor(hipify_cudnnReduceTensorDescriptor_t how_, hipify_cudnnReduceTensorOp_t *op_,
                                                                   miopenDataType_t *type_, miopenNanPropagation_t *nan_,
                                                                   miopenReduceTensorIndices_t *indices_, miopenIndicesType_t *index_type_) {
    if (!how_)
        return miopenStatusBadParm;
    HIPIFY_DNN_GIVE(op_, how_->op_), HIPIFY_DNN_GIVE(type_, how_->type_), HIPIFY_DNN_GIVE(nan_, how_->nan_);
    return HIPIFY_DNN_GIVE(indices_, how_->indices_), HIPIFY_DNN_GIVE(index_type_, MIOPEN_32BIT_INDICES), miopenStatusSuccess;
}
#endif

//: helpers cudnnReduceTensor cudnnGetReductionIndicesSize cudnnGetReductionWorkspaceSize cudnnConvolutionBackwardBias replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_reduce
#define HIPIFY_HAS_hipify_dnn_reduce
// needs: hipify_dnn_reduction hipify_dnn_fold
static inline int hipify_dnn_has_indices(hipify_cudnnReduceTensorDescriptor_t how_) {
    return how_->indices_ && how_->op_ >= HIPIFY_CUDNN_REDUCE_TENSOR_MIN && how_->op_ <= HIPIFY_CUDNN_REDUCE_TENSOR_AMAX;
}
static inline miopenStatus_t hipify_cudnnGetReductionIndicesSize(miopenHandle_t handle_, hipify_cudnnReduceTensorDescriptor_t how_,
                                                                 miopenTensorDescriptor_t a_shape_, miopenTensorDescriptor_t c_shape_, size_t *bytes_) {
    if (!handle_ || !how_ || !a_shape_ || !c_shape_ || !bytes_)
        return miopenStatusBadParm;
    return *bytes_ = hipify_dnn_has_indices(how_) ? 4 * (size_t)hipify_dnn_count(hipify_dnn_read(c_shape_)) : 0, miopenStatusSuccess;
}
static inline miopenStatus_t hipify_cudnnGetReductionWorkspaceSize(miopenHandle_t handle_, hipify_cudnnReduceTensorDescriptor_t how_,
                                                                   miopenTensorDescriptor_t a_shape_, miopenTensorDescriptor_t c_shape_, size_t *bytes_) {
    return handle_ && how_ && a_shape_ && c_shape_ && bytes_ ? (*bytes_ = 0, miopenStatusSuccess) : miopenStatusBadParm;
}
static inline miopenStatus_t hipify_cudnnReduceTensor(miopenHandle_t handle_, hipify_cudnnReduceTensorDescriptor_t how_, void *indices_, size_t index_bytes_,
                                                      void *room_, size_t room_bytes_, const void *alpha_, miopenTensorDescriptor_t a_shape_,
                                                      const void *a_data_, const void *beta_, miopenTensorDescriptor_t c_shape_, void *c_data_) {
    if ((void)room_, (void)room_bytes_, !how_ || (unsigned)how_->op_ > HIPIFY_CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS)
        return miopenStatusBadParm;
    const int folds_[] = {hipify_dnn_sum, hipify_dnn_product, hipify_dnn_least, hipify_dnn_greatest, hipify_dnn_greatest,
                          hipify_dnn_sum, hipify_dnn_sum,     hipify_dnn_sum,   hipify_dnn_product};
    const int op_ = (int)how_->op_, fold_ = hipify_dnn_fold_for(folds_[op_], how_->nan_);
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    hipify_dnn_view a_ = hipify_dnn_tensor(&call_, a_shape_, a_data_), c_ = hipify_dnn_tensor(&call_, c_shape_, c_data_);
    hipify_dnn_target target_ = hipify_dnn_output(&call_, alpha_, beta_, c_);
    const int is_absolute_ = op_ == HIPIFY_CUDNN_REDUCE_TENSOR_AMAX || op_ == HIPIFY_CUDNN_REDUCE_TENSOR_NORM1;
    const hipify_dnn_term term_ = op_ == HIPIFY_CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS ? hipify_dnn_of(hipify_dnn_choice, "tiit", a_, 0, 1, a_)
        : hipify_dnn_of(is_absolute_ ? hipify_dnn_magnitude : op_ == HIPIFY_CUDNN_REDUCE_TENSOR_NORM2 ? hipify_dnn_squared : hipify_dnn_copy, "t", a_);
    hipify_dnn_require(&call_, hipify_dnn_count(a_) > hipify_dnn_count(c_));
    if (op_ == HIPIFY_CUDNN_REDUCE_TENSOR_AVG)
        target_.alpha_ *= (double)hipify_dnn_count(c_) / (double)hipify_dnn_count(a_);
    if (op_ == HIPIFY_CUDNN_REDUCE_TENSOR_NORM2)
        hipify_dnn_store(&call_, target_, hipify_dnn_of(hipify_dnn_root, "ti", hipify_dnn_let(&call_, c_, fold_, 1, term_), 1));
    else
        hipify_dnn_fold(&call_, target_, fold_, term_);
    // An index is the least number, among the folded axes, of an element that equals the result.
    if (hipify_dnn_has_indices(how_) && hipify_dnn_require(&call_, indices_ && index_bytes_ >= 4 * (size_t)hipify_dnn_count(c_))) {
        hipify_dnn_view folded_ = a_;
        for (int i_ = 0; i_ < hipify_dnn_axes; i_++)
            folded_.sizes_[i_] /= c_.sizes_[i_];
        c_.of_.type_ = a_.of_.type_;
        const hipify_dnn_view found_ = hipify_dnn_let(&call_, c_, fold_, 1, term_);
        a_ = is_absolute_ ? hipify_dnn_let(&call_, a_, hipify_dnn_no_fold, 1, term_) : a_, c_.of_.type_ = hipify_dnn_int;
        hipify_dnn_fold(&call_, hipify_dnn_into(hipify_dnn_pack(hipify_dnn_at(c_, indices_), 0)), hipify_dnn_least,
                        hipify_dnn_of(hipify_dnn_choice, "tttd", a_, found_, hipify_dnn_numbered(folded_), __builtin_inf()));
    }
    return hipify_dnn_end(&call_);
}
static inline miopenStatus_t hipify_cudnnConvolutionBackwardBias(miopenHandle_t handle_, const void *alpha_, miopenTensorDescriptor_t dy_shape_,
                                                                 const void *dy_, const void *beta_, miopenTensorDescriptor_t db_shape_, void *db_) {
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    hipify_dnn_fold(&call_, hipify_dnn_output(&call_, alpha_, beta_, hipify_dnn_tensor(&call_, db_shape_, db_)), hipify_dnn_sum,
                    hipify_dnn_of(hipify_dnn_copy, "t", hipify_dnn_tensor(&call_, dy_shape_, dy_)));
    return hipify_dnn_end(&call_);
}
#endif
