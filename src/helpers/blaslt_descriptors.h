// cuBLASLt's descriptors. hipBLASLt's live on the heap and know half of the attributes, so these are
// plain arrays with an element for each attribute, and hipBLASLt's are made from them at each call.
// An attribute that hipBLASLt has keeps its number there.

//: helpers cublasLtMatmulDescOpaque_t cublasLtMatmulDesc_t cublasLtMatrixLayoutOpaque_t replacement=hipify_@
//: helpers cublasLtMatrixLayout_t cublasLtMatmulPreferenceOpaque_t cublasLtMatmulPreference_t replacement=hipify_@
//: helpers cublasLtMatrixTransformDescOpaque_t cublasLtMatrixTransformDesc_t replacement=hipify_@
//: helpers cublasLtEmulationDescOpaque_t cublasLtEmulationDesc_t replacement=hipify_@
//: helpers cublasLtMatmulAlgo_t cublasLtMatmulHeuristicResult_t replacement=hipify_@
//: helpers cublasLtMatrixLayoutStruct replacement=hipify_cublasLtMatrixLayoutOpaque_t
//: helpers cublasLtMatmulDescAttributes_t cublasLtMatrixLayoutAttribute_t replacement=hipify_lt_attribute
//: helpers cublasLtMatmulPreferenceAttributes_t replacement=hipify_lt_attribute
//: helpers CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET CUBLASLT_MATMUL_DESC_COMPUTE_TYPE replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_DESC_SCALE_TYPE CUBLASLT_MATMUL_DESC_TRANSC replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_DESC_FILL_MODE CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE CUBLASLT_MATMUL_DESC_FAST_ACCUM replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER CUBLASLT_MATMUL_DESC_C_SCALE_MODE replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_DESC_D_SCALE_MODE CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET replacement=HIPIFY_@
//: helpers CUBLASLT_MATRIX_LAYOUT_BATCH_MODE CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_PREF_MATH_MODE_MASK CUBLASLT_MATMUL_PREF_GAUSSIAN_MODE_MASK replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT CUBLASLT_MATMUL_PREF_POINTER_MODE_MASK replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_PREF_EPILOGUE_MASK CUBLASLT_MATMUL_PREF_IMPL_MASK replacement=HIPIFY_@
//: helpers CUBLASLT_MATMUL_PREF_SM_COUNT_TARGET CUBLASLT_EPILOGUE_DRELU CUBLASLT_EPILOGUE_DRELU_BGRAD replacement=HIPIFY_@
//: helpers CUBLASLT_ORDER_COL32 CUBLASLT_ORDER_COL4_4R2_8C CUBLASLT_ORDER_COL32_2R_4R4 replacement=HIPIFY_@
//: helpers CUBLASLT_POINTER_MODE_DEVICE_VECTOR CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO replacement=HIPIFY_@
#ifndef HIPIFY_HAS_hipify_lt_attribute
#define HIPIFY_HAS_hipify_lt_attribute
#include <stdint.h>
#ifdef __cplusplus
#if __has_include(<hipblaslt/hipblaslt.h>)
#define HIPIFY_LT_IS_THERE
#include <hipblaslt/hipblaslt.h> // after hipify_fp8_encoding
typedef struct hipify_cublasLtMatmulDescOpaque_t { uint64_t data[39]; } hipify_cublasLtMatmulDescOpaque_t, *hipify_cublasLtMatmulDesc_t;
typedef struct hipify_cublasLtMatrixLayoutOpaque_t { uint64_t data[9]; } hipify_cublasLtMatrixLayoutOpaque_t, *hipify_cublasLtMatrixLayout_t;
typedef struct hipify_cublasLtMatmulPreferenceOpaque_t { uint64_t data[14]; } hipify_cublasLtMatmulPreferenceOpaque_t, *hipify_cublasLtMatmulPreference_t;
typedef struct hipify_cublasLtMatrixTransformDescOpaque_t { uint64_t data[4]; } hipify_cublasLtMatrixTransformDescOpaque_t, *hipify_cublasLtMatrixTransformDesc_t;
typedef struct hipify_cublasLtEmulationDescOpaque_t { uint64_t data[6]; } hipify_cublasLtEmulationDescOpaque_t, *hipify_cublasLtEmulationDesc_t;
// hipBLASLt's algorithm, a digest of the problem that it was found for, and the configuration.
struct hipify_cublasLtMatmulAlgo_t { uint64_t data[8]; };
struct hipify_cublasLtMatmulHeuristicResult_t {
    hipify_cublasLtMatmulAlgo_t algo;
    size_t workspaceSize;
    hipblasStatus_t state;
    float wavesCount;
    int reserved[4];
};
typedef int hipify_lt_attribute;
enum {
    HIPIFY_CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET = 15, HIPIFY_CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, HIPIFY_CUBLASLT_MATMUL_DESC_SCALE_TYPE,
    HIPIFY_CUBLASLT_MATMUL_DESC_TRANSC, HIPIFY_CUBLASLT_MATMUL_DESC_FILL_MODE, HIPIFY_CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE,
    HIPIFY_CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE, HIPIFY_LT_AUX_TYPE, HIPIFY_CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER = 24,
    HIPIFY_CUBLASLT_MATMUL_DESC_FAST_ACCUM, HIPIFY_LT_A_SCALE_MODE = 31, HIPIFY_LT_B_SCALE_MODE, HIPIFY_CUBLASLT_MATMUL_DESC_C_SCALE_MODE,
    HIPIFY_CUBLASLT_MATMUL_DESC_D_SCALE_MODE, HIPIFY_CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE,
    HIPIFY_CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR = 38,
    HIPIFY_CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET = 7, HIPIFY_CUBLASLT_MATRIX_LAYOUT_BATCH_MODE,
    HIPIFY_CUBLASLT_MATMUL_PREF_MATH_MODE_MASK = 2, HIPIFY_CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, HIPIFY_CUBLASLT_MATMUL_PREF_GAUSSIAN_MODE_MASK,
    HIPIFY_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, HIPIFY_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
    HIPIFY_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, HIPIFY_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES,
    HIPIFY_CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, HIPIFY_CUBLASLT_MATMUL_PREF_POINTER_MODE_MASK, HIPIFY_CUBLASLT_MATMUL_PREF_EPILOGUE_MASK,
    HIPIFY_CUBLASLT_MATMUL_PREF_IMPL_MASK, HIPIFY_CUBLASLT_MATMUL_PREF_SM_COUNT_TARGET
};
#define HIPIFY_CUBLASLT_EPILOGUE_DRELU ((hipblasLtEpilogue_t)136)
#define HIPIFY_CUBLASLT_EPILOGUE_DRELU_BGRAD ((hipblasLtEpilogue_t)152)
#define HIPIFY_CUBLASLT_ORDER_COL32 ((hipblasLtOrder_t)2)
#define HIPIFY_CUBLASLT_ORDER_COL4_4R2_8C ((hipblasLtOrder_t)3)
#define HIPIFY_CUBLASLT_ORDER_COL32_2R_4R4 ((hipblasLtOrder_t)4)
#define HIPIFY_CUBLASLT_POINTER_MODE_DEVICE_VECTOR ((hipblasLtPointerMode_t)2)
#define HIPIFY_CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO ((hipblasLtPointerMode_t)3)
#endif
#endif
#endif

