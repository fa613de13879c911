// The module starts with what the port has found out about the project; the rest is fixed text.
#include "buildfiles/cmake_module.h"

#include "base/paths.h"
#include "buildfiles/cmake_syntax.h"
#include "buildfiles/flags.h"
#include "buildfiles/host_sources.h"
#include "maps/cmake_module_texts.h"
#include "nvcc/defaults.h"
#include "sema/sema.h"

static const struct {
    const char *sign; // a call that needs the section, and that it defines
    const char *text;
    // The policies of a function that adds targets become theirs, and must stay the project's.
    bool has_own_policies;
} sections[] = {
    {"hipify_use_language", module_start, true},
    {"hipify_list_targets", module_targets, true},
    {"hipify_use_find_cuda", module_find_cuda, false},
    {"hipify_install", module_installing, true},
    {"hipify_wrap_source(", module_trying, true},
    {"hipify_use_thrust", module_thrust, true},
};

enum { SECTION_COUNT = sizeof sections / sizeof *sections, CORE_SECTIONS = 3 };

CmakeSections cmake_module_needed(Span text) {
    CmakeSections needed =
        span_contains(text, "hipify_use_") || span_contains(text, CMAKE_MODULE_NAME) ? CORE_SECTIONS
                                                                                     : 0;
    for (unsigned i = 0; i < SECTION_COUNT; i++)
        if (span_contains(text, sections[i].sign))
            needed |= CORE_SECTIONS | 1U << i;
    return needed;
}

// It lies beside the outermost CMakeLists.txt above the file.
const char *cmake_module_way(Arena *arena, const BuildOptions *options) {
    const char *own = paths_folder(arena, options->path), *top = own;
    for (const char *folder = own; folder[1]; folder = paths_folder(arena, folder))
        if (project_find(options->project, paths_join(arena, folder, "CMakeLists.txt")))
            top = folder;
    return paths_relative(arena, own, paths_join(arena, top, CMAKE_MODULE_NAME));
}

bool cmake_module_is_ours(Span text) {
    return span_starts(text, CMAKE_MODULE_MARK);
}

// The text stays text, in a quoted argument.
static void add_quoted(Buffer *out, const char *text) {
    buffer_add_text(out, " \"");
    for (; *text; text++)
        buffer_format(out, strchr("\\\"$;", *text) ? "\\%c" : "%c", *text);
    buffer_add_char(out, '"');
}

static void add_setting(Buffer *out, const char *name, const Strings *values, const char *about) {
    if (!values->count)
        return;
    buffer_format(out, "# %s\nset(HIPIFY_%s", about, name);
    for (size_t i = 0; i < values->count; i++) {
        buffer_add_text(out, i % 4 == 0 && values->count > 4 ? "\n " : "");
        add_quoted(out, values->items[i]);
    }
    buffer_add_text(out, " CACHE INTERNAL \"\")\n");
}

static void add_value(Buffer *out, const char *name, const char *value, const char *about) {
    add_setting(out, name, &(Strings){&value, 1, 1}, about);
}

static Strings library_names(Arena *arena, Target target) {
    Strings pairs = {0};
    for (const LibrariesRow *row = libraries_rows; row < libraries_rows + LIBRARIES_COUNT; row++) {
        bool takes_roc = target.roc && row->roc;
        if (row->hip && !maps_is(row->name, "toolkit"))
            vector_push(arena, &pairs,
                        arena_format(arena, "%s=%s%s%s", maps_text(row->name),
                                     takes_roc ? maps_text(row->roc) : "", takes_roc ? "," : "",
                                     maps_text(row->hip)));
    }
    return pairs;
}

static Strings lacking_libraries(Arena *arena) {
    Strings names = {0};
    for (const LibrariesRow *row = libraries_rows; row < libraries_rows + LIBRARIES_COUNT; row++)
        if (!row->hip)
            vector_push(arena, &names, maps_text(row->name));
    return names;
}

