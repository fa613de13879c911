// Builds match these texts with patterns, and some count their lines.
#include "toolkit/programs.h"

#include "nvcc/answers.h"
#include "toolkit/process.h"

#include <stdlib.h>

static const char *answer_to(const Kit *kit, const char *key) {
    return nvcc_answer(kit->arena, build_questions_named(span_of(key)),
                       kit->run.translate.cuda_arch, kit->run.translate.cuda_version);
}

static int print(const Kit *kit, const char *text) {
    return kit->host->output(span_of(arena_format(kit->arena, "%s\n", text))) ? STATUS_OK
                                                                              : STATUS_FAILED;
}

int questions_answer(const Kit *kit, const char *flag) {
    const char *key =
        build_questions_named(span_of(flag)) ? flag : arena_format(kit->arena, "-%s", flag);
    const char *answer = answer_to(kit, key);
    if (!list_has("-V --version", span_of(key)))
        return print(kit, answer);
    return print(kit, arena_format(kit->arena,
                                   "nvcc: NVIDIA (R) Cuda compiler driver, imitated by hipify-c\n"
                                   "This program is not NVIDIA's\n"
                                   "It translates CUDA to HIP, and builds for AMD GPUs\n"
                                   "%s\n"
                                   "Build hipify-c",
                                   answer));
}

int questions_help(const Kit *kit) {
    return print(kit, "usage: nvcc [OPTION]... FILE...\n\n"
                      "This is hipify-c standing in for nvcc. It accepts nvcc's options, "
                      "translates CUDA to HIP, and\n"
                      "builds for the AMD GPUs named by --offload-arch or HIPIFY_OFFLOAD_ARCH. See "
                      "toolkit.md in\n"
                      "hipify-c's manual.");
}

int questions_run(const Kit *kit, const char *name, const Strings *words) {
    if (build_questions_named(span_of(name)))
        return print(kit, answer_to(kit, name));
    bool has_heading = true, is_asked = false;
    for (size_t i = 0; i < words->count; i++) {
        has_heading &= !strstr(words->items[i], "noheader");
        is_asked |= list_has("compute_cap --query-gpu=compute_cap", span_of(words->items[i]));
    }
    if (!is_asked)
        return kit_fail(
            kit, "this %s answers only --query-gpu=compute_cap; use amd-smi for anything else",
            name);
    return print(kit, arena_format(kit->arena, "%s%s", has_heading ? "compute_cap\n" : "",
                                   answer_to(kit, "compute_cap")));
}

void questions_show_settings(const Kit *kit) {
    Arena *arena = kit->arena;
    const char *root = kit->root;
    process_show(kit, arena_format(arena, "_HERE_=%s/bin", root));
    process_show(kit, arena_format(arena, "TOP=%s", root));
    process_show(kit, arena_format(arena, "NVVMIR_LIBRARY_DIR=%s/nvvm/libdevice", root));
    process_show(kit, arena_format(arena, "PATH=%s/bin:%s", root, getenv("PATH")));
    process_show(kit, arena_format(arena, "INCLUDES=\"-I%s/include\"", root));
    process_show(kit, arena_format(arena, "LIBRARIES=%s",
                                   process_quoted(arena, arena_format(arena, "-L%s/lib64", root))));
    process_show(kit, arena_format(arena, "ASSUMED=-arch %s", answer_to(kit, "--list-gpu-arch")));
}
