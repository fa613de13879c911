// cuBLASLt's product. A product that hipBLASLt has a kernel for, with the same meaning,
// is one call of it. Any other goes in stages: the factors are copied to a form that hipBLASLt takes,
// it multiplies them, and a kernel applies the scalars and the epilogue.

#ifndef HIPIFY_HAS_hipify_lt_call
#define HIPIFY_HAS_hipify_lt_call
#ifdef HIPIFY_LT_IS_THERE
// One call of hipBLASLt, on matrices like those of hipify_lt_view. If it has no way to say what is
// asked, it finds no algorithm.
class hipify_lt_call {
    hipblasLtHandle_t handle_;
    hipblasLtMatmulDesc_t product_ = nullptr;
    hipblasLtMatrixLayout_t layouts_[4] = {};
    uint64_t digest_ = 0;
    bool is_said_ = true;

    void note(uint64_t value_) { digest_ = (digest_ ^ digest_ >> 29 ^ value_) * 0x9e3779b97f4a7c15ull + 1; }
    void describe(int which_, hipify_blas_view view_, long long height_, long long width_, int count_) {
        const bool is_turned_ = !is_by_columns(view_, height_);
        if (which_ < 2)
            set(which_ ? HIPBLASLT_MATMUL_DESC_TRANSB : HIPBLASLT_MATMUL_DESC_TRANSA, is_turned_ ? HIPBLAS_OP_T : HIPBLAS_OP_N);
        const uint64_t shape_[] = {(uint64_t)(is_turned_ ? width_ : height_), (uint64_t)(is_turned_ ? height_ : width_),
                                   (uint64_t)(is_turned_ ? view_.down_ : view_.across_), (uint64_t)view_.next_, (uint64_t)view_.type_, (uint64_t)count_};
        for (uint64_t each_ : shape_)
            note(each_);
        is_said_ = is_said_ && (which_ < 2 ? is_plain(view_, height_, width_) : !is_turned_) &&
                   !hipblasLtMatrixLayoutCreate(layouts_ + which_, (hipDataType)view_.type_, shape_[0], shape_[1], (int64_t)shape_[2]) &&
                   !hipblasLtMatrixLayoutSetAttribute(layouts_[which_], HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count_, sizeof count_) &&
                   !hipblasLtMatrixLayoutSetAttribute(layouts_[which_], HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, shape_ + 3, sizeof *shape_);
    }
    template <class Value_> void pass(int attribute_, Value_ value_) {
        is_said_ = is_said_ && !hipblasLtMatmulDescSetAttribute(product_, (hipblasLtMatmulDescAttributes_t)attribute_, &value_, sizeof value_);
    }

public:
    static bool is_by_columns(const hipify_blas_view &view_, long long height_) {
        return !view_.order_ && !view_.is_listed_ && view_.parts_ != 2 && view_.down_ == 1 && view_.across_ >= height_ && view_.next_ >= 0;
    }
    static bool is_plain(const hipify_blas_view &view_, long long height_, long long width_) {
        return is_by_columns(view_, height_) || is_by_columns(hipify_blas_turned(view_), width_);
    }
    // The views are A, B, C and D.
    hipify_lt_call(hipblasLtHandle_t given_, const hipify_blas_view *views_, hipify_blas_extent all_, long long depth_, hipblasComputeType_t compute_)
        : handle_(given_) {
        is_said_ = !hipblasLtMatmulDescCreate(&product_, compute_, compute_ == HIPBLAS_COMPUTE_64F ? HIP_R_64F : compute_ == HIPBLAS_COMPUTE_32I ? HIP_R_32I : HIP_R_32F);
        note(compute_);
        for (int i_ = 0; i_ < 4; i_++)
            describe(i_, views_[i_], i_ == 1 ? depth_ : all_.rows_, i_ == 0 ? depth_ : all_.columns_, (int)all_.batch_);
    }
    hipify_lt_call(const hipify_lt_call &) = delete;
    ~hipify_lt_call() {
        for (hipblasLtMatrixLayout_t each_ : layouts_)
            each_ ? (void)hipblasLtMatrixLayoutDestroy(each_) : void();
        product_ ? (void)hipblasLtMatmulDescDestroy(product_) : void();
    }
    template <class Value_> void set(int attribute_, Value_ value_) { note((uint64_t)value_ << 8 | (unsigned)attribute_), pass(attribute_, value_); }
    void point(int attribute_, const void *at_) { note((unsigned)attribute_), pass(attribute_, at_); }

