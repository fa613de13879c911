// A line gets one warning for its errors, and none if the translation has already warned of their
// cause. Errors after a missing header may be its doing, so the user is not shown them.
#include "check/verdicts.h"

#include "check/units.h"
#include "maps/lexicon.h"
#include "syntax/lexer.h"

// As a compiler stops too.
enum { MOST_WARNINGS_A_UNIT = 20 };

// Complaints.

// Where a complaint stands in one file's list.
typedef struct {
    bool is_there, is_withdrawn;
    size_t index;
} Filed;

// The error, and then its notes.
static const CompilerMessage *message_at(const Complaint *complaint, size_t number) {
    return number ? &complaint->notes.items[number - 1] : &complaint->error;
}

static const char *key_of(Arena *arena, const StagedFile *file, const Complaint *complaint) {
    Buffer key = {.arena = arena};
    buffer_format(&key, "complaint %s", file->path);
    for (size_t i = 0; i <= complaint->notes.count; i++) {
        const CompilerMessage *message = message_at(complaint, i);
        buffer_format(&key, "\n%s:%u %s", message->path ? message->path : "", message->offset,
                      message->text);
    }
    return key.data;
}

static CompilerMessage seen_from(const StagedFile *file, CompilerMessage message) {
    message.is_here = message.path == file->path;
    return message;
}

static bool file_complaint(Verdicts *verdicts, Arena *scratch, StagedFile *file,
                           const Complaint *complaint) {
    Arena *arena = verdicts->said.arena;
    Filed *filed =
        dictionary_get(&verdicts->said, span_of(key_of(scratch, file, complaint)), sizeof *filed);
    if (filed->is_withdrawn)
        return false;
    if (!filed->is_there) {
        Complaint copy = {.error = seen_from(file, complaint->error)};
        for (size_t i = 0; i < complaint->notes.count; i++)
            vector_push(arena, &copy.notes, seen_from(file, complaint->notes.items[i]));
        *filed = (Filed){true, .index = file->complaints.count};
        vector_push(arena, &file->complaints, copy);
    }
    Complaint *kept = &file->complaints.items[filed->index];
    bool is_news = complaint->in_host_pass > kept->in_host_pass ||
                   complaint->in_device_pass > kept->in_device_pass;
    kept->in_host_pass |= complaint->in_host_pass;
    kept->in_device_pass |= complaint->in_device_pass;
    file->has_new_complaints |= is_news;
    return is_news;
}

// A missing header makes names unknown. It does not make errors such as these.
static bool is_beyond_doubt(const Complaint *complaint) {
    static const char *const signs[] = {"__host__",          "__device__",  "__shared__",
                                        "target attributes", "cannot jump", "be narrowed",
                                        "missing 'typename'"};
    for (size_t i = 0; i <= complaint->notes.count; i++)
        for (size_t j = 0; j < sizeof signs / sizeof *signs; j++)
            if (strstr(message_at(complaint, i)->text, signs[j]))
                return true;
    return false;
}

bool verdicts_complain(Verdicts *verdicts, const PassResult *result) {
    bool is_news = false;
    for (size_t i = 0; i < result->objections.count; i++) {
        const Complaint *complaint = &result->objections.items[i].complaint;
        if (result->objections.items[i].is_unsure && !is_beyond_doubt(complaint))
            continue;
        Arena scratch = {0};
        for (size_t j = 0; j <= complaint->notes.count; j++) {
            const char *path = message_at(complaint, j)->path;
            if (path)
                is_news |= file_complaint(verdicts, &scratch, stage_find(verdicts->stage, path),
                                          complaint);
        }
        arena_release(&scratch);
    }
    return is_news;
}

static Span place_key(Arena *arena, const CompilerMessage *message) {
    return span_of(arena_format(arena, "%s:%u", message->path, message->offset));
}

