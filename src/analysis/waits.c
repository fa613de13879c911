// A loop waits if it ends by what it reads from one place, atomically or through `volatile`. A loop
// that retries a compare-and-swap with a new value is free of locks, and is none.
#include "analysis/waits.h"

// A search from an expression in a loop back to all that the loop makes it from.
typedef struct Search Search;
struct Search {
    Program *program;
    const Node *loop, *read;
    bool (*is_found)(const Search *search, const Node *node);
    bool follows_control;
    bool finds_circles;       // a variable that is made from itself
    bool skips_guarded;       // what is assigned under an `if` in the loop
    const Accesses *accesses; // of the loop, if `is_found` needs them
};

const Node *waits_jump_target(const Node *jump) {
    const Node *outer = node_parent(jump);
    while (outer && !node_is_loop(outer) &&
           !(outer->kind == NODE_SWITCH && jump->kind == NODE_BREAK))
        outer = node_parent(outer);
    return outer;
}

static bool reaches(const Search *search, const Node *expression);

static bool reaches_by_control(const Search *search, const Node *node) {
    for (; search->follows_control && node != search->loop; node = node_parent(node))
        if (node->role >= ROLE_BODY && node->role <= ROLE_ELSE &&
            node_parent(node) != search->loop &&
            reaches(search, node_with_role(node_parent(node), ROLE_CONDITION)))
            return true;
    return false;
}

static bool repeats(const Node *loop, const Node *node) {
    return node_holds(loop, node) && node != loop &&
           node_child_holding(loop, node)->role != ROLE_START;
}

static bool is_guarded(const Node *loop, const Node *node) {
    for (; node != loop; node = node_parent(node))
        if (node_parent(node)->kind == NODE_IF && node->role >= ROLE_BODY)
            return true;
    return false;
}

static bool reaches_by_source(const Search *search, const Source *source) {
    const Node *at = source->at;
    if (!repeats(search->loop, at) || (search->skips_guarded && is_guarded(search->loop, at)))
        return false;
    // What a call leaves in its argument is made from the whole call.
    const Node *maker = at->kind == NODE_ASM ? at : node_parent(at);
    if (program_assigns(at))
        maker = at->kind == NODE_BINARY && !at->op ? source->value : at;
    return reaches(search, maker) || reaches_by_control(search, at);
}

static bool reaches_through(const Search *search, const Node *variable) {
    Facts *facts = program_facts(search->program, variable);
    if (facts->visit == search->program->visits || node_is(variable, IS_STATIC))
        return search->finds_circles && facts->is_running;
    facts->visit = search->program->visits;
    facts->is_running = true;
    bool found = node_holds(search->loop, variable) && reaches(search, node_initialiser(variable));
    for (size_t i = 0; !found && i < facts->sources.count; i++)
        found = reaches_by_source(search, &facts->sources.items[i]);
    facts->is_running = false;
    return found;
}

static bool reaches(const Search *search, const Node *expression) {
    if (!expression || !program_enter(search->program, expression))
        return false;
    bool found = false;
    for (const Node *node = expression; !found && node < node_end(expression); node++)
        found = search->is_found(search, node) || (node->kind == NODE_NAME && node_target(node) &&
                                                   reaches_through(search, node_target(node)));
    program_leave(search->program);
    return found;
}

static bool search_from(Search search, const Node *expression) {
    search.program->visits++;
    return reaches(&search, expression);
}

// The end of a loop.

static bool leaves_loop(const Node *loop, const Node *node) {
    return node->kind == NODE_RETURN || node->kind == NODE_GOTO ||
           ((node->kind == NODE_BREAK || node->kind == NODE_CONTINUE) &&
            waits_jump_target(node) == loop);
}

// Its own condition, and those that jumps in it depend on.
static Nodes endings(Program *program, const Node *loop) {
    Nodes all = {0};
    vector_push(program->arena, &all, node_with_role(loop, ROLE_CONDITION));
    const Node *covered = loop;
    bool can_leave = false;
    for (const Node *node = loop + 1; node < node_end(loop);
         node = node_is_function(node) ? node_end(node) : node + 1) {
        if (!leaves_loop(loop, node))
            continue;
        can_leave |= node->kind != NODE_CONTINUE;
        for (const Node *outer = node_parent(node); outer > covered; outer = node_parent(outer))
            if (node_with_role(outer, ROLE_CONDITION))
                vector_push(program->arena, &all, node_with_role(outer, ROLE_CONDITION));
        covered = node;
    }
    all.count = can_leave ? all.count : 1;
    return all;
}

