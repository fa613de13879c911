// The lines only lead to hipify-c, and do so before the build can look for CUDA. All that they do
// is in src/cli/package/switch.cmake and src/toolkit/switch.
#include "buildfiles/switch.h"

#include "base/lines.h"
#include "base/lists.h"
#include "buildfiles/cmake_syntax.h"
#include "buildfiles/make_syntax.h"

#include <ctype.h>

#define CMAKE_CALL "hipify_build_for_amd"
#define MAKE_CALL "hipify-c --make-include"
#define PURPOSE "for AMD GPUs: hipify-c translates the CUDA code as it is compiled"

const char *switch_find(Arena *arena, BuildKind kind, Span source) {
    const char *fault = NULL;
    Span name = {0};
    Commands commands =
        kind == BUILD_CMAKE ? cmake_parse(arena, source, false, &fault) : (Commands){0};
    for (const Command *command = commands.items; command < commands.items + commands.count;
         command++) {
        if (cmake_is(command, "if"))
            name = cmake_variable_in(cmake_argument(command, 0));
        if (cmake_is(command, CMAKE_CALL))
            return arena_copy(arena, name.data ? name.data : "", name.length);
    }
    Lines lines = kind == BUILD_MAKE ? make_read(arena, source) : (Lines){0};
    for (const Line *line = lines.items; line < lines.items + lines.count; line++) {
        if (!span_contains(line->text, MAKE_CALL))
            continue;
        Span test = line->arm ? line->arm->left : span_of("");
        // The name is the innermost reference, as in $(filter 1 ON,$(NAME)).
        const char *last = memrchr(test.data, '$', test.length);
        test = last ? text_between(last, text_end(test)) : test;
        name = line->arm && line->arm->compares ? make_next_reference(&test) : test;
        return arena_copy(arena, name.data ? name.data : "", name.length);
    }
    return NULL;
}

// After the comments at the top of the file, which may be its license, and the blank lines there.
static size_t after_heading(Span source) {
    size_t at = lines_mark_length(source);
    for (Span rest = text_after(source, at); rest.length && rest.data[0] == '#';) {
        make_next_line(&rest);
        at = (size_t)(rest.data - source.data);
    }
    size_t end = at;
    while (end < source.length &&
           !build_trimmed(span_slice(source, end, lines_end(source, end))).length)
        end = lines_next(source, end);
    // With no blank line, they are about the first statement.
    return end > at || span_starts(text_after(source, lines_mark_length(source)), "#!")
               ? end
               : lines_mark_length(source);
}

// CMake.

static const char *place_in_cmake(Arena *arena, Span source, size_t *at) {
    const char *fault = NULL;
    Commands commands = cmake_parse(arena, source, false, &fault);
    if (fault)
        return arena_format(
            arena, "line %zu is not a complete CMake command",
            lines_seek(&(LineCursor){.source = source}, (size_t)(fault - source.data)).line);
    if (!commands.count)
        return "it has no command";
    const Command *first = commands.items;
    size_t start = (size_t)(first->whole.data - source.data);
    size_t end = (size_t)(text_end(first->whole) - source.data);
    Span rest = span_slice(source, end, lines_end(source, end));
    // A bracket comment may go on beyond the line.
    if (cmake_is(first, "cmake_minimum_required") && !span_contains(rest, "#["))
        *at = lines_next(source, end);
    else if (span_contains(span_slice(source, 0, start), "#["))
        *at = lines_mark_length(source);
    else
        *at = after_heading(source);
    return NULL;
}

static const char *cmake_lines(Arena *arena, Span source, const char *name) {
    const char *indent = span_contains(source, "\n\t")     ? "\t"
                         : span_contains(source, "\n    ") ? "    "
                                                           : "  ";
    for (const char *at = source.data; *indent == ' ' && (at = strstr(at, "\n  ")); at++)
        if (isalpha((unsigned char)at[strlen("\n  ")]))
            indent = "  ";
    return arena_format(arena,
                        "option(%s \"Build " PURPOSE "\" OFF)\n"
                        "if(%s)\n"
                        "%sfind_package(hipify-c REQUIRED)\n"
                        "%s" CMAKE_CALL "()\n"
                        "endif()\n",
                        name, name, indent, indent);
}

// Make.

// Such as /usr/local/cuda-12.4 or /opt/cuda/.
static bool is_toolkit_folder(Span value) {
    value = build_trimmed(value);
    value.length -= span_ends(value, "/");
    const char *slash = memrchr(value.data, '/', value.length);
    if (!slash || !build_starts_with_one_of(BUILDLIST_SYSTEM_FOLDERS, value) ||
        make_find_outside(value, " \t") < value.length)
        return false;
    Span name = text_between(slash + 1, text_end(value));
    size_t stem = make_find_outside(name, "-");
    return build_is_one_of(BUILDLIST_TOOLKIT_NAMES, span_slice(name, 0, stem)) &&
           (stem == name.length || strchr("0123456789$", name.data[stem + 1]));
}

