// The commands that enable a language or look for a package, a library or a header. Each that
// brings in HIP is followed by a call that sets the module going.
#include "buildfiles/cmake_state.h"

#include "nvcc/values.h"

const char *cmake_gpu_list(const Lists *lists) {
    char *gpus = arena_text(lists->build->arena, lists->build->options->offload_arch);
    for (char *comma = gpus; (comma = strchr(comma, ','));)
        *comma = ';';
    return strchr(gpus, ';') ? arena_format(lists->build->arena, "\"%s\"", gpus) : gpus;
}

static void note_found(Lists *lists, const char *package) {
    vector_push(lists->build->arena, &lists->found, (Found){package, lists->blocks.count});
}

static bool is_found(const Lists *lists, const char *package) {
    for (size_t i = 0; i < lists->found.count; i++)
        if (strcmp(lists->found.items[i].name, package) == 0)
            return true;
    return false;
}

void cmake_need_package(Lists *lists, const Command *command, const char *package, bool is_sure) {
    if (is_found(lists, package))
        return;
    // Nothing can stand between the arms of an if().
    bool continues = cmake_is_one_of(command, BUILDLIST_FURTHER_ARMS) && lists->blocks.count;
    if (cmake_is_one_of(command, BUILDLIST_BLOCK_CLOSERS))
        return;
    cmake_add_before(lists->build,
                     continues ? lists->blocks.items[lists->blocks.count - 1] : command,
                     arena_format(lists->build->arena, "find_package(%s %s)", package,
                                  is_sure ? "REQUIRED" : "QUIET"));
    note_found(lists, package);
}

static void start_module(Lists *lists, const Command *command, const char *call) {
    if (lists->is_installed)
        return;
    cmake_add_after(lists->build, command, call);
    cmake_need_module(lists, command);
}

// CMake asks the machine's own GPU for the architecture unless it is told one first.
static void name_gpu(Lists *lists, const Command *command) {
    if (lists->build->options->offload_arch && !lists->has_gpu)
        cmake_add_before(lists->build, command,
                         arena_format(lists->build->arena,
                                      "if(NOT DEFINED CMAKE_HIP_ARCHITECTURES)\n  "
                                      "set(CMAKE_HIP_ARCHITECTURES %s)\nendif()",
                                      cmake_gpu_list(lists)));
    lists->has_gpu |= !lists->blocks.count;
}

static bool names_host_language(const Command *command) {
    return cmake_has_argument(command, "C") || cmake_has_argument(command, "CXX");
}

// ROCm's packages need C or C++, which a project has unless it says otherwise.
static bool lacks_host_language(const Lists *lists, const Command *command) {
    for (const Command *other = lists->commands.items;
         other < lists->commands.items + lists->commands.count; other++) {
        bool is_project = cmake_is(other, "project");
        if (is_project && other > command)
            return true;
        if (is_project)
            return cmake_has_argument(other, "NONE") ||
                   (cmake_has_argument(other, "Fortran") && !names_host_language(other));
    }
    return false;
}

static bool may_be_cuda(const Lists *lists, Span argument) {
    Span name = cmake_variable_in(argument);
    if (name.length == argument.length)
        return false;
    const char *values = cmake_expand(lists->build, lists->survey, argument);
    return list_has(values, span_of("CUDA"));
}

static void port_languages(Lists *lists, const Command *command) {
    bool is_project = cmake_is(command, "project"), enables = false;
    for (size_t i = is_project; i < command->arguments.count; i++) {
        Span argument = cmake_argument(command, i);
        if (i && build_is_one_of(BUILDLIST_PROJECT_KEYWORDS, cmake_argument(command, i - 1)))
            continue;
        if (span_is(argument, "CUDA"))
            build_replace(lists->build, command->arguments.items[i],
                          is_project && !names_host_language(command) ? "CXX HIP" : "HIP");
        enables |= span_is(argument, "CUDA") || may_be_cuda(lists, argument);
    }
    if (!enables)
        return;
    name_gpu(lists, command);
    const char *flags = cmake_expand(lists->build, lists->survey, span_of("${CMAKE_CUDA_FLAGS}"));
    if (strcasestr(flags, "openmp") && !lists->is_installed && !cmake_is(command, "check_language"))
        cmake_add_before(lists->build, command, "hipify_check_openmp()");
    if (!cmake_is(command, "check_language"))
        start_module(lists, command, "hipify_use_language()");
    else if (!lists->is_installed)
        cmake_need_module(lists, command);
}

