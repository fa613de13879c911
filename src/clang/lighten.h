// A header's text without what takes long to parse and cannot matter to the file that includes it:
// the values of huge tables, and perhaps the bodies of functions. Every offset stays as it is.
#pragma once

#include "base/dictionary.h"

// The texts that a worker has made, by their sources. A zeroed one is empty.
typedef struct {
    Arena arena;
    Dictionary texts[2]; // without bodies, and with them
    size_t bytes;
} Lightened;

// A shorter file has no huge table.
enum { LIGHTEN_TABLE_BYTES = 1 << 16 };

// As long as the source, and valid until lighten_trim. NULL if it would be the same. A NUL must
// follow the source.
const char *lighten(Lightened *known, Span source, bool keeps_bodies);
// Forgets the texts if they are many.
void lighten_trim(Lightened *known);
