// A preprocessor that reads nothing but steps. An arm is evaluated when a step first needs it,
// which gives the same answer as at its directive, since only steps change a macro that is tested.
//
// An unknown arm is gone through too. What it defines holds to its end, and is unknown after that.
#include "sema/branches.h"

#include "base/paths.h"
#include "sema/header_steps.h"
#include "sema/headers.h"
#include "sema/predefined.h"
#include "sema/stand_ins.h"
#include "sema/truth.h"

typedef struct Branch {
    const struct Frame *frame; // NULL until it is evaluated
    Index end;
    Answer is_taken;
    bool by_default;                 // it is taken if no unknown macro is defined
    const struct Branch *assumption; // the innermost unknown arm that it is or lies in, or NULL
    Truth so_far;                    // whether it or an arm before it in its group holds
} Branch;

typedef struct Frame {
    const HeaderFile *file; // NULL for the file in translation, and for the flags
    const Survey *survey;
    const Directives *directives;
    Branch *arms;
    Index at;
} Frame;

// What a run takes for granted.
typedef enum {
    GIVEN_BUILD,   // the GPU, the releases, and that the flags are all there is if they are known
    GIVEN_NUMBERS, // the GPU and the releases
    GIVEN_NOTHING,
} Given;

typedef struct {
    Sema *sema;
    Given given;
    HeaderGraph *graph;
    const IncludeSearch *search;
    Branches found;
    Pass pass;
    bool wants_arms;  // all of the file's are evaluated
    bool knows_flags; // a macro that nothing has defined is not defined
    size_t depth, changes;
    bool tests_pass, must_restart, is_cut_off;
} Run;

// The compiler, the system's headers and the toolkit's define such names unseen.
static bool may_be_predefined(Span name) {
    return span_starts(name, "_") || maps_word(name);
}

static bool is_host_unit(const Sema *sema) {
    return sema->language != LANGUAGE_NVCC &&
           list_has(".c .cc .cp .cpp .cxx .c++ .C", span_of(paths_ending(sema->path)));
}

static Meaning before_first_line(Run *run, Span name) {
    const ConditionsRow *row = predefined_row(name);
    if (row && is_host_unit(run->sema) && (row->only || row->role == CONDITIONS_ROLE_COMPILER))
        return (Meaning){.is_defined = run->sema->has_build_flags ? ANSWER_NO : ANSWER_UNKNOWN};
    if (row && row->role != CONDITIONS_ROLE_CHOICE) {
        run->tests_pass |= row->role == CONDITIONS_ROLE_ARCH;
        Meaning meaning = predefined_meaning(run->sema, row, run->pass);
        if (run->given == GIVEN_NOTHING && row->value && meaning.is_defined != ANSWER_NO)
            meaning.has_number = false;
        return meaning;
    }
    if (span_is(name, "__cplusplus") && !sema_may_be_c(run->sema))
        return (Meaning){.is_defined = ANSWER_YES};
    bool is_absent = run->knows_flags && (row || !may_be_predefined(name));
    return (Meaning){.is_defined = is_absent ? ANSWER_NO : ANSWER_UNKNOWN};
}

static Meaning meaning_of(void *context, Span name) {
    Run *run = context;
    Macro *macro = header_steps_macro(run->graph, name);
    run->must_restart |= header_steps_test(run->graph, macro) || macro->missed == run->graph->runs;
    // A macro that the project defines under some condition is no switch of its build's.
    if (run->given != GIVEN_BUILD && macro->run != run->graph->runs &&
        macro->skipped == run->graph->runs && !predefined_row(name))
        return (Meaning){.is_defined = ANSWER_NO};
    // A translation's block defines these as nvcc would.
    if (macro->run != run->graph->runs || (span_starts(name, "HIPIFY_") && predefined_row(name)))
        return before_first_line(run, name);
    if (macro->assumption && macro->assumption->frame->at >= macro->assumption->end)
        return (Meaning){0};
    if (macro->event->kind == EVENT_UNDEF)
        return (Meaning){.is_defined = ANSWER_NO};
    return (Meaning){.is_defined = ANSWER_YES,
                     .definition = directives_tokens(macro->directives, macro->event)};
}

static Answer either(Answer a, Answer b) {
    return a == ANSWER_YES || b == ANSWER_YES ? ANSWER_YES : a == b ? a : ANSWER_UNKNOWN;
}

