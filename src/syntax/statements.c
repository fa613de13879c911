// Recursive descent. The tokens of all #if arms are read one after another.
#include "syntax/statements.h"

#include "syntax/match.h"

// Statements that are nested more deeply are read as simple ones.
enum { DEEPEST = 100 };

typedef struct {
    Arena *arena;
    const Tokens *tokens;
    Index at, last; // the next token, which is 0 at the end, and the body's last
    Index taken;    // the token before `at`
    int depth;
    Statements all;
} Reader;

static Statement *read_statement(Reader *reader, Statement *parent);

static void take_through(Reader *reader, Index last) {
    reader->taken = last;
    reader->at = tokens_next(reader->tokens, last);
    if (reader->at > reader->last)
        reader->at = 0;
}

static inline __attribute__((always_inline)) bool is_next(const Reader *reader,
                                                          const char *pattern) {
    return reader->at && match_one(reader->tokens, reader->at, pattern);
}

static inline __attribute__((always_inline)) bool take(Reader *reader, const char *pattern) {
    if (!is_next(reader, pattern))
        return false;
    take_through(reader, reader->at);
    return true;
}

static bool is_at_end(const Reader *reader) {
    return !reader->at || tokens_kind(reader->tokens, reader->at) == '}';
}

static Statement *start(Reader *reader, Statement *parent) {
    Statement *statement = arena_alloc(reader->arena, sizeof *statement);
    *statement = (Statement){.range = range_of(reader->at), .condition = {1, 0}, .parent = parent};
    vector_push(reader->arena, &reader->all, statement);
    return statement;
}

static void read_sequence(Reader *reader, Statement *block) {
    block->kind = STATEMENT_BLOCK;
    for (Statement **link = &block->child; !is_at_end(reader); link = &(*link)->next)
        *link = read_statement(reader, block);
}

static void read_condition(Reader *reader, Statement *statement) {
    Index close = tokens_round_closer(reader->tokens, reader->at);
    if (!close || close > reader->last)
        return;
    statement->condition = (Range){reader->at + 1, close - 1};
    take_through(reader, close);
}

static Statement *read_arm(Reader *reader, Statement *parent) {
    return is_at_end(reader) ? NULL : read_statement(reader, parent);
}

static void read_controlled(Reader *reader, Statement *statement, StatementKind kind) {
    statement->kind = kind;
    take(reader, "constexpr");
    read_condition(reader, statement);
    statement->child = read_arm(reader, statement);
    if (kind == STATEMENT_IF && statement->child && take(reader, "else"))
        statement->child->next = read_arm(reader, statement);
    Index first = kind == STATEMENT_FOR ? match_find(reader->tokens, statement->condition, ";") : 0;
    if (first) {
        Range rest = {first + 1, statement->condition.last};
        Index second = match_find(reader->tokens, rest, ";");
        statement->condition = (Range){rest.first, second ? second - 1 : rest.last};
    }
}

static void read_do(Reader *reader, Statement *statement) {
    statement->kind = STATEMENT_DO;
    statement->child = read_arm(reader, statement);
    if (take(reader, "while"))
        read_condition(reader, statement);
    take(reader, ";");
}

// As in `FOR_EACH(i) {` and `FOREVER {`, which end with their block.
static bool opens_macros_block(const Tokens *tokens, const Statement *statement, Index open) {
    Index after_name = statement->range.first + 1;
    return after_name == open || tokens_round_closer(tokens, after_name) == open - 1;
}

static void read_simple(Reader *reader, Statement *statement, int ending) {
    const Tokens *tokens = reader->tokens;
    Statement **link = &statement->child;
    while (!is_at_end(reader)) {
        Index at = reader->at;
        if (tokens_kind(tokens, at) == '{' && reader->depth < DEEPEST) {
            *link = read_statement(reader, statement);
            if (link == &statement->child && opens_macros_block(tokens, statement, at))
                return;
            link = &(*link)->next;
            continue;
        }
        take_through(reader, at);
        if (tokens_kind(tokens, at) == ending)
            return;
    }
}

static void read_any(Reader *reader, Statement *statement) {
    if (take(reader, "{")) {
        read_sequence(reader, statement);
        take(reader, "}");
    } else if (take(reader, "if")) {
        read_controlled(reader, statement, STATEMENT_IF);
    } else if (take(reader, "for")) {
        read_controlled(reader, statement, STATEMENT_FOR);
    } else if (take(reader, "while")) {
        read_controlled(reader, statement, STATEMENT_WHILE);
    } else if (take(reader, "switch")) {
        read_controlled(reader, statement, STATEMENT_SWITCH);
    } else if (take(reader, "do")) {
        read_do(reader, statement);
    } else if (is_next(reader, "case") || tokens_kind(reader->tokens, reader->at + 1) == ':') {
        statement->kind = STATEMENT_LABEL;
        read_simple(reader, statement, ':');
    } else {
        read_simple(reader, statement, ';');
    }
}

static Statement *read_statement(Reader *reader, Statement *parent) {
    Statement *statement = start(reader, parent);
    if (++reader->depth > DEEPEST)
        read_simple(reader, statement, ';');
    else
        read_any(reader, statement);
    reader->depth--;
    statement->range.last = reader->taken;
    return statement;
}

Statements statements_read(Arena *arena, const Tokens *tokens, Range body) {
    Reader reader = {arena, tokens, range_is_empty(body) ? 0 : body.first, body.last, 0, 0, {0}};
    Statement *root = start(&reader, NULL);
    root->range = body;
    read_sequence(&reader, root);
    return reader.all;
}

const Statement *statements_at(const Statements *statements, Index at) {
    size_t low = 1, high = statements->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (statements->items[middle]->range.first <= at)
            low = middle + 1;
        else
            high = middle;
    }
    const Statement *statement = statements->items[low - 1];
    while (statement->parent && statement->range.last < at)
        statement = statement->parent;
    return statement;
}

const Statement *statements_child(const Statement *outer, const Statement *inner) {
    while (inner && inner->parent != outer)
        inner = inner->parent;
    return inner;
}

const Statement *statements_loop(const Statement *statement) {
    while (statement && !statements_is_loop(statement))
        statement = statement->parent;
    return statement;
}

static Index find_escape(const Tokens *tokens, const Statement *statement, bool in_loop,
                         bool in_switch) {
    Index first = statement->range.first;
    if (statement->kind == STATEMENT_LABEL)
        return in_switch && match_at(tokens, first, "case default") ? 0 : first;
    if (statement->kind == STATEMENT_SIMPLE) {
        bool stays = tokens_is(tokens, first, "break") ? in_loop || in_switch : in_loop;
        return match_at(tokens, first, stays ? "return goto" : "return goto break continue") ? first
                                                                                             : 0;
    }
    Index found = 0;
    for (const Statement *child = statement->child; child && !found; child = child->next)
        found = find_escape(tokens, child, in_loop || statements_is_loop(statement),
                            in_switch || statement->kind == STATEMENT_SWITCH);
    return found;
}

Index statements_escape(const Tokens *tokens, const Statement *statement) {
    return find_escape(tokens, statement, false, false);
}
