// Macros that configure the vendors' headers. ROCm's do not test CUDA's, so a definition is
// reported.
#include "rules/rules.h"

static bool is_overloaded(Word word) {
    const SpellingsRow *row = spellings_find(word);
    return row && (row->role == SPELLINGS_ROLE_SYMBOL || row->role == SPELLINGS_ROLE_KERNEL);
}

// With a default stream for each thread, ROCm renames its functions and leaves their overloads out.
static void restore_overloads(Unit *unit) {
    Sema *sema = unit->sema;
    if (!unit->options->has_thread_streams &&
        !sema_mentions(sema, "CUDA_API_PER_THREAD_DEFAULT_STREAM"))
        return;
    if (!sema_is_c(sema) && sema_notable(sema, is_overloaded).count)
        unit_need_piece(unit, "hipify_overloads_per_thread");
}

void header_macros_check(Unit *unit) {
    restore_overloads(unit);
    bool said[SETTINGS_COUNT] = {0};
    Indexes macros = sema_notable(unit->sema, settings_has);
    for (size_t i = 0; i < macros.count; i++) {
        Index at = macros.items[i];
        const SettingsRow *row = settings_find(sema_word(unit->sema, at));
        if (said[row - settings_rows] || !tokens_is_defined_here(unit->tokens, at))
            continue;
        said[row - settings_rows] = true;
        const char *hip = maps_text(row->hip);
        if (!span_contains(unit->tokens->source, hip))
            unit_warn(unit, at, WARNING_HEADER_SETTING, maps_text(row->name), hip);
    }
}
