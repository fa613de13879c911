// The order of the repairs. Those of execution spaces only plan, and spaces_finish writes for all.
#include "rules/repairs/repairs.h"

#include "sema/dialect.h"

static bool has_spaces_around(const Sema *sema) {
    return sema_mentions(sema, "__device__") || sema_mentions(sema, "__global__");
}

// nvcc's leniency is in question only where nvcc is the compiler.
static bool may_be_for_nvcc(const Sema *sema) {
    return sema->dialect >= DIALECT_MIXED && !sema_is_c(sema) &&
           (sema->language == LANGUAGE_NVCC || has_spaces_around(sema));
}

// HIP lets a function for the host and one for the device be overloads.
static bool has_spaces_of_cuda(const Sema *sema) {
    return may_be_for_nvcc(sema) && sema->dialect == DIALECT_CUDA &&
           sema_mentions(sema, "__device__");
}

static void repair_from_tokens(Repairs *repairs) {
    const Sema *sema = repairs->unit->sema;
    if (sema->language == LANGUAGE_NVCC || dialect_shows_itself(sema)) {
        narrowing_repair(repairs);
        jumps_repair(repairs);
        shared_repair(repairs);
        spellings_repair(repairs);
        statics_repair(repairs);
        unrolling_repair(repairs);
        namesakes_repair(repairs);
    }
    if (has_spaces_of_cuda(sema)) {
        passes_repair(repairs);
        constructors_repair(repairs);
    }
}

void repairs_translate(Unit *unit) {
    Repairs repairs = {unit, unit->tokens, .repaired = {.arena = unit->arena}};
    pragmas_repair(&repairs, unit->sema->dialect == DIALECT_CUDA);
    if (may_be_for_nvcc(unit->sema))
        repair_from_tokens(&repairs);
    if (unit->sema->dialect == DIALECT_CUDA)
        namesakes_part_stand_ins(&repairs);
    complaints_repair(&repairs);
    if (repairs.changes || has_spaces_of_cuda(unit->sema))
        spaces_finish(&repairs);
    for (size_t i = 0; i < unit->lines.count; i++)
        unit_insert_before(unit, unit->lines.items[i].at, unit->lines.items[i].text);
}
