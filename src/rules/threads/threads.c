// The threads rule: code in which one thread waits for another of its wavefront.
#include "rules/threads/threads.h"

#include "rules/rules.h"
#include "sema/spaces.h"

static bool may_be_for_device(Unit *unit, const Routine *routine) {
    if (!routine->function)
        return true;
    int spaces = spaces_declaration(spaces_of(unit->sema), routine->function)->spaces;
    return (spaces & (SPACE_DEVICE | SPACE_GLOBAL)) ||
           match_find(unit->tokens, routine->body, "__device__");
}

void threads_translate(Unit *unit) {
    if (sema_is_c(unit->sema))
        return;
    Meetings *meetings = sites_find(unit->sema);
    Threads threads = {unit, unit->tokens, &meetings->variation,
                       rule_is_native(unit) ? VARIES_BY_LANE : VARIES_BY_THREAD, 0};
    const Wait *waits = meetings->waits.items;
    size_t next = 0;
    for (size_t i = 0; i < meetings->routines.count; i++) {
        Routine *routine = &meetings->routines.items[i];
        size_t first = next;
        while (next < meetings->waits.count && waits[next].routine == routine)
            next++;
        if ((next == first && !routine->sites.count) || !may_be_for_device(unit, routine))
            continue;
        Arena scratch = {0};
        routines_borrow(routine, &scratch);
        leaders_translate(&threads, routine);
        branches_translate(&threads, routine);
        locks_translate(&threads, routine, next > first ? &waits[first] : NULL, next - first);
        routines_forget(routine);
    }
}
