// A header's needs are read from its translation, which is the same text whether it has been
// translated already or not. So files can be translated one at a time and in any order.
//
// A header that is included inside a scope needs all of its preamble from its includer. Any other
// is read after the includer's macros, which its pieces withstand but ROCm's headers do not: a .cu
// file includes those for it, first of all.
#include "unit/header_needs.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/paths.h"
#include "maps/blocks.h"
#include "maps/shared_header.h"
#include "sema/headers.h"
#include "unit/inclusion.h"

#include <ctype.h>

// The folder of the headers that every installation of HIP has.
#define HIP_FOLDER "hip/"

typedef struct {
    const char *path;
    bool conditional;
} Edge;

typedef struct Examined {
    const char *key;
    Needs inside_scope;
    Needs after_macros;
    VECTOR(Edge) includes; // of the project
    bool configures;       // it defines a macro that must come before ROCm's headers
    unsigned walk;         // the last that reached it
    UT_hash_handle hh;
} Examined;

void header_needs_clear(HeaderExaminer *examiner) {
    HASH_CLEAR(hh, examiner->examined);
    arena_release(&examiner->arena);
}

static const char *kept(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text));
}

static bool is_setting(Span name) {
    for (const SettingsRow *row = settings_rows; row < settings_rows + SETTINGS_COUNT; row++)
        if (span_is(name, maps_text(row->name)) || span_is(name, maps_text(row->hip)))
            return true;
    return false;
}

static bool configures_headers(const Tokens *tokens) {
    for (size_t i = 0; i < tokens->directives.count; i++) {
        Index name = tokens->directives.items[i] + 2;
        if (tokens_is_defined_here(tokens, name) && is_setting(tokens_text(tokens, name)))
            return true;
    }
    return false;
}

static bool names_hip(const Tokens *tokens) {
    for (Index at = 1; at < tokens->count; at++) {
        Span name = tokens_text(tokens, at);
        if (span_starts(name, "hip") && isupper((unsigned char)name.data[3]))
            return true;
    }
    return false;
}

static void read_blocks(Arena *arena, const Tokens *tokens, Needs *needs) {
    Blocks blocks = blocks_find(tokens);
    for (const Block *block = blocks.items; block != blocks.items + blocks.count; block++) {
        for (size_t i = 0; i < block->guards.count; i++) {
            const Guarded *guarded = &block->guards.items[i];
            bool is_piece = pieces_add(&needs->pieces, span_of(guarded->name));
            if (is_piece || block->version > BLOCKS_VERSION)
                continue;
            needs_define(arena, needs,
                         (Definition){arena_format(arena, PIECE_GUARD "%s", guarded->name),
                                      arena_copy(arena, tokens->source.data + guarded->start,
                                                 guarded->end - guarded->start)});
        }
    }
}

static bool is_hips(const char *header) {
    return span_starts(span_of(header), HIP_FOLDER);
}

// A header of ROCm's that our preamble may have added.
static bool is_from_preamble(const Sema *sema, const Include *include) {
    if (include->conditional)
        return false;
    bool is_implied =
        sema->language == LANGUAGE_NVCC && maps_is(implied_rows->header, include->name);
    return is_implied || is_hips(include->name);
}

static void read_includes(Arena *arena, const Sema *sema, Examined *header) {
    for (size_t i = 0; i < sema->survey->includes.count; i++) {
        const Include *include = &sema->survey->includes.items[i];
        const Resolved *resolved = &sema->headers->direct[i];
        if (resolved->path)
            vector_push(arena, &header->includes,
                        (Edge){kept(arena, paths_place(sema->arena, resolved->path)),
                               include->conditional});
        else if (resolved->is_runtime)
            header->inside_scope.runtime = true;
        else if (is_from_preamble(sema, include))
            needs_include(arena, &header->inside_scope, kept(arena, include->name));
        if (tokens_flagged(sema->tokens, include->at, TOKEN_FENCED) && is_hips(include->name))
            needs_include(arena, &header->after_macros, kept(arena, include->name));
    }
}

static void read_translation(Arena *arena, Sema *sema, Examined *header) {
    Span text = sema->tokens->source;
    Needs *needs = &header->inside_scope;
    pieces_add_mentioned(&needs->pieces, text.data);
    read_blocks(arena, sema->tokens, needs);
    read_includes(arena, sema, header);
    if (inclusion_is_of_statements(sema))
        needs->runtime |= dialect_shows_itself(sema) || names_hip(sema->tokens);
    header->configures = configures_headers(sema->tokens);
    // It holds the helpers of the whole project, which no one file has to allow for.
    if (span_starts(text, SHARED_HEADER_MARK))
        header->after_macros = (Needs){0};
    if (shared_header_is_selective(text))
        header->inside_scope = (Needs){.runtime = true};
}