Amount waits_ending(Program *program, const Frame *frame, const Node *loop) {
    Nodes all = endings(program, loop);
    Amount amount = {0};
    for (size_t i = 0; i < all.count; i++)
        amount = amounts_combine(amount, variation_of(program, frame, all.items[i]));
    return amount;
}

static bool is_the_read(const Search *search, const Node *node) {
    return node == search->read;
}

static bool ends_by(Program *program, const Node *loop, const Nodes *conditions, const Node *read) {
    for (size_t i = 0; i < conditions->count; i++)
        if (search_from((Search){program, loop, read, is_the_read, .follows_control = true},
                        conditions->items[i]))
            return true;
    return false;
}

static bool is_bounded_by(const Node *condition, const Node *step) {
    condition = node_bare(condition);
    if (condition && condition->op == OP_AND)
        return is_bounded_by(node_operand(condition, 0), step) ||
               is_bounded_by(node_operand(condition, 1), step);
    if (!condition || !node_operand(condition, 0) || condition->op < OP_LESS ||
        condition->op > OP_UNEQUAL)
        return false;
    if (!step) // as in `tries++ < 100`
        return node_bare(node_operand(condition, 0))->op == OP_STEP;
    for (const Node *change = step; change < node_end(step); change++)
        for (const Node *name = condition; program_assigns(change) && name < node_end(condition);
             name++)
            if (node_target(name) && node_target(name) == program_root(node_operand(change, 0)))
                return true;
    return false;
}

// One that counts ends by itself, and `do ... while (0)` is none.
static bool may_go_on(Program *program, const Node *loop) {
    const Node *condition = node_with_role(loop, ROLE_CONDITION),
               *step = node_with_role(loop, ROLE_STEP);
    if ((step && (step->kind == NODE_VARIABLE || is_bounded_by(condition, step))) ||
        (condition && is_bounded_by(condition, NULL)))
        return false;
    Amount truth = variation_of(program, NULL, condition);
    return !truth.is_constant || truth.low;
}

// What is waited for.

static bool is_memory(const Node *node) {
    bool is_place = node->kind == NODE_SUBSCRIPT || node->op == OP_DEREFERENCE ||
                    (node->kind == NODE_MEMBER && node_is(node_operand(node, 0), IS_POINTER)) ||
                    (node->kind == NODE_NAME && node_is(node_target(node), IS_STATIC));
    return is_place && !node_is(node, IS_CONSTANT | IS_CONST | IS_ARRAY) &&
           node_parent(node)->op != OP_ADDRESS;
}

// Whether the node gives another value each time round.
static bool is_moving(const Search *search, const Node *node) {
    if (node == search->read || program_assigns(node))
        return true;
    int role = node->kind == NODE_CALL ? program_role(node) : -1;
    return !node_holds(search->read, node) &&
           (is_memory(node) || (role >= THREADS_ROLE_COMPARE && role <= THREADS_ROLE_UPDATE));
}

// A compare-and-swap that expects what it has just read is no try for a lock. The member of a
// class of atomics, or a function that is given its address, changes what it expects, so a lock
// sets that again.
static bool expects_afresh(Program *program, const Node *loop, const Node *read) {
    if (read->kind != NODE_CALL || program_role(read) != THREADS_ROLE_COMPARE)
        return false;
    const Node *expected = node_operand(read, !program_object(read));
    if (!expected)
        return false;
    for (const Node *node = expected; node < node_end(expected); node++)
        if (is_memory(node))
            return true;
    const Node *changed = program_object(read) ? expected : program_addressed(expected);
    const Node *variable = program_root(changed);
    if (!variable || node_holds(loop, variable))
        return false;
    const Facts *facts = program_facts(program, variable);
    for (size_t i = 0; i < facts->sources.count; i++)
        if (repeats(loop, facts->sources.items[i].at) &&
            !node_holds(read, facts->sources.items[i].at))
            return false;
    return true;
}

