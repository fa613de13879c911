// Products of small matrices on AMD's matrix cores, for warps of 32 lanes with NVIDIA's layout: MFMA
// on CDNA 2 to 4, and WMMA on RDNA 3 and 4. An MFMA reads and writes all 64 lanes whatever the
// execution mask says, so it serves only while both warps of the wavefront are at the same product.
#include "warp.h"

#ifndef HIPIFY_HAS_hipify_format
#define HIPIFY_HAS_hipify_format
#if defined(__HIP__) || defined(__CUDACC__)
enum hipify_format {
    hipify_of_f16, hipify_of_bf16, hipify_of_tf32, hipify_of_f64, hipify_of_e4m3, hipify_of_e5m2,
    hipify_of_s8, hipify_of_u8, hipify_of_s4, hipify_of_u4
};
#endif
#endif

#ifndef HIPIFY_HAS_hipify_cores_serve
#define HIPIFY_HAS_hipify_cores_serve
#if defined(__HIP__) || defined(__CUDACC__)
#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
#define HIPIFY_MFMA
#elif defined(__GFX11__) || defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)
#define HIPIFY_WMMA
#endif
#ifdef HIPIFY_MFMA
#define HIPIFY_BESIDE_CORES __attribute__((__noinline__))
#else
#define HIPIFY_BESIDE_CORES inline
#endif
__device__ inline bool hipify_cores_serve(hipify_format format_) {
    const bool is_common_ = format_ <= hipify_of_bf16 || format_ == hipify_of_s8 || format_ == hipify_of_u8;
#if defined(HIPIFY_MFMA)
    return (is_common_ || format_ == hipify_of_tf32) && __builtin_expect(__ballot(1) == ~0ull, 1);
#elif defined(HIPIFY_WMMA)
    return is_common_;
#else
    return is_common_ && false;
#endif
}
#if defined(HIPIFY_MFMA) || defined(HIPIFY_WMMA)
template <class Element_, int Count_> using hipify_vector = Element_ __attribute__((__ext_vector_type__(Count_)));
#define HIPIFY_AS(Element_, count_, ...) __builtin_bit_cast(hipify_vector<Element_, count_>, __VA_ARGS__)
// The cores take signed bytes, and an unsigned byte is its signed twin less -128.
template <class Words_, class Times_>
__device__ inline auto hipify_cores_times(hipify_format left_, Words_ a_, hipify_format right_, Words_ b_, Times_ times_)
    -> decltype(times_(a_, b_)) {
    const Words_ signs_ = 0x80808080u;
    const bool shifts_a_ = left_ == hipify_of_u8, shifts_b_ = right_ == hipify_of_u8;
    a_ = shifts_a_ ? a_ ^ signs_ : left_ == hipify_of_tf32 ? a_ & ~0x1fffu : a_;
    b_ = shifts_b_ ? b_ ^ signs_ : right_ == hipify_of_tf32 ? b_ & ~0x1fffu : b_;
    auto sums_ = times_(a_, b_);
    if (shifts_a_)
        sums_ -= times_(signs_, b_);
    if (shifts_b_)
        sums_ -= times_(a_, signs_);
    return shifts_a_ && shifts_b_ ? sums_ + times_(signs_, signs_) : sums_;
}
#endif
#endif
#endif

