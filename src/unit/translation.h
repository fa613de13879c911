// What goes into one translation, and what comes out.
#pragma once

#include "base/dictionary.h"
#include "base/edits.h"
#include "base/lines.h"
#include "maps/pieces.h"
#include "maps/user.h"
#include "sema/dialect.h"
#include "sema/elsewhere.h"

typedef enum { WARP_32, WARP_NATIVE } WarpMode;

// One message of a compiler that has read the translation. The offset is in the original text.
typedef struct {
    const char *path; // resolved; NULL for a place outside the project, such as ROCm's headers
    uint32_t offset;
    bool is_here; // the place is in the file in translation
    const char *text;
} CompilerMessage;

// An error, with its notes.
typedef struct {
    CompilerMessage error;
    VECTOR(CompilerMessage) notes;
    bool in_host_pass, in_device_pass;
} Complaint;

typedef VECTOR(Complaint) Complaints;

// Zeroed options are the defaults. Everything is borrowed.
typedef struct {
    Target target;
    AstMode ast;
    WarpMode warp;
    int cuda_arch, cuda_version;
    const char *gpus;        // of --offload-arch, or NULL
    bool is_only_compiled;   // nobody reads it, so a helper for a rare fault clutters nothing
    bool launch_macro;       // write launches as hipLaunchKernelGGL
    bool skip_inactive;      // leave the #if arms that the parser skips as they are
    bool links_libraries;    // the caller sees to those that only ROCm's headers need
    bool is_nvccs_unit;      // whatever its ending, as under -x cu
    bool is_nvccs_host_file; // nvcc hands it to the host's compiler; the build defines HIPIFY_NVCC
    bool has_build_flags;    // it is a unit, and the flags have every -D and -U of its compilation
    bool has_thread_streams; // the build gives each thread its own default stream
    bool has_exact_math;     // the build is known, and has no flag that loosens arithmetic
    bool is_skimmed; // no header is read for its types or functions, so the text is not to be used
    bool counts;     // list the references, for statistics
    // For the parser. Project headers are also looked for in its -I, -iquote and -isystem folders.
    // The translator knows them again by their addresses, so they must last as long as it does.
    Strings flags;
    const HeaderFinder *finder; // for headers that the flags do not lead to, or NULL
    const UserMap *user_map;
    const Dictionary *found; // see check/installed.h; NULL unless the target is newer than the maps
    // If set, helpers are not carried: a file that needs any includes this, spelled as given.
    const char *compat_header;
    bool is_header_selective;   // see maps/shared_header.h
    bool carries_small_helpers; // the header serves only a file for which pieces_are_large()
    CompanySource company;
    Elsewhere elsewhere;
    Strings code_objects;  // the names of the files that the ported build makes of GPU code
    struct Models *models; // see clang/models.h; may be NULL
    // The errors so far in translations of the project that have a message in this file. Those that
    // have a known repair get it.
    Complaints complaints;
} TranslateOptions;

typedef struct {
    const DiagnosticsRow *kind;
    const char *message;
    const char *subject; // the message's first argument, mostly a CUDA name; never NULL
    uint32_t offset, length;
    Position position;
} Diagnostic;

typedef VECTOR(Diagnostic) Diagnostics;

// One use of CUDA, for statistics.
typedef struct {
    enum { REFERENCE_NAME, REFERENCE_STRING, REFERENCE_INCLUDE, REFERENCE_LAUNCH } kind;
    uint32_t offset;
    const char *name;        // for a launch, "<<<>>>"
    const char *replacement; // NULL if HIP lacks it; equal to the name if HIP keeps it
    const NamesRow *row;     // NULL unless it is a name in the compiled maps
    const char *library;     // as in the maps, or ""
} Reference;

// An include that names a file of the project.
typedef struct {
    const char *path;
    bool quoted;
} ProjectInclude;

// All of it lives in the caller's arena, or in the tables.
typedef struct {
    // Why the input is not source text, such as UTF-16, or NULL. Nothing else is set then.
    const char *refusal;
    // Why the result must not be used, or NULL. The parser ran out of time or memory, or was
    // killed, so that another machine would give other bytes.
    const char *failure;
    Edits edits;
    Diagnostics diagnostics; // in source order
    VECTOR(Reference) references;
    VECTOR(ProjectInclude) includes;
    VECTOR(const IncludesRow *) vendors; // the vendors' headers that it reaches
    bool is_gpu;                         // it, or a header that it includes, holds CUDA or HIP
    PieceSet helpers;                    // all that the output uses
    bool needs_audit;                    // it has a template that one of HIP's overloads may beat
    bool parsed;                         // whether the AST was asked
} Translation;
