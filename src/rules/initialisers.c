// Lists in braces that make a vector. CUDA's vectors are plain structs, whose missing members are
// zero. HIP's have constructors, which take no designators and no short list. The one for a single
// value is explicit, and before ROCm 7 gave that value to every member.
#include "rules/rules.h"

#include <stdlib.h>

typedef struct {
    Unit *unit;
    size_t widest; // how many members the largest vector around has
    TypeList open; // of the braces around the place in hand, as far as the tokens show them
} Search;

// The values in the braces. `open` is 0 if they hold statements or nothing.
static Arguments read_list(const Tokens *tokens, Index open) {
    Index close = tokens_closer(tokens, open);
    if (!close || nesting_slot(tokens, open + 1).anchor != open)
        return (Arguments){0};
    Arguments values = tokens_split(tokens, open, close);
    // A comma may end the list.
    values.list.count -=
        values.list.count && range_is_empty(values.list.items[values.list.count - 1]);
    return values.list.count && values.count_known ? values : (Arguments){0};
}

static bool is_designated(const Tokens *tokens, const Arguments *values) {
    return match_after(tokens, values->open, ".", "x y z w");
}

// `.x = 1, .y = 2` is the same as `1, 2`.
static bool drop_designators(Unit *unit, const Arguments *values) {
    static const char *const members[] = {"x", "y", "z", "w"};
    for (size_t i = 0; i < values->list.count; i++)
        if (i > 3 || !match_at(unit->tokens, values->list.items[i].first, ".", members[i], "="))
            return false;
    for (size_t i = 0; i < values->list.count; i++) {
        Index first = values->list.items[i].first;
        unit_replace_range(unit, (Range){first, first + 3}, unit_render(unit, range_of(first + 3)));
    }
    return true;
}

// A macro among the values may stand for several.
static size_t count_values(Unit *unit, const Arguments *values) {
    for (size_t i = 0; i < values->list.count; i++) {
        if (type_is_known(types_if_evident(unit->sema, values->list.items[i])))
            continue;
        size_t length = types_list_length(unit->sema, (Range){values->open, values->close});
        return length ? length : values->list.count;
    }
    return values->list.count;
}

// One value alone may be a whole vector.
static bool is_one_number(Unit *unit, const Arguments *values) {
    Type type = types_of(unit->sema, values->list.items[0]);
    if (!type_is_known(type))
        rule_warn_unknown(unit, values->open, "whether this value is a number",
                          "if it is, write out the vector's other members as 0");
    return type_is_known(type) && !type_vector_size(type) &&
           !match_after(unit->tokens, values->open, "{");
}

// The only constructor of a vector of one member is explicit, so its list needs the type's name.
static const char *maker_of(Type vector) {
    return type_vector_size(vector) == 1 ? type_name(vector) : "";
}

static void fill_vector(Unit *unit, const Arguments *values, Type type) {
    size_t count = values->list.count, size = type_vector_size(type);
    if (size == 1 && match_before(unit->tokens, values->open, "= return ( , { += -= *= /="))
        unit_insert_before(unit, values->open, maker_of(type));
    if (is_designated(unit->tokens, values)) {
        if (!drop_designators(unit, values)) {
            unit_warn(unit, values->open, WARNING_VECTOR_INITIALISER);
            return;
        }
    } else if (count < size) {
        count = count_values(unit, values);
        if (count == 1 && !is_one_number(unit, values))
            return;
    }
    for (; count < size; count++)
        unit_insert_after(unit, values->list.items[values->list.count - 1].last, ", 0");
}

static bool are_numbers(Unit *unit, const Arguments *values) {
    for (size_t i = 0; i < values->list.count; i++)
        if (!type_is_number(types_if_evident(unit->sema, values->list.items[i])))
            return false;
    return values->open;
}

static void brace_vectors(Unit *unit, const Arguments *values, Type type) {
    size_t size = type_vector_size(type);
    for (size_t first = 0; first < values->list.count; first += size) {
        size_t count = values->list.count - first < size ? values->list.count - first : size;
        Range vector = {values->list.items[first].first,
                        values->list.items[first + count - 1].last};
        for (; count < size; count++)
            unit_insert_after(unit, vector.last, ", 0");
        rule_wrap(unit, vector, arena_format(unit->arena, "%s{", maker_of(type)), "}");
    }
}

// Numbers that are spread over the vectors of an array.
static void fill_array(Unit *unit, Index open, const Arguments *values, Type type) {
    const Tokens *tokens = unit->tokens;
    Index first = match_skip(tokens, open + 1, "-");
    if (!match_at(tokens, first, A_NUMBER))
        return;
    if (match_after(tokens, open, A_NUMBER, "}") && strtod(tokens_string(tokens, first), NULL) == 0)
        unit_replace(unit, first, "{}");
    else if (type.pointers == 1 && are_numbers(unit, values))
        brace_vectors(unit, values, type);
    else
        unit_warn(unit, open, WARNING_VECTOR_INITIALISER);
}

// Whether HIP would reject the list, if it were one of the vectors around.
static bool is_candidate(const Search *search, const Arguments *values) {
    const Tokens *tokens = search->unit->tokens;
    if (!values->open || match_after(tokens, values->open, "{"))
        return false;
    return values->list.count < search->widest || values->list.count == 1 ||
           is_designated(tokens, values);
}

