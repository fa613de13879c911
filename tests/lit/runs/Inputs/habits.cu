// What works on NVIDIA's GPUs though C++ does not promise it, and what ROCm does at another time or
// over another range. It needs no flag of the compiler's.
#include "expect.h"
#include "tables.cuh"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <cuda_runtime.h>

template <class T, int N> struct Results {
    T *at;
    Results() { cudaMallocHost(&at, N * sizeof(T)), memset(at, 0x55, N * sizeof(T)); }
    T operator[](int i) const { return cudaDeviceSynchronize(), at[i]; }
};

// Before main.

__constant__ int offset;
__managed__ int made = 1;
__global__ void squares(int *to) { to[threadIdx.x] = threadIdx.x * threadIdx.x + offset + made; }
struct Table : Results<int, 4> {
    Table() {
        const int hundred = 100;
        made += 10;
        cudaMemcpyToSymbol(offset, &hundred, sizeof hundred);
        squares<<<1, 4>>>(at);
        cudaDeviceSynchronize();
    }
};
static Table table;

static void startup() {
    EXPECT(table[3] == 120 && made == 11);
    made = 5;
    squares<<<1, 4>>>(table.at);
    EXPECT(table[3] == 114);
}

// Shifts.

#define ALL_LANES 0xffffffffu
#define MASK(count) ((1u << (count)) - 1)
#define ABOVE(count) (~0u << count)
#define TESTED(count) ((1u << (count)) - 1)
#if TESTED(2) != 3
#error
#endif
__host__ __device__ inline unsigned low_bits(int count) { return (1u << count) - 1; }
template <class T> struct Holder { T value; };
template <class T> __device__ int hold(int value) { return T{value}.value; }
__global__ void shift(unsigned long long *to, int width, int none, unsigned word, int negative) {
    *to++ = low_bits(width);
    *to++ = (1ull << 2 * width) - 1;
    *to++ = ((uint64_t)1 << width) - 1;
    *to++ = ALL_LANES << width;
    *to++ = ~0u >> (32 - none);
    *to++ = (7u << none) | (word >> (32 - none));
    *to++ = (word << none) | (word >> (32 - none));
    *to++ = negative >> (32 - none);
    *to++ = low_bits(width - 29);
    *to++ = [=] { return (1 << width) - 1; }();
    *to++ = MASK(width);
    *to++ = ABOVE(width);
    *to++ = TESTED(width - 30);
    *to++ = 0x80000000 >> width;
    const int zeros = __clz(none);
    *to++ = word >> zeros;
    *to++ = word << __popc(~none);
    *to++ = hold<Holder<int>>(__clz(word)) + hold<Holder<int>>(32 - none);
}

static void shifts() {
    Results<unsigned long long, 17> got;
    shift<<<1, 1>>>(got.at, 32, 0, 0x80000010, -8);
    const unsigned long long wanted[] = {0xffffffff, ~0ull, 0xffffffff, 0, 0, 7, 0x80000010, ~0ull, 7, ~0ull, 0xffffffff, 0, 3,
                                         0, 0, 0, 32};
    for (int i = 0; i < 17; i++)
        expect(got[i] == wanted[i], __LINE__, "a shift", i);
}

// Negative floats.

typedef unsigned char Pixel;
__device__ Pixel shade(float light) { return light * 2; }
__global__ void darken(Pixel *bytes, unsigned short *shorts, uchar4 *colour, size_t *place, float dark, double darker) {
    bytes[0] = 10 + dark;
    bytes[1] = (unsigned char)dark;
    bytes[2] = static_cast<uint8_t>(darker);
    bytes[3] = shade(dark);
    bytes[4] = 27 + dark;
    bytes[5] = dark < 0 ? -1 : 1;
    bytes[6] = (int)dark;
    bytes[7] = -20 * dark;
    unsigned short level = floorf(dark);
    *shorts++ = level, *shorts = uint16_t(darker);
    *shorts -= 5.5f;
    *colour = make_uchar4(dark, 27 + dark, 3, darker);
    colour[1].y = dark;
    *place = darker;
}

typedef struct { unsigned char red, green; float light; } Colour;
struct Sprite { Colour corners[2]; signed char red; unsigned char bits : 4; };
__global__ void paint(Sprite *sprite, float dark) {
    sprite->corners[0].light = dark;
    sprite->corners[1].red = sprite->corners[0].light;
    sprite[0].corners[1].green *= dark;
    sprite->red = dark;
    sprite->bits -= 0.5f;
}

