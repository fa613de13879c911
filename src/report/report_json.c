// The report for programs: our own JSON, which docs/reports.md describes, and SARIF 2.1.0.
#include "base/printable.h"
#include "report/summary.h"

#include <ctype.h>
#include <jansson.h>

enum { FORMAT_VERSION = 1 };

// Sources and file names are bytes, and JSON is UTF-8. A byte that is not becomes U+FFFD.
static json_t *text_of(Arena *arena, const char *bytes) {
    return json_string_nocheck(printable_utf8(arena, bytes));
}

static int add_chunk(const char *text, size_t length, void *out) {
    buffer_add(out, text, length);
    return 0;
}

static void write_out(Buffer *out, json_t *root) {
    json_dump_callback(root, add_chunk, out, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
    buffer_add_char(out, '\n');
    json_decref(root);
}

static json_t *number(size_t value) {
    return json_integer((json_int_t)value);
}

static json_t *file_json(Arena *arena, const PortedFile *file) {
    static const char *const verdicts[] = {
        [VERDICT_NONE] = NULL, [VERDICT_COMPILES] = "compiles", [VERDICT_FAILS] = "fails"};
    static const char *const checks[] = {[CHECK_NONE] = NULL,
                                         [CHECK_PASSED] = "passed",
                                         [CHECK_FAILED] = "failed",
                                         [CHECK_UNCHECKED] = "unchecked"};
    const Translation *translation = &file->translation;
    json_t *warnings = json_array(), *errors = json_array();
    for (size_t i = 0; i < translation->diagnostics.count; i++) {
        const Diagnostic *item = &translation->diagnostics.items[i];
        json_array_append_new(
            warnings,
            json_pack("{ss so so ss so so}", "name", maps_text(item->kind->name), "line",
                      number(item->position.line), "column", number(item->position.column),
                      "effort", summary_effort(item->kind), "subject",
                      text_of(arena, item->subject), "message", text_of(arena, item->message)));
    }
    for (size_t i = 0; i < file->errors.count; i++) {
        const CompileError *error = &file->errors.items[i];
        json_array_append_new(errors,
                              json_pack("{so so so so}", "path", text_of(arena, error->path),
                                        "line", number(error->position.line), "column",
                                        number(error->position.column), "message",
                                        text_of(arena, error->message)));
    }
    size_t left = 0;
    for (size_t i = 0; i < translation->references.count; i++)
        left += !translation->references.items[i].replacement;
    return json_pack("{so sb so so so ss? so ss? so? sb}", "path", text_of(arena, file->path),
                     "changed", translation->edits.count > 0, "translated",
                     number(translation->references.count - left), "left", number(left), "warnings",
                     warnings, "verdict", verdicts[file->verdict], "errors", errors, "check",
                     checks[file->check.verdict], "check_reason",
                     file->check.reason ? text_of(arena, file->check.reason) : NULL, "repaired",
                     file->check.is_repaired);
}

static json_t *blocker_json(Arena *arena, const Blocker *blocker) {
    static const char *const kinds[] = {
        [BLOCKER_LIBRARY] = "library", [BLOCKER_HEADER] = "header",        [BLOCKER_NAME] = "api",
        [BLOCKER_PTX] = "ptx",         [BLOCKER_LAUNCH] = "device-launch", [BLOCKER_CODE] = "edit",
        [BLOCKER_CHECK] = "check",     [BLOCKER_VERIFY] = "verify"};
    json_t *subjects = json_array();
    if (blocker->library)
        json_array_append_new(subjects, json_string(maps_text(blocker->library->title)));
    for (size_t i = 0; i < blocker->subjects.count; i++)
        json_array_append_new(subjects, text_of(arena, blocker->subjects.items[i]));
    return json_pack("{ss so so so so so}", "kind", kinds[blocker->kind], "units",
                     number(blocker->units), "subjects", subjects, "path",
                     text_of(arena, blocker->path), "line", number(blocker->line), "message",
                     text_of(arena, outlook_cause(arena, blocker)));
}

static json_t *unit_json(Arena *arena, const Estimate *estimate, const EstimatedUnit *unit) {
    json_t *causes = json_array();
    for (size_t i = 0; i < estimate->blockers.count; i++)
        for (size_t j = 0; j < unit->blockers.count; j++)
            if (unit->blockers.items[j] == estimate->blockers.items[i])
                json_array_append_new(causes, number(i));
    return json_pack("{so so}", "path", text_of(arena, unit->path), "blocked_by", causes);
}

static json_t *estimate_json(Arena *arena, const Estimate *estimate) {
    static const char *const bases[] = {
        [BASIS_WARNINGS] = "warnings", [BASIS_CHECK] = "check", [BASIS_VERIFY] = "verify"};
    json_t *blockers = json_array(), *units = json_array();
    for (size_t i = 0; i < estimate->blockers.count; i++)
        json_array_append_new(blockers, blocker_json(arena, estimate->blockers.items[i]));
    for (size_t i = 0; i < estimate->units.count; i++)
        json_array_append_new(units, unit_json(arena, estimate, &estimate->units.items[i]));
    return json_pack("{so so ss so so so so so}", "total", number(estimate->units.count),
                     "expected", number(estimate->building), "basis", bases[estimate->basis],
                     "unbuilt_sources", number(estimate->unbuilt), "uncompiled_warnings",
                     number(estimate->dormant), "outside_headers", number(estimate->outside),
                     "blockers", blockers, "units", units);
}

static json_t *ways_json(Arena *arena, const Ways *ways) {
    json_t *list = json_array();
    for (const Way *way = ways->items; way != ways->items + ways->count; way++)
        json_array_append_new(list, json_pack("{ss so? ss}", "name", way->name, "command",
                                              way->command ? text_of(arena, way->command) : NULL,
                                              "purpose", way->purpose));
    return list;
}

static json_t *back_end_json(Arena *arena, const OwnBackEnd *back_end) {
    if (!back_end->path)
        return json_null();
    return json_pack("{so so so?}", "path", text_of(arena, back_end->path), "line",
                     number(back_end->line), "option",
                     back_end->option ? text_of(arena, back_end->option) : NULL);
}

static json_t *unexamined_json(Arena *arena, const UnexaminedFiles *files) {
    json_t *list = json_array();
    for (const Unexamined *file = files->items; file != files->items + files->count; file++)
        json_array_append_new(list,
                              json_pack("{so so ss ss}", "path", text_of(arena, file->path), "line",
                                        number(file->line), "holds", maps_text(file->kind->title),
                                        "advice", maps_text(file->kind->advice)));
    return list;
}

void report_json(Buffer *out, const Report *report, const Summary *summary) {
    const PortedFiles *files = &report->files;
    json_t *libraries = json_array(), *causes = json_array(), *list = json_array();
    for (size_t i = 0; i < summary->libraries.count; i++) {
        const LibraryUse *use = &summary->libraries.items[i];
        json_array_append_new(libraries,
                              json_pack("{ss so so}", "name", use->title, "translated",
                                        number(use->translated), "left", number(use->left)));
    }
    for (size_t i = 0; i < summary->causes.count; i++) {
        const Cause *cause = &summary->causes.items[i];
        json_array_append_new(causes,
                              json_pack("{ss ss so so}", "name", maps_text(cause->kind->name),
                                        "effort", summary_effort(cause->kind), "warnings",
                                        number(cause->count), "files", number(cause->files)));
    }
    for (size_t i = 0; i < files->count; i++)
        json_array_append_new(list, file_json(out->arena, &files->items[i]));
    json_t *omitted = json_array();
    for (size_t i = 0; i < report->omissions.count; i++) {
        const Omission *item = &report->omissions.items[i];
        json_array_append_new(omitted,
                              json_pack("{so ss so}", "path", text_of(out->arena, item->path),
                                        "cause", summary_omission(item->cause), "reason",
                                        text_of(out->arena, item->reason)));
    }
    json_t *sums =
        json_pack("{so so so so so so so so so so so}", "files", number(files->count), "changed",
                  number(summary->changed), "translated", number(summary->translated), "left",
                  number(summary->left), "warnings", number(summary->warnings), "units",
                  number(summary->units), "failing", number(summary->failing), "omitted",
                  number(report->omissions.count), "passed", number(summary->checks[CHECK_PASSED]),
                  "failed", number(summary->checks[CHECK_FAILED]), "unchecked",
                  number(summary->checks[CHECK_UNCHECKED]));
    const Outlook *outlook = &report->outlook;
    write_out(out, json_pack("{ss si ss so so so so so so so so so}", "format", "hipify-c-report",
                             "format_version", FORMAT_VERSION, "version", report->version,
                             "estimate", estimate_json(out->arena, &outlook->estimate),
                             "own_back_end", back_end_json(out->arena, &outlook->back_end), "next",
                             ways_json(out->arena, &outlook->ways), "not_examined",
                             unexamined_json(out->arena, &outlook->unexamined), "summary", sums,
                             "libraries", libraries, "causes", causes, "files", list, "omitted",
                             omitted));
}

// SARIF.

static const char *uri_of(Arena *arena, const char *path) {
    Buffer uri = {.arena = arena};
    buffer_add_text(&uri, *path == '/' ? "file://" : "");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        buffer_format(&uri, isalnum(*at) || strchr("/-._~", *at) ? "%c" : "%%%02X", *at);
    return uri.data;
}

// SARIF counts characters, and a Position counts bytes.
static Position in_characters(const PortedFile *file, const Diagnostic *item) {
    Position position = item->position;
    for (size_t i = 1; i < item->position.column; i++)
        position.column -= (file->source.data[item->offset - i] & 0xc0) == 0x80;
    return position;
}

static json_t *result_of(Arena *arena, const char *rule, const char *level, const char *message,
                         const char *path, Position position) {
    json_t *region = position.line ? json_pack("{so so}", "startLine", number(position.line),
                                               "startColumn", number(position.column))
                                   : NULL;
    return json_pack("{ss ss s{so} s[{s{s{ss} so*}}]}", "ruleId", rule, "level", level, "message",
                     "text", text_of(arena, message), "locations", "physicalLocation",
                     "artifactLocation", "uri", uri_of(arena, path), "region", region);
}

static json_t *rule_of(const char *name, const char *explanation, const char *effort) {
    return json_pack("{ss s{ss} s{ss}}", "id", name, "fullDescription", "text", explanation,
                     "properties", "effort", effort);
}

static void add_unexamined(Arena *arena, const UnexaminedFiles *files, json_t *rules,
                           json_t *results) {
    if (files->count)
        json_array_append_new(
            rules, rule_of("not-examined",
                           "The file has GPU code in a language that is not translated.", "hours"));
    for (const Unexamined *file = files->items; file != files->items + files->count; file++) {
        const char *message = arena_format(arena, "%s: %s", maps_text(file->kind->title),
                                           maps_text(file->kind->advice));
        json_array_append_new(results, result_of(arena, "not-examined", "note", message, file->path,
                                                 (Position){file->line, 1}));
    }
}

void report_sarif(Buffer *out, const Report *report, const Summary *summary) {
    const PortedFiles *files = &report->files;
    json_t *rules = json_array(), *results = json_array();
    for (size_t i = 0; i < summary->causes.count; i++) {
        const DiagnosticsRow *kind = summary->causes.items[i].kind;
        json_array_append_new(rules, rule_of(maps_text(kind->name), maps_text(kind->explanation),
                                             summary_effort(kind)));
    }
    if (summary->failing)
        json_array_append_new(
            rules, rule_of("verify", "The HIP compiler rejects the translation.", "minutes"));
    if (report->omissions.count)
        json_array_append_new(
            rules, rule_of("omitted", "The file or directory was not ported.", "minutes"));
    for (size_t i = 0; i < report->omissions.count; i++) {
        const Omission *item = &report->omissions.items[i];
        const char *level = item->cause >= OMISSION_UNREADABLE ? "error"
                            : summary_is_work(item)            ? "warning"
                                                               : "note";
        const char *message =
            arena_format(out->arena, "%s: %s", summary_omission(item->cause), item->reason);
        json_array_append_new(
            results, result_of(out->arena, "omitted", level, message, item->path, (Position){0}));
    }
    add_unexamined(out->arena, &report->outlook.unexamined, rules, results);
    for (const PortedFile *file = files->items; file < files->items + files->count; file++) {
        for (size_t i = 0; i < file->translation.diagnostics.count; i++) {
            const Diagnostic *item = &file->translation.diagnostics.items[i];
            json_array_append_new(results,
                                  result_of(out->arena, maps_text(item->kind->name), "warning",
                                            item->message, file->path, in_characters(file, item)));
        }
        for (size_t i = 0; i < file->errors.count; i++) {
            const CompileError *error = &file->errors.items[i];
            json_array_append_new(results, result_of(out->arena, "verify", "error", error->message,
                                                     error->path, error->position));
        }
    }
    write_out(out,
              json_pack("{ss ss s[{s{s{ss ss so}} ss so}]}", "$schema",
                        "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0", "runs",
                        "tool", "driver", "name", "hipify-c", "version", report->version, "rules",
                        rules, "columnKind", "unicodeCodePoints", "results", results));
}
