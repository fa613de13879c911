// Names that a macro puts together, as in `cuda##name`. The prefix is translated, and each use of
// the macro in the file is checked, as not every HIP name follows the pattern.
#include "rules/calls/calls.h"
#include "rules/lacking.h"
#include "rules/rules.h"

#include <ctype.h>

// The pasted tokens, from the prefix on, and the macro that holds them.
typedef struct {
    Unit *unit;
    Index first, last, macro;
    Arguments parameters;
    const char *prefix;     // the first token's translation
    Dictionary *redirected; // the names that the file's pastes make and a macro sends to a helper
} Paste;

// The uses of the macros of one name. Each is checked against each paste of their definitions.
typedef struct {
    Indexes uses;
    size_t pastes;
} Macro;

enum { MOST_PASTES = 256 };

static long parameter_number(const Paste *paste, Index at) {
    const Tokens *tokens = paste->unit->tokens;
    for (size_t i = 0; i < paste->parameters.list.count; i++)
        if (span_equals(tokens_text(tokens, paste->parameters.list.items[i].first),
                        tokens_text(tokens, at)))
            return (long)i;
    return -1;
}

// The first token of the argument, or 0 if it is missing or is itself a macro's parameter.
static Index argument_token(const Tokens *tokens, const Arguments *use, size_t number) {
    if (number >= use->list.count || range_is_empty(use->list.items[number]))
        return 0;
    Index first = use->list.items[number].first;
    return tokens_is_macro_parameter(tokens, first) ? 0 : first;
}

// The tokens from `from` on with a use's arguments put in, or NULL if one is not a single token.
static const char *pasted_from(const Paste *paste, Index from, const Arguments *use) {
    const Tokens *tokens = paste->unit->tokens;
    Buffer name = {.arena = paste->unit->arena};
    for (Index at = from; at <= paste->last; at += 2) {
        long number = parameter_number(paste, at);
        Index part = number < 0 ? at : argument_token(tokens, use, (size_t)number);
        if (!part)
            return NULL;
        buffer_add_text(&name, tokens_string(tokens, part));
    }
    return buffer_text(&name);
}

// Whether the token is that parameter, and is not made a string.
static bool is_substituted(const Paste *paste, Index at, long number) {
    return parameter_number(paste, at) == number && !match_before(paste->unit->tokens, at, "#");
}

// Gives the argument another spelling, if that makes the paste come out right and changes no more.
static bool respell_argument(const Paste *paste, const Arguments *use, const char *target) {
    const Tokens *tokens = paste->unit->tokens;
    long number = paste->last == paste->first + 2 ? parameter_number(paste, paste->last) : -1;
    if (number < 0 || !span_starts(span_of(target), paste->prefix))
        return false;
    for (Index at = paste->parameters.close; at < tokens_directive_end(tokens, paste->macro); at++)
        if (at != paste->last && is_substituted(paste, at, number))
            return false;
    unit_replace(paste->unit, use->list.items[number].first, target + strlen(paste->prefix));
    return true;
}

// The helper that takes every call of the function as it stands, or NULL. Its name starts with
// `hip`, so a paste can make it.
static const char *helper_for(const NamesRow *function, Target target) {
    for (const CallsRow *row = lexicon_calls(function); row; row = calls_next(row))
        if (!row->arguments && calls_rule_is_for(row, maps_takes_roc(function, target)) &&
            row->language == CALLS_LANGUAGE_ANY && pieces_named(span_of(maps_text(row->call))))
            return maps_text(row->call);
    return NULL;
}

// The helper that has the function's own signature, or NULL.
static const HelpersRow *stand_in_for(const Unit *unit, Word word, const NamesRow *row) {
    if (row->kind != NAMES_KIND_FUNCTION || lacking_is_for_roc(unit, row))
        return NULL;
    for (const HelpersRow *helper = helpers_find(word); helper; helper = helpers_next(helper))
        if (!helper->scope && helper->when == HELPERS_WHEN_ALWAYS && !helper->warning &&
            span_starts(span_of(maps_text(helper->replacement)), "hipify_"))
            return helper;
    return NULL;
}

// The preprocessor expands what a paste makes, so a macro of that name leads on to the helper.
static void redirect(const Paste *paste, const char *made, const HelpersRow *helper) {
    Unit *unit = paste->unit;
    bool *is_done = dictionary_get(paste->redirected, span_of(made), sizeof *is_done);
    if (!*is_done)
        unit_insert_before(unit, tokens_directive(unit->tokens, paste->macro),
                           arena_format(unit->arena, "#define %s %s%s", made,
                                        maps_text(helper->replacement), unit->line_ending));
    unit_need_piece(unit, maps_text(helper->piece));
    *is_done = true;
}