    int find(size_t room_, int wanted_, hipify_cublasLtMatmulHeuristicResult_t *to_) const {
        hipblasLtMatmulPreference_t preference_;
        std::vector<hipblasLtMatmulHeuristicResult_t> found_((size_t)wanted_);
        int count_ = 0;
        if (!is_said_ || hipblasLtMatmulPreferenceCreate(&preference_))
            return 0;
        if (hipblasLtMatmulPreferenceSetAttribute(preference_, HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &room_, sizeof room_) ||
            hipblasLtMatmulAlgoGetHeuristic(handle_, product_, layouts_[0], layouts_[1], layouts_[2], layouts_[3], preference_, wanted_, found_.data(), &count_))
            count_ = 0;
        static_assert(sizeof found_[0].algo <= 3 * sizeof(uint64_t), "an algorithm has room for hipBLASLt's");
        for (size_t i_ = 0; i_ < (size_t)count_; i_++) {
            // The last 24 bits say how many times 256 bytes of workspace it needs.
            to_[i_] = {{{0, 0, 0, digest_ << 24 | (found_[i_].workspaceSize + 255) / 256, 0, 1}}, found_[i_].workspaceSize, HIPBLAS_STATUS_SUCCESS, 1, {}};
            __builtin_memcpy(to_[i_].algo.data, &found_[i_].algo, sizeof found_[i_].algo);
        }
        return (void)hipblasLtMatmulPreferenceDestroy(preference_), count_;
    }
    // An algorithm that was not found for this very problem gives way to the heuristic's first.
    bool choose(const hipify_cublasLtMatmulAlgo_t *given_, size_t room_, hipblasLtMatmulAlgo_t *to_) const {
        hipify_cublasLtMatmulHeuristicResult_t found_;
        const bool fits_ = is_said_ && given_ && given_->data[3] >> 24 == digest_ << 24 >> 24 && (given_->data[3] & 0xffffff) <= room_ / 256;
        if (!fits_ && !find(room_, 1, &found_))
            return false;
        return __builtin_memcpy((void *)to_, fits_ ? given_ : &found_.algo, sizeof *to_), true;
    }
    hipblasStatus_t run(const hipblasLtMatmulAlgo_t &chosen_, const void *first_scale_, const void *second_scale_, const hipify_blas_view *views_,
                        void *work_, size_t room_, hipStream_t stream_) const {
        return hipblasLtMatmul(handle_, product_, first_scale_, views_[0].data_, layouts_[0], views_[1].data_, layouts_[1], second_scale_, views_[2].data_,
                               layouts_[2], views_[3].data_, layouts_[3], &chosen_, work_, room_, stream_);
    }
};
#endif
#endif

