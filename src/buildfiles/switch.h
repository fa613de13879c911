// The lines that give a CMake or Make project a switch for AMD GPUs.
#pragma once

#include "base/edits.h"
#include "buildfiles/project.h"

// The name of the switch that the file has already, or NULL.
const char *switch_find(Arena *arena, BuildKind kind, Span source);

// The insertion of those lines. Returns NULL, or why the file cannot have them.
const char *switch_add(Arena *arena, BuildKind kind, Span source, const char *name, Edit *edit);

// Where the build file shows that the project has a build of its own for HIP; else it has no data.
Span switch_own_hip(Arena *arena, BuildKind kind, Span source);
