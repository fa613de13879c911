// A run of --switch: which build files of a project get the switch, under which name, and where
// the change goes.
#pragma once

#include "tree/run.h"

// The input is a project's directory or a build file. `name` may be NULL. Returns as run_translate.
int switching_run(Arena *arena, const Host *host, const RunOptions *options, const char *name,
                  const char **refusal);
