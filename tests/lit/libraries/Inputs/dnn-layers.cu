// cuDNN: softmax, pooling, and local response and batch normalisation.
#include "dnn.h"
#include "probe.h"

static const Sizes SMALL = {2, 3, 2, 2};

// An input, an output and their gradients. The backward pass is given the unblended output.
struct Layer {
    Tensor x, y, dy, dx;
    const Factor alpha, beta, one, zero;
    template <class Make>
    Layer(Form form, Blend blend, Sizes input, Sizes output, Make make)
        : x(form, input, make), y(form, output, blend.seed()), dy(form, output, 2), dx(form, input, blend.seed()), alpha(form, blend.alpha),
          beta(form, blend.beta), one(form, 1), zero(form, 0) {}
};

static void softmax(cudnnSoftmaxAlgorithm_t algorithm, cudnnSoftmaxMode_t mode, Form form, Blend blend, Sizes sizes = {2, 3, 1, 2},
                    double shift = 0) {
    Layer l(form, blend, sizes, sizes, [=](size_t i) { return sample(1, i) + shift; });
    CALL(cudnnSoftmaxForward(handle(), algorithm, mode, l.alpha, l.x.shape, l.x.data, l.beta, l.y.shape, l.y.data));
    l.y.show("y");
    cudnnSoftmaxForward(handle(), algorithm, mode, l.one, l.x.shape, l.x.data, l.zero, l.y.shape, l.y.data);
    CALL(cudnnSoftmaxBackward(handle(), algorithm, mode, l.alpha, l.y.shape, l.y.data, l.dy.shape, l.dy.data, l.beta, l.dx.shape, l.dx.data));
    l.dx.show("dx");
}
static void softmax_all(Form form, Blend blend) {
    for (cudnnSoftmaxMode_t mode : {CUDNN_SOFTMAX_MODE_CHANNEL, CUDNN_SOFTMAX_MODE_INSTANCE})
        softmax(CUDNN_SOFTMAX_ACCURATE, mode, form, blend), softmax(CUDNN_SOFTMAX_LOG, mode, form, blend);
}
CASE(softmax) { softmax_all(NCHW, PLAIN), softmax(CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, NCHW, PLAIN); }
CASE(softmax_blended) { softmax_all(NCHW, MIXED); }
CASE(softmax_nhwc) { softmax_all(NHWC, PLAIN); }
CASE(softmax_of_doubles) { softmax_all(DOUBLES, MIXED); }
CASE(softmax_of_other_forms) {
    for (Form form : {GAPS, HALVES, BFLOATS})
        softmax(CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, form, PLAIN);
}
CASE(softmax_in_3d) { softmax(CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, NCHW, PLAIN, {1, 3, 2, 1, 2}); }
CASE(softmax_of_a_vector) { softmax(CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_INSTANCE, NCHW, PLAIN, {2, 5, 1, 1}); }
CASE(softmax_of_large_numbers) {
    for (Form form : {NCHW, DOUBLES})
        softmax(CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, form, PLAIN, {2, 3, 1, 2}, 1000);
}
CASE(softmax_in_place) {
    Tensor y(NCHW, {2, 3, 1, 2}, 1), dy(NCHW, y.sizes, 2);
    const Factor one(NCHW, 1), zero(NCHW, 0);
    CALL(cudnnSoftmaxForward(handle(), CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, one, y.shape, y.data, zero, y.shape, y.data));
    CALL(cudnnSoftmaxBackward(handle(), CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, one, y.shape, y.data, y.shape, dy.data, zero, y.shape, dy.data));
    y.show("y"), dy.show("dx");
}

