// The translations go to a temporary folder, and one of clang's file-system overlays puts each in
// the place of its original. A place in the compiler's messages is traced back through the edits.
#include "check/verify.h"

#include "base/dictionary.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/pool.h"
#include "base/printable.h"
#include "base/write.h"
#include "check/compiler.h"
#include "check/units.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    const char *place; // resolved
    const char *alias; // for a place that cannot stand in an #include, or NULL
    PortedFile *file;
    Span output;
    bool built;
    Span messages;
} Staged;

typedef struct {
    Arena *arena;
    Compiler compiler;
    Dictionary by_place;
    Buffer overlay;
    size_t written;
    VECTOR(Staged *) units;
    Arena *arenas; // one for each thread
} Verification;

static Staged *find(const Verification *verification, const char *path) {
    return dictionary_find(&verification->by_place,
                           span_of(paths_resolve(verification->arena, path)));
}

// The overlay is YAML, whose double quotes clang reads with any bytes in them.
static void add_quoted(Buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (; *text; text++) {
        if (strchr("\"\\\r\n", *text))
            buffer_format(out, "\\x%02x", *text);
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '"');
}

static void add_overlay(Verification *verification, const char *place, const char *content) {
    buffer_add_text(&verification->overlay, "{'type': 'file', 'name': ");
    add_quoted(&verification->overlay, place);
    buffer_add_text(&verification->overlay, ", 'external-contents': ");
    add_quoted(&verification->overlay, content);
    buffer_add_text(&verification->overlay, "},\n");
}

// Returns 0 or an errno value.
static int stage(Verification *verification, PortedFile *file, const char *helpers) {
    Arena *arena = verification->arena;
    const char *place = paths_resolve(arena, file->path);
    bool is_awkward = strpbrk(place, "\"\r\n");
    const char *content =
        arena_format(arena, "%s/text%zu", verification->compiler.folder, verification->written++);
    Span output = edits_apply(arena, file->source, &file->translation.edits);
    const char *paths[] = {place, file->new_path, is_awkward ? content : NULL};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        if (!paths[i])
            continue;
        const char *resolved = paths_resolve(arena, paths[i]);
        *(Staged *)dictionary_get(&verification->by_place, span_of(resolved), sizeof(Staged)) =
            (Staged){resolved, paths[2], file, .output = output};
        add_overlay(verification, resolved, content);
    }
    if (file->compat_header && pieces_any(&file->translation.helpers))
        add_overlay(verification,
                    paths_resolve(
                        arena, paths_join(arena, paths_folder(arena, place), file->compat_header)),
                    helpers);
    return write_file(arena, content, output);
}

static int stage_all(Verification *verification, const VerifyOptions *options, PortedFiles *files) {
    Arena *arena = verification->arena;
    const char *folder = verification->compiler.folder,
               *helpers = paths_join(arena, folder, "helpers");
    const char *overlay = paths_join(arena, folder, "overlay.yaml");
    buffer_add_text(&verification->overlay,
                    "{'version': 0, 'use-external-names': false, 'roots': [\n");
    int error =
        write_file(arena, helpers, options->compat_text.data ? options->compat_text : span_of(""));
    for (size_t i = 0; i < files->count && !error; i++)
        if (!files->items[i].is_build_file)
            error = stage(verification, &files->items[i], helpers);
    for (size_t i = 0; i < options->made.count && !error; i++) {
        const char *content = arena_format(arena, "%s/made%zu", folder, i);
        add_overlay(verification, options->made.items[i].path, content);
        error = write_file(arena, content, options->made.items[i].text);
    }
    buffer_add_text(&verification->overlay, "]}\n");
    vector_push(arena, &verification->compiler.flags, "-ivfsoverlay");
    vector_push(arena, &verification->compiler.flags, overlay);
    return error ? error
                 : write_file(arena, overlay,
                              (Span){verification->overlay.data, verification->overlay.length});
}

static void choose_units(Verification *verification, const PortedFiles *files) {
    const bool *is_unit = units_choose(verification->arena, files, true);
    for (size_t i = 0; i < files->count; i++)
        if (is_unit[i])
            vector_push(verification->arena, &verification->units,
                        find(verification, files->items[i].path));
}

static Strings flags_for(Arena *arena, const Staged *unit) {
    Strings flags = units_flags(arena, unit->file);
    if (unit->alias)
        vector_push(arena, &flags, arena_format(arena, "-I%s", paths_folder(arena, unit->place)));
    return flags;
}

static void compile_unit(void *context, size_t thread, size_t number) {
    Verification *verification = context;
    Arena *arena = &verification->arenas[thread];
    Staged *unit = verification->units.items[number];
    Strings flags = flags_for(arena, unit);
    unit->built = compiler_run(arena, &verification->compiler, number + 1,
                               unit->alias ? unit->alias : unit->place, units_language(unit->file),
                               &flags, &unit->messages);
}

