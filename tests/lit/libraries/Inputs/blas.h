// What the probes of cuBLAS share: one handle, and a way to write a case once for all precisions.
#pragma once

#include "probe.h"
#include <cublas_v2.h>
#include <initializer_list>
#include <math.h>
#include <stdint.h>

constexpr cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T, H = CUBLAS_OP_C;
constexpr cublasFillMode_t LOWER = CUBLAS_FILL_MODE_LOWER, UPPER = CUBLAS_FILL_MODE_UPPER;
constexpr cublasSideMode_t LEFT = CUBLAS_SIDE_LEFT, RIGHT = CUBLAS_SIDE_RIGHT;
constexpr cublasDiagType_t UNIT = CUBLAS_DIAG_UNIT, NON_UNIT = CUBLAS_DIAG_NON_UNIT;

inline cublasHandle_t blas() {
    static cublasHandle_t handle;
    if (!handle && cublasCreate(&handle))
        abort();
    return handle;
}

struct ScalarsOnDevice {
    ScalarsOnDevice() { CALL(cublasSetPointerMode(blas(), CUBLAS_POINTER_MODE_DEVICE)); }
    ~ScalarsOnDevice() { CALL(cublasSetPointerMode(blas(), CUBLAS_POINTER_MODE_HOST)); }
};

struct Formula {
    double (*at)(int seed, size_t index);
    int seed;
    double operator()(size_t index) const { return at(seed, index); }
};
inline Formula mixed(int seed) { return {[](int seed, size_t i) { return sample(seed, i); }, seed}; }
// No element is near 0, so that any triangle of these can be solved.
inline Formula solid(int seed) { return {[](int seed, size_t i) { return 3 + sample(seed, i); }, seed}; }
inline Formula all(int value) { return {[](int value, size_t) { return (double)value; }, value}; }
inline double not_a_number(int, size_t) { return NAN; }
inline Formula nans() { return {not_a_number, 0}; }

// The start of each matrix of a batch, on the device.
struct Pointers : Array<uintptr_t> {
    Pointers(const void *first, size_t bytes, size_t count)
        : Array(count, [=](size_t i) { return (uintptr_t)first + i * bytes; }) {}
    template <class Element> operator Element **() const { return as<Element *>(); }
    template <class Element> operator const Element *const *() const { return as<const Element *>(); }
};

template <class Element, class Part> struct Precision {
    using Real = Part;
    static constexpr size_t parts = sizeof(Element) / sizeof(Real);
    static constexpr double tolerance = sizeof(Real) == 4 ? 1e-4 : 1e-10;

    struct Data {
        Array<Real> reals;
        Data(size_t count, Formula formula) : reals(count * parts, formula) {}
        operator Element *() const { return reals.template as<Element>(); }
        void show() const { reals.show("-", tolerance); }
    };
    struct Batch : Data {
        Pointers pointers;
        Batch(size_t each, Formula formula) : Data(2 * each, formula), pointers(this->reals.data, each * sizeof(Element), 2) {}
        Element **each() const { return pointers.template as<Element *>(); }
    };
    // On the host. It serves where the routine takes only the real part, too.
    struct Scalar {
        alignas(16) Real values[2];
        template <class Wanted> operator Wanted *() { return (Wanted *)values; }
        void show() const { ::show("-", values, 2, tolerance); }
    };
    static Data data(size_t count, Formula formula) { return Data(count, formula); }
    static Data data(size_t count, int seed) { return Data(count, mixed(seed)); }
    static Batch batch(size_t each, Formula formula) { return Batch(each, formula); }
    static Batch batch(size_t each, int seed) { return Batch(each, mixed(seed)); }
    static Scalar scalar(double real, double imaginary = 0) { return {{(Real)real, (Real)imaginary}}; }
    static Scalar alpha() { return scalar(1.5, -0.5); }
    static Scalar beta() { return scalar(-0.5, 0.25); }
};
using S = Precision<float, float>;
using D = Precision<double, double>;
using C = Precision<cuComplex, float>;
using Z = Precision<cuDoubleComplex, double>;

// A call of it gets the handle first, and is recorded.
template <class Of, class Function> struct Routine : Of {
    const char *name;
    Function *function;
    template <class... Arguments> void operator()(Arguments &&...arguments) const {
        called(name, function(blas(), arguments...));
    }
};
template <class Of, class Function> Routine<Of, Function> routine(const char *name, Function *function) {
    return {{}, name, function};
}
template <class Body, class... Routines> void each(Body body, Routines... routines) { (body(routines), ...); }

// A case whose body is run with each of the routines as `f`.
#define FOR(name, ...)                                              \
    template <class F> static void name##_of(F f);                  \
    CASE(name) { each([](auto f) { name##_of(f); }, __VA_ARGS__); } \
    template <class F> static void name##_of(F f)

#define ONE(Of, name) routine<Of>(#name, name)
#define WITH_64(Of, name) routine<Of>(#name, name), routine<Of>(#name "_64", name##_64)
#define REAL(name) WITH_64(S, cublasS##name), WITH_64(D, cublasD##name)
#define COMPLEX(name) WITH_64(C, cublasC##name), WITH_64(Z, cublasZ##name)
#define FOUR(name) WITH_64(S, cublasS##name), WITH_64(D, cublasD##name), WITH_64(C, cublasC##name), WITH_64(Z, cublasZ##name)

// Room for an index of either width.
struct Place {
    int64_t value = 0;
    template <class Wanted> operator Wanted *() { return (Wanted *)&value; }
};
