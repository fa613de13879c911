// The file is parsed as plain C or C++ against the prelude and the project's headers, with no
// system header, so errors abound. It is parsed again where that shows more: with the types that
// were missing, and with other #if arms turned on.
#include "clang/parse.h"

#include "base/file.h"
#include "clang/configurations.h"
#include "clang/missing_types.h"

#define PRELUDE_PATH "/hipify-c/prelude.h"

enum { WHOLE = CXTranslationUnit_DetailedPreprocessingRecord };

typedef struct {
    Tree tree;
    CXIndex index;
    ParseRequest request;
    Lightened *lightened;
    Overlays headers;
} Parser;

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
static const char *parse(Parser *parser, Overlays overlays, unsigned options) {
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
    for (size_t i = 0; i < parser->headers.count; i++)
        vector_push(tree->arena, &files, parser->headers.items[i]);
    for (size_t i = 0; i < overlays.count; i++)
        vector_push(tree->arena, &files, overlays.items[i]);
    enum CXErrorCode error = clang->parseTranslationUnit2(
        parser->index, *request->includer ? request->includer : request->path, request->flags.items,
        (int)request->flags.count, files.items, (unsigned)files.count,
        CXTranslationUnit_KeepGoing | options, &tree->unit);
    if (error != CXError_Success)
        return error == CXError_Crashed ? "the parser crashed" : "the parser rejected the flags";
    tree->file = clang->getFile(tree->unit, request->path);
    tree->prelude = clang->getFile(tree->unit, PRELUDE_PATH);
    return includes_itself(tree) ? "the file's includes form a cycle" : NULL;
}

// Bodies are most of what there is to parse, and declare nothing that the file can see.
static void lighten_headers(Parser *parser) {
    Arena *arena = parser->tree.arena;
    const ParseRequest *request = &parser->request;
    for (size_t i = 0; i < request->headers.count; i++) {
        const char *path = request->headers.items[i];
        Span source;
        if (file_read(arena, path, &source) ||
            (request->reads_bodies && source.length <= LIGHTEN_TABLE_BYTES))
            continue;
        const char *text = lighten(parser->lightened, source, request->reads_bodies);
        if (text)
            vector_push(arena, &parser->headers, (struct CXUnsavedFile){path, text, source.length});
    }
}

// Returns whether anything was missing.
static bool declare_missing(Parser *parser, bool for_classes, bool for_threads) {
    Span missing = missing_types_declare(&parser->tree, for_classes, for_threads);
    Span *prelude = &parser->request.prelude;
    if (missing.length)
        *prelude = span_of(arena_format(parser->tree.arena, "%s%s", prelude->data, missing.data));
    return missing.length;
}

static const char *parse_as_given(Parser *parser) {
    // A long file is mostly bodies, which have no bearing on the types that its classes miss.
    enum { LONG = 32 << 10 };
    const ParseRequest *request = &parser->request;
    lighten_headers(parser);
    bool skims = request->source.length > LONG;
    if (skims && !parse(parser, (Overlays){0}, CXTranslationUnit_SkipFunctionBodies))
        declare_missing(parser, true, false);
    const char *failure = parse(parser, (Overlays){0}, WHOLE);
    if (failure || !declare_missing(parser, !skims, request->reads_bodies))
        return failure;
    return parse(parser, (Overlays){0}, WHOLE);
}

static void parse_other_arms(Parser *parser, NodeList *nodes) {
    const ParseRequest *request = &parser->request;
    ArmsWanted wanted = {request->asked, request->reads_rivals, request->reads_bodies};
    bool is_skipped = false;
    for (EACH_CHILD(child, nodes->items))
        is_skipped |= child->kind == NODE_SKIPPED &&
                      configurations_hold(wanted.offsets, child->start, child->stop);
    if (!is_skipped && !wanted.rivals)
        return;
    Configurations *configurations = configurations_find(&parser->tree, parser->lightened, wanted);
    for (int i = 0; i < MOST_CONFIGURATIONS; i++) {
        Overlays overlays = configurations_next(configurations);
        if (!overlays.count || parse(parser, overlays, WHOLE))
            return;
        reader_add_view(&parser->tree, nodes, IS_FORCED);
    }
}

const char *parse_run(Arena *arena, Lightened *lightened, const ParseRequest *request,
                      NodeList *nodes) {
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
    Parser parser = {{.clang = clang, .arena = arena},
                     clang->createIndex(0, 0),
                     *request,
                     .lightened = lightened};
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        vector_push(arena, &parser.request.flags, fixed[i]);
    const char *failure = parse_as_given(&parser);
    if (!failure) {
        reader_add_view(&parser.tree, nodes, 0);
        parse_other_arms(&parser, nodes);
    }
    clang->disposeTranslationUnit(parser.tree.unit);
    clang->disposeIndex(parser.index);
    return failure;
}
