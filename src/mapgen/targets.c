// Chooses each row's HIP and roc target. A curated pair comes first. Otherwise the naming rules
// propose spellings, and the first that ROCm declares as the same kind of thing wins. Types then
// pass their targets along typedefs, and a member is looked for in its struct's target.

#include "mapgen/model.h"

#include <string.h>

static const char *const side_names[SIDE_COUNT] = {"hip", "roc"};

static bool is_constant(const Symbol *symbol) {
    return symbol->kind == KIND_ENUMERATOR || symbol->kind == KIND_VARIABLE ||
           (symbol->kind == KIND_MACRO && !(symbol->flags & FLAG_CALLED));
}

static bool is_callable(const Symbol *symbol) {
    return symbol->kind == KIND_FUNCTION || (symbol->flags & FLAG_CALLED);
}

static bool can_replace(const Symbol *cuda, const Symbol *amd) {
    if (!amd)
        return false;
    // The C library's function does not stand in for one that device code may call.
    if (!amd->places.count && (!cuda->standard || (is_callable(cuda) && amd->kind != KIND_MACRO &&
                                                   !(amd->flags & FLAG_DEVICE))))
        return false;
    return (is_callable(cuda) && is_callable(amd)) || (is_constant(cuda) && is_constant(amd)) ||
           cuda->kind == amd->kind;
}

static void set_target(Target *target, const Release *release, const Symbol *symbol) {
    target->name = symbol->name;
    target->symbol = symbol;
    target->release = release;
}

static bool find_declared(const Model *model, Target *target, const char *key) {
    for (size_t i = 0; i < model->preferred.count; i++) {
        const Symbol *symbol = release_find(model->preferred.items[i], key);
        if (symbol) {
            set_target(target, model->preferred.items[i], symbol);
            return true;
        }
    }
    return false;
}

static Row *curated_row(const Model *model, const Record *record, Side side) {
    Row *row = dict_get(&model->rows_by_key, record_need(record, 0));
    if (!row)
        record_fail(record, "no CUDA header declares '%s'", record->cells[0]);
    if (row->targets[side].settled)
        record_fail(record, "'%s' is paired twice", row->key);
    row->targets[side].settled = true;
    return row;
}

// A target that is more than a name, such as `void *`, is left to the test that compiles them all.
static void apply_pair(const Model *model, const Record *record, Side side) {
    Target *target = &curated_row(model, record, side)->targets[side];
    const char *name = record->cells[2];
    if (!name)
        record_need(record, 3);
    else if (!matches("^[[:alpha:]_][[:alnum:]_:.]*$", name) || is_keyword(name))
        target->name = name;
    else if (!find_declared(model, target, name))
        record_fail(record, "no ROCm header declares '%s'", name);
}

static void apply_curated(const Model *model) {
    List pairs = model_table(model, "pairs", "name\tsides\ttarget\treason");
    for (size_t i = 0; i < pairs.count; i++) {
        const Record *record = pairs.items[i];
        if (!matches("^(hip|roc|hip,roc)$", record_need(record, 1)))
            record_fail(record, "the sides are hip, roc or hip,roc");
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (in_list(record->cells[1], side_names[side]))
                apply_pair(model, record, side);
    }
    List documented = model_table(model, "documented", "name\ttarget\theader");
    for (size_t i = 0; i < documented.count; i++) {
        Target *target = &curated_row(model, documented.items[i], SIDE_HIP)->targets[SIDE_HIP];
        target->name = record_need(documented.items[i], 1);
        target->documented = true;
        target->header = ((Record *)documented.items[i])->cells[2];
    }
}

// Each rule in turn rewrites every spelling proposed so far, so rules combine, and a spelling that
// needs only earlier rules is preferred.
static List propose(const List *rules, const Row *row, Side side) {
    List spellings = {0};
    list_add(&spellings, row->key);
    for (size_t i = 0; i < rules->count; i++) {
        const Record *rule = rules->items[i];
        if (!in_list(rule->cells[0], row->library) || !in_list(rule->cells[1], side_names[side]))
            continue;
        for (size_t known = spellings.count, j = 0; j < known; j++) {
            const char *rewritten = record_rewrite(rule, 2, spellings.items[j], rule->cells[3]);
            if (rewritten)
                list_add_once(&spellings, rewritten);
        }
    }
    return spellings;
}

// cuMemcpy2D_v2 goes where a curated cuMemcpy2D goes.
static bool inherit_curated(const Model *model, Row *row, Side side, const List *spellings) {
    for (size_t i = 1; i < spellings->count; i++) {
        const Row *other = dict_get(&model->rows_by_key, spellings->items[i]);
        if (other && other->targets[side].settled && other->symbol->kind == row->symbol->kind &&
            strncmp(other->key, row->key, strlen(other->key)) == 0) {
            row->targets[side] = other->targets[side];
            return true;
        }
    }
    return false;
}

