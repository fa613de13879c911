// A routine's traits are those of its sites, so the search for calls is repeated while they grow.
#include "sema/threads/sites.h"

#include "base/file.h"
#include "sema/constants.h"
#include "sema/headers.h"
#include "sema/spaces.h"
#include "syntax/operands.h"

#include <stdlib.h>

enum { MOST_ROUNDS = 6, MOST_CALLS = 16 };

// What the routines of one name do.
typedef struct {
    const char *name, *subject;
    int traits;
} Summary;

typedef struct Summaries {
    VECTOR(Summary *) list;
} Summaries;

typedef struct {
    Sema *sema;
    Meetings *meetings;
    Dictionary by_name;
    Summaries summaries;
    uint8_t lengths[256]; // for a name's first byte, a bit for each length modulo 8
} Finder;

typedef enum { GROUP_OTHER, GROUP_WARP, GROUP_BLOCK, GROUP_GRID } Group;

static Group group_in(const Tokens *tokens, Range range) {
    if (match_find(tokens, range, "thread_block_tile tiled_partition"))
        return match_find(tokens, range, "32") ? GROUP_WARP : GROUP_OTHER;
    if (match_find(tokens, range, "coalesced_group thread_group"))
        return GROUP_OTHER;
    if (match_find(tokens, range, "grid_group this_grid"))
        return GROUP_GRID;
    return match_find(tokens, range, "thread_block this_thread_block") ? GROUP_BLOCK : GROUP_OTHER;
}

// That of the call's object or first argument.
static Group group_of(Sema *sema, Index call) {
    const Tokens *tokens = sema->tokens;
    Index name = waits_subject(sema, call);
    Index declarator = name ? variables_find(sema_variables(sema), name) : 0;
    if (!declarator)
        return group_in(tokens, range_of(name));
    Index first = declarator;
    while (first > 1 && !match_before(tokens, first, "; { } ( ,"))
        first--;
    return group_in(tokens, (Range){first, match_after(tokens, declarator, "=")
                                               ? variation_assigned(tokens, declarator).last
                                               : declarator});
}

// A shuffle with a width may serve halves of a warp that go different ways.
static bool takes_whole_warp(Sema *sema, Index at) {
    Arguments call = tokens_call(sema->tokens, at);
    if (!call.list.count || call.list.count > 3)
        return call.open && !call.list.count;
    Range mask = constants_literal(sema, call.list.items[0]);
    if (!range_is_empty(mask))
        return !range_is_single(mask) || constants_value(sema, mask) == UINT32_MAX;
    Span name = tokens_text(sema->tokens, call.list.items[0].last);
    return span_contains(name, "FULL") || span_contains(name, "ALL") || span_contains(name, "Full");
}

static int traits_of_row(Sema *sema, Index at, const ThreadsRow *row) {
    switch (row->role) {
    case THREADS_ROLE_BARRIER:
        return TRAIT_BARRIER;
    case THREADS_ROLE_SYNC:
    case THREADS_ROLE_MOVING: {
        Group group = sema_mentions(sema, "cooperative_groups") ? group_of(sema, at) : GROUP_OTHER;
        if (group == GROUP_OTHER)
            return row->role == THREADS_ROLE_MOVING ? TRAIT_MOVES : 0;
        return group == GROUP_WARP ? TRAIT_MEETING | TRAIT_MOVES : TRAIT_BARRIER;
    }
    case THREADS_ROLE_MEETING:
    case THREADS_ROLE_GATHERING:
        return TRAIT_MOVES | (takes_whole_warp(sema, at) ? TRAIT_MEETING : 0);
    case THREADS_ROLE_OLD:
        return TRAIT_MOVES;
    default:
        return 0;
    }
}

bool sites_is_plain_barrier(Sema *sema, const Site *site) {
    if (!site->row || site->traits != TRAIT_BARRIER)
        return false;
    if (site->row->role == THREADS_ROLE_SYNC)
        return group_of(sema, site->at) == GROUP_BLOCK;
    return match_after(sema->tokens, site->at, "(", ")");
}