#ifndef HIPIFY_HAS_hipify_lt_epilogue
#define HIPIFY_HAS_hipify_lt_epilogue
#ifdef HIPIFY_LT_IS_THERE
// The kernels, which are launched in a hipify_blas_stage. The types are those of hipify_lt_attribute.
// shares: extent_ sum_ c_ d_ bias_ other_ kept_ scales_ scale_steps_ most_ other_most_ kind_ depth_
HIPIFY_SHARED_CODE(hipify_lt_epilogue_text,
enum { hipify_lt_relu = 2, hipify_lt_bias = 4, hipify_lt_relu_back = 8, hipify_lt_sum_result = 16, hipify_lt_gelu = 32,
       hipify_lt_gelu_back = 64, hipify_lt_other = 128, hipify_lt_sum_first = 256, hipify_lt_sum_second = 512 };
struct hipify_lt_epilogue {
    hipify_blas_extent extent_;
    // `other` is the auxiliary matrix, whose elements are bits for ReLU. `kept` gets the result unrounded.
    hipify_blas_view sum_, alpha_, beta_, c_, d_, bias_, other_, kept_;
    const float *scales_[5]; // of A, B, C, D and the auxiliary matrix
    float *most_, *other_most_;
    int scale_steps_[2], kind_;
};
struct hipify_lt_dots {
    hipify_blas_extent extent_;
    hipify_blas_view a_, b_, sum_;
    long long depth_;
};
)
HIPIFY_DEVICE_CODE(hipify_lt_element_text,
__device__ static inline double hipify_lt_scale(const float *at_, long long index_) { return at_ ? at_[index_] : 1; }
__device__ static inline void hipify_lt_raise(float *most_, double value_) {
    const unsigned bits_ = __float_as_uint((float)value_) & 0x7fffffff;
    if (most_ && bits_ > *(volatile unsigned *)most_)
        atomicMax((unsigned *)most_, bits_);
}
__device__ static inline double hipify_lt_activate(const hipify_lt_epilogue *job_, double value_, long long i_, long long j_, long long matrix_) {
    const int kind_ = job_->kind_;
    if (kind_ & (hipify_lt_gelu | hipify_lt_gelu_back)) {
        const float x_ = (float)(kind_ & hipify_lt_gelu ? value_ : hipify_blas_load(&job_->other_, i_, j_, matrix_).real_);
        const float bend_ = tanhf(0.7978845608f * (x_ + 0.044715f * x_ * x_ * x_));
        if (kind_ & hipify_lt_gelu_back)
            return value_ * 0.5f * (1 + bend_ + x_ * (1 - bend_ * bend_) * 0.7978845608f * (1 + 0.134145f * x_ * x_));
        if (kind_ & hipify_lt_other) {
            hipify_lt_raise(job_->other_most_, value_);
            hipify_blas_store(&job_->other_, i_, j_, matrix_, {value_ * hipify_lt_scale(job_->scales_[4], 0), 0});
        }
        return 0.5f * x_ * (1 + bend_);
    }
    if (kind_ & hipify_lt_other) {
        const long long bit_ = i_ + j_ * job_->other_.across_ + matrix_ * job_->other_.next_;
        unsigned *const word_ = (unsigned *)job_->other_.data_ + (bit_ >> 5), mask_ = 1u << (bit_ & 31);
        if (kind_ & hipify_lt_relu_back)
            return *word_ & mask_ ? value_ : 0;
        value_ > 0 ? atomicOr(word_, mask_) : atomicAnd(word_, ~mask_);
    }
    return kind_ & hipify_lt_relu && value_ < 0 ? 0 : value_;
}
__device__ static inline void hipify_blas_element(const hipify_lt_epilogue *job_, long long i_, long long j_, long long matrix_) {
    hipify_blas_number first_ = hipify_blas_load(&job_->alpha_, i_, j_, matrix_), second_ = hipify_blas_load(&job_->beta_, i_, j_, matrix_);
    first_.real_ *= hipify_lt_scale(job_->scales_[0], i_ * job_->scale_steps_[0]) * hipify_lt_scale(job_->scales_[1], j_ * job_->scale_steps_[1]);
    second_.real_ *= hipify_lt_scale(job_->scales_[2], 0);
    hipify_blas_number value_ = hipify_blas_term(hipify_blas_load(&job_->bias_, i_, j_, matrix_), first_, &job_->sum_, i_, j_, matrix_);
    value_ = hipify_blas_term(value_, second_, &job_->c_, i_, j_, matrix_);
    value_.real_ = hipify_lt_activate(job_, value_.real_, i_, j_, matrix_);
    hipify_lt_raise(job_->most_, value_.real_);
    if (job_->kept_.data_)
        *(float *)hipify_blas_address(&job_->kept_, i_, j_, matrix_) = (float)value_.real_;
    value_.real_ *= hipify_lt_scale(job_->scales_[3], 0);
    hipify_blas_store(&job_->d_, i_, j_, matrix_, value_);
}
template <class Real_> __device__ static inline void hipify_lt_dot(const hipify_lt_dots *job_, long long i_, long long j_, long long matrix_) {
    const Real_ *const row_ = (const Real_ *)hipify_blas_address(&job_->a_, i_, 0, matrix_), *const column_ = (const Real_ *)hipify_blas_address(&job_->b_, 0, j_, matrix_);
    Real_ total_ = 0;
    for (long long k_ = 0; k_ < job_->depth_; k_++)
        total_ += row_[k_ * job_->a_.across_] * column_[k_ * job_->b_.down_];
    *(Real_ *)hipify_blas_address(&job_->sum_, i_, j_, matrix_) = total_;
}
__device__ static inline void hipify_blas_element(const hipify_lt_dots *job_, long long i_, long long j_, long long matrix_) {
    job_->sum_.bytes_ == 8 ? hipify_lt_dot<double>(job_, i_, j_, matrix_) : hipify_lt_dot<float>(job_, i_, j_, matrix_);
}
)
HIPIFY_KERNEL(hipify_lt_launch_epilogue, hipify_lt_epilogue, hipify_blas_thread, hipify_blas_view_text(), hipify_blas_stage_text(),
              hipify_blas_thread_text(), hipify_lt_epilogue_text(), hipify_lt_element_text())
HIPIFY_KERNEL(hipify_lt_launch_dots, hipify_lt_dots, hipify_blas_thread, hipify_blas_view_text(), hipify_blas_stage_text(),
              hipify_blas_thread_text(), hipify_lt_epilogue_text(), hipify_lt_element_text())
#endif
#endif

#ifndef HIPIFY_HAS_hipify_lt_stages
#define HIPIFY_HAS_hipify_lt_stages
#ifdef HIPIFY_LT_IS_THERE
#include <stdio.h>
inline void hipify_lt_say_slow() {
    static const int said_ = fputs("hipify-c: hipBLASLt has no kernel for a matrix product on this GPU, so a slow fallback is used\n", stderr);
    (void)said_;
}
// Plain products of any views, for a hipify_lt_epilogue to finish.
namespace {
struct hipify_lt_stages : hipify_blas_stage {
    hipblasLtHandle_t handle_;
    void *work_;
    size_t room_;
    hipify_lt_stages(hipblasLtHandle_t given_, void *given_work_, size_t given_room_, hipStream_t on_)
        : hipify_blas_stage(hipify_blas_begin(on_)), handle_(given_), work_(given_work_), room_(given_room_) {}