// No build defines a guard. One that an unknown arm has defined lets in only a sure reading.
static Truth truth_of_guard(Run *run, Span name, Answer outer) {
    bool is_new = header_steps_macro(run->graph, name)->run != run->graph->runs;
    return is_new || outer == ANSWER_YES ? (Truth){ANSWER_YES, true} : (Truth){ANSWER_NO, false};
}

// The arm around it and the one before it must have been evaluated.
static void evaluate(Run *run, Frame *frame, uint32_t number) {
    const Directives *directives = frame->directives;
    const KeptArm *arm = &directives->arms[number];
    const Branch *outer = &frame->arms[arm->parent];
    Truth before = arm->previous ? frame->arms[arm->previous].so_far : (Truth){ANSWER_NO, false};
    Truth own = {ANSWER_NO, false};
    if (number == directives->guard)
        own = (Truth){ANSWER_YES, true};
    else if (outer->is_taken != ANSWER_NO && before.answer != ANSWER_YES)
        own = truth_of(&(Knowledge){run->sema, meaning_of, run},
                       directives_tokens(directives, &directives->events.items[arm->event]), 1);
    if (own.answer == ANSWER_UNKNOWN && arm->is_guard)
        own = truth_of_guard(run, directives->events.items[arm->event + 1].name, outer->is_taken);
    if (frame->survey == run->sema->survey)
        sema_place_excess(run->sema, directives->events.items[arm->event].at);
    Branch *branch = &frame->arms[number];
    bool is_sure = own.answer == ANSWER_YES && before.answer == ANSWER_NO;
    *branch = (Branch){
        .frame = frame,
        .end = arm->end,
        .is_taken = own.answer == ANSWER_NO ? ANSWER_NO
                    : is_sure               ? outer->is_taken
                                            : ANSWER_UNKNOWN,
        .by_default = outer->by_default && !before.by_default && own.by_default,
        .assumption = is_sure ? outer->assumption : branch,
        .so_far = {either(before.answer, own.answer), before.by_default || own.by_default}};
}

static const Branch *branch_at(Run *run, Frame *frame, uint32_t number) {
    Indexes waiting = {0};
    for (uint32_t at = number; !frame->arms[at].frame;) {
        vector_push(run->sema->arena, &waiting, at);
        const KeptArm *arm = &frame->directives->arms[at];
        at = arm->previous ? arm->previous : arm->parent;
    }
    while (waiting.count)
        evaluate(run, frame, waiting.items[--waiting.count]);
    return &frame->arms[number];
}

static Frame *frame_for(Run *run, const HeaderFile *file, const Survey *survey, Branch around) {
    Frame *frame = arena_alloc(run->sema->arena, sizeof *frame);
    *frame =
        (Frame){file, survey, survey->directives,
                arena_alloc(run->sema->arena, survey->directives->arm_count * sizeof(Branch)), 0};
    around.frame = frame;
    frame->arms[0] = around;
    return frame;
}

// Returns whether the header is to be read. One that an unknown arm has read may not have been.
static bool note_reading(Run *run, HeaderFile *file, const Directives *directives,
                         Answer is_taken) {
    if (file->reading.run != run->graph->runs)
        file->reading = (HeaderReading){.run = run->graph->runs};
    bool is_again = file->reading.count && (file->reading.is_sure || is_taken != ANSWER_YES);
    // One that includes itself with no macro changed would do so for ever.
    if ((directives->is_read_once && is_again) || file->reading.changes == run->changes + 1)
        return false;
    file->reading.is_sure |= is_taken == ANSWER_YES;
    if (++file->reading.count <= MOST_HEADER_READINGS && run->depth < DEEPEST_INCLUDE)
        return true;
    if (run->depth < DEEPEST_INCLUDE)
        sema_exceed(run->sema, 0, LIMIT_READINGS, MOST_HEADER_READINGS);
    else
        sema_exceed(run->sema, 0, LIMIT_INCLUDES, DEEPEST_INCLUDE);
    run->is_cut_off = true;
    return false;
}

static void take_step(Run *run, Frame *frame, const Step *step);

static void enter(Run *run, HeaderFile *file, const Branch *branch) {
    header_graph_node(run->graph, run->search, file);
    if (!run->must_restart)
        header_steps_update(run->graph);
    const HeaderNode *node = file->node;
    if (!node->steps.count || !note_reading(run, file, file->survey->directives, branch->is_taken))
        return;
    Frame *frame = frame_for(run, file, file->survey, *branch);
    size_t outer = file->reading.changes;
    file->reading.changes = run->changes + 1;
    run->depth++;
    for (size_t i = 0; i < node->steps.count && !run->is_cut_off; i++)
        take_step(run, frame, &node->steps.items[i]);
    run->depth--;
    file->reading.changes = outer;
    frame->at = UINT32_MAX;
}

