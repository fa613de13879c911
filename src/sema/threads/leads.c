// A search through the sketch, which keeps what it learns for the file. A name in the file may mean
// any function of that name. In a library of templates that would join everything to everything, so
// a name in a header leads only where all its functions do. The analysis asks the same of a meeting
// in a template, where it does not know which function is called.
#include "sema/threads/leads.h"

#include "sema/headers.h"

typedef VECTOR(Name *) NameList;

typedef struct {
    Sema *sema;
    const Sketch *sketch;
    size_t depth;
    uint32_t needs_all; // the things that all functions of a name must lead to
    bool has_circle;
    NameList *denied; // since the search for one thing began
} Search;

static bool names_lead(Search *search, Names names, uint32_t thing);

// A name in a circle may have been denied too early.
static bool any_of(const Search *outer, Names names, uint32_t things) {
    for (; things; things &= things - 1) {
        uint32_t thing = things & -things;
        NameList denied = {0};
        Search search = {outer->sema,      outer->sketch, outer->depth,
                         outer->needs_all, false,         &denied};
        if (!names_lead(&search, names, thing))
            continue;
        for (size_t i = 0; search.has_circle && i < denied.count; i++)
            for (int use = 0; use < 2; use++)
                denied.items[i]->known[use] &= ~thing | denied.items[i]->leads[use];
        return true;
    }
    return false;
}

// Forms.

static uint32_t atomics(const Search *search) {
    return LEADS_TO_ATOMIC | (sema_mentions(search->sema, "cuda") ? LEADS_TO_MEMBER : 0);
}

static bool may_wait(const Search *search, const Form *loop) {
    Names ending = any_of(search, loop->body, LEADS_TO_JUMP) ? loop->body : loop->condition;
    return any_of(search, ending, LEADS_TO_VOLATILE) ||
           (any_of(search, loop->body, atomics(search)) && any_of(search, ending, LEADS_TO_RESULT));
}

static bool has_opposite(const Search *search, const Form *form, uint32_t meeting) {
    const Form *next = form->sibling;
    while (next && !any_of(search, next->body, meeting))
        next = next->sibling;
    return next && next->spelling != form->spelling &&
           any_of(search, next->condition, LEADS_TO_THREAD | LEADS_TO_ARGUMENT);
}

static bool may_meet_apart(const Search *search, const Form *form, uint32_t meeting) {
    if (!any_of(search, form->body, meeting))
        return false;
    return form->kind == FORM_CHOICE || any_of(search, form->other, meeting) ||
           (any_of(search, form->body, LEADS_TO_JUMP) && any_of(search, form->rest, meeting)) ||
           has_opposite(search, form, meeting);
}

// A macro's condition may be its argument. Barriers in both branches of an `if` are moved out even
// if the threads' part in its condition is out of sight.
static bool may_part(const Search *search, const Routine *routine, const Form *form,
                     uint32_t cause) {
    uint32_t causes = 0;
    if (may_meet_apart(search, form, LEADS_TO_BARRIER))
        causes =
            cause | (any_of(search, form->other, LEADS_TO_BARRIER_ALONE) ? LEADS_TO_ARGUMENT : 0);
    else if (may_meet_apart(search, form, LEADS_TO_MEETING))
        causes = cause == LEADS_TO_THREAD ? LEADS_TO_LANE : cause;
    return causes && (routine->is_macro || any_of(search, form->condition, causes));
}

static bool matters(const Search *search, const Routine *routine, const Form *form, uint32_t things,
                    uint32_t cause) {
    if (form->kind == FORM_LOOP)
        return (things & LEADS_TO_WAIT) && may_wait(search, form);
    if (form->kind == FORM_CALL)
        return (things & LEADS_TO_WAIT) && any_of(search, form->condition, LEADS_TO_LOOP) &&
               any_of(search, form->body, atomics(search) | LEADS_TO_VOLATILE);
    if (things == LEADS_TO_ROLES)
        return form->kind != FORM_LEADER && may_meet_apart(search, form, LEADS_TO_BARRIER) &&
               any_of(search, form->condition, LEADS_TO_THREAD);
    if (form->kind != FORM_LEADER)
        return (things & LEADS_TO_PARTING) && may_part(search, routine, form, cause);
    return cause == LEADS_TO_THREAD &&
           any_of(search, form->body, LEADS_TO_BARRIER | LEADS_TO_MEETING | LEADS_TO_MOVE) &&
           any_of(search, form->condition, LEADS_TO_THREAD | LEADS_TO_ARGUMENT);
}

