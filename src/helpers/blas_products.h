// cuBLAS's products of mixed types, narrow types and groups, and its packed triangles.

#ifndef HIPIFY_HAS_hipify_blas_gemm
#define HIPIFY_HAS_hipify_blas_gemm
#include <hipblas/hipblas.h>
// Matrices as a call gives them. A stride of HIPIFY_BLAS_LISTED means an array of pointers.
#define HIPIFY_BLAS_LISTED (-__LONG_LONG_MAX__ - 1)
static inline hipify_blas_view hipify_blas_batch(hipify_blas_view view_, long long stride_) {
    return view_.is_listed_ = stride_ == HIPIFY_BLAS_LISTED, view_.next_ = view_.is_listed_ ? 0 : stride_, view_;
}
// hipBLAS gets dense copies, in which bytes have become halves or complex floats.
static inline hipblasStatus_t hipify_blas_gemm_of_copies(hipblasHandle_t handle_, hipify_blas_extent all_, long long k_, const void *scale_, hipify_blas_view x_,
                                                         hipify_blas_view y_, const void *kept_, hipify_blas_view z_) {
    hipify_blas_stage stage_ = hipify_blas_stage_of(handle_);
    const hipDataType kind_ = x_.type_ == HIP_R_8I ? HIP_R_16F : x_.type_ == HIP_C_8I ? HIP_C_32F : (hipDataType)x_.type_;
    const hipify_blas_view first_ = hipify_blas_copy(&stage_, kind_, x_, hipify_blas_shape(all_.rows_, k_, all_.batch_));
    const hipify_blas_view second_ = hipify_blas_copy(&stage_, kind_, y_, hipify_blas_shape(k_, all_.columns_, all_.batch_));
    const hipify_blas_view sum_ = z_.is_listed_ || z_.down_ != 1 ? hipify_blas_copy(&stage_, z_.type_, z_, all_) : z_;
    const hipblasStatus_t status_ = HIPIFY_BLAS_IF_STAGED(stage_, hipblasGemmStridedBatchedEx_64(
        handle_, HIPBLAS_OP_N, HIPBLAS_OP_N, all_.rows_, all_.columns_, k_, scale_, first_.data_, kind_, first_.across_, first_.next_, second_.data_, kind_,
        second_.across_, second_.next_, kept_, sum_.data_, (hipDataType)z_.type_, sum_.across_, sum_.next_, all_.batch_, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT));
    if (!status_ && sum_.data_ != z_.data_)
        hipify_blas_add(&stage_, hipify_blas_copying(z_, sum_, all_));
    return hipify_blas_outcome(&stage_, status_);
}
// Every form of GemmEx. The choice of algorithm is a hint.
static inline hipblasStatus_t hipify_blas_gemm(hipblasHandle_t handle_, hipblasOperation_t left_, hipblasOperation_t right_, long long m_, long long n_, long long k_,
                                               const void *scale_, const void *x_, hipDataType x_type_, long long ldx_, long long x_stride_, const void *y_,
                                               hipDataType y_type_, long long ldy_, long long y_stride_, const void *kept_, const void *z_, hipDataType z_type_,
                                               long long ldz_, long long z_stride_, long long count_, hipblasComputeType_t compute_) {
    compute_ = hipify_blas_precision(compute_);
    if (compute_ == HIPBLAS_COMPUTE_32F && x_type_ == y_type_ && (x_type_ == HIP_R_8I ? z_type_ == HIP_R_32F : x_type_ == HIP_C_8I && z_type_ == HIP_C_32F)) {
        if ((m_ | n_ | k_ | count_) < 0 || ldx_ < (left_ == HIPBLAS_OP_N ? m_ : k_) || ldy_ < (right_ == HIPBLAS_OP_N ? k_ : n_) || ldz_ < m_ ||
            (unsigned)(left_ - HIPBLAS_OP_N) > 2 || (unsigned)(right_ - HIPBLAS_OP_N) > 2)
            return HIPBLAS_STATUS_INVALID_VALUE;
        return hipify_blas_gemm_of_copies(handle_, hipify_blas_shape(m_, n_, count_), k_, scale_,
                                          hipify_blas_operand(hipify_blas_batch(hipify_blas_matrix(x_, x_type_, 1, ldx_, 0), x_stride_), left_),
                                          hipify_blas_operand(hipify_blas_batch(hipify_blas_matrix(y_, y_type_, 1, ldy_, 0), y_stride_), right_), kept_,
                                          hipify_blas_batch(hipify_blas_matrix(z_, z_type_, 1, ldz_, 0), z_stride_));
    }
    if (z_stride_ == HIPIFY_BLAS_LISTED)
        return hipblasGemmBatchedEx_64(handle_, left_, right_, m_, n_, k_, scale_, (const void **)x_, x_type_, ldx_, (const void **)y_, y_type_, ldy_, kept_,
                                       (void **)z_, z_type_, ldz_, count_, compute_, HIPBLAS_GEMM_DEFAULT);
    return count_ == 1 ? hipblasGemmEx_64(handle_, left_, right_, m_, n_, k_, scale_, x_, x_type_, ldx_, y_, y_type_, ldy_, kept_, (void *)z_, z_type_, ldz_,
                                          compute_, HIPBLAS_GEMM_DEFAULT)
                       : hipblasGemmStridedBatchedEx_64(handle_, left_, right_, m_, n_, k_, scale_, x_, x_type_, ldx_, x_stride_, y_, y_type_, ldy_, y_stride_, kept_,
                                                        (void *)z_, z_type_, ldz_, z_stride_, count_, compute_, HIPBLAS_GEMM_DEFAULT);
}
// The parameters that all forms start with. C++ may give a data type as the compute type.
#define HIPIFY_BLAS_GEMM_HEAD(Size_) hipblasHandle_t handle_, hipblasOperation_t left_, hipblasOperation_t right_, Size_ m_, Size_ n_, Size_ k_
#ifdef __cplusplus
struct hipify_blas_computing {
    hipblasComputeType_t chosen_;
    hipify_blas_computing(hipblasComputeType_t given_) : chosen_(given_) {}
    hipify_blas_computing(hipDataType given_) : chosen_(hipify_blas_compute_type(given_)) {}
    operator hipblasComputeType_t() const { return chosen_; }
};
#else
typedef hipblasComputeType_t hipify_blas_computing;
#endif
#endif

