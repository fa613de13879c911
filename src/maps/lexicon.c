// A word's traits are worked out when it is first met, so that starting the program costs nothing.
#include "maps/lexicon.h"

#include "syntax/lexer.h"

#include <ctype.h>
#include <stdatomic.h>

// The rows under the name itself, or else under the name with `?` for its precision letter.
const CallsRow *lexicon_calls(const NamesRow *function) {
    const char *name = maps_text(function->name);
    const CallsRow *rows = calls_named(span_of(name));
    for (const char *at = name; !rows && (at = strpbrk(at, "SDCZ")); at++) {
        if (islower((unsigned char)at[1])) {
            char family[strlen(name) + 1];
            memcpy(family, name, sizeof family);
            family[at - name] = '?';
            rows = calls_named(span_of(family));
        }
    }
    const char *template = rows ? maps_text(rows->call) : "";
    return *template == '=' ? calls_named(span_of(template + 1)) : rows;
}

bool lexicon_member_differs(const NamesRow *member) {
    const NamesRow *structure = maps_name(maps_word(span_of(maps_text(member->scope))), "");
    return structure && structure->hip &&
           (member->hip != member->name || member->mismatch || maps_is_newer(member));
}

static bool changes(const NamesRow *row) {
    if (row->hip != row->name || row->hip_removed || maps_is_newer(row))
        return true;
    if (row->roc && row->roc != row->name)
        return true;
    if (row->evidence == NAMES_EVIDENCE_DOCUMENTATION || maps_has(row->traits, "hip-untagged"))
        return true;
    return row->kind != NAMES_KIND_FUNCTION && row->mismatch;
}

static int row_traits(const NamesRow *row) {
    if (row->kind == NAMES_KIND_MEMBER)
        return lexicon_member_differs(row) ? LEXICON_MEMBER : 0;
    if (maps_has(row->traits, "standard"))
        return LEXICON_STANDARD | LEXICON_PLAIN;
    bool is_plain = row->scope || maps_has(row->traits, "plain");
    return LEXICON_NAME | (changes(row) ? LEXICON_CHANGES : 0) | (is_plain ? LEXICON_PLAIN : 0);
}

static int work_out(Word word) {
    int traits = LEXICON_KNOWN;
    for (const NamesRow *row = names_find(word); row; row = names_next(row))
        traits |= row_traits(row);
    if (helpers_find(word)) {
        if (!(traits & LEXICON_NAME) &&
            !span_starts(span_of(maps_text(maps_words[word].text)), "__"))
            traits |= LEXICON_PLAIN;
        traits |= LEXICON_NAME | LEXICON_CHANGES;
    }
    return traits;
}

int lexicon_traits(Word word) {
    static _Atomic uint16_t known[MAPS_WORD_COUNT];
    int traits = atomic_load_explicit(&known[word], memory_order_relaxed);
    if (!traits) {
        traits = work_out(word);
        atomic_store_explicit(&known[word], (uint16_t)traits, memory_order_relaxed);
    }
    return traits;
}

const NamesRow *lexicon_type_in(MapText signature) {
    for (const char *at = maps_text(signature); *at && *at != '(';) {
        Span name = {at, 0};
        while (lexer_is_name_byte(at[name.length]))
            name.length++;
        const NamesRow *row = maps_name(maps_word(name), "");
        if (row && row->kind == NAMES_KIND_TYPE)
            return row;
        at += name.length ? name.length : 1;
    }
    return NULL;
}

const NamesRow *lexicon_underlying(const NamesRow *type) {
    for (;;) {
        const char *signature = maps_text(type->signature);
        const NamesRow *next =
            *signature == '=' && !strchr(signature, '(') ? lexicon_type_in(type->signature) : NULL;
        if (!next || next == type)
            return type;
        type = next;
    }
}

const NamesRow *lexicon_next_member(const NamesRow *structure, const NamesRow *previous) {
    for (const NamesRow *row = previous ? previous + 1 : names_rows; row < names_rows + NAMES_COUNT;
         row++)
        if (row->scope == structure->name && row->kind == NAMES_KIND_MEMBER)
            return row;
    return NULL;
}

bool lexicon_hip_shares(Word word) {
    const NamesRow *row = maps_name(word, "");
    if (row)
        return row->hip == row->name;
    // The oldest shuffles are in none of the headers that the names come from.
    const WarpsRow *shuffle = warps_find(word);
    return shuffle && shuffle->action == WARPS_ACTION_UNMASKED;
}

const IncludesRow *lexicon_header(const char *name) {
    const IncludesRow *row = includes_named(span_of(name));
    for (size_t length = strlen(name); !row && length > 0; length--)
        if (name[length - 1] == '/' || span_ends((Span){name, length}, "/__"))
            row = includes_named((Span){name, length});
    return row;
}
