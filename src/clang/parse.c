// The file is parsed as plain C or C++ against the prelude and the project's headers, with no
// system header, so errors abound. It is parsed again where that shows more: with the types that
// were missing, and with other #if arms turned on.
#include "clang/parse.h"

#include "base/file.h"
#include "clang/bodies.h"
#include "clang/configurations.h"
#include "clang/missing_types.h"
#include "clang/walk.h"

#define PRELUDE_PATH "/hipify-c/prelude.h"

enum { MOST_CONFIGURATIONS = 3 }; // beside the one that the flags give

typedef struct {
    Tree tree;
    CXIndex index;
    ParseRequest request;
} Parser;

static void note_skipped(const Tree *tree, Findings *findings) {
    const Libclang *clang = tree->clang;
    CXSourceRangeList *ranges = clang->getSkippedRanges(tree->unit, tree->file);
    for (unsigned i = 0; i < ranges->count; i++) {
        Finding finding = {.kind = FINDING_SKIPPED};
        clang->getSpellingLocation(clang->getRangeStart(ranges->ranges[i]), NULL, NULL, NULL,
                                   &finding.offset);
        clang->getSpellingLocation(clang->getRangeEnd(ranges->ranges[i]), NULL, NULL, NULL,
                                   &finding.end);
        vector_push(tree->arena, findings, finding);
    }
    clang->disposeSourceRangeList(ranges);
}

// The parser gives up on such a file at some point, and leaves an AST of its first lines.
static bool includes_itself(const Tree *tree) {
    const Libclang *clang = tree->clang;
    bool found = false;
    for (unsigned i = 0, count = clang->getNumDiagnostics(tree->unit); i < count && !found; i++) {
        CXDiagnostic diagnostic = clang->getDiagnostic(tree->unit, i);
        found = strcmp(libclang_text(clang, tree->arena, clang->getDiagnosticSpelling(diagnostic)),
                       "#include nested too deeply") == 0;
        clang->disposeDiagnostic(diagnostic);
    }
    return found;
}

// Replaces the parser's tree. Returns NULL, or why there is none. Of two texts for one file,
// libclang takes the later.
static const char *parse(Parser *parser, Overlays overlays) {
    const ParseRequest *request = &parser->request;
    Tree *tree = &parser->tree;
    const Libclang *clang = tree->clang;
    clang->disposeTranslationUnit(tree->unit);
    *tree = (Tree){.clang = clang, .arena = tree->arena};
    Overlays files = {0};
    vector_push(
        tree->arena, &files,
        (struct CXUnsavedFile){request->path, request->source.data, request->source.length});
    vector_push(
        tree->arena, &files,
        (struct CXUnsavedFile){PRELUDE_PATH, request->prelude.data, request->prelude.length});
    for (size_t i = 0; i < overlays.count; i++)
        vector_push(tree->arena, &files, overlays.items[i]);
    enum CXErrorCode error = clang->parseTranslationUnit2(
        parser->index, request->path, request->flags.items, (int)request->flags.count, files.items,
        (unsigned)files.count,
        CXTranslationUnit_KeepGoing | CXTranslationUnit_DetailedPreprocessingRecord, &tree->unit);
    if (error != CXError_Success)
        return error == CXError_Crashed ? "the parser crashed" : "the parser refused its flags";
    tree->file = clang->getFile(tree->unit, request->path);
    tree->prelude = clang->getFile(tree->unit, PRELUDE_PATH);
    return includes_itself(tree) ? "its includes go round in a cycle" : NULL;
}

// They are most of what there is to parse, and declare nothing that the file can see.
static Overlays without_bodies(Arena *arena, const Strings *headers) {
    Overlays overlays = {0};
    for (size_t i = 0; i < headers->count; i++) {
        Span source;
        if (file_read(arena, headers->items[i], &source))
            continue;
        Tokens tokens = lexer_run(arena, source);
        Sections sections = sections_find(&tokens);
        char *text = arena_copy(arena, source.data, source.length);
        bodies_empty(&sections, text);
        vector_push(arena, &overlays,
                    (struct CXUnsavedFile){headers->items[i], text, source.length});
    }
    return overlays;
}

static const char *parse_as_given(Parser *parser) {
    Overlays headers = without_bodies(parser->tree.arena, &parser->request.headers);
    const char *failure = parse(parser, headers);
    Span missing = failure ? span_of("") : missing_types_declare(&parser->tree);
    if (!missing.length)
        return failure;
    Span *prelude = &parser->request.prelude;
    *prelude = span_of(arena_format(parser->tree.arena, "%s%s", prelude->data, missing.data));
    return parse(parser, headers);
}

// Such arms need not make sense together, so what they leave unknown says nothing.
static void walk_forced(Tree *tree, Findings *findings) {
    Findings forced = {0};
    walk_tree(tree, &forced);
    for (size_t i = 0; i < forced.count; i++) {
        Finding finding = forced.items[i];
        finding.is_forced = true;
        if (finding.kind <= FINDING_CUDAS || type_is_known(finding.type))
            vector_push(tree->arena, findings, finding);
    }
}

static bool is_skipped(const Findings *findings, uint32_t offset) {
    for (size_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        if (finding->kind == FINDING_SKIPPED && finding->offset <= offset && offset < finding->end)
            return true;
    }
    return false;
}

static void parse_other_arms(Parser *parser, Findings *findings) {
    Configurations *configurations =
        configurations_find(&parser->tree, is_skipped(findings, parser->request.asked));
    for (int i = 0; i < MOST_CONFIGURATIONS; i++) {
        Overlays overlays = configurations_next(configurations);
        if (!overlays.count || parse(parser, overlays))
            return;
        walk_forced(&parser->tree, findings);
    }
}

const char *parse_run(Arena *arena, const ParseRequest *request, Findings *findings) {
    static const char *const fixed[] = {"-nostdinc",
                                        "-w",
                                        "-ferror-limit=0",
                                        "-fno-spell-checking",
                                        "-fno-delayed-template-parsing",
                                        "-include",
                                        PRELUDE_PATH};
    const Libclang *clang = libclang_load();
    if (!clang)
        return "libclang 19 or later was not found";
    Parser parser = {{.clang = clang, .arena = arena}, clang->createIndex(0, 0), *request};
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        vector_push(arena, &parser.request.flags, fixed[i]);
    const char *failure = parse_as_given(&parser);
    if (!failure) {
        walk_tree(&parser.tree, findings);
        note_skipped(&parser.tree, findings);
        parse_other_arms(&parser, findings);
    }
    clang->disposeTranslationUnit(parser.tree.unit);
    clang->disposeIndex(parser.index);
    return failure;
}
