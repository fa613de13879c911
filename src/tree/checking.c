// A round parses the units that check/rounds.h picks, hands the errors to their files, and
// translates those again.
#include "tree/checking.h"

#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/write.h"
#include "check/outsiders.h"
#include "check/preambles.h"
#include "check/rocm.h"
#include "check/rounds.h"
#include "check/units.h"
#include "check/verdicts.h"
#include "tree/compilations.h"
#include "tree/keeping.h"
#include "tree/recall.h"

#include <stdlib.h>
#include <unistd.h>

// Of repairs. Each may uncover errors that clang's recovery hid.
enum { MOST_ROUNDS = 8 };

// Unlike later data-centre GPUs it has a texture unit, which hand-written HIP may use.
#define DEFAULT_GPU "gfx90a"

typedef struct {
    Run *run;
    Stage *stage;
    StagedFile *by_entry; // as they are first translated; a path is NULL if it is no source
    Strings gpus;
    CheckedUnits units;
    Preambles preambles;
    Verdicts verdicts;
    PassWorker *workers;   // one for each thread
    VECTOR(Pass *) jobs;   // of this round
    atomic_bool is_probed; // it is known whether libclang can read ROCm's headers
} Checking;

// Translating.

// Returns false if the file is no text.
static bool translate_staged(Run *run, Task *task, Entry *entry, StagedFile *file) {
    Span source = file->ported.source;
    TranslateOptions settings = inputs_settings(run, task->scratch, entry, source);
    settings.compat_header = file->ported.compat_header;
    settings.complaints = file->complaints;
    Translation whole = recall_translate(run, task, &settings, entry->path, source);
    outsiders_edit(task->scratch, &settings, source, &whole.edits);
    file->ported.translation = whole;
    // Counting them must not change which files are units.
    file->ported.translation.references.count = 0;
    keeping_own(task->kept, &file->ported.translation);
    file->output = edits_apply(task->kept, source, &whole.edits);
    file->digest = draft_hash(file->output);
    if (whole.failure)
        entry->failure = arena_text(task->kept, whole.failure);
    return !whole.refusal;
}

static void translate_first(void *context, Task *task) {
    const Checking *checking = context;
    Run *run = checking->run;
    Entry *entry = run->plan.entries.items[task->number];
    StagedFile file = {entry->real, entry->place, .ported = {.path = entry->path}};
    file.ported.compat_header =
        run->compat_header && !entry->carries_helpers ? STAGE_HELPERS : NULL;
    // A pipe can be read only once.
    if (entry->kind != ENTRY_SOURCE || !S_ISREG(entry->status.st_mode) ||
        file_read(task->kept, entry->path, &file.ported.source) != 0 ||
        !translate_staged(run, task, entry, &file))
        return;
    file.ported.build = compilations_find(run, task->kept, entry, file.ported.source);
    file.unrepaired = file.output;
    checking->by_entry[task->number] = file;
}

static StagedFile *staged_of(const Stage *stage, const Entry *entry) {
    return stage && entry->kind == ENTRY_SOURCE ? stage_find(stage, entry->real) : NULL;
}

static void translate_again(void *context, Task *task) {
    const Checking *checking = context;
    Entry *entry = checking->run->plan.entries.items[task->number];
    StagedFile *file = staged_of(checking->stage, entry);
    if (!file || !file->has_new_complaints || file->place != entry->place)
        return;
    StagedFile next = *file;
    translate_staged(checking->run, task, entry, &next);
    next.has_new_complaints = false;
    next.ported.check.is_repaired = !span_equals(next.output, file->unrepaired);
    *file = next;
}

// The work is then done without it, or the file's own step says that memory is short.
static void do_without(void *context, Task *task) {
    (void)context, (void)task;
}

static void gather_helpers(const Checking *checking) {
    const Run *run = checking->run;
    Stage *stage = checking->stage;
    PieceSet helpers = {0};
    for (size_t i = 0; i < stage->files.count; i++)
        if (stage->files.items[i]->ported.compat_header)
            pieces_merge(&helpers, &stage->files.items[i]->ported.translation.helpers);
    if (run->compat_header)
        stage->helpers = helper_header_text(run, run->arena, &helpers);
    stage->helpers_digest = draft_hash(stage->helpers);
}

static void set_stage(Checking *checking) {
    Run *run = checking->run;
    Stage *stage = checking->stage;
    size_t count = run->plan.entries.count;
    checking->by_entry = arena_alloc(run->arena, count * sizeof(StagedFile));
    tasks_run(&run->tasks, "Preparing", count,
              (TaskFunctions){translate_first, do_without, checking});
    for (size_t i = 0; i < count; i++) {
        const StagedFile *first = &checking->by_entry[i];
        if (!first->path || stage_find(stage, first->path))
            continue;
        StagedFile *file = dictionary_get(&stage->by_path, span_of(first->path), sizeof *file);
        *file = *first;
        stage->top = paths_common(run->arena, stage->top, file->path);
        vector_push(run->arena, &stage->files, file);
    }
    if (run->earlier_helpers)
        stage->old_helpers = run->earlier_helpers->real;
    else if (run->compat_header && access(run->compat_header, F_OK) == 0)
        stage->old_helpers = run->compat_header;
    stage->made = compilations_made(run);
    gather_helpers(checking);
}

