// The installed library: translate() behind opaque types. Whatever allocates runs as an attempt, so
// that running out of memory becomes a status. A result is a copy of what the caller can see, as
// the translation itself points into its translator and keeps all its tokens.

// Everything else is built hidden.
#pragma GCC visibility push(default)
#include "translate/hipify.h"
#pragma GCC visibility pop

#include "base/file.h"
#include "base/memory.h"
#include "translate/translate.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

struct hipify_translator {
    Arena arena;
    Translator *inner; // NULL until it is needed
    TranslateOptions options;
    UserMap map;
    char rocm[24];
    const char *error; // static, or the next
    char *failure;     // from malloc
};

struct hipify_warning {
    const char *name, *message;
    Position position;
};

struct hipify_edit {
    Edit edit;
};

struct hipify_result {
    Arena arena;
    Span text;
    VECTOR(hipify_warning) warnings;
    VECTOR(hipify_edit) edits;
};

const char *hipify_version(void) {
    return HIPIFY_VERSION;
}

hipify_translator *hipify_translator_new(void) {
    hipify_translator *translator = calloc(1, sizeof *translator);
    if (translator) {
        translator->map.arena = &translator->arena;
        translator->error = "";
    }
    return translator;
}

void hipify_translator_free(hipify_translator *translator) {
    if (!translator)
        return;
    if (translator->inner)
        translator_free(translator->inner);
    free(translator->failure);
    user_map_clear(&translator->map);
    arena_release(&translator->arena);
    free(translator);
}

const char *hipify_translator_error(const hipify_translator *translator) {
    return translator->error;
}

static hipify_status conclude(hipify_translator *translator, hipify_status status,
                              const char *error) {
    translator->error = error;
    return status;
}

static hipify_status conclude_attempt(hipify_translator *translator, bool succeeded) {
    return succeeded ? conclude(translator, HIPIFY_OK, "")
                     : conclude(translator, HIPIFY_NO_MEMORY, "out of memory");
}

static hipify_status set_release(hipify_translator *translator, int value) {
    char release[sizeof translator->rocm];
    snprintf(release, sizeof release, "%d.%d", value / 100, value % 100);
    if (value && strverscmp(release, OLDEST_ROCM) < 0)
        return conclude(translator, HIPIFY_BAD_VALUE,
                        "the release is too old; the oldest supported one is ROCm " OLDEST_ROCM);
    memcpy(translator->rocm, release, sizeof release);
    translator->options.target.rocm = value ? translator->rocm : NULL;
    return conclude(translator, HIPIFY_OK, "");
}

hipify_status hipify_set_option(hipify_translator *translator, hipify_option option, int value) {
    static const int largest[] = {[HIPIFY_OPTION_ROC] = 1,
                                  [HIPIFY_OPTION_NATIVE_WARPS] = 1,
                                  [HIPIFY_OPTION_LAUNCH_MACRO] = 1,
                                  [HIPIFY_OPTION_AST] = HIPIFY_AST_NEVER,
                                  [HIPIFY_OPTION_CUDA_ARCH] = INT_MAX,
                                  [HIPIFY_OPTION_CUDA_VERSION] = INT_MAX,
                                  [HIPIFY_OPTION_ROCM_VERSION] = 9999};
    static const AstMode modes[] = {[HIPIFY_AST_AUTO] = AST_AUTO,
                                    [HIPIFY_AST_ALWAYS] = AST_ALWAYS,
                                    [HIPIFY_AST_NEVER] = AST_NEVER};
    if ((size_t)option >= sizeof largest / sizeof *largest)
        return conclude(translator, HIPIFY_BAD_VALUE, "this version has no such option");
    if (value < 0 || value > largest[option])
        return conclude(translator, HIPIFY_BAD_VALUE, "the option has no such value");
    TranslateOptions *options = &translator->options;
    switch (option) {
    case HIPIFY_OPTION_ROC:
        options->target.roc = value;
        break;
    case HIPIFY_OPTION_NATIVE_WARPS:
        options->warp = value ? WARP_NATIVE : WARP_32;
        break;
    case HIPIFY_OPTION_LAUNCH_MACRO:
        options->launch_macro = value;
        break;
    case HIPIFY_OPTION_AST:
        options->ast = modes[value];
        break;
    case HIPIFY_OPTION_CUDA_ARCH:
        options->cuda_arch = value;
        break;
    case HIPIFY_OPTION_CUDA_VERSION:
        options->cuda_version = value;
        break;
    case HIPIFY_OPTION_ROCM_VERSION:
        return set_release(translator, value);
    }
    return conclude(translator, HIPIFY_OK, "");
}

typedef struct {
    hipify_translator *translator;
    const char *text, *replacement;
    void (*add_to_map)(UserMap *map, const char *from, const char *to);
} Addition;

static void add_flag(void *context) {
    const Addition *addition = context;
    Arena *arena = &addition->translator->arena;
    vector_push(arena, &addition->translator->options.flags,
                arena_copy(arena, addition->text, strlen(addition->text)));
}

