// Preloaded, this lets half of a large write through. Then the disk is full or, with FAULT=kill, the
// process is killed.
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t write(int descriptor, const void *data, size_t length) {
    if (descriptor <= STDERR_FILENO || length < 4096)
        return syscall(SYS_write, descriptor, data, length);
    syscall(SYS_write, descriptor, data, length / 2);
    const char *fault = getenv("FAULT");
    if (fault && strcmp(fault, "kill") == 0)
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}