#ifndef HIPIFY_HAS_hipify_cublasGemmEx
#define HIPIFY_HAS_hipify_cublasGemmEx
static inline hipblasStatus_t hipify_cublasGemmEx(HIPIFY_BLAS_GEMM_HEAD(int64_t), const void *scale_, const void *x_, hipDataType x_type_, int64_t ldx_, const void *y_,
                                                  hipDataType y_type_, int64_t ldy_, const void *kept_, void *z_, hipDataType z_type_, int64_t ldz_,
                                                  hipify_blas_computing compute_, int hint_) {
    return (void)hint_, hipify_blas_gemm(handle_, left_, right_, m_, n_, k_, scale_, x_, x_type_, ldx_, 0, y_, y_type_, ldy_, 0, kept_, z_, z_type_, ldz_, 0, 1, compute_);
}
#endif

#ifndef HIPIFY_HAS_hipify_cublasGemmBatchedEx
#define HIPIFY_HAS_hipify_cublasGemmBatchedEx
static inline hipblasStatus_t hipify_cublasGemmBatchedEx(HIPIFY_BLAS_GEMM_HEAD(int64_t), const void *scale_, const void *const *x_, hipDataType x_type_, int64_t ldx_,
                                                         const void *const *y_, hipDataType y_type_, int64_t ldy_, const void *kept_, void *const *z_,
                                                         hipDataType z_type_, int64_t ldz_, int64_t count_, hipify_blas_computing compute_, int hint_) {
    return (void)hint_, hipify_blas_gemm(handle_, left_, right_, m_, n_, k_, scale_, x_, x_type_, ldx_, HIPIFY_BLAS_LISTED, y_, y_type_, ldy_, HIPIFY_BLAS_LISTED,
                                         kept_, z_, z_type_, ldz_, HIPIFY_BLAS_LISTED, count_, compute_);
}
#endif

#ifndef HIPIFY_HAS_hipify_cublasGemmStridedBatchedEx
#define HIPIFY_HAS_hipify_cublasGemmStridedBatchedEx
static inline hipblasStatus_t hipify_cublasGemmStridedBatchedEx(HIPIFY_BLAS_GEMM_HEAD(int64_t), const void *scale_, const void *x_, hipDataType x_type_, int64_t ldx_,
                                                                long long x_stride_, const void *y_, hipDataType y_type_, int64_t ldy_, long long y_stride_,
                                                                const void *kept_, void *z_, hipDataType z_type_, int64_t ldz_, long long z_stride_, int64_t count_,
                                                                hipify_blas_computing compute_, int hint_) {
    return (void)hint_, hipify_blas_gemm(handle_, left_, right_, m_, n_, k_, scale_, x_, x_type_, ldx_, x_stride_, y_, y_type_, ldy_, y_stride_, kept_, z_, z_type_,
                                         ldz_, z_stride_, count_, compute_);
}
#endif

