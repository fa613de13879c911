// nvcc's steps, with nvcc's division of labour: CUDA goes to the HIP compiler, while C and C++
// files and the last link go to the host's.
#include "toolkit/programs.h"

#include "base/draft.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "nvcc/values.h"
#include "toolkit/cache.h"
#include "toolkit/definitions.h"
#include "toolkit/linking.h"
#include "toolkit/outputs.h"
#include "toolkit/process.h"
#include "toolkit/request.h"
#include "toolkit/view.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

typedef struct {
    const Kit *kit;
    Arena *arena;
    Request request;
    const char *host_compiler;
    // Of the source in hand.
    const Source *source;
    const char *object; // or NULL, if the compiler writes text
} Driver;

// -ccbin names a program or its folder.
static const char *find_host_compiler(const Driver *driver) {
    const char *name = driver->request.host_compiler;
    struct stat status;
    if (name && stat(name, &status) == 0 && S_ISDIR(status.st_mode))
        name = paths_join(driver->arena, name, "g++");
    const char *found = kit_find_program(driver->arena, name ? name : "g++");
    return found || name ? found : driver->kit->run.hip_compiler;
}

// The HIP compiler has to find the headers that an MPI wrapper would.
static void add_wrapper_flags(const Driver *driver, Strings *flags) {
    Strings question = {0};
    kit_add(driver->arena, &question, driver->host_compiler, "-show", NULL);
    const char *answer = span_starts(span_of(basename(driver->host_compiler)), "mpi")
                             ? process_ask(driver->kit, &question)
                             : NULL;
    char *rest = arena_text(driver->arena, answer);
    for (const char *word; (word = strsep(&rest, " "));)
        if (span_starts(span_of(word), "-I") || span_starts(span_of(word), "-D"))
            vector_push(driver->arena, flags, word);
}

static const char *output_named(const Driver *driver, const char *name) {
    const Request *request = &driver->request;
    if (request->output)
        return request->output;
    return request->folder ? paths_join(driver->arena, request->folder, name) : name;
}

static const char *output_for(const Driver *driver, const Source *source, const char *ending) {
    return output_named(driver, outputs_name(driver->arena, source->path, ending));
}

static bool is_linked(const Request *request) {
    NvccPhase phase = request->says.phase;
    return phase == NVCC_LINKS || phase == NVCC_ARCHIVES || phase == NVCC_LINKS_DEVICE;
}

static const char *linked_name(const Driver *driver) {
    NvccPhase phase = driver->request.says.phase;
    return output_named(driver, phase == NVCC_LINKS      ? "a.out"
                                : phase == NVCC_ARCHIVES ? "a.a"
                                                         : "a_dlink.o");
}

// Compiling.

static Strings hip_command(const Driver *driver, int least_standard) {
    const Request *request = &driver->request;
    Strings command = kit_hip_command(driver->kit, request->gpus);
    if (!request->says.optimises_host && !request->says.debugs_device)
        kit_add_default(driver->arena, &command, NVCCDEFAULT_KERNELS_OPTIMISED);
    if (request->says.is_relocatable && request->says.phase != NVCC_MAKES_GPU_CODE)
        kit_add(driver->arena, &command, "-fgpu-rdc", NULL);
    request_add_hip_flags(driver->arena, request, &request->flags, least_standard, &command);
    add_wrapper_flags(driver, &command);
    kit_end_hip_flags(driver->kit, &command);
    return command;
}

static Strings host_command(const Driver *driver, const Source *source) {
    Strings command = {0};
    kit_add(driver->arena, &command, driver->host_compiler, NULL);
    request_add_host_flags(driver->arena, &driver->request, strcmp(source->language, "c") == 0,
                           &command);
    kit_add_host_flags(driver->kit, &command);
    kit_add(driver->arena, &command, "-D" NVCC_HOST_MACRO, NULL);
    return command;
}

static bool has_dependency_flag(const Request *request, const char *flags) {
    for (size_t i = 0; i < request->dependencies.count; i++)
        if (list_has(flags, request->dependencies.items[i].word))
            return true;
    return false;
}

// nvcc preprocesses as for the GPU. The rule of -M is for the object, in the folder of -odir.
static void add_preprocessing(const Driver *driver, const Source *source, Strings *command) {
    const Request *request = &driver->request;
    bool lists = !request->phase || strcmp(request->phase, "-E") != 0;
    kit_add(driver->arena, command, request->phase, NULL);
    if (source->kind == UNIT_HIP)
        kit_add(driver->arena, command, lists ? "--cuda-host-only" : "--cuda-device-only", NULL);
    Driver unnamed = *driver;
    unnamed.request.output = NULL;
    if (lists && !has_dependency_flag(request, "-MT -MQ --dependency-target-name"))
        kit_add(driver->arena, command, "-MT", output_for(&unnamed, source, "o"), NULL);
    if (request->output)
        kit_add(driver->arena, command, "-o", request->output, NULL);
}

