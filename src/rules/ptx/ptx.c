// Inline assembly. PTX becomes C++ if maps/rules/ptx_idioms.tsv has all its instructions, and
// otherwise stays, with a warning. Assembly for any other processor is not touched: host code has
// x86 and ARM statements, and ported code has AMD's.
//
// statement.c and macros.c find a statement's text, syntax.c parses it, names.c looks up its
// names, idioms.c and operands.c write each instruction, and block.c and layout.c the whole.
#include "base/paths.h"
#include "rules/ptx/carry.h"
#include "rules/ptx/layout.h"
#include "rules/ptx/readings.h"
#include "rules/rules.h"

#include <stdlib.h>

// Each #if group in a statement doubles the ways through it.
enum { MOST_WAYS = 16 };

#define QUALIFIERS "volatile __volatile __volatile__ inline"

typedef struct {
    Unit *unit;
    PtxMacros macros;
    PtxAround around;
    Indexes kept_until; // for each register of `around`, the end of its block in C++
    PtxCarryUses carry;
    // These two are made when a statement first leaves a register declared.
    Index *block_ends;   // for each token, the `}` of the block that holds it, or 0
    Dictionary mentions; // of each word in a string literal
} Pass;

typedef struct {
    Indexes literals;
    size_t passed; // those that come before the statement at hand
} Mentions;

// One statement. Each way through the #if groups inside it is translated by itself.
typedef struct {
    Pass *pass;
    Index keyword, close;
    PtxLayout layout;
    Indexes way;   // its tokens so far
    size_t groups; // that the way has entered
    VECTOR(PtxOutcome) outcomes;
    Buffer text;
    bool failed;
} Site;

static void note_mention(Pass *pass, Span word, Index literal) {
    Mentions *mentions = dictionary_get(&pass->mentions, word, sizeof *mentions);
    vector_push(pass->unit->arena, &mentions->literals, literal);
}

static void note_mentions(Pass *pass, Index literal) {
    Span text = tokens_text(pass->unit->tokens, literal);
    for (size_t start = 1, end; start < text.length; start = end + 1) {
        for (end = start; end < text.length && lexer_is_name_byte(text.data[end]);)
            end++;
        if (end > start)
            note_mention(pass, span_slice(text, start, end), literal);
        if (end > start && text.data[start - 1] == '%')
            note_mention(pass, span_slice(text, start - 1, end), literal);
    }
}

// A statement that is in no block is a macro's argument, and gets its block from that.
static Index end_after(const Pass *pass, Index at) {
    const Tokens *tokens = pass->unit->tokens;
    if (tokens_next(tokens, at))
        return pass->block_ends[tokens_next(tokens, at)];
    return tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE) ? 0 : tokens->count - 1;
}

static void index_tokens(Pass *pass) {
    const Tokens *tokens = pass->unit->tokens;
    Index *ends = pass->block_ends = arena_alloc(pass->unit->arena, tokens->count * sizeof *ends);
    for (Index at = tokens->count - 2; at; at--) {
        Index end = end_after(pass, at);
        if (tokens_kind(tokens, at) == '{' && tokens_kind(tokens, end) == '}')
            end = end_after(pass, end);
        ends[at] = tokens_kind(tokens, at) == '}' ? at : end;
    }
    for (Index at = 1; at < tokens->count; at++)
        if (tokens_kind(tokens, at) == TOKEN_STRING)
            note_mentions(pass, at);
}

static bool is_named_later(const void *context, const char *name) {
    const Site *site = context;
    if (!site->pass->block_ends)
        index_tokens(site->pass);
    Mentions *mentions = dictionary_find(&site->pass->mentions, span_of(name));
    for (; mentions && mentions->passed < mentions->literals.count; mentions->passed++)
        if (mentions->literals.items[mentions->passed] > site->close)
            return mentions->literals.items[mentions->passed] <
                   site->pass->block_ends[site->keyword];
    return false;
}

// Whether a declaration can stand in its place.
static bool can_declare(const Site *site) {
    const Tokens *tokens = site->pass->unit->tokens;
    return site->layout.has_semicolon &&
           tokens_among(tokens, tokens_previous(tokens, site->keyword), "; { }");
}