hipify_status hipify_add_flag(hipify_translator *translator, const char *flag) {
    return conclude_attempt(
        translator, memory_attempt(add_flag, &(Addition){.translator = translator, .text = flag}));
}

static void add_row(void *context) {
    const Addition *addition = context;
    addition->add_to_map(&addition->translator->map, addition->text, addition->replacement);
    addition->translator->options.user_map = &addition->translator->map;
}

static hipify_status map(Addition addition) {
    if (!*addition.text || !*addition.replacement)
        return conclude(addition.translator, HIPIFY_BAD_VALUE, "a name is empty");
    return conclude_attempt(addition.translator, memory_attempt(add_row, &addition));
}

hipify_status hipify_map_name(hipify_translator *translator, const char *from, const char *to) {
    return map((Addition){translator, from, to, user_map_add_name});
}

hipify_status hipify_map_include(hipify_translator *translator, const char *from, const char *to) {
    return map((Addition){translator, from, to, user_map_add_include});
}

typedef struct {
    hipify_translator *translator;
    const char *path;
    Span source;
    Arena scratch;
    const char *refusal, *failure;
    hipify_result *result;
} Job;

static const char *kept(hipify_result *result, const char *text) {
    return arena_copy(&result->arena, text, strlen(text));
}

static void keep(hipify_result *result, const Translation *translation, Span text) {
    result->text = (Span){arena_copy(&result->arena, text.data, text.length), text.length};
    for (size_t i = 0; i < translation->diagnostics.count; i++) {
        const Diagnostic *diagnostic = &translation->diagnostics.items[i];
        vector_push(&result->arena, &result->warnings,
                    (hipify_warning){maps_text(diagnostic->kind->name),
                                     kept(result, diagnostic->message), diagnostic->position});
    }
    for (size_t i = 0; i < translation->edits.count; i++) {
        Edit edit = translation->edits.items[i];
        edit.text = kept(result, edit.text);
        vector_push(&result->arena, &result->edits, (hipify_edit){edit});
    }
}

static void run(void *context) {
    Job *job = context;
    hipify_translator *translator = job->translator;
    if (!translator->inner)
        translator->inner = translator_new();
    Span source = {arena_copy(&job->scratch, job->source.data, job->source.length),
                   job->source.length};
    Translation translation =
        translate(translator->inner, &job->scratch, &translator->options, job->path, source);
    job->refusal = translation.refusal;
    if (translation.failure) {
        size_t size = strlen(translation.failure) + 1;
        char *copy = memcpy(memory_allocate(size), translation.failure, size);
        free(translator->failure);
        job->failure = translator->failure = copy;
    } else if (!job->refusal) {
        keep(job->result, &translation, edits_apply(&job->scratch, source, &translation.edits));
    }
}

hipify_status hipify_translate(hipify_translator *translator, const char *path, const char *source,
                               size_t length, hipify_result **result) {
    *result = NULL;
    if (length > FILE_SIZE_LIMIT)
        return conclude(translator, HIPIFY_TOO_LARGE, "the source is too large");
    Job job = {translator, path, {source, length}, .result = calloc(1, sizeof **result)};
    bool succeeded = job.result && memory_attempt(run, &job) && !job.failure;
    arena_release(&job.scratch);
    // The parser's process may have been left halfway through a message, and a header's failure is
    // kept.
    if (!succeeded && translator->inner) {
        translator_free(translator->inner);
        translator->inner = NULL;
    }
    if (succeeded && !job.refusal)
        *result = job.result;
    else
        hipify_result_free(job.result);
    if (job.failure)
        return conclude(translator, HIPIFY_PARSER_FAILED, job.failure);
    return job.refusal ? conclude(translator, HIPIFY_NOT_TEXT, job.refusal)
                       : conclude_attempt(translator, succeeded);
}

void hipify_result_free(hipify_result *result) {
    if (result)
        arena_release(&result->arena);
    free(result);
}

const char *hipify_result_text(const hipify_result *result) {
    return result->text.data;
}

size_t hipify_result_length(const hipify_result *result) {
    return result->text.length;
}

size_t hipify_result_warning_count(const hipify_result *result) {
    return result->warnings.count;
}

const hipify_warning *hipify_result_warning(const hipify_result *result, size_t index) {
    return index < result->warnings.count ? &result->warnings.items[index] : NULL;
}

const char *hipify_warning_name(const hipify_warning *warning) {
    return warning->name;
}

const char *hipify_warning_message(const hipify_warning *warning) {
    return warning->message;
}

size_t hipify_warning_line(const hipify_warning *warning) {
    return warning->position.line;
}

size_t hipify_warning_column(const hipify_warning *warning) {
    return warning->position.column;
}

size_t hipify_result_edit_count(const hipify_result *result) {
    return result->edits.count;
}

const hipify_edit *hipify_result_edit(const hipify_result *result, size_t index) {
    return index < result->edits.count ? &result->edits.items[index] : NULL;
}

size_t hipify_edit_start(const hipify_edit *edit) {
    return edit->edit.start;
}

size_t hipify_edit_end(const hipify_edit *edit) {
    return edit->edit.end;
}

const char *hipify_edit_text(const hipify_edit *edit) {
    return edit->edit.text;
}
