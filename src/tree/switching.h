// A run of --switch: which build files of a project get the switch, under which name, and where
// the change goes.
#pragma once

#include "buildfiles/project.h"
#include "tree/run.h"

// The command that builds that file's project with its switch on, from the current directory.
const char *switching_command(Arena *arena, const char *path, BuildKind kind, const char *name);

// The input is a project's directory or a build file. `name` may be NULL. Returns as run_translate.
int switching_run(Arena *arena, const Host *host, const RunOptions *options, const char *name,
                  const char **refusal);
