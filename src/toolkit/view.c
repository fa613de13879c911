// The compiler's own opens say which files count, so there is no search here. The process that
// opens a source is the front end, and what it opens after that is included. All that the driver,
// the assembler and the linker read stays as it is.
#include "toolkit/view.h"

#include "base/paths.h"
#include "base/write.h"
#include "nvcc/summary.h"
#include "toolkit/history.h"
#include "toolkit/probes.h"
#include "toolkit/process.h"
#include "toolkit/pytorch.h"
#include "toolkit/twins.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const char *path; // absolute, by the name under which it was first met
    UnitKind kind;    // UNIT_UNBUILT unless it is a source
    Twin twin;
    Demands demands;
    const char *shown; // the path of the translation, or NULL
    bool is_made, is_opened;
    bool is_precompiled; // clang opens it first, and compares the files that it was made of
} Viewed;

// Warnings that wait for the compiler to enter their arm.
typedef struct {
    const Viewed *file;
    Diagnostics warnings;
} Waiting;

typedef struct {
    const Kit *kit;
    Compiling *compiling;
    const char *named_rocm_headers, *rocm_headers; // as the compiler is told, and resolved
    const PyTorch *pytorch;
    Twins twins;
    Dictionary folders;  // resolved
    Dictionary files;    // by device and inode
    Dictionary waiting;  // by the path of the probe
    VECTOR(Waiting) ptx; // these wait for the result
    VECTOR(Viewed *) opened;
    // No open shows which process reads standard input. The witness is then included first, and
    // stands for the source.
    Viewed input, *witness;
    Strings command;
    bool is_outdated; // the command that runs is no longer the right one
    bool has_failed;
} View;

void view_add_flags(const Kit *kit, Strings *command) {
    kit_add(kit->arena, command, "-idirafter", paths_join(kit->arena, kit_rocm(kit), "include"),
            NULL);
    kit_add_header_flags(kit, command);
    kit_add(kit->arena, command, "-include", kit_path(kit, KIT_WITNESS), NULL);
}

// Files.

static Viewed *file_at(View *view, dev_t device, ino_t inode) {
    uint64_t key[] = {device, inode};
    return dictionary_get(&view->files, (Span){(const char *)key, sizeof key}, sizeof(Viewed));
}

static void offer(View *view, Viewed *file, Span text) {
    struct stat status;
    int error = stat(file == &view->input ? "." : file->path, &status) != 0
                    ? errno
                    : serving_offer(view->kit->arena, text, &status, &file->shown);
    if (error)
        file->twin.failure = strerror(error);
}

// The libraries that need a newer C++ are those that need HIP's language too.
static Demands demands_of_rocm(const char *folder) {
    for (const StandardsRow *row = standards_rows; row < standards_rows + STANDARDS_COUNT; row++)
        if (span_ends(span_of(folder), maps_text(row->name)))
            return (Demands){true, true, true, nvcc_standard(span_of(maps_text(row->standard)))};
    bool is_hips = strcmp(folder, "hip") == 0;
    return (Demands){.is_touched = is_hips, .needs_platform = is_hips};
}

// ROCm's headers and the compiler's own are written for it as they are.
static bool is_platforms(const View *view, const char *path, Demands *demands) {
    const char *below = paths_below(view->rocm_headers, path);
    below = below ? below : paths_below(view->named_rocm_headers, path);
    const char *folder = below ? arena_copy(view->kit->arena, below, strcspn(below, "/")) : NULL;
    if (!folder || !kit_lists(TOOLKITLIST_ROCM_HEADERS, folder))
        return pytorch_owns(view->pytorch, path) || kit_lists(TOOLKITLIST_COMPILERS_HEADERS, path);
    *demands = demands_of_rocm(folder);
    return true;
}

