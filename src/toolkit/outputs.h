// What the compilers have written for each folder in which make or ninja runs, and with which
// settings, so that a build with others makes it again.
#pragma once

#include "toolkit/kit.h"

// Whether the program runs builds, as make does.
bool outputs_is_driver(const char *name);
// Makes the folder's outdated files look old, and becomes the real program of that name.
int outputs_run_driver(const Kit *kit, const char *name, const Strings *words);

// What a compiler calls its output where the command does not say.
const char *outputs_name(Arena *arena, const char *source, const char *ending);
// Notes that the source has been compiled to `output`, which is NULL if the command names none.
// Returns a status.
int outputs_note(const Kit *kit, const char *source, const char *output, bool has_gpu_code);
// Does for the current folder what the toolkit's make does as it starts, and prints the value of
// the variable by which the compilers then know the build. Returns a status.
int outputs_print_settings(const Kit *kit, const Strings *words);
// Makes the file look older than its sources. Returns a status.
int outputs_age(const Kit *kit, const char *path);

// The directories of the makes that run with a switch on. Each starts with two slashes.
#define OUTPUTS_VARIABLE "HIPIFY_OUTPUTS"
// In their KIT_OWN: the files that were built, each with a NUL after it. switch/off.mk reads it.
#define OUTPUTS_LIST "outputs"
// Adds the file to those lists, as outputs_note does too. Returns a status.
int outputs_list(const Kit *kit, const char *output);
