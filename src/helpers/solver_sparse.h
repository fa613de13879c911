// cuSOLVER's sparse routines that do everything in one call. They run on the host, where ROCm lacks
// them or does not say that a matrix is singular.

//: helpers cusolverSpCreate cusolverSpSetStream replacement=hipify_@
//: helpers cusolverSpGetStream replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_solver_streams
#define HIPIFY_HAS_hipify_solver_streams
#include <hipsolver/hipsolver.h>
HIPIFY_NOTES(hipify_solver_streams);
typedef struct hipify_stream_note {
    hipify_note note_;
    hipStream_t stream_;
} hipify_stream_note;
static inline hipsolverStatus_t hipify_cusolverSpCreate(hipsolverSpHandle_t *handle_) {
    const hipsolverStatus_t status_ = hipsolverSpCreate(handle_);
    return __builtin_free(status_ ? 0 : hipify_note_of(hipify_solver_streams, *handle_, 1, 0)), status_;
}
static inline hipsolverStatus_t hipify_cusolverSpSetStream(hipsolverSpHandle_t handle_, hipStream_t stream_) {
    const hipsolverStatus_t status_ = hipsolverSpSetStream(handle_, stream_);
    hipify_stream_note *new_ = status_ ? 0 : (hipify_stream_note *)__builtin_malloc(sizeof *new_);
    if (!new_)
        return status_ ? status_ : HIPSOLVER_STATUS_ALLOC_FAILED;
    return new_->stream_ = stream_, __builtin_free(hipify_note_of(hipify_solver_streams, handle_, 1, &new_->note_)), status_;
}
static inline hipsolverStatus_t hipify_cusolverSpGetStream(hipsolverSpHandle_t handle_, hipStream_t *stream_) {
    const hipify_stream_note *found_ = (hipify_stream_note *)hipify_note_of(hipify_solver_streams, handle_, 0, 0);
    return *stream_ = found_ ? found_->stream_ : 0, handle_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_INITIALIZED;
}
#endif

#ifndef HIPIFY_HAS_hipify_csr_order
#define HIPIFY_HAS_hipify_csr_order
// needs: hipify_minimum_degree hipify_host_copy
// Whichever of its orderings a call asks for, it gets that by minimum degree.
static inline hipsolverStatus_t hipify_csr_order(const hipify_csr_input *a_, int *to_) {
    int *offsets_ = (int *)hipify_host_copy(a_->rows_, ((size_t)a_->height_ + 1) * sizeof(int), a_->on_device_);
    int *indices_ = (int *)hipify_host_copy(a_->columns_, (size_t)a_->nonzeros_ * sizeof(int), a_->on_device_);
    hipsolverStatus_t status_ = offsets_ && indices_ ? HIPSOLVER_STATUS_INVALID_VALUE : HIPSOLVER_STATUS_ALLOC_FAILED;
    if (offsets_ && indices_ && offsets_[a_->height_] - offsets_[0] <= a_->nonzeros_)
        status_ = hipify_order_by_degree(0, a_->height_, a_->nonzeros_, 0, offsets_, indices_, to_);
    return __builtin_free(offsets_), __builtin_free(indices_), status_;
}
// Defines one of the solvers. `solve` gets the matrix and the other arguments.
#define HIPIFY_SPARSE_SOLVER(name_, solve_, is_on_device_, Type_, Real_, code_)                    \
    static inline hipsolverStatus_t name_(const void *handle_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, \
                                          const int *indices_, const Type_ *b_, Real_ tolerance_, int ordering_, Type_ *x_, int *singularity_) { \
        const hipify_csr_input a_ = {n_, n_, nnz_, code_, is_on_device_, numbers_, offsets_, indices_}; \
        if (!handle_)                                                                              \
            return HIPSOLVER_STATUS_NOT_INITIALIZED;                                               \
        if (n_ < 1 || nnz_ < 1 || !kind_ || !numbers_ || !offsets_ || !indices_ || !b_ || !x_ || !singularity_ || (unsigned)ordering_ > 3) \
            return HIPSOLVER_STATUS_INVALID_VALUE;                                                 \
        return solve_(&a_, b_, (double)tolerance_, ordering_, x_, singularity_);                   \
    }
