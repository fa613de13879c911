// Threads that meet from different arms of a branch. A wavefront runs the first arm past its
// barrier or shuffle before it starts the second. Arms that only barriers divide are run piece by
// piece.
#include "rules/threads/threads.h"

static bool is_same(const Tokens *tokens, Range a, Range b) {
    if (a.last - a.first != b.last - b.first)
        return false;
    for (Index i = 0; a.first + i <= a.last; i++)
        if (!span_equals(tokens_text(tokens, a.first + i), tokens_text(tokens, b.first + i)))
            return false;
    return true;
}

// As `x == 0` and `x == 1`, `x < n` and `x >= n`, or `x` and `!x`.
static bool are_exclusive(const Tokens *tokens, Range a, Range b) {
    if (match_at(tokens, a.first, "!") != match_at(tokens, b.first, "!"))
        return is_same(tokens, (Range){match_skip(tokens, a.first, "!"), a.last},
                       (Range){match_skip(tokens, b.first, "!"), b.last});
    Index first = match_find(tokens, a, "== != < >="),
          second = match_find(tokens, b, "== != < >= >");
    if (!first || !second || match_find(tokens, a, "||") ||
        !is_same(tokens, (Range){a.first, first - 1}, (Range){b.first, second - 1}))
        return false;
    bool same_value = is_same(tokens, (Range){first + 1, a.last}, (Range){second + 1, b.last});
    if (tokens_is(tokens, first, "==") && tokens_is(tokens, second, "=="))
        return !same_value;
    return same_value && !is_same(tokens, range_of(first), range_of(second));
}

static bool ends_in_jump(const Tokens *tokens, const Statement *arm) {
    const Statement *last = arm->kind == STATEMENT_BLOCK ? arm->child : arm;
    while (last && last != arm && last->next)
        last = last->next;
    return last && match_at(tokens, last->range.first, "return continue");
}

static bool has_case_between(const Statement *first, const Statement *second) {
    while (first != second && first->kind != STATEMENT_LABEL)
        first = first->next;
    return first != second;
}

// The statement whose condition sends a thread to one of the two or to the other, or NULL.
static const Statement *parting(const Tokens *tokens, const Statement *a, const Statement *b) {
    const Statement *both = a;
    while (both->parent && !range_holds(both->range, b->range.first))
        both = both->parent;
    const Statement *first = statements_child(both, a), *second = statements_child(both, b);
    if (!first || !second)
        return NULL;
    if (both->kind != STATEMENT_BLOCK)
        return both->kind == STATEMENT_IF ? both : NULL;
    if (both->parent && both->parent->kind == STATEMENT_SWITCH && has_case_between(first, second))
        return both->parent;
    if (first->kind != STATEMENT_IF || first == a)
        return NULL;
    if (ends_in_jump(tokens, statements_child(first, a)))
        return first;
    bool is_pair = second->kind == STATEMENT_IF && second != b && !first->child->next;
    return is_pair && are_exclusive(tokens, first->condition, second->condition) ? first : NULL;
}

// The condition of `c ? a : b`, if the two sites are its arms.
static Range choice_between(const Tokens *tokens, const Statement *statement, Index a, Index b) {
    Index mark = match_find(tokens, (Range){statement->range.first, a}, "?");
    if (!mark || !match_find(tokens, (Range){a, b}, ":") ||
        match_find(tokens, (Range){mark, a}, ":"))
        return (Range){1, 0};
    Index assignment = match_find(tokens, (Range){statement->range.first, mark}, "= += -= *=");
    return (Range){assignment ? assignment + 1 : statement->range.first, mark - 1};
}

static bool is_barrier(Threads *threads, const Routine *routine, const Statement *statement) {
    Sites sites = routines_sites(routine, statement->range);
    return statement->kind == STATEMENT_SIMPLE && sites.count == 1 && !statement->child &&
           sites_is_plain_barrier(threads->unit->sema, sites.items);
}

// How many barriers cut the arm into pieces that can stand alone; 0 if it is not so simple.
static int count_cuts(Threads *threads, const Routine *routine, const Statement *arm) {
    int cuts = 0;
    const Statement *start = arm->child;
    for (const Statement *next = start; arm->kind == STATEMENT_BLOCK && next; next = next->next) {
        bool cuts_here = is_barrier(threads, routine, next);
        if (!cuts_here && (routines_traits(routine, next->range) & ~(TRAIT_MEETING | TRAIT_MOVES)))
            return 0;
        if ((cuts_here || !next->next) &&
            !regions_can_enclose(threads, (Region){start, next}, false))
            return 0;
        cuts += cuts_here;
        start = cuts_here ? next->next : start;
    }
    return cuts;
}

