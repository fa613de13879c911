// cuBLASLt's layouts of matrices, and the transform from one to another.

#ifndef HIPIFY_HAS_hipify_lt_view
#define HIPIFY_HAS_hipify_lt_view
#ifdef HIPIFY_LT_IS_THERE
// shares: extent_ is_valid_
// A layout of hipify_lt_attribute as a hipify_blas_view, with its extent for a hipify_blas_stage.
struct hipify_lt_view : hipify_blas_view {
    hipify_blas_extent extent_;
    bool is_valid_;
    hipify_lt_view(const void *memory_, const hipify_cublasLtMatrixLayoutOpaque_t &layout_, int operation_) {
        const uint64_t *const set_ = layout_.data;
        const long long height_ = (long long)set_[HIPBLASLT_MATRIX_LAYOUT_ROWS], width_ = (long long)set_[HIPBLASLT_MATRIX_LAYOUT_COLS];
        const long long ld_ = (long long)set_[HIPBLASLT_MATRIX_LAYOUT_LD], count_ = (int)set_[HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT];
        const int kind_ = (int)set_[HIPBLASLT_MATRIX_LAYOUT_ORDER];
        const bool is_plain_ = operation_ == HIPBLAS_OP_N, is_by_rows_ = kind_ == HIPBLASLT_ORDER_ROW;
        hipify_blas_view view_ = hipify_blas_matrix(memory_, (int)set_[HIPBLASLT_MATRIX_LAYOUT_TYPE], kind_ <= HIPBLASLT_ORDER_ROW, ld_,
                                                    count_ == 1 ? 0 : (long long)set_[HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET]);
        view_.order_ = is_by_rows_ ? 0 : kind_;
        view_.plane_ = view_.parts_ == 2 ? (long long)set_[HIPIFY_CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET] : 0;
        view_.is_listed_ = set_[HIPIFY_CUBLASLT_MATRIX_LAYOUT_BATCH_MODE] != 0;
        static_cast<hipify_blas_view &>(*this) = hipify_blas_operand(is_by_rows_ ? hipify_blas_turned(view_) : view_, operation_);
        extent_ = hipify_blas_shape(is_plain_ ? height_ : width_, is_plain_ ? width_ : height_, count_);
        is_valid_ = height_ >= 0 && width_ >= 0 && count_ >= 0 && (unsigned)kind_ <= hipify_order_tiles_32 &&
                    set_[HIPIFY_CUBLASLT_MATRIX_LAYOUT_BATCH_MODE] <= 1 && operation_ >= HIPBLAS_OP_N && operation_ <= HIPBLAS_OP_C &&
                    ld_ >= (is_by_rows_ ? width_ : kind_ ? 32 * height_ : height_);
    }
    bool has_shape(long long height_, long long width_, long long count_) const {
        return is_valid_ && extent_.rows_ == height_ && extent_.columns_ == width_ && extent_.batch_ == count_;
    }
};
// One of the host is read now. A null one is 0.
static inline hipify_blas_view hipify_lt_scalar(const void *at_, int kind_, bool is_on_device_) {
    hipify_blas_view view_ = hipify_blas_matrix(at_, kind_, 0, 0, 0);
    if (!is_on_device_ && view_.bytes_)
        view_.constant_ = hipify_blas_load(&view_, 0, 0, 0), view_.data_ = nullptr;
    return view_;
}
static inline bool hipify_lt_is_zero(const hipify_blas_view &view_) {
    return !view_.data_ && view_.constant_.real_ == 0 && view_.constant_.imaginary_ == 0;
}
#endif
#endif

//: helpers cublasLtMatrixTransform
#ifndef HIPIFY_HAS_hipify_cublasLtMatrixTransform
#define HIPIFY_HAS_hipify_cublasLtMatrixTransform
#ifdef HIPIFY_LT_IS_THERE
// hipBLASLt's transform neither converts nor knows the tiled orders.
static inline hipblasStatus_t hipify_cublasLtMatrixTransform(
    hipblasLtHandle_t handle_, hipify_cublasLtMatrixTransformDesc_t how_, const void *first_scale_, const void *first_,
    hipify_cublasLtMatrixLayout_t first_layout_, const void *second_scale_, const void *second_, hipify_cublasLtMatrixLayout_t second_layout_,
    void *result_, hipify_cublasLtMatrixLayout_t layout_, hipStream_t stream_) {
    if (!handle_ || !how_ || !layout_)
        return handle_ ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_NOT_INITIALIZED;
    const int kind_ = (int)how_->data[HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE], mode_ = (int)how_->data[HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE];
    const hipify_lt_view to_(result_, *layout_, HIPBLAS_OP_N);
    const hipify_lt_view x_(first_, first_layout_ ? *first_layout_ : *layout_, first_layout_ ? (int)how_->data[HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA] : 0);
    const hipify_lt_view y_(second_, second_layout_ ? *second_layout_ : *layout_, second_layout_ ? (int)how_->data[HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB] : 0);
    const hipify_blas_extent all_ = to_.extent_;
    hipify_blas_sum job_ = {all_, to_, hipify_lt_scalar(first_ ? first_scale_ : nullptr, kind_, mode_), x_,
                            hipify_lt_scalar(second_ ? second_scale_ : nullptr, kind_, mode_), y_};
    job_.alpha_.down_ = job_.beta_.down_ = mode_ == HIPIFY_CUBLASLT_POINTER_MODE_DEVICE_VECTOR;
    if (!to_.is_valid_ || (!result_ && all_.threads_) || (!hipify_lt_is_zero(job_.alpha_) && !x_.has_shape(all_.rows_, all_.columns_, all_.batch_)) ||
        (!hipify_lt_is_zero(job_.beta_) && !y_.has_shape(all_.rows_, all_.columns_, all_.batch_)))
        return HIPBLAS_STATUS_INVALID_VALUE;
    if (!to_.bytes_ || !x_.bytes_ || !y_.bytes_ || !job_.alpha_.bytes_ || mode_ > HIPIFY_CUBLASLT_POINTER_MODE_DEVICE_VECTOR)
        return HIPBLAS_STATUS_NOT_SUPPORTED;
    hipify_blas_stage stage_ = hipify_blas_begin(stream_);
    return hipify_blas_add(&stage_, job_), hipify_blas_end(&stage_) ? HIPBLAS_STATUS_EXECUTION_FAILED : HIPBLAS_STATUS_SUCCESS;
}
#endif
#endif
