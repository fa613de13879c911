// Completion for bash and zsh: options, their choices, and the names of warnings.
#include "cli/manual/manual.h"

static const char bash_start[] =
    "# bash completion for hipify-c\n"
    "# shellcheck shell=bash\n"
    "_hipify_c() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words\n"
    "    # bash splits --option=value into three words.\n"
    "    if [[ $word == = ]]; then\n"
    "        word=\n"
    "    elif [[ $option == = ]]; then\n"
    "        option=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    fi\n"
    "    case $option in\n";

static const char bash_end[] = "    esac\n"
                               "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
                               "}\n"
                               "complete -o default -F _hipify_c hipify-c\n";

// Each after the prefix and before a space.
static const char *warning_names(Arena *arena, const char *prefix) {
    Buffer names = {.arena = arena};
    for (size_t i = 0; i < DIAGNOSTICS_COUNT; i++)
        buffer_format(&names, "%s%s ", prefix, maps_text(diagnostics_rows[i].name));
    return names.data;
}

// The values that the option takes, separated by spaces, or NULL if there is no such list.
static const char *choices(Arena *arena, const Option *option) {
    if (strcmp(option->name, "explain") == 0)
        return warning_names(arena, "");
    if (strcmp(option->name, "W") == 0)
        return arena_format(arena, "error %s", warning_names(arena, "no-"));
    if (option->kind != OPTION_CHOICE)
        return NULL;
    char *words = arena_copy(arena, option->value, strlen(option->value));
    for (char *bar = words; (bar = strchr(bar, '|'));)
        *bar = ' ';
    return words;
}

static bool is_offered(const Option *option) {
    return option->kind != OPTION_HEADING && option->kind != OPTION_IGNORED;
}

void manual_bash(Buffer *out) {
    Arena *arena = out->arena;
    Buffer names = {.arena = arena};
    buffer_add_text(out, bash_start);
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (!is_offered(option) || !option->name[1])
            continue;
        buffer_format(&names, "--%s ", option->name);
        if (choices(arena, option))
            buffer_format(out, "    -%s | --%s) words='%s' ;;\n", option->name, option->name,
                          choices(arena, option));
    }
    buffer_format(out,
                  "    *)\n        case $word in\n        -W*) words='-Werror %s' ;;\n"
                  "        -*) words='%s' ;;\n        esac\n        ;;\n%s",
                  warning_names(arena, "-Wno-"), names.data, bash_end);
}

static const char *zsh_action(Arena *arena, const Option *option) {
    if (choices(arena, option))
        return arena_format(arena, "(%s)", choices(arena, option));
    if (strcmp(option->value, "DIR") == 0)
        return "_files -/";
    return strcmp(option->value, "FILE") == 0 ? "_files" : " ";
}

void manual_zsh(Buffer *out) {
    Arena *arena = out->arena;
    buffer_add_text(out, "#compdef hipify-c\n_arguments \\\n");
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (!is_offered(option))
            continue;
        bool is_long = option->name[1], attaches = !is_long && strchr("IDUWj", *option->name);
        const char *joint = is_long ? "=" : "", *stop = strstr(option->help, ". ");
        const char *sentence = arena_copy(
            arena, option->help, stop ? (size_t)(stop - option->help) : strlen(option->help) - 1);
        bool repeats = option->kind == OPTION_LIST || option->kind == OPTION_FLAG;
        buffer_format(out, "    \"%s%s%s%s[%s]", repeats ? "*" : "", is_long ? "--" : "-",
                      option->name, attaches ? "+" : (option->value ? joint : ""),
                      manual_escaped(arena, sentence, "[]\"$`"));
        if (option->value)
            buffer_format(out, ":%s:%s", option->kind == OPTION_CHOICE ? "value" : option->value,
                          zsh_action(arena, option));
        buffer_add_text(out, "\" \\\n");
    }
    buffer_add_text(out, "    '*:input:_files'\n");
}
