// Helpers that an earlier run left in a fenced region are not surveyed, so a header gives the same
// answers before and after its own translation.
#include "sema/survey.h"

#include "base/file.h"
#include "sema/backups.h"
#include "sema/directives.h"
#include "syntax/declarators.h"
#include "syntax/variables.h"

static bool range_has(const Tokens *tokens, Index first, Index last, Span name) {
    for (Index at = first; at <= last && at < tokens->count; at++)
        if (span_equals(tokens_text(tokens, at), name))
            return true;
    return false;
}

static bool range_has_target(const Sema *sema, Index name, Index last) {
    const NamesRow *row = maps_name(sema_word(sema, name), "");
    return row && row->hip && row->hip != row->name &&
           range_has(sema->tokens, name + 1, last, span_of(maps_text(row->hip)));
}

// As in `#define atomicAdd_block atomicAdd`, which does what a translation would.
static bool range_has_substitute(const Sema *sema, Index name, Index last) {
    const HelpersRow *row = helpers_find(sema_word(sema, name));
    return row && row->replacement &&
           range_has(sema->tokens, name + 1, last, span_of(maps_text(row->replacement)));
}

// Whether a translation knows what to make of the name.
static bool is_translated(Word word) {
    const NamesRow *row = maps_name(word, "");
    return (row && row->hip && !maps_is_newer(row)) || helpers_find(word);
}

// Walks backwards, so that each macro meets the first #undef after it.
static void end_macros(Sema *sema) {
    const Tokens *tokens = sema->tokens;
    Index *undefined = NULL;
    size_t next = tokens->directives.count;
    for (size_t i = sema->survey->declarations.count; i-- > 0;) {
        Declaration *macro = &sema->survey->declarations.items[i];
        for (; macro->is_macro && next && tokens->directives.items[next - 1] > macro->at; next--) {
            Index name = tokens->directives.items[next - 1] + 2;
            if (!sema_word(sema, name) || !tokens_is(tokens, name - 1, "undef"))
                continue;
            undefined = undefined ? undefined
                                  : arena_alloc(sema->arena, MAPS_WORD_COUNT * sizeof *undefined);
            undefined[sema_word(sema, name)] = name;
        }
        macro->is_undefined = macro->is_macro && undefined && undefined[macro->word];
        if (macro->is_undefined)
            macro->end = undefined[macro->word];
    }
}

static void settle_macro(Sema *sema, Declaration *found) {
    const Tokens *tokens = sema->tokens;
    Index last = tokens_directive_end(tokens, found->at);
    bool wraps = range_has(tokens, found->at + 1, last, tokens_text(tokens, found->at));
    bool stands_in = sections_is_conditional(sema_sections(sema), found->at) &&
                     (!(lexicon_traits(found->word) & LEXICON_PLAIN) ||
                      range_has_substitute(sema, found->at, last));
    found->is_macro = true;
    found->maps_itself = range_has_target(sema, found->at, last);
    if ((wraps || stands_in || found->maps_itself) && is_translated(found->word)) {
        found->reach = REACH_SHARED;
        return;
    }
    found->reach = REACH_LOCAL;
    found->end = tokens->count;
}

// Whether the declaration's head has __device__ or one of CUDA's types.
static bool head_has_cuda(const Sema *sema, Index name) {
    for (Index at = nesting_statement_start(sema->tokens, name); at < name; at++) {
        Word word = sema_word(sema, at);
        if (lexicon_is_name(word) && !lexicon_is_plain(word) &&
            !(sema->uses[word] & (WORD_GLOBAL | WORD_OVERLOAD)))
            return true;
    }
    return false;
}

// `struct cudnnContext;` and `typedef struct cudnnContext *cudnnHandle_t;` agree with the library.
static bool is_stand_in(Sema *sema, const Declaration *found, const NamesRow *row) {
    const Tokens *tokens = sema->tokens;
    if (!row || found->is_function ||
        list_has("runtime driver device", span_of(maps_text(row->library))))
        return false;
    if (match_before(tokens, found->at, "struct union enum class"))
        return match_after(tokens, found->at, "{ :");
    return declarators_is_enumerator(tokens, found->at) || !head_has_cuda(sema, found->at);
}

static Reach global_reach(Sema *sema, Declaration *found, DeclaratorKind kind) {
    const Tokens *tokens = sema->tokens;
    const NamesRow *row = maps_name(found->word, "");
    bool callable = found->is_function && (!row || row->kind == NAMES_KIND_FUNCTION);
    if (lexicon_traits(found->word) & LEXICON_PLAIN)
        return callable ? REACH_OVERLOAD : REACH_GLOBAL;
    if (!is_translated(found->word))
        return REACH_GLOBAL;
    Index body = tokens_next(tokens, tokens_closer(tokens, found->at + 1));
    if (callable && tokens_kind(tokens, body) == '{')
        found->maps_itself = range_has_target(sema, found->at, tokens_closer(tokens, body));
    if (sections_is_conditional(sema_sections(sema), found->at)) {
        found->is_stand_in = is_stand_in(sema, found, row);
        return REACH_SHARED;
    }
    if (callable)
        return head_has_cuda(sema, found->at) ? REACH_SHARED : REACH_OVERLOAD;
    // As in `typedef struct CUstream_st *cudaStream_t;`, which spares a header the include.
    return row && row->kind == NAMES_KIND_TYPE && kind == DECLARATOR_OBJECT &&
                   head_has_cuda(sema, found->at)
               ? REACH_SHARED
               : REACH_GLOBAL;
}

