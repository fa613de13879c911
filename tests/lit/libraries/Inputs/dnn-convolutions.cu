// cuDNN: convolutions and their gradients in every form, and the choice of an algorithm.
#include "dnn.h"
#include "probe.h"

struct Problem {
    Form form = NCHW;
    Blend blend = PLAIN;
    Sizes input = {2, 2, 4, 3}, filter = {2, 2, 3, 2}, pads = {1, 0}, strides = {1, 1}, dilations = {1, 1};
    int groups = 1;
    cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;
};

struct Convolution {
    const Problem problem;
    const Factor alpha, beta;
    cudnnConvolutionDescriptor_t how;
    Tensor x;
    Filter w;
    Tensor dy;

    Sizes describe() {
        const cudnnDataType_t compute = problem.form.type == CUDNN_DATA_INT8 ? CUDNN_DATA_INT32 : problem.form.wide().type;
        Sizes output = problem.input;
        if (cudnnCreateConvolutionDescriptor(&how) || cudnnSetConvolutionGroupCount(how, problem.groups) ||
            cudnnSetConvolutionNdDescriptor(how, problem.pads.count, problem.pads.at, problem.strides.at, problem.dilations.at, problem.mode, compute) ||
            cudnnGetConvolutionNdForwardOutputDim(how, x.shape, w.filter, output.count, output.at))
            abort();
        return output;
    }
    Convolution(Problem problem)
        : problem(problem), alpha(problem.form, problem.blend.alpha), beta(problem.form, problem.blend.beta), x(problem.form, problem.input, 1),
          w(problem.form, problem.filter, 2), dy(problem.form, describe(), 3) {}
    ~Convolution() { (void)cudnnDestroyConvolutionDescriptor(how); }

    void forward(cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM) {
        Tensor y(problem.form, dy.sizes, problem.blend.seed());
        size_t bytes = 0;
        CALL(cudnnGetConvolutionForwardWorkspaceSize(handle(), x.shape, w.filter, how, y.shape, algorithm, &bytes));
        Room room(bytes);
        CALL(cudnnConvolutionForward(handle(), alpha, x.shape, x.data, w.filter, w.data, how, algorithm, room.data, room.size, beta, y.shape, y.data));
        y.show("y");
    }
    void data_gradient(cudnnConvolutionBwdDataAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_DATA_ALGO_0) {
        Tensor dx(problem.form, x.sizes, problem.blend.seed());
        size_t bytes = 0;
        CALL(cudnnGetConvolutionBackwardDataWorkspaceSize(handle(), w.filter, dy.shape, how, dx.shape, algorithm, &bytes));
        Room room(bytes);
        CALL(cudnnConvolutionBackwardData(handle(), alpha, w.filter, w.data, dy.shape, dy.data, how, algorithm, room.data, room.size, beta, dx.shape, dx.data));
        dx.show("dx");
    }
    void filter_gradient(cudnnConvolutionBwdFilterAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0) {
        Filter dw(problem.form, w.sizes, problem.blend.seed());
        size_t bytes = 0;
        CALL(cudnnGetConvolutionBackwardFilterWorkspaceSize(handle(), x.shape, dy.shape, how, dw.filter, algorithm, &bytes));
        Room room(bytes);
        CALL(cudnnConvolutionBackwardFilter(handle(), alpha, x.shape, x.data, dy.shape, dy.data, how, algorithm, room.data, room.size, beta, dw.filter, dw.data));
        dw.show("dw");
    }
};

