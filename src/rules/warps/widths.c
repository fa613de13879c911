// Numbers that stand for a warp's width.
#include "analysis/widths.h"

#include "rules/warps/warps.h"
#include "sema/constants.h"
#include "syntax/offsets.h"

static Indexes assumptions(Unit *unit) {
    Range all = {1, unit->tokens->count - 2};
    Ranges places = {0};
    if (leads_to(unit->sema, all, LEADS_TO_THREAD | LEADS_TO_MEETING | LEADS_TO_MOVE))
        vector_push(unit->arena, &places, all);
    Programs views = views_read(unit, places, "where this file assumes a warp of 32 lanes");
    Indexes tokens = {0};
    for (size_t i = 0; i < views.count; i++) {
        Nodes found = widths_assumed(views.items[i]);
        for (size_t j = 0; j < found.count; j++) {
            const Node *node = found.items[j];
            vector_push(unit->arena, &tokens,
                        offsets_token(unit->tokens,
                                      node->spelled == UNSPELLED ? node->start : node->spelled));
        }
    }
    views_finish(unit, views);
    return tokens;
}

void warps_native_constants(Unit *unit) {
    Indexes all = assumptions(unit);
    for (size_t i = 0; i < all.count; i++)
        if (!rule_is_hips_arm(unit, all.items[i]))
            unit_warn(unit, all.items[i], WARNING_WARP_WIDTH_CONSTANT,
                      tokens_string(unit->tokens, all.items[i]));
}

typedef struct {
    Index wide;   // its name where it is 64
    Index narrow; // its 32
} Width;

static bool is_width(Unit *unit, const Width *width, Indexes *assumed) {
    if (rule_is_hips(unit, width->wide))
        return true;
    if (!assumed->items)
        *assumed = assumptions(unit);
    for (size_t i = 0; i < assumed->count; i++)
        if (assumed->items[i] == width->narrow)
            return true;
    return false;
}

// Code that was prepared for AMD by hand often has a macro that is 32 in one #if branch and 64 in
// another.
void warps_wide_macros(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    Dictionary macros = {.arena = unit->arena};
    Indexes assumed = {0};
    for (size_t i = 0; i < tokens->directives.count; i++) {
        Index name = tokens->directives.items[i] + 2;
        if (!tokens_is_defined_here(tokens, name))
            continue;
        Range body =
            tokens_unbracketed(tokens, (Range){name + 1, tokens_directive_end(tokens, name) - 1});
        long long value =
            match_at(tokens, body.first, A_NUMBER) ? constants_value(unit->sema, body) : -1;
        if (value != 32 && value != 64)
            continue;
        Width *width = dictionary_get(&macros, tokens_text(tokens, name), sizeof *width);
        *(value == 32 ? &width->narrow : &width->wide) = value == 32 ? body.first : name;
        if (width->wide && width->narrow && is_width(unit, width, &assumed))
            unit_warn(unit, width->wide, WARNING_WARP_SIZE_64, tokens_string(tokens, name));
    }
}
