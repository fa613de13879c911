// cuDNN: descriptors of tensors, operations on their elements, reductions, activations and dropout.
#include "dnn.h"
#include "probe.h"

static const Sizes SMALL = {2, 3, 2, 2};

CASE(handle) {
    cudnnHandle_t own;
    cudaStream_t stream, read;
    cudnnStatus_t status;
    int major = 0;
    cudaStreamCreate(&stream);
    CALL(cudnnCreate(&own));
    CALL(cudnnSetStream(own, stream));
    CALL(cudnnGetStream(own, &read));
    CALL(cudnnQueryRuntimeError(own, &status, CUDNN_ERRQUERY_BLOCKING, nullptr));
    CALL(cudnnGetProperty(MAJOR_VERSION, &major));
    SHOW_ALL(1. * (read == stream), 1. * (status == CUDNN_STATUS_SUCCESS), 1. * (major == CUDNN_MAJOR),
             1. * (cudnnGetVersion() / 1000 >= CUDNN_MAJOR), 1. * (cudnnGetCudartVersion() >= 11000),
             1. * (strlen(cudnnGetErrorString(CUDNN_STATUS_BAD_PARAM)) > 0), CUDNN_BN_MIN_EPSILON, CUDNN_DIM_MAX,
             CUDNN_LRN_MIN_N, CUDNN_LRN_MAX_N, CUDNN_LRN_MIN_K, CUDNN_LRN_MIN_BETA);
    CALL(cudnnDestroy(own));
}

static void show_tensor(cudnnTensorDescriptor_t shape) {
    int rank = 0, sizes[8] = {}, strides[8] = {};
    size_t bytes = 0;
    cudnnDataType_t type;
    CALL(cudnnGetTensorNdDescriptor(shape, 6, &type, &rank, sizes, strides));
    CALL(cudnnGetTensorSizeInBytes(shape, &bytes));
    SHOW_ALL(1. * rank, 1. * bytes, 1. * (type == CUDNN_DATA_HALF));
    show("sizes", sizes, rank, 0), show("strides", strides, rank, 0);
}
CASE(tensor_descriptors) {
    cudnnTensorDescriptor_t shape;
    cudnnDataType_t type;
    int got[8], sizes[] = {2, 3, 4, 5, 6}, strides[] = {400, 130, 32, 6, 1};
    CALL(cudnnCreateTensorDescriptor(&shape));
    for (cudnnTensorFormat_t format : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC}) {
        CALL(cudnnSetTensor4dDescriptor(shape, format, CUDNN_DATA_FLOAT, 2, 3, 4, 5));
        show_tensor(shape);
        CALL(cudnnSetTensor4dDescriptor(shape, format, CUDNN_DATA_DOUBLE, 2, 1, 1, 5));
        show_tensor(shape);
        CALL(cudnnSetTensorNdDescriptorEx(shape, format, CUDNN_DATA_HALF, 5, sizes));
        show_tensor(shape);
    }
    CALL(cudnnSetTensorNdDescriptor(shape, CUDNN_DATA_FLOAT, 5, sizes, strides));
    show_tensor(shape);
    CALL(cudnnSetTensor4dDescriptorEx(shape, CUDNN_DATA_FLOAT, 2, 3, 4, 5, 100, 30, 6, 1));
    CALL(cudnnGetTensor4dDescriptor(shape, &type, got, got + 1, got + 2, got + 3, got + 4, got + 5, got + 6, got + 7));
    show("all", got, 8, 0);
    SHOW(cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, -1, 4, 5) == CUDNN_STATUS_BAD_PARAM);
    CALL(cudnnDestroyTensorDescriptor(shape));
}
CASE(filter_descriptors) {
    cudnnFilterDescriptor_t filter;
    cudnnDataType_t type;
    cudnnTensorFormat_t read;
    int got[5], rank, sizes[] = {2, 3, 1, 1, 1};
    size_t bytes;
    CALL(cudnnCreateFilterDescriptor(&filter));
    for (cudnnTensorFormat_t format : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC}) {
        CALL(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_HALF, format, 2, 1, 4, 5));
        CALL(cudnnGetFilter4dDescriptor(filter, &type, &read, got, got + 1, got + 2, got + 3));
        CALL(cudnnGetFilterSizeInBytes(filter, &bytes));
        show("sizes", got, 4, 0);
        SHOW_ALL(1. * (read == format), 1. * (type == CUDNN_DATA_HALF), 1. * bytes);
        CALL(cudnnSetFilterNdDescriptor(filter, CUDNN_DATA_FLOAT, format, 5, sizes));
        CALL(cudnnGetFilterNdDescriptor(filter, 5, &type, &read, &rank, got));
        show("sizes", got, rank, 0);
        SHOW(read == format);
    }
    CALL(cudnnDestroyFilterDescriptor(filter));
}
// Destructors rely on this.
CASE(destroying_null) {
    CALL(cudnnDestroyTensorDescriptor(nullptr));
    CALL(cudnnDestroyFilterDescriptor(nullptr));
    CALL(cudnnDestroyActivationDescriptor(nullptr));
}

