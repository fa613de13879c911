// What a run does with one entry of its plan: read it, translate it, tell the user, and have the
// result delivered.
#include "tree/step.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/printable.h"
#include "buildfiles/build.h"
#include "buildfiles/cmake_module.h"
#include "tree/checking.h"
#include "tree/compilations.h"
#include "tree/keeping.h"
#include "tree/recall.h"

#include <errno.h>
#include <unistd.h>

// Under --port, the warnings of a file that is kept wait for the digest.
static void show(const Step *step, Span source, Diagnostics *diagnostics, bool may_wait) {
    size_t errors = messages_select(step->run->host->messages, diagnostics);
    step->outcome->is_untold = may_wait && !errors;
    if (!step->outcome->is_untold)
        messages_write(&step->task->messages, step->run->host->messages, step->name, source,
                       diagnostics);
    step->outcome->warnings += diagnostics->count - errors;
    step->outcome->failed |= errors > 0;
    if (errors && !step->outcome->omission.cause)
        step_omit(step, OMISSION_FAILED, "not written: -Werror made a warning an error");
}

static void warn(const Step *step, Warning warning, const char *argument) {
    Diagnostic diagnostic = diagnostic_make(step->task->scratch, warning, &argument, 1);
    diagnostic.position = step->entry->subject_place;
    show(step, (Span){0}, &(Diagnostics){&diagnostic, 1, 1}, false);
}

static void count(const Step *step, Span source, const Translation *translation, double started) {
    Run *run = step->run;
    if (!step->options->print_stats && !run->csv_path)
        return;
    Statistics statistics = {.arena = step->task->scratch, .seconds = clock_seconds() - started};
    statistics_count(&statistics, source, translation);
    if (step->options->print_stats)
        statistics_write(&step->task->messages, step->options->layout, &statistics, step->name);
    Buffer csv = {.arena = step->task->kept};
    if (run->csv_path)
        statistics_write(&csv, LAYOUT_CSV, &statistics, step->name);
    step->outcome->csv = (Span){csv.data, csv.length};
    memory_lock(&run->lock);
    if (!step->outcome->counted)
        statistics_add(&run->statistics, &statistics);
    step->outcome->counted = true;
    memory_unlock(&run->lock);
    statistics_clear(&statistics);
}

static void describe(const Step *step, const PortedFile *file) {
    Buffer *out = &step->task->messages;
    buffer_format(out, "%s: %s libclang; flags:", printable_name(out->arena, step->name),
                  file->translation.parsed ? "with" : "without");
    for (size_t i = 0; i < file->flags.count; i++)
        buffer_format(out, " %s", printable_name(out->arena, file->flags.items[i]));
    Search *search = step->run->search;
    Strings folders =
        search ? search_folders(search, out->arena, step->entry, file->source, &file->flags)
               : (Strings){0};
    for (size_t i = 0; i < folders.count; i++)
        buffer_format(out, " -I%s", printable_name(out->arena, folders.items[i]));
    buffer_add_text(out, file->flags.count || folders.count ? "\n" : " none\n");
}

static void translate_file(const Step *step, Arena *arena, PortedFile *file) {
    const RunOptions *options = step->options;
    const Entry *entry = step->entry;
    bool renames = options->plan.rename;
    if (file->is_build_file) {
        BuildOptions build = inputs_build_options(step->run, entry);
        file->translation = build_translate(arena, &build, build_kind(entry->path), file->source);
        if (renames)
            renames_edit_build_file(&step->run->around, arena, entry, file->source,
                                    &file->translation);
        return;
    }
    TranslateOptions settings = inputs_settings(step->run, arena, entry, file->source);
    file->flags = settings.flags;
    if (options->verify)
        file->build = compilations_find(step->run, arena, entry, file->source);
    settings.compat_header = file->compat_header = helper_header_spelling(step->run, arena, entry);
    checking_prepare(step->run, entry, &settings);
    file->translation =
        recall_translate(step->run, step->task, &settings, step->name, file->source);
    checking_finish(step->run, arena, entry, file);
    if (renames)
        renames_edit_source(&step->run->around, arena, entry, file->source, &file->translation);
    if (options->verbose)
        describe(step, file);
}

// A file that the user named and that is no text is an error. One met in a tree or a build stays.
static void refuse(const Step *step, const char *reason) {
    if (!step->entry->inside && !step->options->units.count) {
        step_fail(step, OMISSION_REFUSED, step->name, "not translated", reason);
        return;
    }
    step_omit(step, OMISSION_REFUSED, reason);
    warn(step, WARNING_NOT_TEXT, reason);
    deliver(step, NULL, NULL);
}

