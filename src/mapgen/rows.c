// Decides which of NVIDIA's names get a row, and in which library: those that a header listed in
// headers.tsv declares, less those of internal.tsv, plus those of undeclared.tsv.

#include "mapgen/model.h"

#include <string.h>

typedef struct {
    Model *model;
    List headers, internal;
    Dict header_of_file; // of Record
    Dict shipped;        // "library product version" for each library that a release has
    Dict curated;        // names of pairs.tsv
} Collector;

List model_table(const Model *model, const char *name, const char *columns) {
    return records_read(format("%s/%s.tsv", model->source, name), columns);
}

static void load_releases(Model *model, const char *dumps) {
    List table = model_table(model, "releases", "product\tversion\tsource\tpackages");
    size_t packaged = 0; // ROCm's releases up to the default
    for (size_t i = 0; i < table.count; i++) {
        const Record *record = table.items[i];
        const char *product = record_need(record, 0), *version = record_need(record, 1);
        list_add(equal(product, "rocm") ? &model->rocm : &model->nvidia,
                 release_load(product, version, format("%s/%s-%s.tsv", dumps, product, version)));
        if (equal(product, "rocm") && !equal(cell(record->cells[2]), "folder"))
            packaged = model->rocm.count;
    }
    if (!packaged)
        fail("%s/releases.tsv lists no packaged release of rocm", model->source);
    for (size_t i = packaged - 1; i < model->rocm.count; i++)
        list_add(&model->preferred, model->rocm.items[i]);
    for (size_t i = packaged - 1; i-- > 0;)
        list_add(&model->preferred, model->rocm.items[i]);
}

static const Record *find_header(Collector *collector, const char *product, const char *file) {
    const char *key = join(product, " ", file);
    Record *found = dict_get(&collector->header_of_file, key);
    for (size_t i = 0; !found && i < collector->headers.count; i++) {
        Record *record = collector->headers.items[i];
        if (equal(record->cells[0], product) && record_matches(record, 1, file))
            found = record;
    }
    if (found)
        dict_add(&collector->header_of_file, key, found);
    return found;
}

// Of the headers that declare the symbol, the one that headers.tsv lists first decides.
static const char *find_library(Collector *collector, const Release *release,
                                const Symbol *symbol) {
    const Record *best = NULL;
    for (size_t i = 0; i < symbol->places.count; i++) {
        const DumpLine *place = symbol->places.items[i];
        const Record *header = find_header(collector, release->product, place->file);
        if (header && (!best || header->line < best->line))
            best = header;
    }
    return best ? best->cells[2] : NULL;
}

static bool is_internal(const Collector *collector, const Symbol *symbol, const char *library) {
    if (dict_get(&collector->curated, symbol->key))
        return false;
    if (symbol->kind == KIND_MEMBER)
        return !dict_get(&collector->model->rows_by_key, symbol->scope);
    if (symbol->flags & FLAG_EMPTY)
        return true;
    for (size_t i = 0; i < collector->internal.count; i++) {
        const Record *record = collector->internal.items[i];
        if (in_list(record->cells[0], library) &&
            in_list(record->cells[1], kind_name(symbol->kind)) &&
            record_matches(record, 2, symbol->key))
            return true;
    }
    return false;
}

static Row *add_row(Model *model, const Symbol *symbol, const char *library) {
    Row *row = allocate(sizeof *row);
    *row = (Row){.key = symbol->key, .library = library, .symbol = symbol};
    list_add(&model->rows, row);
    dict_add(&model->rows_by_key, row->key, row);
    list_add_once(&model->libraries, library);
    return row;
}

static const char *shipped_key(const char *library, const Release *release) {
    return format("%s %s %s", library, release->product, release->version);
}

static void collect_release(Collector *collector, const Release *release) {
    const char *last = NULL;
    for (size_t i = 0; i < release->symbols.count; i++) {
        const Symbol *symbol = release->symbols.items[i];
        const char *library = find_library(collector, release, symbol);
        if (!library)
            continue;
        if (library != last)
            dict_add(&collector->shipped, shipped_key(library, release), collector);
        last = library;
        if (!dict_get(&collector->model->rows_by_key, symbol->key) &&
            !is_internal(collector, symbol, library))
            add_row(collector->model, symbol, library)->release = release;
    }
}

static void trace_history(const Collector *collector, Row *row) {
    for (size_t i = 0; i < collector->model->nvidia.count; i++) {
        const Release *release = collector->model->nvidia.items[i];
        if (!dict_get(&collector->shipped, shipped_key(row->library, release)))
            continue;
        const Symbol *symbol = release_find(release, row->key);
        Sighting *sighting = allocate(sizeof *sighting);
        *sighting = (Sighting){release, symbol && symbol->places.count ? symbol : NULL};
        list_add(&row->history, sighting);
    }
}

static void add_undeclared(Model *model, const Record *record) {
    Symbol *symbol = allocate(sizeof *symbol);
    const char *key = record_need(record, 1), *colons = strrchr(key, ':');
    if (dict_get(&model->rows_by_key, key))
        record_fail(record, "'%s' has a row already", key);
    symbol->key = key;
    symbol->name = colons ? colons + 1 : key;
    symbol->scope = colons ? format("%.*s", (int)(colons - 1 - key), key) : NULL;
    symbol->kind = kind_parse(record, 2);
    symbol->main.signature = record->cells[4];
    if (symbol->kind == KIND_TYPE)
        symbol->flags =
            in_list("struct,union,class", cell(record->cells[4])) ? FLAG_TAG : FLAG_TYPEDEF;
    add_row(model, symbol, record_need(record, 0))->removed = record->cells[3];
}

void rows_collect(Model *model, const char *dumps) {
    Collector collector = {
        .model = model,
        .headers = model_table(model, "headers", "product\tfile\tlibrary"),
        .internal = model_table(model, "internal", "libraries\tkinds\tpattern\treason"),
    };
    List pairs = model_table(model, "pairs", "name\tsides\ttarget\treason");
    for (size_t i = 0; i < pairs.count; i++)
        dict_add(&collector.curated, record_need(pairs.items[i], 0), pairs.items[i]);
    load_releases(model, dumps);
    for (size_t i = model->nvidia.count; i-- > 0;)
        collect_release(&collector, model->nvidia.items[i]);
    for (size_t i = 0; i < model->rows.count; i++)
        trace_history(&collector, model->rows.items[i]);
    List undeclared = model_table(model, "undeclared", "library\tname\tkind\tremoved\tsignature");
    for (size_t i = 0; i < undeclared.count; i++)
        add_undeclared(model, undeclared.items[i]);
}
