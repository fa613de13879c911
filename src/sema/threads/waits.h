// Loops in which a thread waits for another, and the statements that let it go on.
#pragma once

#include "sema/threads/routines.h"

typedef enum {
    WAIT_POLL,     // it reads until the value changes
    WAIT_LOCK,     // it tries until it has the lock
    WAIT_ATTEMPTS, // the same, with the work and the release inside the loop
} WaitKind;

typedef struct {
    WaitKind kind;
    Routine *routine;
    const Statement *loop;
    const Statement *attempt; // in the loop, or the loop itself: the one that reads
    Index subject;            // the name of what it waits on
} Wait;

typedef VECTOR(Wait) Waits;

Waits waits_find(Sema *sema, const Routines *routines);
// The name of what an atomic operation or a routine works on: `mutex` in `f(&table->mutex[i])` and
// in `mutex.f()`. 0 if there is none.
Index waits_subject(const Sema *sema, Index call);
// Whether something in the range writes to what has the subject's name, other than to take a lock.
bool waits_is_written(const Sema *sema, Range range, Index subject);
// Whether the atomic operation is a statement of its own, which can give a lock back.
bool waits_may_release(const Sema *sema, Index call, const ThreadsRow *row);
