// Decides where each entry of a plan goes.
#include "base/paths.h"
#include "base/write.h"
#include "tree/plan.h"

#include <errno.h>

typedef struct {
    Plan *plan;
    const char *shared; // the folder that holds all the files that no walk found
} Router;

static const char *mirrored(const Router *router, Entry *entry) {
    const PlanOptions *options = router->plan->options;
    Arena *arena = router->plan->arena;
    const char *name = entry->inside;
    if (!name)
        name = options->keep_folders ? paths_below(router->shared, entry->place)
                                     : basename(entry->place);
    if (!entry->inside && options->add_ending && !entry->new_name)
        name = arena_format(arena, "%s.hip", name);
    entry->output_name = plan_renamed(arena, entry, name);
    return paths_join(arena, options->output, entry->output_name);
}

static const char *destination(const Router *router, Entry *entry) {
    const PlanOptions *options = router->plan->options;
    Arena *arena = router->plan->arena;
    if (options->route == ROUTE_FOLDER) {
        bool mirrors = entry->inside ? entry->kind != ENTRY_SKIPPED : plan_translates(entry);
        return mirrors || entry->target ? mirrored(router, entry) : NULL;
    }
    bool is_redirected = entry->target && (entry->new_name || entry->target->new_name);
    if (plan_changes_inputs(options))
        return plan_translates(entry) || is_redirected ? plan_renamed(arena, entry, entry->path)
                                                       : NULL;
    if (!plan_translates(entry))
        return NULL;
    if (options->route == ROUTE_BESIDE)
        return arena_format(arena, "%s.hip", entry->path);
    return options->route == ROUTE_FILE ? options->output : NULL;
}

// A link to something in the plan leads to its output; one that leads elsewhere still does.
static const char *link_text(const Router *router, const Entry *entry) {
    Arena *arena = router->plan->arena;
    if (entry->real == entry->place || entry->kind != ENTRY_LINK)
        return entry->old_link_text;
    const Entry *target = entry->target;
    if (!target || (!target->destination && !entry->in_place))
        return entry->real;
    return paths_relative(
        arena, paths_resolve(arena, paths_folder(arena, entry->destination)),
        paths_place(arena, target->destination ? target->destination : target->path));
}

static bool is_in_place(const Plan *plan, const Entry *entry) {
    if (plan->options->route != ROUTE_FILE)
        return plan_changes_inputs(plan->options);
    return !write_is_stream(entry->destination) &&
           strcmp(paths_resolve(plan->arena, entry->destination), entry->real) == 0;
}

static void route_link(const Router *router, Entry *entry) {
    entry->old_link_text = paths_link_text(router->plan->arena, entry->path);
    if (entry->old_link_text)
        entry->link_text = link_text(router, entry);
    else
        entry->error = errno;
}

const char *plan_route(Plan *plan) {
    Router router = {.plan = plan, .shared = plan->options->base};
    const PlanOptions *options = plan->options;
    Entry **entries = plan->entries.items;
    size_t count = plan->entries.count;
    for (size_t i = 0; i < count; i++) {
        const Entry *entry = entries[i];
        bool is_routed = plan_translates(entry) || entry->kind == ENTRY_LINK || entry->notice;
        if (options->keep_folders && !entry->inside && is_routed)
            router.shared = paths_common(plan->arena, router.shared, entry->place);
        if (options->base && router.shared && !paths_below(options->base, router.shared))
            return arena_format(plan->arena, "'%s' is not inside the --base-dir", entry->path);
    }
    for (size_t i = 0; i < count; i++) {
        entries[i]->destination = destination(&router, entries[i]);
        entries[i]->in_place = entries[i]->destination && is_in_place(plan, entries[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (entries[i]->destination &&
            (entries[i]->kind == ENTRY_LINK || entries[i]->real != entries[i]->place))
            route_link(&router, entries[i]);
    return NULL;
}
