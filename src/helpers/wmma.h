// nvcuda::wmma. rocWMMA spreads one fragment over a whole wavefront, so on a 64-lane GPU it cannot
// serve two 32-lane warps that each work on a tile of their own. --warp=native therefore gets
// rocWMMA, and --warp=32 gets fragments of its own, whose accumulators have NVIDIA's layout.

#include "matrix_cores.h"
#include "ptx_blocks.h"
#include "warp_shuffle.h"

//: helpers nvcuda replacement=-
#ifndef HIPIFY_HAS_hipify_nvcuda
#define HIPIFY_HAS_hipify_nvcuda
#ifdef __cplusplus
namespace nvcuda {}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_float_to_tf32
#define HIPIFY_HAS_hipify_float_to_tf32
#ifdef __HIP__
namespace nvcuda {
namespace wmma {
// Keeps ten bits of fraction; a tie rounds away from zero.
__device__ inline float __float_to_tf32(float value_) {
    const unsigned bits_ = __float_as_uint(value_);
    return value_ != value_ ? value_ : __uint_as_float((bits_ + 0x1000) & ~0x1fffu);
}
} // namespace wmma
} // namespace nvcuda
#endif
#endif

//: helpers wmma replacement=- scope=nvcuda when=native
//: helpers tf32 replacement=- scope=nvcuda::wmma::precision when=native
//: helpers accumulator col_major row_major fill_fragment replacement=- scope=nvcuda::wmma when=native
//: helpers fragment layout_t load_matrix_sync store_matrix_sync replacement=- scope=nvcuda::wmma when=native
//: helpers matrix_a matrix_b mem_col_major mem_row_major replacement=- scope=nvcuda::wmma when=native
//: helpers mma_sync precision replacement=- scope=nvcuda::wmma when=native
#ifndef HIPIFY_HAS_hipify_rocwmma
#define HIPIFY_HAS_hipify_rocwmma
#ifdef __HIP_PLATFORM_NVIDIA__
#include <mma.h>
#elif defined(__HIP__)
#include <rocwmma/rocwmma.hpp>
namespace nvcuda {
namespace wmma {
using namespace rocwmma;
}
} // namespace nvcuda
#endif
#endif

