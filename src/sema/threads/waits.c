// A loop waits if it does no work, and ends by what it reads from one place, atomically or through
// `volatile`. A loop that retries a compare-and-swap with a new value is free of locks, and is
// none.
#include "sema/threads/waits.h"

#include "sema/threads/variation.h"
#include "sema/warp_words.h"
#include "syntax/declarators.h"
#include "syntax/operands.h"

// In tokens.
enum { LONGEST_WAIT = 160, LONGEST_ATTEMPT = 2048, LONGEST_DECLARATION = 64 };

typedef struct {
    Sema *sema;
    const Tokens *tokens;
    Dictionary volatiles; // their names, in whatever scope
    Waits waits;
} Search;

static bool is_same(const Tokens *tokens, Index a, Index b) {
    return span_equals(tokens_text(tokens, a), tokens_text(tokens, b));
}

static Index last_name(const Tokens *tokens, Range range) {
    Index name = 0;
    for (Index at = range.first; at <= range.last && !(name && match_at(tokens, at, "+ -")); at++) {
        if (match_at(tokens, at, "[") && tokens_closer(tokens, at))
            at = tokens_closer(tokens, at);
        else if (match_at(tokens, at, A_NAME))
            name = at;
    }
    return name;
}

Index waits_subject(const Sema *sema, Index call) {
    const Tokens *tokens = sema->tokens;
    Index object = sema_is_member(sema, call) ? operands_start(tokens, call - 2) : 0;
    if (object)
        return last_name(tokens, (Range){object, call - 2});
    Arguments arguments = tokens_call(tokens, call);
    return arguments.list.count ? last_name(tokens, arguments.list.items[0]) : 0;
}

bool waits_may_release(const Sema *sema, Index call, const ThreadsRow *row) {
    const Tokens *tokens = sema->tokens;
    if (row->role < THREADS_ROLE_COMPARE || row->role > THREADS_ROLE_UPDATE ||
        row->role == THREADS_ROLE_LOAD)
        return false;
    Index start = sema_is_member(sema, call) ? operands_start(tokens, call - 2) : call;
    return match_at(tokens, tokens_previous(tokens, start), "; { } ) else :") &&
           !match_after(tokens, tokens_call(tokens, call).close, "== != ) && ||");
}

static bool is_stored_to(const Tokens *tokens, Index name) {
    Index last = name;
    while (match_after(tokens, last, "[") && tokens_closer(tokens, last + 1))
        last = tokens_closer(tokens, last + 1);
    while (match_after(tokens, last, ")"))
        last++;
    return match_before(tokens, name, "++ --") ||
           match_after(tokens, last, "= += -= &= |= ^= ++ --");
}

bool waits_is_written(const Sema *sema, Range range, Index subject) {
    const Tokens *tokens = sema->tokens;
    for (Index at = range.first; subject && at <= range.last; at++) {
        const ThreadsRow *row = routines_row(sema, at);
        if (row ? waits_may_release(sema, at, row) &&
                      is_same(tokens, waits_subject(sema, at), subject)
                : is_same(tokens, at, subject) && is_stored_to(tokens, at))
            return true;
    }
    return false;
}

static bool is_volatile(const Search *search, Index at) {
    return dictionary_find(&search->volatiles, tokens_text(search->tokens, at));
}

// Whether the loop gives the name a value, other than a literal.
static bool changes_in(const Tokens *tokens, Range loop, Index name) {
    for (Index at = loop.first; at <= loop.last; at++)
        if (is_same(tokens, at, name) && variation_is_assigned(tokens, at) &&
            !match_after(tokens, at, "=", A_NUMBER, "; ,") &&
            !match_after(tokens, at, "=", "false true", "; ,"))
            return true;
    return false;
}

static bool is_steady(const Tokens *tokens, Range loop, Range operands) {
    for (Index at = operands.first; at <= operands.last; at++)
        if (match_at(tokens, at, A_NAME) && changes_in(tokens, loop, at))
            return false;
    return true;
}

static bool is_set_in(const Tokens *tokens, Range loop, Index name) {
    for (Index at = loop.first; at <= loop.last; at++)
        if (is_same(tokens, at, name) && match_after(tokens, at, "="))
            return true;
    return false;
}

