// The models that a run's parses have given, for a run that translates its files more than once. No
// header may change meanwhile. Several threads may share them.
#pragma once

#include "base/dictionary.h"
#include "model/model.h"

#include <pthread.h>

// Start one as `Models models = {.lock = PTHREAD_MUTEX_INITIALIZER}`, and release its arena in the
// end.
typedef struct Models {
    pthread_mutex_t lock;
    Arena arena;
    Dictionary by_request;
    size_t bytes;
} Models;

// A copy in the arena. It is empty if none is kept for the request.
Model models_find(Models *models, Arena *arena, Span request);
void models_keep(Models *models, Span request, Model model);
