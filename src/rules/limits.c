// Warns of what analysis/limits.h finds, and carries helpers for the limits that it cannot find.
#include "analysis/limits.h"

#include "rules/rules.h"
#include "rules/views.h"
#include "syntax/launches.h"
#include "syntax/offsets.h"
#include "unit/needless.h"

static int role_at(const Sema *sema, Index at) {
    return limits_find(sema_word(sema, at))->role;
}

static bool asks_for_shared(const Unit *unit, Index at) {
    return role_at(unit->sema, at) == LIMITS_ROLE_SHARED && match_after(unit->tokens, at, ",");
}

// A size that is made from a parameter is no constant. In a macro, each use has its own.
static bool may_be_constant_size(Unit *unit, Index at) {
    Index last = at + 1;
    while (tokens_next(unit->tokens, last) && !match_after(unit->tokens, last, ") ;"))
        last = tokens_closer(unit->tokens, last + 1) ? tokens_closer(unit->tokens, last + 1)
                                                     : last + 1;
    return !tokens_directive(unit->tokens, at) &&
           !leads_to(unit->sema, (Range){at + 1, last}, LEADS_TO_UNKNOWN);
}

static Arguments settings_at(const Unit *unit, Index open) {
    Index close = launches_closer(unit->tokens, open);
    return close ? tokens_split(unit->tokens, open + 2, close) : (Arguments){0};
}

static bool needs_checked_launches(Unit *unit) {
    for (size_t i = 0; i < unit->sema->launches.count; i++) {
        Index open = unit->sema->launches.items[i];
        Arguments settings = settings_at(unit, open);
        if (settings.list.count && !rule_is_hips(unit, open) &&
            rule_checks_grid(unit, settings.list.items[0]))
            return true;
    }
    return false;
}

static bool may_be_too_large(Unit *unit, Index open) {
    Arguments settings = settings_at(unit, open);
    if (settings.list.count < 2)
        return false;
    Range grid = settings.list.items[0];
    uint32_t size = match_find(unit->tokens, grid, "/") ? LEADS_TO_BILLIONS : LEADS_TO_MILLIONS;
    return leads_to(unit->sema, grid, size | LEADS_TO_BILLIONS) &&
           !leads_to(unit->sema, (Range){grid.first, settings.list.items[1].last},
                     LEADS_TO_UNKNOWN);
}

static bool is_around(const Sema *sema, int role) {
    for (const LimitsRow *row = limits_rows; row < limits_rows + LIMITS_COUNT; row++)
        if (row->role == role && (sema->uses[lexicon_word(row->name)] & WORD_AROUND))
            return true;
    return false;
}

// Managed memory is for kernels to use, and pinned memory mostly for copies.
static bool may_be_on_host_memory(Sema *sema) {
    Range all = {1, sema->tokens->count - 2};
    if (!is_around(sema, LIMITS_ROLE_ATOMIC) || sema->dialect != DIALECT_CUDA ||
        !(sema_mentions(sema, "__global__") || sema_mentions(sema, "__device__")))
        return false;
    return is_around(sema, LIMITS_ROLE_MANAGED) ||
           (is_around(sema, LIMITS_ROLE_HOSTED) &&
            leads_to_call(sema, all, LEADS_TO_NARROW_ATOMIC, LEADS_TO_HOSTED));
}

static Ranges find_candidates(Unit *unit, const Indexes *names) {
    Sema *sema = unit->sema;
    Ranges found = {0};
    for (size_t i = 0; i < names->count; i++) {
        Index at = names->items[i];
        if (asks_for_shared(unit, at) && may_be_constant_size(unit, at))
            vector_push(unit->arena, &found, range_of(at));
    }
    for (size_t i = 0; i < sema->launches.count; i++)
        if (may_be_too_large(unit, sema->launches.items[i]))
            vector_push(unit->arena, &found, range_of(sema->launches.items[i]));
    return found;
}

// A function may give one variable's size to several kernels.
static bool repeats_size(Unit *unit, Index at) {
    const Scope *function = scopes_function(sema_scopes(unit->sema), at);
    return function && match_after(unit->tokens, at, ",", A_NAME, ")") &&
           needless_is_repeat(unit, at,
                              arena_format(unit->arena, "size %u %s", function->open,
                                           tokens_string(unit->tokens, at + 2)));
}

static bool is_limit_asked_elsewhere(const Unit *unit) {
    for (const LimitsRow *row = limits_rows; row < limits_rows + LIMITS_COUNT; row++)
        if (row->role == LIMITS_ROLE_LIMIT &&
            elsewhere_mentions(unit->sema, unit->options->elsewhere, maps_text(row->name)))
            return true;
    return false;
}

