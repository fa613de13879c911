// Telling what stands around a token. Each pattern is for one token: spellings separated by spaces,
// or one of the constants below. `match_before(tokens, at, "namespace", A_NAME, "=")` holds for
// `b` in `namespace a = b`.
#pragma once

#include "syntax/tokens.h"

#define ANY_TOKEN ""
// These hold the number of a token's kind.
#define A_NAME "\1"
#define A_NUMBER "\2"
#define A_HEADER "\5"
#define A_DIRECTIVE "\6"

#define MATCH_LIST(...)                                                                            \
    (const char *const[]) {                                                                        \
        __VA_ARGS__                                                                                \
    }
#define MATCH_COUNT(...) (Index)(sizeof(MATCH_LIST(__VA_ARGS__)) / sizeof(const char *))

// The patterns start at the token, start after it, or end before it.
#define match_at(tokens, at, ...)                                                                  \
    match_list(tokens, at, MATCH_LIST(__VA_ARGS__), MATCH_COUNT(__VA_ARGS__))
#define match_after(tokens, at, ...) match_at(tokens, (at) + 1, __VA_ARGS__)
#define match_before(tokens, at, ...) match_at(tokens, (at)-MATCH_COUNT(__VA_ARGS__), __VA_ARGS__)

static inline __attribute__((always_inline)) bool match_one(const Tokens *tokens, Index at,
                                                            const char *pattern) {
    _Static_assert(TOKEN_IDENTIFIER == 1 && TOKEN_NUMBER == 2 && TOKEN_HEADER == 5 &&
                       TOKEN_DIRECTIVE == 6,
                   "the patterns hold these numbers");
    if (*pattern > ' ')
        return tokens_among(tokens, at, pattern);
    return !*pattern || tokens_kind(tokens, at) == *pattern;
}

static inline __attribute__((always_inline)) bool
match_list(const Tokens *tokens, Index at, const char *const *patterns, Index count) {
#pragma GCC unroll 8
    for (Index i = 0; i < count; i++)
        if (!match_one(tokens, at + i, patterns[i]))
            return false;
    return true;
}

// The token after `at` if that matches, and else `at`: for stepping over what is optional.
static inline Index match_skip(const Tokens *tokens, Index at, const char *pattern) {
    return at + match_one(tokens, at, pattern);
}

// The first token of the range that matches, or 0.
static inline __attribute__((always_inline)) Index match_find(const Tokens *tokens, Range range,
                                                              const char *pattern) {
    for (Index at = range.first; at <= range.last && at < tokens->count; at++)
        if (match_one(tokens, at, pattern))
            return at;
    return 0;
}
