// A worker is forked for one state of the stage. So it has the translations without being sent
// them, and maps its own locations back.
#include "check/pass.h"

#include "base/lists.h"
#include "base/paths.h"
#include "check/outsiders.h"
#include "check/rocm.h"

#include <errno.h>

// Generous: a unit that instantiates much of Thrust takes half a minute.
enum { CPU_SECONDS = 180, MEMORY_MEGABYTES = 8192 };

typedef struct Request {
    void (*answer)(Parsed *parsed, const struct Request *request, Buffer *reply);
    const Stage *stage;
    const PassMode *mode;
    StagedFile *unit; // or else
    const char *text;
    const char *preamble;
    const char *output; // for precompiling
} Request;

typedef VECTOR(struct CXUnsavedFile) Overlays;

// The worker.

static void add_overlay(Arena *arena, Overlays *overlays, const char *path, Span text) {
    vector_push(arena, overlays, (struct CXUnsavedFile){path, text.data, text.length});
}

// A header's text must not have the name of its preamble's.
static const char *path_of(Arena *arena, const Request *request) {
    return request->unit ? request->unit->place
                         : arena_format(arena, "/hipify-c/start%s.h",
                                        request->output ? basename(request->output) : "");
}

static Overlays overlays_of(Arena *arena, const Request *request) {
    const Stage *stage = request->stage;
    Overlays overlays = {0};
    add_overlay(arena, &overlays, STAGE_HELPERS, stage->helpers);
    if (!request->unit) {
        add_overlay(arena, &overlays, path_of(arena, request), span_of(request->text));
        return overlays;
    }
    for (size_t i = 0; i < stage->files.count; i++)
        if (stage->files.items[i]->ported.translation.edits.count)
            add_overlay(arena, &overlays, stage->files.items[i]->path,
                        stage->files.items[i]->output);
    for (size_t i = 0; i < stage->made.count; i++)
        add_overlay(arena, &overlays, stage->made.items[i].path, stage->made.items[i].text);
    if (stage->old_helpers)
        add_overlay(arena, &overlays, stage->old_helpers, stage->helpers);
    return overlays;
}

static Strings arguments_of(Arena *arena, const Request *request) {
    static const char *const fixed[] = {"-ferror-limit=0", "-fno-spell-checking",
                                        "-ftemplate-backtrace-limit=0",
                                        "-fmacro-backtrace-limit=0"};
    // Headers alone come with no version, and clang would then leave out its own for HIP.
    static const char *const for_hip[] = {"-nogpulib", "--hip-version=6.0.0", "-fuse-cuid=none"};
    const PassMode *mode = request->mode;
    Strings all = {0};
    vector_push(arena, &all, arena_format(arena, "-x%s", mode->language));
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        vector_push(arena, &all, fixed[i]);
    if (strcmp(mode->language, "hip") == 0) {
        for (size_t i = 0; i < sizeof for_hip / sizeof *for_hip; i++)
            vector_push(arena, &all, for_hip[i]);
        vector_push(arena, &all, arena_format(arena, "--offload-arch=%s", mode->gpu));
        vector_push(arena, &all, mode->on_device ? "--cuda-device-only" : "--cuda-host-only");
    }
    // Or else each pass would instantiate what the headers use.
    if (request->output)
        vector_push(arena, &all, "-fpch-instantiate-templates");
    if (request->preamble) {
        vector_push(arena, &all, "-include-pch");
        vector_push(arena, &all, request->preamble);
    }
    strings_add_all(arena, &all, &mode->flags);
    if (strcmp(mode->language, "c") == 0)
        vector_push(arena, &all, "-Wimplicit-function-declaration");
    rocm_add_flags(arena, request->stage->rocm, &all);
    return all;
}

static void note_inclusion(CXFile file, CXSourceLocation *stack, unsigned depth,
                           CXClientData parsed) {
    ParsedFile *known = parsed_file(parsed, file);
    if (known && depth && !known->is_included) {
        known->is_included = true;
        known->included_at = stack[0];
    }
}

