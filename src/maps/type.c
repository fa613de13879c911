// The maps hold each typedef as the text of what it stands for, and that is followed here.
#include "maps/type.h"

#include "syntax/lexer.h"

static const ScalarsRow *scalar_named(Span name) {
    for (const ScalarsRow *row = scalars_rows; row < scalars_rows + SCALARS_COUNT; row++)
        if (span_is(name, maps_text(row->name)))
            return row;
    return NULL;
}

static Type scalar_type(MapText name) {
    return (Type){.kind = TYPE_SCALAR, .scalar = scalar_named(span_of(maps_text(name)))};
}

Type type_scalar(Span spelling) {
    const ScalarsRow *row = scalar_named(spelling);
    return row ? scalar_type(row->type) : (Type){0};
}

Type type_common(Type a, Type b) {
    if (!type_is_number(a) || !type_is_number(b))
        return (Type){0};
    a = scalar_type(a.scalar->promoted);
    b = scalar_type(b.scalar->promoted);
    return a.scalar > b.scalar ? a : b;
}

Type type_named(const NamesRow *row) {
    const TypesRow *special = types_find(lexicon_word(row->name));
    if (special && special->role == TYPES_ROLE_HANDLE)
        return (Type){.kind = TYPE_CUDA, .row = names_find(lexicon_word(special->group))};
    const char *signature = maps_text(row->signature);
    // As in `typedef struct Name *Name`.
    if (*signature != '=' || lexicon_type_in(row->signature) == row)
        return (Type){.kind = TYPE_CUDA, .row = row};
    return type_spelled(signature + strlen("= "));
}

// The text without the qualifiers and keywords that start it.
static const char *after_prefixes(const char *text) {
    for (;;) {
        Span word = {text, strcspn(text, " ")};
        if (!text[word.length] || !list_has("const volatile struct enum union", word))
            return text;
        text += word.length + 1;
    }
}

Type type_spelled(const char *signature) {
    if (strchr(signature, '('))
        return (Type){.kind = TYPE_OTHER};
    const char *start = after_prefixes(signature);
    Span name = {start, strcspn(start, "*[&")};
    while (name.length && !lexer_is_name_byte(start[name.length - 1]))
        name.length--;
    const NamesRow *row = lexicon_global(maps_word(name), NAMES_KIND_TYPE);
    Type type = row ? type_named(row) : type_scalar(name);
    for (const char *at = start; (at = strpbrk(at, "*[")); at++)
        type.pointers++;
    return type_is_known(type) ? type : (Type){0};
}

Type type_of_member(Type structure, Word member) {
    const NamesRow *row = structure.row ? maps_name(member, maps_text(structure.row->name)) : NULL;
    if (!row)
        return (Type){0};
    // The maps list the members of an unnamed struct or union under the struct around it.
    if (list_has("struct union", span_of(maps_text(row->signature))))
        return (Type){.kind = TYPE_CUDA, .row = structure.row};
    return type_spelled(maps_text(row->signature));
}

bool type_is_raw_half(Type type) {
    const SpellingsRow *row = type.row ? spellings_find(lexicon_word(type.row->name)) : NULL;
    return row && row->role == SPELLINGS_ROLE_RAW;
}
