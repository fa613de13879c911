// What every rule works with.
#pragma once

#include "sema/candidates.h"
#include "sema/headers.h"
#include "sema/plain.h"
#include "sema/questions.h"
#include "sema/resolve.h"
#include "sema/types.h"
#include "unit/diagnostics.h"
#include "unit/patches.h"
#include "unit/preamble.h"

static inline bool rule_is_native(const Unit *unit) {
    return unit->options->warp == WARP_NATIVE;
}

static inline const HelpersRow *rule_helper(const Unit *unit, Index at) {
    return resolve_helper(unit->sema, at, rule_is_native(unit));
}

// The name that the row becomes, or NULL if the target lacks it or there is no row.
static inline const char *rule_target(const Unit *unit, const NamesRow *row) {
    return row ? maps_target(row, unit->options->target) : NULL;
}

static inline bool rule_is_claimed(const Unit *unit, Index at) {
    return tokens_flagged(unit->tokens, at, TOKEN_CLAIMED);
}

// Whether the token was written for HIP, so that it means what HIP means.
static inline bool rule_is_hips(const Unit *unit, Index at) {
    return tokens_flagged(unit->tokens, at, TOKEN_FOR_HIP);
}

// Whether it is in an arm for HIP of a file that is CUDA. In a file that is partly HIP, CUDA's
// types may be anywhere.
static inline bool rule_is_hips_arm(const Unit *unit, Index at) {
    return unit->sema->dialect == DIALECT_CUDA && rule_is_hips(unit, at);
}

// Code that was written for HIP means what HIP means by a name, unless HIP lacks it.
static inline bool rule_means_hips(const Unit *unit, Index at, const NamesRow *row) {
    if (!rule_is_hips(unit, at))
        return false;
    return row ? row->hip == row->name : lexicon_hip_shares(sema_word(unit->sema, at));
}

// Reports that a type is unknown. `what` was to be told, and `advice` says what follows.
static inline void rule_warn_unknown(Unit *unit, Index at, const char *what, const char *advice) {
    unit_warn(unit, at, WARNING_TYPE_UNKNOWN, what, questions_excuse(unit->sema), advice);
}

static inline void rule_wrap(Unit *unit, Range range, const char *before, const char *after) {
    unit_insert_before(unit, range.first, before);
    unit_insert_after(unit, range.last, after);
}

// A grid that overflows mostly comes from a count of 64 bits.
static inline bool rule_checks_grid(Unit *unit, Range grid) {
    return unit->options->is_only_compiled ||
           (unit->sema->dialect == DIALECT_CUDA && plain_may_be_wide(unit->sema, grid));
}

static inline bool rule_is_hip_file(const Unit *unit) {
    return unit->sema->dialect == DIALECT_HIP || unit->sema->dialect == DIALECT_MIXED;
}
