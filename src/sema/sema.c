// One pass over its tokens lists those that some rule starts from.
#include "sema/sema.h"

#include "base/paths.h"
#include "sema/recent.h"
#include "syntax/declarators.h"
#include "syntax/launches.h"
#include "syntax/operands.h"
#include "syntax/variables.h"

#include <stdlib.h>
#include <strings.h>

// Further bits of `uses`, for this file alone.
enum { SPELLED = 1 << 14, NOTABLE = 1 << 15 };

static Language language_of(const char *path) {
    const char *dot = strrchr(path, '.'), *ending = dot ? dot : "";
    if (strcasecmp(ending, ".cu") == 0 || strcasecmp(ending, ".cuh") == 0 ||
        strcmp(path, "<stdin>") == 0)
        return LANGUAGE_NVCC;
    if (strcmp(ending, ".c") == 0)
        return LANGUAGE_C;
    return strcmp(ending, ".h") == 0 ? LANGUAGE_C_OR_CXX : LANGUAGE_CXX;
}

static void list_token(Sema *sema, Index at) {
    Tokens *tokens = sema->tokens;
    int kind = tokens->items[at].kind;
    if (kind == TOKEN_IDENTIFIER) {
        if ((tokens->items[at].word = maps_word(tokens_text(tokens, at))))
            vector_push(sema->arena, &sema->words, at);
    } else if (kind == TOKEN_STRING) {
        vector_push(sema->arena, &sema->strings, at);
    } else if (kind == TOKEN_PASTE) {
        vector_push(sema->arena, &sema->pastes, at);
    } else if (launches_may_open(tokens, at)) {
        vector_push(sema->arena, &sema->launches, at);
    }
}

// Few tokens matter, and no processor can guess which. So they are picked with no branch.
static void list_tokens(Sema *sema) {
    enum { BATCH = 512 };
    const Tokens *tokens = sema->tokens;
    for (Index at = 1; at + 1 < tokens->count;) {
        Index picked[BATCH], count = 0;
        for (Index end = tokens->count - 1 - at < BATCH ? tokens->count - 1 : at + BATCH; at < end;
             at++) {
            const Token *token = &tokens->items[at];
            uint32_t length = token->end - token->start;
            bool may_be_word =
                maps_may_have((Span){tokens->source.data + token->start, length + !length}) |
                !!(token->flags & TOKEN_SPLICED);
            picked[count] = at;
            count += ((token->kind == TOKEN_IDENTIFIER) & may_be_word) |
                     (token->kind == TOKEN_STRING) | (token->kind == TOKEN_PASTE) |
                     ((token->kind == '<') & (token[1].kind == '<'));
        }
        for (Index i = 0; i < count; i++)
            list_token(sema, picked[i]);
    }
}

void sema_read(Sema *sema, Span source) {
    sema->tokens = arena_alloc(sema->arena, sizeof *sema->tokens);
    sema->uses = arena_alloc(sema->arena, MAPS_WORD_COUNT * sizeof *sema->uses);
    sema->language = sema->is_nvccs_unit ? LANGUAGE_NVCC : language_of(sema->path);
    if (!sema->recent || !recent_recall(sema->recent, sema, source)) {
        *sema->tokens = lexer_run(sema->arena, source);
        list_tokens(sema);
        // A unit in translation is not read again.
        if (sema->recent && (!sema->worker || sema_is_header(sema)))
            recent_keep(sema->recent, sema);
    }
    sema->keys = arena_alloc(sema->arena, sema->words.count * sizeof *sema->keys);
    for (size_t i = 0; i < sema->words.count; i++) {
        Word word = sema->keys[i] = sema->tokens->items[sema->words.items[i]].word;
        if (!(sema->uses[word] & SPELLED))
            vector_push(sema->arena, &sema->spelled, word);
        sema->uses[word] |= SPELLED;
    }
}

Indexes sema_notable(const Sema *sema, bool (*test)(Word)) {
    bool any = false;
    for (size_t i = 0; i < sema->spelled.count; i++) {
        Word word = sema->spelled.items[i];
        bool passes = test(word);
        sema->uses[word] = (sema->uses[word] & ~NOTABLE) | (passes ? NOTABLE : 0);
        any |= passes;
    }
    Indexes notable = {0};
    const uint16_t *uses = sema->uses;
    const Word *keys = sema->keys;
    for (size_t i = 0, count = any ? sema->words.count : 0; i < count; i++)
        if ((uses[keys[i]] & NOTABLE) &&
            !(sema->tokens->items[sema->words.items[i]].flags & TOKEN_FENCED))
            vector_push(sema->arena, &notable, sema->words.items[i]);
    return notable;
}

