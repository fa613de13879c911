// nvcc sorts its inputs, searches its archives as one group, and links device code whenever there
// is any. hipcc does none of that unasked.
#include "buildfiles/make_steps.h"

#include "base/file.h"
#include "base/paths.h"
#include "nvcc/defaults.h"

// What the family's commands and sources show, taken together.
typedef struct {
    Makefile *file;
    bool has_relocatable, has_openmp; // among what nvcc compiles
    bool has_archive;
    bool host_may_link; // a host compiler may be given nvcc's objects
    Strings libraries;  // those that the sources need only after the port
} Linking;

static bool may_be_archive(const Argument *argument) {
    return argument->role == ROLE_ARCHIVE ||
           (argument->role == ROLE_LIBRARY && !make_library(argument) &&
            !build_is_one_of(BUILDLIST_SYSTEM_LIBRARIES, span_of(argument->name)));
}

// hipcc puts `-x hip` before each source, and clang then reads all that follows as HIP. Unlike
// `-x none`, the joined spelling lets hipcc go on doing so for later sources.
static void end_sources(Makefile *file, const Command *command) {
    const Argument *source = NULL;
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        if (argument->role & ROLE_SOURCE)
            source = argument;
        if (strcmp(argument->value.text, "-xnone") == 0)
            source = NULL;
        if (!source || !(argument->role & ROLE_BINARY))
            continue;
        Span word = argument->written;
        if (word.data != source->written.data) {
            make_insert(file, word, "-xnone ", "");
        } else if (make_owns_text(file, word) && word.data != command->program.data) {
            const char *dollar = span_starts(word, "$$") ? "$$" : "$";
            make_wrap(file, word, "filter-out %.o %.a %.so,");
            make_insert(file, word, "",
                        arena_format(file->build->arena, " -xnone %s(filter %%.o %%.a %%.so,%s)",
                                     dollar, build_copy(file->build, word)));
        }
        source = NULL;
    }
}

static bool depends_on_order(const Linking *linking, const Command *command) {
    size_t archives = 0;
    bool has_own = command->roles & ROLE_ARCHIVE || linking->has_archive;
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        if (archives && argument->role & (ROLE_SOURCE | ROLE_OBJECT))
            return true;
        archives += may_be_archive(argument);
    }
    return archives > 1 && has_own;
}

static void group_archives(const Linking *linking, const Command *command) {
    bool has_group = span_contains(command->line->text, "-group");
    for (size_t i = 0; i < command->arguments.count; i++)
        has_group |= strstr(command->arguments.items[i].value.text, "--start-group") != NULL;
    if (has_group || command->is_built_in || !depends_on_order(linking, command))
        return;
    make_insert(linking->file, command->program, "",
                arena_format(command->scope->arena, " %s", nvcc_default(NVCCDEFAULT_GROUP_START)));
    make_append(linking->file, command, nvcc_default(NVCCDEFAULT_GROUP_END));
}

// A partial link can take no shared library. The project's archives may hold device code.
static void drop_libraries(const Linking *linking, const Command *command) {
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        bool is_kept = linking->has_archive && may_be_archive(argument);
        if (argument->role != ROLE_LIBRARY &&
            !list_has("-shared --shared", span_of(argument->name)))
            continue;
        if (argument->written.data[0] == '-') {
            if (!is_kept)
                make_claim(linking->file, argument->written, "");
            continue;
        }
        make_wrap(linking->file, argument->written, "filter-out -l% %-shared,");
        if (is_kept && !strchr(argument->name, '*'))
            make_append(linking->file, command, argument->value.text);
    }
}

static const char *output_of(const Makefile *file, const Command *command) {
    const Argument *output = make_first(command, ROLE_OUTPUT);
    Span word = output->written;
    if (output->name != output->value.text && span_starts(word, "-o"))
        word = text_after(word, strlen("-o") + (word.data[2] == '='));
    else if (output[-1].written.data == word.data || word.data[0] == '-')
        return command->line->targets.length ? "$@" : output->name;
    return build_copy(file->build, word);
}

// nvcc's -dlink gives an object with the linked device code alone, which is linked beside the
// objects that it was made from. clang's partial link holds their host code too, so all but the
// device code is cut out of it. Weak symbols let hipcc link the device code again.
static void link_device_code(const Linking *linking, const Command *command) {
    Makefile *file = linking->file;
    const Argument *flag = make_find_word(command, "dlink device-link");
    if (!flag || command->is_mixed)
        return;
    make_claim(file, flag->value.origin, command->summary.is_relocatable ? "-r" : "-fgpu-rdc -r");
    make_name_gpu(file, command);
    drop_libraries(linking, command);
    bool has_output = command->roles & ROLE_OUTPUT;
    if (!has_output)
        make_append(file, command, "-o a_dlink.o");
    make_append(file, command,
                arena_format(file->build->arena, "&& %s %s",
                             nvcc_default(NVCCDEFAULT_DEVICE_CODE_ALONE),
                             has_output ? output_of(file, command) : "a_dlink.o"));
}

