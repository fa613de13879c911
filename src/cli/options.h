// The command line: the table of options, and what reading the arguments gives. --help, the manual
// and the shell completions are all written from that table.
#pragma once

#include "catalog/documents.h"
#include "tree/run.h"

// The name that the program was called by.
typedef enum { AS_ITSELF, AS_HIPIFY_CLANG, AS_HIPIFY_PERL } Persona;

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourMode;

typedef struct {
    Persona persona;
    Strings inputs, response_files;

    // These are filled in for the library.
    TranslateOptions translate;
    PlanOptions plan;
    MessageOptions messages;
    DocumentOptions support;

    // The rest stands as it was given.
    const char *output, *output_folder, *database;
    bool in_place, no_backup, no_output, diff, examine;
    bool local_headers, local_headers_recursive;
    int jobs;
    Strings parser_flags, flags_before, flags_after, maps, warnings;
    Strings excluded_folders, excluded_files, whitelist;
    bool miopen, default_preprocessor, amap;
    const char *cuda_arch, *cuda_version, *compat_header;
    ColourMode colour;
    bool verbose, print_stats, print_stats_csv;
    const char *stats_file;
    const char *offload_arch, *hip_compiler, *report;
    const char *toolkit, *switch_name, *clangd;
    Strings command; // of --exec
    bool port, no_check, verify, exec;
    bool adds_switch, make_include, installed;
    bool markdown, csv, python, perl;
    bool has_doc_option;
    const char *python_folder, *perl_folder;
    const char *lookup, *explain;
    bool help, version, versions;
    const char *note; // for the user, from options_settle
} Options;

typedef enum {
    OPTION_HEADING, // starts a group; only the help is set
    OPTION_SWITCH,  // a bool
    OPTION_TEXT,    // a string; the last one given wins
    OPTION_LIST,    // Strings
    OPTION_FLAG,    // Strings, to which it is added with its name, as in -DX=1
    OPTION_CHOICE,  // an enum, in the order of the value's words
    OPTION_COUNT,   // an int above 0
    OPTION_IGNORED,
} OptionKind;

typedef struct {
    const char *name;
    const char *value; // what stands for it in the help, or `a|b|c`; NULL if it takes none
    OptionKind kind;
    size_t field; // the offset in Options
    const char *help;
} Option;

extern const Option option_table[];
extern const size_t option_count;

// Returns NULL, or what is wrong with the command line. Notes that are no error go to `notes`.
const char *options_read(Arena *arena, int argc, char **argv, Options *options, Buffer *notes);

// What the option was given, as the words that give it again.
Strings options_words(Arena *arena, const Options *options, const Option *option);
// The spelling of an option that was given and is none of those names, or NULL.
const char *options_other_than(Arena *arena, const Options *options, const char *names);

static inline bool options_need_toolkit(const Options *options) {
    return options->toolkit || options->exec || options->make_include || options->installed ||
           options->clangd;
}

// Checks the values and their combinations, and fills in what the library takes (run_options.c).
const char *options_settle(Arena *arena, Options *options);
RunOptions options_for_run(Arena *arena, const Options *options);
