// What the probes of cuSOLVER's dense routines share.
#pragma once

#include "matrices.h"
#include <cusolverDn.h>

inline cusolverDnHandle_t dn() {
    static cusolverDnHandle_t handle;
    if (!handle && cusolverDnCreate(&handle))
        abort();
    return handle;
}

constexpr cublasFillMode_t LOWER = CUBLAS_FILL_MODE_LOWER, UPPER = CUBLAS_FILL_MODE_UPPER;
constexpr cusolverEigMode_t VECTORS = CUSOLVER_EIG_MODE_VECTOR, VALUES = CUSOLVER_EIG_MODE_NOVECTOR;
template <class T> constexpr cublasOperation_t ADJOINT = Kind<T>::parts == 2 ? CUBLAS_OP_C : CUBLAS_OP_T;

// One element more than a call may write. Showing it makes it ready for the next call.
struct Info : Integers {
    explicit Info(int count = 1) : Integers(count + 1) {}
    void check() {
        show("info");
        host.assign(host.size(), 77);
        store();
    }
};

// Its first pivot is a block of two rows, and a later one needs an interchange.
template <class T> Table indefinite() {
    const Table a = general<T>(5, 5, 3);
    return {5, 5, a.parts, [&](int i, int j) { return i == j ? a(i, j) / (i % 2 ? 1.0 : 64.0) : a(i, j) + a(j, i); }};
}

template <class T> void show_eigenvectors(const Table &vectors) {
    vectors.magnitudes().show("vectors", 10 * Kind<T>::tolerance);
    (vectors * vectors.adjoint()).show("projection", 10 * Kind<T>::tolerance);
}
template <class T> void show_product(const Table &u, const Table &s, const Table &v_adjoint) {
    (u * s.diagonal() * v_adjoint).show("product", 10 * Kind<T>::tolerance);
}