#endif

//: helpers cusolverSpScsrlsvchol replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpDcsrlsvchol replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpScsrlsvcholHost cusolverSpDcsrlsvcholHost replacement=hipify_@
//: helpers cusolverSpCcsrlsvchol cusolverSpZcsrlsvchol replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpCcsrlsvcholHost cusolverSpZcsrlsvcholHost replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_cholesky_at_once
#define HIPIFY_HAS_hipify_cholesky_at_once
// needs: hipify_csr_order hipify_sparse_cholesky hipify_numbers_fetch
static inline hipsolverStatus_t hipify_cholesky_at_once(const hipify_csr_input *a_, const void *b_, double tolerance_, int ordering_, void *x_,
                                                        int *singularity_) {
    const size_t n_ = (size_t)a_->height_, parts_ = hipify_number_parts(a_->type_);
    const hipDataType wide_ = parts_ == 2 ? HIP_C_64F : HIP_R_64F;
    int *sequence_ = (int *)__builtin_calloc(2 * n_, sizeof(int));
    hipify_number *side_ = hipify_numbers_fetch(b_, a_->type_, n_, a_->on_device_);
    void *moved_ = __builtin_calloc(n_, sizeof *side_);
    hipify_cholesky info_;
    hipsolverStatus_t status_ = sequence_ && side_ && moved_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
    __builtin_memset(&info_, 0, sizeof info_);
    status_ = status_ || !ordering_ ? status_ : hipify_csr_order(a_, sequence_);
    for (size_t k_ = 0; !status_ && k_ < n_; k_++) {
        sequence_[k_] = ordering_ ? sequence_[k_] : (int)k_;
        sequence_[n_ + (size_t)sequence_[k_]] = (int)k_, hipify_number_put(moved_, wide_, k_, side_[sequence_[k_]]);
    }
    if (!status_ && !(status_ = hipify_cholesky_whole(&info_, a_, sequence_ + n_)) && !(status_ = hipify_cholesky_pivot(&info_, tolerance_, singularity_))) {
        *singularity_ = *singularity_ < 0 ? -1 : sequence_[(size_t)*singularity_ / parts_];
        status_ = hipify_cholesky_solve(&info_, info_.size_, moved_, moved_, sizeof(double), 0);
    }
    for (size_t k_ = 0; !status_ && k_ < n_; k_++)
        side_[sequence_[k_]] = hipify_number_at(moved_, wide_, k_);
    status_ = status_ ? status_ : hipify_numbers_give(x_, a_->type_, side_, n_, a_->on_device_);
    return hipify_cholesky_clear(&info_), __builtin_free(sequence_), __builtin_free(side_), __builtin_free(moved_), status_;
}
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpScsrlsvchol, hipify_cholesky_at_once, 1, float, float, HIP_R_32F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpDcsrlsvchol, hipify_cholesky_at_once, 1, double, double, HIP_R_64F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpCcsrlsvchol, hipify_cholesky_at_once, 1, hipFloatComplex, float, HIP_C_32F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpZcsrlsvchol, hipify_cholesky_at_once, 1, hipDoubleComplex, double, HIP_C_64F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpScsrlsvcholHost, hipify_cholesky_at_once, 0, float, float, HIP_R_32F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpDcsrlsvcholHost, hipify_cholesky_at_once, 0, double, double, HIP_R_64F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpCcsrlsvcholHost, hipify_cholesky_at_once, 0, hipFloatComplex, float, HIP_C_32F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpZcsrlsvcholHost, hipify_cholesky_at_once, 0, hipDoubleComplex, double, HIP_C_64F)
#endif

