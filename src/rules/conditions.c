// Macros that say how a file is being compiled. Asking whether one is defined becomes the same
// question about HIP. Its value becomes a macro that the preamble defines, as AMD's compiler has no
// such number and would read it as 0.
#include "rules/rules.h"

#include <stdlib.h>

static bool is_capability(const ConditionsRow *row) {
    return maps_is(row->number, "{arch}");
}

// nvcc tells the C and C++ files of its command who compiles them, as it does its own.
static bool is_defined_for_host(const Unit *unit, const ConditionsRow *row) {
    const char *macros = maps_text(build_lists_row(BUILDLIST_NVCCS_HOST_MACROS)->words);
    return unit->options->is_nvccs_host_file && list_has(macros, span_of(maps_text(row->name)));
}

static void define_value(Unit *unit, const ConditionsRow *row) {
    const char *name = maps_text(row->value);
    Buffer text = {.arena = unit->arena};
    if (is_defined_for_host(unit, row))
        buffer_format(&text, "#if (defined(__HIPCC__) || defined(HIPIFY_NVCC)) && !defined(%s)\n",
                      name);
    else if (row->only)
        buffer_format(&text, "#if defined(%s) && !defined(%s)\n", maps_text(row->defined), name);
    else
        buffer_format(&text, "#ifndef %s\n", name);
    // Under HIP's NVIDIA back end the compiler has the true value.
    if (is_capability(row))
        buffer_format(&text, "#ifdef %s\n#define %s %s\n#else\n", maps_text(row->name), name,
                      maps_text(row->name));
    buffer_format(&text, "#define %s %ld\n#endif\n", name, sema_macro_value(unit->sema, row));
    if (is_capability(row))
        buffer_add_text(&text, "#endif\n");
    preamble_define(unit, name, text.data);
}

static bool starts_with_error(const Tokens *tokens, const Arm *arm) {
    return match_at(tokens, sections_body(tokens, arm), A_DIRECTIVE, "error");
}

static bool is_whole_body(Unit *unit, const Arm *arm) {
    const Scope *scope = scopes_at(sema_scopes(unit->sema), arm->directive);
    return scope->kind == SCOPE_FUNCTION && scope->open + 1 == arm->directive &&
           scope->close == tokens_directive_end(unit->tokens, arm->end) + 1;
}

// Whether an #error is met when the arm's test fails, or nothing is compiled in its place. Code
// that asks for a release can do without what that adds, unless a function is left empty. `known`
// remembers what each group has.
static bool has_no_other_way(Unit *unit, const ConditionsRow *row, uint32_t own, uint8_t *known) {
    enum { IS_KNOWN = 1, HAS_ERROR = 2, HAS_ELSE = 4 };
    const Tokens *tokens = unit->tokens;
    const Arm *arms = sema_sections(unit->sema)->arms.items;
    uint8_t *group = &known[arms[own].group];
    for (uint32_t i = *group ? 0 : arms[own].group; i; i = arms[i].next)
        *group |= IS_KNOWN | (starts_with_error(tokens, &arms[i]) ? HAS_ERROR : 0) |
                  (match_after(tokens, arms[i].directive, "else") ? HAS_ELSE : 0);
    if (*group & HAS_ERROR)
        return true;
    return arms[own].group == own && !(*group & HAS_ELSE) &&
           (is_capability(row) || is_whole_body(unit, &arms[own]));
}

static const char *number_text(const Unit *unit, const ConditionsRow *row) {
    return arena_format(unit->arena, "%ld", sema_macro_value(unit->sema, row));
}

// An option sets it, and helpers give the same number at run time.
static bool is_chosen(const ConditionsRow *row) {
    return list_has("{arch} {version} {major}", span_of(maps_text(row->number)));
}

