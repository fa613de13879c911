// The preamble is one insertion: the runtime header, a block, and other headers. It leaves out
// whatever the file has already, so a second run adds nothing.
#include "unit/carry.h"

#include "maps/renewal.h"
#include "maps/shared_header.h"
#include "sema/headers.h"
#include "unit/anchor.h"
#include "unit/diagnostics.h"
#include "unit/inclusion.h"
#include "unit/patches.h"
#include "unit/preamble.h"
#include "unit/runtime_include.h"

// Returns the pieces that the blocks hold.
static PieceSet renew_blocks(Unit *unit, const Blocks *blocks) {
    Renewal renewal = renewal_plan(unit->tokens, blocks, &(PieceSet){0});
    for (size_t i = 0; i < renewal.edits.count; i++)
        patches_edit_lines(unit, renewal.edits.items[i]);
    // unit_warn keeps silent inside a fence.
    for (size_t i = 0; i < renewal.edited.count; i++) {
        const Guarded *piece = &renewal.edited.items[i];
        Diagnostic warning = diagnostic_make(unit->arena, WARNING_EDITED_HELPER, &piece->name, 1);
        warning.offset = (uint32_t)piece->start;
        vector_push(unit->arena, &unit->result->diagnostics, warning);
    }
    return renewal.present;
}

static void write_include(Unit *unit, const PieceSet *wanted, Buffer *out) {
    Span source = unit->tokens->source;
    size_t before = out->length;
    Strings macros = {0};
    if (unit->options->is_header_selective)
        macros = shared_header_requests(unit->arena, wanted);
    for (size_t i = 0; i < macros.count; i++)
        if (!span_contains(source, arena_format(unit->arena, "#define %s%s", macros.items[i],
                                                unit->line_ending)))
            buffer_format(out, "#define %s\n", macros.items[i]);
    const char *line = arena_format(unit->arena, "#include \"%s\"", unit->options->compat_header);
    if (out->length > before || !span_contains(source, line))
        buffer_format(out, "%s\n", line);
}

// Where each large piece has a header of its own, or NULL.
static const char *piece_folder(const TranslateOptions *options) {
    const char *header = options->carries_small_helpers ? options->compat_header : NULL;
    return header && span_ends(span_of(header), "/") ? header : NULL;
}

static bool uses_header(const Unit *unit, const PieceSet *wanted) {
    const TranslateOptions *options = unit->options;
    return options->compat_header && !piece_folder(options) &&
           (!options->carries_small_helpers || pieces_are_large(wanted));
}

// A shared header's pieces are read with the first file that includes it, whichever that is.
static void write_choice(Unit *unit, const PieceSet *carried, const char *reader, const char *macro,
                         int value, Buffer *out) {
    bool is_read = pieces_has(carried, pieces_named(span_of(reader))) ||
                   (pieces_any(carried) && uses_header(unit, carried));
    const char *start = arena_format(unit->arena, "#define %s ", macro);
    if (is_read && !span_contains(unit->tokens->source, start))
        buffer_format(out, "%s%d\n", start, value);
}

static void write_needs(Unit *unit, const Needs *needs, const Blocks *blocks, Buffer *out) {
    PieceSet carried = needs->pieces;
    int arch = unit->options->cuda_arch, version = unit->options->cuda_version;
    if (arch && arch != DEFAULT_CUDA_ARCH)
        write_choice(unit, &carried, "HIPIFY_DEVICE_ARCH", "HIPIFY_CHOSEN_ARCH", arch, out);
    if (version && version != DEFAULT_CUDA_VERSION)
        write_choice(unit, &carried, "hipify_version", "HIPIFY_CHOSEN_VERSION", version, out);
    if (pieces_any(&carried) && uses_header(unit, &carried)) {
        write_include(unit, &carried, out);
        carried = (PieceSet){0};
    }
    Buffer definitions = {.arena = unit->arena};
    for (size_t i = 0; i < needs->definitions.count; i++)
        if (!blocks_define(unit->tokens, blocks, needs->definitions.items[i].name))
            buffer_add_text(&definitions, needs->definitions.items[i].lines);
    if (definitions.length || pieces_any(&carried))
        blocks_write(out, buffer_text(&definitions), &carried, piece_folder(unit->options));
    for (size_t i = 0; i < needs->headers.count; i++)
        buffer_format(out, "#include <%s>\n", needs->headers.items[i]);
}