//: helpers wmma replacement=- scope=nvcuda when=warp32
//: helpers tf32 replacement=- scope=nvcuda::wmma::precision when=warp32
//: helpers accumulator col_major row_major fill_fragment replacement=- scope=nvcuda::wmma when=warp32
//: helpers fragment layout_t load_matrix_sync store_matrix_sync replacement=- scope=nvcuda::wmma when=warp32
//: helpers matrix_a matrix_b mem_col_major mem_row_major replacement=- scope=nvcuda::wmma when=warp32
//: helpers mma_sync precision replacement=- scope=nvcuda::wmma when=warp32
#ifndef HIPIFY_HAS_hipify_wmma
#define HIPIFY_HAS_hipify_wmma
#ifdef __HIP_PLATFORM_NVIDIA__
#include <mma.h>
#elif defined(__HIP__)
#include <hip/hip_fp16.h>
namespace nvcuda {
namespace wmma {
struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };
namespace precision {
struct tf32;
}

// A build may switch off the conversions of __half.
template <class From_, class To_> __device__ inline void hipify_store_as(From_ from_, To_ &to_) {
    to_ = static_cast<To_>(from_);
}
__device__ inline void hipify_store_as(float from_, __half &to_) {
    to_ = __float2half(from_);
}
template <class Other_> __device__ inline Other_ hipify_widened(Other_ item_) {
    return item_;
}
__device__ inline float hipify_widened(__half item_) {
    return __half2float(item_);
}

// How an element type is stored, and the number that a stored element stands for in a product.
template <class Type_> struct hipify_cell {
    using stored_ = Type_;
    static constexpr hipify_format format_ = __is_same(Type_, __half) ? hipify_of_f16 : hipify_of_bf16;
    __device__ static float number_(Type_ item_) {
        return static_cast<float>(hipify_widened(item_));
    }
};
template <class Type_, class Number_, hipify_format Format_> struct hipify_exact_cell {
    using stored_ = Type_;
    static constexpr hipify_format format_ = Format_;
    __device__ static Number_ number_(Type_ item_) {
        return item_;
    }
};
template <> struct hipify_cell<double> : hipify_exact_cell<double, double, hipify_of_f64> {};
template <> struct hipify_cell<signed char> : hipify_exact_cell<signed char, int, hipify_of_s8> {};
template <> struct hipify_cell<unsigned char> : hipify_exact_cell<unsigned char, int, hipify_of_u8> {};
template <> struct hipify_cell<precision::tf32> : hipify_exact_cell<float, float, hipify_of_tf32> {
    __device__ static float number_(float item_) {
        return __uint_as_float(__float_as_uint(item_) & ~0x1fffu);
    }
};

// Where the elements of A and B lie. A line is a row of A or a column of B, and a lane holds a run
// of neighbours in some. Four lanes share a line, or two for hipify_cores_blocks.
template <class Use_, int M_, int N_, int K_> struct hipify_lines {
#ifdef HIPIFY_MFMA
    enum { in_blocks_ = M_ == 16 && N_ == 16 };
#else
    enum { in_blocks_ = false };
#endif
    enum { run_ = in_blocks_ ? K_ / 2 : K_ / 4 };
    __device__ static int line_(int item_) {
        const int lane_ = __lane_id();
        if (!in_blocks_)
            return lane_ % 32 / 4 + item_ / run_ * 8;
        return __is_same(Use_, matrix_a) ? lane_ % 16 ^ lane_ / 32 * 8 : lane_ % 16 / 4 * 2 + lane_ % 2 + (lane_ & 2) * 4;
    }
    __device__ static int start_() {
        return (in_blocks_ ? hipify_lane_id() / 16 : hipify_lane_id() % 4) * run_;
    }
    // The lane that holds that part of line `8 * tile + n`.
    __device__ static int holder_(int tile_, int n_, int part_) {
        if (!in_blocks_)
            return n_ * 4 + part_;
        return part_ * 16 + (__is_same(Use_, matrix_a) ? n_ + (tile_ ^ int(__lane_id()) / 32) * 8 : n_ / 2 * 4 + n_ % 2 + tile_ * 2);
    }
};

template <class Type_, int Count_> struct hipify_fragment {
    using element_type = Type_;
    using storage_element_type = typename hipify_cell<Type_>::stored_;
    enum { num_elements = Count_, num_storage_elements = Count_ };
    storage_element_type x[Count_];
};
template <class Use_, int M_, int N_, int K_, class Type_, class Layout_ = void> struct fragment;
template <int M_, int N_, int K_, class Type_, class Layout_>
struct fragment<matrix_a, M_, N_, K_, Type_, Layout_> : hipify_fragment<Type_, M_ * K_ / 32> {};
template <int M_, int N_, int K_, class Type_, class Layout_>
struct fragment<matrix_b, M_, N_, K_, Type_, Layout_> : hipify_fragment<Type_, N_ * K_ / 32> {};
template <int M_, int N_, int K_, class Type_>
struct fragment<accumulator, M_, N_, K_, Type_> : hipify_fragment<Type_, M_ * N_ / 32> {};

// Of each 8 by 8 block of an accumulator, a lane holds two neighbours in a row.
template <int M_>
__device__ inline size_t hipify_offset(int item_, unsigned stride_, layout_t layout_) {
    const size_t row_ = hipify_lane_id() / 4 + item_ / 2 % (M_ / 8) * 8;
    const size_t column_ = hipify_lane_id() % 4 * 2 + item_ % 2 + item_ / 2 / (M_ / 8) * 8;
    return layout_ == mem_row_major ? row_ * stride_ + column_ : column_ * stride_ + row_;
}

template <class Fragment_>
__device__ inline void fill_fragment(Fragment_ &to_,
                                     const typename Fragment_::storage_element_type &value_) {
    for (auto &item_ : to_.x)
        item_ = value_;
}

template <class Use_, int M_, int N_, int K_, class Type_, class Layout_>
__device__ inline void load_matrix_sync(fragment<Use_, M_, N_, K_, Type_, Layout_> &to_,
                                        const typename hipify_cell<Type_>::stored_ *from_,
                                        unsigned stride_) {
    static_assert(!__is_same(Use_, accumulator), "loading an accumulator needs a layout argument");
    const bool along_ = __is_same(Use_, matrix_a) == __is_same(Layout_, row_major);
    using Lines_ = hipify_lines<Use_, M_, N_, K_>;
#pragma unroll
    for (int first_ = 0; first_ < to_.num_elements; first_ += Lines_::run_) {
        const size_t line_ = Lines_::line_(first_), depth_ = Lines_::start_();
        if (along_)
            __builtin_memcpy(static_cast<void *>(to_.x + first_), from_ + line_ * stride_ + depth_, Lines_::run_ * sizeof *from_);
        for (int at_ = 0; !along_ && at_ < Lines_::run_; ++at_)
            to_.x[first_ + at_] = from_[(depth_ + at_) * stride_ + line_];
    }
}

template <int M_, int N_, int K_, class Type_>
__device__ inline void load_matrix_sync(fragment<accumulator, M_, N_, K_, Type_> &to_,
                                        const typename hipify_cell<Type_>::stored_ *from_,
                                        unsigned stride_, layout_t layout_) {
    for (int item_ = 0; item_ < to_.num_elements; ++item_)
        to_.x[item_] = from_[hipify_offset<M_>(item_, stride_, layout_)];
}

template <int M_, int N_, int K_, class Type_>
__device__ inline void store_matrix_sync(typename hipify_cell<Type_>::stored_ *to_,
                                         const fragment<accumulator, M_, N_, K_, Type_> &from_,
                                         unsigned stride_, layout_t layout_) {
    hipify_syncwarp();
    for (int item_ = 0; item_ < from_.num_elements; ++item_)
        to_[hipify_offset<M_>(item_, stride_, layout_)] = from_.x[item_];
    hipify_syncwarp();
}

// Only integers have yet to get the old value.
template <class Sum_, class Start_>
__device__ inline Sum_ hipify_accumulate(Sum_ sum_, Start_, bool) {
    return sum_;
}
__device__ inline int hipify_accumulate(int sum_, int start_, bool saturate_) {
    int total_;
    const bool over_ = __builtin_add_overflow(sum_, start_, &total_);
    return over_ && saturate_ ? (sum_ < 0 ? -0x7fffffff - 1 : 0x7fffffff) : total_;
}

template <int M_, int N_, int K_, class Stored_, class Sum_>
__device__ inline void hipify_on_cores(hipify_format format_, const Stored_ *a_, const Stored_ *b_, Sum_ *sums_) {
    enum { words_ = K_ * sizeof(Stored_) / 16 };
    unsigned rows_[M_ / 8][words_], columns_[N_ / 8][words_], bits_[N_ / 8][M_ / 8][2];
    __builtin_memcpy(rows_, a_, sizeof rows_);
    __builtin_memcpy(columns_, b_, sizeof columns_);
#ifdef HIPIFY_MFMA
    if (hipify_lines<matrix_a, M_, N_, K_>::in_blocks_) {
        hipify_vector<unsigned, 2 * words_> left_, right_;
        unsigned square_[2][2][2];
        for (int at_ = 0; at_ < 2 * words_; ++at_)
            left_[at_] = rows_[at_ / words_ % (M_ / 8)][at_ % words_], right_[at_] = columns_[at_ / words_ % (N_ / 8)][at_ % words_];
        hipify_cores_blocks<2 * words_>(format_, left_, right_, square_);
        __builtin_memcpy(sums_, square_, sizeof bits_);
        return;
    }
#endif
    hipify_cores_multiply(format_, rows_, format_, columns_, bits_);
    __builtin_memcpy(sums_, bits_, sizeof bits_);
}

// Out of line, where it takes no registers from the matrix cores' arm.
template <int M_, int N_, int K_, class Type_, class A_, class B_, class Sums_>
__device__ HIPIFY_BESIDE_CORES Sums_ hipify_by_shuffles(A_ left_, B_ right_, Sums_ sums_) {
    using Rows_ = hipify_lines<matrix_a, M_, N_, K_>;
    using Columns_ = hipify_lines<matrix_b, M_, N_, K_>;
    struct Run_ {
        typename hipify_cell<Type_>::stored_ each_[Rows_::run_];
    };
    const auto a_ = hipify_bits<hipify_registers<Run_, A_>>(left_);
    const auto b_ = hipify_bits<hipify_registers<Run_, B_>>(right_);
    const int lane_ = hipify_lane_id();
#pragma unroll 1
    for (int part_ = 0; part_ < K_ / Rows_::run_; ++part_) {
#pragma unroll
        for (int at_ = 0; at_ < M_ * N_ / 32; ++at_) {
            const int r_ = at_ / 2 % (M_ / 8), n_ = at_ / 2 / (M_ / 8);
            const Run_ row_ = hipify_shfl_sync(~0u, a_.each_[Rows_::in_blocks_ ? 0 : r_], Rows_::holder_(r_, lane_ / 4, part_));
            const Run_ column_ = hipify_shfl_sync(~0u, b_.each_[Rows_::in_blocks_ ? 0 : n_],
                                                  Columns_::holder_(n_, lane_ % 4 * 2 + at_ % 2, part_));
#pragma unroll
            for (int k_ = 0; k_ < Rows_::run_; ++k_)
                sums_.each_[at_] += hipify_cell<Type_>::number_(row_.each_[k_]) * hipify_cell<Type_>::number_(column_.each_[k_]);
        }
    }
    return sums_;
}

template <int M_, int N_, int K_, class Out_, class Type_, class LayoutA_, class LayoutB_,
          class In_>
__device__ __forceinline__ void mma_sync(fragment<accumulator, M_, N_, K_, Out_> &d_,
                                const fragment<matrix_a, M_, N_, K_, Type_, LayoutA_> &a_,
                                const fragment<matrix_b, M_, N_, K_, Type_, LayoutB_> &b_,
                                const fragment<accumulator, M_, N_, K_, In_> &c_,
                                bool saturate_ = false) {
    using Cell_ = hipify_cell<Type_>;
    using Sum_ = decltype(Cell_::number_(a_.x[0]));
    const bool whole_ = __is_same(Sum_, int);
    hipify_registers<Sum_, Sum_[M_ * N_ / 32]> sums_, products_;
    // No sum of integer products overflows before the old value is added.
    for (int i_ = 0; i_ < d_.num_elements; ++i_)
        sums_.each_[i_] = whole_ ? 0 : static_cast<Sum_>(hipify_widened(c_.x[i_]));
    if (hipify_cores_serve(Cell_::format_)) {
        hipify_on_cores<M_, N_, K_>(Cell_::format_, a_.x, b_.x, products_.each_);
        for (int i_ = 0; i_ < d_.num_elements; ++i_)
            sums_.each_[i_] += products_.each_[i_];
    } else {
        sums_ = hipify_by_shuffles<M_, N_, K_, Type_>(hipify_bits<hipify_registers<unsigned, decltype(a_.x)>>(a_),
                                                      hipify_bits<hipify_registers<unsigned, decltype(b_.x)>>(b_), sums_);
    }
    for (int i_ = 0; i_ < d_.num_elements; ++i_)
        hipify_store_as(hipify_accumulate(sums_.each_[i_], c_.x[i_], saturate_), d_.x[i_]);
}
} // namespace wmma
} // namespace nvcuda
#endif
#endif

