// An editor shows the original, so here the names move and the source does not. Each of CUDA's is
// a macro for what a translation would write. A function whose calls a translation rearranges is
// declared to take any arguments. Each header includes ROCm's, and the helpers that go with that.
#include "toolkit/editor_headers.h"

#include "base/file.h"
#include "base/paths.h"
#include "maps/editor_texts.h"
#include "sema/sema.h"

#define BASE "runtime"
#define LIBCU "libcu"

// What is read after a library's header, or after one of HIP's own.
typedef struct {
    PieceSet pieces;
    Buffer text;
} Group;

typedef struct {
    const Kit *kit;
    Arena *arena;
    const char *folder;
    Target target;
    Dictionary groups, defined;
    Strings names; // of the groups
    Buffer macros, results;
    int status;
} Writing;

static void put(Writing *writing, const char *name, const char *text) {
    if (!writing->status)
        writing->status =
            kit_write_own(writing->kit, writing->folder,
                          paths_join(writing->arena, EDITOR_HEADERS, name), span_of(text));
}

// Groups.

static Group *group_named(Writing *writing, const char *name) {
    Group *group = dictionary_get(&writing->groups, span_of(name), sizeof(Group));
    if (!group->text.arena) {
        group->text.arena = writing->arena;
        vector_push(writing->arena, &writing->names, name);
    }
    return group;
}

static bool is_runtimes(const char *library) {
    return !*library || list_has("runtime driver device", span_of(library));
}

// A type such as `half` must not be declared before the program asks for it.
static const char *group_of_header(const IncludesRow *row) {
    if (span_starts(span_of(maps_text(row->name)), "cuda/"))
        return LIBCU;
    if (!is_runtimes(maps_text(row->library)))
        return maps_text(row->library);
    bool has_own = span_starts(span_of(maps_text(row->hip)), "hip/") &&
                   !strstr(maps_text(row->hip), "hip_runtime");
    return has_own ? basename(maps_text(row->hip)) : BASE;
}

// A helper goes with the first of ROCm's headers that it includes, the fp16 one being the least.
static const char *group_of_pieces(const PieceSet *set, const char *otherwise) {
    const char *group = otherwise;
    for (const IncludesRow *row = includes_rows; row < includes_rows + INCLUDES_COUNT; row++) {
        const char *own = row->hip ? group_of_header(row) : BASE;
        bool is_rocms = strcmp(own, BASE) != 0 && strcmp(own, LIBCU) != 0;
        if (is_rocms && strcmp(own, group) != 0 && pieces_include(set, maps_text(row->hip)) &&
            (group == otherwise || strcmp(group, "hip_fp16.h") == 0))
            group = own;
    }
    return group;
}

static Group *add_pieces(Writing *writing, const HelpersRow *row, const NamesRow *name) {
    PieceSet set = {0};
    pieces_add(&set, span_of(maps_text(row->piece)));
    pieces_add_mentioned(&set, maps_text(row->replacement));
    const char *library = name ? maps_text(name->library) : "";
    const char *named = strchr(maps_text(row->name), ':')    ? LIBCU
                        : strcmp(library, "groups") == 0     ? "hip_cooperative_groups.h"
                        : strcmp(library, "wmma") == 0       ? "mma.h"
                        : !is_runtimes(library)              ? library
                        : strchr(maps_text(row->scope), '.') ? maps_text(row->scope)
                                                             : group_of_pieces(&set, BASE);
    Group *group = group_named(writing, named);
    pieces_merge(&group->pieces, &set);
    return group;
}

// Names.

static void define(Writing *writing, const char *name, const char *value) {
    if (strcmp(name, value) != 0 && dictionary_add(&writing->defined, span_of(name)))
        buffer_format(&writing->macros, "#define %s %s\n", name, value);
}

