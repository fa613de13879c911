// The generators behind cuRAND's host API: their memory, and where each call goes on in the sequence.

#ifndef HIPIFY_HAS_hipify_poisson_table
#define HIPIFY_HAS_hipify_poisson_table
#include <stdlib.h>
// needs: hipify_random_shapes
static inline double hipify_poisson_log(double mean_, unsigned count_) { return count_ * HIPIFY_RANDOM_MATH(log)(mean_) - mean_ - HIPIFY_RANDOM_MATH(lgamma)(count_ + 1.); }
static inline void hipify_poisson_link(hipify_random_table *table_, hipify_random_table *home_) {
    table_->share_ = (double *)(home_ + 1), table_->total_ = table_->share_ + table_->size_;
    table_->other_ = (unsigned *)(table_->total_ + table_->size_);
}
// One allocation, with a column for each count whose probability a double can hold. Sweeps go up
// through the short columns, and fill each from the last that is too tall.
static inline hipify_random_table *hipify_poisson_table(double mean_, int is_host_) {
    const double underflow_ = -745.1332191019411;
    unsigned least_ = (unsigned)mean_, size_ = 1, tall_, i_;
    hipify_random_table *table_, *copy_ = 0;
    for (; least_ && hipify_poisson_log(mean_, least_ - 1) > underflow_; least_--)
        size_++;
    while (hipify_poisson_log(mean_, least_ + size_) > underflow_)
        size_++;
    const size_t bytes_ = sizeof *table_ + size_ * (2 * sizeof(double) + sizeof(unsigned));
    if (!(table_ = (hipify_random_table *)malloc(bytes_)))
        return 0;
    table_->size_ = tall_ = size_, table_->least_ = least_, table_->mean_ = mean_;
    hipify_poisson_link(table_, table_);
    for (i_ = 0; i_ < size_; i_++) {
        const double chance_ = HIPIFY_RANDOM_MATH(exp)(hipify_poisson_log(mean_, least_ + i_));
        table_->share_[i_] = chance_ * size_, table_->other_[i_] = i_;
        table_->total_[i_] = chance_ + (i_ ? table_->total_[i_ - 1] : 0);
    }
    for (int goes_on_ = 1; goes_on_;)
        for (goes_on_ = 0, i_ = 0; i_ < size_; i_++) {
            while (tall_ && table_->share_[tall_ - 1] <= 1)
                tall_--;
            if (tall_ && table_->other_[i_] == i_ && table_->share_[i_] < 1)
                table_->other_[i_] = tall_ - 1, table_->share_[tall_ - 1] -= 1 - table_->share_[i_], goes_on_ = 1;
        }
    if (is_host_)
        return table_;
    if (hipMalloc((void **)&copy_, bytes_) == hipSuccess) {
        hipify_poisson_link(table_, copy_);
        if (hipMemcpy(copy_, table_, bytes_, hipMemcpyHostToDevice) != hipSuccess)
            (void)hipFree(copy_), copy_ = 0;
    }
    free(table_);
    return copy_;
}
#endif

#ifndef HIPIFY_HAS_hipify_generator_create
#define HIPIFY_HAS_hipify_generator_create
#ifndef HIPIFY_XORWOW_RUN
#define HIPIFY_XORWOW_RUN 1024 // a power of four, to which a jump is cheap
#endif
typedef struct hipify_generator_store {
    hipify_generator own_;
    hipify_random_lane *lanes_;
    hipify_random_table *table_;
    void *directions_;
    double table_mean_;
    unsigned lane_room_, direction_room_;
} hipify_generator_store;

