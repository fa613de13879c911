// The build files that --port cannot port: scripts, and those of other build tools. One that calls
// for CUDA gets a warning at the first line that does.
#include "base/file.h"
#include "base/lines.h"
#include "buildfiles/text.h"
#include "syntax/lexer.h"
#include "tree/collecting.h"
#include "tree/marks.h"
#include "tree/state.h"

#include <ctype.h>

static bool is_comment(Span line) {
    line = span_slice(line, strspn(line.data, " \t"), line.length);
    return span_starts(line, "#") || span_starts(line, "//") || span_starts(line, "--") ||
           span_starts(line, "dnl ");
}

size_t other_builds_first_use(Span text, const char *word) {
    for (size_t from = 0; from < text.length;) {
        const char *found = strcasestr(text.data + from, word);
        if (!found)
            break;
        size_t at = (size_t)(found - text.data);
        if (!is_comment(span_slice(text, lines_start(text, at), at)))
            return at;
        from = lines_next(text, at);
    }
    return SIZE_MAX;
}

// The length of a blank and a word of prose at the text, with its comma or full stop; or 0.
static size_t prose_at(const char *text) {
    size_t letters = *text == ' ' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
    size_t length = letters ? 1 + letters + strspn(text + 1 + letters, ",.") : 0;
    return length && strchr(" \r\n\"'", text[length]) ? length : 0;
}

// As in `where "nvcc" is installed`, `nvcc --version`, a pattern of `case`, or a search path.
static bool script_only_mentions(Span text, size_t at) {
    size_t start = lines_start(text, at), word = at;
    Span line = span_slice(text, start + strspn(text.data + start, " \t"), lines_end(text, at));
    const char *rest = text.data + at + strlen("nvcc");
    rest += strspn(rest, "\"'");
    while (word > start && !isspace((unsigned char)text.data[word - 1]))
        word--;
    bool is_prose = prose_at(rest) && prose_at(rest + prose_at(rest)) && !span_starts(line, "for ");
    return is_prose || *rest == '*' || strncmp(rest, " --version", strlen(" --version")) == 0 ||
           span_contains(span_slice(text, word, at), ":/");
}

// As in `description='Curve fitting in CUDA'`.
static bool tool_only_mentions(Span text, size_t at) {
    const char *word = text.data + at, *rest = word + strlen("CUDA");
    if (strncmp(word, "CUDA", strlen("CUDA")) != 0 || lexer_is_name_byte(*rest))
        return false;
    return (prose_at(rest) && prose_at(rest + prose_at(rest))) ||
           (at > 1 && word[-1] == ' ' && (islower((unsigned char)word[-2]) || word[-2] == ',') &&
            strchr("'\"", *rest));
}

static size_t first_call(Span text, const char *word, bool (*only_mentions)(Span, size_t)) {
    for (size_t from = 0, at;
         (at = other_builds_first_use(span_slice(text, from, text.length), word)) != SIZE_MAX;
         from += at + 1)
        if (!only_mentions(text, from + at))
            return from + at;
    return SIZE_MAX;
}

// Such as install-cuda.sh, which builds nothing.
static bool installs_toolkit(const Entry *entry) {
    return strcasestr(basename(entry->place), "install") &&
           strcasestr(basename(entry->place), "cuda");
}

static size_t find_call(const Entry *entry, Span text, Builder builder) {
    if (builder != BUILDER_TOOL)
        return installs_toolkit(entry) && !build_names_file(text, ".cu")
                   ? SIZE_MAX
                   : first_call(text, "nvcc", script_only_mentions);
    size_t at = other_builds_first_use(text, "nvcc");
    return at != SIZE_MAX ? at : first_call(text, "cuda", tool_only_mentions);
}

static void examine(Arena *arena, Entry *entry, Builder builder) {
    Arena scratch = {0};
    Span text;
    if (file_read(&scratch, entry->path, &text) == 0) {
        size_t at = find_call(entry, text, builder);
        if (at != SIZE_MAX) {
            entry->warning = WARNING_BUILD_OTHER;
            entry->subject = arena_copy(arena, text.data + at, strlen("nvcc"));
            entry->subject_place = lines_seek(&(LineCursor){.source = text}, at);
            entry->omission = (Omission){OMISSION_SKIPPED, entry->path,
                                         "it builds CUDA, and is not CMake's or Make's"};
        }
    }
    arena_release(&scratch);
}

void other_builds_mark(Run *run) {
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        Entry *entry = run->plan.entries.items[i];
        bool is_plain = entry->kind == ENTRY_OTHER && entry->inside && !entry->omission.cause;
        Builder builder = is_plain ? marks_builder(entry->place) : BUILDER_NONE;
        if (builder && !plan_excludes(&run->plan, entry->path, entry->inside))
            examine(run->arena, entry, builder);
    }
}