static void negatives() {
    Results<Sprite, 1> sprite;
    paint<<<1, 1>>>(sprite.at, -2.5f);
    EXPECT(sprite[0].corners[1].red == 0 && sprite[0].corners[1].green == 0);
    EXPECT(sprite[0].corners[0].light == -2.5f && sprite[0].red == -2 && sprite[0].bits == 4);
    Results<Pixel, 8> bytes;
    Results<unsigned short, 2> shorts;
    Results<uchar4, 2> colour;
    Results<size_t, 1> place;
    darken<<<1, 1>>>(bytes.at, shorts.at, colour.at, place.at, -13.5f, -40);
    const Pixel wanted[] = {0, 0, 0, 0, 13, 255, 243, 14};
    for (int i = 0; i < 8; i++)
        expect(bytes[i] == wanted[i], __LINE__, "a byte", i);
    EXPECT(shorts[0] == 0 && shorts[1] == 0 && place[0] == 0);
    EXPECT(colour[0].x == 0 && colour[0].y == 13 && colour[0].z == 3 && colour[0].w == 0 && colour[1].y == 0);
}

// Floats that an integer cannot hold.

__global__ void overflow(long long *to, float huge, double more, float lost) {
    constexpr long long known = (long long)2.5f;
    const int64_t far = floorf(huge);
    *to++ = far;
    *to++ = (long long)-huge;
    *to++ = static_cast<long>(more * 1e17);
    *to++ = int64_t(lost);
    *to++ = (size_t)huge;
    *to++ = (signed char)more;
    *to++ = (int8_t)(float)more;
    *to++ = short(more * 200);
    *to++ = make_char2(more, 0).x;
    long long sum = known;
    sum += huge;
    *to++ = sum;
    *to++ = (long long)(-1e9 * more);
}

static void overflows() {
    Results<long long, 11> got;
    overflow<<<1, 1>>>(got.at, INFINITY, 200.5, NAN);
    const long long most = 0x7fffffffffffffff, least = -most - 1;
    const long long wanted[] = {most, least, most, least, -1, -56, -56, -25436, -56, most, -200500000000};
    for (int i = 0; i < 11; i++)
        expect(got[i] == wanted[i], __LINE__, "a conversion", i);
}

// Missing returns.

__device__ int put(int *at, int value) {
    if (value < 0)
        return -1;
    *at = value;
}
__device__ float *put_twice(int *at, int value) {
    if (value < 0) {
        return nullptr;
    } else {
        put(at, 2 * value);
    }
}
__global__ void fill(int *cells) {
    put(cells + threadIdx.x, threadIdx.x ? 5 : -5);
    put_twice(cells + 2 + threadIdx.x, threadIdx.x ? 5 : -5);
}

static void returns() {
    Results<int, 4> cells;
    fill<<<1, 2>>>(cells.at);
    EXPECT(cells[0] == 0x55555555 && cells[1] == 5 && cells[2] == 0x55555555 && cells[3] == 10);
}

// Dynamic shared memory.

extern __shared__ int counts[];
#define SCRATCH(name) extern __shared__ int name[]
template <class T> __global__ void reuse(T *to, int i, int j) {
    __shared__ volatile char before;
    extern __shared__ char bytes[], rows[][4];
    SCRATCH(scratch);
    before = 0;
    volatile size_t address = (size_t)bytes;
    to[0] = address % 16 + before;
    counts[i] = 1;
    scratch[j] = 2;
    to[1] = counts[i];
    rows[i][0] = 3;
    bytes[4 * j] = 4;
    to[2] = rows[i][0];
}
__global__ void widely(int *to) {
    __shared__ volatile char before;
    extern __shared__ __align__(128) char tile[];
    before = 0;
    volatile size_t address = (size_t)tile;
    *to = address % 128 + before;
}

static void dynamic_shared() {
    Results<int, 4> got;
    reuse<<<1, 1, 64>>>(got.at, 1, 1);
    widely<<<1, 1, 64>>>(got.at + 3);
    EXPECT(got[0] == 0 && got[1] == 2 && got[2] == 4 && got[3] == 0);
}

