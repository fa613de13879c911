// A toolkit keeps the options that it was made with in a response file, and its programs read that
// as a command line.
#include "cli/toolkits.h"

#include "base/draft.h"
#include "base/paths.h"
#include "base/printable.h"
#include "cli/console.h"
#include "toolkit/activation.h"
#include "toolkit/editor.h"
#include "toolkit/foreign.h"
#include "toolkit/history.h"
#include "toolkit/installed.h"
#include "toolkit/makefiles.h"
#include "toolkit/making.h"
#include "toolkit/mending.h"
#include "toolkit/outputs.h"
#include "toolkit/overlay/divert.h"
#include "toolkit/process.h"
#include "toolkit/programs.h"
#include "toolkit/pytorch.h"
#include "toolkit/tools.h"
#include "tree/response.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

// The toolkit of the --exec that a command runs under.
#define EXEC_VARIABLE "HIPIFY_EXEC_TOOLKIT"
// How the folders of --exec's own toolkits are named.
#define EXEC_PREFIX "toolkit-"

static const char kept_options[] =
    "rocm roc warp hip-kernel-execution-syntax cuda-arch cuda-version map ast offload-arch "
    "hip-compiler W quiet-warnings whitelist color";
static const char passing_options[] =
    "toolkit exec make-include installed clangd report j help h help-list";

// Returns NULL, or why the options are refused.
static const char *write_options(Arena *arena, const Options *options, Buffer *out) {
    if (options->installed && !options->inputs.count)
        return "--installed needs the files that were installed";
    bool follows_build = options->report || options->clangd;
    if (options->make_include + options->installed + (options->exec || follows_build) > 1 ||
        (options->report && options->clangd && !options->exec))
        return CONFLICT "--make-include, --installed, --clangd and --report exclude each other, "
                        "and only the last two can be used with --exec";
    if (options->inputs.count && !options->installed)
        return options->exec ? "put the command for --exec after '--'" : "--toolkit takes no input";
    if (options->exec && !options->command.count)
        return "--exec needs a command after '--'";
    const char *other = options_other_than(
        arena, options, arena_format(arena, "%s %s", kept_options, passing_options));
    if (other)
        return arena_format(arena, CONFLICT "%s cannot be used with --toolkit or --exec", other);
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        bool is_kept = option->name && list_has(kept_options, span_of(option->name));
        Strings words = is_kept ? options_words(arena, options, option) : (Strings){0};
        for (size_t i = 0; i < words.count; i++)
            response_add(out, words.items[i]);
    }
    return NULL;
}

// Reports its own error.
static bool load(Arena *arena, const char *root, Kit *kit) {
    if (mending_is_needed(arena, root)) {
        host_error(&console, root,
                   "every user can change this toolkit, so create it again with --toolkit");
        return false;
    }
    Options *options = arena_alloc(arena, sizeof *options);
    char *words[] = {"hipify-c", "--no-output", "-j1",
                     arena_format(arena, "@%s/" KIT_OPTIONS, root)};
    const char *error = options_read(arena, sizeof words / sizeof *words, words, options,
                                     &(Buffer){.arena = arena});
    error = error ? error : options_settle(arena, options);
    if (!error && !options->hip_compiler)
        error = "it names no compiler";
    if (error) {
        host_error(&console, root, "this toolkit is damaged, so create it again with --toolkit: %s",
                   error);
        return false;
    }
    console_configure(&options->messages);
    *kit = (Kit){arena, &console, root, .run = options_for_run(arena, options)};
    kit->run.summary = false;
    return kit_load(kit);
}

// The build has shown the warnings.
static void take_nothing(void *context, const PortedFiles *files) {
    (void)context, (void)files;
}

static int report(const Kit *kit, const Options *options, const char *build) {
    RunOptions run = kit->run;
    run.units = history_units(kit, build);
    run.report = options->report;
    run.jobs = (size_t)options->jobs;
    if (!run.units.count)
        return kit_fail(kit, "no report is written, because %s compiled no CUDA",
                        build ? "the command" : "this toolkit has");
    run.receiver.take = take_nothing;
    console_show_progress(false);
    const char *refusal = NULL;
    int status = run_translate(kit->arena, &console, &run, &refusal);
    return refusal ? kit_fail(kit, "%s", refusal) : status;
}

static const char *version_hint(const Kit *kit) {
    int version =
        kit->run.translate.cuda_version ? kit->run.translate.cuda_version : DEFAULT_CUDA_VERSION;
    return arena_format(kit->arena,
                        "the toolkit reports itself as CUDA %d.%d; if the build needs another "
                        "version, use --cuda-version",
                        version / 1000, version % 1000 / 10);
}

static bool configures(const Strings *command) {
    return kit_lists(TOOLKITLIST_CONFIGURERS, basename(command->items[0])) &&
           !strings_have(command, "--build") && !strings_have(command, "compile");
}

static int execute(const Kit *kit, const Options *options) {
    Arena *arena = kit->arena;
    const char *build = history_name_build(arena, getpid());
    activation_set(kit);
    setenv(HISTORY_VARIABLE, build, 1);
    setenv(EXEC_VARIABLE, kit->root, 1);
    if (!options->report && !options->clangd && !configures(&options->command))
        return process_become(kit, NULL, &options->command);
    int status = process_run(kit, &options->command, (Surroundings){0});
    if (status && configures(&options->command))
        console.message(span_of(arena_format(arena, "hipify-c: note: %s\n", version_hint(kit))));
    int reported = options->report ? report(kit, options, build) : STATUS_OK;
    if (!status && options->clangd)
        status = editor_prepare(kit, options->clangd);
    return status ? status : reported;
}