#ifndef HIPIFY_HAS_HIPIFY_BLAS_SINGLE_GEMM
#define HIPIFY_HAS_HIPIFY_BLAS_SINGLE_GEMM
// Whatever the matrices hold, these compute in single precision.
#define HIPIFY_BLAS_SINGLE_GEMM(name_, Scalar_, Size_)                                             \
    static inline hipblasStatus_t name_(HIPIFY_BLAS_GEMM_HEAD(Size_), const Scalar_ *scale_, const void *x_, hipDataType x_type_, Size_ ldx_, const void *y_, \
                                        hipDataType y_type_, Size_ ldy_, const Scalar_ *kept_, void *z_, hipDataType z_type_, Size_ ldz_) { \
        return hipify_blas_gemm(handle_, left_, right_, m_, n_, k_, scale_, x_, x_type_, ldx_, 0, y_, y_type_, ldy_, 0, kept_, z_, z_type_, ldz_, 0, 1, HIPBLAS_COMPUTE_32F); \
    }
#endif

//: helpers cublasSgemmEx cublasCgemmEx replacement=hipify_@
//: helpers cublasCgemm3mEx replacement=hipify_cublasCgemmEx
#ifndef HIPIFY_HAS_hipify_gemm_ex
#define HIPIFY_HAS_hipify_gemm_ex
HIPIFY_BLAS_SINGLE_GEMM(hipify_cublasSgemmEx, float, int)
HIPIFY_BLAS_SINGLE_GEMM(hipify_cublasCgemmEx, hipComplex, int)
#endif

//: helpers cublasSgemmEx_64 cublasCgemmEx_64 replacement=hipify_@
//: helpers cublasCgemm3mEx_64 replacement=hipify_cublasCgemmEx_64
#ifndef HIPIFY_HAS_hipify_gemm_ex_64
#define HIPIFY_HAS_hipify_gemm_ex_64
HIPIFY_BLAS_SINGLE_GEMM(hipify_cublasSgemmEx_64, float, int64_t)
HIPIFY_BLAS_SINGLE_GEMM(hipify_cublasCgemmEx_64, hipComplex, int64_t)
#endif

//: helpers cublasSgemmGroupedBatched cublasDgemmGroupedBatched cublasGemmGroupedBatchedEx replacement=hipify_@
//: helpers cublasSgemmGroupedBatched_64 cublasDgemmGroupedBatched_64 cublasGemmGroupedBatchedEx_64 replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_blas_groups
#define HIPIFY_HAS_hipify_blas_groups
#include <hipblas/hipblas.h>
// Each group is one batched call. The scalars are the host's.
#define HIPIFY_HEAD(Size_) hipblasHandle_t handle_, const hipblasOperation_t *left_, const hipblasOperation_t *right_, const Size_ *m_, const Size_ *n_, const Size_ *k_
#define HIPIFY_TYPED(name_, any_, Size_, Type_, kind_, compute_)                                   \
    static inline hipblasStatus_t name_(HIPIFY_HEAD(Size_), const Type_ *scales_, const Type_ *const *x_, const Size_ *ldx_, const Type_ *const *y_, const Size_ *ldy_, \
                                        const Type_ *kept_, Type_ *const *z_, const Size_ *ldz_, Size_ groups_, const Size_ *sizes_) { \
        return any_(handle_, left_, right_, m_, n_, k_, scales_, (const void *const *)x_, kind_, ldx_, (const void *const *)y_, kind_, ldy_, kept_, \
                    (void *const *)z_, kind_, ldz_, groups_, sizes_, compute_);                    \
    }
