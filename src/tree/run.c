// The course of a run: plan it, translate every file, and only then change anything in place. The
// statistics, the report and a summary close it.
#include "tree/run.h"

#include "base/file.h"
#include "base/lists.h"
#include "base/write.h"
#include "check/verify.h"
#include "maps/user_file.h"
#include "report/digest.h"
#include "tree/checking.h"
#include "tree/company.h"
#include "tree/compilations.h"
#include "tree/others.h"
#include "tree/state.h"
#include "clang/models.h"

bool run_load_maps(Arena *arena, const Host *host, const Strings *paths, UserMap *map) {
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        Span content;
        int cause = file_read(arena, path, &content);
        if (cause) {
            host_error(host, path, "cannot read the map: %s", strerror(cause));
            return false;
        }
        UserMapError error = user_map_parse(map, content);
        if (error.message) {
            host_error(host, error.line ? arena_format(arena, "%s:%zu", path, error.line) : path,
                       "%s", error.message);
            return false;
        }
    }
    return true;
}

static bool make_output_folder(const Run *run) {
    const RunOptions *options = run->options;
    bool is_used =
        options->output_folder && (options->plan.route != ROUTE_NOWHERE || run->csv_path);
    return !is_used || host_make_folder(run->host, run->arena, options->output_folder, 0777);
}

// Returns whether all went well.
static bool shape_mirror(const Run *run) {
    bool good = !run->mirror || mirror_prune(run->mirror);
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        if (entry->kind == ENTRY_FOLDER && entry->destination)
            good &= host_make_folder(run->host, run->arena, entry->destination,
                                     entry->status.st_mode & 0777);
    }
    return good;
}

static void tell_of_passed_over(const Run *run) {
    Buffer notes = {.arena = run->arena};
    const Omissions *omissions = &run->plan.passed_over;
    for (size_t i = 0; i < omissions->count; i++)
        if (omissions->items[i].cause == OMISSION_GENERATED)
            messages_left_out(&notes, run->host->messages, omissions->items[i].path,
                              omissions->items[i].reason);
    run->host->message((Span){notes.data, notes.length});
}

static PortedFiles ported_files(const Run *run) {
    PortedFiles files = {0};
    for (size_t i = 0; i < run->plan.entries.count; i++)
        if (run->outcomes[i].ported)
            vector_push(run->arena, &files, *run->outcomes[i].ported);
    return files;
}

static void tell_untold(const Run *run) {
    PortedFiles files = {0};
    for (size_t i = 0; i < run->plan.entries.count; i++)
        if (run->outcomes[i].is_untold)
            vector_push(run->arena, &files, *run->outcomes[i].ported);
    Buffer text = {.arena = run->arena};
    digest_write(&text, run->host->messages, &files);
    run->host->message((Span){text.data, text.length});
}

static bool verify(const Run *run, PortedFiles *files) {
    const RunOptions *options = run->options;
    VerifyOptions settings = {.compiler = options->hip_compiler,
                              .offload_arch = options->offload_arch,
                              .jobs = options->jobs,
                              .made = compilations_made(run)};
    if (options->compat_header)
        settings.compat_text = helper_header_text(run, run->arena, &run->helpers);
    const char *error = verify_run(run->arena, &settings, files);
    if (error)
        host_error(run->host, "hipify-c", "%s", error);
    else
        run->host->message(span_of(verify_describe(run->arena, files)));
    return !error && verify_passed(files);
}

static Commit commit_waiting(Run *run) {
    const RunOptions *options = run->options;
    bool waits = false, failed = false;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        waits |= run->outcomes[i].waiting;
        failed |= run->outcomes[i].failed;
    }
    if (options->plan.rename && failed && waits) {
        host_error(run->host, "hipify-c",
                   "nothing was written, because --rename changes either all files or none");
        return COMMIT_WITHHELD;
    }
    bool good = !options->plan.rename || shape_mirror(run);
    // Sources that include a missing header would be worse than the ones that they replace.
    if ((run->compat_header && !helper_header_write(run)) || !cmake_modules_write(run))
        return COMMIT_WITHHELD;
    if (options->plan.rename && options->plan.route == ROUTE_IN_PLACE)
        return waits ? rename_commit(run) : COMMIT_DONE;
    good &= !waits || tasks_run(&run->tasks, "Writing", run->plan.entries.count,
                                (TaskFunctions){deliver_waiting, step_starved, run});
    return good ? COMMIT_DONE : COMMIT_FLAWED;
}

static bool commit(Run *run) {
    Commit result = commit_waiting(run);
    for (size_t i = 0; result == COMMIT_WITHHELD && i < run->plan.entries.count; i++) {
        const Entry *entry = run->plan.entries.items[i];
        if (run->outcomes[i].waiting && plan_translates(entry))
            run->outcomes[i].omission =
                (Omission){OMISSION_FAILED, entry->path, "not written, because of another error"};
    }
    return result == COMMIT_DONE;
}

// It reads the tree as it was, so it comes before the changes in place.
static Outlook look_ahead(Run *run, const PortedFiles *files) {
    if (!run->options->report && !closing_is_due(run))
        return (Outlook){0};
    Outlook outlook = {estimating_run(run, files), .unexamined = other_languages_find(run)};
    bool is_cuda = false;
    for (size_t i = 0; i < run->plan.entries.count; i++)
        is_cuda |= run->outcomes[i].gist && run->outcomes[i].changed;
    outlook.ways = ways_find(run, &outlook.estimate, is_cuda);
    if (is_cuda)
        outlook.back_end = back_ends_find(run);
    return outlook;
}

