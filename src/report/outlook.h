// What the reports and the closing summary lead with: what is expected to build, what was not
// looked at, and the way to take. The sentences are the same in each form, and hold the user's text
// as it is.
#pragma once

#include "estimate/estimate.h"

// A file with CUDA in a language that is not translated.
typedef struct {
    const OtherLanguagesRow *kind;
    const char *path;
    size_t line;
} Unexamined;

typedef VECTOR(Unexamined) UnexaminedFiles;

// The files that have one title.
typedef struct {
    const Unexamined *first;
    size_t count;
} UnexaminedGroup;

typedef VECTOR(UnexaminedGroup) UnexaminedGroups;

// Where the project's build files show that they can build for AMD already.
typedef struct {
    const char *path; // NULL if none does
    size_t line;
    const char *option; // CMake's, or NULL
} OwnBackEnd;

typedef struct {
    const char *name;    // for scripts
    const char *command; // or NULL
    const char *purpose;
} Way;

typedef VECTOR(Way) Ways;

typedef struct {
    Estimate estimate;
    UnexaminedFiles unexamined;
    OwnBackEnd back_end;
    Ways ways; // the best first
} Outlook;

// As in "3 of 4 translation units are expected to build for AMD".
const char *outlook_headline(Arena *arena, const Estimate *estimate);
// As in "judging by the warnings alone".
const char *outlook_basis(const Estimate *estimate);
// What the estimate leaves out, as clauses.
Strings outlook_reservations(Arena *arena, const Estimate *estimate);
// As in "2 units need NPP, which ROCm lacks".
const char *outlook_cause(Arena *arena, const Blocker *blocker);
// What to do about it, or "".
const char *outlook_remedy(Arena *arena, const Blocker *blocker);
// `PATH:LINE`, or the path alone if the line is 0.
const char *outlook_place(Arena *arena, const char *path, size_t line);
const char *outlook_back_end(Arena *arena, const OwnBackEnd *back_end);
// In the order of their first files.
UnexaminedGroups outlook_groups(Arena *arena, const UnexaminedFiles *files);