#define HIPIFY_ROUTINES(any_, single_, double_, Size_)                                             \
    static inline hipblasStatus_t any_(HIPIFY_HEAD(Size_), const void *scales_, const void *const *x_, hipDataType x_type_, const Size_ *ldx_, const void *const *y_, \
                                       hipDataType y_type_, const Size_ *ldy_, const void *kept_, void *const *z_, hipDataType z_type_, const Size_ *ldz_, \
                                       Size_ groups_, const Size_ *sizes_, hipblasComputeType_t compute_) { \
        hipblasPointerMode_t mode_ = HIPBLAS_POINTER_MODE_HOST;                                    \
        hipblasStatus_t status_ = groups_ < 0 ? HIPBLAS_STATUS_INVALID_VALUE : hipblasGetPointerMode(handle_, &mode_); \
        compute_ = hipify_blas_precision(compute_);                                                \
        const Size_ size_ = (compute_ == HIPBLAS_COMPUTE_64F ? 8 : compute_ == HIPBLAS_COMPUTE_16F ? 2 : 4) << (z_type_ == HIP_C_32F || z_type_ == HIP_C_64F); \
        if (mode_ != HIPBLAS_POINTER_MODE_HOST)                                                    \
            return HIPBLAS_STATUS_NOT_SUPPORTED;                                                   \
        for (Size_ i_ = 0, done_ = 0; i_ < groups_ && !status_; done_ += sizes_[i_++])             \
            status_ = hipblasGemmBatchedEx_64(handle_, left_[i_], right_[i_], m_[i_], n_[i_], k_[i_], (const char *)scales_ + i_ * size_, (const void **)x_ + done_, \
                                              x_type_, ldx_[i_], (const void **)y_ + done_, y_type_, ldy_[i_], (const char *)kept_ + i_ * size_, \
                                              (void **)z_ + done_, z_type_, ldz_[i_], sizes_[i_], compute_, HIPBLAS_GEMM_DEFAULT); \
        return status_;                                                                            \
    }                                                                                              \
    HIPIFY_TYPED(single_, any_, Size_, float, HIP_R_32F, HIPBLAS_COMPUTE_32F)                      \
    HIPIFY_TYPED(double_, any_, Size_, double, HIP_R_64F, HIPBLAS_COMPUTE_64F)
HIPIFY_ROUTINES(hipify_cublasGemmGroupedBatchedEx, hipify_cublasSgemmGroupedBatched, hipify_cublasDgemmGroupedBatched, int)
HIPIFY_ROUTINES(hipify_cublasGemmGroupedBatchedEx_64, hipify_cublasSgemmGroupedBatched_64, hipify_cublasDgemmGroupedBatched_64, int64_t)
#undef HIPIFY_ROUTINES
#undef HIPIFY_TYPED
#undef HIPIFY_HEAD
#endif

//: helpers cublasHSHgemvBatched cublasHSSgemvBatched cublasTSTgemvBatched cublasTSSgemvBatched replacement=hipify_@
//: helpers cublasHSHgemvBatched_64 cublasHSSgemvBatched_64 cublasTSTgemvBatched_64 cublasTSSgemvBatched_64 replacement=hipify_@
//: helpers cublasHSHgemvStridedBatched cublasHSSgemvStridedBatched cublasTSTgemvStridedBatched replacement=hipify_@
//: helpers cublasTSSgemvStridedBatched cublasHSHgemvStridedBatched_64 cublasHSSgemvStridedBatched_64 replacement=hipify_@
//: helpers cublasTSTgemvStridedBatched_64 cublasTSSgemvStridedBatched_64 replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_blas_narrow_gemv
#define HIPIFY_HAS_hipify_blas_narrow_gemv
// A vector is a matrix of one row, whose leading dimension is its step. One that runs backwards is copied.
static inline hipblasStatus_t hipify_blas_narrow_gemv(hipblasHandle_t handle_, hipblasOperation_t trans_, long long m_, long long n_, const float *scale_,
                                                      const void *matrix_, long long ld_, long long stride_, const void *x_, long long incx_, long long x_stride_,
                                                      const float *kept_, const void *y_, long long incy_, long long y_stride_, long long count_, hipDataType from_,
                                                      hipDataType to_) {
    const long long height_ = trans_ == HIPBLAS_OP_N ? m_ : n_, width_ = trans_ == HIPBLAS_OP_N ? n_ : m_;
    if ((m_ | n_ | count_) < 0 || ld_ < m_ || !incx_ || !incy_ || (unsigned)(trans_ - HIPBLAS_OP_N) > 2)
        return HIPBLAS_STATUS_INVALID_VALUE;
    if (!m_ || !n_)
        return HIPBLAS_STATUS_SUCCESS;
    if (incx_ > 0 && incy_ > 0)
        return hipify_blas_gemm(handle_, HIPBLAS_OP_N, trans_ == HIPBLAS_OP_N ? HIPBLAS_OP_T : HIPBLAS_OP_N, 1, height_, width_, scale_, x_, from_, incx_, x_stride_,
                                matrix_, from_, ld_, stride_, kept_, y_, to_, incy_, y_stride_, count_, HIPBLAS_COMPUTE_32F);
    hipify_blas_view sum_ = hipify_blas_batch(hipify_blas_vector(y_, to_, height_, incy_), y_stride_);
    sum_.across_ = height_;
    return hipify_blas_gemm_of_copies(handle_, hipify_blas_shape(height_, 1, count_), width_, scale_,
                                      hipify_blas_operand(hipify_blas_batch(hipify_blas_matrix(matrix_, from_, 1, ld_, 0), stride_), trans_),
                                      hipify_blas_batch(hipify_blas_vector(x_, from_, width_, incx_), x_stride_), kept_, sum_);
}
#define HIPIFY_SIZED(listed_, strided_, Size_, from_, to_)                                         \
    static inline hipblasStatus_t strided_(hipblasHandle_t handle_, hipblasOperation_t trans_, Size_ m_, Size_ n_, const float *scale_, const void *matrix_, Size_ ld_, \
                                           long long stride_, const void *x_, Size_ incx_, long long x_stride_, const float *kept_, void *y_, Size_ incy_, \
                                           long long y_stride_, Size_ count_) {                    \
        return hipify_blas_narrow_gemv(handle_, trans_, m_, n_, scale_, matrix_, ld_, stride_, x_, incx_, x_stride_, kept_, y_, incy_, y_stride_, count_, from_, to_); \
    }                                                                                              \
    static inline hipblasStatus_t listed_(hipblasHandle_t handle_, hipblasOperation_t trans_, Size_ m_, Size_ n_, const float *scale_, const void *matrix_, Size_ ld_, \
                                          const void *x_, Size_ incx_, const float *kept_, const void *y_, Size_ incy_, Size_ count_) { \
        return strided_(handle_, trans_, m_, n_, scale_, matrix_, ld_, HIPIFY_BLAS_LISTED, x_, incx_, HIPIFY_BLAS_LISTED, kept_, (void *)y_, incy_, HIPIFY_BLAS_LISTED, count_); \
    }
