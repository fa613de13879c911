// Names that are free in CUDA, and that HIP declares or clang has built in. The user's is kept and
// wins, as it need not mean what the other does.
#include "rules/repairs/repairs.h"

static const char PREFERENCE[] =
    "#ifdef __HIPCC__\n__attribute__((enable_if(true, \"\")))\n#endif\n";

static void prefer_one(Repairs *repairs, const Spaced *declaration) {
    const Tokens *tokens = repairs->tokens;
    Index last = declaration->function->close;
    last += match_after(tokens, last, "noexcept");
    bool is_preferred = match_after(tokens, last, "HIPIFY_PREFERRED") ||
                        match_after(tokens, last, A_DIRECTIVE, "ifdef", "__HIPCC__") ||
                        strstr(unit_render(repairs->unit, range_of(last)), "HIPIFY_PREFERRED");
    if (is_preferred || !repairs_is_first(repairs, "prefer", last))
        return;
    if (repairs_knows_spaces(repairs))
        unit_insert_after(repairs->unit, last, " HIPIFY_PREFERRED");
    else
        repairs_insert_lines(repairs, last + 1, PREFERENCE);
}

// The attribute is part of a function's type, so each of its declarations needs it.
static void prefer(Repairs *repairs, const Function *function) {
    const Spaces *spaces = spaces_of(repairs->unit->sema);
    uint64_t parameters = functions_shape(repairs->tokens, function).parameters;
    const Spaced *other = spaces_last_namesake(spaces, spaces_declaration(spaces, function));
    for (; other; other = other->namesake)
        if (functions_shape(repairs->tokens, other->function).parameters == parameters)
            prefer_one(repairs, other);
}

// The macro reaches the files that include this one.
static void rename_from(Repairs *repairs, Index first, Index name) {
    Unit *unit = repairs->unit;
    const char *own = tokens_string(repairs->tokens, name);
    if (declarations_is_macro(unit->sema, name) ||
        !repairs_is_first(repairs, own, sections_arm(sema_sections(unit->sema), name)))
        return;
    repairs_insert_lines(repairs, first,
                         arena_format(unit->arena,
                                      "#ifdef __HIPCC__\n#define %s hipify_own_%s\n#endif\n", own,
                                      own + strspn(own, "_")));
}

// Of the statement that declares the name, as in `typedef struct {...} name;` or an enumeration.
static Index statement_start(Repairs *repairs, Index name) {
    const Scopes *scopes = sema_scopes(repairs->unit->sema);
    Index first = nesting_statement_start(repairs->tokens, name);
    if (scopes_at(scopes, name)->kind == SCOPE_ENUM)
        return scopes_at(scopes, name)->head;
    return first == name && match_before(repairs->tokens, first, "}")
               ? scopes_at(scopes, first - 1)->head
               : first;
}

static bool is_taken(Word word) {
    const SpellingsRow *row = spellings_find(word);
    return row && (row->role == SPELLINGS_ROLE_HIPS || row->role == SPELLINGS_ROLE_BUILTIN);
}

static const Function *function_named_at(Repairs *repairs, Index name) {
    const Function *function = functions_at(&spaces_of(repairs->unit->sema)->functions, name);
    return function && function->name == name ? function : NULL;
}

// It is for the unit to undefine them, as only its first lines come before all of the user's.
static bool has_leaked_macro(const Sema *sema) {
    if (sema->dialect != DIALECT_CUDA ||
        !(sema->is_nvccs_unit || span_ends(span_of(sema->path), ".cu")))
        return false;
    for (const SpellingsRow *row = spellings_rows; row < spellings_rows + SPELLINGS_COUNT; row++)
        if (row->role == SPELLINGS_ROLE_LEAKED && sema->uses[lexicon_word(row->name)] & WORD_AROUND)
            return true;
    return false;
}

// A definition under an #if may be there only for compilers that lack the function.
void namesakes_repair(Repairs *repairs) {
    Sema *sema = repairs->unit->sema;
    if (has_leaked_macro(sema))
        unit_need_piece(repairs->unit, "hipify_free_names");
    Indexes names = sema_notable(sema, is_taken);
    for (size_t i = 0; i < names.count; i++) {
        Index at = names.items[i];
        const Function *function = function_named_at(repairs, at);
        if (!function || function->owner || function->kind != FUNCTION_PLAIN ||
            rule_is_hips(repairs->unit, at))
            continue;
        if (spellings_find(sema_word(sema, at))->role == SPELLINGS_ROLE_HIPS) {
            if (spaces_declaration(spaces_of(sema), function)->spaces & SPACE_DEVICE)
                prefer(repairs, function);
        } else if (function->is_definition && !sections_is_conditional(sema_sections(sema), at)) {
            rename_from(repairs, function->head, at);
        }
    }
}

// The one identifier that the name becomes, or NULL.
static const char *translated_name(const Unit *unit, Word word) {
    const HelpersRow *helper = helpers_find(word);
    const char *name = helper && helper->replacement ? maps_text(helper->replacement)
                                                     : rule_target(unit, maps_name(word, ""));
    return name && !strpbrk(name, " (:<") ? name : NULL;
}

