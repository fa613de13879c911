// An adapter is written in CUDA and translated like any source, so it gets the same helpers. Its
// caller has CUDA's numbers for constants, which it turns into their names and back.
#include "toolkit/adapters.h"

#include "base/dictionary.h"
#include "syntax/lexer.h"

typedef struct {
    const Kit *kit;
    Arena *arena;
    Buffer includes, text;
    Dictionary written; // the headers, and the conversions
} Adapters;

static const char *header_of(const NamesRow *row) {
    for (size_t i = 0; i < TOOLKIT_APIS_COUNT; i++)
        if (toolkit_apis_rows[i].library == row->library)
            return maps_text(toolkit_apis_rows[i].header);
    return NULL;
}

static bool is_translated(const Kit *kit, const NamesRow *row) {
    return maps_target(row, kit->run.translate.target) ||
           helpers_named(span_of(maps_text(row->name)));
}

// Empty at the end of the text.
static Span next_word(Span *rest) {
    size_t start = 0, end;
    while (start < rest->length && !lexer_is_name_byte(rest->data[start]))
        start++;
    for (end = start; end < rest->length && lexer_is_name_byte(rest->data[end]);)
        end++;
    Span word = span_slice(*rest, start, end);
    *rest = span_slice(*rest, end, rest->length);
    return word;
}

static const NamesRow *next_row(Span *rest, int kind) {
    for (Span word; (word = next_word(rest)).length;) {
        const NamesRow *row = maps_name(maps_word(word), "");
        if (row && row->kind == kind)
            return row;
    }
    return NULL;
}

Strings adapters_named(const Kit *kit, Span text) {
    Strings names = {0};
    for (const NamesRow *row; (row = next_row(&text, NAMES_KIND_FUNCTION));) {
        const char *name = maps_text(row->name),
                   *target = maps_target(row, kit->run.translate.target);
        if (header_of(row) && is_translated(kit, row) && target != name &&
            !strings_have(&names, name))
            vector_push(kit->arena, &names, name);
    }
    return names;
}

// Types.

// The type of CUDA's that the text names, behind its aliases. NULL for any other.
static const NamesRow *type_in(Span text) {
    const NamesRow *type = next_row(&text, NAMES_KIND_TYPE), *aliased = type;
    while (aliased) {
        type = aliased;
        text = span_of(maps_text(type->signature));
        aliased = span_starts(text, "=") && !span_contains(text, "*")
                      ? next_row(&text, NAMES_KIND_TYPE)
                      : NULL;
        aliased = aliased == type ? NULL : aliased;
    }
    return type;
}

// CUDA's number, as text, if the row is a constant of that enumeration. Else NULL.
static const char *number_in(const NamesRow *row, const NamesRow *type) {
    const char *signature = maps_text(row->signature), *name = maps_text(type->name);
    bool is_its = row->kind == NAMES_KIND_ENUMERATOR && span_starts(span_of(signature), name) &&
                  span_starts(span_of(signature + strlen(name)), " = ");
    return is_its ? signature + strlen(name) + strlen(" = ") : NULL;
}

static bool differs(const Adapters *adapters, const NamesRow *row, const char *how) {
    bool takes_roc = maps_takes_roc(row, adapters->kit->run.translate.target);
    return strstr(maps_text(takes_roc ? row->roc_mismatch : row->mismatch), how);
}

static bool is_renumbered(const Adapters *adapters, const NamesRow *type) {
    for (const NamesRow *row = names_rows; type && row < names_rows + NAMES_COUNT; row++)
        if (number_in(row, type) && differs(adapters, row, "value"))
            return true;
    return false;
}

// Whether HIP takes its bytes as they are. Of the integers that HIP makes pointers, the wide ones
// fit.
static bool is_alike(const Adapters *adapters, const NamesRow *type, int depth) {
    enum { DEEPEST = 8 };
    if (!type || depth > DEEPEST)
        return !type;
    const char *signature = maps_text(type->signature);
    if (differs(adapters, type, "fields") || is_renumbered(adapters, type) ||
        (differs(adapters, type, "type") && !strstr(signature, "long long") &&
         !strchr(signature, '*')))
        return false;
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++)
        if (row->scope == type->name && row->kind == NAMES_KIND_MEMBER &&
            !is_alike(adapters, type_in(span_of(maps_text(row->signature))), depth + 1))
            return false;
    return true;
}

static bool is_about_warps(const NamesRow *row, int action) {
    const WarpsRow *warps = warps_named(span_of(maps_text(row->name)));
    return warps && warps->action == action;
}

// Where several constants become one, that whose number stays comes back. A constant that HIP lacks
// becomes a number that it refuses.
static void add_conversions(Adapters *adapters, const NamesRow *type) {
    const char *name = maps_text(type->name);
    if (!dictionary_add(&adapters->written, span_of(name)))
        return;
    Buffer in = {.arena = adapters->arena}, same = in, back = in;
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++) {
        const char *number = number_in(row, type), *constant = maps_text(row->name);
        if (!number || !is_translated(adapters->kit, row) ||
            is_about_warps(row, WARPS_ACTION_ATTRIBUTE))
            continue;
        buffer_format(&in, "    if (value == %s) return %s;\n", number, constant);
        buffer_format(differs(adapters, row, "value") ? &back : &same,
                      "    if (value == %s) return %s;\n", constant, number);
    }
    buffer_format(&adapters->text,
                  "static int from_%s(int value) {\n%s    return 0x7fffff00;\n}\n"
                  "static int to_%s(int value) {\n%s%s    return value;\n}\n",
                  name, buffer_text(&in), name, buffer_text(&same), buffer_text(&back));
}

