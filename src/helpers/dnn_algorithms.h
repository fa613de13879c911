// The choice of an algorithm for a convolution. MIOpen makes it, so every one of cuDNN's works for every
// problem. What a program picks says only whether results must repeat, and who provides the workspace.

//: helpers cudnnConvolutionFwdAlgo_t cudnnConvolutionFwdPreference_t cudnnConvolutionFwdAlgoPerf_t cudnnConvolutionFwdAlgoPerfStruct replacement=hipify_@
//: helpers cudnnConvolutionBwdDataAlgo_t cudnnConvolutionBwdDataPreference_t cudnnConvolutionBwdDataAlgoPerf_t replacement=hipify_@
//: helpers cudnnConvolutionBwdDataAlgoPerfStruct cudnnConvolutionBwdFilterAlgo_t cudnnConvolutionBwdFilterPreference_t replacement=hipify_@
//: helpers cudnnConvolutionBwdFilterAlgoPerf_t cudnnConvolutionBwdFilterAlgoPerfStruct cudnnDeterminism_t replacement=hipify_@
//: helpers CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM CUDNN_CONVOLUTION_FWD_ALGO_GEMM replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_FWD_ALGO_DIRECT CUDNN_CONVOLUTION_FWD_ALGO_FFT CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED CUDNN_CONVOLUTION_FWD_ALGO_COUNT replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_FWD_NO_WORKSPACE CUDNN_CONVOLUTION_FWD_PREFER_FASTEST CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_DATA_ALGO_0 CUDNN_CONVOLUTION_BWD_DATA_ALGO_1 CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1 replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3 CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST replacement=HIPIFY_@
//: helpers CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT CUDNN_NON_DETERMINISTIC CUDNN_DETERMINISTIC replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_dnn_algorithm_names
#define HIPIFY_HAS_hipify_dnn_algorithm_names
typedef enum {
    HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
    HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_GEMM, HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_DIRECT, HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_FFT,
    HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING, HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD,
    HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED, HIPIFY_CUDNN_CONVOLUTION_FWD_ALGO_COUNT
} hipify_cudnnConvolutionFwdAlgo_t;
typedef enum {
    HIPIFY_CUDNN_CONVOLUTION_FWD_NO_WORKSPACE, HIPIFY_CUDNN_CONVOLUTION_FWD_PREFER_FASTEST, HIPIFY_CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT
} hipify_cudnnConvolutionFwdPreference_t;
typedef enum {
    HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT,
    HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING, HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD,
    HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED, HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
} hipify_cudnnConvolutionBwdDataAlgo_t;
typedef enum {
    HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE, HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST,
    HIPIFY_CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT
} hipify_cudnnConvolutionBwdDataPreference_t;
typedef enum {
    HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT,
    HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3, HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD,
    HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED, HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING,
    HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT
} hipify_cudnnConvolutionBwdFilterAlgo_t;
typedef enum {
    HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE, HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST,
    HIPIFY_CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT
} hipify_cudnnConvolutionBwdFilterPreference_t;
typedef enum {
    HIPIFY_CUDNN_NON_DETERMINISTIC, HIPIFY_CUDNN_DETERMINISTIC
} hipify_cudnnDeterminism_t;
#define HIPIFY_DNN_RESULT(Pass_)                                                                   \
    typedef struct hipify_cudnnConvolution##Pass_##AlgoPerfStruct {                                \
        hipify_cudnnConvolution##Pass_##Algo_t algo;                                               \
        miopenStatus_t status;                                                                     \
        float time;                                                                                \
        size_t memory;                                                                             \
        hipify_cudnnDeterminism_t determinism;                                                     \
        hipify_dnn_math mathType;                                                                  \
        int reserved[3];                                                                           \
    } hipify_cudnnConvolution##Pass_##AlgoPerf_t;
HIPIFY_DNN_RESULT(Fwd)
HIPIFY_DNN_RESULT(BwdData)
HIPIFY_DNN_RESULT(BwdFilter)
#endif

