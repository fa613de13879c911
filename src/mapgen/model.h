// What `mapgen pair` works on: the releases, the curated tables of maps/source, and the rows that
// are made from them. The stages below run in the order in which they are declared.
#pragma once

#include "mapgen/release.h"

typedef enum { SIDE_HIP, SIDE_ROC, SIDE_COUNT } Side;

typedef struct {
    const char *name;       // an identifier, a curated expression, or NULL if there is none
    const Symbol *symbol;   // its preferred declaration; NULL if no header declares it
    const Release *release; // the release of that declaration
    const char *mismatch;
    bool settled;       // curated, so that no rule or inference may change it
    bool documented;    // taken from documentation, as no header was read
    const char *header; // of a documented target
} Target;

// A name in one release that has its library: symbol is NULL if that release lacks the name.
typedef struct {
    const Release *release;
    const Symbol *symbol;
} Sighting;

typedef struct {
    const char *key, *library;
    const Symbol *symbol;   // its newest declaration
    const Release *release; // the release of that declaration; NULL for a row of undeclared.tsv
    const char *removed;    // for a row of undeclared.tsv
    List history;           // of Sighting, oldest first
    Target targets[SIDE_COUNT];
} Row;

typedef struct {
    const char *source; // the folder of curated tables
    List nvidia, rocm;  // of Release, oldest first
    List preferred; // those of ROCm: the default, the newer ones, then the older from the newest
    List libraries; // of const char
    List rows;      // of Row
    Dict rows_by_key;
} Model;

List model_table(const Model *model, const char *name, const char *columns); // of Record

void rows_collect(Model *model, const char *dumps);
void targets_choose(Model *model);
void mismatches_find(Model *model);
void maps_write(const Model *model, const char *folder);
