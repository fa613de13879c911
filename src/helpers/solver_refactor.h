// cuSOLVER's refactorisation. hipSOLVER does one matrix, by rows and with L's diagonal stored, and tells no
// zero pivot. So other formats are converted, and a batch becomes one matrix of blocks along its diagonal.

//: helpers cusolverRfCreate cusolverRfDestroy cusolverRfGetMatrixFormat replacement=hipify_@
//: helpers cusolverRfSetMatrixFormat cusolverRfGetNumericProperties replacement=hipify_@
//: helpers cusolverRfSetNumericProperties cusolverRfGetNumericBoostReport cusolverRfGetAlgs replacement=hipify_@
//: helpers cusolverRfSetAlgs cusolverRfGetResetValuesFastMode cusolverRfSetResetValuesFastMode replacement=hipify_@
//: helpers cusolverRfSetupHost cusolverRfSetupDevice cusolverRfResetValues cusolverRfAnalyze replacement=hipify_@
//: helpers cusolverRfRefactor cusolverRfSolve cusolverRfAccessBundledFactorsDevice replacement=hipify_@
//: helpers cusolverRfExtractBundledFactorsHost cusolverRfExtractSplitFactorsHost replacement=hipify_@
//: helpers cusolverRfBatchSetupHost cusolverRfBatchResetValues cusolverRfBatchRefactor replacement=hipify_@
//: helpers cusolverRfBatchSolve cusolverRfBatchZeroPivot replacement=hipify_@
//: helpers cusolverRfBatchAnalyze replacement=hipify_cusolverRfAnalyze
#ifndef HIPIFY_HAS_hipify_rf
#define HIPIFY_HAS_hipify_rf
// needs: hipify_csr_input hipify_lines hipify_number hipify_host_copy
// What the program's handle points to.
typedef struct hipify_rf {
    hipsolverRfHandle_t inner_;
    hipsolverRfMatrixFormat_t format_;
    hipsolverRfUnitDiagonal_t unit_;
    hipsolverRfResetValuesFastMode_t fast_;
    hipsolverRfFactorization_t factoring_;
    hipsolverRfTriangularSolve_t solving_;
    double zero_, boost_;
    int n_, nnz_, batch_, was_boosted_;
    hipify_lines a_;       // one matrix by rows; an entry's value is its place in the program's array
    int is_in_order_;      // and that is its own place
    int *p_, *q_, *zeros_; // for all blocks; and each block's first zero pivot
    double *numbers_;      // on the device: the values of all blocks, and room for a vector
    int *orders_;          // on the device: p and q
    void *given_[4];       // the bundle, L and U as last extracted, and the bundle on the device
} hipify_rf;
typedef struct hipify_rf_csr {
    int nnz_, *offsets_, *indices_;
    double *numbers_;
} hipify_rf_csr;
#define HIPIFY_RF(handle_)                                                                         \
    hipify_rf *rf_ = (hipify_rf *)handle_;                                                         \
    if (!rf_)                                                                                      \
        return HIPSOLVER_STATUS_NOT_INITIALIZED
