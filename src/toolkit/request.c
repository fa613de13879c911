// The flags are cut and translated as those of a build file are. What a port has to leave to the
// user, such as -dlink, the driver does itself, going by the table's column `says`.
#include "toolkit/request.h"

#include "base/paths.h"
#include "buildfiles/text.h"
#include "toolkit/foreign.h"
#include "tree/response.h"

#include <stdlib.h>

typedef VECTOR(Span) Spans;

static const char *text_of(Arena *arena, Span text) {
    return arena_copy(arena, text.data, text.length);
}

static Spans spans_of(Arena *arena, const Strings *words) {
    Spans spans = {0};
    for (size_t i = 0; i < words->count; i++)
        vector_push(arena, &spans, span_of(words->items[i]));
    return spans;
}

// An options file that is being read, and the one that named it.
typedef struct Naming {
    const char *path; // resolved
    const struct Naming *outer;
} Naming;

static const char *expand(Arena *arena, const Strings *words, const Naming *outer, Strings *all);

static const char *expand_file(Arena *arena, const char *path, const Naming *outer, Strings *all) {
    Naming naming = {paths_resolve(arena, path), outer};
    for (; outer; outer = outer->outer)
        if (strcmp(outer->path, naming.path) == 0)
            return arena_format(arena, "the options file '%s' includes itself", path);
    Strings words = {0}, read = {0};
    const char *error = response_read(arena, path, &words, &read);
    return error ? error : expand(arena, &words, &naming, all);
}

static const char *expand(Arena *arena, const Strings *words, const Naming *outer, Strings *all) {
    Spans spans = spans_of(arena, words);
    for (size_t at = 0; at < spans.count;) {
        NvccFlag flag = nvcc_read(spans.items + at, spans.count - at);
        Strings paths = {0};
        if (flag.row && flag.row->says == NVCC_FLAGS_SAYS_OPTIONS)
            strings_add_words(arena, &paths, text_of(arena, flag.value), ",");
        else if (span_starts(flag.word, "@"))
            vector_push(arena, &paths, flag.word.data + 1);
        else
            strings_add_all(arena, all, &(Strings){words->items + at, flag.words, flag.words});
        const char *error = NULL;
        for (size_t i = 0; i < paths.count && !error; i++)
            error = expand_file(arena, paths.items[i], outer, all);
        if (error)
            return error;
        at += flag.words;
    }
    return NULL;
}

// nvcc takes one level of backslashes off a value.
static Span unescaped(Arena *arena, Span value) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < value.length; i++)
        buffer_add_char(&text, value.data[i += value.data[i] == '\\' && i + 1 < value.length]);
    return span_of(buffer_text(&text));
}

// It then starts a shell, from which only a definition's quotes are shielded.
static Span as_nvcc_passes(Arena *arena, const char *head, Span value) {
    if (strcmp(head, "-D") == 0)
        return unescaped(arena, value);
    bool is_path = list_has("-I -L", span_of(head)) || span_starts(span_of(head), "-i");
    return is_path ? nvcc_unquoted(unescaped(arena, value)) : value;
}

void request_add_words(Arena *arena, const ClangFlags *flags, Strings *command) {
    for (const ClangFlag *flag = flags->flags.items; flag < flags->flags.items + flags->flags.count;
         flag++) {
        const char *blank = strrchr(flag->head, ' ');
        if (blank)
            strings_add_words(arena, command,
                              arena_copy(arena, flag->head, (size_t)(blank - flag->head)), " ");
        vector_push(arena, command,
                    arena_format(arena, "%s%.*s", blank ? blank + 1 : flag->head,
                                 (int)flag->tail.length, flag->tail.data));
    }
}

static void add_as_written(Arena *arena, const NvccFlag *flag, Strings *command) {
    vector_push(arena, command, text_of(arena, flag->word));
    if (flag->words == 2)
        vector_push(arena, command, text_of(arena, flag->value));
}

static bool is_hosts(const NvccFlag *flag) {
    return flag->row && flag->row->action == NVCC_FLAGS_ACTION_HOST;
}

// What -Xcompiler passes loses a level to nvcc, and then its quotes and another level to the shell.
static Span through_shell(Arena *arena, Span item) {
    item = unescaped(arena, item);
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < item.length; i++)
        if (item.data[i] != '"')
            buffer_add_char(&text, item.data[i += item.data[i] == '\\' && i + 1 < item.length]);
    return span_of(buffer_text(&text));
}

