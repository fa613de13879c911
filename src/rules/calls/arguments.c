// The arguments of a call: whether one meets a row's condition, and how a parameter of CUDA's
// signature converts to that of the target's. Both signatures come from the maps.
#include "rules/calls/calls.h"

#include <fnmatch.h>
#include <stdlib.h>

static bool matches_any(Arena *arena, const char *patterns, const char *text) {
    for (char *rest = arena_format(arena, "%s", patterns); rest;)
        if (fnmatch(strsep(&rest, "|"), text, 0) == 0)
            return true;
    return false;
}

// A type without its qualifiers and keywords, as "__half **" for "const struct __half *const []".
// With a target, CUDA's type names are translated.
static const char *bare_type(Arena *arena, const char *type, const Target *target) {
    Buffer bare = {.arena = arena};
    for (const char *at = type; *at;) {
        Span word = {at, 0};
        while (lexer_is_name_byte(*at))
            at++, word.length++;
        if (!word.length && (*at == '*' || *at == '['))
            buffer_add_text(&bare, bare.length && bare.data[bare.length - 1] == '*' ? "*" : " *");
        if (!word.length) {
            at += *at == '[' ? strcspn(at, "]") : 1;
        } else if (!list_has("const volatile struct enum union", word)) {
            const NamesRow *row = target ? maps_name(maps_word(word), "") : NULL;
            if (row && maps_target(row, *target))
                word = span_of(maps_target(row, *target));
            buffer_format(&bare, "%s%.*s", bare.length ? " " : "", (int)word.length, word.data);
        }
    }
    return buffer_text(&bare);
}

static bool is_plain_name(const Tokens *tokens, Range range) {
    for (Index at = range.first; at <= range.last; at++)
        if (tokens_kind(tokens, at) != TOKEN_IDENTIFIER && tokens_kind(tokens, at) != TOKEN_SCOPE)
            return false;
    return true;
}

static bool is_null(const Tokens *tokens, Range range) {
    return range.first == range.last && tokens_among(tokens, range.first, "0 NULL nullptr");
}

// The type that an alternative of a condition names, or unknown.
static Type type_in_condition(const char *alternative) {
    Span name = {alternative, strcspn(alternative, "*|")};
    const NamesRow *row = lexicon_global(maps_word(name), NAMES_KIND_TYPE);
    return row ? type_named(row) : type_scalar(name);
}

// Pointers are left aside.
static bool has_type(Sema *sema, Range argument, const char *alternatives) {
    for (const char *at = alternatives; at; at = strchr(at, '|')) {
        at += *at == '|';
        Type wanted = type_in_condition(at);
        // C++ leaves to an overloaded helper the numbers and pointers that are not evident.
        Type type = wanted.row                                 ? types_of_if(sema, argument, wanted)
                    : sema_is_c(sema) && type_is_known(wanted) ? types_of(sema, argument)
                                                               : types_if_evident(sema, argument);
        if (*type_name(type) && strcmp(type_name(type), type_name(wanted)) == 0)
            return true;
    }
    return false;
}

static bool passes_test(const Call *call, const char *condition) {
    Unit *unit = call->unit;
    char *wanted = NULL;
    size_t argument = strtoul(condition, &wanted, 10);
    if (*wanted++ != ':' || argument >= call->visible)
        return false;
    Range range = call->arguments.list.items[argument];
    if (strcmp(wanted, "<name>") == 0)
        return is_plain_name(unit->tokens, range);
    if (strcmp(wanted, "<null>") == 0)
        return is_null(unit->tokens, range);
    if (strcmp(wanted, "<grid>") == 0)
        return rule_checks_grid(unit, range);
    if (range_is_single(range) &&
        matches_any(unit->arena, wanted, tokens_string(unit->tokens, range.first)))
        return true;
    return has_type(unit->sema, range, wanted);
}

bool calls_meets(const Call *call, const char *condition) {
    for (char *rest = arena_format(call->unit->arena, "%s", condition); rest;)
        if (!passes_test(call, strsep(&rest, "&")))
            return false;
    return true;
}

