// RUN: %translate && %hip %t.hip
// CHECK: "hipMalloc failed", "hipMalloc()", "a\nhipFree\n", "hipSuccess.", L"hipFree",
const void *names[] = {"cudaMalloc failed", "cudaMalloc()", "a\ncudaFree\n", "CUDA_SUCCESS.", L"cudaFree",
// CHECK: R"cudaFree(x hipFree b)cudaFree",
    R"cudaFree(x cudaFree b)cudaFree",
// CHECK: "mycudaFree", "logs/cudaMalloc", "cudaMalloc.txt", "C:\\cudaFree\\x", "cudaFree-1.log",
    "mycudaFree", "logs/cudaMalloc", "cudaMalloc.txt", "C:\\cudaFree\\x", "cudaFree-1.log",
// CHECK: "cudaGraphSetConditional", "half of max",
    "cudaGraphSetConditional", "half of max",
// WARN: :[[@LINE+2]]:{{.*}}'.ptx' in this string{{.*}}[nvidia-binary]
// WARN: :[[@LINE+1]]:{{.*}}'sm_80' in this string
    "kernel.ptx", "-arch=sm_80", "sm_count"};
