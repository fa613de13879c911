// The installed libraries take HIP's types, so their headers are translated. Their packages name
// ROCm's files by the paths that the build used, and so need neither CUDA nor a toolkit of ours.
#include "toolkit/installed.h"

#include "base/file.h"
#include "base/lines.h"
#include "base/paths.h"
#include "base/write.h"
#include "buildfiles/cmake_syntax.h"
#include "toolkit/foreign.h"

#include <ctype.h>
#include <errno.h>
#include <unistd.h>

#define TARGET_PREFIX "hipify-rocm::"

typedef struct {
    const Kit *kit;
    bool is_cmake;
    Buffer text;
    VECTOR(const LibrariesRow *) targets; // that the text needs
} Package;

// ROCm's libraries that stand for CUDA's, of those that are installed.
static Strings libraries_of(const Kit *kit, const LibrariesRow *row) {
    Strings names = {0};
    MapText both[] = {row->hip, kit->run.translate.target.roc ? row->roc : 0};
    for (size_t i = 0; i < sizeof both / sizeof *both; i++)
        if (both[i] && access(arena_format(kit->arena, "%s/lib%s.so", kit_rocm_libraries(kit),
                                           maps_text(both[i])),
                              F_OK) == 0)
            vector_push(kit->arena, &names, maps_text(both[i]));
    return names;
}

static const LibrariesRow *library_named(Span name) {
    const LibrariesRow *row = name.length ? build_library(name) : NULL;
    return row && row->hip ? row : NULL;
}

static void add_library(Package *package, const LibrariesRow *row) {
    const Kit *kit = package->kit;
    if (package->is_cmake) {
        buffer_format(&package->text, TARGET_PREFIX "%s", maps_text(row->name));
        for (size_t i = 0; i < package->targets.count; i++)
            if (package->targets.items[i] == row)
                return;
        vector_push(kit->arena, &package->targets, row);
        return;
    }
    Strings names = libraries_of(kit, row);
    buffer_format(&package->text, "-L%s", kit_rocm_libraries(kit));
    for (size_t i = 0; i < names.count; i++)
        buffer_format(&package->text, " -l%s", names.items[i]);
}

// The part is what follows a toolkit's folder.
static void add_path(Package *package, const char *part) {
    const Kit *kit = package->kit;
    const char *name = basename(part);
    const LibrariesRow *row = span_starts(span_of(name), "lib")
                                  ? library_named((Span){name + 3, strcspn(name, ".") - 3})
                                  : NULL;
    if (row)
        add_library(package, row);
    else if (strstr(part, "/include"))
        buffer_format(&package->text, "%s%s", kit_rocm(kit), strstr(part, "/include"));
    else
        buffer_add_text(&package->text,
                        strstr(part, "/lib") ? kit_rocm_libraries(kit) : kit_rocm(kit));
}

// These take what starts at that place in a line, and return its length, or 0.

static size_t take_path(Package *package, const char *at) {
    const Kit *kit = package->kit;
    // Our own path may have a blank in it.
    size_t length = span_starts(span_of(at), kit->root) ? strlen(kit->root) : 0;
    length += strcspn(at + length, " \t\r\n\"';:,>)");
    const char *part = *at == '/' ? foreign_part(kit, arena_copy(kit->arena, at, length)) : NULL;
    if (!part || span_starts(span_of(part), "/bin"))
        return 0;
    add_path(package, part);
    return length;
}

static size_t take_library(Package *package, const char *at, bool may_be_bare) {
    const char *prefix = span_starts(span_of(at), "CUDA::") ? "CUDA::"
                         : span_starts(span_of(at), "-l")   ? "-l"
                                                            : "";
    Span name = build_name_at(at + strlen(prefix), strchr(at, '\0'));
    bool ends = strchr(" \t\r\n\";>)", *text_end(name));
    const LibrariesRow *row = ends && (*prefix || may_be_bare) ? library_named(name) : NULL;
    if (!row)
        return 0;
    add_library(package, row);
    return strlen(prefix) + name.length;
}

static void add_line(Package *package, const char *line) {
    Span start = span_of(line + strspn(line, " \t"));
    bool lists_libraries = span_starts(start, "INTERFACE_LINK_LIBRARIES ");
    for (const char *at = line; *at;) {
        Span before = text_between(line, at);
        bool starts_word = at == line || strchr(" \t\";=,(", at[-1]) ||
                           (at[-1] == ':' && !span_ends(before, "::"));
        bool follows_flag = span_ends(before, "-I") || span_ends(before, "-L");
        size_t length = starts_word || follows_flag ? take_path(package, at) : 0;
        if (!length && starts_word)
            length = take_library(package, at, lists_libraries);
        if (!length)
            buffer_add_char(&package->text, *at);
        at += length ? length : 1;
    }
}

// CMake.

static bool seeks_cuda(const Command *command) {
    bool finds = cmake_is(command, "find_dependency") || cmake_is(command, "find_package");
    Span name = cmake_argument(command, 0);
    return finds ? build_is_one_of(BUILDLIST_TOOLKIT_PACKAGES, name) ||
                       build_is_one_of(BUILDLIST_HEADER_PACKAGES, name)
                 : cmake_is(command, "enable_language") && span_is(name, "CUDA");
}

