// The names of one release of one product, gathered from its dump.
#pragma once

#include "mapgen/dump.h"

// All declarations of a name. A macro that stands for another declared name, as cublasSgemm does
// for cublasSgemm_v2, takes on what that name is.
typedef struct Symbol {
    const char *key; // see symbol_key
    const char *name, *scope;
    Kind kind;
    unsigned flags; // of any declaration, but FLAG_DEPRECATED only if `main` has it
    bool standard;  // a system header declares the name too
    List places;    // of DumpLine: where a vendor's header declares this very name
    List forms;     // of DumpLine: a function's distinct signatures
    DumpLine main;  // the C form of a function, or else the most telling declaration
    List members;   // of Symbol: a struct's, in order
    struct Symbol *next_alike;
} Symbol;

typedef struct {
    const char *product, *version;
    List symbols;
    Dict by_key;
    Dict by_folded_key; // in lower case, without underscores
    Dict folders;       // the top folders of its public headers, one for each ROCm library
} Release;

// `name`, `space::name` or `struct.member`.
const char *symbol_key(Kind kind, const char *scope, const char *name);

// The public header to include for the symbol, or NULL if only the system declares it.
const char *symbol_include(const Symbol *symbol);

Release *release_load(const char *product, const char *version, const char *dump);
const Symbol *release_find(const Release *release, const char *key);
// The first of the symbols whose keys differ from this one at most in case and underscores.
const Symbol *release_find_alike(const Release *release, const char *key);

// Follows typedefs that only rename, to the type that holds the members.
const Symbol *release_resolve(const Release *release, const Symbol *type);
