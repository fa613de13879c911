// Calls whose HIP form differs from CUDA's. The first row of maps/rules/calls that fits a use says
// how to write it. Without one, the mismatches that the maps record are converted where
// maps/rules/conversions knows how, and reported where it does not. The renaming has run, and the
// walk is from right to left, so an argument that moves takes its own edits along.
#include "rules/calls/calls.h"

#include "rules/rules.h"

#include <stdlib.h>

const char *calls_describe(Arena *arena, const char *mismatch) {
    static const char *const meanings[][2] = {{"arity", "the number of arguments"},
                                              {"return", "the return type"},
                                              {"defaults", "default arguments"},
                                              {"overload", "its overloads"},
                                              {"value", "its value"},
                                              {"type", "its type"},
                                              {"fields", "its members"}};
    Buffer text = {.arena = arena};
    for (char *rest = arena_format(arena, "%s", mismatch); rest;) {
        const char *item = strsep(&rest, ";");
        for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++)
            if (strcmp(item, meanings[i][0]) == 0)
                item = meanings[i][1];
        if (span_starts(span_of(item), "arg"))
            item = arena_format(arena, "argument %ld", strtol(item + strlen("arg"), NULL, 10) + 1);
        buffer_format(&text, "%s%s", !text.length ? "" : rest ? ", " : " and ", item);
    }
    return buffer_text(&text);
}

bool calls_rule_is_for(const CallsRow *rule, bool takes_roc) {
    return rule->target == CALLS_TARGET_ANY || (rule->target == CALLS_TARGET_ROC) == takes_roc;
}

static bool is_for_this_file(const Call *call, const CallsRow *row) {
    int other = sema_is_c(call->unit->sema) ? CALLS_LANGUAGE_CXX : CALLS_LANGUAGE_C;
    return row->language != other && calls_rule_is_for(row, call->takes_roc);
}

bool calls_count_fits(const Call *call, const char *wanted) {
    char *end = NULL;
    size_t least = strtoul(wanted, &end, 10), count = call->arguments.list.count;
    if (!call->arguments.open)
        return false;
    if (*end == '+')
        return call->visible >= least;
    return call->arguments.count_known && count >= least &&
           count <= (*end == '-' ? strtoul(end + 1, NULL, 10) : least);
}

static bool row_fits(const Call *call, const CallsRow *row, CallForm *form) {
    if (row->arguments && !calls_count_fits(call, maps_text(row->arguments)))
        return false;
    if (row->when && !calls_meets(call, maps_text(row->when)))
        return false;
    return calls_form_read(call, maps_text(row->call), form);
}

// Under --roc, a function that only the HIP library has may meet the roc library's types.
static bool is_mixed(const Call *call) {
    return call->unit->options->target.roc && !call->row->roc && call->row->roc_mismatch;
}

static const char *recorded_mismatch(const Call *call) {
    const NamesRow *row = call->row;
    return maps_text(call->takes_roc || is_mixed(call) ? row->roc_mismatch : row->mismatch);
}

// `defaults` is `N:VALUE, VALUE`: CUDA's default arguments from N on, which HIP does not have.
static void add_defaults(const Call *call, const char *defaults, CallForm *form) {
    Arena *arena = call->unit->arena;
    char *rest = arena_format(arena, "%s", defaults);
    for (size_t at = strtoul(rest, &rest, 10); rest; at++) {
        rest++;
        const char *value = strsep(&rest, ",");
        if (at == form->items.count)
            vector_push(arena, &form->items, value);
    }
}

static void apply_row(const Call *call, const CallsRow *row, CallForm *form) {
    if (row->defaults)
        add_defaults(call, maps_text(row->defaults), form);
    // hip_runtime_api.h does not define this macro.
    if (strstr(maps_text(row->call), "HIP_SYMBOL"))
        unit_need_runtime(call->unit);
    if (form->callee && strcmp(form->callee, call->target) == 0)
        form->callee = NULL;
    const char *callee = form->callee ? form->callee : call->target;
    // A row with no template and a warning leaves a call that a person has to rewrite.
    bool is_left = !row->call && row->warning;
    if (!form->callee && !is_left && *recorded_mismatch(call))
        for (size_t i = 0; i < form->items.count; i++)
            calls_convert(call, form, i);
    calls_form_write(call, form);
    if (row->warning)
        unit_warn(call->unit, call->name, row->warning, maps_text(call->row->name), callee,
                  maps_text(row->note));
    else if (is_mixed(call))
        unit_warn(call->unit, call->name, WARNING_CALL_MIXED_LIBRARIES, maps_text(call->row->name),
                  callee, calls_describe(call->unit->arena, recorded_mismatch(call)));
}

static bool is_overloaded_freely(const NamesRow *row) {
    return row->scope || maps_is(row->library, "device") || maps_has(row->traits, "device");
}

// C has neither overloads nor default arguments. Whether a device function or a template library
// lacks an overload depends on the arguments' types, which missing_overloads.c looks into.
static bool is_harmless(const Call *call, const char *item) {
    if (warps_find(sema_word(call->unit->sema, call->name)))
        return true; // the warp rule reports these
    if (sema_is_c(call->unit->sema))
        return list_has("overload defaults", span_of(item));
    return strcmp(item, "overload") == 0 && is_overloaded_freely(call->row);
}

