// Sparse LU and QR on the host, a column at a time and in double precision. ROCm has no sparse LU, and
// its QR makes the matrix dense.

#ifndef HIPIFY_HAS_hipify_lines
#define HIPIFY_HAS_hipify_lines
// A sparse matrix's rows or columns, which grow at their end. An index may occur twice, for a sum.
// shares: index_ value_ entries_ starts_ count_ lines_ is_spoilt_
typedef struct hipify_entry {
    int index_;
    hipify_number value_;
} hipify_entry;
typedef struct hipify_lines {
    hipify_entry *entries_;
    size_t *starts_, count_, room_;
    int lines_, is_spoilt_; // memory has run out
} hipify_lines;
#define HIPIFY_EACH_ENTRY(entry_, of_, line_)                                                      \
    for (hipify_entry *entry_ = (of_).entries_ + (of_).starts_[line_]; entry_ < (of_).entries_ + (of_).starts_[(line_) + 1]; entry_++)
static inline void hipify_lines_free(hipify_lines *own_) {
    __builtin_free(own_->entries_), __builtin_free(own_->starts_), __builtin_memset(own_, 0, sizeof *own_);
}
static inline int hipify_lines_open(hipify_lines *own_, int how_many_, size_t expected_) {
    hipify_lines_free(own_);
    own_->entries_ = (hipify_entry *)__builtin_malloc((own_->room_ = expected_ + 1) * sizeof(hipify_entry));
    own_->starts_ = (size_t *)__builtin_calloc((size_t)(own_->lines_ = how_many_) + 2, sizeof(size_t));
    return !(own_->is_spoilt_ = !own_->entries_ || !own_->starts_);
}
// Every line must be ended, in their order.
static inline void hipify_lines_end(hipify_lines *own_, int line_) {
    own_->starts_[line_ + 1] = own_->count_;
}
static inline void hipify_lines_add(hipify_lines *own_, int at_, hipify_number number_) {
    if (own_->count_ == own_->room_) {
        void *more_ = __builtin_realloc(own_->entries_, 2 * own_->room_ * sizeof(hipify_entry));
        if ((own_->is_spoilt_ |= !more_), !more_)
            return;
        own_->entries_ = (hipify_entry *)more_, own_->room_ *= 2;
    }
    own_->entries_[own_->count_].index_ = at_, own_->entries_[own_->count_++].value_ = number_;
}
// Makes rows of columns or the reverse, which sorts them. Returns whether it could.
static inline int hipify_lines_turn(hipify_lines *own_, int how_many_) {
    hipify_lines turned_ = {0, 0, 0, 0, 0, 0};
    if (own_->is_spoilt_ || !hipify_lines_open(&turned_, how_many_, own_->count_))
        return hipify_lines_free(&turned_), !(own_->is_spoilt_ = 1);
    for (size_t at_ = 0; at_ < own_->count_; at_++)
        turned_.starts_[own_->entries_[at_].index_ + 2]++;
    for (int line_ = 0; line_ < how_many_; line_++)
        turned_.starts_[line_ + 2] += turned_.starts_[line_ + 1];
    for (int line_ = 0; line_ < own_->lines_; line_++)
        HIPIFY_EACH_ENTRY(entry_, *own_, line_) {
            hipify_entry *to_ = turned_.entries_ + turned_.starts_[entry_->index_ + 1]++;
            to_->index_ = line_, to_->value_ = entry_->value_;
        }
    return turned_.count_ = own_->count_, hipify_lines_free(own_), *own_ = turned_, 1;
}
// Writes the three arrays of CSR or CSC.
static inline void hipify_lines_pack(const hipify_lines *own_, int base_, int *offsets_, int *indices_, void *values_, hipDataType type_) {
    for (int line_ = 0; line_ <= own_->lines_; line_++)
        offsets_[line_] = (int)own_->starts_[line_] + base_;
    for (size_t at_ = 0; at_ < own_->count_; at_++)
        indices_[at_] = own_->entries_[at_].index_ + base_, hipify_number_put(values_, type_, at_, own_->entries_[at_].value_);
}
#endif

