// A file names the helpers' header by a path from its own folder, so a copy of the file needs a
// copy of the header in the same place beside it.
#include "buildfiles/make_steps.h"

#include "base/paths.h"

static const char *helper_header(const Makefile *file) {
    return file->family->project->helper_header;
}

// A wildcard or a folder takes the header along.
static bool covers_header(const Makefile *file, const MakeScope *scope, const char *name) {
    const char *path = make_resolved(file->family, scope, name);
    return paths_below(path, helper_header(file)) ||
           (!strchr(name, '%') && make_matches(scope->arena, path, helper_header(file)));
}

static const ProjectFile *first_user(const Makefile *file, const MakeScope *scope,
                                     const char *name) {
    ProjectFiles files = {0};
    make_find_sources(file->family, scope, name, &files);
    for (size_t i = 0; i < files.count; i++)
        if (files.items[i]->has_helpers)
            return files.items[i];
    return NULL;
}

// The first of the files that needs the header, unless the header is among them.
static const ProjectFile *lacking_header(const Makefile *file, MakeScope *scope,
                                         const Values *names) {
    const ProjectFile *user = NULL;
    for (size_t i = 0; i < names->count; i++) {
        if (covers_header(file, scope, names->items[i].text))
            return NULL;
        user = user ? user : first_user(file, scope, names->items[i].text);
    }
    return user;
}

static bool lies_beside_header(const Makefile *file, const ProjectFile *user) {
    Arena *arena = file->build->arena;
    return strcmp(paths_folder(arena, user->path), paths_folder(arena, helper_header(file))) == 0;
}

static void ask_for_copy(Makefile *file, Span word, const ProjectFile *user) {
    Arena *arena = file->build->arena;
    make_warn(
        file, word,
        arena_format(arena, "%s now includes %s, so install that too, at the same relative path",
                     basename(user->path),
                     paths_relative(arena, paths_folder(arena, user->path), helper_header(file))));
}

static void port_copy(Makefile *file, const Command *command) {
    Arena *arena = file->build->arena;
    MakeScope *scope = command->scope;
    Values names = {0};
    for (size_t i = 1; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        if (argument->written.data != command->last.data && argument->name[0] != '*')
            vector_push(arena, &names, argument->value);
    }
    const ProjectFile *user = lacking_header(file, scope, &names);
    if (!user || span_contains(command->line->text, basename(helper_header(file))))
        return;
    const char *place = command->arguments.items[command->arguments.count - 1].name;
    bool is_file = *paths_ending(place) || span_starts(command->last, "$$");
    const char *folder =
        make_resolved(file->family, scope, is_file ? paths_folder(arena, place) : place);
    if (strcmp(folder, paths_folder(arena, user->path)) == 0)
        return;
    const char *header = paths_relative(arena, scope->folder, helper_header(file));
    if (!lies_beside_header(file, user) || make_find_flag(command, "-t") ||
        strpbrk(header, " $'\"#;&|()"))
        ask_for_copy(file, command->program, user);
    else if (is_file)
        make_append(file, command,
                    arena_format(arena, "&& cp %s \"$$(dirname %s)\"", header,
                                 build_copy(file->build, command->last)));
    else
        make_insert(file, command->last, arena_format(arena, "%s ", header), "");
}

// Automake installs what the likes of include_HEADERS list.
static void port_list(Makefile *file, const Line *line) {
    MakeScope *scope = file->family->scopes.items[0];
    Values names = make_values(scope, line, line->text);
    const ProjectFile *user = lacking_header(file, scope, &names);
    if (!user)
        return;
    if (lies_beside_header(file, user) || span_starts(line->variable, "nobase_"))
        make_insert(file, build_trimmed(line->text), "",
                    arena_format(scope->arena, " %s",
                                 paths_relative(scope->arena, scope->folder, helper_header(file))));
    else
        ask_for_copy(file, line->variable, user);
}

void make_port_installing(Makefile *file) {
    if (!helper_header(file))
        return;
    for (size_t i = 0; i < file->commands.count; i++) {
        const Command *command = &file->commands.items[i];
        if (command->tool == TOOL_COPIER && make_owns(file, command->line))
            port_copy(file, command);
    }
    for (size_t i = 0; make_is_template(file) && i < file->lines.count; i++) {
        const Line *line = &file->lines.items[i];
        if (span_ends(line->variable, "_HEADERS") && !span_starts(line->variable, "noinst_"))
            port_list(file, line);
    }
}
