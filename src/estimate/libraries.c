#include "estimate/libraries.h"

#include <fnmatch.h>

const OtherLibrariesRow *libraries_of_header(const char *header) {
    for (size_t i = 0; i < OTHER_LIBRARIES_COUNT; i++) {
        const char *pattern = maps_text(other_libraries_rows[i].headers);
        if (*pattern == *header && fnmatch(pattern, header, 0) == 0)
            return &other_libraries_rows[i];
    }
    return NULL;
}
