// Writes the cures that analysis/threads.h finds for threads that wait for each other, and warns of
// the rest.
#include "analysis/threads.h"

#include "analysis/amounts.h"
#include "rules/rules.h"
#include "rules/views.h"
#include "rules/wavefronts.h"
#include "sema/threads/leads.h"
#include "syntax/offsets.h"

#include <stdlib.h>

#define WAITING "whether threads wait for each other here"

// A statement that starts or ends in a macro's argument takes in the whole use. Its `;` counts.
static Range written(const Unit *unit, const Node *first, const Node *last) {
    const Tokens *tokens = unit->tokens;
    Range range = offsets_range(tokens, first->start, last->stop);
    for (Index at = range.first; at <= range.last; at++) {
        Index close = tokens_round_closer(tokens, at);
        Index open = match_at(tokens, at, ")") ? tokens_opener(tokens, at) : 0;
        range.last = close > range.last ? close : range.last;
        range.first = open && open < range.first ? open - 1 : range.first;
    }
    bool is_ended = match_at(tokens, range.last, ";") ||
                    (match_at(tokens, range.last, "}") && !node_is_expression(last));
    range.last += !is_ended && match_after(tokens, range.last, ";");
    return range;
}

// No #if and no fence may cut it.
static bool can_enclose(const Unit *unit, Range range) {
    const Sections *sections = sema_sections(unit->sema);
    return !range_is_empty(range) &&
           sections_arm(sections, range.first) == sections_arm(sections, range.last) &&
           !tokens_flagged(unit->tokens, range.first, TOKEN_FENCED) &&
           !tokens_flagged(unit->tokens, range.last, TOKEN_FENCED) &&
           !match_after(unit->tokens, range.last, ", )");
}

// Variables.

// The `const` that is the variable's own, or 0.
static Index own_const(const Tokens *tokens, const Node *variable, Range type) {
    for (Index at = type.last; node_is(variable, IS_CONST) && at >= type.first; at--)
        if (tokens_is(tokens, at, "const"))
            return at;
    return 0;
}

static Range type_of(const Unit *unit, const Node *variable) {
    return offsets_range(unit->tokens, node_parent(variable)->start, variable->spelled);
}

static bool can_hoist(const Unit *unit, const Node *variable) {
    Range type = type_of(unit, variable);
    return !range_is_empty(type) && match_at(unit->tokens, type.last + 2, "= ( {") &&
           !match_find(unit->tokens, type, "(") &&
           (!node_is(variable, IS_CONST) || own_const(unit->tokens, variable, type));
}

// `T x = v;` becomes `x = v;`. Returns `T x; `.
static const char *hoist(Unit *unit, const Node *variable) {
    const Tokens *tokens = unit->tokens;
    Range type = type_of(unit, variable);
    Buffer declaration = {.arena = unit->arena};
    Index constant = own_const(tokens, variable, type), name = type.last + 1;
    for (Index at = type.first; at < name; at++) {
        bool is_spaced = tokens->items[at].end < tokens->items[at + 1].start;
        if (at != constant)
            buffer_format(&declaration, "%s%s", unit_render(unit, range_of(at)),
                          is_spaced ? " " : "");
        unit_remove(unit, at);
    }
    if (!match_after(tokens, name, "="))
        unit_insert_after(unit, name, " = ");
    buffer_format(&declaration, "%s; ", tokens_string(tokens, name));
    return declaration.data;
}

// Cures. Each returns false, with no edit made, if it cannot be written.

static void insert_ahead(Unit *unit, Index first, const char *text) {
    if (tokens_flagged(unit->tokens, first, TOKEN_IN_DIRECTIVE)) // a loop's #pragma
        unit_insert_after(unit,
                          tokens_previous(unit->tokens, tokens_directive(unit->tokens, first)),
                          arena_format(unit->arena, " %s", text));
    else
        unit_insert_before(unit, first, text);
}

