// A request and its findings go to and fro as messages.
#include "clang/worker.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

// The processor time is the limit that counts, so that a busy machine gives the same result. The
// other catches a parser that waits for ever.
enum { CPU_SECONDS = 4, WAIT_SECONDS = 8, BYTES_A_SECOND = 1 << 20, MEMORY_MEGABYTES = 1536 };

static void answer(int socket, Arena *arena, const char *at) {
    ParseRequest request = {.path = child_get_text(&at).data};
    request.source = child_get_text(&at);
    request.prelude = child_get_text(&at);
    for (uint32_t left = child_get_number(&at); left; left--)
        vector_push(arena, &request.flags, child_get_text(&at).data);
    for (uint32_t left = child_get_number(&at); left; left--)
        vector_push(arena, &request.headers, child_get_text(&at).data);
    request.asked = child_get_number(&at);
    child_limit_time(CPU_SECONDS + request.source.length / BYTES_A_SECOND);
    Findings findings = {0};
    const char *error = parse_run(arena, &request, &findings);
    Buffer reply = {.arena = arena};
    child_put_text(&reply, span_of(error ? error : ""));
    child_put_text(&reply, (Span){(const char *)findings.items, findings.count * sizeof(Finding)});
    child_send(socket, &reply);
}

static void serve(int socket, void *context) {
    (void)context;
    for (;;) {
        Arena arena = {0};
        const char *request = child_receive(socket, &arena);
        if (!request)
            return;
        answer(socket, &arena, request);
        arena_release(&arena);
    }
}

void worker_stop(ParseWorker *worker) {
    if (worker->child.process)
        child_finish(&worker->child);
    for (size_t i = 0; i < PAST_PARSES; i++) {
        arena_release(&worker->past[i].arena);
        worker->past[i].request = (Span){0};
    }
}

// The copy is aligned.
static Findings findings_in(Arena *arena, Span bytes) {
    return (Findings){(Finding *)arena_copy(arena, bytes.data, bytes.length),
                      bytes.length / sizeof(Finding), 0};
}

static void remember(ParseWorker *worker, Span request, Span findings) {
    enum { LARGEST = 1 << 20 };
    if (request.length + findings.length > LARGEST)
        return;
    PastParse *past = &worker->past[worker->next++ % PAST_PARSES];
    past->request = (Span){0};
    arena_release(&past->arena);
    past->findings =
        (Span){arena_copy(&past->arena, findings.data, findings.length), findings.length};
    past->request = (Span){arena_copy(&past->arena, request.data, request.length), request.length};
}

const char *worker_parse(ParseWorker *worker, Arena *arena, const ParseRequest *request,
                         Findings *findings) {
    if (!worker->child.process && !child_start(&worker->child, MEMORY_MEGABYTES, serve, NULL))
        return arena_format(arena, "the parser could not be started: %s", strerror(errno));
    Buffer message = {.arena = arena};
    child_put_text(&message, span_of(request->path));
    child_put_text(&message, request->source);
    child_put_text(&message, request->prelude);
    child_put_number(&message, request->flags.count);
    for (size_t i = 0; i < request->flags.count; i++)
        child_put_text(&message, span_of(request->flags.items[i]));
    child_put_number(&message, request->headers.count);
    for (size_t i = 0; i < request->headers.count; i++)
        child_put_text(&message, span_of(request->headers.items[i]));
    child_put_number(&message, request->asked);
    Span asked = {message.data, message.length};
    for (const PastParse *past = worker->past; past < worker->past + PAST_PARSES; past++) {
        if (span_equals(past->request, asked)) {
            *findings = findings_in(arena, past->findings);
            return NULL;
        }
    }
    struct pollfd ready = {worker->child.socket, POLLIN, 0};
    int seconds = WAIT_SECONDS + 2 * (int)(request->source.length / BYTES_A_SECOND);
    bool sent = child_send(worker->child.socket, &message);
    bool late = sent && TEMP_FAILURE_RETRY(poll(&ready, 1, 1000 * seconds)) == 0;
    const char *at = sent && !late ? child_receive(worker->child.socket, arena) : NULL;
    if (!at)
        return child_finish(&worker->child) || late ? "the parser ran out of time"
                                                    : "the parser crashed or ran out of memory";
    Span error = child_get_text(&at);
    Span found = child_get_text(&at);
    *findings = findings_in(arena, found);
    if (!error.length)
        remember(worker, asked, found);
    return error.length ? error.data : NULL;
}
