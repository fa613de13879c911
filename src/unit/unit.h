// One file in translation, as the rules see it: what is known of it, and what has been done to it.
#pragma once

#include "unit/translation.h"

// Translates a text that the file leads to, with nothing that this text leads to in turn.
typedef struct {
    Translation (*translate)(void *context, Arena *arena, const TranslateOptions *options,
                             const char *path, Span source);
    void *context;
} Subtranslator;

typedef struct {
    Index at;
    const char *text;
} Insertion;

typedef struct {
    Arena *arena;
    const Subtranslator *translator; // NULL in such a text
    const TranslateOptions *options;
    Sema *sema;
    Tokens *tokens; // the sema's
    const char *line_ending;
    bool helpers_come_first; // before every include but the runtime's
    Translation *result;
    // They go in after the repairs, as a specifier must not come before a directive.
    VECTOR(Insertion) lines;

    // Each of these belongs to the file of that name.
    struct Patches *patches;
    struct Preamble *preamble;
    Dictionary decisions; // needless.c's
} Unit;
