// Warnings, and the counts for the statistics. Those in a fenced region are ignored.
#pragma once

#include "unit/unit.h"

// unit_warn(unit, at, WARNING_NAME, "text for {0}", ...)
#define unit_warn(unit, at, warning, ...)                                                          \
    unit_warn_list(unit, at, warning, (const char *const[]){"", __VA_ARGS__} + 1,                  \
                   sizeof((const char *const[]){"", __VA_ARGS__}) / sizeof(const char *) - 1)
void unit_warn_list(Unit *unit, Index at, Warning warning, const char *const *arguments,
                    size_t count);
// The source of the range for a message: on one line, and cut short if it is long.
const char *unit_excerpt(Unit *unit, Range range);
void unit_add_reference(Unit *unit, Reference reference);
// Counts a use of CUDA that a rule has claimed. `replacement` is NULL if HIP lacks it.
void unit_count(Unit *unit, Index at, const NamesRow *row, const char *replacement);

// The row of maps/rules/diagnostics with its {0}, {1} ... filled in, and no position yet.
Diagnostic diagnostic_make(Arena *arena, Warning warning, const char *const *arguments,
                           size_t count);
// Sorts by offset, drops repeats and fills in the positions.
void diagnostics_finish(Diagnostics *diagnostics, Span source);
