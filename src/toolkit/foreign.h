// Paths that a build spells out, and that lead into NVIDIA's toolkit whether or not it is
// installed.
#pragma once

#include "toolkit/kit.h"

// What follows the directory of a CUDA toolkit in the absolute path, such as "/lib64/libcudart.so"
// or "". NULL if it lies in none. hipify-c's own toolkits count too.
const char *foreign_part(const Kit *kit, const char *path);

// Points a compiler's include and library paths at this toolkit. Returns whether a word changed.
bool foreign_replace_flags(const Kit *kit, Strings *words);
// The same for the variables from which compilers take such paths.
void foreign_replace_variables(const Kit *kit);
// A shell script, with this toolkit's nvcc and so on in the place of those that do not exist.
const char *foreign_replace_programs(const Kit *kit, const char *script);
