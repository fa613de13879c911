// Sizes and kinds of memory that NVIDIA's GPUs take and AMD's do not, as far as the file shows
// them. maps/rules/limits.tsv has the names.
#include "rules/rules.h"
#include "sema/constants.h"
#include "sema/spaces.h"
#include "sema/threads/variation.h"
#include "sema/threads/waits.h"
#include "syntax/launches.h"

#include <stdlib.h>

enum { FEWEST_BLOCKS = 1 << 22 }; // that can hold 2^32 threads

typedef struct {
    Unit *unit;
    Dictionary pitches, host_memory; // the names of variables that hold such
} Limits;

static void add_name(Limits *limits, Dictionary *names, Index at) {
    if (at)
        dictionary_get(names, tokens_text(limits->unit->tokens, at), 1);
}

static bool has_name(const Limits *limits, const Dictionary *names, Range range) {
    for (Index at = range.first; names->count && at <= range.last; at++)
        if (dictionary_find(names, tokens_text(limits->unit->tokens, at)))
            return true;
    return false;
}

static void note_allocation(Limits *limits, Index at, const LimitsRow *row) {
    const Tokens *tokens = limits->unit->tokens;
    Arguments call = tokens_call(tokens, at);
    if (row->role == LIMITS_ROLE_PITCHED && call.list.count > 1)
        add_name(limits, &limits->pitches, call.list.items[1].last);
    else if (row->role == LIMITS_ROLE_HOSTED && call.open)
        add_name(limits, &limits->host_memory, waits_subject(limits->unit->sema, at));
    else if (row->role == LIMITS_ROLE_HOSTED)
        add_name(limits, &limits->host_memory,
                 match_find(tokens, (Range){at, at + 16}, "; = [") - 1);
}

// The parameters of a kernel in the file hold what its launch gives them.
static void follow_launch(Limits *limits, Dictionary *kernels, Index open, Index close) {
    const Tokens *tokens = limits->unit->tokens;
    Index name =
        match_before(tokens, open, ">") ? tokens_angle_opener(tokens, open - 1) - 1 : open - 1;
    Arguments call = tokens_call(tokens, close + 2);
    for (size_t i = 0; i < call.list.count && i < 64; i++)
        if (has_name(limits, &limits->host_memory, call.list.items[i]))
            *(uint64_t *)dictionary_get(kernels, tokens_text(tokens, name), sizeof(uint64_t)) |=
                1ULL << i;
}

static bool is_in_host_memory(Limits *limits, const Dictionary *kernels, Index name) {
    Sema *sema = limits->unit->sema;
    const Function *function = functions_at(&spaces_of(sema)->functions, name);
    Index declarator = variables_find(sema_variables(sema), name);
    if (!function || declarator < function->head)
        return has_name(limits, &limits->host_memory, range_of(name));
    const uint64_t *given = dictionary_find(kernels, tokens_text(sema->tokens, function->name));
    Arguments parameters = tokens_split(sema->tokens, function->open, function->close);
    for (size_t i = 0; given && i < parameters.list.count && i < 64; i++)
        if (range_holds(parameters.list.items[i], declarator))
            return *given >> i & 1;
    return false;
}

// The first number of a size, through a dim3 and its variable; -1 if it is not constant.
static long long first_size(Sema *sema, Range size) {
    const Tokens *tokens = sema->tokens;
    Index name = range_is_single(size) ? variables_find(sema_variables(sema), size.first) : 0;
    Index open = match_at(tokens, size.first, "dim3") ? size.first + 1
                 : match_before(tokens, name, "dim3") ? name + 1
                                                      : 0;
    Arguments numbers = open && tokens_closer(tokens, open)
                            ? tokens_split(tokens, open, tokens_closer(tokens, open))
                            : (Arguments){0};
    return constants_evaluate(sema, numbers.list.count ? numbers.list.items[0] : size);
}

static bool is_large(const Tokens *tokens, Index at) {
    enum { FEWEST_BITS = 11, FEWEST_IN_PRODUCT = 1024 };
    unsigned long long value = strtoull(tokens->source.data + tokens->items[at].start, NULL, 0);
    if (match_before(tokens, at, "<", "<") && !match_before(tokens, at, "<", "<", "<"))
        return value >= FEWEST_BITS;
    return value >= (match_before(tokens, at, A_NUMBER, "*") ? FEWEST_IN_PRODUCT : FEWEST_BLOCKS);
}

