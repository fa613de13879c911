// Names that HIP lacks, and that no helper supplies. A type or a constant gets a stand-in, so that
// an unused helper does not sink each program that includes it. A function never does. A use is
// reported, unless the stand-in is right as it is.
#include "rules/lacking.h"
#include "maps/guards.h"
#include "sema/declared.h"
#include "unit/needless.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

#define NO_ADVICE "rewrite this, or keep it under #ifdef __HIP_PLATFORM_NVIDIA__"

// cuBLASLt goes with cuBLAS, whose types it takes.
bool lacking_is_for_roc(const Unit *unit, const NamesRow *row) {
    for (size_t i = 0; row && unit->options->target.roc && i < INCLUDES_COUNT; i++)
        if (includes_rows[i].roc &&
            span_starts(span_of(maps_text(row->library)), maps_text(includes_rows[i].library)))
            return true;
    return false;
}

bool lacking_is_helpers_type(const Unit *unit, Word word) {
    const HelpersRow *helper = helpers_find(word);
    if (!helper || !span_starts(span_of(maps_text(helper->replacement)), "hipify_"))
        return false;
    const NamesRow *row = maps_name(word, "");
    return row && row->kind == NAMES_KIND_TYPE && !lacking_is_for_roc(unit, row);
}

// What HIP has for the function of which this one is a variant, or NULL. A name that merely starts
// alike may do anything, so none is suggested.
static const char *plain_form(const NamesRow *row, Target target) {
    static const char *const endings[] = {"_64", "_v2", "_v3", "_v7", "Async", "Host", "Ext", "Ex"};
    Span name = span_of(maps_text(row->name));
    for (size_t i = 0; row->kind == NAMES_KIND_FUNCTION && i < sizeof endings / sizeof *endings;
         i++) {
        size_t length = strlen(endings[i]);
        if (name.length <= length || strcmp(name.data + name.length - length, endings[i]) != 0)
            continue;
        const NamesRow *plain = maps_name(maps_word((Span){name.data, name.length - length}), "");
        return plain ? maps_target(plain, target) : NULL;
    }
    return NULL;
}

static const char *listed_advice(const char *name) {
    for (size_t i = 0; i < ALTERNATIVES_COUNT; i++)
        if (fnmatch(maps_text(alternatives_rows[i].pattern), name, 0) == 0)
            return maps_text(alternatives_rows[i].advice);
    return NULL;
}

static const char *advice_for(Unit *unit, const NamesRow *row) {
    const char *name = maps_text(row->name);
    Target target = unit->options->target;
    if (row->hip && maps_in_release(0, row->hip_removed, target.rocm))
        return arena_format(unit->arena, "it becomes '%s' in ROCm %s and later",
                            maps_text(row->hip), maps_text(row->hip_added));
    if (row->hip)
        return arena_format(unit->arena, "'%s' was removed in ROCm %s", maps_text(row->hip),
                            maps_text(row->hip_removed));
    if (row->roc)
        return arena_format(unit->arena, "with --roc it becomes '%s'", maps_text(row->roc));
    if (lacking_is_for_roc(unit, row) && helpers_named(span_of(name)))
        return "without --roc, a helper supplies it";
    if (listed_advice(name))
        return listed_advice(name);
    const char *plain = plain_form(row, target);
    return plain ? arena_format(unit->arena, "it has only the basic version, '%s'", plain)
                 : NO_ADVICE;
}

// Whether the type needs no declaration but those of C and of the runtime header.
static bool is_simple(const char *type) {
    for (const char *at = type; *at;) {
        Span word = {at, 0};
        while (lexer_is_name_byte(at[word.length]))
            word.length++;
        if (*at == '(' ||
            (word.length && !isdigit((unsigned char)*at) &&
             !list_has(
                 "void char short int long unsigned signed float double const size_t uint64_t",
                 word)))
            return false;
        at += word.length ? word.length : 1;
    }
    return true;
}

static const char *struct_stand_in(Unit *unit, const NamesRow *row, const NamesRow *structure) {
    Buffer text = {.arena = unit->arena};
    const char *name = maps_text(row->name);
    buffer_format(&text, "typedef struct %s {", name);
    size_t empty = text.length;
    for (const NamesRow *member = NULL; (member = lexicon_next_member(structure, member));) {
        const char *type = maps_text(member->signature), *size = strchrnul(type, '[');
        if (is_simple(type))
            buffer_format(&text, " %.*s %s%s;", (int)(size - type), type, maps_text(member->name),
                          size);
    }
    buffer_format(&text, "%s } %s;", text.length == empty ? " char unused;" : "", name);
    return text.data;
}

