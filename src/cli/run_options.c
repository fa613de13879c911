// Turns the options as they were given into the settings that the library takes, and refuses values
// and combinations that make no sense.
#include "cli/options.h"

#include "base/lists.h"
#include "base/paths.h"
#include "buildfiles/build.h"
#include "check/installed.h"
#include "check/rocm.h"
#include "report/report.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

static Strings split_at_commas(Arena *arena, const Strings *lists) {
    Strings items = {0};
    for (size_t i = 0; i < lists->count; i++)
        strings_add_words(arena, &items, lists->items[i], ",");
    return items;
}

// Reads `MAJOR`, `MAJOR.MINOR` or `MAJOR.MINOR.PATCH`. The minor is -1 if there is none.
static bool read_version(const char *text, long *major, long *minor) {
    char *end = NULL;
    if (text[strspn(text, "0123456789.")] || strlen(text) > 8)
        return false;
    *major = strtol(text, &end, 10);
    *minor = *end ? strtol(end + 1, NULL, 10) : -1;
    return *major > 0 && *major < 100000 && *minor < 100;
}

// These give 0 for a bad value.

static int read_cuda_version(const char *text) {
    long major, minor;
    if (!read_version(text, &major, &minor))
        return 0;
    if (major < 100)
        return (int)(major * 1000 + (minor < 0 ? 0 : minor * 10));
    return major >= 1000 && minor < 0 ? (int)major : 0;
}

static int read_cuda_arch(Arena *arena, const char *text) {
    long major, minor;
    bool named = span_starts(span_of(text), "sm_") || span_starts(span_of(text), "compute_");
    if (named) {
        text = strchr(text, '_') + 1;
        text = arena_copy(arena, text, strcspn(text, "af")); // sm_90a
    }
    if (!read_version(text, &major, &minor))
        return 0;
    if (minor >= 0)
        return major < 100 && minor < 10 ? (int)(major * 100 + minor * 10) : 0;
    // CMake's 80 and 120 stand for 800 and 1200; no architecture below 200 is in use.
    return major < 10 ? 0 : (int)(named || major < 200 ? major * 10 : major);
}

static bool is_newer(const char *release, const char *than) {
    return release && strverscmp(release, than) > 0;
}

// A port and a toolkit are for the ROCm that checks and builds them.
static const char *follow_installed(Arena *arena, Options *options) {
    const char **release = &options->translate.target.rocm, *root = NULL;
    bool is_asked = *release && strcmp(*release, "installed") == 0;
    if (!is_asked && (*release || !(options->port || options_need_toolkit(options))))
        return NULL;
    const char *error = rocm_find(arena, &root),
               *installed = error ? NULL : installed_release(arena, root);
    if (is_asked && !installed)
        return arena_format(arena, "--rocm=installed: %s",
                            error ? error : "include/hip/hip_version.h has no version number");
    if (is_asked || is_newer(installed, DEFAULT_ROCM))
        *release = installed;
    return NULL;
}

static void look_beyond_maps(Arena *arena, Options *options) {
    Target target = options->translate.target;
    const char *root = NULL,
               *installed = rocm_find(arena, &root) ? NULL : installed_release(arena, root);
    bool is_installed = installed && strcmp(installed, target.rocm) == 0;
    if (is_installed)
        options->translate.found = installed_names(arena, root, target);
    options->note = arena_format(
        arena,
        "hipify-c: note: ROCm %s is newer than hipify-c's name tables, which end at " NEWEST_ROCM
        "; %s\n",
        target.rocm,
        is_installed ? "other names are looked up in the installed headers"
                     : "it may have names that are reported as missing");
}

static const char *settle_release(Arena *arena, Options *options) {
    const char **release = &options->translate.target.rocm;
    long major, minor;
    const char *error = follow_installed(arena, options);
    if (error || !*release)
        return error;
    if (!read_version(*release, &major, &minor) || minor < 0)
        return arena_format(arena, "--rocm takes a release such as %s, not '%s'", DEFAULT_ROCM,
                            *release);
    *release = options->support.rocm = arena_format(arena, "%ld.%ld", major, minor);
    if (strverscmp(*release, OLDEST_ROCM) < 0)
        return arena_format(arena, "--rocm=%s is too old; the oldest supported release is ROCm %s",
                            *release, OLDEST_ROCM);
    if (is_newer(*release, NEWEST_ROCM))
        look_beyond_maps(arena, options);
    return NULL;
}

