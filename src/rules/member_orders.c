// Lists in braces that make a struct whose members differ in HIP. Where only their order does, the
// values are named and put in HIP's order, which GCC asks of designators. Other lists are reported.
#include "rules/rules.h"

#include "base/lists.h"
#include "sema/declarations.h"

static bool has_other_members(const NamesRow *row, MapText mismatch) {
    // The device types have constructors.
    return row && maps_has(mismatch, "fields") && !maps_is(row->library, "device");
}

static bool is_candidate(Word word) {
    const NamesRow *row = lexicon_global(word, NAMES_KIND_TYPE);
    return row &&
           (has_other_members(row, row->mismatch) || has_other_members(row, row->roc_mismatch));
}

// The brace of the list that follows the type or the variable that it declares, or 0.
static Index list_after(Sema *sema, Index type) {
    const Tokens *tokens = sema->tokens;
    Index open = match_skip(tokens, match_skip(tokens, type + 1, A_NAME), "=");
    bool is_defined = open == type + 1 && match_before(tokens, type, "struct union");
    if (!match_at(tokens, open, "{") || is_defined || match_before(tokens, type, "->"))
        return 0;
    // The braces after a base class hold members.
    if (match_before(tokens, type, ": , public protected private virtual") &&
        scopes_at(sema_scopes(sema), open + 1)->kind == SCOPE_CLASS &&
        scopes_at(sema_scopes(sema), open + 1)->open == open)
        return 0;
    return match_after(tokens, open, "}") || match_after(tokens, open, ANY_TOKEN, "}") ? 0 : open;
}

// Returns whether the tokens show which member each value is for.
static bool reorder(Unit *unit, Index open, const MemberOrdersRow *orders) {
    const Tokens *tokens = unit->tokens;
    Index close = tokens_closer(tokens, open);
    Arguments values = close ? tokens_split(tokens, open, close) : (Arguments){0};
    Strings cuda = {0}, hip = {0};
    strings_add_words(unit->arena, &cuda, maps_text(orders->cuda), " ");
    strings_add_words(unit->arena, &hip, maps_text(orders->hip), " ");
    size_t count = values.list.count;
    count -= count && range_is_empty(values.list.items[count - 1]);
    if (!values.count_known || count > cuda.count)
        return false;
    Strings sorted = {0};
    for (size_t rank = 0; rank < hip.count; rank++) {
        for (size_t i = 0; i < count; i++) {
            Range value = values.list.items[i];
            bool is_named = match_at(tokens, value.first, ".");
            // A macro may stand for several values.
            if (is_named != match_after(tokens, open, ".") ||
                (count < cuda.count && declarations_is_macro(unit->sema, value.first)))
                return false;
            if (is_named && match_after(tokens, value.first, hip.items[rank]))
                vector_push(unit->arena, &sorted, unit_render(unit, value));
            else if (!is_named && strcmp(cuda.items[i], hip.items[rank]) == 0)
                vector_push(unit->arena, &sorted,
                            arena_format(unit->arena, ".%s = %s", hip.items[rank],
                                         unit_render(unit, value)));
        }
    }
    for (size_t i = 0; i < count && sorted.count == count; i++) {
        Range value = values.list.items[i];
        unit_take(unit, value);
        unit_replace(unit, value.first, sorted.items[i]);
    }
    return sorted.count == count;
}

void member_orders_translate(Unit *unit) {
    Indexes types = sema_notable(unit->sema, is_candidate);
    for (size_t i = types.count; i-- > 0;) {
        Index at = types.items[i], open = list_after(unit->sema, at);
        const NamesRow *row = open ? resolve_name(unit->sema, at) : NULL;
        if (!rule_target(unit, row) || rule_is_claimed(unit, at) ||
            rule_means_hips(unit, at, row) ||
            !has_other_members(row, maps_takes_roc(row, unit->options->target) ? row->roc_mismatch
                                                                               : row->mismatch))
            continue;
        const MemberOrdersRow *orders = member_orders_find(sema_word(unit->sema, at));
        if (!(orders && reorder(unit, open, orders)) && !match_after(unit->tokens, open, "."))
            unit_warn(unit, at, WARNING_FIELD_ORDER, maps_text(row->name));
    }
}
