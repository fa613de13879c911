// Enumerations that HIP numbers otherwise, where a value is made from a number, starts as zero or
// is tested for it. A status is left aside: success is 0 for both, and programs only pass the
// others on.
#include "base/dictionary.h"
#include "rules/rules.h"
#include "sema/declarations.h"
#include "syntax/operands.h"

#include <stdlib.h>

enum { SMALL = 3 };

typedef struct {
    bool is_known, differs, zero_differs;
    bool overlaps;             // a number may be one of CUDA's or one of HIP's
    const char *values[SMALL]; // what CUDA's 0, 1 and 2 become
} Numbering;

static bool is_enumeration(Word word) {
    const NamesRow *row = lexicon_global(word, NAMES_KIND_TYPE);
    return row && row->hip && maps_is(lexicon_underlying(row)->signature, "enum") &&
           !statuses_named(span_of(maps_text(row->hip)));
}

static long number_in(MapText signature) {
    const char *sign = strchr(maps_text(signature), '=');
    return sign ? strtol(sign + 1, NULL, 10) : 0;
}

static void add_enumerator(const Unit *unit, Numbering *numbering, const NamesRow *row) {
    bool is_roc = maps_takes_roc(row, unit->options->target);
    bool differs = is_roc ? row->roc_mismatch : row->mismatch;
    long number = number_in(row->signature);
    numbering->differs |= differs;
    numbering->zero_differs |= differs && !number;
    if (number < 0 || number >= SMALL ||
        number_in(is_roc ? row->roc_signature : row->hip_signature) < SMALL)
        numbering->overlaps = true;
    if (number >= 0 && number < SMALL && !numbering->values[number])
        numbering->values[number] = rule_target(unit, row);
}

static Numbering numbering_of(Unit *unit, Dictionary *known, const NamesRow *type) {
    const char *name = maps_text(lexicon_underlying(type)->name);
    Numbering *numbering = dictionary_get(known, span_of(name), sizeof *numbering);
    const char *start = arena_format(unit->arena, "%s = ", name);
    for (const NamesRow *row = names_rows; !numbering->is_known && row < names_rows + NAMES_COUNT;
         row++)
        if (span_starts(span_of(maps_text(row->signature)), start) && rule_target(unit, row))
            add_enumerator(unit, numbering, row);
    numbering->is_known = true;
    return *numbering;
}

// What is cast to the type at `at`; empty if that is no cast.
static Range cast_operand(const Tokens *tokens, Index at) {
    bool is_named =
        match_before(tokens, at, "static_cast", "<") && match_after(tokens, at, ">", "(");
    bool is_bracketed =
        match_at(tokens, at - 1, "(", ANY_TOKEN, ")") &&
        (!match_before(tokens, at, A_NAME, "(") || match_before(tokens, at, "return", "("));
    bool is_called = match_after(tokens, at, "(") && !match_after(tokens, at, "(", "* )");
    if (is_bracketed && match_at(tokens, at + 2, A_NUMBER))
        return range_of(at + 2);
    return is_named || is_bracketed || is_called ? operands_cast(tokens, at) : (Range){1, 0};
}

static bool names_enumerator(const Sema *sema, Range range) {
    for (Index at = range.first; at <= range.last; at++)
        if (resolve_kind(sema, at, NAMES_KIND_ENUMERATOR))
            return true;
    return false;
}

static bool is_tested_for_zero(const Tokens *tokens, Index at) {
    if (match_before(tokens, at, "== != . -> ::") || match_after(tokens, at, "( [ . ->"))
        return false;
    if (match_before(tokens, at, "!") || match_after(tokens, at, "?") ||
        match_after(tokens, at, "== !=", "0"))
        return true;
    if (match_before(tokens, at, "&& ||"))
        return match_after(tokens, at, ") && || ;");
    return (match_before(tokens, at, "( =") && match_after(tokens, at, "&& ||")) ||
           (match_before(tokens, at, "if while", "(") && match_after(tokens, at, ")"));
}

// The numbering of the variable that is named there. It is not known for a variable of another
// type.
static Numbering numbering_at(Unit *unit, Dictionary *known, Index at) {
    Index name = declarations_variable_type(unit->sema, at);
    const NamesRow *type = is_enumeration(sema_word(unit->sema, name)) &&
                                   match_after(unit->tokens, name, A_NAME, "= , ; ) {")
                               ? resolve_kind(unit->sema, name, NAMES_KIND_TYPE)
                               : NULL;
    return type && !rule_is_hips(unit, name) ? numbering_of(unit, known, type) : (Numbering){0};
}

