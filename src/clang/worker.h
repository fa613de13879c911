// The parser's process, which runs apart and under limits. It stays alive from file to file.
#pragma once

#include "clang/child.h"
#include "clang/models.h"
#include "clang/parse.h"

// A zeroed one has no process yet. It must be used and stopped by one thread.
typedef struct ParseWorker {
    Child child;
} ParseWorker;

// As parse_run, but in the worker's process. With no cause, it has set the model. `models` may be
// NULL.
ChildEnd worker_parse(ParseWorker *worker, Models *models, Arena *arena,
                      const ParseRequest *request, Model *model);
void worker_stop(ParseWorker *worker);
