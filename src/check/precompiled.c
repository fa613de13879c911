// A header is made without the definitions and the project's include folders that its files do not
// mention. Which those are shows only once it is made, so a wrong guess costs a second one.
//
// Beside each lies its summary: four lists, each ended by a NUL, with a line end around each item.
#include "check/precompiled.h"

#include "base/closed.h"
#include "base/file.h"
#include "base/flags.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/write.h"
#include "sema/header_files.h"
#include "syntax/tokens.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

// Beyond these, a parse only takes longer. A header takes 10 MB or more.
enum { MOST_MADE = 96, CACHE_MEGABYTES = 1024 };

typedef enum {
    LIST_STAMPS,   // of the files that it was made from, of their folders, and of itself
    LIST_NAMES,    // the identifiers of those files
    LIST_HEADERS,  // the first components of the headers that they name, in any branch
    LIST_INCLUDES, // the includes that were read
    LISTS
} List;

struct Precompiled {
    pthread_mutex_t lock;
    Arena arena;
    bool is_tried, is_made;
    const char *path;
    const Precompiled *parent;
    Span lists[LISTS];
};

// Lists.

static bool lists(const Precompiled *header, List list, Span item) {
    char line[NAME_MAX + 3];
    if (item.length > NAME_MAX)
        return list != LIST_INCLUDES;
    line[0] = line[item.length + 1] = '\n';
    memcpy(line + 1, item.data, item.length);
    for (; header; header = header->parent)
        if (header->lists[list].length &&
            memmem(header->lists[list].data, header->lists[list].length, line, item.length + 2))
            return true;
    return false;
}

typedef struct {
    Buffer text;
    Dictionary items;
} Listing;

static void add_item(Listing *listing, Span item) {
    if (dictionary_add(&listing->items, item)) {
        buffer_add(&listing->text, item.data, item.length);
        buffer_add_char(&listing->text, '\n');
    }
}

static void add_mentions(Listing listings[LISTS], Span source) {
    Arena scratch = {0};
    Tokens tokens = lexer_run(&scratch, source);
    for (Index at = 1; at < tokens.count; at++) {
        Span text = tokens_text(&tokens, at);
        if (tokens_kind(&tokens, at) == TOKEN_IDENTIFIER)
            add_item(&listings[LIST_NAMES], text);
        else if (tokens_kind(&tokens, at) == TOKEN_HEADER)
            add_item(&listings[LIST_HEADERS],
                     (Span){text.data + 1, strcspn(text.data + 1, "/>\"\n")});
    }
    arena_release(&scratch);
}

