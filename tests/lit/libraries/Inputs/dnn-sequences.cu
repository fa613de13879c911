// cuDNN: recurrent networks and the CTC loss.
#include "dnn.h"
#include "probe.h"

struct Network {
    cudnnRNNMode_t cell = CUDNN_LSTM;
    int layers = 1, directions = 1;
    cudnnRNNDataLayout_t layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
    Sizes lengths = {3, 3, 1};
    cudnnRNNBiasMode_t bias = CUDNN_RNN_DOUBLE_BIAS;
    cudnnRNNInputMode_t input = CUDNN_LINEAR_INPUT;
    Form form = NCHW;
    bool has_states = true;
    float dropout = 0;
    int projection = 2;
};

struct Recurrent {
    enum { HIDDEN = 2, STEPS = 3, BATCH = 3 };
    const Network net;
    const int inputs = net.input == CUDNN_SKIP_INPUT ? HIDDEN : 3, outputs = net.directions * net.projection;
    cudnnRNNDescriptor_t how;
    cudnnDropoutDescriptor_t dropout;
    cudnnRNNDataDescriptor_t x_shape, y_shape;
    Room states;
    Array<int> lengths;
    size_t weight_bytes, work_bytes = 0, reserve_bytes = 0;
    const Sizes hidden = {net.layers * net.directions, BATCH, net.projection}, cell = {net.layers * net.directions, BATCH, HIDDEN};
    Tensor x, y, dx, dy, hx, hy, dhx, dhy, cx, cy, dcx, dcy;
    Filter w, dw;

    static size_t states_size() {
        size_t bytes = 0;
        return cudnnDropoutGetStatesSize(handle(), &bytes), bytes;
    }
    size_t describe() {
        const double wide_filler = -7;
        const float filler = -7;
        const unsigned short half_filler = 0xc700;
        const void *fill = net.form.type == CUDNN_DATA_DOUBLE ? &wide_filler : net.form.type == CUDNN_DATA_HALF ? &half_filler : (const void *)&filler;
        size_t bytes = 0;
        cudnnCreateDropoutDescriptor(&dropout), cudnnSetDropoutDescriptor(dropout, handle(), net.dropout, states.data, states.size, 7);
        cudnnCreateRNNDescriptor(&how), cudnnCreateRNNDataDescriptor(&x_shape), cudnnCreateRNNDataDescriptor(&y_shape);
        CALL(cudnnSetRNNDescriptor_v8(how, CUDNN_RNN_ALGO_STANDARD, net.cell, net.bias, net.directions == 2 ? CUDNN_BIDIRECTIONAL : CUDNN_UNIDIRECTIONAL,
                                      net.input, net.form.type, net.form.wide().type, CUDNN_FMA_MATH, inputs, HIDDEN, net.projection, net.layers, dropout,
                                      CUDNN_RNN_PADDED_IO_ENABLED));
        cudnnSetRNNDataDescriptor(x_shape, net.form.type, net.layout, STEPS, BATCH, inputs, net.lengths.at, (void *)fill);
        CALL(cudnnSetRNNDataDescriptor(y_shape, net.form.type, net.layout, STEPS, BATCH, outputs, net.lengths.at, (void *)fill));
        CALL(cudnnGetRNNWeightSpaceSize(handle(), how, &bytes));
        return bytes;
    }
    Sizes rows(int width) const {
        const int *at = net.lengths.at;
        return {net.layout == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED ? at[0] + at[1] + at[2] : STEPS * BATCH, width, 1};
    }
    Recurrent(Network net)
        : net(net), states(states_size()), lengths(BATCH, [&](size_t i) { return net.lengths.at[i]; }), weight_bytes(describe()),
          x(net.form, rows(inputs), 1), y(net.form, rows(outputs), 9), dx(net.form, x.sizes, 9), dy(net.form, y.sizes, 2), hx(net.form, hidden, 3),
          hy(net.form, hidden, 9), dhx(net.form, hidden, 9), dhy(net.form, hidden, 4), cx(net.form, cell, 5), cy(net.form, cell, 9), dcx(net.form, cell, 9),
          dcy(net.form, cell, 6), w(net.form, {(int)(weight_bytes / x.width()), 1, 1}, [](size_t i) { return sample(7, i) / 2; }), dw(net.form, w.sizes, 8) {}
    ~Recurrent() {
        cudnnDestroyRNNDescriptor(how), cudnnDestroyDropoutDescriptor(dropout);
        cudnnDestroyRNNDataDescriptor(x_shape), cudnnDestroyRNNDataDescriptor(y_shape);
    }