static bool reaches_nvtx(const ProjectFile *file) {
    for (size_t i = 0; i < file->vendors.count; i++)
        if (maps_is(file->vendors.items[i]->library, "nvtx"))
            return true;
    return false;
}

static void add_settings(Buffer *out, const BuildOptions *options) {
    Arena *arena = out->arena;
    const Project *project = options->project;
    Strings libraries = library_names(arena, options->target), thrust_sources = {0};
    bool has_nvtx = false;
    for (size_t i = 0; project && i < project->files.count; i++) {
        const ProjectFile *file = project->files.items[i];
        has_nvtx |= reaches_nvtx(file);
        if (host_source_needs_hip(arena, project, file))
            vector_push(arena, &thrust_sources, basename(file->path));
    }
    int version = options->cuda_version ? options->cuda_version : DEFAULT_CUDA_VERSION;
    add_value(out, "CUDA_VERSION",
              arena_format(arena, "%d.%d", version / 1000, version % 1000 / 10),
              "The CUDA version and compute capability that the build and the sources see.");
    buffer_format(out, "set(HIPIFY_CUDA_ARCH \"%d\" CACHE INTERNAL \"\")\n",
                  (options->cuda_arch ? options->cuda_arch : DEFAULT_CUDA_ARCH) / 10);
    int standard = flags_least_standard(project);
    if (standard)
        add_value(out, "LEAST_STANDARD", arena_format(arena, "%d", standard),
                  "The oldest C++ standard that the ROCm headers used by this project accept.");
    add_setting(out, "THRUST_SOURCES", &thrust_sources,
                "C++ sources that include Thrust or CUB, which now need the HIP compiler.");
    if (has_nvtx)
        add_value(out, "NEEDED_LIBRARIES", "nvtx3",
                  "Libraries that are header-only in CUDA, but must be linked in ROCm.");
    add_setting(out, "LIBRARY_NAMES", &libraries,
                "Each CUDA library, followed by its counterpart in ROCm.");
    Strings lacking = lacking_libraries(arena);
    add_setting(out, "LACKING_LIBRARIES", &lacking,
                "CUDA libraries that have no counterpart in ROCm.");
}

// A section names a row of maps/rules/nvcc_defaults.tsv as @NAME@.
static const char *with_defaults(Arena *arena, const char *text) {
    Buffer out = {.arena = arena};
    for (const char *at; (at = strchr(text, '@'));) {
        Span name = {at + 1, strcspn(at + 1, "@")};
        const NvccDefaultsRow *row = nvcc_defaults_named(name);
        buffer_format(&out, "%.*s%s", (int)(at - text), text, row ? maps_text(row->flags) : "@");
        text = at + 1 + (row ? name.length + 1 : 0);
    }
    buffer_add_text(&out, text);
    return buffer_text(&out);
}

const char *cmake_module_text(Arena *arena, const BuildOptions *options, CmakeSections needed,
                              Span old) {
    Buffer out = {.arena = arena};
    buffer_add(&out, old.data, old.length);
    if (!old.length) {
        buffer_add_text(&out, CMAKE_MODULE_MARK "\n\n");
        add_settings(&out, options);
    }
    for (unsigned i = 0; i < SECTION_COUNT; i++) {
        if (!(needed >> i & 1) || span_contains(old, sections[i].sign))
            continue;
        buffer_add_char(&out, '\n');
        const char *header = options->project ? options->project->helper_header : NULL;
        if (sections[i].text == module_installing && header)
            add_value(&out, "HELPER_HEADER", basename(header),
                      "The header with hipify-c's helper functions.");
        buffer_format(
            &out,
            sections[i].has_own_policies
                ? "cmake_policy(PUSH)\ncmake_policy(VERSION 3.5...3.21)\n\n%s\ncmake_policy(POP)\n"
                : "%s",
            with_defaults(arena, sections[i].text));
    }
    return buffer_text(&out);
}
