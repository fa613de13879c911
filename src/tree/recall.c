// The place of the helper header matters only to a file that names it or has helpers, before or
// after its translation. Such a file is translated anew, and so is one that is repaired, but
// neither is parsed again.
#include "tree/recall.h"

#include "base/draft.h"
#include "base/memory.h"
#include "tree/keeping.h"

typedef struct Recalled {
    uint64_t fingerprint; // of the source
    Translation translation;
} Recalled;

// Every block of helpers has the program's name in it.
static bool shows_helpers(const TranslateOptions *settings, Span text) {
    return span_contains(text, "hipify") ||
           (settings->compat_header && span_contains(text, settings->compat_header));
}

static bool holds_anywhere(const TranslateOptions *settings, const Translation *translation) {
    for (size_t i = 0; i < translation->edits.count; i++)
        if (shows_helpers(settings, span_of(translation->edits.items[i].text)))
            return false;
    return !translation->refusal && !translation->failure && !pieces_any(&translation->helpers);
}

// The task's own arena is rewound if its memory runs out later.
static const Recalled *kept(Run *run, Recalled recalled) {
    memory_lock(&run->lock);
    keeping_own(&run->sums, &recalled.translation);
    Recalled *copy = arena_alloc(&run->sums, sizeof *copy);
    memory_unlock(&run->lock);
    *copy = recalled;
    return copy;
}

static Translation translate_anew(Run *run, Task *task, TranslateOptions settings, const char *path,
                                  Span source) {
    settings.models = run->models;
    return translate(task->translator, task->scratch, &settings, path, source);
}

Translation recall_translate(Run *run, Task *task, const TranslateOptions *settings,
                             const char *path, Span source) {
    bool is_needed_again = run->options->plan.build_files || run->options->check;
    if (!is_needed_again)
        return translate(task->translator, task->scratch, settings, path, source);
    if (settings->complaints.count || shows_helpers(settings, source))
        return translate_anew(run, task, *settings, path, source);
    Entry *entry = run->plan.entries.items[task->number];
    Recalled now = {.fingerprint = draft_hash(source)};
    if (entry->recalled && entry->recalled->fingerprint == now.fingerprint) {
        now = *entry->recalled;
        keeping_own(task->scratch, &now.translation);
        return now.translation;
    }
    now.translation = translate_anew(run, task, *settings, path, source);
    if (holds_anywhere(settings, &now.translation))
        entry->recalled = kept(run, now);
    return now.translation;
}
