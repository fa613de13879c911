// The statements of a function's body or of a macro, as a tree. Any tokens give one. What is no
// statement of the language, such as a macro with no semicolon, joins the simple statement after
// it.
#pragma once

#include "syntax/tokens.h"

typedef enum {
    STATEMENT_SIMPLE, // its children are the blocks in it, such as a lambda's body
    STATEMENT_BLOCK,
    STATEMENT_IF, // its children are its arms
    STATEMENT_SWITCH,
    STATEMENT_LABEL, // `case 1:` or `name:` alone
    STATEMENT_WHILE,
    STATEMENT_DO,
    STATEMENT_FOR,
} StatementKind;

typedef struct Statement {
    StatementKind kind;
    Range range;
    Range condition; // of a `for`, the middle part
    struct Statement *parent, *child, *next;
} Statement;

// In source order. The first is a block that holds all the others.
typedef VECTOR(Statement *) Statements;

Statements statements_read(Arena *arena, const Tokens *tokens, Range body);
// The innermost one that holds the token.
const Statement *statements_at(const Statements *statements, Index at);
// The child of `outer` that is or holds `inner`, or NULL.
const Statement *statements_child(const Statement *outer, const Statement *inner);
// The innermost loop that is or holds the statement, or NULL.
const Statement *statements_loop(const Statement *statement);
// A jump or a label in the statement by which control may leave it or enter it, or 0.
Index statements_escape(const Tokens *tokens, const Statement *statement);

static inline bool statements_is_loop(const Statement *statement) {
    return statement->kind >= STATEMENT_WHILE;
}

static inline bool range_holds(Range range, Index at) {
    return range.first <= at && at <= range.last;
}