static void add(Form form, Blend blend, Sizes part = {1, 3, 1, 1}, Sizes whole = SMALL) {
    Tensor a(form.packed(), part, 1), c(form, whole, blend.seed());
    CALL(cudnnAddTensor(handle(), Factor(form, blend.alpha), a.shape, a.data, Factor(form, blend.beta), c.shape, c.data));
    c.show("sum");
}
CASE(add_bias) { add(NCHW, ADDED), add(NCHW, MIXED), add(NCHW, PLAIN); }
CASE(add_bias_nhwc) { add(NHWC, ADDED), add(NHWC, MIXED); }
CASE(add_with_gaps) { add(GAPS, MIXED); }
CASE(add_doubles) { add(DOUBLES, {0.1, 1. / 3}); }
CASE(add_halves) { add(HALVES_NHWC, MIXED); }
CASE(add_bfloats) { add(BFLOATS, MIXED); }
CASE(add_image) { add(NCHW, MIXED, {1, 3, 2, 2}), add(NCHW, MIXED, SMALL); }
CASE(add_plane) { add(NCHW, MIXED, {1, 1, 2, 2}); }
CASE(add_in_3d) { add(NCHW, MIXED, {1, 2, 1, 1, 1}, {2, 2, 2, 2, 2}); }
CASE(add_that_does_not_fit) { add(NCHW, MIXED, {1, 2, 1, 1}); }

static void transform(Form from, Form to, Blend blend) {
    Tensor x(from, SMALL, 1), y(to, SMALL, blend.seed());
    CALL(cudnnTransformTensor(handle(), Factor(to, blend.alpha), x.shape, x.data, Factor(to, blend.beta), y.shape, y.data));
    y.show("y");
}
CASE(transform_layout) { transform(NCHW, NHWC, PLAIN), transform(NHWC, GAPS, MIXED), transform(DOUBLES, DOUBLES_NHWC, {0.1, 0.3}); }
CASE(transform_type) { transform(NCHW, HALVES_NHWC, MIXED), transform(HALVES, NCHW, PLAIN); }
CASE(transform_to_bytes) { transform(NHWC, BYTES_NHWC, {100, 0}); }

static void set_and_scale(Form form) {
    Tensor y(form, SMALL, 1);
    CALL(cudnnScaleTensor(handle(), y.shape, y.data, Factor(form, 0.1)));
    y.show("scaled");
    CALL(cudnnSetTensor(handle(), y.shape, y.data, Factor(form, 3.1)));
    y.show("set");
}
CASE(set_and_scale) { set_and_scale(NCHW), set_and_scale(GAPS); }
CASE(set_and_scale_doubles) { set_and_scale(DOUBLES); }
CASE(set_and_scale_halves) { set_and_scale(HALVES), set_and_scale(BFLOATS); }
CASE(set_and_scale_bytes) { set_and_scale(BYTES_NHWC); }

