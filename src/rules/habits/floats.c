// Floats that become integers. NVIDIA's GPUs clamp the value to 32 or 64 bits, and cut a narrower
// integer from the former. AMD's do so for 32 bits alone: a negative value wraps round in an
// unsigned byte, and infinity is a negative long.
#include "rules/habits/habits.h"

#include "syntax/operands.h"

static const char *helper_for(Type target) {
    if (!type_is_number(target) || plain_is_real(target))
        return NULL;
    bool is_signed = target.scalar->form == SCALARS_FORM_SIGNED;
    if (target.scalar->bits == SCALARS_BITS_64)
        return is_signed ? "hipify_from_float<long long>("
                         : "hipify_from_float<unsigned long long>(";
    if (target.scalar->bits == SCALARS_BITS_8 || target.scalar->bits == SCALARS_BITS_16)
        return is_signed ? "hipify_from_float<int>(" : "hipify_from_float<unsigned>(";
    return NULL;
}

static void convert(Unit *unit, Type target, Range value) {
    const char *helper = helper_for(target);
    bool is_literal = range_is_single(value) && match_at(unit->tokens, value.first, A_NUMBER);
    if (helper && !range_is_empty(value) && !is_literal &&
        !match_at(unit->tokens, value.first, "{") && plain_may_be_real(unit->sema, value))
        rule_wrap(unit, value, helper, ")");
}

static void convert_rest(Unit *unit, Type target, Index first) {
    if (helper_for(target))
        convert(unit, target, (Range){first, habits_expression_end(unit->tokens, first, "")});
}

static void translate_cast(Unit *unit, Index type) {
    const Tokens *tokens = unit->tokens;
    Type target = plain_named(unit->sema, type);
    if (!helper_for(target))
        return;
    Index first = tokens_qualified_start(tokens, type);
    while (match_before(tokens, first, "signed unsigned long short const"))
        first--;
    if (match_before(tokens, first, "static_cast", "<") && match_after(tokens, type, ">", "("))
        convert_rest(unit, target, type + 3);
    else if (match_after(tokens, type, "(") && first == tokens_qualified_start(tokens, type))
        convert_rest(unit, target, type + 2);
    else if (match_before(tokens, first, "(") && match_after(tokens, type, ")") &&
             !match_before(tokens, first, "sizeof alignof", "("))
        convert(unit, target, operands_unary(tokens, type + 2));
}

static void translate_maker(Unit *unit, Index name) {
    Span spelling = tokens_text(unit->tokens, name);
    const NamesRow *vector = lexicon_global(
        maps_word(span_slice(spelling, strlen("make_"), spelling.length)), NAMES_KIND_TYPE);
    if (!vector || !resolve_name(unit->sema, name))
        return;
    Type member = type_of_member(type_named(vector), maps_word(span_of("x")));
    Arguments parts = tokens_call(unit->tokens, name);
    for (size_t i = 0; i < parts.list.count && parts.count_known; i++)
        convert(unit, member, parts.list.items[i]);
}

static void translate_return(Unit *unit, const Function *function, Index at) {
    Type result = plain_declared(unit->sema, function->name);
    if (helper_for(result) && !habits_has_lambda(unit->tokens, (Range){function->close, at}))
        convert_rest(unit, result, at + 1);
}

static void translate_assignment(Unit *unit, Index sign) {
    const Tokens *tokens = unit->tokens;
    Range object = {0, sign - 1 - match_before(tokens, sign, "++ --")};
    object.first = operands_start(tokens, object.last);
    Type target = object.first ? plain_object(unit->sema, object) : (Type){0};
    if (!helper_for(target))
        return;
    Range value = {sign + 1, habits_expression_end(tokens, sign + 1, "")};
    if (match_at(tokens, sign, "="))
        convert(unit, target, value);
    else if (plain_may_be_real(unit->sema, value))
        rule_wrap(unit, (Range){object.first - match_before(tokens, object.first, "*"), sign - 1},
                  "hipify_clamping(", ")");
}

// Most names are ruled out by their neighbours, with no look-up.
static bool may_be_cast(const Tokens *tokens, Index at) {
    if (match_after(tokens, at, "("))
        return match_at(tokens, at, "char short long") ||
               span_starts(tokens_text(tokens, at), "u") ||
               span_ends(tokens_text(tokens, at), "_t");
    if (match_after(tokens, at, ">"))
        return match_after(tokens, at, ">", "(");
    return match_after(tokens, at, ")") &&
           (match_after(tokens, at, ")", A_NAME) || match_after(tokens, at, ")", "( * -"));
}

void floats_translate(Unit *unit, const Function *function, Index at) {
    const Tokens *tokens = unit->tokens;
    if (match_at(tokens, at, "= += -= *= /="))
        translate_assignment(unit, at);
    else if (function && match_at(tokens, at, "return"))
        translate_return(unit, function, at);
    else if (sema_word(unit->sema, at) && span_starts(tokens_text(tokens, at), "make_"))
        translate_maker(unit, at);
    else if (match_at(tokens, at, A_NAME) && may_be_cast(tokens, at))
        translate_cast(unit, at);
}
