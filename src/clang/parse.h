// One file's parse with libclang. This runs in the worker's process.
#pragma once

#include "clang/lighten.h"
#include "clang/reader.h"

// Beside the one that the flags give. Each takes a parse.
enum { MOST_CONFIGURATIONS = 8 };

typedef struct {
    const char *path;
    const char *includer; // the parse starts at this file; "" for `path` itself
    Span source;          // stands in for the file
    Span prelude;         // is read before it
    Strings flags;
    Strings headers;   // the paths of some, whose functions' bodies need not be read
    bool reads_bodies; // even those
    // The offsets that are asked about, each a uint32_t. The arms that hold them are wanted.
    Span asked;
    bool reads_rivals; // so are the arms, in headers too, that may declare a type otherwise
} ParseRequest;

// Returns NULL, or why there is no AST.
const char *parse_run(Arena *arena, Lightened *lightened, const ParseRequest *request,
                      NodeList *nodes);
