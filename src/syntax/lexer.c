// One pass over the bytes. The NUL after the source stops every inner loop, so only a NUL has to be
// compared with the end. A literal that its line does not close is not one: its quote becomes a
// stray byte, which is how an apostrophe in the text of `#if 0` does no harm.
#include "syntax/lexer.h"

#include "base/lines.h"

#include <endian.h>

typedef struct {
    Arena *arena;
    const char *start, *end;
    VECTOR(Token) list;
    Indexes directives;
    uint8_t flags; // of the next token
    bool spliced;  // the token in hand holds a splice
    // No quote of that kind before these places closes, and no raw string does at all.
    const char *unclosed_string, *unclosed_character;
    bool unclosed_raw;
} Lexer;

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static bool is_digit(char byte) {
    return (unsigned)(byte - '0') < 10;
}

// Compilers allow blanks between the backslash and the line end.
static const char *after_splices(const char *at) {
    while (*at == '\\') {
        const char *end = at + 1 + strspn(at + 1, " \t");
        if (!is_line_end(*end))
            break;
        at = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    }
    return at;
}

static inline void push(Lexer *lexer, int kind, const char *start, const char *end) {
    Token token = {(uint32_t)(start - lexer->start), (uint32_t)(end - lexer->start), 0,
                   (uint8_t)kind, (uint8_t)(lexer->flags | (lexer->spliced ? TOKEN_SPLICED : 0))};
    vector_push(lexer->arena, &lexer->list, token);
    lexer->spliced = false;
}

static void read_fence(Lexer *lexer, const char *body) {
    while (*body == ' ' || *body == '\t')
        body++;
    if (*body != 'h' || strncmp(body, "hipify-c:", 9) != 0)
        return;
    body += 9 + strspn(body + 9, " \t");
    if (strncmp(body, "off", 3) == 0 && !lexer_is_name_byte(body[3]))
        lexer->flags |= TOKEN_FENCED;
    else if (strncmp(body, "on", 2) == 0 && !lexer_is_name_byte(body[2]))
        lexer->flags &= ~TOKEN_FENCED;
}

static const char *skip_line(const Lexer *lexer, const char *at) {
    for (;;) {
        at += strcspn(at, "\n\r\\");
        if (is_line_end(*at) || at == lexer->end)
            return at;
        const char *next = after_splices(at);
        at = next == at ? at + 1 : next;
    }
}

static const char *skip_block_comment(const Lexer *lexer, const char *at) {
    while ((at = memchr(at, '*', (size_t)(lexer->end - at)))) {
        while (*at == '*')
            at++;
        at = after_splices(at);
        if (*at == '/')
            return at + 1;
    }
    return lexer->end;
}

static const char *skip_name(Lexer *lexer, const char *at) {
    for (;;) {
        while (lexer_is_name_byte(*at))
            at++;
        if (*at != '\\')
            return at;
        const char *next = after_splices(at);
        if (next == at || !lexer_is_name_byte(*next))
            return at;
        lexer->spliced = true;
        at = next;
    }
}

static const char *skip_number(Lexer *lexer, const char *at) {
    for (;; at++) {
        at = skip_name(lexer, at);
        bool exponent = (*at == '+' || *at == '-') && strchr("eEpP", at[-1]);
        bool separator = *at == '\'' && lexer_is_name_byte(at[1]);
        if (*at != '.' && !exponent && !separator)
            return at;
    }
}

// NULL if the line ends first.
static const char *skip_quoted(Lexer *lexer, const char *at) {
    char quote = *at++;
    const char **unclosed = quote == '"' ? &lexer->unclosed_string : &lexer->unclosed_character;
    if (at < *unclosed)
        return NULL;
    while (*at != quote) {
        at += strcspn(at, quote == '"' ? "\"\\\n\r" : "'\\\n\r");
        if (is_line_end(*at) || at == lexer->end) {
            *unclosed = at;
            lexer->spliced = false;
            return NULL;
        }
        const char *next = after_splices(at);
        if (next != at) {
            lexer->spliced = true;
            at = next;
        } else if (*at == '\\') {
            at = after_splices(at + 1);
            at += at < lexer->end && !is_line_end(*at);
        } else if (*at != quote) {
            at++;
        }
    }
    return at + 1;
}

