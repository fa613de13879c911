#include "clang/lighten.h"

#include "syntax/match.h"
#include "syntax/signatures.h"

// Only a function with a result type and a name counts, as a macro may open a class or a namespace.
static bool is_idle(const Sections *sections, const Signature *function, const Scope *body) {
    const Tokens *tokens = sections->tokens;
    if (body->kind != SCOPE_FUNCTION || !match_at(tokens, body->close, "}"))
        return false;
    if (sections_arm(sections, body->open) != sections_arm(sections, body->close))
        return false;
    return !match_find(tokens, (Range){function->head, body->open}, "auto constexpr consteval");
}

static void blank(const Tokens *tokens, const Scope *body, char *text) {
    for (const Token *token = tokens->items + body->open + 1; token < tokens->items + body->close;
         token++)
        if (!(token->flags & TOKEN_IN_DIRECTIVE))
            memset(text + token->start, ' ', token->end - token->start);
}

static void empty_bodies(const Sections *sections, char *text) {
    const Tokens *tokens = sections->tokens;
    Scopes scopes = scopes_find(sections);
    Signatures functions = signatures_find(tokens, &scopes);
    for (size_t i = 0; i < functions.count; i++) {
        const Signature *function = &functions.items[i];
        const Scope *body = scopes_at(&scopes, function->body + 1);
        if (body->open == function->body && is_idle(sections, function, body))
            blank(tokens, body, text);
    }
}

// How many numbers the list has, or 0 if it has anything else.
static size_t count_numbers(const Tokens *tokens, Index open) {
    size_t count = 0;
    Index at = open + 1;
    for (; match_at(tokens, match_skip(tokens, at, "-"), A_NUMBER, ", }"); count++)
        at = match_skip(tokens, match_skip(tokens, at, "-") + 1, ",");
    return match_at(tokens, at, "}", ";") ? count : 0;
}

// The table keeps its size. Its one value is no constant, so none is taken for a zero.
static void empty_table(const Tokens *tokens, Index open, char *text) {
    size_t count = count_numbers(tokens, open);
    Index close = count ? tokens_closer(tokens, open) : open;
    uint32_t start = tokens->items[open].end, end = tokens->items[close].start;
    bool is_counted = match_before(tokens, open, A_NAME, "[", "]", "=");
    bool is_sized = match_before(tokens, open, A_NAME, "=") ||
                    match_before(tokens, open, A_NAME, "[", ANY_TOKEN, "]", "=");
    if (end < start + LIGHTEN_TABLE_BYTES || !(is_counted || is_sized))
        return;
    Span value = span_of(is_counted ? arena_format(tokens->arena, "[%zu]=1/0", count - 1) : "1/0");
    memset(text + start, ' ', end - start);
    memcpy(text + start, value.data, value.length);
}

// Returns whether the text is another now.
static bool make_light(Arena *scratch, Span source, bool keeps_bodies, char *text) {
    Tokens tokens = lexer_run(scratch, source);
    for (Index at = 1; source.length > LIGHTEN_TABLE_BYTES && at < tokens.count; at++)
        if (match_at(&tokens, at, "{") && !tokens_flagged(&tokens, at, TOKEN_IN_DIRECTIVE))
            empty_table(&tokens, at, text);
    if (!keeps_bodies) {
        Sections sections = sections_find(&tokens);
        empty_bodies(&sections, text);
    }
    return memcmp(text, source.data, source.length) != 0;
}

const char *lighten(Lightened *known, Span source, bool keeps_bodies) {
    Dictionary *texts = &known->texts[keeps_bodies];
    texts->arena = &known->arena;
    size_t count = texts->count;
    const char **light = dictionary_get(texts, source, sizeof *light);
    if (texts->count == count)
        return *light;
    Arena scratch = {0};
    char *text = arena_copy(&scratch, source.data, source.length);
    if (make_light(&scratch, source, keeps_bodies, text))
        *light = arena_copy(&known->arena, text, source.length);
    known->bytes += source.length;
    arena_release(&scratch);
    return *light;
}

void lighten_trim(Lightened *known) {
    enum { MOST_BYTES = 32 << 20 };
    if (known->bytes <= MOST_BYTES)
        return;
    arena_release(&known->arena);
    *known = (Lightened){0};
}
