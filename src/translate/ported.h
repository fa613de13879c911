// A file together with its translation and the verdicts of --port's check and of --verify. This
// is what the steps that look at a whole run read: verification and the reports.
#pragma once

#include "translate/translate.h"

typedef enum { VERDICT_NONE, VERDICT_COMPILES, VERDICT_FAILS } Verdict;

// The place is in the original text. The line is 0 if the compiler named none.
typedef struct {
    const char *path;
    Position position;
    const char *message;
} CompileError;

// What the check of --port made of a unit. It parses and builds nothing, so it proves less.
typedef enum { CHECK_NONE, CHECK_PASSED, CHECK_FAILED, CHECK_UNCHECKED } CheckVerdict;

typedef struct {
    CheckVerdict verdict; // CHECK_NONE for a header, and for a source that needs no check
    const char *reason;   // as a clause: why it is unchecked, or the first error with its place
    CompileError error;   // that first error
    bool is_repaired;     // an error changed the file's translation; headers can be so too
} CheckResult;

typedef enum {
    UNIT_UNKNOWN, // nothing says whether or how the file is compiled
    UNIT_UNBUILT,
    UNIT_HIP,
    UNIT_HOST,          // plain C or C++, for the host's compiler
    UNIT_HOST_BY_CLANG, // the same, for the one that takes nvcc's place
} UnitKind;

// How the project's build compiles a source.
typedef struct {
    UnitKind kind;
    Strings flags;
    const char *doubt; // why the flags may be wrong, as a clause; or NULL
    bool is_unlisted;  // the build files name other sources, and not this one
    bool has_variants; // the build also compiles it with other definitions
} UnitBuild;

// A header that the build would write.
typedef struct {
    const char *path;
    Span text;
} MadeFile;

typedef VECTOR(MadeFile) MadeFiles;

// Everything is borrowed.
typedef struct {
    const char *path;     // of the input, as messages name it
    const char *new_path; // the same with the name that --rename gives it, or NULL
    Span source;
    // Only the warnings that the user is shown should be left in it.
    Translation translation;
    bool is_build_file;
    const char *compat_header; // as its translation spells it, or NULL
    Strings flags;             // the compiler flags that it was translated with
    UnitBuild build;           // under --port and --verify
    CheckResult check;

    // Set by verify_run.
    Verdict verdict;
    VECTOR(CompileError) errors;
} PortedFile;

typedef VECTOR(PortedFile) PortedFiles;
