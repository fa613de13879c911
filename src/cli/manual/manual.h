// The files that are written from the tables of options and diagnostics.
#pragma once

#include "cli/help.h"

// One file of maps/rules/diagnostics.
typedef struct {
    const char *title;
    Strings warnings;
} Topic;

typedef VECTOR(Topic) Topics;

// pages.c
void manual_options(Buffer *out);
void manual_diagnostics(Buffer *out, const Topics *topics);
void manual_man_page(Buffer *out);

// completions.c
void manual_bash(Buffer *out);
void manual_zsh(Buffer *out);

// The text with a backslash before each of the `special` characters.
const char *manual_escaped(Arena *arena, const char *text, const char *special);