// Whether it is at one place, and expects one value, until it succeeds. The first operand of an asm
// statement is its result.
static bool is_steady(Program *program, const Node *loop, const Node *read, bool may_move_on) {
    Search search = {program, loop, read, is_moving, false, true, may_move_on, NULL};
    bool compares = read->kind == NODE_CALL && program_role(read) == THREADS_ROLE_COMPARE;
    const Node *expectation =
        compares && !program_object(read) && program_addressed(node_operand(read, 1))
            ? node_operand(read, 1)
            : NULL;
    for (EACH_CHILD(operand, read))
        if ((read->kind != NODE_ASM || operand != read + 1) && operand != expectation &&
            search_from(search, operand))
            return false;
    return !expects_afresh(program, loop, read);
}

// Whether the write makes the new value of its subject from the old one.
static bool advances(Program *program, const Access *write) {
    if (write->kind != ACCESS_WRITE || !program_assigns(write->at))
        return false;
    const Node *value = write->at->op ? NULL : node_operand(write->at, 1);
    for (const Node *node = value; node && node < node_end(value); node++)
        if (is_memory(node) && effects_subject(program, node) == write->subject)
            return true;
    return write->at->op;
}

static bool is_own_work(const Search *search, const Node *node) {
    const Node *subject = is_memory(node) ? effects_subject(search->program, node) : NULL;
    for (size_t i = 0; subject && i < search->accesses->count; i++) {
        const Access *write = &search->accesses->items[i];
        if (write->subject == subject && advances(search->program, write) &&
            !is_guarded(search->loop, write->at))
            return true;
    }
    return false;
}

// As in a search that stops where its own cost passes a bound that others may lower. What the read
// is measured against changes in each round, so the loop ends with nobody's help.
static bool is_bound_on_work(Program *program, const Node *loop, const Node *read,
                             const Accesses *all) {
    const Node *side = read;
    while (node_bare(node_parent(side)) == read)
        side = node_parent(side);
    const Node *test = node_parent(side);
    bool orders = test->op == OP_LESS || test->op == OP_GREATER || test->op == OP_AT_MOST ||
                  test->op == OP_AT_LEAST;
    if (test->kind != NODE_BINARY || !orders)
        return false;
    for (const Node *node = loop + 1; node < node_end(loop); node++)
        if (node->kind == NODE_CONTINUE || node->kind == NODE_GOTO)
            return false;
    return search_from((Search){program, loop, read, is_own_work, .accesses = all},
                       node_operand(test, node_operand(test, 0) == side));
}

// Whether the loop writes to the subject, or with NULL to anything.
static bool writes(const Accesses *accesses, const Node *subject) {
    for (size_t i = 0; i < accesses->count; i++)
        if (accesses->items[i].kind == ACCESS_WRITE &&
            (!subject || accesses->items[i].subject == subject))
            return true;
    return false;
}

bool waits_needs_others(Program *program, const Effects *effects, const Node *loop) {
    Accesses all = effects_in(effects, loop, loop);
    Nodes conditions = endings(program, loop);
    for (const Node *node = loop; node < node_end(loop); node++) {
        const Node *subject = is_memory(node) ? effects_subject(program, node) : NULL;
        bool is_stored = node_is(node_parent(node), ASSIGNS) && node->up == 1;
        if (subject && !is_stored && writes(&all, subject) &&
            ends_by(program, loop, &conditions, node))
            return true;
    }
    return false;
}

static const Node *loop_around(Program *program, const Node *node) {
    for (const Node *outer = node; !node_is_function(outer); outer = node_parent(outer))
        if (node_is_loop(outer) && repeats(outer, node) && may_go_on(program, outer))
            return outer;
    return NULL;
}

// A read beside a try for a lock, or a compare-and-swap, is a part of that.
static bool is_tried_around(const Effects *effects, const Node *loop, const Node *subject) {
    for (const Node *outer = loop; outer != effects->function; outer = node_parent(outer)) {
        Accesses all = node_is_loop(outer) ? effects_in(effects, outer, outer) : (Accesses){0};
        for (size_t i = 0; i < all.count; i++)
            if (all.items[i].kind == ACCESS_TAKE && all.items[i].subject == subject)
                return true;
    }
    return false;
}

