// The commands that work on files and their names. What they write is only recorded.
#include "base/paths.h"
#include "buildfiles/reading/compiling.h"
#include "buildfiles/reading/disk.h"
#include "buildfiles/reading/listfile.h"

#include <ctype.h>

static const char *in_source(ListRun *run, const char *name) {
    return disk_resolve(run->trial, run->folder->source, name);
}

static void glob(ListRun *run, Strings arguments) {
    Trial *trial = run->trial;
    Strings found = {0};
    const char *base = NULL;
    for (size_t i = 2; i < arguments.count; i++) {
        const char *word = arguments.items[i];
        if (is(word, "RELATIVE"))
            base = in_source(run, item_at(arguments, ++i));
        else if (is(word, "LIST_DIRECTORIES"))
            i++;
        else if (!is_among(word, "CONFIGURE_DEPENDS FOLLOW_SYMLINKS"))
            disk_glob(trial, run->folder->source, word, is(arguments.items[0], "GLOB_RECURSE"),
                      &found);
    }
    for (size_t i = 0; i < found.count; i++) {
        const char *path = paths_join(trial->arena, run->folder->source, found.items[i]);
        found.items[i] = base ? paths_relative(trial->arena, base, in_source(run, path)) : path;
    }
    listfile_set(run, item_at(arguments, 1), trial_join(trial, found, 0, ";"));
}

static const char *in_binary(ListRun *run, const char *name) {
    return disk_resolve(run->trial, run->folder->binary, name);
}

static const char *with_definition(ListRun *run, const char *line) {
    static const char mark[] = "cmakedefine";
    const char *at = line + strspn(line, " \t#");
    if (!starts(at, mark))
        return line;
    bool is_number = starts(at += strlen(mark), "01");
    at += is_number ? 2 : 0;
    at += strspn(at, " \t");
    const char *name = trial_text(run->trial, build_name_at(at, strchr(at, '\0')));
    bool is_on = !listfile_is_false(listfile_get(run, name));
    if (is_number)
        return trial_concat(run->trial, "#define ", name, is_on ? " 1" : " 0");
    return is_on ? trial_concat(run->trial, "#define ", at, "")
                 : trial_concat(run->trial, "/* #undef ", name, " */");
}

static void add_configured(ListRun *run, const char *at, Strings options, Buffer *out) {
    Trial *trial = run->trial;
    for (const char *last = strchr(at, '\0'); *at;) {
        size_t opening = *at == '@'                                            ? 1
                         : starts(at, "${") && !listfile_has(options, "@ONLY") ? 2
                                                                               : 0;
        const char *name = at + opening,
                   *end = opening ? text_end(build_name_at(name, last)) : name;
        if (end > name && *end == (opening == 1 ? '@' : '}')) {
            const char *value = listfile_get(run, trial_copy(trial, name, end));
            trial_add(trial, out,
                      listfile_has(options, "ESCAPE_QUOTES")
                          ? trial_replace(trial, value, "\"", "\\\"")
                          : value);
            at = end + 1;
        } else {
            end = at + 1 + strcspn(at + 1, "@$");
            trial_add_span(trial, out, (Span){at, (size_t)(end - at)});
            at = end;
        }
    }
}

const char *listfile_configured(ListRun *run, const char *text, Strings options) {
    Trial *trial = run->trial;
    Buffer out = {.arena = trial->arena};
    for (const char *at = text, *end; *at; at = end + (*end != '\0')) {
        end = strchrnul(at, '\n');
        add_configured(run, with_definition(run, trial_copy(trial, at, end)), options, &out);
        trial_add(trial, &out, *end ? "\n" : "");
    }
    return buffer_text(&out);
}

// The file's place when it goes to something that may be a folder.
static const char *destination(ListRun *run, const char *from, const char *to, bool is_folder) {
    is_folder = is_folder || is(to, run->folder->binary) || disk_has_folder(run->trial, to);
    return is_folder ? disk_resolve(run->trial, to, basename(from)) : to;
}

