// A preamble stands only for what the unit would read first anyway, so it changes no verdict.
// clang's own headers for HIP come before even the unit's start. The starts of all passes form a
// tree, and a header is precompiled at each place where passes that shared a path part or end.
#include "check/preambles.h"

#include "base/flags.h"
#include "check/starts.h"

// Making one costs little more than a parse of what it holds.
enum { FEWEST_SHARERS = 2, FEW_PASSES = 32 };

static bool has_forced_include(const PassMode *mode) {
    for (size_t i = 0; i < mode->flags.count; i++)
        if (flag_is_forced_include(mode->flags.items[i]))
            return true;
    return false;
}

const Precompiled *preambles_base(Preambles *preambles, PassWorker *worker, Arena *scratch,
                                  const PassMode *mode) {
    bool is_hip = strcmp(mode->language, "hip") == 0;
    return is_hip ? precompiled_get(&preambles->store, worker, scratch, mode, "", NULL) : NULL;
}

static size_t count_of(const Dictionary *counts, Span key) {
    const size_t *count = dictionary_find(counts, key);
    return count ? *count : 0;
}

static void add_one(Dictionary *counts, Span key) {
    ++*(size_t *)dictionary_get(counts, key, sizeof(size_t));
}

// Units name the same standard headers in all orders. Those can wait for a library of templates,
// and for the standard headers that more passes start with.
static bool can_wait(const Preambles *preambles, const Step *step, const Step *next) {
    if (step->kind != STEP_STANDARD || next->kind != STEP_STANDARD)
        return step->kind == STEP_STANDARD && next->kind == STEP_TEMPLATES;
    size_t own = count_of(&preambles->includers, span_of(step->include)),
           other = count_of(&preambles->includers, span_of(next->include));
    return own != other ? own < other : strcmp(step->include, next->include) > 0;
}

// What the base has read is read first in any case.
static Steps steps_of(const Preambles *preambles, Arena *arena, const Pass *pass,
                      const Precompiled *base) {
    Steps all = has_forced_include(&pass->mode)
                    ? (Steps){0}
                    : starts_read(arena, preambles->store.stage, pass->unit),
          steps = {0};
    for (size_t i = 0; i < all.count; i++) {
        Step step = all.items[i];
        if (*step.include && precompiled_has(base, step.include))
            continue;
        vector_push(arena, &steps, step);
        size_t at = steps.count - 1;
        for (; at && can_wait(preambles, &steps.items[at - 1], &step); at--)
            steps.items[at] = steps.items[at - 1];
        steps.items[at] = step;
    }
    return steps;
}

// For the first so many steps.
static Span key_of(Arena *arena, const Stage *stage, const PassMode *mode, const Steps *steps,
                   size_t count) {
    Buffer key = {.arena = arena};
    buffer_format(&key, "%s %s %d\n", mode->language, mode->gpu, mode->on_device);
    for (size_t i = 0; i < count; i++)
        buffer_add_text(&key, steps->items[i].lines);
    for (size_t i = 0; i < mode->flags.count; i++)
        if (!precompiled_may_ignore(stage, mode->flags.items[i]))
            buffer_format(&key, "%s\n", mode->flags.items[i]);
    return (Span){key.data, key.length};
}

static void count_includers(Preambles *preambles, Arena *scratch, const Pass *pass) {
    Steps steps = starts_read(scratch, preambles->store.stage, pass->unit);
    for (size_t i = 0; i < steps.count; i++)
        if (*steps.items[i].include)
            add_one(&preambles->includers, span_of(steps.items[i].include));
}

static void count_sharers(Preambles *preambles, PassWorker *worker, Arena *scratch,
                          const Pass *pass) {
    Steps steps =
        steps_of(preambles, scratch, pass, preambles_base(preambles, worker, scratch, &pass->mode));
    for (size_t count = 1; count <= steps.count; count++)
        add_one(&preambles->sharers,
                key_of(scratch, preambles->store.stage, &pass->mode, &steps, count));
}

void preambles_plan(Preambles *preambles, PassWorker *worker, const Passes *passes) {
    preambles->wants_all = passes->count <= FEW_PASSES;
    Arena scratch = {0};
    for (size_t i = 0; i < passes->count; i++, arena_release(&scratch))
        count_includers(preambles, &scratch, &passes->items[i]);
    for (size_t i = 0; i < passes->count; i++, arena_release(&scratch))
        count_sharers(preambles, worker, &scratch, &passes->items[i]);
}

static size_t sharers_of(const Preambles *preambles, Arena *arena, const Pass *pass,
                         const Steps *steps, size_t count) {
    return count > steps->count
               ? 0
               : count_of(&preambles->sharers,
                          key_of(arena, preambles->store.stage, &pass->mode, steps, count));
}

// Nearly every unit of every project starts with HIP's runtime.
static bool is_wanted(const Preambles *preambles, Arena *arena, const Pass *pass,
                      const Steps *steps, size_t count) {
    size_t sharers = sharers_of(preambles, arena, pass, steps, count);
    return (count == 1 && strstr(steps->items->lines, "<hip/hip_runtime.h>")) ||
           (count == steps->count && preambles->wants_all) ||
           (sharers >= FEWEST_SHARERS &&
            sharers > sharers_of(preambles, arena, pass, steps, count + 1));
}

const Precompiled *preambles_find(Preambles *preambles, PassWorker *worker, Arena *scratch,
                                  const Pass *pass) {
    const Precompiled *best = preambles_base(preambles, worker, scratch, &pass->mode);
    Steps steps = steps_of(preambles, scratch, pass, best);
    for (size_t count = 1; count <= steps.count; count++) {
        if (!is_wanted(preambles, scratch, pass, &steps, count))
            continue;
        const Precompiled *longer = precompiled_get(&preambles->store, worker, scratch, &pass->mode,
                                                    starts_text(scratch, &steps, count), best);
        if (!longer)
            break;
        best = longer;
    }
    return best;
}
