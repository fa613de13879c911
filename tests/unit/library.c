// The shared library, through its public header alone.
#include "translate/hipify.h"

#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include <cmocka.h>

static int set_up(void **state) {
    *state = hipify_translator_new();
    return !*state;
}

static int tear_down(void **state) {
    hipify_translator_free(*state);
    return 0;
}

static hipify_result *translated(hipify_translator *translator, const char *source) {
    hipify_result *result = NULL;
    assert_int_equal(hipify_translate(translator, "a.cu", source, strlen(source), &result),
                     HIPIFY_OK);
    assert_string_equal(hipify_translator_error(translator), "");
    return result;
}

static int gives(hipify_translator *translator, const char *source, const char *part) {
    hipify_result *result = translated(translator, source);
    int found = strstr(hipify_result_text(result), part) != NULL;
    hipify_result_free(result);
    return found;
}

static void each_option_changes_the_output(void **state) {
    static const struct {
        hipify_option option;
        int value;
        const char *source, *part;
    } cases[] = {
        {HIPIFY_OPTION_ROC, 1, "cublasHandle_t h;", "rocblas_handle"},
        {HIPIFY_OPTION_NATIVE_WARPS, 1, "__device__ int n() { return warpSize; }",
         "return warpSize"},
        {HIPIFY_OPTION_LAUNCH_MACRO, 1, "void f() { k<<<1, 1>>>(); }", "hipLaunchKernelGGL"},
        {HIPIFY_OPTION_CUDA_ARCH, 610, "#if __CUDA_ARCH__ >= 700\n#endif\n", "610"},
        {HIPIFY_OPTION_CUDA_VERSION, 11080, "#if CUDA_VERSION >= 12000\n#endif\n", "11080"},
        {HIPIFY_OPTION_ROCM_VERSION, 507, "int f() { return cudaGraphAddNode(); }",
         "cudaGraphAddNode"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(hipify_set_option(*state, cases[i].option, cases[i].value), HIPIFY_OK);
        if (!gives(*state, cases[i].source, cases[i].part))
            fail_msg("no '%s'", cases[i].part);
        assert_int_equal(hipify_set_option(*state, cases[i].option, 0), HIPIFY_OK);
        assert_false(gives(*state, cases[i].source, cases[i].part));
    }
}

static void bad_values_are_refused(void **state) {
    assert_int_equal(hipify_set_option(*state, (hipify_option)99, 0), HIPIFY_BAD_VALUE);
    assert_int_equal(hipify_set_option(*state, HIPIFY_OPTION_AST, 3), HIPIFY_BAD_VALUE);
    assert_int_equal(hipify_set_option(*state, HIPIFY_OPTION_ROC, -1), HIPIFY_BAD_VALUE);
    assert_int_equal(hipify_map_name(*state, "", "b"), HIPIFY_BAD_VALUE);
    assert_int_equal(hipify_set_option(*state, HIPIFY_OPTION_ROCM_VERSION, 100), HIPIFY_BAD_VALUE);
    assert_non_null(strstr(hipify_translator_error(*state), "the release is too old"));
    hipify_result *result = NULL;
    assert_int_equal(hipify_translate(*state, "a.cu", "", SIZE_MAX, &result), HIPIFY_TOO_LARGE);
    assert_int_equal(hipify_translate(*state, "a.cu", "a\0b\0", 4, &result), HIPIFY_NOT_TEXT);
    assert_non_null(strstr(hipify_translator_error(*state), "UTF-16"));
    assert_null(result);
}

static void flags_and_maps_are_copied(void **state) {
    const char *source = "#include <old.h>\nint before;\n";
    const char *call = "#include <own_free.h>\nvoid f() { cudaFree(0); }\n";
    assert_true(gives(*state, call, "hipFree"));
    char flag[] = "-Itests/unit/inputs", name[] = "after";
    assert_int_equal(hipify_add_flag(*state, flag), HIPIFY_OK);
    assert_int_equal(hipify_map_name(*state, "before", name), HIPIFY_OK);
    assert_int_equal(hipify_map_include(*state, "old.h", "new.h"), HIPIFY_OK);
    flag[0] = name[0] = '\0';
    assert_true(gives(*state, source, "<new.h>\nint after;"));
    assert_true(gives(*state, call, "cudaFree"));
}

static void a_result_outlives_its_translator(void **state) {
    const char *source =
        "#include <cuda_runtime.h>\nvoid f() { cudaFree(0); cudaEGLStreamConsumerConnect(); }\n";
    hipify_result *result = translated(*state, source);
    hipify_translator_free(*state);
    *state = NULL;
    assert_int_equal(hipify_result_length(result), strlen(hipify_result_text(result)));
    assert_int_equal(hipify_result_edit_count(result), 2);
    const hipify_edit *edit = hipify_result_edit(result, 1);
    assert_int_equal(hipify_edit_start(edit), strstr(source, "cudaFree") - source);
    assert_int_equal(hipify_edit_end(edit) - hipify_edit_start(edit), strlen("cudaFree"));
    assert_string_equal(hipify_edit_text(edit), "hipFree");
    assert_null(hipify_result_edit(result, 2));
    assert_int_equal(hipify_result_warning_count(result), 1);
    const hipify_warning *warning = hipify_result_warning(result, 0);
    assert_int_equal(hipify_warning_line(warning), 2);
    assert_int_equal(hipify_warning_column(warning), 25);
    assert_non_null(strstr(hipify_warning_message(warning), "cudaEGLStreamConsumerConnect"));
    assert_null(hipify_result_warning(result, 1));
    hipify_result_free(result);
}

static void running_out_of_memory_is_a_status(void **state) {
#ifdef __SANITIZE_ADDRESS__
    skip(); // ASan ends the process instead of failing an allocation.
#endif
    enum { SIZE = 64 << 20 };
    char *source = calloc(SIZE, 1);
    struct rlimit old;
    getrlimit(RLIMIT_AS, &old);
    setrlimit(RLIMIT_AS, &(struct rlimit){SIZE, old.rlim_max});
    hipify_result *result = NULL;
    hipify_status status = hipify_translate(*state, "a.cu", source, SIZE, &result);
    setrlimit(RLIMIT_AS, &old);
    free(source);
    assert_int_equal(status, HIPIFY_NO_MEMORY);
    assert_null(result);
    assert_true(gives(*state, "void f() { cudaFree(0); }", "hipFree"));
}

// The translator's worker is this thread's only child.
static void kill_parser(hipify_translator *translator) {
    assert_true(
        gives(translator, "int cudaFree(int);\nint f(void *p) { return cudaFree(p); }", "hipFree"));
    char children[32] = "";
    FILE *list = fopen("/proc/thread-self/children", "r");
    assert_non_null(list);
    assert_non_null(fgets(children, sizeof children, list));
    fclose(list);
    long worker = strtol(children, NULL, 10);
    assert_true(worker > 1);
    assert_int_equal(kill((pid_t)worker, SIGKILL), 0);
}

static void a_parser_that_is_killed_is_a_status(void **state) {
    const char *sources[][2] = {
        {"int cudaFree(int);\nint g(void *p) { return cudaFree(p); }", "the parser was killed"},
        {"namespace n {\n#include \"tests/unit/inputs/asks.h\"\n}\n",
         "asks.h: the parser was killed"}};
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        const char *source = sources[i][0];
        hipify_result *result = NULL;
        kill_parser(*state);
        assert_int_equal(hipify_translate(*state, "a.cu", source, strlen(source), &result),
                         HIPIFY_PARSER_FAILED);
        assert_null(result);
        assert_non_null(strstr(hipify_translator_error(*state), sources[i][1]));
        hipify_result_free(translated(*state, source));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_option_changes_the_output, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_values_are_refused, set_up, tear_down),
        cmocka_unit_test_setup_teardown(flags_and_maps_are_copied, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_result_outlives_its_translator, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_parser_that_is_killed_is_a_status, set_up, tear_down),
        cmocka_unit_test_setup_teardown(running_out_of_memory_is_a_status, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
