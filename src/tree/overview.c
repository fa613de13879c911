// A first reading of every file, before any build file is ported. What a build needs depends on its
// sources and on its other build files.
#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "buildfiles/build.h"
#include "buildfiles/cmake_survey.h"
#include "tree/recall.h"
#include "tree/state.h"

typedef struct {
    Run *run;
    ProjectFile *files; // one for each entry; the path is NULL if it could not be read
} Overview;

// A pipe can be read only once.
static bool read_text(Arena *arena, const Entry *entry, Span *text) {
    return S_ISREG(entry->status.st_mode) && file_read(arena, entry->path, text) == 0;
}

static void read_source(Run *run, Task *task, Entry *entry, Span source, ProjectFile *file) {
    TranslateOptions settings = inputs_settings(run, task->scratch, entry, source);
    Translation translation = recall_translate(run, task, &settings, entry->path, source);
    if (translation.failure)
        entry->failure = arena_text(task->kept, translation.failure);
    file->is_gpu = translation.is_gpu;
    file->has_helpers = helper_header_serves(run, &translation.helpers);
    for (size_t i = 0; i < translation.vendors.count; i++)
        vector_push(task->kept, &file->vendors, translation.vendors.items[i]);
    for (size_t i = 0; i < translation.includes.count; i++)
        vector_push(task->kept, &file->includes,
                    paths_resolve(task->kept, translation.includes.items[i].path));
}

static void read_entry(void *context, Task *task) {
    Overview *overview = context;
    Entry *entry = overview->run->plan.entries.items[task->number];
    Span text;
    if (entry->kind != ENTRY_SOURCE || !read_text(task->scratch, entry, &text))
        return;
    ProjectFile file = {.path = entry->real};
    read_source(overview->run, task, entry, text, &file);
    overview->files[task->number] = file;
}

static bool has_flag(Span text, const char *flag) {
    size_t at = other_builds_first_use(text, flag);
    return at != SIZE_MAX && text.data[at + strlen(flag)] != '-';
}

// The port makes AMD's code under the same names. PTX is left out, as programs read it as text.
static void note_code_objects(Run *run, Span text) {
    static const char *const kinds[] = {"cubin", "fatbin"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (!span_contains(text, kinds[i]) ||
            !has_flag(text, arena_format(run->arena, "-%s", kinds[i])))
            continue;
        Strings words = {0};
        strings_add_words(run->arena, &words, text.data, " \t\r\n\"'():;=/");
        const char *ending = arena_format(run->arena, ".%s", kinds[i]);
        for (size_t j = 0; j < words.count; j++)
            if (span_ends(span_of(words.items[j]), ending))
                vector_push(run->arena, &run->code_objects, words.items[j]);
    }
}

// These come first, as the translation of sources depends on them.
static void read_build_file(Run *run, const Entry *entry, ProjectFile *file) {
    if (entry->kind != ENTRY_BUILD_FILE || !read_text(run->arena, entry, &file->text))
        return;
    file->path = entry->real;
    file->kind = build_kind(entry->path) == BUILD_CMAKE ? BUILD_CMAKE : BUILD_MAKE;
    run->project.has_build_files = true;
    run->has_thread_streams |= build_holds_one_of(BUILDLIST_THREAD_STREAM_SIGNS, file->text);
    run->has_loose_math |= build_holds_one_of(BUILDLIST_LOOSE_MATH_SIGNS, file->text);
    note_code_objects(run, file->text);
}

// The file's own step will say so, if memory is still short then.
static void leave_out(void *context, Task *task) {
    ((Overview *)context)->files[task->number] = (ProjectFile){0};
}

void overview_take(Run *run) {
    size_t count = run->plan.entries.count;
    Overview overview = {run, arena_alloc(run->arena, count * sizeof *overview.files)};
    run->project = (Project){.by_path = {.arena = run->arena}, .helper_header = run->compat_header};
    for (size_t i = 0; i < count; i++)
        read_build_file(run, run->plan.entries.items[i], &overview.files[i]);
    tasks_run(&run->tasks, "Reading", count, (TaskFunctions){read_entry, leave_out, &overview});
    for (ProjectFile *file = overview.files; file < overview.files + count; file++)
        if (file->path)
            project_add(&run->project, file);
    project_finish(&run->project);
    run->project.reading = run->reading;
    run->project.cmake = cmake_survey_project(run->arena, &run->project);
}