//: helpers cublasLtMatmulDescInit cublasLtMatmulDescCreate cublasLtMatmulDescDestroy replacement=hipify_@
//: helpers cublasLtMatmulDescSetAttribute cublasLtMatmulDescGetAttribute replacement=hipify_@
//: helpers cublasLtMatrixLayoutInit cublasLtMatrixLayoutCreate cublasLtMatrixLayoutDestroy replacement=hipify_@
//: helpers cublasLtMatrixLayoutSetAttribute cublasLtMatrixLayoutGetAttribute replacement=hipify_@
//: helpers cublasLtMatmulPreferenceInit cublasLtMatmulPreferenceCreate cublasLtMatmulPreferenceDestroy replacement=hipify_@
//: helpers cublasLtMatmulPreferenceSetAttribute cublasLtMatmulPreferenceGetAttribute replacement=hipify_@
//: helpers cublasLtMatrixTransformDescInit cublasLtMatrixTransformDescCreate replacement=hipify_@
//: helpers cublasLtMatrixTransformDescDestroy cublasLtMatrixTransformDescSetAttribute replacement=hipify_@
//: helpers cublasLtMatrixTransformDescGetAttribute cublasLtEmulationDescInit replacement=hipify_@
//: helpers cublasLtEmulationDescCreate cublasLtEmulationDescDestroy replacement=hipify_@
//: helpers cublasLtEmulationDescSetAttribute cublasLtEmulationDescGetAttribute replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_lt_descriptors
#define HIPIFY_HAS_hipify_lt_descriptors
#ifdef HIPIFY_LT_IS_THERE
#include <stdlib.h>
// `sizes` has a digit for each hipify_lt_attribute: its bytes, or 0 if there is no such attribute.
static inline size_t hipify_lt_size(const char *sizes_, int attribute_) {
    return (size_t)attribute_ < __builtin_strlen(sizes_) ? (size_t)(sizes_[attribute_] - '0') : 0;
}
static inline hipblasStatus_t hipify_lt_set(void *value_, size_t size_, const void *from_, size_t given_) {
    return size_ && from_ && given_ == size_ ? (__builtin_memcpy(value_, from_, size_), HIPBLAS_STATUS_SUCCESS) : HIPBLAS_STATUS_INVALID_VALUE;
}
// With no room, the call only asks for the size.
static inline hipblasStatus_t hipify_lt_get(const void *value_, size_t size_, void *to_, size_t room_, size_t *written_) {
    if (!size_ || (room_ ? !to_ || room_ != size_ : !written_))
        return HIPBLAS_STATUS_INVALID_VALUE;
    if (room_)
        __builtin_memcpy(to_, value_, size_);
    if (written_)
        *written_ = size_;
    return HIPBLAS_STATUS_SUCCESS;
}
template <class Descriptor_> static inline hipblasStatus_t hipify_lt_init(Descriptor_ *to_, const Descriptor_ &made_) {
    return to_ ? (*to_ = made_, HIPBLAS_STATUS_SUCCESS) : HIPBLAS_STATUS_INVALID_VALUE;
}
template <class Descriptor_> static inline hipblasStatus_t hipify_lt_create(Descriptor_ **to_, const Descriptor_ &made_) {
    return to_ && !(*to_ = (Descriptor_ *)malloc(sizeof made_)) ? HIPBLAS_STATUS_ALLOC_FAILED : hipify_lt_init(to_ ? *to_ : nullptr, made_);
}

