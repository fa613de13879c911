// nvcc gives a function every execution space that any of its declarations has, and lets a
// specialisation differ from its template. To clang, declarations that differ are overloads or
// errors. So each is given what the others have.
#include "rules/repairs/repairs.h"

// Each is compared with each other.
enum { MOST_NAMESAKES = 256 };

static Change *change_of(Repairs *repairs, const Function *function) {
    const Functions *functions = &spaces_of(repairs->unit->sema)->functions;
    if (!repairs->changes)
        repairs->changes = arena_alloc(repairs->unit->arena, functions->count * sizeof(Change));
    return &repairs->changes[function - functions->items];
}

int spaces_planned(const Repairs *repairs, const Spaced *declaration) {
    if (!repairs->changes || !declaration->function)
        return declaration->spaces;
    const Function *first = repairs->unit->sema->spaces->functions.items;
    return declaration->spaces | repairs->changes[declaration->function - first].spaces;
}

void spaces_add(Repairs *repairs, const Function *function, int spaces) {
    int present =
        spaces_planned(repairs, spaces_declaration(spaces_of(repairs->unit->sema), function));
    if (spaces & ~present && !((present | spaces) & SPACE_GLOBAL))
        change_of(repairs, function)->spaces |= spaces;
}

void spaces_make_lazy(Repairs *repairs, const Function *function, int sides) {
    change_of(repairs, function)->lazy |= sides;
}

// What the declarations of one name in the file and its headers say about one of them.
typedef struct {
    int spaces;
    size_t definitions;
    bool is_doubtful;
    bool is_narrower_in_header;
} Verdict;

// Whether every configuration that has `own` has `other`.
static bool is_in_force(Sema *sema, const Spaced *other, const Spaced *own) {
    if (!other->function)
        return !other->is_alternative;
    return sections_imply(sema_sections(sema), own->function->name, other->function->name);
}

static bool is_excluded(Sema *sema, const Spaced *other, const Spaced *own) {
    return other->function &&
           sections_exclude(sema_sections(sema), other->function->name, own->function->name);
}

// Members of two classes of one name, such as two specialisations of it.
static bool are_strangers(const Spaced *a, const Spaced *b) {
    return a->is_member && b->is_member;
}

static bool redeclares(const Spaced *a, const Spaced *b) {
    bool is_same_kind = a->kind == b->kind || a->is_member || b->is_member;
    return is_same_kind && a->shape.count == b->shape.count &&
           a->shape.parameters == b->shape.parameters;
}

// Its types are not those of the template, so only their number can be compared.
static bool may_specialise(const Spaced *instance, const Spaced *pattern) {
    bool is_pattern = pattern->kind == FUNCTION_TEMPLATE || pattern->is_member;
    return instance->kind == FUNCTION_INSTANCE && is_pattern &&
           instance->shape.count == pattern->shape.count;
}

static void hear(Repairs *repairs, Verdict *verdict, const Spaced *other, const Spaced *own) {
    if (!is_in_force(repairs->unit->sema, other, own))
        return;
    verdict->spaces |= spaces_planned(repairs, other);
}

static Verdict ask_redeclarations(Repairs *repairs, const SpacedList *all, const Spaced *own) {
    Verdict verdict = {.definitions = own->is_definition};
    size_t members = own->is_member;
    for (const Spaced *other = all->items; other < all->items + all->count; other++) {
        if (other->function == own->function || !redeclares(other, own) ||
            is_excluded(repairs->unit->sema, other, own) || are_strangers(other, own))
            continue;
        verdict.definitions += other->is_definition && !other->is_alternative;
        members += other->is_member && !other->is_alternative;
        bool lacks = own->spaces & SPACE_DEVICE & ~other->spaces && other->is_member;
        verdict.is_narrower_in_header |= lacks && !other->function && !other->is_unclear;
        // Definitions in two arms are no declarations of each other.
        if (!other->is_definition || !own->is_definition)
            hear(repairs, &verdict, other, own);
    }
    verdict.is_doubtful = verdict.definitions > 1 || members > 1;
    return verdict;
}

