// What becomes of a CUDA name, as the documents, the look-up and the exports all need to know it.
#pragma once

#include "maps/maps.h"

// The name with its namespace or struct, such as "cub::Max" or "cudaDeviceProp.major".
const char *status_full_name(Arena *arena, const NamesRow *row);
// The same for what it becomes, such as "hipcub::Max", or NULL if the target lacks it.
const char *status_full_target(Arena *arena, const NamesRow *row, Target target);
// Whether a target is more than the empty comment that takes the place of what is left out.
static inline bool status_is_name(const char *target) {
    return strcmp(target, "/**/") != 0;
}
// The row of the table `helpers` that supplies the name in the default mode, or NULL.
const HelpersRow *status_helper(const NamesRow *row);
// Whether the row gives the default mode a helper.
bool status_supplies(const HelpersRow *helper);
// How the translation spells a name that a helper supplies.
const char *status_helper_name(const HelpersRow *helper);
// The helper that takes the function's place in a call that no other row of maps/rules/calls fits,
// or NULL.
const char *status_call_helper(Arena *arena, const NamesRow *row);
// What ROCm does instead of the function's job, or NULL.
const char *status_fault(const NamesRow *row);
// Whether a probe of tests/lit/libraries has run the function, and agreed with an NVIDIA GPU.
bool status_has_run(const NamesRow *row);
// The row of maps/rules/documents that covers the library, or NULL.
const DocumentsRow *status_document_of(const char *library);
