__global__ void chain(volatile int *turn) {
    while (*turn != threadIdx.x / 32) {}
    __syncwarp();
    *turn = threadIdx.x / 32 + 1;
}