// The project's own versions of FindCUDA's commands keep their names, and give way to FindCUDA's.
static void hand_over_commands(const Lists *lists, const Command *command) {
    for (size_t i = 0; i < BUILD_NAMES_COUNT; i++) {
        const BuildNamesRow *row = &build_names_rows[i];
        const char *name = maps_text(row->name);
        if (row->role == BUILD_NAMES_ROLE_COMMAND &&
            dictionary_find(&lists->survey->commands, span_of(name)))
            cmake_add_after(
                lists->build, command,
                arena_format(lists->build->arena,
                             "if(CUDA_FOUND)\n  macro(%s)\n    %s(${ARGV})\n  endmacro()\nendif()",
                             name, maps_text(row->hip)));
    }
}

void cmake_need_find_cuda(Lists *lists, const Command *command) {
    if (lists->survey->has_find_cuda || lists->is_installed || is_found(lists, "CUDA"))
        return;
    name_gpu(lists, command);
    cmake_add_before(lists->build, command, "find_package(hip REQUIRED)\nhipify_use_find_cuda()");
    cmake_need_module(lists, command);
    note_found(lists, "CUDA");
}

// The targets that an installed package exports name those of all ROCm's libraries that it links.
static void find_imported(Lists *lists, const Command *command) {
    for (size_t i = 0; i < lists->survey->imported.count; i++) {
        const LibrariesRow *row = lists->survey->imported.items[i];
        const char *packages[] = {maps_text(row->package), build_takes_roc(lists->build, row)
                                                               ? maps_text(row->roc_package)
                                                               : "hip"};
        for (size_t j = 0; j < 2; j++) {
            if (!is_found(lists, packages[j]))
                cmake_add_after(
                    lists->build, command,
                    arena_format(lists->build->arena, "find_package(%s QUIET)", packages[j]));
            note_found(lists, packages[j]);
        }
    }
}

// CUDA's version and components say nothing about ROCm's.
static const char *search_for_hip(const Command *command) {
    if (cmake_is(command, "find_dependency"))
        return "hip";
    return cmake_has_argument(command, "REQUIRED") ? "hip REQUIRED" : "hip QUIET";
}

static void port_toolkit_search(Lists *lists, const Command *command) {
    Build *build = lists->build;
    bool is_old = cmake_calls_find_cuda(command) || span_is(cmake_argument(command, 0), "CUDA");
    if (is_old && !lists->is_installed)
        name_gpu(lists, command);
    if (lacks_host_language(lists, command))
        cmake_add_before(build, command, "enable_language(CXX)");
    if (cmake_is(command, "include"))
        build_replace(build, command->name, "find_package");
    build_replace(build, cmake_arguments_between(command, 0, command->arguments.count - 1),
                  search_for_hip(command));
    note_found(lists, "hip");
    start_module(lists, command, is_old ? "hipify_use_find_cuda()" : "hipify_use_toolkit()");
    if (lists->is_installed)
        find_imported(lists, command);
    else if (is_old)
        hand_over_commands(lists, command);
}

static const ProjectFile *own_finder(const Lists *lists, Span package) {
    const Project *project = lists->build->options->project;
    const char *name =
        arena_format(lists->build->arena, "Find%.*s.cmake", (int)package.length, package.data);
    for (size_t i = 0; project && i < project->files.count; i++) {
        const ProjectFile *file = project->files.items[i];
        if (file->kind == BUILD_CMAKE && strcmp(basename(file->path), name) == 0)
            return file;
    }
    return NULL;
}

// A file of that name which is no copy of CMake's is the project's own code, and is ported itself.
static bool includes_own_finder(const Lists *lists, const Command *command) {
    const ProjectFile *file = own_finder(
        lists, span_of(span_contains(command->whole, "Toolkit") ? "CUDAToolkit" : "CUDA"));
    return file && !cmake_is_copied_module(file->path, file->text);
}

static bool port_include(Lists *lists, const Command *command) {
    Span name = cmake_argument(command, 0);
    if (span_contains(name, "select_compute_arch")) {
        build_replace(lists->build, command->whole, "find_package(hip QUIET)");
        start_module(lists, command, "hipify_use_find_cuda()");
        return true;
    }
    bool finds = cmake_calls_find_cuda(command) || span_ends(name, "FindCUDAToolkit") ||
                 span_ends(name, "FindCUDAToolkit.cmake");
    if (!finds || includes_own_finder(lists, command))
        return false;
    port_toolkit_search(lists, command);
    return true;
}

