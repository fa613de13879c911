// From the options to the entries of a plan: the files and folders named, those of a compilation
// database, and the headers that they include.
#include "base/file.h"
#include "base/flags.h"
#include "base/lists.h"
#include "base/paths.h"
#include "buildfiles/text.h"
#include "nvcc/values.h"
#include "tree/database.h"
#include "tree/state.h"

Strings inputs_flags(const Run *run, Arena *arena, const Entry *entry) {
    const Strings *parts[] = {&run->options->flags_before, &entry->flags,
                              &run->options->flags_after};
    if (!parts[0]->count && !parts[1]->count)
        return *parts[2];
    Strings flags = {0};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        strings_add_all(arena, &flags, parts[i]);
    return flags;
}

bool inputs_agree(Arena *arena, Strings *flags, const Strings *other) {
    size_t same = 0;
    while (same < flags->count && same < other->count &&
           strcmp(flags->items[same], other->items[same]) == 0)
        same++;
    if (same == flags->count)
        return false;
    Strings agreed = {0};
    for (size_t i = 0; i < flags->count; i++)
        if (i < same || !flag_is_definition(flags->items[i]) ||
            strings_have(other, flags->items[i]))
            vector_push(arena, &agreed, flags->items[i]);
    bool has_lost = agreed.count < flags->count;
    *flags = has_lost ? agreed : *flags;
    return has_lost;
}

TranslateOptions inputs_settings(const Run *run, Arena *arena, const Entry *entry, Span source) {
    TranslateOptions settings = run->options->translate;
    settings.flags = inputs_flags(run, arena, entry);
    settings.finder = run->search ? search_finder(run->search, arena, entry, source) : NULL;
    settings.counts =
        run->options->print_stats || run->csv_path || run->options->report || run->options->verify;
    settings.gpus = run->options->offload_arch;
    settings.company = run->company;
    settings.elsewhere = run->elsewhere;
    settings.code_objects = run->code_objects;
    settings.links_libraries = run->project.has_build_files || run->options->units.count;
    settings.is_nvccs_unit = run->options->units.count && entry->built_as == UNIT_HIP;
    settings.is_nvccs_host_file =
        run->options->units.count
            ? strings_have(&settings.flags, "-D" NVCC_HOST_MACRO)
            : run->project.has_build_files && entry->built_as == UNIT_HOST_BY_CLANG;
    settings.has_build_flags = entry->has_all_definitions;
    settings.is_header_selective = run->is_header_selective;
    settings.carries_small_helpers = run->carries_small_helpers;
    settings.has_thread_streams = run->has_thread_streams;
    settings.has_exact_math =
        run->project.has_build_files && run->builds_for_gpu && !run->has_loose_math;
    for (size_t i = 0; i < settings.flags.count; i++) {
        Span flag = span_of(settings.flags.items[i]);
        if (span_starts(flag, "-I"))
            continue;
        settings.has_thread_streams |= build_holds_one_of(BUILDLIST_THREAD_STREAM_SIGNS, flag);
        settings.has_exact_math &= !build_holds_one_of(BUILDLIST_LOOSE_MATH_SIGNS, flag);
    }
    return settings;
}

// The path as a message should give it: relative, if it lies below the current folder.
static const char *shortened(Arena *arena, const char *here, const char *path) {
    const char *place = paths_place(arena, path), *below = paths_below(here, place);
    return below && strcmp(below, "-") != 0 ? below : place;
}

// Of several commands for a file, the first for the GPU counts, with the definitions that all have.
static void add_command(Arena *arena, Entry *entry, const CompileCommand *command) {
    bool is_first = entry->built_as == UNIT_UNKNOWN;
    if (!is_first && command->kind == UNIT_UNBUILT)
        return;
    Strings earlier = entry->flags, later = command->flags;
    bool is_alone = is_first || entry->built_as == UNIT_UNBUILT;
    bool differs = !is_alone && inputs_agree(arena, &earlier, &command->flags);
    differs |= !is_alone && inputs_agree(arena, &later, &entry->flags);
    entry->has_all_definitions = (is_alone || entry->has_all_definitions) && !differs &&
                                 !command->hides_definitions && command->kind != UNIT_UNBUILT;
    entry->flags = earlier;
    if (is_alone || (command->kind == UNIT_HIP && entry->built_as != UNIT_HIP)) {
        entry->built_as = command->kind;
        entry->built_with = command->flags;
        entry->flags = later;
    }
}

