// If no file has an obstacle, nothing is read. Otherwise each unit is followed through its headers,
// in the device's pass and, where that differs, in the host's.
#include "estimate/estimate.h"

#include "base/lists.h"
#include "base/paths.h"
#include "estimate/uses.h"

#include <stdlib.h>

typedef struct {
    Arena *arena; // of the result
    const EstimateInput *input;
    Estimate estimate;
    Tracer tracer;
    Dictionary blockers; // by kind and library
    Dictionary subjects; // the same, with the subject
    Dictionary met;      // the warnings that block some unit, by their addresses
    EstimatedUnit unit;
    bool lacks_header;
    bool is_parsed; // the check found no error in it
} Estimator;

// The place is that of the first unit that it blocks.
static Blocker *block(Estimator *estimator, Blocker found, const char *subject) {
    Arena *arena = estimator->arena;
    Buffer key = {.arena = estimator->blockers.arena};
    buffer_format(&key, "%d %s", found.kind, found.library ? maps_text(found.library->title) : "");
    Blocker **known = dictionary_get(&estimator->blockers, span_of(key.data), sizeof(Blocker *));
    if (!*known) {
        *(*known = arena_alloc(arena, sizeof found)) = found;
        (*known)->path = arena_text(arena, found.path);
        vector_push(arena, &estimator->estimate.blockers, *known);
    }
    Blocker *blocker = *known;
    buffer_format(&key, " %s", subject);
    if (*subject && dictionary_add(&estimator->subjects, span_of(key.data)))
        vector_push(arena, &blocker->subjects, arena_text(arena, subject));
    for (size_t i = 0; i < estimator->unit.blockers.count; i++)
        if (estimator->unit.blockers.items[i] == blocker)
            return blocker;
    vector_push(arena, &estimator->unit.blockers, blocker);
    blocker->units++;
    return blocker;
}

static void meet(Estimator *estimator, const Diagnostic *warning) {
    dictionary_add(&estimator->met, (Span){(const char *)&warning, sizeof(const Diagnostic *)});
}

static const Diagnostic *warning_at(const Outline *file, uint32_t offset) {
    for (size_t i = 0; i < file->obstacles.count; i++) {
        const Diagnostic *warning = file->obstacles.items[i].warning;
        if (warning->offset == offset && warning->kind->blocks == DIAGNOSTICS_BLOCKS_HEADER)
            return warning;
    }
    return NULL;
}

// Any other header may be installed. One that a library lacks, though the library is there, would
// be missing for nvcc too.
static void judge_missing(Estimator *estimator, const Missing *missing) {
    const Tracer *tracer = &estimator->tracer;
    if (missing->library &&
        tracer->found_in[missing->library - other_libraries_rows] == tracer->run)
        return;
    const Diagnostic *warning = warning_at(missing->file, missing->offset);
    Blocker found = {missing->library ? BLOCKER_LIBRARY : BLOCKER_HEADER, missing->library,
                     .path = missing->file->path};
    if (warning)
        meet(estimator, warning);
    else if (!missing->library || missing->library->kind != OTHER_LIBRARIES_KIND_SOURCE)
        return;
    estimator->lacks_header = true;
    Blocker *blocker = block(estimator, found, missing->library ? "" : warning->subject);
    if (!blocker->line)
        blocker->line =
            lines_seek(&(LineCursor){.source = missing->file->source}, missing->offset).line;
}

// The maps know such a name only by its prefix. Beside its missing header, it is no further cause.
static bool is_other_librarys(const Diagnostic *warning) {
    return warning->kind == diagnostics_row(WARNING_UNSUPPORTED) &&
           !names_named(span_of(warning->subject));
}

// The warning about PTX has a clause in place of an instruction that it does not know.
static const char *subject_of(const Diagnostic *warning) {
    BlockerKind kind = warning->kind->blocks;
    if (kind == BLOCKER_LAUNCH || (kind == BLOCKER_PTX && strchr(warning->subject, ' ')))
        return "";
    return kind == BLOCKER_CODE ? maps_text(warning->kind->name) : warning->subject;
}

static void judge_obstacle(Estimator *estimator, const Obstacle *obstacle, Pass pass) {
    const Diagnostic *warning = obstacle->warning;
    BlockerKind kind = warning->kind->blocks;
    bool is_ruled_out = kind == BLOCKER_HEADER || (kind == BLOCKER_PTX && pass != PASS_DEVICE) ||
                        (estimator->is_parsed && obstacle->fails_to_parse);
    if (is_ruled_out || !tracer_has_read(&estimator->tracer, &obstacle->holder) ||
        !uses_lead_to(&estimator->tracer, obstacle))
        return;
    meet(estimator, warning);
    if (!estimator->lacks_header || !is_other_librarys(warning))
        block(estimator,
              (Blocker){kind, .path = obstacle->holder.file->path, .line = warning->position.line},
              subject_of(warning));
}