static bool enclose(Unit *unit, const Verdict *verdict) {
    const Region *region = &verdict->region;
    Range range = written(unit, region->first, region->last);
    bool is_while =
        verdict->cure == CURE_WHEN_READY && tokens_is(unit->tokens, range.first, "while");
    if (!can_enclose(unit, range) || (!is_while && verdict->hazard == HAZARD_POLL))
        return false;
    for (size_t i = 0; i < region->hoisted.count; i++)
        if (!can_hoist(unit, region->hoisted.items[i]))
            return false;
    Buffer ahead = {.arena = unit->arena};
    for (size_t i = 0; i < region->hoisted.count; i++)
        buffer_add_text(&ahead, hoist(unit, region->hoisted.items[i]));
    if (is_while) {
        unit_replace(unit, range.first, "HIPIFY_WAIT_WHILE");
        unit_insert_after(unit, written(unit, region->first, region->first).last, " else {");
    } else {
        buffer_add_text(&ahead, verdict->cure == CURE_WARPS_IN_TURN ? "HIPIFY_WARPS_IN_TURN { "
                                                                    : "HIPIFY_LANES_IN_TURN { ");
    }
    if (ahead.length)
        insert_ahead(unit, range.first, ahead.data);
    unit_insert_after(unit, range.last, " }");
    return true;
}

static bool keep_in_step(Unit *unit, const Node *loop) {
    const Tokens *tokens = unit->tokens;
    Range range = questions_range(unit->sema, loop);
    Index close = loop->kind == NODE_DO ? range.last : tokens_round_closer(tokens, range.first + 1);
    Index open = tokens_opener(tokens, close);
    if (!match_at(tokens, range.first, "while do for") ||
        !match_before(tokens, open, "while for") || !can_enclose(unit, written(unit, loop, loop)))
        return false;
    if (loop->kind == NODE_WHILE) {
        unit_replace(unit, range.first, "HIPIFY_WHILE_IN_STEP");
    } else if (loop->kind == NODE_DO) {
        unit_replace(unit, range.first, "HIPIFY_DO_IN_STEP");
        rule_wrap(unit, (Range){open + 1, close - 1}, "HIPIFY_STAY_IF(", ")");
    } else {
        Range condition = {match_find(tokens, (Range){open, close}, ";") + 1, close - 2};
        unit_insert_after(
            unit, close,
            arena_format(unit->arena, " HIPIFY_WHILE_IN_STEP (%s)", unit_render(unit, condition)));
    }
    return true;
}

static void cut_branch(Unit *unit, const Node *body, const Node *const *barriers, size_t count) {
    Range range = written(unit, body, body);
    for (size_t i = 0; i < count; i++)
        unit_replace_range(unit, written(unit, barriers[i], barriers[i]),
                           arena_format(unit->arena, "} HIPIFY_STEP(%zu) {", i + 1));
    if (body->kind != NODE_BLOCK) {
        rule_wrap(unit, range, "{ HIPIFY_STEP(0) { ", " } }");
        return;
    }
    unit_insert_after(unit, range.first, " HIPIFY_STEP(0) {");
    unit_insert_before(unit, range.last, "} ");
}

static bool can_cut(const Unit *unit, const Node *body, const Node *const *barriers, size_t count) {
    Range range = written(unit, body, body);
    for (size_t i = 0; i < count; i++)
        if (!can_enclose(unit, (Range){range.first, written(unit, barriers[i], barriers[i]).last}))
            return false;
    return can_enclose(unit, range) &&
           (body->kind != NODE_BLOCK || tokens_closer(unit->tokens, range.first) == range.last);
}

static bool run_in_steps(Unit *unit, const Verdict *verdict) {
    const Node *body = node_with_role(verdict->branch, ROLE_BODY),
               *other = node_with_role(verdict->branch, ROLE_ELSE);
    const Node *const *barriers = verdict->barriers.items;
    size_t count = verdict->barriers.count / 2;
    Range range = written(unit, verdict->branch, verdict->branch);
    if (!match_at(unit->tokens, range.first, "if", "(") || !can_enclose(unit, range) ||
        !can_cut(unit, body, barriers, count) || !can_cut(unit, other, barriers + count, count))
        return false;
    cut_branch(unit, body, barriers, count);
    cut_branch(unit, other, barriers + count, count);
    unit_replace(unit, range.first, "HIPIFY_IF_IN_STEPS");
    unit_insert_after(unit, range.first + 1, arena_format(unit->arena, "%zu, ", count + 1));
    return true;
}