// Each pass with the first algorithm that the heuristics offer, as not all serve every problem.
static void convolve(Problem problem) {
    Convolution c(problem);
    cudnnConvolutionFwdAlgoPerf_t forward;
    cudnnConvolutionBwdDataAlgoPerf_t data;
    cudnnConvolutionBwdFilterAlgoPerf_t filter;
    int count = 0;
    if (cudnnGetConvolutionForwardAlgorithm_v7(handle(), c.x.shape, c.w.filter, c.how, c.dy.shape, 1, &count, &forward) ||
        cudnnGetConvolutionBackwardDataAlgorithm_v7(handle(), c.w.filter, c.dy.shape, c.how, c.x.shape, 1, &count, &data) ||
        cudnnGetConvolutionBackwardFilterAlgorithm_v7(handle(), c.x.shape, c.dy.shape, c.how, c.w.filter, 1, &count, &filter))
        abort();
    c.forward(forward.algo), c.data_gradient(data.algo), c.filter_gradient(filter.algo);
}
static Problem grouped(Form form, Blend blend) { return {form, blend, {1, 4, 5, 4}, {6, 2, 2, 3}, {0, 2}, {2, 3}, {2, 1}, 2}; }
static Problem solid(Form form, Blend blend) { return {form, blend, {1, 2, 3, 2, 3}, {2, 2, 2, 2, 2}, {0, 1, 0}, {1, 2, 1}, {1, 1, 1}}; }
static Problem flipped(Problem problem) { return problem.mode = CUDNN_CONVOLUTION, problem; }

CASE(descriptor) {
    cudnnConvolutionDescriptor_t how;
    cudnnConvolutionMode_t mode;
    cudnnDataType_t type;
    cudnnMathType_t math;
    int got[9], count, groups, pads[] = {1, 2, 3}, strides[] = {4, 5, 6}, dilations[] = {7, 8, 9};
    Tensor x(NCHW, {2, 4, 9, 11}, 1);
    Filter w(NCHW, {6, 2, 2, 3}, 2), wrong(NCHW, {6, 3, 2, 3}, 2);
    CALL(cudnnCreateConvolutionDescriptor(&how));
    CALL(cudnnGetConvolutionGroupCount(how, &groups));
    SHOW(groups);
    // Setting the geometry keeps these two.
    CALL(cudnnSetConvolutionGroupCount(how, 2));
    CALL(cudnnSetConvolutionMathType(how, CUDNN_TENSOR_OP_MATH));
    CALL(cudnnSetConvolution2dDescriptor(how, 1, 2, 3, 4, 5, 6, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT));
    CALL(cudnnGetConvolution2dDescriptor(how, got, got + 1, got + 2, got + 3, got + 4, got + 5, &mode, &type));
    CALL(cudnnGetConvolutionMathType(how, &math));
    CALL(cudnnGetConvolutionGroupCount(how, &groups));
    show("geometry", got, 6, 0);
    SHOW_ALL(1. * (mode == CUDNN_CONVOLUTION), 1. * (type == CUDNN_DATA_FLOAT), 1. * math, 1. * groups);
    CALL(cudnnGetConvolution2dForwardOutputDim(how, x.shape, w.filter, got, got + 1, got + 2, got + 3));
    show("output", got, 4, 0);
    CALL(cudnnGetConvolutionNdForwardOutputDim(how, x.shape, w.filter, 4, got));
    show("output", got, 4, 0);
    CALL(cudnnGetConvolutionNdForwardOutputDim(how, x.shape, wrong.filter, 4, got));
    CALL(cudnnSetConvolutionNdDescriptor(how, 3, pads, strides, dilations, CUDNN_CROSS_CORRELATION, CUDNN_DATA_DOUBLE));
    CALL(cudnnGetConvolutionNdDescriptor(how, 3, &count, got, got + 3, got + 6, &mode, &type));
    show("geometry", got, 3 * count, 0);
    SHOW(cudnnSetConvolution2dDescriptor(how, 1, 2, 0, 4, 5, 6, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT) == CUDNN_STATUS_BAD_PARAM);
    CALL(cudnnDestroyConvolutionDescriptor(how));
}

