// Code that nvcc takes and clang does not. Each file here repairs one kind, where the tokens show
// it and where a compiler has complained of it. A repair keeps the meaning and drops no code.
#pragma once

#include "rules/rules.h"
#include "sema/declarations.h"
#include "sema/spaces.h"

// What is to be done to one function. Spaces are only added.
typedef struct {
    uint8_t spaces; // that it is to have
    uint8_t lazy;   // the SPACE_ sides on which it is to be compiled only if it is called
} Change;

typedef struct {
    Unit *unit;
    const Tokens *tokens;
    Change *changes;     // for each function; NULL until one is changed
    Dictionary repaired; // the keys of repairs_is_first
} Repairs;

// A complaint that has a known repair.
typedef struct {
    const Complaint *complaint;
    const RepairsRow *row;
    Index at;         // the error's token, or 0 if it is in another file
    const char *name; // the first thing that the error quotes, or ""
} Fault;

// Whether this repair has not been made at that token yet. From now on it has.
bool repairs_is_first(Repairs *repairs, const char *repair, Index at);
// The token that the message points at, or 0 if it is in another file.
Index repairs_token(const Repairs *repairs, const CompilerMessage *message);
// Whether there is such a token, outside directives and fences.
static inline bool repairs_is_code(const Repairs *repairs, Index at) {
    return at && !tokens_flagged(repairs->tokens, at, TOKEN_IN_DIRECTIVE | TOKEN_FENCED);
}
// The function whose declaration or body holds the token, if that is code. Or NULL.
const Function *repairs_function_at(Repairs *repairs, Index at);
// The first token of the outermost declaration that holds the token.
Index repairs_declaration_start(Repairs *repairs, Index at);
// Whether the error comes in that pass, given as a SPACE_, and none at its place in the other.
bool repairs_is_in_one_pass(const Repairs *repairs, const Fault *fault, int pass);
// Another instance of a template may have other types, for which a cast would be wrong.
bool repairs_is_in_instance(const Complaint *complaint);
// Puts lines, which end in LF, before the token. It then starts a line of its own.
void repairs_insert_lines(Repairs *repairs, Index at, const char *lines);
// Makes a comment of the tokens.
void repairs_comment_out(Unit *unit, Range range);
// Whether __device__ and its like are defined for every compiler that reads the file.
bool repairs_knows_spaces(Repairs *repairs);

// spaces.c
void spaces_add(Repairs *repairs, const Function *function, int spaces);
void spaces_make_lazy(Repairs *repairs, const Function *function, int sides);
// The spaces that it has by now.
int spaces_planned(const Repairs *repairs, const Spaced *declaration);
// Makes declarations of one function agree, and writes all changes.
void spaces_finish(Repairs *repairs);

// From tokens.
void constructors_repair(Repairs *repairs);
void jumps_repair(Repairs *repairs);
void namesakes_repair(Repairs *repairs);
void namesakes_part_stand_ins(Repairs *repairs);
void narrowing_repair(Repairs *repairs);
void passes_repair(Repairs *repairs);
void pragmas_repair(Repairs *repairs, bool is_for_nvcc);
void shared_repair(Repairs *repairs);
void spellings_repair(Repairs *repairs);
void statics_repair(Repairs *repairs);
void unrolling_repair(Repairs *repairs);

// From complaints. maps/rules/repairs.tsv says which goes with which message.
void complaints_repair(Repairs *repairs);
void callers_match_declarations(Repairs *repairs, const Fault *fault);
void callers_widen_callee(Repairs *repairs, const Fault *fault);
void callers_defer(Repairs *repairs, const Fault *fault);
bool callers_hide_body(Repairs *repairs, const Fault *fault);
void conversions_brace_vector(Repairs *repairs, const Fault *fault);
void conversions_fill_vector(Repairs *repairs, const Fault *fault);
void conversions_wrap_value(Repairs *repairs, const Fault *fault);
void expressions_clear_array(Repairs *repairs, const Fault *fault);
void expressions_compare_with_null(Repairs *repairs, const Fault *fault);
void expressions_step_in_bytes(Repairs *repairs, const Fault *fault);
void expressions_truncate_address(Repairs *repairs, const Fault *fault);
void expressions_type_main(Repairs *repairs, const Fault *fault);
void expressions_unqualify(Repairs *repairs, const Fault *fault);
void jumps_enclose(Repairs *repairs, const Fault *fault);
void namesakes_part(Repairs *repairs, const Fault *fault);
void namesakes_rename_parameter(Repairs *repairs, const Fault *fault);
void namesakes_break_tie(Repairs *repairs, const Fault *fault);
void namesakes_qualify(Repairs *repairs, const Fault *fault);
void shared_leave_raw(Repairs *repairs, const Fault *fault);
void shared_define(Repairs *repairs, const Fault *fault);
void spellings_move_attribute(Repairs *repairs, const Fault *fault);
void statics_place_local(Repairs *repairs, const Fault *fault);
void templates_add_keyword(Repairs *repairs, const Fault *fault);
bool templates_add_this(Repairs *repairs, const Fault *fault);
bool templates_declare_callee(Repairs *repairs, const Fault *fault);
void templates_defer_member(Repairs *repairs, const Fault *fault);
void templates_defer_name(Repairs *repairs, const Fault *fault);
void templates_defer_constructor(Repairs *repairs, const Fault *fault);
void templates_move_defaults(Repairs *repairs, const Fault *fault);
void templates_enter_namespace(Repairs *repairs, const Fault *fault);
void templates_name_primary(Repairs *repairs, const Fault *fault);
void templates_omit_specifier(Repairs *repairs, const Fault *fault);
void unrolling_drop(Repairs *repairs, const Fault *fault);