    template <class Job_, class Launch_> void launch(Launch_ launch_, Job_ job_) {
        if (error_ == hipSuccess && job_.extent_.threads_)
            error_ = launch_(&job_, (unsigned)(job_.extent_.threads_ / 256), 1, stream_);
    }
    hipify_blas_view as(int wanted_, const hipify_blas_view &view_, long long height_, long long width_, long long count_) {
        if (view_.data_ && view_.type_ == wanted_ && hipify_lt_call::is_plain(view_, height_, width_))
            return view_;
        const bool is_shared_ = !view_.next_ && !view_.is_listed_, is_turned_ = view_.across_ == 1 && view_.down_ > 1;
        hipify_blas_view copy_ = is_turned_ ? hipify_blas_turned(hipify_blas_copy(this, wanted_, hipify_blas_turned(view_), hipify_blas_shape(width_, height_, is_shared_ ? 1 : count_)))
                                            : hipify_blas_copy(this, wanted_, view_, hipify_blas_shape(height_, width_, is_shared_ ? 1 : count_));
        return copy_.next_ *= !is_shared_, copy_;
    }
    // Leaves the factors in the views, as that type. False if hipBLASLt has no kernel.
    bool attempt(hipify_blas_view *views_, int from_, int to_, hipify_blas_extent all_, long long depth_) {
        views_[0] = as(from_, views_[0], all_.rows_, depth_, all_.batch_), views_[1] = as(from_, views_[1], depth_, all_.columns_, all_.batch_);
        if (views_[2].type_ != to_ || !views_[2].data_)
            views_[2] = views_[3] = hipify_blas_spare(this, to_, all_);
        const hipify_lt_call call_(handle_, views_, all_, depth_, to_ == HIP_R_64F ? HIPBLAS_COMPUTE_64F : to_ == HIP_R_32I ? HIPBLAS_COMPUTE_32I : HIPBLAS_COMPUTE_32F);
        hipblasLtMatmulAlgo_t chosen_;
        if (!call_.choose(nullptr, room_, &chosen_))
            return false;
        double scalars_[2] = {};
        hipify_blas_write(views_ + 3, scalars_, 1);
        if (error_ == hipSuccess && call_.run(chosen_, scalars_, scalars_ + 1, views_, work_, room_, stream_))
            error_ = hipErrorLaunchFailure;
        return true;
    }
    hipify_blas_view real_product(const hipify_blas_view &first_, const hipify_blas_view &second_, hipify_blas_extent all_, long long depth_) {
        hipify_blas_view views_[4] = {first_, second_};
        const bool is_whole_ = first_.type_ == HIP_R_8I && second_.type_ == HIP_R_8I;
        // A half holds any float of 8 bits, and a double any sum of bytes' products.
        const int narrow_ = first_.bytes_ == 1 && second_.bytes_ == 1 ? HIP_R_16F : first_.type_ == second_.type_ ? first_.type_ : HIP_R_32F;
        const int wide_ = first_.bytes_ == 8 || is_whole_ ? HIP_R_64F : HIP_R_32F;
        if (is_whole_ ? attempt(views_, HIP_R_8I, HIP_R_32I, all_, depth_) : (narrow_ == HIP_R_16F || narrow_ == HIP_R_16BF) && attempt(views_, narrow_, HIP_R_32F, all_, depth_))
            return views_[3];
        if (!attempt(views_, wide_, wide_, all_, depth_))
            hipify_lt_say_slow(), launch(hipify_lt_launch_dots, hipify_lt_dots{all_, views_[0], views_[1], views_[3], depth_});
        return views_[3];
    }
    // Read as reals, a complex matrix has twice the rows. So has the product, if each column of the first
    // factor is followed by i times itself.
    hipify_blas_view product(const hipify_blas_view &first_, const hipify_blas_view &second_, hipify_blas_extent all_, long long depth_) {
        if (!depth_ || first_.parts_ == 1)
            return depth_ ? real_product(first_, second_, all_, depth_) : hipify_blas_constant(0, 0);
        const long long m_ = all_.rows_, n_ = all_.columns_, count_ = all_.batch_;
        const int complex_ = first_.bytes_ == 8 ? HIP_C_64F : HIP_C_32F, parts_type_ = first_.bytes_ == 8 ? HIP_R_64F : HIP_R_32F;
        const hipify_blas_view both_ = hipify_blas_spare(this, complex_, hipify_blas_shape(2 * m_, depth_, count_));
        hipify_blas_sum job_ = hipify_blas_copying(both_, first_, hipify_blas_shape(m_, depth_, count_));
        hipify_blas_add(this, job_);
        job_.out_.data_ = hipify_blas_address(&both_, m_, 0, 0), job_.alpha_ = hipify_blas_constant(0, 1);
        hipify_blas_add(this, job_);
        const void *const other_ = hipify_blas_copy(this, complex_, second_, hipify_blas_shape(depth_, n_, count_)).data_;
        const hipify_blas_view made_ = real_product(hipify_blas_matrix(both_.data_, parts_type_, 1, 2 * m_, 4 * m_ * depth_),
                                                    hipify_blas_matrix(other_, parts_type_, 1, 2 * depth_, 2 * depth_ * n_), hipify_blas_shape(2 * m_, n_, count_), 2 * depth_);
        return hipify_blas_matrix(made_.data_, complex_, 1, m_, m_ * n_);
    }
    void sum_rows(const hipify_blas_view &to_, const hipify_blas_view &from_, long long height_, long long width_, long long count_) {
        hipify_blas_view ones_ = hipify_blas_matrix(nullptr, from_.type_, 0, 0, 0);
        const hipify_blas_extent all_ = hipify_blas_shape(height_, 1, count_);
        ones_.constant_.real_ = 1;
        hipify_blas_add(this, hipify_blas_copying(to_, product(from_, ones_, all_, width_), all_));
    }
};
}
#endif
#endif

