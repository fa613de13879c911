// The reader of users' maps.
#include "fuzz.h"
#include "maps/user_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    Arena arena = {0};
    UserMap map = {.arena = &arena};
    user_map_parse(&map, fuzz_text(&arena, data, size));
    user_map_clear(&map);
    arena_release(&arena);
    return 0;
}
