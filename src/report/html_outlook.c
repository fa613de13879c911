// What the page leads with: the estimate, its causes, the way to take and what was not looked at.
#include "report/html.h"

static void add_tagged(Buffer *out, const char *before, const char *text, const char *after) {
    buffer_add_text(out, before);
    html_name(out, text);
    buffer_add_text(out, after);
}

// The page has an anchor at each line with a warning that is shown.
static void add_place(Buffer *out, const PortedFiles *files, const char *path, size_t line) {
    const char *place = outlook_place(out->arena, path, line);
    for (size_t i = 0; i < files->count; i++) {
        const Diagnostics *warnings = &files->items[i].translation.diagnostics;
        for (size_t j = 0; j < warnings->count; j++) {
            if (warnings->items[j].position.line == line &&
                strcmp(files->items[i].path, path) == 0) {
                buffer_format(out, "<a href=\"#f%zu-%zu\">", i, line);
                add_tagged(out, "", place, "</a>");
                return;
            }
        }
    }
    html_name(out, place);
}

static void write_estimate(Buffer *out, const Estimate *estimate) {
    static const char *const bases[] = {
        [BASIS_WARNINGS] = "This estimate rests on the warnings alone, followed through includes. "
                           "--port adds a syntax check, and --verify compiles each unit.",
        [BASIS_CHECK] = "This estimate rests on the warnings and on a syntax check with ROCm's "
                        "headers. --verify compiles each unit.",
        [BASIS_VERIFY] = "--verify compiled each unit. Nothing was linked or run."};
    add_tagged(out, "<p id=\"estimate\">", outlook_headline(out->arena, estimate), "</p>\n");
    if (estimate->units.count)
        buffer_format(out,
                      "<div class=\"bar\" aria-hidden=\"true\"><i style=\"flex:%zu\"></i>"
                      "<u style=\"flex:%zu\"></u></div>\n",
                      estimate->building, estimate->units.count - estimate->building);
    buffer_format(out, "<p class=\"dim\" id=\"basis\">%s",
                  estimate->units.count ? bases[estimate->basis] : "");
    Strings reservations = outlook_reservations(out->arena, estimate);
    for (size_t i = 0; i < reservations.count; i++)
        add_tagged(out, i ? "; " : " Not counted: ", reservations.items[i],
                   i + 1 == reservations.count ? "." : "");
    buffer_add_text(out, "</p>\n");
}

static void write_blocker(Buffer *out, const Report *report, const Blocker *blocker) {
    const Estimate *estimate = &report->outlook.estimate;
    const char *remedy = outlook_remedy(out->arena, blocker);
    add_tagged(out, "<details><summary><b>", outlook_cause(out->arena, blocker),
               "</b><small>First at ");
    add_place(out, &report->files, blocker->path, blocker->line);
    add_tagged(out, *remedy ? "; " : "", remedy, "</small></summary>\n");
    for (size_t i = 0; i < blocker->subjects.count && blocker->subjects.count > 1; i++)
        add_tagged(out, i ? "; " : "<p>In all: ", blocker->subjects.items[i],
                   i + 1 == blocker->subjects.count ? "</p>" : "");
    buffer_add_text(out, "<ul>\n");
    for (size_t i = 0; i < estimate->units.count; i++) {
        const EstimatedUnit *unit = &estimate->units.items[i];
        for (size_t j = 0; j < unit->blockers.count; j++)
            if (unit->blockers.items[j] == blocker)
                add_tagged(out, "<li>", unit->path, "\n");
    }
    buffer_add_text(out, "</ul></details>\n");
}

static void write_blockers(Buffer *out, const Report *report) {
    const Estimate *estimate = &report->outlook.estimate;
    if (!estimate->blockers.count)
        return;
    buffer_add_text(out, "<h2>What blocks the build</h2>\n<div id=\"blockers\">\n");
    for (size_t i = 0; i < estimate->blockers.count; i++)
        write_blocker(out, report, estimate->blockers.items[i]);
    buffer_add_text(out, "</div>\n");
}

static void add_item(Buffer *out, const char *clause) {
    buffer_format(out, "<li>%c", *clause - 'a' + 'A');
    html_name(out, clause + 1);
}

static void write_ways(Buffer *out, const Outlook *outlook) {
    if (!outlook->ways.count && !outlook->back_end.path)
        return;
    buffer_add_text(out, "<h2>What to do next</h2>\n<ul id=\"next\">\n");
    if (outlook->back_end.path)
        add_item(out, outlook_back_end(out->arena, &outlook->back_end));
    for (size_t i = 0; i < outlook->ways.count; i++) {
        const Way *way = &outlook->ways.items[i];
        add_item(out, *way->purpose ? way->purpose : "to build the port");
        if (way->command)
            add_tagged(out, ":<code>", way->command, "</code>\n");
    }
    buffer_add_text(out, "</ul>\n");
}

static void write_unexamined(Buffer *out, const UnexaminedFiles *files) {
    UnexaminedGroups groups = outlook_groups(out->arena, files);
    if (!groups.count)
        return;
    buffer_add_text(out, "<h2>Not looked at</h2>\n<div id=\"skipped\">\n");
    for (size_t i = 0; i < groups.count; i++) {
        const OtherLanguagesRow *kind = groups.items[i].first->kind;
        add_tagged(out, "<details><summary><b>", maps_text(kind->title), "</b>");
        buffer_format(out, " in %zu file%s", groups.items[i].count, plural(groups.items[i].count));
        add_tagged(out, ": ", maps_text(kind->advice), "</summary><ul>\n");
        for (const Unexamined *file = files->items; file != files->items + files->count; file++)
            if (file->kind->title == kind->title)
                add_tagged(out, "<li>", outlook_place(out->arena, file->path, file->line), "\n");
        buffer_add_text(out, "</ul></details>\n");
    }
    buffer_add_text(out, "</div>\n");
}

void html_outlook(Buffer *out, const Report *report) {
    buffer_add_text(out, "<div id=\"outlook\">\n");
    write_estimate(out, &report->outlook.estimate);
    write_blockers(out, report);
    write_ways(out, &report->outlook);
    write_unexamined(out, &report->outlook.unexamined);
    buffer_add_text(out, "</div>\n");
}
