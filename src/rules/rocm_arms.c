// A project's own arms for ROCm were written for whole wavefronts. A toolkit builds the project as
// CUDA, with 32 lanes, so it takes the other arms where those deal with lanes.
#include "rules/rocm_arms.h"

#include "rules/rules.h"
#include "sema/truth.h"

#define SWITCH "USE_ROCM"

static bool is_switch(Word word) {
    return word == maps_word(span_of(SWITCH));
}

bool rocm_arms_are_off(const Unit *unit) {
    return user_map_name(unit->options->user_map, span_of(SWITCH));
}

static bool is_amds_macro(Word word) {
    const ConditionsRow *row = conditions_find(word);
    return row && !row->defined && row->role != CONDITIONS_ROLE_NVIDIA;
}

static bool is_about_lanes(const Unit *unit, Index at) {
    Word word = sema_word(unit->sema, at);
    const WarpsRow *row = warps_find(word);
    return tokens_is(unit->tokens, at, "64") || (pytorch_has(word) && !row) ||
           (row && (row->action == WARPS_ACTION_SIZE || row->action == WARPS_ACTION_MASKED ||
                    row->action == WARPS_ACTION_UNMASKED));
}

Index rocm_arms_find_lanes(const Unit *unit, const Arm *arm) {
    for (Index at = sections_body(unit->tokens, arm); at < arm->end; at++)
        if (!tokens_flagged(unit->tokens, at, TOKEN_FENCED) && is_about_lanes(unit, at))
            return at;
    return 0;
}

// What follows if some macros are undefined.
typedef struct {
    bool (*is_off)(Word);
    Indexes tests;     // of those macros
    Indexes unreached; // the numbers of arms
} Switching;

static Meaning meaning_when_off(void *context, Span name) {
    const Switching *switching = context;
    return switching->is_off(maps_word(name)) ? expansion_switch(false) : (Meaning){0};
}

static void add_unreached(Unit *unit, Switching *switching, const Arm *arms, uint32_t group) {
    Knowledge knowledge = {unit->sema, meaning_when_off, switching};
    bool is_taken = false;
    for (uint32_t i = group; i; i = arms[i].next) {
        Answer answer = truth_of(&knowledge, unit->tokens, arms[i].directive).answer;
        if (is_taken || answer == ANSWER_NO)
            vector_push(unit->arena, &switching->unreached, i);
        is_taken |= answer == ANSWER_YES;
    }
}

static Switching consider(Unit *unit, bool (*is_off)(Word)) {
    Switching switching = {.is_off = is_off};
    Indexes uses = sema_notable(unit->sema, is_off);
    for (size_t i = 0; i < uses.count; i++) {
        Index at = uses.items[i];
        if (!sema_word(unit->sema, at) || tokens_flagged(unit->tokens, at, TOKEN_FENCED) ||
            !tokens_in_directive(unit->tokens, at, "if elif ifdef ifndef"))
            continue;
        const Sections *sections = sema_sections(unit->sema);
        const Arm *arms = sections->arms.items;
        vector_push(unit->arena, &switching.tests, at);
        add_unreached(unit, &switching, arms, arms[sections_arm_after(sections, at)].group);
    }
    return switching;
}

static const Arm *unreached_arm(Unit *unit, const Switching *switching, size_t place) {
    return &sema_sections(unit->sema)->arms.items[switching->unreached.items[place]];
}

// Their groups are then like any others.
static void switch_off(Unit *unit, const Switching *switching) {
    for (size_t i = 0; i < switching->tests.count; i++)
        unit->tokens->items[switching->tests.items[i]].word = 0;
    for (size_t i = 0; i < switching->unreached.count; i++) {
        const Arm *arm = unreached_arm(unit, switching, i);
        for (Index at = sections_body(unit->tokens, arm); at < arm->end; at++)
            unit->tokens->items[at].flags |= TOKEN_FENCED;
    }
}

// A map that renames USE_ROCM turns it off. If a branch on HIP's own macros deals with lanes too,
// those go off in the whole file, whose other branches may depend on that one.
void rocm_arms_choose(Unit *unit) {
    if (!rocm_arms_are_off(unit) && (!unit->options->is_only_compiled || rule_is_native(unit)))
        return;
    Switching rocm = rocm_arms_are_off(unit) ? consider(unit, is_switch) : (Switching){0};
    if (rule_is_hip_file(unit) && rocm.tests.count)
        unit_warn(unit, rocm.tests.items[0], WARNING_PYTORCH_HIP_FILE);
    switch_off(unit, &rocm);
    Switching hip = rule_is_hip_file(unit) ? (Switching){0} : consider(unit, is_amds_macro);
    bool has_lanes = false;
    for (size_t i = 0; i < hip.unreached.count && !has_lanes; i++)
        has_lanes = rocm_arms_find_lanes(unit, unreached_arm(unit, &hip, i));
    if (!has_lanes)
        return;
    for (size_t i = 0; i < hip.tests.count; i++) {
        Index at = hip.tests.items[i];
        Span name = tokens_text(unit->tokens, at);
        unit_replace(unit, at,
                     arena_format(unit->arena, "HIPIFY_NOT_%s",
                                  tokens_string(unit->tokens, at) + strspn(name.data, "_")));
    }
    switch_off(unit, &hip);
}
