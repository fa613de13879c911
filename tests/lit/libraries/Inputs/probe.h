// What a probe of a library is written with. A probe is a CUDA program made of cases, which print
// what calls gave and judge nothing. Its output on an NVIDIA GPU is the record that probes.py holds
// the translation to. With arguments, only the cases of those names run.
#pragma once

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Case {
    static inline Case *first, **last = &first;
    const char *name;
    void (*body)();
    Case *next = nullptr;
    Case(const char *name, void (*body)()) : name(name), body(body) {
        *last = this;
        last = &next;
    }
};

#define CASE(name)                         \
    static void case_##name();             \
    static Case entry_##name(#name, case_##name); \
    static void case_##name()

// The libraries number their statuses differently, so only success is recorded. SHOW a comparison
// where a certain status matters.
template <class Status> Status called(const char *text, Status status) {
    printf("call %.*s %s\n", (int)strcspn(text, "( "), text, (int)status ? "refused" : "ok");
    return status;
}
#define CALL(...) called(#__VA_ARGS__, __VA_ARGS__)

// `tolerance` is a share of the largest magnitude among the values, and 0 asks for the same digits.
template <class T> void show(const char *label, const T *values, size_t count, double tolerance) {
    printf("values %s %g", label, tolerance);
    for (size_t i = 0; i < count; i++)
        printf(" %.*g", tolerance == 0 || tolerance < 1e-6 ? 12 : 6, (double)values[i]);
    printf("\n");
}
#define SHOW(...) printf("values - 0 %.12g\n", (double)(__VA_ARGS__))

// The same numbers on every machine: eighths from -2 to 2, which are exact even as bfloat16.
inline double sample(unsigned seed, size_t index) {
    unsigned bits = (seed * 7919 + (unsigned)index + 1) * 2654435761u;
    return ((int)((bits ^ bits >> 15) * 2246822519u >> 16) % 33 - 16) / 8.0;
}

// Memory of the device. Complex numbers are twice as many reals, passed by `as`.
template <class T> struct Array {
    T *data = nullptr;
    size_t count;

    template <class Make> Array(size_t count, Make value_at) : count(count) {
        T *values = new T[count];
        for (size_t i = 0; i < count; i++)
            values[i] = (T)value_at(i);
        if (cudaMalloc((void **)&data, count * sizeof(T)) ||
            cudaMemcpy(data, values, count * sizeof(T), cudaMemcpyHostToDevice))
            abort();
        delete[] values;
    }
    Array(size_t count, int seed) : Array(count, [=](size_t i) { return sample(seed, i); }) {}
    template <size_t N> Array(const T (&values)[N]) : Array(N, [&](size_t i) { return values[i]; }) {}
    Array(const Array &) = delete;
    ~Array() { (void)cudaFree(data); }

    operator T *() const { return data; }
    template <class Other> Other *as() const { return (Other *)data; }

    void show(const char *label, double tolerance = 1e-4) const {
        T *values = new T[count];
        if (cudaDeviceSynchronize() || cudaMemcpy(values, data, count * sizeof(T), cudaMemcpyDeviceToHost))
            abort();
        ::show(label, values, count, tolerance);
        delete[] values;
    }
};

int main(int argc, char **argv) {
    setvbuf(stdout, nullptr, _IOLBF, 0);
    for (Case *each = Case::first; each; each = each->next) {
        bool is_wanted = argc == 1;
        for (int i = 1; i < argc; i++)
            is_wanted |= strcmp(argv[i], each->name) == 0;
        if (!is_wanted)
            continue;
        printf("case %s\n", each->name);
        each->body();
        printf("end\n");
    }
}
