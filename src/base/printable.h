// Bytes from a user's files and file names, made safe for a terminal.
#pragma once

#include "base/buffer.h"

// Adds the text with `?` for each byte of a control character, be it ASCII's, Latin-1's or
// UTF-8's. Tabs stay, so that a source line keeps its shape.
void printable_add(Buffer *out, Span text);
// The same for a name, which loses its tabs too.
const char *printable_name(Arena *arena, const char *name);
// The name as one word of a shell's command, and never an option.
const char *printable_argument(Arena *arena, const char *name);
// The text with U+FFFD for each byte that is not UTF-8. Control characters stay.
const char *printable_utf8(Arena *arena, const char *text);