// Returns NULL, or why there is no tree.
static const char *parse(Parsed *parsed, const Request *request, unsigned options) {
    Arena *arena = parsed->arena;
    const Libclang *clang = request->stage->clang;
    Strings arguments = arguments_of(arena, request);
    const char *resources = libclang_resources(clang, arena);
    if (resources)
        vector_push(arena, &arguments, arena_format(arena, "-resource-dir=%s", resources));
    Overlays overlays = overlays_of(arena, request);
    if (clang->parseTranslationUnit2(parsed->index, path_of(arena, request), arguments.items,
                                     (int)arguments.count, overlays.items, (unsigned)overlays.count,
                                     options, &parsed->unit) != CXError_Success)
        return "libclang rejected the flags or the GPU architecture";
    clang->getInclusions(parsed->unit, note_inclusion, parsed);
    const char *refusal = errors_collect(parsed);
    return refusal ? arena_format(arena, "libclang says \"%s\"", refusal) : NULL;
}

static void put_string(Buffer *reply, const char *text) {
    child_put_text(reply, span_of(text ? text : ""));
}

static void put_message(Buffer *reply, const CompilerMessage *message) {
    child_put_text(reply, (Span){(const char *)message, sizeof *message});
    put_string(reply, message->text);
}

// Its files and their paths are the parent's own, and only the texts are new.
static void put_objection(Buffer *reply, const Objection *objection) {
    child_put_text(reply, (Span){(const char *)objection, sizeof *objection});
    for (size_t i = 0; i < OBJECTION_ARGUMENTS; i++)
        put_string(reply, objection->arguments[i]);
    put_message(reply, &objection->complaint.error);
    for (size_t i = 0; i < objection->complaint.notes.count; i++)
        put_message(reply, &objection->complaint.notes.items[i]);
}

typedef struct {
    Parsed *parsed;
    Buffer *reply;
    bool has_staged;
} Listing;

static void put_file(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
    (void)stack, (void)depth;
    const Listing *listing = data;
    const ParsedFile *known = parsed_file(listing->parsed, file);
    if (known && (known->staged || strcmp(known->path, STAGE_HELPERS) == 0))
        put_string(listing->reply, known->path);
}

// With a header missing, calls resolve to whatever is left.
static bool is_whole(const Parsed *parsed) {
    for (size_t i = 0; i < parsed->objections.count; i++)
        if (parsed->objections.items[i].kind == OBJECTION_NO_HEADER ||
            parsed->objections.items[i].is_unsure)
            return false;
    return true;
}

static void answer_pass(Parsed *parsed, const Request *request, Buffer *reply) {
    const char *failure = parse(parsed, request, CXTranslationUnit_KeepGoing);
    put_string(reply, failure);
    if (failure)
        return;
    bool is_hip = strcmp(request->mode->language, "hip") == 0;
    if (is_hip)
        outsiders_blame(parsed);
    if (is_hip && is_whole(parsed))
        audit_run(parsed);
    child_put_number(reply, parsed->objections.count);
    for (size_t i = 0; i < parsed->objections.count; i++)
        put_objection(reply, &parsed->objections.items[i]);
    parsed->clang->getInclusions(parsed->unit, put_file, &(Listing){parsed, .reply = reply});
    put_string(reply, "");
}

// Or "", for an #include_next or a macro.
static Span spelling_at(const Parsed *parsed, CXSourceLocation location) {
    CXFile file;
    unsigned offset;
    Span text = {0};
    parsed->clang->getFileLocation(location, &file, NULL, NULL, &offset);
    text.data = file ? parsed->clang->getFileContents(parsed->unit, file, &text.length) : NULL;
    if (!text.data || offset >= text.length || text.data[offset] != '<' ||
        span_contains(span_slice(text, lines_start(text, offset), offset), "_next"))
        return span_of("");
    return (Span){text.data + offset, strcspn(text.data + offset, ">") + 1};
}

