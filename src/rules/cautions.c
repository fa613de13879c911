// Names that translate, but whose values mean something else on AMD: maps/rules/cautions.tsv.
#include "base/lists.h"
#include "rules/lacking.h"
#include "rules/rules.h"
#include "sema/declarations.h"

// A warning is right for an object of any type, so one of an unknown type gets it.
static bool may_be_member_of(Unit *unit, Index at, MapText structure) {
    if (!candidates_is_around(unit->sema, lexicon_word(structure)) ||
        match_after(unit->tokens, at, "( ="))
        return false;
    Type owner = types_owner(unit->sema, at);
    return !type_is_known(owner) || maps_is(structure, type_name(owner));
}

// Whether it is the type of a member, in a class that has a member of another type too.
static bool is_in_mixed_record(Unit *unit, Index at) {
    const Tokens *tokens = unit->tokens;
    if (!match_after(tokens, at, A_NAME, "; , [ = {") || nesting_round_bracket(tokens, at))
        return false;
    return scopes_at(sema_scopes(unit->sema), at)->kind == SCOPE_CLASS &&
           declarations_has_unlike_member(unit->sema, at + 1);
}

static bool is_cast_to(const Tokens *tokens, Index at) {
    if (match_before(tokens, at, "reinterpret_cast", "<"))
        return match_after(tokens, at, ">");
    return match_before(tokens, at, "(") && match_after(tokens, at, ")", A_NAME) &&
           !match_after(tokens, at, ")", "NULL nullptr const");
}

static Strings listed(Unit *unit, CautionList list) {
    Strings words = {0};
    strings_add_words(unit->arena, &words, maps_text(caution_lists_row(list)->words), " ");
    return words;
}

static bool may_clear_rows(Unit *unit) {
    Strings clearers = listed(unit, CAUTIONLIST_ROW_CLEARERS);
    for (size_t i = 0; i < clearers.count; i++)
        if (sema_mentions(unit->sema, clearers.items[i]))
            return true;
    return false;
}

static bool lacks_graphics(Unit *unit) {
    Strings gpus = listed(unit, CAUTIONLIST_NO_GRAPHICS);
    for (size_t i = 0; unit->options->gpus && i < gpus.count; i++)
        if (strstr(unit->options->gpus, gpus.items[i]))
            return true;
    return false;
}

static bool place_fits(Unit *unit, Index at, const CautionsRow *row) {
    switch (row->when) {
    case CAUTIONS_WHEN_SHARED:
        // Outside macros it is repaired.
        return match_before(unit->tokens, at, "__shared__") && tokens_directive(unit->tokens, at) &&
               !lacking_is_helpers_type(unit, sema_word(unit->sema, at));
    case CAUTIONS_WHEN_DECIDES:
        return !sema_is_only_printed(unit->sema, at);
    case CAUTIONS_WHEN_ROC:
        return unit->options->target.roc;
    case CAUTIONS_WHEN_RECORD:
        return is_in_mixed_record(unit, at);
    case CAUTIONS_WHEN_CAST:
        return unit->options->target.roc && is_cast_to(unit->tokens, at);
    case CAUTIONS_WHEN_COMPARED:
        return match_before(unit->tokens, at, "== !=") || match_after(unit->tokens, at, "== !=");
    case CAUTIONS_WHEN_GRAPHICS:
        return lacks_graphics(unit);
    case CAUTIONS_WHEN_ROWS:
        return may_clear_rows(unit);
    default:
        return true;
    }
}

static bool applies(Unit *unit, Index at, const CautionsRow *row) {
    if (sema_is_member(unit->sema, at) != (row->scope != 0) || !place_fits(unit, at, row))
        return false;
    return row->scope ? may_be_member_of(unit, at, row->scope)
                      : resolve_name(unit->sema, at) != NULL;
}

void cautions_check(Unit *unit) {
    Indexes names = sema_notable(unit->sema, cautions_has);
    for (size_t i = 0; i < names.count; i++) {
        Index at = names.items[i];
        const CautionsRow *row = cautions_find(sema_word(unit->sema, at));
        bool is_settled = rule_is_claimed(unit, at) && row->when != CAUTIONS_WHEN_GRAPHICS;
        if (!is_settled && applies(unit, at, row))
            unit_warn(unit, at, row->warning, maps_text(row->name));
    }
}
