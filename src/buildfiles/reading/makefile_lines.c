// Reads a Makefile's lines into variables and rules. What make would refuse is passed over.
#include "base/paths.h"
#include "buildfiles/reading/disk.h"
#include "buildfiles/reading/makefile.h"

#include <ctype.h>

typedef struct {
    bool is_taken, was_taken;
    bool is_guess; // this arm or an earlier one depends on something unknown
} Conditional;

typedef struct {
    MakeRun *run;
    Span rest;
    VECTOR(Conditional) open;
    VECTOR(MakeRule *) rules; // those that a recipe would now belong to
} Reader;

Variable *makefile_global(MakeRun *run, const char *name) {
    Variable *variable = dictionary_get(&run->scope.variables, span_of(name), sizeof *variable);
    if (!variable->name.data) {
        trial_spend(run->trial, 2 * sizeof *variable + strlen(name));
        variable->name = span_of(name);
        vector_push(run->trial->arena, &run->globals, variable);
    }
    return variable;
}

void makefile_bind(MakeRun *run, const char *name, const char *text) {
    Variable *local = make_bind(&run->at, span_of(name), (Values){0});
    make_push(run->trial, &local->values, (Value){.text = text});
}

// A target's variable, or one that hides behind a local, starts with what the old one holds.
static void start_variable(Trial *trial, Variable *variable, const Variable *old) {
    variable->assignments.count = variable->values.count = 0;
    for (size_t i = 0; old && i < old->values.count; i++)
        make_push(trial, &variable->values, old->values.items[i]);
    trial_spend(trial, old ? 16 * old->assignments.count : 0);
    for (size_t i = 0; old && i < old->assignments.count; i++)
        vector_push(trial->arena, &variable->assignments, old->assignments.items[i]);
}

void makefile_assign(MakeRun *run, MakeAssignment assignment, bool is_local) {
    Trial *trial = run->trial;
    const Variable *old = make_find(&run->at, span_of(assignment.name));
    char sign = assignment.line.sign;
    bool is_overruled =
        old && old->from > assignment.from && (!is_local || old->from == FROM_COMMAND);
    if (is_overruled || (old && sign == '?'))
        return;
    old = sign == '+' ? old : NULL;
    bool is_simple = old ? old->values.count : strchr(":!", sign) != NULL;
    const char *text = is_simple ? make_text(run->at, assignment.line.text) : NULL;
    Variable *variable = is_local ? make_bind(&run->at, span_of(assignment.name), (Values){0})
                                  : makefile_global(run, assignment.name);
    if (variable != old)
        start_variable(trial, variable, old);
    variable->from = assignment.from;
    trial_spend(trial, 2 * sizeof(Line));
    if (is_simple)
        make_push(trial, &variable->values,
                  (Value){.text = sign == '!' ? make_printed(&run->scope, text) : text});
    else
        vector_push(
            trial->arena, &variable->assignments,
            memcpy(arena_alloc(trial->arena, sizeof(Line)), &assignment.line, sizeof(Line)));
}

Strings makefile_words(MakeRun *run, Span text) {
    return trial_split(run->trial, make_text(run->at, text), " \t\n");
}

// It is put on one line first.
static Line statement_of(Trial *trial, Span text) {
    trial_spend(trial, 32 + 4 * text.length);
    text = make_without_comment(text, false);
    if (!span_contains(text, "\\"))
        return make_statement(text);
    Buffer out = {.arena = trial->arena};
    for (const char *at = text.data; at < text_end(text); at++) {
        if (*at == '\\' && at[1] == '\n') {
            while (out.length && isblank((unsigned char)out.data[out.length - 1]))
                out.length--;
            buffer_add_char(&out, ' ');
            at += 1 + strspn(at + 2, " \t");
        } else if (*at != '\\' || at[1] != '#') {
            buffer_add_char(&out, *at);
        }
    }
    return make_statement(span_of(buffer_text(&out)));
}

