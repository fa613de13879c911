// cuRAND's host API, over the real hipRAND. tests/lit/random has long series of the numbers.
#include "probe.h"
#include <curand.h>

static double zero(size_t) { return 0; }

static curandGenerator_t seeded(curandRngType_t type) {
    curandGenerator_t generator;
    CALL(curandCreateGenerator(&generator, type));
    CALL(curandSetPseudoRandomGeneratorSeed(generator, 1234));
    return generator;
}

CASE(distributions) {
    curandGenerator_t generator = seeded(CURAND_RNG_PSEUDO_PHILOX4_32_10);
    Array<unsigned> counts(6, zero);
    Array<float> floats(6, zero);
    Array<double> doubles(6, zero);
    CALL(curandGenerate(generator, counts, 6));
    counts.show("bits", 0);
    CALL(curandGenerateUniform(generator, floats, 6));
    floats.show("uniform", 0);
    CALL(curandGenerateUniformDouble(generator, doubles, 6));
    doubles.show("uniform", 0);
    CALL(curandGenerateNormal(generator, floats, 6, 1, 2));
    floats.show("normal");
    CALL(curandGenerateNormalDouble(generator, doubles, 6, 1, 2));
    doubles.show("normal", 1e-10);
    CALL(curandGenerateLogNormal(generator, floats, 6, 0, 0.5f));
    floats.show("log-normal");
    CALL(curandGenerateLogNormalDouble(generator, doubles, 6, 0, 0.5));
    doubles.show("log-normal", 1e-10);
    CALL(curandGeneratePoisson(generator, counts, 6, 10));
    counts.show("poisson", 0);
    CALL(curandDestroyGenerator(generator));
}

CASE(offset_ordering_and_stream) {
    curandGenerator_t generator = seeded(CURAND_RNG_PSEUDO_XORWOW);
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    Array<float> floats(5, zero);
    CALL(curandSetStream(generator, stream));
    CALL(curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_LEGACY));
    CALL(curandSetGeneratorOffset(generator, 3));
    CALL(curandGenerateSeeds(generator));
    CALL(curandGenerateUniform(generator, floats, 5));
    floats.show("uniform", 0);
    SHOW(curandGenerateNormal(generator, floats, 5, 0, 1) == CURAND_STATUS_LENGTH_NOT_MULTIPLE);
}

CASE(sobol) {
    curandGenerator_t generator;
    Array<unsigned long long> bits(12, zero);
    CALL(curandCreateGenerator(&generator, CURAND_RNG_QUASI_SOBOL64));
    CALL(curandSetQuasiRandomGeneratorDimensions(generator, 3));
    CALL(curandGenerateLongLong(generator, bits, 12));
    bits.show("bits", 0);
    CALL(curandSetPseudoRandomGeneratorSeed(generator, 1));
    SHOW(curandGenerateLongLong(generator, bits, 10) == CURAND_STATUS_LENGTH_NOT_MULTIPLE);
}

CASE(directions) {
    curandDirectionVectors32_t *narrow;
    curandDirectionVectors64_t *wide;
    CALL(curandGetDirectionVectors32(&narrow, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
    show("narrow", narrow[777], 32, 0);
    CALL(curandGetDirectionVectors64(&wide, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
    show("wide", wide[19999], 20, 0);
}

CASE(on_the_host) {
    curandGenerator_t generator;
    float floats[4];
    CALL(curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_MRG32K3A));
    CALL(curandGenerateUniform(generator, floats, 4));
    show("uniform", floats, 4, 0);
}

CASE(table_for_kernels) {
    curandDiscreteDistribution_t table;
    CALL(curandCreatePoissonDistribution(4, &table));
    CALL(curandDestroyDistribution(table));
    CALL(curandCreatePoissonDistribution(-1, &table));
}

CASE(mersenne_twister) {
    Array<unsigned> bits(4, zero);
    CALL(curandGenerate(seeded(CURAND_RNG_PSEUDO_MTGP32), bits, 4));
    bits.show("bits", 0);
}

CASE(version) {
    int version = 0, major = 0;
    CALL(curandGetVersion(&version));
    CALL(curandGetProperty(MAJOR_VERSION, &major));
    SHOW(version == CURAND_VERSION && major == CURAND_VER_MAJOR);
}