// A project with the switch on may count on the package to find CUDA for it.
static Span with_optional_cuda(Arena *arena, Span source) {
    const char *fault = NULL, *ending = lines_ending(source);
    Commands commands = cmake_parse(arena, source, false, &fault);
    Edits edits = {0};
    for (size_t i = 0; i < commands.count; i++) {
        Span whole = commands.items[i].whole;
        uint32_t start = (uint32_t)(whole.data - source.data);
        if (seeks_cuda(&commands.items[i]) &&
            !(i && span_is(commands.items[i - 1].whole, "if(HIPIFY_TOOLKIT)")))
            vector_push(arena, &edits,
                        (Edit){start, start + (uint32_t)whole.length,
                               arena_format(arena, "if(HIPIFY_TOOLKIT)%s  %.*s%sendif()", ending,
                                            (int)whole.length, whole.data, ending)});
    }
    return edits_apply(arena, source, &edits);
}

static void define_target(const Kit *kit, const LibrariesRow *row, Buffer *out) {
    const char *name = arena_format(kit->arena, TARGET_PREFIX "%s", maps_text(row->name));
    Strings names = libraries_of(kit, row);
    buffer_format(out,
                  "if(NOT TARGET %s)\n"
                  "  add_library(%s INTERFACE IMPORTED)\n"
                  "  set_target_properties(%s PROPERTIES\n"
                  "    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__\n"
                  "    INTERFACE_INCLUDE_DIRECTORIES [=[%s/include]=]\n"
                  "    INTERFACE_LINK_LIBRARIES [=[",
                  name, name, name, kit_rocm(kit));
    for (size_t i = 0; i < names.count; i++)
        buffer_format(out, "%s%s/lib%s.so", i ? ";" : "", kit_rocm_libraries(kit), names.items[i]);
    buffer_add_text(out, "]=])\nendif()\n");
}

static Span with_targets(const Package *package) {
    Span text = span_of(buffer_text(&package->text));
    size_t mark = lines_mark_length(text);
    Buffer out = {.arena = package->kit->arena};
    buffer_add(&out, text.data, mark);
    if (package->targets.count)
        buffer_add_text(&out, "# Added by hipify-c: ROCm's libraries, in the place of CUDA's.\n");
    for (size_t i = 0; i < package->targets.count; i++)
        define_target(package->kit, package->targets.items[i], &out);
    buffer_add_text(&out, text.data + mark);
    return span_of(buffer_text(&out));
}

// pkg-config.

static Span with_platform(const Kit *kit, Span text) {
    const char *line = strstr(text.data, "\nCflags:");
    if (!line || strstr(line, "__HIP_PLATFORM_AMD__"))
        return text;
    line += strlen("\nCflags:");
    const char *headers = paths_join(kit->arena, kit_rocm(kit), "include");
    return span_of(arena_format(kit->arena, "%.*s -D__HIP_PLATFORM_AMD__ -I%s%s",
                                (int)(line - text.data), text.data, headers, line));
}

static int finish_package(const Kit *kit, const char *path, bool is_cmake) {
    Arena *arena = kit->arena;
    Span source;
    int error = file_read(arena, path, &source);
    if (error)
        return kit_fail(kit, "cannot read '%s': %s", path, strerror(error));
    if (strlen(source.data) < source.length)
        return STATUS_OK;
    Package package = {kit, is_cmake, .text = {.arena = arena}};
    Span text = is_cmake ? with_optional_cuda(arena, source) : source;
    for (size_t at = 0, next; at < text.length; at = next)
        add_line(&package, arena_copy(arena, text.data + at, (next = lines_next(text, at)) - at));
    text = with_targets(&package);
    if (span_equals(text, source))
        return STATUS_OK;
    error = write_file(arena, path, is_cmake ? text : with_platform(kit, text));
    return error ? kit_fail(kit, "cannot write '%s': %s", path, strerror(error)) : STATUS_OK;
}

// The warnings are shown, as the build need not have read every header.
static int translate_headers(const Kit *kit, const Strings *headers) {
    RunOptions run = kit->run;
    run.inputs = *headers;
    run.plan.route = ROUTE_IN_PLACE;
    run.no_backup = true;
    const char *refusal = NULL;
    int status = headers->count ? run_translate(kit->arena, kit->host, &run, &refusal) : STATUS_OK;
    return refusal ? kit_fail(kit, "%s", refusal) : status;
}

// A link may lead into the sources. A module that finds a package describes nothing of this one.
int installed_finish(const Kit *kit, const Strings *paths) {
    Strings headers = {0};
    int status = STATUS_OK;
    for (const char **path = paths->items; path < paths->items + paths->count && !status; path++) {
        struct stat file;
        Span ending = span_of(paths_ending(*path));
        if (lstat(*path, &file) != 0)
            status = kit_fail(kit, "cannot read '%s': %s", *path, strerror(errno));
        else if (S_ISDIR(file.st_mode))
            status =
                kit_fail(kit, "'%s' is a directory; name the files that were installed", *path);
        else if (!S_ISREG(file.st_mode))
            continue;
        else if (build_is_one_of(BUILDLIST_HEADER_ENDINGS, ending))
            vector_push(kit->arena, &headers, *path);
        else if (list_has(".cmake .pc", ending) && !span_starts(span_of(basename(*path)), "Find"))
            status = finish_package(kit, *path, span_is(ending, ".cmake"));
    }
    return status ? status : translate_headers(kit, &headers);
}
