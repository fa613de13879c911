// cuBLASLt: descriptors, types, layouts, scalars, epilogues, 8-bit floats, transforms and algorithms.
#include "blas.h"
#include "probe.h"
#include "typed.h"
#include <cublasLt.h>

static cublasLtHandle_t lt() {
    static cublasLtHandle_t handle;
    if (!handle && cublasLtCreate(&handle))
        abort();
    return handle;
}
// A step on the way, which is recorded only if it fails.
#define STEP(...) ((__VA_ARGS__) ? (void)called(#__VA_ARGS__, 1) : (void)0)

constexpr cudaDataType HALF = CUDA_R_16F, BFLOAT = CUDA_R_16BF, FLOAT = CUDA_R_32F, E4M3 = CUDA_R_8F_E4M3, E5M2 = CUDA_R_8F_E5M2;
constexpr cublasLtOrder_t COL = CUBLASLT_ORDER_COL, ROW = CUBLASLT_ORDER_ROW;

struct Layout {
    cublasLtMatrixLayout_t layout;
    size_t each;
    Layout(cudaDataType type, int rows, int columns, cublasLtOrder_t order = COL, int batch = 1, int ld = 0) : each(rows * columns) {
        STEP(cublasLtMatrixLayoutCreate(&layout, type, rows, columns, ld ? ld : order == COL ? rows : columns));
        set(CUBLASLT_MATRIX_LAYOUT_ORDER, order);
        if (batch > 1)
            set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, batch), set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, (int64_t)each);
    }
    ~Layout() { STEP(cublasLtMatrixLayoutDestroy(layout)); }
    template <class Value> void set(cublasLtMatrixLayoutAttribute_t attribute, Value value) {
        STEP(cublasLtMatrixLayoutSetAttribute(layout, attribute, &value, sizeof value));
    }
    operator cublasLtMatrixLayout_t() const { return layout; }
};

struct Problem {
    cudaDataType in = FLOAT, out = FLOAT, scale = FLOAT;
    cublasComputeType_t compute = CUBLAS_COMPUTE_32F;
    int m = 8, n = 4, k = 8, batch = 1;
    cublasOperation_t left = T, right = N;
    cublasLtOrder_t orders[3] = {COL, COL, COL};
    cudaDataType second = in, added = out;
};

struct Product {
    Problem p;
    Layout as{p.in, p.left == N ? p.m : p.k, p.left == N ? p.k : p.m, p.orders[0], p.batch};
    Layout bs{p.second, p.right == N ? p.k : p.n, p.right == N ? p.n : p.k, p.orders[1], p.batch};
    Layout cs{p.added, p.m, p.n, p.orders[2], p.batch}, ds{p.out, p.m, p.n, p.orders[2], p.batch};
    Typed a{p.in, as.each * p.batch, 1}, b{p.second, bs.each * p.batch, 2}, c{p.added, cs.each * p.batch, 3}, d{p.out, ds.each * p.batch, 4};
    Typed alphas{p.scale, 64, 5}, betas{p.scale, 64, 6};
    const void *alpha = alphas.host, *beta = betas.host, *x = a.data, *y = b.data, *z = c.data;
    void *result = d.data;
    Array<char> room{1 << 20, all(0)};
    cublasLtMatmulDesc_t desc;
    cublasLtMatmulPreference_t preference;

    Product(Problem problem = {}) : p(problem) {
        STEP(cublasLtMatmulDescCreate(&desc, p.compute, p.scale));
        set(CUBLASLT_MATMUL_DESC_TRANSA, p.left), set(CUBLASLT_MATMUL_DESC_TRANSB, p.right);
        STEP(cublasLtMatmulPreferenceCreate(&preference));
        STEP(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &room.count, sizeof room.count));
    }
    ~Product() { STEP(cublasLtMatmulDescDestroy(desc)), STEP(cublasLtMatmulPreferenceDestroy(preference)); }
    template <class Value> void set(cublasLtMatmulDescAttributes_t attribute, Value value) {
        STEP(cublasLtMatmulDescSetAttribute(desc, attribute, &value, sizeof value));
    }
    void run_with(const cublasLtMatmulAlgo_t *algorithm, size_t step = 1, cublasLtHandle_t handle = lt()) {
        if (!CALL(cublasLtMatmul(handle, desc, alpha, x, as, y, bs, beta, z, cs, result, ds, algorithm, room.data, room.count, 0)))
            d.show("d", step);
    }
    void run(size_t step = 1) {
        cublasLtMatmulHeuristicResult_t found = {};
        int count = 0;
        CALL(cublasLtMatmulAlgoGetHeuristic(lt(), desc, as, bs, cs, ds, preference, 1, &found, &count));
        if (count)
            run_with(&found.algo, step);
    }
};