// Returns whether the use makes one of CUDA's names.
static Answer check_use(const Paste *paste, Index at) {
    Unit *unit = paste->unit;
    Arguments use = tokens_call(unit->tokens, at);
    const char *name = use.open ? pasted_from(paste, paste->first, &use) : NULL;
    if (!name)
        return ANSWER_UNKNOWN;
    Word word = maps_word(span_of(name));
    const NamesRow *row = maps_name(word, "");
    if (!row || (unit->sema->uses[word] & WORD_OWN))
        return ANSWER_NO;
    const char *target = maps_target(row, unit->options->target);
    const char *made = arena_format(unit->arena, "%s%s", paste->prefix,
                                    pasted_from(paste, paste->first + 2, &use));
    preamble_use(unit, at, row);
    const char *helper = helper_for(row, unit->options->target);
    const HelpersRow *stand_in = stand_in_for(unit, word, row);
    // The macro would also catch other calls of HIP's function, which must then fit the helper.
    bool hides_other_form = target && row->mismatch && strcmp(target, made) == 0;
    if (stand_in && !hides_other_form)
        redirect(paste, made, stand_in);
    else if (!target)
        unit_warn(unit, at, WARNING_PASTED_NAME, name, "which HIP lacks");
    else if (helper && respell_argument(paste, &use, helper))
        unit_need_piece(unit, helper);
    else if (helper || stand_in || lacking_is_helpers_type(unit, word))
        unit_warn(unit, at, WARNING_PASTED_NAME, name, "which needs more than a new prefix in HIP");
    else if (strcmp(target, made) != 0 && !respell_argument(paste, &use, target))
        unit_warn(unit, at, WARNING_PASTED_NAME, name,
                  arena_format(unit->arena, "which is '%s' in HIP", target));
    else if (row->kind == NAMES_KIND_FUNCTION && row->mismatch)
        unit_warn(unit, at, WARNING_CALL_HIDDEN, name, target,
                  calls_describe(unit->arena, maps_text(row->mismatch)));
    return ANSWER_YES;
}

static bool starts_some_name(Span start) {
    size_t low = 0, high = NAMES_COUNT;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strncmp(maps_text(names_rows[middle].name), start.data, start.length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < NAMES_COUNT &&
           strncmp(maps_text(names_rows[low].name), start.data, start.length) == 0;
}

static const char *translated_prefix(Unit *unit, Index at) {
    Span text = tokens_text(unit->tokens, at);
    for (size_t length = text.length; length > 0; length--) {
        const PrefixesRow *row = prefixes_named((Span){text.data, length});
        bool ends_part = length == text.length || !islower((unsigned char)text.data[length]);
        if (row && ends_part && starts_some_name(text))
            return arena_format(unit->arena, "%s%.*s", maps_text(row->hip),
                                (int)(text.length - length), text.data + length);
    }
    return NULL;
}

// Every name that is called, as any of them may be a macro's.
static void index_uses(const Tokens *tokens, Dictionary *macros) {
    for (Index at = 1; at < tokens->count; at++) {
        if (!match_at(tokens, at, A_NAME, "(") || tokens_is_defined_here(tokens, at))
            continue;
        Macro *macro = dictionary_get(macros, tokens_text(tokens, at), sizeof *macro);
        vector_push(tokens->arena, &macro->uses, at);
    }
}

static void translate_paste(Paste *paste, Macro *macro) {
    Unit *unit = paste->unit;
    const Tokens *tokens = unit->tokens;
    size_t answers[3] = {0};
    Index foreign = 0;
    if (++macro->pastes == MOST_PASTES + 1)
        unit_warn(unit, paste->first, WARNING_LIMIT, "this token pasting",
                  arena_format(unit->arena,
                               "%d pasted CUDA prefixes in the definitions of one macro",
                               MOST_PASTES),
                  "the names that it and later ones build are not checked");
    for (size_t i = 0; i < macro->uses.count && macro->pastes <= MOST_PASTES; i++) {
        Index at = macro->uses.items[i];
        Answer answer = check_use(paste, at);
        answers[answer]++;
        foreign = answer == ANSWER_NO ? at : foreign;
    }
    // `cu##name` alone could be anything.
    bool in_cuda =
        unit->sema->dialect >= DIALECT_MIXED || tokens_text(tokens, paste->first).length > 3;
    if (!answers[ANSWER_YES] && (answers[ANSWER_NO] || !in_cuda))
        return;
    unit_replace(unit, paste->first, paste->prefix);
    preamble_use(unit, paste->first, NULL);
    if (foreign)
        unit_warn(unit, foreign, WARNING_PASTED_OWN, tokens_string(tokens, paste->first),
                  paste->prefix);
    if (!answers[ANSWER_YES] || answers[ANSWER_UNKNOWN])
        unit_warn(unit, paste->first, WARNING_PASTED_PREFIX, tokens_string(tokens, paste->first),
                  paste->prefix);
}

void pastes_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    Dictionary macros = {.arena = unit->arena};
    Dictionary redirected = {.arena = unit->arena};
    for (size_t i = 0; i < unit->sema->pastes.count; i++) {
        Index at = unit->sema->pastes.items[i], first = at - 1;
        Paste paste = {unit, first, at + 1,     tokens_directive(tokens, at) + 2,
                       {0},  NULL,  &redirected};
        if (!tokens_is_defined_here(tokens, paste.macro) ||
            tokens_kind(tokens, first) != TOKEN_IDENTIFIER)
            continue;
        // A part of a name is no name.
        bool is_free = !tokens_flagged(tokens, first, TOKEN_CLAIMED | TOKEN_FENCED);
        unit_claim(unit, first);
        unit_claim(unit, at + 1);
        if (is_free && !tokens_is_macro_parameter(tokens, first))
            paste.prefix = translated_prefix(unit, first);
        if (!paste.prefix)
            continue;
        while (tokens_kind(tokens, paste.last + 1) == TOKEN_PASTE)
            paste.last += 2;
        paste.parameters = tokens_call(tokens, paste.macro);
        if (!macros.count)
            index_uses(tokens, &macros);
        translate_paste(&paste,
                        dictionary_get(&macros, tokens_text(tokens, paste.macro), sizeof(Macro)));
    }
}
