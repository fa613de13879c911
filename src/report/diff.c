// The edits say which lines change, so no comparison of the two texts is needed. For `patch` and
// git only LF ends a line; a CR is one more byte of it.
#include "report/diff.h"

enum { CONTEXT = 3 };

// Whole lines of the source, and the whole lines that replace them.
typedef struct {
    size_t start, end;
    Span text;
} Change;

typedef VECTOR(Change) Changes;

static size_t line_start(Span text, size_t offset) {
    const char *feed = offset ? memrchr(text.data, '\n', offset) : NULL;
    return feed ? (size_t)(feed - text.data) + 1 : 0;
}

static size_t line_after(Span text, size_t offset) {
    const char *feed = memchr(text.data + offset, '\n', text.length - offset);
    return feed ? (size_t)(feed - text.data) + 1 : text.length;
}

static size_t count_lines(Span text) {
    size_t count = 0;
    for (size_t at = 0; at < text.length; at = line_after(text, at))
        count++;
    return count;
}

static Span slice(Span text, size_t start, size_t end) {
    return (Span){text.data + start, end - start};
}

// Takes the lines that both sides share off each end, as text that is inserted above a line does
// not change that line.
static Change trimmed(Span source, Change change) {
    while (change.start < change.end && change.text.length) {
        size_t first = line_after(change.text, 0), old_first = line_after(source, change.start);
        size_t last = line_start(change.text, change.text.length - 1);
        size_t old_last = line_start(source, change.end - 1);
        if (span_equals(slice(source, change.start, old_first), slice(change.text, 0, first))) {
            change.start = old_first;
            change.text = slice(change.text, first, change.text.length);
        } else if (span_equals(slice(source, old_last, change.end),
                               slice(change.text, last, change.text.length))) {
            change.end = old_last;
            change.text.length = last;
        } else {
            break;
        }
    }
    return change;
}

// Edits on the same or on neighbouring lines make one change.
static Changes find_changes(Arena *arena, Span source, const Edits *edits) {
    Changes changes = {0};
    for (size_t i = 0; i < edits->count;) {
        size_t start = line_start(source, edits->items[i].start), copied = start, end = start;
        size_t reach = line_after(source, start);
        Buffer text = {.arena = arena};
        for (; i < edits->count && (edits->items[i].start < reach || reach == source.length); i++) {
            const Edit *edit = &edits->items[i];
            buffer_add(&text, source.data + copied, edit->start - copied);
            buffer_add_text(&text, edit->text);
            copied = edit->end;
            if (copied >= end && end < source.length) {
                end = line_after(source, copied);
                reach = line_after(source, end);
            }
        }
        buffer_add(&text, source.data + copied, end - copied);
        Change change = trimmed(source, (Change){start, end, {text.data, text.length}});
        if (change.start < change.end || change.text.length)
            vector_push(arena, &changes, change);
    }
    return changes;
}

// Returns how many lines that was.
static size_t add_lines(Buffer *out, char sign, Span text) {
    size_t count = 0;
    for (size_t at = 0, next; at < text.length; at = next, count++) {
        next = line_after(text, at);
        buffer_add_char(out, sign);
        buffer_add(out, text.data + at, next - at);
        if (text.data[next - 1] != '\n')
            buffer_add_text(out, "\n\\ No newline at end of file\n");
    }
    return count;
}

static size_t lines_back(Span source, size_t offset) {
    for (int i = 0; i < CONTEXT && offset; i++)
        offset = line_start(source, offset - 1);
    return offset;
}

static size_t lines_on(Span source, size_t offset) {
    for (int i = 0; i < CONTEXT; i++)
        offset = line_after(source, offset);
    return offset;
}

static void add_hunks(Buffer *out, Span source, const Changes *changes) {
    size_t done = 0, old_before = 0, new_before = 0;
    Buffer body = {.arena = out->arena};
    for (size_t i = 0; i < changes->count;) {
        size_t start = lines_back(source, changes->items[i].start), end = start;
        size_t skipped = count_lines(slice(source, done, start)), kept = 0, removed = 0, added = 0;
        body.length = 0;
        for (done = start; i < changes->count; i++) {
            const Change *change = &changes->items[i];
            if (lines_back(source, change->start) > end)
                break;
            kept += add_lines(&body, ' ', slice(source, done, change->start));
            removed += add_lines(&body, '-', slice(source, change->start, change->end));
            added += add_lines(&body, '+', change->text);
            done = change->end;
            end = lines_on(source, done);
        }
        kept += add_lines(&body, ' ', slice(source, done, end));
        done = end;
        // An empty side is numbered by the line before it.
        buffer_format(out, "@@ -%zu,%zu +%zu,%zu @@\n", old_before + skipped + (kept + removed > 0),
                      kept + removed, new_before + skipped + (kept + added > 0), kept + added);
        buffer_add(out, body.data, body.length);
        old_before += skipped + kept + removed;
        new_before += skipped + kept + added;
    }
}

// Both tools read a name in C's quotes.
static const char *spelled(Arena *arena, const char *prefix, const char *path) {
    Buffer name = {.arena = arena};
    bool plain = true;
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        bool escaped = *at < ' ' || *at == '"' || *at == '\\' || *at == 0x7f;
        plain = plain && !escaped && *at != ' ';
        if (escaped)
            buffer_format(&name, "\\%03o", *at);
        else
            buffer_add_char(&name, (char)*at);
    }
    return arena_format(arena, plain ? "%s%s" : "\"%s%s\"", prefix, buffer_text(&name));
}

void diff_write(Buffer *out, DiffFile file, Span source, const Edits *edits) {
    Arena *arena = out->arena;
    Changes changes = find_changes(arena, source, edits);
    bool renamed = file.old_path && strcmp(file.old_path, file.new_path) != 0;
    if (!changes.count && !renamed)
        return;
    const char *before = spelled(arena, "a/", file.old_path ? file.old_path : file.new_path);
    const char *after = spelled(arena, "b/", file.new_path);
    if (file.git_headers)
        buffer_format(out, "diff --git %s %s\n%s", before, after,
                      file.old_path ? "" : "new file mode 100644\n");
    if (renamed)
        buffer_format(out, "rename from %s\nrename to %s\n", spelled(arena, "", file.old_path),
                      spelled(arena, "", file.new_path));
    if (changes.count)
        buffer_format(out, "--- %s\n+++ %s\n", file.old_path ? before : "/dev/null", after);
    add_hunks(out, source, &changes);
}
