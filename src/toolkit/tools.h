// The programs in a toolkit's KIT_TOOLS, which the switches of CMake and Make start.
#pragma once

#include "toolkit/kit.h"

typedef struct {
    const char *name;
    int (*run)(const Kit *kit, const Strings *words);
} Tool;

// The last has no name.
extern const Tool tools[];