static void make(View *view, Viewed *file) {
    const char *named = file->path;
    Arena *arena = view->kit->arena;
    file->path = paths_join(arena, paths_resolve_once(&view->folders, paths_folder(arena, named)),
                            basename(named));
    file->is_made = true;
    // An installation may be made of links, to its files or to its folders.
    if (file->kind == UNIT_UNBUILT &&
        (is_platforms(view, file->path, &file->demands) ||
         (!strstr(named, "/../") && is_platforms(view, named, &file->demands)) ||
         (paths_link_text(arena, file->path) &&
          is_platforms(view, paths_resolve(arena, file->path), &file->demands))))
        return;
    const Twin *twin = &file->twin;
    file->twin = twins_make(&view->twins, file->path, file->kind);
    Span repaired = twins_repaired(&view->twins, file->path);
    Span text = repaired.data ? repaired : twin->text;
    file->demands.is_touched = twin->is_gpu || text.data;
    Probes probes = probes_take(arena, text, &file->twin.warnings);
    for (const Probe *probe = probes.items; probe < probes.items + probes.count; probe++)
        *(Waiting *)dictionary_get(&view->waiting, probe->path, sizeof(Waiting)) =
            (Waiting){file, probe->warnings};
    // A source tells most demands before the compiler starts. A header such as Boost's may only
    // test for nvcc, and must not change a unit that has no CUDA.
    if (file->kind != UNIT_UNBUILT) {
        file->demands.needs_platform = file->demands.is_touched;
        file->demands.least_standard = twin->least_standard;
    }
    if (text.data)
        offer(view, file, text);
}

static bool are_same(const Strings *a, const Strings *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (strcmp(a->items[i], b->items[i]) != 0)
            return false;
    return a->count == b->count;
}

static void meet_demands(View *view, Demands more) {
    Compiling *compiling = view->compiling;
    Demands *all = &compiling->demands;
    if (all->is_touched >= more.is_touched && all->needs_platform >= more.needs_platform &&
        all->needs_hip >= more.needs_hip && all->least_standard >= more.least_standard)
        return;
    all->is_touched |= more.is_touched;
    all->needs_platform |= more.needs_platform;
    all->needs_hip |= more.needs_hip;
    if (more.least_standard > all->least_standard)
        all->least_standard = more.least_standard;
    Strings command = compiling->command(compiling->context, *all);
    view->is_outdated |= !are_same(&command, &view->command);
}

// If such a command succeeds, no PTX that is left was used.
static bool makes_machine_code(const View *view) {
    Strings command = view->compiling->command(view->compiling->context, view->compiling->demands);
    for (size_t i = 0; i < command.count; i++)
        if (kit_lists(TOOLKITLIST_NO_MACHINE_CODE, command.items[i]))
            return false;
    return true;
}

static void warn(View *view, const Viewed *file, Diagnostics *warnings) {
    size_t errors = messages_select(view->kit->host->messages, warnings), kept = 0;
    Waiting ptx = {.file = file};
    for (size_t i = 0; i < warnings->count; i++)
        if (!errors && warnings->items[i].kind == diagnostics_row(WARNING_INLINE_PTX))
            vector_push(view->kit->arena, &ptx.warnings, warnings->items[i]);
        else
            warnings->items[kept++] = warnings->items[i];
    warnings->count = kept;
    if (ptx.warnings.count)
        vector_push(view->kit->arena, &view->ptx, ptx);
    history_warn(view->kit, file->path, file->twin.source, warnings, errors);
    view->has_failed |= errors > 0;
    warnings->count = 0;
}

// A library's headers hold much PTX in functions that the translation unit never calls.
static void warn_of_ptx(const View *view, int status) {
    if (!view->ptx.count || (!status && makes_machine_code(view)))
        return;
    for (const Waiting *ptx = view->ptx.items; ptx < view->ptx.items + view->ptx.count; ptx++)
        history_warn(view->kit, ptx->file->path, ptx->file->twin.source, &ptx->warnings, 0);
}

