// NVIDIA's directories must not stay in a command even behind ours: ROCm's headers test for
// libcu++, and a library that ROCm lacks would be linked in silence.
#include "toolkit/foreign.h"

#include "base/paths.h"
#include "toolkit/outputs.h"

#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

static bool holds(Arena *arena, const char *folder, const char *name) {
    return access(paths_join(arena, folder, name), F_OK) == 0;
}

// A conda environment or a Spack view has nvcc too, among packages that the build still needs.
static bool is_root(const Kit *kit, const char *folder) {
    Arena *arena = kit->arena;
    if (strcmp(folder, kit->root) == 0 || kit_lists(TOOLKITLIST_CUDA_DIRECTORIES, folder))
        return true;
    const char *named = paths_below(paths_folder(arena, paths_folder(arena, folder)), folder);
    return named && strcasestr(named, "cuda") && holds(arena, folder, "nvvm/libdevice") &&
           !holds(arena, folder, "conda-meta");
}

const char *foreign_part(const Kit *kit, const char *path) {
    Arena *arena = kit->arena;
    if (strstr(path, "/..") || strstr(path, "//"))
        path = paths_place(arena, path);
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        const char *next = *end ? arena_copy(arena, end + 1, strcspn(end + 1, "/")) : "";
        if ((!*next || kit_lists(TOOLKITLIST_CUDA_PARTS, next)) &&
            is_root(kit, arena_copy(arena, path, (size_t)(end - path))))
            return end;
    }
    return NULL;
}

static const char *own_path(const Kit *kit, const char *path) {
    const char *part =
        *path == '/' && !paths_below(kit->root, path) ? foreign_part(kit, path) : NULL;
    return part && *part ? arena_format(kit->arena, "%s%s", kit->root, part) : path;
}

// The toolkit of a Makefile's switch lies in the cache, which a program must outlive.
static const char *lasting_path(const Kit *kit, const char *path) {
    const char *below = paths_below(kit->root, path);
    return below && span_starts(span_of(below), "lib") && getenv(OUTPUTS_VARIABLE)
               ? kit_rocm_libraries(kit)
               : path;
}

// Each item is a path, or a flag that ends in one.
static const char *replace_items(const Kit *kit, const char *list, const char *separator,
                                 const char *(*replace)(const Kit *, const char *)) {
    Buffer out = {.arena = kit->arena};
    char *rest = arena_text(kit->arena, list);
    for (const char *item; (item = strsep(&rest, separator));) {
        int flag = *item == '-' ? (int)strcspn(item, "/.") : 0;
        buffer_format(&out, "%.*s%s%s", flag, item, replace(kit, item + flag),
                      rest ? separator : "");
    }
    return buffer_text(&out);
}

// CMake ends a run path with a colon if it means to find it again as it installs the program.
bool foreign_replace_flags(const Kit *kit, Strings *words) {
    bool has_changed = false;
    const char *flag = "";
    for (const char **word = words->items; word < words->items + words->count; word++) {
        const char *given = *word;
        bool is_run_path = strstr(given, "-rpath") || span_ends(span_of(flag), "-rpath");
        bool is_text = list_has("-D -o", span_of(flag)) || span_starts(span_of(given), "-D");
        if (!is_text && strchr(given, '/') && !strchr(given, ':'))
            *word = replace_items(kit, given, ",", is_run_path ? lasting_path : own_path);
        has_changed |= strcmp(*word, given) != 0;
        flag = strcmp(given, "-Xlinker") == 0 ? flag : given;
    }
    return has_changed;
}

void foreign_replace_variables(const Kit *kit) {
    const char *names[] = {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH", "LIBRARY_PATH"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *list = getenv(names[i]);
        if (list)
            setenv(names[i], replace_items(kit, list, ":", own_path), 1);
    }
}

static bool ends_word(char byte) {
    return !byte || isspace((unsigned char)byte) || strchr(";&|(`=", byte);
}

// An nvcc that exists is diverted as it starts.
const char *foreign_replace_programs(const Kit *kit, const char *script) {
    Arena *arena = kit->arena;
    Buffer out = {.arena = arena};
    for (const char *at = script; *at;) {
        size_t quotes = strspn(at, "\"'"), length = strcspn(at + quotes, " \t\n;&|()`\"'");
        bool is_path = at[quotes] == '/' && (at == script || ends_word(at[-1]));
        const char *path = is_path ? arena_copy(arena, at + quotes, length) : "";
        if (!kit_lists(TOOLKITLIST_CUDA_PROGRAMS, path) || access(path, F_OK) == 0) {
            buffer_add_char(&out, *at++);
            continue;
        }
        buffer_format(&out, "%.*s%s/bin/%s", (int)quotes, at, kit->root, basename(path));
        at += quotes + length;
    }
    return buffer_text(&out);
}