CASE(floats) { Product().run(); }
CASE(floats_fast) { Product({FLOAT, FLOAT, FLOAT, CUBLAS_COMPUTE_32F_FAST_TF32}).run(); }
CASE(floats_pedantic) { Product({FLOAT, FLOAT, FLOAT, CUBLAS_COMPUTE_32F_PEDANTIC}).run(); }
CASE(doubles) { Product({CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F}).run(); }
CASE(halves) { Product({HALF, HALF}).run(); }
CASE(halves_to_floats) { Product({HALF, FLOAT}).run(); }
CASE(halves_with_half_scalars) { Product({HALF, HALF, HALF, CUBLAS_COMPUTE_16F}).run(); }
CASE(bfloats) { Product({BFLOAT, BFLOAT}).run(); }
CASE(bytes_to_floats) { Product({CUDA_R_8I, FLOAT}).run(); }
CASE(bytes_to_bytes) { Product({CUDA_R_8I, CUDA_R_8I, FLOAT, CUBLAS_COMPUTE_32I}).run(); }
CASE(complex) { Product({CUDA_C_32F, CUDA_C_32F, CUDA_C_32F, CUBLAS_COMPUTE_32F, 4, 2, 4, 1, H, T}).run(); }
CASE(double_complex) { Product({CUDA_C_64F, CUDA_C_64F, CUDA_C_64F, CUBLAS_COMPUTE_64F, 4, 2, 4, 1, N, H}).run(); }
CASE(real_conjugate) { Product({FLOAT, FLOAT, FLOAT, CUBLAS_COMPUTE_32F, 8, 4, 8, 1, H, H}).run(); }

CASE(bytes_to_integers) {
    Product product({CUDA_R_8I, CUDA_R_32I, CUDA_R_32I, CUBLAS_COMPUTE_32I});
    const int one = 1;
    product.alpha = product.beta = &one;
    product.run();
}

CASE(complex_in_planes) {
    Product product({CUDA_C_16F, CUDA_C_16F, CUDA_C_32F, CUBLAS_COMPUTE_32F, 8, 8, 8, 1, N, N});
    for (Layout *layout : {&product.as, &product.bs, &product.cs, &product.ds})
        layout->set(CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET, (int64_t)layout->each * 2);
    product.run();
}

CASE(no_algorithm_in_place) {
    Product product;
    product.z = product.result;
    product.run_with(nullptr);
}

CASE(no_matrix_to_add) {
    Product product;
    const float zero = 0;
    product.beta = &zero, product.z = nullptr;
    product.run();
}

CASE(handle_of_cublas) { Product().run_with(nullptr, 1, (cublasLtHandle_t)blas()); }

CASE(orders) {
    for (int rows = 1; rows < 8; rows++)
        Product({FLOAT, FLOAT, FLOAT, CUBLAS_COMPUTE_32F, 4, 2, 8, 1, N, T, {rows & 1 ? ROW : COL, rows & 2 ? ROW : COL, rows & 4 ? ROW : COL}}).run();
}

CASE(batch) {
    Product product({HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 8, 2, 8, 2});
    product.as.set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, (int64_t)0);
    product.run();
}

CASE(batch_of_one_factor) {
    Product product({HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 8, 2, 8, 2});
    product.as.set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 1);
    product.run();
}

CASE(batch_of_pointers) {
    Product product({HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 8, 2, 8, 2});
    for (Layout *layout : {&product.as, &product.bs, &product.cs, &product.ds})
        layout->set(CUBLASLT_MATRIX_LAYOUT_BATCH_MODE, CUBLASLT_BATCH_MODE_POINTER_ARRAY);
    Pointers a = product.a.split(2), b = product.b.split(2), c = product.c.split(2), d = product.d.split(2);
    product.x = a.data, product.y = b.data, product.z = c.data, product.result = d.data;
    product.run();
}