static const char *type_stand_in(Unit *unit, const NamesRow *row) {
    const char *name = maps_text(row->name);
    const NamesRow *base = lexicon_underlying(row);
    const char *signature = maps_text(base->signature);
    bool is_pointer = false;
    for (const NamesRow *link = row; link != base; link = lexicon_type_in(link->signature))
        is_pointer |= strchr(maps_text(link->signature), '*') != NULL;
    if (strchr(signature, '(') || strcmp(signature, "class") == 0)
        return NULL;
    if (is_pointer || (strchr(signature, '*') && !is_simple(signature + 2)))
        return arena_format(unit->arena, "typedef struct hipify_%s_st *%s;", name, name);
    if (strstr(signature, "enum"))
        return arena_format(unit->arena, "typedef int %s;", name);
    if (*signature == '=')
        return is_simple(signature + 2) && !strchr(signature, '[')
                   ? arena_format(unit->arena, "typedef %s %s;", signature + 2, name)
                   : NULL;
    return struct_stand_in(unit, row, base);
}

// HIP's name for the enum that the enumerator belongs to, or NULL.
static const char *enum_target(const Unit *unit, const NamesRow *row) {
    return rule_target(unit, lexicon_type_in(row->signature));
}

static const char *stand_in_for(Unit *unit, const NamesRow *row) {
    const char *name = maps_text(row->name), *signature = maps_text(row->signature);
    if (row->scope || maps_is(row->library, "device") || maps_has(row->traits, "plain"))
        return NULL;
    if (row->kind == NAMES_KIND_TYPE)
        return type_stand_in(unit, row);
    if (row->kind == NAMES_KIND_MACRO && isdigit((unsigned char)*signature))
        return arena_format(unit->arena, "#define %s %s", name, signature);
    if (row->kind != NAMES_KIND_ENUMERATOR || !strchr(signature, '='))
        return NULL;
    long long value = strtoll(strchr(signature, '=') + 1, NULL, 10);
    // Beside HIP's own enumerators it needs a value that none of them has.
    if (enum_target(unit, row))
        value = 0x40000000 | (value & 0xfffffff);
    return arena_format(unit->arena, "enum { %s = %lld };", name, value);
}

static bool is_used_as_number(const Tokens *tokens, Range name) {
    return match_before(tokens, name.first, "case == != | & ) #") ||
           match_after(tokens, name.last, "== != | &") ||
           tokens_flagged(tokens, name.last, TOKEN_IN_DIRECTIVE);
}

// A macro that is a whole statement may make a case label or a string of its argument.
static bool is_macro_argument(const Tokens *tokens, Range name) {
    return match_before(tokens, name.first, "; { } )", ANY_TOKEN, "(") &&
           match_after(tokens, name.last, ")");
}

// C++ converts no other enum to HIP's, and no case label or enumerator can hold a cast beyond an
// enum's range.
static void fit_enumerator(Unit *unit, Index at, const NamesRow *row) {
    Range name = {tokens_qualified_start(unit->tokens, at), at};
    const char *type = enum_target(unit, row);
    if (!range_is_single(name))
        unit_replace_range(unit, name, maps_text(row->name));
    for (Index qualifier = name.first; qualifier < at; qualifier++)
        unit_claim(unit, qualifier);
    bool is_in_enum = scopes_at(sema_scopes(unit->sema), at)->kind == SCOPE_ENUM;
    if (type && !is_in_enum && !is_used_as_number(unit->tokens, name) &&
        !is_macro_argument(unit->tokens, name))
        unit_insert_before(unit, name.first, arena_format(unit->arena, "(%s)", type));
}

// One warning is enough for a qualified name, and the warp rule has its own for wmma.
static bool is_reported_elsewhere(const Unit *unit, Index at, const NamesRow *row) {
    const NamesRow *inner =
        row->kind == NAMES_KIND_NAMESPACE ? resolve_name(unit->sema, at + 2) : NULL;
    if (inner && !rule_target(unit, inner))
        return true;
    return maps_is(row->library, "wmma") && warps_has(sema_word(unit->sema, at));
}

// No call of HIP's returns it, so a test for it is false and its label is never reached, rightly.
static bool is_status(const NamesRow *row) {
    const NamesRow *type =
        row->kind == NAMES_KIND_ENUMERATOR ? lexicon_type_in(row->signature) : NULL;
    return type && type->hip && statuses_named(span_of(maps_text(type->hip)));
}

static bool has_own_number(const Unit *unit, const NamesRow *row) {
    for (size_t i = 0; i < OWN_NUMBERS_COUNT; i++)
        if (fnmatch(maps_text(own_numbers_rows[i].pattern), maps_text(row->name), 0) == 0)
            return !lacking_is_for_roc(unit, row);
    return false;
}

