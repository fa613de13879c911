__device__ unsigned field_of(unsigned word) {
    unsigned field;
    asm("bfe.u32 %0, %1, 4, 8;" : "=r"(field) : "r"(word));
    return field;
}
