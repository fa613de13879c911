// The translations of installed headers and of those with GPU code are kept in the cache, and so
// are repairs. That happens at the end, when all that they may depend on is known. A header that
// took the parser is also kept at once, as the other compilers of the build are waiting for it.
#include "toolkit/twins.h"

#include "base/file.h"
#include "base/paths.h"
#include "buildfiles/flags.h"
#include "nvcc/values.h"
#include "toolkit/history.h"
#include "toolkit/numbering.h"
#include "toolkit/probes.h"
#include "tree/response.h"
#include "unit/diagnostics.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static Span kept(Arena *arena, Span text) {
    return (Span){arena_copy(arena, text.data, text.length), text.length};
}

static int keep(Twins *twins, const Memo *list, size_t count, const char **basis) {
    Arena scratch = {0};
    Strings paths = {0}, consulted = translator_consulted(twins->translator);
    if (list == &twins->repairs)
        strings_add_all(&scratch, &paths, &twins->sources);
    strings_add_all(&scratch, &paths, &twins->headers);
    strings_add_all(&scratch, &paths, &consulted);
    int status = memos_keep(&twins->memos, list, count, &paths, basis);
    arena_release(&scratch);
    return status;
}

// The fields are paths and their texts in turn.
static void take_repairs(Twins *twins) {
    const Fields *fields = &twins->repairs.fields;
    for (size_t i = 0; i + 1 < fields->count; i += 2)
        *(Span *)dictionary_get(&twins->repaired, fields->items[i], sizeof(Span)) =
            fields->items[i + 1];
}

bool twins_open(Twins *twins, const Kit *kit, const Strings *flags, const Strings *sources) {
    *twins = (Twins){kit, kit->run.translate, .repaired = {.arena = kit->arena}};
    if (!memos_open(kit, &twins->memos))
        return false;
    twins->translator = translator_new();
    twins->options.flags = *flags;
    twins->options.is_nvccs_host_file = strings_have(flags, "-D" NVCC_HOST_MACRO);
    twins->options.is_only_compiled = true;
    twins->options.gpus = kit->run.offload_arch;
    twins->options.links_libraries = twins->options.carries_small_helpers = true;
    twins->options.compat_header = KIT_HELPERS;
    Buffer key = {.arena = kit->arena};
    response_add(&key, kit->root);
    for (size_t i = 0; i < flags->count; i++) {
        response_add(&key, flags->items[i]);
        twins->options.has_thread_streams |=
            build_holds_one_of(BUILDLIST_THREAD_STREAM_SIGNS, span_of(flags->items[i]));
    }
    twins->key = arena_copy(kit->arena, key.data, key.length);
    for (size_t i = 0; i < sources->count; i++)
        response_add(&key, paths_place(kit->arena, sources->items[i]));
    twins->repairs.key = key.data;
    if (memos_find(&twins->memos, twins->repairs.key, &twins->repairs.fields))
        take_repairs(twins);
    return true;
}

int twins_close(Twins *twins) {
    const char *basis = "";
    int status =
        twins->made.count ? keep(twins, twins->made.items, twins->made.count, &basis) : STATUS_OK;
    for (size_t i = 0; i < twins->early_bases.count; i++)
        if (strcmp(twins->early_bases.items[i], basis) != 0)
            memos_forget(&twins->memos, twins->early_bases.items[i]);
    if (twins->has_new_repairs && !status)
        status = keep(twins, &twins->repairs, 1, &basis);
    translator_free(twins->translator);
    memos_close(&twins->memos);
    return status;
}

// Translating.

// The fields are: whether it is GPU code, whether it needs the audit, the text, and for each
// warning its numbers, its message and its subject.
enum { FIELD_IS_GPU, FIELD_NEEDS_AUDIT, FIELD_TEXT, FIELD_WARNINGS, FIELDS_OF_WARNING = 3 };

static Fields fields_of(Arena *arena, const Twin *twin) {
    Fields fields = {0};
    vector_push(arena, &fields, span_of(twin->is_gpu ? "gpu" : ""));
    vector_push(arena, &fields, span_of(twin->needs_audit ? "audit" : ""));
    vector_push(arena, &fields, twin->text.data ? twin->text : span_of(""));
    for (size_t i = 0; i < twin->warnings.count; i++) {
        const Diagnostic *warning = &twin->warnings.items[i];
        vector_push(arena, &fields,
                    span_of(arena_format(arena, "%u %u %s", warning->offset, warning->length,
                                         maps_text(warning->kind->name))));
        vector_push(arena, &fields, span_of(warning->message));
        vector_push(arena, &fields, span_of(warning->subject));
    }
    return fields;
}