//: helpers cublasLtMatmul cublasLtMatmulAlgoGetHeuristic cublasLtMatmulAlgoCheck replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_lt_problem
#define HIPIFY_HAS_hipify_lt_problem
#ifdef HIPIFY_LT_IS_THERE
namespace {
class hipify_lt_problem {
    const uint64_t *set_;
    hipify_lt_view first_, second_, added_, result_;
    hipify_blas_extent all_;
    long long depth_;
    int kind_, mode_, scale_;

    int number(int attribute_) const { return (int)set_[attribute_]; }
    float *address(int attribute_) const { return (float *)(uintptr_t)set_[attribute_]; }
    static bool is_tiny(const hipify_blas_view &view_) { return view_.type_ == 28 || view_.type_ == 29; }
    bool has_bias() const { return kind_ & (hipify_lt_bias | hipify_lt_sum_result | hipify_lt_sum_first | hipify_lt_sum_second); }
    int bias_type() const {
        const int given_ = number(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE);
        return given_ != -1 ? given_ : result_.type_ == HIP_R_8I ? scale_ : !is_tiny(first_) ? result_.type_ : added_.type_ == HIP_R_16F ? HIP_R_16F : HIP_R_16BF;
    }
    int other_type() const {
        return number(HIPIFY_LT_AUX_TYPE) != -1 ? number(HIPIFY_LT_AUX_TYPE) : is_tiny(result_) ? added_.type_ : result_.type_;
    }
    // 3 is a scale for each row of the result, 4 one for each run of 128, and 5 one for each square.
    static bool is_in_blocks(int scaling_) { return scaling_ == 4 || scaling_ == 5; }
    bool is_by_rows() const { return !hipify_lt_call::is_by_columns(result_, all_.rows_); }

