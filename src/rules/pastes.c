// Names that a macro puts together, as in `cuda##name`. The prefix is translated, and each use of
// the macro is checked, in the file and in the rest of the project, as not every HIP name follows
// the pattern.
#include "rules/calls/calls.h"
#include "rules/lacking.h"
#include "rules/rules.h"

#include <ctype.h>
#include <stdlib.h>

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
    OutsideUses outside;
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
static const char *pasted_from(const Paste *paste, Index from, const Tokens *tokens,
                               const Arguments *use) {
    Buffer name = {.arena = paste->unit->arena};
    for (Index at = from; at <= paste->last; at += 2) {
        long number = parameter_number(paste, at);
        Index part = number < 0 ? at : argument_token(tokens, use, (size_t)number);
        if (!part)
            return NULL;
        buffer_add_text(&name, tokens_string(number < 0 ? paste->unit->tokens : tokens, part));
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

// The preprocessor expands what a paste makes, so a macro of that name leads on to the right one.
// `piece` may be NULL.
static void redirect(const Paste *paste, const char *made, const char *right, const char *piece) {
    Unit *unit = paste->unit;
    if (dictionary_add(paste->redirected, span_of(made)))
        unit_insert_before(
            unit, tokens_directive(unit->tokens, paste->macro),
            arena_format(unit->arena, "#define %s %s%s", made, right, unit->line_ending));
    if (piece)
        unit_need_piece(unit, piece);
}

static bool is_some_target(const Unit *unit, const char *name) {
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++) {
        const char *target = maps_target(row, unit->options->target);
        if (target && strcmp(target, name) == 0)
            return true;
    }
    return false;
}

// Makes the use paste the right name. One in another file cannot be changed from here, so it takes
// a macro, which must not catch a name that the translation writes for something else.
static bool lead_to(const Paste *paste, const OutsideUse *use, const NamesRow *row,
                    const char *made, const char *right, const char *piece) {
    Unit *unit = paste->unit;
    Arguments arguments = tokens_call(use->tokens, use->at);
    bool is_wrapped = !row->mismatch && strcmp(made, maps_target(row, unit->options->target)) == 0;
    if (use->path ? !is_wrapped && is_some_target(unit, made)
                  : !respell_argument(paste, &arguments, right))
        return false;
    if (use->path)
        redirect(paste, made, right, piece);
    else if (piece)
        unit_need_piece(unit, piece);
    return true;
}

// The arguments of the function in `MACRO(Function(a, b))`. `open` is 0 for any other use.
static Arguments call_inside(const Paste *paste, const OutsideUse *use) {
    Arguments outer = tokens_call(use->tokens, use->at);
    long number = parameter_number(paste, paste->last);
    Index name = number < 0 ? 0 : argument_token(use->tokens, &outer, (size_t)number);
    return name ? tokens_call(use->tokens, name) : (Arguments){0};
}

// A rule for `N:TYPE` is not for a call that has one of CUDA's enumerators there.
static bool may_meet(const Tokens *tokens, const Arguments *call, const char *when) {
    char *type = NULL;
    size_t number = strtoul(when, &type, 10);
    if (*type != ':' || number >= call->list.count || !range_is_single(call->list.items[number]))
        return true;
    const NamesRow *wanted = maps_name(maps_word(span_of(type + 1)), ""),
                   *given = maps_name(
                       maps_word(tokens_text(tokens, call->list.items[number].first)), "");
    return !wanted || wanted->kind != NAMES_KIND_TYPE || !given ||
           given->kind != NAMES_KIND_ENUMERATOR || lexicon_type_in(given->signature) == wanted;
}

// Whether the use shows a call that maps/rules/calls leaves as it is, or only gives a default
// argument that a later rule does without.
static bool needs_no_edit(const Paste *paste, const OutsideUse *use, const NamesRow *function) {
    const Unit *unit = paste->unit;
    Call call = {.arguments = call_inside(paste, use)};
    if (!call.arguments.open || !call.arguments.count_known ||
        strstr(maps_text(function->mismatch), "arg"))
        return false;
    call.visible = call.arguments.list.count;
    bool is_c = use->path ? span_ends(span_of(use->path), ".c") : sema_is_c(unit->sema);
    for (const CallsRow *row = lexicon_calls(function); row; row = calls_next(row)) {
        if (row->language == (is_c ? CALLS_LANGUAGE_CXX : CALLS_LANGUAGE_C) ||
            !calls_rule_is_for(row, maps_takes_roc(function, unit->options->target)) ||
            (row->arguments && !calls_count_fits(&call, maps_text(row->arguments))) ||
            (row->when && !may_meet(use->tokens, &call.arguments, maps_text(row->when))))
            continue;
        if (row->call || row->warning)
            return false;
        if (!row->defaults && !row->when)
            return true;
    }
    return false;
}

static const char *describe(Arena *arena, const OutsideUse *use, const char *fault) {
    if (!use->path)
        return fault;
    LineCursor cursor = {.source = use->tokens->source};
    return arena_format(arena, "%s (for the use at %s:%zu)", fault, use->path,
                        lines_seek(&cursor, use->tokens->items[use->at].start).line);
}

// A use in another file is reported at the paste.
static Index place_of(const Paste *paste, const OutsideUse *use) {
    return use->path ? paste->first : use->at;
}

static const char *name_made(const Paste *paste, const OutsideUse *use, Index from) {
    Arguments arguments = tokens_call(use->tokens, use->at);
    return arguments.open ? pasted_from(paste, from, use->tokens, &arguments) : NULL;
}

// Returns whether the use makes one of CUDA's names. Its path is NULL if it is in the file.
static Answer check_use(const Paste *paste, const OutsideUse *use) {
    Unit *unit = paste->unit;
    const char *name = name_made(paste, use, paste->first);
    if (!name)
        return ANSWER_UNKNOWN;
    Word word = maps_word(span_of(name));
    const NamesRow *row = maps_name(word, "");
    if (!row || (unit->sema->uses[word] & WORD_OWN))
        return ANSWER_NO;
    const char *target = maps_target(row, unit->options->target), *fault = NULL;
    const char *made =
        arena_format(unit->arena, "%s%s", paste->prefix, name_made(paste, use, paste->first + 2));
    Index at = place_of(paste, use);
    preamble_use(unit, at, row);
    const char *helper = helper_for(row, unit->options->target);
    const HelpersRow *stand_in = stand_in_for(unit, word, row);
    // The macro would also catch other calls of HIP's function, which must then fit the helper.
    bool hides_other_form = target && row->mismatch && strcmp(target, made) == 0;
    if (stand_in && !hides_other_form)
        redirect(paste, made, maps_text(stand_in->replacement), maps_text(stand_in->piece));
    else if (!target)
        fault = "which HIP lacks";
    else if (helper && lead_to(paste, use, row, made, helper, helper))
        return ANSWER_YES;
    else if (helper || stand_in || lacking_is_helpers_type(unit, word))
        fault = "which needs more than a new prefix in HIP";
    else if (strcmp(target, made) != 0 && !lead_to(paste, use, row, made, target, NULL))
        fault = arena_format(unit->arena, "which is '%s' in HIP", target);
    else if (row->kind == NAMES_KIND_FUNCTION && row->mismatch && !needs_no_edit(paste, use, row))
        unit_warn(
            unit, at, WARNING_CALL_HIDDEN, name, target,
            describe(unit->arena, use, calls_describe(unit->arena, maps_text(row->mismatch))));
    if (fault)
        unit_warn(unit, at, WARNING_PASTED_NAME, name, describe(unit->arena, use, fault));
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

// The first use in other files that makes a name stands for all that call it alike.
static bool is_seen(const Paste *paste, const OutsideUse *use, Dictionary *seen) {
    const char *name = name_made(paste, use, paste->first);
    const NamesRow *row = name ? maps_name(maps_word(span_of(name)), "") : NULL;
    const char *key = arena_format(paste->unit->arena, "%s %d", name ? name : "",
                                   row && row->mismatch && needs_no_edit(paste, use, row));
    return !dictionary_add(seen, span_of(key));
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
    if (macro->pastes == 1 && sema_is_header(unit->sema))
        macro->outside = elsewhere_uses(unit->sema, unit->options->elsewhere, paste->macro);
    Dictionary seen = {.arena = unit->arena};
    size_t own = macro->uses.count;
    for (size_t i = 0; i < own + macro->outside.uses.count && macro->pastes <= MOST_PASTES; i++) {
        OutsideUse use = i < own ? (OutsideUse){NULL, tokens, macro->uses.items[i]}
                                 : macro->outside.uses.items[i - own];
        if (use.path && is_seen(paste, &use, &seen))
            continue;
        Answer answer = check_use(paste, &use);
        answers[answer]++;
        foreign = answer == ANSWER_NO ? place_of(paste, &use) : foreign;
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
    if ((!answers[ANSWER_YES] && !macro->outside.is_known) || answers[ANSWER_UNKNOWN])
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