static bool add_database(Run *run) {
    const RunOptions *options = run->options;
    CompileCommands commands = {0};
    const char *error = database_read(run->arena, options->database, &commands);
    if (error) {
        host_error(run->host, options->database, "%s", error);
        return false;
    }
    vector_push(run->arena, &run->read_files, options->database);
    vector_push(run->arena, &run->read_files,
                paths_join(run->arena, options->database, "compile_commands.json"));
    bool takes_files = run->plan.entries.count == 0;
    const char *here = paths_resolve(run->arena, ".");
    for (size_t i = 0; i < commands.count; i++) {
        const char *path = commands.items[i].path;
        strings_add_all(run->arena, &run->read_files, &commands.items[i].files);
        Entry *entry = plan_find(&run->plan, paths_resolve(run->arena, path));
        if (!entry && takes_files && plan_is_source(path, options->plan.filter))
            entry = plan_add_file(&run->plan, shortened(run->arena, here, path));
        if (entry)
            add_command(run->arena, entry, &commands.items[i]);
    }
    plan_settle_links(&run->plan);
    return true;
}

static void add_units(Run *run) {
    const char *here = paths_resolve(run->arena, ".");
    for (size_t i = 0; i < run->options->units.count; i++) {
        const CompileCommand *unit = &run->options->units.items[i];
        Entry *entry = plan_add_file(&run->plan, shortened(run->arena, here, unit->path));
        add_command(run->arena, entry, unit);
    }
    plan_settle_links(&run->plan);
}

// The library knows best which header an include names, so a quick translation is asked.
static void add_local_headers(Run *run) {
    Translator *translator = translator_new();
    const char *here = paths_resolve(run->arena, ".");
    size_t named = run->plan.entries.count;
    bool recurses = run->options->local_headers_recursive;
    for (size_t i = 0; i < (recurses ? run->plan.entries.count : named); i++) {
        const Entry *entry = run->plan.entries.items[i];
        Arena scratch = {0};
        Span source;
        if (entry->kind == ENTRY_SOURCE && S_ISREG(entry->status.st_mode) &&
            file_read(&scratch, entry->path, &source) == 0) {
            TranslateOptions quick = {.ast = AST_NEVER,
                                      .flags = inputs_flags(run, &scratch, entry)};
            Translation found = translate(translator, &scratch, &quick, entry->path, source);
            for (size_t j = 0; j < found.includes.count; j++) {
                if (!found.includes.items[j].quoted)
                    continue;
                Entry *header = plan_add_file(
                    &run->plan, shortened(run->arena, here, found.includes.items[j].path));
                if (header->flags.count == 0)
                    header->flags = entry->flags;
            }
            plan_settle_links(&run->plan);
        }
        arena_release(&scratch);
    }
    translator_free(translator);
}

static const char *check_destination(const Run *run) {
    const RunOptions *options = run->options;
    Route route = options->plan.route;
    bool is_project = run->plan.roots.count || options->local_headers ||
                      (options->database && !options->inputs.count);
    if (route == ROUTE_FILE && (is_project || options->inputs.count > 1))
        return CONFLICT "-o takes one input file; for more, use --o-dir or --inplace";
    if (route == ROUTE_STDOUT && is_project)
        return "a directory, -p or --local-headers needs a destination: --inplace, --o-dir, --diff "
               "or --no-output";
    bool reads_stdin = plan_find(&run->plan, "-");
    if (reads_stdin && (options->diff || route == ROUTE_FOLDER || route == ROUTE_IN_PLACE))
        return "standard input has no name, so its translation goes to standard output or to -o";
    return NULL;
}

int inputs_collect(Run *run, const char **refusal) {
    const RunOptions *options = run->options;
    run->plan = (Plan){.arena = run->arena, .options = &options->plan};
    plan_add_inputs(&run->plan, &options->inputs);
    if (options->database && !add_database(run))
        return STATUS_FAILED;
    if ((*refusal = check_destination(run)))
        return STATUS_USAGE;
    add_units(run);
    if (options->local_headers)
        add_local_headers(run);
    return STATUS_OK;
}

BuildOptions inputs_build_options(const Run *run, const Entry *entry) {
    const RunOptions *options = run->options;
    bool renames = options->plan.rename;
    bool is_mirrored = options->plan.route == ROUTE_FOLDER && entry && entry->inside;
    return (BuildOptions){.target = options->translate.target,
                          .offload_arch = options->offload_arch,
                          .source_ending = renames ? HIP_SOURCE_ENDING : NULL,
                          .header_ending = renames ? HIP_HEADER_ENDING : NULL,
                          .path = entry ? entry->real : NULL,
                          .project = &run->project,
                          .cuda_arch = options->translate.cuda_arch,
                          .cuda_version = options->translate.cuda_version,
                          .shares_module = is_mirrored || plan_changes_inputs(&options->plan)};
}
