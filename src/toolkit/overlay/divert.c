// It acts as the compiler starts, so it does not matter how the build starts programs.
#include "toolkit/overlay/divert.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <unistd.h>

// NVIDIA's nvcc has the same name.
static bool is_toolkits_program(void) {
    static const char options[] = "../hipify-c.options";
    char own[PATH_MAX + sizeof options] = "";
    if (readlink("/proc/self/exe", own, PATH_MAX - 1) < 0)
        return true;
    memcpy(basename(own), options, sizeof options);
    return access(own, F_OK) == 0;
}

// For a script the first word is its interpreter, which goes on to start the real compiler.
__attribute__((constructor)) static void divert(int count, char **words) {
    const char *program = getenv(DIVERT_PROGRAM), *names = getenv(DIVERT_NAMES);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the kernel gives it.
    char *path = (char *)getauxval(AT_EXECFN);
    if (!program || !names || !count || !path || strcmp(basename(path), basename(words[0])) != 0 ||
        !divert_is_compiler(basename(path), names) || is_toolkits_program())
        return;
    words[0] = path;
    execv(program, words);
}

// The build's own programs may use AddressSanitizer, which refuses to follow a preloaded library.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((visibility("default"))) const char *__asan_default_options(void);
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__asan_default_options(void) {
    return "verify_asan_link_order=0";
}
