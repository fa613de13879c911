// Learning from the compiler which arms of #if it reads, so that the warnings of the others are not
// shown.
#pragma once

#include "toolkit/kit.h"

typedef struct {
    Span path;            // which the compiler looks for as it enters the arm
    uint32_t end;         // of the arm, in the source
    Diagnostics warnings; // those that are in no inner arm with a probe
} Probe;
typedef VECTOR(Probe) Probes;

// The translation's edits, and a probe at the start of each arm that has a warning.
Edits probes_add(Arena *arena, const char *path, Span source, const Translation *translation);
// Finds the probes in a text that was so made, and moves the warnings of their arms into them.
Probes probes_take(Arena *arena, Span text, Diagnostics *warnings);