static bool port_package(Lists *lists, const Command *command) {
    Span name = cmake_argument(command, 0);
    if (build_is_one_of(BUILDLIST_TOOLKIT_PACKAGES, name)) {
        port_toolkit_search(lists, command);
        return true;
    }
    note_found(lists, build_copy(lists->build, name));
    // The project's own way to find a library is ported itself.
    if (build_is_one_of(BUILDLIST_HEADER_PACKAGES, name) && !own_finder(lists, name)) {
        build_replace(lists->build,
                      cmake_arguments_between(command, 0, command->arguments.count - 1),
                      search_for_hip(command));
        start_module(lists, command, "hipify_use_thrust()");
        return true;
    }
    if (build_is_one_of(BUILDLIST_LIBRARY_PACKAGES, name) && !own_finder(lists, name))
        build_warn(lists->build, name, WARNING_BUILD_NAME,
                   "use ROCm's package, miopen for cuDNN or rccl for NCCL");
    return false;
}

// A project may know the toolkit only by its folder, its libraries' names or nvcc.
static void start_unannounced(Lists *lists, const Command *command) {
    const CmakeSurvey *survey = lists->survey;
    bool is_announced =
        survey->has_language || survey->has_find_cuda || survey->has_toolkit || survey->is_ported;
    if (is_announced || !survey->has_project || lists->is_installed ||
        is_found(lists, "CUDAToolkit") || !cmake_is_one_of(command, BUILDLIST_TOOLKIT_USERS) ||
        lacks_host_language(lists, command) ||
        !build_holds_one_of(BUILDLIST_TOOLKIT_SIGNS,
                            span_of(cmake_expand(lists->build, survey, command->whole))))
        return;
    cmake_add_before(lists->build, command, "find_package(hip QUIET)\nhipify_use_toolkit()");
    cmake_need_module(lists, command);
    note_found(lists, "CUDAToolkit");
}

// CMake refuses hipcc, which is what nvcc's name would become.
static bool port_compiler_choice(Lists *lists, const Command *command) {
    Span name = cmake_argument(command, 0);
    if (!span_is(name, "CMAKE_CUDA_COMPILER") && !span_is(name, "ENV{CUDACXX}"))
        return false;
    build_replace(lists->build, command->whole,
                  lists->is_installed ? "" : "hipify_find_compiler()");
    if (!lists->is_installed)
        cmake_need_module(lists, command);
    return true;
}

// NAME, or libNAME.so and the like. What follows the names are folders.
static void port_library_search(const Lists *lists, const Command *command) {
    for (size_t i = 1; i < command->arguments.count; i++) {
        Span argument = cmake_argument(command, i);
        if (build_is_one_of(BUILDLIST_SEARCH_KEYWORDS, argument))
            break;
        bool is_file = span_starts(argument, "lib") && span_contains(argument, ".");
        Span name =
            is_file ? build_name_at(argument.data + 3, argument.data + argument.length) : argument;
        const LibrariesRow *row = build_library(name);
        if (row && row->hip)
            build_replace(lists->build, argument, maps_text(row->hip));
        else if (row)
            build_warn(lists->build, name, WARNING_BUILD_LIBRARY, NULL);
    }
}

static void port_headers(const Lists *lists, const Command *command) {
    Build *build = lists->build;
    for (size_t i = 1; i < command->arguments.count; i++) {
        Span argument = cmake_argument(command, i);
        const char *header = nvcc_forced_header(argument, (Target){0});
        if (!header && span_starts(argument, "cub/") && span_ends(argument, ".cuh"))
            header = nvcc_forced_header(span_of("cub/"), (Target){0});
        if (header)
            build_replace(build, argument, header);
    }
}

// The names may be those of a loop around it.
static void port_header_search(const Lists *lists, const Command *command) {
    port_headers(lists, command);
    for (size_t i = 0; i < lists->blocks.count; i++) {
        const Command *loop = lists->blocks.items[i];
        for (size_t j = 1; cmake_is(loop, "foreach") && j < command->arguments.count; j++)
            if (span_equals(cmake_variable_in(cmake_argument(command, j)), cmake_argument(loop, 0)))
                port_headers(lists, loop);
    }
}

bool cmake_port_finding(Lists *lists, const Command *command) {
    start_unannounced(lists, command);
    if (cmake_is(command, "set") || cmake_is(command, "find_program"))
        return port_compiler_choice(lists, command);
    if (cmake_is(command, "include"))
        return port_include(lists, command);
    if (cmake_is(command, "find_package") || cmake_is(command, "find_dependency"))
        return port_package(lists, command);
    if (cmake_is_one_of(command, BUILDLIST_LANGUAGE_COMMANDS))
        port_languages(lists, command);
    else if (cmake_is(command, "find_library"))
        port_library_search(lists, command);
    else if (cmake_is(command, "find_path") || cmake_is(command, "find_file"))
        port_header_search(lists, command);
    return false;
}