static void configure(ListRun *run, Strings arguments) {
    Trial *trial = run->trial;
    const char *from = in_source(run, item_at(arguments, 0)), *name = item_at(arguments, 1);
    const char *to = destination(run, from, in_binary(run, name), span_ends(span_of(name), "/"));
    if (!disk_has_file(trial, from) && is_listed(BUILDLIST_HEADER_ENDINGS, paths_ending(to)))
        run->folder->doubt = "a header that the build generates is missing";
    const char *text = listfile_has(arguments, "COPYONLY") ? NULL : disk_read(trial, from);
    const char *filled = text ? listfile_configured(run, text, arguments) : NULL;
    if (!text || is(text, filled))
        disk_copy(trial, from, to);
    else
        disk_write(trial, to,
                   trial_concat(trial, filled, span_ends(span_of(filled), "\n") ? "" : "\n", ""),
                   false);
}

// file(GENERATE) and file(CONFIGURE).
static void generate(ListRun *run, Strings arguments) {
    const char *text =
        listfile_has(arguments, "INPUT")
            ? disk_read(run->trial, in_source(run, listfile_after(arguments, "INPUT")))
            : listfile_after(arguments, "CONTENT");
    const ListTarget *target = listfile_target(run, listfile_after(arguments, "TARGET"));
    if (!text ||
        is(listfile_evaluate(run, target, "CXX", listfile_after(arguments, "CONDITION")), "0"))
        return;
    disk_write(
        run->trial,
        in_binary(run, listfile_evaluate(run, target, "CXX", listfile_after(arguments, "OUTPUT"))),
        is(arguments.items[0], "GENERATE") ? listfile_evaluate(run, target, "CXX", text)
                                           : listfile_configured(run, text, arguments),
        false);
}

// A folder whose name ends in a slash gives only what it holds.
static void copy_into(ListRun *run, Strings arguments) {
    const char *folder = in_binary(run, listfile_after(arguments, "DESTINATION"));
    for (size_t i = 1, end = listfile_position(arguments, "DESTINATION"); i < end; i++)
        disk_copy(run->trial, in_source(run, arguments.items[i]),
                  destination(run, arguments.items[i], folder, true));
}

void listfile_follow_copy(ListRun *run, const char *folder, Strings command) {
    Trial *trial = run->trial;
    const char *how = item_at(command, 2);
    if (!is(item_at(command, 1), "-E") || command.count < 5 ||
        !(starts(how, "copy") || is_among(how, "create_symlink create_hardlink")))
        return;
    const char *to = disk_resolve(trial, folder, command.items[command.count - 1]);
    for (size_t i = 3; i + 1 < command.count; i++) {
        const char *from = disk_resolve(trial, folder, command.items[i]);
        bool takes_name = is_among(how, "copy copy_if_different");
        disk_copy(trial, from, takes_name ? destination(run, from, to, command.count > 5) : to);
    }
}

// GenerateExportHeader's macros make no difference to a parse.
static void write_export_header(ListRun *run, Strings arguments) {
    static const char *const kinds[] = {"EXPORT", "NO_EXPORT", "DEPRECATED", "DEPRECATED_EXPORT",
                                        "DEPRECATED_NO_EXPORT"};
    Trial *trial = run->trial;
    const char *base = listfile_has(arguments, "BASE_NAME") ? listfile_after(arguments, "BASE_NAME")
                                                            : item_at(arguments, 0);
    Buffer out = {.arena = trial->arena};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const char *name =
            listfile_after(arguments, trial_concat(trial, kinds[i], "_MACRO_NAME", ""));
        name =
            *name ? name : trial_concat(trial, trial_recase(trial, base, toupper), "_", kinds[i]);
        name = listfile_identifier(
            trial, trial_concat(trial, listfile_after(arguments, "PREFIX_NAME"), name, ""));
        trial_add(trial, &out, trial_concat(trial, "#define ", name, "\n"));
    }
    trial_add(trial, &out,
              listfile_get(run, listfile_after(arguments, "CUSTOM_CONTENT_FROM_VARIABLE")));
    const char *file = listfile_after(arguments, "EXPORT_FILE_NAME");
    file = *file ? file : trial_concat(trial, trial_recase(trial, base, tolower), "_export.h", "");
    disk_write(trial, in_binary(run, file), buffer_text(&out), false);
}

