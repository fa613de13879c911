// A Makefile that asks for the toolkit's release or the GPU's generation gets the answers that the
// translated sources get, so that both take the same arms.
#include "buildfiles/make_toolkit.h"

#include "base/lines.h"
#include "maps/bin2c_text.h"

static bool may_be_toolkit(const Makefile *file, const Line *line, Span text) {
    Values values = make_may_be(file, line, text);
    for (size_t i = 0; i < values.count; i++)
        if (make_toolkit_in(span_of(values.items[i].text)).length)
            return true;
    return false;
}

// ROCm has no static libraries.
static void port_library_file(Makefile *file, Span word) {
    const char *at = word.data;
    while ((at = memmem(at, (size_t)(text_end(word) - at), "lib", 3))) {
        Span name = make_component_at(text_between(at, text_end(word)));
        Span stem = build_name_at(at + strlen("lib"), text_end(name));
        Span ending = text_between(text_end(stem), text_end(name));
        const LibrariesRow *row = build_library(stem);
        bool is_library = span_is(ending, ".a") || span_starts(ending, ".so");
        bool is_toolkits = span_contains(word, "/lib64/") || span_starts(word, "-l:") ||
                           span_contains(word, "CUDA") || span_starts(stem, "cudart") ||
                           span_starts(name, "libcuda.so");
        if (row && row->hip && is_library && is_toolkits && !span_is(name, "libcuda.a"))
            build_replace(file->build, name,
                          arena_format(file->build->arena, "lib%s.so", maps_text(row->hip)));
        at = text_end(name);
    }
}

// ROCm has no lib64, no stubs and no folder for each target.
static void port_below(Makefile *file, Span rest) {
    while (span_starts(rest, "/") || span_starts(rest, "..")) {
        Span name = make_component_at(text_after(rest, rest.data[0] == '/'));
        Span after = text_between(text_end(name), text_end(rest));
        if (span_is(name, "targets") && span_starts(after, "/")) {
            const char *end = text_end(make_component_at(text_after(after, 1)));
            build_replace(file->build, text_between(rest.data, end), "");
            after = text_between(end, text_end(rest));
        } else if (span_is(name, "lib64")) {
            build_replace(file->build, text_between(name.data - 1, text_end(name)), "/lib");
        } else if (span_is(name, "stubs")) {
            build_replace(file->build, text_between(name.data - 1, text_end(name)), "");
        } else if (name.length && !list_has(".. lib", name)) {
            return;
        }
        rest = after;
    }
}

void make_port_paths(Makefile *file, const Line *line, Span word) {
    Span folder = word.data[0] == '$' ? (Span){0} : make_toolkit_in(word);
    if (folder.length) {
        build_replace(file->build, folder, MAKE_ROCM_FOLDER);
        port_below(file, text_between(text_end(folder), text_end(word)));
    }
    port_library_file(file, word);
    if (!span_contains(word, "/lib64") && !span_contains(word, "/targets/") &&
        !span_contains(word, "/stubs"))
        return;
    for (const char *at = word.data; (at = memchr(at, '$', (size_t)(text_end(word) - at)));) {
        Span rest = text_between(at, text_end(word));
        at = text_end(make_reference_at(rest).whole);
        if (may_be_toolkit(file, line, rest))
            port_below(file, text_between(at, text_end(word)));
    }
}

bool make_port_sought_header(Makefile *file, const Line *line, Span word) {
    const char *slash = memrchr(word.data, '/', word.length);
    Span name = slash ? make_component_at(text_between(slash + 1, text_end(word))) : span_of("");
    const IncludesRow *row = includes_named(name);
    if (!row || row->action == INCLUDES_ACTION_KEEP || row->action == INCLUDES_ACTION_LACKING ||
        !may_be_toolkit(file, line, word))
        return false;
    build_replace(file->build, name, row->hip ? maps_text(row->hip) : "hip/hip_runtime.h");
    return true;
}

bool make_includes_toolkit(const Makefile *file, const Line *line, Span word) {
    if (!span_starts(word, "-I"))
        return false;
    Values values = make_may_be(file, line, word);
    for (size_t i = 0; i < values.count; i++) {
        Span text = span_of(values.items[i].text);
        if (make_toolkit_in(text).length &&
            (span_ends(text, "/include") || span_ends(text, "/include/")))
            return true;
    }
    return false;
}

