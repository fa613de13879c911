// The folder has what builds look for in a toolkit. Its headers are read only where a macro or
// -include names one, as a translation includes ROCm's; its libraries lead to ROCm's.
#include "toolkit/making.h"

#include "base/draft.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "check/rocm.h"
#include "maps/bin2c_text.h"
#include "maps/package_texts.h"
#include "maps/switch_texts.h"
#include "sema/sema.h"
#include "toolkit/linking.h"
#include "toolkit/mending.h"
#include "toolkit/outputs.h"
#include "toolkit/overlay/divert.h"
#include "toolkit/process.h"
#include "toolkit/programs.h"
#include "toolkit/pytorch.h"
#include "toolkit/tools.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/utsname.h>
#include <unistd.h>

typedef struct {
    const Kit *kit;
    Arena *arena;
    const char *rocm, *libraries;
    int version;
    int error; // the first
    const char *failed;
} Making;

static const char *first_present(Arena *arena, const char *root, const char *const *places,
                                 const char *name) {
    for (; *places; places++)
        if (access(arena_format(arena, "%s/%s/%s", root, *places, name), F_OK) == 0)
            return paths_join(arena, root, *places);
    return NULL;
}

static Strings names_on_path(Arena *arena) {
    Strings folders = kit_outside_path(arena), all = {0};
    for (size_t i = 0; i < folders.count; i++) {
        Strings names = file_names_in(arena, folders.items[i]);
        strings_add_all(arena, &all, &names);
    }
    return all;
}

static const char *newest_clang(Arena *arena) {
    const char *newest = "clang++-19";
    Strings names = names_on_path(arena);
    for (size_t i = 0; i < names.count; i++)
        if (fnmatch("clang++-[0-9][0-9]", names.items[i], 0) == 0 &&
            strcmp(names.items[i], newest) > 0 && kit_find_program(arena, names.items[i]))
            newest = names.items[i];
    return kit_find_program(arena, newest);
}

const char *making_find_rocm(Arena *arena, const char **rocm, const char **compiler) {
    const char *error = rocm_find(arena, rocm);
    if (error)
        return error;
    const char *named = *compiler ? *compiler : getenv("HIPCXX");
    named = named && *named ? named : NULL;
    if (named && strstr(basename(named), "hipcc"))
        return "a toolkit needs ROCm's clang++ and not hipcc, which passes its arguments through a "
               "shell";
    const char *own =
        first_present(arena, *rocm, (const char *[]){"llvm/bin", "lib/llvm/bin", NULL}, "clang++");
    *compiler = kit_find_program(arena, named ? named
                                        : own ? paths_join(arena, own, "clang++")
                                              : "amdclang++");
    if (!named && !*compiler)
        *compiler = newest_clang(arena);
    if (!*compiler)
        return named ? arena_format(arena, "the HIP compiler '%s' was not found", named)
                     : "ROCm's clang++ was not found; name it with --hip-compiler";
    *compiler = paths_place(arena, *compiler);
    return NULL;
}

static void note(Making *making, const char *name, int error) {
    if (error && !making->error) {
        making->error = error;
        making->failed = kit_path(making->kit, name);
    }
}

static void put_bytes(Making *making, const char *name, mode_t mode, Span bytes) {
    note(making, name, write_mirror(making->arena, kit_path(making->kit, name), mode, bytes));
}

static void put(Making *making, const char *name, const char *text) {
    put_bytes(making, name, 0666, span_of(text));
}

static void put_link(Making *making, const char *name, const char *target) {
    note(making, name, write_mirror_link(making->arena, kit_path(making->kit, name), target));
}

