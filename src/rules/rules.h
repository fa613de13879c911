// The rules, in the order in which translate.c runs them.
#pragma once

#include "rules/unit.h"

// Before the renaming. A rule claims the tokens that it wants left alone.
void includes_translate(Unit *unit);
void conditions_translate(Unit *unit);
void libcu_translate(Unit *unit);

void names_translate(Unit *unit);
void strings_translate(Unit *unit);

// After the renaming, so that a range that is moved takes its edits along.
void launches_translate(Unit *unit);
void missing_overloads_translate(Unit *unit);
void ptx_translate(Unit *unit);
