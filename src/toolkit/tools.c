// Each is a link to the toolkit's own copy of hipify-c, so a build directory goes on working while
// hipify-c is upgraded.
#include "toolkit/tools.h"

#include "toolkit/activation.h"
#include "toolkit/editor.h"
#include "toolkit/installed.h"
#include "toolkit/outputs.h"
#include "tree/response.h"

// The words name files that list what was installed.
static int finish_lists(const Kit *kit, const Strings *words) {
    Strings paths = {0}, read = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *error = response_read(kit->arena, words->items[i], &paths, &read);
        if (error)
            return kit_fail(kit, "%s", error);
    }
    return installed_finish(kit, &paths);
}

static int prepare_editor(const Kit *kit, const Strings *words) {
    return editor_prepare(kit, words->count ? words->items[0] : ".");
}

const Tool tools[] = {
    {"launch", activation_launch},        {"recipe", activation_run_recipe},
    {"settings", outputs_print_settings}, {"installed", finish_lists},
    {"editor", prepare_editor},           {NULL, NULL},
};
