// Inside the arguments of a CMake command: variables, properties, imported targets, generator
// expressions and flags.
#include "buildfiles/cmake_state.h"
#include "buildfiles/flags.h"
#include "buildfiles/reading/trial.h"

typedef struct {
    Lists *lists;
    Build *build;
    const Command *command;
    Span argument; // the one at hand, without quotes
    Span previous;
} Port;

static bool is_referenced(Span name) {
    return memcmp(name.data - 2, "${", 2) == 0 && name.data[name.length] == '}';
}

// A command that only tests or keeps a target's name runs in a build for the CPU alone, too.
static bool surely_links(const Port *port) {
    return cmake_is(port->command, "target_link_libraries") &&
           !span_contains(port->command->whole, "$<");
}

// Whether the target is only asked about, or is used first thing where the answer was yes.
static bool is_optional(const Port *port, Span target) {
    if (span_is(port->previous, "TARGET") &&
        (cmake_is(port->command, "if") || cmake_is(port->command, "elseif")))
        return true;
    if (port->command == port->lists->commands.items)
        return false;
    const Command *test = port->command - 1;
    return (cmake_is(test, "if") || cmake_is(test, "elseif")) && test->arguments.count == 2 &&
           span_is(cmake_argument(test, 0), "TARGET") &&
           span_equals(cmake_argument(test, 1), target);
}

static void port_library(const Port *port, Span old, Span name) {
    const LibrariesRow *row = build_library(name);
    if (!row || !row->hip) {
        if (!is_optional(port, old))
            build_warn(port->build, name, WARNING_BUILD_LIBRARY, NULL);
        return;
    }
    if (row->package)
        cmake_need_package(port->lists, port->command, maps_text(row->package), surely_links(port));
    const char *target = maps_text(row->target);
    // What the roc library lacks still goes to the HIP one.
    if (build_takes_roc(port->build, row) && !span_is(port->previous, "TARGET")) {
        cmake_need_package(port->lists, port->command, maps_text(row->roc_package),
                           surely_links(port));
        target = arena_format(port->build->arena, "%s;%s", maps_text(row->roc_target), target);
    }
    build_replace(port->build, old, target);
}

// As in `if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES) set(CMAKE_CUDA_ARCHITECTURES 80)`.
static bool guards_default(const Port *port, Span name) {
    const Commands *commands = &port->lists->commands;
    const Command *next = port->command + 1;
    bool is_simple = cmake_is(port->command, "if") && port->command->arguments.count <= 3 &&
                     cmake_has_argument(port->command, "NOT");
    return is_simple && next < commands->items + commands->count && cmake_is(next, "set") &&
           span_equals(cmake_argument(next, 0), name);
}

// The build's GPUs are AMD's. What computes with them gets the one that the sources assume.
static void port_architectures(const Port *port, Span name, const BuildNamesRow *row) {
    const Command *command = port->command;
    bool is_set = cmake_is(command, "set") && name.data == cmake_argument(command, 0).data;
    bool is_amds = is_set || guards_default(port, name) || port->lists->is_installed ||
                   cmake_is_one_of(command, BUILDLIST_PROSE_COMMANDS) ||
                   cmake_is(command, "endif") || span_is(port->previous, "CACHE");
    build_replace(port->build, name, is_amds ? maps_text(row->hip) : "HIPIFY_CUDA_ARCHITECTURES");
    if (!is_amds)
        cmake_need_module(port->lists, command);
}

static bool may_be_property(const Port *port, Span name) {
    return !is_referenced(name) && (span_contains(port->command->lower, "propert") ||
                                    span_contains(port->argument, "_PROPERTY:"));
}

static void port_row(const Port *port, Span name, const BuildNamesRow *row) {
    Build *build = port->build;
    switch (row->role) {
    case BUILD_NAMES_ROLE_NAME:
        build_replace(build, name, maps_text(row->hip));
        break;
    case BUILD_NAMES_ROLE_PROPERTY:
        if (may_be_property(port, name))
            build_replace(build, name, maps_text(row->hip));
        break;
    case BUILD_NAMES_ROLE_ARCHITECTURES:
        port_architectures(port, name, row);
        break;
    case BUILD_NAMES_ROLE_ROOT:
        if (name.data[-1] == '{' && name.data[-2] == 'V') // $ENV{...}
            build_replace(build, name, maps_text(row->hip));
        break;
    case BUILD_NAMES_ROLE_LACKING:
        build_warn(build, name, WARNING_BUILD_NAME, maps_text(row->hip));
        break;
    default:
        break;
    }
}