// A template with a body and no space is for the host. One without is for what its instances are.
static int spaces_as_pattern(Repairs *repairs, const Spaced *pattern) {
    int spaces = spaces_planned(repairs, pattern);
    return !spaces && pattern->is_definition ? SPACE_HOST : spaces;
}

static Verdict ask_patterns(Repairs *repairs, const SpacedList *all, const Spaced *instance) {
    Verdict verdict = {0};
    int first = -1;
    for (const Spaced *other = all->items; other < all->items + all->count; other++) {
        if (!may_specialise(instance, other) || is_excluded(repairs->unit->sema, other, instance))
            continue;
        int spaces = spaces_planned(repairs, other);
        verdict.is_doubtful |= other->is_unclear || (first >= 0 && spaces != first);
        first = spaces;
        hear(repairs, &verdict, other, instance);
    }
    return verdict;
}

static Verdict ask_instances(Repairs *repairs, const SpacedList *all, const Spaced *pattern) {
    Verdict verdict = {0};
    for (const Spaced *other = all->items; other < all->items + all->count; other++)
        if (may_specialise(other, pattern) && other->function &&
            !ask_patterns(repairs, all, other).is_doubtful)
            hear(repairs, &verdict, other, pattern);
    if (verdict.spaces)
        verdict.spaces |= spaces_as_pattern(repairs, pattern);
    return verdict;
}

static void follow(Repairs *repairs, const Spaced *own, Verdict verdict) {
    int present = spaces_planned(repairs, own);
    bool adds_nothing = !(verdict.spaces & ~present) || (verdict.spaces | present) == SPACE_HOST;
    if (adds_nothing || verdict.is_doubtful || own->is_unclear)
        return;
    spaces_add(repairs, own->function, verdict.spaces);
}

static void warn_of_header(Repairs *repairs, const Spaced *own, Verdict verdict) {
    Unit *unit = repairs->unit;
    bool is_being_repaired = unit->options->complaints.count;
    if (verdict.is_narrower_in_header && !verdict.is_doubtful && !is_being_repaired)
        unit_warn(unit, own->function->name, WARNING_CLANG_REJECTS,
                  "a member that is defined with __device__ and declared without it",
                  "add __device__ in the header, or let --port do it");
}

static void reconcile(Repairs *repairs, const SpacedList *all, size_t own_count) {
    for (const Spaced *own = all->items; own < all->items + own_count; own++)
        if (own->kind != FUNCTION_INSTANCE)
            follow(repairs, own, ask_instances(repairs, all, own));
    for (const Spaced *own = all->items; own < all->items + own_count; own++) {
        Verdict verdict = ask_redeclarations(repairs, all, own);
        follow(repairs, own, verdict);
        warn_of_header(repairs, own, verdict);
    }
    for (const Spaced *own = all->items; own < all->items + own_count; own++)
        if (own->kind == FUNCTION_INSTANCE)
            follow(repairs, own, ask_patterns(repairs, all, own));
}

static bool all_agree(const Repairs *repairs, const Spaced *last, const SpacedList *theirs) {
    int spaces = spaces_planned(repairs, last);
    for (const Spaced *own = last->namesake; own; own = own->namesake)
        if (spaces_planned(repairs, own) != spaces)
            return false;
    for (size_t i = 0; i < theirs->count; i++)
        if (theirs->items[i].spaces != spaces)
            return false;
    return true;
}

static void reconcile_name(Repairs *repairs, const Spaced *last) {
    Unit *unit = repairs->unit;
    SpacedList theirs = spaces_in_headers(unit->sema, last), all = {0};
    if (all_agree(repairs, last, &theirs))
        return;
    for (const Spaced *own = last; own; own = own->namesake) {
        if (rule_is_hips_arm(unit, own->function->name))
            continue;
        vector_push(unit->arena, &all, *own);
        all.items[all.count - 1].shape = functions_shape(repairs->tokens, own->function);
    }
    size_t own_count = all.count;
    for (size_t i = 0; i < theirs.count; i++)
        vector_push(unit->arena, &all, theirs.items[i]);
    if (all.count <= MOST_NAMESAKES)
        reconcile(repairs, &all, own_count);
    else
        unit_warn(unit, last->function->name, WARNING_LIMIT,
                  "the number of declarations of this name",
                  arena_format(unit->arena, "%d", MOST_NAMESAKES),
                  "their __host__ and __device__ specifiers were not made to match");
}

