// The headers are C, and are read from their tokens, so that no libclang is needed.
#include "check/installed.h"

#include "base/file.h"
#include "base/paths.h"
#include "syntax/declarators.h"
#include "syntax/match.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
    const char *name;
    int kind;
    const char *types; // a function's, by add_type
} Declared;

typedef struct {
    Arena *arena;
    const char *folder;
    Target target;
    Dictionary headers, declared; // the second by folded name
    Dictionary *found;
} Reader;

static Tokens read_tokens(Arena *arena, const char *folder, const char *name) {
    Span source;
    return lexer_run(arena, file_read(arena, paths_join(arena, folder, name), &source) ? span_of("")
                                                                                       : source);
}

const char *installed_release(Arena *arena, const char *root) {
    Tokens tokens = read_tokens(arena, root, "include/hip/hip_version.h");
    Range all = {1, tokens.count};
    Index major = match_find(&tokens, all, "HIP_VERSION_MAJOR"),
          minor = match_find(&tokens, all, "HIP_VERSION_MINOR");
    if (!match_after(&tokens, major, A_NUMBER) || !match_after(&tokens, minor, A_NUMBER))
        return NULL;
    return arena_format(arena, "%s.%s", tokens_string(&tokens, major + 1),
                        tokens_string(&tokens, minor + 1));
}

// In lower case and without underscores, as the vendors differ in those.
static Span folded(Arena *arena, const char *name) {
    Buffer text = {.arena = arena};
    for (; *name; name++)
        if (*name != '_')
            buffer_add_char(&text, (char)tolower((unsigned char)*name));
    return span_of(buffer_text(&text));
}

static const char *hip_spelling(const Reader *reader, Span word) {
    const NamesRow *row = maps_name(maps_word(word), "");
    const char *const *found = dictionary_find(reader->found, word);
    return found ? *found : row ? maps_target(row, reader->target) : NULL;
}

// Adds a type without its qualifiers, its parameter's name and its default value.
static void add_type(const Reader *reader, const Tokens *tokens, Range range, Buffer *out) {
    bool has_name = false;
    for (Index at = range.first; at <= range.last && !match_at(tokens, at, "= __dparm"); at++) {
        const char *hip =
            match_at(tokens, at, A_NAME) ? hip_spelling(reader, tokens_text(tokens, at)) : NULL;
        if (match_at(tokens, at, "* ["))
            buffer_add_char(out, '*');
        if (!match_at(tokens, at, A_NAME) ||
            match_at(tokens, at, "const volatile struct enum union") ||
            (has_name &&
             (!declarators_is_builtin_type(tokens, at) || tokens_is(tokens, at, "int"))))
            continue;
        buffer_format(out, "%s ", hip ? hip : tokens_string(tokens, at));
        has_name = true;
    }
    buffer_add_char(out, ',');
}

static const char *types_at(const Reader *reader, const Tokens *tokens, Range result, Index open) {
    Buffer types = {.arena = reader->arena};
    Arguments parameters = tokens_split(tokens, open, tokens_closer(tokens, open));
    add_type(reader, tokens, result, &types);
    for (size_t i = 0; i < parameters.list.count && !match_after(tokens, open, "void", ")"); i++)
        add_type(reader, tokens, parameters.list.items[i], &types);
    return types.data;
}

static void declare(Reader *reader, const Tokens *tokens, Index name, int kind, const char *types) {
    const char *spelling = tokens_string(tokens, name);
    Declared *declared =
        dictionary_get(&reader->declared, folded(reader->arena, spelling), sizeof *declared);
    if (!declared->name)
        *declared = (Declared){spelling, kind, types};
}

static void read_name(Reader *reader, const Tokens *tokens, Index at) {
    if (tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE)) {
        if (tokens_is_defined_here(tokens, at) && !match_after(tokens, at, "("))
            declare(reader, tokens, at, NAMES_KIND_ENUMERATOR, NULL);
    } else if (match_at(tokens, at - 1, A_NAME, ANY_TOKEN, "(") && tokens_closer(tokens, at + 1)) {
        declare(reader, tokens, at, NAMES_KIND_FUNCTION,
                types_at(reader, tokens, range_of(at - 1), at + 1));
    } else if (match_at(tokens, at - 1, "{ ,", ANY_TOKEN, "= , }")) {
        declare(reader, tokens, at, NAMES_KIND_ENUMERATOR, NULL);
    } else if (match_after(tokens, at, ";")) {
        declare(reader, tokens, at, NAMES_KIND_TYPE, NULL);
    }
}

