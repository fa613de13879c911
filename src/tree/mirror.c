// The record is a heading and then a row for each output, which a NUL ends: the fingerprint of its
// content, that of the way to the tree that it came from, and its name. Runs into one folder merge
// their rows. A row that is missing, as after a kill, costs at most a needless backup.
#include "tree/mirror.h"

#include "base/dictionary.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/write.h"
#include "tree/journal.h"
#include "tree/marks.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define HEADING "hipify-c mirror 1\n"

enum { NO_TREE, DIGITS = 16, NAME_COLUMN = 2 * (DIGITS + 1) };

typedef struct {
    const char *name;
    uint64_t fingerprint, tree;
    bool is_news, is_gone; // by this run
} Row;

typedef struct {
    Dictionary by_name;
    VECTOR(Row *) list;
} Rows;

struct Mirror {
    const Plan *plan;
    const Host *host;
    const char *folder; // resolved
    Dictionary planned; // the names of this run's outputs
    Dictionary trees;   // from a root to its fingerprint
    uint64_t base;      // that of the --base-dir
    bool has_news;

    pthread_mutex_t lock; // over the rest
    Arena arena;
    Rows rows;
};

static const char *path_of(const Mirror *mirror, Arena *arena, const char *name) {
    return paths_join(arena, mirror->plan->options->output, name);
}

// The record.

static Row *row_for(Rows *rows, const char *name) {
    Arena *arena = rows->by_name.arena;
    Row *row = dictionary_get(&rows->by_name, span_of(name), sizeof *row);
    if (!row->name) {
        const char *copy = arena_copy(arena, name, strlen(name));
        vector_push(arena, &rows->list, row);
        row->name = copy;
    }
    return row;
}

// An absent file reads as empty. Returns 0 or an errno value, which is EEXIST if it is no record.
static int read_rows(const Mirror *mirror, Rows *rows, Span *text) {
    Arena *arena = rows->by_name.arena;
    const char *path = paths_join(arena, mirror->folder, MIRROR_RECORD);
    struct stat status;
    *text = span_of("");
    if (lstat(path, &status) != 0)
        return errno == ENOENT ? 0 : errno;
    int error = S_ISREG(status.st_mode) ? file_read(arena, path, text) : EEXIST;
    if (error || !span_starts(*text, HEADING))
        return error ? error : EEXIST;
    for (size_t at = strlen(HEADING); at < text->length; at += strlen(text->data + at) + 1) {
        const char *line = text->data + at;
        if (strlen(line) <= NAME_COLUMN)
            continue;
        Row *row = row_for(rows, line + NAME_COLUMN);
        row->fingerprint = strtoull(line, NULL, DIGITS);
        row->tree = strtoull(line + DIGITS, NULL, DIGITS);
    }
    return 0;
}

static int by_name(const void *left, const void *right) {
    return strcmp((*(Row *const *)left)->name, (*(Row *const *)right)->name);
}

static Span text_of(Rows *rows) {
    Buffer text = {.arena = rows->by_name.arena};
    buffer_add_text(&text, HEADING);
    if (rows->list.count)
        qsort(rows->list.items, rows->list.count, sizeof(Row *), by_name);
    for (size_t i = 0; i < rows->list.count; i++) {
        const Row *row = rows->list.items[i];
        if (row->is_gone)
            continue;
        buffer_format(&text, "%016" PRIx64 " %016" PRIx64 " %s", row->fingerprint, row->tree,
                      row->name);
        buffer_add_char(&text, '\0');
    }
    return (Span){text.data, text.length};
}

// The way is relative, so that a project and its mirror may move together.
static uint64_t tree_of(const Mirror *mirror, const char *folder) {
    return draft_hash(span_of(paths_relative(mirror->plan->arena, mirror->folder, folder)));
}

Mirror *mirror_open(const Plan *plan, const Host *host) {
    Arena *arena = plan->arena;
    Mirror *mirror = arena_alloc(arena, sizeof *mirror);
    *mirror = (Mirror){plan,
                       host,
                       paths_resolve(arena, plan->options->output),
                       {.arena = arena},
                       {.arena = arena},
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .rows.by_name.arena = &mirror->arena};
    // An error is told when the record is to be written.
    read_rows(mirror, &mirror->rows, &(Span){0});
    for (size_t i = 0; i < plan->entries.count; i++) {
        const Entry *entry = plan->entries.items[i];
        if (entry->destination)
            *(const Entry **)dictionary_get(&mirror->planned, span_of(entry->output_name),
                                            sizeof(Entry *)) = entry;
    }
    for (size_t i = 0; i < plan->roots.count; i++)
        *(uint64_t *)dictionary_get(&mirror->trees, span_of(plan->roots.items[i]),
                                    sizeof(uint64_t)) = tree_of(mirror, plan->roots.items[i]);
    if (plan->options->base)
        mirror->base = ~tree_of(mirror, plan->options->base);
    return mirror;
}

