// A toolkit's programs bear the names of others, so whatever they run is looked for outside it.
#include "toolkit/kit.h"

#include "base/draft.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "check/rocm.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

const char *kit_variable(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

const char *kit_path(const Kit *kit, const char *below) {
    return paths_join(kit->arena, kit->root, below);
}

// An administrator's map may be closed to other users, so the toolkit has a copy.
bool kit_load(Kit *kit) {
    Span content;
    if (file_read(kit->arena, kit_path(kit, KIT_DIGEST), &content) == 0)
        kit->digest = draft_hash(content);
    for (size_t i = 0; i < kit->run.maps.count; i++) {
        const char **path = &kit->run.maps.items[i];
        const char *copy = kit_path(kit, arena_format(kit->arena, KIT_MAP, i));
        if (access(*path, R_OK) != 0 && errno == EACCES && access(copy, R_OK) == 0)
            *path = copy;
        if (file_read(kit->arena, *path, &content) == 0)
            kit->digest = kit_mix(kit->digest, content);
    }
    kit->map.arena = kit->arena;
    kit->run.translate.user_map = kit->run.maps.count ? &kit->map : NULL;
    return run_load_maps(kit->arena, kit->host, &kit->run.maps, &kit->map);
}

uint64_t kit_mix(uint64_t digest, Span more) {
    return draft_hash((Span){(const char *)&digest, sizeof digest}) ^ draft_hash(more);
}

static bool is_toolkits(Arena *arena, const char *folder) {
    return access(arena_format(arena, "%s/../" KIT_OPTIONS, folder), F_OK) == 0;
}

const char *kit_shortened(Arena *arena, const char *path) {
    const char *below = paths_below(paths_resolve(arena, "."), path);
    return below ? below : path;
}

Strings kit_list(Arena *arena, ToolkitList list) {
    Strings words = {0};
    strings_add_words(arena, &words, maps_text(toolkit_lists_row(list)->words), " ");
    return words;
}

bool kit_lists(ToolkitList list, const char *text) {
    Arena scratch = {0};
    Strings patterns = kit_list(&scratch, list);
    bool matches = false;
    for (size_t i = 0; i < patterns.count && !matches; i++)
        matches = fnmatch(patterns.items[i], text, 0) == 0;
    arena_release(&scratch);
    return matches;
}

Strings kit_outside_path(Arena *arena) {
    Strings folders = {0};
    char *rest = arena_text(arena, kit_variable("PATH", "/usr/bin:/bin"));
    for (const char *folder; (folder = strsep(&rest, ":"));)
        if (!is_toolkits(arena, *folder ? folder : "."))
            vector_push(arena, &folders, *folder ? folder : ".");
    return folders;
}

static bool is_outside_program(Arena *arena, const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0 &&
           !is_toolkits(arena, paths_folder(arena, paths_resolve(arena, path)));
}

const char *kit_find_program(Arena *arena, const char *name) {
    if (strchr(name, '/') && !is_toolkits(arena, paths_folder(arena, name)))
        return is_outside_program(arena, name) ? name : NULL;
    Strings folders = kit_outside_path(arena);
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = arena_format(arena, "%s/%s", folders.items[i], basename(name));
        if (is_outside_program(arena, path))
            return path;
    }
    return NULL;
}

void kit_add(Arena *arena, Strings *command, ...) {
    va_list words;
    va_start(words, command);
    for (const char *word; (word = va_arg(words, const char *));)
        vector_push(arena, command, word);
    va_end(words);
}

void kit_add_default(Arena *arena, Strings *command, NvccDefault name) {
    strings_add_words(arena, command, nvcc_default(name), " ");
}

const char *kit_rocm(const Kit *kit) {
    return paths_resolve(kit->arena, kit_path(kit, KIT_ROCM));
}

const char *kit_rocm_libraries(const Kit *kit) {
    return paths_resolve(kit->arena, kit_path(kit, KIT_ROCM_LIBRARIES));
}

void kit_put_first(Arena *arena, const char *variable, const char *folder) {
    const char *others = kit_variable(variable, "");
    if (!span_is((Span){others, strcspn(others, ":")}, folder))
        setenv(variable, arena_format(arena, "%s%s%s", folder, *others ? ":" : "", others), 1);
}

int kit_write_own(const Kit *kit, const char *folder, const char *name, Span content) {
    const char *own = paths_join(kit->arena, folder, KIT_OWN);
    const char *path = paths_join(kit->arena, own, name);
    int error =
        write_mirror(kit->arena, paths_join(kit->arena, own, ".gitignore"), 0666, span_of("*\n"));
    error = error ? error : write_mirror(kit->arena, path, 0666, content);
    return error ? kit_fail(kit, "cannot write '%s': %s", path, strerror(error)) : STATUS_OK;
}

// HCC_AMDGPU_TARGET is hipcc's.
const char *kit_gpus(const Kit *kit) {
    const char *stored = kit->run.offload_arch;
    return kit_variable(KIT_GPUS_VARIABLE,
                        stored ? stored : kit_variable("HCC_AMDGPU_TARGET", "native"));
}

Strings kit_hip_command(const Kit *kit, const char *gpus) {
    Strings command = {0};
    kit_add(kit->arena, &command, kit->run.hip_compiler,
            arena_format(kit->arena, "--offload-arch=%s", gpus ? gpus : kit_gpus(kit)),
            "--no-offload-new-driver", "-Qunused-arguments", NULL);
    rocm_add_compiler_flags(kit->arena, kit_rocm(kit), &command);
    kit_add_default(kit->arena, &command, NVCCDEFAULT_HABITS_TOLERATED);
    return command;
}

// For clang a later -Wall undoes a -Wno-.
void kit_end_hip_flags(const Kit *kit, Strings *command) {
    kit_add_default(kit->arena, command, NVCCDEFAULT_SILENT_RESULTS);
    kit_add_default(kit->arena, command, NVCCDEFAULT_OTHER_WARNINGS);
    kit_add_default(kit->arena, command, NVCCDEFAULT_POSITION_INDEPENDENT);
}

void kit_add_header_flags(const Kit *kit, Strings *command) {
    kit_add(kit->arena, command, "-D" KIT_MACRO,
            arena_format(kit->arena, "-idirafter%s", kit_path(kit, "include")),
            arena_format(kit->arena, "-idirafter%s", kit_path(kit, KIT_LIBCU)), NULL);
}

void kit_add_host_flags(const Kit *kit, Strings *command) {
    kit_add(kit->arena, command, "-D__HIP_PLATFORM_AMD__", NULL);
    kit_add_default(kit->arena, command, NVCCDEFAULT_SILENT_RESULTS);
}

const char *kit_translate_include(const Kit *kit, Translator *translator, const char *name) {
    Span line = span_of(arena_format(kit->arena, "#include <%s>\n", name));
    Edits edits = translate(translator, kit->arena, &kit->run.translate, "named.h", line).edits;
    Span text = edits_apply(kit->arena, line, &edits);
    return arena_copy(kit->arena, text.data, text.length);
}

int kit_fail(const Kit *kit, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    host_error(kit->host, "hipify-c", "%s", arena_vformat(kit->arena, format, arguments));
    va_end(arguments);
    return STATUS_FAILED;
}
