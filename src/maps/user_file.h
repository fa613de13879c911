// Reading the file behind --map: rows of plain text, or hipify_torch's JSON.
#pragma once

#include "maps/user.h"

// Both fields are 0 if the file was good. The line is 0 if the fault has none.
typedef struct {
    const char *message;
    size_t line;
} UserMapError;

// Adds the entries of a map file's content, up to the first bad one.
UserMapError user_map_parse(UserMap *map, Span content);