static void open_file(View *view, Viewed *file) {
    const Kit *kit = view->kit;
    Twin *twin = &file->twin;
    file->is_opened = true;
    vector_push(kit->arena, &view->opened, file);
    warn(view, file, &twin->warnings);
    if (twin->failure)
        host_error(kit->host, kit_shortened(kit->arena, file->path), "not translated: %s",
                   twin->failure);
    view->has_failed |= twin->failure != NULL;
    meet_demands(view, file->demands);
}

// Any file that exists will do to stop the compiler.
static OverlayAnswer answer_probe(View *view, const char *path) {
    Waiting *waiting = dictionary_find(&view->waiting, span_of(path));
    if (waiting)
        warn(view, waiting->file, &waiting->warnings);
    OverlayAnswer reply = {0};
    snprintf(reply.twin, sizeof reply.twin, "%s", view->has_failed ? view->witness->shown : "");
    return reply;
}

static OverlayAnswer answer(void *context, const OverlayQuestion *question, pid_t asker) {
    View *view = context;
    if (span_starts(span_of(question->path), OVERLAY_PROBE))
        return answer_probe(view, question->path);
    Arena *arena = view->kit->arena;
    Viewed *file = file_at(view, question->device, question->inode);
    bool is_source = (file->path && file->kind != UNIT_UNBUILT) || file->is_precompiled ||
                     (view->input.path && file == view->witness);
    OverlayAnswer reply = {0};
    if (!question->is_from_front_end && (!is_source || process_is_launcher(arena, asker)))
        return reply;
    if (!file->path && question->is_regular)
        *file = (Viewed){arena_text(arena, question->path), .kind = UNIT_UNBUILT};
    if (file->path && !view->is_outdated && !view->has_failed) {
        if (!file->is_made)
            make(view, file);
        if (question->is_opened && !file->is_opened)
            open_file(view, file);
    }
    reply.is_for_front_end = question->is_opened;
    reply.is_refused = question->is_opened && (view->is_outdated || view->has_failed);
    snprintf(reply.twin, sizeof reply.twin, "%s", file->shown ? file->shown : "");
    return reply;
}

// The command's own files.

static Viewed *add_file(View *view, const char *path, UnitKind kind, struct stat *status) {
    if (stat(path, status) != 0) {
        view->has_failed = kit_fail(view->kit, "cannot read '%s': %s", path, strerror(errno));
        return NULL;
    }
    Viewed *file = file_at(view, status->st_dev, status->st_ino);
    if (file->path)
        return NULL;
    *file = (Viewed){paths_place(view->kit->arena, path), .kind = kind};
    return file;
}

static void add_source(View *view, const char *path) {
    struct stat status = {0};
    Viewed *file = &view->input;
    if (strcmp(path, "-") == 0)
        *file = (Viewed){paths_place(view->kit->arena, TWINS_STDIN), .kind = view->compiling->kind};
    else if (!(file = add_file(view, path, view->compiling->kind, &status)))
        return;
    make(view, file);
    // A pipe can be read only once.
    if (!S_ISREG(status.st_mode) && !file->shown)
        offer(view, file, file->twin.source);
    open_file(view, file);
}

// The preprocessed text, by which ccache knows a unit, gets the settings as the name of a file.
static void add_witness(View *view) {
    const Kit *kit = view->kit;
    struct stat status;
    Viewed *file = view->witness =
        add_file(view, kit_path(kit, KIT_WITNESS), UNIT_UNBUILT, &status);
    if (!file)
        return;
    file->is_made = true;
    uint64_t digest = kit_mix(kit->digest, span_of(kit_gpus(kit)));
    offer(view, file,
          span_of(arena_format(kit->arena, "#line 1 \"<hipify-c %016" PRIx64 ">\"\n", digest)));
}

