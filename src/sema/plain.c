#include "sema/plain.h"

#include "sema/evident.h"
#include "syntax/declarators.h"
#include "syntax/operands.h"
#include "syntax/variables.h"

static const Type UNKNOWN = {0};

static Index declaration_of(Sema *sema, Index use) {
    return match_at(sema->tokens, use, A_NAME) ? variables_find(sema_variables(sema), use) : 0;
}

// An alias of an alias is not followed. Image code has `uchar` from any of many headers.
Type plain_named(Sema *sema, Index at) {
    const Tokens *tokens = sema->tokens;
    Type type = evident_named(sema, at);
    Index alias = type_is_known(type) ? 0 : declaration_of(sema, at);
    if (!alias)
        return match_at(tokens, at, "uchar") ? type_scalar(span_of("unsigned char")) : type;
    if (match_at(tokens, nesting_statement_start(tokens, alias), "typedef"))
        return evident_declared(sema, alias);
    Index last = alias + 2;
    while (match_after(tokens, last, A_NAME))
        last++;
    bool is_alias = match_before(tokens, alias, "using") && match_after(tokens, last, ";");
    return is_alias ? evident_named(sema, last) : UNKNOWN;
}

Type plain_declared(Sema *sema, Index name) {
    Index type = declarators_at(sema->tokens, name).type;
    return type ? evident_declared_as(sema, name, plain_named(sema, type)) : UNKNOWN;
}

static Type pointee(Type type) {
    return type.pointers-- ? type : UNKNOWN;
}

// The declaration of that member in the type of what is declared at `object`, if the file has it.
static Index member_of(Sema *sema, Index object, Index member) {
    const Tokens *tokens = sema->tokens;
    Index named = declarators_at(tokens, object).type;
    Index type = named && !match_before(tokens, named, "::") ? declaration_of(sema, named) : 0;
    Index open = match_before(tokens, type, "}") ? tokens_opener(tokens, type - 1) : type + 1;
    Index close = type && match_at(tokens, open, "{") ? tokens_closer(tokens, open) : 0;
    for (Index at = open + 1; at < close; at++) {
        if (tokens_closer(tokens, at))
            at = tokens_closer(tokens, at);
        else if (match_at(tokens, at, A_NAME, ", ; [ =") && declarators_at(tokens, at).type &&
                 span_equals(tokens_text(tokens, at), tokens_text(tokens, member)))
            return at;
    }
    return 0;
}

Type plain_object(Sema *sema, Range object) {
    const Tokens *tokens = sema->tokens;
    Index name = declaration_of(sema, object.first);
    Type type = name ? plain_declared(sema, name) : UNKNOWN;
    if (name == object.first)
        return type;
    for (Index at = object.first + 1; at <= object.last && name; at++) {
        if (match_at(tokens, at, "[") && tokens_closer(tokens, at)) {
            type = type_is_known(type) ? pointee(type) : UNKNOWN;
            at = tokens_closer(tokens, at);
        } else if (!match_at(tokens, at++, ". ->")) {
            return UNKNOWN;
        } else if (type_is_known(type)) {
            type = type_of_member(type, sema_word(sema, at));
        } else {
            name = member_of(sema, name, at);
            type = name ? plain_declared(sema, name) : UNKNOWN;
        }
    }
    return match_before(tokens, object.first, "*") && type.pointers ? pointee(type) : type;
}

// The arguments count only for a function that returns their type.
static Answer call_is_real(Sema *sema, Index name) {
    const NamesRow *row = lexicon_global(sema_word(sema, name), NAMES_KIND_FUNCTION);
    Span result = span_of(row ? maps_text(row->signature) : "");
    Index own = row ? 0 : declaration_of(sema, name);
    if (!own && match_at(sema->tokens, name, "min max abs clamp __ldg"))
        return ANSWER_UNKNOWN;
    bool is_real = span_starts(result, "float ") || span_starts(result, "double ") ||
                   plain_is_real(own ? plain_declared(sema, own) : evident_named(sema, name));
    return is_real ? ANSWER_YES : ANSWER_NO;
}

