// cuSOLVER's sparse Cholesky in steps. ROCm has it only as one call, which analyses on the host each
// time and tells no pivot. These factorise on the host, in double precision, a row at a time.

#ifndef HIPIFY_HAS_hipify_cholesky_core
#define HIPIFY_HAS_hipify_cholesky_core
#include <hipsolver/hipsolver.h>
// shares: size_ failed_ starts_ factor_ work_
typedef struct hipify_cholesky {
    int size_, entries_;
    int failed_;                // the first row whose pivot is not positive; -2 with no factor
    int *rows_, *columns_;      // the matrix's pattern, counted from 0
    int *parents_, *marks_, *path_; // the elimination tree, and room to walk it
    size_t *starts_, *ends_;    // the factor's columns, each with its diagonal first
    int *below_;                // the row of each of the factor's entries
    double *factor_, *work_;
} hipify_cholesky;
static inline void hipify_cholesky_clear(hipify_cholesky *info_) {
    void *parts_[] = {info_->rows_, info_->columns_, info_->parents_, info_->starts_,
                      info_->below_, info_->factor_, info_->work_};
    for (size_t i_ = 0; i_ < sizeof parts_ / sizeof *parts_; i_++)
        __builtin_free(parts_[i_]);
    __builtin_memset(info_, 0, sizeof *info_);
    info_->failed_ = -2;
}
// Leaves the columns of the factor's row in the path from the result on, children first.
static inline int hipify_cholesky_row(hipify_cholesky *info_, int row_) {
    int top_ = info_->size_;
    info_->marks_[row_] = row_;
    for (int at_ = info_->rows_[row_]; at_ < info_->rows_[row_ + 1]; at_++) {
        int length_ = 0, node_ = info_->columns_[at_];
        for (; node_ < row_ && info_->marks_[node_] != row_; node_ = info_->parents_[node_]) {
            info_->marks_[info_->path_[length_++] = node_] = row_;
            info_->parents_[node_] = info_->parents_[node_] ? info_->parents_[node_] : row_;
        }
        while (length_)
            info_->path_[--top_] = info_->path_[--length_];
    }
    return top_;
}
// Counts the pattern from 0, and returns whether it is well formed.
static inline int hipify_cholesky_rebase(hipify_cholesky *info_) {
    int base_ = info_->rows_[0], is_good_ = base_ == 0 || base_ == 1;
    for (int row_ = 0; is_good_ && row_ <= info_->size_; row_++)
        is_good_ = (info_->rows_[row_] -= base_) >= info_->rows_[row_ ? row_ - 1 : 0];
    for (int at_ = 0; is_good_ && at_ < info_->entries_; at_++)
        is_good_ = (unsigned)(info_->columns_[at_] -= base_) < (unsigned)info_->size_;
    return is_good_ && info_->rows_[info_->size_] <= info_->entries_;
}
static inline hipsolverStatus_t hipify_cholesky_analyse(hipify_cholesky *info_, int size_,
                                                        int entries_, const int *rows_,
                                                        const int *columns_, int on_device_) {
    if (!info_ || size_ < 1 || entries_ < 1 || !rows_ || !columns_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    size_t count_ = (size_t)size_ + 1;
    hipify_cholesky_clear(info_);
    info_->size_ = size_, info_->entries_ = entries_;
    info_->rows_ = (int *)hipify_host_copy(rows_, count_ * sizeof(int), on_device_);
    info_->columns_ = (int *)hipify_host_copy(columns_, (size_t)entries_ * sizeof(int), on_device_);
    info_->parents_ = (int *)__builtin_calloc(3 * count_, sizeof(int));
    info_->starts_ = (size_t *)__builtin_calloc(2 * count_, sizeof(size_t));
    info_->work_ = (double *)__builtin_calloc(count_, sizeof(double));
    if (!info_->rows_ || !info_->columns_ || !info_->parents_ || !info_->starts_ || !info_->work_)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    if (!hipify_cholesky_rebase(info_))
        return HIPSOLVER_STATUS_INVALID_VALUE;
    info_->marks_ = info_->parents_ + count_, info_->path_ = info_->marks_ + count_;
    info_->ends_ = info_->starts_ + count_;
    for (int row_ = 0; row_ < size_; row_++)
        for (int top_ = hipify_cholesky_row(info_, row_); top_ < size_; top_++)
            info_->ends_[info_->path_[top_]]++;
    for (int column_ = 0; column_ < size_; column_++)
        info_->starts_[column_ + 1] = info_->starts_[column_] + 1 + info_->ends_[column_];
    info_->below_ = (int *)__builtin_malloc(info_->starts_[size_] * sizeof(int));
    if (info_->below_)
        info_->factor_ = (double *)__builtin_malloc(info_->starts_[size_] * sizeof(double));
    return info_->factor_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}
static inline double hipify_cholesky_read(const void *values_, size_t width_, int at_) {
    return width_ == sizeof(float) ? (double)((const float *)values_)[at_] : ((const double *)values_)[at_];
}
// Only the lower triangle is read. After a bad pivot the factor holds no numbers.
static inline hipsolverStatus_t hipify_cholesky_factor(hipify_cholesky *info_, const void *from_,
                                                       size_t width_, int on_device_) {
    if (!info_ || !info_->factor_ || !from_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    void *values_ = hipify_host_copy(from_, (size_t)info_->entries_ * width_, on_device_);
    if (!values_)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    double *work_ = info_->work_, *factor_ = info_->factor_;
    __builtin_memset(work_, 0, (size_t)info_->size_ * sizeof *work_);
    info_->failed_ = -1;
    for (int row_ = 0; row_ < info_->size_; row_++) {
        for (int at_ = info_->rows_[row_]; at_ < info_->rows_[row_ + 1]; at_++)
            if (info_->columns_[at_] <= row_)
                work_[info_->columns_[at_]] += hipify_cholesky_read(values_, width_, at_);
        double pivot_ = work_[row_];
        work_[row_] = 0;
        for (int top_ = hipify_cholesky_row(info_, row_); top_ < info_->size_; top_++) {
            int column_ = info_->path_[top_];
            size_t at_ = info_->starts_[column_], end_ = info_->ends_[column_]++;
            double entry_ = work_[column_] / factor_[at_];
            work_[column_] = 0;
            while (++at_ < end_)
                work_[info_->below_[at_]] -= factor_[at_] * entry_;
            pivot_ -= entry_ * entry_;
            info_->below_[end_] = row_, factor_[end_] = entry_;
        }
        if (!(pivot_ > 0) && info_->failed_ < 0)
            info_->failed_ = row_;
        factor_[info_->starts_[row_]] = __builtin_sqrt(pivot_);
        info_->ends_[row_] = info_->starts_[row_] + 1;
    }
    __builtin_free(values_);
    return HIPSOLVER_STATUS_SUCCESS;
}
// Copies the work vector out, in the caller's precision.
static inline hipsolverStatus_t hipify_cholesky_give(hipify_cholesky *info_, void *to_,
                                                     size_t width_, int on_device_) {
    size_t bytes_ = (size_t)info_->size_ * width_;
    for (int i_ = 0; width_ == sizeof(float) && i_ < info_->size_; i_++) {
        float narrow_ = (float)info_->work_[i_];
        __builtin_memcpy((char *)info_->work_ + (size_t)i_ * width_, &narrow_, sizeof narrow_);
    }
    if (!on_device_)
        __builtin_memcpy(to_, info_->work_, bytes_);
    else if (hipMemcpy(to_, info_->work_, bytes_, hipMemcpyHostToDevice) != hipSuccess)
        return HIPSOLVER_STATUS_EXECUTION_FAILED;
    return HIPSOLVER_STATUS_SUCCESS;
}
static inline hipsolverStatus_t hipify_cholesky_solve(hipify_cholesky *info_, int size_,
                                                      const void *right_, void *solution_,
                                                      size_t width_, int on_device_) {
    if (!info_ || info_->failed_ < -1 || size_ != info_->size_ || !right_ || !solution_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    void *values_ = hipify_host_copy(right_, (size_t)size_ * width_, on_device_);
    if (!values_)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    double *work_ = info_->work_, *factor_ = info_->factor_;
    const size_t *starts_ = info_->starts_;
    for (int i_ = 0; i_ < size_; i_++)
        work_[i_] = hipify_cholesky_read(values_, width_, i_);
    __builtin_free(values_);
    for (int i_ = 0; i_ < size_; i_++) {
        work_[i_] /= factor_[starts_[i_]];
        for (size_t at_ = starts_[i_] + 1; at_ < starts_[i_ + 1]; at_++)
            work_[info_->below_[at_]] -= factor_[at_] * work_[i_];
    }
    for (int i_ = size_; i_-- > 0; work_[i_] /= factor_[starts_[i_]])
        for (size_t at_ = starts_[i_] + 1; at_ < starts_[i_ + 1]; at_++)
            work_[i_] -= factor_[at_] * work_[info_->below_[at_]];
    return hipify_cholesky_give(info_, solution_, width_, on_device_);
}
#endif

//: helpers csrcholInfo_t cusolverSpCreateCsrcholInfo cusolverSpDestroyCsrcholInfo replacement=hipify_@
//: helpers cusolverSpXcsrcholAnalysis cusolverSpScsrcholBufferInfo replacement=hipify_@
//: helpers cusolverSpScsrcholZeroPivot cusolverSpScsrcholSolve replacement=hipify_@
//: helpers cusolverSpDcsrcholBufferInfo cusolverSpDcsrcholZeroPivot replacement=hipify_@
//: helpers cusolverSpDcsrcholSolve csrcholInfoHost_t cusolverSpCreateCsrcholInfoHost replacement=hipify_@
//: helpers cusolverSpDestroyCsrcholInfoHost cusolverSpXcsrcholAnalysisHost replacement=hipify_@
//: helpers cusolverSpScsrcholBufferInfoHost cusolverSpScsrcholFactorHost replacement=hipify_@
//: helpers cusolverSpScsrcholZeroPivotHost cusolverSpScsrcholSolveHost replacement=hipify_@
//: helpers cusolverSpDcsrcholBufferInfoHost cusolverSpDcsrcholFactorHost replacement=hipify_@
//: helpers cusolverSpDcsrcholZeroPivotHost cusolverSpDcsrcholSolveHost replacement=hipify_@
//: helpers cusolverSpScsrcholDiag cusolverSpDcsrcholDiag replacement=hipify_@
//: helpers cusolverSpScsrcholFactor cusolverSpDcsrcholFactor replacement=hipify_@ warning=runs-on-host
#ifndef HIPIFY_HAS_hipify_sparse_cholesky
#define HIPIFY_HAS_hipify_sparse_cholesky
// cuSOLVER's calls, on hipify_cholesky_core. The device's and the host's have types of their own.
typedef struct hipify_csrcholInfo *hipify_csrcholInfo_t;
typedef struct hipify_csrcholInfoHost *hipify_csrcholInfoHost_t;
#define HIPIFY_CHOLESKY_PATTERN(Info_, on_device_, create_, destroy_, analyse_)                    \
    static inline hipsolverStatus_t create_(Info_ *info_) {                                        \
        if (!(*info_ = (Info_)__builtin_calloc(1, sizeof(hipify_cholesky))))                       \
            return HIPSOLVER_STATUS_ALLOC_FAILED;                                                  \
        return hipify_cholesky_clear((hipify_cholesky *)*info_), HIPSOLVER_STATUS_SUCCESS;         \
    }                                                                                              \
    static inline hipsolverStatus_t destroy_(Info_ info_) {                                        \
        if (info_)                                                                                 \
            hipify_cholesky_clear((hipify_cholesky *)info_);                                       \
        return __builtin_free(info_), HIPSOLVER_STATUS_SUCCESS;                                    \
    }                                                                                              \
    static inline hipsolverStatus_t analyse_(const void *handle_, int size_, int entries_,         \
                                             const void *kind_, const int *rows_,                  \
                                             const int *columns_, Info_ info_) {                   \
        (void)handle_, (void)kind_;                                                                \
        return hipify_cholesky_analyse((hipify_cholesky *)info_, size_, entries_, rows_, columns_, \
                                       on_device_);                                                \
    }
#define HIPIFY_CHOLESKY_VALUES(Info_, on_device_, Real_, measure_, factorise_, pivot_, solve_)     \
    static inline hipsolverStatus_t measure_(const void *handle_, int size_, int entries_,         \
                                             const void *kind_, const Real_ *values_,              \
                                             const int *rows_, const int *columns_, Info_ info_,   \
                                             size_t *inner_, size_t *buffer_) {                    \
        hipify_cholesky *own_ = (hipify_cholesky *)info_;                                          \
        (void)handle_, (void)entries_, (void)kind_, (void)values_, (void)rows_, (void)columns_;    \
        if (!own_ || !own_->factor_ || size_ != own_->size_)                                       \
            return HIPSOLVER_STATUS_INVALID_VALUE;                                                 \
        *inner_ = own_->starts_[size_] * (sizeof(int) + sizeof(double));                           \
        *buffer_ = 256; /* it goes unused, but programs take 0 for a failure */                    \
        return HIPSOLVER_STATUS_SUCCESS;                                                           \
    }                                                                                              \
    static inline hipsolverStatus_t factorise_(const void *handle_, int size_, int entries_,       \
                                               const void *kind_, const Real_ *values_,            \
                                               const int *rows_, const int *columns_, Info_ info_, \
                                               void *buffer_) {                                    \
        (void)handle_, (void)size_, (void)entries_, (void)kind_, (void)rows_, (void)columns_;      \
        return (void)buffer_,                                                                      \
               hipify_cholesky_factor((hipify_cholesky *)info_, values_, sizeof(Real_), on_device_); \
    }                                                                                              \
    static inline hipsolverStatus_t pivot_(const void *handle_, Info_ info_, Real_ tolerance_,     \
                                           int *position_) {                                       \
        return (void)handle_,                                                                      \
               hipify_cholesky_pivot((hipify_cholesky *)info_, (double)tolerance_, position_);     \
    }                                                                                              \
    static inline hipsolverStatus_t solve_(const void *handle_, int size_, const Real_ *right_,    \
                                           Real_ *solution_, Info_ info_, void *buffer_) {         \
        (void)handle_, (void)buffer_;                                                              \
        return hipify_cholesky_solve((hipify_cholesky *)info_, size_, right_, solution_,           \
                                     sizeof(Real_), on_device_);                                   \
    }
static inline hipsolverStatus_t hipify_cholesky_pivot(const hipify_cholesky *info_,
                                                      double tolerance_, int *position_) {
    if (!info_ || info_->failed_ < -1)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    *position_ = info_->failed_;
    for (int i_ = info_->failed_ < 0 ? info_->size_ : info_->failed_; i_-- > 0;)
        if (info_->factor_[info_->starts_[i_]] <= tolerance_)
            *position_ = i_;
    return HIPSOLVER_STATUS_SUCCESS;
}
static inline hipsolverStatus_t hipify_cholesky_diagonal(hipify_cholesky *info_, void *to_,
                                                         size_t width_) {
    if (!info_ || info_->failed_ < -1)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    for (int i_ = 0; i_ < info_->size_; i_++)
        info_->work_[i_] = info_->factor_[info_->starts_[i_]];
    return hipify_cholesky_give(info_, to_, width_, 1);
}
static inline hipsolverStatus_t hipify_cusolverSpScsrcholDiag(const void *handle_,
                                                              hipify_csrcholInfo_t info_, float *to_) {
    return (void)handle_, hipify_cholesky_diagonal((hipify_cholesky *)info_, to_, sizeof *to_);
}
static inline hipsolverStatus_t hipify_cusolverSpDcsrcholDiag(const void *handle_,
                                                              hipify_csrcholInfo_t info_, double *to_) {
    return (void)handle_, hipify_cholesky_diagonal((hipify_cholesky *)info_, to_, sizeof *to_);
}
HIPIFY_CHOLESKY_PATTERN(hipify_csrcholInfo_t, 1, hipify_cusolverSpCreateCsrcholInfo,
                        hipify_cusolverSpDestroyCsrcholInfo, hipify_cusolverSpXcsrcholAnalysis)
HIPIFY_CHOLESKY_VALUES(hipify_csrcholInfo_t, 1, float, hipify_cusolverSpScsrcholBufferInfo,
                       hipify_cusolverSpScsrcholFactor, hipify_cusolverSpScsrcholZeroPivot,
                       hipify_cusolverSpScsrcholSolve)
HIPIFY_CHOLESKY_VALUES(hipify_csrcholInfo_t, 1, double, hipify_cusolverSpDcsrcholBufferInfo,
                       hipify_cusolverSpDcsrcholFactor, hipify_cusolverSpDcsrcholZeroPivot,
                       hipify_cusolverSpDcsrcholSolve)
HIPIFY_CHOLESKY_PATTERN(hipify_csrcholInfoHost_t, 0, hipify_cusolverSpCreateCsrcholInfoHost,
                        hipify_cusolverSpDestroyCsrcholInfoHost, hipify_cusolverSpXcsrcholAnalysisHost)
HIPIFY_CHOLESKY_VALUES(hipify_csrcholInfoHost_t, 0, float, hipify_cusolverSpScsrcholBufferInfoHost,
                       hipify_cusolverSpScsrcholFactorHost, hipify_cusolverSpScsrcholZeroPivotHost,
                       hipify_cusolverSpScsrcholSolveHost)
HIPIFY_CHOLESKY_VALUES(hipify_csrcholInfoHost_t, 0, double, hipify_cusolverSpDcsrcholBufferInfoHost,
                       hipify_cusolverSpDcsrcholFactorHost, hipify_cusolverSpDcsrcholZeroPivotHost,
                       hipify_cusolverSpDcsrcholSolveHost)
#endif

#ifndef HIPIFY_HAS_hipify_cholesky_whole
#define HIPIFY_HAS_hipify_cholesky_whole
// needs: hipify_cholesky_core hipify_lines
// Analyses and factorises the lower triangle, whose rows and columns move to `places` if there are any. A complex
// number x + iy becomes the real block (x, -y; y, x), so a complex vector is a real one of twice the length.
static inline hipsolverStatus_t hipify_cholesky_whole(hipify_cholesky *info_, const hipify_csr_input *a_, const int *places_) {
    hipify_lines given_ = {0, 0, 0, 0, 0, 0}, real_ = {0, 0, 0, 0, 0, 0};
    const int parts_ = (int)hipify_number_parts(a_->type_);
    hipsolverStatus_t status_ = info_ && a_->values_ ? hipify_csr_read(a_, 0, &given_) : HIPSOLVER_STATUS_INVALID_VALUE;
    const size_t all_ = given_.count_ * (size_t)(parts_ * parts_), n_ = (size_t)given_.lines_ * (size_t)parts_;
    int *arrays_ = (int *)__builtin_malloc((n_ + 1 + 2 * all_) * sizeof(int));
    double *numbers_ = (double *)__builtin_malloc((all_ + 1) * sizeof(double));
    if (!status_ && (!arrays_ || !numbers_ || (all_ | n_) >> 31 || !hipify_lines_open(&real_, (int)n_, all_)))
        status_ = HIPSOLVER_STATUS_ALLOC_FAILED;
    // The entries are listed with their rows beside them, and then sorted into those.
    size_t listed_ = 0;
    int *homes_ = arrays_ ? arrays_ + n_ + 1 + all_ : 0;
    for (int row_ = 0; !status_ && row_ < given_.lines_; row_++)
        HIPIFY_EACH_ENTRY(entry_, given_, row_)
            for (int k_ = 0; entry_->index_ <= row_ && k_ < parts_ * parts_; k_++) {
                const int i_ = (places_ ? places_[row_] : row_) * parts_ + k_ / 2;
                const int j_ = (places_ ? places_[entry_->index_] : entry_->index_) * parts_ + k_ % 2;
                if (k_ % 3 && entry_->index_ == row_)
                    continue;
                hipify_lines_add(&real_, i_ < j_ ? i_ : j_, k_ % 3 ? (2 * k_ - 3) * __imag__ entry_->value_ : __real__ entry_->value_);
                real_.starts_[(homes_[listed_++] = i_ < j_ ? j_ : i_) + 2]++;
            }
    for (size_t row_ = 0; !status_ && row_ < n_; row_++)
        real_.starts_[row_ + 2] += real_.starts_[row_ + 1];
    for (size_t at_ = 0; at_ < listed_; at_++) {
        const size_t to_ = real_.starts_[homes_[at_] + 1]++;
        arrays_[n_ + 1 + to_] = real_.entries_[at_].index_, numbers_[to_] = __real__ real_.entries_[at_].value_;
    }
    for (size_t row_ = 0; !status_ && row_ <= n_; row_++)
        arrays_[row_] = (int)real_.starts_[row_];
    hipify_lines_free(&given_), hipify_lines_free(&real_);
    if (!status_ && !(status_ = hipify_cholesky_analyse(info_, (int)n_, (int)listed_, arrays_, arrays_ + n_ + 1, 0)))
        status_ = hipify_cholesky_factor(info_, numbers_, sizeof *numbers_, 0);
    return __builtin_free(arrays_), __builtin_free(numbers_), status_;
}
#endif

//: helpers cusolverSpCcsrcholBufferInfo cusolverSpZcsrcholBufferInfo replacement=hipify_@
//: helpers cusolverSpCcsrcholBufferInfoHost cusolverSpZcsrcholBufferInfoHost replacement=hipify_@
//: helpers cusolverSpCcsrcholFactorHost cusolverSpZcsrcholFactorHost cusolverSpCcsrcholZeroPivot replacement=hipify_@
//: helpers cusolverSpZcsrcholZeroPivot cusolverSpCcsrcholZeroPivotHost replacement=hipify_@
//: helpers cusolverSpZcsrcholZeroPivotHost cusolverSpCcsrcholSolve cusolverSpZcsrcholSolve replacement=hipify_@
//: helpers cusolverSpCcsrcholSolveHost cusolverSpZcsrcholSolveHost cusolverSpCcsrcholDiag replacement=hipify_@
//: helpers cusolverSpZcsrcholDiag replacement=hipify_@
//: helpers cusolverSpCcsrcholFactor cusolverSpZcsrcholFactor replacement=hipify_@ warning=runs-on-host
#ifndef HIPIFY_HAS_hipify_complex_cholesky
#define HIPIFY_HAS_hipify_complex_cholesky
// needs: hipify_sparse_cholesky hipify_numbers_fetch
#define HIPIFY_STEPS(P_, Where_, Info_, is_on_device_, Type_, Real_, code_)                        \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrcholBufferInfo##Where_(              \
        const void *handle_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        Info_ info_, size_t *inner_, size_t *buffer_) {                                            \
        (void)handle_, (void)nnz_, (void)kind_, (void)numbers_, (void)offsets_, (void)indices_;    \
        return *inner_ = *buffer_ = 256, info_ && n_ > 0 ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE; \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrcholFactor##Where_(                  \
        const void *handle_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        Info_ info_, void *buffer_) {                                                              \
        const hipify_csr_input a_ = {n_, n_, nnz_, code_, is_on_device_, numbers_, offsets_, indices_}; \
        return (void)handle_, (void)kind_, (void)buffer_, hipify_cholesky_whole((hipify_cholesky *)info_, &a_, 0); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrcholZeroPivot##Where_(const void *handle_, Info_ info_, Real_ tolerance_, \
                                                                                    int *position_) { \
        const hipsolverStatus_t status_ = hipify_cholesky_pivot((hipify_cholesky *)info_, (double)tolerance_, position_); \
        if ((void)handle_, !status_ && *position_ > 0)                                             \
            *position_ /= 2;                                                                       \
        return status_;                                                                            \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrcholSolve##Where_(const void *handle_, int n_, const Type_ *b_, Type_ *x_, \
                                                                                Info_ info_, void *buffer_) { \
        return (void)handle_, (void)buffer_, hipify_cholesky_solve((hipify_cholesky *)info_, 2 * n_, b_, x_, sizeof(Real_), is_on_device_); \
    }
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    HIPIFY_STEPS(P_, , hipify_csrcholInfo_t, 1, Type_, Real_, code_)                               \
    HIPIFY_STEPS(P_, Host, hipify_csrcholInfoHost_t, 0, Type_, Real_, code_)                       \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrcholDiag(const void *handle_, hipify_csrcholInfo_t info_, Real_ *to_) { \
        hipify_cholesky *own_ = (hipify_cholesky *)info_;                                          \
        if ((void)handle_, !own_ || own_->failed_ < -1)                                            \
            return HIPSOLVER_STATUS_INVALID_VALUE;                                                 \
        for (int i_ = 0; i_ < own_->size_; i_++)                                                   \
            own_->work_[i_] = own_->factor_[own_->starts_[i_]];                                    \
        return hipify_numbers_give(to_, hipify_real_type(code_), (hipify_number *)own_->work_, (size_t)own_->size_ / 2, 1); \
    }
HIPIFY_ROUTINE(C, hipFloatComplex, float, HIP_C_32F)
HIPIFY_ROUTINE(Z, hipDoubleComplex, double, HIP_C_64F)
#undef HIPIFY_ROUTINE
#undef HIPIFY_STEPS
#endif
