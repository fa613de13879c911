// The work of cuRAND's host API, in cuRAND's order. A pseudorandom generator has lanes, each a
// subsequence with a state of its own, which take turns to give one item: a value, a pair of normal
// values, or for Philox any four. One thread serves a lane, on the GPU or on the host.

#ifndef HIPIFY_HAS_hipify_random_job
#define HIPIFY_HAS_hipify_random_job
// needs: hipify_random_shapes
HIPIFY_RANDOM_CODE(hipify_random_job_text,
enum { hipify_engine_xorwow, hipify_engine_mrg, hipify_engine_philox, hipify_engine_sobol32, hipify_engine_sobol64 };
enum { hipify_shape_bits, hipify_shape_uniform, hipify_shape_normal, hipify_shape_log_normal, hipify_shape_poisson,
       hipify_shape_large_poisson };
typedef struct hipify_random_lane {
    unsigned long long era_; // a lane from an earlier era than the job's has yet to start
    unsigned words_[6], has_spare_;
    float spare_;
} hipify_random_lane;
typedef struct hipify_random_job {
    void *out_;
    const hipify_random_lane *from_;
    hipify_random_lane *to_;
    const void *directions_;
    const hipify_random_table *table_;
    // The first item's number in the whole sequence, the items and the values to write, and the
    // items of one lane that one row of threads takes.
    unsigned long long first_, items_, count_, run_, seed_, era_;
    double mean_, deviation_;
    // `skip` values of the first item are used up.
    unsigned lanes_, skip_, width_, rows_;
    int engine_, shape_, is_wide_, is_seeded_;
} hipify_random_job;
)
#endif

