// cuSOLVER's solvers by iterative refinement. A lower precision only saves time, so these solve in the
// full one, and count no steps.

#ifndef HIPIFY_HAS_hipify_refined_solve
#define HIPIFY_HAS_hipify_refined_solve
// Solves a square system, or fits by least squares. Unlike hipSOLVER's routines, it leaves A as it is.
static inline hipsolverStatus_t hipify_refined_solve(hipsolverHandle_t handle_, hipDataType type_, int is_fit_, int m_, int n_, int count_,
                                                     const void *a_, int lda_, int *pivots_, void *b_, int ldb_, void *x_, int ldx_,
                                                     int *steps_, int *info_) {
    hipify_solver_job job_ = hipify_solver_begin(handle_, type_, m_ | n_ | count_);
    void *copy_ = (hipify_solver_require(&job_, steps_ != 0), hipify_solver_copy(&job_, a_, m_, n_, lda_, 0));
    pivots_ = pivots_ ? pivots_ : (int *)hipify_solver_room(&job_, (size_t)n_ * sizeof(int));
#define HIPIFY_FIT(function_, Type_, Real_)                                                        \
    function_(handle_, m_, n_, count_, (Type_ *)copy_, lda_, (Type_ *)b_, ldb_, (Type_ *)x_, ldx_, 0, 0, steps_, info_)
#define HIPIFY_SOLVE(function_, Type_, Real_)                                                      \
    function_(handle_, n_, count_, (Type_ *)copy_, lda_, pivots_, (Type_ *)b_, ldb_, (Type_ *)x_, ldx_, 0, 0, steps_, info_)
    if (is_fit_)
        HIPIFY_SOLVER_TYPED(&job_, HIPIFY_FIT, hipsolverDnSSgels, hipsolverDnDDgels, hipsolverDnCCgels, hipsolverDnZZgels);
    else
        HIPIFY_SOLVER_TYPED(&job_, HIPIFY_SOLVE, hipsolverDnSSgesv, hipsolverDnDDgesv, hipsolverDnCCgesv, hipsolverDnZZgesv);
#undef HIPIFY_FIT
#undef HIPIFY_SOLVE
    if (steps_)
        *steps_ = 0;
    return hipify_solver_end(&job_);
}
#endif