static void translate_tests(Unit *unit, Dictionary *known) {
    const Tokens *tokens = unit->tokens;
    for (Index at = 1; at < tokens->count; at++) {
        if (!match_at(tokens, at, A_NAME) || !is_tested_for_zero(tokens, at))
            continue;
        Numbering numbering = numbering_at(unit, known, at);
        if (numbering.zero_differs)
            rule_wrap(unit, range_of(at), "(",
                      arena_format(unit->arena, " != %s)", numbering.values[0]));
    }
}

// As in `1 - operation`, which is done with HIP's number.
static bool computes_with_value(Unit *unit, Dictionary *known, Range range) {
    for (Index at = range.first; match_find(unit->tokens, range, "+ - ^ & |") && at <= range.last;
         at++)
        if (match_at(unit->tokens, at, A_NAME) && numbering_at(unit, known, at).differs)
            return true;
    return false;
}

static void translate_cast(Unit *unit, Dictionary *known, Index at, const NamesRow *type) {
    Range operand = cast_operand(unit->tokens, at);
    if (range_is_empty(operand) || names_enumerator(unit->sema, operand))
        return;
    Numbering numbering = numbering_of(unit, known, type);
    const char *const *values = numbering.values;
    if (!numbering.differs)
        return;
    if (numbering.overlaps || !values[0] || !values[1] ||
        computes_with_value(unit, known, operand)) {
        unit_warn(unit, at, WARNING_ENUM_AS_NUMBER, maps_text(type->name), "cast");
        return;
    }
    const char *literal = range_is_single(operand) && match_at(unit->tokens, operand.first, "0 1 2")
                              ? values[*tokens_string(unit->tokens, operand.first) - '0']
                              : NULL;
    if (literal)
        unit_replace(unit, operand.first, literal);
    else
        rule_wrap(unit, operand, "hipify_renumber(",
                  arena_format(unit->arena, ", %s, %s, %s)", values[0], values[1],
                               values[2] ? values[2] : "2"));
}

// Puts the value into the empty brackets at `open`, or in place of the 0 in them.
static bool fill_brackets(Unit *unit, Index open, const char *zero) {
    if (match_at(unit->tokens, open, "( {", "0", ") }"))
        unit_replace(unit, open + 1, zero);
    else if (match_at(unit->tokens, open, "( {", ") }"))
        unit_insert_after(unit, open, zero);
    else
        return false;
    return true;
}

static bool is_zeros(const Tokens *tokens, Index at) {
    at = match_skip(tokens, at, "=");
    return match_at(tokens, at, "{", "}") || match_at(tokens, at, "{", "0", "}");
}

typedef struct {
    bool by_language; // which a default member initialiser overrides
    bool by_bytes;
} Zeroing;

// How the file zeroes objects of the class whose body this is.
static Zeroing zeroing_of(Unit *unit, const Scope *body) {
    const Tokens *tokens = unit->tokens;
    Index key = match_find(tokens, (Range){body->head, body->open}, "struct class");
    bool is_typedef = match_at(tokens, body->head, "typedef");
    Zeroing zeroing = {0};
    Span name = tokens_text(tokens, is_typedef ? body->close + 1 : key + 1);
    for (Index at = body->close + 2; key && at < tokens->count; at++) {
        if (!span_equals(tokens_text(tokens, at), name))
            continue;
        bool is_variable = match_after(tokens, at, A_NAME);
        zeroing.by_language |=
            is_zeros(tokens, at + 1 + is_variable) || match_after(tokens, at, "(", ")") ||
            (is_variable && match_before(tokens, at, "static") && match_at(tokens, at + 2, "; ["));
        zeroing.by_bytes |= match_before(tokens, at, "0", ",", "sizeof", "(") ||
                            (match_before(tokens, at, "sizeof", "(") &&
                             match_before(tokens, nesting_round_bracket(tokens, at - 2), "calloc"));
    }
    zeroing.by_bytes |= zeroing.by_language && (is_typedef || sema_may_be_c(unit->sema));
    return zeroing;
}