static void add_doubt(Run *run, const Frame *frame, Doubt doubt) {
    doubt.is_files_own = frame->survey == run->sema->survey;
    vector_push(run->sema->arena, &run->found.doubts, doubt);
}

static bool is_alternative(const Frame *frame, uint32_t arm) {
    return frame->directives->arms[arm].previous || frame->directives->arms[arm].has_next;
}

static void include(Run *run, const Frame *frame, const Branch *branch, Step step) {
    IncludeTarget target = *step.target;
    Answer is_taken = branch->is_taken;
    if (target.is_open && is_taken != ANSWER_NO)
        target = header_targets_chosen(run->search, step.includer, step.include);
    if (is_taken == ANSWER_UNKNOWN && step.target->is_cut && target.file) {
        const HeaderSum *sum = header_graph_node(run->graph, run->search, target.file)->sum;
        if (stand_ins_exclude_header(run->sema, sum, branch->by_default,
                                     is_alternative(frame, step.event->arm)))
            is_taken = ANSWER_NO;
    }
    if (step.target->is_cut)
        add_doubt(run, frame, (Doubt){step.include, target, .is_taken = is_taken});
    if (is_taken == ANSWER_NO)
        return;
    step.target = &target;
    run->knows_flags &= !header_steps_is_lost(&step);
    if (target.file)
        enter(run, target.file, branch);
}

static void include_computed(Run *run, const Frame *frame, const Branch *branch, Event *event) {
    Arena *arena = run->sema->arena;
    const char *name = expansion_header(&(Knowledge){run->sema, meaning_of, run},
                                        directives_tokens(frame->directives, event), 1);
    if (!name) {
        run->knows_flags = false;
        return;
    }
    Include *named = arena_alloc(arena, sizeof *named);
    *named = (Include){arena_copy(arena, name + 1, strlen(name) - 2), 0, *name == '"', true, false};
    include(run, frame, branch,
            (Step){event, frame->file, named, &(IncludeTarget){.is_open = true, .is_cut = true}});
}

static void declare(Run *run, const Frame *frame, const Branch *branch, const Event *event) {
    Declaration *declaration = &frame->survey->declarations.items[event->index];
    bool is_excluded =
        branch->is_taken == ANSWER_UNKNOWN && stand_ins_exclude_declaration(run->sema, declaration);
    add_doubt(run, frame,
              (Doubt){.declaration = declaration,
                      .is_taken = is_excluded ? ANSWER_NO : branch->is_taken});
}

static void define(Run *run, const Frame *frame, const Branch *branch, Event *event) {
    Macro *macro = event->macro ? event->macro : header_steps_macro(run->graph, event->name);
    if (branch->is_taken == ANSWER_NO) {
        macro->skipped = event->kind == EVENT_DEFINE ? run->graph->runs : macro->skipped;
        return;
    }
    run->changes += macro->run != run->graph->runs || macro->event != event;
    macro->run = run->graph->runs;
    macro->directives = frame->directives;
    macro->event = event;
    macro->assumption = branch->assumption;
}

static void take_step(Run *run, Frame *frame, const Step *step) {
    Event *event = step->event;
    frame->at = event->at;
    const Branch *branch = branch_at(run, frame, event->arm);
    if (event->kind == EVENT_INCLUDE)
        include(run, frame, branch, *step);
    else if (event->kind == EVENT_DECLARATION)
        declare(run, frame, branch, event);
    else if (event->kind == EVENT_COMPUTED && branch->is_taken != ANSWER_NO)
        include_computed(run, frame, branch, event);
    else if (event->name.length)
        define(run, frame, branch, event);
}

// For an event of the file itself. Evaluating an arm for nothing could give its headers more steps.
static bool is_step(Run *run, const Step *step) {
    const Event *event = step->event;
    if (event->kind == EVENT_ARM)
        return run->wants_arms;
    if (event->kind == EVENT_INCLUDE) {
        const HeaderFile *file = step->target->file;
        return step->target->is_cut || header_steps_is_lost(step) ||
               (file && file->node->steps.count);
    }
    Macro *macro = event->name.length ? header_steps_macro(run->graph, event->name) : NULL;
    if (macro && !macro->is_tested)
        macro->missed = run->graph->runs;
    return !macro || macro->is_tested;
}

