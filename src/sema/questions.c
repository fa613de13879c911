// Keeps the parser's model, and looks its nodes up by offset.
#include "sema/questions.h"

#include "sema/carriers.h"
#include "sema/headers.h"
#include "sema/request.h"
#include "syntax/offsets.h"
#include "clang/configurations.h"
#include "clang/worker.h"

#include <stdlib.h>

typedef struct Questions {
    ParseRecord record;
    ParseRequest request;
    Model model;
    Findings findings; // of that
    Nodes by_start, by_spelling;
    Indexes asked; // what the parses so far were for
    bool has_every_arm;
} Questions;

static Findings findings_at(const Sema *sema, const Findings *all, Index at) {
    uint32_t offset = sema->tokens->items[at].start;
    size_t first = findings_before(all, offset, 0), end = findings_before(all, offset + 1, 0);
    return first < end ? (Findings){all->items + first, end - first, 0} : (Findings){0};
}

// What a question needs of the parse.
typedef struct {
    Indexes places;
    bool bodies, rivals;
} Wish;

// Whether some place is in no view, and no parse has tried for it.
static bool misses_any(const Sema *sema, const Questions *questions, const Indexes *places) {
    const Model *model = &questions->model;
    for (size_t i = 0; !questions->has_every_arm && i < places->count; i++) {
        uint32_t offset = sema->tokens->items[places->items[i]].start;
        size_t view = 0;
        while (view < model->count && node_skips(&model->nodes[view], offset))
            view += model->nodes[view].size;
        if (view == model->count &&
            !configurations_hold(questions->request.asked, offset, offset + 1))
            return true;
    }
    return false;
}

static Span offsets_of(const Sema *sema, const Indexes *places) {
    uint32_t *offsets = arena_alloc(sema->arena, (places->count + 1) * sizeof *offsets);
    for (size_t i = 0; i < places->count; i++)
        offsets[i] = sema->tokens->items[places->items[i]].start;
    return (Span){(const char *)offsets, places->count * sizeof *offsets};
}

static size_t count_views(const Model *model) {
    size_t count = 0;
    for (size_t i = 0; i < model->count; i += model->nodes[i].size)
        count++;
    return count;
}

// It serves all earlier wishes too. A parse that fails leaves the model of an earlier one.
static void parse(Sema *sema, Questions *questions, const Wish *wish) {
    ParseRequest *request = &questions->request;
    request->reads_bodies |= wish->bodies;
    request->reads_rivals |= wish->rivals;
    for (size_t i = 0; i < wish->places.count; i++)
        vector_push(sema->arena, &questions->asked, wish->places.items[i]);
    request->asked = offsets_of(sema, &questions->asked);
    ChildEnd end = worker_parse(sema->worker, sema->models, sema->arena, &questions->request,
                                &questions->model);
    questions->record.failure = end.cause;
    questions->record.is_fatal = end.cause && !end.is_certain;
    questions->findings = findings_of(sema->arena, &questions->model);
    questions->by_start = questions->by_spelling = (Nodes){0};
    if (count_views(&questions->model) > MOST_CONFIGURATIONS)
        sema_exceed(sema, questions->record.at, LIMIT_CONFIGURATIONS, MOST_CONFIGURATIONS);
}

static bool has_finding(Findings here, FindingKind kind) {
    for (size_t i = 0; i < here.count; i++)
        if (here.items[i].kind == kind)
            return true;
    return false;
}

// The global functions of the user's that the prelude has made invalid.
static Omitted find_clashes(const Sema *sema, const Findings *findings) {
    Omitted clashes = {0};
    for (size_t i = 0; i < sema->survey->declarations.count; i++) {
        const Declaration *declaration = &sema->survey->declarations.items[i];
        if (declaration->reach == REACH_OVERLOAD &&
            has_finding(findings_at(sema, findings, declaration->at), FINDING_CLASH))
            vector_push(sema->arena, &clashes, declaration->word);
    }
    return clashes;
}

static void parse_first(Sema *sema, Questions *questions, const Wish *wish, const char *includer) {
    if (sema->headers->special) {
        questions->record.failure = arena_format(
            sema->arena, "it includes '%s', which is not a regular file", sema->headers->special);
        return;
    }
    questions->record.parsed = true;
    questions->request = request_make(sema, &(Omitted){0}, includer);
    parse(sema, questions, wish);
    Omitted clashes = find_clashes(sema, &questions->findings);
    if (!clashes.count)
        return;
    questions->request = request_make(sema, &clashes, includer);
    parse(sema, questions, wish);
}

static bool has_model(const Questions *questions) {
    return questions->model.count && !questions->record.failure;
}

static Questions *questions_for(Sema *sema, Wish wish) {
    Questions *questions = sema->questions;
    if (!questions) {
        questions = sema->questions = arena_alloc(sema->arena, sizeof *questions);
        questions->record.at = wish.places.count ? wish.places.items[0] : 1;
        if (sema->ast != AST_NEVER)
            parse_first(sema, questions, &wish, "");
        return questions;
    }
    if (!has_model(questions))
        return questions;
    // So that no further question takes a parse, the second for a branch is for all of them.
    bool misses = misses_any(sema, questions, &wish.places);
    const Sections *sections = sema_sections(sema);
    for (size_t i = 1; misses && i < sections->arms.count; i++)
        vector_push(sema->arena, &questions->asked,
                    sections_body(sema->tokens, &sections->arms.items[i]));
    questions->has_every_arm |= misses;
    if (misses || wish.bodies > questions->request.reads_bodies ||
        wish.rivals > questions->request.reads_rivals)
        parse(sema, questions, &wish);
    return questions;
}

