// A plain map has one row a line: `OLD NEW` for a name and `include OLD NEW` for a header. People
// write these by hand, so any line ending, a byte-order mark and any run of blanks are fine.
#include "maps/user_file.h"

#include "base/buffer.h"
#include "base/lines.h"
#include "syntax/lexer.h"

#include <jansson.h>

static const char blanks[] = " \t";

static bool is_identifier(const char *text) {
    for (const char *at = text; *at; at++)
        if (!lexer_is_name_byte(*at))
            return false;
    return *text && (*text < '0' || *text > '9');
}

// Identifiers joined by `::`.
static bool is_qualified(Arena *arena, const char *text) {
    for (const char *scope; (scope = strstr(text, "::")); text = scope + 2)
        if (scope > text && !is_identifier(arena_copy(arena, text, (size_t)(scope - text))))
            return false;
    return is_identifier(text);
}

static const char *bare(Arena *arena, const char *header) {
    size_t length = strlen(header);
    bool wrapped = length > 2 && ((*header == '<' && header[length - 1] == '>') ||
                                  (*header == '"' && header[length - 1] == '"'));
    return wrapped ? arena_copy(arena, header + 1, length - 2) : header;
}

// These return NULL, or what is wrong with the entry.

static const char *add_include(UserMap *map, const char *from, const char *to) {
    const char *headers[] = {bare(map->arena, from), bare(map->arena, to)};
    for (size_t i = 0; i < 2; i++)
        if (!*headers[i] || strpbrk(headers[i], "<>\"\r\n"))
            return arena_format(map->arena, "'%s' is not the name of a header", headers[i]);
    user_map_add_include(map, headers[0], headers[1]);
    return NULL;
}

static const char *add_name(UserMap *map, const char *from, const char *to) {
    // `old::` for `new::` renames the namespace.
    if (span_ends(span_of(from), "::") && span_ends(span_of(to), "::")) {
        from = arena_copy(map->arena, from, strlen(from) - 2);
        to = arena_copy(map->arena, to, strlen(to) - 2);
    }
    if (*from == ':' || !is_qualified(map->arena, from))
        return arena_format(map->arena, "'%s' is not an identifier or a qualified name%s", from,
                            strpbrk(from, "./") ? "; to map a header, start the line with 'include'"
                                                : "");
    if (!is_qualified(map->arena, to))
        return arena_format(map->arena, "'%s' is not a name that can replace '%s'", to, from);
    user_map_add_name(map, from, to);
    return NULL;
}

static const char *add_row(UserMap *map, char *row) {
    const char *words[3];
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(row, blanks, &rest); word && *word != '#';
         word = strtok_r(NULL, blanks, &rest), count++)
        if (count < 3)
            words[count] = word;
    if (count == 0)
        return NULL;
    if (count != (strcmp(words[0], "include") == 0 ? 3U : 2U))
        return "a line must be 'OLD NEW' or 'include OLD NEW'";
    return count == 3 ? add_include(map, words[1], words[2]) : add_name(map, words[0], words[1]);
}

static UserMapError parse_rows(UserMap *map, Span content) {
    size_t line = 1;
    for (size_t at = 0; at < content.length; at = lines_next(content, at), line++) {
        char *row = arena_copy(map->arena, content.data + at, lines_end(content, at) - at);
        const char *message = add_row(map, row);
        if (message)
            return (UserMapError){message, line};
    }
    return (UserMapError){0};
}

// jansson keeps no positions, so a bad entry is found again by its key.
static size_t line_of_key(Arena *arena, Span content, const char *key) {
    const char *quoted = arena_format(arena, "\"%s\"", key);
    const char *at = memmem(content.data, content.length, quoted, strlen(quoted));
    LineCursor cursor = {.source = content};
    return at ? lines_seek(&cursor, (size_t)(at - content.data)).line : 0;
}

// hipify_torch does not tell names from headers; a dot or a slash does.
static const char *add_pair(UserMap *map, const char *from, const json_t *value) {
    const char *to = json_string_value(value);
    if (!to)
        return arena_format(map->arena, "the value of '%s' is not a string", from);
    return strpbrk(from, "./") ? add_include(map, from, to) : add_name(map, from, to);
}

static UserMapError parse_json(UserMap *map, Span content) {
    json_error_t fault;
    json_t *root = json_loadb(content.data, content.length, 0, &fault);
    if (!root)
        return (UserMapError){arena_format(map->arena, "bad JSON: %s", fault.text),
                              fault.line > 0 ? (size_t)fault.line : 0};
    UserMapError error = {0};
    json_t *pairs = json_object_get(root, "custom_map");
    if (!json_is_object(pairs))
        error = (UserMapError){"a JSON map must contain an object named \"custom_map\"", 1};
    for (void *pair = json_object_iter(pairs); pair && !error.message;
         pair = json_object_iter_next(pairs, pair)) {
        const char *from = json_object_iter_key(pair);
        if ((error.message = add_pair(map, from, json_object_iter_value(pair))))
            error.line = line_of_key(map->arena, content, from);
    }
    json_decref(root);
    return error;
}

UserMapError user_map_parse(UserMap *map, Span content) {
    if (memchr(content.data, '\0', content.length))
        return (UserMapError){"this is binary or UTF-16; a map must be ASCII or UTF-8 text", 0};
    size_t mark = lines_mark_length(content), first = 0;
    content = (Span){content.data + mark, content.length - mark};
    while (first < content.length && strchr(" \t\r\n", content.data[first]))
        first++;
    bool is_json = first < content.length && strchr("{[", content.data[first]);
    UserMapError error = is_json ? parse_json(map, content) : parse_rows(map, content);
    // Something such as a comment may stand before JSON's first bracket.
    bool is_meant_as_json = !is_json && error.message && span_contains(content, "\"custom_map\"");
    return is_meant_as_json ? parse_json(map, content) : error;
}
