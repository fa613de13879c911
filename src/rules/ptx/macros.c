// A small preprocessor, for the few tokens of a template or a constraint. It does not rescan a
// macro's result together with what follows it.
#include "rules/ptx/macros.h"

enum { DEEPEST = 24, MOST_WORK = 1 << 21 };

typedef struct {
    Indexes definitions, uses;
    bool is_undefined;
} Macro;

static void index_macros(PtxMacros *macros) {
    const Tokens *tokens = macros->sema->tokens;
    macros->names.arena = tokens->arena;
    macros->is_indexed = true;
    for (size_t i = 0; i < tokens->directives.count; i++) {
        Index name = tokens->directives.items[i] + 2;
        if (!tokens_is_defined_here(tokens, name))
            continue;
        Macro *macro = dictionary_get(&macros->names, tokens_text(tokens, name), sizeof *macro);
        vector_push(tokens->arena, &macro->definitions, name);
    }
    for (Index at = 1; at < tokens->count; at++) {
        bool is_name = tokens_kind(tokens, at) == TOKEN_IDENTIFIER;
        Macro *macro = is_name ? dictionary_find(&macros->names, tokens_text(tokens, at)) : NULL;
        if (macro && match_before(tokens, at, A_DIRECTIVE, "undef"))
            macro->is_undefined = true;
        else if (macro && !tokens_is_defined_here(tokens, at) && !tokens_is_tested(tokens, at))
            vector_push(tokens->arena, &macro->uses, at);
    }
}

static const Macro *macro_named(PtxMacros *macros, Span name) {
    static const Macro none;
    if (!macros->is_indexed)
        index_macros(macros);
    const Macro *macro = dictionary_find(&macros->names, name);
    return macro ? macro : &none;
}

Index ptx_enclosing_macro(const Tokens *tokens, Index at) {
    Index directive = tokens_directive(tokens, at);
    return directive && tokens_is_defined_here(tokens, directive + 2) ? directive + 2 : 0;
}

Indexes ptx_macro_uses(PtxMacros *macros, Index name) {
    return macro_named(macros, tokens_text(macros->sema->tokens, name))->uses;
}

bool ptx_macro_is_undefined(PtxMacros *macros, Index name) {
    return macro_named(macros, tokens_text(macros->sema->tokens, name))->is_undefined;
}

static bool is_spaced(const Tokens *tokens, Index at) {
    return tokens->items[at - 1].end < tokens->items[at].start;
}

static PtxToken token_at(const Tokens *tokens, Index at) {
    return (PtxToken){tokens_string(tokens, at), tokens_kind(tokens, at), is_spaced(tokens, at)};
}

// Counts the work, and fails the reading if there has been too much.
static bool is_spent(PtxReading *reading, size_t work) {
    PtxMacros *macros = reading->macros;
    macros->work += work;
    bool spent = ptx_passes(&macros->limit, macros->work, MOST_WORK,
                            "tokens from the macros of one file's asm statements");
    reading->failed |= spent;
    return spent;
}

static void check_depth(PtxReading *reading, int depth) {
    reading->failed |= ptx_passes(&reading->macros->limit, (size_t)depth, DEEPEST, "nested macros");
}

static void add(PtxReading *reading, PtxTokens *list, PtxToken token) {
    if (!is_spent(reading, 1))
        vector_push(reading->macros->sema->arena, list, token);
}

static void add_all(PtxReading *reading, PtxTokens *list, PtxTokens more, bool spaced) {
    for (size_t i = 0; i < more.count; i++) {
        PtxToken token = more.items[i];
        token.is_spaced = i ? token.is_spaced : spaced;
        add(reading, list, token);
    }
}

static PtxTokens tokens_of(PtxReading *reading, Range range) {
    PtxTokens list = {0};
    for (Index at = range.first; at <= range.last && !is_spent(reading, 0); at++)
        add(reading, &list, token_at(reading->macros->sema->tokens, at));
    return list;
}

// The `)` after the parameters, or the name itself if the macro takes none.
static Index head_end(const Tokens *tokens, Index name) {
    Index close = is_spaced(tokens, name + 1) ? 0 : tokens_round_closer(tokens, name + 1);
    return close ? close : name;
}

// Whether the definition is read whenever the statement is.
static bool surely_holds(Sema *sema, Index definition, Index at) {
    const Sections *sections = sema_sections(sema);
    uint32_t arm = sections_arm(sections, definition);
    const Arm *around = &sections->arms.items[arm];
    return !arm || (around->directive < at && at < around->end);
}