    void *of(const Tensor &state) const { return net.has_states ? state.data : nullptr; }
    void measure(cudnnForwardMode_t mode) { CALL(cudnnGetRNNTempSpaceSizes(handle(), how, mode, x_shape, &work_bytes, &reserve_bytes)); }
    void forward(cudnnForwardMode_t mode, Room &work, Room &reserve) {
        CALL(cudnnRNNForward(handle(), how, mode, lengths, x_shape, x.data, y_shape, y.data, hx.shape, of(hx), of(hy), cx.shape, of(cx), of(cy), weight_bytes,
                             w.data, work.size, work.data, reserve.size, reserve.data));
    }
    void backward(Room &work, Room &reserve) {
        CALL(cudnnRNNBackwardData_v8(handle(), how, lengths, y_shape, y.data, dy.data, x_shape, dx.data, hx.shape, of(hx), of(dhy), of(dhx), cx.shape, of(cx),
                                     of(dcy), of(dcx), weight_bytes, w.data, work.size, work.data, reserve.size, reserve.data));
        CALL(cudnnRNNBackwardWeights_v8(handle(), how, CUDNN_WGRAD_MODE_ADD, lengths, x_shape, x.data, hx.shape, of(hx), y_shape, y.data, weight_bytes, dw.data,
                                        work.size, work.data, reserve.size, reserve.data));
    }
    void show_all() {
        y.show("y"), dx.show("dx"), dw.show("dw");
        if (net.has_states)
            hy.show("hy"), dhx.show("dhx");
        if (net.has_states && net.cell == CUDNN_LSTM)
            cy.show("cy"), dcx.show("dcx");
    }
    // The offset and the sizes of every matrix and bias.
    void show_layout() {
        const int matrices = (net.cell == CUDNN_LSTM ? 8 : net.cell == CUDNN_GRU ? 6 : 2) + (net.projection != HIDDEN);
        double found[4 * 9 * 8] = {}, *next = found;
        Tensor shapes[2] = {{NCHW, hidden, 1}, {NCHW, hidden, 1}};
        for (int layer = 0; layer < net.layers * net.directions; layer++)
            for (int id = 0; id < matrices; id++) {
                void *at[2];
                if (layer + id == 0)
                    CALL(cudnnGetRNNWeightParams(handle(), how, layer, weight_bytes, w.data, id, shapes[0].shape, at, shapes[1].shape, at + 1));
                cudnnGetRNNWeightParams(handle(), how, layer, weight_bytes, w.data, id, shapes[0].shape, at, shapes[1].shape, at + 1);
                for (int k = 0; k < 2; k++) {
                    int rank, sizes[3] = {}, strides[3];
                    cudnnDataType_t type;
                    if (at[k])
                        cudnnGetTensorNdDescriptor(shapes[k].shape, 3, &type, &rank, sizes, strides);
                    *next++ = at[k] ? ((char *)at[k] - w.data) / (double)x.width() : -1;
                    *next++ = 100 * sizes[0] + 10 * sizes[1] + sizes[2];
                }
            }
        SHOW(weight_bytes), show("layout", found, next - found, 0);
    }
};

static void train(Network net) {
    Recurrent r(net);
    r.show_layout(), r.measure(CUDNN_FWD_MODE_TRAINING);
    Room work(r.work_bytes), reserve(r.reserve_bytes);
    r.forward(CUDNN_FWD_MODE_TRAINING, work, reserve), r.backward(work, reserve), r.show_all();
}
template <class Change> static void train(Network net, Change change) { change(net), train(net); }