struct Pooling {
    Sizes input = {1, 2, 4, 5}, window = {3, 2}, pads = {1, 1}, strides = {2, 2};
    double (*value_at)(size_t) = [](size_t i) { return (int)(i * 37 % 64) / 16. - 2; }; // no two are equal
    cudnnNanPropagation_t nan = CUDNN_NOT_PROPAGATE_NAN;
    int more_outputs = 0;
};
static void pool(cudnnPoolingMode_t mode, Form form, Blend blend, Pooling pooling = {}) {
    cudnnPoolingDescriptor_t how;
    Sizes output = pooling.input;
    if (cudnnCreatePoolingDescriptor(&how) ||
        cudnnSetPoolingNdDescriptor(how, mode, pooling.nan, pooling.window.count, pooling.window.at, pooling.pads.at, pooling.strides.at) ||
        cudnnGetPoolingNdForwardOutputDim(how, Tensor(form, pooling.input, 1).shape, output.count, output.at))
        abort();
    output.at[output.count - 1] += pooling.more_outputs;
    Layer l(form, blend, pooling.input, output, pooling.value_at);
    CALL(cudnnPoolingForward(handle(), how, l.alpha, l.x.shape, l.x.data, l.beta, l.y.shape, l.y.data));
    l.y.show("y");
    cudnnPoolingForward(handle(), how, l.one, l.x.shape, l.x.data, l.zero, l.y.shape, l.y.data);
    if (pooling.value_at != with_nans) {
        CALL(cudnnPoolingBackward(handle(), how, l.alpha, l.y.shape, l.y.data, l.dy.shape, l.dy.data, l.x.shape, l.x.data, l.beta, l.dx.shape, l.dx.data));
        l.dx.show("dx");
    }
    cudnnDestroyPoolingDescriptor(how);
}
static void pool_all(Form form, Blend blend, Pooling pooling = {}) {
    for (cudnnPoolingMode_t mode : {CUDNN_POOLING_MAX, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING})
        pool(mode, form, blend, pooling);
}
CASE(pooling_descriptor) {
    cudnnPoolingDescriptor_t how;
    cudnnPoolingMode_t mode;
    cudnnNanPropagation_t nan;
    int got[9], count, window[] = {4, 5, 6}, pads[] = {1, 2, 3}, strides[] = {7, 8, 9};
    Tensor x(NCHW, {2, 3, 9, 12}, 1), solid(NCHW, {1, 2, 9, 9, 9}, 1);
    CALL(cudnnCreatePoolingDescriptor(&how));
    CALL(cudnnSetPooling2dDescriptor(how, CUDNN_POOLING_MAX_DETERMINISTIC, CUDNN_PROPAGATE_NAN, 3, 4, 1, 2, 2, 5));
    CALL(cudnnGetPooling2dDescriptor(how, &mode, &nan, got, got + 1, got + 2, got + 3, got + 4, got + 5));
    show("geometry", got, 6, 0);
    SHOW_ALL(1. * mode, 1. * nan);
    CALL(cudnnGetPooling2dForwardOutputDim(how, x.shape, got, got + 1, got + 2, got + 3));
    show("output", got, 4, 0);
    CALL(cudnnSetPoolingNdDescriptor(how, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 3, window, pads, strides));
    CALL(cudnnGetPoolingNdDescriptor(how, 3, &mode, &nan, &count, got, got + 3, got + 6));
    show("geometry", got, 3 * count, 0);
    CALL(cudnnGetPoolingNdForwardOutputDim(how, solid.shape, 5, got));
    show("output", got, 5, 0);
    CALL(cudnnDestroyPoolingDescriptor(how));
}
CASE(pooling) { pool_all(NCHW, PLAIN); }
CASE(pooling_blended_nhwc) { pool_all(NHWC, MIXED); }
CASE(pooling_of_doubles) { pool_all(DOUBLES, MIXED); }
CASE(pooling_of_other_forms) {
    for (Form form : {GAPS, HALVES, BFLOATS})
        pool(CUDNN_POOLING_MAX_DETERMINISTIC, form, PLAIN);
}
CASE(pooling_in_3d) { pool_all(NCHW, PLAIN, {{1, 1, 3, 3, 4}, {2, 2, 2}, {0, 1, 0}, {1, 2, 2}}); }
CASE(pooling_of_a_whole_image) { pool_all(NCHW, PLAIN, {{1, 2, 4, 5}, {4, 5}, {0, 0}, {1, 1}}); }
// Caffe rounds the size of the output up, so that the last window hangs over the edge.
CASE(pooling_with_more_outputs) {
    Pooling pooling = {{1, 1, 4, 6}, {3, 3}, {0, 0}, {2, 2}};
    pooling.more_outputs = 1, pool_all(NCHW, PLAIN, pooling);
}
CASE(pooling_with_fewer_outputs) {
    Pooling pooling;
    pooling.more_outputs = -1, pool_all(NCHW, PLAIN, pooling);
}
static void pool_ties(cudnnPoolingMode_t mode, Form form) {
    Pooling pooling;
    pooling.value_at = [](size_t i) { return 1. * (i % 7 < 3); }, pool(mode, form, PLAIN, pooling);
}
CASE(pooling_of_ties) { pool_ties(CUDNN_POOLING_MAX, NCHW), pool_ties(CUDNN_POOLING_MAX, DOUBLES); }
CASE(pooling_of_ties_deterministic) { pool_ties(CUDNN_POOLING_MAX_DETERMINISTIC, NCHW); }
CASE(pooling_of_infinity) {
    Pooling pooling;
    pooling.value_at = [](size_t i) { return i < 20 ? -INFINITY : sample(1, i); }, pool(CUDNN_POOLING_MAX, NCHW, PLAIN, pooling);
}
CASE(pooling_of_nan) {
    Pooling pooling;
    pooling.value_at = with_nans, pool(CUDNN_POOLING_MAX, NCHW, PLAIN, pooling);
    pooling.nan = CUDNN_PROPAGATE_NAN, pool(CUDNN_POOLING_MAX, NCHW, PLAIN, pooling);
}