static const char *skip_raw_string(Lexer *lexer, const char *quote) {
    enum { MAX_DELIMITER = 16 };
    char closer[MAX_DELIMITER + 2] = ")";
    size_t length = 0;
    while (length < MAX_DELIMITER && !strchr("()\\ \t\n\r", quote[1 + length]))
        length++;
    if (quote[1 + length] != '(' || lexer->unclosed_raw)
        return NULL;
    *(char *)mempcpy(closer + 1, quote + 1, length) = '"';
    const char *body = quote + length + 2;
    const char *end = memmem(body, (size_t)(lexer->end - body), closer, length + 2);
    lexer->unclosed_raw = !end;
    return end ? end + length + 2 : NULL;
}

static bool back_is(const Lexer *lexer, size_t back, const char *text) {
    const Token *token = &lexer->list.items[lexer->list.count - back];
    return span_is((Span){lexer->start + token->start, token->end - token->start}, text);
}

// Whether the last token is the name of a directive.
static bool after_directive_name(const Lexer *lexer) {
    return (lexer->flags & TOKEN_IN_DIRECTIVE) &&
           lexer->list.items[lexer->list.count - 2].kind == TOKEN_DIRECTIVE;
}

static const char *read_header_name(Lexer *lexer, const char *at) {
    if (!(lexer->flags & TOKEN_IN_DIRECTIVE))
        return NULL;
    bool expected = after_directive_name(lexer)
                        ? back_is(lexer, 1, "include") || back_is(lexer, 1, "include_next")
                        : back_is(lexer, 1, "(") && back_is(lexer, 2, "__has_include");
    if (!expected)
        return NULL;
    const char *end = at + 1 + strcspn(at + 1, *at == '<' ? "<>\n\r" : "\"\n\r");
    if (*end != (*at == '<' ? '>' : '"'))
        return NULL;
    push(lexer, TOKEN_HEADER, at, end + 1);
    return end + 1;
}

static const char *read_literal(Lexer *lexer, const char *start, const char *quote, bool raw) {
    const char *end = raw ? skip_raw_string(lexer, quote) : skip_quoted(lexer, quote);
    if (end)
        push(lexer, *quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER, start, end);
    return end;
}

static const char *read_name(Lexer *lexer, const char *start) {
    const char *end = skip_name(lexer, start);
    if ((*end == '"' || *end == '\'') && end - start <= 3) {
        Span prefix = {start, (size_t)(end - start)};
        bool raw = *end == '"' && list_has("R LR uR UR u8R", prefix);
        const char *literal =
            raw || list_has("L u U u8", prefix) ? read_literal(lexer, start, end, raw) : NULL;
        if (literal)
            return literal;
    }
    push(lexer, TOKEN_IDENTIFIER, start, end);
    if (after_directive_name(lexer) &&
        (back_is(lexer, 1, "error") || back_is(lexer, 1, "warning"))) {
        // The message is prose up to a comment, which may run on over further lines.
        const char *stop = skip_line(lexer, end);
        const char *comment = memmem(end, (size_t)(stop - end), "/*", 2);
        if (comment && !memchr(end, '"', (size_t)(comment - end)))
            stop = comment;
        if (stop > end)
            push(lexer, TOKEN_OTHER, end, stop);
        return stop;
    }
    return end;
}

// The kind of a punctuator of two characters, or 0.
static int pair_kind(const char *at, const char *second) {
    switch (*second) {
    case '=':
        return strchr("=!<>+-*/%&|^", *at) ? TOKEN_OPERATOR : 0;
    case '&':
    case '|':
    case '+':
    case '-':
        return *at == *second ? TOKEN_OPERATOR : 0;
    case '#':
        return *at == '#' ? TOKEN_PASTE : 0;
    case '%':
        return *at == '<' ? '{' : 0;
    case '>':
        return *at == '-' ? TOKEN_ARROW : *at == '%' ? '}' : *at == ':' ? ']' : 0;
    case ':':
        // C++11 reads `<::name` as `<` and `::`.
        if (*at == '<')
            return second[1] == ':' && second[2] != ':' && second[2] != '>' ? 0 : '[';
        return *at == ':' ? TOKEN_SCOPE : *at == '%' ? '#' : 0;
    default:
        return 0;
    }
}

