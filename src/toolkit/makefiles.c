// A Makefile builds for both vendors in one directory, and make goes by times alone. So whatever
// was built for the other vendor is made to look old. NVIDIA's files are known by their content.
// Ours are listed, as the switch runs nothing of hipify-c's while it is off.
#include "toolkit/makefiles.h"

#include "base/file.h"
#include "base/paths.h"
#include "maps/switch_texts.h"
#include "toolkit/outputs.h"
#include "tree/marks.h"

#include <unistd.h>

// A host's object may have CUDA's types in it and none of its names.
static bool may_be_nvidias(const char *path) {
    Product product = marks_product(path);
    return product == PRODUCT_NVIDIA ||
           (product == PRODUCT_BUILT && (list_has(".o .ptx", span_of(paths_ending(path))) ||
                                         file_test(path, span_contains, "libcu")));
}

static int age_nvidias(const Kit *kit) {
    Plan plan = {.arena = kit->arena, .options = &(PlanOptions){.route = ROUTE_NOWHERE}};
    plan_add_inputs(&plan, &(Strings){(const char *[]){"."}, 1, 1});
    int status = STATUS_OK;
    for (size_t i = 0; i < plan.entries.count && !status; i++) {
        const Entry *entry = plan.entries.items[i];
        // Another user's file is none that this build made.
        if (entry->kind != ENTRY_SOURCE && S_ISREG(entry->status.st_mode) &&
            (entry->status.st_uid == geteuid() || !geteuid()) && may_be_nvidias(entry->path))
            status = outputs_age(kit, entry->path);
    }
    return status;
}

int makefiles_enter(const Kit *kit) {
    if (strpbrk(kit->root, " \t\n\"'\\$`;&|<>()*?[#%,="))
        return kit_fail(kit,
                        "make cannot use the toolkit '%s', whose path has a space or a special "
                        "character; set XDG_CACHE_HOME to another directory",
                        kit->root);
    int status = kit_write_own(kit, ".", "off.mk", span_of(switch_off));
    if (!status && access(KIT_OWN "/" OUTPUTS_LIST, F_OK) != 0) {
        status = age_nvidias(kit);
        status = status ? status : kit_write_own(kit, ".", OUTPUTS_LIST, span_of(""));
    }
    const char *line = arena_format(kit->arena, "%s\n", kit_path(kit, KIT_MAKEFILE));
    return status ? status : kit->host->output(span_of(line)) ? STATUS_OK : STATUS_FAILED;
}