static bool has_form(const Search *search, const Routine *routine, uint32_t thing) {
    for (const Form *form = routine->forms; form; form = form->next)
        if (matters(search, routine, form, thing, LEADS_TO_ARGUMENT))
            return true;
    return false;
}

// Names.

static bool name_leads(Search *search, Name *name, uint32_t thing);

static uint32_t needs_all_in(const Routine *routine) {
    return routine->is_template ? LEADS_TO_BARRIER | LEADS_TO_MEETING | LEADS_TO_MOVE : 0;
}

static bool is_reached(const Search *search, const Meaning *meaning) {
    return !meaning->header || meaning->header->run == search->sketch->run;
}

static bool meaning_leads(Search *search, const Meaning *meaning, uint32_t thing) {
    if (!(meaning->passes & thing))
        return meaning->has & thing;
    uint32_t needed = search->needs_all;
    if (meaning->header || meaning->routine)
        search->needs_all = meaning->header ? UINT32_MAX : needs_all_in(meaning->routine);
    bool leads =
        (meaning->has & thing) ||
        (thing >= LEADS_TO_WAIT && meaning->routine && has_form(search, meaning->routine, thing)) ||
        name_leads(search, meaning->also, thing) || names_lead(search, meaning->names, thing);
    search->needs_all = needed;
    return leads;
}

static bool some_leads(Search *search, const Meaning *meaning, uint32_t thing) {
    for (; meaning; meaning = meaning->next)
        if (is_reached(search, meaning) && meaning_leads(search, meaning, thing))
            return true;
    return false;
}

static bool functions_lead(Search *search, const Meaning *first, uint32_t thing) {
    if (!(search->needs_all & thing & ~(LEADS_TO_COUNTING | LEADS_TO_WAVEFRONT)))
        return some_leads(search, first, thing);
    bool has_any = false;
    for (const Meaning *next = first; next; next = next->next) {
        if (!is_reached(search, next))
            continue;
        if (!meaning_leads(search, next, thing))
            return false;
        has_any = true;
    }
    return has_any;
}

static bool name_leads(Search *search, Name *name, uint32_t thing) {
    // A chain of names that is longer costs a parse.
    enum { DEEPEST = 1000 };
    if (!name || (name->has & thing))
        return name;
    unsigned run = search->sketch->run;
    const Meaning *own = name->own_run == run ? name->own : NULL;
    if (!own && !name->functions && !(name->passes & thing))
        return false;
    if (name->known_run != run) {
        name->known_run = run;
        name->known[0] = name->known[1] = name->leads[0] = name->leads[1] = 0;
    }
    int use = (search->needs_all & thing) != 0;
    search->has_circle |= name->searched & thing;
    if (name->known[use] & thing)
        return name->leads[use] & thing;
    name->known[use] |= thing;
    name->searched |= thing;
    vector_push(search->sema->arena, search->denied, name);
    if (++search->depth > DEEPEST || some_leads(search, own, thing) ||
        ((name->passes & thing) && some_leads(search, name->meanings, thing)) ||
        functions_lead(search, name->functions, thing))
        name->leads[use] |= thing;
    search->depth--;
    name->searched &= ~thing;
    return name->leads[use] & thing;
}

static bool names_lead(Search *search, Names names, uint32_t thing) {
    for (uint32_t i = 0; i < names.count; i++)
        if (name_leads(search, names.items[i], thing))
            return true;
    return false;
}

bool leads_to(Sema *sema, Range range, uint32_t things) {
    const Sketch *sketch = sketch_of(sema);
    return any_of(&(Search){.sema = sema, .sketch = sketch}, sketch_names(sketch, range), things);
}

// All up to the statement's end counts as arguments, so those of a launch do.
bool leads_to_call(Sema *sema, Range range, uint32_t callee, uint32_t argument) {
    const Tokens *tokens = sema->tokens;
    if (!leads_to(sema, range, callee))
        return false;
    for (Index at = range.first; at <= range.last; at++) {
        if (!match_at(tokens, at, A_NAME, "( <") || !leads_to(sema, range_of(at), callee) ||
            tokens_directive(tokens, at))
            continue;
        Index end = match_find(tokens, (Range){at, range.last}, "; {");
        bool is_definition = match_at(tokens, end, "{") && match_before(tokens, at, A_NAME);
        if (!is_definition && leads_to(sema, (Range){at + 1, end ? end : range.last}, argument))
            return true;
    }
    return false;
}

static bool is_for_device(const Search *search, const Routine *routine) {
    return routine->is_macro || any_of(search, routine->names, LEADS_TO_DEVICE);
}

