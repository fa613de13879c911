// CUDA source in string literals, for NVRTC. It is translated as a file of its own, with its
// includes and helpers, and its warnings are given at their places in the literal.
#include "rules/rules.h"
#include "syntax/literals.h"

static bool has_compiler_around(const Sema *sema) {
    return headers_have(sema->headers, "nvrtc.h") || sema_mentions(sema, "nvrtcCreateProgram");
}

static bool mentions(const Tokens *tokens, Range range, const char *text) {
    for (Index at = range.first; at <= range.last; at++)
        if (span_contains(tokens_text(tokens, at), text))
            return true;
    return false;
}

static bool defines_functions(const Tokens *tokens, Range range, bool has_compiler) {
    if (!mentions(tokens, range, has_compiler ? "__global__" : "C\\\" __global__") &&
        !mentions(tokens, range, has_compiler ? "__device__" : "\"C\" __global__"))
        return false;
    return mentions(tokens, range, "(") && mentions(tokens, range, "{");
}

// A format has a buffer of a fixed size, and gives `%` and braces a meaning.
static bool is_format(const Unit *unit, Range range, Span text) {
    Index function = nesting_round_bracket(unit->tokens, range.first) - 1;
    return sema_is_keyword(unit->sema, function, KEYWORDS_ROLE_PRINT) ||
           match_at(unit->tokens, function, "format string") || span_contains(text, "%s") ||
           span_contains(text, "{0}");
}

static bool only_adds_runtime(const Edits *edits) {
    return edits->count == 1 &&
           strcmp(edits->items[0].text, "#include <" RUNTIME_HEADER ">\n") == 0;
}

static void write_back(Unit *unit, const Literals *literals, Translation *inner) {
    for (size_t i = 0; i < inner->diagnostics.count; i++) {
        Diagnostic diagnostic = inner->diagnostics.items[i];
        diagnostic.offset = literals->starts[diagnostic.offset];
        vector_push(unit->arena, &unit->result->diagnostics, diagnostic);
    }
    if (only_adds_runtime(&inner->edits))
        inner->edits.count = 0;
    const char **spellings =
        literals_respell(unit->tokens, literals, &inner->edits, unit->line_ending);
    for (Index at = literals->range.first; at <= literals->range.last; at++) {
        unit_claim(unit, at);
        if (spellings[at - literals->range.first])
            unit_replace_literal(unit, at, spellings[at - literals->range.first]);
    }
}

static Translation translate_text(Unit *unit, Span text, bool has_compiler) {
    TranslateOptions options = *unit->options;
    options.is_nvccs_unit = true;
    options.compat_header = NULL;
    options.elsewhere = (Elsewhere){0};
    if (has_compiler)
        options.company = (CompanySource){0};
    return unit->translator->translate(unit->translator->context, unit->arena, &options,
                                       unit->sema->path, text);
}

// Words about warps are what is wrong without a compiler's error, if a part of a kernel has them.
static bool may_depend_on_warps(const Tokens *tokens, Range range) {
    return mentions(tokens, range, ";") &&
           (mentions(tokens, range, "warpSize") || mentions(tokens, range, "__shfl") ||
            mentions(tokens, range, "_sync("));
}

// Returns whether it is source.
static bool translate_range(Unit *unit, Range range, bool has_compiler) {
    bool is_whole = defines_functions(unit->tokens, range, has_compiler);
    if (!is_whole && !(has_compiler && may_depend_on_warps(unit->tokens, range)))
        return false;
    Literals literals = literals_read(unit->tokens, range);
    bool is_old = span_contains(literals.text, "hipify-c: off");
    if ((unit->sema->dialect == DIALECT_HIP || rule_is_hips(unit, range.first)) && !is_old)
        return false;
    Translation inner = translate_text(unit, literals.text, has_compiler);
    if (inner.refusal)
        return false;
    if (is_whole && !(pieces_any(&inner.helpers) && is_format(unit, range, literals.text)))
        write_back(unit, &literals, &inner);
    else if (pieces_any(&inner.helpers))
        unit_warn(unit, range.first, WARNING_RTC_FRAGMENT,
                  is_whole ? "format string" : "part of a kernel");
    return is_whole;
}

static bool takes_code(Word word) {
    return lexicon_is_keyword(word, KEYWORDS_ROLE_SOURCE) ||
           lexicon_is_keyword(word, KEYWORDS_ROLE_IMAGE);
}

static void warn_of_calls(Unit *unit, int role, Warning warning) {
    Indexes calls = sema_notable(unit->sema, takes_code);
    for (size_t i = 0; i < calls.count; i++) {
        Index at = calls.items[i];
        if (sema_is_keyword(unit->sema, at, role) && match_after(unit->tokens, at, "(") &&
            resolve_name(unit->sema, at))
            unit_warn(unit, at, warning, tokens_string(unit->tokens, at));
    }
}

void embedded_check_images(Unit *unit) {
    if (!has_compiler_around(unit->sema))
        warn_of_calls(unit, KEYWORDS_ROLE_IMAGE, WARNING_MODULE_IMAGE);
}

void embedded_translate(Unit *unit) {
    const Indexes *strings = &unit->sema->strings;
    bool has_compiler = has_compiler_around(unit->sema), has_source = false;
    for (size_t i = 0; unit->translator && i < strings->count;) {
        Range range = literals_adjacent(unit->tokens, strings->items[i]);
        i += range.last - range.first + 1;
        if (!tokens_flagged(unit->tokens, range.first, TOKEN_FENCED))
            has_source |= translate_range(unit, range, has_compiler);
    }
    if (!has_source)
        warn_of_calls(unit, KEYWORDS_ROLE_SOURCE, WARNING_RTC_SOURCE);
}
