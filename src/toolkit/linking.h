// What a link needs for the objects that the HIP compiler made.
#pragma once

#include "toolkit/kit.h"

// `operands` are a link's files, -L and -l, in order.

// Those of the objects and archives whose device code is still to be linked.
Strings linking_relocatable(const Kit *kit, const Strings *operands);
// Writes an object with their linked device code alone, as nvcc's -dlink does. Returns a status.
int linking_link_device(const Kit *kit, const Strings *hip_command, const Strings *files,
                        const char *output);
// Adds a link's words. ROCm's libraries are shared ones, so those take the place of the toolkit's
// archives, whatever -Bstatic says. Returns whether the words name the toolkit's libraries at all.
bool linking_add_words(const Kit *kit, const Strings *words, Strings *command);
// Adds LLVM's OpenMP library if an object or an archive calls it. That must precede GCC's, whose
// functions it has too, so that a program has one team of threads.
void linking_add_openmp(const Kit *kit, const Strings *operands, Strings *command);
// Lets the program find ROCm's libraries, wherever it is installed. CUDA's runtime was often
// static.
void linking_add_run_path(const Kit *kit, Strings *command);
// Where the HIP compiler expects its library of builtins, or NULL if it does not say.
const char *linking_builtins(const Kit *kit);

// A link that names the toolkit's libraries.
typedef struct {
    const Kit *kit;
    const char *compiler, *output;
    bool is_shared;
    Strings added;   // to its command, by linking_mend
    Strings adapted; // the functions that those define
} Link;

// Looks at what the link has left undefined. Returns whether it is to be run again with more.
bool linking_mend(Link *link, int status, Span messages);
// Runs the command, and mends it. Returns a status.
int linking_run(Link *link, const Strings *command);
