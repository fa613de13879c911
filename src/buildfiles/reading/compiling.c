// nvcc's flags go through src/nvcc, as they do in the port; then those that bear on parsing are
// kept.
#include "buildfiles/reading/compiling.h"

#include "base/paths.h"
#include "buildfiles/reading/disk.h"
#include "nvcc/translate.h"

enum { STEPS_FOR_FLAG = 300 };

SourceLanguage compiling_language(const char *path) {
    const char *ending = paths_ending(path);
    if (is_listed(BUILDLIST_GPU_ENDINGS, ending))
        return SOURCE_GPU;
    if (is_listed(BUILDLIST_CXX_ENDINGS, ending))
        return SOURCE_CXX;
    return is_listed(BUILDLIST_C_ENDINGS, ending) ? SOURCE_C : SOURCE_NONE;
}

// An empty variable leaves a flag such as -I without its value.
static Span *spans_of(Trial *trial, Strings words, size_t *count) {
    trial_spend(trial, words.count * STEPS_FOR_FLAG);
    Span *spans = arena_alloc(trial->arena, (words.count + 1) * sizeof *spans);
    *count = 0;
    for (size_t i = 0; i < words.count; i++) {
        trial_spend(trial, strlen(words.items[i]));
        if (!is_among(words.items[i], "-I -L -D") || *item_at(words, i + 1) != '-')
            spans[(*count)++] = span_of(words.items[i]);
    }
    return spans;
}

// Each item is a flag with its value, in clang's spelling.
static Strings clang_words(Trial *trial, Strings arguments, bool is_nvcc) {
    size_t count;
    const Span *words = spans_of(trial, arguments, &count);
    NvccCommand command = {.arena = trial->arena};
    nvcc_summarise(trial->arena, words, count, &command.says);
    Strings out = {0};
    for (size_t i = 0; i < count;) {
        NvccFlag flag = nvcc_read(words + i, count - i);
        ClangFlags flags = {.stays = true};
        if (is_nvcc || span_starts(flag.word, "-std="))
            flags = nvcc_translate(&command, &flag);
        if (flags.stays)
            trial_push(trial, &out,
                       trial_concat(trial, flag.word.data, flag.words > 1 ? " " : "",
                                    flag.words > 1 ? flag.value.data : ""));
        for (size_t j = 0; !flags.stays && j < flags.flags.count; j++)
            trial_push(trial, &out,
                       trial_concat(trial, flags.flags.items[j].head,
                                    trial_text(trial, flags.flags.items[j].tail), ""));
        i += flag.words;
    }
    return out;
}

static void doubt(Compilation *compilation, const char *reason) {
    compilation->doubt = compilation->doubt ? compilation->doubt : reason;
}

static bool is_toolkits(const Trial *trial, const char *path) {
    bool is_outside = !paths_below(trial->project->root, path);
    return is_outside && (starts(path, TOOLKIT_FOLDER) || starts(path, "/opt/cuda") ||
                          starts(path, "/opt/rocm") || is_among(path, "/include /usr/include"));
}

static void add_path(Trial *trial, Origin origin, const char *flag, const char *name,
                     Compilation *out) {
    const char *path = disk_resolve(trial, origin.folder, name);
    bool is_searched_for = is(flag, "-include") && !disk_has_file(trial, path);
    if (is_unknown(name))
        doubt(out, "one of this file's include directories is known only when the build runs");
    else if (*name && !is_toolkits(trial, path))
        trial_push(trial, &out->flags,
                   trial_concat(trial, flag, is_searched_for ? name : path, ""));
}

// The text of a string, such as a version, makes no difference to a parse.
static void add_macro(Trial *trial, const char *flag, const char *macro, Compilation *out) {
    const char *unknown = strchr(macro, *UNKNOWN), *equals = strchr(macro, '=');
    if (unknown && !(equals && equals < unknown && equals[1] == '"'))
        doubt(out, "one of this file's macros is known only when the build runs");
    if (*macro && (!unknown || (equals && equals < unknown)))
        trial_push(trial, &out->flags,
                   trial_concat(trial, flag, trial_replace(trial, macro, UNKNOWN, "0"), ""));
}

// Returns how many words the flag has. -Xcompiler may give a value as a word of its own.
static size_t add_flag(Trial *trial, Origin origin, const char *word, const char *next,
                       Compilation *out) {
    static const char *const valued[] = {"-I",       "-isystem", "-iquote", "-idirafter",
                                         "-include", "-D",       "-U"};
    for (size_t i = 0; i < sizeof valued / sizeof *valued; i++) {
        if (!starts(word, valued[i]))
            continue;
        const char *value = word + strlen(valued[i]);
        bool takes_next = !*value && *next != '-';
        value = takes_next ? next : value + strspn(value, " ");
        if (is_among(valued[i], "-D -U"))
            add_macro(trial, valued[i], value, out);
        else
            add_path(trial, origin, valued[i], value, out);
        return 1 + takes_next;
    }
    if (build_starts_with_one_of(BUILDLIST_PARSING_FLAGS, span_of(word)) &&
        !strpbrk(word, " " UNKNOWN))
        trial_push(trial, &out->flags, word);
    else if (is(word, UNKNOWN))
        doubt(out, "some of this file's flags are known only when the build runs");
    return 1;
}