static bool cure(Unit *unit, const Verdict *verdict) {
    switch (verdict->cure) {
    case CURE_NONE:
    case CURE_BY_KERNEL:
        return false;
    case CURE_APART:
        return wavefronts_give(unit, verdict);
    case CURE_LOOP_IN_STEP:
        return keep_in_step(unit, verdict->at);
    case CURE_STEPS:
        return run_in_steps(unit, verdict);
    case CURE_VALUE:
        unit_insert_after(unit, offsets_token(unit->tokens, verdict->at->spelled), "{}");
        return true;
    default:
        return enclose(unit, verdict);
    }
}

static void warn(Unit *unit, const Verdict *verdict) {
    Range range = written(unit, verdict->at, verdict->at);
    for (const Verdict *cause = verdict->causes; cause != verdict->causes + verdict->cause_count;
         cause++)
        if (leads_to_device(unit->sema, offsets_token(unit->tokens, cause->at->start)) &&
            (verdict->cure == CURE_APART || !wavefronts_leave_to_includer(unit, verdict, cause)))
            warn(unit, cause);
    if (verdict->hazard == HAZARD_HANDSHAKE) {
        unit_warn(unit, range.first, WARNING_SPINNING_BARRIER, verdict->subject);
    } else if (verdict->hazard == HAZARD_LOCK || verdict->hazard == HAZARD_POLL) {
        unit_warn(unit, range.first,
                  verdict->hazard == HAZARD_LOCK ? WARNING_SPIN_LOCK : WARNING_POLLING,
                  verdict->subject);
    } else if (verdict->hazard) {
        range.last -= match_at(unit->tokens, range.last, ";");
        unit_warn(unit, range.first,
                  verdict->hazard == HAZARD_BARRIER ? WARNING_BARRIER_IN_ARMS
                                                    : WARNING_SHUFFLE_IN_ARMS,
                  verdict->subject, unit_excerpt(unit, range));
    }
}

// Each view, and each use that a macro makes of its argument, has its own verdict on a place.

static uint32_t place_of(const Verdict *verdict) {
    return verdict->cure == CURE_VALUE ? verdict->at->spelled : verdict->at->start;
}

// The later place comes first, so that edits go from the inside out.
static int compare(const void *left, const void *right) {
    const Verdict *a = left, *b = right;
    if (place_of(a) != place_of(b))
        return place_of(a) < place_of(b) ? 1 : -1;
    return a->hazard != b->hazard ? (int)b->hazard - (int)a->hazard
                                  : (a->at > b->at) - (a->at < b->at);
}

static bool agree(const Verdict *a, const Verdict *b) {
    if (a->cure != b->cure || a->barriers.count != b->barriers.count ||
        a->region.hoisted.count != b->region.hoisted.count)
        return false;
    return !a->region.last || !b->region.last ||
           (a->region.first->start == b->region.first->start &&
            a->region.last->stop == b->region.last->stop);
}

// By an earlier run.
static bool is_cured(Unit *unit, Index at) {
    const Scopes *scopes = sema_scopes(unit->sema);
    for (const Scope *scope = scopes_at(scopes, at); scope->kind == SCOPE_BLOCK;
         scope = &scopes->items[scope->parent])
        if (match_before(unit->tokens, scope->open, "HIPIFY_LANES_IN_TURN HIPIFY_WARPS_IN_TURN"))
            return true;
    return match_at(unit->tokens, at, "HIPIFY_WAIT_WHILE HIPIFY_WHILE_IN_STEP HIPIFY_DO_IN_STEP");
}