// Parsing.

static void add_unit(Checking *checking, StagedFile *file) {
    Arena *arena = checking->run->arena;
    CheckedUnit unit = {.file = file};
    PassMode mode = {units_language(&file->ported), checking->gpus.items[0],
                     .flags = units_flags(arena, &file->ported)};
    vector_push(arena, &unit.passes, (Pass){file, .mode = mode});
    for (size_t i = 0; units_is_hip(&file->ported) && i < checking->gpus.count; i++)
        vector_push(
            arena, &unit.passes,
            (Pass){file, .mode = {mode.language, checking->gpus.items[i], true, mode.flags}});
    vector_push(arena, &checking->units, unit);
}

static void choose_units(Checking *checking) {
    const Stage *stage = checking->stage;
    Arena *arena = checking->run->arena;
    const char *gpus = checking->run->options->offload_arch;
    strings_add_words(arena, &checking->gpus,
                      gpus && strcmp(gpus, "native") != 0 ? gpus : DEFAULT_GPU, ",");
    PortedFiles files = {0};
    for (size_t i = 0; i < stage->files.count; i++)
        vector_push(arena, &files, stage->files.items[i]->ported);
    const bool *is_unit = units_choose(arena, &files, false);
    for (size_t i = 0; i < files.count; i++)
        if (is_unit[i])
            add_unit(checking, stage->files.items[i]);
}

static void dismiss_workers(const Checking *checking) {
    for (size_t i = 0; i < checking->run->tasks.threads; i++)
        pass_dismiss(&checking->workers[i]);
}

static void make_base(void *context, Task *task) {
    Checking *checking = context;
    preambles_base(&checking->preambles, &checking->workers[task->thread], task->scratch,
                   &checking->jobs.items[task->number]->mode);
}

static Passes all_passes(const Checking *checking) {
    Passes all = {0};
    for (size_t i = 0; i < checking->units.count; i++)
        for (size_t j = 0; j < checking->units.items[i].passes.count; j++)
            vector_push(checking->run->arena, &all, checking->units.items[i].passes.items[j]);
    return all;
}

static void plan_preambles(Checking *checking) {
    Passes all = all_passes(checking);
    for (size_t i = 0; i < all.count; i++)
        vector_push(checking->run->arena, &checking->jobs, &all.items[i]);
    precompiled_open(&checking->preambles.store);
    tasks_run(&checking->run->tasks, "Precompiling", all.count,
              (TaskFunctions){make_base, do_without, checking});
    preambles_plan(&checking->preambles, checking->workers, &all);
    dismiss_workers(checking);
}

static void parse_job(void *context, Task *task) {
    Checking *checking = context;
    Pass *pass = checking->jobs.items[task->number];
    PassWorker *worker = &checking->workers[task->thread];
    const Precompiled *preamble = preambles_find(&checking->preambles, worker, task->scratch, pass);
    pass->result =
        pass_run(worker, task->kept, pass->unit, &pass->mode, precompiled_path(preamble));
    if (pass->mode.on_device && !pass->result.failure &&
        precompiled_has(preamble, "<hip/hip_runtime.h>"))
        checking->is_probed = true;
}

static void parse_starved(void *context, Task *task) {
    const Checking *checking = context;
    checking->jobs.items[task->number]->result = (PassResult){.failure = "memory ran out"};
}

static void parse_round(Checking *checking, const Round *round) {
    Run *run = checking->run;
    bool is_new = false;
    checking->jobs.count = 0;
    for (size_t i = 0; i < round->count; i++) {
        const CheckedUnit *unit = round->items[i];
        is_new |= !unit->parses.count;
        for (size_t j = 0; j < unit->passes.count; j++)
            vector_push(run->arena, &checking->jobs, &unit->passes.items[j]);
    }
    tasks_run(&run->tasks, is_new ? "Checking" : "Checking again", checking->jobs.count,
              (TaskFunctions){parse_job, parse_starved, checking});
    dismiss_workers(checking);
    for (size_t i = 0; i < round->count; i++)
        rounds_note(run->arena, checking->stage, round->items[i]);
}

// If libclang cannot read ROCm's headers, no error is the project's. Finding out costs a parse, so
// it waits for a sign.
static void probe_if_suspect(Checking *checking) {
    Run *run = checking->run;
    for (size_t i = 0; i < checking->jobs.count && !checking->is_probed; i++) {
        if (pass_is_suspect(&checking->jobs.items[i]->result)) {
            checking->is_probed = true;
            run->check.not_run = pass_probe(run->arena, checking->stage, checking->gpus.items[0]);
        }
    }
}

static void apply_complaints(Checking *checking) {
    Run *run = checking->run;
    tasks_run(&run->tasks, "Repairing", run->plan.entries.count,
              (TaskFunctions){translate_again, do_without, checking});
    gather_helpers(checking);
}