//: helpers cusolverDnSSgesv cusolverDnSHgesv cusolverDnSBgesv cusolverDnSXgesv replacement=hipify_refined_Sgesv
//: helpers cusolverDnDDgesv cusolverDnDSgesv cusolverDnDHgesv cusolverDnDBgesv replacement=hipify_refined_Dgesv
//: helpers cusolverDnDXgesv replacement=hipify_refined_Dgesv
//: helpers cusolverDnCCgesv cusolverDnCKgesv cusolverDnCEgesv cusolverDnCYgesv replacement=hipify_refined_Cgesv
//: helpers cusolverDnZZgesv cusolverDnZCgesv cusolverDnZKgesv cusolverDnZEgesv replacement=hipify_refined_Zgesv
//: helpers cusolverDnZYgesv replacement=hipify_refined_Zgesv
//: helpers cusolverDnSSgesv_bufferSize cusolverDnSHgesv_bufferSize replacement=hipify_refined_Sgesv_bufferSize
//: helpers cusolverDnSBgesv_bufferSize cusolverDnSXgesv_bufferSize replacement=hipify_refined_Sgesv_bufferSize
//: helpers cusolverDnDDgesv_bufferSize cusolverDnDSgesv_bufferSize replacement=hipify_refined_Dgesv_bufferSize
//: helpers cusolverDnDHgesv_bufferSize cusolverDnDBgesv_bufferSize replacement=hipify_refined_Dgesv_bufferSize
//: helpers cusolverDnDXgesv_bufferSize replacement=hipify_refined_Dgesv_bufferSize
//: helpers cusolverDnCCgesv_bufferSize cusolverDnCKgesv_bufferSize replacement=hipify_refined_Cgesv_bufferSize
//: helpers cusolverDnCEgesv_bufferSize cusolverDnCYgesv_bufferSize replacement=hipify_refined_Cgesv_bufferSize
//: helpers cusolverDnZZgesv_bufferSize cusolverDnZCgesv_bufferSize replacement=hipify_refined_Zgesv_bufferSize
//: helpers cusolverDnZKgesv_bufferSize cusolverDnZEgesv_bufferSize replacement=hipify_refined_Zgesv_bufferSize
//: helpers cusolverDnZYgesv_bufferSize replacement=hipify_refined_Zgesv_bufferSize
//: helpers cusolverDnSSgels cusolverDnSHgels cusolverDnSBgels cusolverDnSXgels replacement=hipify_refined_Sgels
//: helpers cusolverDnDDgels cusolverDnDSgels cusolverDnDHgels cusolverDnDBgels replacement=hipify_refined_Dgels
//: helpers cusolverDnDXgels replacement=hipify_refined_Dgels
//: helpers cusolverDnCCgels cusolverDnCKgels cusolverDnCEgels cusolverDnCYgels replacement=hipify_refined_Cgels
//: helpers cusolverDnZZgels cusolverDnZCgels cusolverDnZKgels cusolverDnZEgels replacement=hipify_refined_Zgels
//: helpers cusolverDnZYgels replacement=hipify_refined_Zgels
//: helpers cusolverDnSSgels_bufferSize cusolverDnSHgels_bufferSize replacement=hipify_refined_Sgels_bufferSize
//: helpers cusolverDnSBgels_bufferSize cusolverDnSXgels_bufferSize replacement=hipify_refined_Sgels_bufferSize
//: helpers cusolverDnDDgels_bufferSize cusolverDnDSgels_bufferSize replacement=hipify_refined_Dgels_bufferSize
//: helpers cusolverDnDHgels_bufferSize cusolverDnDBgels_bufferSize replacement=hipify_refined_Dgels_bufferSize
//: helpers cusolverDnDXgels_bufferSize replacement=hipify_refined_Dgels_bufferSize
//: helpers cusolverDnCCgels_bufferSize cusolverDnCKgels_bufferSize replacement=hipify_refined_Cgels_bufferSize
//: helpers cusolverDnCEgels_bufferSize cusolverDnCYgels_bufferSize replacement=hipify_refined_Cgels_bufferSize
//: helpers cusolverDnZZgels_bufferSize cusolverDnZCgels_bufferSize replacement=hipify_refined_Zgels_bufferSize
//: helpers cusolverDnZKgels_bufferSize cusolverDnZEgels_bufferSize replacement=hipify_refined_Zgels_bufferSize
//: helpers cusolverDnZYgels_bufferSize replacement=hipify_refined_Zgels_bufferSize
#ifndef HIPIFY_HAS_hipify_refined_routines
#define HIPIFY_HAS_hipify_refined_routines
#define HIPIFY_ROUTINE(P_, Type_, Real_, code_)                                                    \
    static inline hipsolverStatus_t hipify_refined_##P_##gesv(hipsolverHandle_t handle_, int n_, int count_, Type_ *a_, int lda_, \
                                                              int *pivots_, Type_ *b_, int ldb_, Type_ *x_, int ldx_, void *work_, \
                                                              size_t bytes_, int *steps_, int *info_) { \
        (void)work_, (void)bytes_;                                                                 \
        return hipify_refined_solve(handle_, code_, 0, n_, n_, count_, a_, lda_, pivots_, b_, ldb_, x_, ldx_, steps_, info_); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_refined_##P_##gels(hipsolverHandle_t handle_, int m_, int n_, int count_, Type_ *a_, int lda_, \
                                                              Type_ *b_, int ldb_, Type_ *x_, int ldx_, void *work_, size_t bytes_, \
                                                              int *steps_, int *info_) {           \
        (void)work_, (void)bytes_;                                                                 \
        return hipify_refined_solve(handle_, code_, 1, m_, n_, count_, a_, lda_, 0, b_, ldb_, x_, ldx_, steps_, info_); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_refined_##P_##gels_bufferSize(hipsolverHandle_t handle_, int m_, int n_, int count_, Type_ *a_, \
                                                                         int lda_, Type_ *b_, int ldb_, Type_ *x_, int ldx_, void *work_, \
                                                                         size_t *bytes_) {         \
        (void)a_, (void)b_, (void)x_, (void)work_;                                                 \
        return hipify_solver_measure(handle_, code_, m_ | n_ | count_ | lda_ | ldb_ | ldx_, bytes_, hipify_unread_size()); \
    }                                                                                              \
    static inline hipsolverStatus_t hipify_refined_##P_##gesv_bufferSize(hipsolverHandle_t handle_, int n_, int count_, Type_ *a_, int lda_, \
                                                                         int *pivots_, Type_ *b_, int ldb_, Type_ *x_, int ldx_, \
                                                                         void *work_, size_t *bytes_) { \
        return (void)pivots_, hipify_refined_##P_##gels_bufferSize(handle_, n_, n_, count_, a_, lda_, b_, ldb_, x_, ldx_, work_, bytes_); \
    }
