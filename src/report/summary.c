// Adds a run up.
#include "report/summary.h"

#include "estimate/libraries.h"

#include <stdlib.h>

const char *summary_effort(const DiagnosticsRow *kind) {
    static const char *const names[] = {[DIAGNOSTICS_EFFORT_NONE] = "none",
                                        [DIAGNOSTICS_EFFORT_MINUTES] = "minutes",
                                        [DIAGNOSTICS_EFFORT_HOURS] = "hours",
                                        [DIAGNOSTICS_EFFORT_REWRITE] = "rewrite"};
    return names[kind->effort];
}

static int by_use(const void *left, const void *right) {
    const LibraryUse *a = left, *b = right;
    size_t x = a->translated + a->left, y = b->translated + b->left;
    return x != y ? (x < y) - (x > y) : strcmp(a->title, b->title);
}

static int by_effort(const void *left, const void *right) {
    const Cause *a = left, *b = right;
    if (a->kind->effort != b->kind->effort)
        return b->kind->effort - a->kind->effort;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : (a->kind > b->kind) - (a->kind < b->kind);
}

static const char *title_of(const Reference *reference) {
    for (size_t i = 0; i < DOCUMENTS_COUNT; i++)
        if (maps_has(documents_rows[i].libraries, reference->library))
            return maps_text(documents_rows[i].title);
    const OtherLibrariesRow *other =
        reference->kind == REFERENCE_INCLUDE ? libraries_of_header(reference->name) : NULL;
    return other ? maps_text(other->title) : "Other";
}

static void count_reference(Arena *arena, Summary *summary, const Reference *reference) {
    const char *title = title_of(reference);
    size_t at = 0;
    while (at < summary->libraries.count && strcmp(summary->libraries.items[at].title, title) != 0)
        at++;
    if (at == summary->libraries.count)
        vector_push(arena, &summary->libraries, (LibraryUse){.title = title});
    LibraryUse *use = &summary->libraries.items[at];
    ++*(reference->replacement ? &use->translated : &use->left);
    ++*(reference->replacement ? &summary->translated : &summary->left);
}

const char *summary_omission(OmissionCause cause) {
    static const char *const names[] = {
        [OMISSION_EXCLUDED] = "excluded",     [OMISSION_GENERATED] = "generated",
        [OMISSION_SKIPPED] = "skipped",       [OMISSION_REFUSED] = "refused",
        [OMISSION_UNREADABLE] = "unreadable", [OMISSION_FAILED] = "failed"};
    return names[cause];
}

Summary summary_make(Arena *arena, const Report *report) {
    const PortedFiles *files = &report->files;
    Summary summary = {0};
    for (size_t i = 0; i < report->omissions.count; i++)
        summary.unported += summary_is_work(&report->omissions.items[i]);
    Cause causes[DIAGNOSTICS_COUNT] = {0};
    for (const PortedFile *file = files->items; file < files->items + files->count; file++) {
        const Translation *translation = &file->translation;
        bool seen[DIAGNOSTICS_COUNT] = {false};
        summary.changed += translation->edits.count > 0;
        summary.warnings += translation->diagnostics.count;
        summary.units += file->verdict != VERDICT_NONE;
        summary.checks[file->check.verdict]++;
        summary.failing += file->verdict == VERDICT_FAILS;
        for (size_t i = 0; i < translation->references.count; i++)
            count_reference(arena, &summary, &translation->references.items[i]);
        for (size_t i = 0; i < translation->diagnostics.count; i++) {
            const DiagnosticsRow *kind = translation->diagnostics.items[i].kind;
            Cause *cause = &causes[kind - diagnostics_rows];
            *cause = (Cause){kind, cause->count + 1, cause->files + !seen[kind - diagnostics_rows]};
            seen[kind - diagnostics_rows] = true;
        }
    }
    for (size_t i = 0; i < DIAGNOSTICS_COUNT; i++)
        if (causes[i].count)
            vector_push(arena, &summary.causes, causes[i]);
    if (summary.libraries.count)
        qsort(summary.libraries.items, summary.libraries.count, sizeof(LibraryUse), by_use);
    if (summary.causes.count)
        qsort(summary.causes.items, summary.causes.count, sizeof(Cause), by_effort);
    return summary;
}
