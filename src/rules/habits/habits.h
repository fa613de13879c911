// Code that has no defined result in C++, and that NVIDIA's compiler and GPUs give one. Each file
// here keeps that result for one kind. A helper lets C++ choose, so none asks the parser.
#pragma once

#include "rules/rules.h"
#include "sema/plain.h"
#include "syntax/functions.h"

// The last token of the expression that starts at `first`, and that one of `stops` ends if a comma
// or a bracket does not. 0 if a directive interrupts it.
Index habits_expression_end(const Tokens *tokens, Index first, const char *stops);
// Whether a `return` after the range may be a lambda's.
bool habits_has_lambda(const Tokens *tokens, Range range);

// These are given tokens of the GPU's code. `function` is NULL in a lambda of the host's.
void shifts_translate(Unit *unit, Index chevron);
// Only for a file that no other includes, as all uses of its macros must be in sight.
void shifts_translate_macros(Unit *unit);
void floats_translate(Unit *unit, const Function *function, Index at);
// Returns whether it warned.
bool puns_check(Unit *unit, Index star);

void dynamic_shared_translate(Unit *unit);
