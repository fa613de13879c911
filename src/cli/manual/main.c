// write-manual DIRECTORY TABLE...: the build's tool that writes the reference pages, the man page
// and the shell completions, so that none of them can disagree with --help and --explain. The
// tables are the files of maps/rules/diagnostics, by which the warnings are grouped.
#include "base/file.h"
#include "base/paths.h"
#include "base/tsv.h"
#include "base/write.h"
#include "cli/manual/manual.h"

#include <stdio.h>

const char *manual_escaped(Arena *arena, const char *text, const char *special) {
    Buffer escaped = {.arena = arena};
    for (; *text; text++) {
        if (strchr(special, *text))
            buffer_add_char(&escaped, '\\');
        buffer_add_char(&escaped, *text);
    }
    return buffer_text(&escaped);
}

// A table's first line is a comment with its title.
static int read_topic(Arena *arena, const char *path, Topics *topics) {
    Span text;
    TsvRows rows = {0};
    int error = file_read(arena, path, &text);
    if (error || (error = tsv_read(arena, path, &rows)))
        return error;
    const char *title = text.data + strspn(text.data, "# ");
    Topic topic = {.title = arena_copy(arena, title, strcspn(title, "\r\n"))};
    for (size_t i = 1; i < rows.count; i++)
        vector_push(arena, &topic.warnings, rows.items[i].cells.items[0]);
    vector_push(arena, topics, topic);
    return 0;
}

static int write_all(Arena *arena, const char *folder, const Topics *topics) {
    Buffer options = {.arena = arena}, diagnostics = options, man = options, bash = options,
           zsh = options;
    manual_options(&options);
    manual_diagnostics(&diagnostics, topics);
    manual_man_page(&man);
    manual_bash(&bash);
    manual_zsh(&zsh);
    const struct {
        const char *name;
        const Buffer *text;
    } files[] = {
        {"options.md", &options}, {"diagnostics.md", &diagnostics},
        {"hipify-c.1", &man},     {"hipify-c.bash", &bash},
        {"_hipify-c", &zsh},
    };
    int error = write_folder(arena, folder, 0777);
    for (size_t i = 0; i < sizeof files / sizeof *files && !error; i++)
        error = write_file(arena, paths_join(arena, folder, files[i].name),
                           (Span){files[i].text->data, files[i].text->length});
    return error;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: write-manual DIRECTORY TABLE...\n", stderr);
        return STATUS_USAGE;
    }
    Arena arena = {0};
    Topics topics = {0};
    int error = 0;
    for (int i = 2; i < argc && !error; i++)
        if ((error = read_topic(&arena, argv[i], &topics)))
            fprintf(stderr, "%s: error: cannot read: %s\n", argv[i], strerror(error));
    if (!error && (error = write_all(&arena, argv[1], &topics)))
        fprintf(stderr, "%s: error: cannot write: %s\n", argv[1], strerror(error));
    arena_release(&arena);
    return error ? STATUS_FAILED : STATUS_OK;
}
