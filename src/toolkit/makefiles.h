// What the switch of a Makefile calls.
#pragma once

#include "toolkit/kit.h"

// Prepares the current directory for a build with the toolkit, and prints the name of the file that
// its Makefile is to include. Returns a status.
int makefiles_enter(const Kit *kit);
