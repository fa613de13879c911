// The whole project is read, though only the build files at its top change: the name must be new
// to all of it.
#include "tree/switching.h"

#include "base/file.h"
#include "base/lines.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/printable.h"
#include "base/write.h"
#include "buildfiles/build.h"
#include "buildfiles/switch.h"
#include "buildfiles/text.h"
#include "report/diff.h"

#include <ctype.h>
#include <errno.h>
#include <unistd.h>

typedef struct {
    const char *path;
    BuildKind kind;
    struct stat status;
    Span text;
    const char *name; // of the switch that it has already, or NULL
    Edit edit;
} Top;

typedef struct {
    Arena *arena;
    const Host *host;
    const RunOptions *options;
    const char *folder;
    Plan plan;
    VECTOR(Top) tops;
    const char *name;
} Switching;

static int fail(const Switching *run, const char *place, const char *reason) {
    host_error(run->host, place, "%s", reason);
    return STATUS_FAILED;
}

static void say(const Switching *run, const char *text) {
    Buffer line = {.arena = run->arena};
    printable_add(&line, span_of(text));
    buffer_add_char(&line, '\n');
    if (run->options->summary)
        run->host->message(span_of(line.data));
}

// Files.

static int add_top(Switching *run, const char *path, BuildKind kind) {
    Top top = {path, kind, .name = NULL};
    int error = stat(path, &top.status) != 0 ? errno : file_read(run->arena, path, &top.text);
    if (error)
        return fail(run, path, strerror(error));
    top.name = switch_find(run->arena, kind, top.text);
    vector_push(run->arena, &run->tops, top);
    return STATUS_OK;
}

static bool has(const Switching *run, const char *name) {
    return access(paths_join(run->arena, run->folder, name), F_OK) == 0;
}

// The name of the one that make would read there, or "".
static const char *default_makefile(Arena *arena, const char *folder) {
    const char *names[] = {"GNUmakefile", "makefile", "Makefile"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (access(paths_join(arena, folder, names[i]), F_OK) == 0)
            return names[i];
    return "";
}

// NULL if there is none, or if a tool wrote it.
static const char *own_makefile(const Switching *run) {
    const char *name = default_makefile(run->arena, run->folder);
    bool is_generated =
        has(run, "cmake_install.cmake") || has(run, arena_format(run->arena, "%s.in", name));
    return *name && !is_generated ? paths_join(run->arena, run->folder, name) : NULL;
}

static int fail_for_lack(const Switching *run) {
    const char *nearest = NULL;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const char *path = run->plan.entries.items[i]->path;
        bool is_start = list_has("CMakeLists.txt Makefile makefile", span_of(basename(path)));
        if (is_start &&
            strcmp(paths_folder(run->arena, run->plan.entries.items[i]->place),
                   paths_resolve(run->arena, run->folder)) != 0 &&
            (!nearest || strlen(path) < strlen(nearest)))
            nearest = path;
    }
    return fail(run, run->folder,
                arena_format(run->arena,
                             "this directory has no CMakeLists.txt or hand-written Makefile; %s",
                             nearest ? arena_format(run->arena, "name a build file, such as '%s'",
                                                    printable_name(run->arena, nearest))
                                     : "for any other build system, use "
                                       "'hipify-c --exec -- COMMAND'"));
}

// Beside CMake's, a Makefile may be there for the documentation or as a shortcut.
static int find_tops(Switching *run) {
    const char *lists = paths_join(run->arena, run->folder, "CMakeLists.txt");
    const char *makefile = own_makefile(run);
    int status = has(run, "CMakeLists.txt") ? add_top(run, lists, BUILD_CMAKE) : STATUS_OK;
    if (!status && makefile &&
        (!run->tops.count || file_test(makefile, span_contains, "nvcc") ||
         file_test(makefile, span_contains, "NVCC")))
        status = add_top(run, makefile, BUILD_MAKE);
    return status || run->tops.count ? status : fail_for_lack(run);
}

// The name.

static bool is_name_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

// It may follow -D.
static bool uses(Span text, const char *name) {
    const char *end = text_end(text);
    for (const char *at = text.data; (at = memmem(at, (size_t)(end - at), name, strlen(name)));
         at++) {
        Span before = text_between(text.data, at);
        bool starts = !before.length || !is_name_byte(at[-1]) || span_ends(before, "-D");
        if (starts && (at + strlen(name) == end || !is_name_byte(at[strlen(name)])))
            return true;
    }
    return false;
}

