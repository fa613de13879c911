// Finds the files that hold CUDA in a language that is not translated, by
// maps/rules/other_languages.tsv.
#include "base/file.h"
#include "base/paths.h"
#include "tree/collecting.h"
#include "tree/state.h"

#include <regex.h>

// Of a line, on each side of the word. A notebook may be a single line.
enum { NEARBY = 200 };

// An expression is compiled when a line first needs it.
typedef struct {
    regex_t compiled[OTHER_LANGUAGES_COUNT];
    bool is_compiled[OTHER_LANGUAGES_COUNT];
} Patterns;

static bool matches(Patterns *patterns, size_t number, const char *line) {
    const OtherLanguagesRow *row = &other_languages_rows[number];
    int flags =
        REG_EXTENDED | REG_NOSUB | (row->letters == OTHER_LANGUAGES_LETTERS_ANY ? REG_ICASE : 0);
    if (!patterns->is_compiled[number])
        patterns->is_compiled[number] =
            regcomp(&patterns->compiled[number], maps_text(row->line), flags) == 0;
    return patterns->is_compiled[number] &&
           regexec(&patterns->compiled[number], line, 0, NULL, 0) == 0;
}

// The line of the row's first match, or 0.
static size_t find_line(Patterns *patterns, size_t number, Span text) {
    const OtherLanguagesRow *row = &other_languages_rows[number];
    const char *first = text.data + lines_mark_length(text), *word = maps_text(row->word);
    bool ignores_case = row->letters == OTHER_LANGUAGES_LETTERS_ANY;
    for (const char *at = first; (at = ignores_case ? strcasestr(at, word) : strstr(at, word));
         at++) {
        size_t before = 0, after = 0;
        while (before < NEARBY && at - before > first && !strchr("\r\n", *(at - before - 1)))
            before++;
        while (after < NEARBY && !strchr("\r\n", at[after]))
            after++;
        char line[2 * NEARBY + 1] = "";
        memcpy(line, at - before, before + after);
        if (matches(patterns, number, line))
            return lines_seek(&(LineCursor){.source = text}, (size_t)(at - text.data)).line;
    }
    return 0;
}

static Unexamined examine(Patterns *patterns, const Entry *entry) {
    Arena scratch = {0};
    Span text = {0}, ending = span_of(paths_ending(entry->path));
    Unexamined found = {.path = entry->path};
    for (size_t i = 0; i < OTHER_LANGUAGES_COUNT && !found.line; i++) {
        found.kind = &other_languages_rows[i];
        if (!list_has(maps_text(found.kind->endings), ending))
            continue;
        if (!text.data && file_read(&scratch, entry->path, &text) != 0)
            break;
        found.line = find_line(patterns, i, text);
    }
    arena_release(&scratch);
    return found;
}

UnexaminedFiles other_languages_find(const Run *run) {
    UnexaminedFiles files = {0};
    Patterns patterns = {0};
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        if (entry->kind != ENTRY_OTHER || !entry->inside || !S_ISREG(entry->status.st_mode) ||
            !*paths_ending(entry->path))
            continue;
        Unexamined found = examine(&patterns, entry);
        if (found.line && !plan_excludes(&run->plan, entry->path, entry->inside))
            vector_push(run->arena, &files, found);
    }
    for (size_t i = 0; i < OTHER_LANGUAGES_COUNT; i++)
        if (patterns.is_compiled[i])
            regfree(&patterns.compiled[i]);
    return files;
}