static void add_site(Finder *finder, Site site) {
    Routine *routine = routines_at(finder->sema->tokens, &finder->meetings->routines, site.at);
    if (routine && site.traits)
        vector_push(finder->sema->arena, &routine->sites, site);
}

static bool is_meeting(Word word) {
    const ThreadsRow *row = threads_find(word);
    return row && row->role <= THREADS_ROLE_MOVING;
}

static void add_own_sites(Finder *finder) {
    Sema *sema = finder->sema;
    Indexes names = sema_notable(sema, is_meeting);
    for (size_t i = 0; i < names.count; i++) {
        const ThreadsRow *row = routines_row(sema, names.items[i]);
        if (row && match_after(sema->tokens, names.items[i], "( <"))
            add_site(finder,
                     (Site){names.items[i], traits_of_row(sema, names.items[i], row), row, NULL});
    }
    for (size_t i = 0; sema_mentions(sema, "asm") && i < sema->strings.count; i++) {
        Span text = tokens_text(sema->tokens, sema->strings.items[i]);
        if (span_contains(text, "shfl."))
            add_site(finder, (Site){.at = sema->strings.items[i], .traits = TRAIT_MOVES});
        else if (span_contains(text, "bar.sync 0") || span_contains(text, "barrier.sync 0"))
            add_site(finder, (Site){.at = sema->strings.items[i], .traits = TRAIT_BARRIER});
    }
}

// Returns whether that is news.
static bool learn(Finder *finder, Span name, int traits, const char *subject) {
    if (!traits || !name.length)
        return false;
    Summary *summary = dictionary_get(&finder->by_name, name, sizeof *summary);
    if (!summary->name) {
        summary->name = arena_copy(finder->sema->arena, name.data, name.length);
        vector_push(finder->sema->arena, &finder->summaries.list, summary);
        finder->lengths[(uint8_t)*name.data] |= 1 << name.length % 8;
    }
    bool is_news = traits & ~summary->traits;
    summary->traits |= traits;
    summary->subject = subject ? subject : summary->subject;
    return is_news;
}

static void note_call(Finder *finder, Index at) {
    Indexes *calls = dictionary_get(&finder->meetings->variation.calls,
                                    tokens_text(finder->sema->tokens, at), sizeof *calls);
    if (calls->count < MOST_CALLS && (!calls->count || calls->items[calls->count - 1] < at))
        vector_push(finder->sema->arena, calls, at);
}

static int compare_sites(const void *a, const void *b) {
    Index first = ((const Site *)a)->at, second = ((const Site *)b)->at;
    return (first > second) - (first < second);
}

static void find_calls(Finder *finder, Routine *routine) {
    const Tokens *tokens = finder->sema->tokens;
    Sites *sites = &routine->sites;
    size_t kept = 0;
    for (size_t i = 0; i < sites->count; i++)
        if (sites->items[i].row || tokens_kind(tokens, sites->items[i].at) == TOKEN_STRING)
            sites->items[kept++] = sites->items[i];
    sites->count = kept;
    for (Index at = routine->body.first; finder->by_name.count && at <= routine->body.last; at++) {
        const Token *token = &tokens->items[at];
        uint8_t lengths = finder->lengths[(uint8_t)tokens->source.data[token->start]];
        if (!(lengths >> (token->end - token->start) % 8 & 1))
            continue;
        const Summary *summary = dictionary_find(&finder->by_name, tokens_text(tokens, at));
        if (!summary || !match_after(tokens, at, "( < ;") || routines_row(finder->sema, at))
            continue;
        vector_push(tokens->arena, sites, (Site){at, summary->traits, NULL, summary->subject});
        note_call(finder, at);
    }
    if (sites->count > 1)
        qsort(sites->items, sites->count, sizeof *sites->items, compare_sites);
}

bool sites_release_in(const Sema *sema, const Routine *routine, Range range, Index subject) {
    enum { REACH = 2048 };
    range.last = range.last > range.first + REACH ? range.first + REACH : range.last;
    return (routines_traits(routine, range) & TRAIT_RELEASES) ||
           waits_is_written(sema, range, subject);
}

