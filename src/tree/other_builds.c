// The build files that --port cannot port: scripts, and those of other build tools. One that calls
// for CUDA gets a warning at the first line that does.
#include "base/file.h"
#include "base/lines.h"
#include "tree/collecting.h"
#include "tree/marks.h"
#include "tree/state.h"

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

static void examine(Arena *arena, Entry *entry, Builder builder) {
    Arena scratch = {0};
    Span text;
    if (file_read(&scratch, entry->path, &text) == 0) {
        size_t at = other_builds_first_use(text, "nvcc");
        if (at == SIZE_MAX && builder == BUILDER_TOOL)
            at = other_builds_first_use(text, "cuda");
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
