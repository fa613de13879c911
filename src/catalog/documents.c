// Each row of maps/rules/documents gives one document, or two if its roc library gets a file of its
// own. A document is a list of sections, each a table of names. Markdown and CSV differ only in how
// a heading and a cell are written.
#include "catalog/documents.h"

#include "catalog/status.h"
#include "maps/lexicon.h"

#include <stdlib.h>

// Which targets a document shows.
enum { SHOW_HIP = 1, SHOW_ROC = 2 };

typedef struct {
    const NamesRow *row;
    const char *name;
} Entry;

typedef VECTOR(Entry) Entries;

typedef struct {
    Arena *arena;
    DocumentOptions options;
    const DocumentsRow *document;
    int sides;
    Buffer out;
    size_t cells; // in the table row being written
} Writer;

// A name's target on one side. `name` is NULL if there is none.
typedef struct {
    const char *name;
    bool is_helper;
    MapText added, deprecated, changed, removed;
} Counterpart;

static Counterpart counterpart(const Writer *writer, const NamesRow *row, int side) {
    const char *release = writer->options.rocm;
    if (side == SHOW_ROC) {
        Counterpart roc = {
            NULL, false, row->roc_added, row->roc_deprecated, row->roc_changed, row->roc_removed};
        if (maps_takes_roc(row, (Target){true, release}))
            roc.name = status_full_target(writer->arena, row, (Target){true, release});
        return roc;
    }
    const HelpersRow *helper = status_helper(row);
    if (helper)
        return (Counterpart){.name = status_helper_name(helper), .is_helper = true};
    const char *callee = status_call_helper(writer->arena, row);
    if (callee && maps_target(row, (Target){false, release}))
        return (Counterpart){.name = callee, .is_helper = true};
    return (Counterpart){status_full_target(writer->arena, row, (Target){false, release}),
                         false,
                         row->hip_added,
                         row->hip_deprecated,
                         row->hip_changed,
                         row->hip_removed};
}

static bool is_markdown(const Writer *writer) {
    return writer->options.syntax == DOCUMENT_MARKDOWN;
}

static void add_csv_cell(Buffer *out, const char *text) {
    if (!strpbrk(text, ",\"")) {
        buffer_add_text(out, text);
        return;
    }
    buffer_add_char(out, '"');
    for (; *text; text++)
        buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_add_char(out, '"');
}

// In Markdown, `mark` goes on both sides of the text. `remark` follows it.
static void add_marked(Writer *writer, const char *mark, const char *text, const char *remark) {
    Buffer *out = &writer->out;
    if (!is_markdown(writer)) {
        buffer_add_text(out, writer->cells++ ? "," : "");
        add_csv_cell(out, arena_format(writer->arena, "%s%s", text, remark));
    } else if (*text) {
        buffer_format(out, "|%s", mark);
        for (; *text; text++)
            buffer_add(out, *text == '|' ? "\\|" : text, *text == '|' ? 2 : 1);
        buffer_format(out, "%s%s", mark, remark);
    } else {
        buffer_add_text(out, "| ");
    }
}

static void add_cell(Writer *writer, const char *text) {
    add_marked(writer, "", text, "");
}

static void end_row(Writer *writer) {
    buffer_add_text(&writer->out, is_markdown(writer) ? "|\n" : "\n");
    writer->cells = 0;
}

// Columns with a title of one letter are centred.
static void add_titles(Writer *writer, const Strings *titles) {
    for (size_t i = 0; i < titles->count; i++)
        add_marked(writer, "**", titles->items[i], "");
    end_row(writer);
    if (!is_markdown(writer))
        return;
    for (size_t i = 0; i < titles->count; i++)
        buffer_add_text(&writer->out, titles->items[i][1] ? "|:--" : "|:-:");
    end_row(writer);
}

static void push_titles(const Writer *writer, Strings *titles, const char *side, bool is_target) {
    const char *letters = writer->options.format == DOCUMENT_FULL ? "ADCR" : "D";
    vector_push(writer->arena, titles, side);
    for (; *letters; letters++)
        vector_push(writer->arena, titles, arena_copy(writer->arena, letters, 1));
    if (is_target)
        vector_push(writer->arena, titles, "E");
}

static void add_section_heading(Writer *writer, size_t number, const char *title) {
    const char *heading = arena_format(writer->arena, "%zu. %s", number, title);
    if (is_markdown(writer)) {
        buffer_format(&writer->out, "\n## **%s**\n\n", heading);
    } else {
        buffer_add_char(&writer->out, '\n');
        add_csv_cell(&writer->out, heading);
        buffer_add_text(&writer->out, "\n\n");
    }
    Strings titles = {0};
    push_titles(writer, &titles, "CUDA", false);
    if (writer->sides & SHOW_HIP)
        push_titles(writer, &titles, "HIP", true);
    if (writer->sides & SHOW_ROC)
        push_titles(writer, &titles, maps_text(writer->document->roc), true);
    add_titles(writer, &titles);
}

