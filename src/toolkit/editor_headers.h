// Headers with CUDA's file names, under which an untranslated source can be parsed as HIP.
#pragma once

#include "toolkit/kit.h"

#define EDITOR_HEADERS "clangd" // below KIT_OWN

// Writes them below the folder's KIT_OWN. Returns a status.
int editor_headers_write(const Kit *kit, const char *folder);
