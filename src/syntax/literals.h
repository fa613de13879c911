// The text of adjacent string literals, and changing it where it is written.
#pragma once

#include "base/edits.h"
#include "syntax/tokens.h"

typedef struct {
    Range range;
    Span text;        // with escapes read; a NUL follows it
    uint32_t *starts; // for each byte of that, where it is spelled in the source
} Literals;

// The string literals from `first` on, as far as nothing else lies between them.
Range literals_adjacent(const Tokens *tokens, Index first);
Literals literals_read(const Tokens *tokens, Range range);
// For each token, its spelling once the text has those edits, or NULL if it stays as it is.
const char **literals_respell(const Tokens *tokens, const Literals *literals, const Edits *edits,
                              const char *line_ending);