// Functions.

typedef struct {
    const char *result;
    Strings parameters;
    const char *obstacle; // why it cannot be called, or NULL
} Signature;

// The C function comes before its overloads. Other alternatives are those of CUDA's releases.
static Signature signature_of(const Adapters *adapters, const NamesRow *row) {
    Arena *arena = adapters->arena;
    char *text = arena_text(arena, maps_text(row->signature)), *other = strstr(text, " | ");
    Signature signature = {text, {0}, NULL};
    const char *successor = arena_format(arena, "%s_v2", maps_text(row->name));
    if ((other && !maps_has(row->traits, "cxx")) ||
        (!maps_is(row->library, "runtime") && names_named(span_of(successor))))
        signature.obstacle =
            "that symbol belongs to an older interface, or differs between releases";
    if (other)
        *other = '\0';
    char *open = strchr(text, '('), *close = strrchr(text, ')');
    if (!open || strchr(open + 1, '(') || strchr(text, '&') || strstr(text, "..."))
        return (Signature){
            .obstacle = "it takes a callback, a reference or a variable number of arguments"};
    *open = *close = '\0';
    if (strcmp(open + 1, "void") != 0)
        strings_add_words(arena, &signature.parameters, open + 1, ",");
    for (size_t i = 0; i <= signature.parameters.count && !signature.obstacle; i++) {
        const char *part = i ? signature.parameters.items[i - 1] : signature.result;
        const NamesRow *type = type_in(span_of(part));
        bool is_converted = !strpbrk(part, "*[") && is_renumbered(adapters, type);
        if (!is_converted && !is_alike(adapters, type, 0))
            signature.obstacle =
                arena_format(arena, "%s has a different layout or different values in HIP",
                             maps_text(type->name));
    }
    return signature;
}

// The conversion's name, or "" with the type as it is.
static const char *convert(Adapters *adapters, const char **type, const char *way) {
    const NamesRow *row = type_in(span_of(*type));
    if (!is_renumbered(adapters, row))
        return "";
    add_conversions(adapters, row);
    *type = "int";
    return arena_format(adapters->arena, "%s_%s", way, maps_text(row->name));
}

// The translation gives the warp's size only where the call names it.
static void add_warp_size(const NamesRow *query, const Signature *signature, const char *way,
                          Buffer *body) {
    const NamesRow *type = type_in(span_of(signature->parameters.items[1]));
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++)
        if (number_in(row, type) && is_about_warps(row, WARPS_ACTION_ATTRIBUTE))
            buffer_format(body, "if (a1 == %s) return %s(%s(a0, %s, a2)); ", number_in(row, type),
                          way, maps_text(query->name), maps_text(row->name));
}

// A build may only ask whether it links, so one that cannot be called is there all the same.
static void add_function(Adapters *adapters, const NamesRow *row) {
    const char *name = maps_text(row->name);
    Signature signature = signature_of(adapters, row);
    Buffer parameters = {.arena = adapters->arena}, body = parameters, arguments = parameters;
    if (signature.obstacle) {
        const char *message =
            arena_format(adapters->arena, "'%s' cannot be called without CUDA's header, because %s",
                         name, signature.obstacle);
        adapters->kit->host->message(
            span_of(arena_format(adapters->arena, "hipify-c: warning: %s\n", message)));
        buffer_format(
            &body,
            "\n// hipify-c: off\nfputs(\"hipify-c: %s\\n\", stderr);\n// hipify-c: on\nabort();",
            message);
        signature = (Signature){.result = "void"};
    } else {
        for (size_t i = 0; i < signature.parameters.count; i++) {
            const char *type = signature.parameters.items[i],
                       *way = convert(adapters, &type, "from");
            buffer_format(&parameters, "%s__typeof__(%s) a%zu", i ? ", " : "", type, i);
            buffer_format(&arguments, *way ? "%s%s(a%zu)" : "%s%sa%zu", i ? ", " : "", way, i);
        }
        const char *way = convert(adapters, &signature.result, "to");
        if (is_about_warps(row, WARPS_ACTION_QUERY))
            add_warp_size(row, &signature, way, &body);
        buffer_format(&body, "return %s(%s(%s));", way, name, buffer_text(&arguments));
    }
    const char *head = arena_format(adapters->arena, "%s adapted_%s(%s)", signature.result, name,
                                    buffer_text(&parameters));
    buffer_format(&adapters->text,
                  "%s\n// hipify-c: off\n__asm__(\"%s\") __attribute__((visibility(\"hidden\")));\n"
                  "// hipify-c: on\n%s { %s }\n",
                  head, name, head, body.data);
    if (dictionary_add(&adapters->written, span_of(header_of(row))))
        buffer_format(&adapters->includes, "#include <%s>\n", header_of(row));
}

const char *adapters_source(const Kit *kit, const Strings *names) {
    Arena *arena = kit->arena;
    Adapters adapters = {kit, arena, {.arena = arena}, {.arena = arena}, {.arena = arena}};
    for (size_t i = 0; i < names->count; i++)
        add_function(&adapters, maps_name(maps_word(span_of(names->items[i])), ""));
    return arena_format(arena, "#include <stdio.h>\n#include <stdlib.h>\n%s%s",
                        buffer_text(&adapters.includes), buffer_text(&adapters.text));
}