typedef struct {
    Range range;
    Index subject;
    bool takes; // a lock
} Read;

static bool is_zero(const Tokens *tokens, Range range) {
    return range_is_single(range) && match_at(tokens, range.first, "0 0u 0U 0ull 0ULL 0.0f");
}

static Read atomic_read(const Search *search, Range loop, Index at, const ThreadsRow *row) {
    const Tokens *tokens = search->tokens;
    Arguments call = tokens_call(tokens, at);
    bool is_member = row->use == THREADS_USE_MEMBER;
    Read read = {{at, call.close}, waits_subject(search->sema, at), false};
    size_t first = !is_member, values = call.list.count > first ? call.list.count - first : 0;
    if (!call.open || waits_may_release(search->sema, at, row))
        return (Read){0};
    if (is_member)
        read.range.first = operands_start(tokens, at - 2);
    Range value = values ? call.list.items[first] : range_of(0);
    switch (row->role) {
    case THREADS_ROLE_COMPARE:
        // The member changes its first argument, so a lock sets that again.
        if (values < 2 || (is_member && !is_set_in(tokens, loop, value.last)))
            return (Read){0};
        read.takes = !range_is_single(value) || !range_is_single(call.list.items[first + 1]) ||
                     !is_same(tokens, value.last, call.list.items[first + 1].last);
        return read;
    case THREADS_ROLE_EXCHANGE:
        read.takes = true;
        return read;
    case THREADS_ROLE_BITS:
        read.takes = !is_zero(tokens, value);
        return read;
    case THREADS_ROLE_ADD:
        return is_zero(tokens, value) ? read : (Read){0};
    default:
        return row->role == THREADS_ROLE_LOAD ? read : (Read){0};
    }
}

// One with no subject, if nothing is read at that token.
static Read read_at(const Search *search, Range loop, Index at) {
    const Tokens *tokens = search->tokens;
    const ThreadsRow *row = routines_row(search->sema, at);
    if (row && row->role != THREADS_ROLE_VOLATILE)
        return atomic_read(search, loop, at, row);
    Index name = at;
    if (row) // in a cast
        for (name = match_find(tokens, (Range){at, loop.last}, ") ("); name && name < loop.last;)
            if (match_at(tokens, ++name, A_NAME))
                break;
    if (!name || (!row && !is_volatile(search, at)) || is_stored_to(tokens, name))
        return (Read){0};
    Range whole = operands_around(tokens, name);
    return (Read){{name, whole.last}, name, false};
}

static bool does_work(const Search *search, Index at) {
    const Tokens *tokens = search->tokens;
    if (match_at(tokens, at, "] )") && match_after(tokens, at, "= += -= *= |= &= ^= ++ --"))
        return true;
    if (!match_at(tokens, at, A_NAME))
        return false;
    if (variation_is_assigned(tokens, at))
        return match_before(tokens, at, "* . ->") || is_volatile(search, at);
    if (!match_after(tokens, at, "(") || declarators_is_builtin_type(tokens, at))
        return false;
    const ThreadsRow *row = routines_row(search->sema, at);
    if (!row)
        return !match_at(tokens, at, "if while for sizeof min max") &&
               !warp_words_match(tokens, at, WARP_WORDS_ROLE_THREAD);
    return row->role == THREADS_ROLE_BARRIER || row->role == THREADS_ROLE_SYNC ||
           waits_may_release(search->sema, at, row);
}

static bool is_idle(const Search *search, Range loop) {
    for (Index at = loop.first; at <= loop.last; at++)
        if (does_work(search, at))
            return false;
    return true;
}

static bool is_endless(const Tokens *tokens, const Statement *loop) {
    return range_is_empty(loop->condition) ||
           (range_is_single(loop->condition) && match_at(tokens, loop->condition.first, "1 true"));
}