// A macro that stands before the specifiers may open a namespace, or be a whole declaration.
static Index place_for_specifier(Repairs *repairs, const Spaced *declaration) {
    const Function *function = declaration->function;
    const Sections *sections = sema_sections(repairs->unit->sema);
    bool is_one_arm =
        sections_arm(sections, function->specifiers) == sections_arm(sections, function->name);
    bool starts_with_call = function->specifiers < function->qualified &&
                            match_at(repairs->tokens, function->specifiers, A_NAME, "(");
    return is_one_arm && !declaration->is_unclear && !starts_with_call ? function->specifiers
                                                                       : function->qualified;
}

// A macro, or a specifier under an #if, may stand for its space in one pass alone.
static Index written_out(Repairs *repairs, const Function *function, const char *specifier) {
    const Sections *sections = sema_sections(repairs->unit->sema);
    Index at =
        match_find(repairs->tokens, (Range){function->specifiers, function->name}, specifier);
    return at && sections_arm(sections, at) == sections_arm(sections, function->name) ? at : 0;
}

static void write_spaces(Repairs *repairs, const Spaced *declaration, const Change *change) {
    static const char *const spellings[] = {"", "__host__", "__device__", "__host__ __device__"};
    Unit *unit = repairs->unit;
    Index host = written_out(repairs, declaration->function, "__host__");
    Index device = written_out(repairs, declaration->function, "__device__");
    int missing = (change->spaces | declaration->spaces) &
                  ~((host ? SPACE_HOST : 0) | (device ? SPACE_DEVICE : 0));
    if (!missing)
        return;
    Index at = device ? device : place_for_specifier(repairs, declaration);
    const char *text = spellings[missing];
    if (host)
        unit_insert_after(unit, host, arena_format(unit->arena, " %s", text));
    else if (device || repairs_knows_spaces(repairs))
        unit_insert_before(unit, at, arena_format(unit->arena, "%s ", text));
    else
        repairs_insert_lines(repairs, at,
                             arena_format(unit->arena, "#ifdef __HIPCC__\n%s\n#endif\n", text));
}

static bool is_compiled_on_demand(Repairs *repairs, const Function *function) {
    Range head = {function->specifiers, function->qualified - 1};
    return function->class_open || function->kind == FUNCTION_TEMPLATE ||
           match_find(repairs->tokens, head, "inline __inline__ __forceinline__ constexpr");
}

// clang compiles every function that another file could call, for each side that it has, and only
// then minds what it calls. An inline one is compiled where it is called.
static void write_laziness(Repairs *repairs, const Spaced *declaration, int sides) {
    if (is_compiled_on_demand(repairs, declaration->function))
        return;
    repairs_insert_lines(
        repairs, declaration->function->specifiers,
        sides == SPACE_HOST
            ? "#if defined(__HIPCC__) && !defined(__HIP_DEVICE_COMPILE__)\ninline\n#endif\n"
            : "#ifdef __HIP_DEVICE_COMPILE__\ninline\n#endif\n");
}

// A file for the host's compiler may define what a header declares for both sides.
static bool has_any_space(Repairs *repairs, const Spaces *spaces) {
    for (size_t i = 0; i < spaces->functions.count; i++)
        if (spaces->declarations[i].spaces)
            return true;
    return repairs->changes || repairs->unit->sema->language == LANGUAGE_NVCC;
}

void spaces_finish(Repairs *repairs) {
    const Spaces *spaces = spaces_of(repairs->unit->sema);
    bool compares = repairs->unit->sema->dialect != DIALECT_MIXED && has_any_space(repairs, spaces);
    for (size_t i = 0; compares && i < spaces->functions.count; i++)
        if (!spaces->declarations[i].namesake)
            reconcile_name(repairs, spaces_last_namesake(spaces, &spaces->declarations[i]));
    for (size_t i = 0; repairs->changes && i < spaces->functions.count; i++) {
        const Change *change = &repairs->changes[i];
        if (change->spaces)
            write_spaces(repairs, &spaces->declarations[i], change);
        if (change->lazy)
            write_laziness(repairs, &spaces->declarations[i], change->lazy);
    }
}