static inline hipify_cublasLtMatmulDescOpaque_t hipify_lt_product_defaults(hipblasComputeType_t compute_, hipDataType scale_) {
    hipify_cublasLtMatmulDescOpaque_t made_ = {{HIPBLAS_OP_N, HIPBLAS_OP_N, HIPBLASLT_EPILOGUE_DEFAULT}};
    made_.data[HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE] = made_.data[HIPIFY_LT_AUX_TYPE] = ~0u;
    made_.data[HIPIFY_CUBLASLT_MATMUL_DESC_COMPUTE_TYPE] = compute_, made_.data[HIPIFY_CUBLASLT_MATMUL_DESC_SCALE_TYPE] = scale_;
    made_.data[HIPIFY_CUBLASLT_MATMUL_DESC_TRANSC] = HIPBLAS_OP_N, made_.data[HIPIFY_CUBLASLT_MATMUL_DESC_FILL_MODE] = 123; // full
    return made_;
}
#define HIPIFY_LT_LIST(...) __VA_ARGS__
#define HIPIFY_LT_DESCRIPTOR(name_, sizes_, parameters_, ...)                                      \
    static inline hipblasStatus_t name_##Init(name_##_t to_ HIPIFY_LT_LIST parameters_) { return hipify_lt_init(to_, __VA_ARGS__); } \
    static inline hipblasStatus_t name_##Create(name_##_t *to_ HIPIFY_LT_LIST parameters_) { return hipify_lt_create(to_, __VA_ARGS__); } \
    static inline hipblasStatus_t name_##Destroy(name_##_t made_) { return free(made_), HIPBLAS_STATUS_SUCCESS; } \
    static inline hipblasStatus_t name_##SetAttribute(name_##_t made_, int attribute_, const void *from_, size_t given_) { \
        const size_t size_ = made_ ? hipify_lt_size(sizes_, attribute_) : 0;                       \
        return hipify_lt_set(size_ ? made_->data + attribute_ : nullptr, size_, from_, given_);    \
    }                                                                                              \
    static inline hipblasStatus_t name_##GetAttribute(name_##_t made_, int attribute_, void *to_, size_t room_, size_t *written_) { \
        const size_t size_ = made_ ? hipify_lt_size(sizes_, attribute_) : 0;                       \
        return hipify_lt_get(size_ ? made_->data + attribute_ : nullptr, size_, to_, room_, written_); \
    }
