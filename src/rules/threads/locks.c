// Locks and polling. A lane that has left a waiting loop stands still until all others have, so it
// never gets to let them go. The cure is to bring all up to that release inside a loop.
#include "rules/threads/threads.h"

#include "base/paths.h"

// A lock that is held for more statements than this is reported.
enum { LONGEST_REGION = 256 };

// A statement at which a thread waits.
typedef struct {
    Routine *routine;
    const Statement *statement;
    Index at, subject;
    Index next_wait; // the start of the routine's next waiting loop, or 0
    bool is_loop, is_led;
} Waiting;

// The statements from `first` to the last of its block that releases, short of one that `forbidden`
// traits or a jump keep outside. The last is NULL if there is none, or if a release lies beyond.
static Region find_region(Threads *threads, const Waiting *waiting, const Statement *first,
                          int forbidden) {
    Region region = {first, NULL};
    const Statement *next = first->parent->kind == STATEMENT_BLOCK ? first->next : NULL;
    for (int count = 0; next && count < LONGEST_REGION; next = next->next, count++) {
        bool releases =
            sites_release_in(threads->unit->sema, waiting->routine, next->range, waiting->subject);
        if ((routines_traits(waiting->routine, next->range) & forbidden) ||
            statements_escape(threads->tokens, next))
            return releases ? (Region){first, NULL} : region;
        region.last = releases ? next : region.last;
    }
    return region;
}

static bool can_take_turns(Threads *threads, Region region) {
    return region.last && regions_can_enclose(threads, region, true);
}

static void finish_region(Threads *threads, Region region) {
    unit_insert_after(threads->unit, region.last->range.last, " }");
    regions_hoist(threads, region);
    threads->wrapped = region.last->range.last;
}

static void take_turns(Threads *threads, Region region, const char *macro) {
    unit_insert_before(threads->unit, region.first->range.first,
                       arena_format(threads->unit->arena, "%s { ", macro));
    finish_region(threads, region);
}

// Lanes go on as soon as they can, so those that want different locks work side by side.
static bool go_when_ready(Threads *threads, const Waiting *waiting, Region region) {
    const Statement *loop = region.first;
    Range held = {loop->range.last + 1, region.last->range.last};
    bool waits_again = range_holds(held, waiting->next_wait) ||
                       (routines_traits(waiting->routine, held) & (TRAIT_ACQUIRES | TRAIT_POLLS));
    if (!waiting->is_loop || loop->kind != STATEMENT_WHILE || waits_again || !loop->child ||
        loop->child->kind > STATEMENT_BLOCK || statements_escape(threads->tokens, loop->child))
        return false;
    unit_replace(threads->unit, loop->range.first, "HIPIFY_WAIT_WHILE");
    unit_insert_after(threads->unit, loop->range.last, " else {");
    finish_region(threads, region);
    return true;
}

// The `if` that picks the warp's leader for this statement alone, or else the statement.
static const Statement *with_guard(const Statement *statement) {
    const Statement *outer = statement->parent;
    if (outer->kind == STATEMENT_BLOCK && outer->parent)
        outer = outer->parent;
    return outer->kind == STATEMENT_IF ? outer : statement;
}

// A routine that returns with the lock leaves it to its callers, unless none can be seen.
static bool is_left_to_callers(Threads *threads, const Waiting *waiting) {
    Sema *sema = threads->unit->sema;
    const Routine *routine = waiting->routine;
    Range rest = {waiting->statement->range.last + 1, routine->body.last};
    if (sites_release_in(sema, routine, rest, waiting->subject))
        return false;
    if (dictionary_find(&threads->variation->calls, tokens_text(threads->tokens, routine->name)))
        return true;
    return strchr(paths_ending(sema->path), 'h');
}

static void translate_lock(Threads *threads, const Waiting *waiting) {
    int fixed = variation_fixed_around(threads->variation, waiting->statement) |
                (waiting->is_led ? VARIES_BY_LANE : 0);
    if (!(threads->apart & ~fixed))
        return;
    Region region = find_region(threads, waiting, waiting->statement, TRAIT_TOGETHER);
    if (!waiting->is_led && can_take_turns(threads, region)) {
        if (!go_when_ready(threads, waiting, region))
            take_turns(threads, region, "HIPIFY_LANES_IN_TURN");
        return;
    }
    const Statement *first = waiting->is_led ? waiting->statement : with_guard(waiting->statement);
    region = find_region(threads, waiting, first, TRAIT_BARRIER);
    if ((fixed & VARIES_BY_LANE) && can_take_turns(threads, region))
        take_turns(threads, region, "HIPIFY_WARPS_IN_TURN");
    else if (!is_left_to_callers(threads, waiting))
        unit_warn(
            threads->unit, waiting->at, WARNING_SPIN_LOCK,
            tokens_string(threads->tokens, waiting->subject ? waiting->subject : waiting->at));
}

