// In device code, nvcc only warns where a `case` jumps past an initialised variable. The variable
// gets a block of its own, or, if a later case uses it, an assignment in place of its initialiser.
#include "rules/repairs/repairs.h"

// The next token that is not inside the brackets which this one opens.
static Index step(const Tokens *tokens, Index at) {
    Index close = tokens_closer(tokens, at);
    return tokens_next(tokens, close ? close : at);
}

static bool is_label(const Tokens *tokens, Index at) {
    return match_at(tokens, at, "case") || match_at(tokens, at, A_NAME, ":");
}

// The last token of the label or the statement that starts at `at`.
static Index end_of(const Tokens *tokens, Index at, Index limit) {
    int last = is_label(tokens, at) ? ':' : ';';
    for (; at && at < limit; at = step(tokens, at)) {
        Index close = tokens_kind(tokens, at) == '{' ? tokens_closer(tokens, at) : 0;
        if (close && !match_after(tokens, close, "; , )"))
            return close;
        if (tokens_kind(tokens, at) == last)
            return at;
    }
    return limit - 1;
}

// The variables of the statement, if it gives one of them a value when it is reached.
static VariableList initialised_by(Sema *sema, Range statement) {
    VariableList all = declarations_read(sema, statement.first);
    for (size_t i = 0; i < all.list.count; i++)
        if (!range_is_empty(all.list.items[i].value) &&
            !match_find(sema->tokens, (Range){statement.first, all.list.items[0].name},
                        "static extern __shared__"))
            return all;
    return (VariableList){0};
}

static bool is_used_after(Sema *sema, Range statement, Index last) {
    VariableList all = declarations_read(sema, statement.first);
    for (size_t i = 0; i < all.list.count; i++) {
        Indexes uses = declarations_uses(sema, all.list.items[i].name);
        if (uses.count && uses.items[uses.count - 1] > last)
            return true;
    }
    return false;
}

static void assign_instead(Unit *unit, const VariableList *all) {
    Index name = all->list.items[0].name;
    if (all->list.count == 1 && declarations_can_assign(unit->sema, all->list.items))
        unit_insert_after(unit, name,
                          arena_format(unit->arena, "; %s", tokens_string(unit->tokens, name)));
    else
        unit_warn(unit, name, WARNING_CLANG_REJECTS, "a jump past this initializer",
                  "declare the variable before the switch");
}

// `first` starts a declaration. What follows it up to the next label is enclosed.
static void protect(Repairs *repairs, Index first, Index limit) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    Range block = {first, first};
    VECTOR(Range) statements = {0};
    Index at = first;
    for (; at && at < limit && !is_label(tokens, at); at = tokens_next(tokens, block.last)) {
        block.last = end_of(tokens, at, limit);
        vector_push(unit->arena, &statements, (Range){at, block.last});
    }
    const Sections *sections = sema_sections(unit->sema);
    bool can_enclose = sections_arm(sections, first) == sections_arm(sections, block.last);
    if (!at || at >= limit || sections_exclude(sections, first, at) ||
        !repairs_is_first(repairs, "jump", block.last))
        return;
    for (size_t i = 0; can_enclose && i < statements.count; i++)
        can_enclose = !is_used_after(unit->sema, statements.items[i], block.last);
    if (can_enclose)
        rule_wrap(unit, block, "{ ", " }");
    for (size_t i = 0; !can_enclose && i < statements.count; i++) {
        VariableList all = initialised_by(unit->sema, statements.items[i]);
        if (all.list.count)
            assign_instead(unit, &all);
    }
}

// The last `case` or `default` that lies directly in the block, or 0.
static Index last_case(const Tokens *tokens, const Scope *body) {
    Index last = 0;
    for (Index at = body->open + 1; at && at < body->close; at = step(tokens, at))
        last = match_at(tokens, at, "case") || match_at(tokens, at, "default", ":") ? at : last;
    return last;
}

static void repair_switch(Repairs *repairs, const Scope *body) {
    const Tokens *tokens = repairs->tokens;
    Index last = last_case(tokens, body);
    bool is_protected = false;
    for (Index at = tokens_next(tokens, body->open); at && at < last;) {
        Range statement = {at, end_of(tokens, at, body->close)};
        if (is_label(tokens, at)) {
            is_protected = false;
        } else if (!is_protected && initialised_by(repairs->unit->sema, statement).list.count) {
            protect(repairs, at, body->close);
            is_protected = true;
        }
        at = tokens_next(tokens, statement.last);
    }
}

static bool is_switch(Word word) {
    return lexicon_is_keyword(word, KEYWORDS_ROLE_SWITCH);
}

void jumps_repair(Repairs *repairs) {
    Unit *unit = repairs->unit;
    Indexes switches = sema_notable(unit->sema, is_switch);
    for (size_t i = 0; i < switches.count; i++) {
        Index at = switches.items[i], close = tokens_round_closer(unit->tokens, at + 1);
        if (!repairs_is_code(repairs, at) || !close || !match_after(unit->tokens, close, "{"))
            continue;
        // C allows it.
        if (!sema_may_be_c(unit->sema) || sema_in_device_code(unit->sema, at))
            repair_switch(repairs, scopes_at(sema_scopes(unit->sema), close + 2));
    }
}

// The first token of the statement that holds `at`, after any labels.
static Index statement_of(const Tokens *tokens, Index at) {
    Index first = nesting_statement_start(tokens, at);
    while (first && first < at && is_label(tokens, first))
        first = tokens_next(tokens, end_of(tokens, first, at + 1));
    return first;
}

void jumps_enclose(Repairs *repairs, const Fault *fault) {
    // The notes go from the last variable to the first.
    for (size_t i = fault->complaint->notes.count; i-- > 0;) {
        const CompilerMessage *note = &fault->complaint->notes.items[i];
        Index name = repairs_token(repairs, note);
        if (repairs_is_code(repairs, name) && span_starts(span_of(note->text), "jump bypasses"))
            protect(repairs, statement_of(repairs->tokens, name),
                    scopes_at(sema_scopes(repairs->unit->sema), name)->close);
    }
}
