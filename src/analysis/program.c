#include "analysis/program.h"

#include <ctype.h>

Facts *program_facts(Program *program, const Node *declaration) {
    Facts **facts = &program->facts[declaration - program->view];
    return *facts ? *facts : (*facts = arena_alloc(program->arena, sizeof **facts));
}

bool program_enter(Program *program, const Node *node) {
    enum { FEWEST_NODES = 10000 };
    size_t most = PROGRAM_STEPS_A_NODE * ((size_t)program->view->size + FEWEST_NODES);
    if (program->depth < PROGRAM_DEPTH && ++program->steps < most) {
        program->depth++;
        return true;
    }
    program->overflow = program->overflow ? program->overflow : node;
    return false;
}

void program_leave(Program *program) {
    program->depth--;
}

// CUDA's names.

// A row's text starts a word, unless it starts with a dot.
static bool starts_word(Span text, const char *at) {
    return at == text.data || !isalpha((unsigned char)*at) || !isalpha((unsigned char)at[-1]) ||
           (at - 1 > text.data && at[-2] == '\\');
}

// Whether the instruction has the byte after each `*` of the pattern, in that order.
static bool follows(Span text, const char *pattern) {
    for (size_t i = 0; *pattern && i < text.length && !strchr(";:", text.data[i]); i++)
        pattern += text.data[i] == pattern[1] ? 2 : 0;
    return !*pattern;
}

int program_assembly_role(Span text) {
    for (size_t i = 0; i < THREADS_PTX_COUNT; i++) {
        Span part = span_of(maps_text(threads_ptx_rows[i].text));
        const char *end = text.data + text.length, *rest = part.data + strcspn(part.data, "*");
        part.length = (size_t)(rest - part.data);
        for (const char *at = text.data;
             (at = memmem(at, (size_t)(end - at), part.data, part.length)); at++)
            if (starts_word(text, at) && follows((Span){at, (size_t)(end - at)}, rest))
                return threads_ptx_rows[i].role;
    }
    return -1;
}

// A user's overload of an intrinsic, and a helper that an earlier run wrote, do what the name says.
int program_role(const Node *node) {
    if (node_has_kind(node, NODE_ASM))
        return program_assembly_role(span_of(node->name));
    if (node_has_kind(node, NODE_CALL))
        node = node_callee(node);
    if (!node_has_kind(node, NODE_NAME) && !node_has_kind(node, NODE_MEMBER))
        return -1;
    int use = node->kind == NODE_MEMBER ? THREADS_USE_MEMBER : THREADS_USE_FREE;
    const ThreadsRow *row = threads_find(node->word);
    while (row && row->use != use)
        row = threads_next(row);
    if (!row || row->role > THREADS_ROLE_SIZE)
        return -1;
    bool is_own = node_is(node, IS_USERS);
    for (EACH_CHILD(child, node))
        is_own |= node_has_kind(node_target(child), NODE_FUNCTION);
    bool is_overload = use == THREADS_USE_FREE && row->role != THREADS_ROLE_SYNC &&
                       (node->role == ROLE_CALLEE || row->role == THREADS_ROLE_SIZE);
    return !is_own || is_overload ? row->role : -1;
}

int program_group(const Node *expression) {
    const NamesRow *type = expression ? expression->type.row : NULL;
    const ThreadsRow *row = type ? threads_find(lexicon_word(type->name)) : NULL;
    return row ? row->role : -1;
}

// Calls.

static const Node *lambda_named(const Node *node) {
    node = node_bare(node);
    const Node *variable = node_has_kind(node, NODE_NAME) ? node_target(node) : NULL;
    node = variable ? node_bare(node_initialiser(variable)) : node;
    return node_has_kind(node, NODE_LAMBDA) ? node : NULL;
}

static size_t count_parameters(const Node *function, bool with_defaults) {
    size_t count = 0;
    for (EACH_CHILD(child, function))
        count += child->kind == NODE_PARAMETER && (with_defaults || !node_initialiser(child));
    return count;
}