// Offers NAME=value where a side is $(NAME), also inside $(strip).
static void offer(Trial *trial, Span side, const char *value) {
    const char *start = memrchr(side.data, '$', side.length);
    Span rest = text_between(start ? start : text_end(side), text_end(side));
    Span name = make_next_reference(&rest);
    if (name.length && !is_unknown(value))
        trial_offer(trial, trial_text(trial, name), trial_replace(trial, value, "\"", ""));
}

static bool are_equal(MakeRun *run, const MakeArm *test, bool *is_guess) {
    Trial *trial = run->trial;
    const char *left = make_text(run->at, test->left), *right = make_text(run->at, test->right);
    *is_guess |= is_unknown(left) || is_unknown(right);
    if (!is(left, right)) {
        offer(trial, test->left, right);
        offer(trial, test->right, left);
    } else if (!*right || is_among(right, "0 no off false NO OFF FALSE")) {
        offer(trial, test->left, "1");
    }
    return is(left, right);
}

static bool holds(MakeRun *run, const Line *line, bool *is_guess) {
    MakeArm test = make_test(line);
    if (!test.left.data)
        return true;
    if (test.compares)
        return are_equal(run, &test, is_guess) == test.holds;
    const char *name = item_at(makefile_words(run, test.left), 0);
    const Variable *variable = make_find(&run->at, span_of(name));
    bool is_defined = variable && *make_definition(run->trial, variable);
    trial_offer(run->trial, name, is_defined ? "" : "1");
    return is_defined == test.holds;
}

// Outside any conditional, lines count.
static Conditional innermost(const Reader *reader) {
    return reader->open.count ? reader->open.items[reader->open.count - 1]
                              : (Conditional){.is_taken = true};
}

static void take_turn(Reader *reader, const Line *line) {
    Conditional outer = innermost(reader);
    if (line->turn == TURN_IF)
        vector_push(reader->run->trial->arena, &reader->open,
                    (Conditional){.was_taken = !outer.is_taken, .is_guess = outer.is_guess});
    if (line->turn == TURN_END || !reader->open.count) {
        reader->open.count -= reader->open.count > 0;
        return;
    }
    Conditional *top = &reader->open.items[reader->open.count - 1];
    top->is_taken = !top->was_taken && holds(reader->run, line, &top->is_guess);
    top->was_taken |= top->is_taken;
}

// Makes an assignment of a `define` and the lines up to its end.
static void read_definition(Reader *reader, Line *head) {
    head->variable = head->block;
    head->text = (Span){reader->rest.data, 0};
    for (int depth = 1; reader->rest.length;) {
        Span text = make_next_line(&reader->rest);
        Line line = statement_of(reader->run->trial, text);
        if (!(depth += line.opens_block - line.closes_block))
            break;
        head->text = text_between(head->text.data, text_end(text));
    }
}

MakeTarget *makefile_target(MakeRun *run, const char *name) {
    trial_spend(run->trial, sizeof(MakeTarget) + strlen(name));
    return dictionary_get(&run->targets, span_of(name), sizeof(MakeTarget));
}

// make takes ./a and a for one file, and expands patterns of the shell's.
static Strings file_names(MakeRun *run, const char *text) {
    Strings words = trial_split(run->trial, text, " \t\n"), names = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        while (starts(word, "./") && word[2])
            word += 2 + strspn(word + 2, "/");
        if (strchr(word, '*') && !strchr(word, '$'))
            disk_glob(run->trial, run->scope.folder, word, false, &names);
        else
            trial_push(run->trial, &names, word);
    }
    return names;
}

static MakeRule *start_rule(Reader *reader, Strings targets, const char *needs) {
    MakeRun *run = reader->run;
    trial_spend(run->trial, sizeof(MakeRule));
    MakeRule *rule = arena_alloc(run->trial->arena, sizeof *rule);
    const char *bar = strchrnul(needs, '|');
    *rule = (MakeRule){targets, file_names(run, trial_copy(run->trial, needs, bar)),
                       .order_only = file_names(run, bar + (*bar != '\0'))};
    vector_push(run->trial->arena, &reader->rules, rule);
    return rule;
}

