// String literals. An API name that is a whole word changes, so that messages name the call that
// failed. A word in a path or a file name stays.
#include "base/lists.h"
#include "rules/rules.h"

#include <ctype.h>

// Whether some string has named a code object that the ported build makes, or anything of NVIDIA's.
typedef struct {
    bool built, nvidias;
} Named;

typedef struct {
    Unit *unit;
    Named *named;
    Index at;
    const char *start, *end; // between the quotes
    bool raw;
    const char *run_end; // of the last run of path bytes that was looked at
    bool run_is_path;
} Literal;

static bool is_path_byte(char byte) {
    return lexer_is_name_byte(byte) || (byte && strchr(".-/", byte));
}

// A backslash that parts folders, rather than one that starts an escape.
static bool is_separator(const Literal *literal, const char *at) {
    if (at < literal->start || at >= literal->end)
        return false;
    bool is_doubled = at[1] == '\\' || at[-1] == '\\';
    return *at == '\\' && (literal->raw || is_doubled);
}

// A dot before a letter, and not the last of `...`.
static bool starts_ending(const char *at) {
    return *at == '.' && isalpha((unsigned char)at[1]) && at[-1] != '.';
}

static bool is_in_path(Literal *literal, Span word) {
    if (literal->run_end && word.data < literal->run_end)
        return literal->run_is_path;
    const char *first = word.data, *last = word.data + word.length;
    while (first > literal->start && is_path_byte(first[-1]))
        first--;
    while (last < literal->end && is_path_byte(*last))
        last++;
    bool is_path = is_separator(literal, first - 1) || is_separator(literal, last);
    for (const char *at = first; at < last; at++)
        is_path |= *at == '/' || starts_ending(at);
    literal->run_end = last;
    return literal->run_is_path = is_path;
}

// Whether the word could mean nothing but CUDA's name.
static bool is_unmistakable(const Sema *sema, Word word, const NamesRow *row) {
    if (row->kind == NAMES_KIND_NAMESPACE || conditions_has(word))
        return false;
    return !lexicon_is_plain(word) && !(sema->uses[word] & WORD_OWN);
}

static const char *replacement_for(const Literal *literal, Span word, const NamesRow **row) {
    Unit *unit = literal->unit;
    const char *chosen = user_map_name(unit->options->user_map, word);
    Word key = maps_word(word);
    *row = key ? maps_name(key, "") : NULL;
    const char *target = rule_target(unit, *row);
    if (chosen || !target)
        return chosen;
    bool is_new_name = lexer_is_name_byte(*target) && !span_is(word, target);
    return is_new_name && is_unmistakable(unit->sema, key, *row) ? target : NULL;
}

// A word after a blank, as in "needs sm_75 or later", is only shown, unless an option or
// a directive stands before it, as in "nvcc -arch sm_75" and ".target sm_75". So is one
// after a bracket, as in "Hopper (sm_90)".
static bool is_in_sentence(const Literal *literal, Span word) {
    if (word.data[-1] == '(')
        return true;
    if (word.data[-1] != ' ')
        return false;
    const char *before = word.data - 1;
    while (before > literal->start && lexer_is_name_byte(before[-1]))
        before--;
    return before < word.data - 1 && !strchr("-.", before[-1]);
}

// A helper translates those of NVRTC.
static bool is_compilers_option(const Literal *literal) {
    return headers_have(literal->unit->sema->headers, "nvrtc.h") &&
           span_contains((Span){literal->start, (size_t)(literal->end - literal->start)}, "-arch");
}

// `stem` is the length of the word without its number.
static bool has_form(const Literal *literal, Span word, size_t stem, const FragmentsRow *row) {
    switch (row->form) {
    case FRAGMENTS_FORM_EXTENSION:
        return word.data[-1] == '.';
    case FRAGMENTS_FORM_NUMBERED:
        if (is_in_sentence(literal, word) || is_compilers_option(literal))
            return false;
        // The number may also be formatted in, or added to the string.
        return stem < word.length || word.data[stem] == '%' || word.data + stem == literal->end;
    default:
        return true;
    }
}