// A copy, since builds follow a link to nvcc to find the toolkit. Returns the program's digest.
static uint64_t put_programs(Making *making) {
    Arena *arena = making->arena;
    struct stat status;
    Span program;
    int error = file_map("/proc/self/exe", &status, &program);
    note(making, KIT_PROGRAM,
         error ? error : write_mirror(arena, kit_path(making->kit, KIT_PROGRAM), 0777, program));
    uint64_t digest = draft_hash(program);
    file_unmap(program);
    put_bytes(making, "bin/bin2c", 0777, span_of(script_bin2c));
    put_bytes(making, KIT_DIVERTER, 0666, (Span){(const char *)divert_bytes, divert_size});
    for (size_t i = 0; i < BUILD_QUESTIONS_COUNT; i++)
        if (!maps_is(build_questions_rows[i].program, "nvcc"))
            put_link(making,
                     arena_format(arena, "bin/%s", maps_text(build_questions_rows[i].program)),
                     "nvcc");
    for (const Tool *tool = tools; tool->name; tool++)
        put_link(making, arena_format(arena, KIT_TOOLS "/%s", tool->name), "../" KIT_PROGRAM);
    put(making, KIT_TOOLS "/recipe.sh", switch_recipe);
    put(making, KIT_TOOLS "/path.sh",
        arena_format(arena, "export PATH=%s:\"$PATH\"\n",
                     process_quoted(arena, kit_path(making->kit, "bin"))));
    put(making, KIT_MAKEFILE, switch_on);
    Strings names = names_on_path(arena);
    for (const char **name = names.items; name < names.items + names.count; name++)
        if ((wrapper_is_for(*name) || outputs_is_driver(*name)) && kit_find_program(arena, *name))
            put_link(making, arena_format(arena, "bin/%s", *name), "nvcc");
    return digest;
}

// Returns the digest with their contents.
static uint64_t put_maps(Making *making, uint64_t digest) {
    const Strings *maps = &making->kit->run.maps;
    for (size_t i = 0; i < maps->count; i++) {
        Span content;
        // A map that cannot be read is reported when it is needed.
        if (file_read(making->arena, maps->items[i], &content) != 0)
            continue;
        put(making, arena_format(making->arena, KIT_MAP, i), content.data);
        digest = kit_mix(digest, content);
    }
    return digest;
}

// Builds read the versions out of the headers' text.
static const char *header_text(const Making *making, Translator *translator, const char *name) {
    Buffer text = {.arena = making->arena};
    buffer_format(&text,
                  KIT_HEADER_START
                  "%s#else\n"
                  "#error \"%s was included without being translated: make the build use the "
                  "compiler of the same name in the toolkit's bin directory\"\n",
                  kit_translate_include(making->kit, translator, name), name);
    if (strcmp(name, "cuda.h") == 0)
        buffer_format(&text, "#define CUDA_VERSION %d\n", making->version);
    if (strcmp(name, "cuda_runtime_api.h") == 0)
        buffer_format(&text, "#define CUDART_VERSION %d\n", making->version);
    const char *prefix = strcmp(name, "cudnn_version.h") == 0   ? "CUDNN_"
                         : strcmp(name, "cub/version.cuh") == 0 ? "CUB_"
                                                                : NULL;
    for (size_t i = 0; i < CONDITIONS_COUNT && prefix; i++)
        if (span_starts(span_of(maps_text(conditions_rows[i].name)), prefix) &&
            conditions_rows[i].number)
            buffer_format(&text, "#define %s %s\n", maps_text(conditions_rows[i].name),
                          maps_text(conditions_rows[i].number));
    buffer_add_text(&text, "#endif\n");
    return text.data;
}

// Every object depends on the witness, so a toolkit that is made otherwise rebuilds them. ccache
// cannot see the environment or the maps; the name of __TIME__ makes it ask the preprocessor.
static void put_headers(Making *making, uint64_t digest) {
    Arena *arena = making->arena;
    Translator *translator = translator_new();
    for (const IncludesRow *row = includes_rows; row < includes_rows + INCLUDES_COUNT; row++) {
        bool is_replaced =
            row->action == INCLUDES_ACTION_MAP || row->action == INCLUDES_ACTION_RUNTIME;
        const char *name = maps_text(row->name);
        // ROCm's headers would read these, or take them as a sign of libcu++.
        bool is_sought =
            span_starts(span_of(name), "thrust/") || span_ends(span_of(name), "/version");
        const char *folder = span_starts(span_of(name), "cuda/") ? KIT_LIBCU : "include";
        if (is_replaced && !is_sought && !span_ends(span_of(name), "/"))
            put(making, paths_join(arena, folder, name), header_text(making, translator, name));
    }
    Strings sought = kit_list(arena, TOOLKITLIST_SOUGHT_HEADERS);
    for (size_t i = 0; i < sought.count; i++)
        put(making, paths_join(arena, "include", sought.items[i]),
            header_text(making, translator, sought.items[i]));
    translator_free(translator);
    if (access(paths_join(arena, making->rocm, "include/thrust"), F_OK) == 0)
        put_link(making, "include/thrust", "../" KIT_ROCM "/include/thrust");
    for (const Piece *piece = pieces; piece < pieces + PIECES_COUNT; piece++)
        if (pieces_is_large(piece))
            put(making, arena_format(arena, "include/" KIT_HELPERS "%s.h", pieces_name(piece)),
                arena_format(arena, KIT_HEADER_START "%s#endif\n", pieces_text(piece)));
    put(making, KIT_WITNESS,
        arena_format(arena,
                     "// %016" PRIx64 " __TIME__\n"
                     "#error \"this compiler cannot read the translated files, because it ignores "
                     "LD_PRELOAD\"\n",
                     digest));
}

