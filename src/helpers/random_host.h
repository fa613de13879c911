// cuRAND's host API. A handle stays hipRAND's, so HIP's own calls take it. One that a translated call
// created has a record too, which gives cuRAND's numbers. Only the file that creates a generator
// carries its kernel, and the others reach that through the record.

#ifndef HIPIFY_HAS_hipify_generator
#define HIPIFY_HAS_hipify_generator
// needs: hipify_half_in_c
#include <hiprand/hiprand.h>
typedef struct hipify_generator {
    hipify_note note_;
    hiprandStatus_t (*generate_)(struct hipify_generator *, void *, size_t, int, double, double);
    void (*release_)(struct hipify_generator *);
    // The offset counts on by one for each finished item, and a reset of the lanes goes there. So for
    // Philox, whose place counts the four values of an item, cuRAND goes back.
    unsigned long long seed_, offset_, place_, resets_;
    hipStream_t stream_;
    hiprandRngType_t type_;
    hiprandOrdering_t ordering_;
    unsigned dimensions_;
    int is_host_, is_quasi_;
} hipify_generator;
// What `generate` is asked for, in the order of the kernel's shapes. The last is added for values of 64 bits.
enum { hipify_wants_bits, hipify_wants_uniform, hipify_wants_normal, hipify_wants_log_normal, hipify_wants_poisson,
       hipify_wants_wide = 8 };
HIPIFY_NOTES(hipify_generators);
static inline hipify_generator *hipify_generator_of(hiprandGenerator_t handle_, int goes_, hipify_generator *new_) {
    return (hipify_generator *)hipify_note_of(hipify_generators, handle_, goes_, (hipify_note *)new_);
}
static inline void hipify_generator_reset(hipify_generator *own_) {
    own_->place_ = own_->offset_ ? own_->offset_ : own_->place_, own_->resets_++;
}
#endif

//: calls curandCreateGenerator target=hip
#ifndef HIPIFY_HAS_hipify_curandCreateGenerator
#define HIPIFY_HAS_hipify_curandCreateGenerator
static inline hiprandStatus_t hipify_curandCreateGenerator(hiprandGenerator_t *handle_, hiprandRngType_t type_) {
    return hipify_generator_create(handle_, type_, 0);
}
#endif

//: calls curandCreateGeneratorHost target=hip
#ifndef HIPIFY_HAS_hipify_curandCreateGeneratorHost
#define HIPIFY_HAS_hipify_curandCreateGeneratorHost
static inline hiprandStatus_t hipify_curandCreateGeneratorHost(hiprandGenerator_t *handle_, hiprandRngType_t type_) {
    return hipify_generator_create(handle_, type_, 1);
}
#endif

//: calls curandDestroyGenerator target=hip
#ifndef HIPIFY_HAS_hipify_curandDestroyGenerator
#define HIPIFY_HAS_hipify_curandDestroyGenerator
static inline hiprandStatus_t hipify_curandDestroyGenerator(hiprandGenerator_t handle_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 1, 0);
    if (own_)
        own_->release_(own_);
    return hiprandDestroyGenerator(handle_);
}
#endif

//: calls curandSetStream target=hip
#ifndef HIPIFY_HAS_hipify_curandSetStream
#define HIPIFY_HAS_hipify_curandSetStream
static inline hiprandStatus_t hipify_curandSetStream(hiprandGenerator_t handle_, hipStream_t stream_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    if (own_)
        own_->stream_ = stream_;
    return hiprandSetStream(handle_, stream_);
}
#endif

//: calls curandSetPseudoRandomGeneratorSeed target=hip
#ifndef HIPIFY_HAS_hipify_curandSetPseudoRandomGeneratorSeed
#define HIPIFY_HAS_hipify_curandSetPseudoRandomGeneratorSeed
// As in cuRAND, the offset stays where it has got to.
static inline hiprandStatus_t hipify_curandSetPseudoRandomGeneratorSeed(hiprandGenerator_t handle_, unsigned long long seed_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    if (own_ && own_->is_quasi_)
        return HIPRAND_STATUS_TYPE_ERROR;
    if (own_ && own_->seed_ != seed_)
        own_->seed_ = seed_, hipify_generator_reset(own_);
    return hiprandSetPseudoRandomGeneratorSeed(handle_, seed_);
}
#endif

//: calls curandSetGeneratorOffset target=hip
#ifndef HIPIFY_HAS_hipify_curandSetGeneratorOffset
#define HIPIFY_HAS_hipify_curandSetGeneratorOffset
static inline hiprandStatus_t hipify_curandSetGeneratorOffset(hiprandGenerator_t handle_, unsigned long long offset_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    if (own_)
        own_->offset_ = own_->place_ = offset_, hipify_generator_reset(own_);
    return hiprandSetGeneratorOffset(handle_, offset_);
}
#endif