static bool follows_chevrons(const Tokens *tokens, Range before) {
    for (Index at = before.first; at < before.last; at++)
        if (match_at(tokens, at, "<", "<", "<"))
            return true;
    return false;
}

// Following a name costs an index of the file's variables, which most files can do without.
static bool has_large_constant(const Tokens *tokens) {
    for (Index at = 1; at < tokens->count; at++) {
        // Only a number of several digits can be large.
        const Token *token = &tokens->items[at];
        if (token->kind != TOKEN_NUMBER || token->end - token->start < 2 || !is_large(tokens, at))
            continue;
        Range before = {scopes_statement_start(tokens, at), at};
        if (match_find(tokens, before, "define const constexpr dim3") ||
            follows_chevrons(tokens, before))
            return true;
    }
    return false;
}

static void check_launch(Unit *unit, Index open, Index close) {
    Arguments settings = tokens_split(unit->tokens, open + 2, close);
    long long blocks =
        settings.list.count > 1 ? first_size(unit->sema, settings.list.items[0]) : -1;
    if (blocks >= FEWEST_BLOCKS &&
        first_size(unit->sema, settings.list.items[1]) > (long long)UINT32_MAX / blocks)
        unit_warn(unit, open, WARNING_GRID_SIZE, arena_format(unit->arena, "%lld", blocks));
}

static void check_shared(Unit *unit, Index at) {
    enum { MOST = 64 * 1024 };
    if (!match_after(unit->tokens, at, ","))
        return;
    long long size = constants_evaluate(unit->sema, variation_assigned(unit->tokens, at));
    if (size > MOST || (size < 0 && !sema_mentions(unit->sema, "sharedMemPerBlockOptin") &&
                        !sema_mentions(unit->sema, "cudaDevAttrMaxSharedMemoryPerBlockOptin")))
        unit_warn(unit, at, WARNING_SHARED_SIZE, tokens_string(unit->tokens, at),
                  size < 0 ? "may ask" : "asks");
}

static void check_pitch(Limits *limits, Index at) {
    enum { ALIGNMENT = 256 };
    Unit *unit = limits->unit;
    Range value = variation_assigned(unit->tokens, at);
    if (!sema_is_member(unit->sema, at) || !match_after(unit->tokens, at, "=") ||
        has_name(limits, &limits->pitches, value) ||
        match_at(unit->tokens, value.last - 1, ". ->", "pitch"))
        return;
    if (constants_evaluate(unit->sema, value) % ALIGNMENT)
        unit_warn(unit, at, WARNING_TEXTURE_PITCH, tokens_string(unit->tokens, at));
}

static void check_name(Limits *limits, const Dictionary *kernels, Index at, const LimitsRow *row) {
    Unit *unit = limits->unit;
    if (row->role == LIMITS_ROLE_SHARED) {
        check_shared(unit, at);
    } else if (row->role == LIMITS_ROLE_PITCH) {
        check_pitch(limits, at);
    } else if (row->role == LIMITS_ROLE_ATOMIC && limits->host_memory.count) {
        Index name = waits_subject(unit->sema, at);
        if (name && is_in_host_memory(limits, kernels, name))
            unit_warn(unit, at, WARNING_ATOMIC_HOST_MEMORY, maps_text(row->name),
                      tokens_string(unit->tokens, name));
    }
}

void limits_check(Unit *unit) {
    Sema *sema = unit->sema;
    Limits limits = {unit, {.arena = unit->arena}, {.arena = unit->arena}};
    Dictionary kernels = {.arena = unit->arena};
    Indexes names = sema_notable(sema, limits_has);
    for (size_t i = 0; i < names.count; i++)
        note_allocation(&limits, names.items[i], limits_find(sema_word(sema, names.items[i])));
    bool may_be_large = sema->launches.count && has_large_constant(unit->tokens);
    for (size_t i = 0; i < sema->launches.count; i++) {
        Index open = sema->launches.items[i], close = launches_closer(unit->tokens, open);
        if (close && may_be_large)
            check_launch(unit, open, close);
        if (close && limits.host_memory.count)
            follow_launch(&limits, &kernels, open, close);
    }
    for (size_t i = 0; i < names.count; i++)
        if (!sema_is_users(sema, names.items[i]) && !rule_is_hips(unit, names.items[i]))
            check_name(&limits, &kernels, names.items[i],
                       limits_find(sema_word(sema, names.items[i])));
}
