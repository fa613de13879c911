// Few files ask, so the file and its headers are read at the first question.
#include "sema/declared.h"

#include "base/file.h"
#include "sema/headers.h"
#include "syntax/declarators.h"

typedef struct Declaring {
    Dictionary kinds;
} Declaring;

static DeclaratorKind kind_at(const Tokens *tokens, Index at) {
    if (tokens_is_defined_here(tokens, at))
        return DECLARATOR_MACRO;
    if (match_before(tokens, at, "namespace") && match_after(tokens, at, "{"))
        return DECLARATOR_TYPE;
    if (match_before(tokens, at, "{ ,") && declarators_is_enumerator(tokens, at))
        return DECLARATOR_OBJECT;
    return declarators_may_be_at(tokens, at) || match_before(tokens, at, "struct class")
               ? declarators_at(tokens, at).kind
               : DECLARATOR_NONE;
}

static void read_tokens(const Tokens *tokens, Dictionary *kinds) {
    static const unsigned bits[] = {[DECLARATOR_MACRO] = DECLARED_MACRO,
                                    [DECLARATOR_TYPE] = DECLARED_TYPE,
                                    [DECLARATOR_FUNCTION] = DECLARED_FUNCTION,
                                    [DECLARATOR_OBJECT] = DECLARED_OBJECT};
    for (Index at = 1; at + 1 < tokens->count; at++) {
        DeclaratorKind kind = match_at(tokens, at, A_NAME) ? kind_at(tokens, at) : DECLARATOR_NONE;
        if (kind != DECLARATOR_NONE && !tokens_flagged(tokens, at, TOKEN_FENCED))
            *(unsigned *)dictionary_get(kinds, tokens_text(tokens, at), sizeof(unsigned)) |=
                bits[kind];
    }
}

static void read_all(Sema *sema, Dictionary *kinds) {
    read_tokens(sema->tokens, kinds);
    HeaderList headers = headers_nearest(sema);
    for (size_t i = 0; i < headers.count; i++) {
        Arena scratch = {0};
        Span source;
        Sema header = {.arena = &scratch, .path = headers.items[i]->place, .recent = sema->recent};
        sema_read(&header, file_read(&scratch, header.path, &source) ? span_of("") : source);
        read_tokens(header.tokens, kinds);
        arena_release(&scratch);
    }
}

unsigned declared_kinds(Sema *sema, Index at) {
    if (!sema->declaring) {
        sema->declaring = arena_alloc(sema->arena, sizeof(Declaring));
        sema->declaring->kinds.arena = sema->arena;
        read_all(sema, &sema->declaring->kinds);
    }
    const unsigned *kinds = dictionary_find(&sema->declaring->kinds, tokens_text(sema->tokens, at));
    return kinds ? *kinds : 0;
}
