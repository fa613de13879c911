// Help with the language itself.
#include <hip/hip_runtime.h>

#ifndef HIPIFY_HAS_HIPIFY_PREFERRED
#define HIPIFY_HAS_HIPIFY_PREFERRED
// HIP defines this operator too. The attribute breaks the tie in favour of the one that bears it.
#if defined(__clang__) && !defined(__NVCC__)
#define HIPIFY_PREFERRED __attribute__((enable_if(true, "")))
#else
#define HIPIFY_PREFERRED
#endif
#endif
