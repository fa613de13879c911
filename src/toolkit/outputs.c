// make sees neither a toolkit's options nor the environment, and many Makefiles list no headers. So
// the toolkit stands in front of it too. A record is the settings, a line end, and the file's path.
#include "toolkit/outputs.h"

#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "buildfiles/text.h"
#include "toolkit/cache.h"
#include "toolkit/history.h"
#include "toolkit/process.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

// Three digests, each with a dash: of the innermost make's folder, of the toolkit and of the GPUs.
// They are those that make started with, so that a Makefile may set the GPUs itself.
#define SETTINGS_VARIABLE "HIPIFY_SETTINGS"
enum { PART = sizeof "0123456789abcdef-" - 1, FOR_HOST = 2 * PART, FOR_GPU = 3 * PART };

bool outputs_is_driver(const char *name) {
    return build_is_one_of(BUILDLIST_BUILD_DRIVERS, span_of(name));
}

static const char *records_of(const Kit *kit, const char *settings) {
    const char *all = cache_folder(kit, "outputs");
    return all ? arena_format(kit->arena, "%s/%.*s", all, PART - 1, settings) : NULL;
}

static const char *folder_of(Arena *arena, const Strings *words) {
    const char *folder = ".";
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i], *value = NULL;
        size_t letters = *word == '-' ? 1 + strspn(word + 1, "Beiknqrsvw") : 0;
        if (span_starts(span_of(word), "--directory"))
            value = strchr(word, '=') ? strchr(word, '=') + 1 : "";
        else if (letters && word[letters] == 'C')
            value = word + letters + 1;
        if (value && (*value || i + 1 < words->count))
            folder = paths_join(arena, folder, *value ? value : words->items[++i]);
    }
    return paths_resolve(arena, folder);
}

// ninja takes the time 0 for a file that is missing.
int outputs_age(const Kit *kit, const char *path) {
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = 1}};
    if (utimensat(AT_FDCWD, path, times, 0) == 0 || errno == ENOENT)
        return STATUS_OK;
    return kit_fail(kit, "'%s' was built with other settings, so remove it: %s", path,
                    strerror(errno));
}

static int age_outdated(const Kit *kit, const char *settings) {
    const char *folder = records_of(kit, settings);
    Strings names = folder ? file_names_in(kit->arena, folder) : (Strings){0};
    for (size_t i = 0; i < names.count; i++) {
        const char *record = paths_join(kit->arena, folder, names.items[i]), *end = NULL;
        Span text;
        if (*names.items[i] == '.' || file_read(kit->arena, record, &text) != 0 ||
            !(end = strchr(text.data, '\n')) ||
            strncmp(text.data, settings, (size_t)(end - text.data)) == 0)
            continue;
        if (outputs_age(kit, end + 1))
            return STATUS_FAILED;
        unlink(record);
    }
    return folder ? STATUS_OK : STATUS_FAILED;
}

static int start_build(const Kit *kit, const char *folder) {
    const char *outer = getenv(SETTINGS_VARIABLE);
    const char *settings =
        arena_format(kit->arena, "%016" PRIx64 "-%016" PRIx64 "-%016" PRIx64 "-",
                     draft_hash(span_of(folder)), kit->digest, draft_hash(span_of(kit_gpus(kit))));
    // A make that calls itself in its own folder is the same build, whatever it has set meanwhile.
    if (outer && strncmp(outer, settings, FOR_HOST) == 0)
        return STATUS_OK;
    setenv(SETTINGS_VARIABLE, settings, 1);
    return age_outdated(kit, settings);
}

int outputs_print_settings(const Kit *kit, const Strings *words) {
    (void)words;
    if (start_build(kit, paths_resolve(kit->arena, ".")))
        return STATUS_FAILED;
    return kit->host->output(span_of(kit_variable(SETTINGS_VARIABLE, ""))) ? STATUS_OK
                                                                           : STATUS_FAILED;
}

