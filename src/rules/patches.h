// The end of the edits that unit.h lets rules make.
#pragma once

#include "rules/unit.h"

// Inserts whole lines at a byte offset that lies in no token. Only one such insertion is kept.
void patches_insert_lines(Unit *unit, size_t offset, const char *text);
// The token's text after its edits, without what was inserted around it.
Span patches_text(const Unit *unit, Index at);
// Whether some token has an edit.
bool patches_any(const Unit *unit);
// Fills in the translation's edits.
void patches_finish(Unit *unit);