// Not in a lambda or a local class, where `return` would end only that.
static bool is_in_kernel(Unit *unit, Index at) {
    const Tokens *tokens = unit->tokens;
    if (tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE))
        return false;
    const Scopes *scopes = sema_scopes(unit->sema);
    const Scope *scope = scopes_at(scopes, at);
    for (; scope->kind == SCOPE_BLOCK; scope = &scopes->items[scope->parent])
        for (Index head = scope->head; head < scope->open; head++)
            if (match_at(tokens, head, "]", "( { __device__ mutable"))
                return false;
    return scope->kind == SCOPE_FUNCTION &&
           match_find(tokens, (Range){scope->head, scope->open}, "__global__");
}

static bool mentions_exit(const Tokens *tokens, const Indexes *template) {
    for (size_t i = 0; i < template->count; i++)
        if (span_contains(tokens_text(tokens, template->items[i]), "exit"))
            return true;
    return false;
}

static void translate_way(Site *site) {
    Unit *unit = site->pass->unit;
    bool is_only = !site->groups;
    AsmStatement statement = asm_statement(unit, &site->way);
    PtxAround around = site->pass->around;
    around.is_wanted = is_only && can_declare(site) ? is_named_later : NULL;
    around.context = site;
    around.in_kernel =
        mentions_exit(unit->tokens, &statement.template) && is_in_kernel(unit, site->keyword);
    PtxOutcome outcome = ptx_readings(&site->pass->macros, site->keyword, &statement, &around);
    // An arm may leave nothing to do.
    outcome.block.translated |= !is_only && !statement.template.count;
    vector_push(unit->arena, &site->outcomes, outcome);
    site->failed |= !outcome.block.translated;
    if (outcome.block.limit.unit)
        site->pass->macros.limit = outcome.block.limit;
    buffer_format(&site->text, "%s%s", is_only ? "" : site->layout.indent,
                  ptx_layout_block(&site->layout, &outcome.block));
    buffer_add_text(&site->text, is_only ? "" : unit->line_ending);
}

static const Arm *last_arm(const Sections *sections, const Arm *arm) {
    while (arm->next)
        arm = &sections->arms.items[arm->next];
    return arm;
}

static void translate_from(Site *site, Index at);

// The group is written again around the translations of its arms.
static void translate_group(Site *site, const Arm *arm) {
    Unit *unit = site->pass->unit;
    const Sections *sections = sema_sections(unit->sema);
    site->groups++;
    for (;; arm = &sections->arms.items[arm->next]) {
        Index body = sections_body(unit->tokens, arm);
        buffer_format(&site->text, "%s%s", unit_render(unit, (Range){arm->directive, body - 2}),
                      unit->line_ending);
        translate_from(site, body);
        if (!arm->next)
            break;
    }
    if (!tokens_is(unit->tokens, arm->directive + 1, "else")) {
        buffer_format(&site->text, "#else%s", unit->line_ending);
        translate_from(site, arm->end);
    }
    buffer_format(&site->text, "#endif%s", unit->line_ending);
    site->groups--;
}

static bool has_too_many_ways(Site *site, size_t ways) {
    bool passes = ptx_passes(&site->pass->macros.limit, ways, MOST_WAYS,
                             "combinations of the #if branches in one statement");
    site->failed |= passes;
    return passes;
}

// Returns the first arm of the next group that the way has to enter, or NULL at its end.
static const Arm *follow_way(Site *site, Index at) {
    Unit *unit = site->pass->unit;
    for (; at < site->close; at++) {
        if (tokens_kind(unit->tokens, at) != TOKEN_DIRECTIVE) {
            vector_push(unit->arena, &site->way, at);
            continue;
        }
        const Sections *sections = sema_sections(unit->sema);
        const Arm *arm = &sections->arms.items[sections_arm_after(sections, at)];
        bool is_inside = arm->directive == at &&
                         sections->arms.items[arm->group].directive > site->keyword &&
                         last_arm(sections, arm)->end < site->close;
        if (is_inside && arm == &sections->arms.items[arm->group] &&
            !has_too_many_ways(site, site->groups + 2))
            return arm;
        site->failed |= !is_inside && (!site->groups || !tokens_is(unit->tokens, at + 1, "endif"));
        at = tokens_directive_end(unit->tokens, is_inside ? last_arm(sections, arm)->end : at);
    }
    return NULL;
}