static void take_fields(Arena *arena, const Fields *fields, Twin *twin) {
    twin->is_gpu = fields->items[FIELD_IS_GPU].length;
    twin->needs_audit = fields->items[FIELD_NEEDS_AUDIT].length;
    twin->text = fields->items[FIELD_TEXT].length ? fields->items[FIELD_TEXT] : (Span){0};
    for (const Span *field = fields->items + FIELD_WARNINGS;
         field + FIELDS_OF_WARNING <= fields->items + fields->count; field += FIELDS_OF_WARNING) {
        char *rest = NULL;
        Diagnostic warning = {.message = field[1].data, .subject = field[2].data};
        warning.offset = (uint32_t)strtoul(field->data, &rest, 10);
        warning.length = (uint32_t)strtoul(rest, &rest, 10);
        warning.kind = diagnostics_named(span_of(rest + 1));
        vector_push(arena, &twin->warnings, warning);
    }
    diagnostics_finish(&twin->warnings, twin->source);
}

// Compilers take a NUL for a blank.
static Span without_nuls(Arena *arena, Span source) {
    if (strlen(source.data) == source.length)
        return source;
    char *copy = arena_copy(arena, source.data, source.length);
    for (char *at = copy; (at += strlen(at)) < copy + source.length;)
        *at = ' ';
    return (Span){copy, source.length};
}

// Returns whether it took the parser.
static bool translate_anew(Twins *twins, const char *path, UnitKind kind, Twin *twin) {
    Arena *arena = twins->kit->arena, scratch = {0};
    TranslateOptions options = twins->options;
    options.is_nvccs_unit = kind == UNIT_HIP;
    options.has_build_flags = kind != UNIT_UNBUILT;
    Span source = without_nuls(&scratch, twin->source);
    Translation whole = translate(twins->translator, &scratch, &options, path, source);
    const char *failure = whole.refusal ? whole.refusal : whole.failure;
    twin->failure = failure ? kept(arena, span_of(failure)).data : NULL;
    twin->is_gpu = whole.is_gpu;
    twin->needs_audit = whole.needs_audit;
    Edits edits = probes_add(&scratch, path, source, &whole);
    if (edits.count)
        twin->text = kept(arena, numbering_apply(&scratch, twin->source, &edits));
    for (size_t i = 0; i < whole.diagnostics.count; i++) {
        Diagnostic warning = whole.diagnostics.items[i];
        warning.message = kept(arena, span_of(warning.message)).data;
        warning.subject = kept(arena, span_of(warning.subject)).data;
        vector_push(arena, &twin->warnings, warning);
    }
    twin->least_standard = flags_standard_of_source(
        &(ProjectFile){.vendors = {whole.vendors.items, whole.vendors.count, 0}});
    arena_release(&scratch);
    return whole.parsed;
}

// A parser that is missing now may be there the next time.
static bool is_final(const Twin *twin) {
    for (size_t i = 0; i < twin->warnings.count; i++)
        if (twin->warnings.items[i].kind == diagnostics_row(WARNING_PARSE_FAILED))
            return false;
    return !twin->failure;
}

static void translate_and_keep(Twins *twins, Memo memo, const char *path, Twin *twin) {
    Arena *arena = twins->kit->arena;
    bool is_slow = translate_anew(twins, path, UNIT_UNBUILT, twin);
    bool is_shared = twin->is_gpu || kit_lists(TOOLKITLIST_INSTALLED_HEADERS, path);
    if (!is_final(twin) || !(is_slow || is_shared))
        return;
    memo.fields = fields_of(arena, twin);
    vector_push(arena, &twins->made, memo);
    if (!is_slow)
        return;
    const char *basis = NULL;
    if (keep(twins, &memo, 1, &basis) != STATUS_OK)
        twin->failure = "its translation cannot be stored in the cache";
    vector_push(arena, &twins->early_bases, basis);
}

static void translate_header(Twins *twins, const char *path, Twin *twin) {
    Memo memo = {arena_format(twins->kit->arena, "%s%s", twins->key, path), {0}};
    memos_lock(&twins->memos, memo.key);
    if (memos_find(&twins->memos, memo.key, &memo.fields))
        take_fields(twins->kit->arena, &memo.fields, twin);
    else
        translate_and_keep(twins, memo, path, twin);
    memos_unlock(&twins->memos, memo.key);
}

