// Phases with no constraint between them may run in any order. tests/unit/phases.c has, for each
// constraint, an input whose result changes when it is broken.
#include "translate/phases.h"

#include "rules/rules.h"

// clang-format off
static const Phase table[] = {
    {"arms for ROCm", rocm_arms_choose, DIALECT_PLAIN, {{0}}},

    // These mark tokens, and edit nothing.
    {"arms", arms_mark, DIALECT_PLAIN, {
        {"arms for ROCm", "a macro that a map has renamed is not HIP's"}}},
    {"inactive arms", arms_fence_inactive, DIALECT_PLAIN, {{0}}},
    {"own names", own_names_mark, DIALECT_HIP, {
        {"arms", "a stand-in in an arm for HIP keeps its name"}}},

    // These claim the tokens that the renaming must leave alone.
    {"user names", user_names_translate, DIALECT_PLAIN, {
        {"arms", "what it fences off is not edited"}}},
    {"includes", includes_translate, DIALECT_PLAIN, {
        {"arms", "a header that only NVIDIA's compiler reads keeps its name"}}},
    {"pytorch", pytorch_translate, DIALECT_PLAIN, {
        {"arms", "what was written for HIP stays"}}},
    {"header macros", header_macros_check, DIALECT_PLAIN, {
        {"arms", "what it fences off is not reported"}}},
    {"pastes", pastes_translate, DIALECT_PLAIN, {
        {"user names", "a user's map wins"}}},
    {"libcu++", libcu_translate, DIALECT_PLAIN, {
        {"arms", "what it fences off is not edited"}}},
    {"conditions", conditions_translate, DIALECT_MIXED, {
        {"arms", "a group that tests for HIP keeps its conditions"},
        {"user names", "a user's map wins"}}},

    {"renaming", renaming_translate, DIALECT_HIP, {
        {"inactive arms", "what it fences off is not edited"},
        {"own names", "the user's own names stay"},
        {"pastes", "a part of a name is no name"},
        {"conditions", "a version is no name that HIP lacks"}}},
    {"embedded", embedded_translate, DIALECT_PLAIN, {
        {"arms", "what it fences off is not edited"}}},
    {"symbols", symbols_translate, DIALECT_PLAIN, {
        {"arms", "what it fences off is not edited"}}},
    {"strings", strings_translate, DIALECT_PLAIN, {
        {"embedded", "source is more than its words"}}},
    {"members", members_translate, DIALECT_MIXED, {
        {"own names", "the user's own struct has its own members"}}},
    {"cautions", cautions_check, DIALECT_MIXED, {
        {"own names", "the user's own names need no caution"}}},
    {"limits", limits_check, DIALECT_MIXED, {
        {"own names", "the user's own names have no limits"}}},
    {"numbering", numbering_translate, DIALECT_MIXED, {
        {"own names", "the user's own enumeration keeps its numbers"}}},
    {"missing overloads", missing_overloads_translate, DIALECT_MIXED, {
        {"own names", "the user's own function needs no helper"}}},
    {"comparisons", comparisons_translate, DIALECT_MIXED, {
        {"own names", "the user's own half needs no operators"}}},
    {"own overloads", own_overloads_translate, DIALECT_MIXED, {
        {"own names", "an operator on the user's own float4 meets none of HIP's"}}},
    {"vectors", vectors_translate, DIALECT_PLAIN, {{0}}},
    {"C files", c_files_translate, DIALECT_MIXED, {{0}}},
    {"register", register_remove, DIALECT_MIXED, {
        {"arms", "what was written for HIP stays"}}},

    // These replace, wrap or move ranges, with the edits that are in them.
    {"warps", warps_translate, DIALECT_MIXED, {
        {"renaming", "a name with text put beside it is no longer renamed"}}},
    {"capabilities", capabilities_translate, DIALECT_MIXED, {
        {"renaming", "as for the warps"}}},
    {"narrow floats", narrow_floats_translate, DIALECT_MIXED, {
        {"own names", "the user's own half converts as it did"},
        {"renaming", "as for the warps"}}},
    {"triples", triples_translate, DIALECT_MIXED, {
        {"own names", "the user's own types convert as they did"},
        {"renaming", "as for the warps"}}},
    {"handles", handles_translate, DIALECT_MIXED, {
        {"own names", "the user's own types are no handles"},
        {"renaming", "as for the warps"}}},
    {"habits", habits_translate, DIALECT_CUDA, {
        {"renaming", "as for the warps"}}},
    {"repairs", repairs_translate, DIALECT_PLAIN, {
        {"renaming", "the type of a __shared__ variable is written anew"},
        {"own overloads", "it writes the lines that those have asked for"}}},
    {"initialisers", initialisers_translate, DIALECT_MIXED, {
        {"renaming", "the value after a designator is written anew"}}},
    {"labels", labels_translate, DIALECT_HIP, {
        {"own names", "the user's own constants do not merge"}}},
    {"calls", calls_translate, DIALECT_HIP, {
        {"renaming", "an argument that moves takes its new names along"},
        {"strings", "and its strings"},
        {"warps", "and its warp size"},
        {"handles", "and its casts"}}},
    {"member orders", member_orders_translate, DIALECT_HIP, {
        {"renaming", "a value that moves takes its new names along"}}},
    {"last error", last_error_translate, DIALECT_MIXED, {
        {"renaming", "as for the warps"}}},
    {"ptx", ptx_translate, DIALECT_PLAIN, {
        {"renaming", "an operand that moves takes its new names along"}}},
    {"threads", threads_translate, DIALECT_CUDA, {
        {"renaming", "a declaration that moves takes its new names along"}}},
    {"launches", launches_translate, DIALECT_PLAIN, {
        {"triples", "dim3(...) goes outside hipify_xyz(...)"}}},
    {"merges", merges_translate, DIALECT_MIXED, {
        {"renaming", "two bodies are compared as they will be"}}},
};
// clang-format on

const Phases phases = {table, sizeof table / sizeof *table};