static void scalars(cublasLtPointerMode_t mode, bool is_beta_on_device, Problem p) {
    Product product(p);
    product.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, mode);
    product.alpha = product.alphas.data, product.beta = is_beta_on_device ? product.betas.data : product.betas.host;
    product.run();
}
static const Problem BYTES = {CUDA_R_8I, CUDA_R_8I, FLOAT, CUBLAS_COMPUTE_32I, 16, 4, 16};
CASE(scalars_on_the_device) { scalars(CUBLASLT_POINTER_MODE_DEVICE, true, {HALF, HALF}); }
CASE(vector_of_alphas) { scalars(CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, false, BYTES); }

CASE(upper_triangle) {
    Product product({FLOAT, FLOAT, FLOAT, CUBLAS_COMPUTE_32F, 4, 4, 8});
    product.set(CUBLASLT_MATMUL_DESC_FILL_MODE, UPPER);
    product.z = product.result;
    product.run();
}

// The bias and the auxiliary matrix are shown too, as some epilogues write to them.
static void epilogue(cublasLtEpilogue_t kind, Problem p, bool has_mask = false) {
    Product product(p);
    const size_t ld = has_mask ? 128 : p.m;
    Typed bias(p.out, p.m * p.batch, 7), other(has_mask ? CUDA_R_8U : p.out, (has_mask ? 16 : ld) * p.n * p.batch,
                                               has_mask ? Formula{[](int, size_t i) { return (double)(i * 37 % 256); }, 0} : mixed(8));
    product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, kind);
    if (kind & (4 | 16 | 256 | 512))
        product.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.data);
    if (kind & 128) {
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, other.data);
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, (int64_t)ld);
    }
    if (p.batch > 1)
        product.set(CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, (int64_t)p.m);
    if (p.batch > 1 && kind & 128)
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, (int64_t)ld * p.n);
    product.run();
    bias.show("bias");
    if (kind & 128)
        other.show("other", has_mask ? 16 : 1);
}
static const Problem HALVES = {HALF, HALF}, BFLOATS = {BFLOAT, BFLOAT};
static const Problem HALVES_NT = {HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 8, 8, 8, 1, N, T};
CASE(bias) { epilogue(CUBLASLT_EPILOGUE_BIAS, HALVES), epilogue(CUBLASLT_EPILOGUE_BIAS, BFLOATS), epilogue(CUBLASLT_EPILOGUE_BIAS, {}); }
CASE(bias_of_doubles) { epilogue(CUBLASLT_EPILOGUE_RELU_BIAS, {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F}); }
CASE(bias_in_a_batch) { epilogue(CUBLASLT_EPILOGUE_BIAS, {HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 8, 2, 8, 2}); }
CASE(bias_of_rows) { epilogue(CUBLASLT_EPILOGUE_BIAS, {HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 8, 8, 8, 1, N, N, {ROW, ROW, ROW}}); }
CASE(bias_with_half_scalars) { epilogue(CUBLASLT_EPILOGUE_RELU_BIAS, {HALF, HALF, HALF, CUBLAS_COMPUTE_16F}); }
CASE(relu) { epilogue(CUBLASLT_EPILOGUE_RELU, HALVES), epilogue(CUBLASLT_EPILOGUE_RELU_BIAS, {}); }
CASE(relu_keeps_a_mask) { epilogue(CUBLASLT_EPILOGUE_RELU_AUX, HALVES, true), epilogue(CUBLASLT_EPILOGUE_RELU_AUX_BIAS, HALVES, true); }
CASE(relu_backwards) { epilogue(CUBLASLT_EPILOGUE_DRELU, HALVES, true), epilogue(CUBLASLT_EPILOGUE_DRELU_BGRAD, HALVES, true); }
CASE(gelu) { epilogue(CUBLASLT_EPILOGUE_GELU, {}), epilogue(CUBLASLT_EPILOGUE_GELU_BIAS, HALVES); }
CASE(gelu_keeps_its_input) { epilogue(CUBLASLT_EPILOGUE_GELU_AUX, HALVES), epilogue(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, HALVES); }
CASE(gelu_keeps_other_types) { epilogue(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, BFLOATS), epilogue(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, {}); }
CASE(gelu_in_a_batch) { epilogue(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, {HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 8, 2, 8, 2}); }
CASE(gelu_backwards) { epilogue(CUBLASLT_EPILOGUE_DGELU, HALVES), epilogue(CUBLASLT_EPILOGUE_DGELU_BGRAD, HALVES); }
CASE(gelu_backwards_in_other_types) { epilogue(CUBLASLT_EPILOGUE_DGELU, BFLOATS), epilogue(CUBLASLT_EPILOGUE_DGELU_BGRAD, {}); }
CASE(gradient_of_a_bias) { epilogue(CUBLASLT_EPILOGUE_BGRADA, HALVES_NT), epilogue(CUBLASLT_EPILOGUE_BGRADB, HALVES_NT); }
CASE(gradient_of_a_bias_of_floats) { epilogue(CUBLASLT_EPILOGUE_BGRADB, {FLOAT, FLOAT, FLOAT, CUBLAS_COMPUTE_32F, 8, 4, 8, 1, N, T}); }

