// What a cache holds is trusted, so a folder that another could have written is never used.
#include "base/closed.h"

#include "base/paths.h"
#include "base/write.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

const char *closed_folder(Arena *arena, const char *folder) {
    struct stat status;
    int error = write_folder(arena, folder, S_IRWXU);
    if (error || lstat(folder, &status) != 0)
        return strerror(error ? error : errno);
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return "it is a symbolic link, or belongs to another user";
    if (status.st_mode & (S_IWGRP | S_IWOTH))
        return "other users can write to it";
    bool is_closed = !(status.st_mode & (S_IRWXG | S_IRWXO)) || chmod(folder, S_IRWXU) == 0;
    return is_closed && access(folder, W_OK) == 0 ? NULL : strerror(errno);
}

const char *closed_cache(Arena *arena, const char **folder) {
    static const struct {
        const char *variable, *otherwise, *below;
    } places[] = {{"XDG_CACHE_HOME", NULL, "hipify-c/user"},
                  {"HOME", NULL, ".cache/hipify-c/user"},
                  {"TMPDIR", "/tmp", "hipify-c-user"}};
    const char *fault = NULL;
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *place = getenv(places[i].variable);
        if (!(place = place && *place ? place : places[i].otherwise))
            continue;
        *folder = paths_place(
            arena, arena_format(arena, "%s/%s-%ju", place, places[i].below, (uintmax_t)geteuid()));
        if (!(fault = closed_folder(arena, *folder)))
            break;
    }
    return fault;
}
