// How builds compile their sources, from the small projects of inputs/reading.txt.
#include "buildfiles/reading/reading.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "buildfiles/build.h"
#include "test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static const char *root;
static Project project;

static void start(void) {
    char folder[] = "/tmp/hipify-c-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    root = paths_resolve(&arena, folder);
    project = (Project){root, .by_path = {.arena = &arena}};
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void finish(void) {
    assert_int_equal(nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
}

static void add_file(const char *name, Span text) {
    ProjectFile file = {paths_join(&arena, root, name), build_kind(name), .text = text};
    assert_int_equal(write_mirror(&arena, file.path, 0644, text), 0);
    if (file.kind)
        project_add(&project, &file);
}

static void add_without_root(Buffer *out, const char *text) {
    const char *at = strstr(text, root), *rest = at ? at + strlen(root) : "";
    buffer_add(out, text, at ? (size_t)(at - text) : strlen(text));
    buffer_add_text(out, !at ? "" : *rest ? rest + 1 : ".");
}

static const char *described(const Reading *reading) {
    Buffer out = {.arena = &arena};
    for (size_t i = 0; i < reading->compilations.count; i++) {
        const Compilation *unit = reading->compilations.items[i];
        assert_ptr_equal(reading_find(reading, unit->source), unit);
        add_without_root(&out, unit->source);
        buffer_add_text(&out, unit->is_gpu ? " gpu" : unit->by_gpu_compiler ? " nvcc" : " host");
        for (size_t j = 0; j < unit->flags.count; j++) {
            buffer_add_char(&out, ' ');
            add_without_root(&out, unit->flags.items[j]);
        }
        buffer_add_text(&out, unit->has_variants ? " ..." : "");
        buffer_add_text(&out, unit->doubt ? " ?\n" : "\n");
    }
    for (size_t i = 0; i < reading->generated.count; i++) {
        add_without_root(&out, reading->generated.items[i].path);
        buffer_add_text(&out, ":\n");
        add_without_root(&out, reading->generated.items[i].text.data);
    }
    for (size_t i = 0; i < reading->limits.count; i++)
        buffer_format(&out, "beyond %s\n", reading->limits.items[i].limit);
    buffer_add_text(&out, reading->is_complete ? "" : "incomplete\n");
    return buffer_text(&out);
}

TEST(small_projects) {
    Span cases;
    assert_int_equal(file_read(&arena, "tests/unit/inputs/reading.txt", &cases), 0);
    int checked = 0;
    start();
    for (const char *at = strstr(cases.data, "\n--- "); at;) {
        const char *body = strchr(at + 1, '\n'), *next = strstr(body, "\n--- ");
        char *names = arena_copy(&arena, at + 5, (size_t)(body - at - 5));
        const char *text =
            arena_copy(&arena, body + 1, next ? (size_t)(next - body) : strlen(body + 1));
        if (span_starts(span_of(names), "gives:")) {
            assert_string_equal(described(reading_of(&arena, &project)), text);
            checked++;
            finish();
            start();
        } else {
            for (const char *name; (name = strsep(&names, " "));)
                add_file(name, span_of(text));
        }
        at = next;
    }
    finish();
    assert_true(checked > 10);
}

// Each of these would run for ever, or fill the memory.
TEST(endless_builds_are_given_up) {
    static const char deep[] = "1000 nested variables, calls or files",
                      large[] = "256 MB of expanded text";
    static const char *const builds[][3] = {
        {"Makefile", "include Makefile\n", deep},
        {"Makefile", "f = $(call f,$1$1)\nX := $(call f,a)\n", large},
        {"Makefile",
         "N = 0 1 2 3 4 5 6 7 8 9\nf = $(foreach a,$N,$(foreach b,$N,$(foreach c,$N,$a)))\n"
         "X := $(foreach d,$f,$(foreach e,$f,$f))\n",
         large},
        {"CMakeLists.txt", "include(CMakeLists.txt)\n", deep},
        {"CMakeLists.txt", "macro(m)\nm()\nendmacro()\nm()\n", deep},
        {"CMakeLists.txt", "set(a a)\nwhile(1)\nset(a ${a}${a})\nendwhile()\n", large},
        {"CMakeLists.txt", "set(a a)\nforeach(i RANGE 60)\nlist(APPEND a ${a})\nendforeach()\n",
         large},
        {"CMakeLists.txt", "while(1)\nendwhile()\n", "10000 iterations of a while() loop"},
    };
    for (size_t i = 0; i < sizeof builds / sizeof *builds; i++) {
        start();
        add_file(builds[i][0], span_of(builds[i][1]));
        add_file("sub/k.cu", span_of(""));
        add_file("sub/GNUmakefile", span_of("all: ; nvcc k.cu\n"));
        assert_string_equal(
            described(reading_of(&arena, &project)),
            arena_format(&arena, "sub/k.cu gpu\nbeyond %s\nincomplete\n", builds[i][2]));
        finish();
    }
}

// Each takes a quarter, and the builds after them are not followed either.
TEST(all_builds_share_a_limit) {
    start();
    for (int i = 0; i < 4; i++)
        add_file(arena_format(&arena, "%d/Makefile", i),
                 span_of("f = $(call f,$1$1)\nX := $(call f,a)\n"));
    add_file("sub/k.cu", span_of(""));
    add_file("sub/Makefile", span_of("all: ; nvcc k.cu\n"));
    assert_string_equal(described(reading_of(&arena, &project)),
                        "beyond 256 MB of expanded text\nbeyond 256 MB of expanded text\n"
                        "beyond 256 MB of expanded text\n"
                        "beyond 1 GB of expanded text for all builds\n"
                        "beyond 1 GB of expanded text for all builds\nincomplete\n");
    finish();
}

RUN_TESTS(cmocka_unit_test(small_projects), cmocka_unit_test(endless_builds_are_given_up),
          cmocka_unit_test(all_builds_share_a_limit))
