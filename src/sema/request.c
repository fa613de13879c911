// The flags that matter, the source as plain C++, and a prelude with the names that it spells.
#include "sema/request.h"

#include "base/paths.h"
#include "sema/headers.h"
#include "syntax/launches.h"
#include "syntax/operands.h"
#include "clang/prelude.h"

static bool is_standard_for(const Sema *sema, Span flag) {
    return span_starts(flag, "-std=") && span_contains(flag, "++") != sema_is_c(sema);
}

static bool is_definition(Span flag) {
    return flag.length > 2 && list_has("-D -U", span_slice(flag, 0, 2));
}

// Flags that change what the source means. Others may be another compiler's, or write files.
static Strings parser_flags(Sema *sema) {
    const Strings *given = &sema->flags;
    Strings flags = {0}, folders = headers_folders(sema, sema->header_cache);
    vector_push(sema->arena, &flags, sema_is_c(sema) ? "-xc" : "-xc++");
    vector_push(sema->arena, &flags, sema_is_c(sema) ? "-std=gnu17" : "-std=gnu++17");
    for (size_t i = 0; i < folders.count; i++)
        vector_push(sema->arena, &flags, arena_format(sema->arena, "-I%s", folders.items[i]));
    for (size_t i = 0; i < given->count; i++) {
        Span flag = span_of(given->items[i]);
        bool has_value = i + 1 < given->count && list_has("-D -U -include -imacros", flag);
        bool is_switch = list_has("-fms-extensions -funsigned-char -fopenmp", flag) ||
                         is_standard_for(sema, flag);
        if (has_value || is_switch || is_definition(flag))
            vector_push(sema->arena, &flags, flag.data);
        if (has_value)
            vector_push(sema->arena, &flags, given->items[++i]);
    }
    return flags;
}

// Whether a `(` can take the place of the byte before the token, and make no call of what is before
// it.
static bool has_room_before(const Tokens *tokens, Index at) {
    uint32_t start = tokens->items[at].start;
    if (!at || start == tokens->items[at - 1].end || !strchr(" \t", tokens->source.data[start - 1]))
        return false;
    return !match_before(tokens, at, A_NAME) || match_before(tokens, at, "else do");
}

// ` k<<<g, b>>>(x)` becomes `(k*$(g, b)) (x)`: a call of k, with every name at its old offset. With
// no room for the brackets it is no call, but its parts are still read.
static Span without_launches(const Sema *sema) {
    const Tokens *tokens = sema->tokens;
    char *text = arena_copy(sema->arena, tokens->source.data, tokens->source.length);
    for (size_t i = 0; i < sema->launches.count; i++) {
        Index open = sema->launches.items[i], close = launches_closer(tokens, open);
        Index kernel = close ? operands_start(tokens, open - 1) : 0;
        bool has_room = has_room_before(tokens, kernel);
        if (has_room)
            text[tokens->items[kernel].start - 1] = '(';
        for (Index j = 0; close && j < 3; j++) {
            text[tokens->items[open + j].start] = "*$("[j];
            text[tokens->items[close + j].start] = (has_room ? ")) " : ")  ")[j];
        }
    }
    return (Span){text, tokens->source.length};
}

static void define_condition(const Sema *sema, Prelude *prelude, const ConditionsRow *row) {
    if (row->value)
        buffer_format(&prelude->text, "#define %s %ld\n", maps_text(row->name),
                      sema_macro_value(sema, row));
    else if (row->role == CONDITIONS_ROLE_GUARD)
        buffer_format(&prelude->text, "#define %s\n", maps_text(row->name));
}

static Span write_prelude(const Sema *sema, const Omitted *omitted, const char *includer) {
    Prelude prelude = {.text = {.arena = sema->arena}, .is_c = sema_is_c(sema)};
    const Headers *headers = sema->headers;
    prelude_begin(&prelude);
    for (size_t i = 0; i < headers->words.count; i++) {
        Word word = headers->words.items[i];
        if (conditions_has(word))
            define_condition(sema, &prelude, conditions_find(word));
        if (sema->uses[word] & WORD_GLOBAL)
            prelude_omit(&prelude, word);
    }
    for (size_t i = 0; i < omitted->count; i++)
        prelude_omit(&prelude, omitted->items[i]);
    for (size_t i = 0; i < headers->words.count; i++)
        prelude_declare(&prelude, headers->words.items[i]);
    const Survey *around = *includer ? survey_read(sema->arena, sema->recent, includer) : NULL;
    for (size_t i = 0; around && i < around->declarations.count; i++)
        if (survey_reach_outside(&around->declarations.items[i]) & WORD_GLOBAL)
            prelude_omit(&prelude, around->declarations.items[i].word);
    for (size_t i = 0; around && i < around->words.count; i++)
        prelude_declare(&prelude, around->words.items[i]);
    return (Span){prelude.text.data, prelude.text.length};
}

// Code of the file that comes before an include may be used in the header's functions.
static bool serves_headers(const Sema *sema) {
    const Tokens *tokens = sema->tokens;
    Index last = 0;
    for (size_t i = 0; i < sema->survey->includes.count; i++)
        last = sema->headers->direct[i].path ? sema->survey->includes.items[i].at : last;
    for (Index at = 1; at < last; at++)
        if (match_at(tokens, at, "template") ||
            (tokens_is_defined_here(tokens, at) && tokens_directive_end(tokens, at) > at + 2))
            return true;
    return false;
}

static Strings light_headers(Sema *sema, const char *own) {
    Strings paths = {0};
    HeaderList near = serves_headers(sema) ? (HeaderList){0} : headers_nearest(sema);
    for (size_t i = 0; i < near.count; i++)
        if (near.items[i]->is_regular && strcmp(near.items[i]->place, own) != 0)
            vector_push(sema->arena, &paths, near.items[i]->place);
    return paths;
}

ParseRequest request_make(Sema *sema, const Omitted *omitted, const char *includer) {
    // A header's own parse and that for its includer are then the same request.
    const char *path = paths_place(sema->arena, sema->path);
    return (ParseRequest){.path = path,
                          .includer = includer,
                          .source = without_launches(sema),
                          .prelude = write_prelude(sema, omitted, includer),
                          .flags = parser_flags(sema),
                          .headers = light_headers(sema, path)};
}
