// Looking around in a token list: spellings, brackets, argument lists and directives. Any index is
// safe, as everything outside the list reads as TOKEN_END. A search that starts in a directive
// stays in it; one that starts outside steps over directives.
#pragma once

#include "syntax/lexer.h"

// The tokens from `first` to `last`, both included. It is empty if last < first.
typedef struct {
    Index first, last;
} Range;

typedef struct {
    Index open, close;
    VECTOR(Range) list;
    // False if `__VA_ARGS__`, a pack expansion or an #if hides how many there are.
    bool count_known;
} Arguments;

static inline int tokens_kind(const Tokens *tokens, Index at) {
    return at < tokens->count ? tokens->items[at].kind : TOKEN_END;
}

static inline bool tokens_flagged(const Tokens *tokens, Index at, int flags) {
    return at < tokens->count && (tokens->items[at].flags & flags);
}

Span tokens_unspliced(const Tokens *tokens, Index at);

// The spelling, without line splices.
static inline Span tokens_text(const Tokens *tokens, Index at) {
    const Token *token = &tokens->items[at < tokens->count ? at : 0];
    if (token->flags & TOKEN_SPLICED)
        return tokens_unspliced(tokens, at);
    return (Span){tokens->source.data + token->start, token->end - token->start};
}

static inline bool tokens_is(const Tokens *tokens, Index at, const char *text) {
    // Most tests fail at the first byte, which no splice can come before.
    return tokens->source.data[tokens->items[at < tokens->count ? at : 0].start] == *text &&
           span_is(tokens_text(tokens, at), text);
}

// The spelling as a string in the arena.
const char *tokens_string(const Tokens *tokens, Index at);
bool tokens_search(const Tokens *tokens, Index at, const char *list);

// Whether the spelling is in a list separated by spaces. For a short constant list, the compiler
// makes a few comparisons of the first byte, which most tokens fail.
static inline __attribute__((always_inline)) bool tokens_among(const Tokens *tokens, Index at,
                                                               const char *list) {
    size_t length = strlen(list);
    if (!__builtin_constant_p(length) || length > 48)
        return tokens_search(tokens, at, list);
    char first = tokens->source.data[tokens->items[at < tokens->count ? at : 0].start];
    bool starts_one = false;
#pragma GCC unroll 48
    for (size_t i = 0; i < length; i++)
        starts_one |= (i == 0 || list[i - 1] == ' ') && list[i] == first;
    return starts_one && tokens_search(tokens, at, list);
}

// The neighbouring token in the same directive, or outside any; 0 if there is none.
Index tokens_step(const Tokens *tokens, Index at, Index by);

static inline Index tokens_neighbour(const Tokens *tokens, Index at, Index by) {
    Index next = at + by;
    bool is_plain = at - 2 < tokens->count - 4 && tokens->count > 4 &&
                    !((tokens->items[at].flags | tokens->items[next].flags) & TOKEN_IN_DIRECTIVE);
    return is_plain ? next : tokens_step(tokens, at, by);
}

static inline Index tokens_next(const Tokens *tokens, Index at) {
    return tokens_neighbour(tokens, at, 1);
}

static inline Index tokens_previous(const Tokens *tokens, Index at) {
    return tokens_neighbour(tokens, at, (Index)-1);
}

// The partner of a round, square or curly bracket, or 0.
Index tokens_closer(const Tokens *tokens, Index open);
Index tokens_opener(const Tokens *tokens, Index close);
// The partner of a `<` or `>` if it can be a template's bracket, or 0.
Index tokens_angle_closer(const Tokens *tokens, Index open);
Index tokens_angle_opener(const Tokens *tokens, Index close);

// Splits what lies between two tokens at its outermost commas. Commas in template arguments do not
// count.
Arguments tokens_split(const Tokens *tokens, Index open, Index close);
// The arguments of a call whose name is at `name`, after any template arguments. `open` is 0 if
// there is no call.
Arguments tokens_call(const Tokens *tokens, Index name);
// The first token of the qualified name that ends at `name`.
Index tokens_qualified_start(const Tokens *tokens, Index name);

// The # of the directive that holds the token, or 0.
Index tokens_directive(const Tokens *tokens, Index at);
Index tokens_directive_end(const Tokens *tokens, Index at);
// Whether the token is the name that a #define defines.
bool tokens_is_defined_here(const Tokens *tokens, Index at);
// Whether the token names a parameter of the macro whose definition holds it.
bool tokens_is_macro_parameter(const Tokens *tokens, Index at);

// Whether #ifdef, `defined` or their like is applied to the name.
bool tokens_is_tested(const Tokens *tokens, Index at);

static inline Range range_of(Index at) {
    return (Range){at, at};
}

static inline bool range_is_empty(Range range) {
    return range.last < range.first;
}

static inline bool range_equals(Range a, Range b) {
    return a.first == b.first && a.last == b.last;
}

static inline bool range_is_single(Range range) {
    return range.first == range.last;
}

// The range without the round brackets around all of it.
Range tokens_unbracketed(const Tokens *tokens, Range range);
// The `)` of a `(` at `open`, or 0.
Index tokens_round_closer(const Tokens *tokens, Index open);
// The template arguments after the name. `open` is 0 if there are none.
Arguments tokens_template_arguments(const Tokens *tokens, Index name);
// Whether evaluating the range may change something, as an assignment or a call may.
bool tokens_may_have_effects(const Tokens *tokens, Range range);
// Whether the token lies in a directive with one of those names.
bool tokens_in_directive(const Tokens *tokens, Index at, const char *names);
// Whether a macro would take the range for several arguments.
bool tokens_have_bare_comma(const Tokens *tokens, Range range);