static inline hipsolverStatus_t hipify_cusolverRfCreate(hipsolverRfHandle_t *handle_) {
    hipify_rf *rf_ = (hipify_rf *)__builtin_calloc(1, sizeof *rf_);
    const hipsolverStatus_t status_ = rf_ ? hipsolverRfCreate(&rf_->inner_) : HIPSOLVER_STATUS_ALLOC_FAILED;
    if (status_)
        return __builtin_free(rf_), status_;
    return rf_->solving_ = HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1, *handle_ = rf_, status_;
}
static inline void hipify_rf_clear(hipify_rf *rf_) {
    hipify_lines_free(&rf_->a_), __builtin_free(rf_->p_), (void)hipFree(rf_->numbers_);
    rf_->p_ = 0, rf_->numbers_ = 0, rf_->n_ = 0;
}
static inline hipsolverStatus_t hipify_cusolverRfDestroy(hipsolverRfHandle_t handle_) {
    HIPIFY_RF(handle_);
    const hipsolverStatus_t status_ = hipsolverRfDestroy(rf_->inner_);
    for (int part_ = 0; part_ < 3; part_++)
        __builtin_free(rf_->given_[part_]);
    return (void)hipFree(rf_->given_[3]), hipify_rf_clear(rf_), __builtin_free(rf_), status_;
}
#define HIPIFY_SETTINGS(set_, get_, First_, first_, Second_, second_)                              \
    static inline hipsolverStatus_t set_(hipsolverRfHandle_t handle_, First_ one_, Second_ two_) { \
        HIPIFY_RF(handle_);                                                                        \
        return rf_->first_ = one_, rf_->second_ = two_, HIPSOLVER_STATUS_SUCCESS;                  \
    }                                                                                              \
    static inline hipsolverStatus_t get_(hipsolverRfHandle_t handle_, First_ *one_, Second_ *two_) { \
        HIPIFY_RF(handle_);                                                                        \
        return *one_ = rf_->first_, *two_ = rf_->second_, HIPSOLVER_STATUS_SUCCESS;                \
    }