static void translate_from(Site *site, Index at) {
    if (has_too_many_ways(site, site->outcomes.count + 1))
        return;
    size_t before = site->way.count;
    const Arm *group = follow_way(site, at);
    if (group)
        translate_group(site, group);
    else
        translate_way(site);
    site->way.count = before;
}

static void forget_registers(Pass *pass, Index at) {
    PtxKepts *kept = &pass->around.kept;
    while (kept->count && pass->kept_until.items[kept->count - 1] < at)
        kept->count--;
}

static void keep_registers(const Site *site, const PtxBlock *block) {
    Pass *pass = site->pass;
    pass->kept_until.count = block->kept.count - block->declarations.count;
    for (size_t i = 0; i < block->declarations.count; i++)
        vector_push(pass->unit->arena, &pass->kept_until, pass->block_ends[site->keyword]);
    pass->around.kept = block->kept;
    pass->around.depth = block->depth;
}

// Another file may use the macro with arguments that this one does not.
static bool is_macro_exported(Pass *pass, Index macro) {
    const char *ending = paths_ending(pass->unit->sema->path);
    if (list_has(".cu .hip .cpp", span_of(ending)) || ptx_macro_is_undefined(&pass->macros, macro))
        return false;
    OutsideUses outside = elsewhere_uses(pass->unit->sema, pass->unit->options->elsewhere, macro);
    return !outside.is_known || outside.uses.count;
}

static void report_outcome(const Site *site, const PtxOutcome *outcome) {
    Unit *unit = site->pass->unit;
    for (size_t i = 0; i < outcome->block.remarks.count; i++) {
        PtxRemark remark = outcome->block.remarks.items[i];
        if (remark.always)
            unit_warn(unit, site->keyword, remark.always, remark.subject);
        if (remark.native && rule_is_native(unit))
            unit_warn(unit, site->keyword, remark.native, remark.subject);
    }
    Index macro = ptx_enclosing_macro(unit->tokens, site->keyword);
    if (outcome->needs_known_uses && is_macro_exported(site->pass, macro))
        unit_warn(unit, site->keyword, WARNING_PTX_MACRO, tokens_string(unit->tokens, macro));
}

static void replace(Site *site) {
    Pass *pass = site->pass;
    const PtxBlock *first = &site->outcomes.items[0].block;
    for (size_t i = 0; i < site->outcomes.count; i++)
        report_outcome(site, &site->outcomes.items[i]);
    if (site->outcomes.count == 1)
        keep_registers(site, first);
    else
        buffer_add_text(&site->text, site->layout.indent);
    if (first->reads_carry || first->sets_carry)
        vector_push(pass->unit->arena, &pass->carry,
                    (PtxCarryUse){site->keyword, first->reads_carry});
    ptx_layout_replace(&site->layout, site->text.data);
}

// What to name in the warning, or NULL if the statement is not PTX.
static const char *obstacle_of(const Site *site) {
    const char *evidence = NULL;
    for (size_t i = 0; i < site->outcomes.count; i++) {
        const PtxOutcome *outcome = &site->outcomes.items[i];
        if (outcome->block.obstacle)
            return outcome->block.obstacle;
        evidence = evidence ? evidence : outcome->evidence;
    }
    return evidence;
}

static bool has_fence(const Tokens *tokens, Range range) {
    for (Index at = range.first; at <= range.last; at++)
        if (tokens_flagged(tokens, at, TOKEN_FENCED))
            return true;
    return false;
}

static Index after_qualifiers(const Tokens *tokens, Index keyword) {
    Index at = tokens_next(tokens, keyword);
    while (tokens_among(tokens, at, QUALIFIERS))
        at = tokens_next(tokens, at);
    return at;
}