static Strings command_for(const void *context, Demands demands) {
    const Driver *driver = context;
    const Request *request = &driver->request;
    const Source *source = driver->source;
    Arena *arena = driver->arena;
    bool is_hip =
        source->kind == UNIT_HIP || (demands.needs_hip && strcmp(source->language, "c") != 0);
    Strings command =
        is_hip ? hip_command(driver, demands.least_standard) : host_command(driver, source);
    definitions_translate(driver->kit, is_hip, &command);
    view_add_flags(driver->kit, &command);
    kit_add(arena, &command, "-x", is_hip ? "hip" : source->language, source->path, NULL);
    if (request->says.phase == NVCC_MAKES_GPU_CODE)
        kit_add(arena, &command, "--cuda-device-only", NULL);
    if (driver->object)
        kit_add(arena, &command, "-c", "-o", driver->object, NULL);
    else
        add_preprocessing(driver, source, &command);
    // clang would make this name from the command, which has a temporary folder in it.
    if (is_hip && is_linked(request)) {
        const char *key =
            arena_format(arena, "%zu %s %s", source->operand, paths_resolve(arena, source->path),
                         output_named(driver, ""));
        kit_add(arena, &command, arena_format(arena, "-cuid=%" PRIx64, draft_hash(span_of(key))),
                NULL);
    }
    size_t first = command.count;
    request_add_hip_flags(arena, request, &request->dependencies, 0, &command);
    // -odir is the folder of a rule's target too.
    for (size_t i = first; request->folder && i + 1 < command.count; i++)
        if (strcmp(command.items[i], "-MT") == 0)
            command.items[i + 1] = paths_join(arena, request->folder, command.items[i + 1]);
    return command;
}

// Where the result is linked, the object takes the source's place among the operands.
static bool choose_object(Driver *driver, const Source *source) {
    Request *request = &driver->request;
    if (is_linked(request)) {
        const char *folder = cache_scratch(driver->kit);
        if (!folder)
            return false;
        driver->object = request->operands.items[source->operand] = arena_format(
            driver->arena, "%s/%zu-%s.o", folder, source->operand, basename(source->path));
    } else if (request->says.phase != NVCC_PREPROCESSES) {
        driver->object = output_for(
            driver, source, request->says.phase == NVCC_COMPILES ? "o" : request->phase + 1);
    }
    return true;
}

// PTX is text, which builds paste into sources. src/helpers/host_rtc.h reads this form.
static int turn_into_text(const Kit *kit, const char *path) {
    Span code;
    int error = file_read(kit->arena, path, &code);
    Buffer text = {.arena = kit->arena};
    buffer_add_text(&text, "// AMD code from hipify-c\n");
    for (size_t i = 0; !error && i < code.length; i++)
        buffer_format(&text, "%02x", (unsigned char)code.data[i]);
    buffer_add_char(&text, '\n');
    if (!error)
        error = write_file(kit->arena, path, (Span){text.data, text.length});
    return error ? kit_fail(kit, "cannot write '%s': %s", path, strerror(error)) : STATUS_OK;
}

static int compile(Driver *driver, const Source *source) {
    const Kit *kit = driver->kit;
    const Request *request = &driver->request;
    if (!kit->is_dry && access(source->path, R_OK) != 0)
        return kit_fail(kit, "cannot read '%s': %s", source->path, strerror(errno));
    if (!choose_object(driver, source))
        return STATUS_FAILED;
    driver->source = source;
    Compiling compiling = {.kind = source->kind,
                           .demands = {.is_touched = true, .needs_platform = true},
                           .command = command_for,
                           .context = driver,
                           .object = driver->object};
    vector_push(driver->arena, &compiling.sources, source->path);
    request_add_hip_flags(driver->arena, request, &request->flags, 0, &compiling.flags);
    if (source->kind == UNIT_HOST)
        kit_add(driver->arena, &compiling.flags, "-D" NVCC_HOST_MACRO, NULL);
    int status = view_compile(kit, &compiling);
    if (!status && !kit->is_dry && request->phase && strcmp(request->phase, "-ptx") == 0 &&
        !write_is_stream(driver->object))
        status = turn_into_text(kit, driver->object);
    if (status || kit->is_dry)
        return status;
    return outputs_note(kit, source->path,
                        is_linked(request) ? linked_name(driver) : driver->object,
                        source->kind == UNIT_HIP || compiling.demands.needs_hip);
}

// Linking.

static int link_device_code(const Driver *driver, const Strings *files, const char *output) {
    Strings command = kit_hip_command(driver->kit, driver->request.gpus);
    kit_add(driver->arena, &command, driver->request.says.debugs_device ? "-O0" : "-O3", NULL);
    return linking_link_device(driver->kit, &command, files, output);
}

static int archive(const Driver *driver) {
    const char *output = linked_name(driver);
    const Strings *operands = &driver->request.operands;
    Strings command = {0};
    kit_add(driver->arena, &command, "ar", "qcs", output, NULL);
    for (size_t i = 0; i < operands->count; i++)
        if (*operands->items[i] != '-')
            vector_push(driver->arena, &command, operands->items[i]);
    if (!driver->kit->is_dry)
        unlink(output);
    return process_run(driver->kit, &command, (Surroundings){0});
}