static inline void hipify_generator_free(const hipify_generator *own_, void *memory_) {
    if (own_->is_host_)
        free(memory_);
    else if (memory_)
        (void)hipFree(memory_);
}
static inline void *hipify_generator_renew(const hipify_generator *own_, void *old_, size_t bytes_) {
    hipify_generator_free(own_, old_);
    if (own_->is_host_)
        return calloc(bytes_, 1);
    if (hipMalloc(&old_, bytes_) != hipSuccess)
        return 0;
    if (hipMemsetAsync(old_, 0, bytes_, own_->stream_) == hipSuccess && hipStreamSynchronize(own_->stream_) == hipSuccess)
        return old_;
    return (void)hipFree(old_), (void *)0;
}
static inline void hipify_generator_release(hipify_generator *own_) {
    hipify_generator_store *store_ = (hipify_generator_store *)own_;
    hipify_generator_free(own_, store_->lanes_), hipify_generator_free(own_, store_->table_);
    hipify_generator_free(own_, store_->directions_);
    free(store_);
}
static inline hiprandStatus_t hipify_generator_run(hipify_generator_store *store_, hipify_random_job *job_) {
    const unsigned threads_ = job_->items_ < job_->lanes_ ? (unsigned)job_->items_ : job_->lanes_;
    if (!store_->own_.is_host_)
        return hipify_random_launch(job_, (threads_ + 255) / 256, job_->rows_, store_->own_.stream_) == hipSuccess
                   ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_LAUNCH_FAILURE;
    for (unsigned row_ = 0; row_ < job_->rows_; row_++)
        for (unsigned thread_ = 0; thread_ < threads_; thread_++)
            hipify_random_thread(job_, thread_, row_);
    return HIPRAND_STATUS_SUCCESS;
}

// A lane is started by the first thread that needs it, so a short call costs little after a reset.
// The lane itself knows whether it has, so a graph that holds the call gives new numbers at each launch.
static inline hiprandStatus_t hipify_generator_pseudo(hipify_generator_store *store_, hipify_random_job *job_, size_t count_) {
    hipify_generator *own_ = &store_->own_;
    const int is_xorwow_ = job_->engine_ == hipify_engine_xorwow;
    const unsigned unit_ = job_->engine_ == hipify_engine_philox ? 4 : 1;
    const unsigned lanes_ = unit_ == 4 ? 65536 : is_xorwow_ || own_->ordering_ == HIPRAND_ORDERING_PSEUDO_LEGACY ? 4096 : 81920;
    // While rows of threads read XORWOW's lanes, the last writes to a second set.
    const unsigned room_ = is_xorwow_ ? 2 * lanes_ : lanes_;
    const int is_paired_ = job_->shape_ == hipify_shape_normal || job_->shape_ == hipify_shape_log_normal;
    if (is_paired_ && unit_ == 1 && count_ % 2)
        return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
    if (store_->lane_room_ < room_) {
        store_->lanes_ = (hipify_random_lane *)hipify_generator_renew(own_, store_->lanes_, room_ * sizeof *store_->lanes_);
        if (!(store_->lane_room_ = store_->lanes_ ? room_ : 0))
            return HIPRAND_STATUS_ALLOCATION_FAILED;
    }
    job_->lanes_ = lanes_, job_->width_ = unit_ == 4 ? 4 : is_paired_ ? 2 : 1, job_->run_ = HIPIFY_XORWOW_RUN;
    while (count_ / job_->run_ / lanes_ > 4096)
        job_->run_ *= 4;
    // The host takes a few items of each lane at a time, for the sake of its cache.
    for (const size_t most_ = own_->is_host_ ? 16 * lanes_ : count_; count_; count_ -= job_->count_) {
        job_->count_ = count_ < most_ ? count_ : most_;
        job_->first_ = own_->place_ / unit_, job_->skip_ = (unsigned)(own_->place_ % unit_);
        job_->items_ = (job_->skip_ + job_->count_ + job_->width_ - 1) / job_->width_;
        job_->rows_ = is_xorwow_ && !own_->is_host_ && job_->shape_ != hipify_shape_large_poisson
                          ? (unsigned)((job_->items_ - 1) / lanes_ / job_->run_ + 1) : 1;
        job_->from_ = store_->lanes_, job_->to_ = store_->lanes_ + (job_->rows_ > 1 ? lanes_ : 0);
        if (hipify_generator_run(store_, job_) != HIPRAND_STATUS_SUCCESS ||
            (job_->rows_ > 1 &&
             hipMemcpyAsync(store_->lanes_, job_->to_, lanes_ * sizeof *job_->to_, hipMemcpyDefault, own_->stream_) != hipSuccess))
            return HIPRAND_STATUS_LAUNCH_FAILURE;
        own_->place_ += unit_ == 4 ? job_->count_ : job_->items_;
        own_->offset_ += (job_->skip_ + job_->count_) / job_->width_;
        job_->out_ = (char *)job_->out_ + job_->count_ * (job_->is_wide_ ? 8 : 4);
    }
    return HIPRAND_STATUS_SUCCESS;
}

