// Most statements have one text. A number that a macro's parameter puts into it becomes an operand.
// Otherwise each text is translated, and the compiler chooses by comparing strings:
//
//     static_assert(hipify_is(#op, "add") || hipify_is(#op, "sub"), "...");
//     if (hipify_is(#op, "add")) { ... } else { ... }
#include "rules/ptx/readings.h"

// Operands are compared in pairs. The compiler compares texts by recursion, which it limits.
enum { MOST_OPERANDS = 1024, MOST_TEXTS = 64, MOST_READINGS = 4096, LONGEST_VALUE = 480 };

typedef struct {
    PtxMacros *macros;
    Arena *arena;
    Index keyword;
    const AsmStatement *statement;
    const PtxAround *around;
    VECTOR(AsmText) texts; // each once
    bool is_doubtful, failed;
} Job;

static bool passes(Job *job, size_t count, size_t bound, const char *unit) {
    job->failed |= ptx_passes(&job->macros->limit, count, bound, unit);
    return job->failed;
}

// The names of the parameters that the template or a constraint has.
static Strings parameters_in(const Job *job) {
    const Tokens *tokens = job->macros->sema->tokens;
    const AsmStatement *statement = job->statement;
    Strings names = {0};
    for (size_t i = 0; i <= statement->operands.count; i++) {
        const Indexes *list =
            i ? &statement->operands.items[i - 1].constraint : &statement->template;
        for (size_t j = 0; j < list->count; j++)
            if (tokens_is_macro_parameter(tokens, list->items[j]))
                vector_push(job->arena, &names, tokens_string(tokens, list->items[j]));
    }
    return names;
}

// Something that PTX and C++ read as the same integer.
static bool is_arithmetic(PtxTokens value) {
    for (size_t i = 0; i < value.count; i++) {
        const char *text = value.items[i].text;
        bool is_real = strchr(text, '.') || (text[0] == '0' && text[1] && strchr("fFdD", text[1]));
        if (value.items[i].kind == TOKEN_NUMBER ? is_real : !strchr("()+-*<>|&~", *text))
            return false;
    }
    return value.count > 0;
}

static bool passes_only_numbers(const PtxCalls *calls, const char *parameter) {
    for (const PtxArguments *call = calls->items; call != calls->items + calls->count; call++)
        for (size_t i = 0; i < call->count; i++)
            if (strcmp(call->items[i].name, parameter) == 0 && !is_arithmetic(call->items[i].value))
                return false;
    return true;
}

// Reads each parameter as one more operand, with the constraint "n".
static bool read_as_numbers(Job *job, const Strings *parameters, const PtxCalls *calls) {
    Arena *arena = job->arena;
    PtxReading reading = {.macros = job->macros, .at = job->keyword};
    for (size_t i = 0; i < parameters->count; i++) {
        if (!passes_only_numbers(calls, parameters->items[i]))
            return false;
        PtxArgument argument = {.name = parameters->items[i]};
        const char *operand = arena_format(arena, " %%%zu ", job->statement->operands.count + i);
        vector_push(arena, &argument.value, (PtxToken){operand, TOKEN_NUMBER, false});
        vector_push(arena, &reading.arguments, argument);
    }
    AsmText text = asm_text(job->statement, &reading);
    for (size_t i = 0; i < parameters->count; i++)
        vector_push(arena, &text.places,
                    (PtxPlace){'n', parameters->items[i], .tied = -1, .loose = true});
    if (job->failed || reading.failed || reading.is_doubtful ||
        !ptx_block(arena, text.text, &text.places, job->around).translated)
        return false;
    vector_push(arena, &job->texts, text);
    return true;
}

static void add_text(Job *job, AsmText text) {
    for (size_t i = 0; i < job->texts.count; i++)
        if (strcmp(job->texts.items[i].value, text.value) == 0)
            return;
    vector_push(job->arena, &job->texts, text);
    passes(job, job->texts.count, MOST_TEXTS, "different macro expansions of one statement");
}

static void read_with(Job *job, PtxArguments arguments) {
    PtxReading reading = {.macros = job->macros, .at = job->keyword, .arguments = arguments};
    size_t count = 0;
    do {
        add_text(job, asm_text(job->statement, &reading));
        job->is_doubtful |= reading.is_doubtful;
        job->failed |= reading.failed;
        passes(job, ++count, MOST_READINGS, "combinations of the definitions of its macros");
    } while (!job->failed && ptx_next_reading(&reading));
}

// Returns whether the texts depend on the arguments that the file gives the macro.
static bool find_texts(Job *job) {
    Strings parameters = parameters_in(job);
    Index macro = ptx_enclosing_macro(job->macros->sema->tokens, job->keyword);
    PtxCalls calls =
        macro && parameters.count ? ptx_macro_calls(job->macros, macro) : (PtxCalls){0};
    if (parameters.count && read_as_numbers(job, &parameters, &calls))
        return false;
    for (size_t i = 0; i < calls.count && !(i && job->failed); i++)
        read_with(job, calls.items[i]);
    if (!calls.count) {
        read_with(job, (PtxArguments){0});
        job->failed |= parameters.count > 0;
    }
    job->is_doubtful |= calls.count > 0;
    return calls.count > 0;
}

static const char *evidence_of(const Job *job) {
    const char *evidence = NULL;
    bool is_ptx_only = false;
    for (const AsmText *text = job->texts.items; text != job->texts.items + job->texts.count;
         text++) {
        if (text->is_foreign)
            return NULL;
        evidence = evidence ? evidence : ptx_evidence(job->arena, text->text);
        is_ptx_only |= text->is_ptx_only && (job->failed || !*text->text);
    }
    // Other processors have those letters too, so they count only in code for a GPU.
    is_ptx_only &= job->macros->sema->dialect != DIALECT_PLAIN;
    return evidence || !is_ptx_only ? evidence : "judging by its constraints";
}