    // Whether hipBLASLt's attributes mean the same. Whether it has a kernel is for its heuristic to say.
    bool is_direct() const {
        const int absent_[] = {HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER,
                               HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, HIPIFY_CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER};
        for (int each_ : absent_)
            if (set_[each_])
                return false;
        const bool is_scaled_ = set_[HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER] || set_[HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER];
        const bool has_mask_ = kind_ & hipify_lt_other && kind_ & (hipify_lt_relu | hipify_lt_relu_back);
        const bool has_direction_ = has_bias() || kind_ & hipify_lt_other || is_scaled_;
        return depth_ && !mode_ && !has_mask_ && added_.type_ == result_.type_ &&
               (first_.type_ == HIP_R_8I ? result_.type_ == HIP_R_32I && scale_ == HIP_R_32I : true) && !(has_direction_ && is_by_rows()) &&
               (!is_scaled_ || first_.bytes_ <= 1) && !is_in_blocks(number(HIPIFY_LT_A_SCALE_MODE)) && !is_in_blocks(number(HIPIFY_LT_B_SCALE_MODE)) &&
               (all_.batch_ == 1 || !has_bias() || (kind_ & hipify_lt_bias && !set_[HIPIFY_CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE]));
    }
    void describe(hipify_lt_call &call_) const {
        call_.set(HIPBLASLT_MATMUL_DESC_EPILOGUE, kind_);
        if (has_bias())
            call_.set(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, bias_type()), call_.point(HIPBLASLT_MATMUL_DESC_BIAS_POINTER, address(HIPBLASLT_MATMUL_DESC_BIAS_POINTER));
        if (kind_ & hipify_lt_other) {
            call_.point(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, address(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER));
            call_.set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, set_[HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD]);
            call_.set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, set_[HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE]);
            if (other_type() != result_.type_)
                call_.set(HIPIFY_LT_AUX_TYPE, other_type());
        }
        for (int i_ = 0; i_ < 2; i_++) {
            if (set_[HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER + i_])
                call_.point(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER + i_, address(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER + i_));
            if (set_[HIPIFY_LT_A_SCALE_MODE + i_])
                call_.set(HIPIFY_LT_A_SCALE_MODE + i_, number(HIPIFY_LT_A_SCALE_MODE + i_));
        }
    }
    // Offers the use each form of the one call, until it takes one. A result by rows is the transpose
    // of the transposes' product.
    template <class Use_> bool offer(hipblasLtHandle_t handle_, Use_ use_) const {
        const bool is_turned_ = is_by_rows();
        hipify_blas_view views_[] = {is_turned_ ? second_ : first_, is_turned_ ? first_ : second_, added_.data_ || !result_.data_ ? added_ : result_, result_};
        for (hipify_blas_view &each_ : views_)
            each_ = is_turned_ ? hipify_blas_turned(each_) : each_;
        const bool is_fast_ = number(HIPIFY_CUBLASLT_MATMUL_DESC_COMPUTE_TYPE) == HIPBLAS_COMPUTE_32F_FAST_TF32 && first_.type_ == HIP_R_32F;
        const hipblasComputeType_t plain_ = scale_ == HIP_R_64F ? HIPBLAS_COMPUTE_64F : scale_ == HIP_R_32I ? HIPBLAS_COMPUTE_32I : HIPBLAS_COMPUTE_32F;
        for (int form_ = !is_fast_; is_direct() && form_ < 2; form_++) {
            hipify_lt_call call_(handle_, views_, is_turned_ ? hipify_blas_shape(all_.columns_, all_.rows_, all_.batch_) : all_, depth_,
                                 form_ ? plain_ : HIPBLAS_COMPUTE_32F_FAST_TF32);
            if (describe(call_), use_(call_, views_))
                return true;
        }
        return false;
    }

    bool can_stage() const {
        return first_.bytes_ && second_.bytes_ && added_.bytes_ && result_.bytes_ && kind_ < 1024 && first_.parts_ == second_.parts_ &&
               (!has_bias() || hipify_blas_matrix(nullptr, bias_type(), 0, 0, 0).bytes_) && hipify_blas_matrix(nullptr, other_type(), 0, 0, 0).bytes_;
    }
    // The factor, with its free dimension down, times the scales of its blocks.
    hipify_blas_view scaled(hipify_lt_stages &stages_, const hipify_blas_view &factor_, long long height_, int which_) const {
        const int scaling_ = number(HIPIFY_LT_A_SCALE_MODE + which_);
        const long long runs_ = (depth_ + 127) / 128, padded_ = (runs_ + 3) / 4 * 4;
        if (!is_in_blocks(scaling_))
            return factor_;
        const hipify_blas_extent each_ = hipify_blas_shape(height_, depth_, all_.batch_);
        hipify_blas_sum job_ = hipify_blas_copying(hipify_blas_spare(&stages_, HIP_R_32F, each_), factor_, each_);
        const float *const scales_ = address(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER + which_);
        job_.alpha_ = scaling_ == 4 ? hipify_blas_matrix(scales_, HIP_R_32F, 1, height_, height_ * runs_)
                                    : hipify_blas_matrix(scales_, HIP_R_32F, padded_, 1, (height_ + 127) / 128 * padded_);
        job_.alpha_.order_ = scaling_ == 4 ? hipify_order_scaled_runs : hipify_order_scaled_squares;
        return hipify_blas_add(&stages_, job_), job_.out_;
    }
    hipify_lt_epilogue epilogue(const hipify_blas_view &first_scale_, const hipify_blas_view &second_scale_) const {
        hipify_lt_epilogue job_ = {};
        job_.extent_ = all_, job_.alpha_ = first_scale_, job_.beta_ = second_scale_, job_.c_ = added_, job_.d_ = result_, job_.kind_ = kind_;
        job_.bias_ = hipify_blas_matrix(address(HIPBLASLT_MATMUL_DESC_BIAS_POINTER), bias_type(), 1, 0, (long long)set_[HIPIFY_CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE]);
        job_.other_ = hipify_blas_matrix(address(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER), other_type(), 1, (long long)set_[HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD],
                                         (long long)set_[HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE]);
        for (int i_ = 0; i_ < 5; i_++)
            job_.scales_[i_] = i_ < 2 && is_in_blocks(number(HIPIFY_LT_A_SCALE_MODE + i_)) ? nullptr : address(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER + i_);
        job_.scale_steps_[0] = number(HIPIFY_LT_A_SCALE_MODE) == 3, job_.scale_steps_[1] = number(HIPIFY_LT_B_SCALE_MODE) == 3;
        job_.most_ = address(HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER), job_.other_most_ = address(HIPIFY_CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER);
        return job_;
    }
    hipblasStatus_t run_in_stages(hipify_lt_stages stages_, hipify_lt_epilogue job_) const {
        const hipify_blas_view bias_ = job_.bias_;
        const long long m_ = all_.rows_, n_ = all_.columns_;
        job_.bias_.data_ = kind_ & hipify_lt_bias ? bias_.data_ : nullptr;
        if (!hipify_lt_is_zero(job_.alpha_))
            job_.sum_ = stages_.product(scaled(stages_, first_, m_, 0), hipify_blas_turned(scaled(stages_, hipify_blas_turned(second_), n_, 1)), all_, depth_);
        if (kind_ & hipify_lt_sum_result)
            job_.kept_ = hipify_blas_spare(&stages_, HIP_R_32F, all_);
        for (float *most_ : {job_.most_, job_.other_most_})
            stages_.error_ = most_ && stages_.error_ == hipSuccess ? hipMemsetAsync(most_, 0, sizeof *most_, stages_.stream_) : stages_.error_;
        stages_.launch(hipify_lt_launch_epilogue, job_);
        if (kind_ & hipify_lt_sum_result)
            stages_.sum_rows(bias_, job_.kept_, m_, n_, all_.batch_);
        else if (kind_ & hipify_lt_sum_first)
            stages_.sum_rows(bias_, first_, m_, depth_, all_.batch_);
        else if (kind_ & hipify_lt_sum_second)
            stages_.sum_rows(bias_, hipify_blas_turned(second_), n_, depth_, all_.batch_);
        const hipError_t failure_ = hipify_blas_end(&stages_);
        return failure_ == hipErrorOutOfMemory ? HIPBLAS_STATUS_ALLOC_FAILED : failure_ ? HIPBLAS_STATUS_EXECUTION_FAILED : HIPBLAS_STATUS_SUCCESS;
    }

    hipblasStatus_t check() const {
        if (!first_.has_shape(all_.rows_, depth_, all_.batch_) || !second_.has_shape(depth_, all_.columns_, all_.batch_) ||
            !added_.has_shape(all_.rows_, all_.columns_, all_.batch_) || !result_.is_valid_ || (unsigned)mode_ > 4)
            return HIPBLAS_STATUS_INVALID_VALUE;
        // cuBLASLt has no algorithm for a triangle, or for a bias beside a result by rows.
        if (number(HIPIFY_CUBLASLT_MATMUL_DESC_FILL_MODE) != 123 || (has_bias() && !result_.order_ && result_.down_ > 1))
            return HIPBLAS_STATUS_NOT_SUPPORTED;
        // Scales of 8 bits, which only Blackwell has, lie in another order in hipBLASLt.
        for (int i_ = HIPIFY_LT_A_SCALE_MODE; i_ <= HIPIFY_CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE; i_++)
            if (number(i_) && (i_ > HIPIFY_LT_B_SCALE_MODE || number(i_) < 3 || number(i_) > 5))
                return HIPBLAS_STATUS_NOT_SUPPORTED;
        return hipify_blas_matrix(nullptr, scale_, 0, 0, 0).bytes_ ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
    }

