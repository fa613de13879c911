// Whatever is known of the flags, the folders that the header search found are added after them.
#include "tree/compilations.h"

#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "buildfiles/build.h"
#include "buildfiles/flags.h"
#include "buildfiles/host_sources.h"
#include "buildfiles/reading/reading.h"

#include <stdlib.h>
#include <unistd.h>

// A build file is not trusted with the rest, as -fplugin runs its code and others write files.
static bool is_harmless(const char *flag) {
    static const char features[] =
        "openmp openmp-simd exceptions rtti signed-char unsigned-char short-enums short-wchar "
        "ms-extensions declspec gpu-rdc fast-math finite-math-only char8_t gnu89-inline "
        "operator-names template-depth constexpr-depth constexpr-steps bracket-depth "
        "gpu-default-stream gpu-defer-diag delayed-template-parsing";
    static const char *const with_value[] = {"-I/",      "-isystem/", "-iquote/", "-idirafter/",
                                             "-include", "-D",        "-U",       "-std="};
    for (size_t i = 0; i < sizeof with_value / sizeof *with_value; i++)
        if (span_starts(span_of(flag), with_value[i]))
            return !strchr("-", flag[strlen(with_value[i])]);
    if (!span_starts(span_of(flag), "-f"))
        return strcmp(flag, "-pthread") == 0;
    const char *name =
        flag + (span_starts(span_of(flag), "-fno-") ? strlen("-fno-") : strlen("-f"));
    return list_has(features, (Span){name, strcspn(name, "=")});
}

// A build has the standard from before the port, which raises it for some libraries.
static const char *raised(const Run *run, Arena *arena, const Entry *entry, const char *flag) {
    enum { CENTURY_ENDS = 90 };
    const ProjectFile *file = project_find(&run->project, entry->real);
    const char *plus = span_starts(span_of(flag), "-std=") ? strstr(flag, "++") : NULL;
    if (!plus || !file)
        return flag;
    long least = flags_standard_of_source(file), year = strtol(plus + 2, NULL, 10);
    // The drafts from 1z on are new enough.
    bool is_new = (year >= least && year < CENTURY_ENDS) || strpbrk(plus, "zabc");
    return !least || is_new ? flag
                            : arena_format(arena, "%.*s++%ld", (int)(plus - flag), flag, least);
}

static UnitBuild as_ported(const Run *run, Arena *arena, const Entry *entry, UnitBuild build) {
    Strings given = build.flags;
    build.flags = (Strings){0};
    for (size_t i = 0; i < given.count; i++)
        vector_push(arena, &build.flags, raised(run, arena, entry, given.items[i]));
    return build;
}

static UnitBuild from_build_files(Arena *arena, const Compilation *compilation) {
    UnitBuild build = {compilation->is_gpu            ? UNIT_HIP
                       : compilation->by_gpu_compiler ? UNIT_HOST_BY_CLANG
                                                      : UNIT_HOST,
                       .doubt = compilation->doubt, .has_variants = compilation->has_variants};
    for (size_t i = 0; i < compilation->flags.count; i++)
        if (is_harmless(compilation->flags.items[i]))
            vector_push(arena, &build.flags, compilation->flags.items[i]);
    return build;
}

// Without --build-files they are no inputs, but still say how the inputs are built.
static const Project *project_of_build_files(const Run *run) {
    Project *project = arena_alloc(run->arena, sizeof *project);
    project->by_path.arena = run->arena;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        ProjectFile file = {.path = entry->real,
                            .kind =
                                entry->kind == ENTRY_SOURCE ? BUILD_NONE : build_kind(entry->path)};
        if (entry->kind == ENTRY_BUILD_FILE && file.kind != BUILD_CMAKE)
            file.kind = BUILD_MAKE;
        bool may_be_read = entry->kind == ENTRY_BUILD_FILE ||
                           (entry->kind == ENTRY_OTHER && !run->options->plan.build_files);
        bool is_build_file = may_be_read && file.kind != BUILD_NONE &&
                             S_ISREG(entry->status.st_mode) &&
                             file_read(run->arena, entry->path, &file.text) == 0;
        if (is_build_file || entry->kind == ENTRY_SOURCE)
            project_add(project, &file);
    }
    project_finish(project);
    return project;
}

// A reading that finds no CUDA has missed the GPU's switch, whatever else it found.
void compilations_read(Run *run) {
    const Reading *reading = run->reading = reading_of(run->arena, project_of_build_files(run));
    for (size_t i = 0; i < reading->compilations.count; i++)
        run->builds_for_gpu |= reading->compilations.items[i]->is_gpu;
    run->knows_all_units |= reading->is_complete && run->builds_for_gpu;
    for (size_t i = 0; i < run->plan.entries.count; i++)
        run->knows_all_units |= run->plan.entries.items[i]->built_as == UNIT_HIP;
}

