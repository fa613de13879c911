// Functions that are looked up by name, as with dlsym. In a file that does so, a literal that is a
// function's name and no more is taken for a symbol.
#include "rules/rules.h"

static bool is_lookup(Word word) {
    return lexicon_is_keyword(word, KEYWORDS_ROLE_LOOKUP);
}

static void translate_literal(Unit *unit, Index at) {
    Span text = tokens_text(unit->tokens, at);
    Word word = text.length > 2 ? maps_word(span_slice(text, 1, text.length - 1)) : 0;
    const NamesRow *row = lexicon_global(word, NAMES_KIND_FUNCTION);
    if (!row || lexicon_is_plain(word) ||
        user_map_name(unit->options->user_map, span_of(maps_text(row->name))))
        return;
    const char *target = rule_target(unit, row), *name = maps_text(row->name);
    const SymbolsRow *symbol = target ? symbols_named(span_of(target)) : NULL;
    if (symbol) {
        unit_replace(unit, at, arena_format(unit->arena, "\"%s\"", maps_text(symbol->symbol)));
        unit_claim(unit, at);
    }
    bool differs =
        row->mismatch && !maps_is(row->mismatch, "overload") && !maps_is(row->mismatch, "defaults");
    if (!target)
        unit_warn(unit, at, WARNING_DYNAMIC_SYMBOL, name, "ROCm has no such symbol");
    else if (differs || helpers_has(word) || refusals_named(span_of(target)))
        unit_warn(unit, at, WARNING_DYNAMIC_SYMBOL, name, "HIP's function differs from CUDA's");
}

void symbols_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    Indexes lookups = sema_notable(unit->sema, is_lookup);
    for (size_t i = 0; lookups.count && i < unit->sema->strings.count; i++)
        translate_literal(unit, unit->sema->strings.items[i]);
    for (size_t i = 0; i < lookups.count && unit->sema->dialect == DIALECT_CUDA; i++) {
        Arguments call = tokens_call(tokens, lookups.items[i]);
        if (call.list.count > 1 && match_find(tokens, call.list.items[1], "#"))
            unit_warn(unit, lookups.items[i], WARNING_DYNAMIC_SYMBOL,
                      unit_excerpt(unit, call.list.items[1]),
                      "the name that this macro turns into a string may have become a helper "
                      "function's, which no library exports");
    }
}