static void settle_declaration(Sema *sema, Declaration *found, DeclaratorKind kind) {
    const Scopes *scopes = sema_scopes(sema);
    const Scope *scope = scopes_at(scopes, found->at);
    found->is_function = kind == DECLARATOR_FUNCTION;
    found->end = variables_reach(sema->tokens, scopes, found->at);
    if (scope->kind == SCOPE_ENUM) {
        bool scoped = range_has(sema->tokens, scope->head, scope->open, span_of("class")) ||
                      range_has(sema->tokens, scope->head, scope->open, span_of("struct"));
        if (!scoped)
            scope = &scopes->items[scope->parent];
        found->end = scope->close;
    }
    while (scope->kind == SCOPE_LINKAGE && found->end == scope->close) {
        scope = &scopes->items[scope->parent];
        found->end = scope->close;
    }
    if (found->end != scope->close || scope->kind >= SCOPE_FUNCTION)
        found->reach = REACH_LOCAL;
    else if (scope->kind == SCOPE_FILE)
        found->reach = global_reach(sema, found, kind);
    else
        found->reach = REACH_INNER;
}

// As in `using uint3 = ::uint3;`, where HIP has the name too.
static bool is_alias_of_itself(const Sema *sema, Index at) {
    Word word = sema_word(sema, at);
    return match_at(sema->tokens, at - 1, "using", A_NAME, "=", "::", A_NAME, ";") &&
           sema_word(sema, at + 3) == word && lexicon_hip_shares(word) && !helpers_has(word);
}

bool survey_declares_vector_ahead(Sema *sema, Index at) {
    const Tokens *tokens = sema->tokens;
    return match_at(tokens, at - 1, "struct", A_NAME, ";") && vectors_has(sema_word(sema, at)) &&
           !tokens_directive(tokens, at) && !match_before(tokens, at - 1, "> friend") &&
           scopes_at(sema_scopes(sema), at)->kind == SCOPE_FILE;
}

static DeclaratorKind declarator_kind(Sema *sema, Index at) {
    const Tokens *tokens = sema->tokens;
    if (tokens_is_defined_here(tokens, at))
        return DECLARATOR_MACRO;
    if (declarators_is_enumerator(tokens, at))
        return DECLARATOR_OBJECT;
    if (!declarators_may_be_at(tokens, at) || is_alias_of_itself(sema, at) ||
        survey_declares_vector_ahead(sema, at))
        return DECLARATOR_NONE;
    // An attribute such as __launch_bounds__ stands where a function's name could.
    const NamesRow *row = maps_name(sema_word(sema, at), "");
    if (row && row->kind == NAMES_KIND_MACRO && !maps_has(row->traits, "plain") &&
        (maps_is(row->library, "device") || tokens_kind(tokens, at + 1) != '='))
        return DECLARATOR_NONE;
    return declarators_at(tokens, at).kind;
}

static bool is_in_doubt(Sema *sema, const Declaration *found) {
    const Sections *sections = sema_sections(sema);
    return found->reach != REACH_SHARED && sections_is_conditional(sections, found->at) &&
           found->end > sections->arms.items[sections_arm(sections, found->at)].end;
}

static void find_declaration(Sema *sema, Arena *kept, Index at) {
    DeclaratorKind kind = declarator_kind(sema, at);
    if (kind == DECLARATOR_NONE)
        return;
    Declaration found = {.word = sema_word(sema, at), .at = at};
    if (kind == DECLARATOR_MACRO)
        settle_macro(sema, &found);
    else
        settle_declaration(sema, &found, kind);
    // In a function, `MACRO cudaFree(p);` looks like a declaration, and is a call.
    const NamesRow *row = maps_name(found.word, "");
    if (found.reach == REACH_LOCAL && found.is_function && row &&
        row->kind == NAMES_KIND_FUNCTION && !maps_has(row->traits, "plain"))
        return;
    found.is_in_doubt = is_in_doubt(sema, &found);
    sema->uses[found.word] |= found.reach | (found.is_stand_in ? WORD_STAND_IN : 0);
    vector_push(kept, &sema->survey->declarations, found);
}

// An absolute path into some installation means the toolkit's header of that name.
static void shorten_toolkit_path(Include *include) {
    static const char folder[] = "/include/";
    for (const char *at = include->name; *include->name == '/' && (at = strstr(at, folder)); at++) {
        if (lexicon_header(at + strlen(folder))) {
            include->name = at + strlen(folder);
            include->quoted = false;
            return;
        }
    }
}

