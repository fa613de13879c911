// Compares each row with its target. CUDA's types are first translated as a user's program would
// be, then both sides' typedefs are expanded. A difference counts only if it can break or change a
// call: a parameter that gains a const, or an integer that widens, does not.

#include "mapgen/model.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Model *model;
    Side side;
    const Release *rocm;
} Comparison;

// A function's types, with those of its parameters that a call must give.
typedef struct {
    const char *result;
    List parameters;
    size_t required;
} Call;

static const char *expand_amd(const Comparison *comparison, const char *shape) {
    List words = split(shape, ' ');
    const char *expanded = "";
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const Symbol *type = release_find(comparison->rocm, word);
        if (type && type->kind == KIND_TYPE && type->main.shape && !equal(type->main.shape, word))
            word = expand_amd(comparison, type->main.shape);
        expanded = join(expanded, " ", word);
    }
    return expanded;
}

static const char *expand_cuda(const Comparison *comparison, const char *shape) {
    List words = split(shape, ' ');
    const char *mapped = "";
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const Row *row = dict_get(&comparison->model->rows_by_key, word);
        if (row && row->targets[comparison->side].name)
            word = row->targets[comparison->side].name;
        else if (row && row->targets[SIDE_HIP].name)
            word = row->targets[SIDE_HIP].name;
        else if (row && row->symbol->kind == KIND_TYPE && row->symbol->main.shape)
            word = expand_cuda(comparison, row->symbol->main.shape);
        mapped = join(mapped, " ", word);
    }
    return expand_amd(comparison, mapped);
}

// The size of an arithmetic type in bytes, negative for a floating one; 0 for any other type.
static int arithmetic_size(const char *type) {
    if (equal(type, "float") || equal(type, "double"))
        return *type == 'f' ? -4 : -8;
    if (!matches("^((un)?signed )?(bool|char|short|int|long|long long)$", type))
        return 0;
    return strstr(type, "long") ? 8 : strstr(type, "int") ? 4 : strstr(type, "short") ? 2 : 1;
}

static const char *without(const char *text, const char *suffix) {
    size_t length = strlen(text), cut = strlen(suffix);
    return length >= cut && equal(text + length - cut, suffix)
               ? format("%.*s", (int)(length - cut), text)
               : text;
}

// The type as it is passed: arrays decay, and the outermost const and a const reference go.
static const char *as_passed(const char *type) {
    if (matches("]$", type))
        return format("%.*s*", (int)(strrchr(type, '[') - type), type);
    return without(without(type, " const &"), " const");
}

static bool is_enum(const Comparison *comparison, const char *type) {
    const Symbol *symbol = release_find(comparison->rocm, type);
    return symbol && equal(symbol->main.signature, "enum");
}

static bool pointer_converts(const char *from, const char *to) {
    const char *source = without(from, " *"), *destination = without(to, " *");
    if (source == from || destination == to)
        return false;
    const char *bare_source = without(source, " const"), *bare = without(destination, " const");
    if (bare_source != source && bare == destination)
        return false;
    // C++ adds a const at any depth, if all the levels above it have one.
    return equal(bare, bare_source) || equal(bare, "void") ||
           (bare != destination && pointer_converts(bare_source, bare) &&
            !matches("^void ", bare)) ||
           (bare != destination && equal(bare_source, "void *") && equal(bare, "void const *"));
}

static bool converts(const Comparison *comparison, const char *from, const char *to) {
    from = as_passed(from);
    to = as_passed(to);
    if (equal(from, to) || matches("^T( |$)", from) || matches("^T( |$)", to))
        return true;
    int source = is_enum(comparison, from) ? 4 : arithmetic_size(from);
    int destination = arithmetic_size(to);
    if (source && destination)
        return (source < 0) == (destination < 0) && abs(source) <= abs(destination);
    return pointer_converts(from, to);
}

static Call read_call(const Comparison *comparison, const DumpLine *form,
                      const char *(*expand)(const Comparison *, const char *)) {
    List parts = split(form->shape, ';');
    Call call = {.result = expand(comparison, parts.items[0])};
    for (size_t i = 1; i < parts.count; i++) {
        const char *part = parts.items[i];
        bool optional = *part == '=';
        list_add(&call.parameters, expand(comparison, optional ? part + 1 : part));
        call.required += !optional;
    }
    return call;
}

static List compare_calls(const Comparison *comparison, const Call *cuda, const Call *amd) {
    List found = {0};
    size_t count = cuda->parameters.count;
    if (count < amd->required || count > amd->parameters.count)
        list_add(&found, "arity");
    for (size_t i = 0; i < count && i < amd->parameters.count; i++)
        if (!converts(comparison, cuda->parameters.items[i], amd->parameters.items[i]))
            list_add(&found, format("arg%zu", i));
    if (!equal(cuda->result, "void") && !converts(comparison, amd->result, cuda->result))
        list_add(&found, "return");
    return found;
}

