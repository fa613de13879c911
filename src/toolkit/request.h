// What a command line asks of nvcc.
#pragma once

#include "nvcc/translate.h"
#include "toolkit/kit.h"

typedef struct {
    const char *path;
    UnitKind kind;        // UNIT_HIP or UNIT_HOST
    const char *language; // as for -x
    size_t operand;       // the place that its object takes among the operands
} Source;

typedef VECTOR(NvccFlag) NvccFlags;

typedef struct {
    NvccSummary says;
    VECTOR(Source) sources;
    NvccFlags flags, dependencies; // for compiling, and for writing make's rules
    Strings operands;              // for the linker, in order
    const char *output, *folder;
    const char *phase;         // the flag that names it, if it is no object
    const char *host_compiler; // of -ccbin
    const char *gpus;          // of clang's --offload-arch
    const char *question;      // a key of maps/rules/build_questions.tsv
    Strings arguments;         // of -run
    bool runs, wants_help, is_verbose, is_dry, has_no_runtime, skips_device_link;
} Request;

// Returns NULL, or what is wrong with the words.
const char *request_read(const Kit *kit, const Strings *words, Request *request);

// These add the flags in a compiler's spelling.
void request_add_hip_flags(Arena *arena, const Request *request, const NvccFlags *flags,
                           int least_standard, Strings *command);
void request_add_host_flags(Arena *arena, const Request *request, bool is_c, Strings *command);
// Adds one word for each of theirs.
void request_add_words(Arena *arena, const ClangFlags *flags, Strings *command);
