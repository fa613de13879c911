// A byte that no edit touches keeps its spelling, and so do quotes, splices and the gaps between
// the literals.
#include "syntax/literals.h"

#include <stdlib.h>

// One literal's source.
typedef struct {
    const char *first, *start, *end, *last; // around its opening and its closing
    bool is_raw;
} Quoted;

static Quoted quoted_at(const Tokens *tokens, Index at) {
    const char *first = tokens->source.data + tokens->items[at].start,
               *last = tokens->source.data + tokens->items[at].end;
    const char *quote = memchr(first, '"', (size_t)(last - first));
    bool is_raw = quote > first && quote[-1] == 'R';
    size_t delimiter = is_raw ? strcspn(quote + 1, "(") + 1 : 0;
    if (2 * (delimiter + 1) > (size_t)(last - quote))
        return (Quoted){first, last, last, last, false};
    return (Quoted){first, quote + 1 + delimiter, last - 1 - delimiter, last, is_raw};
}

// Returns the byte, or -1 for a splice. A wide character reads as its low byte.
static int read_byte(const Quoted *quoted, const char **at) {
    static const char letters[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
    char byte = *(*at)++;
    if (byte != '\\' || quoted->is_raw || *at == quoted->end)
        return (unsigned char)byte;
    byte = *(*at)++;
    if (byte == '\n' || byte == '\r') {
        *at += byte == '\r' && **at == '\n';
        return -1;
    }
    if (byte == 'x')
        return (unsigned char)strtoul(*at, (char **)at, 16);
    if (byte < '0' || byte > '7')
        return (unsigned char)(strchr(letters, byte) ? meanings[strchr(letters, byte) - letters]
                                                     : byte);
    int value = byte - '0';
    for (int digit = 1; digit < 3 && **at >= '0' && **at <= '7'; digit++)
        value = value * 8 + *(*at)++ - '0';
    return (unsigned char)value;
}

Range literals_adjacent(const Tokens *tokens, Index first) {
    Range range = range_of(first);
    while (tokens_kind(tokens, range.last + 1) == TOKEN_STRING)
        range.last++;
    return range;
}

Literals literals_read(const Tokens *tokens, Range range) {
    size_t room = tokens->items[range.last].end - tokens->items[range.first].start + 1, length = 0;
    char *text = arena_alloc(tokens->arena, room);
    uint32_t *starts = arena_alloc(tokens->arena, room * sizeof *starts);
    for (Index token = range.first; token <= range.last; token++) {
        Quoted quoted = quoted_at(tokens, token);
        for (const char *at = quoted.start; at < quoted.end;) {
            starts[length] = (uint32_t)(at - tokens->source.data);
            int byte = read_byte(&quoted, &at);
            if (byte >= 0)
                text[length++] = (char)byte;
        }
    }
    starts[length] = tokens->items[range.last].end;
    return (Literals){range, {text, length}, starts};
}

static void add_escaped(Buffer *out, const char *text, const char *line_break) {
    for (; *text; text++) {
        if (*text == '\n')
            buffer_format(out, "\\n%s", line_break);
        else if (*text == '\r')
            buffer_add_text(out, "\\r");
        else
            buffer_format(out, "%s%c", strchr("\\\"", *text) ? "\\" : "", *text);
    }
}

static void add_new(Buffer *out, const Quoted *quoted, const char *text, const char *line_break) {
    const char *closing = arena_copy(out->arena, quoted->end, (size_t)(quoted->last - quoted->end));
    if (!quoted->is_raw) {
        add_escaped(out, text, line_break);
    } else if (!strstr(text, closing)) {
        buffer_add_text(out, text);
    } else {
        buffer_format(out, "%s \"", closing);
        add_escaped(out, text, line_break);
        buffer_format(out, "\" %.*s", (int)(quoted->start - quoted->first), quoted->first);
    }
}

const char **literals_respell(const Tokens *tokens, const Literals *literals, const Edits *edits,
                              const char *line_ending) {
    Range range = literals->range;
    const char **spellings =
        arena_alloc(tokens->arena, (range.last - range.first + 1) * sizeof(char *));
    bool in_macro = tokens_flagged(tokens, range.first, TOKEN_IN_DIRECTIVE);
    const char *line_break =
        arena_format(tokens->arena, "\"%s%s\"", in_macro ? " \\" : "", line_ending);
    size_t offset = 0, next = 0, removed_until = 0;
    for (Index token = range.first; token <= range.last; token++) {
        Quoted quoted = quoted_at(tokens, token);
        Buffer out = {.arena = tokens->arena};
        buffer_add(&out, quoted.first, (size_t)(quoted.start - quoted.first));
        for (const char *at = quoted.start; at < quoted.end || token == range.last;) {
            for (; next < edits->count && edits->items[next].start == offset; next++) {
                add_new(&out, &quoted, edits->items[next].text, line_break);
                removed_until = edits->items[next].end;
            }
            if (at >= quoted.end)
                break;
            const char *spelled = at;
            bool is_byte = read_byte(&quoted, &at) >= 0;
            if (!is_byte || offset >= removed_until)
                buffer_add(&out, spelled, (size_t)(at - spelled));
            offset += is_byte;
        }
        buffer_add(&out, quoted.end, (size_t)(quoted.last - quoted.end));
        if (!span_equals((Span){out.data, out.length},
                         (Span){quoted.first, (size_t)(quoted.last - quoted.first)}))
            spellings[token - range.first] = out.data;
    }
    return spellings;
}
