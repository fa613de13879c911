// What a compiler reads of one unit: its headers, and the arms that it takes in each. Unlike
// sema/branches.h, it settles every condition: a macro that nothing defines is not defined.
#pragma once

#include "estimate/outline.h"
#include "sema/predefined.h"
#include "translate/ported.h"

// An include that leads to no file.
typedef struct {
    const Outline *file;
    uint32_t offset;
    const OtherLibrariesRow *library; // or NULL
} Missing;

// One for a whole run. Start it with tracer_new.
typedef struct {
    Arena *arena;
    const MadeFiles *made;
    HeaderFiles files;
    Dictionary names;
    Dictionary outlines; // by resolved path, or by the text of a unit's flags
    Dictionary requests; // by folder and spelling
    Dictionary searches_by_folders;
    unsigned run;      // counts the passes over units
    unsigned searches; // uses.c's

    // Of the last run.
    VECTOR(Outline *) read;
    size_t files_with_uses; // uses.c's: how many of those it has seen
    VECTOR(Missing) missing;
    unsigned found_in[OTHER_LIBRARIES_COUNT]; // the last run that found a header of each
    bool tests_pass;                          // the other pass may read something else
} Tracer;

typedef struct {
    Outline *file;
    Strings flags;
    const HeaderFinder *finder; // or NULL
    const TranslateOptions *options;
    bool is_hip, is_c, knows_flags;
} TracedUnit;

Tracer tracer_new(Arena *arena, const MadeFiles *made);
// The outline for a resolved path. It is made when a run first comes to it.
Outline *tracer_outline(Tracer *tracer, const char *place);
// Gives the outline its source, unless it has one. A file that cannot be read counts as empty.
void tracer_load(Tracer *tracer, Outline *outline);
void tracer_run(Tracer *tracer, Arena *scratch, const TracedUnit *unit, Pass pass);

static inline bool tracer_has_read(const Tracer *tracer, const Holder *holder) {
    return holder->file->read_in[holder->arm] == tracer->run;
}
