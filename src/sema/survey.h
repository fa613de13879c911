// What a file's tokens show before anything is changed: which of CUDA's spellings it declares for
// itself, which namespaces it opens up and what it includes. A header's survey is kept, and serves
// every file that includes it.
#pragma once

#include "sema/namespaces.h"
#include "sema/signs.h"

typedef enum {
    REACH_LOCAL = WORD_LOCAL,       // in a function, or a macro of the file: from `at` to `end`
    REACH_INNER = WORD_INNER,       // in a class or a namespace, which ends at `end`
    REACH_OVERLOAD = WORD_OVERLOAD, // a global function, which may live beside CUDA's
    REACH_GLOBAL = WORD_GLOBAL,     // anything else that is global: it takes the name over
    // It declares CUDA's own name again, adds an overload to it or stands in for it where it is
    // missing. It is renamed along with every use.
    REACH_SHARED = WORD_SHARED,
} Reach;

typedef struct {
    Word word;
    Reach reach;
    Index at, end;
    bool is_macro, is_undefined; // the second, if an #undef ends it
    bool is_function;            // or an object with constructor arguments, which looks the same
    bool maps_itself; // it defines CUDA's name by HIP's, so that renaming it would make a loop
    // A type or a constant of one of the libraries, made up for a build without that library.
    bool is_stand_in;
    bool is_in_doubt; // it reaches beyond its arm, and so counts only if that is compiled
    bool is_unbuilt;  // it is not; headers_collect sets this, for the file in translation
} Declaration;

typedef struct {
    const char *name;
    Index at; // the header's name
    bool quoted, conditional, is_fenced;
} Include;

typedef struct Survey {
    VECTOR(Declaration) declarations; // in source order, as are the next two
    NamespaceUses namespaces;
    VECTOR(Include) includes;
    VECTOR(Word) words;            // each once
    int signs;                     // the SIGN_ bits
    struct Directives *directives; // survey_read sets it
} Survey;

#define RUNTIME_HEADER "hip/hip_runtime.h"

// The WORD_ bit that the declaration has in a file that includes it, or 0.
static inline int survey_reach_outside(const Declaration *declaration) {
    if (declaration->reach != REACH_LOCAL)
        return (int)declaration->reach | (declaration->is_stand_in ? WORD_STAND_IN : 0);
    return declaration->is_macro && !declaration->is_undefined ? WORD_GLOBAL : 0;
}

// Whether it matters to an includer if the declaration is compiled. Most C++ has a member such as
// `max`, and the parser says which of those a name is.
static inline bool survey_is_claim(const Declaration *declaration) {
    return survey_reach_outside(declaration) &&
           (declaration->reach != REACH_INNER || !lexicon_is_plain(declaration->word));
}

// As in `struct float4;`, which makes the name no one's own.
bool survey_declares_vector_ahead(Sema *sema, Index at);

// The result lives in `kept`, and holds no pointer into the file's arena.
Survey *survey_take(Sema *sema, Arena *kept);

// The same for a file on disk; one that cannot be read counts as empty. A file that was CUDA, as
// its backup shows, has the signs of CUDA still, and brings the runtime along only if it did: so
// its neighbours are translated alike before and after it.
Survey *survey_read(Arena *kept, struct Recent *recent, const char *path);
