// How the project's build compiles each source, for the check and for --verify. The compilation
// database is believed first, then the build files. The user's own flags come last, and so win.
#pragma once

#include "tree/state.h"

// Reads the build files.
void compilations_read(Run *run);
// Has each source translated with the flags that those give it.
void compilations_give_flags(Run *run);

// With the flags that the build and the user give.
UnitBuild compilations_stated(const Run *run, Arena *arena, const Entry *entry);
// The same, and the folders that the header search finds. Safe to call from several threads. The
// source is the entry's.
UnitBuild compilations_find(const Run *run, Arena *arena, const Entry *entry, Span source);

// The headers that configuring would write, and that are not there yet.
MadeFiles compilations_made(const Run *run);