// Converts the arguments in a list of mismatches, and returns the rest of the list.
static const char *convert_listed(const Call *call, CallForm *form, const char *mismatch) {
    Buffer left = {.arena = call->unit->arena};
    for (char *rest = arena_format(left.arena, "%s", mismatch); *mismatch && rest;) {
        const char *item = strsep(&rest, ";");
        size_t argument =
            span_starts(span_of(item), "arg") ? strtoul(item + 3, NULL, 10) : SIZE_MAX;
        if (is_harmless(call, item))
            continue;
        if (argument >= form->items.count || !calls_convert(call, form, argument))
            buffer_format(&left, "%s%s", left.length ? ";" : "", item);
    }
    return buffer_text(&left);
}

// A macro may turn on overloads that take CUDA's arguments.
static bool is_served_by_switch(const Call *call) {
    return !sema_is_c(call->unit->sema) &&
           preamble_switch(call->unit, call->row, call->target, SWITCHES_WHEN_UNADAPTED);
}

static void convert_or_report(const Call *call, bool has_rows) {
    Unit *unit = call->unit;
    const char *name = maps_text(call->row->name), *mismatch = recorded_mismatch(call);
    if (has_rows && !*mismatch)
        mismatch = "overload";
    CallForm form = calls_form_unchanged(call);
    bool hidden = !call->arguments.open || (has_rows && !call->arguments.count_known);
    // With another number of arguments, a position in one list says nothing about the other.
    if (!has_rows && !list_has(mismatch, span_of("arity"))) {
        mismatch = convert_listed(call, &form, mismatch);
        calls_form_write(call, &form);
    }
    if (!*mismatch || is_served_by_switch(call))
        return;
    Warning warning = is_mixed(call) ? WARNING_CALL_MIXED_LIBRARIES : WARNING_CALL_SIGNATURE;
    unit_warn(unit, call->name, hidden ? WARNING_CALL_HIDDEN : warning, name, call->target,
              calls_describe(unit->arena, mismatch));
}

// The maps hold the signatures of one release.
static void check_release(const Call *call) {
    const char *release = call->unit->options->target.rocm;
    MapText changed = call->takes_roc ? call->row->roc_changed : call->row->hip_changed;
    if (release && maps_in_release(changed, 0, release) != maps_in_release(changed, 0, NULL))
        unit_warn(call->unit, call->name, WARNING_CALL_OLDER_ROCM, maps_text(call->row->name),
                  call->target, maps_text(changed));
}

// Whether a pack or a directive lies in the argument or beside it.
static bool is_blurred(const Tokens *tokens, Range argument) {
    for (Index at = argument.first - 1; at <= argument.last + 1; at++) {
        int kind = tokens_kind(tokens, at);
        if (kind == TOKEN_DIRECTIVE || kind == TOKEN_DIRECTIVE_END)
            return true;
        if (match_at(tokens, at, "... __VA_ARGS__ __VA_OPT__"))
            return true;
    }
    return false;
}

static size_t count_visible(const Tokens *tokens, const Arguments *arguments) {
    for (size_t i = 0; i < arguments->list.count; i++) {
        Range range = arguments->list.items[i];
        if (range_is_empty(range) || (!arguments->count_known && is_blurred(tokens, range)))
            return i;
    }
    return arguments->list.count;
}

// `#ifdef cudaFoo` and the like only ask whether the name is a macro.
static bool is_only_tested(const Tokens *tokens, Index at) {
    if (tokens_in_directive(tokens, at, "define"))
        return tokens_is_defined_here(tokens, at);
    return tokens_directive(tokens, at);
}

static void translate_use(Call *call) {
    const Tokens *tokens = call->unit->tokens;
    const CallsRow *rows = lexicon_calls(call->row);
    check_release(call);
    if (!rows && !*recorded_mismatch(call))
        return;
    call->arguments = tokens_call(tokens, call->name);
    call->visible = count_visible(tokens, &call->arguments);
    bool has_rows = false;
    for (const CallsRow *row = rows; row; row = calls_next(row)) {
        CallForm form = {0};
        if (!is_for_this_file(call, row))
            continue;
        if (row_fits(call, row, &form)) {
            apply_row(call, row, &form);
            return;
        }
        has_rows = true;
    }
    convert_or_report(call, has_rows);
}

static bool may_differ(const NamesRow *function) {
    if (function->mismatch | function->roc_mismatch | function->hip_changed | function->roc_changed)
        return true;
    return lexicon_calls(function);
}

static bool is_differing_function(Word word) {
    for (const NamesRow *row = lexicon_is_name(word) ? names_find(word) : NULL; row;
         row = names_next(row))
        if (row->kind == NAMES_KIND_FUNCTION && may_differ(row))
            return true;
    return false;
}

void calls_translate(Unit *unit) {
    Indexes names = sema_notable(unit->sema, is_differing_function);
    for (size_t i = names.count; i-- > 0;) {
        Index at = names.items[i];
        if (rule_is_claimed(unit, at) || is_only_tested(unit->tokens, at))
            continue;
        Call call = {
            .unit = unit, .name = at, .row = resolve_kind(unit->sema, at, NAMES_KIND_FUNCTION)};
        call.target = rule_target(unit, call.row);
        if (!call.target || rule_means_hips(unit, at, call.row))
            continue;
        call.takes_roc = maps_takes_roc(call.row, unit->options->target);
        translate_use(&call);
    }
}