CASE(descriptors) {
    cudnnRNNDescriptor_t how;
    cudnnRNNDataDescriptor_t shape;
    cudnnDropoutDescriptor_t dropout, read;
    cudnnRNNAlgo_t algorithm;
    cudnnRNNMode_t cell;
    cudnnRNNBiasMode_t bias;
    cudnnDirectionMode_t direction;
    cudnnRNNInputMode_t input;
    cudnnDataType_t type, precision;
    cudnnMathType_t math;
    cudnnRNNDataLayout_t layout;
    int got[6], lengths[] = {2, 5, 1};
    unsigned flags;
    float filler = 3, filled = 0;
    cudnnCreateDropoutDescriptor(&dropout), cudnnSetDropoutDescriptor(dropout, handle(), 0, nullptr, 0, 0);
    CALL(cudnnCreateRNNDescriptor(&how));
    CALL(cudnnSetRNNDescriptor_v8(how, CUDNN_RNN_ALGO_STANDARD, CUDNN_GRU, CUDNN_RNN_SINGLE_REC_BIAS, CUDNN_BIDIRECTIONAL, CUDNN_LINEAR_INPUT,
                                  CUDNN_DATA_HALF, CUDNN_DATA_FLOAT, CUDNN_TENSOR_OP_MATH, 5, 6, 6, 2, dropout, CUDNN_RNN_PADDED_IO_DISABLED));
    CALL(cudnnGetRNNDescriptor_v8(how, &algorithm, &cell, &bias, &direction, &input, &type, &precision, &math, got, got + 1, got + 2, got + 3, &read, &flags));
    SHOW_ALL(1. * algorithm, 1. * cell, 1. * bias, 1. * direction, 1. * input, 1. * (type == CUDNN_DATA_HALF), 1. * math, 1. * (read == dropout), 1. * flags);
    show("sizes", got, 4, 0);
    CALL(cudnnDestroyRNNDescriptor(how));
    CALL(cudnnCreateRNNDataDescriptor(&shape));
    CALL(cudnnSetRNNDataDescriptor(shape, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED, 5, 3, 4, lengths, &filler));
    CALL(cudnnGetRNNDataDescriptor(shape, &type, &layout, got, got + 1, got + 2, 3, got + 3, &filled));
    show("sizes", got, 6, 0);
    SHOW_ALL(1. * layout, filled);
    CALL(cudnnDestroyRNNDataDescriptor(shape));
}
CASE(lstm) { train({CUDNN_LSTM}); }
CASE(gru) { train({CUDNN_GRU}); }
CASE(tanh) { train({CUDNN_RNN_TANH, 2}); }
CASE(relu) { train({CUDNN_RNN_RELU, 1, 2}); }
CASE(deep_and_bidirectional) { train({CUDNN_LSTM, 2, 2}); }
CASE(bidirectional_gru) { train({CUDNN_GRU, 1, 2}); }
CASE(padded) { train({CUDNN_LSTM, 2, 1, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, {2, 3, 1}}); }
CASE(batch_major) { train({CUDNN_RNN_TANH, 1, 2, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED, {1, 2, 2}}); }
CASE(empty_sequence) { train({CUDNN_RNN_TANH, 1, 1, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, {2, 0, 3}}); }
CASE(without_states) { train({CUDNN_LSTM}, [](Network &net) { net.has_states = false; }); }
CASE(without_bias) { train({CUDNN_GRU}, [](Network &net) { net.bias = CUDNN_RNN_NO_BIAS; }); }
CASE(input_bias) { train({CUDNN_GRU, 2}, [](Network &net) { net.bias = CUDNN_RNN_SINGLE_INP_BIAS; }); }
CASE(recurrent_bias) { train({CUDNN_GRU}, [](Network &net) { net.bias = CUDNN_RNN_SINGLE_REC_BIAS; }); }
CASE(skipped_input) { train({CUDNN_LSTM, 2}, [](Network &net) { net.input = CUDNN_SKIP_INPUT; }); }
CASE(halves) { train({CUDNN_LSTM}, [](Network &net) { net.form = HALVES; }); }
CASE(doubles) { train({CUDNN_GRU}, [](Network &net) { net.form = DOUBLES; }); }
CASE(projection) { train({CUDNN_LSTM, 2}, [](Network &net) { net.projection = 1; }); }
// With everything dropped, the result does not depend on the mask.
CASE(all_dropped) { train({CUDNN_RNN_TANH, 2}, [](Network &net) { net.dropout = 1; }); }
CASE(inference_drops_nothing) {
    Network net = {CUDNN_LSTM, 2};
    net.dropout = 0.5;
    Recurrent r(net);
    r.measure(CUDNN_FWD_MODE_INFERENCE);
    Room work(r.work_bytes), none(0);
    r.forward(CUDNN_FWD_MODE_INFERENCE, work, none), r.y.show("y"), r.hy.show("hy"), r.cy.show("cy");
}
CASE(each_step_drops_others) {
    Network net = {CUDNN_RNN_TANH, 2};
    net.dropout = 0.5;
    Recurrent r(net);
    r.measure(CUDNN_FWD_MODE_TRAINING);
    Room work(r.work_bytes), reserve(r.reserve_bytes);
    double first[14];
    r.forward(CUDNN_FWD_MODE_TRAINING, work, reserve), memcpy(first, r.y.read(), sizeof first);
    r.forward(CUDNN_FWD_MODE_TRAINING, work, reserve), SHOW(memcmp(first, r.y.read(), sizeof first) != 0);
}

