// --inplace --rename: turns what waits into the actions of one journal.
#include "base/paths.h"
#include "base/write.h"
#include "tree/journal.h"
#include "tree/state.h"

#include <errno.h>

// Returns 0 or an errno value. Sets `backs_up` if a backup will hold the present content.
static int add_backup(const Run *run, const Entry *entry, Actions *actions, bool *backs_up) {
    const char *backup = plan_backup(run->arena, entry->place);
    int error = run->options->no_backup ? EEXIST : write_check_backup(backup);
    *backs_up = !error;
    if (!error)
        vector_push(run->arena, actions,
                    (Action){ACTION_BACK_UP, backup, entry->place, .original = entry->real,
                             .as_read = &entry->status});
    return error == EEXIST ? 0 : error;
}

static int add_entry(const Run *run, const Entry *entry, const Outcome *outcome, Actions *actions) {
    Arena *arena = run->arena;
    bool backs_up = false, is_link = entry->real != entry->place;
    int error = outcome->changed ? add_backup(run, entry, actions, &backs_up) : 0;
    Action action = {ACTION_REPLACE,
                     entry->real,
                     entry->real,
                     .content = outcome->output,
                     .original = outcome->changed ? NULL : entry->real,
                     .as_read = &entry->status,
                     .synced = !backs_up};
    if (is_link) {
        // The file changes where it is, and the link gets the new name or leads to it.
        if (outcome->changed)
            vector_push(arena, actions, action);
        if (!entry->new_name && entry->kind != ENTRY_LINK)
            return error;
        action =
            (Action){ACTION_REPLACE, entry->place, entry->place, .link_text = entry->link_text};
    }
    if (entry->new_name) {
        vector_push(arena, actions,
                    (Action){ACTION_REMOVE, entry->place, entry->place, .as_read = action.as_read});
        action.kind = ACTION_CREATE;
        action.path = plan_renamed(arena, entry, entry->place);
    }
    vector_push(arena, actions, action);
    return error;
}

static JournalResult apply(const Run *run) {
    Actions actions = {0};
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        int error =
            run->outcomes[i].waiting ? add_entry(run, entry, &run->outcomes[i], &actions) : 0;
        if (error)
            return (JournalResult){error, entry->place, false};
    }
    run->host->hold_signals();
    JournalResult result = journal_apply(run->arena, run->home, &actions, run->options->jobs);
    run->host->release_signals();
    return result;
}

Commit rename_commit(Run *run) {
    JournalResult result = apply(run);
    const Entry *entry = result.error ? plan_find(&run->plan, result.path) : NULL;
    if (result.error)
        host_error(run->host, entry ? entry->path : result.path, "%s: %s",
                   result.error == ESTALE ? "not written" : "cannot write",
                   deliver_explain(result.error));
    if (result.unfinished)
        host_error(run->host, run->home, "%s; run the command again to finish",
                   result.error ? "the renaming could not be undone"
                                : "some temporary files could not be removed");
    return result.error ? COMMIT_WITHHELD : result.unfinished ? COMMIT_FLAWED : COMMIT_DONE;
}