//: helpers cusolverSpScsrlsvqr replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpDcsrlsvqr replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpCcsrlsvqr replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpZcsrlsvqr replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpScsrlsvqrHost cusolverSpDcsrlsvqrHost cusolverSpCcsrlsvqrHost replacement=hipify_@
//: helpers cusolverSpZcsrlsvqrHost cusolverSpScsrlsvluHost cusolverSpDcsrlsvluHost replacement=hipify_@
//: helpers cusolverSpCcsrlsvluHost cusolverSpZcsrlsvluHost cusolverSpScsrlsqvqrHost replacement=hipify_@
//: helpers cusolverSpDcsrlsqvqrHost cusolverSpCcsrlsqvqrHost cusolverSpZcsrlsqvqrHost replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_factors_at_once
#define HIPIFY_HAS_hipify_factors_at_once
// needs: hipify_csr_order
static inline hipsolverStatus_t hipify_factors_at_once(int as_qr_, const hipify_csr_input *a_, const void *b_, double tolerance_, int ordering_,
                                                       void *x_, int *singularity_) {
    hipify_factors f_;
    hipsolverStatus_t status_ = (__builtin_memset(&f_, 0, sizeof f_), hipify_factors_load(&f_, a_, 0));
    status_ = status_ || !ordering_ ? status_ : hipify_csr_order(a_, f_.order_);
    if (!status_ && !(status_ = hipify_factors_compute(&f_, as_qr_, !as_qr_)) && !(status_ = hipify_factors_pivot(&f_, tolerance_, singularity_))) {
        *singularity_ = *singularity_ < 0 ? -1 : f_.order_[*singularity_];
        status_ = hipify_factors_solve(&f_, a_->type_, a_->on_device_, b_, x_, 0);
    }
    return hipify_factors_clear(&f_), status_;
}
// The columns that depend on earlier ones come last in the order, and their unknowns are 0.
static inline hipsolverStatus_t hipify_least_squares(const hipify_csr_input *a_, const void *b_, double tolerance_, int *rank_, void *x_, int *sequence_,
                                                     double *residual_) {
    hipify_factors f_;
    hipsolverStatus_t status_ = (__builtin_memset(&f_, 0, sizeof f_), hipify_factors_load(a_->values_ ? &f_ : 0, a_, 0));
    if (!status_ && !(status_ = hipify_factors_compute(&f_, 1, tolerance_))) {
        *rank_ = 0;
        for (int k_ = 0, last_ = f_.width_; k_ < f_.width_; k_++)
            sequence_[f_.pivots_[k_] < 0 ? --last_ : (*rank_)++] = k_;
        status_ = hipify_factors_solve(&f_, a_->type_, 0, b_, x_, residual_);
    }
    return hipify_factors_clear(&f_), status_;
}
#define HIPIFY_BY_QR(...) hipify_factors_at_once(1, __VA_ARGS__)
#define HIPIFY_BY_LU(...) hipify_factors_at_once(0, __VA_ARGS__)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpScsrlsvqr, HIPIFY_BY_QR, 1, float, float, HIP_R_32F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpDcsrlsvqr, HIPIFY_BY_QR, 1, double, double, HIP_R_64F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpCcsrlsvqr, HIPIFY_BY_QR, 1, hipFloatComplex, float, HIP_C_32F)
HIPIFY_SPARSE_SOLVER(hipify_cusolverSpZcsrlsvqr, HIPIFY_BY_QR, 1, hipDoubleComplex, double, HIP_C_64F)
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    HIPIFY_SPARSE_SOLVER(hipify_cusolverSp##P_##csrlsvqrHost, HIPIFY_BY_QR, 0, Type_, Real_, code_) \
    HIPIFY_SPARSE_SOLVER(hipify_cusolverSp##P_##csrlsvluHost, HIPIFY_BY_LU, 0, Type_, Real_, code_) \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csrlsqvqrHost(                          \
        const void *handle_, int m_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, const int *indices_, \
        const Type_ *b_, Real_ tolerance_, int *rank_, Type_ *x_, int *sequence_, Real_ *norm_) {  \
        const hipify_csr_input a_ = {m_, n_, nnz_, code_, 0, numbers_, offsets_, indices_};        \
        double residual_ = 0;                                                                      \
        const hipsolverStatus_t status_ = hipify_least_squares(&a_, b_, (double)tolerance_, rank_, x_, sequence_, &residual_); \
        return (void)handle_, (void)kind_, *norm_ = (Real_)residual_, status_;                     \
    }
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#undef HIPIFY_BY_QR
#undef HIPIFY_BY_LU
#endif

//: helpers cusolverSpScsreigvsi cusolverSpDcsreigvsi cusolverSpCcsreigvsi replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpZcsreigvsi replacement=hipify_@ warning=runs-on-host
//: helpers cusolverSpScsreigvsiHost cusolverSpDcsreigvsiHost cusolverSpCcsreigvsiHost replacement=hipify_@
//: helpers cusolverSpZcsreigvsiHost replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_inverse_iteration
#define HIPIFY_HAS_hipify_inverse_iteration
// Makes x a unit vector, and returns the length of A x - x (x' A x), with that quotient. A is the shifted matrix.
static inline double hipify_rayleigh(hipify_factors *f_, hipify_number *x_, hipify_number *quotient_) {
    double length_ = 0, residual_ = 0;
    for (int i_ = 0; i_ < f_->width_; i_++)
        length_ = __builtin_hypot(length_, hipify_magnitude(x_[i_])), f_->work_[i_] = 0;
    for (int i_ = 0; i_ < f_->width_; i_++)
        hipify_factors_subtract(f_->work_, &f_->matrix_, i_, -(x_[i_] /= length_));
    *quotient_ = 0;
    for (int i_ = 0; i_ < f_->width_; i_++)
        *quotient_ += hipify_conjugate(x_[i_]) * f_->work_[i_];
    for (int i_ = 0; i_ < f_->width_; i_++)
        residual_ = __builtin_hypot(residual_, hipify_magnitude(f_->work_[i_] - *quotient_ * x_[i_]));
    return residual_;
}
static inline hipsolverStatus_t hipify_inverse_iteration(const hipify_csr_input *a_, hipify_number shift_, const void *start_, int rounds_,
                                                         double tolerance_, void *eigenvalue_, void *vector_) {
    hipify_factors f_;
    hipify_number *x_ = 0, quotient_ = 0;
    hipsolverStatus_t status_ = (__builtin_memset(&f_, 0, sizeof f_), hipify_factors_load(a_->values_ && start_ ? &f_ : 0, a_, shift_));
    if (!status_ && !(status_ = hipify_csr_order(a_, f_.order_)) && !(status_ = hipify_factors_compute(&f_, 0, 1)) &&
        !(x_ = hipify_numbers_fetch(start_, a_->type_, (size_t)f_.width_, a_->on_device_)))
        status_ = HIPSOLVER_STATUS_ALLOC_FAILED;
    // A shift that is an eigenvalue leaves a pivot of 0, and a tiny one gives the vector at once.
    for (int k_ = 0; x_ && k_ < f_.width_; k_++)
        if (hipify_magnitude(f_.diagonal_[k_]) == 0)
            f_.diagonal_[k_] = 1e-30;
    for (int round_ = 0; x_ && (hipify_rayleigh(&f_, x_, &quotient_) >= tolerance_ || !round_) && round_ < rounds_; round_++)
        hipify_factors_substitute(&f_, x_);
    quotient_ += shift_;
    if (!status_ && !(status_ = hipify_numbers_give(vector_, a_->type_, x_, (size_t)f_.width_, a_->on_device_)))
        status_ = hipify_numbers_give(eigenvalue_, a_->type_, &quotient_, 1, a_->on_device_);
    return hipify_factors_clear(&f_), __builtin_free(x_), status_;
}
#define HIPIFY_STEPS(name_, is_on_device_, Type_, Real_, code_)                                    \
    static inline hipsolverStatus_t name_(const void *handle_, int n_, int nnz_, const void *kind_, const Type_ *numbers_, const int *offsets_, \
                                          const int *indices_, Type_ shift_, const Type_ *start_, int rounds_, Real_ tolerance_, \
                                          Type_ *eigenvalue_, Type_ *vector_) {                    \
        const hipify_csr_input a_ = {n_, n_, nnz_, code_, is_on_device_, numbers_, offsets_, indices_}; \
        (void)handle_, (void)kind_;                                                                \
        return hipify_inverse_iteration(&a_, hipify_number_at(&shift_, code_, 0), start_, rounds_, (double)tolerance_, eigenvalue_, vector_); \
    }
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    HIPIFY_STEPS(hipify_cusolverSp##P_##csreigvsi, 1, Type_, Real_, code_)                         \
    HIPIFY_STEPS(hipify_cusolverSp##P_##csreigvsiHost, 0, Type_, Real_, code_)
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#undef HIPIFY_STEPS
#endif

//: helpers cusolverSpScsreigsHost cusolverSpDcsreigsHost cusolverSpCcsreigsHost replacement=hipify_@
//: helpers cusolverSpZcsreigsHost replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_count_eigenvalues
#define HIPIFY_HAS_hipify_count_eigenvalues
// The logarithm of the determinant of A - z, but for whole turns.
static inline hipsolverStatus_t hipify_log_determinant(const hipify_csr_input *a_, hipify_number z_, hipify_number *logarithm_) {
    hipify_factors f_;
    hipsolverStatus_t status_ = (__builtin_memset(&f_, 0, sizeof f_), hipify_factors_load(a_->values_ ? &f_ : 0, a_, z_));
    status_ = status_ ? status_ : hipify_factors_compute(&f_, 0, 1);
    *logarithm_ = 0;
    for (int k_ = 0; !status_ && k_ < f_.width_; k_++) {
        *logarithm_ += __builtin_clog(f_.diagonal_[k_]);
        for (int other_; (other_ = f_.pivots_[k_]) != k_ && other_ >= 0; __imag__ *logarithm_ += 3.14159265358979323846)
            f_.pivots_[k_] = f_.pivots_[other_], f_.pivots_[other_] = other_;
    }
    return hipify_factors_clear(&f_), status_;
}
// The determinant turns once for each eigenvalue as z goes round the box. A step is short enough to miss no turn.
static inline hipsolverStatus_t hipify_count_eigenvalues(const hipify_csr_input *a_, hipify_number low_, hipify_number high_, int *found_) {
    const hipify_number corners_[] = {low_, hipify_number_of(__real__ high_, __imag__ low_), high_, hipify_number_of(__real__ low_, __imag__ high_), low_};
    const double turn_ = 2 * 3.14159265358979323846;
    hipify_number last_, next_;
    double angle_ = 0;
    hipsolverStatus_t status_ = hipify_log_determinant(a_, low_, &last_);
    for (int side_ = 0; side_ < 4; side_++)
        for (double at_ = 0, step_ = 1e-3 / a_->width_; !status_ && at_ < 1;) {
            const double to_ = __builtin_fmin(at_ + step_, 1);
            status_ = hipify_log_determinant(a_, corners_[side_] + (corners_[side_ + 1] - corners_[side_]) * to_, &next_);
            const double turned_ = __builtin_remainder(__imag__ next_ - __imag__ last_, turn_);
            const double change_ = __builtin_hypot(turned_, __real__ next_ - __real__ last_);
            if (change_ < 1)
                angle_ += turned_, last_ = next_, at_ = to_, step_ = __builtin_fmin(change_ < 0.4 ? 2 * step_ : step_, 1 / 16.0);
            else if ((step_ /= 2) < 1e-15 && !status_)
                status_ = HIPSOLVER_STATUS_EXECUTION_FAILED; // an eigenvalue lies on the box
        }
    return *found_ = (int)(__builtin_fabs(angle_) / turn_ + 0.5), status_;
}
#define HIPIFY_ROUTINE(P_, Type_, Corner_, code_)                                                  \
    static inline hipsolverStatus_t hipify_cusolverSp##P_##csreigsHost(const void *handle_, int n_, int nnz_, const void *kind_, \
                                                                       const Type_ *numbers_, const int *offsets_, const int *indices_, \
                                                                       Corner_ low_, Corner_ high_, int *found_) { \
        const hipify_csr_input a_ = {n_, n_, nnz_, code_, 0, numbers_, offsets_, indices_};        \
        (void)handle_, (void)kind_;                                                                \
        return hipify_count_eigenvalues(&a_, hipify_number_of(low_.x, low_.y), hipify_number_of(high_.x, high_.y), found_); \
    }
HIPIFY_ROUTINE(S, float, hipFloatComplex, HIP_R_32F)
HIPIFY_ROUTINE(D, double, hipDoubleComplex, HIP_R_64F)
HIPIFY_ROUTINE(C, hipFloatComplex, hipFloatComplex, HIP_C_32F)
HIPIFY_ROUTINE(Z, hipDoubleComplex, hipDoubleComplex, HIP_C_64F)
#undef HIPIFY_ROUTINE
#endif