// clang looks at the file that it is about to replace. Neither that nor a precompiled header is
// text.
static void add_binaries(View *view) {
    Strings command = view->compiling->command(view->compiling->context, view->compiling->demands);
    struct stat status;
    for (size_t i = 0; i + 1 < command.count; i++) {
        Span flag = span_of(command.items[i]);
        bool is_passed = i + 2 < command.count && strcmp(command.items[i + 1], "-Xclang") == 0;
        const char *path = command.items[i + 1 + is_passed];
        if (span_is(flag, "-include"))
            path = arena_format(view->kit->arena, "%s.pch", path);
        if (!list_has("-o -MF -include -include-pch", flag) || stat(path, &status) != 0)
            continue;
        Viewed *file = add_file(view, path, UNIT_UNBUILT, &status);
        if (file) {
            file->is_made = true;
            file->is_precompiled = span_starts(flag, "-include");
        }
    }
}

// Those that tell the translator of the project's headers and macros.
static Strings parser_flags(Arena *arena, const Compiling *compiling) {
    Strings words = {0};
    for (size_t i = 0; i < compiling->flags.count; i++) {
        const char *flag = compiling->flags.items[i];
        strings_add_words(arena, &words, flag, span_starts(span_of(flag), "-Wp,") ? "," : "");
    }
    const char *names[] = {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *rest = arena_text(arena, getenv(names[i]));
        for (const char *folder; (folder = strsep(&rest, ":"));)
            kit_add(arena, &words, "-isystem", *folder ? folder : ".", NULL);
    }
    kit_add(arena, &words, "-isystem", "/usr/local/include", NULL);
    return database_command(arena, paths_resolve(arena, "."), &words, compiling->sources.items[0],
                            false)
        .flags;
}

// Compiling.

// A header such as Thrust's may have raised the command's standard.
static Strings flags_as_run(const View *view) {
    Strings flags = {0};
    strings_add_all(view->kit->arena, &flags, &view->twins.options.flags);
    for (size_t i = 0; i < view->command.count; i++)
        if (span_starts(span_of(view->command.items[i]), "-std=") &&
            !strings_have(&flags, view->command.items[i]))
            vector_push(view->kit->arena, &flags, view->command.items[i]);
    return flags;
}

static CompileCommands project_files(const View *view) {
    CompileCommands files = {0};
    Strings flags = flags_as_run(view);
    for (size_t i = 0; i < view->opened.count; i++) {
        const Viewed *file = view->opened.items[i];
        Span source = file->twin.source;
        bool is_projects =
            file->kind != UNIT_UNBUILT ||
            (source.data && !span_starts(source, KIT_HEADER_START) &&
             (file->demands.is_touched || !kit_lists(TOOLKITLIST_INSTALLED_HEADERS, file->path)));
        // A C++ file that a host compiler cannot read is compiled as HIP.
        bool is_hip = file->kind == UNIT_HOST && view->compiling->demands.needs_hip &&
                      strcmp(paths_ending(file->path), ".c") != 0;
        if (is_projects)
            vector_push(
                view->kit->arena, &files,
                (CompileCommand){file->path, is_hip ? UNIT_HIP : file->kind, .flags = flags});
    }
    return files;
}

static bool compiles_for_platform(const View *view) {
    for (size_t i = 0; i < view->command.count; i++)
        if (list_has("-E -M -MM", span_of(view->command.items[i])))
            return false;
    return view->compiling->demands.needs_platform;
}

// The audit costs about as much as the compilation, so it takes a sign in a file of the project's.
static bool needs_audit(const View *view) {
    for (size_t i = 0; i < view->opened.count && !view->pytorch->headers; i++)
        if (view->opened.items[i]->twin.needs_audit &&
            !kit_lists(TOOLKITLIST_INSTALLED_HEADERS, view->opened.items[i]->path))
            return view->compiling->kind == UNIT_HIP && compiles_for_platform(view);
    return false;
}

// An error of the command line or of a missing header is none that a repair could mend.
static bool may_be_repaired(const View *view, Span messages) {
    return compiles_for_platform(view) && !span_contains(messages, "file not found") &&
           !pytorch_rules_out_repair(view->pytorch, messages) &&
           (span_contains(messages, " generated") || span_contains(messages, " | "));
}

