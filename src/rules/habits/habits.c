// Finds the GPU's code, and hands its tokens to the other files here.
#include "rules/habits/habits.h"

#include "base/lists.h"
#include "sema/endings.h"
#include "sema/spaces.h"
#include "sema/startup.h"

// Whoever ports the build files, or is the compiler, also gives the flags of nvcc_defaults.tsv.
static bool has_flag(const Unit *unit, const char *flag) {
    return unit->options->links_libraries || strings_have(&unit->options->flags, flag);
}

static bool returns_value(const Tokens *tokens, Range body) {
    Index at = match_find(tokens, body, "return");
    return at && !match_after(tokens, at, ";") &&
           !habits_has_lambda(tokens, (Range){body.first, at});
}

// Any value will do, as nvcc's is whatever a register held.
static void close_ending(Unit *unit, const Function *function) {
    const Tokens *tokens = unit->tokens;
    Ending ending = endings_of(unit->sema, function);
    if (ending == ENDING_RETURNS || match_before(tokens, function->qualified, "& &&"))
        return;
    Type result = plain_declared(unit->sema, function->name);
    bool is_pointer = match_before(tokens, function->qualified, "*");
    if (is_pointer || type_is_number(result) || type_vector_size(result))
        unit_insert_before(unit, function->last, "return {}; ");
    else if (ending == ENDING_OPEN && !has_flag(unit, "-fno-strict-return") &&
             returns_value(tokens, (Range){function->close, function->last}))
        unit_warn(unit, function->last, WARNING_MISSING_RETURN);
}

static bool has_c_linkage(Sema *sema, const Function *function) {
    const Scope *scope = scopes_at(sema_scopes(sema), function->name);
    return match_at(sema->tokens, function->head, "extern", "\"C\"") ||
           (scope->kind == SCOPE_LINKAGE && match_before(sema->tokens, scope->open, "\"C\""));
}

// nvcc gives a device function a symbol on the host too, so a C file that names it still links.
static void keep_host_symbol(Unit *unit, const Spaces *spaces, const Spaced *declaration) {
    const Function *function = declaration->function;
    Range head = {function->head, function->name};
    if (declaration->spaces != SPACE_DEVICE || declaration->is_unclear ||
        !has_c_linkage(unit->sema, function) ||
        match_find(unit->tokens, head, "static inline __inline__ __forceinline__ constexpr"))
        return;
    for (const Spaced *other = spaces_last_namesake(spaces, declaration); other;
         other = other->namesake)
        if (other->spaces & SPACE_HOST || (other != declaration && other->is_definition))
            return;
    unit_insert_after(unit, function->last,
                      arena_format(unit->arena, " HIPIFY_HOST_SYMBOL(%s)",
                                   tokens_string(unit->tokens, function->name)));
}

typedef struct {
    Unit *unit;
    bool is_done_with_puns; // they are reported once
} Walk;

static void translate_body(Walk *walk, const Function *function, Range body) {
    Unit *unit = walk->unit;
    for (Index at = body.first; at < body.last; at++) {
        const Token *token = &unit->tokens->items[at];
        if (token->flags & (TOKEN_IN_DIRECTIVE | TOKEN_FENCED | TOKEN_FOR_HIP))
            continue;
        if ((token->kind == '<' || token->kind == '>') && token[1].kind == token->kind)
            shifts_translate(unit, at);
        else if (token->kind == '=' || token->kind == TOKEN_OPERATOR ||
                 token->kind == TOKEN_IDENTIFIER)
            floats_translate(unit, function, at);
        else if (token->kind == '*' && !walk->is_done_with_puns)
            walk->is_done_with_puns = puns_check(unit, at);
    }
}

// A build with no GPU has no helpers, and may compile what a macro marks for the GPU.
static bool is_only_for_gpu_builds(const Unit *unit, const Spaced *declaration) {
    if (unit->sema->uses[maps_word(span_of("__device__"))] & WORD_SHARED)
        return false;
    return declaration->is_spelled_out || !preamble_expects_host_compiler(unit);
}

static bool is_device(Word word) {
    return lexicon_is_keyword(word, KEYWORDS_ROLE_DEVICE);
}

static void translate_lambdas(Walk *walk, const Spaces *spaces) {
    const Tokens *tokens = walk->unit->tokens;
    Indexes marks = sema_notable(walk->unit->sema, is_device);
    for (Index i = 0, end = 0; i < marks.count; i++) {
        Index at = marks.items[i], before = at - 1 - match_before(tokens, at, "__host__");
        const Function *around =
            at > end && match_at(tokens, before, "]") ? functions_at(&spaces->functions, at) : NULL;
        if (!around || spaces_declaration(spaces, around)->spaces & ~SPACE_HOST)
            continue;
        Index open = match_find(tokens, (Range){at, around->last}, "{");
        end = tokens_closer(tokens, open);
        translate_body(walk, NULL, (Range){open, end});
    }
}

static void translate_functions(Unit *unit) {
    const Spaces *spaces = spaces_of(unit->sema);
    Walk walk = {unit, has_flag(unit, "-fno-strict-aliasing")};
    bool is_source =
        span_ends(span_of(unit->sema->path), ".cu") && !preamble_expects_host_compiler(unit);
    for (size_t i = 0; i < spaces->functions.count; i++) {
        const Function *function = &spaces->functions.items[i];
        const Spaced *declaration = &spaces->declarations[i];
        if (!(declaration->spaces & ~SPACE_HOST) || !match_at(unit->tokens, function->last, "}") ||
            rule_is_hips(unit, function->name) || !is_only_for_gpu_builds(unit, declaration))
            continue;
        translate_body(&walk, function, (Range){function->close, function->last});
        close_ending(unit, function);
        if (is_source)
            keep_host_symbol(unit, spaces, declaration);
    }
    translate_lambdas(&walk, spaces);
    if (is_source)
        shifts_translate_macros(unit);
}

static bool has_module(const Sema *sema) {
    return sema_mentions(sema, "__global__") || sema_mentions(sema, "__device__") ||
           sema_mentions(sema, "__constant__") || sema_mentions(sema, "__managed__") ||
           sema_mentions(sema, "thrust") || sema_mentions(sema, "cub");
}

// clang registers a unit's kernels and variables after its global objects are made, and nvcc
// before.
static void register_early(Unit *unit) {
    Sema *sema = unit->sema;
    bool is_for_nvcc = sema->language == LANGUAGE_NVCC || sema->survey->signs & SIGN_SPACES ||
                       sema->launches.count;
    bool is_managed = sema_mentions(sema, "__managed__");
    // A header that is not selective gives this file what another has asked for.
    bool may_inherit = unit->options->compat_header && !unit->options->is_header_selective &&
                       !unit->options->carries_small_helpers;
    if (is_for_nvcc && has_module(sema) &&
        ((is_managed && may_inherit) || startup_may_run_code(sema)))
        unit_need_piece(unit,
                        is_managed ? "hipify_register_managed_once" : "hipify_register_early");
}

void habits_translate(Unit *unit) {
    Sema *sema = unit->sema;
    if (sema_is_c(sema))
        return;
    if (sema_mentions(sema, "__device__") || sema_mentions(sema, "__global__"))
        translate_functions(unit);
    dynamic_shared_translate(unit);
    register_early(unit);
}