static bool is_assigned(const Tokens *tokens, Span member) {
    for (Index at = 1; at < tokens->count; at++)
        if (match_at(tokens, at, ". ->", A_NAME, "=") &&
            span_equals(tokens_text(tokens, at + 1), member))
            return true;
    return false;
}

// A member that is declared with no value.
static void zero_member(Unit *unit, Index name, const Scope *body, const NamesRow *type,
                        const char *zero) {
    const Tokens *tokens = unit->tokens;
    Span member = tokens_text(tokens, name);
    for (Index at = body->open; at < body->close; at++)
        if (match_at(tokens, at, ": ,", A_NAME, "( {", ") }", ", {") &&
            span_equals(tokens_text(tokens, at + 1), member))
            fill_brackets(unit, at + 2, zero);
    Zeroing zeroing = zeroing_of(unit, body);
    if (zeroing.by_language && !zeroing.by_bytes)
        unit_insert_after(unit, name, arena_format(unit->arena, " = %s", zero));
    else if (zeroing.by_bytes && !is_assigned(tokens, member))
        unit_warn(unit, name, WARNING_ENUM_AS_NUMBER, maps_text(type->name), "zeroed member");
}

// The declarator whose name is at `name`. Gives the comma after it, if it is that plain, or 0.
static Index zero_declarator(Unit *unit, Index at, Index name, const NamesRow *type,
                             const char *zero) {
    const Tokens *tokens = unit->tokens;
    const Scope *scope = scopes_at(sema_scopes(unit->sema), at);
    Index value = match_skip(tokens, name + 1, "="), after = name + 1;
    bool is_parameter = nesting_round_bracket(tokens, at) || match_before(tokens, at, "< ,");
    bool is_static = match_before(tokens, at, "static thread_local");
    if (is_zeros(tokens, value) && fill_brackets(unit, value, zero)) {
        after = tokens_closer(tokens, value) + 1;
    } else if (match_after(tokens, name, "=", "0", ", ;")) {
        unit_replace(unit, value, zero);
        after = value + 1;
    } else if (match_after(tokens, name, "[") &&
               is_zeros(tokens, tokens_closer(tokens, name + 1) + 1)) {
        unit_warn(unit, name, WARNING_ENUM_AS_NUMBER, maps_text(type->name), "array of zeros");
    } else if (is_parameter || !match_after(tokens, name, ", ;") || tokens_directive(tokens, at) ||
               match_before(tokens, match_before(tokens, at, "const") ? at - 1 : at,
                            "extern typedef")) {
        return 0;
    } else if (scope->kind == SCOPE_CLASS) {
        if (!is_static)
            zero_member(unit, name, scope, type, zero);
    } else if (scope->kind <= SCOPE_NAMESPACE || is_static) {
        unit_insert_after(unit, name, arena_format(unit->arena, " = %s", zero));
    }
    return !is_parameter && match_at(tokens, after, ",", A_NAME) ? after : 0;
}

static void translate_zeros(Unit *unit, Dictionary *known, Index at, const NamesRow *type) {
    const Tokens *tokens = unit->tokens;
    bool is_value =
        match_after(tokens, at, "( {", ") }") && !match_before(tokens, at, "< operator ->");
    if (!is_value && !match_after(tokens, at, A_NAME, "= { [ , ;"))
        return;
    Numbering numbering = numbering_of(unit, known, type);
    if (numbering.zero_differs && is_value)
        fill_brackets(unit, at + 1, numbering.values[0]);
    for (Index before = at; numbering.zero_differs && !is_value && before;)
        before = zero_declarator(unit, at, before + 1, type, numbering.values[0]);
}

void numbering_translate(Unit *unit) {
    Dictionary known = {.arena = unit->arena};
    bool has_variables = false;
    Indexes names = sema_notable(unit->sema, is_enumeration);
    for (size_t i = 0; i < names.count; i++) {
        Index at = names.items[i];
        const NamesRow *type = resolve_kind(unit->sema, at, NAMES_KIND_TYPE);
        if (!type || rule_is_hips(unit, at))
            continue;
        translate_zeros(unit, &known, at, type);
        if (match_after(unit->tokens, at, A_NAME, "= , ; ) {"))
            has_variables = true;
        else
            translate_cast(unit, &known, at, type);
    }
    if (has_variables)
        translate_tests(unit, &known);
}
