// A repair to a header makes every unit stale that reads it, so those go first that may lead to
// repairs. The order depends on nothing but the units, as it can change which repairs are made.
#include "check/rounds.h"

#include "base/write.h"
#include "check/units.h"

// So many go ahead of the rest, to have the headers repaired that all share.
enum { AHEAD = 4 };

typedef enum { RANK_FAILING, RANK_AHEAD, RANK_NEW, RANK_UNLIKELY, RANK_CURRENT } Rank;

static uint64_t combined(uint64_t digest, uint64_t next) {
    return draft_hash((Span){(const char *)(uint64_t[]){digest, next}, 2 * sizeof digest});
}

static uint64_t digest_of(const Stage *stage, const Passes *passes) {
    uint64_t digest = 0;
    for (size_t i = 0; i < passes->count; i++) {
        const PassResult *result = &passes->items[i].result;
        if (result->reads_helpers)
            digest = combined(digest, stage->helpers_digest);
        for (size_t j = 0; j < result->files.count; j++)
            digest = combined(digest, result->files.items[j]->digest);
    }
    return digest;
}

void rounds_note(Arena *arena, const Stage *stage, CheckedUnit *unit) {
    Parse parse = {.digest = digest_of(stage, &unit->passes)};
    for (size_t i = 0; i < unit->passes.count; i++)
        vector_push(arena, &parse.passes, unit->passes.items[i]);
    vector_push(arena, &unit->parses, parse);
}

// Returns false if the unit is stale.
static bool recall(const Stage *stage, CheckedUnit *unit) {
    for (size_t i = unit->parses.count; i-- > 0;) {
        const Passes *passes = &unit->parses.items[i].passes;
        if (digest_of(stage, passes) == unit->parses.items[i].digest) {
            memcpy(unit->passes.items, passes->items, passes->count * sizeof(Pass));
            return true;
        }
    }
    return false;
}

bool rounds_has_errors(const CheckedUnit *unit) {
    for (size_t i = 0; i < unit->passes.count; i++) {
        const Objections *objections = &unit->passes.items[i].result.objections;
        for (size_t j = 0; j < objections->count; j++)
            if (objections->items[j].kind != OBJECTION_NO_HEADER &&
                *objections->items[j].complaint.error.text)
                return true;
    }
    return false;
}

static Rank rank_of(const Stage *stage, const CheckedUnits *units, size_t number) {
    CheckedUnit *unit = &units->items[number];
    if (recall(stage, unit))
        return RANK_CURRENT;
    if (unit->parses.count)
        return rounds_has_errors(unit) && !unit->is_given_up ? RANK_FAILING : RANK_UNLIKELY;
    if (!units_is_hip(&unit->file->ported))
        return RANK_UNLIKELY;
    return number < AHEAD && units->count > AHEAD + 1 ? RANK_AHEAD : RANK_NEW;
}

Round rounds_next(Arena *arena, const Stage *stage, const CheckedUnits *units, bool is_undone) {
    Round round = {0};
    Rank best = is_undone ? RANK_UNLIKELY : RANK_NEW;
    for (size_t i = 0; i < units->count; i++) {
        Rank rank = rank_of(stage, units, i);
        if (rank < best) {
            best = rank;
            round.count = 0;
        }
        if (rank == best)
            vector_push(arena, &round, &units->items[i]);
    }
    return round;
}
