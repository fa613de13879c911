// The library that --exec preloads into all of a build. A compiler that is started by its full
// path finds it there, and gives way to the toolkit's program, which then starts it again.
#pragma once

#include <stdbool.h>
#include <string.h>

// The toolkit's program, and the compilers' names. The program removes the first.
#define DIVERT_PROGRAM "HIPIFY_DIVERT"
#define DIVERT_NAMES "HIPIFY_COMPILERS"

// Whether it is one of the names, which blanks part, with or without a target and a version.
static inline bool divert_is_compiler(const char *name, const char *names) {
    size_t length = strlen(name);
    const char *dash = strrchr(name, '-');
    if (dash && dash[1] && !dash[1 + strspn(dash + 1, "0123456789.")])
        length = (size_t)(dash - name);
    dash = memrchr(name, '-', length);
    if (dash && !memmem(name, length, "-linux", strlen("-linux")))
        return false;
    const char *stem = dash ? dash + 1 : name;
    length -= (size_t)(stem - name);
    for (; *names; names += strcspn(names, " "), names += *names == ' ')
        if (strcspn(names, " ") == length && memcmp(names, stem, length) == 0)
            return true;
    return false;
}

extern const unsigned char divert_bytes[];
extern const unsigned divert_size;