// The parameters of the first signature in a cell that has that many. If none has, those of the
// first that has more, as default arguments may have been left out.
static Strings parameters_of(Arena *arena, MapText signatures, size_t count) {
    Strings longer = {0};
    for (const char *at = maps_text(signatures); (at = strchr(at, '('));) {
        Strings parameters = {0};
        const char *start = at + 1;
        int depth = 0;
        do {
            depth += (*at == '(') - (*at == ')');
            if (depth == 0 || (depth == 1 && *at == ',')) {
                vector_push(arena, &parameters, arena_copy(arena, start, (size_t)(at - start)));
                start = at + strlen(", ");
            }
        } while (*++at && depth);
        if (parameters.count == count)
            return parameters;
        if (parameters.count > count && !longer.count)
            longer = parameters;
    }
    return longer;
}

static const char *cuda_parameter(const Call *call, size_t argument) {
    Strings parameters =
        parameters_of(call->unit->arena, call->row->signature, call->arguments.list.count);
    return argument < parameters.count ? parameters.items[argument] : NULL;
}

// The type as a cast spells it: an array parameter is a pointer.
static const char *cast_type(Arena *arena, const char *type) {
    const char *bracket = strchr(type, '[');
    return bracket ? arena_format(arena, "%.*s*", (int)(bracket - type), type) : type;
}

// One bit for each level of a pointer type, from the inside, that is const.
static unsigned const_levels(const char *type) {
    unsigned levels = 0, level = 1;
    for (const char *at = type; *at; at++) {
        if (*at == '*' || *at == '[')
            level <<= 1;
        else if (span_starts(span_of(at), "const") && !lexer_is_name_byte(at[strlen("const")]))
            levels |= level;
    }
    return levels & (level - 1);
}

// Only the innermost level of a plain pointer can gain a const in both C and C++.
static bool needs_const_cast(const char *from, const char *to) {
    unsigned have = const_levels(from), want = const_levels(to);
    return (have & ~want) || (have != want && strpbrk(to, "*[") != strrchr(to, '*'));
}

static const char *find_conversion(const Call *call, const char *from, const char *to) {
    Unit *unit = call->unit;
    const char *bare_to = bare_type(unit->arena, to, NULL);
    const char *mapped = bare_type(unit->arena, from, &unit->options->target);
    if (strcmp(mapped, bare_to) == 0)
        return needs_const_cast(from, to) ? "($type)$0" : "";
    from = bare_type(unit->arena, from, NULL);
    for (const ConversionsRow *row = conversions_rows; row < conversions_rows + CONVERSIONS_COUNT;
         row++)
        if ((row->language == CONVERSIONS_LANGUAGE_ANY || !sema_is_c(unit->sema)) &&
            matches_any(unit->arena, maps_text(row->from), from) &&
            matches_any(unit->arena, maps_text(row->to), bare_to))
            return maps_text(row->argument);
    return NULL;
}

bool calls_convert(const Call *call, CallForm *form, size_t item) {
    Arena *arena = call->unit->arena;
    long argument = calls_form_argument(form->items.items[item]);
    if (argument < 0 || (size_t)argument >= call->visible)
        return false;
    const NamesRow *row = call->row;
    const char *from = cuda_parameter(call, (size_t)argument);
    Strings targets = parameters_of(
        arena, call->takes_roc ? row->roc_signature : row->hip_signature, form->items.count);
    const char *text =
        from && item < targets.count ? find_conversion(call, from, targets.items[item]) : NULL;
    if (!text)
        return false;
    const char *type = cast_type(arena, targets.items[item]);
    if (strstr(text, "$name"))
        form->callee = calls_fill(arena, text, "$name", call->target);
    else if (*text && !(strchr(type, '*') &&
                        is_null(call->unit->tokens, call->arguments.list.items[argument])))
        form->items.items[item] = calls_fill(arena, calls_fill(arena, text, "$type", type), "$0",
                                             form->items.items[item]);
    return true;
}
