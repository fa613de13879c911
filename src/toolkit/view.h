// One run of a compiler, in which every file that it opens is translated.
#pragma once

#include "toolkit/kit.h"

// What the files that have been opened ask of the command.
typedef struct {
    bool is_touched;     // there is GPU code, or a translation
    bool needs_platform; // HIP's headers are read, or likely to be
    bool needs_hip;      // a host compiler cannot read one of ROCm's headers
    int least_standard;  // that those need, or 0
} Demands;

typedef struct {
    Strings sources;
    UnitKind kind;
    Strings flags;   // in clang's or gcc's spelling
    Demands demands; // they grow as it runs
    Strings (*command)(const void *context, Demands demands);
    // Whether the command has been given what its link lacked. May be NULL.
    bool (*mend)(const void *context, int status, Span messages);
    const void *context;
    const char *object; // removed if all fails after the compiler has made it; may be NULL
} Compiling;

// Adds what a command needs once it is touched.
void view_add_flags(const Kit *kit, Strings *command);
// Runs the command, and again if the demands change it, or if it fails and can be repaired. Returns
// an exit status, and reports its errors and the warnings.
int view_compile(const Kit *kit, Compiling *compiling);