// Where HIP has the name itself, a macro would rename it in ROCm's headers too.
static void add_helper(Writing *writing, const HelpersRow *row) {
    const char *name = maps_text(row->name), *replacement = maps_text(row->replacement);
    const NamesRow *known = maps_name(maps_word(span_of(name)), maps_text(row->scope));
    const char *hip = known ? maps_target(known, writing->target) : NULL;
    bool is_hips = hip && strcmp(hip, name) == 0;
    if ((is_hips && *replacement) || row->use == HELPERS_USE_INTERNAL ||
        (row->scope && *replacement && !strchr(maps_text(row->scope), '.')) ||
        dictionary_find(&writing->defined, span_of(name)))
        return;
    Group *group = add_pieces(writing, row, known);
    if (row->scope && *replacement)
        buffer_format(&group->text, "#undef %s\n#define %s %s\n", name, name, replacement);
    else if (*replacement && !strchr(name, ':'))
        define(writing, name, replacement);
}

static bool is_rearranged(const NamesRow *row) {
    for (const CallsRow *call = calls_named(span_of(maps_text(row->name))); call;
         call = calls_next(call))
        if (call->call)
            return true;
    return row->mismatch && !maps_is(row->mismatch, "overload");
}

static bool has_counterpart(const Writing *writing, const NamesRow *row) {
    Span name = span_of(maps_text(row->name));
    return maps_target(row, writing->target) || helpers_named(name) || calls_named(name);
}

// The driver's functions take the types of base.h.in.
static void declare(Writing *writing, const NamesRow *row) {
    const char *name = maps_text(row->name), *signature = maps_text(row->signature);
    const char *library = maps_text(row->library);
    bool is_result = row->kind == NAMES_KIND_ENUMERATOR && strstr(signature, "cudaError_enum =");
    bool is_loose = row->kind == NAMES_KIND_FUNCTION && strchr(signature, '(') &&
                    !span_starts(span_of(signature), "T ") && !maps_has(row->traits, "device") &&
                    (strcmp(library, "driver") == 0 || is_rearranged(row)) &&
                    has_counterpart(writing, row) && !maps_is(row->hip, name);
    if (!(is_result || is_loose) || !dictionary_add(&writing->defined, span_of(name)))
        return;
    if (is_result)
        buffer_format(&writing->results, "%s %s,\n", name, strchr(signature, '='));
    else
        buffer_format(&group_named(writing, is_runtimes(library) ? BASE : library)->text,
                      "HIPIFY_ANY_CALL(%.*s, %s)\n", (int)strcspn(signature, "("), signature, name);
}

static void add_names(Writing *writing) {
    Strings own = kit_list(writing->arena, TOOLKITLIST_EDITORS_OWN_TYPES);
    for (size_t i = 0; i < own.count; i++)
        dictionary_add(&writing->defined, span_of(own.items[i]));
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++)
        if (!row->scope)
            declare(writing, row);
    for (const HelpersRow *row = helpers_rows; row < helpers_rows + HELPERS_COUNT; row++)
        add_helper(writing, row);
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++) {
        const char *hip = maps_target(row, writing->target);
        // HIP has only a typedef for some names that follow `struct` in CUDA.
        const char *tag = maps_text(row->hip_signature);
        if (hip && maps_has(row->traits, "tag") && span_starts(span_of(tag), "= struct "))
            hip = tag + strlen("= struct ");
        if (hip && !row->scope && !conditions_named(span_of(maps_text(row->name))))
            define(writing, maps_text(row->name), hip);
    }
}

// Files.

// It is read again after each header, as ROCm's guards show which libraries there are.
static const char *conditions_text(const Writing *writing) {
    const TranslateOptions *options = &writing->kit->run.translate;
    const Sema posed = {.cuda_arch = options->cuda_arch, .cuda_version = options->cuda_version};
    Buffer text = {.arena = writing->arena};
    for (const ConditionsRow *row = conditions_rows; row < conditions_rows + CONDITIONS_COUNT;
         row++) {
        bool is_wanted = row->role == CONDITIONS_ROLE_VERSION ||
                         row->role == CONDITIONS_ROLE_GUARD || maps_is(row->name, "__CUDACC__");
        const char *name = maps_text(row->name);
        if (is_wanted)
            buffer_format(&text, "#if defined(%s) && !defined(%s)\n#define %s %ld\n#endif\n",
                          maps_text(writing->target.roc && row->roc ? row->roc : row->defined),
                          name, name, row->number ? sema_macro_value(&posed, row) : 1);
    }
    return buffer_text(&text);
}

