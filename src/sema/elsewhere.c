// The run finds the sources by their bytes, and only those are lexed.
#include "sema/elsewhere.h"

#include "base/paths.h"

static OtherSources holding(const Sema *sema, Elsewhere elsewhere, const char *text, bool is_near) {
    return elsewhere.holding
               ? elsewhere.holding(elsewhere.context, sema->arena, sema->path, text, is_near)
               : (OtherSources){0};
}

static const Tokens *tokens_of(const Sema *sema, OtherSource source) {
    Tokens *tokens = arena_alloc(sema->arena, sizeof *tokens);
    *tokens = lexer_run(sema->arena, source.text);
    return tokens;
}

OutsideUses elsewhere_uses(const Sema *sema, Elsewhere elsewhere, Index macro) {
    const char *name = tokens_string(sema->tokens, macro);
    OutsideUses found = {.is_known = elsewhere.holding != NULL};
    OtherSources sources = holding(sema, elsewhere, name, false);
    for (size_t i = 0; i < sources.count; i++) {
        const Tokens *tokens = tokens_of(sema, sources.items[i]);
        size_t before = found.uses.count;
        bool has_own = false;
        for (Index at = 1; at < tokens->count; at++) {
            if (!tokens_is(tokens, at, name) || tokens_is_tested(tokens, at) ||
                tokens_in_directive(tokens, at, "undef"))
                continue;
            has_own |= tokens_is_defined_here(tokens, at);
            vector_push(sema->arena, &found.uses, (OutsideUse){sources.items[i].path, tokens, at});
        }
        found.uses.count = has_own ? before : found.uses.count;
    }
    return found;
}

bool elsewhere_mentions(const Sema *sema, Elsewhere elsewhere, const char *name) {
    return holding(sema, elsewhere, name, false).count;
}

static bool includes(const Sema *sema, OtherSource source, const char *place) {
    const Tokens *tokens = tokens_of(sema, source);
    const char *folder = paths_folder(sema->arena, source.path);
    for (Index at = 1; at < tokens->count; at++) {
        Span name = tokens_text(tokens, at);
        if (!match_at(tokens, at, A_HEADER) || name.length <= 2)
            continue;
        const char *path = arena_copy(sema->arena, name.data + 1, name.length - 2);
        if (strcmp(basename(path), basename(place)) == 0 &&
            strcmp(paths_place(sema->arena, paths_join(sema->arena, folder, path)), place) == 0)
            return true;
    }
    return false;
}

const char *elsewhere_includer(const Sema *sema, Elsewhere elsewhere) {
    if (match_at(sema->tokens, 2, "ifndef") || match_at(sema->tokens, 2, "pragma", "once"))
        return NULL;
    OtherSources sources = holding(sema, elsewhere, basename(sema->path), true);
    for (size_t i = 0; i < sources.count; i++)
        if (includes(sema, sources.items[i], paths_place(sema->arena, sema->path)))
            return paths_place(sema->arena, sources.items[i].path);
    return NULL;
}