// Those that may hold, the latest first. A statement in a macro is read where that is used, which
// may be after any of them.
static Indexes candidates(PtxReading *reading, const Macro *macro) {
    Sema *sema = reading->macros->sema;
    bool is_read_later = ptx_enclosing_macro(sema->tokens, reading->at);
    Indexes found = {0};
    bool is_settled = false;
    for (size_t i = macro->definitions.count; i-- > 0 && !is_settled && !reading->failed;) {
        Index definition = macro->definitions.items[i];
        is_spent(reading, 1);
        bool is_later = definition > reading->at;
        if ((is_later && !is_read_later) ||
            sections_exclude(sema_sections(sema), definition, reading->at))
            continue;
        vector_push(sema->arena, &found, definition);
        bool is_sure = surely_holds(sema, definition, reading->at);
        is_settled = is_sure && !is_later;
        reading->is_doubtful |= !is_sure || found.count > 1;
    }
    return found;
}

static Index definition_of(PtxReading *reading, PtxToken token) {
    if (token.kind != TOKEN_IDENTIFIER)
        return 0;
    Indexes found = candidates(reading, macro_named(reading->macros, span_of(token.text)));
    if (found.count < 2 || reading->failed)
        return found.count ? found.items[0] : 0;
    for (size_t i = 0; i < reading->choices.count; i++)
        if (strcmp(reading->choices.items[i].name, token.text) == 0)
            return found.items[reading->choices.items[i].chosen];
    vector_push(reading->macros->sema->arena, &reading->choices,
                (PtxChoice){token.text, 0, found.count});
    return found.items[0];
}

bool ptx_next_reading(PtxReading *reading) {
    for (; reading->choices.count; reading->choices.count--) {
        PtxChoice *last = &reading->choices.items[reading->choices.count - 1];
        if (++last->chosen < last->count)
            return true;
    }
    return false;
}

// Reads one argument from `*at`, and leaves that at the comma or bracket after it.
static PtxTokens read_argument(PtxReading *reading, PtxTokens list, size_t *at, bool is_rest) {
    PtxTokens value = {0};
    for (int depth = 0; *at < list.count; ++*at) {
        int kind = list.items[*at].kind;
        if (!depth && (kind == ')' || (kind == ',' && !is_rest)))
            break;
        depth += (kind == '(') - (kind == ')');
        add(reading, &value, list.items[*at]);
    }
    return value;
}

// Reads a call's arguments from its `(` at `*at`, and leaves that at its `)`.
static PtxArguments read_arguments(PtxReading *reading, Index name, PtxTokens list, size_t *at) {
    const Tokens *tokens = reading->macros->sema->tokens;
    PtxArguments arguments = {0};
    Index end = head_end(tokens, name);
    *at += end == name + 2;
    for (Index parameter = name + 2; parameter < end; parameter += 2) {
        bool is_rest = tokens_kind(tokens, parameter) == TOKEN_ELLIPSIS;
        *at += *at < list.count && list.items[*at].kind != ')';
        vector_push(tokens->arena, &arguments,
                    (PtxArgument){is_rest ? "__VA_ARGS__" : tokens_string(tokens, parameter),
                                  read_argument(reading, list, at, is_rest)});
    }
    reading->failed |= *at >= list.count || list.items[*at].kind != ')';
    return arguments;
}

static const PtxTokens *argument_at(PtxTokens body, size_t at, const PtxArguments *arguments) {
    for (size_t i = 0; i < arguments->count && at < body.count; i++)
        if (strcmp(arguments->items[i].name, body.items[at].text) == 0)
            return &arguments->items[i].value;
    return NULL;
}

static PtxToken stringified(Arena *arena, PtxTokens value) {
    Buffer out = {.arena = arena};
    buffer_add_char(&out, '"');
    for (size_t i = 0; i < value.count; i++) {
        buffer_add_text(&out, i && value.items[i].is_spaced ? " " : "");
        for (const char *at = value.items[i].text; *at; at++)
            buffer_format(&out, "%s%c", strchr("\"\\", *at) ? "\\" : "", *at);
    }
    buffer_add_char(&out, '"');
    return (PtxToken){out.data, TOKEN_STRING, true};
}

static bool is_paste(PtxTokens body, size_t at) {
    return at < body.count && body.items[at].kind == TOKEN_PASTE;
}

static PtxTokens expand(PtxReading *reading, PtxTokens list, int depth);

// Joins the first of the tokens to the last of the list.
static void paste(PtxReading *reading, PtxTokens *list, PtxTokens more) {
    if (list->count && more.count) {
        PtxToken *last = &list->items[list->count - 1];
        last->text =
            arena_format(reading->macros->sema->arena, "%s%s", last->text, more.items->text);
        reading->macros->work += strlen(last->text);
        more.items++;
        more.count--;
    }
    add_all(reading, list, more, more.count && more.items->is_spaced);
}