struct Response {
    cudnnLRNDescriptor_t how;
    explicit Response(unsigned size) {
        if (cudnnCreateLRNDescriptor(&how) || cudnnSetLRNDescriptor(how, size, 1.5, 0.75, 2))
            abort();
    }
    ~Response() { (void)cudnnDestroyLRNDescriptor(how); }
};
static void across_channels(unsigned size, Form form, Blend blend, Sizes sizes = {1, 6, 1, 2}) {
    const Response response(size);
    const cudnnLRNMode_t mode = CUDNN_LRN_CROSS_CHANNEL_DIM1;
    Layer l(form, blend, sizes, sizes, 1);
    CALL(cudnnLRNCrossChannelForward(handle(), response.how, mode, l.alpha, l.x.shape, l.x.data, l.beta, l.y.shape, l.y.data));
    l.y.show("y");
    cudnnLRNCrossChannelForward(handle(), response.how, mode, l.one, l.x.shape, l.x.data, l.zero, l.y.shape, l.y.data);
    CALL(cudnnLRNCrossChannelBackward(handle(), response.how, mode, l.alpha, l.y.shape, l.y.data, l.dy.shape, l.dy.data, l.x.shape, l.x.data, l.beta,
                                      l.dx.shape, l.dx.data));
    l.dx.show("dx");
}
CASE(response_descriptor) {
    cudnnLRNDescriptor_t how;
    unsigned size;
    double alpha, beta, k;
    CALL(cudnnCreateLRNDescriptor(&how));
    CALL(cudnnGetLRNDescriptor(how, &size, &alpha, &beta, &k));
    SHOW_ALL(1. * size, alpha, beta, k);
    CALL(cudnnSetLRNDescriptor(how, 3, 0.5, 0.25, 1));
    CALL(cudnnGetLRNDescriptor(how, &size, nullptr, &beta, nullptr));
    SHOW_ALL(1. * size, beta);
    CALL(cudnnSetLRNDescriptor(how, CUDNN_LRN_MAX_N + 1, 0.5, 0.25, 1));
    CALL(cudnnDestroyLRNDescriptor(how));
}
CASE(response) { across_channels(3, NCHW, PLAIN), across_channels(3, NCHW, MIXED); }
CASE(response_of_even_size) { across_channels(4, NCHW, PLAIN); }
CASE(response_wider_than_the_channels) { across_channels(5, NCHW, PLAIN, {2, 2, 1, 2}); }
CASE(response_nhwc) { across_channels(3, NHWC, PLAIN); }
CASE(response_of_doubles) { across_channels(5, DOUBLES, MIXED); }
CASE(response_of_halves) { across_channels(3, HALVES, PLAIN); }
CASE(response_in_3d) { across_channels(3, NCHW, PLAIN, {1, 4, 2, 1, 2}); }

