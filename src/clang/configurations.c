// An arm is turned on by making its condition 1 and those before it 0, and so for the arms around
// it. The new text is as long as the old, so every offset holds.
#include "clang/configurations.h"

#include "syntax/match.h"
#include "syntax/sections.h"

// Of an arm that no parse has seen yet. One that is welcome is turned on beside those that are
// wanted, and gets no parse of its own.
enum { UNNEEDED, WELCOME, WANTED };

typedef struct {
    CXFile identity;
    const char *path;
    Tokens tokens;
    Sections sections;
    uint8_t *needs;   // for each arm
    const char *base; // its text for the further parses, with no arm turned on
} File;

struct Configurations {
    Arena *arena;
    VECTOR(File *) files; // with arms that the parse skipped
    Overlays others;
};

static File *find_file(const Configurations *all, const Tree *tree, CXFile identity) {
    for (size_t i = all->files.count; i-- > 0;)
        if (tree_same_file(tree, all->files.items[i]->identity, identity))
            return all->files.items[i];
    return NULL;
}

static Span text_of(const Tree *tree, CXFile identity) {
    size_t length = 0;
    const char *content = tree->clang->getFileContents(tree->unit, identity, &length);
    return (Span){arena_copy(tree->arena, content, length), length};
}

static const char *path_of(const Tree *tree, CXFile identity) {
    return libclang_text(tree->clang, tree->arena, tree->clang->getFileName(identity));
}

static File *file_for(Configurations *all, const Tree *tree, CXFile identity) {
    File *file = find_file(all, tree, identity);
    if (file)
        return file;
    file = arena_alloc(all->arena, sizeof *file);
    file->identity = identity;
    file->path = path_of(tree, identity);
    file->tokens = lexer_run(all->arena, text_of(tree, identity));
    file->sections = sections_find(&file->tokens);
    file->needs = arena_alloc(all->arena, file->sections.arms.count);
    file->base = file->tokens.source.data;
    vector_push(all->arena, &all->files, file);
    return file;
}

static bool may_declare_type(const Tokens *tokens, const Arm *arm) {
    for (Index at = arm->directive; at < arm->end; at++) {
        if (!match_at(tokens, at, A_NAME))
            continue;
        if (match_at(tokens, at, "typedef using") ||
            lexicon_global(maps_word(tokens_text(tokens, at)), NAMES_KIND_TYPE))
            return true;
    }
    return false;
}

static bool has_rivals(const File *file, const Arm *arm) {
    const Arm *arms = file->sections.arms.items;
    for (uint32_t i = arm->group; arms[arm->group].next && i; i = arms[i].next)
        if (may_declare_type(&file->tokens, &arms[i]))
            return true;
    return false;
}

static bool is_never_built(const File *file, const Arm *arm) {
    const Tokens *tokens = &file->tokens;
    Index body = sections_body(tokens, arm);
    if (match_after(tokens, arm->directive, "if elif", "0") ||
        match_at(tokens, body, A_DIRECTIVE, "error"))
        return true;
    return body >= arm->end;
}

