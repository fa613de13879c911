// Goes through a CMake file's commands: conditions, loops, functions, other files and folders.
#include "base/paths.h"
#include "buildfiles/reading/compiling.h"
#include "buildfiles/reading/disk.h"
#include "buildfiles/reading/listfile.h"

#include <ctype.h>
#include <stdlib.h>

// The build folder, which is never made.
static const char build_folder[] = "hipify-c-build";

typedef struct {
    const Command *commands;
    size_t first, end;
    const ProjectFile *file; // the project's that holds it, or NULL
} Block;

typedef struct {
    Block body;
    Strings head; // its name, then its parameters
    const char *folder;
    bool is_macro;
} Function;

static void run_block(ListRun *run, Block block);

static Strings arguments_of(ListRun *run, const Command *command) {
    ListArguments expanded = listfile_expand(run, command);
    Strings arguments = {arena_alloc(run->trial->arena, expanded.count * sizeof(char *)),
                         .count = expanded.count};
    for (size_t i = 0; i < expanded.count; i++)
        arguments.items[i] = expanded.items[i].text;
    return arguments;
}

static Block body_of(Block block, size_t opener) {
    size_t end = block.commands[opener].next;
    return (Block){block.commands, opener + 1, end < block.end ? end : block.end, block.file};
}

static void doubt_guess(ListRun *run, Block arm) {
    for (size_t i = arm.first; i < arm.end; i++) {
        if (trial_guess_at(run->trial, arm.commands[i].whole))
            run->folder->doubt = "this file's flags depend on what CMake finds on the machine";
    }
}

// Returns the position of its endif.
static size_t run_if(ListRun *run, Block block, size_t at) {
    bool was_taken = false, is_guess = false;
    do {
        const Command *arm = &block.commands[at];
        bool is_taken =
            !was_taken && (cmake_is(arm, "else") || listfile_holds(run, arm, &is_guess));
        Block body = body_of(block, at);
        trial_spend(run->trial, 8);
        if (is_guess)
            doubt_guess(run, body);
        if (is_taken)
            run_block(run, body);
        was_taken |= is_taken;
        at = body.end;
    } while (at < block.end && span_starts(block.commands[at].lower, "else"));
    return at;
}

// Returns whether the loop goes on.
static bool run_turn(ListRun *run, Block body) {
    run_block(run, body);
    bool goes_on = run->flow == FLOW_ON || run->flow == FLOW_CONTINUE;
    run->flow = run->flow == FLOW_RETURN ? FLOW_RETURN : FLOW_ON;
    return goes_on;
}

static Strings numbers_in_range(ListRun *run, Strings arguments) {
    bool has_start = arguments.count > 3;
    long first = has_start ? strtol(arguments.items[2], NULL, 10) : 0;
    long last = strtol(item_at(arguments, 2 + has_start), NULL, 10),
         step = strtol(item_at(arguments, 4), NULL, 10);
    Strings numbers = {0};
    for (long number = first; number <= last;) {
        trial_push(run->trial, &numbers, arena_format(run->trial->arena, "%ld", number));
        if (__builtin_add_overflow(number, step > 0 ? step : 1, &number))
            break;
    }
    return numbers;
}

static Strings loop_items(ListRun *run, Strings arguments) {
    if (is(item_at(arguments, 1), "RANGE"))
        return numbers_in_range(run, arguments);
    if (!is(item_at(arguments, 1), "IN"))
        return strings_slice(arguments, 1, arguments.count);
    Strings lists = {0};
    bool are_names = false;
    for (size_t i = 2; i < arguments.count; i++) {
        const char *word = arguments.items[i];
        if (is_among(word, "LISTS ITEMS"))
            are_names = is(word, "LISTS");
        else
            trial_push(run->trial, &lists, are_names ? listfile_get(run, word) : word);
    }
    return listfile_items(run->trial, trial_join(run->trial, lists, 0, ";"));
}

static void run_foreach(ListRun *run, Strings arguments, Block body) {
    const char *name = item_at(arguments, 0), *old = listfile_variable(run, name);
    Strings items = loop_items(run, arguments);
    for (size_t i = 0; i < items.count; i++) {
        listfile_set(run, name, items.items[i]);
        if (!run_turn(run, body))
            break;
    }
    listfile_set(run, name, old);
}

