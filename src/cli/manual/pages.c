// The pages for people: docs/options.md, docs/diagnostics.md and the man page.
#include "cli/manual/manual.h"

#include "cli/warning_examples.h"

#include <ctype.h>

static const char generated[] =
    "<!-- Generated from %s by `cmake --build build --target docs`. -->\n\n";

static const char about_diagnostics[] =
    "# Diagnostics\n\n"
    "Where hipify-c cannot translate something so that it compiles and behaves as it did, it "
    "prints a warning\n"
    "on standard error. The warning ends with its name in brackets:\n\n"
    "```\n"
    "kernel.cu:12:5: warning: HIP cannot launch a kernel from device code; move this launch to the "
    "host [device-launch]\n"
    "```\n\n"
    "Look that name up on this page, or run `hipify-c --explain device-launch` to see the same "
    "text. The line and\n"
    "the column are those of the original file, and the column counts bytes.\n\n"
    "| To | Use |\n|---|---|\n"
    "| hide one warning | `-Wno-NAME` |\n"
    "| make one warning an error, so that the file is not written | `-Werror=NAME` |\n"
    "| make every warning an error | `-Werror` |\n"
    "| leave some lines untranslated, with no warning | `// hipify-c: off` before them, and `// "
    "hipify-c: on` after them |\n\n"
    "The entries use three terms that CUDA does not have:\n\n"
    "- A *wavefront* is AMD's counterpart of a warp. It has 64 lanes on data center GPUs, so by "
    "default it runs two\n"
    "  [warps of 32](warps.md).\n"
    "- A *code object* is AMD's counterpart of a cubin.\n"
    "- A *helper* is a small function that [hipify-c adds to the translation](helpers.md), where "
    "HIP lacks something\n"
    "  or behaves differently.\n\n"
    "In a message, `...` stands for a name or a detail from your code. The *typical effort* of a "
    "fix is none,\n"
    "minutes, hours or a rewrite; [reports](reports.md) show it too.\n";

// An option, an identifier or an expression, as opposed to a word of English.
static bool looks_like_code(Span word) {
    bool is_code = word.length > 1 && word.data[0] == '-';
    for (size_t i = 0; i < word.length; i++) {
        const unsigned char *at = (const unsigned char *)word.data + i;
        bool is_hump = i > 1 && islower((unsigned char)word.data[0]) && islower(at[-1]) &&
                       isupper(*at) && islower(at[1]);
        is_code |= is_hump || strchr("_#<>[*=%@~|(:", *at);
    }
    return is_code;
}

// Without the punctuation or the 's that follows it.
static Span first_word(const char *text) {
    Span word = {text, strcspn(text, " ")};
    while (word.length > 1 && strchr(".,;:)", text[word.length - 1]) && !span_ends(word, "()"))
        word.length--;
    word.length -= span_ends(word, "'s") ? 2 : 0;
    return word;
}

// The texts are written for a terminal. Here their code, quoted or not, goes in backticks.
static const char *markdown(Arena *arena, const char *text) {
    Buffer out = {.arena = arena};
    while (*text) {
        size_t before = strspn(text, " (");
        buffer_add(&out, text, before);
        text += before;
        const char *close = *text == '\'' ? strchr(text + 1, '\'') : NULL;
        Span word = close ? (Span){text + 1, (size_t)(close - text - 1)} : first_word(text);
        buffer_format(&out, close || looks_like_code(word) ? "`%.*s`" : "%.*s", (int)word.length,
                      word.data);
        text = close ? close + 1 : text + word.length;
        size_t after = strcspn(text, " ");
        buffer_add(&out, text, after);
        text += after;
    }
    return buffer_text(&out);
}

static void add_markdown_items(Buffer *out, const char *heading, const HelpItem *items) {
    buffer_format(out, "\n%s\n|---|---|\n", heading);
    for (; items->term; items++)
        buffer_format(out, "| `%s` | %s |\n", items->term, markdown(out->arena, items->meaning));
}

void manual_options(Buffer *out) {
    Arena *arena = out->arena;
    buffer_format(out, generated, "src/cli/option_table.c");
    buffer_format(out, "# Options\n\n```\n%s\n```\n\n%s\n\n%s\n\n", help_usage,
                  markdown(arena, help_purpose), markdown(arena, help_syntax));
    buffer_add_text(
        out,
        "[Trees](trees.md) says more about translating directories, and about `--map` files.\n"
        "If you have used hipify-clang or hipify-perl, see [the differences](differences.md).\n");
    add_markdown_items(out, "## Common tasks\n\n| command | purpose |", help_tasks);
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

static void add_warning(Buffer *out, const DiagnosticsRow *row) {
    Arena *arena = out->arena;
    buffer_format(out, "\n### %s\n\n> %s\n\n%s\n\n", maps_text(row->name),
                  markdown(arena, help_message(arena, row)),
                  markdown(arena, maps_text(row->explanation)));
    const WarningExample *example = warning_example(row);
    if (example)
        buffer_format(
            out, "```c++\n// This code gets the warning:\n%s\n// This version does not:\n%s```\n\n",
            example->before, example->after);
    buffer_format(out, "%s\n", help_cost(arena, row));
}

void manual_diagnostics(Buffer *out, const Topics *topics) {
    Buffer entries = {.arena = out->arena};
    buffer_format(out, generated, "maps/rules/diagnostics");
    buffer_format(out, "%s\n| Topic | Warnings |\n|---|---|\n", about_diagnostics);
    for (const Topic *topic = topics->items; topic < topics->items + topics->count; topic++) {
        buffer_format(out, "| %s |", topic->title);
        buffer_format(&entries, "\n## %s\n", topic->title);
        for (size_t i = 0; i < topic->warnings.count; i++) {
            const char *name = topic->warnings.items[i];
            buffer_format(out, "%s [%s](#%s)", i ? "," : "", name, name);
            add_warning(&entries, diagnostics_named(span_of(name)));
        }
        buffer_add_text(out, " |\n");
    }
    buffer_add_text(out, buffer_text(&entries));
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
    add_roff_items(out, "COMMON TASKS", help_tasks);
    buffer_add_text(out, ".SH OPTIONS\n");
    add_roff_line(out, "", help_syntax);
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (option->kind == OPTION_HEADING)
            buffer_format(out, ".SS \"%s\"\n", option->help);
        else
            add_roff_item(out, help_synopsis(out->arena, option), option->help);
    }
    add_roff_items(out, "EXIT STATUS", help_statuses);
    buffer_add_text(out, ".SH SEE ALSO\nThe full manual is in share/doc/hipify\\-c, under the "
                         "installation prefix.\n");
}
