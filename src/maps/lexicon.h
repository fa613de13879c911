// What all the rows of a word add up to, and following a type through its typedefs.
#pragma once

#include "maps/maps.h"

enum {
    LEXICON_KNOWN = 1 << 0,
    LEXICON_WATCHED = 1 << 1,  // some rule looks at it
    LEXICON_NAME = 1 << 2,     // CUDA declares it, and not as a member
    LEXICON_CHANGES = 1 << 3,  // for some target it is renamed, lacking or taken over by a helper
    LEXICON_PLAIN = 1 << 4,    // it has no vendor's prefix, so any program may use the spelling
    LEXICON_MEMBER = 1 << 5,   // a member that differs in HIP
    LEXICON_STANDARD = 1 << 6, // the C library has it too
    LEXICON_NOTABLE = 1 << 7,  // some rule besides the renaming looks at it
    LEXICON_BUILT_IN = 1 << 8, // a variable such as threadIdx
};

// The bits above. Safe to call from several threads.
int lexicon_traits(Word word);

// The rows of maps/rules/calls for a function, or NULL.
const CallsRow *lexicon_calls(const NamesRow *function);
// How many members a vector type such as float4 has, or 0 for any other name.
size_t lexicon_vector_size(const NamesRow *type);
// Whether HIP's struct lacks the member, spells it otherwise or gives it another type.
bool lexicon_member_differs(const NamesRow *member);
// The row of the CUDA type that a signature such as "const struct cudaExtent *" names, or NULL.
const NamesRow *lexicon_type_in(MapText signature);
// The type that is left once all typedefs are followed, through pointers too.
const NamesRow *lexicon_underlying(const NamesRow *type);
// The members of a struct, in the order of their names. Start with NULL; it ends with NULL.
const NamesRow *lexicon_next_member(const NamesRow *structure, const NamesRow *previous);
