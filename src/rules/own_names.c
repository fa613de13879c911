// Marks the names that are the user's own, though spelled like CUDA's. The surveys say what is
// declared and how far it reaches, which settles most uses. The AST is asked about the rest, but
// only if the answer would change the output.
#include "rules/rules.h"
#include "sema/headers.h"
#include "sema/questions.h"

typedef struct {
    Unit *unit;
    const Declaration *next, *end;
    const Declaration **latest; // for each Word, the declaration so far that reaches furthest
} Sweep;

static bool matters(const Unit *unit, Index at) {
    return (lexicon_traits(sema_word(unit->sema, at)) & LEXICON_CHANGES) &&
           (resolve_name(unit->sema, at) || rule_helper(unit, at));
}

// The libraries are written in C, so their functions have no overloads and no default arguments.
static bool cannot_be_cudas_call(const Unit *unit, Index at) {
    const NamesRow *row = resolve_kind(unit->sema, at, NAMES_KIND_FUNCTION);
    Arguments call = tokens_call(unit->tokens, at);
    if (!row || row->scope || !call.open || tokens_directive(unit->tokens, at) ||
        !list_has("solver sparse fft dnn", span_of(maps_text(row->library))))
        return false;
    size_t parameters = 1;
    for (const char *text = maps_text(row->signature); *text; text++)
        parameters += *text == ',';
    return row->signature && call.list.count && call.list.count != parameters;
}

// Asks the AST. If it cannot tell, `likely` stands, with a warning if the doubt is real.
static bool settle(Unit *unit, Index at, bool likely, bool warn) {
    if (!matters(unit, at))
        return likely;
    // C++ chooses between the helper's overloads and the user's.
    const HelpersRow *helper = rule_helper(unit, at);
    if (helper && helper->use == HELPERS_USE_OVERLOAD)
        return false;
    Answer answer = questions_is_users(unit->sema, at);
    if (answer == ANSWER_UNKNOWN && warn && cannot_be_cudas_call(unit, at))
        return true;
    if (answer == ANSWER_UNKNOWN && warn)
        unit_warn(unit, at, WARNING_GUESSED, tokens_string(unit->tokens, at),
                  questions_excuse(unit->sema), likely ? "yours" : "CUDA's");
    return answer == ANSWER_UNKNOWN ? likely : answer == ANSWER_YES;
}

static bool is_users_by_declaration(Sweep *sweep, Index at, const Declaration *here) {
    Unit *unit = sweep->unit;
    if (here->reach == REACH_SHARED) {
        if (here->maps_itself || rule_is_hips(unit, at))
            unit_claim(unit, at);
        return false;
    }
    if (!sweep->latest)
        sweep->latest = arena_alloc(unit->arena, MAPS_WORD_COUNT * sizeof *sweep->latest);
    const Declaration **latest = &sweep->latest[here->word];
    bool reaches_further = !*latest || (*latest)->end < here->end;
    if (here->reach != REACH_OVERLOAD && !here->is_unbuilt && reaches_further)
        *latest = here;
    return true;
}

// The file's declaration at that very token, or NULL.
static const Declaration *declaration_at(Sweep *sweep, Index at) {
    while (sweep->next < sweep->end && sweep->next->at < at)
        sweep->next++;
    return sweep->next < sweep->end && sweep->next->at == at ? sweep->next : NULL;
}

// The file's declaration that reaches the token, or NULL.
static const Declaration *declaration_around(const Sweep *sweep, Index at) {
    const Declaration *near =
        sweep->latest ? sweep->latest[sema_word(sweep->unit->sema, at)] : NULL;
    return near && near->end >= at ? near : NULL;
}

static bool is_method(const Declaration *declaration) {
    return declaration->reach == REACH_INNER && declaration->is_function;
}

// For a name with no qualifier, or with `::` alone.
static bool is_users_by_reach(Unit *unit, Index at, const Declaration *near) {
    const Sema *sema = unit->sema;
    if (sema_word_is(sema, at, WORD_GLOBAL))
        return true;
    bool plain = lexicon_is_plain(sema_word(sema, at));
    bool sees_inner = !match_before(unit->tokens, at, "::");
    if (near && sees_inner)
        return is_method(near) && !plain ? settle(unit, at, true, false) : true;
    if (sema_word_is(sema, at, WORD_OVERLOAD))
        return settle(unit, at, true, true);
    if (sema_word_is(sema, at, WORD_INNER) && sees_inner)
        return settle(unit, at, plain && matters(unit, at), true);
    // As in `#ifndef NAME` before `#define NAME`.
    return plain && tokens_is_tested(unit->tokens, at);
}

static bool is_users(Sweep *sweep, Index at) {
    Unit *unit = sweep->unit;
    // A HIP program that declares one of CUDA's names has made it its own.
    if (unit->sema->dialect != DIALECT_CUDA && sema_word_is(unit->sema, at, WORD_SHARED))
        return true;
    const Declaration *here = declaration_at(sweep, at);
    if (here)
        return is_users_by_declaration(sweep, at, here);
    if (tokens_is_macro_parameter(unit->tokens, at))
        return true;
    if (headers_is_unbuilt(unit->sema, at))
        return !sema_is_member(unit->sema, at) && namespaces_hold(unit->sema, at, "");
    if (!sema_word_is(unit->sema, at, WORD_OWN) || sema_is_member(unit->sema, at))
        return false;
    const Declaration *near = declaration_around(sweep, at);
    if (near && near->is_macro)
        return true;
    // A qualified name is CUDA's only in one of CUDA's namespaces, which resolve_name sees to.
    return namespaces_hold(unit->sema, at, "") && is_users_by_reach(unit, at, near);
}

// A macro may make a member of its argument, as with warpSize in `LIMIT(warpSize)`.
static bool is_made_member(Unit *unit, Index at) {
    Sema *sema = unit->sema;
    const WarpsRow *row = warps_find(sema_word(sema, at));
    if (!row || row->action != WARPS_ACTION_SIZE ||
        !match_at(unit->tokens, at - 1, "( ,", A_NAME, ", )"))
        return false;
    if (!candidates_is_around(sema, lexicon_word(row->detail)) || sema_in_device_code(sema, at))
        return false;
    Type owner = types_owner(sema, at);
    if (maps_is(row->detail, type_name(owner)) && !rule_is_native(unit))
        unit_warn(unit, at, WARNING_WARP_SIZE_QUERY, maps_text(row->name));
    return type_is_known(owner);
}

// --ast=always checks every rename.
static bool is_users_on_checking(Unit *unit, Index at) {
    if (unit->options->ast != AST_ALWAYS || sema_word_is(unit->sema, at, WORD_SHARED))
        return false;
    return settle(unit, at, false, false);
}

void own_names_mark(Unit *unit) {
    const Survey *survey = unit->sema->survey;
    Sweep sweep = {unit, survey->declarations.items,
                   survey->declarations.items + survey->declarations.count, NULL};
    Indexes names = sema_notable(unit->sema, lexicon_is_name);
    for (size_t i = 0; i < names.count; i++)
        if (is_users(&sweep, names.items[i]) || is_made_member(unit, names.items[i]) ||
            is_users_on_checking(unit, names.items[i]))
            unit->tokens->items[names.items[i]].flags |= TOKEN_USERS;
}