static void operate(cudnnOpTensorOp_t op, Form form, Blend blend, Sizes part = SMALL, cudnnNanPropagation_t nan = CUDNN_NOT_PROPAGATE_NAN,
                    bool has_nans = false) {
    cudnnOpTensorDescriptor_t how;
    Tensor a(form, SMALL, op == CUDNN_OP_TENSOR_SQRT ? -1 : 1), b(form, part, 2), c(form, SMALL, blend.seed());
    if (has_nans)
        a.fill(with_nans), b.fill([](size_t i) { return with_nans(i + 1); });
    if (cudnnCreateOpTensorDescriptor(&how) || cudnnSetOpTensorDescriptor(how, op, form.wide().type, nan))
        abort();
    CALL(cudnnOpTensor(handle(), how, Factor(form, fabs(blend.alpha)), a.shape, a.data, Factor(form, -0.75), b.shape, b.data,
                       Factor(form, blend.beta), c.shape, c.data));
    c.show("c");
    cudnnDestroyOpTensorDescriptor(how);
}
CASE(operation_descriptor) {
    cudnnOpTensorDescriptor_t how;
    cudnnOpTensorOp_t op;
    cudnnDataType_t type;
    cudnnNanPropagation_t nan;
    CALL(cudnnCreateOpTensorDescriptor(&how));
    CALL(cudnnSetOpTensorDescriptor(how, CUDNN_OP_TENSOR_SQRT, CUDNN_DATA_DOUBLE, CUDNN_PROPAGATE_NAN));
    CALL(cudnnGetOpTensorDescriptor(how, &op, &type, &nan));
    SHOW_ALL(1. * op, 1. * (type == CUDNN_DATA_DOUBLE), 1. * nan);
    CALL(cudnnDestroyOpTensorDescriptor(how));
}
CASE(operations) {
    for (cudnnOpTensorOp_t op : {CUDNN_OP_TENSOR_ADD, CUDNN_OP_TENSOR_MUL, CUDNN_OP_TENSOR_MIN, CUDNN_OP_TENSOR_MAX})
        operate(op, NCHW, MIXED), operate(op, NHWC, PLAIN, {1, 3, 1, 1});
}
CASE(square_root) { operate(CUDNN_OP_TENSOR_SQRT, NCHW, MIXED); }
CASE(negation) { operate(CUDNN_OP_TENSOR_NOT, NCHW, MIXED); }
CASE(operation_on_doubles) { operate(CUDNN_OP_TENSOR_MUL, DOUBLES, {0.1, 0.3}, {2, 1, 2, 1}); }
CASE(operation_on_halves) { operate(CUDNN_OP_TENSOR_ADD, HALVES, MIXED, {1, 1, 1, 1}); }
CASE(operation_drops_nan) { operate(CUDNN_OP_TENSOR_MAX, NCHW, PLAIN, SMALL, CUDNN_NOT_PROPAGATE_NAN, true); }
CASE(operation_keeps_nan) { operate(CUDNN_OP_TENSOR_MIN, NCHW, PLAIN, SMALL, CUDNN_PROPAGATE_NAN, true); }

