// How a unit starts: the directives that it reads before its first line of code, followed into the
// project's headers. They are cut into steps, each of which ends with an include of the system's.
#pragma once

#include "check/stage.h"

typedef enum {
    STEP_STANDARD,  // only includes a header of the C or C++ library
    STEP_TEMPLATES, // only includes one of ROCm's large libraries, which keep to their namespaces
    STEP_OTHER,
} StepKind;

typedef struct {
    StepKind kind;
    const char *include; // with angle brackets, if the step is nothing else; or empty
    const char *lines;
    const char *undoing; // takes back the project's macros that the lines define
    const char *testing; // gives an error if two readings of the lines took different branches
} Step;

typedef VECTOR(Step) Steps;

Steps starts_read(Arena *arena, const Stage *stage, const StagedFile *unit);

// The text to precompile for the first so many steps. It has an error unless the unit can read its
// own start after it, with the same effect as without it.
const char *starts_text(Arena *arena, const Steps *steps, size_t count);