// A loop that waits for what is not followed here would never end, and so cost the rest of the
// build.
static void run_while(ListRun *run, const Command *command, Block body) {
    enum { MOST_TURNS = 10000 };
    bool is_guess = false;
    for (int turn = 0; listfile_holds(run, command, &is_guess); turn++) {
        if (turn == MOST_TURNS)
            trial_reach(run->trial, "10000 iterations of a while() loop");
        if (turn == MOST_TURNS || is_guess || !run_turn(run, body))
            break;
    }
}

static void define(ListRun *run, const Command *command, Block body) {
    Strings head = arguments_of(run, command);
    Span name = span_of(trial_recase(run->trial, item_at(head, 0), tolower));
    *(Function *)dictionary_get(&run->functions, name, sizeof(Function)) = (Function){
        body, head, listfile_get(run, "CMAKE_CURRENT_LIST_DIR"), cmake_is(command, "macro")};
}

// A macro's arguments are no variables, and it works in its caller's scope.
static void call(ListRun *run, Function function, Strings arguments) {
    Trial *trial = run->trial;
    ListScope *scope = run->scope, *macro = run->macro;
    ListScope *own = arena_alloc(trial->arena, sizeof *own);
    *own = listfile_scope(trial, function.is_macro ? NULL : scope);
    for (size_t i = 0; i < arguments.count; i++)
        listfile_put(trial, own, arena_format(trial->arena, "ARGV%zu", i), arguments.items[i]);
    for (size_t i = 1; i < function.head.count; i++)
        listfile_put(trial, own, function.head.items[i], item_at(arguments, i - 1));
    listfile_put(trial, own, "ARGC", arena_format(trial->arena, "%zu", arguments.count));
    listfile_put(trial, own, "ARGV", trial_join(trial, arguments, 0, ";"));
    listfile_put(trial, own, "ARGN", trial_join(trial, arguments, function.head.count - 1, ";"));
    listfile_put(trial, own, "CMAKE_CURRENT_FUNCTION_LIST_DIR", function.folder);
    run->scope = function.is_macro ? scope : own;
    run->macro = function.is_macro ? own : NULL;
    run_block(run, function.body);
    run->scope = scope;
    run->macro = macro;
    run->flow = function.is_macro ? run->flow : FLOW_ON;
}

// Every trial of a build reads the project's same files. Any other may have been written meanwhile.
static Commands commands_in(Trial *trial, const ProjectFile *file, Span text) {
    enum { STEPS_FOR_COMMAND = 400 };
    typedef struct {
        Commands commands;
        const char *fault;
    } Parsed;
    Dictionary *all = &trial->disk->listfiles;
    Parsed *parsed = file ? dictionary_get(all, span_of(file->path), sizeof *parsed) : &(Parsed){0};
    if (!parsed->commands.count) {
        trial_spend(trial, 2 * text.length);
        parsed->commands =
            cmake_parse(file ? all->arena : trial->arena, text, false, &parsed->fault);
        trial_spend(trial, STEPS_FOR_COMMAND * parsed->commands.count);
    }
    trial->is_cut_short |= parsed->fault != NULL;
    return parsed->commands;
}

static bool run_file(ListRun *run, const char *path) {
    Trial *trial = run->trial;
    const char *outer = listfile_get(run, "CMAKE_CURRENT_LIST_FILE");
    const ProjectFile *file = project_find(trial->project, path);
    Span text = disk_has_file(trial, path) ? disk_text(trial, path) : (Span){0};
    if (!text.data)
        return false;
    file = file && file->text.data == text.data ? file : NULL;
    trial_push(trial, &trial->read, path);
    run->exit.path = path;
    if (!file && run->exit.reader && disk_is_real_file(trial, path))
        vector_push(trial->arena, &trial->outside, run->exit);
    Commands commands = commands_in(trial, file, text);
    ListScope *macro = run->macro;
    run->macro = NULL;
    listfile_set(run, "CMAKE_CURRENT_LIST_FILE", path);
    listfile_set(run, "CMAKE_CURRENT_LIST_DIR", paths_folder(trial->arena, path));
    run_block(run, (Block){commands.items, 0, commands.count, file});
    listfile_set(run, "CMAKE_CURRENT_LIST_FILE", outer);
    listfile_set(run, "CMAKE_CURRENT_LIST_DIR", paths_folder(trial->arena, outer));
    run->macro = macro;
    run->flow = FLOW_ON;
    return true;
}