static void reduce(cudnnReduceTensorOp_t op, Tensor &&a, Sizes kept, Blend blend, bool has_indices = false,
                   cudnnNanPropagation_t nan = CUDNN_NOT_PROPAGATE_NAN) {
    cudnnReduceTensorDescriptor_t how;
    size_t index_bytes = 0, bytes = 0;
    Tensor c(a.form.packed(), kept, blend.seed());
    if (cudnnCreateReduceTensorDescriptor(&how) ||
        cudnnSetReduceTensorDescriptor(how, op, a.form.wide().type, nan,
                                       has_indices ? CUDNN_REDUCE_TENSOR_FLATTENED_INDICES : CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_32BIT_INDICES))
        abort();
    CALL(cudnnGetReductionIndicesSize(handle(), how, a.shape, c.shape, &index_bytes));
    CALL(cudnnGetReductionWorkspaceSize(handle(), how, a.shape, c.shape, &bytes));
    Room room(bytes);
    Array<int> indices(c.count, [](size_t) { return -1; });
    cudaDeviceSynchronize();
    CALL(cudnnReduceTensor(handle(), how, indices, index_bytes, room.data, room.size, Factor(a.form, blend.alpha), a.shape, a.data,
                           Factor(a.form, blend.beta), c.shape, c.data));
    c.show("c");
    if (has_indices)
        SHOW(index_bytes), indices.show("indices", 0);
    cudnnDestroyReduceTensorDescriptor(how);
}
CASE(reduction_descriptor) {
    cudnnReduceTensorDescriptor_t how;
    cudnnReduceTensorOp_t op;
    cudnnDataType_t type;
    cudnnNanPropagation_t nan;
    cudnnReduceTensorIndices_t indices;
    cudnnIndicesType_t index_type;
    CALL(cudnnCreateReduceTensorDescriptor(&how));
    CALL(cudnnSetReduceTensorDescriptor(how, CUDNN_REDUCE_TENSOR_AMAX, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                        CUDNN_REDUCE_TENSOR_FLATTENED_INDICES, CUDNN_32BIT_INDICES));
    CALL(cudnnGetReduceTensorDescriptor(how, &op, &type, &nan, &indices, &index_type));
    SHOW_ALL(1. * op, 1. * (type == CUDNN_DATA_FLOAT), 1. * nan, 1. * indices, 1. * index_type);
    CALL(cudnnDestroyReduceTensorDescriptor(how));
}
CASE(reductions) {
    for (cudnnReduceTensorOp_t op : {CUDNN_REDUCE_TENSOR_ADD, CUDNN_REDUCE_TENSOR_MUL, CUDNN_REDUCE_TENSOR_MIN, CUDNN_REDUCE_TENSOR_MAX,
                                     CUDNN_REDUCE_TENSOR_AMAX, CUDNN_REDUCE_TENSOR_AVG, CUDNN_REDUCE_TENSOR_NORM1, CUDNN_REDUCE_TENSOR_NORM2})
        reduce(op, {NCHW, SMALL, 1}, {1, 3, 1, 2}, MIXED);
}
CASE(product_without_zeros) {
    reduce(CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS, {NCHW, SMALL, [](size_t i) { return i % 3 ? sample(1, i) : 0; }}, {2, 3, 1, 1}, PLAIN);
}
CASE(reduction_of_other_forms) {
    for (Form form : {NHWC, GAPS, DOUBLES, HALVES})
        reduce(CUDNN_REDUCE_TENSOR_NORM2, {form, SMALL, 1}, {1, 3, 2, 1}, MIXED);
}
CASE(long_reductions) {
    reduce(CUDNN_REDUCE_TENSOR_ADD, {NCHW, {3, 7, 11, 13}, 1}, {1, 1, 1, 1}, MIXED);
    reduce(CUDNN_REDUCE_TENSOR_NORM2, {DOUBLES_NHWC, {3, 7, 11, 13}, 1}, {1, 7, 1, 1}, MIXED);
}
CASE(reduction_of_nothing) { reduce(CUDNN_REDUCE_TENSOR_NORM1, {NCHW, SMALL, 1}, SMALL, MIXED); }
CASE(reduction_indices) {
    reduce(CUDNN_REDUCE_TENSOR_MAX, {NCHW, SMALL, 1}, {2, 1, 2, 2}, PLAIN, true);
    reduce(CUDNN_REDUCE_TENSOR_MIN, {NCHW, SMALL, 1}, {1, 3, 1, 2}, MIXED, true);
    reduce(CUDNN_REDUCE_TENSOR_AMAX, {DOUBLES, SMALL, 1}, {2, 1, 1, 1}, PLAIN, true);
}
CASE(reduction_indices_nhwc) { reduce(CUDNN_REDUCE_TENSOR_MAX, {NHWC, SMALL, 1}, {2, 1, 1, 1}, PLAIN, true); }
CASE(reduction_indices_of_ties) { reduce(CUDNN_REDUCE_TENSOR_MAX, {NCHW, SMALL, [](size_t i) { return i % 2; }}, {2, 1, 1, 1}, PLAIN, true); }
CASE(reduction_drops_nan) { reduce(CUDNN_REDUCE_TENSOR_MAX, {NCHW, SMALL, with_nans}, {2, 3, 1, 1}, PLAIN); }
CASE(reduction_keeps_nan) { reduce(CUDNN_REDUCE_TENSOR_MAX, {NCHW, SMALL, with_nans}, {2, 3, 1, 1}, PLAIN, false, CUDNN_PROPAGATE_NAN); }

// The inputs have the corners of the functions among them: 0, and the ceiling of 0.75.
static double with_corners(size_t i) { return i == 2 ? 0 : i == 5 ? 0.75 : sample(1, i); }
static void activate(const Activation &activation, Form form, Blend blend, Sizes sizes = {2, 3, 1, 2}) {
    Tensor x(form, sizes, with_corners), y(form, sizes, blend.seed()), dy(form, sizes, 2), dx(form, sizes, blend.seed());
    const Factor alpha(form, blend.alpha), beta(form, blend.beta);
    CALL(cudnnActivationForward(handle(), activation.how, alpha, x.shape, x.data, beta, y.shape, y.data));
    y.show("y");
    cudnnActivationForward(handle(), activation.how, Factor(form, 1), x.shape, x.data, Factor(form, 0), y.shape, y.data);
    CALL(cudnnActivationBackward(handle(), activation.how, alpha, y.shape, y.data, dy.shape, dy.data, x.shape, x.data, beta, dx.shape, dx.data));
    dx.show("dx");
}
static const auto MODES = {CUDNN_ACTIVATION_SIGMOID, CUDNN_ACTIVATION_RELU, CUDNN_ACTIVATION_TANH, CUDNN_ACTIVATION_CLIPPED_RELU,
                           CUDNN_ACTIVATION_ELU};
