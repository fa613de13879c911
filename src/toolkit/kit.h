// A toolkit: the folder that --toolkit writes, and what its programs go by.
#pragma once

#include "base/lists.h"
#include "nvcc/defaults.h"
#include "translate/translate.h"
#include "tree/run.h"

// Below the folder.
#define KIT_OPTIONS "hipify-c.options"
#define KIT_DIGEST "hipify-c.digest" // of the program and the options
#define KIT_MAP "maps/%zu"           // a copy of each --map
#define KIT_PROGRAM "bin/nvcc"
#define KIT_ROCM "rocm"                    // a link to ROCm's folder
#define KIT_ROCM_LIBRARIES "lib64/rocm"    // and one to that of its libraries
#define KIT_SCRIPT "lib64/lib%s_static.so" // a linker script for all that stands for a library
#define KIT_DIVERTER "hipify-c.so"         // see overlay/divert.h
#define KIT_LIBCU "libcu"     // libcu++'s headers, which must not be found before ROCm's
#define KIT_HELPERS "hipify/" // in `include`: the large helpers
#define KIT_WITNESS "include/hipify_witness.h" // it does not compile outside a view

#define KIT_TOOLS "libexec"                 // the programs that a switch starts
#define KIT_MAKEFILE KIT_TOOLS "/switch.mk" // what a Makefile's switch includes

// In a build's directory: what hipify-c keeps there.
#define KIT_OWN ".hipify-c"

#define KIT_GPUS_VARIABLE "HIPIFY_OFFLOAD_ARCH"

// With this macro, each of the toolkit's headers includes what a translation would. They all start
// with the test for it.
#define KIT_MACRO "HIPIFY_TOOLKIT"
#define KIT_HEADER_START "#ifdef " KIT_MACRO "\n"

// Everything is borrowed.
typedef struct {
    Arena *arena;
    const Host *host;
    const char *root; // resolved
    RunOptions run;   // what was chosen when the toolkit was made
    // kit_load sets these.
    UserMap map;
    uint64_t digest; // of all that a translation depends on, but for the sources and their flags
    // A compiler's commands may be shown, and may be left at that.
    bool is_verbose, is_dry;
} Kit;

// Reads the maps, and reports its errors.
bool kit_load(Kit *kit);
uint64_t kit_mix(uint64_t digest, Span more);

// An empty one counts as unset.
const char *kit_variable(const char *name, const char *otherwise);
const char *kit_path(const Kit *kit, const char *below);
const char *kit_rocm(const Kit *kit);           // resolved
const char *kit_rocm_libraries(const Kit *kit); // the same
// Makes the folder the first in a variable such as PATH.
void kit_put_first(Arena *arena, const char *variable, const char *folder);
// Writes a file below the folder's KIT_OWN, which git is told to ignore. Returns a status.
int kit_write_own(const Kit *kit, const char *folder, const char *name, Span content);
Strings kit_list(Arena *arena, ToolkitList list);
// Whether a pattern of that list matches.
bool kit_lists(ToolkitList list, const char *text);
// As a message gives an absolute path: relative, if it lies below the current folder.
const char *kit_shortened(Arena *arena, const char *path);
// The first program of that name on PATH that is no toolkit's; a path is taken as it is, unless it
// leads into a toolkit. NULL if there is none.
const char *kit_find_program(Arena *arena, const char *name);
// The folders of PATH, less those of toolkits.
Strings kit_outside_path(Arena *arena);

// For the builders of commands. The words end with NULL.
void kit_add(Arena *arena, Strings *command, ...) __attribute__((sentinel));
void kit_add_default(Arena *arena, Strings *command, NvccDefault name);
// Those that a command gets unless it names its own.
const char *kit_gpus(const Kit *kit);
// The HIP compiler with the flags that name ROCm and the GPUs. `gpus` may be NULL.
Strings kit_hip_command(const Kit *kit, const char *gpus);
// Adds what has to follow the build's own flags in such a command.
void kit_end_hip_flags(const Kit *kit, Strings *command);
// Adds what finds the toolkit's headers, where a macro or -include names one.
void kit_add_header_flags(const Kit *kit, Strings *command);
// Adds what a host compiler needs for HIP's headers.
void kit_add_host_flags(const Kit *kit, Strings *command);

// What a translation has in the place of an #include of that header.
const char *kit_translate_include(const Kit *kit, Translator *translator, const char *name);

// Reports it, and returns STATUS_FAILED.
int kit_fail(const Kit *kit, const char *format, ...) __attribute__((format(printf, 2, 3)));