// cuDNN 9 ignores beta in the forward pass, against its manual.
static void within_a_channel(unsigned size, Blend blend, bool has_means, Sizes sizes = {1, 1, 3, 4}) {
    const Response response(size);
    const cudnnDivNormMode_t mode = CUDNN_DIVNORM_PRECOMPUTED_MEANS;
    Layer l(NCHW, blend, sizes, sizes, 1);
    Tensor means(NCHW, sizes, 3), d_means(NCHW, sizes, 4), a(NCHW, sizes, 1), b(NCHW, sizes, 1);
    CALL(cudnnDivisiveNormalizationForward(handle(), response.how, mode, l.alpha, l.x.shape, l.x.data, has_means ? means.data : nullptr, a.data, b.data,
                                           l.zero, l.y.shape, l.y.data));
    CALL(cudnnDivisiveNormalizationBackward(handle(), response.how, mode, l.alpha, l.x.shape, l.x.data, has_means ? means.data : nullptr, l.dy.data, a.data,
                                            b.data, l.beta, l.dx.shape, l.dx.data, has_means ? d_means.data : nullptr));
    l.y.show("y"), l.dx.show("dx"), d_means.show("d_means");
}
CASE(divisive) { within_a_channel(3, PLAIN, false), within_a_channel(2, MIXED, false); }
CASE(divisive_in_3d) { within_a_channel(3, PLAIN, false, {1, 1, 2, 2, 3}); }
CASE(divisive_with_means) { within_a_channel(3, PLAIN, true), within_a_channel(3, MIXED, true); }

struct Batch : Layer {
    Tensor scale, bias, mean, variance, saved_mean, saved_inverse, d_scale, d_bias;
    static Sizes parameters(cudnnBatchNormMode_t mode, Sizes sizes) {
        for (int i = 0; i < sizes.count; i++)
            sizes.at[i] = i == 1 || (i && mode == CUDNN_BATCHNORM_PER_ACTIVATION) ? sizes.at[i] : 1;
        return sizes;
    }
    Batch(cudnnBatchNormMode_t mode, Form form, Blend blend, Sizes sizes)
        : Layer(form, blend, sizes, sizes, 1), scale(form.wide(), parameters(mode, sizes), 3), bias(scale.form, scale.sizes, 4),
          mean(scale.form, scale.sizes, 5), variance(scale.form, scale.sizes, -6), saved_mean(scale.form, scale.sizes, 0),
          saved_inverse(scale.form, scale.sizes, 0), d_scale(scale.form, scale.sizes, blend.seed()), d_bias(scale.form, scale.sizes, blend.seed()) {}
    void show_forward() { y.show("y"), mean.show("mean"), variance.show("variance"), saved_mean.show("saved"), saved_inverse.show("inverse"); }
    void show_backward() { dx.show("dx"), d_scale.show("d_scale", dx.tolerance()), d_bias.show("d_bias", dx.tolerance()); }
};
static void normalise(cudnnBatchNormMode_t mode, Form form, Blend blend, Sizes sizes = SMALL, bool saves = true) {
    Batch b(mode, form, blend, sizes);
    CALL(cudnnBatchNormalizationForwardInference(handle(), mode, b.alpha, b.beta, b.x.shape, b.x.data, b.y.shape, b.y.data, b.scale.shape, b.scale.data,
                                                 b.bias.data, b.mean.data, b.variance.data, 0.01));
    b.y.show("inferred");
    void *mean = saves ? b.saved_mean.data : nullptr, *inverse = saves ? b.saved_inverse.data : nullptr;
    CALL(cudnnBatchNormalizationForwardTraining(handle(), mode, b.alpha, b.beta, b.x.shape, b.x.data, b.y.shape, b.y.data, b.scale.shape, b.scale.data,
                                                b.bias.data, 0.25, saves ? b.mean.data : nullptr, saves ? b.variance.data : nullptr, 0.01, mean, inverse));
    b.show_forward();
    CALL(cudnnBatchNormalizationBackward(handle(), mode, b.alpha, b.beta, Factor(form, blend.beta ? 3 : 1), Factor(form, blend.beta / 4), b.x.shape, b.x.data,
                                         b.dy.shape, b.dy.data, b.dx.shape, b.dx.data, b.scale.shape, b.scale.data, b.d_scale.data, b.d_bias.data, 0.01,
                                         mean, inverse));
    b.show_backward();
}
CASE(derived_descriptors) {
    Tensor x(HALVES_NHWC, {2, 3, 4, 5}, 1), solid(DOUBLES, {2, 3, 4, 5, 2}, 1), derived(NCHW, SMALL, 1);
    for (cudnnBatchNormMode_t mode : {CUDNN_BATCHNORM_SPATIAL, CUDNN_BATCHNORM_SPATIAL_PERSISTENT, CUDNN_BATCHNORM_PER_ACTIVATION})
        for (cudnnTensorDescriptor_t shape : {x.shape, solid.shape}) {
            int rank, sizes[8], strides[8];
            cudnnDataType_t type;
            CALL(cudnnDeriveBNTensorDescriptor(derived.shape, shape, mode));
            cudnnGetTensorNdDescriptor(derived.shape, 8, &type, &rank, sizes, strides);
            SHOW(type == CUDNN_DATA_FLOAT), show("sizes", sizes, rank, 0), show("strides", strides, rank, 0);
        }
}
CASE(batch) { normalise(CUDNN_BATCHNORM_SPATIAL, NCHW, PLAIN); }
CASE(batch_blended) { normalise(CUDNN_BATCHNORM_SPATIAL, NCHW, MIXED); }
CASE(batch_saves_nothing) { normalise(CUDNN_BATCHNORM_SPATIAL, NCHW, PLAIN, SMALL, false), normalise(CUDNN_BATCHNORM_SPATIAL, DOUBLES, PLAIN, SMALL, false); }
CASE(batch_nhwc) { normalise(CUDNN_BATCHNORM_SPATIAL_PERSISTENT, NHWC, PLAIN); }
CASE(batch_with_gaps) { normalise(CUDNN_BATCHNORM_SPATIAL, GAPS, MIXED); }
CASE(batch_of_halves) { normalise(CUDNN_BATCHNORM_SPATIAL, HALVES, PLAIN); }
CASE(batch_of_bfloats) { normalise(CUDNN_BATCHNORM_SPATIAL, BFLOATS, PLAIN); }
CASE(batch_of_doubles) { normalise(CUDNN_BATCHNORM_SPATIAL, DOUBLES, MIXED); }
CASE(batch_in_3d) { normalise(CUDNN_BATCHNORM_SPATIAL, NCHW, PLAIN, {2, 3, 2, 1, 2}); }
CASE(batch_of_one) { normalise(CUDNN_BATCHNORM_SPATIAL, NCHW, PLAIN, {1, 3, 2, 2}); }
CASE(batch_per_activation) { normalise(CUDNN_BATCHNORM_PER_ACTIVATION, NCHW, MIXED, {4, 3, 1, 2}); }
CASE(batch_per_activation_nhwc) { normalise(CUDNN_BATCHNORM_PER_ACTIVATION, NHWC, PLAIN, {4, 3, 1, 2}); }
CASE(batch_starts_its_averages) {
    Batch b(CUDNN_BATCHNORM_SPATIAL, NCHW, PLAIN, SMALL);
    CALL(cudnnBatchNormalizationForwardTraining(handle(), CUDNN_BATCHNORM_SPATIAL, b.one, b.zero, b.x.shape, b.x.data, b.x.shape, b.y.data, b.scale.shape,
                                                b.scale.data, b.bias.data, 1, b.mean.data, b.variance.data, 1e-5, nullptr, nullptr));
    b.show_forward();
}