// A file that uses the name for something else than a switch of ours, or NULL.
static const char *user_of(const Switching *run, const char *name) {
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        bool is_read = plan_translates(entry) || strcmp(paths_ending(entry->path), ".in") == 0;
        Span text;
        if (!is_read || !file_test(entry->path, uses, name) ||
            file_read(run->arena, entry->path, &text) != 0)
            continue;
        const char *ours = switch_find(run->arena, build_kind(entry->path), text);
        if (!ours || strcmp(ours, name) != 0)
            return entry->path;
    }
    return NULL;
}

static int choose_name(Switching *run) {
    for (const Top *top = run->tops.items; top < run->tops.items + run->tops.count; top++) {
        if (top->name && run->name && strcmp(top->name, run->name) != 0)
            return fail(run, top->path,
                        arena_format(run->arena, "it has a switch already, named %s",
                                     printable_name(run->arena, top->name)));
        if (top->name) {
            run->name = top->name;
            return STATUS_OK;
        }
    }
    Strings names = {0};
    strings_add_words(
        run->arena, &names,
        run->name ? run->name : maps_text(build_lists_row(BUILDLIST_AMD_SWITCH_NAMES)->words), " ");
    const char *user = NULL;
    for (size_t i = 0; i < names.count; i++)
        if (!(user = user_of(run, run->name = names.items[i])))
            return STATUS_OK;
    return fail(run, user,
                arena_format(run->arena, "it uses the name %s; choose another with --switch-name",
                             run->name));
}

static void tell_of_own_hip(const Switching *run) {
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        Span text;
        if (entry->kind != ENTRY_BUILD_FILE || file_read(run->arena, entry->path, &text) != 0)
            continue;
        Span sign = switch_own_hip(run->arena, build_kind(entry->path), text);
        if (!sign.data)
            continue;
        say(run,
            arena_format(
                run->arena,
                "%s:%zu: note: the project seems to have its own build for HIP (%.*s); try "
                "that first, and leave it off while %s is on",
                entry->path,
                lines_seek(&(LineCursor){.source = text}, (size_t)(sign.data - text.data)).line,
                (int)sign.length, sign.data, run->name));
        return;
    }
}

// The change.

static int change_in_place(const Switching *run, const Top *top) {
    const char *real = paths_resolve(run->arena, top->path);
    Span text = edits_apply(run->arena, top->text, &(Edits){(Edit *)&top->edit, 1, 1});
    int error = write_in_place(
        real, &top->status, run->options->no_backup ? NULL : plan_backup(run->arena, real), text);
    return error
               ? fail(run, top->path, arena_format(run->arena, "cannot write: %s", strerror(error)))
               : STATUS_OK;
}

// Where the patch's paths start. As with --diff, that is the current directory if it holds the
// file.
static const char *patch_root(const Switching *run, const Top *top) {
    const char *real = paths_resolve(run->arena, top->path), *here = paths_resolve(run->arena, ".");
    return paths_below(here, real)
               ? here
               : paths_common(run->arena, paths_resolve(run->arena, run->folder), real);
}

static void add_patch(const Switching *run, const Top *top, Buffer *patch) {
    const char *path = paths_below(patch_root(run, top), paths_resolve(run->arena, top->path));
    diff_write(patch, (DiffFile){path, path, NULL}, top->text, &(Edits){(Edit *)&top->edit, 1, 1});
}

static int deliver(const Switching *run) {
    const PlanOptions *plan = &run->options->plan;
    Buffer patch = {.arena = run->arena};
    int status = STATUS_OK;
    for (const Top *top = run->tops.items; top < run->tops.items + run->tops.count && !status;
         top++)
        if (!top->name && plan->route == ROUTE_IN_PLACE)
            status = change_in_place(run, top);
        else if (!top->name)
            add_patch(run, top, &patch);
    Span text = {buffer_text(&patch), patch.length};
    if (plan->route == ROUTE_FILE) {
        if (plan_translates(plan_find(&run->plan, paths_resolve(run->arena, plan->output))))
            return fail(run, plan->output, "the patch would replace this file of the project");
        return host_write_file(run->host, run->arena, plan->output, text) ? status : STATUS_FAILED;
    }
    bool is_printed = plan->route == ROUTE_STDOUT || plan->patches;
    return !is_printed || run->host->output(text) ? status : STATUS_FAILED;
}

