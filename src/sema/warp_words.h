// Guessing from a name that it is about warps or threads.
#pragma once

#include "sema/sema.h"

// Whether the token is a name that maps/rules/warp_words.tsv gives that role.
bool warp_words_match(const Tokens *tokens, Index at, int role);
