// One run of the translator over files and trees.
#pragma once

#include "report/statistics.h"
#include "tree/database.h"
#include "tree/host.h"
#include "tree/plan.h"

// These are the command's exit statuses too.
enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

// How the message about options that exclude each other starts, as in hipify-clang.
#define CONFLICT "conflict: "

// Takes the translations in the place of the user, with their warnings untold. They last only for
// the call.
typedef struct {
    void (*take)(void *context, const PortedFiles *files);
    void *context;
} Receiver;

// Everything is borrowed.
typedef struct {
    Strings inputs;
    Strings response_files; // they were read, so no output may replace them
    const char *database;
    // What a build compiles, and the headers that its compiler opened. These are inputs.
    CompileCommands units;
    Receiver receiver; // or a zeroed one
    bool local_headers, local_headers_recursive;
    PlanOptions plan;
    const char *output_folder;
    bool no_backup, diff;
    size_t jobs;

    TranslateOptions translate;
    Strings maps;
    Strings flags_before, flags_after; // around those of the database
    const char *compat_header, *offload_arch;

    bool port, check, verify, examine;
    const char *hip_compiler;
    const char *report, *version;
    bool print_stats, write_csv;
    Layout layout;        // of the statistics that are printed
    const char *csv_name; // NULL to name it after the input
    bool verbose, summary;
    int unreadable_status;
} RunOptions;

// Adds the files' rows to the map, or reports why not.
bool run_load_maps(Arena *arena, const Host *host, const Strings *paths, UserMap *map);

// Returns the status. If the run is refused, nothing is written and `refusal` says why.
int run_translate(Arena *arena, const Host *host, RunOptions *options, const char **refusal);
