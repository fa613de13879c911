// Conditions and definitions are copied, so it is clang that decides them. The unit reads them
// again after the precompiled header. That is rehearsed by having the text twice, which finds a
// header that lacks a guard, and a condition that tests a macro of a later header.
#include "check/starts.h"

#include "base/paths.h"
#include "syntax/match.h"
#include "syntax/sections.h"

// Beyond these bounds a parse only takes longer.
enum { DEEPEST = 12, MOST_STEPS = 64, MOST_DIRECTIVES = 1000 };

typedef struct {
    Arena *arena;
    const Stage *stage;
    Steps steps;
    Buffer lines, undoing, testing; // of the next step
    bool has_include;
    size_t open_groups, arms, directives;
    Dictionary read;   // the includes, and the project's guarded headers, that are surely read
    Dictionary guards; // of those headers. They are left out, so that other units share the steps.
} Start;

// Steps.

// It matters whether <cstring> comes before HIP's runtime, which those libraries would bring along.
static StepKind kind_of(const Start *start, Span name) {
    if (strspn(name.data, "abcdefghijklmnopqrstuvwxyz_") == name.length ||
        list_has("assert.h ctype.h errno.h float.h limits.h math.h stdarg.h stddef.h stdint.h "
                 "stdio.h stdlib.h string.h time.h",
                 name))
        return STEP_STANDARD;
    bool is_templates = span_starts(name, "thrust/") || span_starts(name, "hipcub/") ||
                        span_starts(name, "rocprim/");
    return is_templates && dictionary_find(&start->read, span_of("<hip/hip_runtime.h>"))
               ? STEP_TEMPLATES
               : STEP_OTHER;
}

static void end_step(Start *start, StepKind kind, const char *include) {
    if (start->open_groups || !start->has_include)
        return;
    vector_push(start->arena, &start->steps,
                (Step){kind, include, buffer_text(&start->lines), buffer_text(&start->undoing),
                       buffer_text(&start->testing)});
    start->lines = start->undoing = start->testing = (Buffer){.arena = start->arena};
    start->has_include = false;
}

static void add_include(Start *start, Span name) {
    const char *include = arena_format(start->arena, "<%.*s>", (int)name.length, name.data);
    bool is_alone = !start->lines.length;
    // After a definition, it may bring more than it did the last time.
    bool is_repeat = dictionary_find(&start->read, span_of(include));
    if (is_alone && is_repeat)
        return;
    if (!start->open_groups)
        dictionary_add(&start->read, span_of(include));
    buffer_format(&start->lines, "#include %s\n", include);
    start->has_include = true;
    end_step(start, is_alone ? kind_of(start, name) : STEP_OTHER, is_alone ? include : "");
}

static Span text_of(const Tokens *tokens, Index directive) {
    return span_slice(tokens->source, tokens->items[directive].start,
                      tokens->items[tokens_directive_end(tokens, directive) - 1].end);
}

static void copy_directive(Start *start, const Tokens *tokens, Index at) {
    Span text = text_of(tokens, at);
    buffer_format(&start->lines, "%.*s\n", (int)text.length, text.data);
}

static void add_definition(Start *start, const Tokens *tokens, Index at) {
    const char *name = tokens_string(tokens, at + 2);
    buffer_format(&start->lines, "#pragma push_macro(\"%s\")\n", name);
    buffer_format(&start->undoing, "#pragma pop_macro(\"%s\")\n", name);
    copy_directive(start, tokens, at);
}

// Each reading of the arm turns its macro on or off, so after two it must be off.
static void add_arm(Start *start, const Tokens *tokens, Index at) {
    const char *macro = arena_format(start->arena, "HIPIFY_ARM_%zu", start->arms++);
    copy_directive(start, tokens, at);
    buffer_format(&start->lines, "#ifdef %s\n#undef %s\n#else\n#define %s\n#endif\n", macro, macro,
                  macro);
    buffer_format(&start->testing, "#ifdef %s\n#error\n#endif\n", macro);
}

static void close_group(Start *start) {
    buffer_add_text(&start->lines, "#endif\n");
    start->open_groups--;
    end_step(start, STEP_OTHER, "");
}

// Reading. Each of these returns false where the start ends.

static bool read_file(Start *start, const StagedFile *file, int depth);

// Sets `is_projects` if the name is of a file that the project has, staged or not.
static const StagedFile *header_named(const Start *start, const StagedFile *includer, Span name,
                                      bool *is_projects) {
    const Translation *translation = &includer->ported.translation;
    const char *base = basename(arena_copy(start->arena, name.data, name.length));
    const StagedFile *found = NULL;
    for (size_t i = 0; i < translation->includes.count; i++) {
        const char *path = translation->includes.items[i].path;
        if (strcmp(basename(path), base) != 0)
            continue;
        const StagedFile *header = stage_find(start->stage, paths_resolve(start->arena, path));
        found = !*is_projects || header == found ? header : NULL;
        *is_projects = true;
    }
    return found;
}

