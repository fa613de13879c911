// clangd runs no compiler, so nothing is translated for it, and it rejects nvcc's flags. Each
// command becomes one for clang that finds the headers of editor_headers.c first.
#include "toolkit/editor.h"

#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "buildfiles/text.h"
#include "sema/header_files.h"
#include "toolkit/editor_headers.h"
#include "toolkit/foreign.h"
#include "toolkit/request.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#define DATABASE "compile_commands.json"

typedef struct {
    const Kit *kit;
    Arena *arena;
    const char *headers; // the flag that finds them
    json_t *entries;
    Dictionary listed, followed; // paths
    bool has_changed;
} Editing;

static void add_entry(Editing *editing, const char *folder, const char *path,
                      const Strings *words) {
    json_t *arguments = json_array();
    for (size_t i = 0; i < words->count; i++)
        json_array_append_new(arguments, json_string_nocheck(words->items[i]));
    json_array_append_new(editing->entries,
                          json_pack("{s:o, s:o, s:o}", "directory", json_string_nocheck(folder),
                                    "file", json_string_nocheck(path), "arguments", arguments));
}

// Commands.

// The project's own include folders come before our headers, and a toolkit's must not.
static Strings without_toolkits(const Editing *editing, const Strings *words) {
    Strings kept = {0};
    for (size_t first = 0, last; first < words->count; first = last + 1) {
        last = first;
        const char *folder = header_files_option(words, &last, "-I");
        folder = folder ? folder : header_files_option(words, &last, "-isystem");
        if (!folder || *folder != '/' || !foreign_part(editing->kit, folder))
            strings_add_all(editing->arena, &kept,
                            &(Strings){words->items + first, last + 1 - first, 0});
    }
    return kept;
}

// What older releases of clangd take too. The helpers and ROCm's libraries need C++17.
static Strings hip_command(const Editing *editing, const Strings *flags, const char *path) {
    Arena *arena = editing->arena;
    const char *rocm = kit_rocm(editing->kit);
    Strings words = {0};
    kit_add(arena, &words, "clang++", "-x", "hip", "--cuda-host-only", "-nogpulib", "-std=c++17",
            arena_format(arena, "--rocm-path=%s", rocm), editing->headers, "-idirafter",
            paths_join(arena, rocm, "include"), "-include",
            paths_join(arena, editing->headers + strlen("-isystem"), "cuda_runtime.h"),
            "-Wno-pragma-once-outside-header", NULL);
    // A header that borrows the command may be read as plain C++.
    kit_add_host_flags(editing->kit, &words);
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->items[i];
        if (!span_starts(span_of(flag), "-std=") || strstr(flag, "++2"))
            vector_push(arena, &words, flag);
    }
    kit_add(arena, &words, "-c", path, NULL);
    return words;
}

static Strings host_command(const Editing *editing, const char *compiler, const Strings *given) {
    Strings words = {0};
    kit_add(editing->arena, &words, compiler, editing->headers, NULL);
    strings_add_all(editing->arena, &words, given);
    kit_add(editing->arena, &words, "-idirafter",
            paths_join(editing->arena, kit_rocm(editing->kit), "include"), NULL);
    kit_add_host_flags(editing->kit, &words);
    return words;
}

// Headers.

// The project's file that an #include names, or NULL. A system folder holds none of the project's.
static const char *find_header(const Editing *editing, const char *from, Span name,
                               const Strings *flags) {
    Arena *arena = editing->arena;
    Strings folders = {0};
    vector_push(arena, &folders, paths_folder(arena, from));
    for (size_t i = 0; i < flags->count; i++) {
        const char *folder = header_files_option(flags, &i, "-I");
        folder = folder ? folder : header_files_option(flags, &i, "-iquote");
        if (folder && !kit_lists(TOOLKITLIST_INSTALLED_HEADERS, paths_join(arena, folder, "a.h")))
            vector_push(arena, &folders, folder);
    }
    for (size_t i = 0; i < folders.count; i++) {
        const char *path =
            paths_join(arena, folders.items[i], arena_copy(arena, name.data, name.length));
        if (access(path, R_OK) == 0)
            return foreign_part(editing->kit, path) ? NULL : paths_place(arena, path);
    }
    return NULL;
}

// clangd would give a header the command of any file with a similar name, perhaps a host's.
static void add_headers(Editing *editing, const CompileCommand *unit, const Strings *flags,
                        const char *path) {
    Arena scratch = {0};
    Span text;
    if (!dictionary_add(&editing->followed, span_of(path)) || file_read(&scratch, path, &text) != 0)
        text = span_of("");
    bool is_gpus = (text.length && strcmp(paths_ending(path), ".cuh") == 0) ||
                   build_holds_one_of(BUILDLIST_DEVICE_CODE_SIGNS, text) ||
                   build_holds_one_of(BUILDLIST_GPU_ONLY_HEADERS, text);
    if (is_gpus && dictionary_add(&editing->listed, span_of(path))) {
        Strings words = hip_command(editing, flags, path);
        add_entry(editing, unit->folder, path, &words);
    }
    for (const char *at = text.data; (at = strchr(at, '#'));) {
        at += 1 + strspn(at + 1, " \t");
        if (strncmp(at, "include", strlen("include")) != 0)
            continue;
        at += strlen("include") + strspn(at + strlen("include"), " \t");
        const char *header =
            *at == '"' || *at == '<'
                ? find_header(editing, path, (Span){at + 1, strcspn(at + 1, "\">\n")}, flags)
                : NULL;
        if (header)
            add_headers(editing, unit, flags, header);
    }
    arena_release(&scratch);
}

