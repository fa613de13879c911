__global__ void kernel();
void prepare(cudaEvent_t *done) {
    cudaEventCreate(done, cudaEventDisableTiming);
    cudaFuncSetCacheConfig(kernel, cudaFuncCachePreferShared);
}
