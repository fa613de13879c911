// The other sources of a run over a project, for the few questions that a file and its headers
// cannot answer: who uses its macros, and who includes it.
#pragma once

#include "sema/sema.h"

typedef struct {
    const char *path; // as messages name it
    Span text;
} OtherSource;

typedef VECTOR(OtherSource) OtherSources;

// A zeroed one stands for a run that does not see a whole project.
typedef struct {
    // The sources but `path` that have the text outside their helper blocks, in a fixed order.
    // With `is_near`, only those in its folder and in the one above.
    OtherSources (*holding)(void *context, Arena *arena, const char *path, const char *text,
                            bool is_near);
    void *context;
} Elsewhere;

typedef struct {
    const char *path;
    const Tokens *tokens;
    Index at;
} OutsideUse;

typedef struct {
    bool is_known; // there is no other use in the project
    VECTOR(OutsideUse) uses;
} OutsideUses;

// Where other sources call the macro that the token defines. One that has its own is left out.
OutsideUses elsewhere_uses(const Sema *sema, Elsewhere elsewhere, Index macro);
// Whether another source is known to spell the name.
bool elsewhere_mentions(const Sema *sema, Elsewhere elsewhere, const char *name);
// A source near by that includes the file, if that has no guard and so is a part of another; or
// NULL.
const char *elsewhere_includer(const Sema *sema, Elsewhere elsewhere);