CASE(without_a_search) {
    Convolution c({});
    c.forward(), c.data_gradient(), c.filter_gradient();
}
CASE(without_a_workspace) {
    Convolution c({});
    Tensor y(NCHW, c.dy.sizes, 0);
    CALL(cudnnConvolutionForward(handle(), c.alpha, c.x.shape, c.x.data, c.w.filter, c.w.data, c.how, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
                                 nullptr, 0, c.beta, y.shape, y.data));
    y.show("y");
}
CASE(output_of_the_wrong_size) {
    Convolution c({});
    Tensor y(NCHW, {2, 2, 3, 2}, 4);
    CALL(cudnnConvolutionForward(handle(), c.alpha, c.x.shape, c.x.data, c.w.filter, c.w.data, c.how, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
                                 nullptr, 0, c.beta, y.shape, y.data));
    y.show("y");
}
CASE(blended) { convolve({NCHW, MIXED}); }
CASE(nhwc) { convolve({NHWC, PLAIN}); }
CASE(with_gaps) { Convolution({GAPS, MIXED}).forward(CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM); }
CASE(halves) { convolve({HALVES, PLAIN}); }
CASE(halves_nhwc) { convolve({HALVES_NHWC, MIXED}); }
CASE(bfloats) { convolve({BFLOATS, SCALED}); }
CASE(doubles) { convolve({DOUBLES, {0.1, 0.3}}); }
CASE(groups_strides_and_dilation) { convolve(grouped(NCHW, PLAIN)); }
CASE(groups_nhwc) { convolve(grouped(NHWC, MIXED)); }
CASE(groups_of_doubles) { convolve(flipped(grouped(DOUBLES, MIXED))); }
CASE(depthwise) { convolve({NHWC, PLAIN, {1, 3, 4, 3}, {3, 1, 3, 3}, {1, 1}, {1, 1}, {1, 1}, 3}); }
CASE(one_by_one) { convolve({NHWC, PLAIN, {2, 3, 2, 2}, {2, 3, 1, 1}, {0, 0}}); }
CASE(more_padding_than_filter) { convolve({NCHW, PLAIN, {1, 1, 2, 2}, {1, 1, 2, 1}, {3, 1}, {2, 1}}); }
CASE(true_convolution) { convolve(flipped({NCHW, PLAIN})), convolve(flipped({NHWC, MIXED})); }
CASE(three_dimensions) { convolve(solid(NCHW, MIXED)); }
CASE(three_dimensions_ndhwc) { convolve(flipped(solid(NHWC, PLAIN))); }
CASE(three_dimensions_of_doubles) { convolve(solid(DOUBLES, PLAIN)); }
CASE(layouts_that_differ) {
    Convolution c({NHWC, PLAIN});
    Filter w(NCHW, c.w.sizes, 2);
    Tensor y(NCHW, c.dy.sizes, 0);
    CALL(cudnnConvolutionForward(handle(), c.alpha, c.x.shape, c.x.data, w.filter, w.data, c.how, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
                                 nullptr, 0, c.beta, y.shape, y.data));
    y.show("y");
}
CASE(bytes) { Convolution({BYTES_NHWC, {0.25, 0}, {1, 4, 4, 3}, {4, 4, 3, 2}}).forward(); }

static void bias_gradient(Form form, Blend blend, Sizes sizes = {2, 3, 4, 5}, Sizes bias = {1, 3, 1, 1}) {
    Tensor dy(form, sizes, 1), db(form.packed(), bias, blend.seed());
    CALL(cudnnConvolutionBackwardBias(handle(), Factor(form, blend.alpha), dy.shape, dy.data, Factor(form, blend.beta), db.shape, db.data));
    db.show("db");
}
CASE(bias_gradient) { bias_gradient(NCHW, PLAIN), bias_gradient(NCHW, MIXED); }
CASE(bias_gradient_of_other_forms) {
    for (Form form : {NHWC, GAPS, DOUBLES, HALVES})
        bias_gradient(form, ADDED);
    bias_gradient(NCHW, PLAIN, {2, 3, 2, 2, 5}, {1, 3, 1, 1, 1});
}