static void normalise_ex(cudnnBatchNormOps_t ops, Form form, cudnnBatchNormMode_t mode = CUDNN_BATCHNORM_SPATIAL_PERSISTENT) {
    Batch b(mode, form, PLAIN, {2, 4, 2, 2});
    Tensor z(form, b.x.sizes, 7), dz(form, b.x.sizes, 8);
    const Activation relu(CUDNN_ACTIVATION_RELU);
    const bool adds = ops == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;
    const cudnnActivationDescriptor_t activation = ops == CUDNN_BATCHNORM_OPS_BN ? nullptr : relu.how;
    const cudnnTensorDescriptor_t shape = b.x.shape, z_shape = adds ? shape : nullptr;
    size_t forward = 0, backward = 0, kept = 0;
    CALL(cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(handle(), mode, ops, shape, z_shape, shape, b.scale.shape, activation, &forward));
    CALL(cudnnGetBatchNormalizationBackwardExWorkspaceSize(handle(), mode, ops, shape, shape, shape, z_shape, shape, b.scale.shape, activation, &backward));
    CALL(cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle(), mode, ops, activation, shape, &kept));
    Room room(forward > backward ? forward : backward), reserve(kept);
    CALL(cudnnBatchNormalizationForwardTrainingEx(handle(), mode, ops, b.one, b.zero, shape, b.x.data, z_shape, adds ? z.data : nullptr, shape, b.y.data,
                                                  b.scale.shape, b.scale.data, b.bias.data, 0.25, b.mean.data, b.variance.data, 0.01, b.saved_mean.data,
                                                  b.saved_inverse.data, activation, room.data, room.size, reserve.data, reserve.size));
    b.show_forward();
    CALL(cudnnBatchNormalizationBackwardEx(handle(), mode, ops, b.one, b.zero, b.one, b.zero, shape, b.x.data, activation ? shape : nullptr,
                                           activation ? b.y.data : nullptr, shape, b.dy.data, z_shape, adds ? dz.data : nullptr, shape, b.dx.data,
                                           b.scale.shape, b.scale.data, activation ? b.bias.data : nullptr, b.d_scale.data, b.d_bias.data, 0.01,
                                           b.saved_mean.data, b.saved_inverse.data, activation, room.data, room.size, reserve.data, reserve.size));
    b.show_backward();
    if (adds)
        dz.show("dz");
}
CASE(batch_ex) { normalise_ex(CUDNN_BATCHNORM_OPS_BN, NCHW, CUDNN_BATCHNORM_SPATIAL); }
CASE(batch_ex_activated) { normalise_ex(CUDNN_BATCHNORM_OPS_BN_ACTIVATION, HALVES_NHWC); }
CASE(batch_ex_added) { normalise_ex(CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION, HALVES_NHWC); }

