// Matrices for the probes of cuSOLVER and cuSPARSE, in any precision.
#pragma once

#include "probe.h"
#include <algorithm>
#include <complex>
#include <cuComplex.h>
#include <library_types.h>
#include <vector>

// A function that goes to a case's body as an argument, and is recorded as CALL does.
template <class Function> struct Named {
    const char *name;
    Function *function;
    template <class... Arguments> auto operator()(Arguments &&...arguments) const {
        return called(name, function(arguments...));
    }
};
#define F(function) Named<decltype(function)>{#function, function}

using Number = std::complex<double>;

template <class T> struct Kind;
#define KIND(Type, RealType, code, real_code, error)                \
    template <> struct Kind<Type> {                                 \
        using Real = RealType;                                      \
        static constexpr int parts = sizeof(Type) / sizeof(Real);   \
        static constexpr cudaDataType type = code, real = real_code; \
        static constexpr double tolerance = error;                  \
    }
KIND(float, float, CUDA_R_32F, CUDA_R_32F, 2e-4);
KIND(double, double, CUDA_R_64F, CUDA_R_64F, 1e-9);
KIND(cuComplex, float, CUDA_C_32F, CUDA_R_32F, 2e-4);
KIND(cuDoubleComplex, double, CUDA_C_64F, CUDA_R_64F, 1e-9);
KIND(int, int, CUDA_R_32I, CUDA_R_32I, 0);
KIND(int64_t, int64_t, CUDA_R_64I, CUDA_R_64I, 0);
template <class T> using Real = typename Kind<T>::Real;

template <class T> T scalar(Number value) {
    const Real<T> parts[] = {(Real<T>)value.real(), (Real<T>)value.imag()};
    T result;
    memcpy((void *)&result, parts, sizeof result);
    return result;
}

// A matrix on the host, by columns.
struct Table {
    int height, width, parts;
    std::vector<Number> values;

    template <class Make> Table(int height, int width, int parts, Make at) : height(height), width(width), parts(parts) {
        for (int i = 0; i < height * width; i++) {
            const Number value = at(i % height, i / height);
            values.push_back(parts == 2 ? value : value.real());
        }
    }
    Number operator()(int i, int j) const { return values[i + j * height]; }
    Table adjoint() const {
        return {width, height, parts, [&](int i, int j) { return conj((*this)(j, i)); }};
    }
    // Eigenvectors and singular vectors are unique only but for their signs.
    Table magnitudes() const {
        return {height, width, 1, [&](int i, int j) { return abs((*this)(i, j)); }};
    }
    Table diagonal() const {
        return {height, height, parts, [&](int i, int j) { return i == j ? values[i] : 0; }};
    }
    Table operator*(const Table &right) const {
        return {height, right.width, std::max(parts, right.parts), [&](int i, int j) {
                    Number sum;
                    for (int k = 0; k < width; k++)
                        sum += (*this)(i, k) * right(k, j);
                    return sum;
                }};
    }
    void show(const char *label, double tolerance) const {
        std::vector<double> reals;
        for (Number value : values)
            reals.insert(reals.end(), (double *)&value, (double *)&value + parts);
        ::show(label, reals.data(), reals.size(), tolerance);
    }
    // Shows 1 if the two agree.
    void compare(const char *label, const Table &other, double tolerance) const {
        double error = 0;
        for (size_t i = 0; i < values.size(); i++)
            error += abs(values[i] - other.values[i]);
        const int agrees = error < 20 * tolerance;
        ::show(label, &agrees, 1, 0);
    }
};

// No two candidates for a pivot are alike.
template <class T> Table general(int height, int width, int seed = 1) {
    return {height, width, Kind<T>::parts, [=](int i, int j) {
                return Number(sample(seed, 16 * i + j) + (i + 1) * (j % 3 + 1) / 128.0, sample(seed + 9, 16 * i + j));
            }};
}
template <class T> Table hermitian(int size, double shift, int seed = 1) {
    const Table a = general<T>(size, size, seed);
    return {size, size, a.parts, [&](int i, int j) { return (a(i, j) + conj(a(j, i))) / 2.0 + (i == j) * (shift + i); }};
}
// One triangle, and something else in the other.
inline Table triangle(const Table &a, bool is_lower, double other = 7) {
    return {a.height, a.width, a.parts, [&](int i, int j) { return i == j || (i > j) == is_lower ? a(i, j) : other; }};
}
// Keeps the diagonal and about half of the rest, in a symmetric pattern.
inline Table thinned(const Table &a) {
    return {a.height, a.width, a.parts, [&](int i, int j) { return i == j || (i * j + i + j) % 5 < 2 ? a(i, j) : 0; }};
}
inline Table shifted(const Table &a, double shift) {
    return {a.height, a.width, a.parts, [&](int i, int j) { return a(i, j) + (i == j) * shift; }};
}

