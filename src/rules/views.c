#include "rules/views.h"

#include "analysis/widths.h"
#include "rules/rule.h"
#include "sema/constants.h"
#include "syntax/offsets.h"

static Indexes branches_in(Unit *unit, Ranges ranges) {
    const Tokens *tokens = unit->tokens;
    const Sections *sections = sema_sections(unit->sema);
    Indexes places = {0};
    for (size_t i = 0; i < ranges.count; i++) {
        uint32_t last_arm = UINT32_MAX;
        for (Index at = ranges.items[i].first; at && at <= ranges.items[i].last;
             at = tokens_next(tokens, at)) {
            if (tokens_flagged(tokens, at, TOKEN_FENCED | TOKEN_FOR_HIP) ||
                (last_arm != UINT32_MAX && !tokens_flagged(tokens, at - 1, TOKEN_IN_DIRECTIVE)))
                continue;
            if (sections_arm(sections, at) != last_arm)
                vector_push(unit->arena, &places, at);
            last_arm = sections_arm(sections, at);
        }
    }
    return places;
}

// The rules share them.
static Program *program_of(Unit *unit, const Node *view) {
    Program **program = dictionary_get(&sketch_of(unit->sema)->programs,
                                       (Span){(const char *)&view, sizeof view}, sizeof *program);
    bool is_header = sema_is_header(unit->sema);
    return *program ? *program : (*program = program_read(unit->arena, view, is_header));
}

Programs views_read(Unit *unit, Ranges ranges, const char *what) {
    Programs views = {0};
    if (!ranges.count && unit->sema->ast != AST_ALWAYS)
        return views;
    Indexes places = branches_in(unit, ranges);
    Model model = questions_model(unit->sema, &places, true);
    for (size_t i = 0; !model.count && i < ranges.count; i++)
        rule_warn_unknown(unit, ranges.items[i].first, what, "the code is left unchanged");
    for (size_t i = 0; i < model.count; i += model.nodes[i].size)
        vector_push(unit->arena, &views, program_of(unit, &model.nodes[i]));
    return views;
}

static bool is_narrow(Type type) {
    return type.scalar && !strstr(type_name(type), "long");
}

Constant views_constant(Unit *unit, Range expression) {
    Sema *sema = unit->sema;
    long long plain = constants_value(sema, expression);
    Constant constant = {plain >= 0, constants_is_narrow(sema, expression), plain};
    if (constant.is_known ? sema->ast != AST_ALWAYS : leads_to(sema, expression, LEADS_TO_UNKNOWN))
        return constant;
    Model model = questions_model(sema, &(Indexes){&expression.first, 1, 0}, true);
    Nodes nodes = questions_nodes(sema, expression);
    bool is_first = true;
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i], *view = model.nodes;
        if (!node_is_expression(node) || node_is(node, IS_UNWRITTEN | IS_INSTANCE))
            continue;
        while (!node_holds(view, node))
            view = node_end(view);
        int64_t value = node->value;
        bool is_known =
            node_is(node, IS_CONSTANT) || widths_constant(program_of(unit, view), node, &value);
        if (!is_known || (!is_first && value != constant.value))
            return (Constant){0};
        constant = (Constant){true, is_narrow(node->type), value};
        is_first = false;
    }
    return constant;
}

void views_finish(Unit *unit, Programs views) {
    for (size_t i = 0; i < views.count; i++)
        if (views.items[i]->overflow)
            unit_warn(unit, offsets_token(unit->tokens, views.items[i]->overflow->start),
                      WARNING_LIMIT, "tracing this value through variables and calls",
                      arena_format(unit->arena, "%d steps deep, and as many for each expression",
                                   PROGRAM_DEPTH),
                      "locks, spin loops and sizes that depend on it are not checked");
}
