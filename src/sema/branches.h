// Which arms the build compiles, as the preprocessor finds them: with the flags, and the macros
// that the file and its headers have defined by then. What those leave open is unknown.
#pragma once

#include "sema/header_graph.h"

// An include or a declaration that the sums leave out, as it lies under a condition.
typedef struct {
    const Include *include; // or NULL
    IncludeTarget target;
    Declaration *declaration;
    bool is_files_own; // and not a header's
    Answer is_taken;   // unknown if a CUDA build may take it
} Doubt;

typedef struct {
    Answer *arms;         // for each of the file's, if they are wanted
    VECTOR(Doubt) doubts; // one may be there several times, with different answers
} Branches;

// `given` has the directives that the flags stand for. sema->headers must have its targets, and the
// sums of all that is not in doubt.
Branches branches_find(HeaderGraph *graph, const IncludeSearch *search, Span given,
                       bool wants_arms);
// For each arm, whether it takes another compute capability, or another release of CUDA or of a
// library, to compile it. It may test a macro that only such an arm of some header defines.
const bool *branches_for_others(HeaderGraph *graph, const IncludeSearch *search, Span given);