void verdicts_withdraw(const Verdicts *verdicts, const Passes *passes) {
    Arena scratch = {0};
    Dictionary failing = {.arena = &scratch};
    for (const Pass *pass = passes->items; pass < passes->items + passes->count; pass++) {
        for (size_t i = 0; i < pass->result.objections.count; i++) {
            const Objection *objection = &pass->result.objections.items[i];
            if (objection->complaint.error.path && !objection->is_unsure)
                dictionary_get(&failing, place_key(&scratch, &objection->complaint.error), 1);
        }
    }
    for (size_t i = 0; i < verdicts->stage->files.count; i++) {
        StagedFile *file = verdicts->stage->files.items[i];
        Complaints *complaints = &file->complaints;
        size_t kept = 0;
        for (size_t j = 0; j < complaints->count; j++) {
            const CompilerMessage *error = &complaints->items[j].error;
            Filed *filed = dictionary_find(&verdicts->said,
                                           span_of(key_of(&scratch, file, &complaints->items[j])));
            filed->is_withdrawn =
                error->path && dictionary_find(&failing, place_key(&scratch, error));
            filed->index = kept;
            if (!filed->is_withdrawn)
                complaints->items[kept++] = complaints->items[j];
        }
        file->has_new_complaints |= kept < complaints->count;
        complaints->count = kept;
    }
    arena_release(&scratch);
}

// What the translation has said already.

static bool shares_line(Place place, const Diagnostic *warning) {
    Span source = place.file->ported.source;
    return warning->position.line && lines_start(source, place.offset) <= warning->offset &&
           warning->offset <= lines_end(source, place.offset);
}

// Whether the warning has one of the names that the error quotes.
static bool quotes_same(const char *error, const Diagnostic *warning) {
    for (const char *open = strchr(error, '\''), *close; open && (close = strchr(open + 1, '\''));
         open = strchr(close + 1, '\''))
        if (memmem(warning->message, strlen(warning->message), open, (size_t)(close + 1 - open)))
            return true;
    return false;
}

// What takes more than minutes is code that was left as it is.
static bool explains(const Diagnostic *warning, Place place, const char *error) {
    bool is_at_it =
        warning->offset <= place.offset && place.offset <= warning->offset + warning->length;
    return shares_line(place, warning) &&
           (is_at_it || warning->kind->effort > DIAGNOSTICS_EFFORT_MINUTES ||
            quotes_same(error, warning));
}

static bool is_explained_at(Place place, const char *error) {
    const Diagnostics *warnings = &place.file->ported.translation.diagnostics;
    for (size_t i = 0; i < warnings->count; i++)
        if (explains(&warnings->items[i], place, error))
            return true;
    return false;
}

// The warning is at `asm`, and an error may be at an operand some lines below.
static bool is_in_ptx(Place place) {
    const PortedFile *file = &place.file->ported;
    const Diagnostic *last = NULL;
    for (size_t i = 0; i < file->translation.diagnostics.count; i++) {
        const Diagnostic *warning = &file->translation.diagnostics.items[i];
        if (warning->kind == diagnostics_row(WARNING_INLINE_PTX) &&
            (warning->offset <= place.offset || shares_line(place, warning)))
            last = warning;
    }
    return last && (shares_line(place, last) ||
                    !span_contains(span_slice(file->source, last->offset, place.offset), ");"));
}

// The warning may be in a macro's body or at a declaration, to which a note then leads.
static bool is_explained(const Verdicts *verdicts, const Objection *error) {
    const Complaint *complaint = &error->complaint;
    const char *text = complaint->error.text;
    if (is_explained_at(error->place, text) || is_in_ptx(error->place))
        return true;
    for (size_t i = 0; i < complaint->notes.count; i++) {
        const CompilerMessage *note = &complaint->notes.items[i];
        Place place = {note->path ? stage_find(verdicts->stage, note->path) : NULL, note->offset};
        bool is_macro = span_starts(span_of(note->text), "expanded from");
        if (place.file && is_macro && (is_explained_at(place, text) || is_in_ptx(place)))
            return true;
    }
    return false;
}

// Warnings and verdicts.

static uint32_t length_at(Place place) {
    Span source = place.file->ported.source;
    size_t end = place.offset;
    while (end < source.length && lexer_is_name_byte(source.data[end]))
        end++;
    return (uint32_t)(end - place.offset);
}

// Returns whether this is the first time.
static bool claim(Verdicts *verdicts, const char *key) {
    bool *is_said = dictionary_get(&verdicts->said, span_of(key), sizeof *is_said), was = *is_said;
    *is_said = true;
    return !was;
}

static bool claim_line(Verdicts *verdicts, const Objection *objection) {
    Place place = objection->place;
    return claim(verdicts, arena_format(verdicts->said.arena, "warning %d %s:%zu",
                                        objection->warning, place.file->path,
                                        lines_start(place.file->ported.source, place.offset)));
}

