// nvcc looks up more of a template's names when it is instantiated than the standard allows, and
// is lax about how a template is declared again.
#include "rules/repairs/repairs.h"

static Index name_at(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    return fault->at + match_at(tokens, fault->at, ". -> ::");
}

void templates_add_keyword(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    const char *keyword = maps_text(fault->row->detail);
    Index at = name_at(repairs, fault);
    bool fits;
    if (strcmp(keyword, "template") == 0) {
        // The error may be at the start of a qualified name.
        while (match_at(tokens, at, A_NAME, "::") && !tokens_is(tokens, at, fault->name))
            at += 2;
        fits = match_before(tokens, at, ". -> ::") && match_after(tokens, at, "<");
    } else {
        at = tokens_qualified_start(tokens, at);
        fits = match_after(tokens, at, ":: <") && !match_before(tokens, at, "typename");
    }
    if (fault->at && fits && repairs_is_first(repairs, keyword, at))
        unit_insert_before(repairs->unit, at, arena_format(repairs->unit->arena, "%s ", keyword));
}

// Whether the function is a member of a class whose base is a template.
static bool may_have_dependent_base(Sema *sema, const Function *function) {
    if (!function->class_open)
        return function->kind == FUNCTION_TEMPLATE &&
               match_before(sema->tokens, function->name, ">", "::");
    const Scope *class = scopes_at(sema_scopes(sema), function->class_open + 1);
    Range head = {class->head, class->open};
    return match_find(sema->tokens, head, "template") && match_find(sema->tokens, head, ":");
}

void templates_add_this(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    Index at = fault->at;
    if (!repairs_is_code(repairs, at) || !tokens_is(tokens, at, fault->name) ||
        match_before(tokens, at, ". -> ::") || match_after(tokens, at, "::") ||
        match_after(tokens, at, A_NAME))
        return;
    Sema *sema = repairs->unit->sema;
    const Function *function = functions_at(&spaces_of(sema)->functions, at);
    if (!function || at < function->close || !may_have_dependent_base(sema, function) ||
        match_find(tokens, (Range){function->specifiers, function->name}, "static"))
        return;
    // An intrinsic that HIP lacks is no member.
    if (!resolve_name(sema, at) && repairs_is_first(repairs, "this", at))
        unit_insert_before(repairs->unit, at, "this->");
}

static bool has_dependent_owner(const Tokens *tokens, const Function *function) {
    return function->class_open || function->kind == FUNCTION_TEMPLATE ||
           match_before(tokens, function->name, ">", "::");
}

// A member that the class lacks is an error for nvcc only if the function is instantiated. After a
// comma, the object's type is not known until then.
void templates_defer_member(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    Index member = name_at(repairs, fault);
    if (!repairs_is_code(repairs, fault->at) || !match_before(tokens, member, "this", "->"))
        return;
    const Function *function = functions_at(&spaces_of(repairs->unit->sema)->functions, member);
    if (function && has_dependent_owner(tokens, function) &&
        repairs_is_first(repairs, "defer", member))
        rule_wrap(repairs->unit, range_of(member - 2), "(void(), ", ")");
}

// `template <class T> void f<T>(T)` defines the template itself, as no function has a partial
// specialisation.
void templates_name_primary(Repairs *repairs, const Fault *fault) {
    Arguments own = tokens_template_arguments(repairs->tokens, fault->at);
    if (fault->at && own.open && match_after(repairs->tokens, own.close, "(") &&
        repairs_is_first(repairs, "primary", own.open))
        repairs_comment_out(repairs->unit, (Range){own.open, own.close});
}

// An instance is inline if its template is. Any other macro may hold more than that word.
void templates_omit_specifier(Repairs *repairs, const Fault *fault) {
    if (match_at(repairs->tokens, fault->at, "inline __inline __inline__ __forceinline__") &&
        repairs_is_first(repairs, "omit", fault->at))
        repairs_comment_out(repairs->unit, range_of(fault->at));
}

// NULL if it is in another file.
static const Function *first_declaration(Repairs *repairs, const Function *function) {
    const Spaces *spaces = spaces_of(repairs->unit->sema);
    uint64_t parameters = functions_shape(repairs->tokens, function).parameters;
    const Function *first = NULL;
    for (const Spaced *other = spaces_declaration(spaces, function)->namesake; other;
         other = other->namesake)
        if (functions_shape(repairs->tokens, other->function).parameters == parameters)
            first = other->function;
    return first;
}

void templates_move_defaults(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    const Function *function = functions_at(&spaces_of(unit->sema)->functions, fault->at);
    const Function *first = function ? first_declaration(repairs, function) : NULL;
    if (!first || !repairs_is_first(repairs, "defaults", function->open))
        return;
    Arguments from = tokens_split(tokens, function->open, function->close);
    Arguments to = tokens_split(tokens, first->open, first->close);
    for (size_t i = 0; i < from.list.count && from.list.count == to.list.count; i++) {
        Range value = {match_find(tokens, from.list.items[i], "="), from.list.items[i].last};
        if (!value.first || match_find(tokens, to.list.items[i], "="))
            continue;
        unit_insert_after(unit, to.list.items[i].last,
                          arena_format(unit->arena, " %s", unit_render(unit, value)));
        repairs_comment_out(unit, value);
    }
}
