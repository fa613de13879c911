// uint3, dim3 and the built-in indexes, which all convert to each other in CUDA and not in HIP.
#include "rules/rules.h"
#include "sema/conversions.h"
#include "sema/values.h"
#include "syntax/launches.h"

static bool is_triple(Type type) {
    return type_role(type, TYPES_ROLE_TRIPLE);
}

static bool is_no_triple(Type type) {
    return type_is_known(type) && !is_triple(type);
}

static bool is_uint3(Type type) {
    return type_is_in_group(type, TYPES_ROLE_TRIPLE, "uint3");
}

static bool is_dim3(Type type) {
    return type_is_in_group(type, TYPES_ROLE_TRIPLE, "dim3");
}

// Whether the range is threadIdx or one of its like, with no member.
static bool is_index(const Unit *unit, Range range) {
    if (!range_is_single(range) || !types_has(sema_word(unit->sema, range.first)))
        return false;
    return resolve_kind(unit->sema, range.first, NAMES_KIND_VARIABLE);
}

static bool is_whole_value(const Tokens *tokens, Index at) {
    return match_before(tokens, at, "= ( , return {") && match_after(tokens, at, "; , ) }");
}

static bool needs_no_helper(const Tokens *tokens, Index at) {
    return match_before(tokens, at, "dim3 hipify_xyz sizeof decltype", ANY_TOKEN) ||
           match_before(tokens, at, "dim3", ANY_TOKEN, ANY_TOKEN);
}

// A whole threadIdx converts only to dim3 in HIP. The helper's result converts to either, so
// nothing is asked.
static void convert_index(Unit *unit, Index at) {
    if (!is_whole_value(unit->tokens, at) || needs_no_helper(unit->tokens, at))
        return;
    if (is_index(unit, range_of(at)))
        rule_wrap(unit, range_of(at), "hipify_xyz(", ")");
}

static void convert_launch(Unit *unit, Index open) {
    Index close = launches_closer(unit->tokens, open);
    Arguments settings = close ? tokens_split(unit->tokens, open + 2, close) : (Arguments){0};
    for (size_t i = 0; i < settings.list.count && i < 2; i++) {
        Range size = settings.list.items[i];
        if (!is_index(unit, size) && is_uint3(types_of_if(unit->sema, size, type_spelled("uint3"))))
            rule_wrap(unit, size, "hipify_xyz(", ")");
    }
}

static bool takes_dim3(Word word) {
    const NamesRow *row = lexicon_is_name(word) ? lexicon_global(word, NAMES_KIND_FUNCTION) : NULL;
    return row && strstr(maps_text(row->signature), "dim3");
}

static bool has_both_triples(Sema *sema) {
    if (!candidates_any_around(sema, is_uint3))
        return false;
    return sema->launches.count || candidates_any_around(sema, is_dim3) ||
           sema_notable(sema, takes_dim3).count;
}

static void convert_values(Unit *unit) {
    Values values = values_crossing(
        unit->sema, (ValueQuery){is_triple, conversions_of_triples(unit->sema)}, TYPES_ROLE_TRIPLE);
    for (const Value *value = values.list.items; value != values.list.items + values.list.count;
         value++) {
        if (is_index(unit, value->range) || rule_is_hips(unit, value->range.first))
            continue;
        if (value->is_certain ||
            !type_is_known(types_sometimes(unit->sema, value->range, is_no_triple)))
            rule_wrap(unit, value->range, "hipify_xyz(", ")");
        else
            rule_warn_unknown(unit, value->range.first,
                              "whether this value is always a uint3 or a dim3",
                              "if it is, convert it member by member");
    }
    if (values.hidden)
        rule_warn_unknown(unit, values.hidden, "where uint3 and dim3 are converted",
                          "a conversion between the two will not compile");
}

void triples_translate(Unit *unit) {
    Sema *sema = unit->sema;
    if (sema_is_c(sema))
        return;
    Indexes names = sema_notable(sema, types_has);
    for (size_t i = 0; i < names.count; i++)
        if (tokens_kind(unit->tokens, names.items[i] + 1) != '.' &&
            !rule_is_hips(unit, names.items[i]))
            convert_index(unit, names.items[i]);
    if (!has_both_triples(sema))
        return;
    convert_values(unit);
    for (size_t i = 0; i < sema->launches.count; i++)
        convert_launch(unit, sema->launches.items[i]);
}
