// On ROCm, PyTorch's warp is the wavefront. Its headers stay as they are, so that its own kernels
// agree with its library, and the names by which an extension reaches lanes get 32 of them. None of
// its headers is read: a name is PyTorch's if the file reaches PyTorch and does not declare it.
#include "rules/rocm_arms.h"
#include "rules/rules.h"

static bool includes(const Survey *survey, bool (*test)(Span)) {
    for (size_t i = 0; survey && i < survey->includes.count; i++)
        if (test(span_of(survey->includes.items[i].name)))
            return true;
    return false;
}

static bool reaches(Unit *unit, bool (*test)(Span)) {
    bool found = includes(unit->sema->survey, test);
    HeaderList headers = found ? (HeaderList){0} : headers_nearest(unit->sema);
    for (size_t i = 0; i < headers.count && !found; i++)
        found = includes(headers.items[i]->survey, test);
    return found;
}

static bool is_of_kind(Span name, int kind) {
    const PytorchRow *row = pytorch_named(name);
    return row && row->kind == kind;
}

static bool is_pytorchs(Span header) {
    const char *slash = memchr(header.data, '/', header.length);
    return slash &&
           is_of_kind((Span){header.data, (size_t)(slash + 1 - header.data)}, PYTORCH_KIND_FOLDER);
}

static bool ends_as(Span header, int kind) {
    const char *slash = memrchr(header.data, '/', header.length);
    return slash && is_of_kind((Span){slash, (size_t)(header.data + header.length - slash)}, kind);
}

static bool has_reductions(Span header) {
    return ends_as(header, PYTORCH_KIND_REDUCTIONS);
}

static bool has_shuffles(Span header) {
    return ends_as(header, PYTORCH_KIND_SHUFFLES) || has_reductions(header);
}

static bool is_hips(Span header) {
    return is_pytorchs(header) && span_contains(header, "/hip/");
}

// A header may leave the includes to its includer. PyTorch's map shows what is being built.
static bool is_extension(Unit *unit) {
    return user_map_include(unit->options->user_map, span_of("c10/cuda/CUDAStream.h")) ||
           reaches(unit, is_pytorchs);
}

// The branches for ROCm.

static void check_branches(Unit *unit) {
    if (rule_is_hip_file(unit) || !sema_notable(unit->sema, conditions_has).count ||
        !is_extension(unit))
        return;
    const Sections *sections = sema_sections(unit->sema);
    for (size_t i = 1; i < sections->arms.count; i++) {
        const Arm *arm = &sections->arms.items[i];
        bool is_hips = rule_is_hips(unit, sections_body(unit->tokens, arm)) &&
                       !rule_is_hips(unit, arm->directive);
        Index at = is_hips ? rocm_arms_find_lanes(unit, arm) : 0;
        if (at)
            unit_warn(unit, at, WARNING_PYTORCH_ROCM_BRANCH, tokens_string(unit->tokens, at),
                      rocm_arms_are_off(unit) ? "check it" : "check it, build with --exec");
    }
}

// The names.

// Whether the name is that namespace's, or an alias that the file makes for it.
static bool is_scope(const Tokens *tokens, Index name, const char *scope) {
    const char *alias = tokens_string(tokens, name);
    for (Index at = 1; at < name && !tokens_is(tokens, name, scope); at++)
        if (match_at(tokens, at, "namespace", alias, "="))
            return tokens_is(tokens, match_find(tokens, (Range){at, name}, ";") - 1, scope);
    return tokens_is(tokens, name, scope);
}

static void check_headers(Unit *unit) {
    const Survey *survey = unit->sema->survey;
    for (size_t i = 0; i < survey->includes.count; i++) {
        const Include *include = &survey->includes.items[i];
        Span name = span_of(include->name);
        if (is_of_kind(name, PYTORCH_KIND_HEADER) ||
            (is_of_kind(name, PYTORCH_KIND_CALLBACK) &&
             sema_mentions(unit->sema, "__shfl_down_sync")))
            unit_warn(unit, include->at, WARNING_PYTORCH_WAVEFRONT, include->name);
    }
}

static bool may_be_use(const Unit *unit, Index at) {
    const Tokens *tokens = unit->tokens;
    return !rule_is_hips(unit, at) && !rule_is_claimed(unit, at) &&
           !sema_is_member(unit->sema, at) && !tokens_is_tested(tokens, at) &&
           !tokens_is_macro_parameter(tokens, at) &&
           !match_before(tokens, tokens_qualified_start(tokens, at), "using define undef");
}

