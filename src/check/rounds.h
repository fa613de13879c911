// Which units the check parses next. A unit is stale until it has been parsed with all its files as
// they now are.
#pragma once

#include "check/pass.h"

// A unit's passes, as they were once made.
typedef struct {
    Passes passes;
    uint64_t digest; // of the files that they read
} Parse;

typedef struct {
    StagedFile *file;
    Passes passes;
    VECTOR(Parse) parses;
    int repairs;       // the rounds in which it had something new to complain of
    bool is_cut_short; // those were too many
    bool is_given_up;  // it had errors when the repairs in vain were taken back
} CheckedUnit;

typedef VECTOR(CheckedUnit) CheckedUnits;
typedef VECTOR(CheckedUnit *) Round;

// Keeps the results of the unit's passes, which have just been made.
void rounds_note(Arena *arena, const Stage *stage, CheckedUnit *unit);
bool rounds_has_errors(const CheckedUnit *unit);

// A unit whose files are again as they once were gets the results of that parse. Units that are
// unlikely to need a repair are picked only if `is_undone`: no repair in vain is left in the files.
Round rounds_next(Arena *arena, const Stage *stage, const CheckedUnits *units, bool is_undone);
