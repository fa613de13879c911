// Calls to functions that HIP has, but not for all of CUDA's argument types. Some would not
// compile, such as atomicAdd on a half; others would change their result, such as min(int,
// unsigned). The call stays as it is, and the file carries the missing overloads if an argument
// needs them. Declarations in the file settle the common cases, so that most files are not parsed.
#include "rules/rules.h"

// The type of a variable whose declaration in this file names one of a few plain types, or NULL.
static const char *declared_type(Unit *unit, Index variable) {
    const Tokens *tokens = unit->tokens;
    Index type = unit_declared_type(unit, variable);
    if (!type || !tokens_among(tokens, type, "int unsigned float double"))
        return NULL;
    Index before = type - 1 - tokens_among(tokens, type - 1, "const volatile");
    if (tokens_among(tokens, before, "long short char"))
        return NULL;
    bool is_unsigned = tokens_is(tokens, type, "unsigned") || tokens_is(tokens, before, "unsigned");
    return is_unsigned ? "unsigned int" : tokens_string(tokens, type);
}

// The type of a literal such as 12, 1.5f or 1.5, or NULL.
static const char *literal_type(const char *text) {
    const char *suffix = text + strspn(text, "0123456789.");
    if (!strchr(text, '.'))
        return !*suffix && suffix - text < 10 ? "int" : NULL;
    if (!*suffix)
        return "double";
    return strcmp(suffix, "f") == 0 ? "float" : NULL;
}

// The type of arithmetic on variables, elements and literals that are all of one plain type, or
// what such an expression points to. NULL for anything else.
static const char *evident_type(Unit *unit, Range range) {
    const Tokens *tokens = unit->tokens;
    const char *common = NULL;
    for (Index at = range.first; at <= range.last; at++) {
        int kind = tokens_kind(tokens, at);
        if (kind == '[' && tokens_closer(tokens, at)) {
            at = tokens_closer(tokens, at);
            continue;
        }
        if (tokens_among(tokens, at, "+ - * / % & ( )"))
            continue;
        const char *type = NULL;
        if (kind == TOKEN_NUMBER)
            type = literal_type(tokens_string(tokens, at));
        else if (kind == TOKEN_IDENTIFIER && tokens_kind(tokens, at + 1) != '(')
            type = declared_type(unit, at);
        if (!type || (common && strcmp(common, type) != 0))
            return NULL;
        common = type;
    }
    return common;
}

// The type of an argument, or what it points to, without qualifiers. NULL if it is not known.
static const char *argument_type(Unit *unit, Index name, const Arguments *call, size_t number) {
    const char *type = evident_type(unit, call->list.items[number]);
    if (type || !(type = unit_argument_type(unit, name, number)))
        return type;
    while (span_starts(span_of(type), "const ") || span_starts(span_of(type), "volatile "))
        type = strchr(type, ' ') + 1;
    size_t length = strcspn(type, "*[&");
    while (length > 0 && type[length - 1] == ' ')
        length--;
    return arena_copy(unit->arena, type, length);
}

// HIP has min and max for two ints, and on the device for any two arguments of one type.
static bool arguments_unlike(Unit *unit, Index name, const Arguments *call) {
    if (call->list.count != 2)
        return false;
    const char *first = argument_type(unit, name, call, 0);
    const char *second = first ? argument_type(unit, name, call, 1) : NULL;
    if (!second)
        return true;
    static const char promoted[] = "|int|short|unsigned short|char|signed char|unsigned char|bool|";
    if (strstr(promoted, arena_format(unit->arena, "|%s|", first)) &&
        strstr(promoted, arena_format(unit->arena, "|%s|", second)))
        return false;
    return strcmp(first, second) != 0 || !unit_in_device_code(unit, name);
}

// Whether the file's text holds one of the choices.
static bool names_any(const Unit *unit, const char *choices) {
    Span source = unit->tokens->source;
    while (*choices) {
        size_t length = strcspn(choices, "|");
        if (memmem(source.data, source.length, choices, length))
            return true;
        choices += length + (choices[length] == '|');
    }
    return false;
}

static bool needs_piece(Unit *unit, Index name, const MissingOverloadsRow *row) {
    Arguments call = tokens_call(unit->tokens, name);
    if (!call.open || row->argument >= call.list.count)
        return false;
    if (maps_is(row->types, "host"))
        return !unit_is_users(unit, name) && !unit_in_device_code(unit, name);
    if (maps_is(row->types, "unlike"))
        return arguments_unlike(unit, name, &call);
    const char *type = argument_type(unit, name, &call, row->argument);
    if (!type)
        return row->unknown == MISSING_OVERLOADS_UNKNOWN_CARRY ||
               names_any(unit, maps_text(row->types));
    return strstr(arena_format(unit->arena, "|%s|", maps_text(row->types)),
                  arena_format(unit->arena, "|%s|", type));
}

// Only a file that CUDA's compiler reads sees CUDA's overloads.
static bool is_device_source(const Unit *unit) {
    return unit->is_cuda_file || names_any(unit, "__global__|__device__");
}

void missing_overloads_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    bool settled[MISSING_OVERLOADS_COUNT] = {false}; // carried already, or a macro of the user's
    bool checked = false;
    for (size_t i = 0; i < unit->words.count; i++) {
        Index at = unit->words.items[i];
        const MissingOverloadsRow *row = missing_overloads_find(unit_word(unit, at));
        if (!row || unit_is_member(unit, at) || !unit_in_scope(unit, at, "") ||
            tokens_flagged(tokens, at, TOKEN_FENCED))
            continue;
        if (!checked && !is_device_source(unit))
            return;
        checked = true;
        for (; row; row = missing_overloads_next(row)) {
            bool *done = &settled[row - missing_overloads_rows];
            *done |= tokens_is_defined_here(tokens, at);
            if (!*done && needs_piece(unit, at, row)) {
                unit_need_piece(unit, maps_text(row->piece));
                *done = true;
            }
        }
    }
}
