// Eigenvalues of a general matrix, for which ROCm has no routine. The QR algorithm runs on the host.
// Its double shifts keep a real matrix real, so that its eigenvalues come in exact pairs.

//: helpers cusolverDnXgeev_bufferSize replacement=hipify_@
//: helpers cusolverDnXgeev replacement=hipify_@ warning=runs-on-host
#ifndef HIPIFY_HAS_hipify_schur
#define HIPIFY_HAS_hipify_schur
// needs: hipify_numbers_fetch
// Both matrices are by columns. A = basis * h * inverse(basis) at every step; there may be no basis.
typedef struct hipify_schur {
    hipify_number *h_, *basis_;
    int n_;
} hipify_schur;
#define HIPIFY_AT(matrix_, i_, j_) s_->matrix_[(size_t)(i_) + (size_t)(j_) * (size_t)s_->n_]
// Scales rows against columns by powers of two, which makes small eigenvalues more accurate.
static inline void hipify_schur_balance(hipify_schur *s_) {
    for (int is_done_ = 0; !is_done_++;)
        for (int k_ = 0; k_ < s_->n_; k_++) {
            double column_ = 0, row_ = 0;
            for (int i_ = 0; i_ < s_->n_; i_++)
                if (i_ != k_)
                    column_ += hipify_magnitude(HIPIFY_AT(h_, i_, k_)), row_ += hipify_magnitude(HIPIFY_AT(h_, k_, i_));
            if (!(column_ > 1e-150 && row_ > 1e-150 && column_ + row_ < 1e150))
                continue;
            const double scale_ = __builtin_ldexp(1, (__builtin_ilogb(row_) - __builtin_ilogb(column_)) / 2);
            if (column_ * scale_ + row_ / scale_ >= 0.9 * (column_ + row_))
                continue;
            for (int i_ = is_done_ = 0; i_ < s_->n_; i_++)
                HIPIFY_AT(h_, i_, k_) *= scale_, HIPIFY_AT(h_, k_, i_) /= scale_;
            if (s_->basis_)
                HIPIFY_AT(basis_, k_, k_) *= scale_;
        }
}
static inline void hipify_schur_mix(hipify_number *x_, size_t next_, size_t step_, int count_, hipify_number c_, hipify_number s_) {
    const hipify_number c_bar_ = hipify_conjugate(c_), s_bar_ = hipify_conjugate(s_);
    for (size_t at_ = 0; count_-- > 0; at_ += step_) {
        const hipify_number first_ = x_[at_], second_ = x_[at_ + next_];
        x_[at_] = c_ * first_ + s_ * second_, x_[at_ + next_] = c_bar_ * second_ - s_bar_ * first_;
    }
}
// Rotates k and k + 1 so that (a, b) becomes (r, 0), and returns r. The two rows are 0 before column `from`, and the
// two columns are 0 after row `to`.
static inline double hipify_schur_rotate(hipify_schur *s_, int k_, hipify_number a_, hipify_number b_, int from_, int to_) {
    const double length_ = __builtin_hypot(hipify_magnitude(a_), hipify_magnitude(b_));
    const size_t n_ = (size_t)s_->n_;
    if (length_ == 0)
        return 0;
    a_ /= length_, b_ /= length_;
    hipify_schur_mix(&HIPIFY_AT(h_, k_, from_), 1, n_, s_->n_ - from_, hipify_conjugate(a_), hipify_conjugate(b_));
    hipify_schur_mix(&HIPIFY_AT(h_, 0, k_), n_, 1, to_ + 1, a_, b_);
    if (s_->basis_)
        hipify_schur_mix(&HIPIFY_AT(basis_, 0, k_), n_, 1, s_->n_, a_, b_);
    return length_;
}
// Clears a column from row `last` up to the one below its diagonal.
static inline void hipify_schur_clear(hipify_schur *s_, int column_, int last_, int to_) {
    for (int row_ = last_; row_ > column_ + 1; row_--)
        if (hipify_magnitude(HIPIFY_AT(h_, row_, column_)) != 0) {
            hipify_schur_rotate(s_, row_ - 1, HIPIFY_AT(h_, row_ - 1, column_), HIPIFY_AT(h_, row_, column_), column_, to_);
            HIPIFY_AT(h_, row_, column_) = 0;
        }
}
static inline int hipify_schur_least(int a_, int b_) {
    return a_ < b_ ? a_ : b_;
}
// One step on the rows from `low` to `high`, shifted by the eigenvalues of their last block.
static inline void hipify_schur_step(hipify_schur *s_, int low_, int high_, int is_stalled_) {
    const hipify_number a_ = HIPIFY_AT(h_, high_ - 1, high_ - 1), first_ = HIPIFY_AT(h_, low_, low_), below_ = HIPIFY_AT(h_, low_ + 1, low_);
    const double nudge_ = is_stalled_ * (hipify_magnitude(HIPIFY_AT(h_, high_, high_ - 1)) + hipify_magnitude(HIPIFY_AT(h_, high_ - 1, high_ - 2)));
    const hipify_number d_ = HIPIFY_AT(h_, high_, high_) + nudge_;
    const hipify_number x_ = (first_ - a_) * (first_ - d_) - HIPIFY_AT(h_, high_ - 1, high_) * HIPIFY_AT(h_, high_, high_ - 1) +
                             HIPIFY_AT(h_, low_, low_ + 1) * below_;
    const hipify_number y_ = below_ * ((first_ - a_) + (HIPIFY_AT(h_, low_ + 1, low_ + 1) - d_)), z_ = below_ * HIPIFY_AT(h_, low_ + 2, low_ + 1);
    const int to_ = hipify_schur_least(low_ + 3, high_);
    hipify_schur_rotate(s_, low_, x_, hipify_schur_rotate(s_, low_ + 1, y_, z_, low_, to_), low_, to_);
    for (int column_ = low_; column_ + 2 <= high_; column_++)
        hipify_schur_clear(s_, column_, hipify_schur_least(column_ + 3, high_), hipify_schur_least(column_ + 4, high_));
}
// Leaves blocks of one or two rows on the diagonal. Returns how many rows it could not bring to that.
static inline int hipify_schur_reduce(hipify_schur *s_) {
    double norm_ = 0;
    for (int column_ = 0; column_ < s_->n_; column_++) {
        hipify_schur_clear(s_, column_, s_->n_ - 1, s_->n_ - 1);
        for (int row_ = 0; row_ < s_->n_; row_++)
            norm_ = __builtin_hypot(norm_, hipify_magnitude(HIPIFY_AT(h_, row_, column_)));
    }
    for (int high_ = s_->n_ - 1, steps_ = 0; high_ > 0;) {
        int low_ = high_;
        for (; low_ > 0; low_--) {
            // A defective eigenvalue converges slowly, so in the end the test goes by the whole matrix.
            const double near_ = hipify_magnitude(HIPIFY_AT(h_, low_, low_)) + hipify_magnitude(HIPIFY_AT(h_, low_ - 1, low_ - 1));
            if (hipify_magnitude(HIPIFY_AT(h_, low_, low_ - 1)) <= __DBL_EPSILON__ * (near_ > 0 && steps_ < 60 ? near_ : norm_))
                break;
        }
        if (low_)
            HIPIFY_AT(h_, low_, low_ - 1) = 0;
        if (low_ + 2 > high_)
            high_ = low_ - 1, steps_ = 0;
        else if (++steps_ > 1000 || !(norm_ <= __DBL_MAX__))
            return high_ + 1;
        else
            hipify_schur_step(s_, low_, high_, steps_ % 10 == 0);
    }
    return 0;
}
// Makes a block of two rows triangular. Of a real matrix's pair, the one above the axis comes first.
static inline void hipify_schur_split(hipify_schur *s_, int k_, int is_real_) {
    const hipify_number a_ = HIPIFY_AT(h_, k_, k_), c_ = HIPIFY_AT(h_, k_ + 1, k_), d_ = HIPIFY_AT(h_, k_ + 1, k_ + 1), half_ = (a_ - d_) / 2.0;
    const hipify_number square_ = half_ * half_ + HIPIFY_AT(h_, k_, k_ + 1) * c_;
    const int is_pair_ = is_real_ && __real__ square_ < 0;
    hipify_number root_ = is_pair_ ? hipify_number_of(0, __builtin_sqrt(-__real__ square_)) : __builtin_csqrt(square_);
    if (!is_pair_ && hipify_magnitude(half_ - root_) > hipify_magnitude(half_ + root_))
        root_ = -root_;
    hipify_schur_rotate(s_, k_, half_ + root_, c_, k_, k_ + 1);
    HIPIFY_AT(h_, k_ + 1, k_) = 0;
    if (is_pair_)
        HIPIFY_AT(h_, k_ + 1, k_ + 1) = hipify_conjugate(HIPIFY_AT(h_, k_, k_) = (a_ + d_) / 2.0 + root_);
}
// The vector of eigenvalue k, of length 1 and with its largest element real. `y` is room for as many numbers.
static inline void hipify_schur_vector(hipify_schur *s_, int k_, hipify_number *x_, hipify_number *y_) {
    const double least_ = __builtin_fmax(__DBL_EPSILON__ * hipify_magnitude(HIPIFY_AT(h_, k_, k_)), 1e-150);
    hipify_number largest_ = 0;
    double length_ = 0;
    for (int i_ = 0; i_ < s_->n_; i_++)
        x_[i_] = 0, y_[i_] = i_ == k_;
    for (int j_ = k_; j_ >= 0; j_--) {
        const hipify_number gap_ = HIPIFY_AT(h_, k_, k_) - HIPIFY_AT(h_, j_, j_);
        if (j_ < k_)
            y_[j_] /= hipify_magnitude(gap_) < least_ ? hipify_number_of(least_, 0) : gap_;
        const double size_ = hipify_magnitude(y_[j_]);
        for (int i_ = 0; size_ > 1e50 && i_ <= k_; i_++)
            y_[i_] /= size_;
        for (int i_ = 0; i_ < j_; i_++)
            y_[i_] += HIPIFY_AT(h_, i_, j_) * y_[j_];
    }
    for (int j_ = 0; j_ <= k_; j_++)
        for (int i_ = 0; i_ < s_->n_; i_++)
            x_[i_] += HIPIFY_AT(basis_, i_, j_) * y_[j_];
    for (int i_ = 0; i_ < s_->n_; i_++) {
        length_ = __builtin_hypot(length_, hipify_magnitude(x_[i_]));
        largest_ = hipify_magnitude(x_[i_]) > hipify_magnitude(largest_) ? x_[i_] : largest_;
    }
    largest_ = hipify_conjugate(largest_) / hipify_magnitude(largest_) / length_;
    for (int i_ = 0; i_ < s_->n_; i_++)
        x_[i_] *= largest_;
}
// A real matrix's pair of vectors is given as a real and an imaginary part, and so may the values be.
static inline void hipify_schur_give(hipify_schur *s_, hipify_solver_job *job_, hipify_number *x_, hipDataType w_type_, void *w_, char *right_,
                                     size_t ld_) {
    const size_t n_ = (size_t)s_->n_;
    for (size_t k_ = 0; s_->basis_ && k_ < n_ && !job_->status_; k_++) {
        const int is_second_ = hipify_number_parts(job_->type_) == 1 && __imag__ HIPIFY_AT(h_, k_, k_) < 0;
        if (!is_second_)
            hipify_schur_vector(s_, (int)k_, x_, x_ + n_);
        for (size_t i_ = 0; i_ < n_; i_++)
            x_[n_ + i_] = is_second_ ? hipify_number_of(__imag__ x_[i_], 0) : x_[i_];
        job_->status_ = hipify_numbers_give(right_ + k_ * ld_ * job_->element_, job_->type_, x_ + n_, n_, 1);
    }
    for (size_t k_ = 0; k_ < n_; k_++)
        x_[k_] = HIPIFY_AT(h_, k_, k_), x_[n_ + k_] = __imag__ x_[k_];
    if (!job_->status_)
        job_->status_ = hipify_numbers_give(w_, w_type_, x_, 2 * n_ / hipify_number_parts(w_type_), 1);
}
static inline hipsolverStatus_t hipify_cusolverDnXgeev_bufferSize(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t left_mode_, hipsolverEigMode_t right_mode_, long long n_, hipDataType type_,
    const void *a_, long long lda_, hipDataType w_type_, const void *w_, hipDataType left_type_, const void *left_, long long left_ld_,
    hipDataType right_type_, const void *right_, long long right_ld_, hipDataType compute_, size_t *on_device_, size_t *on_host_) {
    // cuSOLVER gives no left vectors either.
    const int is_valid_ = left_mode_ == HIPSOLVER_EIG_MODE_NOVECTOR && lda_ >= n_ && hipify_real_type(w_type_) == hipify_real_type(type_) &&
                          hipify_number_parts(w_type_) >= hipify_number_parts(type_) &&
                          (right_mode_ == HIPSOLVER_EIG_MODE_NOVECTOR || (right_ld_ >= n_ && right_type_ == type_));
    (void)options_, (void)a_, (void)w_, (void)left_type_, (void)left_, (void)left_ld_, (void)right_, (void)compute_;
    return hipify_solver_measure(handle_, type_, is_valid_ ? n_ : -1, on_device_, on_host_);
}
static inline hipsolverStatus_t hipify_cusolverDnXgeev(
    hipsolverHandle_t handle_, const void *options_, hipsolverEigMode_t left_mode_, hipsolverEigMode_t right_mode_, long long n_, hipDataType type_,
    void *a_, long long lda_, hipDataType w_type_, void *w_, hipDataType left_type_, void *left_, long long left_ld_, hipDataType right_type_,
    void *right_, long long right_ld_, hipDataType compute_, void *work_, size_t bytes_, void *host_, size_t host_bytes_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, n_);
    const size_t size_ = (size_t)n_, has_vectors_ = right_mode_ == HIPSOLVER_EIG_MODE_VECTOR;
    (void)work_, (void)host_;
    job_.status_ = hipify_cusolverDnXgeev_bufferSize(handle_, options_, left_mode_, right_mode_, n_, type_, a_, lda_, w_type_, w_, left_type_, left_,
                                                     left_ld_, right_type_, right_, right_ld_, compute_, &bytes_, &host_bytes_);
    if (hipify_solver_succeed(&job_, info_), job_.status_ || !n_)
        return job_.status_;
    hipify_number *room_ = (hipify_number *)__builtin_calloc(size_ * (2 + has_vectors_ * size_), sizeof *room_);
    hipify_schur schur_ = {hipify_numbers_fetch(a_, type_, (size_ - 1) * (size_t)lda_ + size_, 1), room_ && has_vectors_ ? room_ + 2 * size_ : 0, (int)n_};
    hipify_schur *s_ = &schur_;
    if (!room_ || !s_->h_)
        return __builtin_free(room_), __builtin_free(s_->h_), HIPSOLVER_STATUS_ALLOC_FAILED;
    for (size_t k_ = 0; k_ < size_; k_++) {
        __builtin_memmove(&HIPIFY_AT(h_, 0, k_), s_->h_ + k_ * (size_t)lda_, size_ * sizeof *room_);
        if (has_vectors_)
            HIPIFY_AT(basis_, k_, k_) = 1;
    }
    const int unfinished_ = (hipify_schur_balance(s_), hipify_schur_reduce(s_));
    for (int k_ = unfinished_; k_ + 1 < s_->n_; k_++)
        if (hipify_magnitude(HIPIFY_AT(h_, k_ + 1, k_)) != 0)
            hipify_schur_split(s_, k_, hipify_number_parts(type_) == 1);
    s_->basis_ = unfinished_ ? 0 : s_->basis_;
    hipify_schur_give(s_, &job_, room_, w_type_, w_, (char *)right_, (size_t)right_ld_);
    HIPIFY_SOLVER_HIP(&job_, hipMemcpy(info_, &unfinished_, sizeof *info_, hipMemcpyHostToDevice));
    return __builtin_free(room_), __builtin_free(s_->h_), job_.status_;
}
#undef HIPIFY_AT
#endif
