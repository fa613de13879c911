// Starts at each build file that no other has read, from the top down. Which switch turns the GPU's
// part on is found by trying those that the build's conditions ask about.
#include "buildfiles/reading/reading.h"

#include "base/flags.h"
#include "base/paths.h"
#include "buildfiles/reading/listfile.h"
#include "buildfiles/reading/makefile.h"

#include <stdlib.h>

// CUTLASS takes less than half of what one trial may.
enum { STEPS_FOR_TRIAL = 256 << 20, STEPS_IN_ALL = 1 << 30 };

typedef struct {
    Arena *arena;
    const Project *project;
    Reading *reading;
    size_t steps_left;
    Dictionary read; // the build files so far
    Disk disk;
} Reader;

// A trial that owns its memory.
typedef struct {
    Arena arena;
    Trial trial;
    size_t gpu_sources;
} Attempt;

static void follow(Trial *trial, const ProjectFile *file) {
    if (setjmp(trial->abandon))
        trial->is_cut_short = true;
    else
        (file->kind == BUILD_CMAKE ? listfile_follow : makefile_follow)(trial, file->path);
}

static void attempt(Reader *reader, const ProjectFile *file, Switches set, Attempt *out) {
    size_t steps = reader->steps_left < STEPS_FOR_TRIAL ? reader->steps_left : STEPS_FOR_TRIAL;
    *out = (Attempt){.trial = {&out->arena, reader->project, set, steps, .disk = &reader->disk,
                               .written_by_path.arena = &out->arena}};
    follow(&out->trial, file);
    reader->steps_left -= out->trial.steps < steps ? out->trial.steps : steps;
    for (size_t i = 0; i < out->trial.compilations.count; i++)
        out->gpu_sources += out->trial.compilations.items[i].is_gpu;
}

static const char *kept_text(const Reader *reader, const char *text) {
    return text ? arena_copy(reader->arena, text, strlen(text)) : NULL;
}

// The first that has not been tried, or one without a name.
static Switch next_switch(Reader *reader, const Attempt *best, Dictionary *tried) {
    for (size_t i = 0; i < best->trial.offered.count; i++) {
        Switch offer = best->trial.offered.items[i];
        if (best->gpu_sources && !offer.is_plain)
            continue;
        const char *key = arena_format(reader->arena, "%s=%s", offer.name, offer.value);
        if (dictionary_add(tried, span_of(key)))
            return (Switch){kept_text(reader, offer.name), kept_text(reader, offer.value),
                            offer.is_plain};
    }
    return (Switch){0};
}

static bool have_same_definitions(Strings one, Strings other) {
    for (size_t i = 0, j = 0;; i++, j++) {
        while (i < one.count && !flag_is_definition(one.items[i]))
            i++;
        while (j < other.count && !flag_is_definition(other.items[j]))
            j++;
        if (i == one.count || !is(one.items[i], item_at(other, j)))
            return i == one.count && j == other.count;
    }
}

static void keep_compilation(Reader *reader, const Compilation *found, const char *doubt) {
    Reading *reading = reader->reading;
    Compilation *kept = dictionary_get(&reading->by_source, span_of(found->source), sizeof *kept);
    dictionary_add(&reading->source_folders, span_of(paths_folder(reader->arena, found->source)));
    kept->has_variants |= kept->source && !have_same_definitions(kept->flags, found->flags);
    if (!kept->source)
        vector_push(reader->arena, &reading->compilations, kept);
    else if (kept->is_gpu || !found->is_gpu)
        return;
    *kept = (Compilation){kept_text(reader, found->source),
                          kept_text(reader, found->build_file),
                          found->is_gpu,
                          found->by_gpu_compiler,
                          kept->has_variants,
                          .doubt = found->doubt ? kept_text(reader, found->doubt) : doubt};
    for (size_t i = 0; i < found->flags.count; i++)
        vector_push(reader->arena, &kept->flags, kept_text(reader, found->flags.items[i]));
}

// A copy names its original, as the ported build copies the translation.
static void keep_written(Reader *reader, const Written *file) {
    if (!is_listed(BUILDLIST_HEADER_ENDINGS, paths_ending(file->path)) ||
        (file->original && strpbrk(file->original, "\"\r\n")))
        return;
    char *text = file->original ? arena_format(reader->arena, "#include \"%s\"\n", file->original)
                                : arena_copy(reader->arena, file->text.data, file->text.length);
    for (char *at = text; !file->original && (at = strchr(at, *UNKNOWN));)
        *at = '0';
    vector_push(reader->arena, &reader->reading->generated,
                (Generated){kept_text(reader, file->path), span_of(text)});
}

static void keep(Reader *reader, const Trial *trial, const char *doubt) {
    for (size_t i = 0; i < trial->compilations.count; i++)
        keep_compilation(reader, &trial->compilations.items[i], doubt);
    for (size_t i = 0; i < trial->written.count; i++)
        keep_written(reader, trial->written.items[i]);
    for (size_t i = 0; i < trial->outside.count; i++) {
        OutsideFile file = trial->outside.items[i];
        file.path = kept_text(reader, file.path);
        vector_push(reader->arena, &reader->reading->outside, file);
    }
    for (size_t i = 0; i < trial->read.count; i++)
        dictionary_get(&reader->read, span_of(trial->read.items[i]), 1);
    reader->reading->is_complete &= !trial->is_cut_short && !trial->has_gaps;
}

