// Look-up in the tables that the build compiles from maps/. The files maps/*.tsv together are the
// table `names`; maps/rules/NAME.tsv, or all of maps/rules/NAME/*.tsv, is the table NAME.
//
// A table's first row names its columns. `title` is text, `title:key` is text to search by (first
// column only), and `title:a|b` is a choice. For a table `includes`, maps/tables.h then has
//
//     IncludesRow, includes_rows[], INCLUDES_COUNT   a MapText or a choice for each column
//     INCLUDES_TITLE_A, INCLUDES_TITLE_B             the choices
//     includes_find(word), includes_named(span)      the first row with that key, or NULL
//     includes_has(word)                             whether there is one
//     includes_next(row)                             the next row with the same key, or NULL
//
// `title:key=Warning` also gives an enum `Warning`, with WARNING_NONE and a constant for each row,
// and `diagnostics_row(warning)`. A column `title:=Warning` of any table holds such a constant.
//
// A table with a key also gets the rows that stand at the helpers; see compile/annotations.h.
// `hip_names` and `helper_names` are made from `names` and `helpers`, and lead back to CUDA's name.
//
// Rows are sorted by key; otherwise they keep the order of the files.
#pragma once

#include "base/buffer.h"
#include "maps/word.h"

extern const char maps_strings[];
extern const WordEntry maps_words[];
extern const Word maps_slots[];
extern const uint8_t maps_filter[];
extern const uint32_t maps_rows[];

static inline const char *maps_text(MapText text) {
    return maps_strings + text;
}

static inline bool maps_is(MapText text, const char *value) {
    return *maps_text(text) == *value && strcmp(maps_text(text), value) == 0;
}

// Whether a cell that holds a list has the item.
static inline bool maps_has(MapText list, const char *item) {
    return list && list_has(maps_text(list), span_of(item));
}

Word maps_search(Span text);

// The text must not be empty.
static inline __attribute__((always_inline)) bool maps_may_have(Span text) {
    uint32_t bit = word_filter_bit(text.data, text.length);
    return maps_filter[bit / 8] >> bit % 8 & 1;
}

static inline Word maps_word(Span text) {
    return text.length && maps_may_have(text) ? maps_search(text) : 0;
}

// The number of the table's first row with that key, or -1.
static inline long maps_row(Word word, int table) {
    const WordEntry *entry = &maps_words[word];
    if (!(entry->tables >> table & 1))
        return -1;
    return maps_rows[entry->first_row +
                     __builtin_popcountll(entry->tables & ((1ULL << table) - 1))];
}

#include "maps/tables.h"

// Where a name should go.
typedef struct {
    bool roc;         // rocBLAS and its siblings where they have the name, rather than hipBLAS
    const char *rocm; // the release, such as "6.4"; NULL for DEFAULT_ROCM
} Target;

const char *maps_release(Target target);

// Whether the release has something that was added and removed in those releases.
bool maps_in_release(MapText added, MapText removed, const char *release);
// Whether HIP got the name only after the default release.
bool maps_is_newer(const NamesRow *row);
// Whether the row's roc name is the one to use.
bool maps_takes_roc(const NamesRow *row, Target target);
// The name that the row becomes, or NULL if the target lacks it.
const char *maps_target(const NamesRow *row, Target target);
// What stands in for a member that HIP's struct lacks, or NULL.
const HelpersRow *maps_member_helper(const NamesRow *member);
// The row for a name in that struct or namespace ("" for none), or NULL.
const NamesRow *maps_name(Word word, const char *scope);
