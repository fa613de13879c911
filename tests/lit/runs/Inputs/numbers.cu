// Complex arithmetic gives CUDA's results. The program passes on an NVIDIA GPU as it stands.
#include "expect.h"
#include <cmath>
#include <cuComplex.h>

template <class C, class = decltype(C::y)> __host__ __device__ C operator*(C a, C b) {
    return C{a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}
template <class C> __host__ __device__ void operator*=(C &a, const C &b) {
    const auto y = a.y;
    a.y = a.x * b.y + y * b.x, a.x = a.x * b.x - y * b.y;
}

struct Results {
    cuComplex product, quotient;
    cuDoubleComplex square, wide_quotient;
    double modulus, wide_modulus;
};
__device__ Results on_device;

__host__ __device__ Results compute(float scale) {
    const cuDoubleComplex huge = make_cuDoubleComplex(3e200 * scale, 4e200);
    Results all;
    all.product = make_cuComplex(scale, 2) * make_cuComplex(3, 4);
    all.square = make_cuDoubleComplex(scale, 2);
    all.square *= make_cuDoubleComplex(1, 2);
    all.quotient = cuCdivf(make_cuComplex(2e-24f * scale, 4e-24f), make_cuComplex(1e-24f, 2e-24f * scale));
    all.wide_quotient = cuCdiv(huge, huge);
    all.modulus = cuCabsf(make_cuComplex(3e20f * scale, 4e20f));
    all.wide_modulus = cuCabs(huge);
    return all;
}
__global__ void run(float scale) { on_device = compute(scale); }

static bool is_near(double value, double wanted) { return std::fabs(value / wanted - 1) < 1e-5; }

static void check(const Results &all) {
    EXPECT(all.product.x == -5 && all.product.y == 10);
    EXPECT(all.square.x == -3 && all.square.y == 4);
    EXPECT(is_near(all.quotient.x, 2) && is_near(all.wide_quotient.x, 1));
    EXPECT(is_near(all.modulus, 5e20) && is_near(all.wide_modulus, 5e200));
}

int main() {
    Results all = compute(1);
    check(all);
    run<<<1, 1>>>(1);
    WORKS(cudaMemcpyFromSymbol(&all, on_device, sizeof all));
    check(all);
    return verdict();
}