static void warn(const Verdicts *verdicts, const Objection *objection) {
    Arena *arena = verdicts->said.arena;
    Diagnostic warning =
        diagnostic_make(arena, objection->warning, objection->arguments, OBJECTION_ARGUMENTS);
    warning.offset = objection->place.offset;
    warning.length = length_at(objection->place);
    vector_push(arena, &objection->place.file->warnings, warning);
}

// An error stops the build wherever it is, but a doubt in a fence is the user's own affair.
static bool is_fenced(Place place) {
    Arena scratch = {0};
    Tokens tokens = lexer_run(&scratch, place.file->ported.source);
    Index at = 1;
    while (at + 1 < tokens.count && tokens.items[at].end <= place.offset)
        at++;
    bool fenced = tokens.items[at].flags & TOKEN_FENCED;
    arena_release(&scratch);
    return fenced;
}

typedef struct {
    Verdicts *verdicts;
    StagedFile *unit;
    size_t warnings;
    bool has_stopped; // at an #error, after which no error means anything
} Judgement;

// An error outweighs a part that is unchecked.
static void leave_unchecked(const Judgement *judgement, const char *reason) {
    CheckResult *result = &judgement->unit->ported.check;
    if (result->verdict == CHECK_PASSED) {
        result->verdict = CHECK_UNCHECKED;
        result->reason = reason;
    }
}

static void fail(const Judgement *judgement, Place place, const char *error) {
    CheckResult *result = &judgement->unit->ported.check;
    if (result->verdict == CHECK_FAILED)
        return;
    Arena *arena = judgement->verdicts->said.arena;
    const PortedFile *file = &place.file->ported;
    result->verdict = CHECK_FAILED;
    result->reason = arena_format(arena, "%s: %s", stage_describe(arena, place), error);
    result->error = (CompileError){
        file->path, lines_seek(&(LineCursor){.source = file->source}, place.offset), error};
}

static bool is_error_directive(Place place) {
    Span source = place.file->ported.source;
    const char *line = source.data + lines_start(source, place.offset);
    line += strspn(line, " \t");
    return *line == '#' &&
           strncmp(line + 1 + strspn(line + 1, " \t"), "error", strlen("error")) == 0;
}

// Code that tests its own settings may refuse the ones that were assumed, as it would for nvcc.
static bool refuses_flags(const UnitBuild *build, const Objection *error) {
    if (is_error_directive(error->place))
        return build->doubt || build->has_variants;
    return build->has_variants && !*error->arguments[1] &&
           span_starts(span_of(error->arguments[0]), "static assertion failed");
}

static void judge_error(Judgement *judgement, Objection error) {
    Verdicts *verdicts = judgement->verdicts;
    Arena *arena = verdicts->said.arena;
    const UnitBuild *build = &judgement->unit->ported.build;
    const char *doubt = build->doubt;
    if (refuses_flags(build, &error)) {
        leave_unchecked(judgement, "the code refuses the flags that were assumed");
        judgement->has_stopped = is_error_directive(error.place);
        doubt = doubt ? doubt : "the build compiles this file in several ways";
    } else {
        fail(judgement, error.place, error.arguments[0]);
    }
    if (doubt && !*error.arguments[2])
        error.arguments[2] = arena_format(arena, "; the flags may be wrong, because %s", doubt);
    if (judgement->warnings > MOST_WARNINGS_A_UNIT || !claim_line(verdicts, &error) ||
        is_explained(verdicts, &error))
        return;
    if (judgement->warnings++ == MOST_WARNINGS_A_UNIT)
        error = (Objection){
            .place = error.place,
            WARNING_LIMIT,
            {"this error",
             arena_format(arena, "%d errors per translation unit", MOST_WARNINGS_A_UNIT),
             "it and the later ones are not shown"}};
    warn(verdicts, &error);
}

// Another package's header in host code is missing for nvcc too, and keeps no fix from being made.
static bool is_left_to_summary(const Judgement *judgement, const Objection *missing) {
    Arena *arena = judgement->verdicts->said.arena;
    const char *name = missing->arguments[0] + 1;
    const char *header = arena_copy(arena, name, strcspn(name, "'"));
    Span source = missing->place.file->ported.source;
    uint32_t offset = missing->place.offset;
    return judgement->verdicts->has_summary && !units_is_hip(&judgement->unit->ported) &&
           !lexicon_header(header) &&
           span_contains(span_slice(source, lines_start(source, offset), lines_end(source, offset)),
                         arena_format(arena, "<%s>", header));
}

