// Reads the arguments into Options. getopt_long_only gives the spellings that AMD's tools share:
// one dash or two, and `=` or a space before a value. What only one of them has is added here.
#include "cli/options.h"

#include "base/paths.h"
#include "base/printable.h"
#include "tree/response.h"

#include <getopt.h>
#include <stdlib.h>
#include <strings.h>

// getopt_long_only returns 1 for an input, a letter for `-Ix`, and this plus the row otherwise.
enum { INPUT = 1, FIRST_ROW = 256 };

static const char attached_values[] = "-:I:D:U:W:j:";

static const char perl_options[][32] = {
    "cuda-kernel-execution-syntax",
    "examine",
    "exclude-dirs",
    "exclude-files",
    "experimental",
    "help",
    "hip-kernel-execution-syntax",
    "inplace",
    "miopen",
    "no-output",
    "print-stats",
    "quiet-warnings",
    "roc",
    "version",
    "whitelist",
    "o",
};

static const Option *find_option(Span name) {
    for (size_t i = 0; i < option_count; i++)
        if (option_table[i].name && span_is(name, option_table[i].name))
            return &option_table[i];
    return NULL;
}

// hipify-perl also takes `+`, any letter case, and a prefix that is unique among its own options.
static const char *from_perl_spelling(Arena *arena, const char *argument) {
    const char *name = argument + (*argument == '+' ? 1 : strspn(argument, "-"));
    size_t length = strcspn(name, "="), matches = 0;
    if (name == argument || !length || span_is((Span){name, length}, "I"))
        return argument;
    const char *match = NULL;
    for (size_t i = 0; i < sizeof perl_options / sizeof *perl_options; i++) {
        if (strncasecmp(perl_options[i], name, length) == 0) {
            match = perl_options[i];
            matches++;
        }
    }
    return matches == 1 ? arena_format(arena, "--%s%s", match, name + length) : argument;
}

static const char *spelled(Arena *arena, const Option *option) {
    return arena_format(arena, "%s%s", option->name[1] ? "--" : "-", option->name);
}

// The place of the word among those that `|` separates, or -1.
static int find_choice(const char *choices, const char *word) {
    for (int place = 0;; place++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(word) && strncasecmp(choices, word, length) == 0)
            return place;
        if (!choices[length])
            return -1;
        choices += length + 1;
    }
}

static const char *store(Arena *arena, Options *options, const Option *option, const char *value) {
    void *field = (char *)options + option->field;
    const char *wanted = NULL;
    char *end = NULL;
    if (option->value && !*value && option->kind != OPTION_IGNORED && option->kind != OPTION_LIST)
        return arena_format(arena, "%s needs a value", spelled(arena, option));
    if (option->kind == OPTION_SWITCH) {
        int choice = value ? find_choice("false|true|0|1", value) : 1;
        *(bool *)field = choice % 2;
        wanted = choice < 0 ? "true or false" : NULL;
    } else if (option->kind == OPTION_TEXT) {
        *(const char **)field = value;
    } else if (option->kind == OPTION_LIST) {
        vector_push(arena, (Strings *)field, value);
    } else if (option->kind == OPTION_FLAG) {
        vector_push(arena, (Strings *)field, arena_format(arena, "-%s%s", option->name, value));
    } else if (option->kind == OPTION_CHOICE) {
        *(int *)field = find_choice(option->value, value);
        wanted = *(int *)field < 0 ? option->value : NULL;
        options->has_doc_option |= span_starts(span_of(option->name), "doc-");
    } else if (option->kind == OPTION_COUNT) {
        long count = strtol(value, &end, 10);
        *(int *)field = count < 1024 ? (int)count : 1024;
        wanted = *end || count < 1 ? "a number above 0" : NULL;
    }
    if (!wanted)
        return NULL;
    return arena_format(arena, "%s takes %s, not '%s'", spelled(arena, option), wanted, value);
}

static struct option *getopt_table(Arena *arena) {
    struct option *table = arena_alloc(arena, (option_count + 1) * sizeof *table), *next = table;
    for (size_t i = 0; i < option_count; i++) {
        const Option *option = &option_table[i];
        if (option->name)
            *next++ =
                (struct option){option->name, option->value ? required_argument : optional_argument,
                                NULL, FIRST_ROW + (int)i};
    }
    return table;
}

