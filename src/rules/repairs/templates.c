// nvcc looks up more of a template's names when it is instantiated than the standard allows, and
// is lax about how a template is declared again.
#include "rules/repairs/repairs.h"

#include "syntax/operands.h"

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

// A definition outside its class does not show that it is static; the compiler does, in the next
// round.
static bool has_no_this(Repairs *repairs, const Function *function) {
    const Complaints *all = &repairs->unit->options->complaints;
    for (const Complaint *other = all->items; other < all->items + all->count; other++)
        if (span_starts(span_of(other->error.text), "invalid use of 'this'") &&
            repairs_function_at(repairs, repairs_token(repairs, &other->error)) == function)
            return true;
    return match_find(repairs->tokens, (Range){function->specifiers, function->name}, "static");
}

bool templates_add_this(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    Index at = fault->at;
    if (!repairs_is_code(repairs, at) || !tokens_is(tokens, at, fault->name) ||
        match_before(tokens, at, ". -> ::") || match_after(tokens, at, "::") ||
        match_after(tokens, at, A_NAME))
        return false;
    Sema *sema = repairs->unit->sema;
    const Function *function = functions_at(&spaces_of(sema)->functions, at);
    if (!function || at < function->close || !may_have_dependent_base(sema, function) ||
        has_no_this(repairs, function))
        return false;
    // An intrinsic that HIP lacks is no member.
    if (!resolve_name(sema, at) && repairs_is_first(repairs, "this", at))
        unit_insert_before(repairs->unit, at, "this->");
    return true;
}

static const Function *template_at(Repairs *repairs, Index at) {
    const Function *function = repairs_function_at(repairs, at);
    bool is_template = function && at > function->close &&
                       (function->kind == FUNCTION_TEMPLATE ||
                        match_at(repairs->tokens, repairs_declaration_start(repairs, at),
                                 "template", "<", A_NAME));
    return is_template ? function : NULL;
}

// nvcc looks into an object's class only when the template is instantiated. By then the class may
// be complete, and a function that names a member which it lacks may never be needed.
void templates_defer_member(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    Index sign = fault->at - match_at(tokens, fault->at, A_NAME);
    if (!template_at(repairs, fault->at) || !match_at(tokens, sign, ". -> [ + -"))
        return;
    Range object = {operands_start(tokens, sign - 1), sign - 1};
    if (object.first && repairs_is_first(repairs, "defer", sign))
        rule_wrap(repairs->unit, object, "hipify_late(", ")");
}

// nvcc reads the body of a template for the GPU only when it is instantiated, so one that nothing
// uses may name what does not exist. A name in capitals may be a macro that the check was not
// given.
void templates_defer_name(Repairs *repairs, const Fault *fault) {
    Sema *sema = repairs->unit->sema;
    const Tokens *tokens = repairs->tokens;
    Index at = fault->at;
    const Function *function = template_at(repairs, at);
    if (!function || !tokens_is(tokens, at, fault->name) ||
        !strpbrk(fault->name, "abcdefghijklmnopqrstuvwxyz") ||
        match_before(tokens, at, ". -> ::") || match_after(tokens, at, "::") ||
        match_after(tokens, at, A_NAME) || *fault->name == '_' ||
        lexicon_is_name(sema_word(sema, at)))
        return;
    int spaces = spaces_declaration(spaces_of(sema), function)->spaces;
    if (spaces && !(spaces & SPACE_HOST) && repairs_is_first(repairs, "undeclared", at))
        unit_insert_before(repairs->unit, at, "hipify_undeclared::");
}

// nvcc chooses the constructor of a temporary only when the template is instantiated.
void templates_defer_constructor(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    Index name = match_skip(tokens, fault->at, "::");
    for (Index end;; name = end + 2) {
        Arguments own = tokens_template_arguments(tokens, name);
        end = own.open ? own.close : name;
        if (!match_after(tokens, end, "::", A_NAME))
            break;
    }
    Arguments call = tokens_call(tokens, name);
    if (template_at(repairs, fault->at) && call.list.count &&
        !match_at(tokens, call.list.items[0].first, "{") &&
        repairs_is_first(repairs, "defer", call.open))
        rule_wrap(repairs->unit, call.list.items[0], "hipify_late(", ")");
}

