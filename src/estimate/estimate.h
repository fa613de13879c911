// How many translation units are expected to build for AMD, and what blocks the others. The
// warnings decide, followed through includes, unless the check or --verify knows better.
#pragma once

#include "translate/ported.h"

// These follow the column `blocks` of maps/rules/diagnostics.
typedef enum {
    BLOCKER_HEADER = DIAGNOSTICS_BLOCKS_HEADER,
    BLOCKER_NAME = DIAGNOSTICS_BLOCKS_NAME,
    BLOCKER_PTX = DIAGNOSTICS_BLOCKS_PTX,
    BLOCKER_LAUNCH = DIAGNOSTICS_BLOCKS_LAUNCH,
    BLOCKER_CODE = DIAGNOSTICS_BLOCKS_CODE,
    BLOCKER_CHECK = DIAGNOSTICS_BLOCKS_CHECK,
    BLOCKER_LIBRARY = DIAGNOSTICS_BLOCKS_PORT + 1,
    BLOCKER_VERIFY,
} BlockerKind;

// One cause. A unit may have several.
typedef struct {
    BlockerKind kind;
    const OtherLibrariesRow *library; // for BLOCKER_LIBRARY
    Strings subjects; // the names, headers, instructions, warnings or errors, each once
    size_t units;
    const char *path; // of the first place
    size_t line;      // 0 if it is not known
} Blocker;

typedef enum { BASIS_WARNINGS, BASIS_CHECK, BASIS_VERIFY } Basis;

typedef struct {
    const char *path;
    VECTOR(const Blocker *) blockers;
} EstimatedUnit;

typedef struct {
    Basis basis;
    bool counts_headers; // the inputs have no source, so headers stand in for units
    VECTOR(EstimatedUnit) units;
    size_t building;
    VECTOR(Blocker *) blockers; // the one with the most units first
    size_t unbuilt;             // CUDA sources that the build does not compile
    size_t dormant;             // warnings that would block a unit, where none meets them
    size_t outside;             // headers that are included and are not among the inputs
} Estimate;

typedef struct {
    PortedFile ported; // its source may be missing, and its warnings are those that block a build
    const char *place; // resolved
    bool is_unit, is_hip;
    bool names_library; // it includes a header for which libraries_of_header has a row
    const void *owner;  // the caller's
} EstimatedFile;

// Everything is borrowed.
typedef struct {
    VECTOR(EstimatedFile) files;
    MadeFiles made;
    const TranslateOptions *options;
    // For the headers of a unit that its flags do not lead to. It may return NULL.
    const HeaderFinder *(*finder)(void *context, Arena *arena, const void *owner, Span source);
    void *context;
} EstimateInput;

// Whether a warning of that kind keeps the units that read its place from compiling.
static inline bool estimate_counts(const DiagnosticsRow *kind) {
    return kind->blocks && kind->blocks < DIAGNOSTICS_BLOCKS_CHECK;
}

// It reads the inputs again, so it must come before they are changed. It fills in all but
// `counts_headers`, `unbuilt` and `outside`.
Estimate estimate_make(Arena *arena, const EstimateInput *input);
