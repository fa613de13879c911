// One pass over build files: the port of one, or the reading of a whole build with some switches
// set. It holds what Make's and CMake's parts share: the limit on their work, the disk, and what a
// reading has found.
#pragma once

#include "buildfiles/text.h"

#include <setjmp.h>

// Stands in a value for what only running something could tell.
#define UNKNOWN "\001"
#define TOOLKIT_FOLDER "/usr/local/cuda"

// A setting that may turn the GPU's part of a build on.
typedef struct {
    const char *name, *value;
    bool is_plain; // its name says nothing else, as in USE_CUDA
} Switch;

typedef VECTOR(Switch) Switches;

// What all the trials of a reading have learnt of the disk, by path.
typedef struct {
    Dictionary nodes, listfiles;
} Disk;

// A file that configuring writes: a text, or else a copy of a file on the disk.
typedef struct {
    const char *path, *original;
    Buffer text;
} Written;

typedef struct Trial {
    Arena *arena;
    const Project *project;
    Switches set;

    // A step takes a few nanoseconds and about a byte.
    size_t most_steps, steps;
    int depth;
    jmp_buf abandon; // where to go on running out of steps or of depth
    const char *at;  // the place in a build file that is worked on, or NULL
    // The first limit that was reached, or NULL, and what `at` was then.
    const char *limit, *limit_at;
    Disk *disk; // NULL in a port

    VECTOR(Compilation) compilations;
    VECTOR(Written *) written;
    Dictionary written_by_path; // also has their folders, without a path
    VECTOR(OutsideFile) outside;
    Strings read; // the build files
    Switches offered;
    bool is_cut_short;
    bool has_gaps; // it may build sources that were not found
} Trial;

// Gives a port more steps, for that many bytes that it has to go through.
void trial_allow(Trial *trial, size_t bytes);
void trial_reach(Trial *trial, const char *limit);
// These say whether the work may be done, and note the limit if not. The depth of a recursion
// is the caller's own count.
bool trial_affords(Trial *trial, size_t steps);
bool trial_affords_at(Trial *trial, Span at, size_t steps);
bool trial_affords_level(Trial *trial, int depth, size_t steps);
// These two leave through `abandon` instead, so a caller holds nothing but the arena's memory.
void trial_spend(Trial *trial, size_t steps);
void trial_enter(Trial *trial);
static inline void trial_leave(Trial *trial) {
    trial->depth--;
}

// Texts that are paid for.
void trial_add(Trial *trial, Buffer *out, const char *text);
void trial_add_span(Trial *trial, Buffer *out, Span text);
const char *trial_copy(Trial *trial, const char *start, const char *end);
const char *trial_text(Trial *trial, Span text);
const char *trial_concat(Trial *trial, const char *first, const char *second, const char *third);
const char *trial_replace(Trial *trial, const char *text, const char *old, const char *new);
const char *trial_trim(Trial *trial, const char *text);
const char *trial_recase(Trial *trial, const char *text, int (*convert)(int));
void trial_push(Trial *trial, Strings *list, const char *item);
void trial_push_all(Trial *trial, Strings *list, Strings more);
// The parts between any of the separators, without empty ones.
Strings trial_split(Trial *trial, const char *text, const char *separators);
const char *trial_join(Trial *trial, Strings items, size_t first, const char *separator);
Strings trial_without_repeats(Trial *trial, Strings items);

static inline bool is(const char *text, const char *other) {
    return strcmp(text, other) == 0;
}

static inline bool starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// The list is parted by blanks or semicolons.
static inline bool is_among(const char *text, const char *list) {
    for (const char *at = list; *text && (at = strstr(at, text)); at++)
        if ((at == list || at[-1] == ' ' || at[-1] == ';') && strchr(" ;", at[strlen(text)]))
            return !strpbrk(text, " ;");
    return false;
}

static inline bool is_unknown(const char *text) {
    return strchr(text, *UNKNOWN);
}

// "" past the end.
static inline const char *item_at(Strings items, size_t number) {
    return number < items.count ? items.items[number] : "";
}

static inline Strings strings_slice(Strings items, size_t first, size_t end) {
    end = end < items.count ? end : items.count;
    return first < end ? (Strings){items.items + first, end - first, 0} : (Strings){0};
}

static inline bool is_listed(BuildList list, const char *word) {
    return *word && build_is_one_of(list, span_of(word));
}

// This asks maps/rules/assumed.tsv. NULL if there is no such row.
const char *assumed_value(int kind, const char *name);

// Notes that a condition would hold if the variable had that value.
void trial_offer(Trial *trial, const char *name, const char *value);
// The text is in an arm that could not be decided. Notes whether it may add sources, and returns
// whether it may set flags that bear on parsing.
bool trial_guess_at(Trial *trial, Span text);
