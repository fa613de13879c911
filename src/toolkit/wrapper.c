// A host compiler's command runs as it is, until its sources turn out to reach some CUDA.
#include "toolkit/programs.h"

#include "base/paths.h"
#include "buildfiles/text.h"
#include "toolkit/definitions.h"
#include "toolkit/foreign.h"
#include "toolkit/linking.h"
#include "toolkit/outputs.h"
#include "toolkit/overlay/divert.h"
#include "toolkit/process.h"
#include "toolkit/request.h"
#include "toolkit/view.h"
#include "tree/response.h"

#include <unistd.h>

typedef struct {
    const Kit *kit;
    const char *compiler;
    const Strings *given;
    Strings words;    // with the response files read
    Strings operands; // files, -L and -l, each as one word
    Strings sources;
    const char *output; // or NULL
    const char *phase;  // the flag that stops it before the link, or NULL
    bool has_openmp;
    bool has_foreign_paths; // which the words no longer have
    Link *link;             // NULL unless it links with the toolkit's libraries
} Line;

const char *wrapper_names(void) {
    return maps_text(build_lists_row(BUILDLIST_WRAPPED_COMPILERS)->words);
}

bool wrapper_is_for(const char *name) {
    return divert_is_compiler(name, wrapper_names());
}

static bool is_source(const char *path, const char *language) {
    struct stat status;
    const char *ending = paths_ending(path);
    bool is_c = strcmp(language, "none") == 0
                    ? build_is_one_of(BUILDLIST_HOST_SOURCE_ENDINGS, span_of(ending)) ||
                          kit_lists(TOOLKITLIST_HEADER_ENDINGS, ending)
                    : list_has("c c++ c-header c++-header", span_of(language));
    if (strcmp(path, "-") == 0)
        return is_c || strcmp(language, "none") == 0; // -E takes it for C
    return is_c && stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

static Line read_line(const Kit *kit, const char *compiler, const Strings *given) {
    Arena *arena = kit->arena;
    Line line = {kit, compiler, given, .output = NULL};
    Strings read = {0};
    for (size_t i = 0; i < given->count; i++)
        if (*given->items[i] != '@' ||
            response_read(arena, given->items[i] + 1, &line.words, &read))
            vector_push(arena, &line.words, given->items[i]);
    line.has_foreign_paths = foreign_replace_flags(kit, &line.words);
    const char *language = "none";
    for (size_t at = 0; at < line.words.count; at++) {
        const char *word = line.words.items[at];
        Span flag = span_of(word);
        bool has_value =
            at + 1 < line.words.count && build_is_one_of(BUILDLIST_GCC_VALUE_FLAGS, flag);
        const char *value = has_value ? line.words.items[++at] : NULL;
        const char *whole = value ? arena_format(arena, "%s%s", word, value) : word;
        if (span_starts(flag, "-o"))
            line.output = whole + strlen("-o");
        if (span_starts(flag, "-x"))
            language = whole + strlen("-x");
        if ((*word != '-' || !word[1]) && is_source(word, language))
            vector_push(arena, &line.sources, word);
        else if (*word != '-' || span_starts(flag, "-L") || span_starts(flag, "-l"))
            vector_push(arena, &line.operands, whole);
        if (build_is_one_of(BUILDLIST_GCC_EARLY_PHASES, flag) &&
            !(line.phase && span_is(flag, "-c")))
            line.phase = word;
        line.has_openmp |= span_is(flag, "-fopenmp") || span_contains(span_of(whole), "gomp");
    }
    return line;
}

static Strings as_given(const Line *line, bool is_touched) {
    const Kit *kit = line->kit;
    Strings command = {0}, words = {0};
    kit_add(kit->arena, &command, line->compiler, NULL);
    if (!line->phase && line->has_openmp)
        linking_add_openmp(kit, &line->operands, &command);
    if (line->link)
        linking_add_words(kit, &line->words, &words);
    else
        words = line->words;
    // Response files stay as they are unless a word has to change.
    bool differs = line->has_foreign_paths || words.count != line->words.count;
    differs |= is_touched && definitions_translate(kit, false, &words);
    strings_add_all(kit->arena, &command, differs ? &words : line->given);
    // The runtime's script has what CUDA needed no library for.
    if (line->link) {
        kit_add(kit->arena, &command, "-Wl,--push-state,-Bdynamic,--as-needed", "-Xlinker",
                kit_path(kit, arena_format(kit->arena, KIT_SCRIPT, "cudart")), "-Wl,--pop-state",
                NULL);
        linking_add_run_path(kit, &command);
    }
    return command;
}

static bool is_cxx_source(const Line *line, const char *word) {
    for (size_t i = 0; i < line->sources.count; i++)
        if (word == line->sources.items[i])
            return strcmp(paths_ending(word), ".c") != 0;
    return false;
}

// The flags are gcc's, as those of -Xcompiler are.
static Strings as_hip_command(const Line *line, int least_standard) {
    const Kit *kit = line->kit;
    Strings command = kit_hip_command(kit, NULL);
    kit_add_default(kit->arena, &command, NVCCDEFAULT_KERNELS_OPTIMISED);
    NvccCommand whole = {.arena = kit->arena, .least_standard = least_standard};
    for (size_t i = 0; i < line->words.count; i++) {
        const char *word = line->words.items[i];
        ClangFlags flags = {0};
        nvcc_translate_host(&whole, span_of(word), &flags);
        if (is_cxx_source(line, word))
            kit_add(kit->arena, &command, "-x", "hip", word, "-x", "none", NULL);
        else
            request_add_words(kit->arena, &flags, &command);
    }
    kit_end_hip_flags(kit, &command);
    definitions_translate(kit, true, &command);
    return command;
}

static Strings command_for(const void *context, Demands demands) {
    const Line *line = context;
    Strings command = demands.needs_hip ? as_hip_command(line, demands.least_standard)
                                        : as_given(line, demands.is_touched);
    if (demands.needs_platform && !demands.needs_hip)
        kit_add_host_flags(line->kit, &command);
    if (demands.is_touched)
        view_add_flags(line->kit, &command);
    if (line->link)
        strings_add_all(line->kit->arena, &command, &line->link->added);
    return command;
}

static bool mend(const void *context, int status, Span messages) {
    const Line *line = context;
    return line->link && linking_mend(line->link, status, messages);
}

// NULL if it is text.
static const char *output_for(const Line *line, const char *source) {
    if (!line->phase)
        return line->output ? line->output : "a.out";
    if (strcmp(line->phase, "-c") != 0)
        return NULL;
    return line->output ? line->output : outputs_name(line->kit->arena, source, "o");
}

// A partial link takes no shared library, and a question such as -v has nothing to link.
static bool links_with_toolkit(const Line *line) {
    bool has_input = line->sources.count;
    for (size_t i = 0; i < line->operands.count; i++)
        has_input |= !span_starts(span_of(line->operands.items[i]), "-L");
    for (size_t i = 0; i < line->words.count; i++)
        if (list_has("-r -Wl,-r -static -static-pie", span_of(line->words.items[i])))
            return false;
    return has_input && !line->phase && linking_add_words(line->kit, &line->words, &(Strings){0});
}

int wrapper_run(const Kit *kit, const char *name, const Strings *words) {
    const char *compiler = kit_find_program(kit->arena, name);
    compiler = compiler ? compiler : kit_find_program(kit->arena, basename(name));
    if (!compiler)
        return kit_fail(kit, "there is no '%s' on PATH other than the toolkit's wrapper",
                        basename(name));
    // libcuda comes with the driver and not with the toolkit, so builds name no folder for it.
    kit_put_first(kit->arena, "LIBRARY_PATH", kit_path(kit, "lib64"));
    Line line = read_line(kit, compiler, words);
    Link link = {kit, compiler, line.output ? line.output : "a.out",
                 .is_shared = strings_have(&line.words, "-shared")};
    if (links_with_toolkit(&line))
        line.link = &link;
    if (!line.sources.count) {
        Strings command = as_given(&line, false);
        return line.link ? linking_run(&link, &command) : process_become(kit, NULL, &command);
    }
    Compiling compiling = {line.sources,           UNIT_HOST,    line.words,
                           .command = command_for, .mend = mend, .context = &line};
    int status = view_compile(kit, &compiling);
    for (size_t i = 0; i < line.sources.count && !status; i++)
        status = outputs_note(kit, line.sources.items[i], output_for(&line, line.sources.items[i]),
                              compiling.demands.needs_hip);
    return status;
}