static void judge_pass(Estimator *estimator, Arena *scratch, const TracedUnit *unit, Pass pass) {
    Tracer *tracer = &estimator->tracer;
    tracer_run(tracer, scratch, unit, pass);
    for (size_t i = 0; i < tracer->missing.count && !estimator->is_parsed; i++)
        judge_missing(estimator, &tracer->missing.items[i]);
    for (size_t i = 0; i < tracer->read.count; i++)
        for (size_t j = 0; j < tracer->read.items[i]->obstacles.count; j++)
            judge_obstacle(estimator, &tracer->read.items[i]->obstacles.items[j], pass);
}

static void follow(Estimator *estimator, const EstimatedFile *file) {
    const EstimateInput *input = estimator->input;
    const UnitBuild *build = &file->ported.build;
    Arena scratch = {0};
    TracedUnit unit = {tracer_outline(&estimator->tracer, file->place),
                       build->flags,
                       .options = input->options,
                       .is_hip = file->is_hip,
                       .is_c = !file->is_hip && strcmp(paths_ending(file->place), ".c") == 0,
                       .knows_flags = build->kind != UNIT_UNKNOWN};
    tracer_load(&estimator->tracer, unit.file);
    unit.finder = input->finder(input->context, &scratch, file->owner, unit.file->source);
    estimator->lacks_header = false;
    estimator->is_parsed = file->ported.check.verdict == CHECK_PASSED;
    if (unit.is_hip)
        judge_pass(estimator, &scratch, &unit, PASS_DEVICE);
    if (!unit.is_hip || estimator->tracer.tests_pass)
        judge_pass(estimator, &scratch, &unit, PASS_HOST);
    arena_release(&scratch);
}

// A compiler's error counts as a cause of its own only where no warning explains it.
static void judge_errors(Estimator *estimator, const PortedFile *file) {
    const CompileError *error = file->verdict == VERDICT_FAILS        ? file->errors.items
                                : file->check.verdict == CHECK_FAILED ? &file->check.error
                                                                      : NULL;
    if (error && !estimator->unit.blockers.count)
        block(estimator,
              (Blocker){file->verdict ? BLOCKER_VERIFY : BLOCKER_CHECK, .path = error->path,
                        .line = error->position.line},
              error->message);
}

static void judge_unit(Estimator *estimator, const EstimatedFile *file, bool may_be_blocked) {
    Estimate *estimate = &estimator->estimate;
    const PortedFile *ported = &file->ported;
    estimator->unit = (EstimatedUnit){.path = ported->path};
    if (ported->verdict != VERDICT_COMPILES) {
        if (may_be_blocked)
            follow(estimator, file);
        judge_errors(estimator, ported);
    }
    bool is_checked =
        ported->check.verdict == CHECK_PASSED || ported->check.verdict == CHECK_FAILED;
    Basis basis = ported->verdict ? BASIS_VERIFY : is_checked ? BASIS_CHECK : BASIS_WARNINGS;
    estimate->basis = basis > estimate->basis ? basis : estimate->basis;
    estimate->building += !estimator->unit.blockers.count;
    vector_push(estimator->arena, &estimate->units, estimator->unit);
}

static int by_units(const void *left, const void *right) {
    const Blocker *a = *(const Blocker *const *)left, *b = *(const Blocker *const *)right;
    if (a->units != b->units)
        return a->units < b->units ? 1 : -1;
    if (!a->library != !b->library)
        return a->library ? -1 : 1;
    return a->library ? (a->library > b->library) - (a->library < b->library)
                      : (int)a->kind - (int)b->kind;
}

Estimate estimate_make(Arena *arena, const EstimateInput *input) {
    Arena work = {0};
    Dictionary empty = {.arena = &work};
    Estimator estimator = {arena, input, .tracer = tracer_new(&work, &input->made),
                           empty, empty, empty};
    Estimate *estimate = &estimator.estimate;
    const EstimatedFile *files = input->files.items;
    bool names_library = false;
    for (size_t i = 0; i < input->files.count; i++) {
        Outline *outline = tracer_outline(&estimator.tracer, files[i].place);
        outline->path = files[i].ported.path;
        outline->source = files[i].ported.source;
        outline->warnings = &files[i].ported.translation.diagnostics;
        estimate->dormant += outline->warnings->count;
        names_library |= files[i].names_library;
    }
    for (size_t i = 0; i < input->files.count; i++)
        if (files[i].is_unit)
            judge_unit(&estimator, &files[i], estimate->dormant || names_library);
    estimate->dormant -= estimator.met.count;
    if (estimate->blockers.count)
        qsort(estimate->blockers.items, estimate->blockers.count, sizeof(Blocker *), by_units);
    arena_release(&work);
    return *estimate;
}