// The option that asks for more than the making of a toolkit, or NULL.
static const char *purpose_of(const Options *options) {
    return options->exec           ? "exec"
           : options->make_include ? "make-include"
           : options->installed    ? "installed"
           : options->clangd       ? "clangd"
           : options->report       ? "report"
                                   : NULL;
}

static int use(Arena *arena, const char *root, const Options *options) {
    Kit kit = {0};
    int status = !load(arena, root, &kit) ? STATUS_FAILED
                 : options->exec          ? execute(&kit, options)
                 : options->make_include  ? makefiles_enter(&kit)
                 : options->installed     ? installed_finish(&kit, &options->inputs)
                 : options->clangd        ? editor_prepare(&kit, options->clangd)
                                          : report(&kit, options, NULL);
    user_map_clear(&kit.map);
    return status;
}

// Each choice of options has its own, so that builds with different ones can run at once.
static const char *default_root(Arena *arena, const char *rocm, Span options) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (!(cache && *cache) && !(home && *home))
        return NULL;
    return arena_format(arena, "%s/hipify-c/" EXEC_PREFIX "%016" PRIx64,
                        cache && *cache ? cache : paths_join(arena, home, ".cache"),
                        draft_hash(options) ^ draft_hash(span_of(rocm)));
}

int toolkits_act(Arena *arena, const Options *options, const char **refusal) {
    Buffer text = {.arena = arena};
    Kit kit = {arena, &console, .run = options_for_run(arena, options)};
    if ((*refusal = write_options(arena, options, &text)))
        return STATUS_USAGE;
    // These are about what a toolkit has built, so it stays as it is.
    if (options->toolkit && purpose_of(options) && !options->exec && !options->make_include) {
        const char *root = paths_resolve(arena, options->toolkit);
        if (access(paths_join(arena, root, KIT_OPTIONS), F_OK) != 0)
            return kit_fail(&kit,
                            "'%s' is not a toolkit; create it and build with it before using --%s",
                            root, purpose_of(options));
        return use(arena, root, options);
    }
    const char *rocm = NULL, *error = making_find_rocm(arena, &rocm, &kit.run.hip_compiler);
    if (error)
        return kit_fail(&kit, "%s", error);
    response_add(&text, arena_format(arena, "--hip-compiler=%s", kit.run.hip_compiler));
    const char *root =
        options->toolkit ? options->toolkit : default_root(arena, rocm, span_of(text.data));
    if (!root)
        return kit_fail(&kit, "HOME is not set, so name a directory with --toolkit");
    kit.root = paths_resolve(arena, root);
    int status = making_write(&kit, rocm, span_of(text.data));
    if (status == STATUS_OK && !options->toolkit)
        mending_close_others(&kit, EXEC_PREFIX);
    if (status == STATUS_OK && purpose_of(options))
        return use(arena, kit.root, options);
    if (status == STATUS_OK && !options->messages.quiet) {
        const char *quoted = process_quoted(arena, printable_name(arena, kit.root));
        console.message(span_of(arena_format(
            arena,
            "hipify-c: the toolkit is ready; run this, then configure and build as usual:\n"
            "  export CUDA_HOME=%s PATH=%s/bin:\"$PATH\" Caffe2_ROOT=%s/" KIT_PYTORCH
            " PYTHONPATH=%s/" KIT_PYTORCH "\"${PYTHONPATH:+:$PYTHONPATH}\"\n"
            "Only PyTorch extensions need the last two variables.\n"
            "hipify-c: %s\n",
            quoted, quoted, quoted, quoted, version_hint(&kit))));
    }
    return status;
}

const char *toolkits_own(Arena *arena, const char *name) {
    if (span_starts(span_of(basename(name)), "hipify"))
        return NULL;
    const char *program = paths_link_text(arena, "/proc/self/exe");
    const char *root = program ? paths_folder(arena, paths_folder(arena, program)) : NULL;
    return root && access(paths_join(arena, root, KIT_OPTIONS), F_OK) == 0 ? root : NULL;
}

// A configured build remembers the toolkit of an earlier --exec, whose options may have been
// others.
static void defer_to_exec(Arena *arena, const char *root, char **argv) {
    const char *wanted = getenv(EXEC_VARIABLE);
    if (wanted && strcmp(wanted, root) != 0 &&
        span_starts(span_of(wanted), paths_join(arena, paths_folder(arena, root), EXEC_PREFIX)) &&
        span_starts(span_of(basename(root)), EXEC_PREFIX))
        execv(paths_join(arena, wanted, KIT_PROGRAM), argv);
}

static int serve(Kit *kit, int argc, char **argv) {
    const char *name = basename(argv[0]);
    Strings words = {(const char **)argv + 1, (size_t)argc - 1, (size_t)argc - 1};
    if (outputs_is_driver(name))
        return outputs_run_driver(kit, argv[0], &words);
    for (const Tool *tool = tools; tool->name; tool++)
        if (strcmp(name, tool->name) == 0)
            return tool->run(kit, &words);
    foreign_replace_variables(kit);
    process_leave_toolkit(kit->arena);
    unsetenv(DIVERT_PROGRAM);
    setenv("ROCM_PATH", kit_rocm(kit), 1);
    for (size_t i = 0; i < BUILD_QUESTIONS_COUNT; i++)
        if (maps_is(build_questions_rows[i].program, name) && strcmp(name, "nvcc") != 0)
            return questions_run(kit, name, &words);
    return wrapper_is_for(name) ? wrapper_run(kit, argv[0], &words) : driver_run(kit, &words);
}

int toolkits_serve(Arena *arena, const char *root, int argc, char **argv) {
    defer_to_exec(arena, root, argv);
    Kit kit = {0};
    int status = load(arena, root, &kit) ? serve(&kit, argc, argv) : STATUS_FAILED;
    user_map_clear(&kit.map);
    return status;
}
