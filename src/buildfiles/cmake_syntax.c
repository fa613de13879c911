// The grammar of cmake-language(7).
#include "buildfiles/cmake_syntax.h"

#include <ctype.h>

// The end of the [[ ... ]] or [=[ ... ]=] that starts here, `at` if none does, or NULL.
static const char *after_bracket(const char *at, const char *end) {
    size_t equals = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[1 + equals] != '[')
        return at;
    for (at += equals + 2; (at = memchr(at, ']', (size_t)(end - at))); at++)
        if (strspn(at + 1, "=") == equals && at[1 + equals] == ']')
            return at + equals + 2;
    return NULL;
}

Span cmake_bracketed(Span argument) {
    const char *end = argument.data + argument.length;
    if (after_bracket(argument.data, end) != end)
        return (Span){0};
    size_t mark = 2 + strspn(argument.data + 1, "=");
    return span_slice(argument, mark, argument.length - mark);
}

static const char *after_comment(const char *at, const char *end) {
    const char *closed = after_bracket(at + 1, end);
    return closed == at + 1 ? at + strcspn(at, "\r\n") : closed;
}

static const char *after_blanks(const char *at, const char *end) {
    while (at && at < end && (isspace((unsigned char)*at) || *at == '#'))
        at = *at == '#' ? after_comment(at, end) : at + 1;
    return at;
}

static bool ends_argument(char byte) {
    return isspace((unsigned char)byte) || strchr("()#", byte);
}

// An unquoted argument may hold quotes, as in -DNAME="a b".
static const char *after_argument(const char *at, const char *end) {
    const char *closed = after_bracket(at, end), *start = at;
    if (closed != at)
        return closed;
    bool quoted = false;
    for (; at < end && (quoted || !ends_argument(*at)); at++) {
        if (*at == '\\' && at + 1 < end) {
            at++;
        } else if (*at == '"') {
            if (quoted && *start == '"')
                return at + 1;
            quoted = !quoted;
        }
    }
    return quoted ? NULL : at;
}

// Returns the end of the command, or NULL.
static const char *read_arguments(Arena *arena, Command *command, const char *at, const char *end) {
    for (size_t depth = 1; (at = after_blanks(at, end)) && at < end;) {
        bool is_bracket = *at == '(' || *at == ')';
        if (is_bracket && (depth += *at == '(' ? 1 : -1) == 0)
            return at + 1;
        const char *next = is_bracket ? at + 1 : after_argument(at, end);
        if (!next || next == at)
            break;
        if (is_bracket && !command->terms.count)
            for (size_t i = 0; i < command->arguments.count; i++)
                vector_push(arena, &command->terms, command->arguments.items[i]);
        if (is_bracket || command->terms.count)
            vector_push(arena, &command->terms, (Span){at, (size_t)(next - at)});
        if (!is_bracket)
            vector_push(arena, &command->arguments, (Span){at, (size_t)(next - at)});
        at = next;
    }
    return NULL;
}

Span cmake_in_lower_case(Arena *arena, Span name) {
    char *lower = arena_copy(arena, name.data, name.length);
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return (Span){lower, name.length};
}

// What hipify-c has put there itself, or a template's @PACKAGE_INIT@; `at` if neither starts here.
static const char *after_foreign(const char *at, const char *end) {
    at += strspn(at, " \t\r\n");
    Span rest = {at, (size_t)(end - at)};
    if (span_starts(rest, CMAKE_MODULE_MARK)) {
        const char *closed = memmem(at, rest.length, CMAKE_MODULE_END, strlen(CMAKE_MODULE_END));
        return closed ? closed : end;
    }
    Span name = span_starts(rest, "@") ? build_name_at(at + 1, end) : (Span){0};
    return name.length && name.data[name.length] == '@' ? name.data + name.length + 1 : at;
}

static const char *next_command(const char *at, const char *end, bool is_ported) {
    for (const char *before = NULL; at && at < end && at != before;) {
        before = at;
        at = is_ported ? after_foreign(at, end) : at;
        if (at < end && *at == '#')
            at = after_comment(at, end);
        else if (at < end && isspace((unsigned char)*at))
            at++;
    }
    return at;
}

static void link_blocks(Arena *arena, Commands *commands) {
    VECTOR(Command *) open = {0};
    for (size_t i = 0; i < commands->count; i++) {
        Command *command = &commands->items[i];
        bool is_arm = cmake_is_one_of(command, BUILDLIST_FURTHER_ARMS);
        command->next = commands->count;
        if (open.count && (is_arm || cmake_is_one_of(command, BUILDLIST_BLOCK_CLOSERS)))
            open.items[--open.count]->next = i;
        if (is_arm || cmake_is_one_of(command, BUILDLIST_BLOCK_OPENERS))
            vector_push(arena, &open, command);
    }
}