static Problem narrow(cudaDataType second, cudaDataType out, int m = 16, int k = 16) {
    return {E4M3, out, FLOAT, CUBLAS_COMPUTE_32F, m, 4, k, 1, T, N, {COL, COL, COL}, second, out == E4M3 || out == E5M2 ? BFLOAT : out};
}
static void scaled(Problem p, cublasLtEpilogue_t kind = CUBLASLT_EPILOGUE_DEFAULT, float last = 4) {
    Product product(p);
    Array<float> scale_a({2.f}), scale_b({0.25f}), scale_d({last}), most({1e6f});
    Typed bias(BFLOAT, p.m, 7);
    product.set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, scale_a.data), product.set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, scale_b.data);
    product.set(CUBLASLT_MATMUL_DESC_FAST_ACCUM, (int8_t)1);
    if (kind != CUBLASLT_EPILOGUE_DEFAULT)
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, kind), product.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.data);
    if (p.out != p.added)
        product.set(CUBLASLT_MATMUL_DESC_D_SCALE_POINTER, scale_d.data), product.set(CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, most.data);
    product.run();
    most.show("most", 1e-3);
}
CASE(fp8_unscaled) { Product(narrow(E4M3, HALF)).run(); }
CASE(fp8_to_floats) { scaled(narrow(E5M2, FLOAT), CUBLASLT_EPILOGUE_BIAS); }
CASE(fp8_to_bfloats) { scaled(narrow(E4M3, BFLOAT), CUBLASLT_EPILOGUE_RELU_BIAS); }
CASE(fp8_to_fp8) { scaled(narrow(E4M3, E4M3), CUBLASLT_EPILOGUE_BIAS), scaled(narrow(E5M2, E5M2)); }
CASE(fp8_saturates) { scaled(narrow(E4M3, E4M3), CUBLASLT_EPILOGUE_DEFAULT, 256), scaled(narrow(E5M2, E5M2), CUBLASLT_EPILOGUE_DEFAULT, 32768); }
CASE(fp8_underflows) { scaled(narrow(E4M3, E4M3), CUBLASLT_EPILOGUE_DEFAULT, 1.f / 256); }

static void gelu_of_fp8(cudaDataType added, cudaDataType out, cudaDataType kept) {
    Problem p = narrow(E4M3, out);
    p.n = 16, p.added = added;
    Product product(p);
    Array<float> scale({2.f}), most({1e6f}), most_other({1e6f});
    Typed other(kept, 256, 8);
    product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_GELU_AUX), product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, (int64_t)16);
    product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, other.data);
    if (kept == E4M3) {
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, kept), product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, scale.data);
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER, most_other.data), product.set(CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, most.data);
    }
    product.run(17);
    other.show("other", 5), most.show("most", 1e-3), most_other.show("most_other", 1e-3);
}
CASE(fp8_keeps_the_input_of_gelu) { gelu_of_fp8(HALF, E4M3, E4M3); }
CASE(fp8_keeps_it_as_the_added_type) { gelu_of_fp8(BFLOAT, E4M3, BFLOAT); }
CASE(fp8_keeps_it_as_the_result) { gelu_of_fp8(HALF, HALF, HALF); }