// What a lock that is taken at the statement means to the routine's callers.
static int traits_of_lock(Finder *finder, const Routine *routine, const Statement *statement,
                          Index subject) {
    Range rest = {statement->range.last + 1, routine->body.last};
    int fixed = variation_fixed_around(&finder->meetings->variation, statement);
    if (fixed == VARIES_BY_THREAD || sites_release_in(finder->sema, routine, rest, subject))
        return 0;
    return TRAIT_ACQUIRES | (fixed & VARIES_BY_LANE ? TRAIT_LED : 0);
}

// A short routine that ends a lock: by an atomic, or by storing 0.
static bool is_release(const Finder *finder, const Routine *routine) {
    enum { LONGEST = 48 };
    const Tokens *tokens = finder->sema->tokens;
    Range body = routine->body;
    for (Index at = body.first; at <= body.last && body.last - body.first < LONGEST; at++) {
        const ThreadsRow *row = routines_row(finder->sema, at);
        if (row && row->role == THREADS_ROLE_IDLE &&
            match_find(tokens, (Range){at, body.last}, "="))
            return true;
        if (row && row->role != THREADS_ROLE_ADD && row->role != THREADS_ROLE_BITS &&
            (waits_may_release(finder->sema, at, row) ||
             (at == body.first && row->role >= THREADS_ROLE_COMPARE &&
              row->role <= THREADS_ROLE_UPDATE)))
            return true;
    }
    Span name = tokens_text(tokens, routine->name);
    return span_contains(name, "nlock") || span_contains(name, "NLOCK");
}

static bool is_callable(const Tokens *tokens, const Routine *routine) {
    return !routine->function ||
           !match_find(tokens, (Range){routine->function->head, routine->name},
                       "__global__ operator");
}

static bool learn_from_sites(Finder *finder, Routine *routine) {
    const Tokens *tokens = finder->sema->tokens;
    if (!routine->sites.count || !is_callable(tokens, routine))
        return false;
    int all = routines_traits(routine, routine->body), traits = all & TRAIT_TOGETHER;
    const char *subject = NULL;
    for (const Site *site = routine->sites.items;
         site < routine->sites.items + routine->sites.count; site++) {
        subject = site->subject ? site->subject : subject;
        if (!(site->traits & (TRAIT_ACQUIRES | TRAIT_POLLS)))
            continue;
        const Statement *statement = statements_at(routines_statements(tokens, routine), site->at);
        int lock =
            site->traits & TRAIT_ACQUIRES
                ? traits_of_lock(finder, routine, statement, waits_subject(finder->sema, site->at))
                : 0;
        traits |= lock | (lock ? site->traits & TRAIT_LED : 0);
        if (variation_fixed_around(&finder->meetings->variation, statement) != VARIES_BY_THREAD)
            traits |= site->traits & TRAIT_POLLS;
    }
    return learn(finder, tokens_text(tokens, routine->name), traits, subject);
}

static void learn_from_waits(Finder *finder) {
    const Tokens *tokens = finder->sema->tokens;
    Meetings *meetings = finder->meetings;
    for (size_t i = 0; i < meetings->waits.count; i++) {
        const Wait *wait = &meetings->waits.items[i];
        Span name = tokens_text(tokens, wait->routine->name);
        if (!is_callable(tokens, wait->routine))
            continue;
        if (wait->kind == WAIT_LOCK)
            learn(finder, name, traits_of_lock(finder, wait->routine, wait->attempt, wait->subject),
                  NULL);
        else if (wait->kind == WAIT_POLL &&
                 !(variation_around(&meetings->variation, wait->loop) |
                   variation_of(&meetings->variation, wait->loop->range)))
            learn(finder, name, TRAIT_POLLS, tokens_string(tokens, wait->subject));
    }
}

static bool knows_lock(const Finder *finder) {
    for (size_t i = 0; i < finder->summaries.list.count; i++)
        if (finder->summaries.list.items[i]->traits & TRAIT_ACQUIRES)
            return true;
    return false;
}