static void put_group(Writing *writing, const char *name) {
    const Group *group = group_named(writing, name);
    bool is_base = strcmp(name, BASE) == 0;
    Buffer text = {.arena = writing->arena};
    buffer_format(&text, "#pragma once\n#pragma GCC system_header\n%s", is_base ? editor_base : "");
    for (const Piece *piece = pieces; piece < pieces + PIECES_COUNT; piece++)
        if (pieces_has(&group->pieces, piece))
            buffer_add_text(&text, pieces_text(piece));
    buffer_format(&text, "%s%s%s", is_base ? "#include \"names.h\"\n" : "",
                  strcmp(name, LIBCU) == 0      ? editor_libcu
                  : strcmp(name, "thrust") == 0 ? editor_thrust
                                                : "",
                  buffer_text(&group->text));
    put(writing, arena_format(writing->arena, "hipify/%s.inc", name), text.data);
}

// ROCm's headers would take __CUDACC__ for NVIDIA's back end.
static void put_header(Writing *writing, const char *name, const char *included,
                       const char *group) {
    Arena *arena = writing->arena;
    group_named(writing, group);
    const char *own = dictionary_find(&writing->groups, span_of(name))
                          ? arena_format(arena, "#include <hipify/%s.inc>\n", name)
                          : "";
    put(writing, name,
        arena_format(arena,
                     "#pragma once\n#pragma GCC system_header\n#undef __CUDACC__\n"
                     "#include <hipify/" BASE ".inc>\n%s#include <hipify/%s.inc>\n%s"
                     "#include <hipify/conditions.h>\n",
                     included, group, own));
}

static void put_headers(Writing *writing) {
    Arena *arena = writing->arena;
    Translator *translator = translator_new();
    Strings names = kit_list(arena, TOOLKITLIST_SOUGHT_HEADERS);
    for (const IncludesRow *row = includes_rows; row < includes_rows + INCLUDES_COUNT; row++) {
        const char *name = maps_text(row->name);
        bool is_replaced =
            row->action == INCLUDES_ACTION_MAP || row->action == INCLUDES_ACTION_RUNTIME;
        if (!is_replaced || span_ends(span_of(name), "/version"))
            continue;
        Strings files = {(const char *[]){""}, 1, 1};
        if (span_ends(span_of(maps_text(row->hip)), "/"))
            files = file_names_in(arena, arena_format(arena, "%s/include/%s",
                                                      kit_rocm(writing->kit), maps_text(row->hip)));
        else if (span_ends(span_of(name), "/"))
            files = (Strings){0};
        for (size_t i = 0; i < files.count; i++) {
            const char *whole = arena_format(arena, "%s%s", name, files.items[i]);
            if (!*files.items[i] || *paths_ending(whole))
                put_header(writing, whole, kit_translate_include(writing->kit, translator, whole),
                           group_of_header(row));
        }
    }
    for (size_t i = 0; i < names.count; i++)
        put_header(writing, names.items[i],
                   kit_translate_include(writing->kit, translator, names.items[i]), "cub");
    put_header(writing, "thrust/execution_policy.h", "#include_next <thrust/execution_policy.h>\n",
               "thrust");
    translator_free(translator);
}

int editor_headers_write(const Kit *kit, const char *folder) {
    Arena *arena = kit->arena;
    Writing writing = {kit,
                       arena,
                       folder,
                       kit->run.translate.target,
                       .groups = {.arena = arena},
                       .defined = {.arena = arena},
                       .macros = {.arena = arena},
                       .results = {.arena = arena}};
    add_names(&writing);
    put_headers(&writing);
    for (size_t i = 0; i < writing.names.count; i++)
        put_group(&writing, writing.names.items[i]);
    put(&writing, "hipify/names.h", writing.macros.data);
    put(&writing, "hipify/results.h", writing.results.data);
    put(&writing, "hipify/conditions.h", conditions_text(&writing));
    return writing.status;
}
