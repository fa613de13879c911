// Expressions and declarations that GCC or nvcc's own front end let pass with a warning.
#include "rules/repairs/repairs.h"

#include "sema/evident.h"
#include "syntax/operands.h"

#include <stdlib.h>

// An address is never less than zero.
void expressions_compare_with_null(Repairs *repairs, const Fault *fault) {
    Index at = fault->at;
    if (match_at(repairs->tokens, at, "> <=", "0 NULL"))
        unit_replace(repairs->unit, at, match_at(repairs->tokens, at, ">") ? "!=" : "==");
    // A template's argument for what is an integer in CUDA, such as a CUdeviceptr.
    else if (match_at(repairs->tokens, at, A_NUMBER, ", >") &&
             strtod(tokens_string(repairs->tokens, at), NULL) == 0)
        unit_replace(repairs->unit, at, "nullptr");
}

// The low bits of an address, by way of an integer that holds all of it.
void expressions_truncate_address(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    Index cast = tokens_round_closer(tokens, fault->at);
    if (!fault->at || repairs_is_in_instance(fault->complaint) ||
        !repairs_is_first(repairs, "cast", fault->at))
        return;
    if (cast) {
        unit_insert_after(unit, cast, "(unsigned long long)");
        return;
    }
    Arguments call = tokens_call(tokens, fault->at);
    if (call.list.count != 1 || !(match_at(tokens, fault->at, "reinterpret_cast") ||
                                  type_is_number(evident_named(unit->sema, fault->at))))
        return;
    if (match_at(tokens, fault->at, "reinterpret_cast"))
        unit_replace(unit, fault->at, "static_cast");
    rule_wrap(unit, call.list.items[0], "(unsigned long long)(", ")");
}

static bool ends_operand(const Tokens *tokens, Index at) {
    return (match_at(tokens, at, A_NAME) && !match_at(tokens, at, "return else")) ||
           match_at(tokens, at, A_NUMBER) || match_at(tokens, at, ") ]");
}

// The operand that ends at `last`, with a cast to a pointer or a `*` before it. Empty if more than
// that belongs to it.
static Range left_operand(const Tokens *tokens, Index last) {
    Index first = operands_start(tokens, last);
    if (first && match_before(tokens, first, "*", ")"))
        first = tokens_opener(tokens, first - 1);
    else if (first && match_before(tokens, first, "*") && !ends_operand(tokens, first - 2))
        first--;
    bool is_whole =
        first && match_before(tokens, first, "( [ { } ; , = ? : return == != < > <= >=");
    return is_whole ? (Range){first, last} : (Range){1, 0};
}

// GCC counts in bytes. The result converts to `void *` wherever the old one was used as such.
void expressions_step_in_bytes(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    Index at = fault->at;
    Range left = left_operand(tokens, at - 1);
    if (!at || range_is_empty(left) || repairs_is_in_instance(fault->complaint) ||
        type_is_number(evident_expression(unit->sema, left)) ||
        !repairs_is_first(repairs, "bytes", at))
        return;
    if (match_at(tokens, at, "+= -= ++ --"))
        rule_wrap(unit, left, "((char *&)", ")");
    else if (match_at(tokens, at, "+ -"))
        unit_insert_before(unit, left.first, "(char *)");
}

static bool is_all_zero(const Tokens *tokens, Range list) {
    for (Index at = list.first; at <= list.last; at++) {
        bool is_zero =
            match_at(tokens, at, A_NUMBER) && strtod(tokens_string(tokens, at), NULL) == 0;
        if (!is_zero && !match_at(tokens, at, "{ } , false NULL nullptr"))
            return false;
    }
    return true;
}

// An array whose length is no constant, and which starts out as zeros.
void expressions_clear_array(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    Index name = fault->at;
    VariableList all = repairs_is_code(repairs, name)
                           ? declarations_read(unit->sema, nesting_statement_start(tokens, name))
                           : (VariableList){0};
    if (!all.list.count)
        return;
    const Variable *array = &all.list.items[all.list.count - 1];
    if (name < array->name || name > array->last || array->last == array->name)
        return;
    name = array->name;
    Index close = array->value.last;
    if (!match_at(tokens, close, "}") || !is_all_zero(tokens, (Range){array->last + 2, close}))
        return;
    // The type may come from a header that only the compiler has found.
    const char *own = tokens_string(tokens, name);
    const char *guard = evident_declared(unit->sema, name).scalar || sema_may_be_c(unit->sema)
                            ? ""
                            : arena_format(unit->arena,
                                           "static_assert(__is_trivial(__typeof__(*%s)), \"memset "
                                           "cannot initialize this type\"); ",
                                           own);
    unit_replace_range(
        unit, (Range){array->last, close},
        arena_format(unit->arena, "]; %s__builtin_memset(%s, 0, sizeof %s)", guard, own, own));
}

void expressions_unqualify(Repairs *repairs, const Fault *fault) {
    const Function *function = functions_at(&spaces_of(repairs->unit->sema)->functions, fault->at);
    if (function && function->qualified < function->name)
        unit_replace_range(repairs->unit, (Range){function->qualified, function->name - 1}, "");
}

void expressions_type_main(Repairs *repairs, const Fault *fault) {
    if (match_at(repairs->tokens, fault->at, "main", "(") &&
        repairs_is_first(repairs, "int", fault->at))
        unit_insert_before(repairs->unit, fault->at, "int ");
}
