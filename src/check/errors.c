// Each of clang's errors becomes a complaint for the repairs, and gets the line of the user's at
// which it is to be shown if it stays.
#include "check/parsed.h"

#include "check/units.h"
#include "maps/blocks.h"
#include "maps/lexicon.h"
#include "clang/tree.h"

#include <fnmatch.h>

typedef struct {
    Parsed *parsed;
    bool lacks_header;
    Place last_outside; // where the error before this one was put, if it lay outside the project
} Collector;

static const char *text_of(const Parsed *parsed, CXDiagnostic diagnostic) {
    return libclang_text(parsed->clang, parsed->arena,
                         parsed->clang->getDiagnosticSpelling(diagnostic));
}

static CompilerMessage message_of(Parsed *parsed, CXDiagnostic diagnostic) {
    Place place = parsed_place(parsed, parsed->clang->getDiagnosticLocation(diagnostic));
    return (CompilerMessage){place.file ? place.file->path : NULL, place.offset,
                             .text = text_of(parsed, diagnostic)};
}

// A helper is none of the project's code, whether a header holds it or the file itself.
static bool is_in_helper(Parsed *parsed, CXDiagnostic note) {
    CXFile file;
    unsigned offset;
    parsed->clang->getFileLocation(parsed->clang->getDiagnosticLocation(note), &file, NULL, NULL,
                                   &offset);
    const StagedFile *staged = file ? parsed_file(parsed, file)->staged : NULL;
    return staged && blocks_hold(staged->output, offset);
}

static Complaint complaint_of(Parsed *parsed, CXDiagnostic diagnostic) {
    const Libclang *clang = parsed->clang;
    Complaint complaint = {.error = message_of(parsed, diagnostic)};
    CXDiagnosticSet notes = clang->getChildDiagnostics(diagnostic);
    for (unsigned i = 0; notes && i < clang->getNumDiagnosticsInSet(notes); i++) {
        CompilerMessage note = message_of(parsed, clang->getDiagnosticInSet(notes, i));
        if (is_in_helper(parsed, clang->getDiagnosticInSet(notes, i)))
            note.path = NULL;
        if (!span_starts(span_of(note.text), "in file included from "))
            vector_push(parsed->arena, &complaint.notes, note);
    }
    return complaint;
}

static Strings files_outside(Parsed *parsed, CXDiagnostic error) {
    const Libclang *clang = parsed->clang;
    Strings paths = {0};
    CXDiagnosticSet notes = clang->getChildDiagnostics(error);
    for (unsigned i = 0; i <= clang->getNumDiagnosticsInSet(notes); i++) {
        CXDiagnostic message = i ? clang->getDiagnosticInSet(notes, i - 1) : error;
        const ParsedFile *file = parsed_file_at(parsed, clang->getDiagnosticLocation(message));
        if (file && !file->staged)
            vector_push(parsed->arena, &paths, file->path);
    }
    return paths;
}

static Place place_of(const Parsed *parsed, const CompilerMessage *message) {
    return (Place){message->path ? stage_find(parsed->stage, message->path) : NULL,
                   message->offset};
}

static Place include_leading_to(Parsed *parsed, CXSourceLocation location) {
    const ParsedFile *file = parsed_file_at(parsed, location);
    while (file && file->is_included) {
        Place place = parsed_place(parsed, file->included_at);
        if (place.file)
            return place;
        file = parsed_file_at(parsed, file->included_at);
    }
    return (Place){parsed->main, 0};
}

// clang says how it came to a template's instance only with the first error in that.
static Place place_outside(Collector *collector, const Complaint *complaint,
                           CXSourceLocation location) {
    for (size_t i = 0; i < complaint->notes.count; i++)
        if (complaint->notes.items[i].path)
            return place_of(collector->parsed, &complaint->notes.items[i]);
    return collector->last_outside.file ? collector->last_outside
                                        : include_leading_to(collector->parsed, location);
}

static const char *describe_outside(Parsed *parsed, CXSourceLocation location) {
    unsigned line;
    parsed->clang->getFileLocation(location, NULL, &line, NULL, NULL);
    const ParsedFile *file = parsed_file_at(parsed, location);
    const char *old = parsed->stage->old_helpers;
    if (!file)
        return "";
    if (strcmp(file->path, STAGE_HELPERS) == 0 || (old && strcmp(file->path, old) == 0))
        return " (in hipify-c's helpers)";
    return arena_format(parsed->arena, " (at %s:%u)", file->path, line);
}

// NULL if the error is about no missing header.
static const char *missing_header(Arena *arena, const char *text) {
    const char *end = *text == '\'' ? strstr(text, "' file not found") : NULL;
    return end ? arena_copy(arena, text + 1, (size_t)(end - text - 1)) : NULL;
}

// One of the toolkit's is missing because of the port. Any other would be missing for nvcc too, or
// is a part of ROCm that can be installed.
static bool is_toolkits(const char *header) {
    const IncludesRow *row = lexicon_header(header);
    return row && row->action != INCLUDES_ACTION_KEEP;
}

