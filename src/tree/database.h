// A build's compile_commands.json: its files, and those of their flags that matter to a parser.
#pragma once

#include "translate/ported.h"

// Paths are absolute, and nvcc's flags are in clang's spelling.
typedef struct {
    const char *path;
    UnitKind kind;
    bool is_nvccs;          // commas part the items of its lists
    bool hides_definitions; // it may have some that the flags lack
    Strings flags;
    Strings files; // the response files that flags were read from
    // Only from database_read: where the command runs, and all of it.
    const char *folder;
    Strings words;
} CompileCommand;

typedef VECTOR(CompileCommand) CompileCommands;

// From the words of one command, which runs in the folder. The kind is left to the caller.
CompileCommand database_command(Arena *arena, const char *folder, const Strings *words,
                                const char *file, bool is_nvccs);

// `path` is the build folder or the file in it. Returns NULL, or what went wrong.
const char *database_read(Arena *arena, const char *path, CompileCommands *commands);