static void read_file(ListRun *run, Strings arguments) {
    Trial *trial = run->trial;
    const char *path = in_source(run, item_at(arguments, 1));
    const char *text = paths_below(trial->project->root, path) ? disk_read(trial, path) : NULL;
    if (text && is(arguments.items[0], "STRINGS")) {
        const char *pattern = listfile_after(arguments, "REGEX");
        Strings lines = trial_split(trial, text, "\n"), kept = {0};
        for (size_t i = 0; i < lines.count; i++)
            if (!*pattern || listfile_matches(run, pattern, lines.items[i], false).count)
                trial_push(trial, &kept, lines.items[i]);
        text = trial_join(trial, kept, 0, ";");
    }
    listfile_set(run, item_at(arguments, 2), text ? text : UNKNOWN);
}

static void file(ListRun *run, Strings arguments) {
    const char *how = item_at(arguments, 0), *first = item_at(arguments, 1),
               *second = item_at(arguments, 2);
    if (starts(how, "GLOB"))
        glob(run, arguments);
    else if (is_among(how, "READ STRINGS"))
        read_file(run, arguments);
    else if (is_among(how, "WRITE APPEND"))
        disk_write(run->trial, in_source(run, first), trial_join(run->trial, arguments, 2, ""),
                   *how == 'A');
    else if (is(how, "TOUCH"))
        for (size_t i = 1; i < arguments.count; i++)
            disk_write(run->trial, in_source(run, arguments.items[i]), "", true);
    else if (is_among(how, "GENERATE CONFIGURE"))
        generate(run, arguments);
    else if (is_among(how, "COPY INSTALL"))
        copy_into(run, arguments);
    else if (is_among(how, "COPY_FILE RENAME CREATE_LINK"))
        disk_copy(run->trial, in_source(run, first), in_binary(run, second));
    else if (is_among(how, "TO_CMAKE_PATH TO_NATIVE_PATH REAL_PATH"))
        listfile_set(run, second, *how == 'R' ? in_source(run, first) : first);
    else if (is(how, "RELATIVE_PATH"))
        listfile_set(run, first,
                     paths_relative(run->trial->arena, in_source(run, second),
                                    in_source(run, item_at(arguments, 3))));
}

static const char *component(ListRun *run, const char *path, const char *part) {
    const char *name = basename(path);
    const char *ending = is_among(part, "NAME_WE EXT")
                             ? strchrnul(name, '.')
                             : name + strlen(name) - strlen(paths_ending(name));
    if (is_among(part, "DIRECTORY PATH"))
        return name == path ? "" : paths_folder(run->trial->arena, path);
    if (is_among(part, "NAME_WE NAME_WLE"))
        return trial_copy(run->trial, name, ending);
    if (is_among(part, "EXT LAST_EXT"))
        return ending;
    return is(part, "NAME") ? name : in_source(run, path);
}

static void add_folders_sources(ListRun *run, Strings arguments) {
    Strings found = {0};
    disk_glob(run->trial, run->folder->source,
              trial_concat(run->trial, item_at(arguments, 0), "/*", ""), false, &found);
    for (size_t i = 0; i < found.count; i++)
        if (compiling_language(found.items[i]))
            listfile_append(run->trial, run->scope, item_at(arguments, 1), found.items[i]);
}

bool listfile_do_files(ListRun *run, const char *name, Strings arguments) {
    if (is(name, "file"))
        file(run, arguments);
    else if (is(name, "configure_file"))
        configure(run, arguments);
    else if (is(name, "generate_export_header"))
        write_export_header(run, arguments);
    else if (is(name, "aux_source_directory"))
        add_folders_sources(run, arguments);
    else if (is(name, "get_filename_component"))
        listfile_set(run, item_at(arguments, 0),
                     component(run, item_at(arguments, 1), item_at(arguments, 2)));
    else
        return false;
    return true;
}
