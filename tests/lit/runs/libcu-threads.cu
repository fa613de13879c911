// libcu++'s atomics, latches, semaphores, hints and streams, and its iterators in Thrust's and CUB's
// algorithms. On NVIDIA this needs CCCL 3.2.
// RUN: %translate
// RUN: %hip-program %t.hip -o %t
// RUN: %launch %t
#include "Inputs/expect.h"
#include <cub/device/device_reduce.cuh>
#include <cuda/annotated_ptr>
#include <cuda/atomic>
#include <cuda/iterator>
#include <cuda/latch>
#include <cuda/memory>
#include <cuda/semaphore>
#include <cuda/std/atomic>
#include <cuda/std/barrier>
#include <cuda/std/tuple>
#include <cuda/stream>
#include <cuda_fp16.h>
#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/transform.h>

enum { THREADS = 128 };
using Scope = cuda::thread_scope;
static_assert(Scope::thread_scope_system < cuda::std::thread_scope_block && cuda::thread_scope_thread >= cuda::thread_scope_device);
// CHECK: using ::hipify_atomic_ref;
using cuda::atomic_ref;

struct alignas(8) Best {
    float value;
    int index;
};
struct Totals {
    cuda::atomic<long *, cuda::thread_scope::thread_scope_device> next;
    cuda::atomic<Best, Scope::thread_scope_device> best;
    cuda::std::atomic_uint count;
    cuda::std::atomic_flag flag;
    // WARN: :[[@LINE+1]]:{{.*}}holds this 'binary_semaphore'
    cuda::binary_semaphore<cuda::thread_scope_device> lock{1};
    __half halves;
    float least;
    unsigned char bytes[4];
    int winners, guarded, seen, hinted;
    long slots[2 * THREADS];
};
__device__ __align__(16) char memory[sizeof(Totals)];

__global__ void start(Totals *t) {
    new (t) Totals{};
    t->next = t->slots + 2 * THREADS;
    t->next -= 2 * THREADS;
}

__global__ void race(Totals *t) {
    const int i = threadIdx.x;
    *t->next.fetch_add(2, cuda::memory_order::memory_order_relaxed) += 1;
    const Best mine = {float(i * 37 % THREADS), i};
    for (Best old = t->best.load(); old.value < mine.value && !t->best.compare_exchange_weak(old, mine);) {
    }
    cuda::std::atomic_fetch_add_explicit(&t->count, 2u, cuda::std::memory_order_relaxed);
    if (!t->flag.test_and_set())
        atomicAdd(&t->winners, 1);
    atomic_ref<__half, cuda::thread_scope_block> halves(t->halves);
    for (__half old = halves.load(); !halves.compare_exchange_strong(old, __hadd(old, __float2half(1)));) {
    }
    atomic_ref<float>(t->least).fetch_sub(.5f);
    atomic_ref<unsigned char>(t->bytes[i % 4])++;
    if (i % 64 == 0) {
        t->lock.acquire();
        t->guarded++;
        t->lock.release();
    }
}

__global__ void meet(Totals *t) {
    __shared__ __align__(16) char room[2][64];
    __shared__ int cells[THREADS];
    auto *gate = reinterpret_cast<cuda::latch<cuda::thread_scope_block> *>(room[0]);
    auto *phases = reinterpret_cast<cuda::std::barrier<> *>(room[1]);
    if (threadIdx.x == 0) {
        new (gate) cuda::latch<cuda::thread_scope_block>(THREADS);
        new (phases) cuda::std::barrier<>(THREADS);
    }
    __syncthreads();
    cells[threadIdx.x] = threadIdx.x;
    gate->arrive_and_wait();
    const int other = cells[THREADS - 1 - threadIdx.x];
    phases->arrive_and_wait();
    atomicAdd(&t->seen, other);
    cuda::annotated_ptr<int, cuda::access_property::persisting> hinted(&t->hinted);
    if (threadIdx.x == 0)
        *hinted = *cuda::associate_access_property(&t->winners, cuda::access_property::streaming{}) + 4;
}

