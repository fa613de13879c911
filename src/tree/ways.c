// The commands that take a project on from where this run leaves it.
#include "base/file.h"
#include "base/paths.h"
#include "base/printable.h"
#include "buildfiles/switch.h"
#include "tree/state.h"
#include "tree/switching.h"

static size_t depth_of(const Entry *entry) {
    size_t depth = 0;
    for (const char *at = entry->place; (at = strchr(at, '/')); at++)
        depth++;
    return depth;
}

static bool is_cmakes(const Entry *entry) {
    return strcmp(basename(entry->place), "CMakeLists.txt") == 0;
}

// The highest file that a build tool reads unasked; CMake's before a Makefile beside it.
static const Entry *top_build_file(const Run *run, bool is_ported) {
    const Entry *top = NULL;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        bool is_candidate = is_ported ? entry->kind == ENTRY_BUILD_FILE && entry->destination
                                      : entry->inside && S_ISREG(entry->status.st_mode);
        if (!is_candidate || !(is_cmakes(entry) || list_has("Makefile makefile GNUmakefile",
                                                            span_of(basename(entry->place)))))
            continue;
        if (!top || 2 * depth_of(entry) + !is_cmakes(entry) < 2 * depth_of(top) + !is_cmakes(top))
            top = entry;
    }
    return top;
}

static Way build_of_port(const Run *run) {
    Arena *arena = run->arena;
    const Entry *top = top_build_file(run, true);
    if (run->options->diff)
        return (Way){"build", NULL, "apply the patch with git apply or patch -p1, and build"};
    if (run->options->plan.route == ROUTE_NOWHERE)
        return (Way){"port", NULL, "run this again with --inplace or --o-dir=DIRECTORY"};
    if (!top)
        return (Way){"build", NULL, "compile the GPU's sources with hipcc"};
    const char *folder = paths_folder(arena, top->destination);
    // A build folder that nvcc's build has configured cannot be used again.
    const char *build = printable_argument(arena, paths_join(arena, folder, "build-hip"));
    folder = printable_argument(arena, folder);
    return (Way){"build",
                 is_cmakes(top) ? arena_format(arena, "cmake -S %s -B %s && cmake --build %s",
                                               folder, build, build)
                                : arena_format(arena, "make -B -C %s", folder),
                 ""};
}

// A build file further down is that of some part, such as a directory of examples, if it has not
// most of the units below it.
static bool is_projects(const Run *run, const Entry *top, const Estimate *estimate) {
    const char *folder = paths_folder(run->arena, top->path);
    size_t below = 0;
    for (size_t i = 0; i < estimate->units.count; i++)
        below += paths_below(folder, estimate->units.items[i].path) != NULL;
    return strcmp(paths_folder(run->arena, top->place), top->root) == 0 ||
           2 * below > estimate->units.count;
}

static void add_ways_without_switch(Arena *arena, const Entry *top, Ways *ways) {
    const char *path = paths_folder(arena, top->path), *folder = printable_argument(arena, path);
    // The switch may be tried next, and cannot use a directory that has another toolkit.
    const char *build = printable_argument(arena, paths_join(arena, path, "build-exec"));
    const char *unchanged = is_cmakes(top)
                                ? arena_format(arena,
                                               "hipify-c --exec -- cmake -S %s -B %s && "
                                               "hipify-c --exec -- cmake --build %s",
                                               folder, build, build)
                                : arena_format(arena, "hipify-c --exec -- make -B -C %s", folder);
    vector_push(arena, ways, (Way){"exec", unchanged, "to build for AMD with no change"});
    vector_push(arena, ways,
                (Way){"switch", arena_format(arena, "hipify-c --switch --inplace %s", folder),
                      "to add an AMD switch and keep NVIDIA's build"});
}

static void add_ways_of_build(const Run *run, const Entry *top, Ways *ways) {
    Arena *arena = run->arena;
    BuildKind kind = is_cmakes(top) ? BUILD_CMAKE : BUILD_MAKE;
    Span text;
    const char *name = file_read(arena, top->path, &text) ? NULL : switch_find(arena, kind, text);
    if (name)
        vector_push(arena, ways,
                    (Way){"build", switching_command(arena, top->path, kind, name),
                          "to build for AMD with the switch that the project has"});
    else
        add_ways_without_switch(arena, top, ways);
    const char *folder = printable_argument(arena, paths_folder(arena, top->path));
    vector_push(arena, ways,
                (Way){"port", arena_format(arena, "hipify-c --port --inplace %s", folder),
                      "to move to HIP for good"});
}

Ways ways_find(const Run *run, const Estimate *estimate, bool is_cuda) {
    Arena *arena = run->arena;
    const PlanOptions *plan = &run->options->plan;
    Ways ways = {0};
    bool writes = plan->route != ROUTE_NOWHERE || plan->patches;
    if (run->options->port || (plan->build_files && writes)) {
        vector_push(arena, &ways, build_of_port(run));
        return ways;
    }
    if (!run->plan.roots.count || !is_cuda)
        return ways;
    const Entry *script = extensions_find(run), *top = top_build_file(run, false);
    top = top && is_projects(run, top, estimate) ? top : NULL;
    if (script && strcmp(basename(script->path), "setup.py") == 0) {
        // pip takes a bare name for a package to download.
        const char *folder = paths_folder(arena, script->path);
        folder =
            strchr(folder, '/') || *folder == '.' ? folder : arena_format(arena, "./%s", folder);
        vector_push(arena, &ways,
                    (Way){"pytorch",
                          arena_format(arena, "hipify-c --exec -- pip install %s",
                                       printable_argument(arena, folder)),
                          "to build this PyTorch extension from its CUDA sources"});
    } else if (writes) {
        if (top)
            vector_push(
                arena, &ways,
                (Way){"port", NULL, "the build files still call nvcc; --port also ports them"});
    } else if (top && !script) {
        add_ways_of_build(run, top, &ways);
    } else {
        vector_push(arena, &ways,
                    (Way){"exec", "hipify-c --exec -- COMMAND",
                          "to build for AMD with the project's own build command"});
    }
    return ways;
}
