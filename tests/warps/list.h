// The cases that a program is linked with.
#pragma once

#include <vector>

enum { SEEDS = 3, MOST_THREADS = 256 };

struct Case {
    const char *name;
    unsigned threads;
    void (*kernel)(unsigned seed, unsigned *results);
};

inline std::vector<Case> cases;
