// Includes of the toolkit's headers go to the paths that ROCm installs. A project's own header is
// never mapped. The preamble decides where the runtime header stands, and removes its repeats.
#include "rules/rules.h"
#include "sema/headers.h"
#include "sema/namespaces.h"
#include "unit/needless.h"
#include "unit/preamble.h"

static const char *delimited(Unit *unit, Index at, const char *name) {
    bool quoted = tokens_text(unit->tokens, at).data[0] == '"';
    return arena_format(unit->arena, quoted ? "\"%s\"" : "<%s>", name);
}

// NULL if ROCm has nothing for it.
static const char *target_of(Unit *unit, const IncludesRow *row, const char *name) {
    if (row->action != INCLUDES_ACTION_MAP)
        return row->action == INCLUDES_ACTION_RUNTIME ? RUNTIME_HEADER
               : row->action == INCLUDES_ACTION_KEEP  ? name
                                                      : NULL;
    const char *target = maps_text(unit->options->target.roc && row->roc ? row->roc : row->hip);
    if (target[strlen(target) - 1] != '/')
        return target;
    return arena_format(unit->arena, "%s%s", target, name + strlen(maps_text(row->name)));
}

static void count(Unit *unit, const Include *include, const IncludesRow *row, const char *target) {
    Reference reference = {REFERENCE_INCLUDE,
                           unit->tokens->items[include->at].start,
                           include->name,
                           target,
                           NULL,
                           row ? maps_text(row->library) : ""};
    unit_add_reference(unit, reference);
}

static bool is_listed(const Strings *list, const char *text) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], text) == 0)
            return true;
    return false;
}

// The headers in a library's own directory, such as cutlass/, are all missing for one reason.
static bool repeats_library(Unit *unit, const Include *include, const IncludesRow *row) {
    const char *name = maps_text(row->name), *slash = strchr(name, '/');
    return row->action == INCLUDES_ACTION_LACKING && slash && !slash[1] &&
           needless_is_repeat(unit, include->at, name);
}

static void translate_toolkit(Unit *unit, const Include *include, const IncludesRow *row,
                              Strings *included) {
    const char *target = target_of(unit, row, include->name);
    if (!target && !repeats_library(unit, include, row))
        unit_warn(unit, include->at, WARNING_UNSUPPORTED_HEADER, include->name);
    const char *known_as = row->action == INCLUDES_ACTION_RUNTIME ? maps_text(row->name) : target;
    if ((known_as && unit_need_piece_for_header(unit, known_as)) || row->needs)
        preamble_use(unit, include->at, NULL);
    if (row->action == INCLUDES_ACTION_KEEP) {
        // Its path may have led into the toolkit.
        if (tokens_text(unit->tokens, include->at).data[1] == '/')
            unit_replace(unit, include->at, delimited(unit, include->at, target));
        return;
    }
    count(unit, include, row, target);
    if (!target)
        return;
    if (row->action == INCLUDES_ACTION_MAP && is_listed(included, target)) {
        unit_replace_range(unit, (Range){include->at - 2, include->at}, "");
        return;
    }
    unit_replace(unit, include->at, delimited(unit, include->at, target));
    const LinkedHeadersRow *linked = linked_headers_named(span_of(include->name));
    if (linked && !unit->options->links_libraries)
        unit_warn(unit, include->at, WARNING_HEADER_NEEDS_LIBRARY, include->name, target,
                  maps_text(linked->library));
    // A name that a folder's row makes is the user's text, and there may be any number of those.
    if (!include->conditional && includes_named(span_of(include->name)) == row &&
        !is_listed(included, target))
        vector_push(unit->arena, included, target);
}

static void translate_project(Unit *unit, const Include *include, const char *path) {
    if (path)
        vector_push(unit->arena, &unit->result->includes,
                    (ProjectInclude){arena_format(unit->arena, "%s", path), include->quoted});
}

static void translate_probes(Unit *unit, Index directive) {
    const Tokens *tokens = unit->tokens;
    for (Index at = directive + 3; tokens_kind(tokens, at - 1) != TOKEN_DIRECTIVE_END &&
                                   tokens_flagged(tokens, at, TOKEN_IN_DIRECTIVE);
         at++) {
        if (tokens_kind(tokens, at) != TOKEN_HEADER || tokens_flagged(tokens, at, TOKEN_CLAIMED))
            continue;
        Span text = tokens_text(tokens, at);
        const char *name = arena_copy(unit->arena, text.data + 1, text.length - 2);
        const IncludesRow *row = lexicon_header(name);
        if (row && target_of(unit, row, name))
            unit_replace(unit, at, delimited(unit, at, target_of(unit, row, name)));
    }
}