// A flag of gcc's with a value of its own has two words and no row.
static void add_translated(const NvccCommand *whole, const NvccFlag *flag, Strings *command) {
    ClangFlags flags = nvcc_translate(whole, flag);
    for (size_t i = 0; flag->row && i < flags.flags.count; i++) {
        ClangFlag *own = &flags.flags.items[i];
        own->tail = is_hosts(flag) ? through_shell(whole->arena, own->tail)
                                   : as_nvcc_passes(whole->arena, own->head, own->tail);
    }
    if (flag->row ? flags.stays && !flags.flags.count : flag->words == 2)
        add_as_written(whole->arena, flag, command);
    else
        request_add_words(whole->arena, &flags, command);
}

void request_add_hip_flags(Arena *arena, const Request *request, const NvccFlags *flags,
                           int least_standard, Strings *command) {
    NvccCommand whole = {arena, request->says, least_standard};
    for (size_t i = 0; i < flags->count; i++)
        add_translated(&whole, &flags->items[i], command);
}

static void add_host_items(Arena *arena, const NvccFlag *flag, Strings *words) {
    NvccItems items = nvcc_host_items(arena, flag->value);
    for (size_t i = 0; i < items.count; i++)
        vector_push(arena, words, through_shell(arena, nvcc_unescaped(arena, items.items[i])).data);
}

void request_add_host_flags(Arena *arena, const Request *request, bool is_c, Strings *command) {
    NvccCommand whole = {arena, request->says, 0};
    for (const NvccFlag *flag = request->flags.items;
         flag < request->flags.items + request->flags.count; flag++) {
        Strings words = {0};
        if (is_hosts(flag))
            add_host_items(arena, flag, &words);
        else if (!flag->row)
            add_as_written(arena, flag, &words);
        else
            add_translated(&whole, flag, &words);
        for (size_t i = 0; i < words.count; i++) {
            Span word = span_of(words.items[i]);
            bool is_cxx_standard = span_starts(word, "-std=") && span_contains(word, "++");
            if (build_starts_with_one_of(BUILDLIST_GPU_FLAG_STARTS, word))
                i += span_is(word, "-Xarch_device");
            else if (!span_is(word, "-Xarch_host") && !(is_c && is_cxx_standard))
                vector_push(arena, command, words.items[i]);
        }
    }
}

static const char *add_file(Arena *arena, Request *request, const char *path,
                            const char *language) {
    Span ending = span_of(paths_ending(path));
    if (list_has(".ptx .cubin .fatbin .ltoir .optixir", ending))
        return arena_format(arena, "'%s' is compiled code for NVIDIA GPUs; build from its source",
                            path);
    // -x is for sources alone.
    bool is_linked = list_has(".o .obj .a .lib .so .res", ending) || strstr(basename(path), ".so.");
    if (!language && !is_linked)
        language = list_has(".cu .CU .hip", ending)                         ? "cu"
                   : span_is(ending, ".c")                                  ? "c"
                   : build_is_one_of(BUILDLIST_HOST_SOURCE_ENDINGS, ending) ? "c++"
                                                                            : NULL;
    if (language && !is_linked) {
        bool is_gpu = !list_has("c c++", span_of(language));
        vector_push(arena, &request->sources,
                    (Source){path, is_gpu ? UNIT_HIP : UNIT_HOST, is_gpu ? "hip" : language,
                             request->operands.count});
    }
    vector_push(arena, &request->operands, path);
    return NULL;
}

static void add_linkers(Arena *arena, Request *request, const NvccFlag *flag) {
    ClangFlags flags = nvcc_translate(&(NvccCommand){.arena = arena}, flag);
    for (size_t i = 0; i < flags.flags.count; i++)
        flags.flags.items[i].tail =
            as_nvcc_passes(arena, flags.flags.items[i].head, flags.flags.items[i].tail);
    if (flags.flags.count)
        request_add_words(arena, &flags, &request->operands);
    else
        add_as_written(arena, flag, &request->operands);
}

