// Each of these errs towards a warning too many.
#include "unit/needless.h"

#include "sema/headers.h"
#include "syntax/offsets.h"

// Only so many of a key's latest places are compared with a new one.
enum { RECENT_PLACES = 8 };

bool needless_is_repeat(Unit *unit, Index at, const char *key) {
    if (tokens_flagged(unit->tokens, at, TOKEN_FENCED))
        return true;
    unit->decisions.arena = unit->arena;
    Indexes *places = dictionary_get(&unit->decisions, span_of(key), sizeof *places);
    for (size_t back = 1; back <= places->count && back <= RECENT_PLACES; back++)
        if (sections_imply(sema_sections(unit->sema), at, places->items[places->count - back]))
            return true;
    vector_push(unit->arena, places, at);
    return false;
}

static const RepeatsRow *row_of(const Diagnostic *warning) {
    return repeats_named(span_of(maps_text(warning->kind->name)));
}

bool needless_is_said(Unit *unit, Index at, const Diagnostic *warning) {
    if (unit->options->has_exact_math &&
        warning->kind == diagnostics_row(WARNING_DIRECTED_ROUNDING))
        return true;
    const RepeatsRow *row = row_of(warning);
    if (!row || row->by == REPEATS_BY_RULE)
        return false;
    return needless_is_repeat(unit, at,
                              arena_format(unit->arena, "%s %s", maps_text(row->name),
                                           row->by == REPEATS_BY_SUBJECT ? warning->subject : ""));
}

bool needless_is_for_file(const Diagnostic *warning) {
    const RepeatsRow *row = row_of(warning);
    return row && row->by == REPEATS_BY_RULE;
}

void needless_drop_unbuilt(Unit *unit) {
    Diagnostics *warnings = &unit->result->diagnostics;
    const bool *is_for_others = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < warnings->count; i++) {
        const Sections *sections = sema_sections(unit->sema);
        Diagnostic warning = warnings->items[i];
        Index at = offsets_token(unit->tokens, warning.offset);
        bool may_go = sections_is_conditional(sections, at) && !needless_is_for_file(&warning);
        if (may_go && !is_for_others)
            is_for_others = headers_arms_for_others(unit->sema);
        if (!may_go || !is_for_others[sections_arm(sections, at)])
            warnings->items[kept++] = warning;
    }
    warnings->count = kept;
}