// The answer comes only if the compiler runs, as the question also tests for that.
static void answer_for_nvcc(Makefile *file, const Line *line, Span flag) {
    static const char silence[] = " >/dev/null 2>&1 && echo";
    const BuildQuestionsRow *row = build_questions_named(flag);
    Span rest = text_between(text_end(flag), text_end(line->text));
    if (!row || span_starts(rest, silence))
        return;
    make_claim(file, flag,
               arena_format(file->build->arena, "--version%s '%s'", silence,
                            build_answer(file->build, row)));
    bool picks_line = span_contains(rest, "tail") || span_contains(rest, "NR") ||
                      span_contains(rest, "cuda_") || span_contains(rest, "4p");
    if (list_has("--version -V", flag) && picks_line && !span_contains(rest, "release"))
        make_warn(file, flag,
                  "it now prints only the line with the CUDA release, so check the command that "
                  "reads it");
}

static void answer(Makefile *file, Span command, const char *question, const char *heading) {
    const char *text = build_answer(file->build, build_questions_named(span_of(question)));
    make_claim(file, command,
               *heading ? arena_format(file->build->arena, "printf '%s\\n%s\\n'", heading, text)
                        : arena_format(file->build->arena, "echo %s", text));
}

static bool is_program(Span word, const char *name) {
    return span_ends(word, name) &&
           (word.length == strlen(name) || word.data[word.length - strlen(name) - 1] == '/');
}

static void port_gpu_question(Makefile *file, const Words *words, size_t first) {
    const Span *word = &words->items[first];
    size_t count = 1;
    while (first + count < words->count && !make_is_operator(word[count]))
        count++;
    Span command = text_between(word->data, text_end(word[count - 1]));
    if (first && list_has("which -v -p type", word[-1]))
        make_claim(file, *word, "rocm-smi");
    else if (span_contains(command, "=compute_cap ") || span_ends(command, "=compute_cap"))
        answer(file, command, "compute_cap",
               span_contains(command, "noheader") ? "" : "compute_cap");
    else
        build_warn(file->build, *word, WARNING_BUILD_ARCH, NULL);
}

// Such as `cudart-12.4`.
static bool names_package(Span word) {
    return build_library(build_name_at(word.data, text_end(word)));
}

void make_port_questions(Makefile *file, const Line *line, const Words *words) {
    for (size_t i = 0; i < words->count; i++) {
        const Span *word = &words->items[i];
        if (is_program(*word, "nvidia-smi"))
            port_gpu_question(file, words, i);
        else if (is_program(*word, "__nvcc_device_query"))
            answer(file, *word, "__nvcc_device_query", "");
        else if (i && span_starts(*word, "-") && make_runs_nvcc(file, line, word[-1]))
            answer_for_nvcc(file, line, *word);
        else if (i && span_is(words->items[0], "pkg-config") && names_package(*word))
            build_warn(file->build, *word, WARNING_BUILD_NAME,
                       "ROCm has no pkg-config files, so name its libraries with -l");
    }
}

static void remove_all(Makefile *file, Span word, const char *text, size_t length) {
    for (const char *at = word.data;
         (at = memmem(at, (size_t)(text_end(word) - at), text, strlen(text))); at += strlen(text))
        build_replace(file->build, (Span){at, length}, "");
}

// Inside single quotes the shell takes nothing off.
void make_port_quotes(Makefile *file, Span word) {
    bool is_literal = span_starts(word, "'") || span_contains(word, "='");
    Span flag = text_after(word, span_starts(word, "'") || span_starts(word, "\""));
    if (span_starts(flag, "-D"))
        remove_all(file, word, is_literal ? "\\\"" : "\\\\\\\"", is_literal ? 1 : 2);
    else if (span_starts(flag, "-I") || span_starts(flag, "-L"))
        remove_all(file, word, is_literal ? "\"" : "\\\"", is_literal ? 1 : 2);
}

bool make_port_bin2c(Makefile *file, const Line *line, Span word) {
    Build *build = file->build;
    bool is_toolkits =
        span_is(word, "bin2c") || may_be_toolkit(file, line, word) || span_contains(word, "CUDA");
    // A project may build a program of that name.
    if (span_contains(build->source, "bin2c:") || span_contains(build->source, "bin2c.c"))
        return span_is(word, "bin2c");
    if (!is_toolkits || make_is_template(file))
        return false;
    make_claim(file, word, "sh -c \"$$HIPIFY_BIN2C\" hipify-bin2c");
    if (!dictionary_add(&file->done, span_of("bin2c")))
        return true;
    const char *ending = lines_ending(build->source);
    Buffer text = {.arena = build->arena};
    buffer_format(&text, "%s# hipify-c: off%sdefine HIPIFY_BIN2C", ending, ending);
    for (const char *at = strchr(script_bin2c, '\n'); *at; at++)
        buffer_add_text(&text, *at == '\n' ? ending : *at == '$' ? "$$" : (char[]){*at, '\0'});
    buffer_format(&text, "endef%sexport HIPIFY_BIN2C%s# hipify-c: on%s", ending, ending, ending);
    build_insert(build, text_end(build->source), text.data);
    return true;
}