//: helpers experimental bmma_sync replacement=- scope=nvcuda::wmma when=warp32
//: helpers precision bmmaBitOp bmmaBitOpXOR bmmaBitOpAND replacement=- scope=nvcuda::wmma::experimental when=warp32
//: helpers bmmaAccumulateOp bmmaAccumulateOpPOPC replacement=- scope=nvcuda::wmma::experimental when=warp32
//: helpers u4 s4 b1 replacement=- scope=nvcuda::wmma::experimental::precision when=warp32
#ifndef HIPIFY_HAS_hipify_wmma_narrow
#define HIPIFY_HAS_hipify_wmma_narrow
#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)
// needs: hipify_wmma
// Elements of four bits and of one. As on NVIDIA's GPUs, a lane holds one word, and four lanes a line.
namespace nvcuda {
namespace wmma {
template <class Word_, int Bits_> struct hipify_packed;
template <class Word_, int Bits_> struct hipify_cell<hipify_packed<Word_, Bits_>> {};
namespace experimental {
namespace precision {
using u4 = hipify_packed<unsigned, 4>;
using s4 = hipify_packed<int, 4>;
using b1 = hipify_packed<unsigned, 1>;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

template <class Word_, int Bits_> struct hipify_word_fragment {
    using element_type = hipify_packed<Word_, Bits_>;
    using storage_element_type = Word_;
    enum { num_elements = 32 / Bits_, num_storage_elements = 1 };
    Word_ x[1];
};
template <int K_, class Word_, int Bits_>
struct fragment<matrix_a, 8, 8, K_, hipify_packed<Word_, Bits_>, row_major> : hipify_word_fragment<Word_, Bits_> {};
template <int K_, class Word_, int Bits_>
struct fragment<matrix_b, 8, 8, K_, hipify_packed<Word_, Bits_>, col_major> : hipify_word_fragment<Word_, Bits_> {};

template <class Use_, int K_, class Word_, int Bits_, class Layout_>
__device__ inline void fill_fragment(fragment<Use_, 8, 8, K_, hipify_packed<Word_, Bits_>, Layout_> &to_,
                                     const typename hipify_word_fragment<Word_, Bits_>::storage_element_type &value_) {
    to_.x[0] = Word_(Bits_ == 4 ? (unsigned(value_) & 15) * 0x11111111u : 0u - (unsigned(value_) & 1));
}

template <class Word_, int Bits_>
__device__ inline void load_matrix_sync(hipify_word_fragment<Word_, Bits_> &to_, const void *from_, unsigned stride_) {
    to_.x[0] = static_cast<const Word_ *>(from_)[size_t(hipify_lane_id() / 4) * (stride_ / (32 / Bits_)) + hipify_lane_id() % 4];
}

template <int K_, class Word_, class Product_>
__device__ inline void hipify_multiply_words(fragment<accumulator, 8, 8, K_, int> &d_, Word_ a_, Word_ b_,
                                             const fragment<accumulator, 8, 8, K_, int> &c_, bool saturate_, Product_ product_) {
    const int lane_ = hipify_lane_id();
    int sums_[2] = {0, 0};
    for (int part_ = 0; part_ < 4; ++part_) {
        const Word_ row_ = hipify_shfl_sync(~0u, a_, lane_ / 4 * 4 + part_);
        for (int at_ = 0; at_ < 2; ++at_)
            sums_[at_] += product_(row_, hipify_shfl_sync(~0u, b_, (lane_ % 4 * 2 + at_) * 4 + part_));
    }
    for (int at_ = 0; at_ < 2; ++at_)
        d_.x[at_] = hipify_accumulate(sums_[at_], c_.x[at_], saturate_);
}

template <class Word_>
__device__ inline void mma_sync(fragment<accumulator, 8, 8, 32, int> &d_,
                                const fragment<matrix_a, 8, 8, 32, hipify_packed<Word_, 4>, row_major> &a_,
                                const fragment<matrix_b, 8, 8, 32, hipify_packed<Word_, 4>, col_major> &b_,
                                const fragment<accumulator, 8, 8, 32, int> &c_, bool saturate_ = false) {
    hipify_multiply_words(d_, a_.x[0], b_.x[0], c_, saturate_, [](Word_ left_, Word_ right_) {
        int sum_ = 0;
        for (int shift_ = 0; shift_ < 32; shift_ += 4)
            sum_ += int(Word_(unsigned(left_) << shift_) >> 28) * int(Word_(unsigned(right_) << shift_) >> 28);
        return sum_;
    });
}

__device__ inline void bmma_sync(fragment<accumulator, 8, 8, 128, int> &d_,
                                 const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major> &a_,
                                 const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major> &b_,
                                 const fragment<accumulator, 8, 8, 128, int> &c_,
                                 experimental::bmmaBitOp how_ = experimental::bmmaBitOpXOR,
                                 experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
    hipify_multiply_words(d_, a_.x[0], b_.x[0], c_, false, [how_](unsigned left_, unsigned right_) {
        return __builtin_popcount(how_ == experimental::bmmaBitOpXOR ? left_ ^ right_ : left_ & right_);
    });
}
} // namespace wmma
} // namespace nvcuda
#endif
#endif