Commands cmake_parse(Arena *arena, Span source, bool is_ported, const char **fault) {
    Commands commands = {0};
    const char *at = source.data + lines_mark_length(source), *end = source.data + source.length;
    *fault = NULL;
    while ((at = next_command(at, end, is_ported)) && at < end) {
        Command command = {.name = build_name_at(at, end)};
        const char *open = at + command.name.length + strspn(at + command.name.length, " \t");
        const char *next = command.name.length && *open == '('
                               ? read_arguments(arena, &command, open + 1, end)
                               : NULL;
        if (!next) {
            *fault = at;
            break;
        }
        command.whole = (Span){at, (size_t)(next - at)};
        command.lower = cmake_in_lower_case(arena, command.name);
        vector_push(arena, &commands, command);
        at = next;
    }
    link_blocks(arena, &commands);
    return commands;
}

Commands cmake_read(Build *build) {
    const char *fault;
    Commands commands = cmake_parse(build->arena, build->source, true, &fault);
    if (fault)
        build_warn(build, (Span){fault, 0}, WARNING_BUILD_SYNTAX,
                   "this is not a complete CMake command");
    return commands;
}

bool cmake_is(const Command *command, const char *name) {
    return span_is(command->lower, name);
}

bool cmake_is_one_of(const Command *command, BuildList list) {
    return build_is_one_of(list, command->lower);
}

Span cmake_argument(const Command *command, size_t number) {
    if (number >= command->arguments.count)
        return (Span){command->whole.data, 0};
    Span text = command->arguments.items[number];
    return text.data[0] == '"' ? (Span){text.data + 1, text.length - 2} : text;
}

size_t cmake_find_argument(const Command *command, const char *text) {
    size_t number = 0;
    while (number < command->arguments.count && !span_is(cmake_argument(command, number), text))
        number++;
    return number;
}

bool cmake_has_argument(const Command *command, const char *text) {
    return cmake_find_argument(command, text) < command->arguments.count;
}

Span cmake_arguments_between(const Command *command, size_t first, size_t last) {
    const Span *arguments = command->arguments.items;
    return (Span){arguments[first].data,
                  (size_t)(arguments[last].data - arguments[first].data) + arguments[last].length};
}

bool cmake_next_reference(Span *text, Span *name) {
    const char *end = text->data + text->length;
    for (const char *at = text->data; (at = memmem(at, (size_t)(end - at), "${", 2));) {
        *name = build_name_at(at + 2, end);
        at = name->data + name->length;
        if (name->length && at < end && *at == '}') {
            *text = (Span){at, (size_t)(end - at)};
            return true;
        }
    }
    return false;
}

Span cmake_variable_in(Span argument) {
    bool is_reference = span_starts(argument, "${") && span_ends(argument, "}");
    return is_reference ? span_slice(argument, 2, argument.length - 1) : argument;
}

Span cmake_assigned(const Command *command) {
    Span action = cmake_argument(command, 0);
    if (cmake_is(command, "set") || cmake_is(command, "foreach") ||
        cmake_is(command, "separate_arguments"))
        return action;
    if (!cmake_is(command, "string") && !cmake_is(command, "list"))
        return (Span){command->whole.data, 0};
    size_t number = span_is(action, "REGEX")     ? 4
                    : span_is(action, "REPLACE") ? 3
                    : span_is(action, "JOIN")    ? 2 + cmake_is(command, "list")
                                                 : 1;
    return cmake_argument(command, number);
}

// A line end and the command's indentation.
static const char *new_line(Build *build, const Command *command) {
    const char *start =
        build->source.data +
        lines_start(build->source, (size_t)(command->name.data - build->source.data));
    return arena_format(build->arena, "%s%.*s", lines_ending(build->source),
                        (int)strspn(start, " \t"), start);
}

static const char *indented(Build *build, const char *lines, const char *between) {
    Buffer out = {.arena = build->arena};
    for (; *lines; lines++)
        buffer_add(&out, *lines == '\n' ? between : lines, *lines == '\n' ? strlen(between) : 1);
    return buffer_text(&out);
}

void cmake_add_before(Build *build, const Command *command, const char *lines) {
    const char *between = new_line(build, command);
    build_insert(build, command->name.data,
                 arena_format(build->arena, "%s%s", indented(build, lines, between), between));
}

// A comment on the command's last line stays there.
void cmake_add_after(Build *build, const Command *command, const char *lines) {
    const char *between = new_line(build, command),
               *at = command->whole.data + command->whole.length;
    const char *rest = at + strspn(at, " \t");
    if (*rest == '#' && rest[1] != '[')
        at = rest + strcspn(rest, "\r\n");
    build_insert(build, at,
                 arena_format(build->arena, "%s%s", between, indented(build, lines, between)));
}