// A variance that is the difference of two large sums would be lost here.
CASE(batch_far_from_zero) {
    Batch b(CUDNN_BATCHNORM_SPATIAL, NCHW, PLAIN, SMALL);
    b.x.fill([](size_t i) { return 1000 + sample(1, i); });
    CALL(cudnnBatchNormalizationForwardTraining(handle(), CUDNN_BATCHNORM_SPATIAL, b.one, b.zero, b.x.shape, b.x.data, b.x.shape, b.y.data, b.scale.shape,
                                                b.scale.data, b.bias.data, 1, nullptr, nullptr, 1e-5, nullptr, nullptr));
    b.y.show("y", 1e-3);
}

// cuDNN 8's names for the same.
CASE(normalization) {
    Batch b(CUDNN_BATCHNORM_SPATIAL, NCHW, PLAIN, SMALL);
    const cudnnNormMode_t mode = CUDNN_NORM_PER_CHANNEL;
    const cudnnNormOps_t ops = CUDNN_NORM_OPS_NORM;
    const cudnnNormAlgo_t algorithm = CUDNN_NORM_ALGO_STANDARD;
    const cudnnTensorDescriptor_t shape = b.x.shape, scale = b.scale.shape, mean = b.mean.shape;
    size_t forward = 0, backward = 0, kept = 0;
    CALL(cudnnDeriveNormTensorDescriptor(scale, mean, shape, mode, 1));
    CALL(cudnnNormalizationForwardInference(handle(), mode, ops, algorithm, b.one, b.zero, shape, b.x.data, scale, b.scale.data, b.bias.data, mean,
                                            b.mean.data, b.variance.data, nullptr, nullptr, nullptr, shape, b.y.data, 0.01, 1));
    b.y.show("inferred");
    CALL(cudnnGetNormalizationForwardTrainingWorkspaceSize(handle(), mode, ops, algorithm, shape, nullptr, shape, scale, nullptr, mean, &forward, 1));
    CALL(cudnnGetNormalizationBackwardWorkspaceSize(handle(), mode, ops, algorithm, shape, shape, shape, nullptr, shape, scale, nullptr, mean, &backward, 1));
    CALL(cudnnGetNormalizationTrainingReserveSpaceSize(handle(), mode, ops, algorithm, nullptr, shape, &kept, 1));
    Room room(forward > backward ? forward : backward), reserve(kept);
    CALL(cudnnNormalizationForwardTraining(handle(), mode, ops, algorithm, b.one, b.zero, shape, b.x.data, scale, b.scale.data, b.bias.data, 0.25, mean,
                                           b.mean.data, b.variance.data, 0.01, b.saved_mean.data, b.saved_inverse.data, nullptr, nullptr, nullptr, shape,
                                           b.y.data, room.data, room.size, reserve.data, reserve.size, 1));
    b.show_forward();
    CALL(cudnnNormalizationBackward(handle(), mode, ops, algorithm, b.one, b.zero, b.one, b.zero, shape, b.x.data, shape, b.y.data, shape, b.dy.data, nullptr,
                                    nullptr, shape, b.dx.data, scale, b.scale.data, b.bias.data, b.d_scale.data, b.d_bias.data, 0.01, mean, b.saved_mean.data,
                                    b.saved_inverse.data, nullptr, room.data, room.size, reserve.data, reserve.size, 1));
    b.show_backward();
}
