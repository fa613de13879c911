// Warnings and counts. The wording of every warning is in maps/rules/diagnostics.
#include "unit/diagnostics.h"

#include "unit/needless.h"

#include <stdlib.h>

Diagnostic diagnostic_make(Arena *arena, Warning warning, const char *const *arguments,
                           size_t count) {
    const DiagnosticsRow *kind = diagnostics_row(warning);
    Buffer message = {.arena = arena};
    buffer_reserve(&message, strlen(maps_text(kind->message)));
    for (const char *text = maps_text(kind->message); *text;) {
        size_t number = text[0] == '{' ? (size_t)(text[1] - '0') : count;
        if (number < count && text[2] == '}') {
            buffer_add_text(&message, arguments[number]);
            text += 3;
        } else {
            size_t length = 1 + strcspn(text + 1, "{");
            buffer_add(&message, text, length);
            text += length;
        }
    }
    return (Diagnostic){
        .kind = kind, .message = buffer_text(&message), .subject = count ? arguments[0] : ""};
}

void unit_warn_list(Unit *unit, Index at, Warning warning, const char *const *arguments,
                    size_t count) {
    if (tokens_flagged(unit->tokens, at, TOKEN_FENCED))
        return;
    Diagnostic diagnostic = diagnostic_make(unit->arena, warning, arguments, count);
    if (needless_is_said(unit, at, &diagnostic))
        return;
    const Token *token = &unit->tokens->items[at < unit->tokens->count ? at : 0];
    diagnostic.offset = token->start;
    diagnostic.length = token->end - token->start;
    vector_push(unit->arena, &unit->result->diagnostics, diagnostic);
}

const char *unit_excerpt(Unit *unit, Range range) {
    enum { LONGEST = 60 }; // of an excerpt in a message
    const Token *tokens = unit->tokens->items;
    Buffer text = {.arena = unit->arena};
    for (Index at = range.first; at <= range.last; at++) {
        if (text.length > LONGEST)
            return arena_format(unit->arena, "%s ...", text.data);
        bool is_spaced = at > range.first && tokens[at].start > tokens[at - 1].end;
        buffer_format(&text, "%s%s", is_spaced ? " " : "", tokens_string(unit->tokens, at));
    }
    return buffer_text(&text);
}

void unit_add_reference(Unit *unit, Reference reference) {
    if (unit->options->counts)
        vector_push(unit->arena, &unit->result->references, reference);
}

void unit_count(Unit *unit, Index at, const NamesRow *row, const char *replacement) {
    if (tokens_flagged(unit->tokens, at, TOKEN_FENCED))
        return;
    Reference reference = {.kind = REFERENCE_NAME,
                           .offset = unit->tokens->items[at].start,
                           .name = row ? maps_text(row->name) : tokens_string(unit->tokens, at),
                           .replacement = replacement,
                           .row = row,
                           .library = row ? maps_text(row->library) : ""};
    unit_add_reference(unit, reference);
}

static int compare(const void *left, const void *right) {
    const Diagnostic *a = left, *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return strcmp(a->message, b->message);
}

void diagnostics_finish(Diagnostics *diagnostics, Span source) {
    if (diagnostics->count == 0)
        return;
    Diagnostic *items = diagnostics->items;
    qsort(items, diagnostics->count, sizeof *items, compare);
    LineCursor cursor = {.source = source};
    size_t kept = 0;
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (kept && compare(&items[kept - 1], &items[i]) == 0)
            continue;
        items[kept] = items[i];
        items[kept].position = lines_seek(&cursor, items[kept].offset);
        kept++;
    }
    diagnostics->count = kept;
}
