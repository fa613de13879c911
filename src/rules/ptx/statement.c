// The sections between the brackets are the template, outputs, inputs and clobbers.
#include "rules/ptx/statement.h"

#include <stdlib.h>

// Adds what a string literal holds. Escapes stand for white space in any PTX that matters here.
static void add_literal(Buffer *out, Span literal) {
    const char *at = memchr(literal.data, '"', literal.length);
    const char *end = literal.data + literal.length - 1;
    if (!at || at == end)
        return;
    if (at > literal.data && at[-1] == 'R') {
        const char *open = memchr(at, '(', (size_t)(end - at));
        if (open && open + 1 <= end - (open - at))
            buffer_add(out, open + 1, (size_t)(end - (open - at) - (open + 1)));
        return;
    }
    for (at++; at < end; at++) {
        if (*at != '\\')
            buffer_add_char(out, *at);
        else
            buffer_add_char(out, *++at == 'n' ? '\n' : ' ');
    }
}

static PtxPlace read_expression(Unit *unit, Index open, Index close) {
    const Tokens *tokens = unit->tokens;
    Range range = {open + 1, close - 1};
    PtxPlace place = {.text = unit_render(unit, range), .tied = -1};
    place.loose = tokens_split(tokens, open, close).list.count > 1;
    place.has_effects = tokens_may_have_effects(tokens, range);
    place.is_atom = range_is_single(range) && !strpbrk(place.text, "(' ");
    for (Index at = open + 1; at < close; at++) {
        bool is_parameter = tokens_is_macro_parameter(tokens, at);
        place.loose |= is_parameter || match_at(tokens, at, "?");
        place.has_effects |= is_parameter;
    }
    return place;
}

static bool holds_directive(const Tokens *tokens, Index open, Index close) {
    return match_find(tokens, (Range){open, close}, A_DIRECTIVE);
}

// In `"r"(x)` and `CONSTRAINT(r)(x)`, the last brackets hold the expression. Returns their closer.
static Index expression_closer(const Tokens *tokens, Index open) {
    Index close = tokens_round_closer(tokens, open);
    return close && tokens_kind(tokens, close + 1) != '(' ? close : 0;
}

AsmStatement asm_statement(Unit *unit, const Indexes *list) {
    const Tokens *tokens = unit->tokens;
    AsmStatement statement = {0};
    Indexes constraint = {0};
    int section = 0, depth = 0;
    Index done = 0;
    for (size_t i = 0; i < list->count && section < 3; i++) {
        Index at = list->items[i];
        if (at <= done)
            continue;
        int kind = tokens_kind(tokens, at);
        Index close = section && !depth ? expression_closer(tokens, at) : 0;
        if (!depth && (kind == ':' || kind == TOKEN_SCOPE || kind == ',')) {
            section += (kind != ',') + (kind == TOKEN_SCOPE);
            statement.is_malformed |= constraint.count > 0;
        } else if (close) {
            AsmOperand operand = {constraint, read_expression(unit, at, close)};
            operand.place.output = section == 1;
            vector_push(unit->arena, &statement.operands, operand);
            statement.is_malformed |= close == at + 1 || holds_directive(tokens, at, close);
            constraint = (Indexes){0};
            done = close;
        } else {
            Indexes *part = section ? &constraint : &statement.template;
            vector_push(unit->arena, part, at);
            depth += (kind == '(') - (kind == ')');
        }
    }
    statement.is_malformed |= constraint.count > 0;
    return statement;
}

typedef struct {
    PtxReading *reading;
    Buffer key, value;
    Dictionary parts; // of the key
} Reader;

static const char *spelling(const Tokens *tokens, const Indexes *part) {
    Buffer out = {.arena = tokens->arena};
    for (size_t i = 0; i < part->count; i++) {
        Index at = part->items[i];
        bool is_spaced = i && tokens->items[at - 1].end < tokens->items[at].start;
        buffer_format(&out, "%s%s", is_spaced ? " " : "", tokens_string(tokens, at));
    }
    return out.data;
}

// Adds the text of tokens that are no plain literal, and notes them in the key.
static void add_built(Reader *reader, const Indexes *part, Buffer *out) {
    Strings literals = ptx_literals(reader->reading, part);
    for (size_t i = 0; i < literals.count; i++)
        add_literal(out, span_of(literals.items[i]));
    const char *key = spelling(reader->reading->macros->sema->tokens, part);
    if (dictionary_find(&reader->parts, span_of(key)))
        return;
    dictionary_get(&reader->parts, span_of(key), 1);
    const char *separator = reader->key.length ? " \"|\" " : "";
    buffer_format(&reader->key, "%s%s", separator, key);
    buffer_format(&reader->value, "%s%s", separator, literals.count ? "" : "\"\"");
    for (size_t i = 0; i < literals.count; i++)
        buffer_format(&reader->value, "%s%s", i ? " " : "", literals.items[i]);
}

static const char *read_text(Reader *reader, const Indexes *list) {
    const Tokens *tokens = reader->reading->macros->sema->tokens;
    Buffer out = {.arena = tokens->arena};
    Indexes part = {0};
    int depth = 0;
    for (size_t i = 0; i <= list->count; i++) {
        Index at = i < list->count ? list->items[i] : 0;
        int kind = tokens_kind(tokens, at);
        depth += (kind == '(') - (kind == ')');
        if (at && (depth || kind != TOKEN_STRING)) {
            vector_push(tokens->arena, &part, at);
            continue;
        }
        if (part.count)
            add_built(reader, &part, &out);
        part.count = 0;
        if (at)
            add_literal(&out, tokens_text(tokens, at));
    }
    return buffer_text(&out);
}

static void add_place(Arena *arena, AsmText *text, PtxPlace place, const char *constraint) {
    PtxPlaces *places = &text->places;
    const char *letters = constraint + strspn(constraint, "=+&");
    char *end;
    size_t tied = strtoul(letters, &end, 10);
    place.constraint = letters[0];
    if (end > letters && !*end && tied < places->count) {
        places->items[tied].tied = (int)places->count;
        place.constraint = places->items[tied].constraint;
    } else if (*letters) {
        text->is_foreign |= letters[1] || !strchr("hrlqfdnC", *letters);
        text->is_ptx_only |= strchr("hlf", *letters) != NULL;
    }
    vector_push(arena, places, place);
}

AsmText asm_text(const AsmStatement *statement, PtxReading *reading) {
    Arena *arena = reading->macros->sema->arena;
    const Tokens *tokens = reading->macros->sema->tokens;
    Reader reader = {reading, {.arena = arena}, {.arena = arena}, {.arena = arena}};
    AsmText text = {.text = read_text(&reader, &statement->template)};
    for (size_t i = 0; i < statement->operands.count; i++) {
        const AsmOperand *operand = &statement->operands.items[i];
        add_place(arena, &text, operand->place, read_text(&reader, &operand->constraint));
        // PTX ends each instruction with a semicolon, and nvcc has no named operands.
        text.is_foreign |= operand->constraint.count && !strchr(text.text, ';') &&
                           tokens_kind(tokens, operand->constraint.items[0]) == '[';
        char letter = text.places.items[i].constraint;
        reading->failed |= !letter || strchr("qC", letter); // 128 bits, and a piece of text
    }
    reading->failed |= statement->is_malformed;
    // A macro may expand to nothing, which alone is no argument.
    bool is_alone = reader.parts.count == 1;
    text.key = arena_format(arena, "%s%s", is_alone ? "\"\" " : "", buffer_text(&reader.key));
    text.value = buffer_text(&reader.value);
    return text;
}
