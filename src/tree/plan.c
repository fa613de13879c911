// The entries of a plan: what each file is, and what each link stands for. Links are looked at
// last, when it is known whether they lead to something that the plan holds under its own name.
#include "tree/plan.h"

#include "base/lists.h"
#include "base/paths.h"
#include "base/printable.h"
#include "buildfiles/build.h"
#include "tree/collecting.h"

#include <errno.h>
#include <fnmatch.h>

Entry *plan_find(const Plan *plan, const char *place) {
    Entry *const *entry = dictionary_find(&plan->known, span_of(place));
    return entry ? *entry : NULL;
}

Entry *plan_find_spelled(const Plan *plan, Arena *scratch, const char *path) {
    return plan_find(plan, strstr(path, "./") ? paths_place(scratch, path) : path);
}

static void remember(Plan *plan, const char *place, Entry *entry) {
    plan->known.arena = plan->arena;
    *(Entry **)dictionary_get(&plan->known, span_of(place), sizeof(Entry *)) = entry;
}

Entry *plan_add_entry(Plan *plan, const char *path, const char *place) {
    Entry *entry = arena_alloc(plan->arena, sizeof *entry);
    *entry = (Entry){.kind = ENTRY_SKIPPED, .path = path, .place = place, .real = place};
    vector_push(plan->arena, &plan->entries, entry);
    remember(plan, place, entry);
    return entry;
}

bool plan_excludes(const Plan *plan, const char *path, const char *tail) {
    const Strings *globs = &plan->options->globs;
    for (size_t i = 0; i < globs->count; i++) {
        if (fnmatch(globs->items[i], path, 0) == 0)
            return true;
        for (const char *at = tail; at; at = strchr(at, '/'), at = at ? at + 1 : NULL)
            if (*at && fnmatch(globs->items[i], at, FNM_LEADING_DIR) == 0)
                return true;
    }
    return false;
}

// What hipify-perl says when its options exclude the file, or NULL.
static const char *exclusion_notice(const Plan *plan, const Entry *entry) {
    const PlanOptions *options = plan->options;
    for (size_t i = 0; i < options->folders.count; i++) {
        const char *rest = paths_below(options->folders.items[i], entry->real);
        if (rest && !strchr(rest, '/'))
            return arena_format(plan->arena,
                                "Skipping the file: %s in the excluded directory: %s \n",
                                printable_name(plan->arena, entry->path),
                                printable_name(plan->arena, options->folders.items[i]));
    }
    if (strings_have(&options->files, entry->path))
        return arena_format(plan->arena, "Skipping the excluded file: %s \n",
                            printable_name(plan->arena, entry->path));
    return NULL;
}

static void omit(Entry *entry, OmissionCause cause, const char *reason) {
    entry->omission = (Omission){cause, entry->path, reason};
}

// A file that the user names is translated whatever its ending. Beside the inputs, a `.hip` file
// is an earlier output.
static EntryKind kind_by_name(const Plan *plan, const char *path, bool named) {
    const PlanOptions *options = plan->options;
    if (options->build_files && build_kind(path) != BUILD_NONE)
        return ENTRY_BUILD_FILE;
    bool is_output =
        options->route == ROUTE_BESIDE && strcmp(paths_ending(path), HIP_SOURCE_ENDING) == 0;
    return named || (plan_is_source(path, options->filter) && !is_output) ? ENTRY_SOURCE
                                                                          : ENTRY_OTHER;
}

EntryKind plan_classify(const Plan *plan, Entry *entry, bool named, bool excluded) {
    EntryKind kind = kind_by_name(plan, entry->path, named);
    entry->omission = (Omission){0};
    if (kind == ENTRY_OTHER)
        return kind;
    if (excluded || (entry->notice = exclusion_notice(plan, entry)))
        omit(entry, OMISSION_EXCLUDED, EXCLUDED_REASON);
    else if (plan_is_backup(entry->real) && plan_changes_inputs(plan->options))
        omit(entry, OMISSION_GENERATED, "it is a backup");
    return entry->omission.cause ? ENTRY_OTHER : kind;
}

