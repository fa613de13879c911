__global__ void add(int *lock, volatile int *sum) {
    while (atomicCAS(lock, 0, 1) != 0) {}
    *sum += 1;
    __threadfence();
    atomicExch(lock, 0);
}