static int run_program(const Driver *driver, const char *path) {
    Strings program = {0};
    kit_add(driver->arena, &program, paths_resolve(driver->arena, path), NULL);
    strings_add_all(driver->arena, &program, &driver->request.arguments);
    return process_run(driver->kit, &program, (Surroundings){0});
}

static int link_program(Driver *driver) {
    const Kit *kit = driver->kit;
    Arena *arena = driver->arena;
    Request *request = &driver->request;
    const char *output = linked_name(driver);
    Strings command = {0}, relocatable = linking_relocatable(kit, &request->operands);
    kit_add(arena, &command, driver->host_compiler, NULL);
    request_add_host_flags(arena, request, false, &command);
    linking_add_openmp(kit, &request->operands, &command);
    if (relocatable.count && !request->skips_device_link) {
        const char *folder = cache_scratch(kit);
        const char *linked = folder ? paths_join(arena, folder, "device.o") : NULL;
        int status = linked ? link_device_code(driver, &relocatable, linked) : STATUS_FAILED;
        if (status)
            return status;
        vector_push(arena, &command, linked);
    }
    kit_add(arena, &command, "-o", output, NULL);
    kit_add_default(arena, &command, NVCCDEFAULT_GROUP_START);
    Strings *operands = &request->operands;
    kit_add(arena, operands, arena_format(arena, "-L%s", kit_path(kit, "lib64")), NULL);
    if (!request->has_no_runtime)
        kit_add_default(arena, operands, NVCCDEFAULT_RUNTIME_LIBRARIES);
    linking_add_words(kit, operands, &command);
    kit_add_default(arena, &command, NVCCDEFAULT_LANGUAGE_LIBRARIES);
    kit_add_default(arena, &command, NVCCDEFAULT_GROUP_END);
    linking_add_run_path(kit, &command);
    int status = linking_run(&(Link){kit, driver->host_compiler, .output = output}, &command);
    return status || !request->runs ? status : run_program(driver, output);
}

// --run also takes a program that is linked already. Meson gives it in quotes, for nvcc's shell.
static const char *linked_program(const Driver *driver) {
    const Request *request = &driver->request;
    if (!request->runs || request->sources.count || request->operands.count != 1)
        return NULL;
    Span name = nvcc_unquoted(span_of(request->operands.items[0]));
    const char *path = arena_copy(driver->arena, name.data, name.length);
    return access(path, X_OK) == 0 ? path : NULL;
}

static int finish(Driver *driver) {
    switch (driver->request.says.phase) {
    case NVCC_LINKS: {
        const char *program = linked_program(driver);
        return program ? run_program(driver, program) : link_program(driver);
    }
    case NVCC_ARCHIVES:
        return archive(driver);
    case NVCC_LINKS_DEVICE: {
        Strings files = linking_relocatable(driver->kit, &driver->request.operands);
        return link_device_code(driver, &files, linked_name(driver));
    }
    default:
        return STATUS_OK;
    }
}

static const char *find_fault(const Driver *driver) {
    const Request *request = &driver->request;
    NvccPhase phase = request->says.phase;
    bool links = is_linked(request);
    if (!driver->host_compiler)
        return arena_format(driver->arena, "the host compiler '%s' was not found",
                            request->host_compiler);
    if (links ? !request->operands.count : !request->sources.count)
        return links ? "no input file" : "no source: name a .cu, .c or .cpp file, or pass -x cu";
    if (!links && request->output && request->sources.count > 1)
        return "-o names one file, and there are several sources";
    for (size_t i = 0; i < request->sources.count && phase == NVCC_MAKES_GPU_CODE; i++)
        if (request->sources.items[i].kind != UNIT_HIP)
            return arena_format(driver->arena, "%s needs a .cu file, or -x cu", request->phase);
    return NULL;
}

// Builds learn of the host's compiler through nvcc, with an input that need not exist.
static bool asks_host(const Strings *command) {
    for (size_t i = 1; i < command->count; i++)
        if (nvcc_asks_host(span_of(command->items[i])))
            return true;
    return false;
}

int driver_run(Kit *kit, const Strings *words) {
    Driver driver = {kit, kit->arena, .request = {.gpus = NULL}};
    const Request *request = &driver.request;
    const char *error = request_read(kit, words, &driver.request);
    if (!error && (request->question || request->wants_help))
        return request->question ? questions_answer(kit, request->question) : questions_help(kit);
    kit->is_verbose = request->is_verbose;
    kit->is_dry = request->is_dry;
    if (kit->is_verbose || kit->is_dry)
        questions_show_settings(kit);
    driver.host_compiler = find_host_compiler(&driver);
    Strings question = {0};
    kit_add(kit->arena, &question, driver.host_compiler, NULL);
    request_add_host_flags(kit->arena, request, false, &question);
    if (!error && driver.host_compiler && asks_host(&question))
        return process_run(kit, &question, (Surroundings){0});
    if (error || (error = find_fault(&driver)))
        return kit_fail(kit, "%s", error);
    int status = STATUS_OK;
    for (size_t i = 0; i < request->sources.count && !status; i++)
        status = compile(&driver, &request->sources.items[i]);
    return status ? status : finish(&driver);
}