static void send(const Step *step, const PortedFile *file) {
    const Translation *translation = &file->translation;
    Span output = edits_apply(step->task->scratch, file->source, &translation->edits);
    step->outcome->changed = translation->edits.count && !span_equals(output, file->source);
    if (file->is_build_file && inputs_build_options(step->run, step->entry).shares_module &&
        span_contains(output, CMAKE_MODULE_NAME))
        step->outcome->cmake_sections = cmake_module_needed(output);
    bool uses_header =
        file->compat_header && helper_header_serves(step->run, &translation->helpers);
    if (step->run->compat_header && uses_header) {
        memory_lock(&step->run->lock);
        pieces_merge(&step->run->helpers, &translation->helpers);
        memory_unlock(&step->run->lock);
    }
    if (uses_header && strpbrk(file->compat_header, "\"\r\n"))
        step_fail(step, OMISSION_FAILED, step->name, "not written",
                  "the path to the --compat-header has a quote or a line break, so it cannot be "
                  "used in an #include");
    else
        deliver(step, file, &output);
}

// It has no place in the text, and comes first.
static void add_entry_warning(Arena *arena, const Entry *entry, Diagnostics *diagnostics) {
    Diagnostics all = {0};
    vector_push(arena, &all, diagnostic_make(arena, entry->warning, &entry->subject, 1));
    for (size_t i = 0; i < diagnostics->count; i++)
        vector_push(arena, &all, diagnostics->items[i]);
    *diagnostics = all;
}

static void port(const Step *step) {
    const Entry *entry = step->entry;
    double started = clock_seconds();
    bool is_received = step->options->receiver.take;
    bool needs_source = is_received || step->options->port || step->options->verify;
    Arena *arena = step->task->scratch;
    PortedFile *file = arena_alloc(arena, sizeof *file);
    *file =
        (PortedFile){.path = step->name,
                     .new_path = entry->new_name ? plan_renamed(arena, entry, entry->path) : NULL,
                     .is_build_file = entry->kind == ENTRY_BUILD_FILE};
    int error = step->name != entry->path ? file_read_descriptor(arena, STDIN_FILENO, &file->source)
                                          : file_read(arena, entry->path, &file->source);
    if (error == EFBIG) {
        file->translation.refusal = arena_format(
            arena, "the file is larger than the limit of %d MB", FILE_SIZE_LIMIT / 1024 / 1024);
    } else if (error) {
        step_fail(step, OMISSION_UNREADABLE, step->name, "cannot read", strerror(error));
    } else {
        translate_file(step, arena, file);
    }
    const char *failure = file->translation.failure ? file->translation.failure : entry->failure;
    if (file->translation.refusal)
        refuse(step, file->translation.refusal);
    else if (failure)
        step_fail(step, OMISSION_FAILED, step->name, "not translated", failure);
    if (error || file->translation.refusal || failure) {
        count(step, file->source, NULL, started);
        return;
    }
    if (!file->is_build_file && (step->options->report || closing_is_due(step->run)))
        step->outcome->gist = estimating_gist(step->run, step->task, entry, file);
    if (entry->warning)
        add_entry_warning(arena, entry, &file->translation.diagnostics);
    show(step, file->source, &file->translation.diagnostics,
         is_received || (step->options->port && !step->options->verbose));
    count(step, file->source, &file->translation, started);
    if (needs_source || step->options->report)
        step->outcome->ported = keeping_copy(step->task->kept, arena, file, !needs_source);
    if (!step->outcome->failed)
        send(step, file);
}

void step_translate(void *run, Task *task) {
    Step step = step_of(run, task);
    const Entry *entry = step.entry;
    // Memory may have run out in an earlier try.
    *step.outcome = (Outcome){.counted = step.outcome->counted, .omission = entry->omission};
    if (entry->notice)
        buffer_add_text(&task->messages, entry->notice);
    if (entry->omission.cause == OMISSION_GENERATED)
        messages_left_out(&task->messages, step.run->host->messages, step.name,
                          entry->omission.reason);
    if (entry->error) {
        step_fail(&step, OMISSION_UNREADABLE, step.name, "cannot read", strerror(entry->error));
        count(&step, (Span){0}, NULL, clock_seconds());
    } else if (plan_translates(entry)) {
        port(&step);
    } else if (entry->kind != ENTRY_FOLDER) {
        if (entry->warning)
            warn(&step, entry->warning, entry->subject ? entry->subject : entry->real);
        deliver(&step, NULL, NULL);
    }
}

void step_starved(void *run, Task *task) {
    Step step = step_of(run, task);
    *step.outcome = (Outcome){.counted = step.outcome->counted};
    step_fail(&step, OMISSION_FAILED, step.name, "not translated", "out of memory");
    count(&step, (Span){0}, NULL, clock_seconds());
}
