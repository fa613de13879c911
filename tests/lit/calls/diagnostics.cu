// RUN: hipify-c %s -o %t.hip 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: hipify-c --rocm=6.4 %s -o %t.hip 2>&1 | FileCheck %s --check-prefix=OLD
// RUN: hipify-c --roc %s -o %t.hip 2>&1 | FileCheck %s --check-prefix=ROC
#include <cuda.h>
#include <cudnn.h>
#include <cusparse.h>

// CHECK: [[@LINE+1]]:19: warning: 'cudaFuncSetAttribute' becomes {{.*}} are not visible here{{.*}}[call-hidden]
#define gpuTuning cudaFuncSetAttribute
// CHECK: [[@LINE+1]]:{{.*}} warning: 'cudaEventCreate' becomes {{.*}}[call-hidden]
#define MAKE_EVENT(...) cudaEventCreate(__VA_ARGS__)
// These work in every form, and a test of a name is no use of it.
#define gpuToSymbol cudaMemcpyToSymbol
#define gpuMallocHost cudaMallocHost
#ifdef cudaEventCreate
#endif

void f() {
    // CHECK: [[@LINE+1]]:{{.*}} warning: 'cuMemcpyPeer' {{.*}} argument 2 and argument 4{{.*}}[call-hidden]
    auto copy = &cuMemcpyPeer;
    // CHECK: [[@LINE+1]]:5: warning: this call of 'cudaGraphAddDependencies' needs an edit{{.*}} no edge data
    cudaGraphAddDependencies(graph, from, to, &edges, 1);
    // CHECK: [[@LINE+1]]:5: warning: this call of 'cuOccupancyMaxPotentialBlockSize' {{.*}} no callback
    cuOccupancyMaxPotentialBlockSize(&grid, &block, function, callback, 0, 0);
    cuOccupancyMaxPotentialBlockSize(&grid, &block, function, NULL, 0, 0);
    // CHECK: [[@LINE+1]]:5: warning: 'cudnnSetRNNDescriptor_v6' {{.*}} in double precision{{.*}}[call-meaning]
    cudnnSetRNNDescriptor_v6(h, net, hidden, layers, dropout, input, direction, cell, algo, type);
    // CHECK: [[@LINE+1]]:5: warning: 'cudnnBackendSetAttribute' {{.*}} does not flip{{.*}}[call-meaning]
    cudnnBackendSetAttribute(convolution, CUDNN_ATTR_CONVOLUTION_CONV_MODE, kind, 1, &mode);
    cudnnBackendSetAttribute(convolution, CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, kind, 1, &count);
    // CHECK: [[@LINE+1]]:5: warning: 'cuMemcpy3DPeer' {{.*}} argument 1; {{.*}}[call-signature]
    cuMemcpy3DPeer(&parameters);
    // CHECK: [[@LINE+1]]:5: warning: 'cudaGraphInstantiate' {{.*}}[call-hidden]
    cudaGraphInstantiate(&run, graph,
#if OLD_TOOLKIT
                         NULL, NULL,
#endif
                         0);
    // OLD: [[@LINE+1]]:5: warning: 'cuCtxGetApiVersion' {{.*}} changed in ROCm 7.2{{.*}}[call-older-rocm]
    cuCtxGetApiVersion(context, &version);
    // ROC: [[@LINE+1]]:5: warning: 'cusparseSpGEMM_copy' has no roc function{{.*}}[call-mixed-libraries]
    cusparseSpGEMM_copy(h, a, b, alpha, A, B, beta, C, type, algorithm, descriptor);
}
