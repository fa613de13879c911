// Edits. A rule attaches text to tokens and never handles a byte offset, so edits cannot overlap.
// Texts are borrowed, and must live as long as the arena. A helper that a text mentions is carried.
// A later insertion goes outside an earlier one, so work from the inside out. Edits in a fenced
// region are ignored.
#pragma once

#include "unit/unit.h"

void unit_replace(Unit *unit, Index at, const char *text);
// For a string literal, whose text carries no helper.
void unit_replace_literal(Unit *unit, Index at, const char *text);
void unit_insert_before(Unit *unit, Index at, const char *text);
void unit_insert_after(Unit *unit, Index at, const char *text);
// Replaces the tokens and their edits. Comments and line ends between them stay.
void unit_replace_range(Unit *unit, Range range, const char *text);
// Removes the token and the blanks after it.
void unit_remove(Unit *unit, Index at);
// The text of the tokens and of what lies between them, with the edits made so far.
const char *unit_render(Unit *unit, Range range);
// Renders the range and removes all of it, for a caller that puts it somewhere else.
const char *unit_take(Unit *unit, Range range);
// Keeps the renaming away from a token.
void unit_claim(Unit *unit, Index at);

// Inserts or replaces whole lines, in which no token has an edit. Calls come in source order.
void patches_edit_lines(Unit *unit, Edit edit);
// The token's text after its edits, without what was inserted around it.
Span patches_text(const Unit *unit, Index at);
// Whether some token has an edit.
bool patches_any(const Unit *unit);
// Fills in the translation's edits.
void patches_finish(Unit *unit);
