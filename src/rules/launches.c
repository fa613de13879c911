// Kernel launches. They keep their chevrons, which HIP's compilers accept only unspaced, or become
// hipLaunchKernelGGL. That macro is a statement, so a launch inside an expression stays.
#include "syntax/launches.h"
#include "rules/rules.h"
#include "syntax/operands.h"

static void join(Unit *unit, Index first, const char *chevrons) {
    if (unit->tokens->items[first + 2].end - unit->tokens->items[first].start != 3)
        unit_replace_range(unit, (Range){first, first + 2}, chevrons);
}

// As the one argument of a macro that times or checks it.
static bool is_sole_argument(const Tokens *tokens, Index before, Index after) {
    return match_at(tokens, before - 1, A_NAME, "(") && match_at(tokens, after, ")", "; }");
}

static bool is_statement(const Tokens *tokens, Index first, Index last) {
    Index before = tokens_previous(tokens, first), after = tokens_next(tokens, last);
    if (after && !match_at(tokens, after, ";"))
        return is_sole_argument(tokens, before, after);
    if (match_at(tokens, before, ":"))
        return !match_find(tokens, (Range){nesting_statement_start(tokens, first), before}, "?");
    if (match_at(tokens, before, A_NAME))
        return !match_at(tokens, before, "return");
    return !before || match_at(tokens, before, "; { } )");
}

static bool is_braced(const Tokens *tokens, Range range) {
    return tokens_kind(tokens, range.first) == '{' &&
           tokens_closer(tokens, range.first) == range.last;
}

// clang reads no list in braces between chevrons. Brackets allow narrowing too, as nvcc does.
static void name_braced_sizes(Unit *unit, Index open, Index close) {
    Arguments settings = tokens_split(unit->tokens, open + 2, close);
    for (size_t i = 0; i < settings.list.count && i < 2; i++) {
        Range size = settings.list.items[i];
        if (!is_braced(unit->tokens, size))
            continue;
        unit_replace(unit, size.first, "dim3(");
        unit_replace(unit, size.last, ")");
    }
}

static void fit_setting(Unit *unit, Range range, bool is_size) {
    const Tokens *tokens = unit->tokens;
    bool is_dim3 = match_at(tokens, range.first, "dim3") &&
                   tokens_round_closer(tokens, range.first + 1) == range.last;
    if (is_size && is_braced(tokens, range))
        return;
    if (is_size && !is_dim3)
        rule_wrap(unit, range, "dim3(", ")");
    else if (tokens_have_bare_comma(tokens, range))
        rule_wrap(unit, range, "(", ")");
}

// Returns NULL, or why the launch cannot take the macro's form.
static const char *write_macro(Unit *unit, Index open, Index close) {
    const Tokens *tokens = unit->tokens;
    Range kernel = {operands_start(tokens, open - 1), open - 1};
    Arguments settings = tokens_split(tokens, open + 2, close),
              arguments = tokens_call(tokens, close + 2);
    if (!kernel.first || arguments.open != close + 3)
        return "a macro or an #if hides the kernel or its arguments";
    if (!settings.count_known || settings.list.count < 2 || settings.list.count > 4)
        return "a macro or an #if hides the number of launch parameters";
    if (!is_statement(tokens, kernel.first, arguments.close))
        return "it is part of an expression";
    for (Index at = kernel.first; at < arguments.close; at++)
        if (match_at(tokens, at, A_DIRECTIVE) &&
            !match_after(tokens, at, "if ifdef ifndef else elif endif"))
            return "there is a preprocessor directive among its arguments";
    for (size_t i = 0; i < settings.list.count; i++) {
        if (range_is_empty(settings.list.items[i]))
            return "one of its launch parameters is empty";
    }
    for (size_t i = 0; i < settings.list.count; i++)
        fit_setting(unit, settings.list.items[i], i < 2);
    if (tokens_kind(tokens, kernel.last) == '>' || tokens_have_bare_comma(tokens, kernel))
        rule_wrap(unit, kernel, "HIP_KERNEL_NAME(", ")");
    unit_insert_before(unit, kernel.first, "hipLaunchKernelGGL(");
    unit_replace_range(unit, (Range){open, open + 2}, ", ");
    // `, ##__VA_ARGS__` drops its comma for a kernel with no parameters.
    bool variadic = match_after(tokens, arguments.open, "__VA_ARGS__", ")");
    static const char *const defaults[] = {", 0, 0", ", 0", ""};
    unit_replace_range(unit, (Range){close, arguments.open},
                       arena_format(unit->arena, "%s%s", defaults[settings.list.count - 2],
                                    variadic               ? ", ##"
                                    : arguments.list.count ? ", "
                                                           : ""));
    return NULL;
}

void launches_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    for (size_t i = unit->sema->launches.count; i-- > 0;) {
        Index open = unit->sema->launches.items[i], close = launches_closer(tokens, open);
        if (!close || tokens_flagged(tokens, open, TOKEN_FENCED))
            continue;
        name_braced_sizes(unit, open, close);
        const char *reason = unit->options->launch_macro ? write_macro(unit, open, close) : "";
        if (reason) {
            join(unit, open, "<<<");
            join(unit, close, ">>>");
        }
        if (reason && *reason)
            unit_warn(unit, open, WARNING_LAUNCH_KEPT, reason);
        if (sema_in_device_code(unit->sema, open))
            unit_warn(unit, open, WARNING_DEVICE_LAUNCH);
        preamble_use(unit, open, NULL);
        Reference reference = {REFERENCE_LAUNCH,
                               tokens->items[open].start,
                               "<<<>>>",
                               reason ? "<<<>>>" : "hipLaunchKernelGGL",
                               NULL,
                               "runtime"};
        unit_add_reference(unit, reference);
    }
}
