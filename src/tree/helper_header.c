// The one header that holds the helpers under --compat-header or --port, and the large ones of any
// tree. It only ever grows: it keeps the helpers that it holds, as files translated by earlier runs
// still need them.
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "maps/shared_header.h"
#include "tree/state.h"

#include <errno.h>
#include <unistd.h>

// An absent header reads as empty.
static bool read_header(const Run *run, Span *text) {
    const char *path = run->options->compat_header;
    *text = (Span){"", 0};
    int error = write_is_stream(path) ? EINVAL : file_read(run->arena, path, text);
    if (error && error != ENOENT)
        host_error(run->host, path, "cannot be used as the --compat-header: %s", strerror(error));
    else if (text->length && !span_starts(*text, SHARED_HEADER_MARK))
        host_error(run->host, path,
                   "exists and was not written by --compat-header; choose another name");
    else
        return true;
    return false;
}

bool helper_header_check(Run *run) {
    Span text;
    bool is_ours = read_header(run, &text);
    run->is_header_selective |= is_ours && shared_header_is_selective(text);
    return is_ours;
}

// The way from the output to the header, so that no -I is needed.
const char *helper_header_spelling(const Run *run, Arena *arena, const Entry *entry) {
    Route route = run->options->plan.route;
    if (entry->carries_helpers)
        return NULL;
    if (!run->compat_header || route == ROUTE_STDOUT ||
        (route == ROUTE_FILE && write_is_stream(entry->destination)))
        return run->options->compat_header;
    const char *output = entry->destination ? entry->destination : entry->path;
    return paths_relative(arena, paths_resolve(arena, paths_folder(arena, output)),
                          run->compat_header);
}

bool helper_header_serves(const Run *run, const PieceSet *helpers) {
    return run->carries_small_helpers ? pieces_are_large(helpers) : pieces_any(helpers);
}

// A mirror's header starts from that of the inputs, whose files still need what it holds.
static Span updated(const Run *run, Arena *arena, Span old, const PieceSet *helpers) {
    Span earlier;
    if (run->earlier_helpers && strcmp(run->earlier_helpers->real, run->compat_header) != 0 &&
        file_read(arena, run->earlier_helpers->path, &earlier) == 0)
        old = earlier;
    return shared_header_update(arena, old, helpers, run->is_header_selective);
}

Span helper_header_text(const Run *run, Arena *arena, const PieceSet *helpers) {
    Span old;
    if (write_is_stream(run->compat_header) || file_read(arena, run->compat_header, &old) != 0)
        old = span_of("");
    return updated(run, arena, old, helpers);
}

static int replace(const Run *run, Span old, Span text) {
    int error = write_folder(run->arena, paths_folder(run->arena, run->compat_header), 0777);
    run->host->hold_signals();
    error = error ? error : mirror_write_own(run->mirror, run->compat_header, old, text);
    run->host->release_signals();
    return error;
}

// The runs of a parallel build share the header. One that finds it changed merges again.
bool helper_header_write(const Run *run) {
    bool is_written = run->options->plan.route != ROUTE_NOWHERE || run->options->diff;
    bool is_needed =
        pieces_any(&run->helpers) || run->earlier_helpers || access(run->compat_header, F_OK) == 0;
    int error = is_written && is_needed ? EAGAIN : 0;
    while (error == EAGAIN) {
        Span old;
        if (!read_header(run, &old))
            return false;
        Span text = updated(run, run->arena, old, &run->helpers);
        if (span_equals(text, old))
            return true;
        if (run->options->diff)
            return deliver_own_patch(run, run->compat_header, access(run->compat_header, F_OK) == 0,
                                     old, text.data);
        error = replace(run, old, text);
    }
    if (error)
        host_error(run->host, run->options->compat_header, "cannot write: %s", strerror(error));
    return !error;
}