// needs: hipify_solver_job
HIPIFY_EACH_PRECISION(HIPIFY_ROUTINE)
#undef HIPIFY_ROUTINE
#endif

//: helpers cusolverPrecType_t cusolverIRSRefinement_t cusolverDnIRSParams_t cusolverDnIRSInfos_t replacement=hipify_@
//: helpers CUSOLVER_R_8I CUSOLVER_R_8U CUSOLVER_R_64F CUSOLVER_R_32F CUSOLVER_R_16F CUSOLVER_R_16BF replacement=HIPIFY_@
//: helpers CUSOLVER_R_TF32 CUSOLVER_R_AP CUSOLVER_C_8I CUSOLVER_C_8U CUSOLVER_C_64F CUSOLVER_C_32F replacement=HIPIFY_@
//: helpers CUSOLVER_C_16F CUSOLVER_C_16BF CUSOLVER_C_TF32 CUSOLVER_C_AP CUSOLVER_IRS_REFINE_NOT_SET replacement=HIPIFY_@
//: helpers CUSOLVER_IRS_REFINE_NONE CUSOLVER_IRS_REFINE_CLASSICAL replacement=HIPIFY_@
//: helpers CUSOLVER_IRS_REFINE_CLASSICAL_GMRES CUSOLVER_IRS_REFINE_GMRES replacement=HIPIFY_@
//: helpers CUSOLVER_IRS_REFINE_GMRES_GMRES CUSOLVER_IRS_REFINE_GMRES_NOPCOND replacement=HIPIFY_@
//: helpers cusolverDnIRSParamsCreate cusolverDnIRSParamsSetSolverMainPrecision replacement=hipify_@
//: helpers cusolverDnIRSParamsSetSolverPrecisions cusolverDnIRSParamsSetMaxIters replacement=hipify_@
//: helpers cusolverDnIRSInfosCreate cusolverDnIRSXgesv cusolverDnIRSXgels replacement=hipify_@
//: helpers cusolverDnIRSXgesv_bufferSize cusolverDnIRSXgels_bufferSize replacement=hipify_@
//: helpers cusolverDnIRSParamsDestroy cusolverDnIRSInfosDestroy replacement=hipify_refinement_destroy
//: helpers cusolverDnIRSParamsGetMaxIters cusolverDnIRSInfosGetMaxIters replacement=hipify_refinement_limit
//: helpers cusolverDnIRSInfosGetNiters cusolverDnIRSInfosGetOuterNiters replacement=hipify_refinement_steps
//: helpers cusolverDnIRSParamsEnableFallback cusolverDnIRSParamsDisableFallback replacement=hipify_refinement_check
//: helpers cusolverDnIRSParamsSetRefinementSolver replacement=hipify_refinement_hint
//: helpers cusolverDnIRSParamsSetSolverLowestPrecision cusolverDnIRSParamsSetTol replacement=hipify_refinement_hint
//: helpers cusolverDnIRSParamsSetTolInner cusolverDnIRSParamsSetMaxItersInner replacement=hipify_refinement_hint
#ifndef HIPIFY_HAS_hipify_refinement
#define HIPIFY_HAS_hipify_refinement
typedef enum {
    HIPIFY_CUSOLVER_R_8I = 1201, HIPIFY_CUSOLVER_R_8U, HIPIFY_CUSOLVER_R_64F, HIPIFY_CUSOLVER_R_32F,
    HIPIFY_CUSOLVER_R_16F, HIPIFY_CUSOLVER_R_16BF, HIPIFY_CUSOLVER_R_TF32, HIPIFY_CUSOLVER_R_AP,
    HIPIFY_CUSOLVER_C_8I = 1211, HIPIFY_CUSOLVER_C_8U, HIPIFY_CUSOLVER_C_64F, HIPIFY_CUSOLVER_C_32F,
    HIPIFY_CUSOLVER_C_16F, HIPIFY_CUSOLVER_C_16BF, HIPIFY_CUSOLVER_C_TF32, HIPIFY_CUSOLVER_C_AP
} hipify_cusolverPrecType_t;
typedef enum {
    HIPIFY_CUSOLVER_IRS_REFINE_NOT_SET = 1100, HIPIFY_CUSOLVER_IRS_REFINE_NONE, HIPIFY_CUSOLVER_IRS_REFINE_CLASSICAL,
    HIPIFY_CUSOLVER_IRS_REFINE_CLASSICAL_GMRES, HIPIFY_CUSOLVER_IRS_REFINE_GMRES, HIPIFY_CUSOLVER_IRS_REFINE_GMRES_GMRES,
    HIPIFY_CUSOLVER_IRS_REFINE_GMRES_NOPCOND
} hipify_cusolverIRSRefinement_t;
// The options and the report have types of their own, and the same contents.
typedef struct hipify_refinement {
    int precision_, limit_;
} hipify_refinement;
typedef struct hipify_cusolverDnIRSParams *hipify_cusolverDnIRSParams_t;
typedef struct hipify_cusolverDnIRSInfos *hipify_cusolverDnIRSInfos_t;
static inline hipsolverStatus_t hipify_refinement_check(const void *own_) {
    return own_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}