static void guard_file(ListRun *run, Strings arguments) {
    ListScope *scope = is(item_at(arguments, 0), "GLOBAL") ? &run->global : run->scope;
    const char *path = listfile_get(run, "CMAKE_CURRENT_LIST_FILE");
    run->flow = listfile_lookup(run->trial, scope, path) ? FLOW_RETURN : FLOW_ON;
    listfile_put(run->trial, scope, path, "1");
}

// A module that the project lacks is one of CMake's.
static void include(ListRun *run, Strings arguments) {
    Trial *trial = run->trial;
    const char *name = item_at(arguments, 0);
    Strings folders = listfile_items(trial, listfile_get(run, "CMAKE_MODULE_PATH"));
    for (size_t i = 0; i < folders.count; i++) {
        const char *module = arena_format(trial->arena, "%s/%s.cmake", folders.items[i], name);
        if (run_file(run, disk_resolve(trial, run->folder->source, module)))
            return;
    }
    if (is(name, "FindCUDA"))
        listfile_do_packages(run, "find_package", listfile_items(trial, "CUDA"));
    if (!run_file(run, disk_resolve(trial, run->folder->source, name)) && strpbrk(name, "./") &&
        !is(item_at(arguments, 1), "OPTIONAL")) {
        run->folder->doubt = "the build includes a CMake file that is missing";
        trial->has_gaps = true;
    }
}

// A folder keeps the variables that it ends with, whatever its parent sets later.
static void keep_variables(ListRun *run) {
    static const char *const languages[] = {"C", "CXX", "CUDA", "HIP"};
    Trial *trial = run->trial;
    const char *type = trial_recase(trial, listfile_get(run, "CMAKE_BUILD_TYPE"), toupper);
    Strings names = listfile_items(trial, "CMAKE_BUILD_TYPE;CMAKE_INCLUDE_CURRENT_DIR");
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++) {
        trial_push(trial, &names, arena_format(trial->arena, "CMAKE_%s_FLAGS", languages[i]));
        trial_push(trial, &names,
                   arena_format(trial->arena, "CMAKE_%s_FLAGS_%s", languages[i], type));
    }
    for (size_t i = 0; i < names.count; i++)
        listfile_set(run, names.items[i], listfile_lookup(trial, run->scope, names.items[i]));
}

static void run_folder(ListRun *run, const char *path, const char *binary) {
    static const char *const inherited[] = {"INCLUDE_DIRECTORIES", "COMPILE_OPTIONS",
                                            "LINK_LIBRARIES", "COMPILE_DEFINITIONS", "DEFINITIONS"};
    Trial *trial = run->trial;
    ListFolder *parent = run->folder, *folder = arena_alloc(trial->arena, sizeof *folder);
    ListScope *scope = run->scope;
    *folder = (ListFolder){paths_folder(trial->arena, path),
                           binary,
                           path,
                           parent ? parent->doubt : NULL,
                           listfile_scope(trial, scope),
                           listfile_scope(trial, NULL),
                           parent};
    for (size_t i = 0; parent && i < sizeof inherited / sizeof *inherited; i++)
        listfile_append(trial, &folder->properties, inherited[i],
                        listfile_lookup(trial, &parent->properties, inherited[i]));
    run->folder = folder;
    run->scope = &folder->variables;
    listfile_set(run, "CMAKE_CURRENT_SOURCE_DIR", folder->source);
    listfile_set(run, "CMAKE_CURRENT_BINARY_DIR", binary);
    run_file(run, path);
    keep_variables(run);
    run->folder = parent;
    run->scope = scope;
}

static void add_folder(ListRun *run, Strings arguments) {
    Trial *trial = run->trial;
    const char *source = disk_resolve(trial, run->folder->source, item_at(arguments, 0));
    // A name that came from something unknown may have come out empty.
    bool is_own = is(source, run->folder->source) && !*item_at(arguments, 1);
    trial->has_gaps |= is_unknown(source) || is_own;
    if (is_own)
        return;
    const char *named = item_at(arguments, 1), *below = paths_below(run->folder->source, source);
    bool has_own = *named && !is_among(named, "EXCLUDE_FROM_ALL SYSTEM");
    run_folder(run, trial_concat(trial, source, "/CMakeLists.txt", ""),
               disk_resolve(trial, run->folder->binary,
                            has_own ? named
                            : below ? below
                                    : basename(source)));
}