// Commands are led to the toolkit whatever they spell, but $(wildcard) and prerequisites are not.
static const char *make_overrides(Arena *arena, Span source) {
    enum { MOST = 3 }; // any more would make the patch long, and few are needed at all
    Buffer text = {.arena = arena};
    Strings names = {0};
    Lines lines = make_read(arena, source);
    for (const Line *line = lines.items; line < lines.items + lines.count; line++) {
        const char *name = arena_copy(arena, line->variable.data, line->variable.length);
        if (!*name || strchr(name, '$') || line->sign == '+' || !is_toolkit_folder(line->text) ||
            strings_have(&names, name) || names.count == MOST)
            continue;
        vector_push(arena, &names, name);
        buffer_format(&text, "override %s := $(HIPIFY_TOOLKIT)%s\n", name,
                      span_ends(build_trimmed(line->text), "/") ? "/" : "");
    }
    return buffer_text(&text);
}

static const char *make_lines(Arena *arena, Span source, const char *name) {
    return arena_format(
        arena,
        "# 'make %s=1' builds " PURPOSE ".\n"
        "ifneq ($(filter 1 ON on YES yes TRUE true,$(%s)),)\n"
        "include $(or $(shell " MAKE_CALL " $(HIPIFY_OPTIONS)),"
        "$(error %s=1 needs hipify-c and ROCm))\n"
        "%s"
        "else\n"
        "# A build for AMD leaves this file behind, so that its objects are rebuilt.\n"
        "include $(wildcard .hipify-c/off.mk)\n"
        "endif\n",
        name, name, name, make_overrides(arena, source));
}

const char *switch_add(Arena *arena, BuildKind kind, Span source, const char *name, Edit *edit) {
    size_t at = after_heading(source);
    const char *error = translate_refusal(source);
    if (error || (kind == BUILD_CMAKE && (error = place_in_cmake(arena, source, &at))))
        return error;
    const char *ending = lines_ending(source);
    Span before = span_slice(source, lines_mark_length(source), at);
    Buffer text = {.arena = arena};
    if (before.length && !span_ends(before, "\n") && !span_ends(before, "\r"))
        buffer_add_text(&text, ending);
    if (before.length && !span_ends(before, arena_format(arena, "%s%s", ending, ending)))
        buffer_add_text(&text, ending);
    for (const char *byte = (kind == BUILD_CMAKE ? cmake_lines : make_lines)(arena, source, name);
         *byte; byte++)
        buffer_add(&text, *byte == '\n' ? ending : byte, *byte == '\n' ? strlen(ending) : 1);
    if (lines_end(source, at) > at)
        buffer_add_text(&text, ending);
    *edit = (Edit){(uint32_t)at, (uint32_t)at, text.data};
    return NULL;
}

// A project's own build for HIP.

// Such as USE_HIP or WITH_ROCM, but not SHIP.
static bool names_hip(Span name) {
    for (size_t at = 0, end; at < name.length; at = end + 1) {
        end = at + make_find_outside(text_after(name, at), "_-");
        if (build_is_one_of(BUILDLIST_OWN_HIP_WORDS, span_slice(name, at, end)))
            return true;
    }
    return false;
}

Span switch_own_hip(Arena *arena, BuildKind kind, Span source) {
    const char *fault = NULL, *ours = switch_find(arena, kind, source);
    Commands commands =
        kind == BUILD_CMAKE ? cmake_parse(arena, source, false, &fault) : (Commands){0};
    for (const Command *command = commands.items; command < commands.items + commands.count;
         command++) {
        Span name = cmake_argument(command, 0);
        bool is_choice = span_ends(command->lower, "option") || cmake_is(command, "find_package");
        if (is_choice && names_hip(name) && !(ours && span_is(name, ours)))
            return name;
        if (cmake_is_one_of(command, BUILDLIST_LANGUAGE_COMMANDS) &&
            cmake_has_argument(command, "HIP"))
            return cmake_argument(command, cmake_find_argument(command, "HIP"));
    }
    Lines lines = kind == BUILD_MAKE ? make_read(arena, source) : (Lines){0};
    for (const Line *line = lines.items; line < lines.items + lines.count; line++) {
        const char *compiler = memmem(line->text.data, line->text.length, "hipcc", strlen("hipcc"));
        if (names_hip(line->variable))
            return line->variable;
        if (compiler)
            return (Span){compiler, strlen("hipcc")};
    }
    return (Span){0};
}