// Returns the statement's last token, or 0.
static Index translate_statement(Pass *pass, Index keyword) {
    Unit *unit = pass->unit;
    Index open = after_qualifiers(unit->tokens, keyword),
          close = tokens_round_closer(unit->tokens, open);
    if (!close)
        return 0;
    Site site = {pass, keyword, close, ptx_layout(unit, (Range){keyword, close}),
                 .text.arena = unit->arena};
    site.failed = has_fence(unit->tokens, site.layout.range) ||
                  match_find(unit->tokens, (Range){keyword, open}, A_DIRECTIVE);
    forget_registers(pass, keyword);
    pass->macros.limit = (PtxLimit){0};
    translate_from(&site, open + 1);
    const char *obstacle = obstacle_of(&site);
    PtxLimit limit = pass->macros.limit;
    // What lies beyond a limit may be PTX, though the rest is not.
    bool is_cut = limit.unit && (obstacle || unit->sema->dialect >= DIALECT_MIXED);
    if (site.failed && (obstacle || is_cut)) {
        if (is_cut)
            unit_warn(unit, keyword, WARNING_LIMIT, "this asm statement",
                      arena_format(unit->arena, "%zu %s", limit.bound, limit.unit),
                      "it is left unchanged, and PTX does not compile for AMD");
        else
            unit_warn(unit, keyword, WARNING_INLINE_PTX, obstacle);
        // It may set the flag.
        vector_push(unit->arena, &pass->carry, (PtxCarryUse){keyword, false});
    } else if (obstacle) {
        replace(&site);
    }
    return close;
}

static bool is_asm(Word word) {
    return lexicon_is_keyword(word, KEYWORDS_ROLE_ASM);
}

// The name in `#define ASM asm volatile` or `#define ASM(...) asm(__VA_ARGS__)`, or 0.
static Index alias_of(const Sema *sema, Index keyword) {
    const Tokens *tokens = sema->tokens;
    Index name = ptx_enclosing_macro(tokens, keyword), end = keyword + 1;
    if (!name || is_asm(sema_word(sema, name)))
        return 0;
    while (tokens_among(tokens, end, QUALIFIERS))
        end++;
    bool forwards = keyword == name + 4 && match_after(tokens, name, "(", "...", ")") &&
                    match_at(tokens, end, "(", "__VA_ARGS__", ")");
    bool is_all = tokens_kind(tokens, forwards ? end + 3 : end) == TOKEN_DIRECTIVE_END;
    return is_all && (forwards || keyword == name + 1) ? name : 0;
}

static int by_position(const void *a, const void *b) {
    return (*(const Index *)a > *(const Index *)b) - (*(const Index *)a < *(const Index *)b);
}

static Indexes find_keywords(Pass *pass) {
    Unit *unit = pass->unit;
    Indexes keywords = sema_notable(unit->sema, is_asm), found = {0};
    Dictionary aliases = {.arena = unit->arena};
    for (size_t i = 0; i < keywords.count; i++) {
        Index alias = alias_of(unit->sema, keywords.items[i]);
        vector_push(unit->arena, &found, keywords.items[i]);
        if (!alias || dictionary_find(&aliases, tokens_text(unit->tokens, alias)))
            continue;
        dictionary_get(&aliases, tokens_text(unit->tokens, alias), 1);
        Indexes uses = ptx_macro_uses(&pass->macros, alias);
        for (size_t j = 0; j < uses.count; j++)
            vector_push(unit->arena, &found, uses.items[j]);
    }
    if (found.count > keywords.count)
        qsort(found.items, found.count, sizeof *found.items, by_position);
    return found;
}

void ptx_translate(Unit *unit) {
    Pass pass = {.unit = unit, .macros.sema = unit->sema, .mentions.arena = unit->arena};
    Indexes keywords = find_keywords(&pass);
    Index done = 0;
    for (size_t i = 0; i < keywords.count; i++) {
        Index keyword = keywords.items[i];
        if (keyword > done && !tokens_is_defined_here(unit->tokens, keyword))
            done = translate_statement(&pass, keyword);
    }
    ptx_check_carry(unit, &pass.carry);
}