static const char *library_path(const Making *making, const char *name) {
    return arena_format(making->arena, "%s/lib%s.so", making->libraries, name);
}

// NVTX 3 needed no library, and GCC 12's own lacks the conversion to bfloat16.
static const char *runtime_extras(const Making *making) {
    Buffer text = {.arena = making->arena};
    for (size_t i = 0; i < LINKED_HEADERS_COUNT; i++) {
        const char *path = library_path(making, maps_text(linked_headers_rows[i].library));
        if (access(path, F_OK) == 0 && !strstr(buffer_text(&text), path))
            buffer_format(&text, " AS_NEEDED(\"%s\")", path);
    }
    const char *builtins = linking_builtins(making->kit);
    if (builtins && access(builtins, F_OK) == 0)
        buffer_format(&text, " \"%s\"", builtins);
    return buffer_text(&text);
}

// dlopen needs a real library, and tools such as rustc a real archive. The linker prefers a script
// of the archive's name.
static void put_library(Making *making, const LibrariesRow *row, const char *extras) {
    Arena *arena = making->arena;
    const char *name = maps_text(row->name);
    const char *names[] = {maps_text(row->hip),
                           making->kit->run.translate.target.roc ? maps_text(row->roc) : ""};
    Buffer script = {.arena = arena};
    for (size_t i = 0; i < sizeof names / sizeof *names && *names[i]; i++) {
        // CMake links libraries that a program never calls, such as cuBLASLt along with cuBLAS.
        if (access(library_path(making, names[i]), F_OK) != 0)
            buffer_format(&script, "/* lib%s.so is not installed. */\n", names[i]);
        else
            buffer_format(&script, "INPUT(\"%s\"%s)\n", library_path(making, names[i]),
                          maps_is(row->package, "hip") ? extras : "");
    }
    put(making, arena_format(arena, KIT_SCRIPT, name), script.data);
    put(making, arena_format(arena, "lib64/lib%s.a", name), "!<arch>\n");
    put(making, arena_format(arena, "lib64/lib%s_static.a", name), "!<arch>\n");
    const char *shared = arena_format(arena, "lib64/lib%s.so", name);
    if (*names[1] || maps_is(row->name, "cudadevrt") ||
        access(library_path(making, names[0]), F_OK) != 0)
        put(making, shared, script.data);
    else
        put_link(making, shared, library_path(making, names[0]));
}

// A program that was told to look here for CUDA's library finds ROCm's, and that finds those which
// it needs beside itself, unless they are the system's.
static void put_rocm_libraries(Making *making) {
    Arena *arena = making->arena;
    Strings files = file_names_in(arena, making->libraries);
    if (strings_have(&files, "libc.so"))
        return;
    for (size_t i = 0; i < files.count; i++)
        if (span_starts(span_of(files.items[i]), "lib") && strstr(files.items[i], ".so."))
            put_link(making, arena_format(arena, "lib64/%s", files.items[i]),
                     paths_join(arena, making->libraries, files.items[i]));
}

static void put_packages(Making *making) {
    Strings names = kit_list(making->arena, TOOLKITLIST_PACKAGES);
    const char *config = arena_format(making->arena, "%s\n%s", package_thrust, package_config);
    for (size_t i = 0; i < names.count; i++) {
        const char *stem =
            arena_format(making->arena, "lib64/cmake/%s/%s-config", names.items[i], names.items[i]);
        put(making, arena_format(making->arena, "%s.cmake", stem), config);
        put(making, arena_format(making->arena, "%s-version.cmake", stem), package_version);
    }
}

