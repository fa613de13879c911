// CUDA's first option is 0 and HIP's is not, so a zero or a number becomes the option that it meant.
// RUN: %translate
// RUN: %hip -fsyntax-only --cuda-host-only %t.hip
#include <cublas_v2.h>

struct Product {
    cublasOperation_t left{}, right = {};
    cublasFillMode_t fill;
    cublasSideMode_t side = cublasSideMode_t();
};
constexpr Product product{};
static_assert(product.left == CUBLAS_OP_N && product.right == CUBLAS_OP_N, "");
static_assert(product.fill == CUBLAS_FILL_MODE_LOWER && product.side == CUBLAS_SIDE_LEFT, "");

struct Solve {
    // CHECK: {{^ *}}hipblasDiagType_t diagonal;
    cublasDiagType_t diagonal;
    constexpr Solve(int) : diagonal() {}
};
static_assert(Solve(1).diagonal == CUBLAS_DIAG_NON_UNIT, "");

// CHECK: {{^}}hipblasOperation_t first = HIPBLAS_OP_N, second = HIPBLAS_OP_N;
cublasOperation_t first, second;
// CHECK: {{^}}extern hipblasOperation_t third;
extern cublasOperation_t third;
// CHECK: {{^}}template <hipblasOperation_t A, hipblasOperation_t B> void take(hipblasOperation_t a, int b);
template <cublasOperation_t A, cublasOperation_t B> void take(cublasOperation_t a, int b);

constexpr cublasOperation_t from(int number) { return (cublasOperation_t)(long)number; }
constexpr bool is_turned(cublasOperation_t operation = {}) { return operation ? true : false; }
static_assert(from(0) == CUBLAS_OP_N && from(2) == CUBLAS_OP_C && from(CUBLAS_OP_T) == CUBLAS_OP_T, "");
static_assert((cublasFillMode_t)1 == CUBLAS_FILL_MODE_UPPER && static_cast<cublasSideMode_t>(true) == CUBLAS_SIDE_RIGHT, "");
static_assert(!is_turned() && is_turned(CUBLAS_OP_T), "");
