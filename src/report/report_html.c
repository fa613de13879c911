// The report for people: one page with no script and nothing to fetch. All that comes from the
// user's files goes through html_escape.
#include "report/changes.h"
#include "report/html.h"
#include "report/summary.h"

#include <stdlib.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<title>CUDA to HIP port</title><style>\n"
    ":root{color-scheme:light "
    "dark;--line:#8884;--dim:#777;--good:#2e8b57;--bad:#d1453b;--warn:#b7791f}\n"
    "body{font:15px/1.45 system-ui,sans-serif;max-width:1280px;margin:0 auto;padding:0 20px 40px}\n"
    "h2{margin-top:32px}summary{cursor:pointer;padding:6px 0;overflow-wrap:anywhere}\n"
    "details{border-top:1px solid var(--line)}small,.dim{color:var(--dim)}\n"
    ".tiles{display:flex;flex-wrap:wrap;gap:12px}\n"
    ".tiles div{border:1px solid var(--line);border-radius:6px;padding:10px 16px;flex:1 1 150px}\n"
    ".tiles b{display:block;font-size:28px}\n"
    "table{border-collapse:collapse;width:100%}th{text-align:left}\n"
    "#libraries td,#libraries th{padding:3px 10px 3px 0}#libraries td:last-child{width:55%}\n"
    ".bar{display:flex;height:14px;background:var(--bad)}.bar i{background:var(--good)}\n"
    ".grade{border-radius:4px;color:#fff;background:var(--dim);display:inline-block;width:80px;"
    "text-align:center;font-size:13px}\n"
    ".rewrite{background:var(--bad)}.hours{background:var(--warn)}.minutes{background:var(--good)}"
    "\n"
    ".code{table-layout:fixed;font:12px/1.4 ui-monospace,monospace;margin-bottom:12px}\n"
    ".code td{white-space:pre-wrap;overflow-wrap:anywhere;vertical-align:top;padding:1px 6px;"
    "border-top:1px solid var(--line);tab-size:4}\n"
    ".code th:first-child{width:48px}.code td:first-child{color:var(--dim);text-align:right}\n"
    ".old{background:#d1453b18}.new{background:#2e8b5718}.code details,.repeats{border:0}\n"
    "del{background:#d1453b48;text-decoration:none}ins{background:#2e8b5750;text-decoration:none}\n"
    ".note td{background:#e0a53030;font-family:system-ui,sans-serif}.error "
    "td{background:#d1453b40}\n"
    "#estimate{font-size:24px;font-weight:600;margin:0 0 8px}#outlook>.bar{margin-bottom:8px}\n"
    "#blockers>details>summary small{display:block;margin-left:16px}\n"
    "#next code{display:block;background:#8882;border-radius:4px;padding:4px 8px;margin:2px 0 "
    "8px}\n"
    ":target{outline:2px solid var(--warn)}li{overflow-wrap:anywhere}\n"
    "</style></head><body>\n<h1>CUDA to HIP port</h1>\n";

// Rounded down, so that 100% means all.
static double share(size_t part, size_t rest) {
    size_t tenths = part + rest ? 1000 * part / (part + rest) : 1000;
    return (double)tenths / 10;
}

// Only a compiler can show that nothing is left.
static bool is_proven(const Summary *summary) {
    return summary->units && !summary->failing && !summary->unported;
}

