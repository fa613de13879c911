// A name is looked for as CUDA's, then as a target, a helper and a header. The tables are keyed by
// CUDA's names only, so the other direction is a scan; a look-up is rare, and that takes no time.
#include "catalog/lookup.h"

#include "base/printable.h"
#include "catalog/status.h"
#include "maps/lexicon.h"
#include "rules/calls/calls.h"

#include <ctype.h>
#include <stdlib.h>

// These bound only the suggestions for a name that is not found.
enum { NAME_LIMIT = 128, SUGGESTION_LIMIT = 8 };

static const char *const kinds[] = {
    [NAMES_KIND_FUNCTION] = "function",     [NAMES_KIND_TYPE] = "type",
    [NAMES_KIND_ENUMERATOR] = "enumerator", [NAMES_KIND_MACRO] = "macro",
    [NAMES_KIND_MEMBER] = "member",         [NAMES_KIND_NAMESPACE] = "namespace",
    [NAMES_KIND_VARIABLE] = "variable"};

// One vendor's columns of a row.
typedef struct {
    const char *label, *product;
    MapText name, header, signature, added, deprecated, changed, removed, mismatch;
} Side;

static void add_history(Buffer *out, const Side *side) {
    const char *verbs[] = {"added", "deprecated", "changed", "removed"};
    const MapText versions[] = {side->added, side->deprecated, side->changed, side->removed};
    size_t written = 0;
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++) {
        const char *version = maps_text(versions[i]);
        bool or_earlier = *version == '<';
        if (*version)
            buffer_format(out, "%s%s in %s%s%s", written ? ", " : "         ", verbs[i],
                          written ? "" : side->product, version + (or_earlier ? 2 : 0),
                          or_earlier ? " or earlier" : "");
        written += *version != '\0';
    }
    buffer_add_text(out, written ? "\n" : "");
}

// The maps hold a function's signature without its name: `RETURN (TYPE, TYPE)`.
static void add_signatures(Buffer *out, const NamesRow *row, const Side *side) {
    for (const char *form = maps_text(side->signature); *form;) {
        const char *end = strstr(form, " | ");
        int length = (int)(end ? (size_t)(end - form) : strlen(form));
        int split = (int)strcspn(form, "(");
        if (row->kind == NAMES_KIND_FUNCTION && split < length)
            buffer_format(out, "         %.*s%s%.*s\n", split, form, maps_text(side->name),
                          length - split, form + split);
        else
            buffer_format(out, "         %s %.*s\n",
                          row->kind == NAMES_KIND_ENUMERATOR || row->kind == NAMES_KIND_MACRO
                              ? "value:"
                              : "type:",
                          length, form);
        form = end ? end + strlen(" | ") : "";
    }
}

static void add_side(Buffer *out, const NamesRow *row, Side side) {
    buffer_format(out, "  %-6s %s", side.label, maps_text(side.name));
    if (side.header)
        buffer_format(out, ", from <%s>", maps_text(side.header));
    buffer_add_char(out, '\n');
    add_signatures(out, row, &side);
    add_history(out, &side);
    if (side.mismatch)
        buffer_format(out, "         differs in %s\n",
                      calls_describe(out->arena, maps_text(side.mismatch)));
}

static void add_adaptations(Buffer *out, const NamesRow *row, Target target) {
    for (const CallsRow *rule = lexicon_calls(row); rule; rule = calls_next(rule)) {
        bool says_something = rule->call || rule->note;
        if (!says_something || !calls_rule_is_for(rule, maps_takes_roc(row, target)))
            continue;
        buffer_add_text(out, "  A call");
        if (rule->arguments)
            buffer_format(out, " with %s arguments", maps_text(rule->arguments));
        if (rule->call)
            buffer_format(
                out, " %s %s", rule->when ? "may become" : "becomes",
                calls_fill(out->arena, maps_text(rule->call), "$name", maps_target(row, target)));
        if (rule->note)
            buffer_format(out, "%s: %s", rule->call ? "" : " may need an edit",
                          maps_text(rule->note));
        buffer_add_text(out, ".\n");
    }
}

