// Runs the cases that it is linked with on an NVIDIA GPU and prints a line for each case and seed:
// the name, the seed, and each thread's result in hexadecimal. The commands are in
// docs/contributing/recordings.md.
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#include "list.h"

static void check(cudaError_t status, const char *what) {
    if (status != cudaSuccess) {
        fprintf(stderr, "%s: %s\n", what, cudaGetErrorString(status));
        exit(1);
    }
}

int main() {
    cudaDeviceProp device;
    unsigned *on_device, results[MOST_THREADS];
    check(cudaGetDeviceProperties(&device, 0), "device");
    check(cudaMalloc(&on_device, sizeof results), "memory");
    printf("# %s, nvcc %d.%d\n", device.name, CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
    for (const Case &one : cases)
        for (unsigned seed = 0; seed < SEEDS; seed++) {
            one.kernel<<<1, one.threads>>>(seed, on_device);
            check(cudaGetLastError(), one.name);
            check(cudaMemcpy(results, on_device, sizeof results, cudaMemcpyDeviceToHost), one.name);
            printf("%s %u", one.name, seed);
            for (unsigned thread = 0; thread < one.threads; thread++)
                printf(" %x", results[thread]);
            printf("\n");
        }
}
