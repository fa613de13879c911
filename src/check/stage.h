// The project as the check shows it to clang: each translation in the place of its original.
#pragma once

#include "base/dictionary.h"
#include "translate/ported.h"
#include "clang/libclang.h"

// How the translations that are checked include the helpers' header, wherever it is to go.
#define STAGE_HELPERS "/hipify-c/helpers.h"

typedef struct {
    const char *path;  // resolved
    const char *place; // the same, but for a link in the last component
    PortedFile ported; // with the latest translation
    Span output, unrepaired;
    uint64_t digest; // of the output

    Complaints complaints;
    bool has_new_complaints;
    Diagnostics warnings; // for what remains
} StagedFile;

typedef struct {
    const char *rocm;
    const Libclang *clang; // loaded once, for every child
    const char *top;       // the folder that holds all the files
    VECTOR(StagedFile *) files;
    Dictionary by_path;
    Span helpers;
    uint64_t helpers_digest;
    const char *old_helpers; // the header that an earlier run wrote, or NULL
    MadeFiles made;
} Stage;

// NULL for a file outside the project. The path must be resolved.
static inline StagedFile *stage_find(const Stage *stage, const char *path) {
    return dictionary_find(&stage->by_path, span_of(path));
}

// An offset in a file's original text. The file is NULL if there is no such place.
typedef struct {
    StagedFile *file;
    uint32_t offset;
} Place;

// `PATH:LINE`
static inline const char *stage_describe(Arena *arena, Place place) {
    const PortedFile *file = &place.file->ported;
    return arena_format(arena, "%s:%zu", file->path,
                        lines_seek(&(LineCursor){.source = file->source}, place.offset).line);
}
