// What is captured goes to files in memory, so that no pipe can fill. They stay mapped.
#include "toolkit/process.h"

#include "base/file.h"
#include "base/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_NOT_STARTED = 127, STATUS_SIGNALLED = 128 };

void process_leave_toolkit(Arena *arena) {
    Strings folders = kit_outside_path(arena);
    Buffer path = {.arena = arena};
    for (size_t i = 0; i < folders.count; i++)
        buffer_format(&path, "%s%s", i ? ":" : "", folders.items[i]);
    setenv("PATH", buffer_text(&path), 1);
}

void process_show(const Kit *kit, const char *line) {
    kit->host->message(span_of(arena_format(kit->arena, "#$ %s\n", line)));
}

const char *process_quoted(Arena *arena, const char *word) {
    if (*word && !strpbrk(word, " \t\n\"'\\$`;&|<>()*?#"))
        return word;
    Buffer out = {.arena = arena};
    for (; *word; word++)
        buffer_format(&out, *word == '\'' ? "'\\%c'" : "%c", *word);
    return arena_format(arena, "'%s'", buffer_text(&out));
}

// CMake links CUDA with the compiler that nvcc -v shows, and that link needs the wrapper too.
static const char *as_shown(const Kit *kit, const char *program) {
    const char *wrapper = arena_format(kit->arena, "%s/bin/%s", kit->root, basename(program));
    const char *wrapped = kit_find_program(kit->arena, basename(program));
    bool is_wrapped = wrapped && strcmp(wrapped, program) == 0 && access(wrapper, X_OK) == 0;
    return is_wrapped && strcmp(program, kit->run.hip_compiler) != 0 ? wrapper : program;
}

static void show_command(const Kit *kit, const Strings *command) {
    Buffer line = {.arena = kit->arena};
    for (size_t i = 0; i < command->count; i++)
        buffer_format(
            &line, "%s%s", i ? " " : "",
            process_quoted(kit->arena, i ? command->items[i] : as_shown(kit, command->items[0])));
    process_show(kit, buffer_text(&line));
}

static char *const *ended(Arena *arena, const Strings *words) {
    Strings copy = {0};
    strings_add_all(arena, &copy, words);
    vector_push(arena, &copy, NULL);
    return (char *const *)copy.items;
}

static int spawn(Arena *arena, const Strings *command, Surroundings surroundings, int *status) {
    Strings variables = {0};
    int listener = -1;
    int error = surroundings.viewer ? serving_prepare(arena, &listener, &variables) : 0;
    Span *captures[] = {surroundings.output, surroundings.messages};
    int files[] = {-1, -1};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 2 && !error; i++)
        if (captures[i])
            error = (files[i] = memfd_create("capture", MFD_CLOEXEC)) < 0
                        ? errno
                        : posix_spawn_file_actions_adddup2(&actions, files[i], STDOUT_FILENO + i);
    if (!error && surroundings.input)
        error = posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, surroundings.input,
                                                 O_RDONLY, 0);
    pid_t child;
    if (!error)
        error = posix_spawnp(&child, command->items[0], &actions, NULL, ended(arena, command),
                             surroundings.viewer ? ended(arena, &variables) : environ);
    posix_spawn_file_actions_destroy(&actions);
    if (!error && surroundings.viewer)
        error = serving_run(listener, surroundings.viewer, child, status);
    else if (!error && TEMP_FAILURE_RETRY(waitpid(child, status, 0)) < 0)
        error = errno;
    if (listener >= 0)
        close(listener);
    for (int i = 0; i < 2; i++) {
        if (files[i] < 0)
            continue;
        struct stat captured;
        if (!error)
            error =
                file_map(arena_format(arena, "/proc/self/fd/%d", files[i]), &captured, captures[i]);
        close(files[i]);
    }
    return error;
}

static int not_started(const Kit *kit, const Strings *command, int error) {
    kit_fail(kit, "cannot run '%s': %s", command->items[0], strerror(error));
    return STATUS_NOT_STARTED;
}

int process_run(const Kit *kit, const Strings *command, Surroundings surroundings) {
    if (surroundings.output)
        *surroundings.output = span_of("");
    if (surroundings.messages)
        *surroundings.messages = span_of("");
    if (kit->is_verbose || kit->is_dry)
        show_command(kit, command);
    int status = 0, error = kit->is_dry ? 0 : spawn(kit->arena, command, surroundings, &status);
    if (error)
        return not_started(kit, command, error);
    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status);
    kit_fail(kit, "'%s' was killed by a signal: %s", command->items[0],
             strsignal(WTERMSIG(status)));
    return STATUS_SIGNALLED + WTERMSIG(status);
}

int process_become(const Kit *kit, const char *name, const Strings *command) {
    const char **words = (const char **)ended(kit->arena, command);
    words[0] = name ? name : words[0];
    execvp(command->items[0], (char *const *)words);
    return not_started(kit, command, errno);
}

const char *process_ask(const Kit *kit, const Strings *command) {
    Span output = {0}, messages = {0};
    int status = 0;
    if (spawn(kit->arena, command, (Surroundings){.output = &output, &messages}, &status) || status)
        return NULL;
    char *text = arena_copy(kit->arena, output.data, output.length);
    return strsep(&text, "\n");
}

bool process_is_launcher(Arena *arena, pid_t process) {
    const char *program = paths_link_text(arena, arena_format(arena, "/proc/%d/exe", process));
    return program && kit_lists(TOOLKITLIST_LAUNCHERS, basename(program));
}
