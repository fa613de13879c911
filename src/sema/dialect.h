// The one test for whether a file is CUDA.
#pragma once

#include "sema/sema.h"

// What the files around this one are written in, as far as the caller knows.
typedef enum {
    COMPANY_ANY,          // some are CUDA, or none is HIP
    COMPANY_HIP,          // some are HIP, and none is CUDA
    COMPANY_HIP_INCLUDES, // so too, and one of them includes this file
} Company;

// A way to learn that, which is used only for a file that does not show its own vendor.
typedef struct {
    Company (*of)(void *context, struct Recent *recent, const char *path);
    void *context;
    // Files are changed in place with no backup, so a header that is HIP may have been CUDA just
    // now.
    bool leaves_no_trace;
} CompanySource;

// Sets the dialect. The file's headers must have been collected.
void dialect_find(Sema *sema, CompanySource company);
// Whether the file itself holds GPU code, and does not only include it.
bool dialect_shows_itself(const Sema *sema);

// Whether the file shows no vendor itself, and its headers show HIP and nothing of CUDA.
bool dialect_has_hip_headers(const Sema *sema);
