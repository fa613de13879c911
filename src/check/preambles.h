// Most of a parse goes to the headers that a unit starts with. This chooses which of those starts
// are precompiled: clang's own headers for HIP, HIP's runtime, and what several units share.
#pragma once

#include "check/precompiled.h"

// Start one with the stage in its store and an arena in its tables, and open the store.
typedef struct {
    PrecompiledStore store;
    Dictionary includers; // for an include, how many passes have it in their start
    Dictionary sharers;   // for the first steps of a start, how many passes begin with them
    bool wants_all;       // a small project has every start precompiled, for its next run
} Preambles;

// Has what every such pass starts with precompiled. Threads may do this, and then one plans.
const Precompiled *preambles_base(Preambles *preambles, PassWorker *worker, Arena *scratch,
                                  const PassMode *mode);
void preambles_plan(Preambles *preambles, PassWorker *worker, const Passes *passes);

// The best one for the unit as it is now, or NULL. Several threads may ask.
const Precompiled *preambles_find(Preambles *preambles, PassWorker *worker, Arena *scratch,
                                  const Pass *pass);
