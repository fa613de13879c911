// A signature is a type with no name in it, so `__typeof__(signature) name;` declares anything
// without taking it apart. A template, whose parameters the maps hide as T, takes any arguments.
#include "clang/prelude.h"

#include "maps/type.h"
#include "syntax/lexer.h"

#include <stdlib.h>

// A typedef for a number would be lost in templates and in arithmetic. So each handle is an integer
// of a width of its own, and wider than any other.
#define HANDLE_TYPE "unsigned _BitInt("
enum { FIRST_HANDLE_WIDTH = 65, WIDEST = 128 };
_Static_assert(FIRST_HANDLE_WIDTH + TYPES_COUNT <= WIDEST, "a handle's width is its row's number");

const NamesRow *prelude_handle(const char *spelling) {
    if (!span_starts(span_of(spelling), HANDLE_TYPE))
        return NULL;
    size_t number = strtoul(spelling + strlen(HANDLE_TYPE), NULL, 10) - FIRST_HANDLE_WIDTH;
    bool is_handle = number < TYPES_COUNT && types_rows[number].role == TYPES_ROLE_HANDLE;
    return is_handle ? names_find(lexicon_word(types_rows[number].name)) : NULL;
}

static bool is_for(const Prelude *prelude, const PreludeRow *row) {
    return row->language != (prelude->is_c ? PRELUDE_LANGUAGE_CXX : PRELUDE_LANGUAGE_C);
}

void prelude_begin(Prelude *prelude) {
    prelude->done = arena_alloc(prelude->text.arena, MAPS_WORD_COUNT);
    for (const ScalarsRow *row = scalars_rows; row < scalars_rows + SCALARS_COUNT; row++) {
        if (row->standard == SCALARS_STANDARD_NO)
            continue;
        buffer_format(&prelude->text, "typedef %s %s;\n", maps_text(row->type),
                      maps_text(row->name));
        if (!prelude->is_c)
            buffer_format(&prelude->text, "namespace std { using ::%s; }\n", maps_text(row->name));
    }
    for (const PreludeRow *row = prelude_named(span_of("*")); row; row = prelude_next(row))
        if (is_for(prelude, row))
            buffer_format(&prelude->text, "%s\n", maps_text(row->line));
}

void prelude_omit(Prelude *prelude, Word word) {
    prelude->done[word] = true;
}

// Declares the types that the text names. Returns false if it has a T.
static bool declare_types(Prelude *prelude, Span text) {
    bool known = true;
    for (const char *at = text.data; at < text.data + text.length;) {
        Span name = {at, 0};
        while (lexer_is_name_byte(at[name.length]))
            name.length++;
        known &= !span_is(name, "T");
        prelude_declare(prelude, maps_word(name));
        at += name.length ? name.length : 1;
    }
    return known;
}

// Declares what the row mentions. Its own name is done already.
static bool declare_written(Prelude *prelude, Word word) {
    bool replaces = false;
    for (const PreludeRow *row = prelude_find(word); row; row = prelude_next(row)) {
        if (!is_for(prelude, row))
            continue;
        declare_types(prelude, span_of(maps_text(row->line)));
        buffer_format(&prelude->text, "%s\n", maps_text(row->line));
        replaces |= row->role == PRELUDE_ROLE_REPLACES;
    }
    return replaces;
}

static void add_member(Prelude *prelude, Buffer *body, const NamesRow *member) {
    const char *type = maps_text(member->signature), *name = maps_text(member->name);
    // The members of an unnamed struct are listed under this one, so it stands for that too.
    if (!list_has("struct union", span_of(type)))
        buffer_format(body, "__typeof__(%s) %s; ",
                      declare_types(prelude, span_of(type)) ? type : PRELUDE_UNKNOWN, name);
    else if (prelude->is_c)
        buffer_format(body, "int %s; ", name);
    else
        buffer_format(body, "static %s &%s; ", maps_text(member->scope), name);
}

static void declare_struct(Prelude *prelude, const NamesRow *row) {
    const char *name = maps_text(row->name),
               *keyword = maps_is(row->signature, "union") ? "union" : "struct";
    Buffer body = {.arena = prelude->text.arena};
    buffer_format(&prelude->text, "typedef %s %s %s;\n", keyword, name, name);
    for (const NamesRow *member = NULL; (member = lexicon_next_member(row, member));)
        add_member(prelude, &body, member);
    // The maps have the members by name, so only those that are alike can take a list.
    if (!prelude->is_c && !type_vector_size(type_named(row)) && !type_is_raw_half(type_named(row)))
        buffer_format(&body, "%s(); %s(int, ...); template <class A, class B> %s(A, B, ...); ",
                      name, name, name);
    buffer_format(&prelude->text, "%s %s { %s};\n", keyword, name, buffer_text(&body));
}

