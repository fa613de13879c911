// Each arm knows the directive at which it ends, so that a reading can step over it.
#include "estimate/outline.h"

#include "estimate/holders.h"

static Span directive_text(const Tokens *tokens, Index at) {
    return span_slice(tokens->source, tokens->items[at].start,
                      tokens->items[tokens_directive_end(tokens, at)].start);
}

// Returns false for a directive that changes nothing of what is read.
static bool classify(const Tokens *tokens, Index at, Dictionary *names, Directive *directive) {
    if (match_after(tokens, at, "define undef", A_NAME)) {
        directive->kind = match_after(tokens, at, "define") ? DIRECTIVE_DEFINE : DIRECTIVE_UNDEF;
        directive->macro = outline_name(names, tokens_text(tokens, at + 2));
    } else if (match_after(tokens, at, "include", A_HEADER)) {
        const Token *name = &tokens->items[at + 2];
        directive->kind = DIRECTIVE_INCLUDE;
        directive->offset = name->start;
        directive->text = span_slice(tokens->source, name->start + 1, name->end - 1);
        directive->include.is_quoted = tokens->source.data[name->start] == '"';
    } else if (match_after(tokens, at, "include", A_NAME)) {
        directive->kind = DIRECTIVE_COMPUTED;
    } else {
        return false;
    }
    return true;
}

// The number of the first directive at or after the token.
static uint32_t directive_from(const Outline *outline, const Tokens *tokens, Index at) {
    size_t low = 0, high = outline->directives.count;
    while (low < high && at + 1 < tokens->count) {
        size_t middle = (low + high) / 2;
        if (outline->directives.items[middle].offset < tokens->items[at].start)
            low = middle + 1;
        else
            high = middle;
    }
    return (uint32_t)high;
}

// From the last, as an arm's group ends where that of the next arm does.
static void link_arms(Outline *outline, const Sections *sections) {
    for (size_t i = outline->directives.count; i-- > 0;) {
        Directive *directive = &outline->directives.items[i];
        if (directive->kind != DIRECTIVE_BRANCH)
            continue;
        const Arm *arm = &sections->arms.items[directive->branch.arm];
        uint32_t end = directive->branch.end = directive_from(outline, sections->tokens, arm->end);
        directive->branch.is_first = arm->group == directive->branch.arm;
        directive->branch.is_last = !arm->next;
        directive->branch.group_end =
            arm->next ? outline->directives.items[end].branch.group_end : end;
    }
}

static void add_directives(Outline *outline, const Sections *sections, Dictionary *names) {
    const Tokens *tokens = sections->tokens;
    for (size_t i = 0; i < tokens->directives.count; i++) {
        Index at = tokens->directives.items[i];
        Directive directive = {.offset = tokens->items[at].start,
                               .text = directive_text(tokens, at)};
        outline->is_read_once |= match_after(tokens, at, "pragma", "once");
        if (sections->arms.items[sections->arm_after[i]].directive == at)
            directive.branch.arm = sections->arm_after[i];
        else if (!classify(tokens, at, names, &directive))
            continue;
        vector_push(names->arena, &outline->directives, directive);
    }
    link_arms(outline, sections);
}

// PTX has letters for registers that clang rejects as it parses.
static bool has_foreign_constraint(const Tokens *tokens, Index keyword) {
    Index open = match_find(tokens, (Range){keyword, keyword + 3}, "(");
    for (Index at = open, close = tokens_round_closer(tokens, open); at < close; at++) {
        Span text = tokens_text(tokens, at);
        if (tokens_kind(tokens, at) == TOKEN_STRING && match_after(tokens, at, "(") &&
            text.length > 2 && strchr("lfdh", text.data[text.length - 2]))
            return true;
    }
    return false;
}

// In a function for both sides, such an error waits until device code uses the function.
static bool may_be_for_host(const Holders *holders, Index at) {
    const Function *function = functions_at(&holders->functions, at);
    for (Index word = function ? function->specifiers : 0; function && word < function->name;
         word++)
        if (strcasestr(tokens_string(holders->tokens, word), "host"))
            return true;
    return false;
}

static void add_obstacles(Outline *outline, const Sections *sections, Dictionary *names) {
    const Tokens *tokens = sections->tokens;
    Holders holders = holders_start(outline, sections, names);
    Index at = 1;
    for (size_t i = 0; i < outline->warnings->count; i++) {
        const Diagnostic *warning = &outline->warnings->items[i];
        while (at + 1 < tokens->count && tokens->items[at].start < warning->offset)
            at++;
        bool fails_to_parse =
            warning->kind->blocks != DIAGNOSTICS_BLOCKS_PTX ||
            (has_foreign_constraint(tokens, at) && !may_be_for_host(&holders, at));
        vector_push(names->arena, &outline->obstacles,
                    (Obstacle){warning, holders_at(&holders, at),
                               holders_argument(tokens, at, names), fails_to_parse});
    }
}

void outline_make(Outline *outline, Dictionary *names) {
    Arena scratch = {0};
    Tokens tokens = lexer_run(&scratch, outline->source);
    Sections sections = sections_find(&tokens);
    outline->read_in = arena_alloc(names->arena, sections.arms.count * sizeof *outline->read_in);
    add_directives(outline, &sections, names);
    if (outline->warnings && outline->warnings->count)
        add_obstacles(outline, &sections, names);
    outline->is_made = true;
    arena_release(&scratch);
}

const Tokens *outline_tokens(Arena *arena, Directive *directive) {
    if (!directive->tokens) {
        Span text = directive->text;
        Tokens *tokens = arena_alloc(arena, sizeof *tokens);
        *tokens = lexer_run(arena, (Span){arena_copy(arena, text.data, text.length), text.length});
        directive->tokens = tokens;
    }
    return directive->tokens;
}
