// Writes and reads the dump of a release.

#include "mapgen/dump.h"

#include <stdlib.h>

static const char columns[] = "name\tscope\tkind\tflags\tfile\tinclude\tsignature\tshape\tvalue";

static const char *const kind_names[KIND_COUNT] = {"function", "type",      "enumerator", "macro",
                                                   "member",   "namespace", "variable"};

const char *kind_name(Kind kind) {
    return kind_names[kind];
}

Kind kind_parse(const Record *record, size_t column) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (equal(record->cells[column], kind_names[kind]))
            return kind;
    record_fail(record, "'%s' is not a kind", cell(record->cells[column]));
}

void dump_write_header(FILE *dump) {
    fprintf(dump, "%s\n", columns);
}

void dump_write(FILE *dump, const DumpLine *line) {
    fprintf(dump, "%s\t%s\t%s\t%u\t%s\t%s\t%s\t%s\t%s\n", line->name, cell(line->scope),
            kind_name(line->kind), line->flags, cell(line->file), cell(line->include),
            cell(line->signature), cell(line->shape), cell(line->value));
}

List dump_read(const char *path) {
    List records = records_read(path, columns), lines = {0};
    for (size_t i = 0; i < records.count; i++) {
        const Record *record = records.items[i];
        const char *const *cells = record->cells;
        DumpLine *line = allocate(sizeof *line);
        *line = (DumpLine){.name = cells[0],
                           .scope = cells[1],
                           .kind = kind_parse(record, 2),
                           .flags = (unsigned)strtoul(cell(cells[3]), NULL, 10),
                           .file = cells[4],
                           .include = cells[5],
                           .signature = cells[6],
                           .shape = cells[7],
                           .value = cells[8]};
        list_add(&lines, line);
    }
    return lines;
}
