// Warnings that would tell the user nothing: those that repeat a decision, and those in code that
// only another GPU or another release of CUDA compiles.
#pragma once

#include "unit/unit.h"

// Whether every configuration that has the token has an earlier place with that key. If not, the
// token counts as such a place from now on.
bool needless_is_repeat(Unit *unit, Index at, const char *key);
// The same for a warning, with the key that maps/rules/repeats.tsv gives it.
bool needless_is_said(Unit *unit, Index at, const Diagnostic *warning);
// Whether the warning's place stands for the whole file.
bool needless_is_for_file(const Diagnostic *warning);
// Call it after the last rule.
void needless_drop_unbuilt(Unit *unit);
