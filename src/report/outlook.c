#include "report/outlook.h"

enum { MOST_SUBJECTS = 3, LONGEST_ERROR = 100 };

const char *outlook_headline(Arena *arena, const Estimate *estimate) {
    size_t units = estimate->units.count;
    bool is_one = estimate->building == 1 || units == 1;
    if (!units)
        return "no translation unit uses CUDA";
    const char *verb = estimate->basis == BASIS_VERIFY ? (is_one ? "compiles" : "compile")
                       : is_one                        ? "is expected to build"
                                                       : "are expected to build";
    return arena_format(arena, "%zu of %zu %s%s %s for AMD", estimate->building, units,
                        estimate->counts_headers ? "file" : "translation unit", plural(units),
                        verb);
}

const char *outlook_basis(const Estimate *estimate) {
    static const char *const clauses[] = {[BASIS_WARNINGS] = "judging by the warnings alone",
                                          [BASIS_CHECK] = "judging by a syntax check",
                                          [BASIS_VERIFY] = "as --verify found"};
    return clauses[estimate->basis];
}

Strings outlook_reservations(Arena *arena, const Estimate *estimate) {
    const struct {
        size_t count;
        const char *noun, *rest;
    } parts[] = {
        {estimate->unbuilt, "CUDA source", "that no target compiles by default"},
        {estimate->dormant, "blocking warning", "in code that no unit compiles"},
        {estimate->outside, "header", "outside the inputs"},
    };
    Strings clauses = {0};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (parts[i].count)
            vector_push(arena, &clauses,
                        arena_format(arena, "%zu %s%s %s", parts[i].count, parts[i].noun,
                                     plural(parts[i].count), parts[i].rest));
    return clauses;
}

// Errors are long, so one of them is enough.
static void add_subjects(Buffer *out, const Blocker *blocker) {
    bool are_errors = blocker->kind == BLOCKER_CHECK || blocker->kind == BLOCKER_VERIFY;
    size_t count = blocker->subjects.count, shown = are_errors ? 1 : MOST_SUBJECTS;
    for (size_t i = 0; i < count && i < shown; i++) {
        const char *subject = blocker->subjects.items[i];
        int length = (int)strnlen(subject, LONGEST_ERROR);
        while ((subject[length] & 0xc0) == 0x80)
            length++;
        buffer_format(out, blocker->kind == BLOCKER_CODE ? "%s[%.*s%s]" : "%s%.*s%s",
                      i ? ", " : ": ", length, subject, subject[length] ? "..." : "");
    }
    if (count > shown)
        buffer_format(out, ", and %zu more", count - shown);
}

const char *outlook_cause(Arena *arena, const Blocker *blocker) {
    static const char *const phrases[][2] = {
        [BLOCKER_LIBRARY] = {"need", ""},
        [BLOCKER_HEADER] = {"include", "a header that ROCm lacks"},
        [BLOCKER_NAME] = {"use", "API that ROCm lacks"},
        [BLOCKER_PTX] = {"use", "PTX that is not translated"},
        [BLOCKER_LAUNCH] = {"launch", "kernels from the GPU (dynamic parallelism)"},
        [BLOCKER_CODE] = {"need", "an edit by hand"},
        [BLOCKER_CHECK] = {"fail", "the syntax check"},
        [BLOCKER_VERIFY] = {"fail", "to compile"}};
    const char *ending = blocker->units > 1 ? "" : blocker->kind == BLOCKER_LAUNCH ? "es" : "s";
    Buffer out = {.arena = arena};
    buffer_format(&out, "%zu unit%s %s%s %s", blocker->units, plural(blocker->units),
                  phrases[blocker->kind][0], ending, phrases[blocker->kind][1]);
    if (blocker->library)
        buffer_format(&out, "%s, which %s", maps_text(blocker->library->title),
                      blocker->library->kind == OTHER_LIBRARIES_KIND_SOURCE
                          ? "is not among the inputs"
                          : "ROCm lacks");
    add_subjects(&out, blocker);
    return out.data;
}

const char *outlook_remedy(Arena *arena, const Blocker *blocker) {
    const OtherLibrariesRow *library = blocker->library;
    if (!library || library->kind != OTHER_LIBRARIES_KIND_SOURCE)
        return library ? maps_text(library->note) : "";
    return arena_format(arena, "add its source to the inputs and run again%s%s",
                        library->note ? "; " : "", maps_text(library->note));
}

const char *outlook_place(Arena *arena, const char *path, size_t line) {
    return line ? arena_format(arena, "%s:%zu", path, line) : path;
}

const char *outlook_back_end(Arena *arena, const OwnBackEnd *back_end) {
    return arena_format(
        arena, "the project has a HIP back end of its own (%s); try that first%s%s%s",
        outlook_place(arena, back_end->path, back_end->line), back_end->option ? ", with -D" : "",
        back_end->option ? back_end->option : "", back_end->option ? "=ON" : "");
}

UnexaminedGroups outlook_groups(Arena *arena, const UnexaminedFiles *files) {
    UnexaminedGroups groups = {0};
    for (const Unexamined *file = files->items; file != files->items + files->count; file++) {
        size_t at = 0;
        while (at < groups.count && groups.items[at].first->kind->title != file->kind->title)
            at++;
        if (at == groups.count)
            vector_push(arena, &groups, (UnexaminedGroup){file, 0});
        groups.items[at].count++;
    }
    return groups;
}