static void add_versions(Writer *writer, Counterpart name) {
    if (writer->options.format != DOCUMENT_FULL) {
        add_cell(writer, name.deprecated ? "+" : "");
        return;
    }
    // A name that the oldest release has needs no figure; the legend says so.
    add_cell(writer, *maps_text(name.added) == '<' ? "" : maps_text(name.added));
    add_cell(writer, maps_text(name.deprecated));
    add_cell(writer, maps_text(name.changed));
    add_cell(writer, maps_text(name.removed));
}

static void add_entry(Writer *writer, Entry entry) {
    const NamesRow *row = entry.row;
    add_marked(writer, "`", entry.name, "");
    add_versions(writer, (Counterpart){NULL, false, row->added, row->deprecated, row->changed,
                                       row->removed});
    for (int side = SHOW_HIP; side <= SHOW_ROC; side++) {
        if (!(writer->sides & side))
            continue;
        Counterpart target = counterpart(writer, row, side);
        if (target.name && !status_is_name(target.name))
            add_cell(writer, "(left out)");
        else
            add_marked(writer, "`", target.name ? target.name : "",
                       target.is_helper ? " (helper)" : "");
        add_versions(writer, target);
        add_cell(writer, "");
    }
    end_row(writer);
}

static bool shows_target(const Writer *writer, const NamesRow *row, int side) {
    return (writer->sides & side) && counterpart(writer, row, side).name;
}

static bool is_shown(const Writer *writer, const NamesRow *row) {
    if (writer->options.format != DOCUMENT_COMPACT)
        return true;
    return shows_target(writer, row, SHOW_HIP) || shows_target(writer, row, SHOW_ROC);
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    int order = strcmp(maps_text(a->row->section), maps_text(b->row->section));
    return order ? order : strcmp(a->name, b->name);
}

static Entries collect_entries(Arena *arena, const DocumentsRow *document) {
    Entries entries = {0};
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++)
        if (maps_has(document->libraries, maps_text(row->library)))
            vector_push(arena, &entries, (Entry){row, status_full_name(arena, row)});
    if (entries.count)
        qsort(entries.items, entries.count, sizeof(Entry), compare_entries);
    return entries;
}

static bool is_verified(const Entries *entries) {
    for (size_t i = 0; i < entries->count; i++)
        if (entries->items[i].row->evidence != NAMES_EVIDENCE_HEADER)
            return false;
    return true;
}

static void add_legend(Writer *writer, const Entries *entries) {
    Buffer *out = &writer->out;
    buffer_add_text(out, writer->options.format == DOCUMENT_FULL
                             ? "\n"
                               "A - Added (empty if it is already in the oldest release covered); "
                               "D - Deprecated; C - Changed; R - Removed; E - Experimental"
                             : "\nD - Deprecated; E - Experimental");
    buffer_add_text(out, "; (helper) - supplied by helper code that hipify-c adds to the "
                         "translation; (left out) - HIP needs nothing in its place");
    if (!is_verified(entries))
        buffer_add_text(out, ". The HIP names come from AMD's documentation and have not been "
                             "checked against headers");
}

// Such as "HIP_and_ROC", with `_` as the space.
static const char *sides_name(const Writer *writer, const char *space) {
    const char *roc = maps_text(writer->document->roc);
    if (writer->sides == (SHOW_HIP | SHOW_ROC))
        return arena_format(writer->arena, "HIP%sand%s%s", space, space, roc);
    return writer->sides == SHOW_HIP ? "HIP" : roc;
}

static const char *file_name(const Writer *writer) {
    return arena_format(writer->arena, "%s_supported_by_%s.%s", maps_text(writer->document->file),
                        sides_name(writer, "_"), is_markdown(writer) ? "md" : "csv");
}

static Document write_document(Writer writer, const Entries *entries) {
    writer.out = (Buffer){.arena = writer.arena};
    buffer_format(&writer.out, "%s%s API supported by %s\n", is_markdown(&writer) ? "# " : "",
                  maps_text(writer.document->title), sides_name(&writer, " "));
    const NamesRow *previous = NULL;
    for (size_t i = 0, number = 0; i < entries->count; i++) {
        const NamesRow *row = entries->items[i].row;
        if (!is_shown(&writer, row))
            continue;
        if (!previous || previous->section != row->section)
            add_section_heading(&writer, ++number, maps_text(row->section));
        add_entry(&writer, entries->items[i]);
        previous = row;
    }
    add_legend(&writer, entries);
    return (Document){file_name(&writer), writer.out};
}

