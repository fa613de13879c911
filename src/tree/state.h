// What the steps of a run share.
#pragma once

#include "buildfiles/options.h"
#include "buildfiles/reading/reading.h"
#include "check/stage.h"
#include "report/report.h"
#include "tree/mirror.h"
#include "tree/renames.h"
#include "tree/run.h"
#include "tree/search.h"
#include "tree/tasks.h"
#include "tree/turn.h"

#include <pthread.h>

// What became of one entry of the plan. Only its own task writes it.
typedef struct {
    bool failed, changed;
    bool counted; // it is in the run's statistics
    size_t warnings;
    bool is_untold; // its warnings wait for the digest
    Omission omission;
    bool waiting; // to be written, once every input has been read
    Span output;  // while waiting; its data is NULL if the content stays
    Span csv;
    PortedFile *ported;      // under --verify and --report
    EstimatedFile *gist;     // of a source, if the run makes an estimate
    unsigned cmake_sections; // what it needs of the CMake module
} Outcome;

// Units that the check could not judge, for one reason.
typedef struct {
    const char *reason; // as a clause, such as "'mpi.h' was not found"
    const char *first;  // the first such unit, as messages name it
    size_t count;
} Unchecked;

// What the check of --port found, for the closing summary. All is zero if none was asked for.
typedef struct {
    const char *not_run; // why nothing was checked, as a clause that says what to do; or NULL
    const char *rocm;    // the folder whose headers were used
    size_t passed, failed, unchecked; // units
    size_t repaired;                  // files
    VECTOR(Unchecked) reasons;        // the most frequent first
} CheckSummary;

typedef struct {
    Arena *arena;
    const Host *host;
    RunOptions *options;
    Plan plan;
    Tasks tasks;
    Turn turn;
    Around around;  // under --rename
    Search *search; // NULL unless include folders are to be found
    Mirror *mirror; // NULL unless outputs go to a folder
    CompanySource company;
    Elsewhere elsewhere;
    Project project;           // under --build-files
    size_t inputs;             // how many entries are to be translated
    Strings read_files;        // what is read besides the plan, such as maps
    const char *home;          // in place: the folder that holds all the inputs
    const char *diff_folder;   // what the paths of a diff are relative to
    const char *diff_from_top; // under --rename: the way to that from the top of the repository
    const char *compat_header; // resolved
    bool is_header_selective, carries_small_helpers;
    bool has_thread_streams;      // some build file asks for them
    bool has_loose_math;          // some build file has a flag for it
    Strings code_objects;         // what the build files make with -cubin or -fatbin
    const Entry *earlier_helpers; // the header that an earlier --port wrote, among the inputs
    const char *csv_path;         // NULL for no CSV
    Outcome *outcomes;            // one for each entry
    const Reading *reading;       // of the build files; NULL unless something needs it
    bool builds_for_gpu;          // the build files are known to compile some CUDA
    bool knows_all_units;         // a source that is not known to be built is not
    const Stage *stage;           // what the check left; NULL if there was none
    CheckSummary check;

    struct Models *models; // recall.c's

    pthread_mutex_t lock; // over the rest
    Arena sums;
    Statistics statistics;
    PieceSet helpers;
} Run;

// These return a status, as run_translate does.

// Fills, routes and checks the plan (prepare.c).
int prepare_run(Run *run, const char **refusal);
// Fills the plan anew (inputs.c).
int inputs_collect(Run *run, const char **refusal);
// The same for a run in place, which has its turn afterwards (home.c).
int home_collect(Run *run, const char **refusal);

// The parser's flags for an entry: the database's and the user's. The list may be shared.
Strings inputs_flags(const Run *run, Arena *arena, const Entry *entry);
// Drops the definitions that the other flags lack. Returns whether there were any.
bool inputs_agree(Arena *arena, Strings *flags, const Strings *other);
// How a source is to be translated, but for what depends on where it goes.
TranslateOptions inputs_settings(const Run *run, Arena *arena, const Entry *entry, Span source);

// Gives headers the flags of the units that include them (inheriting.c).
void inheriting_run(Run *run);

// Makes build files of the files that Makefiles include (fragments.c).
void fragments_add(Run *run);
// Makes sources of the files that are used as such (by_use.c).
void by_use_add_sources(Run *run);

// Gives a warning to each build file of a kind that is not ported (other_builds.c).
void other_builds_mark(Run *run);
// The offset of the first use of the word, in any case, outside a build file's comments; or
// SIZE_MAX.
size_t other_builds_first_use(Span text, const char *word);
// Why a tree that is a PyTorch extension is not ported, or NULL (extensions.c).
const char *extensions_refusal(Run *run);
// The file that builds such a tree, or NULL.
const Entry *extensions_find(const Run *run);

// The same for a build file. The entry may be NULL.
BuildOptions inputs_build_options(const Run *run, const Entry *entry);

// Writes the functions that ported CMake files include, or reports why not (cmake_modules.c).
bool cmake_modules_write(const Run *run);

// Fills in the project (overview.c).
void overview_take(Run *run);

// Returns NULL, or why the routed plan must not be carried out (guards.c).
const char *guards_check(const Run *run);

// The tasks for one entry (step.c and deliver.c). Their context is the Run.
void step_translate(void *run, Task *task);
void step_starved(void *run, Task *task);
void deliver_waiting(void *run, Task *task);
// Prints the patch that gives one of hipify-c's own files a new text.
bool deliver_own_patch(const Run *run, const char *resolved, bool exists, Span old,
                       const char *text);
// The words for an error of base/write.h.
const char *deliver_explain(int error);

// What became of the entries that waited.
typedef enum { COMMIT_DONE, COMMIT_FLAWED, COMMIT_WITHHELD } Commit;

// Changes and renames them in place, or reports why none is (rename_commit.c).
Commit rename_commit(Run *run);

// The header of --compat-header (helper_header.c). These report their own errors.

// Whether the file is absent or one of ours, and so may be replaced.
bool helper_header_check(Run *run);
// How the entry's translation spells the header; NULL if it carries its own helpers.
const char *helper_header_spelling(const Run *run, Arena *arena, const Entry *entry);
// Whether a file with those helpers includes the header, if it can.
bool helper_header_serves(const Run *run, const PieceSet *helpers);
Span helper_header_text(const Run *run, Arena *arena, const PieceSet *helpers);
bool helper_header_write(const Run *run);

// Where --port puts that header, if the user names none (helper_place.c).

// Sets aside the one that an earlier run wrote.
void helper_place_recall(Run *run);
// Needs the routes and the project.
void helper_place_choose(Run *run);

// What the reports and the closing summary lead with.

// Whether the run ends in a closing summary (closing.c).
bool closing_is_due(const Run *run);
// What the estimate needs of a source, with all its warnings still in it (estimating.c).
EstimatedFile *estimating_gist(const Run *run, const Task *task, const Entry *entry,
                               const PortedFile *file);
// After --verify, and before any input changes.
Estimate estimating_run(Run *run, const PortedFiles *verified);
// other_languages.c
UnexaminedFiles other_languages_find(const Run *run);
// back_ends.c
OwnBackEnd back_ends_find(const Run *run);
// A tree that is not CUDA needs no way to port it (ways.c).
Ways ways_find(const Run *run, const Estimate *estimate, bool is_cuda);
// The last lines of a run (closing.c).
void closing_print(const Run *run, const Report *report, bool is_written);