void mirror_record(Mirror *mirror, const Entry *entry, const char *name, uint64_t fingerprint) {
    uint64_t tree = NO_TREE;
    if (entry && entry->root)
        tree = *(const uint64_t *)dictionary_find(&mirror->trees, span_of(entry->root));
    else if (entry && !entry->new_name)
        tree = mirror->base;
    memory_lock(&mirror->lock);
    Row *row = row_for(&mirror->rows, name);
    // A file that is named by itself stays a part of the tree that gave it.
    tree = tree == NO_TREE && row->fingerprint == fingerprint && !row->is_gone ? row->tree : tree;
    if (row->fingerprint != fingerprint || row->tree != tree || row->is_gone) {
        *row = (Row){row->name, fingerprint, tree, .is_news = true};
        mirror->has_news = true;
    }
    memory_unlock(&mirror->lock);
}

// Backups.

static bool has_fingerprint(const char *path, uint64_t *fingerprint) {
    struct stat status;
    return lstat(path, &status) == 0 && (S_ISREG(status.st_mode) || S_ISLNK(status.st_mode)) &&
           journal_fingerprint(path, fingerprint) == 0;
}

static bool is_recorded(Mirror *mirror, const char *name, uint64_t fingerprint) {
    memory_lock(&mirror->lock);
    const Row *row = dictionary_find(&mirror->rows.by_name, span_of(name));
    bool is_same = row && row->fingerprint == fingerprint;
    memory_unlock(&mirror->lock);
    return is_same;
}

// Backups are numbered as by `cp --backup=numbered`. A script that patches the mirror after each
// run makes the same content again, which is kept once.
static int back_up(const Mirror *mirror, Buffer *notes, const char *name, const char *why) {
    Arena *arena = notes->arena;
    const char *path = path_of(mirror, arena, name);
    uint64_t own, other;
    bool is_known = has_fingerprint(path, &own);
    for (unsigned number = 1;; number++) {
        const char *backup = arena_format(arena, "%s.~%u~", name, number);
        if (dictionary_find(&mirror->planned, span_of(backup)))
            continue;
        backup = path_of(mirror, arena, backup);
        const char *note = arena_format(arena, "%s; it is kept as '%s'", why, backup);
        int error = draft_move(path, backup);
        if (error == EEXIST && is_known && has_fingerprint(backup, &other) && other == own)
            error = unlink(path) == 0 ? 0 : errno;
        if (!error)
            messages_note(notes, path, note);
        // Another run may have taken it away.
        if (error != EEXIST)
            return error == ENOENT ? 0 : error;
    }
}

int mirror_make_way(Mirror *mirror, Buffer *notes, const char *name, uint64_t fingerprint) {
    const char *path = path_of(mirror, notes->arena, name);
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT ? 0 : errno;
    if (S_ISDIR(status.st_mode))
        return EISDIR;
    uint64_t found;
    if (has_fingerprint(path, &found) && (found == fingerprint || is_recorded(mirror, name, found)))
        return 0;
    return back_up(mirror, notes, name,
                   "the existing file was edited, or was not written by hipify-c");
}

int mirror_write_own(Mirror *mirror, const char *place, Span old, Span content) {
    const char *name = mirror ? paths_below(mirror->folder, place) : NULL;
    if (!name)
        return write_if_holding(place, old, content);
    uint64_t fingerprint = draft_hash(content);
    Buffer notes = {.arena = mirror->plan->arena};
    int error = mirror_make_way(mirror, &notes, name, fingerprint);
    mirror->host->message((Span){notes.data, notes.length});
    if (!error)
        error = write_if_holding(place, access(place, F_OK) == 0 ? old : span_of(""), content);
    if (!error)
        mirror_record(mirror, NULL, name, fingerprint);
    return error;
}

// Outputs that are left over.

static bool is_of_this_run(const Mirror *mirror, const Dictionary *trees, const Row *row) {
    const char *base = mirror->plan->options->base;
    if (!base || row->tree != mirror->base)
        return dictionary_find(trees, (Span){(const char *)&row->tree, sizeof row->tree});
    return lstat(paths_join(mirror->plan->arena, base, row->name), &(struct stat){0}) != 0 &&
           errno == ENOENT;
}

// A folder that is planned where a file was needs the name too.
static bool is_planned(const Mirror *mirror, const char *name, bool as_folder) {
    const Entry *const *entry = dictionary_find(&mirror->planned, span_of(name));
    return entry && ((*entry)->kind == ENTRY_FOLDER) == as_folder;
}

static void remove_empty_folders(const Mirror *mirror, const char *name) {
    Arena *arena = mirror->plan->arena;
    while (strchr(name, '/') && !is_planned(mirror, name = paths_folder(arena, name), true) &&
           rmdir(path_of(mirror, arena, name)) == 0)
        continue;
}

