// `simulate LANES RECORDING` runs the cases that it is linked with on wavefronts of that many lanes
// and names each whose results are not the recorded ones. It fails if there is one.
#include "list.h"
#include "wavefront.h"

#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

using Recording = std::map<std::pair<std::string, unsigned>, std::vector<unsigned>>;

static Recording recording_read(const char *path) {
    Recording recording;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        std::string name;
        unsigned seed, word;
        if (fields >> name >> seed)
            while (fields >> std::hex >> word)
                recording[{name, seed}].push_back(word);
    }
    return recording;
}

static bool case_agrees(const Case &one, unsigned seed, const std::vector<unsigned> &recorded) {
    unsigned results[MOST_THREADS] = {};
    const char *fault = recorded.size() == one.threads
                            ? wavefront_launch(one.kernel, one.threads, seed, results)
                            : "has no recording";
    if (fault) {
        std::printf("%s %s\n", one.name, fault);
        return false;
    }
    for (unsigned thread = 0; thread < one.threads; thread++)
        if (results[thread] != recorded[thread]) {
            std::printf("%s differs: seed %u, thread %u has %x, not %x\n", one.name, seed, thread,
                        results[thread], recorded[thread]);
            return false;
        }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        std::fputs("usage: simulate LANES RECORDING\n", stderr);
        return 2;
    }
    wavefront_size = std::stoul(argv[1]);
    Recording recording = recording_read(argv[2]);
    size_t agreeing = 0;
    for (const Case &one : cases) {
        unsigned seed = 0;
        while (seed < SEEDS && case_agrees(one, seed, recording[{one.name, seed}]))
            seed++;
        agreeing += seed == SEEDS;
    }
    std::printf("%zu of %zu cases agree\n", agreeing, cases.size());
    return agreeing != cases.size();
}
