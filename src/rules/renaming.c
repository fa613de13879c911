// The renaming: each of CUDA's names becomes what a helper row or the maps say.
#include "rules/calls/legacy_blas.h"
#include "rules/lacking.h"
#include "rules/rules.h"

static bool is_named_by_directive(const Tokens *tokens, Index at) {
    return tokens_is_tested(tokens, at) || match_before(tokens, at, A_DIRECTIVE, "define undef");
}

static bool follows_type(const Tokens *tokens, Index at) {
    if (match_before(tokens, at, "return else") || tokens_is_defined_here(tokens, at - 1))
        return false;
    return match_before(tokens, at, A_NAME);
}

static bool is_being_declared(const Unit *unit, Index at) {
    if (is_named_by_directive(unit->tokens, at))
        return true;
    return sema_word_is(unit->sema, at, WORD_SHARED) && follows_type(unit->tokens, at);
}

static void replace_with_keyword(Unit *unit, Index at, const char *text) {
    unit_replace_range(unit, (Range){at - 1, at}, text);
}

static void apply_helper(Unit *unit, Index at, const HelpersRow *helper, const NamesRow *row) {
    const char *name = maps_text(helper->name);
    const char *text = helper->replacement ? maps_text(helper->replacement) : name;
    unit_claim(unit, at);
    // A template's instance cannot be declared or tested for.
    if (strchr(text, '<') && is_being_declared(unit, at))
        return;
    // With a bracket after it, the name is an attribute's. A declaration alone needs its keyword.
    bool is_tag = match_before(unit->tokens, at, "struct") && !match_after(unit->tokens, at, "( ;");
    if (helper->replacement)
        (is_tag ? replace_with_keyword : unit_replace)(unit, at, text);
    if (helper->piece)
        unit_need_piece(unit, maps_text(helper->piece));
    if (helper->warning)
        unit_warn(unit, at, helper->warning, name);
    if (helper->when == HELPERS_WHEN_WARP32 && dialect_has_hip_headers(unit->sema))
        unit_warn(unit, at, WARNING_WARP_NARROWED, name);
    preamble_use(unit, at, row);
    unit_count(unit, at, row, text);
}

static bool has_stated_width(const Tokens *tokens, Index at) {
    Span name = tokens_text(tokens, at);
    Arguments call = tokens_call(tokens, at);
    if (!span_starts(name, "__shfl") || call.list.count != (span_ends(name, "_sync") ? 4 : 3))
        return false;
    return match_before(tokens, call.close, ",", A_NUMBER);
}

// HIP's own warp operations span the wavefront, where those of the code around them keep 32 lanes.
static void check_lanes(Unit *unit, Index at, const HelpersRow *helper) {
    if (helper->when != HELPERS_WHEN_WARP32 || is_being_declared(unit, at) ||
        has_stated_width(unit->tokens, at))
        return;
    const char *name = maps_text(helper->name);
    if (unit->sema->dialect == DIALECT_CUDA)
        unit_warn(unit, at, WARNING_WARP_HIP_ARM, name);
    else if (unit->sema->dialect == DIALECT_MIXED)
        unit_warn(unit, at, WARNING_WARP_HIP_FILE, name, "is HIP with some CUDA left in it");
    else if (!(unit->sema->survey->signs & SIGN_HIP))
        unit_warn(unit, at, WARNING_WARP_HIP_FILE, name,
                  "is assumed to be HIP, like the files around it");
}

static bool is_in_arithmetic(const Tokens *tokens, Index at) {
    static const char operators[] = "+ - += -= <= >= % /";
    return match_before(tokens, at, operators) || match_after(tokens, at, operators);
}

static void check_differences(Unit *unit, Index at, const NamesRow *row, const char *target) {
    const char *name = maps_text(row->name);
    MapText mismatch =
        maps_takes_roc(row, unit->options->target) ? row->roc_mismatch : row->mismatch;
    if (row->evidence == NAMES_EVIDENCE_DOCUMENTATION)
        unit_warn(unit, at, WARNING_UNVERIFIED, name, target);
    if (!mismatch || row->kind == NAMES_KIND_FUNCTION)
        return;
    if (maps_has(mismatch, "value") && is_in_arithmetic(unit->tokens, at))
        unit_warn(unit, at, WARNING_CONSTANT_VALUE, name);
}

static bool follows_tag(const Tokens *tokens, Index at) {
    return match_before(tokens, at, "struct enum union");
}