static PtxTokens substitute(PtxReading *reading, PtxTokens body, const PtxArguments *arguments,
                            int depth) {
    PtxTokens out = {0};
    for (size_t at = 0; at < body.count && !is_spent(reading, 0); at++) {
        PtxToken token = body.items[at];
        const PtxTokens *value = argument_at(body, at, arguments);
        const PtxTokens *next = argument_at(body, at + 1, arguments);
        if (token.kind == '#' && next) {
            PtxToken literal = stringified(reading->macros->sema->arena, *next);
            reading->macros->work += strlen(literal.text);
            add(reading, &out, literal);
            at++;
        } else if (token.kind == TOKEN_PASTE && at + 1 < body.count) {
            at++;
            paste(reading, &out, next ? *next : (PtxTokens){&body.items[at], 1, 1});
        } else if (value) {
            add_all(reading, &out,
                    is_paste(body, at + 1) ? *value : expand(reading, *value, depth + 1),
                    token.is_spaced);
        } else {
            add(reading, &out, token);
        }
    }
    return out;
}

static PtxTokens expand(PtxReading *reading, PtxTokens list, int depth) {
    const Tokens *tokens = reading->macros->sema->tokens;
    PtxTokens out = {0};
    check_depth(reading, depth);
    for (size_t at = 0; at < list.count; at++) {
        PtxToken token = list.items[at];
        Index name = reading->failed ? 0 : definition_of(reading, token);
        bool takes_arguments = name && head_end(tokens, name) != name;
        bool is_called = at + 1 < list.count && list.items[at + 1].kind == '(';
        if (!name || (takes_arguments && !is_called)) {
            add(reading, &out, token);
            continue;
        }
        at += takes_arguments;
        PtxArguments arguments =
            takes_arguments ? read_arguments(reading, name, list, &at) : (PtxArguments){0};
        Range body = {head_end(tokens, name) + 1, tokens_directive_end(tokens, name) - 1};
        PtxTokens result = substitute(reading, tokens_of(reading, body), &arguments, depth);
        add_all(reading, &out, expand(reading, result, depth + 1), token.is_spaced);
    }
    return out;
}

Strings ptx_literals(PtxReading *reading, const Indexes *indexes) {
    const Tokens *tokens = reading->macros->sema->tokens;
    PtxTokens list = {0};
    bool is_plain = true;
    for (size_t i = 0; i < indexes->count; i++) {
        vector_push(tokens->arena, &list, token_at(tokens, indexes->items[i]));
        is_plain &= list.items[i].kind == TOKEN_STRING;
    }
    if (!is_plain)
        list = expand(reading, substitute(reading, list, &reading->arguments, 0), 0);
    Strings literals = {0};
    for (size_t i = 0; i < list.count; i++) {
        // One of CUDA's own macros may stand for a literal.
        const HelpersRow *row = helpers_find(maps_word(span_of(list.items[i].text)));
        if (list.items[i].kind == TOKEN_STRING)
            vector_push(tokens->arena, &literals, list.items[i].text);
        else if (row && *maps_text(row->replacement) == '"')
            vector_push(tokens->arena, &literals, maps_text(row->replacement));
        else
            reading->failed = true;
    }
    return literals;
}

// A use inside another macro counts once for each use of that one.
static PtxCalls calls_of(PtxReading *reading, Index name, int depth) {
    const Tokens *tokens = reading->macros->sema->tokens;
    Indexes uses = ptx_macro_uses(reading->macros, name);
    PtxCalls calls = {0};
    check_depth(reading, depth);
    for (size_t i = 0; i < uses.count && !reading->failed; i++) {
        Index use = uses.items[i], close = tokens_round_closer(tokens, use + 1);
        Index outer = ptx_enclosing_macro(tokens, use);
        reading->failed |= !close;
        bool passes_on = outer && outer != name && head_end(tokens, outer) != outer;
        PtxCalls outers = passes_on ? calls_of(reading, outer, depth + 1) : (PtxCalls){0};
        if (!outers.count)
            vector_push(tokens->arena, &outers, (PtxArguments){0});
        reading->at = use;
        for (size_t j = 0; j < outers.count && !reading->failed; j++) {
            PtxTokens call = substitute(reading, tokens_of(reading, (Range){use + 1, close}),
                                        &outers.items[j], 0);
            size_t at = 0;
            vector_push(tokens->arena, &calls, read_arguments(reading, name, call, &at));
        }
    }
    return calls;
}

PtxCalls ptx_macro_calls(PtxMacros *macros, Index name) {
    PtxReading reading = {.macros = macros};
    PtxCalls calls = calls_of(&reading, name, 0);
    return reading.failed ? (PtxCalls){0} : calls;
}
