// A walk to the left over subscripts, calls, members and qualifiers.
#include "syntax/operands.h"

#include "syntax/match.h"

static bool is_name(const Tokens *tokens, Index at) {
    return tokens_kind(tokens, at) == TOKEN_IDENTIFIER && !tokens_is_defined_here(tokens, at) &&
           !tokens_among(tokens, at, "return if while for switch else do case sizeof");
}

// The name that ends at `at`, before its template arguments if it has any, or 0.
static Index name_ending_at(const Tokens *tokens, Index at) {
    if (tokens_kind(tokens, at) == '>')
        at = tokens_previous(tokens, tokens_angle_opener(tokens, at));
    return is_name(tokens, at) ? at : 0;
}

Index operands_start(const Tokens *tokens, Index last) {
    for (Index at = last; at;) {
        int kind = tokens_kind(tokens, at);
        if (kind == ']') {
            at = tokens_previous(tokens, tokens_opener(tokens, at));
        } else if (kind == ')') {
            Index open = tokens_opener(tokens, at), before = tokens_previous(tokens, open);
            at = tokens_kind(tokens, before) == ']' ? before : name_ending_at(tokens, before);
            if (!at)
                return open;
        } else if (kind == '>') {
            at = name_ending_at(tokens, at);
        } else if (is_name(tokens, at)) {
            at = tokens_qualified_start(tokens, at);
            if (!tokens_among(tokens, tokens_previous(tokens, at), ". -> ##"))
                return at;
            at = tokens_previous(tokens, tokens_previous(tokens, at));
        } else {
            break;
        }
    }
    return 0;
}

bool operands_is_simple(const Tokens *tokens, Range range) {
    if (tokens_is_macro_parameter(tokens, range.first))
        return false;
    for (Index at = match_skip(tokens, range.first, "&"); at <= range.last; at++) {
        bool is_word = match_at(tokens, at, A_NAME) || match_at(tokens, at, A_NUMBER);
        if (is_word || match_at(tokens, at, ":: -> ."))
            continue;
        at = match_at(tokens, at, "( [") ? tokens_closer(tokens, at) : 0;
        if (!at)
            return false;
    }
    return true;
}

Range operands_around(const Tokens *tokens, Index name) {
    Range range = {operands_start(tokens, name), name};
    while (match_after(tokens, range.last, "[ (") && tokens_closer(tokens, range.last + 1))
        range.last = tokens_closer(tokens, range.last + 1);
    return range;
}

// The brackets of `T(v)`, `T{v}`, `T x(v)` or `static_cast<T>(v)`, where T may have arguments.
static Index cast_bracket(const Tokens *tokens, Index type) {
    Index start = tokens_qualified_start(tokens, type);
    start -= match_before(tokens, start, "typename");
    if (match_before(tokens, start, "static_cast reinterpret_cast", "<"))
        return tokens_angle_closer(tokens, start - 1) + 1;
    Index close = tokens_angle_closer(tokens, type + 1);
    return match_skip(tokens, (close ? close : type) + 1, A_NAME);
}

Range operands_unary(const Tokens *tokens, Index first) {
    Index last = match_skip(tokens, first, "* - !"), close = tokens_round_closer(tokens, last);
    // A name after the brackets makes them a cast.
    if (close && (!match_after(tokens, close, A_NAME) || match_after(tokens, close, "and or")))
        return (Range){first, close};
    if (close)
        last = close + 1;
    if (!match_at(tokens, last, A_NAME))
        return (Range){1, 0};
    last = operands_around(tokens, last).last;
    while (match_after(tokens, last, ". ->", A_NAME))
        last = operands_around(tokens, last + 2).last;
    return (Range){first, last};
}

Range operands_cast(const Tokens *tokens, Index type) {
    if (match_at(tokens, type - 1, "(", A_NAME, ")") && !match_before(tokens, type, "sizeof", "("))
        return operands_unary(tokens, type + 2);
    Index open = cast_bracket(tokens, type);
    Index close = match_at(tokens, open, "( {") ? tokens_closer(tokens, open) : 0;
    Arguments operands = close ? tokens_split(tokens, open, close) : (Arguments){0};
    return operands.list.count == 1 ? operands.list.items[0] : (Range){1, 0};
}
