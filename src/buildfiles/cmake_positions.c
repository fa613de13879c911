// Some commands count their arguments. One that has lost all of its flags, here or where its
// variable is set, would be no argument at all unless it has quotes.
#include "buildfiles/cmake_state.h"

static bool may_be_emptied(const Lists *lists, Span whole) {
    return span_starts(whole, "${") &&
           cmake_variable(lists->survey, cmake_variable_in(whole))->flow.nvcc;
}

static void keep_argument(const Lists *lists, Span whole, size_t earlier_edits) {
    Build *build = lists->build;
    if (may_be_emptied(lists, whole)) {
        build_insert(build, whole.data, "\"");
        build_insert(build, whole.data + whole.length, "\"");
        return;
    }
    uint32_t start = (uint32_t)(whole.data - build->source.data),
             end = start + (uint32_t)whole.length;
    for (size_t i = earlier_edits; i < build->result.edits.count; i++) {
        Edit *edit = &build->result.edits.items[i];
        if (!*edit->text && edit->start <= start && edit->end >= end)
            *edit = (Edit){start, end, "\"\""};
    }
}

void cmake_keep_arguments(const Lists *lists, const Command *command, size_t earlier_edits) {
    const Words *arguments = &command->arguments;
    if (span_ends(command->lower, "_properties"))
        for (size_t i = cmake_find_argument(command, "PROPERTIES") + 2; i < arguments->count;
             i += 2)
            keep_argument(lists, arguments->items[i], earlier_edits);
    if (!cmake_is(command, "string") || arguments->count < 2)
        return;
    if (list_has("STRIP FIND", cmake_argument(command, 0)))
        keep_argument(lists, arguments->items[1], earlier_edits);
    // The inputs are joined, so an empty one changes nothing.
    Span last = arguments->items[arguments->count - 1];
    if (cmake_has_argument(command, "REPLACE") && may_be_emptied(lists, last))
        build_insert(lists->build, last.data + last.length, " \"\"");
}