HIPIFY_SETTINGS(hipify_cusolverRfSetMatrixFormat, hipify_cusolverRfGetMatrixFormat, hipsolverRfMatrixFormat_t, format_, hipsolverRfUnitDiagonal_t, unit_)
HIPIFY_SETTINGS(hipify_cusolverRfSetAlgs, hipify_cusolverRfGetAlgs, hipsolverRfFactorization_t, factoring_, hipsolverRfTriangularSolve_t, solving_)
HIPIFY_SETTINGS(hipify_cusolverRfSetNumericProperties, hipify_cusolverRfGetNumericProperties, double, zero_, double, boost_)
#undef HIPIFY_SETTINGS
static inline hipsolverStatus_t hipify_cusolverRfSetResetValuesFastMode(hipsolverRfHandle_t handle_, hipsolverRfResetValuesFastMode_t mode_) {
    HIPIFY_RF(handle_);
    return rf_->fast_ = mode_, HIPSOLVER_STATUS_SUCCESS;
}
static inline hipsolverStatus_t hipify_cusolverRfGetResetValuesFastMode(hipsolverRfHandle_t handle_, hipsolverRfResetValuesFastMode_t *mode_) {
    HIPIFY_RF(handle_);
    return *mode_ = rf_->fast_, HIPSOLVER_STATUS_SUCCESS;
}
static inline hipsolverStatus_t hipify_cusolverRfGetNumericBoostReport(hipsolverRfHandle_t handle_, hipsolverRfNumericBoostReport_t *report_) {
    HIPIFY_RF(handle_);
    return *report_ = rf_->was_boosted_ ? HIPSOLVERRF_NUMERIC_BOOST_USED : HIPSOLVERRF_NUMERIC_BOOST_NOT_USED, HIPSOLVER_STATUS_SUCCESS;
}
// The arrays lie in one allocation, which starts with the values.
static inline hipify_rf_csr hipify_rf_arrays(void *room_, size_t nnz_) {
    int *indices_ = (int *)((double *)room_ + nnz_);
    const hipify_rf_csr csr_ = {(int)nnz_, indices_ + nnz_, indices_, (double *)room_};
    return csr_;
}
static inline size_t hipify_rf_bytes(size_t n_, size_t nnz_) {
    return nnz_ * sizeof(double) + (nnz_ + n_ + 1) * sizeof(int);
}
static inline hipsolverStatus_t hipify_rf_pack(const hipify_lines *from_, hipify_rf_csr *to_) {
    void *room_ = from_->is_spoilt_ || from_->count_ >> 31 ? 0 : __builtin_malloc(hipify_rf_bytes((size_t)from_->lines_, from_->count_));
    if (!room_)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    *to_ = hipify_rf_arrays(room_, from_->count_);
    return hipify_lines_pack(from_, 0, to_->offsets_, to_->indices_, to_->numbers_, HIP_R_64F), HIPSOLVER_STATUS_SUCCESS;
}
// Reads the pattern of A, L or U as part 0, 1 or 2, and repeats it for each block. A factor gets the identity's values,
// as cuSOLVER too solves only after it has refactorised.
static inline hipsolverStatus_t hipify_rf_blocks(hipify_rf *rf_, int part_, const hipify_rf_csr *from_, int is_on_device_, hipify_rf_csr *to_) {
    const int n_ = rf_->n_;
    const hipify_csr_input input_ = {n_, n_, from_->nnz_, HIP_R_64F, is_on_device_, 0, from_->offsets_, from_->indices_};
    hipify_lines factor_ = {0, 0, 0, 0, 0, 0}, all_ = {0, 0, 0, 0, 0, 0}, *one_ = part_ ? &factor_ : &rf_->a_;
    hipsolverStatus_t status_ = hipify_csr_read(&input_, 0, one_);
    if (!status_ && !(hipify_lines_turn(one_, n_) && (rf_->format_ == HIPSOLVERRF_MATRIX_FORMAT_CSC || hipify_lines_turn(one_, n_)) &&
                      hipify_lines_open(&all_, n_ * rf_->batch_, (one_->count_ + (size_t)n_) * (size_t)rf_->batch_)))
        status_ = HIPSOLVER_STATUS_ALLOC_FAILED;
    for (int row_ = 0; !status_ && row_ < all_.lines_; hipify_lines_end(&all_, row_++)) {
        const int own_ = row_ % n_;
        if (part_ == 2)
            hipify_lines_add(&all_, row_, 1);
        HIPIFY_EACH_ENTRY(entry_, *one_, own_)
            if (!part_ || (part_ == 1 ? entry_->index_ < own_ : entry_->index_ > own_))
                hipify_lines_add(&all_, row_ - own_ + entry_->index_, 0);
        if (part_ == 1)
            hipify_lines_add(&all_, row_, 1);
    }
    status_ = status_ ? status_ : hipify_rf_pack(&all_, to_);
    return hipify_lines_free(&factor_), hipify_lines_free(&all_), status_;
}
// `arrays` is on the host, and says where each block's values are.
static inline hipsolverStatus_t hipify_rf_reset(hipify_rf *rf_, double *const *arrays_, int is_on_device_) {
    const size_t nnz_ = (size_t)rf_->nnz_, bytes_ = nnz_ * sizeof(double);
    int is_whole_ = 1;
    for (size_t k_ = 0; is_whole_ && k_ < (size_t)rf_->batch_; k_++) {
        if (!arrays_[k_])
            return HIPSOLVER_STATUS_INVALID_VALUE;
        if (rf_->is_in_order_) {
            is_whole_ = hipMemcpy(rf_->numbers_ + k_ * nnz_, arrays_[k_], bytes_, is_on_device_ ? hipMemcpyDeviceToDevice : hipMemcpyHostToDevice) == hipSuccess;
            continue;
        }
        double *from_ = (double *)hipify_host_copy(arrays_[k_], bytes_, is_on_device_), *sorted_ = (double *)__builtin_malloc(bytes_);
        for (size_t at_ = 0; from_ && sorted_ && at_ < nnz_; at_++)
            sorted_[at_] = from_[(size_t) __real__ rf_->a_.entries_[at_].value_];
        is_whole_ = from_ && sorted_ && hipMemcpy(rf_->numbers_ + k_ * nnz_, sorted_, bytes_, hipMemcpyHostToDevice) == hipSuccess;
        __builtin_free(from_), __builtin_free(sorted_);
    }
    // hipSOLVER reads only the values.
    return is_whole_ ? hipsolverRfResetValues(rf_->n_ * rf_->batch_, rf_->nnz_ * rf_->batch_, rf_->orders_, rf_->orders_, rf_->numbers_,
                                              rf_->orders_, rf_->orders_, rf_->inner_)
                     : HIPSOLVER_STATUS_EXECUTION_FAILED;
}
static inline hipsolverStatus_t hipify_rf_orders(hipify_rf *rf_, const int *rows_first_, const int *columns_first_, int is_on_device_) {
    const size_t n_ = (size_t)rf_->n_, all_ = n_ * (size_t)rf_->batch_, numbers_ = all_ + (size_t)rf_->nnz_ * (size_t)rf_->batch_;
    int is_good_ = 1;
    if (!(rf_->p_ = (int *)__builtin_calloc(2 * all_ + (size_t)rf_->batch_, sizeof(int))) ||
        hipMalloc((void **)&rf_->numbers_, numbers_ * sizeof(double) + 2 * all_ * sizeof(int)) != hipSuccess)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    rf_->q_ = rf_->p_ + all_, rf_->zeros_ = rf_->q_ + all_, rf_->orders_ = (int *)(rf_->numbers_ + numbers_);
    for (size_t side_ = 0; side_ < 2; side_++) {
        int *one_ = (int *)hipify_host_copy(side_ ? columns_first_ : rows_first_, n_ * sizeof(int), is_on_device_);
        for (size_t i_ = 0; (is_good_ = is_good_ && one_) && i_ < all_; i_++)
            rf_->p_[side_ * all_ + i_] = (int)(i_ - i_ % n_) + one_[i_ % n_], is_good_ = (size_t)one_[i_ % n_] < n_;
        __builtin_free(one_);
    }
    is_good_ = is_good_ && hipMemcpy(rf_->orders_, rf_->p_, 2 * all_ * sizeof(int), hipMemcpyHostToDevice) == hipSuccess;
    return is_good_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}
