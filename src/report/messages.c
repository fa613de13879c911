// Each diagnostic is a line in the compilers' form, the source line and a caret. The source line is
// clipped around the place, so that the work and the output for one diagnostic have a bound however
// long the line is. Control characters in names and source text never reach the terminal.
#include "report/messages.h"

#include "base/lists.h"
#include "base/printable.h"

#include <stdio.h>

enum { SHOWN_BEFORE = 100, SHOWN_AFTER = 100 };

#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define MAGENTA "\033[1;35m"
#define PLAIN "\033[0m"

bool messages_configure(MessageOptions *options, const char *setting) {
    bool negated = span_starts(span_of(setting), "no-") && !diagnostics_named(span_of(setting));
    setting += negated ? strlen("no-") : 0;
    if (strcmp(setting, "error") == 0) {
        options->all_errors = !negated;
        return true;
    }
    bool about_errors = span_starts(span_of(setting), "error=");
    Span name = span_of(setting + (about_errors ? strlen("error=") : 0));
    const DiagnosticsRow *row = diagnostics_named(name);
    if (!row)
        return retired_warnings_named(name);
    if (about_errors)
        options->levels[row - diagnostics_rows] = negated ? LEVEL_WARNING : LEVEL_ERROR;
    if (!about_errors || !negated)
        options->off[row - diagnostics_rows] = negated;
    return true;
}

static bool is_error(const MessageOptions *options, const Diagnostic *diagnostic) {
    Level level = options->levels[diagnostic->kind - diagnostics_rows];
    return level == LEVEL_DEFAULT ? options->all_errors : level == LEVEL_ERROR;
}

static bool is_shown(const MessageOptions *options, const Diagnostic *diagnostic) {
    return !strings_have(&options->allowed, diagnostic->subject) &&
           !options->off[diagnostic->kind - diagnostics_rows] &&
           (!options->quiet || is_error(options, diagnostic));
}

size_t messages_select(const MessageOptions *options, Diagnostics *diagnostics) {
    size_t kept = 0, errors = 0;
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (!is_shown(options, &diagnostics->items[i]))
            continue;
        errors += is_error(options, &diagnostics->items[i]);
        diagnostics->items[kept++] = diagnostics->items[i];
    }
    diagnostics->count = kept;
    return errors;
}

static void paint(Buffer *out, const MessageOptions *options, const char *colour) {
    if (options->colour)
        buffer_add_text(out, colour);
}

static void add_heading(Buffer *out, const MessageOptions *options, const char *place,
                        Position position, bool error, const char *text) {
    char numbers[48] = "";
    if (position.line)
        snprintf(numbers, sizeof numbers, ":%zu:%zu", position.line, position.column);
    paint(out, options, BOLD);
    buffer_add_text(out, printable_name(out->arena, place));
    buffer_add_text(out, numbers);
    buffer_add_text(out, ": ");
    paint(out, options, error ? RED : MAGENTA);
    buffer_add_text(out, error ? "error: " : "warning: ");
    paint(out, options, PLAIN BOLD);
    buffer_add_text(out, printable_name(out->arena, text));
    paint(out, options, PLAIN);
}

// A byte that continues a UTF-8 character takes no column, and a clip never falls before one.
static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void add_excerpt(Buffer *out, const MessageOptions *options, Span source,
                        const Diagnostic *diagnostic) {
    size_t at = diagnostic->offset, before = diagnostic->position.column - 1;
    size_t start = at - (before < SHOWN_BEFORE ? before : SHOWN_BEFORE);
    size_t limit = at + SHOWN_AFTER < source.length ? at + SHOWN_AFTER : source.length;
    size_t end = lines_end((Span){source.data, limit}, at);
    bool clipped_start = before > SHOWN_BEFORE;
    bool clipped_end = end < source.length && source.data[end] != '\n' && source.data[end] != '\r';
    while (clipped_start && start < at && continues(source.data[start]))
        start++;
    while (clipped_end && end > at && continues(source.data[end]))
        end--;
    buffer_add_text(out, clipped_start ? "..." : "");
    printable_add(out, (Span){source.data + start, end - start});
    buffer_add_text(out, clipped_end ? "...\n" : "\n");

    char marks[SHOWN_BEFORE + SHOWN_AFTER + 1];
    size_t count = 0;
    for (size_t i = start; i < at; i++)
        if (!continues(source.data[i]))
            marks[count++] = source.data[i] == '\t' ? '\t' : ' ';
    marks[count++] = '^';
    for (size_t i = at + 1; i < at + diagnostic->length && i < end; i++)
        if (!continues(source.data[i]))
            marks[count++] = '~';
    paint(out, options, GREEN);
    buffer_add_text(out, clipped_start ? "   " : "");
    buffer_add(out, marks, count);
    paint(out, options, PLAIN);
    buffer_add_char(out, '\n');
}

void messages_write(Buffer *out, const MessageOptions *options, const char *path, Span source,
                    const Diagnostics *diagnostics) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        add_heading(out, options, path, diagnostic->position, is_error(options, diagnostic),
                    diagnostic->message);
        buffer_add_text(out, " [");
        buffer_add_text(out, maps_text(diagnostic->kind->name));
        buffer_add_text(out, "]\n");
        if (diagnostic->position.line && source.data)
            add_excerpt(out, options, source, diagnostic);
    }
}

void messages_error(Buffer *out, const MessageOptions *options, const char *place,
                    const char *text) {
    add_heading(out, options, place, (Position){0}, true, text);
    buffer_add_char(out, '\n');
}

void messages_note(Buffer *out, const char *path, const char *text) {
    buffer_format(out, "%s: note: %s\n", printable_name(out->arena, path),
                  printable_name(out->arena, text));
}

void messages_left_out(Buffer *out, const MessageOptions *options, const char *path,
                       const char *reason) {
    if (!options->quiet)
        messages_note(out, path, arena_format(out->arena, "skipped, because %s", reason));
}
