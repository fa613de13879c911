// Which namespace a name lies in. Only the namespaces that the maps know are followed, so the lists
// here stay short. An alias or a using-directive in a header holds for the whole file.
#include "sema/namespaces.h"

#include "base/dictionary.h"

// Each name is looked up in all the uses that are in force.
enum { MOST_USES = 256 };

// The names from `first` to `last`, without a leading `::`. Template arguments make it useless.
static const char *path_text(const Sema *sema, Index first, Index last) {
    Buffer path = {.arena = sema->arena};
    for (Index at = first + (tokens_kind(sema->tokens, first) == TOKEN_SCOPE); at <= last; at++) {
        Span text = tokens_text(sema->tokens, at);
        buffer_add(&path, text.data, text.length);
    }
    return buffer_text(&path);
}

static Index path_end(const Tokens *tokens, Index first) {
    Index last = first + (tokens_kind(tokens, first) == TOKEN_SCOPE);
    while (tokens_kind(tokens, last + 1) == TOKEN_SCOPE &&
           tokens_kind(tokens, last + 2) == TOKEN_IDENTIFIER)
        last += 2;
    return last;
}

static bool is_mapped_namespace(Word word) {
    for (const NamesRow *row = names_find(word); row; row = names_next(row))
        if (row->kind == NAMES_KIND_NAMESPACE)
            return true;
    return false;
}

static bool is_same(const NamespaceUse *a, const NamespaceUse *b) {
    return strcmp(a->path, b->path) == 0 && strcmp(a->alias, b->alias) == 0 &&
           strcmp(a->name, b->name) == 0;
}

static void add_use(const Sema *sema, Arena *kept, NamespaceUses *list, NamespaceUse use,
                    Index first, Index last) {
    use.path = arena_format(kept, "%s", path_text(sema, first, last));
    // The same line often stands in every function of a file. A repeat that is missed does no harm.
    for (size_t i = 0; i < list->count && i < MOST_USES && use.end == UINT32_MAX; i++) {
        const NamespaceUse *old = &list->items[i];
        if (old->end == use.end && is_same(old, &use))
            return;
    }
    vector_push(kept, list, use);
}

static const char *kept_text(const Sema *sema, Arena *kept, Index at) {
    return arena_format(kept, "%s", tokens_string(sema->tokens, at));
}

// Whether it is one of libcu++'s names, and its helper has another.
static bool changes_its_name(const Sema *sema, Index first, Index last) {
    if (!sema_is_keyword(sema, match_skip(sema->tokens, first, "::"), KEYWORDS_ROLE_LIBCU))
        return false;
    const HelpersRow *row = helpers_named(span_of(path_text(sema, first, last)));
    return row && row->replacement &&
           !span_ends(span_of(maps_text(row->replacement)), strrchr(maps_text(row->name), ':'));
}

void namespaces_survey(const Sema *sema, Arena *kept, NamespaceUses *list, Index keyword) {
    const Tokens *tokens = sema->tokens;
    NamespaceUse use = {"", "", NULL, keyword, UINT32_MAX};
    Index first = keyword + 1, last = path_end(tokens, first);
    if (tokens_is(tokens, keyword, "using")) {
        if (last == first + 1 && sema_word(sema, last)) {
            use.name = kept_text(sema, kept, last);
            add_use(sema, kept, list, use, first, first);
        }
        if (last < first + 2 || tokens_kind(tokens, last + 1) != ';')
            return;
        bool is_mapped = names_find(sema_word(sema, last)) && !tokens_is(tokens, last - 2, "std");
        if (!is_mapped && !changes_its_name(sema, first, last))
            return;
        use.name = kept_text(sema, kept, last);
        add_use(sema, kept, list, use, first, last - 2);
        return;
    }
    if (tokens_kind(tokens, last + 1) == '=') {
        use.alias = kept_text(sema, kept, first);
        first = last + 2;
        last = path_end(tokens, first);
    } else if (tokens_kind(tokens, last + 1) == '{') {
        if (!is_mapped_namespace(sema_word(sema, last)))
            return;
        use.at = last + 1;
        use.end = tokens_closer(tokens, last + 1);
    } else if (!tokens_is(tokens, keyword - 1, "using")) {
        return;
    }
    // `using namespace cg;` names an alias, which may come from a header.
    if (!tokens_is(tokens, last, "std") || match_before(tokens, last, "cuda", "::"))
        add_use(sema, kept, list, use, first, last);
}

void namespaces_survey_wrapper(const Sema *sema, Arena *kept, NamespaceUses *list, Index macro) {
    Index name = macro + tokens_is_defined_here(sema->tokens, macro);
    if (tokens_kind(sema->tokens, name) == TOKEN_IDENTIFIER)
        vector_push(kept, list, (NamespaceUse){kept_text(sema, kept, name), "", "", 0, UINT32_MAX});
}