// As under `if (size <= most)`, where `most` is no constant.
static bool is_bounded(Unit *unit, Index at) {
    const Tokens *tokens = unit->tokens;
    if (!match_after(tokens, at, ",", A_NAME, ")"))
        return false;
    const char *size = tokens_string(tokens, at + 2);
    const Scopes *scopes = sema_scopes(unit->sema);
    for (const Scope *block = scopes_at(scopes, at); block->kind == SCOPE_BLOCK;
         block = &scopes->items[block->parent]) {
        Index most = match_before(tokens, block->open, "if", "(", size, "< <=", A_NAME, ")")
                         ? block->open - 2
                     : match_before(tokens, block->open, "if", "(", A_NAME, "> >=", size, ")")
                         ? block->open - 4
                         : 0;
        if (most && !views_constant(unit, range_of(most)).is_known)
            return true;
    }
    return false;
}

static bool launches_in(const Unit *unit, Range range) {
    for (size_t i = 0; i < unit->sema->launches.count; i++)
        if (range.first < unit->sema->launches.items[i] &&
            unit->sema->launches.items[i] < range.last)
            return true;
    return false;
}

// As in `status = request; cudaGetLastError(); if (status == cudaSuccess) {...} else {...}`, where
// both branches launch a kernel. An error that is not cleared would stop the program later.
static bool has_fallback(const Unit *unit, Index at) {
    const Tokens *tokens = unit->tokens;
    Index open = nesting_round_bracket(tokens, at), end = tokens_round_closer(tokens, open);
    if (!end || !match_before(tokens, open, A_NAME, "=", A_NAME) || !match_after(tokens, end, ";"))
        return false;
    Index test = end + (match_after(tokens, end + 1, "(", "void", ")") ? 5 : 2);
    bool is_cleared = match_at(tokens, test, "cudaGetLastError", "(", ")", ";");
    test += is_cleared ? 4 : 0;
    if (!match_at(tokens, test, "if", "(", tokens_string(tokens, open - 3), "== !=", "cudaSuccess",
                  ")", "{"))
        return false;
    Range first = {test + 6, tokens_closer(tokens, test + 6)};
    if (!first.last || !match_after(tokens, first.last, "else", "{"))
        return false;
    Range second = {first.last + 2, tokens_closer(tokens, first.last + 2)};
    Range failed = match_at(tokens, test + 3, "==") ? second : first;
    is_cleared |= match_after(tokens, failed.first, "cudaGetLastError", "(", ")", ";");
    return is_cleared && launches_in(unit, first) && launches_in(unit, second);
}

static bool may_be_within_limit(Unit *unit, Index at) {
    return is_around(unit->sema, LIMITS_ROLE_LIMIT) ||
           (is_bounded(unit, at) && is_limit_asked_elsewhere(unit));
}

static void warn_of_shared(Unit *unit, Index at, bool is_certain) {
    if (is_certain ||
        !(has_fallback(unit, at) || may_be_within_limit(unit, at) || repeats_size(unit, at)))
        unit_warn(unit, at, WARNING_SHARED_SIZE, tokens_string(unit->tokens, at),
                  is_certain ? "asks" : "may ask");
}

// Returns the token that it is about.
static Index warn(Unit *unit, const Overstep *found) {
    const Node *place = found->at;
    bool is_spelled = place->spelled != UNSPELLED;
    Index at = offsets_token(unit->tokens, is_spelled ? place->spelled : place->start);
    if (!place->stop || rule_is_hips(unit, at))
        return 0;
    if (found->kind == OVERSTEP_GRID)
        unit_warn(unit, at - 1, WARNING_GRID_SIZE,
                  arena_format(unit->arena, "%lld", (long long)found->blocks));
    else if (!is_spelled || tokens_directive(unit->tokens, at))
        return 0;
    else if (found->kind != OVERSTEP_NONE)
        warn_of_shared(unit, at, found->kind == OVERSTEP_SHARED);
    return at;
}

void limits_check(Unit *unit) {
    if (needs_checked_launches(unit))
        unit_need_piece(unit, "hipify_checked_launches");
    if (may_be_on_host_memory(unit->sema))
        unit_need_piece(unit, "hipify_atomics_on_host_memory");
    Indexes notable = sema_notable(unit->sema, limits_has), names = {0};
    for (size_t i = 0; i < notable.count; i++)
        if (!sema_is_users(unit->sema, notable.items[i]) && !rule_is_hips(unit, notable.items[i]))
            vector_push(unit->arena, &names, notable.items[i]);
    Programs views = views_read(unit, find_candidates(unit, &names),
                                "whether this is within the limits of AMD GPUs");
    Dictionary judged = {.arena = unit->arena};
    for (size_t i = 0; i < views.count; i++) {
        Oversteps found = limits_judge(views.items[i]);
        for (size_t j = 0; j < found.count; j++) {
            Index at = warn(unit, &found.items[j]);
            dictionary_get(&judged, (Span){(const char *)&at, sizeof at}, 1);
        }
    }
    views_finish(unit, views);
    // What the model does not show may be beyond the limit.
    for (const Index *at = names.items; at != names.items + names.count; at++) {
        if (dictionary_find(&judged, (Span){(const char *)at, sizeof *at}))
            continue;
        if (asks_for_shared(unit, *at))
            warn_of_shared(unit, *at, false);
    }
}