// Whether the loop's end hangs on the read, directly or by a variable that is set in its body.
static bool ends_by(const Tokens *tokens, const Statement *loop, const Read *read) {
    if (range_holds(loop->condition, read->subject))
        return true;
    if (is_endless(tokens, loop))
        return match_find(tokens, loop->range, "break return");
    Range before = {scopes_statement_start(tokens, read->subject), read->subject};
    Index assignment = match_find(tokens, before, "=");
    for (Index at = loop->condition.first; assignment && at <= loop->condition.last; at++)
        if (is_same(tokens, at, assignment - 1))
            return true;
    return false;
}

static void examine(Search *search, Routine *routine, const Statement *loop) {
    Range all = loop->range;
    if (all.last - all.first > LONGEST_ATTEMPT)
        return;
    bool idles = all.last - all.first <= LONGEST_WAIT && is_idle(search, all);
    bool is_counted = loop->kind == STATEMENT_FOR && !is_endless(search->tokens, loop);
    for (Index at = all.first; at <= all.last && (idles || !is_counted); at++) {
        if (!idles && !sema_word(search->sema, at))
            continue;
        Read read = read_at(search, all, at);
        if (!read.subject || statements_loop(statements_at(&routine->statements, at)) != loop)
            continue;
        bool waits = idles ? is_steady(search->tokens, all, read.range) &&
                                 ends_by(search->tokens, loop, &read)
                           : read.takes && waits_is_written(search->sema, (Range){at + 1, all.last},
                                                            read.subject);
        if (waits) {
            WaitKind kind = !idles ? WAIT_ATTEMPTS : read.takes ? WAIT_LOCK : WAIT_POLL;
            vector_push(
                search->sema->arena, &search->waits,
                (Wait){kind, routine, loop, statements_at(&routine->statements, at), read.subject});
            return;
        }
    }
}

static void add_volatiles(Search *search, Index keyword) {
    const Tokens *tokens = search->tokens;
    bool is_alone = declarators_enclosing_bracket(tokens, keyword);
    for (Index at = keyword + 1; at < keyword + LONGEST_DECLARATION; at++) {
        if (match_at(tokens, at, is_alone ? "; ( ) { , =" : "; ( ) { ="))
            return;
        if (match_at(tokens, at, A_NAME, "[ ; , = )") && !declarators_is_builtin_type(tokens, at))
            dictionary_get(&search->volatiles, tokens_text(tokens, at), 1);
        if (match_at(tokens, at, "[") && tokens_closer(tokens, at))
            at = tokens_closer(tokens, at);
    }
}

static bool has_open_loop(const Tokens *tokens, Range body) {
    for (Index at = body.first; at < body.last; at++)
        if (tokens->items[at + 1].kind == '(' &&
            (match_at(tokens, at, "while") || match_at(tokens, at, "for", "(", ";")))
            return true;
    return false;
}

static void examine_loops(Search *search, Routine *routine) {
    const Statements *statements = routines_statements(search->tokens, routine);
    for (size_t i = 0; i < statements->count; i++)
        if (statements_is_loop(statements->items[i]))
            examine(search, routine, statements->items[i]);
}

static bool can_wait(Word word) {
    const ThreadsRow *row = threads_find(word);
    return row && (row->role == THREADS_ROLE_VOLATILE ||
                   (row->role >= THREADS_ROLE_COMPARE && row->role <= THREADS_ROLE_LOAD));
}

Waits waits_find(Sema *sema, const Routines *routines) {
    Search search = {sema, sema->tokens, {.arena = sema->arena}, {0}};
    Indexes words = sema_notable(sema, can_wait);
    for (size_t i = 0; i < words.count; i++)
        if (tokens_is(sema->tokens, words.items[i], "volatile"))
            add_volatiles(&search, words.items[i]);
    for (size_t i = 0; words.count && i < routines->count; i++) {
        Routine *routine = &routines->items[i];
        if (!has_open_loop(sema->tokens, routine->body))
            continue;
        size_t before = search.waits.count;
        Arena scratch = {0};
        routines_borrow(routine, &scratch);
        examine_loops(&search, routine);
        routines_forget(routine);
        // A wait needs statements that stay.
        if (search.waits.count > before) {
            search.waits.count = before;
            examine_loops(&search, routine);
        }
    }
    return search.waits;
}
