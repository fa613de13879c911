// A probe is a __has_include of a file that cannot exist, which the overlay reports. Its name has
// the extent of the arm, so a text from the cache needs nothing beside it. If the arm has a warning
// that counts as an error, the file is said to exist, and the compiler writes no object.
#include "toolkit/probes.h"

#include "base/draft.h"
#include "base/paths.h"
#include "syntax/offsets.h"
#include "syntax/sections.h"
#include "toolkit/overlay/overlay.h"
#include "unit/needless.h"

#include <inttypes.h>
#include <stdlib.h>

#define PROBE_START "#if __has_include(\""

// Where the line after the arm's directive starts, or 0.
static uint32_t start_of(const Tokens *tokens, const Arm *arm) {
    uint32_t end = tokens->items[tokens_directive_end(tokens, arm->directive)].start;
    end += tokens->source.data[end] == '\r';
    return tokens->source.data[end] == '\n' ? end + 1 : 0;
}

Edits probes_add(Arena *arena, const char *path, Span source, const Translation *translation) {
    const Edits *edits = &translation->edits;
    const Diagnostics *warnings = &translation->diagnostics;
    // Any other file must stay as it is, or its unit would count as one with CUDA.
    if (!warnings->count || !(edits->count || translation->is_gpu))
        return *edits;
    Tokens tokens = lexer_run(arena, source);
    Sections sections = sections_find(&tokens);
    bool *has_warning = arena_alloc(arena, sections.arms.count * sizeof *has_warning);
    for (size_t i = 0; i < warnings->count; i++)
        has_warning[sections_arm(&sections, offsets_token(&tokens, warnings->items[i].offset))] =
            true;
    uint64_t file = draft_hash(span_of(paths_resolve(arena, path)));
    Edits all = {0};
    size_t next = 0;
    for (uint32_t i = 1; i < sections.arms.count; i++) {
        const Arm *arm = &sections.arms.items[i];
        uint32_t start = has_warning[i] && i != sections.guard ? start_of(&tokens, arm) : 0;
        for (; next < edits->count && edits->items[next].start < start; next++)
            vector_push(arena, &all, edits->items[next]);
        if (!start || (next && edits->items[next - 1].end >= start))
            continue;
        const char *text = arena_format(arena,
                                        PROBE_START OVERLAY_PROBE "%" PRIu32 "-%" PRIu32 "-%" PRIx64
                                                                  "\")\n#error\n#endif\n",
                                        start, tokens.items[arm->end].start, file);
        vector_push(arena, &all, (Edit){start, start, text});
    }
    for (; next < edits->count; next++)
        vector_push(arena, &all, edits->items[next]);
    return all;
}

static const char *next_probe(const char *text) {
    const char *found = text ? strstr(text, "\n" PROBE_START OVERLAY_PROBE) : NULL;
    return found ? found + strlen("\n" PROBE_START) : NULL;
}

Probes probes_take(Arena *arena, Span text, Diagnostics *warnings) {
    Probes probes = {0};
    Indexes open = {0}; // the probes whose arms have started, the innermost last
    const char *path = warnings->count ? next_probe(text.data) : NULL;
    size_t kept = 0;
    for (size_t i = 0; i < warnings->count; i++) {
        Diagnostic warning = warnings->items[i];
        char *rest = NULL;
        for (; path && strtoul(path + strlen(OVERLAY_PROBE), &rest, 10) <= warning.offset;
             path = next_probe(path)) {
            vector_push(arena, &open, (Index)probes.count);
            vector_push(arena, &probes,
                        (Probe){{path, strcspn(path, "\"")},
                                .end = (uint32_t)strtoul(rest + (*rest == '-'), NULL, 10)});
        }
        while (open.count && probes.items[open.items[open.count - 1]].end <= warning.offset)
            open.count--;
        if (open.count && !needless_is_for_file(&warning))
            vector_push(arena, &probes.items[open.items[open.count - 1]].warnings, warning);
        else
            warnings->items[kept++] = warning;
    }
    warnings->count = kept;
    return probes;
}