static void activate_all(Form form, Blend blend) {
    for (cudnnActivationMode_t mode : MODES)
        activate(Activation(mode), form, blend);
}
CASE(activation_descriptor) {
    cudnnActivationDescriptor_t how;
    cudnnActivationMode_t mode;
    cudnnNanPropagation_t nan;
    double coefficient, beta;
    CALL(cudnnCreateActivationDescriptor(&how));
    CALL(cudnnSetActivationDescriptor(how, CUDNN_ACTIVATION_SWISH, CUDNN_PROPAGATE_NAN, 1.5));
    CALL(cudnnGetActivationDescriptor(how, &mode, &nan, &coefficient));
    CALL(cudnnGetActivationDescriptorSwishBeta(how, &beta));
    SHOW_ALL(1. * mode, 1. * nan, coefficient, beta);
    CALL(cudnnDestroyActivationDescriptor(how));
}
CASE(activations) { activate_all(NCHW, PLAIN); }
CASE(activations_blended) { activate_all(NHWC, MIXED); }
CASE(activations_of_doubles) { activate_all(DOUBLES, PLAIN); }
CASE(activation_of_other_forms) {
    for (Form form : {GAPS, HALVES, BFLOATS})
        activate(Activation(CUDNN_ACTIVATION_TANH), form, PLAIN);
    activate(Activation(CUDNN_ACTIVATION_RELU), NCHW, PLAIN, {1, 2, 2, 2, 2});
}
CASE(swish) {
    Activation swish(CUDNN_ACTIVATION_SWISH);
    CALL(cudnnSetActivationDescriptorSwishBeta(swish.how, 1.5));
    activate(swish, NCHW, MIXED);
}
// dlib and Caffe do this, so the input of the backward pass is the output.
CASE(activations_in_place) {
    for (cudnnActivationMode_t mode : MODES) {
        const Activation activation(mode);
        Tensor y(NCHW, {2, 3, 1, 2}, with_corners), dy(NCHW, y.sizes, 2);
        const Factor one(NCHW, 1), zero(NCHW, 0);
        CALL(cudnnActivationForward(handle(), activation.how, one, y.shape, y.data, zero, y.shape, y.data));
        CALL(cudnnActivationBackward(handle(), activation.how, one, y.shape, y.data, y.shape, dy.data, y.shape, y.data, zero, y.shape, dy.data));
        dy.show("dx");
    }
}
// Which of x and y a gradient is taken from.
CASE(activation_gradients_of_unrelated_tensors) {
    for (cudnnActivationMode_t mode : MODES) {
        Tensor x(NCHW, {2, 3, 1, 2}, 1), y(NCHW, x.sizes, 3), dy(NCHW, x.sizes, 2), dx(NCHW, x.sizes, 0);
        CALL(cudnnActivationBackward(handle(), Activation(mode).how, Factor(NCHW, 1), y.shape, y.data, dy.shape, dy.data, x.shape, x.data,
                                     Factor(NCHW, 0), dx.shape, dx.data));
        dx.show("dx");
    }
}
CASE(activation_of_nan) {
    for (cudnnActivationMode_t mode : {CUDNN_ACTIVATION_RELU, CUDNN_ACTIVATION_CLIPPED_RELU})
        for (cudnnNanPropagation_t nan : {CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN}) {
            Tensor x(NCHW, {2, 3, 1, 2}, with_nans), y(NCHW, x.sizes, 1);
            CALL(cudnnActivationForward(handle(), Activation(mode, nan).how, Factor(NCHW, 1), x.shape, x.data, Factor(NCHW, 0), y.shape, y.data));
            y.show("y");
        }
}

