// Between which threads of a block a value may differ. It follows variables to what is assigned to
// them and parameters to the calls in the file. What it cannot follow counts as the same for all.
#pragma once

#include "sema/threads/routines.h"

enum {
    VARIES_BY_WARP = 1 << 0,
    VARIES_BY_LANE = 1 << 1,
    VARIES_BY_THREAD = VARIES_BY_WARP | VARIES_BY_LANE,
    VARIES_WITH_DATA = 1 << 2, // with those: it is no plain number of the thread
};

typedef struct {
    Sema *sema;
    const Routines *routines;
    Dictionary calls; // from a routine's name to the Indexes of some of its calls
    Dictionary known; // for the declarations that have been followed
    int depth;
} Variation;

int variation_of(Variation *variation, Range expression);
// What the conditions around the statement vary by.
int variation_around(Variation *variation, const Statement *statement);
// What the `if`s around it fix: VARIES_BY_LANE if one lane of a warp gets there, and so on.
int variation_fixed_around(Variation *variation, const Statement *statement);
// Whether the name is written to there.
bool variation_is_assigned(const Tokens *tokens, Index at);
// What is assigned to the name, up to the end of that expression.
Range variation_assigned(const Tokens *tokens, Index name);
