// Chooses the reader for a build file, and puts its edits in order.
#include "buildfiles/build.h"

#include "base/paths.h"
#include "buildfiles/cmake_commands.h"
#include "buildfiles/make.h"
#include "buildfiles/reading/disk.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

static bool is_makefile(const char *name, Span ending) {
    return build_is_one_of(BUILDLIST_MAKE_STEMS, (Span){name, strcspn(name, "._-")}) ||
           build_starts_with_one_of(BUILDLIST_MAKE_NAMES, span_of(name)) ||
           build_is_one_of(BUILDLIST_MAKE_ENDINGS, ending) || span_ends(span_of(name), ".mk.in");
}

// Such as config.h.cmake, which CMake only fills in.
static bool is_header_template(const char *name) {
    return strcasestr(name, ".h.cmake") || strcasestr(name, ".hpp.cmake");
}

BuildKind build_kind(const char *path) {
    const char *name = basename(path), *ending = paths_ending(path);
    if (strcasecmp(name, "CMakeLists.txt") == 0 || strcasecmp(ending, ".cmake") == 0 ||
        span_ends(span_of(name), ".cmake.in"))
        return is_header_template(name) ? BUILD_NONE : BUILD_CMAKE;
    if (build_is_one_of(BUILDLIST_COPY_ENDINGS, span_of(ending)))
        return BUILD_NONE;
    return is_makefile(name, span_of(ending)) ? BUILD_MAKE : BUILD_NONE;
}

bool build_arch_is_valid(const char *offload_arch) {
    if (strcmp(offload_arch, "native") == 0)
        return true;
    for (const char *at = offload_arch;; at++) {
        if (strncmp(at, "gfx", 3) != 0 || !isdigit((unsigned char)at[3]))
            return false;
        at += strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789:+-");
        if (*at != ',')
            return !*at;
    }
}

// Insertions at one place keep the order in which they were made.
static int compare(const void *left, const void *right) {
    const Edit *a = *(const Edit *const *)left, *b = *(const Edit *const *)right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if ((a->start == a->end) != (b->start == b->end))
        return a->start == a->end ? -1 : 1;
    return (a > b) - (a < b);
}

static Edits in_order(Arena *arena, const Edits *edits) {
    const Edit **order = arena_alloc(arena, (edits->count + 1) * sizeof *order);
    for (size_t i = 0; i < edits->count; i++)
        order[i] = &edits->items[i];
    qsort(order, edits->count, sizeof *order, compare);
    Edits kept = {0};
    for (size_t i = 0; i < edits->count; i++)
        if (!kept.count || kept.items[kept.count - 1].end <= order[i]->start)
            vector_push(arena, &kept, *order[i]);
    return kept;
}

static void port(Build *build, BuildKind kind) {
    if (!(build->result.refusal = translate_refusal(build->source)))
        (kind == BUILD_CMAKE ? cmake_port : make_port)(build);
}

// The file is ported by itself, and the result is dropped.
static bool needs_port(const Build *build, BuildKind kind, const char *path) {
    BuildOptions options = {.path = path};
    Build other = {build->arena, &options, disk_text(build->trial, path), .trial = build->trial};
    if (other.source.length)
        port(&other, kind);
    return other.result.edits.count;
}

static void check_outside(Build *build, BuildKind kind) {
    Dictionary seen = {.arena = build->arena};
    for (size_t i = 0; i < build->outside.count; i++) {
        OutsideFile file = build->outside.items[i];
        const char *folder = paths_folder(build->arena, file.reader);
        if (dictionary_add(&seen, span_of(file.path)) && file.offset < build->source.length &&
            needs_port(build, kind, file.path))
            build_warn(build, (Span){build->source.data + file.offset, 0}, WARNING_BUILD_OUTSIDE,
                       paths_relative(build->arena, folder, file.path));
    }
}

static void warn_of_limit(Build *build, const char *at, const char *limit, const char *effect) {
    size_t offset = (uintptr_t)at - (uintptr_t)build->source.data;
    bool is_here = offset < build->source.length;
    const char *arguments[] = {is_here ? "this line" : "this file's build", limit, effect};
    Diagnostic diagnostic = diagnostic_make(build->arena, WARNING_LIMIT, arguments, 3);
    diagnostic.offset = (uint32_t)(is_here ? offset : lines_mark_length(build->source));
    vector_push(build->arena, &build->result.diagnostics, diagnostic);
}

static void take_reading(Build *build, const Reading *reading, const char *path) {
    for (size_t i = 0; i < reading->outside.count; i++)
        if (is(reading->outside.items[i].reader, path))
            vector_push(build->arena, &build->outside, reading->outside.items[i]);
    for (size_t i = 0; i < reading->limits.count && !build->trial->limit; i++)
        if (is(reading->limits.items[i].build_file, path))
            warn_of_limit(
                build, NULL, reading->limits.items[i].limit,
                "it was not read to its end, so some of its sources' flags may be missing");
}

Translation build_translate(Arena *arena, const BuildOptions *options, BuildKind kind,
                            Span source) {
    enum { LEAST_STEPS = 128 << 20 };
    Trial trial = {arena, options->project, .most_steps = LEAST_STEPS};
    trial_allow(&trial, source.length);
    Build build = {arena, options, source, .trial = &trial};
    port(&build, kind);
    if (build.result.refusal)
        return build.result;
    if (options->path && options->project && options->project->reading)
        take_reading(&build, options->project->reading, options->path);
    check_outside(&build, kind);
    if (trial.limit)
        warn_of_limit(&build, trial.limit_at, trial.limit,
                      "flags that come through variables may not have been ported");
    build.result.edits = in_order(arena, &build.result.edits);
    diagnostics_finish(&build.result.diagnostics, source);
    return build.result;
}
