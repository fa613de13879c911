// CUDA_HOME and its like become ROCM_PATH, in every file of a family alike. One that is made from
// another keeps its name, as it would else be defined by itself.
#include "buildfiles/make_steps.h"

typedef struct {
    bool is_used_as_root, is_tested; // by any line of the family
    bool is_settled, is_renamed, is_set;
} Root;

typedef struct {
    Makefile *file;
    Dictionary by_name;
    bool has_rocm; // the family has a ROCM_PATH of its own
} Roots;

// CUDA_DIR may as well be the project's folder of kernels.
static bool is_own_folder(const MakeScope *scope, const Values *values) {
    for (size_t i = 0; i < values->count; i++) {
        const char *text = values->items[i].text;
        bool is_outside = text[0] == '/' && !span_starts(span_of(text), scope->folder);
        if (is_outside || strchr(text, ':') || text[strspn(text, "*/.")] == 0)
            return false;
    }
    return values->count;
}

static void look_at_values(Root *root, MakeScope *scope, Span name) {
    if (!make_variable(scope, name))
        return;
    root->is_set = true;
    const char *reference = arena_format(scope->arena, "$(%.*s)", (int)name.length, name.data);
    Values values = {0};
    int roots_met = 0;
    make_expand((Expansion){scope, .roots_met = &roots_met}, span_of(reference), &values);
    root->is_renamed &= make_is_root_name(name) && roots_met <= 1 && !is_own_folder(scope, &values);
}

static bool may_be_root(Span name) {
    return make_is_root_name(name) || span_contains(name, "CUDA");
}

static void look_at_line(Roots *roots, const Line *line) {
    Span text = line->text;
    bool tests = line->turn || span_contains(text, "$(if ") || span_contains(text, "$(or ");
    for (const char *at = text.data, *end = text_end(text); at < end;) {
        Span name = build_name_at(at, end);
        bool is_reference = at - text.data >= 2 && at[-2] == '$' && strchr("({", at[-1]);
        at += name.length ? name.length : 1;
        if (!may_be_root(name))
            continue;
        Root *root = dictionary_get(&roots->by_name, name, sizeof *root);
        root->is_tested |= tests;
        root->is_used_as_root |=
            is_reference && at < end && make_is_used_as_root(name, text_between(at + 1, end));
    }
}

static const Root *root_of(Roots *roots, Span name) {
    Root *root = dictionary_get(&roots->by_name, name, sizeof *root);
    if (root->is_settled)
        return root;
    root->is_settled = true;
    root->is_renamed = root->is_used_as_root || make_is_root_name(name);
    const Family *family = roots->file->family;
    for (size_t i = 0; root->is_renamed && i < family->scopes.count; i++)
        look_at_values(root, family->scopes.items[i], name);
    return root;
}

// A variable that staying lines use keeps its definition, its tests and the comments on it.
static bool is_use_to_port(const Makefile *file, size_t number, Span name) {
    const Statement *statement = &file->statements[number];
    if (statement->stays)
        return false;
    if (!(make_holds(file, name) & HOLDS_FOR_STAYING))
        return true;
    const Line *line = &file->lines.items[number];
    bool is_code = name.data < text_end(line->text);
    return is_code && statement->turn == TURN_NONE && !span_equals(line->variable, name);
}

static void find_uses(Roots *roots, size_t number, Span text, Words *uses) {
    for (const char *at = text.data, *end = text_end(text); at < end;) {
        Span name = build_name_at(at, end);
        at += name.length ? name.length : 1;
        if (may_be_root(name) && is_use_to_port(roots->file, number, name) &&
            root_of(roots, name)->is_renamed)
            vector_push(roots->file->build->arena, uses, name);
    }
}

static void give_default(const Makefile *file) {
    const Line *line = file->lines.items;
    while (!line->variable.length && !build_trimmed(line->text).length)
        line++;
    build_insert(file->build, line->whole.data,
                 arena_format(file->build->arena, MAKE_ROCM_VARIABLE " ?= " MAKE_ROCM_FOLDER "%s",
                              lines_ending(file->build->source)));
}

// Whether ROCM_PATH will have a value, or the family goes by its having none.
static bool is_settled(Roots *roots) {
    const Family *family = roots->file->family;
    if (make_variable(family->scopes.items[0], span_of(MAKE_ROCM_VARIABLE)))
        return true;
    for (size_t i = 0; i < family->texts.count; i++) {
        if (family->texts.items[i]->is_outside)
            continue;
        const Lines *lines = &family->texts.items[i]->lines;
        for (const Line *line = lines->items; line < lines->items + lines->count; line++) {
            Span name = line->variable;
            if (!make_is_root_name(name) || make_holds(roots->file, name) & HOLDS_FOR_STAYING)
                continue;
            if (!roots->has_rocm && root_of(roots, name)->is_renamed &&
                make_variable(family->scopes.items[0], name))
                return true;
        }
    }
    return false;
}

void make_port_root(Makefile *file) {
    Build *build = file->build;
    Roots roots = {file, .by_name = {.arena = build->arena}};
    for (size_t i = 0; i < file->family->texts.count; i++) {
        const MakeText *text = file->family->texts.items[i];
        roots.has_rocm |= span_contains(text->text, MAKE_ROCM_VARIABLE);
        for (size_t j = 0; j < text->lines.count; j++)
            look_at_line(&roots, &text->lines.items[j]);
    }
    Words uses = {0};
    for (size_t i = 0; i < file->lines.count && !make_is_template(file); i++) {
        const char *end = i + 1 < file->lines.count ? file->lines.items[i + 1].whole.data
                                                    : text_end(build->source);
        find_uses(&roots, i, text_between(file->lines.items[i].whole.data, end), &uses);
    }
    if (uses.count && roots.has_rocm)
        build_warn(build, uses.items[0], WARNING_BUILD_NAME,
                   "make sure that it names ROCm's directory");
    bool is_used = file->needs_root, is_tested = false;
    for (size_t i = 0; i < uses.count && !roots.has_rocm; i++) {
        Span name = uses.items[i];
        build_replace(build, name, MAKE_ROCM_VARIABLE);
        is_used |= name.data > build->source.data && strchr("({", name.data[-1]);
        is_tested |= root_of(&roots, name)->is_tested && !root_of(&roots, name)->is_set;
    }
    if (is_used && !is_tested && !is_settled(&roots))
        give_default(file);
}