static void fused(Form form, cudnnActivationMode_t mode, double z_factor, bool is_in_place) {
    Convolution c({form, SCALED});
    const cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
    Tensor z(form, c.dy.sizes, 4), y(form, z.sizes, 5), bias(form, {1, 2, 1, 1}, 6);
    size_t bytes = 0;
    cudnnGetConvolutionForwardWorkspaceSize(handle(), c.x.shape, c.w.filter, c.how, y.shape, algorithm, &bytes);
    Room room(bytes);
    CALL(cudnnConvolutionBiasActivationForward(handle(), c.alpha, c.x.shape, c.x.data, c.w.filter, c.w.data, c.how, algorithm, room.data, room.size,
                                               Factor(form, z_factor), z.shape, is_in_place ? y.data : z.data, bias.shape, bias.data,
                                               Activation(mode).how, y.shape, y.data));
    y.show("y");
}
CASE(fused) { fused(NCHW, CUDNN_ACTIVATION_RELU, 0.5, false), fused(NCHW, CUDNN_ACTIVATION_RELU, 0, true); }
CASE(fused_in_place) { fused(NHWC, CUDNN_ACTIVATION_IDENTITY, 2, true); }
CASE(fused_halves) { fused(HALVES_NHWC, CUDNN_ACTIVATION_RELU, 1, false); }
CASE(fused_doubles) { fused(DOUBLES, CUDNN_ACTIVATION_RELU, 0.1, false); }

static void unfold(Problem problem) {
    Convolution c(problem);
    Tensor columns(NCHW, {2 * 3 * 2, 2, 4, 2}, 0);
    CALL(cudnnIm2Col(handle(), c.x.shape, c.x.data, c.w.filter, c.how, columns.data));
    columns.show("columns");
}
CASE(columns) { unfold({}); }
CASE(columns_of_a_true_convolution) { unfold(flipped({})); }

// Scratch memory for the blend has to come from the graph.
CASE(in_a_graph) {
    Convolution c({NCHW, MIXED});
    Tensor y(NCHW, c.dy.sizes, 4);
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t ready;
    cudnnGetStream(handle(), &stream);
    for (int is_captured = 0; is_captured < 2; is_captured++) {
        if (is_captured)
            cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
        CALL(cudnnConvolutionForward(handle(), c.alpha, c.x.shape, c.x.data, c.w.filter, c.w.data, c.how, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
                                     nullptr, 0, c.beta, y.shape, y.data));
    }
    SHOW(cudaStreamEndCapture(stream, &graph) || cudaGraphInstantiateWithFlags(&ready, graph, 0) || cudaGraphLaunch(ready, stream) ||
         cudaGraphLaunch(ready, stream));
    y.show("y");
}

