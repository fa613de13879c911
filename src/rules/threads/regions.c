// Putting braces around statements without changing what they mean.
#include "rules/threads/threads.h"

#include "syntax/declarators.h"

// How many tokens after a region are searched for uses of its names; if there are more, all count.
enum { REACH = 8192 };

static bool is_declared(const Tokens *tokens, Index at) {
    return match_at(tokens, at, A_NAME) && declarators_at(tokens, at).kind != DECLARATOR_NONE;
}

static bool is_used_after(const Tokens *tokens, Region region, Index name) {
    const Statement *block = region.last->parent;
    Range rest = {region.last->range.last + 1, block->range.last};
    return block->kind == STATEMENT_BLOCK && !range_is_empty(rest) &&
           (rest.last - rest.first > REACH ||
            match_find(tokens, rest, tokens_string(tokens, name)));
}

// The first name that the statement declares and that is used after the region, or 0.
static Index outliving_name(const Tokens *tokens, Region region, const Statement *statement) {
    for (Index at = statement->range.first + 1;
         statement->kind == STATEMENT_SIMPLE && at <= statement->range.last; at++) {
        if (is_declared(tokens, at) && is_used_after(tokens, region, at))
            return at;
        Index close = tokens_closer(tokens, at);
        at = close ? close : at;
    }
    return 0;
}

// `TYPE name = value;`, whose type needs no value.
static bool can_hoist(const Tokens *tokens, const Statement *statement, Index name) {
    Range type = {statement->range.first, name - 1};
    return match_after(tokens, name, "=") && !match_after(tokens, name, "=", "{") &&
           variation_assigned(tokens, name).last + 1 == statement->range.last &&
           !match_find(tokens, type, "auto & && , static constexpr __shared__ decltype <") &&
           !(match_find(tokens, type, "*") && match_before(tokens, name, "const"));
}

bool regions_can_enclose(Threads *threads, Region region, bool hoists) {
    const Tokens *tokens = threads->tokens;
    Index first = region.first->range.first, last = region.last->range.last;
    const Sections *sections = sema_sections(threads->unit->sema);
    if (sections_arm(sections, first) != sections_arm(sections, last) ||
        tokens_flagged(tokens, first, TOKEN_FENCED) || tokens_flagged(tokens, last, TOKEN_FENCED) ||
        !match_at(tokens, last, "; }"))
        return false;
    for (const Statement *statement = region.first;; statement = statement->next) {
        Index name = outliving_name(tokens, region, statement);
        if (statements_escape(tokens, statement) ||
            (name && !(hoists && can_hoist(tokens, statement, name))))
            return false;
        if (statement == region.last)
            return true;
    }
}

void regions_hoist(Threads *threads, Region region) {
    Unit *unit = threads->unit;
    Buffer declarations = {.arena = unit->arena};
    for (const Statement *statement = region.first; statement != region.last->next;
         statement = statement->next) {
        Index name = outliving_name(unit->tokens, region, statement);
        Range type = {statement->range.first, name - 1};
        bool is_pointer = name && match_find(unit->tokens, type, "*");
        for (Index at = type.first; name && at < name; at++) {
            if (is_pointer || !tokens_is(unit->tokens, at, "const"))
                buffer_format(&declarations, "%s%s", unit_render(unit, range_of(at)),
                              match_at(unit->tokens, at, ":: *") ||
                                      match_after(unit->tokens, at, "::")
                                  ? ""
                                  : " ");
            unit_remove(unit, at);
        }
        if (name)
            buffer_format(&declarations, "%s; ", tokens_string(unit->tokens, name));
    }
    if (declarations.length)
        unit_insert_before(unit, region.first->range.first, declarations.data);
}