static const char *settle_translation(Arena *arena, Options *options) {
    TranslateOptions *translate = &options->translate;
    translate->target.roc |= options->miopen && options->persona == AS_HIPIFY_CLANG;
    translate->skip_inactive = options->default_preprocessor && !options->amap;
    if (options->cuda_arch && !(translate->cuda_arch = read_cuda_arch(arena, options->cuda_arch)))
        return arena_format(arena, "--cuda-arch takes a value such as 800 or sm_80, not '%s'",
                            options->cuda_arch);
    if (options->cuda_version &&
        !(translate->cuda_version = read_cuda_version(options->cuda_version)))
        return arena_format(arena, "--cuda-version takes a value such as 12.4 or 12040, not '%s'",
                            options->cuda_version);
    if (options->compat_header && strpbrk(options->compat_header, "\"\r\n"))
        return "the path of --compat-header has a quote or a line break, so it cannot be used in "
               "an #include";
    return settle_release(arena, options);
}

static const char *settle_messages(Arena *arena, Options *options) {
    const char *plain = getenv("NO_COLOR"), *terminal = getenv("TERM");
    options->messages.colour = options->colour == COLOUR_ALWAYS ||
                               (options->colour == COLOUR_AUTO && !(plain && *plain) &&
                                !(terminal && strcmp(terminal, "dumb") == 0) && isatty(2));
    options->messages.allowed = split_at_commas(arena, &options->whitelist);
    for (size_t i = 0; i < options->warnings.count; i++)
        if (!messages_configure(&options->messages, options->warnings.items[i]))
            return arena_format(arena,
                                "-W%s names no warning; a warning's name is in brackets at the end "
                                "of its message, and compiler flags go after '--'",
                                options->warnings.items[i]);
    return NULL;
}

static void settle_exclusions(Arena *arena, Options *options) {
    PlanOptions *plan = &options->plan;
    plan->files = split_at_commas(arena, &options->excluded_files);
    plan->folders = split_at_commas(arena, &options->excluded_folders);
    for (size_t i = 0; i < plan->folders.count; i++)
        plan->folders.items[i] = paths_resolve(arena, plan->folders.items[i]);
    // `./build/` and `**/build/**` mean what `build` means.
    for (size_t i = 0; i < plan->globs.count; i++) {
        const char *glob = plan->globs.items[i];
        while (span_starts(span_of(glob), "./") || span_starts(span_of(glob), "**/"))
            glob = strchr(glob, '/') + 1;
        size_t length = strlen(glob);
        plan->globs.items[i] =
            arena_copy(arena, glob, length - (length && glob[length - 1] == '/'));
    }
}

static const char *find_conflict(const Options *options) {
    bool folder = options->output_folder;
    if (options->output && options->in_place)
        return "-o and --inplace cannot be used together";
    if (options->output && options->no_output)
        return "-o and --no-output cannot be used together";
    if (options->in_place && options->no_output)
        return "--inplace and --no-output cannot be used together";
    if (options->in_place && folder)
        return "--inplace and --o-dir cannot be used together";
    if (options->diff && (options->output || options->in_place || folder || options->no_output))
        return "--diff changes no file and prints to standard output, so it cannot be used with "
               "-o, --o-dir, --inplace or --no-output";
    return NULL;
}

static Route choose_route(const Options *options) {
    bool as_clang = options->persona == AS_HIPIFY_CLANG;
    if (options->examine || options->no_output || options->diff)
        return ROUTE_NOWHERE;
    if (options->in_place)
        return ROUTE_IN_PLACE;
    if (options->output)
        return !as_clang && strcmp(options->output, "-") == 0 ? ROUTE_STDOUT : ROUTE_FILE;
    if (options->output_folder)
        return ROUTE_FOLDER;
    return as_clang ? ROUTE_BESIDE : ROUTE_STDOUT;
}

