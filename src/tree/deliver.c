// Sends one entry's result to its destination: a file, a mirror, a patch or standard output.
#include "base/paths.h"
#include "base/write.h"
#include "report/diff.h"
#include "tree/journal.h"
#include "tree/marks.h"
#include "tree/step.h"

#include <errno.h>

// Mirrors.

// What a compiler made is dated before any source, so that a build in the mirror makes it anew.
static const struct timespec long_ago = {.tv_sec = 315619200}; // 1980-01-02

static int make_way(const Step *step, uint64_t fingerprint) {
    return mirror_make_way(step->run->mirror, &step->task->messages, step->entry->output_name,
                           fingerprint);
}

static int record(const Step *step, uint64_t fingerprint, int error) {
    if (!error)
        mirror_record(step->run->mirror, step->entry, step->entry->output_name, fingerprint);
    return error;
}

static int copy(const Step *step) {
    const Entry *entry = step->entry;
    Product product = marks_product(entry->path);
    if (product == PRODUCT_NVIDIA) {
        const char *reason = "it was built for NVIDIA GPUs";
        messages_left_out(&step->task->messages, step->run->host->messages, entry->path, reason);
        step_omit(step, OMISSION_GENERATED, reason);
        return 0;
    }
    struct stat there;
    int absent = lstat(entry->destination, &there) == 0 ? 0 : errno;
    if (absent && absent != ENOENT)
        return absent;
    // The mirror's own build has made this one.
    if (product && !absent && there.st_mtim.tv_sec != long_ago.tv_sec)
        return 0;
    // A file that replaces an older copy must be newer than what was built from that.
    const struct timespec *time = product ? &long_ago : absent ? &entry->status.st_mtim : NULL;
    uint64_t fingerprint;
    int error = journal_fingerprint(entry->real, &fingerprint);
    if (error || (error = make_way(step, fingerprint)))
        return error;
    return record(step, fingerprint,
                  write_mirror_copy(step->task->scratch, entry->destination, entry->path, time));
}

static int mirror_entry(const Step *step, const Span *output) {
    const Entry *entry = step->entry;
    Arena *arena = step->task->scratch;
    bool is_link = entry->kind == ENTRY_LINK;
    if (!is_link && !output)
        return copy(step);
    uint64_t fingerprint = draft_hash(is_link ? span_of(entry->link_text) : *output);
    int error = make_way(step, fingerprint);
    if (error)
        return error;
    return record(step, fingerprint,
                  is_link
                      ? write_mirror_link(arena, entry->destination, entry->link_text)
                      : write_mirror(arena, entry->destination, entry->status.st_mode, *output));
}

// Files.

static int write_entry(const Step *step, const Span *output) {
    const Entry *entry = step->entry;
    Arena *arena = step->task->scratch;
    if (step->run->mirror)
        return mirror_entry(step, output);
    if (!output)
        return 0;
    if (entry->in_place)
        return write_in_place(entry->real, &entry->status,
                              step->options->no_backup ? NULL : plan_backup(arena, entry->path),
                              *output);
    return (step->options->plan.route == ROUTE_BESIDE ? write_over_link : write_file)(
        arena, entry->destination, *output);
}

const char *deliver_explain(int error) {
    if (error == ENOTSUP)
        return "something that is not a regular file already has its backup's name";
    return error == ESTALE ? "it changed while it was being translated" : strerror(error);
}

static void write_now(const Step *step, const Span *output) {
    const Entry *entry = step->entry;
    // Opening a pipe can take for ever, and Ctrl-C must still work then.
    bool is_single =
        step->options->plan.route == ROUTE_FILE || step->options->plan.route == ROUTE_BESIDE;
    tasks_hold_signals(step->task, !is_single || !write_is_stream(entry->destination));
    int error = write_entry(step, output);
    tasks_hold_signals(step->task, false);
    if (!error)
        return;
    if (entry->in_place && (error == ESTALE || error == ENOTSUP))
        step_fail(step, OMISSION_FAILED, entry->path, "not written", deliver_explain(error));
    else if (!output && entry->kind != ENTRY_LINK)
        step_fail(step, OMISSION_FAILED, entry->path,
                  arena_format(step->task->scratch, "cannot copy to '%s'", entry->destination),
                  strerror(error));
    else
        step_fail(step, OMISSION_FAILED, entry->destination, "cannot write", strerror(error));
}

// Patches.

static Span make_patch(const Step *step, const PortedFile *file) {
    const Entry *entry = step->entry;
    const char *top = step->run->diff_folder;
    Buffer diff = {.arena = step->task->scratch};
    bool is_link = entry->real != entry->place;
    // A patch cannot reach through a link, so it names the file itself.
    if (file) {
        const char *path = paths_below(top, entry->real);
        diff_write(&diff,
                   (DiffFile){path, is_link ? path : plan_renamed(diff.arena, entry, path),
                              step->run->diff_from_top},
                   file->source, &file->translation.edits);
    }
    if (is_link && (entry->new_name || entry->kind == ENTRY_LINK)) {
        const char *path = paths_below(top, entry->place);
        diff_write_link(&diff, (DiffFile){path, plan_renamed(diff.arena, entry, path), ""},
                        entry->old_link_text, entry->link_text);
    }
    return (Span){diff.data, diff.length};
}

bool deliver_own_patch(const Run *run, const char *resolved, bool exists, Span old,
                       const char *text) {
    const char *path = paths_below(run->diff_folder, resolved);
    Buffer diff = {.arena = run->arena};
    diff_write(&diff, (DiffFile){exists ? path : NULL, path ? path : resolved, run->diff_from_top},
               old, &(Edits){&(Edit){0, (uint32_t)old.length, text}, 1, 1});
    return run->host->output((Span){diff.data, diff.length});
}

// Now or later.

static void keep(const Step *step, const Span *output) {
    Outcome *outcome = step->outcome;
    if (output)
        outcome->output =
            (Span){arena_copy(step->task->kept, output->data, output->length), output->length};
    outcome->waiting = true;
}

// Other files read this one as a header, and must see the same text whenever their turn comes. So
// a change in place waits until all are read. Under --rename, everything waits until all are good.
void deliver(const Step *step, const PortedFile *file, const Span *output) {
    const Entry *entry = step->entry;
    bool renames = step->options->plan.rename, changed = step->outcome->changed;
    if (step->options->plan.route == ROUTE_STDOUT && output)
        step->task->output = *output;
    if (!entry->destination)
        return;
    if (step->options->diff) {
        Span patch = make_patch(step, file);
        if (!renames)
            step->task->output = patch;
        else if (patch.length)
            keep(step, &patch);
    } else if (entry->in_place) {
        if (changed || entry->new_name || entry->kind == ENTRY_LINK)
            keep(step, changed ? output : NULL);
    } else if (renames) {
        keep(step, output);
    } else {
        write_now(step, output);
    }
}

void deliver_waiting(void *run, Task *task) {
    Step step = step_of(run, task);
    const Span *output = &step.outcome->output;
    if (!step.outcome->waiting)
        return;
    if (step.options->diff)
        task->output = *output;
    else
        write_now(&step, output->data ? output : NULL);
}
