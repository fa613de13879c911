// Few files ask, so nothing is read ahead. All sources are searched once for each text, and after
// that only those that hold it are read again.
#include "tree/others.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "maps/blocks.h"

typedef struct {
    bool is_known;
    Entries entries;
} Found;

typedef struct {
    const Plan *plan;
    pthread_mutex_t lock;
    Arena arena;
    Dictionary by_text;
} Others;

static bool is_source(const Entry *entry) {
    return entry->kind == ENTRY_SOURCE && S_ISREG(entry->status.st_mode);
}

// In a run in place the file may have been translated by now, and have gained a block.
static bool holds(const Entry *entry, const char *text) {
    Arena scratch = {0};
    Span source;
    const char *at = file_read(&scratch, entry->path, &source) == 0 ? source.data : NULL;
    while (at &&
           (at = memmem(at, source.length - (size_t)(at - source.data), text, strlen(text))) &&
           blocks_hold(source, (size_t)(at - source.data)))
        at++;
    arena_release(&scratch);
    return at != NULL;
}

static Entries anywhere(Others *all, const char *text) {
    memory_lock(&all->lock);
    Found *found = dictionary_get(&all->by_text, span_of(text), sizeof *found);
    Entries entries = found->entries;
    for (size_t i = 0; !found->is_known && i < all->plan->entries.count; i++)
        if (is_source(all->plan->entries.items[i]) && holds(all->plan->entries.items[i], text))
            vector_push(&all->arena, &entries, all->plan->entries.items[i]);
    *found = (Found){true, entries};
    memory_unlock(&all->lock);
    return entries;
}

static bool lies_in(const char *folder, const Entry *entry) {
    const char *below = paths_below(folder, entry->place);
    return below && !strchr(below, '/');
}

static Entries near(const Others *all, Arena *arena, const char *path, const char *text) {
    const char *folder = paths_folder(arena, paths_place(arena, path)),
               *above = paths_folder(arena, folder);
    Entries entries = {0};
    for (size_t i = 0; i < all->plan->entries.count; i++) {
        Entry *entry = all->plan->entries.items[i];
        if (is_source(entry) && (lies_in(folder, entry) || lies_in(above, entry)) &&
            holds(entry, text))
            vector_push(arena, &entries, entry);
    }
    return entries;
}

static OtherSources holding(void *context, Arena *arena, const char *path, const char *text,
                            bool is_near) {
    Entries entries = is_near ? near(context, arena, path, text) : anywhere(context, text);
    OtherSources sources = {0};
    for (size_t i = 0; i < entries.count; i++) {
        OtherSource source = {.path = entries.items[i]->path};
        if (strcmp(source.path, path) != 0 && file_read(arena, source.path, &source.text) == 0)
            vector_push(arena, &sources, source);
    }
    return sources;
}

// A folder of headers alone has its users somewhere else.
static bool is_project(const Plan *plan) {
    for (size_t i = 0; plan->roots.count && i < plan->entries.count; i++)
        if (is_source(plan->entries.items[i]) &&
            !strchr(paths_ending(plan->entries.items[i]->path), 'h'))
            return true;
    return false;
}

Elsewhere others_new(const Plan *plan) {
    if (!is_project(plan))
        return (Elsewhere){0};
    Others *all = arena_alloc(plan->arena, sizeof *all);
    *all = (Others){plan, PTHREAD_MUTEX_INITIALIZER, .by_text.arena = &all->arena};
    return (Elsewhere){holding, all};
}

void others_clear(Elsewhere elsewhere) {
    if (elsewhere.context)
        arena_release(&((Others *)elsewhere.context)->arena);
}
