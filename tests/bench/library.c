// library FILE COUNT
// Translates the file so many times with one translator.
#include <hipify.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    char *source = NULL;
    size_t room = 0;
    ssize_t length = file ? getdelim(&source, &room, '\0', file) : -1;
    hipify_translator *translator = length < 0 ? NULL : hipify_translator_new();
    if (!translator)
        return EXIT_FAILURE;
    for (int left = atoi(argv[2]); left > 0; left--) {
        hipify_result *result;
        if (hipify_translate(translator, argv[1], source, (size_t)length, &result) != HIPIFY_OK) {
            fprintf(stderr, "%s\n", hipify_translator_error(translator));
            return EXIT_FAILURE;
        }
        hipify_result_free(result);
    }
    hipify_translator_free(translator);
    return EXIT_SUCCESS;
}