static void in_blocks(cublasLtMatmulMatrixScale_t left, cublasLtMatmulMatrixScale_t right, int size) {
    Product product(narrow(E4M3, BFLOAT, size, size));
    Typed scale_a(FLOAT, 512, solid(1)), scale_b(FLOAT, 512, solid(2));
    product.set(CUBLASLT_MATMUL_DESC_A_SCALE_MODE, left), product.set(CUBLASLT_MATMUL_DESC_B_SCALE_MODE, right);
    product.set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, scale_a.data), product.set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, scale_b.data);
    product.run(size / 16 + 1);
}
CASE(fp8_scaled_by_rows) { in_blocks(CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, 16); }
CASE(fp8_scaled_in_runs) { in_blocks(CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, 256); }
CASE(fp8_scaled_in_squares) { in_blocks(CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, 256); }

CASE(descriptors_on_the_stack) {
    cublasLtMatmulDescOpaque_t desc = {};
    cublasLtMatrixLayoutOpaque_t layout = {};
    cublasLtMatmulPreferenceOpaque_t preference = {};
    cublasLtMatrixTransformDescOpaque_t transform = {};
    cublasLtMatmulHeuristicResult_t found[4];
    int count = 0;
    Typed a(FLOAT, 16, 1), d(FLOAT, 16, 2);
    CALL(cublasLtMatmulDescInit(&desc, CUBLAS_COMPUTE_32F, FLOAT));
    CALL(cublasLtMatrixLayoutInit(&layout, FLOAT, 4, 4, 4));
    CALL(cublasLtMatmulPreferenceInit(&preference));
    CALL(cublasLtMatrixTransformDescInit(&transform, FLOAT));
    CALL(cublasLtMatmulAlgoGetHeuristic(lt(), &desc, &layout, &layout, &layout, &layout, &preference, 4, found, &count));
    SHOW(count > 0 && found[0].state == CUBLAS_STATUS_SUCCESS && found[0].workspaceSize == 0);
    cublasLtMatmulDescOpaque_t copy = desc;
    CALL(cublasLtMatmulDescSetAttribute(&copy, CUBLASLT_MATMUL_DESC_TRANSA, &T, sizeof T));
    for (cublasLtMatmulDesc_t each : {&desc, &copy}) {
        CALL(cublasLtMatmul(lt(), each, S::alpha(), a.data, &layout, a.data, &layout, S::beta(), d.data, &layout, d.data, &layout, nullptr, nullptr, 0, 0));
        d.show("d");
    }
}

template <class Get> static void read_back(Get get) {
    int64_t value = 0;
    size_t size = 0, written = 0;
    STEP(get(nullptr, 0, &size));
    STEP(get(&value, size, &written));
    const double seen[] = {(double)size, (double)written, (double)value};
    show("attribute", seen, 3, 0);
}

