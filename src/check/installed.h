// What an installed ROCm has that the maps do not know of.
#pragma once

#include "base/dictionary.h"
#include "maps/maps.h"

// The release of the headers below `root`, such as "7.2", or NULL if they do not say.
const char *installed_release(Arena *arena, const char *root);
// From each of CUDA's names that the target lacks to the `const char *` that those headers declare
// for it: spelled as HIP's names are, of the same kind, and with the same types if it is a
// function.
Dictionary *installed_names(Arena *arena, const char *root, Target target);