HIPIFY_LT_DESCRIPTOR(hipify_cublasLtMatmulDesc, "444848888888848444448840810000044444008", (, hipblasComputeType_t compute_, hipDataType scale_),
                     hipify_lt_product_defaults(compute_, scale_))
HIPIFY_LT_DESCRIPTOR(hipify_cublasLtMatrixLayout, "484488884", (, hipDataType type_, uint64_t rows_, uint64_t columns_, int64_t ld_),
                     {{1, 0, type_, HIPBLASLT_ORDER_COL, rows_, columns_, (uint64_t)ld_}})
HIPIFY_LT_DESCRIPTOR(hipify_cublasLtMatmulPreference, "48444444444484", (), {{0, 0, 1, 7, 1, 256, 256, 256, 256, 0, 3, 1, ~0ull}})
HIPIFY_LT_DESCRIPTOR(hipify_cublasLtMatrixTransformDesc, "4444", (, hipDataType scale_), {{scale_, HIPBLASLT_POINTER_MODE_HOST, HIPBLAS_OP_N, HIPBLAS_OP_N}})
HIPIFY_LT_DESCRIPTOR(hipify_cublasLtEmulationDesc, "444448", (), {{0, 65535}})
#undef HIPIFY_LT_DESCRIPTOR
#undef HIPIFY_LT_LIST
#endif
#endif

//: helpers cublasLtCreate cublasLtDestroy replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_lt_handle
#define HIPIFY_HAS_hipify_lt_handle
#ifdef HIPIFY_LT_IS_THERE
#include <stdlib.h>
// CUDA lets a cuBLAS handle stand for one of cuBLASLt, and ROCm does not. A mark tells them apart.
// The header is that of hipify_lt_attribute.
struct hipify_lt_marked {
    uint64_t mark_;
    hipblasLtHandle_t handle_;
};
#define HIPIFY_LT_MARK 0x744c796669706968ull
static inline hipblasStatus_t hipify_cublasLtCreate(hipblasLtHandle_t *to_) {
    hipify_lt_marked *made_ = to_ ? (hipify_lt_marked *)malloc(sizeof *made_) : nullptr;
    if (!made_)
        return to_ ? HIPBLAS_STATUS_ALLOC_FAILED : HIPBLAS_STATUS_INVALID_VALUE;
    const hipblasStatus_t status_ = hipblasLtCreate(&made_->handle_);
    made_->mark_ = HIPIFY_LT_MARK;
    return status_ ? free(made_) : void(*to_ = made_), status_;
}
static inline hipblasStatus_t hipify_cublasLtDestroy(hipblasLtHandle_t given_) {
    if (!given_)
        return HIPBLAS_STATUS_NOT_INITIALIZED;
    const hipblasStatus_t status_ = hipblasLtDestroy(((hipify_lt_marked *)given_)->handle_);
    return free(given_), status_;
}
// For any other handle, each thread has one on each device. Null if it cannot be made.
inline hipblasLtHandle_t hipify_lt_handle(hipblasLtHandle_t given_) {
    static __thread hipblasLtHandle_t kept_[256];
    int device_ = 0;
    if (given_ && ((hipify_lt_marked *)given_)->mark_ == HIPIFY_LT_MARK)
        return ((hipify_lt_marked *)given_)->handle_;
    if (!given_ || hipGetDevice(&device_) != hipSuccess || device_ >= 256)
        return nullptr;
    return kept_[device_] || !hipblasLtCreate(kept_ + device_) ? kept_[device_] : kept_[device_] = nullptr;
}
#undef HIPIFY_LT_MARK
#endif
#endif