// Entries.

static bool includes_gpu_library(Span text, const char *unused) {
    (void)unused;
    return build_holds_one_of(BUILDLIST_GPU_ONLY_HEADERS, text);
}

// A command of nvcc's that the toolkit refuses has still the flags that the database gives.
static Strings flags_of_nvcc(const Editing *editing, const CompileCommand *unit,
                             const Strings *words) {
    Request request = {0};
    Strings flags = {0};
    if (chdir(unit->folder) != 0 || request_read(editing->kit, words, &request))
        return unit->flags;
    request_add_hip_flags(editing->arena, &request, &request.flags, 0, &flags);
    return database_command(editing->arena, unit->folder, &flags, unit->path, false).flags;
}

static void add_unit(Editing *editing, const CompileCommand *unit) {
    Arena *arena = editing->arena;
    Strings words = unit->words;
    // A tool such as Bear also records the commands that the toolkit runs.
    for (size_t i = 0; i < words.count; i++)
        if (span_ends(span_of(words.items[i]), KIT_WITNESS))
            return;
    bool is_source =
        build_is_one_of(BUILDLIST_HOST_SOURCE_ENDINGS, span_of(paths_ending(unit->path)));
    if (strings_have(&words, editing->headers) || !words.count ||
        !(is_source || unit->kind == UNIT_HIP)) {
        add_entry(editing, unit->folder, unit->path, &words);
        return;
    }
    editing->has_changed = true;
    while (words.count > 1 && kit_lists(TOOLKITLIST_LAUNCHERS, basename(words.items[0])))
        words = (Strings){words.items + 1, words.count - 1, 0};
    const char *compiler = words.items[0];
    words = (Strings){words.items + 1, words.count - 1, 0};
    words = without_toolkits(editing, &words);
    bool is_nvccs = strstr(basename(compiler), "nvcc"), is_c = span_ends(span_of(unit->path), ".c");
    Strings flags = is_nvccs
                        ? flags_of_nvcc(editing, unit, &words)
                        : database_command(arena, unit->folder, &words, unit->path, false).flags;
    flags = without_toolkits(editing, &flags);
    if (unit->kind == UNIT_HIP || (!is_c && file_test(unit->path, includes_gpu_library, ""))) {
        words = hip_command(editing, &flags, unit->path);
        add_entry(editing, unit->folder, unit->path, &words);
        add_headers(editing, unit, &flags, unit->path);
        return;
    }
    if (is_nvccs)
        kit_add(arena, &flags, "-c", unit->path, NULL);
    words = host_command(editing,
                         !is_nvccs ? compiler
                         : is_c    ? "cc"
                                   : "c++",
                         is_nvccs ? &flags : &words);
    add_entry(editing, unit->folder, unit->path, &words);
}

static int write_database(const Editing *editing, const char *folder) {
    const Kit *kit = editing->kit;
    const char *path = paths_join(kit->arena, folder, DATABASE);
    Span old;
    int error = file_read(kit->arena, path, &old);
    if (!error && kit_write_own(kit, folder, DATABASE, old))
        return STATUS_FAILED;
    char *text = error ? NULL : json_dumps(editing->entries, JSON_INDENT(1));
    if (text)
        error = write_file(kit->arena, path, span_of(arena_format(kit->arena, "%s\n", text)));
    else if (!error)
        error = EILSEQ;
    free(text);
    return error ? kit_fail(kit, "cannot rewrite '%s': %s", path, strerror(error)) : STATUS_OK;
}

int editor_prepare(const Kit *kit, const char *path) {
    Arena *arena = kit->arena;
    const char *folder = paths_resolve(
        arena, strcmp(basename(path), DATABASE) == 0 ? paths_folder(arena, path) : path);
    CompileCommands units = {0};
    const char *error = database_read(arena, folder, &units);
    if (error) {
        host_error(kit->host, path, "%s", error);
        return STATUS_FAILED;
    }
    Editing editing = {kit,
                       arena,
                       arena_format(arena, "-isystem%s/" KIT_OWN "/" EDITOR_HEADERS, folder),
                       json_array(),
                       .listed = {.arena = arena},
                       .followed = {.arena = arena}};
    for (size_t i = 0; i < units.count; i++)
        dictionary_add(&editing.listed, span_of(units.items[i].path));
    for (size_t i = 0; i < units.count; i++)
        add_unit(&editing, &units.items[i]);
    int status = editor_headers_write(kit, folder);
    if (!status && editing.has_changed)
        status = write_database(&editing, folder);
    json_decref(editing.entries);
    return status;
}