CASE(attributes) {
    cublasLtHandle_t handle;
    cublasLtMatmulDesc_t desc;
    cublasLtMatrixLayout_t layout;
    cublasLtMatmulPreference_t preference;
    cublasComputeType_t compute;
    cublasOperation_t operation;
    cudaDataType type = FLOAT;
    const uint32_t alignment = 16;
    size_t written;
    CALL(cublasLtCreate(&handle));
    CALL(cublasLtMatmulDescCreate(&desc, CUBLAS_COMPUTE_16F, HALF));
    CALL(cublasLtMatrixLayoutCreate(&layout, HALF, 3, 5, 8));
    CALL(cublasLtMatmulPreferenceCreate(&preference));
    CALL(cublasLtMatmulDescGetAttribute(desc, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, &compute, sizeof compute, &written));
    CALL(cublasLtMatmulDescGetAttribute(desc, CUBLASLT_MATMUL_DESC_TRANSB, &operation, sizeof operation, nullptr));
    SHOW(compute == CUBLAS_COMPUTE_16F && operation == N);
    CALL(cublasLtMatmulDescSetAttribute(desc, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &type, sizeof type));
    CALL(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, &alignment, sizeof alignment));
    CALL(cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &alignment, sizeof alignment));
    CALL(cublasLtMatrixLayoutGetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_TYPE, &type, sizeof type, &written));
    CALL(cublasLtMatmulPreferenceGetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &written, sizeof written, nullptr));
    const cublasLtMatmulDescAttributes_t of_desc[] = {
        CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_MATMUL_DESC_BIAS_POINTER,
        CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET,
        CUBLASLT_MATMUL_DESC_FAST_ACCUM, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, CUBLASLT_MATMUL_DESC_D_SCALE_MODE};
    for (auto attribute : of_desc)
        read_back([&](void *to, size_t size, size_t *out) { return cublasLtMatmulDescGetAttribute(desc, attribute, to, size, out); });
    const cublasLtMatrixLayoutAttribute_t of_layout[] = {
        CUBLASLT_MATRIX_LAYOUT_TYPE, CUBLASLT_MATRIX_LAYOUT_ORDER, CUBLASLT_MATRIX_LAYOUT_ROWS, CUBLASLT_MATRIX_LAYOUT_COLS, CUBLASLT_MATRIX_LAYOUT_LD,
        CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET, CUBLASLT_MATRIX_LAYOUT_BATCH_MODE};
    for (auto attribute : of_layout)
        read_back([&](void *to, size_t size, size_t *out) { return cublasLtMatrixLayoutGetAttribute(layout, attribute, to, size, out); });
    const cublasLtMatmulPreferenceAttributes_t of_preference[] = {
        CUBLASLT_MATMUL_PREF_SEARCH_MODE, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, CUBLASLT_MATMUL_PREF_IMPL_MASK};
    for (auto attribute : of_preference)
        read_back([&](void *to, size_t size, size_t *out) { return cublasLtMatmulPreferenceGetAttribute(preference, attribute, to, size, out); });
    CALL(cublasLtMatmulPreferenceDestroy(preference));
    CALL(cublasLtMatrixLayoutDestroy(layout));
    CALL(cublasLtMatmulDescDestroy(desc));
    CALL(cublasLtDestroy(handle));
}

CASE(attributes_of_the_wrong_size) {
    Product product;
    int64_t wide = 1;
    CALL(cublasLtMatmulDescSetAttribute(product.desc, CUBLASLT_MATMUL_DESC_EPILOGUE, &wide, 8));
    CALL(cublasLtMatmulDescSetAttribute(product.desc, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, &wide, 4));
    CALL(cublasLtMatmulDescSetAttribute(product.desc, CUBLASLT_MATMUL_DESC_EPILOGUE, nullptr, 4));
    CALL(cublasLtMatmulDescGetAttribute(product.desc, CUBLASLT_MATMUL_DESC_EPILOGUE, &wide, 8, nullptr));
    CALL(cublasLtMatmulDescGetAttribute(product.desc, CUBLASLT_MATMUL_DESC_EPILOGUE, nullptr, 0, nullptr));
}

CASE(shapes_that_do_not_fit) {
    Product product;
    product.bs.set(CUBLASLT_MATRIX_LAYOUT_ROWS, (uint64_t)4);
    product.run_with(nullptr);
    product.bs.set(CUBLASLT_MATRIX_LAYOUT_ROWS, (uint64_t)8), product.ds.set(CUBLASLT_MATRIX_LAYOUT_LD, (int64_t)4);
    product.run_with(nullptr);
}

CASE(epilogue_with_no_bias) {
    Product product;
    product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS);
    product.run_with(nullptr);
}

