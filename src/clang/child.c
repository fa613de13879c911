// A message is its length and then its fields: numbers, and texts that each have a length before
// and a NUL after them.
#include "clang/child.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

void child_put_number(Buffer *message, size_t number) {
    uint32_t value = (uint32_t)number;
    buffer_add(message, (const char *)&value, sizeof value);
}

void child_put_text(Buffer *message, Span text) {
    child_put_number(message, text.length);
    buffer_add(message, text.data, text.length);
    buffer_add_char(message, '\0');
}

uint32_t child_get_number(const char **at) {
    uint32_t value;
    memcpy(&value, *at, sizeof value);
    *at += sizeof value;
    return value;
}

Span child_get_text(const char **at) {
    size_t length = child_get_number(at);
    *at += length + 1;
    return (Span){*at - length - 1, length};
}

static bool send_all(int socket, const void *data, size_t length) {
    for (size_t sent = 0; sent < length;) {
        ssize_t count = send(socket, (const char *)data + sent, length - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        sent += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool child_send(int socket, const Buffer *message) {
    return send_all(socket, &message->length, sizeof message->length) &&
           send_all(socket, message->data, message->length);
}

const char *child_receive(int socket, Arena *arena) {
    size_t length = 0;
    if (recv(socket, &length, sizeof length, MSG_WAITALL) != sizeof length)
        return NULL;
    char *data = arena_alloc(arena, length + 1);
    return !length || recv(socket, data, length, MSG_WAITALL) == (ssize_t)length ? data : NULL;
}

// The child.

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

// The limit comes on top of what the parent had mapped.
static void limit_memory(size_t megabytes) {
    char pages[32] = "";
    int statm = open("/proc/self/statm", O_RDONLY);
    if (read(statm, pages, sizeof pages - 1) > 0)
        set_limit(RLIMIT_AS,
                  strtoul(pages, NULL, 10) * (rlim_t)getpagesize() + ((rlim_t)megabytes << 20));
    close(statm);
}

void child_limit_time(size_t seconds) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    set_limit(RLIMIT_CPU, (rlim_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) + 1 + seconds);
}

// Returns the socket's new number.
static int confine(int socket, pid_t parent, size_t megabytes) {
    enum { SOCKET = 3 };
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    // It must hold no pipe of the command's open, and say nothing when it crashes.
    dup2(socket, SOCKET);
    int nothing = open("/dev/null", O_RDWR);
    for (int descriptor = 0; descriptor < SOCKET; descriptor++)
        dup2(nothing, descriptor);
    closefrom(SOCKET + 1);
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    set_limit(RLIMIT_CORE, 0);
    limit_memory(megabytes);
    // A crash that libclang recovers from would leave this process in doubt.
    setenv("LIBCLANG_DISABLE_CRASH_RECOVERY", "1", 1);
    return SOCKET;
}

typedef struct {
    void (*serve)(int socket, void *context);
    int socket;
    void *context;
} Service;

// If memory runs out, the child must not go on with an attempt of its parent's.
static void call_service(void *context) {
    const Service *service = context;
    service->serve(service->socket, service->context);
}

// The parent.

bool child_start(Child *child, size_t megabytes, void (*serve)(int socket, void *context),
                 void *context) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    pid_t parent = getpid(), process = fork();
    if (process == 0) {
        Service service = {serve, confine(ends[1], parent, megabytes), context};
        _exit(memory_attempt(call_service, &service) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    else
        *child = (Child){process, ends[0], false};
    return process > 0;
}

static bool is_stopped(const Child *child) {
    siginfo_t state = {0};
    waitid(P_PID, (id_t)child->process, &state, WSTOPPED | WNOHANG | WNOWAIT);
    return state.si_pid;
}

// However busy the machine is, a child that works gets some processor time. One that opens a pipe
// gets none.
const char *child_await(Child *child, Arena *arena) {
    enum { IDLE_MILLISECONDS = 5000 };
    struct pollfd ready = {child->socket, POLLIN, 0};
    struct timespec before = {0}, now = {0};
    clockid_t clock;
    bool has_clock = clock_getcpuclockid(child->process, &clock) == 0;
    while (TEMP_FAILURE_RETRY(poll(&ready, 1, IDLE_MILLISECONDS)) == 0) {
        bool is_known = has_clock && clock_gettime(clock, &now) == 0;
        child->is_idle = is_known && now.tv_sec == before.tv_sec && now.tv_nsec == before.tv_nsec &&
                         !is_stopped(child);
        if (child->is_idle)
            return NULL;
        before = is_stopped(child) ? (struct timespec){0} : now;
    }
    return child_receive(child->socket, arena);
}

// A child that is dying already keeps its own status.
ChildEnd child_finish(Child *child) {
    int status = 0;
    bool is_idle = child->is_idle;
    kill(child->process, SIGKILL);
    while (waitpid(child->process, &status, 0) < 0 && errno == EINTR)
        continue;
    close(child->socket);
    *child = (Child){0};
    switch (WIFSIGNALED(status) ? WTERMSIG(status) : SIGABRT) {
    case SIGSEGV:
    case SIGBUS:
    case SIGILL:
    case SIGTRAP:
        return (ChildEnd){"the parser crashed", true};
    case SIGXCPU:
        return (ChildEnd){"the parser reached its limit of CPU time", false};
    case SIGABRT:
        return (ChildEnd){"the parser reached its limit of memory", false};
    default:
        return (ChildEnd){
            is_idle ? "the parser hung while reading a file" : "the parser was killed", false};
    }
}