// The file's own include of the header if it has one, or else of the first header of the project.
static Index include_leading_to(const Unit *unit, const IncludesRow *row) {
    const Resolved *direct = unit->sema->headers->direct;
    Index at = 0;
    for (size_t i = 0; i < unit->sema->survey->includes.count; i++)
        if (direct[i].toolkit == row || (!at && direct[i].path))
            at = unit->sema->survey->includes.items[i].at;
    return at;
}

static bool includes_itself(const Unit *unit, const IncludesRow *row) {
    for (size_t i = 0; i < unit->sema->survey->includes.count; i++)
        if (unit->sema->headers->direct[i].toolkit == row)
            return true;
    return false;
}

// Whether the file has a keyword of C++'s, as C++ uses it, in every configuration.
static bool is_cxx_alone(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    for (Index at = tokens_next(tokens, 0); at; at = tokens_next(tokens, at)) {
        bool is_keyword = tokens_among(tokens, at, "class namespace") &&
                          tokens_kind(tokens, at + 1) == TOKEN_IDENTIFIER;
        if (is_keyword && !sections_is_conditional(sema_sections(unit->sema), at))
            return true;
    }
    return false;
}

// The file that includes a header carries what C needs before it. A C file with CUDA of its own
// does so for its headers too, which may not be translated with it.
static void prepare_for_c(Unit *unit, const IncludesRow *row) {
    const char *target = target_of(unit, row, maps_text(row->name));
    const CHeadersRow *need = target ? c_headers_named(span_of(target)) : NULL;
    Index at = need ? include_leading_to(unit, row) : 0;
    if (!at)
        return;
    bool is_c = sema_is_c(unit->sema);
    if (!need->piece) {
        if (is_c)
            unit_warn(unit, at, WARNING_HEADER_NEEDS_CXX, target);
        return;
    }
    bool carries = includes_itself(unit, row) || (is_c && dialect_shows_itself(unit->sema));
    if (carries && !is_cxx_alone(unit)) {
        unit_need_piece(unit, maps_text(need->piece));
        unit->helpers_come_first = true;
    }
}

// ROCm's Thrust says ::thrust in places, whatever namespace is around it. Each arm may be the first
// to include it.
static void expose_wrapped_thrust(Unit *unit) {
    static const char header[] = "thrust/detail/config/namespace.h";
    const Survey *survey = unit->sema->survey;
    for (size_t i = 0; i < survey->includes.count; i++) {
        const Include *include = &survey->includes.items[i];
        const IncludesRow *row = unit->sema->headers->direct[i].toolkit;
        if (!row || !maps_is(row->library, "thrust"))
            continue;
        if (strcmp(include->name, header) == 0)
            return;
        unit_insert_before(unit, include->at - 2,
                           arena_format(unit->arena,
                                        "#if defined(THRUST_CUB_WRAPPED_NAMESPACE) || "
                                        "defined(THRUST_WRAPPED_NAMESPACE)\n#include <%s>\n"
                                        "namespace thrust = THRUST_NS_QUALIFIER;\n#endif\n",
                                        header));
        if (!include->conditional)
            return;
    }
}

void includes_translate(Unit *unit) {
    const Tokens *tokens = unit->tokens;
    Strings included = {0};
    for (size_t i = 0; i < unit->sema->survey->includes.count; i++) {
        const Include *include = &unit->sema->survey->includes.items[i];
        Resolved *resolved = &unit->sema->headers->direct[i];
        const char *chosen = user_map_include(unit->options->user_map, span_of(include->name));
        if (tokens_flagged(tokens, include->at, TOKEN_FENCED)) {
            // A fenced toolkit header keeps its name, so it is not HIP's.
            resolved->is_runtime &= !resolved->toolkit;
        } else if (chosen) {
            unit_replace(unit, include->at, delimited(unit, include->at, chosen));
            count(unit, include, resolved->toolkit, chosen);
            resolved->is_runtime = strcmp(chosen, RUNTIME_HEADER) == 0;
        } else if (resolved->toolkit) {
            translate_toolkit(unit, include, resolved->toolkit, &included);
        } else {
            translate_project(unit, include, resolved->path);
        }
    }
    if (namespaces_have_wrapper(unit->sema))
        expose_wrapped_thrust(unit);
    for (size_t i = 0; sema_may_be_c(unit->sema) && i < unit->sema->headers->vendors.count; i++)
        prepare_for_c(unit, unit->sema->headers->vendors.items[i]);
    for (size_t i = 0; i < tokens->directives.count; i++)
        if (tokens_among(tokens, tokens->directives.items[i] + 1, "if elif define"))
            translate_probes(unit, tokens->directives.items[i]);
}
