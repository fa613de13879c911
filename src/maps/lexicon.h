// What all the rows of a word add up to, and following a type through its typedefs.
#pragma once

#include "maps/maps.h"

enum {
    LEXICON_KNOWN = 1 << 0,
    LEXICON_NAME = 1 << 1,     // CUDA declares it, and not as a member
    LEXICON_CHANGES = 1 << 2,  // for some target it is renamed, lacking or taken over by a helper
    LEXICON_PLAIN = 1 << 3,    // it has no vendor's prefix, so any program may use the spelling
    LEXICON_MEMBER = 1 << 4,   // a member that differs in HIP
    LEXICON_STANDARD = 1 << 5, // the C library has it too
};

// The bits above. Safe to call from several threads.
int lexicon_traits(Word word);

static inline bool lexicon_is_name(Word word) {
    return lexicon_traits(word) & LEXICON_NAME;
}

static inline bool lexicon_is_plain(Word word) {
    return lexicon_traits(word) & LEXICON_PLAIN;
}

static inline Word lexicon_word(MapText name) {
    return maps_word(span_of(maps_text(name)));
}

// The row of a name in no namespace, if it is of that kind. Otherwise NULL.
static inline const NamesRow *lexicon_global(Word word, int kind) {
    const NamesRow *row = maps_name(word, "");
    return row && row->kind == kind ? row : NULL;
}

static inline bool lexicon_is_keyword(Word word, int role) {
    const KeywordsRow *row = keywords_find(word);
    return row && row->role == role;
}

// Whether HIP has the name too, in no namespace and under the same spelling.
bool lexicon_hip_shares(Word word);
// The rows of maps/rules/calls for a function, or NULL.
const CallsRow *lexicon_calls(const NamesRow *function);
// Whether HIP's struct lacks the member, spells it otherwise or gives it another type.
bool lexicon_member_differs(const NamesRow *member);
// The row of the CUDA type that a signature such as "const struct cudaExtent *" names, or NULL.
const NamesRow *lexicon_type_in(MapText signature);
// The type that is left once all typedefs are followed, through pointers too.
const NamesRow *lexicon_underlying(const NamesRow *type);
// The members of a struct, in the order of their names. Start with NULL; it ends with NULL.
const NamesRow *lexicon_next_member(const NamesRow *structure, const NamesRow *previous);

// The row of one of the toolkit's headers, or of a folder of its that holds the name. Else NULL.
const IncludesRow *lexicon_header(const char *name);
