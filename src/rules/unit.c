// Reading a file into a Unit: one pass over its tokens lists those that some rule starts from.
#include "rules/unit.h"

#include "maps/lexicon.h"

#include <strings.h>

static void index_name(Unit *unit, Index at) {
    Word word = maps_word(tokens_text(unit->tokens, at));
    if (!word)
        return;
    unit->tokens->items[at].word = word;
    const Token *token = &unit->tokens->items[at];
    int traits = lexicon_traits(word), next = token[1].kind, before = token[-1].kind;
    if (traits & LEXICON_WATCHED)
        vector_push(unit->arena, &unit->words, at);
    // threadIdx.x is the most common use of all, and needs nothing.
    bool is_member = (traits & LEXICON_MEMBER) && (before == '.' || before == TOKEN_ARROW) &&
                     !(token[-2].word && (lexicon_traits(token[-2].word) & LEXICON_BUILT_IN));
    if (is_member ||
        ((traits & LEXICON_NOTABLE) && !((traits & LEXICON_BUILT_IN) && next == '.')) ||
        ((traits & LEXICON_NAME) && (next == ':' || (token->flags & TOKEN_IN_DIRECTIVE))))
        vector_push(unit->arena, &unit->notable, at);
}

static bool opens_launch(const Tokens *tokens, Index at) {
    return tokens_kind(tokens, at + 1) == '<' && tokens_kind(tokens, at + 2) == '<' &&
           tokens_kind(tokens, at + 3) != '<' && tokens_kind(tokens, at - 1) != '<' &&
           !tokens_is(tokens, at - 1, "operator");
}

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

void unit_read(Unit *unit, Span source) {
    Tokens *tokens = unit->tokens = arena_alloc(unit->arena, sizeof *tokens);
    *tokens = lexer_run(unit->arena, source);
    unit->line_ending = lines_ending(source);
    unit->facts = arena_alloc(unit->arena, MAPS_WORD_COUNT * sizeof *unit->facts);
    const char *dot = strrchr(unit->path, '.');
    unit->is_c = dot && strcmp(dot, ".c") == 0;
    unit->is_cuda_file = has_ending(unit->path, ".cu") || has_ending(unit->path, ".cuh") ||
                         strcmp(unit->path, "<stdin>") == 0;
    for (Index at = 1; at < tokens->count; at++) {
        int kind = tokens->items[at].kind;
        if (kind == TOKEN_IDENTIFIER)
            index_name(unit, at);
        else if (kind == TOKEN_STRING)
            vector_push(unit->arena, &unit->strings, at);
        else if (kind == TOKEN_PASTE)
            vector_push(unit->arena, &unit->pastes, at);
        else if (kind == '<' && opens_launch(tokens, at))
            vector_push(unit->arena, &unit->chevrons, at);
    }
}

const Sections *unit_sections(Unit *unit) {
    if (!unit->sections.tokens)
        unit->sections = sections_find(unit->tokens);
    return &unit->sections;
}

const Scopes *unit_scopes(Unit *unit) {
    if (!unit->scopes.count)
        unit->scopes = scopes_find(unit_sections(unit));
    return &unit->scopes;
}

bool unit_in_device_code(Unit *unit, Index at) {
    if (tokens_flagged(unit->tokens, at, TOKEN_IN_DIRECTIVE))
        return false;
    const Scope *function = scopes_function(unit_scopes(unit), at);
    bool device = false;
    for (Index head = function ? function->head : 0; function && head < function->open; head++) {
        const KeywordsRow *keyword = keywords_find(unit_word(unit, head));
        if (keyword && keyword->role == KEYWORDS_ROLE_HOST)
            return false;
        device |= keyword && keyword->role == KEYWORDS_ROLE_DEVICE;
    }
    return device;
}

bool unit_may_be_c(const Unit *unit) {
    const char *extension = strrchr(unit->path, '.');
    return unit->is_c || (extension && strcmp(extension, ".h") == 0);
}