// The search that tuning programs make: the first configuration that passes the check is run.
CASE(search_for_an_algorithm) {
    Product product;
    int ids[8], count = 0;
    CALL(cublasLtMatmulAlgoGetIds(lt(), CUBLAS_COMPUTE_32F, FLOAT, FLOAT, FLOAT, FLOAT, FLOAT, 8, ids, &count));
    for (int i = 0; i < count; i++) {
        cublasLtMatmulAlgo_t algorithm;
        cublasLtMatmulHeuristicResult_t found;
        uint32_t tiles[1024] = {CUBLASLT_MATMUL_TILE_UNDEFINED}, back = 9999, scheme = CUBLASLT_REDUCTION_SCHEME_NONE;
        size_t size = 0;
        int id = -1;
        STEP(cublasLtMatmulAlgoInit(lt(), CUBLAS_COMPUTE_32F, FLOAT, FLOAT, FLOAT, FLOAT, FLOAT, ids[i], &algorithm));
        STEP(cublasLtMatmulAlgoCapGetAttribute(&algorithm, CUBLASLT_ALGO_CAP_TILE_IDS, nullptr, 0, &size));
        if (size)
            STEP(cublasLtMatmulAlgoCapGetAttribute(&algorithm, CUBLASLT_ALGO_CAP_TILE_IDS, tiles, size, &size));
        STEP(cublasLtMatmulAlgoConfigSetAttribute(&algorithm, CUBLASLT_ALGO_CONFIG_TILE_ID, tiles, sizeof *tiles));
        if (cublasLtMatmulAlgoCheck(lt(), product.desc, product.as, product.bs, product.cs, product.ds, &algorithm, &found))
            continue;
        CALL(cublasLtMatmulAlgoConfigSetAttribute(&algorithm, CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME, &scheme, sizeof scheme));
        CALL(cublasLtMatmulAlgoConfigGetAttribute(&algorithm, CUBLASLT_ALGO_CONFIG_TILE_ID, &back, sizeof back, &size));
        CALL(cublasLtMatmulAlgoConfigGetAttribute(&algorithm, CUBLASLT_ALGO_CONFIG_ID, &id, sizeof id, &size));
        CALL(cublasLtMatmulAlgoCapGetAttribute(&algorithm, CUBLASLT_ALGO_CAP_SPLITK_SUPPORT, &scheme, sizeof scheme, &size));
        CALL(cublasLtMatmulAlgoCheck(lt(), product.desc, product.as, product.bs, product.cs, product.ds, &algorithm, &found));
        SHOW(back == *tiles && id == ids[i] && found.workspaceSize <= product.room.count);
        return product.run_with(&algorithm);
    }
}

// An algorithm that was found for one shape serves another.
CASE(algorithm_of_another_shape) {
    Product first({HALF, HALF, FLOAT, CUBLAS_COMPUTE_32F, 16, 8, 16}), second({HALF, HALF});
    cublasLtMatmulHeuristicResult_t found;
    int count = 0;
    CALL(cublasLtMatmulAlgoGetHeuristic(lt(), first.desc, first.as, first.bs, first.cs, first.ds, first.preference, 1, &found, &count));
    second.run_with(&found.algo);
}

CASE(about_the_library) {
    int major = 0;
    size_t capacity = 0;
    CALL(cublasLtGetProperty(MAJOR_VERSION, &major));
    CALL(cublasLtHeuristicsCacheSetCapacity(128));
    CALL(cublasLtHeuristicsCacheGetCapacity(&capacity));
    CALL(cublasLtLoggerSetLevel(0));
    SHOW((int)cublasLtGetVersion() / 10000 == major), SHOW(cublasLtGetCudartVersion() >= 12000), SHOW(capacity);
    SHOW(strstr(cublasLtGetStatusName(CUBLAS_STATUS_NOT_SUPPORTED), "BLAS_STATUS_NOT_SUPPORTED") != nullptr);
    SHOW(CUBLASLT_MATMUL_TILE_128x128), SHOW(CUBLASLT_MATMUL_STAGES_32x1), SHOW(CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA);
}

struct Transform {
    cublasLtMatrixTransformDesc_t desc;
    Transform(cudaDataType scale = FLOAT) { CALL(cublasLtMatrixTransformDescCreate(&desc, scale)); }
    ~Transform() { CALL(cublasLtMatrixTransformDescDestroy(desc)); }
    template <class Value> void set(cublasLtMatrixTransformDescAttributes_t attribute, Value value) {
        Value back;
        CALL(cublasLtMatrixTransformDescSetAttribute(desc, attribute, &value, sizeof value));
        CALL(cublasLtMatrixTransformDescGetAttribute(desc, attribute, &back, sizeof back, nullptr));
        SHOW(back == value);
    }
};

