// The arithmetic of cuRAND's generators, for kernels and for the host API alike. It is C, and its text
// is kept too, so that hipRTC can compile it for a file that HIP's compiler does not read.

#ifndef HIPIFY_HAS_HIPIFY_RANDOM_CODE
#define HIPIFY_HAS_HIPIFY_RANDOM_CODE
#ifndef __HIPCC_RTC__
#include <math.h>
#endif
#ifdef __cplusplus
#define HIPIFY_RANDOM_MATH(function_) function_
#else
// A C program need not link the maths library, so its functions are looked up.
#define HIPIFY_RANDOM_MATH(function_)                                                              \
    __extension__({                                                                                \
        static __typeof__(&function_) kept_;                                                       \
        __typeof__(&function_) found_ = __atomic_load_n(&kept_, __ATOMIC_RELAXED);                 \
        if (!found_)                                                                               \
            __atomic_store_n(&kept_, found_ = (__typeof__(found_))hipify_find_symbol("libm.so.6", #function_), __ATOMIC_RELAXED); \
        found_;                                                                                    \
    })
#endif
#define HIPIFY_RANDOM_CODE HIPIFY_SHARED_CODE
#define HIPIFY_RANDOM_FUNCTION __host__ __device__ static inline
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
#define HIPIFY_RANDOM_ON(device_, host_) device_
#else
#define HIPIFY_RANDOM_ON(device_, host_) host_
#endif
#endif

#ifndef HIPIFY_HAS_hipify_random_shapes
#define HIPIFY_HAS_hipify_random_shapes
// Newton's method on the logarithm, for 0 < p < 2.
static inline double hipify_random_erfcinv(double p_) {
    const double tail_ = p_ > 1 ? 2 - p_ : p_;
    double x_ = HIPIFY_RANDOM_MATH(sqrt)(-HIPIFY_RANDOM_MATH(log)(tail_));
    for (int i_ = 0; i_ < 7; i_++)
        x_ += HIPIFY_RANDOM_MATH(log)(HIPIFY_RANDOM_MATH(erfc)(x_) / tail_) * HIPIFY_RANDOM_MATH(erfc)(x_) * HIPIFY_RANDOM_MATH(exp)(x_ * x_) * 0.88622692545275801;
    return p_ > 1 ? -x_ : x_;
}
HIPIFY_RANDOM_CODE(hipify_random_shapes,
// Laid out as rocRAND's discrete distribution, which knows nothing of the mean after it.
typedef struct hipify_random_table {
    unsigned size_, least_, *other_;
    double *share_, *total_, mean_;
} hipify_random_table;

HIPIFY_RANDOM_FUNCTION float hipify_random_float(unsigned bits_) {
    return (float)bits_ * (1 / 4294967296.f) + 0.5f / 4294967296.f;
}
HIPIFY_RANDOM_FUNCTION double hipify_random_coarse(unsigned bits_) { return (bits_ + 1.) * (1 / 4294967296.); }
HIPIFY_RANDOM_FUNCTION double hipify_random_fine(unsigned long long bits53_) {
    return ((double)bits53_ + 0.5) * (1 / 9007199254740992.);
}
HIPIFY_RANDOM_FUNCTION double hipify_random_double(unsigned low_, unsigned high_) {
    return hipify_random_fine((unsigned long long)high_ << 21 ^ low_);
}
HIPIFY_RANDOM_FUNCTION float hipify_random_angle(unsigned bits_) {
    return (float)bits_ * (6.2831855f / 4294967296.f) + 6.2831855f / 8589934592.f;
}

// Box and Muller's transform, with the sine first.
HIPIFY_RANDOM_FUNCTION void hipify_random_normals(float uniform_, float angle_, float *pair_) {
    const float radius_ = HIPIFY_RANDOM_MATH(sqrtf)(-2 * HIPIFY_RANDOM_MATH(logf)(uniform_));
    pair_[0] = radius_ * HIPIFY_RANDOM_ON(__sinf, HIPIFY_RANDOM_MATH(sinf))(angle_);
    pair_[1] = radius_ * HIPIFY_RANDOM_ON(__cosf, HIPIFY_RANDOM_MATH(cosf))(angle_);
}
HIPIFY_RANDOM_FUNCTION void hipify_random_double_normals(double uniform_, double turn_, double *pair_) {
    const double radius_ = HIPIFY_RANDOM_MATH(sqrt)(-2 * HIPIFY_RANDOM_MATH(log)(uniform_));
    double sine_, cosine_;
    HIPIFY_RANDOM_ON(sincospi(2 * turn_, &sine_, &cosine_),
                     (sine_ = HIPIFY_RANDOM_MATH(sin)(6.283185307179586 * turn_), cosine_ = HIPIFY_RANDOM_MATH(cos)(6.283185307179586 * turn_)));
    pair_[0] = radius_ * sine_, pair_[1] = radius_ * cosine_;
}

// The inverse of the normal distribution, which takes each tail from its own end.
HIPIFY_RANDOM_FUNCTION float hipify_random_quantile(unsigned bits_) {
    const int is_upper_ = bits_ > 0x80000000u;
    const float p_ = 2 * hipify_random_float(is_upper_ ? ~bits_ : bits_);
    return (is_upper_ ? 1.4142135f : -1.4142135f) * HIPIFY_RANDOM_ON(erfcinvf(p_), (float)hipify_random_erfcinv(p_));
}
HIPIFY_RANDOM_FUNCTION double hipify_random_double_quantile(unsigned long long bits_, int is_wide_) {
    const unsigned long long all_ = is_wide_ ? ~0ull >> 11 : ~0u, part_ = is_wide_ ? bits_ >> 11 : bits_;
    const int is_upper_ = part_ > all_ / 2 + 1;
    const double p_ = ((double)(is_upper_ ? all_ - part_ : part_) + 0.5) * (2 / ((double)all_ + 1));
    return (is_upper_ ? 1.4142135623730951 : -1.4142135623730951) * HIPIFY_RANDOM_ON(erfcinv, hipify_random_erfcinv)(p_);
}

HIPIFY_RANDOM_FUNCTION unsigned hipify_random_near(double mean_, double normal_) {
    return (unsigned)(HIPIFY_RANDOM_MATH(sqrt)(mean_) * normal_ + mean_ + 0.5);
}
// Marsaglia's square histogram.
HIPIFY_RANDOM_FUNCTION unsigned hipify_random_pick(const hipify_random_table *table_, double uniform_) {
    const double place_ = uniform_ * table_->size_;
    const unsigned column_ = (unsigned)place_ - (uniform_ >= 1);
    return table_->least_ + (place_ - column_ < table_->share_[column_] ? column_ : table_->other_[column_]);
}
)
#endif

#ifndef HIPIFY_HAS_hipify_xorwow
#define HIPIFY_HAS_hipify_xorwow
// Marsaglia's "Xorshift RNGs": five words that are shifted, and a counter that is added to them.
HIPIFY_RANDOM_CODE(hipify_xorwow,
HIPIFY_RANDOM_FUNCTION unsigned hipify_xorwow_shift(unsigned *words_) {
    const unsigned oldest_ = words_[0] ^ words_[0] >> 2;
    words_[0] = words_[1], words_[1] = words_[2], words_[2] = words_[3], words_[3] = words_[4];
    return words_[4] ^= words_[4] << 4 ^ oldest_ ^ oldest_ << 1;
}
HIPIFY_RANDOM_FUNCTION unsigned hipify_xorwow_next(unsigned *words_, unsigned *counter_) {
    return hipify_xorwow_shift(words_) + (*counter_ += 362437);
}
// The words after n steps are a sum of the next 160, which x^n modulo the characteristic polynomial
// selects. Rows 0 to 27 have that for n = 2^8, 2^10 and so on, and the rest for 2^67, 2^69 and so on.
// Bit i of a row's word k stands for x^(5i + k).
HIPIFY_RANDOM_FUNCTION void hipify_xorwow_jump(unsigned *words_, unsigned long long count_, int row_) {
    static const unsigned powers_[60][5] = {
        {0x21f2f7b6, 0x071152f8, 0x20ebf3a5, 0x66a5043e, 0x655135e9}, {0xcc08ec4c, 0x450cf974, 0xd11d6b30, 0x7ea9980d, 0x2f3d2cf4},
        {0x4559259a, 0x4da5f3e0, 0xb9849f20, 0x6fa75825, 0x746f0fd4}, {0x2431fda6, 0x5bd481a8, 0xee17eab1, 0x591856a0, 0xbd3bbdfb},
        {0x87c03a7b, 0x75a5bcc2, 0x50b722aa, 0x36de9e79, 0x0ae85ab0}, {0xbe7300b6, 0xc85c2204, 0x949744db, 0x3a95f336, 0x2a1b632d},
        {0x0d720613, 0x13c020ab, 0xfc385239, 0x1fb4ab07, 0x59d4524e}, {0x97544605, 0xc7e57998, 0x05e5ee17, 0x4232a313, 0xaa4eaefb},
        {0xddb157df, 0xc4249e15, 0x8bf0652c, 0x2de36ca3, 0xd5b24bbe}, {0xe93bc368, 0x71681ccb, 0xca6f30e9, 0x1d05823a, 0x7e6f4cae},
        {0x101a3f4b, 0x18819943, 0xa6988612, 0xc8e0d4ae, 0x450ae9f5}, {0xf53a5717, 0xe42c207e, 0xdcbcee7a, 0x90d75120, 0xb3f73475},
        {0xe554671a, 0x693ec4fe, 0x56201647, 0x65683362, 0x45de3508}, {0xacd63b03, 0x86ccb59d, 0x7342893e, 0x7e23d4b3, 0xbbca8f1b},
        {0x6ede49d4, 0xa01616db, 0x418e2efc, 0xd7e6ac00, 0x70320a5e}, {0x9e10822f, 0x3df53e8c, 0x22e56f72, 0xbb7fb7dd, 0xb51c9786},
        {0x61e7bab3, 0x1449c55b, 0x4db1a14f, 0x04daae03, 0x349e9d7f}, {0xe28cd3b8, 0x53c76794, 0x42683d07, 0xf18a75df, 0xc2e05324},
        {0x82a51b6f, 0x166df7f1, 0x93060e5c, 0xa6c8c4e3, 0x4c0228ec}, {0x8d9a0dc4, 0xa1d2869c, 0xca75792c, 0xb1725331, 0x9a28c130},
        {0x73bdc96c, 0x3b1c9d29, 0xea18af89, 0x07e63ecb, 0x7216637a}, {0xbeca36fc, 0x6c673d5c, 0x6828a9c8, 0x8514e0e7, 0x75916e33},
        {0x53c403cd, 0xf5cbef36, 0x405b6ad6, 0x81ed6623, 0x25fcc7b8}, {0xbb534def, 0x869cbae6, 0x74701e2d, 0xd19a388c, 0x38e1bfb7},
        {0x0ada0c59, 0x0a512642, 0xa3343599, 0x9cd4db24, 0xbf3506af}, {0xba4dddb9, 0x2d1aaa16, 0xba47b982, 0x6bb4f7c3, 0x9af4fec2},
        {0xfdd6e960, 0x476f03a3, 0x745d6da2, 0xe24849d3, 0x31caaee6}, {0xfcfb9337, 0xc8f52767, 0x014cb4b8, 0xaa22ceab, 0x31fbe1d7},
        {0x6971d8a2, 0xb905df3c, 0x36171e01, 0x2838ee82, 0xef02822d}, {0xee047d25, 0x1c10da6c, 0x5924c898, 0xb4a9eb8b, 0xccf044b5},
        {0xbc179bcc, 0x3a33fe61, 0x2d42c036, 0x0a514d74, 0x3c80d2af}, {0x569fbd4f, 0x7f3258e1, 0xde5e5bce, 0xb502eb06, 0x160ab135},
        {0xb7214f26, 0x625d05dc, 0xc286dc87, 0xeaa1fa32, 0x29e2d735}, {0x8a377c8e, 0x41969396, 0xe249743e, 0xb0c8d235, 0xa2562a12},
        {0x9b5050ae, 0x759589b5, 0x448ef0e1, 0x99f0528d, 0x9ecd610a}, {0x821e000b, 0x266476b3, 0x49a2051b, 0xc81ffae2, 0x3ba2d600},
        {0xae9ff90d, 0x48f11bdd, 0xe569bc72, 0x39df9209, 0xef739050}, {0x369e7a32, 0xf45cc8c6, 0x20c46d4f, 0x66b6f789, 0xbf4cf943},
        {0xcf59b931, 0xab339d26, 0xc44a7766, 0x048d4030, 0xf3767764}, {0x11013517, 0xbdd31454, 0x2bfc808f, 0x23223660, 0x5ad504b3},
        {0xe90c929a, 0x34993e5c, 0x9419361b, 0xef7e1e5e, 0xc71e866c}, {0xce2dc7cd, 0x87c9f65a, 0xfc8de445, 0xc5d1bd41, 0x532f3abd},
        {0x5b1d9c27, 0xdf3c7f61, 0xd1e34c5b, 0xa8a6c5cc, 0xae49b15a}, {0x4c634d76, 0xfb4b1e15, 0x42360fa9, 0x47b3c001, 0x3ef60c94},
        {0xb348956c, 0xdb7d2a30, 0xcdb5fd75, 0x8e2dfcfe, 0x7c28a492}, {0xd46f3ab1, 0xf217ecb4, 0xa94812d1, 0x3a3e8d47, 0x83a191be},
        {0x380bebb1, 0x71d6502a, 0xe875532f, 0x13be33b5, 0x2ad460c7}, {0x75b7e0cb, 0x1f6933b3, 0x306b6a09, 0x18772fa9, 0x9dc9c79e},
        {0x1c9845b4, 0xb3d7a85c, 0x768cb1f2, 0xa01b28c8, 0x435c65f1}, {0x394ecd07, 0x4b20ccfa, 0xdb55b671, 0x685916ec, 0x550d142a},
        {0x9b1bb78f, 0xb75dda56, 0x87a3a3a0, 0x2571069e, 0xdc94688c}, {0x6335dc60, 0x487728cd, 0x4efa8204, 0xab882509, 0x4bb272d2},
        {0x21a6e1d2, 0x65a90cb2, 0xad217e12, 0x7eb19fb4, 0xa1a53c87}, {0x4ea73d3e, 0x198566b0, 0x88eac65d, 0x00ef2b45, 0x4e01672d},
        {0xffcc7a0e, 0x77cf97f7, 0xa81ab43b, 0x13238d8b, 0x232a6e35}, {0xcc975729, 0x7f4bfb39, 0xc02dfe4d, 0x92534f74, 0x2175d139},
        {0x0eab8bf5, 0xecbf2d06, 0x2c99c5c3, 0x4e504e2b, 0x00d11f93}, {0x0c40ef3a, 0xef3e64b5, 0x0799ce39, 0xe71970e6, 0xa2b01084},
        {0x79999cb0, 0x5e78e944, 0x0b866b1e, 0x280d7a71, 0x7f3ad751}, {0xd1d6e1a9, 0x8a58e03b, 0xf1b5dfd1, 0x84524455, 0x2845efc2},
    };
    for (; count_; count_ >>= 2, row_++)
        for (unsigned times_ = count_ & 3; times_; times_--) {
            unsigned sum_[5] = {0, 0, 0, 0, 0};
            for (int i_ = 0; i_ < 32; i_++)
                for (int k_ = 0; k_ < 5; k_++) {
                    const unsigned mask_ = 0 - (powers_[row_][k_] >> i_ & 1);
                    for (int j_ = 0; j_ < 5; j_++)
                        sum_[j_] ^= words_[j_] & mask_;
                    hipify_xorwow_shift(words_);
                }
            for (int j_ = 0; j_ < 5; j_++)
                words_[j_] = sum_[j_];
        }
}
HIPIFY_RANDOM_FUNCTION void hipify_xorwow_skip(unsigned *words_, unsigned *counter_, unsigned long long count_) {
    hipify_xorwow_jump(words_, count_ >> 8, 0);
    for (unsigned rest_ = count_ & 255; rest_; rest_--)
        hipify_xorwow_shift(words_);
    *counter_ += 362437 * (unsigned)count_;
}
HIPIFY_RANDOM_FUNCTION void hipify_xorwow_start(unsigned *words_, unsigned *counter_, unsigned long long seed_,
                                                unsigned long long subsequence_, unsigned long long offset_) {
    const unsigned low_ = ((unsigned)seed_ ^ 0xaad26b49u) * 1099087573u;
    const unsigned high_ = ((unsigned)(seed_ >> 32) ^ 0xf7dcefddu) * 2591861531u;
    words_[0] = 123456789 + low_, words_[1] = 362436069 ^ low_, words_[2] = 521288629 + high_;
    words_[3] = 88675123 ^ high_, words_[4] = 5783321 + low_, *counter_ = 6615241 + low_ + high_;
    hipify_xorwow_jump(words_, subsequence_, 28);
    hipify_xorwow_skip(words_, counter_, offset_);
}
)
#endif

#ifndef HIPIFY_HAS_hipify_mrg
#define HIPIFY_HAS_hipify_mrg
// L'Ecuyer's MRG32k3a: two recurrences of order three, modulo 2^32 - 209 and 2^32 - 22853.
HIPIFY_RANDOM_CODE(hipify_mrg,
// The same residue, below 2^47.
HIPIFY_RANDOM_FUNCTION unsigned long long hipify_mrg_fold(unsigned long long x_, int second_) {
    return (x_ >> 32) * (second_ ? 22853 : 209) + (unsigned)x_;
}
HIPIFY_RANDOM_FUNCTION unsigned long long hipify_mrg_times(unsigned a_, unsigned b_, int second_) {
    return hipify_mrg_fold((unsigned long long)a_ * b_, second_);
}
// For x below 2^54.
HIPIFY_RANDOM_FUNCTION unsigned hipify_mrg_residue(unsigned long long x_, int second_) {
    const unsigned modulus_ = second_ ? 4294944443u : 4294967087u;
    x_ = hipify_mrg_fold(second_ ? hipify_mrg_fold(x_, 1) : x_, second_);
    return (unsigned)(x_ >= modulus_ ? x_ - modulus_ : x_);
}
HIPIFY_RANDOM_FUNCTION unsigned hipify_mrg_after(const unsigned *three_, int second_) {
    return hipify_mrg_residue(second_ ? 527612ull * three_[2] + 1370589ull * (4294944443u - three_[0])
                                      : 1403580ull * three_[1] + 810728ull * (4294967087u - three_[0]), second_);
}
// From 1 to the first modulus.
HIPIFY_RANDOM_FUNCTION unsigned hipify_mrg_next(unsigned *one_, unsigned *two_) {
    const unsigned a_ = hipify_mrg_after(one_, 0), b_ = hipify_mrg_after(two_, 1);
    one_[0] = one_[1], one_[1] = one_[2], one_[2] = a_;
    two_[0] = two_[1], two_[1] = two_[2], two_[2] = b_;
    return a_ - b_ + (a_ > b_ ? 0 : 4294967087u);
}
HIPIFY_RANDOM_FUNCTION double hipify_mrg_uniform(unsigned drawn_) { return drawn_ * (1 / 4294967087.); }
HIPIFY_RANDOM_FUNCTION unsigned hipify_mrg_bits(unsigned drawn_) {
    return drawn_ == 4294967087u ? ~0u : (unsigned)(drawn_ * 1.000000048662);
}
// One stride is a + bx + cx^2 modulo the characteristic polynomial, which is squared for each bit.
HIPIFY_RANDOM_FUNCTION void hipify_mrg_jump(unsigned *three_, unsigned long long count_, int second_,
                                            unsigned a_, unsigned b_, unsigned c_) {
    const unsigned k0_ = second_ ? 4294944443u - 1370589 : 4294967087u - 810728;
    const unsigned k1_ = second_ ? 0 : 1403580, k2_ = second_ ? 527612 : 0;
    for (; count_; count_ >>= 1) {
        if (count_ & 1) {
            unsigned five_[5] = {three_[0], three_[1], three_[2], 0, 0};
            five_[3] = hipify_mrg_after(five_, second_), five_[4] = hipify_mrg_after(five_ + 1, second_);
            for (int i_ = 0; i_ < 3; i_++)
                three_[i_] = hipify_mrg_residue(hipify_mrg_times(a_, five_[i_], second_) + hipify_mrg_times(b_, five_[i_ + 1], second_) +
                                                hipify_mrg_times(c_, five_[i_ + 2], second_), second_);
        }
        const unsigned x4_ = hipify_mrg_residue(hipify_mrg_times(c_, c_, second_), second_);
        const unsigned x3_ = hipify_mrg_residue(2 * hipify_mrg_times(b_, c_, second_) + (unsigned long long)x4_ * k2_, second_);
        c_ = hipify_mrg_residue(2 * hipify_mrg_times(a_, c_, second_) + hipify_mrg_times(b_, b_, second_) +
                                (unsigned long long)x4_ * k1_ + (unsigned long long)x3_ * k2_, second_);
        b_ = hipify_mrg_residue(2 * hipify_mrg_times(a_, b_, second_) + hipify_mrg_times(x4_, k0_, second_) +
                                (unsigned long long)x3_ * k1_, second_);
        a_ = hipify_mrg_residue(hipify_mrg_times(a_, a_, second_) + hipify_mrg_times(x3_, k0_, second_), second_);
    }
}
// In strides of 1, of 2^76 or of 2^127.
HIPIFY_RANDOM_FUNCTION void hipify_mrg_skip(unsigned *one_, unsigned *two_, unsigned long long count_, int level_) {
    const unsigned strides_[3][6] = {{0, 1, 0, 0, 1, 0},
                                     {82758667u, 1871391091u, 4127413238u, 1511326704u, 3759209742u, 1610795712u},
                                     {2427906178u, 3580155704u, 949770784u, 1464411153u, 277697599u, 1610723613u}};
    hipify_mrg_jump(one_, count_, 0, strides_[level_][0], strides_[level_][1], strides_[level_][2]);
    hipify_mrg_jump(two_, count_, 1, strides_[level_][3], strides_[level_][4], strides_[level_][5]);
}
HIPIFY_RANDOM_FUNCTION void hipify_mrg_start(unsigned *one_, unsigned *two_, unsigned long long seed_,
                                             unsigned long long subsequence_, unsigned long long offset_) {
    const unsigned long long low_ = seed_ ? (unsigned)seed_ ^ 0x55555555u : 1, high_ = seed_ ? seed_ >> 32 ^ 0xaaaaaaaau : 1;
    one_[0] = one_[2] = hipify_mrg_residue(12345 * low_, 0), one_[1] = hipify_mrg_residue(12345 * high_, 0);
    two_[0] = two_[2] = hipify_mrg_residue(12345 * high_, 1), two_[1] = hipify_mrg_residue(12345 * low_, 1);
    hipify_mrg_skip(one_, two_, subsequence_, 1);
    hipify_mrg_skip(one_, two_, offset_, 0);
}
)
#endif

#ifndef HIPIFY_HAS_hipify_philox
#define HIPIFY_HAS_hipify_philox
// Philox4x32-10 of Salmon, Moraes, Dror and Shaw. The counter in `four` becomes its random words.
HIPIFY_RANDOM_CODE(hipify_philox,
HIPIFY_RANDOM_FUNCTION void hipify_philox_encrypt(unsigned *four_, unsigned low_key_, unsigned high_key_) {
    for (unsigned round_ = 0; round_ < 10; round_++) {
        const unsigned long long left_ = 0xd2511f53ull * four_[0], right_ = 0xcd9e8d57ull * four_[2];
        four_[0] = (unsigned)(right_ >> 32) ^ four_[1] ^ (low_key_ + round_ * 0x9e3779b9u);
        four_[2] = (unsigned)(left_ >> 32) ^ four_[3] ^ (high_key_ + round_ * 0xbb67ae85u);
        four_[1] = (unsigned)right_, four_[3] = (unsigned)left_;
    }
}
)
#endif
