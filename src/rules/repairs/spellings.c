// Ways of writing that only nvcc reads.
#include "rules/repairs/repairs.h"

#include <ctype.h>

// HIP's is a macro that counts its commas. CUDA's third number limits clusters, which AMD lacks.
static void fit_bounds(Unit *unit, Index name) {
    const Tokens *tokens = unit->tokens;
    Index close = tokens_round_closer(tokens, name + 1);
    if (!close || tokens_is_defined_here(tokens, name))
        return;
    Arguments bounds = tokens_split(tokens, name + 1, close);
    if (!bounds.count_known)
        return;
    for (size_t i = 0; i < bounds.list.count && i < 2; i++)
        if (tokens_have_bare_comma(tokens, bounds.list.items[i]))
            rule_wrap(unit, bounds.list.items[i], "(", ")");
    if (bounds.list.count != 3)
        return;
    Range third = {bounds.list.items[2].first - 1, bounds.list.items[2].last};
    repairs_comment_out(unit, third);
    unit_insert_before(unit, third.first, " ");
}

static void move_attribute(Repairs *repairs, Index open) {
    Unit *unit = repairs->unit;
    const Spaces *spaces = spaces_of(unit->sema);
    const Function *function = functions_at(&spaces->functions, open);
    Index close = tokens_closer(repairs->tokens, open);
    if (!function || !close || open <= function->specifiers || open > function->name ||
        !repairs_is_first(repairs, "attribute", open))
        return;
    const char *text = unit_take(unit, (Range){open, close});
    unit_remove(unit, close);
    unit_insert_before(unit, function->specifiers, arena_format(unit->arena, "%s ", text));
}

void spellings_move_attribute(Repairs *repairs, const Fault *fault) {
    if (repairs_is_code(repairs, fault->at) && match_at(repairs->tokens, fault->at, "[", "["))
        move_attribute(repairs, fault->at);
}

// A literal's suffix starts with an underscore and a letter, or is one of the library's.
static bool is_macro_name(Span name) {
    return isupper((unsigned char)name.data[0]) || span_starts(name, "__");
}

// As in "%"PRIu64, which has been a literal with a suffix since C++11.
static void part_from_macro(Unit *unit, Index string) {
    const Tokens *tokens = unit->tokens;
    bool is_joined = match_after(tokens, string, A_NAME) &&
                     tokens->items[string].end == tokens->items[string + 1].start;
    if (is_joined && is_macro_name(tokens_text(tokens, string + 1)) &&
        !match_before(tokens, string, "operator"))
        unit_insert_after(unit, string, " ");
}

// nvcc ignores the word on a vector, where the pointer to it was meant.
static void unrestrict(Repairs *repairs, Index vector) {
    Index at = match_skip(repairs->tokens, vector + 1, "const");
    if (match_at(repairs->tokens, at, "__restrict__ __restrict") &&
        repairs_is_first(repairs, "omit", at))
        repairs_comment_out(repairs->unit, range_of(at));
}

static bool is_notable(Word word) {
    return vectors_has(word) || spellings_has(word) ||
           lexicon_is_keyword(word, KEYWORDS_ROLE_DEVICE);
}

static void repair_word(Repairs *repairs, Index at) {
    Unit *unit = repairs->unit;
    const SpellingsRow *row = spellings_find(sema_word(unit->sema, at));
    if (vectors_has(sema_word(unit->sema, at))) {
        unrestrict(repairs, at);
    } else if (!row) {
        if (match_after(unit->tokens, at, "[", "[") && repairs_is_code(repairs, at))
            move_attribute(repairs, at + 1);
    } else if (row->role == SPELLINGS_ROLE_BOUNDS) {
        fit_bounds(unit, at);
    } else if (row->role == SPELLINGS_ROLE_TRAIT && !tokens_is_defined_here(unit->tokens, at) &&
               !declarations_is_macro(unit->sema, at)) {
        unit_warn(
            unit, at, WARNING_UNSUPPORTED, maps_text(row->name),
            "clang cannot tell device lambdas from others, so dispatch on a tag or an overload",
            maps_release(unit->options->target));
    }
}

void spellings_repair(Repairs *repairs) {
    Sema *sema = repairs->unit->sema;
    Indexes words = sema_notable(sema, is_notable);
    for (size_t i = 0; i < words.count; i++)
        repair_word(repairs, words.items[i]);
    for (size_t i = 0; i < sema->strings.count; i++)
        part_from_macro(repairs->unit, sema->strings.items[i]);
}