#define HIPIFY_ROUTINES(listed_, strided_, from_, to_) HIPIFY_SIZED(listed_, strided_, int, from_, to_) HIPIFY_SIZED(listed_##_64, strided_##_64, int64_t, from_, to_)
HIPIFY_ROUTINES(hipify_cublasHSHgemvBatched, hipify_cublasHSHgemvStridedBatched, HIP_R_16F, HIP_R_16F)
HIPIFY_ROUTINES(hipify_cublasHSSgemvBatched, hipify_cublasHSSgemvStridedBatched, HIP_R_16F, HIP_R_32F)
HIPIFY_ROUTINES(hipify_cublasTSTgemvBatched, hipify_cublasTSTgemvStridedBatched, HIP_R_16BF, HIP_R_16BF)
HIPIFY_ROUTINES(hipify_cublasTSSgemvBatched, hipify_cublasTSSgemvStridedBatched, HIP_R_16BF, HIP_R_32F)
#undef HIPIFY_ROUTINES
#undef HIPIFY_SIZED
#endif

//: helpers cublasCsyrkEx cublasCsyrkEx_64 cublasCherkEx cublasCherkEx_64 replacement=hipify_@
//: helpers cublasCsyrk3mEx replacement=hipify_cublasCsyrkEx
//: helpers cublasCsyrk3mEx_64 replacement=hipify_cublasCsyrkEx_64
//: helpers cublasCherk3mEx replacement=hipify_cublasCherkEx
//: helpers cublasCherk3mEx_64 replacement=hipify_cublasCherkEx_64
#ifndef HIPIFY_HAS_hipify_blas_rank_updates
#define HIPIFY_HAS_hipify_blas_rank_updates
#define HIPIFY_ROUTINE(name_, function_, Scalar_, Size_)                                           \
    static inline hipblasStatus_t name_(hipblasHandle_t handle_, hipblasFillMode_t uplo_, hipblasOperation_t trans_, Size_ n_, Size_ k_, const Scalar_ *scale_, \
                                        const void *x_, hipDataType x_type_, Size_ ldx_, const Scalar_ *kept_, void *z_, hipDataType z_type_, Size_ ldz_) { \
        const hipify_blas_extent all_ = hipify_blas_shape(trans_ == HIPBLAS_OP_N ? n_ : k_, trans_ == HIPBLAS_OP_N ? k_ : n_, 1); \
        if (z_type_ != HIP_C_32F || (x_type_ != HIP_C_32F && x_type_ != HIP_C_8I))                 \
            return HIPBLAS_STATUS_NOT_SUPPORTED;                                                   \
        hipify_blas_stage stage_ = hipify_blas_stage_of(handle_);                                  \
        hipify_blas_view view_ = hipify_blas_matrix(x_, x_type_, 1, ldx_, 0);                      \
        if (x_type_ == HIP_C_8I && ldx_ >= all_.rows_)                                             \
            view_ = hipify_blas_copy(&stage_, HIP_C_32F, view_, all_);                             \
        return hipify_blas_outcome(&stage_, HIPIFY_BLAS_IF_STAGED(stage_, function_(handle_, uplo_, trans_, n_, k_, scale_, (const hipComplex *)view_.data_, \
                                                                                    (Size_)view_.across_, kept_, (hipComplex *)z_, ldz_))); \
    }
