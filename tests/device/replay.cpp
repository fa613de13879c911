// Compares the translation of cases.cu, moved to this machine by retarget.sed, with what an NVIDIA
// GPU returned for the original:
//
//     replay recorded.tsv [EVERY-RESULT]
//
// It prints each case that differs and exits with 1 if there is any. The optional file is the one
// that record.cu can write; with it, a digest that differs is traced to a sample.
#include "operands.h"

#include <cmath>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

static unsigned lane; // of a 64-lane wavefront

// The AMD instructions that the cases reach. The approximate ones are exact here.
extern "C" {
bool evaluate(int number, const Operands *in, uint64_t *memory, uint64_t *shared, Result *result);

float amdgcn_rcp_f32(float a) {
    return 1 / a;
}
double amdgcn_rcp_f64(double a) {
    return 1 / a;
}
float amdgcn_rsq_f32(float a) {
    return 1 / std::sqrt(a);
}
double amdgcn_rsq_f64(double a) {
    return 1 / std::sqrt(a);
}
float amdgcn_sqrt_f32(float a) {
    return std::sqrt(a);
}
float amdgcn_log_f32(float a) {
    return std::log2(a);
}
float amdgcn_exp2_f32(float a) {
    return std::exp2(a);
}
unsigned amdgcn_mbcnt_lo(unsigned mask, unsigned sum) {
    return sum + __builtin_popcount(mask & (unsigned)((1ULL << lane) - 1));
}
unsigned amdgcn_mbcnt_hi(unsigned mask, unsigned sum) {
    return sum + __builtin_popcount(mask & (unsigned)(((1ULL << lane) - 1) >> 32));
}
// In the cases, every lane offers its number within its warp. A lane of the other warp must never
// be read.
unsigned amdgcn_ds_bpermute(unsigned address, unsigned /* offered */) {
    return (address / 4 % 64) ^ (lane & 32);
}
int amdgcn_sdot4(int a, int b, unsigned sum, bool /* clamps */) {
    for (int shift = 0; shift < 32; shift += 8)
        sum += int8_t(a >> shift) * int8_t(b >> shift);
    return int(sum);
}
unsigned amdgcn_udot4(unsigned a, unsigned b, unsigned sum, bool /* clamps */) {
    for (int shift = 0; shift < 32; shift += 8)
        sum += uint8_t(a >> shift) * uint8_t(b >> shift);
    return sum;
}
void amdgcn_wave_barrier() {}
}

static bool agrees(Result result, uint64_t recorded) {
    if (result.tolerance == 0)
        return result.bits == recorded;
    float got, wanted;
    std::memcpy(&got, &result.bits, sizeof got);
    std::memcpy(&wanted, &recorded, sizeof wanted);
    return std::fabs(got - wanted) <= result.tolerance * std::fmax(std::fabs(wanted), 0.25f);
}

static bool run_case(int number, const std::vector<Operands> &operands, Result *results) {
    // Static, so that a 32-bit offset can address `shared`.
    alignas(16) static uint64_t memory[4], shared[4];
    for (int i = 0; i < SAMPLES; i++) {
        lane = i % 64;
        if (!evaluate(number, &operands[i], memory, shared, &results[i]))
            return false;
    }
    return true;
}

static bool check_row(const std::string &row, const Result *results, std::istream &everything) {
    std::istringstream cells(row);
    std::string text;
    uint64_t digest = 0;
    std::getline(cells, text, '\t') >> std::hex >> digest;
    std::vector<uint64_t> recorded(SAMPLES);
    const bool complete = bool(everything.read((char *)recorded.data(), SAMPLES * sizeof digest));
    for (int i = 0; i < LISTED; i++)
        cells >> recorded[i];
    for (int i = 0; i < (complete ? SAMPLES : LISTED); i++) {
        if (!agrees(results[i], recorded[i])) {
            std::printf("%s: sample %d is %lx, but CUDA gave %lx\n", text.c_str(), i,
                        results[i].bits, recorded[i]);
            return false;
        }
    }
    if (!cells || (results[0].tolerance == 0 && digest_of(results) != digest)) {
        std::printf("%s: the digest differs\n", text.c_str());
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    std::ifstream table(argc > 1 ? argv[1] : ""), everything(argc > 2 ? argv[2] : "");
    Generator generator;
    std::vector<Operands> operands(SAMPLES);
    for (Operands &set : operands)
        set = generator.operands();
    std::vector<Result> results(SAMPLES);
    int count = 0, left_out = 0, differing = 0;
    std::string row;
    while (std::getline(table, row) && (row[0] == '#' || run_case(count, operands, &results[0]))) {
        if (row[0] != '#') {
            if (results[0].tolerance == LEFT_OUT) {
                everything.ignore(SAMPLES * sizeof(uint64_t));
                left_out++;
            } else {
                differing += !check_row(row, results.data(), everything);
            }
            count++;
        }
    }
    if (!table.eof() || run_case(count, operands, results.data())) {
        std::puts("the record does not have one row for each case; run record.cu again");
        return 1;
    }
    std::printf("%d cases, %d differ\n", count - left_out, differing);
    return differing != 0;
}