// A file that is gone, as an earlier run of the same command has renamed it, is meant by its old
// name still.
static const char *present_name(const Plan *plan, const char *path) {
    bool renames = plan->options->rename && plan->options->route == ROUTE_IN_PLACE;
    const char *renamed = renames ? plan_hip_name(plan->arena, path) : NULL;
    struct stat status;
    if (!renamed || lstat(path, &status) == 0 || errno != ENOENT)
        return path;
    return lstat(renamed, &status) == 0 ? renamed : path;
}

// Files are mostly named folder by folder, and resolving one costs a system call for each level.
static const char *place_of(Plan *plan, const char *path) {
    const char *folder = paths_folder(plan->arena, path), *name = basename(path);
    if (*name == '.' || !*name)
        return paths_place(plan->arena, path);
    plan->resolved.arena = plan->arena;
    return paths_join(plan->arena, paths_resolve_once(&plan->resolved, folder), name);
}

Entry *plan_add_file(Plan *plan, const char *path) {
    path = present_name(plan, path);
    bool is_stdin = strcmp(path, "-") == 0;
    const char *place = is_stdin ? path : place_of(plan, path);
    Entry *entry = plan_find(plan, place);
    if (entry && (entry->kind != ENTRY_OTHER || !entry->inside))
        return entry;
    if (!entry)
        entry = plan_add_entry(plan, path, place);
    if (!is_stdin && lstat(path, &entry->status) != 0) {
        entry->error = errno;
        return entry;
    }
    if (S_ISLNK(entry->status.st_mode))
        entry->kind = ENTRY_LINK;
    else
        entry->kind = plan_classify(plan, entry, true, plan_excludes(plan, path, path));
    return entry;
}

void plan_mark_root(Plan *plan, const char *root) {
    plan_find(plan, root)->is_root = true;
    vector_push(plan->arena, &plan->roots, root);
}

static bool is_walked(const Plan *plan, const char *place) {
    for (const char *slash = place; (slash = strchr(slash, '/')); slash++) {
        Entry *const *above = dictionary_find(
            &plan->known, (Span){place, slash == place ? 1 : (size_t)(slash - place)});
        if (above && (*above)->is_root)
            return true;
    }
    return false;
}

static void warn_of_outside(Entry *entry) {
    entry->warning = WARNING_OUTSIDE_LINK;
    entry->subject = entry->real;
    omit(entry, OMISSION_SKIPPED, "it is a symbolic link that points outside the inputs");
}

// The link stands for its file, if that is one to translate and may be read through it.
static void adopt_file(Plan *plan, Entry *entry, bool named, bool excluded) {
    EntryKind kind = plan_classify(plan, entry, named, excluded);
    if (kind == ENTRY_OTHER)
        return;
    if (!named && plan_changes_inputs(plan->options)) {
        warn_of_outside(entry);
        return;
    }
    entry->kind = kind;
    remember(plan, entry->real, entry);
}

static void settle_broken_link(const Plan *plan, Entry *entry, int error) {
    bool leads_nowhere = error == ENOENT || error == ENOTDIR || error == ELOOP || error == EACCES;
    if (!entry->inside || !leads_nowhere) {
        entry->error = error;
        entry->kind = ENTRY_SKIPPED;
    } else if (kind_by_name(plan, entry->path, false) != ENTRY_OTHER) {
        omit(entry, OMISSION_SKIPPED, "it is a broken symbolic link");
    }
}

// What lies outside the inputs, which may well be the CUDA toolkit, is not changed unless the user
// names it, and a folder out there is not entered.
static void settle_link(Plan *plan, Entry *entry) {
    bool named = !entry->inside;
    const char *real = paths_resolve(plan->arena, entry->path);
    if (stat(entry->path, &entry->status) != 0) {
        settle_broken_link(plan, entry, errno);
        return;
    }
    entry->real = real;
    entry->target = plan_find(plan, real);
    if (entry->target || (!named && is_walked(plan, real)))
        return;
    bool excluded = plan_excludes(plan, entry->path, named ? entry->path : entry->inside);
    if (S_ISDIR(entry->status.st_mode) && !excluded)
        warn_of_outside(entry);
    else if (named || S_ISREG(entry->status.st_mode))
        adopt_file(plan, entry, named, excluded);
}

void plan_settle_links(Plan *plan) {
    for (; plan->settled < plan->entries.count; plan->settled++)
        if (plan->entries.items[plan->settled]->kind == ENTRY_LINK)
            settle_link(plan, plan->entries.items[plan->settled]);
}
