__device__ float sample(cudaTextureObject_t image, float x, float y) {
    return tex2D<float>(image, x, y);
}
void create(cudaTextureObject_t *image, cudaResourceDesc *data) {
    cudaTextureDesc how = {};
    cudaCreateTextureObject(image, data, &how, nullptr);
}
