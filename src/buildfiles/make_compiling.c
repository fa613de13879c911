// nvcc hands .c and .cpp files to the host's compiler, with the toolkit's headers on the path.
// hipcc takes a .cpp file as HIP, and gives a .c file nothing. A host compiler that reads HIP's
// headers has to be told the platform.
#include "buildfiles/make_steps.h"

#include "base/file.h"
#include "base/paths.h"
#include "buildfiles/flags.h"
#include "nvcc/defaults.h"
#include "nvcc/values.h"

static bool names_headers(const char *folder) {
    Span path = span_of(folder);
    bool is_toolkit = make_toolkit_in(path).length || span_starts(path, MAKE_ROCM_FOLDER);
    return is_toolkit && (span_ends(path, "/include") || span_ends(path, "/include/"));
}

// make_port_words puts the platform after each such word.
static bool is_plain_include(Arena *arena, const Argument *argument) {
    const Value *value = &argument->value;
    if (!span_starts(value->origin, "-I") || !make_toolkit_in(span_of(argument->name)).length)
        return false;
    Words words = make_words(arena, value->line->text);
    for (size_t i = 0; i < words.count; i++)
        if (words.items[i].data == value->origin.data)
            return true;
    return false;
}

// As in -I$(GPU_INCLUDE_PATH), which the user is to set.
static bool asks_for_folder(const Argument *argument) {
    return argument->role == ROLE_INCLUDE && argument->name[0] == '*' &&
           build_holds_one_of(BUILDLIST_GPU_WORDS, argument->value.origin);
}

// The build may make or link a source that no one can read yet, so its own hints count too.
static bool reads_vendor_headers(const Command *command, bool has_folder) {
    for (size_t i = 0; i < command->host_sources.count; i++)
        if (command->host_sources.items[i]->vendors.count)
            return true;
    bool has_source = command->roles & ROLE_HOST_SOURCE;
    for (size_t i = 0; has_source && i < command->arguments.count; i++)
        if (asks_for_folder(&command->arguments.items[i]) && make_toolkit_library(command))
            return true;
    return command->has_unknown_source &&
           (has_folder || (command->tool == TOOL_NVCC && has_source));
}

static void give_headers(Makefile *file, const Command *command) {
    bool has_folder = false, has_platform = make_find_flag(command, MAKE_PLATFORM_FLAG);
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        if (argument->role != ROLE_INCLUDE || !names_headers(argument->name))
            continue;
        has_folder = true;
        has_platform |= is_plain_include(file->build->arena, argument);
    }
    if (!reads_vendor_headers(command, has_folder))
        return;
    // From C++17 on, HIP's error codes are [[nodiscard]].
    if (command->tool == TOOL_HOST && command->roles & ROLE_CXX &&
        make_find_word(command, "Werror"))
        make_append(file, command, nvcc_default(NVCCDEFAULT_HARMLESS_RESULTS));
    if (has_folder && has_platform)
        return;
    const char *folder = has_folder ? "" : make_in_rocm(file, command, "-I", "include");
    make_append(file, command,
                arena_format(file->build->arena, "%s%s%s", folder,
                             has_folder || has_platform ? "" : " ",
                             has_platform ? "" : MAKE_PLATFORM_FLAG));
}

// The libraries that need a newer C++ are those that need HIP's language too.
static bool needs_hip_language(const Command *command) {
    for (size_t i = 0; i < command->host_sources.count; i++)
        if (flags_standard_of_source(command->host_sources.items[i]))
            return true;
    return false;
}

// Beside -fopenmp, clang would read --offload-arch as a wish for OpenMP on the GPU.
static bool keep_as_host_code(Makefile *file, const Command *command) {
    const Argument *source = make_first(command, ROLE_SOURCE);
    bool is_simple = !command->is_mixed && !command->is_built_in && !command->summary.uses_openmp;
    if (!is_simple || source->written.data == command->program.data || needs_hip_language(command))
        return false;
    bool is_strict = make_find_flag(command, "-Werror") || make_find_flag(command, "--Werror");
    if (!make_find_flag(command, "-x"))
        make_insert(file, command->program, "",
                    is_strict ? " -x c++ -Wno-unused-command-line-argument" : " -x c++");
    return true;
}