#ifndef HIPIFY_HAS_hipify_cores_tile
#define HIPIFY_HAS_hipify_cores_tile
// needs: hipify_cores_serve
// One instruction multiplies 16 lines by 16. A lane's operand is two words from each of that many
// lanes of NVIDIA's, and the sums come back as bits.
#ifdef HIPIFY_MFMA
enum { hipify_cores_spread = 1, hipify_cores_sums = 4 };
__device__ inline hipify_vector<unsigned, 4> hipify_cores_tile(hipify_format format_, hipify_vector<unsigned, 2> a_,
                                                               hipify_vector<unsigned, 2> b_) {
    hipify_vector<float, 4> real_ = 0;
    hipify_vector<int, 4> whole_ = 0;
    if (format_ == hipify_of_f16)
        real_ = __builtin_amdgcn_mfma_f32_16x16x16f16(HIPIFY_AS(_Float16, 4, a_), HIPIFY_AS(_Float16, 4, b_), real_, 0, 0, 0);
    if (format_ == hipify_of_bf16)
        real_ = __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(HIPIFY_AS(short, 4, a_), HIPIFY_AS(short, 4, b_), real_, 0, 0, 0);
    for (int word_ = 0; word_ < 2 && format_ == hipify_of_tf32; word_++)
        real_ = __builtin_amdgcn_mfma_f32_16x16x4f32(__uint_as_float(a_[word_]), __uint_as_float(b_[word_]), real_, 0, 0, 0);
    if (format_ < hipify_of_s8)
        return HIPIFY_AS(unsigned, 4, real_);
#ifdef __gfx90a__
    for (int word_ = 0; word_ < 2; word_++)
        whole_ = __builtin_amdgcn_mfma_i32_16x16x16i8(a_[word_], b_[word_], whole_, 0, 0, 0);
#else
    whole_ = __builtin_amdgcn_mfma_i32_16x16x32_i8(__builtin_bit_cast(long, a_), __builtin_bit_cast(long, b_), whole_, 0, 0, 0);
#endif
    return HIPIFY_AS(unsigned, 4, whole_);
}
#elif defined(HIPIFY_WMMA)
#ifdef __GFX11__
enum { hipify_cores_spread = 4, hipify_cores_sums = 8 };
#define HIPIFY_WMMA_OF(name_) __builtin_amdgcn_wmma_##name_##_w32
#else
enum { hipify_cores_spread = 2, hipify_cores_sums = 8 };
#define HIPIFY_WMMA_OF(name_) __builtin_amdgcn_wmma_##name_##_w32_gfx12
#endif
template <class Words_>
__device__ inline hipify_vector<unsigned, 8> hipify_cores_tile(hipify_format format_, Words_ a_, Words_ b_) {
    enum { halves_ = 4 * hipify_cores_spread };
    const hipify_vector<float, 8> zero_ = 0;
    hipify_vector<int, 8> whole_ = 0;
    if (format_ == hipify_of_f16)
        return HIPIFY_AS(unsigned, 8, HIPIFY_WMMA_OF(f32_16x16x16_f16)(HIPIFY_AS(_Float16, halves_, a_), HIPIFY_AS(_Float16, halves_, b_), zero_));
    if (format_ == hipify_of_bf16)
        return HIPIFY_AS(unsigned, 8, HIPIFY_WMMA_OF(f32_16x16x16_bf16)(HIPIFY_AS(short, halves_, a_), HIPIFY_AS(short, halves_, b_), zero_));
    const auto left_ = HIPIFY_AS(int, halves_ / 2, a_), right_ = HIPIFY_AS(int, halves_ / 2, b_);
    whole_ = HIPIFY_WMMA_OF(i32_16x16x16_iu8)(true, left_.even, true, right_.even, whole_, false);
    return HIPIFY_AS(unsigned, 8, HIPIFY_WMMA_OF(i32_16x16x16_iu8)(true, left_.odd, true, right_.odd, whole_, false));
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_cores_multiply
#define HIPIFY_HAS_hipify_cores_multiply
#if defined(__HIP__) || defined(__CUDACC__)
// Only if hipify_cores_serve says so. A tile of A is 8 rows, and one of B is 8 columns; four lanes
// share each line, with one or two words each. A lane gets two neighbours in a row of each tile of
// the product, as bits. An MFMA takes a tile of each warp, and half of its sums are of no use.
template <int Rows_, int Columns_, int Words_>
__device__ inline void hipify_cores_multiply(hipify_format left_, const unsigned (&a_)[Rows_][Words_],
                                             hipify_format right_, const unsigned (&b_)[Columns_][Words_],
                                             unsigned (&products_)[Columns_][Rows_][2]) {
#if defined(HIPIFY_MFMA) || defined(HIPIFY_WMMA)
    typedef hipify_vector<unsigned, 2 * hipify_cores_spread> Operand_;
    const unsigned lane_ = __lane_id(), line_ = lane_ % 16, first_ = lane_ / 16 * hipify_cores_spread % 4;
#ifdef HIPIFY_MFMA
    const unsigned row_ = line_, column_ = (line_ & 2) * 4 + line_ / 4 * 2 + line_ % 2, back_ = lane_ % 4 * 16 + lane_ / 4;
#else
    const unsigned row_ = line_ % 8, back_ = lane_ % 4 * 8 + lane_ / 4;
    const unsigned column_ = hipify_cores_spread == 4 ? line_ % 2 * 4 + line_ / 2 % 4 : line_ / 8 * 4 + line_ % 4;
#endif
    const auto gather_ = [=](const unsigned (&words_)[Words_], unsigned from_) {
        Operand_ all_ = 0;
        for (int at_ = 0; at_ < hipify_cores_spread * Words_; at_++)
            all_[at_ / Words_ * 2 + at_ % Words_] =
                __builtin_amdgcn_ds_bpermute(4 * (4 * from_ + first_ + at_ / Words_), words_[at_ % Words_]);
        return all_;
    };
    Operand_ rows_[Rows_], columns_[Columns_];
#pragma unroll
    for (int at_ = 0; at_ < Rows_; at_++)
        rows_[at_] = gather_(a_[at_], row_);
#pragma unroll
    for (int at_ = 0; at_ < Columns_; at_++)
        columns_[at_] = gather_(b_[at_], column_);
#pragma unroll
    for (int tile_ = 0; tile_ < Rows_ * Columns_; tile_++) {
        const auto sums_ = hipify_cores_times(right_, columns_[tile_ / Rows_], left_, rows_[tile_ % Rows_],
                                              [=](Operand_ x_, Operand_ y_) { return hipify_cores_tile(left_, x_, y_); });
        const unsigned each_[4] = {sums_[0], sums_[1], sums_[2], sums_[3]};
        products_[tile_ / Rows_][tile_ % Rows_][0] = __builtin_amdgcn_ds_bpermute(4 * back_, lane_ & 8 ? +each_[2] : +each_[0]);
        products_[tile_ / Rows_][tile_ % Rows_][1] = __builtin_amdgcn_ds_bpermute(4 * back_, lane_ & 8 ? +each_[3] : +each_[1]);
    }
#else
    (void)left_, (void)a_, (void)right_, (void)b_;
    __builtin_memset(products_, 0, sizeof products_);
#endif
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_cores_blocks
#define HIPIFY_HAS_hipify_cores_blocks
// needs: hipify_cores_serve
#ifdef HIPIFY_MFMA
// 16 rows by 16 columns, for operands that lie where an MFMA of four blocks wants them: each 16 lanes
// are a block, and hold half of the depth of one warp's lines. Only the sums have to move. Lane `n`
// of the 16 holds row `n` in the first warp and `n ^ 8` in the second, and the column
// `n / 4 * 2 + n % 2 + (n & 2) * 4`.
template <int Words_>
__device__ inline void hipify_cores_blocks(hipify_format format_, hipify_vector<unsigned, Words_> a_,
                                           hipify_vector<unsigned, Words_> b_, unsigned (&products_)[2][2][2]) {
    typedef hipify_vector<unsigned, Words_> Operand_;
    const auto sums_ = hipify_cores_times(format_, b_, format_, a_, [=](Operand_ x_, Operand_ y_) {
        hipify_vector<float, 16> real_ = 0;
        hipify_vector<int, 16> whole_ = 0;
#pragma unroll
        for (int at_ = 0; at_ < Words_; at_++) {
            const hipify_vector<unsigned, 2> left_ = {x_[at_], x_[at_ | 1]}, right_ = {y_[at_], y_[at_ | 1]};
            if (format_ == hipify_of_f16 && at_ % 2 == 0)
                real_ = __builtin_amdgcn_mfma_f32_16x16x4f16(HIPIFY_AS(_Float16, 4, left_), HIPIFY_AS(_Float16, 4, right_), real_, 0, 0, 0);
            if (format_ == hipify_of_bf16 && at_ % 2 == 0)
                real_ = __builtin_amdgcn_mfma_f32_16x16x4bf16_1k(HIPIFY_AS(short, 4, left_), HIPIFY_AS(short, 4, right_), real_, 0, 0, 0);
            if (format_ == hipify_of_tf32)
                real_ = __builtin_amdgcn_mfma_f32_16x16x1f32(__uint_as_float(left_[0]), __uint_as_float(right_[0]), real_, 0, 0, 0);
            if (format_ >= hipify_of_s8)
                whole_ = __builtin_amdgcn_mfma_i32_16x16x4i8(left_[0], right_[0], whole_, 0, 0, 0);
        }
        return format_ >= hipify_of_s8
                   ? HIPIFY_AS(unsigned, 8, __builtin_shufflevector(whole_, whole_, 0, 1, 2, 3, 8, 9, 10, 11) +
                                            __builtin_shufflevector(whole_, whole_, 4, 5, 6, 7, 12, 13, 14, 15))
                   : HIPIFY_AS(unsigned, 8, __builtin_shufflevector(real_, real_, 0, 1, 2, 3, 8, 9, 10, 11) +
                                            __builtin_shufflevector(real_, real_, 4, 5, 6, 7, 12, 13, 14, 15));
    });
    const unsigned lane_ = __lane_id(), back_ = lane_ % 4 * 16 + lane_ / 4;
    const hipify_vector<unsigned, 4> upper_ = lane_ & 8 ? sums_.hi : sums_.lo, lower_ = lane_ & 8 ? sums_.lo : sums_.hi;
#pragma unroll
    for (int at_ = 0; at_ < 4; at_++) {
        products_[at_ / 2][0][at_ % 2] = __builtin_amdgcn_ds_bpermute(4 * back_, upper_[at_]);
        products_[at_ / 2][1][at_ % 2] = __builtin_amdgcn_ds_bpermute(4 * (back_ ^ 8), lower_[at_]);
    }
}
#endif
#endif
