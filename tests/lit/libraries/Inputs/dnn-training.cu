// cuDNN: a small network is trained with momentum. It is a convolution, batch normalisation, ReLU,
// pooling, a convolution with a bias that covers the whole image, and softmax.
#include "dnn.h"
#include "probe.h"

#define MUST(...) ((__VA_ARGS__) ? (void)printf("call %s refused\n", #__VA_ARGS__) : (void)0)

// The gradients are accumulated into the velocity, by the calls' beta.
template <class Kind> struct Parameter {
    Kind value, velocity;
    Parameter(Form form, Sizes sizes, int seed, double scale, double shift = 0)
        : value(form, sizes, [=](size_t i) { return shift + scale * sample(seed, i); }), velocity(form, sizes, [](size_t) { return 0; }) {}
    void step() {
        MUST(cudnnAddTensor(handle(), Factor(value.form, -0.01), velocity.shape, velocity.data, Factor(value.form, 1), value.shape, value.data));
    }
};
struct Signal {
    Tensor value, gradient;
    cudnnTensorDescriptor_t shape = value.shape;
    Signal(Form form, Sizes sizes) : value(form, sizes, 0), gradient(form, sizes, 0) {}
};

static void train(Form form) {
    enum { BATCH = 4, CLASSES = 3, STEPS = 6 };
    const Factor one(form, 1), zero(form, 0), minus_one(form, -1), momentum(form, 0.5);
    const Sizes channels = {1, 4, 1, 1};
    const cudnnBatchNormMode_t spatial = CUDNN_BATCHNORM_SPATIAL;
    const cudnnConvolutionFwdAlgo_t forward = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    const Activation relu(CUDNN_ACTIVATION_RELU);
    Tensor images(form, {BATCH, 2, 6, 6}, [](size_t i) { return sin(1. * i * i); });
    Tensor truth(form, {BATCH, CLASSES, 1, 1}, [](size_t i) { return i % CLASSES == i / CLASSES % CLASSES; });
    Tensor mean(form.wide(), channels, 1), variance(form.wide(), channels, -1), saved_mean(form.wide(), channels, 0), saved_inverse(form.wide(), channels, 0);
    Parameter<Filter> first(form, {4, 2, 3, 3}, 2, 0.25), last(form, {CLASSES, 4, 3, 3}, 3, 0.125);
    Parameter<Tensor> scale(form.wide(), channels, 4, 0.125, 1), shift(form.wide(), channels, 5, 0.125), bias(form, {1, CLASSES, 1, 1}, 6, 0.125);
    Signal features(form, {BATCH, 4, 6, 6}), normal(form, {BATCH, 4, 6, 6}), pooled(form, {BATCH, 4, 3, 3}), scores(form, truth.sizes);
    Room room(1 << 22);

    cudnnConvolutionDescriptor_t padded, whole;
    cudnnPoolingDescriptor_t pooling;
    for (cudnnConvolutionDescriptor_t *how : {&padded, &whole}) {
        MUST(cudnnCreateConvolutionDescriptor(how));
        MUST(cudnnSetConvolution2dDescriptor(*how, how == &padded, how == &padded, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, form.type));
        MUST(cudnnSetConvolutionMathType(*how, CUDNN_FMA_MATH));
    }
    MUST(cudnnCreatePoolingDescriptor(&pooling));
    MUST(cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2));

    double losses[STEPS] = {};
    for (double &loss : losses) {
        MUST(cudnnConvolutionForward(handle(), one, images.shape, images.data, first.value.filter, first.value.data, padded, forward, room.data, room.size,
                                     zero, features.shape, features.value.data));
        MUST(cudnnBatchNormalizationForwardTraining(handle(), spatial, one, zero, features.shape, features.value.data, normal.shape, normal.value.data,
                                                    mean.shape, scale.value.data, shift.value.data, 0.1, mean.data, variance.data, 1e-5, saved_mean.data,
                                                    saved_inverse.data));
        MUST(cudnnActivationForward(handle(), relu.how, one, normal.shape, normal.value.data, zero, normal.shape, normal.value.data));
        MUST(cudnnPoolingForward(handle(), pooling, one, normal.shape, normal.value.data, zero, pooled.shape, pooled.value.data));
        MUST(cudnnConvolutionForward(handle(), one, pooled.shape, pooled.value.data, last.value.filter, last.value.data, whole, forward, room.data, room.size,
                                     zero, scores.shape, scores.value.data));
        MUST(cudnnAddTensor(handle(), one, bias.value.shape, bias.value.data, one, scores.shape, scores.value.data));
        MUST(cudnnSoftmaxForward(handle(), CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, one, scores.shape, scores.value.data, zero, scores.shape,
                                 scores.gradient.data));
        const double *chances = scores.gradient.read();
        for (int i = 0; i < BATCH; i++)
            loss -= log(chances[i * CLASSES + i % CLASSES]) / BATCH;

        MUST(cudnnAddTensor(handle(), minus_one, truth.shape, truth.data, one, scores.shape, scores.gradient.data));
        MUST(cudnnConvolutionBackwardBias(handle(), one, scores.shape, scores.gradient.data, momentum, bias.value.shape, bias.velocity.data));
        MUST(cudnnConvolutionBackwardFilter(handle(), one, pooled.shape, pooled.value.data, scores.shape, scores.gradient.data, whole,
                                            CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, room.data, room.size, momentum, last.value.filter, last.velocity.data));
        MUST(cudnnConvolutionBackwardData(handle(), one, last.value.filter, last.value.data, scores.shape, scores.gradient.data, whole,
                                          CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, room.data, room.size, zero, pooled.shape, pooled.gradient.data));
        MUST(cudnnPoolingBackward(handle(), pooling, one, pooled.shape, pooled.value.data, pooled.shape, pooled.gradient.data, normal.shape, normal.value.data,
                                  zero, normal.shape, normal.gradient.data));
        MUST(cudnnActivationBackward(handle(), relu.how, one, normal.shape, normal.value.data, normal.shape, normal.gradient.data, normal.shape,
                                     normal.value.data, zero, normal.shape, normal.gradient.data));
        MUST(cudnnBatchNormalizationBackward(handle(), spatial, one, zero, one, momentum, features.shape, features.value.data, normal.shape,
                                             normal.gradient.data, features.shape, features.gradient.data, mean.shape, scale.value.data, scale.velocity.data,
                                             shift.velocity.data, 1e-5, saved_mean.data, saved_inverse.data));
        MUST(cudnnConvolutionBackwardFilter(handle(), one, images.shape, images.data, features.shape, features.gradient.data, padded,
                                            CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, room.data, room.size, momentum, first.value.filter, first.velocity.data));
        first.step(), last.step(), scale.step(), shift.step(), bias.step();
    }
    show("losses", losses, STEPS, images.tolerance());
    first.value.show("filter"), scale.value.show("scale"), bias.value.show("bias"), variance.show("variance");
}

CASE(floats) { train(NCHW); }
CASE(floats_nhwc) { train(NHWC); }
CASE(doubles) { train(DOUBLES); }
