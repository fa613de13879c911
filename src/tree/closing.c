// What a run says last: what is expected to build, what was not looked at, and what to run next.
// --port adds where the helpers are, what the check found and what is left for a person.
#include "base/printable.h"
#include "report/summary.h"
#include "tree/state.h"

enum { MOST_NAMED = 4 };

static void start_line(Buffer *out, const char *label) {
    buffer_format(out, "  %-9s", label);
}

static void write_helpers(Buffer *out, const Run *run) {
    if (!run->compat_header || !pieces_any(&run->helpers))
        return;
    start_line(out, "Helpers:");
    buffer_format(out, "%s\n", printable_name(out->arena, run->options->compat_header));
}

static void write_check(Buffer *out, const CheckSummary *check) {
    size_t units = check->passed + check->failed + check->unchecked;
    start_line(out, "Check:");
    if (check->not_run)
        buffer_format(out, "none, as %s", printable_name(out->arena, check->not_run));
    else if (!units)
        buffer_add_text(out, "none");
    else
        buffer_format(out, "%zu of %zu unit%s parse%s with ROCm's headers", check->passed, units,
                      plural(units), check->passed == 1 ? "s" : "");
    if (check->repaired)
        buffer_format(out, ", after automatic fixes to %zu file%s", check->repaired,
                      plural(check->repaired));
    if (check->failed)
        buffer_format(out, "; %zu fail%s", check->failed, check->failed == 1 ? "s" : "");
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < check->reasons.count && i < MOST_NAMED; i++) {
        const Unchecked *group = &check->reasons.items[i];
        start_line(out, "");
        buffer_format(out, "%zu unchecked, as %s: %s%s\n", group->count,
                      printable_name(out->arena, group->reason),
                      printable_name(out->arena, group->first), group->count > 1 ? ", ..." : "");
    }
    if (check->reasons.count > MOST_NAMED) {
        start_line(out, "");
        buffer_format(out, "and more for other reasons, which --report lists\n");
    }
}

static void write_left(Buffer *out, const Summary *summary) {
    start_line(out, "Left:");
    for (size_t i = 0; i < summary->causes.count; i++) {
        const Cause *cause = &summary->causes.items[i];
        if (i == MOST_NAMED) {
            buffer_format(out, ", and %zu more kind%s", summary->causes.count - i,
                          plural(summary->causes.count - i));
            break;
        }
        buffer_format(out, "%s%zu [%s] in %zu file%s", i ? ", " : "", cause->count,
                      maps_text(cause->kind->name), cause->files, plural(cause->files));
    }
    if (summary->unported)
        buffer_format(out, "%s%zu file%s not ported", summary->causes.count ? "; " : "",
                      summary->unported, plural(summary->unported));
    buffer_add_text(out, summary->causes.count || summary->unported ? "\n" : "no warning\n");
}

static void write_line(Buffer *out, const char **label, const char *text) {
    start_line(out, *label);
    buffer_format(out, "%s\n", printable_name(out->arena, text));
    *label = "";
}

static void write_blockers(Buffer *out, const Estimate *estimate) {
    Arena *arena = out->arena;
    const char *label = "Blocked:";
    size_t count = estimate->blockers.count;
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        const Blocker *blocker = estimate->blockers.items[i];
        const char *remedy = outlook_remedy(arena, blocker);
        write_line(out, &label, outlook_cause(arena, blocker));
        write_line(out, &label,
                   arena_format(arena, "  first at %s%s%s",
                                outlook_place(arena, blocker->path, blocker->line),
                                *remedy ? "; " : "", remedy));
    }
    if (count > MOST_NAMED)
        write_line(out, &label,
                   arena_format(arena, "and %zu more cause%s, which --report lists",
                                count - MOST_NAMED, plural(count - MOST_NAMED)));
}

static void write_estimate(Buffer *out, const Estimate *estimate) {
    Arena *arena = out->arena;
    const char *label = "Builds:", *headline = outlook_headline(arena, estimate);
    write_line(out, &label,
               estimate->units.count
                   ? arena_format(arena, "%s, %s", headline, outlook_basis(estimate))
                   : headline);
    Strings reservations = outlook_reservations(arena, estimate);
    for (size_t i = 0; i < reservations.count; i++)
        write_line(out, &label, arena_format(arena, "  not counted: %s", reservations.items[i]));
    write_blockers(out, estimate);
}

static void write_unexamined(Buffer *out, const UnexaminedFiles *files) {
    Arena *arena = out->arena;
    UnexaminedGroups groups = outlook_groups(arena, files);
    const char *label = "Skipped:";
    for (size_t i = 0; i < groups.count; i++) {
        const Unexamined *first = groups.items[i].first;
        size_t more = groups.items[i].count - 1;
        write_line(
            out, &label,
            arena_format(arena, "%s, in %s%s", maps_text(first->kind->title),
                         outlook_place(arena, first->path, first->line),
                         more ? arena_format(arena, " and %zu more file%s", more, plural(more))
                              : ""));
    }
}

static void write_next(Buffer *out, const Run *run, const Outlook *outlook, const Summary *summary,
                       bool is_written) {
    Arena *arena = out->arena;
    const char *label = "Next:";
    if (outlook->back_end.path)
        write_line(out, &label, outlook_back_end(arena, &outlook->back_end));
    if (summary->causes.count)
        write_line(out, &label,
                   arena_format(arena, "read the warnings, with the help of: hipify-c --explain %s",
                                maps_text(summary->causes.items[0].kind->name)));
    if (!is_written && run->options->port)
        write_line(out, &label, "fix the errors above, and run this again");
    for (size_t i = 0; is_written && i < outlook->ways.count; i++) {
        const Way *way = &outlook->ways.items[i];
        if (*way->purpose)
            write_line(out, &label,
                       arena_format(arena, "%s%s", way->purpose, way->command ? ":" : ""));
        if (way->command)
            write_line(out, &label,
                       arena_format(arena, "%s%s", *way->purpose ? "  " : "", way->command));
    }
}

bool closing_is_due(const Run *run) {
    const RunOptions *options = run->options;
    bool is_project = run->plan.roots.count || options->database;
    return options->summary && (is_project || options->port || options->examine || options->report);
}

void closing_print(const Run *run, const Report *report, bool is_written) {
    const RunOptions *options = run->options;
    const Outlook *outlook = &report->outlook;
    Summary summary = options->port ? summary_make(run->arena, report) : (Summary){0};
    Buffer out = {.arena = run->arena};
    if (outlook->estimate.units.count || outlook->estimate.unbuilt || options->port ||
        options->examine)
        write_estimate(&out, &outlook->estimate);
    write_unexamined(&out, &outlook->unexamined);
    if (options->port) {
        write_helpers(&out, run);
        write_check(&out, &run->check);
        write_left(&out, &summary);
    }
    write_next(&out, run, outlook, &summary, is_written);
    run->host->message((Span){out.data, out.length});
}