static void cut_arm(Threads *threads, const Routine *routine, const Statement *arm) {
    Unit *unit = threads->unit;
    int step = 0;
    unit_insert_after(unit, arm->range.first, " HIPIFY_STEP(0) {");
    for (const Statement *next = arm->child; next; next = next->next)
        if (is_barrier(threads, routine, next))
            unit_replace_range(unit, next->range,
                               arena_format(unit->arena, "} HIPIFY_STEP(%d) {", ++step));
    unit_insert_before(unit, arm->range.last, "} ");
}

static bool run_in_steps(Threads *threads, const Routine *routine, const Statement *branch) {
    const Statement *other = branch->kind == STATEMENT_IF ? branch->child->next : NULL;
    int cuts = other ? count_cuts(threads, routine, branch->child) : 0;
    if (!cuts || cuts != count_cuts(threads, routine, other) ||
        match_find(threads->tokens, branch->condition, "= ;"))
        return false;
    cut_arm(threads, routine, branch->child);
    cut_arm(threads, routine, other);
    unit_replace(threads->unit, branch->range.first, "HIPIFY_IF_IN_STEPS");
    unit_insert_before(threads->unit, branch->condition.first,
                       arena_format(threads->unit->arena, "%d, ", cuts + 1));
    return true;
}

static void check_pair(Threads *threads, Routine *routine, Index a, Index b, int trait) {
    Unit *unit = threads->unit;
    const Statements *all = routines_statements(threads->tokens, routine);
    const Statement *first = statements_at(all, a), *second = statements_at(all, b);
    const Statement *branch = first == second ? NULL : parting(threads->tokens, first, second);
    Range condition = branch            ? branch->condition
                      : first == second ? choice_between(threads->tokens, first, a, b)
                                        : (Range){1, 0};
    int apart = trait == TRAIT_BARRIER ? threads->apart : VARIES_BY_LANE;
    if (!(variation_of(threads->variation, condition) & apart) || rule_is_hips(unit, a) ||
        sections_exclude(sema_sections(unit->sema), a, b))
        return;
    if (trait == TRAIT_BARRIER && branch && run_in_steps(threads, routine, branch))
        return;
    unit_warn(unit, condition.first,
              trait == TRAIT_BARRIER ? WARNING_BARRIER_IN_ARMS : WARNING_SHUFFLE_IN_ARMS,
              tokens_kind(threads->tokens, a) == TOKEN_STRING ? "asm"
                                                              : tokens_string(threads->tokens, a),
              unit_excerpt(unit, condition));
}

// Some word must send control from the first site to elsewhere, or begin the second's arm.
static bool may_be_parted(const Tokens *tokens, Index a, Index b) {
    for (Index at = a; at < b; at++)
        if (match_at(tokens, at, "else return continue :") || match_at(tokens, at, "} ;", "if"))
            return true;
    return false;
}

static bool is_plain_loop(const Tokens *tokens, const Scope *scope) {
    return match_before(tokens, tokens_opener(tokens, scope->open - 1), "; { }", "for while");
}

// Most sites are statements of their own, in nothing but loops.
static bool may_be_in_arm(Threads *threads, const Routine *routine, Index at) {
    const Tokens *tokens = threads->tokens;
    if (!routine->function || !match_at(tokens, tokens_previous(tokens, at), "; { }"))
        return true;
    const Scopes *scopes = sema_scopes(threads->unit->sema);
    for (const Scope *scope = scopes_at(scopes, at); scope->kind == SCOPE_BLOCK;
         scope = &scopes->items[scope->parent])
        if (!is_plain_loop(tokens, scope))
            return true;
    return false;
}

static void check_all(Threads *threads, Routine *routine, int trait) {
    Index previous = 0;
    for (size_t i = 0; i < routine->sites.count; i++) {
        const Site *site = &routine->sites.items[i];
        if (previous && (site->traits & trait) && may_be_in_arm(threads, routine, previous) &&
            may_be_parted(threads->tokens, previous, site->at))
            check_pair(threads, routine, previous, site->at, trait);
        previous = site->traits & trait ? site->at : previous;
    }
}

void branches_translate(Threads *threads, Routine *routine) {
    check_all(threads, routine, TRAIT_BARRIER);
    check_all(threads, routine, TRAIT_MEETING);
}
