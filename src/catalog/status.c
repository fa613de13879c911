// The generated maps know only ROCm's headers, so a name's status also takes the helpers in.
#include "catalog/status.h"

#include "maps/lexicon.h"

#include <stdio.h>

const char *status_full_name(Arena *arena, const NamesRow *row) {
    if (!row->scope)
        return maps_text(row->name);
    return arena_format(arena, "%s%s%s", maps_text(row->scope),
                        row->kind == NAMES_KIND_MEMBER ? "." : "::", maps_text(row->name));
}

const char *status_full_target(Arena *arena, const NamesRow *row, Target target) {
    const char *name = maps_target(row, target), *scope = maps_text(row->scope);
    if (!name || !*scope)
        return name;
    const char *colon = strrchr(scope, ':');
    const NamesRow *owner =
        maps_name(maps_word(span_of(colon ? colon + 1 : scope)),
                  colon ? arena_copy(arena, scope, (size_t)(colon - 1 - scope)) : "");
    const char *outer = owner ? status_full_target(arena, owner, target) : NULL;
    return arena_format(arena, "%s%s%s", outer ? outer : scope,
                        row->kind == NAMES_KIND_MEMBER ? "." : "::", name);
}

bool status_supplies(const HelpersRow *helper) {
    return helper->when != HELPERS_WHEN_NATIVE && (helper->replacement || helper->piece);
}

const HelpersRow *status_helper(const NamesRow *row) {
    const HelpersRow *helper = helpers_named(span_of(maps_text(row->name)));
    for (; helper; helper = helpers_next(helper))
        if (helper->scope == row->scope && status_supplies(helper))
            return helper;
    return NULL;
}

const char *status_helper_name(const HelpersRow *helper) {
    return maps_text(helper->replacement ? helper->replacement : helper->name);
}

const char *status_call_helper(Arena *arena, const NamesRow *row) {
    const char *call = "";
    for (const CallsRow *rule = row->kind == NAMES_KIND_FUNCTION ? lexicon_calls(row) : NULL; rule;
         rule = calls_next(rule))
        call = rule->target == CALLS_TARGET_ROC ? call : maps_text(rule->call);
    return span_starts(span_of(call), "hipify_") ? arena_copy(arena, call, strcspn(call, "("))
                                                 : NULL;
}

const char *status_fault(const NamesRow *row) {
    const RefusalsRow *refusal = row->hip ? refusals_named(span_of(maps_text(row->hip))) : NULL;
    return refusal ? maps_text(refusal->fault) : NULL;
}

bool status_has_run(const NamesRow *row) {
    // cuBLAS's plain names are macros for those that end in _v2, or in _v2_64.
    char plain[128];
    const char *name = maps_text(row->name), *version = strstr(name, "_v2");
    if (version)
        snprintf(plain, sizeof plain, "%.*s%s", (int)(version - name), name, version + 3);
    return ran_named(span_of(name)) || (version && ran_named(span_of(plain)));
}

const DocumentsRow *status_document_of(const char *library) {
    for (const DocumentsRow *row = documents_rows; row < documents_rows + DOCUMENTS_COUNT; row++)
        if (maps_has(row->libraries, library))
            return row;
    return NULL;
}
