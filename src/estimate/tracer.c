// Every unit of a large project reads much the same headers, so a condition keeps its answer for as
// long as the macros that it tests are the same, and an include for as long as the folders are.
#include "estimate/tracer.h"

#include "base/file.h"
#include "base/paths.h"
#include "estimate/libraries.h"
#include "sema/header_targets.h"
#include "sema/truth.h"

#include <fnmatch.h>
#include <stdlib.h>

// What a spelling leads to from one folder.
typedef struct Request {
    Include include;
    const OtherLibrariesRow *library;
    const SearchPath *path; // for which the rest holds
    unsigned run;           // or 0, if it holds for every unit with that path
    Outline *target;
} Request;

typedef struct {
    Tracer *tracer;
    const TracedUnit *unit;
    Pass pass;
    Sema sema;
    IncludeSearch search;
    size_t depth, changes;
    Directive *condition; // that is being evaluated, while its answer may be kept
} Run;

Tracer tracer_new(Arena *arena, const MadeFiles *made) {
    Dictionary empty = {.arena = arena};
    return (Tracer){arena, made,  header_files_new(arena, NULL), empty,
                    empty, empty, .searches_by_folders = empty};
}

Outline *tracer_outline(Tracer *tracer, const char *place) {
    Outline *outline = dictionary_get(&tracer->outlines, span_of(place), sizeof *outline);
    if (!outline->path)
        outline->path = outline->place = arena_text(tracer->arena, place);
    return outline;
}

void tracer_load(Tracer *tracer, Outline *outline) {
    if (!outline->source.data && file_read(tracer->arena, outline->place, &outline->source) != 0)
        outline->source = span_of("");
}

// Conditions.

static void classify(Name *name, const char *text) {
    name->predefined = predefined_row(span_of(text));
    for (size_t i = 0; i < ASSUMED_MACROS_COUNT && !name->assumed; i++)
        if (fnmatch(maps_text(assumed_macros_rows[i].pattern), text, 0) == 0)
            name->assumed = &assumed_macros_rows[i];
    name->is_classified = true;
}

// The translation makes nvcc's macros read as they would under nvcc, beside HIP's own.
static Meaning predefined(Run *run, const ConditionsRow *row) {
    bool is_hip = run->unit->is_hip, is_defined = false;
    switch (row->role) {
    case CONDITIONS_ROLE_ARCH:
    case CONDITIONS_ROLE_DEVICE:
        run->tracer->tests_pass = true;
        is_defined = run->pass == PASS_DEVICE;
        break;
    case CONDITIONS_ROLE_COMPILER:
        is_defined = is_hip && maps_is(row->defined, "__HIPCC__");
        break;
    case CONDITIONS_ROLE_HIP:
        is_defined = is_hip || maps_is(row->name, "__HIP_PLATFORM_AMD__");
        break;
    case CONDITIONS_ROLE_VERSION:
    case CONDITIONS_ROLE_GUARD:
        is_defined = is_hip || !row->only;
        break;
    default:
        break;
    }
    if (is_defined && row->value)
        return (Meaning){ANSWER_YES, NULL, true, sema_macro_value(&run->sema, row)};
    return expansion_switch(is_defined);
}

static Meaning assumed(const Run *run, const AssumedMacrosRow *row) {
    bool holds = row->when == ASSUMED_MACROS_WHEN_CXX       ? !run->unit->is_c
                 : row->when == ASSUMED_MACROS_WHEN_UNKNOWN ? !run->unit->knows_flags
                                                            : true;
    return holds ? (Meaning){ANSWER_YES, NULL, true, strtol(maps_text(row->value), NULL, 10)}
                 : expansion_switch(false);
}

static Directive *definition_of(const Tracer *tracer, const Name *name) {
    return name->run == tracer->run && !name->is_undefined ? name->definition : NULL;
}

