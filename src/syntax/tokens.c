// Searches are bounded, so that unbalanced input cannot make the rules quadratic.
#include "syntax/tokens.h"

// In tokens. A body may be long; a list of template arguments is not.
enum { BODY_REACH = 1 << 20, LIST_REACH = 1 << 12, ANGLE_REACH = 256 };

Span tokens_unspliced(const Tokens *tokens, Index at) {
    const Token *token = &tokens->items[at];
    Buffer text = {.arena = tokens->arena};
    const char *end = tokens->source.data + token->end;
    for (const char *byte = tokens->source.data + token->start; byte < end; byte++) {
        const char *after = *byte == '\\' ? byte + 1 + strspn(byte + 1, " \t") : "";
        if (*after == '\n' || *after == '\r')
            byte = after + (after[0] == '\r' && after[1] == '\n');
        else
            buffer_add_char(&text, *byte);
    }
    return (Span){buffer_text(&text), text.length};
}

const char *tokens_string(const Tokens *tokens, Index at) {
    Span text = tokens_text(tokens, at);
    return arena_copy(tokens->arena, text.data, text.length);
}

bool tokens_search(const Tokens *tokens, Index at, const char *list) {
    Span text = tokens_text(tokens, at);
    if (text.length == 0 || text.data[0] == '\0')
        return false;
    for (const char *item = list; (item = strchr(item, text.data[0])); item++)
        if ((item == list || item[-1] == ' ') &&
            span_equals(text, (Span){item, (size_t)(strchrnul(item, ' ') - item)}))
            return true;
    return false;
}

Index tokens_step(const Tokens *tokens, Index at, Index by) {
    if (tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE)) {
        int kind = tokens_kind(tokens, at + by);
        return kind == TOKEN_DIRECTIVE || kind == TOKEN_DIRECTIVE_END ? 0 : at + by;
    }
    do
        at += by;
    while (tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE));
    return tokens_kind(tokens, at) == TOKEN_END ? 0 : at;
}

static Index partner(const Tokens *tokens, Index at, const char *pair, Index by) {
    size_t depth = 0;
    for (size_t reach = strchr(pair, '{') ? BODY_REACH : LIST_REACH; at && reach; reach--) {
        int kind = tokens->items[at].kind;
        if (kind == pair[0])
            depth++;
        else if (kind == pair[1] && --depth == 0)
            return at;
        at = tokens_neighbour(tokens, at, by);
    }
    return 0;
}

Index tokens_closer(const Tokens *tokens, Index open) {
    int kind = tokens_kind(tokens, open);
    const char *pair = kind == '(' ? "()" : kind == '[' ? "[]" : kind == '{' ? "{}" : NULL;
    return pair ? partner(tokens, open, pair, 1) : 0;
}

Index tokens_opener(const Tokens *tokens, Index close) {
    int kind = tokens_kind(tokens, close);
    const char *pair = kind == ')' ? ")(" : kind == ']' ? "][" : kind == '}' ? "}{" : NULL;
    return pair ? partner(tokens, close, pair, (Index)-1) : 0;
}

static bool is_shift_left(const Tokens *tokens, Index at) {
    return tokens_kind(tokens, at) == '<' &&
           (tokens_kind(tokens, at + 1) == '<' || tokens_kind(tokens, at - 1) == '<');
}

static Index angle_partner(const Tokens *tokens, Index at, bool forward) {
    int opening = forward ? '<' : '>', closing = forward ? '>' : '<', depth = 0;
    if (tokens_kind(tokens, at) != opening || is_shift_left(tokens, at))
        return 0;
    for (Index start = at; at && (forward ? at - start : start - at) < ANGLE_REACH;) {
        int kind = tokens->items[at].kind;
        if (is_shift_left(tokens, at)) {
            // Part of a constant such as 1 << 4.
        } else if (kind == opening) {
            depth++;
        } else if (kind == closing) {
            if (--depth == 0)
                return at;
        } else if (kind > ' ' && strchr(";()[]{}", kind)) {
            at = forward ? tokens_closer(tokens, at) : tokens_opener(tokens, at);
        }
        at = at ? tokens_neighbour(tokens, at, forward ? 1 : (Index)-1) : 0;
    }
    return 0;
}

Index tokens_angle_closer(const Tokens *tokens, Index open) {
    return angle_partner(tokens, open, true);
}

Index tokens_angle_opener(const Tokens *tokens, Index close) {
    return angle_partner(tokens, close, false);
}

// In `f(a < b, c > d)` an operand follows the `>`; after template arguments, none can.
static Index template_end(const Tokens *tokens, Index open, Index limit) {
    if (tokens_kind(tokens, open - 1) != TOKEN_IDENTIFIER)
        return 0;
    Index close = tokens_angle_closer(tokens, open);
    if (!close || close >= limit)
        return 0;
    int next = tokens_kind(tokens, close + 1);
    return close + 1 == limit || next == TOKEN_SCOPE || (next > ' ' && strchr("({,)*&.", next))
               ? close
               : 0;
}

