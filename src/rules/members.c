// Members of CUDA's structs that differ in HIP. Many have everyday names, so one is looked into
// only if its struct is around.
#include "rules/lacking.h"
#include "rules/rules.h"
#include "syntax/operands.h"

// A member that has a piece is reached through its macro, which takes the object. A designator has
// none.
static bool reach_through_macro(Unit *unit, Index at, const HelpersRow *helper) {
    Index first = operands_start(unit->tokens, at - 2);
    if (!first)
        return false;
    unit_insert_before(unit, first,
                       arena_format(unit->arena, "%s(%s", maps_text(helper->replacement),
                                    match_before(unit->tokens, at, "->") ? "*" : ""));
    unit_replace_range(unit, (Range){at - 1, at}, ")");
    unit_need_piece(unit, maps_text(helper->piece));
    // The maps list the members of an unnamed struct with those of its owner.
    if (match_after(unit->tokens, at, ".", A_NAME))
        unit_claim(unit, at + 2);
    return true;
}

// Which struct it is makes no difference to a use of one of its members.
static bool only_leads_on(const Unit *unit, Index at, const NamesRow *row) {
    return span_starts(span_of(maps_text(row->signature)), "struct ") &&
           span_starts(span_of(maps_text(row->hip_signature)), "struct ") &&
           match_after(unit->tokens, at, ".", A_NAME);
}

static void apply_row(Unit *unit, Index at, const NamesRow *row) {
    const char *name = maps_text(row->name), *target = rule_target(unit, row);
    const HelpersRow *helper = maps_member_helper(row);
    bool is_macro = helper && helper->piece && target == maps_text(helper->replacement);
    if (is_macro && !reach_through_macro(unit, at, helper))
        target = NULL;
    if (!target)
        unit_warn(unit, at, WARNING_UNSUPPORTED_MEMBER, name, maps_text(row->scope),
                  maps_release(unit->options->target));
    else if (row->mismatch && !only_leads_on(unit, at, row))
        unit_warn(unit, at, WARNING_MEMBER_TYPE, name, maps_text(row->hip_signature));
    if (target && !is_macro)
        unit_replace(unit, at, target);
    if (target != name)
        unit_count(unit, at, row, target);
}

// A struct that the target lacks is a stand-in, with CUDA's members, and so is a helper's.
static bool is_in_target(const Unit *unit, const NamesRow *member) {
    const NamesRow *structure = maps_name(lexicon_word(member->scope), "");
    if (helpers_has(lexicon_word(member->scope)) && !lacking_is_for_roc(unit, structure))
        return false;
    return !maps_is_newer(structure) || rule_target(unit, structure);
}

static bool is_candidate(Unit *unit, const NamesRow *row) {
    return row->kind == NAMES_KIND_MEMBER &&
           candidates_is_around(unit->sema, lexicon_word(row->scope)) &&
           lexicon_member_differs(row) && is_in_target(unit, row) &&
           (row->mismatch || rule_target(unit, row) != maps_text(row->name));
}

static void translate_member(Unit *unit, Index at) {
    for (const NamesRow *row = names_find(sema_word(unit->sema, at)); row; row = names_next(row)) {
        if (!is_candidate(unit, row))
            continue;
        Type structure = type_named(maps_name(lexicon_word(row->scope), ""));
        Answer answer = types_is_owner(unit->sema, at, structure,
                                       rule_target(unit, row) != maps_text(row->name));
        if (answer == ANSWER_YES) {
            apply_row(unit, at, row);
            return;
        }
        if (answer == ANSWER_UNKNOWN) {
            rule_warn_unknown(unit, at,
                              arena_format(unit->arena, "whether '%s' is the member of '%s'",
                                           maps_text(row->name), maps_text(row->scope)),
                              "HIP's struct has no such member");
            return;
        }
    }
}

// `x` and its like are everywhere, so their structs are looked for first.
static bool has_candidate(Unit *unit, Word word) {
    for (const NamesRow *row = names_find(word); row; row = names_next(row))
        if (is_candidate(unit, row))
            return true;
    return false;
}

static bool is_differing_member(Word word) {
    return lexicon_traits(word) & LEXICON_MEMBER;
}

static bool is_data_member(const Unit *unit, Index at) {
    return sema_is_member(unit->sema, at) && !match_after(unit->tokens, at, "(");
}

void members_translate(Unit *unit) {
    const Sema *sema = unit->sema;
    bool any = false;
    for (size_t i = 0; i < sema->spelled.count && !any; i++)
        any = is_differing_member(sema->spelled.items[i]) &&
              has_candidate(unit, sema->spelled.items[i]);
    Indexes names = any ? sema_notable(sema, is_differing_member) : (Indexes){0};
    for (size_t i = 0; i < names.count; i++)
        if (is_data_member(unit, names.items[i]) && !rule_is_claimed(unit, names.items[i]))
            translate_member(unit, names.items[i]);
}
