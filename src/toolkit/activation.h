// Leading the programs of a build to the toolkit.
#pragma once

#include "toolkit/kit.h"

// Sets the variables of --exec in this process. A second call changes nothing.
void activation_set(const Kit *kit);

// These run a command with those variables, and return a status if they return at all.

// For a compiler's or a linker's command.
int activation_launch(const Kit *kit, const Strings *command);
// For a shell's, whose last word is a script.
int activation_run_recipe(const Kit *kit, const Strings *command);