static Meaning meaning_of(void *context, Span text) {
    Run *run = context;
    Tracer *tracer = run->tracer;
    Name *name = outline_name(&tracer->names, text);
    if (!name->is_classified)
        classify(name, arena_copy(run->sema.arena, text.data, text.length));
    Directive *definition = definition_of(tracer, name);
    if (run->condition)
        vector_push(tracer->arena, &run->condition->branch.tested, (Tested){name, definition});
    if (definition)
        return (Meaning){ANSWER_YES, .definition = outline_tokens(tracer->arena, definition)};
    if (!name->predefined && !name->assumed)
        return expansion_switch(false);
    run->condition = NULL;
    if (name->run == tracer->run)
        return expansion_switch(false);
    return name->predefined ? predefined(run, name->predefined) : assumed(run, name->assumed);
}

static bool holds(Run *run, Directive *directive) {
    bool is_same = directive->branch.is_known;
    for (size_t i = 0; i < directive->branch.tested.count && is_same; i++) {
        const Tested *tested = &directive->branch.tested.items[i];
        is_same = definition_of(run->tracer, tested->name) == tested->definition;
    }
    if (is_same)
        return directive->branch.holds;
    directive->branch.tested.count = 0;
    run->condition = directive;
    const Tokens *tokens = outline_tokens(run->tracer->arena, directive);
    directive->branch.holds =
        truth_of(&(Knowledge){&run->sema, meaning_of, run}, tokens, 1).by_default;
    directive->branch.is_known = run->condition;
    run->condition = NULL;
    return directive->branch.holds;
}

// Includes.

static Request *request_for(const Run *run, const Outline *includer, Span name, bool is_quoted) {
    Tracer *tracer = run->tracer;
    const char *key =
        arena_format(run->sema.arena, "%s\n%d%.*s", paths_folder(run->sema.arena, includer->place),
                     is_quoted, (int)name.length, name.data);
    Request *request = dictionary_get(&tracer->requests, span_of(key), sizeof *request);
    if (!request->include.name) {
        request->include =
            (Include){arena_copy(tracer->arena, name.data, name.length), .quoted = is_quoted};
        request->library = libraries_of_header(request->include.name);
    }
    return request;
}

// A header that configuring would write.
static Outline *find_made(const Run *run, const char *name) {
    const MadeFiles *made = run->tracer->made;
    for (const MadeFile *file = made->items; file != made->items + made->count; file++) {
        size_t length = strlen(file->path) - strlen(name);
        if (!span_ends(span_of(file->path), name) || !length || file->path[length - 1] != '/')
            continue;
        Outline *outline = tracer_outline(run->tracer, file->path);
        outline->source = file->text;
        return outline;
    }
    return NULL;
}

static Outline *resolve(Run *run, const Outline *includer, Request *request) {
    Tracer *tracer = run->tracer;
    if (request->path == run->search.path && (!request->run || request->run == tracer->run))
        return request->target;
    const HeaderFile from = {.place = includer->place};
    IncludeTarget target = header_targets_shared(&run->search, &from, &request->include);
    request->path = run->search.path;
    request->run = target.is_open ? tracer->run : 0;
    if (target.is_open)
        target = header_targets_chosen(&run->search, &from, &request->include);
    request->target = target.file ? tracer_outline(tracer, target.file->place)
                                  : find_made(run, request->include.name);
    return request->target;
}

static void read_file(Run *run, Outline *file);

static void include(Run *run, const Outline *file, const Directive *directive, Request *request) {
    Outline *target = resolve(run, file, request);
    if (target && request->library)
        run->tracer->found_in[request->library - other_libraries_rows] = run->tracer->run;
    if (target)
        read_file(run, target);
    else if (request->library || file->obstacles.count)
        vector_push(run->tracer->arena, &run->tracer->missing,
                    (Missing){file, directive->offset, request->library});
}

static void include_computed(Run *run, const Outline *file, Directive *directive) {
    const char *name = expansion_header(&(Knowledge){&run->sema, meaning_of, run},
                                        outline_tokens(run->tracer->arena, directive), 1);
    if (name)
        include(run, file, directive,
                request_for(run, file, (Span){name + 1, strlen(name) - 2}, *name == '"'));
}

// Reading.

