// Handles that are numbers in CUDA and pointers in HIP. A device address is `void *` there, so an
// offset from it is taken in bytes. Any other use of a handle as a number is reported.
#include "rules/rules.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/values.h"
#include "syntax/operands.h"

static bool is_handle(Type type) {
    return type_role(type, TYPES_ROLE_HANDLE);
}

static bool is_address(Type handle) {
    return maps_is(handle.row->hip_signature, "= void *");
}

static void report(Unit *unit, Index at, Type handle) {
    unit_warn(unit, at, WARNING_HANDLE_NUMBER, type_name(handle));
}

static void take_as_bytes(Unit *unit, const Value *value) {
    Range range = value->range;
    if (match_before(unit->tokens, range.first, "hipify_bytes", "("))
        return;
    if (!value->is_certain || value->operation == OPERATION_STEP)
        rule_wrap(unit, range, "hipify_bytes(", ")");
    else if (operands_is_simple(unit->tokens,
                                (Range){match_skip(unit->tokens, range.first, "*"), range.last}))
        unit_insert_before(unit, range.first, "(char *)");
    else
        rule_wrap(unit, range, "(char *)(", ")");
}

static bool moves_address(const Value *value) {
    switch (value->operation) {
    case OPERATION_ADD:
    case OPERATION_SUBTRACT:
    case OPERATION_STEP:
        return is_address(value->type);
    default:
        return false;
    }
}

// Either language tests a pointer as it does a number.
static bool is_made_number(const Tokens *tokens, const Value *value) {
    // A cast in C's form takes a pointer to an integer that can hold it.
    if (type_is_number(value->wanted) && match_before(tokens, value->range.first, ")") &&
        value->wanted.scalar->form != SCALARS_FORM_REAL &&
        value->wanted.scalar->bits > SCALARS_BITS_32)
        return false;
    return type_is_number(value->wanted) && strcmp(type_name(value->wanted), "bool") != 0;
}

static void translate_handle(Unit *unit, const Value *value) {
    if (!moves_address(value)) {
        if (value->operation != OPERATION_NONE || is_made_number(unit->tokens, value))
            report(unit, value->range.first, value->type);
        return;
    }
    // GNU C moves a `void *` by bytes itself.
    if (!value->is_result && !sema_is_c(unit->sema))
        take_as_bytes(unit, value);
}

static bool is_null(Unit *unit, Range range) {
    return match_at(unit->tokens, range.last, "NULL") || constants_value(unit->sema, range) == 0;
}

static void check_number(Unit *unit, const Value *value) {
    if (value->operation != OPERATION_NONE || is_null(unit, value->range))
        return;
    // Such as the -1 that marks a handle as unset.
    if (constants_is_narrow(unit->sema, value->range))
        rule_wrap(unit, value->range,
                  arena_format(unit->arena, "((%s)(size_t)(", maps_text(value->wanted.row->hip)),
                  "))");
    else
        report(unit, value->range.first, value->wanted);
}

void handles_translate(Unit *unit) {
    if (!candidates_any_around(unit->sema, is_handle))
        return;
    Values values = values_find(
        unit->sema, (ValueQuery){is_handle, conversions_of_handles(unit->sema, is_handle)});
    // From the inside out, and each place once.
    Range done = {0};
    for (size_t i = values.list.count; i-- > 0;) {
        const Value *value = &values.list.items[i];
        bool is_repeat = range_equals(done, value->range);
        if (is_repeat || rule_is_hips_arm(unit, value->range.first))
            continue;
        if (is_handle(value->type))
            translate_handle(unit, value);
        else if (type_is_number(value->type))
            check_number(unit, value);
        if (is_handle(value->type) && moves_address(value))
            done = value->range;
    }
    if (values.hidden)
        rule_warn_unknown(unit, values.hidden, "which values are handles",
                          "a handle that is used as an integer will not compile");
}