static void judge(Judgement *judgement, const Objection *objection) {
    Verdicts *verdicts = judgement->verdicts;
    switch (objection->kind) {
    case OBJECTION_ERROR:
        if (!objection->is_unsure && !judgement->has_stopped)
            judge_error(judgement, *objection);
        break;
    case OBJECTION_NO_HEADER:
        // The translation may know that ROCm lacks it.
        if (is_explained_at(objection->place, objection->arguments[0])) {
            fail(judgement, objection->place, objection->arguments[0]);
            break;
        }
        leave_unchecked(judgement, objection->arguments[0]);
        if (!objection->is_unsure && !is_left_to_summary(judgement, objection) &&
            claim(verdicts, objection->arguments[0]))
            warn(verdicts, objection);
        break;
    case OBJECTION_ASSEMBLY:
        if (is_in_ptx(objection->place))
            leave_unchecked(judgement, "inline PTX remains, which does not compile if it is used");
        break;
    case OBJECTION_REQUEST:
        break;
    case OBJECTION_DOUBT:
        if (objection->warning == WARNING_SPLIT_FUNCTION)
            fail(
                judgement, objection->place,
                arena_format(verdicts->said.arena, "'%s' is not defined", objection->arguments[0]));
        if (claim_line(verdicts, objection) && !is_fenced(objection->place))
            warn(verdicts, objection);
        break;
    }
}

void verdicts_give_up(Verdicts *verdicts, StagedFile *unit, int rounds) {
    if (unit->ported.check.verdict == CHECK_FAILED)
        warn(verdicts, &(Objection){.place = {unit, 0},
                                    WARNING_LIMIT,
                                    {"fixing this translation unit",
                                     arena_format(verdicts->said.arena, "%d rounds", rounds),
                                     "another run of --port may fix more"}});
}

// The macro that a flag leaves empty, if that may be why the place lacks an expression.
static const char *empty_macro_at(const StagedFile *unit, Place place, Arena *arena) {
    Span source = place.file->ported.source;
    Span line =
        span_slice(source, lines_start(source, place.offset), lines_end(source, place.offset));
    const Strings *flags = &unit->ported.build.flags;
    for (size_t i = 0; i < flags->count; i++) {
        Span flag = span_of(flags->items[i]);
        if (!span_starts(flag, "-D") || !span_ends(flag, "="))
            continue;
        const char *name = arena_copy(arena, flag.data + 2, flag.length - 3);
        if (span_contains(line, name))
            return name;
    }
    return NULL;
}

// As with -DSIZE=$(SIZE), where the user gives make the size. The errors then say nothing.
static bool lacks_setting(Judgement *judgement, const PassResult *result) {
    Verdicts *verdicts = judgement->verdicts;
    Arena *arena = verdicts->said.arena;
    for (size_t i = 0; i < result->objections.count; i++) {
        const Objection *error = &result->objections.items[i];
        const char *name = error->kind == OBJECTION_ERROR &&
                                   strcmp(error->arguments[0], "expected expression") == 0
                               ? empty_macro_at(judgement->unit, error->place, arena)
                               : NULL;
        if (!name)
            continue;
        const char *reason = arena_format(
            arena, "the build leaves the value of '%s' to you; pass it as -D%s=VALUE", name, name);
        leave_unchecked(judgement, reason);
        if (claim(verdicts, reason))
            warn(verdicts,
                 &(Objection){.place = error->place, WARNING_UNCHECKED, {reason, "", ""}});
        return true;
    }
    return false;
}

void verdicts_give(Verdicts *verdicts, const Pass *passes, size_t count) {
    StagedFile *unit = passes->unit;
    Judgement judgement = {verdicts, unit, 0, false};
    unit->ported.check.verdict = CHECK_PASSED;
    for (const Pass *pass = passes; pass < passes + count; pass++)
        if (lacks_setting(&judgement, &pass->result))
            return;
    for (const Pass *pass = passes; pass < passes + count; pass++) {
        const PassResult *result = &pass->result;
        Objection failure = {.place = {unit, 0}, WARNING_UNCHECKED, {result->failure, "", ""}};
        if (result->failure)
            leave_unchecked(&judgement, result->failure);
        if (result->failure && claim_line(verdicts, &failure))
            warn(verdicts, &failure);
        for (size_t i = 0; i < result->objections.count; i++)
            judge(&judgement, &result->objections.items[i]);
    }
}
