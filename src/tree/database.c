// libclang reads the database and splits its commands. Only what changes the meaning of a source is
// kept of them: include folders, macros and the standard.
#include "tree/database.h"

#include "base/lists.h"
#include "base/paths.h"
#include "tree/response.h"
#include "clang/libclang.h"

#include <ctype.h>
#include <errno.h>
#include <jansson.h>
#include <sys/stat.h>

typedef struct {
    const char *name;     // as gcc, clang or nvcc spells it
    const char *spelling; // as the parser wants it
    bool attaches;        // the value may follow at once
    bool is_path, is_list;
} Option;

// No spelling: the value is a file of further flags.
static const Option options[] = {
    {"-I", "-I", true, true, true},
    {"--include-path", "-I", false, true, true},
    {"-isystem", "-isystem", true, true, true},
    {"--system-include", "-isystem", false, true, true},
    {"-iquote", "-iquote", true, true, false},
    {"-idirafter", "-idirafter", true, true, false},
    {"-include", "-include", false, true, false},
    {"--pre-include", "-include", false, true, false},
    {"-D", "-D", true, false, false},
    {"--define-macro", "-D", false, false, false},
    {"-U", "-U", true, false, false},
    {"--undefine-macro", "-U", false, false, false},
    {"-std", "-std=", false, false, false},
    {"--std", "-std=", false, false, false},
    {"--options-file", NULL, false, true, true},
    {"-optf", NULL, false, true, true},
    {"@", NULL, true, true, false},
};

static void keep_flags(Arena *arena, const char *folder, const Strings *words,
                       CompileCommand *command);

static void keep_value(Arena *arena, const char *folder, const Option *option, const char *value,
                       CompileCommand *command) {
    if (option->is_path)
        value = paths_resolve(arena, paths_join(arena, folder, value));
    // The headers that --clangd writes would make CUDA's names the project's own.
    if (option->is_path && strstr(value, "/.hipify-c/clangd"))
        return;
    Strings words = {0};
    if (!option->spelling) {
        if (!strings_have(&command->files, value) &&
            response_read(arena, value, &words, &command->files))
            command->hides_definitions = true;
        keep_flags(arena, folder, &words, command);
    } else if (strcmp(option->spelling, "-include") == 0) {
        vector_push(arena, &command->flags, option->spelling);
        vector_push(arena, &command->flags, value);
    } else {
        vector_push(arena, &command->flags, arena_format(arena, "%s%s", option->spelling, value));
    }
}

static void keep_flags(Arena *arena, const char *folder, const Strings *words,
                       CompileCommand *command) {
    for (size_t i = 0; i < words->count; i++) {
        Span word = span_of(words->items[i]);
        // As in -Wp,-DA and -Xcompiler=-DA, and nvcc's -DA,B.
        command->hides_definitions |=
            span_contains(word, ",-D") || span_contains(word, "=-D") ||
            (command->is_nvccs && span_starts(word, "-D") && span_contains(word, ","));
        // nvcc defines this for --default-stream per-thread.
        if (span_is(word, "per-thread") || span_ends(word, "default-stream=per-thread"))
            vector_push(arena, &command->flags, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
        for (const Option *option = options; option < options + sizeof options / sizeof *options;
             option++) {
            if (!span_starts(word, option->name))
                continue;
            const char *value = words->items[i] + strlen(option->name);
            if (*value && *value != '=' && !option->attaches)
                continue;
            value = *value                 ? value + (*value == '=')
                    : i + 1 < words->count ? words->items[++i]
                                           : "";
            Strings items = {0};
            strings_add_words(arena, &items, value,
                              option->is_list && command->is_nvccs ? "," : "");
            for (size_t j = 0; j < items.count; j++)
                keep_value(arena, folder, option, items.items[j], command);
            break;
        }
    }
}

static UnitKind kind_of(bool is_nvccs, const Strings *words, const char *file) {
    bool is_gpu = list_has(".cu .CU .hip", span_of(paths_ending(file)));
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (list_has("-x --x", span_of(word)) && i + 1 < words->count)
            is_gpu = list_has("cu cuda hip", span_of(words->items[i + 1]));
        is_gpu |= list_has("-x=cu --x=cu -xcu -xcuda -xhip", span_of(word));
    }
    return is_gpu ? UNIT_HIP : is_nvccs ? UNIT_HOST_BY_CLANG : UNIT_HOST;
}