static void make_archive(Makefile *file, const Command *command) {
    const Argument *flag = make_find_word(command, "lib");
    if (flag && !command->is_mixed)
        make_claim(file, flag->value.origin, "--emit-static-lib");
    end_sources(file, command);
}

// A folder named through a variable that holds `lib64` has not been ported.
static bool finds_rocm_libraries(const Command *command) {
    bool finds = false;
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        Span path = span_of(argument->name);
        if (argument->role != ROLE_FOLDER ||
            !(make_toolkit_in(path).length || span_starts(path, MAKE_ROCM_FOLDER)))
            continue;
        path.length -= span_ends(path, "/");
        if (span_ends(path, "/lib64") && !span_contains(argument->value.last_piece, "/lib64") &&
            !span_contains(argument->value.origin, "/lib64"))
            return false;
        finds |= span_ends(path, "/lib") || span_ends(path, "/lib64");
    }
    return finds;
}

static bool has_library(const Command *command, const char *library) {
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        const LibrariesRow *other = make_library(argument);
        const char *name = other ? maps_text(other->hip) : argument->name;
        if (argument->role == ROLE_LIBRARY && strcmp(library, name) == 0)
            return true;
    }
    return false;
}

// A host compiler gets them beside the runtime, as that may be under a condition.
static void add_libraries(const Linking *linking, const Command *command) {
    const Argument *runtime = make_find_flag(command, "-lcudart");
    for (size_t i = 0; i < linking->libraries.count; i++) {
        const char *library = linking->libraries.items[i];
        const char *flag = arena_format(command->scope->arena, " -l%s", library);
        if (has_library(command, library))
            continue;
        if (runtime && span_starts(runtime->value.origin, "-lcudart"))
            make_insert(linking->file, runtime->value.origin, "", flag);
        else if (!command->is_mixed)
            make_append(linking->file, command, flag + 1);
    }
}

// The text, for those configurations in which the argument is there and fits the pattern.
static const char *only_with(const Command *command, const Argument *argument, const char *pattern,
                             const char *text) {
    if (!argument || argument->value.line->arm == command->line->arm || command->line->block.length)
        return text;
    return arena_format(command->scope->arena, "$(if $(filter %s,%.*s),%s)", pattern,
                        (int)argument->written.length, argument->written.data, text);
}

// clang's objects call LLVM's OpenMP library, which serves gcc's objects too. If gcc's library came
// first, the program would have two teams of threads that do not know each other.
static void link_openmp(Makefile *file, const Command *command) {
    const Argument *asking = make_find_flag(command, "-fopenmp");
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        if (span_is(argument->value.origin, "-lgomp")) {
            make_claim(file, argument->value.origin, "-fopenmp");
            asking = asking ? asking : argument;
        }
    }
    if (!asking || command->tool != TOOL_HOST || command->is_mixed)
        return;
    const char *flags = arena_format(file->build->arena, "%s %s -lomp",
                                     make_in_rocm(file, command, "-L", "llvm/lib"),
                                     make_in_rocm(file, command, "-Xlinker -rpath=", "llvm/lib"));
    flags = only_with(command, make_find_flag(command, "-lcudart"), "-lamdhip64", flags);
    make_append(file, command, only_with(command, asking, "-fopenmp", flags));
}

// As in `LIBRARIES = cudart cublas`, to which a function adds each -l.
static void port_bare_libraries(Makefile *file, const Command *command) {
    for (size_t i = 0; i < command->arguments.count; i++) {
        const Argument *argument = &command->arguments.items[i];
        const LibrariesRow *row = make_library(argument);
        Span name = argument->value.last_piece;
        bool is_bare = span_is(name, argument->name) && argument->name != argument->value.text;
        if (!row || !is_bare || !make_owns_text(file, name))
            continue;
        const char *roc = build_takes_roc(file->build, row) ? maps_text(row->roc) : "";
        if (row->hip)
            make_claim(file, name,
                       arena_format(file->build->arena, "%s%s%s", roc, *roc ? " " : "",
                                    maps_text(row->hip)));
        else
            build_warn(file->build, name, WARNING_BUILD_LIBRARY, NULL);
    }
}

