// An expression varies as its operands do, but for the usual ways to get a warp's or a lane's
// number out of a thread's. Rows of a block are taken to be whole warps.
#include "sema/threads/variation.h"

#include "sema/constants.h"
#include "sema/warp_words.h"
#include "syntax/declarators.h"

// In nested expressions and variables, and in tokens.
enum { DEEPEST = 24, REACH = 4096 };
enum { LANES = 32, LANE_BITS = 5 };
enum { FOLLOWED = 1 << 7 };

bool variation_is_assigned(const Tokens *tokens, Index at) {
    return match_after(tokens, at, "= += -= *= /= %= &= |= ^= ++ --") ||
           match_before(tokens, at, "++ --") || match_after(tokens, at, "< >", "<= >=");
}

Range variation_assigned(const Tokens *tokens, Index name) {
    Index at = name + 2;
    for (; at < name + REACH && tokens_kind(tokens, at) != TOKEN_END; at++) {
        if (match_at(tokens, at, "; , ) }") || tokens_kind(tokens, at) == TOKEN_DIRECTIVE_END)
            break;
        Index close = tokens_closer(tokens, at);
        at = close ? close : at;
    }
    return (Range){name + 2, at - 1};
}

static Range nearby(Range body, Index at) {
    return (Range){at - body.first > REACH ? at - REACH : body.first,
                   body.last - at > REACH ? at + REACH : body.last};
}

static int *remembered(Variation *variation, Index at) {
    return dictionary_get(&variation->known, (Span){(const char *)&at, sizeof at}, sizeof(int));
}

static bool has_rows(Variation *variation, Index at) {
    const Tokens *tokens = variation->sema->tokens;
    const Routine *routine = routines_at(tokens, variation->routines, at);
    if (!routine)
        return false;
    int *rows = remembered(variation, routine->name);
    for (Index next = routine->body.first; !(*rows & FOLLOWED) && next < routine->body.last; next++)
        *rows |= match_at(tokens, next, "threadIdx", ".", "y z");
    *rows |= FOLLOWED;
    return *rows != FOLLOWED;
}

static int by_spelling(const Tokens *tokens, Index name) {
    if (warp_words_match(tokens, name, WARP_WORDS_ROLE_LANE_NUMBER))
        return VARIES_BY_LANE;
    if (warp_words_match(tokens, name, WARP_WORDS_ROLE_WARP_NUMBER))
        return VARIES_BY_WARP;
    return warp_words_match(tokens, name, WARP_WORDS_ROLE_THREAD_NUMBER) ? VARIES_BY_THREAD : 0;
}

static int of_parameter(Variation *variation, const Routine *routine, Index name) {
    const Tokens *tokens = variation->sema->tokens;
    if (match_find(tokens, (Range){routine->function->head, routine->name}, "__global__"))
        return 0;
    const Indexes *calls = dictionary_find(&variation->calls, tokens_text(tokens, routine->name));
    if (!calls)
        return by_spelling(tokens, name);
    Arguments parameters = tokens_split(tokens, routine->function->open, routine->function->close);
    size_t place = 0;
    while (place < parameters.list.count && parameters.list.items[place].last < name)
        place++;
    int varies = 0;
    for (size_t i = 0; i < calls->count; i++) {
        Arguments call = tokens_call(tokens, calls->items[i]);
        if (place < call.list.count)
            varies |= variation_of(variation, call.list.items[place]);
    }
    return varies;
}

static int of_local(Variation *variation, const Routine *routine, Index declarator) {
    const Tokens *tokens = variation->sema->tokens;
    if (match_find(tokens, (Range){scopes_statement_start(tokens, declarator), declarator},
                   "__shared__ constexpr static"))
        return 0;
    Index reach = variables_reach(tokens, sema_scopes(variation->sema), declarator);
    Index last = nearby(routine->body, declarator).last;
    int varies = 0;
    for (Index at = declarator; at <= last && at <= reach; at++)
        if (match_after(tokens, at, "= += -= *= |= ^=") &&
            span_equals(tokens_text(tokens, at), tokens_text(tokens, declarator)) &&
            (at == declarator || !match_before(tokens, at, "* . ->")))
            varies |= variation_of(variation, variation_assigned(tokens, at));
    return varies;
}

static int of_name(Variation *variation, Index at) {
    Sema *sema = variation->sema;
    const Tokens *tokens = sema->tokens;
    const Routine *routine = routines_at(tokens, variation->routines, at);
    Index declarator = variables_find(sema_variables(sema), at);
    Index macro = declarator ? 0 : variables_find_macro(sema_variables(sema), at);
    bool is_local = routine && declarator > routine->name;
    if (!macro && !is_local)
        return declarator && !match_after(tokens, at, "(") ? 0 : by_spelling(tokens, at);
    int *known = remembered(variation, macro ? macro + 1 : declarator);
    if (*known)
        return *known & ~FOLLOWED;
    *known = FOLLOWED;
    if (macro)
        *known |= variation_of(variation, (Range){macro + 1, tokens_directive_end(tokens, macro)});
    else if (routine->function && range_holds(routine->parameters, declarator))
        *known |= of_parameter(variation, routine, declarator);
    else
        *known |= of_local(variation, routine, declarator);
    return *known & ~FOLLOWED;
}