static void put_reading(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
    Listing *listing = data;
    Parsed *parsed = listing->parsed;
    if (!depth)
        return;
    listing->has_staged |= parsed_file(parsed, file)->staged != NULL;
    put_string(listing->reply,
               libclang_text(parsed->clang, parsed->arena, parsed->clang->getFileName(file)));
    child_put_text(listing->reply, spelling_at(parsed, stack[0]));
}

static void answer_precompile(Parsed *parsed, const Request *request, Buffer *reply) {
    Listing listing = {parsed, .reply = reply};
    bool is_parsed =
        !parse(parsed, request, CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete);
    if (is_parsed)
        parsed->clang->getInclusions(parsed->unit, put_reading, &listing);
    put_string(reply, "");
    child_put_number(reply, is_parsed && !parsed->objections.count && !listing.has_staged &&
                                !outsiders_any(parsed) &&
                                parsed->clang->saveTranslationUnit(parsed->unit, request->output,
                                                                   0) == CXSaveError_None);
}

static void answer_probe(Parsed *parsed, const Request *request, Buffer *reply) {
    const char *failure = parse(parsed, request, 0);
    if (!failure && parsed->objections.count)
        failure = arena_format(
            parsed->arena,
            "libclang cannot read the headers in %s (%s); install clang's own headers and the C++ "
            "standard library's, or set HIPIFY_LIBCLANG to another libclang",
            parsed->stage->rocm, parsed->objections.items[0].arguments[0]);
    put_string(reply, failure);
}

// NULL for an empty one.
static const char *get_string(const char **at) {
    Span text = child_get_text(at);
    return text.length ? text.data : NULL;
}

static Request get_request(Arena *arena, const char **at, PassMode *mode) {
    Request request;
    memcpy(&request, child_get_text(at).data, sizeof request);
    request.mode = mode;
    request.text = child_get_text(at).data;
    request.preamble = get_string(at);
    request.output = get_string(at);
    mode->language = get_string(at);
    mode->gpu = child_get_text(at).data;
    mode->on_device = child_get_number(at);
    for (uint32_t left = child_get_number(at); left; left--)
        vector_push(arena, &mode->flags, child_get_text(at).data);
    return request;
}

static void serve(int socket, void *context) {
    const Stage *stage = context;
    // What is precompiled is left out of a walk of the tree.
    CXIndex index = stage->clang->createIndex(1, 0);
    Arena arena = {0};
    for (const char *at; (at = child_receive(socket, &arena)); arena_release(&arena)) {
        PassMode mode = {0};
        Request request = get_request(&arena, &at, &mode);
        Parsed parsed = {stage->clang, &arena, stage,
                         request.unit, index,  .files = {.arena = &arena}};
        Buffer reply = {.arena = &arena};
        child_limit_time(CPU_SECONDS);
        request.answer(&parsed, &request, &reply);
        child_send(socket, &reply);
        stage->clang->disposeTranslationUnit(parsed.unit);
    }
}

// The parent.

static void put_request(Buffer *message, const Request *request) {
    const PassMode *mode = request->mode;
    const char *texts[] = {request->text, request->preamble, request->output, mode->language,
                           mode->gpu};
    child_put_text(message, (Span){(const char *)request, sizeof *request});
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        put_string(message, texts[i]);
    child_put_number(message, mode->on_device);
    child_put_number(message, mode->flags.count);
    for (size_t i = 0; i < mode->flags.count; i++)
        put_string(message, mode->flags.items[i]);
}

void pass_dismiss(PassWorker *worker) {
    if (worker->child.process)
        child_finish(&worker->child);
}

