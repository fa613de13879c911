// Refuses a plan in which two files would land on one path, or an output on something that the run
// reads or that the user did not name. Paths are compared after their links are resolved. A hard
// link needs no care, as a file is replaced and never written into; only a stream is.
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "report/report.h"
#include "tree/mentions.h"
#include "tree/state.h"

#include <unistd.h>

typedef struct {
    const Run *run;
    Arena *arena;
    const char *output_folder; // resolved
    // Resolved paths, each with the name of what is there.
    Dictionary written, read, included;
    bool knows_includes;
} Guard;

static const char *claimant(const Dictionary *claims, const char *place) {
    const char *const *name = dictionary_find(claims, span_of(place));
    return name ? *name : NULL;
}

// Returns the name of an earlier claim to the place, or NULL.
static const char *claim(Dictionary *claims, const char *place, const char *name) {
    const char **first = dictionary_get(claims, span_of(place), sizeof *first), *other = *first;
    *first = other ? other : name;
    return other;
}

// What is read.

static void claim_read(Guard *guard) {
    const Run *run = guard->run;
    for (size_t i = 0; i < run->read_files.count; i++)
        claim(&guard->read, paths_resolve(guard->arena, run->read_files.items[i]),
              run->read_files.items[i]);
    if (plan_find(&run->plan, "-"))
        claim(&guard->read, paths_resolve(guard->arena, "/dev/stdin"), "<stdin>");
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        if (entry->real != entry->place && !entry->target)
            claim(&guard->read, entry->real, entry->path);
    }
}

static void add_includes(Guard *guard, const Entry *entry, const char *path, Strings *queue) {
    Arena scratch = {0};
    Span source;
    if (!write_is_stream(path) && file_read(&scratch, path, &source) == 0) {
        Strings flags = inputs_flags(guard->run, &scratch, entry),
                folders = header_files_folders(&scratch, &flags);
        Mentions mentions = mentions_find(&scratch, source);
        for (size_t i = 0; i < mentions.count; i++) {
            Strings paths = mentions_paths(&scratch, &mentions.items[i], path, &folders);
            size_t first = mentions.items[i].kind == MENTION_INCLUDE ? 0 : paths.count;
            while (first < paths.count && access(paths.items[first], F_OK) != 0)
                first++;
            if (first == paths.count)
                continue;
            const char *real = paths_resolve(guard->arena, paths.items[first]);
            if (!claim(&guard->included, real, entry->path))
                vector_push(guard->arena, queue, real);
        }
    }
    arena_release(&scratch);
}

// The input that includes the file, directly or not, or NULL.
static const char *includer_of(Guard *guard, const char *place) {
    const Entries *entries = &guard->run->plan.entries;
    for (size_t i = 0; !guard->knows_includes && i < entries->count; i++) {
        Strings queue = {0};
        if (entries->items[i]->kind == ENTRY_SOURCE)
            vector_push(guard->arena, &queue, entries->items[i]->place);
        for (size_t j = 0; j < queue.count; j++)
            add_includes(guard, entries->items[i], queue.items[j], &queue);
    }
    guard->knows_includes = true;
    return claimant(&guard->included, place);
}

// What is written. These return NULL, or the refusal.

static const char *check_not_read(const Guard *guard, const char *path, const char *place) {
    const char *name = claimant(&guard->read, place);
    if (name)
        return arena_format(guard->arena, "'%s' would overwrite '%s', which this run reads", path,
                            name);
    return NULL;
}

// A single output, where the user may have mistyped.
static const char *check_named(Guard *guard, const char *path, const char *place,
                               bool may_be_header) {
    bool exists = access(place, F_OK) == 0;
    if (plan_is_backup(place) && (exists || guard->run->options->plan.route == ROUTE_IN_PLACE))
        return arena_format(guard->arena, "'%s' would overwrite a backup, or be mistaken for one",
                            path);
    const char *includer = exists && may_be_header ? includer_of(guard, place) : NULL;
    if (includer)
        return arena_format(guard->arena, "'%s' would overwrite a header that '%s' includes", path,
                            includer);
    return check_not_read(guard, path, place);
}

static const char *check_stream(const Guard *guard, const char *name, const struct stat *stream) {
    const Entries *entries = &guard->run->plan.entries;
    for (size_t i = 0; S_ISREG(stream->st_mode) && i < entries->count; i++) {
        const Entry *entry = entries->items[i];
        if (plan_translates(entry) && entry->status.st_ino == stream->st_ino &&
            entry->status.st_dev == stream->st_dev)
            return arena_format(guard->arena, "%s is the input '%s'; use --inplace", name,
                                entry->path);
    }
    return NULL;
}

static const char *check_named_stream(const Guard *guard, const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? check_stream(guard, path, &status) : NULL;
}