static void examine(const Unit *unit, HeaderExaminer *examiner, const char *path,
                    Examined *header) {
    Arena scratch = {0};
    Span source;
    if (file_read(&scratch, path, &source) == 0) {
        TranslateOptions options = *unit->options;
        options.compat_header = NULL;
        options.is_nvccs_unit = false;
        Edits edits =
            unit->translator->translate(unit->translator->context, &scratch, &options, path, source)
                .edits;
        Sema sema = {
            .arena = &scratch, .path = path, .recent = unit->sema->recent, .flags = options.flags};
        sema_read(&sema, edits_apply(&scratch, source, &edits));
        survey_take(&sema, &scratch);
        headers_collect(&sema, unit->sema->header_cache);
        read_translation(&examiner->arena, &sema, header);
    }
    arena_release(&scratch);
}

// The flags decide what a header includes, and may differ from file to file.
static const char *key_of(const Unit *unit, const char *path) {
    Buffer key = {.arena = unit->arena};
    buffer_add_text(&key, path);
    for (size_t i = 0; i < unit->options->flags.count; i++)
        buffer_format(&key, "\n%s", unit->options->flags.items[i]);
    return key.data;
}

static Examined *examined(const Unit *unit, HeaderExaminer *examiner, const char *path) {
    const char *key = key_of(unit, path);
    Examined *header = NULL;
    HASH_FIND_STR(examiner->examined, key, header);
    if (!header) {
        header = arena_alloc(&examiner->arena, sizeof *header);
        header->key = kept(&examiner->arena, key);
        examine(unit, examiner, path, header);
        HASH_ADD_KEYPTR(hh, examiner->examined, header->key, strlen(key), header);
    }
    return header;
}

typedef VECTOR(const Examined *) Reached;

// The headers at those paths and all that they include.
static Reached reach(const Unit *unit, HeaderExaminer *examiner, Strings paths, bool conditional) {
    Reached reached = {0};
    examiner->walks++;
    for (size_t next = 0; next < paths.count; next++) {
        Examined *header = examined(unit, examiner, paths.items[next]);
        if (header->walk == examiner->walks)
            continue;
        header->walk = examiner->walks;
        vector_push(unit->arena, &reached, header);
        for (size_t i = 0; i < header->includes.count; i++)
            if (conditional || !header->includes.items[i].conditional)
                vector_push(unit->arena, &paths, header->includes.items[i].path);
    }
    return reached;
}

static void add_inside_scopes(Unit *unit, HeaderExaminer *examiner, HeaderNeeds *found) {
    const Survey *survey = unit->sema->survey;
    const bool *nested = inclusion_nested(unit->sema);
    Strings paths = {0};
    for (size_t i = 0; i < survey->includes.count; i++) {
        const char *path = unit->sema->headers->direct[i].path;
        if (!nested[i] || !path)
            continue;
        found->first = found->first ? found->first : survey->includes.items[i].at;
        vector_push(unit->arena, &paths, paths_place(unit->arena, path));
    }
    Reached reached = reach(unit, examiner, paths, true);
    for (size_t i = 0; i < reached.count; i++)
        needs_merge(unit->arena, &found->needs, &reached.items[i]->inside_scope);
}

// Pieces include one of HIP's further headers only for code that includes one too.
static bool has_further_header(const Headers *headers) {
    for (size_t i = 0; i < headers->vendors.count; i++) {
        const char *name = maps_text(headers->vendors.items[i]->hip);
        if (is_hips(name) && !strstr(name, "runtime"))
            return true;
    }
    return false;
}

static void add_after_macros(Unit *unit, HeaderExaminer *examiner, Needs *needs) {
    const Sema *sema = unit->sema;
    if (!list_has(".cu .hip", span_of(paths_ending(sema->path))) ||
        !has_further_header(sema->headers))
        return;
    Strings paths = {0};
    for (size_t i = 0; i < sema->survey->includes.count; i++)
        if (sema->headers->direct[i].path && !sema->survey->includes.items[i].conditional)
            vector_push(unit->arena, &paths,
                        paths_place(unit->arena, sema->headers->direct[i].path));
    Reached reached = reach(unit, examiner, paths, false);
    Needs early = {0};
    bool configures = configures_headers(unit->tokens);
    for (size_t i = 0; i < reached.count; i++) {
        configures |= reached.items[i]->configures;
        needs_merge(unit->arena, &early, &reached.items[i]->after_macros);
    }
    if (!configures)
        needs_merge(unit->arena, needs, &early);
}

HeaderNeeds header_needs_find(Unit *unit, HeaderExaminer *examiner) {
    HeaderNeeds found = {0};
    add_inside_scopes(unit, examiner, &found);
    add_after_macros(unit, examiner, &found.needs);
    return found;
}