// With no bias and no state, ReLU makes the sum of y dy homogeneous in x, and so equal to that of x dx,
// but only if both passes drop the same elements.
CASE(both_passes_drop_the_same) {
    Network net = {CUDNN_RNN_RELU, 3, 2};
    net.dropout = 0.25, net.bias = CUDNN_RNN_NO_BIAS, net.has_states = false;
    Recurrent r(net);
    r.w.fill([](size_t i) { return fabs(sample(7, i)) / 2; }), r.measure(CUDNN_FWD_MODE_TRAINING);
    Room work(r.work_bytes), reserve(r.reserve_bytes);
    r.forward(CUDNN_FWD_MODE_TRAINING, work, reserve), r.backward(work, reserve);
    const auto product = [](const Tensor &result, int seed) {
        const double *values = result.read();
        double sum = 0;
        for (size_t i = 0; i < result.count; i++)
            sum += values[i] * sample(seed, i);
        return sum;
    };
    const double ratio = product(r.y, 2) / product(r.dx, 1);
    show("ratio", &ratio, 1, 1e-3);
}

// The record is of cuDNN 9, which lacks the older calls. A translation claims to be cuDNN 8, and makes them.
CASE(older_calls) {
    Recurrent r({CUDNN_LSTM, 2, 2});
    double offsets[2];
#if CUDNN_MAJOR < 9
    Tensor xs[] = {{NCHW, {3, 3, 1}, 1}, {NCHW, {2, 3, 1}, 1}}, ys[] = {{NCHW, {3, 4, 1}, 1}, {NCHW, {2, 4, 1}, 1}};
    const cudnnTensorDescriptor_t x[] = {xs[0].shape, xs[1].shape, xs[1].shape}, y[] = {ys[0].shape, ys[1].shape, ys[1].shape}, h = r.hx.shape;
    Filter part(NCHW, r.hidden, 1);
    size_t bytes = 0;
    void *matrix, *bias;
    CALL(cudnnSetRNNDescriptor_v6(handle(), r.how, 2, 2, r.dropout, CUDNN_LINEAR_INPUT, CUDNN_BIDIRECTIONAL, CUDNN_LSTM, CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT));
    if (cudnnGetRNNParamsSize(handle(), r.how, *x, &bytes, CUDNN_DATA_FLOAT) || bytes != r.weight_bytes ||
        cudnnGetRNNWorkspaceSize(handle(), r.how, 3, x, &r.work_bytes) || cudnnGetRNNTrainingReserveSize(handle(), r.how, 3, x, &r.reserve_bytes) ||
        cudnnGetRNNLinLayerMatrixParams(handle(), r.how, 3, *x, r.w.filter, r.w.data, 6, part.filter, &matrix) ||
        cudnnGetRNNLinLayerBiasParams(handle(), r.how, 3, *x, r.w.filter, r.w.data, 6, part.filter, &bias))
        abort();
    Room work(r.work_bytes), reserve(r.reserve_bytes);
    if (cudnnRNNForwardInference(handle(), r.how, 3, x, r.x.data, h, r.hx.data, h, r.cx.data, r.w.filter, r.w.data, y, r.y.data, h, r.hy.data, h, r.cy.data,
                                 work.data, work.size))
        abort();
    r.y.show("inferred");
    CALL(cudnnRNNForwardTraining(handle(), r.how, 3, x, r.x.data, h, r.hx.data, h, r.cx.data, r.w.filter, r.w.data, y, r.y.data, h, r.hy.data, h, r.cy.data,
                                 work.data, work.size, reserve.data, reserve.size));
    CALL(cudnnRNNBackwardData(handle(), r.how, 3, y, r.y.data, y, r.dy.data, h, r.dhy.data, h, r.dcy.data, r.w.filter, r.w.data, h, r.hx.data, h, r.cx.data, x,
                              r.dx.data, h, r.dhx.data, h, r.dcx.data, work.data, work.size, reserve.data, reserve.size));
    CALL(cudnnRNNBackwardWeights(handle(), r.how, 3, x, r.x.data, h, r.hx.data, y, r.y.data, work.data, work.size, r.dw.filter, r.dw.data, reserve.data,
                                 reserve.size));
#else
    Tensor part(NCHW, r.hidden, 1);
    void *matrix, *bias;
    cudnnGetRNNWeightParams(handle(), r.how, 3, r.weight_bytes, r.w.data, 6, part.shape, &matrix, part.shape, &bias);
    r.measure(CUDNN_FWD_MODE_TRAINING);
    Room work(r.work_bytes), reserve(r.reserve_bytes);
    cudnnRNNForward(handle(), r.how, CUDNN_FWD_MODE_INFERENCE, r.lengths, r.x_shape, r.x.data, r.y_shape, r.y.data, r.hx.shape, r.hx.data, r.hy.data,
                    r.cx.shape, r.cx.data, r.cy.data, r.weight_bytes, r.w.data, work.size, work.data, 0, nullptr);
    r.y.show("inferred");
    r.forward(CUDNN_FWD_MODE_TRAINING, work, reserve), r.backward(work, reserve);
#endif
    offsets[0] = (char *)matrix - r.w.data, offsets[1] = (char *)bias - r.w.data;
    show("offsets", offsets, 2, 0), r.show_all();
}