// The module sets FindCUDA's CUDA_<library>_LIBRARY, where ROCm has such a library.
static void check_library_variable(const Port *port, Span name) {
    size_t prefix = strlen("CUDA_"), suffix = strlen("_LIBRARY");
    if (name.length <= prefix + suffix || !is_referenced(name) || !span_starts(name, "CUDA_"))
        return;
    Span library = span_slice(name, prefix, name.length - suffix);
    const LibrariesRow *row = span_ends(name, "_LIBRARY") ? build_library(library) : NULL;
    if (row && !row->hip)
        build_warn(port->build, library, WARNING_BUILD_LIBRARY, NULL);
}

// The name of the innermost generator expression that is open where the name stands.
static Span expression_around(const Port *port, Span name) {
    Span before = {port->argument.data, (size_t)(name.data - port->argument.data)};
    if (!list_has("CUDA NVIDIA Clang", name) ||
        !trial_affords_at(port->build->trial, name, before.length / 16))
        return (Span){name.data, 0};
    const char *open = memrchr(before.data, '<', before.length);
    if (!open || memchr(open, '>', (size_t)(name.data - open)))
        return (Span){name.data, 0};
    return (Span){open + 1, (size_t)(name.data - open - 1)};
}

// The arm that was nvcc's is the one to take, and one for clang's CUDA mode is not.
static bool port_expression(const Port *port, Span name) {
    Span around = expression_around(port, name);
    bool tests_language = span_contains(around, "_LANG") && strchr(":,", name.data[-1]);
    bool tests_compiler =
        span_starts(around, "CUDA_COMPILER_ID:") || span_contains(around, "_ID:CUDA,");
    bool opens = name.data - port->argument.data >= 2 && memcmp(name.data - 2, "$<", 2) == 0;
    if (tests_language && span_is(name, "CUDA"))
        build_replace(port->build, name, "HIP");
    else if (tests_compiler && (span_is(name, "NVIDIA") || span_is(name, "Clang")))
        build_replace(port->build, name, span_is(name, "NVIDIA") ? "Clang" : "NVIDIA");
    else if (opens && span_is(name, "CUDA_COMPILER_ID"))
        build_replace(port->build, name,
                      name.data[name.length] == ':' ? "HIP_COMPILER_ID" : "1:NVIDIA");
    else if (opens && span_is(name, "CUDA_COMPILER_VERSION"))
        build_replace(port->build, name,
                      name.data[name.length] == ':' ? "VERSION_EQUAL"
                                                    : "1:${HIPIFY_CUDA_COMPILER_VERSION}");
    else
        return false;
    if (opens && span_is(name, "CUDA_COMPILER_VERSION") && name.data[name.length] == ':')
        build_insert(port->build, name.data + name.length + 1, "${HIPIFY_CUDA_COMPILER_VERSION},");
    return true;
}

// A name that the project sets is its own, whatever it starts with.
static bool is_cmakes_own(const Port *port, Span name) {
    bool is_assigned = cmake_variable(port->lists->survey, name)->values.count;
    return build_starts_with_one_of(BUILDLIST_CUDA_VARIABLE_PREFIXES, name) && !is_assigned &&
           name.data != cmake_assigned(port->command).data;
}

// Returns the end of what it has dealt with.
static const char *port_name(const Port *port, Span name) {
    const char *after = name.data + name.length, *end = port->argument.data + port->argument.length;
    bool is_macro = span_ends(port->command->lower, "_definitions") && !is_referenced(name);
    const BuildNamesRow *row = build_names_named(name);
    if (port_expression(port, name) || is_macro)
        return after;
    if (row) {
        port_row(port, name, row);
    } else if (span_starts((Span){name.data, (size_t)(end - name.data)}, "CUDA::")) {
        // The module ports a name that is put together, such as CUDA::${name}.
        Span library = build_name_at(after + 2, end);
        if (library.length && library.data[library.length] != '$')
            port_library(port, (Span){name.data, name.length + 2 + library.length}, library);
        return library.data + library.length;
    } else if (span_starts(name, "CMAKE_CUDA_FLAGS_")) {
        build_replace(port->build, span_slice(name, 0, strlen("CMAKE_CUDA")), "CMAKE_HIP");
    } else if (span_starts(name, "CUDA_NVCC_FLAGS_") && *after == '$') {
        build_replace(port->build, name, "HIP_HIPCC_FLAGS_");
    } else if (is_cmakes_own(port, name)) {
        build_warn(port->build, name, WARNING_BUILD_NAME, "CMake has nothing like it for HIP");
    } else {
        check_library_variable(port, name);
    }
    return after;
}