#ifndef HIPIFY_HAS_hipify_csr_input
#define HIPIFY_HAS_hipify_csr_input
// needs: hipify_numbers_fetch
// A call's matrix. Its rows and columns count from the first row's start.
// shares: height_ width_ nonzeros_ type_ on_device_ values_ rows_ columns_
typedef struct hipify_csr_input {
    int height_, width_, nonzeros_;
    hipDataType type_;
    int on_device_;
    const void *values_;
    const int *rows_, *columns_;
} hipify_csr_input;
// Reads it by rows, less `shift` on the diagonal. If it has no values, each entry gets its place in the arrays.
static inline hipsolverStatus_t hipify_csr_read(const hipify_csr_input *a_, hipify_number shift_, hipify_lines *to_) {
    if (a_->height_ < 1 || a_->width_ < 1 || a_->nonzeros_ < 0 || !a_->rows_ || (a_->nonzeros_ && !a_->columns_))
        return HIPSOLVER_STATUS_INVALID_VALUE;
    const size_t size_ = (size_t)a_->nonzeros_;
    int *offsets_ = (int *)hipify_host_copy(a_->rows_, ((size_t)a_->height_ + 1) * sizeof(int), a_->on_device_);
    int *indices_ = (int *)hipify_host_copy(a_->columns_, size_ * sizeof(int), a_->on_device_);
    hipify_number *numbers_ = hipify_numbers_fetch(a_->values_, a_->type_, a_->values_ ? size_ : 0, a_->on_device_);
    const int is_whole_ = offsets_ && indices_ && numbers_ && hipify_lines_open(to_, a_->height_, size_ + (size_t)a_->height_);
    const int base_ = is_whole_ ? offsets_[0] : 0;
    int is_good_ = is_whole_ && (base_ == 0 || base_ == 1);
    for (int row_ = 0; is_good_ && row_ < a_->height_; hipify_lines_end(to_, row_++)) {
        is_good_ = offsets_[row_] <= offsets_[row_ + 1] && offsets_[row_ + 1] - base_ <= a_->nonzeros_;
        for (int at_ = offsets_[row_] - base_; is_good_ && at_ < offsets_[row_ + 1] - base_; at_++)
            if ((is_good_ = (unsigned)(indices_[at_] - base_) < (unsigned)a_->width_))
                hipify_lines_add(to_, indices_[at_] - base_, a_->values_ ? numbers_[at_] : hipify_number_of(at_, 0));
        if (hipify_magnitude(shift_) != 0 && row_ < a_->width_)
            hipify_lines_add(to_, row_, -shift_);
    }
    __builtin_free(offsets_), __builtin_free(indices_), __builtin_free(numbers_);
    return is_good_ ? HIPSOLVER_STATUS_SUCCESS : is_whole_ ? HIPSOLVER_STATUS_INVALID_VALUE : HIPSOLVER_STATUS_ALLOC_FAILED;
}
#endif

