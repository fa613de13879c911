// A routine is a function's body or a macro's. A site is a call in one at which threads meet or
// wait, directly or in the routine that it calls.
#pragma once

#include "base/dictionary.h"
#include "sema/sema.h"
#include "syntax/functions.h"
#include "syntax/statements.h"

enum {
    TRAIT_BARRIER = 1 << 0,  // all threads of the block or the grid meet
    TRAIT_MEETING = 1 << 1,  // all lanes of the warp meet
    TRAIT_MOVES = 1 << 2,    // some lanes work together
    TRAIT_ACQUIRES = 1 << 3, // it waits for a lock, and keeps it
    TRAIT_LED = 1 << 4,      // with the last: one lane of each warp does that
    TRAIT_RELEASES = 1 << 5, // it may give back a lock that it did not take
    TRAIT_POLLS = 1 << 6,    // it waits until another thread has written something
    TRAIT_TOGETHER = TRAIT_BARRIER | TRAIT_MEETING | TRAIT_MOVES,
};

typedef struct {
    Index at;
    int traits;
    const ThreadsRow *row; // NULL for a call of a routine, and for PTX
    const char *subject;   // what a polling routine reads
} Site;

typedef VECTOR(Site) Sites;

typedef struct {
    Index name;
    Range parameters, body;
    const Function *function; // NULL for a macro
    Sites sites;
    Statements statements; // routines_statements fills them in
    Arena *arena;          // for those; the tokens' if it is NULL
} Routine;

typedef VECTOR(Routine) Routines;

// The functions that are defined, then the macros; each in source order.
Routines routines_find(const Tokens *tokens, const Functions *functions);
// The one whose body holds the token, or NULL.
Routine *routines_at(const Tokens *tokens, const Routines *routines, Index at);
const Statements *routines_statements(const Tokens *tokens, Routine *routine);
// Most routines are looked at once, and their statements would take much memory. Those that are
// read between these two calls live in `scratch`, which the second empties.
void routines_borrow(Routine *routine, Arena *scratch);
void routines_forget(Routine *routine);
// The routine's sites in the range.
Sites routines_sites(const Routine *routine, Range range);
// What they add up to.
int routines_traits(const Routine *routine, Range range);
// The token's row of maps/rules/threads, or NULL.
const ThreadsRow *routines_row(const Sema *sema, Index at);
