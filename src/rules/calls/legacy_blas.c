// cublas.h gives the names of cublas_v2.h to functions that take no handle. A use of one of those
// goes to a helper with the same parameters.
#include "rules/calls/legacy_blas.h"

#include <stdlib.h>

// A header that is translated already may have been either of the two.
static bool is_legacy(const Unit *unit, Index at, const HelpersRow *routine) {
    const Headers *headers = unit->sema->headers;
    Arguments call = tokens_call(unit->tokens, at);
    if (call.list.count && tokens_kind(unit->tokens, call.open + 1) == TOKEN_CHARACTER)
        return true;
    if (headers_have(headers, "cublas_v2.h"))
        return false;
    size_t count = strtoul(maps_text(routine->argument), NULL, 10);
    if (call.open && call.count_known && call.list.count >= count)
        return call.list.count == count;
    return headers_have(headers, "cublas.h");
}

bool legacy_blas_translate(Unit *unit, Index at, const NamesRow *row) {
    const HelpersRow *routine = helpers_find(sema_word(unit->sema, at));
    while (routine && !maps_is(routine->scope, "cublas.h"))
        routine = helpers_next(routine);
    if (!routine || !row || !is_legacy(unit, at, routine))
        return false;
    const char *name = maps_text(row->name);
    const char *target = maps_text(routine->replacement);
    if (unit->options->target.roc) {
        target = rule_target(unit, row);
        unit_warn(unit, at, WARNING_CALL_UNADAPTED, name, target,
                  "rocBLAS takes a handle first and scalars by pointer; without --roc, a helper "
                  "provides the legacy interface of cublas.h");
    } else {
        unit_need_piece(unit, maps_text(routine->piece));
    }
    unit_claim(unit, at);
    unit_replace(unit, at, target);
    preamble_use(unit, at, row);
    unit_count(unit, at, row, target);
    return true;
}
