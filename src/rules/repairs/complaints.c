// Finds the repair for each of the compiler's errors, by the rows of maps/rules/repairs.tsv.
#include "rules/repairs/repairs.h"

#include <fnmatch.h>
#include <stdlib.h>

static bool matches(MapText pattern, const char *text) {
    return fnmatch(maps_text(pattern), text, 0) == 0;
}

static bool row_fits(const RepairsRow *row, const Complaint *complaint) {
    if (!matches(row->error, complaint->error.text))
        return false;
    for (size_t i = 0; i < complaint->notes.count; i++)
        if (matches(row->note, complaint->notes.items[i].text))
            return true;
    return !row->note;
}

static const char *first_quoted(Arena *arena, const char *text) {
    const char *open = strchr(text, '\'');
    return open ? arena_copy(arena, open + 1, strcspn(open + 1, "'")) : "";
}

// Some of clang's errors are warnings that it has been told to be strict about. With those off, it
// does what nvcc did. That is right in every instance of a template, which no cast could be.
static void allow(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    if (!fault->at)
        return;
    const Sections *sections = sema_sections(unit->sema);
    Index directive = tokens_directive(repairs->tokens, fault->at);
    Index first = directive ? directive : repairs_declaration_start(repairs, fault->at);
    const char *option = maps_text(fault->row->detail);
    if (repairs_is_first(repairs, option, sections_arm(sections, first)))
        repairs_insert_lines(
            repairs, first,
            arena_format(unit->arena,
                         "#ifdef __clang__\n#pragma clang diagnostic ignored \"%s\"\n#endif\n",
                         option));
}

// The name without its namespace and its template arguments.
static Span bare_name(const char *name) {
    Span bare = {name, strcspn(name, "<")};
    const char *colon = memrchr(name, ':', bare.length);
    return colon ? span_slice(bare, (size_t)(colon + 1 - name), bare.length) : bare;
}

// CUDA's headers and libraries include more of the standard's than ROCm's do.
static bool include(Repairs *repairs, const Fault *fault) {
    bool needs_directive =
        maps_is(fault->row->detail, "std") && !strstr(fault->complaint->error.text, "'std");
    // What is neither called nor a type may be a base's member of the same name, such as `count`.
    bool is_called_or_type = match_after(repairs->tokens, fault->at, "( < :: * & .") ||
                             match_after(repairs->tokens, fault->at, A_NAME);
    if (needs_directive &&
        !(is_called_or_type && span_contains(repairs->tokens->source, "namespace std")))
        return false;
    for (const DeclarersRow *row = declarers_rows; row < declarers_rows + DECLARERS_COUNT; row++) {
        if (!fault->at || row->scope != fault->row->detail ||
            !list_has(maps_text(row->names), bare_name(fault->name)))
            continue;
        Unit *unit = repairs->unit;
        needs_include(unit->arena, &preamble_of(unit)->needs, maps_text(row->header));
        return true;
    }
    return false;
}

// nvcc lets device code call a constexpr function such as array::at, and takes the call by which
// that throws to be out of reach. The library sees only the overloads that come before it.
static void trap(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Complaint *complaint = fault->complaint;
    bool is_unit =
        complaint->notes.count && complaint->notes.items[complaint->notes.count - 1].is_here;
    if (!is_unit || complaint->error.path || !repairs_is_first(repairs, fault->name, 0))
        return;
    const char *guard = arena_format(unit->arena, "HIPIFY_TRAPS%s", fault->name + 1);
    vector_push(unit->arena, &preamble_of(unit)->first_lines,
                arena_format(unit->arena,
                             "#if defined(__HIP_DEVICE_COMPILE__) && !defined(%s)\n"
                             "#define %s // The GPU cannot throw. Keep this above the includes.\n"
                             "namespace std { template <class... __Any> __attribute__((device, "
                             "noreturn)) void %s(__Any...) { __builtin_trap(); } }\n"
                             "#endif\n",
                             guard, guard, fault->name));
}

