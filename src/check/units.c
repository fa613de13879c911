// What the build is known to compile is a unit. Where nothing is known, the ending decides, and a
// source that another includes is none. A host source counts only if the port touches it.
#include "check/units.h"

#include "base/dictionary.h"
#include "base/paths.h"

#include <glob.h>

typedef struct {
    const PortedFile *file;
    bool is_included;
} Known;

static bool is_touched(const PortedFile *file, Dictionary *known) {
    const Translation *translation = &file->translation;
    bool touched = translation->is_gpu || translation->edits.count || translation->references.count;
    for (size_t i = 0; i < translation->includes.count; i++) {
        const char *path = paths_resolve(known->arena, translation->includes.items[i].path);
        Known *header = dictionary_find(known, span_of(path));
        if (header) {
            header->is_included = true;
            touched |= header->file->translation.edits.count > 0;
        }
    }
    return touched;
}

static bool is_unit(const Known *known, bool touched) {
    const UnitBuild *build = &known->file->build;
    Span ending = span_of(paths_ending(known->file->path));
    if (build->kind != UNIT_UNKNOWN)
        return build->kind != UNIT_UNBUILT && (touched || build->kind != UNIT_HOST);
    if (known->is_included)
        return false;
    // One that the build seems to leave out, such as another vendor's back end, needs CUDA of its
    // own.
    if (build->is_unlisted)
        touched = known->file->translation.edits.count > 0;
    return list_has(".cu .CU .Cu .cU .hip", ending) ||
           (touched && list_has(".c .cc .cpp .cxx .C .CC .CPP .CXX", ending));
}

bool *units_choose(Arena *arena, const PortedFiles *files, bool may_take_headers) {
    size_t count = files->count;
    Dictionary by_path = {.arena = arena};
    Known **known = arena_alloc(arena, count * sizeof(Known *));
    for (size_t i = 0; i < count; i++) {
        known[i] = dictionary_get(&by_path, span_of(paths_resolve(arena, files->items[i].path)),
                                  sizeof(Known));
        known[i]->file = &files->items[i];
    }
    bool *chosen = arena_alloc(arena, count + 1), any = false;
    for (size_t i = 0; i < count; i++)
        chosen[i] = is_touched(&files->items[i], &by_path);
    for (size_t i = 0; i < count; i++) {
        chosen[i] = !files->items[i].is_build_file && is_unit(known[i], chosen[i]);
        any |= chosen[i];
    }
    for (size_t i = 0; i < count && !any && may_take_headers; i++)
        chosen[i] = !files->items[i].is_build_file && !known[i]->is_included &&
                    files->items[i].build.kind == UNIT_UNKNOWN;
    return chosen;
}

// C++ that no build tells of may hold kernels, and nearly all host code is HIP too.
const char *units_language(const PortedFile *unit) {
    bool is_c = strcmp(paths_ending(unit->path), ".c") == 0;
    if (unit->build.kind == UNIT_HIP || (unit->build.kind == UNIT_UNKNOWN && !is_c))
        return "hip";
    return is_c ? "c" : "c++";
}

bool units_is_hip(const PortedFile *unit) {
    return strcmp(units_language(unit), "hip") == 0;
}

bool units_is_lenient(const PortedFile *unit) {
    return !units_is_hip(unit) && unit->build.kind != UNIT_HOST_BY_CLANG;
}

// Each is searched last, so it hides nothing.
static void add_installed_headers(Arena *arena, Strings *flags) {
    for (size_t i = 0; i < INSTALLED_HEADERS_COUNT; i++) {
        const InstalledHeadersRow *row = &installed_headers_rows[i];
        const char *header = maps_text(row->header);
        glob_t found;
        if (glob(paths_join(arena, maps_text(row->folder), header), GLOB_BRACE, NULL, &found) == 0)
            vector_push(arena, flags,
                        arena_format(arena, "-idirafter%.*s",
                                     (int)(strlen(found.gl_pathv[0]) - strlen(header) - 1),
                                     found.gl_pathv[0]));
        globfree(&found);
    }
}

// The flag with its value joined, which may be the next item.
static const char *joined(Arena *arena, const Strings *flags, size_t *at) {
    static const char *const with_path[] = {"-I", "-isystem", "-iquote", "-idirafter"};
    const char *flag = flags->items[*at];
    if (list_has("-I -isystem -iquote -idirafter -include -D -U -x", span_of(flag)) &&
        *at + 1 < flags->count)
        flag = arena_format(arena, "%s%s", flag, flags->items[++*at]);
    for (size_t i = 0; i < sizeof with_path / sizeof *with_path; i++)
        if (span_starts(span_of(flag), with_path[i]))
            return arena_format(arena, "%s%s", with_path[i],
                                paths_resolve(arena, flag + strlen(with_path[i])));
    return flag;
}

// What only a CUDA parser wanted is left out, as is the standard of the other language.
static bool applies(const char *flag, bool is_c) {
    if (span_starts(span_of(flag), "-std="))
        return is_c != (strstr(flag, "++") != NULL);
    return !span_starts(span_of(flag), "-x") && !span_starts(span_of(flag), "--cuda-");
}

Strings units_flags(Arena *arena, const PortedFile *unit) {
    bool is_c = strcmp(units_language(unit), "c") == 0;
    Strings flags = {0};
    if (!is_c)
        vector_push(arena, &flags, "-std=gnu++17");
    if (!units_is_hip(unit))
        vector_push(arena, &flags, "-D__HIP_PLATFORM_AMD__");
    if (units_is_lenient(unit))
        vector_push(arena, &flags, "-Wno-everything");
    for (size_t i = 0; i < unit->build.flags.count; i++) {
        const char *flag = joined(arena, &unit->build.flags, &i);
        if (applies(flag, is_c))
            vector_push(arena, &flags, flag);
    }
    add_installed_headers(arena, &flags);
    return flags;
}