static const char *check_in_place(const Guard *guard, const Entry *entry) {
    struct stat taken;
    if (plan_translates(entry) && !S_ISREG(entry->status.st_mode) && !guard->run->options->diff)
        return arena_format(guard->arena,
                            "'%s' is not a regular file, so it cannot be changed in place",
                            entry->path);
    if (entry->new_name && lstat(entry->destination, &taken) == 0)
        return arena_format(guard->arena, "'%s' would be renamed to '%s', which exists",
                            entry->path, entry->destination);
    return entry->real == entry->place ? check_not_read(guard, entry->path, entry->real) : NULL;
}

static const char *check_mirrored(const Guard *guard, const Entry *entry, const char *place) {
    if (!paths_below(guard->output_folder, place))
        return arena_format(guard->arena,
                            "'%s' would be written outside the output directory, to '%s'",
                            entry->destination, place);
    return check_not_read(guard, entry->destination, place);
}

static const char *check_entry(Guard *guard, const Entry *entry) {
    const Plan *plan = &guard->run->plan;
    Route route = plan->options->route;
    if (route == ROUTE_FILE && write_is_stream(entry->destination))
        return check_named_stream(guard, entry->destination);
    const char *place = route == ROUTE_FILE ? paths_resolve(guard->arena, entry->destination)
                        : entry->in_place   ? plan_renamed(guard->arena, entry, entry->place)
                                            : paths_place(guard->arena, entry->destination);
    const char *other = claim(&guard->written, place, entry->path);
    if (other)
        return arena_format(guard->arena, "'%s' and '%s' would both be written to '%s'", other,
                            entry->path, entry->destination);
    if (entry->in_place)
        return check_in_place(guard, entry);
    const Entry *input = plan_find(plan, place);
    if (input && (route == ROUTE_FOLDER || plan_translates(input)))
        return arena_format(guard->arena,
                            "the output for '%s' would overwrite the input '%s'; choose another "
                            "destination, or --inplace",
                            entry->path, input->path);
    if (route == ROUTE_FOLDER)
        return check_mirrored(guard, entry, place);
    return route == ROUTE_FILE ? check_named(guard, entry->destination, place, true)
                               : check_not_read(guard, entry->destination, place);
}

// Whether there is nothing, or only what an earlier run wrote.
static bool is_ours_or_absent(const char *place) {
    struct stat status;
    Span content;
    int error = file_map(place, &status, &content);
    bool is_ours = !content.length || report_recognise(content) || statistics_recognise(content);
    file_unmap(content);
    return error ? access(place, F_OK) != 0 : is_ours;
}

// The user may not have had a file in mind that is part of the tree, or whose name they never gave.
static const char *check_side_output(Guard *guard, const char *path, bool is_named) {
    if (write_is_stream(path))
        return check_named_stream(guard, path);
    const char *place = paths_resolve(guard->arena, path),
               *other = claim(&guard->written, place, path);
    const Entry *input = plan_find(&guard->run->plan, place);
    if (plan_translates(input))
        return arena_format(guard->arena, "'%s' would overwrite the input '%s'", path, input->path);
    if (other)
        return arena_format(guard->arena, "'%s' and the output for '%s' are the same file", path,
                            other);
    // The header of helpers has been told by its first line.
    if (path == guard->run->options->compat_header || is_ours_or_absent(place))
        return check_named(guard, path, place, false);
    if (input || !is_named)
        return arena_format(
            guard->arena,
            "'%s' exists and is not a report or a statistics file; choose another name", path);
    return check_named(guard, path, place, true);
}

static const char *check_all(Guard *guard) {
    const Run *run = guard->run;
    const RunOptions *options = run->options;
    const char *refusal = NULL;
    for (size_t i = 0; i < run->plan.entries.count && !refusal; i++) {
        const Entry *entry = run->plan.entries.items[i];
        if (entry->destination && entry->kind != ENTRY_FOLDER)
            refusal = check_entry(guard, entry);
        else if (entry->destination && guard->output_folder && *entry->inside)
            refusal = check_mirrored(guard, entry, paths_place(guard->arena, entry->destination));
    }
    const char *paths[] = {run->csv_path, options->report, options->compat_header};
    for (size_t i = 0; i < sizeof paths / sizeof *paths && !refusal; i++)
        if (paths[i])
            refusal = check_side_output(guard, paths[i], i > 0 || options->csv_name);
    struct stat output;
    bool prints = options->diff || options->plan.route == ROUTE_STDOUT;
    if (!refusal && prints && fstat(STDOUT_FILENO, &output) == 0)
        refusal = check_stream(guard, "standard output", &output);
    return refusal;
}

const char *guards_check(const Run *run) {
    Dictionary empty = {.arena = run->arena};
    Guard guard = {run, run->arena, .written = empty, .read = empty, .included = empty};
    if (run->options->plan.route == ROUTE_FOLDER)
        guard.output_folder = paths_resolve(run->arena, run->options->plan.output);
    claim_read(&guard);
    return check_all(&guard);
}
