// Threads take the next number from a counter. A task that ends out of turn leaves a copy of its
// output, which the thread that closes the gap prints. The calling thread works too, so a single
// task starts no thread.
#include "cli/pool.h"

#include "cli/console.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    bool done;
    Span messages, output;
} Ended;

typedef struct {
    const char *verb;
    size_t count;
    TaskFunction *function;
    void *context;
    atomic_size_t next;

    pthread_mutex_t lock; // over the rest
    Ended *ended;
    size_t printed, finished;
    Arena copies;
    bool output_failed;
} Batch;

typedef struct {
    Batch *batch;
    Arena *kept;
    pthread_t thread;
} Worker;

static Span copied(Arena *arena, Span text) {
    return text.length ? (Span){arena_copy(arena, text.data, text.length), text.length} : text;
}

static void end_task(Batch *batch, const Task *task) {
    Ended ended = {true, {task->messages.data, task->messages.length}, task->output};
    pthread_mutex_lock(&batch->lock);
    if (task->number != batch->printed) {
        ended.messages = copied(&batch->copies, ended.messages);
        ended.output = copied(&batch->copies, ended.output);
    }
    batch->ended[task->number] = ended;
    for (; batch->printed < batch->count && batch->ended[batch->printed].done; batch->printed++) {
        console_err(batch->ended[batch->printed].messages);
        batch->output_failed |= !console_out(batch->ended[batch->printed].output);
    }
    if (++batch->finished == batch->printed)
        arena_release(&batch->copies);
    if (batch->count > 1)
        console_progress(batch->verb, batch->finished, batch->count);
    pthread_mutex_unlock(&batch->lock);
}

static void *work(void *argument) {
    Worker *worker = argument;
    Batch *batch = worker->batch;
    Translator *translator = translator_new();
    for (size_t number; (number = batch->next++) < batch->count;) {
        Arena scratch = {0};
        Task task = {number, &scratch, worker->kept, translator, .messages = {.arena = &scratch}};
        batch->function(batch->context, &task);
        end_task(batch, &task);
        arena_release(&scratch);
    }
    translator_free(translator);
    return NULL;
}

bool pool_run(Pool *pool, const char *verb, size_t count, TaskFunction *function, void *context) {
    if (count == 0)
        return true;
    Batch batch = {verb, count, function, context, .lock = PTHREAD_MUTEX_INITIALIZER};
    batch.ended = arena_alloc(pool->arena, count * sizeof *batch.ended);
    size_t threads = pool->threads < count ? pool->threads : count, started = 1;
    Worker *workers = arena_alloc(pool->arena, threads * sizeof *workers);
    for (size_t i = 0; i < threads; i++) {
        workers[i] = (Worker){&batch, .kept = arena_alloc(pool->arena, sizeof(Arena))};
        vector_push(pool->arena, &pool->kept, workers[i].kept);
    }
    // If the system has no more threads to give, those that started do the work.
    while (started < threads &&
           pthread_create(&workers[started].thread, NULL, work, &workers[started]) == 0)
        started++;
    work(&workers[0]);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    console_end_progress();
    return !batch.output_failed;
}

void pool_release(Pool *pool) {
    for (size_t i = 0; i < pool->kept.count; i++)
        arena_release(pool->kept.items[i]);
}