// What programs rely on: the first result works, and so does one that is deterministic, and one that needs no memory.
template <class Result> static auto chosen(const Result *results, int count, int most) {
    bool is_any_deterministic = false, is_any_free = false;
    for (int i = 0; i < count; i++)
        if (results[i].status == CUDNN_STATUS_SUCCESS)
            is_any_deterministic |= results[i].determinism == CUDNN_DETERMINISTIC, is_any_free |= results[i].memory == 0;
    SHOW_ALL(1. * (count >= 1 && count <= most), 1. * (results->status == CUDNN_STATUS_SUCCESS), 1. * is_any_deterministic, 1. * is_any_free,
             1. * (results->mathType == CUDNN_DEFAULT_MATH));
    return results->algo;
}
CASE(forward_algorithms) {
    Convolution c({});
    Tensor y(NCHW, c.dy.sizes, 0);
    Room room(1 << 20);
    cudnnConvolutionFwdAlgoPerf_t results[2 * CUDNN_CONVOLUTION_FWD_ALGO_COUNT];
    int most = 0, count = 0;
    CALL(cudnnGetConvolutionForwardAlgorithmMaxCount(handle(), &most));
    CALL(cudnnGetConvolutionForwardAlgorithm_v7(handle(), c.x.shape, c.w.filter, c.how, y.shape, most, &count, results));
    chosen(results, count, most);
    CALL(cudnnFindConvolutionForwardAlgorithm(handle(), c.x.shape, c.w.filter, c.how, y.shape, most, &count, results));
    chosen(results, count, most);
    CALL(cudnnFindConvolutionForwardAlgorithmEx(handle(), c.x.shape, c.x.data, c.w.filter, c.w.data, c.how, y.shape, y.data, most, &count, results,
                                                room.data, room.size));
    c.forward(chosen(results, count, most));
}
CASE(data_algorithms) {
    Convolution c({});
    Tensor dx(NCHW, c.x.sizes, 0);
    Room room(1 << 20);
    cudnnConvolutionBwdDataAlgoPerf_t results[2 * CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT];
    int most = 0, count = 0;
    CALL(cudnnGetConvolutionBackwardDataAlgorithmMaxCount(handle(), &most));
    CALL(cudnnGetConvolutionBackwardDataAlgorithm_v7(handle(), c.w.filter, c.dy.shape, c.how, dx.shape, most, &count, results));
    chosen(results, count, most);
    CALL(cudnnFindConvolutionBackwardDataAlgorithm(handle(), c.w.filter, c.dy.shape, c.how, dx.shape, most, &count, results));
    chosen(results, count, most);
    CALL(cudnnFindConvolutionBackwardDataAlgorithmEx(handle(), c.w.filter, c.w.data, c.dy.shape, c.dy.data, c.how, dx.shape, dx.data, most, &count,
                                                     results, room.data, room.size));
    c.data_gradient(chosen(results, count, most));
    c.data_gradient(CUDNN_CONVOLUTION_BWD_DATA_ALGO_1);
}
CASE(filter_algorithms) {
    Convolution c({});
    Filter dw(NCHW, c.w.sizes, 0);
    Room room(1 << 20);
    cudnnConvolutionBwdFilterAlgoPerf_t results[2 * CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT];
    int most = 0, count = 0;
    CALL(cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(handle(), &most));
    CALL(cudnnGetConvolutionBackwardFilterAlgorithm_v7(handle(), c.x.shape, c.dy.shape, c.how, dw.filter, most, &count, results));
    chosen(results, count, most);
    CALL(cudnnFindConvolutionBackwardFilterAlgorithm(handle(), c.x.shape, c.dy.shape, c.how, dw.filter, most, &count, results));
    chosen(results, count, most);
    CALL(cudnnFindConvolutionBackwardFilterAlgorithmEx(handle(), c.x.shape, c.x.data, c.dy.shape, c.dy.data, c.how, dw.filter, dw.data, most, &count,
                                                       results, room.data, room.size));
    c.filter_gradient(chosen(results, count, most));
    c.filter_gradient(CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1);
}

// The record is of cuDNN 9, which lacks these. A translation claims to be cuDNN 8, and calls them.
CASE(algorithms_of_cudnn_7) {
    Convolution c({});
    cudnnConvolutionFwdAlgo_t forward = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    cudnnConvolutionBwdDataAlgo_t data = CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
    cudnnConvolutionBwdFilterAlgo_t filter = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;
#if CUDNN_MAJOR < 9
    if (cudnnGetConvolutionForwardAlgorithm(handle(), c.x.shape, c.w.filter, c.how, c.dy.shape, CUDNN_CONVOLUTION_FWD_PREFER_FASTEST, 0, &forward) ||
        cudnnGetConvolutionBackwardDataAlgorithm(handle(), c.w.filter, c.dy.shape, c.how, c.x.shape, CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE, 0, &data) ||
        cudnnGetConvolutionBackwardFilterAlgorithm(handle(), c.x.shape, c.dy.shape, c.how, c.w.filter,
                                                   CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT, 64, &filter))
        abort();
#endif
    c.forward(forward), c.data_gradient(data), c.filter_gradient(filter);
}
