// What the repairs share.
#include "rules/repairs/repairs.h"

#include "maps/blocks.h"

bool repairs_is_first(Repairs *repairs, const char *repair, Index at) {
    const char *key = arena_format(repairs->unit->arena, "%s %u", repair, at);
    bool *is_made = dictionary_get(&repairs->repaired, span_of(key), sizeof *is_made);
    bool is_first = !*is_made;
    *is_made = true;
    return is_first;
}

Index repairs_token(const Repairs *repairs, const CompilerMessage *message) {
    const Tokens *tokens = repairs->tokens;
    Index low = 1, high = tokens->count - 1;
    while (low < high) {
        Index middle = low + (high - low) / 2;
        if (tokens->items[middle].end <= message->offset)
            low = middle + 1;
        else
            high = middle;
    }
    return message->is_here && tokens_kind(tokens, low) != TOKEN_END ? low : 0;
}

void repairs_insert_lines(Repairs *repairs, Index at, const char *lines) {
    Unit *unit = repairs->unit;
    Span source = repairs->tokens->source;
    size_t offset = repairs->tokens->items[at].start;
    Span before = span_slice(source, lines_start(source, offset), offset);
    size_t indent = strspn(before.data, " \t");
    Buffer text = {.arena = unit->arena};
    const char *ending =
        arena_format(unit->arena, "%s%.*s", unit->line_ending, (int)indent, before.data);
    if (indent < before.length)
        buffer_add_text(&text, ending);
    blocks_add_lines(&text, lines, ending);
    unit_insert_before(unit, at, text.data);
}

void repairs_comment_out(Unit *unit, Range range) {
    const char *text = unit_render(unit, range);
    bool fits_in_comment = !strstr(text, "*/");
    unit_replace_range(unit, range,
                       fits_in_comment ? arena_format(unit->arena, "/*%s*/", text) : "");
}

bool repairs_knows_spaces(Repairs *repairs) {
    Unit *unit = repairs->unit;
    return spaces_of(unit->sema)->is_spelled_out ||
           (unit->sema->language == LANGUAGE_NVCC && !preamble_expects_host_compiler(unit));
}