// A record may have come with the folder, so it reaches nothing outside, and no input.
static int remove_output(Mirror *mirror, Buffer *notes, const Row *row) {
    Arena *arena = notes->arena;
    const char *path = path_of(mirror, arena, row->name), *place = paths_place(arena, path),
               *name = paths_below(mirror->folder, place);
    uint64_t found;
    if (!name || strcmp(name, row->name) != 0 || plan_find(mirror->plan, place) ||
        !has_fingerprint(path, &found))
        return 0;
    // The mirror's own build has made it anew.
    if (found != row->fingerprint && marks_product(path))
        return 0;
    int error = 0;
    if (found != row->fingerprint)
        error =
            back_up(mirror, notes, name, "its original no longer exists, but this copy was edited");
    else if (unlink(path) != 0 && errno != ENOENT)
        error = errno;
    else if (!mirror->host->messages->quiet)
        messages_note(notes, path, "removed, because its original is no longer among the inputs");
    remove_empty_folders(mirror, name);
    return error;
}

// With no record, a source that the inputs do not give may be the user's, or an earlier output.
static void tell_of_strays(const Mirror *mirror, Buffer *notes) {
    const Entries *entries = &mirror->plan->entries;
    bool was_mirror = false;
    for (size_t i = 0; i < entries->count && !was_mirror; i++)
        was_mirror = entries->items[i]->root && entries->items[i]->kind == ENTRY_SOURCE &&
                     access(entries->items[i]->destination, F_OK) == 0;
    if (!was_mirror)
        return;
    const char *output = mirror->plan->options->output;
    Plan there = {.arena = notes->arena, .options = &(PlanOptions){.route = ROUTE_NOWHERE}};
    plan_add_inputs(&there, &(Strings){&output, 1, 1});
    for (size_t i = 0; i < there.entries.count; i++) {
        const Entry *file = there.entries.items[i];
        if (file->kind == ENTRY_SOURCE && file->inside && !plan_find(mirror->plan, file->place) &&
            !is_planned(mirror, file->inside, false) &&
            !span_starts(span_of(basename(file->place)), HELPERS_STEM))
            messages_note(notes, file->path,
                          "kept, although it has no original among the inputs; remove it if its "
                          "original was deleted");
    }
}

bool mirror_prune(Mirror *mirror) {
    const Plan *plan = mirror->plan;
    Buffer notes = {.arena = plan->arena};
    // What could not be read may well be there.
    for (size_t i = 0; i < plan->entries.count; i++)
        if (plan->entries.items[i]->error)
            return true;
    Dictionary trees = {.arena = plan->arena};
    for (size_t i = 0; i < plan->roots.count; i++)
        dictionary_get(&trees,
                       (Span){dictionary_find(&mirror->trees, span_of(plan->roots.items[i])),
                              sizeof(uint64_t)},
                       1);
    bool good = true;
    for (size_t i = 0; i < mirror->rows.list.count; i++) {
        Row *row = mirror->rows.list.items[i];
        if (is_planned(mirror, row->name, false) || !is_of_this_run(mirror, &trees, row))
            continue;
        int error = remove_output(mirror, &notes, row);
        if (error)
            host_error(mirror->host, path_of(mirror, plan->arena, row->name),
                       "its original no longer exists, but it cannot be removed: %s",
                       strerror(error));
        row->is_news = row->is_gone = !error;
        mirror->has_news |= !error;
        good &= !error;
    }
    if (!mirror->rows.list.count && !mirror->host->messages->quiet)
        tell_of_strays(mirror, &notes);
    mirror->host->message((Span){notes.data, notes.length});
    return good;
}

static int merge(Mirror *mirror, const char *path) {
    Rows rows = {.by_name.arena = &mirror->arena};
    Span old;
    int error = read_rows(mirror, &rows, &old);
    if (error)
        return error;
    for (size_t i = 0; i < mirror->rows.list.count; i++)
        if (mirror->rows.list.items[i]->is_news)
            *row_for(&rows, mirror->rows.list.items[i]->name) = *mirror->rows.list.items[i];
    Span text = text_of(&rows);
    mirror->host->hold_signals();
    error = write_if_holding(path, old, text);
    mirror->host->release_signals();
    return error;
}

bool mirror_close(Mirror *mirror) {
    const char *path = path_of(mirror, mirror->plan->arena, MIRROR_RECORD);
    int error = mirror->has_news ? EAGAIN : 0;
    while (error == EAGAIN)
        error = merge(mirror, path);
    if (error == EEXIST)
        host_error(mirror->host, path, "exists and was not written by hipify-c; rename it");
    else if (error)
        host_error(mirror->host, path, "cannot write: %s", strerror(error));
    arena_release(&mirror->arena);
    return !error;
}