CASE(transform_adds) {
    Transform transform;
    Typed a(FLOAT, 12, 1), b(FLOAT, 12, 2), c(FLOAT, 12, 3);
    Array<float> scales({1.5f, -0.5f});
    transform.set(CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, T), transform.set(CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE);
    CALL(cublasLtMatrixTransform(lt(), transform.desc, scales.data, a.data, Layout(FLOAT, 2, 3, COL, 2), scales.data + 1, b.data, Layout(FLOAT, 3, 2, ROW, 2),
                                 c.data, Layout(FLOAT, 3, 2, COL, 2), 0));
    c.show("c");
}

static void convert(cudaDataType out) {
    Transform transform;
    Typed a(FLOAT, 12, 1), c(out, 12, 3);
    CALL(cublasLtMatrixTransform(lt(), transform.desc, S::scalar(100), a.data, Layout(FLOAT, 3, 4), S::scalar(0), nullptr, nullptr, c.data, Layout(out, 3, 4, ROW), 0));
    c.show("c");
}
CASE(transform_to_narrow_floats) { convert(HALF), convert(BFLOAT); }

static void tile(cublasLtOrder_t order, int ld) {
    Transform transform;
    Typed a(CUDA_R_8I, 32 * 40, {[](int, size_t i) { return (double)(i * 7 % 251) - 125; }, 0}), tiled(CUDA_R_8I, 2 * ld, all(0)), back(CUDA_R_8I, 32 * 40, all(0));
    Layout plain(CUDA_R_8I, 32, 40), tiles(CUDA_R_8I, 32, 40, order, 1, ld);
    CALL(cublasLtMatrixTransform(lt(), transform.desc, S::scalar(1), a.data, plain, S::scalar(0), nullptr, nullptr, tiled.data, tiles, 0));
    if (order == CUBLASLT_ORDER_COL32) // the only one that cuBLASLt reads
        CALL(cublasLtMatrixTransform(lt(), transform.desc, S::scalar(1), tiled.data, tiles, S::scalar(0), nullptr, nullptr, back.data, plain, 0));
    tiled.show("tiled", 5), back.show("back", 37);
}
// An H200 refuses these orders in a product, which older GPUs demand. So the record is of plain ones.
CASE(bytes_in_tiles) {
    Product product({CUDA_R_8I, CUDA_R_32I, CUDA_R_32I, CUBLAS_COMPUTE_32I, 8, 8, 32, 1, N, T});
    const int one = 1, zero = 0;
    Typed a(CUDA_R_8I, 256, all(0)), b(CUDA_R_8I, 256, all(0)), d(CUDA_R_32I, 256, all(0));
    Layout as(CUDA_R_8I, 8, 32, CUBLASLT_ORDER_COL32, 1, 256), bs(CUDA_R_8I, 8, 32, CUBLASLT_ORDER_COL4_4R2_8C, 1, 256), ds(CUDA_R_32I, 8, 8, CUBLASLT_ORDER_COL32, 1, 256);
    Transform transform;
    auto move = [&](const void *from, cublasLtMatrixLayout_t source, void *to, cublasLtMatrixLayout_t target) {
        STEP(cublasLtMatrixTransform(lt(), transform.desc, S::scalar(1), from, source, S::scalar(0), nullptr, nullptr, to, target, 0));
    };
    move(product.x, product.as, a.data, as), move(product.y, product.bs, b.data, bs);
    if (!cublasLtMatmul(lt(), product.desc, &one, a.data, as, b.data, bs, &zero, d.data, ds, d.data, ds, nullptr, nullptr, 0, 0))
        move(d.data, ds, product.result, product.ds);
#ifndef __HIP_PLATFORM_AMD__
    else
        STEP(cublasGemmEx(blas(), N, T, 8, 8, 32, &one, product.x, CUDA_R_8I, 8, product.y, CUDA_R_8I, 8, &zero, product.result, CUDA_R_32I, 8, CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT));
#endif
    product.d.show("d");
}
CASE(transform_to_runs_of_32) { tile(CUBLASLT_ORDER_COL32, 32 * 32); }
CASE(transform_to_tiles_of_8_rows) { tile(CUBLASLT_ORDER_COL4_4R2_8C, 32 * 32); }
CASE(transform_to_tiles_of_32_rows) { tile(CUBLASLT_ORDER_COL32_2R_4R4, 32 * 32); }