// The pieces mean ROCm's names, even after a stand-in has taken one over.
static void write_shielded(Unit *unit, const Needs *needs, const Blocks *blocks, Buffer *out) {
    Strings names = pieces_any(&needs->pieces) ? preamble_of(unit)->own_names : (Strings){0};
    Buffer inner = {.arena = unit->arena};
    write_needs(unit, needs, blocks, &inner);
    for (size_t i = 0; i < names.count && inner.length; i++)
        buffer_format(out, "#pragma push_macro(\"%s\")\n#undef %s\n", names.items[i],
                      names.items[i]);
    buffer_add_text(out, buffer_text(&inner));
    for (size_t i = 0; i < names.count && inner.length; i++)
        buffer_format(out, "#pragma pop_macro(\"%s\")\n", names.items[i]);
}

static void insert_lines(Unit *unit, size_t offset, const char *lines) {
    Buffer out = {.arena = unit->arena};
    bool is_first = offset <= unit->tokens->items[0].end;
    if (!is_first && lines_start(unit->tokens->source, offset) != offset)
        buffer_add_text(&out, unit->line_ending);
    blocks_add_lines(&out, lines, unit->line_ending);
    patches_edit_lines(unit, (Edit){(uint32_t)offset, (uint32_t)offset, out.data});
}

// Whether the file is HIP already, by an earlier run or by hand, and holds nothing more to
// translate.
static bool is_finished(const Unit *unit) {
    if (patches_any(unit))
        return false;
    return unit->sema->dialect == DIALECT_HIP || runtime_include_is_hips(unit);
}

// Statements cannot hold a declaration, so their includer carries what they name. A need that no
// name shows is written down all the same, or the includer of the translated file could not know.
static bool is_left_to_includer(Unit *unit) {
    const Needs *needs = &preamble_of(unit)->needs;
    PieceSet unnamed = needs->pieces;
    pieces_subtract(&unnamed, &unit->result->helpers);
    bool has_unnamed = pieces_any(&unnamed) || needs->definitions.count;
    return !has_unnamed && inclusion_is_of_statements(unit->sema);
}

static bool lacks_runtime(Unit *unit, const Needs *needs, const HeaderNeeds *theirs) {
    if (pieces_any(&needs->pieces))
        return true;
    if (theirs->needs.runtime && !runtime_include_precedes(unit, theirs->first))
        return true;
    return !is_finished(unit) && !runtime_include_serves(unit);
}

// Adds the needs of the headers, but not an include that comes early enough by itself.
static void add_theirs(Unit *unit, Needs *needs, const HeaderNeeds *theirs, size_t offset) {
    Needs more = theirs->needs;
    more.headers = (Strings){0};
    needs_merge(unit->arena, needs, &more);
    for (size_t i = 0; i < theirs->needs.headers.count; i++) {
        const char *header = theirs->needs.headers.items[i];
        bool in_block =
            pieces_include(&needs->pieces, header) && !uses_header(unit, &needs->pieces);
        if (!in_block && !anchor_includes_by(unit, offset, header))
            needs_include(unit->arena, needs, header);
    }
}

static Needs gather_needs(Unit *unit, const HeaderNeeds *theirs, size_t offset) {
    Needs needs = {0};
    if (!is_finished(unit)) {
        preamble_want_implied(unit);
        needs_merge(unit->arena, &needs, &preamble_of(unit)->needs);
        pieces_merge(&needs.pieces, &unit->result->helpers);
    }
    add_theirs(unit, &needs, theirs, offset);
    return needs;
}

void carry_finish(Unit *unit, const HeaderNeeds *theirs) {
    const Strings *first_lines = &preamble_of(unit)->first_lines;
    for (size_t i = 0; i < first_lines->count; i++)
        insert_lines(unit, anchor_top(unit), first_lines->items[i]);
    Blocks blocks = blocks_find(unit->tokens);
    PieceSet present = renew_blocks(unit, &blocks);
    if (is_left_to_includer(unit))
        return;
    Index anchor = anchor_runtime_include(unit);
    size_t offset = blocks.count ? blocks.items[blocks.count - 1].end : anchor_after(unit, anchor);
    Needs needs = gather_needs(unit, theirs, offset);
    pieces_merge(&unit->result->helpers, &needs.pieces);
    pieces_subtract(&needs.pieces, &present);
    Buffer text = {.arena = unit->arena};
    write_shielded(unit, &needs, &blocks, &text);

    bool adds_runtime = !anchor && lacks_runtime(unit, &needs, theirs);
    bool adds_any = adds_runtime || text.length;
    bool optional = adds_any && runtime_include_is_optional(unit);
    if (!is_finished(unit))
        runtime_include_remove_repeats(unit, adds_runtime && !optional ? 1 : anchor);
    if (!adds_any)
        return;
    const char *lines =
        arena_format(unit->arena, "%s%s", adds_runtime ? "#include <" RUNTIME_HEADER ">\n" : "",
                     buffer_text(&text));
    if (optional && !offset)
        lines = arena_format(unit->arena, HIP_TEST "\n%s#endif\n", lines);
    insert_lines(unit, offset ? offset : anchor_top(unit), lines);
}
