// Compiles the files of maps/, and then the rows in src/helpers, into C: `compile-tables HEADER
// SOURCE FILE...`. maps/maps.h describes the format and the result. A malformed row stops the build
// with its file and line.
#include "base/buffer.h"
#include "base/tsv.h"
#include "maps/compile/annotations.h"
#include "maps/compile/emit.h"
#include "maps/word.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <uthash.h>

// A word has a bit for each table with a key.
enum { MAX_KEYED_TABLES = 64 };

typedef struct {
    const char *title;
    Strings choices;
    const char *refers_to; // the type that names the rows of another table, or NULL
} Column;

typedef struct {
    const char *name;
    TsvRow heading;
    VECTOR(Column) columns;
    bool keyed;
    size_t number;        // among those with a key
    const char *row_name; // the type that names its rows, or NULL
    TsvRows rows;
} Table;

// A distinct text, which may also be a key.
typedef struct {
    MapText offset;
    uint64_t tables;
    uint32_t *rows; // by table
    UT_hash_handle hh;
} Text;

static Arena arena;
static VECTOR(Table) tables;
static Text *texts;
static Buffer strings = {.arena = &arena};

static Text *intern(const char *value) {
    Text *text = NULL;
    HASH_FIND_STR(texts, value, text);
    if (!text) {
        text = arena_alloc(&arena, sizeof *text);
        text->offset = (MapText)strings.length;
        buffer_add(&strings, value, strlen(value) + 1);
        HASH_ADD_KEYPTR(hh, texts, value, strlen(value), text);
    }
    return text;
}

static const char *table_name(const char *path) {
    const char *rules = NULL;
    for (const char *at = path; (at = strstr(at, "maps/rules/")); at++)
        rules = at + strlen("maps/rules/");
    return rules ? arena_copy(&arena, rules, strcspn(rules, "/.")) : "names";
}

static Table new_table(const char *name, TsvRow heading) {
    Table table = {.name = name, .heading = heading};
    for (size_t i = 0; i < heading.cells.count; i++) {
        char *type = arena_format(&arena, "%s", heading.cells.items[i]);
        Column column = {.title = strsep(&type, ":")};
        if (type && (strcmp(type, "key") == 0 || span_starts(span_of(type), "key="))) {
            if (i != 0)
                emit_fail(heading.path, heading.line, "only the first column can be the key");
            table.keyed = true;
            table.row_name = strchr(type, '=') ? strchr(type, '=') + 1 : NULL;
        } else if (type && *type == '=') {
            column.refers_to = type + 1;
        } else {
            while (type)
                vector_push(&arena, &column.choices, strsep(&type, "|"));
        }
        vector_push(&arena, &table.columns, column);
    }
    return table;
}

static Table *table_for(TsvRow heading) {
    const char *name = table_name(heading.path);
    for (Table *table = tables.items; table && table < tables.items + tables.count; table++) {
        if (strcmp(table->name, name) != 0)
            continue;
        bool same = heading.cells.count == table->heading.cells.count;
        for (size_t i = 0; same && i < heading.cells.count; i++)
            same = strcmp(heading.cells.items[i], table->heading.cells.items[i]) == 0;
        if (!same)
            emit_fail(heading.path, heading.line, "the columns differ from those of %s",
                      table->heading.path);
        return table;
    }
    vector_push(&arena, &tables, new_table(name, heading));
    return &tables.items[tables.count - 1];
}

// The rows of a table count from 1, so that an empty cell is 0.
static size_t row_number(const TsvRow *row, const char *type, const char *key) {
    for (size_t i = 0; *key && i < tables.count; i++) {
        const Text *text = intern(key);
        const Table *table = &tables.items[i];
        if (table->row_name && strcmp(table->row_name, type) == 0 &&
            text->tables >> table->number & 1)
            return text->rows[table->number] + 1;
    }
    if (*key)
        emit_fail(row->path, row->line, "no %s is named '%s'", type, key);
    return 0;
}

