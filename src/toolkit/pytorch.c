// A command is known by its include folders, so a build needs no Python to be served. To PyTorch's
// headers it is a build for ROCm, and to the extension's own files one for CUDA.
#include "toolkit/pytorch.h"

#include "base/paths.h"
#include "maps/pytorch_texts.h"
#include "sema/header_files.h"
#include "toolkit/process.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

// Python would keep its byte code in a folder of that name, and builds never write to a toolkit.
const struct PyTorchFile pytorch_files[] = {{KIT_PYTORCH "/sitecustomize.py", text_sitecustomize},
                                            {KIT_PYTORCH "/hipify_pytorch.py", text_hipify_pytorch},
                                            {KIT_PYTORCH "/names.py", text_names},
                                            {KIT_PYTORCH "/Caffe2Config.cmake", text_Caffe2Config},
                                            {KIT_PYTORCH "/__pycache__", ""},
                                            {"lib64/libc10_cuda.so", "INPUT(-lc10_hip)\n"},
                                            {"lib64/libtorch_cuda.so", "INPUT(-ltorch_hip)\n"},
                                            {NULL, NULL}};

void pytorch_activate(const Kit *kit) {
    const char *folder = kit_path(kit, KIT_PYTORCH);
    kit_put_first(kit->arena, "PYTHONPATH", folder);
    setenv("Caffe2_ROOT", folder, 1);
}

static const char *find_headers(Arena *arena, const Strings *flags) {
    Strings folders = header_files_folders(arena, flags);
    for (size_t i = 0; i < folders.count; i++)
        if (access(paths_join(arena, folders.items[i], "c10/hip/impl/hip_cmake_macros.h"), F_OK) ==
            0)
            return paths_resolve(arena, folders.items[i]);
    return NULL;
}

// 'D' or 'U', by the last flag that names the macro, or 0.
static char setting_of(const Strings *flags, const char *macro) {
    char setting = 0;
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->items[i], *value = header_files_option(flags, &i, "-D");
        value = value ? value : header_files_option(flags, &i, "-U");
        if (value && span_is((Span){value, strcspn(value, "=")}, macro))
            setting = flag[1];
    }
    return setting;
}

// PyTorch turns half's operators and conversions off, and many an extension turns them on again, by
// a flag or by an #undef. HIP has one switch for the operators of half and of half2.
static void add_switches(PyTorch *pytorch, const Strings *flags, Buffer *rows) {
    Arena *arena = pytorch->kit.arena;
    bool wants_pairs = setting_of(flags, "__CUDA_NO_HALF2_OPERATORS__") == 'U';
    for (const SettingsRow *row = settings_rows; row < settings_rows + SETTINGS_COUNT; row++) {
        const char *name = maps_text(row->name), *hip = maps_text(row->hip);
        if (!span_starts(span_of(name), "__CUDA_NO_HALF_"))
            continue;
        buffer_format(rows, "%s %s\n", name, hip);
        char setting = setting_of(flags, name);
        if (wants_pairs && strstr(name, "OPERATORS"))
            setting = 'U';
        if (setting)
            kit_add(arena, &pytorch->flags, "-U", name, setting == 'D' ? "-D" : "-U", hip, NULL);
    }
}

bool pytorch_open(PyTorch *pytorch, const Kit *kit, Strings *parser_flags) {
    Arena *arena = kit->arena;
    *pytorch = (PyTorch){*kit, find_headers(arena, parser_flags), {0}};
    if (!pytorch->headers)
        return true;
    Kit *own = &pytorch->kit;
    own->map = (UserMap){.arena = arena};
    own->run.translate.user_map = &own->map;
    Strings question = {0};
    kit_add(arena, &question, kit_variable("HIPIFY_PYTHON", "python3"), "-IBS",
            kit_path(kit, KIT_PYTORCH "/names.py"), pytorch->headers, NULL);
    Span names;
    if (process_run(kit, &question, (Surroundings){.output = &names}) != STATUS_OK)
        return false;
    Buffer rows = {.arena = arena};
    buffer_add(&rows, names.data, names.length);
    pytorch->flags = kit_list(arena, TOOLKITLIST_PYTORCH_FLAGS);
    // The compiler's warnings in its headers are nothing that a user can act on.
    kit_add(arena, &pytorch->flags, "-isystem", pytorch->headers, "-isystem",
            paths_join(arena, pytorch->headers, "torch/csrc/api/include"), NULL);
    add_switches(pytorch, parser_flags, &rows);
    own->run.flags_after = pytorch->flags;
    // The extension's branches for ROCm count on whole wavefronts.
    if (kit->run.translate.warp == WARP_32) {
        buffer_add_text(&rows, "USE_ROCM HIPIFY_NOT_USE_ROCM\n");
        kit_add(arena, parser_flags, "-UUSE_ROCM", NULL);
    }
    const char *path = NULL;
    int error = serving_offer(arena, span_of(rows.data), NULL, &path);
    if (error)
        return !kit_fail(kit, "cannot store the table of PyTorch's names: %s", strerror(error));
    own->digest = kit_mix(kit->digest, span_of(rows.data));
    own->run.maps = (Strings){0};
    vector_push(arena, &own->run.maps, path);
    strings_add_all(arena, &own->run.maps, &kit->run.maps);
    return run_load_maps(arena, kit->host, &own->run.maps, &own->map);
}

void pytorch_close(PyTorch *pytorch) {
    if (pytorch->headers)
        user_map_clear(&pytorch->kit.map);
}

bool pytorch_owns(const PyTorch *pytorch, const char *path) {
    const char *below = pytorch->headers ? paths_below(pytorch->headers, path) : NULL;
    return below && kit_lists(TOOLKITLIST_PYTORCH_HEADERS, below);
}

// The first error and its notes.
static Strings first_error(Arena *arena, Span messages) {
    Strings all = {0}, lines = {0};
    strings_add_words(arena, &all, arena_copy(arena, messages.data, messages.length), "\n");
    for (size_t i = 0; i < all.count; i++) {
        bool is_error = strstr(all.items[i], ": error: ");
        if (is_error && lines.count)
            break;
        if (is_error || lines.count)
            vector_push(arena, &lines, all.items[i]);
    }
    return lines;
}

static bool has_message(const Strings *lines, const char *kind, MapText pattern) {
    for (size_t i = 0; i < lines->count; i++) {
        const char *text = strstr(lines->items[i], kind);
        if (text && fnmatch(maps_text(pattern), text + strlen(kind), 0) == 0)
            return true;
    }
    return false;
}

// Later errors may follow from the first, which must go in any case. A row for any error at all is
// for a function that fails in the host's pass alone. Colours and a warning's name hide the text.
bool pytorch_rules_out_repair(const PyTorch *pytorch, Span messages) {
    if (!pytorch->headers || span_contains(messages, "when compiling for host") ||
        span_contains(messages, "\033["))
        return false;
    Strings lines = first_error(pytorch->kit.arena, messages);
    if (lines.count && fnmatch("*: error: * \\[-W*]", lines.items[0], 0) == 0)
        return false;
    for (const RepairsRow *row = repairs_rows; row < repairs_rows + REPAIRS_COUNT; row++)
        if ((row->note || !maps_is(row->error, "*")) &&
            has_message(&lines, "error: ", row->error) &&
            (!row->note || has_message(&lines, "note: ", row->note)))
            return false;
    return true;
}
