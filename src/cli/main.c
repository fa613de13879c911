// hipify-c: reads the command line, answers what needs no input, and translates the rest.
#include "base/printable.h"
#include "cli/console.h"
#include "cli/queries.h"
#include "cli/toolkits.h"
#include "tree/switching.h"

#include <malloc.h>

static int refuse(Arena *arena, const Options *options, const char *reason) {
    if (options->persona == AS_HIPIFY_CLANG) {
        bool is_conflict = span_starts(span_of(reason), CONFLICT);
        console.message(span_of(arena_format(arena, "[HIPIFY] %s%s\n", is_conflict ? "" : "error: ",
                                             printable_name(arena, reason))));
        return STATUS_FAILED;
    }
    host_error(&console, "hipify-c", "%s", reason);
    return STATUS_USAGE;
}

// The switch is the same for all options, which are given as the project is built.
static int add_switch(Arena *arena, const Options *options, const char **refusal) {
    const char *other = options_other_than(
        arena, options,
        "switch switch-name o o-dir inplace no-backup diff no-output quiet-warnings color j");
    if (other) {
        *refusal = arena_format(arena,
                                CONFLICT "%s cannot be used with --switch; the build takes "
                                         "options for the translation in HIPIFY_OPTIONS",
                                other);
        return STATUS_USAGE;
    }
    RunOptions run = options_for_run(arena, options);
    return switching_run(arena, &console, &run, options->switch_name, refusal);
}

static int act(Arena *arena, Options *options, const char **refusal) {
    bool asked = queries_asked(options), as_perl = options->persona == AS_HIPIFY_PERL;
    int status = asked ? queries_answer(arena, options, refusal) : STATUS_OK;
    if (status != STATUS_OK || ((options->help || options->version) && !as_perl))
        return status;
    if (options->adds_switch)
        return add_switch(arena, options, refusal);
    if (options_need_toolkit(options))
        return toolkits_act(arena, options, refusal);
    if (options->inputs.count || options->database) {
        RunOptions run = options_for_run(arena, options);
        // What is typed for standard input must stay on the screen.
        if (options->inputs.count != 1 || strcmp(options->inputs.items[0], "-") != 0)
            console_show_progress(run.summary && (options->port || options->examine));
        status = run_translate(arena, &console, &run, refusal);
        console.end_progress();
        return status;
    }
    if (!asked && !as_perl)
        *refusal = "no input; name a file or a directory, or see 'hipify-c --help'";
    return status;
}

int main(int argc, char **argv) {
    // Each file takes and frees much the same memory; handing it back in between costs page faults.
    mallopt(M_TRIM_THRESHOLD, 128 * 1024 * 1024);
    mallopt(M_MMAP_THRESHOLD, 32 * 1024 * 1024);

    static Options options;
    Arena arena = {0};
    Buffer notes = {.arena = &arena};
    console_start();
    const char *toolkit = argc ? toolkits_own(&arena, argv[0]) : NULL;
    if (toolkit) {
        int status = toolkits_serve(&arena, toolkit, argc, argv);
        arena_release(&arena);
        return status;
    }
    const char *refusal = options_read(&arena, argc, argv, &options, &notes);
    console.message((Span){notes.data, notes.length});
    int status = STATUS_USAGE;
    if (!refusal)
        refusal = options_settle(&arena, &options);
    console_configure(&options.messages);
    if (options.note && !options.messages.quiet)
        console.message(span_of(options.note));
    if (!refusal)
        status = act(&arena, &options, &refusal);
    if (refusal)
        status = refuse(&arena, &options, refusal);
    arena_release(&arena);
    return status;
}
