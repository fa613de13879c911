// Cooperative groups. A member that HIP lacks or defines differently becomes a call of a helper,
// `tile.ballot(p)` of `hipify_group_ballot(tile, p)`. The helpers are right for an object of any
// type, so one whose type is unknown gets them.
#include "rules/warps/warps.h"

#define GROUPS "cooperative_groups"

// The kind of group that the type is, as maps/rules/warps.tsv has it, or NULL.
static const char *kind_of(Type type) {
    const WarpsRow *row = type.row ? warps_find(lexicon_word(type.row->name)) : NULL;
    return row && row->action == WARPS_ACTION_GROUP ? maps_text(row->detail) : NULL;
}

static bool differs_for(const WarpsRow *member, Type object) {
    if (!type_is_known(object))
        return true;
    if (maps_has(member->detail, "constant") && !object.is_const)
        return false;
    return kind_of(object) && maps_has(member->detail, kind_of(object));
}

// HIP's own shuffles take these.
static bool is_plain_number(Type type) {
    return type_is_number(type) && type_equals(type, type_common(type, type));
}

static bool needs_helper(Unit *unit, const WarpsRow *row, const Arguments *call) {
    if (!call->open || call->list.count != (size_t)(*maps_text(row->text) - '0'))
        return false;
    return row->action != WARPS_ACTION_SHUFFLE ||
           !is_plain_number(types_if_evident(unit->sema, call->list.items[0]));
}

// Under --warp=native only a tile's set of lanes is sure to fit 32 bits.
static bool may_be_wide(const Unit *unit, const WarpsRow *row, Type object) {
    if (row->action != WARPS_ACTION_LANES || !rule_is_native(unit))
        return false;
    return !kind_of(object) || strcmp(kind_of(object), "tile") != 0;
}

// A template may be given a group by a file that alone includes their header.
static bool may_be_of_group(Unit *unit, Index at, const WarpsRow *row) {
    bool is_telling = row->action == WARPS_ACTION_SHUFFLE || row->action == WARPS_ACTION_LANES;
    return sema_mentions(unit->sema, GROUPS) ||
           (is_telling && unit->sema->dialect == DIALECT_CUDA &&
            sema_in_device_code(unit->sema, at));
}

void warps_group_member(Unit *unit, Index at, const WarpsRow *row) {
    const Tokens *tokens = unit->tokens;
    if (!match_after(tokens, at, "(") || !may_be_of_group(unit, at, row))
        return;
    Arguments call = tokens_call(tokens, at);
    Range object = {operands_start(tokens, at - 2), at - 2};
    if (!object.first || rule_is_hips(unit, at) || !needs_helper(unit, row, &call))
        return;
    // A helper cannot call what is private.
    Type type = match_at(tokens, object.last, "this") ? (Type){.kind = TYPE_OTHER}
                                                      : types_of(unit->sema, object);
    if (!differs_for(row, type))
        return;
    if (may_be_wide(unit, row, type)) {
        unit_warn(unit, at, WARNING_WARP_WIDTH_LANES, maps_text(row->name));
        return;
    }
    // On HIP's NVIDIA back end the helpers are macros.
    if (match_find(tokens, object, "<") && match_find(tokens, object, ","))
        rule_wrap(unit, object, "(", ")");
    unit_insert_before(unit, object.first,
                       arena_format(unit->arena, "hipify_group_%s(%s", maps_text(row->name),
                                    match_before(tokens, at, ".") ? "" : "*"));
    unit_replace_range(unit, (Range){at - 1, call.open}, call.list.count ? ", " : "");
}

// The helper is right for an object of any type, so no parse is needed.
void warps_group_meeting(Unit *unit, Index at) {
    const Tokens *tokens = unit->tokens;
    Arguments call = sema_mentions(unit->sema, GROUPS) ? tokens_call(tokens, at) : (Arguments){0};
    bool is_member = sema_is_member(unit->sema, at);
    if (!call.open || call.list.count != !is_member || rule_is_hips(unit, at) ||
        !(is_member ? leads_to_device(unit->sema, at)
                    : namespaces_hold(unit->sema, at, GROUPS) && !sema_is_users(unit->sema, at)))
        return;
    Range group = is_member ? (Range){operands_start(tokens, at - 2), at - 2} : call.list.items[0];
    if (!group.first || match_at(tokens, group.first, "hipify_converged this") ||
        match_before(tokens, group.last, "this_thread_block this_grid", "("))
        return;
    Type type = types_if_evident(unit->sema, group);
    const char *kind = kind_of(type);
    if (kind ? !list_has("block grid", span_of(kind)) : type.kind != TYPE_OTHER)
        rule_wrap(unit, group, "hipify_converged(", ")");
}

void warps_group_tile(Unit *unit, Index at, const WarpsRow *row) {
    if (!maps_is(row->detail, "tile") || !namespaces_hold(unit->sema, at, GROUPS))
        return;
    Arguments sizes = tokens_template_arguments(unit->tokens, at);
    if (!sizes.list.count || views_constant(unit, sizes.list.items[0]).value <= 32)
        return;
    if (row->text) {
        unit_replace(unit, at, maps_text(row->text));
    } else {
        unit_need_piece(unit, "hipify_wide_tile");
        unit_warn(unit, at, WARNING_GROUP_WIDE_TILE, maps_text(row->name));
    }
}