static void act(Run *run, const Outline *file, Directive *directive) {
    if (directive->kind == DIRECTIVE_COMPUTED) {
        include_computed(run, file, directive);
    } else if (directive->kind == DIRECTIVE_INCLUDE) {
        if (!directive->include.request)
            directive->include.request =
                request_for(run, file, directive->text, directive->include.is_quoted);
        include(run, file, directive, directive->include.request);
    } else {
        Directive *definition = directive->kind == DIRECTIVE_DEFINE ? directive : NULL;
        run->changes += definition_of(run->tracer, directive->macro) != definition;
        if (definition || directive->macro->run != run->tracer->run)
            directive->macro->definition = definition;
        directive->macro->run = run->tracer->run;
        directive->macro->is_undefined = !definition;
    }
}

static void read_directives(Run *run, Outline *file) {
    bool seeks_arm = false; // the arms of this group so far have failed
    for (size_t at = 0; at < file->directives.count;) {
        Directive *directive = &file->directives.items[at++];
        if (directive->kind != DIRECTIVE_BRANCH) {
            act(run, file, directive);
        } else if (!directive->branch.is_first && !seeks_arm) {
            at = directive->branch.group_end;
        } else if (holds(run, directive)) {
            file->read_in[directive->branch.arm] = run->tracer->run;
            seeks_arm = false;
        } else {
            at = directive->branch.end;
            seeks_arm = !directive->branch.is_last;
        }
    }
}

static void read_file(Run *run, Outline *file) {
    Tracer *tracer = run->tracer;
    if (!file->is_made) {
        tracer_load(tracer, file);
        outline_make(file, &tracer->names);
    }
    if (file->reading.run != tracer->run) {
        file->reading = (HeaderReading){.run = tracer->run};
        file->read_in[0] = tracer->run;
        vector_push(tracer->arena, &tracer->read, file);
    } else if (file->is_read_once || file->reading.changes == run->changes) {
        return;
    }
    if (++file->reading.count > MOST_HEADER_READINGS || run->depth == DEEPEST_INCLUDE)
        return;
    file->reading.changes = run->changes;
    run->depth++;
    read_directives(run, file);
    run->depth--;
}

static SearchPath *search_path(Tracer *tracer, Arena *scratch, const Strings *flags) {
    Strings folders = header_files_folders(scratch, flags);
    Buffer key = {.arena = scratch};
    for (size_t i = 0; i < folders.count; i++)
        buffer_add(&key, folders.items[i], strlen(folders.items[i]) + 1);
    SearchPath *path = dictionary_get(&tracer->searches_by_folders,
                                      (Span){buffer_text(&key), key.length}, sizeof *path);
    if (!path->holders.arena)
        *path = header_files_search_path(&tracer->files, tracer->arena, flags);
    return path;
}

// Units with the same definitions share them, so that conditions keep their answers.
static Outline *outline_of_flags(Tracer *tracer, Arena *scratch, const Strings *flags) {
    Span text = predefined_by_flags(scratch, flags);
    Outline *outline = dictionary_get(&tracer->outlines, text, sizeof *outline);
    if (!outline->path)
        *outline =
            (Outline){"<command line>", "<command line>",
                      .source = {arena_copy(tracer->arena, text.data, text.length), text.length}};
    return outline;
}

void tracer_run(Tracer *tracer, Arena *scratch, const TracedUnit *unit, Pass pass) {
    Run run = {tracer, unit, pass,
               .sema = {scratch, unit->file->place, .finder = unit->finder,
                        .cuda_arch = unit->options->cuda_arch,
                        .cuda_version = unit->options->cuda_version,
                        .language = unit->is_c ? LANGUAGE_C : LANGUAGE_CXX}};
    run.search =
        (IncludeSearch){&run.sema, &tracer->files, search_path(tracer, scratch, &unit->flags)};
    tracer->run++;
    tracer->read.count = tracer->files_with_uses = tracer->missing.count = 0;
    tracer->tests_pass = false;
    read_file(&run, outline_of_flags(tracer, scratch, &unit->flags));
    read_file(&run, unit->file);
}