const Sections *sema_sections(Sema *sema) {
    if (!sema->sections.tokens)
        sema->sections = sections_find(sema->tokens);
    return &sema->sections;
}

const Scopes *sema_scopes(Sema *sema) {
    if (sema->scopes.count)
        return &sema->scopes;
    sema->scopes = scopes_find(sema_sections(sema));
    if (sema->recent)
        recent_keep_scopes(sema->recent, sema);
    return &sema->scopes;
}

const Variables *sema_variables(Sema *sema) {
    if (!sema->variables)
        sema->variables = variables_index(sema->tokens, sema_scopes(sema));
    return sema->variables;
}

void sema_exceed(Sema *sema, Index at, Limit limit, int bound) {
    if (!sema->excesses[limit].bound)
        sema->excesses[limit] = (Excess){bound, at};
}

void sema_place_excess(Sema *sema, Index at) {
    for (Excess *excess = sema->excesses; excess < sema->excesses + LIMIT_COUNT; excess++)
        if (excess->bound && !excess->at)
            excess->at = at;
}

bool sema_in_device_code(Sema *sema, Index at) {
    if (tokens_flagged(sema->tokens, at, TOKEN_IN_DIRECTIVE))
        return false;
    const Scope *function = scopes_function(sema_scopes(sema), at);
    if (!function)
        return false;
    bool device = false;
    for (Index head = function->head; head < function->open; head++) {
        if (sema_is_keyword(sema, head, KEYWORDS_ROLE_HOST))
            return false;
        device |= sema_is_keyword(sema, head, KEYWORDS_ROLE_DEVICE);
    }
    return device;
}

// As in `auto f() -> cudaError_t {`.
static bool is_trailing_type(const Sema *sema, Index at) {
    Word word = sema_word(sema, at);
    if (!lexicon_global(word, NAMES_KIND_TYPE) && !lexicon_global(word, NAMES_KIND_NAMESPACE))
        return false;
    if (!match_before(sema->tokens, at, ") const noexcept mutable __device__", "->"))
        return false;
    return !lexicon_is_plain(word) || match_after(sema->tokens, at, "{");
}

bool sema_is_member(const Sema *sema, Index at) {
    int before = tokens_kind(sema->tokens, at - 1);
    return before == TOKEN_ARROW ? !is_trailing_type(sema, at) : before == '.';
}

// Whether the call starts with a text that has a conversion, as the calls of a logger do.
static bool has_format(const Tokens *tokens, Index function) {
    return tokens_kind(tokens, function + 2) == TOKEN_STRING &&
           span_contains(tokens_text(tokens, function + 2), "%");
}

bool sema_is_only_printed(const Sema *sema, Index at) {
    const Tokens *tokens = sema->tokens;
    if (match_before(tokens, operands_start(tokens, at), "<", "<") &&
        match_after(tokens, at, "< ;"))
        return true;
    Index function = nesting_round_bracket(tokens, at) - 1;
    while (match_at(tokens, function, "( ,") && nesting_round_bracket(tokens, function + 1))
        function = nesting_round_bracket(tokens, function + 1) - 1;
    return (sema_is_keyword(sema, function, KEYWORDS_ROLE_PRINT) || has_format(tokens, function)) &&
           !match_after(tokens, at, "< > <= >= == !=");
}

long sema_macro_value(const Sema *sema, const ConditionsRow *row) {
    int version = sema->cuda_version ? sema->cuda_version : DEFAULT_CUDA_VERSION;
    if (maps_is(row->number, "{arch}"))
        return sema->cuda_arch ? sema->cuda_arch : DEFAULT_CUDA_ARCH;
    if (maps_is(row->number, "{version}"))
        return version;
    if (maps_is(row->number, "{major}"))
        return version / 1000;
    if (maps_is(row->number, "{minor}"))
        return version % 1000 / 10;
    return strtol(maps_text(row->number), NULL, 10);
}

bool sema_is_header(const Sema *sema) {
    return strchr(paths_ending(sema->path), 'h');
}