struct Square {
    __host__ __device__ int operator()(int v) const { return v * v; }
};
struct Product {
    __host__ __device__ int operator()(int a, int b) const { return a * b; }
};
struct Difference {
    __host__ __device__ int operator()(cuda::std::tuple<int, int> both) const { return cuda::std::get<0>(both) - cuda::std::get<1>(both); }
};
struct Backwards {
    int *to;
    __host__ __device__ void operator()(ptrdiff_t at, int v) const { to[3 - at] = v; }
};

__global__ void iterate(int *out) {
    const cuda::counting_iterator from(1);
    const int order[] = {3, 0, 2, 1};
    auto squares = cuda::transform_iterator(from, Square());
    auto thirds = cuda::make_strided_iterator(cuda::make_counting_iterator(0), 3);
    out[0] = squares[3] + cuda::constant_iterator(100)[7];
    out[1] = *(thirds + 4) + ((thirds + 5) - thirds) + cuda::strided_iterator(order, 2)[1];
    out[2] = *cuda::make_permutation_iterator(squares, order);
    out[3] = cuda::std::get<1>(cuda::zip_iterator(from, squares)[2]);
    out[4] = cuda::make_zip_transform_iterator(Product(), from, order)[2];
    out[5] = Difference()(cuda::make_zip_iterator(cuda::std::make_tuple(squares, from))[4]);
    out[6] = cuda::zip_function(Product())(cuda::make_zip_iterator(from, from)[1]) +
             cuda::std::get<1>(thrust::make_zip_iterator(cuda::std::make_tuple(from, from))[4]);
    *cuda::make_transform_output_iterator(out + 7, Square()) = 6;
    cuda::discard_iterator()[5] = 1;
    cuda::zip_iterator pairs(cuda::constant_iterator(2), order);
    thrust::transform(thrust::seq, pairs, pairs + 1, out + 13, Difference());
}

int main() {
    cudaStream_t made;
    WORKS(cudaStreamCreate(&made));
    const cuda::stream_ref stream = made;
    Totals *on = reinterpret_cast<Totals *>(cuda::get_device_address(memory));
    start<<<1, 1, 0, stream.get()>>>(on);
    race<<<1, THREADS, 0, stream.get()>>>(on);
    meet<<<1, THREADS, 0, stream.get()>>>(on);
    stream.sync();
    EXPECT(stream.is_done() && stream == made);
    static Totals t;
    WORKS(cudaMemcpy((void *)&t, on, sizeof t, cudaMemcpyDeviceToHost));
    EXPECT(t.next.load() == on->slots + 2 * THREADS);
    for (int i = 0; i < 2 * THREADS; i++)
        EXPECT(t.slots[i] == 1 - i % 2);
    EXPECT(t.best.load().value == THREADS - 1 && t.best.load().index == 83);
    EXPECT(t.count == 2 * THREADS && t.winners == 1 && __half2float(t.halves) == THREADS && t.least == -THREADS / 2);
    EXPECT(t.bytes[0] == THREADS / 4 && t.bytes[3] == THREADS / 4 && t.guarded == 2);
    EXPECT(t.seen == THREADS * (THREADS - 1) / 2 && t.hinted == 5);
    EXPECT(t.lock.try_acquire() && !t.lock.try_acquire_for(cuda::std::chrono::microseconds(10)));

    int *out, got[14];
    WORKS(cudaMalloc(&out, sizeof got));
    iterate<<<1, 1>>>(out);
    auto odd = cuda::make_strided_iterator(cuda::counting_iterator<int>(1), 2);
    thrust::copy(thrust::device, odd, odd + 4, cuda::make_tabulate_output_iterator(Backwards{out + 8}));
    size_t size = 0;
    void *scratch = nullptr;
    for (int pass = 0; pass < 2; pass++) {
        WORKS(cub::DeviceReduce::Sum(scratch, size, odd, out + 12, 100));
        WORKS(cudaMalloc(&scratch, size));
    }
    WORKS(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
    const int wanted[] = {116, 19, 16, 9, 6, 20, 9, 36, 7, 5, 3, 1, 10000, -1};
    for (int i = 0; i < 14; i++)
        expect(got[i] == wanted[i], __LINE__, "an iterator", i);
    return verdict();
}