static void add_input(Arena *arena, Options *options, const char *path) {
    bool is_named_dash = options->persona == AS_HIPIFY_CLANG && strcmp(path, "-") == 0;
    vector_push(arena, &options->inputs, is_named_dash ? "./-" : path);
}

static Persona persona_of(const char *program) {
    Span name = span_of(basename(program));
    if (span_starts(name, "hipify-clang"))
        return AS_HIPIFY_CLANG;
    return span_starts(name, "hipify-perl") ? AS_HIPIFY_PERL : AS_ITSELF;
}

// Takes what getopt returned for the argument.
static const char *take(Arena *arena, Options *options, int found, const char *argument,
                        Buffer *notes) {
    Span name = {argument + strspn(argument, "-"), 0};
    name.length = strcspn(name.data, "=");
    if (found == INPUT) {
        add_input(arena, options, argument);
        return NULL;
    }
    if (found == ':')
        return arena_format(arena, "%s needs a value", argument);
    if (found != '?' && found < FIRST_ROW)
        return store(arena, options, find_option((Span){argument + 1, 1}), optarg);
    // getopt also takes a prefix, which a later option could make ambiguous.
    if (find_option(name))
        return store(arena, options, find_option(name), optarg);
    if (options->persona != AS_HIPIFY_PERL)
        return arena_format(arena, "unknown option '%s'", argument);
    buffer_format(notes, "Unknown option: %s\n",
                  printable_name(arena, arena_copy(arena, name.data, name.length)));
    return NULL;
}

const char *options_read(Arena *arena, int argc, char **argv, Options *options, Buffer *notes) {
    if (argc < 1)
        return "no arguments";
    options->persona = persona_of(argv[0]);
    bool as_perl = options->persona == AS_HIPIFY_PERL;
    Strings words = {0};
    vector_push(arena, &words, argv[0]);
    bool has_exec = false, in_command = false;
    for (int i = 1; i < argc; i++) {
        const char *error = NULL;
        // The `@FILE` of a command is that command's to read.
        in_command |= has_exec && strcmp(argv[i], "--") == 0;
        has_exec |= !in_command && list_has("--exec -exec", span_of(argv[i]));
        if (*argv[i] != '@' || in_command)
            vector_push(arena, &words, argv[i]);
        else if ((error = response_read(arena, argv[i] + 1, &words, &options->response_files)))
            return error;
    }
    const struct option *table = getopt_table(arena);
    optind = 1;
    while ((size_t)optind < words.count) {
        if (as_perl)
            words.items[optind] = from_perl_spelling(arena, words.items[optind]);
        const char *argument = words.items[optind];
        int found = getopt_long_only((int)words.count, (char *const *)words.items, attached_values,
                                     table, NULL);
        if (found == -1)
            break;
        const char *error = take(arena, options, found, argument, notes);
        if (error)
            return error;
    }
    // What follows `--`.
    Strings *rest = options->exec ? &options->command
                    : as_perl     ? &options->inputs
                                  : &options->parser_flags;
    for (size_t i = (size_t)optind; i < words.count; i++)
        vector_push(arena, rest, words.items[i]);
    return NULL;
}

Strings options_words(Arena *arena, const Options *options, const Option *option) {
    const void *field = (const char *)options + option->field;
    Strings values = {0}, words = {0};
    if (option->kind == OPTION_SWITCH && *(const bool *)field)
        vector_push(arena, &values, "true");
    else if (option->kind == OPTION_TEXT && *(const char *const *)field)
        vector_push(arena, &values, *(const char *const *)field);
    else if (option->kind == OPTION_LIST || option->kind == OPTION_FLAG)
        values = *(const Strings *)field;
    if (option->kind == OPTION_CHOICE && *(const int *)field) {
        char *rest = arena_text(arena, option->value);
        for (int i = 0; i < *(const int *)field; i++)
            strsep(&rest, "|");
        vector_push(arena, &values, strsep(&rest, "|"));
    }
    for (size_t i = 0; i < values.count; i++)
        vector_push(arena, &words,
                    arena_format(arena, option->name[1] ? "--%s=%s" : "-%s%s", option->name,
                                 field == &options->maps ? paths_resolve(arena, values.items[i])
                                                         : values.items[i]));
    return words;
}

const char *options_other_than(Arena *arena, const Options *options, const char *names) {
    for (const Option *option = option_table; option < option_table + option_count; option++)
        if (option->name && !list_has(names, span_of(option->name)) &&
            options_words(arena, options, option).count)
            return spelled(arena, option);
    return NULL;
}