// Returns the last token of the operand that the name at `at` starts, or `at` to look inside it.
static Index read_name(Sema *sema, Index at, bool *is_real) {
    const Tokens *tokens = sema->tokens;
    Index close = tokens_round_closer(tokens, at + 1);
    if (close) {
        Answer answer = call_is_real(sema, at);
        *is_real |= answer == ANSWER_YES;
        return answer == ANSWER_UNKNOWN ? at : close;
    }
    Type named = match_after(tokens, at, ") >") ? plain_named(sema, at) : UNKNOWN;
    if (type_is_number(named)) {
        *is_real |= plain_is_real(named);
        Range operand = operands_unary(tokens, at + 2);
        if (!range_is_empty(operand))
            return operand.last;
        return match_after(tokens, at, ")", A_NUMBER) ? at + 2 : at;
    }
    Range object = operands_around(tokens, at);
    while (match_after(tokens, object.last, ". ->", A_NAME))
        object.last = operands_around(tokens, object.last + 2).last;
    *is_real |= plain_is_real(plain_object(sema, (Range){at, object.last}));
    return object.last;
}

bool plain_may_be_real(Sema *sema, Range expression) {
    const Tokens *tokens = sema->tokens;
    bool is_real = false;
    expression = tokens_unbracketed(tokens, expression);
    // The first condition has no part in the value.
    Index question = match_find(tokens, expression, "?");
    question = nesting_round_bracket(tokens, question) < expression.first ? question : 0;
    for (Index at = expression.first; at <= expression.last; at++) {
        if (!question && nesting_round_bracket(tokens, at) < expression.first &&
            (match_at(tokens, at, "<= >= == != && || | ^ %") || match_at(tokens, at, "<", "<")))
            return false;
        if (match_at(tokens, at, A_NAME))
            at = read_name(sema, at, &is_real);
        else if (match_at(tokens, at, A_NUMBER))
            is_real |= plain_is_real(evident_expression(sema, range_of(at)));
        else if (at == question)
            is_real = false;
    }
    return is_real;
}

static bool is_wide(Type type) {
    return type_is_number(type) && !plain_is_real(type) && type.scalar->bits >= SCALARS_BITS_64;
}

// A grid that depends on more variables than there are steps for is taken to be wide.
static bool leads_to_wide(Sema *sema, Range expression, int *steps) {
    const Tokens *tokens = sema->tokens;
    for (Index at = expression.first; at <= expression.last; at++) {
        Index name = declaration_of(sema, at);
        if (match_at(tokens, at, ". ->", "size numel", "(") ||
            (name && is_wide(plain_declared(sema, name))))
            return true;
        if (!name || name == at || match_after(tokens, at, "("))
            continue;
        Range value = {name + 2, name + 1};
        while (match_after(tokens, name, "=") && value.last + 2 < tokens->count &&
               !match_after(tokens, value.last, ", ; ) }"))
            value.last = tokens_closer(tokens, value.last + 1)
                             ? tokens_closer(tokens, value.last + 1)
                             : value.last + 1;
        if (tokens_closer(tokens, name + 1))
            value.last = tokens_closer(tokens, name + 1);
        if (!range_is_empty(value) && (--*steps < 0 || leads_to_wide(sema, value, steps)))
            return true;
    }
    return false;
}

bool plain_may_be_wide(Sema *sema, Range expression) {
    int steps = 256;
    return leads_to_wide(sema, expression, &steps);
}

bool plain_is_local_array(Sema *sema, Index use) {
    const Tokens *tokens = sema->tokens;
    Index name = declaration_of(sema, use);
    return name && match_after(tokens, name, "[") && scopes_function(sema_scopes(sema), name) &&
           !match_find(tokens, (Range){nesting_statement_start(tokens, name), name},
                       "__shared__ const");
}
