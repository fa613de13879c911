// Helpers for library calls whose ROCm form differs. Each includes the header that it needs.

#ifndef HIPIFY_HAS_hipify_int_size
#define HIPIFY_HAS_hipify_int_size
#ifdef __cplusplus
// Lets a function that reports a size as size_t be called with CUDA's `int *`. A cast would write
// eight bytes to four. A size that no int holds is reported as -1, which no allocation accepts.
struct hipify_size_slot {
    int *out_;
    size_t size_ = 0;
    hipify_size_slot(int *to_) : out_(to_) {}
    operator size_t *() {
        return out_ ? &size_ : nullptr;
    }
    void store_() {
        out_ ? void(*out_ = size_ >> 31 ? -1 : int(size_)) : void();
    }
};
template <class Type_> struct hipify_size_parameter {
    typedef Type_ type_;
    static int store_(Type_) {
        return 0;
    }
};
template <> struct hipify_size_parameter<size_t *> {
    typedef hipify_size_slot type_;
    static int store_(hipify_size_slot &slot_) {
        return slot_.store_(), 0;
    }
};
template <class Status_, class... Types_> struct hipify_size_caller {
    Status_ (*function_)(Types_...);
    Status_ operator()(typename hipify_size_parameter<Types_>::type_... arguments_) const {
        Status_ status_ = function_(arguments_...);
        int stored_[] = {hipify_size_parameter<Types_>::store_(arguments_)...};
        return (void)stored_, status_;
    }
};
template <class Status_, class... Types_>
inline hipify_size_caller<Status_, Types_...> hipify_int_size(Status_ (*function_)(Types_...)) {
    return {function_};
}
#endif
#endif

//: calls cudnnSetActivationDescriptor arguments=4 when=2:CUDNN_NOT_PROPAGATE_NAN call="hipify_dnn_set_activation($0, $1, $3)"
//: calls cudnnSetActivationDescriptor arguments=4 call="hipify_dnn_set_activation($0, $1, $3)" warning=call-meaning note="MIOpen has no setting for whether a NaN passes through"
#ifndef HIPIFY_HAS_hipify_dnn_set_activation
#define HIPIFY_HAS_hipify_dnn_set_activation
#include <miopen/miopen.h> // after hipify_miopen_in_c
// MIOpen's tanh is beta * tanh(alpha * x). For the other modes, alpha is cuDNN's coefficient.
static inline miopenStatus_t hipify_dnn_set_activation(miopenActivationDescriptor_t descriptor_,
                                                       miopenActivationMode_t mode_,
                                                       double coefficient_) {
    return miopenSetActivationDescriptor(descriptor_, mode_,
                                         mode_ == miopenActivationTANH ? 1 : coefficient_, 1, 1);
}
#endif

//: calls cudnnGetLRNDescriptor arguments=5
#ifndef HIPIFY_HAS_hipify_dnn_get_lrn
#define HIPIFY_HAS_hipify_dnn_get_lrn
#include <miopen/miopen.h> // after hipify_miopen_in_c
static inline miopenStatus_t hipify_dnn_get_lrn(miopenLRNDescriptor_t descriptor_, unsigned *n_,
                                                double *alpha_, double *beta_, double *k_) {
    // cuDNN lets any of the pointers be null.
    miopenLRNMode_t mode_;
    unsigned count_;
    double spare_;
    return miopenGetLRNDescriptor(descriptor_, &mode_, n_ ? n_ : &count_, alpha_ ? alpha_ : &spare_,
                                  beta_ ? beta_ : &spare_, k_ ? k_ : &spare_);
}
#endif

//: calls cudnnGetDropoutDescriptor arguments=5
#ifndef HIPIFY_HAS_hipify_dnn_get_dropout
#define HIPIFY_HAS_hipify_dnn_get_dropout
#include <miopen/miopen.h> // after hipify_miopen_in_c
static inline miopenStatus_t hipify_dnn_get_dropout(miopenDropoutDescriptor_t descriptor_,
                                                    miopenHandle_t handle_, float *dropout_,
                                                    void **states_, unsigned long long *seed_) {
    bool mask_, evolves_;
    miopenRNGType_t generator_;
    return miopenGetDropoutDescriptor(descriptor_, handle_, dropout_, states_, seed_, &mask_,
                                      &evolves_, &generator_);
}
#endif

#ifndef HIPIFY_HAS_hipify_dnn_set_4d
#define HIPIFY_HAS_hipify_dnn_set_4d
#include <miopen/miopen.h> // after hipify_miopen_in_c
static inline miopenStatus_t hipify_dnn_set_4d(miopenTensorDescriptor_t descriptor_,
                                               miopenTensorLayout_t layout_, miopenDataType_t type_,
                                               int n_, int c_, int h_, int w_) {
    if (layout_ == miopenTensorNHWC)
        return miopenSet4dTensorDescriptorEx(descriptor_, type_, n_, c_, h_, w_, h_ * w_ * c_, 1,
                                             w_ * c_, c_);
    return layout_ == miopenTensorNCHW
               ? miopenSet4dTensorDescriptor(descriptor_, type_, n_, c_, h_, w_)
               : miopenStatusUnsupportedOp;
}
#endif

//: helpers cudnnAddTensor
#ifndef HIPIFY_HAS_hipify_dnn_add_tensor
#define HIPIFY_HAS_hipify_dnn_add_tensor
#include <miopen/miopen.h> // after hipify_miopen_in_c
// C = beta * C + alpha * A. MIOpen broadcasts only its second operand.
static inline miopenStatus_t hipify_dnn_add_tensor(miopenHandle_t handle_, const void *alpha_,
                                                   miopenTensorDescriptor_t a_shape_,
                                                   const void *a_, const void *beta_,
                                                   miopenTensorDescriptor_t c_shape_, void *c_) {
    const float zero_ = 0;
    return miopenOpTensor(handle_, miopenTensorOpAdd, beta_, c_shape_, c_, alpha_, a_shape_, a_,
                          &zero_, c_shape_, c_);
}
#endif