CompileCommand database_command(Arena *arena, const char *folder, const Strings *words,
                                const char *file, bool is_nvccs) {
    CompileCommand result = {paths_place(arena, paths_join(arena, folder, file)),
                             .is_nvccs = is_nvccs};
    keep_flags(arena, folder, words, &result);
    return result;
}

// As in a command that was pasted from a web page. One that is part of a path is in order.
static bool hides_option(const char *word) {
    static const char blank[] = "\xc2\xa0";
    for (const char *at = word; (at = strstr(at, blank)); at += strlen(blank)) {
        const char *next = at + strlen(blank);
        if (*next == '-' && (next[1] == '-' || isalpha((unsigned char)next[1])))
            return true;
        for (size_t i = 0; i < sizeof options / sizeof *options; i++)
            if (span_is((Span){word, (size_t)(at - word)}, options[i].name))
                return true;
    }
    return false;
}

// NULL if there is none.
static const char *find_fault(const Libclang *clang, Arena *arena, CXCompileCommand command) {
    for (unsigned i = 0; i < clang->CompileCommand_getNumArgs(command); i++) {
        const char *word = libclang_text(clang, arena, clang->CompileCommand_getArg(command, i));
        if (hides_option(word))
            return arena_format(
                arena,
                "the command for '%s' has a no-break space in '%s', which does not separate "
                "arguments; replace it with a plain space",
                libclang_text(clang, arena, clang->CompileCommand_getFilename(command)), word);
    }
    return NULL;
}

static CompileCommand read_command(const Libclang *clang, Arena *arena, CXCompileCommand command) {
    const char *folder = libclang_text(clang, arena, clang->CompileCommand_getDirectory(command));
    const char *file = libclang_text(clang, arena, clang->CompileCommand_getFilename(command));
    Strings words = {0};
    for (unsigned i = 1; i < clang->CompileCommand_getNumArgs(command); i++)
        vector_push(arena, &words,
                    libclang_text(clang, arena, clang->CompileCommand_getArg(command, i)));
    const char *compiler = libclang_text(clang, arena, clang->CompileCommand_getArg(command, 0));
    bool is_nvccs = strstr(basename(compiler), "nvcc");
    CompileCommand result = database_command(arena, folder, &words, file, is_nvccs);
    result.kind = kind_of(is_nvccs, &words, file);
    result.folder = folder;
    vector_push(arena, &result.words, compiler);
    strings_add_all(arena, &result.words, &words);
    return result;
}

// libclang gives no cause.
static const char *explain_refusal(Arena *arena, const char *path) {
    json_error_t fault;
    json_t *root = json_load_file(path, 0, &fault);
    const char *cause = root ? "it must be a list of objects with the keys directory, file, "
                               "command or arguments, and optionally output, and no others"
                             : arena_format(arena, "line %d: %s", fault.line, fault.text);
    json_decref(root);
    return arena_format(arena, "compile_commands.json is not a valid compilation database: %s",
                        cause);
}

const char *database_read(Arena *arena, const char *path, CompileCommands *commands) {
    const char *folder =
        strcmp(basename(path), "compile_commands.json") == 0 ? paths_folder(arena, path) : path;
    struct stat status;
    if (stat(paths_join(arena, folder, "compile_commands.json"), &status) != 0)
        return arena_format(arena, "cannot read compile_commands.json: %s", strerror(errno));
    const Libclang *clang = libclang_load();
    if (!clang)
        return "-p needs libclang 19 or later, which was not found";
    CXCompilationDatabase_Error error;
    CXCompilationDatabase database = clang->CompilationDatabase_fromDirectory(folder, &error);
    if (error != CXCompilationDatabase_NoError)
        return explain_refusal(arena, paths_join(arena, folder, "compile_commands.json"));
    CXCompileCommands all = clang->CompilationDatabase_getAllCompileCommands(database);
    const char *fault = NULL;
    for (unsigned i = 0; i < clang->CompileCommands_getSize(all) && !fault; i++) {
        CXCompileCommand command = clang->CompileCommands_getCommand(all, i);
        fault = find_fault(clang, arena, command);
        vector_push(arena, commands, read_command(clang, arena, command));
    }
    clang->CompileCommands_dispose(all);
    clang->CompilationDatabase_dispose(database);
    return fault;
}