//: calls curandSetGeneratorOrdering target=hip
#ifndef HIPIFY_HAS_hipify_curandSetGeneratorOrdering
#define HIPIFY_HAS_hipify_curandSetGeneratorOrdering
// The dynamic ordering, which cuRAND fits to each GPU, is the default one here.
static inline hiprandStatus_t hipify_curandSetGeneratorOrdering(hiprandGenerator_t handle_, hiprandOrdering_t ordering_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    const hiprandStatus_t status_ = hiprandSetGeneratorOrdering(handle_, ordering_);
    if (!own_)
        return status_;
    const int is_xorwow_ = own_->type_ == HIPRAND_RNG_PSEUDO_DEFAULT || own_->type_ == HIPRAND_RNG_PSEUDO_XORWOW;
    if (own_->is_quasi_ ? ordering_ != HIPRAND_ORDERING_QUASI_DEFAULT
                        : ordering_ < HIPRAND_ORDERING_PSEUDO_BEST || ordering_ > HIPRAND_ORDERING_PSEUDO_DYNAMIC ||
                              (ordering_ == HIPRAND_ORDERING_PSEUDO_SEEDED && !is_xorwow_) ||
                              (ordering_ == HIPRAND_ORDERING_PSEUDO_DYNAMIC && own_->is_host_))
        return HIPRAND_STATUS_OUT_OF_RANGE;
    if (own_->ordering_ != ordering_)
        own_->ordering_ = ordering_, hipify_generator_reset(own_);
    return HIPRAND_STATUS_SUCCESS;
}
#endif

//: calls curandSetQuasiRandomGeneratorDimensions target=hip
#ifndef HIPIFY_HAS_hipify_curandSetQuasiRandomGeneratorDimensions
#define HIPIFY_HAS_hipify_curandSetQuasiRandomGeneratorDimensions
static inline hiprandStatus_t hipify_curandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t handle_, unsigned dimensions_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    if (own_ && !own_->is_quasi_)
        return HIPRAND_STATUS_TYPE_ERROR;
    if (own_ && (dimensions_ < 1 || dimensions_ > 20000))
        return HIPRAND_STATUS_OUT_OF_RANGE;
    if (own_)
        own_->dimensions_ = dimensions_;
    return hiprandSetQuasiRandomGeneratorDimensions(handle_, dimensions_);
}
#endif

//: calls curandGenerateSeeds target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateSeeds
#define HIPIFY_HAS_hipify_curandGenerateSeeds
// It allocates what later calls need, so that a stream can capture them.
static inline hiprandStatus_t hipify_curandGenerateSeeds(hiprandGenerator_t handle_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? (hipify_generator_reset(own_), own_->generate_(own_, 0, 0, hipify_wants_uniform, 0, 0)) : hiprandGenerateSeeds(handle_);
}
#endif

//: calls curandGenerate target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerate
#define HIPIFY_HAS_hipify_curandGenerate
static inline hiprandStatus_t hipify_curandGenerate(hiprandGenerator_t handle_, unsigned *out_, size_t count_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_bits, 0, 0)
                : hiprandGenerate(handle_, out_, count_);
}
#endif

//: calls curandGenerateLongLong target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateLongLong
#define HIPIFY_HAS_hipify_curandGenerateLongLong
static inline hiprandStatus_t hipify_curandGenerateLongLong(hiprandGenerator_t handle_, unsigned long long *out_, size_t count_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_bits + hipify_wants_wide, 0, 0)
                : hiprandGenerateLongLong(handle_, out_, count_);
}
#endif

//: calls curandGenerateUniform target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateUniform
#define HIPIFY_HAS_hipify_curandGenerateUniform
static inline hiprandStatus_t hipify_curandGenerateUniform(hiprandGenerator_t handle_, float *out_, size_t count_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_uniform, 0, 0)
                : hiprandGenerateUniform(handle_, out_, count_);
}
#endif

//: calls curandGenerateUniformDouble target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateUniformDouble
#define HIPIFY_HAS_hipify_curandGenerateUniformDouble
static inline hiprandStatus_t hipify_curandGenerateUniformDouble(hiprandGenerator_t handle_, double *out_, size_t count_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_uniform + hipify_wants_wide, 0, 0)
                : hiprandGenerateUniformDouble(handle_, out_, count_);
}
#endif

//: calls curandGenerateNormal target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateNormal
#define HIPIFY_HAS_hipify_curandGenerateNormal
static inline hiprandStatus_t hipify_curandGenerateNormal(hiprandGenerator_t handle_, float *out_, size_t count_, float mean_, float deviation_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_normal, mean_, deviation_)
                : hiprandGenerateNormal(handle_, out_, count_, mean_, deviation_);
}
#endif