// The differences from the overload of the target that fits best. C code can call only the C form.
static List compare_form(const Comparison *comparison, const Call *call, bool is_c,
                         const Symbol *amd) {
    Call candidate = read_call(comparison, &amd->main, expand_amd);
    List best = compare_calls(comparison, call, &candidate);
    if (is_c && (amd->main.flags & FLAG_C_LINKAGE) && !(amd->flags & FLAG_DEVICE))
        return best;
    for (size_t i = 0; best.count && i < amd->forms.count; i++) {
        candidate = read_call(comparison, amd->forms.items[i], expand_amd);
        List found = compare_calls(comparison, call, &candidate);
        if (found.count < best.count)
            best = found;
    }
    return best;
}

// Whether a call that leaves out some of CUDA's optional arguments fits no overload of the target.
static bool lacks_defaults(const Comparison *comparison, Call call, const Symbol *amd) {
    while (call.parameters.count-- > call.required)
        if (compare_form(comparison, &call, false, amd).count)
            return true;
    return false;
}

static void compare_function(const Comparison *comparison, const Symbol *cuda, const Symbol *amd,
                             Dict *seen, List *mismatches) {
    for (size_t i = 0; i < cuda->forms.count; i++) {
        const DumpLine *form = cuda->forms.items[i];
        if (!dict_add(seen, form->shape, seen))
            continue;
        Call call = read_call(comparison, form, expand_cuda);
        List found = compare_form(comparison, &call, form->flags & FLAG_C_LINKAGE, amd);
        if (found.count && !equal(form->signature, cuda->main.signature)) {
            list_add_once(mismatches, "overload");
            continue;
        }
        for (size_t j = 0; j < found.count; j++)
            list_add_once(mismatches, found.items[j]);
        if (lacks_defaults(comparison, call, amd))
            list_add_once(mismatches, "defaults");
    }
}

static bool fields_differ(const Symbol *cuda, const Symbol *amd) {
    if (!cuda->members.count || (amd->flags & FLAG_TEMPLATE))
        return false;
    if (cuda->members.count != amd->members.count)
        return true;
    for (size_t i = 0; i < cuda->members.count; i++)
        if (!equal(((Symbol *)cuda->members.items[i])->name,
                   ((Symbol *)amd->members.items[i])->name))
            return true;
    return false;
}

static void compare_type(const Comparison *comparison, const Row *row, const Symbol *amd,
                         List *mismatches) {
    const Symbol *cuda = release_resolve(row->release, row->symbol);
    amd = release_resolve(comparison->rocm, amd);
    if (fields_differ(cuda, amd))
        list_add(mismatches, "fields");
    if (!cuda->main.shape || !amd->main.shape)
        return;
    // A handle is opaque; what shows is an integer that becomes a pointer, or a callback's type.
    const char *from = expand_cuda(comparison, cuda->main.shape);
    const char *to = expand_amd(comparison, amd->main.shape);
    if (*from == '(' ? !equal(from, to) : arithmetic_size(from) != arithmetic_size(to))
        list_add(mismatches, "type");
}

static bool types_differ(const Comparison *comparison, const Symbol *cuda, const Symbol *amd) {
    if (cuda->kind != amd->kind || !cuda->main.shape || !amd->main.shape)
        return false;
    return !equal(expand_cuda(comparison, cuda->main.shape),
                  expand_amd(comparison, amd->main.shape));
}

static List compare_row(const Comparison *comparison, const Row *row, const Symbol *amd) {
    const Symbol *cuda = row->symbol;
    List mismatches = {0};
    Dict seen = {0};
    if (cuda->kind == KIND_FUNCTION && amd->kind == KIND_FUNCTION && amd->main.shape)
        for (size_t i = row->history.count; i-- > 0;) {
            const Symbol *sighted = ((Sighting *)row->history.items[i])->symbol;
            if (sighted)
                compare_function(comparison, sighted, amd, &seen, &mismatches);
        }
    if (cuda->kind == KIND_TYPE && amd->kind == KIND_TYPE)
        compare_type(comparison, row, amd, &mismatches);
    if ((cuda->kind == KIND_MEMBER || cuda->kind == KIND_ENUMERATOR) &&
        types_differ(comparison, cuda, amd))
        list_add(&mismatches, "type");
    if (cuda->main.value && amd->main.value && !equal(cuda->main.value, amd->main.value))
        list_add(&mismatches, "value");
    return mismatches;
}

static const char *list_mismatches(const Model *model, const Row *row, Side side,
                                   const Target *target) {
    if (!target->symbol || !row->release)
        return NULL;
    List found = compare_row(&(Comparison){model, side, target->release}, row, target->symbol);
    const char *list = NULL;
    for (size_t i = 0; i < found.count; i++)
        list = join(list, ";", found.items[i]);
    return list;
}

void mismatches_find(Model *model) {
    for (size_t i = 0; i < model->rows.count; i++) {
        Row *row = model->rows.items[i];
        Target *hip = &row->targets[SIDE_HIP], *roc = &row->targets[SIDE_ROC];
        hip->mismatch = list_mismatches(model, row, SIDE_HIP, hip);
        // With no roc target, --roc takes HIP's, which may then meet roc types.
        Kind kind = row->symbol->kind;
        bool falls_back = !roc->name && (kind == KIND_FUNCTION || kind == KIND_ENUMERATOR);
        roc->mismatch = list_mismatches(model, row, SIDE_ROC, falls_back ? hip : roc);
        if (falls_back && equal(roc->mismatch, hip->mismatch))
            roc->mismatch = NULL;
    }
}