// Of several that could replace a name, the best is a typedef for a typedef, as C code does not
// write `struct` before one, and for an enumerator one from its enum's target.
static bool fits_well(const Model *model, const Row *row, Side side, const Release *release,
                      const Symbol *amd) {
    const Symbol *cuda = row->symbol;
    if (cuda->kind == KIND_TYPE)
        return !(cuda->flags & FLAG_TYPEDEF) || (amd->flags & FLAG_TYPEDEF);
    if (cuda->kind != KIND_ENUMERATOR || amd->kind != KIND_ENUMERATOR)
        return true;
    const Row *owner = dict_get(&model->rows_by_key, cuda->main.shape);
    const Symbol *type = owner ? release_find(release, owner->targets[side].name) : NULL;
    return !type || equal(release_resolve(release, type)->name, amd->main.shape);
}

// A spelling that a rule made need not have ROCm's case and underscores. The name itself must.
static bool match_release(const Model *model, const Release *release, Row *row, Side side,
                          const List *spellings) {
    const Symbol *best = NULL;
    bool fits = false;
    for (size_t i = side == SIDE_HIP ? 0 : 1; !fits && i < spellings->count; i++) {
        const char *spelling = spellings->items[i];
        for (const Symbol *amd = release_find_alike(release, spelling); amd;
             amd = amd->next_alike) {
            bool exact = equal(amd->key, spelling);
            if ((!exact && i == 0) || !can_replace(row->symbol, amd))
                continue;
            bool well = fits_well(model, row, side, release, amd);
            if (!best || (well && (!fits || exact))) {
                best = amd;
                fits = well;
            }
        }
    }
    if (best)
        set_target(&row->targets[side], release, best);
    return best != NULL;
}

static void apply_rules(const Model *model, const List *rules, Row *row, Side side) {
    List spellings = propose(rules, row, side);
    if (inherit_curated(model, row, side, &spellings))
        return;
    for (size_t i = 0; i < model->preferred.count; i++)
        if (match_release(model, model->preferred.items[i], row, side, &spellings))
            return;
}

static bool is_open(const Target *target) {
    return !target->name && !target->settled;
}

// The struct that a handle points to, or NULL.
static const Symbol *pointee(const Release *release, const Symbol *handle) {
    const char *shape = release_resolve(release, handle)->main.shape;
    if (!shape || !matches("^[[:alnum:]_]+ [*]$", shape))
        return NULL;
    const Symbol *symbol = release_find(release, format("%.*s", (int)strcspn(shape, " "), shape));
    return symbol && (symbol->flags & FLAG_TAG) ? symbol : NULL;
}

// Two names of one type share a target, and a handle's struct goes where the handle's target
// points.
static bool share_along_typedef(const Model *model, Row *row, Side side) {
    Target *own = &row->targets[side];
    Row *same = dict_get(&model->rows_by_key, row->symbol->main.shape);
    if (same && equal(same->library, row->library)) {
        Target *other = &same->targets[side];
        Target *from = own->name ? own : other, *to = own->name ? other : own;
        if (!from->name || !is_open(to))
            return false;
        *to = *from;
        return true;
    }
    const Symbol *behind = pointee(row->release, row->symbol);
    Row *tag = behind ? dict_get(&model->rows_by_key, behind->key) : NULL;
    behind = own->symbol ? pointee(own->release, own->symbol) : NULL;
    if (!tag || !behind || !is_open(&tag->targets[side]))
        return false;
    set_target(&tag->targets[side], own->release, behind);
    return true;
}

static void share_along_typedefs(const Model *model, Side side) {
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < model->rows.count; i++) {
            Row *row = model->rows.items[i];
            if (row->symbol->kind == KIND_TYPE && row->release)
                changed |= share_along_typedef(model, row, side);
        }
    }
}

static void match_member(const Model *model, Row *row, Side side) {
    const Row *owner = dict_get(&model->rows_by_key, row->symbol->scope);
    const Target *holder = &owner->targets[side];
    Target *target = &row->targets[side];
    if (!holder->symbol) {
        target->documented = holder->documented;
        target->name = holder->documented ? row->symbol->name : NULL;
        return;
    }
    for (size_t i = 0; i < model->preferred.count; i++) {
        const Release *release = model->preferred.items[i];
        const Symbol *type = release_resolve(release, release_find(release, holder->symbol->key));
        if (!type)
            continue;
        const char *key = symbol_key(KIND_MEMBER, type->key, row->symbol->name);
        const Symbol *member = release_find(release, key);
        if (!member)
            member = release_find_alike(release, key);
        if (member) {
            set_target(target, release, member);
            return;
        }
        // HIP's vector types are instances of a template, whose members libclang does not list.
        if ((type->flags & FLAG_TEMPLATE) && equal(row->library, "device")) {
            target->name = row->symbol->name;
            return;
        }
    }
}

void targets_choose(Model *model) {
    List rules = model_table(model, "rules", "libraries\tsides\tpattern\treplacement");
    apply_curated(model);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < model->rows.count; i++) {
            Row *row = model->rows.items[i];
            if (row->symbol->kind == KIND_TYPE && is_open(&row->targets[side]))
                apply_rules(model, &rules, row, side);
        }
        share_along_typedefs(model, side);
        for (size_t i = 0; i < model->rows.count; i++) {
            Row *row = model->rows.items[i];
            if (row->symbol->kind == KIND_TYPE || !is_open(&row->targets[side]))
                continue;
            if (row->symbol->kind == KIND_MEMBER)
                match_member(model, row, side);
            else
                apply_rules(model, &rules, row, side);
        }
    }
}
