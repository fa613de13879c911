// A ROCM_PATH that leads nowhere is a mistake to tell of, and no reason to take another ROCm.
#include "check/rocm.h"

#include "base/paths.h"

#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

static bool has_headers(Arena *arena, const char *root) {
    return access(paths_join(arena, root, "include/hip/hip_runtime.h"), R_OK) == 0;
}

// A link to hipcc may lie in another tree than hipcc does.
static void add_beside_hipcc(Arena *arena, Strings *roots) {
    char *rest = arena_text(arena, getenv("PATH") ? getenv("PATH") : "");
    for (const char *folder; (folder = strsep(&rest, ":"));) {
        const char *hipcc = paths_join(arena, *folder ? folder : ".", "hipcc");
        if (access(hipcc, X_OK) != 0)
            continue;
        const char *places[] = {paths_place(arena, hipcc), paths_resolve(arena, hipcc)};
        for (size_t i = 0; i < sizeof places / sizeof *places; i++)
            vector_push(arena, roots, paths_folder(arena, paths_folder(arena, places[i])));
    }
}

static void add_newest_release(Arena *arena, Strings *roots) {
    glob_t found;
    const char *newest = NULL;
    if (glob("/opt/rocm-[0-9]*", 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            if (!newest || strverscmp(found.gl_pathv[i], newest) > 0)
                newest = found.gl_pathv[i];
    if (newest)
        vector_push(arena, roots, arena_text(arena, newest));
    globfree(&found);
}

const char *rocm_find(Arena *arena, const char **root) {
    const char *named = getenv("ROCM_PATH");
    if (named && *named) {
        *root = paths_resolve(arena, named);
        return has_headers(arena, *root)
                   ? NULL
                   : arena_format(arena, "ROCM_PATH names '%s', which lacks include/hip", named);
    }
    Strings roots = {0};
    add_beside_hipcc(arena, &roots);
    vector_push(arena, &roots, "/opt/rocm");
    add_newest_release(arena, &roots);
    vector_push(arena, &roots, "/usr");
    for (size_t i = 0; i < roots.count; i++)
        if (has_headers(arena, *root = roots.items[i]))
            return NULL;
    return "ROCm's headers were not found; set ROCM_PATH to the directory that contains "
           "include/hip";
}

// -isystem/usr/include would break the C++ library's #include_next.
void rocm_add_flags(Arena *arena, const char *root, Strings *flags) {
    vector_push(arena, flags, arena_format(arena, "--rocm-path=%s", root));
    if (strcmp(paths_resolve(arena, paths_join(arena, root, "include")), "/usr/include") != 0)
        vector_push(arena, flags, arena_format(arena, "-isystem%s/include", root));
}

// Debian keeps the device libraries with the compiler that built them.
void rocm_add_compiler_flags(Arena *arena, const char *root, Strings *flags) {
    rocm_add_flags(arena, root, flags);
    glob_t found;
    if (glob(arena_format(arena, "%s/{.,lib/*,lib/llvm*/lib/clang/*}/amdgcn/bitcode", root),
             GLOB_BRACE, NULL, &found) == 0)
        vector_push(arena, flags,
                    arena_format(arena, "--rocm-device-lib-path=%s", found.gl_pathv[0]));
    globfree(&found);
}
