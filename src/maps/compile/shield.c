// Every identifier of a piece is made safe in one of three ways. A name that no user may define is
// left as it is. A piece's own name, which ends in an underscore, becomes such a name by a prefix.
// Any other is undefined for the length of the piece, between push_macro and pop_macro.
#include "maps/compile/shield.h"

#include "base/lines.h"

#include <fnmatch.h>

#define SHARES "// shares:"

static bool is_listed(const Strings *patterns, const char *name) {
    for (size_t i = 0; i < patterns->count; i++)
        if (fnmatch(patterns->items[i], name, 0) == 0)
            return true;
    return false;
}

void shield_note(Arena *arena, Strings *names, const char *name) {
    if (!is_listed(names, name))
        vector_push(arena, names, name);
}

void shield_note_words(Arena *arena, Strings *names, Span text) {
    const char *at = arena_copy(arena, text.data, text.length);
    while (*(at += strspn(at, " \n"))) {
        size_t length = strcspn(at, *at == '#' ? "\n" : " \n");
        if (*at != '#')
            vector_push(arena, names, arena_copy(arena, at, length));
        at += length;
    }
}

static void note_shared(const Tokens *tokens, const Guarded *piece, Shield *shield) {
    Span text = span_slice(tokens->source, piece->start, piece->end);
    const char *mark = memmem(text.data, text.length, SHARES, strlen(SHARES));
    if (!mark)
        return;
    const char *names = mark + strlen(SHARES);
    shield_note_words(tokens->arena, &shield->shared, (Span){names, strcspn(names, "\n")});
}

// A macro named like a function stands for the user's call, and is expanded among the user's macros
// as that was.
static bool is_read_here(const Tokens *tokens, Index at) {
    Index directive = tokens_directive(tokens, at);
    if (!directive)
        return true;
    bool is_later = tokens_is(tokens, directive + 1, "define") &&
                    span_starts(tokens_text(tokens, directive + 2), "hipify_");
    return at > directive + 1 && !is_later;
}

static bool is_private(const Shield *shield, const char *name) {
    return name[strlen(name) - 1] == '_' && !is_listed(&shield->shared, name);
}

// Copies the text between two offsets, which holds the tokens of the range.
static const char *renamed(const Tokens *tokens, Range range, size_t start, size_t end,
                           const Strings *unshielded, Shield *shield) {
    Buffer out = {.arena = tokens->arena};
    for (Index at = range.first; at <= range.last; at++) {
        const char *name = tokens_string(tokens, at);
        if (tokens_kind(tokens, at) != TOKEN_IDENTIFIER || is_listed(unshielded, name))
            continue;
        if (is_private(shield, name)) {
            buffer_add(&out, tokens->source.data + start, tokens->items[at].start - start);
            buffer_add_text(&out, "__");
            start = tokens->items[at].start;
        } else if (is_read_here(tokens, at)) {
            shield_note(tokens->arena, &shield->shielded, name);
        }
    }
    buffer_add(&out, tokens->source.data + start, end - start);
    return buffer_text(&out);
}

// A piece is carried for a use in any arm, so a build without that library reads it too.
static void note_libraries(Arena *arena, Span body, Shield *shield) {
    for (size_t at = 0; at < body.length; at = lines_next(body, at)) {
        Span line = span_slice(body, at, lines_end(body, at));
        if (span_starts(line, "#if"))
            return;
        if (span_starts(line, "#include <") && span_contains(line, "/") &&
            !span_contains(line, "<hip/")) {
            const char *name = line.data + strlen("#include <");
            shield_note(arena, &shield->libraries, arena_copy(arena, name, strcspn(name, ">")));
        }
    }
}

// A guard that is defined as 1 marks a piece that earlier releases hid from the host's compiler.
// Their copy may be read first, and then what builds on it has to stay hidden too.
static bool open_for_host(const Guarded *piece, Shield *shield, Buffer *out) {
    if (!span_ends((Span){out->data, out->length}, " 1\n"))
        return false;
    size_t count = shield->hosted.count;
    for (size_t i = 0; i < count; i++)
        buffer_format(out, "%s" PIECE_GUARD "%s + 0%s",
                      i ? " && " : "#if defined(__HIP__) || defined(__CUDACC__) || (",
                      shield->hosted.items[i], i + 1 == count ? ")\n" : "");
    shield_note(out->arena, &shield->hosted, piece->name);
    return count;
}

// clang warns of each unused `static inline` function that is in the unit's own file.
static bool may_have_unused_functions(const char *body) {
    const char *first = strstr(body, "static inline");
    return first && (strstr(first + 1, "static inline") || strstr(body, "##"));
}

Span shield_piece(const Tokens *tokens, const Guarded *piece, const Strings *unshielded,
                  Shield *shield) {
    Span source = tokens->source;
    size_t start = lines_next(source, lines_next(source, piece->start));
    size_t end = lines_start(source, piece->end - 1);
    note_shared(tokens, piece, shield);
    const char *body = renamed(tokens, piece->tokens, start, end, unshielded, shield);

    const Strings *names = &shield->shielded;
    Buffer out = {.arena = tokens->arena};
    buffer_add(&out, source.data + piece->start, start - piece->start);
    bool is_open = open_for_host(piece, shield, &out);
    note_libraries(tokens->arena, span_of(body), shield);
    const Strings *libraries = &shield->libraries;
    for (size_t i = 0; i < libraries->count; i++)
        buffer_format(&out, "%s __has_include(<%s>)%s", i ? " &&" : "#if", libraries->items[i],
                      i + 1 == libraries->count ? "\n" : "");
    for (size_t i = 0; i < names->count; i++)
        buffer_format(&out, "#pragma push_macro(\"%s\")\n#undef %s\n", names->items[i],
                      names->items[i]);
    buffer_format(&out,
                  may_have_unused_functions(body)
                      ? "#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored "
                        "\"-Wunused-function\"\n%s#pragma GCC diagnostic pop\n"
                      : "%s",
                  body);
    for (size_t i = 0; i < names->count; i++)
        buffer_format(&out, "#pragma pop_macro(\"%s\")\n", names->items[i]);
    for (int open = 1 + is_open + (libraries->count > 0); open; open--)
        buffer_add_text(&out, "#endif\n");
    return (Span){out.data, out.length};
}
