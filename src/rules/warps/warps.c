// The warp rule. With --warp=32 a warp keeps 32 lanes on every GPU: the intrinsics and warpSize are
// plain substitutions in maps/rules/helpers, and this file makes the host see the same width. With
// --warp=native a warp is a wavefront, and each place that assumes 32 gets a warning. No decision
// here depends on whether the file holds a kernel, as its launch may be in another.
#include "rules/warps/warps.h"

#include "rules/rules.h"

static bool is_address_taken(const Tokens *tokens, Index operand) {
    return match_before(tokens, operand, "( , = { return", "&");
}

static void property_translate(Unit *unit, Index at, const WarpsRow *row) {
    const Tokens *tokens = unit->tokens;
    Index start = operands_start(tokens, at);
    bool is_read = !match_at(tokens, tokens_next(tokens, at), "( = += -= *= /= ++ --");
    if (!is_read || match_before(tokens, start, "hipify_warp_lanes", "("))
        return;
    Type owner = types_owner(unit->sema, at);
    if (type_is_known(owner) && strcmp(type_name(owner), maps_text(row->detail)) != 0)
        return;
    if (rule_is_hips(unit, at)) {
        if (unit->sema->dialect == DIALECT_MIXED)
            unit_warn(unit, at, WARNING_WARP_HIP_FILE, tokens_string(tokens, at),
                      "is HIP with some CUDA left in it");
        return;
    }
    if (!type_is_known(owner) && sema_word_is(unit->sema, at, WORD_INNER))
        unit_warn(unit, at, WARNING_GUESSED, tokens_string(tokens, at),
                  questions_excuse(unit->sema), "CUDA's");
    if (!start || is_address_taken(tokens, start))
        unit_warn(unit, at, WARNING_WARP_SIZE_QUERY, tokens_string(tokens, at));
    else
        rule_wrap(unit, (Range){start, at}, "hipify_warp_lanes(", ")");
}

// The name of the function whose second argument is the token at `at` alone, or 0.
static Index second_argument_of(const Tokens *tokens, Index at) {
    Index open = tokens_previous(tokens, at);
    if (!match_at(tokens, open, ",") || !match_at(tokens, tokens_next(tokens, at), ","))
        return 0;
    for (; open && !match_at(tokens, open, "( ; { }"); open = tokens_previous(tokens, open))
        if (match_at(tokens, open, ")"))
            open = tokens_opener(tokens, open);
    return tokens_previous(tokens, open);
}

static void attribute_translate(Unit *unit, Index at) {
    Index function = second_argument_of(unit->tokens, at);
    const WarpsRow *query = warps_row(unit, function, WARPS_ACTION_QUERY);
    if (query && !sema_is_users(unit->sema, function))
        unit_replace(unit, function, maps_text(query->text));
    else if (!tokens_is_defined_here(unit->tokens, at))
        unit_warn(unit, at, WARNING_WARP_SIZE_QUERY, tokens_string(unit->tokens, at));
}

// What the file has shown so far.
typedef struct {
    bool has_intrinsic;
    Index first_wmma;
} Seen;

static void member_translate(Unit *unit, Index at, const WarpsRow *row) {
    switch (row->action) {
    case WARPS_ACTION_SIZE:
        if (!rule_is_native(unit))
            property_translate(unit, at, row);
        break;
    case WARPS_ACTION_MEMBER:
    case WARPS_ACTION_SHUFFLE:
    case WARPS_ACTION_LANES:
        warps_group_member(unit, at, row);
        break;
    case WARPS_ACTION_STRIPED:
        warps_cub_member(unit, at, row);
        break;
    case WARPS_ACTION_SCAN:
        warps_cub_scan(unit, at, row);
        break;
    default:
        break;
    }
}

static void name_translate(Unit *unit, Index at, const WarpsRow *row, Seen *seen) {
    switch (row->action) {
    case WARPS_ACTION_ATTRIBUTE:
        if (!rule_is_native(unit))
            attribute_translate(unit, at);
        break;
    case WARPS_ACTION_MASKED:
    case WARPS_ACTION_UNMASKED:
        seen->has_intrinsic = unit->sema->dialect == DIALECT_CUDA;
        if (rule_is_native(unit))
            warps_native_intrinsic(unit, at, row);
        break;
    case WARPS_ACTION_GROUP:
    case WARPS_ACTION_MAKER:
        warps_group_tile(unit, at, row);
        break;
    case WARPS_ACTION_WIDTH:
    case WARPS_ACTION_UTILITY:
    case WARPS_ACTION_BOUNDED:
        warps_cub(unit, at, row);
        break;
    case WARPS_ACTION_WMMA:
        if (!seen->first_wmma && warps_is_wmma(unit, at))
            seen->first_wmma = at;
        break;
    case WARPS_ACTION_RARE:
        warps_wmma_type(unit, at, row);
        break;
    case WARPS_ACTION_PIECE:
        unit_need_piece(unit, maps_text(row->text));
        break;
    default:
        break;
    }
}

void warps_translate(Unit *unit) {
    Seen seen = {0};
    Indexes names = sema_notable(unit->sema, warps_has);
    for (size_t i = 0; i < names.count; i++) {
        Index at = names.items[i];
        const WarpsRow *row = warps_find(sema_word(unit->sema, at));
        if (row->action == WARPS_ACTION_MEETING)
            warps_group_meeting(unit, at);
        else if (sema_is_member(unit->sema, at))
            member_translate(unit, at, row);
        else if (!sema_is_users(unit->sema, at))
            name_translate(unit, at, row, &seen);
    }
    bool native = rule_is_native(unit);
    if (seen.first_wmma) {
        unit_need_piece(unit, native ? "hipify_rocwmma" : "hipify_wmma");
        if (native)
            unit_warn(unit, seen.first_wmma, WARNING_WMMA_WAVEFRONT, "wmma");
    }
    if (native)
        warps_native_constants(unit);
    else if (seen.has_intrinsic)
        warps_wide_macros(unit);
}
