// A Makefile is ported twice over: by its commands, which need what nvcc did unasked, and then line
// by line, for the flags, paths and libraries that it names.
#include "buildfiles/make.h"

#include "base/paths.h"
#include "buildfiles/make_steps.h"

static bool shows_cuda(const Command *command) {
    for (size_t i = 0; command->tool == TOOL_HOST && i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        if (make_library(argument) || make_toolkit_in(span_of(argument->name)).length)
            return true;
    }
    return command->tool == TOOL_NVCC;
}

// A Makefile for host code alone belongs to a CUDA build if its caller does.
static bool is_cudas(const Makefile *file) {
    for (size_t i = 0; i < file->commands.count; i++)
        if (shows_cuda(&file->commands.items[i]))
            return true;
    for (size_t i = 0; i < file->family->texts.count && !file->uses_hipcc; i++)
        if (build_holds_one_of(BUILDLIST_CUDA_BUILD_SIGNS, file->family->texts.items[i]->text))
            return true;
    return false;
}

static ProjectFiles sources_of(const Makefile *file) {
    ProjectFiles sources = {0};
    for (size_t i = 0; i < file->family->reading_count; i++)
        make_sources_around(file->family, file->family->scopes.items[i], &sources);
    for (size_t i = 0; i < file->commands.count; i++)
        make_add_sources(file->family, &file->commands.items[i], ROLE_SOURCE, &sources);
    return sources;
}

// Whether the edits from that one on leave nothing of what the line appends to a variable.
static bool appends_nothing(const Build *build, const Line *line, size_t first) {
    const Edits *edits = &build->result.edits;
    if (first == edits->count || !line->variable.length || line->sign != '+' ||
        line->variable.data != build_trimmed(line->whole).data)
        return false;
    char *left = arena_copy(build->arena, line->text.data, line->text.length);
    size_t start = (size_t)(line->text.data - build->source.data);
    for (const Edit *edit = edits->items + first; edit < edits->items + edits->count; edit++)
        for (size_t at = edit->start; !*edit->text && at < edit->end; at++)
            if (at - start < line->text.length)
                left[at - start] = ' ';
    return !left[strspn(left, " \t\r\n\\")];
}

static void port_line(Makefile *file, const Line *line) {
    Build *build = file->build;
    if (make_sets_architecture(line)) {
        const char *gpus = build->options->offload_arch;
        if (make_ports_architecture(file, line->variable))
            make_claim(file, build_trimmed(line->text), gpus ? gpus : "");
        return;
    }
    bool is_shared = make_holds(file, line->variable) & HOLDS_FOR_STAYING;
    if (is_shared && make_is_root_name(line->variable))
        return;
    size_t edits = build->result.edits.count;
    make_port_words(file, line);
    if (appends_nothing(build, line, edits))
        make_remove_line(file, line);
    if (is_shared && build->result.edits.count > edits)
        build_warn(build, line->variable, WARNING_BUILD_SHARED, NULL);
}

static bool is_made_by_automake(const Makefile *file) {
    const char *path = file->family->own->path, *ending = paths_ending(path);
    return strcmp(ending, ".in") == 0 &&
           project_find(file->build->options->project,
                        arena_format(file->build->arena, "%.*s.am", (int)(ending - path), path));
}

// configure.ac is not ported, and it is what finds a template's compiler.
static void check_compilers(Makefile *file) {
    const Words *words = &file->family->unset_compilers;
    for (size_t i = 0; i < words->count && !file->uses_hipcc && !is_made_by_automake(file); i++) {
        if (!make_owns_text(file, words->items[i]))
            continue;
        make_warn(file, words->items[i],
                  make_is_template(file)
                      ? "configure sets it, so make configure find hipcc and pass it clang's flags"
                      : "no Makefile among the inputs sets it, so make sure that it names hipcc");
        return;
    }
}

// A tree may hold many builds, and only this one's sources say which C++ it needs.
static const BuildOptions *narrowed(const Makefile *file, const ProjectFiles *sources) {
    Arena *arena = file->build->arena;
    Project *project = arena_alloc(arena, sizeof *project);
    *project = *file->family->project;
    project->files = *sources;
    BuildOptions *options = arena_alloc(arena, sizeof *options);
    *options = *file->build->options;
    options->project = project;
    return options;
}

void make_port(Build *build) {
    Makefile file = make_variables_follow(build);
    ProjectFiles sources = {0};
    if (is_cudas(&file)) {
        sources = sources_of(&file);
        for (size_t i = 0; i < file.commands.count; i++)
            make_port_compiling(&file, &file.commands.items[i]);
        make_port_linking(&file, &sources);
    }
    check_compilers(&file);
    make_port_installing(&file);
    build->options = narrowed(&file, &sources);
    for (size_t i = 0; i < file.lines.count; i++) {
        if (!file.statements[i].stays)
            port_line(&file, &file.lines.items[i]);
        build_rename_files(build, file.lines.items[i].whole);
    }
    staying_check(build, file.statements, file.lines.count);
    make_port_root(&file);
}

Strings make_included_names(Arena *arena, Span text) {
    Strings names = {0};
    Lines lines = span_contains(text, "include") ? make_read(arena, text) : (Lines){0};
    for (size_t i = 0; i < lines.count; i++) {
        if (!build_is_one_of(BUILDLIST_MAKE_INCLUDES, make_directive(&lines.items[i])))
            continue;
        Words words = make_words(arena, lines.items[i].text);
        for (size_t j = 1; j < words.count; j++) {
            const char *name = arena_copy(arena, words.items[j].data, words.items[j].length);
            for (const char *at; (at = strpbrk(name, ")}")) || (at = strstr(name, "./"));)
                name = at + 1;
            if (*name &&
                !build_is_one_of(BUILDLIST_DEPENDENCY_ENDINGS, span_of(paths_ending(name))))
                vector_push(arena, &names, name);
        }
    }
    return names;
}
