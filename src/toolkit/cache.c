// The cache lies outside the toolkit, which may be an administrator's. It has translated sources
// and their flags, and what is in it gets compiled.
#include "toolkit/cache.h"

#include "base/closed.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "toolkit/mending.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static const char *find_top(const Kit *kit) {
    const char *named = kit_variable("HIPIFY_TOOLKIT_CACHE", NULL), *top = NULL, *fault = NULL;
    if (named) {
        if (!mending_close_cache(kit, named))
            return NULL;
        top = paths_place(kit->arena,
                          arena_format(kit->arena, "%s/user-%ju", named, (uintmax_t)geteuid()));
        fault = closed_folder(kit->arena, top);
    } else {
        fault = closed_cache(kit->arena, &top);
    }
    if (fault)
        kit_fail(kit,
                 "cannot use the cache '%s': %s; set HIPIFY_TOOLKIT_CACHE to another directory",
                 top, fault);
    return fault ? NULL : top;
}

const char *cache_folder(const Kit *kit, const char *below) {
    static const char *top;
    if (!top && !(top = find_top(kit)))
        return NULL;
    const char *folder = paths_join(kit->arena, top, below);
    int error = write_folder(kit->arena, folder, S_IRWXU);
    if (error)
        kit_fail(kit, "cannot create '%s': %s", folder, strerror(error));
    return error ? NULL : folder;
}

const char *cache_name(const Kit *kit, const char *folder, const char *key) {
    return arena_format(kit->arena, "%s/%016" PRIx64, folder, draft_hash(span_of(key)));
}

int cache_write(const Kit *kit, const char *path, Span content) {
    if (!path)
        return STATUS_FAILED;
    int error = write_mirror(kit->arena, path, S_IRUSR | S_IWUSR, content);
    return error ? kit_fail(kit, "cannot write '%s': %s", path, strerror(error)) : STATUS_OK;
}

static char scratch[PATH_MAX];

static void remove_scratch(void) {
    file_remove_all(scratch);
}

const char *cache_scratch(const Kit *kit) {
    if (*scratch)
        return scratch;
    const char *top = kit_variable("TMPDIR", "/tmp");
    char *folder = arena_format(kit->arena, "%s/hipify-c-XXXXXX", top);
    if (!mkdtemp(folder) || !realpath(folder, scratch)) {
        kit_fail(kit, "cannot create a directory in '%s': %s", top, strerror(errno));
        return NULL;
    }
    atexit(remove_scratch);
    return scratch;
}