static bool read_include(Start *start, const StagedFile *file, Span spelled, int depth) {
    if (spelled.length < 3)
        return false;
    Span name = span_slice(spelled, 1, spelled.length - 1);
    bool is_projects = false;
    const StagedFile *header = header_named(start, file, name, &is_projects);
    if (is_projects)
        return header && depth < DEEPEST && read_file(start, header, depth + 1);
    if (*spelled.data != '<' && !span_starts(name, "hip/") && !span_is(name, STAGE_HELPERS))
        return false;
    add_include(start, name);
    return true;
}

// One may test a guard that is left out, or look for a header beside its own file.
static bool can_copy_condition(const Start *start, const Tokens *tokens, Index directive) {
    for (Index at = directive + 2; at < tokens_directive_end(tokens, directive); at++)
        if (dictionary_find(&start->guards, tokens_text(tokens, at)))
            return false;
    return !span_contains(text_of(tokens, directive), "\"");
}

static bool read_conditional(Start *start, const Tokens *tokens, Index at, size_t outer_groups) {
    bool opens = match_after(tokens, at, "if ifdef ifndef");
    if ((!opens && start->open_groups == outer_groups) || !can_copy_condition(start, tokens, at))
        return false;
    start->open_groups += opens;
    if (match_after(tokens, at, "endif"))
        close_group(start);
    else
        add_arm(start, tokens, at);
    return true;
}

static bool read_other(Start *start, const Tokens *tokens, Index at) {
    if (!match_after(tokens, at, "define undef", A_NAME))
        return match_after(tokens, at, "pragma", "once comment warning") ||
               match_after(tokens, at, "error warning");
    add_definition(start, tokens, at);
    return true;
}

static bool read_file(Start *start, const StagedFile *file, int depth) {
    if (dictionary_find(&start->read, span_of(file->path)))
        return true;
    Tokens all = lexer_run(start->arena, file->output), *tokens = &all;
    Sections sections = sections_find(tokens);
    Index at = 1, guard_end = 0;
    const Arm *guard = &sections.arms.items[sections.guard];
    Index definition = sections.guard ? sections_body(tokens, guard) : 0;
    if (definition && guard->directive == at && match_after(tokens, definition, "define")) {
        dictionary_add(&start->guards, tokens_text(tokens, definition + 2));
        guard_end = guard->end;
        at = tokens_directive_end(tokens, definition) + 1;
    }
    size_t outer_groups = start->open_groups;
    if (!outer_groups && (guard_end || match_at(tokens, at, A_DIRECTIVE, "pragma", "once")))
        dictionary_add(&start->read, span_of(file->path));
    for (; match_at(tokens, at, A_DIRECTIVE); at = tokens_directive_end(tokens, at) + 1) {
        bool goes_on = start->steps.count < MOST_STEPS && start->directives++ < MOST_DIRECTIVES;
        if (goes_on && match_after(tokens, at, "include", A_HEADER))
            goes_on = read_include(start, file, tokens_text(tokens, at + 2), depth);
        else if (goes_on && match_after(tokens, at, "if ifdef ifndef elif else endif"))
            goes_on = at == guard_end || read_conditional(start, tokens, at, outer_groups);
        else if (goes_on)
            goes_on = read_other(start, tokens, at);
        if (!goes_on)
            return false;
    }
    return tokens_kind(tokens, at) == TOKEN_END && start->open_groups == outer_groups;
}

Steps starts_read(Arena *arena, const Stage *stage, const StagedFile *unit) {
    Buffer empty = {.arena = arena};
    Start start = {arena,
                   stage,
                   .lines = empty,
                   .undoing = empty,
                   .testing = empty,
                   .read = {.arena = arena},
                   .guards = {.arena = arena}};
    read_file(&start, unit, 0);
    while (start.open_groups)
        close_group(&start);
    return start.steps;
}

const char *starts_text(Arena *arena, const Steps *steps, size_t count) {
    Buffer text = {.arena = arena};
    for (int reading = 0; reading < 2; reading++) {
        for (size_t i = 0; i < count; i++)
            buffer_add_text(&text, steps->items[i].lines);
        for (size_t i = 0; i < count; i++)
            buffer_add_text(&text, steps->items[i].undoing);
    }
    for (size_t i = 0; i < count; i++)
        buffer_add_text(&text, steps->items[i].testing);
    return buffer_text(&text);
}