// -include looks along the include folders.
static const char *with_found_header(Trial *trial, Strings flags, const char *flag) {
    if (!starts(flag, "-include") || starts(flag, "-include/"))
        return flag;
    for (size_t i = 0; i < flags.count; i++) {
        const char *word = flags.items[i];
        if (!starts(word, "-I/") && !starts(word, "-isystem/") && !starts(word, "-iquote/"))
            continue;
        const char *path = disk_resolve(trial, strchr(word, '/'), flag + strlen("-include"));
        if (disk_has_file(trial, path))
            return trial_concat(trial, "-include", path, "");
    }
    return flag;
}

Compilation compiling_flags(Trial *trial, Origin origin, Strings arguments, bool is_nvcc,
                            SourceLanguage language) {
    Compilation out = {.build_file = origin.build_file,
                       .is_gpu = language == SOURCE_GPU,
                       .by_gpu_compiler = is_nvcc,
                       .doubt = origin.doubt};
    Strings words = clang_words(trial, arguments, is_nvcc);
    const char *standard = NULL;
    for (size_t i = 0; i < words.count;) {
        const char *word = words.items[i];
        bool suits_language = (strstr(word, "++") != NULL) == (language != SOURCE_C);
        if (starts(word, "-std=") && suits_language && !is_unknown(word))
            standard = word;
        i += add_flag(trial, origin, word, item_at(words, i + 1), &out);
    }
    if (standard)
        trial_push(trial, &out.flags, standard);
    for (size_t i = 0; i < out.flags.count; i++)
        out.flags.items[i] = with_found_header(trial, out.flags, out.flags.items[i]);
    out.flags = trial_without_repeats(trial, out.flags);
    return out;
}

void compiling_record(Trial *trial, Compilation compilation, const char *source) {
    compilation.source = source;
    trial->has_gaps |= is_unknown(source);
    trial_spend(trial, 2 * sizeof compilation);
    if (disk_is_real_file(trial, source))
        vector_push(trial->arena, &trial->compilations, compilation);
}

static bool is_program(Trial *trial, const char *path, BuildList list) {
    Strings parts = trial_split(trial, basename(path), "-.");
    for (size_t i = 0; i < parts.count; i++)
        if (is_listed(list, parts.items[i]))
            return true;
    return false;
}

static SourceLanguage language_named(const char *name) {
    if (is_among(name, "cu cuda hip"))
        return SOURCE_GPU;
    return is(name, "c++") ? SOURCE_CXX : is(name, "c") ? SOURCE_C : SOURCE_NONE;
}

// What a command compiles, and as what if it says so.
static Strings inputs_of(Trial *trial, Strings arguments, SourceLanguage *language) {
    size_t count;
    const Span *words = spans_of(trial, arguments, &count);
    Strings inputs = {0};
    for (size_t i = 0; i < count;) {
        NvccFlag flag = nvcc_read(words + i, count - i);
        const char *word = flag.word.data;
        if (flag.row && flag.row->says == NVCC_FLAGS_SAYS_PREPROCESS)
            return (Strings){0};
        if (flag.row && flag.row->says == NVCC_FLAGS_SAYS_LANGUAGE)
            *language = language_named(flag.value.data);
        else if (*word != '-' && !is_listed(BUILDLIST_BUILT_ENDINGS, paths_ending(word)))
            trial_push(trial, &inputs, word);
        i += flag.words;
    }
    return inputs;
}

void compiling_run(Trial *trial, Origin origin, Strings command) {
    const char *program = item_at(command, 0);
    bool is_nvcc = is_program(trial, program, BUILDLIST_GPU_COMPILERS);
    bool is_host = is_program(trial, program, BUILDLIST_CPU_COMPILERS);
    // Another program that is told to compile is a wrapper, or a compiler that is not known here.
    bool compiles = false;
    for (size_t i = 1; i < command.count; i++)
        compiles |= is_among(command.items[i], "-c -dc");
    if (!(is_nvcc || is_host || is_unknown(basename(program)) ||
          (compiles && !is_listed(BUILDLIST_OTHER_TOOLS, basename(program)))))
        return;
    Strings arguments = {command.items + 1, command.count - 1, 0};
    SourceLanguage named = SOURCE_NONE;
    Strings inputs = inputs_of(trial, arguments, &named);
    Compilation made[SOURCE_GPU + 1] = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        SourceLanguage language = named ? named : compiling_language(inputs.items[i]);
        if (language == SOURCE_C && !named && (strstr(program, "++") || strstr(program, "cxx")))
            language = SOURCE_CXX;
        trial->has_gaps |=
            !language && is_nvcc && compiles && is(inputs.items[i], UNKNOWN) && inputs.count == 1;
        if (language && !made[language].build_file)
            made[language] =
                compiling_flags(trial, origin, arguments,
                                is_nvcc || (!is_host && language == SOURCE_GPU), language);
        if (language)
            compiling_record(trial, made[language],
                             disk_resolve(trial, origin.folder, inputs.items[i]));
    }
}