static bool is_built(const Literal *literal, Span ending) {
    const char *first = ending.data;
    while (first > literal->start && is_path_byte(first[-1]) && first[-1] != '/')
        first--;
    Unit *unit = literal->unit;
    return strings_have(
        &unit->options->code_objects,
        arena_copy(unit->arena, first, (size_t)(ending.data - first) + ending.length));
}

static void check_fragment(const Literal *literal, Span word) {
    size_t stem = word.length;
    const char *underscore = memchr(word.data, '_', word.length);
    if (underscore && isdigit((unsigned char)underscore[1]))
        stem = (size_t)(underscore + 1 - word.data);
    const FragmentsRow *row = fragments_named((Span){word.data, stem});
    if (!row || !has_form(literal, word, stem, row))
        return;
    if (row->form == FRAGMENTS_FORM_EXTENSION && is_built(literal, word)) {
        literal->named->built = true;
        return;
    }
    literal->named->nvidias = true;
    unit_warn(literal->unit, literal->at, WARNING_NVIDIA_BINARY,
              arena_format(literal->unit->arena, "%s%.*s",
                           row->form == FRAGMENTS_FORM_EXTENSION ? "." : "", (int)word.length,
                           word.data));
}

static void translate_literal(Literal *literal, Span whole) {
    Unit *unit = literal->unit;
    Buffer out = {.arena = unit->arena};
    const char *copied = whole.data;
    for (const char *at = literal->start; at < literal->end;) {
        if (!lexer_is_name_byte(*at)) {
            at += *at == '\\' && !literal->raw ? 2 : 1;
            continue;
        }
        Span word = {at, 0};
        while (lexer_is_name_byte(*at))
            at++, word.length++;
        if (unit->sema->dialect >= DIALECT_MIXED)
            check_fragment(literal, word);
        const NamesRow *row = NULL;
        const char *text = replacement_for(literal, word, &row);
        if (!text || is_in_path(literal, word))
            continue;
        buffer_add(&out, copied, (size_t)(word.data - copied));
        buffer_add_text(&out, text);
        copied = at;
        Reference reference = {REFERENCE_STRING,
                               (uint32_t)(word.data - unit->tokens->source.data),
                               arena_copy(unit->arena, word.data, word.length),
                               text,
                               row,
                               row ? maps_text(row->library) : ""};
        unit_add_reference(unit, reference);
    }
    if (out.length) {
        buffer_add(&out, copied, (size_t)(whole.data + whole.length - copied));
        // An edit's text ends at a NUL.
        if (strlen(out.data) == out.length)
            unit_replace(unit, literal->at, out.data);
    }
}

void strings_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    Named named = {0};
    for (size_t i = 0; i < unit->sema->strings.count; i++) {
        Index at = unit->sema->strings.items[i];
        const Token *token = &tokens->items[at];
        bool is_code =
            !(token->flags & TOKEN_IN_DIRECTIVE) || tokens_in_directive(tokens, at, "define");
        if (!is_code || (token->flags & (TOKEN_FENCED | TOKEN_CLAIMED)))
            continue;
        // With its splices, which the new text keeps.
        Span whole = {tokens->source.data + token->start, token->end - token->start};
        const char *quote = memchr(whole.data, '"', whole.length);
        Literal literal = {unit,
                           &named,
                           at,
                           quote + 1,
                           whole.data + whole.length - 1,
                           .raw = quote > whole.data && quote[-1] == 'R'};
        if (literal.raw) {
            size_t delimiter = strcspn(literal.start, "(") + 1;
            literal.start += delimiter;
            literal.end -= delimiter;
        }
        translate_literal(&literal, whole);
    }
    if (!named.built || named.nvidias)
        embedded_check_images(unit);
}