// Whether its head, as it stands, can be put before the token as a declaration.
static bool can_precede(Repairs *repairs, const Function *function, Index at) {
    const Tokens *tokens = repairs->tokens;
    const Scopes *scopes = sema_scopes(repairs->unit->sema);
    const Scope *own = scopes_at(scopes, function->head), *other = scopes_at(scopes, at);
    bool is_one_scope =
        own == other || (own->kind == SCOPE_NAMESPACE && other->kind == SCOPE_NAMESPACE &&
                         span_equals(tokens_text(tokens, functions_scope_name(tokens, own)),
                                     tokens_text(tokens, functions_scope_name(tokens, other))));
    return is_one_scope && function->head > at && function->qualified == function->name &&
           function->kind != FUNCTION_INSTANCE &&
           sections_imply(sema_sections(repairs->unit->sema), at, function->name) &&
           !match_find(tokens, (Range){function->head, function->close}, "=");
}

// nvcc finds a function that is declared between a template and its instantiation.
bool templates_declare_callee(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    const Function *caller = template_at(repairs, fault->at);
    bool may_be_member =
        caller && !fault->complaint->notes.count && may_have_dependent_base(unit->sema, caller);
    if (!caller || may_be_member)
        return false;
    Index first = repairs_declaration_start(repairs, fault->at);
    const Functions *all = &spaces_of(unit->sema)->functions;
    bool is_found = false;
    for (const Function *later = all->items; later < all->items + all->count; later++) {
        if (!tokens_is(tokens, later->name, fault->name) || !can_precede(repairs, later, first))
            continue;
        is_found = true;
        Index open = tokens_opener(tokens, later->last);
        if (repairs_is_first(repairs, "declare", later->name))
            unit_insert_before(
                unit, first,
                arena_format(
                    unit->arena, "%s;%s",
                    unit_render(unit, (Range){later->head, (open ? open : later->last) - 1}),
                    unit->line_ending));
    }
    return is_found;
}

// For nvcc, the definition of a template under a qualified name may add an overload.
void templates_enter_namespace(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    const Function *function = repairs_function_at(repairs, fault->at);
    if (!function || function->kind != FUNCTION_TEMPLATE || !function->is_definition ||
        match_find(tokens, (Range){function->head, function->close}, "="))
        return;
    Buffer opening = {.arena = unit->arena}, closing = opening;
    Index at = function->qualified, body = tokens_opener(tokens, function->last);
    for (; at < function->name && match_at(tokens, at, A_NAME, "::"); at += 2) {
        buffer_format(&opening, "namespace %s { ", tokens_string(tokens, at));
        buffer_add_text(&closing, " }");
    }
    if (!opening.length || at != function->name || !body || !repairs_is_first(repairs, "enter", at))
        return;
    unit_insert_before(
        unit, function->head,
        arena_format(unit->arena, "%s%s %s;%s%s", opening.data,
                     unit_render(unit, (Range){function->head, function->qualified - 1}),
                     unit_render(unit, (Range){at, body - 1}), closing.data, unit->line_ending));
}

// `template <class T> void f<T>(T)` defines the template itself, as no function has a partial
// specialisation.
void templates_name_primary(Repairs *repairs, const Fault *fault) {
    Arguments own = tokens_template_arguments(repairs->tokens, fault->at);
    if (fault->at && own.open && match_after(repairs->tokens, own.close, "(") &&
        repairs_is_first(repairs, "primary", own.open))
        repairs_comment_out(repairs->unit, (Range){own.open, own.close});
}

// An instance is inline if its template is, and only a pointer is restricted. Any other macro may
// hold more than that word.
void templates_omit_specifier(Repairs *repairs, const Fault *fault) {
    if (match_at(repairs->tokens, fault->at,
                 "inline __inline __inline__ __forceinline__ __restrict __restrict__") &&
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
