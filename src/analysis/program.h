// One view of the model, with what it takes to follow values through it: what is assigned to each
// variable, what each call runs, and where each function is called.
#pragma once

#include "base/dictionary.h"
#include "model/model.h"

// A place that gives a variable or a field a value, after its declaration.
typedef struct {
    const Node *at;    // the assignment, or the argument or operand that is written through
    const Node *value; // what is assigned, the parameter that it is passed for, or NULL
    bool is_whole;     // and not one member or element
} Source;

// A function that is run at `at`: a call, the making of an object, or a lambda that is handed on.
typedef struct {
    const Node *at, *function;
    size_t skipped; // operands before its first argument: the object of an operator
} Call;

typedef VECTOR(Call) Calls;

// What is known of one declaration.
typedef struct {
    VECTOR(Source) sources;
    Calls callers;
    Nodes uses;              // the names that refer to it
    bool has_rows;           // it runs in kernels that number threads by threadIdx.y or z
    bool is_running;         // a search is inside it
    bool is_judged;          // threads.c has begun on it
    unsigned visit;          // for a search to mark it with `visits`
    struct Effects *effects; // effects.h; NULL until the function has been judged
} Facts;

typedef struct {
    Arena *arena;
    const Node *view;
    bool is_header; // so that its functions have callers out of sight
    Facts **facts;  // for each node
    unsigned visits;
    Dictionary frames, values; // variation.c's
    size_t depth, steps;
    const Node *overflow; // where the analysis first reached its limit, or NULL
} Program;

enum { PROGRAM_DEPTH = 1000, PROGRAM_STEPS_A_NODE = 1000 };

Program *program_read(Arena *arena, const Node *view, bool is_header);
Facts *program_facts(Program *program, const Node *declaration);
// Each step of a recursive search lies between these two. False says that a limit is reached.
bool program_enter(Program *program, const Node *node);
void program_leave(Program *program);

// The functions with a body that the node runs. In a template there may be several.
Calls program_calls(Program *program, const Node *node);
// What the call passes for the parameter, or NULL.
const Node *program_argument(Call call, const Node *parameter);
// The object whose member a call calls, or NULL.
const Node *program_object(const Node *call);
// The `x` of `&x`, or NULL.
const Node *program_addressed(const Node *argument);
// The variable, or the field of `this`, that the expression is or is a part of. NULL if it is
// reached through a pointer.
const Node *program_root(const Node *expression);
// Whether the node is an assignment, of a class too. Its first operand is what it changes.
bool program_assigns(const Node *node);
// The THREADS_ROLE_ of a name, a member, a call or an asm statement, or -1.
int program_role(const Node *node);
int program_assembly_role(Span text);
// That of the expression's type, which is a cooperative group's, or -1.
int program_group(const Node *expression);