static void check_comparison(Unit *unit, Index at, const ConditionsRow *row, uint8_t *known) {
    const Tokens *tokens = unit->tokens;
    if (!is_chosen(row) || !match_after(tokens, at, ">= > == <", A_NUMBER))
        return;
    const char *bound = tokens_string(tokens, at + 2);
    if (sema_macro_value(unit->sema, row) >= strtol(bound, NULL, 10) + match_after(tokens, at, ">"))
        return;
    const Sections *sections = sema_sections(unit->sema);
    const Arm *arms = sections->arms.items;
    uint32_t own = sections_arm_after(sections, at);
    bool is_fallback = match_after(tokens, at, "<") && !starts_with_error(tokens, &arms[own]);
    if (!is_fallback && has_no_other_way(unit, row, own, known))
        unit_warn(unit, at, WARNING_NEWER_ARM, maps_text(row->name), number_text(unit, row), bound,
                  is_capability(row) ? "--cuda-arch" : "--cuda-version");
}

static void replace(Unit *unit, Index at, const char *text, const char *macro) {
    unit_replace(unit, at, text);
    unit_count(unit, at, maps_name(sema_word(unit->sema, at), ""), macro);
}

static bool decides_at_run_time(const Unit *unit, Index at) {
    return !tokens_directive(unit->tokens, at) && !sema_is_only_printed(unit->sema, at);
}

static void translate_value(Unit *unit, Index at, const ConditionsRow *row, uint8_t *known) {
    replace(unit, at, maps_text(row->value), maps_text(row->value));
    define_value(unit, row);
    if (tokens_in_directive(unit->tokens, at, "if elif"))
        check_comparison(unit, at, row, known);
    else if (unit->options->target.roc && row->roc && !is_chosen(row) &&
             decides_at_run_time(unit, at))
        unit_warn(unit, at, WARNING_VERSION_VALUE, maps_text(row->name), number_text(unit, row));
}

static void translate_presence(Unit *unit, Index at, const ConditionsRow *row) {
    const char *macro = maps_text(unit->options->target.roc && row->roc ? row->roc : row->defined);
    if (is_defined_for_host(unit, row)) {
        macro = "HIPIFY_NVCC";
        preamble_define(
            unit, macro,
            "#if defined(__HIPCC__) && !defined(HIPIFY_NVCC)\n#define HIPIFY_NVCC 1\n#endif\n");
    }
    // HIP's NVIDIA back end defines these with no value.
    bool as_truth =
        tokens_in_directive(unit->tokens, at, "if elif") && !tokens_is_tested(unit->tokens, at);
    replace(unit, at, as_truth ? arena_format(unit->arena, "defined(%s)", macro) : macro, macro);
    if (strcmp(macro, "HIP_VERSION") == 0)
        preamble_use(unit, at, NULL);
}

static bool is_cudas_macro(Word word) {
    const ConditionsRow *row = conditions_find(word);
    return row && row->defined;
}

static const ConditionsRow *row_at(const Unit *unit, Index at) {
    return conditions_find(sema_word(unit->sema, at));
}

void conditions_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    Indexes macros = sema_notable(unit->sema, is_cudas_macro);
    uint8_t *known = arena_alloc(unit->arena, tokens->directives.count + 1);
    // A header's own include guard may be spelled like one of the toolkit's.
    bool is_own_guard[CONDITIONS_COUNT] = {false};
    for (size_t i = 0; i < macros.count; i++) {
        const ConditionsRow *row = row_at(unit, macros.items[i]);
        if (row->role == CONDITIONS_ROLE_GUARD)
            is_own_guard[row - conditions_rows] |= tokens_is_defined_here(tokens, macros.items[i]);
    }
    for (size_t i = 0; i < macros.count; i++) {
        Index at = macros.items[i];
        const ConditionsRow *row = row_at(unit, at);
        if (tokens_flagged(tokens, at, TOKEN_CLAIMED | TOKEN_USERS) ||
            sema_is_member(unit->sema, at))
            continue;
        unit_claim(unit, at);
        if (is_own_guard[row - conditions_rows])
            continue;
        if (row->value && !tokens_is_tested(tokens, at))
            translate_value(unit, at, row, known);
        else
            translate_presence(unit, at, row);
    }
}
