// --exec sets the variables once, for a whole build. A build with the switch is started plainly, so
// there each command is launched through the toolkit instead.
#include "toolkit/activation.h"

#include "toolkit/foreign.h"
#include "toolkit/overlay/divert.h"
#include "toolkit/process.h"
#include "toolkit/programs.h"
#include "toolkit/pytorch.h"

#include <stdlib.h>

// LD_PRELOAD cannot name a path with a blank in it.
static void divert_compilers(const Kit *kit) {
    if (strchr(kit->root, ' '))
        return;
    const char *others = kit_variable("LD_PRELOAD", ""), *own = kit_path(kit, KIT_DIVERTER);
    if (!strstr(others, own))
        setenv("LD_PRELOAD", arena_format(kit->arena, "%s%s%s", others, *others ? " " : "", own),
               1);
    setenv(DIVERT_PROGRAM, kit_path(kit, KIT_PROGRAM), 1);
    setenv(DIVERT_NAMES, arena_format(kit->arena, "%s nvcc", wrapper_names()), 1);
}

void activation_set(const Kit *kit) {
    const char *homes[] = {"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"};
    for (size_t i = 0; i < sizeof homes / sizeof *homes; i++)
        setenv(homes[i], kit->root, 1);
    // Projects seek NCCL, cuDNN and CUB where CMake looks for any library.
    kit_put_first(kit->arena, "CMAKE_PREFIX_PATH", kit->root);
    setenv("CUDACXX", kit_path(kit, KIT_PROGRAM), 1);
    setenv("PATH", "/usr/bin:/bin", 0);
    kit_put_first(kit->arena, "PATH", kit_path(kit, "bin"));
    pytorch_activate(kit);
    divert_compilers(kit);
}

// A compiler that comes first needs no diverter, so the toolkit's path may have a blank then.
int activation_launch(const Kit *kit, const Strings *command) {
    if (!command->count)
        return kit_fail(kit, "there is no command to launch");
    const char *name = command->items[0];
    Strings direct = {0};
    if (!wrapper_is_for(basename(name))) {
        activation_set(kit);
        return process_become(kit, NULL, command);
    }
    strings_add_all(kit->arena, &direct, command);
    direct.items[0] = kit_path(kit, KIT_PROGRAM);
    return process_become(kit, name, &direct);
}

int activation_run_recipe(const Kit *kit, const Strings *command) {
    if (!command->count)
        return kit_fail(kit, "there is no shell to run");
    Strings own = {0};
    strings_add_all(kit->arena, &own, command);
    own.items[own.count - 1] = foreign_replace_programs(kit, own.items[own.count - 1]);
    activation_set(kit);
    return process_become(kit, NULL, &own);
}
