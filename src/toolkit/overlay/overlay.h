// The library that shows a compiler the translations in the place of their originals, and what it
// and the toolkit's program say to each other. Each question is a connection of its own.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

// Names the program's socket, in the abstract namespace.
#define OVERLAY_VARIABLE "HIPIFY_VIEW"

// The start of the paths that the program is asked about although they do not exist.
#define OVERLAY_PROBE "/proc/hipify-c-arm-"

// It is sent up to the end of the path.
typedef struct {
    dev_t device;
    ino_t inode;
    bool is_regular;
    bool is_opened;          // and not only looked at
    bool is_from_front_end;  // as an earlier answer told the process
    char path[2 * PATH_MAX]; // absolute
} OverlayQuestion;

typedef struct {
    bool is_for_front_end; // the process has opened a source, so what it opens next is included
    bool is_refused;
    char twin[sizeof "/proc/2147483647/fd/2147483647"]; // what to take instead, or empty
} OverlayAnswer;

// Whether the other end is this user's. fakeroot's geteuid would not be the kernel's.
static inline bool overlay_trusts(int line, struct ucred *peer) {
    return getsockopt(line, SOL_SOCKET, SO_PEERCRED, peer, &(socklen_t){sizeof *peer}) == 0 &&
           peer->uid == (uid_t)syscall(SYS_geteuid);
}

extern const unsigned char overlay_bytes[];
extern const unsigned overlay_size;
