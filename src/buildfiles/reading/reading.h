// How a project's own build compiles each source, worked out from its Makefiles and CMake files as
// they were before the port. Nothing is run. The GPU switch is taken to be on, and CUDA to be
// found.
#pragma once

#include "buildfiles/project.h"

// One source, as the ported build compiles it.
typedef struct {
    const char *source;     // resolved, and before any renaming
    const char *build_file; // the Makefile or CMakeLists.txt that builds it
    bool is_gpu;            // it is compiled as CUDA, whatever its ending; else as host code
    bool by_gpu_compiler;   // nvcc gets it, though perhaps as host code
    bool has_variants;      // it is also built with other definitions
    // clang's flags that bear on parsing: -I, -isystem, -iquote, -D, -U, -include, -std, -f and
    // -pthread. Paths are resolved and name the inputs; the toolkit's are left out. A value is
    // joined to its flag, so each item stands alone. There is no -x and no -O.
    Strings flags;
    const char *doubt; // why the flags may be wrong or too few, as a clause; NULL if they are sure
} Compilation;

// A header that configuring would write.
typedef struct {
    const char *path; // in a build folder that need not exist
    Span text;
} Generated;

// A build file that the project's own has read, though it is none of the project's files.
typedef struct {
    const char *path;
    const char *reader; // the project's file that leads to it
    size_t offset;      // of the command there
} OutsideFile;

// A build that was not followed to its end.
typedef struct {
    const char *build_file, *limit;
} ReachedLimit;

typedef struct Reading {
    // One for each source that is built, in the order of the build files. Of a source that is built
    // in several ways, the first as CUDA, or else the first.
    VECTOR(Compilation *) compilations;
    VECTOR(Generated) generated;
    VECTOR(OutsideFile) outside; // CMake's only
    VECTOR(ReachedLimit) limits;
    Dictionary by_source;
    Dictionary top_folders, source_folders; // sets: where builds start, and what they compile from
    // Nothing that may add a source was in doubt, so a source without a compilation is not built.
    bool is_complete;
} Reading;

// Reads the project's build files, and looks at the disk for the files that they name; the project
// need not list its sources yet. The time is bounded. Threads may share the result.
Reading *reading_of(Arena *arena, const Project *project);

// NULL if no build file is known to compile the source.
const Compilation *reading_find(const Reading *reading, const char *source);
