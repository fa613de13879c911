// Tokens alone decide. A macro may hide a function's specifiers, so a function in a header is taken
// to be inline unless it is plainly a kernel.
#include "estimate/holders.h"

#include "base/paths.h"

Holders holders_start(const Outline *file, const Sections *sections, Dictionary *names) {
    Holders holders = {file, sections, sections->tokens, names, .scopes = scopes_find(sections)};
    holders.functions = functions_find(holders.tokens, &holders.scopes);
    return holders;
}

// As in `template <class T> struct Sum<T, 4> {`.
static bool is_in_specialization(const Holders *holders, const Function *function) {
    const Tokens *tokens = holders->tokens;
    if (!function->class_open)
        return false;
    const Scope *scope = scopes_at(&holders->scopes, function->class_open + 1);
    Index name = functions_scope_name(tokens, scope);
    return name && match_after(tokens, name, "<");
}

static HolderKind kind_of(const Holders *holders, const Function *function) {
    const Tokens *tokens = holders->tokens;
    Range head = {function->specifiers, function->name};
    // An explicit instantiation has no body, and is a use of its template.
    if (!function->is_definition)
        return function->kind == FUNCTION_INSTANCE && !match_after(tokens, function->head, "<")
                   ? HOLDER_ALWAYS
                   : HOLDER_DECLARATION;
    if (function->kind != FUNCTION_TEMPLATE && match_find(tokens, head, "__global__"))
        return HOLDER_ALWAYS;
    if (function->kind == FUNCTION_INSTANCE || is_in_specialization(holders, function))
        return HOLDER_SPECIALIZED;
    bool is_in_source =
        list_has(".cu .c .cc .cpp .cxx .C", span_of(paths_ending(holders->file->path)));
    bool is_inline = function->kind == FUNCTION_TEMPLATE || function->class_open ||
                     match_find(tokens, head, "__device__ __forceinline__ inline static constexpr");
    return is_in_source && !is_inline ? HOLDER_ALWAYS : HOLDER_INLINE;
}

// An operator or a destructor is used where its class is.
static Index name_of(const Tokens *tokens, const Function *function) {
    return match_at(tokens, function->name, "operator ~") && function->owner ? function->owner
                                                                             : function->name;
}

Holder holders_at(const Holders *holders, Index at) {
    const Tokens *tokens = holders->tokens;
    Holder holder = {holders->file, sections_arm(holders->sections, at), HOLDER_DECLARATION, NULL};
    Index directive = tokens_directive(tokens, at), name = 0;
    const Function *function = directive ? NULL : functions_at(&holders->functions, at);
    if (directive && match_after(tokens, directive, "define", A_NAME)) {
        holder.kind = HOLDER_MACRO;
        name = directive + 2;
    } else if (function && (holder.kind = kind_of(holders, function)) == HOLDER_INLINE) {
        name = name_of(tokens, function);
    }
    holder.name = name ? outline_name(holders->names, tokens_text(tokens, name)) : NULL;
    return holder;
}

Argument holders_argument(const Tokens *tokens, Index at, Dictionary *names) {
    size_t commas = 0;
    while ((at = tokens_previous(tokens, at)) && !match_at(tokens, at, "( ; { }")) {
        commas += tokens_kind(tokens, at) == ',';
        at = tokens_kind(tokens, at) == ')' ? tokens_opener(tokens, at) : at;
        if (!at)
            break;
    }
    bool is_call = match_at(tokens, at - 1, A_NAME, "(") && !tokens_is_defined_here(tokens, at - 1);
    return (Argument){is_call ? outline_name(names, tokens_text(tokens, at - 1)) : NULL, commas};
}