// Returns NULL and sets `reply`, or returns why there is none.
static const char *ask(PassWorker *worker, Arena *arena, Request request, const char **reply) {
    request.stage = worker->stage;
    // It may have an answer left over, if memory ran out.
    if (worker->is_asked)
        pass_dismiss(worker);
    if (!worker->child.process &&
        !child_start(&worker->child, MEMORY_MEGABYTES, serve, (void *)worker->stage))
        return arena_format(arena, "the parser could not be started: %s", strerror(errno));
    Buffer message = {.arena = arena};
    put_request(&message, &request);
    worker->is_asked = true;
    *reply = child_send(worker->child.socket, &message) ? child_await(&worker->child, arena) : NULL;
    worker->is_asked = false;
    if (*reply)
        return NULL;
    ChildEnd end = child_finish(&worker->child);
    return end.is_certain ? end.cause
                          : arena_format(arena, "%s; its limits are %d s and %d MB", end.cause,
                                         CPU_SECONDS, MEMORY_MEGABYTES);
}

static CompilerMessage get_message(const char **at) {
    CompilerMessage message;
    memcpy(&message, child_get_text(at).data, sizeof message);
    message.text = child_get_text(at).data;
    return message;
}

static Objection get_objection(Arena *arena, const char **at, const PassMode *mode) {
    Objection objection;
    memcpy(&objection, child_get_text(at).data, sizeof objection);
    for (size_t i = 0; i < OBJECTION_ARGUMENTS; i++)
        objection.arguments[i] = child_get_text(at).data;
    objection.outside = (Strings){0};
    size_t notes = objection.complaint.notes.count;
    objection.complaint = (Complaint){get_message(at), .in_host_pass = !mode->on_device,
                                      .in_device_pass = mode->on_device};
    for (size_t i = 0; i < notes; i++)
        vector_push(arena, &objection.complaint.notes, get_message(at));
    return objection;
}

PassResult pass_run(PassWorker *worker, Arena *arena, StagedFile *unit, const PassMode *mode,
                    const char *preamble) {
    const Stage *stage = worker->stage;
    const char *at = NULL;
    PassResult result = {
        .failure = ask(worker, arena,
                       (Request){answer_pass, .mode = mode, unit, .preamble = preamble}, &at)};
    if (result.failure)
        return result;
    // It may be the precompiled header that libclang refuses.
    if ((result.failure = get_string(&at)))
        return preamble ? pass_run(worker, arena, unit, mode, NULL) : result;
    for (uint32_t left = child_get_number(&at); left; left--)
        vector_push(arena, &result.objections, get_objection(arena, &at, mode));
    vector_push(arena, &result.files, unit);
    for (const char *path; (path = get_string(&at));) {
        if (stage_find(stage, path))
            vector_push(arena, &result.files, stage_find(stage, path));
        else
            result.reads_helpers = true;
    }
    return result;
}

bool pass_is_suspect(const PassResult *result) {
    if (result->failure || !result->objections.count)
        return result->failure;
    const Objection *first = &result->objections.items[0];
    return (first->kind == OBJECTION_ERROR || first->kind == OBJECTION_NO_HEADER) &&
           !first->complaint.error.path;
}

bool pass_precompile(PassWorker *worker, Arena *arena, const PassMode *mode, const char *text,
                     const char *preamble, const char *path, PassReading *reading) {
    const char *at = NULL;
    if (ask(worker, arena, (Request){answer_precompile, .mode = mode, NULL, text, preamble, path},
            &at))
        return false;
    for (const char *file; (file = get_string(&at));) {
        vector_push(arena, &reading->files, file);
        vector_push(arena, &reading->includes, child_get_text(&at).data);
    }
    return child_get_number(&at);
}

const char *pass_probe(Arena *arena, const Stage *stage, const char *gpu) {
    const char *at = NULL;
    PassMode mode = {"hip", gpu, .on_device = true};
    PassWorker worker = {.stage = stage};
    const char *failure =
        ask(&worker, arena,
            (Request){answer_probe, .mode = &mode, .text = "#include <hip/hip_runtime.h>\n"}, &at);
    pass_dismiss(&worker);
    return failure ? failure : get_string(&at);
}
