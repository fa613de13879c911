// What the rules ask of the AST. The first question parses the file. Unknown is a normal answer:
// the parser sees one configuration, and drops what it cannot make sense of.
#pragma once

#include "rules/unit.h"

// Whether the name refers to a declaration of the user's.
Answer questions_is_users(Unit *unit, Index at);
// The name of the struct that has the member, or NULL.
const char *questions_owner(Unit *unit, Index at);
// Whether the preprocessor skips the token. False if there is no AST.
bool questions_is_skipped(Unit *unit, Index at);
// Why a question went unanswered, for a warning.
const char *questions_excuse(Unit *unit);
