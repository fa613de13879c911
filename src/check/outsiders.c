// A library is all that one #include of the project's reads first. It sees the macros only if the
// translation would change no more in it than its tests of them, so that it means what it did.
#include "check/outsiders.h"

#include "base/paths.h"
#include "sema/sema.h"
#include "syntax/match.h"

// A complaint has this as its error, and a note at the #include with the names of the macros.
#define COMPLAINT "a library lacks nvcc's macros"

typedef struct {
    Place include;
    Dictionary files;            // by path
    VECTOR(Span) texts;          // of those
    const char *folder;          // that its #include spells, resolved; or NULL
    const char *tester, *tested; // its first test for nvcc: the file, and the macro
    Buffer macros;               // all that it tests, with a blank after each
    bool knows_hip;
    Answer needs_translation;
} Library;

typedef struct {
    Parsed *parsed;
    Dictionary by_include;
    VECTOR(Library *) list;
} Libraries;

// The C and C++ libraries test for nvcc only to hide what it lacks.
static bool is_standard(const char *path) {
    return strstr(path, "/include/c++/") || strstr(path, "/bits/") || strstr(path, "/lib/clang/");
}

static bool is_nvccs(const ConditionsRow *row) {
    return row->role == CONDITIONS_ROLE_ARCH ||
           (row->role == CONDITIONS_ROLE_COMPILER && maps_is(row->defined, "__HIPCC__"));
}

static bool is_toolkits_version(const ConditionsRow *row) {
    return row->role == CONDITIONS_ROLE_VERSION &&
           (maps_is(row->defined, "__HIPCC__") || maps_is(row->defined, "HIP_VERSION"));
}

static void read_tests(Library *library, const char *path, Span text) {
    if (!span_contains(text, "CUDA") && !span_contains(text, "__NVCC__") &&
        !span_contains(text, "__HIP"))
        return;
    Arena scratch = {0};
    Tokens tokens = lexer_run(&scratch, text);
    for (Index at = 1; at < tokens.count; at++) {
        const ConditionsRow *row = tokens_flagged(&tokens, at, TOKEN_IN_DIRECTIVE)
                                       ? conditions_named(tokens_text(&tokens, at))
                                       : NULL;
        if (!row)
            continue;
        library->knows_hip |= row->role == CONDITIONS_ROLE_HIP;
        if (is_nvccs(row) && !library->tester) {
            library->tester = path;
            library->tested = maps_text(row->name);
        }
        if ((is_nvccs(row) || is_toolkits_version(row)) &&
            !list_has(buffer_text(&library->macros), tokens_text(&tokens, at)))
            buffer_format(&library->macros, "%s ", maps_text(row->name));
    }
    arena_release(&scratch);
}

// The folder `glm` of <glm/gtc/quaternion.hpp>.
static const char *spelled_folder(Arena *arena, Place include, const char *path) {
    const char *name = include.file ? include.file->ported.source.data + include.offset + 1 : "";
    const char *folder = NULL;
    for (const char *end = name + strcspn(name, ">\"\r\n"); name < end; name++)
        if (*name == '/')
            folder = paths_folder(arena, folder ? folder : path);
    return folder;
}

static void add_file(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
    Libraries *libraries = data;
    Parsed *parsed = libraries->parsed;
    const ParsedFile *known = parsed_file(parsed, file);
    if (!depth || !known || known->staged || is_standard(known->path))
        return;
    unsigned root = 0;
    while (root + 1 < depth && !parsed_place(parsed, stack[root]).file)
        root++;
    Library *library = dictionary_get(
        &libraries->by_include, (Span){(const char *)&stack[root].int_data, sizeof stack->int_data},
        sizeof *library);
    if (!library->files.arena) {
        Place include = parsed_place(parsed, stack[root]);
        *library = (Library){include,
                             {.arena = parsed->arena},
                             .macros = {.arena = parsed->arena},
                             .needs_translation = ANSWER_UNKNOWN};
        library->folder = root ? NULL : spelled_folder(parsed->arena, include, known->path);
        vector_push(parsed->arena, &libraries->list, library);
    }
    Span text = {0};
    if (dictionary_find(&library->files, span_of(known->path)) ||
        !(text.data = parsed->clang->getFileContents(parsed->unit, file, &text.length)))
        return;
    dictionary_get(&library->files, span_of(known->path), 1);
    vector_push(parsed->arena, &library->texts, text);
    read_tests(library, known->path, text);
}

