// The texts of --help and --explain, and the parts of them that the manual shares.
#pragma once

#include "cli/options.h"

// A term with what it means. A list of them ends with a zeroed one.
typedef struct {
    const char *term, *meaning;
} HelpItem;

extern const char help_purpose[], help_usage[], help_syntax[];
extern const HelpItem help_tasks[], help_statuses[];

// Such as `--o-dir=DIR` or `-I DIR`.
const char *help_synopsis(Arena *arena, const Option *option);
// The diagnostic's message, with `...` for its arguments.
const char *help_message(Arena *arena, const DiagnosticsRow *row);
const char *help_effort(const DiagnosticsRow *row);
// The effort, and whether the build fails, as sentences.
const char *help_cost(Arena *arena, const DiagnosticsRow *row);

// Fills lines, starting where `out` stands, and ends the last.
void help_wrap(Buffer *out, size_t indent, size_t width, const char *text);

void help_write(Buffer *out);
// Returns NULL, or a message if no diagnostic has the name.
const char *help_explain(Buffer *out, const char *name);
