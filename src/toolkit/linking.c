// What a file needs is told by names in its bytes, which is quick and the same for archives.
#include "toolkit/linking.h"

#include "base/dictionary.h"
#include "base/file.h"
#include "base/paths.h"
#include "buildfiles/text.h"
#include "toolkit/adapters.h"
#include "toolkit/archives.h"
#include "toolkit/cache.h"
#include "toolkit/outputs.h"
#include "toolkit/process.h"

#include <unistd.h>

#define BUNDLE "__CLANG_OFFLOAD_BUNDLE__hip-"

static bool is_object_with(const char *path, const char *name) {
    return !strstr(basename(path), ".so") && file_test(path, span_contains, name);
}

// NULL if the linker would take a shared library, or none in these folders.
static const char *archive_of(Arena *arena, const Strings *operands, const char *name) {
    for (size_t i = 0; i < operands->count; i++) {
        if (!span_starts(span_of(operands->items[i]), "-L"))
            continue;
        const char *folder = operands->items[i] + strlen("-L");
        const char *path = *name == ':' ? arena_format(arena, "%s/%s", folder, name + 1)
                                        : arena_format(arena, "%s/lib%s.a", folder, name);
        if (access(arena_format(arena, "%s/lib%s.so", folder, name), F_OK) == 0)
            return NULL;
        if (access(path, F_OK) == 0)
            return path;
    }
    return NULL;
}

static Strings files_with(const Kit *kit, const Strings *operands, const char *name) {
    Arena *arena = kit->arena;
    Strings files = {0};
    Dictionary seen = {.arena = arena};
    for (size_t i = 0; i < operands->count; i++) {
        const char *word = operands->items[i];
        const char *path = span_starts(span_of(word), "-l") ? archive_of(arena, operands, word + 2)
                           : *word == '-'                   ? NULL
                                                            : word;
        if (!path || !dictionary_add(&seen, span_of(paths_resolve(arena, path))))
            continue;
        Strings parts = archives_parts(kit, path);
        for (size_t j = 0; j < parts.count; j++)
            if (is_object_with(parts.items[j], name))
                vector_push(arena, &files, parts.items[j]);
    }
    return files;
}

Strings linking_relocatable(const Kit *kit, const Strings *operands) {
    return files_with(kit, operands, BUNDLE);
}

int linking_link_device(const Kit *kit, const Strings *hip_command, const Strings *files,
                        const char *output) {
    Strings link = {0}, cut = {0};
    strings_add_all(kit->arena, &link, hip_command);
    if (!files->count) {
        kit_add(kit->arena, &link, "-c", "-x", "c", "/dev/null", "-o", output, NULL);
        return process_run(kit, &link, (Surroundings){0});
    }
    // A partial link would pass over the device code in an archive.
    Strings objects = {0};
    int status = STATUS_OK;
    for (size_t i = 0; i < files->count && !status; i++)
        status = archives_unpack(kit, files->items[i], &objects);
    kit_add(kit->arena, &link, "-fgpu-rdc", "--hip-link", "-r", "-no-hip-rt",
            "-Wl,--allow-multiple-definition", "-o", output, NULL);
    for (size_t i = 0; i < objects.count; i++)
        if (kit->is_dry || is_object_with(objects.items[i], BUNDLE))
            vector_push(kit->arena, &link, objects.items[i]);
    kit_add_default(kit->arena, &cut, NVCCDEFAULT_DEVICE_CODE_ALONE);
    kit_add(kit->arena, &cut, output, NULL);
    status = status ? status : process_run(kit, &link, (Surroundings){0});
    if (!status && (status = process_run(kit, &cut, (Surroundings){0})))
        unlink(output);
    return status;
}

static bool is_library_folder(const Kit *kit, const char *folder) {
    return strcmp(paths_resolve(kit->arena, folder), kit_path(kit, "lib64")) == 0;
}

// The linker script for the toolkit's library that a -l or a path names, or NULL.
static const char *script_for(const Kit *kit, const char *word) {
    Arena *arena = kit->arena;
    const char *name = span_starts(span_of(word), "-l:") ? word + strlen("-l:")
                       : span_starts(span_of(word), "-l")
                           ? arena_format(arena, "lib%s", word + strlen("-l"))
                           : basename(word);
    if (!span_starts(span_of(name), "lib") || (*word == '-' && word[1] != 'l'))
        return NULL;
    const LibrariesRow *row =
        build_library((Span){name + strlen("lib"), strcspn(name, ".") - strlen("lib")});
    if (!row || !row->hip || (*word != '-' && !is_library_folder(kit, paths_folder(arena, word))))
        return NULL;
    return kit_path(kit, arena_format(arena, KIT_SCRIPT, maps_text(row->name)));
}

static void add_shared(const Kit *kit, const char *state, const char *script, Strings *command) {
    kit_add(kit->arena, command, state, script, "-Wl,--pop-state", NULL);
}

bool linking_add_words(const Kit *kit, const Strings *words, Strings *command) {
    bool is_static = false, is_toolkits = false;
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        size_t count =
            1 + (i + 1 < words->count && build_is_one_of(BUILDLIST_GCC_VALUE_FLAGS, span_of(word)));
        const char *whole =
            count == 1 ? word : arena_format(kit->arena, "%s%s", word, words->items[i + 1]);
        const char *script = script_for(kit, whole);
        is_static |= strstr(whole, "-Bstatic") != NULL;
        is_toolkits |= script || (span_starts(span_of(whole), "-L") &&
                                  is_library_folder(kit, whole + strlen("-L")));
        if (script && (is_static || span_ends(span_of(whole), ".a")))
            add_shared(kit, "-Wl,--push-state,-Bdynamic", script, command);
        else
            strings_add_all(kit->arena, command, &(Strings){words->items + i, count, count});
        i += count - 1;
    }
    return is_toolkits;
}

