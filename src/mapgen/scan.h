// Reads one vendor release with libclang and lists its declarations.
#pragma once

#include <stdio.h>

// Parses the unit, a file of #include lines, and writes one dump line for each declaration; dump.h
// describes them. Headers found through -I are the vendor's. An error in a header is fatal unless
// its message matches the regular expression `tolerated`.
void scan_unit(const char *unit, const char *tolerated, const char *const *flags, int flag_count,
               FILE *dump);
