// Finds a HIP back end of the project's own in its build files. The highest file that shows one
// counts.
#include "base/file.h"
#include "base/lists.h"
#include "buildfiles/build.h"
#include "buildfiles/text.h"
#include "tree/collecting.h"
#include "tree/marks.h"
#include "tree/state.h"

typedef struct {
    Arena *arena;
    Strings signs;
    OwnBackEnd found;
    size_t depth, option_depth;
} Seeker;

// How deep the file lies, or SIZE_MAX in a bundled project.
static size_t depth_of(const char *path) {
    size_t depth = 0;
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1, depth++)
        if (build_is_one_of(BUILDLIST_BUNDLED_FOLDERS, (Span){path, (size_t)(slash - path)}))
            return SIZE_MAX;
    return depth;
}

// The first CMake option with a name such as USE_HIP, or NULL.
static const char *find_option(Arena *arena, Span text) {
    for (size_t at; (at = other_builds_first_use(text, "option(")) != SIZE_MAX;) {
        const char *start = text.data + at + strlen("option(");
        Span word = build_name_at(start + strspn(start, " \t\r\n"), text.data + text.length);
        const char *name = arena_copy(arena, word.data, word.length);
        const char *last = strrchr(name, '_');
        bool is_command = !at || !lexer_is_name_byte(text.data[at - 1]);
        if (is_command &&
            build_is_one_of(BUILDLIST_HIP_OPTION_ENDS, span_of(last ? last + 1 : name)))
            return name;
        text = span_slice(text, (size_t)(start - text.data), text.length);
    }
    return NULL;
}

static void examine(Seeker *seeker, const Entry *entry, size_t depth, Span text) {
    if (depth < seeker->option_depth && build_kind(entry->path) == BUILD_CMAKE) {
        const char *option = find_option(seeker->arena, text);
        seeker->found.option = option ? option : seeker->found.option;
        seeker->option_depth = option ? depth : seeker->option_depth;
    }
    size_t first = SIZE_MAX;
    for (size_t i = 0; i < seeker->signs.count && depth < seeker->depth; i++) {
        size_t at = other_builds_first_use(text, seeker->signs.items[i]);
        first = at < first ? at : first;
    }
    if (first == SIZE_MAX)
        return;
    seeker->depth = depth;
    seeker->found.path = entry->path;
    seeker->found.line = lines_seek(&(LineCursor){.source = text}, first).line;
}

OwnBackEnd back_ends_find(const Run *run) {
    Seeker seeker = {run->arena, .depth = SIZE_MAX, .option_depth = SIZE_MAX};
    strings_add_words(run->arena, &seeker.signs,
                      maps_text(build_lists_row(BUILDLIST_HIP_BUILD_SIGNS)->words), " ");
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        if (!entry->inside || !S_ISREG(entry->status.st_mode) || entry->kind == ENTRY_SOURCE ||
            (!build_kind(entry->path) && marks_builder(entry->path) != BUILDER_TOOL))
            continue;
        size_t depth = depth_of(entry->inside);
        Arena scratch = {0};
        Span text;
        // What hipify-c wrote is no back end of the project's.
        if (depth != SIZE_MAX && !plan_excludes(&run->plan, entry->path, entry->inside) &&
            file_read(&scratch, entry->path, &text) == 0 && !span_contains(text, "hipify-c"))
            examine(&seeker, entry, depth, text);
        arena_release(&scratch);
    }
    return seeker.found.path ? seeker.found : (OwnBackEnd){0};
}