static void add_helper(Buffer *out, const HelpersRow *helper) {
    buffer_format(out, "  Becomes %s%s.\n", status_helper_name(helper),
                  helper->piece ? ", a helper that hipify-c adds to the translation" : "");
}

static void add_outcome(Buffer *out, const NamesRow *row, Target target) {
    const HelpersRow *helper = status_helper(row);
    const char *name = status_full_target(out->arena, row, target);
    if (helper)
        add_helper(out, helper);
    else if (name && !status_is_name(name))
        buffer_add_text(out, "  It is removed, because HIP needs nothing in its place.\n");
    else if (name)
        buffer_format(out, "  Becomes %s.\n", name);
    else
        buffer_format(out, "  ROCm %s lacks it, so it is left unchanged, with a warning.\n",
                      maps_release(target));
    if (status_fault(row) && !maps_takes_roc(row, target))
        buffer_format(out, "  In ROCm 7.2, %s %s.\n", maps_text(row->hip), status_fault(row));
    if (name && !helper)
        add_adaptations(out, row, target);
    if (name && status_has_run(row) && !maps_takes_roc(row, target))
        buffer_add_text(
            out, "  Its translation has run on a simulator, and agreed with an NVIDIA GPU.\n");
    if (name && row->evidence != NAMES_EVIDENCE_HEADER)
        buffer_add_text(out, "  The HIP name is from AMD's documentation, and has not been checked "
                             "against headers.\n");
}

static void add_row(Buffer *out, const NamesRow *row, Target target) {
    buffer_format(out, "%s%s: %s (%s, %s)\n", out->length ? "\n" : "",
                  status_full_name(out->arena, row), kinds[row->kind], maps_text(row->library),
                  maps_text(row->section));
    add_side(out, row,
             (Side){"CUDA", "", row->name, 0, row->signature, row->added, row->deprecated,
                    row->changed, row->removed, 0});
    if (row->hip)
        add_side(out, row,
                 (Side){"HIP", "ROCm ", row->hip, row->hip_header, row->hip_signature,
                        row->hip_added, row->hip_deprecated, row->hip_changed, row->hip_removed,
                        row->mismatch});
    if (row->roc)
        add_side(out, row,
                 (Side){"--roc", "ROCm ", row->roc, row->roc_header, row->roc_signature,
                        row->roc_added, row->roc_deprecated, row->roc_changed, row->roc_removed,
                        row->roc_mismatch});
    add_outcome(out, row, target);
}

static bool is_target(const NamesRow *row, const char *name) {
    const HelpersRow *helper = status_helper(row);
    return maps_is(row->hip, name) || maps_is(row->roc, name) ||
           (helper && maps_is(helper->replacement, name));
}

// A qualifier picks among rows of one name. One that no row has, such as an alias, picks all.
static void add_names(Buffer *out, const char *query, const char *name, Target target) {
    size_t start = out->length;
    for (const NamesRow *row = names_named(span_of(name)); row; row = names_next(row))
        if (name != query && strcmp(status_full_name(out->arena, row), query) == 0)
            add_row(out, row, target);
    if (out->length > start)
        return;
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++)
        if (maps_is(row->name, name) || is_target(row, name))
            add_row(out, row, target);
}

static bool is_helper_for(const HelpersRow *row, const char *name) {
    bool is_named = maps_is(row->name, name) || maps_is(row->replacement, name);
    return is_named && status_supplies(row);
}

static bool has_name_row(const HelpersRow *row) {
    const char *scope = maps_is(row->scope, "cublas.h") ? "" : maps_text(row->scope);
    return maps_name(maps_word(span_of(maps_text(row->name))), scope);
}

// Some names that helpers supply are in no header that the maps are made from.
static void add_helpers(Buffer *out, const char *name) {
    for (const HelpersRow *row = helpers_rows; row < helpers_rows + HELPERS_COUNT; row++) {
        if (!is_helper_for(row, name) || has_name_row(row))
            continue;
        buffer_format(out, "%s%s%s%s\n", out->length ? "\n" : "", maps_text(row->scope),
                      row->scope ? "::" : "", maps_text(row->name));
        add_helper(out, row);
    }
}

