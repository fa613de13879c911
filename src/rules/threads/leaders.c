// A value that only one lane sets, before all pass it to a shuffle. To clang, passing an unset
// value cannot happen, so it lets every lane take the leader's branch. HIP's shuffles and our
// helpers for them say that the value may be unset; for a group, CUB or a wrapper the variable gets
// one.
#include "rules/threads/threads.h"

#include "syntax/declarators.h"

// In tokens, between the declaration and the call.
enum { REACH = 2048 };

static bool has_label_after(const Statement *statement) {
    enum { MOST_STATEMENTS = 1024 };
    for (int count = 0; statement; statement = statement->next)
        if (statement->kind == STATEMENT_LABEL || ++count > MOST_STATEMENTS)
            return true;
    return false;
}

static bool is_unset_local(Threads *threads, Routine *routine, Index declarator) {
    const Tokens *tokens = threads->tokens;
    if (!range_holds(routine->body, declarator) || !match_after(tokens, declarator, "; ,") ||
        tokens_flagged(tokens, declarator, TOKEN_PATCHED))
        return false;
    const Statement *statement = statements_at(routines_statements(tokens, routine), declarator);
    if (statement->kind != STATEMENT_SIMPLE ||
        match_find(tokens, (Range){statement->range.first, declarator},
                   "__shared__ static extern ("))
        return false;
    // No jump may pass an initialiser.
    return !has_label_after(statement);
}

// Whether an `if` holds its first use, and ends before the call.
static bool is_set_by_some(Threads *threads, Routine *routine, Index declarator, Index use) {
    const Tokens *tokens = threads->tokens;
    Index first = match_find(tokens, (Range){declarator + 1, use - 1}, tokens_string(tokens, use));
    const Statement *statement = first ? statements_at(&routine->statements, first) : NULL;
    for (; statement && !range_holds(statement->range, use); statement = statement->parent)
        if (statement->kind == STATEMENT_IF && statement->child && !statement->child->next)
            return true;
    return false;
}

static void translate_call(Threads *threads, Routine *routine, Index name) {
    const Tokens *tokens = threads->tokens;
    Arguments call = tokens_call(tokens, name);
    for (size_t i = 0; i < call.list.count; i++) {
        Index use = call.list.items[i].last;
        if (!match_at(tokens, use, A_NAME))
            continue;
        Index declarator = variables_find(sema_variables(threads->unit->sema), use);
        if (use - declarator < REACH && is_unset_local(threads, routine, declarator) &&
            is_set_by_some(threads, routine, declarator, use))
            unit_insert_after(threads->unit, declarator, "{}");
    }
}

void leaders_translate(Threads *threads, Routine *routine) {
    for (size_t i = 0; i < routine->sites.count; i++) {
        const Site *site = &routine->sites.items[i];
        bool is_plain_call =
            site->row ? site->row->role == THREADS_ROLE_MOVING : site->traits & TRAIT_TOGETHER;
        if (is_plain_call && !rule_is_hips(threads->unit, site->at))
            translate_call(threads, routine, site->at);
    }
}