// Of a source that is built in several ways only one is known, so its definitions are left open.
void compilations_give_flags(Run *run) {
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        Entry *entry = run->plan.entries.items[i];
        const Compilation *compilation = reading_find(run->reading, entry->real);
        if (entry->kind != ENTRY_SOURCE || !compilation)
            continue;
        UnitBuild build = from_build_files(run->arena, compilation);
        entry->built_as = build.kind;
        entry->flags = build.flags;
        entry->has_all_definitions = !compilation->doubt && !compilation->has_variants;
        if (compilation->has_variants)
            inputs_agree(run->arena, &entry->flags, &(Strings){0});
    }
}

// A ported CMake build hands a C++ source that includes Thrust or CUB to the HIP compiler.
static UnitBuild from_ported_files(const Run *run, Arena *arena, const Entry *entry,
                                   const Compilation *compilation) {
    UnitBuild build = as_ported(run, arena, entry, from_build_files(arena, compilation));
    const ProjectFile *file = project_find(&run->project, entry->real);
    if (file && build.kind == UNIT_HOST && build_kind(compilation->build_file) == BUILD_CMAKE &&
        host_source_needs_hip(arena, &run->project, file))
        build.kind = UNIT_HIP;
    return build;
}

// Build files say nothing of a source that lies beside or above all that they build.
static bool is_within_builds(const Run *run, Arena *arena, const Entry *entry) {
    if (run->options->database)
        return true;
    const char *folder = paths_folder(arena, entry->real);
    if (dictionary_find(&run->reading->source_folders, span_of(folder)))
        return true;
    for (; !dictionary_find(&run->reading->top_folders, span_of(folder));
         folder = paths_folder(arena, folder))
        if (!folder[1])
            return false;
    return true;
}

static UnitBuild own_build(const Run *run, Arena *arena, const Entry *entry) {
    const RunOptions *options = run->options;
    const Compilation *compilation = reading_find(run->reading, entry->real);
    if (entry->built_as != UNIT_UNKNOWN && (options->database || options->units.count))
        return as_ported(run, arena, entry,
                         (UnitBuild){entry->built_as, .flags = entry->built_with});
    if (compilation && !options->database)
        return from_ported_files(run, arena, entry, compilation);
    // A file that the user names is meant.
    if (run->knows_all_units && entry->inside && is_within_builds(run, arena, entry))
        return (UnitBuild){.kind = UNIT_UNBUILT};
    bool has_flags = options->flags_before.count || options->flags_after.count;
    bool has_build = run->reading->compilations.count;
    return (UnitBuild){UNIT_UNKNOWN, entry->flags, .is_unlisted = has_build && entry->inside,
                       .doubt = has_build && !has_flags ? "no build rule for this file was found"
                                                        : NULL};
}

UnitBuild compilations_stated(const Run *run, Arena *arena, const Entry *entry) {
    UnitBuild build = own_build(run, arena, entry);
    if (build.kind == UNIT_UNBUILT)
        return build;
    Strings flags = {0};
    strings_add_all(arena, &flags, &run->options->flags_before);
    strings_add_all(arena, &flags, &build.flags);
    strings_add_all(arena, &flags, &run->options->flags_after);
    build.flags = flags;
    return build;
}

UnitBuild compilations_find(const Run *run, Arena *arena, const Entry *entry, Span source) {
    UnitBuild build = compilations_stated(run, arena, entry);
    if (build.kind == UNIT_UNBUILT)
        return build;
    Strings flags = build.flags;
    // A folder that the build does not name must not hide the system's headers, as a math.h in it
    // would.
    Strings guessed =
        run->search ? search_folders(run->search, arena, entry, source, &flags) : (Strings){0};
    for (size_t i = 0; i < guessed.count; i++) {
        vector_push(arena, &flags, arena_format(arena, "-iquote%s", guessed.items[i]));
        vector_push(arena, &flags, arena_format(arena, "-idirafter%s", guessed.items[i]));
    }
    build.flags = flags;
    return build;
}

MadeFiles compilations_made(const Run *run) {
    MadeFiles made = {0};
    for (size_t i = 0; i < run->reading->generated.count; i++) {
        const Generated *header = &run->reading->generated.items[i];
        if (access(header->path, F_OK) != 0)
            vector_push(run->arena, &made, (MadeFile){header->path, header->text});
    }
    return made;
}