static void (*const REPAIRS[])(Repairs *, const Fault *) = {
    [REPAIRS_REPAIR_ALLOW] = allow,
    [REPAIRS_REPAIR_DECLARATIONS] = callers_match_declarations,
    [REPAIRS_REPAIR_CALLEE] = callers_widen_callee,
    [REPAIRS_REPAIR_CALLER] = callers_defer,
    [REPAIRS_REPAIR_JUMP] = jumps_enclose,
    [REPAIRS_REPAIR_NAMESAKE] = namesakes_part,
    [REPAIRS_REPAIR_BUILTIN] = namesakes_part,
    [REPAIRS_REPAIR_RIVAL] = namesakes_break_tie,
    [REPAIRS_REPAIR_QUALIFY] = namesakes_qualify,
    [REPAIRS_REPAIR_PARAMETER] = namesakes_rename_parameter,
    [REPAIRS_REPAIR_STATIC] = statics_place_local,
    [REPAIRS_REPAIR_RAW] = shared_leave_raw,
    [REPAIRS_REPAIR_DEFINE] = shared_define,
    [REPAIRS_REPAIR_ATTRIBUTE] = spellings_move_attribute,
    [REPAIRS_REPAIR_KEYWORD] = templates_add_keyword,
    [REPAIRS_REPAIR_UNDECLARED] = templates_defer_name,
    [REPAIRS_REPAIR_LATER] = templates_defer_member,
    [REPAIRS_REPAIR_CONSTRUCT] = templates_defer_constructor,
    [REPAIRS_REPAIR_ENTER] = templates_enter_namespace,
    [REPAIRS_REPAIR_PRIMARY] = templates_name_primary,
    [REPAIRS_REPAIR_OMIT] = templates_omit_specifier,
    [REPAIRS_REPAIR_DEFAULT] = templates_move_defaults,
    [REPAIRS_REPAIR_UNROLL] = unrolling_drop,
    [REPAIRS_REPAIR_NULL] = expressions_compare_with_null,
    [REPAIRS_REPAIR_TRUNCATE] = expressions_truncate_address,
    [REPAIRS_REPAIR_BYTES] = expressions_step_in_bytes,
    [REPAIRS_REPAIR_CLEAR] = expressions_clear_array,
    [REPAIRS_REPAIR_BRACES] = conversions_brace_vector,
    [REPAIRS_REPAIR_ZEROS] = conversions_fill_vector,
    [REPAIRS_REPAIR_CONVERT] = conversions_wrap_value,
    [REPAIRS_REPAIR_UNQUALIFY] = expressions_unqualify,
    [REPAIRS_REPAIR_MAIN] = expressions_type_main,
    [REPAIRS_REPAIR_TRAP] = trap,
};

// Returns whether the row has dealt with it, so that no later one is tried.
static bool apply(Repairs *repairs, const Fault *fault) {
    switch (fault->row->repair) {
    case REPAIRS_REPAIR_HIDE:
        return callers_hide_body(repairs, fault);
    case REPAIRS_REPAIR_INCLUDE:
        return include(repairs, fault);
    case REPAIRS_REPAIR_DECLARE:
        return templates_declare_callee(repairs, fault);
    case REPAIRS_REPAIR_THIS:
        return templates_add_this(repairs, fault);
    default:
        REPAIRS[fault->row->repair](repairs, fault);
        return true;
    }
}

static int by_place(const void *left, const void *right) {
    const Complaint *const *a = left, *const *b = right;
    if ((*a)->error.offset != (*b)->error.offset)
        return (*a)->error.offset < (*b)->error.offset ? -1 : 1;
    return strcmp((*a)->error.text, (*b)->error.text);
}

// In source order, so that what is put before the first of several faults serves them all.
void complaints_repair(Repairs *repairs) {
    Unit *unit = repairs->unit;
    const Complaints *complaints = &unit->options->complaints;
    if (!complaints->count)
        return;
    const Complaint **sorted = arena_alloc(unit->arena, complaints->count * sizeof(Complaint *));
    for (size_t i = 0; i < complaints->count; i++)
        sorted[i] = &complaints->items[i];
    qsort(sorted, complaints->count, sizeof(Complaint *), by_place);
    for (size_t i = 0; i < complaints->count; i++) {
        Fault fault = {sorted[i], repairs_rows, repairs_token(repairs, &sorted[i]->error),
                       first_quoted(unit->arena, sorted[i]->error.text)};
        for (; fault.row < repairs_rows + REPAIRS_COUNT; fault.row++)
            if (row_fits(fault.row, fault.complaint) && apply(repairs, &fault))
                break;
    }
}