static Position original_position(const Staged *staged, Position position) {
    size_t offset = 0;
    for (size_t line = 1; line < position.line && offset < staged->output.length; line++)
        offset = lines_next(staged->output, offset);
    offset += position.column - 1;
    offset = edits_source_offset(&staged->file->translation.edits,
                                 offset < staged->output.length ? offset : staged->output.length);
    return lines_seek(&(LineCursor){.source = staged->file->source}, offset);
}

// Reads `PATH:LINE:COLUMN` before `mark`. Returns whether the place is in a translated file.
static bool read_place(const Verification *verification, const char *line, const char *mark,
                       CompileError *error) {
    char *text = arena_copy(verification->arena, line, (size_t)(mark - line)),
         *column = strrchr(text, ':');
    if (!column)
        return false;
    *column = '\0';
    char *number = strrchr(text, ':');
    Position position = {number ? strtoul(number + 1, NULL, 10) : 0, strtoul(column + 1, NULL, 10)};
    if (!position.line || !position.column)
        return false;
    *number = '\0';
    const Staged *staged = find(verification, text);
    if (staged || !error->position.line) {
        error->path = staged ? staged->file->path : text;
        error->position = staged ? original_position(staged, position) : position;
    }
    return staged;
}

// An error inside a system header is put where the next note in the user's code points.
static void read_errors(const Verification *verification, const Staged *unit) {
    PortedFile *file = unit->file;
    bool placed = true;
    char *rest = arena_copy(verification->arena, unit->messages.data, unit->messages.length);
    for (const char *line; (line = strsep(&rest, "\n"));) {
        const char *mark = strstr(line, "error: "), *note = strstr(line, ": note: ");
        if (*line == ' ' || strstr(line, "too many errors")) // quoted source
            continue;
        if (mark && (!note || mark < note)) {
            CompileError error = {file->path, {0, 0}, mark + strlen("error: ")};
            const char *end = strstr(line, ": fatal error: ") ? strstr(line, ": fatal error: ")
                                                              : strstr(line, ": error: ");
            placed = !end || read_place(verification, line, end, &error);
            vector_push(verification->arena, &file->errors, error);
        } else if (note && !placed) {
            placed =
                read_place(verification, line, note, &file->errors.items[file->errors.count - 1]);
        }
    }
    if (!file->errors.count)
        vector_push(verification->arena, &file->errors,
                    (CompileError){file->path, {0, 0}, "the compiler failed and gave no reason"});
}

static void compile_all(Verification *verification, size_t count) {
    verification->arenas = arena_alloc(verification->arena, count * sizeof(Arena));
    pool_run(verification->arena, count, verification->units.count, compile_unit, verification);
    for (size_t i = 0; i < verification->units.count; i++) {
        const Staged *unit = verification->units.items[i];
        unit->file->verdict = unit->built ? VERDICT_COMPILES : VERDICT_FAILS;
        if (!unit->built)
            read_errors(verification, unit);
    }
    for (size_t i = 0; i < count; i++)
        arena_release(&verification->arenas[i]);
}

const char *verify_run(Arena *arena, const VerifyOptions *options, PortedFiles *files) {
    // Not $TMPDIR: the name must be safe in hipcc's shell.
    char folder[] = "/tmp/hipify-c-XXXXXX";
    if (!mkdtemp(folder))
        return arena_format(arena, "--verify: cannot create a directory in /tmp: %s",
                            strerror(errno));
    Verification verification = {
        arena, {.folder = folder}, {.arena = arena}, .overlay = {.arena = arena}};
    const char *reason =
        compiler_find(arena, options->compiler, options->offload_arch, &verification.compiler);
    int error = reason ? 0 : stage_all(&verification, options, files);
    if (error)
        reason = arena_format(arena, "--verify: cannot write to %s: %s", folder, strerror(error));
    if (!reason) {
        choose_units(&verification, files);
        compile_all(&verification, options->jobs > 1 ? options->jobs : 1);
    }
    file_remove_all(folder);
    return reason;
}

const char *verify_describe(Arena *arena, const PortedFiles *files) {
    Buffer out = {.arena = arena};
    size_t units = 0, built = 0;
    for (const PortedFile *file = files->items; file < files->items + files->count; file++) {
        units += file->verdict != VERDICT_NONE;
        built += file->verdict == VERDICT_COMPILES;
        for (size_t i = 0; i < file->errors.count; i++) {
            const CompileError *error = &file->errors.items[i];
            buffer_add_text(&out, printable_name(arena, error->path));
            if (error->position.line)
                buffer_format(&out, ":%zu:%zu", error->position.line, error->position.column);
            buffer_format(&out, ": error: %s [verify]\n", printable_name(arena, error->message));
        }
    }
    buffer_format(&out, "hipify-c: %zu of %zu unit%s compile%s as HIP\n", built, units,
                  plural(units), built == 1 ? "s" : "");
    return out.data;
}

bool verify_passed(const PortedFiles *files) {
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i].verdict == VERDICT_FAILS)
            return false;
    return true;
}