// Memory of the device, with nothing in it.
struct Room {
    void *p = nullptr;
    explicit Room(size_t bytes) {
        if (cudaMalloc(&p, bytes))
            abort();
    }
    Room(const Room &) = delete;
    ~Room() { (void)cudaFree(p); }
    template <class T> operator T *() const { return (T *)p; }
};

// The same values on the host and on the device.
template <class T> struct Vector {
    std::vector<T> host;
    Room room;
    T *p;

    Vector(const std::vector<T> &values) : host(values), room(values.size() * sizeof(T)), p(room) { store(); }
    Vector(std::initializer_list<T> values) : Vector(std::vector<T>(values)) {}
    explicit Vector(size_t count, Number value = 77) : Vector(std::vector<T>(count, scalar<T>(value))) {}
    Vector(const Table &a, int padding = 0) : Vector(padded(a, padding)) {}
    static std::vector<T> padded(const Table &a, int padding) {
        std::vector<T> values;
        for (int j = 0; j < a.width; j++)
            for (int i = 0; i < a.height + padding; i++)
                values.push_back(scalar<T>(i < a.height ? a(i, j) : 9));
        return values;
    }

    void store() {
        if (p && cudaMemcpy(p, host.data(), host.size() * sizeof(T), cudaMemcpyHostToDevice))
            abort();
    }
    Vector &fetch() {
        if (cudaDeviceSynchronize() || (p && cudaMemcpy(host.data(), p, host.size() * sizeof(T), cudaMemcpyDeviceToHost)))
            abort();
        return *this;
    }
    T *on(bool is_device) { return is_device ? p : host.data(); }
    Table table(int height, int width = 1, int ld = 0, int start = 0) const {
        return {height, width, Kind<T>::parts, [&](int i, int j) {
                    const Real<T> *value = (const Real<T> *)&host[start + i + j * ld];
                    return Number((double)value[0], Kind<T>::parts == 2 ? (double)value[1] : 0);
                }};
    }
    void show(const char *label, bool is_device = true) {
        (is_device ? fetch() : *this).table(host.size()).show(label, Kind<T>::tolerance);
    }
};
using Integers = Vector<int>;

// Its columns are padded by one element.
template <class T> struct Matrix : Vector<T> {
    int height, width, ld;
    Matrix(const Table &a) : Vector<T>(a, 1), height(a.height), width(a.width), ld(a.height + 1) {}
    Matrix(int height, int width) : Matrix(Table(height, width, 1, [](int, int) { return 77; })) {}
    Table part(int rows, int columns, int first_column = 0) { return this->fetch().table(rows, columns, ld, first_column * ld); }
    Table whole() { return part(height, width); }
};

// The entries of a table that are not 0, row by row.
struct Pattern {
    std::vector<int> starts, rows, columns;
    std::vector<Number> values;
    Pattern(const Table &a, int base) : starts{base} {
        for (int i = 0; i < a.height; i++) {
            for (int j = 0; j < a.width; j++)
                if (a(i, j) != 0.0)
                    rows.push_back(i + base), columns.push_back(j + base), values.push_back(a(i, j));
            starts.push_back(values.size() + base);
        }
    }
};
template <class T, class Index = int> struct Csr {
    int m, n, nnz;
    Vector<Index> starts, rows, columns;
    Vector<T> values;
    Csr(const Table &a, int base = 0) : Csr(a, Pattern(a, base)) {}
    Csr(const Table &a, const Pattern &p)
        : m(a.height), n(a.width), nnz(p.values.size()), starts(indices(p.starts)), rows(indices(p.rows)),
          columns(indices(p.columns)), values(Table(nnz, 1, a.parts, [&](int i, int) { return p.values[i]; })) {}
    static std::vector<Index> indices(const std::vector<int> &from) { return {from.begin(), from.end()}; }
};
#define PATTERN(a, is_device) a.starts.on(is_device), a.columns.on(is_device)

inline Table unpacked(int size, const int *starts, const int *columns, const Table &values) {
    return {size, size, values.parts, [&](int i, int j) {
                const int *end = columns + starts[i + 1] - *starts, *found = std::find(columns + starts[i] - *starts, end, j + *starts);
                return found == end ? 0 : values(found - columns, 0);
            }};
}