static bool repair(View *view) {
    CompileCommands files = project_files(view);
    if (!twins_repair(&view->twins, &files))
        return false;
    for (size_t i = 0; i < view->opened.count; i++) {
        Span text = twins_repaired(&view->twins, view->opened.items[i]->path);
        if (text.data)
            offer(view, view->opened.items[i], text);
    }
    return true;
}

// What a run that is given up has printed is not shown.
static int run(View *view) {
    const Kit *kit = view->kit;
    const Compiling *compiling = view->compiling;
    Span output, messages;
    int status;
    do {
        view->is_outdated = false;
        view->command = compiling->command(compiling->context, compiling->demands);
        Strings command = {0};
        kit_add(kit->arena, &command, view->command.items[0],
                kit->host->messages->colour ? "-fdiagnostics-color=always" : NULL, NULL);
        if (view->input.path)
            kit_add(kit->arena, &command, "-include", kit_path(kit, KIT_WITNESS), NULL);
        strings_add_all(kit->arena, &command,
                        &(Strings){view->command.items + 1, view->command.count - 1, 0});
        strings_add_all(kit->arena, &command, &view->pytorch->flags);
        status = process_run(
            kit, &command,
            (Surroundings){&(Viewer){answer, view}, &output, &messages, view->input.shown});
        if (view->has_failed)
            return STATUS_FAILED;
    } while (view->is_outdated ||
             (compiling->mend && compiling->mend(compiling->context, status, messages)) ||
             (status == STATUS_FAILED && may_be_repaired(view, messages) && repair(view)));
    warn_of_ptx(view, status);
    if (status && span_contains(messages, " cannot determine ") &&
        span_contains(messages, " architecture: "))
        return kit_fail(kit, "no AMD GPU was found in this machine, so name one to build for, as "
                             "in " KIT_GPUS_VARIABLE "=gfx942");
    kit->host->message(messages);
    return kit->host->output(output) ? status : STATUS_FAILED;
}

static int compile(const PyTorch *pytorch, Compiling *compiling, const Strings *flags) {
    const Kit *kit = &pytorch->kit;
    Arena *arena = kit->arena;
    // Its headers take seconds to read, and then to read again if the command changes.
    if (pytorch->headers)
        compiling->demands.is_touched = compiling->demands.needs_platform = true;
    const char *headers = paths_join(arena, kit_rocm(kit), "include");
    View view = {kit,
                 compiling,
                 headers,
                 paths_resolve(arena, headers),
                 pytorch,
                 .folders = {.arena = arena},
                 .files = {.arena = arena},
                 .waiting = {.arena = arena}};
    if (!twins_open(&view.twins, kit, flags, &compiling->sources))
        return STATUS_FAILED;
    for (size_t i = 0; i < compiling->sources.count; i++)
        add_source(&view, compiling->sources.items[i]);
    add_witness(&view);
    add_binaries(&view);
    int status = view.has_failed ? STATUS_FAILED : run(&view);
    bool has_object = !status && compiling->object && !write_is_stream(compiling->object);
    CompileCommands files = project_files(&view);
    if (!status && needs_audit(&view) && !twins_audit(&view.twins, &files))
        status = STATUS_FAILED;
    int recorded =
        files.count && compiling->demands.needs_platform ? history_record(kit, &files) : STATUS_OK;
    int closed = twins_close(&view.twins);
    status = status ? status : recorded ? recorded : closed;
    // The next build would take it for up to date.
    if (status && has_object)
        unlink(compiling->object);
    return status;
}

int view_compile(const Kit *kit, Compiling *compiling) {
    if (kit->is_dry) {
        Strings command = compiling->command(compiling->context, compiling->demands);
        return process_run(kit, &command, (Surroundings){0});
    }
    Strings flags = parser_flags(kit->arena, compiling);
    PyTorch pytorch;
    int status =
        pytorch_open(&pytorch, kit, &flags) ? compile(&pytorch, compiling, &flags) : STATUS_FAILED;
    pytorch_close(&pytorch);
    return status;
}