// With no targets, the includes are in doubt.
static Frame *read_whole(Run *run, const Survey *survey, const IncludeTarget *targets) {
    static const IncludeTarget open = {.is_open = true, .is_cut = true};
    Frame *frame =
        frame_for(run, NULL, survey, (Branch){.is_taken = ANSWER_YES, .by_default = true});
    for (size_t i = 0; i < frame->directives->events.count; i++) {
        Step step = {.event = &frame->directives->events.items[i]};
        if (step.event->kind == EVENT_INCLUDE) {
            step.include = &survey->includes.items[step.event->index];
            step.target = targets ? &targets[step.event->index] : &open;
        }
        if (is_step(run, &step))
            take_step(run, frame, &step);
        sema_place_excess(run->sema, targets ? step.event->at : 1);
    }
    frame->at = UINT32_MAX;
    return frame;
}

static void run_pass(Run *run, const Survey *given, const IncludeTarget *targets) {
    Sema *sema = run->sema;
    size_t doubts = run->found.doubts.count;
    // A header may be included by what it includes.
    const HeaderPath *own =
        header_files_in(run->search->files, sema->arena, span_of(""), sema->path);
    Excess excesses[LIMIT_COUNT];
    memcpy(excesses, sema->excesses, sizeof excesses);
    const Frame *frame;
    // A run that has missed a definition goes on to its end, to find more that are missed.
    do {
        memcpy(sema->excesses, excesses, sizeof excesses);
        run->found.doubts.count = doubts;
        run->must_restart = run->is_cut_off = false;
        run->knows_flags = sema->has_build_flags && run->given == GIVEN_BUILD;
        run->graph->runs = ++run->search->files->runs;
        header_steps_update(run->graph);
        if (given)
            read_whole(run, given, NULL);
        if (own)
            note_reading(run, own->file, sema->survey->directives, ANSWER_YES);
        frame = read_whole(run, sema->survey, targets);
    } while (run->must_restart);
    for (size_t i = 0; run->wants_arms && i < frame->directives->arm_count; i++) {
        Answer here = frame->arms[i].is_taken, *all = &run->found.arms[i];
        *all = run->pass == PASS_DEVICE ? here : either(*all, here);
    }
}

static const Survey *survey_of_flags(Arena *arena, Span given) {
    Sema sema = {.arena = arena, .path = ""};
    sema_read(&sema, given);
    Survey *survey = survey_take(&sema, arena);
    survey->directives = directives_take(&sema, arena);
    return survey;
}

static void run_passes(Run *run, Span given) {
    Sema *sema = run->sema;
    const IncludeTarget *targets = sema->headers->targets;
    Directives *directives = sema->survey->directives = directives_take(sema, sema->arena);
    const Survey *flags = given.length ? survey_of_flags(sema->arena, given) : NULL;
    run->found.arms = arena_alloc(sema->arena, directives->arm_count * sizeof(Answer));
    run->pass = PASS_DEVICE;
    run_pass(run, flags, targets);
    run->pass = PASS_HOST;
    if (run->tests_pass)
        run_pass(run, flags, targets);
}

Branches branches_find(HeaderGraph *graph, const IncludeSearch *search, Span given,
                       bool wants_arms) {
    Run run = {search->sema, GIVEN_BUILD, graph, search, .wants_arms = wants_arms};
    run_passes(&run, given);
    return run.found;
}

const bool *branches_for_others(HeaderGraph *graph, const IncludeSearch *search, Span given) {
    Sema *sema = search->sema;
    size_t count = sema_sections(sema)->arms.count;
    bool *arms = arena_alloc(sema->arena, count * sizeof *arms), has_any = false;
    // A flag may give the translation's macros other numbers.
    if (span_contains(given, "HIPIFY_C"))
        return arms;
    Run ours = {sema, GIVEN_NUMBERS, graph, search, .wants_arms = true}, any = ours;
    run_passes(&ours, given);
    for (size_t i = 0; i < count; i++)
        has_any |= ours.found.arms[i] == ANSWER_NO;
    if (!has_any || ours.is_cut_off)
        return arms;
    any.given = GIVEN_NOTHING;
    run_passes(&any, given);
    for (size_t i = 1; i < count; i++)
        arms[i] = arms[sema_sections(sema)->arms.items[i].parent] ||
                  (ours.found.arms[i] == ANSWER_NO && any.found.arms[i] != ANSWER_NO);
    return arms;
}
