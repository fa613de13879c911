// Which macro or function holds a token, and when a compiler acts on that.
#pragma once

#include "estimate/outline.h"
#include "syntax/functions.h"

// It lives in the arena of the tokens.
typedef struct {
    const Outline *file;
    const Sections *sections;
    const Tokens *tokens;
    Dictionary *names;
    Scopes scopes;
    Functions functions;
} Holders;

Holders holders_start(const Outline *file, const Sections *sections, Dictionary *names);
Holder holders_at(const Holders *holders, Index at);
// Of the innermost call.
Argument holders_argument(const Tokens *tokens, Index at, Dictionary *names);
