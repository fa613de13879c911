// The examples that --explain and docs/diagnostics.md show.
#pragma once

#include "maps/maps.h"

// Each text is whole lines of CUDA.
typedef struct {
    Warning warning;
    const char *before, *after;
} WarningExample;

// NULL if the warning has none.
const WarningExample *warning_example(const DiagnosticsRow *row);