#ifndef HIPIFY_HAS_hipify_random_thread
#define HIPIFY_HAS_hipify_random_thread
// needs: hipify_random_job hipify_xorwow hipify_mrg hipify_philox
HIPIFY_RANDOM_CODE(hipify_random_thread_text,
typedef struct hipify_random_item {
    unsigned narrow_[4];
    double wide_[4];
} hipify_random_item;

HIPIFY_RANDOM_FUNCTION unsigned hipify_random_word(float value_) {
    unsigned word_;
    return __builtin_memcpy(&word_, &value_, sizeof word_), word_;
}
HIPIFY_RANDOM_FUNCTION unsigned hipify_random_scaled(const hipify_random_job *job_, float normal_) {
    const float value_ = (float)job_->mean_ + (float)job_->deviation_ * normal_;
    if (job_->shape_ == hipify_shape_large_poisson)
        return (unsigned)(job_->deviation_ * normal_ + job_->mean_ + 0.5);
    return hipify_random_word(job_->shape_ == hipify_shape_log_normal ? HIPIFY_RANDOM_MATH(expf)(value_) : value_);
}
HIPIFY_RANDOM_FUNCTION double hipify_random_double_scaled(const hipify_random_job *job_, double normal_) {
    const double value_ = job_->mean_ + job_->deviation_ * normal_;
    return job_->shape_ == hipify_shape_log_normal ? HIPIFY_RANDOM_MATH(exp)(value_) : value_;
}

// How many integers an item takes.
HIPIFY_RANDOM_FUNCTION unsigned hipify_random_cost(const hipify_random_job *job_) {
    const unsigned values_ = job_->width_ == 1 && job_->shape_ == hipify_shape_large_poisson ? 2 : job_->width_;
    return job_->is_wide_ && job_->engine_ != hipify_engine_mrg ? 2 * values_ : values_;
}
HIPIFY_RANDOM_FUNCTION void hipify_random_draw(const hipify_random_job *job_, unsigned number_, unsigned *words_, unsigned *drawn_) {
    const unsigned cost_ = hipify_random_cost(job_);
    for (unsigned k_ = 0; k_ < 8; k_ += 4)
        if (job_->engine_ == hipify_engine_philox && k_ < cost_) {
            drawn_[k_] = words_[0], drawn_[k_ + 1] = words_[1], drawn_[k_ + 2] = number_, drawn_[k_ + 3] = 0;
            hipify_philox_encrypt(drawn_ + k_, (unsigned)job_->seed_, (unsigned)(job_->seed_ >> 32));
            words_[1] += !++words_[0];
        }
    for (unsigned k_ = 0; k_ < 4; k_++)
        if (job_->engine_ == hipify_engine_xorwow && k_ < cost_)
            drawn_[k_] = hipify_xorwow_next(words_, words_ + 5);
    for (unsigned k_ = 0; k_ < 2; k_++)
        if (job_->engine_ == hipify_engine_mrg && k_ < cost_)
            drawn_[k_] = hipify_mrg_next(words_, words_ + 3);
}

// Two values of an item, or its only one, from the next integers.
HIPIFY_RANDOM_FUNCTION void hipify_random_wide_pair(const hipify_random_job *job_, const unsigned *drawn_, double *pair_) {
    for (int k_ = 0; k_ < 2; k_++)
        pair_[k_] = job_->engine_ == hipify_engine_mrg ? hipify_mrg_uniform(drawn_[k_]) : hipify_random_double(drawn_[2 * k_], drawn_[2 * k_ + 1]);
    if (job_->shape_ == hipify_shape_uniform)
        return;
    hipify_random_double_normals(pair_[0], pair_[1], pair_);
    pair_[0] = hipify_random_double_scaled(job_, pair_[0]), pair_[1] = hipify_random_double_scaled(job_, pair_[1]);
}
HIPIFY_RANDOM_FUNCTION void hipify_random_narrow_pair(const hipify_random_job *job_, const unsigned *drawn_, unsigned *pair_, float *spare_) {
    const int is_mrg_ = job_->engine_ == hipify_engine_mrg;
    float values_[2];
    for (int k_ = 0; k_ < 2; k_++) {
        values_[k_] = is_mrg_ ? (float)hipify_mrg_uniform(drawn_[k_]) : hipify_random_float(drawn_[k_]);
        pair_[k_] = job_->shape_ == hipify_shape_uniform ? hipify_random_word(values_[k_]) : is_mrg_ ? hipify_mrg_bits(drawn_[k_]) : drawn_[k_];
        if (job_->shape_ == hipify_shape_poisson && (unsigned)k_ < job_->width_)
            pair_[k_] = hipify_random_pick(job_->table_, hipify_random_coarse(pair_[k_]));
    }
    if (job_->shape_ <= hipify_shape_uniform || job_->shape_ == hipify_shape_poisson)
        return;
    hipify_random_normals(values_[0], is_mrg_ ? 6.2831855f * values_[1] : hipify_random_angle(drawn_[1]), values_);
    pair_[0] = hipify_random_scaled(job_, values_[0]), pair_[1] = hipify_random_scaled(job_, values_[1]);
    *spare_ = job_->width_ == 1 ? values_[1] : *spare_;
}
HIPIFY_RANDOM_FUNCTION void hipify_random_make(const hipify_random_job *job_, unsigned number_, hipify_random_lane *lane_, hipify_random_item *item_) {
    unsigned drawn_[8] = {0, 0, 0, 0, 0, 0, 0, 0};
    if (job_->shape_ == hipify_shape_large_poisson && job_->width_ == 1 && !(lane_->has_spare_ ^= 1)) {
        item_->narrow_[0] = hipify_random_scaled(job_, lane_->spare_);
        return;
    }
    hipify_random_draw(job_, number_, lane_->words_, drawn_);
    if (job_->is_wide_)
        hipify_random_wide_pair(job_, drawn_, item_->wide_);
    else
        hipify_random_narrow_pair(job_, drawn_, item_->narrow_, &lane_->spare_);
    if (job_->width_ == 4 && job_->is_wide_)
        hipify_random_wide_pair(job_, drawn_ + 4, item_->wide_ + 2);
    else if (job_->width_ == 4)
        hipify_random_narrow_pair(job_, drawn_ + 2, item_->narrow_ + 2, &lane_->spare_);
}

HIPIFY_RANDOM_FUNCTION void hipify_random_start(const hipify_random_job *job_, unsigned number_, unsigned long long offset_, unsigned *words_) {
    if (job_->engine_ == hipify_engine_philox)
        words_[0] = (unsigned)offset_, words_[1] = (unsigned)(offset_ >> 32);
    else if (job_->engine_ == hipify_engine_mrg)
        hipify_mrg_start(words_, words_ + 3, job_->seed_, number_, offset_);
    else
        hipify_xorwow_start(words_, words_ + 5, job_->seed_ + (job_->is_seeded_ ? 3133713ull * number_ : 0),
                            job_->is_seeded_ ? 0 : number_, offset_);
}
// XORWOW has too few lanes to fill a GPU, so each further row of threads jumps ahead in them.
HIPIFY_RANDOM_FUNCTION void hipify_random_pseudo(const hipify_random_job *job_, unsigned thread_, unsigned row_) {
    const unsigned number_ = (unsigned)((job_->first_ + thread_) % job_->lanes_);
    hipify_random_lane lane_ = job_->from_[number_];
    if (lane_.era_ < job_->era_) {
        hipify_random_start(job_, number_, (job_->first_ + thread_) / job_->lanes_, lane_.words_);
        lane_.era_ = job_->era_, lane_.has_spare_ = 0;
    }
    hipify_xorwow_skip(lane_.words_, lane_.words_ + 5, row_ * job_->run_ * hipify_random_cost(job_));
    const unsigned long long end_ = row_ + 1 < job_->rows_ ? (row_ + 1) * job_->run_ * job_->lanes_ : job_->items_;
    for (unsigned long long at_ = row_ * job_->run_ * job_->lanes_ + thread_; at_ < end_; at_ += job_->lanes_) {
        const unsigned long long place_ = at_ * job_->width_ - job_->skip_;
        const unsigned low_ = lane_.words_[0], high_ = lane_.words_[1];
        hipify_random_item item_ = {{0, 0, 0, 0}, {0, 0, 0, 0}};
        hipify_random_make(job_, number_, &lane_, &item_);
        for (unsigned k_ = 0; k_ < 4; k_++)
            if (k_ < job_->width_ && place_ + k_ < job_->count_ && job_->is_wide_)
                ((double *)job_->out_)[place_ + k_] = item_.wide_[k_];
            else if (k_ < job_->width_ && place_ + k_ < job_->count_)
                __builtin_memcpy((unsigned *)job_->out_ + (place_ + k_), &item_.narrow_[k_], 4);
        // The next call makes an unfinished item again.
        if (place_ + job_->width_ > job_->count_)
            lane_.words_[0] = low_, lane_.words_[1] = high_;
    }
    if (row_ + 1 == job_->rows_)
        job_->to_[number_] = lane_;
}

HIPIFY_RANDOM_FUNCTION unsigned hipify_random_invert(const hipify_random_table *table_, double uniform_) {
    unsigned low_ = 0;
    for (unsigned high_ = table_->size_ - 1; low_ < high_;)
        if (uniform_ <= table_->total_[(low_ + high_) / 2])
            high_ = (low_ + high_) / 2;
        else
            low_ = (low_ + high_) / 2 + 1;
    return table_->least_ + low_;
}
// A row of threads writes one dimension of Sobol's points.
HIPIFY_RANDOM_FUNCTION void hipify_random_quasi(const hipify_random_job *job_, unsigned thread_, unsigned row_) {
    const int is_64_ = job_->engine_ == hipify_engine_sobol64;
    unsigned long long point_ = 0, code_ = 0;
    for (unsigned long long at_ = thread_; at_ < job_->items_; at_ += job_->lanes_) {
        const unsigned long long number_ = is_64_ ? job_->first_ + at_ : (unsigned)(job_->first_ + at_);
        for (unsigned long long change_ = code_ ^ number_ ^ number_ >> 1; change_; change_ &= change_ - 1)
            point_ ^= is_64_ ? ((const unsigned long long *)job_->directions_)[64 * row_ + (unsigned)__builtin_ctzll(change_)]
                             : ((const unsigned *)job_->directions_)[32 * row_ + (unsigned)__builtin_ctzll(change_)];
        code_ = number_ ^ number_ >> 1;
        const unsigned long long place_ = row_ * job_->items_ + at_;
        const double uniform_ = is_64_ ? hipify_random_fine(point_ >> 11) : hipify_random_coarse((unsigned)point_);
        unsigned word_ = (unsigned)(is_64_ ? point_ >> 32 : point_);
        if (job_->is_wide_ && job_->shape_ == hipify_shape_bits)
            ((unsigned long long *)job_->out_)[place_] = point_;
        else if (job_->is_wide_)
            ((double *)job_->out_)[place_] = job_->shape_ == hipify_shape_uniform
                ? uniform_ : hipify_random_double_scaled(job_, hipify_random_double_quantile(point_, is_64_));
        else {
            if (job_->shape_ == hipify_shape_uniform)
                word_ = hipify_random_word(hipify_random_float(word_));
            else if (job_->shape_ == hipify_shape_poisson)
                word_ = !is_64_ && job_->mean_ < 10 ? hipify_random_pick(job_->table_, uniform_) : hipify_random_invert(job_->table_, uniform_);
            else if (job_->shape_ != hipify_shape_bits)
                word_ = hipify_random_scaled(job_, hipify_random_quantile(word_));
            __builtin_memcpy((unsigned *)job_->out_ + place_, &word_, 4);
        }
    }
}

HIPIFY_RANDOM_FUNCTION void hipify_random_thread(const hipify_random_job *job_, unsigned thread_, unsigned row_) {
    if (thread_ >= job_->lanes_ || thread_ >= job_->items_)
        return;
    if (job_->engine_ >= hipify_engine_sobol32)
        hipify_random_quasi(job_, thread_, row_);
    else
        hipify_random_pseudo(job_, thread_, row_);
}
)
#endif

#ifndef HIPIFY_HAS_hipify_random_launch
#define HIPIFY_HAS_hipify_random_launch
HIPIFY_KERNEL(hipify_random_launch, hipify_random_job, hipify_random_thread,
              "#define HIPIFY_RANDOM_FUNCTION __device__ static inline\n#define HIPIFY_RANDOM_ON(device, host) device\n",
              "#define HIPIFY_RANDOM_MATH(function) function\n", hipify_random_shapes(), hipify_xorwow(), hipify_mrg(),
              hipify_philox(), hipify_random_job_text(), hipify_random_thread_text())
#endif