static const char *read_punctuator(Lexer *lexer, const char *at, bool line_start) {
    const char *second = after_splices(at + 1), *end = second + 1;
    int kind = *at ? pair_kind(at, second) : 0;
    lexer->spliced = kind && second != at + 1;
    if (!kind) {
        kind = *at > ' ' && *at < 127 && !strchr("\"'\\", *at) ? *at : TOKEN_OTHER;
        end = at + 1;
    }
    if (kind == '.' && at[1] == '.' && at[2] == '.') {
        kind = TOKEN_ELLIPSIS;
        end = at + 3;
    } else if (kind == '#' && *at == '%' && end[0] == '%' && end[1] == ':') {
        kind = TOKEN_PASTE;
        end += 2;
    } else if (kind == '#' && line_start) {
        kind = TOKEN_DIRECTIVE;
        lexer->flags |= TOKEN_IN_DIRECTIVE;
        vector_push(lexer->arena, &lexer->directives, (Index)lexer->list.count);
    }
    push(lexer, kind, at, end);
    return end;
}

static void end_directive(Lexer *lexer, const char *at) {
    if (lexer->flags & TOKEN_IN_DIRECTIVE)
        push(lexer, TOKEN_DIRECTIVE_END, at, at);
    lexer->flags &= ~TOKEN_IN_DIRECTIVE;
}

static const char *read_token(Lexer *lexer, const char *at, bool line_start) {
    const char *end = NULL;
    switch (*at) {
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
    case ',':
    case ';':
        push(lexer, *at, at, at + 1);
        return at + 1;
    case '<':
        end = read_header_name(lexer, at);
        break;
    case '"':
        end = read_header_name(lexer, at);
        end = end ? end : read_literal(lexer, at, at, false);
        break;
    case '\'':
        end = read_literal(lexer, at, at, false);
        break;
    default:
        if (is_digit(*at) || (*at == '.' && is_digit(at[1]))) {
            end = skip_number(lexer, at + 1);
            push(lexer, TOKEN_NUMBER, at, end);
        } else if (lexer_is_name_byte(*at)) {
            end = read_name(lexer, at);
        }
    }
    return end ? end : read_punctuator(lexer, at, line_start);
}

// How many of the next sixteen bytes belong to a name. The compiler makes vector code of this.
static inline unsigned name_length(const char *at) {
    typedef signed char Bytes __attribute__((vector_size(16)));
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    Bytes lower = bytes | 0x20;
    Bytes in_name = ((lower >= 'a') & (lower <= 'z')) | ((bytes >= '0') & (bytes <= '9')) |
                    (bytes == '_') | (bytes == '$') | (bytes < 0);
    uint64_t halves[2];
    memcpy(halves, &in_name, sizeof halves);
    uint64_t low = le64toh(~halves[0]), high = le64toh(~halves[1]);
    return low    ? (unsigned)__builtin_ctzll(low) / 8
           : high ? 8 + (unsigned)__builtin_ctzll(high) / 8
                  : 16;
}

enum { ALONE = 1, UNLESS_PAIRED, BLANK, NAME, DIGIT };

static const uint8_t classes[256] = {
    ['('] = ALONE,         [')'] = ALONE,         ['['] = ALONE,         [']'] = ALONE,
    ['{'] = ALONE,         ['}'] = ALONE,         [','] = ALONE,         [';'] = ALONE,
    ['?'] = ALONE,         ['~'] = ALONE,         ['='] = UNLESS_PAIRED, ['*'] = UNLESS_PAIRED,
    ['+'] = UNLESS_PAIRED, ['-'] = UNLESS_PAIRED, ['&'] = UNLESS_PAIRED, ['<'] = UNLESS_PAIRED,
    ['>'] = UNLESS_PAIRED, ['/'] = UNLESS_PAIRED, ['!'] = UNLESS_PAIRED, ['|'] = UNLESS_PAIRED,
    [':'] = UNLESS_PAIRED, ['%'] = UNLESS_PAIRED, [' '] = BLANK,         ['\t'] = BLANK,
    ['\n'] = BLANK,        ['\r'] = BLANK,        ['a' ... 'z'] = NAME,  ['A' ... 'Z'] = NAME,
    ['_'] = NAME,          ['0' ... '9'] = DIGIT};

