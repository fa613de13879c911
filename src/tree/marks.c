// A set of marks has a bit for each role of the table.
#include "tree/marks.h"

#include "base/file.h"
#include "base/paths.h"
#include "maps/maps.h"

#include <unistd.h>

#define ROLE(name) (1U << TREE_MARKS_ROLE_##name)

Marks marks_add(Marks marks, const char *name) {
    const TreeMarksRow *row = tree_marks_named(span_of(name));
    return row ? marks | 1U << row->role : marks;
}

const char *marks_against_folder(Marks marks) {
    if (marks & ROLE(PROJECT))
        return NULL;
    if (marks & ROLE(CONFIGURED))
        return "it is a configured build directory";
    return marks & ROLE(ENVIRONMENT) ? "it is a virtual environment" : NULL;
}

const char *marks_against_name(Marks marks, const char *name) {
    Marks own = marks_add(0, name), made = ROLE(CONFIGURED) | ROLE(GENERATED) | ROLE(GENERATOR);
    if (marks & ROLE(GENERATOR))
        made |= ROLE(DRIVER);
    if (own & made)
        return "it was generated when the build was configured";
    return own & ROLE(INSTALLED) ? "it contains installed packages" : NULL;
}

bool marks_is_version_control(const char *name) {
    return marks_add(0, name) & (ROLE(VERSIONS) | ROLE(REPOSITORY));
}

Builder marks_builder(const char *path) {
    Marks marks = marks_add(marks_add(0, basename(path)), paths_ending(path));
    if (marks & (ROLE(BUILDER) | ROLE(PROJECT)))
        return BUILDER_TOOL;
    return marks & ROLE(SCRIPT) ? BUILDER_SCRIPT : BUILDER_NONE;
}

bool marks_is_public(const char *name) {
    return marks_add(0, name) & ROLE(PUBLIC);
}

// Those of the wanted marks that the folder has.
static Marks look_for(Arena *arena, const char *folder, Marks wanted) {
    Marks marks = 0;
    for (const TreeMarksRow *row = tree_marks_rows; row < tree_marks_rows + TREE_MARKS_COUNT; row++)
        if (wanted >> row->role & 1 &&
            access(paths_join(arena, folder, maps_text(row->name)), F_OK) == 0)
            marks |= 1U << row->role;
    return marks;
}

// What lies in a build folder is no part of the repository around that.
const char *marks_repository(Arena *arena, const char *folder) {
    for (;; folder = paths_folder(arena, folder)) {
        Marks marks = look_for(arena, folder, ROLE(REPOSITORY) | ROLE(CONFIGURED) | ROLE(PROJECT));
        if (marks & ROLE(REPOSITORY))
            return folder;
        if (marks_against_folder(marks) || strlen(folder) == 1)
            return NULL;
    }
}

bool marks_is_project(Arena *arena, const char *folder) {
    return look_for(arena, folder, ROLE(PROJECT) | ROLE(DRIVER));
}

static Product product_of(const char *path, Span content) {
    Marks ending = marks_add(0, paths_ending(path));
    if (ending & ROLE(NVIDIA))
        return PRODUCT_NVIDIA;
    if (!span_starts(content, "\177ELF") && !span_starts(content, "!<arch>\n"))
        return ending & ROLE(PRODUCT) ? PRODUCT_BUILT : PRODUCT_NONE;
    for (const TreeMarksRow *row = tree_marks_rows; row < tree_marks_rows + TREE_MARKS_COUNT; row++)
        if (row->role == TREE_MARKS_ROLE_NVIDIA_TEXT &&
            span_contains(content, maps_text(row->name)))
            return PRODUCT_NVIDIA;
    return PRODUCT_BUILT;
}

Product marks_product(const char *path) {
    struct stat status;
    Span content;
    file_map(path, &status, &content);
    Product product = product_of(path, content);
    file_unmap(content);
    return product;
}