// An int holds all its values. What can go wrong is an enumerator or a function, which is reported.
static bool is_enum(const NamesRow *row) {
    return row->kind == NAMES_KIND_TYPE &&
           strstr(maps_text(lexicon_underlying(row)->signature), "enum");
}

// An enum that HIP lacks is one matter, with all its enumerators. An enumerator that is added to
// one of HIP's can reach one of HIP's functions, so each use counts.
static bool is_reported_before(Unit *unit, Index at, const NamesRow *row) {
    if (row->kind == NAMES_KIND_ENUMERATOR && enum_target(unit, row))
        return false;
    const NamesRow *type = row->kind == NAMES_KIND_ENUMERATOR ? lexicon_type_in(row->signature)
                           : row->kind == NAMES_KIND_TYPE     ? row
                                                              : NULL;
    return type && needless_is_repeat(unit, at, maps_text(lexicon_underlying(type)->name));
}

void lacking_translate(Unit *unit, Index at, const NamesRow *row) {
    const char *name = maps_text(row->name);
    // Asking whether a macro is defined has a right answer.
    if (tokens_is_tested(unit->tokens, at) || is_reported_elsewhere(unit, at, row))
        return;
    const char *const *found =
        unit->options->found ? dictionary_find(unit->options->found, span_of(name)) : NULL;
    const char *release = maps_release(unit->options->target);
    unit_count(unit, at, row, found ? *found : NULL);
    preamble_use(unit, at, NULL);
    if (found) {
        unit_replace(unit, at, *found);
        unit_warn(unit, at, WARNING_FOUND_INSTALLED, name, *found, release);
        return;
    }
    const char *stand_in =
        sema_word_is(unit->sema, at, WORD_TESTED | WORD_OWN) ? NULL : stand_in_for(unit, row);
    if (!stand_in) {
        unit_warn(unit, at, WARNING_UNSUPPORTED, name, advice_for(unit, row), release);
        return;
    }
    if (!is_status(row) && !has_own_number(unit, row) && !is_enum(row) &&
        !is_reported_before(unit, at, row))
        unit_warn(unit, at, WARNING_STAND_IN, name, release);
    const char *guard = arena_format(unit->arena, PIECE_GUARD "%s", name);
    preamble_define(
        unit, guard,
        arena_format(unit->arena, "#ifndef %s\n#define %s\n%s\n#endif\n", guard, guard, stand_in));
    if (row->kind == NAMES_KIND_ENUMERATOR)
        fit_enumerator(unit, at, row);
    else if (row->kind == NAMES_KIND_TYPE && match_before(unit->tokens, at, "enum union"))
        unit_replace_range(unit, (Range){at - 1, at}, name);
}

static bool fits_any(Arena *arena, MapText patterns, const char *name) {
    for (char *rest = arena_format(arena, "%s", maps_text(patterns)); rest;)
        if (fnmatch(strsep(&rest, " "), name, 0) == 0)
            return true;
    return false;
}

// A project's macro, such as NPP_CHECK, may be defined out of sight. The SDKs have few of that
// form.
static bool is_checking_macro(const Tokens *tokens, Index at) {
    const char *name = tokens_string(tokens, at);
    return match_after(tokens, at, "(") && *name != '_' &&
           !strpbrk(name, "abcdefghijklmnopqrstuvwxyz");
}

// A test of a macro has a right answer.
static bool is_unmapped(Unit *unit, Index at, const PartialHeadersRow *row) {
    const Tokens *tokens = unit->tokens;
    if (!span_starts(tokens_text(tokens, at), maps_text(row->start)) ||
        !match_at(tokens, at, A_NAME))
        return false;
    if (sema_word(unit->sema, at) || sema_is_member(unit->sema, at) ||
        is_checking_macro(tokens, at))
        return false;
    return !tokens_in_directive(tokens, at, "if elif ifdef ifndef undef") &&
           fits_any(unit->arena, row->patterns, tokens_string(tokens, at));
}

static void check_names(Unit *unit, const PartialHeadersRow *row) {
    for (Index at = 1; at < unit->tokens->count; at++) {
        if (!is_unmapped(unit, at, row) || declared_kinds(unit->sema, at))
            continue;
        const char *name = tokens_string(unit->tokens, at), *advice = listed_advice(name);
        unit_warn(unit, at, WARNING_UNSUPPORTED, name, advice ? advice : NO_ADVICE,
                  maps_release(unit->options->target));
    }
}

void lacking_check_unmapped(Unit *unit) {
    for (size_t i = 0; i < PARTIAL_HEADERS_COUNT; i++) {
        const PartialHeadersRow *row = &partial_headers_rows[i];
        if (headers_have_any(unit->sema->headers, maps_text(row->headers)) &&
            span_contains(unit->tokens->source, maps_text(row->start)))
            check_names(unit, row);
    }
}