// A compiler also reads precompiled headers, bitcode and profiles, which have a NUL near the start,
// and it looks at the empty files that it is about to fill.
static bool is_no_header(const char *path) {
    enum { START = 512 };
    struct stat status;
    Span bytes;
    if (plan_is_source(path, FILTER_ALL) || file_map(path, &status, &bytes) != 0)
        return false;
    bool is_other =
        !bytes.length || memchr(bytes.data, '\0', bytes.length < START ? bytes.length : START);
    file_unmap(bytes);
    return is_other;
}

Twin twins_make(Twins *twins, const char *path, UnitKind kind) {
    Arena *arena = twins->kit->arena;
    Twin twin = {0};
    if (kind == UNIT_UNBUILT && is_no_header(path))
        return twin;
    Strings *asked = kind == UNIT_UNBUILT ? &twins->headers : &twins->sources;
    vector_push(arena, asked, path);
    int error = kind != UNIT_UNBUILT && strcmp(basename(path), TWINS_STDIN) == 0
                    ? file_read_descriptor(arena, STDIN_FILENO, &twin.source)
                    : file_read(arena, path, &twin.source);
    if (error == EFBIG) {
        const char *words[] = {"the file's size",
                               arena_format(arena, "%d MB", FILE_SIZE_LIMIT / 1024 / 1024),
                               "it is compiled untranslated"};
        vector_push(arena, &twin.warnings,
                    diagnostic_make(arena, WARNING_LIMIT, words, sizeof words / sizeof *words));
    } else if (error) {
        twin.failure = strerror(error);
    } else if (span_starts(twin.source, KIT_HEADER_START)) {
        twin.is_gpu = true;
    } else if (kind == UNIT_UNBUILT) {
        translate_header(twins, path, &twin);
    } else {
        translate_anew(twins, path, kind, &twin);
    }
    return twin;
}

// Checking.

static void receive(void *context, const PortedFiles *files) {
    Twins *twins = context;
    Arena *arena = twins->kit->arena;
    Fields *fields = &twins->repairs.fields;
    for (const PortedFile *file = files->items; file < files->items + files->count; file++) {
        if (!file->check.is_repaired)
            continue;
        vector_push(arena, fields, span_of(paths_resolve(arena, file->path)));
        Edits edits = probes_add(arena, file->path, file->source, &file->translation);
        vector_push(arena, fields, numbering_apply(arena, file->source, &edits));
    }
}

static void say_nothing(Span text) {
    (void)text;
}

static void show_no_progress(const char *verb, size_t done, size_t total) {
    (void)verb, (void)done, (void)total;
}

static bool check(const Kit *kit, const CompileCommands *files, Receiver receiver) {
    Host host = *kit->host;
    host.messages = &(MessageOptions){0};
    host.message = say_nothing;
    host.progress = show_no_progress;
    RunOptions options = kit->run;
    options.units = *files;
    options.translate.is_only_compiled = true;
    options.receiver = receiver;
    options.check = true;
    kit_add_header_flags(kit, &options.flags_after);
    const char *refusal = NULL;
    return run_translate(kit->arena, &host, &options, &refusal) == STATUS_OK;
}

// What the check has to say, the compiler has said too.
bool twins_repair(Twins *twins, const CompileCommands *files) {
    if (twins->repaired.count)
        return false;
    if (check(twins->kit, files, (Receiver){receive, twins}))
        take_repairs(twins);
    twins->has_new_repairs = twins->repaired.count;
    return twins->has_new_repairs;
}

typedef struct {
    const Kit *kit;
    size_t errors;
} Audit;

static void show_doubts(void *context, const PortedFiles *files) {
    Audit *audit = context;
    for (const PortedFile *file = files->items; file < files->items + files->count; file++) {
        Diagnostics doubts = {0};
        for (size_t i = 0; i < file->translation.diagnostics.count; i++) {
            const Diagnostic *warning = &file->translation.diagnostics.items[i];
            if (warning->kind == diagnostics_row(WARNING_OTHER_OVERLOAD) ||
                warning->kind == diagnostics_row(WARNING_CONVERTED_ARGUMENT))
                vector_push(audit->kit->arena, &doubts, *warning);
        }
        size_t errors = messages_select(audit->kit->host->messages, &doubts);
        history_warn(audit->kit, file->path, file->source, &doubts, errors);
        audit->errors += errors;
    }
}

bool twins_audit(Twins *twins, const CompileCommands *files) {
    Audit audit = {twins->kit, 0};
    check(twins->kit, files, (Receiver){show_doubts, &audit});
    return !audit.errors;
}

Span twins_repaired(const Twins *twins, const char *path) {
    const Span *text =
        twins->repaired.count
            ? dictionary_find(&twins->repaired, span_of(paths_resolve(twins->kit->arena, path)))
            : NULL;
    return text ? *text : (Span){0};
}