// A command of the project's own may run nvcc itself, or copy headers.
static void follow_custom(ListRun *run, const char *name, Strings arguments) {
    const char *folder = listfile_after(arguments, "WORKING_DIRECTORY");
    Origin origin = {disk_resolve(run->trial, run->folder->binary, folder), run->folder->path,
                     run->folder->doubt};
    for (size_t i = 0, end; i < arguments.count; i = end) {
        for (end = i + 1; end < arguments.count && !build_is_one_of(BUILDLIST_RUNNING_KEYWORDS,
                                                                    span_of(arguments.items[end]));)
            end++;
        Strings command = strings_slice(arguments, i + 1, end);
        if (is_among(arguments.items[i], "OUTPUT_VARIABLE RESULT_VARIABLE"))
            listfile_set(run, item_at(command, 0), UNKNOWN);
        if (!is(arguments.items[i], "COMMAND"))
            continue;
        listfile_follow_copy(run, origin.folder, command);
        if (!is(name, "execute_process"))
            compiling_run(run->trial, origin, command);
    }
}

// A command from another package may build the sources that it is given.
static void pass_over(ListRun *run, const char *name, Strings arguments) {
    for (size_t i = 0; !is_listed(BUILDLIST_IDLE_COMMANDS, name) && i < arguments.count; i++)
        run->trial->has_gaps |= compiling_language(arguments.items[i]) != SOURCE_NONE;
}

static void run_command(ListRun *run, const char *name, Strings arguments) {
    const Function *function = dictionary_find(&run->functions, span_of(name));
    // A project that replaces one of CMake's commands calls the old one so.
    name += *name == '_';
    if (function)
        call(run, *function, arguments);
    else if (is_among(name, "break continue return"))
        run->flow = *name == 'b' ? FLOW_BREAK : *name == 'c' ? FLOW_CONTINUE : FLOW_RETURN;
    else if (is(name, "include_guard"))
        guard_file(run, arguments);
    else if (is(name, "include"))
        include(run, arguments);
    else if (is(name, "add_subdirectory"))
        add_folder(run, arguments);
    else if (is_among(name, "add_custom_command add_custom_target execute_process"))
        follow_custom(run, name, arguments);
    else if (is_among(name, "fetchcontent_makeavailable externalproject_add cpmaddpackage"))
        run->folder->doubt = "the build fetches other projects";
    else if (!listfile_do_values(run, name, arguments) &&
             !listfile_do_targets(run, name, arguments) &&
             !listfile_do_files(run, name, arguments) &&
             !listfile_do_packages(run, name, arguments))
        pass_over(run, name, arguments);
}

static void run_block(ListRun *run, Block block) {
    trial_enter(run->trial);
    for (size_t at = block.first; at < block.end && run->flow == FLOW_ON; at++) {
        const Command *command = &block.commands[at];
        Block body = body_of(block, at);
        trial_spend(run->trial, 100);
        if (block.file)
            run->exit = (OutsideFile){.reader = block.file->path,
                                      (size_t)(command->whole.data - block.file->text.data)};
        size_t last = body.end;
        if (cmake_is(command, "if")) {
            last = run_if(run, block, at);
        } else if (cmake_is(command, "foreach")) {
            run_foreach(run, arguments_of(run, command), body);
        } else if (cmake_is(command, "while")) {
            run_while(run, command, body);
        } else if (cmake_is(command, "function") || cmake_is(command, "macro")) {
            define(run, command, body);
        } else {
            run_command(run, command->lower.data, arguments_of(run, command));
            last = at;
        }
        at = last;
    }
    trial_leave(run->trial);
}

void listfile_follow(Trial *trial, const char *path) {
    Dictionary empty = {.arena = trial->arena};
    ListRun run = {trial,
                   .cache = {.values = empty},
                   .global = {.values = empty},
                   .functions = empty,
                   .by_name = empty,
                   .sources = empty};
    const char *source = paths_folder(trial->arena, path),
               *binary = paths_join(trial->arena, source, build_folder);
    for (const AssumedRow *row = assumed_rows; row < assumed_rows + ASSUMED_COUNT; row++)
        if (row->kind == ASSUMED_KIND_CMAKE)
            listfile_put(trial, &run.cache, maps_text(row->name), maps_text(row->value));
    for (size_t i = 0; i < trial->set.count; i++)
        listfile_put(trial, &run.cache, trial->set.items[i].name, trial->set.items[i].value);
    listfile_put(trial, &run.cache, "CMAKE_SOURCE_DIR", source);
    listfile_put(trial, &run.cache, "CMAKE_HOME_DIRECTORY", source);
    listfile_put(trial, &run.cache, "CMAKE_BINARY_DIR", binary);
    run_folder(&run, path, binary);
    listfile_generate(&run);
}