static void add_headers(Buffer *out, const char *name, Target target) {
    for (const IncludesRow *row = includes_rows; row < includes_rows + INCLUDES_COUNT; row++) {
        const char *becomes = row->action == INCLUDES_ACTION_RUNTIME ? "hip/hip_runtime.h"
                              : row->action == INCLUDES_ACTION_KEEP  ? maps_text(row->name)
                              : target.roc && row->roc               ? maps_text(row->roc)
                                                                     : maps_text(row->hip);
        if (!maps_is(row->name, name) && !maps_is(row->roc, name) && strcmp(becomes, name) != 0)
            continue;
        buffer_format(out, "%s%s: header (%s)\n", out->length ? "\n" : "", maps_text(row->name),
                      maps_text(row->library));
        if (row->action == INCLUDES_ACTION_LACKING)
            buffer_add_text(out, "  HIP lacks it, so it is left unchanged, with a warning.\n");
        else
            buffer_format(out, "  Becomes %s.\n", becomes);
    }
}

// Levenshtein's distance, without regard to case. Both names are shorter than NAME_LIMIT.
static size_t distance(const char *a, const char *b) {
    size_t costs[NAME_LIMIT], length = strlen(b);
    for (size_t j = 0; j <= length; j++)
        costs[j] = j;
    for (; *a; a++) {
        size_t diagonal = costs[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t change =
                diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            size_t gap = 1 + (costs[j] < costs[j - 1] ? costs[j] : costs[j - 1]);
            diagonal = costs[j];
            costs[j] = change < gap ? change : gap;
        }
    }
    return costs[length];
}

typedef struct {
    const char *name;
    size_t distance;
} Suggestion;

static int compare_suggestions(const void *left, const void *right) {
    const Suggestion *a = left, *b = right;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return strcmp(a->name, b->name);
}

// Suggests names that are a few letters away, and then those that hold the query.
static void add_suggestions(Buffer *out, const char *name) {
    size_t length = strlen(name), allowed = length < 12 ? length / 4 : 3;
    if (length >= NAME_LIMIT)
        return;
    VECTOR(Suggestion) found = {0};
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++) {
        const MapText spellings[] = {row->name, row->hip, row->roc};
        for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
            const char *other = maps_text(spellings[i]);
            if (!*other || strlen(other) >= NAME_LIMIT)
                continue;
            size_t cost = distance(name, other);
            bool holds_query = length >= 4 && strcasestr(other, name);
            if (cost <= allowed || holds_query)
                vector_push(out->arena, &found, (Suggestion){other, cost});
        }
    }
    if (!found.count)
        return;
    qsort(found.items, found.count, sizeof(Suggestion), compare_suggestions);
    buffer_add_text(out, "Similar names:\n");
    for (size_t i = 0, shown = 0; i < found.count && shown < SUGGESTION_LIMIT; i++)
        if (i == 0 || found.items[i].name != found.items[i - 1].name) {
            buffer_format(out, "  %s\n", found.items[i].name);
            shown++;
        }
}

bool lookup_write(Buffer *out, const char *name, Target target) {
    const char *last = strchr(name, '\0');
    while (last > name && last[-1] != ':' && last[-1] != '.')
        last--;
    Buffer found = {.arena = out->arena};
    if (*name)
        add_headers(&found, name, target);
    if (*last && !found.length) {
        add_names(&found, name, last, target);
        add_helpers(&found, last);
        if (last != name && !found.length)
            add_helpers(&found, name);
    }
    if (found.length) {
        buffer_add(out, found.data, found.length);
        return true;
    }
    buffer_format(out, "'%s' is not a CUDA or HIP name that hipify-c knows.\n",
                  printable_name(out->arena, name));
    add_suggestions(out, last);
    return false;
}
