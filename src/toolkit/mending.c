// The folders obeyed the umask, so the names in them can be trusted, and the contents cannot. A
// file is replaced and not just closed, as someone may hold it open.
#include "toolkit/mending.h"

#include "base/file.h"
#include "base/paths.h"
#include "base/printable.h"
#include "base/write.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

bool mending_is_needed(Arena *arena, const char *root) {
    struct stat status;
    return stat(paths_join(arena, root, KIT_OPTIONS), &status) == 0 && status.st_mode & S_IWOTH &&
           access(paths_join(arena, root, KIT_DIGEST), F_OK) != 0;
}

// The options are left, so that a run which is killed leaves a toolkit that still needs mending.
static int close_all(const Kit *kit, const char *path, bool removes) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT ? 0 : errno;
    removes |= strcmp(path, kit_path(kit, "cache")) == 0 && S_ISDIR(status.st_mode);
    Strings names = S_ISDIR(status.st_mode) ? file_names_in(kit->arena, path) : (Strings){0};
    int error = 0;
    for (size_t i = 0; i < names.count && !error; i++)
        if (strcmp(names.items[i], KIT_OPTIONS) != 0)
            error = close_all(kit, paths_join(kit->arena, path, names.items[i]), removes);
    if (!error && removes)
        return remove(path) == 0 || errno == ENOENT ? 0 : errno;
    bool is_open = S_ISREG(status.st_mode) && status.st_mode & S_IWOTH;
    return is_open ? write_mirror(kit->arena, path, 0644, span_of("")) : error;
}

bool mending_close_toolkit(const Kit *kit) {
    int error = close_all(kit, kit->root, false);
    if (error)
        kit_fail(kit,
                 "every user can change the toolkit '%s', and its permissions cannot be fixed: %s",
                 kit->root, strerror(error));
    else
        kit->host->message(
            span_of("hipify-c: warning: every user could change this toolkit and read its cache; "
                    "it is being created again, and the cache is removed\n"));
    return !error;
}

void mending_close_others(const Kit *kit, const char *prefix) {
    const char *folder = paths_folder(kit->arena, kit->root);
    Strings names = file_names_in(kit->arena, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *root = paths_join(kit->arena, folder, names.items[i]);
        struct stat status;
        if (span_starts(span_of(names.items[i]), prefix) && mending_is_needed(kit->arena, root) &&
            stat(root, &status) == 0 && status.st_mode & (S_IRWXG | S_IRWXO) &&
            chmod(root, S_IRWXU) == 0)
            kit->host->message(span_of(
                arena_format(kit->arena,
                             "hipify-c: warning: every user could change the toolkit '%s'; it is "
                             "private now, but remove it, and reconfigure the builds that use it\n",
                             printable_name(kit->arena, root))));
    }
}

bool mending_close_cache(const Kit *kit, const char *folder) {
    const char *names[] = {"warned", "links", "views"};
    const char *views = paths_join(kit->arena, folder, "views");
    struct stat status;
    bool is_open = lstat(views, &status) == 0 && status.st_uid == geteuid() &&
                   status.st_mode & (S_IRWXG | S_IRWXO);
    // The folder may hold anything else of the user's.
    Strings inside = is_open ? file_names_in(kit->arena, views) : (Strings){0};
    bool is_ours = inside.count;
    for (size_t i = 0; i < inside.count; i++)
        is_ours &= strspn(inside.items[i], "0123456789abcdef") == 2 * sizeof(uint64_t);
    for (size_t i = 0; is_ours && i < sizeof names / sizeof *names; i++) {
        const char *path = paths_join(kit->arena, folder, names[i]);
        if (chmod(path, S_IRWXU) != 0 && errno != ENOENT)
            return !kit_fail(kit, "other users can read '%s', so remove it: %s", path,
                             strerror(errno));
    }
    if (is_ours)
        kit->host->message(span_of(
            arena_format(kit->arena,
                         "hipify-c: warning: other users could read and change the translations in "
                         "'%s'; that directory is private now, and can be removed\n",
                         printable_name(kit->arena, views))));
    return true;
}