static bool is_operator(const Node *callee) {
    Span name = span_of(callee ? callee->name : "");
    return span_starts(name, "operator") && name.length > 8 &&
           strchr("([+-*/%^&|~!=<>,", name.data[8]);
}

// The lambda that the call runs, or NULL.
static const Node *lambda_called(const Node *call) {
    const Node *callee = node_callee(call);
    bool is_object = callee && strcmp(callee->name, "operator()") == 0;
    return lambda_named(is_object ? node_operand(call, 0) : callee);
}

static bool is_handed_on(const Node *node) {
    const Node *parent = node_parent(node);
    while (parent->kind == NODE_PARENTHESES)
        parent = node_parent(parent);
    return parent->kind == NODE_CALL ? lambda_called(parent) != lambda_named(node)
                                     : parent->kind != NODE_VARIABLE;
}

static void add_call(Program *program, Calls *calls, const Node *at, const Node *function,
                     bool must_fit) {
    if (!node_is_function(function) || !node_with_role(function, ROLE_BODY))
        return;
    size_t given = node_operand_count(at), most = count_parameters(function, true);
    size_t skipped = at->kind == NODE_CALL && is_operator(node_callee(at)) && given > most;
    if (!must_fit || (given <= most + skipped && given >= count_parameters(function, false)))
        vector_push(program->arena, calls, (Call){at, function, skipped});
}

Calls program_calls(Program *program, const Node *node) {
    Calls calls = {0};
    if (node->kind == NODE_MAKING) {
        add_call(program, &calls, node, node_target(node), false);
    } else if (node->kind == NODE_NAME || node->kind == NODE_LAMBDA) {
        if (lambda_named(node) && is_handed_on(node))
            add_call(program, &calls, node, lambda_named(node), false);
    } else if (node->kind == NODE_CALL && node_callee(node) && program_role(node) < 0) {
        const Node *callee = node_callee(node), *lambda = lambda_called(node);
        add_call(program, &calls, node, lambda ? lambda : node_target(callee), false);
        for (EACH_CHILD(child, callee))
            if (child->kind == NODE_REFERENCE)
                add_call(program, &calls, node, node_target(child), true);
    }
    return calls;
}

const Node *program_argument(Call call, const Node *parameter) {
    if (call.at->kind != NODE_CALL && call.at->kind != NODE_MAKING)
        return NULL;
    size_t number = call.skipped;
    for (EACH_CHILD(child, call.function)) {
        if (child == parameter) {
            const Node *given = node_operand(call.at, number);
            return given ? given : node_initialiser(parameter);
        }
        number += child->kind == NODE_PARAMETER;
    }
    return NULL;
}

const Node *program_object(const Node *call) {
    const Node *callee = node_callee(call);
    return node_has_kind(callee, NODE_MEMBER) ? node_operand(callee, 0) : NULL;
}

// Assignments.

const Node *program_root(const Node *expression) {
    for (const Node *node = node_bare(expression); node;) {
        const Node *inner = node_bare(node_operand(node, 0));
        if (node->kind == NODE_NAME ||
            (node->kind == NODE_MEMBER && (!inner || inner->kind == NODE_THIS)))
            return node_target(node);
        bool is_part = node->kind == NODE_MEMBER
                           ? !node_is(inner, IS_POINTER)
                           : node->kind == NODE_SUBSCRIPT && node_is(inner, IS_ARRAY) &&
                                 !node_has_kind(node_target(inner), NODE_PARAMETER);
        node = is_part ? inner : NULL;
    }
    return NULL;
}

bool program_assigns(const Node *node) {
    if (node->kind != NODE_CALL || !is_operator(node_callee(node)))
        return node_is(node, ASSIGNS);
    return list_has("= += -= *= /= %= &= |= ^= <<= >>= ++ --",
                    span_of(node_callee(node)->name + strlen("operator")));
}

static void add_source(Program *program, const Node *changed, const Node *at, const Node *value) {
    const Node *root = program_root(changed);
    if (root)
        vector_push(program->arena, &program_facts(program, root)->sources,
                    (Source){at, value, node_target(node_bare(changed)) == root});
}