int outputs_run_driver(const Kit *kit, const char *name, const Strings *words) {
    Arena *arena = kit->arena;
    const char *driver = kit_find_program(arena, basename(name));
    if (!driver)
        return kit_fail(kit, "there is no '%s' on PATH other than the toolkit's wrapper",
                        basename(name));
    for (size_t i = 0; i < words->count; i++)
        if (span_starts(span_of(words->items[i]), KIT_GPUS_VARIABLE "="))
            setenv(KIT_GPUS_VARIABLE, strchr(words->items[i], '=') + 1, 1);
    if (start_build(kit, folder_of(arena, words)))
        return STATUS_FAILED;
    Strings command = {0};
    kit_add(arena, &command, driver, NULL);
    strings_add_all(arena, &command, words);
    // $(MAKE) then leads here again. Makefiles do not quote it, so such a path is left to PATH.
    bool is_one_word = strcmp(process_quoted(arena, name), name) == 0;
    return process_become(kit, is_one_word ? name : basename(name), &command);
}

const char *outputs_name(Arena *arena, const char *source, const char *ending) {
    const char *name = basename(source);
    int stem = (int)(strlen(name) - strlen(paths_ending(name)));
    return arena_format(arena, "%.*s.%s", stem, name, ending);
}

// ccache asks only for the preprocessed text where it has the object, whose name it keeps back.
static const char *launchers_output(Arena *arena, const char *source) {
    Span line;
    if (file_read(arena, arena_format(arena, "/proc/%d/cmdline", getppid()), &line) != 0)
        return NULL;
    for (const char *word = line.data; word < line.data + line.length; word += strlen(word) + 1)
        if (span_starts(span_of(word), "-o") && !span_starts(span_of(word), "-opt"))
            return word[2] ? word + 2 : word + sizeof "-o";
    return outputs_name(arena, source, "o");
}

// A folder has no list unless its own Makefile has the switch.
static int add_to_list(const Kit *kit, const char *list, Span item) {
    int descriptor = open(list, O_RDWR | O_APPEND | O_CLOEXEC);
    if (descriptor < 0 && errno == ENOENT)
        return STATUS_OK;
    Span old = span_of("");
    int error = descriptor < 0 ? errno : file_read_descriptor(kit->arena, descriptor, &old);
    if (!error && !memmem(old.data, old.length, item.data, item.length))
        error = draft_send(descriptor, item);
    if (descriptor >= 0)
        close(descriptor);
    return error ? kit_fail(kit, "cannot write '%s': %s", list, strerror(error)) : STATUS_OK;
}

int outputs_list(const Kit *kit, const char *output) {
    Strings folders = {0};
    for (const char *at = kit_variable(OUTPUTS_VARIABLE, ""), *end; *at; at = end) {
        end = strstr(at + 1, "//");
        end = end ? end : at + strlen(at);
        vector_push(kit->arena, &folders, arena_copy(kit->arena, at, (size_t)(end - at)));
    }
    int status = STATUS_OK;
    for (size_t i = 0; i < folders.count && !status && !write_is_stream(output); i++) {
        const char *path = paths_resolve(kit->arena, output);
        status =
            add_to_list(kit, paths_join(kit->arena, folders.items[i], KIT_OWN "/" OUTPUTS_LIST),
                        (Span){path, strlen(path) + 1});
    }
    return status;
}

int outputs_note(const Kit *kit, const char *source, const char *output, bool has_gpu_code) {
    Arena *arena = kit->arena;
    const char *settings = getenv(SETTINGS_VARIABLE);
    if (!settings || strlen(settings) != FOR_GPU || history_is_trial(paths_place(arena, source)))
        return STATUS_OK;
    if (process_is_launcher(arena, getppid()))
        output = launchers_output(arena, source);
    if (!output || write_is_stream(output))
        return STATUS_OK;
    if (outputs_list(kit, output))
        return STATUS_FAILED;
    output = paths_resolve(arena, output);
    const char *folder = records_of(kit, settings);
    return cache_write(kit, folder ? cache_name(kit, folder, output) : NULL,
                       span_of(arena_format(arena, "%.*s\n%s", has_gpu_code ? FOR_GPU : FOR_HOST,
                                            settings, output)));
}