//: helpers cublasLtGetVersion cublasLtGetCudartVersion cublasLtGetProperty cublasLtGetStatusName replacement=hipify_@
//: helpers cublasLtGetStatusString replacement=hipify_cublasLtGetStatusName
//: helpers cublasLtHeuristicsCacheGetCapacity cublasLtHeuristicsCacheSetCapacity replacement=hipify_@
//: helpers cublasLtDisableCpuInstructionsSetMask cublasLtLoggerCallback_t cublasLtLoggerForceDisable replacement=hipify_@
//: helpers cublasLtLoggerSetCallback cublasLtLoggerSetFile cublasLtLoggerOpenFile replacement=hipify_lt_log
//: helpers cublasLtLoggerSetLevel cublasLtLoggerSetMask replacement=hipify_lt_log
#ifndef HIPIFY_HAS_hipify_lt_log
#define HIPIFY_HAS_hipify_lt_log
#ifdef HIPIFY_LT_IS_THERE
// The header is that of hipify_lt_attribute. hipBLASLt's log is set up by its environment alone.
typedef void (*hipify_cublasLtLoggerCallback_t)(int, const char *, const char *);
template <class Setting_> static inline hipblasStatus_t hipify_lt_log(Setting_) { return HIPBLAS_STATUS_SUCCESS; }
static inline hipblasStatus_t hipify_cublasLtLoggerForceDisable() { return HIPBLAS_STATUS_SUCCESS; }
static inline unsigned hipify_cublasLtDisableCpuInstructionsSetMask(unsigned) { return 0; }
inline size_t &hipify_lt_capacity() {
    static size_t capacity_ = 8192;
    return capacity_;
}
static inline hipblasStatus_t hipify_cublasLtHeuristicsCacheSetCapacity(size_t capacity_) { return hipify_lt_capacity() = capacity_, HIPBLAS_STATUS_SUCCESS; }
static inline hipblasStatus_t hipify_cublasLtHeuristicsCacheGetCapacity(size_t *capacity_) { return *capacity_ = hipify_lt_capacity(), HIPBLAS_STATUS_SUCCESS; }
static inline size_t hipify_cublasLtGetVersion() { return 120405; }
static inline size_t hipify_cublasLtGetCudartVersion() { return 12040; }
static inline hipblasStatus_t hipify_cublasLtGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 12, 4, 5), HIPBLAS_STATUS_SUCCESS;
}
// hipBLAS has this function, but need not be linked.
static inline const char *hipify_cublasLtGetStatusName(hipblasStatus_t status_) {
#define HIPIFY_NAME(name_) status_ == name_ ? #name_:
    return HIPIFY_NAME(HIPBLAS_STATUS_SUCCESS) HIPIFY_NAME(HIPBLAS_STATUS_NOT_INITIALIZED) HIPIFY_NAME(HIPBLAS_STATUS_ALLOC_FAILED)
        HIPIFY_NAME(HIPBLAS_STATUS_INVALID_VALUE) HIPIFY_NAME(HIPBLAS_STATUS_MAPPING_ERROR) HIPIFY_NAME(HIPBLAS_STATUS_EXECUTION_FAILED)
        HIPIFY_NAME(HIPBLAS_STATUS_INTERNAL_ERROR) HIPIFY_NAME(HIPBLAS_STATUS_NOT_SUPPORTED) HIPIFY_NAME(HIPBLAS_STATUS_ARCH_MISMATCH)
        "HIPBLAS_STATUS_UNKNOWN";
#undef HIPIFY_NAME
}
#endif
#endif