// The number of the first arm that starts at or after the offset.
static uint32_t first_arm_from(const File *file, uint32_t offset) {
    uint32_t low = 1, high = (uint32_t)file->sections.arms.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (file->tokens.items[file->sections.arms.items[middle].directive].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// A skipped range ends with the directive that ends the skipping. Returns whether it has an arm
// that is to be seen.
static bool note_skipped(File *file, uint32_t start, uint32_t end, int need, bool rivals) {
    const Arm *arms = file->sections.arms.items;
    Index dead_until = 0;
    bool any = false;
    for (uint32_t i = first_arm_from(file, start); i < file->sections.arms.count; i++) {
        if (file->tokens.items[sections_body(&file->tokens, &arms[i])].start >= end)
            break;
        if (arms[i].directive < dead_until)
            continue;
        if (i == file->sections.guard || is_never_built(file, &arms[i]))
            dead_until = arms[i].end;
        else
            any |=
                (file->needs[i] = rivals && has_rivals(file, &arms[i]) ? WANTED : need) == WANTED;
    }
    return any;
}

typedef struct {
    Configurations *all;
    const Tree *tree;
    Lightened *lightened;
} Inclusions;

static void lighten_header(CXFile identity, CXSourceLocation *stack, unsigned depth,
                           CXClientData data) {
    (void)stack;
    const Inclusions *inclusions = data;
    const Tree *tree = inclusions->tree;
    if (!depth || tree_same_file(tree, identity, tree->file) ||
        tree_same_file(tree, identity, tree->prelude))
        return;
    File *file = find_file(inclusions->all, tree, identity);
    Span source = file ? file->tokens.source : text_of(tree, identity);
    const char *text = lighten(inclusions->lightened, source, false);
    if (text && file)
        file->base = text;
    else if (text)
        vector_push(tree->arena, &inclusions->all->others,
                    (struct CXUnsavedFile){path_of(tree, identity), text, source.length});
}

bool configurations_hold(Span offsets, uint32_t start, uint32_t end) {
    for (size_t i = 0; i < offsets.length; i += sizeof(uint32_t)) {
        uint32_t offset;
        memcpy(&offset, offsets.data + i, sizeof offset);
        if (start <= offset && offset < end)
            return true;
    }
    return false;
}

Configurations *configurations_find(const Tree *tree, Lightened *lightened, ArmsWanted wanted) {
    const Libclang *clang = tree->clang;
    Configurations *all = arena_alloc(tree->arena, sizeof *all);
    all->arena = tree->arena;
    bool any = false;
    CXSourceRangeList *ranges = clang->getAllSkippedRanges(tree->unit);
    for (unsigned i = 0; i < ranges->count; i++) {
        CXFile identity = NULL;
        uint32_t start = 0, end = 0;
        clang->getSpellingLocation(clang->getRangeStart(ranges->ranges[i]), &identity, NULL, NULL,
                                   &start);
        clang->getSpellingLocation(clang->getRangeEnd(ranges->ranges[i]), NULL, NULL, NULL, &end);
        int need = UNNEEDED;
        if (tree_same_file(tree, identity, tree->file))
            need = configurations_hold(wanted.offsets, start, end) ? WANTED
                   : wanted.bodies                                 ? WELCOME
                                                                   : UNNEEDED;
        if (identity && (need || wanted.rivals))
            any |= note_skipped(file_for(all, tree, identity), start, end, need, wanted.rivals);
    }
    clang->disposeSourceRangeList(ranges);
    if (any && !wanted.bodies)
        clang->getInclusions(tree->unit, lighten_header, &(Inclusions){all, tree, lightened});
    return all;
}

// `chosen` has, for the first arm of each group, the arm that is turned on or 0.
static bool choose(const Arm *arms, uint32_t *chosen, uint32_t arm) {
    for (uint32_t i = arm; i; i = arms[i].parent)
        if (chosen[arms[i].group] && chosen[arms[i].group] != i)
            return false;
    for (uint32_t i = arm; i; i = arms[i].parent)
        chosen[arms[i].group] = i;
    return true;
}

static void overwrite(const Tokens *tokens, char *text, const Arm *arm, bool is_first, bool is_on) {
    uint32_t start = tokens->items[arm->directive + 1].start;
    size_t length = tokens->items[sections_body(tokens, arm) - 2].end - start;
    Span keyword = span_of(is_first ? "if " : "elif ");
    if (match_after(tokens, arm->directive, "else") || length <= keyword.length)
        return;
    memset(text + start, ' ', length);
    *(char *)mempcpy(text + start, keyword.data, keyword.length) = is_on ? '1' : '0';
}

// NULL if no arm is left.
static const char *next_text(Arena *arena, File *file) {
    const Arm *arms = file->sections.arms.items;
    uint32_t *chosen = arena_alloc(arena, file->sections.arms.count * sizeof *chosen);
    bool any = false;
    for (int need = WANTED; need >= WELCOME && (any || need == WANTED); need--) {
        for (uint32_t i = 1; i < file->sections.arms.count; i++) {
            if (file->needs[i] == need && choose(arms, chosen, i)) {
                file->needs[i] = need == WANTED ? UNNEEDED : WELCOME;
                any = true;
            }
        }
    }
    if (!any)
        return NULL;
    char *text = arena_copy(arena, file->base, file->tokens.source.length);
    for (uint32_t i = 1; i < file->sections.arms.count; i++)
        if (i <= chosen[arms[i].group] && i != file->sections.guard)
            overwrite(&file->tokens, text, &arms[i], i == arms[i].group,
                      i == chosen[arms[i].group]);
    return text;
}

Overlays configurations_next(Configurations *configurations) {
    Overlays overlays = {0};
    for (size_t i = 0; i < configurations->others.count; i++)
        vector_push(configurations->arena, &overlays, configurations->others.items[i]);
    bool any = false;
    for (size_t i = 0; i < configurations->files.count; i++) {
        File *file = configurations->files.items[i];
        const char *text = next_text(configurations->arena, file);
        any |= text != NULL;
        vector_push(configurations->arena, &overlays,
                    (struct CXUnsavedFile){file->path, text ? text : file->base,
                                           file->tokens.source.length});
    }
    return any ? overlays : (Overlays){0};
}