#ifndef HIPIFY_HAS_hipify_factors
#define HIPIFY_HAS_hipify_factors
// Step k takes a column of the matrix, and gives one of each factor. The lower one is L or the vectors of
// reflections, and goes by the matrix's own rows. A step that finds no pivot gives the unknown 0.
// shares: matrix_ lower_ upper_ diagonal_ order_ pivots_ steps_ height_ width_ is_factored_ work_
typedef struct hipify_factors {
    hipify_lines matrix_, lower_, upper_;
    int height_, width_, is_qr_, is_factored_;
    hipify_number *diagonal_, *work_;
    int *order_, *pivots_; // each step's column and row
    int *steps_;           // for each row, the step whose pivot it is, or in QR the first that reflects it
    int *parents_;         // in QR, the step that takes over the other rows of a step
    int *row_marks_, *step_marks_, *heap_, *open_, waiting_, opened_;
} hipify_factors;
static inline void hipify_factors_clear(hipify_factors *f_) {
    hipify_lines_free(&f_->matrix_), hipify_lines_free(&f_->lower_), hipify_lines_free(&f_->upper_);
    __builtin_free(f_->diagonal_), __builtin_free(f_->order_), __builtin_memset(f_, 0, sizeof *f_);
}
static inline hipsolverStatus_t hipify_factors_load(hipify_factors *f_, const hipify_csr_input *a_, hipify_number shift_) {
    if (!f_ || a_->height_ < a_->width_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    const hipsolverStatus_t status_ = (hipify_factors_clear(f_), hipify_csr_read(a_, shift_, &f_->matrix_));
    const size_t size_ = (size_t)a_->height_;
    if (status_)
        return status_;
    f_->diagonal_ = (hipify_number *)__builtin_calloc(2 * size_, sizeof(hipify_number));
    f_->order_ = (int *)__builtin_calloc(8 * size_, sizeof(int));
    if (!f_->diagonal_ || !f_->order_ || !hipify_lines_turn(&f_->matrix_, a_->width_))
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    int **parts_[] = {&f_->pivots_, &f_->steps_, &f_->parents_, &f_->row_marks_, &f_->step_marks_, &f_->heap_, &f_->open_};
    for (size_t i_ = 0; i_ < 7; i_++)
        *parts_[i_] = f_->order_ + (i_ + 1) * size_;
    for (int k_ = 0; k_ < a_->width_; k_++)
        f_->order_[k_] = k_;
    return f_->height_ = a_->height_, f_->width_ = a_->width_, f_->work_ = f_->diagonal_ + size_, HIPSOLVER_STATUS_SUCCESS;
}
// The earlier steps that step k must repeat wait in a heap, the first on top.
static inline void hipify_factors_push(hipify_factors *f_, int step_, int k_) {
    if (f_->step_marks_[step_] == k_)
        return;
    int at_ = f_->waiting_++;
    for (; at_ && f_->heap_[(at_ - 1) / 2] > step_; at_ = (at_ - 1) / 2)
        f_->heap_[at_] = f_->heap_[(at_ - 1) / 2];
    f_->step_marks_[f_->heap_[at_] = step_] = k_;
}
static inline int hipify_factors_pop(hipify_factors *f_) {
    const int first_ = f_->heap_[0], last_ = f_->heap_[--f_->waiting_];
    int at_ = 0;
    for (int child_; (child_ = 2 * at_ + 1) < f_->waiting_; at_ = child_) {
        child_ += child_ + 1 < f_->waiting_ && f_->heap_[child_ + 1] < f_->heap_[child_];
        if (f_->heap_[child_] > last_)
            break;
        f_->heap_[at_] = f_->heap_[child_];
    }
    return f_->heap_[at_] = last_, first_;
}
// A row of step k's column is either an earlier step's, or open to become the pivot.
static inline void hipify_factors_touch(hipify_factors *f_, int row_, int k_) {
    if (f_->row_marks_[row_] == k_)
        return;
    f_->row_marks_[row_] = k_;
    if (f_->steps_[row_] >= 0)
        hipify_factors_push(f_, f_->steps_[row_], k_);
    else
        f_->open_[f_->opened_++] = row_;
}
// Takes a multiple of a line from a vector. This and the next hold nearly all of the work.
static inline void hipify_factors_subtract(hipify_number *x_, const hipify_lines *from_, int line_, hipify_number times_) {
    const double a_ = __real__ times_, b_ = __imag__ times_;
    HIPIFY_EACH_ENTRY(entry_, *from_, line_) {
        __real__ x_[entry_->index_] -= a_ * __real__ entry_->value_ - b_ * __imag__ entry_->value_;
        __imag__ x_[entry_->index_] -= a_ * __imag__ entry_->value_ + b_ * __real__ entry_->value_;
    }
}
static inline hipify_number hipify_factors_project(const hipify_number *x_, const hipify_lines *from_, int line_) {
    double a_ = 0, b_ = 0;
    HIPIFY_EACH_ENTRY(entry_, *from_, line_) {
        a_ += __real__ entry_->value_ * __real__ x_[entry_->index_] + __imag__ entry_->value_ * __imag__ x_[entry_->index_];
        b_ += __real__ entry_->value_ * __imag__ x_[entry_->index_] - __imag__ entry_->value_ * __real__ x_[entry_->index_];
    }
    return hipify_number_of(a_, b_);
}
// Does a step to the work vector, and takes out what it leaves in the pivot's row.
static inline hipify_number hipify_factors_repeat(hipify_factors *f_, int step_) {
    if (f_->pivots_[step_] < 0)
        return 0;
    hipify_number *x_ = f_->work_, *pivot_ = x_ + f_->pivots_[step_];
    hipify_factors_subtract(x_, &f_->lower_, step_, f_->is_qr_ ? hipify_factors_project(x_, &f_->lower_, step_) : *pivot_);
    const hipify_number left_ = *pivot_;
    return *pivot_ = 0, left_;
}
// The diagonal is the pivot unless it is below a share of the largest candidate.
static inline void hipify_factors_eliminate(hipify_factors *f_, int k_, double share_) {
    const hipify_number *x_ = f_->work_;
    const int own_ = f_->order_[k_];
    int best_ = f_->open_[0];
    for (int i_ = 1; i_ < f_->opened_; i_++)
        best_ = hipify_magnitude(x_[f_->open_[i_]]) > hipify_magnitude(x_[best_]) ? f_->open_[i_] : best_;
    if (f_->steps_[own_] < 0 && hipify_magnitude(x_[own_]) > 0 && hipify_magnitude(x_[own_]) >= share_ * hipify_magnitude(x_[best_]))
        best_ = own_;
    const hipify_number scale_ = hipify_magnitude(x_[best_]) != 0 ? 1.0 / x_[best_] : x_[best_];
    f_->steps_[f_->pivots_[k_] = best_] = k_, f_->diagonal_[k_] = x_[best_];
    for (int i_ = 0; i_ < f_->opened_; i_++)
        if (f_->open_[i_] != best_)
            hipify_lines_add(&f_->lower_, f_->open_[i_], x_[f_->open_[i_]] * scale_);
}
// A column no longer than the tolerance depends on the earlier ones, and passes all its rows on.
static inline void hipify_factors_reflect(hipify_factors *f_, int k_, double tolerance_) {
    hipify_number *x_ = f_->work_, *first_ = x_ + f_->open_[0];
    const double size_ = hipify_magnitude(*first_);
    double length_ = 0, scale_ = 0;
    for (int i_ = 0; i_ < f_->opened_; i_++)
        length_ = __builtin_hypot(length_, hipify_magnitude(x_[f_->open_[i_]]));
    if (!(length_ <= tolerance_)) {
        f_->pivots_[k_] = f_->open_[0], f_->diagonal_[k_] = size_ > 0 ? *first_ / size_ * -length_ : hipify_number_of(-length_, 0);
        *first_ -= f_->diagonal_[k_], scale_ = 1 / (__builtin_sqrt(length_) * __builtin_sqrt(length_ + size_));
    }
    for (int i_ = 0; i_ < f_->opened_; i_++) {
        hipify_lines_add(&f_->lower_, f_->open_[i_], x_[f_->open_[i_]] * scale_);
        f_->steps_[f_->open_[i_]] = f_->steps_[f_->open_[i_]] < 0 ? k_ : f_->steps_[f_->open_[i_]];
    }
}
// The rows of a repeated step lead to further steps, or are open.
static inline void hipify_factors_follow(hipify_factors *f_, int step_, int k_) {
    if (f_->is_qr_ && f_->parents_[step_] >= 0) {
        hipify_factors_push(f_, f_->parents_[step_], k_);
        return;
    }
    f_->parents_[step_] = k_;
    HIPIFY_EACH_ENTRY(entry_, f_->lower_, step_) {
        if (!f_->is_qr_)
            hipify_factors_touch(f_, entry_->index_, k_);
        else if (entry_->index_ != f_->pivots_[step_])
            f_->open_[f_->opened_++] = entry_->index_;
    }
}
// `limit` is QR's tolerance, or LU's share.
static inline hipsolverStatus_t hipify_factors_compute(hipify_factors *f_, int as_qr_, double limit_) {
    if (!f_ || !f_->work_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    f_->is_qr_ = as_qr_, f_->is_factored_ = 0;
    if (!hipify_lines_open(&f_->lower_, f_->width_, f_->matrix_.count_) || !hipify_lines_open(&f_->upper_, f_->width_, f_->matrix_.count_))
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    __builtin_memset(f_->pivots_, -1, 5 * (size_t)f_->height_ * sizeof(int));
    __builtin_memset((void *)f_->diagonal_, 0, 2 * (size_t)f_->height_ * sizeof(hipify_number));
    for (int k_ = 0; k_ < f_->width_; k_++) {
        HIPIFY_EACH_ENTRY(entry_, f_->matrix_, f_->order_[k_])
            f_->work_[entry_->index_] += entry_->value_, hipify_factors_touch(f_, entry_->index_, k_);
        while (f_->waiting_) {
            const int step_ = hipify_factors_pop(f_);
            hipify_lines_add(&f_->upper_, step_, hipify_factors_repeat(f_, step_)), hipify_factors_follow(f_, step_, k_);
        }
        if (f_->opened_)
            as_qr_ ? hipify_factors_reflect(f_, k_, limit_) : hipify_factors_eliminate(f_, k_, limit_);
        while (f_->opened_)
            f_->work_[f_->open_[--f_->opened_]] = 0;
        hipify_lines_end(&f_->lower_, k_), hipify_lines_end(&f_->upper_, k_);
        if (f_->lower_.is_spoilt_ || f_->upper_.is_spoilt_)
            return HIPSOLVER_STATUS_ALLOC_FAILED;
    }
    return f_->is_factored_ = 1, HIPSOLVER_STATUS_SUCCESS;
}
// The first step whose pivot is no larger than the tolerance, or -1.
static inline hipsolverStatus_t hipify_factors_pivot(const hipify_factors *f_, double tolerance_, int *position_) {
    if (!f_ || !f_->is_factored_ || !position_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    *position_ = -1;
    for (int k_ = f_->width_; k_-- > 0;)
        *position_ = hipify_magnitude(f_->diagonal_[k_]) > tolerance_ ? *position_ : k_;
    return HIPSOLVER_STATUS_SUCCESS;
}
// Turns a right side into the solution, and returns the length of the residual.
static inline double hipify_factors_substitute(hipify_factors *f_, hipify_number *x_) {
    const size_t size_ = sizeof *x_;
    double residual_ = 0;
    __builtin_memcpy(f_->work_, x_, (size_t)f_->height_ * size_);
    for (int k_ = 0; k_ < f_->width_; k_++)
        x_[k_] = hipify_factors_repeat(f_, k_);
    for (int row_ = 0; row_ < f_->height_; row_++)
        residual_ = __builtin_hypot(residual_, hipify_magnitude(f_->work_[row_]));
    for (int k_ = f_->width_; k_-- > 0;) {
        f_->work_[f_->order_[k_]] = f_->pivots_[k_] < 0 ? hipify_number_of(0, 0) : x_[k_] / f_->diagonal_[k_];
        hipify_factors_subtract(x_, &f_->upper_, k_, f_->work_[f_->order_[k_]]);
    }
    return __builtin_memcpy(x_, f_->work_, (size_t)f_->width_ * size_), residual_;
}
static inline hipsolverStatus_t hipify_factors_solve(hipify_factors *f_, hipDataType code_, int is_on_device_, const void *b_, void *x_,
                                                     double *residual_) {
    if (!f_ || !f_->is_factored_ || !b_ || !x_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    hipify_number *numbers_ = hipify_numbers_fetch(b_, code_, (size_t)f_->height_, is_on_device_);
    if (!numbers_)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    const double left_ = hipify_factors_substitute(f_, numbers_);
    const hipsolverStatus_t status_ = hipify_numbers_give(x_, code_, numbers_, (size_t)f_->width_, is_on_device_);
    if (residual_)
        *residual_ = left_;
    return __builtin_free(numbers_), status_;
}
// needs: hipify_lines hipify_number
#endif