// Ranges of functions.

__global__ void compute(double *to, float large, int power, float tiny, float score) {
    static_assert(sizeof pow(large, 2) == 8 && sizeof std::pow(large, power) == 8 && sizeof pow(large, 2.f) == 4, "");
    to[0] = pow(large, 2), to[1] = std::pow(large, power), to[2] = pow(large, -2), to[3] = pow(large, 3);
    to[4] = __log2f(tiny), to[5] = __expf(score), to[6] = __exp10f(score / 2.3f), to[7] = __logf(tiny);
}

static void ranges() {
    Results<double, 8> got;
    compute<<<1, 1>>>(got.at, 0x1p70f, 5, 0x1p-140f, -95);
    const double wanted[] = {0x1p140, 0x1p350, 0x1p-140, 0x1p210, -140, 5.521e-42, 4.962e-42, -97.04};
    for (int i = 0; i < 8; i++)
        expect(fabs(got[i] / wanted[i] - 1) < 1e-3, __LINE__, "a function", i);
}

// Memory.

__device__ volatile int idle;
__global__ void dawdle() {
    for (int i = 0; i < 1000; i++)
        idle = idle + 1;
}
__global__ void swap(ulonglong2 *slots) {
    unsigned long long flag, value;
    asm volatile("ld.volatile.global.v2.u64 {%0, %1}, [%2];" : "=l"(flag), "=l"(value) : "l"(slots) : "memory");
    asm volatile("st.cg.v2.u64 [%0], {%1, %2};" : : "l"(slots + 1), "l"(value), "l"(flag) : "memory");
}
__global__ void combine(unsigned *cells, long long *least) {
    atomicMax(cells, threadIdx.x), atomicOr(cells + 1, 1u << threadIdx.x), atomicXor(cells + 2, 3u);
    atomicInc(cells + 3, 2), atomicDec(cells + 4, 9), atomicAnd(cells + 5, ~(1u << threadIdx.x));
    atomicMin(least, -(long long)threadIdx.x);
}
#define FETCH(to, symbol) cudaMemcpyFromSymbol(to, symbol, sizeof to)

static void memory(size_t none) {
    int *frames, row[4], got[8] = {};
    cudaStream_t stream;
    WORKS(cudaStreamCreate(&stream));
    WORKS(cudaMalloc(&frames, sizeof got));
    for (int frame = 0; frame < 2; frame++) {
        for (int &item : row)
            item = frame + 1;
        dawdle<<<1, 1, 0, stream>>>();
        WORKS(cudaMemcpy2DAsync(frames + 4 * frame, 8, row, 8, 8, 2, cudaMemcpyHostToDevice, stream));
    }
    WORKS(cudaMemcpy2DAsync(got, 8, frames, 8, 8, 4, cudaMemcpyDefault));
    WORKS(cudaDeviceSynchronize());
    EXPECT(got[0] == 1 && got[4] == 2);
    cudaGraph_t graph;
    WORKS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    WORKS(cudaMemcpy2DAsync(frames, 8, row, 8, 8, 2, cudaMemcpyHostToDevice, stream));
    WORKS(cudaStreamEndCapture(stream, &graph));

    WORKS(cudaMallocManaged(&frames, none));
    EXPECT(!frames);
    WORKS(FETCH(row, primes));
    EXPECT(row[3] == 7);

    Results<ulonglong2, 2> slots;
    slots.at[0] = make_ulonglong2(1, 2);
    swap<<<1, 1>>>(slots.at);
    EXPECT(slots[1].x == 2 && slots[1].y == 1);

    unsigned *cells;
    WORKS(cudaMallocManaged(&cells, 8 * sizeof *cells));
    memset(cells, 0, 8 * sizeof *cells), cells[5] = 255;
    combine<<<1, 5>>>(cells, (long long *)(cells + 6));
    WORKS(cudaDeviceSynchronize());
    EXPECT(cells[0] == 4 && cells[1] == 31 && cells[2] == 3 && cells[3] == 2 && cells[4] == 5 && cells[5] == 224);
    EXPECT(*(long long *)(cells + 6) == -4);
    WORKS(cudaGetLastError());
}

int main(int count, char **) {
    startup(), shifts(), negatives(), overflows(), returns(), dynamic_shared(), ranges(), memory(count - 1);
    return verdict();
}