static bool is_pytorchs_name(Unit *unit, Index at, const PytorchRow *row) {
    const Tokens *tokens = unit->tokens;
    bool is_qualified = tokens_qualified_start(tokens, at) + 1 < at;
    bool is_own = sema_word_is(unit->sema, at, WORD_OWN | WORD_SHARED);
    // A definition of such a macro only stands in for PyTorch's.
    if (!row->scope && row->kind == PYTORCH_KIND_CONSTANT)
        return !is_own || is_extension(unit);
    if (is_qualified && row->scope && is_scope(tokens, at - 2, maps_text(row->scope)))
        return match_before(tokens, at - 2, "at native", "::") || is_extension(unit);
    // A header may have the using-directive or the alias. CUB has some of these names too.
    if (maps_is(row->scope, "cuda_utils"))
        return !is_own && !resolve_name(unit->sema, at) &&
               (reaches(unit, has_reductions) ||
                (match_find(tokens, (Range){1, at}, "cuda_utils") && is_extension(unit)));
    if (is_qualified || !match_after(tokens, at, "( <") ||
        (row->scope && !match_after(tokens, at, "(", ")")))
        return false;
    if (is_own && !row->scope && reaches(unit, has_shuffles))
        unit_warn(unit, at, WARNING_PYTORCH_WAVEFRONT,
                  arena_format(unit->arena, "PyTorch's own %s", maps_text(row->name)));
    return !is_own && is_extension(unit);
}

static bool is_load(Word word) {
    return word == maps_word(span_of("__ldg"));
}

// PyTorch has __ldg for its Half only under CUDA, and a template's type does not show here.
static void add_loads(Unit *unit) {
    Indexes loads = sema_notable(unit->sema, is_load);
    if (loads.count && unit->sema->dialect == DIALECT_CUDA &&
        !sema_word_is(unit->sema, loads.items[0], WORD_OWN | WORD_SHARED) && is_extension(unit))
        unit_need_piece(unit, "hipify_ldg_overload");
}

static bool is_properties(Word word) {
    return pytorch_has(word) && pytorch_find(word)->kind == PYTORCH_KIND_PROPERTIES;
}

// The host must see the capability that device code was built for, whatever a warp is.
static void wrap_properties(Unit *unit) {
    Indexes calls = sema_notable(unit->sema, is_properties);
    for (size_t i = 0; i < calls.count; i++) {
        Index at = calls.items[i], first = tokens_qualified_start(unit->tokens, at);
        Index close = tokens_round_closer(unit->tokens, at + 1);
        const PytorchRow *row = pytorch_find(sema_word(unit->sema, at));
        if (!close || first + 1 >= at || !is_scope(unit->tokens, at - 2, maps_text(row->scope)) ||
            !may_be_use(unit, at) || !is_extension(unit) ||
            match_before(unit->tokens, first, maps_text(row->replacement), "("))
            continue;
        unit_insert_before(unit, first,
                           arena_format(unit->arena, "%s(", maps_text(row->replacement)));
        unit_insert_after(unit, close, ")");
    }
}

void pytorch_translate(Unit *unit) {
    add_loads(unit);
    if (unit->sema->dialect == DIALECT_PLAIN && includes(unit->sema->survey, is_hips))
        return;
    wrap_properties(unit);
    if (rule_is_native(unit))
        return;
    check_branches(unit);
    check_headers(unit);
    const Tokens *tokens = unit->tokens;
    Indexes names = sema_notable(unit->sema, pytorch_has);
    for (size_t i = 0; i < names.count; i++) {
        Index at = names.items[i];
        const PytorchRow *row = pytorch_find(sema_word(unit->sema, at));
        if (row->kind == PYTORCH_KIND_PROPERTIES || !may_be_use(unit, at) ||
            !is_pytorchs_name(unit, at, row))
            continue;
        bool is_call = row->kind == PYTORCH_KIND_CONSTANT && match_after(tokens, at, "(", ")");
        unit_replace_range(unit, (Range){tokens_qualified_start(tokens, at), is_call ? at + 2 : at},
                           maps_text(row->replacement));
        unit->tokens->items[at].flags |= TOKEN_CLAIMED | TOKEN_USERS;
    }
}