static const char *may_hold(void *context, Span text) {
    const Lists *lists = context;
    return cmake_expand(lists->build, lists->survey, text);
}

// A flag in a test or a pattern is passed to nobody, and taking it out would match everything.
static bool looks_at_flags(const Command *command) {
    return cmake_is(command, "if") || cmake_is(command, "elseif") ||
           cmake_has_argument(command, "REGEX") || cmake_has_argument(command, "FIND");
}

static void drop_flags(Words *words) {
    size_t kept = 0;
    for (size_t i = 0; i < words->count; i++)
        if (!span_starts(words->items[i], "-"))
            words->items[kept++] = words->items[i];
    words->count = kept;
}

// Flags are joined with commas to follow one -Xcompiler, which is gone now.
static void port_joining(const Lists *lists, const Command *command) {
    bool joins = cmake_has_argument(command, "JOIN") || cmake_has_argument(command, "REPLACE");
    size_t glue = cmake_find_argument(command, ",");
    bool is_pattern = glue && span_is(cmake_argument(command, glue - 1), "REPLACE");
    if (joins && glue < command->arguments.count && !is_pattern &&
        cmake_flow(lists->survey, command).is_forwarded)
        build_replace(lists->build, command->arguments.items[glue], "\" \"");
}

static void port_flags(Lists *lists, const Command *command) {
    Build *build = lists->build;
    port_joining(lists, command);
    WordRuns runs = cmake_words(build->arena, command, cmake_flow(lists->survey, command));
    for (WordRun *run = runs.items; run < runs.items + runs.count; run++) {
        if (looks_at_flags(command))
            drop_flags(&run->words);
        FlagStyle style = {.for_nvcc = run->flow.nvcc,
                           .for_host = run->flow.host,
                           .for_hipcc = lists->survey->is_ported,
                           .separator = run->separator,
                           .loses_repeats = cmake_is_one_of(command, BUILDLIST_OPTION_COMMANDS) &&
                                            !run->flow.in_string,
                           .may_hold = may_hold,
                           .context = lists};
        flags_port(build, &run->words, &style);
    }
}

static bool is_bare_library(const Port *port) {
    return cmake_is(port->command, "target_link_libraries") && build_library(port->argument) &&
           !build_is_one_of(BUILDLIST_IMPORTED_ONLY, port->argument) &&
           !dictionary_find(&port->lists->survey->targets, port->argument);
}

static bool speaks_of_languages(const Port *port) {
    const Command *command = port->command;
    if (build_is_one_of(BUILDLIST_LANGUAGE_PROPERTIES, port->previous) ||
        cmake_is_one_of(command, BUILDLIST_LANGUAGE_CHECKS))
        return true;
    if (cmake_is_one_of(command, BUILDLIST_PROSE_COMMANDS) || cmake_is(command, "project"))
        return false;
    for (size_t i = 0; i < command->arguments.count; i++)
        if (cmake_variable(port->lists->survey, cmake_variable_in(cmake_argument(command, i)))
                ->holds_languages)
            return true;
    return false;
}

// CUDA as an item of the argument, which may be a list.
static void port_language(const Port *port, Span name) {
    const char *start = port->argument.data, *after = name.data + name.length;
    bool is_item = (name.data == start || name.data[-1] == ';') &&
                   (after == start + port->argument.length || *after == ';');
    if (is_item && span_is(name, "CUDA") && speaks_of_languages(port))
        build_replace(port->build, name, "HIP");
}

void cmake_port_arguments(Lists *lists, const Command *command) {
    Port port = {lists, lists->build, command, .argument = {command->whole.data, 0}};
    for (size_t i = 0; i < command->arguments.count; i++) {
        port.previous = port.argument;
        port.argument = cmake_argument(command, i);
        if (i > 0 && is_bare_library(&port))
            port_library(&port, port.argument, port.argument);
        const char *end = port.argument.data + port.argument.length;
        for (const char *at = port.argument.data; at < end;) {
            Span name = build_name_at(at, end);
            port_language(&port, name);
            at = name.length ? port_name(&port, name) : at + 1;
        }
        build_rename_files(lists->build, port.argument);
    }
    size_t earlier_edits = lists->build->result.edits.count;
    if (!cmake_is_one_of(command, BUILDLIST_PROSE_COMMANDS))
        port_flags(lists, command);
    cmake_keep_arguments(lists, command, earlier_edits);
}
