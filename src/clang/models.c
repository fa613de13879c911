#include "clang/models.h"

#include "base/memory.h"

// Beyond this, a file is only parsed again.
enum { MOST_BYTES = 256 << 20 };

static Model copy_of(Arena *arena, Model model) {
    size_t size = model.count * sizeof(Node);
    model.nodes = memcpy(arena_alloc(arena, size), model.nodes, size);
    for (size_t i = 0; i < model.count; i++)
        model.nodes[i].name = *model.nodes[i].name ? arena_text(arena, model.nodes[i].name) : "";
    return model;
}

Model models_find(Models *models, Arena *arena, Span request) {
    memory_lock(&models->lock);
    const Model *known = dictionary_find(&models->by_request, request);
    Model model = known && known->count ? copy_of(arena, *known) : (Model){0};
    memory_unlock(&models->lock);
    return model;
}

void models_keep(Models *models, Span request, Model model) {
    size_t bytes = request.length + model.count * sizeof(Node);
    memory_lock(&models->lock);
    if (models->bytes + bytes <= MOST_BYTES) {
        models->bytes += bytes;
        models->by_request.arena = &models->arena;
        Model copy = copy_of(&models->arena, model);
        *(Model *)dictionary_get(&models->by_request, request, sizeof copy) = copy;
    }
    memory_unlock(&models->lock);
}