static void add_explicit(MakeRun *run, const char *name, MakeRule *rule) {
    MakeTarget *target = makefile_target(run, name);
    vector_push(run->trial->arena, &target->rules, rule);
    run->expands_twice |= is(name, ".SECONDEXPANSION");
    if (*name != '.' || strchr(name, '/'))
        trial_push(run->trial, &run->goals, name);
    for (size_t i = 0; i < rule->needs.count; i++)
        makefile_target(run, rule->needs.items[i])->is_phony |= is(name, ".PHONY");
}

// `.cu.o:` is `%.o: %.cu`.
static bool read_suffix_rule(Reader *reader, const char *name) {
    Trial *trial = reader->run->trial;
    const char *ending = paths_ending(name);
    if (*name != '.' || strchr(name, '/') || !is_listed(BUILDLIST_BUILT_ENDINGS, ending) ||
        ending == name)
        return false;
    MakeRule *rule =
        start_rule(reader, file_names(reader->run, trial_concat(trial, "%", ending, "")),
                   trial_concat(trial, "%", trial_copy(trial, name, ending), ""));
    vector_push(trial->arena, &reader->run->patterns, rule);
    return true;
}

static void read_static_rule(Reader *reader, Strings targets, const char *text, const char *colon) {
    MakeRun *run = reader->run;
    const char *pattern = item_at(file_names(run, trial_copy(run->trial, text, colon)), 0);
    for (size_t i = 0; i < targets.count; i++) {
        const char *stem = make_stem(run->trial, pattern, targets.items[i]);
        if (!stem)
            continue;
        MakeRule *rule =
            start_rule(reader, targets, trial_replace(run->trial, colon + 1, "%", stem));
        rule->stem = stem;
        add_explicit(run, targets.items[i], rule);
    }
}

static void assign(MakeRun *run, Line line) {
    while (!line.opens_block && line.text.length && isblank((unsigned char)*line.text.data))
        line.text = text_after(line.text, 1);
    MakeAssignment assignment = {trial_trim(run->trial, make_text(run->at, line.variable)), line,
                                 line.overrides ? FROM_OVERRIDE : FROM_FILE};
    if (!line.owners.data) {
        makefile_assign(run, assignment, false);
        makefile_global(run, assignment.name)->is_exported |= line.exports;
        return;
    }
    Strings targets = file_names(run, make_text(run->at, line.owners));
    if (line.sign == ':')
        assignment.line.text =
            span_of(trial_replace(run->trial, make_text(run->at, line.text), "$", "$$"));
    for (size_t i = 0; i < targets.count; i++) {
        MakeTarget *target = makefile_target(run, targets.items[i]);
        if (strchr(targets.items[i], '%') && !target->assignments.count)
            trial_push(run->trial, &run->assigned_patterns, targets.items[i]);
        trial_spend(run->trial, (target->assignments.count ? 1 : 16) * sizeof assignment);
        vector_push(run->trial->arena, &target->assignments, assignment);
    }
}

static void add_recipe(Reader *reader, Span line) {
    const char *text = trial_text(reader->run->trial, line);
    for (size_t i = 0; i < reader->rules.count; i++)
        trial_push(reader->run->trial, &reader->rules.items[i]->recipe, text);
}

static void read_rule(Reader *reader, const Line *line) {
    MakeRun *run = reader->run;
    Strings targets = file_names(run, make_text(run->at, line->targets));
    const char *needs = make_text(run->at, line->prerequisites);
    const char *colon = needs + make_find_outside(span_of(needs), ":");
    run->scope.exports_all |= is(item_at(targets, 0), ".EXPORT_ALL_VARIABLES");
    if (*colon) {
        read_static_rule(reader, targets, needs, colon);
    } else if (!read_suffix_rule(reader, item_at(targets, 0))) {
        MakeRule *rule = start_rule(reader, targets, needs);
        if (strchr(item_at(targets, 0), '%'))
            vector_push(run->trial->arena, &run->patterns, rule);
        else
            for (size_t i = 0; i < targets.count; i++)
                add_explicit(run, targets.items[i], rule);
    }
    if (line->recipe.data)
        add_recipe(reader, line->recipe);
}

