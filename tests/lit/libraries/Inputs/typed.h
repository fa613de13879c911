// Memory of the device whose element type is a value, as the extended routines take it.
#pragma once

#include "blas.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

inline Formula whole(int seed) { return {[](int seed, size_t i) { return 8 * sample(seed, i); }, seed}; }

// Calls the body with a value of the type that each part of an element has, and the number of parts.
template <class Body> void with_type(cudaDataType type, Body body) {
    switch (type) {
    case CUDA_R_8F_E4M3: return body(__nv_fp8_e4m3(), 1);
    case CUDA_R_8F_E5M2: return body(__nv_fp8_e5m2(), 1);
    case CUDA_R_8U: return body(uint8_t(), 1);
    case CUDA_R_8I: return body(int8_t(), 1);
    case CUDA_C_8I: return body(int8_t(), 2);
    case CUDA_R_32I: return body(int32_t(), 1);
    case CUDA_R_16F: return body(__half(), 1);
    case CUDA_C_16F: return body(__half(), 2);
    case CUDA_R_16BF: return body(__nv_bfloat16(), 1);
    case CUDA_C_16BF: return body(__nv_bfloat16(), 2);
    case CUDA_R_32F: return body(float(), 1);
    case CUDA_C_32F: return body(float(), 2);
    case CUDA_R_64F: return body(double(), 1);
    case CUDA_C_64F: return body(double(), 2);
    default: abort();
    }
}

// The same values lie on the host, for scalars that are passed from there.
struct Typed {
    cudaDataType type;
    size_t count, size = 0; // of elements, and of one in bytes
    void *host, *data = nullptr;

    Typed(cudaDataType type, size_t count, Formula formula) : type(type), count(count), host(calloc(count + 1, 16)) {
        with_type(type, [&](auto part, size_t parts) {
            size = sizeof part * parts;
            for (size_t i = 0; i < count * parts; i++)
                ((decltype(part) *)host)[i] = (decltype(part))(float)formula(i);
        });
        if (cudaMalloc(&data, count * size) || cudaMemcpy(data, host, count * size, cudaMemcpyHostToDevice))
            abort();
    }
    // Integers get whole numbers.
    Typed(cudaDataType type, size_t count, int seed)
        : Typed(type, count, type == CUDA_R_8I || type == CUDA_C_8I || type == CUDA_R_32I ? whole(seed) : mixed(seed)) {}
    Typed(const Typed &) = delete;
    ~Typed() { free(host), (void)cudaFree(data); }

    template <class Element> Element *as() const { return (Element *)data; }
    Pointers split(size_t pieces) const { return Pointers(data, count / pieces * size, pieces); }

    void show_host(const char *label, size_t step = 1) const {
        with_type(type, [&](auto part, size_t parts) {
            double *values = new double[count * parts];
            size_t shown = 0;
            for (size_t i = 0; i < count * parts; i += step)
                values[shown++] = sizeof part > 2 ? (double)((decltype(part) *)host)[i] : (float)((decltype(part) *)host)[i];
            // About one unit in the last place of the narrow floats.
            const bool is_exact = sizeof part == 1 || type == CUDA_R_32I;
            ::show(label, values, shown, is_exact ? 0 : type == CUDA_R_16BF || type == CUDA_C_16BF ? 8e-3 : sizeof part == 2 ? 2e-3 : 1e-4);
            delete[] values;
        });
    }
    void show(const char *label, size_t step = 1) const {
        if (cudaDeviceSynchronize() || cudaMemcpy(host, data, count * size, cudaMemcpyDeviceToHost))
            abort();
        show_host(label, step);
    }
};
