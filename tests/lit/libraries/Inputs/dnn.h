// Tensors for the probes of cuDNN, in any type and layout. It needs only the host's compiler.
#pragma once

#include "probe.h"
#include <cudnn.h>
#include <initializer_list>
#include <math.h>

// Its stream does not wait for the null stream, so work that is put on the wrong one can show.
inline cudnnHandle_t handle() {
    static cudnnHandle_t kept;
    cudaStream_t stream;
    if (!kept && (cudnnCreate(&kept) || cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) ||
                  cudnnSetStream(kept, stream)))
        abort();
    return kept;
}

enum Layout { FIRST, LAST, GAPPED }; // where the channels are; GAPPED has a spare element after each row
struct Form {
    cudnnDataType_t type;
    Layout layout;
    // The form of the scaling factors, and of batch normalisation's parameters.
    Form wide() const { return {type == CUDNN_DATA_DOUBLE ? type : CUDNN_DATA_FLOAT, FIRST}; }
    Form packed() const { return {type, layout == LAST ? LAST : FIRST}; }
};
constexpr Form NCHW = {CUDNN_DATA_FLOAT, FIRST}, NHWC = {CUDNN_DATA_FLOAT, LAST}, GAPS = {CUDNN_DATA_FLOAT, GAPPED},
               DOUBLES = {CUDNN_DATA_DOUBLE, FIRST}, DOUBLES_NHWC = {CUDNN_DATA_DOUBLE, LAST},
               HALVES = {CUDNN_DATA_HALF, FIRST}, HALVES_NHWC = {CUDNN_DATA_HALF, LAST},
               BFLOATS = {CUDNN_DATA_BFLOAT16, FIRST}, BYTES_NHWC = {CUDNN_DATA_INT8, LAST};

struct Factor {
    float narrow;
    double wide;
    bool is_wide;
    Factor(Form form, double value) : narrow(value), wide(value), is_wide(form.type == CUDNN_DATA_DOUBLE) {}
    operator const void *() const { return is_wide ? (const void *)&wide : &narrow; }
};

// alpha and beta. Under a beta of 0, an output starts as NaN, which must not be read.
struct Blend {
    double alpha, beta;
    int seed() const { return beta ? 9 : 0; }
};
constexpr Blend PLAIN = {1, 0}, MIXED = {0.5, -2}, ADDED = {1, 1}, SCALED = {-1.5, 0};

struct Sizes {
    int count = 0, at[8] = {};
    Sizes(std::initializer_list<int> sizes = {}) {
        for (int size : sizes)
            at[count++] = size;
    }
};

struct Tensor {
    Form form;
    Sizes sizes, strides;
    size_t count = 1;
    cudnnTensorDescriptor_t shape;
    char *data;

    template <class Make> Tensor(Form form, Sizes sizes, Make value_at) : form(form), sizes(sizes), strides(sizes) {
        for (int k = sizes.count; k-- > 0;) {
            const int axis = form.layout != LAST || k == 0 ? k : k + 1 == sizes.count ? 1 : k + 1;
            strides.at[axis] = count;
            count *= sizes.at[axis] + (form.layout == GAPPED && k + 1 == sizes.count);
        }
        if (cudnnCreateTensorDescriptor(&shape) || cudaMalloc((void **)&data, count * width()) ||
            cudnnSetTensorNdDescriptor(shape, form.type, sizes.count, sizes.at, strides.at))
            abort();
        fill(value_at);
    }
    // Seed 0 gives NaN, and a negative seed positive numbers.
    Tensor(Form form, Sizes sizes, int seed)
        : Tensor(form, sizes, [=](size_t i) { return !seed ? NAN : seed < 0 ? fabs(sample(-seed, i)) + 0.25 : sample(seed, i); }) {}
    Tensor(const Tensor &) = delete;
    ~Tensor() { (void)cudnnDestroyTensorDescriptor(shape), (void)cudaFree(data); }

