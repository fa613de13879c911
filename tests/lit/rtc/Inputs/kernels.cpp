// Each kernel stores 42. The program passes on an NVIDIA GPU as it stands.
#include "expect.h"
#include <cuda.h>
#include <cuda_runtime.h>
#include <dlfcn.h>
#include <fstream>
#include <nvrtc.h>
#include <string>
#include <vector>

static const char warps[] =
    "#include <cuda_fp16.h>\n"
    "extern \"C\" __global__ void run(int *out) {\n"
    "    int sum = __half2float(__float2half(1.0f));\n"
    "    for (int step = warp" "Size / 2; step; step /= 2) sum += __shfl_down_sync(~0u, sum, step);\n"
    "    if (threadIdx.x == 32) *out = sum + TEN;\n"
    "}";
static const char groups[] = R"cuda(
#include <cooperative_groups.h>
#include <cuda_bf16.h>
int ten() { return __bfloat162float(__float2bfloat16(10.0f)); }
extern "C" __global__ void run(int *out) {
    auto tile = cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block());
    const int all = ~tile.ballot(true) == 0 ? 32 : 0;
    if (threadIdx.x == 0) *out = all + ten();
}
)cuda";
#define CALLER "__device__ int answer();\nextern \"C\" __global__ void run(int *out) { *out = answer() + warpSize; }"
static const char callee[] = "__device__ int answer() { return 10; }";

// As a C string, which ends at its first zero byte.
static std::string compiled(const char *source, std::vector<const char *> options) {
    nvrtcProgram program;
    size_t size = 0;
    options.insert(options.end(), {"-I/usr/local/cuda/include", "-I/usr/local/cuda/include/cccl"});
    WORKS(nvrtcCreateProgram(&program, source, "kernel.cu", 0, nullptr, nullptr));
    WORKS(nvrtcCompileProgram(program, options.size(), options.data()));
    WORKS(nvrtcGetProgramLogSize(program, &size));
    std::vector<char> text(size + 1);
    WORKS(nvrtcGetProgramLog(program, text.data()));
    printf("%s", text.data());
    WORKS(nvrtcGetPTXSize(program, &size));
    text.resize(size + 1);
    WORKS(nvrtcGetPTX(program, text.data()));
    WORKS(nvrtcDestroyProgram(&program));
    return text.data();
}

static int result_of(CUmodule module) {
    CUfunction kernel;
    int *out, result = 0;
    void *arguments[] = {&out};
    WORKS(cudaMalloc(&out, sizeof *out));
    WORKS(cuModuleGetFunction(&kernel, module, "run"));
    WORKS(cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr));
    WORKS(cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost));
    return result;
}

static int result_of_linking(std::vector<std::string> parts) {
    CUlinkState link;
    CUmodule module;
    void *image;
    size_t size;
    WORKS(cuLinkCreate(0, nullptr, nullptr, &link));
    for (std::string &part : parts)
        WORKS(cuLinkAddData(link, CU_JIT_INPUT_PTX, &part[0], part.size() + 1, "part", 0, nullptr, nullptr));
    WORKS(cuLinkComplete(link, &image, &size));
    WORKS(cuModuleLoadData(&module, image));
    WORKS(cuLinkDestroy(link));
    return result_of(module);
}

int main() {
    CUmodule module;
    WORKS(cudaSetDevice(0));
    const std::string architecture = "--gpu-architecture=compute_" + std::to_string(80);
    const std::string code = compiled(warps, {architecture.c_str(), "--use_fast_math", "--fmad=false", "--std=c++14",
                                              "--define-macro=TEN=10", "-lineinfo", "--maxrregcount=32"});
    WORKS(cuModuleLoadDataEx(&module, code.c_str(), 0, nullptr, nullptr));
    EXPECT(result_of(module) == 42);
    EXPECT(result_of_linking({code}) == 42);

    std::ofstream("kept") << compiled(groups, {"-default-device", "-arch=sm_80", "-rdc=true"});
    WORKS(cuModuleLoad(&module, "kept"));
    EXPECT(result_of(module) == 42);

    EXPECT(result_of_linking({compiled(CALLER, {"-dc"}), compiled(callee, {"--relocatable-device-code=true"})}) == 42);

    cudaDeviceProp device = {};
    void *query = dlsym(RTLD_DEFAULT, "cudaGetDeviceProperties");
    WORKS(((cudaError_t (*)(cudaDeviceProp *, int))query)(&device, 0));
    EXPECT(device.maxThreadsPerBlock == 1024);
    return verdict();
}
