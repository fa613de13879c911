// PTX's warp instructions with a second result, and those on matrices, with NVIDIA's layout of
// registers. One register of a warp is a tile of 8 rows by 4 words, and lane 4 * row + n has word n.
#include "matrix_cores.h"
#include "ptx_blocks.h"
#include "ptx_numbers.h"

#ifndef HIPIFY_HAS_hipify_shfl_in_range
#define HIPIFY_HAS_hipify_shfl_in_range
#if defined(__HIP__) || defined(__CUDACC__)
// Whether hipify_shfl_source finds the lane that it is asked for.
__device__ inline bool hipify_shfl_in_range(hipify_shfl_mode mode_, unsigned by_, unsigned bounds_) {
    const int own_ = hipify_lane_id(), segment_ = bounds_ >> 8 & 31, step_ = by_ & 31;
    const int limit_ = (own_ & segment_) | (bounds_ & 31 & ~segment_);
    if (mode_ == hipify_up)
        return own_ - step_ >= limit_;
    if (mode_ == hipify_idx)
        return ((own_ & segment_) | (step_ & ~segment_)) <= limit_;
    return (mode_ == hipify_down ? own_ + step_ : own_ ^ step_) <= limit_;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_match_all
#define HIPIFY_HAS_hipify_match_all
#if defined(__HIP__) || defined(__CUDACC__)
template <class Value_>
__device__ inline hipify_results<unsigned> hipify_match_all(unsigned mask_, Value_ value_) {
    int same_;
    const unsigned members_ = hipify_match_all_sync(mask_, value_, &same_);
    return hipify_both(members_, same_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_elect
#define HIPIFY_HAS_hipify_elect
#if defined(__HIP__) || defined(__CUDACC__)
__device__ inline hipify_results<unsigned> hipify_elect(unsigned mask_) {
    const unsigned first_ = __ffs(hipify_ballot_sync(mask_, 1)) - 1;
    return hipify_both(first_, first_ == hipify_lane_id());
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_movmatrix
#define HIPIFY_HAS_hipify_movmatrix
#if defined(__HIP__) || defined(__CUDACC__)
// Transposes 8x8 elements of 16 bits.
__device__ inline uint32_t hipify_movmatrix(uint32_t pair_) {
    const unsigned lane_ = hipify_lane_id(), source_ = lane_ % 4 * 8 + lane_ / 8;
    const uint32_t low_ = hipify_shfl_sync(~0u, pair_, source_);
    const uint32_t high_ = hipify_shfl_sync(~0u, pair_, source_ + 4);
    return lane_ & 4 ? low_ >> 16 | (high_ & 0xffff0000) : (low_ & 0xffff) | high_ << 16;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_matrix_word
#define HIPIFY_HAS_hipify_matrix_word
#if defined(__HIP__) || defined(__CUDACC__)
// Where the caller's word of a matrix is. Eight lanes each give the address of one row.
__device__ inline uint32_t *hipify_matrix_word(const void *row_, int matrix_) {
    const unsigned lane_ = hipify_lane_id(), own_ = hipify_cvta_generic_to_shared(row_);
    const unsigned start_ = hipify_shfl_sync(~0u, own_, 8 * matrix_ + lane_ / 4);
    return hipify_shared_at<uint32_t>(start_, lane_ % 4 * 4);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_ldmatrix
#define HIPIFY_HAS_hipify_ldmatrix
#if defined(__HIP__) || defined(__CUDACC__)
template <class Words_> __device__ inline Words_ hipify_ldmatrix(const void *row_, bool transposed_) {
    hipify_registers<uint32_t, Words_> loaded_;
    for (int matrix_ = 0; matrix_ < loaded_.count_; matrix_++) {
        const uint32_t word_ = hipify_ld(hipify_matrix_word(row_, matrix_));
        loaded_.each_[matrix_] = transposed_ ? hipify_movmatrix(word_) : word_;
    }
    return hipify_bits<Words_>(loaded_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_stmatrix
#define HIPIFY_HAS_hipify_stmatrix
#if defined(__HIP__) || defined(__CUDACC__)
template <class Words_>
__device__ inline void hipify_stmatrix(void *row_, hipify_same<Words_> words_, bool transposed_) {
    int matrix_ = 0;
    const auto stored_ = hipify_bits<hipify_registers<uint32_t, Words_>>(words_);
    for (uint32_t word_ : stored_.each_) {
        word_ = transposed_ ? hipify_movmatrix(word_) : word_;
        hipify_st(hipify_matrix_word(row_, matrix_++), word_);
    }
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_element
#define HIPIFY_HAS_hipify_element
#if defined(__HIP__) || defined(__CUDACC__)
__host__ __device__ constexpr int hipify_elements_in_word(hipify_format format_) {
    return format_ >= hipify_of_s4     ? 8
           : format_ >= hipify_of_e4m3 ? 4
           : format_ >= hipify_of_tf32 ? 1
                                       : 2;
}
template <hipify_format Format_, class Number_>
__device__ inline Number_ hipify_element(uint32_t word_, int index_) {
    word_ >>= index_ * 32 / hipify_elements_in_word(Format_);
    switch (Format_) {
    case hipify_of_f16: return Number_(hipify_from_f16(word_));
    case hipify_of_bf16: return Number_(hipify_from_bf16(word_));
    case hipify_of_e4m3: return Number_(hipify_from_fp8(word_, 3));
    case hipify_of_e5m2: return Number_(hipify_from_fp8(word_, 2));
    case hipify_of_s8: return Number_(int8_t(word_));
    case hipify_of_u8: return Number_(uint8_t(word_));
    case hipify_of_s4: return Number_(int8_t(word_ << 4) >> 4);
    case hipify_of_u4: return Number_(word_ & 15);
    default: return Number_(hipify_bits<float>(word_ & ~0x1fffu));
    }
}
template <hipify_format, class Number_> __device__ inline Number_ hipify_element(double word_, int) {
    return word_;
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_mma
#define HIPIFY_HAS_hipify_mma
#if defined(__HIP__) || defined(__CUDACC__)
#include <type_traits>
// A's registers alternate between the upper and the lower eight rows, if it has sixteen, and each
// of B's is a tile of its transpose. A lane sums two neighbouring columns of one row in eight.
template <hipify_format Left_, hipify_format Right_, class A_, class B_, class Sums_>
__device__ HIPIFY_BESIDE_CORES Sums_ hipify_mma_by_shuffles(A_ left_, B_ right_, Sums_ sums_) {
    typedef typename std::decay<decltype(sums_.each_[0])>::type Number_;
    const int lane_ = hipify_lane_id(), halves_ = sums_.count_ / 2;
#pragma unroll 1
    for (int part_ = 0; part_ < 4; part_++) {
#pragma unroll
        for (int at_ = 0; at_ < sums_.count_ * right_.count_; at_++) {
            const int sum_ = at_ / right_.count_, word_ = at_ % right_.count_;
            const auto row_ = hipify_shfl_sync(~0u, left_.each_[word_ * halves_ + sum_ / 2], (lane_ & 28) + part_);
            const auto column_ = hipify_shfl_sync(~0u, right_.each_[word_], lane_ % 4 * 8 + sum_ % 2 * 4 + part_);
#pragma unroll
            for (int index_ = 0; index_ < hipify_elements_in_word(Left_); index_++)
                sums_.each_[sum_] += hipify_element<Left_, Number_>(row_, index_) *
                                     hipify_element<Right_, Number_>(column_, index_);
        }
    }
    return sums_;
}
template <hipify_format Left_, hipify_format Right_, class A_, class B_, class C_>
__device__ __forceinline__ C_ hipify_mma(A_ a_, B_ b_, C_ c_, bool saturate_ = false) {
    typedef typename std::conditional<Left_ == hipify_of_f64, double, uint32_t>::type Word_;
    typedef typename std::decay<decltype(c_.x)>::type Number_;
    enum { halves_ = sizeof(C_) / sizeof(Number_) / 2, words_ = sizeof(B_) / sizeof(Word_) };
    const bool whole_ = std::is_integral<Number_>::value;
    const auto left_ = hipify_bits<hipify_registers<Word_, A_>>(a_);
    const auto right_ = hipify_bits<hipify_registers<Word_, B_>>(b_);
    const auto old_ = hipify_bits<hipify_registers<Number_, C_>>(c_);
    // No sum of integer products overflows before the old value is added.
    auto sums_ = whole_ ? hipify_registers<Number_, C_>() : old_;
    if (hipify_cores_serve(Left_)) {
        unsigned rows_[halves_][words_], columns_[1][words_], bits_[1][halves_][2];
        for (int at_ = 0; at_ < halves_ * words_; at_++) {
            rows_[at_ % halves_][at_ / halves_] = unsigned(left_.each_[at_]);
            columns_[0][at_ / halves_] = unsigned(right_.each_[at_ / halves_]);
        }
        hipify_cores_multiply(Left_, rows_, Right_, columns_, bits_);
        for (int at_ = 0; at_ < 2 * halves_; at_++)
            sums_.each_[at_] += whole_ ? Number_(int(bits_[0][at_ / 2][at_ % 2]))
                                       : Number_(__uint_as_float(bits_[0][at_ / 2][at_ % 2]));
    } else {
        sums_ = hipify_mma_by_shuffles<Left_, Right_>(left_, right_, sums_);
    }
    for (int at_ = 0; whole_ && at_ < 2 * halves_; at_++) {
        const long long wide_ = (long long)sums_.each_[at_] + (long long)old_.each_[at_];
        sums_.each_[at_] = Number_(saturate_ ? hipify_clamp<int>(wide_) : int(wide_));
    }
    return hipify_bits<C_>(sums_);
}
#endif
#endif

#ifndef HIPIFY_HAS_hipify_mma_f16
#define HIPIFY_HAS_hipify_mma_f16
#if defined(__HIP__) || defined(__CUDACC__)
template <hipify_format Left_, hipify_format Right_, class A_, class B_>
__device__ inline uint2 hipify_mma_f16(A_ a_, B_ b_, uint2 c_) {
    const float4 d_ = hipify_mma<Left_, Right_>(
        a_, b_,
        make_float4(hipify_from_f16(c_.x), hipify_from_f16(c_.x >> 16), hipify_from_f16(c_.y),
                    hipify_from_f16(c_.y >> 16)));
    return make_uint2(hipify_f16x2(d_.y, d_.x), hipify_f16x2(d_.w, d_.z));
}
#endif
#endif
