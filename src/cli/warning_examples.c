// A small input for a warning, and the same input fixed. tests/lit/warnings/examples.test
// translates both.
#include "cli/warning_examples.h"

static const WarningExample examples[] = {
    {WARNING_ASSERT_STATUS,
     .before = "bool failed() { return cudaDeviceSynchronize() == cudaErrorAssert; }\n",
     .after = "bool failed() { return cudaDeviceSynchronize() != cudaSuccess; }\n"},
    {WARNING_BARRIER_IN_ARMS,
     .before = "__global__ void k(int *data) {\n"
               "    if (threadIdx.x < 16) { data[threadIdx.x] = 1; __syncthreads(); return; }\n"
               "    __syncthreads();\n"
               "    data[threadIdx.x] = data[0];\n"
               "}\n",
     .after = "__global__ void k(int *data) {\n"
              "    if (threadIdx.x < 16) data[threadIdx.x] = 1;\n"
              "    __syncthreads();\n"
              "    if (threadIdx.x >= 16) data[threadIdx.x] = data[0];\n"
              "}\n"},
    {WARNING_CALL_HIDDEN, .before = "#define gpuSetAttribute cudaFuncSetAttribute\n",
     .after = "#define gpuSetAttribute(f, key, value) cudaFuncSetAttribute(f, key, value)\n"},
    {WARNING_CONSTANT_VALUE,
     .before = "int mode(bool trap) { return cudaBoundaryModeClamp + trap; }\n",
     .after =
         "int mode(bool trap) { return trap ? cudaBoundaryModeTrap : cudaBoundaryModeClamp; }\n"},
    {WARNING_DEVICE_LAUNCH,
     .before = "__global__ void child(int *data) {}\n"
               "__global__ void parent(int *data) { child<<<8, 256>>>(data); }\n"
               "void run(int *data) { parent<<<1, 1>>>(data); }\n",
     .after = "__global__ void child(int *data) {}\n"
              "__global__ void parent(int *data) {}\n"
              "void run(int *data) { parent<<<1, 1>>>(data); child<<<8, 256>>>(data); }\n"},
    {WARNING_ENUM_AS_NUMBER,
     .before = "cublasOperation_t flip(cublasOperation_t op) {\n"
               "    return (cublasOperation_t)(1 - op);\n"
               "}\n",
     .after = "cublasOperation_t flip(cublasOperation_t op) {\n"
              "    return op == CUBLAS_OP_N ? CUBLAS_OP_T : CUBLAS_OP_N;\n"
              "}\n"},
    {WARNING_FIELD_ORDER, .before = "cudaFuncAttributes wanted = {4096, 64};\n",
     .after = "void set(cudaFuncAttributes &wanted) {\n"
              "    wanted.sharedSizeBytes = 4096;\n"
              "    wanted.constSizeBytes = 64;\n"
              "}\n"},
    {WARNING_GRID_SIZE,
     .before = "__global__ void clear(char *bytes) {\n"
               "    bytes[blockIdx.x * 256ull + threadIdx.x] = 0;\n"
               "}\n"
               "void run(char *bytes) { clear<<<1 << 25, 256>>>(bytes); }\n",
     .after = "__global__ void clear(char *bytes) {\n"
              "    size_t first = blockIdx.x * 256ull + threadIdx.x;\n"
              "    for (size_t i = first; i < 1ull << 33; i += gridDim.x * 256ull)\n"
              "        bytes[i] = 0;\n"
              "}\n"
              "void run(char *bytes) { clear<<<1 << 16, 256>>>(bytes); }\n"},
    {WARNING_HEADER_SETTING,
     .before = "#define __CUDA_NO_HALF_OPERATORS__\n"
               "#include <cuda_fp16.h>\n",
     .after = "#define __CUDA_NO_HALF_OPERATORS__\n"
              "#define __HIP_NO_HALF_OPERATORS__\n"
              "#include <cuda_fp16.h>\n"},
    {WARNING_INLINE_PTX, .before = "__device__ void mark() { asm volatile(\"pmevent 1;\"); }\n",
     .after = "__device__ void mark() {\n"
              "#ifdef __HIP_PLATFORM_NVIDIA__\n"
              "    asm volatile(\"pmevent 1;\");\n"
              "#endif\n"
              "}\n"},
    {WARNING_MERGED_OVERLOAD,
     .before = "int code(cudaError_t error) { return error; }\n"
               "int code(CUresult result) { return -result; }\n",
     .after = "int code(cudaError_t error) { return error; }\n"
              "int driver_code(CUresult result) { return -result; }\n"},
    {WARNING_MISSING_RETURN,
     .before = "struct Status { int code; };\n"
               "__device__ Status set(int *p) { if (*p) return {1}; *p = 1; }\n",
     .after = "struct Status { int code; };\n"
              "__device__ Status set(int *p) { if (*p) return {1}; *p = 1; return {0}; }\n"},
    {WARNING_NEWER_ARM,
     .before = "__global__ void k(float *x) {\n"
               "#if __CUDA_ARCH__ >= 900\n"
               "    *x = __expf(*x);\n"
               "#endif\n"
               "}\n",
     .after = "__global__ void k(float *x) {\n"
              "#if __CUDA_ARCH__ >= 900\n"
              "    *x = __expf(*x);\n"
              "#else\n"
              "    *x = expf(*x);\n"
              "#endif\n"
              "}\n"},
    {WARNING_PASTED_OWN,
     .before = "#define GPU(name) cuda##name\n"
               "void cudaMyReset();\n"
               "void reset() { GPU(Free)(0); GPU(MyReset)(); }\n",
     .after = "#define GPU(name) cuda##name\n"
              "void cudaMyReset();\n"
              "void reset() { GPU(Free)(0); cudaMyReset(); }\n"},
    {WARNING_POLLING,
     .before = "__global__ void k(volatile int *ready) {\n"
               "    if (threadIdx.x == 0) *ready = 1;\n"
               "    else while (!*ready) {}\n"
               "}\n",
     .after = "__global__ void k(volatile int *ready) {\n"
              "    if (threadIdx.x == 0) *ready = 1;\n"
              "    __syncthreads();\n"
              "}\n"},
    {WARNING_PUNNED_ARRAY,
     .before = "__device__ int low(unsigned bits, int i) {\n"
               "    short parts[2];\n"
               "    *(unsigned *)parts = bits;\n"
               "    return parts[i];\n"
               "}\n",
     .after = "__device__ int low(unsigned bits, int i) {\n"
              "    short parts[2];\n"
              "    memcpy(parts, &bits, sizeof bits);\n"
              "    return parts[i];\n"
              "}\n"},
    {WARNING_SHARED_CONSTRUCTOR, .before = "__global__ void k() { __shared__ dim3 size, *last; }\n",
     .after = "__global__ void k() { __shared__ dim3 size; __shared__ dim3 *last; }\n"},
    {WARNING_SHUFFLE_IN_ARMS,
     .before = "__device__ int swap(int a, int b) {\n"
               "    if (threadIdx.x & 1) return __shfl_xor_sync(~0u, a, 1);\n"
               "    else return __shfl_xor_sync(~0u, b, 1);\n"
               "}\n",
     .after = "__device__ int swap(int a, int b) {\n"
              "    return __shfl_xor_sync(~0u, threadIdx.x & 1 ? a : b, 1);\n"
              "}\n"},
    {WARNING_SPIN_LOCK,
     .before = "__device__ void add(int *lock, volatile int *sum, int n) {\n"
               "    while (atomicCAS(lock, 0, 1)) {}\n"
               "    if (n == 0) { atomicExch(lock, 0); return; }\n"
               "    *sum += n;\n"
               "    __threadfence();\n"
               "    atomicExch(lock, 0);\n"
               "}\n",
     .after = "__device__ void add(int *lock, volatile int *sum, int n) {\n"
              "    if (n == 0) return;\n"
              "    while (atomicCAS(lock, 0, 1)) {}\n"
              "    *sum += n;\n"
              "    __threadfence();\n"
              "    atomicExch(lock, 0);\n"
              "}\n"},
    {WARNING_VECTOR_ALIGNMENT, .before = "struct Body { double mass; double4 position; };\n",
     .after = "struct Body { double mass; alignas(16) double position[4]; };\n"},
    {WARNING_VECTOR_INITIALISER, .before = "int2 point = {.y = 1};\n",
     .after = "int2 point = {0, 1};\n"},
    {WARNING_WARP_DEFAULT_WIDTH, .before = "#define SCAN(...) cub::WarpScan<__VA_ARGS__>\n",
     .after = "#define SCAN(T) cub::WarpScan<T, 32>\n"},
    {WARNING_WARP_SIZE_QUERY,
     .before = "int *lanes(cudaDeviceProp *device) { return &device->warpSize; }\n",
     .after = "int lanes(cudaDeviceProp *device) { return device->warpSize; }\n"},
    {WARNING_WARP_WIDTH_CONSTANT, .before = "__device__ int lane() { return threadIdx.x % 32; }\n",
     .after = "__device__ int lane() { return threadIdx.x % warpSize; }\n"},
};

const WarningExample *warning_example(const DiagnosticsRow *row) {
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
        if (diagnostics_row(examples[i].warning) == row)
            return &examples[i];
    return NULL;
}