// Returns whether the flag is for the driver itself.
static bool take_own(Arena *arena, Request *request, const NvccFlag *flag) {
    const char *value = text_of(arena, flag->value);
    switch (flag->row->says) {
    case NVCC_FLAGS_SAYS_GPU:
    case NVCC_FLAGS_SAYS_PREPROCESS:
        request->phase = flag->row->hip && flag->row->says == NVCC_FLAGS_SAYS_PREPROCESS
                             ? maps_text(flag->row->hip)
                             : arena_format(arena, "-%s", maps_text(flag->row->name));
        return true;
    case NVCC_FLAGS_SAYS_OUTPUT:
        request->output = value;
        return true;
    case NVCC_FLAGS_SAYS_FOLDER:
        request->folder = value;
        return true;
    case NVCC_FLAGS_SAYS_QUESTION:
        request->question = arena_format(arena, "-%s", maps_text(flag->row->name));
        return true;
    case NVCC_FLAGS_SAYS_ARGUMENTS:
        strings_add_words(arena, &request->arguments, value, ",");
        return true;
    case NVCC_FLAGS_SAYS_RUNTIME:
        request->has_no_runtime = strcmp(value, "none") == 0;
        return true;
    case NVCC_FLAGS_SAYS_LINKING:
        add_linkers(arena, request, flag);
        return true;
    case NVCC_FLAGS_SAYS_DEPENDENCIES:
        vector_push(arena, &request->dependencies, *flag);
        return true;
    case NVCC_FLAGS_SAYS_RUN:
        return request->runs = true;
    case NVCC_FLAGS_SAYS_HELP:
        return request->wants_help = true;
    case NVCC_FLAGS_SAYS_VERBOSE:
        return request->is_verbose = true;
    case NVCC_FLAGS_SAYS_DRY:
        return request->is_dry = true;
    case NVCC_FLAGS_SAYS_UNLINKED:
        return request->skips_device_link = true;
    case NVCC_FLAGS_SAYS_COMPILE:
    case NVCC_FLAGS_SAYS_OBJECT:
    case NVCC_FLAGS_SAYS_RELOCATABLE:
    case NVCC_FLAGS_SAYS_RDC:
    case NVCC_FLAGS_SAYS_DLINK:
    case NVCC_FLAGS_SAYS_LIB:
        return true; // the summary has these
    default:
        return false;
    }
}

static const char *take_flag(Arena *arena, Request *request, const NvccFlag *flag) {
    if (flag->row->action == NVCC_FLAGS_ACTION_COMPILER) {
        request->host_compiler = text_of(arena, nvcc_unquoted(flag->value));
        return NULL;
    }
    if (take_own(arena, request, flag))
        return NULL;
    const char *problem = nvcc_translate(&(NvccCommand){arena, request->says, 0}, flag).problem;
    if (problem)
        return arena_format(arena, "'%s%s%s' has no meaning for AMD GPUs: %s",
                            text_of(arena, flag->word), flag->words == 2 ? " " : "",
                            flag->words == 2 ? text_of(arena, flag->value) : "", problem);
    if (flag->row->says != NVCC_FLAGS_SAYS_LANGUAGE)
        vector_push(arena, &request->flags, *flag);
    if (maps_is(flag->row->name, "default-stream") && span_contains(flag->value, "per-thread"))
        vector_push(arena, &request->flags,
                    nvcc_read((Span[]){span_of("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1")}, 1));
    return NULL;
}

// What nvcc does not know is the host compiler's. Returns how many words it has.
static size_t take_foreign(Arena *arena, Request *request, const Span *words, size_t count) {
    NvccFlag flag = {.word = words[0], .value = span_of(""), .words = 1};
    if (count > 1 && build_is_one_of(BUILDLIST_GCC_VALUE_FLAGS, flag.word)) {
        flag.value = words[1];
        flag.words = 2;
    }
    if (span_starts(flag.word, "--offload-arch="))
        request->gpus = arena_format(arena, "%s%s%s", request->gpus ? request->gpus : "",
                                     request->gpus ? "," : "", strchr(flag.word.data, '=') + 1);
    else if (span_starts(flag.word, "-Wl,") || list_has("-T -u -z", flag.word))
        add_as_written(arena, &flag, &request->operands);
    else
        vector_push(arena, span_is(flag.word, "-MQ") ? &request->dependencies : &request->flags,
                    flag);
    return flag.words;
}

const char *request_read(const Kit *kit, const Strings *words, Request *request) {
    Arena *arena = kit->arena;
    Strings given = {0}, all = {0};
    strings_add_words(arena, &given, getenv("NVCC_PREPEND_FLAGS"), " \t");
    strings_add_all(arena, &given, words);
    strings_add_words(arena, &given, getenv("NVCC_APPEND_FLAGS"), " \t");
    const char *error = expand(arena, &given, NULL, &all), *language = NULL;
    foreign_replace_flags(kit, &all);
    Spans spans = spans_of(arena, &all);
    nvcc_summarise(arena, spans.items, spans.count, &request->says);
    // One -x holds for all sources, wherever it stands.
    for (size_t at = 0; at < spans.count;) {
        NvccFlag flag = nvcc_read(spans.items + at, spans.count - at);
        if (flag.row && flag.row->says == NVCC_FLAGS_SAYS_LANGUAGE)
            language = text_of(arena, flag.value);
        at += flag.words;
    }
    for (size_t at = 0; at < spans.count && !error;) {
        NvccFlag flag = nvcc_read(spans.items + at, spans.count - at);
        if (flag.row)
            error = take_flag(arena, request, &flag);
        else if (span_is(flag.word, "-"))
            error = "standard input cannot be translated here; name a file";
        else if (span_starts(flag.word, "-"))
            flag.words = take_foreign(arena, request, spans.items + at, spans.count - at);
        else if (flag.word.length)
            error = add_file(arena, request, all.items[at], language);
        at += flag.words;
    }
    return error;
}