static void apply(Unit *unit, Verdicts all) {
    qsort(all.items, all.count, sizeof *all.items, compare);
    for (size_t first = 0, end = 0; first < all.count; first = end) {
        const Verdict *verdict = &all.items[first];
        bool is_agreed = true;
        for (; end < all.count && place_of(&all.items[end]) == place_of(verdict) &&
               (!all.items[end].hazard || all.items[end].hazard == verdict->hazard);
             end++)
            is_agreed &= agree(verdict, &all.items[end]);
        Index at = offsets_token(unit->tokens, place_of(verdict));
        if (verdict->at->stop && !rule_is_hips(unit, at) && !is_cured(unit, at) &&
            leads_to_device(unit->sema, at) && !(is_agreed && cure(unit, verdict)))
            for (size_t i = first; i < (verdict->causes ? end : first + 1); i++)
                warn(unit, &all.items[i]);
    }
}

static bool meets_or_waits(Word word) {
    const ThreadsRow *row = threads_find(word);
    return row && row->use == THREADS_USE_FREE && row->role != THREADS_ROLE_SYNC &&
           row->role <= THREADS_ROLE_EXCHANGE;
}

// The parser drops a statement that names what it does not know, and the verdict with it.
static Indexes lost_places(Unit *unit, Ranges places) {
    Indexes names = sema_notable(unit->sema, meets_or_waits), lost = {0};
    const Range *place = places.items;
    for (size_t i = 0; i < names.count; i++) {
        Index at = names.items[i];
        while (place < places.items + places.count && place->last < at)
            place++;
        if (place == places.items + places.count)
            break;
        if (at >= place->first && match_after(unit->tokens, at, "(") &&
            !tokens_directive(unit->tokens, at) && !rule_is_hips(unit, at) &&
            !questions_spelled(unit->sema, at).count && !questions_is_skipped(unit->sema, at)) {
            vector_push(unit->arena, &lost, at);
            place++;
        }
    }
    return lost;
}

// They mostly have one cause, such as a class that only the file's includer declares. So one
// warning names all those that follow each other in an arm.
static void warn_of_lost(Unit *unit, Indexes lost) {
    enum { MOST_LINES = 10 }; // in one warning
    const Sections *sections = sema_sections(unit->sema);
    LineCursor cursor = {.source = unit->tokens->source};
    for (size_t first = 0, end; first < lost.count; first = end) {
        Buffer what = {.arena = unit->arena};
        buffer_add_text(&what, WAITING);
        for (end = first + 1;
             end < lost.count && end < first + MOST_LINES &&
             sections_arm(sections, lost.items[end]) == sections_arm(sections, lost.items[first]);
             end++)
            buffer_format(&what, "%s%zu", end == first + 1 ? " or on line " : ", ",
                          lines_seek(&cursor, unit->tokens->items[lost.items[end]].start).line);
        rule_warn_unknown(unit, lost.items[first], what.data, "the code is left unchanged");
    }
}

// A file that is a part of another may use what only that declares. Returns the parse to go back
// to, or NULL if the file's own is as good.
static struct Questions *parse_in_includer(Unit *unit, Ranges places) {
    size_t lost = lost_places(unit, places).count;
    const char *includer = lost ? elsewhere_includer(unit->sema, unit->options->elsewhere) : NULL;
    struct Questions *own = includer ? questions_start_within(unit->sema, includer) : NULL;
    if (!own || lost_places(unit, places).count < lost)
        return own;
    questions_return_to(unit->sema, own);
    return NULL;
}

void threads_translate(Unit *unit) {
    Ranges places = sema_is_c(unit->sema) ? (Ranges){0} : leads_to_verdicts(unit->sema);
    Programs views = views_read(unit, places, WAITING);
    struct Questions *own = views.count && places.count ? parse_in_includer(unit, places) : NULL;
    if (own)
        views = views_read(unit, places, WAITING);
    Verdicts all = {0};
    for (size_t i = 0; i < views.count; i++) {
        Verdicts found = threads_judge(views.items[i], rule_is_native(unit) ? BY_LANE : BY_THREAD);
        for (size_t j = 0; j < found.count; j++)
            vector_push(unit->arena, &all, found.items[j]);
    }
    views_finish(unit, views);
    if (views.count && places.count)
        warn_of_lost(unit, lost_places(unit, places));
    if (all.count)
        apply(unit, all);
    if (own)
        questions_return_to(unit->sema, own);
    if (!sema_is_c(unit->sema))
        wavefronts_start_barriers(unit);
}
