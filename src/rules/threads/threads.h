// What the files of the threads rule share. NVIDIA's threads advance independently. The 64 lanes of
// a wavefront run in step: one arm of a branch after the other, and a loop until the last has left.
#pragma once

#include "rules/rule.h"
#include "sema/threads/sites.h"

typedef struct {
    Unit *unit;
    const Tokens *tokens;
    Variation *variation;
    int apart;     // the VARIES_ bits that part the lanes of a wavefront
    Index wrapped; // the last token of what was last made to take turns
} Threads;

// regions.c

// Statements of one block, from `first` to `last`.
typedef struct {
    const Statement *first, *last;
} Region;

// Whether braces can go around the region: no #if and no fence cuts it, no jump crosses its ends,
// and nothing that it declares is used later in the block. With `hoists`, a plain variable may be.
bool regions_can_enclose(Threads *threads, Region region, bool hoists);
// Puts the declarations of those variables before the region.
void regions_hoist(Threads *threads, Region region);

// locks.c
void locks_translate(Threads *threads, Routine *routine, const Wait *waits, size_t count);
// branches.c
void branches_translate(Threads *threads, Routine *routine);
// leaders.c
void leaders_translate(Threads *threads, Routine *routine);
