// What becomes of the parses' objections: complaints for the repairs while rounds are left, and in
// the end warnings and a verdict.
#pragma once

#include "check/pass.h"

// Start one as `Verdicts verdicts = {stage, {.arena = arena}}`.
typedef struct {
    const Stage *stage;
    Dictionary said;  // so that what many units meet is said once
    bool has_summary; // the run ends by naming the headers that were missing
} Verdicts;

// Hands each error to the files that it has a message in. Returns whether any is news to them.
bool verdicts_complain(Verdicts *verdicts, const PassResult *result);

// Takes back the complaints at whose place the passes still find an error, as a repair that has not
// helped must not stay in the user's code. They are not made again.
void verdicts_withdraw(const Verdicts *verdicts, const Passes *passes);

// From all the passes of one unit. It adds warnings to the files.
void verdicts_give(Verdicts *verdicts, const Pass *passes, size_t count);
// After that, for a unit whose files were still being repaired in the last of so many rounds.
void verdicts_give_up(Verdicts *verdicts, StagedFile *unit, int rounds);