static Libraries find_libraries(Parsed *parsed) {
    Libraries libraries = {parsed, .by_include = {.arena = parsed->arena}};
    parsed->clang->getInclusions(parsed->unit, add_file, &libraries);
    size_t kept = 0;
    for (size_t i = 0; i < libraries.list.count; i++)
        if (libraries.list.items[i]->tester && !libraries.list.items[i]->knows_hip)
            libraries.list.items[kept++] = libraries.list.items[i];
    libraries.list.count = kept;
    return libraries;
}

bool outsiders_any(Parsed *parsed) {
    return find_libraries(parsed).list.count;
}

// Blame.

// A CUDA name that is left gives an error of its own, but the lack of a helper may give none.
static bool needs_translation(Library *library) {
    if (library->needs_translation != ANSWER_UNKNOWN)
        return library->needs_translation == ANSWER_YES;
    Translator *translator = translator_new();
    bool needs = false;
    for (size_t i = 0; i < library->texts.count && !needs; i++) {
        Arena scratch = {0};
        Translation translation =
            translate(translator, &scratch, &(TranslateOptions){.ast = AST_NEVER},
                      "/hipify-c/library.cuh", library->texts.items[i]);
        needs = pieces_any(&translation.helpers);
        for (size_t j = 0; j < translation.diagnostics.count; j++)
            needs |= translation.diagnostics.items[j].kind->effort > DIAGNOSTICS_EFFORT_MINUTES;
        arena_release(&scratch);
    }
    translator_free(translator);
    library->needs_translation = needs ? ANSWER_YES : ANSWER_NO;
    return needs;
}

// The error may be that a name is not declared, as it lies in a branch for nvcc.
static bool explains(const Library *library, const Objection *error) {
    for (size_t i = 0; i < error->outside.count; i++)
        if (dictionary_find(&library->files, span_of(error->outside.items[i])) ||
            (library->folder && paths_below(library->folder, error->outside.items[i])))
            return true;
    const char *text = error->complaint.error.text, *name = strchr(text, '\'');
    if (!name ||
        !(strstr(text, "undeclared") || strstr(text, "unknown type") || strstr(text, " named '")))
        return false;
    size_t length = strcspn(++name, "'");
    for (size_t i = 0; i < library->texts.count; i++) {
        Span in = library->texts.items[i];
        for (const char *at = in.data;
             (at = memmem(at, (size_t)(in.data + in.length - at), name, length)); at++)
            if (at > in.data && !lexer_is_name_byte(at[-1]) && !lexer_is_name_byte(at[length]))
                return true;
    }
    return false;
}

void outsiders_blame(Parsed *parsed) {
    size_t count = parsed->objections.count;
    Libraries libraries = count ? find_libraries(parsed) : (Libraries){0};
    for (size_t i = 0; i < libraries.list.count; i++) {
        Library *library = libraries.list.items[i];
        for (size_t j = 0; j < count && library->include.file; j++) {
            Objection *error = &parsed->objections.items[j];
            if (error->kind != OBJECTION_ERROR || !explains(library, error))
                continue;
            error->arguments[2] = arena_format(parsed->arena,
                                               "; %s tests %s and is not translated: add its "
                                               "directory to the inputs, or build with --toolkit",
                                               library->tester, library->tested);
            if (needs_translation(library))
                continue;
            Objection request = {OBJECTION_REQUEST, error->place, .is_unsure = error->is_unsure};
            request.complaint.error =
                (CompilerMessage){error->place.file->path, error->place.offset, .text = COMPLAINT};
            vector_push(parsed->arena, &request.complaint.notes,
                        (CompilerMessage){library->include.file->path, library->include.offset,
                                          .text = library->macros.data});
            vector_push(parsed->arena, &parsed->objections, request);
        }
    }
}

