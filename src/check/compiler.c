// The unit is an empty file that -include fills, as the input's name cannot go in the
// configuration.
#include "check/compiler.h"

#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "check/rocm.h"
#include "sema/header_files.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// No quote holds across a line end, so what follows one would be a flag of its own. Compilers end a
// definition there too.
static void add_flag(Buffer *out, const char *flag) {
    buffer_add_char(out, '"');
    for (; *flag && !strchr("\r\n", *flag); flag++) {
        if (*flag == '"' || *flag == '\\')
            buffer_add_char(out, '\\');
        buffer_add_char(out, *flag);
    }
    buffer_add_text(out, "\"\n");
}

// The include folder that the flag names, if that has a line end; else NULL.
static const char *awkward_folder(Arena *arena, const char *flag) {
    Strings folders = header_files_folders(arena, &(Strings){&flag, 1, 1});
    return folders.count && strpbrk(flag, "\r\n") ? folders.items[0] : NULL;
}

// The configuration cannot hold a line end, so such a folder goes into CPATH.
static char *const *environment_for(Arena *arena, const Strings *flags) {
    Buffer search = {.arena = arena};
    for (size_t i = 0; i < flags->count; i++) {
        const char *folder = awkward_folder(arena, flags->items[i]);
        if (folder)
            buffer_format(&search, "%s%s", search.length ? ":" : "CPATH=", folder);
    }
    if (!search.length)
        return environ;
    if (getenv("CPATH"))
        buffer_format(&search, ":%s", getenv("CPATH"));
    Strings variables = {0};
    for (char **variable = environ; *variable; variable++)
        if (!span_starts(span_of(*variable), "CPATH="))
            vector_push(arena, &variables, *variable);
    vector_push(arena, &variables, search.data);
    vector_push(arena, &variables, NULL);
    return (char *const *)variables.items;
}

// Returns 0 or an errno value.
static int spawn_and_wait(const char *const *arguments, char *const *environment, const char *log,
                          int *status) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int error =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environment);
    posix_spawn_file_actions_destroy(&actions);
    return error ? error : TEMP_FAILURE_RETRY(waitpid(child, status, 0)) < 0 ? errno : 0;
}

static int run(Arena *arena, const Compiler *compiler, size_t number, const char *path,
               const char *language, const Strings *flags, Span *messages, int *status) {
    const char *stem = arena_format(arena, "%s/unit%zu", compiler->folder, number);
    const char *input = arena_format(arena, "%s.unit", stem);
    const char *settings = arena_format(arena, "%s.cfg", stem),
               *log = arena_format(arena, "%s.log", stem);
    const char *object = arena_format(arena, "%s.o", stem);
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < compiler->flags.count; i++)
        add_flag(&text, compiler->flags.items[i]);
    for (size_t i = 0; i < flags->count; i++)
        if (!awkward_folder(arena, flags->items[i]))
            add_flag(&text, flags->items[i]);
    add_flag(&text, "-include");
    add_flag(&text, path);
    const char *arguments[] = {compiler->program,
                               arena_format(arena, "--config=%s", settings),
                               compiler->gpus,
                               "-w",
                               "-O1",
                               "-c",
                               "-x",
                               language,
                               input,
                               "-o",
                               object,
                               NULL};
    int error = write_file(arena, settings, (Span){text.data, text.length});
    if (error || (error = write_file(arena, input, span_of(""))) ||
        (error = spawn_and_wait(arguments, environment_for(arena, flags), log, status)))
        return error;
    unlink(object);
    return file_read(arena, log, messages);
}

bool compiler_run(Arena *arena, const Compiler *compiler, size_t number, const char *path,
                  const char *language, const Strings *flags, Span *messages) {
    int status = 0, error = run(arena, compiler, number, path, language, flags, messages, &status);
    if (error)
        *messages = span_of(arena_format(arena, "error: cannot run '%s': %s\n", compiler->program,
                                         strerror(error)));
    return !error && status == 0;
}

static Strings candidates(Arena *arena, const char *chosen, const char *root) {
    enum { NEWEST_CLANG = 30, OLDEST_CLANG = 17 };
    Strings names = {0};
    vector_push(arena, &names, chosen ? chosen : "hipcc");
    if (chosen)
        return names;
    if (root)
        vector_push(arena, &names, paths_join(arena, root, "bin/hipcc"));
    vector_push(arena, &names, "amdclang++");
    for (int version = NEWEST_CLANG; version >= OLDEST_CLANG; version--)
        vector_push(arena, &names, arena_format(arena, "clang++-%d", version));
    vector_push(arena, &names, "clang++");
    return names;
}

const char *compiler_find(Arena *arena, const char *chosen, const char *gpus, Compiler *compiler) {
    const char *root = getenv("ROCM_PATH"), *probe = paths_join(arena, compiler->folder, "probe.h");
    root = root && *root ? root : NULL;
    if (root)
        rocm_add_compiler_flags(arena, root, &compiler->flags);
    compiler->gpus = arena_format(arena, "--offload-arch=%s", gpus ? gpus : "gfx942");
    int error =
        write_file(arena, probe, span_of("#include <hip/hip_runtime.h>\n__global__ void k() {}\n"));
    const char *reason = NULL;
    Strings names = candidates(arena, chosen, root);
    for (size_t i = 0; i < names.count && (!error || error == ENOENT); i++) {
        Span messages = {0};
        int status = 0;
        compiler->program = names.items[i];
        error = run(arena, compiler, 0, probe, "hip", &(Strings){0}, &messages, &status);
        if (!error && status == 0)
            return NULL;
        const char *first = error ? NULL : strstr(messages.data, "error: ");
        if (!error && !reason)
            reason = arena_format(arena,
                                  "--verify: '%s' cannot build HIP code (%.*s); set ROCM_PATH to "
                                  "ROCm's directory, or name another compiler with --hip-compiler",
                                  compiler->program, first ? (int)strcspn(first, "\n") : 9,
                                  first ? first : "it failed");
    }
    if (reason)
        return reason;
    if (chosen || error != ENOENT)
        return arena_format(arena, "--verify: cannot run the HIP compiler '%s': %s",
                            compiler->program, strerror(error));
    return "--verify: no HIP compiler was found; put hipcc or clang++ 17 or later on PATH, or name "
           "one with --hip-compiler";
}
