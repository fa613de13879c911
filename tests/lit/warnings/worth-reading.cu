// What is right as it stands gets no warning, and its nearest wrong neighbour does.
// RUN: %translate
// CHECK: case CUFFT_LICENSE_ERROR:
#include <cuda.h>
#include <cufft.h>
#include <cusolverDn.h>
#include <cstdio>

bool is_refusal(cufftResult result, CUresult driver) {
    switch (result) {
    case CUFFT_LICENSE_ERROR:
        return true;
    default:
        return driver == CUDA_ERROR_NOT_PERMITTED;
    }
}

int capability(cudaDeviceProp &p) {
    printf("runtime %d\n", (CUDART_VERSION % 100) / 10);
    if (p.major < 3)
        return puts("this needs sm_35 or later");
    if (p.major >= 8)
        // WARN: :[[@LINE+1]]:{{.*}}'sm_80' in this string
        return system("nvcc -arch sm_80 a.cu");
    return 0;
}

void context(CUcontext *made) {
    CUctxCreateParams empty = {};
    cuCtxCreate(made, &empty, 0, 0);
    // WARN: :[[@LINE+1]]:{{.*}}'CUexecAffinityParam'
    CUexecAffinityParam part;
    empty.execAffinityParams = &part;
}

void advice() {
    // WARN: :[[@LINE+1]]:{{.*}}it has only the basic version, 'miopenTransformTensor'
    cudnnTransformTensorEx();
    // WARN: :[[@LINE+1]]:{{.*}}'cusolverDnDsytri'; rewrite this
    cusolverDnDsytri();
}
