// What the files of the calls rule share. docs/contributing/calls.md describes its tables.
#pragma once

#include "rules/rule.h"

// One use of a CUDA function, which may or may not be a call.
typedef struct {
    Unit *unit;
    Index name;
    const NamesRow *row;
    const char *target; // what the renaming made of it
    bool takes_roc;
    Arguments arguments;
    size_t visible; // how many leading arguments no `__VA_ARGS__`, pack or #if blurs
} Call;

// A call as it should be written. In an item, `$N` stands for CUDA's argument N.
typedef struct {
    const char *callee; // NULL keeps the renaming's
    Strings items;
} CallForm;

// forms.c

// The call as it stands.
CallForm calls_form_unchanged(const Call *call);
// Reads a template of the table. Returns false if it names an argument that cannot be seen.
bool calls_form_read(const Call *call, const char *template, CallForm *form);
// The argument that the item is, with nothing around it, or -1.
long calls_form_argument(const char *item);
// The text with the first `mark` in it, such as "$name", replaced.
const char *calls_fill(Arena *arena, const char *text, const char *mark, const char *value);
void calls_form_write(const Call *call, const CallForm *form);

// arguments.c

// Whether the call meets a row's `when`.
bool calls_meets(const Call *call, const char *condition);
// Makes an item that is a bare argument fit the target's parameter in that place, by a cast that
// changes only `const` or by a row of maps/rules/conversions. Returns false if neither does it.
bool calls_convert(const Call *call, CallForm *form, size_t item);

// calls.c

// `wanted` is a count, a range such as 3-5, or a least count such as 2+.
bool calls_count_fits(const Call *call, const char *wanted);
bool calls_rule_is_for(const CallsRow *rule, bool takes_roc);
// A `mismatch` cell in words, such as "argument 3, the result's type".
const char *calls_describe(Arena *arena, const char *mismatch);