static bool may_open_list(Unit *unit, Index open) {
    const Tokens *tokens = unit->tokens;
    if (match_before(tokens, open, "= return ( , { ] += -= *= /="))
        return true;
    if (!(match_before(tokens, open, A_NAME) || match_before(tokens, open, ">")) ||
        match_before(tokens, open, "else do const try"))
        return false;
    ScopeKind kind = scopes_at(sema_scopes(unit->sema), open + 1)->kind;
    return tokens_directive(tokens, open) || kind >= SCOPE_FUNCTION;
}

static Type spelled_type(const Search *search, Index open) {
    Type outer = search->open.count ? search->open.items[search->open.count - 1] : (Type){0};
    if (!outer.pointers || !match_before(search->unit->tokens, open, "{ ,"))
        return types_before_list(search->unit->sema, open);
    outer.pointers--;
    return outer;
}

static Type ask_about(Unit *unit, const Arguments *values) {
    Range list = {values->open, values->close};
    // Numbers may be spread over an array of vectors of any size, and none takes one value as it
    // is.
    bool fits_any = values->list.count == 1 || is_designated(unit->tokens, values) ||
                    match_at(unit->tokens, match_skip(unit->tokens, list.first + 1, "-"), A_NUMBER);
    if (!types_may_be_list_of(unit->sema, list.first,
                              candidates_vectors(unit->sema, fits_any ? 0 : values->list.count)))
        return (Type){0};
    Type type = types_of(unit->sema, list);
    Type vector =
        type_is_known(type) ? (Type){0} : types_sometimes(unit->sema, list, type_is_vector);
    if (type_vector_size(vector) > values->list.count)
        unit_warn(unit, list.first, WARNING_VECTOR_INITIALISER);
    return type;
}

// Returns the list's type, if the tokens show it.
static Type translate_list(Search *search, Index open) {
    Unit *unit = search->unit;
    Type spelled = spelled_type(search, open), type = spelled;
    if (type_is_known(type) && !type_vector_size(type))
        return spelled;
    Arguments values = read_list(unit->tokens, open);
    if (!type_is_known(type) && is_candidate(search, &values))
        type = ask_about(unit, &values);
    size_t size = type_vector_size(type);
    if (size && type.pointers)
        fill_array(unit, open, &values, type);
    else if (size && values.open)
        fill_vector(unit, &values, type);
    return spelled;
}

static size_t widest_around(Sema *sema) {
    size_t widest = 0;
    TypeList around = around_types(sema);
    for (size_t i = 0; i < around.count; i++)
        if (type_vector_size(around.items[i]) > widest)
            widest = type_vector_size(around.items[i]);
    return widest;
}

// The first member of HIP's __half_raw is the number, and that of CUDA's is its bits.

static bool makes_raw_halves(Sema *sema, const Arguments *values, Carriers *carriers) {
    Type type = types_before_list(sema, values->open);
    if (!type_is_known(type) && types_may_be_list_of(sema, values->open, carriers))
        type = types_of(sema, (Range){values->open, values->close});
    return type_is_raw_half(type);
}

static void keep_bits(Unit *unit, const Arguments *values) {
    const Tokens *tokens = unit->tokens;
    for (size_t i = 0; i < values->list.count; i++) {
        Range value = values->list.items[i];
        if (match_at(tokens, value.first, "{")) {
            Arguments inner = read_list(tokens, value.first);
            keep_bits(unit, &inner);
        } else if (!match_at(tokens, value.first, ". hipify_half_bits") &&
                   !(value.first == value.last && tokens_is(tokens, value.first, "0"))) {
            rule_wrap(unit, value, "hipify_half_bits(", ")");
        }
    }
}

static void translate_raw_halves(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    TypeList around = around_types(unit->sema);
    Carriers *carriers = NULL;
    for (size_t i = 0; i < around.count && !carriers; i++)
        if (type_is_raw_half(around.items[i]))
            carriers = candidates_carriers(unit->sema, type_is_raw_half, 0);
    for (Index at = 1; carriers && at < tokens->count; at++) {
        if (tokens->items[at].kind != '{' ||
            tokens_flagged(tokens, at, TOKEN_FENCED | TOKEN_FOR_HIP) || !may_open_list(unit, at))
            continue;
        Arguments values = read_list(tokens, at);
        if (values.open && makes_raw_halves(unit->sema, &values, carriers)) {
            keep_bits(unit, &values);
            at = values.close;
        }
    }
}

void initialisers_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    if (!sema_is_c(unit->sema))
        translate_raw_halves(unit);
    Search search = {unit, sema_is_c(unit->sema) ? 0 : widest_around(unit->sema), {0}};
    for (Index at = 1; search.widest && at < tokens->count; at++) {
        if (tokens->items[at].kind == '}' && search.open.count)
            search.open.count--;
        if (tokens->items[at].kind != '{')
            continue;
        bool is_ours =
            !tokens_flagged(tokens, at, TOKEN_FENCED | TOKEN_FOR_HIP) && may_open_list(unit, at);
        Type type = is_ours ? translate_list(&search, at) : (Type){0};
        vector_push(unit->arena, &search.open, type);
    }
}
