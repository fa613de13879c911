// Hands the estimate what a run knows: each source's gist, and how the build compiles it.
#include "base/lists.h"
#include "base/paths.h"
#include "check/units.h"
#include "estimate/libraries.h"
#include "tree/compilations.h"
#include "tree/keeping.h"
#include "tree/mentions.h"

// An include in a comment only costs a closer look.
static bool names_library(Arena *scratch, Span source) {
    Mentions includes = mentions_skim(scratch, source);
    for (size_t i = 0; i < includes.count; i++)
        if (libraries_of_header(includes.items[i].name))
            return true;
    return false;
}

// A warning that an option hides blocks the build all the same, unless the user vouches for the
// name.
EstimatedFile *estimating_gist(const Run *run, const Task *task, const Entry *entry,
                               const PortedFile *file) {
    const Translation *whole = &file->translation;
    // One edit shows that the file changes.
    Translation part = {.edits = {whole->edits.items, .count = whole->edits.count > 0},
                        .includes = whole->includes,
                        .is_gpu = whole->is_gpu};
    for (size_t i = 0; i < whole->diagnostics.count; i++) {
        const Diagnostic *warning = &whole->diagnostics.items[i];
        if (estimate_counts(warning->kind) &&
            !strings_have(&run->host->messages->allowed, warning->subject))
            vector_push(task->scratch, &part.diagnostics, *warning);
    }
    keeping_own(task->kept, &part);
    EstimatedFile *gist = arena_alloc(task->kept, sizeof *gist);
    *gist = (EstimatedFile){{file->path, .translation = part, .check = file->check},
                            entry->real,
                            .names_library = names_library(task->scratch, file->source),
                            .owner = entry};
    // A pipe can be read only once, and a warning's place holds only for this text.
    if (!S_ISREG(entry->status.st_mode) || part.diagnostics.count)
        gist->ported.source = (Span){arena_copy(task->kept, file->source.data, file->source.length),
                                     file->source.length};
    return gist;
}

static const HeaderFinder *finder_for(void *context, Arena *arena, const void *entry, Span source) {
    const Run *run = context;
    return run->search ? search_finder(run->search, arena, entry, source) : NULL;
}

// `verified` has the files with a `ported`, in the order of the entries.
static void gather(const Run *run, const PortedFiles *verified, EstimateInput *input) {
    const PortedFile *next = verified->items;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Outcome *outcome = &run->outcomes[i];
        const PortedFile *whole = outcome->ported ? next++ : NULL;
        if (!outcome->gist)
            continue;
        EstimatedFile file = *outcome->gist;
        file.ported.build = compilations_stated(run, run->arena, file.owner);
        if (whole) {
            file.ported.verdict = whole->verdict;
            file.ported.errors = whole->errors;
        }
        vector_push(run->arena, &input->files, file);
    }
}

// Returns whether any is a unit. What the check or --verify took for one is one.
static bool choose_units(Arena *scratch, EstimateInput *input, bool takes_headers) {
    PortedFiles files = {0};
    for (size_t i = 0; i < input->files.count; i++)
        vector_push(scratch, &files, input->files.items[i].ported);
    const bool *is_unit = units_choose(scratch, &files, takes_headers);
    bool any = false;
    for (size_t i = 0; i < files.count; i++) {
        EstimatedFile *file = &input->files.items[i];
        const PortedFile *ported = &file->ported;
        file->is_unit = (is_unit[i] && (!takes_headers || ported->translation.is_gpu)) ||
                        ported->check.verdict || ported->verdict;
        file->is_hip = units_is_hip(ported);
        any |= file->is_unit;
    }
    return any;
}

// A source that another includes is compiled, though it is no unit.
static void count_left_out(const Run *run, Arena *scratch, const EstimateInput *input,
                           Estimate *estimate) {
    Dictionary resolved = {.arena = scratch}, included = resolved, outside = resolved;
    for (size_t i = 0; i < input->files.count; i++) {
        const EstimatedFile *file = &input->files.items[i];
        const Translation *translation = &file->ported.translation;
        for (size_t j = 0; j < translation->includes.count; j++) {
            const char *spelled = translation->includes.items[j].path;
            bool is_source = span_ends(span_of(spelled), ".cu");
            const char *path =
                file->is_unit || is_source ? paths_resolve_once(&resolved, spelled) : NULL;
            if (is_source)
                dictionary_add(&included, span_of(path));
            if (file->is_unit && !plan_find(&run->plan, path))
                dictionary_add(&outside, span_of(path));
        }
    }
    estimate->outside = outside.count;
    for (size_t i = 0; i < input->files.count; i++) {
        const EstimatedFile *file = &input->files.items[i];
        estimate->unbuilt += file->ported.build.kind == UNIT_UNBUILT &&
                             span_ends(span_of(file->place), ".cu") &&
                             !dictionary_find(&included, span_of(file->place));
    }
}

static bool has_gpu_code(const Run *run) {
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const EstimatedFile *gist = run->outcomes[i].gist;
        if (gist && (gist->ported.translation.is_gpu || gist->ported.translation.edits.count ||
                     gist->names_library))
            return true;
    }
    return false;
}

Estimate estimating_run(Run *run, const PortedFiles *verified) {
    if (!has_gpu_code(run))
        return (Estimate){0};
    if (!run->reading)
        compilations_read(run);
    EstimateInput input = {
        .made = compilations_made(run), &run->options->translate, finder_for, run};
    gather(run, verified, &input);
    Arena scratch = {0};
    bool counts_headers = !choose_units(&scratch, &input, false);
    if (counts_headers)
        choose_units(&scratch, &input, true);
    Estimate estimate = estimate_make(run->arena, &input);
    estimate.counts_headers = counts_headers;
    count_left_out(run, &scratch, &input, &estimate);
    arena_release(&scratch);
    return estimate;
}
