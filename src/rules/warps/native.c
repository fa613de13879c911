// --warp=native. Intrinsics stay HIP's own and get a 64-bit mask. Nothing else is changed, as real
// code writes the width as 32, 31, 5 and 16 in ways that cannot be told from other numbers with
// certainty; each likely place gets a warning instead.
#include "rules/warps/warps.h"

// Keeps the search for a number's context short in a long initialiser.
enum { CONTEXT_TOKENS = 16 };

static bool is_full_mask(Unit *unit, Range mask) {
    const WarpsRow *call = warps_row(unit, mask.first, WARPS_ACTION_UNMASKED);
    if (call && mask.last == mask.first + 2)
        return maps_has(call->detail, "active");
    Range literal = constants_literal(unit->sema, mask);
    long long digits = constants_value(unit->sema, range_of(literal.last));
    if (literal.first < literal.last)
        return digits == match_at(unit->tokens, literal.first, "-");
    // With a long suffix it has 64 bits, and names the lower half only.
    return digits == 0xffffffff && constants_is_narrow(unit->sema, literal);
}

static void constant_warn(Unit *unit, Index at) {
    unit_warn(unit, at, WARNING_WARP_WIDTH_CONSTANT, tokens_string(unit->tokens, at));
}

static long long number_at(Unit *unit, Index at) {
    return tokens_kind(unit->tokens, at) == TOKEN_NUMBER ? constants_value(unit->sema, range_of(at))
                                                         : -1;
}

// Half a warp, its last lane or all of it.
static bool is_distance(long long number) {
    return number == 16 || number == 31 || number == 32;
}

// The header of the innermost `for` just before a shuffle, as in `for (d = 16; d; d /= 2)`.
static void loop_warn(Unit *unit, Index shuffle) {
    const Tokens *tokens = unit->tokens;
    Index at = shuffle;
    for (int step = 0; at && !tokens_among(tokens, at, "for }"); step++)
        at = step < 8 * CONTEXT_TOKENS ? tokens_previous(tokens, at) : 0;
    if (!tokens_is(tokens, at, "for"))
        return;
    for (Index close = tokens_closer(tokens, at + 1); at < close; at++)
        if (is_distance(number_at(unit, at)) || number_at(unit, at) == 5)
            constant_warn(unit, at);
}

static void mask_widen(Unit *unit, Index at, const Arguments *call) {
    const char *name = tokens_string(unit->tokens, at);
    if (!call->open)
        unit_warn(unit, at, WARNING_WARP_WIDTH_MASK, name);
    if (!call->list.count || match_after(unit->tokens, call->open, "hipify_wave_mask"))
        return;
    Range mask = call->list.items[0];
    if (!is_full_mask(unit, mask))
        unit_warn(unit, at, WARNING_WARP_WIDTH_MASK, name);
    if (!match_at(unit->tokens, mask.first, "__VA_ARGS__"))
        rule_wrap(unit, mask, "hipify_wave_mask(", ")");
}

void warps_native_intrinsic(Unit *unit, Index at, const WarpsRow *row) {
    const char *name = tokens_string(unit->tokens, at);
    Arguments call = tokens_call(unit->tokens, at);
    bool masked = row->action == WARPS_ACTION_MASKED;
    if (maps_has(row->detail, "lanes"))
        unit_warn(unit, at, WARNING_WARP_WIDTH_LANES, name);
    if (maps_has(row->detail, "shuffle")) {
        loop_warn(unit, at);
        for (size_t i = masked + 1; i < call.list.count; i++) {
            Index first = call.list.items[i].first;
            if (is_distance(number_at(unit, first)))
                constant_warn(unit, first);
        }
    }
    if (masked)
        mask_widen(unit, at, &call);
}

// Whether the same statement or argument names a warp, a lane or a thread's index.
static bool is_about_threads(const Tokens *tokens, Index number) {
    Index (*const steps[])(const Tokens *, Index) = {tokens_previous, tokens_next};
    for (size_t way = 0; way < 2; way++) {
        Index at = steps[way](tokens, number);
        for (int n = 0; n < CONTEXT_TOKENS && at && !tokens_among(tokens, at, "; , { }"); n++) {
            if (warp_words_match(tokens, at, WARP_WORDS_ROLE_THREAD))
                return true;
            at = steps[way](tokens, at);
        }
    }
    return false;
}

// A tile has the size that it names, on any GPU.
static bool is_tile_size(const Unit *unit, Index at) {
    const WarpsRow *row = warps_find(sema_word(unit->sema, at - 2));
    return row && maps_is(row->detail, "tile") && row->action != WARPS_ACTION_MEMBER;
}

// As in `id >> 5` and `warp_bits = 5`.
static bool is_logarithm(const Tokens *tokens, Index at) {
    if (match_before(tokens, at, "<", "<") || match_before(tokens, at, ">", ">"))
        return true;
    return warp_words_match(tokens, at - 1 - match_before(tokens, at, "="), WARP_WORDS_ROLE_WARP);
}

static bool could_be_width(Unit *unit, Index at) {
    long long number = is_tile_size(unit, at) ? -1 : number_at(unit, at);
    return number == 5 ? is_logarithm(unit->tokens, at) : number == 31 || number == 32;
}

void warps_native_constants(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    for (Index at = 2; at < tokens->count; at++)
        if (tokens_kind(tokens, at) == TOKEN_NUMBER && could_be_width(unit, at) &&
            is_about_threads(tokens, at))
            constant_warn(unit, at);
}