static const char *stamp_of(Arena *arena, const char *path) {
    struct stat status = {0};
    stat(path, &status);
    return arena_format(arena, "%jd,%jd.%ld %s", (intmax_t)status.st_size,
                        (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec, path);
}

// A folder's stamp changes when a header, or a newer library, is installed in it.
static void add_stamps(Arena *arena, Listing *stamps, const char *path) {
    for (; dictionary_add(&stamps->items, span_of(path)); path = paths_folder(arena, path)) {
        buffer_format(&stamps->text, "%s\n", stamp_of(arena, path));
        if (!strstr(path, "/include/"))
            return;
    }
}

static Span summary_of(const Stage *stage, Arena *arena, const Precompiled *header,
                       const char *text, const PassReading *reading) {
    Listing listings[LISTS];
    for (Listing *listing = listings; listing < listings + LISTS; listing++) {
        *listing = (Listing){{.arena = arena}, {.arena = arena}};
        buffer_add_char(&listing->text, '\n');
    }
    add_mentions(listings, span_of(text));
    if (strstr(text, STAGE_HELPERS))
        add_mentions(listings, stage->helpers);
    for (size_t i = 0; i < reading->files.count; i++) {
        Span source;
        if (file_read(arena, reading->files.items[i], &source) != 0)
            continue;
        add_mentions(listings, source);
        add_stamps(arena, &listings[LIST_STAMPS], reading->files.items[i]);
    }
    for (; header && header->path; header = header->parent)
        add_stamps(arena, &listings[LIST_STAMPS], header->path);
    for (size_t i = 0; i < reading->includes.count; i++)
        add_item(&listings[LIST_INCLUDES], span_of(reading->includes.items[i]));
    Buffer summary = {.arena = arena};
    for (Listing *listing = listings; listing < listings + LISTS; listing++)
        buffer_add(&summary, listing->text.data, listing->text.length + 1);
    return (Span){summary.data, summary.length};
}

// Returns false unless it is whole. The lists point into it.
static bool take_summary(Precompiled *header, Span summary) {
    size_t at = 0;
    for (List list = 0; list < LISTS; at += header->lists[list++].length + 1) {
        if (at >= summary.length || summary.data[at] != '\n')
            return false;
        header->lists[list] = span_of(summary.data + at);
    }
    return at == summary.length;
}

static bool is_current(Arena *arena, const Precompiled *header) {
    char *rest = arena_text(arena, header->lists[LIST_STAMPS].data + 1);
    for (const char *stamp; (stamp = strsep(&rest, "\n")) && *stamp;)
        if (!strchr(stamp, ' ') || strcmp(stamp, stamp_of(arena, strchr(stamp, ' ') + 1)) != 0)
            return false;
    return true;
}

// Flags.

static const char *folder_of(Arena *arena, const char *flag) {
    Strings folders = header_files_folders(arena, &(Strings){&flag, 1, 1});
    return folders.count ? folders.items[0] : NULL;
}

bool precompiled_may_ignore(const Stage *stage, const char *flag) {
    const char *path = strchr(flag, '/');
    return flag_is_definition(flag) || flag_is_forced_include(flag) ||
           (path &&
            list_has("-I -isystem -iquote -idirafter", (Span){flag, (size_t)(path - flag)}) &&
            paths_below(stage->top, path));
}

static bool holds_named(Arena *arena, const Precompiled *header, const char *folder) {
    Strings names = file_names_in(arena, folder);
    for (size_t i = 0; i < names.count; i++)
        if (*names.items[i] != '.' && lists(header, LIST_HEADERS, span_of(names.items[i])))
            return true;
    return false;
}

static bool matters(const Stage *stage, Arena *arena, const Precompiled *header, const char *flag) {
    if (!precompiled_may_ignore(stage, flag))
        return true;
    if (!flag_is_definition(flag))
        return !flag_is_forced_include(flag) && holds_named(arena, header, folder_of(arena, flag));
    // The compiler has macros of its own, whose names are reserved.
    Span name = {flag + 2, strcspn(flag + 2, "=(")};
    return span_starts(name, "_") || span_is(name, "NDEBUG") || lists(header, LIST_NAMES, name);
}

// Making.

static void load_or_make(PrecompiledStore *store, PassWorker *worker, Arena *scratch,
                         Precompiled *header, const PassMode *mode, const char *text) {
    const char *summary_path = arena_format(scratch, "%s.summary", header->path);
    Span summary;
    header->is_made = file_read(&header->arena, summary_path, &summary) == 0 &&
                      take_summary(header, summary) && is_current(scratch, header);
    if (header->is_made) {
        const struct timespec used_now[] = {{.tv_nsec = UTIME_NOW}, {.tv_nsec = UTIME_OMIT}};
        utimensat(AT_FDCWD, header->path, used_now, 0);
        return;
    }
    PassReading reading = {0};
    bool is_made = store->made++ < MOST_MADE &&
                   pass_precompile(worker, scratch, mode, text, precompiled_path(header->parent),
                                   header->path, &reading);
    summary = summary_of(store->stage, scratch, header, text, &reading);
    take_summary(header,
                 (Span){arena_copy(&header->arena, summary.data, summary.length), summary.length});
    header->is_made = is_made;
    if (is_made)
        write_file(scratch, summary_path, summary);
}

static Precompiled *obtain(PrecompiledStore *store, PassWorker *worker, Arena *scratch,
                           const PassMode *mode, const char *text, const Precompiled *parent) {
    Buffer key = {.arena = scratch};
    buffer_format(&key, "%s\n%s %s %d\n%s\n%s", store->setting, mode->language, mode->gpu,
                  mode->on_device, parent ? parent->path : "", text);
    for (size_t i = 0; i < mode->flags.count; i++)
        buffer_add(&key, mode->flags.items[i], strlen(mode->flags.items[i]) + 1);
    if (strstr(text, STAGE_HELPERS))
        buffer_format(&key, "%016" PRIx64, store->stage->helpers_digest);
    Span name = {key.data, key.length};
    memory_lock(&store->lock);
    Precompiled *header = dictionary_get(&store->by_key, name, sizeof *header);
    if (!header->path) {
        const char *path =
            arena_format(&store->arena, "%s/%016" PRIx64, store->folder, draft_hash(name));
        vector_push(&store->arena, &store->all, header);
        *header = (Precompiled){PTHREAD_MUTEX_INITIALIZER, .path = path, parent};
    }
    memory_unlock(&store->lock);
    memory_lock(&header->lock);
    if (!header->is_tried)
        load_or_make(store, worker, scratch, header, mode, text);
    header->is_tried = true;
    memory_unlock(&header->lock);
    return header;
}

const Precompiled *precompiled_get(PrecompiledStore *store, PassWorker *worker, Arena *scratch,
                                   const PassMode *mode, const char *text,
                                   const Precompiled *parent) {
    if (!store->folder)
        return NULL;
    // The first guess knows the text and the parent.
    Precompiled *guess = arena_alloc(scratch, sizeof *guess);
    guess->parent = parent;
    take_summary(guess, summary_of(store->stage, scratch, NULL, text, &(PassReading){0}));
    bool *is_kept = arena_alloc(scratch, mode->flags.count + 1);
    for (const Precompiled *header = guess;;) {
        PassMode reduced = {mode->language, mode->gpu, .on_device = mode->on_device};
        bool is_right = header != guess;
        for (size_t i = 0; i < mode->flags.count; i++) {
            if (!is_kept[i] && matters(store->stage, scratch, header, mode->flags.items[i])) {
                is_kept[i] = true;
                is_right = false;
            }
            if (is_kept[i])
                vector_push(scratch, &reduced.flags, mode->flags.items[i]);
        }
        if (is_right)
            return header->is_made ? header : NULL;
        header = obtain(store, worker, scratch, &reduced, text, parent);
    }
}

const char *precompiled_path(const Precompiled *header) {
    return header ? header->path : NULL;
}

bool precompiled_has(const Precompiled *header, const char *include) {
    return lists(header, LIST_INCLUDES, span_of(include));
}

// The cache.

void precompiled_open(PrecompiledStore *store) {
    static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
    const Stage *stage = store->stage;
    Arena *arena = store->by_key.arena = &store->arena;
    pthread_mutex_init(&store->lock, NULL);
    const char *cache;
    if (!closed_cache(arena, &cache) &&
        !closed_folder(arena, cache = paths_join(arena, cache, "precompiled")))
        store->folder = cache;
    Buffer setting = {.arena = arena};
    buffer_format(&setting, "1 %s\n%s",
                  libclang_text(stage->clang, arena, stage->clang->getClangVersion()), stage->rocm);
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++)
        buffer_format(&setting, "\n%s", getenv(variables[i]) ? getenv(variables[i]) : "");
    store->setting = setting.data;
}

