// Preloaded into a compiler. Whenever that reads a file, it asks the toolkit's program for the
// translation. So its search for headers, its messages, __FILE__, debug information and
// dependencies all keep the original names. Files are known by their inodes, which no link or `..`
// disguises. gcc has no overlay of its own, and clang's goes by the spelling of a path.
#undef _FORTIFY_SOURCE
#include "toolkit/overlay/overlay.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

// Each function is exported under all the names that releases of glibc have had for it.
#define EXPORT(function, name)                                                                     \
    extern __typeof__(function) as_##name __asm__(#name)                                           \
        __attribute__((alias(#function), visibility("default")))

static bool is_front_end;

static bool exchange(const char *name, const OverlayQuestion *question, OverlayAnswer *answer) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t length = strnlen(name, sizeof address.sun_path - 1);
    memcpy(address.sun_path + 1, name, length);
    size_t size = offsetof(OverlayQuestion, path) + strlen(question->path) + 1;
    struct ucred peer;
    int line = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    bool is_answered =
        TEMP_FAILURE_RETRY(connect(line, (struct sockaddr *)&address,
                                   offsetof(struct sockaddr_un, sun_path) + 1 + length)) == 0 &&
        overlay_trusts(line, &peer) &&
        TEMP_FAILURE_RETRY(send(line, question, size, MSG_NOSIGNAL)) > 0 &&
        TEMP_FAILURE_RETRY(recv(line, answer, sizeof *answer, 0)) == sizeof *answer;
    close(line);
    return is_answered;
}

// The path to take for the file of that status. NULL, with errno set, if it must not be read.
static const char *viewed(const char *path, const struct stat *status, bool is_opened,
                          OverlayAnswer *answer) {
    const char *name = getenv(OVERLAY_VARIABLE);
    if (!name || S_ISDIR(status->st_mode))
        return path;
    int saved = errno;
    OverlayQuestion question = {status->st_dev, status->st_ino, S_ISREG(status->st_mode),
                                is_opened,      is_front_end,   ""};
    bool is_placed = *path == '/' || getcwd(question.path, PATH_MAX);
    // The system has taken the path, so it is shorter than PATH_MAX.
    memccpy(stpcpy(strchr(question.path, '\0'), *path == '/' ? "" : "/"), path, '\0', PATH_MAX);
    if (!is_placed || !exchange(name, &question, answer))
        *answer = (OverlayAnswer){.is_refused = is_front_end};
    is_front_end |= answer->is_for_front_end;
    errno = answer->is_refused ? ECANCELED : saved;
    return answer->is_refused ? NULL : *answer->twin ? answer->twin : path;
}

// Returns whether there is anything to ask about.
static bool look(const char *path, struct stat *status) {
    if (fstatat(AT_FDCWD, path, status, 0) == 0)
        return true;
    if (errno != ENOENT || strncmp(path, OVERLAY_PROBE, strlen(OVERLAY_PROBE)) != 0)
        return false;
    *status = (struct stat){0};
    return true;
}

static int open_viewed(const char *path, int flags, ...) {
    bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    va_list rest;
    va_start(rest, flags);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it errs in all but a run's first file.
    mode_t mode = has_mode ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    struct stat status;
    OverlayAnswer answer;
    if ((flags & O_ACCMODE) == O_RDONLY && look(path, &status))
        path = viewed(path, &status, true, &answer);
    return path ? openat(AT_FDCWD, path, flags, mode) : -1;
}

// clang reads as many bytes as it has been told of here.
static int stat_viewed(const char *path, struct stat *status) {
    OverlayAnswer answer;
    if (!look(path, status))
        return -1;
    const char *shown = viewed(path, status, false, &answer);
    return !shown ? -1 : shown == path && status->st_mode ? 0 : fstatat(AT_FDCWD, shown, status, 0);
}

static int stat_versioned(int version, const char *path, struct stat *status) {
    (void)version;
    return stat_viewed(path, status);
}

EXPORT(open_viewed, open);
EXPORT(open_viewed, open64);
EXPORT(open_viewed, __open_2);
EXPORT(open_viewed, __open64_2);
EXPORT(stat_viewed, stat);
EXPORT(stat_viewed, stat64);
EXPORT(stat_versioned, __xstat);
EXPORT(stat_versioned, __xstat64);
