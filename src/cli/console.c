// Nothing is buffered here: callers hand over whole messages, one thread at a time.
#include "cli/console.h"

#include "base/clock.h"
#include "base/draft.h"
#include "base/memory.h"
#include "tree/run.h"

#include <errno.h>
#include <jansson.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static MessageOptions message_options;
static struct {
    pthread_mutex_t lock; // over the rest, and all that is printed
    const char *verb;     // NULL while there is nothing to show
    size_t done, total;
    bool is_terminal, is_shown;
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER};
static atomic_int holders, pending_signal;

static void die_of(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    pending_signal = number;
    if (holders == 0)
        die_of(number);
}

static void release_signals(void) {
    if (--holders == 0 && pending_signal)
        die_of(pending_signal);
}

static void hold_signals(void) {
    holders++;
    if (!pending_signal)
        return;
    // The process is ending. This thread starts nothing new, and the last holder ends it.
    release_signals();
    for (;;)
        pause();
}

static void out_of_memory(void) {
    draft_send(STDERR_FILENO, span_of("hipify-c: error: out of memory\n"));
    _exit(STATUS_FAILED);
}

void console_configure(const MessageOptions *messages) {
    message_options = *messages;
}

void console_start(void) {
    memory_set_handler(out_of_memory);
    json_set_alloc_funcs(memory_allocate, free);
    // A write beyond `ulimit -f` is then an error like a full disk.
    signal(SIGXFSZ, SIG_IGN);
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], on_signal) == SIG_IGN)
            signal(endings[i], SIG_IGN); // as under nohup
}

// Progress. A thread of its own shows it, as one file may take minutes.

static void erase_progress(void) {
    if (progress.is_shown)
        draft_send(STDERR_FILENO, span_of("\r\033[K"));
    progress.is_shown = false;
}

static void draw_progress(double seconds) {
    char count[48] = "", line[160];
    if (progress.total)
        snprintf(count, sizeof count, " %zu of %zu", progress.done, progress.total);
    snprintf(line, sizeof line,
             progress.is_terminal ? "\r%s%s (%.0f s)\033[K" : "hipify-c: %s%s (%.0f s)\n",
             progress.verb, count, seconds);
    draft_send(STDERR_FILENO, span_of(line));
    progress.is_shown = progress.is_terminal;
}

static void *tick(void *unused) {
    const struct timespec on_terminal = {.tv_nsec = 250000000}, in_log = {.tv_sec = 20};
    for (double started = clock_seconds();;) {
        nanosleep(progress.is_terminal ? &on_terminal : &in_log, NULL);
        pthread_mutex_lock(&progress.lock);
        if (progress.verb)
            draw_progress(clock_seconds() - started);
        pthread_mutex_unlock(&progress.lock);
    }
    return unused;
}

void console_show_progress(bool in_log) {
    pthread_t thread;
    progress.is_terminal = isatty(STDERR_FILENO);
    progress.verb = "Reading";
    if ((progress.is_terminal || in_log) && pthread_create(&thread, NULL, tick, NULL) == 0)
        pthread_detach(thread);
}

static void set_progress(const char *verb, size_t done, size_t total) {
    pthread_mutex_lock(&progress.lock);
    progress.verb = verb;
    progress.done = done;
    progress.total = total;
    if (!verb)
        erase_progress();
    pthread_mutex_unlock(&progress.lock);
}

static void end_progress(void) {
    set_progress(NULL, 0, 0);
}

static void show_waiting(void) {
    set_progress("Waiting for another hipify-c in this directory", 0, 0);
}

static int print(int descriptor, Span text) {
    if (!text.length)
        return 0;
    pthread_mutex_lock(&progress.lock);
    erase_progress();
    int error = draft_send(descriptor, text);
    pthread_mutex_unlock(&progress.lock);
    return error;
}

static void print_message(Span text) {
    print(STDERR_FILENO, text);
}

static bool print_output(Span text) {
    static bool failed;
    if (failed || !text.length)
        return !failed;
    int error = print(STDOUT_FILENO, text);
    if (error == EPIPE)
        on_signal(SIGPIPE);
    else if (error)
        host_error(&console, "<stdout>", "cannot write: %s", strerror(error));
    failed = error;
    return !failed;
}

const Host console = {&message_options, print_output, print_message, set_progress,
                      show_waiting,     end_progress, hold_signals,  release_signals};