// A helper for code under another #if may include the library's header all the same.
void namesakes_part_stand_ins(Repairs *repairs) {
    Unit *unit = repairs->unit;
    const Sema *sema = unit->sema;
    for (size_t i = 0; i < sema->headers->words.count; i++) {
        Word word = sema->headers->words.items[i];
        const char *name = sema->uses[word] & WORD_STAND_IN ? translated_name(unit, word) : NULL;
        if (name)
            vector_push(unit->arena, &preamble_of(unit)->own_names, name);
    }
    for (size_t i = 0; i < sema->survey->declarations.count; i++) {
        const Declaration *own = &sema->survey->declarations.items[i];
        const char *name = own->is_stand_in ? translated_name(unit, own->word) : NULL;
        if (!name || !repairs_is_code(repairs, own->at) ||
            !span_is(patches_text(unit, own->at), name) || rule_is_hips(unit, own->at))
            continue;
        repairs_insert_lines(repairs, statement_start(repairs, own->at),
                             arena_format(unit->arena, "#define %s hipify_own_%s\n", name, name));
    }
}

static bool is_with_vendors(const Complaint *complaint) {
    for (size_t i = 0; i < complaint->notes.count; i++)
        if (span_starts(span_of(complaint->notes.items[i].text), "previous "))
            return !complaint->notes.items[i].path;
    return false;
}

void namesakes_part(Repairs *repairs, const Fault *fault) {
    bool is_builtin = fault->row->repair == REPAIRS_REPAIR_BUILTIN;
    Index at = fault->at;
    if (!repairs_is_code(repairs, at) || !(is_builtin || is_with_vendors(fault->complaint)))
        return;
    const Function *function = function_named_at(repairs, at);
    if (function && !is_builtin) {
        prefer(repairs, function);
        return;
    }
    // A name that the translation has changed is one of CUDA's, which the user cannot have had.
    if (!match_at(repairs->tokens, at, A_NAME) ||
        tokens_flagged(repairs->tokens, at, TOKEN_PATCHED))
        return;
    rename_from(repairs, function ? function->head : statement_start(repairs, at), at);
}

// CUDA has no such function or operator, so it was the user's that nvcc chose. A declaration whose
// definition is elsewhere cannot change alone.
void namesakes_break_tie(Repairs *repairs, const Fault *fault) {
    const Complaint *complaint = fault->complaint;
    bool has_vendors = false;
    for (size_t i = 0; i < complaint->notes.count; i++)
        has_vendors |= !complaint->notes.items[i].path &&
                       span_starts(span_of(complaint->notes.items[i].text), "candidate function");
    if (!has_vendors || lexicon_is_name(maps_word(span_of(fault->name))))
        return;
    for (size_t i = 0; i < complaint->notes.count; i++) {
        const Function *function =
            function_named_at(repairs, repairs_token(repairs, &complaint->notes.items[i]));
        if (function && function->is_definition && !function->class_open &&
            span_starts(span_of(complaint->notes.items[i].text), "candidate function"))
            prefer(repairs, function);
    }
}

// clang gives HIP code more of the standard's headers than nvcc does, such as <complex>. After
// `using namespace std`, their names clash with the user's, such as a typedef `real`.
void namesakes_qualify(Repairs *repairs, const Fault *fault) {
    const Tokens *tokens = repairs->tokens;
    const char *own = NULL;
    Index at = fault->at;
    for (size_t i = 0; i < fault->complaint->notes.count; i++) {
        const CompilerMessage *note = &fault->complaint->notes.items[i];
        if (span_starts(span_of(note->text), "expanded from macro"))
            at = tokens_is(tokens, at, fault->name) ? at : repairs_token(repairs, note);
        else if (note->path && span_starts(span_of(note->text), "candidate found"))
            own = strchr(note->text, '\'') + 1;
    }
    if (!own || !at || !tokens_is(tokens, at, fault->name) || match_before(tokens, at, "::") ||
        !repairs_is_first(repairs, "qualify", at))
        return;
    // A name in an unnamed namespace is found through the one around it.
    int scope =
        strchr(own, '(') ? (int)strcspn(own, "(") : (int)(strlen(own) - strlen(fault->name) - 1);
    unit_insert_before(repairs->unit, at,
                       arena_format(repairs->unit->arena, "%s::%.*s",
                                    match_before(tokens, at, ":") ? " " : "", scope, own));
}

// In `int n = n`, nvcc has not declared the parameter yet when it reads the default argument.
void namesakes_rename_parameter(Repairs *repairs, const Fault *fault) {
    Unit *unit = repairs->unit;
    const Tokens *tokens = repairs->tokens;
    const Function *function = repairs_function_at(repairs, fault->at);
    Arguments all =
        function ? tokens_split(tokens, function->open, function->close) : (Arguments){0};
    for (size_t i = 0; i < all.list.count; i++) {
        Range whole = all.list.items[i];
        Index name = match_find(tokens, whole, "=") - 1;
        if (fault->at < whole.first || fault->at > whole.last ||
            !tokens_is(tokens, name, fault->name) || declarations_is_in_macros(unit->sema, name))
            continue;
        const char *renamed = arena_format(unit->arena, "hipify_own_%s", fault->name);
        Indexes uses = declarations_uses(unit->sema, name);
        unit_replace(unit, name, renamed);
        for (size_t j = 0; j < uses.count; j++)
            if (uses.items[j] > function->close)
                unit_replace(unit, uses.items[j], renamed);
    }
}