static Report gather_report(const Run *run, const PortedFiles *files, Outlook outlook) {
    Report report = {*files, .outlook = outlook, .version = run->options->version};
    for (size_t i = 0; i < run->plan.entries.count; i++)
        if (run->outcomes[i].omission.cause)
            vector_push(run->arena, &report.omissions, run->outcomes[i].omission);
    for (size_t i = 0; i < run->plan.passed_over.count; i++)
        vector_push(run->arena, &report.omissions, run->plan.passed_over.items[i]);
    return report;
}

static bool write_report(const Run *run, const Report *report) {
    const char *path = run->options->report;
    return host_write_file(run->host, run->arena, path,
                           report_make(run->arena, report_format(path), report));
}

static bool close_statistics(Run *run) {
    bool several = run->statistics.files > 1;
    Buffer text = {.arena = run->arena}, csv = {.arena = run->arena};
    if (run->options->print_stats && several)
        statistics_write_total(&text, run->options->layout, &run->statistics);
    run->host->message((Span){text.data, text.length});
    if (!run->csv_path)
        return true;
    for (size_t i = 0; i < run->plan.entries.count; i++)
        buffer_add(&csv, run->outcomes[i].csv.data, run->outcomes[i].csv.length);
    if (several)
        statistics_write_total(&csv, LAYOUT_CSV, &run->statistics);
    return (run->options->csv_name ? host_write_file : host_write_unnamed)(
        run->host, run->arena, run->csv_path, (Span){csv.data, csv.length});
}

// Prints the summary, and returns the status that the entries call for.
static int close_entries(const Run *run) {
    const RunOptions *options = run->options;
    size_t changed = 0, warnings = 0, failed = 0;
    bool unreadable = false;
    for (size_t i = 0; i < run->plan.entries.count; i++) {
        const Outcome *outcome = &run->outcomes[i];
        bool renamed = run->plan.entries.items[i]->new_name;
        changed += plan_translates(run->plan.entries.items[i]) && !outcome->omission.cause &&
                   (outcome->changed || renamed);
        warnings += outcome->warnings;
        failed += outcome->failed;
        unreadable |= outcome->omission.cause == OMISSION_UNREADABLE;
    }
    Route route = options->plan.route;
    if (options->summary && route != ROUTE_STDOUT &&
        (run->inputs > 1 || run->plan.roots.count || options->database))
        run->host->message(span_of(arena_format(
            run->arena, "hipify-c: %zu of %zu file%s %s, %zu warning%s%s\n", changed, run->inputs,
            plural(run->inputs), route == ROUTE_NOWHERE ? "would change" : "changed", warnings,
            plural(warnings), failed ? arena_format(run->arena, ", %zu failed", failed) : "")));
    if (unreadable)
        return options->unreadable_status;
    return failed ? STATUS_FAILED : STATUS_OK;
}

static int carry_out(Run *run) {
    const RunOptions *options = run->options;
    size_t count = run->plan.entries.count;
    run->outcomes = arena_alloc(run->arena, count * sizeof *run->outcomes);
    if (!make_output_folder(run))
        return STATUS_FAILED;
    if (options->plan.route == ROUTE_FOLDER)
        run->mirror = mirror_open(&run->plan, run->host);
    tell_of_passed_over(run);
    if (options->check)
        checking_run(run);
    bool good = options->plan.rename || shape_mirror(run);
    good &= tasks_run(&run->tasks, "Translating", count,
                      (TaskFunctions){step_translate, step_starved, run});
    if (!options->receiver.take)
        tell_untold(run);
    // Verification reads the tree as it was, so it comes before the changes in place.
    PortedFiles files = ported_files(run);
    if (options->receiver.take)
        options->receiver.take(options->receiver.context, &files);
    if (options->verify)
        good &= verify(run, &files);
    Outlook outlook = look_ahead(run, &files);
    bool is_written = commit(run);
    is_written &= !run->mirror || mirror_close(run->mirror);
    good &= close_statistics(run) && is_written;
    Report report = gather_report(run, &files, outlook);
    if (options->report)
        good &= write_report(run, &report);
    int status = close_entries(run);
    if (closing_is_due(run))
        closing_print(run, &report, is_written && status == STATUS_OK);
    return status == STATUS_OK && !good ? STATUS_FAILED : status;
}

int run_translate(Arena *arena, const Host *host, RunOptions *options, const char **refusal) {
    UserMap map = {.arena = arena};
    Models models = {.lock = PTHREAD_MUTEX_INITIALIZER};
    Run run = {arena,
               host,
               options,
               {.arena = arena, .options = &options->plan},
               {.arena = arena, .host = host, .threads = options->jobs},
               .read_files = options->response_files,
               .models = &models,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .statistics = {.arena = &run.sums}};
    options->translate.user_map = options->maps.count ? &map : NULL;
    run.company = company_new(&run.plan);
    run.company.leaves_no_trace = options->no_backup;
    strings_add_all(arena, &run.read_files, &options->maps);
    int status = run_load_maps(arena, host, &options->maps, &map) ? prepare_run(&run, refusal)
                                                                  : STATUS_FAILED;
    if (status == STATUS_OK)
        status = carry_out(&run);
    turn_end(&run.turn);
    if (run.search)
        search_clear(run.search);
    statistics_clear(&run.statistics);
    arena_release(&run.sums);
    arena_release(&models.arena);
    tasks_release(&run.tasks);
    company_clear(run.company);
    others_clear(run.elsewhere);
    user_map_clear(&map);
    options->translate.user_map = NULL;
    return status;
}