const char *switching_command(Arena *arena, const char *path, BuildKind kind, const char *name) {
    const char *folder = paths_folder(arena, path), *gpu = "HIPIFY_OFFLOAD_ARCH=gfx942";
    bool is_cmake = kind == BUILD_CMAKE;
    Buffer out = {.arena = arena};
    buffer_add_text(&out, is_cmake ? "cmake" : "make");
    if (strcmp(paths_resolve(arena, folder), paths_resolve(arena, ".")) == 0)
        folder = ".";
    else
        buffer_format(&out, " -%c %s", is_cmake ? 'S' : 'C', printable_argument(arena, folder));
    if (!is_cmake && strcmp(basename(path), default_makefile(arena, folder)) != 0)
        buffer_format(&out, " -f %s", printable_argument(arena, basename(path)));
    const char *build = printable_argument(arena, paths_join(arena, folder, "build-amd"));
    name = printable_argument(arena, name);
    if (is_cmake)
        buffer_format(&out, " -B %s -D%s=ON -D%s && cmake --build %s", build, name, gpu, build);
    else
        buffer_format(&out, " %s=1 %s", name, gpu);
    return out.data;
}

static void summarise(const Switching *run, const Top *top) {
    size_t lines = 0;
    for (Span text = span_of(top->name ? "" : top->edit.text); text.length; lines++)
        text = text_after(text, lines_next(text, 0));
    bool is_changed = run->options->plan.route == ROUTE_IN_PLACE;
    say(run, top->name ? arena_format(run->arena, "hipify-c: %s has the switch %s already",
                                      top->path, top->name)
                       : arena_format(run->arena, "hipify-c: %s the switch %s to %s, in %zu lines",
                                      is_changed ? "added" : "the patch adds", run->name, top->path,
                                      lines));
    const char *root = patch_root(run, top);
    if (!top->name && !is_changed)
        say(run,
            arena_format(run->arena, "  Apply it with 'git apply' in %s",
                         strcmp(root, paths_resolve(run->arena, ".")) == 0 ? "the current directory"
                                                                           : root));
    say(run, arena_format(run->arena, "  To build for AMD: %s",
                          switching_command(run->arena, top->path, top->kind, run->name)));
}

// Setting it would break the build, or CMake would read it as a constant, in any case.
static bool is_reserved(Arena *arena, const char *name) {
    char *upper = arena_copy(arena, name, strlen(name));
    for (char *at = upper; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return build_is_one_of(BUILDLIST_RESERVED_NAMES, span_of(upper)) ||
           build_starts_with_one_of(BUILDLIST_RESERVED_STARTS, span_of(name));
}

static const char *find_refusal(Arena *arena, const RunOptions *options, const char *name) {
    if (options->inputs.count != 1)
        return "--switch takes one project: its directory, or its CMakeLists.txt or Makefile";
    if (options->output_folder)
        return CONFLICT "--switch prints a patch, or takes -o or --inplace; it takes no --o-dir";
    Span word = span_of(name ? name : "NAME");
    if (build_name_at(word.data, text_end(word)).length < word.length ||
        !isalpha((unsigned char)*word.data))
        return "--switch-name takes a letter followed by letters, digits and underscores";
    if (name && is_reserved(arena, name))
        return arena_format(arena,
                            "%s already means something to CMake, make or hipify-c; give "
                            "--switch-name another name, such as USE_AMD",
                            name);
    return NULL;
}

int switching_run(Arena *arena, const Host *host, const RunOptions *options, const char *name,
                  const char **refusal) {
    if ((*refusal = find_refusal(arena, options, name)))
        return STATUS_USAGE;
    const char *input = options->inputs.items[0];
    Switching run = {arena, host, options, input, .name = name};
    struct stat status;
    if (stat(input, &status) != 0)
        return fail(&run, input, strerror(errno));
    bool is_file = !S_ISDIR(status.st_mode);
    if (is_file && !build_kind(input))
        return fail(&run, input, "this is not a CMakeLists.txt or a Makefile");
    run.folder = is_file ? paths_folder(arena, input) : input;
    run.plan = (Plan){.arena = arena,
                      .options = &(PlanOptions){.route = ROUTE_NOWHERE, .build_files = true}};
    plan_add_inputs(&run.plan, &(Strings){&run.folder, 1, 1});
    if ((is_file ? add_top(&run, input, build_kind(input)) : find_tops(&run)) || choose_name(&run))
        return STATUS_FAILED;
    for (Top *top = run.tops.items; top < run.tops.items + run.tops.count; top++) {
        const char *error = switch_add(arena, top->kind, top->text, run.name, &top->edit);
        if (error && !top->name)
            return fail(&run, top->path, error);
    }
    if (deliver(&run))
        return STATUS_FAILED;
    tell_of_own_hip(&run);
    for (size_t i = 0; i < run.tops.count; i++)
        summarise(&run, &run.tops.items[i]);
    return STATUS_OK;
}
