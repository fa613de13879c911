// Making a build's compile_commands.json fit for clangd, on a machine with ROCm and no CUDA.
#pragma once

#include "toolkit/kit.h"

// The path is the file or its folder. A second call changes nothing. Returns a status.
int editor_prepare(const Kit *kit, const char *path);