static void declare_type(Prelude *prelude, const NamesRow *row) {
    const char *name = maps_text(row->name), *signature = maps_text(row->signature);
    const TypesRow *handle = type_role(type_named(row), TYPES_ROLE_HANDLE);
    if (handle) {
        buffer_format(&prelude->text, "typedef " HANDLE_TYPE "%td) %s;\n",
                      FIRST_HANDLE_WIDTH + (handle - types_rows), name);
    } else if (*signature == '=') {
        bool known = declare_types(prelude, span_of(signature));
        buffer_format(&prelude->text, "typedef __typeof__(%s) %s;\n",
                      known ? signature + 2 : PRELUDE_UNKNOWN, name);
    } else if (strcmp(signature, "enum") == 0) {
        buffer_format(&prelude->text, "typedef enum %s : int { %s_ } %s;\n", name, name, name);
    } else if (strcmp(signature, "class") == 0) {
        if (!prelude->is_c)
            buffer_format(
                &prelude->text,
                "template <class = int, int = 0, int = 0> struct %s : hipify_unknown {};\n", name);
    } else {
        declare_struct(prelude, row);
    }
}

// A header of the project may have been translated already.
static void declare_hips_name(Prelude *prelude, const NamesRow *row) {
    if (row->hip && row->hip != row->name && !maps_is(row->signature, "class"))
        buffer_format(&prelude->text, "typedef %s %s;\n", maps_text(row->name),
                      maps_text(row->hip));
}

static void declare_function(Prelude *prelude, const NamesRow *row) {
    const char *name = maps_text(row->name);
    bool generic = !row->signature;
    for (const char *at = maps_text(row->signature); *at;) {
        Span one = {at, strcspn(at, "|")};
        at += one.length + (at[one.length] != '\0');
        if (!declare_types(prelude, one)) {
            generic = true;
            continue;
        }
        buffer_format(&prelude->text, "__typeof__(%.*s) %s;\n", (int)one.length, one.data, name);
        if (prelude->is_c)
            return;
    }
    // The maps do not hold default arguments either.
    if (!prelude->is_c && (generic || maps_has(row->traits, "cxx")))
        buffer_format(&prelude->text, "template <class Result = hipify_unknown> Result %s(...);\n",
                      name);
}

static void declare_row(Prelude *prelude, Word word, const NamesRow *row) {
    const char *name = maps_text(row->name), *signature = maps_text(row->signature);
    const NamesRow *type = lexicon_type_in(row->signature);
    switch (row->kind) {
    case NAMES_KIND_TYPE:
        declare_type(prelude, row);
        break;
    case NAMES_KIND_FUNCTION:
        declare_function(prelude, row);
        break;
    case NAMES_KIND_VARIABLE:
        if (declare_types(prelude, span_of(signature)))
            buffer_format(&prelude->text, "extern __typeof__(%s) %s;\n", signature, name);
        break;
    case NAMES_KIND_ENUMERATOR:
        if (type && !prelude->is_c && strchr(signature, '=')) {
            prelude_declare(prelude, maps_word(span_of(maps_text(type->name))));
            buffer_format(&prelude->text, "constexpr auto %s = (%s)%s;\n", name,
                          maps_text(type->name), strchr(signature, '=') + 1);
        } else {
            buffer_format(&prelude->text, "enum { %s };\n", name);
        }
        break;
    case NAMES_KIND_MACRO:
        // Keywords and calling conventions vanish. A constant is declared, so that a reference to
        // it shows.
        if (maps_has(row->traits, "called"))
            buffer_format(&prelude->text, "#define %s(...)\n", name);
        else if (!*signature && (*name == '_' || maps_is(row->hip, "/**/")))
            buffer_format(&prelude->text, "#define %s\n", name);
        else if (!conditions_find(word))
            buffer_format(&prelude->text,
                          *signature ? "enum { %s = %s };\n" : "extern hipify_unknown %s;%s\n",
                          name, signature);
        break;
    default:
        break;
    }
}

void prelude_declare(Prelude *prelude, Word word) {
    if (!word || prelude->done[word])
        return;
    prelude->done[word] = true;
    const NamesRow *row = maps_name(word, "");
    if (!declare_written(prelude, word) && row)
        declare_row(prelude, word, row);
    if (lexicon_global(word, NAMES_KIND_TYPE))
        declare_hips_name(prelude, row);
}
