// Puts together the compiler's arguments for each source of each target, in the order of CMake's
// generators: macros, folders, the language's flags, the standard, options.
#include "buildfiles/reading/compiling.h"
#include "buildfiles/reading/disk.h"
#include "buildfiles/reading/listfile.h"
#include "buildfiles/reading/shell.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
    ListRun *run;
    const ListTarget *target;
    const char *language;
    VECTOR(const ListTarget *) used; // those whose usage requirements it gets
    Strings arguments;
    const char *doubt;
} Job;

static Strings property(const Job *job, const ListScope *properties, const char *name) {
    const char *text = listfile_lookup(job->run->trial, properties, name);
    return listfile_items(job->run->trial,
                          text ? listfile_evaluate(job->run, job->target, job->language, text)
                               : NULL);
}

static void add_words(Job *job, const char *text) {
    trial_push_all(job->run->trial, &job->arguments, shell_words(job->run->trial, text));
}

static void use_foreign(Job *job, const char *name) {
    Trial *trial = job->run->trial;
    const char *colons = strstr(name, "::");
    if (is(name, trial_concat(trial, "OpenMP::OpenMP_", job->language, "")))
        add_words(job, "-fopenmp");
    if (colons && !is_listed(BUILDLIST_KNOWN_NAMESPACES, trial_copy(trial, name, colons)))
        job->doubt =
            arena_format(trial->arena, "the target uses %s, whose flags are not known", name);
}

static void use_libraries(Job *job, const ListTarget *user, const char *list) {
    Trial *trial = job->run->trial;
    Strings names = property(job, &user->properties, list);
    trial_enter(trial);
    for (size_t i = 0; i < names.count; i++) {
        const ListTarget *library = listfile_target(job->run, names.items[i]);
        bool is_new = library && library != job->target;
        trial_spend(trial, job->used.count);
        for (size_t j = 0; j < job->used.count; j++)
            is_new &= job->used.items[j] != library;
        if (!library)
            use_foreign(job, names.items[i]);
        if (!is_new)
            continue;
        vector_push(trial->arena, &job->used, library);
        use_libraries(job, library, "INTERFACE_LINK_LIBRARIES");
    }
    trial_leave(trial);
}

// The target's own, and then those of the targets that it uses.
static Strings gathered(const Job *job, const char *name) {
    Trial *trial = job->run->trial;
    Strings items = property(job, &job->target->properties, name);
    const char *shared = trial_concat(trial, "INTERFACE_", name, "");
    for (size_t i = 0; i < job->used.count; i++)
        trial_push_all(trial, &items, property(job, &job->used.items[i]->properties, shared));
    return items;
}

static void add_each(Job *job, const char *flag, Strings items) {
    Trial *trial = job->run->trial;
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i];
        if (starts(item, "SHELL:"))
            add_words(job, item + strlen("SHELL:"));
        else
            trial_push(trial, &job->arguments,
                       starts(item, flag) ? item : trial_concat(trial, flag, item, ""));
    }
}

// The ported build hands a macro's commas to clang, which does not part at them.
static void add_whole(Job *job, const char *word) {
    Trial *trial = job->run->trial;
    bool hides = is_among(job->language, "CUDA HIP") && (starts(word, "-D") || *word != '-');
    trial_push(trial, &job->arguments, hides ? trial_replace(trial, word, ",", "\\,") : word);
}

// CMake drops a macro that has parameters or holds a #.
static void add_macros(Job *job, Strings items) {
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i] + strspn(items.items[i], " ");
        if (item[strcspn(item, "(=")] != '(' && !strchr(item, '#'))
            add_whole(job, trial_concat(job->run->trial, starts(item, "-D") ? "" : "-D", item, ""));
    }
}

static void add_shell_text(Job *job, const ListScope *properties, const char *name) {
    add_words(job, trial_join(job->run->trial, property(job, properties, name), 0, " "));
}

static void add_variable(Job *job, const char *ending) {
    ListRun *run = job->run;
    add_words(job, listfile_get(run, arena_format(run->trial->arena, "CMAKE_%s_FLAGS%s",
                                                  job->language, ending)));
}

static long year_of(long standard) {
    return standard + (standard < 90 ? 2000 : 1900);
}

// A feature asks for at least its standard, and the compilers' own are C17 and C++17.
static void add_standard(Job *job, const char *language) {
    Trial *trial = job->run->trial;
    const ListScope *properties = &job->target->properties;
    const char *named =
        listfile_lookup(trial, properties, trial_concat(trial, language, "_STANDARD", ""));
    if (!named && !is(language, "C"))
        named = listfile_lookup(trial, properties, "CXX_STANDARD");
    long standard = named ? strtol(named, NULL, 10) : 0;
    Strings features = gathered(job, "COMPILE_FEATURES");
    for (size_t i = 0; i < features.count; i++) {
        const char *number = strstr(features.items[i], "_std_");
        if (!number || starts(features.items[i], "c_") != is(language, "C"))
            continue;
        long least = strtol(number + strlen("_std_"), NULL, 10);
        standard = year_of(least) > year_of(standard ? standard : 17) ? least : standard;
    }
    const char *extends =
        listfile_lookup(trial, properties, trial_concat(trial, language, "_EXTENSIONS", ""));
    bool is_gnu = !is(language, "CUDA") && !(extends && listfile_is_false(extends));
    if (standard)
        add_words(job, arena_format(trial->arena, "-std=%s%s%02ld", is_gnu ? "gnu" : "c",
                                    is(language, "C") ? "" : "++", standard));
}

