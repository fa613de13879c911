// What is left of each header for the preprocessor to go through: the events that can change which
// names are the user's. A header with none costs its includers nothing, and nor does one that only
// passes others on.
#pragma once

#include "sema/directives.h"
#include "sema/header_graph.h"

typedef struct Macro {
    bool is_tested;    // so its definitions are steps
    bool is_in_header; // some header with steps defines or undefines it
    // The rest is branches.c's, and holds during that run.
    unsigned run, missed; // the second: the file itself has defined it, and that was no step
    unsigned skipped;     // an arm that is not taken defines it
    const Directives *directives;
    Event *event;                    // its last #define or #undef
    const struct Branch *assumption; // the innermost unknown arm around that, or NULL
} Macro;

typedef struct Step {
    Event *event; // in the header itself
    // For an include. It may be one that the event leads to, through headers that only pass it on.
    const HeaderFile *includer;
    const Include *include;
    const IncludeTarget *target;
} Step;

// Gives steps to all headers that have been summed.
void header_steps_update(HeaderGraph *graph);
Macro *header_steps_macro(HeaderGraph *graph, Span name);
// Returns whether steps that have been given leave out definitions of the macro. The next update
// then makes them all anew.
bool header_steps_test(HeaderGraph *graph, Macro *macro);

// Whether it is an include of the project's that leads nowhere, as to a header that is generated.
static inline bool header_steps_is_lost(const Step *step) {
    const IncludeTarget *target = step->target;
    return step->include->quoted && !target->file && !target->resolved.toolkit &&
           !target->resolved.rocm && !target->resolved.is_runtime;
}