// rocRAND has the same direction vectors, those of Joe and Kuo.
static inline hiprandStatus_t hipify_generator_quasi(hipify_generator_store *store_, hipify_random_job *job_, size_t count_) {
    hipify_generator *own_ = &store_->own_;
    const int is_64_ = job_->engine_ == hipify_engine_sobol64;
    hiprandDirectionVectors32_t *narrow_ = 0;
    hiprandDirectionVectors64_t *wide_ = 0;
    hiprandStatus_t status_ = is_64_ ? hiprandGetDirectionVectors64(&wide_, HIPRAND_DIRECTION_VECTORS_64_JOEKUO6)
                                     : hiprandGetDirectionVectors32(&narrow_, HIPRAND_DIRECTION_VECTORS_32_JOEKUO6);
    if (status_ != HIPRAND_STATUS_SUCCESS || count_ % own_->dimensions_)
        return status_ != HIPRAND_STATUS_SUCCESS ? status_ : HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
    job_->directions_ = is_64_ ? (const void *)wide_ : (const void *)narrow_;
    if (!own_->is_host_ && store_->direction_room_ < own_->dimensions_) {
        const size_t bytes_ = own_->dimensions_ * (is_64_ ? sizeof *wide_ : sizeof *narrow_);
        store_->direction_room_ = 0, store_->directions_ = hipify_generator_renew(own_, store_->directions_, bytes_);
        if (!store_->directions_ || hipMemcpy(store_->directions_, job_->directions_, bytes_, hipMemcpyHostToDevice) != hipSuccess)
            return HIPRAND_STATUS_ALLOCATION_FAILED;
        store_->direction_room_ = own_->dimensions_;
    }
    job_->directions_ = own_->is_host_ ? job_->directions_ : store_->directions_;
    job_->first_ = own_->offset_, job_->items_ = count_ / own_->dimensions_, job_->rows_ = own_->dimensions_;
    // With a stride that is a power of two, the Gray code changes in two bits.
    for (job_->lanes_ = own_->is_host_ ? 1 : 256; !own_->is_host_ && job_->lanes_ * job_->rows_ < 1 << 18;)
        job_->lanes_ *= 2;
    if (count_ && (status_ = hipify_generator_run(store_, job_)) == HIPRAND_STATUS_SUCCESS)
        own_->offset_ += job_->items_;
    return status_;
}