static void repair(Checking *checking, const Round *round) {
    for (size_t i = 0; i < round->count; i++) {
        CheckedUnit *unit = round->items[i];
        unit->is_cut_short |= unit->repairs == MOST_ROUNDS;
        if (unit->is_cut_short || unit->is_given_up)
            continue;
        bool is_news = false;
        for (size_t j = 0; j < unit->passes.count; j++)
            is_news |= verdicts_complain(&checking->verdicts, &unit->passes.items[j].result);
        unit->repairs += is_news;
    }
    apply_complaints(checking);
}

static void undo_vain_repairs(Checking *checking) {
    for (size_t i = 0; i < checking->units.count; i++)
        checking->units.items[i].is_given_up |= rounds_has_errors(&checking->units.items[i]);
    Passes all = all_passes(checking);
    verdicts_withdraw(&checking->verdicts, &all);
    apply_complaints(checking);
}

// It ends when no unit is stale, so the verdicts are about what is written.
static void go_rounds(Checking *checking) {
    Run *run = checking->run;
    for (bool is_undone = true; !run->check.not_run;) {
        Round round = rounds_next(run->arena, checking->stage, &checking->units, is_undone);
        if (!round.count && is_undone)
            return;
        is_undone = !round.count;
        if (is_undone) {
            undo_vain_repairs(checking);
            continue;
        }
        parse_round(checking, &round);
        probe_if_suspect(checking);
        if (!run->check.not_run)
            repair(checking, &round);
    }
}

// Summing up.

static void count_unchecked(Run *run, const PortedFile *unit) {
    CheckSummary *summary = &run->check;
    size_t at = 0;
    while (at < summary->reasons.count &&
           strcmp(summary->reasons.items[at].reason, unit->check.reason) != 0)
        at++;
    if (at == summary->reasons.count)
        vector_push(run->arena, &summary->reasons, (Unchecked){unit->check.reason, unit->path, 0});
    summary->reasons.items[at].count++;
    summary->unchecked++;
}

static int by_frequency(const void *left, const void *right) {
    const Unchecked *a = left, *b = right;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : strcmp(a->reason, b->reason);
}

static void sum_up(Checking *checking) {
    Run *run = checking->run;
    CheckSummary *summary = &run->check;
    for (size_t i = 0; i < checking->units.count; i++) {
        const CheckedUnit *unit = &checking->units.items[i];
        verdicts_give(&checking->verdicts, unit->passes.items, unit->passes.count);
        if (unit->is_cut_short)
            verdicts_give_up(&checking->verdicts, unit->file, MOST_ROUNDS);
        CheckVerdict verdict = unit->file->ported.check.verdict;
        summary->passed += verdict == CHECK_PASSED;
        summary->failed += verdict == CHECK_FAILED;
        if (verdict == CHECK_UNCHECKED)
            count_unchecked(run, &unit->file->ported);
    }
    for (size_t i = 0; i < checking->stage->files.count; i++)
        summary->repaired += checking->stage->files.items[i]->ported.check.is_repaired;
    if (summary->reasons.count)
        qsort(summary->reasons.items, summary->reasons.count, sizeof(Unchecked), by_frequency);
}

void checking_run(Run *run) {
    Stage *stage = arena_alloc(run->arena, sizeof *stage);
    if ((run->check.not_run = rocm_find(run->arena, &stage->rocm)))
        return;
    if (!(stage->clang = libclang_load_for(run->arena, stage->rocm))) {
        run->check.not_run = "libclang 19 or later was not found";
        return;
    }
    run->check.rocm = stage->rocm;
    stage->by_path.arena = run->arena;
    stage->helpers = span_of("");
    Checking checking = {
        run, stage,
        .preambles = {{.stage = stage},
                      .includers = {.arena = run->arena},
                      .sharers = {.arena = run->arena}},
        .verdicts = {stage, {.arena = run->arena}, run->options->port && closing_is_due(run)}};
    checking.workers = arena_alloc(run->arena, run->tasks.threads * sizeof(PassWorker));
    for (size_t i = 0; i < run->tasks.threads; i++)
        checking.workers[i].stage = stage;
    set_stage(&checking);
    choose_units(&checking);
    plan_preambles(&checking);
    go_rounds(&checking);
    precompiled_close(&checking.preambles.store);
    if (run->check.not_run)
        return;
    sum_up(&checking);
    run->stage = stage;
}

void checking_prepare(const Run *run, const Entry *entry, TranslateOptions *settings) {
    const StagedFile *file = staged_of(run->stage, entry);
    if (file)
        settings->complaints = file->complaints;
}

void checking_finish(const Run *run, Arena *arena, const Entry *entry, PortedFile *file) {
    const StagedFile *staged = staged_of(run->stage, entry);
    // It may have changed on the disk meanwhile.
    if (!staged || !span_equals(staged->ported.source, file->source))
        return;
    TranslateOptions settings = run->options->translate;
    settings.complaints = staged->complaints;
    outsiders_edit(arena, &settings, file->source, &file->translation.edits);
    file->check = staged->ported.check;
    for (size_t i = 0; i < staged->warnings.count; i++)
        vector_push(arena, &file->translation.diagnostics, staged->warnings.items[i]);
    diagnostics_finish(&file->translation.diagnostics, file->source);
}