void namespaces_add_given(Sema *sema) {
    for (size_t i = 0; i < sema->flags.count; i++) {
        const char *macro = sema->flags.items[i]; // with its -D, or after it
        macro += span_starts(span_of(macro), "-D") ? strlen("-D") : 0;
        const char *equals = strchr(macro, '=');
        if (equals && equals[1] &&
            lexicon_is_keyword(maps_word((Span){macro, (size_t)(equals - macro)}),
                               KEYWORDS_ROLE_WRAPPER))
            namespaces_add(sema, (NamespaceUse){equals + 1, "", "", 0, UINT32_MAX});
    }
    if (sema_mentions(sema, "THRUST_NS_QUALIFIER"))
        namespaces_add(sema, (NamespaceUse){"THRUST_NS_QUALIFIER", "", "thrust", 0, UINT32_MAX});
    if (sema_mentions(sema, "CUB_NS_QUALIFIER"))
        namespaces_add(sema, (NamespaceUse){"CUB_NS_QUALIFIER", "", "cub", 0, UINT32_MAX});
}

bool namespaces_starts_mapped(const NamespaceUse *use) {
    Span head = {use->path, strcspn(use->path, ":")};
    return !head.length || is_mapped_namespace(maps_word(head));
}

void namespaces_add(Sema *sema, NamespaceUse use) {
    Span head = {use.path, strcspn(use.path, ":")};
    bool leads = namespaces_starts_mapped(&use);
    for (size_t i = 0; i < sema->namespaces->count; i++) {
        const NamespaceUse *old = &sema->namespaces->items[i];
        leads |= span_is(head, old->alias);
        if (old->at <= use.at && old->end >= use.end && is_same(old, &use))
            return;
    }
    if (leads && sema->namespaces->count < MOST_USES)
        vector_push(sema->arena, sema->namespaces, use);
    else if (leads)
        sema_exceed(sema, use.at, LIMIT_NAMESPACES, MOST_USES);
}

typedef struct {
    const Sema *sema;
    Index at;
    Span name;
    const char *scope;
    Dictionary tried; // for a path, how many uses it has been tried with
} Question;

static const char *joined(Arena *arena, const char *outer, const char *inner) {
    return *inner ? arena_format(arena, "%s::%s", outer, inner) : outer;
}

static bool is_wrapper(const NamespaceUse *use, Span name) {
    return *use->alias && !*use->path && span_is(name, use->alias);
}

bool namespaces_have_wrapper(const Sema *sema) {
    for (size_t i = 0; i < sema->namespaces->count; i++)
        if (is_wrapper(&sema->namespaces->items[i], span_of(sema->namespaces->items[i].alias)))
            return true;
    return false;
}

static bool is_wrapped(const Sema *sema, Index start, Index at) {
    start += tokens_kind(sema->tokens, start) == TOKEN_SCOPE;
    bool is_library = start + 2 == at && tokens_among(sema->tokens, at, "cub thrust");
    for (size_t i = 0; is_library && i < sema->namespaces->count; i++)
        if (is_wrapper(&sema->namespaces->items[i], tokens_text(sema->tokens, start)))
            return true;
    return false;
}

// Whether the qualifier leads to the scope. Only the uses before number `limit` can apply, as a use
// can build only on earlier ones.
static bool leads_there(Question *question, const char *path, size_t limit, int depth) {
    if (strcmp(path, question->scope) == 0)
        return true;
    Arena *arena = question->sema->arena;
    Span head = {path, strcspn(path, ":")};
    // Only the first name of a path can give way to others, or to none.
    if (!span_ends(span_of(question->scope), path + head.length + strspn(path + head.length, ":")))
        return false;
    if (depth > 1) {
        size_t *tried = dictionary_get(&question->tried, span_of(path), sizeof *tried);
        if (*tried >= limit)
            return false;
        *tried = limit;
    }
    for (size_t i = limit; i-- > 0;) {
        const NamespaceUse *use = &question->sema->namespaces->items[i];
        const char *next = NULL;
        if (question->at < use->at || question->at > use->end)
            continue;
        if (is_wrapper(use, head))
            next = path[head.length] ? path + head.length + strlen("::") : NULL;
        else if (*use->alias && span_is(head, use->alias))
            next = arena_format(arena, "%s%s", use->path, path + head.length);
        else if (*use->name ? span_is(*path ? head : question->name, use->name)
                            : !*use->alias && strstr(question->scope, path))
            next = joined(arena, use->path, path);
        if (next && leads_there(question, next, i, depth + 1))
            return true;
    }
    return false;
}

bool namespaces_hold(const Sema *sema, Index at, const char *scope) {
    const Tokens *tokens = sema->tokens;
    int before = tokens_kind(tokens, at - 1);
    Index start = before == TOKEN_SCOPE || before == TOKEN_IDENTIFIER
                      ? tokens_qualified_start(tokens, at)
                      : at;
    Index last = at - 2 - tokens_is(tokens, at - 1, "template");
    bool qualified = start != at && start <= last;
    if (!*scope)
        return !qualified || is_wrapped(sema, start, at);
    if (!qualified && (start != at || !sema->namespaces->count))
        return false;
    Question question = {sema, at, tokens_text(tokens, at), scope, {.arena = sema->arena}};
    return leads_there(&question, qualified ? path_text(sema, start, last) : "",
                       sema->namespaces->count, 0);
}
