// The files that includes lead to, and the folders in which they are looked for.
#pragma once

#include "base/dictionary.h"
#include "sema/survey.h"

// How often that run of branches.c's has read a header.
typedef struct {
    unsigned run, count;
    size_t changes; // while it is being read, 1 + how many the macros had had at its start
    bool is_sure;   // once, it did so in no unknown arm
} HeaderReading;

// Compilers stop at that depth. A header with no guard can double the work of its includers.
enum { DEEPEST_INCLUDE = 200, MOST_HEADER_READINGS = 1000 };

typedef struct {
    const char *place; // with its folder resolved
    bool is_regular;
    const Survey *survey; // NULL until it is needed
    // What header_graph.c knows of it, if that is of its present generation.
    struct HeaderNode *node;
    unsigned generation;
    HeaderReading reading;
    unsigned taken;   // the last call of headers_nearest for a file that takes it under a condition
    unsigned listing; // the last call of headers_nearest that listed it
    struct Declared *declared;   // spaces.c's; NULL until it is needed
    struct Summaries *summaries; // threads/sketch.c's; the same
    uint32_t linked;             // carriers.c's number for it, or 0
} HeaderFile;

// A path, as it was spelled, at which there is a file.
typedef struct {
    const char *path;
    HeaderFile *file;
    bool is_known;
} HeaderPath;

// What has been learned of the file system, so that a tree costs few system calls.
typedef struct {
    Arena *arena;
    struct Recent *recent;
    Dictionary paths, folders, files;
    Strings consulted; // the keys of `paths`
    unsigned runs;     // of branches.c
} HeaderFiles;

// Folders to search, in order.
typedef struct {
    Strings folders;
    Dictionary holders; // for a relative path, the folders that have it
} SearchPath;

// Both live in the arena.
HeaderFiles header_files_new(Arena *arena, struct Recent *recent);
SearchPath header_files_search_path(HeaderFiles *files, Arena *arena, const Strings *flags);

// The value of the flag at `*at`, if it is that option, or else NULL. `*at` is left at its last
// word.
const char *header_files_option(const Strings *flags, size_t *at, const char *option);
// All the folders that the flags name for includes, in order.
Strings header_files_folders(Arena *arena, const Strings *flags);
// Those of the path's folders that may have the name, in order.
Strings header_files_candidates(SearchPath *path, Arena *scratch, const char *name);

// These return NULL if there is no such file.
const HeaderPath *header_files_in(HeaderFiles *files, Arena *scratch, Span folder,
                                  const char *name);
const HeaderPath *header_files_search(HeaderFiles *files, Arena *scratch, SearchPath *path,
                                      const char *name);

// Whether the folder is a toolkit's, PyTorch's or the system's.
bool header_files_are_foreign(HeaderFiles *files, Arena *scratch, const char *folder);
const Survey *header_files_survey(HeaderFiles *files, HeaderFile *file);