    size_t width() const {
        return form.type == CUDNN_DATA_DOUBLE ? 8 : form.type == CUDNN_DATA_FLOAT ? 4 : form.type == CUDNN_DATA_INT8 ? 1 : 2;
    }
    // A half has 16 of the bits of a float that is 2^112 times smaller, if its value is exact.
    union Element {
        double wide;
        float narrow;
        unsigned bits;
        signed char byte;
    };
    template <class Make> void fill(Make value_at) {
        char *bytes = new char[count * width()];
        for (size_t i = 0; i < count; i++) {
            const double value = value_at(i);
            Element element = {value};
            if (form.type == CUDNN_DATA_INT8)
                element.byte = isnan(value) ? 99 : 8 * value;
            else if (form.type != CUDNN_DATA_DOUBLE)
                element.narrow = form.type == CUDNN_DATA_HALF ? ldexp(value, -112) : value;
            if (width() == 2)
                element.bits = form.type == CUDNN_DATA_HALF ? (element.bits >> 16 & 0x8000) | (element.bits >> 13 & 0x7fff) : element.bits >> 16;
            memcpy(bytes + i * width(), &element, width());
        }
        if (cudaMemcpy(data, bytes, count * width(), cudaMemcpyHostToDevice) || cudaDeviceSynchronize())
            abort();
        delete[] bytes;
    }
    // All the memory, gaps too. The result is good until the next call.
    const double *read() const {
        static double *values;
        char *bytes = new char[count * width()];
        values = (double *)realloc(values, count * sizeof *values);
        if (cudaDeviceSynchronize() || cudaMemcpy(bytes, data, count * width(), cudaMemcpyDeviceToHost))
            abort();
        for (size_t i = 0; i < count; i++) {
            Element element = {0};
            memcpy(&element, bytes + i * width(), width());
            const unsigned bits = element.bits;
            if (width() == 2)
                element.bits = form.type == CUDNN_DATA_HALF ? (bits & 0x8000) << 16 | (bits & 0x7fff) << 13 : bits << 16;
            values[i] = width() == 8 ? element.wide : width() == 1 ? element.byte : element.narrow;
            if (form.type == CUDNN_DATA_HALF)
                values[i] = (bits & 0x7fff) > 0x7c00 ? NAN : ldexp(values[i], 112);
        }
        delete[] bytes;
        return values;
    }
    double tolerance() const {
        return width() == 8 ? 1e-10 : width() == 4 ? 1e-4 : width() == 1 ? 0 : form.type == CUDNN_DATA_HALF ? 4e-3 : 2e-2;
    }
    void show(const char *label, double share = 0) const { ::show(label, read(), count, share ? share : tolerance()); }
};

struct Filter : Tensor {
    cudnnFilterDescriptor_t filter;
    template <class Make> Filter(Form form, Sizes sizes, Make make) : Tensor(form.packed(), sizes, make) {
        if (cudnnCreateFilterDescriptor(&filter) ||
            cudnnSetFilterNdDescriptor(filter, form.type, form.layout == LAST ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW, sizes.count, sizes.at))
            abort();
    }
    ~Filter() { (void)cudnnDestroyFilterDescriptor(filter); }
};

// A workspace of the size that a call has asked for.
struct Room {
    void *data = nullptr;
    size_t size;
    explicit Room(size_t size) : size(size) {
        if (size && cudaMalloc(&data, size))
            abort();
    }
    ~Room() { (void)cudaDeviceSynchronize(), (void)cudaFree(data); }
};

struct Activation {
    cudnnActivationDescriptor_t how;
    explicit Activation(cudnnActivationMode_t mode, cudnnNanPropagation_t nan = CUDNN_NOT_PROPAGATE_NAN) {
        if (cudnnCreateActivationDescriptor(&how) || cudnnSetActivationDescriptor(how, mode, nan, 0.75))
            abort();
    }
    ~Activation() { (void)cudnnDestroyActivationDescriptor(how); }
};

inline double with_nans(size_t i) { return i % 5 == 3 ? NAN : sample(1, i); }
#define SHOW_ALL(...)                                                                              \
    do {                                                                                           \
        const double all[] = {__VA_ARGS__};                                                        \
        show("-", all, sizeof all / sizeof *all, 0);                                               \
    } while (0)