CASE(older_calls_with_padding) {
    Recurrent r({CUDNN_GRU, 1, 1, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, {2, 3, 1}});
#if CUDNN_MAJOR < 9
    Tensor step(NCHW, {3, 3, 1}, 1);
    const cudnnTensorDescriptor_t x[] = {step.shape, step.shape, step.shape}, h = r.hx.shape;
    CALL(cudnnGetRNNTrainingReserveSize(handle(), r.how, 3, x, &r.reserve_bytes));
    Room reserve(r.reserve_bytes);
    CALL(cudnnRNNForwardTrainingEx(handle(), r.how, r.x_shape, r.x.data, h, r.hx.data, h, nullptr, r.w.filter, r.w.data, r.y_shape, r.y.data, h, r.hy.data, h,
                                   nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 0, reserve.data, reserve.size));
    CALL(cudnnRNNBackwardDataEx(handle(), r.how, r.y_shape, r.y.data, r.y_shape, r.dy.data, nullptr, nullptr, h, r.dhy.data, h, nullptr, r.w.filter, r.w.data, h,
                                r.hx.data, h, nullptr, r.x_shape, r.dx.data, h, r.dhx.data, h, nullptr, nullptr, nullptr, nullptr, 0, reserve.data, reserve.size));
    CALL(cudnnRNNBackwardWeightsEx(handle(), r.how, r.x_shape, r.x.data, h, r.hx.data, r.y_shape, r.y.data, nullptr, 0, r.dw.filter, r.dw.data, reserve.data,
                                   reserve.size));
#else
    r.measure(CUDNN_FWD_MODE_TRAINING);
    Room work(r.work_bytes), reserve(r.reserve_bytes);
    r.forward(CUDNN_FWD_MODE_TRAINING, work, reserve), r.backward(work, reserve);
#endif
    r.show_all();
}