const Node *program_addressed(const Node *argument) {
    argument = node_bare(argument);
    return argument && argument->op == OP_ADDRESS ? node_operand(argument, 0) : NULL;
}

static void read_call(Program *program, const Node *node) {
    Calls calls = program_calls(program, node);
    for (size_t i = 0; i < calls.count; i++) {
        Call call = calls.items[i];
        vector_push(program->arena, &program_facts(program, call.function)->callers, call);
        for (EACH_CHILD(parameter, call.function)) {
            bool writes = (parameter->flags & (IS_REFERENCE | IS_CONST)) == IS_REFERENCE;
            const Node *given = parameter->kind == NODE_PARAMETER && writes
                                    ? program_argument(call, parameter)
                                    : NULL;
            if (given)
                add_source(program, given, given, parameter);
        }
    }
    if (node->kind != NODE_CALL)
        return;
    for (EACH_CHILD(argument, node))
        if (program_addressed(argument))
            add_source(program, program_addressed(argument), argument, NULL);
}

static void read_node(Program *program, const Node *node) {
    const Node *target = node_target(node);
    if (target && node->kind != NODE_MAKING)
        vector_push(program->arena, &program_facts(program, target)->uses, node);
    if (program_assigns(node)) {
        add_source(program, node_operand(node, 0), node, node_operand(node, 1));
    } else if (node->kind == NODE_ASM) {
        // Outputs come first.
        if (program_role(node) != THREADS_ROLE_STORE)
            add_source(program, node_operand(node, 0), node, node);
    } else if (node->kind == NODE_REFERENCE && node_has_kind(target, NODE_FIELD) &&
               node_parent(node)->kind == NODE_FUNCTION && node_next(node)) {
        vector_push(program->arena, &program_facts(program, target)->sources,
                    (Source){node_next(node), node_next(node), true});
    } else {
        read_call(program, node);
    }
}

// Rows.

static bool names_row(const Node *node) {
    return node->kind == NODE_MEMBER && strcmp(node->name, "x") != 0 &&
           node_has_kind(node_bare(node_operand(node, 0)), NODE_NAME) &&
           program_role(node_bare(node_operand(node, 0))) == THREADS_ROLE_THREAD;
}

static void mark_rows(Program *program, Nodes *marked, const Node *function) {
    if (!function || program_facts(program, function)->has_rows)
        return;
    program_facts(program, function)->has_rows = true;
    vector_push(program->arena, marked, function);
}

// They spread up to the kernels, and from those down to all that they call.
static void spread_rows(Program *program, Nodes *marked) {
    for (size_t i = 0; i < marked->count; i++) {
        const Calls *callers = &program_facts(program, marked->items[i])->callers;
        mark_rows(program, marked, node_function(marked->items[i]));
        for (size_t j = 0; j < callers->count; j++)
            mark_rows(program, marked, node_function(callers->items[j].at));
    }
    for (size_t i = 0; i < marked->count; i++) {
        for (const Node *node = marked->items[i]; node < node_end(marked->items[i]); node++) {
            Calls calls = program_calls(program, node);
            for (size_t j = 0; j < calls.count; j++)
                mark_rows(program, marked, calls.items[j].function);
        }
    }
}

Program *program_read(Arena *arena, const Node *view, bool is_header) {
    Program *program = arena_alloc(arena, sizeof *program);
    *program = (Program){arena,
                         view,
                         is_header,
                         arena_alloc(arena, view->size * sizeof(Facts *)),
                         .frames = {.arena = arena},
                         .values = {.arena = arena}};
    Nodes with_rows = {0};
    for (const Node *node = view + 1; node < node_end(view); node++) {
        if (node_is(node, IS_INSTANCE))
            continue;
        read_node(program, node);
        if (names_row(node))
            mark_rows(program, &with_rows, node_function(node));
    }
    spread_rows(program, &with_rows);
    return program;
}