// Edits.

static void add_macros(Buffer *out, const TranslateOptions *options, const char *names,
                       bool defines) {
    const Sema values = {.cuda_arch = options->cuda_arch, .cuda_version = options->cuda_version};
    for (const ConditionsRow *row = conditions_rows; row < conditions_rows + CONDITIONS_COUNT;
         row++) {
        const char *name = maps_text(row->name);
        if (!list_has(names, span_of(name)))
            continue;
        const char *line = arena_format(out->arena, "#define %s %ld\n", name,
                                        row->number ? sema_macro_value(&values, row) : 1);
        if (!defines)
            buffer_format(out, "#undef %s\n", name);
        else if (row->role == CONDITIONS_ROLE_ARCH)
            buffer_format(out, "#ifdef %s\n%s#endif\n", maps_text(row->defined), line);
        else
            buffer_add_text(out, line);
    }
}

static Edit insertion(Span source, uint32_t offset, const Buffer *text) {
    Buffer lines = {.arena = text->arena};
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] == '\n')
            buffer_add_text(&lines, lines_ending(source));
        else
            buffer_add_char(&lines, text->data[i]);
    }
    return (Edit){offset, offset, lines.data};
}

static void wrap(const TranslateOptions *options, const Tokens *tokens, Index directive,
                 const char *names, Edits *edits) {
    Arena *arena = tokens->arena;
    uint32_t start = tokens->items[directive].start,
             end = tokens->items[tokens_directive_end(tokens, directive)].start;
    Buffer before = {.arena = arena}, after = {.arena = arena};
    buffer_add_text(&before, "// hipify-c: off\n#ifdef __HIP__ // This library has code for the "
                             "GPU only under nvcc's macros.\n#include <hip/hip_runtime.h>\n");
    add_macros(&before, options, names, true);
    buffer_add_text(&before, "#endif\n");
    buffer_add_text(&after, "\n#ifdef __HIP__\n");
    add_macros(&after, options, names, false);
    buffer_add_text(&after, "#endif\n// hipify-c: on");
    Edits merged = {0};
    size_t next = 0;
    for (; next < edits->count && edits->items[next].end <= start; next++)
        vector_push(arena, &merged, edits->items[next]);
    // A rule has changed or moved the #include.
    if (next < edits->count && edits->items[next].start < end)
        return;
    vector_push(arena, &merged, insertion(tokens->source, start, &before));
    vector_push(arena, &merged, insertion(tokens->source, end, &after));
    for (; next < edits->count; next++)
        vector_push(arena, &merged, edits->items[next]);
    *edits = merged;
}

void outsiders_edit(Arena *arena, const TranslateOptions *options, Span source, Edits *edits) {
    Dictionary wanted = {.arena =
                             arena}; // from the offset of a header's name to a Buffer of macros
    for (size_t i = 0; i < options->complaints.count; i++) {
        const Complaint *complaint = &options->complaints.items[i];
        const CompilerMessage *note = complaint->notes.items;
        if (strcmp(complaint->error.text, COMPLAINT) != 0 || !note->is_here)
            continue;
        Buffer *names = dictionary_get(
            &wanted, (Span){(const char *)&note->offset, sizeof note->offset}, sizeof *names);
        names->arena = arena;
        buffer_add_text(names, note->text);
    }
    if (!wanted.count)
        return;
    Tokens tokens = lexer_run(arena, source);
    for (size_t i = 0; i < tokens.directives.count; i++) {
        Index at = tokens.directives.items[i];
        if (!match_after(&tokens, at, "include", A_HEADER) ||
            tokens_flagged(&tokens, at, TOKEN_FENCED))
            continue;
        const uint32_t *offset = &tokens.items[at + 2].start;
        const Buffer *names =
            dictionary_find(&wanted, (Span){(const char *)offset, sizeof *offset});
        if (names)
            wrap(options, &tokens, at, names->data, edits);
    }
}
