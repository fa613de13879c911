// Edits as changes to whole lines. Only LF ends a line here, as for `patch` and git.
#pragma once

#include "base/edits.h"

// Whole lines of the source, and the whole lines that replace them.
typedef struct {
    size_t start, end;
    Span text;
    size_t output; // where that text starts in the whole output
} Change;

typedef VECTOR(Change) Changes;

// Edits on the same or on neighbouring lines make one change.
Changes changes_find(Arena *arena, Span source, const Edits *edits);

size_t changes_line_start(Span text, size_t offset);
size_t changes_line_after(Span text, size_t offset);
size_t changes_count_lines(Span text);