static size_t cell_value(const Table *table, const TsvRow *row, size_t index) {
    const Column *column = &table->columns.items[index];
    const char *cell = row->cells.items[index];
    if (column->refers_to)
        return row_number(row, column->refers_to, cell);
    if (column->choices.count == 0)
        return intern(cell)->offset;
    for (size_t i = 0; i < column->choices.count; i++)
        if (strcmp(cell, column->choices.items[i]) == 0)
            return i;
    emit_fail(row->path, row->line, "'%s' is not a choice of %s", cell,
              table->heading.cells.items[index]);
}

static void read_file(const char *path) {
    TsvRows rows = {0};
    int error = tsv_read(&arena, path, &rows);
    if (error || rows.count == 0)
        emit_fail(path, 1, "%s", error ? strerror(error) : "no row names the columns");
    Table *table = table_for(rows.items[0]);
    for (size_t i = 1; i < rows.count; i++) {
        const TsvRow *row = &rows.items[i];
        if (row->cells.count != table->columns.count)
            emit_fail(path, row->line, "%zu cells, where the table has %zu columns",
                      row->cells.count, table->columns.count);
        if (table->keyed && !*row->cells.items[0])
            emit_fail(path, row->line, "the key is empty");
        vector_push(&arena, &table->rows, *row);
    }
}

static Table *table_named(const char *name) {
    for (size_t i = 0; i < tables.count; i++)
        if (strcmp(tables.items[i].name, name) == 0)
            return &tables.items[i];
    return NULL;
}

// A cell that the annotation leaves out has the first choice, the piece's name, or nothing.
static const char *default_cell(const Column *column, const Annotation *annotation) {
    if (column->choices.count)
        return column->choices.items[0];
    return list_has("piece replacement call", span_of(column->title)) ? annotation->piece : "";
}

static void add_annotated(const char *path, const Annotation *annotation, const char *key) {
    Table *table = table_named(annotation->table);
    if (!table || !table->keyed)
        emit_fail(path, annotation->line, "no table with a key is named '%s'", annotation->table);
    TsvRow row = {path, annotation->line, {0}};
    vector_push(&arena, &row.cells, key);
    size_t given = 0;
    for (size_t i = 1; i < table->columns.count; i++) {
        const Column *column = &table->columns.items[i];
        const char *cell = annotation_cell(&arena, annotation, column->title, key);
        given += cell != NULL;
        vector_push(&arena, &row.cells, cell ? cell : default_cell(column, annotation));
    }
    if (given < annotation->cells.count)
        emit_fail(path, row.line, "a column is given twice, or is not one of %s", table->name);
    vector_push(&arena, &table->rows, row);
}

// Returns the number of its pieces.
static size_t read_helpers(const char *path) {
    Annotations found = annotations_read(&arena, path);
    for (size_t i = 0; i < found.list.count; i++)
        for (size_t key = 0; key < found.list.items[i].keys.count; key++)
            add_annotated(path, &found.list.items[i], found.list.items[i].keys.items[key]);
    return found.pieces;
}

// A table from the names in one column back to the keys of their rows, where the two differ.
static void add_reverse(const char *name, const char *source, const char *title) {
    const Table *from = table_named(source);
    Table table = {.name = name, .keyed = true};
    vector_push(&arena, &table.columns, (Column){.title = "name"});
    vector_push(&arena, &table.columns, (Column){.title = "cuda"});
    size_t column = 0;
    while (from && column < from->columns.count &&
           strcmp(from->columns.items[column].title, title) != 0)
        column++;
    for (size_t i = 0; from && column < from->columns.count && i < from->rows.count; i++) {
        const TsvRow *row = &from->rows.items[i];
        const char *key = row->cells.items[0], *value = row->cells.items[column];
        if (!strcasestr(value, "hip") || strcmp(key, value) == 0)
            continue;
        TsvRow reversed = {row->path, row->line, {0}};
        vector_push(&arena, &reversed.cells, value);
        vector_push(&arena, &reversed.cells, key);
        vector_push(&arena, &table.rows, reversed);
    }
    vector_push(&arena, &tables, table);
}