static inline hiprandStatus_t hipify_generator_generate(hipify_generator *own_, void *out_, size_t count_, int wanted_, double mean_,
                                                        double deviation_) {
    hipify_generator_store *store_ = (hipify_generator_store *)own_;
    hipify_random_job job_;
    __builtin_memset(&job_, 0, sizeof job_);
    job_.engine_ = own_->type_ == HIPRAND_RNG_QUASI_SOBOL64           ? hipify_engine_sobol64
                   : own_->is_quasi_                                  ? hipify_engine_sobol32
                   : own_->type_ == HIPRAND_RNG_PSEUDO_MRG32K3A       ? hipify_engine_mrg
                   : own_->type_ == HIPRAND_RNG_PSEUDO_PHILOX4_32_10 ? hipify_engine_philox
                                                                      : hipify_engine_xorwow;
    job_.shape_ = wanted_ & ~hipify_wants_wide, job_.is_wide_ = wanted_ >= hipify_wants_wide;
    job_.out_ = out_, job_.seed_ = own_->seed_, job_.era_ = own_->resets_ + 1, job_.mean_ = mean_, job_.deviation_ = deviation_;
    job_.is_seeded_ = own_->ordering_ == HIPRAND_ORDERING_PSEUDO_SEEDED;
    if (count_ && job_.shape_ == hipify_shape_bits && job_.is_wide_ != (job_.engine_ == hipify_engine_sobol64))
        return HIPRAND_STATUS_TYPE_ERROR;
    if (wanted_ == hipify_wants_poisson && !count_)
        return HIPRAND_STATUS_SUCCESS;
    if (wanted_ == hipify_wants_poisson && !(mean_ > 0 && mean_ <= 400000))
        return HIPRAND_STATUS_OUT_OF_RANGE;
    if (wanted_ == hipify_wants_poisson && (job_.engine_ == hipify_engine_sobol32 ? mean_ > 8000 : mean_ >= 2000))
        job_.shape_ = hipify_shape_large_poisson, job_.deviation_ = HIPIFY_RANDOM_MATH(sqrt)(mean_);
    if (job_.shape_ == hipify_shape_poisson && (!store_->table_ || mean_ < store_->table_mean_ || mean_ > store_->table_mean_)) {
        hipify_generator_free(own_, store_->table_);
        if (!(store_->table_ = hipify_poisson_table(store_->table_mean_ = mean_, own_->is_host_)))
            return HIPRAND_STATUS_ALLOCATION_FAILED;
    }
    job_.table_ = store_->table_;
    return own_->is_quasi_ ? hipify_generator_quasi(store_, &job_, count_) : hipify_generator_pseudo(store_, &job_, count_);
}

// The Mersenne Twisters and the scrambled sequences are left to rocRAND, and so is all on NVIDIA's back end.
static inline hiprandStatus_t hipify_generator_create(hiprandGenerator_t *handle_, hiprandRngType_t type_, int is_host_) {
    const hiprandStatus_t status_ = !handle_   ? HIPRAND_STATUS_NOT_INITIALIZED
                                    : is_host_ ? hiprandCreateGeneratorHost(handle_, type_) : hiprandCreateGenerator(handle_, type_);
#ifndef __HIP_PLATFORM_NVIDIA__
    const int is_quasi_ = type_ == HIPRAND_RNG_QUASI_DEFAULT || type_ == HIPRAND_RNG_QUASI_SOBOL32 || type_ == HIPRAND_RNG_QUASI_SOBOL64;
    hipify_generator *own_ = 0;
    if (status_ != HIPRAND_STATUS_SUCCESS)
        return status_;
    if (is_quasi_ || type_ == HIPRAND_RNG_PSEUDO_DEFAULT || type_ == HIPRAND_RNG_PSEUDO_XORWOW || type_ == HIPRAND_RNG_PSEUDO_MRG32K3A ||
        type_ == HIPRAND_RNG_PSEUDO_PHILOX4_32_10) {
        if (!(own_ = (hipify_generator *)calloc(1, sizeof(hipify_generator_store))))
            return (void)hiprandDestroyGenerator(*handle_), HIPRAND_STATUS_ALLOCATION_FAILED;
        own_->generate_ = hipify_generator_generate, own_->release_ = hipify_generator_release;
        own_->type_ = type_, own_->is_host_ = is_host_, own_->is_quasi_ = is_quasi_, own_->dimensions_ = 1;
        own_->ordering_ = is_quasi_ ? HIPRAND_ORDERING_QUASI_DEFAULT : HIPRAND_ORDERING_PSEUDO_DEFAULT;
    }
    // HIP's own call may have destroyed an earlier generator at this address.
    if ((own_ = hipify_generator_of(*handle_, 1, own_)))
        own_->release_(own_);
#endif
    return status_;
}
#endif
