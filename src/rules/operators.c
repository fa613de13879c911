// Operators that a program defines for vector types. CUDA has none, and HIP has them all, so a use
// could be ambiguous. The user's is kept and preferred, as it need not mean what HIP's does.
#include "rules/rules.h"

static bool is_listed(Unit *unit, Index first, Index open, size_t operands) {
    const char *symbol = "";
    for (Index at = first; at < open; at++)
        symbol = arena_format(unit->arena, "%s%s", symbol, tokens_string(unit->tokens, at));
    for (const OperatorsRow *row = operators_rows; row < operators_rows + OPERATORS_COUNT; row++)
        if (maps_is(row->symbol, symbol) && (size_t)(*maps_text(row->operands) - '0') == operands)
            return true;
    return false;
}

static bool is_vector(Unit *unit, Index at) {
    for (int depth = 0; at && depth < 4; depth++, at = unit_declared_type(unit, at)) {
        const NamesRow *row = unit_name(unit, at);
        if (row)
            return row->kind == NAMES_KIND_TYPE && !maps_is(row->name, "dim3") &&
                   (maps_is(row->section, "Vector types") || maps_is(row->library, "complex") ||
                    maps_is(row->library, "fft"));
    }
    return false;
}

// Whether each operand is a vector, as with HIP's own, or at least might be.
static bool takes_vectors(Unit *unit, const Arguments *parameters) {
    const Tokens *tokens = unit->tokens;
    for (size_t i = 0; i < parameters->list.count; i++) {
        Range range = parameters->list.items[i];
        Index type = range.first + tokens_among(tokens, range.first, "const volatile");
        if (!is_vector(unit, type) && !(tokens_flagged(tokens, type, TOKEN_IN_DIRECTIVE) &&
                                        unit->shows_cuda && tokens_is_macro_parameter(tokens, type)))
            return false;
    }
    return true;
}

void operators_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    for (size_t i = 0; i < unit->words.count; i++) {
        Index at = unit->words.items[i], open = at + 2;
        const KeywordsRow *keyword = keywords_find(unit_word(unit, at));
        if (!keyword || keyword->role != KEYWORDS_ROLE_OPERATOR || unit_is_member(unit, at) ||
            tokens_flagged(tokens, at, TOKEN_FENCED | TOKEN_HIP_ARM))
            continue;
        open += tokens_kind(tokens, open) != '(';
        Arguments parameters = tokens_call(tokens, open - 1);
        if (parameters.open == open && is_listed(unit, at + 1, open, parameters.list.count) &&
            !tokens_is(tokens, parameters.close + 1, "HIPIFY_PREFERRED") && takes_vectors(unit, &parameters))
            unit_insert_after(unit, parameters.close + tokens_is(tokens, parameters.close + 1, "noexcept"),
                              " HIPIFY_PREFERRED");
    }
}
