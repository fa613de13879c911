#pragma once

__global__ void fill(float *values) {
    values[threadIdx.x] = 1;
}
