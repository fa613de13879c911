// What the parser is given for a file.
#pragma once

#include "sema/sema.h"
#include "clang/parse.h"

typedef VECTOR(Word) Omitted;

// The prelude leaves out the names in `omitted`. The includer is a resolved path, or "".
ParseRequest request_make(Sema *sema, const Omitted *omitted, const char *includer);