public:
    typedef hipify_cublasLtMatrixLayout_t Layout_;
    hipify_lt_problem(hipify_cublasLtMatmulDesc_t how_, const void *x_, Layout_ x_layout_, const void *y_, Layout_ y_layout_, const void *z_, Layout_ z_layout_,
                      void *to_, Layout_ layout_)
        : set_(how_->data), first_(x_, *x_layout_, number(HIPBLASLT_MATMUL_DESC_TRANSA)), second_(y_, *y_layout_, number(HIPBLASLT_MATMUL_DESC_TRANSB)),
          added_(z_, z_layout_ ? *z_layout_ : *layout_, number(HIPIFY_CUBLASLT_MATMUL_DESC_TRANSC)), result_(to_, *layout_, HIPBLAS_OP_N), all_(result_.extent_),
          depth_(first_.extent_.columns_), kind_(number(HIPBLASLT_MATMUL_DESC_EPILOGUE)), mode_(number(HIPBLASLT_MATMUL_DESC_POINTER_MODE)),
          scale_(number(HIPIFY_CUBLASLT_MATMUL_DESC_SCALE_TYPE)) {}

    // A product in stages has one algorithm, which says nothing.
    hipblasStatus_t find(hipblasLtHandle_t handle_, size_t room_, int wanted_, hipify_cublasLtMatmulHeuristicResult_t *to_, int *count_) const {
        if (check() || offer(handle_, [&](const hipify_lt_call &call_, const hipify_blas_view *) { return *count_ = call_.find(room_, wanted_, to_); }))
            return check();
        *to_ = {{{0, 0, 0, 0, 0, 1}}, 0, HIPBLAS_STATUS_SUCCESS, 1, {}};
        return (*count_ = can_stage()) ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
    }
    hipblasStatus_t run(hipblasLtHandle_t handle_, const void *x_scale_, const void *z_scale_, const hipify_cublasLtMatmulAlgo_t *given_, void *work_,
                        size_t room_, hipStream_t on_) const {
        hipblasStatus_t status_ = check();
        if (status_ || !all_.threads_)
            return status_;
        // From 2 on, alpha has an element for each row. So has beta at 2; at 3 it is 0, and at 4 the host's.
        hipify_blas_view first_scale_ = hipify_lt_scalar(x_scale_, scale_, mode_), second_scale_ = hipify_lt_scalar(mode_ == 3 ? nullptr : z_scale_, scale_, mode_ == 1 || mode_ == 2);
        first_scale_.down_ = second_scale_.down_ = mode_ >= 2, first_scale_.next_ = mode_ == 4 ? (long long)set_[HIPIFY_CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE] : 0;
        if (!x_scale_ || (!z_scale_ && mode_ != 3) || !result_.data_ || (depth_ && !hipify_lt_is_zero(first_scale_) && (!first_.data_ || !second_.data_)) ||
            (has_bias() && !set_[HIPBLASLT_MATMUL_DESC_BIAS_POINTER]) || (kind_ & hipify_lt_other && !set_[HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER]) ||
            (!added_.data_ && !second_scale_.data_ && !hipify_lt_is_zero(second_scale_)))
            return HIPBLAS_STATUS_INVALID_VALUE;
        const float widened_[] = {(float)first_scale_.constant_.real_, (float)second_scale_.constant_.real_};
        const bool is_narrow_ = first_scale_.bytes_ == 2;
        const bool is_done_ = offer(handle_, [&](const hipify_lt_call &call_, const hipify_blas_view *views_) {
            hipblasLtMatmulAlgo_t chosen_;
            return call_.choose(given_, room_, &chosen_) &&
                   (status_ = call_.run(chosen_, is_narrow_ ? widened_ : x_scale_, is_narrow_ ? widened_ + 1 : z_scale_, views_, work_, room_, on_), true);
        });
        return is_done_ ? status_ : can_stage() ? run_in_stages({handle_, work_, room_, on_}, epilogue(first_scale_, second_scale_)) : HIPBLAS_STATUS_NOT_SUPPORTED;
    }
};
}

