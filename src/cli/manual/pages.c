// The pages for people: docs/options.md, docs/diagnostics.md and the man page.
#include "cli/manual/manual.h"

static const char generated[] =
    "<!-- Generated from %s by `cmake --build build --target docs`. -->\n\n";

static const char about_diagnostics[] =
    "A warning goes to standard error, with the source line and a caret:\n\n"
    "```\nFILE:LINE:COLUMN: warning: TEXT [NAME]\n```\n\n"
    "The column counts bytes. `hipify-c --explain NAME` prints the entry below, `-Wno-NAME` hides "
    "the\nwarning, and `-Werror` or `-Werror=NAME` makes it an error. \"Work left\" is the grade "
    "that `--report`\ngives it.\n\n";

static const char *markdown(Arena *arena, const char *text) {
    return manual_escaped(arena, text, "\\*_<[|`");
}

static void add_markdown_items(Buffer *out, const char *heading, const HelpItem *items) {
    buffer_format(out, "\n%s\n|---|---|\n", heading);
    for (; items->term; items++)
        buffer_format(out, "| `%s` | %s |\n", items->term, markdown(out->arena, items->meaning));
}

void manual_options(Buffer *out) {
    Arena *arena = out->arena;
    buffer_format(out, generated, "src/cli/option_table.c");
    buffer_format(out, "# Options\n\n```\n%s\n```\n\n%s\n\n%s\n\n", help_usage, help_purpose,
                  help_syntax);
    buffer_add_text(out, "[Trees](trees.md) describes runs over folders and the format of map "
                         "files.\n[Differences](differences.md) is for users of hipify-clang and "
                         "hipify-perl.\n");
    add_markdown_items(out, "## Examples\n\n| command | purpose |", help_examples);
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (option->kind == OPTION_HEADING)
            buffer_format(out, "\n## %s\n\n| option | meaning |\n|---|---|\n", option->help);
        else
            buffer_format(out, "| `%s` | %s |\n",
                          manual_escaped(arena, help_synopsis(arena, option), "|"),
                          markdown(arena, option->help));
    }
    add_markdown_items(out, "## Exit status\n\n| status | meaning |", help_statuses);
}

void manual_diagnostics(Buffer *out) {
    Arena *arena = out->arena;
    buffer_format(out, generated, "maps/rules/diagnostics");
    buffer_format(out, "# Diagnostics\n\n%s| name | work left |\n|---|---|\n", about_diagnostics);
    const DiagnosticsRow *end = diagnostics_rows + DIAGNOSTICS_COUNT;
    for (const DiagnosticsRow *row = diagnostics_rows; row < end; row++)
        buffer_format(out, "| [%s](#%s) | %s |\n", maps_text(row->name), maps_text(row->name),
                      help_effort(row));
    for (const DiagnosticsRow *row = diagnostics_rows; row < end; row++)
        buffer_format(out, "\n## %s\n\n> %s\n\n%s\n", maps_text(row->name),
                      markdown(arena, help_message(arena, row)),
                      markdown(arena, maps_text(row->explanation)));
}

// `\&` keeps a line that starts with a dot or a quote from being a request.
static void add_roff_line(Buffer *out, const char *font, const char *text) {
    buffer_format(out, "\\&%s", font);
    for (; *text; text++) {
        if (*text == '\'')
            buffer_add_text(out, "\\(aq");
        else if (*text == '-' || *text == '\\')
            buffer_add_text(out, *text == '-' ? "\\-" : "\\e");
        else
            buffer_add_char(out, *text);
    }
    buffer_add_text(out, *font ? "\\fR\n" : "\n");
}

static void add_roff_item(Buffer *out, const char *term, const char *meaning) {
    buffer_add_text(out, ".TP\n");
    add_roff_line(out, "\\fB", term);
    add_roff_line(out, "", meaning);
}

static void add_roff_items(Buffer *out, const char *heading, const HelpItem *items) {
    buffer_format(out, ".SH %s\n", heading);
    for (; items->term; items++)
        add_roff_item(out, items->term, items->meaning);
}

void manual_man_page(Buffer *out) {
    buffer_add_text(out, ".TH HIPIFY\\-C 1 \"\" \"hipify\\-c " HIPIFY_VERSION "\"\n.nh\n.ad l\n"
                         ".SH NAME\nhipify\\-c \\- translate CUDA source to HIP\n.SH SYNOPSIS\n");
    add_roff_line(out, "\\fB", help_usage);
    buffer_add_text(out, ".SH DESCRIPTION\n");
    add_roff_line(out, "", help_purpose);
    buffer_add_text(out, ".SH OPTIONS\n");
    add_roff_line(out, "", help_syntax);
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (option->kind == OPTION_HEADING)
            buffer_format(out, ".SS \"%s\"\n", option->help);
        else
            add_roff_item(out, help_synopsis(out->arena, option), option->help);
    }
    add_roff_items(out, "EXAMPLES", help_examples);
    add_roff_items(out, "EXIT STATUS", help_statuses);
    buffer_add_text(out, ".SH SEE ALSO\nThe manual in share/doc/hipify\\-c under the prefix of the "
                         "installation.\n");
}