// Beside C++ sources the flag has to go, which leaves them clang's own C++17.
static void drop_standard(Makefile *file, const Command *command) {
    enum { CLANGS_STANDARD = 17 };
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *flag = &command->arguments.items[i];
        Span text = span_of(flag->value.text);
        if (!span_starts(text, "-std") && !span_starts(text, "--std"))
            continue;
        if (command->summary.standard > CLANGS_STANDARD || !span_contains(text, "=") ||
            flag->value.is_for_host)
            make_warn(file, make_first(command, ROLE_C)->written,
                      "clang rejects a C file in a command that sets a C++ standard, so compile it "
                      "separately");
        else if (flag->written.data[0] == '-')
            make_claim(file, flag->written, "");
        else if (!span_contains(flag->written, "filter-out -std"))
            make_wrap(file, flag->written, "filter-out -std=%,");
    }
}

// nvcc ignores a C++ standard for a C file. clang refuses it, unless one for C follows.
static void fit_standard(Makefile *file, const Command *command) {
    ProjectFiles files = {0};
    make_add_sources(file->family, command, ROLE_C, &files);
    if (!(command->roles & ROLE_C) || !command->summary.standard || command->is_built_in)
        return;
    if (!(command->roles & (ROLE_CUDA | ROLE_CXX)))
        make_append(file, command, "-std=gnu17");
    else if (files.count || command->has_unknown_source)
        drop_standard(file, command);
}

// nvcc's -x holds for every input, and clang's for those after it.
static void move_language(Makefile *file, const Command *command) {
    const Argument *language = make_find_flag(command, "-x");
    if (language && language > make_first(command, ROLE_SOURCE) && command->roles & ROLE_C &&
        !command->is_mixed)
        make_insert(file, command->program, "", " -x hip");
}

static bool holds_nvccs_macro(Span source, const char *ported) {
    return build_holds_one_of(BUILDLIST_NVCCS_HOST_MACROS, source) || span_contains(source, ported);
}

// What nvcc defines for them, clang defines for HIP alone.
static void give_macros(Makefile *file, const Command *command) {
    if (command->is_mixed)
        return;
    bool tests_for_nvcc = false, has_thread_streams = false;
    for (size_t i = 0; i < command->host_sources.count; i++)
        tests_for_nvcc |=
            file_test(command->host_sources.items[i]->path, holds_nvccs_macro, NVCC_HOST_MACRO);
    for (size_t i = 0; i < command->arguments.count; i++)
        has_thread_streams |=
            span_ends(span_of(command->arguments.items[i].value.text), "per-thread");
    if (tests_for_nvcc)
        make_append(file, command, "-D" NVCC_HOST_MACRO " " MAKE_PLATFORM_FLAG);
    if (has_thread_streams)
        make_append(file, command, "-DHIP_API_PER_THREAD_DEFAULT_STREAM");
}

// Returns whether they all stay host code.
static bool port_host_sources(Makefile *file, const Command *command) {
    int sources = command->roles & ROLE_SOURCE;
    if (command->summary.takes_all_as_cuda) {
        move_language(file, command);
        return false;
    }
    bool is_host_code = sources == ROLE_CXX && keep_as_host_code(file, command);
    if (is_host_code || sources & ROLE_C) {
        give_headers(file, command);
        give_macros(file, command);
    }
    fit_standard(file, command);
    return is_host_code || sources == ROLE_C;
}

// A low level in a variable that the host's compiler shares cannot be edited there.
static void keep_kernels_optimised(Makefile *file, const Command *command) {
    if (command->is_mixed || command->is_built_in || command->summary.debugs_device ||
        !(command->roles & ROLE_CUDA || command->has_unknown_source))
        return;
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Value *value = &command->arguments.items[i].value;
        bool is_shared = value->line->reaches & REACHES_HOST && !value->is_for_host;
        if (is_shared && list_has("-O -O0 -O1 -Og -Os", span_of(value->text)))
            make_append(file, command, nvcc_default(NVCCDEFAULT_KERNELS_OPTIMISED));
    }
}