static int compare_rows(const void *left, const void *right) {
    const TsvRow *a = left, *b = right;
    int order = strcmp(a->cells.items[0], b->cells.items[0]);
    if (order == 0)
        order = strcmp(a->path, b->path);
    return order ? order : (a->line > b->line) - (a->line < b->line);
}

static void index_keys(Table *table, size_t number) {
    if (number == MAX_KEYED_TABLES)
        emit_fail("maps", 1, "more than %d tables with a key", MAX_KEYED_TABLES);
    table->number = number;
    if (table->rows.count)
        qsort(table->rows.items, table->rows.count, sizeof(TsvRow), compare_rows);
    for (size_t i = table->rows.count; i-- > 0;) {
        Text *key = intern(table->rows.items[i].cells.items[0]);
        if (!key->rows)
            key->rows = arena_alloc(&arena, tables.count * sizeof *key->rows);
        key->tables |= 1ULL << number;
        key->rows[number] = (uint32_t)i;
    }
}

static const char *constant(const char *text) {
    char *name = arena_format(&arena, "%s", text);
    for (char *c = name; *c; c++)
        *c = isalnum((unsigned char)*c) ? (char)toupper((unsigned char)*c) : '_';
    return name;
}

static const char *row_type(const Table *table) {
    Buffer name = {.arena = &arena};
    for (const char *c = table->name; *c; c++)
        if (*c != '_')
            buffer_add_char(&name, (char)(c == table->name || c[-1] == '_' ? toupper(*c) : *c));
    buffer_add_text(&name, "Row");
    return name.data;
}

static void name_rows(FILE *out, const Table *table) {
    const char *prefix = constant(table->row_name);
    fprintf(out, "\ntypedef enum {\n    %s_NONE,\n", prefix);
    for (size_t i = 0; i < table->rows.count; i++)
        fprintf(out, "    %s_%s,\n", prefix, constant(table->rows.items[i].cells.items[0]));
    fprintf(out, "} %s;\n", table->row_name);
}

static const char *cell_type(const Column *column) {
    if (column->refers_to)
        return column->refers_to;
    return column->choices.count ? "uint8_t" : "MapText";
}

static void declare_table(FILE *out, const Table *table) {
    const char *name = table->name, *type = row_type(table), *upper = constant(name);
    fputs("\ntypedef struct {\n", out);
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = &table->columns.items[i];
        fprintf(out, "    %s %s;\n", cell_type(column), column->title);
    }
    fprintf(out, "} %s;\nenum {\n    %s_COUNT = %zu,\n", type, upper, table->rows.count);
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = &table->columns.items[i];
        for (size_t choice = 0; choice < column->choices.count; choice++)
            fprintf(out, "    %s_%s_%s = %zu,\n", upper, constant(column->title),
                    constant(column->choices.items[choice]), choice);
    }
    fprintf(out, "};\nextern const %s %s_rows[];\n", type, name);
    if (!table->keyed)
        return;
    const char *key = table->columns.items[0].title;
    if (table->row_name)
        fprintf(out, "static inline const %s *%s_row(%s name) { return &%s_rows[name - 1]; }\n",
                type, name, table->row_name, name);
    fprintf(out,
            "static inline const %s *%s_find(Word word) {\n"
            "    long row = maps_row(word, %zu);\n"
            "    return row < 0 ? NULL : &%s_rows[row];\n}\n",
            type, name, table->number, name);
    fprintf(out, "static inline bool %s_has(Word word) { return %s_find(word); }\n", name, name);
    fprintf(out, "static inline const %s *%s_named(Span key) { return %s_find(maps_word(key)); }\n",
            type, name, name);
    fprintf(out,
            "static inline const %s *%s_next(const %s *row) {\n"
            "    return row[1].%s == row->%s ? row + 1 : NULL;\n}\n",
            type, name, type, key, key);
}