// In a header that C may include, some uses can only be C++.
static bool may_be_c(const Unit *unit, Index at) {
    if (unit->sema->language != LANGUAGE_C_OR_CXX)
        return sema_is_c(unit->sema);
    return !match_before(unit->tokens, at, "::") && !match_after(unit->tokens, at, "( { ::");
}

// C needs `enum` before a type for which HIP has no typedef.
static bool lacks_keyword(const Unit *unit, Index at, const NamesRow *row, const char *target) {
    if (!maps_has(row->traits, "hip-tag") || target != maps_text(row->hip))
        return false;
    return may_be_c(unit, at) && !follows_tag(unit->tokens, at) && !is_being_declared(unit, at);
}

// As in AMD's tools, keywords and built-in variables are no references.
static bool is_reference(const NamesRow *row, const char *target) {
    if (target != maps_text(row->name))
        return true;
    return row->kind == NAMES_KIND_FUNCTION && !maps_has(row->traits, "plain");
}

// hipCUB stays global where the build puts a namespace around CUB.
static bool leaves_wrapper(const Unit *unit, Index at, const NamesRow *row) {
    return row->kind == NAMES_KIND_NAMESPACE && maps_is(row->name, "cub") &&
           tokens_qualified_start(unit->tokens, at) + 1 < at;
}

static void rename_to(Unit *unit, Index at, const NamesRow *row, const char *target) {
    if (follows_tag(unit->tokens, at) && maps_has(row->traits, "hip-untagged") &&
        !survey_declares_vector_ahead(unit->sema, at))
        replace_with_keyword(unit, at, target);
    else if (leaves_wrapper(unit, at, row))
        unit_replace_range(unit, (Range){at - 2, at}, target);
    else if (lacks_keyword(unit, at, row, target))
        unit_replace(unit, at, arena_format(unit->arena, "enum %s", target));
    else if (target != maps_text(row->name))
        unit_replace(unit, at, target);
    check_differences(unit, at, row, target);
    if (!preamble_knows(unit, at)) {
        preamble_use(unit, at, row);
        if (preamble_switch(unit, row, target, SWITCHES_WHEN_USED) && sema_is_c(unit->sema))
            unit_warn(unit, at, WARNING_HEADER_NEEDS_CXX, target);
    }
    if (unit->options->counts && is_reference(row, target))
        unit_count(unit, at, row, target);
}

// Several of CUDA's constants may become one of HIP's, which a switch could not hold twice.
static bool serves_here(const Unit *unit, Index at, const HelpersRow *helper, const NamesRow *row) {
    bool is_label = match_before(unit->tokens, at, "case");
    if (is_label && span_starts(span_of(maps_text(helper->replacement)), "HIPBLAS_"))
        return false;
    return !rule_means_hips(unit, at, row) && !lacking_is_for_roc(unit, row);
}

static void translate_name(Unit *unit, Index at) {
    const NamesRow *row = resolve_name(unit->sema, at);
    const HelpersRow *helper = rule_helper(unit, at);
    if (legacy_blas_translate(unit, at, row))
        return;
    if (helper && serves_here(unit, at, helper, row)) {
        apply_helper(unit, at, helper, row);
        return;
    }
    if (helper)
        check_lanes(unit, at, helper);
    if (rule_target(unit, row))
        rename_to(unit, at, row, rule_target(unit, row));
    else if (row)
        lacking_translate(unit, at, row);
}

// A name that never changes has nothing more to give after its first use, but for the counts.
static bool is_exhausted(const Unit *unit, Index at) {
    if (unit->options->counts || unit->options->target.rocm)
        return false;
    return !(lexicon_traits(sema_word(unit->sema, at)) & LEXICON_CHANGES) &&
           preamble_knows(unit, at);
}

void renaming_translate(Unit *unit) {
    Indexes names = sema_notable(unit->sema, lexicon_is_name);
    for (size_t i = 0; i < names.count; i++) {
        Index at = names.items[i];
        bool is_taken =
            tokens_flagged(unit->tokens, at, TOKEN_CLAIMED | TOKEN_USERS | TOKEN_PATCHED);
        if (!is_taken && match_before(unit->tokens, at, "using", "namespace"))
            preamble_precede_directive(unit, at);
        if (!is_taken && !is_exhausted(unit, at))
            translate_name(unit, at);
    }
    lacking_check_unmapped(unit);
}