// A plain switch stays on unless it loses GPU code; any other has to bring the first.
static void read_build(Reader *reader, const ProjectFile *file, const char *doubt) {
    Attempt attempts[2], *best = attempts;
    Dictionary tried = {.arena = reader->arena};
    Switches set = {0};
    attempt(reader, file, set, best);
    const char *limit = NULL;
    while (!best->trial.is_cut_short && !limit) {
        Switch offer = next_switch(reader, best, &tried);
        if (!offer.name)
            break;
        vector_push(reader->arena, &set, offer);
        Attempt *other = attempts + (best == attempts);
        attempt(reader, file, set, other);
        bool is_better = other->gpu_sources + offer.is_plain > best->gpu_sources;
        set.count -= !is_better;
        limit = kept_text(reader, other->trial.limit);
        arena_release(is_better ? &best->arena : &other->arena);
        best = is_better ? other : best;
    }
    limit = best->trial.limit ? kept_text(reader, best->trial.limit) : limit;
    if (limit) {
        limit = !reader->steps_left ? "1 GB of expanded text for all builds" : limit;
        vector_push(reader->arena, &reader->reading->limits, (ReachedLimit){file->path, limit});
        doubt = arena_format(reader->arena, "the build is beyond the limit of %s", limit);
        reader->reading->is_complete = false;
    }
    keep(reader, &best->trial, doubt);
    if (best->trial.compilations.count)
        dictionary_add(&reader->reading->top_folders,
                       span_of(paths_folder(reader->arena, file->path)));
    arena_release(&best->arena);
}

// 0 for a file that is only included. Those that are run by default come first.
static int rank(const ProjectFile *file) {
    const char *name = basename(file->path);
    if (file->kind == BUILD_CMAKE)
        return is(name, "CMakeLists.txt");
    if (file->kind != BUILD_MAKE)
        return 0;
    return is_among(name, "Makefile makefile GNUmakefile") ? 2
           : strcasestr(name, "makefile")                  ? 3
                                                           : 0;
}

static int depth_of(const char *path) {
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static int compare(const void *left, const void *right) {
    const ProjectFile *a = *(const ProjectFile *const *)left,
                      *b = *(const ProjectFile *const *)right;
    int order = (rank(a) == 3) - (rank(b) == 3);
    order = order ? order : depth_of(a->path) - depth_of(b->path);
    order = order ? order : rank(a) - rank(b);
    return order ? order : strcmp(a->path, b->path);
}

// The nearest build file of the same name in a folder above, or NULL.
static const ProjectFile *file_above(const Reader *reader, const ProjectFile *file) {
    const ProjectFile *above = NULL;
    for (const char *folder = paths_folder(reader->arena, file->path); !above && folder[1];) {
        folder = paths_folder(reader->arena, folder);
        above =
            project_find(reader->project, paths_join(reader->arena, folder, basename(file->path)));
    }
    return above;
}

// A folder that the build above it leaves out is not built, unless it is a project of its own.
static void read_if_top(Reader *reader, const ProjectFile *file) {
    if (dictionary_find(&reader->read, span_of(file->path)))
        return;
    const ProjectFile *above = file_above(reader, file);
    bool is_cmake = file->kind == BUILD_CMAKE;
    if (is_cmake && above && !span_contains(file->text, "project") &&
        !span_contains(file->text, "PROJECT("))
        return;
    const char *folder = basename(paths_folder(reader->arena, file->path));
    bool may_inherit = above && (is_cmake ? span_contains(above->text, folder)
                                          : span_contains(above->text, "export"));
    read_build(reader, file,
               may_inherit ? "a build file in a parent directory may add flags" : NULL);
}

Reading *reading_of(Arena *arena, const Project *project) {
    Reading *reading = arena_alloc(arena, sizeof *reading);
    *reading = (Reading){.by_source = {.arena = arena},
                         .top_folders = {.arena = arena},
                         .source_folders = {.arena = arena},
                         .is_complete = true};
    Arena scratch = {0};
    Reader reader = {arena,
                     project,
                     reading,
                     STEPS_IN_ALL,
                     {.arena = &scratch},
                     {{.arena = &scratch}, {.arena = &scratch}}};
    VECTOR(const ProjectFile *) tops = {0};
    for (size_t i = 0; i < project->files.count; i++)
        if (rank(project->files.items[i]))
            vector_push(arena, &tops, project->files.items[i]);
    if (tops.count)
        qsort(tops.items, tops.count, sizeof(const ProjectFile *), compare);
    for (size_t i = 0; i < tops.count; i++)
        read_if_top(&reader, tops.items[i]);
    reading->is_complete &= reading->compilations.count > 0;
    arena_release(&scratch);
    return reading;
}

const Compilation *reading_find(const Reading *reading, const char *source) {
    return reading ? dictionary_find(&reading->by_source, span_of(source)) : NULL;
}