static void write_verdict(Buffer *out, const Report *report, const Summary *summary) {
    size_t graded[DIAGNOSTICS_EFFORT_REWRITE + 1] = {0}, quiet = 0, proven = 0;
    for (size_t i = 0; i < summary->causes.count; i++)
        graded[summary->causes.items[i].kind->effort] += summary->causes.items[i].count;
    for (size_t i = 0; i < report->files.count; i++) {
        const PortedFile *file = &report->files.items[i];
        bool is_quiet = !file->translation.diagnostics.count && file->verdict != VERDICT_FAILS &&
                        file->check.verdict != CHECK_FAILED;
        quiet += is_quiet;
        proven += is_quiet && file->verdict == VERDICT_COMPILES;
    }
    buffer_format(out, "<p id=\"verdict\">%zu of %zu translated file%s gave no warning. ", quiet,
                  report->files.count, plural(report->files.count));
    if (proven)
        buffer_format(out, "Of those, %zu compiled and need%s no further work. ", proven,
                      proven == 1 ? "s" : "");
    else if (!summary->units)
        buffer_add_text(out, "Nothing was compiled. ");
    if (summary->unported)
        buffer_format(out, "<b>%zu file%s could not be ported.</b> ", summary->unported,
                      plural(summary->unported));
    buffer_format(out,
                  "Places left for a person: %zu to rewrite, %zu that take hours and %zu that take "
                  "minutes.</p>\n",
                  graded[DIAGNOSTICS_EFFORT_REWRITE], graded[DIAGNOSTICS_EFFORT_HOURS],
                  graded[DIAGNOSTICS_EFFORT_MINUTES]);
}

// With none left, the count stands in for a percentage that nothing has borne out.
static void write_share(Buffer *out, const Summary *summary) {
    if (summary->left || is_proven(summary))
        buffer_format(out, "<div><b id=\"share\">%.1f%%</b>of %zu uses of CUDA translated</div>\n",
                      share(summary->translated, summary->left),
                      summary->translated + summary->left);
    else
        buffer_format(out, "<div><b id=\"share\">%zu</b>use%s of CUDA found and translated</div>\n",
                      summary->translated, plural(summary->translated));
}

static void write_check(Buffer *out, const size_t *checks) {
    size_t units = checks[CHECK_PASSED] + checks[CHECK_FAILED] + checks[CHECK_UNCHECKED];
    if (units)
        buffer_format(out,
                      "<div><b id=\"check\">%zu of %zu</b>units parse with ROCm's headers; %zu "
                      "unchecked</div>\n",
                      checks[CHECK_PASSED], units, checks[CHECK_UNCHECKED]);
}

static void write_overview(Buffer *out, const Summary *summary) {
    buffer_add_text(out, "<div class=\"tiles\">\n");
    write_share(out, summary);
    buffer_format(out, "<div><b>%zu</b>file%s changed</div><div><b>%zu</b>warning%s</div>\n",
                  summary->changed, plural(summary->changed), summary->warnings,
                  plural(summary->warnings));
    write_check(out, summary->checks);
    if (summary->units)
        buffer_format(out, "<div><b>%zu of %zu</b>units compile as HIP</div>\n",
                      summary->units - summary->failing, summary->units);
    else
        buffer_add_text(out,
                        "<div><b class=\"dim\">Not compiled</b>--verify builds each unit</div>\n");
    buffer_add_text(out, "</div>\n<h2>Libraries used</h2>\n<table id=\"libraries\">"
                         "<tr><th>Library<th>Translated<th>Left<th>Share translated\n");
    for (size_t i = 0; i < summary->libraries.count; i++) {
        const LibraryUse *use = &summary->libraries.items[i];
        buffer_format(
            out,
            "<tr><td>%s<td>%zu<td>%zu<td><div class=\"bar\" role=\"img\" aria-label=\"%zu of %zu\">"
            "<i style=\"flex:%zu\"></i><u style=\"flex:%zu\"></u></div>\n",
            use->title, use->translated, use->left, use->translated, use->translated + use->left,
            use->translated, use->left);
    }
    buffer_add_text(out, "</table>\n");
}

static void write_place(Buffer *out, size_t file, const char *path, size_t line,
                        const char *message) {
    buffer_format(out, "<li><a href=\"#f%zu-%zu\">", file, line);
    html_name(out, path);
    buffer_format(out, ":%zu</a> ", line);
    html_name(out, message);
    buffer_add_char(out, '\n');
}

