// All that a run decides before it writes: its entries, their names and destinations, and whether
// it is safe to start.
#include "base/paths.h"
#include "tree/compilations.h"
#include "tree/marks.h"
#include "tree/others.h"
#include "tree/state.h"

static void name_csv(Run *run) {
    RunOptions *options = run->options;
    const char *csv = options->csv_name;
    if (!csv && options->write_csv) {
        csv = "sum_stat.csv";
        for (size_t i = 0; i < run->plan.entries.count && run->inputs == 1; i++)
            if (plan_translates(run->plan.entries.items[i]))
                csv =
                    arena_format(run->arena, "%s.csv", basename(run->plan.entries.items[i]->path));
    }
    const char *folder = options->output_folder ? options->output_folder : "";
    run->csv_path = csv ? paths_join(run->arena, folder, csv) : NULL;
}

// The current folder if it holds every input, or else the deepest folder that does.
static const char *find_diff_folder(const Run *run) {
    const char *shared = run->plan.roots.count ? run->plan.roots.items[0] : NULL;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        if (plan_translates(entry))
            shared = paths_common(run->arena, shared, entry->real);
        if (entry->destination && run->options->plan.rename)
            shared = paths_common(run->arena, shared, entry->place);
    }
    if (run->compat_header)
        shared = paths_common(run->arena, shared, run->compat_header);
    const char *here = paths_resolve(run->arena, ".");
    return !shared || paths_below(here, shared) ? here : shared;
}

static bool changes_link(const Entry *entry) {
    bool is_link = entry->real != entry->place;
    bool is_redirected = entry->link_text && entry->old_link_text &&
                         strcmp(entry->link_text, entry->old_link_text) != 0;
    return is_link && (entry->new_name || is_redirected);
}

// A link can have only one path in a patch, and git wants that from the top of the repository.
static void place_diff(Run *run) {
    run->diff_folder = find_diff_folder(run);
    if (!run->options->plan.rename)
        return;
    const char *top = marks_repository(run->arena, run->diff_folder);
    for (size_t i = 0; top && i < run->plan.entries.count; i++)
        if (changes_link(run->plan.entries.items[i]))
            run->diff_folder = top;
    run->diff_from_top = top ? paths_below(top, run->diff_folder) : "";
}

static bool set_aside_helper_header(Run *run) {
    run->compat_header = paths_resolve(run->arena, run->options->compat_header);
    Entry *ours = plan_find(&run->plan, run->compat_header);
    if (ours)
        ours->kind = ENTRY_SKIPPED;
    return helper_header_check(run);
}

// A report or statistics inside the tree are not copied while they are being replaced.
static void set_aside(const Run *run, const char *output) {
    Entry *entry = output ? plan_find(&run->plan, paths_resolve(run->arena, output)) : NULL;
    if (entry && entry->kind == ENTRY_OTHER)
        entry->kind = ENTRY_SKIPPED;
}

static bool decide_renames(Run *run) {
    run->around =
        (Around){.inputs = &run->plan, .flags = inputs_flags(run, run->arena, &(Entry){0})};
    const Entry *unread = renames_decide(&run->around);
    if (unread)
        host_error(run->host, unread->path,
                   "cannot read it to see what it includes, so nothing is renamed: %s",
                   strerror(unread->error));
    return !unread;
}

// Files that are named one by one may be used one by one, and so get no header beside them.
static bool writes_tree(const Run *run) {
    const PlanOptions *plan = &run->options->plan;
    return run->plan.roots.count &&
           (plan->route == ROUTE_FOLDER || plan->route == ROUTE_IN_PLACE || plan->patches);
}

static void find_flags(Run *run) {
    const RunOptions *options = run->options;
    if (options->plan.build_files || options->check || options->verify)
        compilations_read(run);
    if (options->plan.build_files && !options->database)
        compilations_give_flags(run);
    if (options->plan.build_files || options->database)
        inheriting_run(run);
}

int prepare_run(Run *run, const char **refusal) {
    const RunOptions *options = run->options;
    int status = options->plan.route == ROUTE_IN_PLACE ? home_collect(run, refusal)
                                                       : inputs_collect(run, refusal);
    if (status != STATUS_OK)
        return status;
    if (options->port)
        fragments_add(run);
    if (run->plan.roots.count && options->plan.filter == FILTER_ALL)
        by_use_add_sources(run);
    if (options->port)
        other_builds_mark(run);
    if (options->port && (*refusal = extensions_refusal(run)))
        return STATUS_USAGE;
    run->carries_small_helpers = !options->port && !options->compat_header && writes_tree(run);
    bool places_header = (options->port && !options->compat_header) || run->carries_small_helpers;
    if (places_header)
        helper_place_recall(run);
    else if (options->compat_header && !set_aside_helper_header(run))
        return STATUS_FAILED;
    for (size_t i = 0; i < run->plan.entries.count; i++)
        run->inputs += plan_translates(run->plan.entries.items[i]);
    name_csv(run);
    set_aside(run, run->csv_path);
    set_aside(run, options->report);
    find_flags(run);
    if (options->plan.rename && !decide_renames(run))
        return STATUS_FAILED;
    if (run->plan.roots.count || options->plan.rename)
        run->search = search_new(&run->plan);
    if ((*refusal = plan_route(&run->plan)))
        return STATUS_USAGE;
    run->elsewhere = others_new(&run->plan);
    if (options->plan.build_files)
        overview_take(run);
    if (places_header)
        helper_place_choose(run);
    if (places_header && run->compat_header && !helper_header_check(run))
        return STATUS_FAILED;
    if ((*refusal = guards_check(run)))
        return STATUS_USAGE;
    if (options->diff)
        place_diff(run);
    return STATUS_OK;
}