//: calls curandGenerateNormalDouble target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateNormalDouble
#define HIPIFY_HAS_hipify_curandGenerateNormalDouble
static inline hiprandStatus_t hipify_curandGenerateNormalDouble(hiprandGenerator_t handle_, double *out_, size_t count_, double mean_, double deviation_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_normal + hipify_wants_wide, mean_, deviation_)
                : hiprandGenerateNormalDouble(handle_, out_, count_, mean_, deviation_);
}
#endif

//: calls curandGenerateLogNormal target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateLogNormal
#define HIPIFY_HAS_hipify_curandGenerateLogNormal
static inline hiprandStatus_t hipify_curandGenerateLogNormal(hiprandGenerator_t handle_, float *out_, size_t count_, float mean_, float deviation_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_log_normal, mean_, deviation_)
                : hiprandGenerateLogNormal(handle_, out_, count_, mean_, deviation_);
}
#endif

//: calls curandGenerateLogNormalDouble target=hip
#ifndef HIPIFY_HAS_hipify_curandGenerateLogNormalDouble
#define HIPIFY_HAS_hipify_curandGenerateLogNormalDouble
static inline hiprandStatus_t hipify_curandGenerateLogNormalDouble(hiprandGenerator_t handle_, double *out_, size_t count_, double mean_, double deviation_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_log_normal + hipify_wants_wide, mean_, deviation_)
                : hiprandGenerateLogNormalDouble(handle_, out_, count_, mean_, deviation_);
}
#endif

//: calls curandGeneratePoisson target=hip
#ifndef HIPIFY_HAS_hipify_curandGeneratePoisson
#define HIPIFY_HAS_hipify_curandGeneratePoisson
static inline hiprandStatus_t hipify_curandGeneratePoisson(hiprandGenerator_t handle_, unsigned *out_, size_t count_, double mean_) {
    hipify_generator *own_ = hipify_generator_of(handle_, 0, 0);
    return own_ ? own_->generate_(own_, out_, count_, hipify_wants_poisson, mean_, 0)
                : hiprandGeneratePoisson(handle_, out_, count_, mean_);
}
#endif

//: calls curandCreatePoissonDistribution target=hip
#ifndef HIPIFY_HAS_hipify_curandCreatePoissonDistribution
#define HIPIFY_HAS_hipify_curandCreatePoissonDistribution
// needs: hipify_half_in_c
#include <hiprand/hiprand.h>
static inline hiprandStatus_t hipify_curandCreatePoissonDistribution(double mean_, hiprandDiscreteDistribution_t *made_) {
#ifdef __HIP_PLATFORM_NVIDIA__
    return hiprandCreatePoissonDistribution(mean_, made_);
#else
    if (!made_ || !(mean_ > 0 && mean_ <= 400000))
        return made_ ? HIPRAND_STATUS_OUT_OF_RANGE : HIPRAND_STATUS_NOT_INITIALIZED;
    *made_ = (hiprandDiscreteDistribution_t)hipify_poisson_table(mean_, 0);
    return *made_ ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_ALLOCATION_FAILED;
#endif
}
#endif

//: calls curandDestroyDistribution target=hip
#ifndef HIPIFY_HAS_hipify_curandDestroyDistribution
#define HIPIFY_HAS_hipify_curandDestroyDistribution
// needs: hipify_half_in_c hipify_random_shapes
#include <hiprand/hiprand.h>
static inline hiprandStatus_t hipify_curandDestroyDistribution(hiprandDiscreteDistribution_t made_) {
#ifndef __HIP_PLATFORM_NVIDIA__
    double *start_[3]; // a distribution's first bytes; the third word leads to its shares
    if (made_ && hipMemcpy(start_, made_, sizeof start_, hipMemcpyDeviceToHost) == hipSuccess &&
        (void *)start_[2] == (hipify_random_table *)made_ + 1)
        return hipFree(made_) == hipSuccess ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_INTERNAL_ERROR;
#endif
    return hiprandDestroyDistribution(made_);
}
#endif

//: helpers curandGetVersion curandGetProperty replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_random_version
#define HIPIFY_HAS_hipify_random_version
// needs: hipify_half_in_c
#include <hiprand/hiprand.h>
static inline hiprandStatus_t hipify_curandGetVersion(int *version_) { return *version_ = 10305, HIPRAND_STATUS_SUCCESS; }
static inline hiprandStatus_t hipify_curandGetProperty(hipLibraryPropertyType part_, int *value_) {
    return *value_ = hipify_version_part(part_, 10, 3, 5), HIPRAND_STATUS_SUCCESS;
}
#endif
