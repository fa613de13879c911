// Compilers are not told which build they belong to. Outside --exec it is taken to be the outermost
// make or ninja above them, or else their process group, which is a shell's job.
#include "toolkit/history.h"

#include "base/draft.h"
#include "base/file.h"
#include "base/paths.h"
#include "buildfiles/text.h"
#include "toolkit/cache.h"
#include "tree/response.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

typedef struct {
    Span name;
    long parent;
    const char *start; // in ticks since the machine's
} Process;

// The fields are those of proc_pid_stat(5), counted from the one after the name.
static Process read_process(Arena *arena, long number) {
    enum { PARENT = 1, START = 19 };
    Process process = {span_of(""), 0, ""};
    Span text;
    if (file_read(arena, arena_format(arena, "/proc/%ld/stat", number), &text) != 0)
        return process;
    const char *open = strchr(text.data, '('), *close = strrchr(text.data, ')');
    if (!open || !close)
        return process;
    process.name = (Span){open + 1, (size_t)(close - open - 1)};
    char *rest = arena_text(arena, close + strlen(") "));
    for (int i = 0; i <= START && rest; i++) {
        process.start = strsep(&rest, " ");
        process.parent = i == PARENT ? strtol(process.start, NULL, 10) : process.parent;
    }
    return process;
}

const char *history_name_build(Arena *arena, long process) {
    return arena_format(arena, "%ld-%s", process, read_process(arena, process).start);
}

static const char *this_build(Arena *arena) {
    if (getenv(HISTORY_VARIABLE))
        return getenv(HISTORY_VARIABLE);
    long outermost = getpgrp();
    for (long number = getppid(); number > 0;) {
        Process process = read_process(arena, number);
        outermost = build_is_one_of(BUILDLIST_BUILD_DRIVERS, process.name) ? number : outermost;
        number = process.parent;
    }
    return history_name_build(arena, outermost);
}

// Leaves the text in the file, and returns whether it was there before.
static bool exchange(Arena *arena, const char *path, Span text) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return false;
    Span old;
    bool is_same = flock(descriptor, LOCK_EX) == 0 &&
                   file_read_descriptor(arena, descriptor, &old) == 0 && span_equals(old, text);
    if (!is_same && ftruncate(descriptor, 0) == 0)
        draft_send(descriptor, text);
    close(descriptor);
    return is_same;
}

void history_warn(const Kit *kit, const char *path, Span source, const Diagnostics *warnings,
                  bool always) {
    Arena *arena = kit->arena;
    if (!warnings->count)
        return;
    Buffer facts = {.arena = arena}, text = {.arena = arena};
    buffer_format(&facts, "%s\n", this_build(arena));
    for (size_t i = 0; i < warnings->count; i++)
        buffer_format(&facts, "%u %s\n", warnings->items[i].offset, warnings->items[i].message);
    const char *folder = always ? NULL : cache_folder(kit, "warned");
    // The translation has a list for each arm of the file, and the audit has one.
    const char *key = arena_format(arena, "%s %u %s", maps_text(warnings->items[0].kind->name),
                                   warnings->items[0].offset, paths_resolve(arena, path));
    if (folder && exchange(arena, cache_name(kit, folder, key), span_of(facts.data)))
        return;
    messages_write(&text, kit->host->messages, kit_shortened(arena, path), source, warnings);
    kit->host->message((Span){text.data, text.length});
}

bool history_is_trial(const char *source) {
    return strstr(source, "/CMakeFiles/") || strstr(source, "/Modules/CMake");
}

// The link is as old as the toolkit, so a new one in the same place starts with no units.
static const char *records_of(const Kit *kit) {
    struct stat link = {0};
    lstat(kit_path(kit, KIT_ROCM), &link);
    const char *key = arena_format(kit->arena, "%s %jd %ld", kit->root,
                                   (intmax_t)link.st_mtim.tv_sec, link.st_mtim.tv_nsec);
    return cache_folder(kit, cache_name(kit, "units", key));
}

// A record is a response file: the build, the number of flags and those, and then the kind and the
// path of each file.
int history_record(const Kit *kit, const CompileCommands *files) {
    const CompileCommand *first = files->items;
    if (history_is_trial(first->path))
        return STATUS_OK;
    Buffer text = {.arena = kit->arena}, key = {.arena = kit->arena};
    buffer_format(&key, "%zu\n", first->flags.count);
    for (size_t i = 0; i < first->flags.count; i++)
        response_add(&key, first->flags.items[i]);
    response_add(&text, this_build(kit->arena));
    buffer_add_text(&text, key.data);
    for (const CompileCommand *file = first; file < first + files->count; file++) {
        buffer_format(&text, "%d ", file->kind);
        response_add(&text, file->path);
    }
    buffer_add_text(&key, first->path);
    const char *folder = records_of(kit);
    return cache_write(kit, folder ? cache_name(kit, folder, key.data) : NULL, span_of(text.data));
}

static void read_record(Arena *arena, const char *path, const char *build, CompileCommands *units) {
    Strings words = {0}, files = {0}, flags = {0};
    if (response_read(arena, path, &words, &files) || words.count < 2 ||
        (build && strcmp(words.items[0], build) != 0))
        return;
    size_t at = 2;
    for (size_t left = strtoul(words.items[1], NULL, 10); left && at < words.count; left--)
        vector_push(arena, &flags, words.items[at++]);
    for (; at + 1 < words.count; at += 2)
        if (access(words.items[at + 1], R_OK) == 0)
            vector_push(arena, units,
                        (CompileCommand){words.items[at + 1],
                                         (UnitKind)strtol(words.items[at], NULL, 10),
                                         .flags = flags});
}

static int by_path(const void *left, const void *right) {
    const CompileCommand *a = left, *b = right;
    int order = strcmp(a->path, b->path);
    // A source that another includes is a unit first.
    return order ? order : (a->kind == UNIT_UNBUILT) - (b->kind == UNIT_UNBUILT);
}

CompileCommands history_units(const Kit *kit, const char *build) {
    CompileCommands units = {0};
    const char *folder = records_of(kit);
    Strings names = folder ? file_names_in(kit->arena, folder) : (Strings){0};
    for (size_t i = 0; i < names.count; i++)
        read_record(kit->arena, paths_join(kit->arena, folder, names.items[i]), build, &units);
    if (units.count)
        qsort(units.items, units.count, sizeof *units.items, by_path);
    return units;
}