//: helpers cudnnGetConvolutionForwardAlgorithmMaxCount cudnnGetConvolutionForwardAlgorithm cudnnGetConvolutionForwardAlgorithm_v7 replacement=hipify_@
//: helpers cudnnFindConvolutionForwardAlgorithm cudnnFindConvolutionForwardAlgorithmEx cudnnGetConvolutionForwardWorkspaceSize replacement=hipify_@
//: helpers cudnnGetConvolutionBackwardDataAlgorithmMaxCount cudnnGetConvolutionBackwardDataAlgorithm replacement=hipify_@
//: helpers cudnnGetConvolutionBackwardDataAlgorithm_v7 cudnnFindConvolutionBackwardDataAlgorithm replacement=hipify_@
//: helpers cudnnFindConvolutionBackwardDataAlgorithmEx cudnnGetConvolutionBackwardDataWorkspaceSize replacement=hipify_@
//: helpers cudnnGetConvolutionBackwardFilterAlgorithmMaxCount cudnnGetConvolutionBackwardFilterAlgorithm replacement=hipify_@
//: helpers cudnnGetConvolutionBackwardFilterAlgorithm_v7 cudnnFindConvolutionBackwardFilterAlgorithm replacement=hipify_@
//: helpers cudnnFindConvolutionBackwardFilterAlgorithmEx cudnnGetConvolutionBackwardFilterWorkspaceSize replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_dnn_choose
#define HIPIFY_HAS_hipify_dnn_choose
// needs: hipify_dnn_algorithm_names
// MIOpen times its solutions, and offers the fastest from then on. It works on scratch memory where a view has none.
static inline float hipify_dnn_search(hipify_dnn_plan *plan_) {
    __typeof__(&miopenConvolutionForwardGetWorkSpaceSize) const measure_[] = {
        miopenConvolutionBackwardDataGetWorkSpaceSize, miopenConvolutionBackwardWeightsGetWorkSpaceSize, miopenConvolutionForwardGetWorkSpaceSize};
    __typeof__(&miopenFindConvolutionForwardAlgorithm) const find_[] = {
        miopenFindConvolutionBackwardDataAlgorithm, miopenFindConvolutionBackwardWeightsAlgorithm, miopenFindConvolutionForwardAlgorithm};
    hipify_dnn_call call_ = hipify_dnn_begin(plan_->stage_.call_->handle_);
    hipify_dnn_stage stage_ = plan_->stage_;
    // Only this function of MIOpen's takes the input before the filter.
    const int pass_ = plan_->pass_, is_forward_ = pass_ == hipify_dnn_forward;
    const int first_ = is_forward_ ? 0 : plan_->first_, second_ = is_forward_ ? 1 : plan_->second_;
    miopenTensorDescriptor_t *const shapes_ = plan_->shapes_;
    miopenConvAlgoPerf_t best_;
    void *data_[3];
    size_t bytes_ = 0;
    int count_ = 0;
    stage_.call_ = &call_;
    for (int i_ = 0; i_ < 3; i_++)
        data_[i_] = hipify_dnn_in(stage_, plan_->views_[i_]);
    hipify_dnn_note(&call_, measure_[pass_](call_.handle_, shapes_[plan_->first_], shapes_[plan_->second_], plan_->how_, shapes_[pass_], &bytes_));
    void *const room_ = hipify_dnn_borrow(&call_, bytes_);
    if (!call_.status_)
        hipify_dnn_note(&call_, find_[pass_](call_.handle_, shapes_[first_], data_[first_], shapes_[second_], data_[second_], plan_->how_, shapes_[pass_],
                                             data_[pass_], 1, &count_, &best_, room_, bytes_, 0));
    // A search that fails, as for want of memory, leaves the choice as it was.
    return hipify_dnn_end(&call_) || !count_ ? 0 : (hipify_dnn_solve(plan_, 1), best_.time);
}
// What an algorithm costs, as a result for the forward pass. `data` is for the input, the filter and the output.
static inline hipify_cudnnConvolutionFwdAlgoPerf_t hipify_dnn_rate(miopenHandle_t handle_, hipify_cudnnConvolutionDescriptor_t how_, int pass_, int algorithm_,
                                                                   const miopenTensorDescriptor_t *shapes_, const void *const *data_) {
    hipify_cudnnConvolutionFwdAlgoPerf_t result_;
    hipify_dnn_call call_ = hipify_dnn_begin(handle_);
    hipify_dnn_view views_[3];
    for (int i_ = 0; i_ < 3; i_++)
        views_[i_] = hipify_dnn_at(hipify_dnn_read(shapes_[i_]), data_ ? data_[i_] : 0);
    hipify_dnn_plan plan_ = hipify_dnn_make_plan(&call_, how_, pass_, algorithm_, views_[0], views_[1], views_[2]);
    __builtin_memset(&result_, 0, sizeof result_);
    result_.time = data_ && plan_.solution_.solution_id ? hipify_dnn_search(&plan_) : 0;
    result_.algo = (hipify_cudnnConvolutionFwdAlgo_t)algorithm_;
    result_.memory = !algorithm_ ? 0 : plan_.solution_.workspace_size ? plan_.solution_.workspace_size : (size_t)hipify_dnn_token_room;
    result_.determinism = (hipify_cudnnDeterminism_t)plan_.is_deterministic_;
    result_.mathType = how_ ? how_->math_ : HIPIFY_CUDNN_DEFAULT_MATH;
    return hipify_dnn_drop_plan(&plan_), result_.status = hipify_dnn_end(&call_), result_;
}
// The results are the fastest algorithm, one that is deterministic, and algorithm 0, which is the fastest
// with no workspace from the caller. With `data`, whose pointers may be null, the first is searched for.
// The three types of result have one layout.
static inline miopenStatus_t hipify_dnn_choose(miopenHandle_t handle_, hipify_cudnnConvolutionDescriptor_t how_, int pass_, const miopenTensorDescriptor_t *shapes_,
                                               const void *const *data_, int most_, int *count_, void *results_) {
    const int algorithms_[3][3] = {{0, 1, 0}, {3, 1, 0}, {1, 2, 0}};
    float time_ = 0;
    if (most_ < 1 || !count_ || !results_)
        return miopenStatusBadParm;
    for (*count_ = 0; *count_ < most_ && *count_ < (pass_ == hipify_dnn_for_data ? 2 : 3); ++*count_) {
        hipify_cudnnConvolutionFwdAlgoPerf_t result_ = hipify_dnn_rate(handle_, how_, pass_, algorithms_[pass_][*count_], shapes_, *count_ ? 0 : data_);
        if (result_.status)
            return result_.status;
        // The times keep that order for a program that sorts by them.
        result_.time = time_ = *count_ ? 2 * time_ : result_.time;
        __builtin_memcpy((char *)results_ + (size_t)*count_ * sizeof result_, &result_, sizeof result_);
    }
    return miopenStatusSuccess;
}
// The calls for one pass. They name its two inputs and its output, and `x`, `w` and `y` say which is which.
#define HIPIFY_DNN_CHOICES(Pass_, Short_, pass_, x_, w_, y_)                                                                                     \
    static inline miopenStatus_t hipify_cudnnGetConvolution##Pass_##AlgorithmMaxCount(miopenHandle_t handle_, int *count_) {                      \
        return handle_ && count_ ? (*count_ = 3, miopenStatusSuccess) : miopenStatusBadParm;                                                     \
    }                                                                                                                                            \
    static inline miopenStatus_t hipify_cudnnGetConvolution##Pass_##WorkspaceSize(                                                               \
        miopenHandle_t handle_, miopenTensorDescriptor_t a_, miopenTensorDescriptor_t b_, hipify_cudnnConvolutionDescriptor_t how_,              \
        miopenTensorDescriptor_t c_, hipify_cudnnConvolution##Short_##Algo_t algorithm_, size_t *bytes_) {                                       \
        const miopenTensorDescriptor_t given_[] = {a_, b_, c_}, shapes_[] = {given_[x_], given_[w_], given_[y_]};                                \
        const hipify_cudnnConvolutionFwdAlgoPerf_t result_ = hipify_dnn_rate(handle_, how_, pass_, (int)algorithm_, shapes_, 0);                 \
        return bytes_ ? (*bytes_ = result_.memory, result_.status) : miopenStatusBadParm;                                                        \
    }                                                                                                                                            \
    static inline miopenStatus_t hipify_cudnnGetConvolution##Pass_##Algorithm_v7(                                                                \
        miopenHandle_t handle_, miopenTensorDescriptor_t a_, miopenTensorDescriptor_t b_, hipify_cudnnConvolutionDescriptor_t how_,              \
        miopenTensorDescriptor_t c_, int most_, int *count_, hipify_cudnnConvolution##Short_##AlgoPerf_t *results_) {                            \
        const miopenTensorDescriptor_t given_[] = {a_, b_, c_}, shapes_[] = {given_[x_], given_[w_], given_[y_]};                                \
        return hipify_dnn_choose(handle_, how_, pass_, shapes_, 0, most_, count_, results_);                                                     \
    }                                                                                                                                            \
    static inline miopenStatus_t hipify_cudnnFindConvolution##Pass_##AlgorithmEx(                                                                \
        miopenHandle_t handle_, miopenTensorDescriptor_t a_, const void *a_data_, miopenTensorDescriptor_t b_, const void *b_data_,              \
        hipify_cudnnConvolutionDescriptor_t how_, miopenTensorDescriptor_t c_, void *c_data_, int most_, int *count_,                            \
        hipify_cudnnConvolution##Short_##AlgoPerf_t *results_, void *room_, size_t room_bytes_) {                                                \
        const miopenTensorDescriptor_t given_[] = {a_, b_, c_}, shapes_[] = {given_[x_], given_[w_], given_[y_]};                                \
        const void *const passed_[] = {a_data_, b_data_, c_data_}, *const data_[] = {passed_[x_], passed_[w_], passed_[y_]};                     \
        const miopenStatus_t status_ = hipify_dnn_choose(handle_, how_, pass_, shapes_, data_, most_, count_, results_);                         \
        for (int i_ = 0; !status_ && c_data_ && i_ < *count_; i_++)                                                                              \
            if (results_[i_].memory > (room_ ? room_bytes_ : 0))                                                                                 \
                results_[i_].memory = 0;                                                                                                         \
        return status_;                                                                                                                          \
    }                                                                                                                                            \
    static inline miopenStatus_t hipify_cudnnFindConvolution##Pass_##Algorithm(                                                                  \
        miopenHandle_t handle_, miopenTensorDescriptor_t a_, miopenTensorDescriptor_t b_, hipify_cudnnConvolutionDescriptor_t how_,              \
        miopenTensorDescriptor_t c_, int most_, int *count_, hipify_cudnnConvolution##Short_##AlgoPerf_t *results_) {                            \
        return hipify_cudnnFindConvolution##Pass_##AlgorithmEx(handle_, a_, 0, b_, 0, how_, c_, 0, most_, count_, results_, 0, 0);               \
    }                                                                                                                                            \
    static inline miopenStatus_t hipify_cudnnGetConvolution##Pass_##Algorithm(                                                                   \
        miopenHandle_t handle_, miopenTensorDescriptor_t a_, miopenTensorDescriptor_t b_, hipify_cudnnConvolutionDescriptor_t how_,              \
        miopenTensorDescriptor_t c_, hipify_cudnnConvolution##Short_##Preference_t wish_, size_t limit_,                                         \
        hipify_cudnnConvolution##Short_##Algo_t *algorithm_) {                                                                                   \
        hipify_cudnnConvolution##Short_##AlgoPerf_t best_;                                                                                       \
        int count_;                                                                                                                              \
        const miopenStatus_t status_ = hipify_cudnnGetConvolution##Pass_##Algorithm_v7(handle_, a_, b_, how_, c_, 1, &count_, &best_);           \
        if (status_ || !algorithm_)                                                                                                              \
            return status_ ? status_ : miopenStatusBadParm;                                                                                      \
        const int fits_ = (int)wish_ == HIPIFY_CUDNN_CONVOLUTION_FWD_PREFER_FASTEST || (wish_ && best_.memory <= limit_);                        \
        return *algorithm_ = fits_ ? best_.algo : (hipify_cudnnConvolution##Short_##Algo_t)0, miopenStatusSuccess;                               \
    }
HIPIFY_DNN_CHOICES(Forward, Fwd, hipify_dnn_forward, 0, 1, 2)
HIPIFY_DNN_CHOICES(BackwardData, BwdData, hipify_dnn_for_data, 2, 0, 1)
HIPIFY_DNN_CHOICES(BackwardFilter, BwdFilter, hipify_dnn_for_filter, 0, 2, 1)
#endif