// The places that have one message.
typedef struct {
    const Diagnostic *first;
    size_t count, first_file, last_file;
    Buffer links;
} Repeats;

static void add_repeat(Repeats *repeats, const PortedFiles *files, size_t file,
                       const Diagnostic *item) {
    Buffer *links = &repeats->links;
    bool is_new_file = !repeats->count || repeats->last_file != file;
    buffer_format(links, "%s<a href=\"#f%zu-%zu\">",
                  !repeats->count ? ""
                  : is_new_file   ? "<br>"
                                  : ", ",
                  file, (size_t)item->position.line);
    if (is_new_file)
        html_name(links, files->items[file].path);
    buffer_format(links, "%s%zu</a>", is_new_file ? ":" : "", (size_t)item->position.line);
    repeats->last_file = file;
    repeats->count++;
}

// A message that comes again and again is written once, above its places.
static void write_places(Buffer *out, const PortedFiles *files, const DiagnosticsRow *kind) {
    Arena scratch = {0};
    Dictionary by_message = {.arena = &scratch};
    VECTOR(Repeats *) all = {0};
    for (size_t file = 0; file < files->count; file++) {
        const Diagnostics *diagnostics = &files->items[file].translation.diagnostics;
        for (size_t i = 0; i < diagnostics->count; i++) {
            const Diagnostic *item = &diagnostics->items[i];
            if (item->kind != kind)
                continue;
            Repeats *repeats = dictionary_get(&by_message, span_of(item->message), sizeof *repeats);
            if (!repeats->count) {
                *repeats = (Repeats){item, 0, file, file, {.arena = &scratch}};
                vector_push(&scratch, &all, repeats);
            }
            add_repeat(repeats, files, file, item);
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        const Repeats *repeats = all.items[i];
        if (repeats->count == 1) {
            write_place(out, repeats->first_file, files->items[repeats->first_file].path,
                        repeats->first->position.line, repeats->first->message);
            continue;
        }
        buffer_format(out, "<li><details class=\"repeats\"><summary><b>%zu places:</b> ",
                      repeats->count);
        html_name(out, repeats->first->message);
        buffer_format(out, "</summary>%s</details>\n", repeats->links.data);
    }
    arena_release(&scratch);
}

static void write_work(Buffer *out, const PortedFiles *files, const Summary *summary) {
    const char *nothing = is_proven(summary)  ? "None."
                          : summary->unported ? "The files that were not ported."
                                              : "None is known, but nothing was compiled.";
    buffer_format(out, "<h2>Remaining work</h2>\n<div id=\"work\">%s\n",
                  summary->causes.count || summary->failing ? "" : nothing);
    if (summary->failing) {
        buffer_format(out,
                      "<details><summary><span class=\"grade rewrite\">error</span> <b>verify</b> "
                      "%zu unit%s failed to compile</summary><ul>\n",
                      summary->failing, plural(summary->failing));
        for (size_t i = 0; i < files->count; i++)
            if (files->items[i].errors.count)
                write_place(out, i, files->items[i].errors.items[0].path,
                            files->items[i].errors.items[0].position.line,
                            files->items[i].errors.items[0].message);
        buffer_add_text(out, "</ul></details>\n");
    }
    for (const Cause *cause = summary->causes.items;
         cause < summary->causes.items + summary->causes.count; cause++) {
        buffer_format(out,
                      "<details><summary><span class=\"grade %s\">%s</span> <b>%s</b> %zu place%s "
                      "in %zu file%s</summary><p>",
                      summary_effort(cause->kind), summary_effort(cause->kind),
                      maps_text(cause->kind->name), cause->count, plural(cause->count),
                      cause->files, plural(cause->files));
        html_escape(out, span_of(maps_text(cause->kind->explanation)));
        buffer_add_text(out, "</p><ul>\n");
        write_places(out, files, cause->kind);
        buffer_add_text(out, "</ul></details>\n");
    }
    buffer_add_text(out, "</div>\n");
}

static void write_omissions(Buffer *out, const Omissions *omissions) {
    if (!omissions->count)
        return;
    buffer_add_text(out, "<h2>Not ported</h2>\n<ul id=\"omitted\">\n");
    for (int wanted = 1; wanted >= 0; wanted--) {
        for (const Omission *item = omissions->items; item < omissions->items + omissions->count;
             item++) {
            if (summary_is_work(item) != wanted)
                continue;
            buffer_format(out, "<li><span class=\"grade%s\">%s</span> ", wanted ? " rewrite" : "",
                          summary_omission(item->cause));
            html_name(out, item->path);
            buffer_add_text(out, " <small>");
            html_name(out, item->reason);
            buffer_add_text(out, "</small>\n");
        }
    }
    buffer_add_text(out, "</ul>\n");
}

// Walks along the edits, on the source's side or on the output's.
typedef struct {
    const Edit *next, *end;
    bool is_output;
    size_t added, removed; // by the edits before `next`
} Marks;

// Adds the text, which starts at that offset of its side, with a mark on each changed word.
static void add_marked(Buffer *out, Marks *marks, Span text, size_t offset) {
    const char *tag = marks->is_output ? "ins" : "del";
    size_t done = 0;
    for (; marks->next < marks->end; marks->next++) {
        const Edit *edit = marks->next;
        size_t start = edit->start + marks->added - marks->removed;
        size_t length = marks->is_output ? strlen(edit->text) : edit->end - edit->start;
        if (start >= offset + text.length)
            break;
        marks->added += marks->is_output ? length : 0;
        marks->removed += marks->is_output ? edit->end - edit->start : 0;
        // Whole lines are marked by their cell.
        if (!length || start < offset || start + length > offset + text.length ||
            memchr(text.data + start - offset, '\n', length))
            continue;
        html_escape(out, span_slice(text, done, start - offset));
        done = start - offset + length;
        buffer_format(out, "<%s>", tag);
        html_escape(out, span_slice(text, start - offset, done));
        buffer_format(out, "</%s>", tag);
    }
    html_escape(out, span_slice(text, done, text.length));
}

// A long insertion, such as the helpers, is folded.
static void write_change(Buffer *out, size_t line, Span old, const Change *change, Marks marks[2]) {
    enum { LONG = 12 };
    size_t added = changes_count_lines(change->text);
    bool folds = added > changes_count_lines(old) + LONG;
    buffer_format(out, "<tr><td>%zu<td class=\"old\">", line);
    add_marked(out, &marks[0], old, change->start);
    buffer_add_text(out, "<td class=\"new\">");
    if (folds)
        buffer_format(out, "<details><summary>%zu lines, with helpers</summary>", added);
    add_marked(out, &marks[1], change->text, change->output);
    buffer_add_text(out, folds ? "</details></tr>\n" : "</tr>\n");
}

static void write_unchanged(Buffer *out, size_t line, Span text) {
    buffer_format(out, "<tr><td>%zu<td>", line);
    html_escape(out, text);
    buffer_add_text(out, "<td>");
    html_escape(out, text);
    buffer_add_text(out, "</tr>\n");
}

static void write_note(Buffer *out, const char *kind, size_t file, size_t line, size_t *anchored,
                       const char *message) {
    buffer_format(out, "<tr class=\"%s\"", kind);
    if (*anchored != line)
        buffer_format(out, " id=\"f%zu-%zu\"", file, line);
    *anchored = line;
    buffer_format(out, "><td>%zu<td colspan=\"2\">", line);
    html_name(out, message);
    buffer_add_text(out, "</tr>\n");
}

// Each change, and each line that has a warning, with the warnings below it.
static void write_lines(Buffer *out, const PortedFile *file, size_t number) {
    Arena scratch = {0};
    Span source = file->source;
    Changes changes = changes_find(&scratch, source, &file->translation.edits);
    const Diagnostic *next = file->translation.diagnostics.items,
                     *end = next + file->translation.diagnostics.count;
    LineCursor cursor = {.source = source};
    size_t anchored = SIZE_MAX;
    const Edit *edits = file->translation.edits.items,
               *last = edits + file->translation.edits.count;
    Marks marks[2] = {{edits, last, false, 0, 0}, {edits, last, true, 0, 0}};
    if (file->check.reason)
        write_note(out, "note", number, 0, &anchored, file->check.reason);
    for (size_t i = 0; i < file->errors.count; i++) {
        const CompileError *error = &file->errors.items[i];
        write_note(out, "note error", number, error->position.line, &anchored,
                   arena_format(&scratch, "%s: error: %s", error->path, error->message));
    }
    for (size_t i = 0; i < changes.count || next < end;) {
        bool changed = i < changes.count && (next == end || changes.items[i].start <= next->offset);
        Change row = changed ? changes.items[i++]
                             : (Change){changes_line_start(source, next->offset),
                                        changes_line_after(source, next->offset),
                                        {0},
                                        0};
        Span old = span_slice(source, row.start, row.end);
        size_t line = lines_seek(&cursor, row.start).line;
        if (changed)
            write_change(out, line, old, &row, marks);
        else
            write_unchanged(out, line, old);
        for (; next < end && (next->offset < row.end || (!changed && row.end == source.length));
             next++)
            write_note(
                out, "note", number, next->position.line, &anchored,
                arena_format(&scratch, "%s [%s]", next->message, maps_text(next->kind->name)));
    }
    arena_release(&scratch);
}

// A compiler's outweighs the check's.
static const char *verdict_of(const PortedFile *file) {
    static const char *const checks[] = {[CHECK_NONE] = "",
                                         [CHECK_PASSED] = ", parses",
                                         [CHECK_FAILED] = ", fails the check",
                                         [CHECK_UNCHECKED] = ", unchecked"};
    if (file->verdict == VERDICT_NONE)
        return checks[file->check.verdict];
    return file->verdict == VERDICT_FAILS ? ", does not compile" : ", compiles";
}

static void write_files(Buffer *out, const PortedFiles *files) {
    buffer_add_text(out, "<h2>Files</h2>\n<p class=\"dim\">Those with work left come first. Files "
                         "with no CUDA are left out.</p>\n<div id=\"files\">\n");
    for (int wanted = 1; wanted >= 0; wanted--) {
        for (size_t i = 0; i < files->count; i++) {
            const PortedFile *file = &files->items[i];
            size_t warnings = file->translation.diagnostics.count;
            bool has_work = warnings || file->errors.count || file->check.verdict == CHECK_FAILED;
            if (has_work != wanted || (!has_work && !file->translation.edits.count))
                continue;
            buffer_add_text(out, "<details><summary>");
            html_name(out, file->path);
            buffer_format(out,
                          " <small>%zu warning%s%s</small></summary>\n<table "
                          "class=\"code\"><tr><th>Line<th>CUDA<th>HIP</tr>\n",
                          warnings, plural(warnings), verdict_of(file));
            write_lines(out, file, i);
            buffer_add_text(out, "</table></details>\n");
        }
    }
    buffer_add_text(out, "</div>\n");
}

void report_html(Buffer *out, const Report *report, const Summary *summary) {
    const PortedFiles *files = &report->files;
    buffer_add_text(out, head);
    html_outlook(out, report);
    buffer_add_text(out, "<h2>Translation</h2>\n");
    write_verdict(out, report, summary);
    write_overview(out, summary);
    write_work(out, files, summary);
    write_omissions(out, &report->omissions);
    write_files(out, files);
    buffer_format(out, "<p class=\"dim\">Made by hipify-c %s.</p>\n</body></html>\n",
                  report->version);
}
