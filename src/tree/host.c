// Errors and single files, said and written through the host.
#include "tree/host.h"

#include "base/write.h"

void host_error(const Host *host, const char *place, const char *format, ...) {
    Arena arena = {0};
    Buffer message = {.arena = &arena};
    va_list arguments;
    va_start(arguments, format);
    messages_error(&message, host->messages, place, arena_vformat(&arena, format, arguments));
    va_end(arguments);
    host->message((Span){message.data, message.length});
    arena_release(&arena);
}

static bool write_by(int (*writer)(Arena *, const char *, Span), const Host *host, Arena *arena,
                     const char *path, Span content) {
    // Opening a pipe can take for ever, and Ctrl-C must still work then.
    bool holds = !write_is_stream(path);
    if (holds)
        host->hold_signals();
    int error = writer(arena, path, content);
    if (holds)
        host->release_signals();
    if (error)
        host_error(host, path, "cannot write: %s", strerror(error));
    return !error;
}

bool host_write_file(const Host *host, Arena *arena, const char *path, Span content) {
    return write_by(write_file, host, arena, path, content);
}

bool host_write_unnamed(const Host *host, Arena *arena, const char *path, Span content) {
    return write_by(write_over_link, host, arena, path, content);
}

bool host_make_folder(const Host *host, Arena *arena, const char *path, mode_t mode) {
    int error = write_folder(arena, path, mode);
    if (error)
        host_error(host, path, "cannot create the directory: %s", strerror(error));
    return !error;
}
