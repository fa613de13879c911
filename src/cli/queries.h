// The options that need no input: the help, versions, explanations, look-ups and documents.
#pragma once

#include "cli/options.h"

bool queries_asked(const Options *options);
// Returns the exit status. `refusal` is set for bad usage.
int queries_answer(Arena *arena, const Options *options, const char **refusal);