// The masks are not cuDNN's, so these cases print what holds for any mask.
struct Dropout {
    enum { COUNT = 2048 };
    cudnnDropoutDescriptor_t how;
    Tensor ones, y;
    Room states, reserve;
    static size_t states_size() {
        size_t bytes = 0;
        return CALL(cudnnDropoutGetStatesSize(handle(), &bytes)), bytes;
    }
    size_t reserve_size() {
        size_t bytes = 0;
        return CALL(cudnnDropoutGetReserveSpaceSize(ones.shape, &bytes)), bytes;
    }
    Dropout(Form form, float share, unsigned long long seed)
        : ones(form, {2, 4, 16, 16}, [](size_t) { return 1; }), y(form, ones.sizes, 0), states(states_size()), reserve(reserve_size()) {
        CALL(cudnnCreateDropoutDescriptor(&how));
        CALL(cudnnSetDropoutDescriptor(how, handle(), share, states.data, states.size, seed));
    }
    ~Dropout() { CALL(cudnnDestroyDropoutDescriptor(how)); }
    void forward() { CALL(cudnnDropoutForward(handle(), how, ones.shape, ones.data, y.shape, y.data, reserve.data, reserve.size)); }
    void backward() { CALL(cudnnDropoutBackward(handle(), how, ones.shape, ones.data, y.shape, y.data, reserve.data, reserve.size)); }
    struct Mask {
        double values[COUNT];
    };
    Mask mask() {
        Mask mask;
        return memcpy(mask.values, y.read(), sizeof mask.values), mask;
    }
};
// The share of the places where two masks agree, in eighths. By chance it is 5 for a quarter dropped.
static void show_agreement(const Dropout::Mask &a, const Dropout::Mask &b) {
    int same = 0;
    for (int i = 0; i < Dropout::COUNT; i++)
        same += a.values[i] == b.values[i];
    SHOW_ALL(round(8. * same / Dropout::COUNT), 1. * (same == Dropout::COUNT));
}
static void drop(Form form, float share) {
    Dropout dropout(form, share, 7);
    dropout.forward();
    const Dropout::Mask first = dropout.mask();
    double dropped = 0, kept = 0;
    for (double value : first.values)
        dropped += value == 0, kept = fmax(kept, value);
    SHOW(round(8 * dropped / Dropout::COUNT)), show("kept", &kept, 1, fmax(dropout.y.tolerance(), 1e-6));
    dropout.y.fill([](size_t) { return NAN; });
    dropout.backward(), show_agreement(first, dropout.mask());
    dropout.forward(), show_agreement(first, dropout.mask());
}
CASE(dropout) { drop(NCHW, 0.25); }
CASE(dropout_of_other_forms) { drop(HALVES_NHWC, 0.25), drop(DOUBLES, 0.5); }
CASE(dropout_of_none_and_all) { drop(NCHW, 0), drop(NCHW, 1); }
CASE(dropout_seeds) {
    Dropout a(NCHW, 0.25, 7), b(NCHW, 0.25, 7), c(NCHW, 0.25, 7 + (1ull << 40));
    a.forward(), b.forward(), c.forward();
    show_agreement(a.mask(), b.mask()), show_agreement(a.mask(), c.mask());
    // The states hold the place in the sequence.
    cudaMemcpy(c.states.data, a.states.data, a.states.size, cudaMemcpyDeviceToDevice), cudaDeviceSynchronize();
    CALL(cudnnRestoreDropoutDescriptor(c.how, handle(), 0.25, c.states.data, c.states.size, 7));
    a.forward(), c.forward();
    show_agreement(a.mask(), c.mask());
    // Without states, only the share changes.
    CALL(cudnnSetDropoutDescriptor(b.how, handle(), 0.25, nullptr, 0, 7));
    float share;
    void *states;
    unsigned long long seed;
    CALL(cudnnGetDropoutDescriptor(b.how, handle(), &share, &states, &seed));
    SHOW_ALL(share, 1. * (states == b.states.data), 1. * seed);
}
CASE(dropout_in_a_graph) {
    Dropout dropout(NCHW, 0.25, 7);
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t ready;
    cudnnGetStream(handle(), &stream), cudaDeviceSynchronize();
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    dropout.forward();
    SHOW(cudaStreamEndCapture(stream, &graph) || cudaGraphInstantiateWithFlags(&ready, graph, 0) || cudaGraphLaunch(ready, stream));
    const Dropout::Mask first = dropout.mask();
    cudaGraphLaunch(ready, stream);
    show_agreement(first, dropout.mask());
}
