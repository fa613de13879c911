// The look-ups that are too long to be inline.
#include "maps/maps.h"

Word maps_search(Span text) {
    for (uint32_t slot = word_slot(text.data, text.length);; slot = (slot + 1) % WORD_SLOTS) {
        Word word = maps_slots[slot];
        const char *key = maps_text(maps_words[word].text);
        size_t same = 0;
        while (same < text.length && key[same] && key[same] == text.data[same])
            same++;
        if (!word || (same == text.length && !key[same]))
            return word;
    }
}

const char *maps_release(Target target) {
    return target.rocm ? target.rocm : DEFAULT_ROCM;
}

bool maps_in_release(MapText added, MapText removed, const char *release) {
    // Most names are in every release.
    if (!removed && (!added || *maps_text(added) == '<'))
        return true;
    release = release ? release : DEFAULT_ROCM;
    // "<=5.7" stands for the oldest release whose headers were read.
    const char *since = maps_text(added);
    if (added && *since != '<' && strverscmp(release, since) < 0)
        return false;
    return !removed || strverscmp(release, maps_text(removed)) < 0;
}

bool maps_is_newer(const NamesRow *row) {
    return !maps_in_release(row->hip_added, 0, NULL);
}

bool maps_takes_roc(const NamesRow *row, Target target) {
    return target.roc && row->roc && maps_in_release(row->roc_added, row->roc_removed, target.rocm);
}

const HelpersRow *maps_member_helper(const NamesRow *member) {
    const HelpersRow *row = helpers_named(span_of(maps_text(member->name)));
    while (row && row->scope != member->scope)
        row = helpers_next(row);
    return row;
}

const char *maps_target(const NamesRow *row, Target target) {
    if (maps_takes_roc(row, target))
        return maps_text(row->roc);
    if (row->hip && maps_in_release(row->hip_added, row->hip_removed, target.rocm))
        return maps_text(row->hip);
    const HelpersRow *helper = row->kind == NAMES_KIND_MEMBER ? maps_member_helper(row) : NULL;
    return helper ? maps_text(helper->replacement) : NULL;
}

const NamesRow *maps_name(Word word, const char *scope) {
    const NamesRow *row = names_find(word);
    while (row && (*scope ? !maps_is(row->scope, scope) : row->scope))
        row = names_next(row);
    return row;
}
