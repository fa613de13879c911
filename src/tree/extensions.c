// PyTorch's own substitution would run over a port's output, so --port turns an extension away. A
// project that also has a build of another kind is ported, with a warning at the script.
#include "base/file.h"
#include "buildfiles/build.h"
#include "tree/collecting.h"
#include "tree/state.h"

static bool builds_extension(const Entry *entry) {
    const char *path = entry->path;
    if (span_ends(span_of(path), ".py"))
        return file_test(path, span_contains, "cpp_extension") &&
               (file_test(path, span_contains, "CUDAExtension") ||
                file_test(path, span_contains, "load(") ||
                file_test(path, span_contains, "load_inline("));
    return strcmp(entry->inside, "CMakeLists.txt") == 0 &&
           (file_test(path, span_contains, "\nfind_package(Torch ") ||
            file_test(path, span_contains, "\nfind_package(Torch)"));
}

// A script that only loads an extension is added to `scripts`.
static const Entry *find_extension(const Run *run, Entries *scripts) {
    bool has_other_build = false;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        Entry *entry = run->plan.entries.items[i];
        if (!entry->inside || (entry->kind != ENTRY_OTHER && entry->kind != ENTRY_BUILD_FILE) ||
            plan_excludes(&run->plan, entry->path, entry->inside))
            continue;
        bool is_build_file = entry->kind == ENTRY_BUILD_FILE ||
                             (!run->options->plan.build_files && build_kind(entry->path));
        if (!builds_extension(entry))
            has_other_build |= is_build_file && (file_test(entry->path, span_contains, "nvcc") ||
                                                 file_test(entry->path, span_contains, ".cu"));
        else if (is_build_file || strcmp(entry->inside, "setup.py") == 0)
            return entry;
        else
            vector_push(run->arena, scripts, entry);
    }
    return scripts->count && !has_other_build ? scripts->items[0] : NULL;
}

const Entry *extensions_find(const Run *run) {
    return find_extension(run, &(Entries){0});
}

const char *extensions_refusal(Run *run) {
    Entries scripts = {0};
    const Entry *extension = find_extension(run, &scripts);
    for (size_t i = 0; i < scripts.count; i++)
        scripts.items[i]->warning = WARNING_PYTORCH_SCRIPT;
    return extension
               ? arena_format(run->arena,
                              "'%s' builds a PyTorch extension, which needs no port: build it "
                              "unchanged, as with 'hipify-c --exec -- pip install .'. To port the "
                              "rest, --exclude that file",
                              extension->path)
               : NULL;
}
