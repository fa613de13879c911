// The project's own headers that a file includes, directly or not, and what they add up to.
#pragma once

#include "sema/header_targets.h"

typedef struct Headers {
    Resolved *direct;   // for each include in the file's survey
    VECTOR(Word) words; // of the file and the headers, each once
    // The rows of the vendors' headers that are included anywhere, under whatever condition.
    VECTOR(const IncludesRow *) vendors;
    Index first_with_runtime; // the first include that surely brings the runtime along, or 0
    uint8_t have_implied;     // a bit for each header of maps/rules/implied that is included
    int signs;                // the SIGN_ bits of all the headers
    const char *special;      // an included file that is not a regular one, or NULL
    const Answer *arms;     // whether each is compiled; NULL if nothing depends on that or wants it
    IncludeTarget *targets; // as `direct`
    VECTOR(HeaderFile *) taken; // what the cut includes lead to that count
} Headers;

// What is known of the headers that have been read. A zeroed one is empty.
typedef struct HeaderCache {
    Arena arena;
    struct HeaderMemory *memory;
    struct HeaderLinks *links; // carriers.c's
    struct Sketches *sketches; // threads/sketch.c's
} HeaderCache;

void headers_clear(HeaderCache *cache);
// Every path at which a header has been looked for, found or not.
Strings headers_consulted(const HeaderCache *cache);

// Sets sema->headers and the namespaces in force, and notes what the headers do with each word.
void headers_collect(Sema *sema, HeaderCache *cache);
// The headers that the file includes, nearest first. A file pays for each.
typedef VECTOR(HeaderFile *) HeaderList;
HeaderList headers_nearest(Sema *sema);
// The header, and those that it includes in every build. `is_files_own` is set if they may be
// others for another file.
HeaderList headers_unconditional(Sema *sema, HeaderFile *header, bool *is_files_own);
// Whether the token lies in an arm that the build does not compile, if its word has WORD_UNBUILT.
bool headers_is_unbuilt(Sema *sema, Index at);
// See branches_for_others. Each call goes through the headers' conditions.
const bool *headers_arms_for_others(Sema *sema);
// Whether that header of the toolkit is included.
bool headers_have(const Headers *headers, const char *name);
// Whether one is whose name starts with an item of the list.
bool headers_have_any(const Headers *headers, const char *starts);
// Whether some header of that library is included.
bool headers_have_library(const Headers *headers, MapText library);
// The -I, -iquote and -isystem folders among the flags, and those of the finder, without those of a
// toolkit or the system.
Strings headers_folders(Sema *sema, HeaderCache *cache);