// How many of the next eight bytes are spaces.
static inline unsigned indent_length(const char *at) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    uint64_t others = le64toh(bytes) ^ 0x2020202020202020;
    return others ? (unsigned)__builtin_ctzll(others) / 8 : 8;
}

// Takes what most code is made of, with no call: names, whole numbers, white space and the
// punctuators that stand alone. It stops after the last of those tokens, before anything else.
static const char *read_plain_run(Lexer *lexer, const char *at) {
    Token *next = lexer->list.items + lexer->list.count,
          *full = lexer->list.items + lexer->list.capacity;
    const char *const start = lexer->start, *const end = lexer->end, *taken = at;
    const uint8_t flags = lexer->flags;
    while (end - at > 48 && next < full) {
        at += *at == ' ';
        int class = classes[(unsigned char)*at], kind = (unsigned char)*at;
        unsigned length = 1;
        if (class >= NAME) {
            length = name_length(at);
            length += length == 16 ? name_length(at + 16) : 0;
            char after = at[length];
            if (length == 32 || after == '\\' || after == '"' || after == '\'' ||
                (class == DIGIT && (after == '.' || after == '+' || after == '-')))
                break;
            kind = class == NAME ? TOKEN_IDENTIFIER : TOKEN_NUMBER;
        } else if (class == BLANK) {
            at += 1 + indent_length(at + 1);
            continue;
        } else if (class != ALONE) {
            int following = classes[(unsigned char)at[1]];
            if (kind == '.' ? following != NAME
                            : !class || !following || following == UNLESS_PAIRED)
                break;
        }
        uint32_t offset = (uint32_t)(at - start);
        *next++ = (Token){offset, offset + length, 0, (uint8_t)kind, flags};
        taken = at += length;
    }
    lexer->list.count = (size_t)(next - lexer->list.items);
    return taken;
}

// The end of a comment or splice that starts here, or `at` itself.
static const char *skip_gap(Lexer *lexer, const char *at) {
    if (*at == '\\')
        return after_splices(at);
    const char *second = after_splices(at + 1);
    if (*second != '/' && *second != '*')
        return at;
    read_fence(lexer, second + 1);
    return *second == '/' ? skip_line(lexer, second) : skip_block_comment(lexer, second + 1);
}

Tokens lexer_run(Arena *arena, Span source) {
    Lexer lexer = {.arena = arena, .start = source.data, .end = source.data + source.length};
    lexer.unclosed_string = lexer.unclosed_character = source.data;
    // Real code has a token in every four or five bytes.
    lexer.list.capacity = source.length / 3 + 16;
    lexer.list.items = arena_resize(arena, NULL, 0, lexer.list.capacity * sizeof(Token));
    const char *at = source.data + lines_mark_length(source);
    push(&lexer, TOKEN_END, at, at);
    bool line_start = true;
    while (at < lexer.end) {
        while (*at == ' ')
            at++;
        const char *next = *at == '/' || *at == '\\' ? skip_gap(&lexer, at) : at;
        if (next != at) {
            at = next;
        } else if ((unsigned)(*at - '\t') <= '\r' - '\t') {
            if (is_line_end(*at)) {
                end_directive(&lexer, at);
                line_start = true;
            }
            at++;
        } else if (at < lexer.end) {
            next = lexer.flags & TOKEN_IN_DIRECTIVE ? at : read_plain_run(&lexer, at);
            at = next != at ? next : read_token(&lexer, at, line_start);
            line_start = false;
        }
    }
    end_directive(&lexer, lexer.end);
    push(&lexer, TOKEN_END, lexer.end, lexer.end);
    return (Tokens){arena, source, lexer.list.items, (Index)lexer.list.count, lexer.directives};
}