static bool has_libcu_barriers(const Sema *sema) {
    return headers_have_any(
               sema->headers,
               "cuda/barrier cuda/pipeline cuda/latch cuda/std/barrier cuda/std/latch") ||
           sema_mentions(sema, "hipify_await_phase");
}

static bool may_meet_or_wait(const Sema *sema) {
    for (const ThreadsRow *row = threads_rows; row < threads_rows + THREADS_COUNT; row++)
        if ((row->role <= THREADS_ROLE_LOAD || row->role == THREADS_ROLE_VOLATILE) &&
            row->role != THREADS_ROLE_AWAITING &&
            (sema->uses[lexicon_word(row->name)] & WORD_AROUND))
            return true;
    return sema_mentions(sema, "asm") || sema_mentions(sema, "__asm__") ||
           sema_mentions(sema, "__asm") || has_libcu_barriers(sema);
}

static bool has_device_code(const Sema *sema) {
    for (const KeywordsRow *row = keywords_rows; row < keywords_rows + KEYWORDS_COUNT; row++)
        if (row->role == KEYWORDS_ROLE_DEVICE &&
            (sema->uses[lexicon_word(row->name)] & WORD_AROUND))
            return true;
    return false;
}

// The things that are a kernel's to cure. A header leaves them to those of its includers.
static uint32_t between_warps(const Search *search, const Routine *routine) {
    const Sema *sema = search->sema;
    if (sema_is_header(sema) && !any_of(search, routine->names, LEADS_TO_KERNEL))
        return 0;
    return LEADS_TO_ROLES | LEADS_TO_NUMBERED | (has_libcu_barriers(sema) ? LEADS_TO_AWAITING : 0);
}

// From the first form that matters to the last. A call may be anywhere in the routine.
static Range candidates_in(const Search *search, const Routine *routine) {
    Range range = {routine->range.last, 0};
    for (const Form *form = routine->forms; form; form = form->next) {
        if (!matters(search, routine, form, LEADS_TO_WAIT | LEADS_TO_PARTING, LEADS_TO_THREAD))
            continue;
        Index last = form->last ? form->last : routine->range.last;
        range = (Range){form->at < range.first ? form->at : range.first,
                        last > range.last ? last : range.last};
    }
    bool may_call = range_is_empty(range) &&
                    leads_to_call(search->sema, routine->range, LEADS_TO_PARTING, LEADS_TO_THREAD);
    bool may_wait_anywhere =
        any_of(search, routine->names, LEADS_TO_WAIT | between_warps(search, routine));
    return may_call || may_wait_anywhere ? routine->range : range;
}

Ranges leads_to_verdicts(Sema *sema) {
    Ranges found = {0};
    if (!has_device_code(sema) || !may_meet_or_wait(sema))
        return found;
    const Sketch *sketch = sketch_of(sema);
    Search search = {.sema = sema, .sketch = sketch};
    for (size_t i = 0; i < sketch->routines.count; i++) {
        const Routine *routine = sketch->routines.items[i];
        if (tokens_flagged(sema->tokens, routine->range.first, TOKEN_FENCED | TOKEN_FOR_HIP) ||
            routine->is_macro || !is_for_device(&search, routine))
            continue;
        search.needs_all = needs_all_in(routine);
        Range range = candidates_in(&search, routine);
        if (!range_is_empty(range))
            vector_push(sema->arena, &found, range);
    }
    return found;
}

Indexes leads_to_kernels(Sema *sema, uint32_t things) {
    Indexes bodies = {0};
    if (!has_device_code(sema) || !may_meet_or_wait(sema))
        return bodies;
    const Scopes *scopes = sema_scopes(sema);
    for (const Scope *body = scopes->items; body != scopes->items + scopes->count; body++)
        if (body->kind == SCOPE_FUNCTION &&
            !tokens_flagged(sema->tokens, body->open, TOKEN_FENCED | TOKEN_FOR_HIP) &&
            leads_to(sema, (Range){body->head, body->open}, LEADS_TO_KERNEL) &&
            leads_to(sema, (Range){body->open, body->close}, things))
            vector_push(sema->arena, &bodies, body->open);
    return bodies;
}

bool leads_to_device(Sema *sema, Index at) {
    const Scope *body = scopes_function(sema_scopes(sema), at);
    while (body && sema_scopes(sema)->items[body->parent].function)
        body = &sema_scopes(sema)->items[sema_scopes(sema)->items[body->parent].function];
    return !body || leads_to(sema, (Range){body->head, body->close}, LEADS_TO_DEVICE);
}
