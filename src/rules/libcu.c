// The names of libcu++. `cuda::std::X` becomes `std::X`, which HIP's compiler lets device code use
// as far as it is constexpr. The table `helpers` has the exceptions, and the names directly in
// `cuda`. Other names there are left alone, as many projects have a namespace `cuda`.
#include "rules/rules.h"
#include "sema/declared.h"

#define OUTER "cuda"
#define INNER "cuda::std"

typedef struct {
    Unit *unit;
    bool is_included;    // one of its headers is, or one that brings them along
    Answer has_namesake; // the project opens a namespace `cuda`
} Library;

static const HelpersRow *find_row(const Tokens *tokens, Index name, const char *scope) {
    return helpers_named(
        span_of(arena_format(tokens->arena, "%s::%s", scope, tokens_string(tokens, name))));
}

// The name after `at ::`, or 0.
static Index member_after(const Tokens *tokens, Index at) {
    return match_after(tokens, at, "::", A_NAME) ? at + 2 : 0;
}

static bool opens_namespace(const Survey *survey) {
    for (size_t i = 0; survey && i < survey->namespaces.count; i++) {
        const NamespaceUse *use = &survey->namespaces.items[i];
        if (use->end != UINT32_MAX && span_ends(span_of(use->path), OUTER))
            return true;
    }
    return false;
}

static bool has_namesake(Library *library) {
    if (library->has_namesake == ANSWER_UNKNOWN) {
        bool found = opens_namespace(library->unit->sema->survey);
        HeaderList headers = found ? (HeaderList){0} : headers_nearest(library->unit->sema);
        for (size_t i = 0; i < headers.count && !found; i++)
            found = opens_namespace(headers.items[i]->survey);
        library->has_namesake = found ? ANSWER_YES : ANSWER_NO;
    }
    return library->has_namesake == ANSWER_YES;
}

// A header may leave the include to its includer. Other libraries have a `cuda::stream` too.
static bool is_libcus(Library *library, Index name, const HelpersRow *row) {
    Sema *sema = library->unit->sema;
    if (!library->is_included)
        return row->replacement && !has_namesake(library);
    if (!has_namesake(library))
        return true;
    // A variable may be named after its type.
    unsigned own = declared_kinds(sema, name) & ~(unsigned)DECLARED_OBJECT;
    return !own || (own == DECLARED_FUNCTION && match_after(sema->tokens, name, "<"));
}

static void apply_row(Unit *unit, Range range, const HelpersRow *row) {
    const char *text = maps_text(row->replacement);
    if (row->warning)
        unit_warn(unit, range.last, row->warning, tokens_string(unit->tokens, range.last),
                  maps_text(row->argument));
    if (row->piece)
        unit_need_piece(unit, maps_text(row->piece));
    if (span_starts(span_of(text), "::") && match_before(unit->tokens, range.first, "::"))
        text += strlen("::");
    else if (!strchr(text, ':') && match_before(unit->tokens, range.first, "using"))
        text = arena_format(unit->arena, "::%s", text);
    if (row->replacement)
        unit_replace_range(unit, range, text);
    for (Index at = range.first; at <= range.last; at++)
        unit_claim(unit, at);
}

// The C++ library has the limits of the language's own types.
static bool is_plain_limit(const Tokens *tokens, Index name) {
    Index close =
        match_at(tokens, name, "numeric_limits", "<") ? tokens_angle_closer(tokens, name + 1) : 0;
    for (Index at = name + 2; at < close; at++)
        if (!match_at(tokens, at, "bool char short int long signed unsigned float double size_t"))
            return false;
    return close;
}

// In CUDA, Thrust's tuple is libcu++'s.
static bool is_zipped_by_thrust(const Tokens *tokens, Range name) {
    Index first = name.first - match_before(tokens, name.first, "::");
    return match_at(tokens, name.last, "tuple make_tuple") &&
           match_before(tokens, first, "thrust", "::", "zip_iterator make_zip_iterator", "( <");
}

static bool is_internal(const Tokens *tokens, Index name) {
    return name && span_starts(tokens_text(tokens, name), "__");
}

// The qualifier stands for cuda::std.
static void translate_inner(Unit *unit, Range qualifier) {
    const Tokens *tokens = unit->tokens;
    Index name = member_after(tokens, qualifier.last);
    const HelpersRow *row = name ? find_row(tokens, name, INNER) : NULL;
    if (is_zipped_by_thrust(tokens, (Range){qualifier.first, name}))
        unit_replace_range(unit, qualifier, "thrust");
    else if (row && !is_plain_limit(tokens, name))
        apply_row(unit, (Range){qualifier.first, name}, row);
    else if (is_internal(tokens, name))
        unit_warn(unit, name, WARNING_NO_DEVICE_LIBRARY, tokens_string(tokens, name));
    else if (!range_is_single(qualifier))
        unit_replace_range(unit, qualifier, "std");
}

// The token stands for cuda, and qualifies a name.
static void translate_outer(Library *library, Index at) {
    const Tokens *tokens = library->unit->tokens;
    Index name = member_after(tokens, at);
    const HelpersRow *row = find_row(tokens, name, OUTER);
    if (match_at(tokens, name, "std"))
        translate_inner(library->unit, (Range){at, name});
    else if (row && is_libcus(library, name, row))
        apply_row(library->unit, (Range){at, name}, row);
    else if (is_internal(tokens, name) && library->is_included && !has_namesake(library))
        unit_warn(library->unit, name, WARNING_NO_DEVICE_LIBRARY, tokens_string(tokens, name));
}

