// Types as far as a file plainly shows them, for a rule whose edit is right for any type and is
// only left out where it is needless. The parser is never asked. Unlike evident.h, this follows the
// file's own aliases and global variables, and does not mind which #if arm declares them.
#pragma once

#include "maps/type.h"
#include "sema/sema.h"

// The type whose last word is at `at`.
Type plain_named(Sema *sema, Index at);
// The type of the variable, or of the function's result, that is declared at `name`.
Type plain_declared(Sema *sema, Index name);
// The type of a variable with its subscripts and members, or of what is being declared.
Type plain_object(Sema *sema, Range object);
// Whether floating point has a part in the expression's value.
bool plain_may_be_real(Sema *sema, Range expression);
// Whether an integer of 64 bits has, directly or by way of what variables start with.
bool plain_may_be_wide(Sema *sema, Range expression);
// Whether the name is that of an array in one thread's own memory.
bool plain_is_local_array(Sema *sema, Index use);

static inline bool plain_is_real(Type type) {
    return type_is_number(type) && type.scalar->form == SCALARS_FORM_REAL;
}
