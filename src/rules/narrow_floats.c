// Casts between __half and bfloat16, which CUDA has and HIP lacks. They go through float.
#include "rules/rules.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/values.h"
#include "syntax/operands.h"

static bool is_narrow(Type type) {
    return type_role(type, TYPES_ROLE_NARROW);
}

static bool is_half(Type type) {
    return type_is_in_group(type, TYPES_ROLE_NARROW, "half");
}

static bool is_bfloat(Type type) {
    return is_narrow(type) && !is_half(type);
}

static void convert_values(Unit *unit) {
    Values values = values_crossing(
        unit->sema, (ValueQuery){is_narrow, conversions_of_floats(unit->sema, is_half, is_bfloat)},
        TYPES_ROLE_NARROW);
    for (const Value *value = values.list.items; value != values.list.items + values.list.count;
         value++) {
        bool is_done =
            tokens_flagged(unit->tokens, value->range.first, TOKEN_FOR_HIP | TOKEN_CLAIMED);
        if (!is_done)
            rule_wrap(unit, value->range, value->is_certain ? "float(" : "hipify_via_float(", ")");
    }
    if (values.hidden)
        rule_warn_unknown(unit, values.hidden, "where half and bfloat16 are converted",
                          "a conversion between the two will not compile");
}

// Whether the operand's type is another of the template's parameters than the target.
static bool has_other_parameter(Sema *sema, Range operand, Index target) {
    const Tokens *tokens = sema->tokens;
    Index source = declarations_variable_type(sema, match_skip(tokens, operand.first, "*"));
    if (!declarations_is_generic(sema, source) ||
        !operands_is_simple(tokens, (Range){match_skip(tokens, operand.first, "*"), operand.last}))
        return false;
    return !span_equals(tokens_text(tokens, source), tokens_text(tokens, target));
}

static bool is_wide_integer(Unit *unit, Range operand) {
    Type type = range_is_empty(operand) ? (Type){0} : types_if_evident(unit->sema, operand);
    return type_is_number(type) && type.scalar->form != SCALARS_FORM_REAL &&
           type.scalar->bits > SCALARS_BITS_32;
}

// A cast from one parameter of a template to another may be such a cast, and one from an integer
// of 64 bits may be to bfloat16. A helper chooses, so nothing is asked.
static void convert_in_templates(Unit *unit, bool has_half) {
    const Tokens *tokens = unit->tokens;
    Dictionary parameters = {.arena = unit->arena};
    for (Index at = 1; at < tokens->count; at++) {
        if (!match_at(tokens, at, A_NAME) || rule_is_hips(unit, at))
            continue;
        if (match_before(tokens, at, "class typename"))
            dictionary_get(&parameters, tokens_text(tokens, at), 1);
        if (!dictionary_find(&parameters, tokens_text(tokens, at)))
            continue;
        if (!declarations_is_generic(unit->sema, at) || !conversions_is_in_code(unit->sema, at))
            continue;
        Range operand = operands_cast(tokens, at);
        if (is_wide_integer(unit, operand)) {
            const char *target = tokens_string(tokens, at);
            rule_wrap(unit, operand, arena_format(unit->arena, "hipify_wide_for<%s>(", target),
                      ")");
        } else if (has_half && !range_is_empty(operand) &&
                   has_other_parameter(unit->sema, operand, at)) {
            rule_wrap(unit, operand, "hipify_via_float(", ")");
            unit_claim(unit, operand.first);
        }
    }
}

// The names of the functions and classes that the file defines as templates.
static Dictionary own_templates(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    const Scopes *scopes = sema_scopes(unit->sema);
    Dictionary names = {.arena = unit->arena};
    for (const Scope *scope = scopes->items; scope < scopes->items + scopes->count; scope++) {
        Index head = match_find(tokens, (Range){scope->head, scope->open}, "template");
        if (!head || (scope->kind != SCOPE_FUNCTION && scope->kind != SCOPE_CLASS))
            continue;
        for (Index at = head; at < scope->open; at++)
            if (scope->kind == SCOPE_CLASS ? match_before(tokens, at, ">", "struct class")
                                           : match_at(tokens, at, A_NAME, "("))
                dictionary_get(&names, tokens_text(tokens, at), 1);
    }
    return names;
}

// Not among a macro's arguments, nor those of a trait whose value is tested.
static bool is_argument_of_code(const Tokens *tokens, Index at) {
    enum { MOST_TOKENS = 64 }; // in the rest of the list
    for (Index next = at; next < at + MOST_TOKENS && next < tokens->count; next++) {
        if (match_at(tokens, next, ") ;"))
            return false;
        if (match_at(tokens, next, ">"))
            return !match_after(tokens, next, "&& || ?") &&
                   !match_after(tokens, next, "::", "value") &&
                   !(match_after(tokens, next, ")") &&
                     match_before(tokens, nesting_round_bracket(tokens, at),
                                  "if constexpr static_assert"));
        next = tokens_round_closer(tokens, next) ? tokens_round_closer(tokens, next) : next;
    }
    return true;
}

// A template of another file is out of sight.
static void check_template_arguments(Unit *unit, Index at, Dictionary *own) {
    const Sema *sema = unit->sema;
    if (!match_after(unit->tokens, at, ",", A_NAME, "> ,"))
        return;
    const NamesRow *first = resolve_kind(sema, at, NAMES_KIND_TYPE),
                   *second = resolve_kind(sema, at + 2, NAMES_KIND_TYPE);
    if (!first || !second ||
        !type_crosses(type_named(first), type_named(second), TYPES_ROLE_NARROW))
        return;
    if (!is_argument_of_code(unit->tokens, at))
        return;
    if (!own->arena)
        *own = own_templates(unit);
    if (!match_before(unit->tokens, at, A_NAME, "<") ||
        !dictionary_find(own, tokens_text(unit->tokens, at - 2)))
        unit_warn(unit, at, WARNING_HALF_BFLOAT);
}

// A cast of an integer of 64 bits to bfloat16. The compiler reports those that are not plain to
// see.
static void convert_wide(Unit *unit, Index at) {
    const NamesRow *row = resolve_kind(unit->sema, at, NAMES_KIND_TYPE);
    Range operand =
        row && is_bfloat(type_named(row)) ? operands_cast(unit->tokens, at) : (Range){1, 0};
    if (is_wide_integer(unit, operand))
        rule_wrap(unit, operand, "hipify_from_wide(", ")");
}

void narrow_floats_translate(Unit *unit) {
    Sema *sema = unit->sema;
    if (sema_is_c(sema) || !candidates_any_around(sema, is_bfloat))
        return;
    Indexes names = sema_notable(sema, types_has);
    for (size_t i = 0; i < names.count; i++)
        convert_wide(unit, names.items[i]);
    bool has_half = candidates_any_around(sema, is_half);
    convert_in_templates(unit, has_half);
    if (!has_half)
        return;
    convert_values(unit);
    Dictionary own = {0};
    for (size_t i = 0; i < names.count; i++)
        check_template_arguments(unit, names.items[i], &own);
}