//: helpers cublasLtMatmulAlgoGetIds cublasLtMatmulAlgoInit cublasLtMatmulAlgoCapGetAttribute replacement=hipify_@
//: helpers cublasLtMatmulAlgoConfigSetAttribute cublasLtMatmulAlgoConfigGetAttribute replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_lt_tuning
#define HIPIFY_HAS_hipify_lt_tuning
#ifdef HIPIFY_LT_IS_THERE
// A search finds one algorithm with nothing to tune, which stands for the heuristic's choice. Its
// configuration is only remembered, as hipify_lt_descriptors do. The attributes have CUDA's numbers.
static inline hipblasStatus_t hipify_cublasLtMatmulAlgoGetIds(hipblasLtHandle_t handle_, hipblasComputeType_t, hipDataType, hipDataType, hipDataType,
                                                              hipDataType, hipDataType, int wanted_, int *ids_, int *count_) {
    if (!handle_ || wanted_ <= 0 || !ids_ || !count_)
        return handle_ ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_NOT_INITIALIZED;
    return *ids_ = 0, *count_ = 1, HIPBLAS_STATUS_SUCCESS;
}
static inline hipblasStatus_t hipify_cublasLtMatmulAlgoInit(hipblasLtHandle_t handle_, hipblasComputeType_t, hipDataType, hipDataType, hipDataType,
                                                            hipDataType, hipDataType, int id_, hipify_cublasLtMatmulAlgo_t *to_) {
    return handle_ ? hipify_lt_init(id_ < 0 ? nullptr : to_, {{0, 0, 0, 0, (uint64_t)id_, 1}}) : HIPBLAS_STATUS_NOT_INITIALIZED;
}
#define HIPIFY_LT_CONFIGURATION                                                                    \
    made_ ? (char *)(made_->data + 4) + (attribute_ == 8 ? 30 : (attribute_ & 7) * 4) : nullptr, made_ ? hipify_lt_size("444444422", attribute_) : 0
static inline hipblasStatus_t hipify_cublasLtMatmulAlgoConfigSetAttribute(hipify_cublasLtMatmulAlgo_t *made_, int attribute_, const void *from_, size_t given_) {
    return hipify_lt_set(HIPIFY_LT_CONFIGURATION, from_, given_);
}
static inline hipblasStatus_t hipify_cublasLtMatmulAlgoConfigGetAttribute(const hipify_cublasLtMatmulAlgo_t *made_, int attribute_, void *to_, size_t room_,
                                                                          size_t *written_) {
    return hipify_lt_get(HIPIFY_LT_CONFIGURATION, to_, room_, written_);
}
#undef HIPIFY_LT_CONFIGURATION
static inline hipblasStatus_t hipify_cublasLtMatmulAlgoCapGetAttribute(const hipify_cublasLtMatmulAlgo_t *made_, int attribute_, void *to_, size_t room_,
                                                                       size_t *written_) {
    // It can do every batch, pointer mode and epilogue, at any alignment. The lists of tiles and of
    // stages, 6 and 13, each hold "undefined", and take any room.
    static const uint64_t values_[] = {0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 31, 1023, 0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0};
    const size_t size_ = made_ ? hipify_lt_size("444444444444444844444444", attribute_) : 0;
    return hipify_lt_get(size_ ? values_ + attribute_ : nullptr, size_, to_, (attribute_ == 6 || attribute_ == 13) && room_ > size_ ? size_ : room_, written_);
}
#endif
#endif