// Every choice is compiled for every use, so an operand whose constraint varies may have the type
// that another choice needs.
static void loosen_operands(Job *job) {
    for (size_t i = 0; i < job->statement->operands.count; i++) {
        bool varies = false;
        for (size_t j = 1; j < job->texts.count; j++)
            varies |= job->texts.items[j].places.items[i].constraint !=
                      job->texts.items[0].places.items[i].constraint;
        for (size_t j = 0; varies && j < job->texts.count; j++) {
            PtxPlace *place = &job->texts.items[j].places.items[i];
            const PtxWordsRow *row = ptx_word((Span){&place->constraint, 1}, "constraint");
            if (!row)
                continue;
            place->text = arena_format(job->arena, "hipify_operand<%s>(%s)", maps_text(row->text),
                                       ptx_place_text(job->arena, place));
            place->loose = place->is_atom = false;
        }
    }
}

typedef struct {
    Strings lines;
    const char *test;
} Choice;

typedef VECTOR(Choice) Choices;

static bool are_same_lines(const Strings *a, const Strings *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (strcmp(a->items[i], b->items[i]) != 0)
            return false;
    return a->count == b->count;
}

static void add_choice(Arena *arena, Choices *choices, const AsmText *text, Strings lines) {
    const char *test = arena_format(arena, "hipify_is(%s, %s)", text->key, text->value);
    for (Choice *choice = choices->items; choice != choices->items + choices->count; choice++) {
        if (are_same_lines(&choice->lines, &lines)) {
            choice->test = arena_format(arena, "%s || %s", choice->test, test);
            return;
        }
    }
    vector_push(arena, choices, (Choice){lines, test});
}

static Strings write_choices(Arena *arena, const Choices *choices) {
    Strings lines = {0};
    vector_push(arena, &lines, "static_assert(");
    for (size_t i = 0; i < choices->count; i++)
        vector_push(arena, &lines,
                    arena_format(arena, "    %s%s", choices->items[i].test,
                                 i + 1 < choices->count ? " ||" : ","));
    vector_push(arena, &lines,
                "    \"hipify-c did not translate the PTX for these macro arguments\");");
    bool has_many = choices->count > 1;
    for (size_t i = 0; i < choices->count; i++) {
        const Choice *choice = &choices->items[i];
        if (i + 1 < choices->count)
            vector_push(arena, &lines,
                        arena_format(arena, "%sif (%s) {", i ? "} else " : "", choice->test));
        else
            vector_push(arena, &lines, has_many ? "} else {" : "{");
        for (size_t j = 0; j < choice->lines.count; j++)
            vector_push(arena, &lines, arena_format(arena, "    %s", choice->lines.items[j]));
    }
    vector_push(arena, &lines, "}");
    return lines;
}

static PtxBlock choose(Job *job) {
    PtxAround around = *job->around;
    around.is_wanted = NULL;
    PtxBlock whole = {.translated = true, .kept = around.kept, .depth = around.depth};
    Choices choices = {0};
    loosen_operands(job);
    for (const AsmText *text = job->texts.items; text != job->texts.items + job->texts.count;
         text++) {
        PtxBlock block = ptx_block(job->arena, text->text, &text->places, &around);
        if (!block.translated || strchr(text->value, '\n') ||
            passes(job, strlen(text->value), LONGEST_VALUE, "bytes of PTX that depends on a macro"))
            return (PtxBlock){.obstacle = block.obstacle, .limit = block.limit};
        add_choice(job->arena, &choices, text, block.lines);
        for (size_t i = 0; i < block.remarks.count; i++)
            vector_push(job->arena, &whole.remarks, block.remarks.items[i]);
        whole.sets_carry |= block.sets_carry;
    }
    whole.lines = write_choices(job->arena, &choices);
    return whole;
}

// An empty statement only hides its operands from the optimiser. PowerPC has "f" too.
static PtxBlock write_barrier(const Job *job, const PtxPlaces *places) {
    PtxBlock block = {.kept = job->around->kept, .depth = job->around->depth};
    block.translated = !job->is_doubtful && sema_in_device_code(job->macros->sema, job->keyword);
    for (const PtxPlace *place = places->items; place != places->items + places->count; place++) {
        block.translated &= place->tied < 0;
        vector_push(job->arena, &block.lines,
                    arena_format(job->arena, "hipify_%s(%s);", place->output ? "opaque" : "observe",
                                 ptx_place_text(job->arena, place)));
    }
    block.is_expression = block.lines.count == 1;
    return block;
}

PtxOutcome ptx_readings(PtxMacros *macros, Index keyword, const AsmStatement *statement,
                        const PtxAround *around) {
    Job job = {macros, macros->sema->arena, keyword, statement, .around = around};
    passes(&job, statement->operands.count, MOST_OPERANDS, "operands");
    PtxOutcome outcome = {.needs_known_uses = find_texts(&job)};
    outcome.evidence = evidence_of(&job);
    const AsmText *first = job.texts.items;
    if (!outcome.evidence || job.failed)
        return outcome;
    if (job.texts.count == 1 && !*first->text)
        outcome.block = write_barrier(&job, &first->places);
    else if (job.is_doubtful)
        outcome.block = choose(&job);
    else
        outcome.block = ptx_block(job.arena, first->text, &first->places, around);
    return outcome;
}
