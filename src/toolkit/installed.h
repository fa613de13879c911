// What a build for AMD has installed, made fit for a project that knows nothing of hipify-c.
#pragma once

#include "toolkit/kit.h"

// Changes those of the files that are headers, or CMake's or pkg-config's. Returns a status.
int installed_finish(const Kit *kit, const Strings *paths);