// A name for what a shared library exports.
static void add_export_macro(Job *job) {
    Trial *trial = job->run->trial;
    const ListScope *properties = &job->target->properties;
    const char *name = listfile_lookup(trial, properties, "DEFINE_SYMBOL");
    name = name ? name : trial_concat(trial, job->target->name, "_EXPORTS", "");
    if (is_among(listfile_lookup(trial, properties, "TYPE"), "SHARED_LIBRARY MODULE_LIBRARY"))
        add_whole(job, trial_concat(trial, "-D", listfile_identifier(trial, name), ""));
}

// What add_definitions has not taken for a macro.
static void add_definitions(Job *job) {
    Trial *trial = job->run->trial;
    Strings items = property(job, &job->target->folder->properties, "DEFINITIONS");
    Strings words = shell_words(trial, trial_join(trial, items, 0, " "));
    for (size_t i = 0; i < words.count; i++)
        add_whole(job, words.items[i]);
}

static void add_targets_arguments(Job *job, bool is_wrapped) {
    ListRun *run = job->run;
    const ListTarget *target = job->target;
    use_libraries(job, target, "LINK_LIBRARIES");
    add_export_macro(job);
    add_definitions(job);
    add_macros(job, property(job, &target->folder->properties, "COMPILE_DEFINITIONS"));
    add_macros(job, gathered(job, "COMPILE_DEFINITIONS"));
    if (!listfile_is_false(listfile_get(run, "CMAKE_INCLUDE_CURRENT_DIR")))
        add_each(job, "-I",
                 (Strings){(const char *[]){target->folder->binary, target->folder->source}, 2, 2});
    add_each(job, "-I", gathered(job, "INCLUDE_DIRECTORIES"));
    if (is_wrapped) {
        add_each(job, "", property(job, &target->properties, "WRAPPED_FLAGS"));
        return;
    }
    add_variable(job, "");
    add_variable(
        job,
        trial_concat(run->trial, "_",
                     trial_recase(run->trial, listfile_get(run, "CMAKE_BUILD_TYPE"), toupper), ""));
    add_standard(job, job->language);
    add_shell_text(job, &target->properties, "COMPILE_FLAGS");
    add_each(job, "", gathered(job, "COMPILE_OPTIONS"));
    const char *separates =
        listfile_lookup(run->trial, &target->properties, "CUDA_SEPARABLE_COMPILATION");
    if (is(job->language, "CUDA") && separates && !listfile_is_false(separates))
        add_words(job, "-rdc=true");
}

static Compilation compilation_of(ListRun *run, const ListTarget *target, SourceLanguage language,
                                  const ListScope *source) {
    const char *names[] = {"", "C", "CXX", run->gpu_language ? run->gpu_language : "CUDA"};
    Job job = {run, target, names[language], .doubt = target->folder->doubt};
    bool is_gpu = language == SOURCE_GPU;
    add_targets_arguments(&job,
                          is_gpu && listfile_lookup(run->trial, &target->properties, "IS_WRAPPED"));
    add_macros(&job, property(&job, source, "COMPILE_DEFINITIONS"));
    add_each(&job, "-I", property(&job, source, "INCLUDE_DIRECTORIES"));
    add_shell_text(&job, source, "COMPILE_FLAGS");
    add_each(&job, "", property(&job, source, "COMPILE_OPTIONS"));
    Origin origin = {target->folder->source, target->folder->path, job.doubt};
    return compiling_flags(run->trial, origin, job.arguments, is_gpu, language);
}

static SourceLanguage language_of(ListRun *run, const ListTarget *target, const char *path,
                                  const ListScope *source) {
    Trial *trial = run->trial;
    const char *named = listfile_lookup(trial, source, "LANGUAGE");
    const char *is_header = listfile_lookup(trial, source, "HEADER_FILE_ONLY");
    if (is_header && !listfile_is_false(is_header))
        return SOURCE_NONE;
    if (listfile_lookup(trial, source, "CUDA_SOURCE_PROPERTY_FORMAT") ||
        (named && is_among(named, "CUDA HIP")))
        return SOURCE_GPU;
    if (named)
        return is(named, "CXX") ? SOURCE_CXX : is(named, "C") ? SOURCE_C : SOURCE_NONE;
    bool has_gpu = run->gpu_language || listfile_lookup(trial, &target->properties, "IS_WRAPPED");
    SourceLanguage language = compiling_language(path);
    return language == SOURCE_GPU && !has_gpu ? SOURCE_NONE : language;
}

static void generate_target(ListRun *run, const ListTarget *target) {
    Job job = {run, target, .language = "CXX"};
    use_libraries(&job, target, "LINK_LIBRARIES");
    Strings sources = gathered(&job, "SOURCES");
    Compilation usual[SOURCE_GPU + 1] = {0};
    for (size_t i = 0; i < sources.count; i++) {
        const char *path = disk_resolve(run->trial, target->folder->source, sources.items[i]);
        const ListScope *source = dictionary_find(&run->sources, span_of(path));
        SourceLanguage language = language_of(run, target, path, source);
        run->trial->has_gaps |= is_unknown(path);
        if (!language)
            continue;
        if (!source && !usual[language].build_file)
            usual[language] = compilation_of(run, target, language, NULL);
        compiling_record(run->trial,
                         source ? compilation_of(run, target, language, source) : usual[language],
                         path);
    }
}

void listfile_generate(ListRun *run) {
    for (size_t i = 0; i < run->targets.count; i++) {
        run->folder = run->targets.items[i]->folder;
        run->scope = &run->folder->variables;
        generate_target(run, run->targets.items[i]);
    }
}
