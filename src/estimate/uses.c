// Uses go by spelling, so all overloads of a name are one. The search runs backwards, from the
// holder of an obstacle to whatever names it, until it comes to code that is always compiled.
#include "estimate/uses.h"

#include "estimate/holders.h"

static bool is_same(const Holder *a, const Holder *b) {
    return a->arm == b->arm && a->kind == b->kind && a->name == b->name;
}

// The holder changes only at a directive, or where a function starts or ends.
static void add_uses(Outline *file, Dictionary *names) {
    Arena scratch = {0};
    Tokens tokens = lexer_run(&scratch, file->source);
    Sections sections = sections_find(&tokens);
    Holders holders = holders_start(file, &sections, names);
    const Function *next = holders.functions.items, *end = next + holders.functions.count;
    Holder *holder = NULL;
    bool may_change = true, is_test = false;
    for (Index at = 1; at + 1 < tokens.count; at++) {
        int kind = tokens.items[at].kind;
        for (; next != end && next->last < at; next++)
            may_change = true;
        if (kind == TOKEN_DIRECTIVE || kind == TOKEN_DIRECTIVE_END)
            is_test = kind == TOKEN_DIRECTIVE && !match_after(&tokens, at, "define");
        may_change |= kind == TOKEN_DIRECTIVE || kind == TOKEN_DIRECTIVE_END ||
                      (next != end && next->head == at);
        if (kind != TOKEN_IDENTIFIER || is_test)
            continue;
        Holder here = may_change ? holders_at(&holders, at) : *holder;
        if (!holder || !is_same(holder, &here))
            *(holder = arena_alloc(names->arena, sizeof *holder)) = here;
        may_change = false;
        Name *name = outline_name(names, tokens_text(&tokens, at));
        if (!name->users.count || name->users.items[name->users.count - 1] != holder)
            vector_push(names->arena, &name->users, holder);
    }
    file->has_uses = true;
    arena_release(&scratch);
}

typedef enum { EFFECT_NONE, EFFECT_IF_USED, EFFECT_SURE } Effect;

// Of a holder on what it holds. A declaration uses no function, but a macro in it may define one.
static Effect effect_of(HolderKind kind, bool fails_to_parse, bool is_of_macro) {
    if (kind == HOLDER_MACRO || (kind == HOLDER_INLINE && !fails_to_parse))
        return EFFECT_IF_USED;
    bool is_sure =
        fails_to_parse || kind == HOLDER_ALWAYS || (kind == HOLDER_DECLARATION && is_of_macro);
    return is_sure ? EFFECT_SURE : EFFECT_NONE;
}

static bool is_used(Tracer *tracer, Arena *scratch, const Obstacle *obstacle) {
    bool parses = obstacle->fails_to_parse;
    VECTOR(const Holder *) queue = {0};
    vector_push(scratch, &queue, &obstacle->holder);
    obstacle->holder.name->search = ++tracer->searches;
    for (size_t i = 0; i < queue.count; i++) {
        const Name *name = queue.items[i]->name;
        for (size_t j = 0; j < name->users.count && name->unused_in[parses] != tracer->run; j++) {
            const Holder *user = name->users.items[j];
            Effect effect =
                tracer_has_read(tracer, user)
                    ? effect_of(user->kind, parses, queue.items[i]->kind == HOLDER_MACRO)
                    : EFFECT_NONE;
            if (effect == EFFECT_SURE)
                return true;
            if (effect == EFFECT_IF_USED && user->name->search != tracer->searches) {
                user->name->search = tracer->searches;
                vector_push(scratch, &queue, user);
            }
        }
    }
    for (size_t i = 0; i < queue.count; i++)
        queue.items[i]->name->unused_in[parses] = tracer->run;
    return false;
}

// A macro may drop an argument, or only paste it or quote it. `budget` bounds the macros looked at.
static bool is_passed_on(Tracer *tracer, Argument argument, int *budget) {
    enum { OPEN = 4 }; // the `(` in `#define NAME(`
    const Name *macro = argument.callee;
    if (!macro || macro->run != tracer->run || !macro->definition || --*budget < 0)
        return true;
    const Tokens *tokens = outline_tokens(tracer->arena, macro->definition);
    Index close = tokens_round_closer(tokens, OPEN),
          parameter = OPEN + 1 + 2 * (Index)argument.number;
    if (parameter >= close || tokens->items[OPEN].start != tokens->items[OPEN - 1].end ||
        match_find(tokens, (Range){OPEN, parameter + 1}, "..."))
        return true;
    for (Index at = close + 1; at < tokens->count; at++)
        if (span_equals(tokens_text(tokens, at), tokens_text(tokens, parameter)) &&
            !match_before(tokens, at, "# ##") && !match_after(tokens, at, "##") &&
            is_passed_on(tracer, holders_argument(tokens, at, &tracer->names), budget))
            return true;
    return false;
}

bool uses_lead_to(Tracer *tracer, const Obstacle *obstacle) {
    enum { MOST_MACROS = 100 };
    if (!is_passed_on(tracer, obstacle->argument, &(int){MOST_MACROS}))
        return false;
    Effect effect = effect_of(obstacle->holder.kind, obstacle->fails_to_parse, true);
    if (effect != EFFECT_IF_USED)
        return effect == EFFECT_SURE;
    for (; tracer->files_with_uses < tracer->read.count; tracer->files_with_uses++)
        if (!tracer->read.items[tracer->files_with_uses]->has_uses)
            add_uses(tracer->read.items[tracer->files_with_uses], &tracer->names);
    Arena scratch = {0};
    bool used = is_used(tracer, &scratch, obstacle);
    arena_release(&scratch);
    return used;
}