HIPIFY_ROUTINE(hipify_cublasCsyrkEx, hipblasCsyrk, hipComplex, int)
HIPIFY_ROUTINE(hipify_cublasCsyrkEx_64, hipblasCsyrk_64, hipComplex, int64_t)
HIPIFY_ROUTINE(hipify_cublasCherkEx, hipblasCherk, float, int)
HIPIFY_ROUTINE(hipify_cublasCherkEx_64, hipblasCherk_64, float, int64_t)
#undef HIPIFY_ROUTINE
#endif

//: helpers cublasStpttr cublasDtpttr cublasCtpttr cublasZtpttr replacement=hipify_@
//: helpers cublasStrttp cublasDtrttp cublasCtrttp cublasZtrttp replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_blas_repack
#define HIPIFY_HAS_hipify_blas_repack
static inline hipblasStatus_t hipify_blas_repack(hipblasHandle_t handle_, hipblasFillMode_t uplo_, long long n_, const void *packed_, const void *full_, long long ld_,
                                                 int kind_, int packs_) {
    if (n_ < 0 || ld_ < n_ || (uplo_ != HIPBLAS_FILL_MODE_UPPER && uplo_ != HIPBLAS_FILL_MODE_LOWER))
        return HIPBLAS_STATUS_INVALID_VALUE;
    hipify_blas_stage stage_ = hipify_blas_stage_of(handle_);
    hipify_blas_view triangle_ = hipify_blas_matrix(packed_, kind_, 0, n_, 0), square_ = hipify_blas_matrix(full_, kind_, 1, ld_, 0);
    hipify_blas_extent all_ = hipify_blas_shape(n_, n_, 1);
    all_.side_ = uplo_ == HIPBLAS_FILL_MODE_UPPER ? 1 : -1;
    triangle_.order_ = all_.side_ > 0 ? hipify_order_upper : hipify_order_lower;
    hipify_blas_add(&stage_, packs_ ? hipify_blas_copying(triangle_, square_, all_) : hipify_blas_copying(square_, triangle_, all_));
    return hipify_blas_outcome(&stage_, HIPBLAS_STATUS_SUCCESS);
}
#define HIPIFY_ROUTINES(unpack_, pack_, Type_, kind_)                                              \
    static inline hipblasStatus_t unpack_(hipblasHandle_t handle_, hipblasFillMode_t uplo_, int n_, const Type_ *packed_, Type_ *full_, int ld_) { \
        return hipify_blas_repack(handle_, uplo_, n_, packed_, full_, ld_, kind_, 0);              \
    }                                                                                              \
    static inline hipblasStatus_t pack_(hipblasHandle_t handle_, hipblasFillMode_t uplo_, int n_, const Type_ *full_, int ld_, Type_ *packed_) { \
        return hipify_blas_repack(handle_, uplo_, n_, packed_, full_, ld_, kind_, 1);              \
    }
HIPIFY_ROUTINES(hipify_cublasStpttr, hipify_cublasStrttp, float, HIP_R_32F)
HIPIFY_ROUTINES(hipify_cublasDtpttr, hipify_cublasDtrttp, double, HIP_R_64F)
HIPIFY_ROUTINES(hipify_cublasCtpttr, hipify_cublasCtrttp, hipComplex, HIP_C_32F)
HIPIFY_ROUTINES(hipify_cublasZtpttr, hipify_cublasZtrttp, hipDoubleComplex, HIP_C_64F)
#undef HIPIFY_ROUTINES
#endif
