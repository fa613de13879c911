// Asking the parser. The first question parses the file. Unknown is a normal answer: the parser
// drops what it cannot make sense of. The rules ask about types through types.h.
#pragma once

#include "model/findings.h"
#include "sema/sema.h"

// The model, with views of the #if branches that hold those tokens. It is empty if there is no AST.
// The functions of headers have their bodies only with `needs_bodies`, which costs more. A later
// question may parse again, but this model stays as it is.
Model questions_model(Sema *sema, const Indexes *places, bool needs_bodies);
// The expressions, statements and declarations that are written exactly there, the outer first. An
// expression is there once for each view, each instance and each use that a macro makes of it.
Nodes questions_nodes(Sema *sema, Range range);
// The same for the names, declarations and literals that the token spells, be it in a macro's body.
Nodes questions_spelled(Sema *sema, Index at);
// The tokens at which the node is written; empty if it is in a header. A statement's `;` is
// outside, unless it is a declaration's.
Range questions_range(const Sema *sema, const Node *node);

// After a parse, parses the file again as a part of its includer, and answers from that until
// questions_return_to is given the result.
struct Questions *questions_start_within(Sema *sema, const char *includer);
void questions_return_to(Sema *sema, struct Questions *before);

// The findings that start at the token. One in an #if arm that is off has that arm parsed.
Findings questions_at(Sema *sema, Index at);
// All findings, by offset. They cover the arms that hold those tokens.
Findings questions_all(Sema *sema, const Indexes *places);
// Whether a variable, member or function of that spelling is a handle anywhere. Unknown if none is.
Type questions_carried(Sema *sema, Index at);

// Whether the name refers to a declaration of the user's.
Answer questions_is_users(Sema *sema, Index at);
// Whether the preprocessor skips the token under the flags. False if there is no AST.
bool questions_is_skipped(Sema *sema, Index at);
// Why a question went unanswered, for a warning.
const char *questions_excuse(const Sema *sema);

typedef struct {
    bool parsed;
    const char *failure; // why there is no AST though one was wanted, or NULL
    bool is_fatal;       // the failure depends on the machine, and not on the input alone
    Index at;            // the first question
} ParseRecord;

ParseRecord questions_record(const Sema *sema);