Arguments tokens_split(const Tokens *tokens, Index open, Index close) {
    Arguments arguments = {.open = open, .close = close, .count_known = true};
    Range item = {open + 1, open};
    for (Index at = tokens_next(tokens, open); at && at < close; at = tokens_next(tokens, at)) {
        int kind = tokens_kind(tokens, at);
        if (kind == TOKEN_ELLIPSIS || tokens_is(tokens, at, "__VA_ARGS__") ||
            tokens_kind(tokens, at - 1) == TOKEN_DIRECTIVE_END)
            arguments.count_known = false;
        if (kind == ',') {
            vector_push(tokens->arena, &arguments.list, item);
            item = (Range){at + 1, at};
            continue;
        }
        if (item.last < item.first)
            item.first = at;
        Index end = kind == '<' ? template_end(tokens, at, close) : tokens_closer(tokens, at);
        item.last = at = end && end < close ? end : at;
    }
    if (tokens_kind(tokens, close - 1) == TOKEN_DIRECTIVE_END)
        arguments.count_known = false;
    if (arguments.list.count || item.first <= item.last)
        vector_push(tokens->arena, &arguments.list, item);
    return arguments;
}

Arguments tokens_call(const Tokens *tokens, Index name) {
    Index open = tokens_next(tokens, name);
    if (tokens_kind(tokens, open) == '<') {
        Index close = tokens_angle_closer(tokens, open);
        open = close ? tokens_next(tokens, close) : 0;
    }
    Index close = tokens_kind(tokens, open) == '(' ? tokens_closer(tokens, open) : 0;
    return close ? tokens_split(tokens, open, close) : (Arguments){0};
}

Index tokens_qualified_start(const Tokens *tokens, Index name) {
    for (Index start = name; name - start < ANGLE_REACH;) {
        Index scope = start - 1 - tokens_is(tokens, start - 1, "template");
        if (tokens_kind(tokens, scope) != TOKEN_SCOPE)
            return start;
        Index outer = scope - 1;
        if (tokens_kind(tokens, outer) == '>' && tokens_angle_opener(tokens, outer))
            outer = tokens_angle_opener(tokens, outer) - 1;
        if (tokens_kind(tokens, outer) != TOKEN_IDENTIFIER ||
            tokens_is_defined_here(tokens, outer) ||
            tokens_among(tokens, outer,
                         "return else do case using namespace typename const new "
                         "throw typedef struct enum static inline extern void int"))
            return scope;
        start = outer;
    }
    return name;
}

Index tokens_directive(const Tokens *tokens, Index at) {
    if (!tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE))
        return 0;
    size_t low = 0, high = tokens->directives.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(tokens->directives.items[middle] <= at ? &low : &high) = middle;
    }
    return tokens->directives.items[low];
}

Index tokens_directive_end(const Tokens *tokens, Index at) {
    while (tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE) &&
           tokens_kind(tokens, at) != TOKEN_DIRECTIVE_END)
        at++;
    return at;
}

bool tokens_is_defined_here(const Tokens *tokens, Index at) {
    return tokens_kind(tokens, at - 2) == TOKEN_DIRECTIVE && tokens_is(tokens, at - 1, "define");
}

bool tokens_is_macro_parameter(const Tokens *tokens, Index at) {
    Index directive = tokens_directive(tokens, at), open = directive + 3;
    if (!directive || at < open || !tokens_is_defined_here(tokens, directive + 2) ||
        tokens_kind(tokens, open) != '(' ||
        tokens->items[open].start != tokens->items[open - 1].end)
        return false;
    Span name = tokens_text(tokens, at);
    for (Index parameter = open + 1; parameter - open < ANGLE_REACH; parameter += 2) {
        if (span_equals(tokens_text(tokens, parameter), name))
            return true;
        if (tokens_kind(tokens, parameter + 1) != ',')
            break;
    }
    return false;
}

bool tokens_is_tested(const Tokens *tokens, Index at) {
    if (!tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE))
        return false;
    if (tokens_kind(tokens, at - 2) == TOKEN_DIRECTIVE)
        return tokens_among(tokens, at - 1, "ifdef ifndef elifdef elifndef");
    return tokens_is(tokens, at - 1 - (tokens_kind(tokens, at - 1) == '('), "defined");
}

Range tokens_unbracketed(const Tokens *tokens, Range range) {
    while (range.first < range.last && tokens_round_closer(tokens, range.first) == range.last)
        range = (Range){range.first + 1, range.last - 1};
    return range;
}

Index tokens_round_closer(const Tokens *tokens, Index open) {
    return tokens_kind(tokens, open) == '(' ? tokens_closer(tokens, open) : 0;
}

Arguments tokens_template_arguments(const Tokens *tokens, Index name) {
    Index open = tokens_next(tokens, name), close = tokens_angle_closer(tokens, open);
    return close ? tokens_split(tokens, open, close) : (Arguments){0};
}

static bool ends_callee(const Tokens *tokens, Index at) {
    if (tokens_kind(tokens, at) == TOKEN_IDENTIFIER)
        return !tokens_is(tokens, at, "sizeof");
    return tokens_among(tokens, at, "> ) ]");
}

bool tokens_may_have_effects(const Tokens *tokens, Range range) {
    for (Index at = range.first; at <= range.last; at++) {
        bool is_called = at < range.last && tokens_kind(tokens, at + 1) == '(';
        if (is_called && ends_callee(tokens, at))
            return true;
        if (tokens_among(tokens, at, "= ++ -- += -= *= /= %= &= |= ^= new"))
            return true;
    }
    return false;
}

bool tokens_in_directive(const Tokens *tokens, Index at, const char *names) {
    Index directive = tokens_directive(tokens, at);
    return directive && tokens_among(tokens, directive + 1, names);
}

bool tokens_have_bare_comma(const Tokens *tokens, Range range) {
    for (Index at = range.first; at <= range.last; at++) {
        if (tokens_kind(tokens, at) == ',')
            return true;
        if (tokens_round_closer(tokens, at))
            at = tokens_closer(tokens, at);
    }
    return false;
}
