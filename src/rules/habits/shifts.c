// On NVIDIA's GPUs a shift by the whole width, or more, shifts every bit out. AMD's read only the
// count's low bits. Guarding every shift would slow them all, so only those forms are guarded whose
// count reaches the width in ordinary use.
#include "rules/habits/habits.h"

#include "sema/constants.h"
#include "sema/declarations.h"
#include "syntax/operands.h"

// The operators that bind no tighter than a shift.
#define LOOSER "< > <= >= == != & ^ | && || ? ="

static bool is_shift(const Tokens *tokens, Index at) {
    const Token *token = &tokens->items[at];
    return match_at(tokens, at, "< >") && token[1].kind == token->kind &&
           token[1].start == token->end && token[-1].kind != token->kind &&
           token[2].kind != token->kind;
}

// As in `make<Pair<int>>(32 - bits)`.
static bool closes_templates(const Tokens *tokens, Index at) {
    return match_at(tokens, at, ">") && tokens_angle_opener(tokens, at) &&
           tokens_angle_opener(tokens, at + 1);
}

// As in `(1u << count) - 1`, `(T(1) << count) - 1` and `((T)1 << count) - 1`.
static bool makes_mask(Sema *sema, Index at, Index last) {
    const Tokens *tokens = sema->tokens;
    Index one = at - 1 - match_before(tokens, at, ") }");
    return match_at(tokens, at, "<") && match_after(tokens, last, ")", "-", A_NUMBER) &&
           constants_value(sema, range_of(one)) == 1 &&
           constants_value(sema, range_of(last + 3)) == 1;
}

static bool has_all_bits(Sema *sema, Index last) {
    const Tokens *tokens = sema->tokens;
    last -= match_at(tokens, last, ")");
    long long value = constants_value(sema, range_of(last));
    // The largest value stands for all that are larger.
    return value == UINT32_MAX || value == INT64_MAX ||
           match_at(tokens, last, "UINT_MAX UINT32_MAX UINT64_MAX ULLONG_MAX") ||
           (value == 0 && match_before(tokens, last, "~")) ||
           (value == 1 && match_before(tokens, last, "( = )", "-"));
}

// As in `(32 - bits)`.
static bool is_rest_of_width(Sema *sema, Range count) {
    count = tokens_unbracketed(sema->tokens, count);
    long long width = match_after(sema->tokens, count.first, "-")
                          ? constants_value(sema, range_of(count.first))
                          : 0;
    return width == 32 || width == 64;
}

// As in `0x80000000 >> count`, which ends in 0 as it walks down.
static bool walks_top_bit(Sema *sema, Index at) {
    return match_at(sema->tokens, at, ">") &&
           constants_value(sema, range_of(at - 1)) == (long long)INT32_MAX + 1;
}

static bool counts_bits(const Sema *sema, Range value) {
    for (Index at = value.first; at <= value.last; at++)
        if (lexicon_is_keyword(sema_word(sema, at), KEYWORDS_ROLE_COUNT))
            return true;
    return false;
}

// As in `__clz(bits)`, or a variable that starts with that.
static bool is_count_of_bits(Sema *sema, Range count) {
    const Tokens *tokens = sema->tokens;
    for (Index at = count.first; at <= count.last; at++) {
        Index name = match_at(tokens, at, A_NAME) ? declarations_local(sema, at) : 0;
        if (name && name < count.first && match_after(tokens, name, "=") &&
            counts_bits(sema, (Range){name + 2, habits_expression_end(tokens, name + 2, "=")}))
            return true;
    }
    return counts_bits(sema, count);
}

static Span operand_before(const Tokens *tokens, Index at) {
    Index first = operands_start(tokens, at - 1);
    return first ? span_slice(tokens->source, tokens->items[first].start, tokens->items[at - 1].end)
                 : span_of("");
}

// One value that is shifted both ways comes out the same on both, in one instruction.
static bool is_rotation(const Tokens *tokens, Index at) {
    enum { REACH = 64 };
    Index start = nesting_statement_start(tokens, at);
    Span operand = operand_before(tokens, at);
    for (Index other = at - start > REACH ? at - REACH : start;
         other < at + REACH && !match_at(tokens, other, ";"); other++)
        if (is_shift(tokens, other) && tokens_kind(tokens, other) != tokens_kind(tokens, at) &&
            operand.length && span_equals(operand, operand_before(tokens, other)))
            return true;
    return false;
}

static bool may_vary(Sema *sema, Range count) {
    if (!tokens_directive(sema->tokens, count.first))
        return declarations_show_varying(sema, count);
    for (Index at = count.first; at <= count.last; at++)
        if (tokens_is_macro_parameter(sema->tokens, at))
            return true;
    return false;
}

void shifts_translate(Unit *unit, Index chevron) {
    Sema *sema = unit->sema;
    const Tokens *tokens = unit->tokens;
    Range count = {chevron + 2, 0};
    if (!is_shift(tokens, chevron) || match_at(tokens, count.first, "hipify_shift", "(") ||
        !(count.last = habits_expression_end(tokens, count.first, LOOSER)))
        return;
    bool may_reach_width = makes_mask(sema, chevron, count.last) ||
                           has_all_bits(sema, chevron - 1) || walks_top_bit(sema, chevron) ||
                           ((is_rest_of_width(sema, count) || is_count_of_bits(sema, count)) &&
                            !is_rotation(tokens, chevron));
    if (!may_reach_width || closes_templates(tokens, chevron) || !may_vary(sema, count))
        return;
    Range shifted = {operands_start(tokens, chevron - 1), chevron - 1};
    if (shifted.first && type_vector_size(plain_object(sema, shifted)))
        return;
    if (tokens_round_closer(tokens, count.first) == count.last)
        unit_insert_before(unit, count.first, "hipify_shift");
    else
        rule_wrap(unit, count, "hipify_shift(", ")");
}

// Brackets around an argument must not change what it means.
static bool is_used_with_variable(Sema *sema, Index name) {
    const Tokens *tokens = sema->tokens;
    Indexes uses = declarations_macro_uses(sema, name);
    bool is_found = false;
    for (size_t i = 0; i < uses.count; i++) {
        Range given = {uses.items[i] + 1, tokens_round_closer(tokens, uses.items[i] + 1)};
        if (!given.last || match_find(tokens, given, LOOSER))
            return false;
        is_found |=
            sema_in_device_code(sema, given.first) && declarations_show_varying(sema, given);
    }
    return is_found;
}

// An #if may then reach it, and can call no helper.
static bool is_in_other_directive(const Tokens *tokens, Index name) {
    for (size_t i = 0; i < tokens->directives.count; i++)
        for (Index at = tokens->directives.items[i] + 1; (at = tokens_next(tokens, at));)
            if (at != name && span_equals(tokens_text(tokens, at), tokens_text(tokens, name)) &&
                !match_before(tokens, at, "undef ifdef ifndef"))
                return true;
    return false;
}

void shifts_translate_macros(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    for (size_t i = 0; i < tokens->directives.count; i++) {
        Index name = tokens->directives.items[i] + 2, at = name;
        if (!tokens_is_defined_here(tokens, name) || !match_after(tokens, name, "(") ||
            tokens_flagged(tokens, name, TOKEN_FENCED | TOKEN_FOR_HIP))
            continue;
        while (at && !is_shift(tokens, at))
            at = tokens_next(tokens, at);
        if (!at || !is_used_with_variable(unit->sema, name) || is_in_other_directive(tokens, name))
            continue;
        for (; at; at = tokens_next(tokens, at))
            shifts_translate(unit, at);
    }
}