static inline hipblasStatus_t hipify_cublasLtMatmul(
    hipblasLtHandle_t handle_, hipify_cublasLtMatmulDesc_t how_, const void *x_scale_, const void *x_, hipify_cublasLtMatrixLayout_t x_layout_, const void *y_,
    hipify_cublasLtMatrixLayout_t y_layout_, const void *z_scale_, const void *z_, hipify_cublasLtMatrixLayout_t z_layout_, void *to_,
    hipify_cublasLtMatrixLayout_t layout_, const hipify_cublasLtMatmulAlgo_t *given_, void *work_, size_t room_, hipStream_t on_) {
    if (!(handle_ = hipify_lt_handle(handle_)) || !how_ || !x_layout_ || !y_layout_ || !layout_)
        return handle_ ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_NOT_INITIALIZED;
    return hipify_lt_problem(how_, x_, x_layout_, y_, y_layout_, z_, z_layout_, to_, layout_).run(handle_, x_scale_, z_scale_, given_, work_, work_ ? room_ : 0, on_);
}
static inline hipblasStatus_t hipify_cublasLtMatmulAlgoGetHeuristic(
    hipblasLtHandle_t handle_, hipify_cublasLtMatmulDesc_t how_, hipify_cublasLtMatrixLayout_t x_layout_, hipify_cublasLtMatrixLayout_t y_layout_,
    hipify_cublasLtMatrixLayout_t z_layout_, hipify_cublasLtMatrixLayout_t layout_, hipify_cublasLtMatmulPreference_t preference_, int wanted_,
    hipify_cublasLtMatmulHeuristicResult_t *to_, int *count_) {
    if (!(handle_ = hipify_lt_handle(handle_)) || !how_ || !x_layout_ || !y_layout_ || !layout_ || !preference_ || wanted_ <= 0 || !to_ || !count_)
        return handle_ ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_NOT_INITIALIZED;
    *count_ = 0;
    const hipblasStatus_t status_ = hipify_lt_problem(how_, nullptr, x_layout_, nullptr, y_layout_, nullptr, z_layout_, nullptr, layout_)
                                        .find(handle_, preference_->data[HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES], wanted_, to_, count_);
    for (int i_ = *count_; i_ < wanted_; i_++)
        to_[i_].state = HIPBLAS_STATUS_NOT_SUPPORTED;
    return status_;
}
// Every configuration stands for the heuristic's choice, which makes do with any workspace.
static inline hipblasStatus_t hipify_cublasLtMatmulAlgoCheck(
    hipblasLtHandle_t handle_, hipify_cublasLtMatmulDesc_t how_, hipify_cublasLtMatrixLayout_t x_layout_, hipify_cublasLtMatrixLayout_t y_layout_,
    hipify_cublasLtMatrixLayout_t z_layout_, hipify_cublasLtMatrixLayout_t layout_, const hipify_cublasLtMatmulAlgo_t *given_, hipify_cublasLtMatmulHeuristicResult_t *to_) {
    hipify_cublasLtMatmulPreferenceOpaque_t preference_ = {};
    hipify_cublasLtMatmulHeuristicResult_t found_ = {};
    int count_ = 0;
    if (!given_ || !to_)
        return HIPBLAS_STATUS_INVALID_VALUE;
    const hipblasStatus_t status_ = hipify_cublasLtMatmulAlgoGetHeuristic(handle_, how_, x_layout_, y_layout_, z_layout_, layout_, &preference_, 1, &found_, &count_);
    to_->workspaceSize = (given_->data[3] & 0xffffff) * 256, to_->wavesCount = 1;
    return to_->state = status_;
}
#endif
#endif
