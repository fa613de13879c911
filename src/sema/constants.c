// A name is followed to its #define or its `const` declaration.
#include "sema/constants.h"

#include <stdlib.h>

// A constant may be defined by another; this ends a cycle.
enum { MOST_INDIRECTIONS = 4 };

static const Range NOTHING = {1, 0};

// What follows `#define NAME` or `const TYPE NAME =`, if the token is such a NAME.
static Range definition_at(const Tokens *tokens, Index name) {
    if (tokens_is_defined_here(tokens, name))
        return (Range){name + 1, tokens_directive_end(tokens, name) - 1};
    bool constant = false;
    for (Index at = name - 1; match_at(tokens, at, A_NAME); at--)
        constant |= match_at(tokens, at, "const constexpr");
    if (!constant || !match_after(tokens, name, "="))
        return NOTHING;
    // No literal is longer than this, in however many brackets.
    enum { REACH = 32 };
    Index end = match_find(tokens, (Range){name + 2, name + REACH}, "; ,");
    return end ? (Range){name + 2, end - 1} : NOTHING;
}

static Range definition_before(Sema *sema, Index use) {
    Index name = variables_find(sema_variables(sema), use);
    name = name ? name : variables_find_macro(sema_variables(sema), use);
    return name && name != use ? definition_at(sema->tokens, name) : NOTHING;
}

Range constants_literal(Sema *sema, Range range) {
    const Tokens *tokens = sema->tokens;
    for (int step = 0; step < MOST_INDIRECTIONS; step++) {
        range = tokens_unbracketed(tokens, range);
        if (match_skip(tokens, range.first, "- ~") == range.last &&
            match_at(tokens, range.last, A_NUMBER))
            return range;
        if (!range_is_single(range) || !match_at(tokens, range.first, A_NAME))
            break;
        range = definition_before(sema, range.first);
    }
    return NOTHING;
}

long long constants_value(Sema *sema, Range range) {
    Range literal = constants_literal(sema, range);
    if (!range_is_single(literal))
        return -1;
    char *suffix;
    long long value = strtoll(tokens_string(sema->tokens, literal.first), &suffix, 0);
    return suffix[strspn(suffix, "uUlL")] ? -1 : value;
}

// The last of those operators outside brackets, or 0.
static Index last_operator(const Tokens *tokens, Range range, const char *operators) {
    for (Index at = range.last; at > range.first; at--) {
        if (match_at(tokens, at, operators))
            return at;
        at = tokens_opener(tokens, at) ? tokens_opener(tokens, at) : at;
    }
    return 0;
}

static long long combine(int symbol, long long left, long long right) {
    enum { MOST_BITS = 62 };
    long long result = -1;
    if (symbol == '<' && right < MOST_BITS)
        return combine('*', left, 1LL << right);
    if (symbol == '*')
        return __builtin_mul_overflow(left, right, &result) ? -1 : result;
    if (symbol == '+')
        return __builtin_add_overflow(left, right, &result) ? -1 : result;
    if (symbol == '-')
        return left >= right ? left - right : -1;
    return symbol == '/' && right ? left / right : -1;
}

static long long evaluate(Sema *sema, Range range, int *budget) {
    static const char *const by_precedence[] = {"<", "+ -", "* /"};
    const Tokens *tokens = sema->tokens;
    range = tokens_unbracketed(tokens, range);
    if (range_is_empty(range) || (*budget -= (int)(range.last - range.first) + 1) < 0)
        return -1;
    if (range_is_single(range))
        return match_at(tokens, range.first, A_NAME)
                   ? evaluate(sema, definition_before(sema, range.first), budget)
                   : constants_value(sema, range);
    for (size_t i = 0; i < sizeof by_precedence / sizeof *by_precedence; i++) {
        Index at = last_operator(tokens, range, by_precedence[i]);
        if (!at)
            continue;
        if (i == 0 && !match_before(tokens, at, "<"))
            return -1;
        long long right = evaluate(sema, (Range){at + 1, range.last}, budget);
        long long left =
            right < 0 ? -1 : evaluate(sema, (Range){range.first, at - 1 - (i == 0)}, budget);
        return left < 0 ? -1 : combine(tokens_kind(tokens, at), left, right);
    }
    return -1;
}

long long constants_evaluate(Sema *sema, Range range) {
    int budget = 256; // in tokens
    return evaluate(sema, range, &budget);
}

bool constants_is_narrow(Sema *sema, Range range) {
    Range literal = constants_literal(sema, range);
    if (range_is_empty(literal) || strpbrk(tokens_string(sema->tokens, literal.last), "lL"))
        return false;
    return (unsigned long long)constants_value(sema, range_of(literal.last)) <= UINT32_MAX;
}
