// mapgen makes maps/*.tsv from NVIDIA's and AMD's headers, in two steps that bin/update-maps runs:
// `scan` lists what a release declares, and `pair` turns all the lists into maps.

#include "mapgen/model.h"
#include "mapgen/scan.h"

static const char usage[] = "usage: mapgen scan DUMP TOLERATED_ERRORS UNIT... -- COMPILER_FLAG...\n"
                            "       mapgen pair SOURCE_FOLDER DUMP_FOLDER MAP_FOLDER\n";

static void run_scan(int count, const char *const *arguments) {
    int units_end = 2;
    while (units_end < count && !equal(arguments[units_end], "--"))
        units_end++;
    int flags = units_end < count ? units_end + 1 : count;
    FILE *dump = output_open(arguments[0]);
    dump_write_header(dump);
    for (int i = 2; i < units_end; i++)
        scan_unit(arguments[i], arguments[1], arguments + flags, count - flags, dump);
    output_close(dump, arguments[0]);
}

static void run_pair(const char *source, const char *dumps, const char *maps) {
    Model model = {.source = source};
    rows_collect(&model, dumps);
    targets_choose(&model);
    mismatches_find(&model);
    maps_write(&model, maps);
}

int main(int argc, char **argv) {
    if (argc >= 5 && equal(argv[1], "scan")) {
        run_scan(argc - 2, (const char *const *)argv + 2);
    } else if (argc == 5 && equal(argv[1], "pair")) {
        run_pair(argv[2], argv[3], argv[4]);
    } else {
        fputs(usage, stderr);
        return 2;
    }
    return 0;
}