// As around a specialisation of tuple_size.
static bool only_holds_std(const Tokens *tokens, Index at) {
    return match_before(tokens, at, "namespace") &&
           match_after(tokens, at, "{", "namespace", "std", "{") &&
           tokens_closer(tokens, at + 4) + 1 == tokens_closer(tokens, at + 1);
}

// The word `cuda`, where it qualifies no name.
static void translate_bare(Library *library, Index at) {
    Unit *unit = library->unit;
    const Tokens *tokens = unit->tokens;
    Index first = at - match_before(tokens, at, "::");
    bool is_named = match_before(tokens, first, "using", "namespace") ||
                    match_before(tokens, first, "namespace", A_NAME, "=");
    if (only_holds_std(tokens, at))
        unit_replace_range(unit, (Range){at - 1, at}, "extern \"C++\"");
    else if (is_named && headers_have_any(unit->sema->headers, "cuda/") && !has_namesake(library))
        unit_replace_range(unit, range_of(at), "hipify_libcu");
    // A macro that makes the name of a header.
    else if (match_at(tokens, at - 1, "<", OUTER, "/", "std", "/", A_NAME, ">") &&
             tokens_is_macro_parameter(tokens, at + 4))
        unit_replace_range(unit, (Range){at, at + 4}, tokens_string(tokens, at + 4));
}

// Whether an unqualified name is used as a library's would be, and is not the project's.
static bool may_be_imported(Sema *sema, Index at) {
    const Tokens *tokens = sema->tokens;
    Index close = match_after(tokens, at, "<") ? tokens_angle_closer(tokens, at + 1) : 0;
    unsigned hiding = DECLARED_TYPE | DECLARED_MACRO;
    if (close && match_after(tokens, close, "("))
        hiding |= DECLARED_FUNCTION;
    if (close)
        return !(declared_kinds(sema, at) & hiding);
    bool is_marked = match_after(tokens, at, "( { ::") || match_after(tokens, at, A_NAME) ||
                     span_contains(tokens_text(tokens, at), "_");
    return is_marked && !declared_kinds(sema, at);
}

static void follow_use(Library *library, const NamespaceUse *use, Index at) {
    Unit *unit = library->unit;
    const Tokens *tokens = unit->tokens;
    bool is_inner = strcmp(use->path, INNER) == 0;
    if (*use->alias) {
        if (!tokens_is(tokens, at, use->alias) || !member_after(tokens, at) ||
            tokens_is(tokens, at, OUTER))
            return;
        if (is_inner)
            translate_inner(unit, range_of(at));
        else
            translate_outer(library, at);
    } else if (!*use->name || tokens_is(tokens, at, use->name)) {
        const HelpersRow *row = find_row(tokens, at, use->path);
        if (row && !is_plain_limit(tokens, at) && may_be_imported(unit->sema, at))
            apply_row(unit, range_of(at), row);
    }
}

// Whether the alias, directive or declaration leads into libcu++.
static bool leads_in(Library *library, const NamespaceUse *use) {
    if (use->end != UINT32_MAX)
        return false;
    if (strcmp(use->path, OUTER) != 0)
        return strcmp(use->path, INNER) == 0;
    return *use->name ? library->is_included || !has_namesake(library)
                      : headers_have_any(library->unit->sema->headers, "cuda/");
}

// One in a function ends with its block.
static Index last_reached(Sema *sema, const NamespaceUse *use) {
    const Scope *scope = scopes_at(sema_scopes(sema), use->at);
    return scope->function ? scope->close : sema->tokens->count - 1;
}

static void follow_uses(Library *library) {
    Sema *sema = library->unit->sema;
    for (size_t i = 0; i < sema->namespaces->count; i++) {
        const NamespaceUse *use = &sema->namespaces->items[i];
        Index last = leads_in(library, use) ? last_reached(sema, use) : 0;
        for (Index at = use->at + 1; at <= last; at++)
            if (match_at(sema->tokens, at, A_NAME) && !match_before(sema->tokens, at, ". -> ::") &&
                !tokens_flagged(sema->tokens, at, TOKEN_CLAIMED | TOKEN_PATCHED | TOKEN_FENCED))
                follow_use(library, use, at);
    }
}

static bool is_libcu(Word word) {
    return lexicon_is_keyword(word, KEYWORDS_ROLE_LIBCU);
}

void libcu_translate(Unit *unit) {
    Library library = {unit, headers_have_any(unit->sema->headers, "cuda/ thrust/ cub/"),
                       ANSWER_UNKNOWN};
    Indexes uses = sema_notable(unit->sema, is_libcu);
    for (size_t i = 0; i < uses.count; i++) {
        Index at = uses.items[i];
        if (rule_is_claimed(unit, at) || !namespaces_hold(unit->sema, at, ""))
            continue;
        if (member_after(unit->tokens, at))
            translate_outer(&library, at);
        else
            translate_bare(&library, at);
    }
    follow_uses(&library);
}