// The loader knows the system's own folder.
void linking_add_run_path(const Kit *kit, Strings *command) {
    const char *folder = kit_rocm_libraries(kit);
    if (access(paths_join(kit->arena, folder, "libc.so"), F_OK) != 0)
        kit_add(kit->arena, command, "-Xlinker", "-rpath", "-Xlinker", folder, NULL);
}

// Mending.

static const char *compile_adapters(const Link *link, const Strings *names) {
    const Kit *kit = link->kit;
    const char *folder = cache_scratch(kit);
    if (!folder)
        return NULL;
    const char *source =
        arena_format(kit->arena, "%s/cuda-symbols-%zu.c", folder, link->adapted.count);
    const char *object = arena_format(kit->arena, "%s.o", source);
    Strings command = {0};
    kit_add(kit->arena, &command, kit_path(kit, KIT_PROGRAM), "-ccbin", link->compiler, "-w", "-O1",
            "-Xcompiler", "-fPIC", "-c", source, "-o", object, NULL);
    if (cache_write(kit, source, span_of(adapters_source(kit, names))) != STATUS_OK)
        return NULL;
    // Warnings about our own source are of no use to the user.
    Span messages = {0};
    if (process_run(kit, &command, (Surroundings){.messages = &messages}) == STATUS_OK)
        return object;
    kit->host->message(messages);
    return NULL;
}

// A shared library is linked whatever it lacks.
static Span undefined_in(const Link *link) {
    Strings command = {0};
    Span names, messages;
    kit_add(link->kit->arena, &command, "nm", "-Du", link->output, NULL);
    process_run(link->kit, &command, (Surroundings){.output = &names, &messages});
    return names;
}

static bool is_added(const Link *link, const char *word) {
    return !word || strings_have(&link->added, word);
}

const char *linking_builtins(const Kit *kit) {
    Strings question = {0};
    kit_add(kit->arena, &question, kit->run.hip_compiler, "--rtlib=compiler-rt",
            "-print-libgcc-file-name", NULL);
    return process_ask(kit, &question);
}

// clang's counters for --coverage call its own library.
static const char *profile_library(const Kit *kit) {
    const char *builtins = linking_builtins(kit),
               *part = builtins ? strstr(builtins, "clang_rt.builtins") : NULL;
    return part ? arena_format(kit->arena, "%.*sclang_rt.profile%s", (int)(part - builtins),
                               builtins, part + strlen("clang_rt.builtins"))
                : NULL;
}

// A tool such as rustc unpacks an archive of the toolkit's itself, and no longer names it.
static void add_all_libraries(Link *link) {
    for (const LibrariesRow *row = libraries_rows; row < libraries_rows + LIBRARIES_COUNT; row++)
        if (row->hip)
            add_shared(link->kit, "-Wl,--push-state,-Bdynamic,--as-needed",
                       kit_path(link->kit,
                                arena_format(link->kit->arena, KIT_SCRIPT, maps_text(row->name))),
                       &link->added);
}

bool linking_mend(Link *link, int status, Span messages) {
    const Kit *kit = link->kit;
    if (kit->is_dry || (!status && !link->is_shared))
        return false;
    Span undefined = status ? messages : undefined_in(link);
    size_t before = link->added.count;
    if (status && !span_contains(undefined, "undefined"))
        return false;
    Strings named = adapters_named(kit, undefined), names = {0};
    for (size_t i = 0; i < named.count; i++)
        if (!strings_have(&link->adapted, named.items[i]))
            vector_push(kit->arena, &names, named.items[i]);
    strings_add_all(kit->arena, &link->adapted, &names);
    const char *adapters = names.count ? compile_adapters(link, &names) : NULL;
    const char *profile = span_contains(undefined, "llvm_gcda_") ? profile_library(kit) : NULL;
    // nm gives a version to what a library of the link defines, if that is the runtime.
    bool lacks_rocm = status ? span_contains(undefined, "hip")
                             : span_contains(undefined, " __hipRegisterFatBinary\n");
    if (!before && (adapters || profile || lacks_rocm))
        kit_add(kit->arena, &link->added, "-x", "none", NULL);
    kit_add(kit->arena, &link->added, is_added(link, profile) ? NULL : profile, NULL);
    kit_add(kit->arena, &link->added, adapters, NULL);
    if (link->added.count == before)
        return false;
    add_all_libraries(link);
    kit_add(kit->arena, &link->added, "-lc", NULL);
    return true;
}

int linking_run(Link *link, const Strings *command) {
    Span messages;
    int status;
    link->is_shared = strings_have(command, "-shared");
    do {
        Strings whole = {0};
        strings_add_all(link->kit->arena, &whole, command);
        strings_add_all(link->kit->arena, &whole, &link->added);
        status = process_run(link->kit, &whole, (Surroundings){.messages = &messages});
    } while (linking_mend(link, status, messages));
    link->kit->host->message(messages);
    return status || link->kit->is_dry ? status : outputs_list(link->kit, link->output);
}

void linking_add_openmp(const Kit *kit, const Strings *operands, Strings *command) {
    Arena *arena = kit->arena;
    if (!files_with(kit, operands, "__kmpc_").count)
        return;
    Strings question = {0};
    kit_add(arena, &question, kit->run.hip_compiler, "-print-file-name=libomp.so", NULL);
    const char *path = process_ask(kit, &question);
    if (path && *path == '/')
        kit_add(arena, command, "-Wl,--push-state,--no-as-needed", path, "-Wl,--pop-state",
                "-Xlinker", "-rpath", "-Xlinker", paths_folder(arena, paths_resolve(arena, path)),
                NULL);
}