static inline hipsolverStatus_t hipify_refinement_hint(const void *own_, double choice_) {
    return (void)choice_, hipify_refinement_check(own_);
}
static inline hipsolverStatus_t hipify_refinement_destroy(void *own_) {
    const hipsolverStatus_t status_ = hipify_refinement_check(own_);
    return __builtin_free(own_), status_;
}
static inline hipsolverStatus_t hipify_refinement_limit(const void *own_, int *limit_) {
    return *limit_ = own_ ? ((const hipify_refinement *)own_)->limit_ : 0, hipify_refinement_check(own_);
}
static inline hipsolverStatus_t hipify_refinement_steps(const void *own_, int *steps_) {
    return *steps_ = 0, hipify_refinement_check(own_);
}
static inline hipsolverStatus_t hipify_cusolverDnIRSParamsSetMaxIters(hipify_cusolverDnIRSParams_t options_, int limit_) {
    if (options_)
        ((hipify_refinement *)options_)->limit_ = limit_;
    return hipify_refinement_check(options_);
}
static inline hipsolverStatus_t hipify_cusolverDnIRSParamsSetSolverMainPrecision(hipify_cusolverDnIRSParams_t options_, int precision_) {
    if (options_)
        ((hipify_refinement *)options_)->precision_ = precision_;
    return hipify_refinement_check(options_);
}
static inline hipsolverStatus_t hipify_cusolverDnIRSParamsSetSolverPrecisions(hipify_cusolverDnIRSParams_t options_, int main_, int lowest_) {
    return (void)lowest_, hipify_cusolverDnIRSParamsSetSolverMainPrecision(options_, main_);
}
static inline hipsolverStatus_t hipify_cusolverDnIRSParamsCreate(hipify_cusolverDnIRSParams_t *options_) {
    *options_ = (hipify_cusolverDnIRSParams_t)__builtin_calloc(1, sizeof(hipify_refinement));
    return *options_ ? hipify_cusolverDnIRSParamsSetMaxIters(*options_, 50) : HIPSOLVER_STATUS_ALLOC_FAILED;
}
static inline hipsolverStatus_t hipify_cusolverDnIRSInfosCreate(hipify_cusolverDnIRSInfos_t *report_) {
    *report_ = (hipify_cusolverDnIRSInfos_t)__builtin_calloc(1, sizeof(hipify_refinement));
    return *report_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}