static int of_role(Variation *variation, Index at, int role) {
    switch (role) {
    case THREADS_ROLE_THREAD:
        if (match_after(variation->sema->tokens, at, ".", "y z"))
            return VARIES_BY_WARP;
        return has_rows(variation, at) ? VARIES_BY_LANE : VARIES_BY_THREAD;
    case THREADS_ROLE_LANE:
        return VARIES_BY_LANE;
    case THREADS_ROLE_WARP:
        return VARIES_BY_WARP;
    case THREADS_ROLE_GATHERING:
    case THREADS_ROLE_OLD:
        return VARIES_BY_WARP | VARIES_WITH_DATA;
    case THREADS_ROLE_ADD:
    case THREADS_ROLE_UPDATE:
        // Adding nothing is a way to read.
        return match_before(variation->sema->tokens, tokens_call(variation->sema->tokens, at).close,
                            ",", "0 0u 0U")
                   ? -1
                   : VARIES_BY_THREAD | VARIES_WITH_DATA;
    case THREADS_ROLE_BARRIER:
        return 0;
    default:
        return -1;
    }
}

// Reads a primary with its members, subscripts and arguments, and leaves `at` on its last token.
static int of_operand(Variation *variation, Index *at, Index last) {
    const Tokens *tokens = variation->sema->tokens;
    int varies = 0;
    bool is_settled = false;
    for (Index start = *at;; (*at)++) {
        Index close = tokens_closer(tokens, *at);
        const ThreadsRow *row = routines_row(variation->sema, *at);
        int own = row ? of_role(variation, *at, row->role) : -1;
        if (own >= 0) {
            varies = own;
            is_settled = true;
        } else if (close) {
            int inner = is_settled ? 0 : variation_of(variation, (Range){*at + 1, close - 1});
            bool is_subscript = tokens_kind(tokens, *at) == '[';
            varies |= inner | (inner && is_subscript ? VARIES_WITH_DATA : 0);
            *at = close;
        } else if (*at == start && !declarators_is_builtin_type(tokens, *at)) {
            varies = of_name(variation, *at);
        }
        if (*at >= last || !(match_after(tokens, *at, "( [ . ->") || match_at(tokens, *at, ". ->")))
            return varies;
    }
}

static long long value_at(Variation *variation, Index at) {
    const Tokens *tokens = variation->sema->tokens;
    if (warp_words_match(tokens, at, WARP_WORDS_ROLE_WARP) &&
        warp_words_match(tokens, at, WARP_WORDS_ROLE_SIZE))
        return LANES;
    Index close = tokens_round_closer(tokens, at);
    return constants_value(variation->sema, (Range){at, close ? close : at});
}

// The bits that are left after the operator that follows the operand. A divisor that is not known
// is taken to pick whole warps.
static int kept_after(Variation *variation, Index last) {
    const Tokens *tokens = variation->sema->tokens;
    bool is_shift = match_after(tokens, last, ">", ">");
    long long value = value_at(variation, last + 2 + is_shift);
    if (is_shift)
        return value < 0 || value >= LANE_BITS ? ~VARIES_BY_LANE : ~0;
    if (match_after(tokens, last, "/"))
        return value < 0 || value % LANES == 0 ? ~VARIES_BY_LANE : ~0;
    if (match_after(tokens, last, "< >="))
        return value > 0 && value % LANES == 0 ? ~VARIES_BY_LANE : ~0;
    if (match_after(tokens, last, "&", "~"))
        return ~VARIES_BY_LANE;
    if (match_after(tokens, last, "&") && value > 0 && value % LANES == 0)
        return ~VARIES_BY_LANE;
    return match_after(tokens, last, "% &") ? ~VARIES_BY_WARP : ~0;
}

int variation_of(Variation *variation, Range expression) {
    const Tokens *tokens = variation->sema->tokens;
    int varies = 0;
    variation->depth++;
    for (Index at = expression.first; variation->depth < DEEPEST && at <= expression.last; at++) {
        if (!match_at(tokens, at, A_NAME) && !match_at(tokens, at, "("))
            continue;
        int operand = of_operand(variation, &at, expression.last);
        bool is_number = !(operand & VARIES_WITH_DATA) && (operand & VARIES_BY_LANE);
        varies |= is_number && at < expression.last ? operand & kept_after(variation, at) : operand;
    }
    variation->depth--;
    return varies;
}

int variation_around(Variation *variation, const Statement *statement) {
    int varies = 0;
    while ((statement = statement->parent))
        varies |= variation_of(variation, statement->condition);
    return varies;
}

static int fixed_by_term(Variation *variation, Range term) {
    const Tokens *tokens = variation->sema->tokens;
    term = tokens_unbracketed(tokens, term);
    if (!match_at(tokens, term.first, "!") && !match_find(tokens, term, "=="))
        return 0;
    int varies = variation_of(variation, term);
    return varies & VARIES_WITH_DATA ? 0 : varies;
}

static int fixed_by(Variation *variation, Range condition) {
    const Tokens *tokens = variation->sema->tokens;
    int fixed = 0;
    if (match_find(tokens, condition, "||"))
        return 0;
    for (Index join; (join = match_find(tokens, condition, "&&")); condition.first = join + 1)
        fixed |= fixed_by_term(variation, (Range){condition.first, join - 1});
    return fixed | fixed_by_term(variation, condition);
}

int variation_fixed_around(Variation *variation, const Statement *statement) {
    int fixed = 0;
    for (; statement->parent; statement = statement->parent)
        if (statement->parent->kind == STATEMENT_IF && statement->parent->child == statement)
            fixed |= fixed_by(variation, statement->parent->condition);
    return fixed;
}
