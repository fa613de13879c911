// What the project declares by a spelling that is in no table, and so in no survey.
#pragma once

#include "sema/sema.h"

// A namespace counts as a type, and an enumerator as an object. An object with constructor
// arguments looks like a function.
enum {
    DECLARED_MACRO = 1 << 0,
    DECLARED_TYPE = 1 << 1,
    DECLARED_FUNCTION = 1 << 2,
    DECLARED_OBJECT = 1 << 3,
};

// All that the file and its headers declare with the token's spelling, in whatever scope.
unsigned declared_kinds(Sema *sema, Index at);