typedef struct {
    const char *path;
    struct stat status;
} Kept;

static int latest_first(const void *left, const void *right) {
    time_t a = ((const Kept *)left)->status.st_atime, b = ((const Kept *)right)->status.st_atime;
    return (a < b) - (a > b);
}

static void remove_least_used(PrecompiledStore *store) {
    Arena *arena = &store->arena;
    VECTOR(Kept) files = {0};
    Strings names = file_names_in(arena, store->folder);
    for (size_t i = 0; i < names.count; i++) {
        Kept kept = {.path = paths_join(arena, store->folder, names.items[i])};
        if (!span_ends(span_of(kept.path), ".summary") && lstat(kept.path, &kept.status) == 0 &&
            S_ISREG(kept.status.st_mode))
            vector_push(arena, &files, kept);
    }
    if (files.count)
        qsort(files.items, files.count, sizeof(Kept), latest_first);
    off_t room = (off_t)CACHE_MEGABYTES << 20;
    for (size_t i = 0; i < files.count; i++) {
        if ((room -= files.items[i].status.st_size) >= 0)
            continue;
        unlink(arena_format(arena, "%s.summary", files.items[i].path));
        unlink(files.items[i].path);
    }
}

void precompiled_close(PrecompiledStore *store) {
    if (store->made)
        remove_least_used(store);
    for (size_t i = 0; i < store->all.count; i++)
        arena_release(&store->all.items[i]->arena);
    arena_release(&store->arena);
}
