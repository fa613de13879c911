#include "rules/wavefronts.h"

#include "rules/rule.h"
#include "sema/spaces.h"
#include "sema/threads/leads.h"
#include "syntax/offsets.h"

// NULL if a macro makes the function.
static const Scope *body_of(Unit *unit, const Node *function) {
    Index open = offsets_token(unit->tokens, node_with_role(function, ROLE_BODY)->start);
    const Scope *body = scopes_at(sema_scopes(unit->sema), open + 1);
    return body->open == open && body->kind == SCOPE_FUNCTION ? body : NULL;
}

static const char *most_threads(Unit *unit, Range head) {
    Index bounds = match_find(unit->tokens, head, "__launch_bounds__");
    Arguments limits = bounds ? tokens_call(unit->tokens, bounds) : (Arguments){0};
    const Sections *sections = sema_sections(unit->sema);
    return limits.list.count && sections_imply(sections, head.first, bounds)
               ? unit_render(unit, limits.list.items[0])
               : "512";
}

// hipCUB's block primitives, and code for HIP, count on all lanes of a wavefront.
static bool needs_whole_wavefronts(Unit *unit, Range range) {
    for (Index at = range.first; at <= range.last; at++)
        if (rule_is_hips(unit, at) && !tokens_directive(unit->tokens, at))
            return true;
    return leads_to(unit->sema, range, LEADS_TO_WAVEFRONT);
}

bool wavefronts_give(Unit *unit, const Verdict *verdict) {
    const Tokens *tokens = unit->tokens;
    const Scope *body = body_of(unit, verdict->at);
    if (body && match_after(tokens, body->open, "HIPIFY_OWN_WAVEFRONT"))
        return true;
    const Function *kernel =
        body ? functions_at(&spaces_of(unit->sema)->functions, body->open) : NULL;
    // The runtime API does not launch a kernel that is compiled from a string.
    if (!kernel || (!unit->translator && unit->options->is_nvccs_unit) ||
        !sections_imply(sema_sections(unit->sema), body->open, kernel->specifiers) ||
        needs_whole_wavefronts(unit, (Range){kernel->head, body->close}))
        return false;
    bool is_needed = false;
    for (size_t i = 0; i < verdict->cause_count; i++)
        is_needed |= verdict->causes[i].hazard == HAZARD_BARRIER;
    unit_insert_before(unit, kernel->specifiers,
                       arena_format(unit->arena, "HIPIFY_WARPS_APART(%s) ",
                                    most_threads(unit, (Range){kernel->specifiers, body->open})));
    unit_insert_after(unit, body->open,
                      is_needed ? " HIPIFY_OWN_WAVEFRONT(true);" : " HIPIFY_OWN_WAVEFRONT(false);");
    return true;
}

// A template may call a member of a class that it is given, and so hide it from its kernel. The
// headers of a library of templates are not parsed for handshakes alone.
bool wavefronts_leave_to_includer(Unit *unit, const Verdict *verdict, const Verdict *cause) {
    const Scope *body = body_of(unit, verdict->at);
    return sema_is_header(unit->sema) &&
           (cause->hazard == HAZARD_HANDSHAKE ||
            (body && sema_scopes(unit->sema)->items[body->parent].kind != SCOPE_CLASS));
}

void wavefronts_start_barriers(Unit *unit) {
    Indexes bodies = leads_to_kernels(unit->sema, LEADS_TO_COUNTING);
    for (size_t i = 0; i < bodies.count; i++) {
        Index open = bodies.items[i];
        open +=
            match_after(unit->tokens, open, "HIPIFY_OWN_WAVEFRONT", "(", ANY_TOKEN, ")", ";") * 5;
        if (!match_after(unit->tokens, open, "hipify_start_barriers"))
            unit_insert_after(unit, open, " hipify_start_barriers();");
    }
}