// A try that fails needs nobody's help if each round goes on to swap out whatever the try found,
// and the loop can end by that.
static bool takes_what_it_finds(Program *program, const Wait *wait, const Accesses *all,
                                const Nodes *conditions) {
    const Node *loop = wait->at;
    for (size_t i = 0; i < all->count; i++) {
        const Node *other = all->items[i].at;
        if (other == wait->access.at || all->items[i].subject != wait->access.subject ||
            other->kind != NODE_CALL || program_role(other) != THREADS_ROLE_COMPARE ||
            !repeats(loop, other) || is_guarded(loop, other))
            continue;
        if (search_from((Search){program, loop, wait->access.at, .is_found = is_the_read},
                        node_operand(other, !program_object(other))) &&
            ends_by(program, loop, conditions, other))
            return true;
    }
    return false;
}

static bool classify(Program *program, const Effects *effects, Wait *wait) {
    const Node *loop = wait->at, *read = wait->access.at;
    Accesses all = effects_in(effects, loop, loop);
    Nodes conditions = endings(program, loop);
    if (!wait->access.subject || !ends_by(program, loop, &conditions, read))
        return false;
    bool is_written = !wait->access.counts && writes(&all, wait->access.subject);
    if (wait->access.kind == ACCESS_TAKE) {
        wait->kind = is_written ? WAIT_ATTEMPTS : WAIT_LOCK;
        if (takes_what_it_finds(program, wait, &all, &conditions))
            return false;
        // After a success the next try may be for another lock, as in a loop over a thread's items.
        return is_steady(program, loop, read, is_written);
    }
    wait->kind = is_written ? WAIT_PUBLISHING : WAIT_POLL;
    if ((effects_traits(effects, loop) & MEETS_BLOCK) ||
        is_tried_around(effects, loop, wait->access.subject) ||
        (!is_written && is_bound_on_work(program, loop, read, &all)))
        return false;
    return is_steady(program, loop, read, is_written);
}

static void add_wait(Program *program, Waits *waits, Wait wait) {
    size_t place = waits->count;
    while (place && waits->items[place - 1].at > wait.at)
        place--;
    if (place && waits->items[place - 1].at == wait.at) {
        // A loop may poll a lock before it tries it.
        Wait *known = &waits->items[place - 1];
        *known = known->access.kind != ACCESS_TAKE && known->access.kind != ACCESS_ACQUIRE ? wait
                                                                                           : *known;
        return;
    }
    vector_push(program->arena, waits, wait);
    memmove(waits->items + place + 1, waits->items + place,
            (waits->count - 1 - place) * sizeof wait);
    waits->items[place] = wait;
}

// A semaphore is taken by counting up, and counting down again if there were too many.
static bool tries_semaphore(Program *program, const Effects *effects, const Access *count) {
    const Node *loop = count->counts ? loop_around(program, count->at) : NULL;
    Accesses all = loop ? effects_in(effects, count->at, loop) : (Accesses){0};
    for (size_t i = 1; i < all.count; i++)
        if (all.items[i].kind == ACCESS_WRITE && all.items[i].subject == count->subject)
            return !all.items[i].counts && program_role(all.items[i].at) >= THREADS_ROLE_ADD;
    return false;
}

Waits waits_find(Program *program, Effects *effects) {
    Waits waits = {0};
    for (size_t i = 0; i < effects->accesses.count; i++) {
        Access *access = &effects->accesses.items[i];
        if (tries_semaphore(program, effects, access))
            access->kind = ACCESS_TAKE;
        if (access->kind >= ACCESS_ACQUIRE) {
            add_wait(
                program, &waits,
                (Wait){access->kind == ACCESS_POLL ? WAIT_POLL : WAIT_LOCK, access->at, *access});
            continue;
        }
        Wait wait = {.at = access->kind == ACCESS_WRITE ? NULL : loop_around(program, access->at),
                     .access = *access};
        access->is_waited = wait.at;
        if (wait.at && program_enter(program, wait.at)) {
            program->steps += wait.at->size;
            if (classify(program, effects, &wait))
                add_wait(program, &waits, wait);
            program_leave(program);
        } else if (!wait.at && !expects_afresh(program, effects->function, access->at)) {
            effects_leave(program, effects, *access);
        }
    }
    return waits;
}
