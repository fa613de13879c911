#include "sema/threads/routines.h"

static void add_function(const Tokens *tokens, Routines *routines, const Function *function) {
    Index open = function->close;
    // A brace after a name starts a member's initialiser.
    while ((open = match_find(tokens, (Range){open + 1, function->last}, "{")) &&
           match_before(tokens, open, ": ,", A_NAME))
        ;
    if (open)
        vector_push(tokens->arena, routines,
                    (Routine){.name = function->name,
                              .parameters = {function->open + 1, function->close - 1},
                              .body = {open + 1, function->last - 1},
                              .function = function});
}

static void add_macro(const Tokens *tokens, Routines *routines, Index name) {
    bool touches = tokens->items[name].end == tokens->items[name + 1].start;
    Index close = touches ? tokens_round_closer(tokens, name + 1) : 0;
    Range body = {(close ? close : name) + 1, tokens_directive_end(tokens, name) - 1};
    if (body.last > body.first)
        vector_push(tokens->arena, routines,
                    (Routine){.name = name,
                              .parameters = {name + 2, close ? close - 1 : name},
                              .body = body});
}

Routines routines_find(const Tokens *tokens, const Functions *functions) {
    Routines routines = {0};
    for (size_t i = 0; i < functions->count; i++)
        if (functions->items[i].is_definition)
            add_function(tokens, &routines, &functions->items[i]);
    for (size_t i = 0; i < tokens->directives.count; i++) {
        Index name = tokens->directives.items[i] + 2;
        if (tokens_is_defined_here(tokens, name) && !tokens_flagged(tokens, name, TOKEN_FENCED))
            add_macro(tokens, &routines, name);
    }
    return routines;
}

Routine *routines_at(const Tokens *tokens, const Routines *routines, Index at) {
    bool in_macro = tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE);
    size_t low = 0, high = routines->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const Routine *routine = &routines->items[middle];
        bool is_macro = !routine->function;
        if (is_macro == in_macro ? routine->body.last < at : in_macro)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == routines->count)
        return NULL;
    Routine *routine = &routines->items[low];
    return !routine->function == in_macro && range_holds(routine->body, at) ? routine : NULL;
}

const Statements *routines_statements(const Tokens *tokens, Routine *routine) {
    if (!routine->statements.count)
        routine->statements =
            statements_read(routine->arena ? routine->arena : tokens->arena, tokens, routine->body);
    return &routine->statements;
}

void routines_borrow(Routine *routine, Arena *scratch) {
    routine->arena = routine->statements.count ? NULL : scratch;
}

void routines_forget(Routine *routine) {
    if (!routine->arena)
        return;
    arena_release(routine->arena);
    routine->arena = NULL;
    routine->statements = (Statements){0};
}

static size_t count_before(const Sites *sites, Index at) {
    size_t low = 0, high = sites->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (sites->items[middle].at < at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Sites routines_sites(const Routine *routine, Range range) {
    size_t first = count_before(&routine->sites, range.first),
           end = count_before(&routine->sites, range.last + 1);
    return end > first ? (Sites){routine->sites.items + first, end - first, 0} : (Sites){0};
}

int routines_traits(const Routine *routine, Range range) {
    Sites sites = routines_sites(routine, range);
    int traits = 0;
    for (size_t i = 0; i < sites.count; i++)
        traits |= sites.items[i].traits;
    return traits;
}

const ThreadsRow *routines_row(const Sema *sema, Index at) {
    const ThreadsRow *row = threads_find(sema_word(sema, at));
    int use = row && sema_is_member(sema, at) ? THREADS_USE_MEMBER : THREADS_USE_FREE;
    while (row && row->use != use)
        row = threads_next(row);
    return row;
}