// Such a repair goes at the top of the unit, whichever file has the call.
static bool is_repaired_in_unit(const char *text) {
    for (const RepairsRow *row = repairs_rows; row < repairs_rows + REPAIRS_COUNT; row++)
        if (row->repair == REPAIRS_REPAIR_TRAP && fnmatch(maps_text(row->error), text, 0) == 0)
            return true;
    return false;
}

static void add_error(Collector *collector, CXDiagnostic diagnostic) {
    Parsed *parsed = collector->parsed;
    CXSourceLocation location = parsed->clang->getDiagnosticLocation(diagnostic);
    Objection error = {OBJECTION_ERROR, .warning = WARNING_REJECTED,
                       .complaint = complaint_of(parsed, diagnostic),
                       .is_unsure = collector->lacks_header};
    error.arguments[0] = error.complaint.error.text;
    error.outside = files_outside(parsed, diagnostic);
    error.place = place_of(parsed, &error.complaint.error);
    bool is_outside = !error.place.file;
    const char *header = missing_header(parsed->arena, error.arguments[0]);
    if (is_outside) {
        error.place = header ? include_leading_to(parsed, location)
                             : place_outside(collector, &error.complaint, location);
        error.arguments[1] = describe_outside(parsed, location);
    }
    if (is_outside && parsed->main && is_repaired_in_unit(error.arguments[0]))
        vector_push(parsed->arena, &error.complaint.notes,
                    (CompilerMessage){parsed->main->path, .text = "in this unit"});
    collector->last_outside = is_outside ? error.place : (Place){0};
    collector->lacks_header |= header != NULL;
    if (header && !is_toolkits(header))
        error =
            (Objection){OBJECTION_NO_HEADER,
                        error.place,
                        WARNING_UNCHECKED,
                        .arguments = {arena_format(parsed->arena, "'%s' was not found", header)},
                        .complaint = error.complaint,
                        .is_unsure = error.is_unsure};
    vector_push(parsed->arena, &parsed->objections, error);
}

static bool is_in_device_function(const Parsed *parsed, CXSourceLocation location) {
    const Libclang *clang = parsed->clang;
    CXCursor function = clang->getCursorSemanticParent(clang->getCursor(parsed->unit, location));
    Cursors parts = tree_children(&(Tree){.clang = clang, .arena = parsed->arena}, function);
    for (size_t i = 0; i < parts.count; i++)
        if (parts.items[i].kind == CXCursor_CUDADeviceAttr)
            return true;
    return false;
}

// nvcc lets such a function return nothing in particular. clang takes its end to be unreachable,
// and drops the code that leads there, as GCC already did for the host.
static void add_missing_return(Parsed *parsed, CXDiagnostic diagnostic) {
    CXSourceLocation location = parsed->clang->getDiagnosticLocation(diagnostic);
    Place place = parsed_place(parsed, location);
    if (place.file && span_ends(span_of(text_of(parsed, diagnostic)), "does not return a value") &&
        is_in_device_function(parsed, location))
        vector_push(parsed->arena, &parsed->objections,
                    (Objection){OBJECTION_DOUBT, place, .warning = WARNING_MISSING_RETURN});
}

// A C compiler may let it pass, but the linker will not find one of CUDA's or HIP's.
static bool is_harmless_implicit_call(const char *option, const char *text) {
    const char *name = strchr(text, '\'');
    if (strcmp(option, "-Wimplicit-function-declaration") != 0 || !name)
        return false;
    Word word = maps_word((Span){name + 1, strcspn(name + 1, "'")});
    const NamesRow *cudas = maps_name(word, "");
    return (!cudas || maps_is(cudas->library, "device")) && !span_starts(span_of(name), "'hip");
}

// An error in a template's instance may have no place either, but then it has notes.
static bool is_about_nothing(Parsed *parsed, CXDiagnostic diagnostic) {
    return !parsed->clang->getDiagnosticLocation(diagnostic).int_data &&
           !complaint_of(parsed, diagnostic).notes.count;
}

const char *errors_collect(Parsed *parsed) {
    const Libclang *clang = parsed->clang;
    Collector collector = {.parsed = parsed};
    bool is_lenient = parsed->main && units_is_lenient(&parsed->main->ported);
    unsigned count = clang->getNumDiagnostics(parsed->unit);
    for (unsigned i = 0; i < count; i++) {
        CXDiagnostic diagnostic = clang->getDiagnostic(parsed->unit, i);
        const char *option =
            libclang_text(clang, parsed->arena, clang->getDiagnosticOption(diagnostic, NULL));
        if (clang->getDiagnosticSeverity(diagnostic) < CXDiagnostic_Error) {
            if (strcmp(option, "-Wreturn-type") == 0 && !collector.lacks_header)
                add_missing_return(parsed, diagnostic);
        } else if (!parsed->objections.count && is_about_nothing(parsed, diagnostic)) {
            return text_of(parsed, diagnostic);
        } else if (!is_lenient || !is_harmless_implicit_call(option, text_of(parsed, diagnostic))) {
            add_error(&collector, diagnostic);
        }
    }
    return NULL;
}