static void put_libraries(Making *making, const char *machine) {
    Arena *arena = making->arena;
    const char *extras = runtime_extras(making);
    for (const LibrariesRow *row = libraries_rows; row < libraries_rows + LIBRARIES_COUNT; row++)
        if (row->hip)
            put_library(making, row, extras);
    put_rocm_libraries(making);
    put_packages(making);
    put_link(making, KIT_ROCM_LIBRARIES, making->libraries);
    put_link(making, "lib64/stubs", ".");
    put_link(making, "lib", "lib64");
    put_link(making, arena_format(arena, "targets/%s-linux/lib", machine), "../../lib64");
    put_link(making, arena_format(arena, "targets/%s-linux/include", machine), "../../include");
}

// The last number is that of __CUDACC_VER_BUILD__, from which CMake has the compiler's version.
static void put_versions(Making *making) {
    const char *version = arena_format(making->arena, "%d.%d.999", making->version / 1000,
                                       making->version % 1000 / 10);
    put(making, "version.txt", arena_format(making->arena, "CUDA Version %s\n", version));
    put(making, "version.json",
        arena_format(making->arena, "{\"cuda\": {\"version\": \"%s\"}}\n", version));
    note(making, "nvvm",
         write_folder(making->arena, kit_path(making->kit, "nvvm/libdevice"), 0777));
}

static bool may_write_to(const Kit *kit) {
    Strings names = file_names_in(kit->arena, kit->root);
    bool has_foreign = false;
    for (size_t i = 0; i < names.count; i++)
        has_foreign |= !span_starts(span_of(names.items[i]), DRAFT_PREFIX);
    return !has_foreign || access(kit_path(kit, KIT_OPTIONS), F_OK) == 0;
}

// An administrator's is used as it is, if it has those options. One that was not there a moment ago
// is being made by another run.
static bool is_anothers(const Kit *kit, Span options) {
    Span stored;
    return access(kit->root, W_OK) != 0 && errno != ENOENT &&
           !mending_is_needed(kit->arena, kit->root) &&
           file_read(kit->arena, kit_path(kit, KIT_OPTIONS), &stored) == 0 &&
           span_equals(stored, options);
}

static int put_all(Making *making, Span options, const char *machine) {
    const Kit *kit = making->kit;
    if (!may_write_to(kit))
        return kit_fail(kit,
                        "'%s' is not empty and is not a hipify-c toolkit; name a new directory",
                        kit->root);
    if (mending_is_needed(kit->arena, kit->root) && !mending_close_toolkit(kit))
        return STATUS_FAILED;
    put(making, KIT_OPTIONS, options.data);
    if (!making->error) {
        put_link(making, KIT_ROCM, making->rocm);
        uint64_t digest = kit_mix(put_programs(making), options);
        put(making, KIT_DIGEST, arena_format(kit->arena, "%016" PRIx64 "\n", digest));
        put_headers(making, put_maps(making, digest));
        put_libraries(making, machine);
        put_versions(making);
        for (const struct PyTorchFile *file = pytorch_files; file->name; file++)
            put(making, file->name, file->text);
    }
    return making->error
               ? kit_fail(kit, "cannot write '%s': %s", making->failed, strerror(making->error))
               : STATUS_OK;
}

int making_write(const Kit *kit, const char *rocm, Span options) {
    Arena *arena = kit->arena;
    struct utsname system;
    uname(&system);
    int version = kit->run.translate.cuda_version;
    const char *places[] = {"lib", "lib64", arena_format(arena, "lib/%s-linux-gnu", system.machine),
                            NULL};
    Making making = {kit, arena, rocm, first_present(arena, rocm, places, "libamdhip64.so"),
                     .version = version ? version : DEFAULT_CUDA_VERSION};
    if (!making.libraries)
        return kit_fail(kit, "'%s' lacks libamdhip64.so; install ROCm's HIP runtime", rocm);
    if (strchr(kit->root, ':') || strchr(making.libraries, '"'))
        return kit_fail(kit, "the toolkit's path must not contain a colon, and ROCm's path must "
                             "not contain a quote");
    if (is_anothers(kit, options))
        return STATUS_OK;
    // Runs take turns, so that none takes a half-made toolkit for one to be mended.
    int error = write_folder(arena, kit->root, 0777);
    int lock = error ? -1 : open(kit->root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return kit_fail(kit, "cannot write '%s': %s", kit->root, strerror(error ? error : errno));
    (void)TEMP_FAILURE_RETRY(flock(lock, LOCK_EX));
    int status = put_all(&making, options, system.machine);
    close(lock);
    return status;
}