static void learn_releases(Finder *finder) {
    const Routines *routines = &finder->meetings->routines;
    for (size_t i = 0; i < routines->count; i++) {
        const Routine *routine = &routines->items[i];
        Span name = tokens_text(finder->sema->tokens, routine->name);
        if (!match_find(finder->sema->tokens, routine->body, "while") &&
            is_release(finder, routine))
            learn(finder, name, TRAIT_RELEASES, NULL);
    }
}

static void find_all(Finder *finder, const Functions *functions) {
    Sema *sema = finder->sema;
    Meetings *meetings = finder->meetings;
    meetings->routines = routines_find(sema->tokens, functions);
    meetings->waits = waits_find(sema, &meetings->routines);
    add_own_sites(finder);
    learn_from_waits(finder);
    if (meetings->waits.count || knows_lock(finder))
        learn_releases(finder);
    bool is_news = true;
    for (int round = 0; is_news && round < MOST_ROUNDS; round++) {
        is_news = false;
        for (size_t i = 0; i < meetings->routines.count; i++) {
            find_calls(finder, &meetings->routines.items[i]);
            is_news |= learn_from_sites(finder, &meetings->routines.items[i]);
        }
    }
    // What was followed before the calls were known took parameters by their names.
    meetings->variation.known = (Dictionary){.arena = sema->arena};
}

static Finder finder_new(Sema *sema) {
    Meetings *meetings = arena_alloc(sema->arena, sizeof *meetings);
    meetings->variation =
        (Variation){sema, &meetings->routines, {.arena = sema->arena}, {.arena = sema->arena}, 0};
    return (Finder){.sema = sema, .meetings = meetings, .by_name = {.arena = sema->arena}};
}

static Summaries *read_header(const Sema *includer, const HeaderFile *file) {
    Arena *kept = &includer->header_cache->arena;
    Arena scratch = {0};
    Span source;
    Sema sema = {.arena = &scratch, .path = file->place, .recent = includer->recent};
    sema_read(&sema, file_read(&scratch, file->place, &source) ? span_of("") : source);
    for (size_t i = 0; i < sema.spelled.count; i++)
        sema.uses[sema.spelled.items[i]] |= WORD_IN_FILE;
    Functions functions = functions_find(sema.tokens, sema_scopes(&sema));
    Finder finder = finder_new(&sema);
    find_all(&finder, &functions);
    Summaries *summaries = arena_alloc(kept, sizeof *summaries);
    for (size_t i = 0; i < finder.summaries.list.count; i++) {
        const Summary *found = finder.summaries.list.items[i];
        Summary *copy = arena_alloc(kept, sizeof *copy);
        *copy = (Summary){arena_format(kept, "%s", found->name),
                          found->subject ? arena_format(kept, "%s", found->subject) : NULL,
                          found->traits};
        vector_push(kept, &summaries->list, copy);
    }
    arena_release(&scratch);
    return summaries;
}

static bool has_any(const Word *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const ThreadsRow *row = threads_find(words[i]);
        if (row && (row->role <= THREADS_ROLE_LOAD || row->role == THREADS_ROLE_VOLATILE))
            return true;
    }
    return false;
}

static void learn_from_headers(Finder *finder) {
    HeaderList near = headers_nearest(finder->sema);
    for (size_t i = 0; i < near.count; i++) {
        HeaderFile *file = near.items[i];
        if (!file->summaries && (file->survey->signs & (SIGN_GPU | SIGN_SPACE_MACROS)) &&
            has_any(file->survey->words.items, file->survey->words.count))
            file->summaries = read_header(finder->sema, file);
        for (size_t j = 0; file->summaries && j < file->summaries->list.count; j++) {
            const Summary *summary = file->summaries->list.items[j];
            learn(finder, span_of(summary->name), summary->traits, summary->subject);
        }
    }
}

Meetings *sites_find(Sema *sema) {
    Finder finder = finder_new(sema);
    if (!has_any(sema->headers->words.items, sema->headers->words.count))
        return finder.meetings;
    learn_from_headers(&finder);
    find_all(&finder, &spaces_of(sema)->functions);
    return finder.meetings;
}