static void read_header(Reader *reader, const char *name) {
    bool *is_read = dictionary_get(&reader->headers, span_of(name), sizeof *is_read);
    if (*is_read)
        return;
    *is_read = true;
    Tokens tokens = read_tokens(reader->arena, reader->folder, name);
    for (Index at = 1; at < tokens.count; at++) {
        Span text = tokens_text(&tokens, at);
        if (match_at(&tokens, at, A_NAME) &&
            (strncasecmp(text.data, "hip", 3) == 0 || strncasecmp(text.data, "miopen", 6) == 0))
            read_name(reader, &tokens, at);
        if (!match_at(&tokens, at, A_HEADER) || text.length < 3 || span_contains(text, "nvidia"))
            continue;
        const char *included = arena_copy(reader->arena, text.data + 1, text.length - 2);
        if (*text.data == '"' && !strstr(included, ".."))
            read_header(reader,
                        paths_join(reader->arena, paths_folder(reader->arena, name), included));
        if (span_starts(span_of(included), "hip"))
            read_header(reader, included);
    }
}

static bool has_same_types(const Reader *reader, const NamesRow *row, const Declared *declared) {
    const char *signature = maps_text(row->signature);
    size_t length = strcspn(signature, "|");
    Tokens tokens =
        lexer_run(reader->arena, (Span){arena_copy(reader->arena, signature, length), length});
    Index open = match_find(&tokens, (Range){1, tokens.count}, "(");
    return tokens_closer(&tokens, open) &&
           strcmp(types_at(reader, &tokens, (Range){1, open - 1}, open), declared->types) == 0;
}

// What follows the longest prefix of maps/rules/prefixes, without a version. `CUx` counts as `cuX`.
static const char *rest_of(Arena *arena, const char *name, const char **hip) {
    size_t longest = 0;
    for (const PrefixesRow *row = prefixes_rows; row < prefixes_rows + PREFIXES_COUNT; row++) {
        size_t length = strlen(maps_text(row->name));
        if (length > longest && strncasecmp(name, maps_text(row->name), length) == 0) {
            longest = length;
            *hip = maps_text(row->hip);
        }
    }
    const char *version = strstr(name, "_v");
    size_t end = version && isdigit((unsigned char)version[2]) && !version[3]
                     ? (size_t)(version - name)
                     : strlen(name);
    return longest && longest < end ? arena_copy(arena, name + longest, end - longest) : NULL;
}

static void look_for(Reader *reader, const NamesRow *row) {
    static const char *const forms[][2] = {{"", ""}, {"Drv", ""}, {"", "_t"}};
    const char *hip = NULL, *rest = rest_of(reader->arena, maps_text(row->name), &hip);
    int kind = row->kind == NAMES_KIND_MACRO ? NAMES_KIND_ENUMERATOR : row->kind;
    for (size_t i = 0; rest && i < sizeof forms / sizeof *forms; i++) {
        const char *name =
            arena_format(reader->arena, "%s%s%s%s", hip, forms[i][0], rest, forms[i][1]);
        const Declared *declared = dictionary_find(&reader->declared, folded(reader->arena, name));
        if (declared && declared->kind == kind &&
            (kind != NAMES_KIND_FUNCTION || has_same_types(reader, row, declared))) {
            *(const char **)dictionary_get(reader->found, span_of(maps_text(row->name)),
                                           sizeof name) = declared->name;
            return;
        }
    }
}

Dictionary *installed_names(Arena *arena, const char *root, Target target) {
    Reader reader = {arena,
                     paths_join(arena, root, "include"),
                     target,
                     {.arena = arena},
                     {.arena = arena},
                     arena_alloc(arena, sizeof(Dictionary))};
    reader.found->arena = arena;
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++)
        if (row->kind == NAMES_KIND_FUNCTION && row->hip_header && !row->scope &&
            !maps_is(row->library, "device"))
            read_header(&reader, maps_text(row->hip_header));
    // A function's types have to be found before it.
    for (int functions = 0; functions < 2; functions++)
        for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++)
            if (!row->hip && !row->scope && (row->kind == NAMES_KIND_FUNCTION) == functions)
                look_for(&reader, row);
    return reader.found;
}