bool makefile_include(MakeRun *run, const char *name) {
    const char *path = disk_resolve(run->trial, run->scope.folder, name),
               *text = disk_read(run->trial, path);
    if (!text)
        return false;
    trial_push(run->trial, &run->trial->read, path);
    makefile_assign(
        run, (MakeAssignment){"MAKEFILE_LIST", {.text = span_of(name), .sign = '+'}, FROM_FILE},
        false);
    makefile_evaluate(&run->at, span_of(text));
    return true;
}

// What a compiler wrote about dependencies adds no flag.
static void include_all(MakeRun *run, Span text, bool is_optional) {
    Strings names = file_names(run, make_text(run->at, text));
    for (size_t i = 0; i < names.count; i++) {
        if (is(paths_ending(names.items[i]), ".d") || makefile_include(run, names.items[i]) ||
            is_optional)
            continue;
        run->trial->has_gaps = true;
        run->doubt = arena_format(run->trial->arena, "the Makefile includes '%s', which is missing",
                                  trial_replace(run->trial, names.items[i], UNKNOWN, "..."));
    }
}

static bool read_directive(MakeRun *run, const Line *line) {
    Span directive = make_directive(line);
    Span rest = text_between(text_end(directive), text_end(line->text));
    if (build_is_one_of(BUILDLIST_MAKE_INCLUDES, directive)) {
        include_all(run, rest, directive.data[0] != 'i');
        return true;
    }
    if (!list_has("vpath undefine export", directive))
        return false;
    Strings words = makefile_words(run, rest);
    if (span_is(directive, "vpath")) {
        trial_push(run->trial, &run->vpaths, item_at(words, 0));
        trial_push(run->trial, &run->vpaths, trial_join(run->trial, words, 1, " "));
    } else if (span_is(directive, "undefine")) {
        start_variable(run->trial, makefile_global(run, item_at(words, 0)), NULL);
    } else {
        run->scope.exports_all |= !build_trimmed(rest).length;
        for (size_t i = 0; i < words.count; i++)
            makefile_global(run, words.items[i])->is_exported = true;
    }
    return true;
}

// Any other line may expand to a rule.
static void read_statement(Reader *reader, Line line) {
    MakeRun *run = reader->run;
    reader->rules.count = 0;
    if (!line.is_rule && !line.variable.length && !read_directive(run, &line))
        line = make_statement(span_of(make_text(run->at, line.text)));
    if (line.is_rule)
        read_rule(reader, &line);
    else if (line.variable.length)
        assign(run, line);
}

static void read_line(Reader *reader, Span text) {
    MakeRun *run = reader->run;
    Conditional around = innermost(reader);
    if (*text.data == '\t' && reader->rules.count) {
        if (around.is_taken)
            add_recipe(reader, text_after(text, 1));
        return;
    }
    Line line = statement_of(run->trial, text);
    if (line.turn)
        take_turn(reader, &line);
    if (line.turn || !build_trimmed(line.whole).length)
        return;
    if (around.is_guess && trial_guess_at(run->trial, line.whole))
        run->doubt = "this file's flags depend on the output of a command in the Makefile";
    if (line.opens_block)
        read_definition(reader, &line);
    if (around.is_taken)
        read_statement(reader, line);
}

void makefile_evaluate(const Expansion *expansion, Span text) {
    MakeRun *run = (MakeRun *)expansion->scope;
    Reader reader = {run, .rest = text};
    Variable *outer = run->at.locals;
    run->at.locals = expansion->locals;
    trial_enter(run->trial);
    while (reader.rest.length)
        read_line(&reader, make_next_line(&reader.rest));
    trial_leave(run->trial);
    run->at.locals = outer;
}