static void find_includes(Sema *sema, Arena *kept) {
    const Tokens *tokens = sema->tokens;
    for (size_t i = 0; i < tokens->directives.count; i++) {
        Index at = tokens->directives.items[i] + 2;
        if (tokens_kind(tokens, at) != TOKEN_HEADER)
            continue;
        Span text = tokens_text(tokens, at);
        Include include = {arena_copy(kept, text.data + 1, text.length - 2), at,
                           text.data[0] == '"', sections_is_conditional(sema_sections(sema), at),
                           tokens_flagged(tokens, at, TOKEN_FENCED)};
        shorten_toolkit_path(&include);
        vector_push(kept, &sema->survey->includes, include);
    }
}

static void note_word(Sema *sema, Arena *kept, Word word) {
    if (!(sema->uses[word] & WORD_IN_FILE))
        vector_push(kept, &sema->survey->words, word);
    sema->uses[word] |= WORD_IN_FILE;
}

// A type that an earlier run has renamed is still around under CUDA's name.
static void note_renamed_types(Sema *sema, Arena *kept) {
    for (size_t i = 0, count = sema->survey->words.count; i < count; i++)
        for (const HipNamesRow *row = hip_names_find(sema->survey->words.items[i]); row;
             row = hip_names_next(row))
            if (lexicon_global(lexicon_word(row->cuda), NAMES_KIND_TYPE))
                note_word(sema, kept, lexicon_word(row->cuda));
}

Survey *survey_take(Sema *sema, Arena *kept) {
    Survey *survey = sema->survey = arena_alloc(kept, sizeof *survey);
    find_includes(sema, kept);
    for (size_t i = 0; i < sema->words.count; i++) {
        Index at = sema->words.items[i];
        Word word = sema_word(sema, at);
        if (tokens_flagged(sema->tokens, at, TOKEN_FENCED))
            continue;
        note_word(sema, kept, word);
        if (tokens_is_tested(sema->tokens, at))
            sema->uses[word] |= WORD_TESTED;
        if (lexicon_is_name(word) || (pytorch_has(word) && !match_after(sema->tokens, at, "=")))
            find_declaration(sema, kept, at);
        else if (lexicon_is_keyword(word, KEYWORDS_ROLE_NAMESPACE))
            namespaces_survey(sema, kept, &survey->namespaces, at);
        else if (lexicon_is_keyword(word, KEYWORDS_ROLE_WRAPPER))
            namespaces_survey_wrapper(sema, kept, &survey->namespaces, at);
    }
    note_renamed_types(sema, kept);
    end_macros(sema);
    survey->signs = signs_read(sema);
    return survey;
}

static Survey *survey_file(Arena *kept, struct Recent *recent, const char *path,
                           const char *content_path) {
    Arena scratch = {0};
    Sema sema = {.arena = &scratch, .path = path, .recent = recent};
    Span source;
    sema_read(&sema, file_read(&scratch, content_path, &source) ? span_of("") : source);
    Survey *survey = survey_take(&sema, kept);
    survey->directives = directives_take(&sema, kept);
    arena_release(&scratch);
    return survey;
}

static bool is_sure_runtime(const Include *include) {
    const IncludesRow *row = includes_named(span_of(include->name));
    bool is_runtime =
        row ? row->action == INCLUDES_ACTION_RUNTIME : strcmp(include->name, RUNTIME_HEADER) == 0;
    return is_runtime && !include->conditional;
}

// An include that a translation has added is none that the file's includers may count on.
static void discount_added_runtime(Survey *survey, const Survey *original) {
    for (size_t i = 0; i < original->includes.count; i++)
        if (is_sure_runtime(&original->includes.items[i]))
            return;
    for (size_t i = 0; i < survey->includes.count; i++)
        survey->includes.items[i].conditional |= is_sure_runtime(&survey->includes.items[i]);
}

// A CUDA name that the file declared for other compilers has been renamed since.
static void recall_shared(Arena *kept, Survey *survey, const Survey *original) {
    for (size_t i = 0; i < original->declarations.count; i++)
        if (original->declarations.items[i].reach == REACH_SHARED)
            vector_push(kept, &survey->declarations, original->declarations.items[i]);
}

Survey *survey_read(Arena *kept, struct Recent *recent, const char *path) {
    Survey *survey = survey_file(kept, recent, path, path);
    const char *backup = survey->signs & SIGN_HIP ? backups_find(kept, path) : NULL;
    if (!backup)
        return survey;
    const Survey *original = survey_file(kept, recent, path, backup);
    if (!(original->signs & SIGN_HIP))
        survey->signs = (survey->signs & ~SIGN_HIP) | SIGN_GPU | SIGN_LEFTOVER;
    discount_added_runtime(survey, original);
    recall_shared(kept, survey, original);
    return survey;
}
