// Variables of the GPU that the host names, where clang would lose them.
//
// With -fgpu-rdc, clang renames a file's own variable when it learns that the host names it. Device
// code that it has read by then keeps the old name, and does not link. So the host names the
// variable as soon as it is declared. The real use may be in a macro or another file, so only a
// constant that this file does not pass to the runtime is left alone.
//
// A constant has no symbol for the runtime to find, unless it is declared __constant__.
#include "rules/repairs/repairs.h"

#include "syntax/declarators.h"

#define MARK "hipify_name_early"

enum { LONGEST = 4096 };

static bool takes_symbol(Word word) {
    const SpellingsRow *row = spellings_find(word);
    return row && row->role == SPELLINGS_ROLE_SYMBOL;
}

static bool is_storage(Word word) {
    const SpellingsRow *row = spellings_find(word);
    return row ? row->role == SPELLINGS_ROLE_CONSTANT
               : lexicon_is_keyword(word, KEYWORDS_ROLE_DEVICE);
}

static Dictionary names_in_calls(const Repairs *repairs) {
    const Tokens *tokens = repairs->tokens;
    Dictionary names = {.arena = repairs->unit->arena};
    Indexes calls = sema_notable(repairs->unit->sema, takes_symbol);
    for (size_t i = 0; i < calls.count; i++) {
        Index open = calls.items[i] + 1, close = tokens_round_closer(tokens, open);
        for (Index at = open; at < close && at < open + LONGEST; at++)
            if (match_at(tokens, at, A_NAME))
                dictionary_get(&names, tokens_text(tokens, at), 1);
    }
    return names;
}

// The `;` of a declaration of variables, or 0 for anything else.
static Index end_of_variables(const Tokens *tokens, Index first) {
    bool has_value = false;
    for (Index at = first; at < tokens->count && at < first + LONGEST; at++) {
        has_value |= match_at(tokens, at, "=");
        bool is_function =
            !has_value && match_at(tokens, at, ")") && match_after(tokens, at, "{ ;");
        if (is_function || match_at(tokens, at, A_DIRECTIVE) || match_at(tokens, at, "template }"))
            return 0;
        if (match_at(tokens, at, ";"))
            return at;
        if (match_at(tokens, at, "{ [") && tokens_closer(tokens, at))
            at = tokens_closer(tokens, at);
    }
    return 0;
}

static bool is_variable(Sema *sema, Index at) {
    return match_at(sema->tokens, at, A_NAME, "; , = [ {") &&
           declarators_at(sema->tokens, at).kind == DECLARATOR_OBJECT &&
           !variables_find_macro(sema_variables(sema), at);
}

// Whether all that it declares has a value, and keeps it. A pointer to a constant does not.
static bool is_constant(const Tokens *tokens, Range declaration) {
    Index value = match_find(tokens, declaration, "= {");
    if (!value || match_find(tokens, (Range){declaration.first, value}, "constexpr"))
        return value;
    bool is_const = false;
    for (Index at = declaration.first; at < declaration.last; at++) {
        if (match_at(tokens, at, "{ [ (") && tokens_closer(tokens, at))
            at = tokens_closer(tokens, at);
        else if (at < value && tokens_angle_closer(tokens, at))
            at = tokens_angle_closer(tokens, at);
        else if (match_at(tokens, at, "*") && (at < value || match_before(tokens, at, ",")))
            is_const = false;
        else if (at < value && match_at(tokens, at, "const"))
            is_const = true;
    }
    return is_const;
}

static Indexes variables_in(Sema *sema, Range declaration) {
    const Tokens *tokens = sema->tokens;
    Indexes variables = {0};
    for (Index at = declaration.first; at < declaration.last; at++)
        if (match_at(tokens, at, "{ [ (") && tokens_closer(tokens, at))
            at = tokens_closer(tokens, at);
        else if (is_variable(sema, at))
            vector_push(sema->arena, &variables, at);
    return variables;
}

static bool is_files_own(const Tokens *tokens, const Scope *scope, Range declaration) {
    if (match_find(tokens, declaration, "extern"))
        return false;
    return match_find(tokens, declaration, "static const constexpr") ||
           (scope->kind == SCOPE_LINKAGE && match_before(tokens, scope->open, "namespace"));
}

static void repair_declaration(Repairs *repairs, const Dictionary *named, Index keyword) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    const Scope *scope = scopes_at(sema_scopes(unit->sema), keyword);
    if (scope->kind > SCOPE_NAMESPACE)
        return;
    Index first = scopes_statement_start(tokens, keyword), end = end_of_variables(tokens, first);
    Range declaration = {first, end};
    if (!end || match_find(tokens, declaration, "__shared__") ||
        functions_at(&spaces_of(unit->sema)->functions, keyword) ||
        !repairs_is_first(repairs, MARK, end))
        return;
    bool may_be_set = !is_constant(tokens, declaration), is_passed = false;
    bool needs_mark = is_files_own(tokens, scope, declaration) && !match_after(tokens, end, MARK);
    Indexes variables = variables_in(unit->sema, declaration);
    for (size_t i = 0; i < variables.count; i++) {
        const char *name = tokens_string(tokens, variables.items[i]);
        bool is_named = dictionary_find(named, span_of(name));
        is_passed |= is_named;
        if (needs_mark && (may_be_set || is_named))
            unit_insert_after(unit, end, arena_format(unit->arena, " " MARK "(%s)", name));
    }
    if (is_passed && !may_be_set && !match_find(tokens, declaration, "__constant__ __managed__"))
        unit_insert_after(unit, keyword, " __constant__");
}

void statics_repair(Repairs *repairs) {
    Dictionary named = names_in_calls(repairs);
    Indexes keywords = sema_notable(repairs->unit->sema, is_storage);
    for (size_t i = 0; i < keywords.count; i++)
        if (repairs_is_code(repairs, keywords.items[i]))
            repair_declaration(repairs, &named, keywords.items[i]);
}