static inline hipsolverStatus_t hipify_rf_set_up(hipsolverRfHandle_t handle_, int how_many_, int size_, const hipify_rf_csr *parts_,
                                                 double *const *arrays_, const int *rows_first_, const int *columns_first_, int is_on_device_) {
    HIPIFY_RF(handle_);
    hipify_rf_csr all_[3] = {{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}};
    hipsolverStatus_t status_ = HIPSOLVER_STATUS_SUCCESS;
    if (how_many_ < 1 || size_ < 1 || size_ > __INT_MAX__ / how_many_ || !arrays_ || !rows_first_ || !columns_first_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    hipify_rf_clear(rf_);
    rf_->n_ = size_, rf_->nnz_ = parts_->nnz_, rf_->batch_ = how_many_, rf_->is_in_order_ = 1;
    for (int part_ = 0; !status_ && part_ < 3; part_++)
        status_ = hipify_rf_blocks(rf_, part_, parts_ + part_, is_on_device_, all_ + part_);
    for (size_t at_ = 0; !status_ && at_ < rf_->a_.count_; at_++)
        rf_->is_in_order_ &= (size_t) __real__ rf_->a_.entries_[at_].value_ == at_;
    if (!status_ && rf_->a_.count_ != (size_t)rf_->nnz_)
        status_ = HIPSOLVER_STATUS_INVALID_VALUE;
#define HIPIFY_PART(k_) all_[k_].nnz_, all_[k_].offsets_, all_[k_].indices_, all_[k_].numbers_
    if (!status_ && !(status_ = hipify_rf_orders(rf_, rows_first_, columns_first_, is_on_device_)) &&
        !(status_ = hipsolverRfSetupHost(size_ * how_many_, HIPIFY_PART(0), HIPIFY_PART(1), HIPIFY_PART(2), rf_->p_, rf_->q_, rf_->inner_)))
        status_ = hipify_rf_reset(rf_, arrays_, is_on_device_);
#undef HIPIFY_PART
    for (int part_ = 0; part_ < 3; part_++)
        __builtin_free(all_[part_].numbers_);
    return rf_->n_ = status_ ? 0 : size_, status_;
}
#define HIPIFY_PARAMETERS(Values_)                                                                 \
    int size_, int a_nnz_, int *a_offsets_, int *a_indices_, Values_ a_, int l_nnz_, int *l_offsets_, int *l_indices_, double *l_, int u_nnz_, \
        int *u_offsets_, int *u_indices_, double *u_, int *rows_first_, int *columns_first_, hipsolverRfHandle_t handle_
#define HIPIFY_SET_UP(how_many_, arrays_, is_on_device_)                                           \
    const hipify_rf_csr parts_[] = {{a_nnz_, a_offsets_, a_indices_, 0}, {l_nnz_, l_offsets_, l_indices_, l_}, {u_nnz_, u_offsets_, u_indices_, u_}}; \
    return hipify_rf_set_up(handle_, how_many_, size_, parts_, arrays_, rows_first_, columns_first_, is_on_device_)
static inline hipsolverStatus_t hipify_cusolverRfSetupHost(HIPIFY_PARAMETERS(double *)) {
    HIPIFY_SET_UP(1, &a_, 0);
}
static inline hipsolverStatus_t hipify_cusolverRfSetupDevice(HIPIFY_PARAMETERS(double *)) {
    HIPIFY_SET_UP(1, &a_, 1);
}
static inline hipsolverStatus_t hipify_cusolverRfBatchSetupHost(int how_many_, HIPIFY_PARAMETERS(double **)) {
    HIPIFY_SET_UP(how_many_, a_, 0);
}
#undef HIPIFY_PARAMETERS
#undef HIPIFY_SET_UP
static inline hipsolverStatus_t hipify_cusolverRfAnalyze(hipsolverRfHandle_t handle_) {
    HIPIFY_RF(handle_);
    return rf_->n_ ? hipsolverRfAnalyze(rf_->inner_) : HIPSOLVER_STATUS_INVALID_VALUE;
}
// The pattern and the orders must be those of the setup.
static inline hipsolverStatus_t hipify_cusolverRfResetValues(int size_, int a_nnz_, int *offsets_, int *indices_, double *a_, int *rows_first_,
                                                             int *columns_first_, hipsolverRfHandle_t handle_) {
    HIPIFY_RF(handle_);
    (void)offsets_, (void)indices_, (void)rows_first_, (void)columns_first_;
    return size_ && size_ == rf_->n_ && a_nnz_ == rf_->nnz_ && rf_->batch_ == 1 ? hipify_rf_reset(rf_, &a_, 1) : HIPSOLVER_STATUS_INVALID_VALUE;
}
static inline hipsolverStatus_t hipify_cusolverRfBatchResetValues(int how_many_, int size_, int a_nnz_, int *offsets_, int *indices_, double **a_,
                                                                  int *rows_first_, int *columns_first_, hipsolverRfHandle_t handle_) {
    HIPIFY_RF(handle_);
    (void)offsets_, (void)indices_, (void)rows_first_, (void)columns_first_;
    if (!size_ || size_ != rf_->n_ || a_nnz_ != rf_->nnz_ || how_many_ != rf_->batch_ || !a_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    double **arrays_ = (double **)hipify_host_copy(a_, (size_t)how_many_ * sizeof *a_, 1);
    const hipsolverStatus_t status_ = arrays_ ? hipify_rf_reset(rf_, arrays_, 1) : HIPSOLVER_STATUS_ALLOC_FAILED;
    return __builtin_free(arrays_), status_;
}
// The bundle is L and U in one matrix, without L's diagonal. Its rows are sorted.
static inline hipsolverStatus_t hipify_rf_bundle(hipify_rf *rf_, hipify_rf_csr *m_) {
    return rf_->n_ ? hipsolverRfExtractBundledFactorsHost(rf_->inner_, &m_->nnz_, &m_->offsets_, &m_->indices_, &m_->numbers_)
                   : HIPSOLVER_STATUS_INVALID_VALUE;
}
static inline int hipify_rf_diagonal(const hipify_rf_csr *m_, int row_) {
    int at_ = m_->offsets_[row_];
    while (m_->indices_[at_] < row_)
        at_++;
    return at_;
}
// Factorises one block again, on the host, with the boost in place of each small pivot. As in cuSOLVER, the column
// below such a pivot is neither scaled nor eliminated.
static inline hipsolverStatus_t hipify_rf_boost(hipify_rf *rf_, const hipify_rf_csr *m_, int block_) {
    const int first_ = block_ * rf_->n_, end_ = first_ + rf_->n_;
    double *a_ = (double *)hipify_host_copy(rf_->numbers_ + (size_t)block_ * (size_t)rf_->nnz_, (size_t)rf_->nnz_ * sizeof(double), 1);
    double *x_ = (double *)__builtin_calloc((size_t)rf_->n_, sizeof(double) + 2 * sizeof(int));
    int *places_ = x_ ? (int *)(x_ + rf_->n_) : 0;
    hipify_rf_csr device_;
    for (int k_ = 0; x_ && k_ < rf_->n_; k_++)
        places_[rf_->q_[k_]] = k_, places_[rf_->n_ + k_] = hipify_rf_diagonal(m_, first_ + k_);
    for (int row_ = first_; a_ && x_ && row_ < end_; row_++) {
        int *diagonals_ = places_ + rf_->n_; // -1 once it is boosted
        for (int at_ = m_->offsets_[row_]; at_ < m_->offsets_[row_ + 1]; at_++)
            x_[m_->indices_[at_] - first_] = 0;
        HIPIFY_EACH_ENTRY(entry_, rf_->a_, rf_->p_[row_ - first_])
            x_[places_[entry_->index_]] = a_[entry_ - rf_->a_.entries_];
        for (int at_ = m_->offsets_[row_]; at_ < m_->offsets_[row_ + 1]; at_++) {
            const int column_ = m_->indices_[at_], own_ = column_ - first_;
            if (column_ == row_ && __builtin_fabs(x_[own_]) <= rf_->zero_)
                x_[own_] = rf_->boost_, diagonals_[own_] = -1;
            const int eliminates_ = column_ < row_ && diagonals_[own_] >= 0;
            m_->numbers_[at_] = eliminates_ ? x_[own_] / m_->numbers_[diagonals_[own_]] : x_[own_];
            for (int other_ = diagonals_[own_] + 1; eliminates_ && other_ < m_->offsets_[column_ + 1]; other_++)
                x_[m_->indices_[other_] - first_] -= m_->numbers_[at_] * m_->numbers_[other_];
        }
    }
    const int from_ = m_->offsets_[first_];
    const int is_whole_ = a_ && x_ &&
                          !hipsolverRfAccessBundledFactorsDevice(rf_->inner_, &device_.nnz_, &device_.offsets_, &device_.indices_, &device_.numbers_) &&
                          hipMemcpy(device_.numbers_ + from_, m_->numbers_ + from_, (size_t)(m_->offsets_[end_] - from_) * sizeof(double),
                                    hipMemcpyHostToDevice) == hipSuccess;
    rf_->was_boosted_ = 1, rf_->zeros_[block_] = -1;
    return __builtin_free(a_), __builtin_free(x_), is_whole_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}
static inline hipsolverStatus_t hipify_cusolverRfBatchRefactor(hipsolverRfHandle_t handle_) {
    HIPIFY_RF(handle_);
    hipify_rf_csr m_;
    hipsolverStatus_t status_ = rf_->n_ ? hipsolverRfRefactor(rf_->inner_) : HIPSOLVER_STATUS_INVALID_VALUE;
    status_ = status_ ? status_ : hipify_rf_bundle(rf_, &m_);
    rf_->was_boosted_ = 0;
    for (int block_ = 0; !status_ && block_ < rf_->batch_; block_++) {
        rf_->zeros_[block_] = -1;
        for (int row_ = rf_->n_; row_-- > 0;)
            if (__builtin_fabs(m_.numbers_[hipify_rf_diagonal(&m_, block_ * rf_->n_ + row_)]) <= rf_->zero_)
                rf_->zeros_[block_] = row_;
        if (rf_->zeros_[block_] >= 0 && rf_->boost_ > 0)
            status_ = hipify_rf_boost(rf_, &m_, block_);
    }
    return status_;
}
static inline hipsolverStatus_t hipify_cusolverRfRefactor(hipsolverRfHandle_t handle_) {
    const hipsolverStatus_t status_ = hipify_cusolverRfBatchRefactor(handle_);
    return !status_ && ((hipify_rf *)handle_)->zeros_[0] >= 0 ? HIPSOLVER_STATUS_ZERO_PIVOT : status_;
}
static inline hipsolverStatus_t hipify_cusolverRfBatchZeroPivot(hipsolverRfHandle_t handle_, int *positions_) {
    HIPIFY_RF(handle_);
    hipsolverStatus_t status_ = rf_->n_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
    for (int block_ = 0; rf_->n_ && block_ < rf_->batch_; block_++)
        status_ = (positions_[block_] = rf_->zeros_[block_]) >= 0 ? HIPSOLVER_STATUS_ZERO_PIVOT : status_;
    return status_;
}
static inline hipsolverStatus_t hipify_cusolverRfSolve(hipsolverRfHandle_t handle_, int *rows_first_, int *columns_first_, int sides_, double *work_,
                                                       int work_ld_, double *x_, int ld_) {
    HIPIFY_RF(handle_);
    return hipsolverRfSolve(rf_->inner_, rows_first_, columns_first_, sides_, work_, work_ld_, x_, ld_);
}
static inline hipsolverStatus_t hipify_cusolverRfBatchSolve(hipsolverRfHandle_t handle_, int *rows_first_, int *columns_first_, int sides_,
                                                            double *work_, int work_ld_, double **x_, int ld_) {
    HIPIFY_RF(handle_);
    const size_t n_ = (size_t)rf_->n_, how_many_ = (size_t)rf_->batch_;
    const int all_ = rf_->n_ * rf_->batch_;
    (void)rows_first_, (void)columns_first_, (void)work_ld_, (void)ld_;
    if (!n_ || sides_ != 1 || !x_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    double **arrays_ = (double **)hipify_host_copy(x_, how_many_ * sizeof *x_, 1), *joined_ = rf_->numbers_ + how_many_ * (size_t)rf_->nnz_;
    int is_whole_ = arrays_ != 0;
    for (size_t k_ = 0; is_whole_ && k_ < how_many_; k_++)
        is_whole_ = hipMemcpy(joined_ + k_ * n_, arrays_[k_], n_ * sizeof(double), hipMemcpyDeviceToDevice) == hipSuccess;
    is_whole_ = is_whole_ && !hipsolverRfSolve(rf_->inner_, rf_->orders_, rf_->orders_ + all_, 1, work_, all_, joined_, all_);
    for (size_t k_ = 0; is_whole_ && k_ < how_many_; k_++)
        is_whole_ = hipMemcpy(arrays_[k_], joined_ + k_ * n_, n_ * sizeof(double), hipMemcpyDeviceToDevice) == hipSuccess;
    return __builtin_free(arrays_), is_whole_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_EXECUTION_FAILED;
}
// Gives the bundle, L or U as part 0, 1 or 2, in the program's format. The arrays stay the handle's.
static inline hipsolverStatus_t hipify_rf_extract(hipsolverRfHandle_t handle_, int part_, int *given_nnz_, int **offsets_, int **indices_, double **to_) {
    HIPIFY_RF(handle_);
    const int l_is_unit_ = rf_->unit_ == HIPSOLVERRF_UNIT_DIAGONAL_STORED_L || rf_->unit_ == HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L;
    const int is_unit_ = part_ == 2 - l_is_unit_, is_stored_ = rf_->unit_ <= HIPSOLVERRF_UNIT_DIAGONAL_STORED_U;
    hipify_lines factor_ = {0, 0, 0, 0, 0, 0};
    hipify_rf_csr m_, packed_;
    hipsolverStatus_t status_ = hipify_rf_bundle(rf_, &m_);
    if (status_)
        return status_;
    hipify_lines_open(&factor_, rf_->n_, (size_t)m_.nnz_);
    for (int row_ = 0; !factor_.is_spoilt_ && row_ < rf_->n_; hipify_lines_end(&factor_, row_++))
        for (int at_ = m_.offsets_[row_]; at_ < m_.offsets_[row_ + 1]; at_++) {
            const int column_ = m_.indices_[at_];
            // The pivots move from U's rows to L's columns.
            const double scale_ = part_ && !l_is_unit_ ? m_.numbers_[hipify_rf_diagonal(&m_, column_ < row_ ? column_ : row_)] : 1;
            if (column_ == row_ && (!is_unit_ || is_stored_))
                hipify_lines_add(&factor_, row_, is_unit_ ? 1 : m_.numbers_[at_]);
            else if (column_ != row_ && (!part_ || (part_ == 1) == (column_ < row_)))
                hipify_lines_add(&factor_, column_, column_ < row_ ? m_.numbers_[at_] * scale_ : m_.numbers_[at_] / scale_);
        }
    if (rf_->format_ == HIPSOLVERRF_MATRIX_FORMAT_CSC)
        hipify_lines_turn(&factor_, rf_->n_);
    if (!(status_ = hipify_rf_pack(&factor_, &packed_))) {
        __builtin_free(rf_->given_[part_]), rf_->given_[part_] = packed_.numbers_;
        *given_nnz_ = packed_.nnz_, *offsets_ = packed_.offsets_, *indices_ = packed_.indices_, *to_ = packed_.numbers_;
    }
    return hipify_lines_free(&factor_), status_;
}
static inline hipsolverStatus_t hipify_cusolverRfExtractBundledFactorsHost(hipsolverRfHandle_t handle_, int *m_nnz_, int **offsets_, int **indices_,
                                                                           double **m_) {
    return hipify_rf_extract(handle_, 0, m_nnz_, offsets_, indices_, m_);
}
static inline hipsolverStatus_t hipify_cusolverRfExtractSplitFactorsHost(hipsolverRfHandle_t handle_, int *l_nnz_, int **l_offsets_, int **l_indices_,
                                                                         double **l_, int *u_nnz_, int **u_offsets_, int **u_indices_, double **u_) {
    const hipsolverStatus_t status_ = hipify_rf_extract(handle_, 1, l_nnz_, l_offsets_, l_indices_, l_);
    return status_ ? status_ : hipify_rf_extract(handle_, 2, u_nnz_, u_offsets_, u_indices_, u_);
}
// By columns, the program gets a copy.
static inline hipsolverStatus_t hipify_cusolverRfAccessBundledFactorsDevice(hipsolverRfHandle_t handle_, int *m_nnz_, int **offsets_, int **indices_,
                                                                            double **m_) {
    HIPIFY_RF(handle_);
    if (rf_->format_ == HIPSOLVERRF_MATRIX_FORMAT_CSR)
        return hipsolverRfAccessBundledFactorsDevice(rf_->inner_, m_nnz_, offsets_, indices_, m_);
    const hipsolverStatus_t status_ = hipify_rf_extract(handle_, 0, m_nnz_, offsets_, indices_, m_);
    if (status_)
        return status_;
    const size_t bytes_ = hipify_rf_bytes((size_t)rf_->n_, (size_t)*m_nnz_);
    (void)hipFree(rf_->given_[3]), rf_->given_[3] = 0;
    if (hipMalloc(rf_->given_ + 3, bytes_) != hipSuccess || hipMemcpy(rf_->given_[3], *m_, bytes_, hipMemcpyHostToDevice) != hipSuccess)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    const hipify_rf_csr copy_ = hipify_rf_arrays(rf_->given_[3], (size_t)*m_nnz_);
    return *offsets_ = copy_.offsets_, *indices_ = copy_.indices_, *m_ = copy_.numbers_, status_;
}
#undef HIPIFY_RF
#endif