Questions *questions_start_within(Sema *sema, const char *includer) {
    Questions *before = sema->questions, *questions = arena_alloc(sema->arena, sizeof *questions);
    questions->record.at = before->record.at;
    parse_first(sema, questions,
                &(Wish){before->asked, before->request.reads_bodies, before->request.reads_rivals},
                includer);
    sema->questions = questions;
    return before;
}

void questions_return_to(Sema *sema, Questions *before) {
    if (sema->questions->record.is_fatal)
        before->record = sema->questions->record;
    sema->questions = before;
}

// For a question about types, which other branches may answer otherwise.
static Questions *questions_about(Sema *sema, Indexes places) {
    Wish wish = {.places = places};
    bool is_settled =
        sema->ast == AST_NEVER || (sema->questions && sema->questions->request.reads_rivals);
    for (size_t i = 0; !is_settled && !wish.rivals && i < places.count; i++)
        wish.rivals = carriers_may_vary(sema, places.items[i]);
    return questions_for(sema, wish);
}

static Questions *questions_of(Sema *sema, Index at) {
    return sema->questions ? sema->questions : questions_for(sema, (Wish){.places = {&at, 1, 0}});
}

bool questions_is_skipped(Sema *sema, Index at) {
    const Model *model = &questions_of(sema, at)->model;
    return model->count && node_skips(model->nodes, sema->tokens->items[at].start);
}

Findings questions_at(Sema *sema, Index at) {
    return findings_at(sema, &questions_about(sema, (Indexes){&at, 1, 0})->findings, at);
}

Model questions_model(Sema *sema, const Indexes *places, bool needs_bodies) {
    return questions_for(sema, (Wish){*places, needs_bodies, false})->model;
}

Findings questions_all(Sema *sema, const Indexes *places) {
    return questions_about(sema, *places)->findings;
}

static uint32_t offset_of(const Node *node, bool is_spelling) {
    if (is_spelling)
        return node->spelled;
    return node->start < node->stop && node->kind > NODE_REFERENCE ? node->start : UNSPELLED;
}

static int compare_nodes(const void *left, const void *right, void *is_spelling) {
    const Node *a = *(const Node *const *)left, *b = *(const Node *const *)right;
    uint32_t first = offset_of(a, is_spelling), second = offset_of(b, is_spelling);
    return first != second ? (first > second) - (first < second) : (a > b) - (a < b);
}

static Nodes nodes_at(Sema *sema, Index at, bool is_spelling) {
    Questions *questions = questions_for(sema, (Wish){.places = {&at, 1, 0}});
    Nodes *all = is_spelling ? &questions->by_spelling : &questions->by_start;
    if (!all->count) {
        for (size_t i = 0; i < questions->model.count; i++)
            if (offset_of(&questions->model.nodes[i], is_spelling) != UNSPELLED)
                vector_push(sema->arena, all, &questions->model.nodes[i]);
        if (!all->count)
            return *all;
        qsort_r(all->items, all->count, sizeof *all->items, compare_nodes,
                is_spelling ? all : NULL);
    }
    uint32_t offset = sema->tokens->items[at].start;
    size_t low = 0, high = all->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (offset_of(all->items[middle], is_spelling) < offset)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < all->count && offset_of(all->items[high], is_spelling) == offset)
        high++;
    return (Nodes){all->items + low, high - low, 0};
}

Nodes questions_nodes(Sema *sema, Range range) {
    Nodes here = nodes_at(sema, range.first, false), exact = {0};
    for (size_t i = 0; i < here.count; i++)
        if (here.items[i]->stop == sema->tokens->items[range.last].end)
            vector_push(sema->arena, &exact, here.items[i]);
    return exact;
}

Nodes questions_spelled(Sema *sema, Index at) {
    return nodes_at(sema, at, true);
}

Range questions_range(const Sema *sema, const Node *node) {
    return offsets_range(sema->tokens, node->start, node->stop);
}

Type questions_carried(Sema *sema, Index at) {
    const Findings *all = &questions_of(sema, at)->findings;
    uint32_t hash = findings_hash(tokens_text(sema->tokens, at));
    size_t first = findings_before(all, UINT32_MAX, hash);
    return first < all->count && all->items[first].end == hash ? all->items[first].type : (Type){0};
}

// A macro's body has a finding for each expansion, and they may disagree. Arms that were turned on
// count only for a name that the flags leave out.
Answer questions_is_users(Sema *sema, Index at) {
    Findings here =
        findings_at(sema, &questions_for(sema, (Wish){.places = {&at, 1, 0}})->findings, at);
    bool is_skipped = questions_is_skipped(sema, at), users = false, cudas = false;
    for (size_t i = 0; i < here.count; i++) {
        if (here.items[i].is_forced != is_skipped)
            continue;
        users |= here.items[i].kind == FINDING_USERS;
        cudas |= here.items[i].kind == FINDING_CUDAS;
    }
    return users == cudas ? ANSWER_UNKNOWN : users ? ANSWER_YES : ANSWER_NO;
}

const char *questions_excuse(const Sema *sema) {
    if (sema->ast == AST_NEVER)
        return "--ast=never";
    const char *failure = questions_record(sema).failure;
    return failure ? failure : "the parser did not resolve it";
}

ParseRecord questions_record(const Sema *sema) {
    return sema->questions ? sema->questions->record : (ParseRecord){0};
}
