// The port of one CMake file, as it goes from command to command.
#pragma once

#include "buildfiles/cmake_survey.h"

typedef struct {
    const char *name;
    size_t depth;
} Found;

typedef struct {
    Build *build;
    const CmakeSurvey *survey;
    Commands commands;
    VECTOR(const Command *) blocks; // the open if(), function() and their like
    VECTOR(Found) found;            // the packages that are sure to have been looked for by now
    // The outermost command around the first that needs cmake_module.h's functions, or NULL.
    const Command *module_user;
    bool is_installed; // a package's configuration file, which runs without those functions
    bool has_gpu;
} Lists;

static inline void cmake_need_module(Lists *lists, const Command *command) {
    if (!lists->module_user)
        lists->module_user = lists->blocks.count ? lists->blocks.items[0] : command;
}

// Languages and packages (cmake_finding.c). The first returns whether the command is dealt with.
bool cmake_port_finding(Lists *lists, const Command *command);
// Looks for the package before the command. A build that may do without it does not require it.
void cmake_need_package(Lists *lists, const Command *command, const char *package, bool is_sure);
// For a command of FindCUDA's in a project that leaves it to another package to load them.
void cmake_need_find_cuda(Lists *lists, const Command *command);
// The GPUs of --offload-arch, as one argument.
const char *cmake_gpu_list(const Lists *lists);

// Names and flags in the arguments of a command (cmake_names.c).
void cmake_port_arguments(Lists *lists, const Command *command);

// Keeps the arguments that the edits after the first `earlier_edits` may empty (cmake_positions.c).
void cmake_keep_arguments(const Lists *lists, const Command *command, size_t earlier_edits);

// Commands that run nvcc, ask about the GPU or try a source (cmake_programs.c).
void cmake_port_programs(Lists *lists, const Command *command);