// An empty row follows the last, so that looking one row ahead is safe.
static void define_table(FILE *out, const Table *table) {
    fprintf(out, "const %s %s_rows[] = {\n", row_type(table), table->name);
    for (size_t i = 0; i < table->rows.count; i++) {
        for (size_t cell = 0; cell < table->columns.count; cell++)
            fprintf(out, "%c%zu", cell ? ',' : '{', cell_value(table, &table->rows.items[i], cell));
        fputs("},\n", out);
    }
    fputs("{0}};\n", out);
}

static void define_words(FILE *header, FILE *out) {
    static Word slots[WORD_SLOTS];
    static uint8_t filter[WORD_FILTER_BITS / 8];
    VECTOR(uint32_t) rows = {0};
    size_t word = 0;
    fputs("const WordEntry maps_words[] = {{0},\n", out);
    for (const Text *text = texts; text; text = text->hh.next) {
        if (!text->tables)
            continue;
        if (++word > UINT16_MAX)
            emit_fail("maps", 1, "more than %d keys: widen Word", UINT16_MAX);
        fprintf(out, "{%" PRIu64 "U,%u,%zu},\n", text->tables, text->offset, rows.count);
        for (size_t table = 0; table < MAX_KEYED_TABLES; table++)
            if (text->tables >> table & 1)
                vector_push(&arena, &rows, text->rows[table]);
        uint32_t slot = word_slot(text->hh.key, text->hh.keylen);
        while (slots[slot])
            slot = (slot + 1) % WORD_SLOTS;
        slots[slot] = (Word)word;
        uint32_t bit = word_filter_bit(text->hh.key, text->hh.keylen);
        filter[bit / 8] |= (uint8_t)(1U << bit % 8);
    }
    fprintf(header, "enum { MAPS_WORD_COUNT = %zu };\n", word + 1);
    fputs("};\nconst uint32_t maps_rows[] = {", out);
    for (size_t i = 0; i < rows.count; i++)
        fprintf(out, "%u,\n", rows.items[i]);
    fputs("};\nconst Word maps_slots[] = {", out);
    for (size_t i = 0; i < WORD_SLOTS; i++)
        fprintf(out, "%u,\n", slots[i]);
    fputs("};\nconst uint8_t maps_filter[] = {", out);
    for (size_t i = 0; i < sizeof filter; i++)
        fprintf(out, "%u,\n", filter[i]);
    fputs("};\n", out);
}

int main(int argc, char **argv) {
    if (argc < 4)
        emit_fail(argv[0], 1, "usage: compile-tables HEADER SOURCE FILE...");
    intern("");
    size_t pieces = 0;
    for (int i = 3; i < argc; i++) {
        if (span_ends(span_of(argv[i]), ".h"))
            pieces += read_helpers(argv[i]);
        else
            read_file(argv[i]);
    }
    add_reverse("hip_names", "names", "hip");
    add_reverse("helper_names", "helpers", "replacement");
    // Keys come first in the text, so that searching touches few pages.
    for (size_t i = 0, keyed = 0; i < tables.count; i++)
        if (tables.items[i].keyed)
            index_keys(&tables.items[i], keyed++);

    FILE *header = emit_open(argv[1]), *source = emit_open(argv[2]);
    fprintf(header, "#pragma once\nenum { PIECES_COUNT = %zu };\n", pieces);
    fputs("#include \"maps/maps.h\"\n", source);
    for (size_t i = 0; i < tables.count; i++)
        if (tables.items[i].row_name)
            name_rows(header, &tables.items[i]);
    for (size_t i = 0; i < tables.count; i++) {
        declare_table(header, &tables.items[i]);
        define_table(source, &tables.items[i]);
    }
    define_words(header, source);
    fputs("const char maps_strings[] =\n", source);
    emit_literal(source, (Span){strings.data, strings.length});
    fputs(";\n", source);
    emit_close(header, argv[1]);
    emit_close(source, argv[2]);
    return EXIT_SUCCESS;
}