// gcc refuses these flags, and may share a mixed command or the variables of a built-in rule.
static void tolerate_habits(Makefile *file, const Command *command) {
    bool has_kernels = command->roles & ROLE_CUDA || command->has_unknown_source ||
                       (command->roles & ROLE_SOURCE && command->summary.takes_all_as_cuda);
    bool is_shared = command->is_mixed || command->is_built_in;
    if (has_kernels && !is_shared && command->summary.phase != NVCC_PREPROCESSES)
        make_append(file, command, nvcc_default(NVCCDEFAULT_HABITS_TOLERATED));
}

// The name that nvcc gives to what it makes of the command's source.
static const char *default_name(const Makefile *file, const Command *command, const char *ending) {
    const Argument *source = make_first(command, ROLE_SOURCE);
    Arena *arena = file->build->arena;
    const char *name = basename(source->name);
    if (!span_contains(source->written, "$"))
        return arena_format(arena, "%.*s.%s", (int)(strlen(name) - strlen(paths_ending(name))),
                            name, ending);
    return arena_format(arena, "$(basename $(notdir %s)).%s",
                        build_copy(file->build, source->written), ending);
}

static bool has_one_source(const Command *command) {
    size_t count = 0;
    for (size_t i = 0; i < command->arguments.count; i++)
        count += (command->arguments.items[i].role & ROLE_SOURCE) != 0;
    const Argument *source = make_first(command, ROLE_SOURCE);
    return count == 1 && !span_contains(source->written, "$$") &&
           (span_is(source->written, "$<") || !strchr(source->name, '*'));
}

// -odir is where an object goes, also in the target of a dependency rule.
static void port_output_folder(Makefile *file, const Command *command) {
    const Argument *flag = make_find_word(command, "odir output-directory");
    bool lists = make_find_word(command, "M MM generate-dependencies");
    if (!flag || flag->written.data[0] != '-' || flag->written.data == command->last.data ||
        !has_one_source(command) || (!lists && command->summary.phase != NVCC_COMPILES))
        return;
    Span folder = flag[1].written;
    make_claim(file, flag->written, "");
    make_claim(file, folder, "");
    if (lists ? !make_find_word(command, "MT") : !(command->roles & ROLE_OUTPUT))
        make_append(file, command,
                    arena_format(file->build->arena, "%s %s/%s", lists ? "-MT" : "-o",
                                 build_copy(file->build, folder),
                                 default_name(file, command, "o")));
}

// clang names the file after the GPU. Relocatable code would come out as bitcode, which no module
// can be loaded from.
static void name_gpu_code(Makefile *file, const Command *command) {
    const Argument *kind = make_find_word(command, "ptx cubin fatbin");
    if (command->summary.is_relocatable)
        make_append(file, command, "-fno-gpu-rdc");
    if (!kind || command->roles & ROLE_OUTPUT)
        return;
    if (has_one_source(command))
        make_append(
            file, command,
            arena_format(file->build->arena, "-o %s",
                         default_name(file, command, kind->name + strspn(kind->name, "-"))));
    else
        make_warn(file, command->program, "name each code object with -o");
}

// nvcc's default runs on every later GPU, and hipcc's only on those of the machine that builds.
void make_name_gpu(Makefile *file, const Command *command) {
    const char *gpus = file->build->options->offload_arch;
    if (!gpus || command->summary.names_gpu || command->summary.phase == NVCC_PREPROCESSES ||
        make_find_flag(command, "--offload-arch"))
        return;
    if (command->is_mixed)
        make_warn(file, command->program,
                  "add --offload-arch for the case where this compiler is hipcc");
    else
        make_append(file, command, arena_format(file->build->arena, "--offload-arch=%s", gpus));
}

void make_port_compiling(Makefile *file, const Command *command) {
    if (command->tool == TOOL_HOST)
        give_headers(file, command);
    if (command->tool != TOOL_NVCC)
        return;
    bool is_host_code = command->roles & ROLE_HOST_SOURCE && port_host_sources(file, command);
    if (!is_host_code && (command->roles & ROLE_SOURCE || command->has_unknown_source))
        make_name_gpu(file, command);
    keep_kernels_optimised(file, command);
    if (!is_host_code)
        tolerate_habits(file, command);
    port_output_folder(file, command);
    if (command->summary.phase == NVCC_MAKES_GPU_CODE)
        name_gpu_code(file, command);
}