static const char *output_path(Arena *arena, const Options *options, const char *name) {
    return options->output_folder ? paths_join(arena, options->output_folder, name) : name;
}

static const char *settle_route(Arena *arena, Options *options) {
    PlanOptions *plan = &options->plan;
    // hipify-perl lets one option win over the other, as choose_route does.
    const char *conflict = options->persona == AS_HIPIFY_PERL ? NULL : find_conflict(options);
    if (conflict)
        return arena_format(arena, CONFLICT "%s", conflict);
    options->print_stats |= options->examine;
    options->local_headers |= options->local_headers_recursive;
    options->diff &= !options->examine;
    plan->route = choose_route(options);
    plan->patches = options->diff;
    plan->output = plan->route == ROUTE_FILE ? output_path(arena, options, options->output)
                                             : options->output_folder;
    plan->add_ending = options->persona == AS_HIPIFY_CLANG && !options->local_headers;
    if (plan->base) {
        plan->base = paths_resolve(arena, plan->base);
        plan->add_ending = false;
    }
    plan->keep_folders =
        plan->base || options->local_headers || (options->database && !plan->add_ending);
    plan->build_files |= options->port;
    bool keeps_tree = plan->route == ROUTE_IN_PLACE || plan->route == ROUTE_FOLDER ||
                      plan->route == ROUTE_NOWHERE;
    if ((plan->rename || options->port) && !keeps_tree)
        return arena_format(arena, "%s needs --inplace, --o-dir or --diff",
                            plan->rename ? "--rename" : "--port");
    return NULL;
}

const char *options_settle(Arena *arena, Options *options) {
    const char *error = settle_messages(arena, options);
    if (error || (error = settle_translation(arena, options)) ||
        (error = settle_route(arena, options)))
        return error;
    settle_exclusions(arena, options);
    if (options->switch_name && !options->adds_switch)
        return "--switch-name needs --switch";
    if (options->has_doc_option && !options->markdown && !options->csv)
        return "--doc-format and --doc-roc need --md or --csv";
    if (options->report && report_format(options->report) == REPORT_NONE)
        return arena_format(arena,
                            "the file name for --report must end in .html, .json or .sarif: '%s'",
                            options->report);
    if (options->offload_arch && !build_arch_is_valid(options->offload_arch))
        return arena_format(arena, "--offload-arch takes GPUs such as gfx90a,gfx942, not '%s'",
                            options->offload_arch);
    cpu_set_t cores;
    if (!options->jobs)
        options->jobs = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return NULL;
}

RunOptions options_for_run(Arena *arena, const Options *options) {
    bool as_perl = options->persona == AS_HIPIFY_PERL;
    bool ignores_inputs = options->database && options->persona == AS_HIPIFY_CLANG;
    Strings flags = options->parser_flags;
    strings_add_all(arena, &flags, &options->flags_after);
    return (RunOptions){
        .inputs = ignores_inputs ? (Strings){0} : options->inputs,
        .response_files = options->response_files,
        .database = options->database,
        .local_headers = options->local_headers,
        .local_headers_recursive = options->local_headers_recursive,
        .plan = options->plan,
        .output_folder = options->output_folder,
        .no_backup = options->no_backup,
        .diff = options->diff,
        .jobs = (size_t)options->jobs,
        .translate = options->translate,
        .maps = options->maps,
        .flags_before = options->flags_before,
        .flags_after = flags,
        .compat_header = options->compat_header,
        .offload_arch = options->offload_arch,
        .port = options->port,
        .check = options->port && !options->no_check,
        .verify = options->verify,
        .examine = options->examine,
        .hip_compiler = options->hip_compiler,
        .report = options->report,
        .version = HIPIFY_VERSION,
        .print_stats = options->print_stats,
        .write_csv = options->print_stats_csv || options->stats_file,
        .layout = as_perl ? LAYOUT_PERL : LAYOUT_CLANG,
        .csv_name = options->stats_file,
        .verbose = options->verbose,
        .summary = options->persona == AS_ITSELF && !options->messages.quiet,
        .unreadable_status = as_perl ? STATUS_USAGE : STATUS_FAILED,
    };
}
