// The course of one translation: read the tokens, learn what is the user's, run the rules.
#include "translate/translate.h"

#include "sema/headers.h"
#include "sema/questions.h"
#include "sema/recent.h"
#include "unit/carry.h"
#include "unit/needless.h"
#include "unit/patches.h"
#include "clang/worker.h"

struct Translator {
    ParseWorker worker;
    Recent recent;
    HeaderCache headers;
    HeaderExaminer examiner;
    Phases phases;
};

Translator *translator_new(void) {
    Arena arena = {0};
    Translator *translator = arena_alloc(&arena, sizeof *translator);
    translator->headers.arena = arena;
    translator->phases = phases;
    return translator;
}

void translator_reorder(Translator *translator, Phases order) {
    translator->phases = order;
}

Strings translator_consulted(const Translator *translator) {
    return headers_consulted(&translator->headers);
}

void translator_free(Translator *translator) {
    worker_stop(&translator->worker);
    recent_clear(&translator->recent);
    header_needs_clear(&translator->examiner);
    HeaderCache headers = translator->headers;
    headers_clear(&headers);
}

const char *translate_refusal(Span source) {
    if (!memchr(source.data, '\0', source.length) && !span_starts(source, "\xff\xfe") &&
        !span_starts(source, "\xfe\xff"))
        return NULL;
    const unsigned char *bytes = (const unsigned char *)source.data;
    if (source.length >= 4 &&
        (memcmp(bytes, "\xff\xfe\0\0", 4) == 0 || memcmp(bytes, "\0\0\xfe\xff", 4) == 0))
        return "the file is UTF-32; convert it with 'iconv -f UTF-32 -t UTF-8'";
    if (span_starts(source, "\xff\xfe") || span_starts(source, "\xfe\xff"))
        return "the file is UTF-16; convert it with 'iconv -f UTF-16 -t UTF-8'";
    // With no mark, ASCII in UTF-16 still has a NUL in every other byte.
    if (source.length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return "the file is UTF-16; convert it with 'iconv -f UTF-16LE -t UTF-8'";
    if (source.length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
        return "the file is UTF-16; convert it with 'iconv -f UTF-16BE -t UTF-8'";
    return "the file is binary: it contains a NUL byte";
}

static void warn_of_limits(Unit *unit) {
    static const char
        unknown[] = "hipify-c treats the condition as unknown",
        unread[] = "names that later headers declare under a condition are assumed to be CUDA's";
    static const struct {
        const char *subject, *measure, *outcome;
    } texts[LIMIT_COUNT] = {
        [LIMIT_EXPANSION] = {"the expansion of a condition", "tokens", unknown},
        [LIMIT_NESTING] = {"the nesting of a condition", "levels", unknown},
        [LIMIT_INCLUDES] = {"the nesting of includes", "levels", unread},
        [LIMIT_READINGS] = {"a header with no include guard", "inclusions", unread},
        [LIMIT_NAMESAKES] =
            {"the number of headers with the same name in different directories", "for one include",
             "such a header is searched for only near the file that includes it, so pass -I"},
        [LIMIT_CONFIGURATIONS] =
            {"the number of #if branches that exclude each other", "parses",
             "the remaining ones are not checked for types, locks and barriers"},
        [LIMIT_NAMESPACES] = {"the number of aliases and using-declarations for CUDA's namespaces",
                              "in a file and its headers",
                              "names that rely on the rest are not translated"}};
    for (int limit = 0; limit < LIMIT_COUNT; limit++) {
        Excess excess = unit->sema->excesses[limit];
        if (excess.bound)
            unit_warn(unit, excess.at ? excess.at : 1, WARNING_LIMIT, texts[limit].subject,
                      arena_format(unit->arena, "%d %s", excess.bound, texts[limit].measure),
                      texts[limit].outcome);
    }
}

// With no subtranslator, the file carries nothing for its headers, and its strings are not source.
static Translation translate_with(Translator *translator, const Subtranslator *inner, Arena *arena,
                                  const TranslateOptions *options, const char *path, Span source) {
    Translation result = {.refusal = translate_refusal(source)};
    if (result.refusal)
        return result;
    Sema sema = {.arena = arena,
                 .path = path,
                 .recent = &translator->recent,
                 .is_nvccs_unit = options->is_nvccs_unit,
                 .has_build_flags = options->has_build_flags || options->skip_inactive,
                 .wants_arms = options->skip_inactive,
                 .is_skimmed = options->is_skimmed,
                 .ast = options->ast,
                 .flags = options->flags,
                 .finder = options->finder,
                 .cuda_arch = options->cuda_arch,
                 .cuda_version = options->cuda_version,
                 .header_cache = &translator->headers,
                 .worker = &translator->worker,
                 .models = options->models};
    sema_read(&sema, source);
    survey_take(&sema, arena);
    headers_collect(&sema, &translator->headers);
    dialect_find(&sema, options->company);
    result.is_gpu = sema.dialect != DIALECT_PLAIN;
    for (size_t i = 0; i < sema.headers->vendors.count; i++)
        vector_push(arena, &result.vendors, sema.headers->vendors.items[i]);
    Unit unit = {.arena = arena,
                 .translator = inner,
                 .options = options,
                 .sema = &sema,
                 .tokens = sema.tokens,
                 .line_ending = lines_ending(source),
                 .result = &result};
    Phases order = translator->phases;
    for (size_t i = 0; i < order.count; i++)
        if (sema.dialect >= order.items[i].needs)
            order.items[i].run(&unit);
    if (sema.dialect != DIALECT_PLAIN)
        warn_of_limits(&unit);
    ParseRecord parse = questions_record(&sema);
    result.parsed = parse.parsed;
    if (parse.is_fatal)
        result.failure = parse.failure;
    else if (parse.failure)
        unit_warn(&unit, parse.at, WARNING_PARSE_FAILED, parse.failure);
    HeaderNeeds theirs = inner ? header_needs_find(&unit, &translator->examiner) : (HeaderNeeds){0};
    carry_finish(&unit, &theirs);
    patches_finish(&unit);
    if (inner)
        needless_drop_unbuilt(&unit);
    diagnostics_finish(&result.diagnostics, source);
    return result;
}

typedef struct {
    Translator *translator;
    Arena *arena;
    const char *failure; // that of a text which the file leads to
} Outer;

static Translation translate_alone(void *context, Arena *arena, const TranslateOptions *options,
                                   const char *path, Span source) {
    Outer *outer = context;
    // These are about the outer file.
    TranslateOptions own = *options;
    own.complaints = (Complaints){0};
    own.has_build_flags = false;
    Translation result = translate_with(outer->translator, NULL, arena, &own, path, source);
    if (result.failure)
        outer->failure = arena_copy(outer->arena, result.failure, strlen(result.failure));
    return result;
}

Translation translate(Translator *translator, Arena *arena, const TranslateOptions *options,
                      const char *path, Span source) {
    Outer outer = {translator, arena, NULL};
    Subtranslator inner = {translate_alone, &outer};
    Translation result = translate_with(translator, &inner, arena, options, path, source);
    result.failure = result.failure ? result.failure : outer.failure;
    return result;
}
