// The edits say which lines change, so no comparison of the two texts is needed.
#include "report/changes.h"

size_t changes_line_start(Span text, size_t offset) {
    const char *feed = offset ? memrchr(text.data, '\n', offset) : NULL;
    return feed ? (size_t)(feed - text.data) + 1 : 0;
}

size_t changes_line_after(Span text, size_t offset) {
    const char *feed = memchr(text.data + offset, '\n', text.length - offset);
    return feed ? (size_t)(feed - text.data) + 1 : text.length;
}

size_t changes_count_lines(Span text) {
    size_t count = 0;
    for (size_t at = 0; at < text.length; at = changes_line_after(text, at))
        count++;
    return count;
}

// Takes the lines that both sides share off each end, as text that is inserted above a line does
// not change that line.
static Change trimmed(Span source, Change change) {
    while (change.start < change.end && change.text.length) {
        size_t first = changes_line_after(change.text, 0),
               old_first = changes_line_after(source, change.start);
        size_t last = changes_line_start(change.text, change.text.length - 1);
        size_t old_last = changes_line_start(source, change.end - 1);
        if (span_equals(span_slice(source, change.start, old_first),
                        span_slice(change.text, 0, first))) {
            change.start = old_first;
            change.output += first;
            change.text = span_slice(change.text, first, change.text.length);
        } else if (span_equals(span_slice(source, old_last, change.end),
                               span_slice(change.text, last, change.text.length))) {
            change.end = old_last;
            change.text.length = last;
        } else {
            break;
        }
    }
    return change;
}

Changes changes_find(Arena *arena, Span source, const Edits *edits) {
    Changes changes = {0};
    size_t added = 0, removed = 0;
    for (size_t i = 0; i < edits->count;) {
        size_t start = changes_line_start(source, edits->items[i].start), copied = start,
               end = start;
        size_t reach = changes_line_after(source, start);
        Buffer text = {.arena = arena};
        for (; i < edits->count && (edits->items[i].start < reach || reach == source.length); i++) {
            const Edit *edit = &edits->items[i];
            buffer_add(&text, source.data + copied, edit->start - copied);
            buffer_add_text(&text, edit->text);
            copied = edit->end;
            if (copied >= end && end < source.length) {
                end = changes_line_after(source, copied);
                reach = changes_line_after(source, end);
            }
        }
        buffer_add(&text, source.data + copied, end - copied);
        Change change = trimmed(
            source, (Change){start, end, {text.data, text.length}, start + added - removed});
        added += text.length;
        removed += end - start;
        if (change.start < change.end || change.text.length)
            vector_push(arena, &changes, change);
    }
    return changes;
}