static void port_link(const Linking *linking, const Command *command) {
    Makefile *file = linking->file;
    if (command->tool == TOOL_NVCC) {
        end_sources(file, command);
        bool takes_objects =
            command->roles & (ROLE_BINARY | ROLE_LIBRARY) || !(command->roles & ROLE_SOURCE);
        bool lacks_switch = linking->has_relocatable && !command->summary.is_relocatable;
        if (lacks_switch && takes_objects && command->is_mixed)
            make_warn(file, command->program,
                      "add -fgpu-rdc for the case where this compiler is hipcc");
        else if (lacks_switch && takes_objects)
            make_append(file, command, "-fgpu-rdc");
        if (linking->has_relocatable && takes_objects)
            make_name_gpu(file, command);
        group_archives(linking, command);
    } else if (command->tool != TOOL_HOST || !make_toolkit_library(command)) {
        return;
    } else if (!finds_rocm_libraries(command)) {
        make_append(file, command, make_in_rocm(file, command, "-L", "lib"));
    }
    add_libraries(linking, command);
    if (linking->has_openmp)
        link_openmp(file, command);
}

// gcc makes position-independent programs by default, and AMD's clang makes objects that are not.
static void make_position_independent(const Linking *linking, const Command *command) {
    for (size_t i = 0; i < command->arguments.count; i++)
        if (strcasestr(command->arguments.items[i].value.text, "-fpi"))
            return;
    if (linking->host_may_link && !command->is_built_in)
        make_append(linking->file, command, nvcc_default(NVCCDEFAULT_POSITION_INDEPENDENT));
}

// Objects may come from a Makefile beside this one, under the same caller.
static bool siblings_relocate(const Makefile *file) {
    ProjectFiles makefiles = file->family->project->makefiles;
    const MakeScope *caller = file->family->scopes.items[0]->caller;
    for (size_t i = 0; caller && i < makefiles.count; i++) {
        const ProjectFile *other = makefiles.items[i];
        if (paths_below(caller->folder, other->path) &&
            build_holds_one_of(BUILDLIST_RELOCATING_FLAGS, other->text))
            return true;
    }
    return false;
}

static void note_libraries(Linking *linking, const ProjectFile *source) {
    for (size_t i = 0; i < source->vendors.count; i++) {
        const LinkedHeadersRow *row =
            linked_headers_named(span_of(maps_text(source->vendors.items[i]->name)));
        for (size_t j = 0; row && j < linking->libraries.count; j++)
            row = maps_is(row->library, linking->libraries.items[j]) ? NULL : row;
        if (row)
            vector_push(linking->file->build->arena, &linking->libraries, maps_text(row->library));
    }
}

static bool has_directives(const Project *project, const ProjectFile *source, Dictionary *seen) {
    if (!source || !dictionary_add(seen, span_of(source->path)))
        return false;
    bool found = file_test(source->path, span_contains, "pragma omp") ||
                 file_test(source->path, span_contains, "(\"omp ");
    for (size_t i = 0; !found && i < source->includes.count; i++)
        found = has_directives(project, project_find(project, source->includes.items[i]), seen);
    return found;
}

// -fopenmp often reaches nvcc only because it shares the host's flags.
static bool compiles_openmp(const Makefile *file, const Command *command) {
    if (command->tool != TOOL_NVCC || !command->summary.uses_openmp)
        return false;
    ProjectFiles sources = {0};
    make_add_sources(file->family, command, ROLE_SOURCE, &sources);
    Dictionary seen = {.arena = file->build->arena};
    for (size_t i = 0; i < sources.count; i++)
        if (has_directives(file->family->project, sources.items[i], &seen))
            return true;
    return !sources.count && (command->roles & ROLE_SOURCE || command->has_unknown_source);
}

static Linking survey(Makefile *file, const ProjectFiles *sources) {
    Linking linking = {file, .has_relocatable = siblings_relocate(file)};
    for (size_t i = 0; i < file->commands.count; i++) {
        const Command *command = &file->commands.items[i];
        bool compiles = command->tool == TOOL_NVCC && command->summary.phase == NVCC_COMPILES;
        linking.has_relocatable |= compiles && command->summary.is_relocatable;
        linking.has_openmp = linking.has_openmp || compiles_openmp(file, command);
        linking.has_archive |= command->tool == TOOL_ARCHIVER;
        linking.host_may_link |= command->tool == TOOL_HOST && !command->is_mixed &&
                                 make_links(command) && make_toolkit_library(command);
    }
    linking.host_may_link |= linking.has_archive;
    for (size_t i = 0; i < sources->count; i++)
        note_libraries(&linking, sources->items[i]);
    return linking;
}

void make_port_linking(Makefile *file, const ProjectFiles *sources) {
    Linking linking = survey(file, sources);
    for (size_t i = 0; i < file->commands.count; i++) {
        const Command *command = &file->commands.items[i];
        NvccPhase phase = command->tool == TOOL_NVCC ? command->summary.phase : NVCC_LINKS;
        port_bare_libraries(file, command);
        if (make_links(command))
            port_link(&linking, command);
        else if (phase == NVCC_LINKS_DEVICE)
            link_device_code(&linking, command);
        else if (phase == NVCC_ARCHIVES)
            make_archive(file, command);
        else if (phase == NVCC_COMPILES)
            make_position_independent(&linking, command);
    }
}
