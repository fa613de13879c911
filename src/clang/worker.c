// A request and its model go to and fro as messages. Beside its names, a model points only into the
// compiled tables, so it is as good in the parent as in the worker that is forked from it.
#include "clang/worker.h"

#include <errno.h>

// These only end what would never end. Reaching one fails the file, as another machine might not.
enum { CPU_SECONDS = 120, BYTES_A_SECOND = 1 << 18, MEMORY_MEGABYTES = 3072 };

static void put_strings(Buffer *message, const Strings *strings) {
    child_put_number(message, strings->count);
    for (size_t i = 0; i < strings->count; i++)
        child_put_text(message, span_of(strings->items[i]));
}

static Strings get_strings(Arena *arena, const char **at) {
    Strings strings = {0};
    for (uint32_t left = child_get_number(at); left; left--)
        vector_push(arena, &strings, child_get_text(at).data);
    return strings;
}

static void answer(int socket, Arena *arena, Lightened *lightened, const char *at) {
    ParseRequest request = {.path = child_get_text(&at).data};
    request.includer = child_get_text(&at).data;
    request.source = child_get_text(&at);
    request.prelude = child_get_text(&at);
    request.flags = get_strings(arena, &at);
    request.headers = get_strings(arena, &at);
    request.reads_bodies = child_get_number(&at);
    request.reads_rivals = child_get_number(&at);
    request.asked = child_get_text(&at);
    child_limit_time(CPU_SECONDS + request.source.length / BYTES_A_SECOND);
    NodeList nodes = {0};
    const char *error = parse_run(arena, lightened, &request, &nodes);
    Buffer reply = {.arena = arena};
    child_put_number(&reply, nodes.count);
    child_put_text(&reply, span_of(error ? error : ""));
    for (size_t i = 0; i < nodes.count; i++)
        buffer_add(&reply, nodes.items[i].name, strlen(nodes.items[i].name) + 1);
    if (child_send(socket, &reply))
        child_send(socket,
                   &(Buffer){.data = (char *)nodes.items, .length = nodes.count * sizeof(Node)});
}

static void serve(int socket, void *context) {
    (void)context;
    for (Lightened lightened = {0};; lighten_trim(&lightened)) {
        Arena arena = {0};
        const char *request = child_receive(socket, &arena);
        if (!request)
            return;
        answer(socket, &arena, &lightened, request);
        arena_release(&arena);
    }
}

void worker_stop(ParseWorker *worker) {
    if (worker->child.process)
        child_finish(&worker->child);
}

static Buffer message_of(Arena *arena, const ParseRequest *request) {
    Buffer message = {.arena = arena};
    child_put_text(&message, span_of(request->path));
    child_put_text(&message, span_of(request->includer));
    child_put_text(&message, request->source);
    child_put_text(&message, request->prelude);
    put_strings(&message, &request->flags);
    put_strings(&message, &request->headers);
    child_put_number(&message, request->reads_bodies);
    child_put_number(&message, request->reads_rivals);
    child_put_text(&message, request->asked);
    return message;
}

static ChildEnd ask(ParseWorker *worker, Arena *arena, const Buffer *message, Model *model) {
    if (!worker->child.process && !child_start(&worker->child, MEMORY_MEGABYTES, serve, NULL))
        return (ChildEnd){
            arena_format(arena, "the parser could not be started: %s", strerror(errno)), false};
    bool sent = child_send(worker->child.socket, message);
    const char *at = sent ? child_await(&worker->child, arena) : NULL;
    Node *nodes = at ? (Node *)child_await(&worker->child, arena) : NULL;
    if (!nodes)
        return child_finish(&worker->child);
    size_t count = child_get_number(&at);
    Span error = child_get_text(&at);
    for (size_t i = 0; i < count; at += strlen(at) + 1)
        nodes[i++].name = at;
    if (!error.length)
        *model = (Model){nodes, count};
    return (ChildEnd){error.length ? error.data : NULL, true};
}

ChildEnd worker_parse(ParseWorker *worker, Models *models, Arena *arena,
                      const ParseRequest *request, Model *model) {
    Buffer message = message_of(arena, request);
    Span key = {message.data, message.length};
    Model known = models ? models_find(models, arena, key) : (Model){0};
    if (known.count) {
        *model = known;
        return (ChildEnd){NULL, true};
    }
    ChildEnd end = ask(worker, arena, &message, model);
    if (models && !end.cause)
        models_keep(models, key, *model);
    return end;
}