// Any but the four main precisions gives a type that is refused.
static inline hipDataType hipify_refinement_type(hipify_cusolverDnIRSParams_t options_, hipify_cusolverDnIRSInfos_t report_) {
    const int precision_ = options_ ? ((hipify_refinement *)options_)->precision_ : 0;
    if (options_ && report_)
        *(hipify_refinement *)report_ = *(hipify_refinement *)options_;
    return precision_ == HIPIFY_CUSOLVER_R_32F   ? HIP_R_32F
           : precision_ == HIPIFY_CUSOLVER_R_64F ? HIP_R_64F
           : precision_ == HIPIFY_CUSOLVER_C_32F ? HIP_C_32F
           : precision_ == HIPIFY_CUSOLVER_C_64F ? HIP_C_64F
                                                 : HIP_R_8I;
}
// needs: hipify_solver_job
static inline hipsolverStatus_t hipify_cusolverDnIRSXgels_bufferSize(hipsolverHandle_t handle_, hipify_cusolverDnIRSParams_t options_, int m_,
                                                                     int n_, int count_, size_t *bytes_) {
    return hipify_solver_measure(handle_, hipify_refinement_type(options_, 0), m_ | n_ | count_, bytes_, hipify_unread_size());
}
static inline hipsolverStatus_t hipify_cusolverDnIRSXgesv_bufferSize(hipsolverHandle_t handle_, hipify_cusolverDnIRSParams_t options_, int n_,
                                                                     int count_, size_t *bytes_) {
    return hipify_cusolverDnIRSXgels_bufferSize(handle_, options_, n_, n_, count_, bytes_);
}
static inline hipsolverStatus_t hipify_cusolverDnIRSXgels(hipsolverHandle_t handle_, hipify_cusolverDnIRSParams_t options_,
                                                          hipify_cusolverDnIRSInfos_t report_, int m_, int n_, int count_, void *a_, int lda_,
                                                          void *b_, int ldb_, void *x_, int ldx_, void *work_, size_t bytes_, int *steps_,
                                                          int *info_) {
    (void)work_, (void)bytes_;
    return hipify_refined_solve(handle_, hipify_refinement_type(options_, report_), 1, m_, n_, count_, a_, lda_, 0, b_, ldb_, x_, ldx_, steps_, info_);
}
static inline hipsolverStatus_t hipify_cusolverDnIRSXgesv(hipsolverHandle_t handle_, hipify_cusolverDnIRSParams_t options_,
                                                          hipify_cusolverDnIRSInfos_t report_, int n_, int count_, void *a_, int lda_, void *b_,
                                                          int ldb_, void *x_, int ldx_, void *work_, size_t bytes_, int *steps_, int *info_) {
    (void)work_, (void)bytes_;
    return hipify_refined_solve(handle_, hipify_refinement_type(options_, report_), 0, n_, n_, count_, a_, lda_, 0, b_, ldb_, x_, ldx_, steps_, info_);
}
#endif
