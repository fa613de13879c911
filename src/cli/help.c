// Plain text for a terminal, from the option table and the table of diagnostics.
#include "cli/help.h"

#include "cli/warning_examples.h"

enum { WIDTH = 80, HELP_COLUMN = 26 };

const char help_purpose[] =
    "hipify-c translates CUDA source code to HIP, for AMD GPUs. Where HIP lacks something or "
    "behaves differently, it adds small helper functions to the translation, or prints a warning. "
    "An INPUT is a file, a directory, or - for standard input. Translating needs no CUDA or ROCm "
    "installation; building the result needs ROCm.";

const char help_usage[] = "hipify-c [OPTION]... INPUT... [-- COMPILER-FLAG...]";

const char help_syntax[] =
    "An option starts with one dash or two, and its value follows '=' or a space. An option that "
    "has no value also accepts =true or =false. @FILE reads more arguments from FILE.";

const HelpItem help_tasks[] = {
    {"hipify-c saxpy.cu > saxpy.hip", "Translate one file."},
    {"hipify-c --examine project", "See how much work a port would be, without changing anything."},
    {"hipify-c --exec -- make",
     "Build an unchanged CUDA project for AMD GPUs. Any build command can follow '--', such as "
     "'pip install .' for a PyTorch extension."},
    {"hipify-c --switch project > amd.patch",
     "Give a CMake or Make project a switch that builds it for AMD GPUs, and keep its CUDA build."},
    {"hipify-c --port --o-dir=ported project",
     "Port a project to HIP for good, with its CMake files or Makefiles. The result is a copy, in "
     "the directory 'ported'."},
    {"hipify-c --diff project > port.patch", "Translate a project's sources, as a patch."},
    {"hipify-c --inplace --rename --exclude=third_party project",
     "Translate a project's sources in place, and rename .cu files to .hip."},
    {"hipify-c --explain unsupported", "Explain a warning, given the name in its brackets."},
    {"hipify-c --lookup cudaMemcpyAsync", "Show what a CUDA name becomes in HIP."},
    {0},
};

const HelpItem help_statuses[] = {
    {"0", "Everything was translated, possibly with warnings."},
    {"1", "An input or a --map file could not be read, an output could not be written, memory ran "
          "out, -Werror made a warning an error, --verify failed, or --lookup found nothing."},
    {"2", "The command line is wrong, or the run would overwrite a file that it must not. Nothing "
          "was written."},
    {0},
};

const char *help_synopsis(Arena *arena, const Option *option) {
    const char *value = option->value ? option->value : "", *before = "=";
    if (!*value || strcmp(option->name, "W") == 0)
        before = "";
    else if (!option->name[1])
        before = " ";
    return arena_format(arena, "%s%s%s%s", option->name[1] ? "--" : "-", option->name, before,
                        value);
}

const char *help_message(Arena *arena, const DiagnosticsRow *row) {
    Buffer text = {.arena = arena};
    for (const char *at = maps_text(row->message); *at; at++) {
        bool is_argument = at[0] == '{' && at[1] >= '0' && at[1] <= '9' && at[2] == '}';
        if (!is_argument)
            buffer_add_char(&text, *at);
        else if (at[3] != '{')
            buffer_add_text(&text, "...");
        at += is_argument ? 2 : 0;
    }
    return buffer_text(&text);
}

const char *help_effort(const DiagnosticsRow *row) {
    switch (row->effort) {
    case DIAGNOSTICS_EFFORT_MINUTES:
        return "minutes";
    case DIAGNOSTICS_EFFORT_HOURS:
        return "hours";
    case DIAGNOSTICS_EFFORT_REWRITE:
        return "a rewrite";
    default:
        return "none";
    }
}

const char *help_cost(Arena *arena, const DiagnosticsRow *row) {
    return arena_format(arena, "Typical effort: %s.%s", help_effort(row),
                        row->blocks == DIAGNOSTICS_BLOCKS_NO
                            ? ""
                            : " Expect the build to fail until this is fixed.");
}

void help_wrap(Buffer *out, size_t indent, size_t width, const char *text) {
    size_t column = out->length - lines_start((Span){out->data, out->length}, out->length);
    for (bool first = true; *text; first = false) {
        size_t length = strcspn(text, " ");
        if (first ? column && column + 2 > indent : column + 1 + length > width) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        size_t gap = column <= indent && (first || !column) ? indent - column : 1;
        buffer_format(out, "%*s%.*s", (int)gap, "", (int)length, text);
        column += gap + length;
        text += length + strspn(text + length, " ");
    }
    buffer_add_char(out, '\n');
}

static void add_items(Buffer *out, const char *heading, const HelpItem *items, size_t indent) {
    buffer_format(out, "\n%s:\n", heading);
    for (; items->term; items++) {
        buffer_format(out, "  %s", items->term);
        help_wrap(out, indent, WIDTH, items->meaning);
    }
}

void help_write(Buffer *out) {
    buffer_format(out, "Usage: %s\n", help_usage);
    help_wrap(out, 0, WIDTH, help_purpose);
    add_items(out, "Common tasks", help_tasks, 6);
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (option->kind == OPTION_HEADING) {
            buffer_format(out, "\n%s:\n", option->help);
            continue;
        }
        buffer_format(out, "  %s", help_synopsis(out->arena, option));
        help_wrap(out, HELP_COLUMN, WIDTH, option->help);
    }
    buffer_add_char(out, '\n');
    help_wrap(out, 0, WIDTH, help_syntax);
    add_items(out, "Exit status", help_statuses, 5);
}

static void add_code(Buffer *out, const char *heading, const char *code) {
    buffer_format(out, "\n%s\n\n", heading);
    for (size_t length; *code; code += length + 1) {
        length = strcspn(code, "\n");
        buffer_format(out, "    %.*s\n", (int)length, code);
    }
}

const char *help_explain(Buffer *out, const char *name) {
    const DiagnosticsRow *row = diagnostics_named(span_of(name));
    if (!row) {
        Buffer message = {.arena = out->arena};
        buffer_format(&message, "no warning is named '%s'; the names are", name);
        for (size_t i = 0; i < DIAGNOSTICS_COUNT; i++)
            buffer_format(&message, "%s %s", i ? "," : "", maps_text(diagnostics_rows[i].name));
        return message.data;
    }
    help_wrap(out, 0, WIDTH,
              arena_format(out->arena, "%s: %s", name, help_message(out->arena, row)));
    buffer_add_char(out, '\n');
    help_wrap(out, 0, WIDTH, maps_text(row->explanation));
    const WarningExample *example = warning_example(row);
    if (example) {
        add_code(out, "This code gets the warning:", example->before);
        add_code(out, "This version does not:", example->after);
    }
    buffer_add_char(out, '\n');
    help_wrap(out, 0, WIDTH,
              arena_format(out->arena, "%s -Wno-%s hides this warning.", help_cost(out->arena, row),
                           name));
    return NULL;
}