// Four steps of two sequences over three symbols, of which the first is the blank.
enum Given { SCORES, CHANCES };
static void ctc(cudnnCTCLossDescriptor_t how, Given given, bool is_on_device, bool has_gradient = true, Sizes steps = {4, 3}, int second_length = 1) {
    const int labels[] = {1, 1, 2}, label_lengths[] = {2, second_length};
    const cudnnCTCLossAlgo_t algorithm = CUDNN_CTC_LOSS_ALGO_DETERMINISTIC;
    Tensor x(NCHW, {4, 2, 3}, 1), dx(NCHW, x.sizes, 9), costs(NCHW, {2, 1, 1}, 9);
    if (given == CHANCES)
        x.fill([](size_t i) { return exp(sample(1, i)) / (exp(sample(1, i / 3 * 3)) + exp(sample(1, i / 3 * 3 + 1)) + exp(sample(1, i / 3 * 3 + 2))); });
    const cudnnTensorDescriptor_t dx_shape = has_gradient ? dx.shape : nullptr;
    void *gradient = has_gradient ? dx.data : nullptr;
    size_t bytes = 0;
    if (is_on_device) {
        Array<int> on_device(labels), lengths(label_lengths), input_lengths(2, [&](size_t i) { return steps.at[i]; });
        cudaDeviceSynchronize();
        CALL(cudnnGetCTCLossWorkspaceSize_v8(handle(), algorithm, how, x.shape, dx_shape, &bytes));
        Room room(bytes);
        CALL(cudnnCTCLoss_v8(handle(), algorithm, how, x.shape, x.data, on_device, lengths, input_lengths, costs.data, dx_shape, gradient, room.size, room.data));
    } else {
        CALL(cudnnGetCTCLossWorkspaceSize(handle(), x.shape, dx_shape, labels, label_lengths, steps.at, algorithm, how, &bytes));
        Room room(bytes);
        CALL(cudnnCTCLoss(handle(), x.shape, x.data, labels, label_lengths, steps.at, costs.data, dx_shape, gradient, algorithm, how, room.data, room.size));
    }
    // With no labels, cuDNN takes the small chance of nothing but blanks from the gradient of each.
    costs.show("costs"), dx.show("dx", second_length ? 0 : 1e-3);
    CALL(cudnnDestroyCTCLossDescriptor(how));
}
static cudnnCTCLossDescriptor_t new_ctc() {
    cudnnCTCLossDescriptor_t how;
    return CALL(cudnnCreateCTCLossDescriptor(&how)), how;
}
static cudnnCTCLossDescriptor_t ctc_of_scores() {
    cudnnCTCLossDescriptor_t how = new_ctc();
    return CALL(cudnnSetCTCLossDescriptorEx(how, CUDNN_DATA_FLOAT, CUDNN_LOSS_NORMALIZATION_SOFTMAX, CUDNN_NOT_PROPAGATE_NAN)), how;
}
CASE(ctc_by_default) {
    cudnnCTCLossDescriptor_t how = new_ctc();
    cudnnDataType_t type;
    cudnnLossNormalizationMode_t mode;
    cudnnNanPropagation_t nan;
    CALL(cudnnSetCTCLossDescriptor(how, CUDNN_DATA_FLOAT));
    CALL(cudnnGetCTCLossDescriptor(how, &type));
    CALL(cudnnGetCTCLossDescriptorEx(how, &type, &mode, &nan));
    SHOW_ALL(1. * mode, 1. * nan);
    ctc(how, CHANCES, false);
}
CASE(ctc_of_scores) { ctc(ctc_of_scores(), SCORES, false); }
CASE(ctc_without_gradient) { ctc(ctc_of_scores(), SCORES, false, false); }
CASE(ctc_with_too_few_steps) { ctc(ctc_of_scores(), SCORES, false, true, {2, 4}); }
CASE(ctc_without_labels) { ctc(ctc_of_scores(), SCORES, false, true, {4, 3}, 0); }
CASE(ctc_on_device) {
    cudnnCTCLossDescriptor_t how = new_ctc();
    cudnnDataType_t type;
    cudnnLossNormalizationMode_t mode;
    cudnnNanPropagation_t nan;
    int longest;
    CALL(cudnnSetCTCLossDescriptor_v8(how, CUDNN_DATA_FLOAT, CUDNN_LOSS_NORMALIZATION_SOFTMAX, CUDNN_PROPAGATE_NAN, 5));
    CALL(cudnnGetCTCLossDescriptor_v8(how, &type, &mode, &nan, &longest));
    SHOW_ALL(1. * mode, 1. * nan, 1. * longest);
    ctc(how, SCORES, true);
}
CASE(ctc_skips_what_cannot_be) {
    cudnnCTCLossDescriptor_t how = new_ctc();
    cudnnDataType_t type;
    cudnnLossNormalizationMode_t mode;
    cudnnCTCGradMode_t gradients;
    int longest;
    CALL(cudnnSetCTCLossDescriptor_v9(how, CUDNN_DATA_FLOAT, CUDNN_LOSS_NORMALIZATION_SOFTMAX, CUDNN_CTC_SKIP_OOB_GRADIENTS, 5));
    CALL(cudnnGetCTCLossDescriptor_v9(how, &type, &mode, &gradients, &longest));
    SHOW_ALL(1. * mode, 1. * gradients, 1. * longest);
    ctc(how, SCORES, false, true, {2, 4});
}