static void begin_index(Writer *index) {
    if (is_markdown(index))
        buffer_format(&index->out,
                      "# CUDA APIs supported by HIP\n\n"
                      "These pages list what each CUDA name becomes in ROCm %s; `hipify-c --md` "
                      "generates them.\n"
                      "To see one name with its signatures, run `hipify-c --lookup NAME`.\n\n"
                      "*Names* counts functions, types, constants and struct members, including "
                      "those that CUDA has removed.\n"
                      "A name is covered if ROCm has it, or if hipify-c adds helper code for it to "
                      "the translation.\n"
                      "*Evidence* says whether the HIP names were read from ROCm's headers or from "
                      "AMD's documentation.\n\n"
                      "The last three columns count only functions. *Have run* counts those whose "
                      "translation was run on AMD's simulator,\n"
                      "with ROCm's libraries, and gave the same result as an NVIDIA GPU. A dash "
                      "means that this is not counted for the library.\n\n",
                      maps_release((Target){.rocm = index->options.rocm}));
    const char *titles[] = {"Library",   "Target",     "Names",    "In ROCm",
                            "By helper", "Lacking",    "Coverage", "Evidence",
                            "Functions", "Translated", "Have run"};
    add_titles(index, &(Strings){.items = titles, .count = sizeof titles / sizeof *titles});
}

// The runs were made with the HIP libraries.
static void add_function_counts(Writer *index, const Writer *writer, const Entries *entries,
                                int side) {
    size_t functions = 0, translated = 0, ran = 0;
    for (size_t i = 0; i < entries->count; i++) {
        const NamesRow *row = entries->items[i].row;
        bool is_function = row->kind == NAMES_KIND_FUNCTION;
        bool is_translated = is_function && counterpart(writer, row, side).name;
        functions += is_function;
        translated += is_translated;
        ran += is_translated && side == SHOW_HIP && status_has_run(row);
    }
    add_cell(index, arena_format(index->arena, "%zu", functions));
    add_cell(index, arena_format(index->arena, "%zu", translated));
    add_cell(index, ran ? arena_format(index->arena, "%zu", ran) : "-");
}

static void add_to_index(Writer *index, const Writer *writer, const Entries *entries, int side) {
    size_t native = 0, helped = 0, count = entries->count;
    for (size_t i = 0; i < count; i++) {
        Counterpart target = counterpart(writer, entries->items[i].row, side);
        native += target.name && !target.is_helper;
        helped += target.is_helper;
    }
    Arena *arena = index->arena;
    const char *title = maps_text(writer->document->title);
    add_cell(index, is_markdown(index) ? arena_format(arena, "[%s](%s)", title, file_name(writer))
                                       : title);
    add_cell(index, side == SHOW_HIP ? "HIP" : maps_text(writer->document->roc));
    const size_t figures[] = {count, native, helped, count - native - helped};
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
        add_cell(index, arena_format(arena, "%zu", figures[i]));
    // Rounded down, so that 100% means all.
    add_cell(index, arena_format(arena, "%zu%%", count ? (native + helped) * 100 / count : 0));
    add_cell(index, is_verified(entries) ? "headers" : "documentation");
    add_function_counts(index, writer, entries, side);
    end_row(index);
}

static void publish(Documents *documents, Writer *index, const Writer *writer,
                    const Entries *entries) {
    vector_push(writer->arena, documents, write_document(*writer, entries));
    for (int side = SHOW_HIP; side <= SHOW_ROC; side++)
        if (writer->sides & side)
            add_to_index(index, writer, entries, side);
}

// A table of CSV has no room for a second one.
static void add_faults(Writer *index) {
    if (!is_markdown(index))
        return;
    buffer_add_text(&index->out, "\n"
                                 "## Functions that behave differently\n\n"
                                 "ROCm 7.2 has these functions, so they count as covered above, "
                                 "but they do not behave as CUDA's do.\n"
                                 "`hipify-c --lookup NAME` shows what a call becomes.\n\n");
    const char *titles[] = {"CUDA", "HIP", "In ROCm 7.2 it", "The translation"};
    add_titles(index, &(Strings){.items = titles, .count = sizeof titles / sizeof *titles});
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++) {
        if (!status_fault(row))
            continue;
        add_marked(index, "`", maps_text(row->name), "");
        add_marked(index, "`", maps_text(row->hip), "");
        add_cell(index, status_fault(row));
        add_cell(index, lexicon_calls(row) ? "adapts the call, or warns" : "only renames it");
        end_row(index);
    }
}

Documents documents_write(Arena *arena, DocumentOptions options) {
    Documents documents = {0};
    Writer index = {.arena = arena, .options = options, .out.arena = arena};
    begin_index(&index);
    for (const DocumentsRow *row = documents_rows; row < documents_rows + DOCUMENTS_COUNT; row++) {
        Entries entries = collect_entries(arena, row);
        if (!entries.count)
            continue;
        DocumentRoc roc = row->roc ? options.roc : DOCUMENT_ROC_SKIP;
        Writer writer = {.arena = arena, .options = options, .document = row};
        writer.sides = roc == DOCUMENT_ROC_JOINT ? SHOW_HIP | SHOW_ROC : SHOW_HIP;
        publish(&documents, &index, &writer, &entries);
        if (roc == DOCUMENT_ROC_SEPARATE) {
            writer.sides = SHOW_ROC;
            publish(&documents, &index, &writer, &entries);
        }
    }
    add_faults(&index);
    vector_push(arena, &documents,
                (Document){is_markdown(&index) ? "index.md" : "index.csv", index.out});
    return documents;
}