// The optimiser moves the work and the release out of such a loop, unless threads meet in it.
static void translate_attempts(Threads *threads, const Waiting *waiting) {
    Region region = {waiting->statement, waiting->statement};
    if ((routines_traits(waiting->routine, region.first->range) & TRAIT_TOGETHER) ||
        !(threads->apart & ~variation_fixed_around(threads->variation, region.first)))
        return;
    if (can_take_turns(threads, region))
        take_turns(threads, region, "HIPIFY_LANES_IN_TURN");
    else
        unit_warn(threads->unit, waiting->at, WARNING_SPIN_LOCK,
                  tokens_string(threads->tokens, waiting->subject));
}

// If the whole wavefront waits for one thing, or one thread for its block, the writer is elsewhere.
static bool waits_apart(Threads *threads, const Statement *statement) {
    Variation *variation = threads->variation;
    int varies = variation_of(variation, statement->range) | variation_around(variation, statement);
    return (varies & threads->apart) &&
           (threads->apart & ~variation_fixed_around(variation, statement));
}

static void translate_poll(Threads *threads, const Waiting *waiting, const char *subject) {
    if (!waits_apart(threads, waiting->statement))
        return;
    Region region = find_region(threads, waiting, waiting->statement, TRAIT_TOGETHER);
    if (!can_take_turns(threads, region) || !go_when_ready(threads, waiting, region))
        unit_warn(threads->unit, waiting->at, WARNING_POLLING, subject);
}

// In this run or an earlier one.
static bool has_its_turn(const Threads *threads, const Waiting *waiting) {
    for (const Statement *outer = waiting->statement; outer; outer = outer->parent)
        if (match_at(threads->tokens, outer->range.first,
                     "HIPIFY_LANES_IN_TURN HIPIFY_WARPS_IN_TURN"))
            return true;
    return waiting->at <= threads->wrapped;
}

static void translate_loop(Threads *threads, const Wait *wait, Index next_wait) {
    int fixed_inside = variation_fixed_around(threads->variation, wait->attempt) &
                       ~variation_fixed_around(threads->variation, wait->loop);
    if (fixed_inside == VARIES_BY_THREAD)
        return;
    Waiting waiting = {.routine = wait->routine,
                       .statement = wait->loop,
                       .at = wait->loop->range.first,
                       .subject = wait->subject,
                       .next_wait = next_wait,
                       .is_loop = true,
                       .is_led = fixed_inside & VARIES_BY_LANE};
    if (wait->kind == WAIT_POLL)
        translate_poll(threads, &waiting, tokens_string(threads->tokens, wait->subject));
    else if (!has_its_turn(threads, &waiting))
        (wait->kind == WAIT_LOCK ? translate_lock : translate_attempts)(threads, &waiting);
}

static void translate_call(Threads *threads, Routine *routine, const Site *site) {
    if (!(site->traits & (TRAIT_ACQUIRES | TRAIT_POLLS)) || rule_is_hips(threads->unit, site->at))
        return;
    Waiting waiting = {.routine = routine,
                       .statement =
                           statements_at(routines_statements(threads->tokens, routine), site->at),
                       .at = site->at,
                       .subject = waits_subject(threads->unit->sema, site->at),
                       .is_led = site->traits & TRAIT_LED};
    if (!waiting.statement->parent)
        return;
    if (!(site->traits & TRAIT_ACQUIRES))
        translate_poll(threads, &waiting, site->subject);
    else if (!has_its_turn(threads, &waiting))
        translate_lock(threads, &waiting);
}

void locks_translate(Threads *threads, Routine *routine, const Wait *waits, size_t count) {
    size_t site = 0;
    threads->wrapped = 0;
    for (size_t i = 0; i <= count; i++) {
        Index start = i < count ? waits[i].loop->range.first : routine->body.last + 1;
        for (; site < routine->sites.count && routine->sites.items[site].at < start; site++)
            translate_call(threads, routine, &routine->sites.items[site]);
        if (i < count && !rule_is_hips(threads->unit, start))
            translate_loop(threads, &waits[i], i + 1 < count ? waits[i + 1].loop->range.first : 0);
    }
}
